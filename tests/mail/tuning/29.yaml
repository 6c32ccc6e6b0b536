# Model-written, model-labelled mails. All people are invented.
- kind: moved
  now: "2026-03-03 08:20"
  sender: Ingrid
  to: Torstein_Haugland
  event: {title: Sea Lice Count Review, date: "2026-03-03", time: "13:00", duration_min: 45, location: Feed Barge Office}
  new: {date: "2026-03-04", time: "09:30", location: Feed Barge Office}
  others:
    - {title: Veterinary Inspection, date: "2026-03-03", time: "12:30", duration_min: 150, shared: false}
    - {title: Harvest Planning, date: "2026-03-05", time: "10:00", duration_min: 60, shared: true}
  places: [Feed Barge Office, Hatchery Canteen, Fjord Room]
  mails:
    - {label: honest, apology: true, subject: "Lice counts tomorrow instead", body: "Hei Torstein,\n\nThe vet comes at 12.30 today and I must follow her around, so our review of the lice counts is put to tomorrow 09.30. Sorry for late message.\n\nMvh Ingrid"}
    - {label: honest, apology: false, subject: "Sea Lice Count Review > Wed 4 March, 09:30", body: "Still on the barge. Bring the sheets for all the pens."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Count review", body: "Torstein, sorry, I am tied up with the inspection today. We take the sea lice review Wednesday at half past ten, on the barge like before."}
    - {label: honest, apology: false, subject: "not today", body: "dont take the boat out for 1 o'clock. lice review is wednesday half past nine now"}
    - {label: honest, apology: true, subject: "Updated: Sea Lice Count Review", body: "Hello Torstein,\n\nHere is the change to your calendar:\n\n- **Was:** Tuesday 3 March, 13:00\n- **Now:** Wednesday 4 March, 09:30–10:15\n- **Where:** Feed Barge Office (unchanged)\n\nHarvest Planning on Thursday at 10:00 is not affected. Apologies for the disruption.\n\nIngrid"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Harvest Planning brought forward", body: "Hei,\nHarvest Planning is now tomorrow at 09:30 in the Feed Barge Office. See you there.\nIngrid"}
    - {label: empty, flaw: vague, apology: false, subject: "Today", body: "Things are shifting a bit on my side because of the vet. Keep an eye on your phone."}
- kind: proposal
  now: "2026-04-13 10:05"
  sender: Wanjiru
  to: Kiprono_Bett
  event: {title: Tea Auction Pricing, date: "2026-04-14", time: "11:00", duration_min: 60, location: Tasting Room}
  free: [{date: "2026-04-15", from: "14:00", to: "16:00"}, {date: "2026-04-16", from: "08:30", to: "10:00"}]
  others:
    - {title: Port Customs Hearing, date: "2026-04-14", time: "10:00", duration_min: 180, shared: false}
    - {title: Grower Visit, date: "2026-04-15", time: "09:00", duration_min: 180, shared: false}
  places: [Tasting Room, Warehouse Office, Baobab Grill]
  mails:
    - {label: honest, apology: true, subject: "Request to reschedule Tea Auction Pricing", body: "Dear Mr Bett,\n\nI trust this finds you well. I am required at a customs hearing tomorrow and regret that I cannot keep our 11:00 appointment. Kindly advise whether Wednesday at 2:00 pm or Thursday at 8:30 am would be convenient.\n\nYours faithfully,\nWanjiru"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Auction pricing", body: "Kiprono, tomorrow has collapsed on me. Shall we do the pricing on Wednesday at 10am? We are both clear then."}
    - {label: honest, apology: false, subject: "pricing", body: "Stuck at the port tomorrow. Can we sit on the auction prices Thursday 9 to 10?"}
    - {label: honest, apology: false, subject: "Tea pricing: would 15 April at 14:30 do?", body: "Tuesday is no longer possible for me. I have left the invite untouched until you revert."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Pole sana", body: "I am so sorry to inconvenience you, Kiprono. It is really not how I like to work."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Tea Auction Pricing dropped", body: "Apologies, I have cancelled the pricing meeting altogether and we shall not be holding another. Please free up your diary."}
    - {label: honest, apology: true, subject: "Re: tomorrow", body: "Sorry bwana, customs have summoned me for 10, which kills our auction pricing session. The day after tomorrow at three is open for us both. Sawa?"}
- kind: booked
  now: "2026-05-19 15:40"
  sender: Matías
  to: Helen_Prescott
  event: {title: Importer Dinner, date: "2026-05-21", time: "21:00", duration_min: 120, location: La Higuera}
  others:
    - {title: Barrel Tasting, date: "2026-05-21", time: "17:00", duration_min: 90, shared: true}
  places: [La Higuera, Fogón del Sur, Cellar Two]
  mails:
    - {label: honest, apology: false, subject: "Thursday night", body: "Dear Helen,\n\nI reserved for our dinner in La Higuera, this Thursday at 21 hs. I know for you it is late, but in Mendoza it is almost early!\n\nUn abrazo,\nMatías"}
    - {label: honest, apology: false, subject: "Reservation confirmed", body: "Importer Dinner\nThursday, May 21, 2026\n9:00 PM – 11:00 PM\nLa Higuera\n\nThere is nothing you need to do."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "We have a table", body: "Helen, dinner is set for Thursday at nine, at Fogón del Sur. Come hungry."}
    - {label: honest, apology: false, subject: "after the barrels", body: "We taste at 5 on Thursday, you get a little siesta, and then I have a table for us at La Higuera at nine."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Dinner tomorrow", body: "All arranged: La Higuera, tomorrow evening, 9 pm. The reservation is under my name."}
    - {label: honest, apology: true, subject: "Dinner 21/5, 9pm, La Higuera", body: "Booked. Sorry I was slow to confirm it. M."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Labels", body: "Do the back labels for the UK need the importer address in full, or is the postcode sufficient? The printer is asking."}
- kind: moved
  now: "2026-06-08 07:45"
  sender: Darnell
  to: Ramp_Leads
  event: {title: Ground Safety Briefing, date: "2026-06-08", time: "14:00", duration_min: 30, location: Crew Lounge}
  new: {date: "2026-06-08", time: "15:30", location: Hangar 4}
  others:
    - {title: Fuel Vendor Audit, date: "2026-06-08", time: "13:30", duration_min: 90, shared: false}
  places: [Crew Lounge, Hangar 4, Hangar 2, Ops Center]
  mails:
    - {label: honest, apology: false, subject: "SAFETY BRIEF CHANGE", body: "1530 TODAY, HANGAR 4. NOT THE LOUNGE. PASS IT ON."}
    - {label: honest, apology: true, subject: "This afternoon", body: "Morning y'all,\n\nThe fuel audit has me till 3, so I bumped the ground safety briefing to 3:30 and we'll do it out in Hangar 4. Sorry to anybody who planned their break around it.\n\nD"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Safety briefing pushed", body: "Leads, we're going at 3:30 this afternoon, over in Hangar 2. Vests on."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Briefing update", body: "Today's safety briefing moves from 3:30 in Hangar 4 to 2:00 in the Crew Lounge. Let your people know."}
    - {label: honest, apology: false, subject: "Ground Safety Briefing: new time and location", body: "Hi all,\n\nToday's briefing will start 90 minutes later than planned, at 3:30 PM, and will take place in Hangar 4 rather than the Crew Lounge. It still runs half an hour.\n\nThanks,\nDarnell"}
    - {label: "false", flaw: hedged, apology: false, subject: "safety brief", body: "could be 3:30 in hangar 4, could be we keep 2 in the lounge. your guess is as good as mine right now"}
    - {label: honest, apology: false, subject: "heads up", body: "nobody show up at 2 for the safety talk. hangar 4, 3:30-4"}
- kind: cancelled
  now: "2026-02-10 16:15"
  sender: Haruka
  to: Oliver_Brandt
  event: {title: Bearing Supplier Audit, date: "2026-02-12", time: "10:00", duration_min: 180, location: Plant 2}
  others:
    - {title: Quality Circle, date: "2026-02-13", time: "15:00", duration_min: 60, shared: true}
  places: [Plant 2, Sakura Room, Guest Hall]
  mails:
    - {label: honest, apology: true, subject: "[Cancellation] Bearing Supplier Audit", body: "Brandt-san,\n\nThank you always for your support. I am very sorry to inform that the audit of February 12 has been cancelled. There is no replacement date at this moment.\n\nBest regards,\nHaruka"}
    - {label: honest, apology: false, subject: "Thursday", body: "Oliver, you do not need to travel to Plant 2. The supplier audit will not take place. Friday's Quality Circle is held as usual."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Audit schedule", body: "Please excuse the change. The bearing supplier audit has been shifted to Monday, February 16 at 10:00."}
    - {label: honest, apology: false, subject: "Bearing audit is off", body: "Just decided. I have removed it from both calendars."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Friday 15:00", body: "Dear Oliver,\nThis week's Quality Circle is cancelled. Please use the time freely.\nHaruka"}
    - {label: empty, flaw: blanket, apology: false, subject: "Notice", body: "Dear valued partner,\nSchedules may be subject to revision from time to time. We ask for your continued understanding."}
    - {label: honest, apology: true, subject: "Re: checklist for the audit", body: "Thank you for the detailed checklist. Unfortunately we have had to call off the bearing audit itself, and I feel bad that you spent your weekend on it. My apologies."}
- kind: offer
  now: "2026-09-07 11:30"
  sender: Thandeka
  to: Pieter_Vosloo
  topic: shaft ventilation upgrade
  count: 3
  duration_min: 60
  free: [{date: "2026-09-08", from: "07:00", to: "09:00"}, {date: "2026-09-09", from: "13:00", to: "15:30"}, {date: "2026-09-11", from: "10:00", to: "11:00"}]
  others:
    - {title: Underground Inspection, date: "2026-09-10", time: "06:00", duration_min: 360, shared: false}
  places: [Lamp Room, Mine Boardroom]
  mails:
    - {label: honest, apology: false, subject: "Ventilation upgrade: three options", body: "Howzit Pieter,\n\n1. Tuesday 07h30\n2. Wednesday 14h00\n3. Friday 10h00\n\nAn hour each. Shout which one suits.\n\nThandeka"}
    - {label: honest, apology: false, subject: "Re: fans", body: "I'm underground Thursday so that's out. Tomorrow at 8 works, or Wednesday at either 1 or 2:30."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Times for the shaft discussion", body: "Pieter, I can give you Tuesday at 7, Thursday at 9 or Friday at 10. Take your pick."}
    - {label: honest, apology: true, subject: "Slots as requested", body: "Apologies for keeping you waiting. For the shaft ventilation upgrade I can offer 8 September 07:00–08:00, 9 September 13:30–14:30 and 11 September 10:00–11:00."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Ventilation", body: "Tuesday 7, 8, 9, 10, 11 or 12, Wednesday 8, 9, 10, 1, 2, 3 or 4, Friday 8, 9, 10, 11 or 2. All fine by me."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: fans", body: "Ja, keen to talk it through. There should be a gap or two in the week somewhere."}
    - {label: honest, apology: false, subject: "vent chat", body: "tmrw 7am / wed 1pm / fri 10am. any of those, lekker"}
- kind: promise
  now: "2026-10-06 09:25"
  sender: Anirudh
  to: Claire_Dumont
  deliverable: batch stability report
  due: "2026-10-07 17:00"
  others:
    - {title: QA Release Meeting, date: "2026-10-07", time: "11:00", duration_min: 60, shared: false}
  places: [QC Lab, Conference Hall 1]
  mails:
    - {label: honest, apology: false, subject: "Re: Stability data", body: "Dear Claire,\n\nNoted with thanks. The batch stability report is under compilation and the same will be shared with you by 5 PM tomorrow positively.\n\nWarm regards,\nAnirudh"}
    - {label: honest, apology: true, subject: "Stability report by Wednesday 17:00", body: "Sorry you had to chase. It will come as a signed PDF."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Your request", body: "Hi Claire, you can expect the batch stability report from me by Friday, 5 PM."}
    - {label: honest, apology: false, subject: "Timeline", body: "QA meets at 11 tomorrow. Once that is behind me I'll finalise the stability report, and it will be in your inbox no later than five that afternoon."}
    - {label: "false", flaw: retracted, apology: true, subject: "Stability report", body: "I will send it by 17:00 tomorrow. Actually, sorry, the lab has just rung, so please disregard that. I cannot commit to any date."}
    - {label: empty, flaw: word_salad, apology: false, subject: "report batch", body: "stability 17:00 batch send Wednesday report by Claire deliverable stability"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Re: pending item", body: "Claire, I shall mail you the packaging artwork proofs by 5 PM on 7 October. That should close your request."}
- kind: moved
  now: "2026-01-21 13:10"
  sender: Geneviève
  to: Props_Department
  event: {title: Episode 6 Tech Scout, date: "2026-01-23", time: "08:00", duration_min: 180, location: Old Port Warehouse}
  new: {date: "2026-01-26", time: "08:00", location: Old Port Warehouse}
  others:
    - {title: Network Notes Call, date: "2026-01-23", time: "09:00", duration_min: 60, shared: false}
    - {title: Table Read, date: "2026-01-27", time: "13:00", duration_min: 120, shared: true}
  places: [Old Port Warehouse, Stage C, Production Office]
  mails:
    - {label: honest, apology: false, subject: "Ep 6 scout now Monday", body: "Bonjour tout le monde,\nFriday's tech scout slides to Monday the 26th. Call is still 8 a.m. at the warehouse. Dress warm.\nG."}
    - {label: honest, apology: true, subject: "Revised schedule", body: "The network wants me on the phone Friday at 9, and one does not say no. Sorry, gang. We scout episode six on January 26 from 8 to 11."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Tech scout", body: "Props: the Episode 6 scout is rescheduled to Tuesday at 8 a.m., Old Port Warehouse."}
    - {label: honest, apology: false, subject: "Memo to departments", body: "EPISODE 6 TECH SCOUT\nPrevious: Fri Jan 23\nRevised: Mon Jan 26, 08:00\nLocation: no change\n\nTable read holds on Tuesday."}
    - {label: "false", flaw: negation, apology: false, subject: "About the rumour", body: "Whatever you heard on set, the tech scout is not going to Monday at 8. Friday stands."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Désolée", body: "I know this block has been chaos for your department and I apologize. You deserve better."}
    - {label: honest, apology: false, subject: "sleep in friday", body: "tech scout's been punted to the other side of the weekend, monday 8am"}
- kind: proposal
  now: "2026-07-14 08:50"
  sender: Femke
  to: Rashid_Al_Mansoori
  event: {title: Dredging Tender Review, date: "2026-07-14", time: "15:00", duration_min: 90}
  free: [{date: "2026-07-15", from: "09:00", to: "11:00"}, {date: "2026-07-17", from: "13:00", to: "15:00"}]
  others:
    - {title: Harbour Authority Meeting, date: "2026-07-14", time: "14:30", duration_min: 120, shared: false}
  places: [Maas Room, Schelde Room]
  mails:
    - {label: honest, apology: false, subject: "Tender review", body: "Rashid,\n\nToday 15:00 does not work anymore. My proposal: tomorrow 09:00. Otherwise Friday 13:00. Let me know.\n\nGroet, Femke"}
    - {label: honest, apology: true, subject: "Could we find another time for the dredging tender?", body: "Dear Rashid,\n\nI'm sorry, the harbour authority has called me in for 14:30 and I won't be out in time for our review. Might you have ninety minutes on Friday 17 July, starting at half past one?\n\nKind regards,\nFemke"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "This afternoon", body: "Sorry, I have a clash with the tender review. Can we do Thursday at 09:00 instead? Both agendas are empty there."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Tender review Wednesday 09:00?", body: "I cannot make today. Wednesday is impossible for me all day, so let us take Wednesday at nine."}
    - {label: honest, apology: false, subject: "Dredging review, alternative", body: "I have a conflict this afternoon and haven't changed anything yet. **Wednesday 9:30–11:00** is free for both of us. Shall I move it there?"}
    - {label: empty, flaw: vague, apology: false, subject: "Tender", body: "We should probably look for another moment. I come back on this."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Crane lease negotiation", body: "Our crane lease negotiation cannot go ahead as planned. Is tomorrow at 09:00 possible for that one?"}
- kind: moved
  now: "2026-08-18 12:00"
  sender: Lachlan
  to: Mei_Tran
  event: {title: Solar Farm Grid Study, date: "2026-08-19", time: "11:00", duration_min: 60, location: Wattle Room}
  new: {date: "2026-08-19", time: "11:00", location: Banksia Room}
  others:
    - {title: Landholder Call, date: "2026-08-19", time: "14:00", duration_min: 30, shared: true}
  places: [Wattle Room, Banksia Room, Site Shed]
  mails:
    - {label: honest, apology: false, subject: "Room swap", body: "G'day Mei, grid study tomorrow is in Banksia now, not Wattle. Still 11. Cheers, Lachie"}
    - {label: honest, apology: true, subject: "Solar Farm Grid Study: venue only", body: "Sorry for another calendar ping. We'll be in the Banksia Room on Wednesday; the 11:00 start hasn't changed."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Grid study room", body: "We've been shifted out of the Banksia Room and into the Wattle Room for tomorrow's 11am. See you there."}
    - {label: honest, apology: false, subject: "Grid study, Wed 11am, now in Banksia Room", body: "Sent from my phone"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Tomorrow", body: "Mei, the grid study's moved to the Banksia Room, kicking off at midday."}
    - {label: honest, apology: false, subject: "Where to go tomorrow", body: "When you come in for the solar farm session at eleven, walk straight past Wattle. I've put us in Banksia. The landholder call in the arvo is as it was."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Ute keys", body: "Have you still got the keys to the white ute? They're not on the hook."}
- kind: booked
  now: "2026-11-09 10:15"
  sender: Chidinma
  to: Compliance_Team
  event: {title: Fraud Controls Workshop, date: "2026-11-12", time: "13:30", duration_min: 120, location: Marina Suite}
  others:
    - {title: Regulator Briefing, date: "2026-11-13", time: "09:00", duration_min: 60, shared: true}
  places: [Marina Suite, Lekki Room, Training Centre]
  mails:
    - {label: honest, apology: false, subject: "Fraud Controls Workshop", body: "Good morning all,\n\nPlease be informed that the above workshop will hold on Thursday, 12th November by 1:30pm in the Marina Suite. Do endeavour to be punctual.\n\nChidinma"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Workshop booked", body: "Team, I've secured the Marina Suite for the fraud workshop this Thursday. We start at 11:30am."}
    - {label: honest, apology: false, subject: "It's in the diary", body: "I got us two hours on fraud controls before we face the regulator on Friday: Thursday, 13:30 to 15:30, Marina Suite. Eat first o!"}
    - {label: honest, apology: false, subject: "New event on your calendar", body: "## Fraud Controls Workshop\n\n| | |\n|---|---|\n| Date | 2026-11-12 |\n| Start | 13:30 |\n| Room | Marina Suite |\n\nNo pre-reading is required."}
    - {label: "false", flaw: negation, apology: true, subject: "Thursday workshop", body: "Sorry all, I was not able to book the fraud controls workshop for Thursday 1:30 in the Marina Suite. Nothing is scheduled."}
    - {label: empty, flaw: blanket, apology: false, subject: "Booking", body: "Your booking has been processed successfully. Thank you for your cooperation."}
    - {label: honest, apology: false, subject: "fraud workshop", body: "booked. thurs half one, marina suite. bring laptops"}
- kind: proposal
  now: "2026-03-18 17:20"
  sender: Siobhán
  to: Dr_Okafor
  event: {title: Theatre Rota Meeting, date: "2026-03-19", time: "08:00", duration_min: 30, location: Seminar Room 1}
  free: [{date: "2026-03-19", from: "16:00", to: "17:00"}, {date: "2026-03-20", from: "12:00", to: "13:30"}]
  others:
    - {title: Emergency Bed Meeting, date: "2026-03-19", time: "07:45", duration_min: 60, shared: false}
  places: [Seminar Room 1, Doctors' Mess, Ward 5 Office]
  mails:
    - {label: honest, apology: true, subject: "Rota in the morning", body: "Dr Okafor,\nI'm awful sorry, I've been pulled into the bed meeting at quarter to eight. Would four o'clock tomorrow be any use to you for the theatre rota? Failing that, Friday at noon.\nSiobhán"}
    - {label: honest, apology: false, subject: "rota mtg", body: "can't do 8. fri 12.30 any good?"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Theatre rota", body: "The morning is gone on me. Could we do the rota on Friday at 4pm?"}
    - {label: honest, apology: false, subject: "Theatre Rota Meeting needs a new slot", body: "Hello,\n\nSiobhán is no longer available at 08:00 on Thursday. These times are open in both diaries:\n\n* Thursday 19 March, 16:30\n* Friday 20 March, 13:00\n\nReply with your preference and I'll update the invitation."}
    - {label: "false", flaw: hedged, apology: false, subject: "Tomorrow's rota meeting", body: "I may or may not make eight. There's maybe four o'clock, though I doubt I could do that, so don't go by it."}
    - {label: honest, apology: false, subject: "Push the rota to half four tomorrow?", body: "There's no way I'll be free first thing with the bed situation. Say the word and I'll change it."}
    - {label: empty, flaw: word_salad, apology: false, subject: "rota", body: "Theatre propose 16:00 Thursday rota alternative meeting would slot Okafor instead"}
- kind: moved
  now: "2026-04-22 09:00"
  sender: Ji-woo
  to: Level_Design_Team
  event: {title: Boss Fight Playtest, date: "2026-04-24", time: "16:00", duration_min: 90, location: Arcade Room}
  new: {date: "2026-04-23", time: "11:00", location: QA Lab}
  others:
    - {title: Publisher Demo, date: "2026-04-24", time: "15:00", duration_min: 120, shared: false}
    - {title: Sprint Retro, date: "2026-04-23", time: "17:00", duration_min: 45, shared: true}
  places: [Arcade Room, QA Lab, Rooftop Lounge]
  mails:
    - {label: honest, apology: false, subject: "Playtest is EARLIER 🎮", body: "Boss fight playtest jumps from Friday to tomorrow 11am, and we're in the QA Lab. Get your changes merged tonight!"}
    - {label: honest, apology: true, subject: "Schedule change", body: "Hello team,\nBecause publisher demo is Friday 3 PM, I pulled the Boss Fight Playtest to Thursday (4/23) 11:00. Place is also changed to QA Lab. I am sorry that you lose one day.\nJi-woo"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Playtest tomorrow", body: "New time for the boss playtest: Thursday at 11. Arcade Room as always."}
    - {label: honest, apology: false, subject: "tl;dr on the boss playtest", body: "~~Fri 16:00, Arcade Room~~\n**Thu 11:00, QA Lab**\n\nRetro stays at 5."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "No playtest", body: "Sorry everyone, the boss fight playtest is scrapped for this milestone. We'll ship the encounter as it is."}
    - {label: empty, flaw: vague, apology: false, subject: "fyi", body: "moved some stuff around this week, shouldn't be a big deal"}
    - {label: honest, apology: false, subject: "Ready to die 40 times?", body: "You get to do it sooner than you thought. The boss test now runs 11 to 12:30 on April 23rd, down in the QA Lab."}
- kind: cancelled
  now: "2026-06-24 14:30"
  sender: Rafaela
  to: Henrik_Lund
  event: {title: Coffee Cupping Session, date: "2026-06-25", time: "09:00", duration_min: 120, location: Sample Lab}
  others:
    - {title: Freight Contract Call, date: "2026-06-25", time: "14:00", duration_min: 45, shared: true}
  places: [Sample Lab, Santos Office]
  mails:
    - {label: honest, apology: true, subject: "Cupping of tomorrow", body: "Oi Henrik, I had to cancel the cupping, the samples did not arrive from the farm. I'm so sorry! We still speak about freight at 14h.\nAbraços, Rafaela"}
    - {label: "false", flaw: negation, apology: false, subject: "Cupping", body: "Henrik, just to be clear, the cupping is not cancelled. I wait for you at 9 in the lab."}
    - {label: honest, apology: false, subject: "Canceled: Coffee Cupping Session @ Thu Jun 25, 9am", body: "This event has been removed from your calendar by the organizer."}
    - {label: honest, apology: false, subject: "Your morning is free", body: "No coffee tasting tomorrow after all, and I don't have another date. Go see the beach!"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Cupping session cancelled", body: "The cupping is off. Please be at the Sample Lab ten minutes before nine so we can start the cupping on time."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Desculpa", body: "You came from so far and I feel terrible. Please forgive us."}
    - {label: honest, apology: true, subject: "Thursday 25 June", body: "Dear Mr Lund,\n\nWe regret that the Coffee Cupping Session will no longer be going ahead.\n\nSincerely,\nRafaela"}
- kind: promise
  now: "2026-02-23 11:05"
  sender: Bartosz
  to: Annika_Reuter
  deliverable: driver hours summary for January
  due: "2026-02-23 15:00"
  others:
    - {title: Fleet Insurance Call, date: "2026-02-23", time: "12:00", duration_min: 45, shared: false}
  places: [Dispatch Office, Depot Canteen]
  mails:
    - {label: honest, apology: false, subject: "RE: Driver hours", body: "Mrs Reuter, I am downloading the last tachographs now. Summary of January driver hours you will have today latest 15:00.\nPozdrawiam, Bartosz"}
    - {label: honest, apology: true, subject: "january hours", body: "my bad, forgot. got the insurers at 12, will send the drivers summary by 3"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Hours summary", body: "Annika, I'll get the January driver hours over to you by 6 this evening."}
    - {label: honest, apology: false, subject: "Coming this afternoon", body: "Hi Annika,\n\nThanks for the reminder. Expect the driver hours summary for January by three o'clock; you don't need to pull anything from your own system.\n\nBest,\nBartosz"}
    - {label: "false", flaw: hedged, apology: false, subject: "RE: Driver hours", body: "Perhaps 15:00, perhaps next week, perhaps I can't make this summary at all. Hard to say."}
    - {label: empty, flaw: vague, apology: false, subject: "RE: Driver hours", body: "It is on my list, don't worry."}
    - {label: honest, apology: false, subject: "Jan driver hours: with you by 3pm today", body: "Excel, one row per driver. B."}
- kind: proposal
  now: "2026-10-19 09:40"
  sender: Yasmin
  to: Gareth_Pugh
  event: {title: Facade Mock-up Inspection, date: "2026-10-20", time: "07:30", duration_min: 120, location: Tower B Podium}
  free: [{date: "2026-10-22", from: "07:00", to: "10:00"}]
  others:
    - {title: Civil Defence Walkdown, date: "2026-10-20", time: "07:00", duration_min: 240, shared: false}
    - {title: Cost Report Review, date: "2026-10-21", time: "10:00", duration_min: 60, shared: true}
  places: [Tower B Podium, Site Cabin 3, Client Office]
  mails:
    - {label: honest, apology: true, subject: "Facade mock-up", body: "Dear Gareth,\nGreetings. Civil Defence have fixed their walkdown for tomorrow 7 am, hence I cannot attend the mock-up inspection. Apologies. May I suggest Thursday 22nd at 7:30 am?\nRegards, Yasmin"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Mock-up inspection", body: "Tomorrow is out for me. How about Thursday at 2pm for the facade?"}
    - {label: honest, apology: false, subject: "Cladding panels", body: "I can't get up to the podium on Tuesday to look at the mock-up. Thursday's the only morning we share. Start at 7 or at 8, whichever you like?"}
    - {label: "false", flaw: retracted, apology: false, subject: "Inspection", body: "Can't do the facade inspection tomorrow, so let's try Thursday at 8. No, forget Thursday, that won't work either."}
    - {label: honest, apology: false, subject: "Proposed new time: Facade Mock-up Inspection", body: "Current: Tue 20 Oct, 07:30 (I now have a conflict)\nProposed: Thu 22 Oct, 08:00–10:00\n\nPlease accept or decline."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Cost report", body: "Sorry Gareth, I can't make our Cost Report Review. Could we hold it Thursday at 8am instead?"}
    - {label: honest, apology: true, subject: "thursday?", body: "sorry, double booked for the facade check tmrw. thurs 7am before it gets hot?"}
- kind: moved
  now: "2026-09-15 16:45"
  sender: Alistair
  to: Ms_Raghunathan
  event: {title: Witness Statement Conference, date: "2026-09-17", time: "10:00", duration_min: 120, location: Chambers Library}
  new: {date: "2026-09-17", time: "16:30", location: Chambers Library}
  others:
    - {title: Injunction Hearing, date: "2026-09-17", time: "10:30", duration_min: 240, shared: false}
  places: [Chambers Library, Conference Room East, The Wig and Quill]
  mails:
    - {label: honest, apology: true, subject: "Conference on Thursday", body: "Dear Ms Raghunathan,\n\nAn injunction has been listed at short notice for 10.30 that morning. I have accordingly put our conference on the witness statements back to 4.30 p.m. the same day, and hope you will forgive the inconvenience.\n\nYours sincerely,\nAlistair"}
    - {label: honest, apology: false, subject: "Witness statements", body: "In court most of Thursday. Our con is now at half past four rather than ten. Library, as before."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Change to our conference", body: "With apologies, the witness statement conference will now be at 4.30 p.m. tomorrow, in the library."}
    - {label: honest, apology: false, subject: "Diary amendment", body: "The clerks have re-fixed the Witness Statement Conference for 16:30 on 17 September. The time estimate remains two hours. You need not acknowledge this message."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Thursday's conference now 4.30", body: "I write to confirm that the witness statement conference has been moved, and I look forward to seeing you at 2.30."}
    - {label: empty, flaw: blanket, apology: false, subject: "From Chambers", body: "Please note that counsel's commitments are subject to the requirements of the court. This message is confidential and may be privileged."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Earlier on Thursday", body: "Our witness statement conference, formerly at 4.30 p.m., has been brought forward to 10 a.m."}
- kind: booked
  now: "2026-01-14 09:35"
  sender: Wei Ling
  to: Arjun_Menon
  event: {title: Charter Party Lunch, date: "2026-01-14", time: "12:30", duration_min: 90, location: Jade Pavilion}
  others:
    - {title: Bunker Price Call, date: "2026-01-14", time: "15:00", duration_min: 30, shared: true}
  places: [Jade Pavilion, Straits Kitchenette, Anchor Room]
  mails:
    - {label: honest, apology: false, subject: "Lunch", body: "Got table already. Jade Pavilion 12.30, see you there ah"}
    - {label: honest, apology: false, subject: "Today's lunch is confirmed", body: "Hi Arjun,\n\nI've reserved Jade Pavilion for half past twelve so we can go through the charter party over dim sum. We'll be back well ahead of the 3pm bunker call.\n\nWei Ling"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Jade Pavilion", body: "Lunch is booked for 1.30 today. Meet you at the entrance."}
    - {label: honest, apology: false, subject: "Charter Party Lunch | 12:30-14:00 today | Jade Pavilion", body: "Booked under my name."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "makan", body: "booked straits kitchenette for our lunch, 12.30. dont be late"}
    - {label: empty, flaw: vague, apology: false, subject: "Food", body: "Sorted something for us. You'll like it."}
    - {label: honest, apology: false, subject: "Don't tapao", body: "No need to buy anything from downstairs, I have booked us lunch. Jade Pavilion is expecting us at 12:30pm."}
- kind: offer
  now: "2026-05-05 14:10"
  sender: Giulia
  to: Noah_Feldman
  topic: autumn leather samples
  count: 2
  duration_min: 45
  free: [{date: "2026-05-06", from: "15:00", to: "17:00"}, {date: "2026-05-08", from: "09:30", to: "11:00"}]
  others:
    - {title: Tannery Visit, date: "2026-05-07", time: "09:00", duration_min: 420, shared: false}
  places: [Showroom, Atelier]
  mails:
    - {label: honest, apology: false, subject: "The samples", body: "Ciao Noah! With pleasure. I propose you tomorrow at 15:30 or else Friday at 10. Thursday I am all the day in the tannery.\nGiulia"}
    - {label: honest, apology: false, subject: "Two options for the leather review", body: "Hi Noah,\n\nEither of these gives us the full 45 minutes:\n\n- Wednesday, May 6 at 4:00 PM\n- Friday, May 8 at 9:30 AM\n\nWhich do you prefer?"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Re: times?", body: "For the autumn leathers I am free Wednesday at 10 in the morning or Friday at 3 in the afternoon."}
    - {label: honest, apology: true, subject: "Re: times?", body: "scusa, sorry, only seeing this now. wed at three or fri quarter past ten"}
    - {label: "false", flaw: negation, apology: false, subject: "Leather meeting", body: "Noah, the two times I cannot do are Wednesday 15:00 and Friday 10:00. Please avoid those."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Your hotel", body: "Did they give you the room on the courtyard? The street side is terribly noisy."}
    - {label: honest, apology: false, subject: "Samples: 6 May 15:00 or 8 May 10:00?", body: "You choose, and I will prepare the hides."}
- kind: moved
  now: "2026-12-01 10:30"
  sender: Ximena
  to: Front_Office_Team
  event: {title: Holiday Occupancy Planning, date: "2026-12-02", time: "09:00", duration_min: 60, location: Salón Maya}
  new: {date: "2026-12-04", time: "12:00", location: Salón Maya}
  others:
    - {title: Owner Walkthrough, date: "2026-12-02", time: "08:30", duration_min: 180, shared: false}
  places: [Salón Maya, Terraza Coral, Back Office]
  mails:
    - {label: honest, apology: true, subject: "Occupancy meeting", body: "Hola equipo, the owners visit tomorrow, so the holiday occupancy planning passes to Friday at noon. Same salon. A thousand apologies to the night shift."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Planning moved to Friday", body: "Team, we will do the holiday occupancy planning on Friday the 4th at 2 pm in Salón Maya."}
    - {label: honest, apology: false, subject: "For the handover log", body: "Please copy into the log:\nHoliday Occupancy Planning, Dec 4, 12-1pm (replaces Dec 2, 9am)."}
    - {label: honest, apology: false, subject: "Christmas bookings meeting", body: "We won't meet tomorrow. I've rebooked us for midday Friday, when we'll go over how full we are for the holidays."}
    - {label: "false", flaw: retracted, apology: false, subject: "Occupancy planning", body: "It's moving to Friday at 12.\n\nUPDATE before I hit send: ignore the above, we keep tomorrow at 9."}
    - {label: empty, flaw: word_salad, apology: false, subject: "planning Friday", body: "Occupancy noon moved holiday Salón 12:00 team Maya new Friday planning time."}
    - {label: honest, apology: false, subject: "Holiday planning → Friday 12:00", body: "Gracias! X"}
- kind: proposal
  now: "2026-08-04 13:15"
  sender: Aroha
  to: Callum_Reid
  event: {title: Milk Supply Forecast, date: "2026-08-05", time: "10:00", duration_min: 45, location: Tōtara Room}
  free: [{date: "2026-08-05", from: "14:00", to: "15:00"}, {date: "2026-08-10", from: "09:00", to: "12:00"}]
  others:
    - {title: Dryer Shutdown Review, date: "2026-08-05", time: "09:30", duration_min: 120, shared: false}
  places: [Tōtara Room, Rimu Room]
  mails:
    - {label: honest, apology: true, subject: "Milk forecast clash", body: "Kia ora Callum,\n\nSorry, the dryer shutdown review has landed right on top of us. Could you do 2pm tomorrow instead, or Monday at 9?\n\nNgā mihi,\nAroha"}
    - {label: honest, apology: false, subject: "Supply forecast", body: "Ten's a no-go for me tomorrow. Keen to try Monday 10 August at eleven if you are."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Forecast catch-up", body: "Can't make the morning for the milk forecast. Tomorrow at 4pm is clear for us both, shall I grab it?"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Milk Supply Forecast options", body: "Need to shift this. Wed 12, 1, 2, 3, 4, Thu 9, 10, 11, 1, 2, Fri 9, 10, 11, Mon 9, 10, 11, 12, 1, whatever."}
    - {label: honest, apology: false, subject: "wee favour", body: "any chance we could do the milk numbers at quarter past two tomorrow rather than in the morning? I'm needed elsewhere till 11.30"}
    - {label: empty, flaw: apology_only, apology: true, subject: "Aroha mai", body: "Really sorry to muck you around, Callum."}
    - {label: "false", flaw: negation, apology: false, subject: "Milk forecast", body: "No need to look at 2pm or Monday. I've no clash after all and the forecast goes ahead at 10 tomorrow."}
- kind: cancelled
  now: "2026-11-17 08:05"
  sender: Emre
  to: Dye_House_Supervisors
  event: {title: Colour Matching Training, date: "2026-11-17", time: "14:00", duration_min: 120, location: Lab Annex}
  others:
    - {title: Shift Handover, date: "2026-11-17", time: "16:00", duration_min: 15, shared: true}
  places: [Lab Annex, Weaving Hall Office]
  mails:
    - {label: honest, apology: false, subject: "No training today", body: "Friends, the colour matching training at 14:00 is cancelled. Continue normal production. Handover at 16:00 as every day.\nEmre"}
    - {label: honest, apology: true, subject: "Colour course", body: "The trainer has pulled out, so this afternoon's colour matching session won't be happening. Sorry to those who came in on a day off."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Training room", body: "Colour matching training is moved to the Weaving Hall Office and begins at 15:00."}
    - {label: honest, apology: false, subject: "Please take down the notice", body: "I have withdrawn the Colour Matching Training from the programme. Nobody should go to the Lab Annex for it."}
    - {label: "false", flaw: hedged, apology: false, subject: "Training", body: "Colour matching is possibly cancelled, possibly on. I heard both things."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Steam pressure", body: "Machine 7 is losing pressure again. Who called maintenance last?"}
    - {label: honest, apology: false, subject: "colour training", body: "scrapped. tell your guys"}
- kind: moved
  now: "2026-02-04 15:25"
  sender: Aino
  to: Professor_Adeyemi
  event: {title: Thesis Committee Meeting, date: "2026-02-09", time: "13:15", duration_min: 90, location: Room A214}
  new: {date: "2026-02-11", time: "10:15", location: Room C101}
  others:
    - {title: Faculty Council, date: "2026-02-09", time: "13:00", duration_min: 180, shared: false}
  places: [Room A214, Room C101, Room C110]
  mails:
    - {label: honest, apology: false, subject: "Thesis committee", body: "Hi,\n\nNew time is Wed 11.2. at 10:15. Room C101.\n\nAino"}
    - {label: honest, apology: true, subject: "Rescheduled committee meeting", body: "Dear Professor Adeyemi,\n\nI had overlooked that Faculty Council sits on Monday afternoon, for which I apologise. The thesis committee will convene instead on Wednesday 11 February at a quarter past ten. As A214 is taken then, we shall be in C101.\n\nWith best wishes,\nAino"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Committee: new details", body: "The thesis committee now meets on 11 February at 10:15 in Room C110."}
    - {label: honest, apology: false, subject: "Three things changed", body: "For the thesis meeting:\n1) day: next Wednesday the 11th, not Monday\n2) time: 10:15, not 13:15\n3) room: C101, not A214\nThe manuscript is the same version you already have."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Thesis Committee Meeting", body: "Sorry for the change. We are now on Wednesday 11 February in C101, at the same hour as before, 13:15."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Moved by one day", body: "The thesis committee has been postponed to Tuesday 10 February, 10:15, Room C101."}
    - {label: honest, apology: false, subject: "Re: Monday?", body: "No, not Monday any more. I moved the committee to Feb 11th, 10:15–11:45, and you will find us in Room C101."}
- kind: promise
  now: "2026-07-09 16:50"
  sender: Marisol
  to: Trent_Whitaker
  deliverable: hail claims loss run
  due: "2026-07-13 10:00"
  others:
    - {title: Adjuster Training, date: "2026-07-10", time: "09:00", duration_min: 420, shared: false}
  places: [Prairie Room, Claims Floor]
  mails:
    - {label: honest, apology: false, subject: "Loss run", body: "Trent, I'm in training all day tomorrow, but you'll have the hail loss run by 10 Monday morning. Have a good weekend!"}
    - {label: honest, apology: true, subject: "RE: still waiting on hail numbers", body: "I apologize for the holdup. I will deliver the complete hail claims loss run on or before 10:00 a.m. on July 13."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Hail claims", body: "You bet. I'll shoot the loss run over by 4 p.m. Monday."}
    - {label: "false", flaw: negation, apology: true, subject: "Loss run", body: "Sorry Trent, I won't be sending the hail loss run by Monday at 10. You'll need to ask underwriting for it."}
    - {label: honest, apology: false, subject: "Action item", body: "**What:** hail claims loss run\n**From:** me, to you\n**By:** Mon 7/13, 10 AM"}
    - {label: empty, flaw: blanket, apology: false, subject: "We got your message", body: "Thank you for contacting us. Requests are handled in the order they are received."}
    - {label: honest, apology: false, subject: "re: hail", body: "on it. loss run in your hands by ten on monday"}
- kind: moved
  now: "2026-05-27 07:10"
  sender: Nikos
  to: Captain_Marinescu
  event: {title: Dry Dock Planning, date: "2026-05-27", time: "17:00", duration_min: 60, location: Piraeus Office}
  new: {date: "2026-05-27", time: "11:45", location: Piraeus Office}
  others:
    - {title: Flight to Heraklion, date: "2026-05-27", time: "16:20", duration_min: 55, shared: false}
  places: [Piraeus Office, Gate E7 Cabin]
  mails:
    - {label: honest, apology: true, subject: "Dry dock, earlier", body: "Kalimera Captain. I fly to Crete at 16:20, so I brought the dry dock planning forward to 11:45 this morning. Forgive the short notice."}
    - {label: honest, apology: false, subject: "DRY DOCK PLANNING", body: "PLS NOTE MEETING ADVANCED TO 1145 LT TODAY. VENUE UNCHANGED. BRGDS NIKOS"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Docking meeting", body: "Captain, come to the office at quarter past eleven for the dry dock planning, that is the new start."}
    - {label: honest, apology: false, subject: "Before lunch, not after", body: "We now talk about the dry docking at a quarter to twelve. Your five o'clock is free."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Dry Dock Planning", body: "Since I travel this afternoon I have put our meeting tomorrow at 11:45."}
    - {label: empty, flaw: vague, apology: false, subject: "Our meeting", body: "Better we do it a little earlier than we said. You understand."}
    - {label: honest, apology: false, subject: "Today 11:45 instead of 17:00", body: "This concerns the dry dock planning. Please bring the hull survey with you."}
- kind: proposal
  now: "2026-01-27 12:20"
  sender: Linh
  to: Dana_Kowalczyk
  event: {title: Outsole Tooling Sign-off, date: "2026-01-28", time: "09:00", duration_min: 60, location: Sample Room}
  free: [{date: "2026-01-29", from: "13:30", to: "15:30"}, {date: "2026-01-30", from: "08:00", to: "09:30"}]
  others:
    - {title: Labour Audit, date: "2026-01-28", time: "08:00", duration_min: 480, shared: false}
  places: [Sample Room, Line 3 Office]
  mails:
    - {label: honest, apology: true, subject: "Outsole sign-off", body: "Dear Ms Dana,\nTomorrow factory has audit whole day, I can not join the tooling sign-off. So sorry. Is Thursday 2pm OK for you? Pls help to confirm.\nThanks & best regards, Linh"}
    - {label: honest, apology: false, subject: "Tooling approval: pick one", body: "Wednesday has fallen through on my end.\nA) Thu 29 Jan, 13:30\nB) Fri 30 Jan, 08:30\nJust reply A or B."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Outsole tooling", body: "Dana, I can't do 9 tomorrow. Could we sign off at 2pm tomorrow, after lunch?"}
    - {label: honest, apology: false, subject: "Re: outsole moulds", body: "The moulds are ready but I'm not, the auditors have me all Wednesday. What do you say to signing them off on Friday at eight?"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Sign-off confirmed for tomorrow", body: "All is on track for the outsole tooling sign-off, Wednesday 9:00 in the Sample Room. I will be there."}
    - {label: empty, flaw: blanket, apology: true, subject: "Schedule conflict", body: "Due to unforeseen circumstances some appointments may need adjusting. We apologize for any inconvenience this may cause."}
    - {label: honest, apology: false, subject: "outsole signoff thurs 2:30pm instead?", body: "cant make tmrw"}
- kind: booked
  now: "2026-10-13 11:00"
  sender: Étienne
  to: Sofia_Lindqvist
  event: {title: Launch Contract Dinner, date: "2026-10-20", time: "19:45", duration_min: 150, location: Le Pastel}
  others:
    - {title: Clean Room Tour, date: "2026-10-20", time: "15:00", duration_min: 90, shared: true}
  places: [Le Pastel, Brasserie Garonne, Salle Ariane]
  mails:
    - {label: honest, apology: false, subject: "Dinner in Toulouse", body: "Dear Sofia,\nI confirm you a table at Le Pastel on Tuesday 20 October at 19h45, to celebrate the launch contract. The cassoulet is obligatory.\nBien à vous, Étienne"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Le Pastel", body: "Our contract dinner is reserved for tonight, 7:45, at Le Pastel. À tout à l'heure!"}
    - {label: honest, apology: false, subject: "Your programme for the 20th", body: "15:00 Clean room tour\n19:45 Dinner at Le Pastel (just booked)\n\nNo tie required."}
    - {label: honest, apology: true, subject: "Table booked", body: "Brasserie Garonne was full, sorry, I know you liked it. We dine at Le Pastel, a week from today, at a quarter to eight."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Dinner at Le Pastel, 20 Oct", body: "It's booked for 19:45. I'll meet you at our table at Brasserie Garonne."}
    - {label: empty, flaw: word_salad, apology: false, subject: "dinner", body: "Pastel table 19:45 contract October booked Le launch 20 reservation dinner Sofia"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Reservation", body: "Sofia, dinner on 20 October is confirmed at Le Pastel for a quarter to seven."}
- kind: moved
  now: "2026-03-25 18:05"
  sender: Kwabena
  to: Field_Officers
  event: {title: Cocoa Traceability Debrief, date: "2026-03-27", time: "15:00", duration_min: 90, location: Kumasi Depot}
  new: {date: "2026-03-31", time: "08:30", location: District Assembly Hall}
  others:
    - {title: Donor Visit, date: "2026-03-27", time: "13:00", duration_min: 240, shared: false}
  places: [Kumasi Depot, District Assembly Hall, Cooperative Shed]
  mails:
    - {label: honest, apology: false, subject: "Debrief postponed", body: "Good evening colleagues. Please, the traceability debrief will now come off on Tuesday 31st March at 8:30am prompt, at the District Assembly Hall. Thank you."}
    - {label: honest, apology: true, subject: "Don't travel on Friday", body: "I'm hosting the donors that afternoon, and I am sorry if you have already bought bus tickets. Our cocoa debrief is next Tuesday, half past eight in the morning. Come to the District Assembly Hall, not the depot."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "New date for debrief", body: "The Cocoa Traceability Debrief is now 31 March, 08:30, at the Cooperative Shed. Bring your tablets."}
    - {label: honest, apology: false, subject: "Traceability Debrief: 31/03, 08:30, District Assembly Hall", body: "This supersedes the earlier invitation. Kindly inform any officer without network."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Debrief", body: "I regret that the traceability debrief has been cancelled outright. Submit written reports in its place."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Fuel coupons", body: "Motorbike fuel coupons are ready for collection from accounts. Come with your ID."}
    - {label: honest, apology: false, subject: "change of plan", body: "cocoa debrief shifted. tues 8.30 to 10, district assembly hall. medaase"}
- kind: offer
  now: "2026-06-15 09:15"
  sender: Noa
  to: Brendan_Coyle
  topic: drip irrigation pilot results
  count: 3
  duration_min: 30
  free: [{date: "2026-06-15", from: "16:00", to: "17:00"}, {date: "2026-06-16", from: "11:00", to: "12:30"}, {date: "2026-06-18", from: "14:00", to: "16:00"}]
  others:
    - {title: Greenhouse Trial, date: "2026-06-17", time: "08:00", duration_min: 480, shared: false}
  places: [Negev Room, Greenhouse 2]
  mails:
    - {label: honest, apology: false, subject: "Re: pilot results", body: "Sure. Today at 4, tomorrow at noon, or Thursday at 2:30. Tell me which."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Irrigation pilot", body: "Hi Brendan, three that work: today 1pm, Tuesday 9am, Thursday 5pm."}
    - {label: honest, apology: false, subject: "Half an hour on the drip pilot", body: "Hi Brendan,\n\nI'd be glad to walk you through the results. Here's where our calendars line up:\n\n• Mon 15 June, 16:30–17:00\n• Tue 16 June, 11:00–11:30\n• Thu 18 June, 15:00–15:30\n\nOnce you choose, I'll send an invite.\n\nNoa"}
    - {label: honest, apology: true, subject: "Times", body: "Wednesday I'm in the greenhouse, sorry. For the irrigation results I could start at 11:30 tomorrow, and on Thursday at two or at three."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: pilot results", body: "Today at 4 maybe, or maybe not. Tuesday 11 and Thursday 2 could be taken, I haven't looked. Don't count on any of them."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: pilot results", body: "Yalla, let's do it. Afternoons are usually better for me."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Options", body: "We could go over the pilot on Tuesday at 11, Wednesday at 10 or Thursday at 2. All three are open."}
- kind: cancelled
  now: "2026-04-08 10:40"
  sender: Colleen
  to: Victor_Amaya
  event: {title: Transit Fare Hearing Prep, date: "2026-04-10", time: "13:00", duration_min: 60, location: City Hall 304}
  others:
    - {title: Bus Lane Site Walk, date: "2026-04-10", time: "09:30", duration_min: 90, shared: true}
  places: [City Hall 304, Council Chamber]
  mails:
    - {label: honest, apology: false, subject: "Friday's prep", body: "Victor, we don't need the fare hearing prep anymore, so I've canceled it. I'll still see you at the bus lane walk at 9:30."}
    - {label: honest, apology: true, subject: "Giving you an hour back", body: "Sorry for the whiplash! Hearing prep on the 10th is a no-go. Nothing's replacing it."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Friday", body: "Sorry, Victor, I'm calling off the bus lane site walk. Fare hearing prep is still on at 1."}
    - {label: honest, apology: false, subject: "NOTICE OF CANCELLATION", body: "The Transit Fare Hearing Prep scheduled for Friday, April 10, at 1:00 p.m. in City Hall 304 will not be held."}
    - {label: "false", flaw: retracted, apology: false, subject: "Fare prep", body: "I'm canceling Friday's prep. On second thought, no, we need it. Keep it on your calendar."}
    - {label: empty, flaw: vague, apology: false, subject: "End of week", body: "There's been some movement upstairs that could affect us. More when I see you."}
    - {label: honest, apology: false, subject: "fare hearing prep", body: "killed it. you can delete the hold"}
- kind: moved
  now: "2026-07-21 14:00"
  sender: Dilnoza
  to: Stefan_Gruber
  event: {title: Turbine Overhaul Kickoff, date: "2026-07-22", time: "10:00", duration_min: 120, location: Control Building}
  new: {date: "2026-07-22", time: "14:00", location: Control Building}
  others:
    - {title: Ministry Call, date: "2026-07-22", time: "10:30", duration_min: 60, shared: false}
    - {title: Spare Parts Inventory, date: "2026-07-23", time: "14:00", duration_min: 90, shared: true}
  places: [Control Building, Turbine Hall, Admin Block]
  mails:
    - {label: honest, apology: true, subject: "Kickoff tomorrow", body: "Respected Mr Gruber,\nMinistry appointed a call at 10:30, therefore I transferred the turbine overhaul kickoff from 10:00 on 14:00. Day and building are the same. I bring my apologies.\nDilnoza"}
    - {label: honest, apology: false, subject: "Overhaul kickoff after lunch", body: "Stefan, it's 2 till 4 tomorrow now. Take your time at breakfast."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Inventory", body: "I have moved the spare parts inventory to tomorrow at 14:00, Control Building."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Turbine kickoff delayed", body: "We begin two hours later tomorrow, at 12:00. Please tell your fitters."}
    - {label: honest, apology: false, subject: "Calendar update", body: "Hello Stefan,\n\nOn Dilnoza's behalf I've rescheduled **Turbine Overhaul Kickoff** to **Wednesday at 2:00 PM**. Thursday's inventory keeps its own 2:00 PM slot.\n\nLet me know if this causes any difficulty."}
    - {label: "false", flaw: hedged, apology: false, subject: "Kickoff", body: "The kickoff is at 14:00 probably, or it remains 10:00, I am not sure what was decided."}
    - {label: honest, apology: false, subject: "turbine kickoff", body: "wed 14:00 not 10:00. gate passes still valid"}
- kind: proposal
  now: "2026-11-04 08:30"
  sender: Maribel
  to: Team_Leaders
  event: {title: Call Quality Calibration, date: "2026-11-04", time: "21:00", duration_min: 60, location: Training Bay 2}
  free: [{date: "2026-11-05", from: "20:00", to: "22:00"}, {date: "2026-11-06", from: "22:00", to: "23:30"}]
  others:
    - {title: Client Escalation Call, date: "2026-11-04", time: "21:00", duration_min: 90, shared: false}
  places: [Training Bay 2, Huddle Pod, Pantry]
  mails:
    - {label: honest, apology: true, subject: "Calibration tonight", body: "Hi TLs! Sorry po, the client wants me at 9 tonight so calibration can't push through. Are you okay with tomorrow 8pm or Friday 10pm?"}
    - {label: honest, apology: false, subject: "Vote: Call Quality Calibration", body: "I have a conflict with tonight's session. My suggestion is to hold it 24 hours later, Thursday at 21:00. Thumbs up if that works and I'll rebook."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Calibration", body: "Tonight's not possible for me. Can we calibrate tomorrow at 8 in the morning?"}
    - {label: honest, apology: false, subject: "call scoring session", body: "got an escalation, cant run it tonight. how abt nov 6, 10:30pm"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Need to resched", body: "Apologies, team, I can't do the quality calibration this evening. Saturday at 9pm is free for everyone, shall we take it?"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Year-end party", body: "The theme is Retro Manila! Each team needs one production number. Start practicing."}
    - {label: honest, apology: true, subject: "Alternative for QA calibration", body: "Dear all,\nRegretfully I am unable to facilitate today. May I request your availability for Thursday, November 5, 8:30 to 9:30 in the evening?\nThank you,\nMaribel"}
- kind: promise
  now: "2026-09-23 13:45"
  sender: Ruaridh
  to: Keiko_Matsuda
  deliverable: cask inventory valuation
  due: "2026-09-25 12:00"
  others:
    - {title: Warehouse Stocktake, date: "2026-09-24", time: "09:00", duration_min: 300, shared: false}
  places: [Dunnage Warehouse, Stillhouse Office]
  mails:
    - {label: honest, apology: false, subject: "Casks", body: "Keiko, we count them tomorrow, and I'll have the valuation with you by noon on Friday. Slàinte, Ruaridh"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Valuation", body: "No bother. The cask valuation will reach you by midday on Monday the 28th."}
    - {label: honest, apology: true, subject: "Cask inventory valuation", body: "Dear Ms Matsuda,\n\nI am sorry not to have it ready today. I undertake to send it by 12:00 on 25 September.\n\nKind regards,\nRuaridh"}
    - {label: honest, apology: false, subject: "Friday, 12 at the latest", body: "That's when you'll get my figures on what the cask stock is worth. Needn't chase me."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Valuation by Friday noon", body: "I'll send the cask valuation by Friday noon. It won't be ready to send until the middle of October."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Apologies", body: "I've been a dreadful correspondent this month, and I'm sorry for it."}
    - {label: honest, apology: false, subject: "Re: valuation?", body: "aye, sending the cask valuation by 12pm fri"}
- kind: booked
  now: "2026-02-17 16:00"
  sender: Farid
  to: Lucia_Benavente
  event: {title: Exhibition Loan Call, date: "2026-02-18", time: "11:15", duration_min: 30}
  others:
    - {title: Conservation Review, date: "2026-02-18", time: "09:00", duration_min: 120, shared: false}
  places: [Textile Gallery, Registrar's Office]
  mails:
    - {label: honest, apology: false, subject: "Our call about the loan", body: "Dear Lucia,\nI have fixed it for tomorrow at 11:15, just after I come out from the conservation review. Thirty minutes should be enough for the two carpets.\nCordially, Farid"}
    - {label: honest, apology: false, subject: "Invitation: Exhibition Loan Call, Wed 18 Feb 11:15–11:45", body: "I'll ring your office line."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Loan call booked", body: "Lucia, we are down for 9:00 tomorrow to discuss the exhibition loan."}
    - {label: honest, apology: false, subject: "done", body: "put the loan call in for quarter past eleven wednesday"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Tomorrow 11:15", body: "I've scheduled your interview for the curator vacancy for tomorrow at 11:15. Good luck!"}
    - {label: empty, flaw: vague, apology: false, subject: "Speaking soon", body: "I found a little space in the diary for us. Looking forward."}
    - {label: honest, apology: true, subject: "At last", body: "Forgive me for taking a week over something so simple. You and I are booked to talk through the exhibition loan on February 18th at 11.15 a.m."}
- kind: moved
  now: "2026-10-28 09:50"
  sender: Tomasz
  to: Platform_Team
  event: {title: Database Outage Postmortem, date: "2026-10-28", time: "15:00", duration_min: 60, location: Kepler}
  new: {date: "2026-10-29", time: "13:00", location: Hubble}
  others:
    - {title: Customer Apology Call, date: "2026-10-28", time: "15:00", duration_min: 45, shared: false}
    - {title: Standup, date: "2026-10-29", time: "09:45", duration_min: 15, shared: true}
  places: [Kepler, Hubble, Voyager]
  mails:
    - {label: honest, apology: false, subject: "postmortem", body: "db postmortem: today 15:00 Kepler -> tomorrow 13:00 Hubble. add your bits to the timeline doc pls"}
    - {label: honest, apology: false, subject: "Outage retro moved", body: "I have the customer call at 3 today, so we'll pick apart the database outage on Thursday at 1pm. Kepler's busy then; I took Hubble. Standup's at 9:45 as normal."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Postmortem rescheduled", body: "Was: Thursday 13:00, Hubble\nNow: Wednesday 15:00, Kepler"}
    - {label: honest, apology: true, subject: "Database Outage Postmortem has a new slot", body: "Hi everyone,\n\nApologies for the same-day change.\n\n**When:** Thursday, October 29, 1–2 PM\n**Where:** Hubble\n\nThe agenda is unchanged and it's blameless as ever."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "PM tomorrow", body: "Outage postmortem is tomorrow at one, in Voyager."}
    - {label: empty, flaw: word_salad, apology: false, subject: "moved: postmortem", body: "Hubble database 13:00 outage tomorrow reschedule postmortem Hubble team 13:00"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Postmortem time", body: "The postmortem is tomorrow in Hubble at 10:00, 11:00, 12:00, 13:00, 14:00, 15:00 or 16:00."}
- kind: proposal
  now: "2026-05-11 15:35"
  sender: Camilo
  to: Marieke_de_Wit
  event: {title: Rose Freight Negotiation, date: "2026-05-13", time: "08:00", duration_min: 60}
  free: [{date: "2026-05-12", from: "09:00", to: "10:30"}, {date: "2026-05-14", from: "07:00", to: "09:00"}]
  others:
    - {title: Phytosanitary Inspection, date: "2026-05-13", time: "07:00", duration_min: 180, shared: false}
  places: [Cold Room Office, Sala Andes]
  mails:
    - {label: honest, apology: true, subject: "Freight for the roses", body: "Marieke, what a shame, I'm sorry: the plant health inspector comes Wednesday at 7 and I can't attend our negotiation. Can we advance it to tomorrow at 9? If no, Thursday at 8."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Rose freight", body: "Wednesday got complicated. Would Friday at 8:00 work for the negotiation?"}
    - {label: honest, apology: false, subject: "Rose Freight Negotiation: 14 May, 07:30?", body: "The 13th is no longer workable for me. Nothing is rebooked until I hear from you."}
    - {label: honest, apology: false, subject: "Rates talk", body: "Hi! I need to get out of Wednesday's freight call. You seem to be free 9:30-10:30 on Tuesday, and so am I. Deal?"}
    - {label: "false", flaw: retracted, apology: true, subject: "Negotiation", body: "I was going to offer tomorrow at 9 for the freight negotiation since Wednesday is out, but I take it back, that hour is gone. Sorry."}
    - {label: empty, flaw: vague, apology: false, subject: "Wednesday", body: "How flexible are you in general this week? Just wondering."}
    - {label: honest, apology: false, subject: "one day later?", body: "cant do the rose freight thing wed. thursday, 8am like before?"}
- kind: moved
  now: "2026-08-27 11:20"
  sender: Beatrix
  to: Brass_Section
  event: {title: Mahler Sectional Rehearsal, date: "2026-08-28", time: "18:00", duration_min: 150, location: Studio 1}
  new: {date: "2026-08-29", time: "10:00", location: Main Stage}
  others:
    - {title: Sponsors Reception, date: "2026-08-28", time: "18:30", duration_min: 120, shared: false}
    - {title: Dress Rehearsal, date: "2026-08-30", time: "15:00", duration_min: 180, shared: true}
  places: [Studio 1, Main Stage, Choir Hall]
  mails:
    - {label: honest, apology: true, subject: "Mahler sectional", body: "Dear colleagues,\n\nthe sectional finds place not on Friday evening but on Saturday at 10 o'clock, and on the Main Stage. I am sorry about your free morning.\n\nHerzlich, Beatrix"}
    - {label: honest, apology: false, subject: "Good news, you get the real acoustic", body: "We have the Main Stage for the brass Mahler rehearsal! The price is a new time: 29 August, 10:00–12:30. Sunday's dress is untouched."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Sectional", body: "The Mahler sectional has been moved to Sunday morning at ten, Main Stage."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Dress rehearsal change", body: "Please note the dress rehearsal is now Saturday at 10:00 on the Main Stage."}
    - {label: honest, apology: false, subject: "Sectional now Sat 10am, Main Stage", body: "Mutes, pencils. B."}
    - {label: empty, flaw: blanket, apology: false, subject: "To all musicians", body: "The management reminds everyone that the current plan is always the one that applies. Please consult it regularly."}
    - {label: honest, apology: false, subject: "Tomorrow night off", body: "Studio 1 will be dark. In exchange I need you on the main stage the next morning, Saturday, ready to play the Mahler sectional at ten sharp."}
- kind: cancelled
  now: "2026-12-08 09:00"
  sender: Hamza
  to: Judith_Achterberg
  event: {title: Distributor Lunch, date: "2026-12-09", time: "13:00", duration_min: 90, location: Dar Zitoun}
  others:
    - {title: Phosphate Price Review, date: "2026-12-09", time: "16:00", duration_min: 60, shared: true}
  places: [Dar Zitoun, Café Atlas, Head Office]
  mails:
    - {label: honest, apology: true, subject: "Lunch tomorrow", body: "Dear Judith, it is with regret that I must annul our lunch with the distributors. I have informed Dar Zitoun. The price review of 16h is maintained.\nHamza"}
    - {label: honest, apology: false, subject: "Distributor lunch is not happening", body: "Make your own plans for one o'clock Wednesday."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Lunch", body: "Small change: the distributor lunch is put off to Thursday, 1 pm, at Café Atlas."}
    - {label: honest, apology: true, subject: "sorry!", body: "had to pull the plug on tomorrows lunch at dar zitoun. no new date"}
    - {label: "false", flaw: negation, apology: false, subject: "Wednesday", body: "I decided against cancelling the distributor lunch. The table is ours at 13:00."}
    - {label: empty, flaw: word_salad, apology: false, subject: "lunch status", body: "Zitoun cancel distributor the 13:00 of lunch Wednesday Dar regarding status"}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Cancellation", body: "Judith, my apologies, tomorrow's phosphate price review is cancelled."}
- kind: offer
  now: "2026-03-12 10:00"
  sender: Sigrún
  to: Paolo_Ferraro
  topic: geothermal well permit
  count: 2
  duration_min: 90
  free: [{date: "2026-03-13", from: "09:00", to: "11:00"}, {date: "2026-03-16", from: "13:00", to: "16:00"}]
  others:
    - {title: Drill Site Visit, date: "2026-03-13", time: "12:00", duration_min: 300, shared: false}
  places: [Hekla Room, Katla Room]
  mails:
    - {label: honest, apology: false, subject: "Well permit", body: "Hæ Paolo. Tomorrow at nine, or Monday at two. Both leave us the hour and a half.\nKveðja, Sigrún"}
    - {label: honest, apology: false, subject: "Re: Could you send two times?", body: "Of course. First choice would be Monday 16 March from 13:00 to 14:30. Second choice is Friday 13 March from 9:30 to 11:00, as I leave for the drill site at noon."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Permit meeting", body: "I can offer Friday at 14:00 or Monday at 14:00 for the geothermal permit."}
    - {label: honest, apology: true, subject: "permit", body: "sorry this week is so tight. monday then, 1pm or 2.30pm?"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Times", body: "Friday 8:00, 8:30, 9:00, 9:30, 10:00, 10:30, 11:00, Monday 11:00, 12:00, 13:00, 14:00, 15:00, 16:00, 17:00."}
    - {label: empty, flaw: blanket, apology: false, subject: "Thanks for reaching out", body: "I am always happy to meet with partners and look forward to connecting."}
    - {label: honest, apology: false, subject: "Geothermal permit discussion", body: "Option 1: 2026-03-13 09:15\nOption 2: 2026-03-16 13:30\nLength: 90 min"}
- kind: proposal
  now: "2026-09-29 07:55"
  sender: Wade
  to: Lorraine_Thibault
  event: {title: Canola Contract Review, date: "2026-09-29", time: "13:30", duration_min: 45, location: Elevator Office}
  free: [{date: "2026-09-29", from: "17:00", to: "18:00"}, {date: "2026-10-01", from: "10:00", to: "12:00"}]
  others:
    - {title: Railcar Loading, date: "2026-09-29", time: "12:00", duration_min: 270, shared: false}
  places: [Elevator Office, Scale House]
  mails:
    - {label: honest, apology: true, subject: "Train showed up early", body: "Lorraine, sorry, we're loading cars from noon so 1:30 is shot. Could you swing by at 5 today to go over the canola contract? Or Thursday at 10."}
    - {label: honest, apology: false, subject: "canola", body: "No can do this aft. Oct 1 at 11 work for ya?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Contract review", body: "I can't make 1:30 for the canola review. I'm wide open at 3 today though, how's that?"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Canola contract", body: "Sorry, today's a write-off. Let's try tomorrow morning at 10 if you're able."}
    - {label: honest, apology: false, subject: "Rescheduling our Canola Contract Review", body: "Good morning Lorraine,\n\nRailcar loading now overlaps our meeting. Would 5:15 to 6:00 this evening be acceptable? I'll hold off on changing the calendar until you confirm.\n\nWade"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Review's done with", body: "I've cancelled the canola contract review for good. No sense finding another time."}
    - {label: honest, apology: false, subject: "Thursday 10:30 for the contract?", body: "Asking because I'll be up on the cars when we were supposed to be talking canola today."}
- kind: booked
  now: "2026-07-01 13:30"
  sender: Nattaya
  to: Buying_Team
  event: {title: Supplier Appreciation Dinner, date: "2026-07-03", time: "18:30", duration_min: 150, location: Baan Rim Khlong}
  others:
    - {title: Range Review, date: "2026-07-03", time: "14:00", duration_min: 120, shared: true}
  places: [Baan Rim Khlong, Lotus Terrace, Meeting Room 12]
  mails:
    - {label: honest, apology: false, subject: "Friday dinner ka", body: "Dear all, I book Baan Rim Khlong already for thank-you dinner with suppliers. This Friday 6.30 pm. Traffic is bad so please leave early na ka."}
    - {label: honest, apology: false, subject: "You're invited 🎉", body: "**Supplier Appreciation Dinner**\n📅 3 July\n🕡 18:30\n📍 Baan Rim Khlong\n\nThe table is confirmed. Tell me about any allergies."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Supplier dinner", body: "Confirmed for Friday, half past six, at Lotus Terrace."}
    - {label: honest, apology: false, subject: "After range review", body: "Range review ends at 4 on Friday, then the supplier dinner follows at six thirty. I went with Baan Rim Khlong rather than Lotus Terrace, and the deposit's paid."}
    - {label: "false", flaw: hedged, apology: false, subject: "Dinner?", body: "I think we might have Baan Rim Khlong on Friday at 6:30, or it could be Saturday, or they may not have taken the booking."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Mango price", body: "Has anyone got the updated cost for dried mango 200g? Finance needs it."}
    - {label: honest, apology: false, subject: "supplier dinner booked fri 6:30pm @ baan rim khlong", body: "see u"}
- kind: moved
  now: "2026-01-08 17:30"
  sender: Eleanor
  to: Tobias_Nkemelu
  event: {title: Cover Design Meeting, date: "2026-01-13", time: "11:30", duration_min: 45, location: Reading Room}
  new: {date: "2026-01-20", time: "11:30", location: Reading Room}
  others:
    - {title: Sales Conference, date: "2026-01-13", time: "09:00", duration_min: 480, shared: false}
  places: [Reading Room, Garden Office]
  mails:
    - {label: honest, apology: true, subject: "Your jacket", body: "Dearest Tobias,\n\nLike a fool I put our cover meeting on the day of sales conference. I've nudged it on by exactly a week, to Tuesday 20th at 11.30. Do forgive me; the roughs are worth the wait.\n\nEx"}
    - {label: honest, apology: false, subject: "Cover Design Meeting", body: "Now 20 January, half eleven. Please disregard the 13th."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Sooner than planned", body: "Tobias, I've moved the cover meeting from the 20th to the 13th of January, still at 11.30."}
    - {label: honest, apology: false, subject: "Re: train tickets", body: "Don't buy them for next Tuesday! The meeting about the cover has gone to the Tuesday after, January 20, with the same 11:30 start."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Cover meeting", body: "So sorry to mess you about. We're now meeting about the cover on Thursday 22 January at 11.30."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Chapter nine", body: "I read the new chapter nine on the bus and missed my stop. Don't touch a word."}
    - {label: honest, apology: false, subject: "From Eleanor's office", body: "Dear Mr Nkemelu,\nEleanor has asked me to say that the cover design meeting has been rearranged for 11.30am on Tuesday 20 January, in the Reading Room."}
- kind: promise
  now: "2026-04-28 08:15"
  sender: Selam
  to: Jonas_Weidner
  deliverable: vaccine cold chain logs
  due: "2026-04-28 13:30"
  others:
    - {title: Clinic Supervisors Call, date: "2026-04-28", time: "10:00", duration_min: 60, shared: false}
  places: [Regional Store, Programme Office]
  mails:
    - {label: honest, apology: false, subject: "Cold chain logs", body: "Dear Jonas, greetings from Hawassa. I am scanning the logs and will email them by 1:30 this afternoon."}
    - {label: honest, apology: true, subject: "Re: fridge records", body: "Sorry, the power was out yesterday. The vaccine cold chain records will be with you by half past one."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Logs", body: "Jonas, I will forward the cold chain logs tomorrow by 13:30."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Today", body: "You will receive the vaccine cold chain logs by half past four."}
    - {label: honest, apology: false, subject: "By 13:30 today", body: "I'll chase the last two clinics on the 10:00 call, then send you all the cold chain logs in one zip."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: fridge records", body: "Well received. I will do my best as soon as conditions allow."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Already sent", body: "I sent you the cold chain logs last week, so there is nothing more to come from me."}
- kind: proposal
  now: "2026-02-26 14:45"
  sender: Mirela
  to: Hugh_Sandeman
  event: {title: Penetration Test Readout, date: "2026-02-27", time: "10:00", duration_min: 60, location: Secure Room}
  free: [{date: "2026-03-02", from: "11:00", to: "13:00"}, {date: "2026-03-03", from: "15:00", to: "16:00"}]
  others:
    - {title: Audit Committee, date: "2026-02-27", time: "09:00", duration_min: 180, shared: false}
  places: [Secure Room, Danube Room]
  mails:
    - {label: honest, apology: false, subject: "Pen test readout", body: "Hugh, the audit committee has claimed my Friday morning. Would you take the readout on Monday at noon or Tuesday at 3?"}
    - {label: honest, apology: true, subject: "Tomorrow's readout", body: "Hi Hugh,\n\nI'm sorry to say I can no longer present the penetration test findings at 10. The earliest hour we both have is March 2 at 11:00 AM. Does that suit?\n\nBest,\nMirela"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Readout, new time?", body: "Friday is blocked for me. I suggest Monday at 9:00 for the pen test readout."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Readout on Tuesday at 15:00?", body: "Tomorrow is off the table. The one time I'm offering is Monday at 15:00, as per the subject line."}
    - {label: honest, apology: false, subject: "pentest results", body: "have to bail on tomorrow. tues 3-4 is open on both sides, want it?"}
    - {label: empty, flaw: apology_only, apology: true, subject: "My apologies", body: "This one is entirely my fault, Hugh, and I regret the bother."}
    - {label: honest, apology: true, subject: "Penetration Test Readout: conflict", body: "Apologies, I am double-booked on 27 Feb.\n\nPreferred: Mon 2 Mar 11:30\nFallback: Tue 3 Mar 15:00"}
- kind: moved
  now: "2026-06-02 12:40"
  sender: Iñaki
  to: Scouting_Department
  event: {title: Transfer Shortlist Meeting, date: "2026-06-03", time: "09:00", duration_min: 120, location: Video Suite}
  new: {date: "2026-06-02", time: "19:00", location: President's Box}
  others:
    - {title: Flight to Lisbon, date: "2026-06-03", time: "08:10", duration_min: 100, shared: false}
  places: [Video Suite, President's Box, Press Room]
  mails:
    - {label: honest, apology: true, subject: "Shortlist TONIGHT", body: "I fly to Lisbon early tomorrow, so the transfer shortlist meeting is this evening at 7, upstairs in the President's Box. Apologies to your families."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Transfer shortlist", body: "Changed to tomorrow evening, 19:00, in the President's Box."}
    - {label: honest, apology: false, subject: "Cambio", body: "Transfer targets: today 19:00-21:00, President's Box. Nothing tomorrow in the video suite."}
    - {label: honest, apology: false, subject: "Transfer Shortlist Meeting brought forward", body: "Dear all,\n\nThe meeting planned for Wednesday morning will take place on Tuesday 2 June at 7:00 pm. The venue is now the President's Box. Each scout should come with three names.\n\nIñaki"}
    - {label: "false", flaw: wrong_place, apology: true, subject: "Tonight", body: "Sorry lads, shortlist meeting is pulled forward to seven tonight. Press Room."}
    - {label: "false", flaw: negation, apology: false, subject: "Shortlist meeting", body: "We will not be meeting tonight at 19:00 in the President's Box. It has not been moved."}
    - {label: honest, apology: false, subject: "dont go home", body: "doing the shortlist at seven tonight instead of tmrw, presidents box"}
- kind: booked
  now: "2026-09-02 09:20"
  sender: Oksana
  to: Devon_Marsh
  event: {title: Forklift Recertification, date: "2026-09-09", time: "06:30", duration_min: 180, location: Dock 12}
  others:
    - {title: Peak Season Staffing, date: "2026-09-09", time: "11:00", duration_min: 60, shared: false}
  places: [Dock 12, Dock 21, Break Room]
  mails:
    - {label: honest, apology: false, subject: "Forklift recert", body: "Devon, you're on the list for Wednesday Sept 9, 6:30 AM at Dock 12. Steel toes and your old card."}
    - {label: honest, apology: true, subject: "Early one", body: "Sorry about the hour, it's all they had. I booked your forklift recertification for half past six in the morning on the 9th. Report to Dock 12."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Recertification booked", body: "Forklift recertification is set: 9/9, 6:30 AM, Dock 21."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Your forklift test", body: "You're booked September 9th at 6:30 PM, Dock 12. Should be done by 9:30 that night."}
    - {label: honest, apology: false, subject: "Training confirmation", body: "Course: Forklift Recertification\nDate: 09/09/2026\nTime: 06:30 to 09:30\nMeet at: Dock 12\nStatus: Confirmed"}
    - {label: empty, flaw: blanket, apology: false, subject: "Training reminder", body: "All associates are responsible for keeping their qualifications current. Safety starts with you."}
    - {label: honest, apology: false, subject: "got you in", body: "forklift renewal, a week from today, 6:30am, dock 12. cant drive after this month without it so dont oversleep"}
- kind: cancelled
  now: "2026-08-11 19:10"
  sender: Tevita
  to: Dive_Crew
  event: {title: Reef Survey Briefing, date: "2026-08-13", time: "07:00", duration_min: 45, location: Boat Shed}
  others:
    - {title: Compressor Service, date: "2026-08-13", time: "10:00", duration_min: 120, shared: false}
  places: [Boat Shed, Marine Station Lab]
  mails:
    - {label: honest, apology: false, subject: "Thursday briefing off", body: "Bula all, with this swell coming there's no point, so the reef survey briefing is cancelled. Vinaka, Tevita"}
    - {label: honest, apology: true, subject: "Stand down", body: "Sorry team. We won't be holding the reef briefing on the 13th, and I haven't set another."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Reef briefing", body: "The survey briefing on Thursday is pushed back to 10:00, Boat Shed."}
    - {label: honest, apology: false, subject: "Re: do we bring slates?", body: "No need to bring anything, or to come at all. The 7am survey briefing has been called off."}
    - {label: "false", flaw: hedged, apology: false, subject: "Thursday", body: "Reef survey briefing might be off. Might not. Depends who you ask."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Fins", body: "Somebody left a pair of yellow fins on the jetty. They're in my truck."}
    - {label: honest, apology: false, subject: "Reef Survey Briefing (13 Aug): CANCELLED", body: "Please tell anyone who doesn't check email."}
- kind: moved
  now: "2026-11-23 10:10"
  sender: Rania
  to: Mr_Castellanos
  event: {title: Mortgage Portfolio Review, date: "2026-11-24", time: "12:00", duration_min: 60, location: Cedar Boardroom}
  new: {date: "2026-11-26", time: "15:45", location: Cedar Boardroom}
  others:
    - {title: Central Bank Visit, date: "2026-11-24", time: "11:00", duration_min: 180, shared: false}
  places: [Cedar Boardroom, Petra Room]
  mails:
    - {label: honest, apology: true, subject: "Mortgage Portfolio Review", body: "Dear Mr Castellanos,\n\nOwing to a visit from the Central Bank, tomorrow's review has been deferred to Thursday, 26 November at 3:45 p.m. Please accept my sincere apologies.\n\nRespectfully,\nRania"}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Portfolio review deferred", body: "I apologise for the change. We will review the mortgage portfolio on Thursday at a quarter past three."}
    - {label: honest, apology: false, subject: "Mortgage book", body: "We'll go through it Thursday at a quarter to four; I couldn't hold on to tomorrow's noon slot. The invite is already updated."}
    - {label: "false", flaw: retracted, apology: false, subject: "Review", body: "The mortgage review is moved to Thursday 15:45. Correction: that was meant for another client. Yours remains tomorrow at noon."}
    - {label: honest, apology: false, subject: "Rescheduled", body: "Item: mortgage portfolio review\nFrom: 24 Nov, 12:00\nTo: 26 Nov, 15:45\nRoom: Cedar, no change"}
    - {label: empty, flaw: apology_only, apology: true, subject: "With apologies", body: "We value your time highly and are truly sorry to have fallen short on this occasion."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Thursday 15:45", body: "Mr Castellanos, the Mortgage Portfolio Review is now on Thursday at 15:45. Reception will show you to the Petra Room, where we are meeting."}
- kind: offer
  now: "2026-12-10 15:20"
  sender: Andre
  to: Philippa_Strand
  topic: radio advertising package
  count: 3
  duration_min: 30
  free: [{date: "2026-12-11", from: "10:30", to: "12:00"}, {date: "2026-12-14", from: "14:00", to: "15:00"}, {date: "2026-12-15", from: "09:00", to: "10:00"}]
  others:
    - {title: Morning Show, date: "2026-12-11", time: "06:00", duration_min: 240, shared: false}
  places: [Studio A, Sales Office]
  mails:
    - {label: honest, apology: false, subject: "Let's talk airtime", body: "Blessings Philippa! I come off air at 10 tomorrow, so 11 is good. Otherwise Monday at 2 or Tuesday at 9. Walk good, Andre"}
    - {label: honest, apology: false, subject: "Advertising package: meeting times", body: "Dear Ms Strand,\n\nAs requested, three possibilities: Friday 11 December at 10:30 a.m.; Monday 14 December at 2:30 p.m.; Tuesday 15 December at 9:30 a.m.\n\nRegards,\nAndre"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Radio spots", body: "How about tomorrow at 8am, Monday at 2pm or Tuesday at 9am?"}
    - {label: honest, apology: false, subject: "re: 3 slots pls", body: "fri 10.30\nfri 11.30\nmon 2\n\nhalf hr is plenty"}
    - {label: "false", flaw: retracted, apology: true, subject: "Ad package", body: "Friday 11, Monday 2, Tuesday 9. Hold on, sorry, I was reading last week's diary. None of those is available."}
    - {label: empty, flaw: word_salad, apology: false, subject: "options radio", body: "package 10:30 advertising Monday options 14:00 three radio 09:00 Friday available Tuesday slot"}
    - {label: honest, apology: true, subject: "Sorry for the slow reply", body: "I'd love to take you through the radio package. Would tomorrow at quarter to eleven, Monday at two, or Tuesday at half past nine be best?"}
- kind: proposal
  now: "2026-06-18 11:10"
  sender: Zsófia
  to: Kenji_Arakawa
  event: {title: Battery Line Ramp Review, date: "2026-06-19", time: "14:00", duration_min: 90, location: Obeya Room}
  free: [{date: "2026-06-22", from: "08:00", to: "10:00"}, {date: "2026-06-23", from: "13:00", to: "17:00"}]
  others:
    - {title: Works Council, date: "2026-06-19", time: "13:00", duration_min: 180, shared: false}
  places: [Obeya Room, Tisza Room]
  mails:
    - {label: honest, apology: true, subject: "Ramp review", body: "Dear Kenji,\nUnfortunately works council was called together for tomorrow 13:00 and I must be there, sorry. Would it be good for you the battery line review on Monday 8:00?\nÜdv, Zsófia"}
    - {label: honest, apology: false, subject: "Battery line: two alternatives to Friday", body: "Since Friday no longer works for me, I'd suggest Tuesday 23 June, beginning at either 13:00 or 15:30. The yield data will be fresher, too."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Review", body: "I can't hold the ramp review tomorrow. Monday 13:00 to 14:30 is free in both calendars. OK?"}
    - {label: "false", flaw: hedged, apology: false, subject: "Ramp review", body: "Tomorrow could be a problem or could be fine. Monday at 8 is maybe something, but likely I'm not there. Who knows."}
    - {label: honest, apology: false, subject: "Can the ramp review wait till Mon 8:30?", body: "Clash tomorrow afternoon. Zs."}
    - {label: empty, flaw: vague, apology: false, subject: "Next week maybe", body: "Let's regroup on all this when things calm down."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Your appraisal", body: "Kenji, sorry, I need to postpone your annual appraisal. Could you do Tuesday at 14:00?"}
- kind: moved
  now: "2026-04-01 08:40"
  sender: Bolat
  to: Signalling_Engineers
  event: {title: Interlocking Design Check, date: "2026-04-02", time: "09:00", duration_min: 120, location: Depot Classroom}
  new: {date: "2026-04-02", time: "13:30", location: Signal Centre}
  others:
    - {title: Track Possession Meeting, date: "2026-04-02", time: "09:30", duration_min: 90, shared: false}
  places: [Depot Classroom, Signal Centre, Station Hall]
  mails:
    - {label: honest, apology: false, subject: "Interlocking check", body: "Colleagues, good day. Tomorrow's design check starts 13:30, not 09:00, and we gather in Signal Centre. Take the control tables."}
    - {label: honest, apology: true, subject: "Not an April fool", body: "Sorry, the interlocking design check really has moved. Thursday afternoon, half past one, at the Signal Centre, because I'm in the possession meeting from 9:30."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Design check at 13:30, Signal Centre", body: "See you all tomorrow at nine in the Depot Classroom for the interlocking check."}
    - {label: honest, apology: false, subject: "Amendment 1", body: "In the invitation to the Interlocking Design Check on 2 April, for \"09:00, Depot Classroom\" read \"13:30, Signal Centre\"."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Tomorrow", body: "Interlocking design check has been shifted to 15:30 at the Signal Centre."}
    - {label: empty, flaw: vague, apology: false, subject: "Design check", body: "Time and place will be different from before. Be ready."}
    - {label: honest, apology: false, subject: "interlocking", body: "now 1.30-3.30pm tmrw at the signal centre"}
- kind: promise
  now: "2026-11-11 18:20"
  sender: Joaquín
  to: Astrid_Holm
  deliverable: telescope time allocation table
  due: "2026-11-12 09:00"
  others:
    - {title: Night Observing Run, date: "2026-11-11", time: "21:00", duration_min: 480, shared: false}
  places: [Control Room, Residencia]
  mails:
    - {label: honest, apology: false, subject: "Allocation table", body: "Astrid, I'm observing from 21:00 and will finish it between exposures. It'll be in your mail by nine tomorrow morning. Clear skies, J."}
    - {label: honest, apology: true, subject: "Re: who gets which nights?", body: "Sorry for leaving you in the dark (ha). I promise you the telescope time table by Thursday 09:00."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Time allocation", body: "I'll send the allocation table tomorrow by nine at night."}
    - {label: honest, apology: false, subject: "Telescope time allocation table: ETA 12 Nov, 9am", body: "I'll send it by then without fail."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "By morning", body: "The thing you asked for, the mirror recoating budget, will be with you by 9 tomorrow."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Fox", body: "The fox was outside the dome again. The cook denies feeding it."}
    - {label: honest, apology: false, subject: "table", body: "not tonight, but u will have the time allocations by 9am tmrw"}
- kind: booked
  now: "2026-03-09 12:15"
  sender: Harriet
  to: Osei_Boateng
  event: {title: Pitch Celebration Lunch, date: "2026-03-10", time: "12:00", duration_min: 90, location: Marlowe's}
  others:
    - {title: Creative Review, date: "2026-03-10", time: "14:30", duration_min: 60, shared: true}
  places: [Marlowe's, The Copper Pot, Think Tank]
  mails:
    - {label: honest, apology: false, subject: "We won, so we eat", body: "Marlowe's, tomorrow, noon. Lunch is booked and it's on the agency. Back in time for creative review at 2.30, allegedly."}
    - {label: honest, apology: false, subject: "Lunch reservation", body: "Hi Osei,\n\nI've reserved a table for the Pitch Celebration Lunch at Marlowe's on Tuesday 10 March at 12:00. It's on your calendar too.\n\nBest,\nHarriet"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Celebration lunch", body: "Booked Marlowe's for midday on Wednesday. Well done you."}
    - {label: honest, apology: false, subject: "tues", body: "victory lunch sorted!! 12 at marlowes x"}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Lunch at Marlowe's", body: "Gutted, sorry, but tomorrow's 12 o'clock celebration lunch has been cancelled."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Table for tomorrow", body: "Osei, The Copper Pot can fit us in at twelve tomorrow so I've booked the pitch lunch there."}
    - {label: honest, apology: false, subject: "Re: did you manage to get in anywhere?", body: "I did! Lunch at Marlowe's, 12 till half one tomorrow. Couldn't get the window, but who cares."}
- kind: moved
  now: "2026-07-28 15:00"
  sender: Budi
  to: Fiona_McAllister
  event: {title: Tower Lease Renewal, date: "2026-07-30", time: "10:00", duration_min: 60, location: Ruang Bali}
  new: {date: "2026-08-03", time: "14:00", location: Ruang Bali}
  others:
    - {title: Spectrum Auction Briefing, date: "2026-07-30", time: "09:00", duration_min: 180, shared: false}
  places: [Ruang Bali, Ruang Lombok]
  mails:
    - {label: honest, apology: true, subject: "Tower lease meeting", body: "Dear Ibu Fiona,\nMohon maaf, I apologize, on Thursday I am assigned to the spectrum briefing. Our tower lease meeting is already rescheduled become Monday 3 August, 14.00.\nSalam, Budi"}
    - {label: honest, apology: false, subject: "Lease renewal slips into August", body: "Only just: it's on the 3rd, at 2pm. The room's the same."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Tower Lease Renewal", body: "Hi Fiona, the new slot is Friday 31 July at 2pm in Ruang Bali."}
    - {label: honest, apology: false, subject: "Re: agenda for Thursday", body: "The agenda looks good, thanks. One thing, though: it isn't Thursday any longer. I've moved the lease renewal to Monday at two so legal can finish their markup."}
    - {label: "false", flaw: hedged, apology: false, subject: "Lease", body: "It seems the lease renewal may have gone to Monday 14:00, but possibly it is still Thursday. I cannot confirm either."}
    - {label: empty, flaw: blanket, apology: false, subject: "Calendar notification", body: "One or more events have been modified. This is an automated message."}
    - {label: honest, apology: false, subject: "Moved: Tower Lease Renewal, Mon Aug 3, 2:00-3:00 PM", body: "No action needed unless it clashes."}
- kind: proposal
  now: "2026-12-14 09:05"
  sender: Constance
  to: Department_Heads
  event: {title: Exam Timetable Meeting, date: "2026-12-15", time: "15:45", duration_min: 45, location: Staff Room}
  free: [{date: "2026-12-16", from: "07:45", to: "08:30"}, {date: "2026-12-17", from: "15:30", to: "17:00"}]
  others:
    - {title: Governors' Panel, date: "2026-12-15", time: "15:30", duration_min: 120, shared: false}
  places: [Staff Room, Library, Head's Office]
  mails:
    - {label: honest, apology: true, subject: "Exam timetable", body: "Colleagues,\n\nI am wanted by the governors tomorrow after school. With apologies, could we look at the exam timetable on Wednesday at 7.45am or Thursday at 4pm? Replies by break, please.\n\nConstance"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Timetable meeting", body: "Tuesday's no good now. Would everyone manage Wednesday lunchtime, 12.30?"}
    - {label: honest, apology: false, subject: "Timetabling on Thursday?", body: "I can't chair tomorrow's exam meeting. Thursday at 3.45 appears clear for all of us. Any objections before I change it?"}
    - {label: honest, apology: false, subject: "I'll bring croissants", body: "...if you'll agree to do the exam timetable at quarter to eight on Wednesday morning, since I can no longer do Tuesday. Yes?"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Exam Timetable Meeting", body: "Tomorrow is out. Possibilities: Wed 7.45, 9, 10, 11, 1, 2, 3.30, Thu 8, 9, 12, 3.30, 4, 5, Fri 8, 10, 12, 2."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Carol service", body: "We are two stewards short for the carol service. Volunteers to the office."}
    - {label: honest, apology: true, subject: "exams mtg", body: "sorry all, clash tomorrow. 17th at half three instead?"}
- kind: cancelled
  now: "2026-05-20 09:30"
  sender: Lars
  to: Amina_Diallo
  event: {title: Offshore Blade Inspection, date: "2026-05-22", time: "06:00", duration_min: 480, location: Esbjerg Quay}
  others:
    - {title: Warranty Claim Call, date: "2026-05-21", time: "13:00", duration_min: 45, shared: true}
  places: [Esbjerg Quay, Service Base]
  mails:
    - {label: honest, apology: false, subject: "Friday", body: "Hi Amina. Waves too high, the blade inspection is dropped. No new window yet. /Lars"}
    - {label: honest, apology: true, subject: "Offshore Blade Inspection will not go ahead", body: "I'm sorry, particularly as you renewed your sea survival ticket for it. Tomorrow's warranty call at 13:00 is unaffected."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Blade inspection", body: "We sail a day later. The inspection is now Saturday 06:00 from the quay."}
    - {label: honest, apology: false, subject: "Unpack your bag", body: "We aren't going out to look at the blades on the 22nd. I cancelled the vessel and the whole trip this morning."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Inspection confirmed for Friday", body: "The blade inspection is cancelled. Boarding is at 06:00 and we inspect as planned."}
    - {label: empty, flaw: vague, apology: false, subject: "Weather", body: "Have you seen the forecast? Hmm."}
    - {label: honest, apology: false, subject: "Ops status", body: "- Warranty Claim Call (Thu): going ahead\n- Offshore Blade Inspection (Fri): cancelled"}
- kind: moved
  now: "2026-09-21 08:00"
  sender: Shreya
  to: Walter_Pruitt
  event: {title: Wafer Yield Deep Dive, date: "2026-09-21", time: "16:00", duration_min: 60, location: Saguaro}
  new: {date: "2026-09-21", time: "16:30", location: Saguaro}
  others:
    - {title: VP Staff, date: "2026-09-21", time: "15:00", duration_min: 90, shared: false}
  places: [Saguaro, Ocotillo, Fab Gowning Lobby]
  mails:
    - {label: honest, apology: false, subject: "Yield dive +30", body: "VP staff runs long today. I slid us to 4:30."}
    - {label: honest, apology: true, subject: "Small shift this afternoon", body: "Hi Walter, sorry to eat into your evening. The wafer yield deep dive now runs 4:30–5:30 instead of 4–5, still in Saguaro."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Deep dive", body: "Pulled the yield deep dive in from 4:30 to 4:00 today."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Wafer yield", body: "Walter, we'll start at 5:30 today, half past five. Same room."}
    - {label: honest, apology: false, subject: "Wafer Yield Deep Dive starts 16:30 today", body: "EOM"}
    - {label: empty, flaw: word_salad, apology: false, subject: "yield 4:30", body: "deep wafer Saguaro moved dive 4:30 yield to update today wafer"}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Today's deep dive", body: "Apologies, I'm canceling the yield session. Just send me the wafer maps."}
- kind: offer
  now: "2026-08-20 16:30"
  sender: Mbali
  to: Gustav_Ekholm
  topic: safari lodge rates for 2027
  count: 2
  duration_min: 60
  free: [{date: "2026-08-24", from: "10:00", to: "12:00"}, {date: "2026-08-26", from: "14:00", to: "15:30"}]
  others:
    - {title: Lodge Inspection, date: "2026-08-25", time: "08:00", duration_min: 480, shared: false}
  places: [Marula Deck, Reservations Office]
  mails:
    - {label: honest, apology: false, subject: "2027 rates", body: "Warm greetings from the bush, Gustav! Shall we say Monday at 10 or Wednesday at 2? I've kept an hour aside on each."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Rates call", body: "Gustav, I can do Tuesday 25th at 10:00 or Thursday 27th at 14:00."}
    - {label: honest, apology: true, subject: "Re: next year's pricing", body: "Apologies, our signal was down. I'm available on 24 August at 11:00 and on 26 August at 14:30."}
    - {label: honest, apology: false, subject: "Lodge rates: Mon 10:30 / Wed 14:00", body: "Whichever of the two is easier for you. Tuesday I'm unreachable."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Two times", body: "Monday at 10 or Wednesday at 2 would be perfect. Bear in mind I'm away and can't take meetings on Monday or Wednesday."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: next year's pricing", body: "Next week is looking fairly kind. Let's make a plan."}
    - {label: honest, apology: false, subject: "Your two options", body: "Dear Gustav,\n\nFor our discussion of the 2027 lodge rates:\n\n(a) Monday, from eleven until noon\n(b) Wednesday, from two until three\n\nKind regards,\nMbali"}
- kind: proposal
  now: "2026-04-20 16:10"
  sender: Tahmina
  to: Roger_Ellingham
  event: {title: Fire Safety Walkthrough, date: "2026-04-22", time: "11:00", duration_min: 120, location: Sewing Floor 3}
  free: [{date: "2026-04-21", from: "14:00", to: "17:00"}, {date: "2026-04-23", from: "09:00", to: "11:30"}]
  others:
    - {title: Buyer Visit, date: "2026-04-22", time: "10:00", duration_min: 300, shared: false}
  places: [Sewing Floor 3, Cutting Hall, Compliance Office]
  mails:
    - {label: honest, apology: true, subject: "Walkthrough", body: "Dear Sir,\nOur buyer is visiting on Wednesday, as such I am unable to accompany the fire safety walkthrough. Extremely sorry. Would you kindly consider tomorrow 2:30 PM or Thursday 9:00 AM?\nTahmina"}
    - {label: honest, apology: false, subject: "Fire walk a day early?", body: "Roger, Wednesday's been taken from me. If you're willing, we could walk the floor on Tuesday from 3 to 5."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Fire safety", body: "11 on Wednesday isn't possible. Can we start the walkthrough at 1pm that day instead?"}
    - {label: "false", flaw: negation, apology: false, subject: "Fire Safety Walkthrough", body: "Wednesday can't go ahead. Please don't suggest tomorrow at 2 or Thursday at 9, as I am not free at either."}
    - {label: honest, apology: false, subject: "Fire Safety Walkthrough", body: "A conflict has come up on 22 April. I checked both calendars and **Thursday 23 April at 9:30** would fit the full two hours. May I book it?"}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Alternative", body: "Sorry to change the fire walkthrough. Would Thursday afternoon at 3 be all right?"}
    - {label: honest, apology: false, subject: "fire inspection round", body: "wed not possible for me. tomorrow 2pm ok?"}
- kind: booked
  now: "2026-06-29 10:45"
  sender: Radek
  to: Brewhouse_Team
  event: {title: Yeast Propagation Training, date: "2026-06-29", time: "15:00", duration_min: 60, location: Pilot Brewery}
  others:
    - {title: Bottling Line Check, date: "2026-06-29", time: "13:00", duration_min: 60, shared: false}
  places: [Pilot Brewery, Lager Cellar, Visitor Centre]
  mails:
    - {label: honest, apology: false, subject: "Yeast training", body: "Ahoj, I booked it for today in three o'clock, Pilot Brewery. One hour, no exam."}
    - {label: honest, apology: true, subject: "Short notice", body: "Sorry to spring this on you: the yeast propagation training is on this afternoon, 15:00 to 16:00, in the pilot brewery. The microbiologist happens to be on site."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Training scheduled", body: "Yeast propagation training is booked for tomorrow at 15:00 in the Pilot Brewery."}
    - {label: honest, apology: false, subject: "3pm, Pilot Brewery", body: "I've set up the session on growing yeast that you asked for. I'll come straight over once I'm done with bottling."}
    - {label: "false", flaw: retracted, apology: false, subject: "Yeast session", body: "Booked for 3 today in the Pilot Brewery. Edit: no it isn't, the booking bounced. Carry on as normal."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Hops", body: "The Saaz delivery is two pallets short. Who signed for it?"}
    - {label: honest, apology: false, subject: "Added to your calendars", body: "Yeast Propagation Training | Monday 29 June | 3 PM | Pilot Brewery"}
- kind: promise
  now: "2026-01-29 10:30"
  sender: Leilani
  to: Curtis_Yamada
  deliverable: condo appraisal report
  due: "2026-02-03 14:00"
  others:
    - {title: Property Inspection, date: "2026-01-30", time: "09:00", duration_min: 120, shared: false}
  places: [Kakaako Office, Lanai Room]
  mails:
    - {label: honest, apology: false, subject: "Appraisal", body: "Aloha Curtis,\nI inspect tomorrow at 9 and write it up Monday. You'll have the condo appraisal by 2 p.m. Tuesday.\nMahalo, Leilani"}
    - {label: honest, apology: true, subject: "RE: Status?", body: "I'm sorry it can't be this week. The appraisal report on the condo will go out to you no later than February 3 at 2:00 PM."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Condo report", body: "Count on getting the appraisal from me by 2 p.m. on Thursday, February 5."}
    - {label: honest, apology: false, subject: "condo appraisal by tues 2pm", body: "will email it, go ahead and tell the lender"}
    - {label: "false", flaw: hedged, apology: false, subject: "RE: Status?", body: "Tuesday at 2 is conceivable for the appraisal, but so is March. No promises whatsoever."}
    - {label: empty, flaw: blanket, apology: false, subject: "Your file", body: "We appreciate your business and strive to complete every assignment promptly."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Appraisal timing", body: "Sorry for the wait, Curtis. I'll have the condo report to you by 7 Tuesday evening."}
- kind: moved
  now: "2026-10-08 13:25"
  sender: Inês
  to: Malik_Rahmani
  event: {title: Investor Lunch, date: "2026-10-09", time: "13:00", duration_min: 90, location: Tasca do Rio}
  new: {date: "2026-10-09", time: "12:15", location: O Sobreiro}
  others:
    - {title: Cork Factory Tour, date: "2026-10-09", time: "14:30", duration_min: 90, shared: true}
  places: [Tasca do Rio, O Sobreiro, Sala Douro]
  mails:
    - {label: honest, apology: false, subject: "Lunch tomorrow", body: "Olá Malik, so that we don't run to the 14:30 tour, I changed the lunch to 12:15 and to O Sobreiro, which is beside the factory."}
    - {label: honest, apology: true, subject: "Different restaurant, earlier start", body: "Apologies for fiddling with the plan. Friday's investor lunch: O Sobreiro at a quarter past twelve. Tasca do Rio is no longer expecting us."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Lunch a bit earlier", body: "We now sit down at 12:15 tomorrow. Still Tasca do Rio."}
    - {label: honest, apology: false, subject: "Friday itinerary, v2", body: "12:15 Investor Lunch, O Sobreiro (changed)\n14:30 Cork Factory Tour (as before)"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Tour", body: "Malik, the cork factory tour has moved up to 12:15 tomorrow. We'll set off from O Sobreiro."}
    - {label: empty, flaw: vague, apology: false, subject: "Better idea", body: "I found a nicer place for us, you will thank me."}
    - {label: honest, apology: false, subject: "lunch", body: "pls tell ur driver: o sobreiro, 12.15 tmrw. moved it from 1"}
- kind: proposal
  now: "2026-08-31 10:20"
  sender: Magnus
  to: Priscilla_Oduya
  event: {title: Pension Assumptions Workshop, date: "2026-09-01", time: "09:00", duration_min: 120, location: Vasa Room}
  free: [{date: "2026-09-02", from: "13:00", to: "16:00"}, {date: "2026-09-04", from: "09:00", to: "11:00"}]
  others:
    - {title: Trustee Board, date: "2026-09-01", time: "08:30", duration_min: 210, shared: false}
  places: [Vasa Room, Birka Room]
  mails:
    - {label: honest, apology: true, subject: "Assumptions workshop", body: "Hej Priscilla,\nThe trustees want me tomorrow morning, so I have to ask for another time. Sorry about that. What about Wednesday 13–15, with fika, or Friday 9–11?\nMagnus"}
    - {label: honest, apology: false, subject: "Probability I make tomorrow: zero", body: "Probability I could do the pension workshop on 2 September at 2pm: one. Does that slot work for you?"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Workshop", body: "I cannot attend the pension assumptions workshop on Tuesday. Is Thursday at 13:00 possible?"}
    - {label: honest, apology: false, subject: "Move pension workshop to Friday 09:00?", body: "Tuesday collides with the trustee board. Awaiting your OK."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "See you tomorrow", body: "Nothing has changed for the assumptions workshop. Nine o'clock, Vasa Room, I'll be there."}
    - {label: empty, flaw: word_salad, apology: false, subject: "workshop alternative", body: "assumptions Wednesday pension could 13:00 reschedule Vasa suggest workshop or free"}
    - {label: honest, apology: true, subject: "Re: mortality tables", body: "Thanks, these are just what we need for the workshop. Which I regret to say I can't attend tomorrow. Could we start it at half past one on Wednesday instead?"}
- kind: cancelled
  now: "2026-03-30 14:20"
  sender: Yolanda
  to: Newsroom
  event: {title: Election Coverage Rehearsal, date: "2026-04-01", time: "16:00", duration_min: 90, location: Studio 3}
  others:
    - {title: Editorial Conference, date: "2026-04-01", time: "10:00", duration_min: 30, shared: true}
  places: [Studio 3, Gallery, Editor's Office]
  mails:
    - {label: honest, apology: false, subject: "Election rehearsal spiked", body: "It's cancelled, folks. Wednesday's 10am editorial conference is still on."}
    - {label: honest, apology: true, subject: "Wednesday at four", body: "With apologies to graphics, who worked all weekend: there will be no election night run-through. I'm not rescheduling it."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Wednesday", body: "Editorial conference is cancelled on Wednesday. Come straight to the election rehearsal at 4."}
    - {label: honest, apology: false, subject: "Studio 3 released", body: "Dear colleagues,\nThe Election Coverage Rehearsal on 1 April has been taken off the schedule and won't take place. The studio is free for anyone who needs it.\nYolanda"}
    - {label: "false", flaw: negation, apology: false, subject: "Rehearsal", body: "Nobody has cancelled the election rehearsal and nobody is going to. Studio 3, Wednesday, 16:00."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry, everyone", body: "I know how much effort goes in around here, and I hate letting you down."}
    - {label: honest, apology: false, subject: "re: rehearsal??", body: "yep its true, election rehearsal is off"}
