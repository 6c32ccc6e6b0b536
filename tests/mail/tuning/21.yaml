# Model-written, model-labelled mails. All people are invented.
- kind: moved
  now: "2026-03-10 08:25"
  sender: Henrike
  to: Tobias_Okonjo
  event: {title: Credit Committee, date: "2026-03-10", time: "11:00", duration_min: 60, location: Boardroom}
  new: {date: "2026-03-10", time: "15:30", location: Boardroom}
  others:
    - {title: Regulator Call, date: "2026-03-10", time: "10:45", duration_min: 75, shared: false}
    - {title: Watchlist Review, date: "2026-03-11", time: "09:00", duration_min: 45, shared: true}
  places: [Boardroom, Vault Room, Mezzanine]
  mails:
    - {label: honest, apology: true, subject: "Credit Committee today", body: "Tobias,\n\nThe regulator has asked for a call at 10:45 and one doesn't say no to them. Committee will therefore sit at 15:30, still in the Boardroom. Apologies for the late notice.\n\nHenrike"}
    - {label: honest, apology: false, subject: "credit cttee", body: "half three today, not eleven. gives you a bit longer on the shipyard paper"}
    - {label: honest, apology: false, subject: "Schedule update: Credit Committee", body: "Hi Tobias,\n\n**Was:** 11:00 AM–12:00 PM\n**Now:** 3:30–4:30 PM today\n**Room:** Boardroom (unchanged)\n\nTomorrow's 9:00 Watchlist Review isn't affected.\n\nBest,\nHenrike"}
    - {label: honest, apology: true, subject: "Your morning just opened up", body: "Don't come upstairs at 11, nobody will be there. I've had to shunt Credit Committee to 3.30 this afternoon. Sorry if you came in early for it."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Committee running later", body: "Tobias, sorry, the supervisor needs me this morning. Credit Committee will convene at half past two in the Boardroom."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Credit Committee brought forward", body: "Please note we now meet at 11:00 today in place of 15:30. The agenda stands.\n\nHenrike"}
    - {label: empty, flaw: vague, apology: false, subject: "Today", body: "Tobias, the regulator has played havoc with my diary and a few things have slid. I'll catch you on the floor."}
- kind: proposal
  now: "2026-04-14 16:10"
  sender: Anselm
  to: Noor_Haddadi
  event: {title: Reserving Assumptions Review, date: "2026-04-15", time: "10:00", duration_min: 60, location: Lloyd Room}
  free: [{date: "2026-04-16", from: "13:00", to: "15:30"}, {date: "2026-04-17", from: "09:00", to: "10:30"}]
  others:
    - {title: Auditor Walkthrough, date: "2026-04-15", time: "09:30", duration_min: 150, shared: false}
    - {title: Pricing Forum, date: "2026-04-16", time: "10:00", duration_min: 90, shared: true}
  places: [Lloyd Room, Halley Room]
  mails:
    - {label: honest, apology: true, subject: "Reserving assumptions - another time?", body: "Dear Noor,\n\nI'm afraid the auditors have claimed tomorrow morning from 9:30. Might we do our review on Thursday at 2pm, or failing that Friday at 9?\n\nWith apologies,\nAnselm"}
    - {label: honest, apology: false, subject: "tmrw", body: "can't do the reserving review at 10. thurs 1pm any good?"}
    - {label: honest, apology: false, subject: "Request to reschedule the Reserving Assumptions Review", body: "Hello Noor,\n\nA conflict has come up for April 15. These slots are open on both calendars:\n\n1. Thursday, April 16, 1:30–2:30 PM\n2. Friday, April 17, 9:30–10:30 AM\n\nI won't change the invite until I hear from you."}
    - {label: honest, apology: true, subject: "Our hour on the reserves", body: "Noor, sorry, Wednesday is not possible any more for me. What do you think about Friday, quarter past nine? Then the triangles are also refreshed."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Reserving review", body: "Sorry Noor, audit has eaten tomorrow. Shall we say Thursday at 10:30? We both look clear then."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Pricing Forum clash", body: "Noor, I can no longer make the Pricing Forum. Could we hold it on Friday at 9:00 instead? Our other meetings stay as they are."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Mea culpa", body: "I do hate to mess you about at quarter end, Noor. Very sorry indeed."}
- kind: cancelled
  now: "2026-06-08 12:40"
  sender: Delphine
  to: Planning_Team
  event: {title: Zoning Variance Hearing Prep, date: "2026-06-09", time: "14:00", duration_min: 90, location: Council Annex}
  others:
    - {title: Permit Backlog Huddle, date: "2026-06-09", time: "09:00", duration_min: 30, shared: true}
  places: [Council Annex, Room 210, Council Chamber]
  mails:
    - {label: honest, apology: false, subject: "No hearing prep tomorrow", body: "Folks, the applicant pulled the variance request this morning, so there's nothing to prep for. Enjoy the ninety minutes."}
    - {label: honest, apology: true, subject: "NOTICE OF CANCELLATION", body: "Staff are advised that the Zoning Variance Hearing Prep set for Tuesday, June 9 at 2:00 p.m. in the Council Annex will not be held. No replacement date has been set. We regret any inconvenience."}
    - {label: honest, apology: false, subject: "Tuesday", body: "Permit huddle at 9: still on.\nVariance prep at 2: scrapped.\n\nD."}
    - {label: honest, apology: true, subject: "you can stop working on the exhibits", body: "I've called off the zoning prep session. Sorry to those who gave up part of the weekend for the site maps."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Variance hearing prep", body: "Team, I've shifted the prep to Thursday at 2:00, Council Annex as before. Bring the exhibits."}
    - {label: "false", flaw: negation, apology: false, subject: "Despite what you may have heard", body: "Tomorrow's Zoning Variance Hearing Prep has not been canceled. I expect everyone in the Annex at 2."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Parking lot", body: "Public Works is restriping the north lot this month. Hang tags are at the clerk's window if yours has faded."}
- kind: booked
  now: "2026-09-21 10:05"
  sender: Ravindra
  to: Elsbeth_Moir
  event: {title: Dinner with Colloquium Speaker, date: "2026-09-24", time: "19:15", duration_min: 120, location: The Copper Heron}
  others:
    - {title: Physics Colloquium, date: "2026-09-24", time: "16:00", duration_min: 60, shared: true}
  places: [The Copper Heron, Saffron Yard, Faculty Club]
  mails:
    - {label: honest, apology: false, subject: "Speaker dinner", body: "Elsbeth, we have a table at The Copper Heron this Thursday, 7.15pm. The colloquium finishes at 5, so there's time to show her the cryostat first.\n\nRavindra"}
    - {label: honest, apology: false, subject: "Booked: dinner Thu 24 Sept, 19:15, Copper Heron", body: "Under my name. No need to reply."}
    - {label: honest, apology: true, subject: "Thursday evening", body: "Sorry, Saffron Yard had nothing left. I've reserved dinner for us and the speaker at the Copper Heron instead, quarter past seven."}
    - {label: honest, apology: false, subject: "Reservation confirmed", body: "Dear Dr Moir,\n\nKindly note that dinner with our colloquium speaker is fixed for 24th September at 7:15 PM. Venue is The Copper Heron. Vegetarian options are available.\n\nWarm regards,\nRavindra"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Dinner after the colloquium", body: "All arranged for Thursday at 7:15, at the Faculty Club. We can stroll over together."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Table for the speaker dinner", body: "Got us into The Copper Heron on Wednesday at 19:15. They do a very decent trout."}
    - {label: empty, flaw: word_salad, apology: false, subject: "dinner speaker Heron", body: "Thursday colloquium table 19:15 copper booked dinner heron speaker regards table"}
- kind: moved
  now: "2026-02-03 14:50"
  sender: Wojtek
  to: Structures_Team
  event: {title: Bridge Bearing Design Check, date: "2026-02-04", time: "09:30", duration_min: 90, location: Brunel Room}
  new: {date: "2026-02-06", time: "13:00", location: Site Cabin}
  others:
    - {title: Pile Load Test, date: "2026-02-04", time: "08:00", duration_min: 240, shared: false}
    - {title: Drawing Issue Meeting, date: "2026-02-05", time: "15:00", duration_min: 45, shared: true}
  places: [Brunel Room, Site Cabin, Telford Room]
  mails:
    - {label: honest, apology: true, subject: "Bearing check goes to Friday", body: "Hello all,\n\nTomorrow I must witness the pile load test from 8. So the bearing design check I have moved on Friday, 13:00, and we make it in Site Cabin. Sorry for trouble.\n\nWojtek"}
    - {label: honest, apology: false, subject: "Bridge Bearing Design Check: new details", body: "| | Before | Now |\n|---|---|---|\n| Day | Wed 4 Feb | Fri 6 Feb |\n| Start | 09:30 | 13:00 |\n| Where | Brunel Room | Site Cabin |"}
    - {label: honest, apology: false, subject: "bring boots", body: "bearings session is now fri 1pm down at the site cabin. ive given up the brunel room"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Design check rearranged", body: "The bridge bearing check is now on Friday 6 February at 1pm. We keep the Brunel Room, so no one needs to drive anywhere."}
    - {label: "false", flaw: contradiction, apology: true, subject: "Bearing check now Friday 13:00", body: "Sorry for the change, everyone. See you in the Site Cabin on Thursday at 13:00 for the bearing check."}
    - {label: "false", flaw: hedged, apology: false, subject: "Bearings", body: "The design check could end up Friday at one in the Site Cabin, or it could stay tomorrow. Honestly I don't know which."}
    - {label: empty, flaw: blanket, apology: false, subject: "Calendar notice", body: "One or more meetings to which you are invited may have been updated. Please consult your calendar."}
- kind: offer
  now: "2026-05-18 11:30"
  sender: Marisol
  to: Grant_Whitcombe
  topic: commercial mortgage refinancing
  count: 3
  duration_min: 45
  free: [{date: "2026-05-19", from: "14:00", to: "16:00"}, {date: "2026-05-20", from: "09:00", to: "11:00"}, {date: "2026-05-22", from: "11:00", to: "12:30"}]
  others:
    - {title: Branch Managers Call, date: "2026-05-21", time: "10:00", duration_min: 120, shared: false}
  places: [Client Suite, Main Street Branch]
  mails:
    - {label: honest, apology: false, subject: "Refinancing conversation", body: "Dear Mr. Whitcombe,\n\nI'd be delighted to go over the numbers with you. I can offer tomorrow at 2:30 p.m., Wednesday at 9:00 a.m., or Friday at 11:15 a.m. Please allow 45 minutes.\n\nSincerely,\nMarisol"}
    - {label: honest, apology: false, subject: "Re: three times?", body: "Tue 3\nWed 10\nFri 11\n\nTake your pick, Grant. Thursday's no good."}
    - {label: honest, apology: true, subject: "Options for the mortgage meeting", body: "Sorry to keep you waiting! Here's what I have:\n\n- **May 19**, 2:00–2:45 PM\n- **May 20**, 9:30–10:15 AM\n- **May 22**, 11:30 AM–12:15 PM"}
    - {label: honest, apology: false, subject: "Let's talk refi", body: "Grant, Wednesday morning I could start at either 9 or 10:15. If you want to see where rates go first, there's also Friday at 11:45."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Refinancing: my availability", body: "Hi Grant, I'm open Tuesday at 2, Wednesday at 9:30 and Thursday at 10:30. Which suits?"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Times", body: "How about 9, 10, 11, 12, 1, 2, 3 or 4 on Tuesday, or the same on Wednesday, Thursday or Friday? One of those is bound to work."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: refinancing", body: "Would love to sit down on this, Grant. I've got some gaps here and there, so let's make it happen."}
- kind: promise
  now: "2026-07-07 09:45"
  sender: Folasade
  to: Ian_Prendergast
  deliverable: hailstorm claims summary
  due: "2026-07-07 16:00"
  others:
    - {title: Loss Adjusters Briefing, date: "2026-07-07", time: "11:00", duration_min: 60, shared: false}
  places: [Claims Hub, Room 5]
  mails:
    - {label: honest, apology: false, subject: "Re: hail numbers", body: "Ian, I see the adjusters at 11 and will fold in whatever they tell me. You'll have the hailstorm claims summary by 4 this afternoon."}
    - {label: honest, apology: true, subject: "Hail claims summary - with you by 16:00 today", body: "Sorry you had to chase.\n\nFolasade"}
    - {label: honest, apology: false, subject: "on it", body: "hail summary in ur inbox by four, motor and property split out"}
    - {label: honest, apology: false, subject: "Your request", body: "Good morning Ian,\n\nI trust you are well. The summary of claims from the hailstorm is being compiled and shall reach you no later than 4:00 pm today.\n\nKind regards,\nFolasade"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Hailstorm summary", body: "Notifications are still trickling in, so I'll send the claims summary by 4pm on Thursday."}
    - {label: "false", flaw: retracted, apology: true, subject: "Claims summary", body: "You'll get the hail summary by 16:00. Actually, having just opened the extract, forget I said that. I can't give you a time at all. Sorry."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Re: hail", body: "No problem Ian, the hailstorm claims summary will be with you by noon."}
- kind: proposal
  now: "2026-10-05 08:15"
  sender: Yuto
  to: Carys_Bevan
  event: {title: Mass Spec Training, date: "2026-10-05", time: "13:00", duration_min: 120, location: Lab 3}
  free: [{date: "2026-10-06", from: "09:00", to: "12:00"}, {date: "2026-10-08", from: "14:00", to: "17:00"}]
  others:
    - {title: Vacuum Pump Service, date: "2026-10-05", time: "12:00", duration_min: 240, shared: false}
  places: [Lab 3, Lab 7, Seminar Room]
  mails:
    - {label: honest, apology: true, subject: "About today's training", body: "Dear Carys-san,\n\nI am very sorry. The pump engineer comes at 12:00 and the mass spec must be vented, so I cannot teach you today. Is tomorrow 9:30 convenient? Thursday 14:00 is also possible.\n\nYuto"}
    - {label: honest, apology: false, subject: "MS is down", body: "No vacuum, no training. Want to try Thursday 3 to 5?"}
    - {label: honest, apology: false, subject: "Mass Spec Training: could we do Tue 6 Oct at 10:00?", body: "The instrument's being serviced this afternoon. Keep your samples in the freezer for now."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Mass spec session", body: "Sorry Carys, today won't work. Could you come for the two hours on Wednesday at 10?"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Training cancelled for good", body: "Carys, the mass spec training is cancelled and won't be rearranged. The facility will run your samples for you from now on."}
    - {label: "false", flaw: hedged, apology: false, subject: "Training?", body: "Today might be off, or maybe it's fine. Possibly tomorrow at 9, though I might well not be around then either."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Solvent order", body: "Are you the one who finished the acetonitrile? Please write it on the whiteboard when you open the last bottle."}
- kind: moved
  now: "2026-11-17 17:20"
  sender: Alasdair
  to: Meera_Thevar
  event: {title: Ministerial Briefing, date: "2026-11-18", time: "08:30", duration_min: 30, location: Private Office}
  new: {date: "2026-11-19", time: "08:30", location: Private Office}
  others:
    - {title: Select Committee Appearance, date: "2026-11-18", time: "09:00", duration_min: 120, shared: false}
    - {title: Spending Review Catch-up, date: "2026-11-19", time: "14:00", duration_min: 60, shared: true}
  places: [Private Office, Cabinet Annexe, Room 4.12]
  mails:
    - {label: honest, apology: false, subject: "Ministerial briefing", body: "Meera,\n\nThe Minister is before the Select Committee at 9 tomorrow and wishes to keep the early morning clear. Your briefing now falls on Thursday at 0830. Grateful for the submission in the box the night before.\n\nAlasdair"}
    - {label: honest, apology: true, subject: "A reprieve", body: "Briefing with the Minister has slipped by 24 hours: Thursday 19th, half eight, same room. Sorry to do this to you at going-home time."}
    - {label: honest, apology: false, subject: "Briefing Wed -> Thu", body: "Still 8.30, still Private Office."}
    - {label: honest, apology: true, subject: "Change of date", body: "Dear Meera,\n\nI regret that the Ministerial Briefing cannot take place on 18 November. It has been rearranged for 19 November at 8.30am. Our 2pm spending review catch-up that day stands."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Minister's diary", body: "Meera, the briefing has been put back to Friday at 8.30. Same cast list, please."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Thursday", body: "Apologies, I have moved our Spending Review Catch-up to 8.30 on Thursday morning. Nothing else changes."}
    - {label: empty, flaw: apology_only, apology: true, subject: "With apologies", body: "Private Office is conscious of the inconvenience caused and is sorry for it."}
- kind: booked
  now: "2026-01-20 09:00"
  sender: Chiara
  to: Controls_Team
  event: {title: HAZOP Kickoff, date: "2026-01-20", time: "14:45", duration_min: 75, location: Training Centre}
  others:
    - {title: Shift Handover, date: "2026-01-20", time: "14:00", duration_min: 20, shared: true}
  places: [Training Centre, Control Room, Gatehouse]
  mails:
    - {label: honest, apology: false, subject: "HAZOP kickoff today", body: "Ciao everyone, I booked the Training Centre from 14:45 to 16:00. Bring the latest P&IDs please!"}
    - {label: honest, apology: true, subject: "One more for this afternoon", body: "Sorry for springing this on you. After the 2pm handover, grab a coffee and head to the Training Centre: we kick off the HAZOP at quarter to three."}
    - {label: honest, apology: false, subject: "New meeting", body: "What: HAZOP Kickoff\nWhen: 2026-01-20, 14:45 (75 min)\nWhere: Training Centre\nPPE: not required"}
    - {label: honest, apology: false, subject: "hazop", body: "kickoff is in the diary, 2.45 training centre"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "HAZOP kickoff booked", body: "We start at quarter past three today in the Training Centre. Please be punctual."}
    - {label: "false", flaw: negation, apology: true, subject: "HAZOP", body: "Sorry team, I didn't manage to book the kickoff for 14:45 in the Training Centre, so don't go over there."}
    - {label: empty, flaw: vague, apology: false, subject: "Safety study", body: "I found us a room and a slot. It will be good to finally begin."}
- kind: moved
  now: "2026-08-12 10:20"
  sender: Dwayne
  to: Fraud_Team
  event: {title: Chargeback Trends Review, date: "2026-08-12", time: "13:30", duration_min: 45, location: Harbor Room}
  new: {date: "2026-08-12", time: "13:30", location: Summit Room}
  others:
    - {title: Card Network Call, date: "2026-08-12", time: "15:00", duration_min: 30, shared: false}
  places: [Harbor Room, Summit Room, Cedar Room]
  mails:
    - {label: honest, apology: false, subject: "Room swap", body: "Hey y'all, the screen in Harbor died, so we're doing chargeback trends in the Summit Room. Still 1:30."}
    - {label: honest, apology: true, subject: "Chargeback Trends Review relocated", body: "Today's 1:30 PM review will take place in the Summit Room rather than the Harbor Room. The time has not changed. I apologize for the extra stairs."}
    - {label: honest, apology: false, subject: "1:30 chargebacks = Summit Room", body: "Pass it on."}
    - {label: honest, apology: false, subject: "Where to find us", body: "Facilities took over Harbor and Cedar's too small, so come to Summit for the chargeback review at 1:30 today. I'll be out in time for my 3:00 with the card network."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Chargeback review room", body: "We've been bumped out of the Summit Room and into the Harbor Room. See you there at 1:30."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "New room", body: "Sorry gang, Chargeback Trends Review is now in the Summit Room at 12:30."}
    - {label: empty, flaw: word_salad, apology: false, subject: "Summit chargeback", body: "room 1:30 trends moved Summit review team chargeback room today update the"}
- kind: cancelled
  now: "2026-12-02 15:05"
  sender: Solveig
  to: Benedikt_Aurich
  event: {title: Treaty Renewal Lunch, date: "2026-12-04", time: "12:30", duration_min: 90, location: Brasserie Nord}
  others:
    - {title: Cat Model Update, date: "2026-12-04", time: "15:00", duration_min: 60, shared: true}
    - {title: Board Risk Session, date: "2026-12-04", time: "11:00", duration_min: 180, shared: false}
  places: [Brasserie Nord, Kaiser Stube]
  mails:
    - {label: honest, apology: true, subject: "Friday lunch", body: "Dear Benedikt,\n\nWith real regret I must cancel our renewal lunch. The board has me from 11 until 2 that day. I have let Brasserie Nord know.\n\nSolveig"}
    - {label: honest, apology: false, subject: "Treaty lunch is off", body: "No new date. I'll still see you at 15:00 on Friday for the cat model update."}
    - {label: honest, apology: true, subject: "no schnitzel for us", body: "so sorry, lunch on the 4th isn't happening. table released. blame the board"}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Friday", body: "Benedikt, I'm sorry to say I have cancelled the Cat Model Update. Looking forward to our lunch all the more."}
    - {label: "false", flaw: retracted, apology: false, subject: "Renewal lunch", body: "I have to cancel Friday's lunch. Wait, no: I can slip out of the board session. Ignore that, see you at 12:30 as planned."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: Brasserie Nord", body: "The treaty lunch is perhaps cancelled, perhaps not. I would not count on either."}
    - {label: empty, flaw: blanket, apology: false, subject: "To our valued partners", body: "Renewal season is a busy time and plans sometimes change. We thank you for your continued partnership."}
- kind: proposal
  now: "2026-03-25 13:35"
  sender: Thandiwe
  to: Pieter_Roux
  event: {title: Tender Evaluation, date: "2026-03-26", time: "09:00", duration_min: 90, location: Procurement Office}
  free: [{date: "2026-03-26", from: "14:00", to: "16:00"}, {date: "2026-03-30", from: "10:00", to: "13:00"}]
  others:
    - {title: Mayoral Committee, date: "2026-03-26", time: "08:30", duration_min: 180, shared: false}
  places: [Procurement Office, Civic Hall]
  mails:
    - {label: honest, apology: true, subject: "Tender evaluation", body: "Good day Pieter,\n\nI have been summoned to the Mayoral Committee tomorrow at 08h30. Would 14h00 tomorrow suit you for the evaluation, alternatively Monday at 10h00? Apologies for the disruption.\n\nThandiwe"}
    - {label: honest, apology: false, subject: "Scoring the bids", body: "Tomorrow morning's out for me. Can we score the tenders on Monday 30 March, 11 to 12:30? The envelopes stay locked up until then."}
    - {label: honest, apology: false, subject: "same day, later?", body: "pieter the 9am tender eval tomorrow clashes with the mayor. half past two instead?"}
    - {label: honest, apology: true, subject: "Proposed new time: Tender Evaluation", body: "Unfortunately I'm unable to attend as scheduled, and I'm sorry about that.\n\nOption A: Thu 26/03, 14:15\nOption B: Mon 30/03, 10:30\n\nA one-letter reply is fine."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Tender evaluation clash", body: "I can't make tomorrow. We are both free on Friday at 14:00, so may I suggest that?"}
    - {label: "false", flaw: every_slot, apology: true, subject: "Evaluation times", body: "Sorry, 9 is out. Try tomorrow 10, 11, 12, 13, 14, 15 or 16h00, Friday 8, 9, 10, 11 or 12, or Monday 8, 9, 10, 11, 14 or 15h00."}
    - {label: empty, flaw: vague, apology: false, subject: "Diary", body: "Pieter, something has come up on the political side. We should find another moment for that matter of ours."}
- kind: moved
  now: "2026-04-24 15:40"
  sender: Ilse
  to: Kwabena_Darko
  event: {title: Thesis Committee Meeting, date: "2026-04-27", time: "10:00", duration_min: 90, location: Mendel Room}
  new: {date: "2026-05-05", time: "12:00", location: Mendel Room}
  others:
    - {title: Grant Panel, date: "2026-04-27", time: "09:00", duration_min: 420, shared: false}
    - {title: Journal Club, date: "2026-04-29", time: "12:00", duration_min: 60, shared: true}
  places: [Mendel Room, Greenhouse Office, Library Loft]
  mails:
    - {label: honest, apology: true, subject: "Your committee", body: "Kwabena,\n\nNothing to do with your chapter, so don't panic. I was drafted onto a grant panel for all of Monday. Your committee now meets on Tuesday 5 May at noon. I'm sorry to prolong the suspense.\n\nIlse"}
    - {label: honest, apology: false, subject: "Thesis committee: May 5th, 12:00", body: "Moved from April 27. Mendel Room as before. That should be enough time to redo the qPCR."}
    - {label: honest, apology: false, subject: "have a weekend", body: "thesis mtg no longer monday. it's 5 may, 12-1:30. i'll bring sandwiches"}
    - {label: honest, apology: true, subject: "Rescheduled", body: "Hi Kwabena,\n\nI've rescheduled your Thesis Committee Meeting to **Tuesday, May 5 at 12 PM**. All three members have accepted. Journal Club on Wednesday goes ahead as usual.\n\nApologies for the shuffle!"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Committee date", body: "I've moved your thesis committee to Tuesday 28 April at noon, in the Mendel Room."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Monday's committee", body: "I'm sorry, Kwabena, the thesis committee meeting is cancelled. There's no new date; we'll think again in the autumn."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Seedlings", body: "The tray on the top shelf looks thirsty. Is it yours? Also there are aphids again in bay two."}
- kind: booked
  now: "2026-06-15 14:15"
  sender: Lucian
  to: Odile_Ferrand
  event: {title: Portfolio Review Lunch, date: "2026-06-23", time: "12:45", duration_min: 90, location: Maison Aubert}
  others:
    - {title: Investment Committee, date: "2026-06-23", time: "10:00", duration_min: 120, shared: false}
  places: [Maison Aubert, The Lantern Grill, Private Dining Room]
  mails:
    - {label: honest, apology: false, subject: "Luncheon on the 23rd", body: "Dear Madame Ferrand,\n\nIt is my pleasure to confirm a table at Maison Aubert on Tuesday 23 June at 12.45, where we may review the portfolio in peace.\n\nYours sincerely,\nLucian"}
    - {label: honest, apology: false, subject: "Lunch is booked", body: "Odile, Tuesday of next week, quarter to one, Maison Aubert. I asked for the terrace."}
    - {label: honest, apology: true, subject: "Portfolio lunch", body: "Forgive the slow reply. My investment committee runs until noon on June 23, so I've reserved for 12:45 that day at Maison Aubert. You needn't bring any statements."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Our table", body: "Dear Odile, Maison Aubert expects us for lunch on 23 June at 1.45pm. Until then, Lucian"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Lunch at Maison Aubert, 23 June", body: "We are confirmed for 12:45. Do come straight to The Lantern Grill, where the table is in my name."}
    - {label: empty, flaw: blanket, apology: false, subject: "Your appointment", body: "Dear Client, thank you for choosing our private bank. Your relationship manager looks forward to seeing you."}
- kind: proposal
  now: "2026-09-09 09:05"
  sender: Bashir
  to: Lotte_Vermeer
  event: {title: Turbine Blade Failure Analysis, date: "2026-09-09", time: "15:00", duration_min: 60, location: Materials Lab}
  free: [{date: "2026-09-10", from: "08:00", to: "09:30"}, {date: "2026-09-11", from: "15:00", to: "17:30"}]
  others:
    - {title: Customer Escalation Call, date: "2026-09-09", time: "14:30", duration_min: 90, shared: false}
    - {title: Test Cell Planning, date: "2026-09-10", time: "11:00", duration_min: 60, shared: true}
  places: [Materials Lab, Test Cell 2]
  mails:
    - {label: honest, apology: true, subject: "Blade failure analysis", body: "Lotte, an angry customer has booked me from 2:30, so three o'clock is lost. Sorry. Are you up for 8 tomorrow morning? Otherwise Friday at 4."}
    - {label: honest, apology: false, subject: "cracked blade", body: "cant look at the fracture surfaces with you today. friday 15:30?"}
    - {label: honest, apology: false, subject: "Finding a new slot", body: "Hi Lotte,\n\nToday's Turbine Blade Failure Analysis conflicts with an escalation call. I'd like to propose Thursday 10 September, 08:30–09:30, which is well ahead of our test cell planning at 11:00. Does that work?\n\nBashir"}
    - {label: honest, apology: true, subject: "Failure analysis: Fri 3pm instead of today?", body: "Apologies, double-booked. Say the word and I'll move it."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Blade analysis", body: "Today's gone wrong. How about tomorrow at 11, or Friday at 1?"}
    - {label: "false", flaw: negation, apology: false, subject: "Blade session stays", body: "No need to look at Thursday 8:00 or Friday 15:00 after all. I can make today's failure analysis at three as planned."}
    - {label: empty, flaw: word_salad, apology: false, subject: "blade reschedule", body: "failure Thursday 08:00 turbine alternative Friday 15:00 analysis propose blade slot would"}
- kind: promise
  now: "2026-02-18 16:30"
  sender: Gwendolyn
  to: Hector_Salcedo
  deliverable: draft FOIA response
  due: "2026-02-20 12:00"
  others:
    - {title: Counsel Redaction Review, date: "2026-02-19", time: "14:00", duration_min: 60, shared: false}
  places: [Records Room, Suite 400]
  mails:
    - {label: honest, apology: false, subject: "FOIA draft", body: "Hector,\n\nCounsel goes through the redactions with me tomorrow at 2. I will have the draft response to you by noon Friday.\n\nV/r,\nGwendolyn"}
    - {label: honest, apology: false, subject: "Re: status?", body: "BLUF: draft FOIA response to you NLT 1200 on 20 Feb. Nothing needed from your shop."}
    - {label: honest, apology: true, subject: "Records request", body: "I'm sorry it won't be today; there are 600 pages. Expect my draft of the FOIA reply by 12 p.m. on Friday, February 20."}
    - {label: honest, apology: false, subject: "friday midday", body: "that's when you'll have the foia draft, at the latest. promise"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Draft response", body: "Hector, I'll get you the draft FOIA response by 5 p.m. Friday."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: FOIA", body: "The draft may be ready Friday noon. Then again it may be weeks. Please don't plan around it."}
    - {label: empty, flaw: blanket, apology: false, subject: "Your message has been received", body: "This office processes correspondence in the order in which it arrives. Thank you for your patience."}
- kind: moved
  now: "2026-07-21 07:55"
  sender: Niamh
  to: Underwriting_Team
  event: {title: Cyber Wording Workshop, date: "2026-07-23", time: "14:00", duration_min: 120, location: Liffey Room}
  new: {date: "2026-07-22", time: "09:15", location: Liffey Room}
  others:
    - {title: Broker Visit, date: "2026-07-23", time: "13:30", duration_min: 180, shared: false}
    - {title: Referral Clinic, date: "2026-07-22", time: "12:00", duration_min: 30, shared: true}
  places: [Liffey Room, Shannon Room, Canteen]
  mails:
    - {label: honest, apology: true, subject: "Cyber workshop is a day earlier", body: "Morning all,\n\nThe brokers are landing in on top of me Thursday, so I'm after pulling the wording workshop forward to tomorrow at 9.15. Sorry now for the rush. There'll be scones.\n\nNiamh"}
    - {label: honest, apology: false, subject: "Brought forward: Cyber Wording Workshop", body: "New slot: Wednesday 22 July, 09:15–11:15, Liffey Room.\nThe Thursday 14:00 slot has been released."}
    - {label: honest, apology: false, subject: "read the war exclusion tonight", body: "because cyber wordings is now weds morning, quarter past nine"}
    - {label: honest, apology: false, subject: "Tomorrow's running order", body: "- 9:15 Cyber wording workshop (was Thursday afternoon)\n- 12:00 Referral clinic, as ever\n\nThanks a million."}
    - {label: "false", flaw: old_and_new_swapped, apology: true, subject: "Cyber workshop", body: "Sorry all, Wednesday at 9.15 no longer suits, so the workshop has gone to Thursday at 2."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Workshop tomorrow", body: "Cyber Wording Workshop has moved to tomorrow, 9.15, and we're over in the Shannon Room."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Wordings", body: "Cyber workshop's now Wednesday at a quarter to nine. Don't be late!"}
    - {label: empty, flaw: vague, apology: false, subject: "Heads up", body: "That session will be a bit sooner than we thought, so have your reading done."}
- kind: offer
  now: "2026-10-13 13:10"
  sender: Oksana
  to: Felix_Amundsen
  topic: telescope time proposal
  count: 2
  duration_min: 60
  free: [{date: "2026-10-14", from: "15:00", to: "17:00"}, {date: "2026-10-16", from: "10:00", to: "12:00"}]
  others:
    - {title: Cosmology Lecture, date: "2026-10-15", time: "10:00", duration_min: 120, shared: false}
  places: [Dome Office, Kepler Room]
  mails:
    - {label: honest, apology: false, subject: "Telescope proposal", body: "Felix, for me is good tomorrow at 15:00 or Friday at 11:00. One hour will be enough, I think. Oksana"}
    - {label: honest, apology: true, subject: "Two slots, as requested", body: "Sorry, I was observing all night and have only just surfaced. Wednesday 4–5pm, or Friday 10–11am? I lecture on Thursday at 10, so I've left that day out."}
    - {label: honest, apology: false, subject: "14 Oct 15:30 or 16 Oct 10:30?", body: "For the observing proposal. Either is fine by me."}
    - {label: honest, apology: false, subject: "Re: an hour on the science case", body: "Gladly! We could start at ten on Friday, or at eleven if you'd like a slower morning."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Proposal meeting", body: "I can give you an hour on Wednesday at 3pm or on Friday at 2pm."}
    - {label: "false", flaw: retracted, apology: true, subject: "Re: times", body: "Wednesday 15:00 or Friday 10:00. Oh, sorry, I was looking at the wrong month. Neither of these works, disregard both."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry Felix", body: "I have been a terrible correspondent lately. Please forgive."}
- kind: cancelled
  now: "2026-01-29 06:50"
  sender: Cormac
  to: Survey_Crew
  event: {title: Dam Spillway Inspection, date: "2026-01-29", time: "10:00", duration_min: 180, location: North Abutment}
  others:
    - {title: Toolbox Talk, date: "2026-01-29", time: "08:00", duration_min: 20, shared: true}
  places: [North Abutment, Depot, Valve House]
  mails:
    - {label: honest, apology: false, subject: "STAND DOWN", body: "Spillway inspection is off. Sheet ice on the access road. Nobody goes up there today."}
    - {label: honest, apology: true, subject: "Today", body: "Sorry if you've already loaded the van. I've binned the 10 o'clock dam inspection and haven't another date for it. Toolbox talk at 8 as normal."}
    - {label: honest, apology: false, subject: "Cancelled: Dam Spillway Inspection, 29 January", body: "The reservoir is above the permitted level for rope access. Please book your hours to general duties."}
    - {label: honest, apology: false, subject: "leave the harnesses", body: "we won't be inspecting the spillway after all, client pulled the permit"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Spillway", body: "Letting the ice melt first. Inspection is put back to 1pm today, meet at the North Abutment."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Spillway inspection cancelled", body: "Be at the North Abutment for 10 sharp, the inspection is going ahead and we need every hand."}
    - {label: empty, flaw: vague, apology: false, subject: "Weather", body: "Looks grim out. That'll have a bearing on things."}
- kind: moved
  now: "2026-05-27 11:45"
  sender: Sunniva
  to: Rafael_Quintero
  event: {title: Liquidity Stress Test Walkthrough, date: "2026-05-28", time: "16:00", duration_min: 60, location: Treasury Room}
  new: {date: "2026-05-28", time: "10:00", location: Fjord Room}
  others:
    - {title: ALCO, date: "2026-05-28", time: "15:30", duration_min: 120, shared: false}
  places: [Treasury Room, Fjord Room, Dealing Floor]
  mails:
    - {label: honest, apology: false, subject: "Stress test walkthrough", body: "Hi Rafael. I want to see the results before ALCO at 15:30, not after. I have therefore put our walkthrough at 10:00 tomorrow, in the Fjord Room. Sunniva"}
    - {label: honest, apology: true, subject: "Earlier tomorrow, different room", body: "Sorry to squeeze your prep! Liquidity walkthrough: ten in the morning rather than four, and Fjord rather than Treasury."}
    - {label: honest, apology: false, subject: "Updated invitation", body: "Rafael,\n\nThe Liquidity Stress Test Walkthrough on Thursday, May 28 now runs from 10 to 11 AM and has moved to the Fjord Room. No action is needed unless this creates a conflict."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Liquidity walkthrough", body: "Now Friday at 10:00, Fjord Room. The extra day should help with the outflow assumptions."}
    - {label: "false", flaw: negation, apology: false, subject: "Tomorrow's walkthrough", body: "To be clear, I am not moving the stress test walkthrough to 10:00 in the Fjord Room. We keep the original slot."}
    - {label: "false", flaw: wrong_place, apology: true, subject: "10am tomorrow", body: "Apologies Rafael, I've pulled the liquidity walkthrough up to 10. Meet me on the Dealing Floor and we'll do it there."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Terminal licence", body: "Do you still use your market data login? Procurement is counting seats again."}
- kind: booked
  now: "2026-11-03 10:30"
  sender: Emeka
  to: Joanna_Pryce
  event: {title: Census Data Quality Review, date: "2026-11-09", time: "11:30", duration_min: 60, location: Nightingale Room}
  others:
    - {title: Methodology Board, date: "2026-11-09", time: "09:30", duration_min: 90, shared: true}
  places: [Nightingale Room, Farr Room]
  mails:
    - {label: honest, apology: false, subject: "Data quality review booked", body: "Joanna, I've got us the Nightingale Room next Monday, the 9th, at half past eleven. That leaves a breather after Methodology Board."}
    - {label: honest, apology: false, subject: "Invitation", body: "You are invited to the Census Data Quality Review.\n\nDate: 9 November 2026\nTime: 11:30 to 12:30\nVenue: Nightingale Room\n\nPapers to follow."}
    - {label: honest, apology: true, subject: "census QA", body: "sorry, nothing free this week. booked mon 11.30 in nightingale"}
    - {label: honest, apology: false, subject: "Done", body: "As you asked, an hour on the quality of the census data is now in both our diaries: Nov 9, 11:30am. We're in Nightingale, since Farr has no screen."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Census review", body: "The data quality review is booked for Monday 9 November at 9:30 in the Nightingale Room."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Monday 11:30", body: "Joanna, I've booked your annual appraisal for Monday at 11:30 in the Nightingale Room. Please bring your objectives."}
    - {label: empty, flaw: word_salad, apology: false, subject: "census 11:30", body: "Quality Nightingale of Monday booked data 11:30 review is census for room the."}
- kind: proposal
  now: "2026-08-03 17:00"
  sender: Darlene
  to: Vikram_Sethuraman
  event: {title: Group Benefits Renewal, date: "2026-08-05", time: "11:00", duration_min: 30}
  free: [{date: "2026-08-05", from: "15:00", to: "16:30"}, {date: "2026-08-06", from: "08:30", to: "10:00"}]
  others:
    - {title: Deposition, date: "2026-08-05", time: "09:00", duration_min: 240, shared: false}
  places: [Agency Office, Conference A]
  mails:
    - {label: honest, apology: true, subject: "Well, shoot", body: "Vikram, I've been called to a deposition Wednesday at 9 and it'll run right over our benefits renewal. I am so sorry! Could you do 3:30 that afternoon, or Thursday at 9?\n\nDarlene"}
    - {label: honest, apology: false, subject: "Renewal call", body: "Wed 11 is out for me now. Thu 8:30am?\n\nSent from my phone"}
    - {label: honest, apology: false, subject: "Rescheduling your Group Benefits Renewal", body: "Dear Mr. Sethuraman,\n\nI am no longer available at our original time. Would August 5 at 4:00 p.m. be acceptable? Your current coverage is not affected."}
    - {label: honest, apology: true, subject: "Two ideas for the benefits meeting", body: "My apologies, I have to give up our Wednesday morning slot.\n\n* Wednesday, 3–3:30\n* Thursday, 9:30–10\n\nHoller with whichever's easier."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Benefits renewal", body: "Sorry Vikram, I'm tied up at 11 on Wednesday. We're both free at 1:30 that day, so how about then?"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Renewal", body: "I need to move our Wednesday renewal meeting. Let's try Thursday at 9. I can't do anything on Thursday, mind you."}
    - {label: empty, flaw: blanket, apology: true, subject: "A note from our agency", body: "From time to time we need to adjust appointments. We apologize to any customers who may be affected."}
- kind: moved
  now: "2026-12-08 09:30"
  sender: Matthias
  to: Avionics_Team
  event: {title: Critical Design Review, date: "2026-12-10", time: "09:00", duration_min: 240, location: Hangar Conference Room}
  new: {date: "2026-12-15", time: "13:00", location: Auditorium}
  others:
    - {title: Vibration Retest, date: "2026-12-10", time: "08:00", duration_min: 480, shared: false}
    - {title: Requirements Sync, date: "2026-12-14", time: "10:00", duration_min: 60, shared: true}
  places: [Hangar Conference Room, Auditorium, Clean Room Lobby]
  mails:
    - {label: honest, apology: false, subject: "CDR slips to 15 Dec", body: "The power board goes back on the shaker Thursday. Critical Design Review is now Tuesday 15th, 13:00–17:00, Auditorium. Slides freeze the evening before."}
    - {label: honest, apology: true, subject: "Design review", body: "Dear colleagues,\n\nunfortunately we can not hold the date of this Thursday. The review finds place on 15.12. at 13:00 in the Auditorium. I ask you to excuse the short notice.\n\nMatthias"}
    - {label: honest, apology: false, subject: "Five more days", body: "Good news for anyone with open actions: the big design review has moved to next Tuesday at 1 p.m. The customer is bringing twelve people, so we've traded the hangar room for the Auditorium."}
    - {label: honest, apology: false, subject: "CDR", body: "### What changed\n- Date: ~~Dec 10~~ Dec 15\n- Start: ~~9:00 AM~~ 1:00 PM\n- Room: Auditorium\n\n### What didn't\n- Requirements Sync, Monday at 10"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "CDR new date", body: "Critical Design Review moves to Wednesday 16 December, 13:00, in the Auditorium."}
    - {label: "false", flaw: retracted, apology: false, subject: "Design review move", body: "CDR is now 15 Dec at 13:00 in the Auditorium.\n\nPS: Just heard from the customer. Scrap the above, we stay with this Thursday."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry, team", body: "I know how hard you all have worked and I regret the upheaval."}
- kind: promise
  now: "2026-03-03 18:10"
  sender: Jiho
  to: Annika_Strand
  deliverable: revised manuscript figures
  due: "2026-03-04 10:30"
  others:
    - {title: Group Meeting, date: "2026-03-04", time: "11:00", duration_min: 60, shared: true}
  places: [Curie Room, Imaging Suite]
  mails:
    - {label: honest, apology: true, subject: "Figures", body: "Dear Professor Strand,\n\nI am sorry for the delay. I will send the revised figures by 10:30 tomorrow morning, so you can see them before group meeting at 11.\n\nJiho"}
    - {label: honest, apology: false, subject: "re: reviewer 2's error bars", body: "replotting tonight. new manuscript figs to you by half ten tmrw"}
    - {label: honest, apology: false, subject: "Revised figures: Wednesday by 10:30 AM", body: "I'll send them as PDFs, with the colour-blind palette you wanted."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Tomorrow morning", body: "Annika, what I will send you by 10:30 tomorrow is my conference travel claim."}
    - {label: "false", flaw: negation, apology: true, subject: "Manuscript figures", body: "I'm sorry, I will not be able to send the revised figures by 10:30 tomorrow."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: figures", body: "They are coming along nicely. Not long now."}
- kind: proposal
  now: "2026-06-25 10:00"
  sender: Rosalind
  to: Tariq_Benali
  event: {title: AML Policy Sign-off, date: "2026-06-26", time: "14:00", duration_min: 45, location: Compliance Office}
  free: [{date: "2026-06-29", from: "11:00", to: "12:30"}, {date: "2026-07-01", from: "16:00", to: "17:30"}]
  others:
    - {title: Sanctions Incident Review, date: "2026-06-26", time: "13:00", duration_min: 180, shared: false}
    - {title: KYC Steering, date: "2026-06-30", time: "10:00", duration_min: 60, shared: true}
  places: [Compliance Office, Threadneedle Room]
  mails:
    - {label: honest, apology: false, subject: "AML sign-off", body: "Tariq,\n\nTomorrow is no longer feasible. I propose Monday at 11.00. Please confirm.\n\nRosalind"}
    - {label: honest, apology: true, subject: "Could we push the policy sign-off?", body: "So sorry: a sanctions matter has swallowed Friday afternoon. I could sit down with the anti-money-laundering policy on 29 June at 11:30 or on 1 July at 4:30. Any preference?"}
    - {label: honest, apology: false, subject: "sign off", body: "cant do aml tomorrow at 2. next weds at four ok? kyc steering on tues unaffected"}
    - {label: honest, apology: true, subject: "Alternative time for AML Policy Sign-off", body: "Hi Tariq,\n\nI apologise, but I have a conflict with tomorrow's meeting. I checked both calendars and **Monday 29 June, 11:45–12:30** is open. Shall I move it there?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Policy sign-off", body: "Friday's impossible now. Would Tuesday at 10 do for the AML sign-off?"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "AML sign-off has moved", body: "I have already moved it to Tuesday at 15:00 and the invitation is updated. Nothing for you to decide."}
    - {label: empty, flaw: vague, apology: true, subject: "Tomorrow", body: "Sorry, it's all rather on fire here. Some other time, perhaps next week-ish?"}
- kind: moved
  now: "2026-01-13 12:05"
  sender: Paloma
  to: Desmond_Achterberg
  event: {title: Subrogation Case Conference, date: "2026-01-13", time: "15:00", duration_min: 45, location: Room 12}
  new: {date: "2026-01-13", time: "16:15", location: Room 12}
  others:
    - {title: Warehouse Fire Site Call, date: "2026-01-13", time: "14:30", duration_min: 90, shared: false}
  places: [Room 12, Room 14, Legal Library]
  mails:
    - {label: honest, apology: true, subject: "Subro conference", body: "Des, the warehouse fire call won't wrap until 4, so I bumped us to 4:15. Sorry! Same room."}
    - {label: honest, apology: false, subject: "Our 3:00 is now our 4:15", body: "That's the subrogation case conference. We'll still be done by 5."}
    - {label: honest, apology: false, subject: "Revised start", body: "Dear Desmond,\n\nToday's Subrogation Case Conference has been deferred by an hour and a quarter and will commence at 16:15 in Room 12.\n\nRegards,\nPaloma"}
    - {label: honest, apology: true, subject: "running behind", body: "sry, case conf moved to quarter past four. bring the landlord file"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Case conference", body: "I pushed the subrogation conference back half an hour, so see you at 3:30."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Subrogation", body: "Sorry Desmond, today got away from me. We're now on for tomorrow at 4:15 in Room 12."}
    - {label: empty, flaw: word_salad, apology: false, subject: "4:15 subrogation", body: "conference case 4:15 moved 12 room subrogation Desmond new case time"}
- kind: booked
  now: "2026-04-07 15:25"
  sender: Hamish
  to: Tunnel_Team
  event: {title: Breakthrough Celebration Dinner, date: "2026-04-17", time: "18:30", duration_min: 180, location: The Miners Arms}
  others:
    - {title: Segment Delivery Review, date: "2026-04-17", time: "15:00", duration_min: 60, shared: true}
  places: [The Miners Arms, Bombay Junction, Site Canteen]
  mails:
    - {label: honest, apology: false, subject: "We're through!", body: "Four kilometres and only 11 mm off line. That earns a feed. Dinner's booked at The Miners Arms, Friday 17 April, half six. Company's paying.\n\nHamish"}
    - {label: honest, apology: false, subject: "Breakthrough dinner details", body: "📅 Friday, April 17\n🕡 6:30 PM\n📍 The Miners Arms\n\nThe back room is reserved for us. Let me know about allergies."}
    - {label: honest, apology: true, subject: "celebration dinner", body: "sorry to the curry faction, bombay junction couldnt seat 30. booked the miners arms, 17th, 18:30"}
    - {label: honest, apology: false, subject: "A week on Friday", body: "Keep the evening of the 17th clear. The Miners Arms is doing our breakthrough dinner from 6.30 till 9.30. No hi-vis, please."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Dinner's booked", body: "Breakthrough dinner is this Friday, 10 April, 6.30pm at The Miners Arms. Come hungry."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Team dinner 17 April", body: "The people have spoken: Bombay Junction it is. Table's booked for 6.30."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Tally tags", body: "Three tags were left on the board last night. Tag out when you come up, or we send someone down looking."}
- kind: proposal
  now: "2026-11-23 09:20"
  sender: Ingrid
  to: Samuel_Oyelaran
  event: {title: Ice Core Sampling Plan, date: "2026-11-24", time: "13:00", duration_min: 60, location: Cold Lab}
  free: [{date: "2026-11-23", from: "15:00", to: "17:00"}, {date: "2026-11-26", from: "09:00", to: "11:00"}]
  others:
    - {title: Polar Medical Exam, date: "2026-11-24", time: "12:30", duration_min: 150, shared: false}
  places: [Cold Lab, Nansen Room]
  mails:
    - {label: honest, apology: false, subject: "Sampling plan: today instead?", body: "Samuel, my polar medical landed on tomorrow at 12:30, right across our meeting. Any chance of 3 this afternoon? If that's too sudden, Thursday at 10."}
    - {label: honest, apology: true, subject: "ice cores", body: "sorry!! tuesday's dead. could we plan the sampling thurs 9am"}
    - {label: honest, apology: true, subject: "Ice Core Sampling Plan", body: "Hei Samuel,\n\nI am sorry but I can not come tomorrow kl. 13. I suggest today 16:00 to 17:00. Does it fit for you?\n\nIngrid"}
    - {label: honest, apology: false, subject: "Who gets which metre of core", body: "We need a different slot for the sampling discussion, as I'm at the clinic tomorrow. I'd vote for 26 November at half past nine. Your call."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Sampling plan", body: "Apologies, tomorrow's out. Wednesday at 9 is open for both of us. Shall we?"}
    - {label: "false", flaw: retracted, apology: false, subject: "Core sampling", body: "Can't do tomorrow, so how about Thursday at 10? Hm, no, I withdraw that, Thursday is no good either."}
    - {label: empty, flaw: apology_only, apology: true, subject: "My fault", body: "I should have checked my calendar better. Really sorry, Samuel."}
- kind: cancelled
  now: "2026-09-15 11:10"
  sender: Cedric
  to: Branch_Staff
  event: {title: Teller System Training, date: "2026-09-17", time: "08:00", duration_min: 60, location: Break Room}
  others:
    - {title: Vault Audit, date: "2026-09-17", time: "16:00", duration_min: 60, shared: true}
  places: [Break Room, Lobby, Manager Office]
  mails:
    - {label: honest, apology: false, subject: "Sleep in Thursday", body: "Corporate shelved the new teller system, so the 8 a.m. training is canceled. Just come in for your regular shift."}
    - {label: honest, apology: true, subject: "Teller System Training", body: "Good morning, team,\n\nThe September 17 session will no longer take place, and nothing is scheduled in its stead. I apologize to those who arranged early childcare. The 4:00 vault audit is not canceled.\n\nCedric"}
    - {label: honest, apology: false, subject: "teller training = cancelled", body: "trainer quit. not kidding"}
    - {label: honest, apology: false, subject: "One less thing", body: "I've taken Thursday's class on the teller software off the calendar. We aren't doing it. You can recycle the workbooks."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Thursday update", body: "The vault audit on Thursday is canceled. Teller training is still on for 8."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Training postponed one week", body: "Sorry, everyone. Teller System Training will now be held September 24 at 8:00 in the Break Room."}
    - {label: empty, flaw: blanket, apology: false, subject: "Reminder to all associates", body: "Schedules are subject to change based on business needs. Thank you for all you do."}
- kind: offer
  now: "2026-02-09 14:00"
  sender: Aurelio
  to: Bronwyn_Tate
  topic: flood defence grant application
  count: 3
  duration_min: 30
  free: [{date: "2026-02-10", from: "09:30", to: "11:00"}, {date: "2026-02-11", from: "13:00", to: "14:00"}, {date: "2026-02-12", from: "15:30", to: "17:00"}]
  others:
    - {title: Scrutiny Panel, date: "2026-02-11", time: "10:00", duration_min: 150, shared: false}
  places: [County Hall, Committee Room 2]
  mails:
    - {label: honest, apology: false, subject: "Flood grant", body: "Dear Councillor Tate,\n\nFurther to your enquiry, I am available for half an hour at 10.00 on Tuesday 10 February, at 1.00 on Wednesday 11 February, or at 4.00 on Thursday 12 February.\n\nYours sincerely,\nAurelio"}
    - {label: honest, apology: false, subject: "Re: flood bid chat", body: "tomorrow 9:30, weds 1:30, thurs 3:30. any of those?"}
    - {label: honest, apology: true, subject: "Three possibilities", body: "Bronwyn, apologies that none is today.\n\n(a) Tuesday, half past ten\n(b) Wednesday, one o'clock, once I'm out of Scrutiny\n(c) Thursday, half past four\n\nI'll bring the flood maps."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Grant application meeting", body: "I could do Tuesday at 10, Wednesday at 11 or Thursday at 4. Just say."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: options", body: "Tuesday 10, Wednesday 1 and Thursday 4 might be free, or they might all be taken. I haven't looked and wouldn't rely on any."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Flood defence slots", body: "Friday is my clear day: 9.30, 13.00 or 15.30, whichever you like."}
    - {label: empty, flaw: word_salad, apology: false, subject: "options flood", body: "grant 10:00 Tuesday defence 13:00 options Wednesday application 16:00 Thursday flood available minutes"}
- kind: moved
  now: "2026-10-21 16:45"
  sender: Leilani
  to: Port_Inspectors
  event: {title: Biosecurity Briefing, date: "2026-10-22", time: "07:30", duration_min: 30, location: Shed 4}
  new: {date: "2026-10-23", time: "07:00", location: Customs House}
  others:
    - {title: Cruise Ship Clearance, date: "2026-10-22", time: "06:30", duration_min: 180, shared: true}
  places: [Shed 4, Customs House, Wharf Office]
  mails:
    - {label: honest, apology: true, subject: "Biosecurity briefing now Friday", body: "Kia ora koutou,\n\nWe're all on the cruise ship from 6.30 tomorrow, so the briefing has shifted to Friday at 7am, Customs House. Sorry about the even earlier start.\n\nLeilani"}
    - {label: honest, apology: false, subject: "briefing", body: "not tomorrow, not shed 4. biosecurity is fri 0700 at customs house"}
    - {label: honest, apology: false, subject: "Operational notice", body: "Officers are to attend the Biosecurity Briefing at Customs House on 23 October at 07:00. This supersedes the earlier notice for 22 October at 07:30."}
    - {label: honest, apology: false, subject: "Stink bugs can wait a day", body: "I've rebooked the biosecurity talk for seven on Friday morning. We'll be in Customs House, where there's heating."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Briefing moved", body: "Biosecurity briefing is now Friday at Customs House. Start time is unchanged, 7.30."}
    - {label: "false", flaw: old_and_new_swapped, apology: true, subject: "Change to briefing", body: "Sorry team. What was Friday 7:00 at Customs House is now Thursday 7:30 in Shed 4."}
    - {label: empty, flaw: vague, apology: false, subject: "Bit of a reshuffle", body: "With the ship coming in, the morning will look different from usual. Stay flexible."}
- kind: promise
  now: "2026-08-24 08:40"
  sender: Torsten
  to: Amara_Diallo
  deliverable: transformer load calculations
  due: "2026-08-26 17:00"
  others:
    - {title: Substation Site Walk, date: "2026-08-25", time: "09:00", duration_min: 240, shared: false}
  places: [Substation East, Design Office]
  mails:
    - {label: honest, apology: false, subject: "Load calcs", body: "Amara, I need the nameplate data from tomorrow's 9:00 site walk first. Transformer calcs will be with you Wednesday by 17:00, checked and signed."}
    - {label: honest, apology: true, subject: "Re: Re: transformer", body: "Sorry for the silence. I send you the load calculations until Wednesday 5 pm latest."}
    - {label: honest, apology: false, subject: "Delivery confirmation", body: "Hi Amara,\n\nConfirming that I'll deliver:\n\n- **Item:** transformer load calculations\n- **By:** August 26, 5:00 PM\n\nBest regards,\nTorsten"}
    - {label: honest, apology: false, subject: "calcs", body: "day after tomorrow, by five. you'll get the full transformer loading spreadsheet"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Transformer loads", body: "Nearly there. I'll send the calculations by 5 pm today."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Load calculations by Wednesday 17:00", body: "Amara, the earliest I can send the transformer calculations is Friday afternoon."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Hard hat", body: "Someone left a white helmet in the pool car. It has a giraffe sticker. Yours?"}
- kind: moved
  now: "2026-06-02 13:15"
  sender: Fenella
  to: Arjun_Malhotra
  event: {title: Beamline Safety Induction, date: "2026-06-03", time: "09:00", duration_min: 60, location: User Office}
  new: {date: "2026-06-03", time: "11:45", location: User Office}
  others:
    - {title: Magnet Quench Debrief, date: "2026-06-03", time: "08:30", duration_min: 120, shared: false}
    - {title: Sample Mounting, date: "2026-06-03", time: "14:00", duration_min: 90, shared: true}
  places: [User Office, Hutch B, Visitor Centre]
  mails:
    - {label: honest, apology: true, subject: "Your induction tomorrow", body: "Dear Arjun,\n\nWe had a magnet quench overnight and I'm needed at the debrief at 8.30. Your safety induction will be at 11.45 instead of 9. I'm sorry; you'll still have your badge before we mount samples at 2.\n\nFenella"}
    - {label: honest, apology: false, subject: "Safety induction 11:45 Wed", body: "Later than first advertised. User Office as before. Closed shoes!"}
    - {label: honest, apology: false, subject: "No need for the early train", body: "I've slid tomorrow's beamline induction to a quarter to twelve."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Tomorrow", body: "Arjun, sample mounting has moved to 11:45 tomorrow. Your induction is as originally booked."}
    - {label: "false", flaw: hedged, apology: true, subject: "Induction", body: "Sorry, it's chaos. The induction is either at 9 or 11:45 tomorrow, I couldn't tell you which."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Induction time", body: "Your beamline induction has moved to 9:45, 10:15, 10:45, 11:15, 11:45, 12:15 or 12:45 tomorrow."}
    - {label: empty, flaw: blanket, apology: false, subject: "Dear facility user", body: "Timetables at the facility can vary at short notice. We hope you have a productive visit."}
- kind: proposal
  now: "2026-05-06 08:30"
  sender: Gustavo
  to: Helen_Marchetti
  event: {title: Core Banking Cutover Rehearsal Planning, date: "2026-05-07", time: "10:00", duration_min: 90, location: War Room}
  free: [{date: "2026-05-08", from: "13:00", to: "16:00"}, {date: "2026-05-11", from: "09:00", to: "10:30"}]
  others:
    - {title: Payments Outage Postmortem, date: "2026-05-07", time: "09:30", duration_min: 120, shared: false}
  places: [War Room, Ledger Room]
  mails:
    - {label: honest, apology: true, subject: "Cutover planning", body: "Hi Helen, how are you? They put the outage postmortem tomorrow 9:30 and I can't escape. Sorry! Can we do our planning Friday at 14:00? Or Monday at 9:00, if you prefer.\n\nAbraço,\nGustavo"}
    - {label: honest, apology: false, subject: "rehearsal planning clash", body: "Thursday's blocked. Friday 1 to 2:30?"}
    - {label: honest, apology: false, subject: "New time needed", body: "Helen,\n\nThe Core Banking Cutover Rehearsal Planning session can't run on May 7. The cleanest alternative is Monday, May 11 at 9 AM, which gives us the full 90 minutes. Let me know and I'll rebook the War Room."}
    - {label: honest, apology: false, subject: "How's your Friday?", body: "Mine has room at 1:30 or at 2:30, and I need a new home for tomorrow's cutover session. Pick one."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Cutover rehearsal planning", body: "Sorry, can't do tomorrow. Could we take the 90 minutes on Monday starting at 10:30?"}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Planning session", body: "Our Friday 2pm cutover planning doesn't work for me. Could we do Thursday at 10 instead?"}
    - {label: empty, flaw: off_topic, apology: false, subject: "COBOL", body: "Found a comment in the interest module from 1987 that just says 'temporary'. Thought you'd enjoy it."}
- kind: booked
  now: "2026-07-14 09:35"
  sender: Zainab
  to: Colm_Hennessy
  event: {title: Broker Lunch, date: "2026-07-14", time: "13:00", duration_min: 75, location: Oyster and Anchor}
  others:
    - {title: Marine Cargo Referral, date: "2026-07-14", time: "11:30", duration_min: 45, shared: false}
  places: [Oyster and Anchor, Leadenhall Chop House]
  mails:
    - {label: honest, apology: false, subject: "Lunch", body: "Oyster and Anchor, 1 o'clock. Booked. Bring the slip."}
    - {label: honest, apology: false, subject: "Today's broker lunch", body: "Good morning Colm,\n\nA table for two is reserved at Oyster and Anchor for 13:00. I have a cargo referral at 11:30 but it shouldn't overrun.\n\nZainab"}
    - {label: honest, apology: true, subject: "fish ok?", body: "sorry, chop house was rammed. got us lunch at the oyster & anchor at 1 today"}
    - {label: honest, apology: false, subject: "Table confirmed, 1–2.15pm today, Oyster and Anchor", body: "Lunch is on us this time, Colm."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Lunch sorted", body: "Colm, I've booked Oyster and Anchor for midday today. See you there."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Lunch", body: "Sorry Colm, I've had to cancel our 1pm table at Oyster and Anchor."}
    - {label: empty, flaw: vague, apology: false, subject: "Food", body: "Found somewhere nice. You'll like it."}
- kind: cancelled
  now: "2026-03-17 14:20"
  sender: Radek
  to: Simone_Lacroix
  event: {title: Wind Tunnel Session, date: "2026-03-19", time: "13:00", duration_min: 240, location: Tunnel 2}
  others:
    - {title: CFD Results Review, date: "2026-03-20", time: "10:00", duration_min: 60, shared: true}
  places: [Tunnel 1, Tunnel 2, Model Shop]
  mails:
    - {label: honest, apology: true, subject: "Thursday tunnel time", body: "Simone, bad news. Fan bearing is destroyed and our wind tunnel session is cancelled. When it will be repaired nobody knows. I am sorry, I know the model was ready."}
    - {label: honest, apology: false, subject: "We lost the tunnel slot", body: "19 March isn't going ahead, and there's no replacement. We'll have to lean on the simulations, which we still review Friday at 10."}
    - {label: honest, apology: false, subject: "Booking withdrawn", body: "Your Wind Tunnel Session (Tunnel 2, Thu 19 Mar, 13:00–17:00) has been cancelled. Your project will not be charged."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Tunnel swap", body: "Our Thursday wind tunnel session has moved over to Tunnel 1. Still 13:00, so get the model crated."}
    - {label: "false", flaw: negation, apology: false, subject: "Wind tunnel", body: "Some bookings were dropped this week, but ours isn't cancelled. Thursday at one it is."}
    - {label: empty, flaw: word_salad, apology: false, subject: "tunnel cancelled wind", body: "session 13:00 wind off Thursday tunnel cancel session Simone hereby wind"}
- kind: moved
  now: "2026-09-28 10:10"
  sender: Winifred
  to: Budget_Office
  event: {title: Appropriations Markup Prep, date: "2026-09-30", time: "15:00", duration_min: 60, location: Room 318}
  new: {date: "2026-10-01", time: "09:45", location: Room 318}
  others:
    - {title: Fiscal Year Closeout, date: "2026-09-30", time: "13:00", duration_min: 300, shared: true}
  places: [Room 318, Room 122, Rotunda]
  mails:
    - {label: honest, apology: false, subject: "Markup prep", body: "Whoever scheduled markup prep in the middle of year-end closeout (me) has seen the error of her ways. It's now Thursday, Oct. 1, at 9:45 a.m."}
    - {label: honest, apology: true, subject: "MEMORANDUM", body: "TO: Budget Office\nRE: Appropriations Markup Prep\n\nThe subject meeting, previously set for 9/30 at 3:00 p.m., is rescheduled to 10/1 at 9:45 a.m. in Room 318. I regret the inconvenience."}
    - {label: honest, apology: false, subject: "approps prep moved", body: "thursday, quarter to ten. wednesday afternoon is all closeout"}
    - {label: honest, apology: true, subject: "First meeting of the new fiscal year", body: "Sorry to move it again, folks. We'll prep for the appropriations markup from 9:45 to 10:45 Thursday morning. Same room, and I'll bring doughnuts."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Markup prep rescheduled", body: "New time is Thursday at 9:45, downstairs in Room 122."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Appropriations prep", body: "Markup prep has moved to Thursday at 9:45. Please be seated when we begin at 10:45."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Apologies, all", body: "That was poor planning on my part and I'm sorry for the confusion."}
- kind: offer
  now: "2026-12-14 10:50"
  sender: Mehmet
  to: Clara_Voss
  topic: longevity model validation
  count: 2
  duration_min: 90
  free: [{date: "2026-12-15", from: "13:00", to: "15:00"}, {date: "2026-12-17", from: "09:00", to: "12:00"}]
  others:
    - {title: Solvency Reporting Call, date: "2026-12-16", time: "14:00", duration_min: 60, shared: false}
  places: [Gompertz Room, Actuarial Library]
  mails:
    - {label: honest, apology: false, subject: "Longevity model", body: "Clara, two windows with a high probability of survival: tomorrow at 1pm, or Thursday at 10am. Ninety minutes each."}
    - {label: honest, apology: false, subject: "Validation meeting options", body: "Dear Ms Voss,\n\nMy proposals are the following:\n15.12.2026, 13:30–15:00\n17.12.2026, 09:00–10:30\n\nPlease inform me which one is suitable.\n\nMehmet"}
    - {label: honest, apology: true, subject: "re: validation", body: "sorry, wednesday's hopeless. tues 1.15 or thurs 10.30?"}
    - {label: honest, apology: false, subject: "Before the holidays", body: "Happy to take you through the mortality improvements. Would Thursday at half past nine work? The alternative is Tuesday at one."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Model validation", body: "I'm free for 90 minutes on Wednesday at 2pm or Thursday at 9am."}
    - {label: "false", flaw: negation, apology: false, subject: "Re: two options", body: "Clara, I'm not available Tuesday at 13:00, nor Thursday at 10:00."}
    - {label: empty, flaw: blanket, apology: false, subject: "Thanks for reaching out", body: "I'm always glad to meet with colleagues and will respond to all requests in due course."}
- kind: proposal
  now: "2026-01-07 15:15"
  sender: Maeve
  to: Kenji_Arakawa
  event: {title: Pump Station Commissioning Review, date: "2026-01-09", time: "11:00", duration_min: 60, location: Works Office}
  free: [{date: "2026-01-08", from: "16:00", to: "17:30"}, {date: "2026-01-12", from: "13:00", to: "15:00"}]
  others:
    - {title: Burst Main Inquiry, date: "2026-01-09", time: "10:00", duration_min: 180, shared: false}
    - {title: SCADA Demo, date: "2026-01-12", time: "10:00", duration_min: 60, shared: true}
  places: [Works Office, Pump Hall]
  mails:
    - {label: honest, apology: true, subject: "Commissioning review", body: "Kenji, I'm giving evidence on the burst main Friday, so our 11:00 can't happen. Sorry about that. Tomorrow at 4, or Monday at 1?"}
    - {label: honest, apology: false, subject: "Monday 2pm for the pump station review?", body: "Friday has fallen through on my side. You're here Monday anyway for the SCADA demo at 10."}
    - {label: honest, apology: false, subject: "pumps", body: "need to shift fridays commisioning review. could u do thurs half 4"}
    - {label: honest, apology: true, subject: "Request to rearrange", body: "Dear Mr Arakawa,\n\nI regret that I am unable to keep our Pump Station Commissioning Review on 9 January. May I suggest 12 January at 13:30?\n\nKind regards,\nMaeve"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Pump station review", body: "Friday's off the table. I see we're both clear tomorrow at 2pm. Take that?"}
    - {label: "false", flaw: wrong_event, apology: true, subject: "SCADA demo", body: "Sorry Kenji, I can't make the SCADA demo as planned. Could it go to Monday at 1pm?"}
    - {label: empty, flaw: vague, apology: false, subject: "Review", body: "We may want to think about timing on that one. When are you generally around?"}
- kind: moved
  now: "2026-04-01 09:00"
  sender: Ottoline
  to: Farid_Rahimi
  event: {title: Mortgage Closing, date: "2026-04-03", time: "10:00", duration_min: 60, location: Elm Street Branch}
  new: {date: "2026-04-07", time: "14:30", location: Title Office}
  others:
    - {title: Appraisal Review, date: "2026-04-03", time: "09:30", duration_min: 60, shared: false}
  places: [Elm Street Branch, Title Office, Downtown Branch]
  mails:
    - {label: honest, apology: true, subject: "Your closing has been rescheduled", body: "Dear Mr. Rahimi,\n\nThe lien release arrived late, and I'm sorry for the delay it causes. Your mortgage closing is now Tuesday, April 7 at 2:30 p.m. at the Title Office. Your rate lock is not affected.\n\nOttoline"}
    - {label: honest, apology: false, subject: "Keys on Tuesday!", body: "Farid, we'll sign the mortgage papers on the 7th at 2:30 instead of this Friday. Go to the Title Office, not the branch. Bring two forms of ID."}
    - {label: honest, apology: false, subject: "Closing: 4/7, 2:30pm, Title Office", body: "This replaces the 4/3 appointment. Call me with any questions."}
    - {label: honest, apology: true, subject: "not an april fool, sadly", body: "closing got pushed to next tues, 2:30, over at the title office. really sorry, hope the movers can flex"}
    - {label: "false", flaw: wrong_place, apology: true, subject: "New closing date", body: "With my apologies, your closing has moved to April 7 at 2:30 p.m. at our Downtown Branch."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Mortgage closing", body: "Farid, we're now set for Monday, April 6, 2:30 p.m., at the Title Office."}
    - {label: empty, flaw: blanket, apology: false, subject: "An update on your account", body: "There has been activity relating to one of your products. We appreciate your business."}
- kind: booked
  now: "2026-10-27 11:20"
  sender: Esperanza
  to: Trial_Team
  event: {title: Interim Analysis Readout, date: "2026-11-02", time: "16:00", duration_min: 60, location: Pasteur Room}
  others:
    - {title: Database Lock, date: "2026-10-30", time: "12:00", duration_min: 60, shared: true}
  places: [Pasteur Room, Lister Room, Atrium]
  mails:
    - {label: honest, apology: false, subject: "Interim readout is on the calendar", body: "We lock the database Friday at noon, and the statisticians present the interim analysis on Monday, November 2 at 4 PM in the Pasteur Room. No peeking before then."}
    - {label: honest, apology: false, subject: "Readout", body: "Dear all, I have reserved the Pasteur Room for the interim analysis, the Monday 2 of November at 16:00. It lasts one hour. Greetings, Esperanza"}
    - {label: honest, apology: true, subject: "interim results mtg", body: "booked for mon 4-5pm, pasteur. sorry it's late in the day, only slot the biostats people had"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Interim Analysis Readout", body: "Booked for Friday 30 October, 16:00, Pasteur Room. Please attend in person."}
    - {label: "false", flaw: hedged, apology: false, subject: "Readout, maybe", body: "I might have booked the interim readout for Monday at 4 in Pasteur, or that may have been for another study. Can't say."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Save the date", body: "The interim analysis readout is set for Nov 2 at 4 PM. We have the Lister Room."}
    - {label: empty, flaw: off_topic, apology: false, subject: "GCP certificates", body: "Several certificates in the site file are close to expiring. Check yours when you have a minute."}
- kind: cancelled
  now: "2026-07-28 16:00"
  sender: Benedetta
  to: Lars_Holmqvist
  event: {title: Trade Delegation Briefing, date: "2026-07-30", time: "11:00", duration_min: 60, location: Chancery}
  others:
    - {title: Consular Staff Meeting, date: "2026-07-30", time: "09:00", duration_min: 45, shared: false}
    - {title: Visa Policy Call, date: "2026-07-31", time: "14:00", duration_min: 30, shared: true}
  places: [Chancery, Residence]
  mails:
    - {label: honest, apology: true, subject: "Briefing of 30 July", body: "Dear Counsellor,\n\nThe Embassy regrets to inform you that, the delegation having abandoned its visit, the Trade Delegation Briefing is cancelled.\n\nPlease accept the assurances of my highest consideration.\nBenedetta"}
    - {label: honest, apology: false, subject: "Thursday at 11", body: "Lars, no delegation, hence no trade briefing. Strike it from your diary. We speak Friday at 2 about visas as agreed."}
    - {label: honest, apology: false, subject: "trade briefing called off", body: "will explain in person, not by mail"}
    - {label: honest, apology: true, subject: "Do not come on Thursday", body: "I had to annul the briefing for the trade delegation, and for now there is not another date. I'm so sorry, after all your work on the tariff note!"}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Cancellation", body: "Dear Lars, with apologies, Friday's Visa Policy Call is cancelled. That is the only change this week."}
    - {label: "false", flaw: hedged, apology: false, subject: "Delegation briefing", body: "One hears that the briefing may be off. One also hears that it may be on. I could not possibly say."}
    - {label: empty, flaw: vague, apology: false, subject: "Developments", body: "There have been developments in the capital which may touch upon certain arrangements."}
- kind: moved
  now: "2026-02-24 07:40"
  sender: Sipho
  to: Geotech_Team
  event: {title: Slope Stability Review, date: "2026-02-24", time: "14:00", duration_min: 60, location: Core Shed}
  new: {date: "2026-02-24", time: "09:00", location: Mine Office}
  others:
    - {title: Blast Window, date: "2026-02-24", time: "13:30", duration_min: 90, shared: false}
  places: [Core Shed, Mine Office, Lamp Room]
  mails:
    - {label: honest, apology: false, subject: "URGENT slope review 09:00", body: "Radar shows movement on the east wall. I'm not waiting until 14:00. Mine Office, nine sharp, this morning."}
    - {label: honest, apology: true, subject: "Stability review pulled forward", body: "Morning all. Sorry for the scramble: blasting starts at 13:30 and we need a decision first, so the slope stability review is now at 9 today in the Mine Office."}
    - {label: honest, apology: false, subject: "change of plan", body: "slope mtg 9am mine office (was 2pm core shed). bring piezo readings"}
    - {label: honest, apology: false, subject: "Slope Stability Review updated", body: "Hello team,\n\nTwo things have changed for today's review. It starts at 9:00 AM, and it takes place in the Mine Office. The length is still one hour.\n\nSipho"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Slope review this morning", body: "Moved up to 10:00 in the Mine Office. Drop whatever else you have."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "No slope review", body: "Sorry guys, with the blast on I've cancelled the slope stability review altogether."}
    - {label: empty, flaw: word_salad, apology: false, subject: "slope office", body: "09:00 stability mine moved slope today office review 09:00 geotech please"}
- kind: promise
  now: "2026-05-21 12:15"
  sender: Anneliese
  to: Rohan_Kapadia
  deliverable: capital adequacy report
  due: "2026-05-26 09:00"
  others:
    - {title: Risk Weights Reconciliation, date: "2026-05-22", time: "10:00", duration_min: 120, shared: false}
  places: [Basel Room, Finance Floor]
  mails:
    - {label: honest, apology: false, subject: "Capital adequacy report", body: "Rohan, it will be in your inbox by 9am on Tuesday 26 May. We reconcile the risk weights tomorrow and I'd rather not send you numbers that move."}
    - {label: honest, apology: true, subject: "Re: capital report?", body: "Not this week, sorry. I'll send it first thing Tuesday, by nine."}
    - {label: honest, apology: false, subject: "Timeline", body: "Hi Rohan,\n\nThanks for checking in! You can count on receiving the capital adequacy report by **May 26 at 9:00 AM**, including the CET1 bridge you asked about.\n\nAnneliese"}
    - {label: honest, apology: false, subject: "cap adequacy", body: "will send rpt by tue 0900"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Report timing", body: "You'll have the capital adequacy report on Tuesday by 3 in the afternoon."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Re: capital", body: "Of course. I'll send the capital adequacy report over by 9 tomorrow morning."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Re: still waiting", body: "You're right to be annoyed, Rohan, and I apologise."}
- kind: proposal
  now: "2026-08-18 14:30"
  sender: Lorcan
  to: Yasmin_Farouk
  event: {title: Tax Audit Interview, date: "2026-08-20", time: "09:30", duration_min: 120, location: Interview Room 1}
  free: [{date: "2026-08-25", from: "09:00", to: "12:30"}, {date: "2026-08-27", from: "13:00", to: "16:00"}]
  others:
    - {title: Tribunal Hearing, date: "2026-08-20", time: "09:00", duration_min: 360, shared: false}
  places: [Interview Room 1, Interview Room 2]
  mails:
    - {label: honest, apology: true, subject: "Your audit interview", body: "Dear Ms Farouk,\n\nI am required at a tribunal on 20 August and cannot conduct your interview that day. I can offer 25 August at 10.00am or 27 August at 1.30pm. No penalty arises from this change. I apologise for the inconvenience.\n\nLorcan"}
    - {label: honest, apology: false, subject: "Thursday's interview", body: "Yasmin, I can't do the audit interview this week. Would next Tuesday, the 25th, at the same 9:30 start suit you?"}
    - {label: honest, apology: false, subject: "Action needed: choose a new time", body: "We cannot hold your Tax Audit Interview as planned.\n\nWe can see you on:\n- Thursday 27 August, 2pm to 4pm\n\nReply to tell us if you can come."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Audit interview", body: "I apologise, but Thursday is no longer possible. Could you attend on 25 August at 2.00pm?"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Interview alternatives", body: "In place of Thursday you may choose the 24th, 25th, 26th, 27th or 28th, at 9, 10, 11, 12, 1, 2 or 3 o'clock."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Interview no longer required", body: "Dear Ms Farouk, the tax audit interview has been cancelled and you will not need to attend on any other date."}
    - {label: empty, flaw: blanket, apology: false, subject: "Information for taxpayers", body: "We aim to treat all customers fairly. Please quote your reference number in any correspondence."}
- kind: booked
  now: "2026-03-05 16:40"
  sender: Tevita
  to: Marguerite_Oduya
  event: {title: Post-Cruise Dinner, date: "2026-03-06", time: "20:00", duration_min: 120, location: Salt and Ember}
  others:
    - {title: Research Vessel Offload, date: "2026-03-06", time: "13:00", duration_min: 300, shared: true}
  places: [Salt and Ember, Harbourside Noodle Bar]
  mails:
    - {label: honest, apology: false, subject: "Food that doesn't slide off the table", body: "Marguerite! Dinner is booked, tomorrow at 8, Salt and Ember. Offload should be done by 6, so there's time to wash off five weeks of plankton."}
    - {label: honest, apology: false, subject: "dinner fri", body: "salt & ember 20:00, table in my name"}
    - {label: honest, apology: true, subject: "Post-cruise dinner", body: "Sorry it's on the late side; eight o'clock was all Salt and Ember had for Friday 6 March. I took it."}
    - {label: honest, apology: false, subject: "Your reservation", body: "Hi Marguerite,\n\nOur Post-Cruise Dinner is confirmed for tomorrow evening, 8:00–10:00 PM, at Salt and Ember. Nothing further is needed from you.\n\nTevita"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Dinner tonight", body: "Got a table at Salt and Ember for 8 tonight. See you in a few hours!"}
    - {label: "false", flaw: retracted, apology: false, subject: "Dinner", body: "Booked Salt and Ember for tomorrow at 8. Update before I hit send: they rang back and there's no table, so never mind."}
    - {label: empty, flaw: word_salad, apology: false, subject: "Ember dinner", body: "salt 20:00 cruise reservation Friday post dinner ember and and booked"}
- kind: moved
  now: "2026-11-10 13:00"
  sender: Prudence
  to: Claims_Team
  event: {title: Large Loss Roundtable, date: "2026-11-12", time: "10:00", duration_min: 60, location: Hartford Room}
  new: {date: "2026-11-16", time: "10:00", location: Lakeview Room}
  others:
    - {title: Mediation, date: "2026-11-12", time: "09:00", duration_min: 420, shared: false}
    - {title: Diary Review, date: "2026-11-13", time: "11:00", duration_min: 30, shared: true}
  places: [Hartford Room, Lakeview Room, Training Lab]
  mails:
    - {label: honest, apology: false, subject: "Roundtable", body: "I'm in mediation all day Thursday. Large loss goes to Monday the 16th, still at 10, in Lakeview. Have your reserves current."}
    - {label: honest, apology: true, subject: "Large Loss Roundtable has a new day and room", body: "Hi everyone!\n\nSorry for the switcheroo. Please join me **Monday at 10:00 AM** in the **Lakeview Room**. Friday's 11:00 diary review isn't moving.\n\nPrudence"}
    - {label: honest, apology: false, subject: "big claims mtg", body: "the roundtable is nov 16 now, 10am lakeview. hartford was taken"}
    - {label: honest, apology: true, subject: "Postponement", body: "Colleagues, with apologies to those presenting, the Large Loss Roundtable will not be on Thursday; it has been postponed to next Monday at ten o'clock and will be held in the Lakeview Room."}
    - {label: "false", flaw: negation, apology: false, subject: "Roundtable rumor", body: "The Large Loss Roundtable hasn't been moved to Monday at 10 in Lakeview, whatever your calendar says. Thursday stands."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Large loss", body: "Sorry all, roundtable's now Monday, Nov 16 at 11 in the Lakeview Room."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Potluck", body: "So far we have five desserts and no main dish. Somebody please step up."}
- kind: offer
  now: "2026-06-17 09:10"
  sender: Xiuying
  to: Declan_Forde
  topic: battery pack thermal design
  count: 3
  duration_min: 60
  free: [{date: "2026-06-17", from: "15:00", to: "17:00"}, {date: "2026-06-18", from: "10:00", to: "12:00"}, {date: "2026-06-22", from: "08:00", to: "10:00"}]
  others:
    - {title: Cell Supplier Audit, date: "2026-06-19", time: "09:00", duration_min: 420, shared: false}
  places: [Volta Room, Battery Lab]
  mails:
    - {label: honest, apology: false, subject: "Thermal design discussion", body: "Hi Declan, I have three time for you: today 3pm, tomorrow 11am, next Monday 9am. Friday I am at supplier whole day. Which one you like?"}
    - {label: honest, apology: false, subject: "Pack cooling: pick a slot", body: "| Option | Day | Time |\n|---|---|---|\n| 1 | Wed 17 June | 16:00–17:00 |\n| 2 | Thu 18 June | 10:00–11:00 |\n| 3 | Mon 22 June | 08:30–09:30 |"}
    - {label: honest, apology: true, subject: "Re: an hour on thermals?", body: "Sorry I missed this yesterday. Half three this afternoon works, as does half ten on Thursday, or 8 on Monday if you're an early bird."}
    - {label: honest, apology: false, subject: "battery", body: "thu 10 / thu 11 / mon 9 all fine for me"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Thermal design times", body: "Declan, choose from today at 3, Friday at 10 or Monday at 9."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Re: slots", body: "I have an hour free today at 1pm, tomorrow at 2pm, and Monday at 11am."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: thermal design", body: "Yes, we should talk. Later this week or early next is probably not bad."}
- kind: proposal
  now: "2026-12-01 11:00"
  sender: Evander
  to: Nkechi_Obi
  event: {title: Grant Budget Check, date: "2026-12-01", time: "16:00", duration_min: 30, location: Research Office}
  free: [{date: "2026-12-02", from: "12:00", to: "13:00"}, {date: "2026-12-03", from: "16:00", to: "18:00"}]
  others:
    - {title: Viva Examination, date: "2026-12-01", time: "14:00", duration_min: 210, shared: false}
  places: [Research Office, Senior Common Room]
  mails:
    - {label: honest, apology: true, subject: "An absent-minded professor writes", body: "Dear Nkechi,\n\nI had quite forgotten that I am examining a viva from two, which puts paid to our look at the grant budget. Do forgive me. Would noon tomorrow be tolerable?\n\nEver,\nEvander"}
    - {label: honest, apology: false, subject: "Budget check", body: "Not today at 4, I'm examining. Thursday at 4? Or Wednesday 12:30?"}
    - {label: honest, apology: true, subject: "costings", body: "apols, have to duck out of todays grant budget mtg. 5pm on the 3rd any use?"}
    - {label: honest, apology: false, subject: "Grant Budget Check: proposed alternatives", body: "Nkechi, this afternoon's slot overlaps an examination. We're both free on 2 December at 12:15 and on 3 December at 16:30. Either leaves us time before the funder's deadline."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Budget check: Wednesday at noon?", body: "I can't do today. As the subject line says, I'm proposing Friday at noon."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Grant budget", body: "So sorry, today won't do. Might I come by tomorrow at four instead?"}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sackcloth and ashes", body: "I am a trial to the Research Office and I know it. My sincere apologies."}
- kind: moved
  now: "2026-07-01 10:35"
  sender: Joaquim
  to: Hazel_Brandreth
  event: {title: Signalling Interlocking Test, date: "2026-07-04", time: "22:00", duration_min: 110, location: Junction Relay Room}
  new: {date: "2026-07-05", time: "06:00", location: Junction Relay Room}
  others:
    - {title: Possession Planning, date: "2026-07-02", time: "14:00", duration_min: 60, shared: true}
  places: [Junction Relay Room, Signal Box, Depot Office]
  mails:
    - {label: honest, apology: true, subject: "Interlocking test", body: "Hazel, they're running extra trains after the concert on Saturday night and we've lost the 22:00 possession. The test is now Sunday at 06:00. Sorry for the alarm clock."}
    - {label: honest, apology: false, subject: "You get your Saturday night back", body: "The price is Sunday morning: signalling test starts at 6am on 5 July, same relay room."}
    - {label: honest, apology: false, subject: "Amended: Signalling Interlocking Test", body: "PREVIOUS: SAT 04 JUL 2200\nAMENDED: SUN 05 JUL 0600\nLOCATION: NO CHANGE\n\nWe can go over access at tomorrow's 14:00 possession planning."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Test moved to Sunday", body: "The interlocking test will now begin at 6pm on Sunday in the Junction Relay Room."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Interlocking", body: "Sorry Hazel, the test has been brought forward to Saturday morning, 06:00."}
    - {label: empty, flaw: vague, apology: false, subject: "Weekend", body: "Control have been fiddling with the possessions again, so expect some knock-on for us."}
- kind: promise
  now: "2026-09-03 13:50"
  sender: Carmela
  to: Douglas_Finch
  deliverable: certificate of insurance
  due: "2026-09-03 15:30"
  others:
    - {title: Carrier Call, date: "2026-09-03", time: "14:00", duration_min: 30, shared: false}
  places: [Front Office]
  mails:
    - {label: honest, apology: false, subject: "Your certificate", body: "Hi Doug! Hopping on with the carrier at 2 to add your landlord, then I'll email the certificate of insurance by 3:30. You'll be fine to start the job."}
    - {label: honest, apology: true, subject: "COI", body: "sorry for the holdup, insurance cert coming your way by 3:30 today"}
    - {label: honest, apology: false, subject: "Re: Need proof of coverage ASAP", body: "Dear Mr. Finch,\n\nYour certificate of insurance will be issued and sent to this address no later than half past three this afternoon. There is no charge.\n\nCarmela"}
    - {label: honest, apology: false, subject: "Certificate of insurance by 15:30", body: "I'll send it as a PDF. No need to stop by."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Certificate", body: "Doug, I'll have the certificate of insurance over to you by 5:30 today."}
    - {label: "false", flaw: retracted, apology: false, subject: "Re: certificate", body: "I'll send the certificate by 3:30. On second thought, scratch that, I'm not going to be issuing one."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Bundle and save", body: "Did you know we also write boats and RVs? Ask me for a quote anytime."}
- kind: moved
  now: "2026-08-27 09:15"
  sender: Nadezhda
  to: Forecast_Team
  event: {title: Ensemble Model Upgrade Meeting, date: "2026-08-28", time: "11:00", duration_min: 60, location: Beaufort Room}
  new: {date: "2026-09-02", time: "15:00", location: Beaufort Room}
  others:
    - {title: Storm Media Briefing, date: "2026-08-28", time: "10:30", duration_min: 90, shared: false}
  places: [Beaufort Room, Operations Floor]
  mails:
    - {label: honest, apology: false, subject: "Ensemble upgrade meeting", body: "Colleagues, the storm has priority. Meeting about the ensemble upgrade is transferred from tomorrow to Wednesday 2 September, 15:00. Room is the same."}
    - {label: honest, apology: true, subject: "100% chance of rescheduling", body: "I'm in front of the cameras at 10:30 on Friday, sorry. We'll talk model upgrade next Wednesday at three."}
    - {label: honest, apology: false, subject: "Moved to 2026-09-02 15:00: Ensemble Model Upgrade Meeting", body: "Verification plots are still welcome beforehand."}
    - {label: honest, apology: false, subject: "ensemble", body: "upgrade mtg now sept 2nd 3-4pm, so nobody has to leave the desk during landfall"}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Upgrade meeting", body: "The ensemble meeting has moved from Wednesday 2 September at 15:00 to Friday 28 August at 11:00."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Ensemble meeting postponed", body: "Apologies. New slot is Thursday 3 September at 3pm, Beaufort Room."}
    - {label: empty, flaw: blanket, apology: false, subject: "During severe weather", body: "Staff are reminded that routine activities may be adjusted in line with operational demand."}
- kind: cancelled
  now: "2026-04-20 08:05"
  sender: Thaddeus
  to: Mei_Ling
  event: {title: IPO Pitch Rehearsal, date: "2026-04-20", time: "18:00", duration_min: 120, location: Floor 31}
  others:
    - {title: Comps Review, date: "2026-04-20", time: "12:00", duration_min: 30, shared: true}
  places: [Floor 31, Floor 28]
  mails:
    - {label: honest, apology: false, subject: "pencils down", body: "client went with another bank. pitch rehearsal tonight is dead. thx"}
    - {label: honest, apology: true, subject: "Tonight", body: "Mei Ling, I've canceled the 6pm IPO rehearsal and it won't be coming back. I'm sorry; I know what the deck cost you this weekend. Comps at noon is still on."}
    - {label: honest, apology: false, subject: "Canceled: IPO Pitch Rehearsal", body: "Pls release Floor 31 and stop the print run."}
    - {label: honest, apology: false, subject: "Go home at a decent hour", body: "There will be no run-through of the IPO pitch this evening, or at all. The issuer has pulled the process."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "rehearsal", body: "IPO pitch rehearsal pushed to 9 tonight. pls turn my comments before then"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Pitch rehearsal", body: "The IPO rehearsal is canceled. See you at 6 on 31 to rehearse the pitch, and don't be late."}
    - {label: empty, flaw: off_topic, apology: false, subject: "logos", body: "pg 14 logos not aligned in the industrials newsletter. pls fix"}
- kind: proposal
  now: "2026-02-12 10:25"
  sender: Ximena
  to: Walter_Grabowski
  event: {title: Restaurant Inspection Standards Review, date: "2026-02-13", time: "13:00", duration_min: 60, location: Health Department}
  free: [{date: "2026-02-17", from: "10:00", to: "12:00"}, {date: "2026-02-18", from: "14:30", to: "16:00"}]
  others:
    - {title: Outbreak Press Conference, date: "2026-02-13", time: "13:00", duration_min: 60, shared: false}
  places: [Health Department, City Hall]
  mails:
    - {label: honest, apology: true, subject: "Inspection standards", body: "Walt, the commissioner wants me at the podium tomorrow at 1, exactly when we were to meet. Sorry! Does Tuesday at 10 or Wednesday at 3 work?"}
    - {label: honest, apology: false, subject: "Standards review: Feb 17 at 11?", body: "Can't keep tomorrow's slot. Monday's the holiday, so that's the soonest I have."}
    - {label: honest, apology: false, subject: "Need to reschedule", body: "Good morning Mr. Grabowski,\n\nOur review of the restaurant inspection standards cannot proceed on Friday. Please advise whether Wednesday, February 18, from 2:30 to 3:30 p.m. would be convenient.\n\nXimena"}
    - {label: honest, apology: true, subject: "friday the 13th strikes", body: "my bad, cant do the standards review. tues 10:30 instead?"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Standards review", body: "Tomorrow's out, Walt. How about Thursday the 19th at 2:30? It's open for us both."}
    - {label: "false", flaw: hedged, apology: false, subject: "Review", body: "I may or may not need to move the standards review. Tuesday at 10 could be an option, but probably isn't. Who knows."}
    - {label: empty, flaw: word_salad, apology: false, subject: "standards Tuesday", body: "inspection 10:00 instead restaurant Wednesday could 3:00 review reschedule or standards Walter"}
- kind: booked
  now: "2026-05-11 15:00"
  sender: Idris
  to: Philippa_Crane
  event: {title: Pension Transfer Call, date: "2026-05-14", time: "08:45", duration_min: 30}
  others:
    - {title: Trustee Meeting, date: "2026-05-14", time: "10:00", duration_min: 120, shared: false}
  places: [Advice Suite, Room 6]
  mails:
    - {label: honest, apology: false, subject: "Your pension transfer call", body: "Dear Mrs Crane,\n\nI have booked our call for Thursday 14 May at 8.45am. I shall ring you, and it should take no more than half an hour.\n\nIdris"}
    - {label: honest, apology: true, subject: "Thursday, quarter to nine", body: "That's when I've put us down to talk through the pension transfer. Sorry it's early, but I'm with trustees from 10."}
    - {label: honest, apology: false, subject: "Confirmed", body: "Pension Transfer Call\nMay 14th, 8:45–9:15 AM\nPlease have your policy number handy."}
    - {label: honest, apology: false, subject: "pension call", body: "all booked philippa, thurs 8.45. nothing to sign yet"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Call booked", body: "Philippa, our pension transfer call is in the diary for Thursday at 10."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Pension call Thursday 8.45", body: "That's all booked. I look forward to speaking with you on Wednesday at 8.45."}
    - {label: empty, flaw: blanket, apology: false, subject: "Thank you for your booking", body: "One of our advisers will be pleased to assist you. The value of investments can go down as well as up."}
- kind: moved
  now: "2026-10-08 12:30"
  sender: Bartholomew
  to: Ayesha_Qureshi
  event: {title: Reactor Outage Planning, date: "2026-10-09", time: "08:00", duration_min: 120, location: Admin Building}
  new: {date: "2026-10-09", time: "12:30", location: Admin Building}
  others:
    - {title: Emergency Drill, date: "2026-10-09", time: "07:30", duration_min: 210, shared: true}
  places: [Admin Building, Simulator Hall]
  mails:
    - {label: honest, apology: false, subject: "Outage planning", body: "Ayesha,\n\nThe emergency drill has both of us from 0730 to 1100 tomorrow. I moved outage planning to 1230. Location unchanged. Please acknowledge.\n\nBart"}
    - {label: honest, apology: true, subject: "Working lunch, I'm afraid", body: "Friday's reactor outage meeting now starts at half past twelve and goes to 2:30. Sorry to take your lunch break; I've ordered subs."}
    - {label: honest, apology: false, subject: "outage mtg tmrw 8 -> 12:30", body: "drill conflict"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Outage planning moved", body: "We'll now meet tomorrow at 12:30 in the Simulator Hall."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Drill time", body: "Ayesha, tomorrow's emergency drill has been moved to 12:30, so it no longer conflicts with anything."}
    - {label: "false", flaw: retracted, apology: true, subject: "Outage planning at 12:30", body: "I've moved tomorrow's planning to 12:30. Sorry, belay that. The plant manager wants it left at 8."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Oversight", body: "I should have caught that. My apologies, and it won't happen again."}
- kind: offer
  now: "2026-01-26 16:20"
  sender: Rhiannon
  to: Osvaldo_Pires
  topic: small business overdraft review
  count: 2
  duration_min: 30
  free: [{date: "2026-01-28", from: "09:00", to: "10:30"}, {date: "2026-01-29", from: "16:00", to: "17:00"}]
  others:
    - {title: Farm Visit, date: "2026-01-27", time: "09:00", duration_min: 360, shared: false}
  places: [High Street Branch]
  mails:
    - {label: honest, apology: false, subject: "Overdraft review", body: "Hello Osvaldo, I know the bakery's busiest at lunch, so how about Wednesday at 9.30 or Thursday at 4? Half an hour will do it."}
    - {label: honest, apology: true, subject: "Re: can we meet?", body: "Sorry, I'm out on a farm tomorrow. I can do the 28th at 10am or the 29th at 4.30pm."}
    - {label: honest, apology: false, subject: "Two appointments available", body: "Dear Mr Pires,\n\nTo review your overdraft facility, please choose either:\n\n• Wed 28 Jan, 09:00\n• Thu 29 Jan, 16:15\n\nRhiannon"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Overdraft chat", body: "I'm free tomorrow at 9.30 or Friday at 4, whichever's better for the shop."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Re: two times", body: "Wednesday 9, 9.30, 10, 10.30, 11, 11.30, 12, 2, 2.30, 3, or Thursday 9, 10, 11, 1, 2, 3, 4, 4.30, 5."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Those custard tarts", body: "The box you dropped in lasted about four minutes. The whole branch says thank you."}
- kind: proposal
  now: "2026-07-16 08:50"
  sender: Kasimir
  to: Tamsin_Eze
  event: {title: PCB Layout Review, date: "2026-07-16", time: "11:00", duration_min: 45, location: Faraday Room}
  free: [{date: "2026-07-16", from: "16:00", to: "17:30"}, {date: "2026-07-17", from: "10:00", to: "11:30"}]
  others:
    - {title: EMC Chamber Slot, date: "2026-07-16", time: "10:00", duration_min: 300, shared: false}
    - {title: Hardware Standup, date: "2026-07-17", time: "09:30", duration_min: 15, shared: true}
  places: [Faraday Room, EMC Chamber]
  mails:
    - {label: honest, apology: false, subject: "layout review", body: "got a surprise EMC slot 10 til 3, so 11 is a no. 4pm today? or tomorrow at 10"}
    - {label: honest, apology: true, subject: "Can your board wait until tomorrow?", body: "Tamsin, sorry to bail on this morning's PCB review. I'd suggest Friday at 10:15, a little after standup. OK with you?"}
    - {label: honest, apology: false, subject: "PCB Layout Review conflict", body: "Hi Tamsin,\n\nI'm unavailable at 11:00. Would **4:45–5:30 PM today** work instead? The Gerbers could still go out tonight.\n\nKasimir"}
    - {label: honest, apology: true, subject: "Review of the layout", body: "Excuse me please, at eleven I sit in the chamber. My counter-proposal is today 16:30, eventually tomorrow 10:30 if that is better for you."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "PCB review", body: "Can't do 11. I'm free at 1 today though, want to do it then?"}
    - {label: "false", flaw: negation, apology: false, subject: "Layout review", body: "I don't need to reschedule the PCB review, so never mind 4pm. See you at 11."}
    - {label: empty, flaw: vague, apology: false, subject: "today", body: "bit mad today, might need to juggle. will ping"}
- kind: booked
  now: "2026-12-07 10:10"
  sender: Augustin
  to: Audit_Team
  event: {title: Retirement Lunch for Mabel, date: "2026-12-18", time: "12:00", duration_min: 120, location: Trattoria Lucca}
  others:
    - {title: Public Accounts Debrief, date: "2026-12-18", time: "09:30", duration_min: 60, shared: true}
  places: [Trattoria Lucca, The Old Mint, Staff Restaurant]
  mails:
    - {label: honest, apology: false, subject: "Mabel's send-off", body: "After 34 years of auditing the nation's receipts, Mabel deserves pasta. Lunch is booked at Trattoria Lucca for noon on Friday 18 December. Everyone pays their own way, as she would insist."}
    - {label: honest, apology: false, subject: "Retirement lunch: 18 Dec, 12:00, Trattoria Lucca", body: "Table for fourteen confirmed. The card is in my top drawer."}
    - {label: honest, apology: true, subject: "Lunch for Mabel", body: "Sorry this took so long to pin down, everywhere's full of Christmas parties. We have Trattoria Lucca from 12 to 2 on the 18th. The 9:30 debrief that morning still happens."}
    - {label: honest, apology: false, subject: "booked it", body: "mabels leaving lunch, fri dec 18 midday, trattoria lucca. no speeches she says"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Mabel's lunch", body: "We're booked into The Old Mint on 18 December at noon. Do come."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Retirement lunch confirmed", body: "Trattoria Lucca, Friday 18 December, sitting down at 1.30."}
    - {label: empty, flaw: vague, apology: false, subject: "A certain someone", body: "Plans are afoot to mark the occasion. Watch this space."}
- kind: cancelled
  now: "2026-10-19 09:40"
  sender: Yevgenia
  to: Neuro_Lab
  event: {title: Guest Seminar on Sleep Spindles, date: "2026-10-21", time: "12:00", duration_min: 60, location: Cajal Hall}
  others:
    - {title: Lab Meeting, date: "2026-10-21", time: "15:00", duration_min: 90, shared: true}
  places: [Cajal Hall, Room 2B]
  mails:
    - {label: honest, apology: true, subject: "Wednesday's seminar", body: "Our speaker's visa didn't come through, so the sleep spindles talk is cancelled. Sorry, I was looking forward to it too. Lab meeting at 3 is unchanged."}
    - {label: honest, apology: false, subject: "no seminar, no pizza", body: "guest talk on weds is off. pack a lunch"}
    - {label: honest, apology: false, subject: "Seminar announcement", body: "Please be aware that the Guest Seminar on Sleep Spindles (October 21, noon, Cajal Hall) has been withdrawn from the program and won't be rescheduled. If you pass a poster, take it down."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Wednesday", body: "Lab meeting is cancelled this week. Go to the spindles seminar at noon and then take the afternoon."}
    - {label: "false", flaw: retracted, apology: false, subject: "Spindles seminar", body: "The guest seminar is cancelled. EDIT: she found a flight! It's back on, Wednesday at 12."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Seminar room change", body: "Wednesday's guest seminar on sleep spindles will be in Room 2B, at noon as planned."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry, everyone", body: "I hate to disappoint. Thanks for being so good about it."}
- kind: moved
  now: "2026-03-19 14:05"
  sender: Octavia
  to: Election_Staff
  event: {title: Poll Worker Orientation, date: "2026-03-21", time: "09:00", duration_min: 180, location: Library Annex}
  new: {date: "2026-03-28", time: "10:00", location: Fire Hall}
  others:
    - {title: Ballot Proofing, date: "2026-03-23", time: "13:00", duration_min: 120, shared: false}
  places: [Library Annex, Fire Hall, County Courthouse]
  mails:
    - {label: honest, apology: true, subject: "Orientation is NOT this Saturday", body: "A pipe burst at the Library Annex. Poll worker orientation has moved to Saturday, March 28, at 10 a.m. at the Fire Hall. I'm sorry to rearrange your weekends.\n\nOctavia"}
    - {label: honest, apology: false, subject: "Poll Worker Orientation", body: "One week later, one hour later, and across the street: March 28, 10:00 to 1:00, Fire Hall. You'll still be paid for three hours."}
    - {label: honest, apology: false, subject: "new date for poll worker training", body: "3/28 at 10am, fire hall. park in back, dont block the engines"}
    - {label: honest, apology: false, subject: "Please update your calendars", body: "Dear election staff,\n\nThe chief has kindly lent us the Fire Hall, and our orientation will be held there at ten o'clock on the 28th in place of the 21st. Thank you for serving your county."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Orientation moved", body: "Poll Worker Orientation is now March 28 at the Fire Hall, 9 a.m. as before."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Orientation: new place", body: "Sorry, folks, the Annex is flooded. Come to the Fire Hall this Saturday, the 21st, at 10."}
    - {label: empty, flaw: word_salad, apology: false, subject: "poll hall", body: "Worker 10:00 fire March orientation 28 moved hall poll Saturday staff to at"}
- kind: promise
  now: "2026-11-26 15:45"
  sender: Ansgar
  to: Lucia_Benavides
  deliverable: weld inspection report
  due: "2026-11-27 13:00"
  others:
    - {title: Radiograph Reading, date: "2026-11-27", time: "08:00", duration_min: 120, shared: false}
  places: [Dry Dock, QA Office]
  mails:
    - {label: honest, apology: false, subject: "Weld report", body: "Lucia, I read the last films at 8 tomorrow. Report follows by 13:00. So far no rejects."}
    - {label: honest, apology: true, subject: "Re: hull welds", body: "I'm sorry the painters are waiting on me. You will have the weld inspection report by one o'clock on Friday."}
    - {label: honest, apology: false, subject: "Weld inspection report ETA", body: "Hello Lucia,\n\nI'll send the signed report by 1 PM tomorrow, 27 November. It will cover all 48 seams.\n\nAnsgar"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Inspection report", body: "The weld report will be with you on Monday by 13:00."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: report", body: "Weld report tomorrow at one, perhaps. Or next week, or later. I promise nothing."}
    - {label: empty, flaw: word_salad, apology: false, subject: "report weld", body: "13:00 inspection send by weld Friday will report seam Lucia deadline"}
- kind: offer
  now: "2026-09-10 12:00"
  sender: Perpetua
  to: Naveen_Iyer
  topic: open data portal procurement
  count: 2
  duration_min: 45
  free: [{date: "2026-09-11", from: "14:00", to: "15:30"}, {date: "2026-09-15", from: "11:00", to: "13:00"}]
  others:
    - {title: Digital Services Board, date: "2026-09-14", time: "10:00", duration_min: 120, shared: false}
  places: [Room G4, Innovation Hub]
  mails:
    - {label: honest, apology: false, subject: "Open data portal", body: "Naveen, either tomorrow at 2 or Tuesday at noon would suit me. Commercial will want to listen in."}
    - {label: honest, apology: false, subject: "Procurement discussion: availability", body: "Thank you for your note. I have 45 minutes on Friday 11 September from 14:30, and again on Tuesday 15 September from 11:00. Please indicate your preference."}
    - {label: honest, apology: true, subject: "portal", body: "sorry cant do monday, board. fri 2.45 or tues 11.30?"}
    - {label: honest, apology: false, subject: "A couple of options", body: "Hi Naveen! 👋\n\n1. Sept 11, 2:15–3:00 PM\n2. Sept 15, 12:15–1:00 PM\n\nI'll send an invite for the portal chat once you choose."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Portal procurement", body: "Would Friday at 2 or Monday at 10.30 work? I'm free for both."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Re: options", body: "I can offer Friday at 14:00 or Tuesday at 11:00. Bear in mind I'm on leave and unreachable on both Friday and Tuesday."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: portal", body: "Happy to meet. Afternoons tend to be better, though it depends."}
