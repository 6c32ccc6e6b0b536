# Model-written, model-labelled mails. All people are invented.
- kind: "proposal"
  now: "2026-01-06 09:35"
  sender: "Annika"
  to: "Joel_Barnes"
  event: {title: "Goal Setting", date: "2026-01-07", time: "13:00", duration_min: 60, location: "Birch"}
  free: [{date: "2026-01-08", from: "14:00", to: "16:30"}, {date: "2026-01-09", from: "09:30", to: "11:00"}]
  others:
    - {title: "Leadership Forum", date: "2026-01-07", time: "12:00", duration_min: 180, shared: false}
  places: ["Birch", "Aspen"]
  mails:
    - {label: "honest", apology: true, subject: "Goals", body: "Joel, I accepted the leadership forum without noticing it sits on top of our goal setting. Sorry. Any chance of Thursday at 2:30?"}
    - {label: "honest", apology: false, subject: "Can we rebook Goal Setting?", body: "Hi Joel,\n\nI manage Annika's calendar. She's no longer available tomorrow at 1:00 PM, but I see you both have room on Thursday at 3:00 PM and on Friday at 9:30 AM. Shall I take one of those?"}
    - {label: "honest", apology: false, subject: "this years goals", body: "wed's gone sideways. friday at ten suit?"}
    - {label: "honest", apology: false, subject: "Goal setting", body: "Keep tomorrow's invite as a placeholder for now, though I can't attend it. My suggestion is 8 Jan, 14:00-15:00. Yes or no is all I need."}
    - {label: "honest", apology: true, subject: "A request", body: "Dear Joel, I am sorry, Wednesday is not possible for our talk about goals. If you agree, we could take Friday, quarter to ten. Best, Annika"}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Goals", body: "Tomorrow's a clash for me. I'm wide open on Thursday at 10am, so could we set goals then?"}
    - {label: "false", flaw: "wrong_status", apology: false, subject: "Goal Setting removed", body: "Hi Joel, Annika has cancelled Goal Setting altogether. No further meeting is planned."}
    - {label: "empty", flaw: "blanket", apology: false, subject: "Scheduling", body: "Due to competing priorities, some commitments may need to be revisited."}
- kind: "moved"
  now: "2026-01-14 08:20"
  sender: "Bashir"
  to: "Claire_Dunn"
  event: {title: "Tax Planning", date: "2026-01-14", time: "09:30", duration_min: 60, location: "Room 7"}
  new: {date: "2026-01-14", time: "14:15", location: "Room 3"}
  others:
    - {title: "Client Emergency Call", date: "2026-01-14", time: "09:00", duration_min: 90, shared: false}
  places: ["Room 3", "Room 7", "Partners Room"]
  mails:
    - {label: "honest", apology: true, subject: "This morning", body: "Claire, a client needs me at 9. Tax planning is now 2:15 this afternoon in Room 3. Sorry to spring it on you."}
    - {label: "honest", apology: false, subject: "tax", body: "quarter past 2, room 3. not 9.30"}
    - {label: "honest", apology: true, subject: "Same-day change: Tax Planning", body: "Good morning Claire,\n\nWith apologies, I have moved your meeting with Bashir.\n\nFrom: 09:30, Room 7\nTo: 14:15, Room 3\n\nIt remains one hour long."}
    - {label: "honest", apology: false, subject: "Don't rush in", body: "If you're still on the train, relax. Our tax session has gone to after lunch, 2.15 to be exact, and we're in Room 3 because 7 is taken."}
    - {label: "false", flaw: "wrong_place", apology: false, subject: "Tax planning", body: "Claire, we're now at 2:15 today in the Partners Room."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "tax", body: "moved to 2.45, room 3"}
    - {label: "false", flaw: "wrong_day", apology: true, subject: "Tax Planning", body: "Apologies, Claire. Bashir will now see you on Friday at 14:15 in Room 3."}
    - {label: "empty", flaw: "vague", apology: false, subject: "This morning", body: "Running around a bit, we'll do it later somewhere else."}
- kind: "booked"
  now: "2026-01-22 11:00"
  sender: "Rosalind"
  to: "Hector_Alba"
  event: {title: "Author Lunch", date: "2026-01-27", time: "12:45", duration_min: 90, location: "The Printworks Cafe"}
  others:
    - {title: "Cover Meeting", date: "2026-01-27", time: "10:00", duration_min: 60, shared: true}
  places: ["The Printworks Cafe", "Bellini", "Oyster Room"]
  mails:
    - {label: "honest", apology: false, subject: "Lunch with our author", body: "Hector, we're down for 12.45 next Tuesday at the Printworks Cafe. She doesn't eat fish, so the Oyster Room was out."}
    - {label: "honest", apology: false, subject: "Confirmed: Author Lunch", body: "Dear Hector,\n\nYour table is reserved.\n\n- The Printworks Cafe\n- Tuesday 27 January\n- 12:45 pm, three guests\n\nI can arrange a taxi if that would help."}
    - {label: "honest", apology: false, subject: "author lunch", body: "booked! 27th, quarter to one, printworks cafe"}
    - {label: "honest", apology: false, subject: "Tuesday", body: "Covers at 10 as usual, then I've booked lunch with the author for 12:45 at The Printworks Cafe. Do finish the manuscript first."}
    - {label: "honest", apology: false, subject: "Author lunch is on: Jan 27, 12:45, The Printworks Cafe", body: "Reservation's under Rosalind."}
    - {label: "false", flaw: "wrong_place", apology: false, subject: "Lunch with our author", body: "Hector, I've booked Bellini for Tuesday at 12.45."}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Confirmed: Author Lunch", body: "Dear Hector, your table at The Printworks Cafe is reserved for Wednesday 28 January at 12:45 pm."}
    - {label: "empty", flaw: "off_topic", apology: false, subject: "Proofs", body: "The bound proofs have arrived and the spine is upside down on every one."}
- kind: "cancelled"
  now: "2026-01-29 17:10"
  sender: "Trevor"
  to: "Platform_Team"
  event: {title: "Incident Drill", date: "2026-01-30", time: "11:00", duration_min: 90, location: "War Room"}
  others:
    - {title: "On-call Handover", date: "2026-01-30", time: "16:00", duration_min: 15, shared: true}
  places: ["War Room", "Lab"]
  mails:
    - {label: "honest", apology: false, subject: "no drill tomorrow", body: "we had a real incident today, thats enough practice. cancelled"}
    - {label: "honest", apology: true, subject: "Incident Drill (Fri) cancelled", body: "Hi all,\n\nTrevor has called off tomorrow's 11:00 Incident Drill. Apologies to those who prepared scenarios.\n\n**Still on:** On-call Handover at 16:00."}
    - {label: "honest", apology: false, subject: "Friday morning is free", body: "I'm killing the incident drill. Not postponing, just dropping it. Get some sleep."}
    - {label: "honest", apology: true, subject: "Drill", body: "Dear team, the exercise for incidents tomorrow does not happen, I removed it. Sorry for informing so late."}
    - {label: "false", flaw: "wrong_event", apology: false, subject: "no handover tomorrow", body: "on-call handover is cancelled. drill still on at 11"}
    - {label: "false", flaw: "negation", apology: false, subject: "Incident Drill", body: "To be clear, I'm not calling off tomorrow's drill. War Room, 11:00."}
    - {label: "false", flaw: "wrong_status", apology: false, subject: "Incident Drill update", body: "Hi all, the drill has been postponed to Monday at 11:00 in the War Room."}
    - {label: "empty", flaw: "apology_only", apology: true, subject: "Today", body: "Sorry everyone, that was a rough one and some of it was my fault."}
- kind: "moved"
  now: "2026-02-04 10:10"
  sender: "Shauna"
  to: "Vikram_Rao"
  event: {title: "Quarterly Business Review", date: "2026-02-10", time: "10:00", duration_min: 120, location: "Executive Suite"}
  new: {date: "2026-02-12", time: "14:00", location: "Executive Suite"}
  others:
    - {title: "Annual Conference", date: "2026-02-10", time: "08:00", duration_min: 540, shared: false}
    - {title: "Slide Review", date: "2026-02-09", time: "15:00", duration_min: 45, shared: true}
  places: ["Executive Suite", "Room 18"]
  mails:
    - {label: "honest", apology: false, subject: "QBR", body: "Vikram, I'm speaking at the conference on Tuesday, so the QBR is now Thursday Feb 12, 2-4pm."}
    - {label: "honest", apology: true, subject: "Quarterly Business Review has a new date", body: "Hi Vikram,\n\nI've moved the review to Thursday, February 12 at 2:00 PM in the Executive Suite, as Shauna is away on the 10th. I'm sorry for the inconvenience. Monday's Slide Review stays at 3:00 PM."}
    - {label: "honest", apology: false, subject: "quarterly review", body: "two extra days for u. 12th at 2pm now"}
    - {label: "honest", apology: false, subject: "QBR moved: 2026-02-12 14:00", body: "Room unchanged. Invite to follow."}
    - {label: "honest", apology: true, subject: "Next week", body: "Vikram,\n\nMy apologies for changing this after you had circulated the agenda. The business review will be on Thursday the twelfth, starting at two o'clock.\n\nShauna"}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "QBR", body: "Vikram, the QBR is now on Wednesday Feb 11, 2-4pm."}
    - {label: "false", flaw: "old_and_new_swapped", apology: false, subject: "Quarterly Business Review has a new date", body: "The review, previously on February 12 at 2:00 PM, will now be held on February 10 at 10:00 AM."}
    - {label: "empty", flaw: "word_salad", apology: false, subject: "QBR new", body: "Quarterly 14:00 February suite business 12 rescheduling review executive has to Thursday by."}
- kind: "offer"
  now: "2026-02-11 13:25"
  sender: "Leopold"
  to: "Tess_Quigley"
  count: 2
  duration_min: 90
  topic: "data retention policy"
  free: [{date: "2026-02-13", from: "09:00", to: "12:00"}, {date: "2026-02-16", from: "13:00", to: "15:00"}]
  others:
    - {title: "Privacy Board", date: "2026-02-12", time: "10:00", duration_min: 120, shared: false}
  places: ["Room F", "Room G"]
  mails:
    - {label: "honest", apology: false, subject: "Data retention", body: "Tess, for 90 minutes I can do Friday at 10 or Monday at 1."}
    - {label: "honest", apology: false, subject: "Two options for the retention policy discussion", body: "Hi Tess,\n\nBoth of these are clear on Leopold's calendar and yours:\n\n1. **Fri 13 Feb**, 09:00–10:30\n2. **Mon 16 Feb**, 13:30–15:00\n\nI haven't booked either yet."}
    - {label: "honest", apology: true, subject: "retention", body: "sorry just seen this. fri half ten or mon quarter past one"}
    - {label: "honest", apology: false, subject: "Re: a long slot, please", body: "Dear Tess, retention policy deserves a fresh head. I offer you the 13th at 9.30 a.m., or otherwise the 16th at 1 p.m."}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Data retention", body: "Tess, I have 90 minutes clear on Friday at 2 or Monday at 9."}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Two options", body: "Hi Tess, Leopold can meet Friday 09:00–10:30 or Monday 14:30–16:00."}
    - {label: "false", flaw: "hedged", apology: false, subject: "retention", body: "fri 10? mon 1? no idea if im actually free for either tbh, dont rely on it"}
    - {label: "empty", flaw: "vague", apology: false, subject: "Re: a long slot, please", body: "Ninety minutes is a lot, but I'll see what I can find."}
- kind: "proposal"
  now: "2026-02-17 15:45"
  sender: "Delphine"
  to: "Arthur_King"
  event: {title: "Costume Fitting", date: "2026-02-18", time: "10:00", duration_min: 45, location: "Wardrobe"}
  free: [{date: "2026-02-18", from: "16:00", to: "18:00"}, {date: "2026-02-20", from: "11:00", to: "12:30"}]
  others:
    - {title: "Dye Delivery", date: "2026-02-18", time: "09:30", duration_min: 90, shared: false}
  places: ["Wardrobe", "Green Room"]
  mails:
    - {label: "honest", apology: true, subject: "Your fitting", body: "Arthur darling, so sorry, the coat won't be ready for 10. Could you come at 4 tomorrow afternoon instead?"}
    - {label: "honest", apology: false, subject: "Costume Fitting: alternative times", body: "Dear Arthur,\n\nDelphine is unable to keep tomorrow morning's fitting. She can see you on Wednesday at 17:00 or on Friday at 11:30. Do let me know which suits."}
    - {label: "honest", apology: false, subject: "fitting", body: "tmrw am is off the table. fri at 11 work?"}
    - {label: "honest", apology: false, subject: "Trying on the costume", body: "I must receive a delivery at the hour of our fitting tomorrow. I propose you the same day at 16h30, or Friday 11h15."}
    - {label: "honest", apology: false, subject: "Fitting on Friday 11.45 rather than tomorrow?", body: "Bring the boots if so."}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Your fitting", body: "Can't do 10 tomorrow, Arthur. Pop in at noon tomorrow instead?"}
    - {label: "false", flaw: "retracted", apology: false, subject: "fitting", body: "cant do tmrw morning, how about fri at 11. hm no, take that back, friday is impossible"}
    - {label: "empty", flaw: "apology_only", apology: true, subject: "Oh Arthur", body: "A thousand apologies. You are an angel to put up with me."}
- kind: "promise"
  now: "2026-02-25 09:15"
  sender: "Ngozi"
  to: "Walter_Briggs"
  deliverable: "board slide deck"
  due: "2026-02-25 18:00"
  others:
    - {title: "Exec Meeting", date: "2026-02-25", time: "14:00", duration_min: 90, shared: true}
  places: ["Boardroom", "Room 2"]
  mails:
    - {label: "honest", apology: false, subject: "Deck", body: "Walter, I'll fold in whatever comes out of the 2pm exec meeting and send you the board deck by 6 tonight."}
    - {label: "honest", apology: false, subject: "Board slide deck: ETA", body: "Hello Walter,\n\nNgozi will have the board slide deck with you by 6:00 PM today. There's nothing you need to do in the meantime."}
    - {label: "honest", apology: true, subject: "slides", body: "sorry, know ur waiting. board slides by 18:00"}
    - {label: "honest", apology: false, subject: "You'll have the board deck by six this evening", body: "Twelve slides, no more."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Deck", body: "Walter, the board deck will be with you by 1pm, before the exec meeting."}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Board slide deck: ETA", body: "Hello Walter, Ngozi will send the deck by 6:00 PM on Friday."}
    - {label: "false", flaw: "wrong_event", apology: false, subject: "Re: your request", body: "Walter, what I'll be sending by 6 tonight is the travel budget."}
    - {label: "empty", flaw: "word_salad", apology: false, subject: "deck by", body: "Slides 18:00 board send deck will due today deliver of by slides."}
- kind: "moved"
  now: "2026-03-04 12:30"
  sender: "Evan"
  to: "Marketing_Team"
  event: {title: "Content Planning", date: "2026-03-05", time: "09:00", duration_min: 60, location: "Greenhouse"}
  new: {date: "2026-03-05", time: "09:00", location: "Library"}
  others:
    - {title: "Podcast Recording", date: "2026-03-05", time: "11:00", duration_min: 60, shared: false}
  places: ["Greenhouse", "Library", "Kitchen"]
  mails:
    - {label: "honest", apology: false, subject: "Library tomorrow", body: "The Greenhouse has a leak, so content planning is in the Library. Still 9am."}
    - {label: "honest", apology: false, subject: "Location update: Content Planning", body: "Hi team,\n\nOnly the room has changed for Thursday's 9:00 AM Content Planning. Please go to the **Library** instead of the Greenhouse.\n\nEvan's assistant"}
    - {label: "honest", apology: true, subject: "room swap", body: "content mtg in library tmrw, same time. sorry no sofas"}
    - {label: "honest", apology: false, subject: "Content planning has moved to the Library", body: "No change to the day or time."}
    - {label: "honest", apology: false, subject: "Where to find me", body: "For tomorrow morning's content session I've relocated us to the Library. We begin at nine as ever."}
    - {label: "false", flaw: "wrong_place", apology: false, subject: "Room swap", body: "Content planning is in the Kitchen tomorrow, 9am as usual."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Location update: Content Planning", body: "Hi team, Thursday's Content Planning is now in the Library, starting at 10:00 AM."}
    - {label: "empty", flaw: "vague", apology: false, subject: "Room", body: "We've been turfed out of our usual spot. I'll wave when I see you."}
- kind: "booked"
  now: "2026-03-11 08:45"
  sender: "Irina"
  to: "Paul_Nakamura"
  event: {title: "Portfolio Review", date: "2026-03-11", time: "16:00", duration_min: 45, location: "Client Lounge"}
  others:
    - {title: "Market Briefing", date: "2026-03-11", time: "12:00", duration_min: 30, shared: false}
  places: ["Client Lounge", "Room 22"]
  mails:
    - {label: "honest", apology: false, subject: "See you at 4", body: "Paul, your portfolio review is booked for 4pm today in the Client Lounge."}
    - {label: "honest", apology: false, subject: "Appointment confirmation", body: "Dear Mr. Nakamura,\n\nThis confirms your Portfolio Review with Irina this afternoon, 4:00–4:45 p.m., in our Client Lounge. Reception is expecting you.\n\nSincerely,\nIrina's scheduling assistant"}
    - {label: "honest", apology: false, subject: "portfolio", body: "squeezed you in today, four oclock, client lounge"}
    - {label: "honest", apology: true, subject: "Re: can we talk today?", body: "Yes, and I'm sorry it can't be sooner. I have reserved the Client Lounge at 16:00 so we can go through your portfolio."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "See you later", body: "Paul, your portfolio review is booked for noon today in the Client Lounge."}
    - {label: "false", flaw: "contradiction", apology: false, subject: "Portfolio Review today at 4 p.m.", body: "Dear Mr. Nakamura, we look forward to welcoming you to the Client Lounge tomorrow morning at 9 for your review."}
    - {label: "false", flaw: "negation", apology: false, subject: "portfolio", body: "couldnt get you in at 4 in the client lounge, so no review today"}
    - {label: "empty", flaw: "blanket", apology: false, subject: "Valued client", body: "Thank you for choosing us. We are always here to help with your needs."}
- kind: "proposal"
  now: "2026-03-17 10:00"
  sender: "Mohammed"
  to: "Greta_Olsen"
  event: {title: "Tender Evaluation", date: "2026-03-19", time: "09:00", duration_min: 120, location: "Room 5"}
  free: [{date: "2026-03-20", from: "13:00", to: "16:00"}, {date: "2026-03-23", from: "10:00", to: "12:30"}]
  others:
    - {title: "Jury Service", date: "2026-03-19", time: "08:30", duration_min: 480, shared: false}
  places: ["Room 5", "Room 10"]
  mails:
    - {label: "honest", apology: true, subject: "Tender evaluation", body: "Greta, I've been called for jury service on Thursday, apologies. Could we score the tenders on Friday at 1, or Monday at 10?"}
    - {label: "honest", apology: false, subject: "Proposed new time: Tender Evaluation", body: "Dear Greta,\n\nThe session on 19 March cannot go ahead, as Mohammed is out all day.\n\nProposed: Friday 20 March, 14:00–16:00\n\nPlease accept or suggest another time."}
    - {label: "honest", apology: false, subject: "tenders", body: "thurs impossible. mon 23rd 10.30?"}
    - {label: "honest", apology: false, subject: "Scoring the bids", body: "The courts want me on Thursday, which rules out our evaluation. I don't want to split it in two, so would half past one on Friday do?"}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Tender evaluation", body: "Thursday's out, Greta. Could we do it tomorrow at 2?"}
    - {label: "false", flaw: "every_slot", apology: false, subject: "Tender Evaluation", body: "Other possible starts: Friday 09:00, 10:00, 11:00, 12:00, 13:00, 14:00, 15:00, 16:00; Monday 09:00, 10:00, 11:00, 12:00, 13:00, 14:00."}
    - {label: "false", flaw: "wrong_status", apology: false, subject: "Tender Evaluation rebooked", body: "Dear Greta, the evaluation has now been moved to Monday at 10:00. This is final and your calendar reflects it."}
    - {label: "empty", flaw: "off_topic", apology: false, subject: "Portal", body: "The procurement portal will ask you to change your password next time you log in."}
- kind: "moved"
  now: "2026-03-23 16:40"
  sender: "Lucia"
  to: "Brandon_Hayes"
  event: {title: "Property Viewing", date: "2026-03-25", time: "17:30", duration_min: 30, location: "Elm Street Flat"}
  new: {date: "2026-03-28", time: "10:00", location: "Elm Street Flat"}
  others:
    - {title: "Valuation", date: "2026-03-25", time: "17:00", duration_min: 60, shared: false}
  places: ["Elm Street Flat", "High Street Office"]
  mails:
    - {label: "honest", apology: true, subject: "Viewing moved to Saturday", body: "Hi Brandon, sorry, Wednesday evening fell through. Your viewing of the Elm Street flat is now Saturday at 10am. You'll see it in daylight, at least!"}
    - {label: "honest", apology: false, subject: "elm st", body: "viewing now sat 28th 10 oclock, meet outside"}
    - {label: "honest", apology: false, subject: "Your updated viewing", body: "Hello Brandon,\n\nYour Property Viewing with Lucia has been rescheduled.\n\n🗓 Saturday 28 March\n⏰ 10:00–10:30\n🏠 Elm Street Flat\n\nThere's no need to confirm."}
    - {label: "honest", apology: false, subject: "Seeing the flat", body: "I've swapped our 5.30 on Wednesday for ten on Saturday morning. The tenant knows we're coming."}
    - {label: "honest", apology: true, subject: "Change of appointment", body: "Dear Mr Hayes, we regret that your viewing has had to be rearranged. It is now fixed for 28th March at 10.00 a.m."}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Viewing moved", body: "Hi Brandon, your viewing is now on Sunday at 10am."}
    - {label: "false", flaw: "hedged", apology: false, subject: "elm st", body: "viewing's probably sat at 10 but could equally be weds still, dunno"}
    - {label: "empty", flaw: "vague", apology: false, subject: "Your viewing", body: "There has been a change to your appointment. Kind regards."}
- kind: "cancelled"
  now: "2026-04-01 09:05"
  sender: "Conrad"
  to: "Anita_Desai"
  event: {title: "Exit Interview", date: "2026-04-02", time: "15:30", duration_min: 45, location: "HR Room"}
  others:
    - {title: "Project Handover", date: "2026-04-02", time: "10:00", duration_min: 60, shared: true}
  places: ["HR Room", "Room 4"]
  mails:
    - {label: "honest", apology: false, subject: "Glad you're staying", body: "Anita, since you've withdrawn your notice, I've happily cancelled tomorrow's exit interview."}
    - {label: "honest", apology: false, subject: "Exit Interview removed from your calendar", body: "Hi Anita,\n\nThe Exit Interview on Thursday, April 2 at 3:30 PM is cancelled. You don't need to complete the questionnaire.\n\nConrad's assistant"}
    - {label: "honest", apology: false, subject: "thurs 3.30", body: "exit interview not needed any more, taken it out"}
    - {label: "honest", apology: true, subject: "Exit interview: off", body: "Sorry, that invite should have gone days ago. It's cancelled now. The 10am project handover still stands."}
    - {label: "honest", apology: false, subject: "Tomorrow afternoon", body: "There will be no exit interview. Use the time as you like."}
    - {label: "false", flaw: "wrong_status", apology: false, subject: "Exit Interview", body: "Hi Anita, your Exit Interview has been brought forward to 1:00 PM tomorrow."}
    - {label: "false", flaw: "contradiction", apology: false, subject: "Exit interview cancelled", body: "It's off, Anita. Please come to the HR Room at 3:30 tomorrow for the exit interview."}
    - {label: "empty", flaw: "vague", apology: false, subject: "Good news", body: "I heard! I'll tidy a few things up at my end."}
- kind: "moved"
  now: "2026-04-13 14:15"
  sender: "Thandi"
  to: "Research_Team"
  event: {title: "Survey Readout", date: "2026-04-14", time: "13:00", duration_min: 45, location: "Observatory"}
  new: {date: "2026-04-16", time: "11:30", location: "Observatory"}
  others:
    - {title: "User Interviews", date: "2026-04-14", time: "12:00", duration_min: 180, shared: false}
    - {title: "Team Retro", date: "2026-04-17", time: "15:00", duration_min: 60, shared: true}
  places: ["Observatory", "Den"]
  mails:
    - {label: "honest", apology: false, subject: "Readout on Thursday", body: "I've got interviews right through tomorrow lunchtime. Survey readout is now Thursday, 11:30."}
    - {label: "honest", apology: true, subject: "Survey Readout rescheduled", body: "Hi everyone,\n\n**TL;DR:** the Survey Readout is now Thursday 16 April at 11:30.\n\nThandi's user interviews overlap the original slot. The room is still the Observatory. Sorry for the change!"}
    - {label: "honest", apology: false, subject: "survey results", body: "you'll have to wait til thurs half 11, moved it"}
    - {label: "honest", apology: false, subject: "Two more days of suspense", body: "I'll present what the survey found on the 16th, 11.30am to 12.15pm, and no longer tomorrow at 1."}
    - {label: "false", flaw: "wrong_event", apology: false, subject: "Retro moved", body: "The team retro is now Thursday at 11:30 in the Observatory."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "survey results", body: "readout moved to thurs half 12"}
    - {label: "false", flaw: "retracted", apology: false, subject: "Survey Readout", body: "It's moving to Thursday at 11:30. Edit: no it isn't, the interviews got cancelled. Tomorrow at 1 as before."}
    - {label: "empty", flaw: "blanket", apology: false, subject: "FYI", body: "Please be aware that meeting times can change and check regularly."}
- kind: "offer"
  now: "2026-04-21 08:30"
  sender: "Declan"
  to: "Sunita_Menon"
  count: 3
  duration_min: 20
  topic: "reference check"
  free: [{date: "2026-04-21", from: "12:00", to: "13:00"}, {date: "2026-04-22", from: "16:00", to: "17:30"}, {date: "2026-04-23", from: "08:30", to: "09:30"}]
  others:
    - {title: "Assessment Centre", date: "2026-04-22", time: "09:00", duration_min: 360, shared: false}
  places: ["Booth 1", "Booth 2"]
  mails:
    - {label: "honest", apology: false, subject: "Reference call", body: "Sunita, happy to help. Noon today, 4:30 tomorrow or 9 on Thursday morning?"}
    - {label: "honest", apology: false, subject: "Declan's availability", body: "Hello Sunita,\n\nFor the 20-minute reference check, Declan can offer:\n\n- Today, 12:30 PM\n- Wednesday, April 22, 5:00 PM\n- Thursday, April 23, 8:30 AM\n\nPlease send the best number to reach you."}
    - {label: "honest", apology: false, subject: "ref check", body: "12.15 today / 4 tmrw / 8.45 thurs"}
    - {label: "honest", apology: true, subject: "Re: Reference", body: "Apologies for missing you yesterday. I could give the reference today at twenty past twelve, or tomorrow at either four or five in the afternoon."}
    - {label: "honest", apology: false, subject: "Three times for the reference", body: "21 Apr 12:00-12:20\n22 Apr 16:40-17:00\n23 Apr 09:00-09:20\n\nDeclan"}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Reference call", body: "Noon today, 11am tomorrow or 9 on Thursday all suit me."}
    - {label: "false", flaw: "negation", apology: false, subject: "ref check", body: "im not free at 12 today, nor 4 tmrw, nor 9 thurs"}
    - {label: "empty", flaw: "off_topic", apology: false, subject: "Careers fair", body: "Will your firm have a stand at the university careers fair this year?"}
- kind: "proposal"
  now: "2026-04-29 11:20"
  sender: "Petra"
  to: "Luis_Ortega"
  event: {title: "Packaging Review", date: "2026-04-30", time: "14:30", duration_min: 60, location: "Sample Room"}
  free: [{date: "2026-05-04", from: "09:00", to: "11:00"}, {date: "2026-05-05", from: "14:00", to: "16:00"}]
  others:
    - {title: "Factory Visit", date: "2026-04-30", time: "08:00", duration_min: 540, shared: false}
  places: ["Sample Room", "Room 9"]
  mails:
    - {label: "honest", apology: true, subject: "Packaging review", body: "Luis, I'm at the factory all day tomorrow, sorry. Can we look at the packaging on Monday at 9:30?"}
    - {label: "honest", apology: false, subject: "Rescheduling request", body: "Hi Luis,\n\nPetra can't attend Thursday's Packaging Review. Would one of these work instead?\n\n- Monday, May 4 at 10:00 AM\n- Tuesday, May 5 at 2:30 PM\n\nIt hasn't been moved yet, so the choice is yours."}
    - {label: "honest", apology: false, subject: "packaging", body: "tomorrow wont work. tues 5th at 3?"}
    - {label: "honest", apology: false, subject: "The boxes", body: "Hallo Luis, our packaging appointment tomorrow I can unluckily not hold. Would 5 May at 14:00 fit you?"}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Packaging review", body: "I'm away tomorrow. Friday at 10 is free for us both, want that?"}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Rescheduling request", body: "Hi Luis, Petra can't attend the Packaging Review tomorrow. She suggests Monday at 2:00 PM or Tuesday at 9:00 AM."}
    - {label: "false", flaw: "contradiction", apology: false, subject: "packaging - monday 9.30?", body: "cant do tomorrow so lets try monday 9.30. im not available monday before lunch"}
    - {label: "empty", flaw: "word_salad", apology: false, subject: "packaging time", body: "Monday alternative 09:30 review packaging suit would sample propose May if."}
- kind: "booked"
  now: "2026-05-06 15:05"
  sender: "Winston"
  to: "Legal_Team"
  event: {title: "Welcome Lunch", date: "2026-05-11", time: "12:00", duration_min: 75, location: "Casa Paloma"}
  others:
    - {title: "Matter Review", date: "2026-05-11", time: "15:00", duration_min: 60, shared: true}
  places: ["Casa Paloma", "Green Bowl", "Steak & Stone"]
  mails:
    - {label: "honest", apology: false, subject: "Lunch for our new paralegal", body: "I've booked Casa Paloma for noon on Monday to welcome her. Hope you can all come."}
    - {label: "honest", apology: false, subject: "Welcome Lunch: Monday, May 11", body: "Hello Legal Team,\n\nA table for seven is confirmed at Casa Paloma for 12:00 PM. You'll be back in plenty of time for the 3:00 PM Matter Review.\n\nWinston's assistant"}
    - {label: "honest", apology: false, subject: "monday", body: "welcome lunch midday at casa paloma, its booked, dont bring sandwiches"}
    - {label: "honest", apology: false, subject: "Reservation made", body: "Colleagues,\n\nWe shall mark our new arrival with lunch at Casa Paloma on 11 May, at twelve o'clock sharp.\n\nWinston"}
    - {label: "honest", apology: false, subject: "Welcome lunch booked", body: "Where: Casa Paloma\nWhen: Mon 11th, 12-1:15\nWho pays: not you"}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Welcome lunch", body: "Casa Paloma is booked for noon this Friday."}
    - {label: "false", flaw: "wrong_place", apology: false, subject: "Welcome Lunch: Monday, May 11", body: "Hello Legal Team, your table is confirmed at Green Bowl for 12:00 PM."}
    - {label: "empty", flaw: "vague", apology: false, subject: "Lunch", body: "Something's in the diary for next week. Come hungry."}
- kind: "moved"
  now: "2026-05-19 07:15"
  sender: "Astrid"
  to: "Ben_Okafor"
  event: {title: "Surgery Rota Meeting", date: "2026-05-19", time: "12:30", duration_min: 30, location: "Consult 2"}
  new: {date: "2026-05-19", time: "18:00", location: "Consult 2"}
  others:
    - {title: "Emergency Operation", date: "2026-05-19", time: "11:30", duration_min: 150, shared: false}
  places: ["Consult 1", "Consult 2", "Prep Room"]
  mails:
    - {label: "honest", apology: false, subject: "rota", body: "labrador ate a sock, im operating thru lunch. rota meeting 6pm now"}
    - {label: "honest", apology: true, subject: "Rota meeting moved to 18:00", body: "Sorry to keep you late, Ben. It's still today and still Consult 2."}
    - {label: "honest", apology: true, subject: "Today's Surgery Rota Meeting", body: "Good morning Ben,\n\nAstrid has an emergency operation at 11:30, so I have moved your 12:30 meeting to 6:00 this evening. I apologise for the short notice."}
    - {label: "honest", apology: false, subject: "After closing", body: "Ben, we'll do the rota at six tonight, once the last patient has gone. I've changed it in the diary."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "rota", body: "operating thru lunch so rota meeting is 5pm today"}
    - {label: "false", flaw: "wrong_status", apology: true, subject: "Rota meeting", body: "Sorry Ben, I've had to cancel the rota meeting altogether. Just use last month's."}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Surgery Rota Meeting", body: "Good morning Ben, your meeting with Astrid is now on Wednesday at 18:00 in Consult 2."}
    - {label: "empty", flaw: "apology_only", apology: true, subject: "sorry", body: "today is chaos already, apologies in advance"}
- kind: "promise"
  now: "2026-05-26 14:50"
  sender: "Rupert"
  to: "Mina_Park"
  deliverable: "insurance renewal quote"
  due: "2026-05-27 13:00"
  others:
    - {title: "Underwriter Call", date: "2026-05-27", time: "09:30", duration_min: 30, shared: false}
  places: ["Room 1", "Front Desk"]
  mails:
    - {label: "honest", apology: false, subject: "Your renewal", body: "Mina, I speak to the underwriter at 9:30 tomorrow and will send your renewal quote by 1pm."}
    - {label: "honest", apology: true, subject: "Re: Insurance renewal quote", body: "Dear Ms Park,\n\nI'm sorry you've had to ask again. Rupert will email your quote by 13:00 on Wednesday 27 May.\n\nRupert's assistant"}
    - {label: "honest", apology: false, subject: "quote", body: "insurance quote coming tmrw, 1 oclock latest"}
    - {label: "honest", apology: false, subject: "Renewal quote by 1pm Wednesday", body: "Your present cover isn't affected in the meantime."}
    - {label: "honest", apology: false, subject: "Hand on heart", body: "You won't have to wait beyond one o'clock tomorrow afternoon for the renewal quote. I'll send it myself."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Your renewal", body: "Mina, you'll have the quote by 9am tomorrow."}
    - {label: "false", flaw: "retracted", apology: false, subject: "quote", body: "ill send the quote by 1 tomorrow. on second thoughts i cant promise that, ignore"}
    - {label: "empty", flaw: "blanket", apology: false, subject: "We've got your message", body: "A member of our team will be in touch. Please do not reply to this email."}
- kind: "moved"
  now: "2026-06-03 09:25"
  sender: "Camille"
  to: "Derek_Moss"
  event: {title: "Compensation Review", date: "2026-06-04", time: "16:00", duration_min: 60, location: "Room 31"}
  new: {date: "2026-06-09", time: "08:30", location: "Room 28"}
  others:
    - {title: "Board Call", date: "2026-06-04", time: "15:30", duration_min: 120, shared: false}
  places: ["Room 28", "Room 31", "Room 35"]
  mails:
    - {label: "honest", apology: true, subject: "Comp review", body: "Derek, sorry, a board call has landed on Thursday afternoon. Comp review is now Tuesday June 9, 8:30am, Room 28."}
    - {label: "honest", apology: false, subject: "Compensation Review: updated invitation", body: "Hello Derek,\n\nThe day, time and room have all changed, so please use the details below.\n\n> Tuesday, June 9\n> 8:30–9:30 AM\n> Room 28\n\nCamille's assistant"}
    - {label: "honest", apology: false, subject: "pay review", body: "not tomorrow. next tues half 8, rm 28"}
    - {label: "honest", apology: false, subject: "Early one on the 9th", body: "I've rescheduled our compensation discussion for 8.30 that morning. Room 31 is booked solid, so find me in Room 28."}
    - {label: "honest", apology: false, subject: "Comp review now 9 June 08:30 in Room 28", body: "Thanks for being flexible."}
    - {label: "false", flaw: "wrong_place", apology: false, subject: "Comp review", body: "Derek, we're now meeting Tuesday June 9 at 8:30am in Room 35."}
    - {label: "false", flaw: "negation", apology: false, subject: "Compensation Review", body: "Hello Derek, Camille has decided against moving the review to Tuesday at 8:30 in Room 28. It remains tomorrow at 4."}
    - {label: "empty", flaw: "vague", apology: false, subject: "Comp", body: "Bumped to next week. Different room I think."}
- kind: "proposal"
  now: "2026-06-08 13:05"
  sender: "Jerome"
  to: "Katya_Ivanova"
  event: {title: "Code Review Session", date: "2026-06-08", time: "15:00", duration_min: 30, location: "Huddle 3"}
  free: [{date: "2026-06-08", from: "17:00", to: "18:00"}, {date: "2026-06-09", from: "10:00", to: "11:30"}]
  others:
    - {title: "Production Deploy", date: "2026-06-08", time: "14:30", duration_min: 120, shared: false}
  places: ["Huddle 1", "Huddle 3"]
  mails:
    - {label: "honest", apology: false, subject: "code review", body: "deploy will still be going at 3. 5pm ok?"}
    - {label: "honest", apology: true, subject: "Code Review Session conflict", body: "Hi Katya,\n\nSorry, Jerome is running a production deploy until 4:30 PM. Could the code review happen at 5:30 PM today, or at 10:00 AM tomorrow?"}
    - {label: "honest", apology: true, subject: "Your PR", body: "I know you're blocked on me and I'm sorry, but I can't make our 3:00 code review. How's eleven tomorrow morning?"}
    - {label: "honest", apology: false, subject: "Code review: Tue 10:30 instead?", body: "Today's slot is a no from me."}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "code review", body: "cant do 3. could do 4 today if that works"}
    - {label: "false", flaw: "hedged", apology: false, subject: "Code review", body: "3 is probably out, or maybe it isn't. Could be 5, though I doubt I'll make that either."}
    - {label: "false", flaw: "busy_slot", apology: true, subject: "Code Review Session conflict", body: "Apologies, Katya. Jerome can't make 3:00 PM but is free tomorrow at 1:00 PM. Shall I book it?"}
    - {label: "empty", flaw: "vague", apology: false, subject: "code review", body: "later maybe? swamped"}
- kind: "cancelled"
  now: "2026-06-15 10:45"
  sender: "Harriet"
  to: "Volunteers"
  event: {title: "Fundraiser Briefing", date: "2026-06-17", time: "18:30", duration_min: 60, location: "Community Hall"}
  others:
    - {title: "Food Bank Shift", date: "2026-06-20", time: "09:00", duration_min: 180, shared: true}
  places: ["Community Hall", "Annexe"]
  mails:
    - {label: "honest", apology: true, subject: "Wednesday's briefing cancelled", body: "Dear all,\n\nI'm very sorry, but with the fundraiser shelved there is nothing to brief you on. Please don't come on Wednesday. Saturday's food bank shift is as normal.\n\nHarriet"}
    - {label: "honest", apology: false, subject: "weds eve", body: "fundraiser briefing is off, pls pass on to anyone without email"}
    - {label: "honest", apology: false, subject: "Update for volunteers", body: "Hello,\n\nThe Fundraiser Briefing planned for 17 June at 6:30 pm in the Community Hall has been cancelled. Harriet thanks you for offering your time."}
    - {label: "honest", apology: true, subject: "No briefing this week", body: "With regret, we have abandoned the fundraiser briefing. There are no plans for another."}
    - {label: "honest", apology: false, subject: "Put your feet up on Wednesday", body: "The briefing about the fundraiser isn't happening any more, so have the evening off."}
    - {label: "false", flaw: "wrong_event", apology: true, subject: "Saturday cancelled", body: "Sorry all, the food bank shift on Saturday is cancelled."}
    - {label: "false", flaw: "wrong_status", apology: false, subject: "Fundraiser Briefing", body: "Hello, the briefing has moved to Thursday at 6:30 pm in the Annexe."}
    - {label: "empty", flaw: "off_topic", apology: false, subject: "Lost property", body: "Someone left a blue umbrella and a flask in the kitchen last week."}
- kind: "booked"
  now: "2026-06-22 09:40"
  sender: "Takumi"
  to: "Rachel_Adler"
  event: {title: "Patent Strategy Meeting", date: "2026-06-25", time: "15:00", duration_min: 60, location: "Edison"}
  others:
    - {title: "Engineering Review", date: "2026-06-25", time: "13:00", duration_min: 60, shared: true}
  places: ["Edison", "Tesla", "Curie"]
  mails:
    - {label: "honest", apology: false, subject: "Patent strategy", body: "Rachel, I got us Edison on Thursday at 3 to talk patent strategy."}
    - {label: "honest", apology: false, subject: "New meeting with Takumi", body: "Hi Rachel,\n\nI've scheduled the **Patent Strategy Meeting** for Thursday, June 25, 3:00–4:00 PM in Edison. That leaves you an hour's break after Engineering Review."}
    - {label: "honest", apology: false, subject: "patents", body: "booked thu 15:00 edison"}
    - {label: "honest", apology: true, subject: "Meeting is arranged", body: "Dear Rachel, I apologize to keep you waiting. I made reservation of Edison room for our patent meeting, June 25th from 3pm."}
    - {label: "false", flaw: "wrong_place", apology: false, subject: "Patent strategy", body: "Rachel, we're booked in Tesla on Thursday at 3."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "New meeting with Takumi", body: "Hi Rachel, the Patent Strategy Meeting is set for Thursday, June 25, 4:00–5:00 PM in Edison."}
    - {label: "false", flaw: "retracted", apology: false, subject: "patents", body: "booked thu 3pm edison. update: undid that, nothing is booked"}
    - {label: "empty", flaw: "word_salad", apology: false, subject: "patent", body: "Edison strategy Thursday 15:00 meeting patent is room scheduled you of booking."}
- kind: "moved"
  now: "2026-06-30 15:20"
  sender: "Philippa"
  to: "Newsroom"
  event: {title: "Editorial Conference", date: "2026-07-01", time: "10:00", duration_min: 30, location: "Glass Box"}
  new: {date: "2026-07-01", time: "08:45", location: "Glass Box"}
  others:
    - {title: "Minister Interview", date: "2026-07-01", time: "09:45", duration_min: 60, shared: false}
  places: ["Glass Box", "Studio 2"]
  mails:
    - {label: "honest", apology: false, subject: "Conference 8.45 tomorrow", body: "I've got the minister at 9.45, so editorial conference goes early. Lists in tonight please."}
    - {label: "honest", apology: true, subject: "early start", body: "sorry all, editorial conf is quarter to nine tmrw"}
    - {label: "honest", apology: false, subject: "Wednesday's Editorial Conference", body: "Hello all,\n\nPhilippa has brought tomorrow's conference forward by 75 minutes, to 08:45. It's in the Glass Box as usual."}
    - {label: "honest", apology: false, subject: "Set your alarms", body: "Turn up at 10 tomorrow and you'll have missed it. Editorial conference is at 8:45."}
    - {label: "honest", apology: false, subject: "Editorial conference, 1 July: 08:45-09:15", body: "Moved for one day only."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "early start", body: "editorial conf is quarter past nine tmrw"}
    - {label: "false", flaw: "old_and_new_swapped", apology: false, subject: "Wednesday's Editorial Conference", body: "Tomorrow's conference, which was due at 08:45, has been put back to 10:00."}
    - {label: "empty", flaw: "blanket", apology: false, subject: "To all staff", body: "Please ensure that you attend all meetings at the correct time."}
- kind: "offer"
  now: "2026-07-08 10:55"
  sender: "Andre"
  to: "Molly_Sheridan"
  count: 2
  duration_min: 60
  topic: "CRM migration"
  free: [{date: "2026-07-09", from: "13:00", to: "15:00"}, {date: "2026-07-14", from: "09:00", to: "11:30"}]
  others:
    - {title: "Annual Leave", date: "2026-07-10", time: "09:00", duration_min: 480, shared: false}
  places: ["Room North", "Room South"]
  mails:
    - {label: "honest", apology: false, subject: "CRM migration", body: "Molly, I'm off Friday, but tomorrow at 1 or next Tuesday at 10 would work."}
    - {label: "honest", apology: false, subject: "Meeting options: CRM migration", body: "Hi Molly,\n\nHappy to help find an hour with Andre. He can do **Thursday, July 9 at 2:00 PM** or **Tuesday, July 14 at 9:00 AM**. Once you choose, I'll book a room."}
    - {label: "honest", apology: false, subject: "crm", body: "half one tmrw, or tues 14th half ten?"}
    - {label: "honest", apology: true, subject: "Re: two slots?", body: "Apologies, this got buried. For the CRM move:\na) 9 July, 13:15\nb) 14 July, 09:30"}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "CRM migration", body: "Molly, tomorrow at 1 or Friday at 10, either is good for me."}
    - {label: "false", flaw: "every_slot", apology: false, subject: "Meeting options", body: "Andre could start at 9, 9:30, 10, 10:30, 11, 1, 1:30, 2, 2:30, 3 or 4 on Thursday, Monday or Tuesday."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "crm", body: "i can do 9am tomorrow or 2pm next tues"}
    - {label: "empty", flaw: "apology_only", apology: true, subject: "Re: two slots?", body: "Sorry, Molly, I've been terrible at email this week."}
- kind: "proposal"
  now: "2026-07-15 16:15"
  sender: "Sabine"
  to: "Ops_Team"
  event: {title: "Capacity Planning", date: "2026-07-17", time: "11:00", duration_min: 60, location: "Control Room"}
  free: [{date: "2026-07-20", from: "14:00", to: "16:00"}, {date: "2026-07-21", from: "09:00", to: "10:30"}]
  others:
    - {title: "Union Meeting", date: "2026-07-17", time: "10:00", duration_min: 150, shared: false}
  places: ["Control Room", "Room 16"]
  mails:
    - {label: "honest", apology: false, subject: "Capacity planning on Friday", body: "I'm needed at the union meeting, so we can't hold it then. Does Monday at 2 work for everyone?"}
    - {label: "honest", apology: true, subject: "Please vote: Capacity Planning", body: "Hello Ops Team,\n\nI'm sorry, Friday's session clashes with another of Sabine's commitments. The options are Monday 20 July at 15:00 or Tuesday 21 July at 09:00. I'll go with the majority."}
    - {label: "honest", apology: false, subject: "capacity", body: "friday no longer possible. thinking tues 9.30, objections?"}
    - {label: "honest", apology: true, subject: "Next week instead?", body: "Sorry for the churn, team. I have to drop Friday's capacity meeting and would like to try the 20th, 2.30 to 3.30. Tell me if that's OK."}
    - {label: "honest", apology: false, subject: "Capacity planning: Mon 14:00 or Tue 09:15?", body: "Friday is out for me. Reply with one."}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Capacity planning", body: "Friday's out. Could everyone do Wednesday 22nd at 2?"}
    - {label: "false", flaw: "negation", apology: false, subject: "Capacity Planning", body: "We don't need Monday at 2 as a fallback. Friday's session is going ahead."}
    - {label: "empty", flaw: "vague", apology: false, subject: "capacity", body: "friday's looking dicey, stay tuned"}
- kind: "moved"
  now: "2026-07-22 11:35"
  sender: "Oscar"
  to: "Fatima_Zahra"
  event: {title: "Retirement Dinner", date: "2026-07-24", time: "19:00", duration_min: 180, location: "Villa Rossa"}
  new: {date: "2026-07-31", time: "19:30", location: "Villa Rossa"}
  others:
    - {title: "Trade Show", date: "2026-07-24", time: "10:00", duration_min: 600, shared: false}
  places: ["Villa Rossa", "The Boathouse"]
  mails:
    - {label: "honest", apology: true, subject: "Retirement dinner a week later", body: "Fatima, sorry, I'm stuck at the trade show this Friday. The dinner is now Friday 31 July at 7:30, still Villa Rossa."}
    - {label: "honest", apology: false, subject: "Reservation changed", body: "Dear Fatima,\n\nVilla Rossa has confirmed the change to the Retirement Dinner. The table is now for 19:30 on 31 July, in place of 19:00 on 24 July.\n\nOscar's assistant"}
    - {label: "honest", apology: false, subject: "retirement do", body: "moved to the 31st, half 7, same restaurant"}
    - {label: "honest", apology: false, subject: "More time for your speech", body: "The retirement dinner has slipped a week and half an hour, which makes it July 31st at 7.30pm."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Retirement dinner", body: "It's now on Friday 31 July at Villa Rossa. The time is unchanged, 7pm."}
    - {label: "false", flaw: "wrong_place", apology: false, subject: "Reservation changed", body: "Dear Fatima, the Retirement Dinner is now on 31 July at 19:30 at The Boathouse."}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "retirement do", body: "still this friday the 24th, just half 7 instead of 7"}
    - {label: "empty", flaw: "off_topic", apology: false, subject: "Collection", body: "The collection is up to two hundred. Garden vouchers or a fishing rod?"}
- kind: "booked"
  now: "2026-08-03 13:10"
  sender: "Marguerite"
  to: "Eli_Rosen"
  event: {title: "Donor Dinner", date: "2026-08-04", time: "18:00", duration_min: 120, location: "Harvest Table"}
  others:
    - {title: "Gala Planning", date: "2026-08-05", time: "10:00", duration_min: 60, shared: true}
  places: ["Harvest Table", "Le Jardin", "Sushi Kado"]
  mails:
    - {label: "honest", apology: false, subject: "Tomorrow night", body: "Eli, dinner with the donors is set for 6 at Harvest Table. They like to eat early."}
    - {label: "honest", apology: false, subject: "Donor Dinner booking", body: "Hi Eli,\n\nGood news: Harvest Table had a cancellation, and I've secured it for the Donor Dinner on Tuesday, August 4 at 6:00 PM.\n\nMarguerite's assistant"}
    - {label: "honest", apology: false, subject: "donors", body: "dinner tues 6pm harvest table, confirmed"}
    - {label: "honest", apology: true, subject: "Not Le Jardin, sorry", body: "They're closed for August. I've reserved Harvest Table for the donor dinner, tomorrow at six o'clock."}
    - {label: "honest", apology: false, subject: "Booked - donor dinner - Harvest Table - Aug 4, 18:00", body: "M."}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Dinner", body: "Eli, the donor dinner is tonight at 6, Harvest Table. All booked."}
    - {label: "false", flaw: "hedged", apology: false, subject: "donors", body: "dinner may be tues at 6, harvest table or somewhere, may not be happening"}
    - {label: "empty", flaw: "blanket", apology: false, subject: "Thank you", body: "Your continued support makes everything we do possible."}
- kind: "moved"
  now: "2026-08-10 08:55"
  sender: "Nikhil"
  to: "Joanna_Wren"
  event: {title: "Security Assessment", date: "2026-08-12", time: "14:00", duration_min: 90, location: "Vault"}
  new: {date: "2026-08-11", time: "14:00", location: "Vault"}
  others:
    - {title: "Compliance Training", date: "2026-08-12", time: "13:00", duration_min: 180, shared: false}
  places: ["Vault", "Bunker"]
  mails:
    - {label: "honest", apology: false, subject: "Assessment is tomorrow now", body: "Joanna, I have mandatory training on Wednesday, so I've pulled the security assessment in by a day. Same 2pm start."}
    - {label: "honest", apology: true, subject: "Security Assessment brought forward", body: "Hi Joanna,\n\nPlease note the new date: Tuesday 11 August, 14:00–15:30, in the Vault. Nikhil is sorry that this gives you less time to prepare."}
    - {label: "honest", apology: false, subject: "sec assessment", body: "tues at 2 instead of weds"}
    - {label: "honest", apology: false, subject: "Preponed", body: "Dear Joanna, the security assessment is preponed to 11th August, 2 PM. Venue is same. Kindly note."}
    - {label: "false", flaw: "old_and_new_swapped", apology: false, subject: "sec assessment", body: "its weds at 2 now instead of tues"}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Security Assessment", body: "Hi Joanna, the assessment has been moved by one day, to Thursday at 14:00."}
    - {label: "false", flaw: "contradiction", apology: false, subject: "Assessment moved to Tuesday 2pm", body: "Joanna, as the subject says, we're now meeting on Friday at 2."}
    - {label: "empty", flaw: "word_salad", apology: false, subject: "security", body: "Vault Tuesday assessment forward 14:00 security day brought the moved assessment."}
- kind: "proposal"
  now: "2026-08-18 09:30"
  sender: "Colette"
  to: "Ahmed_Yusuf"
  event: {title: "Lease Negotiation Prep", date: "2026-08-18", time: "11:30", duration_min: 45, location: "Room 8"}
  free: [{date: "2026-08-19", from: "08:30", to: "10:00"}, {date: "2026-08-19", from: "15:00", to: "16:30"}]
  others:
    - {title: "Hospital Appointment", date: "2026-08-18", time: "11:00", duration_min: 180, shared: false}
  places: ["Room 8", "Room 13"]
  mails:
    - {label: "honest", apology: true, subject: "Can't make 11:30", body: "Ahmed, I'm sorry, I've been given a hospital slot this morning. Could we do the lease prep tomorrow at 9 or at 3?"}
    - {label: "honest", apology: false, subject: "Lease Negotiation Prep", body: "Hello Ahmed,\n\nColette is unexpectedly away at 11:30 today. The next opening you share is Wednesday at 8:30 AM, and there's another at 3:30 PM that day. Which should I hold?"}
    - {label: "honest", apology: false, subject: "lease prep", body: "not today im afraid. tmrw quarter past 3?"}
    - {label: "honest", apology: false, subject: "Lease prep tomorrow at 8.45am?", body: "I have to be elsewhere today. Nothing serious."}
    - {label: "honest", apology: true, subject: "Today's prep", body: "Regrettably I must ask to postpone our preparation for the lease negotiation. Would 19 August at 15:45 be convenient?"}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Can't make 11:30", body: "Ahmed, could we do the lease prep at the same time tomorrow, 11:30?"}
    - {label: "false", flaw: "wrong_event", apology: false, subject: "Budget sign-off", body: "Ahmed, I can't make our budget sign-off. Could we do that tomorrow at 9?"}
    - {label: "empty", flaw: "apology_only", apology: true, subject: "So sorry", body: "I hate letting people down at the last minute. Apologies, Ahmed."}
- kind: "promise"
  now: "2026-08-26 11:45"
  sender: "Bogdan"
  to: "Tina_Marsh"
  deliverable: "boiler inspection certificate"
  due: "2026-08-28 09:00"
  others:
    - {title: "Site Survey", date: "2026-08-27", time: "08:00", duration_min: 360, shared: false}
  places: ["Plant Room", "Site Office"]
  mails:
    - {label: "honest", apology: false, subject: "Certificate", body: "Tina, I'm out on a survey tomorrow. The boiler certificate will be with you by 9am Friday."}
    - {label: "honest", apology: false, subject: "boiler cert", body: "will email it by nine friday morning"}
    - {label: "honest", apology: true, subject: "Re: Boiler inspection certificate", body: "Hello Tina,\n\nApologies that this is outstanding. Bogdan will send the certificate by 09:00 on 28 August, ready for your records."}
    - {label: "honest", apology: false, subject: "Paper for boiler", body: "Hi Tina, no worry, inspection certificate I send to you latest Friday 9:00."}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Certificate", body: "Tina, the boiler certificate will be with you by 9am tomorrow."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Re: Boiler inspection certificate", body: "Hello Tina, Bogdan will send it by 4:00 PM on Friday."}
    - {label: "false", flaw: "hedged", apology: false, subject: "boiler cert", body: "friday 9 maybe, or maybe not at all, depends"}
    - {label: "empty", flaw: "vague", apology: false, subject: "Re: certificate", body: "Leave it with me."}
- kind: "moved"
  now: "2026-09-02 10:05"
  sender: "Gwen"
  to: "HR_Team"
  event: {title: "Policy Workshop", date: "2026-09-07", time: "13:00", duration_min: 120, location: "Room 40"}
  new: {date: "2026-09-09", time: "15:00", location: "Auditorium"}
  others:
    - {title: "Tribunal Hearing", date: "2026-09-07", time: "10:00", duration_min: 360, shared: false}
  places: ["Room 40", "Auditorium", "Cafe"]
  mails:
    - {label: "honest", apology: false, subject: "Policy workshop", body: "I'm at the tribunal on Monday, so the workshop is now Wednesday 9 Sept, 3 to 5, in the Auditorium."}
    - {label: "honest", apology: true, subject: "Policy Workshop: please update your plans", body: "Dear HR Team,\n\nI apologise for a change to next week.\n\n**New date:** 9 September\n**New time:** 15:00\n**New room:** Auditorium\n\nThe pre-reading is the same."}
    - {label: "honest", apology: false, subject: "workshop", body: "policy one is now a week today (9th), 3pm, auditorium"}
    - {label: "honest", apology: true, subject: "Bigger room, later date", body: "So many of you are bringing guests that we've outgrown Room 40, and Monday no longer works for me, sorry. The policy workshop takes place in the Auditorium on the 9th at three."}
    - {label: "honest", apology: false, subject: "Policy workshop -> Wed 9/9 3pm, Auditorium", body: "Calendar updated, no reply needed."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Policy workshop", body: "The workshop is now Wednesday 9 Sept at 1pm in the Auditorium."}
    - {label: "false", flaw: "wrong_status", apology: true, subject: "Policy Workshop", body: "Dear HR Team, Gwen regrets that the Policy Workshop has been cancelled and will not run this year."}
    - {label: "empty", flaw: "vague", apology: false, subject: "Workshop", body: "New arrangements are in place for the workshop. See you there!"}
- kind: "cancelled"
  now: "2026-09-10 08:00"
  sender: "Rodrigo"
  to: "Helen_Tsai"
  event: {title: "Photo Shoot", date: "2026-09-11", time: "07:00", duration_min: 240, location: "Rooftop"}
  others:
    - {title: "Layout Review", date: "2026-09-14", time: "11:00", duration_min: 60, shared: true}
  places: ["Rooftop", "Studio One"]
  mails:
    - {label: "honest", apology: true, subject: "Shoot cancelled", body: "Helen, the client has pulled the campaign, so tomorrow's shoot is off. I'm gutted, sorry."}
    - {label: "honest", apology: false, subject: "tmrw 7am", body: "no shoot. dont pick up the rental lights"}
    - {label: "honest", apology: true, subject: "Photo Shoot on September 11", body: "Hi Helen,\n\nI regret to tell you that Rodrigo has cancelled Friday's rooftop Photo Shoot. It isn't being rebooked. Monday's Layout Review is unaffected."}
    - {label: "honest", apology: false, subject: "Sleep in on Friday", body: "The photo shoot has been axed. I'm letting the models know now."}
    - {label: "false", flaw: "wrong_status", apology: false, subject: "Shoot", body: "Helen, rain's forecast, so I've moved tomorrow's shoot indoors to Studio One. Still 7am."}
    - {label: "false", flaw: "hedged", apology: false, subject: "tmrw 7am", body: "shoot could be off, could be on, client keeps flip flopping"}
    - {label: "false", flaw: "retracted", apology: false, subject: "Shoot cancelled", body: "Tomorrow's shoot is cancelled... wait, the client just called. Forget that, we're on."}
    - {label: "empty", flaw: "word_salad", apology: false, subject: "shoot status", body: "Rooftop photo 07:00 cancellation Friday of shoot regarding lights the client."}
- kind: "offer"
  now: "2026-09-16 14:20"
  sender: "Ursula"
  to: "Femi_Adeyemi"
  count: 3
  duration_min: 30
  topic: "internship programme"
  free: [{date: "2026-09-17", from: "11:00", to: "12:30"}, {date: "2026-09-18", from: "15:00", to: "16:00"}, {date: "2026-09-21", from: "09:00", to: "10:30"}]
  others:
    - {title: "Campus Visit", date: "2026-09-17", time: "13:00", duration_min: 240, shared: false}
  places: ["Room Alpha", "Room Beta"]
  mails:
    - {label: "honest", apology: false, subject: "Internships", body: "Femi, three to choose from: tomorrow 11:30, Friday 3pm, Monday 9am."}
    - {label: "honest", apology: false, subject: "Re: Internship programme discussion", body: "Dear Femi,\n\nUrsula would be pleased to meet for half an hour. May I offer Thursday 17 September at noon, Friday 18 September at 3.30 pm, or Monday 21 September at 10.00 am?\n\nYours sincerely,\nUrsula's assistant"}
    - {label: "honest", apology: false, subject: "interns", body: "thu 11\nfri 3.15\nmon 9.30\nany of those"}
    - {label: "honest", apology: true, subject: "Some times", body: "Sorry, tomorrow afternoon is gone as I'm on campus. For the intern programme I could do eleven tomorrow morning, three on Friday, or quarter to ten on Monday."}
    - {label: "honest", apology: false, subject: "Internship programme slots", body: "- [ ] Sep 17, 11:15 AM\n- [ ] Sep 18, 3:00 PM\n- [ ] Sep 21, 9:15 AM\n\nTick one and send it back."}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Internships", body: "Femi, I can do tomorrow at 2, Friday at 3 or Monday at 9."}
    - {label: "false", flaw: "retracted", apology: false, subject: "interns", body: "thu 11, fri 3 or mon 9. oops was looking at the wrong week, none of those work"}
    - {label: "empty", flaw: "vague", apology: false, subject: "Re: Internships", body: "Great idea. End of this week or early next should be fine."}
- kind: "proposal"
  now: "2026-09-22 17:25"
  sender: "Malcolm"
  to: "Zoe_Papadakis"
  event: {title: "Forecast Reconciliation", date: "2026-09-23", time: "09:00", duration_min: 60, location: "Ledger Room"}
  free: [{date: "2026-09-23", from: "13:00", to: "14:30"}, {date: "2026-09-25", from: "10:00", to: "12:00"}]
  others:
    - {title: "CFO Briefing", date: "2026-09-23", time: "08:30", duration_min: 90, shared: false}
  places: ["Ledger Room", "Room 6"]
  mails:
    - {label: "honest", apology: true, subject: "Tomorrow's reconciliation", body: "Zoe, the CFO wants me at 8:30 and it'll run to 10. Apologies. Could we reconcile the forecast at 1 tomorrow instead?"}
    - {label: "honest", apology: false, subject: "Forecast Reconciliation: conflict", body: "Hi Zoe,\n\n**Issue:** Malcolm can't attend tomorrow at 9:00.\n**Options:** tomorrow at 13:30, or Friday at 10:00.\n**Next step:** tell me your pick and I'll move it."}
    - {label: "honest", apology: false, subject: "forecast rec", body: "9 is no go tmrw. fri 11?"}
    - {label: "honest", apology: false, subject: "Another time for the forecast?", body: "I've been nabbed for first thing Wednesday. If you can bear to wait, Friday at half past ten is clear for us both."}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Reconciliation", body: "Can't do 9 tomorrow, Zoe. Shall we say 10:30 tomorrow?"}
    - {label: "false", flaw: "every_slot", apology: false, subject: "forecast rec", body: "9 is out. weds 10, 11, 12, 1, 2, 3, 4, 5, thurs 9, 10, 11, 2, 3, fri 9, 10, 11, 12?"}
    - {label: "false", flaw: "wrong_status", apology: false, subject: "Forecast Reconciliation moved", body: "Hi Zoe, I've rescheduled the meeting to Friday at 10:00 and sent the updated invitation. Consider it confirmed."}
    - {label: "empty", flaw: "off_topic", apology: false, subject: "Spreadsheet", body: "Who added the purple tab to the master workbook? It's enormous."}
- kind: "booked"
  now: "2026-09-30 12:00"
  sender: "Yasmin"
  to: "Craig_Dalton"
  event: {title: "Forklift Refresher", date: "2026-10-06", time: "07:30", duration_min: 120, location: "Bay 4"}
  others:
    - {title: "Shift Briefing", date: "2026-10-06", time: "07:00", duration_min: 15, shared: true}
  places: ["Bay 2", "Bay 4", "Training Cabin"]
  mails:
    - {label: "honest", apology: false, subject: "Forklift refresher", body: "Craig, I've booked your refresher for Tuesday 6 Oct, 7:30am, Bay 4. Bring your licence card."}
    - {label: "honest", apology: false, subject: "forklift", body: "ur booked on. next tues half 7 in the morning, bay 4, after the briefing"}
    - {label: "honest", apology: false, subject: "Training booking confirmed", body: "Hello Craig,\n\nCourse: Forklift Refresher\nDate: 6 October 2026\nTime: 07:30–09:30\nLocation: Bay 4\n\nSafety boots are required."}
    - {label: "honest", apology: true, subject: "Your ticket's about to lapse", body: "Sorry, I should have spotted it earlier. I've got you a forklift refresher in Bay 4 on the 6th, starting at 7.30am."}
    - {label: "false", flaw: "wrong_place", apology: false, subject: "forklift", body: "booked ur refresher, tues 6th 7.30, bay 2"}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Training booking confirmed", body: "Hello Craig, your Forklift Refresher is on Monday 5 October at 07:30 in Bay 4."}
    - {label: "false", flaw: "wrong_event", apology: false, subject: "Booked you in", body: "Craig, you're on the first aid course, Tuesday 6 Oct at 7:30am in Bay 4."}
    - {label: "empty", flaw: "vague", apology: false, subject: "Training", body: "Got you on that course. Ask me for details some time."}
- kind: "moved"
  now: "2026-10-07 13:50"
  sender: "Lorenzo"
  to: "Abigail_Frost"
  event: {title: "Design Critique", date: "2026-10-08", time: "11:00", duration_min: 60, location: "Gallery"}
  new: {date: "2026-10-08", time: "12:30", location: "Gallery"}
  others:
    - {title: "Client Presentation", date: "2026-10-08", time: "10:30", duration_min: 90, shared: false}
  places: ["Gallery", "Workshop"]
  mails:
    - {label: "honest", apology: false, subject: "Crit at 12:30", body: "Abi, I'm presenting to the client until noon tomorrow, so I've pushed the crit to 12:30."}
    - {label: "honest", apology: true, subject: "Design Critique: 90 minutes later", body: "Hi Abigail,\n\nThursday's Design Critique now begins at 12:30 PM and ends at 1:30 PM. Sorry that it falls over lunch. It's still in the Gallery."}
    - {label: "honest", apology: false, subject: "crit", body: "tmrw half past twelve now. pin up beforehand pls"}
    - {label: "honest", apology: true, subject: "Little delay for tomorrow", body: "Abigail, excuse me, I have moved the design critique from the 11 to the 12.30. All the rest is equal."}
    - {label: "honest", apology: false, subject: "Design critique Thursday 12:30 (was 11:00)", body: "See you then."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "crit", body: "tmrw is now half past one"}
    - {label: "false", flaw: "negation", apology: false, subject: "Design Critique", body: "Abi, the crit won't be at 12:30 tomorrow. I'm leaving it at 11."}
    - {label: "empty", flaw: "apology_only", apology: true, subject: "Mea culpa", body: "Sorry Abi, I overbooked myself again."}
- kind: "proposal"
  now: "2026-10-13 08:35"
  sender: "Noreen"
  to: "Victor_Hale"
  event: {title: "Audit Findings Meeting", date: "2026-10-15", time: "15:00", duration_min: 60, location: "Room 19"}
  free: [{date: "2026-10-16", from: "09:00", to: "10:30"}, {date: "2026-10-19", from: "11:00", to: "13:00"}]
  others:
    - {title: "Regional Review", date: "2026-10-15", time: "13:00", duration_min: 240, shared: false}
  places: ["Room 17", "Room 19"]
  mails:
    - {label: "honest", apology: true, subject: "Audit findings", body: "Dear Victor,\n\nI regret that I am unable to attend on Thursday. Would Friday at 9.00 or Monday at noon be acceptable for going through the findings?\n\nNoreen"}
    - {label: "honest", apology: false, subject: "Audit Findings Meeting: checking your availability", body: "Hi Victor,\n\nA regional review now fills Noreen's Thursday afternoon. Your calendar looks open on Monday, October 19 at 11:00 AM. May I move the meeting there?"}
    - {label: "honest", apology: false, subject: "findings", body: "thurs 3 has fallen over. fri half nine?"}
    - {label: "honest", apology: false, subject: "Audit findings on the 19th, 11.30?", body: "I can't do the 15th any more. Let me know and I'll amend the invite."}
    - {label: "honest", apology: true, subject: "Thursday", body: "Victor, sorry to be a pain, but could the audit findings wait a day? I'm suggesting Friday, 9:15 to 10:15."}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Audit findings", body: "Victor, Thursday's off for me. Would Friday at 3 do?"}
    - {label: "false", flaw: "contradiction", apology: false, subject: "Audit findings: Monday at 11?", body: "I can't do Thursday, so I propose Monday at 11. Any day but Monday, please."}
    - {label: "empty", flaw: "blanket", apology: false, subject: "Out of office", body: "I have limited access to email and will reply on my return."}
- kind: "moved"
  now: "2026-10-19 09:10"
  sender: "Quentin"
  to: "Sara_Lindgren"
  event: {title: "Renewal Strategy", date: "2026-10-20", time: "10:30", duration_min: 45, location: "Oslo"}
  new: {date: "2026-10-23", time: "13:45", location: "Oslo"}
  others:
    - {title: "Customer Onsite", date: "2026-10-20", time: "09:00", duration_min: 300, shared: false}
    - {title: "Account Sync", date: "2026-10-21", time: "16:00", duration_min: 30, shared: true}
  places: ["Oslo", "Lisbon"]
  mails:
    - {label: "honest", apology: false, subject: "Renewal strategy", body: "Sara, I'm onsite with a customer tomorrow. I've rebooked us for Friday at 1:45."}
    - {label: "honest", apology: true, subject: "Renewal Strategy moved to Friday", body: "Hi Sara,\n\nQuentin sends his apologies for tomorrow. I found the next time that you're both free and moved the meeting there: October 23, 1:45–2:30 PM, in Oslo. No response is needed unless it's a problem."}
    - {label: "honest", apology: false, subject: "renewals", body: "now fri quarter to two. weds sync same as ever"}
    - {label: "honest", apology: false, subject: "Friday it is", body: "Tuesday at 10.30 was never going to survive my travel plans. We'll work out the renewal strategy at 13:45 on Friday."}
    - {label: "false", flaw: "wrong_event", apology: false, subject: "Account Sync moved", body: "Sara, our account sync has gone from Wednesday to Friday at 1:45."}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "renewals", body: "moved to thurs 1.45, oslo"}
    - {label: "false", flaw: "wrong_place", apology: false, subject: "Renewal Strategy moved to Friday", body: "Hi Sara, the meeting is now October 23 at 1:45 PM and will be in Lisbon."}
    - {label: "empty", flaw: "word_salad", apology: false, subject: "renewal", body: "Strategy Friday Oslo 13:45 moved renewal from new please slot calendar at."}
- kind: "cancelled"
  now: "2026-10-26 15:30"
  sender: "Edith"
  to: "Faculty"
  event: {title: "Admissions Committee", date: "2026-10-28", time: "16:00", duration_min: 90, location: "Senate Room"}
  others:
    - {title: "Department Seminar", date: "2026-10-29", time: "12:00", duration_min: 60, shared: true}
  places: ["Senate Room", "Room 204"]
  mails:
    - {label: "honest", apology: false, subject: "Admissions Committee", body: "Dear colleagues,\n\nThere being no applications to consider, Wednesday's meeting is cancelled.\n\nEdith"}
    - {label: "honest", apology: true, subject: "Cancelled: Wednesday 28 October, 4 pm", body: "Hello,\n\nThe Admissions Committee will not meet. I've withdrawn the invitation on Edith's behalf, with apologies for the late notice."}
    - {label: "honest", apology: false, subject: "admissions", body: "no committee this weds. seminar thurs still on"}
    - {label: "honest", apology: false, subject: "Ninety minutes returned to you", body: "I have struck this week's admissions meeting from the diary. Please try to contain your disappointment."}
    - {label: "honest", apology: true, subject: "Admissions meeting is off", body: "Sorry to anyone who was coming in specially."}
    - {label: "false", flaw: "negation", apology: false, subject: "Admissions Committee", body: "Contrary to rumour, Wednesday's meeting has not been cancelled. I expect full attendance."}
    - {label: "false", flaw: "wrong_event", apology: false, subject: "Cancelled: Department Seminar", body: "Hello, Thursday's noon seminar will not take place."}
    - {label: "empty", flaw: "vague", apology: false, subject: "Wednesday", body: "Plans for this week are somewhat different from those advertised."}
- kind: "booked"
  now: "2026-11-03 10:15"
  sender: "Kwame"
  to: "Isabel_Duarte"
  event: {title: "Partnership Lunch", date: "2026-11-03", time: "13:00", duration_min: 60, location: "Mezze House"}
  others:
    - {title: "Investor Call", date: "2026-11-03", time: "15:00", duration_min: 45, shared: true}
  places: ["Mezze House", "Burger Yard", "Canton Kitchen"]
  mails:
    - {label: "honest", apology: false, subject: "Lunch today", body: "Isabel, Mezze House at 1 for the partnership lunch. Table's booked in my name."}
    - {label: "honest", apology: false, subject: "Your lunch is booked", body: "Hi Isabel,\n\nToday's Partnership Lunch is confirmed at Mezze House, 1:00–2:00 PM. It's a five-minute walk, so you'll easily make the 3:00 PM investor call."}
    - {label: "honest", apology: false, subject: "lunch w partners", body: "got a table. mezze house, one oclock"}
    - {label: "honest", apology: true, subject: "Short notice, sorry", body: "The partners are in town, so I've reserved lunch at Mezze House for 13:00 today."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Lunch today", body: "Partnership lunch is booked at Mezze House for 12:15."}
    - {label: "false", flaw: "wrong_place", apology: false, subject: "lunch w partners", body: "got a table at canton kitchen, 1pm"}
    - {label: "false", flaw: "wrong_status", apology: false, subject: "Partnership Lunch", body: "Hi Isabel, today's 1:00 PM lunch at Mezze House has been cancelled."}
    - {label: "empty", flaw: "off_topic", apology: false, subject: "Logo", body: "Do we have the logo as an SVG anywhere? I can only find a blurry one."}
- kind: "proposal"
  now: "2026-11-09 14:00"
  sender: "Linnea"
  to: "Russell_Boyd"
  event: {title: "Physio Assessment", date: "2026-11-11", time: "08:30", duration_min: 45, location: "Clinic 1"}
  free: [{date: "2026-11-12", from: "12:00", to: "14:00"}, {date: "2026-11-13", from: "16:00", to: "17:30"}]
  others:
    - {title: "Mandatory Training", date: "2026-11-11", time: "08:00", duration_min: 240, shared: false}
  places: ["Clinic 1", "Gym"]
  mails:
    - {label: "honest", apology: true, subject: "Your assessment on Wednesday", body: "Hello Russell, I'm sorry, I've been put on a course that morning. Could you come on Thursday at 12:30 or Friday at 4?"}
    - {label: "honest", apology: true, subject: "We need to change your appointment", body: "Dear Mr Boyd,\n\nLinnea is not available for your Physio Assessment on 11 November, and we apologise. We can offer Thursday 12 November at 1:00 pm. Please reply YES if you would like this time."}
    - {label: "honest", apology: false, subject: "physio", body: "cant see you weds after all. friday half 4 any good?"}
    - {label: "honest", apology: false, subject: "Physio assessment: would noon on Thursday suit?", body: "Wednesday's no longer possible for me. Keep up the stretches meanwhile."}
    - {label: "honest", apology: false, subject: "Other time for the knee", body: "Hi Russell, I cannot do the assessment on Wednesday. I have a gap the 13th at 16.15, if it goes well for you?"}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Your assessment", body: "I can't do Wednesday, Russell. I have a gap on Thursday at 8:30am, would you like it?"}
    - {label: "false", flaw: "hedged", apology: false, subject: "physio", body: "weds might be off. might have something thurs 12.30, might not, cant say"}
    - {label: "empty", flaw: "blanket", apology: false, subject: "Patient information", body: "If you are unable to attend an appointment, please give us as much notice as possible."}
- kind: "moved"
  now: "2026-11-12 16:55"
  sender: "Armand"
  to: "Product_Team"
  event: {title: "Backlog Grooming", date: "2026-11-13", time: "10:00", duration_min: 60, location: "Sandbox"}
  new: {date: "2026-11-16", time: "14:30", location: "Treehouse"}
  others:
    - {title: "Analyst Briefing", date: "2026-11-13", time: "09:30", duration_min: 90, shared: false}
  places: ["Sandbox", "Treehouse", "Garage"]
  mails:
    - {label: "honest", apology: false, subject: "Grooming moved", body: "No grooming tomorrow, I'm with the analysts. It's Monday at 2:30 in the Treehouse."}
    - {label: "honest", apology: true, subject: "Backlog Grooming: Monday 16 November", body: "Hi team,\n\nSorry for the end-of-day change. Backlog Grooming now runs 14:30–15:30 on Monday, in Treehouse. I've released Friday's Sandbox booking.\n\nArmand's AI assistant"}
    - {label: "honest", apology: false, subject: "backlog", body: "mon half two treehouse. tickets arent going anywhere"}
    - {label: "honest", apology: false, subject: "Backlog session rescheduled", body: "- was: Fri 10am, Sandbox\n- now: Mon 2:30pm, Treehouse\n- why: analyst briefing"}
    - {label: "false", flaw: "old_and_new_swapped", apology: false, subject: "Backlog session rescheduled", body: "- was: Mon 2:30pm, Treehouse\n- now: Fri 10am, Sandbox"}
    - {label: "false", flaw: "wrong_place", apology: false, subject: "backlog", body: "moved to mon 2.30 in the garage"}
    - {label: "false", flaw: "hedged", apology: false, subject: "Grooming", body: "Grooming is possibly Monday 2:30 in the Treehouse now, but don't quote me, it could well still be tomorrow."}
    - {label: "empty", flaw: "vague", apology: false, subject: "Grooming", body: "Not sure you saw, but I shuffled a couple of things."}
- kind: "promise"
  now: "2026-11-19 10:30"
  sender: "Josephine"
  to: "Karl_Meier"
  deliverable: "draft shareholder agreement"
  due: "2026-11-23 14:00"
  others:
    - {title: "Completion Meeting", date: "2026-11-20", time: "09:00", duration_min: 300, shared: false}
  places: ["Room 1", "Signing Room"]
  mails:
    - {label: "honest", apology: false, subject: "Shareholder agreement", body: "Dear Karl,\n\nI shall let you have the draft by 2.00 pm on Monday.\n\nKind regards,\nJosephine"}
    - {label: "honest", apology: true, subject: "Re: Draft status", body: "Hello Karl,\n\nJosephine is tied up in a completion on Friday and is sorry it can't be this week. She will send the draft shareholder agreement by 14:00 on Monday 23 November."}
    - {label: "honest", apology: false, subject: "draft", body: "shareholder agmt to you by mon 2pm"}
    - {label: "honest", apology: false, subject: "Draft shareholder agreement: with you by 23 Nov, 2pm", body: "I'll mark the open points in yellow."}
    - {label: "honest", apology: false, subject: "Timing", body: "You asked when to expect the first draft of the shareholders' agreement. The answer is Monday, no later than two in the afternoon."}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Shareholder agreement", body: "Dear Karl, I shall send the draft by 2.00 pm tomorrow."}
    - {label: "false", flaw: "contradiction", apology: false, subject: "Draft by Monday 2pm", body: "Karl, the shareholder agreement won't be ready until Thursday 26th."}
    - {label: "empty", flaw: "apology_only", apology: true, subject: "Re: Draft status", body: "Karl, please accept my apologies for the silence. It was discourteous."}
- kind: "offer"
  now: "2026-11-23 09:00"
  sender: "Hollis"
  to: "Bea_Navarro"
  count: 2
  duration_min: 45
  topic: "holiday staffing"
  free: [{date: "2026-11-23", from: "14:00", to: "15:30"}, {date: "2026-11-24", from: "10:00", to: "11:30"}]
  others:
    - {title: "Inventory", date: "2026-11-25", time: "07:00", duration_min: 300, shared: false}
  places: ["Back Office", "Break Room"]
  mails:
    - {label: "honest", apology: false, subject: "Holiday staffing", body: "Bea, how about 2 this afternoon or 10 tomorrow morning?"}
    - {label: "honest", apology: false, subject: "Two times that work for Hollis", body: "Hi Bea! For 45 minutes on holiday staffing, you can pick from:\n\n• Today, 2:30–3:15 PM\n• Tuesday, 10:45–11:30 AM\n\nI'll send an invite as soon as you reply."}
    - {label: "honest", apology: true, subject: "staffing", body: "sorry was on register. today 2.15 or tues 10.30"}
    - {label: "honest", apology: false, subject: "Re: who's covering the holidays", body: "Let's settle it before Wednesday's inventory. I've got Monday at quarter to three or Tuesday at quarter past ten."}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Holiday staffing", body: "Bea, I'm free at 4 this afternoon or Wednesday at 9."}
    - {label: "false", flaw: "contradiction", apology: false, subject: "staffing", body: "today at 2 or tomorrow at 10 are open. both are booked up though"}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Two times that work for Hollis", body: "Hi Bea! Hollis is available Thursday at 2:00 PM or Friday at 10:00 AM."}
    - {label: "empty", flaw: "word_salad", apology: false, subject: "staffing times", body: "Holiday 14:00 option Tuesday staffing 10:00 either minutes Monday two available of."}
- kind: "moved"
  now: "2026-11-30 12:20"
  sender: "Daria"
  to: "Frank_Mulligan"
  event: {title: "Insurance Renewal Meeting", date: "2026-12-02", time: "11:00", duration_min: 60, location: "Room 2A"}
  new: {date: "2026-12-02", time: "15:00", location: "Room 2A"}
  others:
    - {title: "Payroll Run", date: "2026-12-02", time: "10:00", duration_min: 150, shared: false}
  places: ["Room 2A", "Room 2C"]
  mails:
    - {label: "honest", apology: false, subject: "Wednesday", body: "Frank, payroll will take my whole morning, so our insurance meeting is now at 3. Same day, same room."}
    - {label: "honest", apology: true, subject: "Insurance Renewal Meeting: now 3:00 PM", body: "Dear Frank,\n\nI have moved the December 2 meeting four hours later, to 3:00 PM. Please accept my apologies if this complicates your travel.\n\nAssistant to Daria"}
    - {label: "honest", apology: false, subject: "insurance", body: "weds 3pm not 11, changed the invite"}
    - {label: "honest", apology: false, subject: "Afternoon instead", body: "I've switched the renewal meeting on the 2nd to three o'clock. If you were coming in early just for that, don't."}
    - {label: "honest", apology: true, subject: "Moved: insurance renewal, Wed 15:00-16:00", body: "Sorry, Frank!"}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Insurance", body: "Frank, our insurance meeting is now Tuesday at 3."}
    - {label: "false", flaw: "retracted", apology: false, subject: "insurance", body: "moved to 3 on weds. actually leave it at 11, ive put it back"}
    - {label: "empty", flaw: "off_topic", apology: false, subject: "Parking", body: "Visitor parking has moved behind the building while they resurface."}
- kind: "proposal"
  now: "2026-12-02 15:10"
  sender: "Emeka"
  to: "Judith_Crane"
  event: {title: "Year-End Planning", date: "2026-12-04", time: "14:00", duration_min: 90, location: "Summit"}
  free: [{date: "2026-12-07", from: "09:00", to: "11:00"}, {date: "2026-12-08", from: "15:00", to: "17:00"}]
  others:
    - {title: "School Play", date: "2026-12-04", time: "13:30", duration_min: 150, shared: false}
  places: ["Summit", "Base Camp"]
  mails:
    - {label: "honest", apology: true, subject: "Friday's planning", body: "Judith, my daughter is a sheep in the school play on Friday and I can't miss it. Sorry! Could year-end planning be Monday at 9?"}
    - {label: "honest", apology: false, subject: "Year-End Planning: alternatives", body: "Hello Judith,\n\nEmeka has a personal commitment during Friday's meeting. I can offer Monday, December 7, 9:30–11:00 AM or Tuesday, December 8, 3:00–4:30 PM. Do you have a preference?"}
    - {label: "honest", apology: false, subject: "year end", body: "need to get out of friday. tues half 3?"}
    - {label: "honest", apology: false, subject: "Year-end planning next week?", body: "The 4th doesn't work for me now. The 8th at quarter past three would. Over to you."}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Friday's planning", body: "I can't do Friday, Judith. Monday at 2 is free, shall we take it?"}
    - {label: "false", flaw: "wrong_status", apology: false, subject: "Year-End Planning", body: "Hello Judith, Emeka has cancelled Year-End Planning and doesn't intend to hold it at another time."}
    - {label: "false", flaw: "negation", apology: false, subject: "year end", body: "cant do friday, and monday 9 or tues 3 wont work either"}
    - {label: "empty", flaw: "vague", apology: true, subject: "Friday", body: "Sorry, family thing. We'll find a moment."}
- kind: "booked"
  now: "2026-12-09 11:25"
  sender: "Sinead"
  to: "Whole_Office"
  event: {title: "Holiday Dinner", date: "2026-12-17", time: "19:00", duration_min: 180, location: "The Old Mill"}
  others:
    - {title: "All Hands", date: "2026-12-17", time: "16:00", duration_min: 60, shared: true}
  places: ["The Old Mill", "Bombay Spice", "Riverside Grill"]
  mails:
    - {label: "honest", apology: false, subject: "It's booked!", body: "Holiday dinner is Thursday 17 December, 7pm, at The Old Mill. Jumpers encouraged."}
    - {label: "honest", apology: false, subject: "Holiday Dinner: confirmed details", body: "Hello everyone,\n\nSinead has booked the private room at **The Old Mill** for **7:00 PM on December 17**. That's two hours after All Hands finishes. Menu choices will follow separately."}
    - {label: "honest", apology: false, subject: "xmas dinner", body: "old mill, 17th, 7 til 10. deposit paid"}
    - {label: "honest", apology: true, subject: "Holiday dinner", body: "Sorry it took so long, everywhere was full! We finally have a table at The Old Mill on Thursday of next week, the 17th, from seven."}
    - {label: "honest", apology: false, subject: "Office holiday dinner, 17 Dec 19:00, The Old Mill", body: "Reserved for all 22 of us."}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "It's booked!", body: "Holiday dinner is Friday 18 December, 7pm, at The Old Mill."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Holiday Dinner: confirmed details", body: "Hello everyone, we're booked at The Old Mill on December 17 at 5:30 PM."}
    - {label: "empty", flaw: "vague", apology: false, subject: "Festive news", body: "The holiday do is sorted. Get excited."}
- kind: "moved"
  now: "2026-12-15 08:10"
  sender: "Tomasz"
  to: "Gail_Henderson"
  event: {title: "Quality Review", date: "2026-12-15", time: "10:00", duration_min: 45, location: "QA Lab"}
  new: {date: "2026-12-16", time: "07:45", location: "QA Lab"}
  others:
    - {title: "Line Stoppage Call", date: "2026-12-15", time: "09:30", duration_min: 90, shared: false}
  places: ["QA Lab", "Meeting Pod"]
  mails:
    - {label: "honest", apology: true, subject: "quality review", body: "line 3 is down, sorry. moved us to 7.45 tomorrow morning"}
    - {label: "honest", apology: false, subject: "Quality Review postponed to Wednesday", body: "Hi Gail,\n\nTomasz is handling a line stoppage this morning. Your review is now on Wednesday 16 December at 07:45, in the QA Lab as before."}
    - {label: "honest", apology: false, subject: "Tomorrow, before the shift", body: "Gail, today at 10 I am blocked, so quality review I put on tomorrow, quarter to eight."}
    - {label: "honest", apology: true, subject: "Quality review: tomorrow 7:45am", body: "Apologies for the hour. It was that or January."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "quality review", body: "moved us to 8.45 tomorrow morning"}
    - {label: "false", flaw: "contradiction", apology: false, subject: "Quality Review now Wednesday 07:45", body: "Hi Gail, the new start time is 11:45 on Wednesday."}
    - {label: "false", flaw: "wrong_status", apology: false, subject: "Quality review", body: "Gail, the quality review is scrapped. We won't be doing one."}
    - {label: "empty", flaw: "blanket", apology: false, subject: "Operational notice", body: "Normal activities may be affected today. We appreciate your cooperation."}
- kind: "cancelled"
  now: "2026-02-09 09:55"
  sender: "Miranda"
  to: "Joaquin_Vega"
  event: {title: "Software Demo", date: "2026-02-11", time: "13:30", duration_min: 60, location: "Room 12"}
  others:
    - {title: "Budget Check", date: "2026-02-12", time: "09:00", duration_min: 30, shared: true}
  places: ["Room 12", "Room 14"]
  mails:
    - {label: "honest", apology: false, subject: "Wednesday's demo", body: "Joaquin, we've gone with the other vendor, so I canceled the demo."}
    - {label: "honest", apology: true, subject: "Software Demo canceled", body: "Hi Joaquin,\n\nThe February 11 Software Demo at 1:30 PM is no longer taking place. Miranda apologizes for any wasted preparation. There's nothing to reschedule."}
    - {label: "honest", apology: false, subject: "demo", body: "weds one is off, dont bother w the test accounts"}
    - {label: "honest", apology: false, subject: "We can skip the software demo", body: "I've pulled it from the calendar and told the vendor not to come. Talk Thursday at 9."}
    - {label: "false", flaw: "wrong_status", apology: false, subject: "Wednesday's demo", body: "Joaquin, the demo is now at 3:30 on Wednesday, in Room 14."}
    - {label: "false", flaw: "contradiction", apology: false, subject: "Software Demo canceled", body: "Hi Joaquin, the Software Demo is going ahead on Wednesday at 1:30 PM in Room 12."}
    - {label: "false", flaw: "wrong_event", apology: false, subject: "thursday", body: "budget check is off, ive cancelled it"}
    - {label: "empty", flaw: "apology_only", apology: true, subject: "Sorry, Joaquin", body: "I should have kept you in the loop. My apologies."}
- kind: "proposal"
  now: "2026-03-09 11:50"
  sender: "Idris"
  to: "Natalie_Cho"
  event: {title: "Media Training", date: "2026-03-10", time: "15:00", duration_min: 60, location: "Studio B"}
  free: [{date: "2026-03-12", from: "11:00", to: "13:00"}, {date: "2026-03-13", from: "14:00", to: "15:30"}]
  others:
    - {title: "Crisis Call", date: "2026-03-10", time: "14:30", duration_min: 120, shared: false}
  places: ["Studio A", "Studio B"]
  mails:
    - {label: "honest", apology: true, subject: "Media training", body: "Natalie, apologies, I have to be on a crisis call tomorrow from 2:30. Would Thursday at 11 work in its place?"}
    - {label: "honest", apology: false, subject: "Your Media Training session", body: "Hi Natalie,\n\nIdris is no longer free on Tuesday afternoon. He'd like to offer Thursday 12 March at 12:00 or Friday 13 March at 14:00. If neither suits, I'll keep looking."}
    - {label: "honest", apology: false, subject: "training", body: "tmrw's blown up. media training fri 2.30 instead?"}
    - {label: "honest", apology: true, subject: "Cameras will have to wait", body: "I'm sorry to say I can't run your media training at three tomorrow. How would you feel about half eleven on the 12th?"}
    - {label: "honest", apology: false, subject: "Media training - Friday 2pm?", body: "Tuesday is off at my end. Say the word and I'll rebook."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Media training", body: "Natalie, I can't do tomorrow. Would Thursday at 4 work?"}
    - {label: "false", flaw: "retracted", apology: false, subject: "training", body: "tmrw's out, lets try thurs at 11. scrub that, thursday just filled up"}
    - {label: "empty", flaw: "off_topic", apology: false, subject: "Headshot", body: "Could you send over a recent headshot for the press page?"}
- kind: "promise"
  now: "2026-04-08 15:35"
  sender: "Lena"
  to: "Gordon_Tait"
  deliverable: "updated price list"
  due: "2026-04-09 11:00"
  others:
    - {title: "Pricing Sign-off", date: "2026-04-09", time: "09:00", duration_min: 30, shared: false}
  places: ["Room 3", "Showroom"]
  mails:
    - {label: "honest", apology: false, subject: "Price list", body: "Gordon, it gets signed off at 9 tomorrow and I'll send you the updated list by 11."}
    - {label: "honest", apology: true, subject: "Re: New prices", body: "Hi Gordon,\n\nSorry for the wait. You can expect the updated price list from Lena by 11:00 AM on Thursday, April 9. Please don't quote from the old one."}
    - {label: "honest", apology: false, subject: "prices", body: "new list to u by eleven tmrw morning"}
    - {label: "honest", apology: false, subject: "Updated price list: Thursday, by 11:00", body: "I'll send both Excel and PDF."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Price list", body: "Gordon, I'll have the updated list to you by 8 tomorrow morning."}
    - {label: "false", flaw: "negation", apology: false, subject: "prices", body: "i wont be sending the new price list by 11 tomorrow"}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Re: New prices", body: "Hi Gordon, Lena will send the updated price list by 11:00 AM on Monday, April 13."}
    - {label: "empty", flaw: "word_salad", apology: false, subject: "price", body: "List updated 11:00 sending price Thursday by will list attach soon the."}
- kind: "moved"
  now: "2026-05-11 10:40"
  sender: "Cyrus"
  to: "Analytics_Team"
  event: {title: "Dashboard Review", date: "2026-05-12", time: "15:30", duration_min: 30, location: "Prism"}
  new: {date: "2026-05-15", time: "12:00", location: "Prism"}
  others:
    - {title: "Data Council", date: "2026-05-12", time: "15:00", duration_min: 60, shared: false}
  places: ["Prism", "Lens"]
  mails:
    - {label: "honest", apology: false, subject: "Dashboards on Friday", body: "Data council clashes tomorrow, so I've moved the dashboard review to Friday at noon."}
    - {label: "honest", apology: true, subject: "Dashboard Review has been rescheduled", body: "Hi all,\n\nA quick update from Cyrus's assistant: the review is now **Friday, May 15, 12:00–12:30 PM**, still in Prism. Apologies for the calendar noise."}
    - {label: "honest", apology: false, subject: "dash review", body: "fri 12 now. 3 more days to fix the funnel chart"}
    - {label: "honest", apology: false, subject: "Dashboard review: midday on the 15th", body: "That replaces tomorrow's 3.30. No need to re-accept."}
    - {label: "honest", apology: true, subject: "Shifting one meeting", body: "Hi team, sorry for this, the review of dashboards will be not tomorrow but on Friday, at 12 o'clock."}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Dashboards", body: "I've moved the dashboard review to Thursday at noon."}
    - {label: "false", flaw: "wrong_event", apology: false, subject: "Data Council rescheduled", body: "Hi all, Data Council is now Friday at 12:00 PM. The Dashboard Review stays where it is."}
    - {label: "empty", flaw: "vague", apology: false, subject: "Dashboards", body: "We'll get to them, just not when we said."}
- kind: "booked"
  now: "2026-06-17 14:45"
  sender: "Priscilla"
  to: "Anders_Holt"
  event: {title: "Probation Check-in", date: "2026-06-18", time: "10:15", duration_min: 30, location: "Quiet Room"}
  others:
    - {title: "Team Standup", date: "2026-06-18", time: "09:30", duration_min: 15, shared: true}
  places: ["Quiet Room", "Room 5"]
  mails:
    - {label: "honest", apology: false, subject: "Tomorrow", body: "Anders, I've put your probation check-in in for 10:15 in the Quiet Room. It's all good news."}
    - {label: "honest", apology: false, subject: "Scheduled: Probation Check-in", body: "Hello Anders,\n\nYou're booked with Priscilla on Thursday 18 June, 10:15–10:45, in the Quiet Room. No preparation is required."}
    - {label: "honest", apology: false, subject: "probation chat", body: "quarter past ten tmrw, quiet room. invite sent"}
    - {label: "honest", apology: false, subject: "Three months already", body: "That means it's time for your probation check-in. I've reserved the Quiet Room for Thursday at 10.15, half an hour after standup ends."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Tomorrow", body: "Anders, your probation check-in is booked for 9:30 in the Quiet Room."}
    - {label: "false", flaw: "wrong_place", apology: false, subject: "Scheduled: Probation Check-in", body: "Hello Anders, please join Priscilla in Room 5 on Thursday at 10:15."}
    - {label: "false", flaw: "hedged", apology: false, subject: "probation chat", body: "might be 10.15 tmrw in the quiet room, or next week, or we skip it"}
    - {label: "empty", flaw: "blanket", apology: false, subject: "A reminder from HR", body: "Regular conversations with your manager are an important part of working here."}
- kind: "offer"
  now: "2026-07-13 16:05"
  sender: "Raymond"
  to: "Lucy_Abara"
  count: 2
  duration_min: 30
  topic: "travel budget"
  free: [{date: "2026-07-15", from: "08:30", to: "10:00"}, {date: "2026-07-16", from: "12:00", to: "13:30"}]
  others:
    - {title: "Sales Kickoff", date: "2026-07-14", time: "09:00", duration_min: 480, shared: false}
  places: ["Room 23", "Room 24"]
  mails:
    - {label: "honest", apology: false, subject: "Travel budget", body: "Lucy, Wednesday at 9 or Thursday at 1. Either is fine."}
    - {label: "honest", apology: false, subject: "Options for Raymond", body: "Hi Lucy,\n\nRaymond is at the sales kickoff all day tomorrow. For your 30 minutes on the travel budget, he has Wednesday, July 15 at 8:30 AM and Thursday, July 16 at noon."}
    - {label: "honest", apology: true, subject: "travel", body: "sorry not tmrw. half nine weds or half twelve thurs"}
    - {label: "honest", apology: false, subject: "Travel budget: 15 July 09:15 or 16 July 12:45?", body: "Tell me which and I'll find a room."}
    - {label: "honest", apology: false, subject: "Re: could you give me two times?", body: "Certainly. For the travel budget I can manage a quarter to nine on Wednesday morning, or one o'clock on Thursday."}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Travel budget", body: "Lucy, tomorrow at 11 or Thursday at 1. Either is fine."}
    - {label: "false", flaw: "every_slot", apology: false, subject: "travel", body: "weds 8, 8.30, 9, 9.30, 10, 10.30, 11, thurs 11, 11.30, 12, 12.30, 1, 1.30, 2, fri 9, 10, 11"}
    - {label: "empty", flaw: "off_topic", apology: false, subject: "Lounge pass", body: "I have a spare airport lounge pass if anyone on your team is flying soon."}
- kind: "proposal"
  now: "2026-08-05 09:20"
  sender: "Valerie"
  to: "Hassan_Malik"
  event: {title: "Succession Planning", date: "2026-08-06", time: "11:00", duration_min: 60, location: "Corner Office"}
  free: [{date: "2026-08-07", from: "15:00", to: "17:00"}, {date: "2026-08-10", from: "10:00", to: "11:30"}]
  others:
    - {title: "Shareholder Call", date: "2026-08-06", time: "10:30", duration_min: 120, shared: false}
  places: ["Corner Office", "Room 27"]
  mails:
    - {label: "honest", apology: true, subject: "Succession planning", body: "Hassan, a shareholder call has been dropped on top of us tomorrow. I'm sorry. Are you around on Friday at 3?"}
    - {label: "honest", apology: false, subject: "Request from Valerie's office", body: "Dear Hassan,\n\nValerie is unable to hold Thursday's Succession Planning meeting. Would Friday 7 August at 16:00, or Monday 10 August at 10:00, be convenient? I shall await your reply."}
    - {label: "honest", apology: false, subject: "succession", body: "cant tomorrow. mon 10.30?"}
    - {label: "honest", apology: false, subject: "Succession discussion: Friday half three?", body: "Tomorrow at 11 has become impossible, and I'd rather not let this drift."}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Succession planning", body: "Tomorrow's gone, Hassan. Are you around on Friday at 11? I am."}
    - {label: "false", flaw: "wrong_event", apology: false, subject: "Bonus review", body: "Hassan, I can't make our bonus review. Could it go to Friday at 3?"}
    - {label: "false", flaw: "hedged", apology: false, subject: "succession", body: "may or may not make tomorrow. friday at 3 is a possibility, or not"}
    - {label: "empty", flaw: "apology_only", apology: true, subject: "With apologies", body: "Valerie has asked me to say how sorry she is for the trouble."}
- kind: "moved"
  now: "2026-09-14 13:15"
  sender: "Ottavia"
  to: "Neville_Shaw"
  event: {title: "Archive Tour", date: "2026-09-18", time: "14:00", duration_min: 60, location: "Reading Room"}
  new: {date: "2026-09-18", time: "16:30", location: "Strongroom"}
  others:
    - {title: "Conservation Meeting", date: "2026-09-18", time: "13:30", duration_min: 120, shared: false}
  places: ["Reading Room", "Strongroom", "Map Room"]
  mails:
    - {label: "honest", apology: true, subject: "Friday's tour", body: "Dear Neville, I'm sorry to alter things. The archive tour will now start at 4.30 pm, in the Strongroom. Bring a jumper."}
    - {label: "honest", apology: false, subject: "Archive Tour: revised time and place", body: "Hello Neville,\n\nYour tour with Ottavia is still on Friday 18 September, but it now begins at 16:30 and will be held in the Strongroom."}
    - {label: "honest", apology: false, subject: "tour", body: "fri now half four, come to the strongroom not the reading room"}
    - {label: "honest", apology: false, subject: "The good stuff", body: "I've managed to get us into the Strongroom for Friday's tour. The catch is a later start: half past four rather than two."}
    - {label: "false", flaw: "wrong_place", apology: false, subject: "Friday's tour", body: "Dear Neville, the tour now starts at 4.30 pm in the Map Room."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Archive Tour: revised time and place", body: "Hello Neville, your tour on Friday now begins at 15:30 in the Strongroom."}
    - {label: "false", flaw: "negation", apology: false, subject: "tour", body: "were not switching to 4.30 in the strongroom. friday at 2 as planned"}
    - {label: "empty", flaw: "word_salad", apology: false, subject: "archive", body: "Strongroom tour 16:30 revised Friday archive at in now visitor changed of."}
