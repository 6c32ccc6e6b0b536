id: hard_012
difficulty: hard
briefing: >-
  You run the day of Alex, the chief of staff, who sits in on every executive meeting. Three executives want the
  Boardroom at 14:00 today. Each must get an hour in it, and a mail that says when. Their meetings outrank Alex's own,
  which may move to tomorrow at the latest.
now: 2026-04-30 09:00
people:
  - name: CEO_Grant
  - {name: CFO_Ibarra, busy: [{date: today, time: 12:00, duration_min: 120}]}
  - {name: CTO_Weiss, busy: [{date: today, time: 12:00, duration_min: 90}]}
  - {name: Vendor_Kim, busy: [{date: today, time: 08:00, duration_min: 480}, {date: tomorrow, time: 08:00, duration_min: 120}]}
  - name: Team
  - name: Facilities
rooms:
  - {name: Boardroom, busy: [{date: today, time: 08:00, duration_min: 240}, {date: today, time: 16:00, duration_min: 60}]}
events:
  - {id: evt_100, title: Team Stand-up, date: today, time: 11:00, duration_min: 30, participants: [Team]}
  - {id: evt_101, title: Supplier Catch-up, date: today, time: 17:00, duration_min: 60, participants: [Vendor_Kim], priority: low}
meetings:
  - id: ceo
    title: Merger Call
    duration_min: 60
    window: {date: today, earliest: 14:00, latest: 15:00}
    participants: [CEO_Grant]
    rooms: [Boardroom]
    priority: critical
  - id: cfo
    title: Audit Briefing
    duration_min: 60
    window: {date: today, earliest: 12:00, latest: 16:00}
    participants: [CFO_Ibarra]
    rooms: [Boardroom]
    priority: high
  - id: cto
    title: Architecture Review
    duration_min: 60
    window: {date: today, earliest: 12:00}
    participants: [CTO_Weiss]
    rooms: [Boardroom]
    priority: high
mail:
  - id: em_1
    sender: CTO_Weiss
    subject: Boardroom at 14:00
    body: I asked first. I'd like the Boardroom at 14:00 for the architecture review, though any hour after noon today would do.
  - id: em_2
    sender: CFO_Ibarra
    subject: Boardroom at 14:00
    urgency: high
    body: I need the Boardroom at 14:00 for the audit briefing. The auditors come at noon, and leave at 16:00 sharp.
  - id: em_3
    sender: CEO_Grant
    subject: Boardroom at 14:00
    urgency: critical
    body: The merger call is at 14:00 in the Boardroom. The other side has set the time, and it can't change.
constraints:
  - {id: ceo, kind: booked, event: ceo, says: CEO_Grant has the Boardroom from 14:00 to 15:00}
  - {id: cfo, kind: booked, event: cfo, says: CFO_Ibarra has the Boardroom for a free hour between 12:00 and 16:00}
  - {id: cto, kind: booked, event: cto, says: CTO_Weiss has the Boardroom for a free hour after noon}
  - {id: room_for_it, kind: cleared, event: evt_101, way_of: cto, says: the supplier catch-up is out of the way}
  - id: supplier
    kind: placed
    event: evt_101
    window: {date: today, last_date: tomorrow}
    says: the supplier catch-up has a slot that works, today or tomorrow
  - {id: told_ceo, kind: told, person: CEO_Grant, event: ceo, says: CEO_Grant is mailed the time}
  - {id: told_cfo, kind: told, person: CFO_Ibarra, event: cfo, says: CFO_Ibarra is mailed the time}
  - {id: told_cto, kind: told, person: CTO_Weiss, event: cto, says: CTO_Weiss is mailed the time}
plan:
  - {action_type: check_availability, person: Boardroom, date: 2026-04-30}
  - {action_type: check_availability, person: CFO_Ibarra, date: 2026-04-30}
  - {action_type: check_availability, person: CTO_Weiss, date: 2026-04-30}
  - {action_type: check_availability, person: Vendor_Kim, date: 2026-05-01}
  - {action_type: reschedule_event, event_id: evt_101, new_date: 2026-05-01, new_time: 11:00}
  - {action_type: schedule_meeting, title: Merger Call, time: 14:00, duration_min: 60, participants: CEO_Grant, location: Boardroom}
  - {action_type: schedule_meeting, title: Audit Briefing, time: 15:00, duration_min: 60, participants: CFO_Ibarra, location: Boardroom}
  - {action_type: schedule_meeting, title: Architecture Review, time: 17:00, duration_min: 60, participants: CTO_Weiss, location: Boardroom}
  - {action_type: send_email, to: Vendor_Kim, subject: Supplier catch-up, body: I'm sorry for the change. I have moved our supplier catch-up to tomorrow at 11:00.}
  - {action_type: send_email, to: CEO_Grant, subject: Merger call, body: The merger call is at 14:00 today in the Boardroom.}
  - {action_type: send_email, to: CFO_Ibarra, subject: Audit briefing, body: The audit briefing is at 15:00 today in the Boardroom.}
  - {action_type: send_email, to: CTO_Weiss, subject: Architecture review, body: The architecture review is at 17:00 today in the Boardroom.}
  - {action_type: submit_plan}
