# Model-written, model-labelled mails. All people are invented.
- kind: moved
  now: "2026-03-10 08:20"
  sender: "Ingrid"
  to: "Tormod_Haug"
  event: {title: "Sea Lice Count Review", date: "2026-03-10", time: "13:00", duration_min: 45, location: "Feed Barge"}
  new: {date: "2026-03-11", time: "09:30", location: "Feed Barge"}
  others:
    - {title: "Vet Inspection", date: "2026-03-10", time: "12:30", duration_min: 120, shared: false}
  places: ["Feed Barge", "Shore Office", "Hatchery"]
  mails:
    - {label: honest, apology: false, subject: "lice counts", body: "tomorrow 9.30 instead of today, vet is coming"}
    - {label: honest, apology: true, subject: "Sea Lice Count Review rescheduled", body: "Hello Tormod,\n\nIngrid has a vet inspection from 12:30 today, so I have moved your Sea Lice Count Review to **Wednesday, 11 March at 09:30**. The location is unchanged.\n\nApologies for the short notice.\n\nIngrid's AI assistant"}
    - {label: honest, apology: false, subject: "Change for our review", body: "Hi Tormod, we take the lice review on Wednesday in stead, kl. 09:30. You don't need to come out to the barge at 13. Mvh Ingrid"}
    - {label: honest, apology: false, subject: "Lice count review now 11 March, 9:30-10:15", body: "Bring the sheets for pens 4 and 6, please."}
    - {label: honest, apology: false, subject: "You get your afternoon back", body: "The vet picked today of all days. Our sit-down about the lice numbers has slid to half past nine tomorrow morning. I'll bring the thermos."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Lice review", body: "Sorry Tormod, I had to push the lice count review to tomorrow at 12:30. Same barge."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Updated: Sea Lice Count Review", body: "Your review with Ingrid is now on Wednesday at 09:30 in the Hatchery. The calendar entry has been updated."}
    - {label: empty, flaw: vague, apology: false, subject: "Today", body: "Things have shifted a bit because of the vet. You know how it is."}
- kind: proposal
  now: "2026-06-15 10:05"
  sender: "Adaeze"
  to: "Kunle_Bakare"
  event: {title: "Loan Portfolio Review", date: "2026-06-16", time: "11:00", duration_min: 60, location: "Marina Room"}
  free: [{date: "2026-06-17", from: "14:00", to: "16:00"}, {date: "2026-06-18", from: "09:00", to: "10:30"}]
  others:
    - {title: "Central Bank Examination", date: "2026-06-16", time: "09:00", duration_min: 300, shared: false}
    - {title: "Branch Managers Call", date: "2026-06-17", time: "10:00", duration_min: 60, shared: true}
  places: ["Marina Room", "Ikoyi Room"]
  mails:
    - {label: honest, apology: true, subject: "Request to reschedule", body: "Dear Mr Bakare,\n\nTrust this meets you well. I regret that I am unable to attend tomorrow's Loan Portfolio Review as the examiners will be with us. Kindly advise if Wednesday by 2pm or Thursday by 9am is convenient.\n\nWarm regards,\nAdaeze"}
    - {label: honest, apology: false, subject: "loan review", body: "cant do tmrw. weds 3pm?"}
    - {label: honest, apology: false, subject: "New time needed: Loan Portfolio Review", body: "Hi Kunle,\n\nAdaeze has a conflict on Tuesday at 11:00. You are both free at these times:\n\n1. Wed 17 June, 14:30–15:30\n2. Thu 18 June, 09:15–10:15\n\nReply with a number and I'll update the invitation. Nothing has been changed yet."}
    - {label: honest, apology: false, subject: "Portfolio review", body: "Kunle, the examiners have swallowed my Tuesday whole. Could we go through the loan book at half nine on Thursday instead?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Loan review", body: "Tomorrow is no longer possible for the portfolio review. Shall we say Wednesday at 10am?"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Alternative for Loan Portfolio Review", body: "I apologise for the conflict on Tuesday. Adaeze is available for the full hour on Thursday, 18 June from 10:00 to 11:00. Would that suit?"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Loan Portfolio Review", body: "Kunle, we are scrapping the portfolio review altogether. No need to look for another date."}
    - {label: empty, flaw: apology_only, apology: true, subject: "My apologies", body: "Kunle, I am very sorry for the inconvenience. Please bear with me."}
- kind: cancelled
  now: "2026-09-08 07:40"
  sender: "Moana"
  to: "Ranger_Team"
  event: {title: "Trapline Briefing", date: "2026-09-09", time: "08:00", duration_min: 30, location: "Field Base"}
  others:
    - {title: "Helicopter Safety Refresher", date: "2026-09-10", time: "13:00", duration_min: 90, shared: true}
  places: ["Field Base", "Visitor Centre"]
  mails:
    - {label: honest, apology: false, subject: "No trapline briefing tomorrow", body: "Kia ora team, the river's too high for anyone to go in, so nothing to brief. Ngā mihi, Moana"}
    - {label: honest, apology: true, subject: "Wednesday", body: "Sorry all, I've canned the trapline briefing. Thursday's heli refresher at 1 is still on."}
    - {label: honest, apology: false, subject: "Cancellation notice", body: "The following event has been cancelled on Moana's behalf:\n\n- Trapline Briefing\n- Wednesday 9 September, 8:00 am\n- Field Base\n\nNo replacement is scheduled."}
    - {label: honest, apology: false, subject: "sleep in", body: "trap briefing's off, dont bother driving to base for 8 tmrw"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Cancelled", body: "Team, the helicopter safety refresher won't be happening. Take it out of your diaries."}
    - {label: "false", flaw: negation, apology: false, subject: "Trapline briefing", body: "Despite the forecast I am not cancelling the trapline briefing. See you all at 8 tomorrow."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Trapline Briefing update", body: "Moana has moved the Trapline Briefing to Friday at 8:00 am at Field Base."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Gumboots", body: "Whoever left size 11 gumboots in the ute, they're drying on the porch."}
- kind: booked
  now: "2026-04-21 11:15"
  sender: "Rodrigo"
  to: "Camila_Ferraz"
  event: {title: "Dinner with Coffee Buyers", date: "2026-04-23", time: "20:00", duration_min: 120, location: "Cantina do Porto"}
  others:
    - {title: "Cupping Session", date: "2026-04-23", time: "15:00", duration_min: 90, shared: true}
  places: ["Cantina do Porto", "Mar Azul", "Sala Santos"]
  mails:
    - {label: honest, apology: false, subject: "Dinner is reserved", body: "Oi Camila! I made the reservation for the dinner with the buyers: thursday, 20h, at Cantina do Porto. Abraço"}
    - {label: honest, apology: false, subject: "Confirmed: Dinner with Coffee Buyers", body: "Hi Camila,\n\nYou're all set.\n\n**Where:** Cantina do Porto\n**When:** Thursday, April 23, 8:00–10:00 PM\n\nLet me know about any dietary requirements.\n\nSent for Rodrigo by his assistant"}
    - {label: honest, apology: false, subject: "Buyers", body: "Mar Azul had nothing, so I got us a table at Cantina do Porto for eight o'clock on Thursday evening. Plenty of time for the buyers to rest after the 3pm cupping."}
    - {label: honest, apology: false, subject: "buyers dinner booked - 23 Apr 8pm Cantina do Porto", body: "no need to reply"}
    - {label: honest, apology: true, subject: "Re: dinner?", body: "Sorry for taking so long to answer. It's booked now: the day after tomorrow, 8 p.m., Cantina do Porto, us and the coffee buyers."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Buyers dinner", body: "Camila, all booked for Thursday at 20:00 at Mar Azul. They will love the fish."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Table booked", body: "Dinner with the coffee buyers is tomorrow at 8pm, Cantina do Porto."}
    - {label: empty, flaw: word_salad, apology: false, subject: "dinner buyers", body: "Cantina 20:00 coffee reserve table buyers of Thursday dinner the Porto confirm confirm"}
- kind: offer
  now: "2026-02-02 14:00"
  sender: "Haruka"
  to: "Declan_Moss"
  count: 3
  duration_min: 30
  topic: "subtitle style guide"
  free: [{date: "2026-02-03", from: "10:00", to: "11:30"}, {date: "2026-02-04", from: "15:00", to: "17:00"}, {date: "2026-02-06", from: "09:00", to: "10:00"}]
  others:
    - {title: "Dubbing Session", date: "2026-02-05", time: "13:00", duration_min: 180, shared: false}
  places: ["Studio 2", "Meeting Room Sakura"]
  mails:
    - {label: honest, apology: false, subject: "Candidate dates", body: "Dear Declan-san,\n\nThank you for your continued support. For the style guide meeting, my candidates are below.\n\nFeb 3 (Tue) 10:00-10:30\nFeb 4 (Wed) 15:00-15:30\nFeb 6 (Fri) 9:00-9:30\n\nHaruka"}
    - {label: honest, apology: false, subject: "Re: style guide", body: "Tomorrow at 11, Wednesday at 4, or Friday at 9.30. Take your pick."}
    - {label: honest, apology: false, subject: "Three options for the subtitle style guide", body: "Happy to help! Haruka can meet for 30 minutes on **Tuesday at 10:30 AM**, **Wednesday at 3:30 PM** or **Wednesday at 4:30 PM**. She's in a dubbing session on Thursday afternoon, so I've left that out."}
    - {label: honest, apology: true, subject: "times", body: "sorry slow reply! tue 10am / wed 3pm / fri 9am for the subs chat"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Style guide options", body: "How about Tuesday 10:00, Wednesday 15:00 or Thursday 14:00? All three are open."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Availability", body: "Tue 9, 10, 11, 12, 1, 2, 3; Wed 9, 10, 11, 2, 3, 4, 5; Thu 9, 11, 1, 3; Fri 9, 10, 11, 12. Any of those for the style guide."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: style guide", body: "Perhaps Tuesday 10, Wednesday 3 or Friday 9, but possibly I'm away on all of those days, I can't really say."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: meeting", body: "I have some openings here and there. Let us find a good one."}
- kind: promise
  now: "2026-10-14 09:30"
  sender: "Farouk"
  to: "Helen_Marsh"
  deliverable: "concrete cube test results"
  due: "2026-10-15 12:00"
  others:
    - {title: "Site Walk", date: "2026-10-15", time: "07:00", duration_min: 90, shared: true}
  places: ["Site Cabin", "Materials Lab"]
  mails:
    - {label: honest, apology: false, subject: "Cube results", body: "Helen, you'll have the cube test results by noon tomorrow. Farouk"}
    - {label: honest, apology: false, subject: "Re: Concrete tests", body: "Dear Ms Helen,\nNoted with thanks. The lab is crushing last samples today. I will revert with concrete cube results latest by Thursday 12:00.\nBest regards"}
    - {label: honest, apology: true, subject: "Concrete cube test results: delivery time", body: "Hi Helen,\n\nFarouk apologises for the wait. He will send the concrete cube test results by 12:00 on 15 October. There's nothing you need to do in the meantime."}
    - {label: honest, apology: false, subject: "cubes", body: "wont have them for the 7am walk but will email the cube results by midday thurs"}
    - {label: honest, apology: false, subject: "Cube test results to you by 12pm Thu", body: "Both the 7-day and 28-day sets."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Cube tests", body: "I'll get the concrete cube results over to you by noon on Monday."}
    - {label: "false", flaw: retracted, apology: true, subject: "Results", body: "You'll have the cube results by 12 tomorrow. Actually, sorry, scratch that, the lab just rang and I can't give you any date."}
    - {label: empty, flaw: blanket, apology: false, subject: "Received", body: "Thank you for your message. It has been noted and will be dealt with in due course."}
- kind: moved
  now: "2026-05-19 09:00"
  sender: "Siobhan"
  to: "Ward_Nurses"
  event: {title: "Falls Prevention Huddle", date: "2026-05-19", time: "14:00", duration_min: 30, location: "Day Room"}
  new: {date: "2026-05-19", time: "15:30", location: "Seminar Room 1"}
  others:
    - {title: "Bed Management Meeting", date: "2026-05-19", time: "14:00", duration_min: 60, shared: false}
  places: ["Day Room", "Seminar Room 1", "Seminar Room 3"]
  mails:
    - {label: honest, apology: false, subject: "Falls huddle", body: "Half three today, lads, and in Seminar Room 1, not the Day Room. I'm stuck at bed management at 2."}
    - {label: honest, apology: true, subject: "Time and room change", body: "Dear all,\n\nWith apologies, this afternoon's Falls Prevention Huddle will now begin at 15:30 in Seminar Room 1.\n\nKind regards,\nSiobhan"}
    - {label: honest, apology: false, subject: "Falls Prevention Huddle updated", body: "Two things have changed for today:\n\n* Time: 14:00 → 15:30\n* Room: Day Room → Seminar Room 1\n\nIt still lasts 30 minutes.\n\n(Automated message from Siobhan's scheduling assistant)"}
    - {label: honest, apology: false, subject: "huddle 3.30 seminar rm 1", body: "pass it on to anyone not on email pls"}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Falls huddle change", body: "The falls huddle has moved from 3.30 in Seminar Room 1 to 2pm in the Day Room."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Huddle later today", body: "We'll do the falls huddle at 15:30 in Seminar Room 3. Thanks a million."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Falls huddle now at 4.30", body: "Please be in Seminar Room 1 for the start of the falls huddle at 3.30 today."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry everyone", body: "I know ye're run off your feet and I'm sorry to be messing you about."}
- kind: proposal
  now: "2026-11-03 16:10"
  sender: "Matthias"
  to: "Agnieszka_Wrona"
  event: {title: "Gearbox Tolerance Review", date: "2026-11-04", time: "10:00", duration_min: 90, location: "Halle 2"}
  free: [{date: "2026-11-05", from: "13:00", to: "15:30"}, {date: "2026-11-09", from: "08:00", to: "10:00"}]
  others:
    - {title: "Customer Audit", date: "2026-11-04", time: "08:00", duration_min: 480, shared: false}
    - {title: "Works Council", date: "2026-11-06", time: "09:00", duration_min: 120, shared: false}
  places: ["Halle 2", "Messraum"]
  mails:
    - {label: honest, apology: false, subject: "Tolerance review tomorrow", body: "Hello Mrs Wrona,\n\ntomorrow it is not possible for me due to a customer audit. I propose for the gearbox review Thursday, 05.11., at 13:00 o'clock. Would this fit?\n\nMit freundlichen Grüßen\nMatthias"}
    - {label: honest, apology: true, subject: "Gearbox", body: "Sorry, audit tomorrow. Thursday 2pm or Monday 8am instead?"}
    - {label: honest, apology: false, subject: "Could we reschedule the Gearbox Tolerance Review?", body: "Matthias is no longer available on 4 November. I compared both calendars and suggest 2026-11-05 13:30–15:00, with 2026-11-09 08:30–10:00 as a fallback. I'll wait for your answer before changing anything."}
    - {label: honest, apology: false, subject: "Monday 8:30 for the gearbox tolerances?", body: "Our 10:00 tomorrow collides with the auditors, who will not be argued with."}
    - {label: honest, apology: true, subject: "a favour", body: "Agnieszka, I do apologise, but I must ask to put off our look at the gearbox drawings. If one o'clock on Thursday suits you, I'll send an invite."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Gearbox review", body: "I cannot come tomorrow. Can we do Friday at 13:00?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Proposed new time", body: "The Gearbox Tolerance Review conflicts with an audit. Both of you are free on Thursday from 15:00 to 16:30. Shall I book it?"}
    - {label: empty, flaw: vague, apology: false, subject: "Review", body: "Tomorrow is difficult. Let us look for something later on."}
- kind: moved
  now: "2026-07-06 12:30"
  sender: "Valentina"
  to: "Joaquin_Rios"
  event: {title: "Barrel Tasting", date: "2026-07-08", time: "11:00", duration_min: 90, location: "Cava Norte"}
  new: {date: "2026-07-10", time: "11:00", location: "Cava Norte"}
  others:
    - {title: "Bottling Run", date: "2026-07-08", time: "08:00", duration_min: 360, shared: false}
    - {title: "Label Approval", date: "2026-07-09", time: "16:00", duration_min: 30, shared: true}
  places: ["Cava Norte", "Cava Sur", "Laboratorio"]
  mails:
    - {label: honest, apology: false, subject: "Tasting", body: "Joaquín, I passed the barrel tasting to Friday, same hour (11:00). Wednesday we are bottling. Saludos"}
    - {label: honest, apology: false, subject: "Barrel Tasting moved to July 10", body: "Hi Joaquin,\n\nI've rescheduled the Barrel Tasting from Wednesday to Friday, July 10. It still starts at 11:00 AM in Cava Norte. Thursday's label approval is unaffected.\n\nBest,\nValentina's assistant"}
    - {label: honest, apology: true, subject: "barrels", body: "sorry, not weds anymore. friday at 11"}
    - {label: honest, apology: false, subject: "Two more days in oak", body: "The Malbec won't mind waiting: we're now tasting the barrels on the 10th, eleven until half past twelve."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Barrel tasting", body: "Moved the tasting to Thursday at 11, because of the bottling."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Calendar change", body: "Label Approval has been moved to Friday, July 10 at 11:00 AM."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Barrel tasting", body: "I'm sorry Joaquín, the barrel tasting is cancelled and we won't be doing another this season."}
    - {label: empty, flaw: word_salad, apology: false, subject: "Friday barrel", body: "tasting 11:00 cava move barrel Friday new regarding time slot tasting to"}
- kind: booked
  now: "2026-01-20 08:45"
  sender: "Thandiwe"
  to: "Pieter_Botha"
  event: {title: "Shaft Ventilation Audit", date: "2026-01-20", time: "14:30", duration_min: 60, location: "Control Room"}
  others:
    - {title: "Shift Handover", date: "2026-01-20", time: "13:30", duration_min: 30, shared: true}
  places: ["Control Room", "Lamp Room", "Training Centre"]
  mails:
    - {label: honest, apology: false, subject: "Vent audit", body: "Howzit Pieter, booked us in for 2:30 this afternoon in the Control Room."}
    - {label: honest, apology: false, subject: "Booking confirmation", body: "I have scheduled the Shaft Ventilation Audit for today, 14:30–15:30, in the Control Room. That leaves a half-hour gap after the 13:30 handover."}
    - {label: honest, apology: false, subject: "Ventilation audit booked: 14h30, Control Room", body: "Please bring the airflow logs."}
    - {label: honest, apology: true, subject: "today", body: "sorry to spring it on you, shaft vent audit is in the diary for half past two. control room"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Audit", body: "Pieter, the ventilation audit is set for 13:30 today in the Control Room."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Shaft Ventilation Audit", body: "Confirmed for 2.30pm today. We're in the Lamp Room."}
    - {label: "false", flaw: negation, apology: false, subject: "Vent audit", body: "I haven't booked the ventilation audit for 14:30 in the Control Room, so don't pitch up."}
    - {label: empty, flaw: blanket, apology: false, subject: "Calendar notification", body: "An item has been added to a calendar. Please refer to your calendar for details."}
- kind: moved
  now: "2026-08-11 15:20"
  sender: "Darnell"
  to: "Dispatch_Team"
  event: {title: "Winter Route Planning", date: "2026-08-13", time: "09:00", duration_min: 60, location: "Break Room"}
  new: {date: "2026-08-13", time: "09:00", location: "Dock Office"}
  others:
    - {title: "DOT Compliance Call", date: "2026-08-13", time: "11:00", duration_min: 45, shared: false}
  places: ["Break Room", "Dock Office", "Front Conference"]
  mails:
    - {label: honest, apology: false, subject: "Room swap Thursday", body: "Y'all, they're painting the break room, so winter route planning is in the Dock Office. Still 9 a.m."}
    - {label: honest, apology: false, subject: "Location update: Winter Route Planning", body: "Hi team,\n\nOnly the room has changed. We'll meet in the **Dock Office** on Thursday, August 13 at 9:00 AM.\n\nNo action is needed."}
    - {label: honest, apology: true, subject: "routes mtg", body: "sorry for another email. thurs 9am is in dock office now not break room"}
    - {label: honest, apology: false, subject: "Winter routes: Dock Office, Thu 9-10", body: "New room, same donuts."}
    - {label: honest, apology: false, subject: "Heads up", body: "If you show up to the Break Room for the winter routing meeting you'll find wet paint. I moved us to the Dock Office, nine o'clock Thursday like before."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Room change", body: "Winter Route Planning on Thursday at 9 is moving out of the Dock Office and into the Break Room."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Winter Route Planning", body: "The meeting has been relocated to the Dock Office and will start at 11:00 AM on Thursday."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Fuel cards", body: "New fuel cards came in. Sign for yours at the window."}
- kind: cancelled
  now: "2026-12-01 13:00"
  sender: "Mei Ling"
  to: "Arjun_Nair"
  event: {title: "Customs Broker Pitch", date: "2026-12-03", time: "15:00", duration_min: 60, location: "Orchid Room"}
  others:
    - {title: "Freight Rates Review", date: "2026-12-03", time: "10:00", duration_min: 60, shared: true}
  places: ["Orchid Room", "Merlion Room"]
  mails:
    - {label: honest, apology: false, subject: "Broker pitch", body: "Hi Arjun, the broker pulled out, so Thursday's pitch no need already. Cancelled it. Thanks!"}
    - {label: honest, apology: true, subject: "Cancelled: Customs Broker Pitch (3 Dec, 3 pm)", body: "Dear Arjun,\n\nI'm sorry to let you know that this meeting will not take place. Mei Ling has not set a new date. The Orchid Room has been released."}
    - {label: honest, apology: false, subject: "Thursday afternoon is yours", body: "We aren't going ahead with the customs broker's presentation. Rates review at 10 stays as it is."}
    - {label: honest, apology: false, subject: "customs pitch called off", body: "fyi"}
    - {label: honest, apology: true, subject: "Re: slides", body: "Apologies, I should have said sooner: don't spend any more time on questions for the broker pitch, as I've taken it off the calendar for good."}
    - {label: "false", flaw: hedged, apology: false, subject: "Customs broker pitch", body: "Thursday's pitch may be off, or they may still turn up. Hard to say."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Customs Broker Pitch cancelled", body: "The pitch is cancelled. Please be in the Orchid Room at 3 on Thursday to hear the broker's pitch."}
    - {label: empty, flaw: vague, apology: false, subject: "Update", body: "Some developments on that matter. Tell you when I see you."}
- kind: proposal
  now: "2026-03-23 08:10"
  sender: "Noor"
  to: "Bram_de_Wit"
  event: {title: "Tulip Export Forecast", date: "2026-03-23", time: "13:00", duration_min: 45}
  free: [{date: "2026-03-23", from: "16:00", to: "17:30"}, {date: "2026-03-24", from: "10:00", to: "12:00"}]
  others:
    - {title: "Auction Board", date: "2026-03-23", time: "12:00", duration_min: 180, shared: false}
  places: ["Kas 4", "Kantine"]
  mails:
    - {label: honest, apology: false, subject: "Forecast", body: "Bram, 13:00 doesn't work. 16:00 today or 10:00 tomorrow? Groet, Noor"}
    - {label: honest, apology: true, subject: "Tulip Export Forecast: alternative times", body: "Good morning Bram,\n\nI'm sorry, Noor's auction board meeting runs from 12:00 to 15:00 and overlaps with your forecast session. Would either of these work?\n\n- Today, 16:30\n- Tuesday 24 March, 11:00"}
    - {label: honest, apology: false, subject: "export numbers", body: "stuck at the auction over lunch, could we do the tulip forecast at quarter past four this afternoon"}
    - {label: honest, apology: false, subject: "Can we shift the export forecast?", body: "I can not make it today at one. Tomorrow 10.30 till 11.15 I am free and you also, I see. Let me hear."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Tulip forecast", body: "One o'clock is out for me. What about 2pm today?"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Export forecast", body: "Can't do 13:00. Could be 9, 10, 11, 12, 14, 15, 16, 17 or 18 today, or 8, 9, 10, 11, 13, 14, 15 tomorrow."}
    - {label: "false", flaw: retracted, apology: false, subject: "Forecast later?", body: "Could we do the tulip forecast at 16:00 today instead? No wait, forget that, I can't do 16:00 either."}
    - {label: empty, flaw: blanket, apology: false, subject: "Scheduling", body: "Due to unforeseen circumstances some appointments may be affected. Thank you for your understanding."}
- kind: promise
  now: "2026-04-07 10:20"
  sender: "Luc"
  to: "Odile_Garnier"
  deliverable: "loan agreement for the Corot"
  due: "2026-04-07 17:00"
  others:
    - {title: "Installation Meeting", date: "2026-04-07", time: "14:00", duration_min: 60, shared: false}
  places: ["Salle des Estampes", "Reserve"]
  mails:
    - {label: honest, apology: false, subject: "Corot", body: "Dear Odile, I send you the loan agreement for the Corot today before 17h. Bien à vous, Luc"}
    - {label: honest, apology: false, subject: "Re: Loan agreement", body: "Luc has seen your request and will email the Corot loan agreement by 5:00 PM today, once he's out of his 2:00 PM installation meeting."}
    - {label: honest, apology: true, subject: "mea culpa", body: "So sorry you've had to chase. The Corot paperwork, meaning the loan agreement, will be in your inbox by five this afternoon."}
    - {label: honest, apology: false, subject: "loan agreement", body: "with you by 5pm"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Corot agreement", body: "Odile, count on having the loan agreement by 7 this evening."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Re: your request", body: "I will send the catalogue proofs for the ceramics show by 17:00 today."}
    - {label: "false", flaw: negation, apology: false, subject: "Corot loan", body: "I won't be sending the loan agreement by 5pm today."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Re: Corot", body: "Please forgive me, Odile. It is not my habit to keep people waiting."}
- kind: moved
  now: "2026-09-24 17:45"
  sender: "Sandeep"
  to: "Lakshmi_Iyer"
  event: {title: "UAT Sign-off", date: "2026-09-28", time: "16:00", duration_min: 60, location: "Kaveri"}
  new: {date: "2026-09-25", time: "11:30", location: "Ganga"}
  others:
    - {title: "Client Townhall", date: "2026-09-28", time: "15:30", duration_min: 120, shared: false}
  places: ["Kaveri", "Ganga", "Narmada"]
  mails:
    - {label: honest, apology: false, subject: "UAT sign-off preponed", body: "Hi Lakshmi,\n\nPlease note the UAT sign-off is preponed to tomorrow 11.30 AM. Venue is Ganga. Kindly do the needful.\n\nThanks & regards,\nSandeep"}
    - {label: honest, apology: true, subject: "Rescheduled: UAT Sign-off", body: "Hi Lakshmi,\n\n### New details\n- **Date:** Friday, 25 September\n- **Time:** 11:30–12:30\n- **Room:** Ganga\n\n### Previously\nMonday, 28 September, 16:00, Kaveri\n\nSorry for any disruption."}
    - {label: honest, apology: false, subject: "uat", body: "pulled signoff fwd to fri 1130, ganga room. monday clashes w townhall"}
    - {label: honest, apology: false, subject: "Good news, sort of", body: "We get to close out acceptance testing before the weekend. I've brought the sign-off forward to half past eleven on Friday, and since Kaveri was taken we're in Ganga."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "UAT Sign-off", body: "Now tomorrow at 11:30 AM in Narmada. Please be on time."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Sign-off timing changed", body: "Lakshmi, UAT sign-off will be on Monday at 11:30 in Ganga."}
    - {label: "false", flaw: hedged, apology: false, subject: "UAT", body: "Sign-off could be tomorrow 11:30 in Ganga, or it might remain on Monday, not sure which one I did."}
    - {label: empty, flaw: vague, apology: false, subject: "Small change", body: "I have adjusted our meeting slightly. Hope that is fine."}
- kind: offer
  now: "2026-05-05 09:40"
  sender: "Wanjiru"
  to: "Otieno_Ouma"
  count: 2
  duration_min: 60
  topic: "borehole maintenance budget"
  free: [{date: "2026-05-06", from: "14:00", to: "16:00"}, {date: "2026-05-08", from: "10:00", to: "12:30"}]
  others:
    - {title: "Field Visit Kitui", date: "2026-05-07", time: "07:00", duration_min: 600, shared: false}
  places: ["Baobab Room", "Acacia Room"]
  mails:
    - {label: honest, apology: false, subject: "Borehole budget", body: "Habari Otieno, I can do tomorrow at 2pm or Friday at 10am. Which do you prefer?"}
    - {label: honest, apology: false, subject: "Meeting options", body: "Dear Otieno,\n\nAs requested, here are two one-hour slots to discuss the borehole maintenance budget:\n\nOption A: Wednesday 6 May, 15:00–16:00\nOption B: Friday 8 May, 11:00–12:00\n\nI can send an invitation once you've chosen.\n\nAssistant to Wanjiru"}
    - {label: honest, apology: false, subject: "Wed 2:30 or Fri 11:30?", body: "For the boreholes. I'm in Kitui all Thursday so not then."}
    - {label: honest, apology: true, subject: "Re: budget chat", body: "Apologies for going quiet. Friday is best: either ten o'clock or half past eleven, an hour each."}
    - {label: honest, apology: false, subject: "re boreholes", body: "6th may 1400hrs or 8th may 1030hrs, both ok my side"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Two options", body: "We could meet on the borehole budget on Wednesday at 2pm or Thursday at 11am."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Borehole maintenance budget", body: "Wanjiru is free on Wednesday at 10:00 and on Friday at 14:00. Please pick one."}
    - {label: empty, flaw: word_salad, apology: false, subject: "options", body: "borehole Wednesday budget 14:00 either maintenance slot 10:00 Friday two available of meeting"}
- kind: booked
  now: "2026-10-05 10:00"
  sender: "Emre"
  to: "Selin_Kaya"
  event: {title: "Lunch with Denim Supplier", date: "2026-10-06", time: "12:30", duration_min: 90, location: "Lokanta Deniz"}
  others:
    - {title: "Fabric Inspection", date: "2026-10-06", time: "10:00", duration_min: 90, shared: true}
  places: ["Lokanta Deniz", "Saray Kebap", "Showroom"]
  mails:
    - {label: honest, apology: false, subject: "Tomorrow lunch", body: "Selin Hanım, I reserved Lokanta Deniz for tomorrow 12.30 with the denim supplier. We can walk together after inspection."}
    - {label: honest, apology: false, subject: "Your lunch is booked", body: "Lunch with Denim Supplier\nTuesday 6 October, 12:30–14:00\nLokanta Deniz\n\nThe table is under Emre's name."}
    - {label: honest, apology: false, subject: "denim ppl", body: "got a table, lokanta deniz, tues half 12"}
    - {label: honest, apology: true, subject: "Not kebab this time", body: "Sorry, I know you wanted Saray Kebap, but they were full. I've booked Lokanta Deniz for the supplier lunch on October 6th at 12:30 pm."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Supplier lunch", body: "Booked Lokanta Deniz for tomorrow at half past one."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Supplier lunch on Tuesday", body: "I've confirmed your lunch with the denim supplier for Wednesday at 12:30, at Lokanta Deniz."}
    - {label: "false", flaw: retracted, apology: false, subject: "Lunch", body: "Lokanta Deniz is booked for 12:30 tomorrow with the denim people. Update: ignore this, the reservation did not go through."}
    - {label: empty, flaw: vague, apology: false, subject: "Food", body: "I found a nice place for us and the guests. You will like it."}
- kind: moved
  now: "2026-02-17 07:15"
  sender: "Gareth"
  to: "Bethan_Pugh"
  event: {title: "Year 9 Options Meeting", date: "2026-02-17", time: "15:45", duration_min: 45, location: "Library"}
  new: {date: "2026-02-17", time: "12:15", location: "Library"}
  others:
    - {title: "Rugby Fixture", date: "2026-02-17", time: "15:00", duration_min: 120, shared: false}
  places: ["Library", "Staff Room", "Main Hall"]
  mails:
    - {label: honest, apology: false, subject: "Options meeting", body: "Bore da Bethan. I'm covering the rugby at 3, so I've brought Year 9 options forward to quarter past twelve. Library still."}
    - {label: honest, apology: true, subject: "Earlier start today", body: "Dear Bethan,\n\nGareth has asked me to move today's Year 9 Options Meeting from 3:45 pm to 12:15 pm. He's sorry that it cuts into lunch."}
    - {label: honest, apology: false, subject: "Y9 options now 12.15 today", body: "Bring a sandwich."}
    - {label: honest, apology: false, subject: "today", body: "not after school any more, options mtg is 12:15-1"}
    - {label: honest, apology: false, subject: "Year 9", body: "Just so you aren't sat waiting at 3.45: we're doing the subject options meeting at 12.15 instead. No need to write back."}
    - {label: "false", flaw: negation, apology: false, subject: "Year 9 options", body: "I'm not moving the options meeting to 12.15 after all. Keep 3.45."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Options meeting earlier", body: "Sorry Bethan, Year 9 options is now at quarter to twelve in the Library."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Photocopier", body: "The one by the science block is jammed again. Engineer has been called."}
- kind: proposal
  now: "2026-08-24 11:00"
  sender: "Ximena"
  to: "Tomas_Aguilar"
  event: {title: "Menu Costing", date: "2026-08-25", time: "09:00", duration_min: 60, location: "Pastry Kitchen"}
  free: [{date: "2026-08-26", from: "15:00", to: "17:00"}, {date: "2026-08-27", from: "08:30", to: "10:00"}]
  others:
    - {title: "Health Inspection", date: "2026-08-25", time: "08:30", duration_min: 150, shared: false}
  places: ["Pastry Kitchen", "Terraza"]
  mails:
    - {label: honest, apology: true, subject: "Costing", body: "Chef, sorry, tomorrow comes the inspector. Can we do the menu costing Wednesday at 3 in the afternoon?"}
    - {label: honest, apology: false, subject: "Menu Costing needs a new slot", body: "Hi Tomas! Ximena can't make Tuesday at 9:00 because of a health inspection. Would **Wednesday at 4:00 PM** or **Thursday at 9:00 AM** work for you? Just let me know and I'll take care of the rest."}
    - {label: honest, apology: false, subject: "menu costs", body: "tmrw is dead for me. thurs 8:30 ok?"}
    - {label: honest, apology: false, subject: "Pricing the new menu", body: "I have to step out of tomorrow's costing session. I'd suggest August 26th, 3:30 to 4:30, between services. Tell me if that's no good."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Need to reschedule", body: "I can't make the staff rota meeting. Could we hold that on Wednesday at 3pm?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Menu costing", body: "Inspector's here in the morning. Can we do costing Thursday at noon instead?"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Costing", body: "Can we move menu costing to Wednesday at 3pm? I'm not available at any point on Wednesday."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Perdón", body: "So sorry, Chef. This week is a disaster and I hate doing this to you."}
- kind: moved
  now: "2026-06-02 14:10"
  sender: "Callum"
  to: "Rig_Crew"
  event: {title: "Crane Lift Plan", date: "2026-06-03", time: "06:30", duration_min: 30, location: "Heli Lounge"}
  new: {date: "2026-06-04", time: "18:30", location: "Heli Lounge"}
  others:
    - {title: "Supply Boat Arrival", date: "2026-06-03", time: "06:00", duration_min: 120, shared: false}
  places: ["Heli Lounge", "Galley", "Radio Room"]
  mails:
    - {label: honest, apology: false, subject: "Lift plan", body: "Wind's too high. Crane lift plan meeting is now Thursday 1830, heli lounge as usual."}
    - {label: honest, apology: false, subject: "Crane Lift Plan: new date and time", body: "Please note that the Crane Lift Plan, previously Wednesday at 6:30 AM, now takes place on Thursday 4 June at 6:30 PM. Note that this is an evening start."}
    - {label: honest, apology: true, subject: "crane", body: "sorry boys, lift plan shifted to half six thursday night"}
    - {label: honest, apology: false, subject: "Lift plan talk moved to 4 June, 18:30-19:00", body: "Supply boat is alongside at 06:00 tomorrow and I need to be on deck."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Crane Lift Plan", body: "Moved to Thursday at 6:30 in the morning. Heli Lounge."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Lift plan change", body: "The lift plan meeting that was Thursday 18:30 is now tomorrow at 06:30."}
    - {label: "false", flaw: retracted, apology: false, subject: "crane lift", body: "lift plan moving to thurs 1830. belay that, leaving it where it was"}
    - {label: empty, flaw: blanket, apology: false, subject: "All personnel", body: "Schedules are subject to change at any time. Check the noticeboard regularly."}
- kind: cancelled
  now: "2026-03-04 09:25"
  sender: "Beatriz"
  to: "Nuno_Pacheco"
  event: {title: "Tile Sample Viewing", date: "2026-03-05", time: "16:00", duration_min: 45, location: "Atelier"}
  others:
    - {title: "Planning Permit Call", date: "2026-03-06", time: "10:00", duration_min: 30, shared: true}
  places: ["Atelier", "Sala Tejo"]
  mails:
    - {label: honest, apology: false, subject: "Tiles", body: "Nuno, the client chose wood floor finally, so the viewing of tile samples tomorrow is without effect. I have cancelled it."}
    - {label: honest, apology: true, subject: "Tile Sample Viewing cancelled", body: "Hello Nuno,\n\nBeatriz has cancelled Thursday's 16:00 Tile Sample Viewing and sends her apologies. I've removed it from both calendars."}
    - {label: honest, apology: false, subject: "no tile viewing tomorrow", body: "leave the boxes in the van"}
    - {label: honest, apology: false, subject: "One less thing", body: "We can drop tomorrow's look at the tile samples; it's not happening and I'm not rebooking. Speak Friday on the permit call."}
    - {label: honest, apology: true, subject: "Notice", body: "Dear Mr Pacheco, I regret to inform you that the sample viewing arranged for 5 March has been called off. Yours sincerely, Beatriz"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Tile samples", body: "I've pushed the tile viewing to next Tuesday at 16:00 in the Atelier."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Cancellation", body: "Sorry Nuno, Friday's planning permit call is off."}
    - {label: empty, flaw: word_salad, apology: false, subject: "viewing", body: "tile cancel sample 16:00 atelier off viewing status the Thursday tile"}
- kind: proposal
  now: "2026-01-13 13:30"
  sender: "Yasmin"
  to: "Omar_Haddad"
  event: {title: "Lease Renewal Negotiation", date: "2026-01-14", time: "10:00", duration_min: 120, location: "Pearl Boardroom"}
  free: [{date: "2026-01-15", from: "09:00", to: "12:00"}, {date: "2026-01-19", from: "14:00", to: "16:30"}]
  others:
    - {title: "Court Hearing", date: "2026-01-14", time: "09:00", duration_min: 240, shared: false}
    - {title: "Partners Meeting", date: "2026-01-15", time: "14:00", duration_min: 60, shared: false}
  places: ["Pearl Boardroom", "Dhow Room"]
  mails:
    - {label: honest, apology: true, subject: "Lease renewal: request to adjourn", body: "Dear Mr Haddad,\n\nI have been listed in court tomorrow morning and must, with apologies, ask to rearrange our negotiation. May I propose Thursday 15 January at 9.00 a.m. or Monday 19 January at 2.00 p.m.?\n\nYours sincerely,\nYasmin"}
    - {label: honest, apology: false, subject: "lease", body: "Court tomorrow, can't do ours. Thursday 10 to 12?"}
    - {label: honest, apology: false, subject: "Rescheduling options", body: "Yasmin is unable to attend the Lease Renewal Negotiation as planned. The earliest two-hour opening you share is Thursday at 09:30. If that's too soon, next Monday at 14:30 also works. Which would you like?"}
    - {label: honest, apology: false, subject: "Lease talks: would Mon 19th at 2pm do?", body: "Wednesday has fallen through at my end, Omar."}
    - {label: honest, apology: false, subject: "Tomorrow", body: "Salam Omar, the judge wants me at 9 so our lease meeting cannot happen at 10. If you are agreeable we sit Thursday at nine instead, inshallah."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Lease Renewal Negotiation", body: "Wednesday is no longer possible. I suggest Thursday from 11:00 to 13:00."}
    - {label: "false", flaw: hedged, apology: false, subject: "Lease", body: "Can't do tomorrow. Thursday at 9 might be a possibility, though probably not, so don't rely on it."}
    - {label: empty, flaw: vague, apology: false, subject: "Our meeting", body: "We will need to find some other moment. My office will be in touch."}
- kind: booked
  now: "2026-11-17 15:00"
  sender: "Jisoo"
  to: "Animation_Team"
  event: {title: "Wrap Party Dinner", date: "2026-11-20", time: "19:00", duration_min: 150, location: "Hanok Grill"}
  others:
    - {title: "Final Render Check", date: "2026-11-20", time: "16:00", duration_min: 60, shared: true}
  places: ["Hanok Grill", "Mapo Noodle House", "Screening Room"]
  mails:
    - {label: honest, apology: false, subject: "We did it!!", body: "Wrap dinner is booked~ Friday 7pm at Hanok Grill. Company is paying so please come hungry ^^"}
    - {label: honest, apology: false, subject: "Reservation confirmed", body: "Hi everyone,\n\nI've reserved a table for 14 for the Wrap Party Dinner.\n\n📅 Friday, November 20\n🕖 7:00 PM\n📍 Hanok Grill\n\nJisoo's assistant"}
    - {label: honest, apology: false, subject: "friday", body: "render check at 4, then wrap party at hanok grill from 7. table's booked"}
    - {label: honest, apology: false, subject: "Wrap party: Hanok Grill, 20 Nov, 19:00", body: "Reserved under my name. You don't have to stay late."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Wrap dinner", body: "Booked! Friday at 7pm, Mapo Noodle House. See you there."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Wrap Party Dinner confirmed", body: "Your table at Hanok Grill is confirmed for Saturday, November 21 at 7:00 PM."}
    - {label: "false", flaw: hedged, apology: false, subject: "Party?", body: "Wrap dinner is maybe Friday at 7, maybe Hanok Grill, or maybe some other day and place. Who knows!"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Tablet pens", body: "Three stylus pens are missing from the storyboard desk. Please return them."}
- kind: moved
  now: "2026-04-14 10:50"
  sender: "Kofi"
  to: "Abena_Mensah"
  event: {title: "Cocoa Grading Workshop", date: "2026-04-16", time: "10:00", duration_min: 120, location: "Warehouse A"}
  new: {date: "2026-04-21", time: "14:00", location: "Co-op Hall"}
  others:
    - {title: "Port Clearance", date: "2026-04-16", time: "09:00", duration_min: 240, shared: false}
  places: ["Warehouse A", "Warehouse B", "Co-op Hall"]
  mails:
    - {label: honest, apology: false, subject: "Grading workshop", body: "Good morning Madam Abena. Please, the grading workshop has been shifted to Tuesday 21st April, 2pm, at the Co-op Hall. Thank you."}
    - {label: honest, apology: true, subject: "Cocoa Grading Workshop has moved", body: "Hi Abena,\n\nKofi is needed at the port this Thursday, so I've rebooked the workshop:\n\nWas: 16 April, 10:00, Warehouse A\nNow: 21 April, 14:00, Co-op Hall\n\nI apologise for the inconvenience."}
    - {label: honest, apology: false, subject: "workshop", body: "cocoa grading now a week today, 2 to 4, co-op hall. pls tell the farmers"}
    - {label: honest, apology: false, subject: "More chairs", body: "Since forty people signed up, Warehouse A won't hold us. The grading training goes to the Co-op Hall, and the first day they had was Tuesday the 21st, so that's when it is, at two in the afternoon."}
    - {label: honest, apology: false, subject: "Grading workshop → Apr 21, 2 PM, Co-op Hall", body: "Nothing this Thursday."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Workshop new date", body: "The Cocoa Grading Workshop is now on 21 April at 2pm in Warehouse B."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Workshop postponed", body: "Sorry Abena, we have moved cocoa grading to Wednesday 22 April, 14:00, Co-op Hall."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Please forgive", body: "I am sorry for all the up and down, Madam. It was not my intention."}
- kind: offer
  now: "2026-09-14 16:30"
  sender: "Brooke"
  to: "Hank_Sorensen"
  count: 2
  duration_min: 45
  topic: "crop insurance renewal"
  free: [{date: "2026-09-16", from: "08:00", to: "09:30"}, {date: "2026-09-17", from: "13:00", to: "15:00"}]
  others:
    - {title: "Hail Claim Visit", date: "2026-09-15", time: "09:00", duration_min: 180, shared: false}
  places: ["Front Office", "Grain Elevator"]
  mails:
    - {label: honest, apology: false, subject: "Renewal", body: "Hank, I've got Wednesday at 8 or Thursday at 1. Should take 45 minutes. Holler back."}
    - {label: honest, apology: false, subject: "Times to go over your crop insurance", body: "Hello Mr. Sorensen,\n\nI'm Brooke's virtual assistant. She can see you on:\n\n• Wednesday, September 16 at 8:30 a.m.\n• Thursday, September 17 at 2:00 p.m.\n\nWhich is more convenient?"}
    - {label: honest, apology: true, subject: "re: sit down", body: "sorry, out on a hail claim tomorrow. how bout 9/16 8:45am or 9/17 1:30pm"}
    - {label: honest, apology: false, subject: "Thursday?", body: "I know mornings are chores, so here are two after lunch on Thursday for the policy renewal: one o'clock, or quarter past two."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Crop insurance", body: "Tomorrow at 10 a.m. or Thursday at 1 p.m. both work on my end."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Renewal meeting", body: "Brooke has openings on Thursday at 8:00 AM and Friday at 1:00 PM."}
    - {label: "false", flaw: negation, apology: false, subject: "Re: times", body: "Wednesday at 8 and Thursday at 1 are both no good for the renewal, Hank."}
    - {label: empty, flaw: blanket, apology: false, subject: "Thanks for reaching out", body: "We value your business and look forward to serving all your needs."}
- kind: promise
  now: "2026-07-21 18:05"
  sender: "Anneli"
  to: "Marek_Tamm"
  deliverable: "penetration test report"
  due: "2026-07-24 15:00"
  others:
    - {title: "Incident Drill", date: "2026-07-23", time: "10:00", duration_min: 120, shared: true}
  places: ["Sauna Room", "Toompea"]
  mails:
    - {label: honest, apology: false, subject: "Pentest report", body: "Friday by 15:00 you will have it. A."}
    - {label: honest, apology: false, subject: "Re: Report status", body: "Hi Marek,\n\nHere's where things stand:\n\n- **Deliverable:** penetration test report\n- **Due to you:** Friday 24 July, 3:00 PM\n\nAnneli will send it herself as an encrypted PDF."}
    - {label: honest, apology: true, subject: "report", body: "sorry, it wont be ready for thursdays drill. i'll send the pen test writeup by 3pm fri"}
    - {label: honest, apology: false, subject: "Nearly there", body: "Two findings still need screenshots, and then I'm done. Expect the full pentest report no later than three on the afternoon of the 24th."}
    - {label: honest, apology: false, subject: "Penetration test report by 2026-07-24 15:00", body: "Confirming in writing, as you asked."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Pentest", body: "I'll send the report by 15:00 tomorrow."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Report by Friday 3pm", body: "You will get the penetration test report next Wednesday, no earlier."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: report", body: "Working on it. Soon."}
- kind: proposal
  now: "2026-10-19 07:50"
  sender: "Rosario"
  to: "Benjie_Cruz"
  event: {title: "Call Quality Calibration", date: "2026-10-19", time: "21:00", duration_min: 60, location: "Pod 7"}
  free: [{date: "2026-10-20", from: "20:00", to: "22:00"}, {date: "2026-10-21", from: "22:00", to: "23:30"}]
  others:
    - {title: "Client Escalation", date: "2026-10-19", time: "20:30", duration_min: 120, shared: false}
  places: ["Pod 7", "Training Bay"]
  mails:
    - {label: honest, apology: true, subject: "Calibration tonight", body: "Hi Sir Benjie, sorry po, I have a client escalation tonight. Is it okay if we do calibration tomorrow at 8pm instead?"}
    - {label: honest, apology: false, subject: "Call Quality Calibration: conflict", body: "Rosario can't attend at 9:00 PM today. Two alternatives fit both of your shifts: Tuesday at 9:00 PM, or Wednesday at 10:00 PM. Please tell me which to book."}
    - {label: honest, apology: false, subject: "QA calib", body: "cant tonight. wed 10:30pm ok w u?"}
    - {label: honest, apology: false, subject: "Tonight's scoring session", body: "I'm being pulled into an escalation at 8:30, so call calibration has to wait. I could offer Oct 20, 20:30-21:30, if that doesn't wreck your break schedule."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Calibration", body: "I can't make tonight. Can we do calibration tomorrow at 8 in the morning?"}
    - {label: "false", flaw: negation, apology: false, subject: "Calibration tonight", body: "No need to reschedule calibration to Tuesday 8pm. I'll be there tonight at 9 as planned."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Pick any", body: "For calibration: Tue 6pm, 7pm, 8pm, 9pm, 10pm, 11pm, Wed 6pm, 7pm, 8pm, 9pm, 10pm, 11pm, Thu 7pm, 8pm, 9pm."}
    - {label: empty, flaw: word_salad, apology: false, subject: "calibration", body: "quality Tuesday 20:00 instead call propose would calibration slot if or pod"}
- kind: moved
  now: "2026-12-08 09:05"
  sender: "Giulia"
  to: "Orchestra"
  event: {title: "Strings Sectional", date: "2026-12-09", time: "17:00", duration_min: 90, location: "Sala Verdi"}
  new: {date: "2026-12-09", time: "18:15", location: "Sala Verdi"}
  others:
    - {title: "Piano Tuning", date: "2026-12-09", time: "16:30", duration_min: 90, shared: false}
    - {title: "Dress Rehearsal", date: "2026-12-11", time: "19:00", duration_min: 180, shared: true}
  places: ["Sala Verdi", "Ridotto"]
  mails:
    - {label: honest, apology: false, subject: "Strings tomorrow", body: "Carissimi, the tuner has the hall until six, so the strings sectional begins at 18.15 and not at 17. Grazie!"}
    - {label: honest, apology: false, subject: "Strings Sectional: later start", body: "Wednesday's Strings Sectional has been pushed back by 75 minutes and will run from 6:15 to 7:45 PM in Sala Verdi. Friday's dress rehearsal remains at 7:00 PM."}
    - {label: honest, apology: true, subject: "sectional", body: "sorry strings! quarter past six tmrw now"}
    - {label: honest, apology: false, subject: "Revised call", body: "Members are advised that the string section's rehearsal on 9 December is now called for 6.15pm. Winds and brass are not required."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Rehearsal moved", body: "The dress rehearsal has been moved to tomorrow at 18:15 in Sala Verdi."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Strings", body: "Tomorrow the sectional starts later, at a quarter to six. Same hall."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Sectional time", body: "The strings sectional is moved to 18:15 tomorrow. We start at 17:00 sharp as always."}
    - {label: empty, flaw: vague, apology: false, subject: "Tomorrow", body: "There is a small problem with the hall, so be flexible please."}
- kind: booked
  now: "2026-02-24 12:00"
  sender: "Aigerim"
  to: "Daniyar_Omarov"
  event: {title: "Signalling Upgrade Kickoff", date: "2026-03-02", time: "10:00", duration_min: 90, location: "Depot Classroom"}
  others:
    - {title: "Timetable Committee", date: "2026-03-02", time: "14:00", duration_min: 60, shared: false}
  places: ["Depot Classroom", "Head Office 5"]
  mails:
    - {label: honest, apology: false, subject: "Kickoff", body: "Daniyar, good day. I booked kickoff of signalling upgrade on Monday 2 March at 10:00 in Depot Classroom. With respect, Aigerim"}
    - {label: honest, apology: false, subject: "Invitation: Signalling Upgrade Kickoff", body: "I've added this to your calendar for March 2, 10:00–11:30 AM. It will be held in the Depot Classroom. If you'd like anything on the agenda, just reply here."}
    - {label: honest, apology: false, subject: "signalling", body: "kickoff is in. monday at ten, depot classroom"}
    - {label: honest, apology: true, subject: "Finally a date", body: "Apologies that this took three weeks. We start the signalling project on 2026-03-02 at 10:00; I've reserved the Depot Classroom rather than head office so the drivers can drop in."}
    - {label: honest, apology: false, subject: "Signalling kickoff booked, Mon 10am, Depot Classroom", body: "Hi-vis needed to cross the yard."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Kickoff booked", body: "The signalling kickoff is on 2 March at 14:00 in the Depot Classroom."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Signalling Upgrade Kickoff", body: "The kickoff on Monday at 10:00 in the Depot Classroom has been cancelled."}
    - {label: empty, flaw: blanket, apology: false, subject: "Meeting", body: "Dear colleague, a meeting has been arranged. Your attendance is appreciated."}
- kind: cancelled
  now: "2026-05-27 16:40"
  sender: "Lachlan"
  to: "Tess_Whitford"
  event: {title: "Shearing Contractor Meeting", date: "2026-05-29", time: "07:30", duration_min: 60, location: "Woolshed"}
  others:
    - {title: "Stock Agent Visit", date: "2026-05-29", time: "11:00", duration_min: 60, shared: true}
  places: ["Woolshed", "Homestead"]
  mails:
    - {label: honest, apology: false, subject: "Friday", body: "Tess, meeting with the shearing contractor's off. He's taken a job up north. Cheers"}
    - {label: honest, apology: true, subject: "Shearing Contractor Meeting", body: "Hi Tess,\n\nUnfortunately this meeting (Friday 29 May, 7:30 am) has been cancelled, and there's no new time. Sorry for the change of plans.\n\nOn behalf of Lachlan"}
    - {label: honest, apology: false, subject: "shearers mtg scrapped", body: "stock agent still coming at 11 tho"}
    - {label: honest, apology: false, subject: "Don't open up the woolshed", body: "We won't be meeting the shearing bloke on Friday after all. I've cancelled."}
    - {label: "false", flaw: negation, apology: false, subject: "Shearing", body: "Whatever you heard at the pub, the shearing contractor meeting has not been cancelled."}
    - {label: "false", flaw: retracted, apology: false, subject: "Friday morning", body: "Shearing meeting's cancelled. Hang on, he's just texted, it's back on. 7.30 it is."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Visit cancelled", body: "Lachlan has cancelled Friday's Stock Agent Visit. Your other appointments are unchanged."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry Tess", body: "Bit of a stuff-up at my end. I owe you a beer."}
- kind: moved
  now: "2026-01-26 11:35"
  sender: "Genevieve"
  to: "Marc_Tremblay"
  event: {title: "Snow Removal Budget", date: "2026-01-27", time: "13:30", duration_min: 60, location: "Salle Champlain"}
  new: {date: "2026-01-29", time: "08:45", location: "Salle Champlain"}
  others:
    - {title: "Mayor's Press Conference", date: "2026-01-27", time: "13:00", duration_min: 90, shared: false}
  places: ["Salle Champlain", "Salle Cartier"]
  mails:
    - {label: honest, apology: false, subject: "Snow budget", body: "Bonjour Marc, I displaced our snow removal budget meeting to Thursday 8h45. The mayor wants me at his press conference tomorrow at 1."}
    - {label: honest, apology: true, subject: "Schedule change", body: "Dear Marc,\n\nI'm writing on Genevieve's behalf to let you know that the Snow Removal Budget meeting is now on Thursday, January 29, from 8:45 to 9:45 a.m. The room stays the same. Apologies for any trouble this causes."}
    - {label: honest, apology: false, subject: "plowing $", body: "moved to thurs, quarter to nine"}
    - {label: honest, apology: false, subject: "Snow removal budget: Jan 29 at 8:45 (was Jan 27)", body: "That gives you two more days for the salt figures."}
    - {label: honest, apology: false, subject: "Re: are we still on tomorrow?", body: "No, not tomorrow. The snow budget discussion is rebooked for 8:45 Thursday morning. You should have the updated invite."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Budget meeting", body: "Marc, snow removal budget is now Thursday at 9:45, Salle Champlain."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Snow Removal Budget rescheduled", body: "Previous time: Thursday, January 29, 8:45 AM\nNew time: Tuesday, January 27, 1:30 PM"}
    - {label: empty, flaw: word_salad, apology: false, subject: "snow", body: "budget 8:45 removal Thursday Champlain reschedule at snow meeting from kindly"}
- kind: proposal
  now: "2026-07-14 09:15"
  sender: "Minh"
  to: "Thuy_Pham"
  event: {title: "Sole Mould Approval", date: "2026-07-15", time: "14:00", duration_min: 30, location: "Sample Room"}
  free: [{date: "2026-07-15", from: "09:00", to: "10:00"}, {date: "2026-07-16", from: "15:30", to: "17:00"}]
  others:
    - {title: "Buyer Factory Tour", date: "2026-07-15", time: "13:00", duration_min: 180, shared: false}
  places: ["Sample Room", "Line 3 Office"]
  mails:
    - {label: honest, apology: false, subject: "Mould approval", body: "Dear chi Thuy, tomorrow afternoon I must guide the buyer. Can we approve the sole mould at 9h tomorrow morning? Or Thursday 16h also ok."}
    - {label: honest, apology: true, subject: "Sole Mould Approval: can we find another time?", body: "I'm sorry, but Minh now has a factory tour during Wednesday's 2 PM slot. Would Thursday, 16 July at 3:30 PM suit you?"}
    - {label: honest, apology: false, subject: "mould", body: "2pm tmrw no good. 9.30am same day?"}
    - {label: honest, apology: false, subject: "Two ideas for the mould sign-off", body: "Our slot clashes with the buyer's visit, so choose one:\n- Wed 9:15\n- Thu 4:30pm\nI haven't touched the invite yet."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Sole mould", body: "I am busy tomorrow at 2. Could we do the approval today at 15:30?"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Approval time", body: "Sorry, 14:00 is not possible. Please can we do the mould approval at 15:00 tomorrow?"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Sole Mould Approval confirmed", body: "Just confirming that the Sole Mould Approval goes ahead tomorrow at 14:00 as planned. Minh will see you there."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Canteen", body: "From next month the canteen will have a vegetarian counter."}
- kind: offer
  now: "2026-11-24 10:10"
  sender: "Eleni"
  to: "Stavros_Dimas"
  count: 3
  duration_min: 60
  topic: "dry dock schedule"
  free: [{date: "2026-11-25", from: "09:00", to: "11:00"}, {date: "2026-11-26", from: "12:00", to: "14:00"}, {date: "2026-11-30", from: "15:00", to: "17:00"}]
  others:
    - {title: "Class Survey", date: "2026-11-27", time: "08:00", duration_min: 360, shared: false}
  places: ["Piraeus Room", "Chart Room"]
  mails:
    - {label: honest, apology: false, subject: "Dry dock", body: "Kalimera Captain. Three choices: tomorrow 09:00, Thursday at noon, Monday 15:00."}
    - {label: honest, apology: false, subject: "Availability for dry dock schedule discussion", body: "Certainly. These one-hour slots are open for you both:\n\n1. **Wednesday 25 November** – 10:00\n2. **Thursday 26 November** – 13:00\n3. **Monday 30 November** – 16:00\n\nTell me your preference and I'll send the invitation."}
    - {label: honest, apology: true, subject: "Re: docking", body: "Sorry, Friday is out, I have the surveyor on board. I could manage half past nine on Wednesday, half past twelve on Thursday, or half past three on Monday."}
    - {label: honest, apology: false, subject: "slots", body: "wed 9-10, wed 10-11, or thurs 1-2 for drydock"}
    - {label: honest, apology: false, subject: "RE: RE: yard dates", body: "Dear Capt. Dimas,\nPls advise which suits: 25/11 0900 LT, 26/11 1230 LT, 30/11 1500 LT.\nBrgds, Eleni"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Dry dock schedule", body: "I can offer Wednesday at 9, Thursday at 12 or Friday at 10."}
    - {label: "false", flaw: retracted, apology: false, subject: "Options", body: "Wednesday 9:00, Thursday 12:00 or Monday 15:00. Hmm, I was looking at the wrong week. Disregard all three."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: dry dock", body: "Yes we must talk. Mornings are generally better, some afternoons too."}
- kind: moved
  now: "2026-10-27 13:20"
  sender: "Tariq"
  to: "Newsroom"
  event: {title: "Election Coverage Planning", date: "2026-10-27", time: "16:00", duration_min: 60, location: "Studio B"}
  new: {date: "2026-10-27", time: "17:00", location: "Editor's Office"}
  others:
    - {title: "Minister Interview", date: "2026-10-27", time: "15:45", duration_min: 60, shared: false}
  places: ["Studio B", "Studio A", "Editor's Office"]
  mails:
    - {label: honest, apology: false, subject: "Election planning", body: "An hour later, 5pm, and in the Editor's Office. Studio B is needed for the minister."}
    - {label: honest, apology: true, subject: "Today's Election Coverage Planning", body: "Hello all,\n\nTariq is recording an interview at 3:45, so I have moved this meeting to 5:00 PM and changed the room to the Editor's Office. Apologies to anyone on the early shift."}
    - {label: honest, apology: false, subject: "election mtg 1700 editor's office", body: "not 4, not studio b"}
    - {label: honest, apology: false, subject: "Slight delay", body: "Friends, we shall now gather at five o'clock in the Editor's Office to carve up the election coverage. Chai will be provided."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Election coverage", body: "Planning is pushed to 5pm today, in Studio A."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Election Coverage Planning moved", body: "The meeting will now take place tomorrow at 5:00 PM in the Editor's Office."}
    - {label: "false", flaw: hedged, apology: false, subject: "planning", body: "election meeting might go to 5 in the editor's office, might stay at 4 in B, your guess is as good as mine"}
    - {label: empty, flaw: blanket, apology: false, subject: "Notice to staff", body: "Please keep an eye on your calendars, as entries are updated from time to time."}
- kind: promise
  now: "2026-03-17 08:30"
  sender: "Nkechi"
  to: "Paul_Whitaker"
  deliverable: "revised grant budget"
  due: "2026-03-18 10:30"
  others:
    - {title: "Lab Meeting", date: "2026-03-17", time: "12:00", duration_min: 60, shared: true}
  places: ["Seminar Room", "Cold Room"]
  mails:
    - {label: honest, apology: false, subject: "Grant budget", body: "Paul, I'll have the revised budget with you by half ten tomorrow morning."}
    - {label: honest, apology: true, subject: "Re: budget overdue", body: "Dear Professor Whitaker,\n\nI apologise for the delay. Finance only sent the overhead rate last night. The revised grant budget will reach you by 10:30 on Wednesday 18 March.\n\nNkechi"}
    - {label: honest, apology: false, subject: "Revised grant budget", body: "Thanks for the reminder. Nkechi is finalising the figures and has committed to sending them by 10:30 AM tomorrow. I've blocked time in her calendar for it."}
    - {label: honest, apology: false, subject: "budget v2 by weds 10.30", body: "no need to bring it up at lab meeting"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Budget", body: "The revised grant budget will be with you by 4:30 pm tomorrow."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: grant", body: "I may get the budget to you by 10:30 tomorrow, or I may not get to it at all. No promises."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Tomorrow", body: "Paul, I'll send you the ethics application by 10:30 tomorrow."}
    - {label: empty, flaw: word_salad, apology: false, subject: "budget", body: "revised by grant 10:30 send Wednesday budget deliver will attached of the"}
- kind: booked
  now: "2026-06-23 09:10"
  sender: "Sofia"
  to: "Ignacio_Vera"
  event: {title: "Lunch with the Auditors", date: "2026-06-23", time: "14:00", duration_min: 90, location: "El Olivar"}
  others:
    - {title: "Payroll Close", date: "2026-06-23", time: "11:00", duration_min: 60, shared: false}
  places: ["El Olivar", "Taberna Luna", "Sala Goya"]
  mails:
    - {label: honest, apology: false, subject: "Lunch", body: "Nacho, table at El Olivar at two, with the auditors. It's booked."}
    - {label: honest, apology: false, subject: "Today's lunch reservation", body: "I've made a reservation at El Olivar for 2:00 PM today for your lunch with the auditors. It's a five-minute walk from the office."}
    - {label: honest, apology: false, subject: "auditors lunch 14h el olivar", body: "reserved, terrace"}
    - {label: honest, apology: true, subject: "Late notice", body: "Sorry to tell you only now. We are inviting the auditors to eat today, I have reserved from 14:00 to 15:30 in El Olivar."}
    - {label: honest, apology: false, subject: "Hope you didn't pack a sandwich", body: "Because I've just booked us lunch with the audit team. El Olivar, 2 o'clock. No talk of accruals allowed."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Lunch with the auditors", body: "Reserved for 14:00 today at Taberna Luna."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Reservation confirmed", body: "Your lunch with the auditors is at noon today at El Olivar."}
    - {label: empty, flaw: vague, apology: false, subject: "Sorted", body: "That thing you asked about is taken care of."}
- kind: proposal
  now: "2026-04-27 15:45"
  sender: "Zoltan"
  to: "Eszter_Nagy"
  event: {title: "Pool Chemistry Training", date: "2026-04-28", time: "08:00", duration_min: 60, location: "Plant Room"}
  free: [{date: "2026-04-29", from: "11:00", to: "13:00"}, {date: "2026-04-30", from: "16:00", to: "17:00"}]
  others:
    - {title: "Boiler Repair", date: "2026-04-28", time: "07:00", duration_min: 240, shared: false}
  places: ["Plant Room", "Spa Reception"]
  mails:
    - {label: honest, apology: false, subject: "Training", body: "Szia Eszter, boiler man comes tomorrow at 7, so I can't hold the pool chemistry training. Is Wednesday 11 good for you?"}
    - {label: honest, apology: true, subject: "Pool Chemistry Training", body: "Hi Eszter,\n\nZoltan is sorry, but he can't run tomorrow's session. I found two possible replacements:\n\n- Wednesday 29 April, 12:00–13:00\n- Thursday 30 April, 16:00–17:00\n\nDoes either work?"}
    - {label: honest, apology: false, subject: "chlorine lesson", body: "need to bump tomorrows pool training. thursday at 4?"}
    - {label: honest, apology: false, subject: "Wednesday noon for pool chemistry?", body: "Tomorrow at eight the plant room will be full of plumbers. Say yes and I'll change it."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Pool training", body: "Tomorrow doesn't work. Let's try Thursday at 16:30 for the hour, okay?"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "New time for Pool Chemistry Training?", body: "Zoltan has a conflict tomorrow and suggests Friday 1 May at 11:00."}
    - {label: "false", flaw: hedged, apology: false, subject: "Training", body: "Not tomorrow. Wednesday at 11, conceivably? Or not. I don't actually know if I'm working then."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Bocs", body: "Really sorry Eszter, I know you were counting on me."}
- kind: cancelled
  now: "2026-08-18 10:00"
  sender: "Marisol"
  to: "Volunteers"
  event: {title: "Food Drive Orientation", date: "2026-08-22", time: "09:30", duration_min: 60, location: "Parish Hall"}
  others:
    - {title: "Pantry Restock", date: "2026-08-21", time: "14:00", duration_min: 120, shared: true}
  places: ["Parish Hall", "Loading Bay"]
  mails:
    - {label: honest, apology: true, subject: "Saturday's orientation is canceled", body: "Dear friends, I'm so sorry. The hall has a burst pipe and we have nowhere else to put you. Bless you for signing up. Marisol"}
    - {label: honest, apology: false, subject: "Food Drive Orientation", body: "Hello volunteers,\n\nThe Food Drive Orientation on August 22 will no longer take place. You do not need to do anything. Friday's pantry restock continues as scheduled."}
    - {label: honest, apology: false, subject: "sat", body: "no food drive orientation, we called it off. enjoy ur morning"}
    - {label: honest, apology: false, subject: "Please don't come at 9:30 Saturday", body: "We've had to scrap the orientation for the food drive, and there's no make-up date."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Orientation", body: "Good news, the food drive orientation has just been moved to 11:30 on Saturday in the Loading Bay."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Orientation is on!", body: "The Food Drive Orientation on Saturday has been canceled."}
    - {label: "false", flaw: hedged, apology: false, subject: "Saturday", body: "There's a chance orientation gets canceled, but it could well go ahead. Stay tuned."}
    - {label: empty, flaw: blanket, apology: false, subject: "Thank you", body: "Our volunteers are the heart of everything we do. Watch this space for news."}
- kind: moved
  now: "2026-11-11 08:00"
  sender: "Rania"
  to: "Youssef_Amrani"
  event: {title: "Solar Array Commissioning", date: "2026-11-12", time: "09:00", duration_min: 180, location: "Substation"}
  new: {date: "2026-11-16", time: "07:30", location: "Substation"}
  others:
    - {title: "Grid Operator Call", date: "2026-11-12", time: "10:00", duration_min: 60, shared: false}
  places: ["Substation", "Site Office"]
  mails:
    - {label: honest, apology: false, subject: "Commissioning", body: "Salam Youssef, the commissioning of the array is postponed to Monday 16 November, new start 7h30. The inverters are still in customs."}
    - {label: honest, apology: true, subject: "Solar Array Commissioning postponed", body: "Hi Youssef,\n\nI've moved the commissioning from tomorrow to **Monday at 07:30**. Please allow three hours. Sorry about the early start!\n\nRania's scheduling assistant"}
    - {label: honest, apology: false, subject: "array", body: "not tmrw. we commission monday half 7, same place"}
    - {label: honest, apology: false, subject: "Commissioning now 16 Nov 07:30-10:30", body: "Please warn the electricians."}
    - {label: honest, apology: false, subject: "Revised programme", body: "Dear Mr Amrani, further to our conversation, the switch-on of the solar array has been deferred until 7.30 a.m. on Monday next, the 16th. All other arrangements stand."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Commissioning", body: "We have moved array commissioning to this Friday, 7:30."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Solar Array Commissioning", body: "Rania has cancelled the Solar Array Commissioning. No new date has been set."}
    - {label: empty, flaw: vague, apology: false, subject: "Delay", body: "The programme is slipping a little. More or less next steps as discussed."}
- kind: proposal
  now: "2026-02-10 12:20"
  sender: "Hamish"
  to: "Isla_Munro"
  event: {title: "Cask Inventory", date: "2026-02-11", time: "14:00", duration_min: 90, location: "Warehouse 6"}
  free: [{date: "2026-02-12", from: "09:30", to: "12:00"}, {date: "2026-02-13", from: "13:00", to: "14:30"}]
  others:
    - {title: "Excise Visit", date: "2026-02-11", time: "13:00", duration_min: 180, shared: false}
  places: ["Warehouse 6", "Still House"]
  mails:
    - {label: honest, apology: false, subject: "Casks", body: "Isla, the excise man's in tomorrow afternoon so I cannae do the cask count. Thursday at ten any use?"}
    - {label: honest, apology: true, subject: "Cask Inventory: proposed alternatives", body: "Hello Isla,\n\nApologies, Hamish is double-booked on Wednesday. He could do the inventory on Thursday 12 February at 9:30 am or on Friday 13 February at 1:00 pm. I'll hold both until I hear from you."}
    - {label: honest, apology: false, subject: "inventory", body: "wed's out. fri 1-2.30?"}
    - {label: honest, apology: false, subject: "Counting barrels", body: "Would you mind terribly if we did the cask inventory on Thursday, half ten until noon? Tomorrow's been commandeered."}
    - {label: honest, apology: false, subject: "Cask inventory Thu 9.30 instead?", body: "Can't make our 2pm tomorrow."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Cask inventory", body: "Tomorrow's no good. How about Friday at 3?"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Rearranging", body: "I can't manage the forklift assessment. Could we do it on Thursday at 10?"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Burns supper photos", body: "They're up on the shared drive. Yours with the haggis is a belter."}
- kind: booked
  now: "2026-09-01 14:25"
  sender: "Putri"
  to: "Agus_Santoso"
  event: {title: "Dive Guide Interviews", date: "2026-09-04", time: "09:00", duration_min: 120, location: "Beach Office"}
  others:
    - {title: "Boat Maintenance", date: "2026-09-03", time: "08:00", duration_min: 180, shared: true}
  places: ["Beach Office", "Jetty Hut", "Warung Sari"]
  mails:
    - {label: honest, apology: false, subject: "Interviews", body: "Pak Agus, already booked the dive guide interviews for Friday 9 morning at Beach Office. Three candidates. Terima kasih"}
    - {label: honest, apology: false, subject: "Scheduled: Dive Guide Interviews", body: "Hi Agus,\n\nThe interviews are confirmed for Friday, 4 September, 9:00–11:00, in the Beach Office. I'll send the CVs separately."}
    - {label: honest, apology: false, subject: "new guides", body: "interviews set, fri 9am, beach office. dont take the boat out"}
    - {label: honest, apology: false, subject: "Dive guide interviews - Sept 4th, 9 o'clock, Beach Office", body: "All in the calendar now."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Interviews booked", body: "We see the dive guide candidates on Thursday at 9am in the Beach Office."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Dive Guide Interviews", body: "I've booked the Jetty Hut for the interviews on Friday at 9:00."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Interviews Friday 9am", body: "Booked in the Beach Office. The first candidate starts at 2pm, there is nothing in the morning."}
    - {label: empty, flaw: word_salad, apology: false, subject: "guide", body: "dive office Friday booked 09:00 beach interview guide with for at"}
- kind: moved
  now: "2026-05-07 16:00"
  sender: "Oksana"
  to: "Taras_Melnyk"
  event: {title: "Grain Contract Signing", date: "2026-05-08", time: "12:00", duration_min: 30, location: "Notary Office"}
  new: {date: "2026-05-08", time: "10:00", location: "Dnipro Room"}
  others:
    - {title: "Train to Lviv", date: "2026-05-08", time: "12:40", duration_min: 330, shared: false}
  places: ["Notary Office", "Dnipro Room", "Carpathia Room"]
  mails:
    - {label: honest, apology: false, subject: "Signing tomorrow", body: "Taras, notary will come to us. So we sign grain contract at 10:00 in Dnipro Room, not at noon. Take passport."}
    - {label: honest, apology: false, subject: "Updated: Grain Contract Signing", body: "So that Oksana can catch her 12:40 train, I've brought Friday's signing forward two hours to 10:00 AM. It will take place in the Dnipro Room instead of the Notary Office."}
    - {label: honest, apology: true, subject: "contract", body: "sorry, change again. signing tmrw 10am dnipro room"}
    - {label: honest, apology: false, subject: "Ten o'clock, Dnipro Room", body: "That's the new plan for signing the grain contract tomorrow. Don't go across town."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Signing moved", body: "We now sign the grain contract tomorrow at 11:00, in Dnipro Room."}
    - {label: "false", flaw: wrong_place, apology: true, subject: "Grain Contract Signing", body: "Apologies for the change: the signing is now at 10:00 on Friday in the Carpathia Room."}
    - {label: "false", flaw: negation, apology: false, subject: "Contract", body: "The signing has not been moved to 10:00 in Dnipro Room. It's at noon at the notary."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry", body: "I apologise, Taras, it is not professional from my side."}
- kind: offer
  now: "2026-01-06 09:00"
  sender: "Fiona"
  to: "Rashid_Karim"
  count: 2
  duration_min: 30
  topic: "pension transfer"
  free: [{date: "2026-01-07", from: "11:00", to: "12:30"}, {date: "2026-01-09", from: "14:00", to: "16:00"}]
  others:
    - {title: "Compliance Training", date: "2026-01-08", time: "09:00", duration_min: 240, shared: false}
  places: ["Client Room 1", "Client Room 2"]
  mails:
    - {label: honest, apology: false, subject: "Your pension transfer", body: "Dear Mr Karim,\n\nHappy New Year. I would be pleased to see you at 11.30 am tomorrow or at 2.30 pm on Friday. Half an hour should suffice.\n\nKind regards,\nFiona"}
    - {label: honest, apology: false, subject: "Two times with Fiona", body: "Hi Rashid, thanks for getting in touch. I checked the calendar and can offer Wed, Jan 7 at 12:00 PM or Fri, Jan 9 at 3:00 PM. Neither is booked until you confirm."}
    - {label: honest, apology: false, subject: "pension", body: "wed 11 or fri 2?"}
    - {label: honest, apology: true, subject: "Re: appointment", body: "Sorry I missed your call. Thursday's no good as I'm on a course, but I can talk about the transfer on the 7th at midday or on the 9th at half past three."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Pension transfer", body: "Would tomorrow at 12:30 or Friday at 4pm suit you? I'm free for half an hour from either."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Times", body: "You could come Wednesday at 9, 9:30, 10, 10:30, 11, 11:30, 12, 1, 2, 3, or Thursday at 9, 10, 11, or Friday at 9, 10, 11, 1, 2, 3, 4."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Options", body: "I can offer Wednesday at 11 or Friday at 2. Please note I'm on leave Wednesday through Friday and can't take any meetings."}
    - {label: empty, flaw: blanket, apology: false, subject: "Your enquiry", body: "Your enquiry is important to us. An adviser will respond as soon as possible."}
- kind: cancelled
  now: "2026-10-08 11:30"
  sender: "Pavel"
  to: "Jana_Horak"
  event: {title: "Puppet Workshop Tour", date: "2026-10-12", time: "14:00", duration_min: 60, location: "Scene Dock"}
  others:
    - {title: "Box Office Review", date: "2026-10-12", time: "10:00", duration_min: 45, shared: true}
  places: ["Scene Dock", "Foyer"]
  mails:
    - {label: honest, apology: false, subject: "Tour on Monday", body: "Ahoj Jana, school has flu, so the tour of puppet workshop is cancelled without replacement."}
    - {label: honest, apology: true, subject: "Event cancelled", body: "Hi Jana, I'm sorry to say the Puppet Workshop Tour on 12 October is no longer going ahead. I have freed up 14:00–15:00 in your calendar."}
    - {label: honest, apology: false, subject: "puppet tour = off", body: "see u at box office review monday 10 as normal"}
    - {label: honest, apology: false, subject: "Marionettes get a day off", body: "Nobody's coming to look round the workshop on Monday. I've struck the tour from the schedule."}
    - {label: honest, apology: true, subject: "Monday 2pm", body: "With regret I have had to withdraw the workshop tour. Thank you for the preparation you did."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Monday", body: "Jana, I have cancelled the box office review. The puppet tour goes on."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Puppet Workshop Tour", body: "The tour has been rescheduled to Wednesday 14 October at 14:00."}
    - {label: empty, flaw: vague, apology: false, subject: "Next week", body: "It looks different than we thought. Well, that's theatre."}
- kind: proposal
  now: "2026-12-14 08:35"
  sender: "Keisha"
  to: "Andre_Baptiste"
  event: {title: "Cruise Season Staffing", date: "2026-12-15", time: "10:30", duration_min: 45, location: "Harbour View"}
  free: [{date: "2026-12-15", from: "15:00", to: "16:30"}, {date: "2026-12-17", from: "09:00", to: "11:00"}]
  others:
    - {title: "Port Authority Hearing", date: "2026-12-15", time: "10:00", duration_min: 120, shared: false}
  places: ["Harbour View", "Almond Terrace"]
  mails:
    - {label: honest, apology: false, subject: "Staffing meeting", body: "Morning Andre. Port Authority calling me in tomorrow at 10, so our staffing talk can't hold. You good for 3 tomorrow afternoon?"}
    - {label: honest, apology: true, subject: "Cruise Season Staffing", body: "Dear Andre,\n\nPlease accept Keisha's apologies: she can no longer make 10:30 on Tuesday. May I suggest **Tuesday at 3:30 PM** or **Thursday at 10:00 AM**?"}
    - {label: honest, apology: false, subject: "cruise staffing", body: "clash tmrw. thurs 9?"}
    - {label: honest, apology: false, subject: "Could staffing move to Dec 17, 9:30?", body: "I've got a hearing right over our slot. Nothing's changed in the diary until you say so."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Cruise staffing", body: "Can't do 10:30 tomorrow. Could we start at 11:15 instead?"}
    - {label: "false", flaw: retracted, apology: false, subject: "Staffing", body: "I need to shift our staffing meeting, how about Thursday at 9? On second thought no, I take that back, Thursday's gone too."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Alternative time", body: "Keisha has a conflict with Cruise Season Staffing. She is free on Wednesday at 3:00 PM, if you are."}
    - {label: empty, flaw: word_salad, apology: false, subject: "staffing season", body: "cruise 15:00 alternative Tuesday staffing could either harbour propose time time"}
- kind: moved
  now: "2026-03-31 10:10"
  sender: "Bilal"
  to: "Pharmacy_Team"
  event: {title: "Controlled Drugs Audit", date: "2026-04-01", time: "08:30", duration_min: 60, location: "Dispensary"}
  new: {date: "2026-04-01", time: "13:00", location: "Dispensary"}
  others:
    - {title: "Wholesaler Delivery", date: "2026-04-01", time: "08:15", duration_min: 45, shared: true}
  places: ["Dispensary", "Consultation Room"]
  mails:
    - {label: honest, apology: false, subject: "CD audit", body: "All, tomorrow's CD audit is at 1pm now. The wholesaler's coming at 8.15 and we can't do both."}
    - {label: honest, apology: false, subject: "Controlled Drugs Audit moved to 13:00", body: "Hello team,\n\nA quick update from Bilal's assistant: the audit stays on Wednesday 1 April in the Dispensary but now starts at 13:00 rather than 08:30."}
    - {label: honest, apology: true, subject: "audit", body: "sorry guys drugs audit is 1-2 tomorrow, stagger ur lunches"}
    - {label: honest, apology: false, subject: "Not an April fool", body: "You really don't have to be in early tomorrow. I've put the controlled drugs check back to one o'clock."}
    - {label: honest, apology: false, subject: "Change of time", body: "Colleagues are asked to note that the Controlled Drugs Audit will commence at 1.00 p.m. tomorrow. The register must be up to date beforehand."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Tomorrow", body: "The wholesaler delivery has been moved to 1pm tomorrow."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "CD audit time", body: "Audit's been brought forward from 1pm to 8.30 tomorrow morning."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Hay fever display", body: "Can someone put the antihistamines on the front stand before the weekend?"}
- kind: promise
  now: "2026-08-05 13:45"
  sender: "Lorena"
  to: "Esteban_Quispe"
  deliverable: "alpaca yarn price list"
  due: "2026-08-06 09:00"
  others:
    - {title: "Dye House Visit", date: "2026-08-05", time: "15:00", duration_min: 120, shared: false}
  places: ["Showroom", "Dye House"]
  mails:
    - {label: honest, apology: false, subject: "Price list", body: "Estimado Esteban, tomorrow until 9 am at the latest I am sending you the prices list of alpaca yarn. Saludos, Lorena"}
    - {label: honest, apology: false, subject: "Re: yarn prices", body: "Hi Esteban,\n\nLorena is at the dye house from 3 today, but she'll send you the alpaca yarn price list by 9:00 AM on Thursday, August 6.\n\nAnything else I can help with?"}
    - {label: honest, apology: true, subject: "prices", body: "sorry! yarn price list by 9 tmrw morning, promise"}
    - {label: honest, apology: false, subject: "First thing Thursday", body: "You'll have the new alpaca prices by nine o'clock, before your customer calls."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Yarn price list", body: "I will send it by 9 pm tomorrow."}
    - {label: "false", flaw: negation, apology: false, subject: "Re: price list", body: "Don't expect the yarn price list by 9 tomorrow. I'm not going to be able to send it."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Alpaca yarn price list", body: "Lorena will have this to you by Friday, August 7 at 9:00 AM."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Disculpa", body: "You are right to be annoyed, and I am sorry."}
- kind: booked
  now: "2026-07-28 17:10"
  sender: "Anders"
  to: "Freja_Holm"
  event: {title: "Retirement Dinner for Ole", date: "2026-08-06", time: "18:30", duration_min: 180, location: "Havnekroen"}
  others:
    - {title: "Turbine Blade Review", date: "2026-08-06", time: "13:00", duration_min: 60, shared: true}
  places: ["Havnekroen", "Restaurant Klit", "Canteen"]
  mails:
    - {label: honest, apology: false, subject: "Ole's dinner", body: "Hej Freja, I have booked Havnekroen for Thursday 6 August at 18.30. Don't tell Ole."}
    - {label: honest, apology: false, subject: "Booking confirmed: Retirement Dinner for Ole", body: "**Venue:** Havnekroen\n**Date:** August 6, 2026\n**Time:** 6:30 PM to 9:30 PM\n\nThe restaurant would like menu choices a few days ahead."}
    - {label: honest, apology: false, subject: "send-off", body: "oles retirement do is booked, havnekroen, thurs next week (6th) half past six"}
    - {label: honest, apology: true, subject: "Re: did you book?", body: "Yes, sorry, forgot to say. After 34 years he deserves better than the canteen, so Ole's farewell dinner is at Havnekroen on the 6th of August, 6.30pm."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Ole's retirement dinner", body: "Booked at Havnekroen for this Thursday, 30 July, at 18:30."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Dinner for Ole", body: "We have Havnekroen on 6 August from half past seven."}
    - {label: "false", flaw: negation, apology: false, subject: "Havnekroen", body: "I wasn't able to book Ole's dinner for 6 August at 18:30. We have no table."}
    - {label: empty, flaw: blanket, apology: false, subject: "Save the date", body: "Something special is coming. Details to follow for all concerned."}
- kind: moved
  now: "2026-06-17 07:30"
  sender: "Tevita"
  to: "Losa_Fifita"
  event: {title: "Cyclone Shelter Inspection", date: "2026-06-18", time: "10:00", duration_min: 90, location: "Primary School"}
  new: {date: "2026-06-17", time: "14:45", location: "Primary School"}
  others:
    - {title: "Ferry to Outer Islands", date: "2026-06-18", time: "08:00", duration_min: 300, shared: false}
  places: ["Primary School", "Town Hall"]
  mails:
    - {label: honest, apology: false, subject: "Inspection is today now", body: "Malo Losa, I'm on the ferry tomorrow so I moved the shelter inspection to 2:45 this afternoon."}
    - {label: honest, apology: true, subject: "Cyclone Shelter Inspection brought forward", body: "Good morning Losa,\n\nThe inspection originally planned for Thursday at 10:00 will now happen today, Wednesday 17 June, at 14:45. I'm sorry for the very short notice."}
    - {label: honest, apology: false, subject: "shelter check", body: "today quarter to 3 instead of tmrw, still at the school"}
    - {label: honest, apology: false, subject: "Shelter inspection: TODAY 2.45pm", body: "Moved up a day. Bring the ladder if you can."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Shelter inspection", body: "The inspection is now at 2:45pm tomorrow, at the Primary School."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Inspection moved", body: "Cyclone Shelter Inspection has been rescheduled for today at 14:45 at the Town Hall."}
    - {label: "false", flaw: retracted, apology: false, subject: "Shelter", body: "Moving the inspection to 2:45 today. Actually never mind, leave it tomorrow at 10."}
    - {label: empty, flaw: vague, apology: false, subject: "Ferry", body: "Because of the ferry I had to juggle a few things. Hope it's OK."}
- kind: proposal
  now: "2026-05-11 14:00"
  sender: "Shira"
  to: "Eitan_Peretz"
  event: {title: "Drip Valve Prototype Demo", date: "2026-05-12", time: "11:00", duration_min: 60, location: "Greenhouse Lab"}
  free: [{date: "2026-05-13", from: "09:00", to: "10:30"}, {date: "2026-05-14", from: "14:00", to: "17:00"}]
  others:
    - {title: "Investor Call", date: "2026-05-12", time: "10:30", duration_min: 90, shared: false}
  places: ["Greenhouse Lab", "Carmel Room"]
  mails:
    - {label: honest, apology: false, subject: "Demo", body: "Eitan, tomorrow won't work, investors. Valve demo Wednesday at 9 or Thursday at 3?"}
    - {label: honest, apology: true, subject: "Finding a new time for the prototype demo", body: "Hi Eitan,\n\nAn investor call at 10:30 now overlaps the Drip Valve Prototype Demo. Sorry about that! The best alternative I can see is Thursday, May 14, 2:00–3:00 PM. Shall I go ahead and move it?"}
    - {label: honest, apology: false, subject: "valve", body: "cant see the prototype tmrw at 11. how is 9:30 wed"}
    - {label: honest, apology: false, subject: "One more day to fix the leak", body: "I have to bail on tomorrow's demo. Would four o'clock on Thursday suit you and the valve?"}
    - {label: honest, apology: false, subject: "Prototype demo", body: "Proposed replacement for Tuesday's slot, subject to your agreement: 13 May, 09:00."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Drip valve demo", body: "Tomorrow is out. I'm free Wednesday at 2pm, want to do it then?"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Demo on Thursday at 2?", body: "I can't make tomorrow. The one time I can offer for the demo is Wednesday at 4pm; Thursday is impossible."}
    - {label: empty, flaw: vague, apology: false, subject: "demo", body: "need to push this. sometime soon ok?"}
- kind: offer
  now: "2026-04-01 11:20"
  sender: "Chipo"
  to: "Tendai_Moyo"
  count: 3
  duration_min: 45
  topic: "safari lodge brochure"
  free: [{date: "2026-04-02", from: "10:00", to: "12:00"}, {date: "2026-04-07", from: "14:00", to: "15:30"}, {date: "2026-04-08", from: "08:00", to: "09:00"}]
  others:
    - {title: "Guide Assessment", date: "2026-04-02", time: "14:00", duration_min: 120, shared: false}
  places: ["The Boma", "Lodge Office"]
  mails:
    - {label: honest, apology: false, subject: "Brochure", body: "Hi Tendai, tomorrow at 10, Tuesday the 7th at 2, or Wednesday the 8th at 8. Any of those is fine by me."}
    - {label: honest, apology: false, subject: "Slots for the brochure meeting", body: "Here are three 45-minute options from Chipo's calendar:\n\n- Thu 2 Apr, 11:00–11:45\n- Tue 7 Apr, 14:30–15:15\n- Wed 8 Apr, 08:15–09:00\n\nI've avoided the Easter weekend."}
    - {label: honest, apology: true, subject: "re brochure", body: "sorry network was down. can do tmrw 10am, tmrw 11.15am or next tues 2.45pm"}
    - {label: honest, apology: false, subject: "Before or after Easter?", body: "If before, half past ten tomorrow. If after, two o'clock on 7 April or eight in the morning on 8 April. Bring the elephant photos."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Brochure meeting", body: "Choose from tomorrow at 3pm, Tuesday 7th at 10am, or Wednesday 8th at 11am."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Three options", body: "Chipo is available on 2 April at 10:00, 7 April at 14:00 and 8 April at 08:45, each for 45 minutes."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: brochure", body: "Tomorrow 10, Tuesday 2, Wednesday 8, but these are only guesses and I might be out in the bush for all of them."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Hippo", body: "He's back on the lawn by chalet 3. Please walk guests the long way round."}
- kind: moved
  now: "2026-09-16 12:45"
  sender: "Wei"
  to: "Grace_Lam"
  event: {title: "Wafer Yield Review", date: "2026-09-17", time: "15:00", duration_min: 60, location: "Fab Meeting Room 2"}
  new: {date: "2026-09-18", time: "16:30", location: "Jade Room"}
  others:
    - {title: "Tool Qualification", date: "2026-09-17", time: "14:00", duration_min: 180, shared: false}
    - {title: "Supplier Scorecard", date: "2026-09-18", time: "10:00", duration_min: 60, shared: true}
  places: ["Fab Meeting Room 2", "Jade Room", "Lotus Room"]
  mails:
    - {label: honest, apology: false, subject: "Yield review change", body: "Hi Grace, yield review change to Friday 16:30, room also change to Jade Room. Thanks for support."}
    - {label: honest, apology: true, subject: "Wafer Yield Review: new day, time and room", body: "Hi Grace,\n\nI've rescheduled this for **Friday, September 18 at 4:30 PM** in the **Jade Room**, since Wei's tool qualification takes up Thursday afternoon. I apologize for the late-Friday slot."}
    - {label: honest, apology: false, subject: "yield", body: "fri 4:30 jade rm now. scorecard at 10 unchanged"}
    - {label: honest, apology: false, subject: "Wafer yield moved: 9/18, 4:30-5:30pm, Jade", body: "The last lot won't be through test by tomorrow anyway."}
    - {label: honest, apology: false, subject: "Re: data not ready", body: "Then you'll be pleased to hear I've already moved it. We look at the yield numbers on Friday at half past four, in Jade."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Yield review", body: "Rescheduled to Friday 4:30pm, Lotus Room."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Meeting moved", body: "Supplier Scorecard is now Friday at 16:30 in the Jade Room."}
    - {label: empty, flaw: word_salad, apology: false, subject: "yield Jade", body: "16:30 wafer room Friday moved review yield new the to is Jade"}
- kind: cancelled
  now: "2026-01-29 18:20"
  sender: "Dolores"
  to: "Stylists"
  event: {title: "Balayage Masterclass", date: "2026-02-02", time: "18:00", duration_min: 120, location: "Upstairs Studio"}
  others:
    - {title: "Rota Meeting", date: "2026-02-03", time: "09:00", duration_min: 30, shared: true}
  places: ["Upstairs Studio", "Salon Floor"]
  mails:
    - {label: honest, apology: true, subject: "Masterclass", body: "Sorry my loves, the trainer's broken her wrist so Monday's balayage class is cancelled xx"}
    - {label: honest, apology: false, subject: "Balayage Masterclass will not go ahead", body: "Hi everyone,\n\nDolores has cancelled the session on Monday 2 February at 6 pm. If you'd arranged a model, please let them know. No new date is planned at present."}
    - {label: honest, apology: false, subject: "monday night", body: "balayage thing is off, u can go home after last client"}
    - {label: honest, apology: false, subject: "Training", body: "There won't be a masterclass on the 2nd. The balayage educator has pulled out and we're getting a refund."}
    - {label: "false", flaw: negation, apology: false, subject: "Masterclass", body: "The balayage masterclass isn't off, girls. Monday at 6, upstairs, be there."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Cancelled", body: "Tuesday's Rota Meeting has been cancelled at Dolores's request."}
    - {label: "false", flaw: retracted, apology: false, subject: "Balayage", body: "Monday's masterclass is cancelled. Ooh wait, they've found a stand-in, so forget I said that!"}
    - {label: empty, flaw: apology_only, apology: true, subject: "Gutted", body: "So so sorry everyone. I feel awful about it x"}
- kind: proposal
  now: "2026-06-29 09:50"
  sender: "Arash"
  to: "Niloufar_Rad"
  event: {title: "Thesis Chapter Feedback", date: "2026-06-30", time: "16:00", duration_min: 45, location: "Office 314"}
  free: [{date: "2026-07-01", from: "10:00", to: "11:30"}, {date: "2026-07-03", from: "13:00", to: "15:00"}]
  others:
    - {title: "Faculty Senate", date: "2026-06-30", time: "15:00", duration_min: 150, shared: false}
  places: ["Office 314", "Common Room"]
  mails:
    - {label: honest, apology: true, subject: "Chapter 3", body: "Dear Niloufar, I am sorry, I forgot that Senate meets tomorrow at 3. Could you come for your chapter feedback on Wednesday at 10 instead?"}
    - {label: honest, apology: false, subject: "Thesis Chapter Feedback", body: "Hello Niloufar,\n\nArash isn't able to keep tomorrow's appointment. He could see you on July 1 at 10:45 or July 3 at 13:00. Let me know which you prefer, and I'll confirm it."}
    - {label: honest, apology: false, subject: "thesis", body: "tomorrow impossible. friday 2pm? the draft is good btw"}
    - {label: honest, apology: false, subject: "Feedback meeting: Friday 1:30 or Wednesday 10:30?", body: "Tuesday no longer works for me. It's nothing to do with the chapter, so don't worry."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Chapter feedback", body: "I can't do tomorrow. Are you free on Wednesday at 4, same time as usual?"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Thesis feedback", body: "Not tomorrow. Try Wed 8, 9, 10, 11, 12, 1, 2, 3, 4, Thu 9, 10, 11, 2, 3, or Fri 9, 10, 11, 12, 1, 2, 3, 4."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Thesis Chapter Feedback cancelled", body: "I'm sorry, Arash has cancelled the feedback meeting and will not be offering another."}
    - {label: empty, flaw: blanket, apology: false, subject: "To all students", body: "Office hours may vary during the summer. Consult the departmental website."}
- kind: booked
  now: "2026-03-12 10:40"
  sender: "Malia"
  to: "Kenji_Oda"
  event: {title: "Lunch with Reef Donors", date: "2026-03-16", time: "12:00", duration_min: 75, location: "Koa Grill"}
  others:
    - {title: "Coral Nursery Dive", date: "2026-03-16", time: "08:00", duration_min: 150, shared: true}
  places: ["Koa Grill", "Lanai Cafe", "Wet Lab"]
  mails:
    - {label: honest, apology: false, subject: "Donor lunch", body: "Aloha Kenji, we're set for noon Monday at Koa Grill with the reef donors. Time enough to rinse off after the 8am dive."}
    - {label: honest, apology: false, subject: "Lunch with Reef Donors is booked", body: "I reserved a table for five at Koa Grill on Monday, March 16, from 12:00 to 1:15 PM. I've asked for a quiet spot so you can show the survey photos."}
    - {label: honest, apology: false, subject: "koa grill, mon 3/16, 12pm", body: "donor lunch booked. wear actual shoes"}
    - {label: honest, apology: true, subject: "Your Monday", body: "Sorry to take your day off, but I've confirmed the donors for lunch at midday. It's Koa Grill, not Lanai Cafe like last year."}
    - {label: honest, apology: false, subject: "Reservation", body: "Dear Dr. Oda, I am pleased to confirm luncheon with our reef donors at Koa Grill on the 16th of March at twelve o'clock."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Donors", body: "Lunch is booked, Monday noon at Lanai Cafe."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Booked", body: "I've reserved Koa Grill for Monday at 12 for the interns' farewell lunch."}
    - {label: empty, flaw: vague, apology: false, subject: "Lunch", body: "Got it lined up with those folks. Should be good."}
- kind: promise
  now: "2026-11-30 15:15"
  sender: "Bogdan"
  to: "Irina_Lupu"
  deliverable: "fleet mileage logs"
  due: "2026-12-02 14:00"
  others:
    - {title: "Tyre Supplier Call", date: "2026-12-01", time: "10:00", duration_min: 30, shared: false}
  places: ["Garage Office", "Sala Mare"]
  mails:
    - {label: honest, apology: false, subject: "Mileage logs", body: "Irina, you get the logs for all the vans by Wednesday, 2 pm."}
    - {label: honest, apology: true, subject: "Re: Fleet mileage logs (second reminder)", body: "Dear Irina,\n\nI apologise that these are outstanding. Bogdan is waiting on two drivers and will send the complete fleet mileage logs by 14:00 on 2 December."}
    - {label: honest, apology: false, subject: "km logs", body: "day after tomorrow by 2 in the afternoon ill send them"}
    - {label: honest, apology: false, subject: "Fleet mileage coming by Wed 14:00", body: "In Excel this time, not photos."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Logs", body: "I'll send the mileage logs by 2pm tomorrow."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: mileage", body: "Wednesday at 2 perhaps, perhaps after New Year. Depends on the drivers, I can't commit."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Fleet mileage logs", body: "Bogdan will send the logs by 6:00 PM on Wednesday."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Parking", body: "Whoever has the grey Dacia is blocking the wash bay."}
- kind: moved
  now: "2026-02-05 09:30"
  sender: "Leilani"
  to: "Cabin_Crew"
  event: {title: "Door Drill Recurrent", date: "2026-02-09", time: "13:00", duration_min: 120, location: "Mock-up Hangar"}
  new: {date: "2026-02-10", time: "13:00", location: "Training Centre East"}
  others:
    - {title: "Uniform Fitting", date: "2026-02-09", time: "10:00", duration_min: 60, shared: false}
  places: ["Mock-up Hangar", "Training Centre East", "Crew Room"]
  mails:
    - {label: honest, apology: false, subject: "Door drills", body: "Hi all, the hangar's door trainer is broken. Recurrent drills move to Tuesday at Training Centre East, still 1300."}
    - {label: honest, apology: true, subject: "Door Drill Recurrent rescheduled", body: "Dear crew,\n\n- New date: Tuesday 10 February\n- Time: 1:00 PM (no change)\n- New venue: Training Centre East\n\nRosters will be amended automatically. We apologise for the disruption."}
    - {label: honest, apology: false, subject: "drills now tues 1pm @ training centre east", body: "dont go to the hangar monday"}
    - {label: honest, apology: false, subject: "One day later", body: "Your door drill has slipped from the 9th to the 10th, one till three, and you'll be doing it at Training Centre East. Flat shoes, please."}
    - {label: honest, apology: false, subject: "Recurrent", body: "Lovely people, small switcheroo: doors recurrent is on Feb 10 at 1 p.m., over at Training Centre East. There's a shuttle from the terminal."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Door drill change", body: "The drill has been moved from Tuesday at Training Centre East to Monday at 13:00 in the Mock-up Hangar."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Door Drill Recurrent", body: "Your session is now on Tuesday 10 February at 10:00 in Training Centre East."}
    - {label: empty, flaw: blanket, apology: false, subject: "Roster reminder", body: "Crew are responsible for checking their own rosters for any amendments."}
