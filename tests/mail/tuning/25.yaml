# Model-written, model-labelled mails. All people are invented.
- kind: moved
  now: "2026-03-10 08:45"
  sender: Ottilie
  to: Bram_Vos
  event: {title: Lighting Cue Session, date: "2026-03-10", time: "14:00", duration_min: 90, location: Main Stage}
  new: {date: "2026-03-11", time: "10:30", location: Main Stage}
  others:
    - {title: Fire Inspection, date: "2026-03-10", time: "14:00", duration_min: 120, shared: false}
    - {title: Costume Parade, date: "2026-03-12", time: "16:00", duration_min: 60, shared: true}
  places: [Main Stage, Rehearsal Loft, Green Room]
  mails:
    - {label: honest, apology: true, subject: "Cues", body: "Bram, my dear, forgive me. The fire inspector descends at two and wants me at his elbow, so our lighting session has gone over to tomorrow morning, half past ten. Same stage, same gloom.\n\nO."}
    - {label: honest, apology: false, subject: "Lighting Cue Session now Wed 11 March, 10:30", body: "Nothing else changes. No need to write back."}
    - {label: honest, apology: false, subject: "Schedule update", body: "Hi Bram,\n\nThe **Lighting Cue Session** has been rescheduled.\n\n- **Was:** Tuesday, March 10, 2:00 PM\n- **Now:** Wednesday, March 11, 10:30 AM–12:00 PM\n- **Where:** Main Stage\n\nThursday's Costume Parade is unaffected.\n\nBest,\nOttilie"}
    - {label: honest, apology: false, subject: "today", body: "dont come in for 2, were plotting the lighting cues tmrw 10.30 instead"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Lighting cues", body: "Sorry Bram, the fire inspection has eaten my afternoon. I've put the cue session on Thursday at 10:30, Main Stage as before."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Cue session brought forward", body: "Bram, the Lighting Cue Session that was down for Wednesday at 10:30 is now today at 14:00. See you on stage."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Mea culpa", body: "I am a wretch to mess you about in tech week, Bram. Truly sorry."}
- kind: proposal
  now: "2026-04-14 09:20"
  sender: Ingvar
  to: Lucia_Ferraro
  event: {title: Berth Allocation Review, date: "2026-04-14", time: "13:00", duration_min: 60, location: Harbour Office}
  free: [{date: "2026-04-15", from: "09:00", to: "11:00"}, {date: "2026-04-16", from: "14:00", to: "16:30"}]
  others:
    - {title: Customs Audit, date: "2026-04-14", time: "12:30", duration_min: 180, shared: false}
    - {title: Pilot Briefing, date: "2026-04-15", time: "13:00", duration_min: 60, shared: false}
  places: [Harbour Office, Control Tower, Shed 4]
  mails:
    - {label: honest, apology: false, subject: "Berth review", body: "Lucia,\nCustoms is here from 12:30, so 13:00 is not possible for me. Can we take it tomorrow 09:30?\nIngvar"}
    - {label: honest, apology: true, subject: "Another time for the Berth Allocation Review?", body: "Dear Lucia,\n\nI regret that I am unable to attend this afternoon. Might Wednesday at 10 a.m. or Thursday at 3 p.m. be convenient? I shall leave the diary as it is until I hear from you.\n\nYours,\nIngvar"}
    - {label: honest, apology: false, subject: "berths", body: "stuck with auditors all afternoon. thurs at 2 any good for the allocation review?"}
    - {label: honest, apology: true, subject: "Berth allocation: 16 April, 15:30-16:30?", body: "Today has fallen through on my side, apologies. Say yes to the above and I'll update the invite."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Berth review", body: "Sorry Lucia, can't do today. We're both clear tomorrow at 1pm, so shall we review the berths then?"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Berth reviews discontinued", body: "Lucia, I have cancelled the Berth Allocation Review for good. We won't need another date."}
    - {label: empty, flaw: vague, apology: false, subject: "Later in the week?", body: "Bit of a day down here. Let's catch each other once the quay is quieter."}
- kind: booked
  now: "2026-06-02 11:05"
  sender: Maribel
  to: Theo_Aldous
  event: {title: Harvest Planning Dinner, date: "2026-06-04", time: "19:30", duration_min: 120, location: La Higuera}
  others:
    - {title: Barrel Tasting, date: "2026-06-04", time: "16:00", duration_min: 90, shared: true}
  places: [La Higuera, The Copper Still, Bistro Marguerite]
  mails:
    - {label: honest, apology: false, subject: "We have a table!", body: "Theo! La Higuera could squeeze us in for dinner on Thursday at 7:30. Come hungry and bring your yield estimates.\nMaribel"}
    - {label: honest, apology: false, subject: "Reservation confirmed", body: "Harvest Planning Dinner\nThursday 4 June 2026\n19:30 to 21:30\nLa Higuera\nBooked under Maribel"}
    - {label: honest, apology: false, subject: "Thursday evening", body: "Our barrel tasting at 4 should be done by 5:30, which leaves you time to change. I've booked dinner for half seven at La Higuera."}
    - {label: honest, apology: true, subject: "Dinner", body: "Sorry for the delay, Theo, they were not picking the phone. Now is reserved: La Higuera, day after tomorrow, at 19.30h."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Harvest dinner booked", body: "All set for Thursday at 7:30pm, Theo. I got us the corner table at The Copper Still."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Dinner", body: "La Higuera, 7:30 tonight, table's in my name. We'll plan the harvest over the lamb."}
    - {label: "false", flaw: negation, apology: true, subject: "La Higuera", body: "Sorry, Theo, I wasn't able to book La Higuera for Thursday at 7:30, so we have no dinner reservation."}
- kind: cancelled
  now: "2026-09-16 10:10"
  sender: Kenji
  to: Level_Design_Team
  event: {title: Boss Fight Playtest, date: "2026-09-17", time: "15:00", duration_min: 120, location: The Arcade}
  others:
    - {title: Sprint Retro, date: "2026-09-18", time: "11:00", duration_min: 60, shared: true}
  places: [The Arcade, Mocap Studio, Kitchen]
  mails:
    - {label: honest, apology: false, subject: "no playtest tmrw", body: "build crashes the second the dragon spawns lol. boss fight playtest is cancelled, enjoy the two hours"}
    - {label: honest, apology: true, subject: "Cancelled: Boss Fight Playtest", body: "Hi all,\n\nI'm sorry to say Thursday's 3 PM session won't be going ahead, and there's no replacement date. Sprint Retro on Friday at 11 is still on.\n\nKenji"}
    - {label: honest, apology: false, subject: "Thursday afternoon", body: "Folks, I've pulled the plug on the playtest and released The Arcade. You can take it off your calendars."}
    - {label: honest, apology: false, subject: "Heads up", body: "**TL;DR:** tomorrow's boss fight playtest is off.\n\nWe don't have a stable build, and I'd rather you spent the afternoon on your own levels."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "One less meeting", body: "Team, I've cancelled this week's Sprint Retro. Everything else stands."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Playtest", body: "Sorry all, the Boss Fight Playtest slides from tomorrow to Monday at 3pm. Same room."}
    - {label: empty, flaw: off_topic, apology: false, subject: "controllers", body: "whoever walked off with the blue controller, it misses its family"}
- kind: moved
  now: "2026-10-05 09:00"
  sender: Adaeze
  to: Piotr_Wolny
  event: {title: Thesis Supervision, date: "2026-10-05", time: "11:00", duration_min: 45, location: Office 214}
  new: {date: "2026-10-05", time: "16:15", location: Office 214}
  others:
    - {title: Faculty Senate, date: "2026-10-05", time: "10:30", duration_min: 120, shared: false}
  places: [Office 214, Seminar Room 3, Library Annex]
  mails:
    - {label: honest, apology: true, subject: "Supervision today", body: "Dear Piotr,\n\nI have been summoned to Senate at 10:30 and have therefore moved your supervision to a quarter past four. My apologies. Do bring chapter three.\n\nAdaeze"}
    - {label: honest, apology: false, subject: "4:15, not 11", body: "That's for our thesis meeting today. My office as ever."}
    - {label: honest, apology: false, subject: "A few more hours of writing for you", body: "Piotr, you have a reprieve: we now meet about the thesis from 16:15 to 17:00. The morning slot is gone."}
    - {label: honest, apology: false, subject: "Updated invitation", body: "Hello Piotr,\n\nThis is Adaeze's assistant. Today's Thesis Supervision will start at 4:15 PM rather than 11:00 AM. If that causes a difficulty, please let me know."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Supervision", body: "Piotr, Senate has intervened. Come at a quarter to four this afternoon instead of eleven."}
    - {label: "false", flaw: hedged, apology: false, subject: "Thesis meeting", body: "It may be 4:15 today, or we may stay at 11 after all. I honestly couldn't tell you which."}
    - {label: empty, flaw: word_salad, apology: false, subject: "thesis moved", body: "Supervision 16:15 office thesis reschedule Piotr the of time time calendar regards moved."}
- kind: offer
  now: "2026-02-09 14:30"
  sender: Rhiannon
  to: Samir_Haddad
  topic: textile loan agreement
  count: 3
  duration_min: 30
  free: [{date: "2026-02-10", from: "10:00", to: "12:00"}, {date: "2026-02-11", from: "15:00", to: "17:00"}, {date: "2026-02-13", from: "09:00", to: "10:00"}]
  others:
    - {title: Gallery Rehang, date: "2026-02-12", time: "09:00", duration_min: 420, shared: false}
  places: [Conservation Lab, East Gallery]
  mails:
    - {label: honest, apology: false, subject: "Textile loan: three times", body: "Dear Samir,\n\nI could offer half an hour at any of these:\n\n1. Tuesday 10 February, 10.30am\n2. Wednesday 11 February, 3pm\n3. Friday 13 February, 9am\n\nWarmly,\nRhiannon"}
    - {label: honest, apology: false, subject: "Re: loan agreement", body: "Tomorrow at 10 or 11, or else Wednesday at 4. Thursday's hopeless, I'm up a ladder all day."}
    - {label: honest, apology: true, subject: "Options", body: "Sorry to have kept you waiting, Samir. For the textiles, pick from Tue 11:30-12:00, Wed 16:30-17:00 and Fri 09:30-10:00."}
    - {label: honest, apology: false, subject: "Finding 30 minutes", body: "Happy to go over the loan! Here's what's open:\n\n| Day | Start |\n|---|---|\n| Feb 10 | 11:00 AM |\n| Feb 11 | 3:30 PM |\n| Feb 13 | 9:15 AM |\n\nWhich do you prefer?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Loan agreement", body: "Samir, I'm free Tuesday at 10, Wednesday at 3 or Thursday at 11. Take your pick."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Availability", body: "For the loan chat I could do 9, 10, 11, 12, 1, 2, 3, 4 or 5 on Tuesday, Wednesday, Thursday or Friday."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: loan", body: "Yes, let's talk. I have a few gaps here and there, so I'm sure something will work."}
- kind: promise
  now: "2026-07-07 09:40"
  sender: Dwayne
  to: Noor_Siddiqui
  deliverable: concrete pour schedule
  due: "2026-07-07 15:00"
  others:
    - {title: Crane Inspection, date: "2026-07-07", time: "11:00", duration_min: 90, shared: false}
  places: [Site Cabin, North Gate]
  mails:
    - {label: honest, apology: false, subject: "Re: pours", body: "Noor - youll have the pour schedule by 3 today. D"}
    - {label: honest, apology: true, subject: "Concrete pour schedule", body: "Sorry you had to chase. I've got the crane inspector at 11, then I'll finish it up and email it no later than 3:00 this afternoon."}
    - {label: honest, apology: false, subject: "Pour schedule coming by 15:00 today", body: "Just waiting on one number from the batch plant. You don't need to do anything."}
    - {label: honest, apology: false, subject: "Your request", body: "Good morning Ms. Siddiqui,\n\nDwayne asked me to confirm that the concrete pour schedule will reach you by 3 p.m. on July 7.\n\nThank you for your patience."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Re: pours", body: "No problem Noor, I'll get the concrete schedule over by 3pm Thursday."}
    - {label: "false", flaw: retracted, apology: false, subject: "Schedule", body: "Pour schedule will be with you by 3 today. Actually no, scrub that, I can't commit to today at all."}
    - {label: empty, flaw: blanket, apology: false, subject: "Received", body: "Thank you for your message. All requests are handled in the order they arrive."}
- kind: moved
  now: "2026-08-19 12:15"
  sender: Gareth
  to: Coaching_Staff
  event: {title: Opposition Analysis, date: "2026-08-20", time: "09:00", duration_min: 60, location: Video Suite}
  new: {date: "2026-08-20", time: "09:00", location: Players Lounge}
  others:
    - {title: Press Conference, date: "2026-08-20", time: "13:00", duration_min: 45, shared: false}
  places: [Video Suite, Players Lounge, Boot Room]
  mails:
    - {label: honest, apology: false, subject: "Tomorrow", body: "Projector's packed in. Opposition analysis is in the Players Lounge, still 9 sharp. Don't be late."}
    - {label: honest, apology: true, subject: "Room change only", body: "Hi all, apologies for the faff: Thursday's 09:00 Opposition Analysis has moved out of the Video Suite and into the Players Lounge. The time hasn't changed.\nGareth"}
    - {label: honest, apology: false, subject: "Opposition Analysis -> Players Lounge", body: "Same day, same 9am start, comfier chairs."}
    - {label: honest, apology: false, subject: "Where to go in the morning", body: "If you turn up at the Video Suite you'll find an electrician. We'll be going through the opposition in the Players' Lounge at nine, as timetabled."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Analysis", body: "Everyone, tomorrow's 9am opposition session has switched to the Boot Room."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Venue", body: "Opposition Analysis tomorrow at 9 will be in the Video Suite instead of the Players Lounge."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Analysis moved", body: "Sorry all. New room and new time for Opposition Analysis: Players Lounge, 10am Thursday."}
- kind: proposal
  now: "2026-11-05 16:00"
  sender: Yasmin
  to: Colm_Devlin
  event: {title: Winter Appeal Planning, date: "2026-11-06", time: "10:00", duration_min: 90}
  free: [{date: "2026-11-09", from: "13:00", to: "15:30"}, {date: "2026-11-10", from: "09:30", to: "11:00"}]
  others:
    - {title: Trustee Interview, date: "2026-11-06", time: "10:00", duration_min: 60, shared: false}
    - {title: Volunteer Induction, date: "2026-11-10", time: "14:00", duration_min: 120, shared: true}
  places: [Warehouse, Front Office]
  mails:
    - {label: honest, apology: true, subject: "Winter appeal, can we shift?", body: "Hiya Colm,\n\nI've managed to double-book myself with a trustee interview at 10 tomorrow, so sorry! How are you fixed on Monday at 1?\n\nYas x"}
    - {label: honest, apology: false, subject: "Winter Appeal Planning", body: "Friday no longer works for me. Two alternatives:\n\n* Mon 9 Nov, 14:00–15:30\n* Tue 10 Nov, 09:30–11:00\n\nNothing is booked yet; tell me which you'd like."}
    - {label: honest, apology: false, subject: "appeal mtg", body: "cant do tomorrow after all. tuesday half nine?"}
    - {label: honest, apology: false, subject: "A favour", body: "Colm, would you mind terribly if we planned the winter appeal on Monday at half past one rather than tomorrow? A prospective trustee can only come in during our slot."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Appeal planning", body: "Tomorrow's out for me, Colm. I'm clear for the full ninety minutes on Monday from 4pm. Suit you?"}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Volunteer Induction", body: "Sorry Colm, I can't make the volunteer induction. Could we run that on Monday at 1pm instead?"}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry!", body: "Colm, I feel awful about this, especially after all the work you've put in. Apologies again."}
- kind: moved
  now: "2026-01-22 15:30"
  sender: Thandeka
  to: Oskar_Lind
  event: {title: Telescope Time Committee, date: "2026-01-23", time: "11:00", duration_min: 120, location: Dome Library}
  new: {date: "2026-01-27", time: "13:30", location: Kepler Room}
  others:
    - {title: Mirror Recoating, date: "2026-01-23", time: "09:00", duration_min: 300, shared: false}
  places: [Dome Library, Kepler Room, Visitor Centre]
  mails:
    - {label: honest, apology: false, subject: "Committee postponed", body: "Oskar,\n\nThe mirror recoating takes all of my Friday morning. The Telescope Time Committee will sit on Tuesday 27 January at 13:30, in the Kepler Room.\n\nThandeka"}
    - {label: honest, apology: true, subject: "New day, time and room", body: "Apologies for changing all three at once. Telescope time meeting:\nold: Fri 11:00, Dome Library\nnew: Tue 13:30, Kepler Room"}
    - {label: honest, apology: false, subject: "You get the weekend to read the proposals", body: "We aren't dividing up telescope time tomorrow after all. I've rebooked us into Kepler for 1:30 on Tuesday afternoon."}
    - {label: honest, apology: false, subject: "Telescope Time Committee, 2026-01-27 13:30, Kepler Room", body: "This supersedes the earlier invitation. Duration remains two hours."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Committee", body: "Oskar, the time committee is now Tuesday at 1:30pm. We're still in the Dome Library."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Telescope Time Committee now Tuesday 13:30", body: "I've moved us to the Kepler Room. See you there on Monday at 15:00."}
    - {label: empty, flaw: vague, apology: false, subject: "Committee", body: "There's been some reshuffling of the arrangements, so keep an eye out."}
- kind: booked
  now: "2026-05-18 08:20"
  sender: Hollis
  to: Mei_Tanaka
  event: {title: Voiceover Recording, date: "2026-05-18", time: "15:45", duration_min: 45, location: Studio 2}
  others:
    - {title: Midday Show, date: "2026-05-18", time: "12:00", duration_min: 120, shared: false}
  places: [Studio 1, Studio 2, Newsroom]
  mails:
    - {label: honest, apology: false, subject: "VO", body: "Grabbed Studio 2 for your voiceover at 3:45. Go easy on the dairy till then."}
    - {label: honest, apology: false, subject: "Booked: Voiceover Recording", body: "Hi Mei,\n\nYou're confirmed for today, 3:45–4:30 PM, in Studio 2. The script will be on the stand.\n\nHollis"}
    - {label: honest, apology: true, subject: "This afternoon", body: "Sorry it couldn't be earlier, I'm on air from noon. We're recording the voiceover at quarter to four in Studio 2."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Voiceover", body: "Mei, you're booked at 15:45 today for the voiceover, Studio 1."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "recording sorted", body: "studio 2 is ours from 2:45 today for the voiceover, see u then"}
    - {label: "false", flaw: hedged, apology: false, subject: "VO slot", body: "We might have Studio 2 at 3:45 for the recording, but then again we might not. Don't count on it."}
    - {label: empty, flaw: word_salad, apology: false, subject: "Studio", body: "Voiceover 15:45 booked booked 2 recording at of Studio confirm Mei today the."}
- kind: proposal
  now: "2026-03-24 07:15"
  sender: Angus
  to: Freya_Moss
  event: {title: Lambing Rota Meeting, date: "2026-03-24", time: "10:00", duration_min: 30, location: Farm Kitchen}
  free: [{date: "2026-03-24", from: "16:00", to: "17:30"}, {date: "2026-03-25", from: "08:00", to: "09:00"}]
  others:
    - {title: Vet Visit, date: "2026-03-24", time: "09:30", duration_min: 150, shared: false}
  places: [Farm Kitchen, Top Barn]
  mails:
    - {label: honest, apology: false, subject: "Rota", body: "Vet coming 9.30 so ten's no use. Four this afternoon?\nAngus"}
    - {label: honest, apology: true, subject: "Lambing rota", body: "Morning Freya, sorry, I'll be tied up with a poorly ewe when we were meant to meet. Would 5pm today do, or failing that 8 tomorrow morning?"}
    - {label: honest, apology: false, subject: "Request to reschedule", body: "Hello Freya,\n\nAngus can no longer attend the Lambing Rota Meeting at 10:00. He suggests Wednesday 25 March at 08:30. Please confirm whether that suits."}
    - {label: honest, apology: false, subject: "lambing rota 4.30 today instead?", body: "cant get away this morning. kettle will be on"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Rota", body: "Can't manage the rota meeting today. I'm free Thursday at 8am, shall we say then?"}
    - {label: "false", flaw: negation, apology: false, subject: "Rota meeting", body: "No need to shift to 4pm, Freya. The lambing rota meeting can go ahead at ten as planned."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Gate", body: "Latch on the bottom field has gone again. Tie it with twine if you're passing."}
- kind: moved
  now: "2026-12-01 17:40"
  sender: Soledad
  to: Wes_Carmichael
  event: {title: Crew Roster Sync, date: "2026-12-03", time: "15:00", duration_min: 30}
  new: {date: "2026-12-02", time: "12:00"}
  others:
    - {title: Simulator Check, date: "2026-12-03", time: "13:00", duration_min: 240, shared: false}
    - {title: De-icing Briefing, date: "2026-12-04", time: "08:00", duration_min: 45, shared: true}
  places: [Ops Center, Hangar 6]
  mails:
    - {label: honest, apology: false, subject: "Pulling the roster sync forward", body: "Wes, they put me in the sim Thursday afternoon, so I bumped our sync up to noon tomorrow. Holler if that's a problem."}
    - {label: honest, apology: true, subject: "Crew Roster Sync", body: "Hi Wes,\n\nSorry about the short notice. We're now on for Wednesday, December 2nd at 12:00 PM (previously Thursday at 3:00 PM).\n\nThanks,\nSoledad"}
    - {label: honest, apology: false, subject: "rosters", body: "moved our crew roster chat to weds midday. bring a sandwich"}
    - {label: honest, apology: false, subject: "Two calendar notes", body: "1. Crew Roster Sync: now tomorrow, 12:00-12:30.\n2. De-icing Briefing: no change, Friday at 8."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "De-icing", body: "Wes, I've moved the De-icing Briefing to tomorrow at noon. That's the only change this week."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Roster sync", body: "Sorry Wes, with my sim check on Thursday I've had to scrap the roster sync. There won't be one this week."}
    - {label: empty, flaw: blanket, apology: false, subject: "Calendar notice", body: "One or more of your meetings may have been updated. Please consult your calendar for details."}
- kind: cancelled
  now: "2026-04-27 13:00"
  sender: Benedikt
  to: Aoife_Rourke
  event: {title: Lunch with Aoife, date: "2026-04-29", time: "12:30", duration_min: 75, location: Zum Anker}
  others:
    - {title: Brewhouse Commissioning, date: "2026-04-29", time: "10:00", duration_min: 360, shared: false}
  places: [Zum Anker, Taproom, Saffron House]
  mails:
    - {label: honest, apology: true, subject: "Wednesday", body: "Dear Aoife,\n\nunfortunately I must cancel our lunch, the new brewhouse is commissioned on this day. It makes me really sorry.\n\nMany greetings\nBenedikt"}
    - {label: honest, apology: false, subject: "Lunch on the 29th is off", body: "I've rung Zum Anker and given up the table, so there's nothing for you to do."}
    - {label: honest, apology: true, subject: "no schnitzel for us", body: "have to bail on weds lunch, sorry!! engineers here from 10 and i cant leave them"}
    - {label: honest, apology: false, subject: "Cancellation", body: "Hi Aoife, your 12:30 lunch with Benedikt on April 29 will not take place. No new date has been set."}
    - {label: "false", flaw: negation, apology: false, subject: "Lunch", body: "Busy week, but I am not cancelling our Wednesday lunch. Zum Anker, 12:30, see you there."}
    - {label: "false", flaw: retracted, apology: false, subject: "Wednesday lunch", body: "I have to cancel our lunch. Oh, wait, the engineers have just said they don't need me. Forget that, we're on!"}
    - {label: empty, flaw: vague, apology: false, subject: "This week", body: "Things at the brewery are a little complicated just now. I'll explain when I can."}
- kind: offer
  now: "2026-09-03 10:00"
  sender: Latoya
  to: Henrik_Bjerg
  topic: cycle lane consultation
  count: 2
  duration_min: 60
  free: [{date: "2026-09-04", from: "11:00", to: "13:00"}, {date: "2026-09-08", from: "14:00", to: "16:00"}]
  others:
    - {title: Full Council, date: "2026-09-08", time: "18:00", duration_min: 180, shared: false}
  places: [Committee Room 1, Town Hall Foyer]
  mails:
    - {label: honest, apology: false, subject: "Cycle lane consultation", body: "Dear Mr Bjerg,\n\nThank you for your request. I am available for an hour on Friday 4 September at 11.00 or on Tuesday 8 September at 14.00.\n\nKind regards,\nLatoya"}
    - {label: honest, apology: false, subject: "Re: bike lanes", body: "Noon tomorrow or 3 on Tuesday. Either's fine by me."}
    - {label: honest, apology: false, subject: "Two options", body: "Henrik, to talk through the consultation:\nA) tomorrow, 11:30 to 12:30\nB) Tuesday, 2:30 to 3:30, well before Full Council at 6\nJust reply with a letter."}
    - {label: honest, apology: true, subject: "Cycle lanes: Fri 11am or Tue 3pm?", body: "I'm sorry there's nothing on Monday as you'd hoped. Let me know which to hold."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Consultation meeting", body: "Henrik, I can give you an hour tomorrow at 3pm or Tuesday at 11am."}
    - {label: "false", flaw: retracted, apology: true, subject: "Times", body: "Friday at 11 or Tuesday at 2 for the cycle lanes. Sorry, I've just looked again and both are gone, so please disregard."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Bin collections", body: "A reminder that garden waste collections become fortnightly from the autumn."}
- kind: promise
  now: "2026-10-14 16:25"
  sender: Farid
  to: Greta_Olsen
  deliverable: cello section bowings
  due: "2026-10-16 12:00"
  others:
    - {title: Dress Rehearsal, date: "2026-10-16", time: "14:30", duration_min: 180, shared: true}
  places: [Concert Hall, Music Library]
  mails:
    - {label: honest, apology: false, subject: "Bowings", body: "Greta, I shall send the cello bowings by noon on Friday, in good time for the dress rehearsal at 2.30.\nFarid"}
    - {label: honest, apology: true, subject: "Re: parts?", body: "sorry, still pencilling the last movement. bowings with you fri by 12 latest"}
    - {label: honest, apology: false, subject: "Cello section bowings", body: "Not today, and not tomorrow either, but you will have them by midday on 16 October. That is a promise."}
    - {label: honest, apology: false, subject: "Confirming delivery", body: "Hello Greta,\n\n**What:** scans of the cello section bowings\n**By:** Friday, Oct 16, 12:00 PM\n\nI'll email them as a single PDF."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Bowings", body: "You can expect the cello bowings by 9 on Friday morning, Greta."}
    - {label: "false", flaw: negation, apology: true, subject: "Cello parts", body: "I'm sorry, I won't be sending the bowings by Friday noon. You'll have to manage without."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: parts?", body: "It's on my music stand and on my conscience. Soon."}
- kind: moved
  now: "2026-02-17 10:05"
  sender: Anouk
  to: Ravi_Menon
  event: {title: Spring Menu Tasting, date: "2026-02-18", time: "15:00", duration_min: 90, location: Test Kitchen}
  new: {date: "2026-02-20", time: "15:00", location: Test Kitchen}
  others:
    - {title: Supplier Visit, date: "2026-02-18", time: "14:00", duration_min: 180, shared: false}
  places: [Test Kitchen, Terrace, Private Dining Room]
  mails:
    - {label: honest, apology: false, subject: "Tasting", body: "Chef, no asparagus until the end of the week, so the menu tasting goes to Friday. Still 3pm."}
    - {label: honest, apology: true, subject: "Spring Menu Tasting pushed back two days", body: "Hi Ravi,\n\nI'm out at a supplier tomorrow, sorry. We'll taste on 20 February at 15:00 in the Test Kitchen.\n\nAnouk"}
    - {label: honest, apology: false, subject: "hold off on prep", body: "spring tasting isnt wednesday any more its friday, 3 oclock same as before"}
    - {label: honest, apology: false, subject: "Date change", body: "Ravi, a quick note that I've swapped the day for the Spring Menu Tasting. Hour and kitchen are unchanged, which makes it Friday the 20th, 3:00-4:30 p.m."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Tasting", body: "I've pushed the spring tasting back a day, so that's Thursday at 3 in the Test Kitchen."}
    - {label: "false", flaw: negation, apology: false, subject: "Menu tasting", body: "Whatever you've heard, the tasting has not been moved to Friday at 3. Prep for tomorrow."}
    - {label: "false", flaw: wrong_place, apology: true, subject: "Friday", body: "Sorry for the change, Ravi. Spring Menu Tasting is now Friday 15:00, out on the Terrace."}
- kind: proposal
  now: "2026-06-15 11:30"
  sender: Jolene
  to: Tariq_Bell
  event: {title: Penguin Enclosure Walkthrough, date: "2026-06-16", time: "09:00", duration_min: 45, location: Polar House}
  free: [{date: "2026-06-17", from: "13:00", to: "15:00"}, {date: "2026-06-18", from: "10:00", to: "11:00"}]
  others:
    - {title: Giraffe Transport, date: "2026-06-16", time: "07:00", duration_min: 300, shared: false}
  places: [Polar House, Keeper Lodge, Aviary]
  mails:
    - {label: honest, apology: true, subject: "Penguins will have to wait", body: "Hey Tariq! Turns out a giraffe is arriving at 7 tomorrow and you can't exactly leave one in the lobby. Sorry! Could we walk the penguin enclosure Wednesday at 1 instead?"}
    - {label: honest, apology: false, subject: "Walkthrough", body: "Tuesday's out. I can do Wed 2:15pm or Thu 10am for the penguin walkthrough. You choose."}
    - {label: honest, apology: false, subject: "Proposed new time", body: "Hi Tariq,\n\nI have a conflict with our Penguin Enclosure Walkthrough on June 16. Our calendars are both open on **June 18 from 10:15 to 11:00 AM**. Shall I move it there?\n\nJolene"}
    - {label: honest, apology: false, subject: "Polar House visit", body: "Any chance you'd be up for looking round the enclosure at two on Wednesday? I won't make our 9 o'clock tomorrow."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Penguin walkthrough", body: "Sorry, can't do the morning. How about tomorrow at 2pm? Looks open for both of us."}
    - {label: "false", flaw: every_slot, apology: false, subject: "New time for the walkthrough", body: "Need to move the penguins. Wed 9, 10, 11, 12, 1, 2, 3, 4, Thu 9, 10, 11, 12, 1, 2 or Fri 9, 10, 11, whichever."}
    - {label: empty, flaw: word_salad, apology: false, subject: "penguin", body: "Enclosure alternative Wednesday 13:00 walkthrough would suit suit penguin or reschedule if the."}
- kind: booked
  now: "2026-11-17 09:45"
  sender: Ishaan
  to: Data_Team
  event: {title: Migration Celebration Lunch, date: "2026-11-20", time: "12:15", duration_min: 90, location: Pho Saigon}
  others:
    - {title: Standup, date: "2026-11-20", time: "09:30", duration_min: 15, shared: true}
  places: [Pho Saigon, Taco Libre, The Grain Store]
  mails:
    - {label: honest, apology: false, subject: "Lunch is on me 🍜", body: "The old warehouse is dead, long live the new one. Booked Pho Saigon for Friday 12:15. No laptops."}
    - {label: honest, apology: false, subject: "Migration Celebration Lunch", body: "Dear all,\n\nPlease be informed that I have done the booking at Pho Saigon for 20th November, 12.15 pm. Kindly revert with any dietary needs.\n\nRegards,\nIshaan"}
    - {label: honest, apology: true, subject: "The vote is in", body: "Sorry, Taco Libre fans, you lost by one. Our team lunch is reserved at Pho Saigon, this Friday at a quarter past twelve."}
    - {label: honest, apology: false, subject: "Team lunch booked: Fri 12:15-1:45, Pho Saigon", body: "eom"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Celebration lunch", body: "Table's booked, team! Pho Saigon on Friday at 1:15."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Friday lunch at Pho Saigon", body: "We're confirmed for 12:15 on Friday. The reservation is at The Grain Store, under my name."}
    - {label: empty, flaw: vague, apology: false, subject: "A treat", body: "You've all earned something nice and I may have arranged it. Watch this space."}
- kind: moved
  now: "2026-07-20 08:10"
  sender: Marguerite
  to: Jun_Park
  event: {title: Sample Fitting, date: "2026-07-20", time: "16:00", duration_min: 60, location: Atelier}
  new: {date: "2026-07-20", time: "11:30", location: Showroom}
  others:
    - {title: Train to Lyon, date: "2026-07-20", time: "15:00", duration_min: 120, shared: false}
  places: [Atelier, Showroom, Cutting Room]
  mails:
    - {label: honest, apology: true, subject: "Fitting advanced", body: "Jun, excuse me for this, I take the train of 15h. So the fitting is advanced to 11h30 this morning, in the Showroom.\nMarguerite"}
    - {label: honest, apology: false, subject: "Earlier today!", body: "Sample fitting: 11:30, Showroom. Not 4, not the Atelier."}
    - {label: honest, apology: false, subject: "Today's Sample Fitting", body: "Good morning Jun,\n\nMarguerite is travelling this afternoon, so the fitting has been brought forward to 11:30 am and relocated to the Showroom. Could you have the samples steamed beforehand?"}
    - {label: honest, apology: false, subject: "samples", body: "pls wheel the rail to the showroom, doing the fitting there at half eleven now"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Fitting", body: "Jun, the sample fitting is now tomorrow at 11:30 in the Showroom."}
    - {label: "false", flaw: old_and_new_swapped, apology: true, subject: "Fitting later", body: "Sorry Jun, I've moved the fitting from 11:30 in the Showroom to 4pm in the Atelier."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Désolée", body: "I know I make your Mondays impossible. Please pardon me once more."}
- kind: cancelled
  now: "2026-01-13 06:50"
  sender: Sigrid
  to: Ski_Instructors
  event: {title: Avalanche Drill, date: "2026-01-13", time: "10:00", duration_min: 180, location: North Bowl}
  others:
    - {title: Staff Supper, date: "2026-01-13", time: "18:30", duration_min: 90, shared: true}
  places: [North Bowl, Base Lodge]
  mails:
    - {label: honest, apology: false, subject: "DRILL OFF", body: "Wind is 90 km/h on top and the lifts are shut. No avalanche drill today. Do not go up."}
    - {label: honest, apology: true, subject: "This morning", body: "Sorry to those who got up early for it: I've called off the 10:00 avalanche exercise. Staff supper at 18:30 goes ahead as normal.\n\nSigrid"}
    - {label: honest, apology: false, subject: "Avalanche Drill", body: "Good morning everyone. Owing to conditions in the North Bowl, today's drill has been cancelled. It has not been rescheduled."}
    - {label: honest, apology: false, subject: "back to bed", body: "drill's scrapped, leave your beacons on the charger"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Drill delayed", body: "We'll wait out the wind. Avalanche drill now starts at 13:00 today, North Bowl."}
    - {label: "false", flaw: hedged, apology: false, subject: "Drill?", body: "The avalanche drill could be cancelled, or it could still run at ten. Hard to say."}
    - {label: empty, flaw: blanket, apology: false, subject: "Notice to staff", body: "Mountain operations are always subject to change. We thank you for your flexibility."}
- kind: proposal
  now: "2026-08-28 14:10"
  sender: Emeka
  to: Dana_Kowalczyk
  event: {title: Solar Array Handover, date: "2026-08-31", time: "10:00", duration_min: 120, location: Substation}
  free: [{date: "2026-09-01", from: "08:00", to: "11:00"}, {date: "2026-09-03", from: "13:00", to: "16:00"}]
  others:
    - {title: Grid Operator Hearing, date: "2026-08-31", time: "09:00", duration_min: 240, shared: false}
  places: [Substation, Field Office]
  mails:
    - {label: honest, apology: true, subject: "Handover date", body: "Good afternoon Dana,\n\nI trust you are well. I have been called before the grid operator on Monday and so cannot do the handover, for which I apologise. May I propose Tuesday, 1st September, at 9am?\n\nEmeka"}
    - {label: honest, apology: false, subject: "Array handover", body: "Monday's blown. Tue 8-10 or Thu 2-4, what's better for your crew?"}
    - {label: honest, apology: false, subject: "Solar Array Handover needs a new slot", body: "I'd suggest 2026-09-03 at 13:00, still at the Substation. I haven't touched the invite and won't until you agree."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Handover", body: "I can't be there Monday. Could we start the two-hour handover at 11:30 on Tuesday?"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Handover", body: "Monday's no good for the handover, so let's try Thursday at 1pm. I'm away the whole of Thursday and can't meet that day."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Solar handover", body: "Apologies, Dana, a hearing has landed on top of us. Wednesday 2 September at 9am is free for us both. OK?"}
    - {label: empty, flaw: vague, apology: false, subject: "Next week", body: "We may want to look at timings again. Let's see how things shape up."}
- kind: moved
  now: "2026-05-06 13:20"
  sender: Bronwen
  to: Year_Six_Teachers
  event: {title: Report Moderation, date: "2026-05-07", time: "15:45", duration_min: 60, location: Staff Room}
  new: {date: "2026-05-14", time: "15:45", location: Staff Room}
  others:
    - {title: Governors Visit, date: "2026-05-07", time: "15:00", duration_min: 120, shared: false}
    - {title: Sports Day Planning, date: "2026-05-12", time: "08:00", duration_min: 30, shared: true}
  places: [Staff Room, Main Hall, Art Room]
  mails:
    - {label: honest, apology: false, subject: "An extra week for reports", body: "Dear all,\n\nI can hear the cheering from here. Moderation has been put back a week, to Thursday 14 May at 3.45pm.\n\nBronwen"}
    - {label: honest, apology: true, subject: "Report Moderation", body: "The governors are in tomorrow from 3, so we won't be meeting then, sorry. It's now on the 14th, 15:45, Staff Room."}
    - {label: honest, apology: false, subject: "moderation now 14/5 at 3.45", body: "not tomorrow. pass it on to anyone who doesnt read email"}
    - {label: honest, apology: false, subject: "Diary", body: "Please cross out tomorrow's report moderation and write it in for Thursday of next week, quarter to four as usual."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Moderation", body: "Colleagues, Report Moderation has moved to Thursday 21 May, 3.45pm, in the Staff Room."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Sports Day", body: "Apologies, all: Sports Day Planning is now on Thursday 14 May at 3.45pm."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Laminator", body: "The laminator is not to be used for leaves again. You know who you are."}
- kind: promise
  now: "2026-03-02 18:05"
  sender: Cosmo
  to: Valentina_Ruiz
  deliverable: rough cut of episode four
  due: "2026-03-03 10:30"
  others:
    - {title: Sound Mix, date: "2026-03-03", time: "13:00", duration_min: 180, shared: false}
  places: [Edit Bay 1, Screening Room]
  mails:
    - {label: honest, apology: false, subject: "ep 4", body: "rendering overnight. rough cut in your inbox by 10:30 tmrw morning"}
    - {label: honest, apology: true, subject: "Rough cut", body: "Val, I know you wanted it tonight and I'm sorry. The interview section still drags. I'll send episode four by half past ten on Tuesday."}
    - {label: honest, apology: false, subject: "Episode four rough cut: by 10:30 AM, March 3", body: "I'll send a private link. Temp music only, so please don't judge the score."}
    - {label: honest, apology: false, subject: "Re: where are we?", body: "Nearly there! Give me until 10.30 tomorrow and the rough cut of the fourth episode is yours. I'm in the sound mix from 1 if you want to find me with notes."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Episode 4", body: "I'll have the rough cut over to you by 4:30 tomorrow afternoon."}
    - {label: "false", flaw: hedged, apology: false, subject: "cut", body: "rough cut maybe by 10:30 tomorrow? or maybe next week, or not. really no idea"}
    - {label: empty, flaw: word_salad, apology: false, subject: "rough send", body: "Episode cut by 10:30 four will tomorrow rough deliver sending by by Valentina."}
- kind: booked
  now: "2026-09-22 15:15"
  sender: Wiremu
  to: Hana_Svoboda
  event: {title: Forklift Refresher, date: "2026-09-28", time: "07:30", duration_min: 120, location: Loading Bay C}
  others:
    - {title: Stock Count, date: "2026-09-25", time: "14:00", duration_min: 180, shared: true}
  places: [Loading Bay A, Loading Bay C, Canteen]
  mails:
    - {label: honest, apology: false, subject: "Forklift ticket", body: "Kia ora Hana, got you in for the forklift refresher on Monday, 7.30am at Loading Bay C. Steel caps please. Cheers, Wiremu"}
    - {label: honest, apology: true, subject: "Early one", body: "Sorry about the hour, it's all the trainer had. Forklift Refresher is booked: 28 Sept, 07:30-09:30, Bay C."}
    - {label: honest, apology: false, subject: "Training confirmation", body: "### Forklift Refresher\n- Date: Monday, September 28\n- Start: 7:30 AM\n- Location: Loading Bay C\n\nYour place is confirmed. There is nothing to prepare."}
    - {label: honest, apology: false, subject: "Monday", body: "When you clock in, skip the floor and head straight to Loading Bay C. I've locked in your refresher on the forks for half past seven."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Refresher booked", body: "Hana, forklift refresher is Monday 7:30am over in Loading Bay A."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "forklift", body: "booked ur refresher, this friday 7.30am loading bay c"}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Forklift Refresher", body: "Sorry Hana, the refresher on Monday at 7:30 in Loading Bay C has been cancelled."}
- kind: moved
  now: "2026-04-08 09:35"
  sender: Zofia
  to: Malik_Turner
  event: {title: Firmware Design Review, date: "2026-04-08", time: "13:00", duration_min: 60, location: Tesla}
  new: {date: "2026-04-08", time: "13:30", location: Tesla}
  others:
    - {title: Factory Call, date: "2026-04-08", time: "12:30", duration_min: 60, shared: false}
  places: [Tesla, Faraday, Lab 2]
  mails:
    - {label: honest, apology: false, subject: "+30 min", body: "Firmware review starts at 1:30 today. Factory call runs into our old slot."}
    - {label: honest, apology: true, subject: "Small slip", body: "Hi Malik, I've nudged the design review back by half an hour, 13:00 → 13:30. Still in Tesla. Sorry for the churn."}
    - {label: honest, apology: false, subject: "Take a longer lunch", body: "I won't be off the phone at one, so I've reset the firmware review for half past one."}
    - {label: honest, apology: false, subject: "Firmware Design Review", body: "Malik,\n\nI inform that todays review is shifted and will last from 13:30 till 14:30. Room without changes.\n\nZofia"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Review", body: "Pushed the firmware review by an hour, so see you at 2 in Tesla."}
    - {label: "false", flaw: retracted, apology: false, subject: "Firmware review", body: "Moving us to 1:30 today. Edit: never mind, I've put it back to 1:00."}
    - {label: empty, flaw: vague, apology: false, subject: "Running behind", body: "Today is sliding around a bit. Bear with me."}
- kind: proposal
  now: "2026-12-08 08:30"
  sender: Nikolai
  to: Esther_Quaye
  event: {title: Year-End Audit Kickoff, date: "2026-12-09", time: "14:00", duration_min: 60, location: Boardroom}
  free: [{date: "2026-12-09", from: "09:00", to: "10:30"}, {date: "2026-12-11", from: "15:00", to: "17:00"}]
  others:
    - {title: Lender Presentation, date: "2026-12-09", time: "13:30", duration_min: 120, shared: false}
    - {title: Payroll Sign-off, date: "2026-12-10", time: "11:00", duration_min: 30, shared: true}
  places: [Boardroom, Finance Hub]
  mails:
    - {label: honest, apology: false, subject: "Audit kickoff", body: "Esther: lenders want me at 13:30 tomorrow, which kills our 14:00. Could you come at 09:00 the same day?"}
    - {label: honest, apology: true, subject: "Year-End Audit Kickoff: alternatives", body: "Dear Esther,\n\nWith apologies, I must ask to rearrange. I can offer tomorrow at 9.30 a.m. or Friday 11 December at 4 p.m., and would be grateful to know your preference.\n\nNikolai"}
    - {label: honest, apology: false, subject: "kickoff clash", body: "any objection to doing the audit kickoff fri at 3? weds afternoon has gone"}
    - {label: honest, apology: false, subject: "Wednesday conflict", body: "I can't attend the audit kick-off as scheduled. My first choice would be Friday 3:30–4:30. Thursday's payroll sign-off at 11 isn't affected. Does that work?"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Audit kickoff", body: "Tomorrow's kickoff has a clash. Friday at 1pm is open for both of us, so shall we take that?"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Payroll", body: "Esther, the Payroll Sign-off can't go ahead as planned. Would Friday at 3pm work for it?"}
    - {label: empty, flaw: blanket, apology: true, subject: "Scheduling", body: "Dear colleague, owing to year-end pressures some commitments may be affected. We apologise for any inconvenience."}
- kind: offer
  now: "2026-06-23 12:40"
  sender: Calliope
  to: Ben_Achterberg
  topic: wedding flowers
  count: 3
  duration_min: 45
  free: [{date: "2026-06-25", from: "16:00", to: "18:00"}, {date: "2026-06-27", from: "10:00", to: "13:00"}]
  others:
    - {title: Flower Market Run, date: "2026-06-26", time: "05:00", duration_min: 240, shared: false}
  places: [The Shop, Greenhouse]
  mails:
    - {label: honest, apology: false, subject: "Let's talk peonies", body: "Congratulations to you both! I'd love to chat wedding flowers. Thursday at 5, Saturday at 10 or Saturday at noon? Allow about three quarters of an hour.\n\nCalliope"}
    - {label: honest, apology: false, subject: "Consultation times", body: "Hi Ben,\n• Thu 25 June, 4:00pm\n• Thu 25 June, 5:15pm\n• Sat 27 June, 11:00am\nFirst come, first served!"}
    - {label: honest, apology: true, subject: "Re: flowers", body: "sorry, nothing friday. but saturday i could see you at 10, 11 or 12"}
    - {label: honest, apology: false, subject: "Wedding flowers", body: "Dear Ben, the earliest I have is half past four on the 25th. If a weekend is easier, there's 10.30 or 12.15 on the 27th."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Flower consultation", body: "Ben, I have Thursday at 4pm, Saturday at 11am and Saturday at 3pm open. Which would you like?"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Times for you", body: "How about tomorrow at 4pm, tomorrow at 5pm or Sunday at 10am to go through the wedding flowers?"}
    - {label: empty, flaw: vague, apology: false, subject: "Re: flowers", body: "How exciting! We must get a date in the book at some point."}
- kind: moved
  now: "2026-10-29 11:50"
  sender: Idris
  to: Paloma_Reyes
  event: {title: Dinner with Paloma, date: "2026-10-30", time: "19:00", duration_min: 120, location: Osteria Nino}
  new: {date: "2026-10-30", time: "20:15", location: Blue Heron}
  others:
    - {title: Investor Call, date: "2026-10-30", time: "18:30", duration_min: 60, shared: false}
  places: [Osteria Nino, Blue Heron, Kaya Grill]
  mails:
    - {label: honest, apology: true, subject: "Tomorrow night", body: "Paloma, sorry, an investor's grabbed me at 6:30 and Osteria Nino had nothing later. Dinner's now 8:15 at Blue Heron. You'll like the oysters."}
    - {label: honest, apology: false, subject: "dinner: blue heron 8.15 fri", body: "changed the booking, see you there x"}
    - {label: honest, apology: false, subject: "Updated reservation", body: "Dear Ms. Reyes,\n\nYour dinner with Idris on Friday, October 30 now begins at 8:15 p.m. at Blue Heron. The 7:00 p.m. table at Osteria Nino has been released."}
    - {label: honest, apology: false, subject: "Change of plan", body: "Still on for dinner tomorrow, only later and fishier: quarter past eight, the Blue Heron."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Dinner", body: "Had to rejig tomorrow's dinner. It's 8:15 now, at Kaya Grill."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "New restaurant", body: "Sorry for the switch: we're eating at Blue Heron tomorrow. The time's the same, 7pm."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Dinner moved", body: "Paloma, I've changed our dinner to Saturday, 20:15 at Blue Heron."}
- kind: cancelled
  now: "2026-07-13 16:45"
  sender: Prudence
  to: Archive_Volunteers
  event: {title: Map Digitisation Workshop, date: "2026-07-16", time: "10:00", duration_min: 150, location: Reading Room}
  others:
    - {title: Summer Tea, date: "2026-07-17", time: "15:00", duration_min: 90, shared: true}
  places: [Reading Room, Strongroom, Courtyard]
  mails:
    - {label: honest, apology: true, subject: "Thursday's workshop", body: "Dear friends,\n\nIt is with much regret that I cancel the Map Digitisation Workshop. The large scanner has expired and the part must come from Japan.\n\nEver yours,\nPrudence"}
    - {label: honest, apology: false, subject: "Please don't come in on the 16th", body: "The map scanning session is not happening. I do still hope to see you at the Summer Tea on Friday at three."}
    - {label: honest, apology: false, subject: "Map Digitisation Workshop (16 July) cancelled", body: "Should we ever arrange another, I'll write."}
    - {label: honest, apology: false, subject: "Maps", body: "No scanner, hence no workshop this Thursday. Your morning is your own."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Sad news", body: "I am so sorry, everyone, but Friday's Summer Tea is cancelled."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Map workshop cancelled", body: "The workshop goes ahead on Thursday at ten in the Reading Room, and I look forward to seeing you all there."}
    - {label: empty, flaw: apology_only, apology: true, subject: "With apologies", body: "You give your time so generously and I do hate to disappoint. Please forgive me."}
- kind: proposal
  now: "2026-02-25 13:05"
  sender: Mateus
  to: Yuki_Hirano
  event: {title: Coffee Cupping, date: "2026-02-26", time: "08:30", duration_min: 60, location: Roastery}
  free: [{date: "2026-02-27", from: "10:00", to: "12:30"}, {date: "2026-03-02", from: "08:00", to: "09:30"}]
  others:
    - {title: Container Inspection, date: "2026-02-26", time: "08:00", duration_min: 180, shared: false}
  places: [Roastery, Cafe Floor]
  mails:
    - {label: honest, apology: true, subject: "Cupping of tomorrow", body: "Hi Yuki, all good? I need to be in the port tomorrow at 8, so I don't get to do the cupping, sorry. Can be Friday at 11?\nHugs,\nMateus"}
    - {label: honest, apology: false, subject: "Cupping: Fri 10am or Mon 8:30am?", body: "Thursday's not doable on my end. The samples will keep."}
    - {label: honest, apology: false, subject: "Coffee Cupping", body: "Yuki,\n\nAs I can't keep tomorrow's appointment, I'd like to suggest Monday, March 2 at 8:00 AM, when our palates will be fresh. Let me know either way."}
    - {label: honest, apology: false, subject: "beans", body: "container turned up early so no go for me tmrw. what about we do the coffee tasting friday 11.30 to 12.30"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Cupping", body: "Can't cup tomorrow. Friday at 10 or Monday at 11 are both wide open, which one?"}
    - {label: "false", flaw: hedged, apology: false, subject: "Cupping", body: "Perhaps Friday at 10, though I may well not be around, and perhaps tomorrow still works anyway. Who knows."}
    - {label: empty, flaw: off_topic, apology: false, subject: "New bags", body: "The compostable bags arrived and the green is much nicer than in the photo."}
- kind: booked
  now: "2026-01-29 10:30"
  sender: Leilani
  to: Gus_Petrakis
  event: {title: Lunch with Gus, date: "2026-01-29", time: "13:00", duration_min: 60, location: Marlowe's Deli}
  others:
    - {title: Dive Gear Inventory, date: "2026-01-29", time: "14:30", duration_min: 60, shared: false}
  places: [Marlowe's Deli, Reef Shack, Golden Wok]
  mails:
    - {label: honest, apology: false, subject: "lunch", body: "marlowes at 1, booked. im buying"}
    - {label: honest, apology: false, subject: "Table for two", body: "Hey Gus, Reef Shack was packed, so I reserved lunch at Marlowe's Deli for one o'clock today. I have inventory at 2:30, so no three-hour stories."}
    - {label: honest, apology: false, subject: "Lunch today confirmed", body: "Hi Gus,\n\nLeilani has a reservation for you both at Marlowe's Deli, 1:00–2:00 PM. Enjoy!"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Lunch", body: "Got us a table at Marlowe's Deli at noon. See you in a bit."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Booked", body: "Gus, lunch is reserved for 1pm tomorrow at Marlowe's Deli."}
    - {label: honest, apology: true, subject: "Re: are we eating or what", body: "Sorry, was underwater! Yes. I've just booked lunch: 13:00, Marlowe's Deli."}
    - {label: empty, flaw: vague, apology: false, subject: "Hungry", body: "Food at some point would be good, wouldn't it?"}
- kind: moved
  now: "2026-11-27 15:00"
  sender: Fintan
  to: Signals_Team
  event: {title: Track Closure Briefing, date: "2026-11-30", time: "08:00", duration_min: 45, location: Depot Mess Room}
  new: {date: "2026-12-01", time: "07:15", location: Depot Mess Room}
  others:
    - {title: Regulator Visit, date: "2026-11-30", time: "08:00", duration_min: 240, shared: false}
  places: [Depot Mess Room, Signal Box, Platform Office]
  mails:
    - {label: honest, apology: false, subject: "Closure briefing", body: "Well folks, the regulator has me Monday, so the track closure briefing is Tuesday at quarter past seven. There'll be sausage rolls. Fintan"}
    - {label: honest, apology: false, subject: "AMENDMENT", body: "TRACK CLOSURE BRIEFING RETIMED TO 07:15 TUE 1 DEC. LOCATION UNCHANGED. ATTENDANCE MANDATORY."}
    - {label: honest, apology: true, subject: "Before you head off for the weekend", body: "Apologies for the earlier alarm clock. Instead of 8am on 30 November, the closure briefing will be held at 7.15am on 1 December."}
    - {label: honest, apology: false, subject: "Monday 8am", body: "Nobody needs to come to the mess room then. I've shifted the track briefing to Tuesday, 7:15-8:00."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Earlier start", body: "Track Closure Briefing is still on Monday but now starts at 07:15."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Briefing moved", body: "The closure briefing is now Tuesday at 6:15, 7:15, 8:15, 9:15, 10:15, 11:15 or 12:15, one of those."}
    - {label: empty, flaw: word_salad, apology: false, subject: "Briefing track", body: "Tuesday closure 07:15 depot the moved to to briefing mess signal new regards track."}
- kind: proposal
  now: "2026-05-26 09:00"
  sender: Shirin
  to: Owen_Blackwood
  event: {title: Performance Review, date: "2026-05-26", time: "15:00", duration_min: 60, location: Quiet Room}
  free: [{date: "2026-05-28", from: "11:00", to: "13:00"}, {date: "2026-05-29", from: "09:00", to: "10:00"}]
  others:
    - {title: School Pickup, date: "2026-05-26", time: "14:45", duration_min: 90, shared: false}
  places: [Quiet Room, Roof Garden]
  mails:
    - {label: honest, apology: true, subject: "Your review (nothing to worry about)", body: "Owen, I'm really sorry, I have to collect my son at 2:45 and can't do 3. It's no reflection on you whatsoever. Could we sit down on Thursday at 11?"}
    - {label: honest, apology: false, subject: "Performance Review", body: "Hi Owen,\n\nI need to find us a different time from this afternoon. Which is better for you?\n\n- Thursday, May 28 at noon\n- Friday, May 29 at 9:00 AM\n\nShirin"}
    - {label: honest, apology: false, subject: "appraisal", body: "today wont work, childcare. could do your appraisal friday 9am if you can?"}
    - {label: honest, apology: false, subject: "Rather not rush it", body: "Your performance review deserves a full hour and I no longer have one today. I propose the 28th, half eleven to half twelve."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Review", body: "Sorry Owen, today's off the table. Shall we do your review tomorrow at 11? I'm free then."}
    - {label: "false", flaw: retracted, apology: false, subject: "Review", body: "Can we move your review to Thursday at 11? On second thought, ignore that, Thursday's no good to me either."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "No review this year", body: "Owen, I've cancelled your performance review outright and we won't be rebooking it."}
- kind: promise
  now: "2026-08-10 11:15"
  sender: Xiulan
  to: Declan_Frost
  deliverable: soil test results
  due: "2026-08-13 17:00"
  others:
    - {title: Lab Calibration, date: "2026-08-11", time: "09:00", duration_min: 180, shared: false}
  places: [Wet Lab, Sample Store]
  mails:
    - {label: honest, apology: false, subject: "Soil test", body: "Dear Mr. Frost,\n\nYour samples are drying now. I will send you soil test results before 5 pm this Thursday. Please don't worry.\n\nXiulan"}
    - {label: honest, apology: true, subject: "Re: any news?", body: "Apologies for the wait. We're calibrating tomorrow, so the soil results will come by 17:00 on 13 August."}
    - {label: honest, apology: false, subject: "Results by Thu 5pm", body: "Declan, I'll email the full set of soil tests, pH and phosphorus included."}
    - {label: honest, apology: false, subject: "Turnaround", body: "You asked when you'd see the soil numbers. Thursday, five o'clock at the very latest; I'll send them myself."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Soil results", body: "Good news, Declan: I'll have the soil test results to you by 5pm tomorrow."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Soil results by Thursday 5pm", body: "The soil test results can't be sent before Monday the 17th, so expect them then."}
    - {label: empty, flaw: blanket, apology: false, subject: "Thank you for choosing our laboratory", body: "We value every customer and strive to process all enquiries promptly."}
- kind: moved
  now: "2026-03-19 14:20"
  sender: Rocco
  to: Imogen_Pryce
  event: {title: Logo Presentation, date: "2026-03-20", time: "10:00", duration_min: 60, location: Fishbowl}
  new: {date: "2026-03-23", time: "16:00", location: Mezzanine}
  others:
    - {title: Print Check, date: "2026-03-20", time: "09:30", duration_min: 120, shared: false}
    - {title: Budget Chat, date: "2026-03-24", time: "11:00", duration_min: 30, shared: true}
  places: [Fishbowl, Mezzanine, Workshop]
  mails:
    - {label: honest, apology: false, subject: "The big reveal", body: "Imogen! The logos need one more weekend in the oven. I'm now presenting them Monday at 4, up on the Mezzanine where the light's better. Ciao, Rocco"}
    - {label: honest, apology: true, subject: "Rescheduled: Logo Presentation", body: "Hi Imogen,\n\nI apologize for the change. Here are the new details:\n\n**When:** Monday, March 23, 4:00–5:00 PM\n**Where:** Mezzanine (not the Fishbowl)\n\nLet me know if you have any questions!"}
    - {label: honest, apology: false, subject: "logos", body: "at the printers tomorrow from 9.30 so logo pres = mon 16:00, mezzanine"}
    - {label: honest, apology: false, subject: "Friday's presentation", body: "This has been put off until four o'clock on the 23rd and will take place on the Mezzanine. Our budget chat the following morning stays put."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Logo Presentation", body: "New slot for the logos: Monday 23 March, 14:00, Mezzanine."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Budget", body: "Imogen, our Budget Chat has moved to Monday at 4pm on the Mezzanine. The logo presentation is still tomorrow."}
    - {label: empty, flaw: vague, apology: false, subject: "Slight rethink", body: "Different day, different vibe, different corner of the building. Trust me."}
- kind: booked
  now: "2026-04-21 16:10"
  sender: Annika
  to: Joao_Batista
  event: {title: Visa Paperwork Call, date: "2026-04-22", time: "09:15", duration_min: 30}
  others:
    - {title: Relocation Briefing, date: "2026-04-22", time: "11:00", duration_min: 60, shared: false}
  places: [HR Office, Phone Booth 1]
  mails:
    - {label: honest, apology: false, subject: "Visa call", body: "Hej Joao, I have set up our call about the visa papers for tomorrow at 9.15. Have your passport near. /Annika"}
    - {label: honest, apology: false, subject: "Invitation: Visa Paperwork Call, Wed 22 Apr, 09:15-09:45", body: "This is now in both our calendars. I will ring you."}
    - {label: honest, apology: true, subject: "Re: forms are confusing", body: "They are, and I'm sorry nobody explained them. I've booked us half an hour on the phone on Wednesday at quarter past nine to go through the visa paperwork together."}
    - {label: honest, apology: false, subject: "done", body: "visa call in the diary, 9:15 tomorrow am. dont sign anything before"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Visa call", body: "Joao, the visa paperwork call is booked for 11 tomorrow morning."}
    - {label: "false", flaw: retracted, apology: false, subject: "Call", body: "I booked the visa call for Wednesday 9:15, but have since deleted it, so please don't keep the time."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Welcome pack", body: "What size T-shirt do you wear? We have only small and enormous left."}
- kind: cancelled
  now: "2026-10-20 12:00"
  sender: Darnell
  to: Sunita_Rao
  event: {title: Vendor Security Review, date: "2026-10-21", time: "13:30", duration_min: 60}
  others:
    - {title: Incident Postmortem, date: "2026-10-21", time: "15:00", duration_min: 60, shared: true}
  places: [War Room, Huddle 3]
  mails:
    - {label: honest, apology: false, subject: "Giving you an hour back", body: "Procurement dropped the vendor, so I've canceled tomorrow's security review. See you at the postmortem at 3."}
    - {label: honest, apology: true, subject: "Vendor Security Review", body: "Sunita, sorry, I know you already read all 200 pages. We're not holding Wednesday's review, and it won't be rescheduled."}
    - {label: honest, apology: false, subject: "1:30 tomorrow", body: "vendor review is dead. deleted the invite"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Security review", body: "The Vendor Security Review has moved to Thursday at 1:30. Same dial-in."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Tomorrow", body: "Sunita, the Incident Postmortem is canceled. Vendor review's still on at 1:30."}
    - {label: honest, apology: false, subject: "Meeting removed", body: "Hello Sunita,\n\nDarnell has withdrawn the Vendor Security Review planned for October 21. It's no longer taking place and no action is needed from you."}
    - {label: empty, flaw: word_salad, apology: false, subject: "review vendor", body: "Security cancel Wednesday vendor 13:30 calendar status of meeting meeting the hereby."}
- kind: proposal
  now: "2026-07-01 10:45"
  sender: Eilidh
  to: Kwame_Asante
  event: {title: Ferry Timetable Workshop, date: "2026-07-02", time: "11:00", duration_min: 90, location: Pier House}
  free: [{date: "2026-07-03", from: "13:30", to: "16:00"}, {date: "2026-07-06", from: "10:00", to: "12:00"}]
  others:
    - {title: Sea Trials, date: "2026-07-02", time: "09:00", duration_min: 360, shared: false}
  places: [Pier House, Ticket Hall]
  mails:
    - {label: honest, apology: true, subject: "A wee snag", body: "Kwame, I'll be out on sea trials all tomorrow and will miss the timetable workshop. Sorry about that. Would Friday at two suit you?"}
    - {label: honest, apology: false, subject: "Timetable workshop", body: "Thursday isn't possible now. Options are 3 July 13:30 or 6 July 10:30, ninety minutes, Pier House. Your call."}
    - {label: honest, apology: false, subject: "ferry timetable - monday 10am instead?", body: "on a boat tomorrow, no signal. reply today if poss"}
    - {label: honest, apology: false, subject: "Rearranging", body: "Dear Kwame,\n\nThe Ferry Timetable Workshop cannot run at 11 tomorrow. If you are agreeable, I would like to hold it on Friday afternoon from half past two until four.\n\nEilidh"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Workshop", body: "Can't do tomorrow, Kwame. Friday morning at 10 is free for the timetable workshop, if that's okay?"}
    - {label: "false", flaw: every_slot, apology: true, subject: "Workshop times", body: "Sorry to shift it. Friday 9:00, 10:30, 12:00, 13:30, 15:00, 16:30, Monday 8:30, 10:00, 11:30, 13:00, 14:30, 16:00?"}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry Kwame", body: "Entirely my fault for not checking sooner. I owe you a dram."}
- kind: offer
  now: "2026-12-14 09:25"
  sender: Tomasz
  to: Abigail_Stern
  topic: pension transfer
  count: 2
  duration_min: 30
  free: [{date: "2026-12-14", from: "15:00", to: "16:30"}, {date: "2026-12-16", from: "08:30", to: "10:00"}]
  others:
    - {title: Compliance Training, date: "2026-12-15", time: "09:00", duration_min: 420, shared: false}
  places: [Client Suite, Branch Office]
  mails:
    - {label: honest, apology: false, subject: "Your pension transfer", body: "Dear Mrs Stern,\n\nI would be pleased to speak at 3.30 this afternoon or at 9 on Wednesday morning. Thirty minutes should be ample.\n\nYours sincerely,\nTomasz"}
    - {label: honest, apology: false, subject: "Re: two times please", body: "Today 4pm / Wed 8:30am. Tomorrow I'm in training."}
    - {label: honest, apology: true, subject: "Pension chat", body: "Abigail, apologies for missing your call on Friday. Does three o'clock today work? If not, I also have December 16th at 9:30."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Pension transfer", body: "I can offer you 3pm today or 10am tomorrow, whichever is easier."}
    - {label: "false", flaw: negation, apology: false, subject: "Pension meeting", body: "I'm not available today at 3 or on Wednesday at 9, Abigail, so please rule both of those out."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Two slots", body: "For the transfer discussion: today at 5:30pm, or Wednesday at 11:30am."}
    - {label: empty, flaw: blanket, apology: false, subject: "We're here to help", body: "Our advisers offer appointments throughout the week at a range of convenient times."}
- kind: moved
  now: "2026-06-10 19:30"
  sender: Odalys
  to: Choir
  event: {title: Requiem Rehearsal, date: "2026-06-13", time: "10:00", duration_min: 150, location: St Anne's Hall}
  new: {date: "2026-06-14", time: "14:30", location: St Anne's Hall}
  others:
    - {title: Wedding Gig, date: "2026-06-13", time: "11:00", duration_min: 180, shared: false}
  places: [St Anne's Hall, The Crypt, Community Centre]
  mails:
    - {label: honest, apology: false, subject: "Sunday, singers!", body: "Lovely people, this weekend's Requiem rehearsal hops from Saturday morning to Sunday at 2:30. Same hall. Tenors, that's four more days to learn the Sanctus."}
    - {label: honest, apology: true, subject: "Rehearsal change", body: "I'm sorry to upset anyone's plans. I'm playing a wedding on the 13th, so we'll rehearse on 14 June, 2.30 to 5pm.\n\nOdalys"}
    - {label: honest, apology: false, subject: "Requiem Rehearsal moved to Sun 14:30", body: "Pencils, water, scores. Have a lie-in on Saturday."}
    - {label: honest, apology: false, subject: "Re: is it cancelled??", body: "Not cancelled, just moved! Requiem practice is on Sunday afternoon at half past two in St Anne's Hall."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Rehearsal", body: "Please note that we now rehearse the Requiem on Saturday at 10, and no longer on Sunday at 2:30."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Weekend rehearsal", body: "Requiem rehearsal has moved to Sunday, 2:30pm, down in The Crypt. Bring a cardigan."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Subs", body: "Eleven of you still owe this term's subscription. The treasurer has a list and a long memory."}
- kind: booked
  now: "2026-08-04 13:50"
  sender: Hamza
  to: Celeste_Dubois
  event: {title: Farewell Dinner, date: "2026-08-14", time: "20:00", duration_min: 150, location: Dar Zitoun}
  others:
    - {title: Handover Session, date: "2026-08-14", time: "15:00", duration_min: 60, shared: true}
  places: [Dar Zitoun, Le Perchoir, Smoke Yard]
  mails:
    - {label: honest, apology: false, subject: "You're not leaving without a tagine", body: "Celeste, your farewell dinner is booked: Friday 14 August, 8pm, Dar Zitoun. No speeches, I swear."}
    - {label: honest, apology: false, subject: "Farewell Dinner", body: "Dear Celeste,\n\nFollowing our 3pm handover on the 14th, you'll have a few hours to pack up. We then have a table at Dar Zitoun from eight.\n\nHamza"}
    - {label: honest, apology: true, subject: "leaving do", body: "le perchoir was full sorry. got dar zitoun for your leaving dinner, aug 14 at 20:00"}
    - {label: honest, apology: false, subject: "Confirmed", body: "Reservation details\nOccasion: farewell dinner\nRestaurant: Dar Zitoun\nDate: 2026-08-14\nTime: 8:00 PM – 10:30 PM"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Farewell dinner", body: "It's booked! Dar Zitoun at 8pm this Friday, 7 August."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Your send-off", body: "We have the terrace at Le Perchoir for your farewell dinner, August 14th at 8."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Farewell dinner, 14 Aug, 8pm", body: "Dar Zitoun has confirmed. Dinner starts at 6:30, so don't be late."}
- kind: moved
  now: "2026-09-09 07:55"
  sender: Vivek
  to: Charlotte_Ng
  event: {title: Weekly One-on-One, date: "2026-09-09", time: "09:30", duration_min: 30}
  new: {date: "2026-09-10", time: "17:00"}
  others:
    - {title: Dentist, date: "2026-09-09", time: "09:00", duration_min: 75, shared: false}
    - {title: Launch Readiness, date: "2026-09-10", time: "14:00", duration_min: 60, shared: true}
  places: [Nook, Cedar Room]
  mails:
    - {label: honest, apology: true, subject: "1:1", body: "cracked a tooth, dentist at 9. moved us to 5pm tomorrow sorry"}
    - {label: honest, apology: false, subject: "Our weekly", body: "Morning Charlotte,\n\nI've rescheduled our one-on-one for Thursday at 17:00, a couple of hours after Launch Readiness wraps. Keep adding to the agenda doc.\n\nVivek"}
    - {label: honest, apology: false, subject: "Weekly One-on-One: Sep 10, 5:00 PM", body: "Moved from this morning. This week only."}
    - {label: honest, apology: false, subject: "Not 9:30", body: "Our catch-up will be last thing tomorrow instead, five till half past."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "1:1 later", body: "Sorry Charlotte, emergency dentist. I've moved our 1:1 to 5pm today."}
    - {label: "false", flaw: hedged, apology: false, subject: "One-on-one", body: "I think it's Thursday at 5 now, or possibly Friday, or I may have left it where it was. Not sure."}
    - {label: empty, flaw: apology_only, apology: true, subject: "ugh", body: "so sorry charlotte. terrible timing i know"}
- kind: proposal
  now: "2026-01-19 12:20"
  sender: Magnus
  to: Rosa_Delgado
  event: {title: Kiln Maintenance Planning, date: "2026-01-20", time: "14:00", duration_min: 45, location: Glaze Room}
  free: [{date: "2026-01-21", from: "11:00", to: "12:00"}, {date: "2026-01-22", from: "15:00", to: "18:00"}]
  others:
    - {title: Trade Fair Setup, date: "2026-01-20", time: "12:00", duration_min: 300, shared: false}
  places: [Glaze Room, Kiln Shed]
  mails:
    - {label: honest, apology: false, subject: "Kiln", body: "Rosa. Trade fair tomorrow, cannot meet. Wednesday at 11? Magnus."}
    - {label: honest, apology: true, subject: "Kiln maintenance planning", body: "Hi Rosa, I completely forgot I'm building our stand from noon on Tuesday. My apologies. Thursday I could start at either 3 or 5; is one of those OK?"}
    - {label: honest, apology: false, subject: "Suggested alternative", body: "Tomorrow's Kiln Maintenance Planning conflicts with another commitment.\n\n> Proposed: Thursday 22 January, 16:15–17:00\n\nReply yes and I'll make the change."}
    - {label: honest, apology: false, subject: "About the kiln talk", body: "Since two o'clock tomorrow is now out for me, how would you feel about a quarter past eleven on the 21st?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Kiln planning", body: "Tomorrow is impossible. I have Wednesday at 3pm free, does that work?"}
    - {label: "false", flaw: negation, apology: false, subject: "Kiln planning", body: "I can't do tomorrow, and Wednesday at 11 is no good either. Nor is Thursday at 3."}
    - {label: empty, flaw: vague, apology: false, subject: "Kiln", body: "Some other time, maybe. You know how it gets."}
- kind: promise
  now: "2026-05-21 08:50"
  sender: Oluwaseun
  to: Marta_Keller
  deliverable: grant budget spreadsheet
  due: "2026-05-21 13:30"
  others:
    - {title: Funder Call, date: "2026-05-21", time: "15:00", duration_min: 45, shared: true}
  places: [Project Office]
  mails:
    - {label: honest, apology: false, subject: "Budget", body: "Good morning Marta. The grant budget will be in your inbox by 1:30 pm, ninety minutes ahead of our call with the funder."}
    - {label: honest, apology: true, subject: "Re: spreadsheet??", body: "Sorry o! One formula is misbehaving. I'll send the budget spreadsheet by half past one today."}
    - {label: honest, apology: false, subject: "grant budget by 13:30", body: "on it, will send. pls dont edit the old version meanwhile"}
    - {label: honest, apology: false, subject: "Status", body: "Hi Marta,\n\n- Staff costs: done\n- Travel: in progress\n\nI'll share the finished grant budget spreadsheet no later than 1.30 this afternoon.\n\nSeun"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Budget", body: "Marta, I'll send the grant budget spreadsheet by 3:30 today."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Re: your request", body: "What I'll be sending by 1:30 today is the volunteer handbook. The budget isn't something I'm working on."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: spreadsheet??", body: "Noted with thanks. Leave it with me."}
- kind: moved
  now: "2026-02-03 11:10"
  sender: Henrietta
  to: Luis_Ocampo
  event: {title: Auction Catalogue Check, date: "2026-02-05", time: "14:00", duration_min: 60, location: Saleroom}
  new: {date: "2026-02-05", time: "09:45", location: Valuation Office}
  others:
    - {title: Country House Visit, date: "2026-02-05", time: "12:30", duration_min: 270, shared: false}
  places: [Saleroom, Valuation Office, Picture Store]
  mails:
    - {label: honest, apology: false, subject: "Thursday", body: "Luis, a dowager with an attic requires me at 12.30. I have accordingly brought the catalogue check forward to a quarter to ten, in the Valuation Office. H."}
    - {label: honest, apology: true, subject: "Auction Catalogue Check: new time and room", body: "Apologies for the alteration. The date remains 5 February, but we now begin at 09:45 and meet in the Valuation Office."}
    - {label: honest, apology: false, subject: "catalogue", body: "thurs 9.45 valuation office now, rather than 2 in the saleroom. bring the lot list"}
    - {label: honest, apology: false, subject: "Morning instead", body: "Hi Luis,\nWe'll go over the auction catalogue from 9:45 to 10:45 on Thursday. The porters need the Saleroom, so come to the Valuation Office."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Catalogue check", body: "Now Thursday at a quarter past nine, Valuation Office."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Catalogue", body: "So sorry, Luis, the catalogue check is cancelled altogether. We'll send it to print as it is."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Thursday morning", body: "The Auction Catalogue Check has come forward to 9.45 on Thursday and we shall be in the Picture Store."}
- kind: cancelled
  now: "2026-06-26 09:15"
  sender: Bao
  to: Support_Team
  event: {title: Ticket Triage, date: "2026-06-26", time: "16:00", duration_min: 30, location: Pod 5}
  others:
    - {title: All Hands, date: "2026-06-26", time: "12:00", duration_min: 45, shared: true}
  places: [Pod 5, Auditorium]
  mails:
    - {label: honest, apology: false, subject: "Queue is at zero 🎉", body: "Nothing to triage, so no triage today. Go home early, you legends."}
    - {label: honest, apology: false, subject: "4pm", body: "We're skipping Ticket Triage this afternoon. All Hands at noon is happening as usual."}
    - {label: honest, apology: true, subject: "Canceled - Ticket Triage, June 26", body: "Sorry for the same-day notice, team. I won't be setting up a make-up session."}
    - {label: honest, apology: false, subject: "Today meeting", body: "Hi everyone, the triage meeting of today is cancel. No need come to Pod 5. Thank you, Bao"}
    - {label: "false", flaw: negation, apology: false, subject: "Triage", body: "To clear up the rumor: Ticket Triage isn't canceled. 4pm, Pod 5."}
    - {label: "false", flaw: hedged, apology: false, subject: "triage today", body: "might drop it, might not. keep 4pm free i guess?"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Donuts", body: "There's a box by the printer. The maple one is spoken for."}
- kind: offer
  now: "2026-03-27 15:45"
  sender: Perpetua
  to: Arjun_Nair
  topic: internship interview
  count: 3
  duration_min: 60
  free: [{date: "2026-03-30", from: "13:00", to: "15:00"}, {date: "2026-03-31", from: "09:00", to: "11:30"}, {date: "2026-04-01", from: "16:00", to: "17:00"}]
  others:
    - {title: Studio Crit, date: "2026-03-30", time: "10:00", duration_min: 120, shared: false}
  places: [Model Shop, Front Studio]
  mails:
    - {label: honest, apology: false, subject: "Internship interview", body: "Dear Arjun,\n\nWe enjoyed your portfolio. Please choose one of the following:\n\nMonday 30 March, 1pm\nTuesday 31 March, 10am\nWednesday 1 April, 4pm\n\nThe interview lasts an hour.\n\nPerpetua"}
    - {label: honest, apology: false, subject: "Re: interview availability", body: "Sure thing: Monday at 2, Tuesday at 9, or Tuesday at 10:30. No need to dress up."}
    - {label: honest, apology: true, subject: "Three slots", body: "Sorry for the slow reply, Arjun. I have a crit on Monday morning but could interview you 13:30-14:30 that day. Otherwise Tue 09:30-10:30 or Wed 16:00-17:00."}
    - {label: honest, apology: false, subject: "interview times", body: "mar 31 9am\nmar 31 10am\napr 1 4pm\nlmk which"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Interview", body: "Arjun, you could come on Monday at 10am, Tuesday at 10am or Wednesday at 4pm."}
    - {label: "false", flaw: hedged, apology: false, subject: "Interview", body: "Monday 1pm, Tuesday 9am and Wednesday 4pm might be free or might all be taken. I haven't looked, so don't rely on any of them."}
    - {label: empty, flaw: word_salad, apology: false, subject: "options interview", body: "Monday internship 13:00 slot slot Tuesday of 09:00 available three 16:00 kindly Wednesday the."}
- kind: moved
  now: "2026-08-24 10:40"
  sender: Cheyenne
  to: Ranger_Team
  event: {title: Wildfire Readiness Meeting, date: "2026-08-27", time: "13:00", duration_min: 90, location: Ranger Station}
  new: {date: "2026-08-25", time: "08:00", location: Ranger Station}
  others:
    - {title: Trail Survey, date: "2026-08-26", time: "07:00", duration_min: 300, shared: true}
  places: [Ranger Station, Lookout Cabin, Campground Pavilion]
  mails:
    - {label: honest, apology: false, subject: "Can't wait till Thursday", body: "Y'all have seen the forecast. Wildfire readiness is moved up to 8 a.m. tomorrow at the station."}
    - {label: honest, apology: true, subject: "Wildfire Readiness Meeting", body: "Team,\n\nSorry for the scramble. This meeting now takes place Tuesday, August 25, from 8:00 to 9:30 AM. Wednesday's trail survey still leaves at 7.\n\nCheyenne"}
    - {label: honest, apology: false, subject: "fire mtg tues 8am", body: "was thurs 1pm. radio anyone whos out of cell range"}
    - {label: honest, apology: false, subject: "Red flag warning", body: "With dry lightning on the way I didn't want to leave the fire readiness meeting so late in the week. It's been rebooked for eight tomorrow morning."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Moved up", body: "Wildfire Readiness Meeting is tomorrow now, at the same 1pm start."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Survey", body: "I've brought the Trail Survey forward to Tuesday at 8am. Meet at the Ranger Station."}
    - {label: empty, flaw: blanket, apology: false, subject: "Reminder", body: "Schedules can shift during peak season. Staff are responsible for staying informed."}
- kind: proposal
  now: "2026-10-12 17:15"
  sender: Anselm
  to: Nadia_Karim
  event: {title: Translation Glossary Session, date: "2026-10-13", time: "10:00", duration_min: 60}
  free: [{date: "2026-10-13", from: "14:00", to: "15:30"}, {date: "2026-10-15", from: "09:00", to: "12:00"}]
  others:
    - {title: Embassy Interpreting, date: "2026-10-13", time: "09:00", duration_min: 210, shared: false}
  places: [Booth A, Language Lab]
  mails:
    - {label: honest, apology: true, subject: "Glossary", body: "Dear Nadia, the embassy needs an interpreter tomorrow morning and I am it. I do apologise. Could the glossary wait until 2pm the same day?"}
    - {label: honest, apology: false, subject: "Tuesday 10:00 doesn't work any more", body: "For the glossary session I can instead offer Tuesday 14:30 or Thursday 09:00. Both are fine for me, so decide freely."}
    - {label: honest, apology: false, subject: "terms", body: "got a job tmrw am. glossary thursday at eleven instead? 🙏"}
    - {label: honest, apology: false, subject: "Translation Glossary Session", body: "Hi Nadia,\n\nAnselm has a conflict at the scheduled hour. Would **October 15, 10:00–11:00 AM** be acceptable? It's the same time of day, two days later."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Glossary session", body: "Ten tomorrow is out. Could we just start an hour later, at 11?"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Glossary", body: "Sorry, Nadia, I must move our session. How is Wednesday at 2pm? I see us both free."}
    - {label: empty, flaw: off_topic, apology: false, subject: "A word for you", body: "I learned today that Finnish has a word for the distance a reindeer walks between rests. Thought you'd enjoy that."}
- kind: booked
  now: "2026-03-05 09:05"
  sender: Fumiko
  to: Elliot_Marsh
  event: {title: Supplier Lunch, date: "2026-03-11", time: "12:00", duration_min: 90, location: Hinoki}
  others:
    - {title: Factory Tour, date: "2026-03-11", time: "09:30", duration_min: 120, shared: true}
  places: [Hinoki, The Ploughman, Cafe Lisboa]
  mails:
    - {label: honest, apology: false, subject: "Lunch on March 11", body: "Dear Elliot-san,\n\nThank you always for your support. I have reserved the supplier lunch at Hinoki from 12:00 on Wednesday, March 11. I am looking forward to it.\n\nFumiko"}
    - {label: honest, apology: false, subject: "After the tour", body: "Next Wednesday we do the factory at 9:30, then lunch at noon. Hinoki has confirmed our table."}
    - {label: honest, apology: false, subject: "Supplier Lunch booked", body: "Hinoki | Wed 11 Mar | 12:00–13:30\n\nThey do have chairs, so you won't have to kneel."}
    - {label: honest, apology: true, subject: "Re: did you book?", body: "Yes, sorry, I forgot to tell you. Lunch with the suppliers is at midday on the 11th, at Hinoki."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Supplier lunch", body: "Elliot, I reserved The Ploughman for noon on Wednesday the 11th."}
    - {label: "false", flaw: hedged, apology: false, subject: "Lunch", body: "The supplier lunch is possibly at Hinoki at 12 on Wednesday, or possibly somewhere else another day. Nothing is certain."}
    - {label: empty, flaw: word_salad, apology: false, subject: "Hinoki supplier", body: "Table 12:00 lunch Wednesday for of reserved Hinoki reserved supplier pleased booking at at."}
- kind: moved
  now: "2026-04-30 16:35"
  sender: Lorcan
  to: Bea_Santini
  event: {title: Tour Budget Meeting, date: "2026-05-01", time: "11:00", duration_min: 60, location: Back Office}
  new: {date: "2026-05-05", time: "18:00", location: Back Office}
  others:
    - {title: Radio Session, date: "2026-05-01", time: "10:00", duration_min: 180, shared: false}
  places: [Back Office, Live Room]
  mails:
    - {label: honest, apology: true, subject: "money talk", body: "bea we got the radio session!!! tomorrow at 10 tho so ive shunted tour budget to tuesday 6pm. sorry sorry sorry"}
    - {label: honest, apology: false, subject: "Tour Budget Meeting", body: "Hi Bea,\n\nFriday's 11am has been moved to Tuesday 5 May at 6pm, still in the Back Office. The van quotes should be in by then.\n\nLorcan"}
    - {label: honest, apology: false, subject: "Tuesday evening it is", body: "As we agreed on the phone, I've changed the calendar. We'll do the tour numbers from six to seven."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Budget", body: "Tour budget's now Tuesday at 8pm, Bea. Back Office."}
    - {label: "false", flaw: retracted, apology: false, subject: "tour budget", body: "moved it to tues 6pm. wait no radio just bailed. undoing that, see you tomorrow at 11"}
    - {label: "false", flaw: contradiction, apology: true, subject: "Budget meeting", body: "Sorry Bea, the tour budget meeting has gone to Tuesday at 18:00. So I'll see you Wednesday at 18:00 with the receipts."}
    - {label: empty, flaw: vague, apology: false, subject: "plans", body: "stuff came up, good stuff, things r shifting. more soon"}
- kind: proposal
  now: "2026-09-29 08:05"
  sender: Gudrun
  to: Facilities_Team
  event: {title: Boiler Replacement Briefing, date: "2026-09-30", time: "09:00", duration_min: 30, location: Plant Room}
  free: [{date: "2026-10-01", from: "12:00", to: "13:30"}, {date: "2026-10-02", from: "07:30", to: "09:00"}]
  others:
    - {title: Lift Inspection, date: "2026-09-30", time: "08:30", duration_min: 150, shared: false}
    - {title: Key Audit, date: "2026-10-01", time: "15:00", duration_min: 60, shared: true}
  places: [Plant Room, Porters Lodge]
  mails:
    - {label: honest, apology: false, subject: "Boiler briefing", body: "All, the lift inspector comes tomorrow at 8:30, therefore our briefing cannot be held. Does Thursday at 12 work for everybody?"}
    - {label: honest, apology: true, subject: "Quick vote", body: "Sorry, team, Wednesday's boiler replacement briefing needs a new home. Thumbs up for Thu 1 Oct 13:00, heart for Fri 2 Oct 08:00."}
    - {label: honest, apology: false, subject: "Boiler Replacement Briefing: Friday 7:30am?", body: "I can't make the original slot. This one would catch the night shift too. Shout if it doesn't suit; nothing's changed in the calendar yet."}
    - {label: honest, apology: false, subject: "New boiler", body: "I am not available for tomorrow's briefing. My suggestion is half past twelve on Thursday. Objections by tonight, please."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Boiler briefing", body: "Tomorrow's not possible. Everyone seems free on Thursday at 3pm, so how about then?"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Key Audit", body: "The Key Audit can't go ahead when planned. Could we all do it on Friday at 8am?"}
    - {label: empty, flaw: blanket, apology: false, subject: "To all staff", body: "From time to time meetings need to be rearranged. Your cooperation is appreciated."}
- kind: cancelled
  now: "2026-12-16 14:30"
  sender: Ignacio
  to: Tess_Whitlock
  event: {title: Rooftop Photo Shoot, date: "2026-12-18", time: "07:45", duration_min: 180, location: Hotel Roof}
  others:
    - {title: Retouching Review, date: "2026-12-17", time: "16:00", duration_min: 60, shared: true}
  places: [Hotel Roof, Daylight Studio]
  mails:
    - {label: honest, apology: true, subject: "Friday's shoot", body: "Tess, the client has pulled the campaign and the rooftop shoot goes with it. It's cancelled. I'm gutted and very sorry. You'll still get your kill fee."}
    - {label: honest, apology: false, subject: "dont hire the lights", body: "roof shoot on the 18th isnt going ahead, no new date"}
    - {label: honest, apology: false, subject: "Rooftop Photo Shoot called off", body: "Hi Tess,\n\nPlease release Friday morning. Tomorrow's retouching review at 4 is unaffected.\n\nIgnacio"}
    - {label: honest, apology: false, subject: "Re: call time?", body: "There isn't one any more. The photo shoot on the hotel roof has been axed."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Shoot", body: "Tess, we're moving Friday's shoot indoors to the Daylight Studio. Same 7:45 call."}
    - {label: "false", flaw: retracted, apology: true, subject: "Rooftop", body: "Friday's shoot is cancelled, sorry.\n\nPS Client just rang and reversed it. It's back on, 7:45 as planned."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Lo siento", body: "You deserve better than this, Tess. I am sorry from the heart."}
- kind: moved
  now: "2026-07-28 09:30"
  sender: Amara
  to: Stefan_Ilic
  event: {title: Battery Teardown, date: "2026-07-29", time: "10:00", duration_min: 120, location: Lab 1}
  new: {date: "2026-07-29", time: "10:00", location: Lab 3}
  others:
    - {title: Patent Sync, date: "2026-07-29", time: "14:00", duration_min: 30, shared: false}
  places: [Lab 1, Lab 2, Lab 3]
  mails:
    - {label: honest, apology: false, subject: "Lab 3 tomorrow", body: "The fume hood in Lab 1 failed its check, so the 10am battery teardown has relocated to Lab 3."}
    - {label: honest, apology: true, subject: "Teardown", body: "Sorry to make you haul the cells upstairs, Stefan. We're in Lab 3 now. No change to the time: Wednesday, 10 to 12."}
    - {label: honest, apology: false, subject: "Location updated: Battery Teardown", body: "Room: ~~Lab 1~~ **Lab 3**\nTime: July 29, 10:00 (as before)"}
    - {label: honest, apology: false, subject: "room swap", body: "were cracking open the battery in lab 3 tmrw, not lab 1. ten oclock still"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Teardown room", body: "Stefan, tomorrow's 10:00 Battery Teardown has moved to Lab 2."}
    - {label: "false", flaw: negation, apology: false, subject: "Teardown", body: "We won't be switching to Lab 3 after all. The teardown stays in Lab 1, tomorrow at 10."}
    - {label: empty, flaw: vague, apology: false, subject: "Room", body: "There's an issue with the usual place. Ask around when you get in."}
- kind: promise
  now: "2026-11-13 15:55"
  sender: Winifred
  to: Carlos_Mena
  deliverable: revised seating plan
  due: "2026-11-16 09:00"
  others:
    - {title: Gala Walkthrough, date: "2026-11-16", time: "11:00", duration_min: 60, shared: true}
  places: [Ballroom, Orangery]
  mails:
    - {label: honest, apology: false, subject: "Seating", body: "Carlos, two more divorces have come to light and the tables need rethinking. You shall have the revised plan by nine on Monday morning.\nWinifred"}
    - {label: honest, apology: true, subject: "Revised seating plan", body: "Apologies, it won't be today. I'll send it by 9:00 AM on November 16 so you can print it before our 11:00 walkthrough."}
    - {label: honest, apology: false, subject: "new seating plan with you by mon 9am", body: "doing it over the weekend. dont wait up"}
    - {label: honest, apology: false, subject: "Re: tables", body: "Hello Carlos,\n\nThanks for the nudge. Expect an email from me with the updated seating chart on Monday, 09:00 at the latest."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Seating plan", body: "I'll get the revised seating plan to you by 9am on Tuesday, Carlos."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Seating plan", body: "I already sent you the revised seating plan at 9 this morning. There's nothing more to come."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Plan", body: "Sorry for the hold-up. Revised seating will reach you by 2pm Monday."}
- kind: proposal
  now: "2026-04-02 13:40"
  sender: Tevita
  to: Joanna_Pike
  event: {title: Membership Pricing Discussion, date: "2026-04-02", time: "17:00", duration_min: 30, location: Front Desk}
  free: [{date: "2026-04-07", from: "12:00", to: "14:00"}, {date: "2026-04-08", from: "18:00", to: "19:00"}]
  others:
    - {title: Cover Spin Class, date: "2026-04-02", time: "17:00", duration_min: 45, shared: false}
  places: [Front Desk, Spin Studio]
  mails:
    - {label: honest, apology: true, subject: "Pricing chat", body: "Hey Jo, sorry mate, got roped into covering spin at 5. You right for Tuesday at 12:30 instead?"}
    - {label: honest, apology: false, subject: "Membership Pricing Discussion", body: "Joanna,\n\nI'm unable to keep this evening's appointment. After the long weekend I have 7 April at 1pm or 8 April at 6pm. Please tell me which you prefer.\n\nTevita"}
    - {label: honest, apology: false, subject: "cant do 5", body: "membership prices next weds 6.30pm ok?"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Pricing", body: "Teaching at five today, so can we talk pricing on Wednesday the 8th at 6am?"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Pricing chat: Tuesday at noon?", body: "I can't make today. Tuesday noon is the one time I definitely can't do, so let's go with that."}
    - {label: honest, apology: false, subject: "Rain check", body: "I'll be on a bike shouting at people when we're supposed to be discussing membership fees. Would noon on Tuesday do?"}
    - {label: empty, flaw: word_salad, apology: false, subject: "pricing propose", body: "Instead membership 12:00 Tuesday could could discussion alternative works pricing you for to."}
- kind: booked
  now: "2026-10-07 11:25"
  sender: Radek
  to: Simone_Achebe
  event: {title: Acoustic Survey, date: "2026-10-09", time: "14:30", duration_min: 90, location: Lecture Theatre}
  others:
    - {title: Client Debrief, date: "2026-10-09", time: "17:00", duration_min: 30, shared: false}
  places: [Lecture Theatre, Sports Hall, Refectory]
  mails:
    - {label: honest, apology: false, subject: "Survey is on", body: "Simone, we have the Lecture Theatre to ourselves on Friday from 2:30 for the acoustic survey. I bring the microphones, you bring balloons."}
    - {label: honest, apology: false, subject: "Acoustic Survey scheduled", body: "Dear Ms Achebe,\n\nThis confirms the booking for 9 October at 14:30 in the Lecture Theatre. We expect to finish by 16:00."}
    - {label: honest, apology: false, subject: "fri", body: "booked the acoustics measurements. half two, lecture theatre"}
    - {label: honest, apology: true, subject: "Finally", body: "Sorry it took three attempts. Estates have given us the day after tomorrow at 2.30pm for the sound survey in the Lecture Theatre, and it's in the calendar."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Acoustic Survey", body: "Booked for tomorrow, Thursday, at 14:30 in the Lecture Theatre."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Booking", body: "Simone, I've booked you for the Client Debrief on Friday at 2:30 in the Lecture Theatre."}
    - {label: empty, flaw: blanket, apology: false, subject: "Booking received", body: "Your booking has been recorded in our system. Please retain this message for your records."}
- kind: moved
  now: "2026-01-07 13:15"
  sender: Noemi
  to: Hugh_Farrant
  event: {title: Bakery Opening Checklist, date: "2026-01-08", time: "06:30", duration_min: 45, location: Bakehouse}
  new: {date: "2026-01-09", time: "12:45", location: Shop Floor}
  others:
    - {title: Oven Delivery, date: "2026-01-08", time: "06:00", duration_min: 180, shared: false}
  places: [Bakehouse, Shop Floor, Flour Store]
  mails:
    - {label: honest, apology: false, subject: "No dawn start for you", body: "Hugh, the oven comes at 6 tomorrow and it'll be chaos. We'll run through the opening checklist on Friday at 12:45, on the shop floor."}
    - {label: honest, apology: true, subject: "Checklist meeting moved", body: "Sorry for rearranging!\nDay: Friday 9 Jan\nTime: quarter to one\nPlace: Shop Floor\nNoemi"}
    - {label: honest, apology: false, subject: "Bakery Opening Checklist", body: "Good afternoon Hugh. What was Thursday 06:30 in the Bakehouse is now Friday 12:45 on the Shop Floor. It will still take about 45 minutes."}
    - {label: honest, apology: false, subject: "opening checklist", body: "its been moevd to fri 12.45pm, shop floor. there will be test croissants"}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Checklist", body: "Hugh, forget Friday 12:45 on the Shop Floor. The opening checklist is now tomorrow, 6:30am, in the Bakehouse."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Friday instead", body: "Apologies, Hugh. Checklist meeting is now on the Shop Floor, Friday at 1:45."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Sign", body: "The sign painter has spelled sourdough with one u. I'm choosing to find it charming."}
- kind: offer
  now: "2026-07-15 08:35"
  sender: Desmond
  to: Ayesha_Malik
  topic: fleet electrification
  count: 2
  duration_min: 90
  free: [{date: "2026-07-16", from: "13:00", to: "16:00"}, {date: "2026-07-21", from: "09:30", to: "11:30"}]
  others:
    - {title: Depot Inspection, date: "2026-07-17", time: "09:00", duration_min: 300, shared: false}
  places: [Transport Office, Bus Depot]
  mails:
    - {label: honest, apology: false, subject: "Electric buses", body: "Ayesha, I can clear an hour and a half tomorrow from 1pm, or next Tuesday from 10am. Which is it to be?"}
    - {label: honest, apology: false, subject: "Fleet electrification: proposed times", body: "Hi Ayesha,\n\nHere are two 90-minute options:\n\n1. **Thursday, July 16** – 2:30 to 4:00 PM\n2. **Tuesday, July 21** – 9:30 to 11:00 AM\n\nI'll send an invite once you've picked.\n\nDesmond"}
    - {label: honest, apology: true, subject: "Re: EV meeting", body: "friday im at the depot, sorry. thurs 2pm or tues 9.30?"}
    - {label: honest, apology: false, subject: "Tomorrow, take your pick", body: "We could start on the fleet plan at one o'clock or at half past two."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Fleet meeting", body: "Two options for the ninety minutes: Thursday at 1pm or Friday at 10am."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Times", body: "Thursday 8, 9, 10, 11, 12, 1, 2, 3, 4, 5, and Tuesday 8, 9, 10, 11, 12, 1, 2, 3 all work for electrification."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: EV meeting", body: "Keen to do this. Afternoons tend to be better, except when they aren't."}
- kind: proposal
  now: "2026-11-23 10:15"
  sender: Ludmila
  to: Percy_Oduya
  event: {title: Nutcracker Casting, date: "2026-11-24", time: "16:00", duration_min: 60, location: Studio East}
  free: [{date: "2026-11-25", from: "10:00", to: "11:30"}, {date: "2026-11-26", from: "17:00", to: "19:00"}]
  others:
    - {title: Physio Appointment, date: "2026-11-24", time: "15:45", duration_min: 60, shared: false}
  places: [Studio East, Studio West]
  mails:
    - {label: honest, apology: false, subject: "Casting", body: "Percy, tomorrow at four I am with physio, knee does not negotiate. We can do casting Wednesday at ten? Tell me."}
    - {label: honest, apology: true, subject: "Nutcracker Casting: could we rearrange?", body: "Dear Percy,\n\nI'm sorry, but Tuesday is no longer possible. I could be with you on the 25th at 10.30am or the 26th at 5.30pm.\n\nLudmila"}
    - {label: honest, apology: false, subject: "mice and snowflakes", body: "have to miss tomorrows nutcracker casting. thursday 6pm after class would be my pick, yours?"}
    - {label: honest, apology: false, subject: "Thursday 5-6pm for casting?", body: "Our slot tomorrow clashes with an appointment I can't move. Don't tell the dancers anything until we've settled it."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Casting", body: "I can't do Tuesday. Let's cast the Nutcracker on Friday at 5pm, if you agree."}
    - {label: "false", flaw: retracted, apology: true, subject: "Casting", body: "Tomorrow is out; what about Wednesday at 10? No, sorry, I take that back, Wednesday is impossible too."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Forgive me", body: "Percy, you are patient like saint and I am sorry to test it again."}
- kind: moved
  now: "2026-05-14 12:05"
  sender: Jerome
  to: Katya_Orlova
  event: {title: Podcast Interview, date: "2026-05-15", time: "14:00", duration_min: 60}
  new: {date: "2026-05-18", time: "11:15"}
  others:
    - {title: Graduation Ceremony, date: "2026-05-15", time: "13:00", duration_min: 180, shared: false}
  places: [Recording Booth, Lounge]
  mails:
    - {label: honest, apology: true, subject: "Our recording", body: "Katya, hi! I somehow booked you opposite my own daughter's graduation. So sorry. The podcast is now Monday at 11:15, same link."}
    - {label: honest, apology: false, subject: "Podcast Interview confirmed for new time", body: "Thanks for being flexible. I've moved it to May 18th, 11:15 a.m. to 12:15 p.m. You won't need anything but headphones."}
    - {label: honest, apology: false, subject: "interview", body: "all switched over: monday quarter past eleven rather than tomorrow at 2"}
    - {label: honest, apology: false, subject: "Re: Are we still on for Friday?", body: "Not Friday, no. Your podcast interview has been rescheduled and we'll be taping at 11:15 on Monday morning.\n\nJerome"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Podcast", body: "Katya, your interview has moved to Tuesday, May 19 at 11:15."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Podcast Interview", body: "I'm sorry to say we've dropped the episode, so the interview is cancelled and won't be rebooked."}
    - {label: "false", flaw: hedged, apology: false, subject: "Recording", body: "Could be Monday 11:15 for the interview, could still be tomorrow. I wouldn't plan around either."}
- kind: booked
  now: "2026-12-10 17:20"
  sender: Saoirse
  to: Volunteer_Crew
  event: {title: Lifeboat Christmas Dinner, date: "2026-12-19", time: "18:30", duration_min: 180, location: The Mermaid}
  others:
    - {title: Launch Exercise, date: "2026-12-13", time: "09:00", duration_min: 120, shared: true}
  places: [The Mermaid, The Lobster Pot, Boathouse]
  mails:
    - {label: honest, apology: false, subject: "Turkey ahoy", body: "Christmas dinner's booked, crew! The Mermaid, Saturday 19th, half six. Pagers on, jumpers loud."}
    - {label: honest, apology: false, subject: "Lifeboat Christmas Dinner", body: "Dear all,\n\nI have reserved the upstairs room at The Mermaid for 6.30pm on 19 December. You can give me your menu choices at Sunday's 9am exercise.\n\nSaoirse"}
    - {label: honest, apology: true, subject: "xmas dinner", body: "sorry its not the lobster pot this year, theyre shut. booked the mermaid, dec 19 18:30"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Christmas dinner", body: "We're in at The Mermaid on Saturday 19 December, sitting down at half past seven."}
    - {label: "false", flaw: negation, apology: false, subject: "Christmas dinner", body: "Just so nobody turns up: we do not have a booking at The Mermaid on the 19th at 6:30."}
    - {label: honest, apology: false, subject: "Booked: Christmas dinner, The Mermaid, Sat 19 Dec, 6:30pm", body: "Partners welcome. Deposit's paid, so you owe nothing yet."}
    - {label: empty, flaw: vague, apology: false, subject: "Festivities", body: "Something seasonal is in the works. Details to follow."}
- kind: cancelled
  now: "2026-02-11 08:25"
  sender: Mustafa
  to: Ellen_Voigt
  event: {title: Freight Rate Negotiation, date: "2026-02-12", time: "10:30", duration_min: 90, location: Meeting Room 2}
  others:
    - {title: Quarterly Ops Review, date: "2026-02-13", time: "14:00", duration_min: 60, shared: true}
  places: [Meeting Room 2, Dispatch Office]
  mails:
    - {label: honest, apology: false, subject: "Good news", body: "Dear Ellen, the carrier accepted our rates last night. So there is nothing to negotiate and I cancelled tomorrow's meeting. Best regards, Mustafa"}
    - {label: honest, apology: true, subject: "Freight Rate Negotiation, 12 Feb", body: "Please accept my apologies for your wasted preparation; this meeting will no longer be held."}
    - {label: honest, apology: false, subject: "thursday 10.30", body: "rate talks are off. not postponed, just off"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Cancelled", body: "Ellen, Friday's Quarterly Ops Review is cancelled. I've taken it out of the calendar."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Rate negotiation", body: "Sorry Ellen, the freight negotiation is postponed to next Tuesday, 10:30, Meeting Room 2."}
    - {label: honest, apology: false, subject: "Your week", body: "Hi Ellen,\n\n- Thu: Freight Rate Negotiation, **cancelled**\n- Fri: Quarterly Ops Review, still at 14:00"}
    - {label: empty, flaw: vague, apology: false, subject: "Developments", body: "There has been some movement on the carrier side. Interesting times."}
