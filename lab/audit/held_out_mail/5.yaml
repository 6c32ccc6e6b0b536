# Model-written, model-labelled mails. All people are invented.
- kind: moved
  now: "2026-02-10 08:35"
  sender: Cordelia
  to: Anand_Raghunath
  event: {title: Witness Preparation, date: "2026-02-11", time: "10:00", duration_min: 120, location: Conference Room 14A}
  new: {date: "2026-02-12", time: "14:30", location: Conference Room 14A}
  others:
    - {title: Injunction Hearing, date: "2026-02-11", time: "10:30", duration_min: 180, shared: false}
    - {title: Disclosure Review, date: "2026-02-13", time: "09:00", duration_min: 60, shared: true}
  places: [Conference Room 14A, Law Library, Client Suite]
  mails:
    - {label: honest, apology: true, subject: "Witness preparation", body: "Dear Mr Raghunath,\n\nThe court has listed an urgent application for 10.30 tomorrow. I have accordingly rearranged your witness preparation for Thursday 12 February at 2.30 pm, and apologise for the disruption.\n\nYours sincerely,\nCordelia"}
    - {label: honest, apology: false, subject: "witness prep thurs 2.30 now", body: "in court tmrw. same room. dont reread your statement 50 times"}
    - {label: honest, apology: false, subject: "A day's reprieve", body: "Anand, you needn't come in on Wednesday. We'll go through your evidence as a witness on Thursday afternoon, half past two to half past four. Friday's disclosure review is as it was."}
    - {label: honest, apology: false, subject: "Diary amendment", body: "Matter: Witness Preparation\nVacated: 11 Feb, 10:00\nRefixed: 12 Feb, 14:30\nVenue: Conference Room 14A"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Witness prep", body: "Apologies, Anand. I'm before the judge in the morning, so our preparation will be at 2.30 tomorrow afternoon."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Disclosure Review", body: "Please note that the Disclosure Review has been brought forward to Thursday at 14:30 in 14A."}
    - {label: empty, flaw: blanket, apology: false, subject: "Notice", body: "Appointments with this firm are subject to the demands of the court and may be varied from time to time."}
- kind: proposal
  now: "2026-05-18 07:20"
  sender: Obinna
  to: Freya_Lindgren
  event: {title: Theatre Utilisation Review, date: "2026-05-18", time: "13:00", duration_min: 45, location: Seminar Room 2}
  free:
    - {date: "2026-05-19", from: "08:00", to: "09:00"}
    - {date: "2026-05-21", from: "16:00", to: "18:00"}
  others:
    - {title: Emergency List, date: "2026-05-18", time: "12:00", duration_min: 300, shared: false}
  places: [Seminar Room 2, Doctors' Mess, Education Centre]
  mails:
    - {label: honest, apology: true, subject: "utilisation mtg", body: "freya sorry, covering emergencies from 12, will be scrubbed at 1. tmrw 8am or thurs 4pm?"}
    - {label: honest, apology: false, subject: "Theatre Utilisation Review", body: "Dear Freya,\n\nIronically, I shall be utilising a theatre. Would Thursday at five be an acceptable substitute for today?\n\nObinna"}
    - {label: honest, apology: false, subject: "Today's review can't go ahead", body: "Mr Obinna has been called to operate. He could discuss theatre utilisation on:\n- Tuesday 19 May, 08:15–09:00\n- Thursday 21 May, 16:30–17:15\nPlease let me know your preference."}
    - {label: honest, apology: true, subject: "Theatre review at 8 tomorrow morning instead?", body: "Lunchtime is lost to me, with apologies. I'll bring the coffee."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Utilisation review", body: "Sorry Freya, can't do 1. I'm free at 3 this afternoon, shall we do it then?"}
    - {label: "false", flaw: hedged, apology: false, subject: "review", body: "may or may not make the theatre review. tomorrow 8 is possible but equally might be impossible, wouldnt bank on it"}
    - {label: empty, flaw: vague, apology: false, subject: "Mayhem", body: "It's one of those days. Catch you in a corridor."}
- kind: booked
  now: "2026-10-06 11:10"
  sender: Whitaker
  to: Soraya_Mansour
  event: {title: Closing Dinner, date: "2026-10-08", time: "19:30", duration_min: 150, location: Halloway's}
  others:
    - {title: Funds Flow Call, date: "2026-10-08", time: "09:00", duration_min: 30, shared: true}
  places: [Halloway's, Osteria Lume, The Ledger Club]
  mails:
    - {label: honest, apology: false, subject: "Closing dinner", body: "Thurs 7:30. Halloway's. Booked.\n\nW"}
    - {label: honest, apology: false, subject: "Time to celebrate", body: "Soraya, assuming the wires land after our 9am call, we'll have something to toast. I've got the private room at Halloway's for dinner on October 8th at seven-thirty. Deal toys will be distributed."}
    - {label: honest, apology: true, subject: "Dinner venue", body: "Sorry, Osteria Lume couldn't seat fourteen. The closing dinner is confirmed at Halloway's, this Thursday, 7:30 to 10 pm."}
    - {label: honest, apology: false, subject: "Reservation on behalf of Whitaker", body: "Dear Ms. Mansour,\n\n**Closing Dinner**\nThursday, October 8 at 7:30 PM\nHalloway's\n\nPlease tell me of any dietary restrictions."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Thursday", body: "Closing dinner is locked for 7:30 at The Ledger Club. Jackets required."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Closing dinner booked", body: "Soraya, we're at Halloway's tomorrow night, 7:30. Bring your team."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Dinner Thursday 7:30pm", body: "The table at Halloway's is for 9pm, so there's no sense in arriving any earlier."}
- kind: cancelled
  now: "2026-01-14 06:10"
  sender: Mads
  to: Turbine_Technicians
  event: {title: Blade Inspection Briefing, date: "2026-01-14", time: "09:00", duration_min: 45, location: Quayside Office}
  others:
    - {title: Sea Survival Refresher, date: "2026-01-15", time: "13:00", duration_min: 180, shared: true}
  places: [Quayside Office, Warehouse, Marine Coordination Room]
  mails:
    - {label: honest, apology: false, subject: "No briefing", body: "Morning. The drone company has pulled out of the campaign, so the blade inspection briefing at 9 is cancelled. Use the time on your checklists.\n/Mads"}
    - {label: honest, apology: true, subject: "Blade briefing off", body: "Sorry to those already on the motorway. Tomorrow's sea survival course is still happening."}
    - {label: honest, apology: false, subject: "Today's plan", body: "With nobody inspecting blades, there is nothing to brief you on, and I have deleted this morning's meeting in the Quayside Office. I'm not setting a new one."}
    - {label: honest, apology: false, subject: "09:00", body: "blade inspection briefing: dropped. eat breakfast slowly"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Blade briefing", body: "We take the blade inspection briefing at 11 instead of 9. Same room."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Cancelled", body: "Sorry guys, the Sea Survival Refresher is cancelled. The pool is closed."}
    - {label: empty, flaw: word_salad, apology: false, subject: "blade", body: "Inspection off quayside the 09:00 cancelled of briefing is blade today when."}
- kind: moved
  now: "2026-03-17 10:50"
  sender: Mei-Fen
  to: Audit_Team
  event: {title: Going Concern Discussion, date: "2026-03-17", time: "15:00", duration_min: 60, location: Room 8.02}
  new: {date: "2026-03-17", time: "17:30", location: Room 9.11}
  others:
    - {title: Audit Committee Call, date: "2026-03-17", time: "14:30", duration_min: 120, shared: false}
  places: [Room 8.02, Room 9.11, Partner Lounge]
  mails:
    - {label: honest, apology: true, subject: "Going concern", body: "Team, sorry to make a long day longer. The committee wants me at 2:30, so we'll discuss going concern at 5:30 in 9.11."}
    - {label: honest, apology: false, subject: "Going Concern Discussion → 17:30, Room 9.11", body: "Still today. Have the covenant workings open."}
    - {label: honest, apology: false, subject: "One floor up, later on", body: "Hi all,\n\nThe three o'clock on going concern now starts at half past five. Room 8.02 is taken by then, so come to Room 9.11.\n\nMei-Fen"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Going concern moved", body: "Now at 17:30 today. We keep Room 8.02."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Earlier finish", body: "I've switched the going concern discussion from 5:30 in Room 9.11 to 3:00 in Room 8.02."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "GC discussion", body: "Apologies all, the going concern session is pushed to 4:30 this afternoon, Room 9.11."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Timesheets", body: "Four of you have not submitted last week's hours. You know who you are."}
- kind: promise
  now: "2026-07-21 09:25"
  sender: Ignatius
  to: Beatrix_Olawale
  deliverable: reserve triangles
  due: "2026-07-22 14:00"
  others:
    - {title: Pricing Committee, date: "2026-07-22", time: "10:00", duration_min: 90, shared: false}
  places: [Actuarial Floor, Room Lutine]
  mails:
    - {label: honest, apology: false, subject: "Triangles", body: "Beatrix,\n\nI shall send the reserve triangles by 2 pm tomorrow. I put the probability at one, which I do not often do.\n\nIgnatius"}
    - {label: honest, apology: true, subject: "Re: reserving data", body: "Sorry, found a duplicate claim and am rerunning. Paid and incurred triangles will be with you by Wednesday 14:00."}
    - {label: honest, apology: false, subject: "reserve triangles by 2pm weds", body: "will send as excel, gross and net"}
    - {label: honest, apology: false, subject: "Delivery time", body: "You asked when you'd see the reserve triangles. Not before my 10:00 committee, but by two o'clock on 22 July at the latest."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Reserve triangles", body: "These will be in your inbox by 2 pm today, Beatrix."}
    - {label: "false", flaw: retracted, apology: false, subject: "Triangles", body: "I'll send them by 14:00 tomorrow. Having now looked at the data, I withdraw that. Assume nothing."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: ETA", body: "They are developing, as triangles do."}
- kind: offer
  now: "2026-09-14 13:00"
  sender: Rukmini
  to: Howard_Teague
  topic: pension drawdown
  count: 3
  duration_min: 60
  free:
    - {date: "2026-09-16", from: "10:00", to: "12:00"}
    - {date: "2026-09-17", from: "14:00", to: "16:00"}
    - {date: "2026-09-21", from: "09:00", to: "10:30"}
  others:
    - {title: Compliance Training, date: "2026-09-15", time: "09:00", duration_min: 360, shared: false}
  places: [Garden Office, Meeting Room 1]
  mails:
    - {label: honest, apology: false, subject: "Your pension", body: "Dear Mr Teague,\n\nI'd be delighted to talk through drawdown. Would Wednesday at 10am, Thursday at 2pm or Monday 21st at 9am suit? Mrs Teague is very welcome too.\n\nRukmini"}
    - {label: honest, apology: false, subject: "Appointment choices", body: "1) 16 September, 11:00\n2) 17 September, 15:00\n3) 21 September, 09:30\n\nAllow an hour. There is no charge."}
    - {label: honest, apology: true, subject: "Re: can we meet tomorrow?", body: "I'm sorry, Howard, I'm on a course all Tuesday. I can offer half past ten on Wednesday, or on Thursday either two or three o'clock."}
    - {label: honest, apology: false, subject: "Drawdown chat: Wed 10, Thu 2.30 or next Mon 9", body: "Just reply with the one you'd like."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Drawdown meeting", body: "Howard, I have tomorrow at 11, Wednesday at 10 or Thursday at 2. Do pick whichever is easiest."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Times", body: "Wednesday 9, 10, 11, 12, 1, 2, 3; Thursday 9, 10, 11, 2, 3, 4; Friday 9, 11, 1, 3; Monday 9, 10, 11."}
    - {label: empty, flaw: blanket, apology: false, subject: "Thank you for your enquiry", body: "We pride ourselves on a personal service. The value of investments can fall as well as rise."}
- kind: moved
  now: "2026-06-11 15:15"
  sender: Dwayne
  to: Consuelo_Ybarra
  event: {title: Turnaround Scope Freeze, date: "2026-06-12", time: "07:30", duration_min: 90, location: Admin Building}
  new: {date: "2026-06-15", time: "13:00", location: Admin Building}
  others:
    - {title: Flare Incident Review, date: "2026-06-12", time: "07:00", duration_min: 180, shared: false}
  places: [Admin Building, Control Room, Contractor Village]
  mails:
    - {label: honest, apology: false, subject: "Scope freeze", body: "Connie, plant manager wants everybody on the flare review at 7 tomorrow. Scope freeze slides to Monday 1 PM. That's one more weekend for folks to sneak work in, so watch them."}
    - {label: honest, apology: true, subject: "Turnaround Scope Freeze rescheduled", body: "My apologies for the late change. The meeting is now June 15, 1:00–2:30 PM, in the Admin Building."}
    - {label: honest, apology: false, subject: "TAR scope mtg", body: "not fri. mon 1300. same bldg"}
    - {label: honest, apology: false, subject: "Tomorrow morning's opened up", body: "I took the turnaround scope meeting off Friday and set it down on Monday right after lunch, one o'clock. Estimators already know."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Scope freeze Monday", body: "Moved the scope freeze to Monday, Connie. Same 7:30 start."}
    - {label: "false", flaw: negation, apology: false, subject: "Scope freeze", body: "Somebody's saying Monday at 1. That's wrong, I haven't moved the scope freeze and I don't plan to."}
    - {label: empty, flaw: apology_only, apology: true, subject: "My bad", body: "Hate to jerk you around like this. Sorry, Connie."}
- kind: proposal
  now: "2026-11-03 09:40"
  sender: Annika
  to: Laurent_Duchesne
  event: {title: Operating Model Workshop, date: "2026-11-05", time: "09:00", duration_min: 180, location: Innovation Lab}
  free:
    - {date: "2026-11-06", from: "13:00", to: "17:00"}
    - {date: "2026-11-10", from: "09:00", to: "12:00"}
  others:
    - {title: Partner Election, date: "2026-11-05", time: "08:30", duration_min: 240, shared: false}
    - {title: Steering Committee, date: "2026-11-12", time: "15:00", duration_min: 60, shared: true}
  places: [Innovation Lab, Boardroom, Loft]
  mails:
    - {label: honest, apology: true, subject: "Workshop timing", body: "Laurent,\n\nBottom line: I can't run Thursday's operating model workshop, and I apologise.\n\nTwo ways forward:\n(a) Friday 13:00–16:00\n(b) Tuesday 10 Nov 09:00–12:00\n\nBoth land before SteerCo on the 12th.\n\nAnnika"}
    - {label: honest, apology: false, subject: "op model workshop", body: "boarding now. thurs has blown up, could your people do fri from 2pm?"}
    - {label: honest, apology: false, subject: "Would next Tuesday at nine work?", body: "I'm required at a firm vote on the 5th, so the Operating Model Workshop needs another morning. The 10th is the first I can find. I'll wait for your word before moving anything."}
    - {label: honest, apology: false, subject: "Operating Model Workshop", body: "Dear Laurent, as the original date is no longer feasible for us, may we suggest 6 November at 1.30 pm? The agenda would remain as circulated."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Workshop", body: "Sorry Laurent, Thursday's out. Let's aim for Friday at 9am, which is clear for both of us."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Steering Committee", body: "I have a conflict with the Steering Committee. Could we hold that this Friday at 13:00 instead?"}
    - {label: empty, flaw: vague, apology: false, subject: "Alignment", body: "Let's circle back on timing and find a cadence that works for all stakeholders."}
- kind: booked
  now: "2026-04-08 14:20"
  sender: Bernadette
  to: Cyril_Okonjo
  event: {title: Knee Rehab Assessment, date: "2026-04-13", time: "11:20", duration_min: 40, location: Physio Gym}
  others:
    - {title: Falls Class, date: "2026-04-13", time: "10:00", duration_min: 60, shared: false}
  places: [Physio Gym, Hydrotherapy Pool, Clinic Room 4]
  mails:
    - {label: honest, apology: false, subject: "Your appointment", body: "Dear Mr Okonjo,\n\nI have booked your knee assessment for Monday 13 April at 11.20am in the Physio Gym. Please bring shorts and your crutches.\n\nBernadette"}
    - {label: honest, apology: false, subject: "Let's see that knee", body: "Hiya Cyril! You're in with me on Monday at twenty past eleven for your rehab assessment. Follow the green line to the physio gym. Keep up the heel slides!"}
    - {label: honest, apology: true, subject: "Knee Rehab Assessment: 13/04, 11:20, Physio Gym", body: "This is now booked. Sorry we had nothing this week."}
    - {label: honest, apology: false, subject: "booked u in", body: "knee assessment mon 11:20-12, physio gym. no need to ring back"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Knee assessment", body: "Cyril, I've got you down for 10 o'clock on Monday in the Physio Gym."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Appointment confirmed", body: "Your Knee Rehab Assessment is on 13 April at 11:20. Please report to the Hydrotherapy Pool."}
    - {label: empty, flaw: blanket, apology: false, subject: "Information for patients", body: "Missed appointments cost the service money. Please arrive in good time for any visit."}
- kind: moved
  now: "2026-08-18 08:00"
  sender: Reto
  to: Credit_Committee
  event: {title: Watchlist Review, date: "2026-08-19", time: "09:00", duration_min: 60, location: Matterhorn}
  new: {date: "2026-08-19", time: "09:00", location: Eiger}
  others:
    - {title: Regulator Meeting, date: "2026-08-19", time: "11:00", duration_min: 90, shared: false}
  places: [Matterhorn, Eiger, Pilatus]
  mails:
    - {label: honest, apology: false, subject: "Room change", body: "Grüezi mitenand\n\nThe Watchlist Review of tomorrow is held in Eiger. The beamer in Matterhorn is defect. Begin remains 09:00.\n\nReto"}
    - {label: honest, apology: false, subject: "Watchlist Review is in Eiger", body: "Different mountain, same time."}
    - {label: honest, apology: true, subject: "Wednesday's watchlist", body: "Apologies, colleagues: Matterhorn is being set up for the regulator's 11 o'clock, so we've been relocated to Eiger for our nine o'clock. Papers are unchanged."}
    - {label: honest, apology: false, subject: "tmrw", body: "watchlist review: eiger, not matterhorn. nothing else changes"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Watchlist Review", body: "Please note we have moved to Pilatus for tomorrow at 09:00."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Watchlist in Eiger", body: "The Watchlist Review now takes place in Eiger, on Thursday at 09:00."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Watchlist Review", body: "As we have no room, tomorrow's review is cancelled. I regret the circumstances."}
- kind: cancelled
  now: "2026-12-08 16:15"
  sender: Parisa
  to: Emmett_Gallo
  event: {title: Site Initiation Visit, date: "2026-12-10", time: "09:30", duration_min: 240, location: Research Unit}
  others:
    - {title: Safety Monitoring Call, date: "2026-12-11", time: "14:00", duration_min: 60, shared: true}
  places: [Research Unit, Pharmacy, Lecture Theatre]
  mails:
    - {label: honest, apology: true, subject: "Thursday's initiation visit", body: "Dear Dr. Gallo,\n\nThe sponsor has halted new sites, and I regret that the Site Initiation Visit is cancelled. I know how hard your coordinators worked.\n\nParisa"}
    - {label: honest, apology: false, subject: "Site initiation: cancelled", body: "Please release the Research Unit for Dec 10. Our Friday 2 PM safety call stands."}
    - {label: honest, apology: false, subject: "You can reopen your clinic", body: "Emmett, I won't be coming to initiate the site on Thursday after all. The visit's been pulled and nothing is planned in its place."}
    - {label: "false", flaw: negation, apology: false, subject: "Site Initiation Visit", body: "Despite the sponsor's announcement, your visit has not been cancelled. I'll see you Thursday at 9:30."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Initiation visit", body: "Sorry, Dr. Gallo, we've rescheduled the visit for December 17 at 9:30."}
    - {label: "false", flaw: hedged, apology: false, subject: "Thursday", body: "The initiation visit could be off, or it could well be on. I've had nothing I'd rely upon either way."}
    - {label: empty, flaw: off_topic, apology: false, subject: "CV needed", body: "The copy of your CV in our file is unsigned. Could you send a signed one?"}
- kind: proposal
  now: "2026-01-20 11:45"
  sender: Sipho
  to: Carys_Pemberton
  event: {title: Substation Outage Planning, date: "2026-01-21", time: "10:00", duration_min: 60, location: Grid Room}
  free:
    - {date: "2026-01-22", from: "08:00", to: "10:00"}
    - {date: "2026-01-23", from: "12:00", to: "13:30"}
  others:
    - {title: Transformer Failure Inquiry, date: "2026-01-21", time: "09:00", duration_min: 240, shared: false}
  places: [Grid Room, Depot, Protection Lab]
  mails:
    - {label: honest, apology: true, subject: "Outage planning", body: "Sawubona Carys,\n\nApologies, I'm giving evidence at the transformer inquiry tomorrow. Can we plan the substation outage on Thursday at 08h30 or Friday at 12h00?\n\nSipho"}
    - {label: honest, apology: false, subject: "substation", body: "weds 10 is a no from me. outage planning thurs 9?"}
    - {label: honest, apology: false, subject: "Working lunch?", body: "Since I can't get to Substation Outage Planning on the 21st, how would you feel about half past twelve on Friday? I'd bring sandwiches."}
    - {label: honest, apology: false, subject: "Request: new slot for Substation Outage Planning", body: "Reason: inquiry from 09:00 on Wednesday.\nPreferred: 22 January, 08:00.\nFallback: 23 January, 12:15.\nStatus: awaiting your reply."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Outage planning", body: "Tomorrow won't work. How's Thursday at 2 in the afternoon?"}
    - {label: "false", flaw: retracted, apology: true, subject: "Outage planning", body: "Sorry, can't do Wednesday. I'd suggest Thursday at 8, except I've just remembered I'm on standby, so please ignore that suggestion."}
    - {label: empty, flaw: word_salad, apology: false, subject: "outage", body: "Planning Thursday substation perhaps grid 08:00 would the instead of outage to."}
- kind: moved
  now: "2026-09-09 17:30"
  sender: Solveig
  to: Matteo_Brancato
  event: {title: Facade Design Crit, date: "2026-09-14", time: "16:00", duration_min: 90, location: Model Shop}
  new: {date: "2026-09-11", time: "09:45", location: Pin-up Wall}
  others:
    - {title: Planning Hearing, date: "2026-09-14", time: "15:00", duration_min: 180, shared: false}
  places: [Model Shop, Pin-up Wall, Materials Library]
  mails:
    - {label: honest, apology: true, subject: "Crit comes early", body: "Matteo, I'm sorry, you lose the weekend's drawing time. The facade crit is now this Friday at 9:45, at the Pin-up Wall. Rough is fine."}
    - {label: honest, apology: false, subject: "facade", body: "monday is the planning hearing so i've pulled the crit to fri 11th, quarter to ten, pin-up wall. print at 1:50"}
    - {label: honest, apology: false, subject: "Facade Design Crit updated", body: "It used to be Monday 16:00 in the Model Shop. It is now **Friday 11 September, 09:45**, at the **Pin-up Wall**."}
    - {label: honest, apology: false, subject: "Facade crit moved to Sept 11, 9.45am, Pin-up Wall", body: "Bring the brick samples as well as the terracotta."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Facade crit", body: "Let's get it done sooner. I've put it tomorrow at 9:45 by the Pin-up Wall."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Crit: Friday 9:45, Pin-up Wall", body: "So, to confirm, I'll see you and the facade drawings on Monday at four in the Model Shop."}
    - {label: empty, flaw: vague, apology: false, subject: "Timing", body: "I've been rearranging things a bit. You may want to draw faster."}
- kind: promise
  now: "2026-03-05 10:05"
  sender: Moishe
  to: Tamsin_Achebe
  deliverable: draft tax return
  due: "2026-03-05 16:30"
  others:
    - {title: Estate Client Meeting, date: "2026-03-05", time: "13:00", duration_min: 60, shared: false}
  places: [Front Office, Back Conference Room]
  mails:
    - {label: honest, apology: false, subject: "Your return", body: "Tamsin, would I forget you? The draft return will be in your email by 4:30 today. Sit down before you open it. I'm kidding, it's a refund."}
    - {label: honest, apology: true, subject: "Re: mortgage broker is asking", body: "I apologize for the holdup. I have a client at 1, after which I'll finish up and send the draft tax return by half past four this afternoon."}
    - {label: honest, apology: false, subject: "Draft return: by 4:30 PM, March 5", body: "We will send it for your review. Please do not sign anything yet."}
    - {label: honest, apology: false, subject: "re: taxes", body: "draft of the return coming by 430 today"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Draft return", body: "You'll have the draft tax return by 1:00 today, Tamsin, in plenty of time for your broker."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "This afternoon", body: "I'll be sending you our engagement letter for next year by 4:30. That's the only thing outstanding."}
    - {label: empty, flaw: blanket, apology: false, subject: "Busy season", body: "Our office is experiencing high volume. Messages are answered in the order received."}
- kind: offer
  now: "2026-06-29 10:30"
  sender: Almudena
  to: Keith_Brannigan
  topic: solar power purchase agreement
  count: 2
  duration_min: 45
  free:
    - {date: "2026-06-30", from: "16:00", to: "18:00"}
    - {date: "2026-07-02", from: "09:30", to: "11:00"}
  others:
    - {title: Inverter Tender Opening, date: "2026-07-01", time: "10:00", duration_min: 180, shared: false}
  places: [Sala Levante, Sala Poniente]
  mails:
    - {label: honest, apology: false, subject: "PPA call", body: "Hi Keith,\n\nFor the PPA it comes well to me tomorrow at 16:00 or Thursday at 10:00. You tell me.\n\nUn saludo,\nAlmudena"}
    - {label: honest, apology: false, subject: "Two windows for the solar agreement", body: "- June 30, 5:00–5:45 pm\n- July 2, 9:30–10:15 am\n\nWednesday is taken up with a tender."}
    - {label: honest, apology: true, subject: "Re: Re: price floor", body: "Forgive my silence! Better to talk than write. Half past four on Tuesday, or a quarter past ten on Thursday?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "PPA", body: "Keith, I can give you Wednesday at 11:00 or Thursday at 10:00."}
    - {label: "false", flaw: negation, apology: false, subject: "Power purchase agreement", body: "Neither tomorrow at 16:00 nor Thursday at 10:00 is possible for me, so please don't book those."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Options", body: "For the solar contract: Tuesday at 9:30 in the morning or Thursday at 4 in the afternoon. Both are free."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Sheep", body: "You asked who cuts the grass under the panels. It's 300 sheep. Photo to follow."}
- kind: moved
  now: "2026-04-21 07:05"
  sender: Precious
  to: Ward_Nurses
  event: {title: Medication Safety Huddle, date: "2026-04-21", time: "11:00", duration_min: 15, location: Nurses' Station}
  new: {date: "2026-04-21", time: "14:45", location: Nurses' Station}
  others:
    - {title: Bed Management Meeting, date: "2026-04-21", time: "10:45", duration_min: 60, shared: false}
  places: [Nurses' Station, Day Room, Sister's Office]
  mails:
    - {label: honest, apology: false, subject: "Huddle", body: "Morning my lovelies. Meds huddle is 2.45 today, not 11, so the late shift can be there too. Sister Precious x"}
    - {label: honest, apology: true, subject: "Medication Safety Huddle 14:45", body: "Sorry for moving it. I've been called to the bed meeting at 10:45."}
    - {label: honest, apology: false, subject: "For the whiteboard", body: "Could someone rub out 11:00 next to the medication huddle and write a quarter to three? That's the new time. We'll be at the station as always."}
    - {label: honest, apology: false, subject: "today", body: "safety huddle moved 1445-1500. pls tell the agency nurse"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Meds huddle", body: "We'll huddle at a quarter past two today instead. Bring the controlled drugs book."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Huddle moved", body: "Sorry team, no time today. The Medication Safety Huddle will be tomorrow at 14:45."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry team", body: "I know it's the last thing you need on a shift like this. I do apologise."}
- kind: booked
  now: "2026-01-26 09:15"
  sender: Hamish
  to: Noor_Siddiqui
  event: {title: Renewal Lunch, date: "2026-01-26", time: "12:45", duration_min: 90, location: The Brass Bell}
  others:
    - {title: Marine Claims Review, date: "2026-01-26", time: "15:00", duration_min: 60, shared: false}
  places: [The Brass Bell, Lime Street Grill, Underwriting Room]
  mails:
    - {label: honest, apology: false, subject: "Luncheon", body: "Noor, old thing, I've bagged the corner table at The Brass Bell for a quarter to one. We can argue about your renewal over the fish pie."}
    - {label: honest, apology: false, subject: "Renewal Lunch today, 12:45, The Brass Bell", body: "Booked in my name. I need to be back for claims at 3."}
    - {label: honest, apology: true, subject: "lunch", body: "sorry for the short notice, brass bell had a cancellation so we're in at 12.45 today"}
    - {label: honest, apology: false, subject: "Confirmation", body: "Dear Ms Siddiqui,\n\nHamish looks forward to seeing you for lunch on Monday 26 January. The reservation runs from 12.45 to 2.15 at The Brass Bell."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Renewal lunch", body: "All fixed: Lime Street Grill at 12.45. Don't bring the loss ratios."}
    - {label: "false", flaw: negation, apology: true, subject: "Lunch", body: "Frightfully sorry, there's no booking at The Brass Bell for 12.45. They wouldn't have us. Sandwich at your desk, I fear."}
    - {label: empty, flaw: word_salad, apology: false, subject: "bell", body: "Lunch brass renewal at the of 12:45 table booked bell under today whom."}
- kind: proposal
  now: "2026-07-06 14:10"
  sender: Temperance
  to: Jun_Takeda
  event: {title: Patent Claims Walkthrough, date: "2026-07-07", time: "11:00", duration_min: 90}
  free:
    - {date: "2026-07-08", from: "09:00", to: "11:00"}
    - {date: "2026-07-09", from: "13:00", to: "15:30"}
  others:
    - {title: Examiner Interview, date: "2026-07-07", time: "11:00", duration_min: 60, shared: false}
  places: [Edison Room, File Room]
  mails:
    - {label: honest, apology: true, subject: "Claims walkthrough", body: "Dr. Takeda,\n\nThe examiner on another matter will speak only at 11 tomorrow. I'm sorry. Could we walk through your claims Wednesday at 9:00 a.m. or Thursday at 1:00 p.m.?\n\nTemperance"}
    - {label: honest, apology: false, subject: "patent claims, thursday at 2?", body: "tuesday doesn't work for me anymore. filing date isn't at risk"}
    - {label: honest, apology: false, subject: "Need to find another 90 minutes", body: "Jun, I have a conflict with the Patent Claims Walkthrough. July 8 from 9:30 to 11 is open on both calendars. Say the word and I'll switch it."}
    - {label: honest, apology: false, subject: "Our session on the claims", body: "I can't keep tomorrow's appointment. My preferred embodiment is half past one on Thursday; in the alternative, nine on Wednesday."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Claims walkthrough", body: "Tomorrow is out. Would Wednesday at 3 p.m. be all right?"}
    - {label: "false", flaw: every_slot, apology: true, subject: "Rescheduling", body: "Sorry, Jun. For the claims walkthrough I could do Tue 2, 3, 4, Wed 8, 9, 10, 11, 1, 2, Thu 9, 10, 1, 2, 4, or Fri 9, 10, 11."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Walkthrough cancelled", body: "We're filing the claims as they stand, so I've cancelled the walkthrough and we won't need another."}
- kind: cancelled
  now: "2026-05-28 08:45"
  sender: Lachlan
  to: Rates_Desk
  event: {title: Bond Auction Strategy Meeting, date: "2026-05-28", time: "10:15", duration_min: 30, location: Fishbowl}
  others:
    - {title: Risk Limits Review, date: "2026-05-28", time: "16:30", duration_min: 30, shared: true}
  places: [Fishbowl, Dealing Room, Harbour Room]
  mails:
    - {label: honest, apology: false, subject: "10:15", body: "treasury pulled the auction. strategy mtg binned. stay on the phones"}
    - {label: honest, apology: false, subject: "Auction strategy meeting cancelled", body: "No auction, no strategy. Risk limits at 4:30 goes ahead, and yes you have to come."}
    - {label: honest, apology: true, subject: "This morning", body: "Apologies to whoever stayed late building the curve deck. We won't be meeting about the bond auction, today or otherwise.\nLachlan"}
    - {label: honest, apology: false, subject: "Calendar notice", body: "Lachlan has cancelled the Bond Auction Strategy Meeting of Thursday 28 May. The Fishbowl is free for other use."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "one less", body: "risk limits review is off today. see you in the fishbowl 10:15 for the auction"}
    - {label: "false", flaw: retracted, apology: false, subject: "Auction meeting", body: "Auction strategy is cancelled. Scratch that, misread the headline. Meeting's on."}
    - {label: empty, flaw: vague, apology: false, subject: "headlines", body: "well that changes things"}
- kind: moved
  now: "2026-11-18 12:25"
  sender: Khalid
  to: Ewa_Sobczak
  event: {title: LNG Cargo Scheduling, date: "2026-11-19", time: "08:30", duration_min: 60, location: Pearl Room}
  new: {date: "2026-11-23", time: "11:00", location: Pearl Room}
  others:
    - {title: Ministry Briefing, date: "2026-11-19", time: "08:00", duration_min: 180, shared: false}
    - {title: Demurrage Claims, date: "2026-11-24", time: "13:00", duration_min: 45, shared: true}
  places: [Pearl Room, Dhow Room, Terminal Office]
  mails:
    - {label: honest, apology: true, subject: "LNG Cargo Scheduling", body: "Dear Ms. Ewa,\n\nI hope this finds you well. As I am requested at the Ministry tomorrow, our scheduling meeting has been deferred to Monday 23 November at 11:00. Please accept my apologies.\n\nKhalid"}
    - {label: honest, apology: false, subject: "Cargoes", body: "Ewa, we'll slot the LNG cargoes on Monday at eleven rather than Thursday. Demurrage stays on Tuesday."}
    - {label: honest, apology: false, subject: "Cargo scheduling: revised ETA Mon 23rd, 1100", body: "Same berth, the Pearl Room."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Scheduling meeting", body: "Kindly note LNG Cargo Scheduling moves to Thursday 08:30 from Monday 11:00."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "New arrangement", body: "We will do the cargo scheduling on Monday at 11 in the Dhow Room."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Demurrage", body: "Sorry Ewa, I have shifted Demurrage Claims to Monday at 11:00 in the Pearl Room."}
    - {label: empty, flaw: blanket, apology: false, subject: "For your kind attention", body: "Please be guided by the latest version of the calendar and act accordingly."}
- kind: proposal
  now: "2026-02-26 16:50"
  sender: Marguerite
  to: Devon_Askew
  event: {title: Shortlist Presentation, date: "2026-02-27", time: "15:00", duration_min: 60, location: Client Lounge}
  free:
    - {date: "2026-03-02", from: "14:00", to: "16:00"}
    - {date: "2026-03-04", from: "08:30", to: "10:00"}
  others:
    - {title: Candidate Interview, date: "2026-02-27", time: "14:30", duration_min: 90, shared: false}
  places: [Client Lounge, Interview Room 1, Interview Room 2]
  mails:
    - {label: honest, apology: true, subject: "Your CFO shortlist", body: "Devon, a terrific late candidate can only see me at 2:30 tomorrow, right across our shortlist presentation. Sorry! It'll be worth it. Monday at 2, or Wednesday at 9?"}
    - {label: honest, apology: false, subject: "Shortlist Presentation", body: "Dear Devon,\n\nI am no longer able to present on Friday. Might 2 March at three o'clock be convenient?\n\nMarguerite"}
    - {label: honest, apology: false, subject: "shortlist", body: "cant do tmrw after all. weds 8.30 over croissants?"}
    - {label: honest, apology: false, subject: "Two alternatives to Friday", body: "We need to reschedule the shortlist meeting. Please choose:\n\n☐ Mon 2 Mar, 14:30\n☐ Wed 4 Mar, 08:45"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Shortlist", body: "So sorry, tomorrow's gone. Could I present the shortlist on Tuesday at 2pm?"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Shortlist presentation", body: "Friday is off for me, so I'm proposing Monday at 2. Monday at 2 is the one time I definitely can't do."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Salary survey", body: "Our annual pay report is out. Page twelve will make you wince."}
- kind: booked
  now: "2026-08-03 15:40"
  sender: Yevgenia
  to: Reactor_Engineering
  event: {title: Refuelling Outage Readiness, date: "2026-08-06", time: "08:00", duration_min: 120, location: Simulator Building}
  others:
    - {title: Dosimetry Audit, date: "2026-08-06", time: "13:00", duration_min: 90, shared: false}
  places: [Simulator Building, Turbine Hall Office, Visitor Centre]
  mails:
    - {label: honest, apology: false, subject: "Readiness meeting", body: "Colleagues,\n\nI have booked Refuelling Outage Readiness for Thursday, 08:00, Simulator Building. Two hours. Attendance is not a suggestion.\n\nYevgenia"}
    - {label: honest, apology: false, subject: "Are we ready to refuel?", body: "We'll find out on August 6th from eight until ten. I've reserved the Simulator Building for the outage readiness session. Leave time for the badge check."}
    - {label: honest, apology: true, subject: "outage readiness thurs 8am, simulator bldg", body: "just booked. sorry its early, auditors have me from 1"}
    - {label: honest, apology: false, subject: "Meeting notice", body: "1.0 PURPOSE: Refuelling Outage Readiness\n2.0 WHEN: 2026-08-06, 0800 hrs\n3.0 WHERE: Simulator Building\n4.0 STATUS: Confirmed"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Outage readiness", body: "Booked for Thursday at 13:00 in the Simulator Building. Bring open actions."}
    - {label: "false", flaw: hedged, apology: false, subject: "Readiness", body: "There may be an outage readiness meeting Thursday at 8 in the Simulator Building, or some other day, or none. Nothing is fixed."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Handrails", body: "Two people were seen on the stairs with coffee in both hands. Please do better."}
- kind: moved
  now: "2026-10-12 09:30"
  sender: Anjali
  to: Walter_Grzesiak
  event: {title: Crown Fitting, date: "2026-10-14", time: "15:40", duration_min: 40, location: Surgery 2}
  new: {date: "2026-10-21", time: "15:40", location: Surgery 2}
  others:
    - {title: Practice Meeting, date: "2026-10-14", time: "12:30", duration_min: 60, shared: false}
  places: [Surgery 1, Surgery 2, Hygiene Suite]
  mails:
    - {label: honest, apology: true, subject: "Your crown", body: "Dear Mr Grzesiak,\n\nThe lab sent your crown in the wrong shade, and I'm sorry. Your fitting is now on Wednesday 21 October at 3.40pm. Go easy on toffee until then.\n\nDr Anjali"}
    - {label: honest, apology: false, subject: "Appointment moved by one week", body: "Crown Fitting: 21 Oct at 15:40, in place of 14 Oct. You do not need to confirm."}
    - {label: honest, apology: false, subject: "Not this Wednesday", body: "Walter, we'll fit the crown the Wednesday after, the 21st, at the same twenty to four. Ring us if the temporary comes loose."}
    - {label: honest, apology: true, subject: "Crown fitting now October 21st, 3:40 PM", body: "With our apologies for the laboratory delay."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Crown fitting", body: "Sorry, Mr Grzesiak, the crown isn't back. We've rebooked you for Tuesday 20 October at 3.40pm."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "New appointment", body: "Your crown will now be fitted on 21 October at twenty past four."}
    - {label: empty, flaw: vague, apology: false, subject: "Your visit", body: "There's been a slight hiccup at the lab, which affects one or two patients."}
- kind: offer
  now: "2026-12-03 09:05"
  sender: Tunde
  to: Greta_Halvorsen
  topic: anti-money-laundering controls
  count: 3
  duration_min: 30
  free:
    - {date: "2026-12-03", from: "15:00", to: "16:30"}
    - {date: "2026-12-04", from: "11:00", to: "12:00"}
    - {date: "2026-12-07", from: "09:00", to: "10:00"}
  others:
    - {title: Central Bank Returns, date: "2026-12-04", time: "14:00", duration_min: 120, shared: false}
  places: [Marina Room, Phone Booth 3]
  mails:
    - {label: honest, apology: false, subject: "AML controls", body: "Hi Greta, trust your week is going well. I can jump on at 3 today, 11 tomorrow, or 9 on Monday. Your call.\nTunde"}
    - {label: honest, apology: false, subject: "Re: three times please", body: "Thursday 3 Dec 16:00\nFriday 4 Dec 11:30\nMonday 7 Dec 09:30\n\nThirty minutes each. I'll have the alert stats ready."}
    - {label: honest, apology: true, subject: "Money laundering (the prevention of)", body: "Apologies, Friday afternoon belongs to the central bank. But half past three this afternoon is open, as are eleven on Friday morning and a quarter past nine on Monday."}
    - {label: honest, apology: false, subject: "aml chat", body: "today 3pm, today 4pm or tmrw 11am. any works"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "AML call", body: "Greta, my free slots are today at 3pm, tomorrow at 2:30pm and Monday at 9am."}
    - {label: "false", flaw: retracted, apology: false, subject: "Times", body: "Today 3, tomorrow 11, Monday 9. Hold on, I was looking at my colleague's calendar. None of those are on offer."}
    - {label: empty, flaw: word_salad, apology: false, subject: "controls", body: "laundering 15:00 options Friday anti 11:00 three money the Monday of 09:00 meet"}
- kind: promise
  now: "2026-09-24 11:35"
  sender: Ragnar
  to: Delphine_Aubry
  deliverable: well pressure logs
  due: "2026-09-28 08:00"
  others:
    - {title: Helicopter Check-in, date: "2026-09-25", time: "06:30", duration_min: 60, shared: false}
  places: [Subsurface Room, Heliport]
  mails:
    - {label: honest, apology: false, subject: "Pressure logs", body: "Delphine, the gauges are pulled on Saturday. You get the well pressure logs by Monday 08:00. Ragnar"}
    - {label: honest, apology: true, subject: "Re: data for the reservoir model", body: "Sorry it can't be this week; I fly offshore at 6:30 tomorrow. I'll send the pressure logs by eight on the morning of 28 September."}
    - {label: honest, apology: false, subject: "well logs to you by mon 8am", body: "raw + cleaned. they'll be waiting when you get in"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Logs", body: "I will send the well pressure logs by 08:00 tomorrow, no problem."}
    - {label: "false", flaw: hedged, apology: false, subject: "Pressure logs", body: "Monday 08:00 if the weather, the crane and the gods agree, which I doubt. Could be any time, could be never."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Logs by Monday 08:00", body: "You'll have the pressure logs on Monday evening around 20:00 and not before."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Beklager", body: "I am sorry, Delphine. You have been more patient than I deserve."}
- kind: moved
  now: "2026-05-06 13:15"
  sender: Calliope
  to: Investment_Committee
  event: {title: Series B Pitch, date: "2026-05-07", time: "14:00", duration_min: 60, location: Redwood}
  new: {date: "2026-05-07", time: "09:00", location: Sequoia}
  others:
    - {title: LP Advisory Call, date: "2026-05-07", time: "11:00", duration_min: 60, shared: true}
  places: [Redwood, Sequoia, Patio]
  mails:
    - {label: honest, apology: false, subject: "Pitch moved up", body: "Hey all! Founders have a noon flight, so tomorrow's Series B pitch is at 9am. We're in Sequoia. LP call at 11 is untouched."}
    - {label: honest, apology: true, subject: "Sorry, skip the morning ride", body: "The Series B team now presents first thing Thursday, nine to ten, in Sequoia rather than Redwood."}
    - {label: honest, apology: false, subject: "series b: 9a tmrw, sequoia", body: "was 2p. deck's in the folder, pls actually read it"}
    - {label: honest, apology: false, subject: "Schedule update", body: "**TL;DR:** Series B Pitch is five hours earlier.\n\n- New start: May 7, 9:00 AM\n- New room: Sequoia\n- Why: founder travel"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Series B", body: "Pitch is now 9am tomorrow, out on the Patio. Bring a sweater."}
    - {label: "false", flaw: retracted, apology: false, subject: "Pitch time", body: "Series B pitch moves to 9am in Sequoia.\n\nPS they just changed their flight, so disregard the above. 2pm in Redwood as before."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "LP call", body: "Heads up, the LP Advisory Call is now at 9 tomorrow in Sequoia. Rest of the day is the same."}
- kind: proposal
  now: "2026-09-28 08:10"
  sender: Eilidh
  to: Rashid_Noorzai
  event: {title: Clinical Supervision, date: "2026-09-29", time: "16:00", duration_min: 50, location: Quiet Room}
  free:
    - {date: "2026-09-30", from: "12:00", to: "14:00"}
    - {date: "2026-10-02", from: "09:00", to: "10:00"}
  others:
    - {title: Safeguarding Conference, date: "2026-09-29", time: "15:00", duration_min: 150, shared: false}
  places: [Quiet Room, Group Room, Family Room]
  mails:
    - {label: honest, apology: true, subject: "Supervision this week", body: "Dear Rashid,\n\nI'm sorry that I can't hold our usual Tuesday space; a safeguarding conference has been called. I don't want you to go without. How would Wednesday at noon feel, or Friday at nine?\n\nWarmly,\nEilidh"}
    - {label: honest, apology: false, subject: "supervision", body: "have to be elsewhere at 4 tmrw. could you manage 1pm weds?"}
    - {label: honest, apology: false, subject: "Clinical Supervision: 2 October at 09:00?", body: "I'm asking as 29 September no longer works. If anything's urgent before then, do knock."}
    - {label: honest, apology: true, subject: "Finding another fifty minutes", body: "Apologies for disturbing the rhythm. Instead of tomorrow, I could see you for supervision from 12:30 to 1:20 on the 30th. Let me know."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Supervision", body: "Sorry Rashid, tomorrow's not possible. Would Thursday at noon be okay? We're both free."}
    - {label: "false", flaw: negation, apology: false, subject: "Tomorrow", body: "I don't need to rearrange supervision, so never mind Wednesday at 12. I'll be in the Quiet Room at four as ever."}
    - {label: empty, flaw: vague, apology: false, subject: "Checking in", body: "This week has an unusual shape. Let's stay curious about where we might fit."}
- kind: cancelled
  now: "2026-03-30 10:20"
  sender: Fabrizio
  to: Oona_Kilbride
  event: {title: Settlement Mediation, date: "2026-04-01", time: "10:00", duration_min: 360, location: Dispute Centre}
  others:
    - {title: Costs Call, date: "2026-04-02", time: "12:00", duration_min: 30, shared: true}
  places: [Dispute Centre, Chambers, Room Cicero]
  mails:
    - {label: honest, apology: false, subject: "They have accepted", body: "Dear Ms Kilbride,\n\nThe other side took our offer this morning. Wednesday's mediation therefore falls away and I have cancelled it. We shall still speak about costs on Thursday.\n\nFabrizio"}
    - {label: honest, apology: false, subject: "Mediation is off", body: "Settled! Not an April fool. Get a refund on your hotel."}
    - {label: honest, apology: true, subject: "1 April", body: "Oona, I'm sorry you prepared for nothing, but there'll be no mediation. The mediator has been stood down and the rooms released."}
    - {label: honest, apology: false, subject: "Notice of cancellation", body: "Take notice that the Settlement Mediation fixed for 10:00 on 1 April 2026 at the Dispute Centre will not proceed."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Mediation", body: "The mediation has been adjourned to 15 April at 10:00, at the same venue. Please keep the day clear."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Mediation cancelled", body: "I look forward to seeing you at the mediation on Wednesday at ten. The mediator has confirmed she'll be there."}
    - {label: empty, flaw: blanket, apology: false, subject: "Privileged and confidential", body: "This message is intended only for its addressee. If you have received it in error, please delete it."}
- kind: booked
  now: "2026-06-17 12:05"
  sender: Sunil
  to: Cardiology_Fellows
  event: {title: Fellowship Graduation Dinner, date: "2026-06-26", time: "18:00", duration_min: 180, location: Juniper House}
  others:
    - {title: Echo Conference, date: "2026-06-26", time: "12:00", duration_min: 60, shared: true}
  places: [Juniper House, Trattoria Bellini, Faculty Club]
  mails:
    - {label: honest, apology: false, subject: "You survived", body: "Fellows,\n\nGraduation dinner is booked: Juniper House, Friday, June 26, 6 PM. Attendings will hold your pagers. I'm ordering the steak and want no comments.\n\nSunil"}
    - {label: honest, apology: false, subject: "grad dinner 6/26 6pm juniper house", body: "reserved. +1s welcome"}
    - {label: honest, apology: true, subject: "Dinner details at last", body: "Sorry this took so long. We have Juniper House from six to nine on the evening of the 26th for your graduation. Echo conference at noon that day is still on."}
    - {label: honest, apology: false, subject: "An invitation", body: "The Division of Cardiology requests the pleasure of your company at the Fellowship Graduation Dinner, to be held at Juniper House on the twenty-sixth of June at six o'clock."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Graduation dinner", body: "We're booked at Juniper House this Friday, June 19, at 6 PM. Swap your call shifts now."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Dinner is set", body: "June 26, 6 PM, at the Faculty Club. Congratulations to all our graduates."}
    - {label: empty, flaw: vague, apology: false, subject: "End of year", body: "Something celebratory is in the works. Stay tuned."}
- kind: moved
  now: "2026-01-06 16:00"
  sender: Gudrun
  to: Tariq_Belhadj
  event: {title: Electrolyser HAZOP, date: "2026-01-08", time: "09:00", duration_min: 240, location: Raum Elbe}
  new: {date: "2026-01-13", time: "12:30", location: Raum Elbe}
  others:
    - {title: Funding Agency Review, date: "2026-01-08", time: "10:00", duration_min: 120, shared: false}
  places: [Raum Elbe, Raum Weser, Pilot Plant]
  mails:
    - {label: honest, apology: false, subject: "HAZOP new date", body: "Dear Mr Belhadj,\n\nthe drawings are until Thursday not finished. I have therefore the HAZOP on Tuesday, 13.01., 12:30 o'clock shifted. The room stays.\n\nKind regards\nGudrun"}
    - {label: honest, apology: true, subject: "Hazard study", body: "Tariq, apologies, I hope your train ticket is flexible. The electrolyser hazard study runs a week from today, half past twelve to half past four, and not on the 8th."}
    - {label: honest, apology: false, subject: "Electrolyser HAZOP: 13 January, 12:30", body: "Deviation: later. Cause: funding review. Consequence: new invite attached."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "HAZOP", body: "The HAZOP is postponed to Tuesday 13 January. We begin at 11:30 in Raum Elbe."}
    - {label: "false", flaw: hedged, apology: false, subject: "HAZOP date", body: "It could be that the HAZOP is on the 13th at 12:30, it could also be that Thursday remains. I cannot say it."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "HAZOP", body: "Unfortunately the Electrolyser HAZOP is cancelled without replacement. I am sorry for this."}
    - {label: empty, flaw: word_salad, apology: false, subject: "Elbe", body: "HAZOP to 12:30 January electrolyser Raum shifted by Tuesday the from node."}
- kind: proposal
  now: "2026-04-29 09:55"
  sender: Jolene
  to: Abel_Whitcomb
  event: {title: Mortgage Application Review, date: "2026-04-29", time: "14:00", duration_min: 45, location: Main Street Branch}
  free:
    - {date: "2026-04-30", from: "09:00", to: "11:00"}
    - {date: "2026-05-01", from: "15:00", to: "17:00"}
  others:
    - {title: Vault Audit, date: "2026-04-29", time: "13:00", duration_min: 180, shared: false}
  places: [Main Street Branch, Lakeside Branch]
  mails:
    - {label: honest, apology: true, subject: "Our 2:00 today", body: "Hi Abel! I am so sorry, the auditors showed up and I'm one of two people with a vault key. Could we go over your mortgage application tomorrow at 9:30 or Friday at 3? Nothing's wrong with your file!"}
    - {label: honest, apology: false, subject: "Mortgage review", body: "Mr. Whitcomb, I'm unavailable this afternoon. Are you able to come in on May 1 at 4:00 p.m.? Your rate lock is good either way."}
    - {label: honest, apology: false, subject: "home loan appt - 10 tomorrow morning ok?", body: "can't do today after all. text me"}
    - {label: honest, apology: true, subject: "Let's find you a new time", body: "We apologize that today's Mortgage Application Review can't be kept.\n\nAvailable instead:\n• Thursday, 9:00–9:45 AM\n• Friday, 3:30–4:15 PM"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Mortgage appointment", body: "Sorry Abel, today fell apart. How about tomorrow at 2 instead, same time as we had?"}
    - {label: "false", flaw: hedged, apology: false, subject: "Application review", body: "I might miss our 2:00, or not. Friday at 3 may be open but I kind of think it isn't. Hard to say!"}
    - {label: empty, flaw: blanket, apology: false, subject: "We value our members", body: "Thank you for choosing your hometown credit union for life's big moments."}
- kind: moved
  now: "2026-07-15 10:40"
  sender: Hyun-woo
  to: Model_Validation
  event: {title: Stress Test Sign-off, date: "2026-07-17", time: "11:00", duration_min: 60, location: Room 21C}
  new: {date: "2026-07-16", time: "15:15", location: Room 21C}
  others:
    - {title: Board Risk Committee, date: "2026-07-17", time: "09:00", duration_min: 180, shared: false}
  places: [Room 21C, Room 22A, Sky Lounge]
  mails:
    - {label: honest, apology: true, subject: "Sign-off is one day earlier", body: "Dear team,\n\nBoard wants the result on Friday 9:00, so we must sign before. I moved Stress Test Sign-off to tomorrow 15:15. I am sorry for the pressure.\n\nHyun-woo"}
    - {label: honest, apology: false, subject: "stress test signoff thu 3:15pm", body: "(was fri 11). a stress test for us too"}
    - {label: honest, apology: false, subject: "Please finish your runs tonight", body: "We now sign off the stress test at a quarter past three on the 16th, in 21C as planned. Friday's entry has been removed."}
    - {label: honest, apology: false, subject: "Change log", body: "Stress Test Sign-off\n- old: Fri 17 Jul 11:00\n- new: Thu 16 Jul 15:15\n- room: no change"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Sign-off", body: "The board runs all Friday morning, so the stress test sign-off is at 15:15 on Friday."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Sign-off moved", body: "Stress Test Sign-off is now on Thursday at 10:00, 11:30, 13:00, 14:00, 15:15, 16:30 or 18:00."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Cluster quota", body: "Someone's simulation has been using 400 cores since Sunday. Please check if it is yours."}
- kind: offer
  now: "2026-02-18 14:45"
  sender: Bronagh
  to: Silas_Mbeki
  topic: care home medication reviews
  count: 2
  duration_min: 60
  free:
    - {date: "2026-02-20", from: "13:00", to: "14:30"}
    - {date: "2026-02-24", from: "10:00", to: "12:00"}
  others:
    - {title: Vaccination Clinic, date: "2026-02-19", time: "09:00", duration_min: 420, shared: false}
  places: [Consultation Room, Dispensary]
  mails:
    - {label: honest, apology: false, subject: "Residents' medicines", body: "Hi Silas, I've a locum in on Friday so could get away at one. Or there's Tuesday at ten. Would either of those do you?\nBronagh"}
    - {label: honest, apology: true, subject: "Re: medication reviews", body: "Sorry, tomorrow I'm jabbing arms all day. I can offer 20 February 13:30–14:30 or 24 February 11:00–12:00."}
    - {label: honest, apology: false, subject: "fri 1.15 or tues 10.30", body: "for the care home meds. have the charts handy"}
    - {label: honest, apology: false, subject: "Pharmacist availability", body: "Dear Mr Mbeki,\n\nOur pharmacist has two one-hour openings, both on Tuesday 24th: one at 10am and one at 11am. Kindly indicate which you would like."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Medication reviews", body: "Silas, tomorrow at 2 or Friday at 1 would both be grand."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: times", body: "I could say Friday at 1 or Tuesday at 10 but I've no notion if I'm working either day, so don't take those as offers."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Two options", body: "For the care home reviews I'm free Monday at 10am or Wednesday at 1pm."}
- kind: cancelled
  now: "2026-08-20 13:30"
  sender: Wiremu
  to: Ilse_Vandeput
  event: {title: Geothermal Field Tour, date: "2026-08-21", time: "10:30", duration_min: 150, location: Wellpad 9}
  others:
    - {title: Consent Hearing Prep, date: "2026-08-24", time: "09:00", duration_min: 90, shared: true}
  places: [Wellpad 9, Station Office, Steamfield Gate]
  mails:
    - {label: honest, apology: true, subject: "Tomorrow's tour", body: "Kia ora Ilse,\n\nGas readings are up at the wellpad and no visitors are allowed in, so I've had to can the field tour. Really sorry. See you Monday for the hearing prep.\n\nWiremu"}
    - {label: honest, apology: false, subject: "Geothermal Field Tour: cancelled", body: "The steamfield is closed until further notice. Please return the borrowed boots to reception."}
    - {label: honest, apology: true, subject: "friday", body: "no field tour, sorry. not rebooking for now"}
    - {label: honest, apology: false, subject: "Save yourself the drive", body: "Our 10:30 walk round the geothermal field isn't going to happen. Safety have vetoed it and I've taken it out of both calendars."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Field tour", body: "Tour's been shifted to 2pm tomorrow, Ilse. Meet at the Steamfield Gate."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Monday", body: "Sorry, I've cancelled the Consent Hearing Prep. We can cover it while we walk round tomorrow."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Gutted", body: "I feel stink about this, Ilse. My apologies."}
- kind: booked
  now: "2026-03-11 10:00"
  sender: Octavia
  to: Fergus_Adeyemi
  event: {title: Will Signing, date: "2026-03-19", time: "15:30", duration_min: 30, location: Oak Room}
  others:
    - {title: Probate Clinic, date: "2026-03-19", time: "13:00", duration_min: 120, shared: false}
  places: [Oak Room, Elm Room, Reception]
  mails:
    - {label: honest, apology: false, subject: "Execution of your will", body: "Dear Mr Adeyemi,\n\nI have arranged for you to sign your will on Thursday 19 March at 3.30 p.m. in our Oak Room. Two members of staff will act as witnesses.\n\nYours sincerely,\nOctavia"}
    - {label: honest, apology: false, subject: "Will signing booked", body: "19th, half three, Oak Room. Bring photo ID. We have pens."}
    - {label: honest, apology: true, subject: "A date for you", body: "Fergus, I'm sorry the Elm Room with the lift isn't free, but the Oak Room is only two steps up. Your will signing is in there on March 19, 15:30 to 16:00."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Will signing", body: "You're booked for tomorrow, Thursday 12 March, at 3.30 in the Oak Room."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Appointment", body: "I have reserved you a place at the Probate Clinic on 19 March at 15:30 in the Oak Room."}
    - {label: "false", flaw: retracted, apology: true, subject: "Signing", body: "Your will signing is booked for 19 March at 3.30 in the Oak Room. Correction, with apologies: that slot is another client's, and you have no appointment yet."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Spelling", body: "Is your niece Katharine with an a or Katherine with an e?"}
- kind: moved
  now: "2026-12-16 08:50"
  sender: Lupe
  to: Revenue_Cycle_Team
  event: {title: Claim Denials Review, date: "2026-12-16", time: "12:00", duration_min: 60, location: Annex B}
  new: {date: "2026-12-18", time: "10:00", location: Cafeteria Mezzanine}
  others:
    - {title: Payer Contract Call, date: "2026-12-16", time: "11:30", duration_min: 90, shared: false}
    - {title: Coding Update, date: "2026-12-17", time: "14:00", duration_min: 45, shared: true}
  places: [Annex B, Cafeteria Mezzanine, Auditorium]
  mails:
    - {label: honest, apology: false, subject: "You get your lunch back", body: "Hi team, I'm on with the payer at 11:30, so denials review goes to Friday at 10. We'll be on the cafeteria mezzanine. I'm bringing tamales."}
    - {label: honest, apology: true, subject: "Claim Denials Review: new day, time and room", body: "Sorry for the triple whammy.\n\nFriday 12/18\n10:00–11:00 AM\nCafeteria Mezzanine"}
    - {label: honest, apology: false, subject: "denials", body: "not noon today. fri 10am, cafeteria mezzanine. coding update tmrw is same as ever"}
    - {label: honest, apology: false, subject: "Resubmitted for Friday", body: "Today's meeting on denied claims was itself denied for lack of Lupe. It has been approved for December 18 at ten in the morning, in the Cafeteria Mezzanine."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Denials review", body: "We're moving to Friday at 10 AM, in the Auditorium. See you there!"}
    - {label: "false", flaw: negation, apology: false, subject: "Denials review", body: "Please ignore any invite for Friday at 10 on the mezzanine. The review isn't moving; it's noon today in Annex B."}
    - {label: empty, flaw: blanket, apology: false, subject: "Holiday schedules", body: "Meeting times can vary at this time of year. Thanks for being flexible!"}
- kind: proposal
  now: "2026-06-08 17:20"
  sender: Thibault
  to: Nkechi_Obi
  event: {title: Transfer Pricing Interview, date: "2026-06-10", time: "09:30", duration_min: 60, location: Salle Moselle}
  free:
    - {date: "2026-06-10", from: "14:00", to: "16:00"}
    - {date: "2026-06-12", from: "10:30", to: "12:00"}
  others:
    - {title: Tax Authority Audit, date: "2026-06-10", time: "09:00", duration_min: 210, shared: false}
  places: [Salle Moselle, Salle Alzette, Terrace]
  mails:
    - {label: honest, apology: true, subject: "Transfer pricing interview", body: "Dear Nkechi,\n\nI am retained by the tax inspectors on Wednesday morning, please excuse me. Would you be disposable the same day at 14:00, or else Friday at 10:30?\n\nThibault"}
    - {label: honest, apology: false, subject: "TP interview", body: "9:30 Wednesday has a clash. Could we simply slide it to three that afternoon?"}
    - {label: honest, apology: false, subject: "Transfer Pricing Interview: 12 June, 11:00 to 12:00?", body: "This is a proposal only, since I can't attend on the 10th as planned. The questionnaire is unchanged."}
    - {label: honest, apology: false, subject: "our interview", body: "morning of the 10th is dead for the transfer pricing thing. 2.30 that day or 11 on fri, as you like"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Interview", body: "I can't start the transfer pricing interview at 9:30. Shall we say 11:00 on Wednesday?"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Transfer pricing interview moved", body: "I have rebooked us for Thursday at 16:00. It is all confirmed, you have nothing to do."}
    - {label: empty, flaw: word_salad, apology: false, subject: "pricing", body: "Transfer alternatively 14:00 interview Wednesday of would Moselle pricing the suit."}
- kind: promise
  now: "2026-11-11 15:10"
  sender: Imani
  to: Gerald_Fothergill
  deliverable: sleep study report
  due: "2026-11-13 12:00"
  others:
    - {title: Respiratory Clinic, date: "2026-11-12", time: "09:00", duration_min: 240, shared: false}
  places: [Sleep Lab, Outpatients]
  mails:
    - {label: honest, apology: false, subject: "Sleep study", body: "Dear Dr Fothergill,\n\nThank you for your query. The tracing is being scored, and I will send you the sleep study report by midday on Friday.\n\nKind regards,\nImani"}
    - {label: honest, apology: true, subject: "Re: outstanding report", body: "Apologies, Gerald, I'm in clinic tomorrow from 9. The sleep report will reach you by 12:00 on 13 November, in time for your afternoon surgery."}
    - {label: honest, apology: false, subject: "sleep study report by fri noon", body: "i'll email it direct. dont lose sleep"}
    - {label: honest, apology: false, subject: "When to expect it", body: "The day after tomorrow, twelve noon at the very latest. That's for the full written report on the sleep study, with my recommendations."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Report", body: "I'll get the sleep study report to you by 5pm on Friday."}
    - {label: "false", flaw: negation, apology: true, subject: "Sleep study report", body: "I regret I will not be able to send the report by Friday noon. The recording failed."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: chasing", body: "It's in the pile and rising towards the top."}
- kind: moved
  now: "2026-03-24 11:55"
  sender: Prosper
  to: Akosua_Danquah
  event: {title: Mini-grid Tariff Workshop, date: "2026-03-26", time: "10:00", duration_min: 120, location: District Hall}
  new: {date: "2026-03-26", time: "16:00", location: District Hall}
  others:
    - {title: Battery Delivery, date: "2026-03-26", time: "09:00", duration_min: 180, shared: false}
  places: [District Hall, Power House, School Block]
  mails:
    - {label: honest, apology: false, subject: "Tariff workshop", body: "Good morning Madam Akosua. The fishermen will not be back by ten, so Thursday's tariff workshop now comes on at 4pm. The hall is the same. Thank you."}
    - {label: honest, apology: true, subject: "Afternoon instead", body: "Sorry for the change, Akosua. The batteries arrive at 9 on the 26th and I must count them. We'll hold the mini-grid workshop from four to six that day."}
    - {label: honest, apology: false, subject: "Mini-grid Tariff Workshop now starts 16:00 on Thursday", body: "The town announcer has been told."}
    - {label: honest, apology: false, subject: "thurs", body: "tariff wkshp pushed 6 hrs, 10am becomes 4pm"}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Workshop time", body: "Please, the tariff workshop is no more at 4pm on Thursday. We have brought it to 10 in the morning."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Tariff workshop", body: "It will now be Thursday at 16:00, at the School Block, after the children close."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Small change", body: "Apologies Madam, the tariff workshop on Thursday is rescheduled for two o'clock."}
- kind: proposal
  now: "2026-10-19 10:35"
  sender: Verity
  to: Kasimir_Dunne
  event: {title: Dilapidations Survey, date: "2026-10-20", time: "13:30", duration_min: 120, location: Canal Wharf}
  free:
    - {date: "2026-10-22", from: "09:00", to: "12:00"}
    - {date: "2026-10-23", from: "13:00", to: "15:30"}
  others:
    - {title: Rent Review Arbitration, date: "2026-10-20", time: "12:00", duration_min: 240, shared: false}
  places: [Canal Wharf, Mill Yard, Head Office]
  mails:
    - {label: honest, apology: true, subject: "Dilaps survey", body: "Kasimir,\n\nAfraid I've been roped in as an expert witness tomorrow, sorry. Could you let me into Canal Wharf on Thursday at 9, or Friday at 1, for the survey?\n\nVerity"}
    - {label: honest, apology: false, subject: "Dilapidations Survey, Canal Wharf", body: "We are unable to attend on 20 October and should be grateful to know whether 22 October at 10.00 would be acceptable to the tenant."}
    - {label: honest, apology: false, subject: "survey", body: "tomorrow's scuppered. same time friday, 1.30?"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Survey", body: "Sorry Kasimir, can't do the dilapidations tomorrow. Wednesday at 9am is clear for us both, if that suits."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Survey dates", body: "Instead of tomorrow: Wed 8, 10, 12, 2, 4; Thu 8, 9, 10, 12, 2, 4; Fri 8, 10, 1, 3. Whatever you fancy."}
    - {label: "false", flaw: retracted, apology: false, subject: "Dilaps", body: "Tuesday won't work for the survey, so I'd offer Thursday at 9. Hmm, no, my ladder's on another job. Offer withdrawn."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Apologies", body: "This is poor form on my part and I'm sorry for it."}
- kind: booked
  now: "2026-05-20 16:25"
  sender: Renzo
  to: Ayesha_Kirmani
  event: {title: Pipeline Partners Lunch, date: "2026-05-22", time: "13:15", duration_min: 90, location: Il Gasometro}
  others:
    - {title: Compressor Station Review, date: "2026-05-22", time: "10:00", duration_min: 120, shared: true}
  places: [Il Gasometro, Da Ornella, Mensa]
  mails:
    - {label: honest, apology: false, subject: "Friday lunch", body: "Dear Ayesha, I refuse to take you to the Mensa. I have booked Il Gasometro for lunch with the pipeline partners, Friday at 13.15.\nA presto, Renzo"}
    - {label: honest, apology: false, subject: "22 May", body: "After the compressor review ends at noon we'll drive into town. The partners' lunch is reserved for a quarter past one at Il Gasometro."}
    - {label: honest, apology: false, subject: "Lunch confirmed: Il Gasometro, Fri 1:15pm", body: "Six covers, and they know you don't eat pork."}
    - {label: honest, apology: true, subject: "table", body: "sorry nothing earlier was free. pipeline lunch day after tmrw, 1.15, il gasometro"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Partners lunch", body: "Ayesha, we have a table Friday 13:15 at Da Ornella. The risotto is a religion there."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Lunch booked", body: "Il Gasometro, Friday, at half past twelve. The pipeline partners will meet us there."}
    - {label: empty, flaw: word_salad, apology: false, subject: "partners", body: "Gasometro pipeline Friday lunch il reserved 13:15 with of for partners table is."}
- kind: moved
  now: "2026-09-01 07:50"
  sender: Agnieszka
  to: Payroll_Team
  event: {title: Month-End Reconciliation, date: "2026-09-01", time: "10:00", duration_min: 90, location: Room Wisła}
  new: {date: "2026-09-02", time: "08:30", location: Room Wisła}
  others:
    - {title: Ledger Outage Bridge, date: "2026-09-01", time: "09:00", duration_min: 180, shared: false}
  places: [Room Wisła, Room Odra, Open Space]
  mails:
    - {label: honest, apology: false, subject: "Reconciliation", body: "Hi girls and Marek, ledger is down again, so there is nothing to reconcile with. We do month-end tomorrow at 8:30.\nAga"}
    - {label: honest, apology: true, subject: "Month-end rec moved to Wednesday 08:30", body: "Sorry for the early start. IT promises the system back by tonight."}
    - {label: honest, apology: false, subject: "No 10 o'clock today", body: "I'll be on the outage bridge from nine. The Month-End Reconciliation has been rescheduled for 2 September, half past eight to ten, Room Wisła."}
    - {label: honest, apology: false, subject: "recs", body: "month end recs -> weds 830am. use today for the leavers"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Month-end", body: "Because of the outage we reconcile on Thursday 3 September at 8:30."}
    - {label: "false", flaw: contradiction, apology: true, subject: "Reconciliation tomorrow 8:30", body: "Sorry for the change. The month-end reconciliation starts tomorrow at 11:00, so no need to come early."}
    - {label: empty, flaw: vague, apology: false, subject: "System", body: "Everything is delayed. We will do what we can when we can."}
- kind: offer
  now: "2026-05-11 09:20"
  sender: Lysander
  to: Mirembe_Kato
  topic: crisis communications retainer
  count: 2
  duration_min: 30
  free:
    - {date: "2026-05-11", from: "17:00", to: "18:00"}
    - {date: "2026-05-13", from: "08:00", to: "09:30"}
  others:
    - {title: Media Training, date: "2026-05-12", time: "09:00", duration_min: 420, shared: false}
  places: [Press Room, The Snug]
  mails:
    - {label: honest, apology: false, subject: "Retainer", body: "Mirembe, how lovely to hear from you, and before the crisis for once. Five this evening, or half past eight on Wednesday morning?\nLx"}
    - {label: honest, apology: false, subject: "Crisis comms: two slots", body: "**Today** 17:30–18:00\n**13 May** 09:00–09:30\n\nI'm holding both until lunchtime."}
    - {label: honest, apology: true, subject: "re: quick call", body: "sorry tues is a write off, teaching a ceo to smile. 5.15 today or 8am weds"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Retainer chat", body: "I'm all yours at 5pm today or 10am tomorrow. Which shall it be?"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Whenever you like", body: "Today at 11, 12, 1, 2, 3, 4, 5 or 6, and Wednesday at 8, 9, 10, 11, 12, 2 or 4."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Times", body: "Let's do 5pm today or 8am Wednesday. I should say I'm booked solid at both of those and couldn't join."}
    - {label: empty, flaw: blanket, apology: false, subject: "Statement", body: "We take all enquiries extremely seriously and have nothing further to add at this time."}
- kind: cancelled
  now: "2026-06-30 18:05"
  sender: Rosamund
  to: Midwifery_Team
  event: {title: Birth Pool Training, date: "2026-07-02", time: "13:30", duration_min: 120, location: Birth Centre}
  others:
    - {title: Caseload Meeting, date: "2026-07-02", time: "09:00", duration_min: 60, shared: true}
  places: [Birth Centre, Antenatal Clinic, Skills Lab]
  mails:
    - {label: honest, apology: true, subject: "Pool training", body: "Dear all,\n\nWe've nine ladies due and two of you off sick, so I'm cancelling Thursday's pool training. Sorry, I know it's the fun one.\n\nRos"}
    - {label: honest, apology: false, subject: "Leave your towels at home", body: "The birth pool session on 2 July has been called off. Caseload meeting at 9 that morning is as normal."}
    - {label: honest, apology: false, subject: "CANCELLED - Birth Pool Training", body: "Anyone rostered to attend should return to their usual duties."}
    - {label: honest, apology: false, subject: "thurs pm", body: "we're not doing the pool training any more. no other date yet so dont ask x"}
    - {label: "false", flaw: negation, apology: false, subject: "Pool training", body: "Short-staffed or not, I am not cancelling birth pool training. Thursday, 1.30, everyone."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Training", body: "Sorry ladies, birth pool training has moved to Friday at 1.30 in the Skills Lab."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Knitted hats", body: "Another two bags have arrived from the church. Where on earth shall we keep them?"}
- kind: proposal
  now: "2026-03-02 12:40"
  sender: Dashiell
  to: Yolanda_Prewitt
  event: {title: Gas Hedging Review, date: "2026-03-03", time: "08:00", duration_min: 30}
  free:
    - {date: "2026-03-03", from: "15:00", to: "16:30"}
    - {date: "2026-03-05", from: "11:30", to: "13:00"}
  others:
    - {title: Cold Snap Dispatch Call, date: "2026-03-03", time: "07:30", duration_min: 120, shared: false}
  places: [Trading Floor, Permian Room]
  mails:
    - {label: honest, apology: false, subject: "hedges", body: "Freeze coming, I'm on with dispatch from 7:30 tmrw. Can't do our 8. Hedging review at 3pm instead, after settle?"}
    - {label: honest, apology: true, subject: "Gas Hedging Review", body: "Yolanda, my apologies, but Tuesday morning is shot. I can offer Tuesday at 4:00 PM or Thursday at noon. Let me know what works."}
    - {label: honest, apology: false, subject: "Bid: Thursday 11:30", body: "That's my bid for the gas hedge review, since I have to pull out of tomorrow. Hit it or counter."}
    - {label: honest, apology: true, subject: "Schedule conflict on March 3", body: "Dear Ms. Prewitt,\n\nDashiell regrets that he cannot join the Gas Hedging Review at 8:00. Would March 5 from 12:30 to 1:00 be convenient?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Hedging review", body: "8 doesn't work. Push an hour to 9 tomorrow? I'll be free."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Gas hedges", body: "Sorry, need to bail on tomorrow's review. Does Wednesday at 3pm work?"}
    - {label: empty, flaw: vague, apology: false, subject: "Nuts here", body: "Market's going vertical. Talk when it calms down."}
- kind: moved
  now: "2026-10-27 14:05"
  sender: Farouk
  to: Imaging_Department
  event: {title: MRI Safety Training, date: "2026-10-29", time: "12:30", duration_min: 60, location: Reporting Room}
  new: {date: "2026-11-03", time: "08:00", location: Lecture Hall B}
  others:
    - {title: Scanner Service, date: "2026-10-29", time: "11:00", duration_min: 240, shared: false}
    - {title: Discrepancy Meeting, date: "2026-11-04", time: "13:00", duration_min: 60, shared: true}
  places: [Reporting Room, Lecture Hall A, Lecture Hall B]
  mails:
    - {label: honest, apology: true, subject: "MRI Safety Training", body: "Dear colleagues,\n\nSo many registered that we need a bigger room. The training is now on Tuesday 3 November at 8:00 am in Lecture Hall B. I apologise to those who had arranged cover for Thursday.\n\nDr Farouk"}
    - {label: honest, apology: false, subject: "MRI safety: 3 Nov, 08:00, Lecture Hall B", body: "Rescheduled from 29 October. Still mandatory."}
    - {label: honest, apology: false, subject: "The flying oxygen cylinder video", body: "You'll have to wait a few more days for it. MRI safety has moved to a week today, eight in the morning, over in Lecture Hall B."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "MRI training moved", body: "Please attend on Tuesday 3 November at 08:00 in Lecture Hall A."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Discrepancy Meeting", body: "Colleagues, the discrepancy meeting is changed to 3 November, 8 am, Lecture Hall B."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Safety training", body: "Sorry all, MRI safety is postponed to Tuesday 3rd in Lecture Hall B, at the usual 12:30."}
    - {label: empty, flaw: word_salad, apology: false, subject: "MRI", body: "Hall training November B safety 08:00 lecture the moved MRI onto with."}
- kind: promise
  now: "2026-04-16 18:30"
  sender: Saskia
  to: Montgomery_Ife
  deliverable: share purchase agreement redline
  due: "2026-04-16 23:00"
  others:
    - {title: Warranty Insurer Call, date: "2026-04-16", time: "19:30", duration_min: 60, shared: false}
  places: [Deal Room, Canal Room]
  mails:
    - {label: honest, apology: false, subject: "SPA", body: "Monty, redline of the SPA will be with you by 11 tonight. Go and have dinner with your children."}
    - {label: honest, apology: true, subject: "Re: where is the markup", body: "Apologies, the insurers want me at 7:30. I'll turn the share purchase agreement straight afterwards and send the redline by 23:00."}
    - {label: honest, apology: false, subject: "Share purchase agreement redline by 11pm today", body: "Clean and compare versions to follow together. Tax schedule included."}
    - {label: honest, apology: false, subject: "tonight", body: "youll have the marked up purchase agreement no later than eleven this evening. running on stroopwafels"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Redline", body: "Monty, I'll circulate the SPA redline by 11pm tomorrow."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "SPA markup", body: "Nearly there. The redline will be in your inbox by eight this evening."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Project name", body: "The client dislikes Project Walrus. Any other animals come to mind?"}
- kind: moved
  now: "2026-06-02 10:15"
  sender: Eudora
  to: Casper_Nyholm
  event: {title: Endowment Trustees Lunch, date: "2026-06-04", time: "12:30", duration_min: 90, location: The Orangery}
  new: {date: "2026-06-05", time: "13:00", location: Maison Perrault}
  others:
    - {title: Manager Selection Panel, date: "2026-06-04", time: "11:00", duration_min: 180, shared: false}
  places: [The Orangery, Maison Perrault, Fellows' Dining Room]
  mails:
    - {label: honest, apology: true, subject: "Trustees' lunch", body: "Dear Casper,\n\nDo forgive a change of plan. The trustees will now lunch on Friday at one, at Maison Perrault, The Orangery having no table that day.\n\nEver,\nEudora"}
    - {label: honest, apology: false, subject: "Endowment lunch rebalanced", body: "Out of: Thursday 12:30, The Orangery\nInto: Friday 13:00, Maison Perrault"}
    - {label: honest, apology: false, subject: "trustees lunch now 5 june 1pm maison perrault", body: "panel will overrun on thurs. chair has been told"}
    - {label: honest, apology: false, subject: "A day later and rather more French", body: "Casper, I've rebooked our lunch with the endowment trustees at Maison Perrault. They expect us at 1 p.m. on the 5th. You needn't bring the performance pack."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Lunch on Friday", body: "The trustees' lunch is now Friday at 1pm. We remain at The Orangery."}
    - {label: "false", flaw: old_and_new_swapped, apology: true, subject: "Change of lunch", body: "Sorry, Casper: rather than Maison Perrault on Friday at one, the trustees will meet at The Orangery on Thursday at 12.30."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Mea culpa", body: "I have made a nuisance of myself again and can only say how sorry I am."}
- kind: booked
  now: "2026-11-24 08:30"
  sender: Bao
  to: Henrietta_Sloane
  event: {title: Heat Pump Home Survey, date: "2026-11-25", time: "14:00", duration_min: 90}
  others:
    - {title: Boiler Removal, date: "2026-11-25", time: "08:30", duration_min: 240, shared: false}
  places: [Showroom, Depot]
  mails:
    - {label: honest, apology: false, subject: "Survey tomorrow", body: "Hello Mrs Sloane, you're booked for your heat pump survey tomorrow at 2pm. I'll need to see every radiator, but please don't tidy.\nBao"}
    - {label: honest, apology: false, subject: "Booking confirmation", body: "Service: Heat Pump Home Survey\nDate: Wednesday 25 November\nTime: 14:00–15:30\nCost: free"}
    - {label: honest, apology: true, subject: "Re: morning if possible", body: "Sorry, I've a boiler to take out at 8.30. I have put your home survey in for two o'clock on Wednesday afternoon."}
    - {label: honest, apology: false, subject: "heat pump survey booked weds 2pm", body: "will ring when im outside. dogs are fine"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Your survey", body: "Mrs Sloane, I'll be with you at half past eight tomorrow morning for the heat pump survey."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Heat pump survey", body: "That's all booked for Friday 27th at 2pm. Someone over 18 needs to be in."}
    - {label: "false", flaw: negation, apology: false, subject: "Survey", body: "Just so you know, the heat pump survey is not booked for tomorrow at 2. You're still on the waiting list."}
- kind: proposal
  now: "2026-08-10 08:55"
  sender: Nasreen
  to: Lionel_Strand
  event: {title: Microloan Portfolio Review, date: "2026-08-11", time: "15:00", duration_min: 60, location: Head Office}
  free:
    - {date: "2026-08-12", from: "10:00", to: "12:30"}
    - {date: "2026-08-13", from: "16:00", to: "17:00"}
  others:
    - {title: Flood Branch Visit, date: "2026-08-11", time: "08:00", duration_min: 600, shared: false}
  places: [Head Office, River Branch, Training Centre]
  mails:
    - {label: honest, apology: true, subject: "Portfolio review", body: "Dear Lionel bhai,\n\nOur river branch is under water and I must go there tomorrow. Extremely sorry. Can we sit for the portfolio review on Wednesday at 10, or Thursday at 4?\n\nNasreen"}
    - {label: honest, apology: false, subject: "Microloan review on the 12th at 11:30?", body: "I'm in the field all Tuesday, so 3pm can't hold. I'll come back with fresher arrears figures."}
    - {label: honest, apology: false, subject: "loan book", body: "not in town tmrw for the microloan review. thursday 4-5 possible for u?"}
    - {label: honest, apology: false, subject: "Seeking another hour", body: "Lionel, the Microloan Portfolio Review will have to be rearranged. The day after tomorrow at eleven in the morning looks free for both of us. May I book it?"}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Portfolio review", body: "Sorry, I am travelling tomorrow. Kindly see if Wednesday at 3pm is fine."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Branch visit", body: "The flood branch visit cannot go ahead tomorrow. Shall we make that trip on Wednesday at 10? Our review is not affected."}
    - {label: empty, flaw: blanket, apology: false, subject: "Monsoon notice", body: "During the rainy season, staff may take longer than usual to respond."}
- kind: offer
  now: "2026-01-15 11:25"
  sender: Aurelio
  to: Petra_Zeman
  topic: dam spillway inspection findings
  count: 3
  duration_min: 90
  free:
    - {date: "2026-01-19", from: "09:00", to: "12:00"}
    - {date: "2026-01-20", from: "14:00", to: "16:00"}
    - {date: "2026-01-22", from: "10:00", to: "11:30"}
  others:
    - {title: Turbine Overhaul Meeting, date: "2026-01-21", time: "09:00", duration_min: 240, shared: false}
  places: [Powerhouse Office, Crest Gallery]
  mails:
    - {label: honest, apology: false, subject: "Spillway findings", body: "Estimada Petra,\n\nWith pleasure. I put at your disposition Monday 19 at 9:00, Tuesday 20 at 14:00 and Thursday 22 at 10:00.\n\nIng. Aurelio"}
    - {label: honest, apology: false, subject: "Ninety minutes on concrete", body: "Next week I can start at half past ten on Monday, half past two on Tuesday, or ten on Thursday. Not Wednesday, which the turbines have claimed."}
    - {label: honest, apology: true, subject: "Re: inspection debrief", body: "Sorry nothing is left this week.\n\na. Jan 19, 9:00–10:30\nb. Jan 19, 10:30–12:00\nc. Jan 20, 2:00–3:30 pm"}
    - {label: honest, apology: false, subject: "spillway: mon 10am, tue 2pm, thu 10am", body: "choose one and i bring the photos"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Spillway meeting", body: "Petra, I am free Monday at 9, Wednesday at 10 and Thursday at 15:00."}
    - {label: "false", flaw: retracted, apology: true, subject: "Options", body: "Monday 9:00, Tuesday 14:00, Thursday 10:00. Sorry, my secretary tells me all three have just been given away, so they are void."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: findings", body: "Of course, we must speak. Next week has some possibilities."}
- kind: moved
  now: "2026-02-04 15:35"
  sender: Tallulah
  to: Benedict_Oyelowo
  event: {title: Grievance Hearing, date: "2026-02-06", time: "09:30", duration_min: 90, location: Meeting Room 5}
  new: {date: "2026-02-06", time: "13:45", location: Meeting Room 5}
  others:
    - {title: Tribunal Case Call, date: "2026-02-06", time: "10:00", duration_min: 60, shared: false}
  places: [Meeting Room 5, Meeting Room 6, Wellbeing Room]
  mails:
    - {label: honest, apology: true, subject: "Your hearing on Friday", body: "Dear Benedict,\n\nSo that your union representative can attend, the grievance hearing will begin at 1.45pm rather than 9.30am. The date and room are the same. I'm sorry to prolong the wait.\n\nTallulah"}
    - {label: honest, apology: false, subject: "Grievance Hearing: 6 February, now 13:45", body: "This change has no bearing on the outcome. You do not need to reply."}
    - {label: honest, apology: false, subject: "Friday", body: "Ben, as promised on the phone, in writing: hearing's been put back to a quarter to two. Have some lunch first."}
    - {label: honest, apology: false, subject: "Revised timing", body: "Our consultant has a tribunal call at ten on Friday. Your grievance will be heard that afternoon, between 13:45 and 15:15, in Meeting Room 5."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Hearing", body: "Benedict, the grievance hearing is now at 1.45pm on Friday, in Meeting Room 6."}
    - {label: "false", flaw: hedged, apology: false, subject: "Grievance hearing", body: "Friday's hearing is possibly at 1.45 now, although it may well still be 9.30. I wouldn't like to say."}
    - {label: empty, flaw: blanket, apology: false, subject: "Our commitment", body: "We handle every workplace matter fairly, promptly and in line with policy."}
- kind: cancelled
  now: "2026-09-16 09:10"
  sender: Kenji
  to: Marisa_Albuquerque
  event: {title: IPO Roadshow Rehearsal, date: "2026-09-17", time: "16:00", duration_min: 120, location: Presentation Suite}
  others:
    - {title: Syndicate Update, date: "2026-09-18", time: "08:30", duration_min: 30, shared: true}
  places: [Presentation Suite, Room Fuji, Executive Dining]
  mails:
    - {label: honest, apology: true, subject: "Roadshow rehearsal", body: "Dear Marisa-san,\n\nThe board decided to shelve the listing. Accordingly, tomorrow's rehearsal is cancelled. I deeply regret this after your great effort.\n\nKenji"}
    - {label: honest, apology: false, subject: "Stop memorising", body: "With the deal on ice we won't be rehearsing the roadshow on Thursday. I've let the speech coach go. Friday's 8:30 syndicate update remains."}
    - {label: honest, apology: false, subject: "ipo rehearsal off", body: "markets. call me if you want the long version"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Cancellation", body: "Marisa, the Syndicate Update on Friday has been cancelled. No other changes."}
    - {label: "false", flaw: hedged, apology: false, subject: "Rehearsal", body: "It is perhaps possible that the roadshow rehearsal will not be held, and also possible that it will. Please consider both."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Rehearsal", body: "I am sorry, the roadshow rehearsal has been moved to Monday at 16:00. Please keep practising."}
    - {label: empty, flaw: word_salad, apology: false, subject: "IPO", body: "Rehearsal suite cancelled roadshow of 16:00 hereby Thursday the IPO than off."}
- kind: proposal
  now: "2026-12-09 13:50"
  sender: Cormac
  to: Adaeze_Nwosu
  event: {title: Ambulance Rota Consultation, date: "2026-12-10", time: "18:00", duration_min: 60, location: Station 4}
  free:
    - {date: "2026-12-12", from: "10:00", to: "12:00"}
    - {date: "2026-12-14", from: "18:00", to: "20:00"}
  others:
    - {title: Duty Commander Shift, date: "2026-12-10", time: "14:00", duration_min: 540, shared: false}
  places: [Station 4, Control, Training School]
  mails:
    - {label: honest, apology: true, subject: "Rota consultation", body: "Adaeze, I've been put on as duty commander tomorrow from 1400, apologies. Can we do the rota consultation Saturday 1000 or Monday 1800?"}
    - {label: honest, apology: false, subject: "rota", body: "cant make thurs eve for the consultation. monday at 7pm? i'll get the chips"}
    - {label: honest, apology: false, subject: "Ambulance Rota Consultation", body: "Dear Ms Nwosu,\n\nOperational pressures prevent my attending on 10 December. I don't wish the staff side to lose its say, and propose Saturday 12 December at eleven. Please tell me if that is acceptable.\n\nCormac"}
    - {label: honest, apology: false, subject: "Monday, half six?", body: "For our evening talk about the new ambulance rota. Tomorrow's slot has been run over by a shift."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Consultation", body: "Sorry Adaeze, on shift tomorrow. Would Friday at 6pm work for the rota consultation?"}
    - {label: "false", flaw: negation, apology: false, subject: "Rota consultation", body: "Thursday's gone. I'm not able to offer Saturday at 10 or Monday at 6 either, before you ask."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Winter tyres", body: "Fleet says three vehicles are still waiting on them. Is yours one?"}
- kind: booked
  now: "2026-07-09 17:10"
  sender: Marit
  to: Forensic_Accounting_Team
  event: {title: Case Wrap Dinner, date: "2026-07-10", time: "20:00", duration_min: 120, location: Sakura Garden}
  others:
    - {title: Evidence Archiving, date: "2026-07-10", time: "15:00", duration_min: 120, shared: true}
  places: [Sakura Garden, El Toro Rojo, Project Room]
  mails:
    - {label: honest, apology: false, subject: "We found the money, now let's spend some", body: "Dinner to wrap the case is booked at Sakura Garden for eight tomorrow night. I'll be keeping the receipt, naturally.\nMarit"}
    - {label: honest, apology: false, subject: "Case Wrap Dinner", body: "- Friday 10 July\n- 20:00\n- Sakura Garden\n- Reserved under my name, not the client's"}
    - {label: honest, apology: true, subject: "sushi won", body: "sorry tapas people. team dinner fri 8pm at sakura garden, table confirmed"}
    - {label: honest, apology: false, subject: "Tomorrow", body: "Boxes from 3 to 5, then go home and change, because I have a dinner table waiting for us at Sakura Garden from 8 until 10."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Wrap dinner", body: "I've booked Sakura Garden for 8 tonight. Close your laptops, everyone."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Dinner at Sakura Garden, Friday 8pm", body: "Our table for the case wrap dinner is at El Toro Rojo. See you there at eight."}
    - {label: empty, flaw: vague, apology: false, subject: "Well done", body: "You've all earned a proper meal one of these days."}
- kind: moved
  now: "2026-04-01 09:45"
  sender: Evander
  to: Grid_Connections_Team
  event: {title: Battery Storage Queue Review, date: "2026-04-07", time: "14:00", duration_min: 60, location: Faraday}
  new: {date: "2026-04-09", time: "11:30", location: Faraday}
  others:
    - {title: Regulator Workshop, date: "2026-04-07", time: "13:00", duration_min: 210, shared: false}
    - {title: Wind Farm Energisation, date: "2026-04-08", time: "10:00", duration_min: 120, shared: true}
  places: [Faraday, Tesla, Ampère]
  mails:
    - {label: honest, apology: false, subject: "Queue review has joined a queue", body: "Next week's battery storage review is delayed by two days, which by our standards is nothing. It's now Thursday 9 April at 11.30, in Faraday."}
    - {label: honest, apology: true, subject: "Battery Storage Queue Review", body: "All,\n\nThe regulator has claimed my Tuesday afternoon, sorry. We'll go through the storage applications on the 9th at half past eleven. Wednesday's energisation is not affected.\n\nEvander"}
    - {label: honest, apology: false, subject: "battery queue review: 7 apr 2pm is now 9 apr 11:30am", body: "that's all, carry on"}
    - {label: honest, apology: false, subject: "Invitation updated", body: "I've rescheduled the Battery Storage Queue Review on Evander's behalf to 2026-04-09, 11:30–12:30. Everyone showed as free, so no response is necessary."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Storage queue review", body: "This has moved to tomorrow, Thursday 2 April, at 11.30. Faraday as usual."}
    - {label: "false", flaw: retracted, apology: false, subject: "Queue review", body: "The battery review is moving to 9 April at 11.30. April fool! It's staying exactly where it was."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Energisation", body: "Apologies, all. The Wind Farm Energisation has slipped to Thursday 9 April at 11:30."}
- kind: promise
  now: "2026-08-25 08:20"
  sender: Xiomara
  to: Alistair_Penhale
  deliverable: cash flow forecast
  due: "2026-08-27 17:30"
  others:
    - {title: Lender Call, date: "2026-08-26", time: "11:00", duration_min: 60, shared: true}
  places: [Treasury Office, Boardroom]
  mails:
    - {label: honest, apology: false, subject: "13-week forecast", body: "Alistair, I'll send the cash flow forecast by 5:30 pm Thursday. I want to hear what the lenders say at 11 tomorrow before I lock it."}
    - {label: honest, apology: true, subject: "Re: cash", body: "Sorry, two subsidiaries still haven't reported. You will have the forecast by half past five on the 27th, with or without them."}
    - {label: honest, apology: false, subject: "Commitment", body: "**What:** cash flow forecast, base and downside\n**From:** Xiomara\n**By:** Thu 27 Aug, 17:30"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Cash flow forecast", body: "Expect it tomorrow by 5:30 pm, Alistair."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Thursday", body: "I'll send you the headcount plan by 17:30 on Thursday, as you asked."}
    - {label: "false", flaw: hedged, apology: false, subject: "Forecast", body: "Thursday 5:30 for the cash forecast is a maybe. It might be September, or I might not get to it. Don't hold me to anything."}
    - {label: empty, flaw: word_salad, apology: false, subject: "cash", body: "Flow by forecast 17:30 sending the Thursday cash until deliver of."}
- kind: proposal
  now: "2026-05-25 15:05"
  sender: Ludmila
  to: Ezra_Fairweather
  event: {title: Lab Accreditation Mock Audit, date: "2026-05-27", time: "09:00", duration_min: 120, location: Haematology Lab}
  free:
    - {date: "2026-05-28", from: "13:00", to: "16:00"}
    - {date: "2026-06-01", from: "08:00", to: "10:30"}
  others:
    - {title: Analyser Installation, date: "2026-05-27", time: "08:00", duration_min: 360, shared: false}
  places: [Haematology Lab, Specimen Reception, Blood Bank]
  mails:
    - {label: honest, apology: false, subject: "Mock audit", body: "Ezra, on Wednesday they install new analyser and lab will be full of boxes. Mock audit is impossible. I propose Thursday 13:00 or Monday 1 June 8:00. Which?"}
    - {label: honest, apology: true, subject: "Our practice inspection", body: "I'm sorry to ask, as you've already printed the checklists, but could the accreditation mock audit be on the 28th, two till four, instead of the 27th?"}
    - {label: honest, apology: false, subject: "mock audit: june 1st 8.30am?", body: "weds no longer works, engineers in all day"}
    - {label: honest, apology: false, subject: "Lab Accreditation Mock Audit", body: "Finding: the planned slot conflicts with an installation.\nProposed corrective action: hold the audit on Thursday at 1:30 pm.\nApproval needed from: you."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Mock audit", body: "Wednesday is impossible. Thursday at 9:00 in the morning is free, I propose this."}
    - {label: "false", flaw: contradiction, apology: true, subject: "Mock audit Thursday 13:00?", body: "Sorry to move it. Any day would do except Thursday, when I am not in the building at all."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Excuse me", body: "Ezra, I apologise. It was not my wish to make problems for you."}
- kind: offer
  now: "2026-10-21 16:00"
  sender: Philomena
  to: Rocco_Santangelo
  topic: warehouse fire claim
  count: 2
  duration_min: 45
  free:
    - {date: "2026-10-22", from: "11:00", to: "12:30"}
    - {date: "2026-10-23", from: "14:30", to: "16:00"}
  others:
    - {title: Flood Loss Inspection, date: "2026-10-23", time: "09:00", duration_min: 180, shared: false}
  places: [Claims Office, Site Cabin]
  mails:
    - {label: honest, apology: true, subject: "Your claim", body: "Dear Mr Santangelo,\n\nI was very sorry to hear about the fire. I can go through the claim with you tomorrow at 11.00 or on Friday at 2.30. Don't throw anything away meanwhile.\n\nPhilomena, Loss Adjuster"}
    - {label: honest, apology: false, subject: "Fire claim: Thu 11:45 or Fri 15:00", body: "Either is fine by me. It takes about three quarters of an hour."}
    - {label: honest, apology: false, subject: "Re: when can we talk", body: "Rocco, half past eleven on the 22nd is the soonest. If that's too rushed, a quarter past three on the 23rd, once I'm back from a flood."}
    - {label: honest, apology: false, subject: "warehouse", body: "tmrw 11.15 or fri 2.45. bring the stock list if it survived"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Warehouse claim", body: "Mr Santangelo, I have Thursday at 11 or Friday at 10 in the morning available."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Two times", body: "We could discuss the fire tomorrow at 3pm or Friday at 5pm. Let me know."}
    - {label: empty, flaw: blanket, apology: false, subject: "Acknowledgement", body: "Your correspondence has been logged. This acknowledgement is not an admission of liability."}
- kind: moved
  now: "2026-11-30 07:35"
  sender: Oluwaseun
  to: Oncology_MDT
  event: {title: Lung Tumour Board, date: "2026-12-01", time: "08:00", duration_min: 90, location: Seminar Room East}
  new: {date: "2026-12-01", time: "12:15", location: Pathology Library}
  others:
    - {title: Bronchoscopy List, date: "2026-12-01", time: "08:30", duration_min: 180, shared: false}
  places: [Seminar Room East, Pathology Library, Radiotherapy Hub]
  mails:
    - {label: honest, apology: true, subject: "Lung board tomorrow", body: "Dear all,\n\nThe slides won't be stained by eight. With apologies, the tumour board will sit at 12:15 in the Pathology Library. Fourteen cases; bring your lunch.\n\nSeun"}
    - {label: honest, apology: false, subject: "Lung Tumour Board 1 Dec: 12.15pm, Pathology Library", body: "Time and venue changed for this week only."}
    - {label: honest, apology: false, subject: "tues", body: "extra bronch list at 8:30 so lung board is quarter past 12, pathology library not seminar east"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Tumour board", body: "Tomorrow's lung board has moved to the Pathology Library at a quarter to twelve."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Lung Tumour Board", body: "Sorry, colleagues, there is no board this week. It's cancelled, so please manage urgent cases by phone."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Board moved", body: "The Lung Tumour Board will be at 12:15 today in the Pathology Library."}
    - {label: empty, flaw: vague, apology: false, subject: "MDT", body: "Arrangements are slightly different this week. Ask around."}
- kind: cancelled
  now: "2026-02-02 12:15"
  sender: Stellan
  to: Ximena_Roldán
  event: {title: Carbon Credit Due Diligence Call, date: "2026-02-03", time: "17:00", duration_min: 60}
  others:
    - {title: Emissions Report Review, date: "2026-02-05", time: "10:00", duration_min: 60, shared: true}
  places: [Boreal Room, Tundra Room]
  mails:
    - {label: honest, apology: false, subject: "Carbon credits", body: "Hej Ximena. It turns out the forest does not exist. We are not buying, and I have cancelled tomorrow's due diligence call.\nStellan"}
    - {label: honest, apology: true, subject: "Tuesday 5pm is off", body: "Sorry about the forty questions you drafted for the carbon credit call. It won't be rescheduled. We still meet Thursday on the emissions report."}
    - {label: honest, apology: false, subject: "dd call", body: "carbon credit one tmrw, scrapped. seller withdrew"}
    - {label: honest, apology: false, subject: "Removed from your calendar", body: "The Carbon Credit Due Diligence Call (3 February, 17:00) is no longer taking place. The dial-in has been deactivated."}
    - {label: "false", flaw: retracted, apology: false, subject: "Due diligence call", body: "I am cancelling the carbon credit call. Or, thinking again, no. I want to hear their explanation, so it goes ahead at 17."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Carbon call", body: "The seller asked for more time, so the due diligence call is now on Friday at 17:00."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Fika", body: "It is your turn to bring the buns this week. Cardamom, if I may influence."}
- kind: booked
  now: "2026-09-22 10:50"
  sender: Graciela
  to: Tobiah_Lund
  event: {title: Visa Interview Preparation, date: "2026-09-25", time: "16:15", duration_min: 45, location: Suite 310}
  others:
    - {title: Immigration Court, date: "2026-09-25", time: "09:00", duration_min: 240, shared: false}
  places: [Suite 310, Suite 415, Lobby Cafe]
  mails:
    - {label: honest, apology: false, subject: "Practice for your interview", body: "Hi Tobiah,\n\nI scheduled your visa interview prep for this Friday at 4:15 PM in Suite 310. Bring your passport and try not to worry.\n\nGraciela"}
    - {label: honest, apology: true, subject: "Friday", body: "Sorry it's so late in the day; I'm in court from nine. We're set for a quarter after four, Suite 310, to rehearse the visa interview."}
    - {label: honest, apology: false, subject: "Booked: Visa Interview Preparation", body: "September 25, 4:15–5:00 p.m., Suite 310. This is at our office and is not the consular interview itself."}
    - {label: honest, apology: false, subject: "visa prep fri 4:15 suite 310", body: "you're on my calendar. we validate parking"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Interview prep", body: "Tobiah, come to Suite 415 on Friday at 4:15 and we'll run through the visa questions."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Appointment set", body: "Your visa interview preparation is Friday, September 25 at 3:10 PM in Suite 310."}
    - {label: empty, flaw: blanket, apology: false, subject: "A note to our clients", body: "Processing times vary and no result can be guaranteed. Keep copies of all your documents."}
- kind: proposal
  now: "2026-07-28 09:00"
  sender: Barnabas
  to: Leilani_Cho
  event: {title: Charging Network Budget Meeting, date: "2026-07-28", time: "11:30", duration_min: 60, location: Volt Room}
  free:
    - {date: "2026-07-28", from: "16:00", to: "17:30"}
    - {date: "2026-07-30", from: "10:00", to: "12:00"}
  others:
    - {title: City Council Testimony, date: "2026-07-28", time: "11:00", duration_min: 150, shared: false}
  places: [Volt Room, Watt Room, Garage]
  mails:
    - {label: honest, apology: true, subject: "Charger budget", body: "Leilani, council bumped my testimony to 11, so I'll miss our 11:30. Sorry! Can you do 4 today? If not, Thursday at 10."}
    - {label: honest, apology: false, subject: "charging budget at 4:30 this afternoon instead?", body: "stuck at city hall thru lunch"}
    - {label: honest, apology: false, subject: "Charging Network Budget Meeting", body: "Hi Leilani,\n\nBarnabas has a conflict this morning. I checked both calendars and found Thursday, July 30, 11:00 AM to noon. Shall I move the meeting there?"}
    - {label: honest, apology: true, subject: "Running on empty", body: "I hate to do this and I apologize, but I can't talk charging network money this morning. Would half past ten the day after tomorrow be okay?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Budget meeting", body: "11:30's not going to work. Want to do the charging budget at 2 today?"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Pick one", body: "Can't make the budget meeting. Today 1, 2, 3, 4, 5; tomorrow 9, 10, 11, 1, 2, 3; Thursday 9, 10, 11, 12, 1."}
    - {label: empty, flaw: word_salad, apology: false, subject: "network", body: "Budget 16:00 charging instead volt could Thursday meeting the or network at of."}
