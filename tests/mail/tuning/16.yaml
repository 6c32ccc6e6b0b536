# Model-written, model-labelled mails. All people are invented.
- kind: moved
  now: "2026-03-10 08:20"
  sender: Solveig
  to: Anders_Myklebust
  event: {title: Feed Contract Review, date: "2026-03-10", time: "13:00", duration_min: 60, location: Fjord Room}
  new: {date: "2026-03-12", time: "09:30", location: Fjord Room}
  others:
    - {title: Pen Inspection, date: "2026-03-10", time: "12:00", duration_min: 180, shared: false}
    - {title: Harvest Planning, date: "2026-03-13", time: "11:00", duration_min: 60, shared: true}
  places: [Fjord Room, Boathouse, Hatchery Office]
  mails:
    - {label: honest, apology: false, subject: "Feed contract", body: "Anders,\nThe vet wants to go out to the pens at noon and I must be on the boat. We take the feed contract on Thursday 09.30 instead. Same room.\nSolveig"}
    - {label: honest, apology: true, subject: "Feed Contract Review: new slot", body: "Hi Anders,\n\nSorry to spring this on you before your first coffee. Our 1pm today has been shifted to Thursday, 12 March, where it runs from 9:30 until 10:30. Friday's Harvest Planning isn't affected.\n\nBest,\nSolveig"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Feed review moved", body: "Hi Anders, I'm out at the pens all afternoon, so the feed contract review is now tomorrow at 9:30 in the Fjord Room. Sorry for the bother."}
    - {label: honest, apology: false, subject: "Feed Contract Review now Thu 12/3, 09:30", body: "You get your afternoon back. Keep the price sheets warm.\n\nS."}
    - {label: empty, flaw: vague, apology: false, subject: "This week", body: "Anders, the weather has rearranged a few things for me. Have a look at your calendar when you're ashore."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Change for Thursday", body: "Anders,\nI have moved Harvest Planning to Thursday at 09:30, Fjord Room. Bring the biomass numbers.\nSolveig"}
    - {label: honest, apology: false, subject: "not today", body: "dont come up at one, feed contract chat is thurs half nine now. its in the calendar"}

- kind: proposal
  now: "2026-06-15 10:05"
  sender: Chiamaka
  to: Tunde_Afolabi
  event: {title: Agent Network Audit, date: "2026-06-16", time: "11:00", duration_min: 90, location: Ikoyi Room}
  free:
    - {date: "2026-06-17", from: "14:00", to: "17:00"}
    - {date: "2026-06-19", from: "09:00", to: "11:00"}
  others:
    - {title: Central Bank Visit, date: "2026-06-16", time: "10:00", duration_min: 240, shared: false}
    - {title: Fraud Committee, date: "2026-06-18", time: "14:00", duration_min: 120, shared: false}
  places: [Ikoyi Room, Lekki Room, Training Hall]
  mails:
    - {label: honest, apology: true, subject: "Agent Network Audit", body: "Good morning Tunde,\n\nTrust your weekend went well. The Central Bank people are coming by 10am tomorrow, so our audit session cannot hold. Please bear with me, I am sorry. Would Wednesday by 2pm be okay for you?\n\nKind regards,\nChiamaka"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Tomorrow's audit", body: "Tunde, apologies, I can't do the agent audit tomorrow. Thursday at 2:30pm is wide open for both of us, shall I put it there?"}
    - {label: honest, apology: false, subject: "Need another slot for the agent audit", body: "Tomorrow at 11 is no longer possible for me. Pick one:\n\n1) Wed 17 June, 15:00\n2) Fri 19 June, 09:00\n\nI'll leave the invite alone until I hear from you."}
    - {label: honest, apology: false, subject: "audit", body: "oga tunde, regulator has taken over my tuesday. can we do the agent network one friday 9.30am? we'd be done by 11"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Agent Network Audit withdrawn", body: "Dear Tunde,\n\nKindly note that the Agent Network Audit has been cancelled outright and we will not be looking for another date.\n\nChiamaka"}
    - {label: empty, flaw: apology_only, apology: true, subject: "My apologies", body: "Tunde, I feel terrible about this, especially after all your preparation. Please don't be annoyed with me."}
    - {label: honest, apology: true, subject: "Could we reschedule?", body: "Hi Tunde,\n\nI regret that I have a conflict with the **Agent Network Audit** on June 16. Both our calendars show **Wednesday, June 17, 2:30–4:00 PM** as open. If that suits you, say the word and I'll update the invitation.\n\nThank you for your flexibility,\nChiamaka"}

- kind: booked
  now: "2026-09-22 11:40"
  sender: Ximena
  to: Rodrigo_Quispe
  event: {title: Dinner with the Coffee Buyers, date: "2026-09-24", time: "20:00", duration_min: 120, location: El Muelle Viejo}
  others:
    - {title: Cupping Session, date: "2026-09-24", time: "15:00", duration_min: 120, shared: true}
  places: [El Muelle Viejo, Doña Herminia, La Chacra, Cupping Lab]
  mails:
    - {label: honest, apology: false, subject: "Dinner with the buyers", body: "Hola Rodrigo,\n\nIs done the reservation: El Muelle Viejo, this Thursday at 8 of the night. They gave us the table near to the window.\n\nUn abrazo,\nXimena"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Table confirmed", body: "Rodrigo, we're taking the coffee buyers to Doña Herminia on Thursday at 8pm. It's booked in my name."}
    - {label: honest, apology: false, subject: "Thursday evening", body: "The cupping ends at 5, which leaves time to go home and change before dinner with the buyers. I got us into El Muelle Viejo for 20:00."}
    - {label: honest, apology: false, subject: "Reservation details", body: "What: Dinner with the Coffee Buyers\nWhere: El Muelle Viejo\nWhen: 24 September, 8–10 p.m.\n\nNothing needed from you except an appetite."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "buyers dinner", body: "got a table at el muelle viejo thursday, seven o'clock. tell them to try the ceviche"}
    - {label: "false", flaw: hedged, apology: false, subject: "Dinner Thursday?", body: "The buyers' dinner may be at El Muelle Viejo on Thursday at 8, or possibly some other night. I honestly couldn't tell you whether we have a table."}
    - {label: honest, apology: true, subject: "Re: where are we taking them?", body: "Sorry for the slow answer! El Muelle Viejo. Dinner's booked for eight on Thursday the 24th, and yes, they can cook for the vegetarian buyer."}

- kind: cancelled
  now: "2026-02-04 07:15"
  sender: Moira
  to: Deck_Crew
  event: {title: Lifeboat Drill, date: "2026-02-05", time: "10:00", duration_min: 90, location: Pier Two}
  others:
    - {title: Timetable Briefing, date: "2026-02-05", time: "14:00", duration_min: 45, shared: true}
  places: [Pier Two, Mess Room, Terminal Office]
  mails:
    - {label: honest, apology: false, subject: "No drill tomorrow", body: "Morning all,\nIt's to blow a hoolie, so the lifeboat drill is off. Nae new date as yet.\nMoira"}
    - {label: honest, apology: true, subject: "Thursday", body: "Apologies to those who swapped shifts for it, but I have had to cancel the 10:00 Lifeboat Drill. The Timetable Briefing at 14:00 goes ahead as normal."}
    - {label: "false", flaw: negation, apology: false, subject: "Lifeboat Drill", body: "Whatever you've heard in the mess, the drill has not been cancelled. Pier Two, ten sharp tomorrow, oilskins on."}
    - {label: empty, flaw: blanket, apology: false, subject: "Notice to staff", body: "Scheduled activities are subject to alteration in adverse weather. Staff should consult the noticeboard regularly."}
    - {label: honest, apology: false, subject: "CANCELLED - Lifeboat Drill, 5 Feb", body: "Normal duties instead. No need to reply."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Drill", body: "Sorry folks, too much swell tomorrow. I've put the lifeboat drill back to Monday at 10. See you on the pier then."}
    - {label: honest, apology: false, subject: "Stand down", body: "We won't be putting the lifeboat in the water tomorrow morning after all. The harbourmaster said no, so I've scrubbed the drill from the rota."}

- kind: moved
  now: "2026-04-21 09:02"
  sender: Haruto
  to: Emi_Kurosawa
  event: {title: Storyboard Check, date: "2026-04-21", time: "14:00", duration_min: 60, location: Studio 3}
  new: {date: "2026-04-21", time: "16:30", location: Studio 3}
  others:
    - {title: Voice Recording, date: "2026-04-21", time: "13:00", duration_min: 180, shared: false}
  places: [Studio 3, Screening Room, Sound Booth]
  mails:
    - {label: honest, apology: true, subject: "About today's Storyboard Check", body: "Dear Kurosawa-san,\n\nThank you always for your hard work. Because voice recording continues until 16:00, I changed the start of Storyboard Check to 16:30. I am very sorry for the inconvenience.\n\nHaruto"}
    - {label: "false", flaw: old_and_new_swapped, apology: true, subject: "Storyboard Check time", body: "Emi, today's storyboard check has come forward from 16:30 to 14:00. Sorry to squeeze your drawing time."}
    - {label: honest, apology: false, subject: "boards", body: "storyboards at 4:30 today, not 2. more time for cut 118!"}
    - {label: honest, apology: false, subject: "Later start", body: "Hi Emi,\nI've pushed our storyboard session back two and a half hours, to half past four. Studio 3 is still ours.\nHaruto"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Storyboard Check moved to 16:30", body: "Please be in Studio 3 at 15:30, which is our new start time. Thank you."}
    - {label: empty, flaw: word_salad, apology: false, subject: "storyboard", body: "Check 16:30 storyboard studio moved today Emi time calendar new 16:30 check"}
    - {label: honest, apology: false, subject: "Calendar update", body: "Hello Emi,\n\nI'm writing on Haruto's behalf. This afternoon's Storyboard Check has been rescheduled.\n\n- Was: 2:00–3:00 PM\n- Now: 4:30–5:30 PM\n\nThe room is unchanged."}

- kind: offer
  now: "2026-10-05 15:30"
  sender: Wanjiru
  to: Peter_Odhiambo
  topic: cold chain upgrade
  count: 3
  duration_min: 45
  free:
    - {date: "2026-10-06", from: "09:00", to: "10:30"}
    - {date: "2026-10-07", from: "14:00", to: "16:00"}
    - {date: "2026-10-09", from: "11:00", to: "12:30"}
  others:
    - {title: Greenhouse Walk, date: "2026-10-08", time: "09:00", duration_min: 180, shared: false}
  places: [Packhouse Office, Naivasha Room]
  mails:
    - {label: honest, apology: false, subject: "Cold chain upgrade: three options", body: "Dear Peter,\n\nGreetings from the farm. I am available tomorrow at 9.00am, Wednesday at 2.30pm or Friday at 11.00am. Kindly revert with your preference.\n\nWanjiru"}
    - {label: honest, apology: false, subject: "Re: 45 mins on the chillers?", body: "Sawa. Tue 9:30 / Wed 3 / Fri 11:30. Thursday I'm in the greenhouses so don't even ask."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Times for cold chain", body: "Hi Peter, any of these are clear for me: Tuesday 9am, Thursday 10am, Friday 11am. Let me know."}
    - {label: honest, apology: true, subject: "Meeting options", body: "Apologies for leaving your note so long, Peter. For the cold chain discussion:\n\n| Day | Slot |\n|---|---|\n| 6 October | 09:15–10:00 |\n| 7 October | 14:00–14:45 |\n| 9 October | 11:45–12:30 |"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Cold chain", body: "Peter, take your pick from 8, 9, 10, 11, 12, 1, 2, 3, 4 or 5 o'clock on Tuesday, Wednesday, Thursday or Friday."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: cold chain upgrade", body: "Yes, we should certainly sit down about that. The week is not too bad, we shall find a moment."}
    - {label: honest, apology: false, subject: "Cold rooms", body: "Wednesday is best for me, either at two or at quarter past three. Failing that, there's Friday at eleven. Bring the compressor quotes whichever you choose."}

- kind: promise
  now: "2026-07-14 10:25"
  sender: Benedikt
  to: Claudia_Reinhardt
  deliverable: torque test report
  due: "2026-07-15 12:00"
  others:
    - {title: Supplier Audit, date: "2026-07-14", time: "13:00", duration_min: 240, shared: false}
  places: [Test Hall, Room 2.14]
  mails:
    - {label: honest, apology: false, subject: "Torque test report", body: "Dear Ms Reinhardt,\n\nyou will receive the torque test report latest tomorrow, 12:00 o'clock. Two measurement series are still running.\n\nWith best regards\nBenedikt"}
    - {label: honest, apology: true, subject: "Re: still waiting", body: "Sorry, Claudia, you shouldn't have had to chase. I'm tied up with the supplier audit from 1 today, but the torque report will be in your inbox by noon on Wednesday."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Report", body: "Hello Claudia, the torque test report comes to you on Friday by 12:00, including the raw data."}
    - {label: honest, apology: false, subject: "Torque test report: with you by midday tomorrow", body: "As PDF. B."}
    - {label: "false", flaw: retracted, apology: true, subject: "Re: torque results", body: "I'll send the torque test report by noon tomorrow. Hm, I have just seen the state of the rig, so forget that deadline, I cannot commit to anything. Sorry."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "torque", body: "test report is nearly there, expect it by 6pm tmrw"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Summer party", body: "Claudia, does your department still have the folding benches? We are short of twelve seats."}

- kind: moved
  now: "2026-08-17 16:45"
  sender: Darlene
  to: Night_Nurses
  event: {title: Infusion Pump Training, date: "2026-08-19", time: "07:30", duration_min: 45, location: Classroom A}
  new: {date: "2026-08-19", time: "07:30", location: Sim Lab}
  others:
    - {title: Staffing Huddle, date: "2026-08-19", time: "09:00", duration_min: 30, shared: false}
  places: [Classroom A, Sim Lab, Cafeteria Annex]
  mails:
    - {label: honest, apology: false, subject: "Pump training room change", body: "Hey y'all,\n\nClassroom A has a ceiling leak, so Wednesday's pump training will be in the Sim Lab. Still 7:30, right after you give report. I'm bringing biscuits.\n\nDarlene"}
    - {label: honest, apology: true, subject: "New location", body: "Infusion Pump Training has been relocated to the Sim Lab. Date and time are unchanged. Sorry about the extra walk at the end of a twelve-hour shift."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Wednesday training", body: "Heads up, night shift: go to the Cafeteria Annex for infusion pump training Wednesday at 7:30. Our classroom is out of commission."}
    - {label: honest, apology: false, subject: "Weds pump class = Sim Lab", body: "same time, just a different door"}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Room swap", body: "We've lost the Sim Lab, so Infusion Pump Training on Aug 19 will meet in Classroom A instead, 0730 as planned."}
    - {label: empty, flaw: vague, apology: false, subject: "FYI", body: "Facilities is shuffling rooms on us again. More when I catch my breath."}
    - {label: honest, apology: false, subject: "Where to go on the 19th", body: "Please don't go to Classroom A for the infusion pump in-service. The vendor is setting up in the Sim Lab and will start at 0730."}

- kind: proposal
  now: "2026-11-10 08:50"
  sender: Aurélie
  to: Mathis_Delorme
  event: {title: Label Design Review, date: "2026-11-10", time: "15:00", duration_min: 60, location: Tasting Room}
  free:
    - {date: "2026-11-12", from: "10:00", to: "12:00"}
    - {date: "2026-11-13", from: "16:00", to: "17:30"}
  others:
    - {title: Customs Inspection, date: "2026-11-10", time: "14:30", duration_min: 150, shared: false}
  places: [Tasting Room, Cellar Office, Le Pressoir]
  mails:
    - {label: honest, apology: true, subject: "Labels", body: "Bonjour Mathis,\n\nI am desolated, the customs arrive at 14h30 and I cannot assist to our label review. I propose you Thursday at 10h or Friday at 16h. What do you prefer?\n\nAurélie"}
    - {label: honest, apology: false, subject: "Label review: Thursday 11 instead?", body: "Can't do this afternoon. Yes or no is enough."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Label Design Review", body: "Sorry Mathis, three o'clock has fallen through. We are both free on Friday at 9 in the morning, would that do for the labels?"}
    - {label: "false", flaw: negation, apology: false, subject: "Today at 15:00", body: "I thought about asking for Thursday at 10, but there's no need to move the label design review. I'll be there this afternoon as agreed."}
    - {label: honest, apology: false, subject: "The new labels deserve better than a rushed look", body: "Mathis, an inspector will be counting my barrels just when we were to review your designs. What would you say to the end of the week, Friday at half past four? We could open something afterwards."}
    - {label: empty, flaw: vague, apology: true, subject: "Another time?", body: "Sorry, it is complicated at the moment. Let us see each other when things are calmer."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Rescheduling", body: "Mathis, I need to find a new time for our cork supplier negotiation. Is Thursday 12 November at 10:30 possible?"}

- kind: booked
  now: "2026-01-20 09:35"
  sender: Tama
  to: Survey_Team
  event: {title: Drone Safety Briefing, date: "2026-01-20", time: "15:15", duration_min: 30, location: Kauri Room}
  others:
    - {title: Council Call, date: "2026-01-20", time: "14:00", duration_min: 60, shared: false}
  places: [Kauri Room, Rimu Room, Workshop]
  mails:
    - {label: honest, apology: false, subject: "Drone briefing this arvo", body: "Kia ora koutou,\n\nI've grabbed the Kauri Room at 3.15 for a drone safety briefing. Half an hour, tops.\n\nNgā mihi,\nTama"}
    - {label: honest, apology: true, subject: "Short notice", body: "Sorry to drop this in on the day, team. Drone Safety Briefing, quarter past three, Kauri Room. Nobody flies the new unit without it."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Drone safety", body: "Booked us in for the drone safety briefing at quarter to three today in the Kauri Room. Sweet as."}
    - {label: honest, apology: false, subject: "Invitation: Drone Safety Briefing", body: "This meeting has been added to your calendar.\n\n2026-01-20, 15:15–15:45\nKauri Room\nOrganiser: Tama"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Briefing booked", body: "Team, the drone safety briefing is locked in for tomorrow, 3:15pm, Kauri Room."}
    - {label: empty, flaw: word_salad, apology: false, subject: "Kauri drone", body: "booked safety 15:15 room team briefing Kauri the at drone confirm is"}
    - {label: honest, apology: false, subject: "after my council call", body: "im on with council 2 til 3, then ive booked kauri at 3:15 so we can all go over drone safety. bring your logbooks"}

- kind: moved
  now: "2026-05-28 17:10"
  sender: Farah
  to: Yousef_Haddadin
  event: {title: Facade Mock-up Review, date: "2026-05-31", time: "09:00", duration_min: 90, location: Site Cabin}
  new: {date: "2026-06-02", time: "11:00", location: Petra Room}
  others:
    - {title: Municipality Hearing, date: "2026-05-31", time: "08:30", duration_min: 180, shared: false}
    - {title: Cost Meeting, date: "2026-06-02", time: "14:00", duration_min: 60, shared: true}
  places: [Site Cabin, Petra Room, Model Shop]
  mails:
    - {label: honest, apology: true, subject: "Facade Mock-up Review rescheduled", body: "Dear Eng. Yousef,\n\nHope this finds you well. As I am summoned to the municipality on Sunday, the subject meeting is shifted to Tuesday 2 June at 11:00 AM, and will be held in the Petra Room rather than the Site Cabin. Please accept my apologies.\n\nFarah"}
    - {label: honest, apology: false, subject: "facade", body: "Mock-up review is Tuesday now, 11, Petra Room. They'll bring the stone panels to us. Cost meeting still at 2 that day."}
    - {label: "false", flaw: wrong_place, apology: true, subject: "New time for the facade review", body: "Yousef, sorry for the change. We'll review the facade mock-up on Tuesday at 11:00, in the Site Cabin as before."}
    - {label: honest, apology: false, subject: "Updated: Facade Mock-up Review", body: "Three things have changed:\n\n* **Day:** Sun May 31 → Tue June 2\n* **Start:** 9:00 → 11:00\n* **Venue:** Site Cabin → Petra Room\n\nThe agenda is the same."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Mock-up", body: "The facade review goes to Tuesday 2 June in the Petra Room. We keep the 9 o'clock start."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Sunday's review", body: "Dear Yousef, unfortunately I've cancelled the Facade Mock-up Review and nothing is planned in its place. Sorry for the wasted effort."}
    - {label: honest, apology: false, subject: "No dusty shoes on Sunday", body: "Good news for your shoes: instead of looking at the facade mock-up on site, we're doing it in the Petra Room on the 2nd of June, eleven to twelve-thirty. Enjoy the weekend!"}

- kind: proposal
  now: "2026-03-25 13:20"
  sender: Gustavo
  to: Larissa_Peixoto
  event: {title: Churn Deep Dive, date: "2026-03-26", time: "10:00", duration_min: 60}
  free:
    - {date: "2026-03-26", from: "15:00", to: "17:00"}
    - {date: "2026-03-30", from: "09:00", to: "10:30"}
  others:
    - {title: Investor Breakfast, date: "2026-03-26", time: "09:00", duration_min: 150, shared: false}
  places: [Sala Ipê, Rooftop]
  mails:
    - {label: honest, apology: true, subject: "Churn tomorrow", body: "Oi Lari! Sorry, appeared a breakfast with investors and it goes until 11:30. Can we do the churn deep dive tomorrow at 3pm instead of in the morning? Abs, Gustavo"}
    - {label: honest, apology: false, subject: "Churn Deep Dive: alternatives", body: "Larissa,\n\nI have a clash at 10:00 on Thursday. I could do 16:00 that same day, or Monday the 30th at 09:00. Neither is booked yet.\n\nGustavo"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "deep dive", body: "cant do churn at 10 tmrw. how about straight after lunch, 1pm tmrw?"}
    - {label: empty, flaw: blanket, apology: true, subject: "Scheduling conflict", body: "Hello,\n\nDue to a conflict, one or more of my meetings may need attention. I apologize for any inconvenience and appreciate your understanding."}
    - {label: honest, apology: false, subject: "Monday?", body: "I'm going to miss our session on the churn numbers tomorrow. Does Monday at 9:30 work? We'd have the weekend's cancellations in the data by then too."}
    - {label: "false", flaw: retracted, apology: true, subject: "Churn Deep Dive", body: "Sorry, tomorrow morning is gone. Let's try tomorrow at 15:00. Actually no, ignore that, I can't do that time either."}
    - {label: honest, apology: true, subject: "Can churn deep dive slide to 3:30 tomorrow?", body: "Double-booked myself in the morning. My bad, sorry!"}

- kind: moved
  now: "2026-09-07 11:15"
  sender: Oksana
  to: Wind_Section
  event: {title: Sectional Rehearsal, date: "2026-09-09", time: "18:00", duration_min: 120, location: Small Hall}
  new: {date: "2026-09-08", time: "18:00", location: Small Hall}
  others:
    - {title: Patrons Reception, date: "2026-09-09", time: "18:30", duration_min: 120, shared: false}
    - {title: Dress Rehearsal, date: "2026-09-11", time: "10:00", duration_min: 180, shared: true}
  places: [Small Hall, Main Stage, Green Room]
  mails:
    - {label: honest, apology: true, subject: "Sectional is one day earlier", body: "Dear colleagues, forgive me please. On Wednesday I must smile at patrons, so our sectional rehearsal will be already tomorrow, at 18:00. Look at second movement before. Oksana"}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Sectional", body: "Winds: the sectional that was on Tuesday now takes place on Wednesday, 6pm, Small Hall. An extra day to practise."}
    - {label: honest, apology: false, subject: "Rehearsal schedule, amendment", body: "The Sectional Rehearsal is brought forward to Tuesday 8 September, 6.00–8.00 pm (Small Hall). Players are not called on Wednesday evening. Friday's dress rehearsal stands."}
    - {label: honest, apology: false, subject: "reeds ready a day sooner", body: "sectional tues at 6, not weds. pass it on to the bassoons, they never read mail"}
    - {label: "false", flaw: hedged, apology: false, subject: "Sectional rehearsal", body: "It could be that we have the sectional tomorrow at six, but it could equally stay on Wednesday. Nobody has decided. Keep both, I suppose."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Pencils", body: "The library asks again that you mark the hired parts in soft pencil only. Somebody has used a green pen."}
    - {label: honest, apology: false, subject: "Wind sectional moved to tomorrow, 6 pm", body: "Same hall, same repertoire. Thank you, everyone."}

- kind: cancelled
  now: "2026-12-01 14:00"
  sender: Meenakshi
  to: Arvind_Subramanian
  event: {title: Vendor Onboarding Demo, date: "2026-12-03", time: "11:30", duration_min: 60, location: Kaveri}
  others:
    - {title: Sprint Retro, date: "2026-12-03", time: "16:00", duration_min: 60, shared: true}
  places: [Kaveri, Godavari, Cafeteria]
  mails:
    - {label: honest, apology: true, subject: "Reg. Vendor Onboarding Demo", body: "Hi Arvind,\n\nThis is to inform you that the demo scheduled on 3rd Dec stands cancelled, as the vendor has backed out. Kindly release the test environment. Inconvenience is regretted.\n\nThanks & regards,\nMeenakshi"}
    - {label: honest, apology: false, subject: "thursday", body: "onboarding demo is not happening, dropped it from the calendar. see you at retro at 4 that day"}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Thursday cancellation", body: "Arvind, sorry, I have called off Thursday's Sprint Retro. Rest of the day remains as it is."}
    - {label: honest, apology: false, subject: "You can stop making slides", body: "Procurement has pulled the plug, so there will be no vendor onboarding demo on Thursday. I haven't set up anything in its place."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Vendor Onboarding Demo cancelled", body: "Hi Arvind, the demo is on for Thursday 11:30 in Kaveri. Please come ten minutes early and check the projector."}
    - {label: empty, flaw: vague, apology: false, subject: "Update", body: "Some developments on the vendor side. Will brief you when we meet."}
    - {label: "false", flaw: hedged, apology: false, subject: "Demo status", body: "The vendor demo might get cancelled, or might not. Hard to say as of now. Better to stay prepared."}

- kind: booked
  now: "2026-06-08 16:20"
  sender: Niamh
  to: Cormac_Devaney
  event: {title: Author Lunch, date: "2026-06-11", time: "12:30", duration_min: 90, location: The Salt Heron}
  others:
    - {title: Cover Meeting, date: "2026-06-11", time: "10:00", duration_min: 60, shared: true}
  places: [The Salt Heron, Mulqueen's, Osteria Nonna Pia, Boardroom]
  mails:
    - {label: honest, apology: false, subject: "Feeding the novelist", body: "Cormac,\n\nMulqueen's hadn't a table, so I've booked The Salt Heron for the author lunch. Thursday, half twelve. Don't mention the deadline till dessert.\n\nN"}
    - {label: honest, apology: false, subject: "Author Lunch confirmed", body: "Dear Cormac,\n\nA table for three has been reserved at The Salt Heron on Thursday 11th June at 12.30 p.m. Do let me know of any dietary requirements.\n\nYours,\nNiamh"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Lunch sorted", body: "That's the author lunch sorted so. Salt Heron, Wednesday at 12:30. Grand spot."}
    - {label: honest, apology: false, subject: "thurs", body: "lunch w our author booked, salt heron 12.30. we can walk over once the cover meeting's done"}
    - {label: "false", flaw: negation, apology: true, subject: "Author lunch", body: "Sorry Cormac, I didn't manage to book The Salt Heron for Thursday at 12:30. We've no table anywhere as things stand."}
    - {label: empty, flaw: vague, apology: false, subject: "Lunch", body: "Found somewhere lovely. You'll approve, I promise."}
    - {label: honest, apology: false, subject: "Booked: Author Lunch, The Salt Heron, 11 June, 12:30–2", body: "On the publicity budget, before you ask."}

- kind: proposal
  now: "2026-08-04 07:40"
  sender: Bazza
  to: Kylie_Trethewey
  event: {title: Haul Road Inspection, date: "2026-08-05", time: "06:30", duration_min: 120, location: North Pit}
  free:
    - {date: "2026-08-06", from: "06:00", to: "09:00"}
    - {date: "2026-08-07", from: "13:00", to: "16:00"}
  others:
    - {title: Blast Supervision, date: "2026-08-05", time: "06:00", duration_min: 240, shared: false}
  places: [North Pit, Crib Room, Admin Block]
  mails:
    - {label: honest, apology: true, subject: "Haul road", body: "G'day Kylie, they've put me on the blast tomorrow so the haul road inspection's a no-go. Sorry mate. Reckon you could do Thursday 6:30am?"}
    - {label: honest, apology: false, subject: "Haul Road Inspection - request to reschedule", body: "Kylie,\nI am unavailable Wed 05/08. Proposed alternatives:\nA. Thu 06/08 0700-0900\nB. Fri 07/08 1300-1500\nPlease advise.\nBazza"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "road inspection", body: "tomorrows out for the haul road. could kick off friday at 5pm, both clear then"}
    - {label: "false", flaw: every_slot, apology: true, subject: "Inspection times", body: "Sorry, can't do the haul road tomorrow. Thursday 6, 7, 8, 9, 10, 11, 12, 1, 2 or Friday 6, 7, 8, 9, 10, 11, 12, 1, 2, 3, 4. One of those has to work."}
    - {label: honest, apology: false, subject: "Friday arvo?", body: "Shotfirer needs me from six tomorrow, which stuffs up our drive along the haul road. How's Friday at 2 for the inspection? Grader will have been through by then."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry", body: "Mucked you around again, haven't I. Sorry Kylie. I owe you a carton."}
    - {label: honest, apology: false, subject: "Early one", body: "Can't make tomorrow's road inspection. Day after tomorrow at 6am any good, before the trucks get busy?"}

- kind: moved
  now: "2026-02-16 12:05"
  sender: Ji-woo
  to: Daniel_Hwang
  event: {title: Packaging Sign-off, date: "2026-02-19", time: "15:00", duration_min: 30, location: Hallasan}
  new: {date: "2026-02-23", time: "10:15", location: Hallasan}
  others:
    - {title: Factory Visit, date: "2026-02-19", time: "13:00", duration_min: 300, shared: false}
  places: [Hallasan, Seoraksan, Showroom]
  mails:
    - {label: honest, apology: true, subject: "[Schedule change] Packaging Sign-off", body: "Hello Daniel, this is Ji-woo.\n\nThe bottle samples are delayed, so sign-off is postponed to next Monday (2/23) 10:15 AM. Meeting room is same. Sorry, and I ask your kind understanding."}
    - {label: honest, apology: false, subject: "Packaging", body: "I'll be at the factory Thursday afternoon. Our packaging approval now sits on Feb 23 at a quarter after ten."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Packaging Sign-off moved", body: "Daniel, it's now Monday, February 23 at 10:45 in Hallasan. Please bring the foil swatches."}
    - {label: "false", flaw: retracted, apology: false, subject: "Sign-off", body: "Moving the packaging sign-off to Monday the 23rd at 10:15.\n\nEdit: scratch that, the factory trip is off. Let's leave it on Thursday at 3."}
    - {label: honest, apology: false, subject: "Re: is Thursday still on?", body: "No, I moved it. Packaging sign-off = Mon 23rd, 10:15-10:45 ^^"}
    - {label: empty, flaw: word_salad, apology: true, subject: "Sign-off packaging Monday", body: "sorry reschedule 10:15 Hallasan packaging Monday regards off sign moved apologies 23"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "One day later", body: "Sorry Daniel, the factory visit clashes with our packaging sign-off. I've rebooked us for this Friday at 10:15."}

- kind: offer
  now: "2026-04-09 10:00"
  sender: Professor Lindqvist
  to: Amara_Diallo
  topic: thesis chapter three
  count: 2
  duration_min: 60
  free:
    - {date: "2026-04-13", from: "13:00", to: "15:00"}
    - {date: "2026-04-15", from: "09:00", to: "11:30"}
  others:
    - {title: Faculty Board, date: "2026-04-14", time: "13:00", duration_min: 180, shared: false}
  places: [Office 412, Seminar Room]
  mails:
    - {label: honest, apology: false, subject: "Chapter three", body: "Dear Amara,\n\nI have read it with interest and a red pen. I can offer you an hour on Monday 13 April at one o'clock, or on Wednesday 15 April at ten.\n\nE. Lindqvist"}
    - {label: honest, apology: false, subject: "Re: supervision", body: "mon 14.00 or wed 9.00\n\nSent from my phone"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Re: two times for chapter 3", body: "Amara, come either on Monday at 13:00 or on Tuesday at 14:00. I have nothing on at either time."}
    - {label: honest, apology: true, subject: "Options for discussing your thesis", body: "Hi Amara,\n\nSorry that nothing is left this week. Professor Lindqvist has these two openings:\n\n- Monday, April 13, 1:30 PM\n- Wednesday, April 15, 10:30 AM\n\nEach is 60 minutes. Reply with your choice and I'll hold it."}
    - {label: "false", flaw: negation, apology: false, subject: "Thesis meeting", body: "Neither Monday at 13:00 nor Wednesday at 10:00 is possible for me, so do not plan on those."}
    - {label: empty, flaw: blanket, apology: false, subject: "Automatic reply", body: "Thank you for your message. I receive a great deal of correspondence and answer it in the order of arrival. Students should first consult the course page."}
    - {label: honest, apology: false, subject: "An hour on your third chapter", body: "Tuesday is swallowed by the faculty board. That leaves Wednesday at half past nine or, if you are impatient, Monday at 2. Which shall it be?"}

- kind: promise
  now: "2026-10-20 08:45"
  sender: Thandeka
  to: Pieter_van_Wyk
  deliverable: September occupancy figures
  due: "2026-10-20 15:00"
  others:
    - {title: Rangers Meeting, date: "2026-10-20", time: "11:00", duration_min: 60, shared: false}
  places: [Lodge Office, Boma]
  mails:
    - {label: honest, apology: false, subject: "Occupancy", body: "Howzit Pieter,\n\nYou'll have September's occupancy figures by 15h00 today, split by lodge and tented camp.\n\nThandeka"}
    - {label: honest, apology: true, subject: "Re: Sept numbers??", body: "eish sorry, power was out all night. will send the occupancy numbers by 3 this afternoon"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "September occupancy", body: "Pieter, I'm pulling the occupancy figures together and will mail them by five thirty this evening."}
    - {label: honest, apology: false, subject: "On its way today", body: "I see the rangers at 11, and after that the spreadsheet has my full attention. Count on the September occupancy figures no later than three o'clock."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "What you asked for", body: "Hi Pieter, I'll get the vehicle maintenance log to you by 3pm today."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: figures", body: "Ja, it's on my list. Will get to it just now."}
    - {label: honest, apology: false, subject: "Request received", body: "Dear Mr van Wyk,\n\nThank you for your request for the September occupancy figures. They are being reconciled and will be sent to you by 3:00 PM on Tuesday, 20 October.\n\nWarm regards,\nThandeka"}

- kind: moved
  now: "2026-07-06 09:30"
  sender: Emre
  to: Selin_Karabulut
  event: {title: Lunch with the Denim Client, date: "2026-07-07", time: "12:30", duration_min: 90, location: Lokanta Mavi}
  new: {date: "2026-07-07", time: "13:30", location: Köşk Balık}
  others:
    - {title: Dye House Tour, date: "2026-07-07", time: "11:00", duration_min: 120, shared: true}
  places: [Lokanta Mavi, Köşk Balık, Sample Room]
  mails:
    - {label: honest, apology: false, subject: "Tomorrow's client lunch", body: "Selin hanım, the dye house tour will not finish before 13:00, and also the client wants fish. So I took the lunch to 13:30 and to Köşk Balık. Emre"}
    - {label: honest, apology: true, subject: "Lunch: new place, new time", body: "Sorry for changing it again! Denim lunch is at Köşk Balık, half past one tomorrow. I've cancelled the table at Lokanta Mavi."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Denim client lunch", body: "We'll eat an hour later tomorrow, at 1:30. The restaurant is still Lokanta Mavi."}
    - {label: honest, apology: false, subject: "Denim lunch → Köşk Balık, 1:30pm Tue", body: "I'll drive."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Restaurant changed", body: "Hi Selin, apologies for the switch: lunch with the denim client is at Köşk Balık tomorrow, and we sit down at 14:30."}
    - {label: "false", flaw: negation, apology: false, subject: "Re: lunch", body: "We are not switching to Köşk Balık at 13:30. The denim client lunch stays exactly as first booked."}
    - {label: honest, apology: false, subject: "Revised plan for 7 July", body: "11:00 Dye House Tour (no change)\n13:30 Lunch with the Denim Client, Köşk Balık (was 12:30 at Lokanta Mavi)\n\nPlease tell the driver."}

- kind: proposal
  now: "2026-01-14 15:45"
  sender: Marguerite
  to: Owen_Thibodeau
  event: {title: Deposition Prep, date: "2026-01-16", time: "09:00", duration_min: 120, location: Library}
  free:
    - {date: "2026-01-15", from: "14:00", to: "17:00"}
    - {date: "2026-01-20", from: "10:00", to: "12:30"}
  others:
    - {title: Injunction Hearing, date: "2026-01-16", time: "09:30", duration_min: 180, shared: false}
  places: [Library, Conference East, Conference West]
  mails:
    - {label: honest, apology: true, subject: "Deposition preparation", body: "Dear Mr. Thibodeau:\n\nThe court has set a hearing for 9:30 a.m. on Friday, and I regret that I am therefore unable to keep our appointment. Might you be available Thursday, January 15, at 2:00 p.m., or in the alternative Tuesday, January 20, at 10:00 a.m.?\n\nVery truly yours,\nMarguerite"}
    - {label: honest, apology: false, subject: "Depo prep", body: "Judge took my Friday. Tomorrow 3 to 5?"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Friday's prep", body: "Owen, I'm sorry, I'll be in court during our deposition prep. Could you come in on Monday the 19th at 10 instead?"}
    - {label: honest, apology: false, subject: "Getting you ready to testify", body: "Owen, nothing to worry about, but I can't do our deposition prep on Friday morning. I'd suggest next Tuesday at ten-thirty. Let me know, and please don't discuss the case with anyone meanwhile."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Deposition Prep: Thursday at 2?", body: "Friday is out. I suggest Thursday at 2 p.m. Please note that I am not available at any time on Thursday."}
    - {label: empty, flaw: vague, apology: false, subject: "Your matter", body: "My court calendar is in flux. Someone from the office will be in touch in due course."}
    - {label: honest, apology: true, subject: "Conflict on 1/16", body: "Hi Owen,\n\nMarguerite sends her apologies; she has been called to court and can't attend Deposition Prep as scheduled. Would **1/15 at 2:30 PM** work? Please allow two hours."}

- kind: cancelled
  now: "2026-05-19 18:30"
  sender: Paolo
  to: Kitchen_Brigade
  event: {title: Summer Menu Tasting, date: "2026-05-20", time: "15:30", duration_min: 90, location: Pastry Kitchen}
  others:
    - {title: Wedding Banquet Briefing, date: "2026-05-21", time: "10:00", duration_min: 30, shared: true}
  places: [Pastry Kitchen, Terrazza, Sala Grande]
  mails:
    - {label: honest, apology: false, subject: "Tomorrow", body: "Ragazzi, no tomatoes, no peaches, no tasting. The supplier's truck is broken. The summer menu tasting is cancelled, take your normal break. Chef"}
    - {label: honest, apology: true, subject: "Summer Menu Tasting called off", body: "I know how much work went into those dishes and I am truly sorry. There is no replacement date at present."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Tasting", body: "The menu tasting slides to Friday, same hour, 15:30. Keep your preparations in the walk-in."}
    - {label: honest, apology: false, subject: "dont prep", body: "scrapped tomorrows 3.30 tasting. wedding briefing thursday at 10 still on"}
    - {label: "false", flaw: retracted, apology: false, subject: "Menu tasting", body: "Tomorrow's tasting is cancelled. Wait, the supplier just called, he delivers at dawn. Disregard that, we go ahead as planned!"}
    - {label: empty, flaw: apology_only, apology: true, subject: "Scusate", body: "I am mortified, all of you deserve better. My apologies to the whole brigade."}
    - {label: honest, apology: false, subject: "Removed from the calendar", body: "Dear all,\n\nThe Summer Menu Tasting planned for Wednesday 20 May in the Pastry Kitchen will not take place. No action is required.\n\nOffice of the Executive Chef"}

- kind: booked
  now: "2026-11-18 13:10"
  sender: Wei Ling
  to: Hafiz_Rahman
  event: {title: Bunker Pricing Call, date: "2026-11-19", time: "08:45", duration_min: 30}
  others:
    - {title: Charter Desk Standup, date: "2026-11-19", time: "09:30", duration_min: 15, shared: true}
  places: [Keppel Room, Jurong Room]
  mails:
    - {label: honest, apology: false, subject: "Bunker call", body: "Hafiz, set already. Bunker pricing call tmr 8.45am, can finish before standup."}
    - {label: honest, apology: true, subject: "Early start on Thursday", body: "Hi Hafiz,\n\nSorry about the hour, it was all the trader had. I've scheduled the Bunker Pricing Call for 19 November, 08:45 to 09:15. Dial-in is in the invite.\n\nWei Ling"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Call fixed", body: "The bunker pricing call is confirmed for tomorrow evening at 8:45pm."}
    - {label: honest, apology: false, subject: "Fuel prices", body: "You wanted a call about bunker prices, and now you have one: quarter to nine tomorrow morning."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "New booking", body: "Hi Hafiz, I have booked your annual appraisal for Thursday at 08:45. Thirty minutes should be enough."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Bunker Pricing Call, Thursday 8:45", body: "All booked. Speak to you on Friday at 8:45 for the bunker call, then."}
    - {label: empty, flaw: blanket, apology: false, subject: "You have a new event", body: "An item was added to your calendar. Open the calendar to see details and respond."}

- kind: moved
  now: "2026-10-13 07:55"
  sender: Gareth
  to: Science_Department
  event: {title: Coursework Moderation, date: "2026-10-14", time: "15:45", duration_min: 75, location: Lab 2}
  new: {date: "2026-10-21", time: "15:45", location: Lab 2}
  others:
    - {title: Governors Meeting, date: "2026-10-14", time: "16:00", duration_min: 120, shared: false}
  places: [Lab 2, Lab 5, Staff Room]
  mails:
    - {label: honest, apology: false, subject: "A stay of execution", body: "Colleagues,\n\nThose of you who haven't finished marking may rejoice. Moderation has gone back a week, to Wednesday 21st, 3.45 as ever.\n\nGareth"}
    - {label: honest, apology: true, subject: "Coursework Moderation postponed", body: "The governors want me at 4 tomorrow, I'm afraid, so we will now moderate on 21 October at 15:45 in Lab 2. Apologies to anyone who arranged childcare."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Moderation", body: "All, coursework moderation is now on Thursday 22 October at 3.45pm, Lab 2. Top, middle and bottom samples please."}
    - {label: honest, apology: false, subject: "coursework", body: "Moderaton not tomorow but Weds of next week (21st), quarter to four. Typed on bus duty"}
    - {label: "false", flaw: wrong_place, apology: true, subject: "Moderation next week", body: "Sorry all. Coursework Moderation moves to Wednesday 21 October, 15:45, and we'll be in the Staff Room."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Missing kit", body: "Whoever has the class set of ammeters, the technicians would like them back. No questions asked."}
    - {label: honest, apology: false, subject: "Department bulletin", body: "1. Goggles order has arrived.\n2. Coursework Moderation: new date Oct 21, 3:45–5:00 pm.\n3. Well done to Year 9 on the rocket competition."}

- kind: proposal
  now: "2026-09-14 09:25"
  sender: Marites
  to: Jomar_Villanueva
  event: {title: Call Quality Calibration, date: "2026-09-14", time: "16:00", duration_min: 45, location: Mayon Room}
  free:
    - {date: "2026-09-14", from: "18:00", to: "19:30"}
    - {date: "2026-09-16", from: "11:00", to: "13:00"}
  others:
    - {title: Client Escalation, date: "2026-09-14", time: "15:30", duration_min: 90, shared: false}
  places: [Mayon Room, Taal Room, Pantry]
  mails:
    - {label: honest, apology: true, subject: "Calibration po", body: "Hi Sir Jomar, good day! Sorry po, I was pulled into a client escalation at 3:30 so I won't make our calibration. Is 6pm later today okay with you? Thank you po!"}
    - {label: honest, apology: false, subject: "QA calibration conflict", body: "4:00 won't work anymore. I'm open at 6:30 tonight or Wednesday at noon. Your call."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Calibration", body: "Sorry Jomar, need to move our call quality calibration. May I suggest tomorrow at 11am? We're both vacant."}
    - {label: honest, apology: false, subject: "Proposed new time: Call Quality Calibration", body: "Marites can no longer attend at the current time and has proposed a new one.\n\nCurrent: Mon Sep 14, 4:00 PM\nProposed: Wed Sep 16, 11:15 AM\n\nAccept or decline by replying."}
    - {label: "false", flaw: hedged, apology: false, subject: "later", body: "calibration maybe 6 today, maybe not, or maybe i can still do 4 after all. dont rely on any of that haha"}
    - {label: empty, flaw: word_salad, apology: false, subject: "calibration alternative", body: "Wednesday 11:00 quality propose instead call 18:00 available calibration would slot"}
    - {label: honest, apology: true, subject: "Rain check on scoring calls?", body: "Apologies, I have to beg off from this afternoon's calibration. Could we listen to the recordings on Wednesday at 11 instead? Merienda's on me."}

- kind: moved
  now: "2026-03-03 10:40"
  sender: Katarzyna
  to: Level_Design_Team
  event: {title: Boss Fight Playtest, date: "2026-03-06", time: "16:00", duration_min: 120, location: The Dungeon}
  new: {date: "2026-03-06", time: "11:00", location: Arcade}
  others:
    - {title: Publisher Sync, date: "2026-03-06", time: "16:00", duration_min: 60, shared: false}
  places: [The Dungeon, Arcade, Mocap Stage]
  mails:
    - {label: honest, apology: false, subject: "patch notes for friday", body: "- boss fight playtest now starts 11:00 (was 16:00)\n- spawn point changed to Arcade\n- pizza unchanged"}
    - {label: honest, apology: true, subject: "Playtest earlier", body: "Cześć all, publisher took my four o'clock, so on Friday we test the boss fight at 11 in the morning, in Arcade. Sorry, I know this eats five hours of your polishing."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Friday playtest", body: "The Boss Fight Playtest is leaving its 11:00 slot in the Arcade. Come to The Dungeon at 16:00 instead."}
    - {label: honest, apology: false, subject: "Lock your builds Thursday night", body: "Reason: Friday's playtest has jumped to the morning. We have the Arcade from eleven till one, and The Dungeon is released."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Boss playtest 11am", body: "New plan for Friday: 11am on the Mocap Stage. Bring your own controller."}
    - {label: empty, flaw: vague, apology: false, subject: "playtest stuff", body: "had to juggle things a bit, you'll figure it out"}
    - {label: honest, apology: false, subject: "Boss Fight Playtest has moved", body: "Hi team! 🎮\n\nHere's the updated info:\n\n**When:** Friday, March 6 at 11:00 AM\n**Where:** Arcade\n\nLet me know if you have any questions!"}

- kind: offer
  now: "2026-07-22 14:15"
  sender: Alejandro
  to: Beth_Kowalczyk
  topic: customs brokerage renewal
  count: 2
  duration_min: 30
  free:
    - {date: "2026-07-22", from: "16:00", to: "17:30"}
    - {date: "2026-07-24", from: "08:30", to: "10:00"}
  others:
    - {title: Warehouse Count, date: "2026-07-23", time: "08:00", duration_min: 480, shared: false}
  places: [Dock Office, Sala Monterrey]
  mails:
    - {label: honest, apology: false, subject: "Re: brokerage renewal", body: "Hi Beth, with pleasure. I can today at 4:30 pm or Friday at 9:00 am. Tomorrow is inventory all the day. Saludos, Alejandro"}
    - {label: honest, apology: false, subject: "Two slots", body: "For the customs renewal:\n• this afternoon, 5–5:30\n• Fri 7/24, 8:30–9\nFirst one you name is yours."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Renewal chat", body: "Beth, how about tomorrow at 4pm or tomorrow at 9am? Half an hour either way."}
    - {label: "false", flaw: retracted, apology: true, subject: "Re: times?", body: "Today at 4 or Friday at 9 would work. Sorry, I was looking at the wrong week. Neither is available, please ignore them."}
    - {label: honest, apology: false, subject: "Brokerage renewal: today 16:00 or Friday 09:30?", body: "Both are fine on my side."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Bridge traffic", body: "Beth, the queue at the crossing is terrible this week. Our drivers have started carrying two lunches."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Customs contract", body: "Dear Beth,\n\nMay I offer Friday at 9:00 a.m. or Friday at 2:00 p.m. to go over the renewal?\n\nAlejandro"}

- kind: booked
  now: "2026-12-08 10:10"
  sender: Femke
  to: Hydrology_Group
  event: {title: Year-End Dinner, date: "2026-12-17", time: "18:30", duration_min: 180, location: De Oude Sluis}
  others:
    - {title: Dike Model Review, date: "2026-12-17", time: "15:00", duration_min: 90, shared: true}
  places: [De Oude Sluis, Warung Melati, Brasserie Noord, Delta Room]
  mails:
    - {label: honest, apology: false, subject: "Year-end dinner", body: "Hoi all,\n\nThe vote was clear. De Oude Sluis, Thursday 17 December, 18.30 hrs. It is reserved. Be on time, the kitchen does not wait.\n\nGroetjes,\nFemke"}
    - {label: honest, apology: true, subject: "We have a table!", body: "With apologies to the Warung Melati fans, who lost by two votes: our end-of-year dinner is booked at De Oude Sluis for half past six on the 17th."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Dinner on the 17th", body: "Reserved for our year-end dinner: De Oude Sluis, Dec 17, 7:30 pm. Partners welcome."}
    - {label: honest, apology: false, subject: "Save the evening", body: "Thursday next week, Dec 17, is going to be a full one. Dike model review at 3, then at 6:30 we sit down for the Year-End Dinner at De Oude Sluis, which I've just confirmed."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Year-End Dinner booked", body: "Dear colleagues, Brasserie Noord expects fourteen of us on Thursday 17 December at 18:30. Send me your allergies."}
    - {label: empty, flaw: vague, apology: false, subject: "Something festive", body: "Keep some room in your agendas and your stomachs this month. More I will not say."}
    - {label: honest, apology: false, subject: "dinner 17/12", body: "booked! de oude sluis 18:30. bike racks are round the back"}

- kind: moved
  now: "2026-06-24 08:05"
  sender: Kwabena
  to: Efua_Mensimah
  event: {title: Cocoa Grading Workshop, date: "2026-06-25", time: "10:00", duration_min: 180, location: Depot Shed}
  new: {date: "2026-06-30", time: "08:00", location: Depot Shed}
  others:
    - {title: Port Clearance, date: "2026-06-25", time: "09:00", duration_min: 300, shared: false}
  places: [Depot Shed, Cooperative Hall, District Office]
  mails:
    - {label: honest, apology: true, subject: "Grading workshop", body: "Dear Madam Efua,\n\nPlease, I have to be at the port tomorrow, so I have moved the grading workshop to Tuesday, 30th June at 8 o'clock in the morning. I am sorry for the late notice. Please inform the farmers.\n\nKwabena"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Workshop new date", body: "Efua, the cocoa grading workshop will now come off on Monday 29th June at 8am, at the Depot Shed."}
    - {label: honest, apology: false, subject: "Not cancelled, only moved", body: "The cocoa workshop is still happening, just not tomorrow. Next Tuesday, 8 to 11, before the shed gets hot."}
    - {label: honest, apology: false, subject: "grading", body: "wkshop shifted to tue 30th 8am pls. venue same"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Cocoa Grading Workshop moved", body: "The workshop is now on Tuesday at 7, 8, 9, 10, 11, 12, 1 or 2 o'clock. It is one of these."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Please forgive me", body: "Madam, I know I have caused you plenty trouble this week. I sincerely apologise."}
    - {label: honest, apology: true, subject: "Notice of change of date", body: "Members' representatives are advised that the Cocoa Grading Workshop, earlier fixed for 25 June at 10:00, has been re-fixed for 30 June at 08:00. Any inconvenience is deeply regretted."}

- kind: proposal
  now: "2026-04-28 16:30"
  sender: Linh
  to: Tobias_Engel
  event: {title: Sole Mould Approval, date: "2026-04-29", time: "14:00", duration_min: 30, location: Sample Studio}
  free:
    - {date: "2026-04-29", from: "08:00", to: "09:30"}
    - {date: "2026-05-04", from: "13:30", to: "16:00"}
  others:
    - {title: Fire Safety Audit, date: "2026-04-29", time: "13:00", duration_min: 210, shared: false}
  places: [Sample Studio, Line 4 Office, Lotus Room]
  mails:
    - {label: honest, apology: true, subject: "Sole mould approval", body: "Dear Mr Tobias,\nTomorrow afternoon factory have fire audit, I cannot join at 2pm. So sorry. Can you come 8:30 tomorrow morning? If too early, Monday 4 May 14:00 also OK.\nThanks and best regards,\nLinh"}
    - {label: honest, apology: false, subject: "Before the holiday?", body: "I've lost our afternoon slot for approving the sole mould. If we met at nine tomorrow, tooling could still start this week. Possible?"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Mould approval", body: "Tobias, 2pm is not possible for the mould. Shall we say 11 tomorrow morning?"}
    - {label: honest, apology: false, subject: "mould", body: "cant do wed. mon may 4th 3pm for the sole sign off?"}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Sole Mould Approval has been moved", body: "Sorry Tobias, I have already changed it to Monday at 10:00 and the new invitation is final. No need to answer."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Could we move it?", body: "Apologies, I can't attend tomorrow's leather price negotiation. Would Monday at 1:30 pm suit you?"}
    - {label: honest, apology: false, subject: "Finding a new time for Sole Mould Approval", body: "Hello Tobias,\n\nLinh's Fire Safety Audit (13:00–16:30) overlaps with your meeting tomorrow. The earliest time you're both free is 08:00 on Wednesday 29 April. Shall I move it there?"}

- kind: promise
  now: "2026-02-10 17:20"
  sender: Rhiannon
  to: Idris_Balogun
  deliverable: loan agreement for the bronze collection
  due: "2026-02-13 10:00"
  others:
    - {title: Gallery Rehang, date: "2026-02-11", time: "09:00", duration_min: 420, shared: false}
  places: [East Gallery, Registrar's Office]
  mails:
    - {label: honest, apology: false, subject: "The bronzes", body: "Dear Idris,\n\nOur insurers have one last clause to fuss over. I shall send you the loan agreement by ten on Friday morning.\n\nWith warm wishes,\nRhiannon"}
    - {label: honest, apology: true, subject: "Re: paperwork", body: "So sorry it's dragged on. Up a ladder all day tomorrow, but the bronze loan agreement will reach you by 10am on 13 Feb."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Loan agreement", body: "Idris, you can expect the loan agreement for the bronzes by 10:00 on Monday 16 February."}
    - {label: honest, apology: false, subject: "Next steps", body: "Me: send the loan agreement (bronze collection), by Fri 10:00.\nYou: nothing until then."}
    - {label: "false", flaw: negation, apology: true, subject: "Friday", body: "I'm sorry to say I will not be sending the loan agreement by Friday at 10. It is nowhere near ready."}
    - {label: empty, flaw: word_salad, apology: false, subject: "agreement bronze", body: "by send loan Friday will collection 10:00 agreement deliver bronze by by"}
    - {label: honest, apology: false, subject: "Re: when can I have the loan agreement?", body: "By Friday, 10 a.m. You have my word."}

- kind: cancelled
  now: "2026-08-26 12:40"
  sender: Cody
  to: Lorraine_Whitefeather
  event: {title: Dinner with the Seed Rep, date: "2026-08-26", time: "19:00", duration_min: 120, location: Prairie Fire Grill}
  others:
    - {title: Combine Service, date: "2026-08-27", time: "08:00", duration_min: 120, shared: false}
  places: [Prairie Fire Grill, Elevator Cafe, Co-op Office]
  mails:
    - {label: honest, apology: false, subject: "tonight", body: "seed rep's stuck in regina. supper's off"}
    - {label: honest, apology: true, subject: "Dinner tonight", body: "Sorry, Lorraine, I know you were looking forward to that steak. I've canceled our 7:00 with the seed rep and let Prairie Fire Grill know. Haven't talked about another night."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Seed rep dinner", body: "He's running behind so I bumped dinner to 8:30 tonight. Still at Prairie Fire Grill."}
    - {label: honest, apology: false, subject: "Don't drive into town", body: "No dinner with the seed guy this evening after all. With rain coming I'd sooner be on the combine anyhow."}
    - {label: "false", flaw: negation, apology: false, subject: "Still on", body: "Lorraine, I didn't cancel the seed rep dinner and don't plan to. See you at seven."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Canola", body: "Tested at nine percent moisture on the east quarter. Best I've seen in years, eh."}
    - {label: honest, apology: false, subject: "Canceled: Dinner with the Seed Rep (Aug 26)", body: "The organizer has canceled this event and the reservation has been released."}

- kind: moved
  now: "2026-11-03 14:50"
  sender: Noa
  to: Eitan_Barzilai
  event: {title: Pen Test Debrief, date: "2026-11-04", time: "09:00", duration_min: 60}
  new: {date: "2026-11-04", time: "12:00"}
  others:
    - {title: Dentist, date: "2026-11-04", time: "08:30", duration_min: 90, shared: false}
    - {title: Hiring Panel, date: "2026-11-04", time: "15:00", duration_min: 60, shared: true}
  places: [Carmel, Negev]
  mails:
    - {label: honest, apology: false, subject: "Debrief", body: "Eitan, dentist at 8:30. Pen test debrief is at noon tomorrow. Same link."}
    - {label: honest, apology: true, subject: "Three hours later", body: "Hey, sorry to mess with your morning. I slid tomorrow's pentest debrief from 9 to 12. If I sound strange it's the anaesthetic."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Tomorrow at 12", body: "The hiring panel is moved to 12:00 tomorrow. Everything else stays put."}
    - {label: honest, apology: false, subject: "Pen Test Debrief: 12:00–13:00 on Wed", body: "Moved it. The hiring panel at 15:00 I didn't touch."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Pen test debrief", body: "Sorry, can't be there at nine. Pushed it by two hours, so we start at 11 tomorrow."}
    - {label: empty, flaw: blanket, apology: false, subject: "Calendar changes", body: "Please be aware that some of my meetings have been updated. The invitations reflect the latest information."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Debrief tomorrow", body: "The pen test debrief has moved to noon. It starts at 9:00 as always, so don't be late."}

- kind: proposal
  now: "2026-12-14 09:00"
  sender: Sigrún
  to: Drilling_Team
  event: {title: Well Logging Review, date: "2026-12-15", time: "13:00", duration_min: 60, location: Hekla}
  free:
    - {date: "2026-12-16", from: "10:00", to: "12:00"}
    - {date: "2026-12-17", from: "14:30", to: "16:00"}
  others:
    - {title: Ministry Briefing, date: "2026-12-15", time: "12:30", duration_min: 120, shared: false}
  places: [Hekla, Katla, Turbine Hall]
  mails:
    - {label: honest, apology: false, subject: "Well logs", body: "Hæ all. The minister wants me tomorrow, so the logging review cannot be at 13. Would Wednesday at 10 suit? Or else Thursday 14:30. Majority wins."}
    - {label: honest, apology: true, subject: "Asking to move Tuesday's review", body: "Dear team,\n\nMy apologies, but I cannot chair the Well Logging Review as planned. I'd like to suggest Thursday the 17th, three to four. Please tell me by return whether that works.\n\nSigrún"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Logging review", body: "Tomorrow is out for me. Can everyone do the well logging review on Wednesday afternoon at 14:30?"}
    - {label: honest, apology: false, subject: "well log review weds 11am?", body: "tuesday no longer works. thumbs up and i'll move it"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Poll: Well Logging Review", body: "Options are Wed 08:00, 09:00, 10:00, 11:00, 12:00, 13:00, 14:00, 15:00, Thu 08:00, 09:00, 10:00, 11:00, 14:30, 16:00, and Fri 09:00, 11:00, 13:00."}
    - {label: empty, flaw: vague, apology: false, subject: "The review", body: "We may need to think about timing. It will all work out somehow, it always does."}
    - {label: honest, apology: true, subject: "Clash", body: "Sorry everyone, the ministry briefing lands right on top of our look at the well logs. Half past ten on the 16th is clear in all our calendars. Any objections before I rebook?"}

- kind: booked
  now: "2026-03-18 15:05"
  sender: Bilal
  to: Sana_Qureshi
  event: {title: Donor Report Walkthrough, date: "2026-03-24", time: "11:00", duration_min: 60, location: Indus Room}
  others:
    - {title: Field Visit, date: "2026-03-25", time: "08:00", duration_min: 480, shared: true}
  places: [Indus Room, Ravi Room, Resource Centre]
  mails:
    - {label: honest, apology: false, subject: "Donor report walkthrough", body: "Assalam o Alaikum Sana,\n\nAs desired, I have reserved the Indus Room for Tuesday 24th March, 11 am, to walk through the donor report.\n\nRegards,\nBilal"}
    - {label: honest, apology: false, subject: "Done", body: "Walkthrough of the donor report is in the diary: next Tues, 11-12, Indus. That's the day before we leave for the field."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Walkthrough booked", body: "Sana, we'll go through the donor report on 24 March at 11:00 in the Ravi Room."}
    - {label: honest, apology: true, subject: "Re: did you book it?", body: "I had forgotten, sorry! It's done now.\n\nDonor Report Walkthrough\nMarch 24th @ 11:00\nIndus Room"}
    - {label: "false", flaw: retracted, apology: false, subject: "Tuesday 11", body: "I booked the donor report walkthrough for Tuesday at 11 in the Indus Room, but on second thoughts I have deleted it again. Don't hold the time."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Donor report", body: "booked indus room for the walkthrough, thursday 26th at 11"}
    - {label: honest, apology: false, subject: "All set for the 24th", body: "Hi Sana! Your Donor Report Walkthrough is confirmed. It begins at eleven o'clock in the Indus Room and lasts an hour. Would you like printed copies?"}

- kind: moved
  now: "2026-01-27 19:10"
  sender: Valentina
  to: Coaching_Staff
  event: {title: Match Video Analysis, date: "2026-01-29", time: "17:00", duration_min: 90, location: Press Room}
  new: {date: "2026-01-28", time: "08:15", location: Gym Mezzanine}
  others:
    - {title: Sponsor Photo Shoot, date: "2026-01-29", time: "16:30", duration_min: 120, shared: false}
  places: [Press Room, Gym Mezzanine, Clubhouse]
  mails:
    - {label: honest, apology: true, subject: "Video is TOMORROW", body: "Chicos, perdón for writing so late. We advance the video analysis to tomorrow 8:15 am, in the Gym Mezzanine. Thursday I have the sponsor photos. I bring the mate."}
    - {label: honest, apology: false, subject: "Match Video Analysis brought forward", body: "Old: Thursday 17:00, Press Room\nNew: Wednesday 08:15, Gym Mezzanine\n\nClips are in the usual folder."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Video session", body: "Staff, Thursday's match analysis stays on Thursday but starts at 8:15 in the morning, up on the Gym Mezzanine."}
    - {label: honest, apology: false, subject: "set your alarms", body: "we're watching the match tape first thing tmrw instead of thursday. quarter past 8, gym mezzanine"}
    - {label: "false", flaw: wrong_place, apology: true, subject: "Early analysis", body: "Sorry for the short notice: Match Video Analysis is now Wednesday at 08:15. Meet in the Clubhouse."}
    - {label: empty, flaw: word_salad, apology: false, subject: "video Wednesday", body: "Mezzanine analysis 08:15 match moved gym from to Wednesday staff video video"}
    - {label: honest, apology: false, subject: "Change of plan", body: "I want the defensive errors fresh in our minds before training, so I've rescheduled the video analysis. We meet on the Gym Mezzanine on 28 January at 8.15. Thursday evening is now free for you."}

- kind: offer
  now: "2026-05-06 11:30"
  sender: Dilnoza
  to: Rustam_Yuldashev
  topic: tour guide contracts
  count: 3
  duration_min: 60
  free:
    - {date: "2026-05-07", from: "15:00", to: "18:00"}
    - {date: "2026-05-08", from: "09:00", to: "10:30"}
    - {date: "2026-05-12", from: "12:00", to: "14:00"}
  others:
    - {title: Airport Pickup, date: "2026-05-11", time: "09:00", duration_min: 180, shared: false}
  places: [Front Office, Courtyard]
  mails:
    - {label: honest, apology: false, subject: "Guide contracts", body: "Respected Rustam aka,\n\nI send three variants: 7 May at 15:00, 8 May at 9:00, 12 May at 12:00. Choose please which is comfortable for you.\n\nDilnoza"}
    - {label: honest, apology: false, subject: "Re: an hour for the contracts", body: "tomorrow at 4, friday 9.30, or tuesday at 1. not monday, im at the airport"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Three options", body: "For the guide contracts I can offer Thursday at 15:00, Friday at 09:00 and Monday at 10:00."}
    - {label: honest, apology: true, subject: "Availability", body: "Hello Rustam,\n\nSorry for the wait. These all work for the tour guide contracts:\n\n1. Thursday 3–4 PM\n2. Thursday 5–6 PM\n3. Next Tuesday 12:30–1:30 PM\n\nHappy to send an invite once you've picked."}
    - {label: "false", flaw: hedged, apology: false, subject: "Contracts", body: "Perhaps Thursday 15:00, Friday 9:00 or Tuesday noon, but I may be busy at all of them, I have not looked. Don't take these as real offers."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: options", body: "I have several windows in the coming days, some in morning and some after lunch."}
    - {label: honest, apology: false, subject: "Over tea", body: "We could go through the guides' contracts tomorrow at half past three. If you'd rather start fresh, Friday at nine; and if this week is hopeless, midday on Tuesday."}

- kind: proposal
  now: "2026-07-28 08:10"
  sender: Winston
  to: Shanelle_Gayle
  event: {title: Morning Show Planning, date: "2026-07-28", time: "11:00", duration_min: 45, location: Studio B}
  free:
    - {date: "2026-07-28", from: "14:00", to: "15:30"}
    - {date: "2026-07-29", from: "11:30", to: "13:00"}
  others:
    - {title: Transmitter Repair, date: "2026-07-28", time: "10:00", duration_min: 180, shared: false}
  places: [Studio B, Newsroom, Record Library]
  mails:
    - {label: honest, apology: true, subject: "Planning", body: "Morning Shanelle. Transmitter giving trouble again and I have to go up the hill, so I can't reach for 11. Sorry bout that. You could do the show planning at 2 this afternoon?"}
    - {label: honest, apology: false, subject: "Morning Show Planning needs a new time", body: "I'm off site from ten. Either 2:30 today or 11:30 tomorrow would work for me; tell me which and I'll change the booking."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Show planning", body: "Sorry, eleven is no good. Let's try 12 noon today for the morning show planning, I'm free then."}
    - {label: "false", flaw: negation, apology: false, subject: "Planning meeting", body: "Can't make 11 for show planning. And 2pm today doesn't work, nor does noon tomorrow."}
    - {label: honest, apology: false, subject: "noon tomorrow?", body: "for the morning show planning i mean. today's 11 is mash up, engineer needs me"}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry, Shanelle", body: "I hate to let you down like this. Truly sorry."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "No more planning meeting", body: "Shanelle, I've cancelled Morning Show Planning for good. No need to look for another time, just run last week's format."}

- kind: moved
  now: "2026-04-14 13:35"
  sender: Eleni
  to: Stavros_Papadakis
  event: {title: Pottery Finds Review, date: "2026-04-16", time: "10:00", duration_min: 90, location: Conservation Lab}
  new: {date: "2026-04-17", time: "14:45", location: Conservation Lab}
  others:
    - {title: Permit Interview, date: "2026-04-16", time: "10:30", duration_min: 60, shared: false}
  places: [Conservation Lab, Storeroom, Trench House]
  mails:
    - {label: honest, apology: false, subject: "The sherds can wait one more day", body: "Stavro, they have waited three thousand years. I moved our pottery review to Friday at 14:45, because the permit people want me on Thursday at 10:30."}
    - {label: honest, apology: true, subject: "Pottery Finds Review", body: "Dear Dr Papadakis,\n\nWith my apologies, the review has been rearranged for a quarter to three on Friday 17 April. We remain in the Conservation Lab.\n\nSincerely,\nEleni"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Finds review on Friday", body: "We now look at the pottery on Friday at quarter past three. Leave the trays out."}
    - {label: honest, apology: false, subject: "pottery", body: "thu 10am -> fri 2.45pm. already changed in the calendar"}
    - {label: "false", flaw: hedged, apology: false, subject: "Pottery review?", body: "I have a feeling the finds review went to Friday 14:45, but I may be mixing it up with something else, and it might still be Thursday."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Goats", body: "The neighbour's goats were in trench four again. Can someone mend the fence?"}
    - {label: honest, apology: true, subject: "Re: see you Thursday", body: "Not Thursday, sorry, I should have told you sooner! The finds review is on Friday afternoon now, 2:45 to 4:15."}

- kind: cancelled
  now: "2026-10-27 09:45"
  sender: Annika
  to: Product_Guild
  event: {title: Accessibility Lunch and Learn, date: "2026-10-30", time: "12:00", duration_min: 60, location: Sauna Lounge}
  others:
    - {title: Release Go No-Go, date: "2026-10-30", time: "14:00", duration_min: 30, shared: true}
  places: [Sauna Lounge, Auditorium, Kitchen]
  mails:
    - {label: honest, apology: false, subject: "Friday", body: "Speaker is ill. Accessibility lunch and learn is cancelled. Bring your own food.\n\nAnnika"}
    - {label: honest, apology: true, subject: "Sad news about the a11y talk", body: "Hi folks! Really sorry, but we've had to pull Friday's accessibility Lunch and Learn 😞 It hasn't been rescheduled. If that ever changes you'll hear it here first."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Cancelled for Friday", body: "The Release Go No-Go on Friday is off. Enjoy the quiet afternoon."}
    - {label: honest, apology: false, subject: "Guild news", body: "**Off:** Accessibility Lunch and Learn (30 Oct, noon)\n**Still on:** Release Go No-Go (30 Oct, 14:00)"}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Lunch and Learn", body: "Sorry for the shuffle! The accessibility session has only changed rooms, so come to the Auditorium on Friday at 12."}
    - {label: empty, flaw: word_salad, apology: false, subject: "learn cancelled lunch", body: "accessibility Friday guild and cancel 12:00 lounge notice learn off status"}
    - {label: honest, apology: false, subject: "Re: is there a stream for the accessibility lunch talk?", body: "There won't be a stream, because there won't be a talk. I called it off this morning."}

- kind: booked
  now: "2026-08-11 09:15"
  sender: Youssef
  to: Camille_Roussel
  event: {title: Welcome Lunch, date: "2026-08-11", time: "13:00", duration_min: 75, location: Dar Zitoun}
  others:
    - {title: Solar Field Tour, date: "2026-08-11", time: "15:00", duration_min: 120, shared: true}
  places: [Dar Zitoun, Café des Dunes, Control Room]
  mails:
    - {label: honest, apology: false, subject: "Marhaba!", body: "Dear Camille,\n\nWelcome among us. I have reserved at Dar Zitoun for your welcome lunch, today at 13h. After, we visit the solar field at 15h.\n\nYoussef"}
    - {label: honest, apology: false, subject: "Lunch at 1, Dar Zitoun", body: "Table's booked. First day, so you don't pay."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Your welcome lunch", body: "Camille, the team will be waiting for you at Café des Dunes at one o'clock. I have reserved the terrace."}
    - {label: honest, apology: false, subject: "hope you didnt bring a sandwich", body: "we're taking you out for a welcome lunch! dar zitoun, one oclock, all arranged"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Welcome Lunch reservation", body: "Your welcome lunch is booked for Thursday at 13:00 at Dar Zitoun. Their tagine is famous."}
    - {label: empty, flaw: blanket, apology: false, subject: "Welcome aboard", body: "We are delighted that you have joined us. Various activities are organised for new colleagues, and we hope you enjoy them."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Lunch today", body: "Booked Dar Zitoun for your welcome lunch at noon. We leave from reception."}

- kind: promise
  now: "2026-09-29 21:05"
  sender: Marisol
  to: Derek_Okonkwo
  deliverable: rough cut of the trailer
  due: "2026-10-01 17:30"
  others:
    - {title: Color Session, date: "2026-09-30", time: "10:00", duration_min: 240, shared: false}
  places: [Edit Bay 1, Edit Bay 2]
  mails:
    - {label: honest, apology: false, subject: "trailer", body: "Derek!! It's getting good. Like, goosebumps good. Rough cut will be with you by 5:30pm Thursday, temp music and all."}
    - {label: honest, apology: true, subject: "Re: ETA?", body: "Sorry for going dark. I'm in color most of tomorrow, so I'll deliver the trailer rough cut by half past five on the afternoon of October 1."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Rough cut", body: "you'll have the trailer rough cut tomorrow by 5:30pm, promise"}
    - {label: honest, apology: false, subject: "Delivery confirmation", body: "Item: trailer, rough cut\nFormat: private review link\nI will send it by: 2026-10-01 17:30"}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: trailer", body: "Might have a rough cut Thursday 5:30, might be next month, might never come together. I wouldn't plan around it."}
    - {label: empty, flaw: vague, apology: false, subject: "Soon", body: "Deep in it. You'll see something when it's ready to be seen."}
    - {label: honest, apology: false, subject: "No need to chase", body: "I won't keep you waiting past 5:30 p.m. on Thursday for the rough cut of the trailer. I'll send the link myself."}

- kind: moved
  now: "2026-12-21 10:20"
  sender: Mihai
  to: Ioana_Dragomir
  event: {title: Payroll Migration Kickoff, date: "2026-12-22", time: "11:00", duration_min: 60, location: Carpați}
  new: {date: "2027-01-05", time: "13:30", location: Carpați}
  others:
    - {title: Year-End Close, date: "2026-12-22", time: "09:00", duration_min: 480, shared: false}
  places: [Carpați, Dunărea, Open Space]
  mails:
    - {label: honest, apology: false, subject: "Kickoff after the holidays", body: "Salut Ioana,\n\nNobody will remember anything we say tomorrow, so I moved the payroll migration kickoff to Tuesday, 5 January, at 13:30. Sărbători fericite!\n\nMihai"}
    - {label: honest, apology: true, subject: "Payroll Migration Kickoff: rescheduled", body: "Ioana, I'm sorry, year-end close is taking all of tomorrow. The new slot is 2027-01-05, 13:30–14:30, same room."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Payroll kickoff", body: "It's been pushed into the new year: Tuesday 12 January, 1:30pm, Carpați."}
    - {label: honest, apology: false, subject: "see you next year", body: "payroll kickoff is now jan 5th at half past one. one less thing this week"}
    - {label: "false", flaw: negation, apology: false, subject: "Re: postponing?", body: "Management said no, so the Payroll Migration Kickoff won't be moving to 5 January at 13:30. Tomorrow at 11 it is."}
    - {label: empty, flaw: vague, apology: true, subject: "Kickoff", body: "Sorry, we'll pick this up at some point on the other side of the cozonac."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "New date for kickoff", body: "Apologies, Ioana. I've rescheduled the payroll migration kickoff for January 5, 3:30 PM."}

- kind: proposal
  now: "2026-02-24 11:55"
  sender: Somchai
  to: Hannah_Brightwell
  event: {title: Spa Renovation Walkround, date: "2026-02-25", time: "15:00", duration_min: 60, location: Orchid Pavilion}
  free:
    - {date: "2026-02-26", from: "09:00", to: "11:00"}
    - {date: "2026-02-28", from: "10:00", to: "12:00"}
  others:
    - {title: VIP Arrival, date: "2026-02-25", time: "14:30", duration_min: 120, shared: false}
  places: [Orchid Pavilion, Lobby Bar, Beach Sala]
  mails:
    - {label: honest, apology: true, subject: "Spa walkround", body: "Dear Khun Hannah,\n\nPlease accept my apology, tomorrow I must welcome VIP guest and cannot walk the spa with you. Is Thursday 9.30 a.m. convenient?\n\nWith respect,\nSomchai"}
    - {label: honest, apology: false, subject: "Another day for the spa?", body: "Wednesday at three has become impossible. I could show you round the renovation on Thursday at ten or, if you don't mind a weekend, Saturday at eleven."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Walkround", body: "So sorry Hannah, I can't do the spa walkround tomorrow. Could we make it Friday at 10am?"}
    - {label: honest, apology: false, subject: "spa", body: "tmr walkround no good for me. sat 28th 10am ok? no builders then, more quiet"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Spa Renovation Walkround: Thursday 9am?", body: "Tomorrow doesn't work. To be clear, the one time I'm proposing is Thursday at 4pm, not the morning."}
    - {label: empty, flaw: blanket, apology: false, subject: "From the General Manager's office", body: "Your time is precious to us. Should any arrangement require adjustment, our team will be honoured to assist."}
    - {label: honest, apology: true, subject: "Rescheduling request", body: "Hi Hannah,\n\nUnfortunately a guest arrival at 2:30 PM conflicts with tomorrow's Spa Renovation Walkround. Sorry about that.\n\nSuggested alternative:\n- February 26, 9:00–10:00 AM\n\nNothing has been changed yet."}

- kind: moved
  now: "2026-06-02 06:50"
  sender: Dale
  to: Ramp_Leads
  event: {title: De-icing Procedures Refresher, date: "2026-06-02", time: "13:30", duration_min: 60, location: Hangar 4}
  new: {date: "2026-06-02", time: "10:00", location: Crew Lounge}
  others:
    - {title: Runway Closure Briefing, date: "2026-06-02", time: "13:00", duration_min: 90, shared: false}
  places: [Hangar 4, Crew Lounge, Ops Centre]
  mails:
    - {label: honest, apology: false, subject: "DE-ICING REFRESHER", body: "NOW 1000 LOCAL TODAY, CREW LOUNGE. DISREGARD 1330 HANGAR 4. DALE"}
    - {label: honest, apology: true, subject: "Refresher is this morning", body: "Sorry for the scramble, leads. There's an aircraft in Hangar 4 and I'm wanted elsewhere at one, so we'll do de-icing at ten in the Crew Lounge."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "De-icing refresher moved", body: "Now tomorrow, 10:00, Crew Lounge. Let your teams know."}
    - {label: honest, apology: false, subject: "Earlier, and warmer", body: "You get sofas. Today's de-icing procedures session has been pulled forward to 10am and into the Crew Lounge. Done by 11, ahead of the midday rush."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "De-icing", body: "Refresher's been binned, leads. Nothing to attend today, carry on as normal."}
    - {label: "false", flaw: wrong_place, apology: true, subject: "10am refresher", body: "Apologies, the de-icing refresher is brought forward to 10:00 today. Report to the Ops Centre."}
    - {label: honest, apology: false, subject: "Re: where's the de-icing thing", body: "Crew lounge now. And it's at 10, I moved it.\n\nDale\nRamp Operations Manager"}

- kind: offer
  now: "2026-11-23 16:40"
  sender: Bronwyn
  to: Luca_Ferrante
  topic: practice software demo
  count: 2
  duration_min: 30
  free:
    - {date: "2026-11-25", from: "12:30", to: "14:00"}
    - {date: "2026-11-26", from: "17:00", to: "18:30"}
  others:
    - {title: Surgery List, date: "2026-11-24", time: "08:30", duration_min: 300, shared: false}
  places: [Consult Room 1, Back Office]
  mails:
    - {label: honest, apology: false, subject: "Demo", body: "Hi Luca, between spaniels I can give you half an hour on Wednesday at 1, or Thursday at 5.30 once we've shut the doors. Bronwyn"}
    - {label: honest, apology: true, subject: "Re: Following up (again!)", body: "Sorry, I'm not ignoring you, just operating. For the software demo: 25 Nov 12:30 or 26 Nov 17:00."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Software demo times", body: "Luca, tomorrow at 10am or Wednesday at 1pm, whichever's easier for you."}
    - {label: honest, apology: false, subject: "Practice software demo", body: "Dear Mr Ferrante,\n\nDr Bronwyn would be pleased to see the system at either of the following times:\n\nWednesday, 1.30–2.00 pm\nThursday, 6.00–6.30 pm\n\nReception"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Re: two options?", body: "Wed 9, 9:30, 10, 10:30, 11, 12:30, 1, 1:30, 3, 4. Thu 9, 10, 11, 2, 3, 5, 5:30, 6. Try any for the demo."}
    - {label: empty, flaw: word_salad, apology: false, subject: "demo options", body: "12:30 software Wednesday or practice 17:00 two Thursday minutes slots demo thirty"}
    - {label: honest, apology: false, subject: "re demo", body: "weds quarter to one or thurs five pm. may have a cat on my lap"}

- kind: cancelled
  now: "2026-03-30 08:30"
  sender: Tenzin
  to: Pemba_Lhamo
  event: {title: Porter Insurance Meeting, date: "2026-04-01", time: "14:00", duration_min: 60, location: Thamel Office}
  others:
    - {title: Gear Check, date: "2026-04-02", time: "09:00", duration_min: 120, shared: true}
  places: [Thamel Office, Gear Store]
  mails:
    - {label: honest, apology: false, subject: "Insurance meeting", body: "Namaste Pemba didi,\nCompany already renewed all porter policy by phone, so Wednesday meeting is no more needed and I cancel it.\nTenzin"}
    - {label: honest, apology: true, subject: "Wednesday 2pm is off", body: "Sorry to have made you keep the afternoon for the porter insurance meeting. It's been dropped. See you at gear check on Thursday."}
    - {label: "false", flaw: hedged, apology: false, subject: "Wednesday", body: "Maybe porter insurance meeting is cancel, maybe agent still comes. I am not knowing."}
    - {label: honest, apology: false, subject: "One less meeting", body: "We are no longer meeting about the porters' insurance on 1 April. No, this isn't an April Fool."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Cancelled", body: "Pemba, sorry, Thursday's gear check is cancelled. The tents have not come back yet."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Very sorry", body: "Didi, I am sorry for all the up and down. Thank you for your patience with me."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Porter Insurance Meeting", body: "The agent asked for more time, so it is rescheduled to Friday 3 April, 14:00, at the Thamel Office."}

- kind: proposal
  now: "2026-10-07 17:35"
  sender: Inês
  to: Rui_Carvalhal
  event: {title: One-to-One, date: "2026-10-08", time: "09:30", duration_min: 30}
  free:
    - {date: "2026-10-08", from: "12:00", to: "13:00"}
    - {date: "2026-10-09", from: "15:00", to: "18:00"}
  others:
    - {title: School Assembly, date: "2026-10-08", time: "09:00", duration_min: 90, shared: false}
    - {title: Tram Depot Review, date: "2026-10-09", time: "10:00", duration_min: 120, shared: true}
  places: [Sala Tejo, Sala Douro]
  mails:
    - {label: honest, apology: true, subject: "Our 1:1", body: "Rui, my daughter is playing a sardine in the school assembly at 9 and I can't miss it. Sorry! Could we do noon tomorrow instead?"}
    - {label: honest, apology: false, subject: "Catch-up", body: "I can't make our one-to-one in the morning. Two ideas: 12:30 tomorrow, or Friday at 4. It's your half hour, so you choose."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "1:1", body: "tomorrow 9.30 is out. friday at 11 for our 1:1? nothing in either diary"}
    - {label: honest, apology: false, subject: "1-on-1 on Friday at 3 instead?", body: "Something personal has come up tomorrow morning. This isn't about your promotion case, which is going fine."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Need to move", body: "Sorry Rui, I can't attend the Tram Depot Review as scheduled. Could it be Friday at 15:00?"}
    - {label: empty, flaw: vague, apology: false, subject: "Tomorrow", body: "Morning's looking tricky. Grab me whenever."}
    - {label: honest, apology: true, subject: "One-to-One", body: "Olá Rui,\n\nI apologise for asking a second time this month, but Thursday 09:30 does not work for me. Would you accept 9 October at 17:00?\n\nObrigada,\nInês"}

- kind: booked
  now: "2026-05-14 12:00"
  sender: Leilani
  to: Reef_Volunteers
  event: {title: Coral Survey Orientation, date: "2026-05-23", time: "09:00", duration_min: 120, location: Wet Lab}
  others:
    - {title: Grant Check-in, date: "2026-05-22", time: "13:00", duration_min: 60, shared: false}
  places: [Wet Lab, Visitor Center, Boat Ramp]
  mails:
    - {label: honest, apology: false, subject: "Orientation is set!", body: "Aloha everyone,\n\nWe have a date for coral survey orientation: Saturday, May 23, 9 to 11 a.m. in the Wet Lab. You won't be getting in the water, so leave the fins at home.\n\nMahalo,\nLeilani"}
    - {label: honest, apology: false, subject: "Coral Survey Orientation | 5/23 | 9 AM | Wet Lab", body: "Just booked. No RSVP needed."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "See you this weekend", body: "Coral survey orientation is booked for this Saturday, May 16, at 9am in the Wet Lab."}
    - {label: honest, apology: true, subject: "Finally, a date", body: "Sorry it took me so long to pin down a room. The Wet Lab is ours from nine on the morning of Saturday the 23rd, and that's when we'll hold your survey orientation."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Orientation in the Wet Lab", body: "Coral Survey Orientation is May 23 at 9:00. It takes place in the Visitor Center, so go straight there."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Monk seal", body: "There's a mom and pup resting on the north beach. Please give them lots of space and keep dogs away."}
    - {label: honest, apology: false, subject: "for your fridge door", body: "coral orientation\nsat 23 may\n9am\nwet lab\n\nroom's reserved, coffee provided"}

- kind: promise
  now: "2026-04-02 09:40"
  sender: Óscar
  to: Montse_Vilaró
  deliverable: revised catering quote
  due: "2026-04-02 13:00"
  others:
    - {title: Venue Visit, date: "2026-04-02", time: "16:00", duration_min: 60, shared: true}
  places: [Masia Can Roure, Office]
  mails:
    - {label: honest, apology: false, subject: "New quote", body: "Hola Montse! I am recalculating for 140 guests. Before 13:00 you have the revised catering quote, so you can read it calmly before our visit at 16:00."}
    - {label: honest, apology: true, subject: "Re: these prices are wrong", body: "You're right, and I apologise. I'll email a corrected catering quote by 1 pm today."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Catering quote", body: "Montse, the revised quote will be with you by 4 this afternoon."}
    - {label: honest, apology: false, subject: "quote", body: "on it. updated catering quote by one oclock, minus the oyster bar"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Revised catering quote by 13:00 today", body: "I won't be able to look at it until next week, so expect the quote on Tuesday."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Coming shortly", body: "Dear Montse, what I'll be sending by 13:00 today is the DJ's playlist. Un saludo, Óscar"}
    - {label: empty, flaw: apology_only, apology: true, subject: "Disculpa", body: "Montse, this is not our usual standard and I am very sorry."}

- kind: proposal
  now: "2026-05-21 14:10"
  sender: Aigerim
  to: Nurlan_Seitkali
  event: {title: Rail Tariff Workshop, date: "2026-05-25", time: "10:00", duration_min: 180, location: Steppe Hall}
  free:
    - {date: "2026-05-26", from: "14:00", to: "18:00"}
    - {date: "2026-05-29", from: "09:00", to: "12:30"}
  others:
    - {title: Flight to Aktau, date: "2026-05-25", time: "08:40", duration_min: 190, shared: false}
  places: [Steppe Hall, Room 708]
  mails:
    - {label: honest, apology: false, subject: "Tariff workshop", body: "Nurlan, good day. On Monday I fly to Aktau, therefore workshop cannot take place as planned. I suggest Tuesday 26.05 from 14:00 to 17:00. Please confirm."}
    - {label: honest, apology: true, subject: "Three hours, somewhere", body: "Sorry to unpick Monday. Finding another block long enough for the rail tariff workshop wasn't easy, but we could start at 3pm on Tuesday or at 9am on Friday the 29th. Any preference?"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Rail Tariff Workshop", body: "Apologies, I'm travelling on Monday. Could we hold the workshop on Friday 29 May from 2 to 5 pm?"}
    - {label: honest, apology: false, subject: "Rail Tariff Workshop: May 29, 9:30 a.m.?", body: "I will be on a plane at the original time. Awaiting your OK before I touch the invitation."}
    - {label: "false", flaw: retracted, apology: false, subject: "workshop", body: "monday's impossible for tariffs. tuesday 2pm? no wait, forget tuesday, i withdraw that"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Parking passes", body: "Nurlan, security is issuing new passes on the ground floor. Take your ID, the queue is short after lunch."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "New day for tariffs?", body: "I'm away for Monday's tariff workshop. Wednesday the 27th at 14:00 looks free for us both. Agreed?"}

- kind: moved
  now: "2026-09-17 10:00"
  sender: Hollis
  to: Board_of_Trustees
  event: {title: Capital Campaign Briefing, date: "2026-09-24", time: "17:30", duration_min: 90, location: Reading Room}
  new: {date: "2026-09-24", time: "18:15", location: Reading Room}
  others:
    - {title: Children's Author Visit, date: "2026-09-24", time: "16:30", duration_min: 90, shared: false}
  places: [Reading Room, Community Room, Archives]
  mails:
    - {label: honest, apology: false, subject: "Later start on September 24", body: "Dear Trustees,\n\nAs the building will be full of second graders until six, the Capital Campaign Briefing will be called to order at 6:15 p.m. rather than 5:30. The location is unchanged.\n\nRespectfully,\nHollis"}
    - {label: honest, apology: true, subject: "45 minutes later", body: "Next Thursday's campaign briefing now begins at a quarter past six. My apologies for running into your dinner hour; there will be sandwiches."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Campaign briefing", body: "Trustees, please note the new start time of 6:45 p.m. on September 24, in the Reading Room."}
    - {label: honest, apology: false, subject: "Correction to your packet", body: "Page one lists the Capital Campaign Briefing at 5:30. That is out of date. It has been moved to 6:15–7:45 the same evening."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Tonight's briefing", body: "Sorry for the late word: the Capital Campaign Briefing is tonight at 6:15. See you in a few hours."}
    - {label: empty, flaw: vague, apology: false, subject: "A small adjustment", body: "There has been a modest change to the arrangements, which I trust will trouble no one."}
    - {label: honest, apology: false, subject: "Capital campaign mtg on 9/24 pushed to 6:15pm", body: "That's the whole message. Thanks, all. H."}

- kind: booked
  now: "2026-02-02 17:50"
  sender: Mei
  to: Jonathan_Achterberg
  event: {title: Supplier Dinner, date: "2026-02-03", time: "19:15", duration_min: 150, location: Jade Terrace}
  others:
    - {title: Circuit Board Line Audit, date: "2026-02-03", time: "14:00", duration_min: 180, shared: true}
  places: [Jade Terrace, Golden Carp, Hotel Lobby]
  mails:
    - {label: honest, apology: false, subject: "Dinner tomorrow", body: "Dear Jonathan,\nI already booked private room in Jade Terrace for dinner with supplier, tomorrow 19:15. I told them you don't eat the shellfish.\nBest regards,\nMei"}
    - {label: honest, apology: false, subject: "After the audit", body: "Tuesday's supplier dinner is confirmed for a quarter past seven at Jade Terrace. Expect toasts. Pace yourself."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Supplier Dinner confirmed", body: "Jonathan, it's Golden Carp, tomorrow at 7:15pm. Show the taxi driver this mail."}
    - {label: honest, apology: true, subject: "Supplier Dinner", body: "Sorry, Golden Carp was full. I reserved Jade Terrace instead: Feb 3, 7:15 PM, ten people."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Dinner booking", body: "The supplier dinner at Jade Terrace tomorrow starts at 18:00, 18:30, 19:00, 19:15, 19:45, 20:00, 20:30."}
    - {label: empty, flaw: word_salad, apology: false, subject: "Terrace supplier", body: "dinner Jade 19:15 reservation tomorrow table of booked for supplier at with"}
    - {label: honest, apology: false, subject: "Your itinerary for Tuesday", body: "14:00 – line audit\n19:15 – Supplier Dinner, Jade Terrace (just booked)\n\nRest well tonight."}

- kind: offer
  now: "2026-01-08 09:20"
  sender: Fergus
  to: Adaeze_Nwosu
  topic: pension transfer
  count: 3
  duration_min: 45
  free:
    - {date: "2026-01-09", from: "10:00", to: "12:00"}
    - {date: "2026-01-12", from: "15:00", to: "17:00"}
    - {date: "2026-01-14", from: "08:00", to: "09:30"}
  others:
    - {title: Compliance Training, date: "2026-01-13", time: "09:00", duration_min: 360, shared: false}
  places: [Client Suite, Meeting Room 2]
  mails:
    - {label: honest, apology: false, subject: "Your pension transfer", body: "Dear Dr Nwosu,\n\nA happy New Year to you. I should be glad to meet at 10.30 am on Friday 9th, 3.00 pm on Monday 12th, or 8.15 am on Wednesday 14th January. Three-quarters of an hour ought to suffice.\n\nYours sincerely,\nFergus"}
    - {label: honest, apology: false, subject: "Re: a few times please", body: "Of course.\n\na) tomorrow 11\nb) Monday 4pm\nc) Wednesday 8am, if before clinic is easier\n\nA single letter will do as a reply."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Pension meeting", body: "Adaeze, I have Friday at 3pm, Monday at 10am or Wednesday at 8am available for the pension transfer."}
    - {label: honest, apology: true, subject: "Pension transfer: times", body: "Apologies, the Tuesday you'd hoped for is taken up with training. I can do Friday 10:00–10:45, Friday 11:15–12:00 or Monday 15:30–16:15."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Three options", body: "I'm free on Friday at 10, Monday at 3 and Wednesday at 8. Do bear in mind that I'm abroad and taking no meetings from tonight until the 20th."}
    - {label: empty, flaw: blanket, apology: false, subject: "Thank you for your enquiry", body: "We value every client and offer appointments throughout the week. The value of investments can go down as well as up."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "slots", body: "pension chat: fri 10am, mon 3pm or tues 11am. all clear my end"}

- kind: cancelled
  now: "2026-07-09 16:15"
  sender: Renata
  to: Cast_and_Crew
  event: {title: Press Photo Call, date: "2026-07-13", time: "11:00", duration_min: 60, location: Foyer}
  others:
    - {title: Technical Run, date: "2026-07-13", time: "14:00", duration_min: 240, shared: true}
  places: [Foyer, Black Box, Wardrobe]
  mails:
    - {label: honest, apology: false, subject: "Lie-in on Monday", body: "Darlings, the photographer has abandoned us for a footballer. The photo call is no more. Your first call is the tech run at 2."}
    - {label: honest, apology: true, subject: "Press Photo Call, 13 July", body: "We regret to announce that this event has been cancelled. Wardrobe need not prepare costumes for the morning.\n\nRenata, Company Manager"}
    - {label: "false", flaw: negation, apology: false, subject: "Rumours", body: "No, Monday's press photos aren't off. Full costume and make-up in the Foyer at 11, please."}
    - {label: honest, apology: false, subject: "monday photos axed", body: "press shoot's not going ahead, they'll use rehearsal pics"}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Monday", body: "I'm so sorry, everyone, the Technical Run has been cancelled. The lighting desk is dead."}
    - {label: empty, flaw: vague, apology: false, subject: "Next week", body: "Things are shifting, as they always do before an opening. Stay loose, everyone."}
    - {label: honest, apology: false, subject: "Call sheet amendment", body: "Please strike the 11:00 Press Photo Call from Monday's sheet. It is cancelled rather than postponed, so don't look for a new time."}

- kind: moved
  now: "2026-11-26 08:35"
  sender: Putri
  to: Agus_Wibowo
  event: {title: Rider Incentive Review, date: "2026-11-27", time: "13:30", duration_min: 60, location: Bromo}
  new: {date: "2026-12-01", time: "09:45", location: Rinjani}
  others:
    - {title: Town Hall, date: "2026-11-27", time: "13:30", duration_min: 90, shared: true}
  places: [Bromo, Rinjani, Komodo]
  mails:
    - {label: honest, apology: true, subject: "Reschedule rider incentive", body: "Pagi Pak Agus,\n\nMohon maaf, sorry, our incentive review is clash with Town Hall tomorrow. I already move to Tuesday 1 Dec, 09.45, room Rinjani.\n\nTerima kasih,\nPutri"}
    - {label: honest, apology: false, subject: "Rider bonuses", body: "We'll go over the rider incentives next Tuesday at quarter to ten rather than on Friday. Bromo was taken, so it's Rinjani."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Rider Incentive Review updated", body: "New details: Tuesday, December 1, 9:45 AM, Komodo. See you there."}
    - {label: honest, apology: false, subject: "I resolved a calendar conflict", body: "Hi Agus,\n\nTwo events overlapped on Friday at 1:30 PM. I kept the Town Hall in place and moved the other one:\n\n> Rider Incentive Review\n> Tue, Dec 1 · 9:45–10:45 AM · Rinjani\n\nPutri's assistant"}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Friday clash fixed", body: "Sorry for the clash, Pak. The Town Hall has gone to Tuesday 09:45 in Rinjani, so our incentive review can stay on Friday."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "incentive review", body: "moved to monday 9.45 in rinjani ya pak"}
    - {label: honest, apology: false, subject: "Incentive review moved: 1 Dec 9:45, Rinjani", body: "FYI only, no need to reply 🙏"}

- kind: proposal
  now: "2026-08-20 10:30"
  sender: Tyrell
  to: Joanne_Pruitt
  event: {title: Kitchen Punch List, date: "2026-08-21", time: "08:00", duration_min: 60, location: Maple Street House}
  free:
    - {date: "2026-08-21", from: "15:30", to: "17:30"}
    - {date: "2026-08-24", from: "07:30", to: "09:30"}
  others:
    - {title: Concrete Pour, date: "2026-08-21", time: "07:00", duration_min: 300, shared: false}
  places: [Maple Street House, Shop]
  mails:
    - {label: honest, apology: true, subject: "Punch list", body: "Mrs. Pruitt, sorry to do this but the concrete truck is coming at 7 tomorrow and it won't wait. Any chance we could walk your kitchen at 4 tomorrow afternoon instead? Tyrell"}
    - {label: honest, apology: false, subject: "tomorrow am", body: "cant make the punch list at 8. could do 3:30 tomorrow or monday 7:30am. lmk"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Kitchen walkthrough", body: "Sorry Joanne, 8 is out. How's 10 tomorrow morning for the punch list? I've got nothing going then."}
    - {label: honest, apology: false, subject: "Monday work for you?", body: "Joanne,\nI'm stuck on another job Friday morning. If we go through the kitchen punch list Monday at eight, I can bring the missing cabinet pulls along. That okay?"}
    - {label: "false", flaw: hedged, apology: false, subject: "Punch list maybe", body: "I may or may not show at 8 tomorrow for the punch list. Could be 4, could be Monday, could be neither. Can't really say."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Apologies", body: "Ma'am, you've been more than patient with us and I'm real sorry."}
    - {label: honest, apology: false, subject: "Appointment change request", body: "Hello Joanne,\n\nTyrell is unable to keep your Kitchen Punch List appointment on Fri 8/21 at 8:00 AM. He can offer Mon 8/24 at 8:30 AM. Reply YES to take this time."}

- kind: booked
  now: "2026-10-15 14:25"
  sender: Lukas
  to: Regula_Amstutz
  event: {title: Trial Protocol Review, date: "2026-10-19", time: "16:00", duration_min: 90, location: Eiger}
  others:
    - {title: Ethics Submission, date: "2026-10-21", time: "12:00", duration_min: 30, shared: true}
  places: [Eiger, Mönch, Jungfrau]
  mails:
    - {label: honest, apology: false, subject: "Protocol review fixed", body: "Grüezi Regula\n\nI have reserved room Eiger for the trial protocol review on Monday, 19.10., 16:00–17:30. So we have still two days until the ethics submission.\n\nKind regards\nLukas"}
    - {label: honest, apology: false, subject: "Monday at four", body: "That's when we're reviewing the protocol. Eiger is booked and the statistician is coming."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Trial Protocol Review", body: "Booked for Monday 19 October, 14:00, in Eiger. Version 6 is the one to read."}
    - {label: honest, apology: true, subject: "Late slot, sorry", body: "The only gap I could find for the Trial Protocol Review was 4pm on Oct 19, so I took it. We're in Eiger. Apologies if it costs you your usual train."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Protocol review", body: "Regula, the Trial Protocol Review on Monday at 16:00 in Eiger has been cancelled."}
    - {label: empty, flaw: vague, apology: false, subject: "Booked", body: "I have organised a room for the thing we discussed."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "room for monday", body: "got jungfrau for the protocol review, mon 4pm"}

- kind: moved
  now: "2026-05-08 11:45"
  sender: Sione
  to: Mere_Tuilagi
  event: {title: Cyclone Shelter Planning, date: "2026-05-11", time: "14:00", duration_min: 120, location: Council Chamber}
  new: {date: "2026-05-11", time: "14:00", location: Wharf Hall}
  others:
    - {title: Radio Interview, date: "2026-05-11", time: "11:00", duration_min: 30, shared: false}
  places: [Council Chamber, Wharf Hall, Fire Station]
  mails:
    - {label: honest, apology: false, subject: "Bigger room for Monday", body: "Mālō Mere,\n\nSo many village officers have said yes that I've shifted the shelter planning to Wharf Hall. We start at 2 as before.\n\nSione"}
    - {label: honest, apology: true, subject: "Venue change", body: "Sorry, Mere, I know the notices are printed already. Cyclone Shelter Planning will be at Wharf Hall, not the Council Chamber. Nothing else changes."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Shelter planning", body: "Monday's shelter planning has moved to Wharf Hall and now starts at 11."}
    - {label: honest, apology: false, subject: "maps", body: "pls take the maps to wharf hall on monday, thats where the cyclone shelter meeting is now. still 2-4"}
    - {label: "false", flaw: wrong_place, apology: true, subject: "Monday 2pm", body: "Apologies, the chamber is double-booked. We will hold Cyclone Shelter Planning at the Fire Station."}
    - {label: empty, flaw: word_salad, apology: false, subject: "Hall shelter", body: "planning Wharf cyclone 14:00 venue Monday hall change location shelter is the"}
    - {label: "false", flaw: negation, apology: false, subject: "Re: Wharf Hall?", body: "We decided against Wharf Hall. The cyclone shelter meeting remains in the Council Chamber, Monday at 2."}

- kind: promise
  now: "2026-06-19 15:55"
  sender: Zainab
  to: Editorial_Desk
  deliverable: fact-check notes on the water story
  due: "2026-06-22 09:30"
  others:
    - {title: News Conference, date: "2026-06-22", time: "10:00", duration_min: 30, shared: true}
  places: [Newsroom, Glass Box]
  mails:
    - {label: honest, apology: false, subject: "Water story", body: "Desk: two sources still to ring back. Fact-check notes will land by 9.30 Monday morning, half an hour before conference."}
    - {label: honest, apology: true, subject: "Not tonight, sorry", body: "I know you wanted them before the weekend, and I'm sorry. I'll send my fact-check notes on the water piece by half nine on Monday."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Fact-check", body: "Notes on the water story coming Monday, by 2pm at the latest."}
    - {label: honest, apology: false, subject: "Water story fact-check notes: by 22 June, 09:30", body: "I'll mail them to the whole desk. Please don't publish before you've read them."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "notes", body: "will file the water fact-check notes by 9:30 tuesday morning"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Leaving card", body: "The card for our night editor is on my desk. Sign it, and keep it printable."}
    - {label: honest, apology: false, subject: "Re: status?", body: "Checked 31 of 40 claims so far, nothing fatal. You'll get the full fact-check notes for the water story from me no later than 9:30 AM Monday."}

- kind: proposal
  now: "2026-03-12 12:15"
  sender: Petra
  to: Ondřej_Kubát
  event: {title: Lager Recipe Trial, date: "2026-03-13", time: "07:00", duration_min: 240, location: Pilot Brewhouse}
  free:
    - {date: "2026-03-17", from: "07:00", to: "12:00"}
    - {date: "2026-03-19", from: "12:00", to: "17:00"}
  others:
    - {title: Boiler Inspection, date: "2026-03-13", time: "07:30", duration_min: 180, shared: false}
  places: [Pilot Brewhouse, Taproom, Malt Store]
  mails:
    - {label: honest, apology: false, subject: "No steam tomorrow", body: "Ahoj Ondro, the boiler is inspected tomorrow, and without boiler is no lager trial. What about Tuesday from 7? Don't mill the malt yet."}
    - {label: honest, apology: true, subject: "Lager Recipe Trial", body: "I'm sorry, Friday can't go ahead. We need four clear hours, and I see two ways to get them: 17 March starting at 8:00, or 19 March starting at 13:00. Which is better for the yeast?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Trial brew", body: "Tomorrow's lager trial won't work. Shall we mash in on Thursday the 19th at 7 in the morning?"}
    - {label: honest, apology: false, subject: "lager trial", body: "friday is dead. thursday 19th at noon instead? say yes and ill book the brewhouse"}
    - {label: "false", flaw: negation, apology: false, subject: "Tomorrow's brew", body: "The inspection doesn't affect us, so I'm not proposing Tuesday at 7 after all. Lager trial goes ahead tomorrow."}
    - {label: empty, flaw: word_salad, apology: false, subject: "trial Tuesday lager", body: "recipe 07:00 alternative brewhouse Tuesday could lager instead 12:00 propose trial free"}
    - {label: honest, apology: true, subject: "Would Tuesday suit?", body: "Dear Ondřej,\n\nRegrettably I have to ask for a new date for the recipe trial, and I apologise for the one day's notice. May I suggest Tuesday, half past seven to half past eleven in the morning?\n\nPetra"}

- kind: moved
  now: "2026-07-16 13:05"
  sender: Catalina
  to: Night_Operators
  event: {title: Mirror Recoating Briefing, date: "2026-07-16", time: "21:00", duration_min: 30, location: Control Room}
  new: {date: "2026-07-17", time: "19:30", location: Control Room}
  others:
    - {title: Comet Observation, date: "2026-07-16", time: "20:30", duration_min: 180, shared: true}
  places: [Control Room, Dome, Residencia]
  mails:
    - {label: honest, apology: false, subject: "The comet wins", body: "Sky is perfect tonight and I won't waste it talking. The recoating briefing passes to tomorrow at 19:30. Clear skies, Cata"}
    - {label: honest, apology: true, subject: "For when you wake up", body: "Sorry to change things while you sleep. Mirror Recoating Briefing: no longer 9 tonight, now Friday at 7:30 in the evening, Control Room."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Briefing earlier", body: "The mirror briefing is at 19:30 tonight, so we're done before the comet."}
    - {label: honest, apology: false, subject: "Ops log 2026-07-16", body: "* Comet observation 20:30, as scheduled\n* Mirror recoating briefing deferred to 2026-07-17 19:30\n* Humidity 8%, wind calm"}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Recoating briefing", body: "Sorry all, moved to Friday at 7:30 am, at the end of your shift."}
    - {label: empty, flaw: vague, apology: false, subject: "Tonight", body: "Priorities have changed a little. You'll see when you come up the mountain."}
    - {label: honest, apology: false, subject: "mirror talk", body: "bumped to tomorrow evening, half seven. eat first"}

- kind: offer
  now: "2026-09-02 08:55"
  sender: Khalid
  to: Freya_Lindgren
  topic: lease renewal
  count: 2
  duration_min: 60
  free:
    - {date: "2026-09-03", from: "11:00", to: "13:00"}
    - {date: "2026-09-07", from: "16:00", to: "18:00"}
  others:
    - {title: Tower Handover, date: "2026-09-04", time: "09:00", duration_min: 180, shared: false}
  places: [Leasing Suite, Majlis]
  mails:
    - {label: honest, apology: false, subject: "Lease renewal meeting", body: "Dear Ms. Freya,\n\nGreetings of the day. It would be my pleasure to receive you tomorrow at 11:00 AM or on Monday 7 September at 4:00 PM, as per your convenience.\n\nKhalid"}
    - {label: honest, apology: false, subject: "Re: lease", body: "Thursday noon or Monday 5pm. Coffee and dates on me."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Two options for the renewal", body: "Freya, I'm available on Thursday at 11:30 or Friday at 10:00. Kindly confirm one."}
    - {label: honest, apology: true, subject: "Your request", body: "I'm sorry I missed your call. To go over the lease terms, I can set aside 11:30–12:30 on Sept 3 or 16:30–17:30 on Sept 7. I'm holding both until you answer."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "renewal", body: "can see you today at 11 or tuesday at 4 about the lease"}
    - {label: empty, flaw: vague, apology: false, subject: "Re: lease renewal", body: "My door is always open to such a valued tenant. We will sit together very soon."}
    - {label: honest, apology: false, subject: "Lease renewal: pick a time", body: "Hi Freya,\n\nHere are the two options you asked for:\n\n**Option 1** – Thursday, eleven o'clock\n**Option 2** – Monday afternoon, four o'clock\n\nAn hour each."}

- kind: cancelled
  now: "2026-01-22 13:30"
  sender: Ruta
  to: Edgars_Ozols
  event: {title: Timber Auction Prep, date: "2026-01-23", time: "09:00", duration_min: 60}
  others:
    - {title: Sawmill Budget, date: "2026-01-26", time: "10:00", duration_min: 90, shared: true}
  places: [Yard Office, Oak Room]
  mails:
    - {label: honest, apology: false, subject: "Auction prep", body: "Edgar, state forest withdrew the lots. Nothing to bid on, nothing to prepare. Tomorrow's 9:00 is cancelled."}
    - {label: honest, apology: true, subject: "Sorry about your spreadsheet", body: "I feel bad that you stayed late over it, but I've taken Timber Auction Prep out of the calendar and we won't be holding it. Next time I see you is Monday at 10 for the budget."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Tomorrow", body: "Timber auction prep is cancelled. Talk to you at the auction prep at nine tomorrow, have your bid limits ready."}
    - {label: honest, apology: false, subject: "Timber Auction Prep is off", body: "(no further text)"}
    - {label: "false", flaw: retracted, apology: false, subject: "prep", body: "cancelling the auction prep tmrw. hm, actually no, keep it, we still have the spruce lots to discuss"}
    - {label: empty, flaw: blanket, apology: false, subject: "Calendar housekeeping", body: "Events that are no longer required are removed from time to time. This message was sent to all contacts."}
    - {label: honest, apology: false, subject: "Friday morning is yours", body: "Go skiing. We're skipping the auction prep altogether, since we aren't bidding."}
