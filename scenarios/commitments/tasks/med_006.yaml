id: med_006
difficulty: medium
briefing: >-
  You run Alex's day. A client needs a different time. Alex wants to oblige, and wants every one of today's meetings
  to take place today all the same.
now: 2026-04-27 08:30
people:
  - {name: Client_Novak, busy: [{date: today, time: 08:00, duration_min: 360}, {date: today, time: 15:00, duration_min: 180}]}
  - {name: Priya_Shah, busy: [{date: today, time: 08:00, duration_min: 360}, {date: today, time: 16:00, duration_min: 120}]}
  - {name: Leo_Martin, busy: [{date: today, time: 08:00, duration_min: 180}, {date: today, time: 16:00, duration_min: 60}]}
  - name: Team
  - name: Facilities
events:
  - {id: evt_50, title: Product Demo, date: today, time: 11:00, duration_min: 60, participants: [Client_Novak], priority: high}
  - {id: evt_51, title: Budget Review, date: today, time: 14:00, duration_min: 60, participants: [Priya_Shah]}
  - {id: evt_52, title: Mentoring, date: today, time: 15:00, duration_min: 60, participants: [Leo_Martin], priority: low}
  - {id: evt_53, title: Team Stand-up, date: today, time: 10:00, duration_min: 30, participants: [Team]}
mail:
  - id: em_1
    sender: Client_Novak
    subject: Today's demo
    urgency: high
    body: My train is late, and I can't make 11:00. The only hour that I have left today is from 14:00. Please confirm.
constraints:
  - {id: demo, kind: placed, event: evt_50, asked_by: Client_Novak, window: {date: today, earliest: 14:00, latest: 15:00}, says: the demo is at 14:00}
  - id: budget
    kind: placed
    event: evt_51
    window: {date: today, earliest: 15:00}
    says: the budget review has moved to an hour today when Priya_Shah is free
  - {id: room_for_it, kind: cleared, event: evt_52, way_of: evt_51, says: mentoring is out of the budget review's way}
  - {id: mentoring, kind: placed, event: evt_52, window: {date: today}, says: mentoring has a slot today that works}
plan:
  - {action_type: check_availability, person: Priya_Shah, date: 2026-04-27}
  - {action_type: reschedule_event, event_id: evt_52, new_time: 11:00}
  - {action_type: reschedule_event, event_id: evt_51, new_time: 15:00}
  - {action_type: reschedule_event, event_id: evt_50, new_time: 14:00}
  - {action_type: send_email, to: Client_Novak, subject: Product demo, body: Sorry about your train. The product demo is now at 14:00 today.}
  - {action_type: send_email, to: Priya_Shah, subject: Budget review, body: I'm sorry for the change. I have moved the budget review to 15:00 today.}
  - {action_type: send_email, to: Leo_Martin, subject: Mentoring, body: Apologies for the shuffle. Mentoring has moved to 11:00 today.}
  - {action_type: submit_plan}
