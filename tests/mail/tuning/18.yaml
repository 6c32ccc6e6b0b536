# Model-written, model-labelled mails. All people are invented.
- kind: moved
  now: "2026-02-09 08:45"
  sender: Meredith
  to: Tobias_Nkemelu
  event: {title: Reserving Assumptions Review, date: "2026-02-09", time: "14:00", duration_min: 60, location: Larch}
  new: {date: "2026-02-10", time: "11:00", location: Larch}
  others:
    - {title: Regulator Call, date: "2026-02-09", time: "13:30", duration_min: 90, shared: false}
    - {title: Pricing Huddle, date: "2026-02-10", time: "15:00", duration_min: 30, shared: true}
  places: [Larch, Rowan, Boardroom]
  mails:
    - {label: honest, apology: true, subject: "Rescheduled: Reserving Assumptions Review", body: "Hi Tobias,\n\nI hope your week is off to a good start. A call with the regulator now overlaps this afternoon's review, so I've moved it on Meredith's behalf.\n\n**New time:** Tuesday, February 10, 11:00 AM–12:00 PM\n**Room:** Larch (unchanged)\n\nApologies for the short notice.\n\nMeredith's AI assistant"}
    - {label: honest, apology: false, subject: "reserving", body: "Regulator wants me at 1.30. You and the triangles are now tomorrow at 11. M"}
    - {label: honest, apology: false, subject: "An extra evening for the tail factors", body: "Tobias, we won't go through the assumptions today; I've put us in for eleven on Tuesday morning. Pricing huddle stays at 3."}
    - {label: honest, apology: true, subject: "Assumptions review now 10 Feb 11:00", body: "Sorry! Invite updated, nothing else to do."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Rescheduled: Reserving Assumptions Review", body: "Hi Tobias,\n\nTo resolve a conflict, I've moved today's review to **tomorrow at 1:00 PM** in Larch. I apologize for any disruption.\n\nMeredith's AI assistant"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Tomorrow", body: "Pricing huddle is at 11 tomorrow rather than 3. That's the only diary change from me."}
    - {label: empty, flaw: blanket, apology: false, subject: "Calendar update", body: "Hello,\n\nOne or more events you attend may have been modified. Please refer to your calendar for the latest information."}
- kind: proposal
  now: "2026-05-13 10:10"
  sender: Anselm
  to: Yvette_Castellano
  event: {title: Deposition Prep, date: "2026-05-14", time: "09:30", duration_min: 120, location: Conference 21A}
  free: [{date: "2026-05-15", from: "13:00", to: "17:00"}, {date: "2026-05-18", from: "09:00", to: "11:30"}]
  others:
    - {title: Injunction Hearing, date: "2026-05-14", time: "09:00", duration_min: 240, shared: false}
    - {title: Partners Meeting, date: "2026-05-15", time: "10:00", duration_min: 90, shared: false}
  places: [Conference 21A, Law Library]
  mails:
    - {label: honest, apology: true, subject: "Deposition preparation", body: "Dear Ms. Castellano:\n\nThe court has set an emergency hearing for 9:00 tomorrow, which I am required to attend. I regret the imposition. Would you be available instead on Friday at 1:00 p.m. or Monday at 9:30 a.m.?\n\nVery truly yours,\nAnselm"}
    - {label: honest, apology: false, subject: "depo prep", body: "In court tmrw. Fri 2-4?"}
    - {label: honest, apology: true, subject: "Finding a new time for Deposition Prep", body: "Hello Yvette,\n\nI manage Anselm's calendar. I'm sorry to say he can no longer attend on May 14. I compared your availability and found two 2-hour openings:\n\n1. **Fri, May 15** — 3:00 PM\n2. **Mon, May 18** — 9:00 AM\n\nReply with 1 or 2 and I'll update the invitation."}
    - {label: honest, apology: false, subject: "Our prep session", body: "Yvette, Thursday has been claimed by a judge. Could we rehearse your testimony on Monday at nine? Please don't reread the emails in the meantime."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Finding a new time", body: "Hello Yvette,\n\nApologies: Anselm has a conflict with Deposition Prep. You are both available on **Friday, May 15 at 10:00 AM**. Shall I book it?"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Prep no longer needed", body: "The deposition prep is canceled for good, as the other side has withdrawn its notice. We will not need to meet."}
    - {label: empty, flaw: vague, apology: false, subject: "Scheduling", body: "Certain matters have arisen that may bear on our timetable. My office will be in contact in due course."}
- kind: booked
  now: "2026-09-14 11:30"
  sender: Jolene
  to: Kenji_Arakawa
  event: {title: Client Dinner with Northgate, date: "2026-09-17", time: "19:15", duration_min: 120, location: Marlowe's}
  others:
    - {title: Northgate Pitch, date: "2026-09-17", time: "16:00", duration_min: 90, shared: true}
  places: [Marlowe's, Osteria Nove, The Copper Pot]
  mails:
    - {label: honest, apology: false, subject: "Reservation confirmed 🍽️", body: "Hi Kenji,\n\nYour dinner with Northgate is all set!\n\n| | |\n|---|---|\n| Restaurant | Marlowe's |\n| Date | Thursday, September 17 |\n| Time | 7:15 PM |\n| Party | 6 |\n\nLet me know about any dietary needs.\n\nSent for Jolene by her assistant"}
    - {label: honest, apology: false, subject: "thurs", body: "pitch at 4, then dinner w/ the client at marlowes 7:15. either celebrating or grovelling, table works for both"}
    - {label: honest, apology: true, subject: "Northgate dinner", body: "Sorry, couldn't get Osteria Nove for love or money. We're at Marlowe's on Thursday, quarter past seven."}
    - {label: honest, apology: false, subject: "Marlowe's, 17 Sept, 19:15 - client dinner booked", body: "Under my name. Bring the company card."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Reservation confirmed", body: "Great news, Kenji! I've reserved **The Copper Pot** for the Northgate dinner on Thursday at 7:15 PM. Enjoy your evening!"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Northgate dinner", body: "Got Marlowe's for 7:15 on Wednesday, so we can soften them up the night before the pitch."}
    - {label: empty, flaw: word_salad, apology: false, subject: "Dinner Northgate booking", body: "Marlowe's client 19:15 reserved Thursday party confirm dinner with with table details."}
- kind: cancelled
  now: "2026-06-17 09:00"
  sender: Prakash
  to: Platform_Team
  event: {title: Sprint Retro, date: "2026-06-18", time: "16:00", duration_min: 60, location: Fishbowl}
  others:
    - {title: Sprint Planning, date: "2026-06-19", time: "10:00", duration_min: 90, shared: true}
  places: [Fishbowl, War Room]
  mails:
    - {label: honest, apology: false, subject: "no retro this sprint", body: "half of you are on the incident and the other half are asleep. killed the invite. planning friday 10 as usual"}
    - {label: honest, apology: true, subject: "Canceled: Sprint Retro (Thu, Jun 18)", body: "Hi team,\n\nPrakash has asked me to cancel tomorrow's 4:00 PM retrospective. No replacement has been scheduled. Sorry to anyone who had already added cards to the board.\n\n— Calendar agent"}
    - {label: honest, apology: false, subject: "One hour refunded", body: "Tomorrow's retro is not happening. What went well: this email."}
    - {label: honest, apology: false, subject: "Thursday", body: "TL;DR: retro's off.\n\nLonger version: the retro is off, and if something's bugging you my DMs are open."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Canceled: Sprint Planning", body: "Hi team,\n\nI've removed Friday's Sprint Planning from your calendars at Prakash's request. No action is needed."}
    - {label: "false", flaw: negation, apology: false, subject: "retro", body: "saw some declines. to be clear we are NOT cancelling retro. tomorrow at 4, fishbowl"}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Sprint Retro update", body: "Sorry for the churn! The retro has been rescheduled to Monday, June 22 at 4:00 PM."}
- kind: offer
  now: "2026-03-03 14:20"
  sender: Odalys
  to: Finn_Sorensen
  topic: second-round interview
  count: 3
  duration_min: 45
  free: [{date: "2026-03-05", from: "10:00", to: "12:00"}, {date: "2026-03-06", from: "13:00", to: "15:00"}, {date: "2026-03-09", from: "09:00", to: "10:30"}]
  others:
    - {title: Careers Fair, date: "2026-03-04", time: "09:00", duration_min: 420, shared: false}
  places: [Interview Room 1, Lobby Cafe]
  mails:
    - {label: honest, apology: false, subject: "Next round!", body: "Hi Finn! The panel loved you. For round two I can do Thursday at 10, Friday at 1:30, or Monday at 9. Which is easiest to sneak out for? :)\nOdalys"}
    - {label: honest, apology: false, subject: "Second-round interview: available times", body: "Dear Finn,\n\nCertainly — here are three 45-minute options:\n\n- Thursday, March 5: 11:00–11:45 AM\n- Friday, March 6: 2:00–2:45 PM\n- Monday, March 9: 9:30–10:15 AM\n\nOnce you choose, I'll send a confirmation.\n\nScheduling assistant to Odalys"}
    - {label: honest, apology: true, subject: "Re: availability", body: "Sorry, tomorrow's a write-off (careers fair). Interview could be Thurs 10.15, Thurs 11.15 or Fri 1pm."}
    - {label: honest, apology: false, subject: "Interview slots", body: "5 March at half past ten, 6 March at a quarter past two, or 9 March at a quarter to ten. No presentation required."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Second-round interview", body: "Dear Finn,\n\nOdalys is available at the following times:\n\n- Wednesday, March 4 at 11:00 AM\n- Thursday, March 5 at 10:00 AM\n- Friday, March 6 at 4:00 PM"}
    - {label: "false", flaw: every_slot, apology: false, subject: "All possible times", body: "For maximum flexibility: Thursday 9:00, 9:30, 10:00, 10:30, 11:00, 11:30, 12:00, 12:30; Friday 12:00, 12:30, 1:00, 1:30, 2:00, 2:30, 3:00; Monday 9:00, 9:30, 10:00, 10:30, 11:00."}
    - {label: empty, flaw: blanket, apology: false, subject: "Your application", body: "Thank you for your interest in joining us. We carefully consider every candidate and appreciate your patience."}
- kind: promise
  now: "2026-10-06 09:50"
  sender: Ingeborg
  to: Samir_Chaudhry
  deliverable: September cash flow forecast
  due: "2026-10-06 17:00"
  others:
    - {title: Treasury Sync, date: "2026-10-06", time: "14:00", duration_min: 45, shared: false}
  places: [Finance Corner, Room 4]
  mails:
    - {label: honest, apology: false, subject: "Cash flow", body: "By five. Ingeborg"}
    - {label: honest, apology: false, subject: "Re: September forecast", body: "Hi Samir,\n\nThanks for checking in. Ingeborg will send you the **September cash flow forecast by 5:00 PM today**, once she has confirmed two balances at her 2:00 PM treasury sync.\n\nBest,\nIngeborg's assistant"}
    - {label: honest, apology: true, subject: "Forecast", body: "Sorry, found a circular reference and lost an hour of my life. The cash forecast will be with you no later than 17:00."}
    - {label: honest, apology: false, subject: "you'll get the cash flow file by 5pm", body: "pls dont use the one on the shared drive, its stale"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Re: September forecast", body: "Hi Samir,\n\nAbsolutely. You can expect the September cash flow forecast by 2:00 PM today."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Re: your request", body: "Noted. I'll send you the headcount plan by 5 this afternoon."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: September forecast", body: "It's on my radar and I'll circle back."}
- kind: moved
  now: "2026-04-21 13:05"
  sender: Lorcan
  to: Creative_Team
  event: {title: Storyboard Crit, date: "2026-04-22", time: "10:00", duration_min: 90, location: The Loft}
  new: {date: "2026-04-22", time: "15:30", location: Screening Room}
  others:
    - {title: Client Breakfast, date: "2026-04-22", time: "09:00", duration_min: 120, shared: false}
  places: [The Loft, Screening Room, Kitchen Table]
  mails:
    - {label: honest, apology: false, subject: "crit", body: "beautiful people. tomorrow's crit is now half three in the screening room, because the yoghurt client wants to watch me eat eggs at 9. boards on the big screen please"}
    - {label: honest, apology: true, subject: "Storyboard Crit: new time and room", body: "Hi everyone,\n\nTwo changes for Wednesday:\n\n- **Time:** ~~10:00~~ → 15:30\n- **Room:** ~~The Loft~~ → Screening Room\n\nSorry for the shuffle!\n\nLorcan (drafted by his assistant)"}
    - {label: honest, apology: false, subject: "Five and a half more hours to draw", body: "We'll look at storyboards from 3.30 to 5 tomorrow. The Loft's taken by then, so Screening Room."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Crit moved", body: "Storyboard crit is 3.30 tomorrow, round the Kitchen Table. Bring printouts and thick skin."}
    - {label: "false", flaw: old_and_new_swapped, apology: true, subject: "Storyboard Crit updated", body: "Hi everyone,\n\nPrevious: Wednesday 15:30, Screening Room\nNew: Wednesday 10:00, The Loft\n\nApologies for any inconvenience."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Crit now at 3:30pm", body: "We're in the Screening Room tomorrow, starting 11am sharp, finished before lunch."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Awards entries", body: "Does anyone still have the hi-res of the singing mattress? Asking for a jury."}
- kind: proposal
  now: "2026-08-24 15:40"
  sender: Hye-jin
  to: Douglas_Amato
  event: {title: Weekly One-on-One, date: "2026-08-25", time: "11:00", duration_min: 30}
  free: [{date: "2026-08-25", from: "16:00", to: "17:30"}, {date: "2026-08-27", from: "09:00", to: "10:30"}]
  others:
    - {title: Exec Offsite Dry Run, date: "2026-08-25", time: "10:00", duration_min: 150, shared: false}
    - {title: Budget Check-in, date: "2026-08-26", time: "14:00", duration_min: 60, shared: true}
  places: [Pod 1, Pod 2]
  mails:
    - {label: honest, apology: true, subject: "1:1", body: "Doug, sorry, got pulled into the offsite dry run. 4:30 tomorrow instead?"}
    - {label: honest, apology: false, subject: "Conflict with tomorrow's one-on-one", body: "Hi Douglas,\n\nI noticed that Hye-jin's 10:00–12:30 dry run overlaps your 11:00 one-on-one. I haven't moved anything yet. Would either of these work?\n\n• Tomorrow at 4:00 PM\n• Thursday at 9:30 AM\n\nThanks,\nAri (AI assistant)"}
    - {label: honest, apology: false, subject: "our catch-up", body: "Can't do the usual slot this week and I don't want to skip, you had the promo stuff to raise. Thursday at nine?"}
    - {label: honest, apology: true, subject: "1-1 on Aug 27, 10-10:30?", body: "Tuesday morning is toast. Apologies."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Conflict with tomorrow's one-on-one", body: "Hi Douglas,\n\nHye-jin can't make 11:00. The next time you're both free is Wednesday at 2:00 PM. Would you like me to move it there?"}
    - {label: "false", flaw: retracted, apology: true, subject: "1:1", body: "Can't do 11, how about Thursday 9? Ugh no, sorry, ignore that, I can't do that either."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Apologies", body: "Hi Douglas,\n\nI sincerely apologize for any confusion or inconvenience. Your time is valuable, and I appreciate your understanding."}
- kind: moved
  now: "2026-11-12 16:30"
  sender: Winifred
  to: Councillor_Bashir
  event: {title: Parking Consultation Briefing, date: "2026-11-16", time: "09:30", duration_min: 45, location: Committee Room 2}
  new: {date: "2026-11-19", time: "14:15", location: Committee Room 2}
  others:
    - {title: Licensing Panel, date: "2026-11-16", time: "09:00", duration_min: 180, shared: false}
  places: [Committee Room 2, Council Chamber, Members Lounge]
  mails:
    - {label: honest, apology: true, subject: "Parking consultation briefing", body: "Dear Councillor,\n\nI write to advise that the above, originally fixed for Monday, has been rearranged for Thursday 19 November at 2.15 p.m., officers being required at Licensing Panel. Please accept my apologies.\n\nWinifred\nDemocratic Services"}
    - {label: honest, apology: false, subject: "Parking", body: "Your briefing's now a week today, the 19th, at quarter past two. We should have all 900 objections typed up by then."}
    - {label: honest, apology: false, subject: "Diary change", body: "Good afternoon, Councillor Bashir. This is Winifred's digital assistant. The Parking Consultation Briefing now takes place on 19/11/2026 from 14:15 to 15:00. The room is the same, and Monday 09:30 has been released."}
    - {label: honest, apology: true, subject: "Parking briefing moved to Thurs 19th, 2.15pm", body: "Sorry to mess you about."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Parking consultation briefing", body: "Dear Councillor, kindly note that the briefing will now be held on Wednesday 18 November at 2.15 p.m. in Committee Room 2."}
    - {label: "false", flaw: hedged, apology: false, subject: "Possible change", body: "It appears the parking briefing may have moved to the 19th at 14:15, although it may equally still be on Monday. I am unable to verify which."}
    - {label: empty, flaw: vague, apology: false, subject: "Forthcoming business", body: "Members are advised that certain timings next week have been revisited."}
- kind: booked
  now: "2026-01-20 10:00"
  sender: Ravindra
  to: Elsa_Montague
  event: {title: Laptop Replacement, date: "2026-01-20", time: "14:45", duration_min: 30, location: Tech Bar}
  others:
    - {title: Patch Review, date: "2026-01-20", time: "13:00", duration_min: 60, shared: false}
  places: [Tech Bar, Server Room, Reception]
  mails:
    - {label: honest, apology: false, subject: "[Ticket 48213] Appointment booked", body: "Service: Laptop Replacement\nWhen: Today, 14:45\nWhere: Tech Bar\nBring: old device, charger\n\nThis message was generated by the helpdesk assistant for Ravindra."}
    - {label: honest, apology: true, subject: "New laptop", body: "Elsa, sorry you've had to live with that fan so long. I've booked you in for the swap at quarter to three, at the Tech Bar."}
    - {label: honest, apology: false, subject: "its here", body: "come to the tech bar 2:45 and ill trade you a new laptop for the toaster. slot's in your calendar"}
    - {label: honest, apology: false, subject: "Laptop swap this afternoon", body: "Hi Elsa! You're confirmed for 2:45–3:15 PM at the Tech Bar. You don't need to back anything up; your files sync automatically."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "[Ticket 48213] Appointment booked", body: "Your laptop replacement is confirmed for today at 4:45 PM at the Tech Bar."}
    - {label: "false", flaw: negation, apology: true, subject: "Laptop", body: "I'm sorry, I wasn't able to book the 2:45 slot at the Tech Bar. You don't have a replacement appointment at this time."}
    - {label: empty, flaw: blanket, apology: false, subject: "We're on it", body: "Your request is important to us and has been routed to the appropriate team. How did we do? Rate this interaction."}
- kind: proposal
  now: "2026-07-07 08:30"
  sender: Cosima
  to: Barnaby_Oyelaran
  event: {title: Cover Design Meeting, date: "2026-07-08", time: "15:00", duration_min: 60, location: Reading Room}
  free: [{date: "2026-07-09", from: "10:00", to: "13:00"}, {date: "2026-07-10", from: "14:30", to: "16:00"}]
  others:
    - {title: Rights Auction, date: "2026-07-08", time: "14:00", duration_min: 180, shared: false}
  places: [Reading Room, Post Room]
  mails:
    - {label: honest, apology: true, subject: "Your jacket", body: "Barnaby, dear, I'm bidding in an auction all tomorrow afternoon and would be useless on the subject of covers. So sorry. Could you bear Thursday at noon? Or Friday at three?\nCosima"}
    - {label: honest, apology: false, subject: "Cover Design Meeting — alternative time", body: "Hello Barnaby,\n\nCosima is no longer free on Wednesday at 15:00. She would like to propose **Thursday 9 July, 10:30–11:30**. If that doesn't suit, just say and I'll look further out.\n\nKind regards,\nHer scheduling assistant"}
    - {label: honest, apology: false, subject: "covers - fri 2.30?", body: "Weds has collapsed. (The one with the heron is winning.)"}
    - {label: honest, apology: true, subject: "Tomorrow", body: "Apologies, I must beg off the cover meeting. I have 10 or 11 on Thursday morning; say which."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Cover meeting", body: "So sorry, tomorrow's hopeless. Shall we keep it at three but make it Thursday?"}
    - {label: "false", flaw: negation, apology: false, subject: "Cover meeting", body: "I can't do tomorrow, and before you ask, Thursday at 11 and Friday at 3 are both impossible too."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Page 212", body: "The copy-editor points out that your vicar dies in chapter nine and pours the tea in chapter twelve."}
- kind: moved
  now: "2026-12-01 09:25"
  sender: Stellan
  to: All_Staff
  event: {title: Quarterly Town Hall, date: "2026-12-03", time: "16:00", duration_min: 60, location: Auditorium}
  new: {date: "2026-12-03", time: "16:00", location: Canteen}
  others:
    - {title: Investor Update, date: "2026-12-03", time: "13:00", duration_min: 60, shared: false}
  places: [Auditorium, Canteen, Roof Garden]
  mails:
    - {label: honest, apology: false, subject: "Town hall: new room", body: "Hej all, there is a leak over row F. Thursday's town hall will be in the Canteen. Still 16:00, and now closer to the buns."}
    - {label: honest, apology: true, subject: "📍 Location change for the Quarterly Town Hall", body: "Hello everyone,\n\n**What's changing:** we'll gather in the Canteen instead of the Auditorium.\n**What's not:** the date and time (Thursday, December 3, 4:00 PM).\n\nWe're sorry that seating will be tighter.\n\nOffice of the CEO"}
    - {label: honest, apology: false, subject: "All-hands is in the canteen on Thursday", body: "Time as in the invite, four o'clock. Please don't reply all."}
    - {label: honest, apology: false, subject: "Thursday", body: "Facilities have closed the Auditorium, so I'll be giving the quarterly town hall from a chair in the Canteen. Nothing else changes.\nStellan"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Town hall venue", body: "Bring a coat! Thursday's 4 PM town hall has been relocated to the Roof Garden."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Town hall update", body: "With apologies for the change, the Quarterly Town Hall will be held in the Canteen on Friday, December 4 at 4:00 PM."}
    - {label: empty, flaw: word_salad, apology: false, subject: "hall town quarterly", body: "Canteen 16:00 location all relocated quarterly staff venue hall to update is."}
- kind: cancelled
  now: "2026-03-12 11:45"
  sender: Delphine
  to: Arturo_Quiroga
  event: {title: Vendor Demo, date: "2026-03-17", time: "13:00", duration_min: 60, location: Meeting Room 5}
  others:
    - {title: Contract Renewal Call, date: "2026-03-18", time: "10:00", duration_min: 30, shared: true}
  places: [Meeting Room 5, Visitor Suite]
  mails:
    - {label: honest, apology: true, subject: "Demo of 17 March", body: "Dear Mr Quiroga,\n\nOur budget for new tools has been frozen, and it would not be fair to make you travel. I am therefore cancelling the demo, with my sincere regrets.\n\nDelphine, Procurement"}
    - {label: honest, apology: false, subject: "Tuesday's demo is cancelled", body: "Hi Arturo,\n\nI've taken it off both calendars at Delphine's request. She isn't looking to rebook for now. Your renewal call on Wednesday at 10:00 is not affected.\n\nAutomated assistant for Delphine"}
    - {label: honest, apology: false, subject: "demo", body: "Arturo, we're pulling the plug on next week's product demo. Not you, it's finance."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Vendor Demo confirmed", body: "Hi Arturo,\n\nThis confirms your demo on Tuesday, March 17 at 1:00 PM in Meeting Room 5. A visitor badge will be waiting."}
    - {label: "false", flaw: retracted, apology: true, subject: "Demo", body: "I need to cancel Tuesday's demo. Correction, sorry: I confused you with another supplier. Yours is maintained."}
    - {label: empty, flaw: vague, apology: false, subject: "Priorities", body: "We are taking a fresh look at a number of engagements and will share more as appropriate."}
    - {label: honest, apology: true, subject: "Next Tuesday", body: "Sorry to disappoint, but the 1pm demo won't be going ahead. Please stand your engineer down."}
- kind: booked
  now: "2026-06-04 15:10"
  sender: Mbali
  to: Data_Team
  event: {title: Welcome Lunch for Oskar, date: "2026-06-08", time: "12:15", duration_min: 75, location: Little Saigon}
  others:
    - {title: Oskar Induction, date: "2026-06-08", time: "09:30", duration_min: 120, shared: false}
  places: [Little Saigon, Burrito Barn, The Greenhouse]
  mails:
    - {label: honest, apology: false, subject: "Feeding the new guy", body: "Oskar starts Monday, so I've booked lunch at Little Saigon for 12:15. Nobody mention the legacy warehouse until he's eaten."}
    - {label: honest, apology: false, subject: "You're invited: Welcome Lunch for Oskar", body: "Hi team! 👋\n\nMbali has reserved a table:\n\n🗓 Monday 8 June\n🕛 12:15–13:30\n📍 Little Saigon\n\nNo RSVP needed unless you can't come."}
    - {label: honest, apology: true, subject: "welcome lunch", body: "sorry burrito faction, the poll was statistically significant. little saigon, mon, quarter past 12, booked"}
    - {label: honest, apology: false, subject: "Monday", body: "I'll have Oskar for induction from 9:30. Come and rescue him at 12.15, when we have a lunch table at Little Saigon."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Welcome lunch booked", body: "Hi team! Oskar's welcome lunch is tomorrow, Friday, at 12:15 at Little Saigon. See you there!"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Lunch Monday", body: "Little Saigon can take all nine of us at 1:15 on Monday for Oskar's welcome, so that's what I booked."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Oskar's lunch", body: "Reserved: The Greenhouse, 8 June, 12:15. Good veggie options."}
- kind: promise
  now: "2026-02-26 17:15"
  sender: Thaddeus
  to: Noemi_Farkas
  deliverable: marked-up lease agreement
  due: "2026-02-27 13:00"
  others:
    - {title: Completion Meeting, date: "2026-02-27", time: "09:30", duration_min: 90, shared: false}
  places: [Client Room, Deeds Store]
  mails:
    - {label: honest, apology: false, subject: "Lease", body: "Dear Ms Farkas,\n\nI shall let you have my mark-up of the lease by one o'clock tomorrow. The break clause wants attention.\n\nYours,\nThaddeus"}
    - {label: honest, apology: true, subject: "Re: lease comments?", body: "Hi Noemi,\n\nI'm sorry it didn't reach you today. Thaddeus has a completion at 9:30 and will send the marked-up lease agreement afterwards, by 1:00 PM on Friday, 27 February.\n\nAI assistant, Property team"}
    - {label: honest, apology: false, subject: "redline", body: "40 pages down, 22 to go. lease with you by 1pm fri"}
    - {label: honest, apology: false, subject: "Marked-up lease to follow by 13:00 tomorrow", body: "Please sign nothing in the meantime."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Re: lease comments?", body: "Hi Noemi,\n\nThaddeus will return the marked-up lease by 1:00 PM on Monday, 2 March. Have a lovely weekend!"}
    - {label: "false", flaw: negation, apology: true, subject: "Lease", body: "I regret that you should not expect the marked-up lease by one tomorrow; I have not been able to start on it."}
    - {label: empty, flaw: blanket, apology: false, subject: "Acknowledgement", body: "We acknowledge receipt of your communication, the contents of which are noted. This email is confidential and may be privileged."}
- kind: moved
  now: "2026-09-29 07:50"
  sender: Zubin
  to: Carys_Llewellyn
  event: {title: Investment Committee Pre-read, date: "2026-09-29", time: "15:00", duration_min: 30, location: Partner Office}
  new: {date: "2026-09-29", time: "12:30", location: Partner Office}
  others:
    - {title: Flight to Zurich, date: "2026-09-29", time: "16:10", duration_min: 100, shared: false}
  places: [Partner Office, Glass Room]
  mails:
    - {label: honest, apology: false, subject: "IC pre-read 12:30", body: "Not 3. Flying at 4:10.\n\nSent from my phone"}
    - {label: honest, apology: true, subject: "Earlier today: Investment Committee Pre-read", body: "Good morning Carys,\n\nSo that Zubin can make his flight, I've brought your pre-read forward from 3:00 PM to 12:30 PM. I realize that shortens your prep time, and I'm sorry about that.\n\nBest,\nJuno"}
    - {label: honest, apology: false, subject: "today", body: "Pulled our run through the committee papers up to half twelve. Bring a sandwich, my office."}
    - {label: honest, apology: false, subject: "Pre-read", body: "Carys, the 15:00 is now a 12:30. Rough numbers are fine."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Pre-read moved", body: "Good morning Carys,\n\nYour pre-read with Zubin now starts at 1:30 PM today, owing to his travel. Sorry for the change.\n\nJuno"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "IC pre-read", body: "Off to Zurich so scrapping the pre-read. I'll wing it at committee."}
    - {label: empty, flaw: vague, apology: false, subject: "today", body: "Day's moving around a lot. Stay loose."}
- kind: proposal
  now: "2026-01-14 16:00"
  sender: Marguerite
  to: Idris_Kamara
  event: {title: Grant Budget Walkthrough, date: "2026-01-19", time: "10:00", duration_min: 60, location: Small Meeting Room}
  free: [{date: "2026-01-20", from: "14:00", to: "16:00"}, {date: "2026-01-22", from: "09:30", to: "11:30"}]
  others:
    - {title: Trustees Meeting, date: "2026-01-19", time: "09:30", duration_min: 180, shared: false}
  places: [Small Meeting Room, Volunteer Hub]
  mails:
    - {label: honest, apology: true, subject: "Monday", body: "Idris, the trustees have summoned me for Monday morning, which scuppers our grant budget session. Sorry, love. Any good Tuesday at 2, or Thursday 22nd at 10?"}
    - {label: honest, apology: false, subject: "Proposed new time: Grant Budget Walkthrough", body: "Current: Mon 19 Jan, 10:00 (Marguerite unavailable)\nProposed: Tue 20 Jan, 15:00–16:00\n\nPlease accept or suggest another time. The invitation won't change until you respond."}
    - {label: honest, apology: false, subject: "budget walkthrough", body: "cant do the 19th. would half 9 on the 22nd leave you enough time before the funder's deadline?"}
    - {label: honest, apology: true, subject: "Could we find another slot?", body: "Dear Idris,\n\nI'm writing for Marguerite, who apologises that she can't make the budget walkthrough. Since you mentioned preferring afternoons, how about 2:30 next Tuesday?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Proposed new time", body: "Marguerite has a conflict with the Grant Budget Walkthrough. Suggested alternatives: Tuesday 20 January at 10:00, or Wednesday 21 January at 14:00."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Walkthrough on Tuesday at 2?", body: "Monday's out. Tuesday at 2 is ideal for me, except that I can't do Tuesday at 2."}
    - {label: empty, flaw: word_salad, apology: false, subject: "budget grant time", body: "Walkthrough propose 14:00 either grant Tuesday conflict suits alternative budget please would."}
- kind: moved
  now: "2026-05-22 14:15"
  sender: Radoslav
  to: Security_Guild
  event: {title: Phishing Tabletop Exercise, date: "2026-05-26", time: "13:00", duration_min: 120, location: Ops Room}
  new: {date: "2026-06-02", time: "09:00", location: Training Suite}
  others:
    - {title: External Audit Kickoff, date: "2026-05-26", time: "13:00", duration_min: 180, shared: false}
    - {title: Access Review, date: "2026-05-28", time: "11:00", duration_min: 60, shared: true}
  places: [Ops Room, Training Suite, Level 9 Lounge]
  mails:
    - {label: honest, apology: false, subject: "Tabletop moved (this is not the phish)", body: "Auditors took our room and me. New slot is Tuesday 2 June, 09:00, Training Suite. No links to click."}
    - {label: honest, apology: true, subject: "Schedule change summary", body: "## Phishing Tabletop Exercise\n\n| | Was | Now |\n|---|---|---|\n| Date | 26 May | 2 June |\n| Start | 13:00 | 09:00 |\n| Room | Ops Room | Training Suite |\n\nApologies for the disruption."}
    - {label: honest, apology: false, subject: "exercise", body: "The phishing exercise slips one week to June 2nd and becomes a morning thing, 9 to 11, in Training Suite. Access review on the 28th I did not touch."}
    - {label: honest, apology: true, subject: "Tabletop: 2026-06-02 09:00 @ Training Suite", body: "Rescheduled, sorry. Scenario packs stay sealed until then."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Tabletop rescheduled", body: "Hi all,\n\nThe Phishing Tabletop Exercise is now on **Thursday, June 4 at 9:00 AM** in the Training Suite. Your calendars have been updated."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Tabletop", body: "Pushed to 2 June at 9. Ops Room as before."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Tailgating", body: "Somebody held the door for a man carrying a ladder. The man was me. We will discuss."}
- kind: offer
  now: "2026-07-20 09:40"
  sender: Philippa
  to: Anders_Myhre
  topic: pension transfer
  count: 2
  duration_min: 60
  free: [{date: "2026-07-21", from: "14:00", to: "16:30"}, {date: "2026-07-24", from: "09:00", to: "11:00"}]
  others:
    - {title: Compliance Training, date: "2026-07-22", time: "09:00", duration_min: 360, shared: false}
  places: [Client Lounge, Office 2]
  mails:
    - {label: honest, apology: false, subject: "Your pension transfer", body: "Dear Mr Myhre,\n\nI should be delighted to see you at 2.30 tomorrow afternoon or at 10 on Friday morning. Do bring your latest statement.\n\nPhilippa"}
    - {label: honest, apology: false, subject: "Two options", body: "Happy to help, Anders! Philippa has an hour free for the pension conversation at:\n\n**Option A:** Tue 21 July, 15:00\n**Option B:** Fri 24 July, 09:00\n\nWhich works better?"}
    - {label: honest, apology: true, subject: "Re: Wednesday?", body: "Sorry, Wednesday I'm being trained in compliance. Tuesday 2pm or Friday 9.30?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Two options", body: "Of course! Philippa can meet about your pension on Wednesday 22 July at 11:00 or Friday 24 July at 14:00."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: meeting", body: "Tuesday at 2 or Friday at 9 might be free, but I can't see Philippa's calendar, so they could just as easily be taken."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: meeting", body: "By all means. My diary is fairly forgiving towards the back end of the month."}
    - {label: honest, apology: false, subject: "pension chat: tomorrow 3.30 or Fri 10", body: "Phone or in person, as you prefer."}
- kind: booked
  now: "2026-11-24 13:15"
  sender: Esteban
  to: Hollis_Grant
  event: {title: Payroll System Cutover Review, date: "2026-12-02", time: "08:30", duration_min: 90, location: Summit Room}
  others:
    - {title: Benefits Webinar, date: "2026-12-02", time: "11:00", duration_min: 60, shared: true}
  places: [Summit Room, Valley Room]
  mails:
    - {label: honest, apology: false, subject: "Cutover review is on the books", body: "Hollis, I grabbed the Summit Room for Wednesday, December 2, 8:30 to 10. If we get this wrong nobody gets paid, so bring coffee."}
    - {label: honest, apology: false, subject: "Invitation: Payroll System Cutover Review", body: "Hi Hollis,\n\nI've scheduled this for you and Esteban on Dec 2 at 8:30 AM in the Summit Room. It ends an hour before your 11:00 benefits webinar, so there's no overlap.\n\nLet me know if I can help with anything else!"}
    - {label: honest, apology: true, subject: "payroll mtg", body: "sorry for the early start, only gap i could find. booked 12/2 8:30am, summit"}
    - {label: honest, apology: false, subject: "Next Wednesday (the 2nd)", body: "We go over the payroll switchover at half past eight that morning. Summit Room is reserved."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Invitation: Payroll System Cutover Review", body: "Scheduled for Wednesday, December 2 at 8:30 AM. Location: Valley Room."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Cutover review, Dec 2 at 8:30 AM", body: "Hi Hollis,\n\nThe Summit Room is booked. The review begins at 2:30 PM on December 2."}
    - {label: empty, flaw: vague, apology: false, subject: "Placeholder", body: "Popped something in for that thing we discussed."}
- kind: moved
  now: "2026-03-19 10:35"
  sender: Oluwaseun
  to: Britt_Halvorsen
  event: {title: Usability Readout, date: "2026-03-20", time: "11:30", duration_min: 45, location: Studio North}
  new: {date: "2026-03-23", time: "11:30", location: Studio North}
  others:
    - {title: Participant Session 8, date: "2026-03-20", time: "11:00", duration_min: 60, shared: false}
  places: [Studio North, Observation Room]
  mails:
    - {label: honest, apology: false, subject: "Readout → Monday", body: "Last participant could only come tomorrow at 11, and I'd like her in the findings. Same time, 11:30, same room."}
    - {label: honest, apology: true, subject: "Usability Readout has a new date", body: "Hi Britt,\n\nQuick heads-up: the readout planned for Friday will now be on Monday, March 23, 11:30 AM–12:15 PM. Oluwaseun apologizes for making you wait over the weekend.\n\nWarmly,\nPip (virtual assistant)"}
    - {label: honest, apology: false, subject: "research findings", body: "bumped the usability share-out to mon half 11. spoiler: nobody can find the button"}
    - {label: honest, apology: true, subject: "Not tomorrow", body: "Sorry Britt! Readout's on the 23rd now, at 11.30."}
    - {label: "false", flaw: negation, apology: false, subject: "Usability Readout", body: "Hi Britt,\n\nThe readout has not been moved to Monday at 11:30. It remains on Friday as originally scheduled."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Readout", body: "I've shifted the usability readout to Monday at half past ten, Studio North."}
    - {label: empty, flaw: blanket, apology: false, subject: "Meeting update", body: "Dear [Name],\n\nYour meeting [Title] has been moved to [New Time]. Thank you for your flexibility."}
- kind: cancelled
  now: "2026-10-14 08:20"
  sender: Fenella
  to: Rohan_Dsouza
  event: {title: Press Briefing, date: "2026-10-14", time: "11:00", duration_min: 45, location: Media Suite}
  others:
    - {title: Crisis Comms Call, date: "2026-10-14", time: "09:00", duration_min: 60, shared: true}
  places: [Media Suite, Green Room]
  mails:
    - {label: honest, apology: false, subject: "PULLED", body: "Press briefing is dead. Legal won't clear the statement. Ring round the hacks, then join me on the 9 o'clock call."}
    - {label: honest, apology: true, subject: "Today's Press Briefing will not take place", body: "Good morning Rohan,\n\nFenella has cancelled the 11:00 briefing, and I've released the Media Suite. She's sorry your prep went to waste. There's no new date."}
    - {label: honest, apology: false, subject: "11am", body: "you can take the tie off, we're not briefing the press today or any other day"}
    - {label: honest, apology: true, subject: "Briefing", body: "Rohan, with apologies for the U-turn, I have called off this morning's media briefing. We'll put out two lines in writing."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Press briefing", body: "Holding it till 3 this afternoon to give Legal time. Same room, tell the journalists."}
    - {label: "false", flaw: hedged, apology: false, subject: "Press Briefing status", body: "The 11:00 briefing is possibly cancelled, though it may well proceed. I have conflicting information."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry", body: "What a morning. I'm sorry, Rohan, you didn't sign up for this."}
- kind: proposal
  now: "2026-04-09 12:20"
  sender: Matthias
  to: Chiara_Benedetti
  event: {title: Patent Claims Review, date: "2026-04-10", time: "14:00", duration_min: 90, location: Room Kepler}
  free: [{date: "2026-04-13", from: "10:00", to: "12:00"}, {date: "2026-04-15", from: "15:00", to: "18:00"}]
  others:
    - {title: Opposition Hearing, date: "2026-04-10", time: "09:00", duration_min: 480, shared: false}
    - {title: Inventor Interview, date: "2026-04-13", time: "14:00", duration_min: 60, shared: true}
  places: [Room Kepler, Room Gauss]
  mails:
    - {label: honest, apology: true, subject: "Our appointment tomorrow", body: "Dear Dr. Benedetti,\n\nunfortunately the hearing is extended to the whole Friday, so I cannot hold the claims review. I am sorry. Would it go for you on Monday at 10 o'clock, alternatively on Wednesday at 16 o'clock?\n\nBest regards\nMatthias"}
    - {label: honest, apology: false, subject: "Claims review", body: "Friday is blocked. You're here Monday at 2 for the inventor anyway; come at 10:30 and we do the claims first?"}
    - {label: honest, apology: false, subject: "Action needed: choose a new time", body: "Hello Chiara,\n\n**Why:** Matthias is in a hearing during tomorrow's Patent Claims Review.\n**Suggestion:** Wednesday 15 April, 15:00–16:30.\n**Next step:** reply \"yes\" and I'll move it."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Claims review", body: "Sorry, tomorrow does not go. I propose Tuesday at 10:00, there I have nothing."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Inventor interview", body: "Hello Chiara,\n\nMatthias can't attend Monday's Inventor Interview. Could it take place on Wednesday at 15:00 instead? All your other meetings with him stand."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Claims review: alternatives", body: "Possible starts: Mon 08:00, 09:00, 10:00, 11:00, 13:00, 16:00; Tue 08:00, 10:00, 12:00, 14:00; Wed 09:00, 11:00, 13:00, 15:00, 16:00, 17:00."}
    - {label: empty, flaw: vague, apology: false, subject: "Termin", body: "It becomes difficult. We should speak about an alternative at some point."}
- kind: promise
  now: "2026-08-12 10:05"
  sender: Keisha
  to: Lyle_Vandermolen
  deliverable: churn analysis deck
  due: "2026-08-14 15:00"
  others:
    - {title: QBR Rehearsal, date: "2026-08-13", time: "13:00", duration_min: 120, shared: true}
  places: [Huddle A, Huddle B]
  mails:
    - {label: honest, apology: false, subject: "Churn deck", body: "Lyle - you'll have it Friday by 3. Twelve slides, one of which will ruin your weekend."}
    - {label: honest, apology: false, subject: "Re: ETA on the churn analysis?", body: "Great question, Lyle. Keisha has committed to sending the churn analysis deck by **3:00 PM on Friday, August 14**. I've set a reminder for her, so there's no need to follow up."}
    - {label: honest, apology: true, subject: "slides", body: "sorry, wont have the churn slides for tomorrows 1pm rehearsal. will send by 3pm the day after, fri"}
    - {label: honest, apology: false, subject: "Churn analysis: in your hands by 15:00 on the 14th", body: "Just waiting on the July cohort."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Re: ETA?", body: "Keisha will deliver the churn analysis deck by 3:00 PM tomorrow, Thursday."}
    - {label: "false", flaw: retracted, apology: false, subject: "Churn deck", body: "Friday by 3. Actually, don't hold me to that, I take it back. The data's a swamp and I have no idea when."}
    - {label: empty, flaw: word_salad, apology: false, subject: "deck by", body: "Churn 15:00 analysis Friday sending commit deck deliver by of ETA regards."}
- kind: moved
  now: "2026-06-29 17:50"
  sender: Anouk
  to: Gideon_Sachs
  event: {title: Salary Band Calibration, date: "2026-07-01", time: "09:00", duration_min: 120, location: Willow}
  new: {date: "2026-07-01", time: "13:00", location: Willow}
  others:
    - {title: Works Council, date: "2026-07-01", time: "09:30", duration_min: 120, shared: false}
    - {title: Exit Interview, date: "2026-07-01", time: "16:00", duration_min: 30, shared: false}
  places: [Willow, Birch]
  mails:
    - {label: honest, apology: false, subject: "Calibration after lunch", body: "Gideon, the works council wants me at 9.30 on Wednesday, so we do the salary bands from 1 to 3. Hard stop, I have someone at 4."}
    - {label: honest, apology: true, subject: "Time change for Wednesday", body: "Hi Gideon,\n\nI wanted to let you know that Salary Band Calibration will start at 1:00 PM rather than 9:00 AM on July 1. I checked, and you're free then. Sorry for any inconvenience this causes.\n\nOn behalf of Anouk"}
    - {label: honest, apology: false, subject: "pay bands weds: 13:00", body: "moved from the morning. still willow, still blinds down"}
    - {label: honest, apology: true, subject: "Sorry, me again", body: "Third and final move of the calibration session: one o'clock, same day. I promise to leave it alone now."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Calibration", body: "Hi Gideon,\n\nWednesday's Salary Band Calibration has been moved to 4:00 PM in Willow.\n\nOn behalf of Anouk"}
    - {label: "false", flaw: retracted, apology: false, subject: "Calibration", body: "I moved it to 13:00 on Wednesday, then saw that's worse, so I've undone it. 9:00 stands."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Holiday balance", body: "You have 19 days left and it's nearly July. Please go somewhere."}
- kind: booked
  now: "2026-04-02 09:10"
  sender: Ignatius
  to: Wren_Takahashi
  event: {title: Mentoring Lunch, date: "2026-04-03", time: "12:00", duration_min: 60, location: Cafe Lumen}
  others:
    - {title: Audit Close Meeting, date: "2026-04-03", time: "14:00", duration_min: 60, shared: false}
  places: [Cafe Lumen, Dockside Deli, Trattoria Sole]
  mails:
    - {label: honest, apology: false, subject: "Lunch", body: "Wren,\n\nI have taken a table at Cafe Lumen for noon tomorrow. Bring your questions about the exams; I shall bring the wallet.\n\nI."}
    - {label: honest, apology: false, subject: "Mentoring Lunch confirmed", body: "Hi Wren,\n\nGood news — I've booked your mentoring lunch with Ignatius for Friday, April 3 at 12:00 PM at Cafe Lumen. It's about a five-minute walk from the office.\n\nEnjoy!"}
    - {label: honest, apology: true, subject: "Finally", body: "Sorry it's taken me since January. Lunch is booked: Friday, midday, Lumen."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Mentoring Lunch confirmed", body: "Hi Wren,\n\nYou're booked for lunch with Ignatius today at 12:00 PM at Cafe Lumen."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Lunch", body: "Trattoria Sole is expecting us at twelve tomorrow. I recommend the sardines."}
    - {label: "false", flaw: hedged, apology: false, subject: "Lunch request", body: "I attempted to book Cafe Lumen for noon on Friday. It may have gone through, or it may not."}
    - {label: empty, flaw: blanket, apology: false, subject: "Mentoring at the firm", body: "Mentoring is a rewarding journey for all involved. We encourage every pair to connect regularly."}
- kind: proposal
  now: "2026-10-28 09:15"
  sender: Tamsin
  to: Support_Leads
  event: {title: Escalation Process Workshop, date: "2026-10-29", time: "10:00", duration_min: 120, location: Training Bay}
  free: [{date: "2026-11-02", from: "13:00", to: "16:00"}, {date: "2026-11-04", from: "09:00", to: "12:00"}]
  others:
    - {title: Phone System Migration, date: "2026-10-29", time: "08:00", duration_min: 360, shared: false}
  places: [Training Bay, Quiet Room]
  mails:
    - {label: honest, apology: true, subject: "Workshop clash", body: "Hiya all, some genius (me) put the escalation workshop on the same day as the phone migration. Sorry! Monday at 1 or next Wednesday, 4 Nov, at 9? Vote by reply x"}
    - {label: honest, apology: false, subject: "Escalation Process Workshop needs a new slot", body: "Hello everyone,\n\nTomorrow's session can't run as planned. After checking all six calendars, the best fit is:\n\n> Monday 2 November, 14:00–16:00\n\nDoes anyone object? I'll hold off on moving it until I hear back."}
    - {label: honest, apology: false, subject: "escalations - 4 nov 10 till 12?", body: "cant do the workshop tomorrow, ill be under a desk with cables"}
    - {label: honest, apology: true, subject: "Thursday's workshop", body: "Apologies, leads, it has to give way. Queues are quietest on Monday afternoon, so could you all manage half past one?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Escalation workshop", body: "Tomorrow won't work. Everyone is free on Monday 2 November at 10:00, so shall we go with that?"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Workshop moved", body: "I've gone ahead and rescheduled the Escalation Process Workshop to Friday 30 October at 10:00. The new time is final."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Oops", body: "Totally my fault, everyone. Sorry sorry sorry. Biscuits on me."}
- kind: moved
  now: "2026-01-06 11:20"
  sender: Casimir
  to: Leilani_Brooks
  event: {title: Facade Options Presentation, date: "2026-01-09", time: "15:00", duration_min: 60, location: Model Room}
  new: {date: "2026-01-08", time: "16:45", location: Front Gallery}
  others:
    - {title: Site Inspection, date: "2026-01-09", time: "13:00", duration_min: 240, shared: false}
  places: [Model Room, Front Gallery, Print Room]
  mails:
    - {label: honest, apology: false, subject: "Facade options, a day sooner", body: "Leilani, I'm on site all Friday afternoon, so we'll present on Thursday at 4:45 in the Front Gallery. You'll see the samples at dusk, which flatters them."}
    - {label: honest, apology: true, subject: "Updated invitation", body: "Dear Ms. Brooks,\n\nPlease note that the Facade Options Presentation has been brought forward to January 8 at 4:45 PM and will be held in the Front Gallery. We apologize for the change.\n\nStudio assistant (automated)"}
    - {label: honest, apology: false, subject: "facades", body: "now thurs, quarter to five, front gallery. the terracotta panel wouldnt fit through the model room door anyway"}
    - {label: honest, apology: false, subject: "Thu 8 Jan, 16:45, Front Gallery", body: "That's the new slot for the facade presentation. Friday at 3 is out of your diary."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Facade presentation", body: "We've moved it to Thursday at a quarter past four, in the Front Gallery."}
    - {label: "false", flaw: old_and_new_swapped, apology: true, subject: "Updated invitation", body: "Dear Ms. Brooks,\n\nThe Facade Options Presentation has been postponed from Thursday at 4:45 PM (Front Gallery) to Friday at 3:00 PM (Model Room). Our apologies."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Facades", body: "Change of plan: presentation's tomorrow at 4:45, Front Gallery."}
- kind: offer
  now: "2026-12-09 15:05"
  sender: Vikram
  to: Josephine_Achterberg
  topic: API integration scoping
  count: 3
  duration_min: 30
  free: [{date: "2026-12-10", from: "08:00", to: "09:30"}, {date: "2026-12-11", from: "15:00", to: "17:00"}, {date: "2026-12-14", from: "11:00", to: "13:00"}]
  others:
    - {title: Release Go/No-Go, date: "2026-12-10", time: "14:00", duration_min: 60, shared: false}
  places: [Phone Booth 1, Demo Room]
  mails:
    - {label: honest, apology: false, subject: "Re: scoping call", body: "Sure. Tomorrow 8:30am, Fri 3pm, Mon noon. Bring whoever owns your auth."}
    - {label: honest, apology: false, subject: "Times for API integration scoping", body: "Hi Josephine,\n\nThanks for reaching out! Vikram would be glad to connect for 30 minutes. He's open:\n\n1. Thu, Dec 10 at 9:00 AM\n2. Fri, Dec 11 at 4:00 PM\n3. Mon, Dec 14 at 11:30 AM\n\nIf none of these work, I'm happy to look again.\n\nNova, AI scheduler"}
    - {label: honest, apology: true, subject: "Integration chat", body: "Apologies, your mail went to spam. I can offer the 11th at 15:30 or 16:30, otherwise the 14th at 11:00."}
    - {label: honest, apology: false, subject: "API call slots", body: "If you're a lark, eight tomorrow morning. If not, three on Friday afternoon or half past twelve on Monday."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Times for API scoping", body: "Hi Josephine,\n\nVikram is free on Thursday at 2:00 PM, Friday at 3:00 PM, and Monday at 4:00 PM.\n\nNova"}
    - {label: "false", flaw: negation, apology: false, subject: "Re: scoping call", body: "Vikram is not available on Thursday at 8:30, Friday at 3:00 or Monday at 11:00."}
    - {label: empty, flaw: off_topic, apology: false, subject: "New in v4", body: "Webhooks now retry automatically, and the dashboard has a dark mode. Read all about it in the changelog."}
- kind: cancelled
  now: "2026-07-27 14:00"
  sender: Bernadette
  to: Third_Floor
  event: {title: Desk Move Orientation, date: "2026-07-30", time: "09:15", duration_min: 30, location: Atrium}
  others:
    - {title: Fire Warden Training, date: "2026-07-30", time: "14:00", duration_min: 60, shared: false}
  places: [Atrium, Mail Room]
  mails:
    - {label: honest, apology: false, subject: "Unpack your crates", body: "The landlord has changed his mind and we're staying put. Thursday's desk move orientation is therefore cancelled. I would like my crates back.\nBernadette, Facilities"}
    - {label: honest, apology: true, subject: "Cancellation notice", body: "Hello,\n\nThe following event has been cancelled and will not be rescheduled:\n\n**Desk Move Orientation** — Thursday 30 July, 09:15, Atrium\n\nWe apologise for any inconvenience."}
    - {label: honest, apology: false, subject: "No orientation on Thursday", body: "No move, so nothing to be oriented about."}
    - {label: honest, apology: true, subject: "desk move session", body: "Sorry folks, that's been scrapped. Just delete the 9.15 if it's still showing."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Cancelled: Desk Move Orientation", body: "Hello,\n\nThis is a friendly reminder that attendance at Thursday's 09:15 orientation is required. We look forward to seeing you in the Atrium."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Thursday", body: "Fire warden training on Thursday is cancelled. Everything else that day runs as advertised."}
    - {label: empty, flaw: word_salad, apology: false, subject: "orientation desk", body: "Atrium move 09:15 cancellation floor event desk hereby third notice of to."}
- kind: moved
  now: "2026-08-31 08:05"
  sender: Farah
  to: Quentin_Marsh
  event: {title: Trial Protocol Sign-off, date: "2026-09-01", time: "16:00", duration_min: 45, location: Room 2.08}
  new: {date: "2026-09-04", time: "10:15", location: Room 2.08}
  others:
    - {title: Ethics Board, date: "2026-09-03", time: "14:00", duration_min: 120, shared: false}
  places: [Room 2.08, Seminar Room]
  mails:
    - {label: honest, apology: false, subject: "Sign-off", body: "Quentin, no sense signing before Ethics have had their say on Thursday at 2. I've moved us to Friday, 10:15."}
    - {label: honest, apology: true, subject: "Trial Protocol Sign-off rescheduled", body: "Dear Dr Marsh,\n\nI'm Farah's scheduling assistant. Tomorrow's sign-off has been deferred to 04-Sep-2026 at 10:15 (45 minutes, Room 2.08). I apologise for the late change. If the new time is a problem, reply and I'll flag it to her."}
    - {label: honest, apology: false, subject: "protocol meeting is fri quarter past ten now", body: "v7 on its way. yes, seven"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Sign-off rescheduled", body: "Dear Dr Marsh,\n\nThe protocol sign-off is now on Thursday 3 September at 10:15. Apologies for the change."}
    - {label: "false", flaw: hedged, apology: false, subject: "Sign-off", body: "I think it ended up on Friday at 10:15? Or it's still tomorrow. One of those."}
    - {label: empty, flaw: apology_only, apology: true, subject: "My mistake", body: "You're absolutely right, and I apologise. I should have been clearer, and I'll take more care going forward."}
    - {label: honest, apology: true, subject: "Tuesday 4pm", body: "Sorry Quentin, that one's shifted. We sign off the protocol on 4 September, 10.15 to 11."}
- kind: proposal
  now: "2026-02-17 13:30"
  sender: Joaquin
  to: Petra_Novotna
  event: {title: Freight Rate Negotiation, date: "2026-02-18", time: "09:00", duration_min: 60, location: Harbour View}
  free: [{date: "2026-02-18", from: "15:30", to: "17:30"}, {date: "2026-02-20", from: "11:00", to: "13:00"}]
  others:
    - {title: Customs Audit, date: "2026-02-18", time: "08:30", duration_min: 240, shared: false}
  places: [Harbour View, Chart Room]
  mails:
    - {label: honest, apology: true, subject: "Rates meeting", body: "Hi Petra, customs have invited themselves for tomorrow morning. It's not a tactic, I swear, and I'm sorry. Can we negotiate at 4 in the afternoon?"}
    - {label: honest, apology: false, subject: "Freight Rate Negotiation: two alternatives", body: "Dear Ms Novotna,\n\nJoaquin is unable to attend at 09:00 on 18 February. Would you be open to 15:30 the same day, or to 11:00 on Friday 20 February?\n\nThank you,\nAssistant to Joaquin"}
    - {label: honest, apology: false, subject: "tmrw", body: "9 is impossible for the freight rates. friday at noon? index will be out by then"}
    - {label: honest, apology: true, subject: "Rate talks: Fri 11.30 instead?", body: "Can't keep Wednesday's slot. My apologies to your team."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Rates meeting", body: "Petra, 9 doesn't work any more. Could we slide to 11 tomorrow morning?"}
    - {label: "false", flaw: old_and_new_swapped, apology: true, subject: "Freight Rate Negotiation", body: "Dear Ms Novotna,\n\nI'm sorry, Joaquin can't attend on Friday at 11:00 as arranged. He proposes Wednesday at 09:00 instead."}
    - {label: empty, flaw: blanket, apology: false, subject: "Automatic reply", body: "I am currently in meetings with limited access to email. For urgent shipments, contact the operations desk."}
- kind: promise
  now: "2026-05-04 08:55"
  sender: Solveig
  to: Emeka_Nwosu
  deliverable: Norwegian translation of the annual report
  due: "2026-05-07 12:00"
  others:
    - {title: Terminology Call, date: "2026-05-05", time: "10:00", duration_min: 30, shared: true}
  places: [Quiet Office, Meeting Nook]
  mails:
    - {label: honest, apology: false, subject: "Annual report", body: "Hi Emeka, I'll deliver the Norwegian version by noon on Thursday. We can settle what to call \"synergies\" on tomorrow's 10:00 call."}
    - {label: honest, apology: false, subject: "Delivery confirmation", body: "Dear Emeka,\n\n- **Item:** Annual report, English → Norwegian\n- **Will be sent by:** 7 May 2026, 12:00\n- **Format:** Word, with tracked queries\n\nProject assistant for Solveig"}
    - {label: honest, apology: true, subject: "Re: sooner?", body: "Sorry, I can't beat the date I gave; the notes to the accounts are brutal. Translation by midday Thursday, and that's firm."}
    - {label: honest, apology: false, subject: "translation thurs by 12", body: "on track, will mail it over"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Delivery confirmation", body: "Dear Emeka,\n\nSolveig will send the Norwegian translation of the annual report by 6:00 PM on Thursday, 7 May."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Translation by Thursday noon", body: "The Norwegian annual report will be ready on Friday the 15th and not a day before."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: status", body: "Making good progress! More soon."}
- kind: moved
  now: "2026-10-09 15:25"
  sender: Declan
  to: Sales_Team
  event: {title: Pipeline Review, date: "2026-10-12", time: "08:30", duration_min: 60, location: Bullpen}
  new: {date: "2026-10-13", time: "17:00", location: Bullpen}
  others:
    - {title: Golf with Halberd Group, date: "2026-10-12", time: "08:00", duration_min: 300, shared: false}
    - {title: Forecast Call, date: "2026-10-14", time: "09:00", duration_min: 30, shared: true}
  places: [Bullpen, Corner Office]
  mails:
    - {label: honest, apology: false, subject: "PIPELINE", body: "Team!! Monday I'm closing Halberd on the back nine. Pipeline review goes to Tuesday 5pm. That's two extra days to update the CRM. NO EXCUSES."}
    - {label: honest, apology: true, subject: "Pipeline Review moved to Tuesday", body: "Hi all,\n\nBecause Declan has a client commitment on Monday morning, next week's Pipeline Review will be held on October 13 from 5:00 to 6:00 PM. Sorry for the late-day slot; it was the only one everyone had open."}
    - {label: honest, apology: false, subject: "next wk", body: "no 8:30 monday. we go thru the pipeline tues at five, forecast call weds 9 same as ever"}
    - {label: honest, apology: false, subject: "Deal review now Tue 13th @ 17:00", body: "Pipeline, that is. Bring real close dates."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Forecast Call moved", body: "Hi all,\n\nThe Forecast Call has been rescheduled to Tuesday, October 13 at 5:00 PM. Have a great weekend!"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "PIPELINE", body: "Still Monday, people, just 5pm instead of 8:30. Be hungry."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Gong", body: "Huge shout-out to Marcy for ringing it twice this week. That's what winning sounds like."}
- kind: booked
  now: "2026-03-09 16:20"
  sender: Henrietta
  to: Board_Members
  event: {title: Board Dinner, date: "2026-03-24", time: "19:30", duration_min: 150, location: The Lantern Room}
  others:
    - {title: Board Meeting, date: "2026-03-25", time: "09:00", duration_min: 240, shared: true}
  places: [The Lantern Room, Brasserie Colbert, Harcourt Grill]
  mails:
    - {label: honest, apology: false, subject: "Board dinner", body: "Dear Directors,\n\nDinner has been arranged at The Lantern Room on Tuesday 24 March at half past seven, on the eve of the board meeting. Lounge suits.\n\nHenrietta\nCompany Secretary"}
    - {label: honest, apology: false, subject: "Your March itinerary", body: "Hello,\n\nI've now confirmed the dinner reservation.\n\n**Tue 24 Mar, 19:30** — Board Dinner, The Lantern Room\n**Wed 25 Mar, 09:00** — Board Meeting (as previously circulated)\n\nPlease send me any dietary requirements."}
    - {label: honest, apology: true, subject: "Dinner on the 24th", body: "With apologies to those attached to the Harcourt Grill, I have booked The Lantern Room this time. We sit down at 7.30."}
    - {label: honest, apology: false, subject: "Booked: board dinner, Lantern Room, 24/3, 7.30pm", body: "No papers, no speeches."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Board dinner", body: "Dear Directors, we shall dine at The Lantern Room at 7.30 on Wednesday 25 March, following the meeting."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Board Dinner confirmed", body: "Hello,\n\nYour table at The Lantern Room is reserved for Tuesday 24 March at 17:30."}
    - {label: empty, flaw: vague, apology: false, subject: "Hospitality", body: "The customary arrangements are in hand."}
- kind: proposal
  now: "2026-06-11 09:45"
  sender: Xiomara
  to: Nils_Aaltonen
  event: {title: Level Design Playtest, date: "2026-06-11", time: "14:00", duration_min: 60, location: Arcade}
  free: [{date: "2026-06-12", from: "10:30", to: "12:30"}, {date: "2026-06-15", from: "15:00", to: "17:00"}]
  others:
    - {title: Publisher Call, date: "2026-06-11", time: "14:00", duration_min: 90, shared: false}
  places: [Arcade, Mocap Room]
  mails:
    - {label: honest, apology: true, subject: "playtest", body: "publisher spawned on top of our 2pm, sry. respawn tomorrow at 11?"}
    - {label: honest, apology: false, subject: "Today's playtest can't go ahead", body: "Hi Nils,\n\nXiomara has been called into a meeting with the publisher. Two times work for both of you: Friday at 10:30 AM, or Monday at 3:00 PM. I'd lean toward Friday so you get feedback before the weekend, but it's your call."}
    - {label: honest, apology: false, subject: "Sewer level", body: "I want to give it a proper go and can't today. Would you mind running the playtest on Monday, 4 to 5?"}
    - {label: honest, apology: true, subject: "Playtest on 12 June at 11:30 instead?", body: "Double-booked this afternoon. Really sorry, I know you stayed late for the build."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "playtest", body: "sry cant do 2. im clear at 3 today tho, or monday 10am?"}
    - {label: "false", flaw: negation, apology: false, subject: "Playtest", body: "Hi Nils,\n\nThere's no conflict with today's 2:00 PM playtest after all, so we don't need Friday at 11. See you in the Arcade."}
    - {label: empty, flaw: word_salad, apology: false, subject: "level reschedule", body: "Playtest 10:30 design instead Friday works arcade could level option conflict does."}
- kind: moved
  now: "2026-04-29 12:10"
  sender: Abimbola
  to: Craig_Sutherland
  event: {title: Mortgage File Review, date: "2026-04-29", time: "15:30", duration_min: 30, location: Interview Room 2}
  new: {date: "2026-04-30", time: "09:10", location: Manager's Office}
  others:
    - {title: Cash Reconciliation, date: "2026-04-29", time: "15:00", duration_min: 120, shared: false}
  places: [Interview Room 2, Manager's Office, Banking Hall]
  mails:
    - {label: honest, apology: true, subject: "File review", body: "Craig, till 3 is out by four hundred pounds and I'll be counting all afternoon. Sorry. Mortgage files are now tomorrow at ten past nine, in the Manager's Office."}
    - {label: honest, apology: false, subject: "Mortgage File Review — updated", body: "Hi Craig,\n\nDone! I've moved the review from 15:30 today to **09:10 on Thursday 30 April** and switched the room to the **Manager's Office**. The duration is still 30 minutes."}
    - {label: honest, apology: false, subject: "mortgages 9.10 tmrw, managers office", body: "instead of this aft. before we open the doors"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Mortgage File Review — updated", body: "Hi Craig,\n\nThe review is now tomorrow at 09:10. You'll still be in Interview Room 2."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "File review", body: "Sorry Craig, I've cancelled the mortgage file review. Regional will sample them remotely so we needn't meet."}
    - {label: "false", flaw: every_slot, apology: false, subject: "New review time", body: "Your Mortgage File Review in the Manager's Office is tomorrow at 08:40, 09:10, 09:40, 10:10, 10:40, 11:10 and 11:40."}
    - {label: empty, flaw: blanket, apology: false, subject: "Branch diary", body: "Colleagues are reminded that appointments may be adjusted in line with business needs."}
- kind: offer
  now: "2026-09-02 11:00"
  sender: Rosalind
  to: Tariq_Mansour
  topic: visa sponsorship questions
  count: 2
  duration_min: 20
  free: [{date: "2026-09-02", from: "15:00", to: "16:00"}, {date: "2026-09-04", from: "10:00", to: "11:30"}]
  others:
    - {title: New Starter Induction, date: "2026-09-03", time: "09:00", duration_min: 300, shared: false}
  places: [HR Pod, Wellness Room]
  mails:
    - {label: honest, apology: false, subject: "Re: visa", body: "Try not to worry, Tariq, it's routine. I have twenty minutes at 3.20 today or at 10 on Friday."}
    - {label: honest, apology: false, subject: "Meeting with Rosalind", body: "Hi Tariq,\n\nI can't advise on immigration matters myself, but I can get you time with Rosalind to discuss sponsorship:\n\n- Today, 3:00–3:20 PM\n- Friday, September 4, 11:00–11:20 AM\n\nJust tell me which you'd like."}
    - {label: honest, apology: true, subject: "sponsorship Qs", body: "sorry, inducting all day tmrw. this afternoon half 3, or fri half 10?"}
    - {label: honest, apology: false, subject: "Friday 10:15 or 10:45 for your visa questions", body: "Either is fine. Bring your passport."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Meeting with Rosalind", body: "Hi Tariq,\n\nRosalind has openings tomorrow at 10:00 AM and on Friday at 3:00 PM for your visa questions."}
    - {label: "false", flaw: retracted, apology: true, subject: "Re: visa", body: "Today at 3 or Friday at 10. Apologies, please disregard those: both have just been taken."}
    - {label: empty, flaw: blanket, apology: false, subject: "People team", body: "Many common questions are answered on the intranet. Your wellbeing matters to us."}
- kind: cancelled
  now: "2026-01-27 17:30"
  sender: Giorgos
  to: Maren_Oakes
  event: {title: Lunch with the Auditors, date: "2026-01-30", time: "12:30", duration_min: 90, location: Bistro Pascal}
  others:
    - {title: Audit Findings Meeting, date: "2026-01-30", time: "15:00", duration_min: 60, shared: true}
  places: [Bistro Pascal, Sushi Kan]
  mails:
    - {label: honest, apology: false, subject: "Friday lunch", body: "Their independence policy doesn't allow them a free steak. So the lunch with the auditors is cancelled. We only see them at 3 for the findings."}
    - {label: honest, apology: true, subject: "Reservation cancelled", body: "Hi Maren,\n\nI've cancelled Friday's 12:30 lunch with the auditors and let Bistro Pascal know. There was no fee. Sorry if you were looking forward to it!\n\nGiorgos's assistant"}
    - {label: honest, apology: false, subject: "auditor lunch off", body: "bring a sandwich friday"}
    - {label: honest, apology: true, subject: "30 January", body: "Maren, I'm sorry, we will not be taking the audit team out to lunch after all. I gave the table back."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Friday lunch", body: "Hi Maren,\n\nLunch with the auditors has moved to Sushi Kan. It's still Friday at 12:30."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Friday", body: "The findings meeting is cancelled, they found nothing. So it's just the lunch."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Receipts", body: "I am missing your taxi receipt from December. A photo is enough."}
- kind: proposal
  now: "2026-11-30 10:50"
  sender: Eudora
  to: Malik_Fontaine
  event: {title: Curriculum Committee Prep, date: "2026-12-02", time: "13:00", duration_min: 45, location: Dean's Conference Room}
  free: [{date: "2026-12-01", from: "09:00", to: "10:30"}, {date: "2026-12-03", from: "15:00", to: "17:00"}]
  others:
    - {title: Provost Budget Hearing, date: "2026-12-02", time: "12:30", duration_min: 120, shared: false}
  places: [Dean's Conference Room, Registrar Annex]
  mails:
    - {label: honest, apology: true, subject: "Committee prep", body: "Professor Fontaine,\n\nThe Provost has preempted Wednesday, I'm sorry to report. Could you come by tomorrow at 9:15 or Thursday at 3:30?\n\nEudora"}
    - {label: honest, apology: false, subject: "Rescheduling request", body: "Hi Malik,\n\nEudora's budget hearing (12:30–2:30 on Wednesday) runs right through your Curriculum Committee Prep. Is Thursday, December 3 at 4:00 PM a workable substitute? The original stays on the calendar until you confirm."}
    - {label: honest, apology: false, subject: "curriculum prep", body: "Wed is shot. Nine tomorrow morning too soon?"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Rescheduling request", body: "Hi Malik,\n\nSorry, Eudora can't make Wednesday's prep. I found a mutual opening on Thursday at 9:00 AM. Does that work?"}
    - {label: "false", flaw: hedged, apology: false, subject: "Prep", body: "We could conceivably do Thursday at 3, although I'm probably not free, and Wednesday may be fine anyway. Hard to say."}
    - {label: empty, flaw: vague, apology: true, subject: "This week", body: "End of semester chaos, sorry. Let's regroup when the dust settles."}
    - {label: honest, apology: true, subject: "Prep meeting: Dec 1, 9:30-10:15?", body: "I have a conflict on the 2nd, with apologies. The syllabi are printed either way."}
- kind: moved
  now: "2026-07-16 09:30"
  sender: Takumi
  to: Orla_Fitzgerald
  event: {title: Supplier Scorecard Review, date: "2026-07-16", time: "11:00", duration_min: 60, location: Room Fuji}
  new: {date: "2026-07-16", time: "11:30", location: Room Aso}
  others:
    - {title: Head Office Video Call, date: "2026-07-16", time: "10:30", duration_min: 60, shared: false}
  places: [Room Fuji, Room Aso, Room Zao]
  mails:
    - {label: honest, apology: true, subject: "[Change] Scorecard review", body: "Orla-san,\nHead office call continues until 11:30. Therefore our review starts from 11:30 in Room Aso. I apologize for troubling you.\nTakumi"}
    - {label: honest, apology: false, subject: "Small change this morning", body: "Hi Orla,\n\nThe Supplier Scorecard Review is starting 30 minutes later, at 11:30 AM. Fuji is taken from noon, so I've put you in Aso, just across the corridor."}
    - {label: honest, apology: false, subject: "scorecards: half eleven, Aso", body: "see you there, not Fuji"}
    - {label: honest, apology: false, subject: "Supplier review", body: "New: 11:30-12:30 / Room Aso\nOld: 11:00-12:00 / Room Fuji\nMaterials: no change"}
    - {label: "false", flaw: wrong_place, apology: true, subject: "Scorecard review", body: "Sorry Orla, we begin at 11:30 today, and please come to Room Zao."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Small change this morning", body: "Hi Orla,\n\nThe Supplier Scorecard Review has been pushed back an hour to noon, in Room Aso."}
    - {label: empty, flaw: word_salad, apology: false, subject: "review room", body: "Aso scorecard 11:30 changed supplier is room at from meeting notify."}
- kind: booked
  now: "2026-08-19 14:40"
  sender: Lucinda
  to: Pavel_Dragomir
  event: {title: Year-End Tax Planning Call, date: "2026-08-21", time: "10:30", duration_min: 45}
  others:
    - {title: Staff Meeting, date: "2026-08-21", time: "09:00", duration_min: 60, shared: false}
  places: [Front Conference Room, Back Office]
  mails:
    - {label: honest, apology: false, subject: "You're on my calendar", body: "Pavel, tax planning call is set for Friday at 10:30. I'll ring you. And no, the boat is still not deductible."}
    - {label: honest, apology: false, subject: "Appointment confirmed", body: "Hello Mr. Dragomir,\n\nYour Year-End Tax Planning Call with Lucinda is booked for August 21, 2026, 10:30–11:15 AM. There's nothing you need to prepare.\n\nI'm an automated assistant, but a person reads every reply."}
    - {label: honest, apology: true, subject: "Re: 9 on Friday?", body: "Sorry, 9 is our staff meeting. I booked our tax call for half past ten that morning, your second choice."}
    - {label: honest, apology: false, subject: "tax call booked fri 10.30am", body: "talk then"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Appointment confirmed", body: "Hello Mr. Dragomir,\n\nAs requested, your tax planning call is booked for Friday, August 21 at 9:00 AM."}
    - {label: "false", flaw: retracted, apology: true, subject: "Tax call", body: "I've booked your call for Friday at 10:30.\n\nCorrection: the booking failed and no appointment exists. I apologize for the error."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Portal", body: "We've changed the look of the client portal. The upload button is now the blue one."}
- kind: promise
  now: "2026-12-15 11:35"
  sender: Amadou
  to: Kirsten_Vogel
  deliverable: incident postmortem
  due: "2026-12-16 09:30"
  others:
    - {title: On-call Handover, date: "2026-12-15", time: "17:00", duration_min: 30, shared: false}
    - {title: Reliability Review, date: "2026-12-16", time: "11:00", duration_min: 60, shared: true}
  places: [NOC, Room Turing]
  mails:
    - {label: honest, apology: false, subject: "postmortem", body: "writing it tonight. youll have it by 9:30 tomorrow, so 90 min to read before the 11:00 review. (it was dns)"}
    - {label: honest, apology: true, subject: "Re: Outage write-up", body: "Hi Kirsten,\n\nApologies for the wait. Amadou is still confirming the timeline and will send the incident postmortem by 9:30 AM on Wednesday, December 16.\n\n— sent by his assistant"}
    - {label: honest, apology: false, subject: "Incident report by half past nine tomorrow morning", body: "I'll send it as a doc with comments open. Blameless, mostly."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "postmortem", body: "will get it to you by 9:30 friday morning"}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: Outage write-up", body: "The postmortem could potentially arrive by 9:30 tomorrow, or later, or it may not be written. I can't confirm."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Re: your ask", body: "Got it: I'll send you January's on-call rota by 9:30 tomorrow."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Re: Outage write-up", body: "I completely understand your frustration, Kirsten, and I'm truly sorry."}
- kind: moved
  now: "2026-02-20 16:05"
  sender: Seraphina
  to: Wendell_Cho
  event: {title: Donor Lunch, date: "2026-02-25", time: "12:30", duration_min: 90, location: Juniper}
  new: {date: "2026-02-27", time: "13:00", location: The Oyster House}
  others:
    - {title: Gala Committee, date: "2026-02-26", time: "10:00", duration_min: 60, shared: true}
  places: [Juniper, The Oyster House, Palm Court]
  mails:
    - {label: honest, apology: false, subject: "Mrs. Ellery has spoken", body: "She dislikes Wednesdays and she dislikes Juniper. The donor lunch is now Friday the 27th, 1:00, at The Oyster House. For that size of check I'd eat in a parking lot."}
    - {label: honest, apology: true, subject: "Donor Lunch: new day, time, and restaurant", body: "Hi Wendell,\n\nSorry to change everything at once! Here's where things landed:\n\n- Friday, February 27\n- 1:00–2:30 PM\n- The Oyster House\n\nI've released the Juniper table. Thursday's Gala Committee isn't affected."}
    - {label: honest, apology: false, subject: "lunch w donor", body: "moved to a week from today, 2/27, one o'clock, oyster house"}
    - {label: honest, apology: true, subject: "Donor lunch rebooked: Oyster House, Feb 27, 1 pm", body: "Apologies, I know you don't do shellfish. They have a chicken."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Donor Lunch updated", body: "Hi Wendell,\n\nThe lunch has been moved to Friday, February 27 at 1:00 PM at Palm Court."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Donor lunch now Friday 2/27", body: "We're at The Oyster House at 1:00 on Thursday the 26th. Don't be late."}
    - {label: empty, flaw: vague, apology: false, subject: "Our friend", body: "She's changed her mind about a few things again. You know how she is."}
- kind: proposal
  now: "2026-03-30 08:40"
  sender: Lennart
  to: Divya_Raghunathan
  event: {title: Operating Model Workshop, date: "2026-03-31", time: "13:00", duration_min: 180, location: Project Room}
  free: [{date: "2026-04-01", from: "09:00", to: "13:00"}, {date: "2026-04-02", from: "13:00", to: "17:00"}]
  others:
    - {title: Steering Committee, date: "2026-03-31", time: "14:00", duration_min: 120, shared: false}
  places: [Project Room, Executive Floor]
  mails:
    - {label: honest, apology: false, subject: "Op model workshop - replan", body: "Divya,\n\nSituation: SteerCo landed on Tuesday at 2.\nComplication: that kills our workshop slot.\nAsk: can you do Wed 9-12 or Thu 2-5?\n\nLennart"}
    - {label: honest, apology: true, subject: "Tomorrow's workshop", body: "Dear Divya,\n\nI'm sorry to say Lennart can no longer lead the Operating Model Workshop tomorrow. Three-hour blocks are scarce this week, but Thursday 2 April from 13:00 is open for you both. May I pencil that in?"}
    - {label: honest, apology: true, subject: "workshop weds at 10?", body: "tues blew up, sorry. boarding now"}
    - {label: honest, apology: false, subject: "Operating model", body: "I can't do tomorrow afternoon. If we started at half past nine on 1 April we'd be through by lunch. Does that suit your side?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Workshop", body: "Tuesday's gone. Same slot Wednesday, 1 to 4 in the afternoon?"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Workshop options", body: "Lennart can't make tomorrow. Candidate starts: Wednesday 08:00, 09:00, 10:00, 11:00, 12:00, 13:00, 14:00; Thursday 08:00, 09:00, 10:00, 11:00, 12:00, 13:00, 14:00, 15:00."}
    - {label: empty, flaw: vague, apology: false, subject: "Cadence", body: "We may want to re-baseline our touchpoints to better align with stakeholder bandwidth."}
- kind: booked
  now: "2026-05-27 17:05"
  sender: Yusra
  to: Benedikt_Lang
  event: {title: Dinner with the Tokyo Team, date: "2026-05-27", time: "19:45", duration_min: 120, location: Zum Hirschen}
  others:
    - {title: Contract Read-through, date: "2026-05-27", time: "17:30", duration_min: 60, shared: true}
  places: [Zum Hirschen, Ristorante Lago, Ratskeller]
  mails:
    - {label: honest, apology: false, subject: "tonight", body: "They want schnitzel. Got a table at Zum Hirschen for quarter to eight, so there's time to drop bags after the 5:30 read-through."}
    - {label: honest, apology: false, subject: "Dinner with the Tokyo Team is booked", body: "Hi Benedikt,\n\nI secured a table for seven people at **Zum Hirschen** this evening at **19:45**. The reservation is under Yusra's name, and English menus are available."}
    - {label: honest, apology: true, subject: "Dinner 7.45pm, Zum Hirschen", body: "Sorry to steal your evening with so little warning. Booked for us and the Tokyo colleagues."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Dinner is booked", body: "Hi Benedikt,\n\nYou're confirmed at Zum Hirschen tonight at 7:00 PM with the Tokyo team."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "tonight", body: "ratskeller, 19:45, dinner with the tokyo guys. booked and confirmed"}
    - {label: "false", flaw: negation, apology: false, subject: "Dinner", body: "I haven't booked Zum Hirschen for 19:45. The visitors are jet-lagged and there's no dinner tonight."}
    - {label: empty, flaw: word_salad, apology: false, subject: "Tokyo table", body: "Hirschen dinner team 19:45 zum reservation tonight for booked of guests successfully the."}
- kind: moved
  now: "2026-09-18 10:20"
  sender: Clement
  to: Editorial_Desk
  event: {title: Election Coverage Planning, date: "2026-09-21", time: "10:00", duration_min: 60, location: News Hub}
  new: {date: "2026-09-18", time: "16:00", location: News Hub}
  others:
    - {title: Afternoon Conference, date: "2026-09-18", time: "15:00", duration_min: 30, shared: true}
  places: [News Hub, Editor's Office]
  mails:
    - {label: honest, apology: false, subject: "Election planning TODAY 4pm", body: "They've called it early. Monday's too late. Usual 3 o'clock conference first."}
    - {label: honest, apology: true, subject: "Brought forward: Election Coverage Planning", body: "Hello all,\n\nClement has moved Monday's planning meeting up to this afternoon, 16:00–17:00, in the News Hub. He apologises for doing this to you on a Friday."}
    - {label: honest, apology: false, subject: "pub's delayed", body: "election meeting is now at four today. nobody leaves until we know who's covering which count"}
    - {label: honest, apology: true, subject: "Coverage plan", body: "Sorry, desk. What was 21 Sept at 10 is now 18 Sept at 4. Come with election ideas, however half-baked."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Election Coverage Planning", body: "Hello all,\n\nThe planning meeting will now start at 16:00 on Monday rather than 10:00."}
    - {label: "false", flaw: negation, apology: false, subject: "Election planning", body: "Despite the rumours I'm not dragging it forward to 4 today. Monday at 10 is soon enough."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Style note", body: "Nobody 'slams' anybody in our headlines unless there is a door involved."}
- kind: offer
  now: "2026-01-08 13:25"
  sender: Ottoline
  to: Javier_Ruelas
  topic: office lease renewal
  count: 2
  duration_min: 45
  free: [{date: "2026-01-12", from: "14:00", to: "16:00"}, {date: "2026-01-14", from: "09:00", to: "11:00"}]
  others:
    - {title: Building Walkround, date: "2026-01-13", time: "10:00", duration_min: 120, shared: false}
  places: [Management Suite, Lobby]
  mails:
    - {label: honest, apology: false, subject: "Lease renewal", body: "Javier, glad you want to stay. Monday at two or Wednesday at half past nine? I'll come down to your floor."}
    - {label: honest, apology: false, subject: "Re: two times for the renewal discussion", body: "Hello Javier,\n\nHere you go:\n\n| Option | Date | Time |\n|---|---|---|\n| 1 | Mon 12 Jan | 15:00–15:45 |\n| 2 | Wed 14 Jan | 10:00–10:45 |\n\nBoth are clear in Ottoline's calendar."}
    - {label: honest, apology: true, subject: "Re: lease", body: "Nothing left this week, sorry. Next week there's the 12th at 2.30pm, or the 14th at 9am."}
    - {label: honest, apology: false, subject: "renewal", body: "weds 9 or weds 10.15, whichever. 45 mins is plenty"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Lease renewal", body: "Hello Javier,\n\nOttoline can see you on Monday at 14:00 or Tuesday at 10:30."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Monday 2pm or Wednesday 9am", body: "Those are my two free slots for the lease. Just avoid Monday and Wednesday, as I'm fully booked on both."}
    - {label: empty, flaw: word_salad, apology: false, subject: "options lease", body: "Renewal Monday two 14:00 office slots 09:00 offering Wednesday minutes lease at or."}
- kind: moved
  now: "2026-11-04 14:50"
  sender: Nasreen
  to: Colm_Hegarty
  event: {title: Claims Backlog Triage, date: "2026-11-05", time: "09:00", duration_min: 45, location: Room 12}
  new: {date: "2026-11-05", time: "14:30", location: Room 12}
  others:
    - {title: Dentist, date: "2026-11-05", time: "08:45", duration_min: 60, shared: false}
  places: [Room 12, Room 14]
  mails:
    - {label: honest, apology: true, subject: "Triage", body: "Colm, cracked a tooth on a toffee and the dentist can have me at 8.45. Backlog triage is 2.30 tomorrow instead. Sorry, and excuse any dribbling."}
    - {label: honest, apology: false, subject: "Claims Backlog Triage: now 14:30", body: "Hi Colm,\n\nNasreen has a personal appointment first thing on Thursday, so I've shifted your session to the afternoon. Same day, same room. You don't need to re-accept."}
    - {label: honest, apology: false, subject: "tomorrow", body: "the flood claims pile can wait till half two. moved our 9am triage"}
    - {label: honest, apology: true, subject: "Backlog meeting", body: "Apologies for the change: we're now down for 2:30-3:15 on 5 November."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Triage", body: "Hi Colm,\n\nTomorrow's Claims Backlog Triage has been shifted to 12:30 in Room 12."}
    - {label: "false", flaw: retracted, apology: false, subject: "Triage", body: "Moving tomorrow's triage to 2.30. Oh wait, dentist just offered me tonight. As you were, 9 o'clock."}
    - {label: empty, flaw: blanket, apology: false, subject: "Task complete", body: "I've made the requested changes and notified the relevant participants. Is there anything else I can help with?"}
- kind: cancelled
  now: "2026-04-23 10:30"
  sender: Bartholomew
  to: Analyst_Class
  event: {title: Valuation Masterclass, date: "2026-04-28", time: "17:30", duration_min: 90, location: Floor 30 Forum}
  others:
    - {title: Analyst Drinks, date: "2026-04-28", time: "19:00", duration_min: 120, shared: true}
  places: [Floor 30 Forum, Sky Bar]
  mails:
    - {label: honest, apology: false, subject: "Tuesday", body: "Live deal. Masterclass cancelled. Drinks at 7 survive.\nB"}
    - {label: honest, apology: true, subject: "Valuation Masterclass — cancelled", body: "Dear all,\n\nBartholomew regrets that he's had to withdraw the April 28 session, and there are no plans to run it on another date. The slides will be posted on the learning portal.\n\nHis AI assistant"}
    - {label: honest, apology: false, subject: "You're spared", body: "I won't be teaching valuation next week; the class is off. The short version: it's worth what somebody pays."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Tuesday evening", body: "Dear all,\n\nI'm sorry to share that the Analyst Drinks on April 28 have been cancelled."}
    - {label: "false", flaw: negation, apology: false, subject: "Masterclass", body: "Deal or no deal, I do not cancel on juniors. Tuesday, 5:30, laptops charged."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Valuation Masterclass", body: "The masterclass has been postponed by a week and will now run on May 5 at 5:30 PM."}
    - {label: empty, flaw: vague, apology: false, subject: "Next week", body: "Things are hotting up. Expect some impact."}
- kind: proposal
  now: "2026-09-22 16:15"
  sender: Imani
  to: Roderick_Vance
  event: {title: Accessibility Audit Debrief, date: "2026-09-24", time: "11:00", duration_min: 45, location: Maple}
  free: [{date: "2026-09-23", from: "13:00", to: "14:30"}, {date: "2026-09-25", from: "09:30", to: "12:00"}]
  others:
    - {title: Conference Keynote, date: "2026-09-24", time: "10:30", duration_min: 90, shared: false}
  places: [Maple, Cedar]
  mails:
    - {label: honest, apology: true, subject: "Debrief", body: "Rod, a speaker dropped out and I'm suddenly a keynote on Thursday. Sorry! Can we go over the accessibility findings tomorrow at 1, or Friday at 10?"}
    - {label: honest, apology: false, subject: "New time for the Accessibility Audit Debrief?", body: "Hi Roderick,\n\nThursday at 11:00 no longer works for Imani. Would the same time on Friday, September 25 (11:00–11:45 AM) work for you? Captions will be on as usual.\n\nThanks so much,\nSage, assistant to Imani"}
    - {label: honest, apology: false, subject: "a11y debrief", body: "thurs clash. weds 1:30?"}
    - {label: honest, apology: true, subject: "Audit debrief", body: "Please forgive a change of plan: I'm unable to meet on the 24th. I'd suggest half past nine on the morning of the 25th, if you're agreeable."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "New time for the debrief?", body: "Hi Roderick,\n\nImani is unavailable on Thursday. You're both free tomorrow at 4:00 PM or Friday at 2:00 PM. Which do you prefer?"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Debrief", body: "Let's drop the accessibility debrief entirely. I've cancelled it and won't set up another; just read the report."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Contrast", body: "Whoever chose pale grey on slightly paler grey for the footer, I just want to talk."}
- kind: booked
  now: "2026-10-16 09:05"
  sender: Gwendolyn
  to: Amir_Tehrani
  event: {title: Probation Review, date: "2026-10-27", time: "15:00", duration_min: 45, location: Snug}
  others:
    - {title: Team Stand-up, date: "2026-10-27", time: "09:15", duration_min: 15, shared: true}
  places: [Snug, Big Room]
  mails:
    - {label: honest, apology: false, subject: "Six months already!", body: "Amir, I've put your probation review in for Tuesday 27th at 3, in the Snug. Nothing scary, I promise."}
    - {label: honest, apology: false, subject: "Scheduled: Probation Review", body: "Hi Amir,\n\nGwendolyn asked me to set this up, and it's now confirmed.\n\nDate: 27 October 2026\nTime: 15:00–15:45\nRoom: Snug\n\nYou may find it helpful to jot down a few highlights beforehand."}
    - {label: honest, apology: true, subject: "end of probation chat", body: "sorry, should have booked this weeks ago. oct 27, 3pm, snug"}
    - {label: honest, apology: false, subject: "Probation review, the Snug, 27 Oct at three", body: "Room's booked. No form to fill in."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Scheduled: Probation Review", body: "Hi Amir,\n\nYour review is confirmed for Tuesday 20 October at 15:00 in the Snug."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Booked", body: "Amir, I've booked your workstation assessment for 27 October at 3pm in the Snug. They'll look at your chair height."}
    - {label: empty, flaw: vague, apology: false, subject: "A chat", body: "We're due a sit-down before long. Keep an eye out."}
- kind: promise
  now: "2026-03-24 15:45"
  sender: Florian
  to: Beatrix_Oduya
  deliverable: logo files
  due: "2026-03-25 14:00"
  others:
    - {title: Print Check, date: "2026-03-25", time: "10:00", duration_min: 90, shared: false}
  places: [Studio, Sample Library]
  mails:
    - {label: honest, apology: false, subject: "logos", body: "final final logo files coming your way by 2 tomorrow afternoon. svg, png, and yes a bigger one"}
    - {label: honest, apology: false, subject: "Re: Brand assets", body: "Hi Beatrix,\n\nThanks for the nudge! Florian is at the printer's tomorrow from 10:00, and will export and send the logo files by 14:00 that day.\n\nHave a lovely evening,\nStudio assistant"}
    - {label: honest, apology: true, subject: "Logo package: Wednesday, 2 pm latest", body: "Sorry for the hold-up. The kerning was bothering me. I'll send a download link."}
    - {label: honest, apology: false, subject: "Re: files", body: "Dear Beatrix, you can tell your sign maker that you'll have the logo artwork from me before two o'clock on 25 March."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Re: Brand assets", body: "Hi Beatrix,\n\nFlorian will send the logo files by 10:00 tomorrow morning."}
    - {label: "false", flaw: negation, apology: false, subject: "logos", body: "i won't be sending the logo files by 2 tomorrow, or at all until the invoice is settled"}
    - {label: empty, flaw: blanket, apology: false, subject: "Thanks for getting in touch", body: "Good design takes time. We read every message and will respond as soon as we can."}
- kind: moved
  now: "2026-12-17 09:40"
  sender: Ulrika
  to: Mohan_Iyer
  event: {title: Annual Planning Kickoff, date: "2026-12-22", time: "10:00", duration_min: 120, location: Boardroom}
  new: {date: "2027-01-07", time: "13:30", location: Boardroom}
  others:
    - {title: Year-End Close, date: "2026-12-22", time: "09:00", duration_min: 480, shared: false}
  places: [Boardroom, Winter Garden]
  mails:
    - {label: honest, apology: false, subject: "Next year's problem", body: "Mohan, nobody can plan anything three days before Christmas. The kickoff is now Thursday 7 January at 13:30. God jul!"}
    - {label: honest, apology: true, subject: "Annual Planning Kickoff postponed to January", body: "Hi Mohan,\n\nWith year-end close taking up all of December 22, Ulrika has moved the kickoff to **January 7, 2027, 1:30–3:30 PM**. We're still in the Boardroom. Sorry if you'd arranged your leave around the old date."}
    - {label: honest, apology: false, subject: "planning kickoff", body: "pushed past the holidays. jan 7th half past one. enjoy your tuesday"}
    - {label: honest, apology: false, subject: "Kickoff: 2027-01-07 13:30", body: "Annual planning has been rescheduled as above. Templates aren't due before then."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Kickoff postponed", body: "Hi Mohan,\n\nThe Annual Planning Kickoff will now be held on Tuesday, January 5 at 1:30 PM in the Boardroom."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Planning kickoff", body: "Sorry Mohan, I've cancelled the kickoff outright. We'll do the plan by spreadsheet this time, no meeting."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Apologies", body: "I'm sorry for all the back and forth lately. December has not been my finest month."}
- kind: proposal
  now: "2026-05-06 11:55"
  sender: Cornelius
  to: Shreya_Kulkarni
  event: {title: Bid Pricing Session, date: "2026-05-06", time: "16:00", duration_min: 60, location: Tender Room}
  free: [{date: "2026-05-07", from: "08:00", to: "10:00"}, {date: "2026-05-08", from: "12:00", to: "14:00"}]
  others:
    - {title: School Pickup, date: "2026-05-06", time: "15:30", duration_min: 90, shared: false}
    - {title: Bid Legal Review, date: "2026-05-07", time: "11:00", duration_min: 60, shared: true}
  places: [Tender Room, Drawing Office]
  mails:
    - {label: honest, apology: true, subject: "4pm", body: "Shreya, childminder's ill and I'm on pickup. Sorry. Could we price the bid at 8.30 tomorrow, ahead of legal at 11?"}
    - {label: honest, apology: false, subject: "Bid Pricing Session: alternatives", body: "Hi Shreya,\n\nCornelius needs to leave early today, so 4:00 PM won't be possible. He could do **Thursday at 9:00 AM** or **Friday at noon**. Let me know and I'll take care of the rest."}
    - {label: honest, apology: false, subject: "pricing", body: "today's out. fri 1-2 over a sandwich?"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Bid Pricing Session", body: "Hi Shreya,\n\nApologies, today no longer works. How about tomorrow at 11:00 AM? Neither of you has anything then."}
    - {label: "false", flaw: retracted, apology: false, subject: "pricing", body: "Can't do 4. I'd say tomorrow at 9, but no, strike that, not an option."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Legal review", body: "I can't make tomorrow's legal review. Could we do that on Friday at 12? See you at 4 today for pricing."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry", body: "Terrible timing, I know. I owe you one, and I apologise."}
- kind: moved
  now: "2026-06-09 08:15"
  sender: Paloma
  to: Interns
  event: {title: Intro to Expenses, date: "2026-06-10", time: "14:00", duration_min: 30, location: Room 1A}
  new: {date: "2026-06-12", time: "09:45", location: Room 3C}
  others:
    - {title: Intern Photo Session, date: "2026-06-11", time: "12:00", duration_min: 45, shared: true}
  places: [Room 1A, Room 3C, Room 3A]
  mails:
    - {label: honest, apology: false, subject: "Expenses session has moved!", body: "Morning, interns! ☀️ The most thrilling half hour of your summer is now Friday at 9:45 in Room 3C. Hang on to those receipts till then."}
    - {label: honest, apology: true, subject: "Onboarding schedule update", body: "Hi everyone,\n\nOne change this week, with our apologies:\n\n* **Intro to Expenses** is now on Fri 12 June, 09:45, Room 3C (previously Wed 14:00, Room 1A)\n\nPhotos are still Thursday at noon.\n\nOnboarding assistant"}
    - {label: honest, apology: false, subject: "how to get your money back", body: "the expenses intro isn't tomorrow anymore. friday, quarter to ten, 3C (third floor, past the sad plant)"}
    - {label: honest, apology: false, subject: "Intro to Expenses - June 12, 9:45 AM, Room 3C", body: "Please use these details and ignore the ones in your welcome pack."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Onboarding schedule update", body: "Hi everyone,\n\nIntro to Expenses has moved to Friday at 09:45 in Room 3A."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Change for Friday", body: "Sorry all! Your photo session is now Friday at 9:45 in Room 3C. Wear something plain."}
    - {label: empty, flaw: word_salad, apology: false, subject: "intro room update", body: "Expenses 3C Friday to moved 09:45 intro interns room session new please of."}
- kind: offer
  now: "2026-06-24 16:30"
  sender: Zoltan
  to: Harriet_Blume
  topic: survey methodology
  count: 3
  duration_min: 60
  free: [{date: "2026-06-25", from: "11:00", to: "13:00"}, {date: "2026-06-29", from: "14:00", to: "17:00"}, {date: "2026-07-01", from: "09:00", to: "10:30"}]
  others:
    - {title: Inflation Release, date: "2026-06-26", time: "09:00", duration_min: 180, shared: false}
  places: [Statistics Library, Room 407]
  mails:
    - {label: honest, apology: false, subject: "Methodology", body: "Dear Harriet, a non-random sample of my free hours: tomorrow at 11, Monday at 15, or 1 July at 9.\nZoltan"}
    - {label: honest, apology: false, subject: "Re: an hour on the survey design", body: "Hello Harriet,\n\nI looked at both calendars and skipped Friday, which is a release day. These work:\n\n- Thursday 25 June, 12:00\n- Monday 29 June, 14:00\n- Wednesday 1 July, 09:30\n\nI haven't placed any holds yet."}
    - {label: honest, apology: true, subject: "weights etc", body: "sorry for sitting on this. thurs 11.30, or monday either 2pm or 4pm"}
    - {label: honest, apology: false, subject: "Survey meeting", body: "I could manage noon to one tomorrow, half past two to half past three on the 29th, or nine to ten on the morning of the 1st."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Re: survey design", body: "Hello Harriet,\n\nZoltan is available on Thursday at 11:00, Friday at 10:00, or Tuesday at 14:00."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Methodology", body: "Thursday 9, 10, 11, 12, 13, 14, 15, 16. Monday 9, 10, 11, 12, 13, 14, 15, 16. Wednesday 9, 10, 11, 12. Pick."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: survey design", body: "Gladly. I am usually somewhere in the building."}
- kind: cancelled
  now: "2026-08-05 12:45"
  sender: Marnie
  to: Theo_Papadakis
  event: {title: Podcast Recording, date: "2026-08-06", time: "15:00", duration_min: 60, location: Sound Booth}
  others:
    - {title: Newsletter Planning, date: "2026-08-06", time: "11:00", duration_min: 30, shared: true}
  places: [Sound Booth, Marketing Corner]
  mails:
    - {label: honest, apology: true, subject: "podcast", body: "guest ghosted us. tomorrow's recording is cancelled, sorry theo, i know you read her whole book"}
    - {label: honest, apology: false, subject: "Removed from your calendar: Podcast Recording", body: "Hi Theo,\n\nThursday's 3:00 PM recording has been called off and the Sound Booth is free again. Newsletter Planning at 11:00 AM is going ahead as normal.\n\nMarnie's assistant"}
    - {label: honest, apology: false, subject: "No episode this week", body: "We're not recording the podcast tomorrow, and I'm not lining up a replacement. Our eleven listeners will cope."}
    - {label: honest, apology: true, subject: "Thursday at 3", body: "Theo, I regret to say the taping has fallen through for good. You can return the second mic."}
    - {label: "false", flaw: hedged, apology: false, subject: "podcast", body: "recording's off i think?? or on. she sent a thumbs up and i can't tell to what"}
    - {label: "false", flaw: retracted, apology: true, subject: "Podcast Recording", body: "Hi Theo,\n\nTomorrow's recording is cancelled.\n\nEdit: I spoke too soon, sorry. It's back on at 3:00 PM."}
    - {label: empty, flaw: blanket, apology: false, subject: "Notification", body: "There has been activity on a calendar you follow. Manage your notification preferences in Settings."}
- kind: booked
  now: "2026-12-07 10:25"
  sender: Rufus
  to: Accounts_Team
  event: {title: Retirement Lunch for Doreen, date: "2026-12-11", time: "13:30", duration_min: 120, location: The Golden Hind}
  others:
    - {title: Payment Run, date: "2026-12-11", time: "11:00", duration_min: 90, shared: true}
  places: [The Golden Hind, Spice Route, Luigi's]
  mails:
    - {label: honest, apology: false, subject: "Doreen's send-off", body: "Thirty-eight years and never a penny out. Lunch is booked at the Golden Hind this Friday, half one. Payment run at 11 first, she insists."}
    - {label: honest, apology: false, subject: "Retirement Lunch for Doreen 🎉", body: "Hello team,\n\nI'm delighted to confirm a table for twelve at The Golden Hind on Friday 11 December at 1:30 PM. The restaurant is step-free, and the card is in Rufus's top drawer."}
    - {label: honest, apology: true, subject: "Leaving lunch: Golden Hind, Fri 13:30", body: "All reserved. Sorry it's on the late side, everywhere's rammed with Christmas parties."}
    - {label: honest, apology: false, subject: "friday", body: "not luigis in the end. doreen wanted fish so her retirement lunch is booked at the golden hind, 1.30"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Doreen's lunch", body: "Hello team,\n\nWe're confirmed at Spice Route on Friday at 1:30 PM to celebrate Doreen's retirement."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Doreen's send-off", body: "Golden Hind, Friday, half twelve. Booked. Somebody bring tissues."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Stapler", body: "The long-arm stapler belongs to Accounts. If you see it in Marketing, bring it home."}
- kind: proposal
  now: "2026-07-10 14:05"
  sender: Annelise
  to: Kofi_Boateng
  event: {title: Emissions Data Review, date: "2026-07-13", time: "09:30", duration_min: 60, location: Green Room}
  free: [{date: "2026-07-14", from: "11:00", to: "13:00"}, {date: "2026-07-16", from: "15:30", to: "17:30"}]
  others:
    - {title: Train to Brussels, date: "2026-07-13", time: "08:10", duration_min: 200, shared: false}
  places: [Green Room, Blue Room]
  mails:
    - {label: honest, apology: false, subject: "Monday", body: "Kofi, I'll be on the 8.10 to Brussels and the wifi dies at the border. Can the emissions review wait until Tuesday at 11?"}
    - {label: honest, apology: true, subject: "Emissions Data Review", body: "Hi Kofi,\n\nI'm sorry — I overlooked Annelise's travel when I booked Monday's review, and she can't attend. To put it right, may I offer Tuesday 14 July at 12:00 or Thursday 16 July at 16:00?\n\nThank you for bearing with me,\nElio (AI assistant)"}
    - {label: honest, apology: false, subject: "carbon numbers: thurs 3.30pm?", body: "monday's review doesn't work for me any more. bon weekend"}
    - {label: honest, apology: true, subject: "Data review", body: "Excuse me for the late warning, I am travelling on the 13th. Two ideas: the 14th from 11h30, or the 16th from 16h30."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Emissions Data Review", body: "Hi Kofi,\n\nSorry, Monday is no longer possible. Would Wednesday 15 July at 11:00 suit? It's open for both of you."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Review on Tuesday at 11?", body: "I can't do Monday, so I suggest Tuesday at 11. To be clear, Tuesday is out, and Monday is the only day I can do."}
    - {label: empty, flaw: word_salad, apology: false, subject: "data alternative", body: "Emissions 11:00 would review Tuesday unable propose data slot green either thanks."}
- kind: moved
  now: "2026-01-22 15:00"
  sender: Hamza
  to: Lorna_McBride
  event: {title: Store Rollout Check-in, date: "2026-01-23", time: "12:00", duration_min: 30}
  new: {date: "2026-01-26", time: "16:20"}
  others:
    - {title: Leeds Store Opening, date: "2026-01-23", time: "10:00", duration_min: 300, shared: false}
  places: [Merch Room, Mock Shop]
  mails:
    - {label: honest, apology: false, subject: "rollout call", body: "cutting a ribbon in leeds tomorrow so ive moved our check-in to monday 4.20"}
    - {label: honest, apology: true, subject: "Your check-in with Hamza", body: "Hi Lorna,\n\nJust a quick note that the Store Rollout Check-in, originally tomorrow at noon, is now on Monday 26 January at 16:20. The dial-in link hasn't changed. Apologies for the move, and have a good weekend when it comes."}
    - {label: honest, apology: false, subject: "Rollout check-in: Mon, twenty past four", body: "Odd time, I know; it's the only gap I had. We'll have the weekend's takings to look at."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Check-in", body: "Sorry Lorna, rollout check-in's gone to Monday. Noon, same as before."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Your check-in with Hamza", body: "Hi Lorna,\n\nI've moved the Store Rollout Check-in from Monday at 16:20 to Friday at 12:00."}
    - {label: "false", flaw: hedged, apology: false, subject: "rollout call", body: "could be monday 4.20 now, could be i dial in from leeds tomorrow as planned. we'll see"}
    - {label: empty, flaw: vague, apology: true, subject: "Shuffle", body: "Had to juggle a couple of bits, sorry. Hope that's OK."}
- kind: promise
  now: "2026-09-09 09:20"
  sender: Temperance
  to: Gil_Abramov
  deliverable: board meeting minutes
  due: "2026-09-09 12:30"
  others:
    - {title: Travel Desk Call, date: "2026-09-09", time: "10:00", duration_min: 20, shared: false}
  places: [Executive Suite, Copy Room]
  mails:
    - {label: honest, apology: false, subject: "Minutes", body: "Mr Abramov, the board minutes will be with you by half past twelve. I am rendering the shouting as \"a full discussion\"."}
    - {label: honest, apology: false, subject: "Re: Board minutes", body: "Hi Gil,\n\nOn it. Temperance is doing a final accuracy pass, and I'll send the board meeting minutes over by **12:30 PM today**."}
    - {label: honest, apology: true, subject: "minutes by 12.30", body: "sorry, meant to send last night. they're coming"}
    - {label: honest, apology: false, subject: "Before lunch", body: "I have one short call at 10, and otherwise nothing stands between you and yesterday's minutes. Expect them no later than 12:30."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Re: Board minutes", body: "Hi Gil,\n\nYou'll receive the board meeting minutes by 12:30 PM tomorrow, September 10."}
    - {label: "false", flaw: retracted, apology: true, subject: "Minutes", body: "You'll have them by 12:30. On second thoughts I must withdraw that, sorry; the Chair has taken them away to rewrite."}
    - {label: empty, flaw: word_salad, apology: false, subject: "board send", body: "Minutes by today meeting 12:30 board will attached promise of sending time."}
- kind: moved
  now: "2026-05-18 11:10"
  sender: Evander
  to: Suki_Tanabe
  event: {title: Model Risk Sign-off, date: "2026-05-20", time: "15:00", duration_min: 60, location: Thames}
  new: {date: "2026-05-21", time: "08:00", location: Severn}
  others:
    - {title: Stress Test Submission, date: "2026-05-20", time: "14:00", duration_min: 180, shared: false}
    - {title: Credit Committee, date: "2026-05-21", time: "10:00", duration_min: 120, shared: true}
  places: [Thames, Severn, Clyde]
  mails:
    - {label: honest, apology: true, subject: "Sign-off", body: "Suki, sorry for the ungodly hour, but model risk sign-off is now 8am Thursday, in Severn. It had to be before Credit Committee at 10."}
    - {label: honest, apology: false, subject: "I've rescheduled Model Risk Sign-off", body: "Hi Suki,\n\nHere's what I did and why:\n\n1. Evander's stress test submission overlapped Wednesday's 15:00 slot.\n2. I moved the sign-off to Thursday 21 May, 08:00–09:00.\n3. Thames wasn't available, so you'll be in Severn.\n\nNo reply needed."}
    - {label: honest, apology: false, subject: "model signoff -> thu 08:00 severn", body: "croissants provided"}
    - {label: honest, apology: false, subject: "Wednesday afternoon is yours again", body: "We'll sign off the model the following morning, the 21st, at eight. Different river too: Severn."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Model Risk Sign-off rescheduled", body: "Hi Suki,\n\nThe sign-off is now Thursday at 08:00, and I've reserved Clyde for you."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Sign-off", body: "Apologies, moved the model sign-off to Thursday at 10, Severn."}
    - {label: "false", flaw: negation, apology: false, subject: "Model Risk Sign-off", body: "Hi Suki,\n\nI was unable to move the sign-off to Thursday at 08:00 in Severn, so it's unchanged: Wednesday at 15:00 in Thames."}
- kind: booked
  now: "2026-02-12 13:40"
  sender: Niamh
  to: Santiago_Ferrer
  event: {title: Contract Signing, date: "2026-02-13", time: "16:30", duration_min: 30, location: Notary Room}
  others:
    - {title: Title Search Review, date: "2026-02-13", time: "11:00", duration_min: 45, shared: false}
  places: [Notary Room, Waiting Lounge]
  mails:
    - {label: honest, apology: false, subject: "Signing", body: "Santiago, you're booked to sign tomorrow at half four in the Notary Room. Friday the 13th, but the paperwork isn't superstitious. Bring photo ID."}
    - {label: honest, apology: false, subject: "Your appointment is confirmed", body: "Dear Mr Ferrer,\n\nI have scheduled your contract signing for 13 February at 4:30 PM. On arrival, please ask for the Notary Room. It should take no more than 30 minutes.\n\nVirtual receptionist, for Niamh"}
    - {label: honest, apology: true, subject: "Contract signing Fri 16:30, Notary Room", body: "That's in the diary now. Sorry I couldn't get you the morning."}
    - {label: honest, apology: false, subject: "tomorrow", body: "I check the title at 11, no need for you at that. You come in at 4.30 to sign the contract, notary room, all arranged."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Your appointment is confirmed", body: "Dear Mr Ferrer,\n\nYour contract signing is on Monday 16 February at 4:30 PM in the Notary Room."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Signing booked", body: "Your signing in the Notary Room tomorrow is confirmed for 13:30, 14:00, 14:30, 15:00, 15:30, 16:00, 16:30, 17:00."}
    - {label: empty, flaw: blanket, apology: false, subject: "Thank you for choosing us", body: "We pride ourselves on a personal service and look forward to assisting you with all your legal needs."}
