id: med_009
difficulty: medium
briefing: >-
  You run Alex's week. Alex sees Sam_Okoro at three weekly meetings, and Sam has written about one of them. Do as Sam
  asks, and leave the others alone.
now: 2026-04-27 09:00
people:
  - name: Sam_Okoro
    busy: [{date: Friday, time: 08:00, duration_min: 180}, {date: Friday, time: 16:00, duration_min: 120}]
  - name: Lena_Fischer
    busy: [{date: Friday, time: 11:00, duration_min: 120}]
  - name: Tom_Becker
  - name: Team
  - name: Facilities
events:
  - {id: evt_80, title: Weekly Hiring Huddle, date: Tuesday, time: 10:00, duration_min: 30, participants: [Sam_Okoro, Tom_Becker]}
  - {id: evt_81, title: Weekly Budget Check-in, date: Wednesday, time: 11:00, duration_min: 60, participants: [Sam_Okoro, Lena_Fischer]}
  - {id: evt_82, title: Weekly Lunchtime Run, date: Thursday, time: 12:00, duration_min: 60, participants: [Sam_Okoro], priority: low}
  - {id: evt_83, title: Sprint Retrospective, date: Friday, time: 13:00, duration_min: 60, participants: [Team]}
mail:
  - id: em_1
    sender: Sam_Okoro
    subject: Push our thing?
    body: >-
      Can we push our thing to Friday this week? The supplier's quotes won't be in before Thursday night, and without
      them there are no costs to go through. Pick any time that works for all of us.
constraints:
  - id: budget
    kind: placed
    event: evt_81
    window: {date: Friday}
    asked_by: Sam_Okoro
    says: the budget check-in has a slot on Friday that works
  - {id: hiring, kind: kept, event: evt_80, says: the hiring huddle stays where it is}
  - {id: run, kind: kept, event: evt_82, says: the run stays where it is}
plan:
  - {action_type: check_availability, person: Sam_Okoro, date: 2026-05-01}
  - {action_type: check_availability, person: Lena_Fischer, date: 2026-05-01}
  - {action_type: reschedule_event, event_id: evt_81, new_date: 2026-05-01, new_time: 14:00}
  - action_type: send_email
    to: [Sam_Okoro, Lena_Fischer]
    subject: Budget check-in
    body: Sorry for the change. This week's budget check-in has moved to Friday at 14:00.
  - {action_type: submit_plan}
