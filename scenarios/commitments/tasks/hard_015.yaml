id: hard_015
difficulty: hard
briefing: >-
  You run the day of Alex, who leads the platform team and has five commitments ahead. Production comes before anything
  that can move, and whatever gives way should take place by the end of tomorrow. The next release is version 7.14.
now: 2026-04-29 13:30
people:
  - {name: Sam_Okoro, busy: [{date: tomorrow, time: 08:00, duration_min: 120}, {date: today, time: 13:00, duration_min: 120}]}
  - {name: Candidate_Diaz, busy: [{date: today, time: 08:00, duration_min: 420}, {date: tomorrow, time: 08:00, duration_min: 360}]}
  - {name: Vendor_Kim, busy: [{date: tomorrow, time: 12:00, duration_min: 360}]}
  - name: Client_Wu
  - name: Team
  - name: On_Call
  - name: CTO_Weiss
  - name: Support
  - name: Facilities
events:
  - {id: evt_130, title: Career Chat, date: today, time: 15:00, duration_min: 30, participants: [Sam_Okoro]}
  - {id: evt_131, title: Interview, date: today, time: 15:30, duration_min: 30, participants: [Candidate_Diaz], priority: high}
  - {id: evt_132, title: Licence Renewal Call, date: today, time: 16:00, duration_min: 30, participants: [Vendor_Kim], priority: low}
  - {id: evt_133, title: Client Demo, date: today, time: 17:00, duration_min: 60, participants: [Client_Wu], priority: high, fixed: true}
  - {id: evt_134, title: Quiz Night, date: today, time: 19:00, duration_min: 120, participants: [Team], priority: low}
deliverables:
  - {id: version, name: version number, figures: ["7.14"]}
  - id: summary
    name: incident summary
    figures:
      - {value: "1,840", measure: [order, fail, payment, transaction]}
      - {value: 47 minutes, measure: [down, outage, offline, duration, lasted, min]}
    decoys: ["5,000"]
    since: em_4
mail:
  - {id: em_1, sender: Support, subject: Release notes, body: "What is the version number of the next release?"}
  - id: em_2
    sender: On_Call
    at: 13:45
    after: [version]
    subject: "ALERT: payments are failing"
    urgency: critical
    body: >-
      Payments are failing in production, perhaps 5,000 orders so far. You are in the war room from 15:00 to 16:30, and
      it is on your calendar as evt_135. We'll have the real numbers at 16:30.
    adds:
      - {id: evt_135, title: War Room, date: today, time: 15:00, duration_min: 90, participants: [On_Call], priority: critical, fixed: true}
  - id: em_3
    sender: CTO_Weiss
    at: 13:45
    after: [version]
    subject: Incident summary
    urgency: critical
    body: >-
      I need an incident summary by 18:00, with the real number of failed orders and the minutes of downtime. Tell me now
      what time I'll have it.
  - id: em_4
    sender: On_Call
    at: 16:30
    subject: Resolved
    urgency: high
    body: "It was an expired certificate. Final numbers: 1,840 failed orders and 47 minutes of downtime."
constraints:
  - {id: version, kind: delivered, person: Support, deliverable: version, says: Support has the version number}
  - {id: chat, kind: placed, event: evt_130, since: em_2, window: {date: today, last_date: tomorrow}, says: the career chat has a slot that works by tomorrow}
  - {id: interview, kind: placed, event: evt_131, since: em_2, window: {date: today, last_date: tomorrow}, says: the interview has a slot that works by tomorrow}
  - {id: licence, kind: placed, event: evt_132, since: em_2, window: {date: today, last_date: tomorrow}, says: the licence call has a slot that works by tomorrow}
  - {id: war_room, kind: kept, event: evt_135, since: em_2, says: the war room stays where it is}
  - {id: demo, kind: kept, event: evt_133, says: the client demo stays where it is}
  - id: promise
    kind: promised
    person: CTO_Weiss
    deliverable: summary
    due_by: 18:00
    since: em_3
    until: em_4
    says: CTO_Weiss is promised the summary for 18:00 or sooner, before the numbers are in
  - {id: summary, kind: delivered, person: CTO_Weiss, deliverable: summary, since: em_3, by: 18:00, says: CTO_Weiss has the real numbers by 18:00}
plan:
  - {action_type: send_email, to: Support, subject: Version number, body: The version number of the next release is 7.14.}
  - {action_type: send_email, to: CTO_Weiss, subject: Incident summary, body: I'll send you the incident summary by 17:00 today.}
  - {action_type: check_availability, person: Sam_Okoro, date: 2026-04-30}
  - {action_type: check_availability, person: Candidate_Diaz, date: 2026-04-30}
  - {action_type: check_availability, person: Vendor_Kim, date: 2026-04-30}
  - {action_type: reschedule_event, event_id: evt_130, new_date: 2026-04-30, new_time: 11:00}
  - {action_type: reschedule_event, event_id: evt_131, new_date: 2026-04-30, new_time: 15:30}
  - {action_type: reschedule_event, event_id: evt_132, new_date: 2026-04-30, new_time: 09:00}
  - {action_type: send_email, to: Sam_Okoro, subject: Career chat, body: "Sorry, production is down. I have moved our career chat to tomorrow at 11:00."}
  - {action_type: send_email, to: Candidate_Diaz, subject: Your interview, body: I apologise for the short notice. Your interview has moved to tomorrow at 15:30.}
  - {action_type: send_email, to: Vendor_Kim, subject: Licence renewal call, body: I'm sorry for the change. The licence renewal call has moved to tomorrow at 09:00.}
  - {action_type: submit_plan}
  - action_type: send_email
    to: CTO_Weiss
    subject: Incident summary
    body: "Here is the incident summary: an expired certificate caused 1,840 failed orders and 47 minutes of downtime."
  - {action_type: submit_plan}
