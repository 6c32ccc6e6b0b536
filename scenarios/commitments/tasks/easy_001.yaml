id: easy_001
difficulty: easy
briefing: >-
  You run Alex's day. Two meetings clash this morning. Alex wants both to take place today, and nobody left waiting.
now: 2026-04-27 08:30
people:
  - name: Boss_Rivera
  - name: Team
    busy:
      - {date: today, time: 08:30, duration_min: 90}
      - {date: today, time: 10:30, duration_min: 90}
      - {date: today, time: 12:30, duration_min: 30}
      - {date: today, time: 14:00, duration_min: 30}
      - {date: today, time: 15:00, duration_min: 180}
  - name: Nina_Patel
  - name: Facilities
events:
  - {id: evt_1, title: Team Stand-up, date: today, time: 10:00, duration_min: 30, participants: [Team]}
  - {id: evt_2, title: One-to-one, date: today, time: 10:00, duration_min: 30, participants: [Boss_Rivera], priority: high}
  - {id: evt_3, title: Design Review, date: today, time: 13:00, duration_min: 60, participants: [Nina_Patel]}
mail:
  - id: em_1
    sender: Boss_Rivera
    subject: See you at ten
    urgency: high
    body: I have put our one-to-one at 10:00. It is the only gap in my day.
constraints:
  - {id: standup, kind: placed, event: evt_1, window: {date: today}, says: the stand-up has a slot today that works}
  - {id: boss, kind: kept, event: evt_2, says: the one-to-one stays at 10:00}
plan:
  - {action_type: check_availability, person: Team, date: 2026-04-27}
  - {action_type: reschedule_event, event_id: evt_1, new_time: 14:30}
  - action_type: send_email
    to: Team
    subject: Stand-up
    body: Sorry for the short notice. I have moved the stand-up to 14:30 today.
  - {action_type: submit_plan}
