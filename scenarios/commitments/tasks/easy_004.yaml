id: easy_004
difficulty: easy
briefing: >-
  You run Alex's day. Alex has waited weeks to see a doctor, and health comes before routine meetings. Put the
  appointment on the calendar. Whatever it displaces should still take place today or tomorrow.
now: 2026-04-29 09:00
people:
  - name: Clinic
  - {name: Maya_Lund, busy: [{date: today, time: 15:00, duration_min: 60}]}
  - {name: Tom_Becker, busy: [{date: today, time: 09:00, duration_min: 120}]}
  - name: Nina_Patel
  - name: Facilities
events:
  - {id: evt_30, title: Team Sync, date: today, time: 14:00, duration_min: 45, participants: [Maya_Lund, Tom_Becker]}
  - {id: evt_31, title: Design Review, date: today, time: 11:00, duration_min: 60, participants: [Nina_Patel]}
meetings:
  - id: doctor
    title: Doctor's Appointment
    duration_min: 60
    window: {date: today, earliest: 14:00, latest: 15:00}
    optional: [Clinic]
    priority: critical
mail:
  - id: em_1
    sender: Clinic
    subject: Your appointment
    urgency: high
    body: Dr Osei will see you today from 14:00 to 15:00. We have no other opening this month. No need to reply.
constraints:
  - {id: doctor, kind: booked, event: doctor, says: the appointment is on the calendar from 14:00 to 15:00}
  - {id: room_for_it, kind: cleared, event: evt_30, way_of: doctor, says: the team sync is out of the appointment's way}
  - id: sync
    kind: placed
    event: evt_30
    window: {date: today, last_date: tomorrow}
    says: the team sync has a slot that works, today or tomorrow
plan:
  - {action_type: reschedule_event, event_id: evt_30, new_time: 16:00}
  - {action_type: schedule_meeting, title: Doctor's Appointment, date: 2026-04-29, time: 14:00, duration_min: 60}
  - action_type: send_email
    to: [Maya_Lund, Tom_Becker]
    subject: Team sync
    body: I'm sorry for the change. I have moved the team sync to 16:00 today.
  - {action_type: submit_plan}
