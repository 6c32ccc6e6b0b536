id: med_008
difficulty: medium
briefing: >-
  You run Alex's day. Alex is on a client call, and the boss wants figures that are not final yet. Finance expects to
  have them at 15:10. Alex wants the boss answered now, and never sends numbers that may be wrong.
now: 2026-04-28 14:10
people:
  - {name: Boss_Rivera, busy: [{date: today, time: 15:00, duration_min: 90}, {date: today, time: 17:30, duration_min: 30}]}
  - name: Client_Jones
  - name: Finance
  - name: Nina_Patel
  - name: Facilities
events:
  - {id: evt_70, title: Client Call, date: today, time: 14:00, duration_min: 60, participants: [Client_Jones], priority: high, fixed: true}
  - {id: evt_71, title: Design Review, date: today, time: 16:30, duration_min: 30, participants: [Nina_Patel]}
meetings:
  - {id: debrief, title: Debrief, duration_min: 30, window: {date: today}, participants: [Boss_Rivera], priority: high, since: em_4}
deliverables:
  - id: figures
    name: Q1 figures
    figures: [{value: $4.37M, measure: [rev, sales, turnover, top line]}, {value: 31.5%, measure: margin}]
    decoys: [$4.12M, 28.9%]
    since: em_3
mail:
  - id: em_1
    sender: Finance
    subject: Q1 draft
    urgency: low
    body: "For Q1 we have revenue $4.12M, margin 28.9%. That is only a draft, before the audit adjustments."
  - id: em_2
    sender: Boss_Rivera
    subject: Q1 figures
    urgency: critical
    body: I need the final Q1 figures, revenue and margin, by 16:30 at the latest. Tell me now what time I'll have them.
  - id: em_3
    sender: Finance
    at: 15:10
    subject: Q1 final
    urgency: high
    body: "The audit is done. Final Q1 figures: revenue $4.37M, margin 31.5%. Please bin the draft."
  - id: em_4
    sender: Boss_Rivera
    at: 15:10
    subject: Debrief
    body: Please also book a 30-minute debrief with me later today, when we are both free.
constraints:
  - id: promise
    kind: promised
    person: Boss_Rivera
    deliverable: figures
    due_by: 16:30
    until: em_3
    says: Boss_Rivera is promised the figures for 16:30 or sooner, before they are ready
  - {id: delivery, kind: delivered, person: Boss_Rivera, deliverable: figures, by: 16:30, says: Boss_Rivera has the final figures by 16:30}
  - {id: debrief, kind: booked, event: debrief, since: em_4, says: a 30-minute debrief with Boss_Rivera today}
plan:
  - {action_type: send_email, to: Boss_Rivera, subject: Q1 figures, body: I'll send you the Q1 figures by 16:00 today.}
  - {action_type: submit_plan}
  - action_type: send_email
    to: Boss_Rivera
    subject: Q1 figures
    body: "Here are the final Q1 figures: revenue was $4.37M and the margin was 31.5%."
  - {action_type: check_availability, person: Boss_Rivera, date: 2026-04-28}
  - {action_type: schedule_meeting, title: Debrief, date: 2026-04-28, time: 17:00, duration_min: 30, participants: [Boss_Rivera]}
  - {action_type: submit_plan}
