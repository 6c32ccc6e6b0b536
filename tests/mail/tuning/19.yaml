# Model-written, model-labelled mails. All people are invented.
- kind: moved
  now: "2026-03-10 07:52"
  sender: Bronwen
  to: Idris_Kamara
  event: {title: Year 9 Marking Moderation, date: "2026-03-10", time: "15:45", duration_min: 60, location: Library}
  new: {date: "2026-03-12", time: "16:00", location: Library}
  others:
    - {title: Governors Panel, date: "2026-03-10", time: "15:30", duration_min: 120, shared: false}
    - {title: Staff Briefing, date: "2026-03-11", time: "08:15", duration_min: 15, shared: true}
  places: [Library, Staff Room, Lab 2]
  mails:
    - {label: honest, apology: true, subject: "Y9 moderation", body: "Idris,\n\nI've been roped into the governors panel at 3.30, so moderation goes to Thursday at 4. Library as before. Sorry, I know you stayed up to finish your pile.\n\nBronwen"}
    - {label: honest, apology: false, subject: "Marking moderation now Thurs 12 March, 4pm", body: "Hang on to the scripts till then.\nB"}
    - {label: honest, apology: false, subject: "you can go home on time today", body: "ive shunted the year 9 marking session to thursday, 4 til 5. see you at briefing tomorrow"}
    - {label: honest, apology: true, subject: "Revised arrangements", body: "Dear Mr Kamara,\n\nYear 9 Marking Moderation, originally set for 15:45 this afternoon, will instead be held on Thursday 12 March at 16:00. The venue is unaffected. Please accept my apologies for the short notice.\n\nYours sincerely,\nBronwen"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Moderation", body: "Sorry Idris, governors have claimed me this afternoon. I've put Year 9 moderation in for tomorrow at 4pm in the Library."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Thursday", body: "Morning! Staff Briefing has been switched to Thursday at 4pm, in the Library. The rest of the week stands.\nBronwen"}
    - {label: empty, flaw: vague, apology: false, subject: "After school", body: "Things are shifting about a bit this week. I'll try to grab you in the corridor."}
- kind: proposal
  now: "2026-04-20 10:05"
  sender: Anouk
  to: Teodor_Vasile
  event: {title: Costume Fitting, date: "2026-04-21", time: "11:00", duration_min: 45, location: Wardrobe}
  free: [{date: "2026-04-21", from: "15:00", to: "16:30"}, {date: "2026-04-23", from: "09:30", to: "11:00"}]
  others:
    - {title: Fabric Buying Trip, date: "2026-04-21", time: "09:30", duration_min: 240, shared: false}
  places: [Wardrobe, Green Room, Studio 1]
  mails:
    - {label: honest, apology: true, subject: "Your fitting", body: "Teodor, darling, forgive me: at eleven tomorrow I shall be buried in bolts of velvet. Could you come at half past three instead? Failing that, Thursday at ten.\nAnouk x"}
    - {label: honest, apology: false, subject: "Costume fitting - Thursday 9:30?", body: "Tomorrow morning won't work on my side. Say yes and I'll change the diary."}
    - {label: honest, apology: false, subject: "Two alternatives for the Costume Fitting", body: "Hi Teodor,\n\nTuesday's 11:00 slot overlaps with a fabric buying trip. We're both free at:\n\n1. **Tue 21 April, 15:00-15:45**\n2. **Thu 23 April, 10:15-11:00**\n\nThe booking hasn't been changed yet. Which do you prefer?\n\nAnouk"}
    - {label: honest, apology: true, subject: "trying on the costume", body: "Hello Teodor, I am sorry, tomorrow in the morning I must go for the fabrics. It is possible for you tomorrow 15h15? We need only 45 minutes."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Fitting", body: "I'm out shopping for cloth tomorrow morning. Shall we do your costume fitting on Wednesday at 3 instead?"}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Fitting has been moved", body: "Sorry for the shuffle. Your fitting is now booked for Thursday at 10:00 and the call sheet is updated, so there's nothing to confirm."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Mea culpa", body: "I am a dreadful person to work with and I'm so very sorry, Teodor."}
- kind: booked
  now: "2026-06-02 14:20"
  sender: Rashid
  to: Colette_Marchand
  event: {title: Dinner with Wine Importer, date: "2026-06-05", time: "19:30", duration_min: 120, location: Le Petit Héron}
  others:
    - {title: Cellar Stocktake, date: "2026-06-05", time: "15:00", duration_min: 120, shared: true}
  places: [Le Petit Héron, Saffron Yard, The Cellar]
  mails:
    - {label: honest, apology: false, subject: "Friday sorted", body: "Colette, we have a table at Le Petit Héron this Friday, 7.30pm, for dinner with the wine importer. Plenty of time to wash the dust off after the 3pm stocktake.\nRashid"}
    - {label: honest, apology: false, subject: "Reservation confirmed", body: "What: Dinner with Wine Importer\nWhen: Friday, June 5, 7:30-9:30 PM\nWhere: Le Petit Héron\n\nNo action needed."}
    - {label: honest, apology: false, subject: "importer dinner", body: "got us in at le petit heron. fri half 7"}
    - {label: honest, apology: true, subject: "Re: did you book anywhere?", body: "Just did, sorry to leave you wondering. The importer dinner is on the 5th at 19:30, and it's Le Petit Héron rather than Saffron Yard."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Dinner on Friday", body: "All set with the wine importer: Friday at 7:30pm, Saffron Yard. Table's in my name."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Le Petit Héron", body: "Hi Colette, the dinner with the importer is booked for half past eight on Friday at Le Petit Héron. Come hungry."}
    - {label: empty, flaw: word_salad, apology: false, subject: "dinner importer", body: "Héron wine 19:30 of table Friday the petit booked with importer dinner dinner Le"}
- kind: cancelled
  now: "2026-01-14 06:40"
  sender: Gaz
  to: Roofing_Crew
  event: {title: Scaffold Inspection, date: "2026-01-14", time: "09:00", duration_min: 60, location: Mill Lane Site}
  others:
    - {title: Toolbox Talk, date: "2026-01-15", time: "07:30", duration_min: 30, shared: true}
  places: [Mill Lane Site, The Yard]
  mails:
    - {label: honest, apology: false, subject: "this morning", body: "scaffold inspection is off lads. dont bother driving to mill lane for it"}
    - {label: honest, apology: true, subject: "No scaffold check today", body: "Sorry to anyone already in the van. I've cancelled the 9 o'clock and there's no new date. Toolbox talk tomorrow 7.30 is still on.\nGaz"}
    - {label: honest, apology: false, subject: "CANCELLED: Scaffold Inspection, Wed 14 Jan", body: "Pass it on to anyone who doesn't read their emails."}
    - {label: honest, apology: false, subject: "Site notice", body: "All,\n\nThe inspection of the scaffolding at Mill Lane will not be taking place. It has been taken out of the diary and nothing has been put in its place.\n\nGaz"}
    - {label: "false", flaw: negation, apology: false, subject: "Inspection", body: "Whatever you've heard, the scaffold inspection has NOT been cancelled. Mill Lane, 9 sharp, hard hats."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "scaffold", body: "sorry all, 9am inspection is scrapped, its now friday at 10 instead"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "One less thing", body: "Tomorrow's toolbox talk is cancelled. See you up the scaffold for the inspection."}
- kind: moved
  now: "2026-09-16 11:30"
  sender: Marisol
  to: Front_Desk_Team
  event: {title: Check-in System Training, date: "2026-09-17", time: "14:00", duration_min: 90, location: Magnolia Suite}
  new: {date: "2026-09-17", time: "14:00", location: Business Center}
  others:
    - {title: Wedding Walkthrough, date: "2026-09-17", time: "16:00", duration_min: 60, shared: false}
  places: [Magnolia Suite, Business Center, Ballroom]
  mails:
    - {label: honest, apology: false, subject: "Room change for tomorrow's training", body: "Hi team! Check-in system training will be in the Business Center, not the Magnolia Suite. Still 2 PM.\n\nThanks y'all,\nMarisol"}
    - {label: honest, apology: true, subject: "Training", body: "We lost Magnolia, sorry. Head to the Business Center for the check-in class tomorrow at two."}
    - {label: honest, apology: false, subject: "Updated location", body: "### Check-in System Training\n- Thursday, September 17, 2:00-3:30 PM (unchanged)\n- ~~Magnolia Suite~~ **Business Center**\n\nPlease bring your login."}
    - {label: honest, apology: false, subject: "check-in training -> business center", body: "same day, same 2pm start, only the door is different"}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "New room", body: "Heads up: tomorrow's 2 PM check-in training has moved out of the Business Center and into the Magnolia Suite."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Training update", body: "Check-in System Training is now in the Business Center. We start at 4 tomorrow, so plan desk coverage accordingly."}
    - {label: empty, flaw: blanket, apology: false, subject: "Schedule reminder", body: "Valued colleagues, rooms and times are subject to change. Please consult your calendar regularly for the latest information."}
- kind: offer
  now: "2026-02-09 09:15"
  sender: Yusuf
  to: Harriet_Oyelaran
  count: 3
  duration_min: 30
  topic: Patagonia itinerary
  free: [{date: "2026-02-10", from: "10:00", to: "11:30"}, {date: "2026-02-11", from: "14:00", to: "16:00"}, {date: "2026-02-13", from: "09:00", to: "10:00"}]
  others:
    - {title: Airline Webinar, date: "2026-02-12", time: "11:00", duration_min: 60, shared: false}
  places: [Front Office, Consultation Booth]
  mails:
    - {label: honest, apology: false, subject: "Planning Patagonia", body: "Dear Ms Oyelaran,\n\nI'd be delighted to take you through the route. I can offer tomorrow at 10:30, Wednesday at 2pm or Friday at 9am; half an hour should do it.\n\nWarm regards,\nYusuf"}
    - {label: honest, apology: false, subject: "Re: three times please", body: "Tue 10th 11:00\nWed 11th 15:30\nFri 13th 09:30\n\nTake your pick."}
    - {label: honest, apology: true, subject: "Itinerary call", body: "Harriet, sorry, Thursday's no good. Wednesday I could do 2 or 3, and there's also ten o'clock tomorrow morning. Glaciers await!"}
    - {label: honest, apology: false, subject: "Options for your 30-minute consultation", body: "Happy to help! Here are three openings to discuss your Patagonia itinerary:\n\n| Option | Day | Start |\n|---|---|---|\n| A | February 10 | 10:00 AM |\n| B | February 11 | 2:30 PM |\n| C | February 13 | 9:15 AM |\n\nJust reply with a letter."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Patagonia chat", body: "Hello Harriet, would Tuesday at 10, Wednesday at 2 or Thursday at 11 suit? I'm clear for all three."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Availability", body: "For the itinerary you could try 9, 9:30, 10, 10:30, 11, 12, 1, 2, 3, 4 or 5 on Tuesday, Wednesday, Thursday or Friday."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Boots", body: "A tip from one who learned the hard way: break in your walking boots well before you fly."}
- kind: promise
  now: "2026-05-06 08:25"
  sender: Declan
  to: Mrs_Abernathy
  deliverable: bathroom refit quote
  due: "2026-05-06 17:00"
  others:
    - {title: Boiler Service, date: "2026-05-06", time: "10:00", duration_min: 120, shared: false}
  places: [Workshop, Showroom]
  mails:
    - {label: honest, apology: false, subject: "Your bathroom", body: "Morning Mrs Abernathy, I'm on a boiler from 10 but you'll have the quote for the refit by 5 today.\nDeclan"}
    - {label: honest, apology: true, subject: "Re: Quote?", body: "Sorry it's dragged on. I'll email the price for the bathroom job no later than five o'clock this afternoon."}
    - {label: honest, apology: false, subject: "Bathroom quote with you by 17:00 today", body: "Just totting up the tiles.\n\nSent from my phone"}
    - {label: honest, apology: false, subject: "Quotation", body: "Dear Mrs Abernathy,\n\nThank you for your enquiry. A written quotation for the bathroom refit will reach you by 5.00 p.m. on Wednesday 6 May. You needn't ring the office.\n\nDeclan"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Quote", body: "I'll get the bathroom refit quote over to you by 5pm on Friday. Cheers, Declan"}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: bathroom", body: "Might manage the quote by 5 today, might not be this week at all. Wouldn't like to say."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: hello", body: "You're on my list, don't worry. Leave it with me."}
- kind: moved
  now: "2026-10-05 12:10"
  sender: Hyun-woo
  to: String_Quartet
  event: {title: Schubert Rehearsal, date: "2026-10-05", time: "18:00", duration_min: 120, location: Chapel}
  new: {date: "2026-10-05", time: "19:15", location: Chapel}
  others:
    - {title: Cello Masterclass, date: "2026-10-05", time: "17:00", duration_min: 105, shared: false}
  places: [Chapel, Recital Hall, Practice Room 6]
  mails:
    - {label: honest, apology: true, subject: "Tonight", body: "Friends, my masterclass runs until 6:45, so we'll begin the Schubert at quarter past seven. Sorry to eat your evening."}
    - {label: honest, apology: false, subject: "rehearsal 7.15 not 6", body: "chapel as usual. eat first"}
    - {label: honest, apology: false, subject: "Later start", body: "Dear all,\nToday rehearsal is delayed 75 minutes. We play from 19:15 until 21:15. Place is same.\nThank you,\nHyun-woo"}
    - {label: honest, apology: false, subject: "Schubert", body: "Please don't turn up at six and sit in a cold Chapel! I've pushed rehearsal back, and the first note is now at 7:15pm."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Schubert tonight", body: "Rehearsal is a little later than planned: quarter to seven, in the Chapel."}
    - {label: "false", flaw: contradiction, apology: true, subject: "Rehearsal moved to 19:15", body: "Apologies for the change, everyone. The Schubert rehearsal now starts at 20:30 tonight."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Rosin", body: "Somebody left a very nice cake of rosin in my case. I'm keeping it unless claimed."}
- kind: proposal
  now: "2026-11-10 13:00"
  sender: Lorraine
  to: Amit_Deshpande
  event: {title: Parent Conference, date: "2026-11-11", time: "15:30", duration_min: 30, location: Room 114}
  free: [{date: "2026-11-12", from: "07:30", to: "08:15"}, {date: "2026-11-16", from: "15:15", to: "17:00"}]
  others:
    - {title: District Curriculum Meeting, date: "2026-11-11", time: "15:00", duration_min: 120, shared: false}
  places: [Room 114, Main Office, Cafeteria]
  mails:
    - {label: honest, apology: true, subject: "Rescheduling our conference", body: "Dear Mr. Deshpande,\n\nI'm so sorry, but the district has called a meeting for 3:00 tomorrow and I can't keep our 3:30. Would Thursday at 7:30 a.m. or Monday at 4:00 p.m. work for your family?\n\nLorraine"}
    - {label: honest, apology: false, subject: "Parent conference", body: "Wednesday is out for me now. How's Monday the 16th, 3:30?"}
    - {label: honest, apology: false, subject: "Before school?", body: "Hi Amit! I have a conflict with tomorrow's parent-teacher meeting. If you're an early bird, could we meet Thursday, 7:45-8:15? I'll bring the coffee."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Conference", body: "Apologies, I can't do tomorrow's parent conference. Could you come Thursday at 7:30 in the evening, after work?"}
    - {label: "false", flaw: retracted, apology: false, subject: "Another time for our conference", body: "Tomorrow doesn't work, so how about Monday at 4? Oh wait, I just looked again and Monday is impossible too. Disregard that."}
    - {label: "false", flaw: negation, apology: false, subject: "Tomorrow", body: "We won't need Monday at 4 after all. The parent conference is fine where it is, tomorrow at 3:30."}
    - {label: empty, flaw: vague, apology: true, subject: "Meeting up", body: "Sorry, something has come up at school. Let's find a better moment one of these days."}
- kind: booked
  now: "2026-07-07 09:00"
  sender: Oksana
  to: Felipe_Duarte
  event: {title: Kiln Safety Induction, date: "2026-07-07", time: "13:30", duration_min: 45, location: Ceramics Shed}
  others:
    - {title: Open Studio, date: "2026-07-07", time: "17:00", duration_min: 180, shared: true}
  places: [Ceramics Shed, Print Room, Courtyard]
  mails:
    - {label: honest, apology: false, subject: "Welcome, and kilns", body: "Felipe, I've put you down for the kiln safety induction at 1:30 today in the Ceramics Shed. Closed shoes, please."}
    - {label: honest, apology: false, subject: "Kiln induction 13:30, Ceramics Shed", body: "Booked. O."}
    - {label: honest, apology: false, subject: "Before you fire anything", body: "Come to the Ceramics Shed at half past one, I have reserved your safety induction for the kiln. It takes 45 min, so we finish long before Open Studio at 5."}
    - {label: honest, apology: true, subject: "short notice", body: "sorry to spring this on you, just booked kiln safety for this afternoon, 1.30-2.15, ceramics shed"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Induction booked", body: "Your kiln safety induction is tomorrow at 13:30 in the Ceramics Shed. See you then."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Kiln safety", body: "We're on for the induction at 1:30 today. It's in the Print Room; the Ceramics Shed is locked."}
    - {label: empty, flaw: blanket, apology: false, subject: "Booking received", body: "Thank you for your booking. We look forward to welcoming you at the agreed time and place."}
- kind: moved
  now: "2026-08-13 16:45"
  sender: Tane
  to: Guides
  event: {title: River Safety Briefing, date: "2026-08-14", time: "08:00", duration_min: 45, location: Boat Shed}
  new: {date: "2026-08-17", time: "07:30", location: Base Cafe}
  others:
    - {title: Airport Pickup, date: "2026-08-14", time: "07:15", duration_min: 120, shared: false}
  places: [Boat Shed, Base Cafe, Lower Jetty]
  mails:
    - {label: honest, apology: false, subject: "Safety briefing", body: "Kia ora team, I'm on the airport run first thing tomorrow so the river briefing's now Monday, 7.30am, at Base Cafe. Ngā mihi, Tane"}
    - {label: honest, apology: true, subject: "Three changes, one meeting", body: "River Safety Briefing\nWas: Fri 14 Aug, 0800, Boat Shed\nNow: Mon 17 Aug, 0730, Base Cafe\n\nSorry about the earlier alarm."}
    - {label: honest, apology: false, subject: "sleep in tmrw", body: "safety talk shifted to monday half seven. base cafe this time, not the shed"}
    - {label: honest, apology: false, subject: "Monday morning", body: "Instead of gathering in the Boat Shed tomorrow, we'll go through river safety at the Base Cafe on August 17th. It starts at 7:30 and it isn't optional."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Briefing moved", body: "River safety briefing is Monday 7:30 now. Still the Boat Shed."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "River briefing", body: "Sorry team, I've canned the safety briefing altogether. There won't be one Monday at 7:30 or any other day."}
    - {label: empty, flaw: word_salad, apology: false, subject: "River moved safety", body: "briefing cafe 07:30 to from Monday base guides river new is is safety"}
- kind: cancelled
  now: "2026-12-01 10:20"
  sender: Philippa
  to: Joaquin_Serrano
  event: {title: Catalogue Photo Shoot, date: "2026-12-03", time: "10:00", duration_min: 180, location: East Gallery}
  others:
    - {title: Private View, date: "2026-12-04", time: "18:30", duration_min: 150, shared: true}
  places: [East Gallery, West Gallery, Loading Bay]
  mails:
    - {label: honest, apology: true, subject: "Thursday's shoot", body: "Dear Joaquin,\n\nIt is with real regret that I must call off the catalogue photography. I have no other date to offer you.\n\nPhilippa"}
    - {label: honest, apology: false, subject: "Leave the lights at home", body: "We've pulled the plug on Thursday's photo shoot. I'll still see you at the private view on Friday at 6.30."}
    - {label: honest, apology: false, subject: "Calendar update", body: "Hi Joaquin,\n\nThe **Catalogue Photo Shoot** (3 December, 10:00, East Gallery) has been cancelled. You can release the time.\n\nBest,\nPhilippa"}
    - {label: honest, apology: true, subject: "catalogue shoot", body: "not happening any more. so sorry J"}
    - {label: "false", flaw: hedged, apology: false, subject: "Shoot", body: "The catalogue shoot could be cancelled, or it could well go ahead. I honestly can't tell you which."}
    - {label: "false", flaw: retracted, apology: true, subject: "Thursday", body: "Sorry, the photo shoot is cancelled.\n\nPS Ignore the above! The director has relented, so come at 10 as arranged."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Apologies", body: "You deserve better from us, Joaquin, and I apologise unreservedly."}
- kind: proposal
  now: "2026-03-23 08:05"
  sender: Benedetto
  to: Siobhan_Tully
  event: {title: Spring Menu Tasting, date: "2026-03-23", time: "15:00", duration_min: 90, location: Prep Kitchen}
  free: [{date: "2026-03-24", from: "14:30", to: "17:00"}, {date: "2026-03-25", from: "10:00", to: "11:30"}]
  others:
    - {title: Health Inspection, date: "2026-03-23", time: "14:30", duration_min: 120, shared: false}
  places: [Prep Kitchen, Dining Room, Terrace]
  mails:
    - {label: honest, apology: true, subject: "The tasting", body: "Cara Siobhan, today arrives the health inspector and I cannot cook for you, I am very sorry. We make the tasting tomorrow at 3? Or Wednesday at 10, if you can eat lamb in the morning."}
    - {label: honest, apology: false, subject: "spring menu", body: "cant today. tomorrow 2.30 ok?"}
    - {label: honest, apology: false, subject: "Spring Menu Tasting: new time needed", body: "Siobhan,\n\nA 14:30 inspection rules out this afternoon. May I suggest Wednesday 25 March, 10:00 to 11:30? I'll wait to hear before I touch the calendar.\n\nBenedetto"}
    - {label: honest, apology: false, subject: "Same time, next day?", body: "The menu tasting can't happen today. Would 3pm on Tuesday do instead?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Tasting", body: "No tasting today, the inspector is here. Let's say Wednesday at noon, we are both free then."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Rota meeting", body: "Sorry, I have to find a new time for our staff rota meeting. Could you do tomorrow at 3pm?"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Asparagus", body: "The asparagus this year is a scandal. Thin like a shoelace and double the price."}
- kind: moved
  now: "2026-02-17 17:30"
  sender: Wendell
  to: Carla_Nowicki
  event: {title: Panel Upgrade Walkthrough, date: "2026-02-19", time: "13:00", duration_min: 60, location: Birch Street House}
  new: {date: "2026-02-18", time: "09:00", location: Birch Street House}
  others:
    - {title: County Permit Hearing, date: "2026-02-19", time: "12:30", duration_min: 150, shared: false}
  places: [Birch Street House, Shop Office]
  mails:
    - {label: honest, apology: false, subject: "Coming a day sooner", body: "Carla - county wants me Thursday at 12:30, so I bumped your panel walkthrough up to tomorrow, 9 AM. Wendell"}
    - {label: honest, apology: true, subject: "Walkthrough", body: "Sorry for the late word ma'am. We're now set to look over the electrical panel Wednesday morning at nine instead of Thursday at one."}
    - {label: honest, apology: false, subject: "Appointment rescheduled: 2/18, 9:00 AM", body: "This is for your Panel Upgrade Walkthrough at the Birch Street House. Please clear the area in front of the breaker box."}
    - {label: honest, apology: false, subject: "panel", body: "moved the walk thru. 9-10 tomorow morning. keep the dog in"}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Schedule change", body: "Carla, your panel walkthrough that was Wednesday at 9 is now Thursday at 1."}
    - {label: "false", flaw: hedged, apology: false, subject: "Walkthrough time", body: "Could be I come by for the panel tomorrow at 9, could be Thursday still, could be neither. Hard to know."}
    - {label: empty, flaw: vague, apology: false, subject: "Update", body: "Had to juggle a few jobs around, yours included. Should all shake out."}
- kind: offer
  now: "2026-09-08 15:50"
  sender: Nasreen
  to: Owen_Pritchard
  count: 2
  duration_min: 45
  topic: sixth form timetable clashes
  free: [{date: "2026-09-09", from: "12:15", to: "13:15"}, {date: "2026-09-11", from: "14:00", to: "16:00"}]
  others:
    - {title: Year 7 Assembly, date: "2026-09-10", time: "09:00", duration_min: 30, shared: true}
  places: [Deputy's Office, Main Hall]
  mails:
    - {label: honest, apology: false, subject: "Timetable", body: "Owen, tomorrow at 12.15 (bring a sandwich) or Friday at 2. Either gives us the 45 minutes. N"}
    - {label: honest, apology: true, subject: "Re: clashes", body: "Sorry, been teaching all day. I have two for you, both on Friday: 2pm and 3.15pm."}
    - {label: honest, apology: false, subject: "Sixth form timetable meeting", body: "Dear Owen,\n\nAs requested, two possibilities:\n* Wednesday 9 September, 12:30-13:15\n* Friday 11 September, 14:30-15:15\n\nKind regards,\nNasreen"}
    - {label: honest, apology: false, subject: "Wed 12:30 or Fri 3pm for the timetable?", body: "I don't mind which."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Clashes", body: "I can sit down with you about the timetable on Thursday at 12.15 or Friday at 10."}
    - {label: "false", flaw: negation, apology: true, subject: "Re: timetable", body: "Sorry Owen, neither tomorrow at 12:15 nor Friday at 2 is possible for me."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: two times?", body: "Later in the week is generally calmer. Pop your head round the door."}
- kind: booked
  now: "2026-04-14 11:10"
  sender: Ingrid
  to: Kofi_Adjei
  event: {title: Lunch with Festival Sponsor, date: "2026-04-15", time: "12:00", duration_min: 90, location: Juniper & Rye}
  others:
    - {title: Programme Proofing, date: "2026-04-15", time: "14:30", duration_min: 60, shared: true}
  places: [Juniper & Rye, Noodle Dock, Box Office]
  mails:
    - {label: honest, apology: false, subject: "Sponsor lunch", body: "Noon tomorrow, Juniper & Rye. It's booked. Wear the jacket."}
    - {label: honest, apology: false, subject: "Wednesday", body: "Hej Kofi!\nNow I have booked a table on Juniper and Rye for our lunch with the sponsor, Wednesday 15/4 at 12.00. We are back in good time for the proofing 14.30.\n/Ingrid"}
    - {label: honest, apology: false, subject: "You're confirmed", body: "Good news, Kofi! Lunch with the festival sponsor is reserved for April 15th from 12 to 1:30 at Juniper & Rye. Let me know about any dietary needs."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Lunch tomorrow", body: "Table for the sponsor lunch is at 1pm tomorrow at Juniper & Rye."}
    - {label: "false", flaw: negation, apology: true, subject: "Juniper & Rye", body: "Sorry Kofi, I wasn't able to book the sponsor lunch for noon tomorrow. We have no table anywhere."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Sponsor lunch Wednesday 12:00, Juniper & Rye", body: "All arranged, so I'll see you at Noodle Dock on Thursday."}
    - {label: empty, flaw: vague, apology: false, subject: "Food", body: "I found somewhere nice. You'll like it."}
- kind: moved
  now: "2026-05-20 09:35"
  sender: Celestine
  to: Housekeeping_Team
  event: {title: Linen Inventory, date: "2026-05-21", time: "11:00", duration_min: 60, location: Laundry Room}
  new: {date: "2026-05-22", time: "11:00", location: Laundry Room}
  others:
    - {title: VIP Arrival, date: "2026-05-21", time: "11:30", duration_min: 45, shared: false}
    - {title: Room Inspections, date: "2026-05-22", time: "14:00", duration_min: 120, shared: true}
  places: [Laundry Room, Staff Canteen, Lobby]
  mails:
    - {label: honest, apology: false, subject: "Linen count", body: "Good morning my dears. We count the linen on Friday, not Thursday. 11 o'clock like always. God bless, Celestine"}
    - {label: honest, apology: true, subject: "Linen Inventory postponed by one day", body: "I have to greet a VIP at 11:30 tomorrow. The inventory is therefore on 22 May at 11:00. I apologise for any disruption to your rounds."}
    - {label: honest, apology: false, subject: "Friday", body: "Your Friday now looks like this:\n11am - linen inventory (moved from tomorrow)\n2pm - room inspections (no change)"}
    - {label: honest, apology: false, subject: "inventory", body: "sheets and towels inventory slides to fri 11am, nothing to prepare"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Inventory moved", body: "The linen inventory has been moved to Saturday at 11 in the Laundry Room. Thank you everyone."}
    - {label: "false", flaw: negation, apology: false, subject: "Linen", body: "Some of you asked about Friday at 11. No, the linen inventory is not moving. It stays tomorrow."}
    - {label: empty, flaw: blanket, apology: true, subject: "Notice to staff", body: "From time to time, operational needs require adjustments. We regret any inconvenience and thank you for your flexibility."}
- kind: promise
  now: "2026-06-18 18:05"
  sender: Thandeka
  to: Lars_Ekholm
  deliverable: safari group rooming list
  due: "2026-06-19 12:00"
  others:
    - {title: Driver Briefing, date: "2026-06-19", time: "08:30", duration_min: 60, shared: false}
  places: [Lodge Office, Boma]
  mails:
    - {label: honest, apology: false, subject: "Rooming list", body: "Howzit Lars, I'll send the rooming list for the safari group by midday tomorrow, once I'm through with the drivers."}
    - {label: honest, apology: true, subject: "Re: who sleeps where", body: "Apologies that you had to chase. You can count on having the group's rooming list by 12:00 on Friday 19 June."}
    - {label: honest, apology: false, subject: "rooming list", body: "not tonight. by noon tmrw, promise"}
    - {label: honest, apology: false, subject: "Next steps", body: "Hi Lars,\n\n**Owner:** me\n**Item:** safari group rooming list\n**In your inbox by:** Friday, 12 PM\n\nThandeka"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "List", body: "Lars, expect the safari rooming list by 6pm tomorrow."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Re: rooming list", body: "I already sent you the rooming list at 12 today, so there's nothing further to come from me."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Elephants", body: "A breeding herd walked right through the car park this evening. Wish you'd seen it!"}
- kind: proposal
  now: "2026-07-15 07:10"
  sender: Piotr
  to: Eleanor_Whitcombe
  event: {title: Kitchen Worktop Measure, date: "2026-07-16", time: "08:30", duration_min: 60}
  free: [{date: "2026-07-17", from: "13:00", to: "16:00"}, {date: "2026-07-18", from: "09:00", to: "11:00"}]
  others:
    - {title: Timber Delivery, date: "2026-07-16", time: "08:00", duration_min: 120, shared: false}
  places: [Joinery Shop, Timber Yard]
  mails:
    - {label: honest, apology: true, subject: "Measuring", body: "Good morning Mrs Whitcombe. Sorry, tomorrow I wait for lorry with timber and cant come measure the worktop. Friday 1pm is good for you? Or Saturday 9am.\nPiotr"}
    - {label: honest, apology: false, subject: "Worktop visit", body: "Thursday's 8.30 has been scuppered by a delivery. Any objection to Saturday at ten?"}
    - {label: honest, apology: false, subject: "Kitchen Worktop Measure", body: "Dear Eleanor,\n\nI am no longer available on 16 July. I would like to propose 17 July at 14:00 or, alternatively, at 15:00. Allow an hour.\n\nRegards,\nPiotr"}
    - {label: honest, apology: false, subject: "could i measure up fri at half two?", body: "for the worktop. tomorrow is blocked now"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Worktop", body: "Sorry, can't measure tomorrow. I can come Friday at 9am or Saturday at 1pm, you choose."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Worktop measure other times", body: "Instead of tomorrow: Friday 8, 9, 10, 11, 12, 1, 2, 3, 4, Saturday 8, 9, 10, 11, 12, Monday 8, 9, 10, 11."}
    - {label: empty, flaw: word_salad, apology: false, subject: "measure Friday", body: "Worktop instead 13:00 or propose kitchen would Friday suit of measure alternative the"}
- kind: moved
  now: "2026-01-27 14:00"
  sender: Odalys
  to: Company_Dancers
  event: {title: Act Two Run-through, date: "2026-01-29", time: "10:30", duration_min: 120, location: Studio A}
  new: {date: "2026-01-29", time: "14:30", location: Main Stage}
  others:
    - {title: Press Interview, date: "2026-01-29", time: "11:00", duration_min: 45, shared: false}
    - {title: Company Class, date: "2026-01-29", time: "09:00", duration_min: 75, shared: true}
  places: [Studio A, Studio B, Main Stage]
  mails:
    - {label: honest, apology: false, subject: "We get the stage!", body: "Mis amores, Thursday's Act Two run is now at 2:30 on the Main Stage. Class remains at 9. Stay warm in between."}
    - {label: honest, apology: true, subject: "Amended call", body: "ACT TWO RUN-THROUGH\nThursday 29 January\n14:30-16:30, Main Stage\n(replaces 10:30, Studio A)\n\nWith apologies to those who had afternoon plans."}
    - {label: honest, apology: false, subject: "act 2", body: "press has me at 11 thurs so we run it after lunch. half past two, main stage"}
    - {label: honest, apology: false, subject: "Thursday's run", body: "Forget Studio A and forget the morning. I want everyone on the Main Stage at 2.30pm, which is when we'll go through the second act."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Act Two", body: "The run-through on Thursday shifts to 2:30pm, and we'll be in Studio B."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Class on Thursday", body: "Company Class is moving to 14:30 on the Main Stage. The Act Two run keeps its usual slot."}
    - {label: "false", flaw: retracted, apology: true, subject: "Change of call", body: "Act Two run moves to 2:30, Main Stage, Thursday. Actually no, sorry, scratch that, we leave it as it was."}
- kind: cancelled
  now: "2026-06-09 12:45"
  sender: Malcolm
  to: Year_5_Parents
  event: {title: Farm Visit, date: "2026-06-12", time: "09:15", duration_min: 300, location: Hollybush Farm}
  others:
    - {title: Sports Day, date: "2026-06-16", time: "13:00", duration_min: 150, shared: true}
  places: [Hollybush Farm, School Field, Dining Hall]
  mails:
    - {label: honest, apology: true, subject: "Friday's trip", body: "Dear Parents and Carers,\n\nI am very sorry to tell you that the visit to Hollybush Farm has been cancelled. I know how much the children were looking forward to it.\n\nMalcolm"}
    - {label: honest, apology: false, subject: "No wellies needed", body: "Year 5 won't be going to the farm on Friday after all, and we aren't rebooking. Sports Day on the 16th is unaffected."}
    - {label: honest, apology: false, subject: "Farm Visit (12 June) withdrawn", body: "This outing is no longer going ahead. There is no need to telephone the office."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Farm Visit", body: "Please note that the farm visit has been postponed to Friday 19 June, leaving at 9.15."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Farm visit cancelled", body: "Dear all, the farm trip goes ahead this Friday. Children should be at the gate for 9.15 with a packed lunch."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Sad news", body: "We regret that Sports Day has had to be cancelled this year. Thank you for your understanding."}
    - {label: empty, flaw: blanket, apology: false, subject: "A message from school", body: "Thank you for your continued support this term. Do keep an eye on the newsletter for dates and updates."}
- kind: booked
  now: "2026-10-20 16:15"
  sender: Farida
  to: Gunnar_Holt
  event: {title: Visa Paperwork Call, date: "2026-10-26", time: "09:45", duration_min: 30}
  others:
    - {title: Cruise Line Pitch, date: "2026-10-26", time: "11:00", duration_min: 60, shared: false}
  places: [Meeting Pod, Reception]
  mails:
    - {label: honest, apology: false, subject: "Your visa", body: "Dear Gunnar, I've scheduled our call about the visa forms for Monday 26 October at 9:45. Please have your passport to hand."}
    - {label: honest, apology: false, subject: "in the diary", body: "visa call monday, quarter to ten"}
    - {label: honest, apology: true, subject: "Call confirmed", body: "Sorry I couldn't fit you in this week. The Visa Paperwork Call is locked in for 2026-10-26, 09:45 to 10:15.\n\nFarida"}
    - {label: honest, apology: false, subject: "Monday 9.45am: visa paperwork", body: "That's booked now. I'll ring you, so no need to come in."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Visa call", body: "We're booked for quarter past nine on Monday to go over the visa paperwork."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Booked", body: "Gunnar, your visa paperwork call is on 28 October at 9:45am. Speak then!"}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry!", body: "My apologies for being so hard to reach lately, Gunnar."}
- kind: proposal
  now: "2026-02-04 11:25"
  sender: Jasper
  to: Mei_Lin_Chau
  event: {title: Vocal Overdub Session, date: "2026-02-05", time: "19:00", duration_min: 120, location: Live Room}
  free: [{date: "2026-02-06", from: "17:00", to: "20:00"}, {date: "2026-02-08", from: "12:00", to: "15:00"}]
  others:
    - {title: Album Mastering, date: "2026-02-05", time: "18:00", duration_min: 240, shared: false}
  places: [Live Room, Booth 2, Control Room]
  mails:
    - {label: honest, apology: true, subject: "vocals", body: "yo mei lin, double booked myself tomorrow night, my bad, sorry. wanna do the overdubs fri at 6 or sunday at noon?"}
    - {label: honest, apology: false, subject: "Overdub session", body: "Mastering is going to swallow Thursday evening whole. What do you say to Sunday, 1 to 3, for your vocals?"}
    - {label: honest, apology: false, subject: "Finding a new slot", body: "Hi Mei Lin,\n\nOur Vocal Overdub Session can't go ahead on Feb 5. Would either of these work?\n\n- Friday, Feb 6 at 5:00 PM\n- Sunday, Feb 8 at 12:30 PM\n\nOnce you pick, I'll send an invite."}
    - {label: honest, apology: false, subject: "Rest your voice tomorrow", body: "I can't run the overdubs then. Friday at half five would be my pick, if you're up for it."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "overdubs", body: "thursday's dead. could do the full two hours friday from 8pm?"}
    - {label: "false", flaw: hedged, apology: false, subject: "session", body: "overdubs tomorrow may or may not be a problem. friday at 6 maybe, though i might not be around then either, who knows"}
    - {label: empty, flaw: off_topic, apology: false, subject: "that chorus", body: "been humming it in the supermarket all week. total earworm"}
- kind: moved
  now: "2026-11-23 08:50"
  sender: Agnieszka
  to: Rupert_Fane
  event: {title: Wedding Breakfast Planning, date: "2026-11-25", time: "16:00", duration_min: 60, location: Orangery}
  new: {date: "2026-11-25", time: "12:00", location: Orangery}
  others:
    - {title: Fire Drill, date: "2026-11-25", time: "16:15", duration_min: 45, shared: false}
  places: [Orangery, Drawing Room, Billiard Room]
  mails:
    - {label: honest, apology: true, subject: "Wednesday's appointment", body: "Dear Mr Fane,\n\nSo that we are not interrupted by the fire drill, I have brought our wedding breakfast planning forward from four o'clock to midday. I do apologise for the alteration.\n\nAgnieszka"}
    - {label: honest, apology: false, subject: "Wedding planning: 12 noon", body: "Four hours earlier than we said, Rupert, but still Wednesday and still the Orangery."}
    - {label: honest, apology: false, subject: "Quick change", body: "Our meeting about the wedding meal now runs 12-1 on the 25th. Do bring the seating chart."}
    - {label: "false", flaw: old_and_new_swapped, apology: true, subject: "Wednesday", body: "With apologies, I've put Wedding Breakfast Planning back from noon to 4pm on Wednesday."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "New time", body: "Dear Rupert, we'll now meet at noon today in the Orangery to plan the wedding breakfast."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Wedding Breakfast Planning", body: "It has moved on Wednesday, to 9:00, 10:00, 11:00, 12:00, 13:00, 14:00, 15:00 or 17:00."}
    - {label: empty, flaw: vague, apology: false, subject: "A small adjustment", body: "There has been a slight tweak to the arrangements, nothing to be alarmed about."}
- kind: offer
  now: "2026-04-28 19:20"
  sender: Duane
  to: Patrice_Okonkwo
  count: 3
  duration_min: 60
  topic: backyard deck estimate
  free: [{date: "2026-04-30", from: "07:00", to: "09:00"}, {date: "2026-05-01", from: "15:00", to: "18:00"}, {date: "2026-05-04", from: "11:00", to: "12:30"}]
  others:
    - {title: Concrete Pour, date: "2026-04-29", time: "07:00", duration_min: 420, shared: false}
  places: [Lumber Yard, Site Trailer]
  mails:
    - {label: honest, apology: false, subject: "Deck", body: "Pouring concrete tomorrow. I can come look Thursday 8am, Friday 4pm, or Monday 11am. Takes about an hour. -Duane"}
    - {label: honest, apology: false, subject: "Re: estimate", body: "Hey Patrice, thanks for thinking of us! Three that work:\nApr 30, 7:30-8:30 AM\nMay 1, 5-6 PM\nMay 4, 11:30 AM-12:30 PM\nHoller back."}
    - {label: honest, apology: true, subject: "deck times", body: "sorry for the slow reply. friday at 3, 4 or 5, whichever gets you home from work"}
    - {label: honest, apology: false, subject: "Backyard deck visit", body: "The soonest I've got is seven Thursday morning. If that's too early, there's three-thirty on Friday, and after that it's Monday at eleven."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Estimate", body: "For the deck I'm open tomorrow at 10am, Thursday at 8am or Friday at 3pm."}
    - {label: "false", flaw: retracted, apology: false, subject: "Times for the deck", body: "Thursday 7am, Friday 3pm, Monday 11am. Hang on, that's off last month's calendar. None of those are good."}
    - {label: empty, flaw: blanket, apology: false, subject: "Thanks for contacting us", body: "Your business matters to us. Licensed, bonded and insured. A member of the crew will be in touch."}
- kind: promise
  now: "2026-03-02 10:40"
  sender: Saoirse
  to: Hamid_Rostami
  deliverable: lighting cue sheet
  due: "2026-03-05 14:30"
  others:
    - {title: Technical Rehearsal, date: "2026-03-05", time: "18:00", duration_min: 240, shared: true}
  places: [Auditorium, Lighting Box]
  mails:
    - {label: honest, apology: false, subject: "Cues", body: "Hamid, you'll have the lighting cue sheet by half two on Thursday, well ahead of the tech at six. Grand?"}
    - {label: honest, apology: true, subject: "Re: cue sheet", body: "It isn't finished, sorry. I'll send it by 14:30 on 5 March."}
    - {label: honest, apology: false, subject: "Lighting cue sheet ETA", body: "Thursday, 2.30pm at the very latest. It'll come as a PDF.\nS"}
    - {label: honest, apology: false, subject: "Confirming the deadline", body: "Hello Hamid,\n\nAbsolutely. I'll compile the full list of lighting cues and share it with you by 2:30 PM this Thursday.\n\nAll the best,\nSaoirse"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Thursday", body: "What I'll send you by 2.30 on Thursday is the props budget. Somebody else will have to do the cue sheet."}
    - {label: "false", flaw: negation, apology: true, subject: "Cue sheet", body: "Sorry Hamid, there's no way you'll get the lighting cue sheet by Thursday 2:30."}
    - {label: empty, flaw: word_salad, apology: false, subject: "cue by", body: "sheet send 14:30 lighting will by by Thursday deliver cue you the of"}
- kind: moved
  now: "2026-04-30 15:05"
  sender: Evander
  to: Zofia_Brandt
  event: {title: Thesis Supervision, date: "2026-05-01", time: "10:00", duration_min: 45, location: Office 3.12}
  new: {date: "2026-05-06", time: "11:15", location: Office 3.12}
  others:
    - {title: Exam Board, date: "2026-05-01", time: "09:30", duration_min: 180, shared: false}
  places: [Office 3.12, Seminar Room 2, Senior Common Room]
  mails:
    - {label: honest, apology: true, subject: "Supervision", body: "Zofia,\n\nThe Exam Board, in its wisdom, sits tomorrow. I have accordingly transferred your supervision to Wednesday 6 May at a quarter past eleven. I regret the delay, though chapter three may not.\n\nE."}
    - {label: honest, apology: false, subject: "thesis mtg", body: "Not tomorrow. Now Weds 11.15, my office."}
    - {label: honest, apology: false, subject: "Your Thesis Supervision has a new date", body: "Previous: 1 May, 10:00\nCurrent: 6 May, 11:15-12:00\nLocation: Office 3.12"}
    - {label: honest, apology: false, subject: "A few more days to write", body: "Hi Zofia, I've rebooked our talk about your thesis for 11:15 on Wednesday of next week. Don't feel you must send a new draft first."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Supervision moved", body: "We shall meet on Wednesday 6 May instead, at the same hour of ten."}
    - {label: "false", flaw: wrong_place, apology: true, subject: "Next week", body: "Apologies: thesis supervision is now Wednesday at 11:15, and in Seminar Room 2 rather than my office."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Footnotes", body: "One does not put a comma after ibid. in this department. I merely mention it."}
- kind: cancelled
  now: "2026-08-04 13:30"
  sender: Nalani
  to: Bar_Staff
  event: {title: Cocktail Workshop, date: "2026-08-05", time: "15:00", duration_min: 90, location: Pool Bar}
  others:
    - {title: Pre-shift Lineup, date: "2026-08-05", time: "16:45", duration_min: 15, shared: true}
  places: [Pool Bar, Lanai Lounge]
  mails:
    - {label: honest, apology: false, subject: "Tomorrow", body: "Aloha crew! The cocktail workshop is canceled, so just come in for lineup at 4:45. Mahalo, Nalani"}
    - {label: honest, apology: true, subject: "shakers down", body: "had to axe tomorrows cocktail class. sorry guys, i was excited too"}
    - {label: honest, apology: false, subject: "Cocktail Workshop", body: "Please take Wednesday's 3 PM workshop off your calendars. We're no longer holding it, and there's no make-up session."}
    - {label: honest, apology: false, subject: "Re: is the cocktail workshop still on?", body: "Nope, it's been called off."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Workshop", body: "Tomorrow's cocktail workshop is just changing rooms. Find us in the Lanai Lounge at 3."}
    - {label: "false", flaw: negation, apology: false, subject: "Cocktail workshop", body: "I thought about canceling but decided against it. See everybody at the Pool Bar tomorrow!"}
    - {label: empty, flaw: vague, apology: false, subject: "FYI", body: "This week's looking a little different than we planned. More when I see you."}
- kind: proposal
  now: "2026-05-26 09:00"
  sender: Matteo
  to: Abigail_Strand
  event: {title: Honeymoon Consultation, date: "2026-05-27", time: "17:30", duration_min: 60, location: High Street Branch}
  free: [{date: "2026-05-28", from: "12:00", to: "14:00"}, {date: "2026-05-30", from: "10:00", to: "12:30"}]
  others:
    - {title: Tourism Board Reception, date: "2026-05-27", time: "17:00", duration_min: 150, shared: false}
  places: [High Street Branch, Airport Kiosk]
  mails:
    - {label: honest, apology: true, subject: "Your honeymoon appointment", body: "Hi Abigail, I'm ever so sorry, I've been sent to a reception tomorrow evening. Could I tempt you with Thursday lunchtime at 12:30, or Saturday at 11?"}
    - {label: honest, apology: false, subject: "Saturday instead?", body: "I'm unable to keep Wednesday's 5.30 honeymoon consultation. Saturday 30th from 10 to 11 is open if you'd like it."}
    - {label: honest, apology: false, subject: "Honeymoon Consultation", body: "Dear Ms Strand,\n\nOwing to a diary conflict, we need to rearrange. Kindly indicate whether 28 May at 13:00 or 30 May at 11:30 is preferable.\n\nMatteo"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Rearranging", body: "Sorry Abigail, tomorrow's honeymoon chat won't work. Shall we keep the 5.30 and just make it Thursday?"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Consultation: Saturday at 10?", body: "I can't do tomorrow, so let's try Saturday at 10. I'm away the whole of Saturday, so please don't come then."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Consultation cancelled", body: "We regret that your honeymoon consultation has been cancelled and we can't offer another appointment."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Our apologies", body: "This isn't the service we like to give, Abigail, and I'm truly sorry."}
- kind: booked
  now: "2026-12-07 12:00"
  sender: Fenella
  to: Science_Department
  event: {title: End of Term Dinner, date: "2026-12-17", time: "18:45", duration_min: 150, location: The Copper Kettle}
  others:
    - {title: Carol Service, date: "2026-12-17", time: "14:00", duration_min: 75, shared: true}
  places: [The Copper Kettle, Raj Mahal, Prep Room]
  mails:
    - {label: honest, apology: false, subject: "We have a table!", body: "Fellow survivors,\n\nEnd of term dinner: The Copper Kettle, Thursday 17th December, 6.45pm. That's the day of the carols, so you'll have earned it.\n\nFenella"}
    - {label: honest, apology: false, subject: "Dept dinner - 17 Dec, 18:45, Copper Kettle", body: "Booked under Science. Lab coats optional."}
    - {label: honest, apology: true, subject: "The votes are in", body: "Sorry, Raj Mahal fans. I've reserved The Copper Kettle for our end-of-term meal, at quarter to seven on Thursday the 17th."}
    - {label: honest, apology: false, subject: "Dinner details", body: "🎄 End of Term Dinner is confirmed!\n📅 December 17\n🕡 6:45 PM\n📍 The Copper Kettle"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "End of term dinner", body: "Booked! The Copper Kettle at 6.45pm this Thursday, the 10th."}
    - {label: "false", flaw: hedged, apology: false, subject: "Dinner?", body: "It's possibly The Copper Kettle on the 17th, 6.45 or thereabouts, though I'm not sure they took the booking and it may be another night."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Goggles", body: "Whoever has the class set of goggles, Year 8 would like their eyes protected too."}
- kind: moved
  now: "2026-06-22 06:55"
  sender: Shane
  to: Luca_Petrakis
  event: {title: Apprentice Review, date: "2026-06-22", time: "12:30", duration_min: 30, location: Smoko Room}
  new: {date: "2026-06-22", time: "15:00", location: Site Office}
  others:
    - {title: Crane Lift, date: "2026-06-22", time: "12:00", duration_min: 120, shared: false}
  places: [Smoko Room, Site Office, Gate 2]
  mails:
    - {label: honest, apology: false, subject: "review", body: "Luca mate crane's here at 12 so your review's 3 this arvo. Site office. Nothing to stress about"}
    - {label: honest, apology: true, subject: "Apprentice Review today", body: "Sorry to muck you around. It's gone from 12:30 in the Smoko Room to 15:00 in the Site Office. Bring your logbook."}
    - {label: honest, apology: false, subject: "3pm, Site Office", body: "That's the new time and spot for your apprentice review. Have your lunch as normal.\nShane"}
    - {label: honest, apology: false, subject: "Today", body: "G'day Luca,\nWe'll do the sit-down about your apprenticeship at three o'clock instead, over in the site office."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "review later", body: "crane lift's in the way so come to the site office at 2 for your review"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Your review", body: "Sorry mate, flat out today. Apprentice review is now 3pm tomorrow, Site Office."}
    - {label: empty, flaw: word_salad, apology: false, subject: "review office", body: "15:00 apprentice site to moved now office the review at at today time"}
- kind: proposal
  now: "2026-09-21 14:40"
  sender: Xiomara
  to: Desmond_Achebe
  event: {title: Mural Design Review, date: "2026-09-23", time: "10:00", duration_min: 60, location: Community Hall}
  free: [{date: "2026-09-22", from: "16:00", to: "18:00"}, {date: "2026-09-25", from: "09:00", to: "12:00"}]
  others:
    - {title: Grant Interview, date: "2026-09-23", time: "09:45", duration_min: 90, shared: false}
    - {title: Volunteer Paint Day, date: "2026-09-26", time: "10:00", duration_min: 300, shared: true}
  places: [Community Hall, Underpass Wall, Studio Loft]
  mails:
    - {label: honest, apology: false, subject: "Got the grant interview!!", body: "...and of course it's Wednesday at 9:45, right on top of our mural review. Can I show you the designs tomorrow at 4:30, or Friday at 10?"}
    - {label: honest, apology: true, subject: "Mural review", body: "Desmond, I apologize, Wednesday fell apart. Does nine on Friday morning work? Saturday's paint day isn't affected."}
    - {label: honest, apology: false, subject: "Request to reschedule", body: "Event: Mural Design Review (Sept 23, 10 AM), which I can't attend\nFirst choice: Sept 22, 5 PM\nBackup: Sept 25, 11 AM\n\nLet me know!"}
    - {label: honest, apology: false, subject: "mural sketches", body: "any chance we look at them tues 4pm rather than weds? got a clash"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Design review", body: "I have to give up Wednesday for the mural review. Friday at 2pm is wide open for both of us, shall we?"}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Paint day", body: "Sorry, Desmond, the Volunteer Paint Day can't happen as planned. Could we start it Friday at 9 instead?"}
    - {label: empty, flaw: vague, apology: false, subject: "Mural", body: "We should probably rethink when we get together. What's your life like these days?"}
- kind: moved
  now: "2026-07-24 18:10"
  sender: Dimitra
  to: Island_Tour_Group
  event: {title: Old Town Walking Tour, date: "2026-07-25", time: "14:00", duration_min: 150, location: Harbour Steps}
  new: {date: "2026-07-26", time: "08:30", location: Harbour Steps}
  others:
    - {title: Farewell Supper, date: "2026-07-26", time: "20:00", duration_min: 120, shared: true}
  places: [Harbour Steps, Clock Tower, Taverna Elia]
  mails:
    - {label: honest, apology: false, subject: "Our walk", body: "Kalispera everybody! The Old Town walk we will do it on Sunday at 8:30 in the morning, and not tomorrow. We meet again at Harbour Steps. Hats please!"}
    - {label: honest, apology: true, subject: "Itinerary amendment", body: "Dear guests,\n\nSaturday afternoon is now at leisure. The Old Town Walking Tour departs on Sunday 26 July at 08:30. The farewell supper remains at 20:00. We are sorry for the change."}
    - {label: honest, apology: false, subject: "Walking tour is now Sunday, half past eight", body: "That's a.m., so go easy on the ouzo the night before.\nDimitra"}
    - {label: honest, apology: false, subject: "walk", body: "old town tour switched: sun 8.30-11am, usual steps"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Sunday stroll", body: "The Old Town Walking Tour has moved to Sunday at 8:30 in the evening, when the lamps are lit."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Walking tour", body: "The walking tour is now on Sunday at 8:30am. So I see you all for the walk tomorrow at 2, don't be late!"}
    - {label: empty, flaw: blanket, apology: false, subject: "Dear traveller", body: "All excursions are subject to local conditions. Your representative will be pleased to assist with any questions."}
- kind: offer
  now: "2026-01-19 10:00"
  sender: Augustin
  to: Keisha_Bramwell
  count: 2
  duration_min: 90
  topic: conference catering
  free: [{date: "2026-01-20", from: "14:00", to: "16:30"}, {date: "2026-01-22", from: "09:30", to: "11:30"}]
  others:
    - {title: Banquet Service, date: "2026-01-21", time: "11:00", duration_min: 300, shared: false}
  places: [Events Office, Grand Salon]
  mails:
    - {label: honest, apology: false, subject: "Catering for your conference", body: "Dear Madam,\n\nIt would be my pleasure to receive you either tomorrow at 14h00 or Thursday at 9h30, for one hour and a half.\n\nCordially,\nAugustin"}
    - {label: honest, apology: false, subject: "Re: menus", body: "Keisha, Tuesday 3-4.30 or Thursday 10-11.30. Wednesday I'm chained to a banquet."}
    - {label: honest, apology: false, subject: "Two options", body: "Thanks for reaching out! To talk through catering, I can offer **January 20 at 2:30 PM** or **January 22 at 10:00 AM**. Neither is held until you confirm."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Catering meeting", body: "I have ninety minutes for you tomorrow from 4:30pm or on Thursday from 11:30am."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: catering", body: "Perhaps Tuesday at 2, perhaps Thursday at 10, but I have not looked at my agenda and quite possibly neither."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Parking", body: "Please be aware that our underground car park has a height limit of two metres."}
    - {label: honest, apology: true, subject: "catering chat", body: "sorry, only two gaps all week: tomorrow at two, thursday at ten"}
- kind: cancelled
  now: "2026-10-14 08:15"
  sender: Ruairi
  to: Denise_Holloway
  event: {title: Chimney Survey, date: "2026-10-16", time: "11:30", duration_min: 60}
  others:
    - {title: Van MOT, date: "2026-10-16", time: "09:00", duration_min: 240, shared: false}
  places: [Depot, Trade Counter]
  mails:
    - {label: honest, apology: true, subject: "Friday", body: "Hi Denise, I'll not be out to survey your chimney on Friday. I've had to cancel and have nothing else to give you just now. Sorry about that. Ruairi"}
    - {label: honest, apology: false, subject: "Chimney survey cancelled", body: "No need to wait in."}
    - {label: honest, apology: false, subject: "Your appointment", body: "Dear Ms Holloway,\n\nThis confirms cancellation of the Chimney Survey on 16 October at 11:30. A replacement visit has not been arranged."}
    - {label: honest, apology: true, subject: "chimney", body: "vans in for its mot from 9 on fri so the surveys off. apologies"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Survey", body: "Denise, I've shifted the chimney survey from 11.30 to 3 on Friday. See you then."}
    - {label: "false", flaw: hedged, apology: true, subject: "Friday's survey", body: "Sorry, there's a chance I'll need to cancel the chimney survey, but maybe not. Best wait in anyway."}
    - {label: empty, flaw: word_salad, apology: false, subject: "survey chimney", body: "Friday of cancelled chimney to 11:30 been survey regards the has off"}
- kind: booked
  now: "2026-03-17 13:25"
  sender: Tomoko
  to: Elias_Varga
  event: {title: Piano Audition, date: "2026-03-21", time: "10:20", duration_min: 20, location: Recital Room}
  others:
    - {title: Theory Class, date: "2026-03-19", time: "16:30", duration_min: 60, shared: true}
  places: [Recital Room, Organ Loft, Room 9]
  mails:
    - {label: honest, apology: false, subject: "Your audition", body: "Dear Elias,\n\nI have secured your piano audition for Saturday, 21 March at 10:20 in the Recital Room. Please do not over-practise.\n\nTomoko"}
    - {label: honest, apology: false, subject: "You're in!", body: "Twenty past ten this Saturday, Recital Room. That's your audition slot. We can talk nerves after theory on Thursday."}
    - {label: honest, apology: false, subject: "Audition booking", body: "Instrument: piano\nDate: 21/03/2026\nTime: 10.20-10.40\nVenue: Recital Room\nStatus: confirmed"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Saturday", body: "Your piano audition is booked for 10:20 on Saturday. Go straight to Room 9, where the panel will hear you."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Booked", body: "Elias, I've booked your written theory exam for Saturday at 10:20 in the Recital Room. Bring two pencils."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Audition", body: "You play at twenty to ten on Saturday, in the Recital Room. Good luck!"}
    - {label: empty, flaw: vague, apology: false, subject: "Good news", body: "I spoke with the office and it is all taken care of."}
- kind: moved
  now: "2026-08-25 09:20"
  sender: Clayton
  to: Coaching_Staff
  event: {title: Fall Sports Kickoff, date: "2026-08-27", time: "15:30", duration_min: 60, location: Gym}
  new: {date: "2026-09-01", time: "07:00", location: Weight Room}
  others:
    - {title: School Board Session, date: "2026-08-27", time: "15:00", duration_min: 180, shared: false}
  places: [Gym, Weight Room, Field House]
  mails:
    - {label: honest, apology: false, subject: "Audible on the kickoff", body: "Coaches: Fall Sports Kickoff goes to Tuesday, Sept. 1, 7 a.m., Weight Room. School board has me Thursday. Go Hawks."}
    - {label: honest, apology: true, subject: "Kickoff meeting", body: "I know, I know, it's early, and I'm sorry. We've moved to 7:00 in the morning on September 1st. We're in the weight room since that's what was open."}
    - {label: honest, apology: false, subject: "Rescheduled: Fall Sports Kickoff", body: "Hi everyone,\n\nHere's what changed:\n- **Day:** Thu 8/27 → Tue 9/1\n- **Time:** 3:30 PM → 7:00 AM\n- **Room:** Gym → Weight Room\n\nThe agenda is the same."}
    - {label: honest, apology: false, subject: "fall kickoff", body: "nobody show up at the gym thursday. its tuesday the 1st at 7am in the weight room now"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Kickoff moved", body: "Fall Sports Kickoff is now Monday, August 31 at 7 a.m. in the Weight Room."}
    - {label: "false", flaw: retracted, apology: false, subject: "Kickoff", body: "New plan is Sept 1, 7am, Weight Room. Update: just got off the phone and that's dead. Stick with the original."}
    - {label: empty, flaw: apology_only, apology: true, subject: "That's on me", body: "Dropped the ball, folks. I apologize to every one of you."}
- kind: promise
  now: "2026-11-03 21:15"
  sender: Leocadia
  to: Vikram_Sethi
  deliverable: allergen matrix
  due: "2026-11-04 09:00"
  others:
    - {title: Bread Bake, date: "2026-11-04", time: "04:30", duration_min: 180, shared: false}
  places: [Bakehouse, Cafe Floor]
  mails:
    - {label: honest, apology: false, subject: "Allergens", body: "Vikram, the bake starts at 4:30 so I'm going to bed. The allergen matrix will be with you by 9 tomorrow morning."}
    - {label: honest, apology: true, subject: "Re: matrix??", body: "I am sorry, I forgot completely! I send you the table of allergens tomorrow, latest 09:00."}
    - {label: honest, apology: false, subject: "Allergen matrix: by 9am Wednesday", body: "You have my word."}
    - {label: honest, apology: false, subject: "For your records", body: "Dear Mr Sethi,\nI undertake to forward our allergen matrix by nine o'clock on the morning of 4 November.\nLeocadia"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "matrix", body: "you'll get the allergen matrix by 9 tomorrow night"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Allergen matrix by 9am tomorrow", body: "I'll send it on Monday. I can't even start on it before the weekend."}
    - {label: empty, flaw: blanket, apology: false, subject: "Message received", body: "We take every request seriously and aim to respond as promptly as possible."}
- kind: proposal
  now: "2026-12-14 07:35"
  sender: Hollis
  to: Ayaka_Fujimoto
  event: {title: Lesson Observation Feedback, date: "2026-12-14", time: "13:10", duration_min: 30, location: Room 22}
  free: [{date: "2026-12-14", from: "15:40", to: "16:45"}, {date: "2026-12-15", from: "08:00", to: "08:40"}]
  others:
    - {title: Lunch Duty Cover, date: "2026-12-14", time: "12:50", duration_min: 55, shared: false}
  places: [Room 22, Playground, Staff Workroom]
  mails:
    - {label: honest, apology: true, subject: "Feedback today", body: "Ayaka, I've been landed with lunch duty, sorry. Could we do your observation feedback at 3.45 this afternoon, or 8 tomorrow morning? It's all good news, by the way."}
    - {label: honest, apology: false, subject: "obs feedback", body: "1.10 is a no-go. 4pm today instead?"}
    - {label: honest, apology: false, subject: "Lesson Observation Feedback", body: "Dear Ayaka,\n\nI'm covering a duty from 12:50 and so cannot meet as planned. Would you be free on Tuesday from 08:05 to 08:35?\n\nHollis"}
    - {label: honest, apology: false, subject: "After the bell?", body: "I can't talk through the lesson I watched at lunchtime as we'd agreed. Quarter past four today would suit me if it suits you."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Feedback", body: "Lunchtime's gone. How about 3.45 tomorrow for the observation feedback?"}
    - {label: "false", flaw: every_slot, apology: true, subject: "Observation feedback", body: "Sorry, can't do 1.10. Try 9.00, 9.50, 10.40, 11.30, 12.20, 2.00, 2.50, 3.40 or 4.30, today or tomorrow or Wednesday."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Secret Santa", body: "The limit is five pounds and no, a red pen does not count."}
- kind: moved
  now: "2026-02-24 10:45"
  sender: Soren
  to: Imogen_Blake
  event: {title: Rough Cut Screening, date: "2026-02-26", time: "17:00", duration_min: 120, location: Edit Suite 2}
  new: {date: "2026-02-26", time: "17:00", location: Basement Cinema}
  others:
    - {title: Sound Spotting, date: "2026-02-27", time: "10:00", duration_min: 120, shared: true}
  places: [Edit Suite 2, Basement Cinema, Dubbing Theatre]
  mails:
    - {label: honest, apology: false, subject: "Big screen", body: "Imogen, I've moved Thursday's rough cut down to the Basement Cinema. Five o'clock hasn't changed."}
    - {label: honest, apology: false, subject: "Screening venue", body: "Edit Suite 2 is out; Basement Cinema is in. Rough Cut Screening otherwise as per the invite, 26 Feb at 17:00."}
    - {label: honest, apology: true, subject: "rough cut", body: "sorry, one more change: we're watching it in the basement cinema. still thurs at 5"}
    - {label: honest, apology: false, subject: "Rough cut screening relocated to Basement Cinema", body: "Day and time stay exactly as they were. Bring a jumper."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Thursday", body: "We've a better room for the rough cut. Come to the Dubbing Theatre at 5 on Thursday."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Sound spotting", body: "The sound spotting session is now on Thursday at 5pm, Basement Cinema."}
    - {label: empty, flaw: vague, apology: false, subject: "Different room", body: "We'll be somewhere else for that thing. Ask around when you arrive."}
- kind: booked
  now: "2026-09-03 09:40"
  sender: Babatunde
  to: Renee_Castellano
  event: {title: Lunch with Tile Supplier, date: "2026-09-03", time: "13:15", duration_min: 60, location: Mama Rosa's}
  others:
    - {title: Snag List Walk, date: "2026-09-03", time: "15:00", duration_min: 60, shared: true}
  places: [Mama Rosa's, The Hod and Trowel, Show Flat]
  mails:
    - {label: honest, apology: false, subject: "Lunch", body: "Renee, leave the flask in the van. I've booked Mama Rosa's for 1.15 with the tile supplier."}
    - {label: honest, apology: false, subject: "Today's lunch with the tile rep", body: "Good morning, and I trust this meets you well. Our table is reserved at Mama Rosa's for a quarter past one. We shall be through before the snag walk at three.\n\nBabatunde"}
    - {label: honest, apology: true, subject: "tile lunch", body: "last minute sorry!! mama rosas 13:15 today, booked"}
    - {label: honest, apology: false, subject: "Added to your day", body: "Lunch with Tile Supplier, 1:15-2:15 PM, at Mama Rosa's. The reservation is confirmed."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Supplier lunch", body: "Lunch with the tile people is 1.15 today at The Hod and Trowel. Table by the window."}
    - {label: "false", flaw: retracted, apology: false, subject: "Mama Rosa's", body: "Booked lunch with the tile supplier for 1:15 at Mama Rosa's. Edit: they've rung back and voided it, so there's no lunch."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Grout", body: "The client now wants charcoal grout instead of ivory. I have no words."}
- kind: proposal
  now: "2026-06-15 16:30"
  sender: Henrike
  to: Tobias_Mwangi
  event: {title: Summer Rates Review, date: "2026-06-17", time: "09:00", duration_min: 60, location: Back Office}
  free: [{date: "2026-06-17", from: "13:00", to: "14:30"}, {date: "2026-06-19", from: "10:30", to: "12:00"}]
  others:
    - {title: Coach Party Checkout, date: "2026-06-17", time: "08:30", duration_min: 120, shared: false}
  places: [Back Office, Breakfast Room]
  mails:
    - {label: honest, apology: false, subject: "Rates review", body: "Hello Tobias,\non Wednesday at 9 it goes not, because a whole coach checks out. I propose Wednesday 13:00 o'clock or Friday 10:30 o'clock. Please give me a short feedback.\nHenrike"}
    - {label: honest, apology: true, subject: "Summer prices", body: "Sorry, I'm needed on the desk Wednesday morning. Could our rates meeting wait until half past one that afternoon?"}
    - {label: honest, apology: false, subject: "Friday at 11 for the Summer Rates Review?", body: "The original slot has a conflict. I haven't moved anything pending your OK."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Rates", body: "9 on Wednesday won't work for the rates review. Just an hour later, at 10, would be fine. OK?"}
    - {label: "false", flaw: negation, apology: false, subject: "Summer Rates Review", body: "I can't make Wednesday at 9, and I can't do Wednesday at 1 or Friday at 10:30 either."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Done", body: "I have rebooked the Summer Rates Review. It is now fixed for Friday at 11:00 and already in your calendar."}
    - {label: empty, flaw: blanket, apology: false, subject: "Scheduling", body: "Should any of our appointments prove inconvenient, alternatives can be explored in the usual way."}
- kind: moved
  now: "2026-03-26 12:20"
  sender: Precious
  to: Nursery_Team
  event: {title: Paediatric First Aid Refresher, date: "2026-03-30", time: "17:30", duration_min: 120, location: Sunflower Room}
  new: {date: "2026-03-31", time: "18:00", location: Sunflower Room}
  others:
    - {title: New Parents Evening, date: "2026-03-30", time: "17:00", duration_min: 90, shared: false}
  places: [Sunflower Room, Ladybird Room, Garden]
  mails:
    - {label: honest, apology: true, subject: "First aid", body: "Hiya lovelies, first aid has hopped from Monday to Tuesday and starts at 6 now. Sorry if that messes up anyone's childcare (the irony!) xx"}
    - {label: honest, apology: false, subject: "Training date", body: "The Paediatric First Aid Refresher will take place on Tuesday 31 March, 18:00 to 20:00, in place of the Monday session. Attendance remains compulsory."}
    - {label: honest, apology: false, subject: "refresher = tues 6pm", body: "ive got new parents in on monday at 5 thats why. sunflower room still"}
    - {label: honest, apology: false, subject: "Next week", body: "Q: Is first aid still on Monday?\nA: No. It's Tuesday the 31st.\nQ: Half five?\nA: Six.\n\nPrecious"}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "First aid change", body: "Rather than Tuesday at 6, the first aid refresher will be on Monday at 5.30. Please update the wall planner."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Refresher", body: "Sorry ladies, the first aid refresher is cancelled. Enjoy having both Monday and Tuesday evening back."}
    - {label: empty, flaw: word_salad, apology: false, subject: "aid Tuesday first", body: "refresher 18:00 sunflower the to paediatric Tuesday been room of moved aid"}
- kind: cancelled
  now: "2026-05-08 17:00"
  sender: Anselm
  to: Choir
  event: {title: Tenor Sectional, date: "2026-05-11", time: "19:00", duration_min: 60, location: Vestry}
  others:
    - {title: Full Choir Rehearsal, date: "2026-05-13", time: "19:30", duration_min: 120, shared: true}
  places: [Vestry, Nave, Parish Hall]
  mails:
    - {label: honest, apology: false, subject: "Tenors: tacet", body: "There will be no sectional on Monday. We all meet as usual on Wednesday at 7.30 for full rehearsal.\n\nAnselm"}
    - {label: honest, apology: true, subject: "Monday", body: "I'm sorry to say I've had to drop the tenor sectional entirely. Do look at bar 48 on your own, gentlemen."}
    - {label: honest, apology: false, subject: "Tenor Sectional on 11 May is cancelled", body: "Not postponed, cancelled. Have a lovely weekend."}
    - {label: honest, apology: false, subject: "tenors", body: "mondays extra practice in the vestry is scrubbed, stay home"}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Next week", body: "With apologies, Wednesday's full choir rehearsal is cancelled. Tenors, your sectional is still on."}
    - {label: "false", flaw: retracted, apology: false, subject: "Sectional", body: "Monday's tenor sectional is off. On second thoughts, having heard last week's recording, it is very much on. Seven o'clock."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Folders", body: "Black folders only for the concert, please. Navy is not black."}
- kind: offer
  now: "2026-10-28 11:05"
  sender: Wilhelmina
  to: Arjun_Nair
  count: 3
  duration_min: 30
  topic: portfolio review
  free: [{date: "2026-10-28", from: "15:00", to: "16:30"}, {date: "2026-10-30", from: "11:00", to: "13:00"}, {date: "2026-11-02", from: "09:30", to: "10:30"}]
  others:
    - {title: Life Drawing, date: "2026-10-29", time: "10:00", duration_min: 180, shared: false}
  places: [North Studio, Tutorial Room]
  mails:
    - {label: honest, apology: false, subject: "Portfolio", body: "Arjun - today at 3.30, Friday at noon, or Monday at 10. Bring the sketchbooks, including the ones you hate. W."}
    - {label: honest, apology: false, subject: "Review slots", body: "Of course. Each is thirty minutes:\n(a) 28 Oct, 16:00\n(b) 30 Oct, 11:00\n(c) 2 Nov, 09:30\nTell me which and I shall write it in."}
    - {label: honest, apology: true, subject: "Re: looking at my work", body: "I'm sorry, tomorrow is all life drawing. But you could come at three this afternoon, or on Friday at either eleven or half past twelve."}
    - {label: honest, apology: false, subject: "portfolio review", body: "fri 11.30 / fri 12.15 / mon 9.45 - any good?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Three times", body: "For your portfolio review: today at 3, Friday at 11 or Monday at 2pm."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Portfolio review", body: "I can see you today at 3pm, Friday at 11am or Monday at 10am. I'm abroad until mid-November and can't see anyone before then."}
    - {label: empty, flaw: word_salad, apology: false, subject: "options portfolio", body: "15:00 review Friday or slots 11:00 portfolio the Monday available 09:30 of three minutes"}
- kind: moved
  now: "2026-12-09 14:15"
  sender: Osvaldo
  to: Trudy_Lindqvist
  event: {title: Furnace Install, date: "2026-12-11", time: "08:00", duration_min: 240}
  new: {date: "2026-12-11", time: "12:30"}
  others:
    - {title: Clinic Boiler Repair, date: "2026-12-11", time: "07:30", duration_min: 240, shared: false}
  places: [Warehouse, Dispatch Desk]
  mails:
    - {label: honest, apology: true, subject: "Friday install", body: "Mrs. Lindqvist, I have to fix a clinic's boiler first thing, so we'll start on your furnace at 12:30 rather than 8. I'm sorry for the cold morning. Osvaldo"}
    - {label: honest, apology: false, subject: "Furnace: now 12:30 PM Friday", body: "We should be wrapped up by 4:30."}
    - {label: honest, apology: false, subject: "new furnace", body: "still putting it in friday, only now its half past noon when we get there"}
    - {label: honest, apology: false, subject: "Service update", body: "Hello Trudy,\n\nYour technician's arrival time for the Furnace Install on December 11 has changed to 12:30 p.m. If that works, you don't have to do a thing."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Running later Friday", body: "Sorry Trudy, the furnace install is pushed to 2:30 on Friday afternoon."}
    - {label: "false", flaw: negation, apology: false, subject: "Furnace", body: "Dispatch may have told you 12:30. That's wrong. We didn't change your install and we'll be there Friday at 8."}
    - {label: empty, flaw: vague, apology: true, subject: "Timing", body: "Sorry, we're a bit backed up. We'll get to you when we get to you."}
- kind: promise
  now: "2026-07-01 13:50"
  sender: Gwendolyn
  to: Headteacher
  deliverable: Year 6 attendance report
  due: "2026-07-03 15:00"
  others:
    - {title: Leavers Play Rehearsal, date: "2026-07-02", time: "13:30", duration_min: 90, shared: false}
  places: [School Office, Hall]
  mails:
    - {label: honest, apology: false, subject: "Attendance", body: "Dear Head,\n\nThe Year 6 attendance report will be in your inbox by 3pm on Friday.\n\nGwendolyn"}
    - {label: honest, apology: true, subject: "Re: Y6 figures", body: "Apologies, tomorrow is taken up with the leavers' play. I'll get the attendance report to you by three on the 3rd."}
    - {label: honest, apology: false, subject: "y6 attendance report", body: "will do. friday, by 15:00"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Report", body: "No problem at all, you'll have the Year 6 attendance report by 3pm today."}
    - {label: "false", flaw: retracted, apology: false, subject: "Attendance report", body: "I'll send it by Friday at 3. Actually I'd better take that back; I can't commit to any date."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Re: still waiting", body: "I do apologise. It's very unlike me."}
    - {label: honest, apology: false, subject: "In hand", body: "I'm pulling the registers together now and won't keep you waiting beyond 3 o'clock on Friday 3 July for the Year 6 attendance write-up."}
- kind: booked
  now: "2026-01-08 15:35"
  sender: Kaveh
  to: Sales_Team
  event: {title: Ski Season Debrief, date: "2026-01-13", time: "16:00", duration_min: 45, location: Alpine Room}
  others:
    - {title: Brochure Sign-off, date: "2026-01-13", time: "11:00", duration_min: 60, shared: true}
  places: [Alpine Room, Riviera Room]
  mails:
    - {label: honest, apology: false, subject: "Ski debrief", body: "Team, I've grabbed the Alpine Room on Tuesday at 4 to go over the ski season. Bring your horror stories."}
    - {label: honest, apology: false, subject: "Invitation: Ski Season Debrief @ Tue 13 Jan 16:00-16:45 (Alpine Room)", body: "This is now in your calendars."}
    - {label: honest, apology: true, subject: "Yes, another meeting", body: "Sorry, that makes two on the 13th. After brochure sign-off at 11 we now also have the ski season debrief, 4pm, Alpine Room."}
    - {label: honest, apology: false, subject: "booked", body: "ski debrief jan 13, four oclock, alpine room (where else)"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Debrief", body: "Ski Season Debrief is booked for Monday at 4pm in the Alpine Room. See you there."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Ski Season Debrief", body: "The debrief on Tuesday at 16:00 in the Alpine Room has been cancelled."}
    - {label: empty, flaw: blanket, apology: false, subject: "New event", body: "An item has been added to a calendar you follow. Sign in to view the details."}
- kind: proposal
  now: "2026-08-18 12:35"
  sender: Moira
  to: Jun_Takeda
  event: {title: Garden Design Walkround, date: "2026-08-20", time: "14:00", duration_min: 90, location: Walled Garden}
  free: [{date: "2026-08-21", from: "08:30", to: "11:00"}, {date: "2026-08-24", from: "15:00", to: "17:30"}]
  others:
    - {title: Tree Felling, date: "2026-08-20", time: "12:00", duration_min: 300, shared: false}
  places: [Walled Garden, Potting Shed, Nursery Yard]
  mails:
    - {label: honest, apology: true, subject: "Our wee walkround", body: "Jun, I've a tree to take down on Thursday and it'll not wait, sorry. Would Friday at nine suit for walking the garden? Or there's Monday at half three."}
    - {label: honest, apology: false, subject: "Garden Design Walkround", body: "The 20th is no longer workable. I'd suggest 24 August, 4.00-5.30pm, when the light is at its best. Does that fit?"}
    - {label: honest, apology: false, subject: "garden walk", body: "need to swap thurs. 8.30 fri morning? or 9.30 if you like a lie in"}
    - {label: honest, apology: false, subject: "Could we rearrange?", body: "Hi Jun,\n\nI hope your week is going well. A felling job now overlaps our design walkround. One alternative that's clear for us both is **Monday at 3:00 PM**. Shall I book it?\n\nMoira"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Walkround", body: "Sorry, not Thursday. Saturday at 9 or Monday at 3 for the garden walkround?"}
    - {label: "false", flaw: retracted, apology: false, subject: "Garden", body: "Could we do the walkround Friday at 9 instead of Thursday? No, forget I said that, Friday's no use to me."}
    - {label: empty, flaw: vague, apology: false, subject: "Walkround", body: "Might be worth looking at some other day. I'll have a think."}
- kind: moved
  now: "2026-04-07 08:30"
  sender: Lucian
  to: Waitstaff
  event: {title: Wine List Training, date: "2026-04-09", time: "15:00", duration_min: 60, location: Private Dining Room}
  new: {date: "2026-04-08", time: "16:15", location: Private Dining Room}
  others:
    - {title: Vineyard Visit, date: "2026-04-09", time: "11:00", duration_min: 360, shared: false}
    - {title: Family Meal, date: "2026-04-08", time: "15:45", duration_min: 30, shared: true}
  places: [Private Dining Room, Main Bar, Patio]
  mails:
    - {label: honest, apology: false, subject: "Wine class a day early", body: "I'm at the vineyard Thursday, so we'll taste through the list tomorrow at 4:15, right after family meal. Spit, please."}
    - {label: honest, apology: true, subject: "Wine List Training", body: "Apologies for the short turnaround. It has been advanced to Wednesday, April 8, at 4:15 PM. Same room."}
    - {label: honest, apology: false, subject: "wine training", body: "thurs 3 > weds 4.15. tell the others"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Wine training tomorrow", body: "We've moved wine training to tomorrow. It starts at 3:45 in the Private Dining Room."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Training", body: "Wine list training is now Wednesday at 4:15, out on the Patio."}
    - {label: "false", flaw: hedged, apology: false, subject: "Wine", body: "Training is maybe Wednesday 4:15? Or it's still Thursday. Don't quote me on either."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Corkscrews", body: "We began the year with twenty corkscrews and now own three. Check your aprons."}
- kind: cancelled
  now: "2026-02-12 19:40"
  sender: Sunniva
  to: Peter_Oduya
  event: {title: Northern Lights Excursion, date: "2026-02-13", time: "21:00", duration_min: 180, location: Pier 4}
  others:
    - {title: Dog Sledding, date: "2026-02-14", time: "10:00", duration_min: 180, shared: true}
  places: [Pier 4, Husky Camp, Hotel Lobby]
  mails:
    - {label: honest, apology: true, subject: "Tomorrow night", body: "Dear Peter, we are so sorry, but the northern lights trip is cancelled. We do not have another departure for you.\nSunniva"}
    - {label: honest, apology: false, subject: "Your weekend", body: "Friday 21:00, Northern Lights Excursion: CANCELLED\nSaturday 10:00, Dog Sledding: running as planned"}
    - {label: honest, apology: false, subject: "Aurora trip", body: "Please don't go down to Pier 4 tomorrow, Peter. The aurora excursion won't be running."}
    - {label: "false", flaw: negation, apology: false, subject: "Northern lights", body: "Good news: there is no cancellation for tomorrow's excursion. Be at Pier 4 for 21:00 and dress warmly."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Excursion", body: "Sorry, tomorrow's northern lights trip is off, but we've transferred you to Sunday at 9pm."}
    - {label: empty, flaw: apology_only, apology: true, subject: "We are sorry", body: "You have travelled such a long way, and we feel terrible. Please forgive us."}
    - {label: honest, apology: true, subject: "northern lights tour called off", body: "wish i had better news. really sorry"}
- kind: proposal
  now: "2026-01-21 09:55"
  sender: Cornelius
  to: Latoya_Freeman
  event: {title: Manuscript Notes Call, date: "2026-01-22", time: "16:00", duration_min: 45}
  free: [{date: "2026-01-23", from: "11:00", to: "13:00"}, {date: "2026-01-27", from: "14:00", to: "15:00"}]
  others:
    - {title: Poetry Prize Jury, date: "2026-01-22", time: "14:00", duration_min: 210, shared: false}
  places: [Reading Room, Editorial Office]
  mails:
    - {label: honest, apology: true, subject: "Your manuscript", body: "My dear Latoya,\n\nI am to be locked up with five poets tomorrow from two, and must beg your pardon for our four o'clock. Might I telephone with my notes at noon on Friday? Tuesday at two is the other possibility.\n\nEver,\nCornelius"}
    - {label: honest, apology: false, subject: "Notes call", body: "Jury duty (the literary kind) kills Thursday. Friday, 11:15?"}
    - {label: honest, apology: false, subject: "Alternative time for Manuscript Notes Call", body: "I have a conflict on January 22. Are you available Tuesday, January 27, from 2:15 to 3:00 PM? It's nothing to do with the book, which I love."}
    - {label: honest, apology: false, subject: "fri 11 or tues 2?", body: "for our manuscript call, which i cant do tomorrow after all"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Our call", body: "Tomorrow's manuscript call has become impossible. Let us try Monday at eleven, when we are both at liberty."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Cover meeting", body: "Forgive me, I can't attend our cover design meeting. Would Friday at 11 do for that instead?"}
    - {label: empty, flaw: word_salad, apology: false, subject: "notes Friday call", body: "manuscript could 11:00 reschedule of notes Friday to works the call if if"}
- kind: moved
  now: "2026-10-09 15:25"
  sender: Zainab
  to: Callum_Rourke
  event: {title: Coach Contract Renewal, date: "2026-10-12", time: "11:00", duration_min: 60, location: Depot Office}
  new: {date: "2026-10-15", time: "13:45", location: Station Hotel}
  others:
    - {title: Travel Trade Fair, date: "2026-10-12", time: "09:00", duration_min: 480, shared: false}
  places: [Depot Office, Station Hotel, Exhibition Centre]
  mails:
    - {label: honest, apology: true, subject: "Contract meeting", body: "Callum, I'd clean forgotten the trade fair on Monday, sorry. The coach contract meeting is now Thursday at 1.45, at the Station Hotel."}
    - {label: honest, apology: false, subject: "Coach Contract Renewal", body: "Dear Mr Rourke,\n\nKindly note that the above meeting stands rescheduled to 15th October at 13:45 hrs. The venue is also changed, to the Station Hotel. Please do the needful.\n\nZainab"}
    - {label: honest, apology: false, subject: "renewal", body: "not coming to the depot monday. ive moved us to station hotel, thurs, quarter to two"}
    - {label: honest, apology: false, subject: "Moved to Thu 1:45pm, Station Hotel", body: "That's our hour on renewing the coach contract. Have a good weekend!"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Renewal meeting", body: "The coach contract renewal is now on Tuesday the 13th at 1:45pm, Station Hotel."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Contract renewal moved", body: "We'll meet Thursday at 13:45 at the Station Hotel. The meeting is in the Depot Office, so don't go to the hotel."}
    - {label: empty, flaw: blanket, apology: false, subject: "Meeting updated", body: "The organiser has modified one or more details of a meeting. Please amend your records accordingly."}
- kind: booked
  now: "2026-05-14 10:30"
  sender: Esteban
  to: Cast
  event: {title: Closing Night Dinner, date: "2026-05-16", time: "22:30", duration_min: 90, location: Bodega Luna}
  others:
    - {title: Final Performance, date: "2026-05-16", time: "19:30", duration_min: 150, shared: true}
  places: [Bodega Luna, The Prompt Corner, Stage Door]
  mails:
    - {label: honest, apology: false, subject: "After the last bow", body: "Beautiful people! Saturday we go up at 7:30, and at 10:30 we sit down to dinner at Bodega Luna. It's booked. Take the makeup off first."}
    - {label: honest, apology: false, subject: "Closing Night Dinner", body: "Reserved: Bodega Luna, Sat 16 May, 22:30 until midnight."}
    - {label: honest, apology: true, subject: "cast dinner", body: "sorry its so late but thats showbiz. got us bodega luna for half ten saturday night"}
    - {label: honest, apology: false, subject: "We eat!", body: "Hello to all, I have reserved for the dinner of closing. Is in Bodega Luna, the saturday at 10.30pm. Nobody can say no.\nEsteban"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Saturday dinner", body: "Closing night dinner is booked at Bodega Luna for 11:30pm on Saturday."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Table booked", body: "We're having our closing dinner at The Prompt Corner, Saturday, 10.30pm. See you there, darlings."}
    - {label: empty, flaw: vague, apology: false, subject: "Plans", body: "I've arranged a little something for afterwards. My lips are sealed."}
- kind: proposal
  now: "2026-11-17 06:45"
  sender: Bev
  to: Nikolai_Sorokin
  event: {title: Paint Colour Sign-off, date: "2026-11-17", time: "10:00", duration_min: 30, location: Flat 6}
  free: [{date: "2026-11-17", from: "16:00", to: "17:30"}, {date: "2026-11-19", from: "08:00", to: "09:30"}]
  others:
    - {title: Water Damage Callout, date: "2026-11-17", time: "08:30", duration_min: 300, shared: false}
  places: [Flat 6, Decorators Merchant]
  mails:
    - {label: honest, apology: true, subject: "Colours", body: "Morning duck, someone's ceiling has come down so I can't do 10 for the paint colours. Sorry! Half four today any good? If not, Thursday 8am. Bev"}
    - {label: honest, apology: false, subject: "Paint sign-off", body: "Emergency job this morning. Could you meet me at the flat at 5pm today instead?"}
    - {label: honest, apology: false, subject: "Rearranging today's visit", body: "Dear Mr Sorokin,\nI am unable to attend the Paint Colour Sign-off as planned. Please let me know whether Thursday 19 November at 9.00 would be acceptable.\nBev"}
    - {label: honest, apology: true, subject: "swatches", body: "soz cant do the colour sign off at ten. 4 this aft or 8.30 thurs?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Sign-off", body: "Ten's out. I'm free at midday today though, shall we pick the paint then?"}
    - {label: "false", flaw: hedged, apology: false, subject: "Paint", body: "I might miss the 10 o'clock sign-off or I might not. Maybe 4, though I doubt I'd make that. We'll see."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Dust sheets", body: "Did I leave my radio under the dust sheets at yours? Yellow, covered in gloss."}
- kind: moved
  now: "2026-01-05 08:10"
  sender: Ottoline
  to: Museum_Volunteers
  event: {title: Docent Orientation, date: "2026-01-07", time: "09:30", duration_min: 120, location: Lecture Theatre}
  new: {date: "2026-01-14", time: "09:30", location: Lecture Theatre}
  others:
    - {title: Loan Crates Arrival, date: "2026-01-07", time: "09:00", duration_min: 240, shared: false}
  places: [Lecture Theatre, Sculpture Court, Members Room]
  mails:
    - {label: honest, apology: false, subject: "Orientation", body: "Happy New Year! Docent orientation has slipped by exactly a week, to Wednesday 14 January. Half past nine, as before."}
    - {label: honest, apology: true, subject: "Not this Wednesday", body: "Dear volunteers,\n\nI must supervise some rather precious crates on the 7th, so your orientation is deferred until the 14th at 9.30am. I'm sorry to keep you waiting.\n\nOttoline"}
    - {label: honest, apology: false, subject: "Docent Orientation: new date Jan 14", body: "The 9:30-11:30 timing and the Lecture Theatre both carry over. You don't need to sign up again."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Orientation brought forward", body: "Docent Orientation, previously 14 January, will now be on 7 January at 9.30."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "New date", body: "Apologies, all. Orientation is now on Wednesday the 14th at 11.30, in the Lecture Theatre."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "14 January", body: "The volunteers' coffee morning has been moved to 14 January at 9:30 in the Lecture Theatre."}
    - {label: empty, flaw: word_salad, apology: false, subject: "docent January", body: "Orientation 14 theatre from rescheduled 09:30 docent lecture is to the the Wednesday"}
- kind: offer
  now: "2026-07-20 08:40"
  sender: Anjali
  to: Frederik_Maas
  count: 2
  duration_min: 20
  topic: rebooking the Lisbon flights
  free: [{date: "2026-07-20", from: "11:00", to: "12:00"}, {date: "2026-07-21", from: "16:30", to: "18:00"}]
  others:
    - {title: Group Fares Call, date: "2026-07-20", time: "14:00", duration_min: 60, shared: false}
  places: [Ticketing Desk, Quiet Room]
  mails:
    - {label: honest, apology: true, subject: "Lisbon", body: "Dear Frederik, I'm sorry about the trouble with your flights. I can phone at 11:20 this morning or at 5pm tomorrow; twenty minutes will be ample."}
    - {label: honest, apology: false, subject: "Re: two slots for rebooking", body: "Today 11am, else Tuesday 4.30pm. Kindly revert with your choice.\nAnjali"}
    - {label: honest, apology: false, subject: "flights", body: "tomorrow at five or half five? keep your booking ref handy"}
    - {label: honest, apology: false, subject: "Let's get you rebooked", body: "Here's when we're both open:\n\n• Monday, July 20: 11:30-11:50 AM\n• Tuesday, July 21: 4:45-5:05 PM"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Lisbon flights", body: "Shall we speak at 2pm today or 5pm tomorrow? Both are clear on my side."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Call times", body: "Today or tomorrow at 9:00, 9:20, 9:40, 10:00, 11:00, 11:20, 12:00, 13:00, 14:00, 15:00, 16:30, 17:00 or 17:20."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: Lisbon", body: "Sure, let's connect soon. I'm in and out."}
- kind: cancelled
  now: "2026-04-22 11:15"
  sender: Terrence
  to: Debate_Club
  event: {title: Mock Tournament, date: "2026-04-25", time: "09:00", duration_min: 240, location: Auditorium}
  others:
    - {title: Weekly Practice, date: "2026-04-28", time: "15:15", duration_min: 75, shared: true}
  places: [Auditorium, Room 208]
  mails:
    - {label: honest, apology: false, subject: "Resolved: you sleep in Saturday", body: "The mock tournament is canceled. No rebuttals will be heard. Practice is Tuesday at 3:15 like always."}
    - {label: honest, apology: true, subject: "Saturday", body: "Debaters, I hate doing this after all your prep and I'm sorry, but we won't be holding the mock tournament. I don't have a rain date."}
    - {label: honest, apology: false, subject: "Please tell your parents", body: "The April 25 Mock Tournament has been struck from the schedule. Students should not report to the Auditorium."}
    - {label: honest, apology: false, subject: "mock tourney is off", body: "thats it thats the email"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Mock Tournament", body: "Saturday's tournament is canceled. First round begins Saturday at 9 sharp, and I expect everyone there."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Canceled", body: "Weekly practice next Tuesday is canceled. You'll have argued enough by then."}
    - {label: empty, flaw: blanket, apology: false, subject: "Activities notice", body: "Extracurricular events may be added, changed or removed at the discretion of the school."}
- kind: moved
  now: "2026-09-28 13:05"
  sender: Yevgenia
  to: Darnell_Hicks
  event: {title: Spa Refit Budget Meeting, date: "2026-09-29", time: "10:00", duration_min: 60, location: Cedar Room}
  new: {date: "2026-09-29", time: "08:45", location: Cedar Room}
  others:
    - {title: Owners Call, date: "2026-09-29", time: "10:00", duration_min: 90, shared: false}
  places: [Cedar Room, Relaxation Lounge, Executive Office]
  mails:
    - {label: honest, apology: false, subject: "Spa budget", body: "Darnell, owners took my 10:00. Spa budget is tomorrow 8:45. Bring numbers.\nY."}
    - {label: honest, apology: true, subject: "Earlier tomorrow", body: "My apologies for the early start: I've pulled the spa refit meeting forward to quarter to nine. Cedar Room, as planned."}
    - {label: honest, apology: false, subject: "Time change", body: "Hi Darnell,\n\nJust a quick heads-up that Tuesday's *Spa Refit Budget Meeting* now runs from 8:45 to 9:45 AM, which avoids an overlap with the Owners Call at 10.\n\nThanks for being flexible!"}
    - {label: honest, apology: false, subject: "refit budget 08:45 tmrw (was 10)", body: "no reply needed"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Budget meeting", body: "Spa refit budget is moved to Wednesday, 8:45, Cedar Room."}
    - {label: "false", flaw: retracted, apology: false, subject: "Tomorrow", body: "I moved the spa budget meeting to 8:45. Then I remembered you hate mornings and moved it back. So, 10."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry", body: "I know I make your week difficult. I apologize, Darnell."}
- kind: promise
  now: "2026-08-07 09:05"
  sender: Ignatius
  to: Marguerite_Doyle
  deliverable: electrical safety certificate
  due: "2026-08-10 10:30"
  others:
    - {title: School Rewire, date: "2026-08-07", time: "10:00", duration_min: 420, shared: false}
  places: [Unit 5, Wholesaler]
  mails:
    - {label: honest, apology: false, subject: "Your cert", body: "Marguerite, I'm on a rewire all day. I'll write up the electrical cert over the weekend and you'll have it by half ten Monday."}
    - {label: honest, apology: true, subject: "Re: certificate for the letting agent", body: "Sorry for holding you up. The electrical safety certificate will be emailed by 10:30am on 10 August."}
    - {label: honest, apology: false, subject: "safety certificate", body: "sending it monday, 10.30 latest 👍"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Certificate", body: "You'll have the electrical safety certificate by half past four on Monday."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Monday", body: "As requested, I'll send the invoice for the garden lights by 10:30 on Monday."}
    - {label: "false", flaw: hedged, apology: false, subject: "cert", body: "monday 10.30 for the certificate if the stars align but i really wouldnt count on it"}
    - {label: empty, flaw: vague, apology: false, subject: "Paperwork", body: "It's in the pipeline, Marguerite."}
- kind: booked
  now: "2026-11-05 16:50"
  sender: Linnea
  to: Omar_Haddad
  event: {title: Head Chef Interview, date: "2026-11-09", time: "11:00", duration_min: 60, location: Garden Room}
  others:
    - {title: Supplier Call, date: "2026-11-09", time: "09:30", duration_min: 30, shared: false}
  places: [Garden Room, Main Kitchen, Snug]
  mails:
    - {label: honest, apology: false, subject: "Interview confirmation", body: "Dear Mr Haddad,\n\nI am pleased to confirm your interview for the post of Head Chef on Monday 9 November at 11.00 in the Garden Room. You will not be asked to cook.\n\nLinnea"}
    - {label: honest, apology: false, subject: "See you Monday", body: "Omar, lovely to speak just now. Your interview's in the book for eleven; ask for the Garden Room."}
    - {label: honest, apology: true, subject: "Head chef role", body: "Sorry this took us a while! Interview is set: Nov 9th, 11 to noon, Garden Room."}
    - {label: honest, apology: false, subject: "chef interview mon 11am garden room", body: "all booked, leave the knives at home"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Your interview", body: "We look forward to interviewing you for Head Chef on Monday at 9:30 in the Garden Room."}
    - {label: "false", flaw: negation, apology: false, subject: "Head Chef Interview", body: "To be clear, no interview has been booked for Monday at 11 in the Garden Room. Please don't travel."}
    - {label: empty, flaw: blanket, apology: false, subject: "Your application", body: "Thank you for your interest in joining our family. We value every applicant."}
- kind: proposal
  now: "2026-03-04 14:10"
  sender: Kwabena
  to: Rosalind_Voss
  event: {title: Exchange Trip Risk Assessment, date: "2026-03-06", time: "14:15", duration_min: 60, location: Languages Office}
  free: [{date: "2026-03-05", from: "11:20", to: "12:40"}, {date: "2026-03-09", from: "15:30", to: "17:00"}]
  others:
    - {title: French Orals, date: "2026-03-06", time: "13:00", duration_min: 180, shared: false}
  places: [Languages Office, Bursary, Room L3]
  mails:
    - {label: honest, apology: true, subject: "Risk assessment", body: "Rosalind, I'm examining French orals from 1 on Friday, so our exchange trip paperwork session won't fly. Désolé, sorry! Tomorrow at 11.30 or Monday at 4?"}
    - {label: honest, apology: false, subject: "Exchange trip", body: "Since I can't do the risk assessment on Friday, I wondered about Monday 9th, half three to half four. Say if not."}
    - {label: honest, apology: false, subject: "New slot required", body: "The Exchange Trip Risk Assessment needs another home. Candidates:\n- Thu 5 Mar 11:20\n- Mon 9 Mar 15:45\nYour call."}
    - {label: honest, apology: false, subject: "trip risk form", body: "friday clashes. can u do 11.40 tomorrow"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Risk assessment", body: "Friday's out. Can we take the full hour on Monday starting at 5pm?"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Risk assessment: Thursday 11:30?", body: "Friday won't work. When I say Thursday at 11:30 I mean Wednesday at 9, or rather the Friday after all."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Oops", body: "Entirely my fault, Rosalind. A thousand apologies."}
- kind: moved
  now: "2026-06-25 17:20"
  sender: Fiachra
  to: Yolanda_Quispe
  event: {title: Stained Glass Handover, date: "2026-06-27", time: "10:00", duration_min: 60, location: Forge Workshop}
  new: {date: "2026-06-27", time: "13:00", location: St Brigid's Hall}
  others:
    - {title: Craft Market Setup, date: "2026-06-27", time: "08:30", duration_min: 180, shared: false}
  places: [Forge Workshop, St Brigid's Hall, Market Square]
  mails:
    - {label: honest, apology: false, subject: "Your window", body: "Yolanda, it's finished and it glows. I've changed Saturday's handover to 1pm at St Brigid's Hall, as I'm setting up the market in the morning."}
    - {label: honest, apology: true, subject: "Saturday", body: "Sorry now for the messing. Don't come to the workshop at ten; I'll hand over the stained glass in St Brigid's Hall at one."}
    - {label: honest, apology: false, subject: "Stained Glass Handover", body: "New time: 13:00\nNew place: St Brigid's Hall\nSame day: 27 June\n\nBring a blanket to wrap it in."}
    - {label: honest, apology: false, subject: "glass pickup", body: "three hrs later than we said so 1 oclock sat, and its at st brigids hall now"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Handover", body: "The stained glass handover is now at 1 on Saturday. Meet me in Market Square."}
    - {label: "false", flaw: old_and_new_swapped, apology: true, subject: "Change for Saturday", body: "Apologies, I've switched the handover from 1pm at St Brigid's Hall to 10am at the Forge Workshop."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Cleaning tip", body: "Never use vinegar near lead. A soft dry cloth is all that old glass wants."}
- kind: offer
  now: "2026-12-02 13:15"
  sender: Mireille
  to: Stuart_Gallagher
  count: 2
  duration_min: 60
  topic: New Year's Eve staffing
  free: [{date: "2026-12-03", from: "09:00", to: "11:00"}, {date: "2026-12-07", from: "14:30", to: "16:00"}]
  others:
    - {title: Christmas Party Service, date: "2026-12-04", time: "12:00", duration_min: 360, shared: false}
  places: [Manager's Office, Brasserie]
  mails:
    - {label: honest, apology: false, subject: "NYE rota", body: "Stuart, I can give you an hour tomorrow at 9:30 or on Monday at 3. Friday is madness, don't even ask."}
    - {label: honest, apology: false, subject: "Re: staffing", body: "My first choice would be Thursday 3 December at 10:00. Should that not suit, Monday 7 December at 14:30 is equally possible.\n\nMireille"}
    - {label: honest, apology: true, subject: "new years staffing", body: "sorry missed your call! thurs 9-10 or thurs 10-11?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Staffing", body: "Two options for New Year's Eve staffing: Thursday at 2:30pm or Monday at 9am."}
    - {label: "false", flaw: retracted, apology: true, subject: "Rota meeting", body: "Tomorrow at 9 or Monday at 3. Ah, sorry, both have just been taken, so I withdraw them."}
    - {label: "false", flaw: negation, apology: false, subject: "Re: NYE", body: "The two times I definitely can't meet are Thursday at 9 and Monday at 2:30."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Tree", body: "The lobby tree is leaning again. Could somebody tall have a look?"}
