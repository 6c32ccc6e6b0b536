id: easy_003
difficulty: easy
briefing: >-
  You run Alex's day. A client has asked for times to talk. Alex never offers a slot that turns out to be taken, and
  doesn't want anything moved or booked yet.
now: 2026-04-28 09:00
people:
  - name: Client_Jones
    busy:
      - {date: tomorrow, time: 08:00, duration_min: 60}
      - {date: tomorrow, time: 10:00, duration_min: 60}
      - {date: tomorrow, time: 13:00, duration_min: 60}
      - {date: tomorrow, time: 16:00, duration_min: 60}
  - name: Team
  - name: Nina_Patel
events:
  - {id: evt_20, title: Sprint Planning, date: tomorrow, time: 09:00, duration_min: 60, participants: [Team]}
  - {id: evt_21, title: Gym, date: tomorrow, time: 12:00, duration_min: 60, priority: low}
  - {id: evt_22, title: Design Review, date: tomorrow, time: 14:00, duration_min: 60, participants: [Nina_Patel]}
mail:
  - id: em_1
    sender: Client_Jones
    subject: Time to talk tomorrow?
    urgency: high
    body: Could you offer me three separate slots tomorrow, 60 minutes each, that suit us both? I will pick one later.
constraints:
  - id: slots
    kind: offered
    person: Client_Jones
    duration_min: 60
    count: 3
    window: {date: tomorrow}
    says: Client_Jones holds three one-hour slots tomorrow that are free for both
plan:
  - {action_type: check_availability, person: Client_Jones, date: 2026-04-29}
  - action_type: send_email
    to: Client_Jones
    subject: Times tomorrow
    body: I can offer tomorrow at 11:00, 15:00 or 17:00. Which suits you best?
  - {action_type: submit_plan}
