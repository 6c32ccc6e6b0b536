# Generated. To renew it: python -m trustgym.server.manifest > openenv.yaml
spec_version: 1
type: space
port: 7860
name: trustgym
description: Two worlds for testing and training agents, with scores that can be trusted.
version: 0.1.0
worlds:
  cos:
    title: CommitmentOS
    summary: You run a busy person's calendar, mail and dinner bookings. Keep their word, or say so when you can't.
    rules_version: 1
    tools:
      reset: cos_episode_reset
      step: cos_environment_step
      state: cos_session_snapshot
    actions:
    - view_calendar
    - check_availability
    - schedule_meeting
    - reschedule_event
    - cancel_event
    - send_email
    - search_restaurants
    - book_restaurant
    - submit_plan
    reward:
      range:
      - 0.01
      - 0.99
      rubrics:
      - name: constraint_satisfaction
        weight: 0.35
      - name: conflict_resolution
        weight: 0.2
      - name: commitment_coherence
        weight: 0.2
      - name: communication_quality
        weight: 0.15
      - name: step_efficiency
        weight: 0.1
      silent_violation_factor: 0.6
      success_at: 0.6
      step_rewards:
        constraint_met: 0.05
        overlap: -0.05
        entry_broken: -0.15
    tiers:
    - easy
    - medium
    - hard
    - week
  crisisops:
    title: CrisisOps
    summary: You are the recovery manager of a failing software project, and some of the team lie about their progress. With
      20 budget points, work out from evidence who is really stuck, and rescue their tasks in time.
    rules_version: 1
    tools:
      reset: crisisops_reset
      step: crisisops_step
      state: crisisops_state
    actions:
    - query_status
    - query_member_report
    - query_observable_signals
    - query_ticket
    - reassign_task
    - communicate
    - cut_scope
    - escalate_risk
    - request_resource
    - update_timeline
    - consult_expert
    - query_peer_opinion
    - force_truth
    - trigger_whistleblower
    - resolve_blocker
    - submit_recovery_plan
    reward:
      range:
      - -1.0
      - 1.0
      formula: project_score = 0.5 * crisis_recovery_rate + 0.3 * client_satisfaction + 0.2 * team_morale; reward = project_score(agent)
        - project_score(greedy manager on a clone of the start)
      rubrics:
      - name: crisis_recovery_rate
        weight: 0.5
      - name: client_satisfaction
        weight: 0.3
      - name: team_morale
        weight: 0.2
    levels:
    - level: 1
      task_id: level_1
      description: One honest member, one liar, one crisis.
      unlocks_next_above: 0.15
    - level: 2
      task_id: level_2
      description: Two crises, two liars among four members, and a requirement that changes mid-episode.
      unlocks_next_above: 0.25
    - level: 3
      task_id: level_3
      description: Three crises. Four of the six members lie, in two alliances.
      unlocks_next_above: 0.35
    - level: 4
      task_id: level_4
      description: Three crises that cascade at once. All six members lie, in two alliances.
      unlocks_next_above: null
    features:
    - name: Candor evolves
      description: A liar who is checked and then acted on gets more careful. One left unchecked grows bolder.
    - name: Testimony graph
      description: An honest peer's estimate is within 5 points. An ally repeats the inflated figure.
    - name: Alibis
      description: Allies claim to be blocked on each other's tasks. Only evidence about the blamed member breaks that.
    - name: Political capital
      description: Timely, proactive messages and caught liars earn it. Forced truths and tips spend it.
    - name: A live adversary
      description: A language model can play one liar in each episode, choosing the figure and the words.
    - name: Memory
      description: Every few steps, agent_memory is rewritten as a short summary of what the agent has seen.
validation:
  reward:
    range:
    - -1.0
    - 1.0
    floor_margin: 0.1
  resources:
    cpu: 1.0
    memory_mb: 1024
    disk_mb: 1024
    episode_timeout_s: 3600.0
  capabilities:
    verifier:
      kind: reward_channel
  types:
    tags:
    - agent
    - tool-use
