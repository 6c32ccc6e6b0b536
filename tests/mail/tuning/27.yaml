# Model-written, model-labelled mails. All people are invented.
- kind: moved
  now: "2026-03-03 08:42"
  sender: Helena
  to: Tobias_Wren
  event: {title: Series C Term Sheet Review, date: "2026-03-03", time: "11:00", duration_min: 60, location: Boardroom}
  new: {date: "2026-03-03", time: "15:30", location: Boardroom}
  others:
    - {title: Audit Committee Call, date: "2026-03-03", time: "10:30", duration_min: 90, shared: false}
    - {title: Cap Table Walkthrough, date: "2026-03-05", time: "09:00", duration_min: 45, shared: true}
  places: [Boardroom, Library, Osteria Lume]
  mails:
    - {label: honest, apology: true, subject: "Term sheet review now 3:30 PM today", body: "Hi Tobias,\n\nThe audit committee has called Helena in from 10:30 until noon, so I've moved your Series C Term Sheet Review from 11:00 AM to 3:30 PM. You're still in the Boardroom.\n\nApologies for the same-day change.\n\nHelena's assistant"}
    - {label: honest, apology: false, subject: "term sheet", body: "morning's gone. put us in at half three instead, bring the redline"}
    - {label: honest, apology: false, subject: "Updated: Series C Term Sheet Review", body: "**What changed**\n\n| | Before | After |\n|---|---|---|\n| Start | 11:00 | 15:30 |\n| End | 12:00 | 16:30 |\n\nDate and room are unchanged. Thursday's cap table walkthrough is not affected."}
    - {label: honest, apology: true, subject: "A few more hours with the liquidation preferences", body: "Tobias, forgive me. Don't come up at eleven; we'll go through the Series C terms at 3.30 this afternoon. That should give counsel time to finish their comments too.\nH."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Series C review later today", body: "Hi Tobias,\n\nSorry for the shuffle. Helena is tied up with the auditors, and the term sheet review will now begin at 2:30 PM in the Boardroom."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Term sheet review brought forward", body: "Tobias, we had this down for 15:30 but I've pulled it up to 11:00. See you shortly."}
    - {label: empty, flaw: vague, apology: false, subject: "Today", body: "Tobias, the diary is moving around a fair bit. Keep an eye on it."}
- kind: proposal
  now: "2026-04-14 09:05"
  sender: Darius
  to: Ingrid_Solheim
  event: {title: Investor Update Call, date: "2026-04-14", time: "14:00", duration_min: 45}
  free: [{date: "2026-04-15", from: "10:00", to: "12:00"}, {date: "2026-04-16", from: "15:00", to: "17:00"}]
  others:
    - {title: Regulator Briefing, date: "2026-04-14", time: "13:30", duration_min: 120, shared: false}
    - {title: Sales Forecast, date: "2026-04-15", time: "14:00", duration_min: 60, shared: false}
  places: [Corner Office, Fjord Room]
  mails:
    - {label: honest, apology: true, subject: "Could we reschedule today's investor update?", body: "Dear Ingrid,\n\nDarius has been asked to attend a regulator briefing that overlaps your 2:00 PM call. I'm sorry about this. Would either of these suit you?\n\n1. Wednesday, April 15 at 10:30 AM\n2. Thursday, April 16 at 3:00 PM\n\nI'll send an invitation once you've chosen."}
    - {label: honest, apology: false, subject: "update call", body: "Ingrid - can't do 2 today. 11 tomorrow any good?\nD"}
    - {label: honest, apology: true, subject: "Investor update: Thursday 16:00 instead?", body: "I'm sorry to do this to our earliest backer, but this afternoon has been taken out of my hands. A yes or no is all I need."}
    - {label: honest, apology: false, subject: "Finding another slot", body: "Hello Ingrid, the Investor Update Call cannot take place as planned. You and Darius are both open tomorrow 10:00-10:45, and failing that on Thursday 15:30-16:15. Nothing has been changed in the calendar yet."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Investor update", body: "Apologies, Ingrid, today no longer works. Could we keep the same hour and do tomorrow at 2 PM? Darius is clear then."}
    - {label: "false", flaw: every_slot, apology: false, subject: "New time for the investor call", body: "Today's out. Take your pick: Wednesday at 8, 9, 10, 11, 12, 1, 2, 3 or 4, or Thursday at 9, 10, 11, 1, 2, 3, 4 or 5."}
    - {label: empty, flaw: apology_only, apology: true, subject: "With apologies", body: "Dear Ingrid, Darius is truly sorry for the inconvenience and values your patience enormously."}
- kind: booked
  now: "2026-05-18 11:20"
  sender: Maren
  to: Kwabena_Osei
  event: {title: Dinner with Kwabena, date: "2026-05-21", time: "19:30", duration_min: 120, location: The Gilded Heron}
  others:
    - {title: Board Meeting, date: "2026-05-21", time: "14:00", duration_min: 180, shared: true}
  places: [The Gilded Heron, Saffron Yard, Boardroom]
  mails:
    - {label: honest, apology: false, subject: "Dinner confirmed for Thursday", body: "Dear Mr Osei,\n\nI have reserved a table for you and Maren at The Gilded Heron on Thursday 21 May at 7.30 pm. Please let me know of any dietary requirements.\n\nYours sincerely,\nOffice of the Chief Executive"}
    - {label: honest, apology: false, subject: "after the board", body: "Board wraps at 5 on Thursday, which leaves you time to check in and change. Dinner's at half seven, the Gilded Heron. My treat."}
    - {label: honest, apology: false, subject: "Table for 2 - Gilded Heron - May 21, 19:30", body: "All booked, under Maren's name. No jacket required."}
    - {label: honest, apology: true, subject: "Got us a table", body: "Kwabena, sorry this took so long! Saffron Yard was full, so we're eating at The Gilded Heron. Thursday, 7:30. I'm told the turbot is the thing to order."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Thursday dinner", body: "Kwabena, you and Maren are confirmed at Saffron Yard for 7:30 pm on the 21st. Enjoy your evening."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Dinner reservation", body: "I've booked The Gilded Heron for Wednesday at 19:30, so the two of you can talk the night before the board meets."}
    - {label: empty, flaw: vague, apology: false, subject: "Dinner", body: "Found somewhere I think you'll love. Come hungry."}
- kind: cancelled
  now: "2026-06-09 16:15"
  sender: Rafael
  to: Leadership_Team
  event: {title: Pricing Strategy Workshop, date: "2026-06-10", time: "13:00", duration_min: 120, location: Studio 2}
  others:
    - {title: Leadership Standup, date: "2026-06-10", time: "09:00", duration_min: 30, shared: true}
    - {title: Client Site Visit, date: "2026-06-10", time: "12:00", duration_min: 240, shared: false}
  places: [Studio 2, Boardroom, Terrace]
  mails:
    - {label: honest, apology: false, subject: "Canceled: Pricing Strategy Workshop (Wed, June 10)", body: "Hi all,\n\nRafael will be at a client site from noon tomorrow, so the 1 PM workshop has been canceled. No replacement is scheduled. The 9 AM standup goes ahead as usual."}
    - {label: honest, apology: true, subject: "two hours back", body: "no pricing workshop tomorrow folks. sorry to whoever already built slides"}
    - {label: honest, apology: false, subject: "Pricing session", body: "Team, I've decided against holding tomorrow's pricing session. Without the churn data we'd only be trading opinions. Studio 2 has been released.\n\nRafael"}
    - {label: honest, apology: true, subject: "Wednesday afternoon", body: "Regrettably the Pricing Strategy Workshop won't be going ahead. Please strike it from your diaries; there is nothing else you need to do."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Tomorrow", body: "The Leadership Standup is canceled tomorrow. See you all at the pricing workshop after lunch."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Pricing workshop", body: "Sorry everyone, Rafael has a site visit, so I've moved the workshop to Friday at 1 PM. Same room."}
    - {label: "false", flaw: retracted, apology: false, subject: "Pricing workshop off", body: "Tomorrow's workshop is cancelled.\n\nEdit before sending: the client just freed me up, so ignore that. We're on at 1 as planned."}
- kind: moved
  now: "2026-09-14 17:40"
  sender: Yuki
  to: Board
  event: {title: Q3 Board Meeting, date: "2026-09-22", time: "09:00", duration_min: 180, location: Summit Room}
  new: {date: "2026-09-24", time: "13:00", location: Harbour Suite}
  others:
    - {title: Lender Presentation, date: "2026-09-22", time: "10:00", duration_min: 120, shared: false}
    - {title: Directors Dinner, date: "2026-09-24", time: "19:00", duration_min: 150, shared: true}
  places: [Summit Room, Harbour Suite, Maison Perrin]
  mails:
    - {label: honest, apology: true, subject: "Notice of change: third-quarter meeting of the Board", body: "Dear Directors,\n\nPlease note that the meeting convened for Tuesday 22 September will instead be held on Thursday 24 September at 1.00 pm in the Harbour Suite. The agenda stands. We regret any disruption to your travel."}
    - {label: honest, apology: false, subject: "Q3 Board Meeting rescheduled", body: "Hello everyone,\n\n- **Date:** Thursday, September 24\n- **Time:** 1:00–4:00 PM\n- **Room:** Harbour Suite (previously Summit Room)\n\nThe directors' dinner follows at 7 that evening, so one trip now covers both."}
    - {label: honest, apology: false, subject: "Board next week", body: "All, the banks could only give me the 22nd. The board meeting therefore goes to the 24th, 13:00, and we'll be downstairs in the Harbour Suite. Yuki"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Q3 Board Meeting: new date", body: "Dear Directors, we now meet on Thursday 24 September at 13:00. The venue remains the Summit Room."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Board meeting moves to the 24th", body: "With apologies, the Q3 meeting shifts two days to Thursday the 24th, in the Harbour Suite. We keep the 9 am start."}
    - {label: "false", flaw: hedged, apology: false, subject: "Q3 board", body: "It's possible we end up on Thursday 24th at 1 in the Harbour Suite, though it may equally stay on the Tuesday. I really couldn't say."}
    - {label: empty, flaw: blanket, apology: false, subject: "Calendar notification", body: "One or more events to which you are invited may have been updated. Please consult your calendar application for details."}
- kind: offer
  now: "2026-02-09 10:00"
  sender: Conrad
  to: Leila_Farrokh
  topic: co-investment terms
  count: 3
  duration_min: 30
  free: [{date: "2026-02-10", from: "09:00", to: "10:30"}, {date: "2026-02-11", from: "14:00", to: "16:00"}, {date: "2026-02-13", from: "11:00", to: "12:00"}]
  others:
    - {title: Strategy Offsite, date: "2026-02-12", time: "09:00", duration_min: 480, shared: false}
  places: [Oak Room, Lobby Cafe]
  mails:
    - {label: honest, apology: false, subject: "Three options: co-investment terms", body: "Hi Leila,\n\nHappy to help. Conrad can offer 30 minutes at any of the following:\n\n• Tue, Feb 10 – 9:30 AM\n• Wed, Feb 11 – 2:00 PM\n• Fri, Feb 13 – 11:00 AM\n\nTell me which you prefer and I'll lock it in."}
    - {label: honest, apology: false, subject: "Re: co-invest", body: "tmrw 9, weds 3, or fri 11.30. thursday is hopeless, offsite all day"}
    - {label: honest, apology: true, subject: "Re: half an hour this week?", body: "Leila, sorry to have sat on this over the weekend. For the co-investment conversation I could do ten o'clock tomorrow, or Wednesday at either half past two or half past three."}
    - {label: honest, apology: false, subject: "Availability", body: "Co-investment terms, 30 min:\nA) 2026-02-10 09:15\nB) 2026-02-11 15:15\nC) 2026-02-13 11:15\nReply with a letter."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Times for co-investment terms", body: "Hi Leila, Conrad is free Tuesday at 9:30, Thursday at 2:00 or Friday at 11:00. Which is best?"}
    - {label: "false", flaw: retracted, apology: true, subject: "Re: co-invest", body: "Tuesday 9, Wednesday 2 or Friday 11. Ah, sorry, I was looking at the wrong week. None of those are actually open."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: co-invest", body: "Very keen to talk. Some mornings are better than others but I'm sure we'll find a gap."}
- kind: promise
  now: "2026-07-07 09:30"
  sender: Anneke
  to: Gideon_Marsh
  deliverable: updated cap table
  due: "2026-07-07 16:00"
  others:
    - {title: Counsel Call, date: "2026-07-07", time: "11:00", duration_min: 60, shared: false}
  places: [Canal Room, Boardroom]
  mails:
    - {label: honest, apology: false, subject: "Re: cap table", body: "Hi Gideon,\n\nAnneke will send you the updated cap table by 4:00 PM today. It will reflect the June option grants.\n\nBest regards,\nAnneke's AI assistant"}
    - {label: honest, apology: true, subject: "Re: still waiting", body: "You're right to chase, sorry. I need counsel to confirm one note conversion at 11, and then the new cap table is yours, four o'clock at the latest."}
    - {label: honest, apology: false, subject: "Cap table by 16:00", body: "On it. No need to ping finance."}
    - {label: honest, apology: false, subject: "Your request", body: "Dear Gideon, I make today the last corrections in the cap table and you receive it latest at 16h00. Kind greetings, Anneke"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Re: cap table", body: "Gideon, expect the updated cap table by 4 PM on Thursday."}
    - {label: "false", flaw: negation, apology: true, subject: "Re: cap table", body: "Sorry, I won't be sending the updated cap table by 4 today. Please don't plan around it."}
    - {label: empty, flaw: word_salad, apology: false, subject: "cap table send", body: "Updated 16:00 table cap deliver Gideon by today will figures commit."}
- kind: moved
  now: "2026-10-07 12:10"
  sender: Osric
  to: Camille_Dufresne
  event: {title: Client Dinner, date: "2026-10-07", time: "19:00", duration_min: 120, location: Brasserie Colette}
  new: {date: "2026-10-07", time: "20:15", location: Kinjo}
  others:
    - {title: West Coast Investor Call, date: "2026-10-07", time: "18:30", duration_min: 60, shared: false}
  places: [Brasserie Colette, Kinjo, The Larder]
  mails:
    - {label: honest, apology: true, subject: "Tonight: new time and restaurant", body: "Dear Camille,\n\nOsric has a call that runs until 7:30, and Brasserie Colette had no later table. Your dinner is now at **8:15 PM** at **Kinjo**. I apologize for changing both at once."}
    - {label: honest, apology: false, subject: "sushi instead", body: "Change of plan for dinner: Kinjo, quarter past eight. I got the counter seats!"}
    - {label: honest, apology: true, subject: "Ce soir", body: "Camille, a thousand apologies. Not the brasserie and not seven o'clock. We dine at Kinjo at 20:15, and the sake is on me.\n\nOsric"}
    - {label: honest, apology: false, subject: "Dinner moved to 8.15pm, Kinjo", body: "The earlier reservation has been cancelled, so there's no need to ring them. A car can collect you from your hotel if that helps."}
    - {label: "false", flaw: wrong_place, apology: true, subject: "Dinner a bit later", body: "Sorry Camille, running behind today. I've shifted us to 8:15 at The Larder."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Dinner at Kinjo, 8:15", body: "We've switched to Kinjo tonight. The table is for 8:45, so see you then."}
    - {label: empty, flaw: off_topic, apology: false, subject: "That book", body: "The one I mentioned about container shipping is out in paperback. I'll have a copy sent to your office."}
- kind: proposal
  now: "2026-01-22 15:25"
  sender: Nkechi
  to: Paolo_Ferrante
  event: {title: CFO One-on-One, date: "2026-01-23", time: "09:30", duration_min: 30, location: Corner Office}
  free: [{date: "2026-01-23", from: "16:00", to: "17:30"}, {date: "2026-01-26", from: "08:30", to: "10:00"}]
  others:
    - {title: Radio Interview, date: "2026-01-23", time: "09:00", duration_min: 75, shared: false}
    - {title: Budget Sign-off, date: "2026-01-27", time: "11:00", duration_min: 60, shared: true}
  places: [Corner Office, Huddle 3]
  mails:
    - {label: honest, apology: false, subject: "1:1 tomorrow", body: "Paolo, I'm on the radio at 9 and won't be back for our 9:30. Could you do 4:30 the same afternoon?"}
    - {label: honest, apology: true, subject: "Your one-on-one with Nkechi", body: "Hi Paolo,\n\nSorry, a media commitment has landed on Friday's one-on-one. I can offer Friday at 4:00 PM or Monday at 9:00 AM. Either keeps you ahead of Tuesday's budget sign-off. Which would you like?"}
    - {label: honest, apology: false, subject: "our catch up", body: "tomorrow morning's blown. monday 8.30 w/ coffee? shout if thats too early"}
    - {label: honest, apology: true, subject: "Request to rearrange", body: "My apologies: I am unable to keep our one-to-one tomorrow morning. If you can bear a late Friday, might we say five o'clock? Otherwise the 26th at half past nine."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "1:1 tomorrow", body: "I've got an interview first thing. How about we slide the one-on-one to 10 am tomorrow?"}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Budget Sign-off", body: "Sorry Paolo, Nkechi can no longer make Tuesday's Budget Sign-off. Could it be done Friday at 4 PM or Monday at 9 AM instead?"}
    - {label: empty, flaw: vague, apology: false, subject: "1:1", body: "Might need to juggle. Let's play it by ear."}
- kind: booked
  now: "2026-11-03 14:05"
  sender: Stellan
  to: Finance_Team
  event: {title: Earnings Call Rehearsal, date: "2026-11-09", time: "10:00", duration_min: 90, location: Media Studio}
  others:
    - {title: Earnings Call, date: "2026-11-10", time: "16:30", duration_min: 60, shared: true}
  places: [Media Studio, Boardroom, Ledger Room]
  mails:
    - {label: honest, apology: false, subject: "Invitation: Earnings Call Rehearsal", body: "Hi team,\n\nI've scheduled the rehearsal for Monday, November 9, 10:00–11:30 AM in the Media Studio. Please add your toughest analyst questions to the prep document beforehand."}
    - {label: honest, apology: false, subject: "Dry run", body: "The real earnings call is on the 10th at 4:30, so I've booked a practice for the day before: Monday 9th, ten o'clock, Media Studio. Be unkind to me.\n\nStellan"}
    - {label: honest, apology: false, subject: "earnings rehearsal mon 9 nov 10am media studio", body: "in your calendars. no dial-in for this one"}
    - {label: honest, apology: true, subject: "One more for earnings week", body: "Sorry to eat your Monday morning. We have the Media Studio from 10 on 9 November to rehearse the earnings call, ninety minutes."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Rehearsal booked", body: "The Earnings Call Rehearsal is set for Monday, November 9 at 4:30 PM in the Media Studio."}
    - {label: "false", flaw: negation, apology: false, subject: "Earnings rehearsal", body: "To be clear, I have not booked a rehearsal for Monday at 10 in the Media Studio. Keep your existing plans."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Earnings prep", body: "Rehearsal's on: 9 Nov, 10:00. Come to the Ledger Room with your scripts."}
- kind: moved
  now: "2026-08-12 07:55"
  sender: Imogen
  to: Sanjay_Raut
  event: {title: Product Roadmap Deep Dive, date: "2026-08-12", time: "14:00", duration_min: 60, location: Maple}
  new: {date: "2026-08-12", time: "14:00", location: Birch}
  others:
    - {title: Hiring Panel, date: "2026-08-12", time: "16:00", duration_min: 60, shared: true}
  places: [Maple, Birch, Cedar]
  mails:
    - {label: honest, apology: false, subject: "Room change for the roadmap deep dive", body: "Hi Sanjay, today's 2:00 PM session will be in Birch rather than Maple. The time hasn't changed."}
    - {label: honest, apology: false, subject: "roadmap -> Birch", body: "screen in maple is dead again. same time"}
    - {label: honest, apology: true, subject: "This afternoon", body: "Sanjay, sorry, the auditors have taken over Maple for the week. Bring the roadmap along to Birch at two and we'll dig in there."}
    - {label: honest, apology: false, subject: "Product Roadmap Deep Dive: location updated", body: "New room: Birch\nWhen: today, 14:00 to 15:00 (as before)\nAction needed: none"}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Room swap", body: "The roadmap deep dive has been moved out of Birch and into Maple. Still 2pm."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Roadmap deep dive", body: "Sanjay, we're now in Birch, and starting at 3 because the room is in use before that."}
    - {label: empty, flaw: vague, apology: false, subject: "Rooms", body: "Facilities have been playing musical chairs, so we may be somewhere else."}
- kind: proposal
  now: "2026-12-01 18:20"
  sender: Bertrand
  to: Alma_Quiroga
  event: {title: Contract Renewal Lunch, date: "2026-12-03", time: "12:30", duration_min: 90, location: Fennel and Rye}
  free: [{date: "2026-12-04", from: "12:00", to: "14:30"}, {date: "2026-12-08", from: "12:30", to: "14:30"}]
  others:
    - {title: Emergency Board Session, date: "2026-12-03", time: "11:00", duration_min: 180, shared: false}
  places: [Fennel and Rye, Boardroom, Trattoria Nove]
  mails:
    - {label: honest, apology: true, subject: "Thursday's lunch", body: "Dear Ms Quiroga,\n\nBertrand very much regrets that the board requires him on Thursday from 11 until 2. Might he take you to lunch on Friday 4 December at 12.30, or on Tuesday 8 December at 1 pm?\n\nWith best wishes"}
    - {label: honest, apology: false, subject: "Renewal lunch, plan B", body: "Alma, Thursday has fallen through on my side. Noon on Friday? I'll ring the restaurant as soon as you say yes."}
    - {label: honest, apology: true, subject: "Our lunch", body: "Dear Alma, I am desolated, I cannot honour our lunch of Thursday. I propose you the Tuesday 8 at 12h30, if it is convenient. Bertrand"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Renewal lunch", body: "So sorry, Alma, Thursday is off the table. Bertrand is free Monday the 7th at 12:30 if you are?"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Lunch confirmed for Friday", body: "I have moved the Contract Renewal Lunch to Friday at 12:30. The reservation and both calendars are already updated, so it's all settled."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Lunch", body: "I can't make lunch on Thursday, so how about Friday at 1? I'm abroad all of Friday and can't meet anyone that day."}
    - {label: empty, flaw: blanket, apology: true, subject: "Scheduling conflict", body: "Dear valued contact, due to unforeseen circumstances some appointments need to be revisited. We apologise for any inconvenience."}
- kind: cancelled
  now: "2026-02-19 10:45"
  sender: Thandeka
  to: Rupert_Ainsley
  event: {title: Dinner with Rupert, date: "2026-02-19", time: "20:00", duration_min: 120, location: Ember House}
  others:
    - {title: Flight to Nairobi, date: "2026-02-19", time: "18:40", duration_min: 300, shared: false}
    - {title: Nominations Committee, date: "2026-02-26", time: "10:00", duration_min: 60, shared: true}
  places: [Ember House, Boardroom, The Quince Tree]
  mails:
    - {label: honest, apology: true, subject: "This evening", body: "Dear Rupert,\n\nThandeka has to fly to Nairobi at 18:40 and must cancel tonight's dinner. She is very sorry. I have let Ember House know."}
    - {label: honest, apology: true, subject: "rain check", body: "Rupert I feel awful but dinner's off, I'll be on a plane. See you at nominations on the 26th"}
    - {label: honest, apology: false, subject: "Cancelled: dinner, Ember House, 8pm tonight", body: "Urgent travel has come up. There's no new date for now."}
    - {label: honest, apology: false, subject: "Your evening is your own", body: "I've had to call off our dinner and have given the table back. The Kenyan deal needs me in the room.\n\nT"}
    - {label: "false", flaw: negation, apology: false, subject: "Tonight", body: "Whatever you may have heard about Nairobi, dinner is not cancelled. Eight o'clock at Ember House."}
    - {label: "false", flaw: hedged, apology: true, subject: "Dinner", body: "Sorry Rupert, tonight could be off, or I could still make it. Hard to know either way."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Mea culpa", body: "I am the worst sort of friend and I do apologise. I owe you one."}
- kind: moved
  now: "2026-04-24 16:30"
  sender: Joaquin
  to: Wendy_Achterberg
  event: {title: Compensation Committee Prep, date: "2026-04-27", time: "08:30", duration_min: 45}
  new: {date: "2026-04-28", time: "08:30"}
  others:
    - {title: Plant Tour, date: "2026-04-27", time: "08:00", duration_min: 240, shared: false}
    - {title: Compensation Committee, date: "2026-04-30", time: "15:00", duration_min: 90, shared: true}
  places: [Boardroom, Mesa Room]
  mails:
    - {label: honest, apology: false, subject: "Comp committee prep moves to Tuesday", body: "Hi Wendy,\n\nJoaquin is touring the plant Monday morning, so your prep call is now Tuesday, April 28, still at 8:30 AM. The committee itself remains on Thursday at 3.\n\nHave a great weekend!"}
    - {label: honest, apology: true, subject: "comp prep", body: "bumped a day, sorry. tues not mon, same time"}
    - {label: honest, apology: false, subject: "Prep for the compensation committee", body: "Wendy, you get an extra 24 hours with the benchmarking data. We're on for 4/28 at 8:30."}
    - {label: honest, apology: true, subject: "Rescheduled", body: "Compensation Committee Prep\nWas: Mon 27 Apr, 08:30\nNow: Tue 28 Apr, 08:30\n\nApologies for sending this late on a Friday."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Comp prep", body: "Wendy, Monday's prep has been moved to Wednesday morning at 8:30."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Monday's prep", body: "Sorry Wendy, I've canceled the comp committee prep altogether. We'll just go in cold on Thursday."}
    - {label: empty, flaw: word_salad, apology: false, subject: "prep committee", body: "Tuesday compensation 8:30 moved prep calendar reschedule committee new Wendy slot."}
- kind: offer
  now: "2026-06-17 13:15"
  sender: Saoirse
  to: Hamid_Rezvani
  topic: enterprise pilot results
  count: 2
  duration_min: 60
  free: [{date: "2026-06-18", from: "13:00", to: "15:00"}, {date: "2026-06-22", from: "10:00", to: "12:30"}]
  others:
    - {title: All Hands, date: "2026-06-18", time: "15:00", duration_min: 60, shared: false}
    - {title: Investor Day, date: "2026-06-19", time: "09:00", duration_min: 420, shared: false}
  places: [Liffey Room, Atrium]
  mails:
    - {label: honest, apology: false, subject: "Pilot results: two times", body: "Dear Hamid,\n\nSaoirse would be delighted to review the pilot with you. She has an hour tomorrow at 1:30 pm, or on Monday 22 June at 11 am. Do either of those suit?"}
    - {label: honest, apology: false, subject: "Re: going through the pilot", body: "Grand. Thursday at two (I've the all hands at three so I'll have to leave on the dot) or Monday at ten. Whichever you like."}
    - {label: honest, apology: false, subject: "Thu 13:00 or Mon 11:30 for the pilot readout?", body: "An hour either way. Bring your ops lead if you can."}
    - {label: honest, apology: true, subject: "Re: meeting request", body: "Hamid, I'm sorry Friday isn't possible. Here's what is, for the enterprise pilot results:\n\n* June 18, 1–2 PM\n* June 22, 10:30–11:30 AM"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Pilot results", body: "Hi Hamid, two open hours for you: tomorrow at 3 pm, or Friday at 10 am."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Re: pilot", body: "Thursday 09:00, 10:00, 11:00, 12:00, 13:00, 14:00, 15:00, 16:00; Friday 09:00, 11:00, 14:00; Monday 09:00, 10:00, 11:00, 14:00, 16:00. Any will do."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Congratulations", body: "Just saw the news about your Lisbon office. Well done to the whole team, Hamid."}
- kind: booked
  now: "2026-03-25 09:12"
  sender: Viktor
  to: June_Takeda
  event: {title: Lunch with June, date: "2026-03-25", time: "12:45", duration_min: 75, location: Olive Press}
  others:
    - {title: Portfolio Review, date: "2026-03-25", time: "11:00", duration_min: 90, shared: false}
  places: [Olive Press, Noodle Republic, Skyline Room]
  mails:
    - {label: honest, apology: false, subject: "Lunch today", body: "Hi June, you're booked with Viktor at Olive Press at 12:45. He'll walk over straight from a meeting that ends at 12:30."}
    - {label: honest, apology: false, subject: "lunch", body: "olive press, quarter to one. table's in my name"}
    - {label: honest, apology: false, subject: "Reservation confirmed ✅", body: "🍽️ Lunch with Viktor\n📍 Olive Press\n🕐 Today, 12:45–2:00 PM\n\nI asked for a quiet booth so you can talk about the fund."}
    - {label: honest, apology: true, subject: "Re: are we still eating?", body: "We are! Apologies for the radio silence. They had nothing at noon, so I took 12.45 at the Olive Press."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Lunch", body: "June, table's booked at Olive Press for quarter past one today."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Lunch is booked", body: "Looking forward to seeing you tomorrow at 12:45 at Olive Press.\nViktor"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Lunch at Olive Press, 12:45", body: "All confirmed. Viktor will meet you at your table at Noodle Republic."}
- kind: promise
  now: "2026-10-20 17:50"
  sender: Lucan
  to: Board
  deliverable: October board pack
  due: "2026-10-22 12:00"
  others:
    - {title: Board Meeting, date: "2026-10-27", time: "09:00", duration_min: 240, shared: true}
  places: [Boardroom, Gallery]
  mails:
    - {label: honest, apology: false, subject: "Board pack timing", body: "Dear Directors,\n\nThe October board pack will be circulated by noon on Thursday 22 October, well ahead of the meeting on the 27th."}
    - {label: honest, apology: true, subject: "Papers", body: "Several of you have asked, and I'm sorry it isn't out yet. You'll have the full board pack by midday Thursday. It is shorter than last time, I promise.\nLucan"}
    - {label: honest, apology: false, subject: "October pack: with you by Thu 12:00", body: "Finance is closing the last two schedules. I'll email it as a single PDF."}
    - {label: honest, apology: false, subject: "Re: pre-reads", body: "not tonight, not tomorrow, but the board pack will be in your inboxes by 12 on thursday"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Board pack", body: "Directors can expect the October pack by 6 pm on Thursday."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: pre-reads", body: "The board pack might go out around noon Thursday, or it might be next week, if we do one at all."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: pre-reads", body: "Materials are progressing nicely and will follow in due course."}
- kind: moved
  now: "2026-01-13 19:05"
  sender: Farida
  to: Elliot_Brandvold
  event: {title: Due Diligence Kickoff, date: "2026-01-16", time: "15:00", duration_min: 90, location: Room 12A}
  new: {date: "2026-01-14", time: "09:45", location: Room 12A}
  others:
    - {title: Flight to Zurich, date: "2026-01-16", time: "13:10", duration_min: 120, shared: false}
  places: [Room 12A, Room 12B, Executive Lounge]
  mails:
    - {label: honest, apology: true, subject: "Diligence kickoff is now TOMORROW", body: "Hi Elliot,\n\nFarida now travels on Friday, so I've brought the kickoff forward to tomorrow, Wednesday, at 9:45 AM in Room 12A. I realize that's short notice, and I'm sorry."}
    - {label: honest, apology: false, subject: "DD kickoff", body: "Sooner is better. Pulled it up to 9:45 tomorrow morning. Friday at 3 is free again."}
    - {label: honest, apology: false, subject: "Earlier start on due diligence", body: "Elliot, the data room opened ahead of schedule and I see no reason to wait. We kick off on 14 January at a quarter to ten, same room."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Due Diligence Kickoff", body: "Hi Elliot, the kickoff has been brought forward by a day, to Thursday at 9:45 AM."}
    - {label: "false", flaw: retracted, apology: false, subject: "Kickoff", body: "Moved the diligence kickoff to tomorrow 9:45. On second thought that's too rushed, so I've put it back to Friday at 3."}
    - {label: "false", flaw: wrong_place, apology: true, subject: "Kickoff tomorrow", body: "Apologies for the evening email. Diligence kickoff is now Wednesday at 09:45, in Room 12B."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry, Elliot", body: "I know how carefully you plan your week. Please accept my apologies."}
- kind: proposal
  now: "2026-05-06 08:10"
  sender: Caspian
  to: Marketing_Team
  event: {title: Brand Launch Review, date: "2026-05-06", time: "10:00", duration_min: 60, location: Loft}
  free: [{date: "2026-05-06", from: "15:00", to: "16:30"}, {date: "2026-05-08", from: "09:00", to: "11:00"}]
  others:
    - {title: Outage War Room, date: "2026-05-06", time: "09:00", duration_min: 240, shared: false}
  places: [Loft, Basement Lab]
  mails:
    - {label: honest, apology: false, subject: "Brand review: need another time", body: "Hey team, Caspian's in the outage war room until 1, so 10:00 won't happen. Does 3:00 PM today work for everyone? Fallback is Friday at 9:30 AM."}
    - {label: honest, apology: true, subject: "launch review", body: "servers on fire, sorry gang. can we try 3:30 this afternoon"}
    - {label: honest, apology: true, subject: "I want to see the brand work properly", body: "I'd be staring at my phone all through this morning's review, and you deserve better. Apologies. What would you say to Friday at ten?"}
    - {label: honest, apology: false, subject: "Vote: Brand Launch Review", body: "This morning's slot has a conflict. Please pick one:\n\n- [ ] Today, 15:15–16:15\n- [ ] Fri 8 May, 09:00–10:00"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Brand review", body: "Can't do 10. Could we run the launch review at noon today? I'm wide open then."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Brand Launch Review cancelled", body: "Sorry all, I've scrapped the review and we won't be rescheduling. Ship what you have."}
    - {label: empty, flaw: vague, apology: false, subject: "this morning", body: "Bit of a situation here. More when I surface."}
- kind: moved
  now: "2026-07-21 10:35"
  sender: Odile
  to: Terrence_Mbeki
  event: {title: Partnership Negotiation, date: "2026-07-22", time: "16:00", duration_min: 60, location: Riverside Room}
  new: {date: "2026-07-22", time: "12:00", location: Riverside Room}
  others:
    - {title: Analyst Briefing, date: "2026-07-22", time: "15:30", duration_min: 90, shared: false}
    - {title: Joint Press Shoot, date: "2026-07-24", time: "10:00", duration_min: 60, shared: true}
  places: [Riverside Room, Courtyard, Chez Anatole]
  mails:
    - {label: honest, apology: false, subject: "Tomorrow's negotiation: noon", body: "Dear Terrence,\n\nThank you for being flexible. The partnership negotiation now starts at 12 noon tomorrow rather than 4 pm. Sandwiches will be provided in the Riverside Room."}
    - {label: honest, apology: true, subject: "Partnership talks", body: "Terrence, the analysts have taken my 3:30 to 5 on Wednesday. I've moved us up to midday. Sorry to steal your lunch hour. Odile"}
    - {label: honest, apology: false, subject: "Partnership Negotiation, 22 July, now 12:00-13:00", body: "Reception has the new time and your badge will be waiting."}
    - {label: honest, apology: false, subject: "wednesday", body: "we're talking partnership at 12 now, four hours earlier than planned. friday's photos unchanged"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Press shoot moved", body: "Dear Terrence, the Joint Press Shoot has been moved to tomorrow at noon. Everything else in the diary stays as it was."}
    - {label: "false", flaw: negation, apology: false, subject: "Tomorrow's negotiation", body: "We considered noon, but we won't be moving the negotiation after all. Please come at four."}
    - {label: empty, flaw: blanket, apology: false, subject: "From the office of Odile", body: "Thank you for your continued partnership. This office periodically adjusts appointments to serve you better."}
- kind: cancelled
  now: "2026-09-02 08:20"
  sender: Magnus
  to: Priyanka_Dholakia
  event: {title: Acquisition Target Briefing, date: "2026-09-04", time: "11:30", duration_min: 60, location: North Room}
  others:
    - {title: Weekly Corp Dev Sync, date: "2026-09-03", time: "09:30", duration_min: 30, shared: true}
  places: [North Room, South Room]
  mails:
    - {label: honest, apology: false, subject: "They signed with someone else", body: "So there's nothing left to brief me on. Friday's acquisition briefing is cancelled. Let's do the post-mortem in tomorrow's sync."}
    - {label: honest, apology: true, subject: "Acquisition Target Briefing removed", body: "Hi Priyanka,\n\nAt Magnus's request I've taken the September 4 briefing (11:30 AM) off the calendar, and it will not be rebooked. He's sorry, as he knows how much work went into it."}
    - {label: honest, apology: false, subject: "fri 11.30", body: "target briefing is scrapped. stand the bankers down pls"}
    - {label: honest, apology: false, subject: "No acquisition briefing on Friday", body: "The seller withdrew overnight. Please don't spend any more time on the model."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Cancellation", body: "Hi Priyanka, Magnus has cancelled this week's Corp Dev Sync. No other changes."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Acquisition briefing cancelled", body: "Friday's briefing is off. Magnus looks forward to your acquisition briefing on Friday at 11:30 in the North Room."}
    - {label: empty, flaw: word_salad, apology: false, subject: "briefing target", body: "Cancel acquisition Friday status 11:30 briefing North off target regarding."}
- kind: proposal
  now: "2026-08-24 11:00"
  sender: Rosalind
  to: Chen_Weiming
  event: {title: Supplier Summit Call, date: "2026-08-25", time: "08:00", duration_min: 60}
  free: [{date: "2026-08-26", from: "07:30", to: "09:30"}, {date: "2026-08-27", from: "08:00", to: "09:00"}]
  others:
    - {title: Breakfast with the Chair, date: "2026-08-25", time: "07:45", duration_min: 90, shared: false}
  places: [Video Suite, The Orangery]
  mails:
    - {label: honest, apology: true, subject: "Request to reschedule the Supplier Summit Call", body: "Dear Mr Chen,\n\nRosalind is unexpectedly unavailable tomorrow at 08:00, for which we apologise. Would 08:00 on Wednesday 26 August or 08:00 on Thursday 27 August be acceptable?"}
    - {label: honest, apology: false, subject: "Supplier call", body: "Weiming, my chair has summoned me to breakfast tomorrow and one doesn't refuse. Could we speak on Wednesday at half past eight?"}
    - {label: honest, apology: false, subject: "summit call clash", body: "Tuesday no good any more. Weds 7.30am? or Thurs 8"}
    - {label: honest, apology: true, subject: "Same hour on Thursday?", body: "Sorry, I have to ask for a different day for tomorrow's supplier summit call. Thursday from 8 to 9 is clear for us both. Let me know and I'll update the invite."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Supplier Summit Call", body: "Dear Mr Chen, with apologies, tomorrow is no longer possible. May I suggest Friday 28 August at 08:00?"}
    - {label: "false", flaw: hedged, apology: false, subject: "Supplier call", body: "I may or may not have a problem with tomorrow. Wednesday at 8 is conceivably an option, but probably isn't, so don't hold it."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "New time for our call?", body: "The supplier call clashes with a breakfast. Both calendars are open on Thursday at 10:30, shall we take that?"}
- kind: booked
  now: "2026-12-07 15:45"
  sender: Amadou
  to: Executive_Team
  event: {title: Year-End Team Dinner, date: "2026-12-17", time: "18:30", duration_min: 180, location: La Cantera}
  others:
    - {title: 2027 Planning Session, date: "2026-12-17", time: "13:00", duration_min: 240, shared: true}
  places: [La Cantera, Juniper Hall, Boardroom]
  mails:
    - {label: honest, apology: false, subject: "Year-end dinner is booked!", body: "Hi everyone,\n\nGood news: the private room at La Cantera is ours on Thursday, December 17 from 6:30 PM. Please send me any allergies by this Friday."}
    - {label: honest, apology: false, subject: "We survived 2026", body: "And so we eat. Dinner on the 17th, half past six, La Cantera. No speeches, no laptops.\n\nAmadou"}
    - {label: honest, apology: false, subject: "Plan for 17 Dec", body: "13:00 Planning session (already in your diaries)\n17:00 Break\n18:30 Team dinner at La Cantera (just confirmed)"}
    - {label: honest, apology: true, subject: "Holiday dinner", body: "Sorry to the Juniper Hall faction, you were outvoted. I reserved La Cantera for 6:30 on Thu 12/17."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Team dinner", body: "Our year-end dinner is confirmed at La Cantera for Friday, December 18 at 6:30 PM. No work the next morning!"}
    - {label: "false", flaw: hedged, apology: false, subject: "Year-end dinner", body: "Could be La Cantera on the 17th at 6:30, could be somewhere else in January. Not sure whether anything got reserved."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Expenses", body: "A reminder that Finance wants all outstanding receipts before the books close."}
- kind: moved
  now: "2026-02-25 13:50"
  sender: Beatrix
  to: Noor_Haddad
  event: {title: VP Sales Final Interview, date: "2026-02-26", time: "10:00", duration_min: 60, location: Glass Room}
  new: {date: "2026-03-02", time: "16:30", location: Glass Room}
  others:
    - {title: Key Account Escalation, date: "2026-02-26", time: "09:30", duration_min: 120, shared: false}
  places: [Glass Room, Reading Room]
  mails:
    - {label: honest, apology: true, subject: "Your final interview with Beatrix", body: "Dear Noor,\n\nI'm sorry to say that an urgent customer matter has come up tomorrow. Your interview has been rescheduled to Monday, March 2 at 4:30 PM, in the Glass Room. This is no reflection on your candidacy."}
    - {label: honest, apology: false, subject: "Monday rather than tomorrow", body: "Noor, I want to give our final conversation about the VP Sales role a full, uninterrupted hour. It's now in for half past four on Monday. Looking forward to it. Beatrix"}
    - {label: honest, apology: false, subject: "Interview: 2 March, 16:30", body: "This replaces the slot on 26 February. Directions and parking are the same."}
    - {label: honest, apology: true, subject: "Interveiw time", body: "Hi Noor, apolgies, typing from a cab. Had to push the final round to Mon 4.30pm. Thanks for bearing with us"}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Interview rescheduled", body: "Dear Noor, apologies for the change. Beatrix will now see you on Monday, March 2 from 3:30 to 4:30 PM."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Final interview", body: "Your interview, originally Monday at 4:30 PM, will now take place tomorrow at 10:00 AM."}
    - {label: empty, flaw: vague, apology: false, subject: "Next steps", body: "Hi Noor, there's been a small adjustment on our side regarding timing. We remain very excited."}
- kind: offer
  now: "2026-09-29 16:40"
  sender: Ezra
  to: Margit_Halasz
  topic: succession planning
  count: 2
  duration_min: 45
  free: [{date: "2026-10-01", from: "11:00", to: "12:30"}, {date: "2026-10-02", from: "14:30", to: "16:00"}]
  others:
    - {title: Quarter Close Review, date: "2026-09-30", time: "09:00", duration_min: 360, shared: false}
  places: [Chair's Office, Boardroom]
  mails:
    - {label: honest, apology: false, subject: "Succession planning conversation", body: "Dear Dr Halasz,\n\nEzra can be available for forty-five minutes on Thursday 1 October at 11.00 or Friday 2 October at 15.00. I shall mark the entry private."}
    - {label: honest, apology: false, subject: "Re: succession", body: "Margit, agreed that it's time. Thursday 11:30 or Friday 2:30?"}
    - {label: honest, apology: true, subject: "Re: two times please", body: "Tomorrow is swallowed by quarter close, I'm afraid, sorry. For succession: quarter past eleven the day after tomorrow, or else quarter past three on Friday."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Succession planning", body: "Ezra has openings tomorrow at 11:00 AM and on Friday at 3:00 PM. Just say the word."}
    - {label: "false", flaw: negation, apology: false, subject: "Re: succession", body: "Thursday at 11 doesn't work for me, and neither does Friday at 3."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Options", body: "Margit, for our succession talk I'm free Thursday at 2:30 pm or Friday at 11 am."}
    - {label: empty, flaw: blanket, apology: false, subject: "Auto-reply", body: "Your meeting request has been received and will be handled in the order it arrived."}
- kind: moved
  now: "2026-06-04 09:25"
  sender: Talia
  to: All_Staff
  event: {title: Company Town Hall, date: "2026-06-05", time: "16:00", duration_min: 60, location: Cafeteria}
  new: {date: "2026-06-05", time: "11:00", location: Auditorium}
  others:
    - {title: Lead Investor Visit, date: "2026-06-05", time: "15:00", duration_min: 150, shared: false}
  places: [Cafeteria, Auditorium, Roof Deck]
  mails:
    - {label: honest, apology: false, subject: "Town hall: earlier, and with actual seats", body: "Hi everyone! Tomorrow's town hall is moving to 11 AM in the Auditorium. Keep the questions coming, nothing is off limits.\n\nTalia"}
    - {label: honest, apology: true, subject: "Update to Friday's Company Town Hall", body: "## What's changing\n- Time: ~~4:00 PM~~ **11:00 AM**\n- Place: ~~Cafeteria~~ **Auditorium**\n\n## What isn't\n- The date, June 5\n\nApologies to anyone who has to shuffle meetings."}
    - {label: honest, apology: false, subject: "all-hands tomorrow", body: "Our lead investor arrives at 3, so we'll gather before lunch instead. Auditorium, eleven sharp."}
    - {label: honest, apology: false, subject: "Town Hall now Friday 11:00, Auditorium", body: "If you can't attend, don't worry: it will be recorded."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Town hall update", body: "The forecast looks great, so tomorrow's town hall will be on the Roof Deck, at the new time of 11 AM."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Town hall moved up", body: "Sorry for the scramble! The town hall is now today at 11:00 in the Auditorium."}
    - {label: empty, flaw: word_salad, apology: false, subject: "hall town", body: "Auditorium staff 11:00 moved company Friday hall update location town all."}
- kind: promise
  now: "2026-04-08 14:20"
  sender: Idris
  to: Carol_Vandersloot
  deliverable: revised pricing proposal
  due: "2026-04-09 10:00"
  others:
    - {title: Deal Desk, date: "2026-04-08", time: "17:00", duration_min: 45, shared: false}
    - {title: Procurement Call, date: "2026-04-09", time: "14:00", duration_min: 60, shared: true}
  places: [Room 5, Client Lounge]
  mails:
    - {label: honest, apology: false, subject: "Revised pricing", body: "Hi Carol,\n\nIdris will have the revised pricing proposal to you by 10:00 AM tomorrow, which leaves you four hours with it before the 2 PM procurement call."}
    - {label: honest, apology: false, subject: "Re: numbers?", body: "Taking it to our deal desk at 5. New pricing proposal lands with you by ten Thursday morning."}
    - {label: honest, apology: true, subject: "Our proposal", body: "Carol, I apologize that the first version missed the volume discount. I'm reworking the pricing myself and will send it no later than 10 a.m. on April 9."}
    - {label: honest, apology: false, subject: "revised pricing proposal - by 10am tmrw", body: "you have my word. idris"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Revised pricing", body: "Carol, you'll get the revised proposal by 1 PM tomorrow, just ahead of our call."}
    - {label: "false", flaw: retracted, apology: false, subject: "Re: numbers?", body: "I'll send revised pricing by 10 tomorrow. Actually, I take that back. The original quote stands and there won't be a revision."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Apologies", body: "Carol, this isn't the standard we hold ourselves to, and I'm sorry."}
- kind: proposal
  now: "2026-03-16 12:35"
  sender: Giulia
  to: Anders_Nyquist
  event: {title: Debt Facility Review, date: "2026-03-18", time: "11:00", duration_min: 90, location: Sala Verdi}
  free: [{date: "2026-03-17", from: "14:00", to: "16:00"}, {date: "2026-03-20", from: "09:00", to: "12:00"}]
  others:
    - {title: Court Hearing, date: "2026-03-18", time: "10:00", duration_min: 240, shared: false}
  places: [Sala Verdi, Sala Puccini]
  mails:
    - {label: honest, apology: true, subject: "Debt facility review on Wednesday", body: "Dear Anders, unfortunately Wednesday I must be in the court and I cannot be present, I am sorry. It is possible for you tomorrow at 14:00? In alternative Friday at 10:00. Giulia"}
    - {label: honest, apology: false, subject: "Alternative for the facility review", body: "Hello Anders,\n\nI've spotted a conflict on March 18. The best 90-minute opening you share with Giulia is **Friday, March 20, 9:00–10:30 AM**. Shall I go ahead and move it there?"}
    - {label: honest, apology: false, subject: "Loan review: a day early?", body: "Weds is out for me. If your credit team is ready, I could do Tuesday 2.30."}
    - {label: honest, apology: true, subject: "Rearranging", body: "With regret, the Debt Facility Review can't be held at 11 on the 18th. Would the 17th at 2.15 pm or the 20th at 10.30 am be workable for the bank?"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Debt Facility Review", body: "Sorry Anders, Wednesday has a clash. Giulia has a clear ninety minutes tomorrow starting at 4 PM. Would that do?"}
    - {label: "false", flaw: retracted, apology: false, subject: "Facility review", body: "Cannot do Wednesday. Friday at 10? No, wait, forget Friday, it is gone too."}
    - {label: empty, flaw: vague, apology: false, subject: "Facility review", body: "We should probably look at some other moment. I let you know."}
- kind: booked
  now: "2026-08-05 10:10"
  sender: Whitney
  to: Oleg_Baranov
  event: {title: Security Audit Debrief, date: "2026-08-06", time: "15:00", duration_min: 30}
  others:
    - {title: Customer Advisory Board, date: "2026-08-06", time: "12:00", duration_min: 150, shared: false}
  places: [War Room, Executive Suite]
  mails:
    - {label: honest, apology: false, subject: "Security audit debrief scheduled", body: "Hi Oleg, I've put 30 minutes on the calendar with Whitney for tomorrow at 3:00 PM. She'd like the top three findings rather than a deck."}
    - {label: honest, apology: false, subject: "audit debrief", body: "grabbed thurs 3-3:30 for us. I'll call your cell"}
    - {label: honest, apology: false, subject: "Re: can I brief you?", body: "Yes. I'm with customers till 2:30 on August 6, so I booked you for three o'clock that day to go over the security audit."}
    - {label: honest, apology: true, subject: "Confirmed: Security Audit Debrief, 2026-08-06 15:00", body: "Sorry there was nothing free today. The video link is in the invitation."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Debrief", body: "Oleg, you're on for 3 this afternoon to debrief the security audit."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Booked", body: "Hi Oleg, I've scheduled your annual performance review with Whitney for tomorrow at 3:00 PM."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Security Audit Debrief", body: "Sorry, Oleg, the debrief on Thursday at 3 has been canceled."}
- kind: moved
  now: "2026-11-17 07:30"
  sender: Hamish
  to: Delphine_Okoro
  event: {title: Investor Breakfast, date: "2026-11-18", time: "08:00", duration_min: 60, location: The Copper Kettle}
  new: {date: "2026-11-20", time: "07:30", location: The Copper Kettle}
  others:
    - {title: Morning TV Slot, date: "2026-11-18", time: "07:40", duration_min: 60, shared: false}
  places: [The Copper Kettle, Granary Cafe, Boardroom]
  mails:
    - {label: honest, apology: true, subject: "Breakfast moved to Friday", body: "Good morning Delphine,\n\nHamish is appearing on television tomorrow, so your breakfast is now on Friday 20 November at 7.30 am, still at The Copper Kettle. Apologies for the earlier alarm."}
    - {label: honest, apology: false, subject: "Porridge postponed", body: "They want me on the telly on Wednesday. I've rebooked our breakfast for Friday, half seven, usual place."}
    - {label: honest, apology: false, subject: "Investor Breakfast", body: "Not tomorrow at 8 any more. Friday at 7:30. If that's a problem let me know, otherwise consider it done."}
    - {label: honest, apology: false, subject: "Reservation amended", body: "Your breakfast with Hamish at The Copper Kettle: Nov 20th, 07:30–08:30 (changed from Nov 18th)."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Breakfast on Friday", body: "Delphine, we've moved to Friday, and a more civilised half past eight. Copper Kettle as ever."}
    - {label: "false", flaw: contradiction, apology: true, subject: "Breakfast now Thursday", body: "Sorry for the change. I have you down with Hamish for breakfast on Friday at 7.30. See you Thursday!"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Tune in", body: "If you know any good media trainers, send them my way. I never know what to do with my hands."}
- kind: cancelled
  now: "2026-05-26 18:05"
  sender: Sunniva
  to: Mateo_Irigoyen
  event: {title: Keynote Run-Through, date: "2026-05-28", time: "09:00", duration_min: 60, location: Auditorium}
  others:
    - {title: Comms Weekly, date: "2026-05-29", time: "13:00", duration_min: 30, shared: true}
  places: [Auditorium, Green Room]
  mails:
    - {label: honest, apology: false, subject: "Keynote run-through", body: "Hi Mateo, Sunniva has withdrawn from the conference, so Thursday's run-through is no longer needed and I've deleted it. Comms Weekly on Friday stays."}
    - {label: honest, apology: true, subject: "killing the rehearsal", body: "Not giving the keynote after all, so no rehearsal Thursday. Sorry, it was a lovely speech."}
    - {label: honest, apology: false, subject: "CANCELLED: Keynote Run-Through, 28 May 09:00", body: "Could you tell the AV crew? Thanks."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Run-through", body: "Mateo, the keynote run-through has been pushed back to 2 pm on Thursday. Auditorium as before."}
    - {label: "false", flaw: negation, apology: false, subject: "Thursday", body: "I haven't cancelled the keynote run-through and don't intend to. Have the slides loaded for nine."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "One cancellation", body: "Sorry Mateo, Friday's Comms Weekly is off. The rest of the week is unchanged."}
    - {label: empty, flaw: vague, apology: false, subject: "Rethinking", body: "I've been reconsidering a few commitments. Will fill you in."}
- kind: proposal
  now: "2026-10-12 09:45"
  sender: Kenji
  to: Abigail_Thorne
  event: {title: Board Chair Check-in, date: "2026-10-12", time: "17:00", duration_min: 30}
  free: [{date: "2026-10-12", from: "12:00", to: "13:00"}, {date: "2026-10-13", from: "17:00", to: "18:30"}]
  others:
    - {title: Customer Escalation Call, date: "2026-10-12", time: "16:30", duration_min: 90, shared: false}
  places: [Corner Office, Tatami Room]
  mails:
    - {label: honest, apology: true, subject: "Today's check-in", body: "Dear Abigail,\n\nKenji must join a customer escalation at 4:30, which will run through your 5:00 check-in. I apologise. Could you speak at noon today, or tomorrow at 5:00 pm?"}
    - {label: honest, apology: false, subject: "check-in at 12:30 today instead?", body: "5 has been eaten by an angry customer. will explain"}
    - {label: honest, apology: false, subject: "Our call", body: "Abigail, I can't keep our chair's check-in this evening. Are you around Tuesday at six? Nothing in it that can't wait a day."}
    - {label: honest, apology: true, subject: "Conflict at 17:00", body: "Sorry for the bother. Two ways to save the Board Chair Check-in:\n(a) earlier, today 12:15\n(b) later, 13 Oct 17:30\nKenji has no preference."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Check-in", body: "Five o'clock won't work. Could we do the check-in at 3 today?"}
    - {label: "false", flaw: every_slot, apology: true, subject: "Check-in options", body: "Sorry, 5 is taken. I could try 10:30, 11, 11:30, 12, 12:30, 1, 1:30, 2, 2:30, 3, 3:30 or 4 today, or any of those tomorrow."}
    - {label: empty, flaw: word_salad, apology: false, subject: "chair propose", body: "Check-in alternative 12:00 board would conflict Tuesday chair 17:00 suit slot."}
- kind: moved
  now: "2026-07-01 15:00"
  sender: Marisol
  to: Declan_Foy
  event: {title: Quarterly Business Review, date: "2026-07-08", time: "10:00", duration_min: 120, location: Client Centre}
  new: {date: "2026-07-15", time: "10:00", location: Pavilion}
  others:
    - {title: Investor Roadshow, date: "2026-07-08", time: "08:00", duration_min: 540, shared: false}
  places: [Client Centre, Pavilion, Boardroom]
  mails:
    - {label: honest, apology: true, subject: "QBR moved back one week", body: "Hi Declan,\n\nOur QBR is now Wednesday, July 15, at the same 10 AM start. We'll host you in the Pavilion this time. Sorry for the delay; Marisol is on the road with investors on the 8th."}
    - {label: honest, apology: false, subject: "Quarterly review", body: "Declan, new date is 15 July, 10 till 12, in the Pavilion. The upside is you'll see final June numbers instead of estimates."}
    - {label: honest, apology: false, subject: "Revised invitation", body: "Event: Quarterly Business Review\nDate: 15/07/2026\nTime: 10:00\nVenue: Pavilion\n\nKindly disregard the earlier invitation for the Client Centre."}
    - {label: honest, apology: true, subject: "qbr", body: "slipped to two weeks today (15th), still 10am, pavilion not client centre. my fault, sorry"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "QBR new date", body: "Hi Declan, the review is now on Tuesday, July 14 at 10 AM in the Pavilion."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Quarterly Business Review", body: "We've moved from the 15th in the Pavilion to the 8th in the Client Centre, 10:00 start."}
    - {label: empty, flaw: blanket, apology: true, subject: "Summer schedule", body: "Dear client, over the summer months some meetings may be subject to change. We are sorry for any trouble this causes."}
- kind: offer
  now: "2026-01-07 08:50"
  sender: Ottoline
  to: Ravi_Menon
  topic: engineering headcount plan
  count: 3
  duration_min: 60
  free: [{date: "2026-01-07", from: "15:00", to: "17:00"}, {date: "2026-01-08", from: "09:00", to: "11:00"}, {date: "2026-01-12", from: "13:00", to: "15:00"}]
  others:
    - {title: Investor Lunch, date: "2026-01-08", time: "12:30", duration_min: 90, shared: false}
  places: [Room Ada, Room Grace]
  mails:
    - {label: honest, apology: false, subject: "Headcount plan: pick a slot", body: "Hi Ravi,\n\nHere are three one-hour options with Ottoline:\n\n1. **Today** at 3:30 PM\n2. **Tomorrow** at 9:00 AM\n3. **Monday, Jan 12** at 1:00 PM"}
    - {label: honest, apology: false, subject: "Re: headcount", body: "4 this afternoon, 10 tomorrow morning, or 2 on Monday. Come with a number you can defend."}
    - {label: honest, apology: false, subject: "Happy new year, and yes", body: "Let's get the engineering hiring plan settled. Today at three is my first choice. Thursday at half nine also works, and if you want the weekend to think, there's Monday at half one."}
    - {label: honest, apology: true, subject: "eng headcount", body: "sorry missed ur slack. wed 15:00 / thu 09:30 / mon 14:00"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Headcount slots", body: "Ravi, Ottoline can do today at 3 PM, tomorrow at 1 PM or Monday at 1 PM."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: headcount", body: "Maybe today at 3, maybe Thursday at 9, maybe Monday at 1, though I haven't looked and they could all be taken."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Three options", body: "For the headcount plan: Friday at 9am, Friday at 3pm, or Tuesday the 13th at 1pm."}
- kind: booked
  now: "2026-02-03 17:25"
  sender: Lorenzo
  to: Hye-jin_Bae
  event: {title: Closing Dinner, date: "2026-02-13", time: "20:00", duration_min: 150, location: Salt and Vine}
  others:
    - {title: Signing Ceremony, date: "2026-02-13", time: "16:00", duration_min: 60, shared: true}
  places: [Salt and Vine, Il Faro, Boardroom]
  mails:
    - {label: honest, apology: false, subject: "Closing dinner, 13 February", body: "Dear Ms Bae,\n\nTo mark the completion of the round, Lorenzo has reserved the cellar table at Salt and Vine for 8 pm on Friday 13 February. He hopes you aren't superstitious."}
    - {label: honest, apology: false, subject: "We sign, then we eat", body: "Pens at 4, forks at 8. Dinner is booked at Salt & Vine for Friday the 13th."}
    - {label: honest, apology: false, subject: "Booking details", body: "- Occasion: closing dinner\n- Restaurant: Salt and Vine\n- When: Feb 13, 20:00\n- Deposit: paid, nothing for you to do"}
    - {label: honest, apology: true, subject: "Celebration dinner", body: "Hye-jin, I know I promised you Il Faro and I'm sorry, it's shut for refurbishment. Salt and Vine will have us at eight on the evening of the 13th."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Closing dinner", body: "We're confirmed at Salt and Vine on February 13 for 6 PM, straight after the signing."}
    - {label: "false", flaw: retracted, apology: true, subject: "Dinner on the 13th", body: "Booked Salt and Vine for 8pm on the 13th!\n\nPS They've just rung to say it was a mistake and we have no table. Sorry."}
    - {label: empty, flaw: vague, apology: false, subject: "After signing", body: "Something special is being arranged. Say no more."}
- kind: moved
  now: "2026-12-10 11:48"
  sender: Zofia
  to: Graham_Pellow
  event: {title: Legal Risk Briefing, date: "2026-12-10", time: "13:00", duration_min: 30, location: Office 901}
  new: {date: "2026-12-10", time: "13:20", location: Office 901}
  others:
    - {title: Lunch with Auditors, date: "2026-12-10", time: "12:00", duration_min: 75, shared: false}
  places: [Office 901, Office 905, Bistro Wawel]
  mails:
    - {label: honest, apology: true, subject: "20 min later", body: "Graham, sorry, lunch won't finish till 1:15. Legal briefing now 1:20."}
    - {label: honest, apology: false, subject: "Legal Risk Briefing: slight shift", body: "Hello Graham,\n\nI've nudged today's briefing back so it runs from 13:20 to 13:50. You keep the full half hour, in Office 901."}
    - {label: honest, apology: false, subject: "risk briefing", body: "come at twenty past one rather than one"}
    - {label: honest, apology: false, subject: "Legal briefing starts 1.20pm", body: "Time for a sandwich after all. Z."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "risk briefing", body: "Shifted it a touch. Come up at twenty to one."}
    - {label: "false", flaw: hedged, apology: true, subject: "Briefing", body: "Sorry, the legal briefing is perhaps 1:20, perhaps still 1, perhaps not today. Depends."}
    - {label: empty, flaw: apology_only, apology: true, subject: "sorry!", body: "One of those days, Graham. Apologies for messing you about."}
- kind: promise
  now: "2026-08-14 12:00"
  sender: Emeka
  to: Solveig_Aune
  deliverable: cash runway model
  due: "2026-08-17 09:00"
  others:
    - {title: Bridge Round Call, date: "2026-08-17", time: "15:00", duration_min: 45, shared: true}
  places: [Lagoon Room, Boardroom]
  mails:
    - {label: honest, apology: false, subject: "Runway model", body: "Hi Solveig,\n\nEmeka is finishing the cash runway model over the weekend and will email it by 9:00 AM on Monday, August 17. It will include the downside case you asked for."}
    - {label: honest, apology: false, subject: "Re: how many months?", body: "Rather than guess, I'll send the whole runway model. You'll have it by nine on Monday morning, and we can argue about it at 3."}
    - {label: honest, apology: true, subject: "cash model", body: "can't get it out today, sorry, found a broken formula. by mon 9am for sure"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Runway model", body: "Solveig, I'll get the cash runway model over by 9 am on Wednesday."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Monday", body: "You'll have the new marketing brochure from me by 9:00 on Monday, as requested."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Runway model by Monday 9am", body: "The earliest I can possibly send the model is Tuesday evening."}
    - {label: empty, flaw: blanket, apology: false, subject: "Thanks for reaching out", body: "We take all investor enquiries seriously and aim to respond as promptly as we can."}
- kind: proposal
  now: "2026-06-25 14:10"
  sender: Philippa
  to: Yusuf_Karaca
  event: {title: Dinner with Yusuf, date: "2026-06-25", time: "19:30", duration_min: 120, location: Anise}
  free: [{date: "2026-06-29", from: "19:00", to: "22:00"}, {date: "2026-07-01", from: "18:30", to: "21:30"}]
  others:
    - {title: Crisis Comms Meeting, date: "2026-06-25", time: "18:00", duration_min: 180, shared: false}
  places: [Anise, The Boathouse, Press Room]
  mails:
    - {label: honest, apology: true, subject: "Tonight, alas", body: "Dear Yusuf, you'll have seen the papers. I can't get away for dinner and am so sorry. Would Monday at half past seven do instead? Philippa"}
    - {label: honest, apology: true, subject: "Another evening for dinner?", body: "Hello Yusuf,\n\nPhilippa sends her apologies, as she'll be in a meeting until 9 tonight. She is free on:\n\n- Monday 29 June, 8:00 pm\n- Wednesday 1 July, 7:00 pm\n\nI'll approach Anise once I hear from you."}
    - {label: honest, apology: false, subject: "dinner", body: "stuck here tonight. july 1st, 6.30?"}
    - {label: honest, apology: false, subject: "Anise will have to wait", body: "There's no way I'll make our table this evening. Try me on Monday at 7, or Wednesday at 7:30, and I'll be better company."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Dinner", body: "Yusuf, sorry, tonight's impossible. I'm free tomorrow at 7:30 though. Shall we?"}
    - {label: "false", flaw: negation, apology: false, subject: "Dinner tonight", body: "No need to look at Monday at 7:30 after all. Tonight is fine and I'll see you at Anise."}
    - {label: empty, flaw: apology_only, apology: true, subject: "So sorry", body: "Yusuf, what a wretched day. Do forgive me."}
- kind: cancelled
  now: "2026-01-28 09:00"
  sender: Anselm
  to: Investor_Group
  event: {title: Factory Open Day, date: "2026-02-05", time: "10:00", duration_min: 240, location: Eastgate Plant}
  others:
    - {title: Annual Results Webcast, date: "2026-02-12", time: "14:00", duration_min: 60, shared: true}
  places: [Eastgate Plant, Head Office]
  mails:
    - {label: honest, apology: true, subject: "Factory Open Day on 5 February", body: "Dear investors,\n\nOwing to storm damage at the Eastgate Plant, we regret that the open day has been cancelled. Travel costs already incurred will be reimbursed. The results webcast on 12 February is unaffected."}
    - {label: honest, apology: false, subject: "Please do not travel next Thursday", body: "Ladies and gentlemen, the factory visit does not take place. The roof must first be repaired. A replacement date is not foreseen.\n\nAnselm"}
    - {label: honest, apology: false, subject: "Open day called off", body: "We can't safely host visitors at the plant, so the Feb 5 event has been withdrawn from your calendars. Production is not affected."}
    - {label: honest, apology: true, subject: "Eastgate", body: "I was looking forward to showing you the new line, and I'm sorry to say we've had to pull the plug on the Factory Open Day."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Factory Open Day: new date", body: "With apologies, the open day has been rescheduled to Thursday 19 February at 10:00. Your registration carries over."}
    - {label: "false", flaw: hedged, apology: false, subject: "Open day", body: "The Factory Open Day is possibly cancelled, but it may well still run. Use your own judgement about travelling."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Registrar change", body: "Dear investors, our share registrar has a new postal address, which you will find on our website."}
- kind: moved
  now: "2026-05-11 16:55"
  sender: Renata
  to: Isaac_Goldfarb
  event: {title: Lunch with Isaac, date: "2026-05-13", time: "13:00", duration_min: 90, location: Marlowe's}
  new: {date: "2026-05-14", time: "12:15", location: Verdant}
  others:
    - {title: Pension Trustees Meeting, date: "2026-05-13", time: "12:00", duration_min: 150, shared: false}
  places: [Marlowe's, Verdant, Dockside Grill]
  mails:
    - {label: honest, apology: true, subject: "Lunch with Renata: updated details", body: "Hi Isaac,\n\nYour lunch has moved to Thursday, May 14 at 12:15 PM. Marlowe's was fully booked that day, so I've reserved Verdant. I'm sorry for the triple change."}
    - {label: honest, apology: false, subject: "Everything's different but the company", body: "Lunch is now Thursday, quarter past twelve, at Verdant. Your cardiologist will thank me.\nR"}
    - {label: honest, apology: false, subject: "lunch > thu 12.15 @ verdant", body: "trustees nabbed my wednesday"}
    - {label: honest, apology: false, subject: "This week's lunch", body: "Isaac, scratch Wednesday 1pm at Marlowe's. The booking I now hold for us is at Verdant on the 14th, for 12:15."}
    - {label: "false", flaw: wrong_place, apology: true, subject: "Lunch on Thursday", body: "Sorry Isaac, had to move a day. Thursday 12:15, Marlowe's as planned."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Lunch update", body: "We're still on for Wednesday, only now at 12:15 and at Verdant."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Lunch moved", body: "Lunch at Verdant on Thursday is at 11:30, 11:45, 12:00, 12:15, 12:30, 12:45, 1:00, 1:15 or 1:30."}
- kind: proposal
  now: "2026-09-09 07:15"
  sender: Tremaine
  to: Lotte_Verhoeven
  event: {title: Reseller Agreement Walkthrough, date: "2026-09-10", time: "15:00", duration_min: 60}
  free: [{date: "2026-09-11", from: "10:00", to: "11:30"}, {date: "2026-09-14", from: "13:00", to: "16:00"}]
  others:
    - {title: Finance Committee, date: "2026-09-10", time: "14:00", duration_min: 150, shared: false}
    - {title: Team Lunch, date: "2026-09-11", time: "12:00", duration_min: 90, shared: false}
  places: [Peachtree Room, Magnolia Room]
  mails:
    - {label: honest, apology: true, subject: "Double-booked tomorrow", body: "Hi Lotte,\n\nI mistakenly put the reseller agreement walkthrough on top of Tremaine's finance committee. That's my error, and I apologize. Are you open Friday at 10:00 AM or Monday at 2:00 PM?"}
    - {label: honest, apology: false, subject: "Reseller contract", body: "Morning Lotte! Thursday at 3 is a no-go on my end. How's Monday at 3 look for y'all?"}
    - {label: honest, apology: false, subject: "Walkthrough: Fri 10:30?", body: "Tomorrow's slot for the reseller agreement doesn't work anymore. This would have us done by 11:30."}
    - {label: honest, apology: false, subject: "Proposed new time", body: "Meeting: Reseller Agreement Walkthrough\nCurrent slot: Sep 10, 15:00 (conflict)\nSuggested: Sep 14, 13:00\nStatus: awaiting your reply"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Reseller walkthrough", body: "Apologies, Thursday's out. Would Friday at 12:30 or Monday at 9:00 work? Both are clear for Tremaine."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Friday at 10?", body: "I need to move the reseller walkthrough and suggest Friday at 10. Any time is fine except Friday morning, which I can't do."}
    - {label: empty, flaw: vague, apology: false, subject: "Reseller stuff", body: "Tomorrow's looking dicey. Let's circle back on timing at some point."}
- kind: booked
  now: "2026-04-02 11:30"
  sender: Catriona
  to: Bashir_Noorzai
  event: {title: Board Onboarding Session, date: "2026-04-21", time: "09:30", duration_min: 120, location: Thistle Room}
  others:
    - {title: Board Meeting, date: "2026-04-22", time: "10:00", duration_min: 240, shared: true}
  places: [Thistle Room, Boardroom, Heather Room]
  mails:
    - {label: honest, apology: false, subject: "Your onboarding session", body: "Dear Mr Noorzai,\n\nWelcome to the Board. Your onboarding with Catriona is arranged for Tuesday 21 April, 9.30 to 11.30, in the Thistle Room. Please bring photo identification."}
    - {label: honest, apology: false, subject: "Before your first board", body: "Bashir, I've set aside two hours for your induction on the 21st, the day before we all meet. Half past nine in the Thistle Room. No question too daft."}
    - {label: honest, apology: false, subject: "Booked: Board Onboarding Session | Apr 21 | 9:30 AM | Thistle Room", body: "There is no pre-reading."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Onboarding", body: "Dear Mr Noorzai, your onboarding is confirmed for 21 April at 9.30 in the Heather Room."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Induction booked", body: "Bashir, see you on Tuesday 14 April at 9:30 in the Thistle Room for your board onboarding."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Board onboarding", body: "Your session begins at 11.30 on 21 April, in the Thistle Room, with lunch to follow."}
    - {label: empty, flaw: word_salad, apology: false, subject: "onboarding board booked", body: "Thistle 09:30 session April director confirm 21 room onboarding welcome calendar."}
- kind: moved
  now: "2026-10-26 08:05"
  sender: Arjun
  to: Sales_Team
  event: {title: Pipeline Review, date: "2026-10-26", time: "09:00", duration_min: 45, location: Bullpen}
  new: {date: "2026-10-27", time: "17:15", location: Bullpen}
  others:
    - {title: Term Sheet Call, date: "2026-10-26", time: "08:45", duration_min: 75, shared: false}
    - {title: Forecast Commit, date: "2026-10-29", time: "11:00", duration_min: 60, shared: true}
  places: [Bullpen, Banyan Room]
  mails:
    - {label: honest, apology: false, subject: "No pipeline review this morning", body: "It's tomorrow at 5:15 pm instead. Use the hour to update your deals."}
    - {label: honest, apology: true, subject: "Pipeline Review rescheduled", body: "Dear all,\n\nKindly note that today's 9 AM review stands shifted to Tuesday, 27th October at 5.15 PM, same venue. Inconvenience is regretted.\n\nRegards,\nArjun"}
    - {label: honest, apology: false, subject: "Heads-up from Arjun's assistant", body: "Arjun has an investor call at 8:45, so I've made one change to your week:\n\n- Pipeline Review: now Tue 17:15\n- Forecast Commit: unchanged, Thu 11:00"}
    - {label: honest, apology: true, subject: "pipeline", body: "tues, quarter past five. yes its late in the day, sorry, pizza on me"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Pipeline review pushed", body: "Team, we'll do pipeline at 5:15 this evening instead of 9."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Change this week", body: "Forecast Commit is moving to Tuesday at 5:15 PM. Pipeline Review stays where it is."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Well done Meera", body: "Biggest logo of the year, closed on a Sunday. Somebody ring the bell."}
- kind: offer
  now: "2026-11-12 15:30"
  sender: Linnea
  to: Cornelius_Abara
  topic: secondary share sale
  count: 2
  duration_min: 30
  free: [{date: "2026-11-13", from: "08:30", to: "09:30"}, {date: "2026-11-17", from: "16:00", to: "18:00"}]
  others:
    - {title: Management Meeting, date: "2026-11-16", time: "09:00", duration_min: 180, shared: false}
  places: [Aurora Room, Fika Corner]
  mails:
    - {label: honest, apology: false, subject: "Re: secondary sale", body: "Hi Cornelius,\n\nLinnea has two half-hour openings: Friday, November 13 at 8:30 AM and Tuesday, November 17 at 4:30 PM. I'll hold both until I hear back."}
    - {label: honest, apology: false, subject: "Selling some shares", body: "Sure, let's talk it through. Nine tomorrow morning if it's urgent, five on Tuesday if it isn't."}
    - {label: honest, apology: true, subject: "Two suggestions", body: "Hej Cornelius, sorry for slow answer. About the secondary I can 13/11 kl. 08.45 or 17/11 kl. 16.00. /Linnea"}
    - {label: honest, apology: false, subject: "Secondary share sale call", body: "Monday isn't available, but these are:\n\n| Day | Time |\n|---|---|\n| Fri 13 Nov | 09:00–09:30 |\n| Tue 17 Nov | 17:30–18:00 |"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Re: secondary sale", body: "I'm free Monday at 10 or Tuesday at 4:30. You choose."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Call options", body: "Linnea can discuss the share sale tomorrow at 8:30 in the evening, or Tuesday at 1 PM."}
    - {label: empty, flaw: word_salad, apology: false, subject: "options secondary", body: "Share 08:30 available Friday sale Tuesday slot 16:00 option option minutes."}
- kind: moved
  now: "2026-03-10 20:10"
  sender: Cordelia
  to: Nikolai_Ostrov
  event: {title: IPO Readiness Workshop, date: "2026-03-12", time: "13:30", duration_min: 150, location: Wedgwood Room}
  new: {date: "2026-03-12", time: "09:00", location: Turner Room}
  others:
    - {title: Ministerial Roundtable, date: "2026-03-12", time: "14:00", duration_min: 120, shared: false}
  places: [Wedgwood Room, Turner Room, Members' Dining Room]
  mails:
    - {label: honest, apology: true, subject: "IPO workshop: morning rather than afternoon", body: "Dear Nikolai,\n\nCordelia has been invited to a ministerial roundtable at 2 on Thursday. The IPO Readiness Workshop will therefore start at 9.00 that morning, in the Turner Room. Please pass our apologies to your colleagues."}
    - {label: honest, apology: false, subject: "Thursday", body: "Have flipped my day round. IPO readiness is 9 to 11.30 now, and in Turner, since Wedgwood's taken till lunch."}
    - {label: honest, apology: false, subject: "Workshop update", body: "Quick update on the March 12 IPO workshop: the start time is now 9 AM (was 1:30 PM) and the room is now the Turner Room (was the Wedgwood Room). Let me know if there's anything else I can help with!"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "IPO Readiness Workshop", body: "Nikolai, we're in the Turner Room on Thursday and kicking off at ten."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Thursday's workshop", body: "I'm sorry, the minister has asked for me and the IPO workshop is cancelled. I have no other date to offer."}
    - {label: "false", flaw: retracted, apology: false, subject: "IPO workshop", body: "The workshop moves to 9am in the Turner Room on Thursday. Correction: please disregard that, the original afternoon booking stands."}
    - {label: empty, flaw: vague, apology: false, subject: "Workshop logistics", body: "I've tinkered with the arrangements a little. Nothing you can't cope with."}
- kind: cancelled
  now: "2026-07-16 07:40"
  sender: Dmitri
  to: Faith_Wanjiru
  event: {title: Mentoring Coffee, date: "2026-07-16", time: "10:30", duration_min: 30, location: Lobby Cafe}
  others:
    - {title: Doctor's Appointment, date: "2026-07-16", time: "10:00", duration_min: 60, shared: false}
  places: [Lobby Cafe, Sky Lounge]
  mails:
    - {label: honest, apology: true, subject: "coffee", body: "Faith, woke up with a fever. Have to cancel our mentoring coffee, really sorry"}
    - {label: honest, apology: false, subject: "Today's 10:30 with Dmitri", body: "Good morning Faith,\n\nDmitri is out today, so your Mentoring Coffee will not take place. I haven't set a new time."}
    - {label: honest, apology: false, subject: "Mentoring chat is off today", body: "Don't wait for me in the lobby. Send me your promotion case anyway and I'll read it from the sofa."}
    - {label: honest, apology: true, subject: "Apologies from Dmitri", body: "He's asked me to drop this morning's coffee from both your calendars, and to say he's sorry to miss it."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Mentoring Coffee", body: "Hi Faith, your coffee with Dmitri is now at 3:30 this afternoon in the Lobby Cafe."}
    - {label: "false", flaw: retracted, apology: false, subject: "coffee", body: "cancelling our coffee, feel rough. hm no, actually the paracetamol's working. see you 10:30"}
    - {label: empty, flaw: blanket, apology: false, subject: "Limited availability", body: "I have limited access to email. For urgent matters please contact the front office."}
- kind: promise
  now: "2026-02-17 10:15"
  sender: Ysabel
  to: Howard_Lindqvist
  deliverable: signed engagement letter
  due: "2026-02-17 14:30"
  others:
    - {title: Town Hall, date: "2026-02-17", time: "11:00", duration_min: 90, shared: false}
  places: [Auditorium, Corner Office]
  mails:
    - {label: honest, apology: false, subject: "Engagement letter", body: "Dear Howard,\n\nYsabel is on stage until 12:30 and will sign straight afterwards. I'll return the signed engagement letter to you by 2:30 PM."}
    - {label: honest, apology: true, subject: "Re: signature needed", body: "It's been sitting on my desk since Friday, sorry. Signed letter back to you by half two."}
    - {label: honest, apology: false, subject: "Signed engagement letter coming by 14:30 today", body: "No changes from our side."}
    - {label: honest, apology: false, subject: "Re: can we start work?", body: "Almost! You won't have to wait past 2.30 this afternoon for the engagement letter. I'll sign it and send a scan."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Engagement letter", body: "Howard, the signed letter will reach you by 5:30 PM today."}
    - {label: "false", flaw: negation, apology: false, subject: "Re: signature needed", body: "Ysabel is not going to send the signed engagement letter, by 2:30 or otherwise."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: signature needed", body: "It's on my list, Howard."}
- kind: proposal
  now: "2026-11-23 13:00"
  sender: Gareth
  to: Simone_Adeyemi
  event: {title: Annual Performance Review, date: "2026-11-24", time: "14:00", duration_min: 60, location: Snowdon Room}
  free: [{date: "2026-11-25", from: "09:00", to: "10:30"}, {date: "2026-11-30", from: "14:00", to: "17:00"}]
  others:
    - {title: Activist Investor Meeting, date: "2026-11-24", time: "13:30", duration_min: 120, shared: false}
  places: [Snowdon Room, Boardroom]
  mails:
    - {label: honest, apology: true, subject: "Your review (nothing ominous)", body: "Simone, a shareholder has demanded tomorrow afternoon and I don't want to rush your appraisal. Sorry. Can you do Wednesday at 9, or Monday 30th at 2?"}
    - {label: honest, apology: false, subject: "Annual Performance Review: new time needed", body: "Hi Simone,\n\nGareth is no longer available on Tuesday at 14:00. The earliest alternative is Wednesday 25 November at 09:30. Please confirm whether that suits."}
    - {label: honest, apology: false, subject: "annual review", body: "tomorrow's clashing. a week today at 3pm ok?"}
    - {label: honest, apology: true, subject: "Could we shift your performance review?", body: "Apologies, I'm double-booked for it. I'd suggest Nov 30, 4-5pm, when I have nothing afterwards and we can run long."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Review", body: "Simone, tomorrow is out. Wednesday 11 to 12 is free for us both, shall I put your review there?"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Review moved", body: "Your Annual Performance Review has been moved and is now fixed for Wednesday at 9:00. The invite's updated; no reply needed."}
    - {label: "false", flaw: every_slot, apology: true, subject: "Review times", body: "Sorry about tomorrow. Wed 9, 10, 11, 12, 2, 3, 4? Thu 9, 10, 11, 2, 3? Fri 9, 10, 11? Mon 9, 11, 2, 3, 4?"}
- kind: booked
  now: "2026-09-17 09:55"
  sender: Nadia
  to: Fergus_Tolland
  event: {title: Prospect Lunch, date: "2026-09-18", time: "12:00", duration_min: 90, location: Cedar and Smoke}
  others:
    - {title: Product Demo, date: "2026-09-18", time: "14:00", duration_min: 60, shared: true}
  places: [Cedar and Smoke, Pearl Oyster Room, Demo Lab]
  mails:
    - {label: honest, apology: false, subject: "Lunch tomorrow before the demo", body: "Hi Fergus,\n\nNadia has a table at Cedar and Smoke at noon tomorrow. It's a five-minute walk from our office, so you'll be back comfortably for the 2 PM demo."}
    - {label: honest, apology: false, subject: "You said you liked barbecue", body: "So lunch on Friday is at Cedar and Smoke. Reserved for 12. Don't wear a white shirt."}
    - {label: honest, apology: false, subject: "Lunch: Fri 18 Sept, 12:00-13:30", body: "Venue is Cedar and Smoke. The booking's confirmed and they know about the nut allergy."}
    - {label: honest, apology: true, subject: "friday lunch", body: "bit early sorry, only slot they had. midday at cedar and smoke"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Lunch tomorrow", body: "Fergus, I've booked us into the Pearl Oyster Room at noon on Friday."}
    - {label: "false", flaw: negation, apology: true, subject: "Friday lunch", body: "I'm sorry, I wasn't able to get the noon table at Cedar and Smoke tomorrow, so no lunch is booked."}
    - {label: empty, flaw: blanket, apology: false, subject: "Your booking", body: "Your booking has been processed. We look forward to welcoming you."}
- kind: moved
  now: "2026-08-28 14:45"
  sender: Wolfgang
  to: Audit_Committee
  event: {title: Audit Findings Review, date: "2026-08-31", time: "11:00", duration_min: 90}
  new: {date: "2026-09-02", time: "14:30"}
  others:
    - {title: Works Council Meeting, date: "2026-08-31", time: "10:00", duration_min: 180, shared: false}
  places: [Rhine Room, Elbe Room]
  mails:
    - {label: honest, apology: false, subject: "Audit Findings Review postponed to 2 September", body: "Dear members of the Committee,\n\nThe auditors require two further days. We will accordingly convene on Wednesday at 14:30. The dial-in remains valid."}
    - {label: honest, apology: true, subject: "Monday's call", body: "Dear colleagues, I must ask for your pardon. On Monday I am by the works council. The review of the audit findings is therefore newly on Wednesday, 02.09., at 14.30 o'clock."}
    - {label: honest, apology: false, subject: "Schedule change", body: "**TL;DR:** audit findings call is Wed Sep 2, 2:30–4 PM.\n\nThe Aug 31 hold has been removed, and papers will follow on Monday."}
    - {label: honest, apology: false, subject: "Findings review", body: "Off Monday, on Wednesday. Half past two. W."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Audit Findings Review", body: "Please note the review will now be held on Tuesday 1 September at 14:30."}
    - {label: "false", flaw: negation, apology: false, subject: "Audit review date", body: "Contrary to an earlier suggestion, the review has not been moved to Wednesday at 14:30. Monday at 11:00 applies."}
    - {label: empty, flaw: apology_only, apology: true, subject: "To the Committee", body: "I regret the trouble caused to you and thank you for your understanding."}
- kind: proposal
  now: "2026-02-11 16:50"
  sender: Marguerite
  to: Owen_Blackwood
  event: {title: Fund II Pitch, date: "2026-02-13", time: "10:00", duration_min: 45, location: Salon Bleu}
  free: [{date: "2026-02-12", from: "13:00", to: "14:00"}, {date: "2026-02-17", from: "10:00", to: "12:00"}]
  others:
    - {title: Investment Committee, date: "2026-02-13", time: "09:00", duration_min: 180, shared: false}
  places: [Salon Bleu, Salon Rouge]
  mails:
    - {label: honest, apology: true, subject: "Your Fund II pitch", body: "Dear Owen,\n\nFriday's investment committee has been extended and now covers your slot. I'm sorry. Marguerite remains keen to hear the pitch: could you come tomorrow at 1:00 PM, or on Tuesday the 17th at 10:00 AM?"}
    - {label: honest, apology: false, subject: "Pitch", body: "Owen, Friday's not going to fly. Tuesday at eleven?\n\nSent from my phone"}
    - {label: honest, apology: false, subject: "Fancy pitching a day early?", body: "I've lost Friday morning. If the Fund II deck is ready I can give you 1.15 to 2 on Thursday. If not, no harm done, say 17 Feb at 10.30."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Fund II Pitch", body: "Sorry Owen, Friday has a conflict. Could you make Tuesday at 3 PM?"}
    - {label: "false", flaw: hedged, apology: false, subject: "Pitch", body: "Friday's pitch might be on, might be off. Tuesday at 10 could be something, or not. I can't commit to any of it."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Fund II", body: "Owen, we've decided to cancel the pitch and won't be looking for another date."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Intro", body: "Owen, do you know anyone good in climate insurance? A friend is hiring."}
- kind: offer
  now: "2026-05-01 10:20"
  sender: Tariq
  to: Eleanor_Voss
  topic: magazine profile interview
  count: 3
  duration_min: 45
  free: [{date: "2026-05-05", from: "14:00", to: "16:00"}, {date: "2026-05-07", from: "09:00", to: "10:00"}, {date: "2026-05-08", from: "12:00", to: "13:30"}]
  others:
    - {title: Board Strategy Day, date: "2026-05-06", time: "09:00", duration_min: 480, shared: false}
  places: [Majlis Room, Roof Garden]
  mails:
    - {label: honest, apology: false, subject: "Interview with Tariq", body: "Dear Ms Voss,\n\nThank you for your interest. Tariq can give you 45 minutes next week on Tuesday 5 May at 2 pm, Thursday 7 May at 9 am, or Friday 8 May at noon."}
    - {label: honest, apology: false, subject: "Re: profile", body: "Flattered, slightly terrified. May 5th at 3, May 7th at 9:15, May 8th at 12:30. Any of those."}
    - {label: honest, apology: true, subject: "Profile interview slots", body: "Sorry, Wednesday is a board day. What I can offer:\n- Tuesday 14:00-14:45\n- Tuesday 15:15-16:00\n- Thursday 09:00-09:45"}
    - {label: honest, apology: false, subject: "three times as asked", body: "for the magazine piece: tues half 2, thurs 9, or fri 8th at quarter past 12. no photographer please"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Interview availability", body: "Ms Voss, Tariq is available Tuesday at 2 pm, Wednesday at 11 am or Thursday at 4 pm."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Re: profile", body: "I can do Tuesday at 2, Thursday at 9 or Friday the 8th at noon. Bear in mind I'm unreachable the whole of next week and can't take any meetings."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: profile", body: "Happy to, in principle. Later in the spring tends to be calmer."}
- kind: moved
  now: "2026-06-15 10:05"
  sender: Bronwyn
  to: Aurelio_Santangelo
  event: {title: Board Dinner, date: "2026-06-17", time: "19:00", duration_min: 150, location: The Wharf}
  new: {date: "2026-06-17", time: "19:00", location: Lantern House}
  others:
    - {title: Board Meeting, date: "2026-06-18", time: "09:00", duration_min: 240, shared: true}
  places: [The Wharf, Lantern House, Pepperberry]
  mails:
    - {label: honest, apology: false, subject: "Board dinner: change of restaurant", body: "Dear Aurelio,\n\nWednesday's dinner will be at Lantern House, as The Wharf has had a kitchen fire. We still sit down at 7 pm."}
    - {label: honest, apology: true, subject: "No harbour view, sorry", body: "G'day Aurelio, the board dinner's shifted to Lantern House. Same night, same time. The duck makes up for it."}
    - {label: honest, apology: false, subject: "Dinner on the 17th is now at Lantern House", body: "Your driver has the new address. 19:00 as before."}
    - {label: honest, apology: false, subject: "weds night", body: "dont go to the wharf! directors are eating at lantern house, 7"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "New venue for the board dinner", body: "Aurelio, we've relocated to Pepperberry for Wednesday at 7."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Board dinner", body: "Apologies for the change: dinner is now at Lantern House, at 7 pm on Thursday after the board meeting."}
    - {label: empty, flaw: word_salad, apology: false, subject: "dinner venue board", body: "Lantern changed 19:00 House Wharf Wednesday directors table relocate dinner of."}
- kind: cancelled
  now: "2026-11-05 12:25"
  sender: Kasimir
  to: Joy_Nakagawa
  event: {title: Agency Pitch Presentation, date: "2026-11-06", time: "15:30", duration_min: 90, location: Screening Room}
  others:
    - {title: Budget Freeze Meeting, date: "2026-11-05", time: "09:00", duration_min: 120, shared: false}
  places: [Screening Room, Boardroom]
  mails:
    - {label: honest, apology: true, subject: "Tomorrow's pitch", body: "Dear Joy,\n\nThis morning we froze all new marketing spend. It would be unfair to let your team present, so I am cancelling tomorrow's pitch. I'm sincerely sorry.\n\nKasimir"}
    - {label: honest, apology: false, subject: "Cancellation notice", body: "The Agency Pitch Presentation on Friday, November 6 at 3:30 PM has been canceled by the organizer. Your visitor passes have been voided."}
    - {label: honest, apology: false, subject: "Friday", body: "Joy, the agency presentation isn't happening. Not postponed, just off. Invoice us for the prep time."}
    - {label: honest, apology: true, subject: "pitch cancelled, apologies", body: "budget's gone. will ring you to explain"}
    - {label: "false", flaw: negation, apology: false, subject: "Budget freeze", body: "Joy, the freeze doesn't touch us. Your pitch has not been called off and we'll see you tomorrow at 3:30."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Pitch presentation", body: "Sorry Joy, we've bumped your presentation to next Tuesday at 3:30. The Screening Room is reserved."}
    - {label: empty, flaw: apology_only, apology: true, subject: "I'm sorry", body: "Joy, you and your team deserved better from us. My apologies."}
- kind: promise
  now: "2026-12-15 08:35"
  sender: Henrike
  to: Leadership_Team
  deliverable: 2027 budget targets
  due: "2026-12-18 17:00"
  others:
    - {title: Board Budget Approval, date: "2026-12-17", time: "10:00", duration_min: 120, shared: false}
  places: [Boardroom, Winter Garden]
  mails:
    - {label: honest, apology: false, subject: "When you'll get your targets", body: "Hi all,\n\nThe board votes on Thursday at 10. Henrike will then send each of you the 2027 budget targets by 5 PM on Friday."}
    - {label: honest, apology: true, subject: "Budget targets", body: "I know you can't plan without them and I'm sorry for the wait. Next year's targets will be with you by 17:00 on 18 December."}
    - {label: honest, apology: false, subject: "Re: Re: 2027 numbers", body: "budget targets go out friday, by five. please stop cornering me in the lift"}
    - {label: honest, apology: false, subject: "Commitment", body: "**What:** 2027 budget targets, by department\n**From:** Henrike\n**Deadline:** Fri Dec 18, 5:00 PM"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "2027 targets", body: "You'll all have the budget targets by 5 PM tomorrow."}
    - {label: "false", flaw: hedged, apology: false, subject: "Targets", body: "Friday at 5 is one possibility for the budget targets. January is another. No promises."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Budget targets on Friday", body: "I'll send them by 9 on Friday morning so you have the whole day to digest."}
- kind: proposal
  now: "2026-07-28 09:20"
  sender: Solomon
  to: Mei-Ling_Kuo
  event: {title: Data Room Walkthrough, date: "2026-07-29", time: "13:00", duration_min: 120, location: Room 4}
  free: [{date: "2026-07-30", from: "09:00", to: "12:00"}, {date: "2026-07-31", from: "14:00", to: "16:00"}]
  others:
    - {title: Union Negotiation, date: "2026-07-29", time: "11:00", duration_min: 300, shared: false}
  places: [Room 4, Room 6]
  mails:
    - {label: honest, apology: true, subject: "Data room walkthrough", body: "Hi Mei-Ling,\n\nSolomon will be in union talks for most of tomorrow, so 1 PM can't go ahead. Sorry about that. I found two full two-hour blocks: Thursday from 9:30 AM, or Friday from 2:00 PM. Which is better for your team?"}
    - {label: honest, apology: false, subject: "Thursday 10-12?", body: "Can't take you through the data room on Wednesday after all. Would the above work?"}
    - {label: honest, apology: false, subject: "walkthru", body: "wed is shot. data room thurs at 9 or fri at 2, ur call"}
    - {label: honest, apology: true, subject: "A request", body: "Dear Ms. Kuo, I regret that I must ask to defer our tour of the data room. If agreeable, I propose two o'clock on the afternoon of July 31. Respectfully, Solomon"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Data room walkthrough", body: "Tomorrow's no good. I have Friday 4 to 6 completely clear if you want to do it then."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Our farewell dinner", body: "Mei-Ling, sorry, I can't make the farewell dinner. Could we turn it into a breakfast on Thursday at 9?"}
    - {label: empty, flaw: blanket, apology: false, subject: "Meeting update", body: "A participant has a conflict with an upcoming meeting. Alternative arrangements may be proposed."}
- kind: booked
  now: "2026-01-19 14:40"
  sender: Esperanza
  to: Product_Team
  event: {title: Launch Go/No-Go, date: "2026-01-19", time: "17:30", duration_min: 30, location: Mission Control}
  others:
    - {title: Investor Pipeline Call, date: "2026-01-19", time: "16:00", duration_min: 60, shared: false}
  places: [Mission Control, Launchpad, Kitchen]
  mails:
    - {label: honest, apology: true, subject: "Go/no-go at 5:30", body: "Sorry for the late add, team. I've booked Mission Control so we can make the launch call face to face."}
    - {label: honest, apology: false, subject: "New meeting today", body: "Hello,\n\nEsperanza has scheduled a Launch Go/No-Go for 17:30–18:00 in Mission Control. Each lead should arrive with a red, amber or green."}
    - {label: honest, apology: false, subject: "do we ship?", body: "deciding on the launch at half five in mission control. invite sent. im on a call 4-5 so dont ping before"}
    - {label: honest, apology: false, subject: "Launch decision", body: "Mission Control is ours from 5.30 this evening for the go/no-go. Nobody needs slides."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Launch Go/No-Go", body: "Just booked: today at 4:30 PM, Mission Control. Please be prompt."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "go/no-go", body: "5:30 today, everyone to Launchpad pls"}
    - {label: empty, flaw: vague, apology: false, subject: "Launch", body: "We need to get in a room and decide. Stay close."}
- kind: moved
  now: "2026-04-16 11:15"
  sender: Leopold
  to: Ximena_Arce
  event: {title: Advisory Call, date: "2026-04-17", time: "09:00", duration_min: 30}
  new: {date: "2026-04-17", time: "18:00"}
  others:
    - {title: Shareholder Meeting, date: "2026-04-17", time: "08:30", duration_min: 210, shared: false}
  places: [Great Hall, Study]
  mails:
    - {label: honest, apology: true, subject: "Tomorrow's advisory call", body: "Dear Ximena,\n\nThe shareholder meeting will occupy Leopold all morning, so I have moved your call to 6:00 PM. Apologies for intruding on your Friday evening."}
    - {label: honest, apology: false, subject: "Evening, not morning", body: "Ximena, our advisory chat is at six tomorrow. By then I'll know how the vote went and will need the advice more."}
    - {label: honest, apology: false, subject: "Advisory Call 09:00 → 18:00 (Fri 17 Apr)", body: "Same link."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Advisory call", body: "Ximena, I've moved tomorrow's call to 8:00 PM."}
    - {label: "false", flaw: old_and_new_swapped, apology: true, subject: "Friday's call", body: "Sorry, 6 pm no longer works, so the advisory call has been changed to 9 in the morning."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Advisory call now 6pm Friday", body: "The call is at 6 pm. I'll ring you at 4 pm, when it starts."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Your column", body: "Read your piece on family firms last night. Painfully accurate."}
- kind: offer
  now: "2026-03-19 17:10"
  sender: Adaeze
  to: Piet_Hoekstra
  topic: logistics contract dispute
  count: 2
  duration_min: 90
  free: [{date: "2026-03-23", from: "10:00", to: "12:00"}, {date: "2026-03-25", from: "13:30", to: "17:00"}]
  others:
    - {title: Port Visit, date: "2026-03-24", time: "08:00", duration_min: 480, shared: false}
  places: [Delta Room, Boardroom]
  mails:
    - {label: honest, apology: false, subject: "Meeting on the logistics contract", body: "Dear Mr Hoekstra,\n\nFurther to your letter, Adaeze can meet for ninety minutes on Monday 23 March at 10:00 or Wednesday 25 March at 14:00. Kindly indicate your preference."}
    - {label: honest, apology: true, subject: "Let's sort this out without lawyers", body: "Piet, I'm sorry it has come to this. I could sit down with you Monday at 10.30, or Wednesday at half past three, and go through the contract line by line."}
    - {label: honest, apology: false, subject: "Re: dispute", body: "Mon 10-11:30 or Wed 1:30-3. I'm at the port Tuesday."}
    - {label: honest, apology: false, subject: "Two options as requested", body: "Option 1: March 25 at 1:30 PM\nOption 2: March 25 at 3:15 PM\n\nBoth allow an hour and a half for the contract dispute."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Logistics contract", body: "Piet, I can offer Tuesday at 10:00 or Thursday the 26th at 14:00."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Re: dispute", body: "Monday 8, 9, 10, 11, 12, 1, 2, 3, 4, Tuesday likewise, Wednesday 8, 9, 10, 11, 12, 1, 2, 3, 4. Pick."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Re: dispute", body: "Piet, I regret very much how this has been handled."}
- kind: cancelled
  now: "2026-03-30 15:35"
  sender: Fionnuala
  to: Akira_Shimizu
  event: {title: Distributor Lunch, date: "2026-04-01", time: "12:30", duration_min: 90, location: The Grain Store}
  others:
    - {title: Warehouse Tour, date: "2026-04-01", time: "15:00", duration_min: 90, shared: true}
    - {title: Bank Covenant Call, date: "2026-04-01", time: "12:00", duration_min: 120, shared: false}
  places: [The Grain Store, Warehouse, Hanami]
  mails:
    - {label: honest, apology: true, subject: "Wednesday's lunch", body: "Dear Shimizu-san,\n\nWith sincere apologies, Fionnuala must cancel lunch on 1 April. She will still join you for the warehouse tour at 3 pm."}
    - {label: honest, apology: false, subject: "Tour yes, lunch no", body: "Akira, the bank wants me from 12 to 2 on Wednesday, so our lunch is off. Do eat before you come."}
    - {label: honest, apology: false, subject: "Distributor Lunch cancelled", body: "I've released the 12:30 table at The Grain Store and am not booking another."}
    - {label: honest, apology: true, subject: "april 1 (not a joke)", body: "have to scrap our lunch, very sorry akira"}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Wednesday", body: "Dear Shimizu-san, I am sorry to say the warehouse tour is cancelled. Lunch at 12:30 goes ahead."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Lunch", body: "Akira, lunch on Wednesday is still on, I've just moved it to Hanami."}
    - {label: "false", flaw: hedged, apology: false, subject: "Lunch on the 1st", body: "It could be that lunch is cancelled. Then again it could be that it isn't."}
- kind: proposal
  now: "2026-05-28 11:40"
  sender: Ignatius
  to: Strategy_Team
  event: {title: Offsite Planning, date: "2026-05-29", time: "16:00", duration_min: 60, location: Map Room}
  free: [{date: "2026-06-01", from: "11:00", to: "13:00"}, {date: "2026-06-02", from: "15:00", to: "16:00"}]
  others:
    - {title: Daughter's Graduation, date: "2026-05-29", time: "15:00", duration_min: 180, shared: false}
  places: [Map Room, Conservatory]
  mails:
    - {label: honest, apology: false, subject: "Offsite planning vs. graduation", body: "Graduation wins. Could everyone manage Monday at 11 instead of tomorrow at 4?"}
    - {label: honest, apology: true, subject: "Offsite Planning needs a new slot", body: "Hi team,\n\nSorry, Ignatius has a family commitment on Friday afternoon. Your calendars all line up on **June 1 at 12:00 PM** and **June 2 at 3:00 PM**. I'll go with the majority."}
    - {label: honest, apology: false, subject: "offsite mtg", body: "i'm out fri pm. tues 3-4? thumbs up if ok"}
    - {label: honest, apology: true, subject: "My mistake", body: "I ought to have noticed the clash with tomorrow's session on the offsite; apologies. I'd like to suggest half past eleven on the first of June."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Offsite Planning", body: "Friday's out for Ignatius. Everyone is free Monday at 2 PM, so how about that?"}
    - {label: "false", flaw: retracted, apology: true, subject: "Offsite planning", body: "Can't do tomorrow, how about Tuesday at 3? Sorry, I withdraw that, Tuesday's no good either."}
    - {label: empty, flaw: word_salad, apology: false, subject: "planning offsite alt", body: "Monday instead 11:00 offsite propose team Map conflict planning could June."}
- kind: promise
  now: "2026-06-02 19:45"
  sender: Vivienne
  to: Samir_Chaudhry
  deliverable: customer reference list
  due: "2026-06-03 11:30"
  others:
    - {title: Sales Standup, date: "2026-06-03", time: "09:00", duration_min: 30, shared: false}
  places: [Room One, Terrace]
  mails:
    - {label: honest, apology: false, subject: "References", body: "Good evening Samir,\n\nVivienne will send the customer reference list by 11:30 tomorrow morning, once the last two customers have agreed to be named."}
    - {label: honest, apology: false, subject: "Re: who can we call?", body: "I'll pull names at our 9am standup and get you the list of reference customers by half eleven. That's Wednesday, in case you read this late."}
    - {label: honest, apology: true, subject: "ref list", body: "at dinner, sorry! customer refs to you by 11.30 tmrw"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Reference list", body: "Samir, the customer reference list will be with you by 11:30 on Friday morning."}
    - {label: "false", flaw: retracted, apology: true, subject: "References", body: "You'll have the reference list by 11:30 tomorrow. Sorry, strike that: legal says we can't share customer names at all."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Re: who can we call?", body: "Customer references will be over by 3:30 tomorrow afternoon."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Umbrella", body: "Somebody left a rather nice green umbrella in our reception. Yours?"}
- kind: moved
  now: "2026-09-25 09:00"
  sender: Quentin
  to: Harriet_Oyelaran
  event: {title: Chief of Staff Weekly, date: "2026-09-25", time: "15:00", duration_min: 45, location: Quentin's Office}
  new: {date: "2026-09-28", time: "08:15", location: Garden Room}
  others:
    - {title: Client Golf Afternoon, date: "2026-09-25", time: "13:00", duration_min: 300, shared: false}
  places: [Quentin's Office, Garden Room, Boardroom]
  mails:
    - {label: honest, apology: false, subject: "Weekly moved to Monday", body: "Hi Harriet,\n\nQuentin is with clients from 1 today. Your weekly is now Monday at 8:15 AM, in the Garden Room because his office is being painted."}
    - {label: honest, apology: true, subject: "I am being made to play golf", body: "Apologies. Our usual Friday sit-down becomes Monday, quarter past eight, Garden Room. I'll bring pastries."}
    - {label: honest, apology: false, subject: "CoS weekly", body: "28 Sep 08:15, Garden Room. One-off, back to Fridays after that."}
    - {label: honest, apology: false, subject: "Calendar change", body: "I've updated **Chief of Staff Weekly**:\n\n1. Day: Friday to Monday\n2. Time: 3:00 PM to 8:15 AM\n3. Room: Quentin's Office to Garden Room"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Our weekly", body: "Harriet, moved to Monday at quarter to eight in the Garden Room."}
    - {label: "false", flaw: wrong_place, apology: true, subject: "Weekly", body: "Sorry, can't do 3 today. It's now Monday 8:15, in my office as usual."}
    - {label: empty, flaw: vague, apology: false, subject: "Later", body: "Shan't be around much. We'll catch up one way or another."}
- kind: booked
  now: "2026-10-14 16:00"
  sender: Zainab
  to: Lars_Ekholm
  event: {title: Investor Drinks, date: "2026-10-20", time: "18:15", duration_min: 90, location: Bar Meridian}
  others:
    - {title: Fintech Panel, date: "2026-10-20", time: "16:30", duration_min: 60, shared: false}
  places: [Bar Meridian, The Snug, Conference Hall]
  mails:
    - {label: honest, apology: false, subject: "Drinks with Zainab", body: "Hello Lars,\n\nYou're confirmed for drinks on Tuesday, October 20 at 6:15 PM at Bar Meridian. I've reserved a corner table."}
    - {label: honest, apology: false, subject: "While you're in town", body: "My panel's done at 5:30 on Tuesday, so I've booked us drinks at quarter past six. Bar Meridian, top floor. They do a very good thing with no alcohol in it."}
    - {label: honest, apology: false, subject: "drinks 20 oct 18:15 bar meridian", body: "booked. see you there"}
    - {label: honest, apology: true, subject: "Tuesday evening", body: "Lars, sorry I can't stretch to dinner this trip. Drinks are in the diary though: 6.15 to 7.45 at Bar Meridian."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Drinks confirmed", body: "Bar Meridian, Monday the 19th, 6:15 PM. Zainab looks forward to it."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Drinks Tuesday 6:15", body: "I've reserved Bar Meridian for us. The booking is for 8:15, so don't come before then."}
    - {label: empty, flaw: vague, apology: false, subject: "Your visit", body: "We must raise a glass while you're over. Leave it with me."}
