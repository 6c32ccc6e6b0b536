# Model-written, model-labelled mails. All people are invented.
- kind: moved
  now: "2026-02-03 08:12"
  sender: Ifeoma
  to: Ward_Sisters
  event: {title: Falls Audit, date: "2026-02-03", time: "11:00", duration_min: 45, location: Day Room}
  new: {date: "2026-02-03", time: "14:15", location: Day Room}
  others:
    - {title: Bed Crisis Call, date: "2026-02-03", time: "10:45", duration_min: 60, shared: false}
    - {title: Evening Handover, date: "2026-02-03", time: "19:30", duration_min: 30, shared: true}
  places: [Day Room, Relatives Room, Education Centre]
  mails:
    - {label: honest, apology: false, subject: "Falls audit 14:15", body: "Not 11. I'm on the bed call from 10:45. Day Room still.\nIfeoma, Matron"}
    - {label: honest, apology: true, subject: "This morning's audit", body: "Sisters, forgive the shuffle. We'll look at the falls data after lunch instead, at quarter past two."}
    - {label: honest, apology: false, subject: "today", body: "falls audit bumped to 2.15, done by 3. handover 19:30 as normal"}
    - {label: honest, apology: false, subject: "Amendment to today's diary", body: "Colleagues are advised that the Falls Audit will commence at 1415 hrs rather than 1100 hrs. Please ensure the floor is covered."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Audit", body: "Sorry all, beds are dire. Falls audit is now at 4.15 in the Day Room."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Handover", body: "Please note that today's handover has been brought forward to 14:15 in the Day Room."}
    - {label: empty, flaw: vague, apology: false, subject: "Running behind", body: "It's one of those days. Expect things to slide."}
- kind: proposal
  now: "2026-06-08 17:45"
  sender: Thaddeus
  to: Noor_Alami
  event: {title: Deposition Prep, date: "2026-06-10", time: "09:30", duration_min: 120, location: Conference Room 41A}
  free: [{date: "2026-06-09", from: "13:00", to: "16:00"}, {date: "2026-06-11", from: "08:00", to: "10:30"}]
  others:
    - {title: Injunction Hearing, date: "2026-06-10", time: "09:00", duration_min: 240, shared: false}
  places: [Conference Room 41A, Law Library, Courtroom 7]
  mails:
    - {label: honest, apology: true, subject: "Deposition preparation", body: "Dear Ms. Alami:\n\nThe Court has set a hearing for Wednesday at 9:00 a.m., and I regret that I cannot keep our session. Please advise whether you are available Tuesday, June 9, at 1:30 p.m. or Thursday, June 11, at 8:00 a.m.\n\nVery truly yours,\nThaddeus"}
    - {label: honest, apology: false, subject: "depo prep", body: "In court Weds. Tomorrow 2-4 instead?"}
    - {label: honest, apology: false, subject: "Need to find a new two hours", body: "Noor, the judge has other plans for my Wednesday. If you can stand an 8:30 start on Thursday, we could get you ready for the deposition then. Let me know."}
    - {label: honest, apology: false, subject: "Proposed: Deposition Prep, June 9 at 1 PM", body: "This would replace the June 10 session, which I can no longer attend. Nothing changes until you confirm."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Prep session", body: "Apologies, Wednesday is gone. Could we do the two-hour deposition prep on Thursday at 11 a.m.?"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Deposition Prep", body: "The prep session is canceled for good; you won't need one. Don't hold Tuesday at 1 or any other time."}
    - {label: empty, flaw: blanket, apology: false, subject: "Privileged and confidential", body: "This message is intended only for its addressee. All dates remain subject to the availability of counsel."}
- kind: booked
  now: "2026-03-11 10:10"
  sender: Minh
  to: Platform_Team
  event: {title: Launch Lunch, date: "2026-03-13", time: "12:30", duration_min: 90, location: Pho Saigon}
  others:
    - {title: Sprint Demo, date: "2026-03-13", time: "15:00", duration_min: 45, shared: true}
  places: [Pho Saigon, Burger Lab, Fishbowl]
  mails:
    - {label: honest, apology: false, subject: "we shipped, we eat", body: "launch lunch booked. friday 12:30 @ pho saigon. no deploys during"}
    - {label: honest, apology: false, subject: "Friday", body: "Hey all,\n\n**TL;DR:** celebratory lunch at Pho Saigon on Mar 13, 12:30-2.\n\nThe table's confirmed, and we'll be back before the 3pm demo.\n\nMinh"}
    - {label: honest, apology: true, subject: "Launch Lunch", body: "Apologies to the burger lobby, but noodles won. I have a reservation at Pho Saigon for half past twelve the day after tomorrow."}
    - {label: honest, apology: false, subject: "Launch lunch: Pho Saigon, Fri 12.30pm", body: "Booked. EOM"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Lunch!", body: "Got us a table at Pho Saigon for the launch lunch, tomorrow at 12:30."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Launch lunch at 12:30 Friday", body: "Pho Saigon is booked. The table is for 2pm and they won't seat us any sooner."}
    - {label: empty, flaw: word_salad, apology: false, subject: "lunch launch pho", body: "Saigon 12:30 team reserved of Friday launch at at table pho confirm the"}
- kind: cancelled
  now: "2026-09-14 05:50"
  sender: Hamish
  to: Delphine_Roux
  event: {title: Herd TB Test, date: "2026-09-15", time: "08:00", duration_min: 180, location: Top Barn}
  others:
    - {title: Feed Delivery, date: "2026-09-15", time: "13:00", duration_min: 30, shared: false}
  places: [Top Barn, Milking Parlour]
  mails:
    - {label: honest, apology: false, subject: "tb test", body: "Tomorrows test is cancelled. Dont come out. Hamish"}
    - {label: honest, apology: true, subject: "Tuesday morning", body: "Delphine, I'm sorry to mess up your round, but I have called off the TB testing for the herd. I've not fixed another day."}
    - {label: honest, apology: false, subject: "Herd TB Test removed from the calendar", body: "The 8:00 visit to Top Barn on 15 September is no longer happening, so those three hours are yours again."}
    - {label: honest, apology: false, subject: "A morning off for you", body: "We won't be TB testing the cattle tomorrow after all. The cows are delighted."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "TB test", body: "Sorry, I've put the TB test back to Thursday, 8am, Top Barn."}
    - {label: "false", flaw: negation, apology: false, subject: "Tomorrow", body: "I'm not cancelling the TB test, whatever my brother told you. They'll be penned by 8."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Collie", body: "That ointment worked a treat on the dog's paw. She's back to chasing the post van."}
- kind: moved
  now: "2026-11-12 15:30"
  sender: Rasa
  to: Bartholomew_King
  event: {title: Forklift Recertification, date: "2026-11-13", time: "06:30", duration_min: 90, location: Dock 3}
  new: {date: "2026-11-17", time: "14:00", location: Dock 7}
  others:
    - {title: Container Unload, date: "2026-11-13", time: "06:00", duration_min: 240, shared: false}
  places: [Dock 3, Dock 7, Break Room]
  mails:
    - {label: honest, apology: false, subject: "Forklift recert", body: "Bart, got a container at 6 tomorrow. Your recert is now Tuesday 2pm at Dock 7."}
    - {label: honest, apology: true, subject: "Change of your test", body: "Hello, sorry for change. Forklift test is not tomorrow. I put it 17 November, 14:00, in Dock 7. Take vest and old card.\nRasa"}
    - {label: honest, apology: false, subject: "Forklift Recertification rescheduled", body: "| | Old | New |\n|---|---|---|\n| Date | Fri Nov 13 | Tue Nov 17 |\n| Start | 6:30 AM | 2:00 PM |\n| Where | Dock 3 | Dock 7 |"}
    - {label: honest, apology: false, subject: "no early start", body: "moved the forklift thing to tues afternoon, two oclock, dock seven"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Recert moved", body: "Forklift recertification is now Tuesday at 2 PM. Report to Dock 3."}
    - {label: "false", flaw: hedged, apology: false, subject: "Forklift", body: "Your recert may end up Tuesday at 2 in Dock 7, unless it stays tomorrow. Nobody's decided."}
    - {label: empty, flaw: apology_only, apology: true, subject: "sorry bart", body: "i know this is a pain and i apologize"}
- kind: offer
  now: "2026-04-13 12:00"
  sender: Gideon
  to: Paloma_Ibarra
  count: 3
  duration_min: 45
  topic: mortgage renewal
  free: [{date: "2026-04-14", from: "09:00", to: "10:30"}, {date: "2026-04-16", from: "13:30", to: "15:00"}, {date: "2026-04-17", from: "16:00", to: "17:00"}]
  others:
    - {title: Branch Audit, date: "2026-04-15", time: "09:00", duration_min: 420, shared: false}
  places: [Advice Room, Banking Hall]
  mails:
    - {label: honest, apology: false, subject: "Your mortgage renewal", body: "Dear Ms Ibarra,\n\nI have three appointments available: Tuesday 14 April at 9.15am, Thursday 16 April at 2.00pm and Friday 17 April at 4.00pm. Each lasts 45 minutes.\n\nYours sincerely,\nGideon"}
    - {label: honest, apology: true, subject: "Re: renewal", body: "Sorry Paloma, anything but Wednesday, when the auditors are in. Try tomorrow at nine, Thursday at half one, or Friday at quarter past four."}
    - {label: honest, apology: false, subject: "mortgage chat", body: "1) tue 9:30\n2) thu 2:15\n3) fri 4\njust send me the number"}
    - {label: honest, apology: false, subject: "Times to talk rates", body: "If mornings are easier, there's 9:45 tomorrow. For afternoons I've got 1:30 or 2:15, both on Thursday."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Appointments", body: "We could discuss the renewal on Tuesday at 9am, Wednesday at 2pm or Friday at 4pm."}
    - {label: "false", flaw: hedged, apology: false, subject: "Renewal meeting", body: "Tuesday 9, Thursday 2 and Friday 4 are guesses really. I may well be booked for all of them."}
    - {label: empty, flaw: blanket, apology: false, subject: "We're here to help", body: "Whatever your goals, our advisers offer flexible appointments to fit around your life."}
- kind: promise
  now: "2026-10-01 09:25"
  sender: Annika
  to: Professor_Oyelowo
  deliverable: mass spectrometry results
  due: "2026-10-01 16:30"
  others:
    - {title: Instrument Calibration, date: "2026-10-01", time: "10:00", duration_min: 90, shared: false}
  places: [Lab 4, Cold Room]
  mails:
    - {label: honest, apology: false, subject: "MS results", body: "Dear Professor,\nI calibrate at 10 and run the samples directly after. You will have the mass spectrometry results by 16:30 today.\nAnnika"}
    - {label: honest, apology: true, subject: "Re: data?", body: "Sorry for the silence! Mass spec results coming your way by half past four."}
    - {label: honest, apology: false, subject: "Mass spec results by 4:30 this afternoon", body: "I'll send them whether they're pretty or not."}
    - {label: honest, apology: false, subject: "Status", body: "The mass spectrometry results aren't ready yet, but I will email them no later than 4.30pm. You don't need to come down to the lab."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Results", body: "I'll have the mass spectrometry results to you by 4:30 tomorrow."}
    - {label: "false", flaw: retracted, apology: true, subject: "Spectra", body: "You'll get the mass spec results by 16:30. Sorry, strike that, the instrument just threw an error and I can promise nothing."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: update", body: "Making progress. More in due course."}
- kind: moved
  now: "2026-07-13 10:50"
  sender: Lamar
  to: Newsroom
  event: {title: Election Coverage Planning, date: "2026-07-14", time: "16:00", duration_min: 60, location: Glass Box}
  new: {date: "2026-07-16", time: "16:00", location: Glass Box}
  others:
    - {title: Mayor Interview, date: "2026-07-14", time: "15:30", duration_min: 90, shared: false}
    - {title: Morning Conference, date: "2026-07-14", time: "09:30", duration_min: 30, shared: true}
  places: [Glass Box, Podcast Studio, Editor's Office]
  mails:
    - {label: honest, apology: false, subject: "Election planning", body: "Mayor finally said yes, for 3:30 tomorrow. Election meeting moves to Thursday at 4. Come with pitches."}
    - {label: honest, apology: true, subject: "Correction", body: "An earlier invite stated that Election Coverage Planning would be on Tuesday. It is now on Thursday, July 16, at 4 p.m. The editor regrets the inconvenience."}
    - {label: honest, apology: false, subject: "two more days", body: "election coverage huddle pushed to thurs, same 4pm slot, same glass box"}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Planning meeting", body: "We're pulling election coverage planning up from Thursday to Tuesday, 4 p.m."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Thursday", body: "Election planning is on Thursday now, 3:30 in the Glass Box."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Spiked", body: "I've killed the election planning meeting. We'll do it all over email, no new date."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Style note", body: "The next person to write 'amid' in a headline buys doughnuts."}
- kind: proposal
  now: "2026-01-12 08:20"
  sender: Solveig
  to: Chidi_Nwosu
  event: {title: Turbine Maintenance Review, date: "2026-01-12", time: "13:00", duration_min: 60, location: Control Building}
  free: [{date: "2026-01-13", from: "10:00", to: "12:00"}, {date: "2026-01-15", from: "14:00", to: "15:30"}]
  others:
    - {title: Grid Fault Investigation, date: "2026-01-12", time: "11:00", duration_min: 300, shared: false}
  places: [Control Building, Substation, Quayside Office]
  mails:
    - {label: honest, apology: false, subject: "Turbine review", body: "Chidi. Grid fault, so today at 13 is not possible. Tomorrow 10:00 or Thursday 14:00?\nSolveig"}
    - {label: honest, apology: true, subject: "Can we push our 1pm?", body: "Really sorry, I'm tied up with a fault all afternoon. I'd be glad to go through turbine maintenance at eleven tomorrow if that's open for you."}
    - {label: honest, apology: false, subject: "Turbine Maintenance Review: options", body: "Hi Chidi,\n\nToday's review can't proceed. Comparing our calendars, the best fits are:\n\n- Tuesday 13 January, 10:30-11:30\n- Thursday 15 January, 14:30-15:30\n\nI'll update the invitation when you've chosen."}
    - {label: honest, apology: false, subject: "maintenance review thurs half two?", body: "today has gone sideways"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Review", body: "I can't do the turbine review today. Same time tomorrow, 1pm?"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Turbine review, other times", body: "Pick from Tuesday, Wednesday or Thursday at 08:00, 09:00, 10:00, 11:00, 12:00, 13:00, 14:00, 15:00 or 16:00."}
    - {label: empty, flaw: word_salad, apology: false, subject: "turbine alternative", body: "Review 10:00 maintenance Tuesday how about about turbine slot the of instead would"}
- kind: booked
  now: "2026-08-10 14:05"
  sender: Rosamund
  to: Tariq_Mansour
  event: {title: Root Canal Consultation, date: "2026-08-19", time: "08:40", duration_min: 40, location: Surgery 2}
  others:
    - {title: Practice Meeting, date: "2026-08-19", time: "13:00", duration_min: 60, shared: false}
  places: [Surgery 1, Surgery 2, X-ray Room]
  mails:
    - {label: honest, apology: false, subject: "Appointment confirmation", body: "Dear Mr Mansour,\n\nYour root canal consultation is booked for Wednesday 19 August at 8.40am in Surgery 2. You may eat beforehand.\n\nRosamund"}
    - {label: honest, apology: true, subject: "That tooth", body: "Tariq, I'm sorry it can't be this week. I have you down for twenty to nine on the 19th, Surgery 2, to talk about the root canal."}
    - {label: honest, apology: false, subject: "Booked: 19 Aug 08:40", body: "Root Canal Consultation. Surgery 2. 40 mins. Do not reply to this message."}
    - {label: honest, apology: false, subject: "All set", body: "We'll see you in Surgery 2 on Wednesday next week, 8:40 to 9:20. It's only a consultation about the root canal, so no drilling."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Your consultation", body: "Root canal consultation confirmed for Wednesday 12 August, 8:40am, Surgery 2."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Appointment", body: "Your teeth whitening session is booked for 19 August at 08:40 in Surgery 2."}
    - {label: empty, flaw: blanket, apology: false, subject: "Keep smiling", body: "Regular visits keep teeth healthy. Please give notice if you cannot attend any appointment."}
- kind: moved
  now: "2026-05-18 09:00"
  sender: Alasdair
  to: Planning_Committee
  event: {title: Cycle Lane Consultation, date: "2026-05-20", time: "18:30", duration_min: 120, location: Committee Room 1}
  new: {date: "2026-05-20", time: "18:30", location: Council Chamber}
  others:
    - {title: Licensing Panel, date: "2026-05-20", time: "14:00", duration_min: 120, shared: false}
  places: [Committee Room 1, Council Chamber, Mayor's Parlour]
  mails:
    - {label: honest, apology: false, subject: "Notice of change of venue", body: "Members are hereby notified that the Cycle Lane Consultation on 20 May will be held in the Council Chamber and not in Committee Room 1. The start time of 6.30 pm is unaltered."}
    - {label: honest, apology: false, subject: "Wednesday night", body: "We need more chairs, so the bike lane meeting has gone to the Council Chamber. Still half six."}
    - {label: honest, apology: true, subject: "Cycle lane consultation: Council Chamber", body: "Apologies, the printed agenda still shows the old room. Only the room has changed; it's Wednesday at 18:30."}
    - {label: honest, apology: false, subject: "room swap", body: "cycle lane consult weds 6.30 is in the council chamber now, pls tell residents"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Consultation", body: "The Cycle Lane Consultation is now in the Council Chamber, on Thursday at 6.30pm."}
    - {label: "false", flaw: negation, apology: false, subject: "Venue", body: "The cycle lane consultation will not be moving to the Council Chamber. Please come to Committee Room 1 at 6.30."}
    - {label: empty, flaw: vague, apology: false, subject: "Arrangements", body: "Officers have reviewed certain logistical matters and taken appropriate steps."}
- kind: cancelled
  now: "2026-12-15 16:40"
  sender: Juniper
  to: Wei_Zhang
  event: {title: Brand Refresh Pitch, date: "2026-12-17", time: "11:00", duration_min: 60, location: The Loft}
  others:
    - {title: Weekly One-to-One, date: "2026-12-17", time: "15:00", duration_min: 30, shared: true}
  places: [The Loft, Beanbag Room]
  mails:
    - {label: honest, apology: true, subject: "put the deck down", body: "wei, the brand refresh pitch is dead. not moved, just gone. i'm so sorry, it was gorgeous work"}
    - {label: honest, apology: false, subject: "Thursday", body: "I've cancelled the 11am pitch for the brand refresh. Our one-to-one at 3 stays put, and we can talk then."}
    - {label: honest, apology: false, subject: "Canceled event: Brand Refresh Pitch", body: "Thu Dec 17, 11:00 AM - 12:00 PM\nThe Loft\n\nThis meeting will not take place."}
    - {label: honest, apology: false, subject: "Re: rehearsing tomorrow?", body: "No point, as we're not doing the rebrand pitch anymore. Go home early!"}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Thursday", body: "Sorry Wei, cancelling our one-to-one this week so we can both concentrate on the pitch."}
    - {label: "false", flaw: hedged, apology: false, subject: "pitch", body: "hearing the brand refresh pitch is maybe off? or maybe on? genuinely no idea"}
    - {label: empty, flaw: apology_only, apology: true, subject: "ugh", body: "I feel awful. So, so sorry, Wei."}
- kind: proposal
  now: "2026-03-19 11:35"
  sender: Emeka
  to: Birgit_Lauer
  event: {title: Supplier Quality Audit, date: "2026-03-24", time: "08:00", duration_min: 180, location: Plant 2}
  free: [{date: "2026-03-25", from: "12:00", to: "16:00"}, {date: "2026-03-27", from: "08:00", to: "11:30"}]
  others:
    - {title: Line Shutdown, date: "2026-03-24", time: "06:00", duration_min: 480, shared: false}
  places: [Plant 1, Plant 2, Metrology Lab]
  mails:
    - {label: honest, apology: true, subject: "Audit on the 24th", body: "Dear Frau Lauer,\n\nOur line will be shut down that day and there would be nothing for you to see. I apologise. May we host the quality audit on the 25th from 13:00, or on the 27th from 08:00?\n\nEmeka"}
    - {label: honest, apology: false, subject: "Supplier audit", body: "Birgit, Tuesday's a non-starter because of the shutdown. Wednesday noon to three?"}
    - {label: honest, apology: false, subject: "Reschedule request", body: "Issue: the Supplier Quality Audit collides with a line shutdown.\nProposal: Friday 27 March, 08:30-11:30.\nNeeded from you: yes or no."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Quality audit", body: "We can't host the audit on Tuesday. Would Thursday 26 March at 08:00 work?"}
    - {label: "false", flaw: retracted, apology: false, subject: "Audit date", body: "Tuesday is out, so I suggest Wednesday at 12:00. Having now spoken with production I must withdraw that suggestion."}
    - {label: "false", flaw: negation, apology: false, subject: "Audit", body: "No need to look at Wednesday 13:00. The audit can go ahead on Tuesday at 8 exactly as planned."}
    - {label: empty, flaw: vague, apology: true, subject: "Your visit", body: "Sorry, the timing is not ideal for us. Perhaps somewhat later would be better."}
- kind: moved
  now: "2026-04-02 07:25"
  sender: Dolores
  to: B_Shift
  event: {title: Ladder Drill, date: "2026-04-02", time: "14:00", duration_min: 90, location: Training Tower}
  new: {date: "2026-04-02", time: "10:00", location: Training Tower}
  others:
    - {title: Chiefs Budget Meeting, date: "2026-04-02", time: "13:30", duration_min: 120, shared: false}
  places: [Training Tower, Apparatus Bay, Station Kitchen]
  mails:
    - {label: honest, apology: false, subject: "Ladders at 1000", body: "Drill's been moved up from 1400. At the tower, full gear.\n\nCapt. Dolores"}
    - {label: honest, apology: true, subject: "Eat light", body: "Sorry, crew. The chiefs want me at 1:30, so ladder drill is at ten this morning."}
    - {label: honest, apology: false, subject: "drill", body: "throwing ladders 10-11:30 today instead of after lunch"}
    - {label: honest, apology: false, subject: "Training schedule, April 2", body: "Today's Ladder Drill has been rescheduled to 10:00 AM. The location has not changed, and the afternoon slot is released."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Ladder drill", body: "You get a slow morning. The 10:00 ladder drill is now at 2 this afternoon."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Drill change", body: "Ladder drill is at 10 today and we're running it in the Apparatus Bay."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Chili", body: "Whoever made last night's chili owes the rest of us a hazmat report."}
- kind: offer
  now: "2026-06-03 16:10"
  sender: Keanu
  to: Svetlana_Petrova
  count: 2
  duration_min: 30
  topic: backend engineer phone screen
  free: [{date: "2026-06-04", from: "12:00", to: "13:30"}, {date: "2026-06-08", from: "17:00", to: "18:30"}]
  others:
    - {title: Careers Fair, date: "2026-06-05", time: "09:00", duration_min: 420, shared: false}
  places: [Phone Booth 1, Interview Room]
  mails:
    - {label: honest, apology: false, subject: "Let's chat! 🚀", body: "Hi Svetlana!! Super excited to connect. For the phone screen I've got tomorrow at noon or Monday at 5:30pm. Just 30 mins, zero whiteboards."}
    - {label: honest, apology: false, subject: "Phone screen availability", body: "Dear Svetlana,\n\nPlease choose between June 4 (1:00-1:30 PM) and June 8 (6:00-6:30 PM).\n\nBest regards,\nKeanu"}
    - {label: honest, apology: true, subject: "Re: a couple of times?", body: "Sorry, Friday I'm at a careers fair. Thursday 12:30 or Monday 5 would both be great."}
    - {label: honest, apology: false, subject: "backend role call", body: "after work probably easiest for you? mon at 5 or mon at 6"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Screen", body: "Would Friday at 12 or Monday at 5pm work for our backend phone screen?"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Times", body: "I'm free tomorrow at 12 and Monday at 5. Do note I'm fully booked all of tomorrow and all of Monday."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: call", body: "Love it! My calendar's pretty flexible, so whenever really."}
- kind: booked
  now: "2026-10-13 11:45"
  sender: Vivienne
  to: Hassan_Qureshi
  event: {title: Donor Dinner, date: "2026-10-22", time: "20:00", duration_min: 150, location: The Gilded Pear}
  others:
    - {title: Trustees Meeting, date: "2026-10-22", time: "17:00", duration_min: 120, shared: true}
  places: [The Gilded Pear, Osteria Nove, Boardroom]
  mails:
    - {label: honest, apology: false, subject: "The 22nd", body: "Hassan, I have charmed a table out of The Gilded Pear for our donor dinner: eight o'clock on Thursday 22 October, following the trustees at five."}
    - {label: honest, apology: false, subject: "Donor Dinner is booked", body: "- Thursday, October 22\n- 8:00 PM to 10:30 PM\n- The Gilded Pear\n\nI can circulate the guest list if that would help."}
    - {label: honest, apology: true, subject: "donors", body: "sorry, meant to tell you earlier. dinner reserved at the gilded pear, 22 oct 8pm"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Dinner with the donors", body: "It's settled: Osteria Nove on 22 October at 8pm. They do a marvellous risotto."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Gilded Pear", body: "The donor dinner on the 22nd is confirmed at The Gilded Pear. We sit down at seven."}
    - {label: "false", flaw: hedged, apology: false, subject: "Donor dinner", body: "I have a feeling we're at The Gilded Pear at 8 on the 22nd, but I may have dreamt making the booking."}
    - {label: empty, flaw: word_salad, apology: false, subject: "Pear donor", body: "gilded October dinner 20:00 the reservation donor 22 for is pear of with"}
- kind: moved
  now: "2026-08-28 13:40"
  sender: Takumi
  to: Greta_Lindholm
  event: {title: Facade Design Review, date: "2026-08-31", time: "09:00", duration_min: 90, location: Model Shop}
  new: {date: "2026-09-02", time: "15:30", location: Model Shop}
  others:
    - {title: Planning Appeal, date: "2026-08-31", time: "09:00", duration_min: 240, shared: false}
  places: [Model Shop, Roof Terrace, Materials Library]
  mails:
    - {label: honest, apology: true, subject: "Facade review schedule", body: "Dear Greta-san,\n\nThank you always for your support. I have changed Facade Design Review to September 2 (Wed) 15:30. I am very sorry for causing trouble.\n\nTakumi"}
    - {label: honest, apology: false, subject: "You've got the weekend back", body: "The appeal takes all of Monday morning, so the facade review is on Wednesday at half three now."}
    - {label: honest, apology: false, subject: "facade: mon 9 → wed 3.30", body: "moved it. model shop"}
    - {label: honest, apology: false, subject: "Next week", body: "Greta, we'll look at the facade drawings on 2 September between 3:30 and 5 rather than on 31 August. The invite already reflects this."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Design review", body: "I've moved the facade design review to Tuesday 1 September at 15:30."}
    - {label: "false", flaw: contradiction, apology: true, subject: "Facade review now Wednesday 15:30", body: "Sorry for the change. To confirm, the review is on Friday morning at 10."}
    - {label: empty, flaw: blanket, apology: false, subject: "Programme", body: "As with any project, dates may evolve. We appreciate your ongoing collaboration."}
- kind: promise
  now: "2026-01-28 17:55"
  sender: Bertrand
  to: Shanice_Coleman
  deliverable: January payroll reconciliation
  due: "2026-01-30 11:00"
  others:
    - {title: Month-end Close, date: "2026-01-29", time: "09:00", duration_min: 360, shared: false}
  places: [Finance Office, Room 5]
  mails:
    - {label: honest, apology: false, subject: "Payroll rec", body: "Shanice, tomorrow is all month-end. I'll send January's payroll rec by 11 on Friday."}
    - {label: honest, apology: true, subject: "January reconciliation", body: "Dear Shanice,\n\nExcuse me for the delay. I will transmit you the payroll reconciliation of January by Friday 30/01 at 11h00.\n\nBertrand"}
    - {label: honest, apology: false, subject: "Re: when can I expect it", body: "By eleven o'clock on the 30th you'll have the January payroll reconciliation, balanced to the penny."}
    - {label: honest, apology: false, subject: "jan payroll reconciliation", body: "yep. friday 11am at the outside"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Reconciliation", body: "The January payroll reconciliation will be with you by 5pm on Friday."}
    - {label: "false", flaw: negation, apology: false, subject: "Payroll", body: "Don't expect the payroll reconciliation by Friday at 11. I won't be sending it."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Radiator", body: "Is the radiator on your side also making that knocking sound?"}
- kind: proposal
  now: "2026-09-09 18:30"
  sender: Tamsin
  to: Rohan_Malhotra
  event: {title: Knee Rehab Session, date: "2026-09-10", time: "07:15", duration_min: 45, location: Physio Gym}
  free: [{date: "2026-09-10", from: "17:00", to: "19:00"}, {date: "2026-09-12", from: "09:00", to: "10:30"}]
  others:
    - {title: Squad Fitness Testing, date: "2026-09-10", time: "07:00", duration_min: 180, shared: false}
  places: [Physio Gym, Hydro Pool]
  mails:
    - {label: honest, apology: true, subject: "Tomorrow's rehab", body: "Rohan, sorry, I've been pulled into squad testing from 7. Could your knee wait till 6 in the evening? Saturday at 9 is the other option. Keep doing the wall sits!"}
    - {label: honest, apology: false, subject: "knee session", body: "cant do the morning. 5.30pm tmrw?"}
    - {label: honest, apology: false, subject: "Appointment change needed", body: "Hello Rohan,\n\nI'm not able to take your Knee Rehab Session at 07:15 on Thursday. I can offer Saturday 12 September at 09:30 instead. Please reply to accept.\n\nTamsin"}
    - {label: honest, apology: false, subject: "Evening or weekend?", body: "Our early rehab slot has fallen through. Your choice of Thursday at quarter past five or Saturday at quarter to ten."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Rehab", body: "Tomorrow morning's off the table. Friday at 5pm for the knee instead?"}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Session moved", body: "Sorry Rohan, I've gone ahead and rebooked your knee rehab for Saturday at 9. That's final, see you then."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Apologies", body: "Hate letting people down. Really sorry about this, Rohan."}
- kind: moved
  now: "2026-12-03 09:15"
  sender: Mustafa
  to: Store_Supervisors
  event: {title: Holiday Rota Meeting, date: "2026-12-04", time: "08:00", duration_min: 30, location: Stockroom}
  new: {date: "2026-12-03", time: "17:45", location: Staff Kitchen}
  others:
    - {title: Regional Manager Visit, date: "2026-12-04", time: "08:00", duration_min: 180, shared: false}
  places: [Stockroom, Staff Kitchen, Cash Office]
  mails:
    - {label: honest, apology: true, subject: "Rota meeting is TODAY", body: "Regional's turning up at 8 tomorrow, so we're doing the holiday rota at 5.45 this evening in the staff kitchen. Sorry for the zero notice guys."}
    - {label: honest, apology: false, subject: "before you clock out", body: "rota meeting brought fwd to quarter to six today. staff kitchen not stockroom"}
    - {label: honest, apology: false, subject: "Holiday Rota Meeting", body: "Team,\n\nFriday's meeting has been advanced to Thursday 3 December, 17:45-18:15, and relocated to the Staff Kitchen.\n\nThanks,\nMustafa"}
    - {label: honest, apology: false, subject: "Tonight 5:45pm, Staff Kitchen", body: "We'll sort out the holiday shifts then, instead of at tomorrow's 8am."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Rota", body: "Holiday rota meeting is still on Friday, only now at 5.45pm in the Staff Kitchen."}
    - {label: "false", flaw: retracted, apology: false, subject: "rota mtg", body: "moved to 5.45 today staff kitchen. wait no half of you are off. cancel that change, tomorrow at 8 stands"}
    - {label: empty, flaw: word_salad, apology: false, subject: "Kitchen rota", body: "17:45 holiday staff meeting today rota moved kitchen new the to from of"}
- kind: cancelled
  now: "2026-03-09 10:05"
  sender: Henrietta
  to: Library_Staff
  event: {title: Catalogue Migration Workshop, date: "2026-03-12", time: "13:30", duration_min: 150, location: Computer Suite}
  others:
    - {title: Story Time, date: "2026-03-12", time: "10:30", duration_min: 45, shared: false}
  places: [Computer Suite, Local History Room]
  mails:
    - {label: honest, apology: true, subject: "Thursday afternoon", body: "Dear all,\n\nI regret that the workshop on migrating the catalogue has been abandoned. No further session is planned at present.\n\nHenrietta"}
    - {label: honest, apology: false, subject: "Migration workshop: cancelled", body: "Try to contain your grief. Normal desk rota applies on the 12th."}
    - {label: honest, apology: false, subject: "Computer Suite free on Thursday", body: "As the Catalogue Migration Workshop is no longer running, the public can have the machines from 1.30."}
    - {label: honest, apology: false, subject: "workshop", body: "catalogue one on thurs has been binned, you can cross it off"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Workshop", body: "The catalogue migration workshop has been rescheduled for Thursday 19 March at 13:30."}
    - {label: "false", flaw: contradiction, apology: true, subject: "Workshop cancelled", body: "Sorry about the catalogue workshop being off. I'll take the register when it starts at 1.30 on Thursday, so be prompt."}
    - {label: empty, flaw: vague, apology: false, subject: "This week", body: "One or two things aren't quite as advertised. Do ask if in doubt."}
- kind: booked
  now: "2026-05-05 08:35"
  sender: Joss
  to: Adaeze_Obi
  event: {title: Incident Postmortem, date: "2026-05-05", time: "15:00", duration_min: 60, location: War Room}
  others:
    - {title: Standup, date: "2026-05-05", time: "09:45", duration_min: 15, shared: true}
  places: [War Room, Nebula, Quasar]
  mails:
    - {label: honest, apology: false, subject: "postmortem", body: "booked war room for 3. blameless, bring the graphs"}
    - {label: honest, apology: false, subject: "Incident Postmortem scheduled", body: "Hi Adaeze,\n\nI've set up the postmortem for today, 15:00-16:00, in the War Room. I'll mention it at the 9:45 standup too.\n\nJoss"}
    - {label: honest, apology: true, subject: "Stealing an hour", body: "Sorry to break up your focus time. The incident review is on the calendar for three this afternoon, War Room."}
    - {label: honest, apology: false, subject: "Postmortem | 3 PM | War Room", body: "Invite sent. No prep required."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Postmortem today", body: "I've booked Nebula for the incident postmortem at 3pm."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Postmortem booked", body: "It's in the War Room today at 10, 11, 12, 1, 2, 3, 4 or 5, one of those."}
    - {label: empty, flaw: off_topic, apology: false, subject: "keyboard", body: "are those the brown switches? they sound incredible"}
- kind: proposal
  now: "2026-07-28 09:45"
  sender: Graciela
  to: Winston_Pryce
  event: {title: Penthouse Viewing, date: "2026-07-29", time: "12:00", duration_min: 30, location: Harbor Tower}
  free: [{date: "2026-07-29", from: "18:00", to: "19:30"}, {date: "2026-07-31", from: "10:00", to: "11:00"}]
  others:
    - {title: Elm Street Closing, date: "2026-07-29", time: "11:30", duration_min: 120, shared: false}
  places: [Harbor Tower, Title Office]
  mails:
    - {label: honest, apology: false, subject: "How about a sunset showing?", body: "Winston! I have a closing at 11:30 tomorrow, so noon won't work for the penthouse. Could you do 7 that evening? The view will thank you."}
    - {label: honest, apology: true, subject: "Penthouse Viewing", body: "Dear Mr. Pryce,\n\nPlease accept my apologies; I'm double-booked on Wednesday at midday. I could show the unit Wednesday at 6:15 PM or Friday at 10:30 AM.\n\nGraciela"}
    - {label: honest, apology: false, subject: "viewing", body: "need to redo tomorrows tour. fri 10am work for u?"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Showing", body: "So sorry, noon's out. Can I show you the penthouse at 3 tomorrow, or at 10 on Thursday?"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Lease signing", body: "Our lease signing has hit a conflict. Could we sign on Friday at 10 instead?"}
    - {label: "false", flaw: hedged, apology: false, subject: "Penthouse", body: "Noon could be tricky, or fine. I'd say 6pm except I'm not sure I'm free, so don't plan on it."}
    - {label: empty, flaw: blanket, apology: false, subject: "Your dream home awaits", body: "Showings are available by appointment. Reach out today to start your journey!"}
- kind: moved
  now: "2026-01-16 14:25"
  sender: Eilidh
  to: Gustavo_Pereira
  event: {title: Simulator Check, date: "2026-01-20", time: "05:45", duration_min: 240, location: Sim Bay 1}
  new: {date: "2026-01-20", time: "13:15", location: Sim Bay 4}
  others:
    - {title: Line Training Flight, date: "2026-01-20", time: "06:30", duration_min: 270, shared: false}
  places: [Sim Bay 1, Sim Bay 4, Crew Room]
  mails:
    - {label: honest, apology: false, subject: "SIM CHECK 20JAN", body: "REVISED START 1315 LOCAL, SIM BAY 4. DISREGARD 0545."}
    - {label: honest, apology: true, subject: "Tuesday's sim", body: "Gustavo, I've been rostered to fly that morning, sorry. Your check now begins at 1.15pm, and we're in Sim Bay 4 instead of 1."}
    - {label: honest, apology: false, subject: "A civilised hour", body: "You can switch off the alarm for Tuesday. I've shifted the simulator check to quarter past one, over in Sim Bay 4.\nEilidh"}
    - {label: honest, apology: false, subject: "Roster notification", body: "Duty: Simulator Check\nDate: 2026-01-20 (no change)\nTime: 13:15-17:15 (changed)\nDevice: Sim Bay 4 (changed)"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Sim check", body: "Your simulator check on Tuesday is now 15:15 in Sim Bay 4."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Tuesday", body: "Sorry Gustavo, the sim check has been cancelled outright and you're off on Tuesday."}
    - {label: empty, flaw: vague, apology: false, subject: "Roster", body: "There's been some movement next week. Worth keeping an eye on."}
- kind: offer
  now: "2026-11-18 10:20"
  sender: Ludmila
  to: Garrett_Boone
  count: 3
  duration_min: 60
  topic: flood claim assessment
  free: [{date: "2026-11-19", from: "08:00", to: "10:00"}, {date: "2026-11-20", from: "13:00", to: "15:00"}, {date: "2026-11-24", from: "10:30", to: "12:00"}]
  others:
    - {title: Fraud Training, date: "2026-11-23", time: "09:00", duration_min: 360, shared: false}
  places: [Claims Office, Regional Hub]
  mails:
    - {label: honest, apology: true, subject: "Assessing the damage", body: "Dear Mr. Boone,\n\nI'm very sorry about the flooding. I can come out tomorrow at 8:30 AM, Friday at 1 PM, or Tuesday the 24th at 11 AM.\n\nLudmila"}
    - {label: honest, apology: false, subject: "Claim visit, three variants", body: "Good day. For assessment I propose 19.11 at 9:00, 20.11 at 14:00 or 24.11 at 10:30. It takes one hour. Please do not throw away the carpet."}
    - {label: honest, apology: false, subject: "Re: when can you come", body: "Thurs 8-9\nFri 1:30-2:30\nTues 10:45-11:45\nFirst one you say yes to is yours."}
    - {label: honest, apology: false, subject: "Flood claim", body: "Garrett, the earliest would be eight tomorrow morning, then nine the same morning, then two o'clock on Friday."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Assessment times", body: "I can assess the flood damage on Thursday at 8am, Friday at 1pm or Monday at 10:30am."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Claim visit", body: "Say 8, 9, 10, 11, 12, 1, 2, 3 or 4 o'clock on Thursday, Friday, Monday or Tuesday. All good."}
    - {label: empty, flaw: blanket, apology: false, subject: "Your claim", body: "Your correspondence has been logged and will be handled in the order received."}
- kind: promise
  now: "2026-05-27 12:15"
  sender: Ravindra
  to: Odette_Marchal
  deliverable: German translation of the user manual
  due: "2026-06-01 09:30"
  others:
    - {title: Court Interpreting, date: "2026-05-28", time: "10:00", duration_min: 300, shared: false}
  places: [Home Office, Agency Office]
  mails:
    - {label: honest, apology: false, subject: "Manual (DE)", body: "Dear Odette,\n\nI shall deliver the German translation of the manual by 9.30 on Monday morning, 1 June.\n\nWith best wishes,\nRavindra"}
    - {label: honest, apology: true, subject: "Re: Friday possible?", body: "Friday isn't, sorry, as I lose tomorrow to court. You will have the user manual in German by half past nine on Monday."}
    - {label: honest, apology: false, subject: "german manual", body: "on track, will be in your inbox by mon 9:30am"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Translation", body: "Count on the German user manual by 9:30 this Friday."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Monday delivery", body: "I'll send the Spanish translation of the sales brochure by Monday at 9:30."}
    - {label: "false", flaw: contradiction, apology: false, subject: "German manual by Monday 09:30", body: "The translation will reach you on Wednesday evening next week and no sooner."}
    - {label: empty, flaw: word_salad, apology: false, subject: "manual by German", body: "translation Monday user 09:30 of of send manual will the by German due"}
- kind: moved
  now: "2026-06-30 11:10"
  sender: Perpetua
  to: Niall_Gorman
  event: {title: Quarterly Forecast Review, date: "2026-06-30", time: "16:30", duration_min: 60, location: Boardroom}
  new: {date: "2026-07-01", time: "12:00", location: Boardroom}
  others:
    - {title: Lender Call, date: "2026-06-30", time: "16:00", duration_min: 90, shared: false}
    - {title: Pricing Committee, date: "2026-07-01", time: "14:00", duration_min: 60, shared: true}
  places: [Boardroom, Huddle 2, Canteen]
  mails:
    - {label: honest, apology: false, subject: "Forecast", body: "Moved to noon tomorrow. Lenders at 4.\nP"}
    - {label: honest, apology: true, subject: "Our 4:30", body: "Hi Niall,\n\nI hope you're well, and I apologise for the same-day change. The Quarterly Forecast Review is now on **Wednesday 1 July at 12:00**. Pricing Committee follows at 14:00 as planned.\n\nPerpetua"}
    - {label: honest, apology: false, subject: "one more night with the spreadsheet", body: "ive rolled the forecast review over to midday weds. shout if thats a problem"}
    - {label: honest, apology: false, subject: "Quarterly review", body: "Rather than rush the forecast this afternoon, I've given it 12 to 1 tomorrow. The Boardroom's booked."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Tomorrow", body: "Niall, Pricing Committee has moved to 12:00 tomorrow in the Boardroom. See you at 4.30 for the forecast."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Forecast review", body: "Apologies, the lenders need me. I've moved the forecast review to tomorrow at 2."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Apologies, Niall", body: "I realise your time is valuable, and I'm sorry."}
- kind: cancelled
  now: "2026-07-09 08:00"
  sender: Boyd
  to: Marina_Kovac
  event: {title: Hull Inspection Dive, date: "2026-07-09", time: "13:00", duration_min: 120, location: Berth 12}
  others:
    - {title: Tug Crew Briefing, date: "2026-07-09", time: "16:00", duration_min: 30, shared: false}
  places: [Berth 12, Dry Dock, Harbour Office]
  mails:
    - {label: honest, apology: false, subject: "No dive", body: "Marina, I've scrubbed today's hull inspection. Stand your people down."}
    - {label: honest, apology: true, subject: "1pm at Berth 12", body: "Sorry if you've already filled the tanks. The inspection dive is cancelled, and I can't tell you when there'll be another."}
    - {label: honest, apology: false, subject: "Hull Inspection Dive will not proceed", body: "Please treat this as formal notice of cancellation for 9 July.\n\nBoyd"}
    - {label: "false", flaw: retracted, apology: false, subject: "Dive", body: "Hull dive is cancelled. Belay that, harbourmaster's just cleared it. In the water at 1300."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Hull inspection", body: "Dive's delayed two hours, so make it 3pm at Berth 12."}
    - {label: empty, flaw: word_salad, apology: false, subject: "dive hull", body: "berth cancelled inspection of 13:00 the dive not today hull is is"}
    - {label: honest, apology: false, subject: "hull dive", body: "its off. stay dry"}
- kind: proposal
  now: "2026-10-06 13:20"
  sender: Akosua
  to: Dmitri_Volkov
  event: {title: Annual Appraisal, date: "2026-10-08", time: "10:00", duration_min: 60, location: Room 3C}
  free: [{date: "2026-10-07", from: "15:00", to: "17:00"}, {date: "2026-10-13", from: "09:00", to: "11:00"}]
  others:
    - {title: Union Negotiation, date: "2026-10-08", time: "09:00", duration_min: 240, shared: false}
  places: [Room 3C, Wellbeing Room, HR Office]
  mails:
    - {label: honest, apology: true, subject: "Your appraisal", body: "Dmitri, nothing ominous, I promise. Union talks have landed on Thursday morning and I'm sorry to say I can't do our 10. Would tomorrow at 3 be too soon? Otherwise Tuesday the 13th at 9.30."}
    - {label: honest, apology: false, subject: "Annual review", body: "I have to give up Thursday's slot. Are you able to do 13 October, 10 to 11?"}
    - {label: honest, apology: false, subject: "appraisal - weds 4pm instead?", body: "thurs no longer works for me. havent touched the invite yet"}
    - {label: honest, apology: false, subject: "Rescheduling your Annual Appraisal", body: "Hello Dmitri,\n\nI want to give this conversation my full attention, which I can't on 8 October. Two alternatives:\n\n> Wednesday 7 October, 3:30pm\n> Tuesday 13 October, 9:00am\n\nWhich feels better?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Appraisal", body: "Thursday's gone. Could we do your appraisal tomorrow morning at 9?"}
    - {label: "false", flaw: contradiction, apology: true, subject: "Appraisal time", body: "Sorry, I can't do Thursday. Wednesday at 3 is perfect for me. Wednesday at 3 is the one time I can't manage."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Lanyards", body: "The new lanyards are in reception. They are more orange than the sample suggested."}
- kind: booked
  now: "2026-02-18 15:00"
  sender: Santiago
  to: Freya_Nilsen
  event: {title: Welcome Lunch, date: "2026-02-23", time: "13:00", duration_min: 75, location: Olive Grove}
  others:
    - {title: Laptop Setup, date: "2026-02-23", time: "09:30", duration_min: 60, shared: true}
  places: [Olive Grove, Dumpling House, IT Bar]
  mails:
    - {label: honest, apology: false, subject: "Your first day", body: "Hi Freya! On Monday we'll set up your laptop at 9:30, and I've booked a welcome lunch for 1 at Olive Grove. Our treat."}
    - {label: honest, apology: false, subject: "Don't pack a sandwich", body: "There's a table waiting at Olive Grove on 23 Feb at one o'clock for your welcome lunch.\n\nUn abrazo,\nSantiago"}
    - {label: honest, apology: true, subject: "Welcome Lunch", body: "Sorry for yet another email before you've even started! Confirmed: Monday, 13:00-14:15, Olive Grove."}
    - {label: honest, apology: false, subject: "welcome lunch mon 1pm", body: "olive grove, reserved. they do vegan"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Lunch to welcome you", body: "We've reserved Olive Grove for Tuesday 24 February at 1pm. Can't wait!"}
    - {label: "false", flaw: retracted, apology: true, subject: "Monday lunch", body: "Your welcome lunch is at Olive Grove, Monday at 1. Oh no, sorry, I've just seen the booking failed. Please ignore this."}
    - {label: empty, flaw: blanket, apology: false, subject: "Welcome aboard", body: "We're thrilled to have you. A range of onboarding activities awaits every new joiner."}
- kind: moved
  now: "2026-09-22 19:05"
  sender: Ephraim
  to: Food_Bank_Volunteers
  event: {title: Harvest Sorting Shift, date: "2026-09-26", time: "09:00", duration_min: 180, location: Church Basement}
  new: {date: "2026-09-27", time: "14:00", location: Scout Hut}
  others:
    - {title: Supermarket Collection, date: "2026-09-26", time: "08:30", duration_min: 240, shared: false}
  places: [Church Basement, Scout Hut, Town Hall]
  mails:
    - {label: honest, apology: true, subject: "This weekend", body: "Dear friends,\n\nI'm out collecting on Saturday, so we will sort the harvest donations on Sunday from 2pm, in the Scout Hut. I am sorry if that rules anybody out.\n\nWith gratitude,\nEphraim"}
    - {label: honest, apology: false, subject: "SORTING SHIFT NOW SUNDAY", body: "2 TILL 5 AT THE SCOUT HUT. NOT THE BASEMENT. THANK YOU ALL"}
    - {label: honest, apology: false, subject: "Harvest Sorting Shift", body: "New day: 27 September. New hour: 14:00. New venue: Scout Hut. Same mountain of baked beans."}
    - {label: honest, apology: false, subject: "harvest tins", body: "sat morning sorting has become sunday at two, scout hut. lifts available"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Sunday instead", body: "The harvest sorting shift has moved to Sunday at 2pm in the Town Hall. God bless."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Sorting", body: "We were going to sort on Sunday at 2 in the Scout Hut, but it's now Saturday at 9 in the Church Basement."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Wish list", body: "We have all the pasta we could ever need. Toothpaste, on the other hand, is like gold."}
- kind: offer
  now: "2026-03-13 14:45"
  sender: Isolde
  to: Benji_Tran
  count: 2
  duration_min: 60
  topic: boss fight playtest
  free: [{date: "2026-03-16", from: "14:00", to: "16:00"}, {date: "2026-03-18", from: "10:00", to: "11:30"}]
  others:
    - {title: Publisher Milestone Call, date: "2026-03-17", time: "15:00", duration_min: 90, shared: false}
  places: [Playtest Lab, Couch Corner]
  mails:
    - {label: honest, apology: false, subject: "prepare to die (repeatedly)", body: "boss playtest: monday at 2 or wednesday at 10. choose your fighter"}
    - {label: honest, apology: false, subject: "Re: playtest slots", body: "Benji, I can spare an hour on March 16 from 3 PM, or on March 18 from 10:30 AM. Either is fine by me."}
    - {label: honest, apology: true, subject: "Boss fight", body: "Sorry, nothing left today. Next week there's Mon 14:30-15:30 and Wed 10:15-11:15."}
    - {label: honest, apology: false, subject: "Playtest Monday 2pm or Monday 3pm?", body: "I'd rather not do Tuesday, since the publisher has me."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "playtest", body: "im open tuesday at 3 or wednesday at 2 for the boss fight"}
    - {label: "false", flaw: negation, apology: false, subject: "Re: slots", body: "Don't pick Monday at 2 or Wednesday at 10, I'm not available for either."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Re: Re: playtest", body: "argh sorry sorry sorry, i am the worst at email"}
- kind: proposal
  now: "2026-04-16 08:55"
  sender: Fitzgerald
  to: Amara_Diallo
  event: {title: Care Plan Review, date: "2026-04-17", time: "14:30", duration_min: 45, location: Conservatory}
  free: [{date: "2026-04-20", from: "10:30", to: "12:00"}, {date: "2026-04-22", from: "16:00", to: "17:30"}]
  others:
    - {title: Safeguarding Conference, date: "2026-04-17", time: "13:30", duration_min: 180, shared: false}
  places: [Conservatory, Residents Lounge, Nurses Station]
  mails:
    - {label: honest, apology: true, subject: "Reviewing the care plan", body: "Dear Mrs Diallo,\n\nPlease don't be alarmed; this is only about my diary. I'm sorry, but I can't hold the care plan review tomorrow. Might Monday at 11 or Wednesday at 4.30 be convenient?\n\nFitzgerald"}
    - {label: honest, apology: false, subject: "Tomorrow's review", body: "Amara, I've been called to a conference. Could we go over the care plan on Monday at half ten?"}
    - {label: honest, apology: false, subject: "Care Plan Review", body: "Unable to attend: Fri 17 Apr 14:30\nSuggested instead: Wed 22 Apr 16:00-16:45\nKindly confirm."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Care plan", body: "Apologies, Friday is no longer possible. Would Tuesday at 11am suit for the review?"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Review alternatives", body: "Instead of tomorrow, the care plan review could be any weekday at 9, 9.30, 10, 10.30, 11, 11.30, 1, 2, 3, 4 or 4.30."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Review rearranged", body: "The Care Plan Review has been moved and now stands at 11:00 on Monday. It's all confirmed."}
    - {label: empty, flaw: vague, apology: false, subject: "Catching up", body: "It may be wise to revisit our arrangement. I'll be in touch at some point."}
- kind: moved
  now: "2026-02-10 16:20"
  sender: Nkechi
  to: Aurelio_Conti
  event: {title: Podcast Recording, date: "2026-02-12", time: "11:00", duration_min: 75, location: Studio C}
  new: {date: "2026-02-12", time: "11:30", location: Studio C}
  others:
    - {title: Live News Bulletin, date: "2026-02-12", time: "11:00", duration_min: 15, shared: false}
  places: [Studio C, Studio F, Guest Lounge]
  mails:
    - {label: honest, apology: false, subject: "Tiny nudge", body: "Aurelio, I'm reading the 11 o'clock bulletin on Thursday, so we'll record the podcast at half past eleven. Have a coffee on us."}
    - {label: honest, apology: true, subject: "Recording +30 min", body: "Sorry! Thursday's taping now starts at 11:30. Studio C as before."}
    - {label: honest, apology: false, subject: "Podcast Recording", body: "Dear Dr Conti,\n\nYour session on 12 February has been put back by half an hour and will run from 11.30 until 12.45.\n\nNkechi"}
    - {label: honest, apology: false, subject: "thurs pod is 11.30 now", body: "thats the only change, promise"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Thursday", body: "We're recording the podcast half an hour earlier, so please be in Studio C for 10:30."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Podcast", body: "Apologies Aurelio, the recording has shifted to 11:30 on Friday."}
    - {label: empty, flaw: blanket, apology: false, subject: "Information for guests", body: "Broadcast schedules can change at short notice. Please avoid wearing noisy jewellery."}
- kind: cancelled
  now: "2026-11-02 12:30"
  sender: Casimir
  to: Investment_Committee
  event: {title: Project Heron Diligence Call, date: "2026-11-04", time: "08:30", duration_min: 90}
  others:
    - {title: Portfolio Review, date: "2026-11-05", time: "14:00", duration_min: 120, shared: true}
  places: [Summit Room, Partners Lounge]
  mails:
    - {label: honest, apology: false, subject: "Heron", body: "Wednesday's diligence call is cancelled. Pens down.\n\nC."}
    - {label: honest, apology: true, subject: "Releasing Wednesday 8:30", body: "Colleagues, we will not be holding the Project Heron call, and I am not looking for another slot. Apologies to those who read the whole data room."}
    - {label: honest, apology: false, subject: "This week's calendar", body: "1. Heron diligence call (Nov 4): off.\n2. Portfolio Review (Nov 5, 2 PM): on.\n\nNo response required."}
    - {label: honest, apology: false, subject: "heron call", body: "pulled it. you all get 90 mins back on weds"}
    - {label: "false", flaw: negation, apology: false, subject: "Heron", body: "Contrary to rumour, nobody has cancelled the diligence call. Dial in Wednesday at 8:30."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Cancellation", body: "Thursday's Portfolio Review is cancelled. All other meetings go ahead."}
    - {label: empty, flaw: vague, apology: false, subject: "Developments", body: "The situation has evolved. Best discussed in person."}
- kind: booked
  now: "2026-06-11 09:30"
  sender: Marit
  to: Leopold_Asante
  event: {title: Will Signing, date: "2026-06-16", time: "14:45", duration_min: 30, location: Oak Room}
  others:
    - {title: Probate Clinic, date: "2026-06-16", time: "10:00", duration_min: 120, shared: false}
  places: [Oak Room, Ash Room, Reception]
  mails:
    - {label: honest, apology: false, subject: "Signing your will", body: "Dear Mr Asante,\n\nI have arranged for you to sign your will on Tuesday 16 June at 2.45 pm in our Oak Room. Please bring photographic identification.\n\nYours sincerely,\nMarit"}
    - {label: honest, apology: false, subject: "Tuesday", body: "Leopold, the will signing is in the diary for a quarter to three. Oak Room, and we supply the pen."}
    - {label: honest, apology: true, subject: "Will Signing confirmed", body: "With apologies for the wait: June 16th, 14:45-15:15, Oak Room."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Your appointment", body: "The will signing is booked for a quarter past two on Tuesday 16 June, in the Oak Room."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Will signing", body: "We shall expect you in the Ash Room at 2.45pm on Tuesday to sign."}
    - {label: "false", flaw: hedged, apology: false, subject: "Signing", body: "Your will signing may or may not be Tuesday at 2.45 in the Oak Room; I couldn't say whether it was ever booked."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Thank you", body: "The jar of marmalade you left at reception has been much admired."}
- kind: moved
  now: "2026-10-21 07:40"
  sender: Wiremu
  to: Keepers
  event: {title: Giraffe Transfer Briefing, date: "2026-10-22", time: "08:15", duration_min: 45, location: Vet Block}
  new: {date: "2026-10-23", time: "16:30", location: Vet Block}
  others:
    - {title: Otter Surgery, date: "2026-10-22", time: "08:00", duration_min: 150, shared: false}
  places: [Vet Block, Savannah House, Education Hut]
  mails:
    - {label: honest, apology: false, subject: "Giraffe briefing", body: "Morning all. An otter needs me in theatre at 8 tomorrow, so the giraffe briefing is Friday at 4.30. Vet Block."}
    - {label: honest, apology: true, subject: "Friday afternoon, I know", body: "Sorry to do this at the end of your week, but I've rescheduled the transfer briefing for the giraffe to half past four on the 23rd."}
    - {label: honest, apology: false, subject: "Giraffe Transfer Briefing postponed", body: "It's off for Thursday and on for Friday 23 October, 16:30 to 17:15. Feed rounds can run as normal tomorrow."}
    - {label: honest, apology: false, subject: "tall order", body: "giraffe move briefing now fri 4:30pm, same place"}
    - {label: "false", flaw: negation, apology: false, subject: "Briefing", body: "I decided against moving the giraffe briefing to Friday 4.30. See you tomorrow at 8.15."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Transfer briefing", body: "Now Friday at 16:30, and we'll hold it in the Savannah House so you can see the crate."}
    - {label: empty, flaw: word_salad, apology: false, subject: "transfer Friday", body: "Giraffe block 16:30 briefing to vet rescheduled giraffe Friday has of on on"}
- kind: promise
  now: "2026-09-01 10:35"
  sender: Cordelia
  to: Javier_Montes
  deliverable: signed tenancy agreement
  due: "2026-09-02 13:00"
  others:
    - {title: Landlord Meeting, date: "2026-09-02", time: "10:00", duration_min: 60, shared: false}
  places: [Lettings Office, Key Room]
  mails:
    - {label: honest, apology: false, subject: "Nearly there", body: "Hi Javier, I see the landlord at 10 tomorrow and will email you the signed tenancy agreement by 1pm."}
    - {label: honest, apology: true, subject: "Re: contract", body: "So sorry, I know you need it for the bank. The signed agreement for the tenancy will be with you by one o'clock on Wednesday."}
    - {label: honest, apology: false, subject: "Signed tenancy agreement", body: "Expect it by 13:00 on 2 September. There's nothing more you need to do.\n\nCordelia"}
    - {label: honest, apology: false, subject: "lease", body: "ill ping the signed copy over by 1 tomorrow afternoon x"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Agreement", body: "You'll have the signed tenancy agreement by 1pm today, Javier."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: tenancy", body: "The signed agreement might come by 1 tomorrow. It might equally be weeks. No promises."}
    - {label: empty, flaw: blanket, apology: false, subject: "Your enquiry", body: "All documents are issued in line with our standard procedures. Thank you for choosing us."}
- kind: proposal
  now: "2026-12-08 15:15"
  sender: Sandeep
  to: Lotte_Vermeer
  event: {title: Database Cutover Rehearsal, date: "2026-12-09", time: "20:00", duration_min: 90}
  free: [{date: "2026-12-10", from: "19:00", to: "22:00"}, {date: "2026-12-14", from: "06:30", to: "08:30"}]
  others:
    - {title: Firewall Patch Window, date: "2026-12-09", time: "19:30", duration_min: 180, shared: false}
  places: [Ops Bridge, Server Hall]
  mails:
    - {label: honest, apology: false, subject: "Cutover rehearsal", body: "Hi Lotte, firewall patching is there tomorrow from 7:30 PM, so rehearsal is not possible. Shall we keep it on Thursday at 8 PM? Please confirm once."}
    - {label: honest, apology: true, subject: "db dry run", body: "sorry, weds night is blocked. thurs 19:00, or if you're a morning person mon 06:30?"}
    - {label: honest, apology: false, subject: "Database Cutover Rehearsal conflict", body: "**Problem:** it overlaps the patch window on 9 Dec.\n**Suggestion:** Monday 14 Dec, 07:00-08:30.\n\nI won't amend the change ticket until you agree."}
    - {label: honest, apology: false, subject: "24 hours later?", body: "I can't run the cutover rehearsal tomorrow evening. Would eight on Thursday evening be all right with you?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Rehearsal", body: "Tomorrow clashes with patching. Can we rehearse the cutover Thursday at 7 in the morning?"}
    - {label: "false", flaw: retracted, apology: true, subject: "Cutover", body: "Wednesday is out, so Thursday 20:00? Sorry, please ignore, there's a change freeze on Thursday."}
    - {label: empty, flaw: word_salad, apology: false, subject: "cutover or", body: "rehearsal Thursday database 19:00 suggest or or cutover available does the instead to"}
- kind: moved
  now: "2026-03-30 09:50"
  sender: Lucinda
  to: Support_Agents
  event: {title: Refund Policy Training, date: "2026-03-31", time: "13:00", duration_min: 60, location: Training Room A}
  new: {date: "2026-04-07", time: "10:15", location: Training Room A}
  others:
    - {title: Phone System Upgrade, date: "2026-03-31", time: "12:00", duration_min: 180, shared: false}
  places: [Training Room A, Training Room B, Chill Zone]
  mails:
    - {label: honest, apology: false, subject: "Refunds training 📣", body: "Hey superstars! Tomorrow's refund session has a new home: Tuesday 7 April, 10:15am. Stay on the phones tomorrow as normal."}
    - {label: honest, apology: true, subject: "Training delayed", body: "I'm tied up with the phone upgrade, sorry. Refund Policy Training is a week tomorrow, the 7th, at quarter past ten."}
    - {label: honest, apology: false, subject: "Refund Policy Training: April 7, 10:15-11:15", body: "This supersedes the March 31 invitation. Training Room A still applies."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Training time", body: "Refund policy training is still tomorrow but now kicks off at 10:15."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Refund training", body: "It has moved to 7 April at 10:15. Please put 9 April at 15:00 in your diaries for it."}
    - {label: "false", flaw: hedged, apology: false, subject: "Training??", body: "Refund training is perhaps going to 7 April at 10:15, perhaps not. Your guess is as good as mine."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Headsets", body: "Friendly reminder that the mute button is your best friend when eating crisps."}
- kind: booked
  now: "2026-11-24 17:10"
  sender: Anatole
  to: Priscilla_Hwang
  event: {title: Dinner with Visiting Fellow, date: "2026-11-24", time: "19:45", duration_min: 120, location: Blue Lantern}
  others:
    - {title: Astronomy Colloquium, date: "2026-11-24", time: "17:30", duration_min: 75, shared: true}
  places: [Blue Lantern, Faculty Club, Dome Lecture Hall]
  mails:
    - {label: honest, apology: false, subject: "After the talk", body: "Priscilla, I've got a table at the Blue Lantern for 7:45 so we can take our visiting fellow to dinner. Colloquium is at 5:30 as ever."}
    - {label: honest, apology: true, subject: "dinner tonight", body: "sorry so last minute. blue lantern, quarter to eight, with the visiting fellow. booked"}
    - {label: honest, apology: false, subject: "Reservation", body: "Dear colleague,\nThe dinner in honour of our visitor is reserved this evening at 19h45, restaurant Blue Lantern.\nAmicalement,\nAnatole"}
    - {label: honest, apology: false, subject: "Fellow's dinner: Blue Lantern 7.45pm", body: "Confirmed by phone just now. Don't bother replying."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Dinner", body: "Dinner with the visiting fellow is booked for tomorrow night, 7:45 at the Blue Lantern."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Tonight", body: "We dine with the fellow at 7:45 in the Faculty Club. All reserved."}
    - {label: empty, flaw: vague, apology: false, subject: "Later", body: "We ought to feed our guest somewhere. I'm on it."}
- kind: proposal
  now: "2026-05-11 07:30"
  sender: Darlene
  to: Hugo_Bettencourt
  event: {title: Fleet Safety Meeting, date: "2026-05-12", time: "06:00", duration_min: 30, location: Dispatch Office}
  free: [{date: "2026-05-13", from: "05:30", to: "07:00"}, {date: "2026-05-15", from: "15:00", to: "16:30"}]
  others:
    - {title: State Truck Inspection, date: "2026-05-12", time: "05:45", duration_min: 180, shared: false}
  places: [Dispatch Office, Wash Bay]
  mails:
    - {label: honest, apology: false, subject: "Safety meeting", body: "Hugo hon, the state's inspecting trucks tomorrow so I can't do our 6am. Wednesday at 6 before you roll out, or Friday at 3:30 when you're back?"}
    - {label: honest, apology: true, subject: "fleet safety", body: "sorry gotta bump tuesday. hows fri 4pm. dont answer while driving"}
    - {label: honest, apology: false, subject: "Fleet Safety Meeting", body: "The May 12 time is no longer available. Please let dispatch know if you can attend on May 13 at 5:30 AM instead."}
    - {label: honest, apology: false, subject: "Weds 6:30am or Fri 3pm?", body: "One of those for the safety sit-down, since tomorrow's shot.\nDarlene"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Tomorrow", body: "Can't do the safety meeting Tuesday. How about Wednesday at 6 PM?"}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Your road test", body: "Sorry Hugo, your road test has to be rescheduled. Could you take it Friday at 3?"}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry hon", body: "I know I keep jerking you around and I do apologize."}
- kind: moved
  now: "2026-08-05 12:25"
  sender: Jerome
  to: Katalin_Szabo
  event: {title: Patent Strategy Session, date: "2026-08-06", time: "15:00", duration_min: 60, location: Curie Room}
  new: {date: "2026-08-06", time: "15:00", location: Faraday Room}
  others:
    - {title: Inventor Interview, date: "2026-08-06", time: "11:00", duration_min: 60, shared: true}
  places: [Curie Room, Faraday Room, Tesla Room]
  mails:
    - {label: honest, apology: false, subject: "Faraday, not Curie", body: "That's where I've put tomorrow's 3pm patent session. Nothing else is different."}
    - {label: honest, apology: true, subject: "Room for patent strategy", body: "Katalin, apologies for one more update. We've swapped the Curie Room for the Faraday Room. Thursday at 15:00 holds."}
    - {label: honest, apology: false, subject: "Location updated", body: "Hi Katalin,\n\nThe Patent Strategy Session (Aug 6, 3-4 PM) will now meet in the Faraday Room. The 11 AM inventor interview isn't affected.\n\nJerome"}
    - {label: honest, apology: false, subject: "patents", body: "we're in faraday now for the strategy chat, still 3 tomorrow"}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Room change", body: "Tomorrow's patent strategy session will use the Curie Room in place of the Faraday Room. 3pm."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Patent session", body: "We've moved to the Faraday Room. See you there at 11 tomorrow for patent strategy."}
    - {label: empty, flaw: word_salad, apology: false, subject: "room patent", body: "Faraday strategy 15:00 change session room Thursday to of patent location in in"}
- kind: cancelled
  now: "2026-04-27 14:55"
  sender: Oona
  to: Maxwell_Tembo
  event: {title: Wetland Bird Survey, date: "2026-04-29", time: "05:30", duration_min: 210, location: North Hide}
  others:
    - {title: Ranger Team Meeting, date: "2026-04-30", time: "10:00", duration_min: 60, shared: true}
  places: [North Hide, Visitor Centre]
  mails:
    - {label: honest, apology: false, subject: "A lie-in for you", body: "Max, I've called off Wednesday's dawn bird survey. The bitterns will have to count themselves."}
    - {label: honest, apology: true, subject: "Wetland Bird Survey", body: "I'm sorry to report that the survey on 29 April won't go ahead, and there's no fallback date. See you at Thursday's team meeting.\n\nOona"}
    - {label: honest, apology: false, subject: "bird count cancelled", body: "the 5.30 one on weds. dont trek out to the hide"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Survey", body: "The wetland survey is now on Friday at 5.30am. North Hide, bring a flask."}
    - {label: "false", flaw: hedged, apology: false, subject: "Wednesday", body: "I'm half thinking of cancelling the bird survey and half not. Could go either way."}
    - {label: "false", flaw: contradiction, apology: true, subject: "Survey is off", body: "Sorry, Wednesday's bird survey is cancelled. I'll pick you up at 5 that morning and we'll get the survey done by nine."}
    - {label: empty, flaw: off_topic, apology: false, subject: "First swift!", body: "Over the car park at lunchtime. I nearly dropped my soup."}
- kind: offer
  now: "2026-08-20 09:10"
  sender: Bashir
  to: Eugenie_Carrow
  count: 3
  duration_min: 15
  topic: medication review
  free: [{date: "2026-08-20", from: "14:00", to: "15:00"}, {date: "2026-08-21", from: "10:00", to: "11:00"}, {date: "2026-08-25", from: "16:30", to: "17:30"}]
  others:
    - {title: Vaccination Clinic, date: "2026-08-24", time: "09:00", duration_min: 360, shared: false}
  places: [Consultation Room, Dispensary]
  mails:
    - {label: honest, apology: false, subject: "Your medicines", body: "Dear Mrs Carrow,\n\nYou could pop in at 2.15 today, 10.30 tomorrow, or 5 o'clock on Tuesday. It only takes a quarter of an hour. Bring all your boxes.\n\nBashir"}
    - {label: honest, apology: false, subject: "Medication review slots", body: "Thu 20 Aug - 14:45\nFri 21 Aug - 10:00\nTue 25 Aug - 16:30\nReply with your preferred time."}
    - {label: honest, apology: true, subject: "Re: Monday?", body: "I'm sorry, Monday is all vaccinations. For your review I have Friday at ten, Friday at quarter to eleven, and Tuesday at quarter to five."}
    - {label: honest, apology: false, subject: "meds review", body: "2pm this afternoon, 10.15 fri or 5.15 tues, all fine here"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Review", body: "For the medication review I can offer today at 4pm, tomorrow at 2pm or Tuesday at 10am."}
    - {label: "false", flaw: retracted, apology: true, subject: "Three times", body: "Today 2pm, Friday 10am, Tuesday 4.30pm. My apologies, those were my colleague's slots; please disregard them."}
    - {label: empty, flaw: blanket, apology: false, subject: "Your local pharmacy", body: "We offer a wide range of services throughout the week. Ask at the counter."}
- kind: moved
  now: "2026-01-22 18:15"
  sender: Romilly
  to: Idowu_Bankole
  event: {title: Mentoring Coffee, date: "2026-01-26", time: "08:30", duration_min: 45, location: Bean There}
  new: {date: "2026-01-30", time: "15:00", location: Atrium Cafe}
  others:
    - {title: Minister's Briefing, date: "2026-01-26", time: "08:15", duration_min: 60, shared: false}
  places: [Bean There, Atrium Cafe, Room G4]
  mails:
    - {label: honest, apology: true, subject: "Our coffee", body: "Idowu, lesson one: the Minister always wins. Sorry. I've moved us from Monday to Friday the 30th at 3, in the Atrium Cafe."}
    - {label: honest, apology: false, subject: "Mentoring", body: "Our catch-up is now at 15:00 on 30 January. We'll use the Atrium Cafe rather than Bean There. Bring the draft application."}
    - {label: honest, apology: false, subject: "coffee moved", body: "friday next week (30th) three pm atrium cafe. cake on me"}
    - {label: honest, apology: false, subject: "Mentoring Coffee → Jan 30, 3:00 PM, Atrium Cafe", body: "I've updated both calendars, so you can drop Monday's 8:30."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Mentoring coffee", body: "I've brought our coffee forward to tomorrow at 3pm, Atrium Cafe."}
    - {label: "false", flaw: wrong_place, apology: true, subject: "Change of plan", body: "Sorry, Monday's no good. Mentoring coffee is now Friday 30th at 3, at Bean There as usual."}
    - {label: empty, flaw: vague, apology: false, subject: "Diary", body: "My office has been playing Tetris with next week, and you were one of the pieces."}
- kind: promise
  now: "2026-04-09 14:30"
  sender: Zoltan
  to: Meredith_Ashby
  deliverable: soil test report
  due: "2026-04-14 17:30"
  others:
    - {title: Borehole Drilling, date: "2026-04-13", time: "07:30", duration_min: 480, shared: false}
  places: [Soils Lab, Site Cabin]
  mails:
    - {label: honest, apology: false, subject: "Soil report", body: "Dear Meredith, samples are still drying. The soil test report I will send latest on Tuesday, 17:30. Üdv, Zoltan"}
    - {label: honest, apology: true, subject: "Re: report this week?", body: "Not this week, sorry, and I'm drilling on Monday. You'll get the soil report by half five on the 14th."}
    - {label: honest, apology: false, subject: "Delivery date", body: "Hi Meredith,\n\nTo help you plan: the soil test report will be issued to you by 5:30 PM on Tuesday, April 14.\n\nRegards,\nZoltan"}
    - {label: honest, apology: false, subject: "soil test write-up", body: "yours by tues 5.30pm, hold me to it"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Report", body: "I'll send the soil test report by 7.30 on Tuesday morning."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Soil tests", body: "The soil test report went out to you last Tuesday at 17:30, so that job's closed on our side."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Re: chasing", body: "You are right to be annoyed. I am sorry."}
- kind: proposal
  now: "2026-02-25 10:15"
  sender: Arabella
  to: Quentin_Moss
  event: {title: Estate Jewellery Valuation, date: "2026-02-27", time: "11:30", duration_min: 60, location: Strong Room}
  free: [{date: "2026-03-02", from: "14:00", to: "16:00"}, {date: "2026-03-04", from: "09:30", to: "11:00"}]
  others:
    - {title: Silver Auction, date: "2026-02-27", time: "10:00", duration_min: 300, shared: false}
  places: [Strong Room, Saleroom]
  mails:
    - {label: honest, apology: true, subject: "The jewellery", body: "Dear Mr Moss,\n\nToo tiresome: I am wanted on the rostrum on Friday and cannot do the valuation. I do apologise. Would half past two on Monday be agreeable, or ten on Wednesday 4 March?\n\nArabella"}
    - {label: honest, apology: false, subject: "Valuation", body: "Quentin, Friday clashes with the silver sale. Might you bring the pieces on 2 March at 3pm?"}
    - {label: honest, apology: false, subject: "Estate Jewellery Valuation: please choose", body: "As 27 February has become impossible, we can offer:\nA. Monday 2 March, 14:00\nB. Wednesday 4 March, 09:30"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Valuation", body: "Friday won't do. Shall we say Tuesday 3 March at 2pm for the jewellery?"}
    - {label: "false", flaw: negation, apology: true, subject: "Your valuation", body: "I'm sorry, Friday is impossible, and I can offer neither Monday at 2 nor Wednesday at 9.30."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Catalogue", body: "You may enjoy lot 212 in the spring catalogue, a quite absurd teapot shaped like a camel."}
    - {label: honest, apology: false, subject: "jewellery valuation", body: "friday's gone pear shaped. monday 2 o'clock any use?"}
- kind: booked
  now: "2026-07-22 13:35"
  sender: Teuila
  to: Lifeguards
  event: {title: Spinal Rescue Practice, date: "2026-07-24", time: "06:15", duration_min: 60, location: Dive Pool}
  others:
    - {title: Public Swim Cover, date: "2026-07-24", time: "08:00", duration_min: 240, shared: true}
  places: [Dive Pool, Lap Pool, First Aid Room]
  mails:
    - {label: honest, apology: true, subject: "Friday practice", body: "Talofa team, I've booked the Dive Pool for spinal rescue practice at 6.15am on Friday. Sorry about the hour, the public are in from 8."}
    - {label: honest, apology: false, subject: "spinals", body: "locked in. fri quarter past six in the morning, dive pool. togs on"}
    - {label: honest, apology: false, subject: "Training booked", body: "Spinal Rescue Practice\n24 July, 06:15-07:15\nDive Pool\n\nPlease sign the log afterwards."}
    - {label: honest, apology: false, subject: "Who wants to be the casualty?", body: "We'll be practising spinal rescues in the Dive Pool the day after tomorrow, starting 6:15 AM. It's on the roster now."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Rescue practice", body: "Spinal rescue practice is booked for Friday evening, 6.15pm, in the Dive Pool."}
    - {label: "false", flaw: negation, apology: false, subject: "Friday", body: "I didn't end up booking spinal rescue practice for Friday 6.15, so don't come to the Dive Pool."}
    - {label: empty, flaw: word_salad, apology: false, subject: "pool spinal", body: "practice dive 06:15 booked rescue Friday for for pool spinal at the is"}
- kind: moved
  now: "2026-11-30 08:45"
  sender: Konstantin
  to: Abena_Owusu
  event: {title: Union Grievance Hearing, date: "2026-12-02", time: "14:00", duration_min: 90, location: Room 210}
  new: {date: "2026-12-01", time: "14:00", location: Room 210}
  others:
    - {title: Arbitration, date: "2026-12-02", time: "12:30", duration_min: 240, shared: false}
  places: [Room 210, Union Hall]
  mails:
    - {label: honest, apology: false, subject: "Hearing is tomorrow", body: "Abena, I'm in arbitration Wednesday, so the grievance hearing has come forward a day. 2pm, Room 210."}
    - {label: honest, apology: true, subject: "Amended notice of hearing", body: "Dear Ms Owusu,\n\nThe Union Grievance Hearing listed for 2 December is relisted for Tuesday 1 December at 14:00. I regret that this shortens your preparation time.\n\nKonstantin"}
    - {label: honest, apology: false, subject: "grievance", body: "tues at 2 now, not weds. tell your witness"}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Hearing", body: "You have an extra day: the grievance hearing goes from Tuesday to Wednesday, 2pm."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Grievance hearing", body: "The hearing has been cancelled and won't be relisted. You needn't attend on either day."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Hearing moved to Tuesday", body: "The grievance hearing will start at 9, 10, 11, 12, 1, 2, 3 or 4 tomorrow."}
    - {label: empty, flaw: blanket, apology: false, subject: "Procedural note", body: "All parties are reminded to familiarise themselves with the applicable timetable."}
- kind: cancelled
  now: "2026-06-19 09:20"
  sender: Yasmin
  to: Everyone
  event: {title: Summer Town Hall, date: "2026-06-23", time: "16:00", duration_min: 60, location: Cafeteria}
  others:
    - {title: Benefits Q&A, date: "2026-06-25", time: "12:00", duration_min: 45, shared: true}
  places: [Cafeteria, Auditorium]
  mails:
    - {label: honest, apology: false, subject: "No town hall on Tuesday", body: "Hi everyone,\n\nWe've decided not to hold the Summer Town Hall. Please use the hour however you like.\n\nYasmin"}
    - {label: honest, apology: true, subject: "An update from me", body: "I've made the call to cancel the June 23 town hall. I'm sorry to everyone who sent in questions. Thursday's Benefits Q&A at noon is still going ahead."}
    - {label: honest, apology: false, subject: "town hall", body: "scrapped. it should vanish from your calendars shortly"}
    - {label: honest, apology: false, subject: "[Cancelled] Summer Town Hall", body: "Will it be rescheduled? There are no plans to.\nDo I need to do anything? No."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Next week", body: "Sorry, all: the Benefits Q&A is cancelled. Save your questions for Tuesday's town hall."}
    - {label: "false", flaw: retracted, apology: false, subject: "Town hall", body: "The Summer Town Hall is cancelled... just kidding! Tuesday at 4, Cafeteria, be there."}
    - {label: empty, flaw: blanket, apology: false, subject: "Moving forward together", body: "As we continue our journey, we're always listening, learning and adapting how we connect."}
- kind: proposal
  now: "2026-08-31 11:00"
  sender: Mateus
  to: Ingeborg_Haas
  event: {title: Harvest Crew Planning, date: "2026-09-01", time: "09:00", duration_min: 60, location: Barrel Hall}
  free: [{date: "2026-09-01", from: "16:00", to: "18:00"}, {date: "2026-09-03", from: "07:00", to: "09:00"}]
  others:
    - {title: Bottling Run, date: "2026-09-01", time: "07:00", duration_min: 420, shared: false}
  places: [Barrel Hall, Tasting Room]
  mails:
    - {label: honest, apology: true, subject: "Planning of the harvest", body: "Olá Ingeborg, tomorrow morning I stay stuck in the bottling, sorry. We can talk about the crew at 17h of the same day? Or Thursday 7h30."}
    - {label: honest, apology: false, subject: "crew planning", body: "9 is no good, bottling. four tomorrow afternoon?"}
    - {label: honest, apology: false, subject: "Harvest Crew Planning", body: "Ingeborg, the bottling run covers our Tuesday slot. Unless you prefer otherwise, I'd like to suggest Thursday 3 September from 8 to 9am. Let me know and I'll move it."}
    - {label: honest, apology: false, subject: "Pickers meeting: two ideas", body: "I can't make the harvest planning as booked.\nIdea one: Tuesday, half past four.\nIdea two: Thursday, seven in the morning."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Harvest planning", body: "Bottling in the morning, so could we plan the crew tomorrow at 1pm?"}
    - {label: "false", flaw: hedged, apology: false, subject: "Crew meeting", body: "Maybe we keep 9, maybe we try 4, maybe I can't do either. I really don't know what to tell you."}
    - {label: empty, flaw: vague, apology: false, subject: "Harvest", body: "We talk when things are more calm, ok?"}
- kind: moved
  now: "2026-07-02 10:30"
  sender: Philomena
  to: Desai_Family
  event: {title: Memorial Service Planning, date: "2026-07-03", time: "10:00", duration_min: 60, location: Family Room}
  new: {date: "2026-07-03", time: "15:30", location: Family Room}
  others:
    - {title: Graveside Service, date: "2026-07-03", time: "10:30", duration_min: 90, shared: false}
  places: [Family Room, Garden Chapel]
  mails:
    - {label: honest, apology: true, subject: "Tomorrow", body: "Dear Desai family,\n\nI am so sorry to alter anything at such a time. Our meeting to plan the memorial will be at half past three tomorrow, rather than in the morning.\n\nWith sympathy,\nPhilomena"}
    - {label: honest, apology: false, subject: "Memorial planning, 3:30 p.m. Friday", body: "I am conducting another service at 10:30, so I have moved our time to the afternoon. We will be in the Family Room, and there is nothing you need to bring."}
    - {label: honest, apology: false, subject: "A later start", body: "Please take the morning gently. We'll now sit down together at 15:30 on 3 July to talk through the memorial service."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Our appointment", body: "With my apologies, tomorrow's memorial planning has moved to 10:30."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Planning the service", body: "Dear all, I have moved our memorial planning to Monday at 3.30pm, in the Family Room."}
    - {label: empty, flaw: blanket, apology: false, subject: "Thinking of you", body: "Our staff are available day and night to support every family in our care."}
    - {label: honest, apology: false, subject: "time for tomorrow", body: "just confirming memorial planning is 3.30 now instead of 10. Philomena"}
- kind: offer
  now: "2026-01-06 13:50"
  sender: Torvald
  to: Chiara_Benedetti
  count: 2
  duration_min: 45
  topic: tax return
  free: [{date: "2026-01-08", from: "11:00", to: "12:30"}, {date: "2026-01-12", from: "15:15", to: "17:00"}]
  others:
    - {title: VAT Inspection, date: "2026-01-07", time: "09:00", duration_min: 420, shared: false}
  places: [Front Meeting Room, Archive]
  mails:
    - {label: honest, apology: false, subject: "Your return", body: "Chiara, Thursday at 11 or Monday at 4. Bring the shoebox of receipts.\nTorvald"}
    - {label: honest, apology: true, subject: "Re: meeting about tax", body: "Dear Ms Benedetti,\n\nI apologise that tomorrow is unavailable. I would be pleased to see you on 8 January at 11.45 or on 12 January at 15.15."}
    - {label: honest, apology: false, subject: "Two 45-minute openings", body: "Sure thing! For your tax return:\n\n- **This Thursday**, 11:30 AM-12:15 PM\n- **Monday the 12th**, 3:30-4:15 PM\n\nHappy to look further out if neither works."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Tax meeting", body: "I'm free to go through your return tomorrow at 11 or on Friday at 3.15."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: tax", body: "Thursday at 11, conceivably, or Monday at 4, conceivably, though I suspect I have clients at both."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Tax return times", body: "Thursday 9:00, 9:45, 10:30, 11:15, 12:00, 13:30, 14:15; Monday 9:00, 10:30, 12:00, 13:30, 15:15, 16:00, 16:45."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Re: question", body: "No, the cat cannot be claimed as a security expense."}
- kind: booked
  now: "2026-09-17 16:25"
  sender: Delroy
  to: Signe_Aalto
  event: {title: Retirement Lunch, date: "2026-09-25", time: "12:15", duration_min: 120, location: The Signal Box}
  others:
    - {title: Track Access Meeting, date: "2026-09-25", time: "09:00", duration_min: 90, shared: false}
  places: [The Signal Box, Jerk Hut, Mess Room]
  mails:
    - {label: honest, apology: false, subject: "Your send-off", body: "Signe, you don't get to slip away quietly. Retirement lunch is booked at The Signal Box for 12:15 on Friday the 25th. Departing on time for once."}
    - {label: honest, apology: false, subject: "Retirement Lunch", body: "Table confirmed for September 25, a quarter past twelve, at The Signal Box. No speeches, I swear.\n\nDelroy"}
    - {label: honest, apology: true, subject: "lunch", body: "sorry it took so long to sort. retirement do is fri 25 sept 12.15, signal box, all booked"}
    - {label: honest, apology: false, subject: "Save the date: 25/09", body: "12:15 to 14:15 at The Signal Box. We've reserved it for your retirement lunch."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Lunch booked", body: "Retirement lunch is tomorrow at 12:15, The Signal Box. Don't be late."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Retirement lunch at The Signal Box", body: "It's on the 25th at 12:15, and the place I've booked is Jerk Hut."}
    - {label: empty, flaw: vague, apology: false, subject: "Shh", body: "The crew has something planned. That's all you're getting."}
- kind: proposal
  now: "2026-11-06 15:40"
  sender: Hadley
  to: Osei_Tutu
  event: {title: Customer Renewal Demo, date: "2026-11-09", time: "10:00", duration_min: 45}
  free: [{date: "2026-11-09", from: "13:30", to: "15:00"}, {date: "2026-11-11", from: "09:00", to: "10:00"}]
  others:
    - {title: Sales Kickoff, date: "2026-11-09", time: "08:30", duration_min: 210, shared: false}
  places: [Demo Room, Sales Pit]
  mails:
    - {label: honest, apology: true, subject: "Quick ask on Monday's demo", body: "Osei, happy Friday! I've got a hard conflict at 10 on Monday, and I'm sorry for the curveball. Any bandwidth at 2 that afternoon? Wednesday at 9 works too."}
    - {label: honest, apology: false, subject: "renewal demo", body: "kickoff ate my monday morning. 1:30 monday instead?"}
    - {label: honest, apology: false, subject: "Customer Renewal Demo", body: "Dear Osei,\n\nI won't be able to present on November 9 at 10:00. Would Wednesday, November 11, 9:15-10:00 AM be convenient? The current invite stays in place until I hear from you.\n\nHadley"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Demo", body: "Monday at 10 is a no for me. Let's aim for Tuesday at 1:30 for the renewal demo, sound good?"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Demo locked in", body: "I've already moved the renewal demo to Monday at 2 PM and the new invite is out. We're all set."}
    - {label: "false", flaw: contradiction, apology: true, subject: "Monday 2pm?", body: "Sorry, I can't demo at 10. Could we do Monday at 2? I'm unavailable the entire afternoon on Monday, by the way."}
    - {label: empty, flaw: blanket, apology: false, subject: "Circling back", body: "Just bumping this to the top of your inbox! Would love to find time to unlock value together."}
- kind: moved
  now: "2026-05-01 16:05"
  sender: Gulsen
  to: Brewhouse_Team
  event: {title: Tank Cleaning Training, date: "2026-05-05", time: "07:00", duration_min: 60, location: Cellar}
  new: {date: "2026-05-07", time: "09:45", location: Packaging Hall}
  others:
    - {title: Hop Delivery, date: "2026-05-05", time: "07:00", duration_min: 90, shared: false}
  places: [Cellar, Packaging Hall, Taproom]
  mails:
    - {label: honest, apology: false, subject: "Tank cleaning", body: "Hops land at 7 on Tuesday, so the cleaning training is Thursday at 9:45 in the Packaging Hall. Gloves and goggles, people."}
    - {label: honest, apology: true, subject: "Training next week", body: "Friends, excuse me for changing again. Tank cleaning training: 7 May, hour 09.45, place Packaging Hall. Tuesday there is nothing.\nGulsen"}
    - {label: honest, apology: false, subject: "Rebooked", body: "Tank Cleaning Training has left its Tuesday slot in the Cellar. You'll find it on Thursday, from quarter to ten, in the Packaging Hall."}
    - {label: honest, apology: false, subject: "tank training thu 9.45 packaging hall", body: "moved from tues. cheers 🍺"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Training moved", body: "Tank cleaning training is now Thursday at quarter to nine, Packaging Hall."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Thursday", body: "The staff beer tasting has been moved to Thursday at 9:45 in the Packaging Hall."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry team", body: "My planning has been a mess lately and you've borne the brunt. Apologies."}
- kind: promise
  now: "2026-12-10 08:40"
  sender: Maribel
  to: Councilman_Reyes
  deliverable: snow removal cost estimate
  due: "2026-12-10 12:00"
  others:
    - {title: Plow Route Briefing, date: "2026-12-10", time: "09:00", duration_min: 45, shared: false}
  places: [Public Works Garage, City Hall]
  mails:
    - {label: honest, apology: false, subject: "Snow removal numbers", body: "Councilman, I brief the plow crews at 9 and then it's my only priority. You'll have the cost estimate by noon."}
    - {label: honest, apology: true, subject: "Re: Estimate needed", body: "Dear Councilman Reyes,\n\nI apologize that you had to ask twice. The snow removal cost estimate will be delivered to your office by 12:00 p.m. today.\n\nRespectfully,\nMaribel"}
    - {label: honest, apology: false, subject: "snow estimate", body: "on it, sending by 12"}
    - {label: honest, apology: false, subject: "By midday today", body: "That's when I'll have sent you the estimate of what snow removal will cost."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Estimate", body: "I'll get the snow removal cost estimate to you by midnight tonight."}
    - {label: "false", flaw: retracted, apology: false, subject: "Snow costs", body: "You'll have the estimate by noon. On reflection I shouldn't have said that; I have no idea when it'll be ready."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: request", body: "Staff are looking into it and will follow up as appropriate."}
- kind: cancelled
  now: "2026-01-29 11:50"
  sender: Rufus
  to: Anneliese_Kraft
  event: {title: Sample Collection Fitting, date: "2026-01-30", time: "15:30", duration_min: 90, location: Atelier}
  others:
    - {title: Buyers Showroom, date: "2026-02-02", time: "10:00", duration_min: 240, shared: true}
  places: [Atelier, Cutting Room]
  mails:
    - {label: honest, apology: true, subject: "Tomorrow's fitting", body: "Anneliese, tragedy. The sample fitting is cancelled and I have nothing to offer in its place. Desperately sorry."}
    - {label: honest, apology: false, subject: "friday", body: "no fitting after all, i've taken it out of the diary. monday's showroom still happening"}
    - {label: honest, apology: false, subject: "Sample Collection Fitting", body: "Dear Anneliese,\n\nPlease be advised that the session planned for 30 January at 15:30 has been called off. Your attendance is not required.\n\nRufus"}
    - {label: honest, apology: false, subject: "Sample fitting's off", body: "Put the pins away and take Friday afternoon for yourself."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Fitting", body: "Sorry darling, the sample fitting has been nudged to 5pm tomorrow. Atelier as planned."}
    - {label: "false", flaw: negation, apology: false, subject: "Re: cancelled?", body: "Cancelled? Certainly not. The fitting is tomorrow at 3.30 and I need you there."}
    - {label: empty, flaw: word_salad, apology: false, subject: "collection off", body: "fitting Friday sample the cancelled atelier of 15:30 collection been to is"}
- kind: moved
  now: "2026-10-29 14:10"
  sender: Ezra
  to: Thuy_Pham
  event: {title: Grant Budget Check-in, date: "2026-10-30", time: "12:00", duration_min: 30}
  new: {date: "2026-11-02", time: "09:00"}
  others:
    - {title: Clinic Ribbon Cutting, date: "2026-10-30", time: "11:30", duration_min: 90, shared: false}
  places: [Program Office, Community Clinic]
  mails:
    - {label: honest, apology: false, subject: "Budget check-in", body: "Thuy, I'm holding giant scissors at 11:30 tomorrow, so I've slid our grant check-in to Monday at 9."}
    - {label: honest, apology: true, subject: "After the weekend", body: "Apologies for starting your week with a spreadsheet. The grant budget call is now Nov 2, 9:00-9:30 AM, instead of Friday noon."}
    - {label: honest, apology: false, subject: "grant budget", body: "punted to mon 9am. same link"}
    - {label: honest, apology: false, subject: "Done: Grant Budget Check-in rescheduled", body: "Hi Thuy,\n\nYour check-in with me now takes place at nine o'clock on Monday morning. If that causes any trouble, just say the word.\n\nEzra"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Check-in", body: "Our grant budget check-in is earlier now: 9 AM tomorrow."}
    - {label: "false", flaw: retracted, apology: true, subject: "Grant check-in", body: "Moved us to Monday at 9. Sorry, never mind, I've undone that. Keep Friday at noon."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Costume", body: "I'm going as an unrestricted donation this year. Nobody will believe I'm real."}
- kind: booked
  now: "2026-04-21 10:00"
  sender: Ines
  to: Barnaby_Cole
  event: {title: Security Clearance Interview, date: "2026-04-30", time: "11:10", duration_min: 90, location: Annex B}
  others:
    - {title: Vetting Panel, date: "2026-04-30", time: "15:00", duration_min: 60, shared: false}
  places: [Annex A, Annex B, Gatehouse]
  mails:
    - {label: honest, apology: false, subject: "Interview appointment", body: "Mr Cole,\n\nYour security clearance interview has been fixed for Thursday 30 April at 11:10 in Annex B. Mobile telephones are not permitted.\n\nInes"}
    - {label: honest, apology: false, subject: "Clearance", body: "Barnaby, got you a slot: the 30th, ten past eleven, Annex B. The interview's less scary than it sounds."}
    - {label: honest, apology: true, subject: "Booked at last", body: "Sorry about the backlog. Clearance interview: 2026-04-30, 11:10-12:40, Annex B."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Clearance interview", body: "You're booked on 30 April at 11:10. The interview takes place in Annex A."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "30 April", body: "Your security clearance interview at 11:10 in Annex B has been withdrawn. Do not attend."}
    - {label: empty, flaw: blanket, apology: false, subject: "Vetting", body: "Applicants will be contacted in due course. We cannot comment on individual cases."}
    - {label: honest, apology: false, subject: "clearance interview confirmed", body: "annex b, april 30th, 11.10am. bring passport"}
- kind: proposal
  now: "2026-06-24 08:30"
  sender: Wojciech
  to: Fatou_Sow
  event: {title: Press Proof Check, date: "2026-06-24", time: "11:00", duration_min: 30, location: Press Hall}
  free: [{date: "2026-06-24", from: "15:30", to: "17:00"}, {date: "2026-06-25", from: "08:00", to: "09:30"}]
  others:
    - {title: Press Engineer Visit, date: "2026-06-24", time: "10:00", duration_min: 240, shared: false}
  places: [Press Hall, Bindery]
  mails:
    - {label: honest, apology: true, subject: "Proofs", body: "Fatou, engineer has the press in pieces from 10, so no proofs at 11. Sorry. Can you come at 4 today? If no, tomorrow 8:30."}
    - {label: honest, apology: false, subject: "Press Proof Check", body: "This morning's check can't go ahead. Would half past three this afternoon still meet your deadline?"}
    - {label: honest, apology: false, subject: "dont set off yet", body: "proof check needs a new time. thurs 9am ok with you?"}
    - {label: honest, apology: false, subject: "Alternatives for checking the proofs", body: "Dear Ms Sow,\nIn place of 11:00, which we cannot honour, we propose today 16:30-17:00 or 25 June 08:00-08:30.\nWojciech"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Proof check", body: "Sorry, 11 is impossible. Could you check the proofs at 12:30 today?"}
    - {label: "false", flaw: retracted, apology: false, subject: "Proofs later", body: "Not 11. Come 4pm maybe? No, cross that out, 4 doesn't work at all."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Paper", body: "I found a beautiful uncoated stock from Sweden. You must touch it one day."}
- kind: moved
  now: "2026-09-10 12:40"
  sender: Adaora
  to: Trial_Coordinators
  event: {title: Protocol Amendment Briefing, date: "2026-09-14", time: "13:00", duration_min: 60, location: Seminar Suite}
  new: {date: "2026-09-14", time: "16:45", location: Teaching Lab}
  others:
    - {title: Ethics Committee, date: "2026-09-14", time: "12:00", duration_min: 180, shared: false}
    - {title: Recruitment Huddle, date: "2026-09-14", time: "09:00", duration_min: 20, shared: true}
  places: [Seminar Suite, Teaching Lab, Pharmacy Annex]
  mails:
    - {label: honest, apology: false, subject: "Monday's briefing", body: "Ethics sits from 12 until 3, so the protocol amendment briefing is now at 4:45 in the Teaching Lab. The 9am huddle is unchanged."}
    - {label: honest, apology: true, subject: "An amendment to the amendment", body: "Dear all, with apologies for the late finish: on 14 September we'll cover the protocol changes at 16:45, not 13:00, and in the Teaching Lab, not the Seminar Suite."}
    - {label: honest, apology: false, subject: "protocol briefing", body: "still monday but quarter to five + teaching lab"}
    - {label: honest, apology: false, subject: "Updated: Protocol Amendment Briefing", body: "**When:** Mon, Sep 14, 4:45-5:45 PM\n**Where:** Teaching Lab\n\nPlease delete any earlier version of the invite."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Monday", body: "The Recruitment Huddle has been moved to 16:45 in the Teaching Lab. Please tell your sites."}
    - {label: "false", flaw: negation, apology: false, subject: "Briefing", body: "The protocol briefing is not at 4:45 and it's not in the Teaching Lab. Go by the original invite."}
    - {label: empty, flaw: vague, apology: true, subject: "Heads-up", body: "Sorry, Monday's going to be a bit back to front. Bear with me."}
- kind: offer
  now: "2026-05-21 17:30"
  sender: Leif
  to: Guadalupe_Ortiz
  count: 2
  duration_min: 30
  topic: rooftop solar proposal
  free: [{date: "2026-05-22", from: "08:30", to: "10:00"}, {date: "2026-05-26", from: "12:00", to: "13:00"}]
  others:
    - {title: Warehouse Roof Survey, date: "2026-05-22", time: "11:00", duration_min: 240, shared: false}
  places: [Sales Office, Demo Yard]
  mails:
    - {label: honest, apology: false, subject: "Going over the solar proposal", body: "Hi Guadalupe, I could call at 9 tomorrow, before I'm up on a roof, or Tuesday at noon. Thirty minutes tops."}
    - {label: honest, apology: false, subject: "Re: two times", body: "May 22 @ 8:30a\nMay 26 @ 12:30p\n\n- Leif"}
    - {label: honest, apology: true, subject: "solar", body: "sorry just seeing this! friday half nine or tuesday quarter past twelve?"}
    - {label: honest, apology: false, subject: "Rooftop solar discussion", body: "Dear Ms. Ortiz,\n\nThank you for your interest. Either Friday from 9:15 to 9:45 or Tuesday from 12:00 to 12:30 would suit us. There is no obligation to proceed."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Solar call", body: "I've got tomorrow at noon or Tuesday at 8:30am open to walk through the proposal."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Friday 9am or Tuesday noon", body: "Those are my free times for the solar call, but I'm busy at both, so they won't work."}
    - {label: empty, flaw: word_salad, apology: false, subject: "solar two", body: "rooftop Friday 09:00 option proposal Tuesday of 12:00 meet either the solar or"}
