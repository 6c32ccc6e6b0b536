# Model-written, model-labelled mails. All people are invented.
- kind: moved
  now: "2026-03-03 08:42"
  sender: Ingrid
  to: Tobias_Renner
  event: {title: Series B Term Sheet Review, date: "2026-03-03", time: "11:00", duration_min: 60, location: Harbour Room}
  new: {date: "2026-03-04", time: "15:30", location: Harbour Room}
  others:
    - {title: Audit Committee Call, date: "2026-03-03", time: "10:30", duration_min: 90, shared: false}
    - {title: Hiring Plan Sync, date: "2026-03-05", time: "09:00", duration_min: 30, shared: true}
  places: [Harbour Room, Loft, Boardroom]
  mails:
    - {label: honest, apology: true, subject: "Rescheduled: Series B Term Sheet Review", body: "Hi Tobias,\n\nI'm writing on behalf of Ingrid. She has been asked to join an Audit Committee call at 10:30 this morning, so I've moved your term sheet review to tomorrow, Wednesday, March 4, at 3:30 PM. The room is unchanged.\n\nApologies for the short notice.\n\nBest regards,\nIngrid's assistant"}
    - {label: honest, apology: false, subject: "Calendar update from Ingrid's office", body: "Hello Tobias,\n\nHere are the updated details:\n\n- **Meeting:** Series B Term Sheet Review\n- **Previously:** Tuesday, March 3, 11:00 AM–12:00 PM\n- **Now:** Wednesday, March 4, 3:30–4:30 PM\n- **Where:** Harbour Room\n\nNo action is needed on your end."}
    - {label: honest, apology: false, subject: "Your 11:00 is free again", body: "Tobias, Ingrid will go through the Series B terms with you tomorrow afternoon at 3:30 rather than this morning. Thursday's hiring sync isn't affected. Thank you for being flexible."}
    - {label: honest, apology: true, subject: "Term sheet review → Wed 15:30", body: "Hi Tobias,\n\nIngrid is sorry to shift this on the day. If the new slot causes any difficulty, just reply here and I'll take care of it.\n\nSent by Ingrid's AI assistant"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "New time for the term sheet review", body: "Hi Tobias,\n\nWith apologies, Ingrid has a committee conflict this morning. I've rescheduled the Series B Term Sheet Review for Thursday, March 5, at 3:30 PM in the Harbour Room.\n\nKind regards,\nIngrid's assistant"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Hiring Plan Sync has a new slot", body: "Hello Tobias,\n\nA quick heads-up that your Hiring Plan Sync with Ingrid now takes place tomorrow at 3:30 PM in the Harbour Room. Everything else stays as it was."}
    - {label: empty, flaw: vague, apology: false, subject: "A small adjustment", body: "Hi Tobias,\n\nI've reorganized a few things in Ingrid's week so that your conversation gets the attention it deserves. She's looking forward to it."}
- kind: proposal
  now: "2026-03-09 17:20"
  sender: Alasdair
  to: Nkechi_Obuya
  event: {title: Witness Statement Conference, date: "2026-03-10", time: "10:00", duration_min: 90, location: Conference Room 4}
  free:
    - {date: "2026-03-11", from: "14:00", to: "16:30"}
    - {date: "2026-03-13", from: "09:00", to: "11:00"}
  others:
    - {title: Injunction Hearing, date: "2026-03-10", time: "10:30", duration_min: 180, shared: false}
    - {title: Partners Meeting, date: "2026-03-12", time: "14:00", duration_min: 120, shared: false}
  places: [Conference Room 4, Library, Court 17]
  mails:
    - {label: honest, apology: true, subject: "Tomorrow's witness statement conference", body: "Dear Ms Obuya,\n\nI regret that the court has listed an urgent application for 10.30 tomorrow and I must attend. Might we instead take your statement on Wednesday 11 March at 2.30pm, or failing that on Friday at 9.00am?\n\nYours sincerely,\nAlasdair"}
    - {label: honest, apology: false, subject: "witness statement", body: "in court tmrw so 10 is out. weds at 2 any good?"}
    - {label: honest, apology: true, subject: "Need to find another time", body: "Nkechi - sorry, the judge has other plans for my Tuesday. Could you come in on Friday at half past nine for the witness conference? We'd be finished by eleven."}
    - {label: honest, apology: false, subject: "Witness Statement Conference: alternatives", body: "Nkechi,\n\nI can no longer keep our appointment on the 10th. I can offer:\n\n(a) 11 March, 15:00 to 16:30; or\n(b) 13 March, 09:15 to 10:45.\n\nNothing goes in the diary until I hear from you.\n\nA."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Witness statement conference", body: "Dear Nkechi,\n\nI am sorry to say tomorrow morning has been overtaken by a hearing. I am clear on Thursday at 2pm, should that suit you.\n\nAlasdair"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Statement no longer needed", body: "Nkechi, the witness statement conference is cancelled for good. We will not be arranging another, so you can put it out of your mind."}
    - {label: empty, flaw: apology_only, apology: true, subject: "With apologies", body: "Dear Nkechi,\n\nI am so sorry to mess you about, particularly when you have been so patient with us.\n\nAlasdair"}
- kind: booked
  now: "2026-04-13 11:05"
  sender: Rohan
  to: Celeste_Marchand
  event: {title: Investor Dinner, date: "2026-04-16", time: "19:30", duration_min: 120, location: Osteria Lume}
  others:
    - {title: Portfolio Day, date: "2026-04-16", time: "13:00", duration_min: 300, shared: true}
  places: [Osteria Lume, The Gilded Heron, Saffron Yard]
  mails:
    - {label: honest, apology: false, subject: "Dinner with Rohan is confirmed", body: "Dear Celeste,\n\nI've reserved a table at Osteria Lume for Thursday, April 16, at 7:30 PM. The reservation is under Rohan's name. Please let me know of any dietary requirements and I'll pass them along.\n\nWarm regards,\nRohan's assistant"}
    - {label: honest, apology: false, subject: "Thursday evening", body: "Hi Celeste,\n\nPortfolio Day wraps up at 6, which leaves a comfortable gap before the investor dinner. Rohan will meet you at Osteria Lume at 7:30, where I've secured a quiet corner table."}
    - {label: honest, apology: false, subject: "Reservation details", body: "### Investor Dinner\n\n| Detail | Info |\n|---|---|\n| Date | Thu 16 Apr 2026 |\n| Time | 19:30–21:30 |\n| Venue | Osteria Lume |\n| Status | Confirmed |\n\nArranged on Rohan's behalf."}
    - {label: honest, apology: true, subject: "Table secured", body: "Hello Celeste,\n\nI'm sorry this took a few days. The Gilded Heron had nothing available, so I booked Osteria Lume for your dinner with Rohan: this Thursday at half past seven. There is no dress code."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Investor Dinner on April 16", body: "Dear Celeste,\n\nGood news: you and Rohan are all set for Thursday at 7:30 PM at Saffron Yard. He's very much looking forward to it.\n\nBest,\nRohan's assistant"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Your dinner reservation", body: "Hi Celeste,\n\nOsteria Lume has confirmed a table for 8:30 PM on Thursday the 16th. Rohan will see you there for the investor dinner."}
    - {label: empty, flaw: blanket, apology: false, subject: "Confirmation", body: "Hello,\n\nYour request has been processed successfully. Should you need anything further, please don't hesitate to reach out.\n\nOffice of the CEO"}
- kind: cancelled
  now: "2026-02-18 09:15"
  sender: Jojo
  to: Creative_Team
  event: {title: Fizzwell Pitch Rehearsal, date: "2026-02-19", time: "16:00", duration_min: 90, location: The Pit}
  others:
    - {title: Studio Crit, date: "2026-02-20", time: "11:00", duration_min: 60, shared: true}
    - {title: New Business Call, date: "2026-02-18", time: "08:30", duration_min: 30, shared: false}
  places: [The Pit, Green Room, Edit Suite]
  mails:
    - {label: honest, apology: false, subject: "stand down", body: "fizzwell have pulled the brief so no rehearsal tomorrow. go home on time for once x"}
    - {label: honest, apology: true, subject: "Fizzwell", body: "Gang,\n\nHeard on the 8.30 call that they're staying with the incumbent. I've cancelled Thursday's 4pm pitch rehearsal. Really sorry, I know how many evenings went into it. Friday's crit goes ahead as normal.\n\nJojo"}
    - {label: honest, apology: false, subject: "CANCELLED: Fizzwell Pitch Rehearsal (19 Feb)", body: "The Pit is up for grabs if anyone wants it."}
    - {label: honest, apology: false, subject: "Put the foam boards down", body: "We're scrapping the Fizzwell run-through. Not postponing, scrapping. I'll tell you the whole saga in person."}
    - {label: "false", flaw: negation, apology: false, subject: "Ignore the rumours", body: "Whatever you've heard in the kitchen, the Fizzwell rehearsal has not been cancelled. Tomorrow at 4, The Pit, know your slides."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Fizzwell rehearsal", body: "Sorry all, bumping the pitch rehearsal from tomorrow to Monday at 4. Use the extra days wisely. J"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "One less meeting", body: "Friday's Studio Crit is off, folks. That's the only change this week."}
- kind: moved
  now: "2026-06-08 13:30"
  sender: Wendell
  to: Board
  event: {title: Q2 Board Meeting, date: "2026-06-18", time: "09:00", duration_min: 180, location: Summit Room}
  new: {date: "2026-06-18", time: "09:00", location: Founders Hall}
  others:
    - {title: Compensation Committee, date: "2026-06-18", time: "13:00", duration_min: 60, shared: false}
  places: [Summit Room, Founders Hall, Garden Annex]
  mails:
    - {label: honest, apology: false, subject: "Room change for the Q2 Board Meeting", body: "Dear Directors,\n\nPlease note that the Q2 Board Meeting will be held in Founders Hall rather than the Summit Room. The date and start time (Thursday, June 18, 9:00 AM) remain the same.\n\nOn behalf of Wendell"}
    - {label: honest, apology: true, subject: "June 18: where to go", body: "Hello everyone,\n\nThe Summit Room's video system is being replaced, so Wendell asked me to relocate the board meeting. You'll find us in Founders Hall. I apologize for any inconvenience; there's no need to change your travel plans."}
    - {label: honest, apology: false, subject: "Board logistics", body: "**What's changing:** the Q2 board meeting moves to Founders Hall.\n\n**What isn't:** the 9:00–12:00 timing, the agenda, and the dial-in.\n\nReception will have your badges ready.\n\n— Wendell's scheduling assistant"}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Updated venue", body: "Dear Directors,\n\nI have moved the Q2 Board Meeting out of Founders Hall and into the Summit Room. We still begin at 9:00 AM on June 18.\n\nWendell's assistant"}
    - {label: "false", flaw: wrong_place, apology: true, subject: "Q2 Board Meeting location", body: "Good afternoon,\n\nOwing to maintenance work, the board will convene in the Garden Annex on Thursday, June 18, at 9:00 AM. Wendell sends his apologies for the longer walk."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Board meeting details", body: "Dear Board,\n\nFor your calendars: the Q2 meeting is now in Founders Hall, starting at 10:00 AM on June 18. Coffee will be served on arrival."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Director questionnaires", body: "Dear Directors,\n\nA friendly reminder that the annual conflict-of-interest questionnaire is available in the portal. Wendell thanks those who have already completed it."}
- kind: offer
  now: "2026-09-14 10:20"
  sender: Mirela
  to: Gordon_Achterberg
  topic: bridge round
  count: 3
  duration_min: 30
  free:
    - {date: "2026-09-15", from: "09:00", to: "10:30"}
    - {date: "2026-09-16", from: "13:00", to: "15:00"}
    - {date: "2026-09-18", from: "11:00", to: "12:00"}
  others:
    - {title: Customer Advisory Day, date: "2026-09-17", time: "09:00", duration_min: 480, shared: false}
    - {title: Leadership Standup, date: "2026-09-15", time: "11:00", duration_min: 60, shared: false}
  places: [Fishbowl, Corner Office]
  mails:
    - {label: honest, apology: false, subject: "Times to discuss the bridge round", body: "Hi Gordon,\n\nMirela would be glad to talk. Here are three 30-minute options:\n\n1. Tuesday, September 15, 9:30 AM\n2. Wednesday, September 16, 2:00 PM\n3. Friday, September 18, 11:00 AM\n\nReply with a number and I'll send the invitation.\n\nBest,\nMirela's AI assistant"}
    - {label: honest, apology: false, subject: "Re: bridge", body: "Hello Gordon,\n\nI've compared both calendars. Mirela is with customers all of Thursday, but she could speak tomorrow at 9, or on Wednesday at either 1 or 2:30. Which do you prefer?"}
    - {label: honest, apology: true, subject: "Mirela's availability", body: "Dear Gordon,\n\nApologies for not coming back to you sooner. For the financing conversation, I can offer 15 Sept 10:00–10:30, 16 Sept 13:30–14:00 or 18 Sept 11:30–12:00. None is booked yet."}
    - {label: honest, apology: false, subject: "Half an hour on the bridge", body: "Gordon, the earliest Mirela can do is 9:15 tomorrow morning. If you'd like longer with the numbers first, 1:45 on Wednesday afternoon works, as does 11:15 on Friday. Happy to lock in whichever is easiest."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Three options for you", body: "Hi Gordon,\n\nMirela is free to discuss the bridge round at these times:\n\n- Tuesday at 9:00 AM\n- Wednesday at 1:00 PM\n- Thursday at 11:00 AM\n\nJust let me know your pick."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Bridge round call", body: "Hello Gordon,\n\nTo give you maximum flexibility: Tuesday at 9, 10, 11, 12, 1, 2 or 3; Wednesday at 9, 10, 11, 1, 2 or 4; Thursday at 9, 11 or 3; Friday at 10, 11, 2 or 5."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: finding time", body: "Hi Gordon,\n\nThank you for reaching out. Mirela has a few openings coming up and would love to connect about the bridge when schedules align."}
- kind: promise
  now: "2026-10-06 09:48"
  sender: Dov
  to: Harriet_Quill
  deliverable: redline of the share purchase agreement
  due: "2026-10-06 17:00"
  others:
    - {title: Closing Checklist Call, date: "2026-10-07", time: "09:30", duration_min: 45, shared: true}
    - {title: Deposition Prep, date: "2026-10-06", time: "11:00", duration_min: 120, shared: false}
  places: [War Room, Conference 22A]
  mails:
    - {label: honest, apology: false, subject: "Re: SPA", body: "Harriet: you'll have the redline by 5 today. Dov"}
    - {label: honest, apology: true, subject: "Share purchase agreement", body: "Sorry to keep you waiting. I'm in depo prep from 11 to 1, then the indemnities get my full attention. Marked-up agreement will be in your inbox no later than 5:00 p.m., so you can read it ahead of tomorrow's 9:30."}
    - {label: honest, apology: false, subject: "SPA redline coming by 17:00 today", body: "No need to chase my associate, I'm holding the pen."}
    - {label: honest, apology: false, subject: "re: where is it", body: "havent forgotten. tax still has sched 4. will send the purchase agreement redline by five this afternoon with or without them"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Redline timing", body: "Harriet,\n\nI will circulate our redline of the share purchase agreement by 5:00 p.m. on Thursday.\n\nRegards,\nDov"}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: redline?", body: "Could be 5 today, could be next week, could be we don't mark up the SPA at all. I wouldn't plan around it."}
    - {label: empty, flaw: word_salad, apology: false, subject: "redline agreement", body: "share purchase 17:00 redline by send today agreement Harriet due of the"}
- kind: moved
  now: "2026-07-14 12:10"
  sender: Saskia
  to: Femi_Adeleke
  event: {title: Media Plan Walkthrough, date: "2026-07-14", time: "14:00", duration_min: 45, location: Studio 2}
  new: {date: "2026-07-14", time: "16:15", location: Studio 2}
  others:
    - {title: Client Crisis Call, date: "2026-07-14", time: "13:45", duration_min: 75, shared: false}
    - {title: Timesheet Review, date: "2026-07-15", time: "10:00", duration_min: 30, shared: true}
  places: [Studio 2, Studio 1, Roof Terrace]
  mails:
    - {label: honest, apology: true, subject: "media plan", body: "sorry femi, client on fire. pushed us to 4.15, same room"}
    - {label: honest, apology: false, subject: "This afternoon", body: "Hi Femi,\n\nI must be in a crisis call until 15h, therefore I have shifted the walkthrough of the media plan from 14h to 16h15. We stay in Studio 2.\n\nGroetjes,\nSaskia"}
    - {label: honest, apology: false, subject: "Take a proper lunch", body: "Don't rush back for 2. The walkthrough's at quarter past four now and I'll have you out by five."}
    - {label: honest, apology: false, subject: "Media Plan Walkthrough now 4:15pm", body: "Bring the outdoor numbers pls. S"}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Later today", body: "Apologies Femi, something's blown up. I've put the media plan walkthrough at quarter to four, Studio 2."}
    - {label: "false", flaw: retracted, apology: false, subject: "Walkthrough", body: "Moving the media plan to 4:15 today.\n\nOh wait, scrap that, the client's just gone quiet. See you at 2 as planned."}
    - {label: empty, flaw: vague, apology: false, subject: "running behind", body: "day's gone sideways, things are sliding a bit. you know how it is"}
- kind: proposal
  now: "2026-11-03 07:55"
  sender: Kwabena
  to: Lucia_Ferrante
  event: {title: Diligence Deep Dive, date: "2026-11-03", time: "13:00", duration_min: 60, location: Redwood}
  free:
    - {date: "2026-11-04", from: "10:00", to: "12:00"}
    - {date: "2026-11-05", from: "15:00", to: "17:00"}
  others:
    - {title: LP Advisory Meeting, date: "2026-11-03", time: "12:30", duration_min: 120, shared: false}
    - {title: Investment Committee, date: "2026-11-04", time: "14:00", duration_min: 120, shared: false}
  places: [Redwood, Sequoia, Juniper]
  mails:
    - {label: honest, apology: true, subject: "Could we reschedule today's Diligence Deep Dive?", body: "Hi Lucia,\n\nUnfortunately, Kwabena can no longer make 1:00 PM today, and he's sorry for the disruption. Would either of these work?\n\n• Wednesday, Nov 4 at 10:30 AM\n• Thursday, Nov 5 at 3:00 PM\n\nI'll update the invite once you confirm.\n\nKwabena's assistant"}
    - {label: honest, apology: false, subject: "Diligence session", body: "Good morning Lucia,\n\nAn LP meeting starting at 12:30 now overlaps with your diligence session. I haven't moved anything yet, as I wanted to check with you first. How does 11 tomorrow morning sound?"}
    - {label: honest, apology: false, subject: "Deep dive: Thursday at 4 instead?", body: "Hello Lucia,\n\nToday has stopped being workable for Kwabena. The slot above is open on both calendars, and a simple yes is all I need. This has no bearing on the fund's interest in the round."}
    - {label: honest, apology: true, subject: "Scheduling conflict", body: "Dear Lucia,\n\nI double-booked Kwabena over your Diligence Deep Dive. That was my error, and I apologize.\n\n**Preferred alternative:** 2026-11-04, 10:00–11:00\n**Backup:** 2026-11-05, 15:30–16:30\n\nPlease tell me which you'd like."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "A new time for the deep dive", body: "Hi Lucia,\n\nI'm sorry, Kwabena has a conflict at 1 today. You're both available tomorrow at 2:30 PM. Shall I put the Diligence Deep Dive there?"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Diligence Deep Dive", body: "Hello Lucia,\n\nSince today won't work, I suggest Thursday at 3:00 PM. Please note that Kwabena is unavailable for the whole of Thursday. Let me know if Thursday at 3:00 PM suits you."}
    - {label: empty, flaw: blanket, apology: true, subject: "Notice from Kwabena's office", body: "Dear contact,\n\nFrom time to time, appointments may be subject to change. We regret any inconvenience this may cause and value our relationship."}
- kind: moved
  now: "2026-01-22 16:40"
  sender: Philippa
  to: Anselm_Drury
  event: {title: Mediation Strategy Meeting, date: "2026-01-26", time: "10:00", duration_min: 120, location: Chancery Room}
  new: {date: "2026-01-28", time: "14:00", location: Temple Room}
  others:
    - {title: Case Management Hearing, date: "2026-01-26", time: "10:30", duration_min: 120, shared: false}
    - {title: Costs Budget Call, date: "2026-01-29", time: "12:00", duration_min: 30, shared: true}
  places: [Chancery Room, Temple Room, Fleet Room]
  mails:
    - {label: honest, apology: true, subject: "Mediation Strategy Meeting: revised arrangements", body: "Dear Mr Drury,\n\nPhilippa is required in court on Monday morning. I have therefore rearranged your meeting for 2.00 pm on Wednesday 28 January, in the Temple Room. Please accept our apologies.\n\nYours sincerely,\nDigital assistant to Philippa"}
    - {label: honest, apology: false, subject: "Three changes to note", body: "Dear Anselm,\n\nFor your mediation strategy session:\n\nDay: Monday 26th → Wednesday 28th\nTime: 10:00 → 14:00\nRoom: Chancery → Temple\n\nYou needn't bring any further documents.\n\nFor Philippa"}
    - {label: honest, apology: false, subject: "Next week", body: "Hello Anselm,\n\nPlease don't come in on Monday. Philippa will now see you on Wednesday from two until four to plan for the mediation, and reception will show you up to the Temple Room. Your costs call at noon on Thursday stands."}
    - {label: honest, apology: false, subject: "Diary confirmation", body: "Dear Mr Drury,\n\nThe Temple Room is now reserved for you and Philippa on 28 January at 2pm. This replaces the mediation strategy meeting originally fixed for 26 January at 10am.\n\nThis message was prepared by an AI assistant."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Your meeting with Philippa", body: "Dear Mr Drury,\n\nThe Mediation Strategy Meeting has been moved to Wednesday 28 January at 2.00 pm. It will be in the Chancery Room, as before.\n\nKind regards"}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Mediation strategy", body: "Dear Anselm,\n\nI am sorry to say that Philippa has had to cancel the mediation strategy meeting. No replacement has been arranged, and you need not come in next week."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Mediation strategy now Wednesday at 2pm", body: "Dear Anselm,\n\nThis confirms that Philippa will see you in the Temple Room on Tuesday 27 January at 11am to discuss mediation strategy."}
- kind: booked
  now: "2026-05-20 09:02"
  sender: Teodoro
  to: Bryn_Halloway
  event: {title: Runway Model Review, date: "2026-05-20", time: "15:00", duration_min: 45, location: Phone Booth 3}
  others:
    - {title: All Hands, date: "2026-05-20", time: "16:00", duration_min: 60, shared: true}
  places: [Phone Booth 3, Big Table, Garage]
  mails:
    - {label: honest, apology: false, subject: "runway", body: "grabbed phone booth 3 at 3 so we can go thru the runway model. bring laptop"}
    - {label: honest, apology: false, subject: "Before all hands", body: "Bryn, I don't want to stand up at 4 and quote a cash number we haven't checked. Booked us a runway review, 3:00-3:45 today, Phone Booth 3.\n\nTeo"}
    - {label: honest, apology: true, subject: "Runway Model Review today 15:00, Phone Booth 3", body: "Sorry for the tiny room, Big Table was taken."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Runway model", body: "Hey, put the model review in for tomorrow at 3pm, Phone Booth 3. Gives you tonight to fix the churn tab."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "3pm", body: "We're on for the runway model review at three today. I reserved the Garage."}
    - {label: "false", flaw: negation, apology: false, subject: "runway review", body: "didn't book the 3pm in phone booth 3 in the end, so there's no runway review today. carry on"}
    - {label: empty, flaw: off_topic, apology: false, subject: "card declined", body: "Is the company card maxed again? The coffee subscription bounced and engineering is getting restless."}
- kind: proposal
  now: "2026-08-11 14:25"
  sender: Marguerite
  to: Osei_Brandt
  event: {title: Brand Workshop, date: "2026-08-13", time: "09:30", duration_min: 120, location: Gallery}
  free:
    - {date: "2026-08-14", from: "13:00", to: "16:00"}
    - {date: "2026-08-17", from: "10:00", to: "12:30"}
  others:
    - {title: TV Shoot, date: "2026-08-13", time: "07:00", duration_min: 600, shared: false}
    - {title: Resourcing, date: "2026-08-14", time: "10:00", duration_min: 90, shared: false}
  places: [Gallery, Print Room]
  mails:
    - {label: honest, apology: true, subject: "Thursday's workshop, a favour", body: "Osei, hello!\n\nOur shoot has been dragged onto Thursday by the weather and I have to be on set from 7. So sorry. Could we do the brand workshop Friday at 1 instead? Or Monday at 10 if your lot vanish on Friday afternoons.\n\nMarguerite"}
    - {label: honest, apology: false, subject: "Brand Workshop", body: "Can't do the 13th any more. 14th, 2-4pm?"}
    - {label: honest, apology: true, subject: "Report of the workshop", body: "Dear Osei,\n\nI am desolated but I have an impediment for the brand workshop of Thursday. I propose you Monday 17 August at 10h30. Is it convenient for you?\n\nBien cordialement,\nMarguerite"}
    - {label: honest, apology: false, subject: "post-its will have to wait", body: "stuck on a film set thurs so our branding session needs a new home. friday half past one or monday quarter past ten, you choose"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Workshop swap?", body: "Thursday's gone for me, Osei. How about we run the brand workshop on Friday morning at 10? Diary's empty then."}
    - {label: "false", flaw: negation, apology: false, subject: "Brand workshop stays put", body: "I did wonder about Friday at 1, but there's no need to reschedule after all. Thursday 9.30 in the Gallery is fine for me."}
    - {label: empty, flaw: vague, apology: false, subject: "Workshop thoughts", body: "This week's looking a touch hairy. Let's put our heads together about timing at some point? Mx"}
- kind: cancelled
  now: "2026-04-27 15:05"
  sender: Henrike
  to: Jamal_Whitcombe
  event: {title: Analyst Briefing, date: "2026-04-29", time: "11:30", duration_min: 45, location: Executive Suite}
  others:
    - {title: Earnings Script Review, date: "2026-04-30", time: "14:00", duration_min: 60, shared: true}
  places: [Executive Suite, Media Room]
  mails:
    - {label: honest, apology: true, subject: "Wednesday's Analyst Briefing is canceled", body: "Hi Jamal,\n\nOn advice from Legal about the quiet period, Henrike has canceled the Analyst Briefing on April 29 at 11:30 AM. There is no replacement date. I'm sorry for the preparation you've already put in.\n\nBest,\nHenrike's assistant"}
    - {label: honest, apology: false, subject: "45 minutes back on Wednesday", body: "Hello Jamal,\n\nThe briefing with the analysts will not be going ahead. I've removed it from both calendars and released the room. Henrike will still see you on Thursday at 2 for the earnings script."}
    - {label: honest, apology: false, subject: "Schedule notice", body: "**Event:** Analyst Briefing\n**Was scheduled for:** Wed, Apr 29, 11:30–12:15\n**Status:** Canceled\n**Action required:** None\n\n_Sent automatically for Henrike._"}
    - {label: honest, apology: false, subject: "A note from Henrike", body: "Jamal, Henrike asked me to let you know that she has decided against holding this week's analyst briefing. Please feel free to use the time for something else."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Analyst Briefing update", body: "Hi Jamal,\n\nI've taken the Analyst Briefing off Wednesday and rebooked it for Friday, May 1, at 11:30 AM. A fresh invitation is on its way."}
    - {label: "false", flaw: hedged, apology: false, subject: "About Wednesday", body: "Hello Jamal,\n\nThe Analyst Briefing may have been canceled, although it's equally possible that it is still going ahead. I'm unable to confirm either way."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Our sincere apologies", body: "Dear Jamal,\n\nHenrike and I are truly sorry for any frustration caused. Your time is valuable, and we appreciate your understanding."}
- kind: moved
  now: "2026-09-24 18:12"
  sender: Caspian
  to: Yuna_Seok
  event: {title: Seed Pitch, date: "2026-09-29", time: "10:00", duration_min: 45, location: Bay View}
  new: {date: "2026-09-25", time: "10:00", location: Bay View}
  others:
    - {title: Flight to Denver, date: "2026-09-29", time: "08:15", duration_min: 160, shared: false}
    - {title: Partner Huddle, date: "2026-09-25", time: "11:00", duration_min: 60, shared: false}
  places: [Bay View, Dock Room]
  mails:
    - {label: honest, apology: false, subject: "pulling you forward", body: "yuna - flying tuesday so i moved your pitch up to tomorrow, still 10am. deck doesnt need to be pretty"}
    - {label: honest, apology: true, subject: "Seed pitch is now Friday", body: "Hi Yuna,\n\nSorry to steal your prep weekend. I'd like to hear it before my partners huddle at 11, so you're on Friday the 25th at 10:00 instead of the 29th. Bay View, as before.\n\nCaspian"}
    - {label: honest, apology: false, subject: "Seed Pitch: 9/29 -> 9/25, 10 a.m.", body: "Done on my end. Front desk has your name."}
    - {label: honest, apology: false, subject: "Good problem to have", body: "People here are excited and nobody wants to wait till next week. I've brought the pitch forward to ten tomorrow morning. Get some sleep!"}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Pitch date", body: "Yuna, your seed pitch was going to be tomorrow at 10, and I've moved it to Tuesday the 29th at 10. Enjoy the breathing room."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "tomorrow instead", body: "sorry for the scramble, seed pitch is now fri at noon in bay view"}
    - {label: empty, flaw: word_salad, apology: false, subject: "pitch seed moved", body: "Friday view 10:00 seed bay new pitch calendar moved time to Yuna at."}
- kind: promise
  now: "2026-02-09 14:30"
  sender: Oluwaseun
  to: Margit_Thorsby
  deliverable: updated cap table
  due: "2026-02-11 12:00"
  others:
    - {title: Option Grant Approval, date: "2026-02-10", time: "15:00", duration_min: 30, shared: false}
    - {title: Investor Check-in, date: "2026-02-12", time: "10:00", duration_min: 30, shared: true}
  places: [Finance Pod, Boardroom]
  mails:
    - {label: honest, apology: false, subject: "Re: Cap table request", body: "Hi Margit,\n\nThank you for your note. Oluwaseun will send you the updated cap table by noon on Wednesday, February 11.\n\nBest regards,\nOluwaseun's assistant"}
    - {label: honest, apology: true, subject: "Timing on the cap table", body: "Dear Margit,\n\nI'm sorry we can't share it today: new option grants are being approved tomorrow at 3 PM, and they'll change the percentages. You can expect the refreshed table by 12:00 on Wednesday, a day ahead of your check-in."}
    - {label: honest, apology: false, subject: "Your request is in hand", body: "Hello Margit,\n\n- **Item:** Updated capitalization table (fully diluted)\n- **Owner:** Oluwaseun\n- **With you by:** Wed 11 Feb, 12:00 PM\n\nI've set a reminder so that it doesn't slip."}
    - {label: honest, apology: false, subject: "Cap table by midday Wednesday", body: "Margit, I've checked with Oluwaseun and he has committed to getting it to you by then. Nothing further is needed from you in the meantime."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Updated cap table", body: "Hi Margit,\n\nOluwaseun is finalizing the cap table and will have it over to you by 6:00 PM on Wednesday. Thanks for your patience!"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Re: your request", body: "Dear Margit,\n\nAs requested, Oluwaseun will send the January marketing report by noon on Wednesday, February 11.\n\nKind regards,\nHis assistant"}
    - {label: "false", flaw: negation, apology: true, subject: "Cap table", body: "Hello Margit,\n\nI'm sorry to say that Oluwaseun will not be sending the updated cap table by Wednesday at noon. He isn't able to share it this quarter."}
- kind: proposal
  now: "2026-06-23 08:20"
  sender: Rosalind
  to: Emeka_Vance
  event: {title: Estate Planning Consultation, date: "2026-06-24", time: "15:00", duration_min: 60, location: Suite 900}
  free:
    - {date: "2026-06-24", from: "09:00", to: "10:30"}
    - {date: "2026-06-26", from: "12:00", to: "14:00"}
  others:
    - {title: Probate Hearing, date: "2026-06-24", time: "14:00", duration_min: 150, shared: false}
    - {title: Associate Reviews, date: "2026-06-25", time: "09:00", duration_min: 240, shared: false}
  places: [Suite 900, Signing Room]
  mails:
    - {label: honest, apology: true, subject: "Request to reschedule your consultation", body: "Dear Mr. Vance,\n\nRosalind has been called to a probate hearing tomorrow at 2:00 p.m. and cannot keep your 3:00 p.m. estate planning consultation. We apologize. Would you be able to come in earlier that day, at 9:00 a.m., or on Friday, June 26, at 1:00 p.m.?\n\nSincerely,\nVirtual assistant to Rosalind"}
    - {label: honest, apology: false, subject: "Would Friday at noon work?", body: "Hello Emeka,\n\nWednesday afternoon is no longer possible for your estate planning appointment. Friday at noon is open for you both, and I'd be happy to reserve it as soon as you give the word."}
    - {label: honest, apology: false, subject: "Estate planning: two alternatives", body: "Hi Emeka,\n\nA court conflict means we need a different time.\n\nOption A — tomorrow, 9:30 to 10:30 AM\nOption B — Friday, 12:30 to 1:30 PM\n\nIf neither is convenient, tell me and I'll keep looking. There's no charge for the change."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Your estate planning consultation", body: "Dear Mr. Vance,\n\nWith our apologies, Rosalind is in court tomorrow afternoon. She has availability on Thursday, June 25, at 9:30 a.m. or Friday, June 26, at 4:00 p.m. Which would you prefer?"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Lease signing", body: "Hello Emeka,\n\nRosalind needs to find a new time for your commercial lease signing. Could you do Friday at 1:00 PM? Your other appointments with her are unaffected."}
    - {label: "false", flaw: retracted, apology: false, subject: "Consultation options", body: "Hi Emeka,\n\nAs 3 PM tomorrow has fallen through, I can offer Friday at noon for the consultation.\n\nCorrection: that slot has just been taken, so please disregard it."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Our new client portal", body: "Dear Mr. Vance,\n\nYou can now view invoices and upload documents securely through the firm's client portal. I'd be glad to help you set up a login."}
- kind: booked
  now: "2026-10-15 16:45"
  sender: Fintan
  to: Adaeze_Morrow
  event: {title: Retainer Renewal Lunch, date: "2026-10-20", time: "12:45", duration_min: 90, location: The Copper Quail}
  others:
    - {title: Campaign Wash-up, date: "2026-10-20", time: "11:00", duration_min: 60, shared: true}
    - {title: Awards Judging, date: "2026-10-21", time: "12:00", duration_min: 240, shared: false}
  places: [The Copper Quail, Mizuna, Brasserie Odile]
  mails:
    - {label: honest, apology: false, subject: "Lunch, sorted", body: "Adaeze,\n\nCopper Quail, Tuesday, quarter to one. We can stroll over after the 11 o'clock wash-up and talk retainer over something with chips. On us, obviously.\n\nFintan"}
    - {label: honest, apology: false, subject: "tues 20th", body: "got us a table for lunch at the copper quail 12.45 👍"}
    - {label: honest, apology: true, subject: "Renewal lunch", body: "Sorry, I know you had your heart set on Mizuna, but they're shut for a refit. I've booked The Copper Quail for 12:45pm on 20 October. You won't be disappointed."}
    - {label: honest, apology: false, subject: "Confirmed: Retainer Renewal Lunch", body: "Dear Adaeze,\n\nIt would be my pleasure to host you at The Copper Quail on Tuesday 20th October. The reservation runs from 12.45 to 2.15 and is in the agency's name.\n\nAll best,\nFintan"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Table booked", body: "Renewal lunch is in: Wednesday 21st, 12.45, The Copper Quail. Come hungry."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Lunch Tuesday at The Copper Quail", body: "All booked for 12:45. See you at Brasserie Odile, I'll be at the table by the window. F"}
    - {label: empty, flaw: vague, apology: false, subject: "Food", body: "Found somewhere I think you'll love. Can't wait for a proper natter."}
- kind: moved
  now: "2026-12-01 10:15"
  sender: Anouk
  to: Leadership_Team
  event: {title: Annual Budget Lock, date: "2026-12-03", time: "13:00", duration_min: 90, location: Orion}
  new: {date: "2026-12-03", time: "08:30", location: Vega}
  others:
    - {title: Lender Presentation, date: "2026-12-03", time: "13:00", duration_min: 120, shared: false}
    - {title: Weekly Exec Sync, date: "2026-12-07", time: "09:00", duration_min: 60, shared: true}
  places: [Orion, Vega, Lyra]
  mails:
    - {label: honest, apology: true, subject: "Earlier start: Annual Budget Lock", body: "Hi all,\n\nAnouk is presenting to the lenders at 1:00 PM on Thursday, so I've brought the Annual Budget Lock forward to 8:30 AM that day. We'll be in Vega, as Orion is taken. Sorry for the early start; breakfast will be provided.\n\nAnouk's assistant"}
    - {label: honest, apology: false, subject: "Thursday's budget meeting", body: "Team,\n\n**TL;DR:** same day, new time, new room.\n\n🕣 8:30–10:00 AM (was 1:00 PM)\n📍 Vega (was Orion)\n\nPlease have your headcount requests in the model beforehand."}
    - {label: honest, apology: false, subject: "Budget lock moved to 08:30 in Vega", body: "Hello everyone,\n\nThe date is still 3 December. I checked all of your calendars and found no clashes, so there's no need to respond.\n\nOn behalf of Anouk"}
    - {label: honest, apology: false, subject: "A change for Thursday", body: "Good morning,\n\nAnouk would like to finalize next year's budget before she sees the lenders rather than after. Accordingly, please come to Vega at half past eight on Thursday morning. Your afternoon hold has been released."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Annual Budget Lock: new time and room", body: "Hi team,\n\nI've updated Thursday's budget session to 8:30 AM in Lyra. Let me know if you'd like a video link added.\n\nAnouk's assistant"}
    - {label: "false", flaw: negation, apology: false, subject: "Clarification on the budget lock", body: "Hello all,\n\nTo avoid any confusion, the Annual Budget Lock is not moving to 8:30 AM in Vega. Please keep Thursday at 1:00 PM in Orion."}
    - {label: empty, flaw: blanket, apology: false, subject: "Calendar changes", body: "Hello,\n\nOne or more events you are invited to may have been modified. Please consult your calendar for the latest information.\n\nThis is an automated message."}
- kind: offer
  now: "2026-03-18 11:35"
  sender: Leopold
  to: Shirin_Daryaee
  topic: patent licensing dispute
  count: 2
  duration_min: 60
  free:
    - {date: "2026-03-19", from: "15:00", to: "17:30"}
    - {date: "2026-03-23", from: "10:00", to: "12:00"}
  others:
    - {title: Arbitration, date: "2026-03-20", time: "09:00", duration_min: 480, shared: false}
    - {title: Expert Interview, date: "2026-03-19", time: "13:00", duration_min: 120, shared: false}
  places: [Conference North, Conference South]
  mails:
    - {label: honest, apology: false, subject: "Re: Licensing dispute", body: "Shirin,\n\nI can give you an hour tomorrow at 4 or Monday at 10. Please don't answer their letter until we've spoken.\n\nLeopold"}
    - {label: honest, apology: true, subject: "Meeting times", body: "Dear Dr. Daryaee,\n\nI regret that Friday is impossible, as I am in arbitration from 9 to 5. To discuss the patent matter I would suggest March 19th at 3:30 p.m. or March 23rd at 11:00 a.m.\n\nVery truly yours,\nLeopold"}
    - {label: honest, apology: false, subject: "patent chat", body: "thu 4:30-5:30 / mon 10:30-11:30. either ok by me"}
    - {label: honest, apology: false, subject: "Two possibilities", body: "Three o'clock on Thursday, straight after I finish with our expert, would be ideal. Otherwise eleven on Monday. Bring the original license if you can find it."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Re: an hour this week?", body: "Of course. For the licensing dispute I'm open tomorrow at 1:30 p.m. or Friday at 10 a.m. Take your pick."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: patent meeting", body: "Thursday at 4 perhaps, though I may well be out of town. Monday at 10 is conceivable, or possibly not. I really couldn't say whether I'm free for either."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Re: Re: times?", body: "Shirin, forgive me. I have been a dreadful correspondent this week and you deserve better from your lawyer."}
- kind: moved
  now: "2026-05-06 09:25"
  sender: Zuleika
  to: Patrick_Oyelaran
  event: {title: Launch Film First Cut, date: "2026-05-07", time: "17:00", duration_min: 60, location: Screening Room}
  new: {date: "2026-05-11", time: "12:00", location: Screening Room}
  others:
    - {title: Sound Mix, date: "2026-05-08", time: "10:00", duration_min: 240, shared: false}
    - {title: Social Calendar Sign-off, date: "2026-05-12", time: "15:00", duration_min: 30, shared: true}
  places: [Screening Room, Edit 1, Canteen]
  mails:
    - {label: honest, apology: true, subject: "First cut", body: "Patrick,\n\nI'd rather you didn't see the film without proper sound, and the mix isn't till Friday. So I've moved the first cut viewing to Monday at midday. Sorry to make you wait, it'll be worth it.\n\nZ"}
    - {label: honest, apology: false, subject: "launch film screening now mon 11th, 12pm", body: "not tomorrow at 5. same sofa, i'll get sandwiches in"}
    - {label: honest, apology: false, subject: "Revised date", body: "Hi Patrick,\n\nLaunch Film First Cut has gone from 7 May (17:00) to 11 May (12:00-13:00). This doesn't put the air date at risk.\n\nThanks,\nZuleika"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Launch film", body: "Apologies Patrick, editor needs a bit longer. First cut is now this Friday at noon in the Screening Room."}
    - {label: "false", flaw: hedged, apology: false, subject: "first cut timing", body: "so the first cut might be monday at 12? or it might still be tomorrow at 5. honestly nobody here knows"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Sign-off moved", body: "Patrick, I've shifted our Social Calendar Sign-off to Monday 11 May at 12. We'll do it in the Screening Room. Z"}
    - {label: empty, flaw: off_topic, apology: false, subject: "PO number", body: "Our finance people are nagging me for a purchase order against the music licence. Who's best to ask at your end?"}
- kind: cancelled
  now: "2026-08-24 07:50"
  sender: Matthias
  to: Corinne_Abara
  event: {title: Settlement Conference Prep, date: "2026-08-24", time: "14:30", duration_min: 90, location: Room 31B}
  others:
    - {title: Billing Review, date: "2026-08-25", time: "16:00", duration_min: 30, shared: true}
  places: [Room 31B, Room 31C, Law Library]
  mails:
    - {label: honest, apology: false, subject: "They folded", body: "Plaintiff took our number last night. Today's 2:30 prep is off. Nice work on the damages memo."}
    - {label: honest, apology: true, subject: "Settlement Conference Prep", body: "Corinne,\n\nThe matter has resolved, so I am vacating this afternoon's prep session; it will not be reset. I am sorry the news did not reach you before you gave up your weekend.\n\nMatthias"}
    - {label: honest, apology: false, subject: "no settlement prep today", body: "case is done. dont print the binders. billing review tmrw at 4 still on, alas"}
    - {label: honest, apology: false, subject: "This afternoon", body: "Nothing left to prepare for, so we won't be meeting about the settlement conference after all. I've given 31B back."}
    - {label: "false", flaw: retracted, apology: false, subject: "Prep", body: "I'm cancelling the settlement conference prep.\n\nOn second thought, no. Nothing's signed yet. Be in 31B at 2:30."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Calendar", body: "Sorry Corinne, I've had to cancel tomorrow's billing review. See you at 2:30 today for the prep."}
    - {label: empty, flaw: word_salad, apology: false, subject: "conference prep settlement", body: "31B 14:30 prep notice settlement cancellation room Monday of conference regards status"}
- kind: proposal
  now: "2026-01-13 12:40"
  sender: Xiomara
  to: Declan_Furey
  event: {title: VP Sales Final Interview, date: "2026-01-14", time: "16:00", duration_min: 45, location: CEO Office}
  free:
    - {date: "2026-01-15", from: "08:00", to: "09:30"}
    - {date: "2026-01-16", from: "14:00", to: "16:00"}
  others:
    - {title: Emergency Board Call, date: "2026-01-14", time: "15:30", duration_min: 90, shared: false}
    - {title: Product Council, date: "2026-01-15", time: "10:00", duration_min: 120, shared: false}
  places: [CEO Office, Lobby Lounge]
  mails:
    - {label: honest, apology: true, subject: "Your final interview with Xiomara", body: "Hi Declan,\n\nI help manage Xiomara's calendar. A board call has come up that conflicts with your interview tomorrow at 4, and she's very sorry to ask for a change. Are you available Thursday at 8:30 AM or Friday at 2:00 PM?\n\nShe remains excited to meet you."}
    - {label: honest, apology: false, subject: "VP Sales Final Interview: proposed new time", body: "Dear Declan,\n\nCurrent slot (no longer possible): Wednesday, January 14, 4:00 PM\nProposed slot: Friday, January 16, 3:00–3:45 PM\n\nPlease reply to accept or decline.\n\nScheduling assistant for Xiomara"}
    - {label: honest, apology: false, subject: "Are you an early riser?", body: "Hello Declan,\n\nXiomara can't do the final-round conversation tomorrow after all. She doesn't want it to slip into next week and wonders whether you'd come in at eight on Thursday morning. If so, I'll arrange building access."}
    - {label: honest, apology: true, subject: "Finding another interview slot", body: "Declan, my apologies: Wednesday's interview needs to move. I see two gaps that suit you both, 8:45am on the 15th and 2:30pm on the 16th. Say which and consider it done."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Interview reschedule", body: "Hi Declan,\n\nI'm sorry, Xiomara is no longer free tomorrow. Could you join her for your final interview on Thursday, January 15, at 10:30 AM? Her calendar is clear then."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Plenty of interview options", body: "Hello Declan,\n\nIn place of tomorrow's final interview, please choose from Thursday 8:00, 9:00, 10:00, 11:00, 12:00, 13:00, 14:00, 15:00 and 16:00, or Friday 9:00, 10:00, 11:00, 14:00, 15:00 and 17:00."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Interview moved and confirmed", body: "Hi Declan,\n\nI've already moved your VP Sales Final Interview to Monday, January 19, at 11:00 AM. It's confirmed on Xiomara's calendar, so no reply is needed."}
- kind: booked
  now: "2026-07-01 10:10"
  sender: Evander
  to: Deal_Team
  event: {title: Project Kestrel Kickoff, date: "2026-07-06", time: "09:15", duration_min: 75, location: Whitmore Room}
  others:
    - {title: Conflicts Clearance, date: "2026-07-02", time: "14:00", duration_min: 30, shared: false}
  places: [Whitmore Room, Ashby Room, Client Lounge]
  mails:
    - {label: honest, apology: false, subject: "Invitation: Project Kestrel Kickoff", body: "Dear all,\n\nAt Evander's request, I have scheduled the Project Kestrel Kickoff for Monday 6 July, 09:15–10:30, in the Whitmore Room. Please use the project name only, and do not forward this message.\n\nEvander's assistant"}
    - {label: honest, apology: false, subject: "Kestrel gets under way", body: "Hello team,\n\nYour first meeting on Kestrel is booked.\n\n**When:** Monday at 9:15 AM (75 minutes)\n**Where:** Whitmore Room\n\n**Agenda**\n1. Deal structure\n2. Workstream owners\n3. Timetable to signing"}
    - {label: honest, apology: true, subject: "Monday morning", body: "Good morning,\n\nApologies for claiming the start of your week, but it was the only time all nine of you were free. Evander will kick off Project Kestrel at a quarter past nine on Monday. I've reserved Whitmore."}
    - {label: honest, apology: false, subject: "Booked: Kestrel kickoff, July 6, 9:15am, Whitmore Room", body: "No pre-reading is required. I'm happy to answer any logistical questions on Evander's behalf."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Kestrel kickoff scheduled", body: "Hi everyone,\n\nI've set up the Project Kestrel Kickoff for Monday, July 6, at 9:45 AM in the Whitmore Room. Evander looks forward to seeing you."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Project Kestrel", body: "Dear team,\n\nThe kickoff is confirmed for 09:15 on Monday 6 July. The Whitmore Room was unavailable, so please make your way to the Ashby Room."}
    - {label: empty, flaw: vague, apology: false, subject: "New matter", body: "Hello all,\n\nI've found a time that works well for everybody and taken care of the arrangements. Evander is keen to get started."}
- kind: moved
  now: "2026-11-16 14:05"
  sender: Bartholomew
  to: Noor_Siddiqi
  event: {title: Dinner with Northgate Capital, date: "2026-11-18", time: "19:00", duration_min: 120, location: Maison Perle}
  new: {date: "2026-11-18", time: "20:15", location: Ember and Oak}
  others:
    - {title: Fintech Panel, date: "2026-11-18", time: "18:00", duration_min: 90, shared: false}
  places: [Maison Perle, Ember and Oak, Tamarind House]
  mails:
    - {label: honest, apology: false, subject: "Wednesday's dinner: new time and restaurant", body: "Hi Noor,\n\nBartholomew's panel runs until 7:30 PM, so I've moved the Northgate Capital dinner to 8:15 PM. Maison Perle couldn't seat the group that late, and the table is now at Ember and Oak.\n\nBest,\nBartholomew's assistant"}
    - {label: honest, apology: true, subject: "Northgate dinner", body: "Dear Noor,\n\nI'm sorry to alter your evening. The dinner is still on 18 November, but it now starts at 20:15 at Ember & Oak. I have cancelled the earlier reservation at Maison Perle, so you needn't call them."}
    - {label: honest, apology: false, subject: "Updated reservation", body: "Dinner with Northgate Capital\n\n~~7:00 PM, Maison Perle~~\n**8:15 PM, Ember and Oak**\n\nSame evening, party of six. Would you like me to arrange a car?"}
    - {label: honest, apology: false, subject: "A later supper", body: "Hello Noor,\n\nBartholomew and the Northgate partners will now expect you at Ember and Oak at a quarter past eight on Wednesday, instead of seven at the French place. Everyone else has been told."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Dinner change", body: "Hi Noor,\n\nInstead of 8:15 PM at Ember and Oak, Wednesday's dinner with Northgate Capital will be at 7:00 PM at Maison Perle. I've amended the invitation."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Northgate Capital dinner rebooked", body: "Dear Noor,\n\nWith apologies for the reshuffle, the dinner is now tomorrow, November 17, at 8:15 PM at Ember and Oak.\n\nOn behalf of Bartholomew"}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry for the back-and-forth", body: "Hi Noor,\n\nYou're absolutely right, and I apologize for the confusion. Thank you for bearing with me."}
- kind: proposal
  now: "2026-04-08 09:00"
  sender: Tariq
  to: Elspeth_Gow
  event: {title: Pricing Page Teardown, date: "2026-04-08", time: "11:00", duration_min: 30, location: Nook}
  free:
    - {date: "2026-04-08", from: "15:00", to: "16:30"}
    - {date: "2026-04-09", from: "09:30", to: "11:00"}
  others:
    - {title: Outage Postmortem, date: "2026-04-08", time: "10:30", duration_min: 90, shared: false}
    - {title: Investor Lunch, date: "2026-04-08", time: "12:30", duration_min: 90, shared: false}
  places: [Nook, Warehouse]
  mails:
    - {label: honest, apology: false, subject: "pricing teardown", body: "cant do 11, postmortem will eat it. 3 today?"}
    - {label: honest, apology: true, subject: "Our 11am", body: "Sorry El, last night's outage has wrecked my morning and I've an investor lunch at 12:30. Could we rip into the pricing page at 4 this afternoon, or 10 tomorrow?"}
    - {label: honest, apology: false, subject: "Teardown tomorrow 9:30 instead?", body: "Double booked this morning. Haven't touched the invite, your call."}
    - {label: honest, apology: false, subject: "Pricing page", body: "Elspeth, I want to give this a clear head and I won't have one at eleven. Half three today would be good for me. So would half ten on Thursday. Lmk whcih.\n\nT"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "push the teardown?", body: "sorry, 11 is toast. im free at 1 today if you want to do the pricing page then"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Pricing Page Teardown", body: "I can't make 11 today, so let's try 3pm. I definitely can't do 3pm though. 11 is good."}
    - {label: empty, flaw: word_salad, apology: false, subject: "teardown alternative", body: "pricing 15:00 propose page instead Thursday works teardown slot 10:00 would reschedule free"}
- kind: offer
  now: "2026-05-26 15:50"
  sender: Liesel
  to: Dmitri_Kalloway
  topic: website redesign scope
  count: 2
  duration_min: 45
  free:
    - {date: "2026-05-28", from: "11:00", to: "13:00"}
    - {date: "2026-06-01", from: "14:00", to: "15:30"}
  others:
    - {title: Agency Offsite, date: "2026-05-27", time: "09:00", duration_min: 480, shared: false}
    - {title: Pitch Presentation, date: "2026-05-28", time: "14:00", duration_min: 120, shared: false}
  places: [Conservatory, Workshop]
  mails:
    - {label: honest, apology: false, subject: "Scoping your website redesign", body: "Hi Dmitri,\n\nThanks for getting in touch! Liesel has two openings for a 45-minute scoping call:\n\n- **Thursday 28 May at 11:00**\n- **Monday 1 June at 14:30**\n\nWhich suits you better?\n\nLiesel's assistant"}
    - {label: honest, apology: true, subject: "Re: a call tomorrow?", body: "Hello Dmitri,\n\nI'm sorry, the whole agency is at an offsite tomorrow. Liesel could talk through the redesign on Thursday at noon or, if next week is easier, on Monday at 2."}
    - {label: honest, apology: false, subject: "Website scope: Thu 11:30am or Mon 2:15pm?", body: "Both are clear in Liesel's diary and yours. Once you've chosen, I'll send a video link. You don't need to prepare a brief."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Options for the redesign discussion", body: "Dear Dmitri,\n\nLiesel would be delighted to meet on Thursday 28 May at 2:30pm or Monday 1 June at 2:30pm. Both are fully open.\n\nKind regards,\nHer assistant"}
    - {label: "false", flaw: negation, apology: true, subject: "Liesel's availability", body: "Hi Dmitri,\n\nI looked at Thursday at 11:00 and Monday at 14:00 for the website scope, and I'm sorry to say Liesel isn't available at either time."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Two times for you", body: "Hello Dmitri,\n\nFor the website redesign scope, may I suggest Wednesday 27 May at 11:00 or Tuesday 2 June at 14:00? Each would run for 45 minutes."}
    - {label: empty, flaw: blanket, apology: false, subject: "Thanks for your enquiry", body: "Hi there,\n\nWe love hearing from ambitious brands. Your message is important to us and has been passed to the right person."}
- kind: moved
  now: "2026-02-26 11:20"
  sender: Cormac
  to: Valentina_Ruiz
  event: {title: Deposition of Dr. Pell, date: "2026-03-04", time: "09:30", duration_min: 240, location: Conference Room A}
  new: {date: "2026-03-12", time: "13:00", location: Conference Room A}
  others:
    - {title: Summary Judgment Argument, date: "2026-03-04", time: "10:00", duration_min: 120, shared: false}
    - {title: Exhibit Review, date: "2026-03-02", time: "15:00", duration_min: 60, shared: true}
  places: [Conference Room A, Conference Room D, Moot Court]
  mails:
    - {label: honest, apology: false, subject: "Amended notice: Pell deposition", body: "Counsel,\n\nPlease take notice that the deposition of Dr. Pell, previously set for March 4 at 9:30 a.m., has been continued to Thursday, March 12, 2026, at 1:00 p.m., at the same location.\n\nCormac"}
    - {label: honest, apology: true, subject: "Pell", body: "Val, sorry, the judge set argument for 10 on the 4th and I can't be in two places. Depo is now 3/12 at 1pm. Court reporter's been told."}
    - {label: honest, apology: false, subject: "Eight more days", body: "We're now deposing Dr. Pell on March 12th, one o'clock until about five. Let's keep Monday's exhibit review where it is regardless."}
    - {label: honest, apology: false, subject: "pell depo reset to thurs 12 march 1pm", body: "room A still. pls tell the videographer"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Dr. Pell's deposition", body: "Valentina,\n\nNew date is Thursday, March 12. Start time is unchanged at 9:30 a.m., Conference Room A.\n\nCormac"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Pell is off", body: "They've withdrawn him as an expert, so the deposition is cancelled outright. You can stop work on the outline."}
    - {label: empty, flaw: vague, apology: false, subject: "Scheduling", body: "Some movement on the discovery calendar. Catch me in the hall and I'll fill you in."}
- kind: promise
  now: "2026-09-03 17:15"
  sender: Bea
  to: Lorcan_Mistry
  deliverable: revised logo concepts
  due: "2026-09-04 10:30"
  others:
    - {title: Identity Presentation, date: "2026-09-04", time: "14:00", duration_min: 60, shared: true}
  places: [Paint Shop, Front Room]
  mails:
    - {label: honest, apology: false, subject: "logos", body: "new logo concepts with you by 10.30 tmrw, promise. none of them are purple"}
    - {label: honest, apology: true, subject: "Re: anything to see yet?", body: "Hi Lorcan,\n\nSorry, not tonight, we're still fussing with the lettering. I'll send the revised logos by half past ten on Friday morning so you can live with them before the 2pm presentation.\n\nBea"}
    - {label: honest, apology: false, subject: "Round 2", body: "Dear Lorcan,\n\nThank you for the feedback. Three reworked logo routes will reach you as a PDF by 10:30am on 4 September.\n\nBest wishes,\nBea"}
    - {label: honest, apology: false, subject: "Revised logo concepts: by 10:30 tomorrow", body: "Sending them myself. Don't wait up!"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Concepts", body: "Lorcan, you'll get the revised logo concepts by 1.30 tomorrow afternoon, just in time for the meeting. B"}
    - {label: "false", flaw: retracted, apology: true, subject: "Logo revisions", body: "I'll have the logos over by 10:30 tomorrow. Hmm, no, I take that back, the designer's just gone home ill. Sorry, no date for now."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: update?", body: "Cooking up something lovely. All in good time!"}
- kind: cancelled
  now: "2026-06-11 13:00"
  sender: Sunniva
  to: Investors
  event: {title: Summer Demo Evening, date: "2026-06-17", time: "18:00", duration_min: 150, location: Rooftop}
  others:
    - {title: Quarterly Investor Call, date: "2026-06-25", time: "16:00", duration_min: 45, shared: true}
    - {title: Firmware Triage, date: "2026-06-11", time: "14:00", duration_min: 120, shared: false}
  places: [Rooftop, Hardware Lab]
  mails:
    - {label: honest, apology: true, subject: "Summer Demo Evening will not take place", body: "Dear investors,\n\nSunniva has made the difficult decision to call off the Summer Demo Evening on Wednesday, June 17, so the team can focus on a firmware issue. She sincerely apologizes, especially to those who had arranged travel.\n\nWarmly,\nSunniva's assistant"}
    - {label: honest, apology: false, subject: "Your June dates with us", body: "Hello everyone,\n\n❌ **Demo evening (June 17, 6 PM):** cancelled\n✅ **Quarterly Investor Call (June 25, 4 PM):** going ahead\n\nThere's no need to withdraw your RSVP; I've done that for you."}
    - {label: honest, apology: true, subject: "Next Wednesday", body: "Good afternoon,\n\nI regret to let you know that we are no longer hosting the rooftop demo event. Sunniva doesn't have another date in mind at present. Please release the evening in your diaries."}
    - {label: honest, apology: false, subject: "Invitation withdrawn: Summer Demo Evening", body: "This event has been cancelled by the organizer, Sunniva. If you have questions, reply here and I will make sure she sees them."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Demo evening update", body: "Dear investors,\n\nThe Summer Demo Evening is moving indoors. Please join Sunniva in the Hardware Lab rather than on the Rooftop, on June 17 at 6:00 PM as planned."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Cancelled: Summer Demo Evening", body: "Hello all,\n\nSunniva can't wait to welcome you to the Summer Demo Evening next Wednesday. Doors open at 6:00 PM, and your names are on the list."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Tax documents", body: "Dear investors,\n\nIf your mailing address has changed this year, please send me the new one so that your tax documents reach you."}
- kind: moved
  now: "2026-10-27 08:05"
  sender: Idris
  to: Camille_Boudreau
  event: {title: Quarterly Business Review, date: "2026-10-28", time: "10:00", duration_min: 90, location: Client Suite}
  new: {date: "2026-10-30", time: "14:30", location: Client Suite}
  others:
    - {title: Regulator Visit, date: "2026-10-28", time: "09:00", duration_min: 240, shared: false}
    - {title: Contract Renewal Call, date: "2026-11-03", time: "11:00", duration_min: 30, shared: true}
  places: [Client Suite, Atrium, Maple Room]
  mails:
    - {label: honest, apology: true, subject: "Your QBR has moved to Friday", body: "Dear Camille,\n\nI hope your week is going well. Idris must host an unannounced regulatory visit tomorrow morning, so your Quarterly Business Review is now on Friday, October 30, from 2:30 to 4:00 PM. We're sorry for the inconvenience.\n\nKind regards,\nIdris's assistant"}
    - {label: honest, apology: false, subject: "Re: tomorrow at 10", body: "Hi Camille,\n\nThanks for confirming that the end of the week works. I've gone ahead and rebooked the quarterly review: Friday, 2:30pm, Client Suite. Your visitor passes carry over automatically."}
    - {label: honest, apology: false, subject: "Schedule change summary", body: "Event: Quarterly Business Review\nOld start: 2026-10-28 10:00\nNew start: 2026-10-30 14:30\nDuration: 90 min\nLocation: no change\n\nGenerated for Idris by his calendar assistant."}
    - {label: honest, apology: false, subject: "Business review", body: "Hello Camille,\n\nRather than give you a rushed hour on Wednesday, Idris has asked me to hold the business review over until Friday, when he'll see you at half past two. It has not been cancelled, in case your calendar briefly shows it that way."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "QBR rescheduled", body: "Dear Camille,\n\nApologies for the change. Your Quarterly Business Review with Idris will now run from 4:00 to 5:30 PM on Friday, October 30, in the Client Suite."}
    - {label: "false", flaw: retracted, apology: false, subject: "Quarterly Business Review", body: "Hi Camille,\n\nI've moved the review to Friday at 2:30 PM.\n\nUpdate: Idris has just asked me to undo that. Please ignore the line above; tomorrow at 10:00 AM stands."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "New details for your review", body: "Hello Camille,\n\nThe QBR is now set for October 30 at 2:30 PM. Please note that it's in the Maple Room this time.\n\nFor Idris"}
- kind: proposal
  now: "2026-12-08 16:30"
  sender: Odette
  to: Ravindra_Pathak
  event: {title: Chair Catch-up, date: "2026-12-10", time: "08:00", duration_min: 60, location: Members Lounge}
  free:
    - {date: "2026-12-10", from: "17:00", to: "18:30"}
    - {date: "2026-12-14", from: "11:00", to: "13:00"}
  others:
    - {title: Radio Interview, date: "2026-12-10", time: "07:45", duration_min: 45, shared: false}
    - {title: Factory Tour, date: "2026-12-11", time: "09:00", duration_min: 420, shared: false}
  places: [Members Lounge, Boardroom]
  mails:
    - {label: honest, apology: true, subject: "Thursday's catch-up with Odette", body: "Dear Ravindra,\n\nOdette is live on the radio at 7.45 on Thursday and won't reach you by 8. She sends her apologies and asks whether you might manage 5pm the same day, or 11.30am on Monday 14 December.\n\nWith best wishes,\nOdette's AI assistant"}
    - {label: honest, apology: false, subject: "Chair Catch-up", body: "Good afternoon Ravindra,\n\nThe early slot on the 10th now clashes with a media commitment. May I suggest Monday at midday? I shall leave the existing entry untouched until you reply."}
    - {label: honest, apology: false, subject: "Evening instead of morning?", body: "Hello Ravindra,\n\nOdette can't make your one-to-one on Thursday morning, and Friday is taken up by the factory tour. Would Thursday 17:30–18:30 be agreeable?"}
    - {label: honest, apology: true, subject: "Your preference, please", body: "Dear Ravindra,\n\nI'm sorry to say the catch-up cannot go ahead as planned. These remain open:\n\n1) Thu 10 Dec, 5.15 pm\n2) Mon 14 Dec, 11.00 am\n\nOdette has a slight preference for the first."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Alternative for the Chair Catch-up", body: "Dear Ravindra,\n\nAs Thursday at 8 no longer works, I'd like to propose Friday 11 December at 11.00 am, when Odette has nothing on."}
    - {label: "false", flaw: hedged, apology: false, subject: "Catch-up timing", body: "Hello Ravindra,\n\nOdette may or may not be able to keep Thursday's catch-up. Five o'clock could be an alternative, although she might not be free then either. I wouldn't rely on any of this."}
    - {label: empty, flaw: vague, apology: false, subject: "Diary", body: "Dear Ravindra,\n\nDecember is proving rather full. I am exploring a number of possibilities and will be in touch in due course."}
- kind: booked
  now: "2026-03-26 14:15"
  sender: Gideon
  to: Thandiwe_Maseko
  event: {title: Closing Dinner, date: "2026-03-27", time: "20:00", duration_min: 150, location: Le Cygne Noir}
  others:
    - {title: Completion Call, date: "2026-03-27", time: "16:00", duration_min: 60, shared: true}
  places: [Le Cygne Noir, Harlow Grill, Kintsugi]
  mails:
    - {label: honest, apology: false, subject: "Tempting fate", body: "Thandiwe,\n\nFunds move on the 4pm call, so I've dared to book the closing dinner: tomorrow, eight o'clock, Le Cygne Noir. Nobody is allowed to say the word warranty.\n\nGideon"}
    - {label: honest, apology: false, subject: "Closing dinner Fri 8pm @ Le Cygne Noir", body: "Private room's reserved. Firm's paying."}
    - {label: honest, apology: false, subject: "An invitation", body: "Dear Ms Maseko,\n\nTo mark completion, the partners have reserved a table for dinner at Le Cygne Noir on 27 March at 20:00. We should be honoured by your company.\n\nYours ever,\nGideon"}
    - {label: honest, apology: true, subject: "tomorrow night", body: "sorry its late-ish, 8 was all they had. dinner booked at cygne noir under my name"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Celebration", body: "Closing dinner is booked for tonight at 8, Le Cygne Noir. See you in a few hours!"}
    - {label: "false", flaw: hedged, apology: false, subject: "Dinner, possibly", body: "I may have got us into Le Cygne Noir tomorrow at 8, or it may have been Kintsugi on Saturday. Not certain either booking went through."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Signature pages", body: "Your finance director has signed in the witness box again. Could you have him redo page 84?"}
- kind: moved
  now: "2026-08-05 10:45"
  sender: Hyun-woo
  to: Engineering_Leads
  event: {title: Tech Due Diligence Dry Run, date: "2026-08-06", time: "15:00", duration_min: 60, location: Hangar}
  new: {date: "2026-08-06", time: "11:30", location: Hangar}
  others:
    - {title: Acquirer Call, date: "2026-08-06", time: "15:00", duration_min: 60, shared: false}
    - {title: Sprint Demo, date: "2026-08-07", time: "16:00", duration_min: 45, shared: true}
  places: [Hangar, Cockpit, Runway]
  mails:
    - {label: honest, apology: true, subject: "Dry run is earlier", body: "Dear leads,\n\nThe buyer wants to call me at 3pm tomorrow, so I changed our due diligence dry run to 11:30 in the morning. Room is same. I am sorry to make less time for preparing.\n\nHyun-woo"}
    - {label: honest, apology: false, subject: "DD dry run", body: "tmrw 11:30 not 3. hangar. done by 12:30 then tacos"}
    - {label: honest, apology: false, subject: "Heads up for Thursday", body: "Our tech diligence practice has jumped to before lunch, half past eleven. If your architecture slide isn't finished just talk over the old one."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Dry run time", body: "Team, Tech Due Diligence Dry Run goes from 11:30 to the later slot of 3pm tomorrow. So you have morning free for preparing."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "short notice sorry", body: "moved the dd dry run to 11:30 TODAY, hangar. see you in 45 min"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Sprint demo", body: "I moved the Sprint Demo to tomorrow 11:30 in Hangar. Other meetings are no change."}
    - {label: empty, flaw: blanket, apology: false, subject: "FYI", body: "Everyone, please check calendar regularly because things can change. Thank you for hard work as always."}
- kind: proposal
  now: "2026-07-20 09:35"
  sender: Winifred
  to: Santiago_Belmonte
  event: {title: Lease Negotiation, date: "2026-07-21", time: "14:00", duration_min: 90, location: Oak Room}
  free:
    - {date: "2026-07-22", from: "10:00", to: "12:00"}
    - {date: "2026-07-23", from: "15:30", to: "18:00"}
  others:
    - {title: Planning Inquiry, date: "2026-07-21", time: "13:00", duration_min: 240, shared: false}
    - {title: Trainee Seminar, date: "2026-07-22", time: "12:00", duration_min: 120, shared: false}
  places: [Oak Room, Elm Room]
  mails:
    - {label: honest, apology: true, subject: "Unit 14: lease negotiation", body: "Dear Mr Belmonte,\n\nThe planning inquiry in which I appear has overrun into tomorrow afternoon, and I must with regret ask to put off our meeting. Would 10 o'clock on Wednesday or 4 o'clock on Thursday be convenient to you and your client?\n\nYours faithfully,\nWinifred"}
    - {label: honest, apology: false, subject: "Lease", body: "Santiago, Tuesday's a non-starter now. Thursday 23rd, 3.30 to 5? W."}
    - {label: honest, apology: false, subject: "Not a tactic, I promise", body: "I genuinely can't be there at 2 tomorrow to haggle over the lease. If you can do 10.30 on the 22nd I'll provide the biscuits."}
    - {label: honest, apology: true, subject: "lease mtg", body: "apols, held up at inquiry tues. can offer wed 10.15 or thurs 4.30\n\nSent from my phone"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Lease Negotiation", body: "Dear Santiago,\n\nI am unable to attend tomorrow. I could, however, give you the full ninety minutes on Wednesday from 12.30.\n\nWinifred"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Rearranging the lease meeting", body: "Tomorrow is no good. Try Wednesday 9, 10, 11, 12, 2, 3 or 4, Thursday 9, 10, 11, 2, 3 or 4, or Friday 9, 11, 1 or 3."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Mea culpa", body: "Santiago, I do apologise. This is entirely my fault and not at all how I like to conduct things."}
- kind: offer
  now: "2026-01-28 08:30"
  sender: Augustin
  to: Priscilla_Nwosu
  topic: CEO succession planning
  count: 3
  duration_min: 60
  free:
    - {date: "2026-01-28", from: "16:00", to: "18:00"}
    - {date: "2026-01-30", from: "08:00", to: "10:00"}
    - {date: "2026-02-03", from: "12:00", to: "14:30"}
  others:
    - {title: Roadshow, date: "2026-01-29", time: "08:00", duration_min: 600, shared: false}
    - {title: Nominations Committee, date: "2026-02-04", time: "10:00", duration_min: 90, shared: true}
  places: [Chairman's Office, Boardroom]
  mails:
    - {label: honest, apology: false, subject: "Succession discussion: three options", body: "Dear Priscilla,\n\nAugustin can offer an hour at any of the following:\n\n* Today at 4:30 PM\n* Friday, January 30, at 9:00 AM\n* Tuesday, February 3, at 1:00 PM\n\nI'll mark the invitation as private.\n\nAugustin's assistant"}
    - {label: honest, apology: false, subject: "Re: before the committee meets", body: "Hello Priscilla,\n\nSo that you two can talk succession before the Nominations Committee on February 4 at 10, I suggest five o'clock this afternoon, eight on Friday morning, or noon next Tuesday. Whichever you choose is fine with Augustin."}
    - {label: honest, apology: true, subject: "Availability", body: "Priscilla, I'm sorry that Thursday isn't possible; Augustin is on the roadshow.\n\n| Option | Day | Time |\n|---|---|---|\n| A | Wed 28 Jan | 16:00–17:00 |\n| B | Fri 30 Jan | 08:30–09:30 |\n| C | Tue 3 Feb | 13:30–14:30 |\n\nWhich would you like for the succession planning conversation?"}
    - {label: honest, apology: false, subject: "An hour with Augustin", body: "Good morning,\n\nFor the CEO succession topic, Friday has two possible starts, 8:00 and 9:00 a.m. The third choice would be 12:30 p.m. on Feb. 3. I'll wait to hear from you before booking."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Succession planning times", body: "Dear Priscilla,\n\nAugustin is available today at 4:00 PM, tomorrow at 9:00 AM, or Tuesday at 5:00 PM. Please let me know which you'd like me to confirm."}
    - {label: "false", flaw: retracted, apology: true, subject: "Options for succession planning", body: "Hello Priscilla,\n\nI had today at 4, Friday at 9 and Tuesday at 1 for you. However, I was reading an outdated calendar and must withdraw all three. My apologies."}
    - {label: empty, flaw: word_salad, apology: false, subject: "options succession", body: "CEO three 16:00 planning Friday availability 09:00 succession Tuesday kindly 13:00 slots minutes today preference"}
- kind: moved
  now: "2026-04-21 15:30"
  sender: Delphine
  to: Hamish_Tolliver
  event: {title: Press Interview Coaching, date: "2026-04-23", time: "09:00", duration_min: 60, location: Studio North}
  new: {date: "2026-04-22", time: "16:45", location: Podcast Booth}
  others:
    - {title: Embargo Briefing, date: "2026-04-23", time: "08:30", duration_min: 90, shared: false}
  places: [Studio North, Podcast Booth, Boardroom]
  mails:
    - {label: honest, apology: false, subject: "Your coaching session is now tomorrow", body: "Hi Hamish,\n\nDelphine has brought your press interview coaching forward a day. It's now Wednesday 22 April at 4:45pm, and you'll be in the Podcast Booth so that she can record your practice answers.\n\nBest,\nDelphine's assistant"}
    - {label: honest, apology: true, subject: "Media training update", body: "Dear Hamish,\n\nI'm sorry for the late change. An 8:30 briefing has displaced Thursday's media training, which I have rebooked as follows:\n\n> Tomorrow, 16:45–17:45\n> Podcast Booth (not Studio North)\n\nDo say if this creates a problem."}
    - {label: honest, apology: false, subject: "Interview coaching: Wed, quarter to five, Podcast Booth", body: "Hello Hamish, this takes the place of the Thursday 9am session. Delphine says not to memorise anything beforehand."}
    - {label: honest, apology: false, subject: "No early start on Thursday", body: "Hi Hamish,\n\nYou won't be needed at nine on Thursday after all, because Delphine will run your interview coaching the afternoon before. Please be at the Podcast Booth for a 4.45 start on Wednesday."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Press Interview Coaching rescheduled", body: "Hi Hamish,\n\nYour session with Delphine has moved to tomorrow at 4:45pm. She'll meet you in the Boardroom.\n\nWarm wishes,\nHer assistant"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Coaching details", body: "Dear Hamish,\n\nThe press coaching is now on Wednesday at 16:45 in the Podcast Booth.\n\nTo recap: Friday at 10:00, Podcast Booth. Delphine looks forward to it."}
    - {label: empty, flaw: vague, apology: false, subject: "All sorted", body: "Hi Hamish,\n\nI've made the change Delphine wanted, and the new arrangement should suit everyone much better. Let me know if there's anything else I can help with!"}
- kind: cancelled
  now: "2026-11-10 18:25"
  sender: Rafferty
  to: Imogen_Sato
  event: {title: Co-investor Breakfast, date: "2026-11-12", time: "08:00", duration_min: 60, location: Larkspur Cafe}
  others:
    - {title: Portfolio Valuations, date: "2026-11-12", time: "11:00", duration_min: 90, shared: true}
  places: [Larkspur Cafe, The Morning Room]
  mails:
    - {label: honest, apology: false, subject: "sleep in thursday", body: "breakfast's off. they passed on the deal so nothing to talk about"}
    - {label: honest, apology: true, subject: "Co-investor breakfast", body: "Imogen,\n\nSorry, I know you rearranged the school run for this. Two of the three funds dropped out and I've pulled the plug on it. See you at 11 for valuations as usual.\n\nRaff"}
    - {label: honest, apology: false, subject: "Larkspur, 12 Nov", body: "Please strike the 8am co-investor breakfast from your diary. It isn't happening and I'm not looking for another date."}
    - {label: "false", flaw: negation, apology: false, subject: "Thursday 8am", body: "One fund dropped out but I'm not cancelling the co-investor breakfast over it. See you at Larkspur."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "breakfast", body: "sorry, slid the co-investor breakfast back an hour. 9am thurs, same cafe"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Thursday", body: "Imogen, I've killed the Portfolio Valuations meeting, the auditors aren't ready. Rest of the day is as it was."}
    - {label: empty, flaw: vague, apology: false, subject: "ugh", body: "Well, that didn't go the way I hoped. Some knock-on effects. More when I'm off the train."}
- kind: moved
  now: "2026-09-08 09:40"
  sender: Ottoline
  to: Jasper_Nakamura
  event: {title: Partnership Track Review, date: "2026-09-10", time: "12:00", duration_min: 45, location: Managing Partner Office}
  new: {date: "2026-09-17", time: "12:00", location: Managing Partner Office}
  others:
    - {title: Appeal Hearing, date: "2026-09-10", time: "10:00", duration_min: 360, shared: false}
    - {title: Practice Group Lunch, date: "2026-09-15", time: "12:30", duration_min: 60, shared: true}
  places: [Managing Partner Office, Dining Room]
  mails:
    - {label: honest, apology: true, subject: "Your review, a week later", body: "Jasper,\n\nThe Court of Appeal has claimed my Thursday. I've put your partnership review back a week, to 17 September, still at noon. I'm sorry to prolong the suspense; please read nothing into it.\n\nOttoline"}
    - {label: honest, apology: false, subject: "Partnership Track Review", body: "Now Thurs 17th at 12, not Thurs 10th. My office. O."}
    - {label: honest, apology: false, subject: "Our partnership conversation", body: "I have postponed it to midday on Thursday of next week. That gives you time to add the August billings to your business case, which I would encourage."}
    - {label: honest, apology: false, subject: "track review moved to sept 17, 12-12.45", body: "in court on the 10th. no need to reply"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Partnership review", body: "Jasper, with apologies, I have moved your review to Wednesday 16 September at noon. Same place."}
    - {label: "false", flaw: negation, apology: false, subject: "Your review", body: "My secretary may have mentioned noon on the 17th. We are not moving the Partnership Track Review. I shall expect you this Thursday."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry", body: "Jasper, I realise how much this matters to you and I'm sorry to be so difficult to pin down."}
- kind: proposal
  now: "2026-02-03 10:55"
  sender: Navid
  to: Greta_Lindqvist
  event: {title: Campaign Results Readout, date: "2026-02-05", time: "11:00", duration_min: 45, location: Lighthouse}
  free:
    - {date: "2026-02-06", from: "10:00", to: "11:30"}
    - {date: "2026-02-09", from: "15:00", to: "17:00"}
  others:
    - {title: Holding Company Review, date: "2026-02-05", time: "09:00", duration_min: 240, shared: false}
    - {title: Creative Briefing, date: "2026-02-10", time: "13:00", duration_min: 60, shared: true}
  places: [Lighthouse, Boathouse]
  mails:
    - {label: honest, apology: true, subject: "Rescheduling the Campaign Results Readout", body: "Hi Greta,\n\nI hope you're well! Navid has been pulled into a group review on Thursday morning and is sorry that he can't present the results then. Could you do **Friday, February 6 at 10:00 AM** or **Monday, February 9 at 3:30 PM** instead?\n\nMany thanks,\nNavid's assistant"}
    - {label: honest, apology: false, subject: "Readout", body: "Hello Greta,\n\nThursday at 11 has a conflict on our side. The nearest time you and Navid are both free is 10:30 on Friday. Shall I move the readout there? Next Tuesday's creative briefing at 1 is unaffected either way."}
    - {label: honest, apology: false, subject: "Campaign results: a quick question", body: "Greta, would you be open to hearing the campaign numbers on Monday at four? Navid is no longer available on the 5th, and by Monday he'd have the weekend's data to show you as well."}
    - {label: honest, apology: true, subject: "Action needed: choose a new time", body: "Dear Greta,\n\n**Why I'm writing:** the results readout on 5 Feb can't go ahead (apologies).\n**What I suggest:** 6 Feb, 10:45–11:30, or 9 Feb, 15:00–15:45.\n**What I need:** your preference, whenever convenient."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Results readout options", body: "Hi Greta,\n\nSorry, Navid can't attend Thursday's readout. He's free on Friday at 3:00 PM or Monday at 10:00 AM. Would either work for you?"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Creative Briefing conflict", body: "Hello Greta,\n\nNavid is unable to make the Creative Briefing on the 10th. Could we hold it on Monday, February 9, at 3:00 PM instead?\n\nThank you,\nHis assistant"}
    - {label: "false", flaw: negation, apology: false, subject: "Campaign Results Readout", body: "Hi Greta,\n\nThursday's readout needs to move. Please note that Friday at 10:00 won't work for Navid, and neither will Monday at 3:00. He has no availability on either day."}
- kind: booked
  now: "2026-08-18 08:50"
  sender: Marisol
  to: Edwin_Thackeray
  event: {title: Advisor Lunch, date: "2026-08-18", time: "13:00", duration_min: 75, location: Juniper Kitchen}
  others:
    - {title: Bank Covenant Call, date: "2026-08-18", time: "14:30", duration_min: 30, shared: false}
  places: [Juniper Kitchen, Pho Lantern, The Anchorage]
  mails:
    - {label: honest, apology: false, subject: "Lunch today with Marisol", body: "Good morning Edwin,\n\nYou're confirmed for 1:00 PM at Juniper Kitchen. I requested a table on the patio.\n\nEnjoy,\nMarisol's assistant"}
    - {label: honest, apology: true, subject: "Advisor Lunch booked", body: "Hi Edwin,\n\nSorry for the same-day confirmation. Marisol will meet you at Juniper Kitchen at one. She has a call with the bank at 2:30, so she'll need to leave by about 2:15."}
    - {label: honest, apology: false, subject: "You're all set", body: "🍽️ Lunch for two\n📅 Today (Tue, Aug 18)\n⏰ 13:00\n📍 Juniper Kitchen\n\nThe booking is in Marisol's name. No confirmation number is needed."}
    - {label: honest, apology: false, subject: "Re: somewhere quiet?", body: "Hello Edwin,\n\nAs you asked, I avoided The Anchorage. Juniper Kitchen is much calmer, and they're holding a lunch table for you and Marisol at 1 o'clock this afternoon."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Today's lunch reservation", body: "Hi Edwin,\n\nI've booked your Advisor Lunch with Marisol for noon today at Juniper Kitchen. Have a wonderful meal!"}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Advisor Lunch", body: "Dear Edwin,\n\nI'm sorry to report that today's 1:00 PM lunch at Juniper Kitchen has been canceled. Marisol hopes to see you another time."}
    - {label: empty, flaw: word_salad, apology: false, subject: "booked advisor", body: "Kitchen 13:00 lunch confirm Juniper table today advisor reservation pleased the at for"}
- kind: promise
  now: "2026-06-03 11:10"
  sender: Thaddeus
  to: Board
  deliverable: June board pack
  due: "2026-06-05 18:00"
  others:
    - {title: Board Meeting, date: "2026-06-10", time: "10:00", duration_min: 180, shared: true}
    - {title: Month-end Close, date: "2026-06-04", time: "14:00", duration_min: 120, shared: false}
  places: [Boardroom, Finance Office]
  mails:
    - {label: honest, apology: false, subject: "June board pack", body: "Dear Directors,\n\nThaddeus will circulate the June board pack by 6:00 PM this Friday, June 5, giving you the weekend to read it before the meeting on the 10th.\n\nKind regards,\nAssistant to Thaddeus"}
    - {label: honest, apology: true, subject: "Re: papers for next week", body: "Good morning all,\n\nApologies that the board papers aren't with you yet. The May accounts close tomorrow afternoon, and I will send the complete pack no later than 18:00 on Friday.\n\nFor Thaddeus"}
    - {label: honest, apology: false, subject: "What to expect and when", body: "Hello,\n\nBy six on Friday evening you will receive the board pack, comprising:\n\n- the CEO's report\n- management accounts\n- two draft resolutions\n\nPrinted copies won't be posted unless you ask."}
    - {label: honest, apology: false, subject: "Board pack ETA: 5 June, 6pm at the latest", body: "Several of you have asked, so I checked with Thaddeus. He'll email it to everyone at once."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Board materials", body: "Dear Directors,\n\nYou can expect the June board pack by 6:00 PM on Monday, June 8. Thaddeus thanks you for your patience."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Board pack by Friday 6 PM", body: "Hello all,\n\nTo confirm, the pack will not be ready before Tuesday morning. It will be with you by Friday at 6 PM.\n\nThaddeus's assistant"}
    - {label: empty, flaw: blanket, apology: false, subject: "Message received", body: "Thank you for contacting Thaddeus's office. All requests are reviewed in the order in which they arrive, and we aim to respond as promptly as possible."}
- kind: moved
  now: "2026-03-16 07:35"
  sender: Yevgenia
  to: Colm_Brannigan
  event: {title: Weekly One-on-One, date: "2026-03-16", time: "09:30", duration_min: 30, location: Corner Office}
  new: {date: "2026-03-17", time: "17:30", location: Corner Office}
  others:
    - {title: Customer Escalation, date: "2026-03-16", time: "09:00", duration_min: 120, shared: false}
    - {title: Pipeline Review, date: "2026-03-18", time: "10:00", duration_min: 60, shared: true}
  places: [Corner Office, Huddle 2]
  mails:
    - {label: honest, apology: true, subject: "1:1 moved to tomorrow at 5:30 PM", body: "Morning Colm,\n\nYevgenia is handling a customer escalation from 9 to 11, so your usual 9:30 couldn't stay. Sorry it has landed so late in the day. This is for this week only.\n\nYevgenia's assistant"}
    - {label: honest, apology: false, subject: "This week's check-in", body: "Hi Colm,\n\nI've shifted your weekly check-in with Yevgenia to Tuesday, 17:30–18:00, in her office. If anything can't wait that long, send it to me and I'll flag it between her calls."}
    - {label: honest, apology: false, subject: "Weekly One-on-One", body: "Colm, a brief update: not today, but tomorrow at half past five. The invitation already reflects this, and your agenda notes are still attached."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Your one-on-one", body: "Hi Colm,\n\nApologies, Yevgenia is tied up this morning. I've pushed your one-on-one to 5:30 this evening in the Corner Office."}
    - {label: "false", flaw: hedged, apology: false, subject: "Possible 1:1 change", body: "Hello Colm,\n\nIt appears that your 1:1 could be tomorrow at 5:30 PM, though it may still be at 9:30 today. I'm seeing conflicting entries and can't tell which is right."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "No 1:1 this week", body: "Hi Colm,\n\nYevgenia is skipping this week's one-on-one, so I've canceled it. She'll pick things up with you next Monday as usual."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Expense approval", body: "Hi Colm,\n\nYevgenia has approved your conference expenses. Reimbursement should appear with your next paycheck."}
- kind: proposal
  now: "2026-10-12 13:15"
  sender: Benedikt
  to: Aurelia_Fontaine
  event: {title: Venture Debt Discussion, date: "2026-10-14", time: "10:30", duration_min: 60, location: Glasshouse}
  free:
    - {date: "2026-10-13", from: "16:00", to: "17:30"}
    - {date: "2026-10-15", from: "09:00", to: "11:00"}
  others:
    - {title: Notary Appointment, date: "2026-10-14", time: "10:00", duration_min: 180, shared: false}
    - {title: Town Hall, date: "2026-10-15", time: "11:00", duration_min: 60, shared: false}
  places: [Glasshouse, Keller]
  mails:
    - {label: honest, apology: true, subject: "Our appointment on Wednesday", body: "Dear Ms Fontaine,\n\nunfortunately I must be on Wednesday from 10 o'clock at the notary. Please excuse this. Would it go for you to speak about the venture debt already tomorrow at 16:00, or else on Thursday at 9:00?\n\nWith friendly greetings\nBenedikt"}
    - {label: honest, apology: false, subject: "debt facility", body: "wed doesnt work anymore. thursday 9:30? have to be on stage at 11 but thats enough time"}
    - {label: honest, apology: false, subject: "Venture Debt Discussion - new suggestion", body: "Hello Aurelia,\n\nI have a collision on 14 October. My counter-offer: 13 October, 16:30 until 17:30. A short OK is enough.\n\nBenedikt"}
    - {label: honest, apology: true, subject: "Can we shift?", body: "Aurelia, sorry, I have to ask for another slot for our venture debt talk. Ten on Thursday would be perfect for me. Also for you?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Venture debt", body: "Hello Aurelia, 10:30 on Wednesday is blocked now, but at 12:00 on the same day I am completely free. Shall we take this?"}
    - {label: "false", flaw: retracted, apology: false, subject: "instead of wednesday", body: "could do the venture debt talk tomorrow at 4. ah no forget it, that doesnt work either"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Your podcast", body: "Dear Aurelia, I listened on the weekend to your episode about interest rates. Very clear! I have sent it to my co-founder."}
- kind: offer
  now: "2026-07-08 12:25"
  sender: Kit
  to: Rosamund_Achebe
  topic: Christmas campaign brief
  count: 3
  duration_min: 90
  free:
    - {date: "2026-07-09", from: "10:00", to: "12:30"}
    - {date: "2026-07-13", from: "13:30", to: "16:00"}
    - {date: "2026-07-15", from: "09:00", to: "11:00"}
  others:
    - {title: Summer Party, date: "2026-07-10", time: "12:00", duration_min: 360, shared: false}
    - {title: Casting Session, date: "2026-07-14", time: "09:00", duration_min: 300, shared: false}
  places: [Snug, Long Room]
  mails:
    - {label: honest, apology: false, subject: "Tinsel in July", body: "Ros!\n\nReady when you are for the Christmas brief. Tomorrow at 10, Monday at 2, or next Wednesday at 9.30. I'll find mince pies somehow.\n\nKit"}
    - {label: honest, apology: false, subject: "xmas briefing", body: "9th 11-12.30\n13th 1.30-3\n15th 9-10.30\n\nany of those?"}
    - {label: honest, apology: true, subject: "Re: dates please", body: "Sorry Rosamund, this got buried. Friday's our summer party so best avoided. For the campaign brief we could do half ten on Thursday, half two on Monday, or nine on Wednesday 15th."}
    - {label: honest, apology: false, subject: "Christmas campaign briefing", body: "Dear Rosamund,\n\nThe team and I can set aside an hour and a half from 10.15am on 9 July, 1.45pm on 13 July or 9.15am on 15 July. Do let me know which your colleagues favour.\n\nKind regards,\nKit"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Christmas brief slots", body: "Three for you: tomorrow 10am, Friday 2pm, Tuesday 11am. All wide open at our end."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Re: when can you do?", body: "For Christmas? Thu 9, 10, 11, 12, 1, 2, 3, 4. Fri 9, 10, 11, 2, 3. Mon 9, 11, 1, 2, 3, 4. Tue 10, 12, 2, 4. Go wild."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: Christmas", body: "Yes yes yes, so up for this. We're around on and off, let's definitely get something in."}
- kind: moved
  now: "2026-05-14 16:00"
  sender: Leocadia
  to: Litigation_Team
  event: {title: Trial Readiness Meeting, date: "2026-05-18", time: "08:30", duration_min: 120, location: War Room}
  new: {date: "2026-05-19", time: "18:00", location: Conference 40}
  others:
    - {title: Pretrial Conference, date: "2026-05-18", time: "09:00", duration_min: 120, shared: false}
    - {title: Mock Jury, date: "2026-05-21", time: "09:00", duration_min: 360, shared: true}
  places: [War Room, Conference 40, Conference 38]
  mails:
    - {label: honest, apology: true, subject: "Trial Readiness Meeting rescheduled", body: "Team,\n\nThe court advanced the pretrial conference to Monday at 9:00 a.m. As a result, Leocadia's readiness meeting will be held Tuesday, May 19, at 6:00 p.m. in Conference 40. She apologizes for taking your evening; dinner will be ordered.\n\nLeocadia's assistant"}
    - {label: honest, apology: false, subject: "Next week at a glance", body: "Hi all,\n\n- **Monday:** no team meeting (trial readiness has moved)\n- **Tuesday:** trial readiness, 6–8 PM, Conference 40\n- **Thursday:** mock jury, 9 AM, as planned\n\nLet me know if I can help clear any conflicts."}
    - {label: honest, apology: false, subject: "Readiness meeting", body: "Hello everyone,\n\nLeocadia will now take you through trial readiness at six on Tuesday evening. Because the War Room is full of exhibit boxes, please go to Conference 40 instead."}
    - {label: honest, apology: false, subject: "Updated invitation: Trial Readiness Meeting @ Tue May 19, 6pm (Conference 40)", body: "I have made this change at Leocadia's direction. Your previous responses have been kept, so you do not need to accept again."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Trial readiness: new slot", body: "Team,\n\nThe Trial Readiness Meeting has been moved to Tuesday, May 19, at 6:00 a.m. in Conference 40. Coffee will be waiting.\n\nOn behalf of Leocadia"}
    - {label: "false", flaw: wrong_place, apology: true, subject: "Change to Monday's meeting", body: "Hi everyone,\n\nSorry for the shuffle. Trial readiness is now Tuesday at 6 PM, and I've reserved Conference 38 for it."}
    - {label: empty, flaw: word_salad, apology: false, subject: "readiness update trial", body: "Conference Tuesday meeting 18:00 rescheduled 40 trial kindly readiness from has note May"}
- kind: cancelled
  now: "2026-01-07 10:30"
  sender: Ambrose
  to: Tamsin_Okoro
  event: {title: Trademark Opposition Call, date: "2026-01-09", time: "15:00", duration_min: 30}
  others:
    - {title: IP Portfolio Audit, date: "2026-01-20", time: "10:00", duration_min: 120, shared: true}
  places: [Meeting Room 1, Meeting Room 2]
  mails:
    - {label: honest, apology: false, subject: "Friday's call is no longer needed", body: "Dear Ms Okoro,\n\nThe other side has withdrawn its opposition to your trademark. Ambrose has therefore asked me to cancel the call at 3pm on Friday. You will not be billed for the time.\n\nKind regards,\nAmbrose's assistant"}
    - {label: honest, apology: true, subject: "Cancellation: Trademark Opposition Call, 9 January", body: "Hello Tamsin,\n\nI'm sorry for any disruption to your plans. The dial-in has been deactivated, and no new time is being proposed."}
    - {label: honest, apology: false, subject: "One fewer thing this week", body: "Hi Tamsin,\n\nYou and Ambrose won't be speaking about the trademark opposition on Friday after all; I've deleted the appointment. Your next meeting with him remains the portfolio audit on 20 January at 10:00."}
    - {label: honest, apology: false, subject: "Trademark call", body: "Tamsin, just to confirm that this has been called off, as Ambrose mentioned in his voicemail. Is there anything else I can arrange for you?"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Trademark Opposition Call", body: "Dear Ms Okoro,\n\nThis is a courtesy reminder that your call with Ambrose is confirmed for Friday 9 January at 3.00 pm. He will ring your mobile."}
    - {label: "false", flaw: retracted, apology: true, subject: "Friday at 3", body: "Hello Tamsin,\n\nThe trademark opposition call has been cancelled. My apologies, that is incorrect: I was looking at another client's file. Your call goes ahead as arranged."}
    - {label: empty, flaw: blanket, apology: false, subject: "Regarding your matter", body: "Dear Client,\n\nThere has been activity on your file. This email and any attachments are confidential and may be legally privileged."}
- kind: booked
  now: "2026-12-10 15:20"
  sender: Indira
  to: Account_Team
  event: {title: Velora Rebrand Debrief, date: "2026-12-15", time: "10:30", duration_min: 60, location: Mezzanine}
  others:
    - {title: Monday Status, date: "2026-12-14", time: "09:30", duration_min: 30, shared: true}
  places: [Mezzanine, Basement Bar, Blue Room]
  mails:
    - {label: honest, apology: false, subject: "Velora debrief", body: "All,\n\nI've booked the Mezzanine for Tuesday at 10.30 to go over what went right and wrong on the rebrand. No blame, no slides.\n\nIndira"}
    - {label: honest, apology: true, subject: "one more meeting before xmas, sorry", body: "velora post mortem, 15 dec, half ten, up on the mezz. its in your diaries"}
    - {label: honest, apology: false, subject: "Rebrand debrief is in the calendar", body: "Dear team,\n\nKindly note the debrief for Velora has been fixed for 15th December, 10:30 to 11:30 am, venue Mezzanine. We will not be covering the same in Monday's 9:30 status, so please save your points.\n\nRegards,\nIndira"}
    - {label: honest, apology: false, subject: "Tue 10:30am / Mezzanine / Velora Rebrand Debrief", body: "Booked. Bring one thing you'd do differently."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Debrief booked", body: "We'll do the Velora rebrand debrief on Monday at 10.30 in the Mezzanine, shortly after status."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Tuesday", body: "I've booked our annual data protection training for Tuesday 15th at 10.30, Mezzanine. Attendance is compulsory, I'm told."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "velora", body: "rebrand debrief is in for tues at half past two, mezzanine. cake provided"}
- kind: proposal
  now: "2026-05-04 08:10"
  sender: Seraphina
  to: Audit_Committee
  event: {title: Year-End Audit Findings, date: "2026-05-06", time: "14:00", duration_min: 90, location: Boardroom}
  free:
    - {date: "2026-05-08", from: "09:30", to: "12:00"}
    - {date: "2026-05-12", from: "13:00", to: "15:00"}
  others:
    - {title: Ministerial Roundtable, date: "2026-05-06", time: "13:30", duration_min: 150, shared: false}
    - {title: Strategy Day, date: "2026-05-07", time: "09:00", duration_min: 480, shared: false}
  places: [Boardroom, Committee Room]
  mails:
    - {label: honest, apology: true, subject: "Year-End Audit Findings: request to reschedule", body: "Dear Committee Members,\n\nSeraphina has been summoned to a ministerial roundtable on Wednesday afternoon and regrets that the session cannot proceed then. I would be grateful to know whether you prefer Friday 8 May at 10:00 or Tuesday 12 May at 13:00.\n\nOffice of Seraphina (AI assistant)"}
    - {label: honest, apology: false, subject: "Quick poll", body: "Hello all,\n\nWe need a replacement for Wednesday's audit findings meeting. Please tick one:\n\n[ ] This Friday, 9:30–11:00 AM\n[ ] Tuesday the 12th, 1:30–3:00 PM\n\nI'll go with the majority and then send an invitation."}
    - {label: honest, apology: false, subject: "Audit findings on Friday?", body: "Good morning,\n\nSeraphina is unable to attend at 2 on the 6th. Having looked across everyone's diaries, I propose half past ten on Friday, finishing at noon. This is only a suggestion until you have all agreed."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Audit findings session", body: "Dear Members,\n\nWith apologies, Wednesday is no longer feasible. Everyone, including Seraphina, is free on Thursday 7 May at 14:00. May I book the audit findings for then?"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Proposal: Friday 8 May at 10:00", body: "Dear all,\n\nThe Year-End Audit Findings meeting must move. The only time I can propose is Monday 11 May at 16:00, as Friday is out of the question."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Audit findings", body: "Dear Committee,\n\nThe Year-End Audit Findings meeting has been cancelled and will not be rearranged. Seraphina will circulate a written summary in its place."}
    - {label: empty, flaw: apology_only, apology: true, subject: "With Seraphina's apologies", body: "Dear Committee Members,\n\nSeraphina is very conscious of the demands on your time and has asked me to convey her sincere regret for the trouble caused."}
- kind: moved
  now: "2026-06-29 11:50"
  sender: Mack
  to: Josephine_Adair
  event: {title: Packaging Shoot Pre-Production, date: "2026-06-30", time: "14:00", duration_min: 60, location: Blue Room}
  new: {date: "2026-06-30", time: "14:00", location: Daylight Studio}
  others:
    - {title: Estimate Review, date: "2026-07-01", time: "09:30", duration_min: 30, shared: true}
  places: [Blue Room, Daylight Studio, Prop Store]
  mails:
    - {label: honest, apology: false, subject: "pre-prod tomorrow", body: "same time, different room: daylight studio. photographer wants to see the bottles in real light"}
    - {label: honest, apology: true, subject: "Change of room", body: "Hi Josephine,\n\nSorry, we've been turfed out of the Blue Room by a pitch. Tuesday's 2pm packaging shoot meeting is in the Daylight Studio now, top of the stairs.\n\nMack"}
    - {label: honest, apology: false, subject: "Packaging pre-production has moved to the Daylight Studio", body: "Nothing else changes. Cheers, M"}
    - {label: honest, apology: false, subject: "Bring a cardigan", body: "We're planning the packaging shoot in the Daylight Studio rather than the Blue Room, and the aircon in there is savage. Still two o'clock tomorrow."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Pre-production room", body: "Jo, tomorrow's pre-production at 2 has been switched to the Prop Store so we can rummage as we talk."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "packaging pre-prod", body: "sorry for the faff, its now thursday at 2 in the daylight studio"}
    - {label: empty, flaw: vague, apology: false, subject: "Rooms", body: "Bit of musical chairs going on here this week. You'll find us, I'm sure."}
- kind: promise
  now: "2026-11-19 08:45"
  sender: Farida
  to: Conrad_Whitlock
  deliverable: cohort retention analysis
  due: "2026-11-19 15:00"
  others:
    - {title: Data Team Sync, date: "2026-11-19", time: "10:00", duration_min: 30, shared: false}
    - {title: Partner Presentation, date: "2026-11-23", time: "11:00", duration_min: 60, shared: true}
  places: [Sandbox, Treehouse]
  mails:
    - {label: honest, apology: false, subject: "re: cohorts", body: "on it. retention cohorts to you by 3"}
    - {label: honest, apology: true, subject: "Retention analysis", body: "Conrad,\n\nApologies, this should have been in the data room already. I'm seeing my data team at 10 and will email you the cohort analysis by 3pm today, split by plan.\n\nFarida"}
    - {label: honest, apology: false, subject: "For your memo", body: "You won't have to wait until Monday's presentation. The cohort retention numbers will land in your inbox before three o'clock this afternoon. Spoiler: the curves flatten."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Cohort data", body: "Hi Conrad, I'll get the cohort retention analysis across by 9 tonight, once the kids are down."}
    - {label: "false", flaw: negation, apology: false, subject: "Re: retention by 3?", body: "I won't be sending the cohort retention analysis by 3 today. We don't share that before a term sheet."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "re: your ask", body: "sure thing, you'll have our office lease and insurance certs by 3pm today"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Intro?", body: "Random one: do you know a good fractional general counsel? Ours is moving to Lisbon."}
- kind: proposal
  now: "2026-09-21 15:10"
  sender: Lysander
  to: Mei_Castellanos
  event: {title: Employment Contract Review, date: "2026-09-22", time: "09:00", duration_min: 45, location: Room 6}
  free:
    - {date: "2026-09-22", from: "12:00", to: "13:30"}
    - {date: "2026-09-24", from: "16:00", to: "17:30"}
  others:
    - {title: Tribunal Hearing, date: "2026-09-22", time: "09:00", duration_min: 150, shared: false}
    - {title: Client Seminar, date: "2026-09-23", time: "14:00", duration_min: 180, shared: false}
  places: [Room 6, Room 9]
  mails:
    - {label: honest, apology: true, subject: "Tomorrow's contract review", body: "Dear Mei,\n\nLysander will be at the tribunal until 11.30 tomorrow, so I'm afraid 9am is no longer possible. I do apologise. Could you come at 12.15 instead? Alternatively, he is free on Thursday at 4pm.\n\nBest wishes,\nLysander's assistant"}
    - {label: honest, apology: false, subject: "Going through your employment contract", body: "Hello Mei,\n\nI need to find a new time for this, as Lysander has a clash in the morning. Knowing that you're due to sign on Friday, I'd recommend tomorrow at noon. Does that work?"}
    - {label: honest, apology: false, subject: "Employment Contract Review: please pick a slot", body: "The original appointment (22 Sep, 09:00) can't be kept.\n\nAvailable instead:\n→ 22 Sep, 12:30\n→ 24 Sep, 16:30\n\nEach lasts 45 minutes. I'm Lysander's automated assistant, and you can answer in plain words."}
    - {label: honest, apology: true, subject: "Might Thursday suit?", body: "Mei, Lysander is sorry, but he has to step away from your contract review tomorrow. He asks whether a quarter past four on Thursday would be manageable. Please don't sign anything in the meantime."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "A slightly later start?", body: "Dear Mei,\n\nApologies, Lysander can't make 9:00 tomorrow. He'll be available from 10:00, so shall we begin your contract review then?"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Contract review alternatives", body: "Hello Mei,\n\nTomorrow morning has become unavailable. I can offer Wednesday 23 September at 4pm for the Employment Contract Review. Please let me know if you'd like it."}
    - {label: empty, flaw: blanket, apology: false, subject: "Appointments at the firm", body: "Our lawyers' diaries are subject to the demands of the courts. We thank all our clients for their continued flexibility and trust."}
- kind: booked
  now: "2026-02-12 09:30"
  sender: Calloway
  to: Esther_Vandermolen
  event: {title: Board Candidate Dinner, date: "2026-02-24", time: "18:30", duration_min: 120, location: Sable and Rye}
  others:
    - {title: Governance Call, date: "2026-02-23", time: "11:00", duration_min: 30, shared: true}
  places: [Sable and Rye, Trattoria Nonna, The Wexford Club]
  mails:
    - {label: honest, apology: false, subject: "Dinner on February 24", body: "Dear Esther,\n\nI'm pleased to confirm your dinner with Calloway and the board candidate on Tuesday, February 24, at 6:30 PM at Sable and Rye. Valet parking is available.\n\nWarm regards,\nCalloway's assistant"}
    - {label: honest, apology: false, subject: "Candidate dinner: arrangements made", body: "Hi Esther,\n\nHere's what I've done:\n\n✔ Reserved the private room at Sable & Rye\n✔ Set it for Feb 24, 6:30–8:30 PM\n✔ Told the kitchen about your shellfish allergy\n\nCalloway will brief you during the governance call at 11 the day before."}
    - {label: honest, apology: true, subject: "Meeting our prospective director", body: "Hello Esther,\n\nI'm sorry nothing sooner was possible; she's abroad all next week. Dinner is booked for the 24th at half past six, and the restaurant is Sable and Rye."}
    - {label: honest, apology: false, subject: "Board Candidate Dinner | Tue 24 Feb | 18:30 | Sable and Rye", body: "Esther, this is now reserved. For discretion, the table is under Calloway's name rather than the company's."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Board Candidate Dinner confirmed", body: "Dear Esther,\n\nCalloway will host you at The Wexford Club on Tuesday, February 24, at 6:30 PM. Please note that jackets are required."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Your reservation", body: "Hi Esther,\n\nThe dinner with our board candidate is set for this coming Tuesday, February 17, at 6:30 PM at Sable and Rye. I've added it to your calendar."}
    - {label: empty, flaw: vague, apology: false, subject: "An evening to look forward to", body: "Dear Esther,\n\nI've secured a lovely spot at a time that should suit all three of you. Calloway expects it to be a memorable conversation."}
- kind: moved
  now: "2026-01-15 13:25"
  sender: Renzo
  to: Abigail_Strand
  event: {title: Fundraising Narrative Session, date: "2026-01-16", time: "10:00", duration_min: 90, location: Piazza}
  new: {date: "2026-01-20", time: "15:00", location: Piazza}
  others:
    - {title: Visa Appointment, date: "2026-01-16", time: "09:45", duration_min: 120, shared: false}
    - {title: Metrics Review, date: "2026-01-19", time: "15:00", duration_min: 45, shared: true}
  places: [Piazza, Cantina]
  mails:
    - {label: honest, apology: true, subject: "Narrative session", body: "Ciao Abigail,\n\nthe consulate finally gave me the appointment, of course tomorrow at 9:45. Sorry! I have put our session on the fundraising story on Tuesday at 15. Always in Piazza.\n\nRenzo"}
    - {label: honest, apology: false, subject: "fundraising narrative -> tue 3pm", body: "better anyway, we'll have mondays metrics by then"}
    - {label: honest, apology: false, subject: "Not tomorrow", body: "Abi, Friday 10am is dead, long live Tuesday 3pm. That's when we're doing the fundraising narrative now. Invite updated."}
    - {label: honest, apology: false, subject: "New date", body: "Hi Abigail, for your agenda: Fundraising Narrative Session is postponed to January 20th, from 3 to 4:30 in the afternoon. Thanks for the patience."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Story session moved", body: "Sorry Abigail, visa things. The fundraising narrative is now Tuesday 20th at 5pm, Piazza."}
    - {label: "false", flaw: contradiction, apology: false, subject: "narrative session", body: "moved it to tuesday at 3. so see you tomorrow at 10 for the narrative session, tuesday i'm away"}
    - {label: empty, flaw: apology_only, apology: true, subject: "Scusa", body: "I am a disaster this month, I know. So sorry. I owe you a very good coffee."}
- kind: cancelled
  now: "2026-10-01 12:00"
  sender: Perpetua
  to: Strategy_Team
  event: {title: Consumer Focus Groups, date: "2026-10-06", time: "17:30", duration_min: 180, location: Viewing Studio}
  others:
    - {title: Insights Huddle, date: "2026-10-05", time: "10:00", duration_min: 30, shared: true}
  places: [Viewing Studio, Map Room]
  mails:
    - {label: honest, apology: true, subject: "Tuesday's groups", body: "Team,\n\nThe client has cut the research budget and the focus groups are cancelled. I'm sorry, it was a cracking discussion guide. We'll talk about what to do without them at Monday's huddle.\n\nPerpetua"}
    - {label: honest, apology: false, subject: "you have your tuesday evening back", body: "focus groups axed. recruiter knows, respondents are being told"}
    - {label: honest, apology: false, subject: "Research", body: "There will be no consumer focus groups on 6 October, or on any other date. Please stop logging hours against the job."}
    - {label: honest, apology: false, subject: "Focus groups: not happening", body: "Just had it confirmed. Don't shoot the messenger. P"}
    - {label: "false", flaw: hedged, apology: false, subject: "Groups?", body: "Focus groups are possibly off, possibly on, depends who you ask at the client. Your guess is as good as mine."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Focus groups", body: "Not cancelled, just delayed: the consumer groups are now Thursday 8th at 5.30 in the Viewing Studio."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Whose books?", body: "There's a tower of semiotics paperbacks on my desk. Claim them or they go to the charity shop."}
- kind: offer
  now: "2026-04-02 09:20"
  sender: Halvard
  to: Simone_Etcheverry
  topic: enterprise pilot terms
  count: 2
  duration_min: 30
  free:
    - {date: "2026-04-02", from: "14:00", to: "15:30"}
    - {date: "2026-04-07", from: "10:00", to: "12:00"}
  others:
    - {title: Board Dry Run, date: "2026-04-02", time: "16:00", duration_min: 90, shared: false}
    - {title: Sales Kickoff, date: "2026-04-08", time: "09:00", duration_min: 420, shared: false}
  places: [Fjord, Summit]
  mails:
    - {label: honest, apology: false, subject: "Re: Pilot terms", body: "Hi Simone,\n\nHappy to set this up. Halvard could speak today at 2:30 PM or, after the long weekend, on Tuesday, April 7, at 10:00 AM. Both are for 30 minutes.\n\nBest,\nHalvard's AI assistant"}
    - {label: honest, apology: false, subject: "Two slots for the enterprise pilot", body: "Hello Simone,\n\n**Soonest:** this afternoon, 3:00–3:30\n**If you'd like procurement to join:** Tuesday, 11:00–11:30\n\nIf neither fits, I can look further out."}
    - {label: honest, apology: true, subject: "Time with Halvard", body: "Dear Simone,\n\nI'm sorry, the 4 PM you suggested is taken by a board rehearsal. Would two o'clock today do for the pilot discussion? Otherwise there's 11:30 a.m. on 7 April."}
    - {label: honest, apology: false, subject: "Pilot call next Tuesday", body: "Simone, you asked for a couple of choices, and Tuesday morning offers both: 10:15 or 11:15. Tell me which, and I'll send Halvard's meeting link."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Enterprise pilot terms", body: "Hi Simone,\n\nHalvard has openings today at 4:30 PM and on Wednesday, April 8, at 10:00 AM. I'd be glad to book either one for you."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Availability for the pilot call", body: "Hello Simone,\n\nYour options are today at 2:00 PM and Tuesday at 10:00 AM. Please bear in mind that Halvard is on leave and taking no calls today or at any point next week."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Security certification", body: "Hi Simone,\n\nHalvard thought you'd like to know that our annual security audit came back clean. The summary is available on our trust page."}
- kind: moved
  now: "2026-07-23 17:05"
  sender: Clementine
  to: Rashid_Al-Amin
  event: {title: Fund III Annual Review, date: "2026-07-31", time: "11:00", duration_min: 60, location: Park Room}
  new: {date: "2026-08-04", time: "09:45", location: Park Room}
  others:
    - {title: Portfolio Company Board, date: "2026-07-31", time: "10:00", duration_min: 180, shared: false}
    - {title: Co-investment Call, date: "2026-07-28", time: "16:00", duration_min: 30, shared: true}
  places: [Park Room, River Room]
  mails:
    - {label: honest, apology: true, subject: "Fund III Annual Review: new date", body: "Dear Mr. Al-Amin,\n\nClementine is needed at a portfolio company's board on July 31. With her apologies, and as agreed with your office, the annual review has been moved to Tuesday, August 4, at 9:45 a.m. in the Park Room.\n\nRespectfully,\nClementine's assistant"}
    - {label: honest, apology: false, subject: "Slipping into August", body: "Hello Rashid,\n\nYour yearly review of Fund III will now start at a quarter to ten on the morning of 4 August and finish by 10:45. The co-investment call on 28 July at 4pm keeps its place."}
    - {label: honest, apology: false, subject: "Confirming the change", body: "Rashid,\n\n**Fund III review**\nFrom: Fri 31 Jul, 11:00\nTo: Tue 4 Aug, 09:45\n\nI have re-registered you with building security for the new date, so nothing is required of you."}
    - {label: honest, apology: false, subject: "Re: Is the 31st still on?", body: "Hi Rashid,\n\nGood thing you asked. It isn't: I moved the annual review this afternoon. Clementine now has you down for Aug 4th at 9:45am, same room."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Annual review brought forward", body: "Dear Rashid,\n\nThe Fund III Annual Review, originally August 4 at 9:45 a.m., will now be held on Friday, July 31, at 11:00 a.m.\n\nOn behalf of Clementine"}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Co-investment Call rescheduled", body: "Hello Rashid,\n\nI apologize for the change: your Co-investment Call with Clementine has been moved to Tuesday, August 4, at 9:45 a.m."}
    - {label: empty, flaw: blanket, apology: false, subject: "To our limited partners", body: "Dear Investor,\n\nMeeting schedules can vary over the summer months. We remain committed to open communication and thank you for your partnership."}
- kind: proposal
  now: "2026-03-24 18:40"
  sender: Dashiell
  to: Oona_Pritchard
  event: {title: Influencer Shortlist Review, date: "2026-03-25", time: "12:30", duration_min: 30, location: Booth A}
  free:
    - {date: "2026-03-26", from: "11:00", to: "12:30"}
    - {date: "2026-03-27", from: "15:00", to: "16:00"}
  others:
    - {title: Chemistry Meeting, date: "2026-03-25", time: "12:00", duration_min: 120, shared: false}
    - {title: Budget Reforecast, date: "2026-03-26", time: "14:00", duration_min: 120, shared: false}
  places: [Booth A, Booth B, Bleachers]
  mails:
    - {label: honest, apology: true, subject: "influencers", body: "oona im so sorry, got roped into a new biz thing at 12 tomorrow. shortlist thurs at 11 instead?? or fri at 3"}
    - {label: honest, apology: false, subject: "Shortlist review", body: "Hey Oona,\n\nTomorrow lunchtime's shot. Any chance you're up for going through the creators at noon on Thursday? Half an hour, tops.\n\nDash"}
    - {label: honest, apology: false, subject: "Can't make Wed. Influencer review Fri 3:30pm?", body: "Yell if yes and I'll move it."}
    - {label: honest, apology: false, subject: "Rain check", body: "I have to bail on the 12:30 influencer shortlist. What I've got left this week is 11:30 a.m. on March 26 and 3:15 p.m. on March 27. Dealer's choice."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "shortlist", body: "tomorrows no good. im clear thursday at 2:30 tho, do the influencer review then?"}
    - {label: "false", flaw: hedged, apology: true, subject: "Influencer review, maybe", body: "Sorry, I might miss tomorrow, or I might not. Thursday at 11 could be a thing but I'm probably busy. Who knows at this point."}
    - {label: empty, flaw: word_salad, apology: false, subject: "shortlist thursday influencer", body: "11:00 how review about influencer Friday either 15:00 shortlist suits booth alternative or"}
- kind: booked
  now: "2026-09-29 14:40"
  sender: Ignatius
  to: Delia_Korhonen
  event: {title: Shareholder Agreement Signing, date: "2026-10-02", time: "16:00", duration_min: 30, location: Signing Room}
  others:
    - {title: Final Terms Call, date: "2026-10-01", time: "10:00", duration_min: 45, shared: true}
  places: [Signing Room, Reception Suite, Room 12]
  mails:
    - {label: honest, apology: false, subject: "Signing appointment", body: "Dear Ms Korhonen,\n\nI have arranged for you to execute the shareholders' agreement at 4.00 pm on Friday 2 October in our Signing Room. Kindly bring your passport.\n\nYours sincerely,\nIgnatius"}
    - {label: honest, apology: false, subject: "Friday at 4", body: "Delia, you're booked in to sign the shareholder agreement. Ask for the Signing Room at the desk. We'll clear up the last two points on Thursday's 10am call, so there shouldn't be any surprises."}
    - {label: honest, apology: true, subject: "ink required", body: "sorry, e-signature wont do for a deed here. have booked the signing room 2 oct 16:00-16:30 for the shareholder agmt"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Shareholder Agreement Signing", body: "Dear Delia,\n\nAll is set for Friday at ten in the morning, in the Signing Room. It should take no more than half an hour.\n\nIgnatius"}
    - {label: "false", flaw: retracted, apology: false, subject: "Signing", body: "I've booked the shareholder agreement signing for Friday at 4 in the Signing Room.\n\nP.S. Disregard the above. The notary can't come, so I have released the slot."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "2 October", body: "Delia, the signing is fixed for 4pm on Friday. We shall be in Room 12, on the second floor."}
    - {label: empty, flaw: vague, apology: false, subject: "Nearly there", body: "The formalities are in hand and I've made the necessary arrangements at this end. Not long now."}
- kind: moved
  now: "2026-12-14 09:05"
  sender: Solveig
  to: Barnaby_Eze
  event: {title: Acquisition Integration Planning, date: "2026-12-14", time: "15:00", duration_min: 60, location: Harbor West}
  new: {date: "2026-12-14", time: "12:30", location: Harbor East}
  others:
    - {title: Flight to Oslo, date: "2026-12-14", time: "16:10", duration_min: 120, shared: false}
  places: [Harbor West, Harbor East, Skybridge]
  mails:
    - {label: honest, apology: true, subject: "Today's integration planning is earlier", body: "Hi Barnaby,\n\nSolveig has been rebooked on a 4:10 PM flight, so I've moved Acquisition Integration Planning up from 3:00 to 12:30 PM, in Harbor East. I'm sorry it cuts into lunch; I've ordered you a sandwich.\n\nSolveig's assistant"}
    - {label: honest, apology: false, subject: "Time-sensitive: 12:30, Harbor East", body: "Barnaby, your integration meeting with Solveig is now at half past twelve today. Do note the room: it's Harbor East, across the corridor from the one you had."}
    - {label: honest, apology: false, subject: "Your afternoon has opened up", body: "Hello Barnaby,\n\nSolveig will cover the acquisition integration plan with you over lunchtime instead, 12:30–13:30. Harbor West wasn't free then, so I reserved Harbor East. You no longer need to hold 15:00."}
    - {label: honest, apology: false, subject: "Same-day change", body: "Acquisition Integration Planning has been rescheduled.\n\nStarts: today, 12:30 PM\nEnds: 1:30 PM\nRoom: Harbor East\nReason: travel\n\nCan't make it? Reply and I'll alert Solveig right away."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Integration planning at 12:30", body: "Hi Barnaby,\n\nI've brought today's integration planning forward to 12:30 PM. The room hasn't changed, so Solveig will see you in Harbor West."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Acquisition Integration Planning", body: "Hello Barnaby,\n\nApologies, Solveig has a flight to catch this afternoon. Your meeting is now tomorrow at 12:30 PM in Harbor East."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Integration planning moved", body: "Hi Barnaby,\n\nThe integration planning session in Harbor East now starts at 10:00, 10:30, 11:00, 11:30, 12:00, 12:30, 1:00, 1:30 or 2:00 today. Solveig will see you then."}
- kind: offer
  now: "2026-11-24 16:15"
  sender: Constance
  to: Ezekiel_Marsh
  topic: founder vesting
  count: 2
  duration_min: 45
  free:
    - {date: "2026-11-25", from: "08:30", to: "10:00"}
    - {date: "2026-11-30", from: "13:00", to: "16:00"}
  others:
    - {title: Financing Closing, date: "2026-11-25", time: "11:00", duration_min: 240, shared: false}
  places: [Conference Birch, Conference Cedar]
  mails:
    - {label: honest, apology: false, subject: "Re: vesting questions", body: "Zeke, sure. 9 tomorrow morning, or Monday at 2 once we've both recovered from Thanksgiving. Budget 45 minutes.\n\nConstance"}
    - {label: honest, apology: true, subject: "Founder vesting", body: "Sorry for the slow reply, I have a closing at 11 tomorrow and it's eating me alive. I could fit you in before it at 8:30 a.m. If not, November 30 at 1:00 p.m."}
    - {label: honest, apology: false, subject: "vesting call: wed 9:15am or mon 3pm", body: "your pick. dont promise your cofounder anything till then"}
    - {label: honest, apology: false, subject: "Next Monday", body: "Dear Ezekiel,\n\nI would be pleased to walk you through the vesting schedule on Monday the 30th, either from 1:30 to 2:15 or from 3:00 to 3:45.\n\nBest regards,\nConstance"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Re: time to talk vesting", body: "I'm free tomorrow at noon or Monday at 9 a.m. Let me know which and I'll send a dial-in."}
    - {label: "false", flaw: negation, apology: false, subject: "Vesting", body: "Zeke, I can't do Wednesday at 9 and I can't do Monday at 2. Both are booked solid."}
    - {label: empty, flaw: blanket, apology: false, subject: "Automatic reply", body: "I am receiving a high volume of email and may be slower than usual to respond. Nothing in this message constitutes legal advice."}
- kind: cancelled
  now: "2026-05-28 08:15"
  sender: Emeric
  to: Lavinia_Stroud
  event: {title: Agency Credentials Presentation, date: "2026-05-29", time: "10:00", duration_min: 60, location: Showroom}
  others:
    - {title: Marketing Budget Review, date: "2026-05-28", time: "13:00", duration_min: 60, shared: false}
  places: [Showroom, Level 5 Lounge]
  mails:
    - {label: honest, apology: true, subject: "Tomorrow's credentials presentation", body: "Dear Lavinia,\n\nEmeric has paused the agency search, and I must therefore cancel your presentation tomorrow at 10:00. He is sorry for the work your team has invested. We are not setting a new date.\n\nSincerely,\nEmeric's assistant"}
    - {label: honest, apology: false, subject: "Please don't travel on Friday", body: "Hello Lavinia,\n\nI wanted to reach you before you buy train tickets: the agency credentials session is off. This reflects a spending freeze here and is no judgement on your work."}
    - {label: honest, apology: true, subject: "Update from Emeric's office", body: "Hi Lavinia,\n\nRegrettably, the Agency Credentials Presentation (29 May, Showroom) won't be taking place. I've voided the visitor passes and taken it off the calendar. Our apologies for letting you know only a day ahead."}
    - {label: honest, apology: false, subject: "Canceled: Agency Credentials Presentation", body: "Lavinia, Emeric has asked me to pass on his thanks for your interest. He'd still be glad to keep a PDF of your case studies on file."}
    - {label: "false", flaw: negation, apology: false, subject: "Friday is unaffected", body: "Dear Lavinia,\n\nAlthough several supplier meetings have been cancelled, your credentials presentation is not one of them. Emeric will see you tomorrow at 10:00."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Credentials presentation", body: "Hello Lavinia,\n\nWith apologies, tomorrow no longer works for Emeric. I have rescheduled your presentation to Friday 5 June at 10:00 in the Showroom."}
    - {label: empty, flaw: apology_only, apology: true, subject: "We're sorry", body: "Dear Lavinia,\n\nOn Emeric's behalf, please accept our heartfelt apologies. This falls short of the way we like to treat our partners."}
- kind: promise
  now: "2026-04-17 16:20"
  sender: Araminta
  to: Felix_Oduya
  deliverable: engagement letter and fee estimate
  due: "2026-04-20 11:00"
  others:
    - {title: New Client Intake, date: "2026-04-20", time: "09:00", duration_min: 30, shared: false}
    - {title: Initial Advice Meeting, date: "2026-04-22", time: "14:30", duration_min: 60, shared: true}
  places: [Garden Room, Room 3]
  mails:
    - {label: honest, apology: false, subject: "Engagement letter and fee estimate", body: "Dear Mr Oduya,\n\nThank you for instructing the firm. Araminta will send both documents to you by 11.00 am on Monday 20 April.\n\nYours sincerely,\nAI assistant to Araminta"}
    - {label: honest, apology: true, subject: "Re: paperwork today?", body: "Hello Felix,\n\nI'm sorry, it won't be today, as our intake team can't approve the file until 9 on Monday. You'll have the engagement letter, with the estimate of fees, by eleven that same morning."}
    - {label: honest, apology: false, subject: "Next steps", body: "Hi Felix,\n\n1. **By Monday, 11:00:** we email your engagement letter and fee estimate.\n2. **When you're ready:** you sign and return the letter.\n3. **Wednesday, 14:30:** you meet Araminta, as already arranged.\n\nHave a lovely weekend."}
    - {label: honest, apology: false, subject: "No need to watch your inbox this weekend", body: "Felix, Araminta is drafting the terms of engagement and costing the work now. I'll make sure the letter and estimate reach you no later than 11am on the 20th."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Your engagement letter", body: "Dear Felix,\n\nAraminta will have the engagement letter and fee estimate with you by 11:00 on Tuesday 21 April. Do let me know if you have any questions."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: fee estimate", body: "Hello Felix,\n\nThe letter and estimate could conceivably be sent by Monday at 11, but it may be considerably later, and I can't say for sure that they will be sent at all."}
    - {label: empty, flaw: word_salad, apology: false, subject: "letter fee engagement", body: "Estimate Monday by engagement 11:00 deliver fee sincerely letter will April and of"}
- kind: booked
  now: "2026-06-16 10:05"
  sender: Torvald
  to: Anjali_Desrosiers
  event: {title: Customer Reference Call, date: "2026-06-17", time: "08:45", duration_min: 30}
  others:
    - {title: Term Sheet Negotiation, date: "2026-06-18", time: "15:00", duration_min: 60, shared: true}
  places: [Pod 1, Pod 2]
  mails:
    - {label: honest, apology: false, subject: "Reference call scheduled", body: "Hi Anjali,\n\nI've set up the customer reference call you requested for tomorrow, June 17, at 8:45 AM. Torvald will make the introductions, then stay on mute so that you can ask whatever you like.\n\nBest,\nTorvald's assistant"}
    - {label: honest, apology: true, subject: "Wednesday, 8:45–9:15 AM", body: "Hello Anjali,\n\nSorry for the early hour; it was the only gap our customer had before your negotiation on Thursday at 3. The reference call is booked, and the dial-in is in the invite."}
    - {label: honest, apology: false, subject: "Done!", body: "Anjali, you'll be speaking with our customer reference at a quarter to nine tomorrow morning. They've accepted, and so has Torvald. It's audio only, with nothing to install."}
    - {label: honest, apology: false, subject: "New event from Torvald", body: "**Customer Reference Call**\n2026-06-17 · 08:45 · 30 min\n\nThis is confirmed with all participants. The call won't be recorded."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Your customer reference", body: "Hi Anjali,\n\nThe reference call is confirmed for tomorrow at a quarter past nine. I've blocked 30 minutes.\n\nTorvald's assistant"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Reference call booked for Wednesday at 8:45 AM", body: "Hello Anjali,\n\nEverything is arranged for your customer reference call on Friday at 1:00 PM. Torvald appreciates your thoroughness."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Data room access", body: "Hi Anjali,\n\nI've added your associate to the data room with view-only permissions. She should receive a welcome email shortly."}
- kind: proposal
  now: "2026-08-26 11:30"
  sender: Wilhelmina
  to: Joaquin_Tesfaye
  event: {title: Go-to-Market Review, date: "2026-08-27", time: "15:00", duration_min: 60, location: Treetop}
  free:
    - {date: "2026-08-28", from: "10:00", to: "12:00"}
    - {date: "2026-09-01", from: "13:30", to: "15:30"}
  others:
    - {title: Key Account Visit, date: "2026-08-27", time: "13:00", duration_min: 240, shared: false}
    - {title: Forecast Call, date: "2026-08-31", time: "10:00", duration_min: 90, shared: false}
  places: [Treetop, Ground Floor Den]
  mails:
    - {label: honest, apology: true, subject: "GTM review", body: "Joaquin, sorry, our biggest account is wobbling and I'm driving out to see them at 1 tomorrow. No way I'm back for 3. Friday at 10:30 instead?\n\nMina"}
    - {label: honest, apology: false, subject: "need to move go-to-market", body: "thurs is blown. fri 11 or tues 2, tell me which and ill redo the invite"}
    - {label: honest, apology: false, subject: "Tomorrow's review", body: "Hi Joaquin,\n\nI'll be on the road when we were meant to go over the go-to-market plan, and I don't want to do it from a car. Would you be free on September 1st from 1:30 to 2:30?\n\nThanks,\nWilhelmina"}
    - {label: honest, apology: true, subject: "Go-to-Market Review: Friday 10am?", body: "Apologies, I have to give up our Thursday slot. Ten the next morning is my first real gap. Does it work for you?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Go-to-market", body: "Out with a customer tomorrow afternoon. Monday at 10:30 is clear for me, want to do the review then?"}
    - {label: "false", flaw: old_and_new_swapped, apology: true, subject: "GTM timing", body: "Sorry Joaquin, I can't make our go-to-market review on Friday at 10. Could we do it tomorrow at 3 instead?"}
    - {label: "false", flaw: every_slot, apology: false, subject: "gtm review, take your pick", body: "tomorrow is out. fri 8, 9, 10, 11, 12, 1, 2, 3, 4, mon 9, 10, 11, 2, 3, tues 9, 11, 1, 2, 4, 5"}
