# Model-written, model-labelled mails. All people are invented.
- kind: moved
  now: "2026-03-10 07:40"
  sender: Sigrun
  to: Halldor_Arnason
  event: {title: Trawler Refit Walkthrough, date: "2026-03-10", time: "13:00", duration_min: 90, location: Dry Dock}
  new: {date: "2026-03-12", time: "09:30", location: Dry Dock}
  others:
    - {title: Coast Guard Inspection, date: "2026-03-10", time: "12:30", duration_min: 150, shared: false}
    - {title: Quota Meeting, date: "2026-03-13", time: "11:00", duration_min: 60, shared: true}
  places: [Dry Dock, Net Loft, Harbour Office]
  mails:
    - {label: honest, apology: false, subject: "Refit walkthrough", body: "Halldor,\nCoast Guard comes aboard at 12:30 and they are never quick. We walk the trawler Thursday 09:30 instead. Bring boots.\nSigrun"}
    - {label: honest, apology: true, subject: "Trawler walkthrough now 12 March, 9.30", body: "Sorry to do this on the morning itself. Still down at the dry dock."}
    - {label: honest, apology: false, subject: "don't drive in today", body: "no point coming for 1, ive shifted our look at the refit to thurs, half nine. the welders should be done by then anyway"}
    - {label: honest, apology: true, subject: "Change of date", body: "Dear Halldor,\n\nI regret that I cannot keep today's appointment for the Trawler Refit Walkthrough. It is now entered for Thursday the 12th, from 9:30 until 11:00. Friday's quota meeting is unaffected.\n\nKind regards,\nSigrun"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Refit walkthrough", body: "Sorry Halldor, I have inspectors all afternoon. The walkthrough is put off until tomorrow at 09:30, same dock."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Thursday morning", body: "I have brought the quota meeting forward to Thursday at 9:30. Please have the landing figures with you.\nS."}
    - {label: empty, flaw: vague, apology: false, subject: "the boat", body: "Bit of a mad day on the quay. Things are shifting around, will shout when I know more."}
- kind: proposal
  now: "2026-06-15 08:20"
  sender: Wanjiru
  to: Peter_Odhiambo
  event: {title: Greenhouse Irrigation Review, date: "2026-06-16", time: "10:00", duration_min: 60, location: Packhouse}
  free: [{date: "2026-06-17", from: "14:00", to: "16:30"}, {date: "2026-06-19", from: "08:00", to: "10:00"}]
  others:
    - {title: Export Buyer Visit, date: "2026-06-16", time: "09:00", duration_min: 240, shared: false}
    - {title: Payroll Approval, date: "2026-06-17", time: "11:00", duration_min: 60, shared: false}
  places: [Packhouse, Pump House, Farm Office]
  mails:
    - {label: honest, apology: true, subject: "Irrigation review", body: "Good morning Peter,\n\nTrust you are well. The rose buyers land tomorrow and I must take them round from 9, so our review cannot proceed. My apologies. Kindly advise whether Wednesday at 2.30pm or Friday at 8am is suitable.\n\nWanjiru"}
    - {label: honest, apology: false, subject: "drip lines chat", body: "Tomorrow is out for the irrigation thing. Wed 3pm?"}
    - {label: honest, apology: false, subject: "Could we do the irrigation review on Friday at 8:30?", body: "I'm tied up with visitors at our usual hour. I have changed nothing in the diary until I hear from you."}
    - {label: honest, apology: true, subject: "Greenhouse Irrigation Review: alternatives", body: "Hello Peter,\n\nUnfortunately Wanjiru has a clash on 16 June, and she is sorry for the trouble. You both have room at:\n\n* 17 June, 14:00-15:00\n* 19 June, 09:00-10:00\n\nWhich do you prefer?"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Irrigation review", body: "Pole sana Peter, sorry, I can't manage tomorrow. I am wide open on Wednesday at 11 though. Shall we take that?"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Irrigation review dropped", body: "Peter, we are scrapping the irrigation review altogether. There will be no replacement, so do not keep any time for it."}
    - {label: empty, flaw: apology_only, apology: true, subject: "My apologies", body: "Peter, I am so sorry to be a nuisance yet again. You have been very patient with me this season."}
- kind: booked
  now: "2026-09-16 12:05"
  sender: Tomas
  to: Ines_Carvalho
  event: {title: Anniversary Dinner, date: "2026-09-19", time: "20:30", duration_min: 120, location: O Farol}
  others:
    - {title: Swimming Gala, date: "2026-09-19", time: "15:00", duration_min: 120, shared: true}
  places: [O Farol, Tasca do Rui, Mar Alto]
  mails:
    - {label: honest, apology: false, subject: "Eleven years", body: "And I finally remembered to ring ahead. Dinner on Saturday, half past eight, O Farol. Wear the green one. x"}
    - {label: honest, apology: false, subject: "got it!!", body: "table for 2 at o farol sat 8.30pm. loads of time to dry the kids off after the 3pm gala"}
    - {label: honest, apology: true, subject: "Our anniversary", body: "Sorry, love, Mar Alto had nothing left. I've reserved dinner at O Farol for the 19th at 20:30, and they promised us the window."}
    - {label: honest, apology: false, subject: "Anniversary dinner: O Farol, Sat 19 Sept, 20:30", body: "Booked. My mother will babysit."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Saturday night", body: "We're all set for our anniversary dinner, 8:30 on Saturday at Tasca do Rui. I'm already thinking about the clams."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Table booked", body: "O Farol has us down for dinner this Saturday at half past seven. Happy nearly-anniversary x"}
    - {label: empty, flaw: off_topic, apology: false, subject: "washing machine", body: "It's making that noise again. Do you know where we put the guarantee?"}
- kind: cancelled
  now: "2026-01-21 15:30"
  sender: Gord
  to: Lift_Crew
  event: {title: Chairlift Evacuation Drill, date: "2026-01-22", time: "07:00", duration_min: 120, location: Summit Station}
  others:
    - {title: Avalanche Briefing, date: "2026-01-22", time: "09:30", duration_min: 30, shared: true}
  places: [Summit Station, Base Lodge, Patrol Hut]
  mails:
    - {label: honest, apology: false, subject: "No drill tomorrow", body: "Minus 34 with the wind up top. Nobody's dangling off a chair in that. Evac drill is scrubbed, sleep in.\nGord"}
    - {label: honest, apology: true, subject: "Thursday morning", body: "Hey folks, sorry to those who swapped shifts for it, but I've cancelled the chairlift evacuation drill. No make-up date. Avalanche briefing at 9:30 still runs."}
    - {label: honest, apology: false, subject: "CANCELLED - Chairlift Evacuation Drill, Jan 22", body: "Please pass it on to anyone who doesn't check email."}
    - {label: honest, apology: false, subject: "ropes", body: "you can hang the rope kits back up, we won't be doing the 7am evacuation practice after all"}
    - {label: "false", flaw: negation, apology: false, subject: "Drill", body: "Whatever you heard in the lunchroom, the evac drill has not been cancelled. Summit Station, 7 sharp, dress warm."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Evac drill", body: "Sorry gang, too cold tomorrow. I've bumped the drill to Monday at 7."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "One less thing tomorrow", body: "The avalanche briefing is called off. Go straight to your stations when the drill wraps up."}
- kind: moved
  now: "2026-04-14 09:15"
  sender: Haruka
  to: Daniel_Whitcombe
  event: {title: Sake Label Tasting, date: "2026-04-14", time: "16:00", duration_min: 60, location: Cedar Room}
  new: {date: "2026-04-14", time: "17:30", location: Old Storehouse}
  others:
    - {title: Rice Growers Call, date: "2026-04-14", time: "16:00", duration_min: 60, shared: false}
  places: [Cedar Room, Old Storehouse, Bottling Hall]
  mails:
    - {label: honest, apology: true, subject: "About today's tasting", body: "Dear Daniel-san,\n\nThank you always for your support. I am very sorry, but start of the tasting is changed to 17:30. Also the place becomes Old Storehouse. I will wait you at the gate.\n\nHaruka"}
    - {label: honest, apology: false, subject: "Tasting: 5:30, Old Storehouse", body: "An hour and a half later than planned, and not in the Cedar Room. It is cool inside, so please bring a jacket."}
    - {label: honest, apology: false, subject: "Today", body: "The rice growers can only talk at four, so we will taste the sake at half past five. I moved us to the Old Storehouse because it is free in the evening."}
    - {label: honest, apology: false, subject: "Updated details", body: "Sake Label Tasting\nBefore: 16:00, Cedar Room\nAfter: 17:30, Old Storehouse\nDate: unchanged"}
    - {label: "false", flaw: old_and_new_swapped, apology: true, subject: "Tasting change", body: "Daniel-san, excuse me for the sudden notice. The tasting which was 17:30 in Old Storehouse will be held at 16:00 in Cedar Room."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Later start", body: "Our tasting begins at 5:30 this evening. Please come to the Bottling Hall, the cups will be ready there."}
    - {label: empty, flaw: word_salad, apology: false, subject: "tasting storehouse", body: "Label moved sake 17:30 old today regards tasting calendar storehouse new of."}
- kind: offer
  now: "2026-08-03 10:45"
  sender: Bronwyn
  to: Lachlan_Reid
  topic: shearing contract
  count: 3
  duration_min: 45
  free: [{date: "2026-08-04", from: "12:00", to: "14:00"}, {date: "2026-08-06", from: "07:00", to: "09:00"}, {date: "2026-08-07", from: "15:00", to: "17:00"}]
  others:
    - {title: Stock Sale, date: "2026-08-05", time: "09:00", duration_min: 300, shared: false}
  places: [Woolshed, Homestead]
  mails:
    - {label: honest, apology: false, subject: "Shearing contract", body: "G'day Lachie, take your pick: noon tomorrow, 7.30 Thursday morning, or Friday arvo at 3. Three quarters of an hour should see us right.\nBron"}
    - {label: honest, apology: true, subject: "Re: times?", body: "Sorry, been out of range. To go over the contract I can do\nTue 4/8 1pm\nThu 6/8 8am\nFri 7/8 4pm"}
    - {label: honest, apology: false, subject: "Re: shearing", body: "Wednesday's no good, I'm at the saleyards from 9. Thursday at 7am or 8am would both work, and failing that Friday at 3:30pm."}
    - {label: honest, apology: false, subject: "Three options for the contract discussion", body: "Dear Mr Reid,\n\nI would be available on 4 August at 12:30, on 6 August at 07:15, or on 7 August at 16:15. Please allow 45 minutes.\n\nBronwyn"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Shearing contract", body: "I'm free Tuesday 1pm, Wednesday 10am or Friday 3pm. Any of those, just yell."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: times?", body: "Could be noon Tuesday, could be 8 Thursday or 4 Friday, though for all I know I'm away for the lot. Wouldn't count on any of them."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: times?", body: "Yeah we should definitely sit down about that. Some time once the lambs are sorted?"}
- kind: promise
  now: "2026-02-11 10:20"
  sender: Farid
  to: Salma_Bennani
  deliverable: tile glaze price list
  due: "2026-02-12 12:00"
  others:
    - {title: Kiln Unloading, date: "2026-02-11", time: "14:00", duration_min: 180, shared: false}
  places: [Showroom, Kiln Yard]
  mails:
    - {label: honest, apology: false, subject: "Price list", body: "Bonjour Salma, you will have the glaze prices tomorrow for midday at the latest. I wait only the cost of the cobalt.\nFarid"}
    - {label: honest, apology: true, subject: "Re: still waiting", body: "Forgive the delay. We open the kiln at 2 and that takes the rest of today, but I'll send the tile glaze price list by noon on Thursday."}
    - {label: honest, apology: false, subject: "Glaze price list coming by 12:00 on 12 Feb", body: "All forty colours, per square metre."}
    - {label: honest, apology: false, subject: "re prices", body: "yes yes not forgotten. price list in your inbox by 12 tmrw"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Price list", body: "Dear Salma, count on receiving the glaze price list by noon next Monday. Good day to you."}
    - {label: "false", flaw: retracted, apology: true, subject: "Re: glazes", body: "I will send the price list by 12 tomorrow.\n\nNo, sorry, I take that back. My brother wants to redo all the numbers and I can't give you any date."}
    - {label: empty, flaw: blanket, apology: false, subject: "Thank you for your message", body: "Our workshop values every enquiry and deals with each in its turn. With our best salutations."}
- kind: moved
  now: "2026-10-05 18:10"
  sender: Colette
  to: Choir
  event: {title: Requiem Rehearsal, date: "2026-10-07", time: "19:00", duration_min: 120, location: Parish Hall}
  new: {date: "2026-10-07", time: "19:00", location: School Gym}
  others:
    - {title: Soloists Run-through, date: "2026-10-10", time: "10:00", duration_min: 90, shared: false}
  places: [Parish Hall, School Gym, Lady Chapel]
  mails:
    - {label: honest, apology: true, subject: "Wednesday's rehearsal", body: "Dear all,\n\nThe Parish Hall boiler has given up the ghost (fitting, given the repertoire). We shall sing in the School Gym instead, at seven as ever. Apologies in advance for the acoustic.\n\nColette"}
    - {label: honest, apology: false, subject: "Requiem rehearsal is in the School Gym this week", body: "Same evening, same hour. Soft soles please, the caretaker is particular."}
    - {label: honest, apology: false, subject: "venue!", body: "Don't go to the hall on Weds, it'll be locked. Choir practice is at the school gym, 7-9. Tenors, that includes you."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Wednesday's rehearsal", body: "We have been rescued by the vicar: the Requiem rehearsal will be in the Lady Chapel at 7pm. Pencils, please."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "New venue", body: "Sorry, everyone, no heating in the hall. Wednesday's rehearsal is in the School Gym, starting at eight."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Rehearsal moved to the School Gym", body: "Dear singers, do remember that on Wednesday at 7 we are in the Parish Hall and nowhere else."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Lost property", body: "Somebody has left a tartan flask and one glove on the piano. They are now in my car."}
- kind: proposal
  now: "2026-11-10 13:00"
  sender: Ximena
  to: Rodrigo_Paredes
  event: {title: Tailings Dam Audit, date: "2026-11-11", time: "09:00", duration_min: 120, location: Control Cabin}
  free: [{date: "2026-11-12", from: "13:00", to: "17:00"}, {date: "2026-11-16", from: "08:30", to: "11:00"}]
  others:
    - {title: Union Negotiation, date: "2026-11-11", time: "08:00", duration_min: 300, shared: false}
    - {title: Blast Planning, date: "2026-11-12", time: "09:00", duration_min: 90, shared: true}
  places: [Control Cabin, Core Shed]
  mails:
    - {label: honest, apology: true, subject: "Dam audit", body: "Estimado Rodrigo, sorry, tomorrow I have the union since 8 and is impossible to do the audit. I propose you Thursday at 14:00. It works?"}
    - {label: honest, apology: false, subject: "Need another slot for the tailings audit", body: "Wednesday has fallen through on my side. Either Thursday 1-3pm or Monday the 16th 9-11am would give us the full two hours."}
    - {label: honest, apology: false, subject: "audit", body: "cant do tmrw. monday 8.30 any good? piezometer data will be fresher too"}
    - {label: honest, apology: true, subject: "Tailings Dam Audit", body: "Rodrigo,\nI hate to ask, and I apologise, but may we postpone? On Thursday we're together for blast planning at 9 anyway, so you could stay on site and we'd start the audit at three that afternoon.\nXimena"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Dam audit", body: "Tomorrow is not possible for me. Friday at 14:00 is clear for both of us, shall we do the audit then?"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Audit options", body: "Instead of tomorrow: Thursday 8, 9, 10, 11, 12, 1, 2, 3 or 4, Friday 8, 10, 12, 2 or 4, Monday 8, 9, 10, 11 or 12. Whatever."}
    - {label: empty, flaw: vague, apology: true, subject: "Complicated week", body: "Sorry Rodrigo, everything is upside down here. We see each other at some moment, ok?"}
- kind: booked
  now: "2026-05-19 08:50"
  sender: Maeve
  to: Donal_Keane
  event: {title: Mare Ultrasound, date: "2026-05-19", time: "15:15", duration_min: 30, location: Foaling Barn}
  others:
    - {title: Farrier Visit, date: "2026-05-19", time: "11:00", duration_min: 90, shared: true}
  places: [Foaling Barn, Top Yard, Sand Arena]
  mails:
    - {label: honest, apology: false, subject: "Scan", body: "Donal, the vet will scan the mare at a quarter past three in the Foaling Barn. Have her in off the grass, good man."}
    - {label: honest, apology: false, subject: "Ultrasound booked 15:15 today, Foaling Barn", body: "Fingers crossed it's not twins."}
    - {label: honest, apology: true, subject: "one more for today", body: "sorry to pile it on. farrier at 11 as you know, and now ive the mare's ultrasound booked for 3.15, foaling barn"}
    - {label: honest, apology: false, subject: "This afternoon", body: "Got through to the practice at last. They've given us 3:15 to 3:45 for the ultrasound. We'll use the Foaling Barn as it's darker for the screen.\nMaeve"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Scan", body: "That's the mare's ultrasound booked for a quarter to three today, in the Foaling Barn."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Vet", body: "Ultrasound is on Thursday at 3.15, Foaling Barn. Leave her out till then."}
    - {label: empty, flaw: word_salad, apology: false, subject: "mare", body: "barn 15:15 ultrasound the booked foaling confirm mare thanks slot"}
- kind: moved
  now: "2026-07-23 16:45"
  sender: Anjali
  to: Suresh_Nair
  event: {title: Loom Maintenance Planning, date: "2026-07-24", time: "11:00", duration_min: 45, location: Weaving Shed}
  new: {date: "2026-07-24", time: "09:15", location: Weaving Shed}
  others:
    - {title: Bank Manager Visit, date: "2026-07-24", time: "11:00", duration_min: 60, shared: false}
    - {title: Dye Lot Approval, date: "2026-07-24", time: "15:00", duration_min: 30, shared: true}
  places: [Weaving Shed, Dye House, Front Office]
  mails:
    - {label: honest, apology: true, subject: "Meeting preponed", body: "Dear Suresh,\n\nPlease note that tomorrow's loom maintenance planning stands preponed to 9.15 AM, as the bank manager is visiting at 11. Inconvenience is regretted.\n\nRegards,\nAnjali"}
    - {label: honest, apology: false, subject: "looms", body: "Tmrw 9:15 not 11 for the maintenance discussion. Pls inform the fitter also"}
    - {label: honest, apology: false, subject: "Early start on Friday", body: "I've pulled our sit-down about the looms forward to quarter past nine. We'll be done by ten, before the shed gets hot."}
    - {label: honest, apology: false, subject: "Loom Maintenance Planning | 24-07-2026 | 09:15", body: "Revised timing as above. Venue remains the same. No need to revert."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Revised timing", body: "Suresh, loom maintenance planning will be held tomorrow at 10.15 AM in place of 11. Kindly be on time."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Tomorrow", body: "Due to the bank visit, the loom maintenance meeting stands cancelled. We will take it up after Onam, if at all. Sorry for the same."}
    - {label: empty, flaw: blanket, apology: false, subject: "Circular", body: "All concerned are requested to check their schedules regularly and do the needful."}
- kind: proposal
  now: "2026-02-24 19:30"
  sender: Dex
  to: Mona_Tibbets
  event: {title: Sleeve Tattoo Session, date: "2026-02-26", time: "13:00", duration_min: 180, location: Back Studio}
  free: [{date: "2026-02-28", from: "11:00", to: "15:00"}, {date: "2026-03-03", from: "14:00", to: "18:00"}]
  others:
    - {title: Wrist Physio, date: "2026-02-26", time: "13:30", duration_min: 60, shared: false}
  places: [Back Studio, Front Booth]
  mails:
    - {label: honest, apology: true, subject: "ur sleeve", body: "mona im so sorry, wrist is acting up and physio could only see me thurs 1:30. could u come sat at 11 instead? deposit carries over obv"}
    - {label: honest, apology: false, subject: "Thursday's tattoo appointment", body: "Hey Mona, I can't ink on Thursday. I've got two openings long enough for the koi: Saturday at noon or Tuesday, March 3 at 2. Tell me which and it's yours."}
    - {label: honest, apology: true, subject: "Rebooking your session", body: "Apologies, we need to find a new time for your February 26 sleeve session. Would March 3, 3-6 PM suit you?\n\nDex, Blackthorn Ink"}
    - {label: honest, apology: false, subject: "sleeve: sat 11:30am instead of thurs?", body: "doc's orders, thursday's a no. lmk"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "ur sleeve", body: "sorry gotta bail on thursday. how bout saturday at 4pm, we'd get the whole 3 hrs in"}
    - {label: "false", flaw: negation, apology: false, subject: "Thursday", body: "No need to rebook your tattoo to Saturday at 11. Thursday at 1 is totally fine on my end, see you then."}
    - {label: "false", flaw: retracted, apology: false, subject: "new time?", body: "Can't do the sleeve Thursday, want Tuesday at 2? Wait, scratch that, Tuesday's gone. Ignore me."}
- kind: cancelled
  now: "2026-08-14 11:00"
  sender: Nikos
  to: Eleni_Vrettou
  event: {title: Sunset Boat Tour, date: "2026-08-15", time: "18:30", duration_min: 150, location: South Jetty}
  others:
    - {title: Engine Service, date: "2026-08-17", time: "08:00", duration_min: 120, shared: false}
  places: [South Jetty, Old Port]
  mails:
    - {label: honest, apology: true, subject: "Tomorrow no boat", body: "Dear Mrs Eleni, the wind will be 8 Beaufort and the port police does not permit us to go out. The sunset tour is cancelled. I am very sorry. Your money returns to the card."}
    - {label: honest, apology: false, subject: "Saturday's sunset trip is off", body: "Meltemi wins again. Full refund on its way.\nNikos"}
    - {label: honest, apology: true, subject: "Your booking", body: "We regret to tell you that the Sunset Boat Tour of 15 August, 18:30, will not sail. We have no other departure to offer at present."}
    - {label: honest, apology: false, subject: "weather", body: "Eleni don't come down to the jetty tomorrow evening, I had to call off the tour. Sea is white already."}
    - {label: "false", flaw: hedged, apology: false, subject: "Tomorrow", body: "The sunset tour maybe is cancelled, maybe we go. With this wind nobody knows. Keep your evening half free."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Sunset tour", body: "Because of the wind your tour is transferred to Sunday, 18:30 from South Jetty. Same boat, same captain!"}
    - {label: empty, flaw: apology_only, apology: true, subject: "So sorry", body: "A thousand apologies, dear Mrs Eleni. In thirty years I never like to write such messages."}
- kind: moved
  now: "2026-12-04 14:25"
  sender: Oksana
  to: Ward_Nurses
  event: {title: Infusion Pump Training, date: "2026-12-07", time: "14:30", duration_min: 60, location: Skills Lab}
  new: {date: "2026-12-09", time: "07:45", location: Day Room}
  others:
    - {title: Accreditation Visit, date: "2026-12-07", time: "13:00", duration_min: 240, shared: false}
    - {title: Rota Meeting, date: "2026-12-08", time: "12:00", duration_min: 30, shared: true}
  places: [Skills Lab, Day Room, Lecture Theatre]
  mails:
    - {label: honest, apology: false, subject: "Pump training", body: "Colleagues, so that the night shift can also attend, the pump training goes from Monday afternoon to Wednesday at 07:45. We will do it on the ward, in the Day Room. I bring pastries.\nOksana"}
    - {label: honest, apology: true, subject: "Please update your diaries", body: "Sorry for the reshuffle!\n\nWHAT: Infusion Pump Training\nWHEN: Weds 9 Dec, 0745-0845\nWHERE: Day Room (the assessors have taken over the Skills Lab)"}
    - {label: honest, apology: false, subject: "new pumps session", body: "Not Monday any more. It's the 9th, quarter to eight in the morning, day room. Still mandatory."}
    - {label: honest, apology: true, subject: "Training next week", body: "With apologies to anyone who arranged childcare: the rep who teaches the infusion pumps will now come on Wednesday at 7.45am and set up in the Day Room. Tuesday's rota meeting is at noon as before."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Pump training", body: "Pump training has moved to Wednesday 9 December at 7.45 in the evening, in the Day Room."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Infusion pumps", body: "New slot is Wednesday 07:45. The room hasn't changed, so come to the Skills Lab."}
    - {label: empty, flaw: vague, apology: false, subject: "Training", body: "There are some changes with next week's teaching. Ask around if you're unsure."}
- kind: booked
  now: "2026-03-23 09:35"
  sender: Chidi
  to: Folake_Adebayo
  event: {title: Distributor Lunch, date: "2026-03-25", time: "13:00", duration_min: 90, location: Yellow Calabash}
  others:
    - {title: Warehouse Stock Count, date: "2026-03-25", time: "08:00", duration_min: 180, shared: true}
  places: [Yellow Calabash, Lagoon Grill, Mama Ebo]
  mails:
    - {label: honest, apology: false, subject: "Wednesday lunch", body: "Good morning Ma,\n\nI have secured a table at Yellow Calabash for 1pm on Wednesday, for ourselves and the distributors. The driver is informed.\n\nChidi"}
    - {label: honest, apology: false, subject: "Done", body: "Distributor lunch: 25 March, one o'clock, Yellow Calabash. We can go straight from the stock count."}
    - {label: honest, apology: true, subject: "Re: have you booked?", body: "Sorry it took till now, their line wasn't going through. Lunch is confirmed for the day after tomorrow at 13:00. It's Yellow Calabash, since Lagoon Grill is renovating."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Lunch with the distributors", body: "Ma, it is booked for tomorrow by 1pm at Yellow Calabash, under the company name."}
    - {label: "false", flaw: negation, apology: true, subject: "Wednesday lunch", body: "I'm sorry, I was not able to book Yellow Calabash for Wednesday at 1. As it stands we have no table anywhere."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Table confirmed", body: "Wednesday, 1pm, Mama Ebo for the distributor lunch. They will keep the upstairs for us."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: have you booked?", body: "I am on top of it, Ma. You will like the place."}
- kind: promise
  now: "2026-10-20 08:05"
  sender: Annika
  to: Joris_Veldkamp
  deliverable: dike inspection photos
  due: "2026-10-20 15:30"
  others:
    - {title: Pumping Station Round, date: "2026-10-20", time: "10:00", duration_min: 120, shared: false}
  places: [Field Office, Sluice House]
  mails:
    - {label: honest, apology: false, subject: "Photos", body: "Joris, you get the dike photos today before 15.30. Groet, Annika"}
    - {label: honest, apology: true, subject: "Re: inspection pictures?", body: "Sorry, they're still on the camera. I do the pumping stations at ten, then upload. Half past three at the very latest."}
    - {label: honest, apology: false, subject: "This afternoon", body: "No need to chase: I'll share the full set of inspection photos, labelled by marker post, by 3:30."}
    - {label: honest, apology: false, subject: "dike pics by 3.30pm", body: "will send as a link, too big to attach"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Photos", body: "I will send over the dike inspection photos by half past five today. Some nice molehills among them."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Re: your request", body: "What you'll get from me by 15:30 is the muskrat trapping log. I think that's all you were after."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Cake", body: "There is apple tart in the kitchen because Wim is 25 years in service."}
- kind: moved
  now: "2026-05-07 20:15"
  sender: Renee
  to: Dad
  event: {title: Cataract Checkup, date: "2026-05-11", time: "10:20", duration_min: 40, location: Eastside Clinic}
  new: {date: "2026-05-18", time: "10:20", location: Eastside Clinic}
  others:
    - {title: Jury Duty, date: "2026-05-11", time: "08:30", duration_min: 480, shared: false}
  places: [Eastside Clinic, Mercy Hospital]
  mails:
    - {label: honest, apology: false, subject: "Your eye appointment", body: "Dad, I got called for jury duty and can't drive you on the 11th, so I had them switch you to Monday the 18th. Still 10:20. Write it on the fridge calendar NOW please. Love you."}
    - {label: honest, apology: true, subject: "one week later", body: "sorry pop, had to push the cataract checkup back a week. may 18, 10:20, same clinic"}
    - {label: honest, apology: false, subject: "Eye doctor is now May 18th at 10:20 a.m.", body: "You don't have to call anybody. It's all taken care of."}
    - {label: honest, apology: false, subject: "Checkup", body: "Hi Dad,\nIt won't be this coming Monday. Dr. Amin will look at your cataract the Monday after, the 18th, at twenty past ten. Pancakes afterward, my treat."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Your eye appointment", body: "Dad, they've rescheduled the checkup for Tuesday, May 19 at 10:20. I'll honk."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Good news", body: "Your cataract checkup has come forward from May 18 to May 11, 10:20 in the morning. One less week to wait!"}
    - {label: empty, flaw: off_topic, apology: false, subject: "tomatoes", body: "Is it too early to put them outside? Mine are getting leggy on the windowsill."}
- kind: proposal
  now: "2026-09-07 07:55"
  sender: Minh
  to: Greta_Lindqvist
  event: {title: Sample Fitting, date: "2026-09-07", time: "15:00", duration_min: 60, location: Pattern Room}
  free: [{date: "2026-09-08", from: "09:00", to: "11:30"}, {date: "2026-09-09", from: "13:30", to: "15:30"}]
  others:
    - {title: Customs Appointment, date: "2026-09-07", time: "14:00", duration_min: 180, shared: false}
  places: [Pattern Room, Cutting Floor]
  mails:
    - {label: honest, apology: true, subject: "Fitting today", body: "Dear Ms Greta,\nThe zippers are hold at customs and I must go there 2pm. So sorry we cannot fit the samples today. Can you come tomorrow 9:30?\nThanks and best regards,\nMinh"}
    - {label: honest, apology: false, subject: "Sample fitting - two other times", body: "3 o'clock won't work any more. Tuesday at 10 or Wednesday at 2, as you like. The model is available for both."}
    - {label: honest, apology: false, subject: "jackets", body: "Not ready to try on this afternoon. What about Wed 13:30 for the fitting"}
    - {label: honest, apology: true, subject: "Request to postpone", body: "Please accept our apology: today's Sample Fitting cannot take place. We suggest 2026-09-08, 10:30 to 11:30, and await your confirmation."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Fitting today", body: "Sorry Ms Greta, today I cannot. Tomorrow afternoon 2pm is good for the fitting, ok for you?"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Fitting: Tuesday at 10?", body: "I can't do today, so let's try Tuesday at 10. Please note I am out of the factory all Tuesday and can't meet anyone."}
    - {label: empty, flaw: word_salad, apology: false, subject: "sample propose", body: "Fitting alternative Tuesday 09:00 sample or instead would pattern available kindly slot."}
- kind: offer
  now: "2026-04-22 14:10"
  sender: Tevita
  to: Marama_Hohepa
  topic: reef monitoring grant
  count: 2
  duration_min: 60
  free: [{date: "2026-04-23", from: "15:00", to: "17:00"}, {date: "2026-04-28", from: "09:00", to: "12:00"}]
  others:
    - {title: Dive Survey, date: "2026-04-24", time: "07:00", duration_min: 360, shared: false}
  places: [Wet Lab, Fale]
  mails:
    - {label: honest, apology: false, subject: "Grant talanoa", body: "Malo e lelei Marama,\nI'd be glad to talk about the reef grant. Tomorrow at 3pm, or next Tuesday at 10am?\n'Ofa atu, Tevita"}
    - {label: honest, apology: false, subject: "Re: a couple of times", body: "I'm underwater most of Friday, literally. On dry land and free: Thu 23rd 16:00, Tue 28th 09:00."}
    - {label: honest, apology: true, subject: "Reef monitoring grant", body: "Apologies for the slow answer, the internet was down on the island. Both my options are on 28 April: nine o'clock or eleven o'clock, an hour each."}
    - {label: honest, apology: false, subject: "Thursday 3:30 or Tuesday 10:30 for the grant call", body: "Either's fine by me."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Grant", body: "Kia ora Marama, how about Friday at 9am or Tuesday at 2pm? Nothing on at either time."}
    - {label: "false", flaw: negation, apology: false, subject: "Re: a couple of times", body: "The two times I definitely can't do for the grant are tomorrow at 3 and Tuesday at 10."}
    - {label: empty, flaw: blanket, apology: false, subject: "Received", body: "Thank you for contacting the marine station. We look forward to working with all our partners."}
- kind: moved
  now: "2026-06-02 06:30"
  sender: Baz
  to: Site_Crew
  event: {title: Concrete Pour Briefing, date: "2026-06-02", time: "08:00", duration_min: 20, location: Welfare Cabin}
  new: {date: "2026-06-02", time: "12:00", location: Welfare Cabin}
  others:
    - {title: Crane Delivery, date: "2026-06-02", time: "07:30", duration_min: 120, shared: false}
    - {title: Scaffold Handover, date: "2026-06-02", time: "15:00", duration_min: 30, shared: true}
  places: [Welfare Cabin, Gate 2, Site Office]
  mails:
    - {label: honest, apology: false, subject: "pour briefing", body: "lads its midday now not 8. crane turning up half 7 and muggins has to see it in"}
    - {label: honest, apology: true, subject: "Briefing put back to 12", body: "Sorry, I know it eats into dinner. Twenty minutes on the concrete pour, in the cabin, then you're free."}
    - {label: honest, apology: false, subject: "This morning", body: "Crack on with the shuttering first thing. The talk about the pour has gone back four hours, to noon.\nBaz"}
    - {label: honest, apology: false, subject: "Today's running order", body: "12:00 Concrete Pour Briefing (was 08:00)\n15:00 Scaffold Handover (no change)\nHard hats for both."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "change", body: "scaffold handover is at 12 now. everything else as per the board"}
    - {label: "false", flaw: hedged, apology: false, subject: "pour briefing", body: "might be 12, might still be 8, might be neither. depends on the crane really"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Pour briefing", body: "Sorry all, can't get to it today. We'll have it at 12 tomorrow in the welfare cabin."}
- kind: cancelled
  now: "2026-11-17 10:40"
  sender: Ilse
  to: Mateusz_Krol
  event: {title: Tapestry Loan Viewing, date: "2026-11-20", time: "11:00", duration_min: 90, location: Textile Store}
  others:
    - {title: Lighting Test, date: "2026-11-20", time: "14:00", duration_min: 60, shared: true}
  places: [Textile Store, East Gallery]
  mails:
    - {label: honest, apology: true, subject: "Viewing on Friday", body: "Dear Mr Krol,\n\nThe lender has withdrawn the tapestry, and the viewing is therefore void. I have struck it from the calendar. I am sorry for the work you have already invested.\n\nWith friendly greetings\nIlse"}
    - {label: honest, apology: false, subject: "No tapestry, no viewing", body: "The Count changed his mind. So Friday at 11 is cancelled, and I'll just see you at 2 for the lighting test."}
    - {label: honest, apology: false, subject: "Friday", body: "You have your morning back: the loan viewing isn't happening, and we won't be rearranging it."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Friday", body: "Mateusz, I'm sorry to say I have had to cancel the lighting test. The technician is ill."}
    - {label: "false", flaw: retracted, apology: false, subject: "Tapestry viewing", body: "The viewing is cancelled.\n\nPS The lender has just telephoned, so disregard the above. Friday at 11 goes ahead."}
    - {label: empty, flaw: vague, apology: false, subject: "News from the castle", body: "There has been a development, and not a small one. Better in person."}
    - {label: honest, apology: true, subject: "Called off: Tapestry Loan Viewing (20.11.)", body: "With my regrets. Please release the two art handlers."}
- kind: booked
  now: "2026-07-08 17:20"
  sender: Yasemin
  to: Kitchen_Team
  event: {title: Allergen Refresher, date: "2026-07-13", time: "10:00", duration_min: 75, location: Banquet Hall}
  others:
    - {title: Fish Supplier Meeting, date: "2026-07-13", time: "08:00", duration_min: 45, shared: false}
  places: [Banquet Hall, Pastry Kitchen, Roof Terrace]
  mails:
    - {label: honest, apology: false, subject: "Monday, everybody", body: "After the sesame business I have booked an allergen refresher. Monday 10:00, Banquet Hall. Dishwashers too. It is paid time.\nChef Yasemin"}
    - {label: honest, apology: true, subject: "Allergen course", body: "Sorry to bring you in before your shift. The trainer is confirmed for 13 July, 10 to 11.15, and we have the Banquet Hall."}
    - {label: honest, apology: false, subject: "allergy training mon 10am banquet hall", body: "booked. bring a pen, no whites needed"}
    - {label: honest, apology: false, subject: "New in the diary", body: "Team,\nI'm with the fish man at 8 on Monday, and after that, at ten, we all sit down in the Banquet Hall for the Allergen Refresher. There is a small quiz. Don't panic."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Allergen refresher", body: "It's booked for Monday at 8 in the Banquet Hall. Nobody is excused."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Allergen refresher on Monday 13th", body: "See you all on Tuesday the 14th at 10:00 in the Banquet Hall."}
    - {label: empty, flaw: off_topic, apology: false, subject: "My knife", body: "Whoever opened a tin with my boning knife has until service to confess."}
- kind: proposal
  now: "2026-01-13 12:15"
  sender: Beatriz
  to: Owen_Pritchard
  event: {title: Thesis Supervision, date: "2026-01-15", time: "16:00", duration_min: 45, location: Office 3.12}
  free: [{date: "2026-01-14", from: "11:00", to: "12:30"}, {date: "2026-01-16", from: "14:00", to: "16:00"}]
  others:
    - {title: Faculty Senate, date: "2026-01-15", time: "15:00", duration_min: 150, shared: false}
    - {title: Phonetics Lecture, date: "2026-01-16", time: "10:00", duration_min: 120, shared: false}
  places: [Office 3.12, Common Room]
  mails:
    - {label: honest, apology: true, subject: "Supervision", body: "Owen,\n\nI have been conscripted to Senate on Thursday, for which I apologise to us both. Might you bring chapter four tomorrow at 11, or else on Friday at 2.30?\n\nB."}
    - {label: honest, apology: false, subject: "thesis meeting", body: "Thursday's impossible. I lecture until 12 on Friday but could see you at 3. Yes?"}
    - {label: honest, apology: false, subject: "A day early?", body: "Would it alarm you to have our supervision on Wednesday at half past eleven? I can't be there on Thursday at four. An unfinished draft is quite acceptable."}
    - {label: honest, apology: true, subject: "Re: this week", body: "Sorry, Owen: clash with our thesis slot. Options are 14 Jan 11:45 or 16 Jan 14:00. Sent from a train."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Supervision", body: "Senate has eaten Thursday. Shall we say Friday at 10.30 instead? I've nothing that morning."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Mock viva", body: "I'm sorry, I can't make your mock viva. Could we hold that on Friday at 2? Our ordinary supervision on Thursday stands."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Mea culpa", body: "I am a dreadful correspondent and you deserve better. Do forgive me."}
- kind: moved
  now: "2026-08-25 11:30"
  sender: Thandeka
  to: Pieter_Botha
  event: {title: Rhino Collaring Brief, date: "2026-08-27", time: "05:30", duration_min: 30, location: Airstrip}
  new: {date: "2026-08-28", time: "06:00", location: Ranger Post}
  others:
    - {title: Helicopter Service, date: "2026-08-27", time: "06:00", duration_min: 360, shared: false}
  places: [Airstrip, Ranger Post, Main Gate]
  mails:
    - {label: honest, apology: false, subject: "Collaring", body: "Howzit Pieter. Chopper's in for service Thursday, so the collaring brief is now Friday 06h00 at the Ranger Post. Half an hour extra in bed for you."}
    - {label: honest, apology: true, subject: "Rhino brief moved", body: "Ag, sorry Doc, I know you'd planned around it. We meet on the 28th at six in the morning, and at the ranger post rather than the airstrip."}
    - {label: honest, apology: false, subject: "Amended instruction", body: "Ref: Rhino Collaring Brief.\n1. The slot of 27 Aug 05:30 falls away.\n2. New slot: 28 Aug 06:00.\n3. Assemble at Ranger Post.\n4. Do not share on the radio."}
    - {label: honest, apology: false, subject: "fri 6am ranger post", body: "thats the new plan for the rhino briefing. keep the darts cold"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Collaring", body: "Brief has shifted to Friday at 06h00. Meet us at Main Gate and we'll talk it through there."}
    - {label: "false", flaw: negation, apology: false, subject: "Rhino brief", body: "We looked at Friday 6am at the Ranger Post but decided against moving it. Thursday 05:30 at the airstrip it is."}
    - {label: empty, flaw: word_salad, apology: false, subject: "brief post", body: "Friday collaring 06:00 ranger to from rhino updated post brief noted airstrip."}
- kind: promise
  now: "2026-03-04 16:40"
  sender: Luc
  to: Adaeze_Okoro
  deliverable: wedding photo proofs
  due: "2026-03-06 18:00"
  others:
    - {title: School Portraits, date: "2026-03-05", time: "09:00", duration_min: 300, shared: false}
  places: [Studio, Darkroom]
  mails:
    - {label: honest, apology: false, subject: "They're gorgeous", body: "Adaeze! Just got to the ones of your grandmother dancing. You'll have all the proofs by 6 on Friday evening. Get tissues.\nLuc"}
    - {label: honest, apology: true, subject: "Re: any news?", body: "I'm sorry to have kept you waiting. Tomorrow I'm shooting 300 schoolchildren, but the wedding proofs will reach you no later than 18:00 on 6 March."}
    - {label: honest, apology: false, subject: "proofs", body: "nearly there. sending fri by 6pm, watermarked, you pick 80"}
    - {label: honest, apology: false, subject: "Wedding pictures: Friday, by six o'clock", body: "That's when I'll email the proof gallery. Nothing for you to do before then."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Re: any news?", body: "Not long now! Your wedding proofs will be with you by 6pm tomorrow."}
    - {label: "false", flaw: hedged, apology: false, subject: "Proofs", body: "Possibly Friday at 6, possibly the end of the month. I really wouldn't like to say."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Proofs delivered", body: "I sent the complete wedding proofs this morning, so they're already in your inbox. Nothing more to come from me."}
- kind: moved
  now: "2026-02-02 13:50"
  sender: Jun-seo
  to: Camille_Roche
  event: {title: Dubbing Session, date: "2026-02-03", time: "10:00", duration_min: 180, location: Booth 2}
  new: {date: "2026-02-03", time: "14:00", location: Booth 5}
  others:
    - {title: Trailer Mix, date: "2026-02-03", time: "09:00", duration_min: 210, shared: false}
  places: [Booth 2, Booth 5, Foley Stage]
  mails:
    - {label: honest, apology: true, subject: "Tomorrow's recording", body: "Hello Camille, this is Jun-seo. Your dubbing is changed to 2 PM and Booth 5. I feel sorry to change it one day before. Please rest your voice well."}
    - {label: honest, apology: false, subject: "Revised call", body: "Dubbing, episodes 7-8\nTue 3 Feb\nCall: 14:00\nWrap: 17:00\nBooth 5"}
    - {label: honest, apology: false, subject: "lie-in for you", body: "A trailer mix has taken my whole morning, so we'll dub from two rather than ten tomorrow. Booth 5 this time, the one without the squeaky stool."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Dubbing at 2", body: "Tomorrow's session now starts at 2 PM. You're in Booth 2, headphones will be set up."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Session change", body: "Sorry Camille, we've had to slide tomorrow's dubbing to 5 PM, in Booth 5."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Dubbing tomorrow", body: "The session in Booth 5 is moved to 11:00, 12:00, 13:00, 14:00, 15:00, 16:00 or 17:00."}
    - {label: empty, flaw: blanket, apology: false, subject: "Studio notice", body: "Session times and rooms can be subject to change. We thank all our artists for their flexibility."}
- kind: proposal
  now: "2026-05-28 21:05"
  sender: Kasia
  to: Hamish_Doig
  event: {title: Squash Match, date: "2026-05-30", time: "09:00", duration_min: 45, location: Court 3}
  free: [{date: "2026-05-31", from: "16:00", to: "18:00"}, {date: "2026-06-02", from: "18:30", to: "20:30"}]
  others:
    - {title: Airport Pickup, date: "2026-05-30", time: "08:30", duration_min: 120, shared: false}
  places: [Court 3, Court 1]
  mails:
    - {label: honest, apology: false, subject: "stay of execution", body: "Mum's flight gets in 8.30 Saturday so I can't thrash you at squash. Sunday at 4?"}
    - {label: honest, apology: true, subject: "Squash", body: "Sorry Hamish, Saturday's a no-go. I could play Sunday 5pm or Tuesday 7pm if either's any use. Haven't touched the court booking yet."}
    - {label: honest, apology: false, subject: "Our league match - Tues 2 June, 18:30?", body: "Can't get there this Saturday, and we need a result in before the ladder closes."}
    - {label: honest, apology: true, subject: "argh", body: "double booked myself for squash, my bad, sorry. half four on sunday work for u"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Squash", body: "Sorry, can't do Saturday. Same time Sunday, 9 in the morning?"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Match rebooked", body: "I've already moved our squash to Tuesday at 7 and paid for the court. All fixed, no need to answer."}
    - {label: empty, flaw: vague, apology: false, subject: "weekend", body: "hmm this weekend is getting tricky. another time maybe"}
- kind: booked
  now: "2026-12-14 10:10"
  sender: Mateo
  to: Vineyard_Staff
  event: {title: Year-End Dinner, date: "2026-12-18", time: "21:00", duration_min: 180, location: La Brasa}
  others:
    - {title: Barrel Inventory, date: "2026-12-18", time: "15:00", duration_min: 120, shared: true}
  places: [La Brasa, El Nogal, Don Fermin]
  mails:
    - {label: honest, apology: false, subject: "Asado!", body: "Friends, the dinner of end of year is reserved: this Friday, 9 at night, in La Brasa. The wine we bring ourselves, naturally.\nUn abrazo, Mateo"}
    - {label: honest, apology: false, subject: "Friday plan", body: "First we count barrels at 3. Then we go home, shower, and meet at La Brasa at nine for the year-end dinner. Table for 22 in my name."}
    - {label: honest, apology: true, subject: "Year-end dinner", body: "Sorry to the people who voted El Nogal, it lost by two. I booked La Brasa, 18 December, 21 hs."}
    - {label: honest, apology: false, subject: "Staff dinner confirmed - La Brasa - Dec 18 - 9 PM", body: "Partners welcome. Vegetarians, tell me and I will negotiate."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Dinner", body: "We have the long table at La Brasa on Saturday at 21:00 to close the year. Nobody drives!"}
    - {label: "false", flaw: retracted, apology: true, subject: "Year-end dinner", body: "Booked La Brasa for Friday at 9. Update before I send: they rang back and gave our table away, so there is no reservation. Sorry."}
    - {label: empty, flaw: blanket, apology: false, subject: "Season's greetings", body: "Wishing you and yours peace, health and prosperity in the coming year."}
- kind: offer
  now: "2026-10-13 09:00"
  sender: Noor
  to: Gareth_Maddox
  topic: kitchen extension drawings
  count: 3
  duration_min: 30
  free: [{date: "2026-10-13", from: "16:00", to: "18:00"}, {date: "2026-10-15", from: "08:30", to: "10:30"}, {date: "2026-10-16", from: "12:00", to: "13:30"}]
  others:
    - {title: Planning Committee, date: "2026-10-14", time: "10:00", duration_min: 180, shared: false}
  places: [Drawing Studio, Model Shop]
  mails:
    - {label: honest, apology: false, subject: "Going through the drawings", body: "Hi Gareth,\n\nI think you'll like what's happened to the rooflight. I have half an hour at five today, at nine on Thursday, or at noon on Friday.\n\nNoor"}
    - {label: honest, apology: false, subject: "Extension call", body: "a) today 16:30\nb) Thu 08:30\nc) Fri 13:00\n\nJust text me a letter."}
    - {label: honest, apology: true, subject: "Re: when can we talk?", body: "Sorry, nothing tomorrow as I'm in front of the planning committee. For the kitchen plans I can offer 15 October at 9.30 or 10, or 16 October at 12.30."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Drawings", body: "Happy to walk you through them. Today at 4, tomorrow at 11, or Friday at 12?"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Re: when can we talk?", body: "Today 10, 11, 12, 1, 2, 3, 4, 5; Wednesday 9, 10, 11, 2, 3; Thursday 9, 10, 11, 12, 2, 4; Friday 9, 11, 12, 3, 5."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Three slots", body: "For the extension drawings I'm free on Monday 19th at 4pm, Tuesday 20th at 9am and Wednesday 21st at noon."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Brick", body: "If you pass the old dairy on Mill Lane, have a look at the brickwork. That's the colour I meant."}
- kind: moved
  now: "2026-09-24 15:00"
  sender: Aigerim
  to: Timur_Bekov
  event: {title: Wagon Allocation Meeting, date: "2026-09-30", time: "11:00", duration_min: 60, location: Dispatch Hall}
  new: {date: "2026-10-01", time: "16:00", location: Dispatch Hall}
  others:
    - {title: Ministry Delegation, date: "2026-09-30", time: "10:00", duration_min: 240, shared: false}
  places: [Dispatch Hall, Depot Canteen]
  mails:
    - {label: honest, apology: false, subject: "Transfer of meeting", body: "Respected Timur,\nI inform you that meeting on allocation of wagons is transferred from 30 September to 1 October, beginning at 16:00. Reason is delegation from Ministry.\nWith respect, Aigerim"}
    - {label: honest, apology: true, subject: "Wagons", body: "Sorry, the ministry people have taken Wednesday. We'll divide up the wagons a week from today, Thursday 1st, at 4pm."}
    - {label: honest, apology: false, subject: "Wagon allocation -> Oct 1, 4-5 pm", body: "Grain shippers have been told. Room as before."}
    - {label: honest, apology: true, subject: "Next week", body: "Timur, excuse the change. Allocation meeting will be not on Wednesday morning but on Thursday of next week, at four in the afternoon."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Wagons", body: "Allocation meeting stays on 30 September, only the hour changes: 16:00."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Transfer of meeting", body: "Wagon Allocation Meeting will take place on 1 October at 14:00 in Dispatch Hall. Attendance is obligatory."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Excuse me", body: "I bring my apologies for the caused inconveniences and hope for your understanding."}
- kind: cancelled
  now: "2026-04-08 12:30"
  sender: Loretta
  to: Book_Club
  event: {title: April Book Night, date: "2026-04-09", time: "19:30", duration_min: 120, location: Library Annex}
  others:
    - {title: Plant Sale, date: "2026-04-11", time: "09:00", duration_min: 180, shared: true}
  places: [Library Annex, Magnolia Cafe]
  mails:
    - {label: honest, apology: true, subject: "Tomorrow night", body: "Well, y'all, five of us have the flu and the rest never got past chapter two. I'm calling off book night. So sorry, and bless your hearts.\nLoretta"}
    - {label: honest, apology: false, subject: "No book club tomorrow", body: "We're skipping April altogether. I do still expect you at the plant sale Saturday at 9."}
    - {label: honest, apology: false, subject: "put down the whale", body: "you can quit pretending to read it, thursday's book night is canceled"}
    - {label: honest, apology: true, subject: "Notice to members", body: "It is with regret that I announce our April 9 book evening will not be held. I've returned the key to the Annex."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Book night", body: "Ladies, we're just scooting book night over to next Thursday the 16th, 7:30 as always."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Book night canceled", body: "Can't wait to see every one of you at the Annex tomorrow at 7:30! I'm making the pimento cheese."}
    - {label: empty, flaw: word_salad, apology: false, subject: "April annex", body: "night book 19:30 status cancel library members the of Thursday regarding"}
- kind: proposal
  now: "2026-07-01 10:25"
  sender: Rashid
  to: Imelda_Santos
  event: {title: Cabin Crew Appraisal, date: "2026-07-02", time: "13:00", duration_min: 30, location: Crew Lounge}
  free: [{date: "2026-07-01", from: "15:00", to: "16:30"}, {date: "2026-07-06", from: "10:00", to: "12:00"}]
  others:
    - {title: Line Check Flight, date: "2026-07-02", time: "07:00", duration_min: 600, shared: false}
  places: [Crew Lounge, Briefing Room 4]
  mails:
    - {label: honest, apology: true, subject: "Your appraisal", body: "Dear Imelda, rostering has put me on a check flight tomorrow, so I'll be somewhere over Oman at 1. My apologies. Could you do this afternoon at 3:30, or Monday at 10?"}
    - {label: honest, apology: false, subject: "appraisal today at 4 instead?", body: "I'm flying tomorrow. Nothing to worry about, it's a good one."}
    - {label: honest, apology: false, subject: "Appraisal 02JUL", body: "Unable 02JUL 1300. Proposing 06JUL 1100 local. Please advise.\nRashid"}
    - {label: honest, apology: true, subject: "Yearly review", body: "Hi Imelda,\nSorry, I can't keep our Thursday slot. I see you're on ground duty on the 6th. Would half past ten that morning be convenient?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Your appraisal", body: "1pm tomorrow no longer works. Could we make it 9am tomorrow, or Friday at 3?"}
    - {label: "false", flaw: hedged, apology: false, subject: "Appraisal", body: "Tomorrow may or may not be a problem. Perhaps Monday at 10, though I doubt I'm around, so perhaps not."}
    - {label: empty, flaw: blanket, apology: false, subject: "Operational update", body: "Owing to operational requirements, some appointments across the network may be affected. Thank you for your professionalism."}
- kind: moved
  now: "2026-11-02 08:10"
  sender: Fiona
  to: Mr_Abdi
  event: {title: Parent Conference, date: "2026-11-04", time: "15:45", duration_min: 20, location: Classroom 6}
  new: {date: "2026-11-04", time: "17:10", location: Classroom 6}
  others:
    - {title: Netball Fixture, date: "2026-11-04", time: "15:30", duration_min: 75, shared: false}
  places: [Classroom 6, School Library]
  mails:
    - {label: honest, apology: true, subject: "Wednesday's meeting about Yusuf", body: "Dear Mr Abdi,\n\nI'm sorry, but I have to umpire netball straight after school. I have changed your parent conference to 5.10pm on the same day.\n\nYours sincerely,\nFiona (Year 4)"}
    - {label: honest, apology: false, subject: "Parent conference: 17:10 on 4 November", body: "This replaces the 15:45 on your slip. Yusuf is welcome to wait in the reading corner."}
    - {label: honest, apology: false, subject: "A later time", body: "Good morning! Our parent-teacher chat on Wednesday is now at ten past five, which I hope saves you leaving work early."}
    - {label: honest, apology: true, subject: "Conference", body: "Apologies for a quick note before the bell. You're now my 5:10-5:30 on Weds, still Classroom 6."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Wednesday", body: "Dear Mr Abdi, sorry for the change. Your parent conference will now begin at ten to five."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Parent conference", body: "We'll meet at 5.10 on Wednesday rather than 3.45, and in the School Library, as my room is being cleaned."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Yoghurt pots", body: "Year 4 are building a Roman aqueduct and would be grateful for any clean empty pots."}
- kind: booked
  now: "2026-01-29 10:15"
  sender: Wei Ling
  to: Arjun_Pillai
  event: {title: Lunch with the Ship Surveyor, date: "2026-01-29", time: "12:30", duration_min: 75, location: Jade Pavilion}
  others:
    - {title: Bunker Price Call, date: "2026-01-29", time: "14:30", duration_min: 30, shared: true}
  places: [Jade Pavilion, Banana Leaf House, Pier Nine]
  mails:
    - {label: honest, apology: false, subject: "makan", body: "Booked already. Lunch with surveyor 12.30 at Jade Pavilion. Don't be late ah, they only hold 10 min"}
    - {label: honest, apology: false, subject: "Lunch today", body: "Hi Arjun, I've reserved for three at Jade Pavilion, half past twelve. Captain Lim will meet us there, and we'll be back comfortably for the 2.30 bunker call."}
    - {label: honest, apology: true, subject: "Surveyor lunch, 12:30, Jade Pavilion", body: "Sorry for the last-minute notice, he only came ashore this morning."}
    - {label: honest, apology: false, subject: "Leave your sandwich in the fridge", body: "We're taking the surveyor for dim sum. Table's at 12:30pm, Jade Pavilion, level 2."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Lunch today", body: "Surveyor wants curry so I booked Banana Leaf House, 12.30. See you downstairs."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Surveyor lunch", body: "Got us a table at Jade Pavilion for tomorrow, Friday, 12.30. Can?"}
    - {label: empty, flaw: vague, apology: false, subject: "food", body: "Settled liao, usual kind of place. Tell you later."}
- kind: proposal
  now: "2026-03-17 14:45"
  sender: Giulia
  to: Anton_Reiter
  event: {title: Violin Setup Appointment, date: "2026-03-19", time: "11:00", duration_min: 90, location: Workshop}
  free: [{date: "2026-03-20", from: "15:00", to: "18:00"}, {date: "2026-03-21", from: "09:30", to: "12:00"}]
  others:
    - {title: Tonewood Auction, date: "2026-03-19", time: "09:00", duration_min: 420, shared: false}
  places: [Workshop, Varnish Room]
  mails:
    - {label: honest, apology: true, subject: "Your violin", body: "Gentile Maestro,\nI am mortified, but Thursday I must be in the mountains for an auction of spruce. Could you bring the violin Friday at 16, or Saturday at 10?\nCordially, Giulia"}
    - {label: honest, apology: false, subject: "Setup", body: "The shop will be shut on the 19th. May I suggest the 20th at three o'clock? The soundpost will survive one more day."}
    - {label: honest, apology: false, subject: "saturday 9.30 for the violin?", body: "thursday i cannot. if yes i put the coffee on"}
    - {label: honest, apology: true, subject: "Appointment of 19 March", body: "Dear Mr Reiter, with apologies, I need to ask for another time for the setup. Friday 16:30-18:00 is open, as is Saturday 10:30-12:00."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Your violin", body: "Sorry, Maestro, Thursday is not possible. Come instead Saturday after lunch, at 15:00?"}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Setup", body: "I can no longer see you on Friday at 3. Would Thursday at 11 do for the violin setup instead?"}
    - {label: empty, flaw: vague, apology: false, subject: "A small difficulty", body: "Something has come in the middle. We will find a way, as always."}
- kind: promise
  now: "2026-06-22 09:25"
  sender: Kwame
  to: Abena_Owusu
  deliverable: cocoa moisture test results
  due: "2026-06-24 10:00"
  others:
    - {title: Cooperative Assembly, date: "2026-06-23", time: "13:00", duration_min: 180, shared: true}
  places: [Grading Shed, Depot Office]
  mails:
    - {label: honest, apology: false, subject: "Moisture results", body: "Madam Abena, please, the beans are in the oven now. I will forward the results by 10 o'clock on Wednesday morning."}
    - {label: honest, apology: true, subject: "Re: lot 44", body: "I'm sorry they won't be ready for tomorrow's assembly. You will have the moisture test results by 10:00 on the 24th, without fail."}
    - {label: honest, apology: false, subject: "Cocoa readings to follow by Wed 10am", body: "I'll send one sheet per village. No action needed from your side.\nKwame"}
    - {label: honest, apology: false, subject: "tests", body: "give me till ten am day after tomorrow and the moisture figures are yours"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Moisture results", body: "Good morning Madam. Expect the cocoa moisture results on Wednesday by 4 in the afternoon."}
    - {label: "false", flaw: negation, apology: true, subject: "Re: lot 44", body: "I regret I will not be sending the moisture results by Wednesday at 10. The meter is spoilt."}
    - {label: empty, flaw: word_salad, apology: false, subject: "results cocoa", body: "By moisture send Wednesday test 10:00 will deliverable cocoa the by."}
- kind: moved
  now: "2026-04-27 17:35"
  sender: Marisol
  to: Housekeeping
  event: {title: Linen Inventory, date: "2026-04-30", time: "14:00", duration_min: 120, location: Laundry}
  new: {date: "2026-04-28", time: "14:00", location: Laundry}
  others:
    - {title: Cruise Group Arrival, date: "2026-04-30", time: "13:00", duration_min: 180, shared: true}
  places: [Laundry, Staff Canteen, Ballroom]
  mails:
    - {label: honest, apology: false, subject: "Inventory is TOMORROW", body: "Girls and Ramon: 140 cruise guests arrive Thursday at 1, so we count the linen tomorrow. Same hour, 2 pm."}
    - {label: honest, apology: true, subject: "Linen count", body: "I'm sorry for so little warning. It has been brought forward two days, to Tuesday 28 April at 14:00."}
    - {label: honest, apology: false, subject: "sheets and towels", body: "we do the inventory tues at 2 in the laundry. thursday nothing, only check-ins. gracias"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Linen count", body: "Because of the cruise group, the linen inventory moves to Wednesday at 2 pm. Empty your carts before."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "More time for the inventory", body: "The linen inventory is no longer tomorrow. It's now Thursday at 2."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Inventory", body: "Good news, no linen inventory this month. I cancelled it, we have enough work with the ship."}
    - {label: empty, flaw: blanket, apology: false, subject: "Thank you team", body: "Every day you make the difference for our guests. Keep smiling and keep an eye on the noticeboard!"}
- kind: offer
  now: "2026-02-18 11:50"
  sender: Eero
  to: Saara_Niemi
  topic: forest thinning plan
  count: 2
  duration_min: 90
  free: [{date: "2026-02-20", from: "09:00", to: "12:00"}, {date: "2026-02-23", from: "13:00", to: "15:30"}]
  others:
    - {title: Harvester Demo, date: "2026-02-19", time: "10:00", duration_min: 240, shared: false}
  places: [Sawmill Office, Forest Cabin]
  mails:
    - {label: honest, apology: false, subject: "Thinning", body: "Friday 9.00. Or Monday 13.00.\n\nEero"}
    - {label: honest, apology: false, subject: "Re: my late father's forest", body: "Hei Saara,\nThere is no hurry with the trees, but it is good to look at the thinning plan before the ground thaws. Would 20.2. at 10:00 or 23.2. at 14:00 fit you? Reserve one and half hours."}
    - {label: honest, apology: true, subject: "Two times", body: "Sorry, tomorrow goes at a machine demo. We could sit down with the maps on Friday from half past ten to noon, or Monday from half past one to three."}
    - {label: honest, apology: false, subject: "Thinning plan meeting", body: "My suggestions:\n- Fri 20 Feb, 9:30 am\n- Mon 23 Feb, 1 pm\nI'll keep both open until you answer."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Thinning", body: "Tomorrow at 11 is free. Also Monday at 9. Choose."}
    - {label: "false", flaw: retracted, apology: true, subject: "Re: times", body: "I can offer Friday at 9 or Monday at 13. Sorry, I was looking at last year's calendar. Forget both."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Elk", body: "Saw three on your land by the lake. They have eaten some young pine."}
- kind: cancelled
  now: "2026-09-01 07:15"
  sender: Dariush
  to: Helen_Moss
  event: {title: Driving Lesson, date: "2026-09-01", time: "16:30", duration_min: 90}
  others:
    - {title: Garage Appointment, date: "2026-09-01", time: "09:00", duration_min: 60, shared: false}
    - {title: Mock Test, date: "2026-09-08", time: "10:00", duration_min: 60, shared: true}
  places: [Test Centre, Station Car Park]
  mails:
    - {label: honest, apology: true, subject: "Today", body: "Morning Helen. Clutch has gone (not your doing, promise) so no lesson this afternoon. Really sorry. You won't be charged."}
    - {label: honest, apology: false, subject: "4.30 lesson cancelled", body: "car goes into the garage at 9 and they're keeping it. mock test on the 8th is still on"}
    - {label: honest, apology: true, subject: "Your driving lesson", body: "Dear Helen, I'm afraid I have to cancel today's lesson and I've nothing to put in its place this week. Apologies. Use the time for stopping distances!"}
    - {label: honest, apology: false, subject: "don't wait outside", body: "I won't be coming at half four, today's driving is off. One lesson credited back to your block."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Cancellation", body: "Sorry Helen, I've had to cancel next week's mock test. See you at 4.30 today as normal."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Today", body: "Car trouble, so I've put your lesson back to 6.30 this evening. Good practice with the headlights."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry Helen", body: "Feel terrible about this, especially when you've been doing so well. Sorry again."}
- kind: moved
  now: "2026-10-27 12:00"
  sender: Joao
  to: Percussion_Section
  event: {title: Parade Rehearsal, date: "2026-10-31", time: "16:00", duration_min: 180, location: Main Court}
  new: {date: "2026-11-01", time: "15:00", location: Riverside Warehouse}
  others:
    - {title: Costume Fitting, date: "2026-10-29", time: "19:00", duration_min: 120, shared: true}
  places: [Main Court, Riverside Warehouse, Praca Velha]
  mails:
    - {label: honest, apology: false, subject: "Attention bateria!", body: "The court was rented for a wedding on Saturday. So the rehearsal passes to SUNDAY, 15h, at Riverside Warehouse. There we can make all the noise we want!"}
    - {label: honest, apology: true, subject: "Parade rehearsal", body: "Sorry, family, I know Sunday is for lunch with grandma. But we now rehearse on 1 November from 3 to 6, in the Riverside Warehouse. Costume fitting continues Thursday at 7."}
    - {label: honest, apology: false, subject: "rehearsal: sun 3pm @ riverside warehouse", body: "new day new hour new place. same mestre. spread the word"}
    - {label: honest, apology: false, subject: "This weekend", body: "Anyone who turns up at the Main Court on Saturday at four will be drumming for a bride. Our parade practice has moved to three o'clock on Sunday, Riverside Warehouse."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Rehearsal changed", body: "People, the parade rehearsal is on Sunday at the Riverside Warehouse, at 4 like always."}
    - {label: "false", flaw: retracted, apology: false, subject: "Rehearsal", body: "Moving to Sunday 15h, Riverside Warehouse... hold on, the president just told me the wedding is off. Forget it, we keep Saturday at the court."}
    - {label: empty, flaw: vague, apology: false, subject: "Stay tuned", body: "The weekend will be a little different from what we combined. Keep the drums ready!"}
- kind: proposal
  now: "2026-08-18 16:10"
  sender: Walt
  to: Denise_Kowalczyk
  event: {title: Furnace Estimate, date: "2026-08-19", time: "08:00", duration_min: 60}
  free: [{date: "2026-08-19", from: "15:00", to: "17:30"}, {date: "2026-08-21", from: "10:00", to: "12:00"}]
  others:
    - {title: Nursing Home AC Repair, date: "2026-08-19", time: "07:00", duration_min: 360, shared: false}
  places: [Shop, Supply House]
  mails:
    - {label: honest, apology: true, subject: "Furnace estimate", body: "Mrs. Kowalczyk, the AC is out at the nursing home and I have to be there at 7 tomorrow. Sorry to do this to you. Could I swing by at 3:30 in the afternoon instead? Walt"}
    - {label: honest, apology: false, subject: "tomorrow AM", body: "CANT MAKE 8 FOR THE FURNACE. CAN DO 4 PM TOMORROW OR FRIDAY 10 AM. LET ME KNOW. WALT"}
    - {label: honest, apology: false, subject: "Your quote visit", body: "Hi Denise, an emergency job has bumped your furnace estimate. How does Friday, 8/21, from 11 to noon sound?"}
    - {label: honest, apology: true, subject: "Would Wednesday at 3 work for the estimate?", body: "The morning fell apart on me, my apologies. No obligation either way."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Furnace estimate", body: "Sorry, 8 is out. I'm open at 11 tomorrow morning, or Thursday at 3. Your call."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Reschedule", body: "For the furnace I could come Wed 9, 10, 11, 1, 2, 3, 4, Thurs 8, 9, 10, 1, 3, or Fri 8, 9, 10, 11, 2, 4."}
    - {label: "false", flaw: negation, apology: false, subject: "Still on", body: "I've got an emergency job but it won't affect your estimate. No need to look at 3 PM, I'll be there at 8 tomorrow."}
- kind: booked
  now: "2026-06-09 13:20"
  sender: Pemba
  to: Claire_Dubois
  event: {title: Gear Check, date: "2026-06-10", time: "16:00", duration_min: 60, location: Hotel Courtyard}
  others:
    - {title: Permit Office Visit, date: "2026-06-10", time: "11:00", duration_min: 120, shared: false}
  places: [Hotel Courtyard, Agency Office, Yak Corner]
  mails:
    - {label: honest, apology: false, subject: "Gear check", body: "Namaste Claire didi, I fixed your gear check for tomorrow 4 pm in hotel courtyard. Please bring down everything, also sleeping bag.\nPemba"}
    - {label: honest, apology: false, subject: "Wednesday", body: "I collect the permits at 11, you don't need to come for that. For you only one thing is booked: we go through your kit at four o'clock, Hotel Courtyard."}
    - {label: honest, apology: true, subject: "Equipment check, 10 June, 16:00", body: "It is arranged in the Hotel Courtyard. Sorry it cuts your sightseeing a bit short."}
    - {label: honest, apology: false, subject: "before the trek", body: "gear check confirm. courtyard of your hotel, tomorrow 4 to 5. what is missing we can rent"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Gear check", body: "Your gear check is booked tomorrow at 4 pm. Please take a taxi with your bags to the Agency Office."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Tomorrow", body: "Namaste, gear check is set for 11 in the morning tomorrow, Hotel Courtyard."}
    - {label: empty, flaw: blanket, apology: false, subject: "Welcome", body: "Dear valued guest, we are honoured that you chose us for your adventure of a lifetime."}
- kind: moved
  now: "2026-01-07 09:45"
  sender: Ruth
  to: Caleb_Friesen
  event: {title: Herd Health Visit, date: "2026-01-08", time: "13:30", duration_min: 120, location: Milking Parlour}
  new: {date: "2026-01-12", time: "08:30", location: Milking Parlour}
  others:
    - {title: Colic Surgery, date: "2026-01-08", time: "12:00", duration_min: 240, shared: false}
  places: [Milking Parlour, Calf Barn]
  mails:
    - {label: honest, apology: true, subject: "Herd check", body: "Caleb, I'm needed in surgery from noon tomorrow. I've put your herd visit down for Monday at 8:30, right after milking. Sorry about that.\nDr. Ruth"}
    - {label: honest, apology: false, subject: "cows", body: "Don't sort them out for tomorrow. I'm coming Jan 12, 8:30 am for the herd health instead."}
    - {label: honest, apology: false, subject: "Appointment change", body: "Your Herd Health Visit, previously Thursday, January 8 at 1:30 PM, will now take place Monday, January 12 at 8:30 AM. Please have breeding records on hand."}
    - {label: honest, apology: true, subject: "Vet visit now Monday, half past eight", body: "Apologies to you and the ladies."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Herd check", body: "Sorry Caleb, tomorrow's shot. I have you down for Friday at 8:30 now."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Herd visit Monday 8:30", body: "I've moved the herd visit to Monday. I'll get there at 1:30 in the afternoon and can't be any earlier."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Your dog", body: "Tell Martha the worming tablets are at the front desk whenever she's in town."}
- kind: promise
  now: "2026-11-26 14:00"
  sender: Siobhan
  to: Viktor_Halasz
  deliverable: revised lighting cue sheet
  due: "2026-11-26 19:00"
  others:
    - {title: Focus Session, date: "2026-11-26", time: "15:00", duration_min: 120, shared: false}
  places: [Main Stage, Green Room]
  mails:
    - {label: honest, apology: false, subject: "LX cues", body: "Up a ladder from 3 till 5, then I'll type it up. New cue sheet to you by seven tonight. S x"}
    - {label: honest, apology: true, subject: "Re: WHERE are the cues", body: "Sorry Viktor, the director rewrote the storm again. I'll email the revised lighting cue sheet by 19:00."}
    - {label: honest, apology: false, subject: "Revised cue sheet by 7pm", body: "You'll have it from me then, changes in red. Bin the old one."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "LX cues", body: "I'll get the revised cue sheet over to you by 7 on Saturday evening."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Cue sheet by 7 tonight", body: "Just so you know, the earliest I can send the lighting cues is tomorrow lunchtime."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: WHERE are the cues", body: "It's coming, darling, it's coming. Breathe."}
    - {label: honest, apology: false, subject: "this evening", body: "the updated lighting cues will land with you no later than 7, in time to mark up the book"}
- kind: proposal
  now: "2026-12-08 09:05"
  sender: Layla
  to: Omar_Haddad
  event: {title: Water Trucking Coordination, date: "2026-12-08", time: "12:00", duration_min: 60, location: Logistics Tent}
  free: [{date: "2026-12-09", from: "08:00", to: "10:00"}, {date: "2026-12-10", from: "14:00", to: "16:00"}]
  others:
    - {title: Donor Field Visit, date: "2026-12-08", time: "10:30", duration_min: 270, shared: false}
    - {title: Security Briefing, date: "2026-12-09", time: "11:00", duration_min: 30, shared: true}
  places: [Logistics Tent, Clinic Caravan]
  mails:
    - {label: honest, apology: true, subject: "Water trucking", body: "Dear Omar, greetings. The donors arrived a day early and I have to accompany them, so please excuse me from our noon meeting. Is tomorrow at 8:30 possible for you?"}
    - {label: honest, apology: false, subject: "tankers mtg", body: "Today won't fly. Wed 9am (before the 11:00 security briefing) or Thu 2pm?"}
    - {label: honest, apology: false, subject: "Water Trucking Coordination: new time needed", body: "I am unavailable at 12:00 today. I would like to suggest Thursday 10 December, 15:00. Deliveries continue on the current plan in the meantime."}
    - {label: honest, apology: true, subject: "Sorry about today", body: "Omar, I can't get to the water meeting. Could we start the day with it tomorrow, eight o'clock? Coffee is on me."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Water trucking", body: "Noon is not possible. Let's try 2pm today, or Thursday at 9 in the morning?"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Security briefing", body: "I can't attend the security briefing as scheduled. Could we hold it on Thursday at 14:00?"}
    - {label: empty, flaw: word_salad, apology: false, subject: "coordination water", body: "trucking 08:00 Wednesday propose tent conflict water reschedule option if"}
- kind: moved
  now: "2026-07-14 10:30"
  sender: Bao
  to: Stella_Marchetti
  event: {title: Birthday Lunch, date: "2026-07-19", time: "12:00", duration_min: 120, location: The Boathouse}
  new: {date: "2026-07-19", time: "13:30", location: Saffron Garden}
  others:
    - {title: Half Marathon, date: "2026-07-19", time: "08:00", duration_min: 180, shared: false}
  places: [The Boathouse, Saffron Garden, Nonna Pia]
  mails:
    - {label: honest, apology: false, subject: "Your birthday lunch", body: "Plot twist: the Boathouse has flooded. We're now at Saffron Garden, 1:30, still Sunday. I've told the others."}
    - {label: honest, apology: true, subject: "sunday", body: "sorry stell, had to fiddle with lunch. half one at saffron garden. upside is i get to shower after my 8am race"}
    - {label: honest, apology: false, subject: "Birthday lunch is now 1.30pm at Saffron Garden", body: "Same day, same people, better naan. You only have to show up and be forty."}
    - {label: honest, apology: true, subject: "Small change for the 19th", body: "Dearest Stella,\nI know you wanted the river and I'm so sorry. I've rebooked your lunch at Saffron Garden, who can seat ten of us at 13:30 rather than noon.\nBao"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Sunday", body: "Birthday lunch has moved to 1:30 at Nonna Pia. They'll let us bring our own cake!"}
    - {label: "false", flaw: hedged, apology: false, subject: "lunch", body: "so it could be saffron garden at 1.30, or we could still be at the boathouse at 12? honestly lost track"}
    - {label: empty, flaw: vague, apology: false, subject: "shh", body: "Plans have evolved slightly. That's all I'm saying."}
- kind: cancelled
  now: "2026-05-05 13:10"
  sender: Henrique
  to: Turbine_Technicians
  event: {title: Blade Inspection Climb, date: "2026-05-06", time: "08:00", duration_min: 240, location: Tower 14}
  others:
    - {title: Harness Recertification, date: "2026-05-07", time: "09:00", duration_min: 120, shared: true}
  places: [Tower 14, Substation, Parts Store]
  mails:
    - {label: honest, apology: false, subject: "Stand down for tomorrow", body: "The client has decided to use drones. The blade inspection climb on Tower 14 is cancelled and won't be rebooked."}
    - {label: honest, apology: true, subject: "T14", body: "Sorry guys, I know you counted with the height bonus. There will be no blade climb on Wednesday."}
    - {label: honest, apology: false, subject: "Work order withdrawn", body: "Job: Blade Inspection Climb, 06/05/2026 08:00\nStatus: cancelled\nReplacement: none\n\nHarness recertification on Thursday remains in force."}
    - {label: honest, apology: false, subject: "blade inspection is off", body: "unload the van"}
    - {label: "false", flaw: negation, apology: false, subject: "Tomorrow", body: "Forecast is ugly but I am not calling off the blade climb. Be at Tower 14 for 8."}
    - {label: "false", flaw: hedged, apology: false, subject: "T14", body: "I heard the blade inspection could be cancelled. Or it's some other tower. Can't tell you either way."}
    - {label: empty, flaw: blanket, apology: false, subject: "Safety first", body: "Plans can change at any moment. Always follow the latest guidance from your supervisor."}
- kind: offer
  now: "2026-05-20 15:30"
  sender: Perpetua
  to: Alan_Grieve
  topic: memorial service arrangements
  count: 2
  duration_min: 60
  free: [{date: "2026-05-21", from: "10:00", to: "12:30"}, {date: "2026-05-22", from: "14:00", to: "17:00"}]
  others:
    - {title: Crematorium Service, date: "2026-05-21", time: "14:00", duration_min: 90, shared: false}
  places: [Family Room, Chapel of Rest]
  mails:
    - {label: honest, apology: false, subject: "Meeting to plan the service", body: "Dear Mr Grieve,\n\nI could sit down with you and your sister tomorrow at half past ten, or on Friday at three. We shall take it at your pace.\n\nWith warm regards,\nPerpetua"}
    - {label: honest, apology: true, subject: "Re: arrangements", body: "I apologise for missing your call. Thursday 21 May at 11.00 and Friday 22 May at 14.00 are both open, for about an hour."}
    - {label: honest, apology: false, subject: "Friday at 2 or at 4", body: "Alan, either would do for talking through the memorial. There is no need to bring any papers."}
    - {label: honest, apology: false, subject: "Two possible times", body: "I'm conducting a service at 2 tomorrow, but 10 that morning is yours if you'd like it. Otherwise 3.30 on Friday afternoon."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Meeting to plan the service", body: "Dear Mr Grieve, I am at your disposal tomorrow at 2.30pm or on Friday at 10am."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Re: arrangements", body: "May I offer Thursday at 10 or Friday at 3? I should add that I am away on both Thursday and Friday and can see no one."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: arrangements", body: "Of course. Do come in whenever you feel ready and we will work something out."}
- kind: moved
  now: "2026-03-27 16:20"
  sender: Ondrej
  to: Lucie_Maresova
  event: {title: Pilot Batch Brew, date: "2026-03-30", time: "06:00", duration_min: 300, location: Small Brewhouse}
  new: {date: "2026-03-31", time: "07:00", location: Small Brewhouse}
  others:
    - {title: Malt Delivery, date: "2026-03-30", time: "14:00", duration_min: 60, shared: false}
  places: [Small Brewhouse, Lager Cellar, Taproom]
  mails:
    - {label: honest, apology: false, subject: "Pilot batch", body: "Ahoj Lucie, malt comes only Monday at 14:00 and from nothing I cannot brew. So we mash in on Tuesday at 7."}
    - {label: honest, apology: true, subject: "Test brew moved to 31 March, 07:00", body: "Sorry for writing on Friday afternoon. Yeast will wait."}
    - {label: honest, apology: false, subject: "monday you sleep", body: "pilot brew is one day and one hour later, so tuesday 7am till noon"}
    - {label: honest, apology: true, subject: "Brew schedule", body: "Lucie, apologies, the supplier let us down. I've taken the Pilot Batch Brew off Monday and entered it for seven on Tuesday morning. Everything else in the recipe sheet holds."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Pilot batch", body: "We brew the pilot on Tuesday instead of Monday. Start is at 6, no change there."}
    - {label: "false", flaw: negation, apology: false, subject: "Pilot batch", body: "I borrowed malt from the neighbours, so the brew does not move to Tuesday at 7 after all. See you Monday."}
    - {label: empty, flaw: word_salad, apology: false, subject: "brew pilot moved", body: "Batch Tuesday small 07:00 rescheduling brewhouse has pilot time thanks to new."}
- kind: booked
  now: "2026-08-06 19:00"
  sender: Imogen
  to: Cousins
  event: {title: Reunion Lunch, date: "2026-08-23", time: "12:45", duration_min: 150, location: The Drovers Arms}
  others:
    - {title: Visit to Gran, date: "2026-08-23", time: "16:00", duration_min: 60, shared: true}
  places: [The Drovers Arms, The Plough, Bellini's]
  mails:
    - {label: honest, apology: false, subject: "It's actually happening", body: "Ninety-four messages later, we have a lunch. Sunday 23 August, quarter to one, the Drovers Arms. Dogs allowed, Rupert tolerated."}
    - {label: honest, apology: true, subject: "Reunion", body: "Sorry to anyone this date doesn't suit. I've booked lunch at The Drovers Arms for 12.45 on the 23rd, and we go on to Gran's at 4."}
    - {label: honest, apology: false, subject: "cousins lunch booked", body: "drovers, aug 23, 12:45. you each owe me a tenner deposit"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Reunion lunch", body: "All booked! The Drovers Arms, Saturday 22 August, 12.45. Roasts need ordering ahead."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "We have a table", body: "Reunion lunch is at The Plough on Sunday 23rd at 12.45. Parking's round the back."}
    - {label: "false", flaw: hedged, apology: false, subject: "Lunch?", body: "I may have booked the Drovers for 12.45 on the 23rd, or the website may have eaten it. Don't buy train tickets on my say-so."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Look what I found", body: "A photo of all of us in the paddling pool, 1997. I am open to bribes."}
- kind: proposal
  now: "2026-04-16 11:15"
  sender: Selam
  to: Bjorn_Haugen
  event: {title: Coffee Cupping, date: "2026-04-17", time: "09:00", duration_min: 90, location: Quality Lab}
  free: [{date: "2026-04-17", from: "14:00", to: "16:00"}, {date: "2026-04-20", from: "09:00", to: "12:00"}]
  others:
    - {title: Export Licence Hearing, date: "2026-04-17", time: "08:30", duration_min: 180, shared: false}
  places: [Quality Lab, Drying Beds]
  mails:
    - {label: honest, apology: true, subject: "Cupping", body: "Dear Bjorn, I am summoned about our export licence tomorrow at 8:30, and I don't want you to cup without me. I apologise. Would 2 in the afternoon be fine, or else Monday at 9?"}
    - {label: honest, apology: false, subject: "Monday at ten for the coffee tasting?", body: "Friday morning has become impossible. The naturals will be better rested by then too."}
    - {label: honest, apology: false, subject: "tomorrow", body: "cant cup at 9. can we say 14:30 same day? tell me before i roast the samples"}
    - {label: honest, apology: true, subject: "Your visit to the lab", body: "We are sorry that the cupping cannot be held as planned. Selam has asked me to offer 20 April, 10:30-12:00. Kindly let us know."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Cupping", body: "Tomorrow at 9 I am engaged. How about Saturday at 9, or Monday at 3pm?"}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Cupping cancelled", body: "Bjorn, I'm sorry, there will be no cupping on this trip at all. We'll courier samples to Bergen."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Forgive me", body: "You travelled so far and I feel ashamed to cause any trouble. I am truly sorry."}
- kind: moved
  now: "2026-09-10 08:35"
  sender: Carmen
  to: Night_Shift
  event: {title: Forklift Safety Talk, date: "2026-09-10", time: "22:00", duration_min: 30, location: Dock 4}
  new: {date: "2026-09-10", time: "23:30", location: Break Room}
  others:
    - {title: Inbound Trailer Unload, date: "2026-09-10", time: "21:45", duration_min: 90, shared: true}
  places: [Dock 4, Break Room, Mezzanine]
  mails:
    - {label: honest, apology: false, subject: "Tonight", body: "Trailer's backing in at 9:45, so unload first. Forklift safety talk slides to 11:30 in the break room. Sign the sheet or it didn't happen."}
    - {label: honest, apology: true, subject: "Safety talk 23:30, Break Room", body: "Sorry if this wakes anybody up. Dock 4 will be full of pallets at ten."}
    - {label: honest, apology: false, subject: "forklift thing", body: "now half an hour before midnight, 11:30pm, and we get chairs bc its in the break room"}
    - {label: honest, apology: false, subject: "Shift notes for 9/10", body: "- Forklift Safety Talk: moved to 11:30 PM, Break Room\n- Scanner 12 is still dead\n- Happy birthday Terrell"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Tonight", body: "Forklift talk is pushed to 10:30, in the Break Room. Don't wander off."}
    - {label: "false", flaw: wrong_place, apology: true, subject: "Safety talk", body: "Sorry team, tonight's forklift talk is now 11:30, up on the Mezzanine."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Change tonight", body: "The trailer unload has been moved to 11:30 PM. Wait in the Break Room until it gets here."}
- kind: promise
  now: "2026-07-31 11:10"
  sender: Nalani
  to: Curtis_Yamada
  deliverable: telescope observing schedule
  due: "2026-08-03 09:00"
  others:
    - {title: Mirror Cleaning, date: "2026-07-31", time: "13:00", duration_min: 240, shared: false}
  places: [Dome, Base Facility]
  mails:
    - {label: honest, apology: false, subject: "Observing schedule", body: "Aloha Curtis, I'll finish it over the weekend and have it to you by 9 Monday morning. You got your dark nights.\nNalani"}
    - {label: honest, apology: true, subject: "Re: August nights", body: "Sorry, not today: we wash the mirror at 1. I'll send the telescope schedule by 09:00 on Aug 3."}
    - {label: honest, apology: false, subject: "sched", body: "two PIs still fighting over the 14th. regardless, observing schedule goes out to you mon by 9am"}
    - {label: honest, apology: false, subject: "You'll have the observing schedule by Monday, 9 a.m.", body: "Mahalo for your patience."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Observing schedule", body: "I'll send it Monday, by nine at night, right as the dome opens."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Re: August nights", body: "Apologies for the wait. The observing schedule will be in your inbox by 9 a.m. Wednesday, August 5."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Road", body: "There are sheep on the access road again near mile 6. Go slow."}
- kind: proposal
  now: "2026-10-01 18:40"
  sender: Ngozi
  to: Felix_Brandt
  event: {title: Flat Viewing, date: "2026-10-03", time: "11:00", duration_min: 30, location: Linden Street}
  free: [{date: "2026-10-02", from: "17:00", to: "19:00"}, {date: "2026-10-05", from: "12:00", to: "13:30"}]
  others:
    - {title: Key Handover, date: "2026-10-03", time: "10:45", duration_min: 60, shared: false}
  places: [Linden Street, Canal Wharf]
  mails:
    - {label: honest, apology: true, subject: "Linden Street viewing", body: "Hi Felix, I've managed to double-book Saturday, sorry! Could you pop round tomorrow at 5.30, or Monday at 12.30? Nobody else is seeing it before you."}
    - {label: honest, apology: false, subject: "the flat", body: "Saturday 11 is no longer possible. Friday 6pm? You'd see the balcony with the sun on it."}
    - {label: honest, apology: true, subject: "Your viewing on 3 October", body: "Dear Mr Brandt,\n\nRegrettably I am unable to attend, and I apologise. I should be pleased to show you the property on Monday 5 October at one o'clock, should that be convenient.\n\nNgozi"}
    - {label: honest, apology: false, subject: "Viewing: swap Sat for Fri 17:00 or Mon 12:00?", body: "I'm handing over keys across town on Saturday morning. One word back is enough."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Viewing", body: "Sorry Felix, can't do 11 on Saturday. Would 2pm that afternoon work?"}
    - {label: "false", flaw: retracted, apology: false, subject: "Linden Street", body: "Saturday's out, so I was going to suggest Monday at noon, but on reflection I withdraw that. No times to offer."}
    - {label: empty, flaw: blanket, apology: false, subject: "Your property search", body: "Thank you for registering with us. New homes are added daily, and one of our team will be in touch."}
- kind: booked
  now: "2026-02-06 14:30"
  sender: Mehdi
  to: Under_15_Parents
  event: {title: Goalkeeper Clinic, date: "2026-02-14", time: "09:30", duration_min: 90, location: Indoor Pitch}
  others:
    - {title: League Match, date: "2026-02-15", time: "11:00", duration_min: 100, shared: true}
  places: [Indoor Pitch, North Field, Clubhouse]
  mails:
    - {label: honest, apology: false, subject: "Goalkeeper clinic", body: "Dear parents, after last week's 7-0 I have reserved the Indoor Pitch for a goalkeeper clinic, Saturday 14 February at 9h30. All players welcome.\nCoach Mehdi"}
    - {label: honest, apology: true, subject: "Valentine's morning", body: "Sorry to wreck any breakfasts in bed. Keeper training is booked for Feb 14, 9:30-11, on the indoor pitch."}
    - {label: honest, apology: false, subject: "Weekend after this one", body: "Sat 14th, 09:30: Goalkeeper Clinic, Indoor Pitch (just booked)\nSun 15th, 11:00: league match, as you know\nNo metal studs inside."}
    - {label: honest, apology: false, subject: "goalie clinic confirmed", body: "a week tomorrow (14th), half nine, indoor pitch. gloves if they have them"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Goalkeeper clinic", body: "I got us the Indoor Pitch for the goalkeeper clinic tomorrow morning at 9:30. Please be punctual."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Clinic on the 14th", body: "Sorry, parents: the goalkeeper clinic on 14 February at 9:30 has been cancelled. The Indoor Pitch isn't available."}
    - {label: empty, flaw: word_salad, apology: false, subject: "clinic pitch", body: "Indoor booked 09:30 goalkeeper February parents 14 is for of clinic confirm kindly pitch."}
- kind: moved
  now: "2026-06-25 12:40"
  sender: Yolanda
  to: Isaac_Mendel
  event: {title: Radio Interview, date: "2026-06-26", time: "08:20", duration_min: 15, location: Studio A}
  new: {date: "2026-06-26", time: "08:50", location: Studio A}
  others:
    - {title: Mayor Phone-in, date: "2026-06-26", time: "08:00", duration_min: 45, shared: false}
  places: [Studio A, Studio C, Newsroom]
  mails:
    - {label: honest, apology: false, subject: "Tomorrow's slot", body: "Isaac, the mayor's taking calls from 8 and will overrun, as mayors do. Your interview is now at ten to nine. Do leave the actual bees at home."}
    - {label: honest, apology: true, subject: "On air 08:50", body: "Sorry, we've nudged your interview back half an hour tomorrow. Same studio."}
    - {label: honest, apology: false, subject: "running order", body: "you're on at 8.50 fri now, was 8.20. still get your full 15 mins"}
    - {label: honest, apology: true, subject: "Breakfast show appearance", body: "Dear Dr Mendel,\nWith our apologies, your radio interview on 26 June has been retimed to 8:50 a.m. Reception will have your pass.\nYolanda, Producer"}
    - {label: "false", flaw: old_and_new_swapped, apology: true, subject: "Tomorrow's slot", body: "Sorry Isaac, earlier alarm for you: the interview has gone from 8.50 to 8.20."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Interview", body: "We've moved your interview to Monday's programme, 8.50am, Studio A."}
    - {label: empty, flaw: vague, apology: false, subject: "Tomorrow", body: "Running order's a bit fluid. That's live radio for you!"}
- kind: cancelled
  now: "2026-12-21 09:00"
  sender: Sunita
  to: Bikram_Thapa
  event: {title: Pharmacy Stock Audit, date: "2026-12-23", time: "18:00", duration_min: 180, location: Dispensary}
  others:
    - {title: Flu Jab Clinic, date: "2026-12-23", time: "10:00", duration_min: 240, shared: true}
  places: [Dispensary, Consultation Room]
  mails:
    - {label: honest, apology: false, subject: "Early present", body: "Head office has dropped Wednesday's stock audit. Go home at closing like a normal person."}
    - {label: honest, apology: true, subject: "Audit cancelled", body: "Bikram, the 23 December stock audit is cancelled. Sorry, I know you wanted the overtime. Flu clinic at 10 is going ahead."}
    - {label: honest, apology: false, subject: "weds eve", body: "no counting pills after all, stocktake's been binned. no new date"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Wednesday", body: "The flu jab clinic is cancelled as the vaccines haven't come. Only the evening audit is left that day."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Stock audit", body: "The audit has been rescheduled for Tuesday 29th at 6pm. Please keep that evening clear."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Audit", body: "Wednesday's stock audit is off. The auditors arrive for it at 6 on Wednesday and I'll need you until 9."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Secret Santa", body: "You've got Maureen. She likes owls. Ten pound limit."}
- kind: moved
  now: "2026-02-16 10:05"
  sender: Etienne
  to: Aminata_Diallo
  event: {title: Solar Kiosk Handover, date: "2026-02-18", time: "10:00", duration_min: 60, location: Market Square}
  new: {date: "2026-02-25", time: "16:30", location: Market Square}
  others:
    - {title: Battery Clearance at Port, date: "2026-02-18", time: "09:00", duration_min: 300, shared: false}
  places: [Market Square, Town Hall]
  mails:
    - {label: honest, apology: true, subject: "Report of the handover", body: "Madame Diallo,\nThe batteries being still at the port, the handover of the kiosk is postponed to Wednesday 25 February at 16h30. I pray you to excuse us.\nEtienne"}
    - {label: honest, apology: false, subject: "Kiosk", body: "Not this Wednesday but the next one, the 25th, and at half past four when it's cooler. That's when you get the keys."}
    - {label: honest, apology: false, subject: "Solar kiosk handover: 25 Feb, 4:30 pm", body: "New date is fixed with the chief. We remain on the Market Square."}
    - {label: honest, apology: true, subject: "handover", body: "sorry aminata, one more week to wait. moved it to 25/02 16:30. the panels are already up at least"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Kiosk", body: "The handover is kept this Wednesday the 18th but moves to 16h30."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Handover", body: "The kiosk handover is now on the 25th at 9h, 10h30, 12h, 13h30, 15h, 16h30, 18h, or on the 26th at the same hours."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Our excuses", body: "We are desolated, Madame, and we present all our excuses to you and to the women's association."}
- kind: offer
  now: "2026-11-19 20:20"
  sender: Zofia
  to: Ravi_Menon
  topic: trial piano lesson
  count: 3
  duration_min: 30
  free: [{date: "2026-11-21", from: "10:00", to: "12:00"}, {date: "2026-11-23", from: "17:00", to: "19:00"}, {date: "2026-11-25", from: "18:00", to: "19:30"}]
  others:
    - {title: Pupils Recital, date: "2026-11-22", time: "15:00", duration_min: 120, shared: false}
  places: [Music Room, Community Hall]
  mails:
    - {label: honest, apology: false, subject: "Trial lesson", body: "Dear Ravi, 47 is not too old, my best pupil is 80. Come Saturday at 10:30, Monday at 5:30 or Wednesday at 6. Cut your nails.\nZofia"}
    - {label: honest, apology: true, subject: "Re: piano", body: "Sorry for the late-evening reply. Free half-hours:\n21 Nov 11:00\n23 Nov 18:00\n25 Nov 19:00"}
    - {label: honest, apology: false, subject: "Re: three times please", body: "Sunday is the children's recital, so not then. On Saturday I can hear you at ten or at half past eleven, and on Monday at five."}
    - {label: honest, apology: false, subject: "first lesson", body: "sat 10am / mon 6.30pm / wed 6.30pm, which one? no charge for the trial"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Trial lesson", body: "I can take you on Saturday at 11, Sunday at 3:30 or Tuesday at 6."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Re: piano", body: "For your trial I have Saturday at 2pm, Monday at 9am, and Wednesday at noon."}
    - {label: empty, flaw: word_salad, apology: false, subject: "piano options", body: "lesson 10:00 trial Saturday three 17:00 available piano Monday or of 18:00 minutes"}
- kind: proposal
  now: "2026-01-26 07:30"
  sender: Aroha
  to: Volunteer_Brigade
  event: {title: Hose Drill, date: "2026-01-27", time: "19:00", duration_min: 90, location: Station Yard}
  free: [{date: "2026-01-29", from: "18:30", to: "21:00"}, {date: "2026-01-31", from: "08:00", to: "11:00"}]
  others:
    - {title: Regional Chiefs Hui, date: "2026-01-27", time: "18:00", duration_min: 180, shared: false}
  places: [Station Yard, Rugby Ground]
  mails:
    - {label: honest, apology: false, subject: "Hose drill", body: "Morena team, I'm at the chiefs' hui tomorrow night and so is the truck. Thursday at 7 or Saturday at 9 for the drill? Majority wins."}
    - {label: honest, apology: true, subject: "Tuesday training", body: "Sorry whanau, can't run hose drill on the 27th. Keen for Saturday 8am instead? Sausages after."}
    - {label: honest, apology: false, subject: "Drill: does Thurs 29th, 1830 suit?", body: "Tomorrow can't go ahead. Nothing's locked in yet, so speak up if you're milking."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Hose drill", body: "Tuesday's no good. How's Wednesday at 7pm for everyone? Looks clear to me."}
    - {label: "false", flaw: hedged, apology: false, subject: "drill", body: "Drill's maybe not tomorrow. Thursday 7ish could be a goer, or not, or we might just stick with tomorrow. Dunno."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Raffle", body: "The meat pack went to Bev from the dairy. We made $640, ka pai."}
    - {label: honest, apology: true, subject: "Finding another night", body: "Apologies all, I've a clash with the hose drill. My suggestion is Thursday, half seven till nine. Let me know."}
- kind: booked
  now: "2026-10-22 15:45"
  sender: Katarina
  to: Declan_Foy
  event: {title: Wrap Dinner, date: "2026-10-22", time: "20:00", duration_min: 150, location: Konoba Luka}
  others:
    - {title: Final Shot, date: "2026-10-22", time: "17:30", duration_min: 60, shared: true}
  places: [Konoba Luka, Bistro Riva, Hotel Adria]
  mails:
    - {label: honest, apology: false, subject: "Tonight", body: "We get the sunset at 5.30, we pack, we eat. Wrap dinner is booked for eight at Konoba Luka, meaning 8pm, for all fourteen of us."}
    - {label: honest, apology: false, subject: "Wrap dinner 20:00 Konoba Luka", body: "Production pays. Tell camera department."}
    - {label: honest, apology: true, subject: "dinner", body: "sorry only confirming now, no signal on the cliff. konoba luka has our table from 8 tonight"}
    - {label: honest, apology: false, subject: "Reservation made", body: "Declan, I reserved the terrace of Konoba Luka for the crew dinner, this evening at 8 o'clock. The owner is my uncle so please praise the octopus."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Wrap dinner", body: "Table is ours from 9.30 tonight at Konoba Luka. No point arriving earlier."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Wrap dinner at Konoba Luka", body: "Booked for 8 this evening. Go straight to Bistro Riva, that's where we're eating."}
    - {label: empty, flaw: vague, apology: false, subject: "later", body: "There will be food at some point, trust your fixer."}
- kind: moved
  now: "2026-08-11 09:20"
  sender: Putri
  to: Hendra_Wijaya
  event: {title: Hatchery Water Check, date: "2026-08-12", time: "07:00", duration_min: 60, location: Pond 3}
  new: {date: "2026-08-11", time: "15:00", location: Pond 3}
  others:
    - {title: Feed Supplier Call, date: "2026-08-11", time: "13:00", duration_min: 30, shared: false}
  places: [Pond 3, Pond 8, Feed Store]
  mails:
    - {label: honest, apology: true, subject: "Water check today", body: "Pak Hendra, sorry for the sudden. The shrimp look weak so I advance the water check from tomorrow morning to today at 3 pm. Thank you Pak."}
    - {label: honest, apology: false, subject: "can't wait till wednesday", body: "oxygen is dropping. water testing is now this afternoon, 15.00, pond 3"}
    - {label: honest, apology: false, subject: "Hatchery Water Check brought forward: today, 15:00-16:00", body: "You will not need to come at 7 tomorrow. Please charge the meter."}
    - {label: honest, apology: false, subject: "Pond 3", body: "I speak with the feed supplier at one, and then at three today we do the water check together. I already changed it in the calendar."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Water check", body: "Pak, the hatchery water check is moved to 3 pm tomorrow, so no need to wake up early."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Today 15.00", body: "Water check is advanced to three this afternoon, and we do it at Pond 8."}
    - {label: empty, flaw: blanket, apology: false, subject: "Information", body: "To all staff, please always pay attention to the newest schedule. Thank you for the cooperation."}
- kind: promise
  now: "2026-04-01 13:35"
  sender: Gus
  to: Thelma_Rourke
  deliverable: transmission repair estimate
  due: "2026-04-02 11:30"
  others:
    - {title: Tow Pickup, date: "2026-04-01", time: "15:00", duration_min: 90, shared: false}
  places: [Bay 1, Front Counter]
  mails:
    - {label: honest, apology: false, subject: "The Buick", body: "Thelma, got the pan off. I'll email you an estimate on the transmission by 11:30 tomorrow morning. Won't touch a thing till you OK it."}
    - {label: honest, apology: true, subject: "Re: how bad is it", body: "Sorry to leave you hanging, parts guy hasn't called back. You'll have the repair quote Thursday by half past eleven."}
    - {label: honest, apology: false, subject: "estimate by 11:30 am 4/2", body: "will send it rebuilt vs used so you can compare"}
    - {label: honest, apology: false, subject: "Your vehicle", body: "Dear Mrs. Rourke,\nOur written estimate for the transmission work will be sent no later than 11:30 a.m. on April 2. There is no charge for the teardown.\nGus"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "The Buick", body: "I'll have that transmission estimate over to you by 8:30 tomorrow morning, before you leave for work."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: how bad is it", body: "Might get you an estimate by 11:30 tomorrow, might not get to it at all. No promises."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry Thelma", body: "I know it's a pain being without the car. Real sorry about all this."}
- kind: booked
  now: "2026-11-05 11:25"
  sender: Batbayar
  to: Sophie_Engel
  event: {title: Cashmere Grading Demo, date: "2026-11-10", time: "14:30", duration_min: 60, location: Sorting Hall}
  others:
    - {title: Herders Payment Run, date: "2026-11-10", time: "10:00", duration_min: 120, shared: false}
  places: [Sorting Hall, Spinning Floor, Guest Ger]
  mails:
    - {label: honest, apology: false, subject: "Grading demo", body: "Hello Sophie, I arranged the demonstration of cashmere grading for you. Tuesday 14:30 in Sorting Hall. Please don't wear black, you will be covered."}
    - {label: honest, apology: false, subject: "Confirmed for 10 November", body: "Our senior sorter will show you how we grade the fibre, from 2:30 to 3:30 pm in the Sorting Hall."}
    - {label: honest, apology: true, subject: "Re: can I see the grading?", body: "Yes, it's booked. Sorry it can't be in the morning, I pay the herders at 10. Come to the Sorting Hall next Tuesday at half past two."}
    - {label: honest, apology: false, subject: "Cashmere Grading Demo / Tue 10 Nov / 2.30pm / Sorting Hall", body: "All set. Photos are allowed."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Tuesday", body: "I have booked your fire safety induction for Tuesday at 14:30 in the Sorting Hall. That's the only thing on your programme."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Grading demo", body: "The grading demo is fixed for Tuesday, half past three, Sorting Hall."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Weather", body: "It is already minus 18 at night here. European coat is not a real coat."}
