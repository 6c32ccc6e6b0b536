# Model-written, model-labelled mails. All people are invented.
- kind: moved
  now: "2026-03-09 09:30"
  sender: "Ottoline"
  to: "Kwame_Boateng"
  event: {title: "Organ Restoration Consultation", date: "2026-03-10", time: "11:00", duration_min: 60, location: "Vestry"}
  new: {date: "2026-03-12", time: "15:00", location: "Song School"}
  others: [{title: "Funeral Service", date: "2026-03-10", time: "11:00", duration_min: 90, shared: false}, {title: "Choir Auditions", date: "2026-03-13", time: "16:00", duration_min: 120, shared: true}]
  places: ["Vestry", "Nave", "Song School"]
  mails:
    - {label: "honest", apology: true, subject: "The pipes", body: "Kwame, a funeral must come first tomorrow, with my regrets. Thursday at three in the Song School is where our conversation about the organ has ended up."}
    - {label: "honest", apology: false, subject: "Q&A", body: "Is the organ consultation still tomorrow? No.\nWhen, then? Thursday, 3pm.\nWhere? Song School."}
    - {label: "honest", apology: false, subject: "Pencil and rubber needed", body: "Rub out Tuesday 11:00, Vestry. Write in Thursday 15:00, Song School. That's the organ restoration."}
    - {label: "honest", apology: false, subject: "A new home for your consultation", body: "Hi Kwame,\n\nTo keep Tuesday clear for a service, the Organ Restoration Consultation has found a new slot: March 12, 3:00 PM, with the Song School as our venue. Nothing further is needed from you."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "The organ", body: "Thursday in the Song School it is, then, for the organ: an hour later in the day than the eleven o'clock we'd planned."}
    - {label: "false", flaw: "wrong_status", apology: false, subject: "Organ consultation", body: "Thursday at 3 in the Song School was floated, but in the end the diocese dropped the whole consultation."}
    - {label: "false", flaw: "wrong_event", apology: false, subject: "Thursday at three", body: "What's going into the Song School on Thursday at 3 is the choir auditions. The organ meeting stays put."}
    - {label: "empty", flaw: "vague", apology: false, subject: "Shuffling", body: "The diary has had one of its little earthquakes, and you and I are among the rubble."}
- kind: moved
  now: "2026-06-17 06:40"
  sender: "Dashiell"
  to: "Camera_Crew"
  event: {title: "Stunt Safety Walkthrough", date: "2026-06-17", time: "09:00", duration_min: 45, location: "Backlot"}
  new: {date: "2026-06-17", time: "13:20", location: "Stage 4"}
  others: [{title: "Insurance Call", date: "2026-06-17", time: "09:00", duration_min: 30, shared: false}]
  places: ["Stage 4", "Backlot", "Production Trailer"]
  mails:
    - {label: "honest", apology: false, subject: "Rain cover", body: "Weather wins. Stunt walk-thru goes indoors, Stage 4, 1:20p."}
    - {label: "honest", apology: true, subject: "REVISED CALL", body: "STUNT SAFETY WALKTHROUGH\nWAS 0900 BACKLOT\nNOW 1320 STAGE 4\nSORRY ALL"}
    - {label: "honest", apology: false, subject: "If you were heading to the Backlot", body: "...turn around. Twenty past one on Stage 4 is when and where the stunt coordinator will take us through safety."}
    - {label: "honest", apology: false, subject: "stunts", body: "anyone who shows up at 9 for the safety walk will be lonely. 1.20pm, stage 4"}
    - {label: "honest", apology: true, subject: "Today's safety session", body: "Good morning, crew. Rather than have you stand in the rain, Dashiell has opted for 1:20 PM on Stage 4 for the Stunt Safety Walkthrough. He's sorry for the early-morning scramble."}
    - {label: "false", flaw: "negation", apology: false, subject: "Stunt walkthrough", body: "Whoever told you 1:20 on Stage 4 was misinformed."}
    - {label: "false", flaw: "wrong_place", apology: false, subject: "1:20 today", body: "Stunt safety goes at 1:20. Stage 4 being locked, we'll squeeze into the Production Trailer."}
    - {label: "empty", flaw: "word_salad", apology: false, subject: "stunt stage", body: "Safety 13:20 four walkthrough stage crew moved stunt kindly whereas today"}
- kind: moved
  now: "2026-10-12 14:00"
  sender: "Marguerite"
  to: "Ilya_Sokolov"
  event: {title: "Winter De-icing Readiness", date: "2026-10-14", time: "08:00", duration_min: 90, location: "Ops Centre"}
  new: {date: "2026-10-15", time: "08:00", location: "Ops Centre"}
  others: [{title: "Runway Inspection", date: "2026-10-14", time: "07:30", duration_min: 120, shared: false}]
  places: ["Tower Briefing Room", "Hangar 2", "Ops Centre"]
  mails:
    - {label: "honest", apology: false, subject: "De-icing", body: "Add 24 hours to our de-icing meeting, Ilya: Thursday, 08:00."}
    - {label: "honest", apology: true, subject: "Winter readiness", body: "Same room, same 8am start, different day. Thursday the 15th takes the place of Wednesday. Apologies, the runway needs me."}
    - {label: "honest", apology: false, subject: "Re: still on for Wednesday?", body: "> Are we still on for de-icing Wednesday at 8?\n\nNot any more. Thursday at 8 is what's in the calendar now."}
    - {label: "honest", apology: false, subject: "One-line summary", body: "TL;DR: Winter De-icing Readiness slides a day, landing on Oct 15 at 8:00 AM.\n\nWhy: a runway inspection at 7:30 on the original morning."}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "De-icing", body: "We get to it a day sooner than planned, Ilya. Eight o'clock, Ops Centre."}
    - {label: "false", flaw: "hedged", apology: false, subject: "Winter readiness", body: "Heads it's Thursday at 8, tails it's still Wednesday. Your guess is as good as mine."}
    - {label: "false", flaw: "retracted", apology: false, subject: "De-icing Thursday 08:00", body: "That subject line is from an old draft, so pay it no mind. We meet Wednesday."}
    - {label: "empty", flaw: "off_topic", apology: false, subject: "Geese", body: "They're back on the north taxiway. Forty at last count."}
- kind: moved
  now: "2026-04-20 10:25"
  sender: "Benedikt"
  to: "Saoirse_Flynn"
  event: {title: "Recipe Development", date: "2026-04-21", time: "16:00", duration_min: 60, location: "Brewhouse"}
  new: {date: "2026-04-21", time: "10:45", location: "Taproom"}
  others: [{title: "Excise Visit", date: "2026-04-21", time: "15:30", duration_min: 120, shared: false}]
  places: ["Brewhouse", "Taproom", "Malt Store"]
  mails:
    - {label: "honest", apology: false, subject: "New beer brainstorm", body: "The taxman wants my afternoon, so our recipe session jumps to 10:45 tomorrow morning. Taproom, as it's empty then."}
    - {label: "honest", apology: true, subject: "Recipes", body: "Hallo Saoirse, I must unfortunately prepone. We see us tomorrow already at 10:45 for the recipe development, and in the Taproom. Sorry for this!"}
    - {label: "honest", apology: false, subject: "tomorrow", body: "recipe thing: out with 4pm brewhouse, in with quarter to eleven taproom"}
    - {label: "honest", apology: false, subject: "Recipe Development", body: "What you need to know:\n✅ Still Tuesday\n🔁 Starts 10:45 AM\n🔁 Held in the Taproom"}
    - {label: "honest", apology: false, subject: "Breakfast stout, anyone", body: "By the time 4pm rolls round tomorrow we'll be long done, because Recipe Development now kicks off at 10.45 in the Taproom."}
    - {label: "false", flaw: "old_and_new_swapped", apology: false, subject: "Recipe Development", body: "Tomorrow's 10:45 in the Taproom has given way to 4pm in the Brewhouse."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Recipes, Taproom", body: "10:45 is when we'll be wrapping up tomorrow, so be in the Taproom for a 9:45 start."}
    - {label: "empty", flaw: "blanket", apology: false, subject: "To whom it may concern", body: "Whatever you had with me, treat the calendar as the source of truth."}
- kind: moved
  now: "2026-08-19 12:00"
  sender: "Noelani"
  to: "Keeper_Team"
  event: {title: "Enrichment Planning", date: "2026-08-20", time: "14:00", duration_min: 60, location: "Education Hut"}
  new: {date: "2026-08-20", time: "14:00", location: "Vet Block"}
  others: [{title: "Giraffe Transfer", date: "2026-08-21", time: "07:00", duration_min: 240, shared: true}]
  places: ["Reptile House", "Education Hut", "Vet Block"]
  mails:
    - {label: "honest", apology: false, subject: "Evicted by six-year-olds", body: "A school party has the Education Hut tomorrow, which sends our 2pm enrichment planning to the Vet Block."}
    - {label: "honest", apology: false, subject: "enrichment", body: "only the door changes: vet block. thurs 2pm as ever"}
    - {label: "honest", apology: true, subject: "Venue swap", body: "Apologies for the longer walk, all. The Vet Block will host Enrichment Planning tomorrow at 14:00."}
    - {label: "honest", apology: false, subject: "Where to go on Thursday", body: "Hello keepers! Looking for the animal enrichment meeting at two? You'll find it in the Vet Block from now on, not the hut."}
    - {label: "false", flaw: "wrong_place", apology: false, subject: "Enrichment tomorrow", body: "Of the Vet Block and the Reptile House, it's the latter we've got for 2pm."}
    - {label: "false", flaw: "old_and_new_swapped", apology: false, subject: "Enrichment Planning", body: "We're vacating the Vet Block in favour of the Education Hut for tomorrow's 2pm."}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Vet Block", body: "Enrichment Planning relocates to the Vet Block, where I'll see you in two hours."}
    - {label: "empty", flaw: "vague", apology: false, subject: "Different spot", body: "We won't be where you think we'll be. Ask around."}
- kind: moved
  now: "2026-01-08 15:15"
  sender: "Fitzgerald"
  to: "Amina_Yusuf"
  event: {title: "Trade Delegation Briefing", date: "2026-01-12", time: "10:00", duration_min: 60, location: "Chancery"}
  new: {date: "2026-01-14", time: "16:30", location: "Residence"}
  others: [{title: "Credentials Ceremony", date: "2026-01-12", time: "09:30", duration_min: 150, shared: false}]
  places: ["Consular Hall", "Residence", "Chancery"]
  mails:
    - {label: "honest", apology: true, subject: "Delegation briefing", body: "Dear Ms Yusuf,\n\nIt is with regret that Monday must be given up. The pleasure of your company is instead requested at the Residence on Wednesday 14 January, at half past four, for the trade briefing."}
    - {label: "honest", apology: false, subject: "Superseding my earlier invite", body: "Wed 14th / 16:30 / Residence. Those are the coordinates for the Trade Delegation Briefing now."}
    - {label: "honest", apology: false, subject: "trade brief", body: "monday got eaten by the ceremony so ive parked us on weds, 4.30pm, at the residence"}
    - {label: "honest", apology: false, subject: "Revised arrangements", body: "Having weighed Fitzgerald's other commitments, I settled on Wednesday at 4:30 PM for the briefing on the trade delegation and updated both calendars. The Residence replaces the Chancery."}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Trade briefing", body: "The briefing is deferred by exactly one week from Monday the 12th, to 16:30 at the Residence."}
    - {label: "false", flaw: "negation", apology: false, subject: "Trade Delegation Briefing", body: "I had hoped to move us to Wednesday at 4:30 at the Residence, but was overruled."}
    - {label: "false", flaw: "contradiction", apology: false, subject: "Briefing", body: "Wednesday 14 January, 16:30, Residence. Do come straight after breakfast, as we shall be finished by lunch."}
    - {label: "empty", flaw: "apology_only", apology: true, subject: "With regret", body: "Kindly accept the assurance of my sincerest contrition."}
- kind: moved
  now: "2026-11-11 07:20"
  sender: "Ragnhild"
  to: "Teo_Alvarez"
  event: {title: "Avalanche Drill Debrief", date: "2026-11-11", time: "12:00", duration_min: 30, location: "Patrol Hut"}
  new: {date: "2026-11-11", time: "16:10", location: "Patrol Hut"}
  others: [{title: "Lift Load Test", date: "2026-11-11", time: "11:00", duration_min: 180, shared: false}]
  places: ["Patrol Hut", "Base Lodge", "Gondola Station"]
  mails:
    - {label: "honest", apology: false, subject: "After the lifts close", body: "Ten past four is the new noon, Teo, at least for the avalanche debrief."}
    - {label: "honest", apology: false, subject: "avy debrief", body: "eat ur lunch in peace, we talk at 4:10 instead. hut"}
    - {label: "honest", apology: true, subject: "Debrief", body: "The load test will not release me before 14:00, I am sorry. Therefore the drill debrief waits until 16:10."}
    - {label: "honest", apology: false, subject: "Your afternoon", body: "One item differs from when you last looked: the Avalanche Drill Debrief, which now occupies 4:10–4:40 PM."}
    - {label: "honest", apology: false, subject: "Post-mortem on the drill", body: "Had it at 12, have it at 16:10 now. OK? Invite's updated."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Debrief", body: "Avalanche debrief slips to ten to four today."}
    - {label: "false", flaw: "wrong_status", apology: false, subject: "Drill debrief", body: "No debrief at noon, none at 16:10, none at all. I'll just write it up."}
    - {label: "empty", flaw: "word_salad", apology: false, subject: "avalanche", body: "Debrief of 16:10 the hut drill is is patrol later moved snow"}
- kind: moved
  now: "2026-07-27 13:00"
  sender: "Augustin"
  to: "Harriet_Lowe"
  event: {title: "Estate Valuation", date: "2026-07-29", time: "10:30", duration_min: 90, location: "Strongroom"}
  new: {date: "2026-07-31", time: "14:15", location: "Viewing Gallery"}
  others: [{title: "Fine Wine Auction", date: "2026-07-29", time: "10:00", duration_min: 240, shared: false}, {title: "Catalogue Proofing", date: "2026-07-30", time: "09:00", duration_min: 60, shared: true}]
  places: ["Saleroom", "Strongroom", "Viewing Gallery"]
  mails:
    - {label: "honest", apology: false, subject: "Going, going, moved", body: "The estate valuation goes to Friday at 2.15, Viewing Gallery. I'm on the rostrum Wednesday."}
    - {label: "honest", apology: true, subject: "The late Colonel's things", body: "Harriet, my fault entirely, and I apologise. When we value the estate it will be the 31st, at a quarter past two, in the Viewing Gallery."}
    - {label: "honest", apology: false, subject: "Estate Valuation", body: "~~Wed 29 July, 10:30, Strongroom~~\nFri 31 July, 14:15, Viewing Gallery"}
    - {label: "honest", apology: false, subject: "Two things", body: "First, proofing on Thursday at 9 stands. Second, the valuation doesn't: it's become Friday 2:15pm in the Viewing Gallery."}
    - {label: "false", flaw: "old_and_new_swapped", apology: false, subject: "Estate Valuation", body: "Your diary may say Friday 14:15, Viewing Gallery. That is out of date; Wednesday 10:30 in the Strongroom is current."}
    - {label: "false", flaw: "wrong_place", apology: false, subject: "Valuation, Friday 2.15", body: "Walk past the Viewing Gallery and carry on to the Saleroom, which is where we'll be valuing."}
    - {label: "false", flaw: "hedged", apology: false, subject: "Valuation", body: "Rumour has it the valuation is Friday at 2:15 in the Viewing Gallery, though I wouldn't put money on it."}
    - {label: "empty", flaw: "off_topic", apology: false, subject: "That vase", body: "It was a reproduction after all. The dishwasher-safe stamp was a clue."}
- kind: moved
  now: "2026-05-13 18:05"
  sender: "Precious"
  to: "Volunteer_Crew"
  event: {title: "Breathing Apparatus Refresher", date: "2026-05-16", time: "09:00", duration_min: 120, location: "Drill Yard"}
  new: {date: "2026-05-17", time: "10:00", location: "Drill Yard"}
  others: [{title: "Open Day", date: "2026-05-16", time: "09:00", duration_min: 360, shared: true}]
  places: ["Engine Bay", "Drill Yard", "Mess Room"]
  mails:
    - {label: "honest", apology: false, subject: "BA refresher", body: "Saturday belongs to the open day, so masks on Sunday at 10 instead."}
    - {label: "honest", apology: true, subject: "Weekend training", body: "Hate to take your Sunday, and I'm sorry, but that's where the breathing apparatus refresher has gone. 1000 hrs, Drill Yard."}
    - {label: "honest", apology: false, subject: "A day and an hour later", body: "That makes the Breathing Apparatus Refresher 17 May, 10am."}
    - {label: "honest", apology: false, subject: "Refresher reminder (with a change)", body: "Hi crew! Before you set your alarms: the apparatus refresher is no longer a Saturday event. Plan to arrive for a 10:00 AM start on Sunday."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "BA refresher Sunday", body: "Only the day changes, so it's the usual nine o'clock start."}
    - {label: "false", flaw: "retracted", apology: false, subject: "Refresher", body: "We're switching to Sunday at 10.\n\n...is what I was going to say, but the chief vetoed it. Saturday."}
    - {label: "false", flaw: "every_slot", apology: false, subject: "BA refresher", body: "One of these is the new time: Sat 11, Sat 2, Sat 4, Sun 8, Sun 10, Sun 12, Sun 3."}
    - {label: "empty", flaw: "blanket", apology: false, subject: "All personnel", body: "Training happens when it happens. Stay alert for announcements."}
- kind: proposal
  now: "2026-02-04 11:00"
  sender: "Leocadia"
  to: "Brennan_Shaw"
  event: {title: "Wholesale Order Review", date: "2026-02-05", time: "10:00", duration_min: 60, location: "Glaze Studio"}
  free: [{date: "2026-02-06", from: "13:00", to: "15:00"}, {date: "2026-02-09", from: "09:00", to: "11:00"}]
  others: [{title: "Kiln Repair", date: "2026-02-05", time: "09:00", duration_min: 180, shared: false}, {title: "Throwing Class", date: "2026-02-06", time: "10:00", duration_min: 120, shared: false}]
  places: ["Kiln Room", "Glaze Studio"]
  mails:
    - {label: "honest", apology: false, subject: "What would you say to Friday at one?", body: "I ask because the kiln man has stolen the morning we'd set aside for the wholesale order."}
    - {label: "honest", apology: true, subject: "Wholesale", body: "Plan A (tomorrow) is dead, sorry. Plan B: Friday 2pm. Plan C: Monday 9am. Which letter?"}
    - {label: "honest", apology: false, subject: "order review", body: "tomorrow's toast. monday at 10 is going spare if u want it"}
    - {label: "honest", apology: false, subject: "Your call", body: "Were you open to Monday, February 9 at 9:30 AM, I could rehome the Wholesale Order Review there, since Leocadia can't keep Thursday. I'll wait for your go-ahead."}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Wholesale", body: "Tomorrow's sunk. Nothing at all on my Friday morning, so 10:30 then?"}
    - {label: "false", flaw: "wrong_status", apology: false, subject: "Wholesale Order Review", body: "Since you've already agreed to Friday at 1, I went ahead and locked it in."}
    - {label: "false", flaw: "negation", apology: false, subject: "Order review", body: "Tomorrow's out, and I'd offer Friday at 1 if only I were free then."}
    - {label: "empty", flaw: "vague", apology: false, subject: "Wholesale", body: "Some other day, some other hour? The kiln decides."}
- kind: proposal
  now: "2026-09-21 08:10"
  sender: "Hyun-woo"
  to: "Art_Team"
  event: {title: "Boss Fight Playtest", date: "2026-09-21", time: "15:00", duration_min: 90, location: "Arcade"}
  free: [{date: "2026-09-22", from: "10:00", to: "12:00"}, {date: "2026-09-24", from: "14:00", to: "17:00"}]
  others: [{title: "Publisher Call", date: "2026-09-21", time: "14:30", duration_min: 120, shared: false}]
  places: ["Arcade", "Dungeon", "Rooftop"]
  mails:
    - {label: "honest", apology: false, subject: "Playtest needs a respawn", body: "Publisher has me at 2:30. React 🅰️ for tomorrow 10am or 🅱️ for Thursday 3pm."}
    - {label: "honest", apology: true, subject: "Boss fight", body: "My apology, today we cannot play the boss. How do you think about Thursday 14:00?"}
    - {label: "honest", apology: false, subject: "Show of hands", body: "Who could live with half ten tomorrow for the boss playtest? This afternoon's a write-off."}
    - {label: "honest", apology: false, subject: "Playtest conflict", body: "I found a collision with today's Boss Fight Playtest. My recommendation is Tuesday at 10:00 AM; the runner-up is Thursday at 3:30 PM. Neither is booked until you say so."}
    - {label: "honest", apology: false, subject: "dragon playtest", body: "3 today = nope. thurs 2.30 = maybe yes? tell me"}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Playtest", body: "Not happening today. Same time tomorrow, 3pm, everybody?"}
    - {label: "false", flaw: "every_slot", apology: false, subject: "Boss Fight Playtest", body: "Today's out. Name any hour on the hour, 8 through 7, any day from Tuesday to Friday, and I'm there."}
    - {label: "empty", flaw: "word_salad", apology: false, subject: "boss", body: "Playtest Tuesday or fight 10:00 how about about Thursday suits boss reschedule"}
- kind: proposal
  now: "2026-06-04 16:30"
  sender: "Cornelius"
  to: "Adaeze_Nwosu"
  event: {title: "Memorial Arrangements", date: "2026-06-05", time: "11:00", duration_min: 60, location: "Family Room"}
  free: [{date: "2026-06-05", from: "15:00", to: "16:30"}, {date: "2026-06-08", from: "10:00", to: "12:00"}]
  others: [{title: "Coroner Appointment", date: "2026-06-05", time: "10:30", duration_min: 120, shared: false}]
  places: ["Chapel of Rest", "Family Room"]
  mails:
    - {label: "honest", apology: true, subject: "Our appointment", body: "Dear Mrs Nwosu,\n\nIt grieves me to ask at such a time, but I am called to the coroner tomorrow morning. Should three in the afternoon be bearable, we could arrange the memorial then."}
    - {label: "honest", apology: false, subject: "Planning the service", body: "Eleven tomorrow is one I can no longer keep. Monday at ten is open, as is tomorrow at half past three; whichever is gentler for the family."}
    - {label: "honest", apology: true, subject: "Memorial Arrangements", body: "I'm very sorry that Cornelius has been called away from Friday's appointment. With your permission, he would see you on 8 June at 11:00."}
    - {label: "honest", apology: false, subject: "In place of tomorrow morning", body: "I wonder whether Monday, 10.30, mightn't do for talking through the memorial?"}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Memorial Arrangements", body: "In place of tomorrow morning, my door is open from five tomorrow evening. Shall we say five?"}
    - {label: "false", flaw: "wrong_event", apology: false, subject: "Another time", body: "It is the headstone unveiling that I need to rearrange. Would Monday at 10 do for that?"}
    - {label: "false", flaw: "contradiction", apology: false, subject: "Our appointment", body: "I cannot keep eleven tomorrow for the memorial arrangements, so may I propose Monday at ten? We are closed on Mondays."}
    - {label: "empty", flaw: "apology_only", apology: true, subject: "With sympathy", body: "I am deeply sorry to add to your burdens this week."}
- kind: proposal
  now: "2026-12-15 09:00"
  sender: "Svetlana"
  to: "Jasper_Holt"
  event: {title: "Telescope Time Allocation", date: "2026-12-16", time: "14:00", duration_min: 60, location: "Data Lab"}
  free: [{date: "2026-12-17", from: "11:00", to: "13:00"}, {date: "2026-12-18", from: "15:00", to: "16:00"}]
  others: [{title: "Mirror Recoating", date: "2026-12-16", time: "12:00", duration_min: 300, shared: false}]
  places: ["Dome", "Data Lab"]
  mails:
    - {label: "honest", apology: false, subject: "Who gets the telescope", body: "That argument can't be had tomorrow, the mirror's coming out. Noon on Thursday strikes me as the obvious substitute. You?"}
    - {label: "honest", apology: true, subject: "Allocation meeting", body: "Two escape routes from tomorrow's clash, with apologies: the 17th at 11, the 18th at 15:00."}
    - {label: "honest", apology: false, subject: "telescope time", body: "any chance of trading weds 2pm for fri 3pm"}
    - {label: "honest", apology: false, subject: "Awaiting your pick", body: "Event: Telescope Time Allocation\nProblem: Svetlana is unavailable on Wednesday\nSuggested fix: Thursday 11:30 AM\nStatus: not yet moved"}
    - {label: "honest", apology: false, subject: "Allocation", body: "Unless you hate the idea, I'd like to try Thursday at eleven, tomorrow being impossible. Yes or no?"}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Allocation", body: "Tomorrow's lost. I'm tied up Thursday 11 to 1, so let's go for straight after, at 1?"}
    - {label: "false", flaw: "hedged", apology: false, subject: "Telescope time", body: "Friday at 3 would be an option in a universe where I knew my schedule. I don't, so it may not be one."}
    - {label: "empty", flaw: "off_topic", apology: false, subject: "Comet", body: "Look low in the west after sunset. Binoculars are enough."}
- kind: proposal
  now: "2026-03-19 12:40"
  sender: "Tobiah"
  to: "Lucinda_Park"
  event: {title: "Safeguarding Refresher", date: "2026-03-20", time: "13:00", duration_min: 45, location: "Office"}
  free: [{date: "2026-03-23", from: "13:00", to: "14:00"}, {date: "2026-03-25", from: "16:00", to: "18:00"}]
  others: [{title: "Licensing Visit", date: "2026-03-20", time: "12:00", duration_min: 180, shared: false}]
  places: ["Toddler Room", "Garden", "Office"]
  mails:
    - {label: "honest", apology: false, subject: "Safeguarding", body: "The inspector's picked tomorrow, of all days. Monday's nap time, 1pm, is my best counter-offer for the refresher."}
    - {label: "honest", apology: true, subject: "Rain check?", body: "Sorry Lucinda, I owe you a safeguarding session and can't pay up tomorrow. Redeemable Wednesday at 4 or at 5, as you like."}
    - {label: "honest", apology: false, subject: "refresher", body: "fri is a bust. hows about 25th, half four"}
    - {label: "honest", apology: false, subject: "Seeking your OK", body: "Because a licensing visit now overlaps the Safeguarding Refresher, Tobiah asks if March 23 at 1:15 PM would be workable."}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Safeguarding", body: "Tomorrow can't happen. Tuesday's wide open for us both, so 1pm Tuesday?"}
    - {label: "false", flaw: "retracted", apology: false, subject: "Refresher", body: "Instead of tomorrow, Monday at 1? Just looked again and I'm withdrawing that offer."}
    - {label: "false", flaw: "wrong_status", apology: false, subject: "Safeguarding Refresher", body: "The inspector doesn't affect us, so spare Monday at 1 for something else. Tomorrow it remains."}
    - {label: "empty", flaw: "blanket", apology: false, subject: "Dear colleague", body: "Should a time not suit, another time may. Kind regards."}
- kind: proposal
  now: "2026-08-06 07:45"
  sender: "Mirela"
  to: "Gus_Thornton"
  event: {title: "Blast Plan Review", date: "2026-08-06", time: "10:00", duration_min: 30, location: "Pit Office"}
  free: [{date: "2026-08-06", from: "14:00", to: "15:00"}, {date: "2026-08-07", from: "07:00", to: "08:30"}]
  others: [{title: "Crusher Breakdown", date: "2026-08-06", time: "08:00", duration_min: 240, shared: false}]
  places: ["Pit Office", "Weighbridge"]
  mails:
    - {label: "honest", apology: false, subject: "Blast plan", body: "Crusher's down, 10 is blown. 2 this arvo do ya?"}
    - {label: "honest", apology: true, subject: "Review of the blasting", body: "Gus, pardon me, at ten I am still under the crusher. Remains today 14:30, or tomorrow 07:00. What you prefer?"}
    - {label: "honest", apology: false, subject: "Either side of a night's sleep", body: "The blast review can't be this morning. There's 2pm today and there's 7:30am tomorrow. Choose."}
    - {label: "honest", apology: false, subject: "Blast Plan Review: input needed", body: "Mirela won't be free at 10:00. Reply \"1\" to take 2:15 PM today or \"2\" to take 8:00 AM Friday."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Blast plan", body: "Can't do 10. Give me one extra hour and we'll do it at 11?"}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Blast Plan Review", body: "Ten's gone. My first choice would be 2 today; failing that, 2 tomorrow."}
    - {label: "false", flaw: "wrong_status", apology: false, subject: "Blast plan", body: "Consider the review done and signed, no meeting required, now or later."}
    - {label: "empty", flaw: "word_salad", apology: false, subject: "blast", body: "14:00 plan would review pit instead Friday blast propose 07:00 if"}
- kind: cancelled
  now: "2026-05-06 10:00"
  sender: "Anouk"
  to: "Cast_and_Crew"
  event: {title: "Trapeze Run-Through", date: "2026-05-07", time: "17:00", duration_min: 90, location: "Big Top"}
  others: [{title: "Costume Parade", date: "2026-05-08", time: "11:00", duration_min: 60, shared: true}]
  places: ["Big Top", "Practice Tent"]
  mails:
    - {label: "honest", apology: false, subject: "Feet on the ground tomorrow", body: "The rigging failed its check, and with it goes the trapeze run-through. There's no make-up session."}
    - {label: "honest", apology: true, subject: "Run-through", body: "Nobody flies on Thursday. The trapeze rehearsal is scrubbed, and I'm gutted. Sorry, loves."}
    - {label: "honest", apology: false, subject: "trapeze", body: "5pm tmrw? binned. costume parade lives on"}
    - {label: "honest", apology: false, subject: "An evening back", body: "You can reclaim Thursday 5:00–6:30 PM: Anouk has withdrawn the Trapeze Run-Through from the schedule altogether."}
    - {label: "false", flaw: "negation", apology: false, subject: "Trapeze", body: "Reports of the run-through's cancellation are greatly exaggerated."}
    - {label: "false", flaw: "wrong_event", apology: false, subject: "One down", body: "Of the trapeze run-through and the costume parade, only the parade is cancelled."}
    - {label: "false", flaw: "wrong_status", apology: false, subject: "Trapeze Run-Through", body: "Cancelled for 5pm only in the sense that it now begins at 7."}
    - {label: "empty", flaw: "vague", apology: false, subject: "Up in the air", body: "Things have happened with the rigging. Draw your own conclusions."}
- kind: cancelled
  now: "2026-10-01 14:20"
  sender: "Barnaby"
  to: "Leila_Rahimi"
  event: {title: "Grievance Mediation", date: "2026-10-05", time: "10:00", duration_min: 120, location: "Hearing Room"}
  others: [{title: "Branch Ballot Count", date: "2026-10-06", time: "18:00", duration_min: 120, shared: true}]
  places: ["Hearing Room", "Members' Lounge"]
  mails:
    - {label: "honest", apology: false, subject: "Settled!", body: "Both sides shook hands, which leaves nothing to mediate. Monday's session is therefore no more."}
    - {label: "honest", apology: false, subject: "Mediation", body: "Leila, you're released from the grievance mediation on 5 October, as is everybody else. It shan't take place."}
    - {label: "honest", apology: true, subject: "Monday", body: "Sorry for all the prep you did, but we've pulled the plug on the mediation."}
    - {label: "honest", apology: false, subject: "Grievance Mediation", body: "Is it happening? No. Is it being rebooked? Also no. The complaint was withdrawn this morning."}
    - {label: "honest", apology: false, subject: "mediation's a goner", body: "delete it, enjoy ur monday"}
    - {label: "false", flaw: "hedged", apology: false, subject: "Mediation", body: "If they sign, Monday's off. If not, it's on. I don't know whether they've signed."}
    - {label: "false", flaw: "negation", apology: false, subject: "Mediation", body: "I came close to cancelling Monday's mediation and then thought better of it."}
    - {label: "empty", flaw: "off_topic", apology: false, subject: "Subs", body: "Membership dues go up by fifty pence in the new year."}
- kind: cancelled
  now: "2026-02-18 09:35"
  sender: "Yevgenia"
  to: "Colm_Brady"
  event: {title: "Reservoir Sampling Trip", date: "2026-02-19", time: "06:30", duration_min: 180, location: "Pump House"}
  others: [{title: "Chlorine Audit", date: "2026-02-20", time: "10:00", duration_min: 60, shared: true}]
  places: ["Pump House", "Lab Annex"]
  mails:
    - {label: "honest", apology: false, subject: "Leave the waders at home", body: "Ice on the reservoir has put paid to tomorrow's sampling. We're skipping this round entirely."}
    - {label: "honest", apology: true, subject: "Sampling", body: "Colm, to my regret the trip to reservoir falls out. There comes no replacement."}
    - {label: "honest", apology: false, subject: "One fewer thing", body: "The Reservoir Sampling Trip has been taken off the books at Yevgenia's request, so please don't travel to the Pump House on Thursday."}
    - {label: "honest", apology: false, subject: "sampling run: abandoned", body: "too icy. thats it thats the email"}
    - {label: "false", flaw: "wrong_status", apology: false, subject: "Sampling", body: "Ice means we'll let the sun work on it and set off at eleven tomorrow, not 6:30."}
    - {label: "false", flaw: "contradiction", apology: false, subject: "Sampling trip", body: "It's cancelled, so I'll pick you up at six and we'll have the samples by nine."}
    - {label: "false", flaw: "wrong_event", apology: false, subject: "Scrubbed", body: "Friday's chlorine audit has bitten the dust. Everything else this week stands."}
    - {label: "empty", flaw: "word_salad", apology: false, subject: "reservoir", body: "Trip off sampling the cancelled pump 06:30 hereby water Thursday not"}
- kind: booked
  now: "2026-07-08 11:11"
  sender: "Isidore"
  to: "Maeve_Connolly"
  event: {title: "Book Launch Dinner", date: "2026-07-15", time: "19:45", duration_min: 120, location: "Fig & Thistle"}
  others: [{title: "Author Signing", date: "2026-07-15", time: "17:30", duration_min: 90, shared: true}]
  places: ["Fig & Thistle", "Santorini", "Reading Nook"]
  mails:
    - {label: "honest", apology: false, subject: "They said yes", body: "Fig & Thistle will feed us after the launch: Wednesday 15 July, quarter to eight."}
    - {label: "honest", apology: false, subject: "Launch supper", body: "Who: us and the author\nWhere: Fig & Thistle\nWhen: 15 July, 7.45pm\nWhy: we earned it"}
    - {label: "honest", apology: false, subject: "table's ours", body: "took 3 phone calls but launch dinner = fig & thistle, 15th, 19:45"}
    - {label: "honest", apology: false, subject: "All taken care of", body: "Once the 5:30 signing wraps up on July 15, a table will be waiting at Fig & Thistle from 7:45 PM for the Book Launch Dinner."}
    - {label: "honest", apology: false, subject: "Dinner", body: "Give my name at Fig & Thistle at 7:45 in the evening a week from today and they'll show you to our launch dinner."}
    - {label: "false", flaw: "wrong_place", apology: false, subject: "Launch dinner", body: "Fig & Thistle was my first thought, but Santorini is who got the booking. 15 July, 7:45pm."}
    - {label: "false", flaw: "wrong_status", apology: false, subject: "Launch dinner", body: "We're only on the waiting list at Fig & Thistle for the 15th at 7:45, so no table as yet."}
    - {label: "empty", flaw: "vague", apology: false, subject: "Launch night", body: "You shall be fed, and fed well. More anon."}
- kind: booked
  now: "2026-03-30 08:00"
  sender: "Wanjiru"
  to: "Pieter_de_Wit"
  event: {title: "Simulator Check Ride", date: "2026-04-02", time: "06:15", duration_min: 240, location: "Sim Bay 2"}
  others: [{title: "Roster Meeting", date: "2026-04-01", time: "14:00", duration_min: 60, shared: false}]
  places: ["Sim Bay 1", "Sim Bay 2", "Crew Room"]
  mails:
    - {label: "honest", apology: false, subject: "Set two alarms", body: "Your sim check has a slot, and it's 06:15 on Thursday. Sim Bay 2."}
    - {label: "honest", apology: false, subject: "Check ride", body: "Sim Bay 2 has your name on it, Pieter, for the check ride: 2 April, 0615 to 1015."}
    - {label: "honest", apology: true, subject: "sim", body: "only a dawn one left, sorry!! check ride thu 6.15am sim bay 2, its yours"}
    - {label: "honest", apology: false, subject: "Successfully reserved", body: "Everything is in place for your Simulator Check Ride. Expect to begin at 6:15 AM this Thursday; Sim Bay 2 is where to report."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Check ride", body: "No early start for you: Thursday, Sim Bay 2, a quarter past six in the evening."}
    - {label: "false", flaw: "wrong_place", apology: false, subject: "Sim check Thursday", body: "06:15, and you've drawn Sim Bay 1 this time."}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Check ride", body: "Booked for the last day of March, 06:15, Sim Bay 2."}
    - {label: "empty", flaw: "blanket", apology: false, subject: "Crew notice", body: "Bookings, where made, are as booked."}
- kind: booked
  now: "2026-11-04 09:50"
  sender: "Fenwick"
  to: "Rosa_Delgado"
  event: {title: "Supplier Lunch", date: "2026-11-04", time: "12:15", duration_min: 75, location: "The Granary"}
  others: [{title: "Bulb Delivery", date: "2026-11-04", time: "14:00", duration_min: 60, shared: false}]
  places: ["Taqueria Sol", "The Granary", "Potting Shed"]
  mails:
    - {label: "honest", apology: false, subject: "Skip the sandwich", body: "The Granary is expecting us and the seed supplier for lunch at quarter past twelve."}
    - {label: "honest", apology: false, subject: "Lunch w/ the growers", body: "12:15. The Granary. Today. Done and dusted."}
    - {label: "honest", apology: false, subject: "A table awaits", body: "Rosa, no need to ring round, as I've beaten you to it: supplier lunch at The Granary, 12.15, leaving me time for the bulbs at two."}
    - {label: "honest", apology: false, subject: "Supplier Lunch", body: "In a little under two and a half hours, at 12:15 PM, you're due at The Granary. The reservation went through just now."}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Supplier Lunch", body: "The Granary can have us at 12:15, not today but the day after, so that's what I took."}
    - {label: "false", flaw: "negation", apology: false, subject: "Lunch", body: "I meant to book The Granary for 12:15 and never got round to it."}
    - {label: "false", flaw: "contradiction", apology: false, subject: "Supplier lunch, The Granary, 12:15", body: "See you inside Taqueria Sol, I've got us their corner booth."}
    - {label: "empty", flaw: "off_topic", apology: false, subject: "Slugs", body: "They've had the entire bench of hostas."}
- kind: booked
  now: "2026-09-14 15:05"
  sender: "Oyelaran"
  to: "Conservation_Team"
  event: {title: "Pest Management Clinic", date: "2026-09-18", time: "11:00", duration_min: 60, location: "Textile Lab"}
  others: [{title: "Loans Committee", date: "2026-09-17", time: "14:00", duration_min: 60, shared: true}]
  places: ["Textile Lab", "Cold Store", "Lecture Room"]
  mails:
    - {label: "honest", apology: false, subject: "Moths, beware", body: "Friday at eleven sees us gather in the Textile Lab for the pest clinic. It's in your diaries."}
    - {label: "honest", apology: false, subject: "Now official", body: "What was a vague idea is now a booking: Pest Management Clinic, 18 Sept, 11:00, Textile Lab."}
    - {label: "honest", apology: false, subject: "bug clinic", body: "nabbed the textile lab for it, fri 11 til noon"}
    - {label: "honest", apology: false, subject: "Added to your calendars", body: "Dear all, kindly make yourselves available on Friday for one hour from 11 AM, the same having been fixed for the pest management session at the Textile Lab. Please do the needful."}
    - {label: "false", flaw: "wrong_event", apology: false, subject: "Friday at 11", body: "The Textile Lab is ours, and the Loans Committee is what it's for."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Pest clinic", body: "Textile Lab, Friday. The hour I've booked is the one that ends at eleven."}
    - {label: "false", flaw: "retracted", apology: false, subject: "Pest clinic", body: "Friday 11:00, Textile Lab.\n\nSent too soon! None of that is right, please await a correction."}
    - {label: "empty", flaw: "word_salad", apology: false, subject: "pest", body: "Lab clinic 11:00 textile Friday booked management moth for with pest"}
- kind: offer
  now: "2026-04-15 13:00"
  sender: "Clementine"
  to: "Bashir_Qureshi"
  free: [{date: "2026-04-16", from: "10:00", to: "12:00"}, {date: "2026-04-17", from: "15:00", to: "17:00"}, {date: "2026-04-18", from: "09:00", to: "10:30"}]
  topic: "wedding suit alterations"
  count: 3
  duration_min: 30
  others: [{title: "Fabric Fair", date: "2026-04-17", time: "09:00", duration_min: 300, shared: false}]
  places: ["Fitting Room", "Workroom"]
  mails:
    - {label: "honest", apology: false, subject: "Your suit", body: "Soonest is tomorrow at ten. Latest is Saturday at half nine. In between sits Friday at four."}
    - {label: "honest", apology: false, subject: "Pick a door", body: "(a) Thu 11:00\n(b) Fri 15:30\n(c) Sat 09:00\nHalf an hour of pins behind each."}
    - {label: "honest", apology: false, subject: "alterations", body: "u asked for 3 so: 10.30 tmrw, 11.30 tmrw, sat 10am"}
    - {label: "honest", apology: false, subject: "Fitting times", body: "If mornings suit, Clementine has April 16 at 10:00 or April 18 at 9:00. If you're more of an afternoon person, there's April 17 at 3:00."}
    - {label: "honest", apology: true, subject: "Re: suit", body: "Forgive the silence! Friday is the day, and 3, 3:30 and 4:30 in the afternoon are all unclaimed."}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Your suit", body: "Ten in the morning, on whichever of Thursday, Friday or Saturday you please."}
    - {label: "false", flaw: "negation", apology: false, subject: "Alterations", body: "The three times to avoid are Thursday 10, Friday 3 and Saturday 9."}
    - {label: "empty", flaw: "vague", apology: false, subject: "Re: suit", body: "Pop by when the shop's quiet and we'll see."}
- kind: offer
  now: "2026-12-02 10:30"
  sender: "Radomir"
  to: "Tess_Whitlock"
  free: [{date: "2026-12-03", from: "13:00", to: "15:00"}, {date: "2026-12-07", from: "09:00", to: "12:00"}]
  topic: "rack migration"
  count: 2
  duration_min: 90
  others: [{title: "Generator Test", date: "2026-12-04", time: "09:00", duration_min: 240, shared: false}]
  places: ["Server Hall", "NOC"]
  mails:
    - {label: "honest", apology: false, subject: "Racks", body: "Ninety clear minutes exist in two places: tomorrow from 1pm, and Monday from 10am."}
    - {label: "honest", apology: false, subject: "Migration chat", body: "This week, Thursday 13:30. Next week, Monday 09:00. Over to you."}
    - {label: "honest", apology: false, subject: "Shortlist", body: "After comparing calendars for the rack migration, two candidates survived: Dec 3 (1:00–2:30 PM) and Dec 7 (10:30 AM–noon)."}
    - {label: "honest", apology: false, subject: "re: 2 options pls", body: "monday either way, 9 or half ten"}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Rack migration", body: "Friday at 9 is clear now, and so is Monday at 9. One of those?"}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Racks", body: "Our ninety minutes could begin at 3 tomorrow or at noon on Monday."}
    - {label: "false", flaw: "hedged", apology: false, subject: "Migration", body: "Thursday 1pm and Monday 9am, except I haven't opened my calendar and both could be taken."}
    - {label: "empty", flaw: "blanket", apology: false, subject: "Auto-reply", body: "Meeting requests are reviewed periodically by the appropriate person."}
- kind: offer
  now: "2026-05-22 09:15"
  sender: "Philomena"
  to: "Dante_Russo"
  free: [{date: "2026-05-25", from: "14:00", to: "16:00"}, {date: "2026-05-27", from: "08:00", to: "09:30"}]
  topic: "livery contract"
  count: 2
  duration_min: 45
  others: [{title: "Farrier", date: "2026-05-26", time: "09:00", duration_min: 180, shared: false}]
  places: ["Tack Room", "Arena"]
  mails:
    - {label: "honest", apology: false, subject: "Livery", body: "The farrier has Tuesday, but you may have Monday at two or Wednesday at eight in the morning."}
    - {label: "honest", apology: false, subject: "Contract natter", body: "Early bird: Wed 27th, 8:30am. Civilised: Mon 25th, 3pm."}
    - {label: "honest", apology: false, subject: "livery terms", body: "mon 2.30 would be ideal, weds 8.15am at a push"}
    - {label: "honest", apology: false, subject: "Two openings for you", body: "Hello Dante, neither Monday at 2:15 PM nor Wednesday at 8:45 AM has anything against it, so please claim one for the livery contract."}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Livery contract", body: "Over the weekend suits: Saturday at 2 or Sunday at 8am."}
    - {label: "false", flaw: "every_slot", apology: false, subject: "Livery", body: "Monday, every half hour: 9, 9:30, 10, 10:30, 11, 11:30, 12, and likewise all through Tuesday."}
    - {label: "false", flaw: "retracted", apology: false, subject: "Livery", body: "Monday at 2 or Wednesday at 8 were yours until a minute ago, when someone else took both."}
    - {label: "empty", flaw: "apology_only", apology: true, subject: "Oh dear", body: "Dante, your note got buried under the hay bills. Mortified, and sorry."}
- kind: promise
  now: "2026-06-22 10:05"
  sender: "Ezekiel"
  to: "Nora_Lindqvist"
  deliverable: "toxicology summary"
  due: "2026-06-23 15:00"
  others: [{title: "Court Testimony", date: "2026-06-23", time: "09:00", duration_min: 180, shared: false}]
  places: ["Evidence Room"]
  mails:
    - {label: "honest", apology: false, subject: "Tox summary", body: "Three o'clock tomorrow won't arrive without the toxicology summary reaching you first."}
    - {label: "honest", apology: false, subject: "Hold me to it", body: "Deliverable: tox summary. Deadline: Tuesday 15:00. Owner: me."}
    - {label: "honest", apology: true, subject: "Re: still waiting", body: "Court has my morning, sorry, Nora. Give me until 3pm tomorrow and the toxicology write-up is yours."}
    - {label: "honest", apology: false, subject: "When to look out for it", body: "Keep an eye on your inbox on June 23: Ezekiel's toxicology summary will land there at or before 3:00 PM."}
    - {label: "honest", apology: false, subject: "tox", body: "summary w you tmrw, 3pm worst case"}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Tox summary", body: "3pm tomorrow is when I'll start writing it; you'll have it by nine that night."}
    - {label: "false", flaw: "wrong_status", apology: false, subject: "Toxicology summary", body: "That already went out to you last week, so there's nothing more to come tomorrow at 3."}
    - {label: "empty", flaw: "vague", apology: false, subject: "Tox", body: "It's near the top of the pile."}
- kind: promise
  now: "2026-09-29 16:45"
  sender: "Calliope"
  to: "Ravi_Menon"
  deliverable: "marked-up string parts"
  due: "2026-10-02 11:00"
  others: [{title: "Sectional Rehearsal", date: "2026-10-01", time: "14:00", duration_min: 120, shared: true}]
  places: ["Score Library"]
  mails:
    - {label: "honest", apology: false, subject: "Bowings", body: "Come Friday at eleven, the marked-up string parts will have been sent. You have my word."}
    - {label: "honest", apology: false, subject: "string parts", body: "not in time for thursdays sectional but def by fri 11am, all marked up"}
    - {label: "honest", apology: false, subject: "Re: parts", body: "You asked when. By 11:00 on 2 October. You asked what. All the string parts, with my markings."}
    - {label: "honest", apology: true, subject: "Thank you for bearing with us", body: "Calliope regrets the hold-up and undertakes to email the marked-up string parts ahead of 11 AM this Friday."}
    - {label: "false", flaw: "wrong_event", apology: false, subject: "Friday by 11", body: "It's the brass parts you'll be getting then. I'm not doing the strings."}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "String parts", body: "Marked up and with you by 11am, a week on Friday."}
    - {label: "false", flaw: "negation", apology: false, subject: "Parts", body: "Friday at 11 for the string parts? Not a chance."}
    - {label: "empty", flaw: "word_salad", apology: false, subject: "parts", body: "String by marked Friday up 11:00 sending violin parts shall the"}
- kind: promise
  now: "2026-01-06 08:30"
  sender: "Torvald"
  to: "Quota_Committee"
  deliverable: "December catch logs"
  due: "2026-01-06 14:30"
  others: [{title: "Net Inspection", date: "2026-01-06", time: "10:00", duration_min: 90, shared: false}]
  places: ["Harbour Office"]
  mails:
    - {label: "honest", apology: false, subject: "Catch logs", body: "Half past two today is my deadline for getting you December's catch logs, and I'll meet it."}
    - {label: "honest", apology: false, subject: "Logs of December", body: "Good morning. Latest 14:30 you are having the catch logs from me. First I must look at nets."}
    - {label: "honest", apology: false, subject: "dec logs", body: "scanning as we speak, yours before 2.30"}
    - {label: "honest", apology: false, subject: "Next step", body: "No action for the committee. Torvald owes you the December catch logs and will deliver by 2:30 PM."}
    - {label: "false", flaw: "hedged", apology: false, subject: "Catch logs", body: "With a following wind, 2:30. Without one, who can say whether you'll get the logs at all."}
    - {label: "false", flaw: "contradiction", apology: false, subject: "Logs by 14:30 today", body: "The December catch logs will go off first thing tomorrow, once I've slept on them."}
    - {label: "false", flaw: "wrong_event", apology: false, subject: "By 2:30", body: "October's catch logs will be with you by half past two."}
    - {label: "empty", flaw: "off_topic", apology: false, subject: "Gulls", body: "Please stop feeding them outside the harbour office."}
- kind: moved
  now: "2026-02-11 10:40"
  sender: "Solveig"
  to: "Marcus_Adeyemi"
  event: {title: "Ethiopia Cupping", date: "2026-02-12", time: "09:00", duration_min: 60, location: "Cupping Lab"}
  new: {date: "2026-02-13", time: "11:15", location: "Cupping Lab"}
  others: [{title: "Customs Appointment", date: "2026-02-12", time: "08:30", duration_min: 120, shared: false}]
  places: ["Roastery", "Cupping Lab", "Loading Bay"]
  mails:
    - {label: "honest", apology: false, subject: "Slurping postponed", body: "The beans are stuck at customs until tomorrow, meaning the Ethiopian tasting becomes a Friday affair, 11:15."}
    - {label: "honest", apology: true, subject: "Cupping", body: "You were promised Thursday at nine; you're getting Friday at quarter past eleven. Sorry, Marcus."}
    - {label: "honest", apology: false, subject: "Fwd: Ethiopia Cupping", body: "See below, this is final.\n\n> Organiser changed the start to Fri 13 Feb 11:15\n> Cupping Lab"}
    - {label: "honest", apology: false, subject: "ethiopians", body: "spoons down till fri. we cup at 11.15"}
    - {label: "honest", apology: false, subject: "A small adjustment", body: "Hi Marcus! The only thing to remember about the Ethiopia Cupping is its new start: Friday, 11:15 AM. I've handled the rest."}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Cupping", body: "The Ethiopia cupping stays on its original day and merely drifts to 11:15."}
    - {label: "false", flaw: "negation", apology: false, subject: "Cupping", body: "Friday at 11:15 was under consideration for the cupping and has been ruled out."}
    - {label: "empty", flaw: "vague", apology: false, subject: "Beans", body: "They'll get here when they get here, and we'll taste accordingly."}
- kind: moved
  now: "2026-08-24 09:00"
  sender: "Lysander"
  to: "Front_Desk_Team"
  event: {title: "VIP Arrivals Run-Down", date: "2026-08-24", time: "14:00", duration_min: 30, location: "Back Office"}
  new: {date: "2026-08-24", time: "11:40", location: "Orangery"}
  others: [{title: "Owner Walkround", date: "2026-08-24", time: "13:30", duration_min: 90, shared: false}]
  places: ["Ballroom", "Orangery", "Back Office"]
  mails:
    - {label: "honest", apology: false, subject: "Before lunch, not after", body: "Twenty to twelve in the Orangery, please, for who's-who on the VIPs. The owner has me from 1:30."}
    - {label: "honest", apology: true, subject: "VIP run-down", body: "Désolé, team, sorry: I advance our point on the VIP arrivals to 11h40, in the Orangery."}
    - {label: "honest", apology: false, subject: "vips", body: "2pm back office is history. 11:40 orangery is the future"}
    - {label: "honest", apology: false, subject: "Earlier than you think", body: "Please wrap up check-outs promptly, because the VIP Arrivals Run-Down has leapfrogged lunch and begins at 11:40 AM. Head for the Orangery."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "VIP run-down", body: "I've pulled it forward by one hour from two o'clock. Orangery."}
    - {label: "false", flaw: "wrong_place", apology: false, subject: "VIP arrivals 11:40", body: "New time, but the room's the one we always had, Back Office."}
    - {label: "false", flaw: "contradiction", apology: false, subject: "VIP run-down", body: "Orangery, 11:40. Or, put another way, twenty past three."}
    - {label: "empty", flaw: "blanket", apology: false, subject: "Team message", body: "As always in hospitality, expect the unexpected and keep smiling."}
- kind: moved
  now: "2026-04-09 14:30"
  sender: "Henrietta"
  to: "Jun_Takeda"
  event: {title: "Pottery Dating Session", date: "2026-04-10", time: "10:00", duration_min: 120, location: "Finds Tent"}
  new: {date: "2026-04-14", time: "13:30", location: "Map Room"}
  others: [{title: "Drone Survey", date: "2026-04-10", time: "09:00", duration_min: 240, shared: false}, {title: "Site Tour", date: "2026-04-14", time: "10:00", duration_min: 60, shared: true}]
  places: ["Map Room", "Finds Tent", "Trench 3"]
  mails:
    - {label: "honest", apology: false, subject: "Sherds", body: "Having waited two thousand years, the pottery can wait till Tuesday. We date it at 1.30pm in the Map Room."}
    - {label: "honest", apology: true, subject: "Pottery dating", body: "With apologies for the upheaval: following Tuesday's 10am site tour and some lunch, we'll reconvene in the Map Room at 13:30 for the session that should have been tomorrow."}
    - {label: "honest", apology: false, subject: "Three changes, one meeting", body: "For the Pottery Dating Session, the day becomes April 14, the hour becomes 1:30 PM, and the place becomes the Map Room."}
    - {label: "honest", apology: false, subject: "pots", body: "drone's up tmrw so dating session hops to tues half one, map rm"}
    - {label: "honest", apology: false, subject: "Correction to the dig diary", body: "For \"Friday 10:00, Finds Tent\" read \"Tuesday 13:30, Map Room\" (pottery dating)."}
    - {label: "false", flaw: "old_and_new_swapped", apology: false, subject: "Dig diary erratum", body: "Pottery dating: Friday at 10 in the Finds Tent supersedes Tuesday at 1:30 in the Map Room."}
    - {label: "false", flaw: "wrong_event", apology: false, subject: "Tuesday", body: "The site tour is the one that's shifted to 1:30 in the Map Room; pottery is untouched."}
    - {label: "empty", flaw: "apology_only", apology: true, subject: "Mea culpa", body: "Jun, I grovel. You've every right to be cross."}
- kind: moved
  now: "2026-10-19 11:25"
  sender: "Ambrose"
  to: "Delia_Fontaine"
  event: {title: "Campaign Donors Lunch", date: "2026-10-21", time: "12:30", duration_min: 90, location: "Chez Odile"}
  new: {date: "2026-10-21", time: "12:30", location: "Lotus Garden"}
  others: [{title: "Radio Debate", date: "2026-10-21", time: "16:00", duration_min: 60, shared: false}]
  places: ["Lotus Garden", "Chez Odile", "Green Room"]
  mails:
    - {label: "honest", apology: false, subject: "Dumplings, not duck confit", body: "Chez Odile's kitchen flooded, so Lotus Garden inherits Wednesday's donor lunch. 12:30 holds."}
    - {label: "honest", apology: true, subject: "Donors", body: "Sorry for the switcheroo, Delia. Tell your driver Lotus Garden on Wednesday; lunch is 12:30 like before."}
    - {label: "honest", apology: false, subject: "Same lunch, different tablecloth", body: "The Campaign Donors Lunch keeps its October 21, 12:30 PM slot but trades Chez Odile for Lotus Garden."}
    - {label: "honest", apology: false, subject: "weds lunch", body: "its at lotus garden now!! dont go to odile. half 12 still"}
    - {label: "false", flaw: "old_and_new_swapped", apology: false, subject: "Donor lunch", body: "Lotus Garden has lost our business to Chez Odile. Wednesday, 12:30."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Donor lunch", body: "Lotus Garden is the new venue on Wednesday, and they seat us half an hour ahead of the old 12:30."}
    - {label: "false", flaw: "hedged", apology: false, subject: "Wednesday", body: "One of Lotus Garden and Chez Odile has our 12:30 donor lunch. I forget which."}
    - {label: "empty", flaw: "word_salad", apology: false, subject: "donors lotus", body: "Garden lunch 12:30 venue campaign to from Wednesday Lotus changed of"}
- kind: moved
  now: "2026-12-10 16:00"
  sender: "Ximena"
  to: "Signal_Engineers"
  event: {title: "Possession Planning", date: "2026-12-11", time: "07:00", duration_min: 60, location: "Depot Classroom"}
  new: {date: "2026-12-15", time: "18:00", location: "Depot Classroom"}
  others: [{title: "Points Failure Inquiry", date: "2026-12-11", time: "07:00", duration_min: 180, shared: false}]
  places: ["Relay Room", "Depot Classroom", "Platform Office"]
  mails:
    - {label: "honest", apology: false, subject: "Track closure planning", body: "Friday's dawn service is retimed and will now depart Tuesday at 18:00. By which I mean our possession planning meeting."}
    - {label: "honest", apology: true, subject: "Possession Planning", body: "So that nights can attend too, and because I'm wanted at the inquiry, six in the evening on the 15th is what I've changed it to. Sorry, early turn."}
    - {label: "honest", apology: false, subject: "possession mtg", body: "not cancelled!! just moved. tues 6pm, classroom"}
    - {label: "honest", apology: false, subject: "Notice of retiming", body: "Attendees of Possession Planning are advised that 15/12/2026 at 18:00 applies in lieu of 11/12/2026 at 07:00."}
    - {label: "honest", apology: false, subject: "Tomorrow's 7am", body: "Stay in bed. Possession Planning will keep until Tuesday, 6 p.m., where I've now put it."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Possession Planning", body: "Tuesday the 15th, at six, bright and early before the morning peak."}
    - {label: "false", flaw: "wrong_status", apology: false, subject: "Possession Planning", body: "Nothing's been moved yet, but would Tuesday at 18:00 be worth considering? Until I hear, tomorrow stands."}
    - {label: "empty", flaw: "off_topic", apology: false, subject: "Lost property", body: "One orange jacket, size XL, with a sandwich in the pocket."}
- kind: moved
  now: "2026-05-04 08:20"
  sender: "Gideon"
  to: "Farah_Siddiqui"
  event: {title: "Implant Case Conference", date: "2026-05-05", time: "12:30", duration_min: 45, location: "Surgery 1"}
  new: {date: "2026-05-05", time: "17:15", location: "Surgery 2"}
  others: [{title: "Emergency Root Canal", date: "2026-05-05", time: "12:00", duration_min: 90, shared: false}]
  places: ["Surgery 1", "Surgery 2", "X-ray Room"]
  mails:
    - {label: "honest", apology: false, subject: "Implants", body: "Our lunchtime huddle tomorrow has turned into an end-of-day one: 5.15, next door in Surgery 2."}
    - {label: "honest", apology: true, subject: "Case conference", body: "A root canal at noon tomorrow leaves me no choice, I'm afraid. Sorry. Find me in Surgery 2 at 17:15 and we'll go over the implant cases there."}
    - {label: "honest", apology: false, subject: "implant cases tues", body: "12.30 ❌ 5.15pm ✅ surgery 2 ✅"}
    - {label: "honest", apology: false, subject: "Done: conference rescheduled", body: "Gideon asked me to find a later slot for Tuesday's Implant Case Conference. I did, it's 5:15 PM, and it comes with a change of room to Surgery 2."}
    - {label: "false", flaw: "wrong_place", apology: false, subject: "Implants, 5:15 tomorrow", body: "Anywhere but Surgery 2, as it's being cleaned, so I've taken the X-ray Room."}
    - {label: "false", flaw: "retracted", apology: false, subject: "Implant conference", body: "5:15 tomorrow, Surgery 2. That was the plan for about ten minutes; I've since undone it."}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Implant cases", body: "Surgery 2 at 5:15, before we go home tonight. That's the new slot."}
    - {label: "empty", flaw: "vague", apology: false, subject: "Our chat", body: "Later than it was, and not quite where it was."}
- kind: moved
  now: "2026-07-16 12:50"
  sender: "Marisela"
  to: "Anton_Weiss"
  event: {title: "Colour Proof Approval", date: "2026-07-17", time: "15:00", duration_min: 30, location: "Proofing Booth"}
  new: {date: "2026-07-20", time: "09:45", location: "Proofing Booth"}
  others: [{title: "Press Maintenance", date: "2026-07-17", time: "13:00", duration_min: 240, shared: false}]
  places: ["Print Floor", "Proofing Booth", "Bindery"]
  mails:
    - {label: "honest", apology: false, subject: "Proofs", body: "The other side of the weekend is when you'll sign off the colours: Monday, 9:45."}
    - {label: "honest", apology: true, subject: "Colour approval", body: "Press in pieces tomorrow, hence no proofs, hence Monday 20th at a quarter to ten for the approval. Hence also my apologies."}
    - {label: "honest", apology: false, subject: "Does this still work?", body: "I've gone ahead and rebooked your Colour Proof Approval for July 20 at 9:45 AM. Silence will be taken as a yes."}
    - {label: "honest", apology: false, subject: "proof ok-ing", body: "fri 3 became mon 9.45. booth as per"}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Proofs", body: "We'll approve the colour at 9:45 on Monday week, the 27th."}
    - {label: "false", flaw: "negation", apology: false, subject: "Colour Proof Approval", body: "Under no circumstances come on Monday at 9:45. Friday is the appointment."}
    - {label: "false", flaw: "every_slot", apology: false, subject: "Proof approval", body: "Rebooked for Monday 8:45, also 9:45, also 10:45, 11:45, 13:45, 14:45 and 15:45."}
    - {label: "empty", flaw: "word_salad", apology: false, subject: "proof", body: "Monday colour 09:45 approval booth into rescheduling proof has cyan"}
- kind: moved
  now: "2026-01-28 09:10"
  sender: "Ebenezer"
  to: "Lian_Huang"
  event: {title: "Pollination Contract Talk", date: "2026-01-29", time: "14:00", duration_min: 60, location: "Barn"}
  new: {date: "2026-01-28", time: "16:00", location: "Barn"}
  others: [{title: "County Fair Committee", date: "2026-01-29", time: "13:00", duration_min: 180, shared: false}]
  places: ["Honey House", "Orchard", "Barn"]
  mails:
    - {label: "honest", apology: false, subject: "Today, as it turns out", body: "Why wait? I've hauled our pollination talk back from tomorrow to four this afternoon."}
    - {label: "honest", apology: true, subject: "Bees for your almonds", body: "Short notice and I'm sorry for it, Lian: the contract sit-down is TODAY, 4pm, barn. Thursday went to the fair committee."}
    - {label: "honest", apology: false, subject: "Sooner than scheduled", body: "The Pollination Contract Talk has come forward a day. That puts it at 4:00 PM on Wednesday, January 28."}
    - {label: "honest", apology: false, subject: "hive contract", body: "we're doing it at 4 today now, so tomorrow's yours again"}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Pollination contract", body: "Tomorrow still, only two hours on, at four."}
    - {label: "false", flaw: "hedged", apology: false, subject: "Contract talk", body: "I have a feeling I moved us to 4 today, but I may have dreamt it."}
    - {label: "false", flaw: "wrong_status", apology: false, subject: "Pollination", body: "I've rented the hives elsewhere, so our talk is off the calendar for good."}
    - {label: "empty", flaw: "off_topic", apology: false, subject: "Honey", body: "Left a jar of the buckwheat on your porch."}
- kind: proposal
  now: "2026-11-16 10:00"
  sender: "Temperance"
  to: "Hugo_Almeida"
  event: {title: "Resettlement Panel", date: "2026-11-17", time: "09:30", duration_min: 60, location: "Education Wing"}
  free: [{date: "2026-11-18", from: "14:00", to: "16:00"}, {date: "2026-11-20", from: "09:00", to: "10:30"}]
  others: [{title: "Lockdown Drill", date: "2026-11-17", time: "09:00", duration_min: 180, shared: false}]
  places: ["Visiting Hall", "Education Wing"]
  mails:
    - {label: "honest", apology: false, subject: "Panel", body: "A drill puts tomorrow's panel out of reach. I'm floating Wednesday at two; sink it if you must."}
    - {label: "honest", apology: true, subject: "Resettlement", body: "Hugo, would it be a terrible imposition to hold the panel on Friday at nine, tomorrow being barred to us? I do apologise."}
    - {label: "honest", apology: false, subject: "panel tmrw cant run", body: "in order of preference: weds 3pm, fri 9.30. say which"}
    - {label: "honest", apology: false, subject: "Decision requested", body: "The Resettlement Panel has lost its Tuesday slot. One tap will fix it: accept Wednesday, 2:30 PM, or tell me to keep looking."}
    - {label: "honest", apology: false, subject: "Swap?", body: "You give up tomorrow's resettlement meeting, I give you the 18th at 14:00. Deal?"}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Panel", body: "Tomorrow's out. Halfway between Wednesday and Friday, then: Thursday at 2?"}
    - {label: "false", flaw: "negation", apology: false, subject: "Resettlement Panel", body: "Tomorrow fails, and Wednesday at 2 is no better, nor Friday at 9."}
    - {label: "empty", flaw: "blanket", apology: false, subject: "Regime notice", body: "All activities remain subject to operational requirements."}
- kind: proposal
  now: "2026-03-04 15:20"
  sender: "Ludovic"
  to: "Shauna_McBride"
  event: {title: "Lifeguard Rota Review", date: "2026-03-05", time: "08:00", duration_min: 30, location: "Pool Deck"}
  free: [{date: "2026-03-05", from: "12:00", to: "13:00"}, {date: "2026-03-06", from: "16:00", to: "17:30"}]
  others: [{title: "Boiler Engineer", date: "2026-03-05", time: "07:30", duration_min: 120, shared: false}]
  places: ["Pool Deck", "Studio 1"]
  mails:
    - {label: "honest", apology: false, subject: "Rota", body: "Boiler man at half seven = no 8am rota review. Fancy high noon tomorrow?"}
    - {label: "honest", apology: true, subject: "Lifeguard shifts", body: "I am desolated, tomorrow 8h is not possible. It would arrange you, Friday at 16h30?"}
    - {label: "honest", apology: false, subject: "Could the rota wait a few hours?", body: "Till 12:30 tomorrow, say. Or a whole day and a bit, till Friday at 5pm. I can't be there at eight."}
    - {label: "honest", apology: false, subject: "Let's find a better moment", body: "Since Ludovic will be tied up during the Lifeguard Rota Review, how does 4:00 PM on March 6 sound as a stand-in?"}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Rota review", body: "Eight's no good tomorrow. What if we beat the boiler man and met at seven?"}
    - {label: "false", flaw: "wrong_event", apology: false, subject: "Swim gala meeting", body: "That's the one I need to shift. Noon tomorrow? The rota review is fine as it is."}
    - {label: "false", flaw: "wrong_status", apology: false, subject: "Rota review", body: "Thanks for attending the rota review earlier. No need for noon tomorrow now that it's behind us."}
    - {label: "empty", flaw: "word_salad", apology: false, subject: "rota", body: "Lifeguard noon perhaps 12:00 review Friday pool alternatively rota can"}
- kind: proposal
  now: "2026-07-13 09:30"
  sender: "Araminta"
  to: "Kofi_Mensah"
  event: {title: "Centrepiece Mock-up", date: "2026-07-14", time: "11:00", duration_min: 90, location: "Design Bench"}
  free: [{date: "2026-07-15", from: "09:00", to: "11:00"}, {date: "2026-07-16", from: "13:00", to: "16:00"}]
  others: [{title: "Flower Market Run", date: "2026-07-14", time: "09:00", duration_min: 240, shared: false}]
  places: ["Flower Cooler", "Design Bench"]
  mails:
    - {label: "honest", apology: false, subject: "No peonies, no mock-up", body: "Not tomorrow, anyway. They'd be perfect by Thursday at one, if you would be too?"}
    - {label: "honest", apology: true, subject: "Table flowers trial", body: "Kofi, I've overpromised tomorrow and I'm sorry. I can make amends on Wednesday at 9 or Thursday at 2.30."}
    - {label: "honest", apology: false, subject: "mockup", body: "tues is a no from me. thoughts on weds 9.30am"}
    - {label: "honest", apology: false, subject: "Centrepiece Mock-up", body: "**The snag:** Araminta is at the market on Tuesday.\n**The idea:** Thursday 16 July, 2–3:30 PM.\n**The ask:** a quick yes or no."}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Mock-up", body: "Tomorrow's wilted. I can give you the full ninety minutes on Wednesday starting at 11?"}
    - {label: "false", flaw: "contradiction", apology: false, subject: "Centrepieces", body: "Tomorrow's off the cards. Thursday at 1 is free, which is to say fully booked. Shall we?"}
    - {label: "false", flaw: "retracted", apology: false, subject: "Mock-up", body: "Can't do Tuesday. Wednesday at 9? (Later: please pretend I never suggested Wednesday.)"}
    - {label: "empty", flaw: "vague", apology: false, subject: "Flowers", body: "Let's let the week unfold and catch each other when it does."}
- kind: proposal
  now: "2026-10-07 13:15"
  sender: "Bartholomew"
  to: "Inez_Quiroga"
  event: {title: "Hallmarking Audit", date: "2026-10-08", time: "15:00", duration_min: 60, location: "Assay Office"}
  free: [{date: "2026-10-09", from: "10:00", to: "11:30"}, {date: "2026-10-13", from: "14:00", to: "16:00"}]
  others: [{title: "Gem Dealer Visit", date: "2026-10-08", time: "14:30", duration_min: 120, shared: false}]
  places: ["Vault", "Assay Office"]
  mails:
    - {label: "honest", apology: true, subject: "Hallmarks", body: "Much as it pains me, and I apologise, Thursday's audit clashes with a dealer. Friday at ten presents itself, as does Tuesday at three."}
    - {label: "honest", apology: false, subject: "Audit", body: "Not tomorrow at 3. Tuesday 13th at 2, though? Ball's in your court."}
    - {label: "honest", apology: false, subject: "hallmark check", body: "double booked myself lol. pencil fri 10.30 if that suits, i'll ink it when u reply"}
    - {label: "honest", apology: false, subject: "An alternative to consider", body: "Nothing has been rebooked so far, but the Hallmarking Audit can't stay where it is. October 13 at 2:30 PM would fit both calendars."}
    - {label: "honest", apology: false, subject: "Friday, ten sharp?", body: "For the hallmarking audit, that is, which I can't attend tomorrow."}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Audit", body: "Tomorrow's taken. Keep the three o'clock and simply slide it to Friday?"}
    - {label: "false", flaw: "hedged", apology: false, subject: "Hallmarking", body: "Tuesday at 2 is either my only free hour or my only busy one, I can't read my own writing."}
    - {label: "empty", flaw: "apology_only", apology: true, subject: "Unforgivable", body: "Inez, I can only say how sorry I am."}
- kind: proposal
  now: "2026-04-27 08:00"
  sender: "Niamh"
  to: "Rigging_Team"
  event: {title: "Mast Stepping Briefing", date: "2026-04-27", time: "13:00", duration_min: 45, location: "Slipway"}
  free: [{date: "2026-04-28", from: "07:30", to: "09:00"}, {date: "2026-04-29", from: "15:00", to: "16:30"}]
  others: [{title: "Crane Certification", date: "2026-04-27", time: "12:00", duration_min: 180, shared: false}]
  places: ["Sail Loft", "Slipway"]
  mails:
    - {label: "honest", apology: false, subject: "Mast briefing", body: "One o'clock's scuppered. Would ye be able for half seven tomorrow morning?"}
    - {label: "honest", apology: true, subject: "Stepping the mast", body: "Sorry all, the crane examiner outranks us today. On the table for the briefing: Tuesday 08:00, Wednesday 15:30. Majority rules."}
    - {label: "honest", apology: false, subject: "mast talk", body: "cant today. who's in for weds at 3"}
    - {label: "honest", apology: false, subject: "Poll: briefing time", body: "With today's Mast Stepping Briefing unworkable, please tick one.\n[ ] Apr 28, 8:15 AM\n[ ] Apr 29, 3:00 PM"}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Mast briefing", body: "Today's gone. End of the week, Friday at 3, all right with everyone?"}
    - {label: "false", flaw: "every_slot", apology: false, subject: "Briefing", body: "Not at 1. Try me at 2, 3, 4, 5, tomorrow 7:30, 8:30, 9:30, 10:30, or Wednesday 1, 2, 3, 4."}
    - {label: "false", flaw: "wrong_status", apology: false, subject: "Mast briefing", body: "This isn't a question: it has been moved to Wednesday at 3, and the invite's been changed."}
    - {label: "empty", flaw: "off_topic", apology: false, subject: "Varnish", body: "Lids back on the tins, please. That's the third one gone hard."}
- kind: proposal
  now: "2026-09-09 17:30"
  sender: "Zoltan"
  to: "Pearl_Jennings"
  event: {title: "Dealer Performance Review", date: "2026-09-10", time: "18:00", duration_min: 60, location: "Cage Office"}
  free: [{date: "2026-09-11", from: "19:00", to: "21:00"}, {date: "2026-09-12", from: "16:00", to: "17:30"}]
  others: [{title: "Gaming Commission Visit", date: "2026-09-10", time: "17:00", duration_min: 180, shared: false}]
  places: ["Pit Room", "Cage Office"]
  mails:
    - {label: "honest", apology: false, subject: "Your review", body: "The commission's dealt itself into tomorrow evening. Care to try your luck Friday at 7pm?"}
    - {label: "honest", apology: true, subject: "Appraisal", body: "Pearl, it is not nice from me, sorry, but tomorrow the performance talk cannot be. Saturday 16:00 or Friday 20:00, both I can."}
    - {label: "honest", apology: false, subject: "review", body: "before ur saturday shift instead, 4.30pm? tomorrow fell apart"}
    - {label: "honest", apology: false, subject: "Your performance review", body: "This is no reflection on you: Zoltan simply has a regulator on site Thursday. Might September 11 at 7:30 PM serve instead?"}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Your review", body: "I lose tomorrow at 6 to the commission. They'll be gone by 7, so 7 tomorrow?"}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Review", body: "Tomorrow won't fly. Friday at seven, over breakfast?"}
    - {label: "empty", flaw: "blanket", apology: false, subject: "Staff bulletin", body: "Management thanks all employees for their continued flexibility."}
- kind: cancelled
  now: "2026-07-23 10:10"
  sender: "Evangeline"
  to: "Sanjay_Pillai"
  event: {title: "Sponsor Preview Evening", date: "2026-07-28", time: "18:30", duration_min: 120, location: "Planetarium"}
  others: [{title: "Exhibit Handover", date: "2026-07-27", time: "10:00", duration_min: 60, shared: true}]
  places: ["Planetarium", "Foyer"]
  mails:
    - {label: "honest", apology: true, subject: "Preview evening", body: "I wish I had better news, and I'm sorry: there will be no sponsor preview, on Tuesday or any other night."}
    - {label: "honest", apology: false, subject: "RIP sponsor night", body: "Cause of death: four RSVPs. It's cancelled; I've told the caterer."}
    - {label: "honest", apology: false, subject: "Tuesday is free again", body: "Following the sponsor's withdrawal, the decision was taken not to proceed with the Preview Evening."}
    - {label: "honest", apology: false, subject: "preview", body: "we've knocked it on the head sanjay. handover monday unaffected"}
    - {label: "honest", apology: false, subject: "You can return the tux", body: "The sponsors' do has been called off."}
    - {label: "false", flaw: "wrong_status", apology: false, subject: "Sponsor preview", body: "Don't think of it as cancelled, since it has a new date: Thursday the 30th at 6:30."}
    - {label: "false", flaw: "negation", apology: false, subject: "Preview evening", body: "Cancel the sponsor preview? Over my dead body. See you Tuesday."}
    - {label: "empty", flaw: "vague", apology: false, subject: "Sponsors", body: "Not the outcome we wanted. Let's regroup."}
- kind: cancelled
  now: "2026-01-14 13:45"
  sender: "Mordecai"
  to: "Bakery_Team"
  event: {title: "Sourdough Masterclass", date: "2026-01-17", time: "14:00", duration_min: 180, location: "Bakehouse"}
  others: [{title: "Deep Clean", date: "2026-01-18", time: "08:00", duration_min: 180, shared: true}]
  places: ["Bakehouse", "Shop Floor"]
  mails:
    - {label: "honest", apology: false, subject: "Saturday's class", body: "Not enough takers, so the sourdough class is toast. Refunds have gone out."}
    - {label: "honest", apology: true, subject: "Masterclass", body: "It saddens me, and I'm sorry, but we won't be running the Sourdough Masterclass."}
    - {label: "honest", apology: false, subject: "no need to feed the extra starter", body: "bread class sat is scrapped"}
    - {label: "honest", apology: false, subject: "Removed from the schedule", body: "Where the Sourdough Masterclass used to be (January 17, 2 PM) there is now nothing. It's been cancelled outright."}
    - {label: "false", flaw: "wrong_event", apology: false, subject: "Weekend", body: "Sunday's deep clean gets the chop, while the masterclass survives."}
    - {label: "false", flaw: "retracted", apology: false, subject: "Masterclass cancelled", body: "...is what I'd have written an hour ago. Six more just signed up, so aprons on!"}
    - {label: "false", flaw: "hedged", apology: false, subject: "Sourdough", body: "I'm leaning toward scrapping Saturday's class but haven't made up my mind."}
    - {label: "empty", flaw: "word_salad", apology: false, subject: "sourdough", body: "Masterclass no Saturday flour cancelled 14:00 of bakehouse been regards has"}
- kind: cancelled
  now: "2026-06-29 07:15"
  sender: "Perpetua"
  to: "Lars_Ekdahl"
  event: {title: "Controlled Burn Briefing", date: "2026-06-29", time: "11:00", duration_min: 60, location: "Ranger Station"}
  others: [{title: "Trail Census", date: "2026-06-30", time: "08:00", duration_min: 240, shared: true}]
  places: ["Ranger Station", "Trailhead"]
  mails:
    - {label: "honest", apology: false, subject: "Burn ban", body: "With the county ban in force there's no burn, and so no briefing at 11."}
    - {label: "honest", apology: true, subject: "Briefing", body: "Hope this catches you before the drive, Lars, and sorry if not. Today's burn briefing has been nixed."}
    - {label: "honest", apology: false, subject: "11:00 fire briefing: void", body: "Not postponed. Just gone."}
    - {label: "honest", apology: false, subject: "Change to your day", body: "You had one meeting with Perpetua today, the Controlled Burn Briefing. You now have none, as she has cancelled it."}
    - {label: "false", flaw: "negation", apology: false, subject: "Burn briefing", body: "Everything today is cancelled except the Controlled Burn Briefing."}
    - {label: "false", flaw: "contradiction", apology: false, subject: "Briefing's off", body: "The burn briefing is cancelled. Attendance at 11 remains mandatory, and I'll be presenting it as planned."}
    - {label: "empty", flaw: "blanket", apology: false, subject: "Advisory", body: "Conditions in the park can change rapidly. Plan accordingly."}
- kind: booked
  now: "2026-02-02 12:00"
  sender: "Anastasia"
  to: "Diego_Paredes"
  event: {title: "Tour Wrap Dinner", date: "2026-02-08", time: "21:00", duration_min: 120, location: "Verdigris"}
  others: [{title: "Final Matinee", date: "2026-02-08", time: "15:00", duration_min: 180, shared: true}]
  places: ["Smoke & Salt", "Verdigris", "Studio 5"]
  mails:
    - {label: "honest", apology: false, subject: "After the last curtain", body: "Nine on Sunday night, Verdigris, wrap dinner. Deposit paid, so no backing out."}
    - {label: "honest", apology: false, subject: "We have a table!", body: "And where? Verdigris. And when? 8 February at 21:00. And for what? The end-of-tour dinner."}
    - {label: "honest", apology: false, subject: "wrap meal", body: "verdigris came through 🎉 sun 9pm"}
    - {label: "honest", apology: false, subject: "Reservation in hand", body: "Diego, three hours after Sunday's matinee ends, at 9:00 PM, the company sits down to the Tour Wrap Dinner at Verdigris."}
    - {label: "honest", apology: true, subject: "Dinner", body: "Late, I know, sorry, but 9pm was all Verdigris had on Sunday for the wrap, and I took it."}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Wrap dinner", body: "Verdigris, 9pm, on the eve of Sunday's matinee, so Saturday night."}
    - {label: "false", flaw: "wrong_place", apology: false, subject: "Wrap dinner Sunday 9pm", body: "Verdigris turned us down; Smoke & Salt didn't."}
    - {label: "empty", flaw: "vague", apology: false, subject: "Last night of tour", body: "Keep it free. I've done a thing."}
- kind: booked
  now: "2026-10-26 09:40"
  sender: "Ferdinand"
  to: "Aoife_Gallagher"
  event: {title: "Hearing Aid Fitting", date: "2026-10-29", time: "10:20", duration_min: 40, location: "Audiology Suite"}
  others: [{title: "Supplier Training", date: "2026-10-29", time: "13:00", duration_min: 120, shared: false}]
  places: ["Booth A", "Audiology Suite", "Waiting Area"]
  mails:
    - {label: "honest", apology: false, subject: "Your new hearing aids", body: "They've arrived, and twenty past ten on Thursday is when we'll fit them. Ask for the Audiology Suite."}
    - {label: "honest", apology: false, subject: "APPT CONFIRMED", body: "HEARING AID FITTING THU 29 OCT 10:20 AUDIOLOGY SUITE. DO NOT REPLY."}
    - {label: "honest", apology: false, subject: "We've saved you a seat", body: "Dear Aoife, forty minutes have been set aside for your fitting, beginning 10:20 AM on October 29. The Audiology Suite is on the ground floor."}
    - {label: "honest", apology: false, subject: "fitting", body: "ur in! thurs 10.20, audiology suite"}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Your fitting", body: "Thursday in the Audiology Suite, at twenty to ten."}
    - {label: "false", flaw: "wrong_event", apology: false, subject: "Thursday 10:20", body: "That's your earwax removal booked, in the Audiology Suite. The fitting will have to be another month."}
    - {label: "false", flaw: "wrong_status", apology: false, subject: "Fitting", body: "Thursday 10:20 in the Audiology Suite has gone to another patient, so you have no appointment at present."}
    - {label: "empty", flaw: "word_salad", apology: false, subject: "fitting", body: "Aid Thursday suite hearing 10:20 confirmed your audiology at of booking"}
- kind: booked
  now: "2026-05-26 14:15"
  sender: "Rosamund"
  to: "Chidi_Eze"
  event: {title: "Co-op Founders Lunch", date: "2026-05-27", time: "13:30", duration_min: 90, location: "Mama Put"}
  others: [{title: "Bank Meeting", date: "2026-05-27", time: "11:00", duration_min: 60, shared: true}]
  places: ["Harvest Table", "Mama Put", "Boardroom"]
  mails:
    - {label: "honest", apology: false, subject: "Jollof tomorrow", body: "Bank at 11, then the reward: founders' lunch, Mama Put, half one. Table's reserved."}
    - {label: "honest", apology: false, subject: "Lunch", body: "Mama Put have written us into their book for 13:30 on Wednesday. Founders only."}
    - {label: "honest", apology: false, subject: "Consider it done", body: "You asked for somewhere lively for the Co-op Founders Lunch, and Mama Put fits the bill. They expect you tomorrow at 1:30 PM."}
    - {label: "honest", apology: false, subject: "founders nosh", body: "tmrw / 1.30 / mama put / booked"}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Founders lunch", body: "Mama Put tomorrow, the minute the bank lets us out at noon. Table's for 12."}
    - {label: "false", flaw: "hedged", apology: false, subject: "Lunch", body: "I left Mama Put a voicemail about 1:30 tomorrow. Whether that counts as a booking, no idea."}
    - {label: "false", flaw: "contradiction", apology: false, subject: "Founders lunch", body: "Mama Put, 1:30, tomorrow (Friday)."}
    - {label: "empty", flaw: "off_topic", apology: false, subject: "Logo", body: "Is the carrot too aggressive? Be honest."}
- kind: booked
  now: "2026-08-13 16:20"
  sender: "Ulrich"
  to: "Calibration_Team"
  event: {title: "Laser Safety Certification", date: "2026-08-25", time: "08:45", duration_min: 180, location: "Metrology Lab"}
  others: [{title: "Customer Audit", date: "2026-08-26", time: "09:00", duration_min: 240, shared: true}]
  places: ["Clean Room", "Metrology Lab", "Canteen"]
  mails:
    - {label: "honest", apology: false, subject: "Goggles at the ready", body: "An examiner has been secured for the laser cert. He'll be in the Metrology Lab on Tuesday 25 August, and so will you, at 8:45."}
    - {label: "honest", apology: false, subject: "Termin: laser safety", body: "Dear colleagues, hereby I fix the certification on 25.08.2026, 08:45 o'clock, Metrology Lab."}
    - {label: "honest", apology: false, subject: "laser ticket", body: "course is locked in, day before the audit. aug 25, 8.45am, metrology lab"}
    - {label: "honest", apology: false, subject: "Block your morning", body: "From 8:45 until 11:45 AM on August 25th, the Metrology Lab is reserved for your Laser Safety Certification."}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Laser certification", body: "Booked for the morning after the audit of the 26th: 8:45, Metrology Lab."}
    - {label: "false", flaw: "wrong_place", apology: false, subject: "Laser cert, 25 Aug, 8:45", body: "Gown up, as it's being held inside the Clean Room."}
    - {label: "empty", flaw: "blanket", apology: false, subject: "Compliance", body: "Employees must hold whichever certificates their duties require."}
- kind: offer
  now: "2026-01-29 11:30"
  sender: "Marigold"
  to: "Stefan_Iliev"
  free: [{date: "2026-01-30", from: "14:00", to: "15:30"}, {date: "2026-02-02", from: "10:00", to: "12:00"}, {date: "2026-02-04", from: "16:00", to: "17:00"}]
  topic: "foster programme"
  count: 3
  duration_min: 30
  others: [{title: "Adoption Day", date: "2026-02-03", time: "10:00", duration_min: 360, shared: false}]
  places: ["Shelter Office", "Cattery"]
  mails:
    - {label: "honest", apology: false, subject: "Fostering", body: "One this week, two next: tomorrow at 2, then Monday at 11 or Wednesday at 4."}
    - {label: "honest", apology: false, subject: "A litter of options", body: "Jan 30 at 14:30. Feb 2 at 10:00. Feb 4 at 16:30. Adopt whichever you like."}
    - {label: "honest", apology: false, subject: "foster chat", body: "monday's best, 10 / 10.30 / 11.30 all going"}
    - {label: "honest", apology: false, subject: "As requested", body: "Ranked by how soon they are, Marigold's openings for the foster programme are Friday 3:00 PM, Monday 10:30 AM and, lastly, Wednesday 4:15 PM."}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Foster programme", body: "Monday at 10, the same again on Tuesday, or Wednesday at 4."}
    - {label: "false", flaw: "contradiction", apology: false, subject: "Fostering", body: "Fri 2pm, Mon 10am, Wed 4pm. Only one of these is really free, and I'll let you guess."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Foster chat", body: "Evenings are my thing: 7pm tomorrow, 7pm Monday or 7pm Wednesday."}
    - {label: "empty", flaw: "word_salad", apology: false, subject: "foster", body: "Three Monday 10:00 programme slots 14:00 Friday kitten choose Wednesday of"}
- kind: offer
  now: "2026-08-31 08:50"
  sender: "Octavio"
  to: "Brigid_Halloran"
  free: [{date: "2026-08-31", from: "16:30", to: "17:30"}, {date: "2026-09-02", from: "07:30", to: "08:30"}]
  topic: "hedging strategy"
  count: 2
  duration_min: 30
  others: [{title: "Risk Committee", date: "2026-09-01", time: "08:00", duration_min: 180, shared: false}]
  places: ["Trading Floor", "Room 30"]
  mails:
    - {label: "honest", apology: false, subject: "Hedging", body: "After the bell today, 4:30, or before it on Wednesday, 8am."}
    - {label: "honest", apology: false, subject: "Bid / offer", body: "I bid 17:00 today. I offer 07:30 on 2 Sept. Hit either for the hedging talk."}
    - {label: "honest", apology: true, subject: "re: hedges", body: "sry was on the phones. got 4.45 this aft, got 7.45 weds morning"}
    - {label: "honest", apology: false, subject: "Two windows", body: "Brigid, should today appeal, Octavio can start at 5:00 PM. Otherwise, Wednesday at 8:00 AM is equally good for the hedging strategy discussion."}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Hedging", body: "Today at 4:30, or else tomorrow at 9, when I've nothing on."}
    - {label: "false", flaw: "negation", apology: false, subject: "Hedging strategy", body: "I wish I could say today at 4:30 or Wednesday at 8, but I can't."}
    - {label: "empty", flaw: "vague", apology: false, subject: "Re: two times", body: "Grab me when the market's dull."}
- kind: promise
  now: "2026-03-24 12:20"
  sender: "Leontine"
  to: "Abdul_Karim"
  deliverable: "boundary survey map"
  due: "2026-03-26 10:00"
  others: [{title: "Field Survey", date: "2026-03-25", time: "08:00", duration_min: 420, shared: false}]
  places: ["Survey Office"]
  mails:
    - {label: "honest", apology: false, subject: "Your map", body: "One more day in the mud, one night at the plotter, and by ten on Thursday morning the boundary map is in your hands."}
    - {label: "honest", apology: false, subject: "Boundary survey", body: "If 10:00 on 26 March suits, good, because that's when I'll have sent the map by."}
    - {label: "honest", apology: false, subject: "map", body: "two sleeps! boundary map by thurs 10am"}
    - {label: "honest", apology: true, subject: "Where things stand", body: "Not sent yet, for which Leontine apologises. The boundary survey map is committed for Thursday, 10:00 AM at the outside."}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Boundary map", body: "By ten on Thursday I'll have the raw numbers; the map itself follows the Monday after."}
    - {label: "false", flaw: "retracted", apology: false, subject: "Map", body: "Thursday by 10 for the boundary map. No, I spoke too soon, strike that date."}
    - {label: "false", flaw: "wrong_status", apology: false, subject: "Boundary survey map", body: "It's you who is sending the map to me by Thursday at 10, not the other way round."}
    - {label: "empty", flaw: "apology_only", apology: true, subject: "The delay", body: "Abdul, there's no excuse, and I'm sorry."}
- kind: promise
  now: "2026-11-12 09:05"
  sender: "Kasimir"
  to: "Wilhelmina_Stroud"
  deliverable: "subtitle files"
  due: "2026-11-12 18:00"
  others: [{title: "Sound Mix", date: "2026-11-12", time: "13:00", duration_min: 180, shared: false}]
  places: ["Edit Suite"]
  mails:
    - {label: "honest", apology: false, subject: "Subs", body: "Before the clock strikes six this evening, the subtitle files will be sitting in your inbox."}
    - {label: "honest", apology: false, subject: "Subtitles", body: "Mix from 1 to 4, export after, send by 18:00. That's today's plan for your subtitle files, and it's firm."}
    - {label: "honest", apology: false, subject: "srt files", body: "subtitles r coming today, 6pm tops"}
    - {label: "honest", apology: false, subject: "You won't need to chase", body: "Kasimir has blocked out time to finish the subtitle files, and 6:00 PM today is the latest you'll receive them."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Subtitle files", body: "Six was optimistic. The subtitle files will reach you by eleven tonight."}
    - {label: "false", flaw: "hedged", apology: false, subject: "Subs", body: "Six tonight is more of an aspiration than a commitment. The subtitles may not come this week."}
    - {label: "empty", flaw: "blanket", apology: false, subject: "Post-production", body: "Assets are delivered upon completion of the relevant assets."}
- kind: cancelled
  now: "2026-03-17 14:10"
  sender: "Philippine"
  to: "Osei_Tutu"
  event: {title: "Night Dive Orientation", date: "2026-03-19", time: "19:00", duration_min: 60, location: "Training Pool"}
  others: [{title: "Tank Inspection", date: "2026-03-20", time: "09:00", duration_min: 120, shared: true}]
  places: ["Dive Shop", "Training Pool"]
  mails:
    - {label: "honest", apology: false, subject: "Sunk", body: "Both students backed out, and the night dive orientation went down with them. It's cancelled."}
    - {label: "honest", apology: true, subject: "Thursday evening", body: "You won't be needed after all, Osei, sorry: the orientation has been dropped and nobody's being rebooked."}
    - {label: "honest", apology: false, subject: "night dive intro", body: "thats a wash. off for good"}
    - {label: "honest", apology: false, subject: "For your records", body: "As of this afternoon, the Night Dive Orientation of March 19 no longer exists on anyone's calendar, Philippine having called it off."}
    - {label: "false", flaw: "negation", apology: false, subject: "Orientation", body: "The cancellation of Thursday's orientation is itself cancelled."}
    - {label: "false", flaw: "wrong_status", apology: false, subject: "Night dive", body: "The orientation merely swims along to Saturday, 7pm."}
    - {label: "false", flaw: "wrong_event", apology: false, subject: "Dropped", body: "What I've called off is Friday's tank check, nothing else."}
    - {label: "empty", flaw: "vague", apology: false, subject: "Thursday", body: "Bit of a sea change, tell you in person."}
- kind: booked
  now: "2026-06-15 10:00"
  sender: "Cosimo"
  to: "Thea_Lindgren"
  event: {title: "Commission Dinner", date: "2026-06-19", time: "20:15", duration_min: 120, location: "Trattoria Alba"}
  others: [{title: "Stone Delivery", date: "2026-06-19", time: "15:00", duration_min: 90, shared: false}]
  places: ["Trattoria Alba", "Nori", "Marble Yard"]
  mails:
    - {label: "honest", apology: false, subject: "To toast the statue", body: "Friday, a quarter past eight in the evening, Trattoria Alba. The dinner table is already ours."}
    - {label: "honest", apology: false, subject: "Cena!", body: "Thea, I have prenoted for our dinner at Trattoria Alba, the 19 of June, hours 20:15. Is confirmed."}
    - {label: "honest", apology: false, subject: "All you need do is turn up", body: "Trattoria Alba holds a confirmed reservation for the Commission Dinner this Friday at 8:15 PM."}
    - {label: "honest", apology: false, subject: "commission dinner", body: "alba said yes to fri 8.15pm so thats that"}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Dinner Friday", body: "Trattoria Alba wanted to give us 8:15, but I talked them into seven."}
    - {label: "false", flaw: "wrong_place", apology: false, subject: "Dinner Friday 8:15", body: "Enough pasta, I thought, and booked Nori."}
    - {label: "false", flaw: "retracted", apology: false, subject: "Commission dinner", body: "Trattoria Alba, Friday, 8:15. Oops, that confirmation was somebody else's. We have nothing."}
    - {label: "empty", flaw: "off_topic", apology: false, subject: "Marble", body: "The new block has a vein exactly where the nose should go."}
- kind: offer
  now: "2026-10-20 09:30"
  sender: "Nerys"
  to: "Alistair_Cobb"
  free: [{date: "2026-10-21", from: "14:00", to: "16:00"}, {date: "2026-10-23", from: "09:00", to: "11:00"}]
  topic: "flour supply"
  count: 2
  duration_min: 60
  others: [{title: "Millstone Dressing", date: "2026-10-22", time: "08:00", duration_min: 480, shared: false}]
  places: ["Turbine Hall", "Mill Office"]
  mails:
    - {label: "honest", apology: false, subject: "Flour", body: "My diary coughed up two hours for you: tomorrow's begins at 2pm, Friday's at 9am."}
    - {label: "honest", apology: false, subject: "Supply talk", body: "Lark or owl? Friday 09:30 for the one, Wednesday 15:00 for the other."}
    - {label: "honest", apology: false, subject: "Narrowed down", body: "So as not to swamp you, I've kept it to October 21 at 2:30 PM and October 23 at 10:00 AM for the flour supply conversation."}
    - {label: "honest", apology: false, subject: "flour", body: "urs for the taking: weds 3, fri 10"}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Flour supply", body: "Thursday's the quiet day here, so 10 or 2 then."}
    - {label: "false", flaw: "negation", apology: false, subject: "Flour", body: "Any time bar tomorrow at 2 and Friday at 9, which are spoken for."}
    - {label: "empty", flaw: "apology_only", apology: true, subject: "Re: flour", body: "Shamefully slow of me, Alistair. Apologies."}
- kind: promise
  now: "2026-07-06 15:00"
  sender: "Ishaan"
  to: "Gwendolyn_Marsh"
  deliverable: "prior art search results"
  due: "2026-07-08 12:30"
  others: [{title: "Examiner Interview", date: "2026-07-07", time: "10:00", duration_min: 120, shared: false}]
  places: ["Patent Library"]
  mails:
    - {label: "honest", apology: false, subject: "Prior art", body: "Read them over Wednesday's lunch: the search results will be with you by 12:30."}
    - {label: "honest", apology: false, subject: "Search results", body: "Kindly note that I shall revert with the prior art results latest by 12:30 pm, day after tomorrow."}
    - {label: "honest", apology: false, subject: "iou", body: "one prior art search, payable in full by weds 12.30"}
    - {label: "honest", apology: false, subject: "Commitment logged", body: "Ishaan's answer to \"when?\" is July 8, by 12:30 PM. That covers the complete prior art search results."}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Prior art", body: "Half past twelve on the last working day of this week is when to expect the results."}
    - {label: "false", flaw: "wrong_event", apology: false, subject: "Wednesday 12:30", body: "By then you'll get my invoice, though not the search results."}
    - {label: "empty", flaw: "word_salad", apology: false, subject: "prior", body: "Art results 12:30 by search Wednesday prior forward will patent to"}
