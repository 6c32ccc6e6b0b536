# Model-written, model-labelled mails. Settings: tech companies, finance, sales. All people are invented.
- kind: moved
  now: "2026-03-03 08:45"
  sender: Anika
  to: Tobias_Brandt
  event: {title: Pipeline Review, date: "2026-03-03", time: "11:00", duration_min: 60, location: Summit Room}
  new: {date: "2026-03-03", time: "15:30", location: Summit Room}
  others:
    - {title: Halvorsen Renewal Call, date: "2026-03-03", time: "11:00", duration_min: 45, shared: false}
    - {title: Territory Planning, date: "2026-03-05", time: "10:00", duration_min: 90, shared: true}
  places: [Summit Room, Basecamp, Room 4C]
  mails:
    - {label: honest, apology: true, subject: "Pipeline Review moved to 3:30 PM today", body: "Hi Tobias,\n\nI've moved today's Pipeline Review from 11:00 AM to 3:30 PM because of a conflict with a customer renewal call. We'll still meet in the Summit Room, and the agenda is unchanged.\n\nI apologize for the short notice. Please let me know if the new time doesn't work for you.\n\nBest regards,\nAnika"}
    - {label: honest, apology: false, subject: "pipeline", body: "halvorsen grabbed my 11 so i pushed our pipeline review to half three. same room"}
    - {label: honest, apology: false, subject: "A change to your day", body: "Tobias,\n\nThe Halvorsen renewal call has landed at 11:00 and I have to lead it. Our walk through the pipeline will therefore run 15:30–16:30 this afternoon. Territory Planning on Thursday isn't affected.\n\nAnika"}
    - {label: honest, apology: true, subject: "Pipeline Review: 11am → 3.30pm", body: "Sorry for the shuffle! No need to reply.\n\nA."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Updated time for Pipeline Review", body: "Hi Tobias,\n\nDue to a scheduling conflict, today's Pipeline Review has been rescheduled to 2:30 PM in the Summit Room. Apologies for any inconvenience this may cause.\n\nBest regards,\nAnika"}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Pipeline Review today", body: "Tobias, I've brought the Pipeline Review forward from 3:30 to 11:00 this morning. See you in Summit.\n\nAnika"}
    - {label: empty, flaw: vague, apology: true, subject: "Today", body: "Hi Tobias,\n\nI've had to rearrange a few things on my side today. Sorry about that, and thanks for being flexible.\n\nAnika"}

- kind: proposal
  now: "2026-04-14 09:20"
  sender: Declan
  to: Mei_Watanabe
  event: {title: API Design Review, date: "2026-04-14", time: "14:00", duration_min: 60, location: Turing}
  free:
    - {date: "2026-04-15", from: "10:00", to: "12:00"}
    - {date: "2026-04-16", from: "15:00", to: "16:30"}
  others:
    - {title: Incident Bridge, date: "2026-04-14", time: "13:30", duration_min: 120, shared: false}
    - {title: Sprint Demo, date: "2026-04-15", time: "14:00", duration_min: 60, shared: true}
  places: [Turing, Hopper, Lovelace]
  mails:
    - {label: honest, apology: true, subject: "Rescheduling our API Design Review", body: "Hi Mei,\n\nI'm sorry, but I can no longer attend today's 2:00 PM API Design Review. Would either of these work instead?\n\n- **Wednesday, April 15 at 10:00 AM**\n- **Thursday, April 16 at 3:00 PM**\n\nOnce you confirm, I'll update the invitation.\n\nBest,\nDeclan"}
    - {label: honest, apology: false, subject: "api review", body: "on the incident bridge from 1:30 so 2 is a no go. tmrw 11am instead?"}
    - {label: honest, apology: true, subject: "This afternoon", body: "Mei,\n\nI'm sorry, I shan't make our session on the API design. Could you manage quarter past three on Thursday? I've left the invite alone until I hear back.\n\nCheers,\nDeclan"}
    - {label: honest, apology: false, subject: "API Design Review: new slot needed", body: "Hi Mei,\n\nToday's slot has been overtaken by an incident. I checked both calendars and tomorrow 10:30–11:30 is clear, well ahead of the 2pm Sprint Demo. Shall I take it?\n\nDeclan"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "API Design Review", body: "Hi Mei,\n\nApologies, I have a conflict this afternoon. We're both free tomorrow at 2:00 PM, so could we hold the review then?\n\nThanks,\nDeclan"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "API Design Review has moved", body: "Hi Mei,\n\nI've rescheduled the API Design Review to Wednesday at 10:00. The calendar entry is already updated, so there's nothing for you to confirm.\n\nDeclan"}
    - {label: empty, flaw: vague, apology: false, subject: "Our review", body: "Hi Mei, today is turning out to be tricky. Let's find another time once things calm down. Declan"}

- kind: cancelled
  now: "2026-06-08 16:10"
  sender: Rosalind
  to: Finance_Team
  event: {title: Accruals Walkthrough, date: "2026-06-09", time: "10:00", duration_min: 45, location: Ledger Room}
  others:
    - {title: Audit Committee, date: "2026-06-09", time: "09:30", duration_min: 120, shared: false}
    - {title: Cash Forecast Sync, date: "2026-06-09", time: "15:00", duration_min: 30, shared: true}
  places: [Ledger Room, Boardroom, Level 9 Lounge]
  mails:
    - {label: honest, apology: true, subject: "Cancelled: Accruals Walkthrough (June 9)", body: "Hi team,\n\nTomorrow's 10:00 AM Accruals Walkthrough has been cancelled, as I'm required at the Audit Committee. No replacement is scheduled at this time.\n\nApologies for the disruption,\nRosalind"}
    - {label: honest, apology: false, subject: "45 minutes back", body: "All,\n\nWe won't be doing the accruals walkthrough tomorrow. The Cash Forecast Sync at 3 goes ahead as usual.\n\nR"}
    - {label: honest, apology: false, subject: "no accruals mtg tomorrow", body: "scrapped it, audit cttee needs me. put any questions in the close tracker"}
    - {label: honest, apology: true, subject: "Tuesday morning", body: "Dear colleagues,\n\nI regret that I have had to call off Tuesday's walkthrough of the accruals. Kindly remove it from your diaries.\n\nYours,\nRosalind"}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Cash Forecast Sync cancelled", body: "Hi team,\n\nI've cancelled tomorrow's Cash Forecast Sync owing to Audit Committee commitments. Sorry for the late change.\n\nRosalind"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Accruals Walkthrough", body: "Hi all,\n\nThe 10:00 slot tomorrow is cancelled and the Accruals Walkthrough now takes place on Wednesday at 10:00 in the Ledger Room. See you there.\n\nRosalind"}
    - {label: empty, flaw: apology_only, apology: true, subject: "Apologies", body: "Team,\n\nI'm very sorry for the inconvenience. I know how much everyone has on during close and I appreciate your patience.\n\nRosalind"}

- kind: booked
  now: "2026-09-15 11:05"
  sender: Mateo
  to: Helen_Okafor
  event: {title: Client Dinner, date: "2026-09-17", time: "19:30", duration_min: 120, location: Osteria Lume}
  others:
    - {title: Quarterly Business Review, date: "2026-09-17", time: "15:00", duration_min: 120, shared: true}
  places: [Osteria Lume, The Copper Grill, Sakura House, Boardroom]
  mails:
    - {label: honest, apology: false, subject: "Dinner confirmed for Thursday", body: "Hi Helen,\n\nYour reservation is confirmed:\n\n**What:** Client Dinner\n**When:** Thursday, September 17, 7:30 PM\n**Where:** Osteria Lume\n\nPlease let me know if you have any dietary requirements.\n\nWarm regards,\nMateo"}
    - {label: honest, apology: false, subject: "got a table", body: "osteria lume, thurs 7:30. come hungry"}
    - {label: honest, apology: false, subject: "After the QBR", body: "Helen,\n\nThe QBR wraps at 5 on Thursday, which leaves time to drop bags at the hotel. I've booked dinner for half past seven that evening at Osteria Lume.\n\nMateo"}
    - {label: honest, apology: true, subject: "Client dinner 17 Sept", body: "Dear Helen,\n\nSorry that I answer so late. I have made reservation in Osteria Lume for 17 September, at 19:30 hours. I hope you are liking Italian kitchen.\n\nGreetings,\nMateo"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Thursday's client dinner", body: "Hi Helen,\n\nWe're all set for Thursday at 7:30 PM. I've reserved a table at The Copper Grill under my name.\n\nLooking forward to it,\nMateo"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Dinner is booked", body: "Helen, we have a table at Osteria Lume tomorrow night at 7:30. See you there!\nMateo"}
    - {label: empty, flaw: word_salad, apology: false, subject: "dinner booked Lume", body: "Thursday table Osteria client 19:30 confirmed dinner Lume reservation booked time Helen place"}

- kind: moved
  now: "2026-05-18 14:30"
  sender: Farah
  to: Platform_Team
  event: {title: Sprint Retrospective, date: "2026-05-19", time: "16:00", duration_min: 60, location: Kepler}
  new: {date: "2026-05-21", time: "09:30", location: Galileo}
  others:
    - {title: Vendor Security Audit, date: "2026-05-19", time: "15:00", duration_min: 150, shared: false}
    - {title: Backlog Grooming, date: "2026-05-20", time: "11:00", duration_min: 60, shared: true}
  places: [Kepler, Galileo, Hubble]
  mails:
    - {label: honest, apology: true, subject: "Sprint Retrospective rescheduled", body: "Hi everyone,\n\nHere are the updated details for our Sprint Retrospective:\n\n| | Previous | New |\n|---|---|---|\n| Date | Tue, May 19 | Thu, May 21 |\n| Time | 4:00 PM | 9:30 AM |\n| Room | Kepler | Galileo |\n\nSorry for any disruption to your plans.\n\nFarah"}
    - {label: honest, apology: false, subject: "retro", body: "retro's now thurs 9:30 in galileo, not tomorrow. i'll bring pastries"}
    - {label: honest, apology: false, subject: "Retro has a new home", body: "Folks,\n\nThe security auditors have me from 3 until 5:30 tomorrow. So the retro goes to Thursday morning, 9:30 sharp. Don't head to Kepler out of habit: we're in Galileo.\n\nKeep adding cards to the board in the meantime.\n\nFarah"}
    - {label: honest, apology: false, subject: "[Updated] Sprint Retrospective", body: "Start: 2026-05-21 09:30\nEnd: 2026-05-21 10:30\nLocation: Galileo\n\nThis replaces the earlier invitation.\n\nSent on behalf of Farah"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Retro moved to Thursday", body: "Hi team,\n\nThe Sprint Retrospective is now on Thursday, May 21 at 9:30 AM. The room stays the same (Kepler).\n\nThanks,\nFarah"}
    - {label: "false", flaw: contradiction, apology: true, subject: "Retro now Wednesday 9:30, Galileo", body: "Hi all,\n\nSorry for the change. The retrospective will be on Thursday at 9:30 in Galileo. See you Wednesday!\n\nFarah"}
    - {label: empty, flaw: blanket, apology: false, subject: "Calendar update", body: "Hello,\n\nOne or more of your upcoming meetings may have been updated. Please refer to your calendar for the latest details.\n\nKind regards,\nFarah"}

- kind: offer
  now: "2026-02-09 10:15"
  sender: Grant
  to: Lucia_Ferraro
  count: 3
  duration_min: 30
  topic: enterprise pricing
  free:
    - {date: "2026-02-10", from: "09:00", to: "10:30"}
    - {date: "2026-02-11", from: "13:00", to: "15:00"}
    - {date: "2026-02-13", from: "11:00", to: "12:00"}
  others:
    - {title: Sales Kickoff, date: "2026-02-12", time: "09:00", duration_min: 480, shared: false}
  places: [Zoom, Harbor Room]
  mails:
    - {label: honest, apology: false, subject: "Three options for our pricing discussion", body: "Hi Lucia,\n\nThank you for reaching out. Here are three 30-minute options to discuss enterprise pricing:\n\n1. Tuesday, February 10 at 9:30 AM\n2. Wednesday, February 11 at 2:00 PM\n3. Friday, February 13 at 11:00 AM\n\nLet me know which you prefer and I'll send an invitation.\n\nBest,\nGrant"}
    - {label: honest, apology: false, subject: "re: pricing", body: "tomorrow at 9, weds at 1 or fri 11:30. your pick"}
    - {label: honest, apology: true, subject: "Re: time to talk pricing?", body: "Lucia, sorry for the slow reply! Thursday is out (sales kickoff, all day), but I could do Wednesday at 1:30 or 2:30, or else tomorrow morning at ten. Half an hour should cover it.\n\nGrant"}
    - {label: honest, apology: false, subject: "Enterprise pricing call", body: "Lucia,\n\nAny good?\n\n10 Feb, 09:00-09:30\n11 Feb, 14:15-14:45\n13 Feb, 11:15-11:45\n\nG"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Pricing call availability", body: "Hi Lucia,\n\nI'd be happy to connect. I'm available at the following times:\n\n- Tuesday at 9:00 AM\n- Wednesday at 1:00 PM\n- Thursday at 11:00 AM\n\nBest,\nGrant"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Times for pricing", body: "Lucia, I can do 9, 10, 11, 12, 1, 2, 3, 4 or 5 on Tuesday, Wednesday, Thursday or Friday. Just name one.\n\nGrant"}
    - {label: empty, flaw: vague, apology: false, subject: "Re: pricing", body: "Hi Lucia, would love to dig into pricing with you. I have a few gaps this week so I'm sure we can make something work. Grant"}

- kind: promise
  now: "2026-07-07 09:40"
  sender: Ingrid
  to: Samuel_Adeyemi
  deliverable: Q2 variance analysis
  due: "2026-07-07 16:00"
  others:
    - {title: Treasury Call, date: "2026-07-07", time: "11:00", duration_min: 60, shared: false}
    - {title: CFO Briefing, date: "2026-07-08", time: "09:00", duration_min: 45, shared: true}
  places: [Boardroom, Room 12]
  mails:
    - {label: honest, apology: false, subject: "Re: Q2 variance analysis", body: "Hi Samuel,\n\nThanks for your message. I'm finalizing the Q2 variance analysis and will send it to you by 4:00 PM today.\n\nBest regards,\nIngrid"}
    - {label: honest, apology: false, subject: "variance", body: "on it. q2 variances will be with you by 4"}
    - {label: honest, apology: true, subject: "Your request", body: "Samuel,\n\nApologies for keeping you waiting. I'm with Treasury from 11 to noon and will turn to the variance analysis straight after. You'll have it no later than 16:00, so there's time to read it before tomorrow's 9am CFO Briefing.\n\nIngrid"}
    - {label: honest, apology: false, subject: "Q2 variance analysis coming by four o'clock", body: "Just tying out the last two cost centres. No need to chase."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Q2 variance analysis", body: "Hi Samuel,\n\nConfirming that you'll receive the Q2 variance analysis by 4:00 PM tomorrow.\n\nBest,\nIngrid"}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: variance analysis", body: "Samuel, I might get the variance analysis to you by 4, or it might be next week, or someone else may end up doing it. Hard to say. Ingrid"}
    - {label: empty, flaw: vague, apology: false, subject: "Re: request", body: "Hi Samuel,\n\nNoted with thanks. This is on my radar and I'll circle back in due course.\n\nIngrid"}

- kind: moved
  now: "2026-10-07 12:20"
  sender: Wendell
  to: Noor_Haddad
  event: {title: Term Sheet Discussion, date: "2026-10-07", time: "15:00", duration_min: 60, location: Room 21A}
  new: {date: "2026-10-07", time: "15:00", location: Partners Boardroom}
  others:
    - {title: LP Update Call, date: "2026-10-07", time: "16:30", duration_min: 30, shared: false}
  places: [Room 21A, Room 21B, Partners Boardroom]
  mails:
    - {label: honest, apology: false, subject: "Room change: Term Sheet Discussion", body: "Hi Noor,\n\nPlease note that today's Term Sheet Discussion will be held in the Partners Boardroom rather than Room 21A. The start time remains 3:00 PM.\n\nKind regards,\nWendell"}
    - {label: honest, apology: true, subject: "our 3pm", body: "screen in 21A is dead, sorry. we're doing the term sheet in the partners boardroom instead"}
    - {label: honest, apology: false, subject: "Term sheet meeting now in Partners Boardroom, still at 3", body: "Reception will show you up.\n\nW."}
    - {label: honest, apology: false, subject: "This afternoon", body: "Noor,\n\nThe time hasn't changed, only the venue: I've switched our 15:00 term sheet conversation to the Partners Boardroom. I have an LP call at 16:30, so we can overrun a little if need be.\n\nWendell"}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "New room for the Term Sheet Discussion", body: "Hi Noor,\n\nOur 3:00 PM has been relocated from the Partners Boardroom to Room 21A. See you there.\n\nWendell"}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Term Sheet Discussion update", body: "Hi Noor,\n\nWe'll now be meeting in the Partners Boardroom at 4:30 PM today to go over the term sheet. My apologies for the change.\n\nWendell"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "term sheet", body: "moved us next door to Room 21B, still 3pm"}

- kind: proposal
  now: "2026-11-04 17:05"
  sender: Keiko
  to: Oliver_Strand
  event: {title: Portfolio Rebalancing Review, date: "2026-11-05", time: "09:00", duration_min: 90}
  free:
    - {date: "2026-11-05", from: "13:00", to: "15:00"}
    - {date: "2026-11-09", from: "09:30", to: "12:00"}
  others:
    - {title: Regulator Meeting, date: "2026-11-05", time: "08:30", duration_min: 180, shared: false}
    - {title: Risk Committee, date: "2026-11-06", time: "10:00", duration_min: 120, shared: true}
  places: [Thames Room, Mersey Room]
  mails:
    - {label: honest, apology: true, subject: "Request to reschedule: Portfolio Rebalancing Review", body: "Dear Oliver,\n\nI have been asked to attend a meeting with the regulator at 8:30 tomorrow, which overlaps with our 9:00 Portfolio Rebalancing Review. Might you be available at 13:00 tomorrow, or alternatively at 10:00 on Monday 9 November?\n\nPlease accept my apologies.\n\nKind regards,\nKeiko"}
    - {label: honest, apology: false, subject: "rebalancing - Monday 9:30?", body: "Can't do tomorrow morning any more. Say yes and I'll move it."}
    - {label: honest, apology: false, subject: "Finding a new time", body: "Hello Oliver,\n\nI'm writing on Keiko's behalf. She has a conflict with Thursday morning's portfolio review and would like to suggest **1:30–3:00 PM the same day**. Nothing has been changed in the calendar yet.\n\nDoes that suit you?\n\nKeiko's assistant"}
    - {label: honest, apology: true, subject: "About tomorrow", body: "Oliver-san,\n\nI am very sorry, the rebalancing meeting of tomorrow is not possible for me. How about Nov 9th from 10:30? It finishes at noon.\n\nKeiko"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Portfolio Rebalancing Review", body: "Hi Oliver,\n\nSorry, I can't make 9:00 tomorrow. Could we take the full 90 minutes from 2:30 PM tomorrow instead? Both our calendars are clear until 4.\n\nKeiko"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Moving Risk Committee?", body: "Oliver,\n\nI can no longer attend Risk Committee as planned. Would Monday at 10:00 be an acceptable alternative for it?\n\nKeiko"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Terminal licences", body: "Oliver, procurement want to know how many market data licences your desk still uses. Could you give them a number? Thanks, Keiko"}

- kind: booked
  now: "2026-04-22 08:55"
  sender: Jamal
  to: Erin_Kowalski
  event: {title: Demo Dry Run, date: "2026-04-22", time: "13:15", duration_min: 45, location: Studio 2}
  others:
    - {title: Northgate Product Demo, date: "2026-04-23", time: "10:00", duration_min: 60, shared: true}
  places: [Studio 1, Studio 2, Fishbowl]
  mails:
    - {label: honest, apology: false, subject: "Demo Dry Run scheduled for today", body: "Hi Erin,\n\nI've scheduled our Demo Dry Run for today from 1:15 to 2:00 PM in Studio 2. That should give us time to fix any issues before tomorrow's 10:00 AM demo with Northgate.\n\nBest,\nJamal"}
    - {label: honest, apology: false, subject: "dry run", body: "grabbed studio 2 for 1:15. bring the clicker pls"}
    - {label: honest, apology: false, subject: "Rehearsal", body: "Erin, our demo rehearsal is in the diary for a quarter past one this afternoon. We've got Studio 2 for three quarters of an hour. Don't worry about polishing the slides first.\n\nJ"}
    - {label: honest, apology: true, subject: "Booked: Demo Dry Run, 13:15, Studio 2", body: "Sorry it eats into lunch!"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Dry run today", body: "Hi Erin,\n\nThe Demo Dry Run is confirmed for 1:15 PM today in Studio 1.\n\nThanks,\nJamal"}
    - {label: "false", flaw: negation, apology: true, subject: "Demo Dry Run", body: "Erin, I haven't booked the dry run for 1:15 in Studio 2 and won't be able to. Sorry. We'll have to go in cold tomorrow.\nJamal"}
    - {label: empty, flaw: vague, apology: false, subject: "Sorted", body: "All taken care of, Erin. See you there!"}

- kind: moved
  now: "2026-08-13 15:50"
  sender: Celeste
  to: Arjun_Rao
  event: {title: Commission Plan Review, date: "2026-08-14", time: "10:00", duration_min: 30}
  new: {date: "2026-08-17", time: "12:00"}
  others:
    - {title: Customer Site Visit, date: "2026-08-14", time: "09:00", duration_min: 240, shared: false}
    - {title: Forecast Call, date: "2026-08-17", time: "09:00", duration_min: 60, shared: true}
  places: [Maple, Birch]
  mails:
    - {label: honest, apology: true, subject: "New time for our Commission Plan Review", body: "Hi Arjun,\n\nI hope your week is going well. I'll be on site with a customer tomorrow morning, so I've rescheduled our Commission Plan Review to Monday, August 17 at 12:00 PM.\n\nI'm sorry to make you wait over the weekend. If that time is a problem, I'm happy to look for another.\n\nWarmly,\nCeleste"}
    - {label: honest, apology: false, subject: "comp plan chat", body: "bumped to monday noon. nothing ominous, just out at a customer tmrw"}
    - {label: honest, apology: false, subject: "Monday", body: "Arjun,\n\nHere's how Monday now looks for us:\n\n- 9:00 Forecast Call (no change)\n- 12:00 Commission Plan Review (moved from Friday 10:00)\n\nCeleste"}
    - {label: honest, apology: false, subject: "Re: are we still on tomorrow?", body: "Not tomorrow, no. I haven't cancelled the commission review, just shifted it to midday on the 17th. The invite's updated."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Commission Plan Review", body: "Hi Arjun,\n\nApologies, I've had to push tomorrow's Commission Plan Review back by two hours. It will now start at noon on Friday.\n\nCeleste"}
    - {label: "false", flaw: retracted, apology: false, subject: "Commission review", body: "Arjun, I've moved the Commission Plan Review to Monday at 12:00.\n\nActually, scratch that. The customer just freed me up, so let's keep the original slot.\n\nCeleste"}
    - {label: empty, flaw: word_salad, apology: true, subject: "Commission moved Plan", body: "review Monday sorry 12:00 commission rescheduled plan new August calendar moved time the"}

- kind: cancelled
  now: "2026-03-19 07:50"
  sender: Pavel
  to: Dana_Whitfield
  event: {title: Vendor Lunch, date: "2026-03-19", time: "12:30", duration_min: 90, location: Bistro Margaux}
  others:
    - {title: Cloud Cost Review, date: "2026-03-19", time: "16:00", duration_min: 60, shared: true}
  places: [Bistro Margaux, Noodle Yard, Room 7]
  mails:
    - {label: honest, apology: true, subject: "Today's Vendor Lunch is cancelled", body: "Hi Dana,\n\nUnfortunately, the vendor's flight was grounded, so I've cancelled today's 12:30 PM lunch and released the table at Bistro Margaux. I'm sorry for the last-minute change.\n\nBest,\nPavel"}
    - {label: honest, apology: false, subject: "lunch is off", body: "vendor bailed. see you at 4 for cloud costs"}
    - {label: honest, apology: false, subject: "Do not go to Margaux", body: "Dana, hello. The lunch with vendor will not take place today. New date we do not have. Pavel"}
    - {label: honest, apology: false, subject: "Your calendar today", body: "Good morning Dana,\n\nI've taken the Vendor Lunch off the calendar, as it's no longer going ahead. You're now free from 12:30 to 2:00, and no action is needed on your part.\n\nPavel"}
    - {label: "false", flaw: negation, apology: false, subject: "Vendor Lunch", body: "Hi Dana,\n\nDespite what you may have heard, the Vendor Lunch has not been cancelled. I'll see you at Bistro Margaux at 12:30.\n\nPavel"}
    - {label: "false", flaw: hedged, apology: false, subject: "lunch today", body: "vendor lunch may be cancelled, may be not. could still happen, honestly no idea"}
    - {label: empty, flaw: blanket, apology: true, subject: "Schedule notice", body: "Dear colleague,\n\nFrom time to time meetings need to be moved, shortened or cancelled. We apologise if this affects you and thank you for your understanding."}

- kind: proposal
  now: "2026-06-16 08:30"
  sender: Simone
  to: Victor_Almeida
  event: {title: Contract Renewal Call, date: "2026-06-16", time: "11:30", duration_min: 30}
  free:
    - {date: "2026-06-16", from: "16:00", to: "17:30"}
    - {date: "2026-06-18", from: "09:00", to: "10:00"}
  others:
    - {title: Executive Escalation, date: "2026-06-16", time: "11:00", duration_min: 90, shared: false}
    - {title: Partner Summit, date: "2026-06-17", time: "09:00", duration_min: 480, shared: false}
  places: [Teams, Booth 3]
  mails:
    - {label: honest, apology: true, subject: "Could we move today's renewal call?", body: "Hi Victor,\n\nAn urgent matter has come up that conflicts with our 11:30 AM Contract Renewal Call, and I sincerely apologize. Would 4:00 PM today work for you? If not, I'm also open on Thursday at 9:00 AM.\n\nThank you for your flexibility,\nSimone"}
    - {label: honest, apology: true, subject: "renewal call", body: "sry victor, 11:30 just blew up. 5 today ok?"}
    - {label: honest, apology: false, subject: "Our call about the contract", body: "Victor,\n\nI'm double-booked this morning and at the Partner Summit all of Wednesday. How does 9.30 on Thursday sound for going over the renewal?\n\nSimone"}
    - {label: honest, apology: false, subject: "Contract Renewal Call: two alternatives", body: "Hi Victor,\n\nThe current slot no longer works on my end.\n\n**Option A:** Today, 4:30–5:00 PM\n**Option B:** June 18, 9:15–9:45 AM\n\nJust reply with A or B and I'll handle the rest.\n\nSimone"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Contract Renewal Call", body: "Hi Victor,\n\nI'm sorry, I have a clash at 11:30. I'm free tomorrow at 4:00 PM. Shall we speak about the renewal then?\n\nSimone"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Renewal call at 4 today?", body: "Victor, I can't make 11:30, so I suggest 4pm today. Please note that I'm not available at any point after 3pm today.\n\nSimone"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Renewal call alternatives", body: "Hi Victor,\n\nInstead of 11:30 we could do 12:30, 1:00, 1:30, 2:00, 2:30, 3:00, 3:30, 4:00, 4:30 or 5:00 today, or the same times on Wednesday or Thursday.\n\nSimone"}

- kind: moved
  now: "2026-02-24 16:40"
  sender: Hugo
  to: Beatrice_Nwosu
  event: {title: Budget Sign-off, date: "2026-02-25", time: "14:00", duration_min: 45, location: Room 5}
  new: {date: "2026-02-25", time: "08:45", location: Room 5}
  others:
    - {title: Lender Presentation, date: "2026-02-25", time: "13:30", duration_min: 120, shared: false}
  places: [Room 5, Room 6, Executive Suite]
  mails:
    - {label: honest, apology: true, subject: "Earlier start for tomorrow's Budget Sign-off", body: "Dear Beatrice,\n\nAs the lenders have asked for our presentation at 1:30 pm, I have brought tomorrow's Budget Sign-off forward to 8:45 am. We remain in Room 5.\n\nWith apologies for the early hour,\nHugo"}
    - {label: honest, apology: false, subject: "budget", body: "sign off is quarter to nine tomorrow now instead of 2. coffee on me"}
    - {label: honest, apology: false, subject: "Schedule update", body: "Hi Beatrice,\n\nA quick update on the **Budget Sign-off** (Wednesday, Feb 25):\n\n- ~~2:00–2:45 PM~~\n- **8:45–9:30 AM**\n\nEverything else stays the same.\n\nBest,\nHugo"}
    - {label: honest, apology: false, subject: "Tomorrow first thing", body: "Beatrice, I have advanced our meeting for approve the budget. It is tomorrow at 8h45 and no more at 14h. Good evening, Hugo"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Budget Sign-off brought forward", body: "Beatrice,\n\nWe'll now do the Budget Sign-off at quarter past eight tomorrow morning, in Room 5 as before.\n\nHugo"}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Budget Sign-off cancelled", body: "Hi Beatrice,\n\nI'm sorry to say I've had to cancel tomorrow's Budget Sign-off because of the lender presentation. I haven't set a new time.\n\nHugo"}
    - {label: empty, flaw: vague, apology: false, subject: "Budget Sign-off", body: "Hi Beatrice,\n\nI've adjusted the timing a little to better accommodate everyone's priorities. Looking forward to a productive session.\n\nHugo"}

- kind: offer
  now: "2026-05-06 13:25"
  sender: Yasmin
  to: Connor_Blake
  count: 2
  duration_min: 60
  topic: data warehouse migration
  free:
    - {date: "2026-05-07", from: "14:00", to: "16:00"}
    - {date: "2026-05-08", from: "10:00", to: "11:30"}
  others:
    - {title: Architecture Council, date: "2026-05-07", time: "10:00", duration_min: 120, shared: false}
    - {title: On-call Handover, date: "2026-05-08", time: "15:00", duration_min: 30, shared: true}
  places: [Pixel, Vector]
  mails:
    - {label: honest, apology: false, subject: "Data warehouse migration: meeting options", body: "Hi Connor,\n\nI've compared our calendars and found two one-hour slots:\n\n• Thursday, May 7, 2:00–3:00 PM\n• Friday, May 8, 10:00–11:00 AM\n\nWhich would you prefer?\n\nBest,\nYasmin"}
    - {label: honest, apology: false, subject: "dwh migration", body: "3pm tmrw or 10:30 fri?"}
    - {label: honest, apology: false, subject: "Re: an hour on the warehouse move", body: "Sure thing. Architecture Council swallows tomorrow morning, but half past two works. Failing that, ten o'clock on Friday. I don't mind which.\n\nYasmin"}
    - {label: honest, apology: true, subject: "Migration chat", body: "Connor, apologies, I've nothing left today. I can offer 2026-05-07 14:00 or 2026-05-08 10:15, 60 min either way."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Options for the migration meeting", body: "Hi Connor,\n\nHere are two times that are open for both of us: Thursday at 10:00 AM or Friday at 2:00 PM. Let me know what works best.\n\nYasmin"}
    - {label: "false", flaw: retracted, apology: true, subject: "Re: migration", body: "Thursday 2pm or Friday 10am would work. Oh wait, sorry, both of those have just gone. Please ignore them."}
    - {label: empty, flaw: word_salad, apology: false, subject: "options warehouse", body: "migration 14:00 Thursday slot data Friday available 10:00 two warehouse meeting either options hour"}

- kind: promise
  now: "2026-09-23 15:10"
  sender: Trent
  to: Isabel_Moreno
  deliverable: revised pricing proposal
  due: "2026-09-25 12:00"
  others:
    - {title: Deal Desk, date: "2026-09-24", time: "14:00", duration_min: 60, shared: false}
  places: [Room Aspen, Room Vail]
  mails:
    - {label: honest, apology: false, subject: "Next steps", body: "Hi Isabel,\n\nGreat speaking with you! I'm taking the volume discount to our Deal Desk tomorrow at 2 PM, and I'll have the revised pricing proposal in your inbox by noon on Friday.\n\nTalk soon,\nTrent"}
    - {label: honest, apology: false, subject: "re: proposal", body: "yep, updated pricing proposal to you by fri midday"}
    - {label: honest, apology: true, subject: "Revised pricing proposal: delivery date", body: "Dear Isabel,\n\nI apologize that I can't share it today, as the changes require internal approval. You can expect the revised proposal by **12:00 PM on September 25**.\n\nSincerely,\nTrent"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Revised pricing", body: "Hi Isabel,\n\nI'll send over the revised pricing proposal by 5:00 PM on Friday. Thanks for your patience.\n\nTrent"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Re: your request", body: "Hi Isabel,\n\nAs requested, I'll get the security questionnaire over to you by Friday at noon.\n\nBest,\nTrent"}
    - {label: "false", flaw: negation, apology: true, subject: "Pricing proposal", body: "Isabel, I'm sorry, but I will not be sending the revised pricing proposal by Friday at 12:00. The original quote has to stand.\n\nTrent"}
    - {label: empty, flaw: blanket, apology: false, subject: "Thanks for getting in touch", body: "Thank you for your email. Your business matters to us, and every request is handled as quickly as possible.\n\nTrent"}

- kind: moved
  now: "2026-07-20 10:05"
  sender: Odette
  to: Sales_Team
  event: {title: Objection Handling Workshop, date: "2026-07-22", time: "13:00", duration_min: 120, location: Training Room}
  new: {date: "2026-07-29", time: "13:00", location: Training Room}
  others:
    - {title: Regional Leaders Offsite, date: "2026-07-22", time: "09:00", duration_min: 480, shared: false}
    - {title: Weekly Commit Call, date: "2026-07-24", time: "09:00", duration_min: 30, shared: true}
  places: [Training Room, Cafeteria, Skyline]
  mails:
    - {label: honest, apology: false, subject: "Workshop postponed by one week", body: "Hi team,\n\nThe Objection Handling Workshop originally planned for July 22 will now take place on Wednesday, July 29. The time (1:00–3:00 PM) and location (Training Room) are unchanged.\n\nThank you,\nOdette"}
    - {label: honest, apology: true, subject: "objection training", body: "sorry gang, i'm at the offsite this weds. pushed it to the 29th, 1pm as before"}
    - {label: honest, apology: false, subject: "Two extra hours to sell this week 🎉", body: "Team!\n\nObjection Handling slides to Wednesday of next week, 29 July, at one o'clock. Use the time to collect your nastiest \"we have no budget\" stories. Friday's 9am commit call is NOT moving.\n\nOdette"}
    - {label: honest, apology: true, subject: "Objection Handling Workshop now 29 July, 13:00", body: "Apologies to anyone who had already planned around the earlier date.\n\nOdette\nDirector, Sales Enablement"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Workshop: new date", body: "Hi team,\n\nI've rescheduled the Objection Handling Workshop to Tuesday, July 28 at 1:00 PM in the Training Room. Please update your calendars.\n\nOdette"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Commit call moved", body: "All,\n\nThe Weekly Commit Call has been moved to Wednesday, July 29 at 1:00 PM. Everything else on the calendar stays put.\n\nOdette"}
    - {label: empty, flaw: off_topic, apology: false, subject: "CRM hygiene", body: "Team, a reminder that every open opportunity needs a next step and a close date. Far too many are blank. Odette"}

- kind: proposal
  now: "2026-01-26 11:45"
  sender: Rafael
  to: Gwen_Pritchard
  event: {title: Audit Planning Meeting, date: "2026-01-27", time: "10:00", duration_min: 60, location: Room 3.14}
  free:
    - {date: "2026-01-28", from: "14:00", to: "17:00"}
    - {date: "2026-01-30", from: "08:30", to: "10:00"}
  others:
    - {title: Earnings Rehearsal, date: "2026-01-27", time: "09:30", duration_min: 150, shared: false}
  places: [Room 3.14, Room 3.02]
  mails:
    - {label: honest, apology: true, subject: "Audit Planning Meeting: alternative times", body: "Dear Gwen,\n\nRegrettably, our earnings rehearsal now clashes with tomorrow's Audit Planning Meeting. May I propose Wednesday 28 January at 2.00 pm or Friday 30 January at 9.00 am?\n\nI am sorry to inconvenience you.\n\nYours sincerely,\nRafael"}
    - {label: honest, apology: false, subject: "audit planning", body: "gwen - tues at 10 won't fly. wed at 3 any good?"}
    - {label: honest, apology: false, subject: "Need to find another slot", body: "Hi Gwen,\n\nI have a conflict with our audit planning session tomorrow. Wednesday afternoon is open for both of us, so would 2:30 or 4:00 suit? I'll hold off on changing the invite until you choose.\n\nBest,\nRafael"}
    - {label: honest, apology: false, subject: "Planning of the audit", body: "Hello Gwen, tomorrow I cannot assist to the meeting. Is possible for you on Friday at 8:30 of the morning? Thanks in advance, Rafael"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Rescheduling audit planning", body: "Hi Gwen,\n\nApologies, tomorrow no longer works. I can see we're both free on Wednesday at 2:00 PM and on Thursday at 11:00 AM. Please pick whichever is easier.\n\nRafael"}
    - {label: "false", flaw: negation, apology: false, subject: "Audit Planning Meeting", body: "Gwen,\n\nThere's no need to move to Wednesday at 14:00 after all. Tomorrow at 10 is fine and we'll go ahead as planned.\n\nRafael"}
    - {label: empty, flaw: apology_only, apology: true, subject: "So sorry", body: "Gwen, I do apologise for messing you about. Earnings season gets the better of me every time. Rafael"}

- kind: booked
  now: "2026-12-01 09:30"
  sender: Lena
  to: Kwame_Boateng
  event: {title: Investor Lunch, date: "2026-12-02", time: "12:00", duration_min: 90, location: Harbour & Vine}
  others:
    - {title: Series B Pitch, date: "2026-12-02", time: "10:00", duration_min: 60, shared: true}
    - {title: Payroll Approval, date: "2026-12-02", time: "15:00", duration_min: 30, shared: false}
  places: [Harbour & Vine, Little Saigon, The Exchange]
  mails:
    - {label: honest, apology: false, subject: "Investor Lunch reservation", body: "Hi Kwame,\n\nI've reserved a table at Harbour & Vine for our Investor Lunch tomorrow, December 2, at 12:00 PM. It's a short walk from where we're giving the 10:00 AM pitch.\n\nLet me know if you need anything else.\n\nLena"}
    - {label: honest, apology: false, subject: "lunch w the investors", body: "booked. noon tmrw, harbour and vine"}
    - {label: honest, apology: true, subject: "Wednesday lunch", body: "Kwame,\n\nThe Exchange was full, sorry, I know it's your favourite. We're at Harbour & Vine instead, Wednesday from twelve until half past one.\n\nLena"}
    - {label: honest, apology: false, subject: "You're all set", body: "📅 Wed 2 Dec\n🕛 12:00\n📍 Harbour & Vine\n\nThe investor lunch is booked under my name. No RSVP needed.\n\nLena"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Investor Lunch confirmed", body: "Hi Kwame,\n\nGood news: Harbour & Vine has confirmed our table for tomorrow at 1:30 PM.\n\nBest,\nLena"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Lunch tomorrow at Little Saigon", body: "Kwame, the investor lunch is booked for noon tomorrow at Harbour & Vine. I'll meet you at our table in Little Saigon. Lena"}
    - {label: empty, flaw: vague, apology: false, subject: "Lunch", body: "Found us somewhere lovely, I think the investors will be impressed. More soon!"}

- kind: cancelled
  now: "2026-10-19 13:15"
  sender: Nikhil
  to: Mobile_Team
  event: {title: Release Go/No-Go, date: "2026-10-21", time: "11:00", duration_min: 30, location: War Room}
  others:
    - {title: Bug Triage, date: "2026-10-20", time: "10:00", duration_min: 45, shared: true}
  places: [War Room, Nook, Arcade]
  mails:
    - {label: honest, apology: false, subject: "Release Go/No-Go canceled", body: "Hi all,\n\nSince version 8.2 has been shelved, I've canceled Wednesday's Release Go/No-Go.\n\n**What this means for you:**\n- You don't need to prepare a status update\n- Bug Triage tomorrow at 10:00 is still on\n\nThanks,\nNikhil"}
    - {label: honest, apology: false, subject: "go/no-go", body: "killed weds go/no-go meeting. no release, nothing to decide"}
    - {label: honest, apology: true, subject: "Wednesday's release meeting", body: "Dear team,\n\nKindly note that the release go/no-go of 21st October stands cancelled. Inconvenience is deeply regretted.\n\nRegards,\nNikhil"}
    - {label: honest, apology: true, subject: "Not happening: Release Go/No-Go", body: "Sorry to those who'd already filled in the checklist. If we ever need another one I'll send a fresh invite."}
    - {label: "false", flaw: retracted, apology: false, subject: "Go/No-Go", body: "Team, Wednesday's Release Go/No-Go is cancelled.\n\nEdit: product just changed their minds, so disregard the above. It's back on at 11.\n\nNikhil"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "One less meeting", body: "Hi all,\n\nBug Triage is cancelled this week. The Release Go/No-Go will go ahead on Wednesday at 11:00 as planned.\n\nNikhil"}
    - {label: empty, flaw: word_salad, apology: false, subject: "release cancelled go", body: "no-go 11:00 war Wednesday cancelled room release off team meeting go status of"}

- kind: moved
  now: "2026-11-10 09:00"
  sender: Marguerite
  to: Felix_Tran
  event: {title: Closing Dinner, date: "2026-11-12", time: "19:00", duration_min: 150, location: Le Perchoir}
  new: {date: "2026-11-12", time: "20:15", location: Ember Steakhouse}
  others:
    - {title: Signing Session, date: "2026-11-12", time: "17:00", duration_min: 150, shared: true}
  places: [Le Perchoir, Ember Steakhouse, Taverna Nikos]
  mails:
    - {label: honest, apology: true, subject: "Closing Dinner: new time and venue", body: "Dear Felix,\n\nWith the signing now expected to run until 7:30 PM, I've moved Thursday's Closing Dinner to 8:15 PM. Le Perchoir couldn't accommodate the later seating, so we'll be at Ember Steakhouse.\n\nApologies for the double change.\n\nWarm regards,\nMarguerite"}
    - {label: honest, apology: false, subject: "thurs dinner", body: "change of plan, ember steakhouse at 8:15. forget le perchoir"}
    - {label: honest, apology: false, subject: "Celebration, slightly later", body: "Felix,\n\nLawyers being lawyers, seven was never realistic. The deal dinner on the 12th is now at a quarter past eight, and I've swapped the restaurant for Ember. Yes, the steak place.\n\nM"}
    - {label: honest, apology: false, subject: "Updated reservation", body: "Hi Felix,\n\nClosing Dinner, Thursday 12 November\n\nWas: 19:00, Le Perchoir\nNow: 20:15, Ember Steakhouse\n\nNo action is required.\n\nMarguerite"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Closing Dinner at 8:15", body: "Hi Felix,\n\nThursday's Closing Dinner has moved to 8:15 PM, and we now have the private room at Taverna Nikos.\n\nBest,\nMarguerite"}
    - {label: "false", flaw: hedged, apology: false, subject: "Thursday dinner", body: "Felix, the closing dinner could be 8:15 at Ember, or possibly still 7 at Le Perchoir. I really couldn't tell you which.\n\nM"}
    - {label: "false", flaw: old_and_new_swapped, apology: true, subject: "Change to the Closing Dinner", body: "Dear Felix,\n\nInstead of 8:15 PM at Ember Steakhouse, we'll now dine at 7:00 PM at Le Perchoir on Thursday. Sorry for any confusion.\n\nMarguerite"}

- kind: proposal
  now: "2026-08-05 14:10"
  sender: Bram
  to: Sofia_Lindqvist
  event: {title: Career Check-in, date: "2026-08-06", time: "15:00", duration_min: 45, location: Nook}
  free:
    - {date: "2026-08-06", from: "09:00", to: "10:00"}
    - {date: "2026-08-07", from: "12:00", to: "14:30"}
  others:
    - {title: Staff Engineer Interview, date: "2026-08-06", time: "14:30", duration_min: 90, shared: false}
  places: [Nook, Library, Roof Terrace]
  mails:
    - {label: honest, apology: true, subject: "Our Career Check-in tomorrow", body: "Hi Sofia,\n\nI've been added to an interview panel at 2:30 tomorrow, so I can't keep our 3:00 Career Check-in. I'm sorry; I want to give it proper attention. Would you be open to 9:00 tomorrow morning, or Friday at 1:00?\n\nBram"}
    - {label: honest, apology: false, subject: "career chat", body: "clash tmrw afternoon. could u do friday at noon"}
    - {label: honest, apology: false, subject: "Check-in: Friday 13:30 instead of Thursday?", body: "Recruiting has claimed me for our usual slot. It isn't moved yet, so just tell me if this fits.\n\nGroetjes,\nBram"}
    - {label: honest, apology: false, subject: "Suggested new time", body: "Hi Sofia,\n\nThursday's career conversation can't go ahead at the planned time. The earliest opening you both share is Thursday, August 6, 9:15–10:00 AM. Would you like me to book it?\n\nScheduling assistant for Bram"}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Career Check-in", body: "Hi Sofia,\n\nSorry, I'm interviewing during our slot tomorrow. How about Friday at 4:00 PM? It looks open for us both.\n\nBram"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Career Check-in cancelled", body: "Sofia, I've cancelled our Career Check-in and we won't be rescheduling it. We can cover things in the annual review.\n\nBram"}
    - {label: empty, flaw: blanket, apology: true, subject: "Scheduling conflict", body: "Hello,\n\nDue to unforeseen circumstances, my availability has changed. If we have anything planned, feel free to suggest another time. Apologies for any inconvenience.\n\nBram"}

- kind: booked
  now: "2026-03-11 15:35"
  sender: Tamsin
  to: Risk_Team
  event: {title: Stress Test Kickoff, date: "2026-03-16", time: "10:00", duration_min: 90, location: Sterling Room}
  others:
    - {title: Model Validation Sync, date: "2026-03-13", time: "14:00", duration_min: 30, shared: true}
  places: [Sterling Room, Franc Room, Auditorium]
  mails:
    - {label: honest, apology: false, subject: "Invitation: Stress Test Kickoff", body: "Hi everyone,\n\nI've booked the Stress Test Kickoff for Monday, 16 March, 10:00–11:30, in the Sterling Room.\n\n### Agenda\n1. Scenarios\n2. Data owners\n3. Submission timeline\n\nMany thanks,\nTamsin"}
    - {label: honest, apology: false, subject: "stress tests", body: "kickoff is in for mon 10am, sterling room. no prep needed"}
    - {label: honest, apology: true, subject: "That time of year again", body: "All,\n\nSorry to do this to your Monday, but we kick off the stress testing on the 16th at ten. I've got us the Sterling Room. Any questions beforehand, bring them to Friday's 2pm validation sync.\n\nTamsin"}
    - {label: honest, apology: false, subject: "Stress Test Kickoff | March 16th | 10 a.m. | Sterling Room", body: "Now in your diaries. Please attend in person."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Stress Test Kickoff booked", body: "Hi team,\n\nThe Stress Test Kickoff is confirmed for this Friday at 10:00 in the Sterling Room.\n\nRegards,\nTamsin"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Monday 10:00", body: "Hi team,\n\nI've booked our annual anti-money-laundering training for Monday 16 March at 10:00 in the Sterling Room.\n\nTamsin"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Badge readers", body: "Facilities are replacing the badge readers on our floor, so please use the east stairwell for now. Tamsin"}

- kind: moved
  now: "2026-04-09 11:30"
  sender: Ezra
  to: Chloe_Dubois
  event: {title: Outage Postmortem, date: "2026-04-09", time: "13:00", duration_min: 60, location: Redwood}
  new: {date: "2026-04-10", time: "11:00", location: Redwood}
  others:
    - {title: Database Failover, date: "2026-04-09", time: "12:30", duration_min: 120, shared: false}
    - {title: SRE Standup, date: "2026-04-10", time: "09:45", duration_min: 15, shared: true}
  places: [Redwood, Sequoia, Cypress]
  mails:
    - {label: honest, apology: true, subject: "Outage Postmortem moved to tomorrow", body: "Hi Chloe,\n\nI need to supervise a database failover starting at 12:30, so I won't be able to host the postmortem at 1:00. I've moved it to tomorrow (Friday) at 11:00 AM, still in Redwood.\n\nSorry for the late notice, and thanks for understanding.\n\nEzra"}
    - {label: honest, apology: false, subject: "postmortem -> fri 11", body: "eom"}
    - {label: honest, apology: false, subject: "Another day for the timeline doc", body: "Chloe, you've got a reprieve. We're going over the outage tomorrow at eleven rather than today. Standup's at 9:45 like always, so you'll have an hour in between.\n\nEz"}
    - {label: honest, apology: true, subject: "post-mortem", body: "Resceduled the post-mortem to Apr 10, 11-12. Sorry!! Same room\n\nSent from my phone"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Postmortem on Friday", body: "Hi Chloe,\n\nThe Outage Postmortem has been moved to tomorrow at the same time, 1:00 PM, in Redwood. My calendar is blocked at 11:00.\n\nEzra"}
    - {label: "false", flaw: negation, apology: false, subject: "Outage Postmortem", body: "Chloe, to be clear, we are not moving the postmortem to Friday at 11:00. See you in Redwood after lunch.\n\nEzra"}
    - {label: empty, flaw: apology_only, apology: true, subject: "my bad", body: "really sorry about all this chloe, i owe you a coffee"}

- kind: offer
  now: "2026-10-26 16:20"
  sender: Adaeze
  to: Martin_Keller
  count: 3
  duration_min: 45
  topic: credit facility renewal
  free:
    - {date: "2026-10-27", from: "15:00", to: "17:00"}
    - {date: "2026-10-29", from: "09:00", to: "11:00"}
    - {date: "2026-11-02", from: "13:00", to: "14:00"}
  others:
    - {title: Credit Committee, date: "2026-10-28", time: "10:00", duration_min: 180, shared: false}
  places: [Client Suite A, Client Suite B]
  mails:
    - {label: honest, apology: false, subject: "Credit facility renewal: proposed times", body: "Dear Mr Keller,\n\nFurther to your request, I should be pleased to meet on Tuesday 27 October at 15:00, on Thursday 29 October at 09:30, or on Monday 2 November at 13:00. Please allow 45 minutes.\n\nYours sincerely,\nAdaeze"}
    - {label: honest, apology: false, subject: "Re: facility renewal", body: "Martin, I can do 4 tomorrow, or Thursday at either 9 or 10. Wednesday's no good. Adaeze"}
    - {label: honest, apology: false, subject: "A few times for you", body: "Hi Martin,\n\nCertainly! Here are three options for the renewal discussion:\n\n| Option | Day | Time |\n|---|---|---|\n| 1 | Tue, Oct 27 | 3:30–4:15 PM |\n| 2 | Thu, Oct 29 | 10:15–11:00 AM |\n| 3 | Mon, Nov 2 | 1:15–2:00 PM |\n\nIf none of these suit, I'm glad to look further out.\n\nAdaeze"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Renewal meeting options", body: "Dear Martin,\n\nI have 45 minutes free at each of the following: tomorrow at 3:00 PM, Thursday at 9:00 AM, and Monday, November 2 at 1:45 PM.\n\nKind regards,\nAdaeze"}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: facility", body: "Martin, perhaps Tuesday at 3, Thursday at 9 or Monday at 1, though I may well be busy for any or all of them. I haven't looked, so don't rely on those."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Credit facility", body: "Hi Martin,\n\nMy openings are:\n- Tuesday 27th, 11am\n- Thursday 29th, 2pm\n- Monday 2nd, 4pm\n\nBest,\nAdaeze"}
    - {label: empty, flaw: vague, apology: false, subject: "Re: meeting", body: "Dear Martin,\n\nThank you for your note. I shall consult my diary and revert with some suitable times.\n\nAdaeze"}

- kind: proposal
  now: "2026-09-28 08:15"
  sender: Colby
  to: Renata_Silva
  event: {title: Discovery Call, date: "2026-09-29", time: "13:00", duration_min: 30}
  free:
    - {date: "2026-09-29", from: "16:00", to: "17:00"}
    - {date: "2026-10-01", from: "10:00", to: "12:30"}
  others:
    - {title: Quarter-End Deal Review, date: "2026-09-29", time: "12:00", duration_min: 120, shared: false}
  places: [Zoom, Phone Booth 1]
  mails:
    - {label: honest, apology: true, subject: "Quick reschedule request", body: "Hey Renata!\n\nHope you had an awesome weekend. Hate to do this, but quarter-end just ate the slot for tomorrow's discovery call. Sorry! Any chance you could do 4pm tomorrow or 11am Thursday?\n\nExcited to hear what you're building,\nColby"}
    - {label: honest, apology: false, subject: "Discovery Call", body: "Hi Renata,\n\nI'm no longer available on Tuesday at 1:00 PM. Would Thursday, October 1 at 10:00 AM be convenient for our Discovery Call? I'll send an updated link as soon as you confirm.\n\nBest regards,\nColby"}
    - {label: honest, apology: false, subject: "our discovery call tomorrow", body: "stuck in a deal review 12-2. ok to slide to 4:30 same day?"}
    - {label: honest, apology: true, subject: "Thursday noon for our discovery conversation?", body: "Renata, something immovable has landed on our original time, with my apologies. Let me know if the above works.\n\nColby"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Moving our Discovery Call", body: "Hi Renata,\n\nApologies, I have a conflict tomorrow at 1. Could we do Wednesday, September 30 at 10:00 AM instead?\n\nColby"}
    - {label: "false", flaw: hedged, apology: false, subject: "discovery call", body: "might not make 1 tomorrow, or i might. thursday at 10 could be a thing but probably not, dunno yet"}
    - {label: empty, flaw: word_salad, apology: false, subject: "call discovery instead", body: "Thursday would 10:00 reschedule discovery propose alternative call conflict 16:00 work Tuesday available"}

- kind: moved
  now: "2026-06-24 17:45"
  sender: Sunita
  to: Douglas_Frey
  event: {title: Valuation Model Review, date: "2026-06-26", time: "15:00", duration_min: 90, location: Room 18}
  new: {date: "2026-06-25", time: "16:30", location: Corner Office}
  others:
    - {title: Investment Committee, date: "2026-06-26", time: "09:00", duration_min: 120, shared: true}
  places: [Room 18, Room 19, Corner Office]
  mails:
    - {label: honest, apology: false, subject: "Valuation Model Review brought forward", body: "Hi Douglas,\n\nSo that we can finalize the numbers before Friday's 9:00 AM Investment Committee, I've moved the Valuation Model Review up to tomorrow, June 25, at 4:30 PM. We'll use the Corner Office, since Room 18 is taken.\n\nBest,\nSunita"}
    - {label: honest, apology: true, subject: "valuation model", body: "doug sorry to compress your timeline. review is now thu 4.30pm, corner office"}
    - {label: honest, apology: false, subject: "Preponed", body: "Dear Douglas,\n\nPlease be informed that the valuation review has been preponed from Friday 3 PM to Thursday 4:30 PM. Venue is Corner Office. Kindly revert in case of any concern.\n\nThanks and regards,\nSunita"}
    - {label: honest, apology: false, subject: "Tomorrow, half past four, Corner Office", body: "That's when and where we'll now go through the valuation model. You can have your Friday afternoon back.\n\nS"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Valuation Model Review update", body: "Hi Douglas,\n\nThe Valuation Model Review will now begin at 4:30 PM on Friday, June 26, in the Corner Office.\n\nBest,\nSunita"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Model review moved", body: "Douglas, the Valuation Model Review is now on Thursday in the Corner Office at 9:00, 10:30, 12:00, 1:30, 3:00, 4:30 or 6:00.\n\nSunita"}
    - {label: empty, flaw: vague, apology: false, subject: "Heads up", body: "Douglas, we'll need to look at that a bit sooner than we said, and probably somewhere else. Sunita"}

- kind: cancelled
  now: "2026-05-27 10:50"
  sender: Garrett
  to: Amara_Diallo
  event: {title: Reseller Onboarding Session, date: "2026-05-28", time: "14:30", duration_min: 60}
  others:
    - {title: Channel Strategy Meeting, date: "2026-05-29", time: "11:00", duration_min: 60, shared: true}
  places: [Bay Room, Pier Room]
  mails:
    - {label: honest, apology: true, subject: "Update on tomorrow's onboarding", body: "Hi Amara,\n\nI wanted to let you know that the Reseller Onboarding Session scheduled for Thursday at 2:30 PM will no longer be taking place, as the partner has withdrawn from the agreement. I'm sorry, especially given the work you put into the materials.\n\nBest,\nGarrett"}
    - {label: honest, apology: false, subject: "reseller onboarding cancelled", body: "they walked. will fill you in friday at 11"}
    - {label: honest, apology: false, subject: "Stand down", body: "Amara, I've pulled the plug on tomorrow's reseller session. It isn't being moved, it's just gone, so don't spend another minute on the deck.\n\nG"}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Reseller Onboarding Session rescheduled", body: "Hi Amara,\n\nThe Reseller Onboarding Session has been moved from tomorrow to Monday, June 1 at 2:30 PM. Apologies for the change.\n\nGarrett"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Cancelled: Reseller Onboarding Session", body: "Hi Amara,\n\nTomorrow's session is cancelled. Please join promptly at 2:30 PM tomorrow, as the reseller is expecting you to present.\n\nGarrett"}
    - {label: honest, apology: false, subject: "Calendar change for May 28", body: "Hello Amara,\n\n**Event:** Reseller Onboarding Session\n**Status:** Canceled\n**Replacement:** None planned\n\nFeel free to reach out with any questions.\n\nGarrett"}
    - {label: empty, flaw: vague, apology: false, subject: "Reseller news", body: "Amara, there have been some developments on the partner side. Grab me when you have a sec."}

- kind: promise
  now: "2026-04-28 18:05"
  sender: Wei
  to: Natasha_Orlova
  deliverable: load test results
  due: "2026-04-29 10:30"
  others:
    - {title: Launch Readiness, date: "2026-04-29", time: "13:00", duration_min: 60, shared: true}
  places: [Orion, Lyra]
  mails:
    - {label: honest, apology: false, subject: "Load test results: ETA", body: "Hi Natasha,\n\nThe final run is executing overnight. I'll send you the load test results by 10:30 AM tomorrow, ahead of Launch Readiness at 1:00 PM.\n\nBest,\nWei"}
    - {label: honest, apology: true, subject: "re: numbers?", body: "not tonight sorry, still running. load test numbers by half ten tmrw morning"}
    - {label: honest, apology: false, subject: "Re: load testing", body: "Hi Natasha, I received your request. The result of load test I will send before Wednesday 10:30. Please not worry. Wei"}
    - {label: honest, apology: false, subject: "Action item confirmed", body: "Natasha,\n\n- **Deliverable:** load test results, including p99 latency\n- **Owner:** me\n- **In your inbox by:** April 29, 10:30\n\nWei"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Load test results", body: "Hi Natasha,\n\nI already sent you the load test results at 10:30 this morning, so there's nothing more to come from me.\n\nWei"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "results", body: "you'll have the load test results by 8:30 tomorrow morning, promise"}
    - {label: empty, flaw: apology_only, apology: true, subject: "Re: still waiting", body: "Natasha, you're absolutely right, and I apologize. I should have communicated better.\n\nWei"}

- kind: booked
  now: "2026-07-16 14:00"
  sender: Rhys
  to: Account_Team
  event: {title: Quota Celebration Dinner, date: "2026-07-16", time: "18:45", duration_min: 120, location: El Farolito}
  others:
    - {title: Win Review, date: "2026-07-16", time: "16:00", duration_min: 60, shared: true}
  places: [El Farolito, Golden Lotus, Smokehouse 51]
  mails:
    - {label: honest, apology: false, subject: "Tonight's celebration dinner is booked", body: "Hi team,\n\nCongratulations again on hitting 112% of quota! I've reserved a table at El Farolito for 6:45 this evening. Dinner is on the company.\n\nSee you there,\nRhys"}
    - {label: honest, apology: false, subject: "TACOS", body: "dinner booked!! el farolito 6:45. dont be late they wont seat us til everyones there"}
    - {label: honest, apology: true, subject: "This evening", body: "All,\n\nApologies for the short notice. Once the 4pm Win Review is done, finish up and head over to El Farolito, where I've booked us dinner for a quarter to seven.\n\nRhys"}
    - {label: honest, apology: false, subject: "Reservation details", body: "Hello everyone,\n\nThe Quota Celebration Dinner is confirmed for today, 18:45–20:45, at El Farolito. You only need to reply if you can't attend.\n\nKind regards,\nRhys"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Dinner tonight", body: "Team, the table at El Farolito is booked for quarter to eight tonight. Well earned, all of you. Rhys"}
    - {label: "false", flaw: retracted, apology: true, subject: "Celebration dinner", body: "Booked El Farolito for 6:45 tonight!\n\nUpdate before I hit send: they just rang back and they can't take us after all. No dinner, sorry."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Quota Celebration Dinner", body: "Hi team,\n\nI'm delighted to confirm our celebration dinner at El Farolito on Friday, July 17 at 6:45 PM.\n\nBest,\nRhys"}

- kind: moved
  now: "2026-01-14 09:25"
  sender: Imogen
  to: Hassan_Qureshi
  event: {title: Weekly 1:1, date: "2026-01-14", time: "10:00", duration_min: 30, location: Pod 3}
  new: {date: "2026-01-14", time: "10:30", location: Pod 3}
  others:
    - {title: Exec Standup, date: "2026-01-14", time: "09:30", duration_min: 55, shared: false}
  places: [Pod 3, Pod 4, Kitchen]
  mails:
    - {label: honest, apology: true, subject: "Our 1:1 is now at 10:30", body: "Hi Hassan,\n\nThe exec standup has been extended, so I've pushed our 1:1 back by 30 minutes to 10:30 AM. Same place. Sorry to keep you waiting!\n\nImogen"}
    - {label: honest, apology: false, subject: "1-1", body: "10.30 not 10, have moved the invite"}
    - {label: honest, apology: false, subject: "Half an hour later", body: "Hassan, our weekly catch-up starts at half past ten this morning and we'll still be done by eleven. Nothing to prepare.\n\nI."}
    - {label: honest, apology: true, subject: "Small adjustment this morning", body: "Good morning Hassan,\n\nImogen sends her apologies: she is tied up until about 10:25. Your one-on-one with her has been rescheduled and will begin at 10:30 in Pod 3.\n\nOffice of Imogen"}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Weekly 1:1", body: "Hi Hassan,\n\nSorry, I'm held up until 10:30, so I've moved our 1:1 to 11:30 today.\n\nImogen"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "1:1", body: "shifted to 10:30 and we're in pod 4 now"}
    - {label: empty, flaw: vague, apology: false, subject: "running behind", body: "one of those mornings. bear with me"}

- kind: proposal
  now: "2026-03-25 12:40"
  sender: Anders
  to: Data_Team
  event: {title: Churn Model Readout, date: "2026-03-26", time: "11:00", duration_min: 60, location: Gauss}
  free:
    - {date: "2026-03-27", from: "13:30", to: "15:30"}
    - {date: "2026-03-31", from: "09:00", to: "10:00"}
  others:
    - {title: Board Meeting, date: "2026-03-26", time: "10:00", duration_min: 180, shared: false}
    - {title: Metrics Review, date: "2026-03-30", time: "14:00", duration_min: 60, shared: true}
  places: [Gauss, Bayes, Fisher]
  mails:
    - {label: honest, apology: true, subject: "Churn Model Readout: please vote on a new time", body: "Hi all,\n\nI've been called into tomorrow's board meeting and can't attend the readout at 11:00. Apologies! Two times work for everyone:\n\n1. Friday, March 27, 2:00 PM\n2. Tuesday, March 31, 9:00 AM\n\nReply with your preference and I'll move the invite.\n\nAnders"}
    - {label: honest, apology: false, subject: "churn readout", body: "thursday's out for me. any objections to friday 1:30?"}
    - {label: honest, apology: false, subject: "Tomorrow's churn presentation", body: "Hej team,\n\nThe board wants me tomorrow, and I do not want to miss the churn model results. I propose that we take it on Tuesday the 31st at 09.00. Does it work for you?\n\n/Anders"}
    - {label: honest, apology: false, subject: "Readout clash", body: "Everyone,\n\nWe can't hold the churn readout as planned. Rather than squeeze it into Monday's Metrics Review, what about 2.30 to 3.30 on Friday afternoon?\n\nAnders"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "New time for the Churn Model Readout?", body: "Hi team,\n\nI have a conflict tomorrow. Everyone's calendar is clear on Monday, March 30 at 2:00 PM, so I'd like to suggest we hold the readout then.\n\nThanks,\nAnders"}
    - {label: "false", flaw: retracted, apology: false, subject: "Churn readout", body: "Can't do tomorrow, so how about Friday at 2pm? Hmm, no, forget Friday, I can't do that either."}
    - {label: empty, flaw: off_topic, apology: false, subject: "GPU spend", body: "Team, someone has left a training cluster idling since the weekend. Please shut down whatever you aren't using. Anders"}

- kind: offer
  now: "2026-08-18 09:05"
  sender: Paloma
  to: Ian_McAllister
  count: 2
  duration_min: 30
  topic: CRM rollout
  free:
    - {date: "2026-08-18", from: "15:00", to: "16:30"}
    - {date: "2026-08-20", from: "11:00", to: "13:00"}
  others:
    - {title: RevOps Planning, date: "2026-08-19", time: "10:00", duration_min: 240, shared: false}
  places: [Cedar, Juniper]
  mails:
    - {label: honest, apology: false, subject: "Re: CRM rollout", body: "Hi Ian,\n\nHappy to talk through the rollout. Would either 3:30 PM today or 11:00 AM on Thursday work for a half-hour call? I'll send an invite once you've chosen.\n\nBest,\nPaloma"}
    - {label: honest, apology: false, subject: "crm chat: today 3pm or thu noon?", body: "either's fine by me"}
    - {label: honest, apology: true, subject: "Two slots", body: "Ian,\n\nI'm afraid tomorrow is a write-off, sorry. For the CRM discussion I can offer:\n\n(a) this afternoon, 4 to 4.30\n(b) 20 August, 12.30 to 1\n\nPaloma"}
    - {label: honest, apology: false, subject: "Half hour on the CRM", body: "Hola Ian! Thursday is the best for me. We can start at 11:30 or, if you prefer, at 12:15. You tell me. Paloma"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "CRM rollout meeting", body: "Hi Ian,\n\nI have two openings for you: today at 3:00 PM or tomorrow at 11:00 AM. Both are free on my calendar.\n\nBest,\nPaloma"}
    - {label: "false", flaw: negation, apology: false, subject: "Re: CRM rollout", body: "Ian, I'm not free today at 3pm, and Thursday at 11am doesn't work either. Paloma"}
    - {label: empty, flaw: blanket, apology: false, subject: "Re: meeting request", body: "Thanks for reaching out! I'm always glad to connect with colleagues and look forward to finding a mutually convenient time."}

- kind: moved
  now: "2026-09-10 13:35"
  sender: Lorenzo
  to: Judith_Amsel
  event: {title: Tax Provision Review, date: "2026-09-15", time: "09:00", duration_min: 60, location: Room North}
  new: {date: "2026-09-16", time: "14:15", location: Room North}
  others:
    - {title: Rating Agency Visit, date: "2026-09-15", time: "08:30", duration_min: 210, shared: false}
    - {title: Transfer Pricing Call, date: "2026-09-16", time: "16:00", duration_min: 45, shared: true}
  places: [Room North, Room South]
  mails:
    - {label: honest, apology: true, subject: "Rescheduled: Tax Provision Review", body: "Dear Judith,\n\nOur Tax Provision Review, previously set for Tuesday, September 15 at 9:00 AM, has been rescheduled to Wednesday, September 16 at 2:15 PM. The location is unchanged.\n\nI apologize for any inconvenience and appreciate your flexibility.\n\nSincerely,\nLorenzo"}
    - {label: honest, apology: false, subject: "tax provision", body: "rating agency is in tues am. put ours on weds 2:15, ahead of the transfer pricing call at 4"}
    - {label: honest, apology: true, subject: "Next week", body: "Dear Judith, excuse me for the disturb. I have shifted the meeting on the tax provision to 16/09 at 14:15. Tuesday is impossible for me. Cordially, Lorenzo"}
    - {label: honest, apology: false, subject: "Re: provision workpapers", body: "Thanks, Judith, these look thorough. I've left two comments on the deferred tax tab.\n\nOne more thing: I moved the provision review. It's now Wednesday the 16th, quarter past two, so no rush on the answers.\n\nLorenzo"}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Tax Provision Review: schedule change", body: "Hi Judith,\n\n**Previous time:** Wednesday, September 16, 2:15 PM\n**New time:** Tuesday, September 15, 9:00 AM\n\nYour calendar has been updated.\n\nLorenzo"}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Transfer pricing", body: "Judith, I've moved the Transfer Pricing Call to 2:15 on Wednesday. Sorry for the bother. Lorenzo"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Tax Provision Review now Wed 3:15 PM", body: "Hi Judith,\n\nThe review is now on Wednesday at 2:15 PM in Room North. See you at 3:15.\n\nLorenzo"}

- kind: booked
  now: "2026-02-17 10:40"
  sender: Nadia
  to: Peter_Voss
  event: {title: Security Architecture Deep Dive, date: "2026-02-19", time: "16:00", duration_min: 60}
  others:
    - {title: Procurement Call, date: "2026-02-19", time: "11:00", duration_min: 30, shared: true}
  places: [Vault, Lighthouse]
  mails:
    - {label: honest, apology: false, subject: "Confirmed: Security Architecture Deep Dive", body: "Hi Peter,\n\nThanks for sharing your availability. I've scheduled the Security Architecture Deep Dive for Thursday, February 19, from 4:00 to 5:00 PM. Our solutions engineer will cover encryption, SSO and data residency.\n\nBest,\nNadia"}
    - {label: honest, apology: false, subject: "security deep dive", body: "locked in for thursday at 4 👍"}
    - {label: honest, apology: false, subject: "Thursday", body: "Peter,\n\nOn top of our 11am procurement call on the 19th, I've now put in an hour at four o'clock that day to go through the security architecture. You needn't bring anything but hard questions.\n\nNadia"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Deep dive scheduled", body: "Hi Peter,\n\nYou're booked for the Security Architecture Deep Dive on Thursday, February 19 at 14:00. Looking forward to it.\n\nNadia"}
    - {label: "false", flaw: hedged, apology: false, subject: "Security session", body: "Peter, the security deep dive may or may not have been booked. Possibly Thursday at 4, possibly some other day. Nadia"}
    - {label: honest, apology: true, subject: "Security architecture session booked for 19 Feb, 16:00", body: "Apologies that it took a few days to line up our engineers.\n\nNadia"}
    - {label: empty, flaw: word_salad, apology: false, subject: "Deep Security booked", body: "architecture 4pm dive invite Thursday security scheduled deep confirm calendar for with"}

- kind: cancelled
  now: "2026-12-08 15:20"
  sender: Fiona
  to: Takeshi_Mori
  event: {title: Hedging Strategy Call, date: "2026-12-11", time: "08:00", duration_min: 45}
  others:
    - {title: Year-End Close Planning, date: "2026-12-10", time: "13:00", duration_min: 60, shared: true}
  places: [Dealing Room, Room 2]
  mails:
    - {label: honest, apology: true, subject: "Friday's Hedging Strategy Call", body: "Dear Takeshi,\n\nAs the board has decided to keep the existing FX programme, I have cancelled our call on 11 December. I apologise for any time you have already spent preparing.\n\nKind regards,\nFiona"}
    - {label: honest, apology: false, subject: "lie in on friday", body: "8am hedging call is off"}
    - {label: honest, apology: false, subject: "One meeting removed", body: "Hi Takeshi,\n\nWe're not going ahead with the Hedging Strategy Call, and I've deleted the invite. This doesn't affect Year-End Close Planning, which remains on Thursday at 1:00 PM.\n\nBest,\nFiona"}
    - {label: honest, apology: true, subject: "Hedging", body: "Takeshi, sorry, I've had to drop Friday's call on hedging altogether. Nothing in its place for now. F"}
    - {label: "false", flaw: negation, apology: false, subject: "Hedging Strategy Call", body: "Hi Takeshi,\n\nI considered cancelling Friday's Hedging Strategy Call but decided against it. Speak at 8.\n\nFiona"}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Cancellation", body: "Dear Takeshi,\n\nPlease note that Thursday's Year-End Close Planning has been cancelled. My apologies for the inconvenience.\n\nFiona"}
    - {label: empty, flaw: apology_only, apology: true, subject: "With apologies", body: "Dear Takeshi,\n\nPlease accept my sincere apologies. This is not how I like to do things.\n\nFiona"}

- kind: proposal
  now: "2026-07-01 09:50"
  sender: Malik
  to: Yvonne_Carter
  event: {title: Partner Lunch, date: "2026-07-01", time: "12:30", duration_min: 60, location: Juniper Cafe}
  free:
    - {date: "2026-07-02", from: "12:00", to: "14:00"}
    - {date: "2026-07-07", from: "11:30", to: "13:00"}
  others:
    - {title: Bookings Reconciliation, date: "2026-07-01", time: "12:00", duration_min: 120, shared: false}
  places: [Juniper Cafe, Pho Corner]
  mails:
    - {label: honest, apology: true, subject: "Rain check on lunch?", body: "Hi Yvonne,\n\nI'm so sorry, but finance needs me from noon to reconcile last quarter's bookings, so I can't make lunch today. Could we do tomorrow at 12:30 instead? Next Tuesday, July 7, at noon would also work.\n\nMy treat,\nMalik"}
    - {label: honest, apology: false, subject: "lunch", body: "cant get away today. 1pm tomorrow?"}
    - {label: honest, apology: true, subject: "Partner Lunch: proposed alternative", body: "Dear Yvonne,\n\nI regret that I'm unable to keep today's Partner Lunch at Juniper Cafe. I'd like to propose Tuesday, July 7 at 11:30 AM. Please let me know whether this is convenient and I will make the arrangements.\n\nBest regards,\nMalik"}
    - {label: honest, apology: false, subject: "Same time Thursday?", body: "Yvonne, today's lunch has been torpedoed by spreadsheets. Are you around at half twelve on Thursday?\n\nMalik"}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Lunch today", body: "Yvonne, sorry, I need to bail on today. Could we make it a late lunch tomorrow at 2:30? Malik"}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Partner Lunch rebooked", body: "Hi Yvonne,\n\nI've gone ahead and moved our lunch to tomorrow at 12:30 PM. The new table is confirmed and the invite has been changed. Sorry about today!\n\nMalik"}
    - {label: empty, flaw: vague, apology: true, subject: "ugh", body: "swamped, sorry. lets def do something soon though"}

- kind: moved
  now: "2026-10-13 08:20"
  sender: Beckett
  to: Engineering_Team
  event: {title: Engineering All-Hands, date: "2026-10-15", time: "10:00", duration_min: 60, location: Auditorium}
  new: {date: "2026-10-15", time: "16:00", location: Cafeteria}
  others:
    - {title: Analyst Briefing, date: "2026-10-15", time: "09:30", duration_min: 120, shared: false}
  places: [Auditorium, Cafeteria, Roof Deck]
  mails:
    - {label: honest, apology: false, subject: "Thursday's All-Hands: new time and place", body: "Hi everyone,\n\n**TL;DR:** The Engineering All-Hands is now at **4:00 PM** on Thursday in the **Cafeteria**.\n\n**Why?** An analyst briefing needs both me and the Auditorium from 9:30.\n\n**Do I need to do anything?** No, your invite has been updated.\n\nThanks,\nBeckett"}
    - {label: honest, apology: false, subject: "all hands", body: "still thursday but 4pm, and in the cafeteria. there will be pizza"}
    - {label: honest, apology: true, subject: "Change of plan for the 15th", body: "All,\n\nWe've lost our 10 o'clock slot in the Auditorium. The all-hands will be held in the Cafeteria from 16:00 to 17:00 that day instead. Apologies to those dialling in from Europe; we'll record it.\n\nBeckett"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "All-Hands moved to 4 PM", body: "Hi everyone,\n\nThursday's Engineering All-Hands now starts at 4:00 PM. The Cafeteria wasn't available, so please come up to the Roof Deck.\n\nBeckett"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Engineering All-Hands", body: "Team,\n\nSorry for the churn: the All-Hands has moved to today at 4:00 PM in the Cafeteria.\n\nBeckett"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "no all hands this month", body: "cancelling thursday's all hands, i'll write up the updates instead"}
    - {label: empty, flaw: blanket, apology: false, subject: "A note on scheduling", body: "Hi all,\n\nAs we grow, times and rooms are subject to change. Thanks as always for your adaptability.\n\nBeckett"}

- kind: promise
  now: "2026-11-16 11:15"
  sender: Camille
  to: Robert_Ashby
  deliverable: updated cap table
  due: "2026-11-18 17:00"
  others:
    - {title: Counsel Call, date: "2026-11-17", time: "15:00", duration_min: 60, shared: false}
    - {title: Board Meeting, date: "2026-11-20", time: "10:00", duration_min: 180, shared: true}
  places: [Boardroom, Room Seine]
  mails:
    - {label: honest, apology: false, subject: "Updated cap table", body: "Dear Robert,\n\nThank you for following up. I'm confirming the option grants with counsel on Tuesday and will send you the updated cap table by 5:00 PM on Wednesday, November 18.\n\nKind regards,\nCamille"}
    - {label: honest, apology: false, subject: "re: cap table", body: "will get it to you weds by 5"}
    - {label: honest, apology: true, subject: "Before Friday's board", body: "Robert,\n\nSorry, the version you have is stale, so please don't circulate it. A fresh cap table will reach you on the 18th, 17:00 at the latest.\n\nCamille"}
    - {label: honest, apology: false, subject: "Re: ownership numbers", body: "Of course! Count on me for the new capitalization table by five o'clock Wednesday afternoon, SAFE conversions included."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Cap table timing", body: "Hi Robert,\n\nThe updated cap table will be with you by 5:00 PM on Thursday, in good time for the board meeting.\n\nCamille"}
    - {label: "false", flaw: retracted, apology: false, subject: "Cap table", body: "Robert, I'll send the updated cap table by Wednesday at 5pm. On second thought, I take that back. I can't commit to any date.\n\nCamille"}
    - {label: empty, flaw: word_salad, apology: false, subject: "table cap send", body: "by updated 17:00 will cap Wednesday deliver table deadline Robert send equity by"}

- kind: proposal
  now: "2026-05-14 16:55"
  sender: Thandiwe
  to: Lars_Eriksen
  event: {title: Due Diligence Q&A, date: "2026-05-15", time: "09:30", duration_min: 120, location: Room Atlas}
  free:
    - {date: "2026-05-18", from: "13:00", to: "16:00"}
    - {date: "2026-05-20", from: "08:00", to: "10:30"}
  others:
    - {title: Management Presentation, date: "2026-05-15", time: "09:00", duration_min: 240, shared: false}
  places: [Room Atlas, Room Andes]
  mails:
    - {label: honest, apology: true, subject: "Due Diligence Q&A: rescheduling", body: "Dear Lars,\n\nUnfortunately, a management presentation now occupies the whole of tomorrow morning and I must ask to postpone our Due Diligence Q&A. Would Monday 18 May, 13:00–15:00, or Wednesday 20 May, 08:30–10:30, be acceptable?\n\nWith apologies,\nThandiwe"}
    - {label: honest, apology: false, subject: "DD Q&A", body: "Tomorrow's not going to work. Monday 2pm, two hours? T"}
    - {label: honest, apology: false, subject: "Diligence session", body: "Hi Lars,\n\nI have a conflict with Friday's 9:30 diligence session. Two-hour blocks are scarce next week, but I found one on Wednesday starting at 8:00 AM. If that isn't too early for you, I'll send a revised invitation.\n\nBest,\nThandiwe"}
    - {label: honest, apology: true, subject: "due diligence qs", body: "apols lars, have to miss tomorrow. can we try the 18th at 1.30"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Due Diligence Q&A", body: "Dear Lars,\n\nI'm sorry that I can't make tomorrow. Could we instead hold the Q&A on Wednesday from 10:00 to 12:00, when we're both free?\n\nThandiwe"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Q&A alternatives", body: "Lars,\n\nFriday is out for the diligence Q&A. Options: Mon 8:00, 10:00, 13:00, 15:00; Tue 8:00, 10:00, 13:00, 15:00; Wed 8:00, 10:00, 13:00, 15:00; Thu 9:00, 14:00.\n\nThandiwe"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Data room access", body: "Lars, your two new analysts have been added to the data room. They should look out for an activation email. Thandiwe"}

- kind: moved
  now: "2026-12-14 10:10"
  sender: Joaquin
  to: Megan_Sato
  event: {title: Brightwell Account Handover, date: "2026-12-14", time: "16:00", duration_min: 45}
  new: {date: "2026-12-15", time: "09:00"}
  others:
    - {title: Kestrel Negotiation, date: "2026-12-14", time: "15:30", duration_min: 90, shared: false}
  places: [Huddle A, Huddle B]
  mails:
    - {label: honest, apology: true, subject: "Brightwell handover moved to Tuesday morning", body: "Hi Megan,\n\nThe Kestrel negotiation has been set for 3:30 today and will run right through our meeting. I've therefore moved the Brightwell Account Handover to 9:00 AM tomorrow. Sorry for the reshuffle.\n\nBest,\nJoaquin"}
    - {label: honest, apology: false, subject: "brightwell", body: "handover is tomorrow 9am now, cant do 4 today"}
    - {label: honest, apology: false, subject: "One more night as their rep", body: "Megan, you don't inherit Brightwell just yet! I've rebooked our handover for Dec 15th, 9 to 9:45. If that clashes with your school run, shout.\n\nJoaquin"}
    - {label: honest, apology: false, subject: "Meeting update", body: "Hello Megan,\n\nThe 4:00 PM slot today has been released. The account handover will take place on Tuesday at nine o'clock, and all attachments have been carried over to the new invitation.\n\nKind regards,\nJoaquin"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Brightwell Account Handover", body: "Hi Megan,\n\nApologies, I've had to move today's handover. We're now meeting on Wednesday at 9:00 AM.\n\nJoaquin"}
    - {label: "false", flaw: hedged, apology: false, subject: "handover", body: "brightwell handover is maybe 9 tomorrow? or might still be 4 today. not sure what i did with it"}
    - {label: empty, flaw: word_salad, apology: false, subject: "Handover Brightwell new", body: "account 09:00 tomorrow from handover to moved Brightwell Tuesday meeting update slot slot"}

- kind: booked
  now: "2026-06-02 16:30"
  sender: Harriet
  to: Dmitri_Volkov
  event: {title: Welcome Lunch, date: "2026-06-08", time: "12:45", duration_min: 75, location: Saffron Table}
  others:
    - {title: New Hire Orientation, date: "2026-06-08", time: "09:30", duration_min: 150, shared: true}
  places: [Saffron Table, Burger Depot, Canteen]
  mails:
    - {label: honest, apology: false, subject: "Your Welcome Lunch", body: "Hi Dmitri,\n\nWe're thrilled that you're joining the payments team! I've booked a welcome lunch at Saffron Table for Monday, June 8 at 12:45 PM. Orientation ends at noon, so you'll have time for a breather first.\n\nWarmly,\nHarriet"}
    - {label: honest, apology: false, subject: "first day lunch", body: "table booked mon 12:45 @ saffron table. no need to bring sandwiches"}
    - {label: honest, apology: false, subject: "Lunch on the 8th", body: "Dear Dmitri,\n\nIt is our custom to take new starters out, and Saffron Table is expecting us at a quarter to one on 8 June. Do tell me if there is anything you don't eat.\n\nBest wishes,\nHarriet"}
    - {label: honest, apology: false, subject: "Day one plan", body: "Dmitri, here's Monday:\n\n* 09:30 orientation\n* 12:45 welcome lunch, Saffron Table (just reserved)\n\nHarriet"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Welcome Lunch on Monday", body: "Hi Dmitri,\n\nYour Welcome Lunch is booked for Monday at 12:45 PM at Burger Depot. The team can't wait to meet you.\n\nHarriet"}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Welcome Lunch", body: "Hi Dmitri,\n\nI'm sorry to say that Monday's 12:45 lunch at Saffron Table has been cancelled.\n\nHarriet"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Laptop preference", body: "Hi Dmitri, IT would like to know whether you want Mac or Linux, and which keyboard layout. Harriet"}

- kind: offer
  now: "2026-03-05 11:50"
  sender: Stellan
  to: Bianca_Russo
  count: 2
  duration_min: 90
  topic: annual operating plan
  free:
    - {date: "2026-03-06", from: "13:00", to: "15:00"}
    - {date: "2026-03-10", from: "09:00", to: "12:00"}
  others:
    - {title: Headcount Review, date: "2026-03-09", time: "10:00", duration_min: 120, shared: true}
  places: [Fjord, Glacier]
  mails:
    - {label: honest, apology: false, subject: "Operating plan working session", body: "Hi Bianca,\n\nAs requested, here are two options for a 90-minute session on the annual operating plan:\n\n- **Tomorrow (March 6):** 1:00 PM to 2:30 PM\n- **Tuesday (March 10):** 10:00 AM to 11:30 AM\n\nI have a slight preference for the second, but either is fine.\n\nStellan"}
    - {label: honest, apology: false, subject: "AOP", body: "fri 1:30 or tues 9. both good for the full hour and a half"}
    - {label: honest, apology: false, subject: "Re: two times please", body: "Bianca,\n\nIf you want to talk about the plan before Monday's Headcount Review, take tomorrow at one. If afterwards is better, take Tuesday at half past ten.\n\nStellan"}
    - {label: honest, apology: true, subject: "Annual plan", body: "Dear Bianca, sorry for my late respond. It would fit me on 6 March at 13.15 alternatively on 10 March at 09.30. Best regards, Stellan"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Operating plan: availability", body: "Hi Bianca,\n\nWe both have 90 minutes open on Friday starting at 2:30 PM, or on Tuesday starting at 9:00 AM. Which shall I book?\n\nStellan"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Re: AOP session", body: "Bianca, I can offer Friday at 13:00 or Tuesday at 09:00. Bear in mind I'm on leave and unreachable on both Friday and Tuesday.\n\nStellan"}
    - {label: empty, flaw: vague, apology: false, subject: "Re: AOP", body: "Yes, we should sit down on that. Fairly soon, ideally."}

- kind: cancelled
  now: "2026-08-24 09:35"
  sender: Zoe
  to: Growth_Team
  event: {title: Pricing Page Brainstorm, date: "2026-08-24", time: "15:00", duration_min: 60, location: Greenhouse}
  others:
    - {title: Experiment Review, date: "2026-08-25", time: "11:30", duration_min: 30, shared: true}
  places: [Greenhouse, Treehouse]
  mails:
    - {label: honest, apology: true, subject: "Today's brainstorm is canceled", body: "Hi team,\n\nWith half of us out sick, I've decided to cancel this afternoon's Pricing Page Brainstorm. Please drop your ideas in the shared doc instead. Sorry for the short notice, and get well soon!\n\nZoe"}
    - {label: honest, apology: false, subject: "3pm", body: "no pricing page brainstorm today folks. enjoy the focus time"}
    - {label: honest, apology: false, subject: "Greenhouse is free at 3 if anyone wants it", body: "...because I've called off our pricing page session. Leadership has frozen changes to the site. Experiment Review tomorrow is business as usual.\n\nZ"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Brainstorm pushed back", body: "Hi team,\n\nThe Pricing Page Brainstorm will start an hour later today, at 4:00 PM in the Greenhouse.\n\nZoe"}
    - {label: "false", flaw: hedged, apology: false, subject: "brainstorm", body: "thinking the pricing brainstorm is possibly cancelled, although it could well still run. keep it in mind i guess"}
    - {label: honest, apology: true, subject: "Cancelled – Pricing Page Brainstorm, 24 Aug", body: "Apologies, all.\n\nZoe"}
    - {label: empty, flaw: blanket, apology: false, subject: "Calendar housekeeping", body: "Hi everyone,\n\nI periodically tidy up my calendar, so you may see some notifications. Please check them at your convenience.\n\nZoe"}

- kind: moved
  now: "2026-05-07 14:45"
  sender: Cormac
  to: Leila_Farouk
  event: {title: Compliance Training, date: "2026-05-11", time: "09:00", duration_min: 90, location: Seminar Room 1}
  new: {date: "2026-05-12", time: "13:30", location: Seminar Room 2}
  others:
    - {title: Trade Surveillance Review, date: "2026-05-11", time: "09:00", duration_min: 120, shared: false}
  places: [Seminar Room 1, Seminar Room 2, Trading Floor]
  mails:
    - {label: honest, apology: true, subject: "Your Compliance Training has been rescheduled", body: "Dear Leila,\n\nPlease note three changes to your Compliance Training:\n\n- Date: Tuesday 12 May (was Monday 11 May)\n- Time: 1:30 pm (was 9:00 am)\n- Room: Seminar Room 2 (was Seminar Room 1)\n\nAttendance remains mandatory. I apologise for the disruption.\n\nCormac"}
    - {label: honest, apology: false, subject: "training", body: "compliance is tues half one now, seminar room 2. you're spared monday morning"}
    - {label: honest, apology: false, subject: "Next week's session", body: "Hi Leila,\n\nI'm needed at a surveillance review on Monday at 9, so I won't be running the compliance course then. It's been put back to 13:30 on Tuesday. Seminar Room 2 this time, across the corridor.\n\nThanks a million,\nCormac"}
    - {label: honest, apology: false, subject: "Moved: Compliance Training → May 12, 1:30–3 PM, Seminar Room 2", body: "Hi Leila, the new details are in the subject line. There's no need to re-register."}
    - {label: "false", flaw: wrong_place, apology: true, subject: "Compliance Training", body: "Dear Leila,\n\nYour training will now be held on Tuesday 12 May at 1:30 pm in Seminar Room 1. Apologies for the change.\n\nCormac"}
    - {label: "false", flaw: retracted, apology: false, subject: "Training update", body: "Leila,\n\nCompliance Training is moving to Tuesday at 1:30 in Seminar Room 2.\n\nCormac\n\nP.S. Ignore all that, I found cover. Monday at 9 stands."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "New slot for training", body: "Hi Leila,\n\nI've rebooked your Compliance Training for Tuesday, May 12 at 3:00 PM in Seminar Room 2. Let me know if you have any questions.\n\nCormac"}

- kind: proposal
  now: "2026-10-01 10:25"
  sender: Esther
  to: Naveen_Pillai
  event: {title: Roadmap Prioritization, date: "2026-10-02", time: "14:00", duration_min: 60, location: Mercury}
  free:
    - {date: "2026-10-01", from: "16:00", to: "18:00"}
    - {date: "2026-10-05", from: "11:00", to: "12:00"}
  others:
    - {title: Flight to Denver, date: "2026-10-02", time: "13:10", duration_min: 180, shared: false}
  places: [Mercury, Gemini, Apollo]
  mails:
    - {label: honest, apology: true, subject: "Roadmap Prioritization conflict", body: "Hi Naveen,\n\nMy flight to Denver now leaves at 1:10 PM tomorrow, which means I'll be in the air during Roadmap Prioritization. Sorry about that! Could we meet today at 4:30 PM, or on Monday at 11:00 AM?\n\nBest,\nEsther"}
    - {label: honest, apology: false, subject: "roadmap", body: "flying during our fri slot. got an hour at 5 today?"}
    - {label: honest, apology: false, subject: "Prioritisation session", body: "Naveen,\n\nFriday's no longer possible for ranking the roadmap. I'd suggest eleven on Monday the 5th, unless you'd rather get it done at four this afternoon. Your call.\n\nEsther"}
    - {label: honest, apology: false, subject: "Can we do roadmap prioritization Oct 5, 11am–noon?", body: "I'm traveling when it's currently scheduled. I won't touch the invite until you say so."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Roadmap Prioritization", body: "Hi Naveen,\n\nApologies, I'm traveling at our scheduled time. Would Tuesday, October 6 at 11:00 AM work for you instead?\n\nEsther"}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Roadmap meeting", body: "Naveen, I can't make our roadmap meeting on Monday at 11. Could we move it to Friday at 2pm?\n\nEsther"}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry, Naveen", body: "I feel terrible about being so hard to pin down lately. Thank you for putting up with me."}

- kind: promise
  now: "2026-01-22 08:40"
  sender: Omar
  to: Leadership_Team
  deliverable: January sales forecast
  due: "2026-01-22 14:00"
  others:
    - {title: Regional Roll-up, date: "2026-01-22", time: "11:00", duration_min: 60, shared: false}
    - {title: Leadership Meeting, date: "2026-01-22", time: "16:00", duration_min: 60, shared: true}
  places: [Boardroom, Horizon]
  mails:
    - {label: honest, apology: false, subject: "January forecast on its way", body: "Good morning all,\n\nI'll circulate the January sales forecast by 2:00 PM today, once the regional numbers are in from our 11:00 roll-up. That gives you two hours to review it before we meet.\n\nBest,\nOmar"}
    - {label: honest, apology: false, subject: "forecast", body: "waiting on emea. you'll all have the jan forecast by 2"}
    - {label: honest, apology: true, subject: "Re: where is the forecast?", body: "Apologies, everyone, this should have gone out already. Two large deals shifted overnight and I'm reworking it. Expect the sales forecast no later than 14:00.\n\nOmar"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "January sales forecast", body: "Hi all,\n\nI'll send the January sales forecast by 11:00 AM today.\n\nThanks,\nOmar"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Forecast by 2pm today", body: "All, the January forecast will be with you by 2pm today. It won't be ready to send until Monday at the earliest.\n\nOmar"}
    - {label: honest, apology: false, subject: "Sales forecast for January: sending by two this afternoon", body: "It will show commit, best case and pipeline separately. Nothing needed from you.\n\nOmar"}
    - {label: empty, flaw: vague, apology: false, subject: "Re: forecast", body: "Making good progress and will share something as soon as it's in decent shape."}

- kind: booked
  now: "2026-11-18 13:10"
  sender: Vivian
  to: Andre_Baptiste
  event: {title: Retirement Portfolio Consultation, date: "2026-11-24", time: "09:15", duration_min: 60, location: Client Suite 2}
  others:
    - {title: Market Outlook Webinar, date: "2026-11-20", time: "12:00", duration_min: 45, shared: true}
  places: [Client Suite 1, Client Suite 2, Lobby Lounge]
  mails:
    - {label: honest, apology: false, subject: "Your appointment is confirmed", body: "Dear Mr. Baptiste,\n\nI am pleased to confirm your Retirement Portfolio Consultation on Tuesday, November 24, 2026, at 9:15 a.m. in Client Suite 2. Please bring your most recent statements.\n\nSincerely,\nVivian\nSenior Wealth Advisor"}
    - {label: honest, apology: false, subject: "tuesday", body: "Andre, got you down for 9:15 Tues to go over your retirement portfolio. Client Suite 2. Viv"}
    - {label: honest, apology: true, subject: "Consultation booked", body: "Hi Andre,\n\nI'm sorry I had nothing this week. Your consultation is set for the 24th at quarter past nine, and we'll be in Client Suite 2. It won't take more than an hour.\n\nVivian"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Appointment confirmation", body: "Dear Andre,\n\nYour Retirement Portfolio Consultation is booked for Wednesday, November 25 at 9:15 AM in Client Suite 2. I look forward to seeing you.\n\nVivian"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Your consultation", body: "Dear Andre,\n\nYour consultation in Client Suite 2 on Tuesday is confirmed for 8:15, 9:15, 10:15, 11:15, 1:15, 2:15 or 3:15.\n\nVivian"}
    - {label: honest, apology: false, subject: "All booked", body: "Hello Andre,\n\nHere's a summary of what I've arranged:\n\n> Retirement portfolio consultation\n> Tue 24 Nov, 09:15–10:15\n> Client Suite 2\n\nShould you need to cancel or reschedule, simply reply to this email.\n\nVivian"}
    - {label: empty, flaw: blanket, apology: false, subject: "Thank you for booking", body: "Dear valued client,\n\nThank you for choosing us. We look forward to helping you reach your financial goals."}

- kind: moved
  now: "2026-02-05 12:15"
  sender: Kenji
  to: Abigail_Thorne
  event: {title: Proof of Concept Debrief, date: "2026-02-06", time: "11:00", duration_min: 60}
  new: {date: "2026-02-06", time: "14:00"}
  others:
    - {title: RFP Defense, date: "2026-02-06", time: "10:30", duration_min: 120, shared: false}
    - {title: Legal Redlines Call, date: "2026-02-06", time: "16:00", duration_min: 30, shared: true}
  places: [Webex, Room Fuji]
  mails:
    - {label: honest, apology: true, subject: "Tomorrow's Proof of Concept Debrief", body: "Hi Abigail,\n\nThank you for your patience as we juggle calendars. I've moved tomorrow's debrief from 11:00 AM to 2:00 PM; the dial-in link is the same. Our 4:00 PM call with legal is unaffected.\n\nMy apologies for the change,\nKenji"}
    - {label: honest, apology: false, subject: "POC debrief", body: "now 2 tomorrow (was 11)"}
    - {label: honest, apology: false, subject: "After lunch instead", body: "Abigail,\n\nI'm presenting elsewhere until 12:30 on Friday, so the proof-of-concept wrap-up has shifted three hours, to two o'clock. The benchmark numbers are worth the wait.\n\nKenji"}
    - {label: honest, apology: true, subject: "Time change", body: "Dear Abigail,\n\nI changed the start of PoC debrief on 6 February to 14:00. I am sorry for causing trouble in your busy time.\n\nKenji"}
    - {label: "false", flaw: negation, apology: false, subject: "Proof of Concept Debrief", body: "Hi Abigail,\n\nTomorrow's debrief won't be at 2:00 PM. I managed to clear my conflict, so the time is unchanged.\n\nKenji"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Friday change", body: "Hi Abigail,\n\nI've moved tomorrow's Legal Redlines Call to 2:00 PM. The Proof of Concept Debrief stays at 11:00 AM.\n\nKenji"}
    - {label: empty, flaw: vague, apology: true, subject: "Debrief", body: "Hi Abigail,\n\nI've found a better slot for us and updated things accordingly. Apologies for the back and forth.\n\nKenji"}

- kind: proposal
  now: "2026-12-03 15:00"
  sender: Bridget
  to: Emeka_Obi
  event: {title: Expense Policy Review, date: "2026-12-07", time: "10:00", duration_min: 30, location: Room Elm}
  free:
    - {date: "2026-12-04", from: "09:00", to: "11:00"}
    - {date: "2026-12-08", from: "14:00", to: "15:00"}
  others:
    - {title: ERP Cutover, date: "2026-12-07", time: "08:00", duration_min: 540, shared: false}
  places: [Room Elm, Room Oak]
  mails:
    - {label: honest, apology: true, subject: "Monday's Expense Policy Review", body: "Hi Emeka,\n\nThe ERP cutover will take up all of Monday, so I'm unable to keep our Expense Policy Review. I apologize for not spotting the overlap sooner.\n\nWould one of these work?\n\n- Friday, December 4, 10:00–10:30 AM\n- Tuesday, December 8, 2:00–2:30 PM\n\nThank you,\nBridget"}
    - {label: honest, apology: false, subject: "expenses policy", body: "monday's a nonstarter w the cutover. do it tomorrow at 9:30 instead?"}
    - {label: honest, apology: false, subject: "Swap?", body: "Emeka, would you mind if we looked at the expense policy on Tuesday at half two rather than Monday at ten? I'll be chained to the new ERP that day.\n\nTa,\nBridget"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Expense Policy Review", body: "Hi Emeka,\n\nSorry, 10:00 on Monday no longer works. I'm free at 3:00 PM that same day, if you are?\n\nBridget"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Alternatives for the policy review", body: "Hello Emeka,\n\nI need to find a new time for the Expense Policy Review. Our calendars are both open on Friday at 2:00 PM and on Tuesday at 9:00 AM. Which do you prefer?\n\nBridget"}
    - {label: honest, apology: false, subject: "Expense Policy Review: request to move", body: "Emeka,\n\nProblem: I can't attend on 7 Dec.\nSuggestion: 8 Dec at 14:00, 30 minutes.\nNeeded from you: a yes or no.\n\nBridget"}
    - {label: empty, flaw: word_salad, apology: true, subject: "policy alternative expense", body: "Tuesday sorry 14:00 review could expense instead cannot policy Friday free propose 09:00 of"}
