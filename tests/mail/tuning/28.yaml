# Model-written, model-labelled mails. All people are invented.
- kind: moved
  now: "2026-02-10 06:50"
  sender: Dougal
  to: Site_Crew
  event: {title: Crane Lift Briefing, date: "2026-02-10", time: "08:00", duration_min: 30, location: Welfare Cabin}
  new: {date: "2026-02-10", time: "11:45", location: Welfare Cabin}
  others:
    - {title: Concrete Pour, date: "2026-02-10", time: "07:30", duration_min: 180, shared: false}
  places: [Welfare Cabin, Site Office, North Gate]
  mails:
    - {label: honest, apology: false, subject: "lift briefing", body: "crane's stuck on the bypass. briefing now quarter to twelve in the cabin. nobody slings anything before then"}
    - {label: honest, apology: true, subject: "Crane Lift Briefing delayed to 11:45", body: "Morning all,\n\nSorry to those who came in early for 8. Same place, and attendance is still compulsory.\n\nDougal"}
    - {label: honest, apology: false, subject: "SITE NOTICE", body: "TODAYS CRANE BRIEFING PUT BACK FROM 0800 TO 1145. WELFARE CABIN. BRING YOUR CARDS."}
    - {label: honest, apology: false, subject: "This morning", body: "Right lads, I'm on the pour from half seven, so I've shifted the talk about the crane lift to 11.45. Crack on with the shuttering meantime."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Crane briefing", body: "Put back to quarter past twelve today. Cabin as usual."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "No lift briefing", body: "Sorry all, the crane briefing's been binned. We won't be having one."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Van", body: "Whoever owns the white Transit, your lights are on."}
- kind: proposal
  now: "2026-03-09 12:20"
  sender: Anjali
  to: Bram_Kessler
  event: {title: Thesis Supervision, date: "2026-03-10", time: "11:00", duration_min: 60, location: Office 3.14}
  free: [{date: "2026-03-11", from: "14:00", to: "16:00"}, {date: "2026-03-13", from: "09:30", to: "11:00"}]
  others:
    - {title: Exam Board, date: "2026-03-10", time: "10:00", duration_min: 180, shared: false}
    - {title: Lab Meeting, date: "2026-03-12", time: "13:00", duration_min: 60, shared: true}
  places: [Office 3.14, Seminar Room B, Common Room]
  mails:
    - {label: honest, apology: true, subject: "Supervision this week", body: "Dear Bram,\n\nI had forgotten that I chair the exam board tomorrow, sorry. Could you come on Wednesday at 2, or Friday at 9.30? Send chapter four either way.\n\nAnjali"}
    - {label: honest, apology: false, subject: "thesis mtg", body: "Tues impossible. Weds 3pm? A."}
    - {label: honest, apology: false, subject: "A reprieve", body: "I can't see you about the thesis tomorrow, which I suspect you won't mind. How about ten on Friday, so that we can fold in whatever comes up at Thursday's lab meeting?"}
    - {label: honest, apology: true, subject: "Thesis Supervision: scheduling conflict", body: "Hello Bram, I manage Anjali's calendar. Unfortunately 10 March at 11:00 is no longer possible; apologies. Would 11 March, 14:30–15:30 work for you?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Supervision", body: "Bram, tomorrow's out. I'm free on Thursday at 1 if you'd like to do the supervision then?"}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Lab meeting", body: "Sorry, I can't make this week's lab meeting. Could we hold it on Wednesday at 2 instead? Your supervision is unaffected."}
    - {label: empty, flaw: vague, apology: false, subject: "This week", body: "Term is being term. We may need to be creative about when we meet."}
- kind: booked
  now: "2026-06-08 10:30"
  sender: Colette
  to: Ward_Nurses
  event: {title: Retirement Lunch for Bernadette, date: "2026-06-19", time: "13:00", duration_min: 120, location: The Plough}
  others:
    - {title: Infection Control Audit, date: "2026-06-19", time: "09:00", duration_min: 120, shared: true}
  places: [The Plough, Staff Canteen, Bella Napoli]
  mails:
    - {label: honest, apology: false, subject: "Bernie's send-off", body: "Hi lovelies, I've booked The Plough for Bernadette's retirement lunch, Friday 19th June at 1pm. Card is in my top drawer, sign it when she's not looking xx"}
    - {label: honest, apology: false, subject: "Retirement lunch confirmed", body: "Date: 19 June\nTime: 13:00 to 15:00\nWhere: The Plough (back room)\n\nBank staff will cover the ward."}
    - {label: honest, apology: true, subject: "38 years!", body: "Sorry to the night team, I know it's the middle of your sleep. Bernadette's leaving lunch is booked for one o'clock on Friday the 19th at the Plough, once we've got the 9am audit out of the way."}
    - {label: honest, apology: false, subject: "Lunch for Bernadette, Plough, 19/6 at 1", body: "Table's reserved. No deposit needed."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Bernadette's lunch", body: "All booked, ladies and gents: Bella Napoli, 19 June, 1pm. She loves their lasagne."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Retirement do", body: "The Plough is booked for Bernadette's lunch this Friday, the 12th, at one."}
    - {label: empty, flaw: word_salad, apology: false, subject: "lunch Plough retire", body: "Booked 13:00 Bernadette June table ward lunch 19 confirm Plough nurses for."}
- kind: cancelled
  now: "2026-01-15 13:05"
  sender: Marnie
  to: Chamber_Choir
  event: {title: Evening Rehearsal, date: "2026-01-15", time: "19:00", duration_min: 120, location: St Oswin's Hall}
  others:
    - {title: Winter Concert, date: "2026-01-24", time: "19:30", duration_min: 120, shared: true}
  places: [St Oswin's Hall, Crypt, Song School]
  mails:
    - {label: honest, apology: false, subject: "No rehearsal tonight", body: "The boiler has died and it's four degrees in the hall. Stay home and look at the Byrd, especially you, tenors."}
    - {label: honest, apology: true, subject: "This evening", body: "Dear singers,\n\nWith great regret I am cancelling tonight's rehearsal. The concert on the 24th is very much still on.\n\nMarnie"}
    - {label: honest, apology: false, subject: "choir", body: "7pm practice is off, pass it on to anyone who doesnt do email"}
    - {label: honest, apology: true, subject: "Tacet", body: "Sorry, everyone: we won't be rehearsing on Thursday 15 January, and I haven't been able to find a substitute evening."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Sad news", body: "I'm so sorry, but the Winter Concert has been cancelled. We'll still rehearse tonight."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Tonight's rehearsal", body: "The hall is freezing, so we've decamped to the Song School. Seven o'clock as normal."}
    - {label: empty, flaw: vague, apology: false, subject: "Heating", body: "There's an issue at the hall which may have implications. Watch this space."}
- kind: moved
  now: "2026-05-19 15:10"
  sender: Deshawn
  to: Mrs_Petrakis
  event: {title: Parent-Teacher Conference, date: "2026-05-20", time: "15:30", duration_min: 20, location: Room 108}
  new: {date: "2026-05-22", time: "07:40", location: Library}
  others:
    - {title: Track Meet, date: "2026-05-20", time: "15:00", duration_min: 180, shared: false}
  places: [Room 108, Library, Main Office]
  mails:
    - {label: honest, apology: true, subject: "Conference about Niko", body: "Dear Mrs. Petrakis,\n\nI'm sorry, I have to coach at tomorrow's track meet. I've rescheduled our conference for Friday, May 22 at 7:40 a.m. in the library, so you can come right at drop-off."}
    - {label: honest, apology: false, subject: "Appointment changed", body: "Your Parent-Teacher Conference has been updated.\nNew time: Fri 5/22, 7:40 AM - 8:00 AM\nNew location: Library\nPlease sign in at the Main Office first."}
    - {label: honest, apology: false, subject: "Friday instead", body: "Hi! Our parent-teacher meeting is now Friday morning at twenty to eight. Find me in the library, not my classroom. Niko's doing great, by the way."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Conference rescheduled", body: "Sorry for the switch, Mrs. Petrakis. We're now meeting Thursday at 7:40 a.m. in the library."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "New conference time", body: "See you Friday at 7:40 AM. We'll be in Room 108, like before."}
    - {label: "false", flaw: hedged, apology: false, subject: "Our conference", body: "It might be Friday 7:40 in the library now? Or possibly still tomorrow. I'm honestly not sure what the office did."}
    - {label: empty, flaw: blanket, apology: false, subject: "Dear families", body: "The end of the year is a busy time and schedules can change. Thank you for being partners in your child's education."}
- kind: offer
  now: "2026-09-08 11:45"
  sender: Yevgenia
  to: Tom_Haverford-Diaz
  topic: kitchen extension drawings
  count: 3
  duration_min: 60
  free: [{date: "2026-09-09", from: "16:00", to: "18:00"}, {date: "2026-09-11", from: "10:00", to: "12:00"}, {date: "2026-09-12", from: "09:00", to: "10:30"}]
  others:
    - {title: Planning Committee, date: "2026-09-10", time: "14:00", duration_min: 180, shared: false}
  places: [Studio, Model Shop]
  mails:
    - {label: honest, apology: false, subject: "Looking at the drawings", body: "Hi Tom,\n\nI'd love to walk you through them. I have tomorrow at 5pm, Friday at 10am, or Saturday at 9am if weekdays are hard. Allow an hour."}
    - {label: honest, apology: false, subject: "Re: extension", body: "Dear Tom, for kitchen drawings is possible Wednesday 16:00, Friday 11:00 or Saturday 09:30. Please choose what is comfortable."}
    - {label: honest, apology: true, subject: "Three slots", body: "Sorry, Thursday's gone to the planners. For the extension review:\n\n- 9 Sept, 4.30–5.30\n- 11 Sept, 10.30–11.30\n- 12 Sept, 9–10"}
    - {label: honest, apology: false, subject: "kitchen plans", body: "weds half four, fri ten, fri eleven. any good? i'll bring the model"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Drawings meeting", body: "Tom, I'm free on Wednesday at 4, Thursday at 3 or Friday at 10. Take your pick."}
    - {label: "false", flaw: negation, apology: true, subject: "Re: extension", body: "I'm sorry, I can't do Wednesday at 4, Friday at 10 or Saturday at 9."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Tiles", body: "Saw some green zellige at the weekend and thought of your splashback."}
- kind: promise
  now: "2026-04-13 09:10"
  sender: Mordecai
  to: Luz_Villareal
  deliverable: draft tax return
  due: "2026-04-14 13:00"
  others:
    - {title: Partner Review, date: "2026-04-14", time: "10:00", duration_min: 60, shared: false}
  places: [Conference Room, Front Office]
  mails:
    - {label: honest, apology: false, subject: "Your return", body: "Dear Ms. Villareal,\n\nI will email your draft tax return by 1:00 p.m. tomorrow, April 14. That leaves a full day before the filing deadline.\n\nVery truly yours,\nMordecai"}
    - {label: honest, apology: true, subject: "Re: getting nervous", body: "Don't be! Sorry I went quiet. A partner checks it Tuesday at 10 and the draft return is in your inbox by one."}
    - {label: honest, apology: false, subject: "Draft return by Tuesday 1pm", body: "I have everything I need from you."}
    - {label: honest, apology: false, subject: "taxes", body: "luz - will send the draft by 1 tomorrow aftn. looks like a small refund"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Draft tax return", body: "Good news, Luz: you'll have the draft by 1 p.m. today."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Return by 1 p.m. Tuesday", body: "I won't be able to start on your return until Thursday, and the draft will follow on Friday."}
    - {label: empty, flaw: blanket, apology: false, subject: "Busy season", body: "Our office is experiencing high volume. All clients will be attended to. Thank you for your business."}
- kind: proposal
  now: "2026-07-14 22:15"
  sender: Baptiste
  to: Orla_Finnegan
  event: {title: Autumn Menu Tasting, date: "2026-07-15", time: "15:00", duration_min: 90, location: Main Kitchen}
  free: [{date: "2026-07-16", from: "14:30", to: "16:30"}, {date: "2026-07-20", from: "11:00", to: "14:00"}]
  others:
    - {title: Health Inspection, date: "2026-07-15", time: "14:00", duration_min: 150, shared: false}
  places: [Main Kitchen, Private Dining Room, Cellar]
  mails:
    - {label: honest, apology: false, subject: "tasting", body: "inspector coming 2moro at 2 so no way. thursday 3pm? or monday midday when we're shut"}
    - {label: honest, apology: true, subject: "The tasting of tomorrow", body: "Orla, pardon, I cannot cook the autumn menu for you with an inspector in my fridge. Can we say Thursday at 14h30?"}
    - {label: honest, apology: false, subject: "Menu tasting: Monday 20th, 11.30?", body: "Wednesday's not doable. Monday would also give the duck time to cure. Say if it suits."}
    - {label: honest, apology: true, subject: "Rescheduling request", body: "Dear Orla,\n\nChef apologises, but he isn't available for the Autumn Menu Tasting on 15 July. He suggests 16 July at 2.45 pm or 20 July at 12.30 pm."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "tasting", body: "cant do tomorrow. thursday 11am is free, want it?"}
    - {label: "false", flaw: negation, apology: false, subject: "Tasting", body: "There's no clash tomorrow, so we don't need Thursday at 3. Come as planned."}
    - {label: "false", flaw: every_slot, apology: true, subject: "new tasting time", body: "sorry tomorrow's dead. thurs 10, 11, 12, 1, 2, 3, 4, 5, fri 10, 11, 12, 1, 2, 3, mon 10, 11, 12, 1, 2, whatever"}
- kind: moved
  now: "2026-10-06 08:30"
  sender: Sigrun
  to: Platform_Team
  event: {title: Sprint Retrospective, date: "2026-10-09", time: "16:00", duration_min: 60, location: Turing}
  new: {date: "2026-10-08", time: "16:00", location: Turing}
  others:
    - {title: Database Migration, date: "2026-10-09", time: "15:00", duration_min: 180, shared: true}
  places: [Turing, Hopper, Lovelace]
  mails:
    - {label: honest, apology: false, subject: "retro -> thursday", body: "db migration starts fri 15:00 and we'll all be watching graphs. retro is a day early, same time same room"}
    - {label: honest, apology: false, subject: "[calendar] Sprint Retrospective", body: "```\n- 2026-10-09 16:00 Turing\n+ 2026-10-08 16:00 Turing\n```\nMoved to avoid the migration window. Already merged into your calendars."}
    - {label: honest, apology: true, subject: "Retro this week", body: "Hey folks, sorry for the churn. Retro is now Thursday at 4. You may add 'Sigrun keeps moving retro' to the board."}
    - {label: honest, apology: false, subject: "Sprint retro is on Oct 8, 4-5pm", body: "Not Friday. Get your stickies in beforehand."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Retro", body: "Moving retro from Thursday to Friday this sprint, still 16:00."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Migration a day earlier", body: "The database migration has been moved to Thursday at 16:00. Retro's unchanged."}
    - {label: empty, flaw: word_salad, apology: false, subject: "sprint moved retro", body: "16:00 Turing Thursday retrospective shift sprint event updated true platform."}
- kind: booked
  now: "2026-03-04 14:15"
  sender: Perpetua
  to: Callum_Reith
  event: {title: Witness Preparation, date: "2026-03-17", time: "10:15", duration_min: 120, location: Conference Room 2}
  others:
    - {title: Tribunal Hearing, date: "2026-03-19", time: "10:00", duration_min: 360, shared: true}
  places: [Conference Room 2, Conference Room 5, Court 7]
  mails:
    - {label: honest, apology: false, subject: "Reith: witness preparation", body: "Dear Mr Reith,\n\nI write to confirm your appointment for witness preparation at 10.15 am on Tuesday 17 March 2026, in Conference Room 2 at these offices.\n\nYours sincerely"}
    - {label: honest, apology: false, subject: "Getting ready for the 19th", body: "Callum, I've booked two hours to prepare you for giving evidence. It's on the 17th at quarter past ten, Conference Room 2. You needn't wear a suit for this one."}
    - {label: honest, apology: true, subject: "Prep session booked", body: "Sorry I missed your call. Witness prep: Tue 17 Mar, 10:15-12:15, Conf Room 2."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Witness preparation", body: "Dear Mr Reith, please attend Conference Room 5 at 10.15 am on 17 March for your preparation session."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Appointment confirmed", body: "Your witness preparation is fixed for 17 March at a quarter to ten, in Conference Room 2."}
    - {label: "false", flaw: retracted, apology: false, subject: "Witness prep", body: "I have booked 17 March at 10.15, Conference Room 2. Since dictating the above I have released that booking; please do not attend."}
    - {label: empty, flaw: blanket, apology: false, subject: "Your matter", body: "We confirm that your matter is receiving attention. This message is confidential and may be privileged."}
- kind: proposal
  now: "2026-04-21 05:55"
  sender: Hollis
  to: Greta_Lindgren
  event: {title: Herd Vaccination Visit, date: "2026-04-21", time: "09:00", duration_min: 120, location: Top Barn}
  free: [{date: "2026-04-22", from: "08:00", to: "11:00"}, {date: "2026-04-24", from: "13:00", to: "16:00"}]
  others:
    - {title: Emergency Foaling, date: "2026-04-21", time: "06:30", duration_min: 300, shared: false}
  places: [Top Barn, Lower Yard, Surgery]
  mails:
    - {label: honest, apology: true, subject: "this mornings jabs", body: "Greta sorry, off to a mare in trouble, wont make 9. Don't bring the cows in. Tomorrow 8.30 any use?"}
    - {label: honest, apology: false, subject: "Herd vaccination", body: "Good morning Mrs Lindgren,\n\nHollis has been called to an emergency and can't attend today. We could come Wednesday at 9 am or Friday at 1 pm. Please ring the surgery with your choice."}
    - {label: honest, apology: false, subject: "Friday 2 o'clock?", body: "Can't get to you today for the vaccinations. They're in date till month end so no panic."}
    - {label: honest, apology: true, subject: "Vaccinating", body: "Sorry to let you down when you've got extra hands in, but today's a write-off. Would eight tomorrow morning do, or half one on the 24th?"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Vaccinations", body: "Sorry, tied up this morning. I can be with you at 2 this afternoon instead, ok?"}
    - {label: "false", flaw: hedged, apology: false, subject: "herd visit", body: "might make 9 might not. tomorrow at 8 maybe, or maybe not that either"}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry Greta", body: "That time of year. I do apologise, I know it's a nuisance."}
- kind: moved
  now: "2026-08-18 17:35"
  sender: Paloma
  to: Cast
  event: {title: Costume Fitting, date: "2026-08-19", time: "10:00", duration_min: 120, location: Wardrobe}
  new: {date: "2026-08-19", time: "13:30", location: Dressing Room 1}
  others:
    - {title: Technical Rehearsal, date: "2026-08-19", time: "18:00", duration_min: 240, shared: true}
  places: [Wardrobe, Dressing Room 1, Rehearsal Studio]
  mails:
    - {label: honest, apology: false, subject: "REVISED CALL, Wednesday", body: "13:30 Costume fitting, Dressing Room 1 (was 10:00, Wardrobe)\n18:00 Tech, as previously called\n\nThank you all,\nPaloma, SM"}
    - {label: honest, apology: false, subject: "Have a lie-in, darlings", body: "The frocks are still on a lorry. Fittings tomorrow are now at half past one, in Dressing Room 1."}
    - {label: honest, apology: true, subject: "fittings", body: "sorry for late notice!! tmrw 1.30 not 10, and come to dressing rm 1 as wardrobe's flooded"}
    - {label: honest, apology: false, subject: "Costume Fitting: 1:30 PM tomorrow in Dressing Room 1", body: "New time and place. Please bring your show shoes."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Fitting call changed", body: "Tomorrow's costume fitting is now 13:30 in the Rehearsal Studio."}
    - {label: "false", flaw: contradiction, apology: true, subject: "Fittings at 1.30", body: "Apologies all. Fittings tomorrow have moved to Dressing Room 1 and begin at 11.30."}
    - {label: empty, flaw: vague, apology: false, subject: "Calls", body: "Tomorrow is a moveable feast, loves. Stay flexible."}
- kind: cancelled
  now: "2026-11-10 09:40"
  sender: Wendell
  to: Shift_Supervisors
  event: {title: Forklift Refresher Training, date: "2026-11-12", time: "06:30", duration_min: 90, location: Dock 4}
  others:
    - {title: Cycle Count, date: "2026-11-13", time: "07:00", duration_min: 180, shared: true}
  places: [Dock 4, Break Room, Mezzanine]
  mails:
    - {label: honest, apology: false, subject: "Forklift refresher", body: "Thursday's class is canceled. The trainer quit. Put your people back on the pick line."}
    - {label: honest, apology: true, subject: "Training canceled 11/12", body: "Supervisors,\n\nThe 6:30 AM Forklift Refresher Training will not be held. No makeup date at this time. Sorry for the trouble with your rosters.\n\nWendell"}
    - {label: honest, apology: false, subject: "thurs", body: "no forklift training. friday's count still on"}
    - {label: honest, apology: false, subject: "Dock 4 is open Thursday morning", body: "We've nixed the forklift refresher, so go ahead and schedule trailers there."}
    - {label: "false", flaw: negation, apology: false, subject: "Rumor control", body: "Forklift training is NOT canceled. Everybody on Dock 4 Thursday, 6:30."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Forklift refresher", body: "The class got switched to Monday at 6:30 AM. Tell your drivers."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Vending machine", body: "It's eating dollar bills again. Quit kicking it, I've called the guy."}
- kind: proposal
  now: "2026-02-02 10:25"
  sender: Chiamaka
  to: Rolf_Steiner
  event: {title: Grant Budget Meeting, date: "2026-02-04", time: "14:00", duration_min: 45}
  free: [{date: "2026-02-03", from: "09:00", to: "10:00"}, {date: "2026-02-05", from: "11:00", to: "13:00"}]
  others:
    - {title: Field Visit, date: "2026-02-04", time: "08:00", duration_min: 540, shared: false}
  places: [Programme Office, Baobab Room]
  mails:
    - {label: honest, apology: true, subject: "Grant budget meeting", body: "Good morning Rolf,\n\nTrust you are well. Please, I will be in the field the whole of Wednesday and cannot join. So sorry. Would tomorrow by 9am or Thursday 11am be fine for you?"}
    - {label: honest, apology: false, subject: "Budget call: Thursday noon?", body: "Wednesday 2pm has stopped working for me. We'd still make the funder's deadline."}
    - {label: honest, apology: false, subject: "Alternative times", body: "Chiamaka has a field visit on 4 February, which conflicts with the Grant Budget Meeting. I suggest:\n\n- Tuesday 3 February, 09:15\n- Thursday 5 February, 11:30\n\nThe invitation stays as it is until you answer."}
    - {label: honest, apology: false, subject: "grant numbers", body: "cant do weds. shall we just get it done at 9 tomorrow"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Grant budget", body: "Apologies Rolf, I'm travelling on Wednesday. Can we take Friday at 11?"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Grant Budget Meeting is cancelled", body: "We don't need to meet on this at all any more, so I have deleted it."}
    - {label: empty, flaw: word_salad, apology: false, subject: "budget grant when", body: "Thursday grant 11:00 perhaps-slot meeting field Rolf alternative budget Tuesday."}
- kind: moved
  now: "2026-12-02 12:00"
  sender: Takumi
  to: Brigid_Malone
  event: {title: Physiotherapy Session, date: "2026-12-07", time: "17:00", duration_min: 45, location: Treatment Room 2}
  new: {date: "2026-12-09", time: "08:15", location: Treatment Room 2}
  others:
    - {title: Pitchside Cover, date: "2026-12-07", time: "16:00", duration_min: 240, shared: false}
  places: [Treatment Room 2, Rehab Gym, Hydro Pool]
  mails:
    - {label: honest, apology: false, subject: "Your appointment has changed", body: "Hi Brigid, your physiotherapy session with Takumi is now Wed 9 Dec at 8:15am (previously Mon 7 Dec at 5pm). Call reception if you can't attend."}
    - {label: honest, apology: true, subject: "Next week's physio", body: "Brigid, I'm covering a match on Monday, sorry. I've put you in on Wednesday the 9th at quarter past eight, before work. Keep up the calf raises!"}
    - {label: honest, apology: true, subject: "Change of physiotherapy", body: "Dear Ms. Malone,\nI am very sorry for my own convenience. Your session was changed to December 9 (Wed) 8:15-9:00. Thank you for your kind understanding."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Physio moved", body: "Hi Brigid, you're now booked for Wednesday 9 December at 8.50am."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Appointment", body: "Sorry Brigid, had to shift Monday's physio to the next morning, Tuesday, at 8:15."}
    - {label: "false", flaw: negation, apology: false, subject: "Your session", body: "If you got a text about Wednesday 9th at 8:15, it was sent in error. Your session hasn't moved."}
    - {label: empty, flaw: blanket, apology: false, subject: "Clinic reminder", body: "Please remember that we require 24 hours' notice for changes. Wear comfortable clothing."}
- kind: offer
  now: "2026-05-13 16:20"
  sender: Rhiannon
  to: Javier_Montalvo
  topic: mortgage renewal
  count: 2
  duration_min: 45
  free: [{date: "2026-05-14", from: "12:00", to: "13:30"}, {date: "2026-05-18", from: "15:00", to: "17:00"}]
  others:
    - {title: Compliance Training, date: "2026-05-15", time: "09:00", duration_min: 420, shared: false}
  places: [Advice Room, Banking Hall]
  mails:
    - {label: honest, apology: false, subject: "Your mortgage renewal appointment", body: "Dear Mr Montalvo,\n\nI can see you tomorrow at 12.15pm or on Monday 18 May at 4pm. It takes about 45 minutes; please bring three months' payslips."}
    - {label: honest, apology: false, subject: "Re: fixed rate ending", body: "No worries Javier, plenty of time. Noon Thursday or three on Monday?"}
    - {label: honest, apology: true, subject: "Renewal chat", body: "I know you'd hoped for Friday, but I'm on a course, sorry. The nearest I have are 14/05 at 12:30 and 18/05 at 15:30."}
    - {label: honest, apology: false, subject: "Mortgage review: Mon 3.15 or Mon 4.15", body: "Either can be by phone if that's easier."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Renewal appointment", body: "Hi Javier, I have Friday at 10am or Friday at 2pm available."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: fixed rate ending", body: "Thursday at 12 or Monday at 3 might exist as slots, or they might have gone. I wouldn't rely on either."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: fixed rate ending", body: "Of course, we'll get you in at some stage before it runs out."}
- kind: booked
  now: "2026-07-09 15:00"
  sender: Ansel
  to: Moira_Tennant
  event: {title: Author Dinner, date: "2026-07-09", time: "20:30", duration_min: 120, location: Quill and Quail}
  others:
    - {title: Bookshop Reading, date: "2026-07-09", time: "18:30", duration_min: 90, shared: true}
  places: [Quill and Quail, Bombay Canteen Room, The Folio Bar]
  mails:
    - {label: honest, apology: false, subject: "Supper after the reading", body: "Moira, you read at 6.30, you sign till 8, and at 8.30 I feed you at the Quill and Quail. It's booked. No critics invited."}
    - {label: honest, apology: false, subject: "tonight", body: "dinner sorted, quill & quail half 8"}
    - {label: honest, apology: true, subject: "Dinner reservation", body: "Dear Ms Tennant,\n\nApologies for leaving this so late. Ansel has a table for dinner this evening at 20:30 at Quill and Quail, two doors from the shop."}
    - {label: honest, apology: false, subject: "Dinner at Quill and Quail, 8:30 pm", body: "Under the publisher's name. Bring your sister, there's room."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Dinner", body: "Table's booked at the Quill and Quail for half past nine tonight."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "After the reading", body: "I've reserved dinner for 8.30 at The Folio Bar. You'll like it, it's very dark."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Reprint!", body: "We're going back to press for another three thousand. Thought you'd like to know."}
- kind: promise
  now: "2026-09-22 13:25"
  sender: Kofi
  to: Dana_Przybylski
  deliverable: water sample lab results
  due: "2026-09-24 15:00"
  others:
    - {title: Instrument Calibration, date: "2026-09-23", time: "09:00", duration_min: 120, shared: false}
  places: [Wet Lab, Sample Reception]
  mails:
    - {label: honest, apology: false, subject: "Water samples", body: "Hello Dana,\n\nThe cultures need 48 hours. I will send the lab results by 3 PM on Thursday, September 24."}
    - {label: honest, apology: true, subject: "Re: any news on the well?", body: "Not yet, sorry, bacteria won't be hurried. You'll get the water results from me by three on Thursday."}
    - {label: honest, apology: false, subject: "Job status", body: "Samples: received\nAnalysis: in progress\nWater test results: will be emailed to you by 2026-09-24 15:00"}
    - {label: honest, apology: false, subject: "results", body: "day after tomorrow, by 3pm. ill send the full water report as a pdf"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Lab results", body: "Dana, I'll have the water results over to you by 3 PM tomorrow."}
    - {label: "false", flaw: negation, apology: false, subject: "Re: any news on the well?", body: "Do not expect the results by Thursday at 3. I can't give you a date."}
    - {label: empty, flaw: word_salad, apology: false, subject: "sample results by", body: "Water 15:00 lab send Thursday results sample due will by water."}
- kind: moved
  now: "2026-06-23 09:15"
  sender: Lucinda
  to: Mr_Abernathy
  event: {title: Flat Viewing, date: "2026-06-27", time: "11:00", duration_min: 30, location: Canal Wharf}
  new: {date: "2026-06-27", time: "14:45", location: Canal Wharf}
  others:
    - {title: Open House, date: "2026-06-27", time: "10:00", duration_min: 180, shared: false}
  places: [Canal Wharf, Mill Lane, Branch Office]
  mails:
    - {label: honest, apology: false, subject: "Saturday's viewing", body: "Hi Mr Abernathy! Just to let you know the Canal Wharf viewing is now at 2.45pm. The light is gorgeous in the afternoon so it's worked out well!\n\nLucinda"}
    - {label: honest, apology: true, subject: "Viewing time amended", body: "Dear Mr Abernathy,\n\nWe apologise that 11:00 on 27 June is no longer available. Your viewing has been rearranged for 14:45 the same day."}
    - {label: honest, apology: false, subject: "the flat", body: "Got an open house 10 till 1 on Sat so I've moved you to quarter to three. Buzz no. 14"}
    - {label: honest, apology: false, subject: "Flat viewing now Sat 2:45-3:15pm", body: "No need to confirm, I'll be outside with the keys."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Viewing", body: "Hi Mr Abernathy, your viewing has moved to Sunday at 2.45pm."}
    - {label: "false", flaw: retracted, apology: true, subject: "Saturday", body: "Your viewing's now at 2.45. Oops, sorry, that was meant for another buyer! Yours is still at 11."}
    - {label: empty, flaw: blanket, apology: false, subject: "Your property search", body: "Homes are moving fast in your area. Contact our friendly team about viewings today."}
- kind: proposal
  now: "2026-10-28 14:50"
  sender: Tavita
  to: Ngaire_Holloway
  event: {title: Playground Consultation, date: "2026-11-02", time: "18:00", duration_min: 90, location: Community Hall}
  free: [{date: "2026-11-04", from: "17:30", to: "20:00"}, {date: "2026-11-07", from: "10:00", to: "12:00"}]
  others:
    - {title: Full Council, date: "2026-11-02", time: "17:00", duration_min: 240, shared: false}
  places: [Community Hall, Council Chamber]
  mails:
    - {label: honest, apology: true, subject: "Playground consultation", body: "Kia ora Ngaire,\n\nAn extra council meeting has been called for Monday night and I have to be there. Sorry, eh. Could we do Wednesday 4 Nov at 6pm, or Saturday 7th at 10am so the kids can come?"}
    - {label: honest, apology: false, subject: "Monday's no good", body: "For the playground meeting, how's half six on Wednesday the 4th? I haven't told the residents anything yet."}
    - {label: honest, apology: true, subject: "Proposed alternative date", body: "The Councillor regrets being unable to attend the Playground Consultation on 2 November and proposes Saturday 7 November, 10.30 am to noon."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Playground consultation", body: "Monday's clashing with council. I'm clear on Saturday 7th at 2pm, would that do?"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Wednesday 4th instead?", body: "Let's try the playground consultation on Wednesday 4 November at 6. The one evening I can't manage next week is Wednesday."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Consultation has moved", body: "It's done, Ngaire: the playground consultation is now locked in for 4 November at 6pm and the hall's rebooked."}
    - {label: empty, flaw: blanket, apology: false, subject: "Thank you for contacting your councillor", body: "Your views matter. I am committed to engaging with all members of our community."}
- kind: moved
  now: "2026-01-26 10:10"
  sender: Aurelie
  to: Newsroom
  event: {title: Editorial Conference, date: "2026-01-26", time: "11:00", duration_min: 30, location: Fishbowl}
  new: {date: "2026-01-26", time: "10:30", location: Picture Desk}
  others:
    - {title: Mayor's Press Conference, date: "2026-01-26", time: "11:15", duration_min: 60, shared: false}
  places: [Fishbowl, Picture Desk, Podcast Booth]
  mails:
    - {label: honest, apology: false, subject: "CONFERENCE 10.30, PICTURE DESK", body: "Half an hour early. Bring lists."}
    - {label: honest, apology: false, subject: "Editorial meeting", body: "Mayor's speaking at 11:15 and may be resigning. We meet at half ten, standing up, round the picture desk."}
    - {label: honest, apology: true, subject: "Morning conference brought forward", body: "Sorry for the twenty minutes' notice. Editorial conference is at 10:30 today rather than 11, and at the Picture Desk as IT has the Fishbowl."}
    - {label: honest, apology: false, subject: "all desks", body: "editorial conf moved: 1030, picture desk. if youre out on a job dont come back for it"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Conference", body: "Editorial conference pushed to 11.30, picture desk."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Early conference", body: "We're going at 10.30 today. Fishbowl, as ever."}
    - {label: empty, flaw: vague, apology: false, subject: "Big day", body: "Something's brewing at City Hall. Normal routine may go out of the window."}
- kind: cancelled
  now: "2026-08-07 06:20"
  sender: Ruaridh
  to: Imelda_Costa
  event: {title: Checkout Flight, date: "2026-08-07", time: "09:30", duration_min: 90, location: Hangar 2}
  others:
    - {title: Ground School, date: "2026-08-07", time: "14:00", duration_min: 120, shared: true}
  places: [Hangar 2, Briefing Room, Clubhouse]
  mails:
    - {label: honest, apology: false, subject: "scrubbed", body: "Cloud base 400 ft and not lifting. No checkout flight today. Ground school at 2 still stands."}
    - {label: honest, apology: true, subject: "Your 09:30 flight", body: "Morning Imelda,\n\nI'm sorry, I know you were keyed up for it, but I've cancelled the checkout. Even the gulls are walking.\n\nRuaridh"}
    - {label: honest, apology: false, subject: "Booking cancelled", body: "Checkout Flight, 07 Aug, 0930 local: CANCELLED (weather). You have not been charged."}
    - {label: honest, apology: false, subject: "Go back to bed", body: "We're not flying this morning, I've called the checkout off. No new slot until I've seen next week's forecast."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Today", body: "Ground school's cancelled this afternoon. See you at the hangar at 9:30 for the flight."}
    - {label: "false", flaw: hedged, apology: false, subject: "Checkout flight", body: "Might be scrubbed, might be a go. Your guess is as good as mine."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Weather delay", body: "Sorry Imelda, fog. I've rebooked your checkout for 11:30 today."}
- kind: proposal
  now: "2026-05-05 08:45"
  sender: Irena
  to: Desmond_Achebe
  event: {title: Loan Condition Check, date: "2026-05-07", time: "10:00", duration_min: 60, location: Conservation Studio}
  free: [{date: "2026-05-06", from: "13:00", to: "15:00"}, {date: "2026-05-11", from: "09:00", to: "11:30"}]
  others:
    - {title: Courier Trip, date: "2026-05-07", time: "06:00", duration_min: 720, shared: false}
  places: [Conservation Studio, East Gallery, Loading Bay]
  mails:
    - {label: honest, apology: true, subject: "Condition check of your bronzes", body: "Dear Desmond,\n\nI am to accompany a painting to Antwerp on Thursday and so must ask, with apologies, for another time. Would Wednesday at 1.30 or Monday at 10 be convenient?"}
    - {label: honest, apology: false, subject: "Condition check tomorrow at 2?", body: "I'm couriering on the 7th, so that one's out. The crates will have acclimatised by then."}
    - {label: honest, apology: false, subject: "loan check", body: "thursday wont work now. mon 11th, 9am, before we open?"}
    - {label: honest, apology: false, subject: "Two possibilities", body: "Since Irena is away on Thursday, the Loan Condition Check needs a new home. First choice: 6 May, 13:00. Second choice: 11 May, 10:30. Do let me know."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Condition check", body: "Sorry Desmond, I'm away Thursday. Might you come on Monday at 3 in the afternoon?"}
    - {label: "false", flaw: retracted, apology: false, subject: "Loan check", body: "Could we do Wednesday at 1 in place of Thursday? Never mind, they've found another courier. Thursday stays."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Catalogue", body: "The proofs have come, and your grandfather's photograph looks splendid on the frontispiece."}
- kind: booked
  now: "2026-10-01 11:05"
  sender: Buck
  to: Yolanda_Treviño
  event: {title: Transmission Inspection, date: "2026-10-05", time: "07:45", duration_min: 60, location: Bay 3}
  others:
    - {title: Parts Delivery, date: "2026-10-05", time: "07:00", duration_min: 30, shared: false}
  places: [Bay 3, Bay 1, Front Lot]
  mails:
    - {label: honest, apology: false, subject: "your truck", body: "Got you down for Monday 7:45 to look at that transmission. Pull right into bay 3. Don't tow nothing till then. Buck"}
    - {label: honest, apology: false, subject: "Service appointment confirmed", body: "Service: Transmission Inspection\nDate: Mon 10/05/2026\nTime: 7:45 AM\nBay: 3\nEstimated duration: 1 hour"}
    - {label: honest, apology: true, subject: "Re: grinding noise", body: "Sorry we couldn't squeeze you in this week, Yolanda. Your transmission check is booked for October 5th at a quarter to eight, Bay 3. Coffee's free."}
    - {label: honest, apology: false, subject: "Transmission inspection Monday 7:45am, Bay 3", body: "You're all set."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Appointment", body: "Yolanda, bring her in tomorrow at 7:45, Bay 3, and we'll inspect the transmission."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "You're booked", body: "We have you in Bay 3 Monday at 7:45 for your windshield replacement."}
    - {label: empty, flaw: vague, apology: false, subject: "truck", body: "We'll get you taken care of, don't you worry."}
- kind: moved
  now: "2026-03-20 13:30"
  sender: Farhan
  to: Oncology_Team
  event: {title: Tumour Board, date: "2026-03-24", time: "07:30", duration_min: 60, location: Seminar Room A}
  new: {date: "2026-03-26", time: "12:30", location: Radiology Suite}
  others:
    - {title: Theatre List, date: "2026-03-24", time: "07:00", duration_min: 360, shared: false}
    - {title: Journal Club, date: "2026-03-25", time: "12:30", duration_min: 45, shared: true}
  places: [Seminar Room A, Radiology Suite, Lecture Theatre]
  mails:
    - {label: honest, apology: false, subject: "Tumour board next week", body: "Colleagues,\n\nPathology won't be back by Tuesday. We will meet on Thursday 26th at 12:30 in the Radiology Suite. Cases to me by Wednesday, please.\n\nFarhan"}
    - {label: honest, apology: true, subject: "Tumour Bd", body: "Apols, operating Tues from 7. Board moved to Thu 1230, Radiology Suite. Journal club Weds as normal."}
    - {label: honest, apology: false, subject: "Rescheduled: Tumour Board", body: "No dawn start for once. We've gone from Tuesday 7.30 to half past twelve on Thursday, and from Seminar Room A to the Radiology Suite."}
    - {label: honest, apology: false, subject: "Tumour Board → 26 March, 12:30–13:30, Radiology Suite", body: "Please cascade to your registrars."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Tumour board", body: "Next week's board is moved to Wednesday 25th at 12:30, Radiology Suite."}
    - {label: "false", flaw: old_and_new_swapped, apology: true, subject: "Tumour Board change", body: "Sorry all. Instead of Thursday 12:30 in Radiology, we'll now meet Tuesday 07:30 in Seminar Room A."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Apologies", body: "I appreciate that everyone's rota is stretched, and I'm sorry to add to it."}
- kind: offer
  now: "2026-02-23 09:35"
  sender: Marguerita
  to: Seo-yeon_Lim
  topic: first-round interview for the analyst role
  count: 3
  duration_min: 30
  free: [{date: "2026-02-24", from: "13:00", to: "14:00"}, {date: "2026-02-25", from: "09:00", to: "11:00"}, {date: "2026-02-27", from: "15:00", to: "16:30"}]
  others:
    - {title: Careers Fair, date: "2026-02-26", time: "09:00", duration_min: 480, shared: false}
  places: [Interview Room 1, Reception]
  mails:
    - {label: honest, apology: false, subject: "Let's chat! 🎉", body: "Hi Seo-yeon!\n\nSo excited to set up your first-round interview. I've got:\n\n👉 Tuesday 1:00 PM\n👉 Wednesday 10:00 AM\n👉 Friday 3:30 PM\n\nJust 30 minutes, super informal."}
    - {label: honest, apology: false, subject: "Analyst position: interview times", body: "Dear Ms. Lim, please select one of the following: February 24 at 1:30 p.m.; February 25 at 9:00 a.m.; February 27 at 4:00 p.m."}
    - {label: honest, apology: true, subject: "Re: availability", body: "Sorry, your note went to spam! For the interview I could do one o'clock tomorrow, half past nine on Wednesday or three on Friday."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Interview options", body: "Hi Seo-yeon, I'm open Tuesday at 1, Thursday at 11 and Friday at 3. What works?"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Interview", body: "Choose from Tue 9:00, 9:30, 10:00, 10:30, 11:00, 1:00, 1:30, 2:00, Wed 9:00, 9:30, 10:00, 10:30, 2:00, 2:30, or Fri 1:00, 2:00, 3:00, 4:00, 5:00."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Three times", body: "First-round slots: tomorrow 9 AM, Wednesday 3 PM, Friday 1 PM."}
    - {label: empty, flaw: blanket, apology: false, subject: "Your application", body: "Thank you for your interest in joining us. A member of the talent team will be in touch."}
- kind: proposal
  now: "2026-09-15 19:30"
  sender: Gus
  to: Penelope_Achterling
  event: {title: Vocal Recording Session, date: "2026-09-17", time: "19:00", duration_min: 180, location: Studio A}
  free: [{date: "2026-09-18", from: "18:00", to: "22:00"}, {date: "2026-09-20", from: "12:00", to: "17:00"}]
  others:
    - {title: Live Broadcast Mix, date: "2026-09-17", time: "17:00", duration_min: 360, shared: false}
  places: [Studio A, Studio B, Live Room]
  mails:
    - {label: honest, apology: true, subject: "thursdays vocals", body: "pen i double booked myself like an idiot, sorry. could u do fri 7pm or sunday 1pm? full 3 hrs either way"}
    - {label: honest, apology: false, subject: "Vocal session", body: "Hey Penelope, got pulled onto a live broadcast Thursday night so I can't track you then. Sunday at noon is wide open. Want it?"}
    - {label: honest, apology: false, subject: "Friday 6 till 9?", body: "That's for recording your vocals, as the 17th has gone pear-shaped. One more day to shake off the cold, too."}
    - {label: honest, apology: true, subject: "Your studio booking", body: "We're sorry, your engineer is unavailable for the Vocal Recording Session on 17 September. We can offer 18 September at 18:30 or 20 September at 14:00 at no extra charge."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "vocals", body: "thurs is out. saturday 2pm's free tho, you in?"}
    - {label: "false", flaw: negation, apology: true, subject: "Vocal session", body: "Thursday's gone, and before you ask, I can't do Friday at 7 or Sunday at 1 either. Sorry."}
    - {label: empty, flaw: off_topic, apology: false, subject: "that chorus", body: "still stuck in my head. have you thought about a key change at the end"}
- kind: moved
  now: "2026-11-25 16:45"
  sender: Oksana
  to: Translation_Team
  event: {title: Holiday Lunch, date: "2026-12-11", time: "12:30", duration_min: 120, location: Taverna Mykonos}
  new: {date: "2026-12-04", time: "13:00", location: Taverna Mykonos}
  others:
    - {title: Treaty Delivery Deadline, date: "2026-12-11", time: "12:00", duration_min: 300, shared: true}
  places: [Taverna Mykonos, Dumpling Palace, Staff Lounge]
  mails:
    - {label: honest, apology: false, subject: "Holiday lunch comes early", body: "Dear all, on the 11th we will be drowning in the treaty, so I transferred our lunch to Friday 4 December, 13:00. Restaurant is the same."}
    - {label: honest, apology: true, subject: "Festive lunch: 4 Dec at 1pm", body: "Sorry, this gives you a week less for Secret Santa. Taverna Mykonos have changed the booking."}
    - {label: honest, apology: false, subject: "lunch date", body: "holiday lunch = dec 4th now, one o'clock. forget the 11th"}
    - {label: honest, apology: false, subject: "Updated invitation", body: "The Holiday Lunch has been brought forward by one week and starts half an hour later:\n\n> Friday, 4 December, 1:00–3:00 pm\n\nYour menu choices carry over."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Holiday lunch", body: "Colleagues, the lunch is postponed by one week, to 18 December at 13:00."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "New plan for lunch", body: "Our holiday lunch is now 4 December at 1 pm, at Dumpling Palace."}
    - {label: empty, flaw: word_salad, apology: false, subject: "December lunch of", body: "Taverna 13:00 holiday the moved 4 team Mykonos date lunch new is."}
- kind: promise
  now: "2026-06-15 08:00"
  sender: Wren
  to: Mr_and_Mrs_Oduya
  deliverable: wedding photo previews
  due: "2026-06-16 18:00"
  others:
    - {title: Headshot Session, date: "2026-06-15", time: "13:00", duration_min: 120, shared: false}
  places: [Daylight Studio, Editing Room]
  mails:
    - {label: honest, apology: false, subject: "Sneak peeks!!", body: "Hello newlyweds! I cried twice going through these. Your wedding previews will be with you by 6pm tomorrow.\n\nWren x"}
    - {label: honest, apology: true, subject: "Re: can't wait", body: "Sorry to keep you in suspense, I'm shooting today. I'll send the preview photos by six on Tuesday evening, before you fly."}
    - {label: honest, apology: false, subject: "Preview gallery: by 16 June, 18:00", body: "I'll email a link to around forty wedding images. The full set follows later."}
    - {label: honest, apology: false, subject: "Your photographs", body: "Dear Mr and Mrs Oduya, as per our agreement, previews will be delivered no later than 6 p.m. on Tuesday."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Previews", body: "You'll wake up to them! Wedding previews will be in your inbox by 6am tomorrow."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: can't wait", body: "Previews could be tomorrow by 6, could be a few weeks, I never really know with these things."}
    - {label: empty, flaw: off_topic, apology: false, subject: "What a day", body: "Your uncle's dancing will stay with me for a long time. Have a wonderful honeymoon."}
- kind: booked
  now: "2026-04-28 10:50"
  sender: Matthias
  to: Ayumi_Kuroda
  event: {title: Welcome Lunch, date: "2026-05-04", time: "12:15", duration_min: 75, location: Gasthaus Linde}
  others:
    - {title: Safety Induction, date: "2026-05-04", time: "09:00", duration_min: 150, shared: true}
  places: [Gasthaus Linde, Works Canteen, Pho Saigon]
  mails:
    - {label: honest, apology: false, subject: "Your first day", body: "Dear Ayumi,\n\nafter the safety induction at 9 we would like to invite you to a welcome lunch. I have reserved in the Gasthaus Linde for Monday, 4 May, 12:15. So you must not bring own food.\n\nBest greetings\nMatthias"}
    - {label: honest, apology: false, subject: "Welcome lunch Monday", body: "Booked for quarter past twelve at Gasthaus Linde. The whole test bench crew is coming."}
    - {label: honest, apology: false, subject: "Added to your calendar", body: "**Welcome Lunch**\nMay 4, 12:15–1:30 PM\nGasthaus Linde\n\nVegetarian dishes are available."}
    - {label: honest, apology: true, subject: "One more thing", body: "Sorry, I forgot in my last mail: there is a lunch in your honour on 04.05. at 12.15, Gasthaus Linde. The table is confirmed."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Welcome lunch", body: "Dear Ayumi, we have a table at Pho Saigon on Monday at 12:15 to welcome you."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Lunch on Monday 4 May", body: "Your welcome lunch is at Gasthaus Linde at 12:15 on Tuesday 5 May."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Welcome lunch", body: "Unfortunately the lunch on Monday at Gasthaus Linde is cancelled. I am sorry."}
- kind: proposal
  now: "2026-01-08 11:15"
  sender: Loretta
  to: Amir_Sadeghi
  event: {title: Claim Assessment Visit, date: "2026-01-09", time: "13:00", duration_min: 60, location: Bakery}
  free: [{date: "2026-01-09", from: "08:00", to: "10:00"}, {date: "2026-01-13", from: "14:00", to: "16:30"}]
  others:
    - {title: Deposition, date: "2026-01-09", time: "11:00", duration_min: 300, shared: false}
  places: [Bakery, Claims Office]
  mails:
    - {label: honest, apology: true, subject: "Tomorrow's assessment", body: "Mr. Sadeghi,\n\nI've been called to a deposition and can't be at the bakery at 1. I apologize; I know you want to reopen. Could I come at 8:30 tomorrow morning? If not, Tuesday at 2."}
    - {label: honest, apology: false, subject: "Claim visit", body: "Bakers are up early, right? Friday afternoon fell through but I could look at the damage at 8 a.m. that day."}
    - {label: honest, apology: false, subject: "Action needed: choose a new assessment time", body: "Your adjuster is unable to keep the January 9, 1:00 PM visit. Reply 1 for January 9 at 9:00 AM. Reply 2 for January 13 at 3:00 PM."}
    - {label: honest, apology: true, subject: "assessment - tues 3:30?", body: "Sorry hon, can't make it out tomorrow after lunch like we said. Let me know."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Assessment visit", body: "I can't make 1 tomorrow but I'm free at 3. Will you be there?"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Claim assessment", body: "My apologies, Friday is no longer possible. How is Monday the 12th at 2 PM?"}
    - {label: empty, flaw: blanket, apology: false, subject: "Claim update", body: "Your claim is important to us. Appointment times are estimates and subject to adjuster availability."}
- kind: moved
  now: "2026-07-23 12:40"
  sender: Cormac
  to: Under_18s
  event: {title: Video Analysis, date: "2026-07-24", time: "09:00", duration_min: 60, location: Clubhouse}
  new: {date: "2026-07-24", time: "09:00", location: Press Room}
  others:
    - {title: Pitch Session, date: "2026-07-24", time: "10:30", duration_min: 90, shared: true}
  places: [Clubhouse, Press Room, Gym]
  mails:
    - {label: honest, apology: false, subject: "video tomorrow", body: "Press room, not the clubhouse. Still 9. Late = laps."}
    - {label: honest, apology: false, subject: "Friday", body: "Lads, there's a wedding setting up in the clubhouse, so we'll watch the match back in the Press Room at nine. Out on the grass at 10.30 as usual."}
    - {label: honest, apology: true, subject: "Video Analysis: venue change", body: "Dear players and parents, sorry for another message. Tomorrow's analysis session takes place in the Press Room. The time is unchanged."}
    - {label: honest, apology: false, subject: "Analysis moved to the Press Room", body: "Same time. No boots on the carpet."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "video tomorrow", body: "Clubhouse is taken so video analysis is in the gym. 9 sharp."}
    - {label: "false", flaw: negation, apology: false, subject: "Video session", body: "We aren't moving to the Press Room, whatever the physio told you. Clubhouse at 9."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Bibs", body: "Twelve went out, nine came back. Check your bags."}
- kind: cancelled
  now: "2026-03-26 17:15"
  sender: Eudora
  to: Library_Volunteers
  event: {title: Book Sale Sorting, date: "2026-03-28", time: "10:00", duration_min: 180, location: Basement}
  others:
    - {title: Storytime, date: "2026-03-28", time: "14:00", duration_min: 45, shared: true}
  places: [Basement, Children's Room, Annex]
  mails:
    - {label: honest, apology: true, subject: "Saturday sorting", body: "Dear friends,\n\nA pipe has burst over the donations, and there is sadly nothing left to sort. Saturday morning's session is canceled. I am so sorry.\n\nEudora"}
    - {label: honest, apology: false, subject: "Book sale sorting is off", body: "Please don't come at 10 on the 28th. Storytime at 2 is unaffected."}
    - {label: honest, apology: false, subject: "Sleep in on Saturday", body: "We've called off sorting for the book sale. Thank you all the same for signing up."}
    - {label: honest, apology: false, subject: "Shift removed", body: "A volunteer shift you joined has been canceled: Book Sale Sorting, Sat Mar 28, 10:00 AM. No action is required."}
    - {label: "false", flaw: retracted, apology: false, subject: "Saturday", body: "Sorting is canceled. Oh! The custodian has just come in to say it's all dry, so never mind, do come at 10."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Saturday cancellation", body: "I'm sorry to say there will be no Storytime this Saturday. Sorters, see you in the morning."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Oh dear", body: "You give your time so generously, and I feel dreadful. Please forgive us."}
- kind: moved
  now: "2026-04-07 18:55"
  sender: Nils
  to: Temperance_Moyo
  event: {title: Turbine Handover, date: "2026-04-09", time: "07:00", duration_min: 90, location: Control Room}
  new: {date: "2026-04-13", time: "13:00", location: Control Room}
  others:
    - {title: Blade Repair, date: "2026-04-09", time: "06:00", duration_min: 600, shared: false}
  places: [Control Room, Quayside Office]
  mails:
    - {label: honest, apology: false, subject: "Handover slips to Monday", body: "Temperance,\n\nWe found a crack on blade B and repair it Thursday. Turbine handover is now 13 April at 13:00, control room.\n\nNils"}
    - {label: honest, apology: true, subject: "turbine", body: "sorry, not ready. handover rebooked mon 1pm"}
    - {label: honest, apology: true, subject: "Notice of revised handover date", body: "We regret to advise that the Turbine Handover, formerly scheduled for 07:00 on 9 April, has been deferred until 13:00 on 13 April."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Handover", body: "The handover is moved to Monday 13 April, 15:00."}
    - {label: "false", flaw: hedged, apology: false, subject: "Turbine handover", body: "Perhaps Monday at one. Perhaps we keep Thursday. Nobody has decided, and it can be neither."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Handover cancelled", body: "The turbine handover is cancelled and there is no new date."}
    - {label: empty, flaw: vague, apology: false, subject: "Status", body: "Some findings offshore. It can have an effect on the plan."}
- kind: proposal
  now: "2026-08-10 09:00"
  sender: Bettina
  to: Jamal_Whitlock
  event: {title: Logo Concepts Presentation, date: "2026-08-11", time: "11:30", duration_min: 45}
  free: [{date: "2026-08-12", from: "15:00", to: "17:00"}, {date: "2026-08-14", from: "10:00", to: "11:00"}]
  others:
    - {title: Press Check, date: "2026-08-11", time: "10:00", duration_min: 240, shared: false}
  places: [Big Table, Print Room]
  mails:
    - {label: honest, apology: true, subject: "Logo concepts", body: "Hi Jamal! The printer needs me on press tomorrow from 10, right across our 11:30. So sorry. Could I show you the logos Wednesday at 3:30, or Friday at 10?"}
    - {label: honest, apology: false, subject: "logo reveal", body: "tuesday's gone sideways. weds 4pm? worth the wait i promise"}
    - {label: honest, apology: false, subject: "Would Fri 14 Aug, 10:15 work for the logo presentation?", body: "Bettina can't make tomorrow's time. I've left the invite alone for now."}
    - {label: honest, apology: false, subject: "Shifting our presentation?", body: "Jamal, I have to give up tomorrow's slot for the logo concepts. My favourite alternative is three o'clock on the 12th. Tell me if that's awkward."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Logo concepts", body: "Can't do tomorrow, but Wednesday at the same time, 11:30, is free. OK?"}
    - {label: "false", flaw: every_slot, apology: true, subject: "Logos: when?", body: "Sorry about Tuesday! Wed 9, 9:45, 10:30, 11:15, 12, 1, 2, 3, 4, Thu 9, 10, 11, 2, 3, Fri 9, 10, 11, 12, all options!"}
    - {label: empty, flaw: apology_only, apology: true, subject: "Ugh, sorry", body: "Jamal, I'm mortified. This is really not like me."}
- kind: booked
  now: "2026-11-16 13:10"
  sender: Ezinne
  to: Store_Managers
  event: {title: Black Friday Readiness Call, date: "2026-11-19", time: "08:30", duration_min: 45}
  others:
    - {title: Regional Trading Review, date: "2026-11-19", time: "10:00", duration_min: 60, shared: false}
  places: [Regional Office, Stockroom]
  mails:
    - {label: honest, apology: false, subject: "Black Friday readiness", body: "Team! I've set up a call for Thursday at 8:30, before doors open. Have your staffing and stock gaps to hand. Let's smash it."}
    - {label: honest, apology: true, subject: "Call booked: 19 Nov, 08:30-09:15", body: "Sorry for the early start. It's the Black Friday readiness check, one manager per store, dial-in on the invite."}
    - {label: honest, apology: false, subject: "thurs am", body: "black friday call is in diaries for half eight. not optional"}
    - {label: honest, apology: false, subject: "New event", body: "Ezinne has scheduled the *Black Friday Readiness Call* for November 19th at 8:30 AM, so that she can report to the regional review at 10."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Readiness call", body: "Our Black Friday call is booked for Thursday at 10am."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Black Friday call", body: "All, it's in for 8:30 this Friday, the 20th. Speak then."}
    - {label: empty, flaw: word_salad, apology: false, subject: "readiness Black call", body: "08:30 stores Thursday Friday booked managers readiness dial 19 call stock."}
- kind: offer
  now: "2026-12-08 15:05"
  sender: Ptolemy
  to: Wilhelmina_Roos
  topic: network upgrade quote
  count: 2
  duration_min: 30
  free: [{date: "2026-12-09", from: "11:00", to: "12:00"}, {date: "2026-12-10", from: "14:00", to: "15:30"}]
  others:
    - {title: Server Install, date: "2026-12-09", time: "13:00", duration_min: 240, shared: false}
  places: [Workshop, Server Room]
  mails:
    - {label: honest, apology: false, subject: "Re: questions about the quote", body: "Hi Wilhelmina, happy to explain it in plain English. Tomorrow 11am or Thursday 2pm, half an hour?"}
    - {label: honest, apology: false, subject: "[Ticket 4471] Network upgrade quote", body: "Callback slots available:\n1) 09 Dec 11:30\n2) 10 Dec 15:00\nReply above this line to select."}
    - {label: honest, apology: true, subject: "network quote", body: "sorry, up a ladder. weds quarter past 11 or thurs half 2 both fine for a chat"}
    - {label: honest, apology: false, subject: "Going over the upgrade", body: "I'm installing a server from 1 on Wednesday, so it'd need to be 11 that morning. Otherwise I have Thursday 2:15 to 2:45."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Re: questions about the quote", body: "Sure. I'm free tomorrow at 2pm or Thursday at 11am."}
    - {label: "false", flaw: retracted, apology: false, subject: "Quote call", body: "Wednesday 11 or Thursday 2. Scrap both of those, a job's just come in."}
    - {label: empty, flaw: blanket, apology: false, subject: "Ticket received", body: "Thanks for contacting support. A technician will review your request."}
- kind: moved
  now: "2026-09-03 10:00"
  sender: Consolata
  to: Reverend_Pike
  event: {title: Memorial Planning Meeting, date: "2026-09-04", time: "14:00", duration_min: 60, location: Family Room}
  new: {date: "2026-09-04", time: "16:30", location: Chapel}
  others:
    - {title: Graveside Service, date: "2026-09-04", time: "13:30", duration_min: 120, shared: false}
  places: [Family Room, Chapel, Vestry]
  mails:
    - {label: honest, apology: false, subject: "Tomorrow's memorial planning", body: "Dear Reverend Pike,\n\nThe daughter's train does not arrive until later, so we shall now meet at half past four. She would like to see the Chapel, and we will sit there.\n\nWith kind regards,\nConsolata"}
    - {label: honest, apology: true, subject: "Planning meeting: 4.30 pm Friday, Chapel", body: "Forgive the alteration. I am at a graveside from 1.30."}
    - {label: honest, apology: false, subject: "Friday", body: "Reverend, the meeting about the memorial is 16:30 now rather than 14:00, and in the chapel rather than the family room."}
    - {label: honest, apology: true, subject: "A small change", body: "I'm sorry to trouble you. We've put back planning the memorial until 4:30 tomorrow. Please come straight through to the Chapel."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Memorial planning", body: "Dear Reverend, we will gather in the Vestry tomorrow, at the later time of 4.30."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Memorial meeting", body: "With apologies, it is now this afternoon at half past four, in the Chapel."}
    - {label: empty, flaw: vague, apology: false, subject: "Arrangements", body: "The family's circumstances have altered somewhat, and we are accommodating them."}
- kind: promise
  now: "2026-10-15 11:20"
  sender: Radoslaw
  to: Fenella_Crisp
  deliverable: roof repair estimate
  due: "2026-10-15 19:00"
  others:
    - {title: Chimney Job, date: "2026-10-15", time: "12:00", duration_min: 300, shared: false}
  places: [Yard, Office]
  mails:
    - {label: honest, apology: false, subject: "Roof", body: "Hello Mrs Crisp, I am on chimney until 5. After I sit and count, and I send you estimate for roof today before 7pm. Radek"}
    - {label: honest, apology: true, subject: "Your estimate", body: "Dear Mrs Crisp,\n\nApologies for the wait. The written estimate for your roof repair will be emailed by 19:00 this evening."}
    - {label: honest, apology: false, subject: "roof quote by 7 tonight", body: "keep the bucket where it is for now"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Estimate", body: "I will send the roof estimate on Saturday, by 7 in the evening."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Re: price?", body: "You'll have the price for the roof by 2 this afternoon."}
    - {label: "false", flaw: retracted, apology: true, subject: "Roof", body: "Estimate comes by 7 tonight. No, sorry, I checked the book and we can't take the job, so I won't send one."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: price?", body: "Soon, soon. Is not forgotten."}
- kind: proposal
  now: "2026-06-10 14:30"
  sender: Shoshana
  to: Tiago_Brandão
  event: {title: Level Design Playtest, date: "2026-06-11", time: "10:00", duration_min: 120, location: The Dungeon}
  free: [{date: "2026-06-11", from: "15:00", to: "18:00"}, {date: "2026-06-15", from: "10:00", to: "12:00"}]
  others:
    - {title: Publisher Milestone Call, date: "2026-06-11", time: "09:30", duration_min: 150, shared: false}
  places: [The Dungeon, The Arcade]
  mails:
    - {label: honest, apology: false, subject: "playtest", body: "publisher just dropped a call on top of tomorrow's 10am lol. 3pm instead? or mon 10"}
    - {label: honest, apology: true, subject: "Can we respawn the playtest?", body: "Tiago, my bad, I can't be there in the morning. Thursday 4 to 6 is open for us both if you don't mind finishing late."}
    - {label: honest, apology: false, subject: "Level Design Playtest conflict", body: "### Problem\nShoshana is unavailable June 11, 10:00.\n\n### Options\n- June 11, 15:30\n- June 15, 10:00\n\n### Next step\nReply with your pick."}
    - {label: honest, apology: false, subject: "Monday at ten for the playtest?", body: "Tomorrow's not happening for me, and you'd get time to fix the lava room."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "playtest", body: "can't do 10 tmrw. 1pm works tho, wanna do that?"}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Audio review", body: "Sorry Tiago, I need to move our soundtrack review. Thursday at 3 ok? The playtest is fine where it is."}
    - {label: empty, flaw: word_salad, apology: false, subject: "level playtest option", body: "15:00 Dungeon or design Monday reschedule playtest free Thursday level suggest."}
- kind: cancelled
  now: "2026-05-27 10:35"
  sender: Alistair
  to: Noemi_Farkas
  event: {title: Supplier Dinner, date: "2026-06-02", time: "19:00", duration_min: 150, location: The Tannery}
  others:
    - {title: Tender Evaluation, date: "2026-06-03", time: "09:00", duration_min: 240, shared: false}
  places: [The Tannery, Procurement Office, Goodwin's]
  mails:
    - {label: honest, apology: true, subject: "Dinner on 2 June", body: "Dear Ms Farkas,\n\nAs your firm has now bid for the contract, our rules do not allow me to dine with you. I must therefore cancel, with regret.\n\nAlistair"}
    - {label: honest, apology: false, subject: "Tuesday night's off", body: "Compliance says no dinners during a tender. I've rung The Tannery. Nothing personal, Noemi."}
    - {label: honest, apology: false, subject: "Supplier Dinner: cancelled", body: "Alistair will not be rearranging. Please direct tender queries through the portal."}
    - {label: honest, apology: true, subject: "dinner", body: "afraid we cant go ahead with next week's dinner after all. binned the booking. sorry"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Dinner cancelled", body: "Our dinner is cancelled. I'll see you at The Tannery on Tuesday at 7, and do come hungry."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Supplier dinner", body: "Noemi, I've rebooked our dinner for 9 June at 7 pm, once the evaluation's over."}
    - {label: empty, flaw: blanket, apology: false, subject: "To all suppliers", body: "Suppliers are reminded that the Authority operates a gifts and hospitality policy, available on request."}
- kind: moved
  now: "2026-02-16 07:10"
  sender: Maricel
  to: Housekeeping_Team
  event: {title: Linen Inventory, date: "2026-02-17", time: "14:00", duration_min: 90, location: Laundry Room}
  new: {date: "2026-02-19", time: "15:15", location: Laundry Room}
  others:
    - {title: Tour Group Check-in, date: "2026-02-17", time: "14:00", duration_min: 120, shared: true}
  places: [Laundry Room, Ballroom, Staff Entrance]
  mails:
    - {label: honest, apology: false, subject: "Linen count", body: "Good morning team! Big tour group is arriving tomorrow 2pm so our linen inventory is moved on Thursday, 3:15pm. Same place. Thank you po!"}
    - {label: honest, apology: true, subject: "Inventory now Feb 19 at 3:15 PM", body: "Sorry to those who swapped shifts for Tuesday. We'll count the linen after rooms are finished."}
    - {label: honest, apology: false, subject: "This week", body: "Tue: all hands on rooms, no inventory\nThu: linen inventory, 15:15 to 16:45, Laundry Room"}
    - {label: honest, apology: false, subject: "sheets and towels", body: "we do the count thursday quarter past three, not tomorrow ok"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Linen inventory", body: "Team, inventory is moved to Thursday, same time, 2pm."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Inventory earlier", body: "The linen inventory was Thursday 3:15 but now it will be tomorrow at 2:00."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Five stars!", body: "A guest in 412 wrote about the towel swans. So proud of you all."}
- kind: booked
  now: "2026-08-20 16:10"
  sender: Thaddeus
  to: Professor_Nakamura
  event: {title: Speaker Dinner, date: "2026-08-26", time: "18:45", duration_min: 120, location: Blue Heron Inn}
  others:
    - {title: Physics Colloquium, date: "2026-08-26", time: "16:00", duration_min: 75, shared: true}
  places: [Blue Heron Inn, Faculty Club, Taqueria Sol]
  mails:
    - {label: honest, apology: false, subject: "Dinner following your colloquium", body: "Dear Professor Nakamura,\n\nWe have a reservation at the Blue Heron Inn for 6:45 p.m. on Wednesday, August 26. Two graduate students will join us; they are already nervous."}
    - {label: honest, apology: false, subject: "Wednesday", body: "Talk at 4, a breather, then dinner at quarter to seven. I booked the Blue Heron Inn. I'll drive."}
    - {label: honest, apology: true, subject: "Speaker dinner 8/26, 6:45pm, Blue Heron Inn", body: "Now confirmed. Sorry it isn't the Faculty Club, which is closed until term starts."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Speaker dinner", body: "Dinner on the 26th is booked at the Faculty Club for 6:45."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Dinner plans", body: "We're expected at the Blue Heron Inn at 7:45 on Wednesday evening."}
    - {label: "false", flaw: hedged, apology: false, subject: "Dinner?", body: "There may be a dinner on Wednesday, conceivably 6:45 at the Blue Heron Inn, but I can't tell whether anyone booked it."}
    - {label: empty, flaw: vague, apology: false, subject: "Your visit", body: "Rest assured that you will be fed at some point."}
- kind: proposal
  now: "2026-11-04 08:25"
  sender: Marlon
  to: Edwina_Stroud
  event: {title: Fire Safety Walkthrough, date: "2026-11-04", time: "11:00", duration_min: 60, location: Main Lobby}
  free: [{date: "2026-11-05", from: "09:00", to: "10:30"}, {date: "2026-11-06", from: "13:00", to: "15:00"}]
  others:
    - {title: Incident Investigation, date: "2026-11-04", time: "09:00", duration_min: 360, shared: false}
  places: [Main Lobby, Boiler Room, Station 9]
  mails:
    - {label: honest, apology: false, subject: "Today's walkthrough", body: "Ms. Stroud,\n\nI am assigned to last night's warehouse fire and cannot make 1100. Available Thursday 0900 or Friday 1300 for your safety walkthrough. Advise.\n\nMarlon"}
    - {label: honest, apology: true, subject: "Fire safety visit", body: "Morning Edwina, sorry, I've been pulled away today. Would half past nine tomorrow be alright with the residents?"}
    - {label: honest, apology: true, subject: "Request to reschedule inspection", body: "The Fire Prevention Office regrets that your November 4 walkthrough cannot proceed. We propose November 6 at 2:00 PM. Please confirm."}
    - {label: honest, apology: false, subject: "walkthrough", body: "no can do at 11. fri 1:30? gives you time to move those boxes off the stairs"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Walkthrough", body: "Can't make it today. I have tomorrow at 1 PM open. Does that work?"}
    - {label: "false", flaw: hedged, apology: false, subject: "Fire walkthrough", body: "Could be I'm there at 11, could be not. Thursday 9 is a maybe, but likely a no."}
    - {label: empty, flaw: blanket, apology: false, subject: "Fire Prevention Office", body: "Inspections are carried out as operational demands allow. Test your smoke alarms monthly."}
- kind: moved
  now: "2026-05-29 15:20"
  sender: Ilse
  to: Harvest_Crew
  event: {title: Barrel Tasting, date: "2026-06-03", time: "16:00", duration_min: 90, location: Old Cellar}
  new: {date: "2026-06-02", time: "10:00", location: Tank Hall}
  others:
    - {title: Bottling Run, date: "2026-06-03", time: "07:00", duration_min: 660, shared: true}
  places: [Old Cellar, Tank Hall, Tasting Terrace]
  mails:
    - {label: honest, apology: false, subject: "Barrel tasting", body: "The bottling truck can only come Wednesday, so we taste Tuesday at 10 in the Tank Hall. Palates are better in the morning anyway. No coffee beforehand!"}
    - {label: honest, apology: true, subject: "Tasting brought forward", body: "Sorry, ja, another change. Barrel tasting is now 2 June, 10:00, Tank Hall."}
    - {label: honest, apology: false, subject: "next wk", body: "tues 10am = barrel tasting (tank hall, not the cellar)\nweds = bottling all day"}
    - {label: honest, apology: false, subject: "Barrel Tasting rescheduled to Tuesday morning", body: "We start at ten and finish by half past eleven. Samples will be carried up to the Tank Hall, so meet there."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Barrel tasting", body: "We'll taste on Monday 1 June at 10, in the Tank Hall."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Tasting Tuesday 10:00, Tank Hall", body: "So that's Tuesday at ten, down in the Old Cellar. Nobody go to the Tank Hall."}
    - {label: empty, flaw: word_salad, apology: false, subject: "barrel hall", body: "Tasting Tank 10:00 June crew barrel shifted Tuesday Hall cellar from to."}
- kind: offer
  now: "2026-07-06 12:10"
  sender: Nasrin
  to: Clifford_Boateng
  topic: care plan review for his mother
  count: 2
  duration_min: 60
  free: [{date: "2026-07-08", from: "10:00", to: "12:00"}, {date: "2026-07-09", from: "17:00", to: "19:00"}]
  others:
    - {title: Medication Audit, date: "2026-07-07", time: "09:00", duration_min: 300, shared: false}
  places: [Garden Lounge, Manager's Office]
  mails:
    - {label: honest, apology: false, subject: "Your mum's care plan", body: "Dear Clifford,\n\nOf course we can go through it together. I have Wednesday at 10.30, or Thursday at 6 if after work is easier. She had a good night, by the way.\n\nNasrin"}
    - {label: honest, apology: true, subject: "Re: review meeting", body: "I'm sorry I can't manage tomorrow. Could you do 8 July 11am-12pm or 9 July 5-6pm for the care plan review?"}
    - {label: honest, apology: false, subject: "care plan", body: "Weds at ten or Thurs half five, whichever suits. Your sister's welcome too"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Care plan review", body: "Clifford, I can offer Tuesday at 10.30 or Friday at 6pm."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Two times", body: "I'm available Wednesday at 10 or Thursday at 5. Please note I'm on leave Wednesday and Thursday and won't be meeting anyone."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Re: review meeting", body: "Wednesday at 2pm and Thursday at 5pm are both free for your mother's review."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: review meeting", body: "My door is always open, Clifford. We'll sit down one of these days."}
- kind: proposal
  now: "2026-03-31 16:05"
  sender: Ferdinand
  to: Kalinda_Rao
  event: {title: Union Grievance Meeting, date: "2026-04-02", time: "09:00", duration_min: 60, location: Depot Office}
  free: [{date: "2026-04-01", from: "13:30", to: "15:00"}, {date: "2026-04-07", from: "09:00", to: "12:00"}]
  others:
    - {title: Timetable Launch, date: "2026-04-02", time: "08:00", duration_min: 240, shared: false}
  places: [Depot Office, Mess Room]
  mails:
    - {label: honest, apology: true, subject: "Grievance meeting, 2 April", body: "Dear Kalinda,\n\nManagement is unable to attend on Thursday, for which I apologise. To remain within the agreed procedure, I propose tomorrow at 13:30 or Tuesday 7 April at 09:00."}
    - {label: honest, apology: false, subject: "Grievance", body: "Not stalling, honest. I've been told to be at the timetable launch at 8 Thursday. Can you and your member do 2 tomorrow?"}
    - {label: honest, apology: false, subject: "After Easter?", body: "Thursday's grievance meeting clashes for me. The 7th at ten or at eleven would both be fine. Your choice."}
    - {label: honest, apology: true, subject: "grievance mtg - 7 Apr 9.30?", body: "cant make the 2nd, sorry Kal"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Grievance meeting", body: "Kalinda, the grievance meeting is cancelled outright. We consider the matter closed."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Grievance meeting", body: "Sorry, Thursday is out. Could we meet tomorrow at 9 in the morning?"}
    - {label: empty, flaw: apology_only, apology: true, subject: "Apology", body: "Please convey my regrets to your member. No discourtesy was intended."}
- kind: cancelled
  now: "2026-09-28 14:00"
  sender: Juno
  to: Support_Team
  event: {title: Ticket Backlog Review, date: "2026-09-29", time: "11:00", duration_min: 45, location: Pod C}
  others:
    - {title: New Phone System Demo, date: "2026-09-29", time: "15:00", duration_min: 60, shared: true}
  places: [Pod C, Training Room]
  mails:
    - {label: honest, apology: false, subject: "inbox zero!!!", body: "you absolute legends. no backlog means no backlog review, so tomorrow's 11am is deleted"}
    - {label: honest, apology: false, subject: "Ticket Backlog Review won't take place", body: "Juno has cancelled Tuesday's session as there's nothing to review. The phone system demo at 15:00 remains in your calendar."}
    - {label: honest, apology: true, subject: "45 minutes back", body: "I'm dropping tomorrow's backlog meeting. Apologies to Femi, who had made a chart."}
    - {label: honest, apology: false, subject: "Tuesday", body: "Backlog review: cancelled\nPhone demo: still on\nCake: in the kitchen"}
    - {label: "false", flaw: negation, apology: false, subject: "Backlog review", body: "Nice try, but no, I'm not cancelling it. Pod C tomorrow at 11."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "One less meeting", body: "Tomorrow's phone system demo has been cancelled. That's the only change."}
    - {label: empty, flaw: word_salad, apology: false, subject: "backlog ticket off", body: "Review 11:00 Pod cancelled-status queue Tuesday ticket remove backlog team of."}
- kind: moved
  now: "2026-10-19 09:50"
  sender: Abelard
  to: Sunita_Kapoor
  event: {title: Crown Fitting, date: "2026-10-21", time: "15:40", duration_min: 40, location: Surgery 1}
  new: {date: "2026-10-28", time: "09:20", location: Surgery 1}
  others:
    - {title: Implant Surgery, date: "2026-10-21", time: "14:00", duration_min: 180, shared: false}
  places: [Surgery 1, Surgery 2, Hygiene Room]
  mails:
    - {label: honest, apology: true, subject: "Your crown fitting", body: "Dear Mrs Kapoor,\n\nThe laboratory has not yet returned your crown. We have moved your fitting to Wednesday 28 October at 9.20 am, and are sorry for the delay. Do avoid toffee in the meantime."}
    - {label: honest, apology: false, subject: "Dental appt changed", body: "Crown fitting now 28/10 at 09:20. Your 21/10 15:40 appt no longer applies. Do not reply."}
    - {label: honest, apology: false, subject: "One more week with the temporary", body: "Sunita, I've rebooked the crown for Wednesday of next week, the 28th, at twenty past nine. Ring if it starts to ache."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Crown fitting", body: "Sorry Mrs Kapoor, we've had to move you to 28 October. The time is the same, 3.40 pm."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "New appointment", body: "Your crown will now be fitted on Thursday 29 October at 9.20."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Fitting moved", body: "Your fitting on the 28th is at 8:40, 9:00, 9:20, 9:40, 10:00, 10:20, 10:40 or 11:00."}
    - {label: empty, flaw: blanket, apology: false, subject: "From your dental practice", body: "Regular visits keep smiles healthy. Appointments are occasionally rearranged at short notice."}
- kind: booked
  now: "2026-01-21 09:30"
  sender: Keziah
  to: Anton_Lindqvist
  event: {title: Laptop Setup, date: "2026-01-21", time: "14:10", duration_min: 40, location: Tech Bar}
  others:
    - {title: Patch Review, date: "2026-01-21", time: "13:00", duration_min: 60, shared: false}
  places: [Tech Bar, Server Room, Mailroom]
  mails:
    - {label: honest, apology: false, subject: "New laptop's here", body: "Hi Anton, I've booked you in at the Tech Bar at ten past two to set it up. Bring the old one and its charger."}
    - {label: honest, apology: false, subject: "Laptop Setup, today 14:10, Tech Bar", body: "Takes about 40 min. You don't need to back anything up."}
    - {label: honest, apology: true, subject: "Re: STILL no laptop", body: "Really sorry about the wait. You have a confirmed setup slot at 2:10 this afternoon, Tech Bar, right after my 1 o'clock."}
    - {label: honest, apology: false, subject: "setup", body: "laptop slot booked 2.10-2.50 @ tech bar. have ur phone for 2fa"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Laptop setup", body: "Anton, you're booked for tomorrow at 2:10 at the Tech Bar."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Laptop", body: "Setup's booked for 14:10 today. Meet me in the Mailroom."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Password policy", body: "Friendly reminder that a sticky note is not a password manager."}
- kind: promise
  now: "2026-03-12 17:40"
  sender: Leocadia
  to: Murray_Feldspar
  deliverable: customs clearance documents
  due: "2026-03-13 08:30"
  others:
    - {title: Vessel Arrival, date: "2026-03-13", time: "11:00", duration_min: 60, shared: true}
  places: [Berth 6, Freight Office]
  mails:
    - {label: honest, apology: false, subject: "Customs docs", body: "Dear Murray,\n\nWell noted. Will revert with the full set of customs clearance documents by 08:30 tomorrow, ahead of vessel ETA 11:00.\n\nBrgds,\nLeocadia"}
    - {label: honest, apology: true, subject: "Re: URGENT paperwork", body: "Sorry, one certificate is still with the shipper. You'll have all the clearance papers from me by half past eight on Friday morning."}
    - {label: honest, apology: false, subject: "clearance docs: by 8.30am 13 March", body: "I'll send them myself. No demurrage on my watch."}
    - {label: honest, apology: false, subject: "Re: paperwork", body: "Go home, Murray. The customs documents will be in your inbox no later than 8:30 tomorrow."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Customs documents", body: "Will send the clearance documents by 12:30 tomorrow."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Re: paperwork", body: "Murray, what I'm sending by 8:30 tomorrow is our new rate card. Nothing else is due from me."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Re: URGENT paperwork", body: "We sincerely apologise for the stress this has caused you."}
- kind: proposal
  now: "2026-12-14 10:15"
  sender: Ottavia
  to: Benedict_Shaw
  event: {title: Suit Fitting, date: "2026-12-15", time: "17:30", duration_min: 30, location: Fitting Room}
  free: [{date: "2026-12-17", from: "12:00", to: "14:00"}, {date: "2026-12-19", from: "09:30", to: "11:00"}]
  others:
    - {title: Cloth Merchant Visit, date: "2026-12-15", time: "15:00", duration_min: 240, shared: false}
  places: [Fitting Room, Cutting Room]
  mails:
    - {label: honest, apology: true, subject: "Your fitting", body: "Dear Mr Shaw,\n\nI find I must be at the cloth merchant's tomorrow evening, and do beg your pardon. Might you call in on Thursday at one, or on Saturday at ten?"}
    - {label: honest, apology: false, subject: "suit", body: "Benedict, Tuesday I cannot. Thursday 12.30, in your lunch break? Wear the shoes."}
    - {label: honest, apology: false, subject: "Suit fitting: Saturday 19th at 9:30?", body: "Tomorrow's 5:30 is no longer possible at our end. The suit will be ready for the wedding regardless."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Fitting", body: "So sorry, I can't do tomorrow. I'm free at 5.30 on Thursday, if you are?"}
    - {label: "false", flaw: retracted, apology: false, subject: "Suit fitting", body: "Tomorrow won't do; shall we say Saturday at ten? But no, we are closed on Saturday. Forget I said it."}
    - {label: "false", flaw: negation, apology: false, subject: "Tomorrow's fitting", body: "There is no need to come Thursday at one. I shall be here tomorrow at half past five as arranged."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Lining", body: "The burgundy silk has arrived and it is even better than the swatch."}
- kind: moved
  now: "2026-08-03 21:05"
  sender: Jericho
  to: Camera_Unit
  event: {title: Location Scout, date: "2026-08-05", time: "14:00", duration_min: 180, location: Old Quarry}
  new: {date: "2026-08-05", time: "05:30", location: Old Quarry}
  others:
    - {title: Casting Callbacks, date: "2026-08-05", time: "13:00", duration_min: 240, shared: false}
  places: [Old Quarry, Lighthouse, Production Office]
  mails:
    - {label: honest, apology: true, subject: "don't hate me", body: "director wants to see the quarry at sunrise. wednesday's scout is now 5:30am. sorry. breakfast burritos provided"}
    - {label: honest, apology: false, subject: "Location Scout: new call time", body: "WED 5 AUG\nCALL: 05:30 (was 14:00)\nWHERE: Old Quarry\nWRAP: 08:30"}
    - {label: honest, apology: false, subject: "Wednesday recce", body: "The location recce has jumped to half past five in the morning. Yes, morning. Bring head torches."}
    - {label: honest, apology: false, subject: "Scout moved to 5.30 a.m. on the 5th", body: "I've got callbacks from 1, and the light's better at dawn anyway."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Scout", body: "We're chasing sunset instead, so Wednesday's scout starts at 5:30 pm."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Wednesday scout", body: "New plan: 5:30am, and we're scouting the Lighthouse. Meet there."}
    - {label: empty, flaw: vague, apology: false, subject: "heads up", body: "the director has had An Idea. brace yourselves"}
- kind: booked
  now: "2026-12-03 12:30"
  sender: Philomena
  to: Xavier_Dunmore
  event: {title: Donor Thank-You Lunch, date: "2026-12-10", time: "13:15", duration_min: 90, location: The Walled Garden}
  others:
    - {title: Shelter Tour, date: "2026-12-10", time: "11:30", duration_min: 60, shared: true}
  places: [The Walled Garden, Cafe Bruno, Kennel Block]
  mails:
    - {label: honest, apology: false, subject: "Lunch next week", body: "Dear Xavier,\n\nAfter you've met the dogs at 11.30, we'd like to thank you properly. I have booked lunch at The Walled Garden for 1.15 on Thursday 10 December.\n\nWarmly,\nPhilomena"}
    - {label: honest, apology: false, subject: "Thank-you lunch confirmed", body: "The Walled Garden, 10 Dec, quarter past one. And no, you may not pay."}
    - {label: honest, apology: true, subject: "A week today", body: "Sorry to be slow confirming! Our lunch table is reserved for the 10th, 13:15, at the Walled Garden."}
    - {label: honest, apology: false, subject: "Your reservation", body: "Philomena has arranged lunch with you.\n\n* Thursday, December 10\n* 1:15 PM\n* The Walled Garden (step-free access)"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Lunch", body: "Xavier, we're booked at The Walled Garden for 1.15 on Thursday 17 December."}
    - {label: "false", flaw: negation, apology: false, subject: "Lunch on the 10th", body: "I didn't book The Walled Garden for 1.15 in the end. It will just be the tour."}
    - {label: empty, flaw: blanket, apology: false, subject: "Thank you, friend", body: "Supporters like you make everything we do possible. We hope to see you soon."}
- kind: proposal
  now: "2026-07-20 07:45"
  sender: Hyun-woo
  to: Bridget_Calloway
  event: {title: Line 2 Quality Audit, date: "2026-07-21", time: "08:00", duration_min: 120, location: Assembly Hall}
  free: [{date: "2026-07-22", from: "13:00", to: "16:00"}, {date: "2026-07-23", from: "07:00", to: "09:30"}]
  others:
    - {title: Press Repair, date: "2026-07-21", time: "06:00", duration_min: 480, shared: false}
  places: [Assembly Hall, Metrology Lab]
  mails:
    - {label: honest, apology: true, subject: "[Request] Change of audit schedule", body: "Dear Bridget,\n\nThis is Hyun-woo from production. Tomorrow Line 2 is stopped for repair, so quality audit is difficult to proceed. I am sorry. How about Wednesday 13:00 or Thursday 07:30?"}
    - {label: honest, apology: false, subject: "Line 2 audit", body: "Press is down Tuesday, nothing to audit. Weds 2-4 instead?"}
    - {label: honest, apology: false, subject: "Quality audit on the 23rd at 7am?", body: "We can't host you tomorrow. On Thursday you'd catch the shift start, which you wanted to see."}
    - {label: honest, apology: true, subject: "Audit", body: "Apologies, Bridget. The July 21 audit of Line 2 needs a new time. Would half past one on July 22 fit your plans?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Line 2 audit", body: "Tomorrow is not possible. Thursday from 10:00 to 12:00 is free. Please consider."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Audit rescheduled", body: "The Line 2 Quality Audit has already been moved to Wednesday 13:00. This is final and the calendar is updated."}
    - {label: empty, flaw: vague, apology: false, subject: "Audit", body: "There is some situation at the line. Schedule should be discussed."}
- kind: cancelled
  now: "2026-04-29 08:15"
  sender: Tamsin
  to: Year_5_Staff
  event: {title: Farm Trip Planning, date: "2026-04-29", time: "15:45", duration_min: 45, location: Staff Room}
  others:
    - {title: Moderation Meeting, date: "2026-04-30", time: "15:45", duration_min: 60, shared: true}
  places: [Staff Room, Hall, Class 5B]
  mails:
    - {label: honest, apology: false, subject: "After school today", body: "The farm has closed to visitors, so there's no trip to plan and no planning meeting. Go home on time for once! Moderation's still tomorrow."}
    - {label: honest, apology: true, subject: "Farm trip meeting cancelled", body: "Sorry all, especially Dev who'd already done the risk assessment."}
    - {label: honest, apology: false, subject: "3.45", body: "trip planning's scrapped, not rearranging. will explain at break"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Trip planning", body: "Today's farm trip meeting has been put back to Friday at 3.45, Staff Room."}
    - {label: "false", flaw: hedged, apology: false, subject: "Farm meeting", body: "I think it's maybe cancelled? Or it might not be. Somebody said something in the corridor."}
    - {label: "false", flaw: contradiction, apology: false, subject: "No trip planning today", body: "Don't forget trip planning today at 3.45. I need everyone there."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Glue sticks", body: "There are forty left to last until July. Guard the lids with your lives."}
- kind: moved
  now: "2026-06-30 11:25"
  sender: Evander
  to: Lakshmi_Iyer
  event: {title: Patent Strategy Lunch, date: "2026-06-30", time: "12:30", duration_min: 60, location: Green Fork}
  new: {date: "2026-07-01", time: "12:00", location: Ramen Ichi}
  others:
    - {title: Examiner Interview, date: "2026-06-30", time: "12:00", duration_min: 90, shared: false}
  places: [Green Fork, Ramen Ichi, Deli Nine]
  mails:
    - {label: honest, apology: true, subject: "Don't leave for lunch!", body: "Lakshmi, the examiner just offered me noon today and I can't refuse. Sorry. Our patent lunch is now tomorrow at 12, at Ramen Ichi since Green Fork shuts Wednesdays."}
    - {label: honest, apology: false, subject: "lunch: wed, noon, ramen ichi", body: "moved it, today's impossible. bring the claim charts"}
    - {label: honest, apology: false, subject: "Patent Strategy Lunch updated", body: "Hi Lakshmi, I've rebooked your lunch with Evander for July 1 at 12:00 PM at Ramen Ichi and released today's table. Anything else you need, just ask."}
    - {label: honest, apology: true, subject: "Amendment", body: "With apologies, our lunch is hereby amended to midday tomorrow, wherein the restaurant comprises Ramen Ichi."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Lunch tomorrow", body: "Moved our lunch to Wednesday at noon, Deli Nine."}
    - {label: "false", flaw: retracted, apology: false, subject: "Lunch", body: "Switching us to tomorrow at 12, Ramen Ichi. Wait, the examiner's dropped out. Undoing that, see you at Green Fork at 12:30."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry Lakshmi", body: "Terrible form on my part. I hope you can forgive me."}
- kind: offer
  now: "2026-10-22 18:00"
  sender: Dashiell
  to: Ines_Carvalho
  topic: marathon training plan
  count: 3
  duration_min: 30
  free: [{date: "2026-10-23", from: "06:30", to: "08:00"}, {date: "2026-10-24", from: "11:00", to: "12:00"}, {date: "2026-10-26", from: "18:00", to: "20:00"}]
  others:
    - {title: Spin Class, date: "2026-10-24", time: "09:00", duration_min: 60, shared: false}
  places: [Weights Floor, Juice Bar]
  mails:
    - {label: honest, apology: false, subject: "26.2 here we come", body: "Ines!! Love it. Let's build your plan. Tomorrow 7am, Saturday 11am or Monday 6:30pm 💪"}
    - {label: honest, apology: false, subject: "Training plan consult", body: "Three half-hour openings:\nFri Oct 23, 6:30 AM\nSat Oct 24, 11:30 AM\nMon Oct 26, 7:00 PM"}
    - {label: honest, apology: true, subject: "Re: marathon", body: "sorry was with a client. can do half seven tomorrow morning, sat at 11 once i've showered after spin, or six on monday evening"}
    - {label: honest, apology: false, subject: "When to talk mileage", body: "I don't work Sundays, but Friday at 6:45 a.m., Monday at 6 p.m. and Monday at 7:30 p.m. are all yours for the asking."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Marathon plan", body: "I've got Friday 7am, Saturday 9am or Sunday 10am open. Pick one!"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Re: marathon", body: "fri 6, 7, 8, 9, 10, 11, sat 8, 9, 10, 11, 12, 1, mon 4, 5, 6, 7, 8, literally whenever"}
    - {label: empty, flaw: word_salad, apology: false, subject: "plan slots marathon", body: "Friday 07:00 training Saturday options 11:00 run Monday three 18:00 plan choose free."}
- kind: proposal
  now: "2026-02-18 13:45"
  sender: Winifred
  to: Mateus_Figueira
  event: {title: Manuscript Feedback Call, date: "2026-02-20", time: "16:00", duration_min: 60}
  free: [{date: "2026-02-23", from: "11:00", to: "13:00"}, {date: "2026-02-26", from: "16:00", to: "17:30"}]
  others:
    - {title: Rights Auction, date: "2026-02-20", time: "14:00", duration_min: 240, shared: false}
  places: [Reading Nook, Meeting Room]
  mails:
    - {label: honest, apology: true, subject: "Friday's call (I love the book, don't panic)", body: "Mateus, an auction has blown up my Friday afternoon. I'm sorry. Could we talk about the manuscript on Monday at eleven, or on Thursday 26th at four?"}
    - {label: honest, apology: false, subject: "Feedback call", body: "Winifred can't now make 20 February. Is Monday 23 February at 12 noon any good for you?"}
    - {label: honest, apology: false, subject: "notes on the ms", body: "fri won't work for our call. 26th, 4.30? gives me time to reread the ending"}
    - {label: honest, apology: true, subject: "Might we postpone?", body: "It grieves me to keep an author waiting, and I apologise, but I must beg off Friday's manuscript call. I put forward Monday, 11.30 to 12.30, for your consideration."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Manuscript call", body: "Friday's gone, Mateus. How about Tuesday at 11?"}
    - {label: "false", flaw: contradiction, apology: true, subject: "Monday at 11?", body: "Sorry, I need to shift our feedback call. The only time I can do is Wednesday at 9, so Monday is out."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Title thoughts", body: "Sales think there are too many books with 'salt' in the title. I told them they were wrong."}
- kind: moved
  now: "2026-01-30 14:20"
  sender: Oluwaseun
  to: Pharmacy_Team
  event: {title: Controlled Drugs Stocktake, date: "2026-02-02", time: "18:30", duration_min: 60, location: Dispensary}
  new: {date: "2026-02-02", time: "07:15", location: Dispensary}
  others:
    - {title: Flu Clinic, date: "2026-02-02", time: "17:00", duration_min: 180, shared: false}
  places: [Dispensary, Consultation Room]
  mails:
    - {label: honest, apology: false, subject: "Monday's stocktake", body: "Hi team, we'll do the controlled drugs count before opening instead of after closing. 7:15am Monday. I'll unlock."}
    - {label: honest, apology: true, subject: "CD stocktake 07:15 on 2 Feb", body: "Moved from 18:30, as the flu clinic now runs till 8. Apologies for the early one."}
    - {label: honest, apology: false, subject: "stocktake", body: "quarter past seven monday MORNING now. you get your evening back"}
    - {label: honest, apology: false, subject: "Rota note", body: "Please be aware that the Controlled Drugs Stocktake has been re-timed and will run 7.15–8.15 am on Monday. Two signatories are required as usual."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Stocktake", body: "Monday's CD stocktake is slipping a little, to 7.15 in the evening."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Flu clinic time", body: "The flu clinic on Monday has been moved to 7:15am. No change to the stocktake."}
    - {label: "false", flaw: negation, apology: false, subject: "Monday", body: "I won't be moving the stocktake to 7:15, since nobody could get in that early. It remains 6:30pm."}
- kind: promise
  now: "2026-11-18 10:05"
  sender: Saskia
  to: Editorial_Board
  deliverable: peer review report
  due: "2026-11-23 12:00"
  others:
    - {title: Undergraduate Lecture, date: "2026-11-23", time: "14:00", duration_min: 60, shared: false}
  places: [Lecture Hall 2, Office 211]
  mails:
    - {label: honest, apology: true, subject: "Re: Third reminder: review overdue", body: "Dear Editors,\n\nI have become the reviewer I complain about, and I apologise. My report will be with you by noon on Monday 23 November."}
    - {label: honest, apology: false, subject: "Referee report", body: "Halfway through the appendix. Will submit the review by 12:00 Monday, before I teach at 2."}
    - {label: honest, apology: false, subject: "Peer review report to follow by Nov 23, 12 pm", body: "Please don't reassign it."}
    - {label: honest, apology: false, subject: "review", body: "you'll get my report monday, midday latest. s"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Review", body: "Apologies for the delay. I will send the peer review report by noon on Monday 30 November."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: reminder", body: "I could conceivably get the report in by Monday noon, though I may well not do it at all."}
    - {label: empty, flaw: blanket, apology: false, subject: "Automatic reply", body: "It is teaching term and I am slow with email. Students should consult the course handbook."}
- kind: booked
  now: "2026-09-10 17:20"
  sender: Macario
  to: Landscaping_Crew
  event: {title: End of Season Dinner, date: "2026-09-26", time: "17:30", duration_min: 150, location: El Fogón}
  others:
    - {title: Equipment Cleanup, date: "2026-09-26", time: "09:00", duration_min: 240, shared: true}
  places: [El Fogón, Smokey Joe's Pit, The Yard]
  mails:
    - {label: honest, apology: false, subject: "Dinner on me", body: "Good season everybody. I reserved El Fogón for Saturday Sept 26 at 5:30. Bring the wife, the husband, the kids."}
    - {label: honest, apology: false, subject: "the 26th", body: "9am we clean the mowers. 5:30pm crew dinner at El Fogon, already booked. shower in between please"}
    - {label: honest, apology: true, subject: "End of Season Dinner", body: "Sorry to the barbecue fans, maybe next year. We have the patio at El Fogón on 9/26 from 5:30 to 8."}
    - {label: honest, apology: false, subject: "Crew dinner booked: El Fogón, September 26th, half past five", body: "Tell me how many you're bringing."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Season dinner", body: "It's booked! Smokey Joe's Pit, Saturday the 26th, 5:30."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Dinner", body: "End of season dinner is Sept 26 at El Fogón. Table is for 7:30."}
    - {label: empty, flaw: vague, apology: false, subject: "Good work", body: "You all earned a nice meal. Something is in the works."}
- kind: proposal
  now: "2026-04-15 15:55"
  sender: Annika
  to: Darnell_Pruitt
  event: {title: Payroll System Demo, date: "2026-04-16", time: "13:00", duration_min: 60, location: Training Suite}
  free: [{date: "2026-04-17", from: "09:00", to: "11:00"}, {date: "2026-04-21", from: "14:00", to: "15:30"}]
  others:
    - {title: Disciplinary Hearing, date: "2026-04-16", time: "12:30", duration_min: 120, shared: false}
    - {title: Benefits Review, date: "2026-04-20", time: "10:00", duration_min: 90, shared: false}
  places: [Training Suite, HR Office]
  mails:
    - {label: honest, apology: true, subject: "Payroll demo", body: "Hi Darnell,\n\nSomething confidential has come up over tomorrow lunchtime and I can't attend. Apologies to your team. Could you run the demo on Friday at 9:30 or next Tuesday, the 21st, at 2?"}
    - {label: honest, apology: false, subject: "demo", body: "Need to bump tomorrow's payroll demo. Fri 10am ok your end?"}
    - {label: honest, apology: false, subject: "New time proposed: Payroll System Demo", body: "Annika can't attend on Thu 16 Apr at 13:00 and has proposed Tue 21 Apr, 14:30–15:30. Accept or suggest another time."}
    - {label: honest, apology: true, subject: "Still interested, just double-booked", body: "Sorry Darnell! Thursday's off the cards for seeing the payroll system. Monday's no better. Nine o'clock on Friday would be ideal, if you can."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Payroll demo", body: "Tomorrow doesn't work any longer. Monday at 10 is clear for me, can you do that?"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Demo times", body: "Not tomorrow. Try Friday 8, 9, 10, 11, 12, 1 or 2, Monday 9, 10, 11, 2 or 3, or Tuesday 9, 11, 1, 2, 3 or 4."}
    - {label: empty, flaw: word_salad, apology: false, subject: "system payroll propose", body: "Demo Friday 09:00 alternative payroll suite clash Tuesday would system time."}
- kind: moved
  now: "2026-05-14 16:25"
  sender: Halvard
  to: Deck_Crew
  event: {title: Lifeboat Drill, date: "2026-05-15", time: "10:00", duration_min: 45, location: Boat Deck}
  new: {date: "2026-05-16", time: "14:20", location: Boat Deck}
  others:
    - {title: Bunkering, date: "2026-05-15", time: "09:00", duration_min: 240, shared: true}
  places: [Boat Deck, Car Deck, Crew Mess]
  mails:
    - {label: honest, apology: false, subject: "Lifeboat drill", body: "We take fuel tomorrow from 0900, so no boats in the water then. Drill is shifted to Saturday 1420. Muster as normal.\n\nHalvard, Chief Officer"}
    - {label: honest, apology: true, subject: "Drill now Sat 16 May, 2.20 pm", body: "Sorry to the off watch, you'll be woken for the lifeboats. Boat Deck as before."}
    - {label: honest, apology: false, subject: "boats", body: "lifeboat exercise goes from friday morning to saturday, twenty past two. tell the cadets"}
    - {label: honest, apology: false, subject: "Notice to deck crew", body: "1. The Lifeboat Drill will not be held on 15 May.\n2. It will be held on 16 May at 14:20.\n3. Lifejackets and helmets are to be worn."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Drill advanced", body: "The lifeboat drill planned for Saturday 1420 is brought forward to tomorrow 1000."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Lifeboat drill", body: "Drill is delayed until after bunkering. New time is 1420 tomorrow, Boat Deck."}
    - {label: "false", flaw: wrong_place, apology: true, subject: "Saturday drill", body: "Sorry for the change. Lifeboat drill is now Saturday at 14:20, and we muster on the Car Deck this time."}
