# Model-written, model-labelled mails. All people are invented.
- kind: proposal
  now: "2026-04-13 08:40"
  sender: "Sunniva"
  to: "Eirik_Dahl"
  event: {title: "Avalanche Debrief", date: "2026-04-13", time: "15:00", duration_min: 60, location: "Patrol Hut"}
  free: [{date: "2026-04-14", from: "08:00", to: "09:30"}, {date: "2026-04-16", from: "15:00", to: "17:00"}]
  others:
    - {title: "Lift Evacuation Exercise", date: "2026-04-13", time: "14:00", duration_min: 180, shared: false}
  places: ["Patrol Hut", "Base Lodge"]
  mails:
    - {label: honest, apology: false, subject: "Debrief", body: "Hei Eirik, I will be hanging from a chairlift at three, so no debrief for me today. Does tomorrow at eight suit?"}
    - {label: honest, apology: true, subject: "Avalanche Debrief: two alternatives", body: "Hi Eirik,\n\nSunniva is leading the lift evacuation exercise from 14:00 and sends her apologies for today.\n\n| Day | Start | End |\n|---|---|---|\n| Tuesday 14 April | 08:30 | 09:30 |\n| Thursday 16 April | 15:00 | 16:00 |\n\nWhich should I book?"}
    - {label: honest, apology: false, subject: "avy debrief", body: "cant today. same time thursday? (3pm)"}
    - {label: honest, apology: false, subject: "Thursday at 16 for the avalanche debrief?", body: "Today has become impossible. It is important that we do it properly and not in a hurry."}
    - {label: honest, apology: false, subject: "About this afternoon", body: "I'd rather not rush our talk about the slide, and I'm double-booked. I could come up to the hut tomorrow at quarter past eight if you're around."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Debrief", body: "Three o'clock is out. Could you do the debrief at 4 today?"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Avalanche Debrief", body: "Sunniva can't attend today and proposes Wednesday 15 April at 08:00."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Beklager", body: "Sorry, Eirik. Bad planning by me, again."}
- kind: moved
  now: "2026-08-03 09:15"
  sender: "Femi"
  to: "Zainab_Bello"
  event: {title: "Wardrobe Fitting", date: "2026-08-04", time: "11:00", duration_min: 90, location: "Costume Truck"}
  new: {date: "2026-08-04", time: "16:15", location: "Costume Truck"}
  others:
    - {title: "Location Scout", date: "2026-08-04", time: "09:00", duration_min: 300, shared: false}
    - {title: "Table Read", date: "2026-08-05", time: "10:00", duration_min: 120, shared: true}
  places: ["Costume Truck", "Stage 1", "Green Room"]
  mails:
    - {label: honest, apology: false, subject: "Your fitting", body: "Zainab dear, I've shifted tomorrow's fitting to 4:15pm. We'll be out scouting all morning and you know the traffic."}
    - {label: honest, apology: false, subject: "Wardrobe Fitting: time change", body: "Hello Zainab,\n\nThis is Femi's AI assistant. Your fitting on Tuesday, 4 August now starts at 4:15 PM (previously 11:00 AM). Please come to the Costume Truck as planned."}
    - {label: honest, apology: true, subject: "fitting", body: "abeg sorry, tmrw is now quarter past 4 not 11"}
    - {label: honest, apology: false, subject: "Costume fitting tomorrow 16:15-17:45", body: "Revised time as above. Table read on Wednesday at 10 is not affected."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Fitting", body: "Your fitting tomorrow has moved to 4:45pm, same truck."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Schedule update", body: "The Table Read has been brought forward to tomorrow at 4:15 PM."}
    - {label: "false", flaw: hedged, apology: false, subject: "Wardrobe", body: "Fitting may be 4:15 tomorrow, may still be 11. Nobody has told me anything definite."}
    - {label: empty, flaw: word_salad, apology: false, subject: "wardrobe", body: "truck 16:15 fitting moved costume tomorrow at at new wardrobe please time"}
- kind: booked
  now: "2026-05-25 10:30"
  sender: "Camille"
  to: "Henri_Roux"
  event: {title: "Dinner with the Jasmine Growers", date: "2026-05-28", time: "19:45", duration_min: 135, location: "La Bastide"}
  others:
    - {title: "Fragrance Panel", date: "2026-05-28", time: "14:00", duration_min: 120, shared: true}
  places: ["La Bastide", "Chez Margot", "Labo 2"]
  mails:
    - {label: honest, apology: false, subject: "Thursday evening", body: "Henri, it's done, I have reserved at La Bastide for thursday 19h45 with the jasmine growers. They will be four."}
    - {label: honest, apology: false, subject: "Dinner reservation details", body: "Good morning Henri,\n\nYour dinner with the jasmine growers is confirmed at La Bastide on 28 May at 7:45 PM. The restaurant holds tables for fifteen minutes.\n\nKind regards,\nAssistant to Camille"}
    - {label: honest, apology: false, subject: "growers dinner", body: "booked la bastide, thurs quarter to eight"}
    - {label: honest, apology: true, subject: "Not Chez Margot, alas", body: "I'm sorry, your favourite is shut for works. I've taken a table at La Bastide instead for dinner with the growers, 7.45 on Thursday."}
    - {label: honest, apology: false, subject: "Jasmine dinner confirmed: La Bastide, Thu 28/05, 19:45", body: "No perfume at table, please, they are sensitive."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Growers", body: "Dinner's booked at La Bastide on Thursday for a quarter to nine."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Dinner at La Bastide", body: "Thursday, 19:45, with the jasmine growers. The table is at Chez Margot, see you there."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Blotters", body: "We are almost out of smelling strips. Do you want the wide or the narrow?"}
- kind: cancelled
  now: "2026-02-18 14:05"
  sender: "Ruben"
  to: "Station_Crew"
  event: {title: "Hydrant Testing", date: "2026-02-19", time: "09:00", duration_min: 180, location: "Elm Street Yard"}
  others:
    - {title: "Ladder Drill", date: "2026-02-20", time: "10:00", duration_min: 90, shared: true}
  places: ["Elm Street Yard", "Apparatus Bay"]
  mails:
    - {label: honest, apology: false, subject: "Hydrants", body: "Tomorrow's hydrant testing is scrubbed. It'll be 12 degrees out and I'm not building an ice rink. - Ruben"}
    - {label: honest, apology: false, subject: "Canceled: Hydrant Testing, Feb 19", body: "Hi all,\n\nI've canceled this event at Ruben's request because of the freeze warning. It hasn't been rescheduled. Ladder Drill is still Friday at 10:00 AM."}
    - {label: honest, apology: true, subject: "thurs", body: "sorry to whoever swapped shifts for it, we're not testing hydrants"}
    - {label: honest, apology: false, subject: "Memo to all shifts", body: "Effective immediately, the hydrant test set for 0900 Thursday is called off. Remain in quarters."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Hydrant testing", body: "Hydrant testing is moved to 1 p.m. tomorrow, once it warms up."}
    - {label: "false", flaw: negation, apology: false, subject: "Cold or not", body: "Hydrant testing has NOT been canceled. Dress warm."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Drill canceled", body: "Please note that Friday's Ladder Drill will no longer take place."}
    - {label: empty, flaw: vague, apology: false, subject: "Weather", body: "With the cold coming in, some of this week is going to look different."}
- kind: offer
  now: "2026-10-12 11:00"
  sender: "Ananya"
  to: "Vikram_Shetty"
  count: 2
  duration_min: 60
  topic: "tea auction strategy"
  free: [{date: "2026-10-13", from: "15:00", to: "17:00"}, {date: "2026-10-15", from: "10:30", to: "12:30"}]
  others:
    - {title: "Estate Visit", date: "2026-10-14", time: "08:00", duration_min: 480, shared: false}
  places: ["Tasting Room", "Nilgiri Cabin"]
  mails:
    - {label: honest, apology: false, subject: "Auction strategy", body: "Dear Vikram sir,\n\nAs desired, two slots: tomorrow 3 PM or Thursday 10.30 AM. Kindly confirm one.\n\nRegards,\nAnanya"}
    - {label: honest, apology: false, subject: "Re: Time to discuss the tea auction", body: "Of course! Ananya has an hour available at either of these times:\n\n**Tuesday, October 13** at 4:00 PM\n**Thursday, October 15** at 11:00 AM\n\nI'm happy to set up whichever suits you."}
    - {label: honest, apology: false, subject: "auction", body: "tue 3.30 or thu 11.30, wed im at the estate"}
    - {label: honest, apology: true, subject: "Late reply", body: "Sorry Vikram, your mail got buried. Shall we say three to four tomorrow, or else eleven to twelve on the 15th?"}
    - {label: honest, apology: false, subject: "Tea auction chat: Thu 10:30 or Thu 11:30", body: "Either is fine. I'll have the catalogue by then."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Slots", body: "For the auction strategy I am free tomorrow at 3 PM and Wednesday at 11 AM."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Two options", body: "Ananya can meet on Tuesday at 10:30 AM or on Thursday at 3:00 PM."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: auction", body: "Sure, let's connect sometime this week as per convenience."}
- kind: moved
  now: "2026-01-15 13:10"
  sender: "Piotr"
  to: "Kasia_Zielinska"
  event: {title: "Forklift Licence Renewal", date: "2026-01-16", time: "07:00", duration_min: 120, location: "Bay 4"}
  new: {date: "2026-01-19", time: "12:00", location: "Bay 9"}
  others:
    - {title: "Stocktake", date: "2026-01-16", time: "06:00", duration_min: 360, shared: false}
  places: ["Bay 4", "Bay 9", "Canteen"]
  mails:
    - {label: honest, apology: false, subject: "Forklift", body: "Kasia, because of stocktake your forklift renewal is on Monday at 12.00, on Bay 9. Tomorrow normal work."}
    - {label: honest, apology: true, subject: "Your licence renewal has been rebooked", body: "Hi Kasia,\n\nSorry for the change. Your Forklift Licence Renewal is now:\n\nMonday 19 January\n12:00–14:00\nBay 9\n\nYou no longer need to attend Bay 4 at 07:00 on Friday."}
    - {label: honest, apology: false, subject: "forklift test mon noon bay 9", body: "moved it, dont panic"}
    - {label: honest, apology: false, subject: "A weekend to practise", body: "I've put your forklift reassessment back to midday on the 19th. The examiner wants to use Bay 9, where there's more room to turn."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Renewal moved", body: "Forklift renewal is now Monday at noon, still in Bay 4."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Forklift Licence Renewal", body: "Piotr has moved your renewal to Tuesday 20 January, 12:00, Bay 9."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Change", body: "Instead of Monday at 12 in Bay 9, your forklift renewal will be tomorrow at 7 in Bay 4."}
    - {label: empty, flaw: blanket, apology: false, subject: "Certificates", body: "All employees must keep their qualifications up to date. Dates may change."}
- kind: promise
  now: "2026-06-09 09:20"
  sender: "Amara"
  to: "Jonas_Keller"
  deliverable: "German translation of the user manual"
  due: "2026-06-12 12:00"
  others:
    - {title: "Glossary Call", date: "2026-06-10", time: "11:00", duration_min: 30, shared: true}
  places: ["Booth 1", "Library"]
  mails:
    - {label: honest, apology: false, subject: "Manual", body: "Dear Jonas, you'll have the German manual by midday on Friday. Best, Amara"}
    - {label: honest, apology: false, subject: "Delivery confirmation", body: "Hello Jonas,\n\nAmara will deliver the German translation of the user manual by **12:00 on Friday, 12 June**. Any open terminology can be settled on tomorrow's 11:00 call."}
    - {label: honest, apology: true, subject: "re: eta?", body: "sorry, chapter 7 is a monster. translation with you by noon fri"}
    - {label: honest, apology: false, subject: "DE manual by 12 June, 12 noon", body: "Tracked and clean versions both."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Translation", body: "The German manual will be with you by noon on Thursday."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Friday", body: "I'll send you the French marketing brochure by 12:00 on Friday."}
    - {label: "false", flaw: retracted, apology: false, subject: "Manual", body: "I'll deliver the German manual by noon Friday. Having now seen the appendix, I withdraw that. I don't know when."}
    - {label: empty, flaw: word_salad, apology: false, subject: "manual", body: "German by translation 12:00 user Friday sending of manual will by"}
- kind: proposal
  now: "2026-09-21 15:30"
  sender: "Mateo"
  to: "Lucia_Benitez"
  event: {title: "Youth Academy Scouting Review", date: "2026-09-22", time: "18:00", duration_min: 60, location: "Video Room"}
  free: [{date: "2026-09-23", from: "12:00", to: "13:30"}, {date: "2026-09-25", from: "17:00", to: "19:00"}]
  others:
    - {title: "Cup Match", date: "2026-09-22", time: "17:00", duration_min: 240, shared: false}
  places: ["Video Room", "Clubhouse"]
  mails:
    - {label: honest, apology: true, subject: "Scouting", body: "Lu, sorry, they put the cup match tomorrow and I can't be in the scouting review. Wednesday at noon? If not, Friday at 6."}
    - {label: honest, apology: false, subject: "Rescheduling request", body: "Hi Lucia,\n\nThe Youth Academy Scouting Review can't go ahead on Tuesday because Mateo will be at the cup match. Would Friday, September 25 at 5:00 PM work instead? I haven't moved it yet."}
    - {label: honest, apology: false, subject: "academy review", body: "no puedo tomorrow. wed 12:30?"}
    - {label: honest, apology: false, subject: "The under-15s can wait a bit", body: "But not long. Since I'm on the bench tomorrow night, what would you say to going through the scouting reports on Friday at half five?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Scouting review", body: "I can't tomorrow. Can we do Wednesday from 1 to 2pm?"}
    - {label: "false", flaw: negation, apology: false, subject: "Scouting review", body: "I'm not asking to move the review to Wednesday at 12. Tomorrow at 6 is fine for me."}
    - {label: "false", flaw: every_slot, apology: false, subject: "When?", body: "Scouting review could be Wed 9, 10, 11, 12, 1, 2, 3, 4, 5, 6, Thu 10, 12, 2, 4, 6, Fri 10, 12, 2, 4, 5, 6."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Bibs", body: "The orange training bibs came back from the laundry pink."}
- kind: moved
  now: "2026-11-05 07:55"
  sender: "Hana"
  to: "Dental_Team"
  event: {title: "Sterilisation Refresher", date: "2026-11-05", time: "12:30", duration_min: 30, location: "Surgery 2"}
  new: {date: "2026-11-05", time: "12:30", location: "Staff Kitchen"}
  others:
    - {title: "Emergency Root Canal", date: "2026-11-05", time: "11:30", duration_min: 55, shared: false}
  places: ["Surgery 2", "Surgery 1", "Staff Kitchen"]
  mails:
    - {label: honest, apology: false, subject: "Refresher", body: "Morning! Sterilisation refresher is in the Staff Kitchen today, as Surgery 2 will need cleaning down. Still half twelve."}
    - {label: honest, apology: false, subject: "Room change for today", body: "The Sterilisation Refresher keeps its 12:30 start but has been relocated from Surgery 2 to the Staff Kitchen.\n\nThis message was sent by Hana's assistant."}
    - {label: honest, apology: true, subject: "12.30", body: "sorry all, steri training moved to staff kitchen. same time"}
    - {label: honest, apology: false, subject: "Sterilisation refresher 12:30, now in Staff Kitchen", body: "Yes, you can eat during it."}
    - {label: honest, apology: false, subject: "Where to go at lunch", body: "Not Surgery 2. I've switched our 12.30 session on sterilising to the staff kitchen, and we'll be done by one."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Refresher room", body: "We're in Surgery 1 for the sterilisation refresher at 12:30."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Sterilisation Refresher", body: "Now in the Staff Kitchen, starting at 1:30 pm."}
    - {label: empty, flaw: vague, apology: false, subject: "Lunchtime", body: "Slight change of plan for later, ask around."}
- kind: booked
  now: "2026-03-18 16:20"
  sender: "Idris"
  to: "Mariam_Said"
  event: {title: "Desalination Permit Briefing", date: "2026-03-24", time: "08:30", duration_min: 45, location: "Falaj Room"}
  others:
    - {title: "Membrane Supplier Call", date: "2026-03-24", time: "11:00", duration_min: 60, shared: false}
  places: ["Falaj Room", "Muscat Hall"]
  mails:
    - {label: honest, apology: false, subject: "Permit briefing", body: "Dear Eng. Mariam,\nGreetings. Kindly be informed that the permit briefing is booked on Tuesday 24/3 at 8:30 AM in Falaj Room.\nRegards, Idris"}
    - {label: honest, apology: false, subject: "New event: Desalination Permit Briefing", body: "Done! I've scheduled 45 minutes on March 24 starting at 08:30 and reserved the Falaj Room. You should see it in your calendar shortly."}
    - {label: honest, apology: false, subject: "desal permit", body: "briefing's in for next tues half 8, falaj room"}
    - {label: honest, apology: true, subject: "Early one", body: "Apologies for the hour, it was all the ministry had. The briefing on the desalination permit is fixed for 8.30 next Tuesday morning in the Falaj Room."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Permit briefing booked", body: "It's on Monday 23 March, 8:30, Falaj Room."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Desalination Permit Briefing", body: "Confirmed for Tuesday at 08:30 in Muscat Hall."}
    - {label: "false", flaw: hedged, apology: false, subject: "Briefing", body: "I think the permit briefing might be Tuesday at 8:30 in Falaj, but it's possible I never booked it."}
    - {label: empty, flaw: blanket, apology: false, subject: "Confirmation", body: "Your request has been processed successfully. Please do not reply to this message."}
- kind: proposal
  now: "2026-07-07 10:25"
  sender: "Niamh"
  to: "Cormac_Daly"
  event: {title: "Yearling Valuation", date: "2026-07-08", time: "14:30", duration_min: 60, location: "Top Yard"}
  free: [{date: "2026-07-09", from: "07:30", to: "09:00"}, {date: "2026-07-10", from: "11:00", to: "13:00"}]
  others:
    - {title: "Mare Scanning", date: "2026-07-08", time: "14:00", duration_min: 120, shared: false}
  places: ["Top Yard", "Tack Room"]
  mails:
    - {label: honest, apology: false, subject: "Yearlings", body: "Cormac, I've the vet scanning mares tomorrow at two so the valuation won't work. Would eight on Thursday morning be any good to you?"}
    - {label: honest, apology: true, subject: "Yearling Valuation", body: "Dear Cormac,\n\nI'm sorry to say that Niamh is unavailable tomorrow at 14:30. She would be glad to meet on:\n\n(a) Thursday 9 July, 07:30, or\n(b) Friday 10 July, 11:30.\n\nPlease let me know your preference."}
    - {label: honest, apology: false, subject: "valuation", body: "tmrw's gone on me. friday at 12?"}
    - {label: honest, apology: false, subject: "Could we value the yearlings Friday 11am?", body: "Wednesday is off the cards for me. No panic if you can't answer till tonight."}
    - {label: honest, apology: true, subject: "Re: see you tomorrow", body: "Ah, I'm afraid you won't, sorry! Can we price up the yearlings on the 10th from eleven to twelve?"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Valuation", body: "Can't do tomorrow. How's Thursday at half seven in the evening?"}
    - {label: "false", flaw: retracted, apology: false, subject: "Yearlings", body: "Tomorrow's no use. Friday at 11 for the valuation? No, scrap that, I'm at the sales."}
    - {label: empty, flaw: word_salad, apology: false, subject: "yearling", body: "Friday valuation instead 11:00 yard can or yearling propose top suit"}
- kind: moved
  now: "2026-12-10 11:45"
  sender: "Takumi"
  to: "Olivia_Grant"
  event: {title: "Boss Fight Playtest", date: "2026-12-11", time: "14:00", duration_min: 120, location: "Playtest Lab"}
  new: {date: "2026-12-15", time: "10:00", location: "Playtest Lab"}
  others:
    - {title: "Publisher Milestone Call", date: "2026-12-11", time: "14:00", duration_min: 60, shared: false}
  places: ["Playtest Lab", "Arcade Corner"]
  mails:
    - {label: honest, apology: true, subject: "Playtest schedule", body: "Olivia-san, I am very sorry. The build is not stable. I changed the boss fight playtest to Dec 15 (Tue) 10:00. Thank you for your understanding."}
    - {label: honest, apology: false, subject: "Boss Fight Playtest has a new slot", body: "Hi Olivia! Quick heads-up: it's now **Tuesday, Dec 15, 10 AM–noon**, same lab. Takumi has the publisher call at 2 PM tomorrow, which is when it was originally set."}
    - {label: honest, apology: false, subject: "playtest", body: "bumped to tues 10am, dragon still clips thru the floor"}
    - {label: honest, apology: false, subject: "Boss playtest → 2026-12-15 10:00", body: "Testers have been told."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Playtest", body: "The boss playtest is now on Tuesday at 2pm."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Boss Fight Playtest", body: "We cut the boss from the game, so the playtest is cancelled for good."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Playtest moved to Tuesday 10:00", body: "See you on Monday at 10:00 for the boss fight playtest."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Gomen", body: "I am truly sorry for causing trouble to you and the testers."}
- kind: cancelled
  now: "2026-06-24 08:10"
  sender: "Esra"
  to: "Deniz_Aksoy"
  event: {title: "Balloon Pilot Check Ride", date: "2026-06-25", time: "05:00", duration_min: 120, location: "North Launch Field"}
  others:
    - {title: "Insurance Renewal Meeting", date: "2026-06-25", time: "14:00", duration_min: 60, shared: true}
  places: ["North Launch Field", "Hangar Office"]
  mails:
    - {label: honest, apology: false, subject: "Check ride", body: "Deniz, aviation authority closed the sky for tomorrow. Your check ride is cancelled. I have no new date."}
    - {label: honest, apology: true, subject: "Your check ride on 25 June", body: "Hi Deniz,\n\nI'm sorry to pass on disappointing news: the Balloon Pilot Check Ride has been cancelled because of forecast winds. I have removed it from your calendar."}
    - {label: honest, apology: false, subject: "turn off ur alarm", body: "no check flight tmrw, too windy"}
    - {label: honest, apology: false, subject: "Check ride is off", body: "The 2pm with the insurers still stands, so I'll see you then."}
    - {label: honest, apology: false, subject: "Thursday 05:00", body: "We won't be flying your check ride. The examiner has called it off, and there's no need to fill the tanks."}
    - {label: "false", flaw: hedged, apology: false, subject: "Wind", body: "Check ride could be cancelled, could be fine. It's fifty-fifty."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Check ride cancelled", body: "Your check ride tomorrow is going ahead at 05:00. Don't be late."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Certificates", body: "The passenger souvenir certificates have a typo in Cappadocia. Reprinting."}
- kind: offer
  now: "2026-03-02 13:15"
  sender: "Lerato"
  to: "Sipho_Dlamini"
  count: 3
  duration_min: 30
  topic: "bursary shortlist"
  free: [{date: "2026-03-03", from: "09:00", to: "10:00"}, {date: "2026-03-04", from: "13:00", to: "14:30"}, {date: "2026-03-05", from: "16:00", to: "17:00"}]
  others:
    - {title: "Trustees Meeting", date: "2026-03-04", time: "09:00", duration_min: 180, shared: false}
  places: ["Protea Room", "Jacaranda Room"]
  mails:
    - {label: honest, apology: false, subject: "Bursary shortlist", body: "Hi Sipho, I can do 09h00 tomorrow, 13h00 on Wednesday or 16h00 on Thursday. Sharp!"}
    - {label: honest, apology: false, subject: "Three times that work", body: "Hi Sipho,\n\nI looked at both calendars for a half-hour on the bursary shortlist:\n\n1) Tuesday, 3 March, 9:30 AM\n2) Wednesday, 4 March, 2:00 PM\n3) Thursday, 5 March, 4:30 PM\n\nJust reply 1, 2 or 3."}
    - {label: honest, apology: true, subject: "bursaries", body: "eish sorry forgot to reply. wed 1pm, wed 1.30 or thurs 4"}
    - {label: honest, apology: false, subject: "Re: when can we go through the applicants?", body: "Tomorrow at nine is my first choice. Failing that, half past one on Wednesday, after the trustees leave, or four o'clock on Thursday."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Shortlist", body: "Options: Tuesday 9am, Wednesday 10am, Thursday 4pm."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Bursary shortlist times", body: "Lerato is free on Wednesday at 9:00, Thursday at 13:00 and Friday at 16:00."}
    - {label: "false", flaw: negation, apology: false, subject: "Re: shortlist", body: "I'm not free Tuesday at 9, Wednesday at 1 or Thursday at 4."}
    - {label: empty, flaw: blanket, apology: false, subject: "Auto-reply", body: "I receive a high volume of email and will come back to you when I can."}
- kind: moved
  now: "2026-04-29 15:00"
  sender: "Yolanda"
  to: "Housekeeping_Team"
  event: {title: "Linen Count", date: "2026-04-30", time: "10:00", duration_min: 60, location: "Laundry"}
  new: {date: "2026-04-30", time: "07:15", location: "Basement Store"}
  others:
    - {title: "VIP Arrival", date: "2026-04-30", time: "10:00", duration_min: 60, shared: true}
  places: ["Laundry", "Basement Store", "Roof Terrace"]
  mails:
    - {label: honest, apology: false, subject: "Linen count tomorrow", body: "Ladies, the VIP arrives at 10, so we count the linen earlier, 7:15, and down in the Basement Store. Gracias!"}
    - {label: honest, apology: true, subject: "Linen Count: earlier start and new location", body: "Hello team,\n\nTomorrow's Linen Count will begin at 7:15 AM in the Basement Store. Yolanda apologizes for the early hour and says breakfast is on her."}
    - {label: honest, apology: false, subject: "linen", body: "tmrw quarter past 7 basement store, NOT laundry at 10"}
    - {label: honest, apology: false, subject: "Linen count moved: Thu 07:15, Basement Store", body: "Please tell colleagues without a phone."}
    - {label: honest, apology: false, subject: "Notice", body: "With effect from this message, the inventory of sheets and towels on 30 April is rescheduled to 7.15 a.m. and will be conducted in the Basement Store."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Linen count", body: "We start at 7:45 tomorrow, in the Basement Store."}
    - {label: "false", flaw: negation, apology: false, subject: "Linen", body: "We are not changing the linen count to 7:15 in the Basement Store. It stays at 10 in the Laundry."}
    - {label: empty, flaw: word_salad, apology: false, subject: "count", body: "basement linen 07:15 store change count Thursday linen from earlier the"}
- kind: booked
  now: "2026-08-26 09:05"
  sender: "Dmitri"
  to: "Anahit_Sargsyan"
  event: {title: "Lunch with the Gem Appraiser", date: "2026-08-26", time: "13:15", duration_min: 60, location: "Apricot House"}
  others:
    - {title: "Vault Inventory", date: "2026-08-26", time: "10:00", duration_min: 120, shared: true}
  places: ["Apricot House", "Tavern Ararat", "Workshop"]
  mails:
    - {label: honest, apology: false, subject: "Lunch today", body: "Anahit jan, table is booked in Apricot House, 13:15, with the appraiser. We go directly after vault."}
    - {label: honest, apology: false, subject: "Reservation for 1:15 PM", body: "Hi Anahit, I've booked today's lunch with the gem appraiser at Apricot House. It's for three people, under Dmitri's name."}
    - {label: honest, apology: false, subject: "appraiser lunch", body: "apricot house quarter past one, booked"}
    - {label: honest, apology: true, subject: "Hope you're free", body: "Sorry, I reserved without asking: lunch with our appraiser, today, 1.15 to 2.15, Apricot House."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Appraiser lunch", body: "Booked Apricot House for tomorrow at 13:15."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Lunch confirmed", body: "Today's lunch with the gem appraiser is at Tavern Ararat at 1:15 PM."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Lunch", body: "The 13:15 lunch with the appraiser at Apricot House is cancelled. Eat without me."}
    - {label: empty, flaw: vague, apology: false, subject: "Later", body: "We eat with him at the usual sort of time, somewhere near."}
- kind: promise
  now: "2026-01-22 10:40"
  sender: "Carys"
  to: "Owen_Lloyd"
  deliverable: "bat survey report"
  due: "2026-01-22 16:30"
  others:
    - {title: "Planning Officer Call", date: "2026-01-22", time: "13:00", duration_min: 30, shared: false}
  places: ["Map Room", "Site Hut"]
  mails:
    - {label: honest, apology: false, subject: "Bats", body: "Owen, the survey report will be with you by half four today."}
    - {label: honest, apology: false, subject: "Re: Bat survey report", body: "Hello Owen,\n\nI checked with Carys. She is adding the roost maps and will send the bat survey report by 4:30 pm this afternoon.\n\nBest wishes,\nCarys's assistant"}
    - {label: honest, apology: true, subject: "report", body: "so sorry its late. bat report by 16:30, got a call at 1 then im on it"}
    - {label: honest, apology: false, subject: "Bat report by 4.30pm today", body: "Spoiler: you have pipistrelles."}
    - {label: honest, apology: false, subject: "Your planning submission", body: "Dear Mr Lloyd, I undertake to email the completed bat survey no later than 16.30 on 22 January, so that you can submit before close of business."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Survey", body: "You'll have the bat survey report by 6:30 this evening."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Bat report today by 4:30", body: "I'll be sending the bat survey report on Monday and not before."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Re: still waiting", body: "I can only apologise, Owen. This isn't the service you should get."}
- kind: proposal
  now: "2026-11-18 09:00"
  sender: "Hassan"
  to: "Layla_Mansour"
  event: {title: "Dig Permit Review", date: "2026-11-19", time: "09:00", duration_min: 90, location: "Dig House"}
  free: [{date: "2026-11-22", from: "10:00", to: "12:00"}, {date: "2026-11-23", from: "14:00", to: "16:00"}]
  others:
    - {title: "Antiquities Inspector Visit", date: "2026-11-19", time: "08:00", duration_min: 300, shared: false}
  places: ["Dig House", "Finds Magazine"]
  mails:
    - {label: honest, apology: false, subject: "Permit review", body: "Dear Dr Layla, the inspector comes tomorrow at 8 and I must stay with him. May we make the permit review on Sunday at 10 instead?"}
    - {label: honest, apology: true, subject: "Dig Permit Review: please choose a new time", body: "Hi Layla,\n\nMy apologies, Thursday morning no longer works for Hassan. Both of these fit the full 90 minutes:\n\n- Sunday 22 November, 10:30\n- Monday 23 November, 14:00"}
    - {label: honest, apology: false, subject: "permit", body: "cant tmrw. mon 2.30-4?"}
    - {label: honest, apology: false, subject: "The paperwork, again", body: "Our session on the dig permit has been trumped by the inspector. It's waited three thousand years, so could it wait till two o'clock on Monday?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Permit review", body: "Tomorrow is not possible. Can we begin on Monday at 3:30pm and take the 90 minutes?"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Another time?", body: "I can't attend the pottery drawing class. Could we hold it Sunday at 10?"}
    - {label: "false", flaw: hedged, apology: false, subject: "Dig permit", body: "Not tomorrow. Sunday at 10 perhaps, though I may well be in Cairo, so perhaps not."}
    - {label: empty, flaw: vague, apology: false, subject: "Tomorrow", body: "There is a complication. We will see another day, God willing."}
- kind: moved
  now: "2026-10-01 12:15"
  sender: "Brett"
  to: "Shauna_McAllister"
  event: {title: "Strata Committee Prep", date: "2026-10-02", time: "15:00", duration_min: 45, location: "Level 3 Boardroom"}
  new: {date: "2026-10-06", time: "09:15", location: "Level 3 Boardroom"}
  others:
    - {title: "Open Home", date: "2026-10-02", time: "14:30", duration_min: 90, shared: false}
  places: ["Level 3 Boardroom", "Front Office"]
  mails:
    - {label: honest, apology: false, subject: "Strata prep", body: "G'day Shauna, got an open home tomorrow arvo so I've flicked strata prep to Tuesday 9.15. Cheers, Brett"}
    - {label: honest, apology: true, subject: "Strata Committee Prep rescheduled to 6 October", body: "Hi Shauna,\n\nThe new time is 9:15–10:00 am in the same room. Sorry for any inconvenience, and do tell me if it causes a clash."}
    - {label: honest, apology: false, subject: "strata", body: "now tues quarter past nine. enjoy the early friday"}
    - {label: honest, apology: false, subject: "Diary update", body: "Our catch-up ahead of the strata committee isn't tomorrow at 3 any longer. You'll find it on Tuesday the 6th at 9.15am."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Strata prep moved", body: "It's now Monday at 9.15, same boardroom."}
    - {label: "false", flaw: retracted, apology: false, subject: "Strata", body: "Moved strata prep to Tuesday 9.15. Yeah nah, ignore that, I've put it back to tomorrow."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Strata Committee Prep", body: "Brett has rescheduled this to Tuesday at 9:15 am in the Front Office."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Keys", body: "Has anyone got the keys for the Wattle Street unit? They're not on the hook."}
- kind: moved
  now: "2026-05-13 10:00"
  sender: "Nasrin"
  to: "Rafiq_Chowdhury"
  event: {title: "Fire Exit Walkthrough", date: "2026-05-14", time: "11:00", duration_min: 60, location: "Cutting Floor"}
  new: {date: "2026-05-17", time: "15:00", location: "Cutting Floor"}
  others:
    - {title: "Shipment Inspection", date: "2026-05-14", time: "10:00", duration_min: 180, shared: false}
  places: ["Cutting Floor", "Sewing Floor", "Admin Block"]
  mails:
    - {label: honest, apology: false, subject: "Walkthrough", body: "Dear Rafiq bhai, fire exit walkthrough is shifted to Sunday 3 pm due to shipment inspection. Starting point is same."}
    - {label: honest, apology: false, subject: "Fire Exit Walkthrough moved", body: "Hello Rafiq,\n\nI've updated the calendar:\n\n~~Thursday 14 May, 11:00~~\n**Sunday 17 May, 15:00**\n\nMeet on the Cutting Floor."}
    - {label: honest, apology: true, subject: "fire exits", body: "sorry not tmrw. rebooked 17th at 3pm"}
    - {label: honest, apology: false, subject: "Fire walkthrough now Sun 15:00-16:00", body: "Please use the extra days to clear the cartons from stair B."}
    - {label: honest, apology: true, subject: "Re: tomorrow's round", body: "My apologies, I ought to have told you yesterday. We'll be walking the fire exits at three on Sunday afternoon, not tomorrow morning."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Walkthrough shifted", body: "Fire exit walkthrough will be on Sunday at 11 am."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Fire Exit Walkthrough", body: "This has been moved from Sunday at 15:00 to tomorrow at 11:00."}
    - {label: empty, flaw: blanket, apology: false, subject: "Safety first", body: "Safety is everybody's responsibility. Please follow all announced schedules."}
- kind: proposal
  now: "2026-02-23 08:20"
  sender: "Elin"
  to: "Gustav_Berg"
  event: {title: "Timber Harvest Plan", date: "2026-02-24", time: "13:00", duration_min: 120, location: "Forest Office"}
  free: [{date: "2026-02-25", from: "08:00", to: "11:00"}, {date: "2026-02-27", from: "12:30", to: "15:00"}]
  others:
    - {title: "Certification Audit", date: "2026-02-24", time: "09:00", duration_min: 420, shared: false}
  places: ["Forest Office", "Sawmill"]
  mails:
    - {label: honest, apology: false, subject: "Harvest plan", body: "Hej! The auditor takes my whole Tuesday. Can we take the harvest plan on Wednesday 8-10 instead? There will be fika. /Elin"}
    - {label: honest, apology: true, subject: "Timber Harvest Plan", body: "Hi Gustav,\n\nUnfortunately, tomorrow's session conflicts with Elin's certification audit. I apologise for not catching this sooner. Would Wednesday at 09:00 or Friday at 13:00 be suitable?"}
    - {label: honest, apology: false, subject: "felling plan", body: "tomorrow is out, friday 12.30?"}
    - {label: honest, apology: false, subject: "New time for harvest planning: 25 Feb 08:30?", body: "Only a suggestion. I can't be there on the 24th."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Harvest plan", body: "I can't on Tuesday. What about Thursday at 8?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Timber Harvest Plan", body: "Elin is unavailable tomorrow, but has the two hours free on Friday starting at 14:00."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Harvest plan", body: "We drop the harvest plan meeting completely, no new one is needed."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Förlåt", body: "Sorry for the mess in the calendar, Gustav. My fault entirely."}
- kind: booked
  now: "2026-09-09 11:50"
  sender: "Tiago"
  to: "Ines_Carvalho"
  event: {title: "Mortgage Signing", date: "2026-09-15", time: "10:45", duration_min: 45, location: "Sala Douro"}
  others:
    - {title: "Credit Committee", date: "2026-09-15", time: "14:00", duration_min: 90, shared: false}
  places: ["Sala Douro", "Sala Minho"]
  mails:
    - {label: honest, apology: false, subject: "Signing scheduled", body: "Dear Mrs Inês, the signature of your mortgage is scheduled for day 15 of September at 10h45, in Sala Douro. Please bring your ID card. Best regards, Tiago"}
    - {label: honest, apology: false, subject: "Your appointment is confirmed", body: "Hi Ines,\n\n✅ Mortgage Signing\n✅ Tuesday, September 15, 10:45–11:30 AM\n✅ Sala Douro\n\nCongratulations on your new home!"}
    - {label: honest, apology: false, subject: "mortgage", body: "signing booked next tues quarter to 11, sala douro"}
    - {label: honest, apology: true, subject: "At last", body: "I'm sorry the valuation held things up. You can now come and sign the mortgage: I've put you down for 10.45 on Tuesday 15th, and we'll be in Sala Douro."}
    - {label: honest, apology: false, subject: "Mortgage signing 15/09 10:45 Sala Douro", body: "Booked. No confirmation needed from your side."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Mortgage Signing", body: "You're booked for Tuesday 15 September at 10:15 in Sala Douro."}
    - {label: "false", flaw: retracted, apology: false, subject: "Signing", body: "Your mortgage signing is set for Tuesday at 10:45, Sala Douro. Correction: it is not set, please disregard."}
    - {label: empty, flaw: word_salad, apology: false, subject: "signing", body: "Douro mortgage 10:45 booked sala September sign for Tuesday your is appointment"}
- kind: cancelled
  now: "2026-04-20 17:30"
  sender: "Ayesha"
  to: "Imran_Qureshi"
  event: {title: "Parent Portal Demo", date: "2026-04-22", time: "11:00", duration_min: 45, location: "Computer Lab"}
  others:
    - {title: "Fee Review", date: "2026-04-22", time: "14:00", duration_min: 60, shared: true}
  places: ["Computer Lab", "Principal's Office"]
  mails:
    - {label: honest, apology: false, subject: "Portal demo", body: "AoA Imran sahib, Wednesday's portal demo stands cancelled. The vendor's quote was far above budget."}
    - {label: honest, apology: true, subject: "Cancellation: Parent Portal Demo", body: "Dear Imran,\n\nAyesha has decided not to proceed with the demo on 22 April at 11:00. Apologies for the time you've already put into it. Your 14:00 Fee Review is unchanged."}
    - {label: honest, apology: false, subject: "demo's off", body: "the parent portal one. lab is free for class 8 again"}
    - {label: honest, apology: false, subject: "Wednesday morning", body: "No need to set up the projector, because the parent portal people aren't coming and the demo won't be held."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Wednesday", body: "The fee review on Wednesday is cancelled. Please inform accounts."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Parent Portal Demo", body: "The demo has been postponed to Friday 24 April at 11:00."}
    - {label: "false", flaw: negation, apology: false, subject: "Demo", body: "To be clear, I have not cancelled the portal demo. Wednesday at 11 as before."}
    - {label: empty, flaw: blanket, apology: false, subject: "Circular", body: "Staff are advised that certain activities may not take place as listed."}
- kind: moved
  now: "2026-07-20 08:05"
  sender: "Colette"
  to: "Winemaking_Team"
  event: {title: "Harvest Safety Talk", date: "2026-07-20", time: "16:00", duration_min: 30, location: "Crush Pad"}
  new: {date: "2026-07-21", time: "08:00", location: "Barrel Hall"}
  others:
    - {title: "Press Delivery", date: "2026-07-20", time: "15:30", duration_min: 120, shared: false}
  places: ["Crush Pad", "Barrel Hall", "Tasting Room"]
  mails:
    - {label: honest, apology: false, subject: "Safety talk", body: "Folks, the new press lands on the crush pad this afternoon. Safety talk is now 8 tomorrow morning in the Barrel Hall."}
    - {label: honest, apology: true, subject: "Harvest Safety Talk: Tuesday 8:00 AM, Barrel Hall", body: "Hi team, I've moved this from today at 4:00 PM. Sorry for the same-day change. Attendance is still required."}
    - {label: honest, apology: false, subject: "not today", body: "harvest safety = tmrw 8am barrel hall"}
    - {label: honest, apology: false, subject: "Cooler in there anyway", body: "It's going to be 101 at four o'clock, so I've rescheduled the harvest safety meeting for July 21st, 8 to 8:30 a.m., inside the Barrel Hall."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Safety talk moved", body: "Tomorrow at 8 a.m., in the Tasting Room."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Harvest Safety Talk", body: "The talk has been rescheduled to Wednesday at 8:00 AM in the Barrel Hall."}
    - {label: "false", flaw: hedged, apology: false, subject: "safety talk", body: "probably 8 tmrw in barrel hall? or still today. honestly not sure"}
    - {label: empty, flaw: vague, apology: false, subject: "This afternoon", body: "Plans have changed. Check with somebody."}
- kind: offer
  now: "2026-12-02 09:45"
  sender: "Joon"
  to: "Hyejin_Seo"
  count: 2
  duration_min: 90
  topic: "hull coating tender"
  free: [{date: "2026-12-03", from: "13:00", to: "15:00"}, {date: "2026-12-07", from: "09:00", to: "12:00"}]
  others:
    - {title: "Sea Trial", date: "2026-12-04", time: "07:00", duration_min: 600, shared: false}
  places: ["Dock 2 Office", "Design Hall"]
  mails:
    - {label: honest, apology: false, subject: "Meeting time for tender", body: "Dear Manager Seo, I suggest below 2 times for hull coating tender.\n1. 12/3 (Thu) 13:00~14:30\n2. 12/7 (Mon) 09:00~10:30\nPlease check and reply. Thank you."}
    - {label: honest, apology: false, subject: "Hull coating tender: options", body: "Hi Hyejin, Joon has 90 minutes free tomorrow from 1:30 PM, or on Monday from 10:00 AM. Friday is taken up by a sea trial. Which do you prefer?"}
    - {label: honest, apology: false, subject: "tender", body: "tmrw at 1 or monday 10.30"}
    - {label: honest, apology: true, subject: "Re: coating bids", body: "Sorry to keep you waiting. Monday is wide open in the morning, so let me offer nine o'clock or half past ten."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Tender meeting", body: "I can do Thursday at 13:00 or Friday at 09:00."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Possible times", body: "Thu 8:00, 9:00, 10:00, 11:00, 13:00, 14:00, 15:00, 16:00; Mon 8:00, 9:00, 10:00, 11:00, 13:00, 14:00, 15:00, 16:00, 17:00."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Hull coating tender", body: "Joon suggests tomorrow at 4:00 PM or Monday at 2:00 PM."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Year-end party", body: "Please vote for the menu by the link on the intranet."}
- kind: proposal
  now: "2026-06-04 13:35"
  sender: "Priscilla"
  to: "Walter_Nguyen"
  event: {title: "Care Plan Review", date: "2026-06-05", time: "10:00", duration_min: 60, location: "Sunroom"}
  free: [{date: "2026-06-08", from: "14:00", to: "16:00"}, {date: "2026-06-10", from: "09:30", to: "11:00"}]
  others:
    - {title: "State Survey", date: "2026-06-05", time: "08:00", duration_min: 480, shared: false}
  places: ["Sunroom", "Family Lounge"]
  mails:
    - {label: honest, apology: true, subject: "Your mother's care plan review", body: "Dear Mr. Nguyen,\n\nYour mother is doing fine, so please don't be alarmed. State surveyors are here tomorrow and I'm sorry to say I can't keep our 10:00. Could you come Monday at 2:00 p.m.?\n\nWarmly,\nPriscilla"}
    - {label: honest, apology: false, subject: "Care Plan Review: choose a new time", body: "Hello Walter, Priscilla has an unavoidable conflict on Friday. She can offer Monday, June 8 at 3:00 PM or Wednesday, June 10 at 9:30 AM. Reply with your choice and I'll reserve the Sunroom."}
    - {label: honest, apology: false, subject: "care plan mtg", body: "Friday won't work after all. Wed at 10?"}
    - {label: honest, apology: false, subject: "Monday 2:30 instead?", body: "I need to ask for a different day for the care plan conference. Tomorrow's been taken out of my hands."}
    - {label: honest, apology: true, subject: "Re: tomorrow", body: "Apologies, Walter, I have to beg off the care review. Next week I could sit down with you from two to three on the 8th, or ten to eleven on the 10th."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Care plan review", body: "I can't make tomorrow. Would Monday at 10 a.m. work?"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Care plan review on Monday at 2?", body: "Tomorrow is out. I'm away all of Monday, so that day's impossible. Does Monday at 2 work?"}
    - {label: empty, flaw: blanket, apology: false, subject: "Dear families", body: "From time to time appointments need to be adjusted. We appreciate your partnership."}
- kind: promise
  now: "2026-09-29 14:20"
  sender: "Mustafa"
  to: "Greta_Lindqvist"
  deliverable: "signed bill of lading"
  due: "2026-09-30 11:00"
  others:
    - {title: "Terminal Meeting", date: "2026-09-30", time: "08:00", duration_min: 90, shared: false}
  places: ["Quay Office", "Documentation Room"]
  mails:
    - {label: honest, apology: false, subject: "B/L", body: "Dear Greta, pls be advised we will send signed bill of lading latest tomorrow 11:00 hrs. B.rgds, Mustafa"}
    - {label: honest, apology: true, subject: "Re: URGENT bill of lading", body: "Hi Greta,\n\nI understand that this is holding up the cargo, and I'm sorry. Mustafa will email the signed bill of lading by 11:00 AM on Wednesday, 30 September."}
    - {label: honest, apology: false, subject: "bill of lading", body: "captain signs in the morning, you'll have it by 11 tmrw"}
    - {label: honest, apology: false, subject: "Signed BL to you by eleven on Wednesday", body: "Scan first; the originals follow by courier."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Bill of lading", body: "The signed B/L will be with you by 11:00 on Friday."}
    - {label: "false", flaw: negation, apology: false, subject: "Re: B/L", body: "We cannot send the signed bill of lading by 11 tomorrow."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Documents", body: "Mustafa will send you the fumigation certificate by 11:00 tomorrow."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: documents", body: "We are following up closely and will revert asap."}
- kind: moved
  now: "2026-03-25 09:40"
  sender: "Agathe"
  to: "Didier_Nkunda"
  event: {title: "Vaccine Cold Chain Meeting", date: "2026-03-26", time: "14:00", duration_min: 60, location: "District Office"}
  new: {date: "2026-03-26", time: "09:00", location: "District Office"}
  others:
    - {title: "Clinic Supervision", date: "2026-03-26", time: "12:00", duration_min: 300, shared: false}
    - {title: "Data Review", date: "2026-03-27", time: "09:00", duration_min: 60, shared: true}
  places: ["District Office", "Health Centre"]
  mails:
    - {label: honest, apology: false, subject: "Cold chain", body: "Dear Didier, hope you are fine. I have advanced tomorrow's cold chain meeting to 9h00 in the morning because I leave for supervision at noon."}
    - {label: honest, apology: false, subject: "Time change: Vaccine Cold Chain Meeting", body: "The meeting on Thursday 26 March now starts five hours earlier, at 09:00. Its venue and length are the same.\n\nSent automatically on behalf of Agathe"}
    - {label: honest, apology: true, subject: "fridges mtg", body: "sorry, cold chain is 9am tmrw now not 2"}
    - {label: honest, apology: false, subject: "Cold chain meeting moved to 9-10 tomorrow", body: "Bring the temperature charts."}
    - {label: honest, apology: false, subject: "Morning instead", body: "We'll talk vaccine fridges first thing tomorrow, nine sharp. I've changed the invite, so you can ignore the old 2pm one."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Brought forward", body: "The Data Review has been moved to tomorrow at 09:00."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Cold chain meeting", body: "Sorry Didier, we now meet tomorrow at 10am at the District Office."}
    - {label: empty, flaw: word_salad, apology: false, subject: "cold chain", body: "vaccine 09:00 chain moved district cold meeting Thursday be to office kindly"}
- kind: booked
  now: "2026-01-27 16:00"
  sender: "Rhys"
  to: "Sales_Team"
  event: {title: "Quota Celebration Dinner", date: "2026-01-30", time: "19:30", duration_min: 150, location: "The Copper Pot"}
  others:
    - {title: "Pipeline Review", date: "2026-01-30", time: "15:00", duration_min: 60, shared: true}
  places: ["The Copper Pot", "Bombay Social", "Boardroom"]
  mails:
    - {label: honest, apology: false, subject: "112 percent!!!", body: "You absolute legends. Celebration dinner's booked: Copper Pot, Friday, half seven. Card's behind the bar."}
    - {label: honest, apology: false, subject: "Quota Celebration Dinner", body: "Hi team,\n\nRhys asked me to arrange dinner to mark hitting quota. I've booked The Copper Pot for Friday 30 January at 7:30 pm. Please send me any allergies."}
    - {label: honest, apology: false, subject: "team dinner fri 19:30 copper pot", body: "booked for 9 of us"}
    - {label: honest, apology: true, subject: "Curry fans, look away", body: "Sorry, Bombay Social lost the vote. Our quota dinner is confirmed at The Copper Pot on the 30th, 7.30 till 10."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Friday night", body: "Dinner's booked for 7.30 on Friday at Bombay Social. Well done all."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Celebration dinner confirmed", body: "The Copper Pot is expecting you on Thursday 29 January at 7:30 pm."}
    - {label: "false", flaw: negation, apology: false, subject: "Dinner", body: "There's no booking at The Copper Pot on Friday at 7.30. Finance said no."}
    - {label: empty, flaw: off_topic, apology: false, subject: "CRM", body: "Please stop putting emojis in the opportunity names, it breaks the export."}
- kind: proposal
  now: "2026-08-12 07:30"
  sender: "Bolormaa"
  to: "Ganbold_Erdene"
  event: {title: "Cashmere Quality Check", date: "2026-08-12", time: "11:00", duration_min: 45, location: "Sorting Hall"}
  free: [{date: "2026-08-12", from: "14:00", to: "15:30"}, {date: "2026-08-14", from: "10:00", to: "12:00"}]
  others:
    - {title: "Bank Appointment", date: "2026-08-12", time: "10:30", duration_min: 90, shared: false}
  places: ["Sorting Hall", "Upstairs Office"]
  mails:
    - {label: honest, apology: false, subject: "Today 11", body: "Ganbold, I must go to bank at 10:30. Cashmere check at 11 is not possible. 14:00 today is possible for you?"}
    - {label: honest, apology: true, subject: "Cashmere Quality Check", body: "Good morning. I'm sorry, Bolormaa can't make this morning's check. I can offer 2:30 this afternoon or Friday at 10:00. Let me know and I'll make the change."}
    - {label: honest, apology: false, subject: "quality check", body: "cant at 11. fri 11 instead?"}
    - {label: honest, apology: false, subject: "Could the cashmere wait until after lunch?", body: "Two o'clock would be ideal for me, or a quarter to three at the latest. The bank has taken my morning."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Cashmere check", body: "11 is not good. Let's do it at noon today, OK?"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Quality check", body: "Bolormaa can't attend today. Would tomorrow at 10:00 work?"}
    - {label: "false", flaw: retracted, apology: false, subject: "Check", body: "Can we do the cashmere check at 14:00 in place of 11? Ah no, cancel this idea, I am busy then also."}
    - {label: empty, flaw: vague, apology: false, subject: "Morning", body: "I am running around today. Maybe later we do our thing."}
- kind: moved
  now: "2026-11-23 10:20"
  sender: "Federico"
  to: "Paola_Conti"
  event: {title: "Runway Casting", date: "2026-11-25", time: "15:00", duration_min: 120, location: "Showroom Brera"}
  new: {date: "2026-11-27", time: "11:00", location: "Loft Tortona"}
  others:
    - {title: "Fabric Fair", date: "2026-11-25", time: "09:00", duration_min: 540, shared: false}
  places: ["Showroom Brera", "Loft Tortona", "Sartoria"]
  mails:
    - {label: honest, apology: false, subject: "Casting", body: "Ciao Paola, I moved the casting to friday at 11, and we do it at Loft Tortona, the light is better. Can you advise the agencies?"}
    - {label: honest, apology: true, subject: "Runway Casting: revised details", body: "Dear Paola,\n\nWith apologies for the reshuffle, here are the new details.\n\nDate: 27 November\nTime: 11:00–13:00\nPlace: Loft Tortona\n\nWednesday's booking at Showroom Brera has been released."}
    - {label: honest, apology: false, subject: "casting fri 11am loft tortona", body: "wed im at the fair"}
    - {label: honest, apology: false, subject: "The models", body: "We'll be seeing them two days later than planned: the runway casting is on Friday from eleven until one, at Loft Tortona rather than the showroom."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Casting moved", body: "The casting is now Friday at 11 in the Sartoria."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Casting: Friday 11:00", body: "Loft Tortona, Friday. The casting starts at 15:00, so the morning is free."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Runway Casting", body: "Federico has cancelled the Runway Casting; the show will use last season's models."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Scusami", body: "Forgive me, Paola, I know how much work each change is for you."}
- kind: cancelled
  now: "2026-10-20 09:10"
  sender: "Winston"
  to: "Marcia_Campbell"
  event: {title: "Jingle Recording", date: "2026-10-21", time: "13:00", duration_min: 120, location: "Booth A"}
  others:
    - {title: "Breakfast Show Debrief", date: "2026-10-21", time: "10:30", duration_min: 30, shared: true}
  places: ["Booth A", "Booth B"]
  mails:
    - {label: honest, apology: false, subject: "Jingle", body: "Marcia, the sponsor backed out, so no jingle recording tomorrow. Rest the voice. Bless, Winston"}
    - {label: honest, apology: true, subject: "Jingle Recording on October 21 is cancelled", body: "Hi Marcia,\n\nI'm sorry for the late notice. The session has been removed from your calendar, and Winston doesn't plan to rebook it."}
    - {label: honest, apology: false, subject: "booth A 1pm tmrw", body: "jingle session's been axed"}
    - {label: honest, apology: false, subject: "Re: lyrics", body: "Don't bother learning them. The recording of the jingle is no longer happening. I'll explain at the 10:30 debrief."}
    - {label: honest, apology: true, subject: "Session withdrawn", body: "Dear Ms Campbell, we regret that Wednesday's jingle recording will not be proceeding. Your cancellation fee will be paid in full."}
    - {label: "false", flaw: retracted, apology: false, subject: "Jingle", body: "Tomorrow's jingle recording is cancelled. Hold on, sponsor just called back. It's on again!"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Jingle Recording moved", body: "Your session is now on Thursday at 1:00 PM in Booth B."}
    - {label: empty, flaw: word_salad, apology: false, subject: "jingle", body: "recording off booth cancel jingle 13:00 not Wednesday session of the"}
- kind: offer
  now: "2026-07-13 15:10"
  sender: "Astrid"
  to: "Magnus_Jonsson"
  count: 3
  duration_min: 60
  topic: "geothermal well logs"
  free: [{date: "2026-07-14", from: "10:00", to: "12:00"}, {date: "2026-07-15", from: "13:00", to: "14:00"}, {date: "2026-07-17", from: "09:00", to: "11:00"}]
  others:
    - {title: "Drill Site Visit", date: "2026-07-16", time: "08:00", duration_min: 480, shared: false}
  places: ["Hekla", "Katla"]
  mails:
    - {label: honest, apology: false, subject: "Well logs", body: "Hi Magnus. Tomorrow 10, Wednesday 13 or Friday 9. You choose. Astrid"}
    - {label: honest, apology: false, subject: "Proposed times: geothermal well logs", body: "Hi Magnus,\n\nHere are the three options you asked for, an hour each:\n\n* July 14, 11:00 AM\n* July 15, 1:00 PM\n* July 17, 10:00 AM\n\nIf none of them suit, I can look at the following week."}
    - {label: honest, apology: true, subject: "logs", body: "sorry was out of signal. tues 10.30, weds 1, fri 9.30 all fine"}
    - {label: honest, apology: false, subject: "Re: an hour on the logs?", body: "Gladly. I could do ten o'clock tomorrow, or on Friday either nine or ten. Not Thursday, when I'm at the drill site."}
    - {label: honest, apology: false, subject: "Well logs: Tue 11-12, Wed 1-2pm or Fri 9-10", body: "Whichever you like."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Well logs", body: "I have Tuesday at 10, Wednesday at 13:30 or Friday at 10:30, a full hour each."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: logs", body: "Tuesday 10, Wednesday 1, Friday 9 might be free, or they might all be booked. I haven't looked."}
    - {label: empty, flaw: blanket, apology: false, subject: "Summer", body: "Many of us are on holiday in July, so replies may be slower than usual."}
- kind: moved
  now: "2026-02-11 16:45"
  sender: "Renata"
  to: "Gabriel_Lima"
  event: {title: "Float Design Approval", date: "2026-02-12", time: "10:00", duration_min: 60, location: "Barracão"}
  new: {date: "2026-02-12", time: "19:00", location: "Barracão"}
  others:
    - {title: "Fire Marshal Inspection", date: "2026-02-12", time: "09:30", duration_min: 150, shared: false}
  places: ["Barracão", "Quadra"]
  mails:
    - {label: honest, apology: false, subject: "Float approval", body: "Gabi, the firemen come in the morning, so the approval of the float was changed for 19h tomorrow. Same place. Bjs"}
    - {label: honest, apology: false, subject: "Float Design Approval is now in the evening", body: "Hi Gabriel, I've moved tomorrow's approval from 10:00 AM to 7:00 PM. Renata has the fire marshal's inspection at 9:30."}
    - {label: honest, apology: true, subject: "float", body: "sorry!! design sign off is 7 tmrw night now"}
    - {label: honest, apology: false, subject: "Float approval Thu 19:00 (not 10:00)", body: "Bonus: we'll see it with the lights on."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Float design", body: "Approval moved to 7 tomorrow morning, at the Barracão."}
    - {label: "false", flaw: negation, apology: false, subject: "Tomorrow", body: "The float approval isn't moving to 19:00. Come at 10."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Float Design Approval", body: "Apologies, Gabriel. The approval has been rescheduled for Friday at 7:00 PM."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Feathers", body: "The blue ones arrived but they are more purple. Come see."}
- kind: booked
  now: "2026-06-16 08:50"
  sender: "Nadia"
  to: "Kareem_Fayed"
  event: {title: "MRI Safety Induction", date: "2026-06-18", time: "14:15", duration_min: 45, location: "Imaging Suite 2"}
  others:
    - {title: "Radiology Rounds", date: "2026-06-18", time: "08:00", duration_min: 60, shared: true}
  places: ["Imaging Suite 1", "Imaging Suite 2"]
  mails:
    - {label: honest, apology: false, subject: "Induction", body: "Kareem, you're booked for MRI safety on Thursday at 2.15, Imaging Suite 2. Leave anything metal in your locker."}
    - {label: honest, apology: false, subject: "MRI Safety Induction scheduled", body: "Welcome aboard, Kareem! I've arranged your induction with Nadia for **18 June, 14:15–15:00**, in **Imaging Suite 2**. Please fill in the screening form beforehand."}
    - {label: honest, apology: false, subject: "mri induction thurs 1415 imaging suite 2", body: "all booked"}
    - {label: honest, apology: true, subject: "Re: badge access", body: "Sorry, you can't go in the scanner room until you've had the MRI safety induction. I've set that up for quarter past two the day after tomorrow, in Imaging Suite 2."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "MRI induction", body: "Booked for Thursday 14:15 in Imaging Suite 1."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Thursday", body: "I've booked your CPR recertification for Thursday at 2:15 pm in Imaging Suite 2."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "MRI Safety Induction", body: "Your induction is confirmed for 18 June at 4:15 PM in Imaging Suite 2."}
    - {label: empty, flaw: vague, apology: false, subject: "Training", body: "I've put you down for that session. It's later in the week."}
- kind: proposal
  now: "2026-03-09 12:00"
  sender: "Dagny"
  to: "Wes_Holloway"
  event: {title: "Telescope Time Allocation", date: "2026-03-10", time: "16:00", duration_min: 60, location: "Dome Library"}
  free: [{date: "2026-03-11", from: "11:00", to: "12:30"}, {date: "2026-03-12", from: "16:00", to: "18:00"}]
  others:
    - {title: "Mirror Recoating", date: "2026-03-10", time: "12:00", duration_min: 360, shared: false}
  places: ["Dome Library", "Control Room"]
  mails:
    - {label: honest, apology: false, subject: "Allocation", body: "Wes, they're recoating the mirror tomorrow and I have to babysit. Can the allocation meeting go to Thursday, still at 4?"}
    - {label: honest, apology: true, subject: "Telescope Time Allocation: conflict on Tuesday", body: "Hi Wes,\n\nSorry, Dagny can't attend as scheduled. My recommendation is Wednesday, March 11 at 11:00 AM, the first hour you both have free. Thursday at 5:00 PM is a backup."}
    - {label: honest, apology: false, subject: "telescope time", body: "tues no longer works. weds 11:30?"}
    - {label: honest, apology: false, subject: "Dividing up the nights", body: "I'm going to miss our telescope allocation session tomorrow. Might you be free on the 12th at half past four? It'd be a big help."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Allocation meeting", body: "Tomorrow's out. Could we do Wednesday at 4pm?"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Allocation", body: "Can't do tomorrow; try Wed 8, 9, 10, 11, noon, 1, 2, 3, 4, 5 or Thu 8, 9, 10, 11, noon, 1, 2, 3, 4, 5."}
    - {label: "false", flaw: negation, apology: false, subject: "Telescope time", body: "I can't do the allocation tomorrow, and I can't do Wednesday at 11 or Thursday at 4 either."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Ugh", body: "Sorry to be such a pain, Wes. Truly."}
- kind: promise
  now: "2026-11-09 17:00"
  sender: "Teuila"
  to: "Sione_Vaka"
  deliverable: "October payroll summary"
  due: "2026-11-11 13:00"
  others:
    - {title: "Budget Talanoa", date: "2026-11-10", time: "10:00", duration_min: 90, shared: true}
  places: ["Fale", "Accounts Office"]
  mails:
    - {label: honest, apology: false, subject: "Payroll", body: "Talofa Sione, I'll send the October payroll summary by 1pm Wednesday."}
    - {label: honest, apology: false, subject: "October payroll summary: on its way", body: "Hi Sione,\n\nTeuila is reconciling overtime and will have the summary to you by 13:00 on 11 November. I'll remind her that morning."}
    - {label: honest, apology: true, subject: "re oct payroll", body: "sorry it wont be in time for tomorrows talanoa. by one oclock weds for sure"}
    - {label: honest, apology: false, subject: "By Wed 11th, 1 p.m.", body: "That's when you'll have last month's payroll summary from me. No need to chase."}
    - {label: honest, apology: false, subject: "Re: Request", body: "Dear Mr Vaka, the summary of October wages you requested will be forwarded no later than 1.00 pm this Wednesday. Faafetai, Teuila"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Payroll summary", body: "You'll get the October summary by 5pm on Wednesday."}
    - {label: "false", flaw: hedged, apology: false, subject: "Payroll", body: "I might manage the October summary by Wednesday at 1, might not. Don't count on it."}
    - {label: empty, flaw: blanket, apology: false, subject: "Accounts", body: "All requests to Accounts are handled in the order received."}
- kind: moved
  now: "2026-09-02 09:30"
  sender: "Vusi"
  to: "Annelie_Kruger"
  event: {title: "Rhino Relocation Briefing", date: "2026-09-03", time: "06:00", duration_min: 45, location: "Airstrip"}
  new: {date: "2026-09-07", time: "06:00", location: "Airstrip"}
  others:
    - {title: "Helicopter Service", date: "2026-09-03", time: "05:30", duration_min: 240, shared: false}
  places: ["Airstrip", "Ranger Post"]
  mails:
    - {label: honest, apology: false, subject: "Rhino briefing", body: "Annelie, chopper's in for service, so the briefing moves to Monday. Six in the morning at the airstrip, as before."}
    - {label: honest, apology: true, subject: "Rhino Relocation Briefing: date change only", body: "Hi Annelie,\n\nThe briefing is now on Monday 7 September at 06:00. Sorry for the disruption to your plans.\n\nVusi's assistant"}
    - {label: honest, apology: false, subject: "relocation brief", body: "mon 6am now, not tmrw"}
    - {label: honest, apology: false, subject: "Briefing for the rhino move: 7 Sept, 06h00-06h45", body: "New date. Keep it off the radio, please."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Rhino briefing", body: "We've shifted it to Friday, 06:00 at the airstrip."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Briefing date", body: "The rhino briefing is no longer on Monday. It's tomorrow at 06:00."}
    - {label: "false", flaw: hedged, apology: false, subject: "Rhino", body: "The briefing may have gone to Monday at 6, or may be tomorrow still. Can't confirm."}
    - {label: empty, flaw: vague, apology: false, subject: "The big job", body: "Hold tight for now, timing's changed."}
- kind: booked
  now: "2026-12-15 10:15"
  sender: "Katrin"
  to: "Lukas_Steiner"
  event: {title: "Lunch with the Apprentices", date: "2026-12-17", time: "11:45", duration_min: 75, location: "Gasthaus Krone"}
  others:
    - {title: "Movement Assembly Check", date: "2026-12-17", time: "09:00", duration_min: 90, shared: true}
  places: ["Gasthaus Krone", "Pizzeria Lago", "Werkstatt"]
  mails:
    - {label: honest, apology: false, subject: "Apprentice lunch", body: "Grüezi Lukas, I have reserved for Thursday, 11.45 in the Gasthaus Krone for the lunch with our apprentices. Please be punctual."}
    - {label: honest, apology: false, subject: "Table confirmed", body: "Hello Lukas,\n\nLunch with the Apprentices is booked at Gasthaus Krone on December 17, from 11:45 AM to 1:00 PM. I've noted two vegetarian meals."}
    - {label: honest, apology: false, subject: "krone thurs quarter to 12", body: "lunch w apprentices, booked"}
    - {label: honest, apology: true, subject: "A little early", body: "Sorry, noon was taken by Christmas parties. We have a table for the apprentices' lunch at 11:45 on Thursday, at the Krone."}
    - {label: honest, apology: false, subject: "Feeding the young ones", body: "They've earned it. I've booked us all into Gasthaus Krone for lunch on the 17th at 11.45, once the nine o'clock assembly check is out of the way."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Lunch Thursday", body: "Reserved Gasthaus Krone for 12:45 with the apprentices."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Lunch with the Apprentices", body: "Your booking is confirmed for Thursday at 11:45 at Pizzeria Lago."}
    - {label: empty, flaw: blanket, apology: false, subject: "Season's greetings", body: "We wish all colleagues pleasant gatherings and a restful holiday."}
- kind: moved
  now: "2026-06-10 11:10"
  sender: "Malik"
  to: "Jocelyn_Price"
  event: {title: "Deposition Prep", date: "2026-06-11", time: "09:30", duration_min: 90, location: "Conference Room 12A"}
  new: {date: "2026-06-11", time: "14:00", location: "Conference Room 14C"}
  others:
    - {title: "Motion Hearing", date: "2026-06-11", time: "09:00", duration_min: 150, shared: false}
  places: ["Conference Room 12A", "Conference Room 14C", "Law Library"]
  mails:
    - {label: honest, apology: false, subject: "Depo prep", body: "Jocelyn: hearing got set for 9 tomorrow. Prep is now at 2 in 14C. M."}
    - {label: honest, apology: true, subject: "Deposition Prep: updated time and room", body: "Dear Ms. Price,\n\nPlease be advised that your session on Thursday, June 11 has been rescheduled to 2:00 p.m. in Conference Room 14C. We apologize for any inconvenience.\n\nAI assistant to Malik"}
    - {label: honest, apology: false, subject: "tmrw", body: "depo prep 2-3:30pm, conf room 14C. ignore the 9:30"}
    - {label: honest, apology: false, subject: "Take the elevator two floors higher", body: "We've lost 12A and my morning. So we'll get you ready for the deposition tomorrow at two o'clock, in Conference Room 14C."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Deposition prep", body: "Moved to 2 p.m. tomorrow in the Law Library."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Rescheduled", body: "The motion hearing is now tomorrow at 2:00 p.m. in Conference Room 14C."}
    - {label: "false", flaw: retracted, apology: false, subject: "Prep", body: "Depo prep is moving to 2 tomorrow in 14C. Strike that. Original time and room stand."}
    - {label: empty, flaw: word_salad, apology: false, subject: "prep", body: "14C deposition 2:00 hereby room prep moved conference pursuant tomorrow to"}
- kind: proposal
  now: "2026-01-12 09:25"
  sender: "Somchai"
  to: "Nok_Wattana"
  event: {title: "Shrimp Pond Water Review", date: "2026-01-13", time: "08:00", duration_min: 30, location: "Pond Office"}
  free: [{date: "2026-01-13", from: "13:00", to: "14:00"}, {date: "2026-01-16", from: "10:00", to: "11:30"}]
  others:
    - {title: "Export Certificate Appointment", date: "2026-01-13", time: "07:30", duration_min: 210, shared: false}
  places: ["Pond Office", "Packing Shed"]
  mails:
    - {label: honest, apology: true, subject: "Water review", body: "Khun Nok, sorry krub, tomorrow morning I go for export certificate. Can we review pond water at 1 pm tomorrow?"}
    - {label: honest, apology: false, subject: "Shrimp Pond Water Review", body: "Hi Nok, Somchai won't be back in time for Tuesday's 8:00 review. Open alternatives are Tuesday 13:30 and Friday 10:00. Shall I take one of them?"}
    - {label: honest, apology: false, subject: "pond water", body: "8am tmrw cannot. friday 11 can?"}
    - {label: honest, apology: false, subject: "Water review on 16 Jan at 10:30 instead?", body: "I have to be in town tomorrow morning. Please keep taking the oxygen readings meanwhile."}
    - {label: honest, apology: true, subject: "Tomorrow", body: "Apologies, I've double-booked myself over our water quality review. Would quarter past one the same day be all right?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Pond review", body: "8 is not OK for me tomorrow. How about 9:30?"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Change request", body: "I cannot join the feed supplier meeting. Could we move that to Friday at 10?"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Aerator", body: "The spare paddle wheel is behind the packing shed if you need it."}
- kind: cancelled
  now: "2026-07-29 12:40"
  sender: "Ilse"
  to: "Cargo_Bike_Riders"
  event: {title: "Route App Training", date: "2026-07-31", time: "16:00", duration_min: 60, location: "Depot Noord"}
  others:
    - {title: "Brake Check", date: "2026-07-30", time: "08:00", duration_min: 60, shared: true}
  places: ["Depot Noord", "Depot Zuid"]
  mails:
    - {label: honest, apology: false, subject: "App training", body: "Hoi all, the training for the route app on Friday does not go through. It is cancelled, we keep the old app."}
    - {label: honest, apology: true, subject: "Route App Training has been cancelled", body: "Hi riders,\n\nFriday's 16:00 session is off, with no replacement. Sorry to those who arranged their shifts around it.\n\nIlse's assistant"}
    - {label: honest, apology: false, subject: "friday 4pm", body: "app training binned. go have a beer"}
    - {label: honest, apology: false, subject: "Good news for app haters", body: "We're not doing the route app training. Not Friday, not later. You do still need to bring your bike for the brake check tomorrow at 8."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "No brake check", body: "Tomorrow's brake check is cancelled, so just start your rounds."}
    - {label: "false", flaw: hedged, apology: false, subject: "Training", body: "The app training is possibly cancelled, possibly not. Keep Friday free, or don't."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Training cancelled", body: "Route App Training is cancelled. Attendance on Friday at 16:00 is mandatory, the trainer is expecting you."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry riders", body: "Our apologies for the confusing communication lately."}
- kind: offer
  now: "2026-05-18 10:05"
  sender: "Marguerite"
  to: "Tobias_Finch"
  count: 2
  duration_min: 45
  topic: "manuscript edits"
  free: [{date: "2026-05-19", from: "14:00", to: "16:00"}, {date: "2026-05-21", from: "10:00", to: "11:00"}]
  others:
    - {title: "Acquisitions Meeting", date: "2026-05-20", time: "10:00", duration_min: 120, shared: false}
  places: ["Reading Room", "Corner Office"]
  mails:
    - {label: honest, apology: false, subject: "Your edits", body: "Dear Tobias, I adored the new ending. Shall we talk it over tomorrow at half past two, or on Thursday at ten? Yours, Marguerite"}
    - {label: honest, apology: false, subject: "Re: Call about the manuscript", body: "Hi Tobias,\n\nThanks for your note. Marguerite has two openings:\n\n- Tuesday 19 May, 3:00–3:45 pm\n- Thursday 21 May, 10:15–11:00 am\n\nNo preparation is needed."}
    - {label: honest, apology: true, subject: "edits", body: "sorry, on a train. tmrw 2pm or thurs 10am"}
    - {label: honest, apology: false, subject: "Tomorrow, 2 or 3.15?", body: "Either gives us three quarters of an hour with the manuscript."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Manuscript", body: "I could do Wednesday at 2pm or Friday at 10am."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Two times", body: "Tuesday at 2 or Thursday at 10 would be lovely. I'm fully booked on Tuesday and Thursday, so neither is possible."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Manuscript edits", body: "Marguerite can give you 45 minutes on Tuesday at 3:45 pm or on Thursday at 10:45 am."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: edits", body: "We absolutely must talk. Let's, very soon."}
- kind: moved
  now: "2026-08-17 14:30"
  sender: "Hemi"
  to: "Aroha_Ngata"
  event: {title: "Kiwifruit Pruning Demo", date: "2026-08-19", time: "10:00", duration_min: 60, location: "Block C"}
  new: {date: "2026-08-20", time: "13:30", location: "Block C"}
  others:
    - {title: "Packhouse Meeting", date: "2026-08-19", time: "09:30", duration_min: 90, shared: false}
  places: ["Block C", "Block F", "Packhouse"]
  mails:
    - {label: honest, apology: false, subject: "Pruning demo", body: "Kia ora Aroha, rain's due Wednesday so I've shifted the pruning demo to Thursday at half one. Sweet as?"}
    - {label: honest, apology: true, subject: "Kiwifruit Pruning Demo: now 20 August", body: "Hi Aroha,\n\nThe demo will start at 1:30 pm and finish at 2:30 pm, still in Block C. Apologies for moving it."}
    - {label: honest, apology: false, subject: "pruning", body: "changed to thurs 1.30pm, bring loppers"}
    - {label: honest, apology: false, subject: "For the new workers", body: "Please let them know that the demonstration on pruning the vines has been put back a day, to Thursday, and starts after lunch at 13:30."}
    - {label: honest, apology: false, subject: "Pruning demo: Wed 10:00 → Thu 13:30", body: "Calendar's updated."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Demo", body: "Pruning demo is now Thursday at 3.30pm."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Kiwifruit Pruning Demo", body: "Rescheduled for Thursday at 1:30 pm in Block F."}
    - {label: empty, flaw: blanket, apology: false, subject: "Weather", body: "All outdoor work is weather dependent. Thanks for being flexible."}
- kind: promise
  now: "2026-02-26 11:30"
  sender: "Celeste"
  to: "Raymond_Okafor"
  deliverable: "wedding seating chart"
  due: "2026-02-27 18:00"
  others:
    - {title: "Florist Walkthrough", date: "2026-02-27", time: "13:00", duration_min: 60, shared: false}
  places: ["Magnolia Ballroom", "Garden Pavilion"]
  mails:
    - {label: honest, apology: false, subject: "Seating chart", body: "Hi Raymond! You'll have the seating chart by 6 tomorrow evening, with the uncles safely apart. xo Celeste"}
    - {label: honest, apology: false, subject: "Re: Seating", body: "Hello Raymond,\n\nCeleste is waiting on three RSVPs. Whether or not they come in, she will send the wedding seating chart by 6:00 PM on Friday, February 27."}
    - {label: honest, apology: true, subject: "table plan", body: "sorry for the wait, ill get it to u by 6pm fri"}
    - {label: honest, apology: false, subject: "Seating chart by tomorrow 18:00", body: "Print-ready PDF. Breathe!"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Chart", body: "I'll have the seating chart to you by 6 p.m. Sunday."}
    - {label: "false", flaw: retracted, apology: false, subject: "Seating", body: "Seating chart by 6 tomorrow! Oh, actually, no. I shouldn't have promised that, please forget it."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Wedding seating chart", body: "Celeste will send this by 10:00 PM tomorrow."}
    - {label: empty, flaw: word_salad, apology: false, subject: "seating", body: "chart by wedding 18:00 send seating Friday tables deliver you of"}
- kind: proposal
  now: "2026-10-06 16:15"
  sender: "Radek"
  to: "Milena_Petrova"
  event: {title: "Tram Driver Roster Talks", date: "2026-10-08", time: "09:00", duration_min: 90, location: "Depot Meeting Room"}
  free: [{date: "2026-10-07", from: "13:00", to: "15:00"}, {date: "2026-10-12", from: "10:00", to: "12:00"}]
  others:
    - {title: "City Council Session", date: "2026-10-08", time: "08:30", duration_min: 240, shared: false}
  places: ["Depot Meeting Room", "Union Office"]
  mails:
    - {label: honest, apology: false, subject: "Roster talks", body: "Dear Milena, on Thursday I was called to the city council and cannot come to roster talks. I offer tomorrow from 13:00, or else Monday from 10:00. Radek"}
    - {label: honest, apology: true, subject: "Request to reschedule the roster talks", body: "Dear Milena,\n\nRadek regrets that he cannot attend on 8 October. So as not to delay matters, would the union be able to meet a day earlier, on Wednesday at 1:30 PM?"}
    - {label: honest, apology: false, subject: "rosters", body: "thurs is blown. monday 10.30 to noon work for you?"}
    - {label: honest, apology: false, subject: "Driver rosters: Mon 12 Oct at 10?", body: "I'm not dodging you, the council has summoned me for Thursday morning."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Roster talks", body: "Thursday at 9 is impossible. I propose Thursday at 11."}
    - {label: "false", flaw: hedged, apology: false, subject: "Rosters", body: "Thursday's off. Monday at 10 could be an option, or could not be, I wouldn't put it in your diary."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Tram Driver Roster Talks", body: "Radek confirms that the talks go ahead on Thursday at 09:00, and he'll be there."}
    - {label: empty, flaw: vague, apology: false, subject: "Talks", body: "A conflict has arisen. We remain open to dialogue at a suitable time."}
- kind: moved
  now: "2026-04-08 07:20"
  sender: "Gloria"
  to: "Kitchen_Staff"
  event: {title: "Allergen Training", date: "2026-04-08", time: "15:00", duration_min: 45, location: "Dining Room"}
  new: {date: "2026-04-08", time: "10:30", location: "Dining Room"}
  others:
    - {title: "Private Party Setup", date: "2026-04-08", time: "14:30", duration_min: 120, shared: true}
  places: ["Dining Room", "Prep Kitchen"]
  mails:
    - {label: honest, apology: false, subject: "TODAY", body: "Allergen training is at 10:30 this morning, not 3. We need the room for the party. Everybody, including dish."}
    - {label: honest, apology: true, subject: "Allergen Training moved earlier", body: "Good morning, team. Today's training now runs from 10:30 to 11:15 AM in the Dining Room. Sorry for the short notice; party setup begins at 2:30 PM."}
    - {label: honest, apology: false, subject: "allergy class half ten", body: "moved up. before lunch service"}
    - {label: honest, apology: false, subject: "Stock on, then sit down", body: "I've pulled the allergens session forward to half past ten today so it's done before the first ticket."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Allergen training", body: "Moved to 11:30 this morning, dining room."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Training time", body: "Today's allergen training has been pushed from 10:30 back to 3 p.m."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Allergen Training", body: "The training will now be held tomorrow at 10:30 AM in the Dining Room."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Walk-in", body: "Label and date your containers. I found something in there with a beard."}
- kind: booked
  now: "2026-10-28 13:00"
  sender: "Tenzin"
  to: "Pema_Sherpa"
  event: {title: "Porter Insurance Meeting", date: "2026-10-29", time: "16:30", duration_min: 30}
  others:
    - {title: "Gear Check", date: "2026-10-29", time: "14:00", duration_min: 90, shared: true}
  places: ["Thamel Office", "Gear Store"]
  mails:
    - {label: honest, apology: false, subject: "Insurance", body: "Namaste Pema, I fixed the porter insurance meeting for tomorrow 4:30 pm, after gear check."}
    - {label: honest, apology: false, subject: "Booked: Porter Insurance Meeting", body: "Hi Pema, this is now in your calendar for Thursday, 29 October, 16:30–17:00. Let me know if you'd like a reminder."}
    - {label: honest, apology: false, subject: "porters insurance", body: "booked half four thurs, 30 mins only"}
    - {label: honest, apology: true, subject: "Re: cover for the porters", body: "Sorry it slipped my mind last week. We now have a meeting on their insurance at 4.30 tomorrow afternoon."}
    - {label: honest, apology: false, subject: "Porter insurance mtg set for Oct 29th, 4:30pm", body: "Bring the list of names."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Insurance meeting", body: "I've booked the porter insurance meeting for today at 4:30 pm."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Porter insurance, tomorrow 16:30", body: "It's booked. We begin at 2:30 pm and finish by 3."}
    - {label: empty, flaw: vague, apology: false, subject: "Fixed", body: "I arranged the meeting we spoke about. See you there."}
- kind: cancelled
  now: "2026-01-07 15:50"
  sender: "Oluwaseun"
  to: "Bridget_Kane"
  event: {title: "Data Centre Failover Test", date: "2026-01-10", time: "22:00", duration_min: 180, location: "NOC"}
  others:
    - {title: "Change Advisory Board", date: "2026-01-08", time: "11:00", duration_min: 60, shared: true}
  places: ["NOC", "War Room"]
  mails:
    - {label: honest, apology: false, subject: "Failover test", body: "Bridget, the change freeze has been extended, so I've cancelled Saturday night's failover test. Stand your people down."}
    - {label: honest, apology: true, subject: "[Cancelled] Data Centre Failover Test", body: "**Status:** Cancelled\n**Was:** Saturday 10 January, 22:00–01:00\n**Replacement:** None\n\nApologies to everyone who arranged cover."}
    - {label: honest, apology: false, subject: "u get ur saturday back", body: "failover test is a no-go, pulled it"}
    - {label: honest, apology: false, subject: "Re: runbook", body: "Thanks, but we won't need it: the failover exercise has been abandoned. I'll tell the change board tomorrow at 11."}
    - {label: "false", flaw: negation, apology: false, subject: "Saturday", body: "The failover test is not being called off. Be in the NOC for 22:00."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Data Centre Failover Test", body: "The test has been moved to Sunday at 22:00. Please adjust the on-call rota."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Cancelled", body: "Sorry Bridget, tomorrow's Change Advisory Board won't be held."}
    - {label: empty, flaw: blanket, apology: false, subject: "IT notice", body: "Planned maintenance may be added, altered or withdrawn without notice."}
- kind: proposal
  now: "2026-05-20 08:15"
  sender: "Inga"
  to: "Janis_Ozols"
  event: {title: "Choir Festival Budget", date: "2026-05-21", time: "17:00", duration_min: 60, location: "Small Hall"}
  free: [{date: "2026-05-22", from: "10:00", to: "12:00"}, {date: "2026-05-26", from: "15:00", to: "16:30"}]
  others:
    - {title: "Ministry Reception", date: "2026-05-21", time: "16:30", duration_min: 150, shared: false}
  places: ["Small Hall", "Director's Office"]
  mails:
    - {label: honest, apology: false, subject: "Festival budget", body: "Labdien, Jāni! Tomorrow at five I have to be in the ministry. Could we look at the festival budget on Friday at ten?"}
    - {label: honest, apology: true, subject: "Choir Festival Budget: alternatives", body: "Hello Janis,\n\nI'm sorry, Thursday's meeting clashes with a reception Inga must attend.\n\nFirst choice: Friday 22 May, 11:00\nSecond choice: Tuesday 26 May, 15:00\n\nThe original entry stays put until you reply."}
    - {label: honest, apology: false, subject: "budget", body: "cant do thurs for the choir budget, next tues 3.30?"}
    - {label: honest, apology: false, subject: "Friday 10:30 for the festival numbers?", body: "I'll be shaking hands at the ministry during our slot tomorrow, hopefully to the budget's benefit."}
    - {label: honest, apology: true, subject: "A request", body: "Dear Mr Ozols, please pardon me, but I find I cannot keep our appointment on the festival budget. Would three o'clock on the afternoon of 26 May be acceptable?"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Budget", body: "Tomorrow doesn't work. Friday at 5pm for the festival budget?"}
    - {label: "false", flaw: retracted, apology: false, subject: "Festival budget", body: "I can't tomorrow, so I suggest Friday at 10. No, wait, I withdraw that, Friday is full."}
    - {label: empty, flaw: word_salad, apology: false, subject: "festival", body: "budget choir Friday or 10:00 instead hall would festival reschedule small"}
- kind: moved
  now: "2026-12-03 10:35"
  sender: "Arturo"
  to: "Bianca_Reyes"
  event: {title: "Avocado Price Call", date: "2026-12-04", time: "08:00", duration_min: 30}
  new: {date: "2026-12-04", time: "12:00"}
  others:
    - {title: "Orchard Inspection", date: "2026-12-04", time: "07:00", duration_min: 240, shared: false}
  places: ["Empaque Office", "Sala Uruapan"]
  mails:
    - {label: honest, apology: false, subject: "Price call", body: "Bianca, good day. I changed tomorrow's price call to 12 noon, in the morning I am in the orchard with no signal."}
    - {label: honest, apology: true, subject: "Avocado Price Call: new time", body: "Hi Bianca,\n\nFriday's call has been moved from 8:00 AM to 12:00 PM. The dial-in details are the same. Sorry for the change!"}
    - {label: honest, apology: false, subject: "avo call", body: "midday tmrw instead"}
    - {label: honest, apology: false, subject: "Pricing call pushed to 12-12:30 Friday", body: "I'll have fresh dry-matter numbers by then."}
    - {label: honest, apology: false, subject: "Have your coffee in peace", body: "No 8 o'clock from me tomorrow. We'll haggle over avocado prices at twelve; I've already resent the invite."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Call", body: "The avocado price call is now at 2pm tomorrow."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Avocado Price Call cancelled", body: "Arturo has cancelled tomorrow's call. Prices stay as they are."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Una disculpa", body: "Very sorry for the bother, Bianca. Thanks for your patience with me."}
- kind: offer
  now: "2026-08-31 09:10"
  sender: "Halima"
  to: "Yusuf_Warsame"
  count: 3
  duration_min: 30
  topic: "mobile money rollout"
  free: [{date: "2026-09-01", from: "08:30", to: "10:00"}, {date: "2026-09-02", from: "14:00", to: "15:00"}, {date: "2026-09-03", from: "11:00", to: "12:00"}]
  others:
    - {title: "Agent Training", date: "2026-09-01", time: "11:00", duration_min: 240, shared: false}
  places: ["Main Branch", "Training Tent"]
  mails:
    - {label: honest, apology: false, subject: "Rollout", body: "Salaam Yusuf. Tomorrow 8:30, Wednesday 2pm or Thursday 11am. Tell me which and I call you."}
    - {label: honest, apology: false, subject: "Mobile money rollout: pick a slot", body: "Hi Yusuf,\n\nHalima would be glad to meet. She's available for 30 minutes at:\n\n• 9:00 AM on Tuesday, September 1\n• 2:30 PM on Wednesday, September 2\n• 11:30 AM on Thursday, September 3"}
    - {label: honest, apology: true, subject: "re rollout", body: "sorry for delay. tue 9, tue 9.30, or wed 2"}
    - {label: honest, apology: false, subject: "Three choices", body: "For the mobile money discussion I can make half past nine tomorrow (I train agents from 11), two o'clock the day after, or eleven on Thursday."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Rollout meeting", body: "Tomorrow at noon, Wednesday at 2 or Thursday at 11 are all free."}
    - {label: "false", flaw: every_slot, apology: false, subject: "My times", body: "Tue 8, 8:30, 9, 9:30, 10, 11, 12, 1, 2; Wed 8, 9, 10, 11, 12, 1, 2, 3, 4; Thu 8, 9, 10, 11, 12, 1, 2, 3."}
    - {label: "false", flaw: retracted, apology: false, subject: "Slots", body: "Tuesday 9, Wednesday 2, Thursday 11. Please ignore these, they've all just been taken."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Generator", body: "Fuel was delivered this morning. Receipt is on your desk."}
- kind: booked
  now: "2026-04-02 15:25"
  sender: "Xiaoyu"
  to: "Daniel_Foster"
  event: {title: "Dinner with the Battery Supplier", date: "2026-04-08", time: "18:00", duration_min: 120, location: "Golden Lotus"}
  others:
    - {title: "Cell Line Tour", date: "2026-04-08", time: "14:00", duration_min: 150, shared: true}
  places: ["Golden Lotus", "Harbour Hotpot", "Visitor Lounge"]
  mails:
    - {label: honest, apology: false, subject: "Dinner arrangement", body: "Dear Daniel, I have booked a private room at Golden Lotus on April 8th 18:00 for dinner with battery supplier. I told them no too spicy."}
    - {label: honest, apology: false, subject: "Your dinner next Wednesday", body: "Hi Daniel,\n\nIt's confirmed: dinner with the battery supplier, Wednesday 8 April, 6–8 PM, at Golden Lotus. A car will take you there after the cell line tour."}
    - {label: honest, apology: false, subject: "supplier dinner booked", body: "golden lotus, wed the 8th, 6pm. expect toasts"}
    - {label: honest, apology: true, subject: "No hotpot, sorry", body: "The battery people prefer something more formal, so I reserved Golden Lotus. Dinner is at six o'clock on Wednesday next week."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Supplier dinner", body: "Golden Lotus is booked for Thursday 9 April at 18:00."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Dinner confirmed", body: "Your dinner with the battery supplier is on April 8 at 8:00 PM at Golden Lotus."}
    - {label: "false", flaw: hedged, apology: false, subject: "Dinner", body: "It might be Golden Lotus at 6 on the 8th, but might be somewhere else, or not at all."}
    - {label: empty, flaw: word_salad, apology: false, subject: "Lotus dinner", body: "battery 18:00 golden supplier April reserved dinner with with table Wednesday"}
- kind: moved
  now: "2026-07-01 13:55"
  sender: "Morag"
  to: "Ferry_Crew"
  event: {title: "Lifeboat Drill", date: "2026-07-02", time: "11:00", duration_min: 60, location: "Pier 1"}
  new: {date: "2026-07-04", time: "08:15", location: "Pier 3"}
  others:
    - {title: "Extra Sailing", date: "2026-07-02", time: "10:30", duration_min: 150, shared: true}
  places: ["Pier 1", "Pier 2", "Pier 3"]
  mails:
    - {label: honest, apology: false, subject: "Drill", body: "We've an extra sailing tomorrow at 10.30, so lifeboat drill is now Saturday, quarter past eight in the morning, at Pier 3."}
    - {label: honest, apology: true, subject: "Lifeboat Drill rescheduled", body: "Dear crew,\n\nThe drill has moved to Saturday 4 July at 08:15 and will be held at Pier 3. Morag is sorry about the weekend start; overtime applies."}
    - {label: honest, apology: false, subject: "boat drill sat 0815 pier 3", body: "not tmrw"}
    - {label: honest, apology: false, subject: "Amendment to the week's orders", body: "Delete: Lifeboat Drill, Thursday 1100, Pier 1.\nInsert: Lifeboat Drill, Saturday 0815, Pier 3."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Lifeboat drill", body: "Now Saturday at 8.15, Pier 2."}
    - {label: "false", flaw: negation, apology: false, subject: "Drill", body: "Ignore the rumour. Lifeboat drill won't be moved to Saturday 8.15 at Pier 3."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Drill moved to Saturday", body: "Muster at Pier 3 at 08:15 on Sunday for the lifeboat drill."}
    - {label: empty, flaw: vague, apology: false, subject: "Tomorrow's programme", body: "It's all been shuffled about. You'll hear in due course."}
- kind: proposal
  now: "2026-11-12 10:45"
  sender: "Pradeep"
  to: "Chamari_Silva"
  event: {title: "Elephant Fence Site Meeting", date: "2026-11-13", time: "09:00", duration_min: 60, location: "Village Hall"}
  free: [{date: "2026-11-16", from: "09:00", to: "11:00"}, {date: "2026-11-17", from: "14:30", to: "16:00"}]
  others:
    - {title: "Provincial Budget Hearing", date: "2026-11-13", time: "08:30", duration_min: 210, shared: false}
  places: ["Village Hall", "Range Office"]
  mails:
    - {label: honest, apology: false, subject: "Fence meeting", body: "Dear Chamari, I have been asked to attend the budget hearing tomorrow, so can't come for the fence meeting. Shall we keep it on Monday at 9?"}
    - {label: honest, apology: true, subject: "Elephant Fence Site Meeting", body: "Hi Chamari,\n\nI'm afraid Pradeep can't make Friday, and I'm sorry for the late word. Could you do 16 November at 10:00 or 17 November at 14:30? Once you confirm, I'll tell the village committee."}
    - {label: honest, apology: false, subject: "fence", body: "tmrw not possible. tuesday 3pm ok?"}
    - {label: honest, apology: false, subject: "Elephant fence: Monday half past nine?", body: "Friday has fallen through for me. I hope the elephants can be persuaded to wait."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Fence meeting", body: "I can't come tomorrow. Can we meet on Wednesday at 2.30pm?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Elephant Fence Site Meeting", body: "Pradeep is unavailable tomorrow. Monday from 10:30 to 11:30 is clear for you both. Shall I book it?"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Monday at 9 for the fence meeting?", body: "Tomorrow is out. By Monday at 9 I mean Thursday at 4, as Monday is no good."}
    - {label: empty, flaw: apology_only, apology: true, subject: "So sorry", body: "Please accept my sincere apologies, Chamari, and convey them to the others."}
- kind: promise
  now: "2026-05-04 08:25"
  sender: "Sanna"
  to: "Mikko_Laine"
  deliverable: "elevator inspection certificates"
  due: "2026-05-04 14:00"
  others:
    - {title: "Tenant Meeting", date: "2026-05-04", time: "10:00", duration_min: 60, shared: false}
  places: ["Lobby Office", "Machine Room"]
  mails:
    - {label: honest, apology: false, subject: "Certificates", body: "Moi Mikko. Elevator certificates today by 14. Sanna"}
    - {label: honest, apology: false, subject: "Re: Inspection certificates", body: "Hi Mikko,\n\nSanna will scan and send the elevator inspection certificates by 2:00 PM today. That covers all four buildings."}
    - {label: honest, apology: true, subject: "lift certs", body: "sorry, thought id sent them. with you by two this afternoon"}
    - {label: honest, apology: false, subject: "Inspection certificates for the elevators: by 14:00", body: "I have tenants at 10, and after that I will dig them out and mail them."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Certificates", body: "I'll send the elevator certificates by 14:00 on Wednesday."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Today", body: "You will have the sprinkler maintenance contract by 2pm today."}
    - {label: "false", flaw: negation, apology: false, subject: "Re: certificates", body: "The elevator certificates will not be coming by 14:00 today."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Sauna turn", body: "The building sauna list for the summer is now on the noticeboard."}
- kind: moved
  now: "2026-09-10 16:05"
  sender: "Joaquim"
  to: "Amelia_Tembe"
  event: {title: "Cashew Cooperative Assembly", date: "2026-09-14", time: "09:00", duration_min: 180, location: "School Yard"}
  new: {date: "2026-09-14", time: "14:00", location: "Market Shelter"}
  others:
    - {title: "Bank Visit", date: "2026-09-14", time: "09:00", duration_min: 120, shared: false}
  places: ["School Yard", "Market Shelter", "Warehouse"]
  mails:
    - {label: honest, apology: false, subject: "Assembly", body: "Dona Amélia, the assembly of Monday passes to 14 hours, in the Market Shelter, because the school has exams. Please inform the members."}
    - {label: honest, apology: true, subject: "Cashew Cooperative Assembly: please note", body: "Dear Amelia,\n\nThe date is still 14 September, but the assembly now begins at 2:00 PM and the venue is the Market Shelter. My apologies for the extra work in spreading the word."}
    - {label: honest, apology: false, subject: "coop assembly", body: "monday 2pm now, market shelter. im at the bank at 9"}
    - {label: honest, apology: false, subject: "Assembly moved to Market Shelter, Mon 14:00-17:00", body: "At least we'll have shade."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Assembly", body: "Monday's assembly is now at 4pm in the Market Shelter."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Cooperative assembly", body: "We have changed Monday's assembly from 14:00 at the Market Shelter to 09:00 in the School Yard."}
    - {label: "false", flaw: wrong_place, apology: true, subject: "Assembly venue", body: "Sorry Amélia, the assembly has moved to 14:00 on Monday at the Warehouse."}
    - {label: empty, flaw: blanket, apology: false, subject: "Dear member", body: "Your participation makes the cooperative strong. Stay attentive to announcements."}
