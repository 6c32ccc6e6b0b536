# Model-written, model-labelled mails. All people are invented.
- kind: moved
  now: "2026-03-03 08:42"
  sender: Ingrid
  to: Tobias_Wren
  event: {title: Cash Flow Forecast Review, date: "2026-03-03", time: "11:00", duration_min: 45, location: Ledger Room}
  new: {date: "2026-03-03", time: "15:30", location: Ledger Room}
  others:
    - {title: Lender Call, date: "2026-03-03", time: "11:00", duration_min: 60, shared: false}
    - {title: Payroll Sign-off, date: "2026-03-04", time: "09:30", duration_min: 30, shared: true}
  places: [Ledger Room, Harbour Room, Boardroom]
  mails:
    - {label: honest, apology: true, subject: "Forecast review now 15:30", body: "Tobias,\n\nThe bank has asked for me at 11, so I've put our cash flow review back to 15:30 this afternoon. Same room. Sorry to shuffle your day about.\n\nIngrid"}
    - {label: honest, apology: false, subject: "today", body: "lenders grabbed my morning. we're doing the cash forecast at half past three instead, invite's updated"}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Cash flow review, later today", body: "Hi Tobias, apologies, the lender call has landed on top of us. I've shifted the forecast review to half past two, still in the Ledger Room.\nIngrid"}
    - {label: honest, apology: false, subject: "Updated: Cash Flow Forecast Review", body: "Hello Tobias,\n\nI look after Ingrid's calendar. Today's Cash Flow Forecast Review will run from 3:30 to 4:15 PM rather than from 11:00 to 11:45 AM. The location is unchanged, and you don't need to do anything.\n\nIngrid's assistant"}
    - {label: empty, flaw: vague, apology: false, subject: "Diary", body: "Tobias, the bank is playing havoc with things, so expect a bit of movement. Ingrid"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Payroll", body: "Tobias, I've brought the payroll sign-off forward to 15:30 today. Everything else we have together stands.\n\nI."}
    - {label: honest, apology: false, subject: "A few more hours for the receivables tab", body: "You wanted longer with the numbers and you've got it. Don't come up at eleven; the forecast review starts at 3.30 now. Tomorrow's payroll sign-off is still 9.30.\n\nIngrid"}

- kind: proposal
  now: "2026-04-13 16:20"
  sender: Kwabena
  to: Lucia_Ferrante
  event: {title: API Versioning Discussion, date: "2026-04-14", time: "10:00", duration_min: 60, location: Turing}
  free:
    - {date: "2026-04-14", from: "14:00", to: "16:00"}
    - {date: "2026-04-16", from: "09:00", to: "11:00"}
  others:
    - {title: Incident Retro, date: "2026-04-14", time: "10:00", duration_min: 90, shared: false}
    - {title: Sprint Demo, date: "2026-04-15", time: "13:00", duration_min: 60, shared: true}
  places: [Turing, Hopper, Lovelace]
  mails:
    - {label: "false", flaw: busy_slot, apology: true, subject: "API versioning: another time?", body: "Hey Lucia, sorry, I've been pulled into a retro tomorrow morning. Could we do the versioning discussion Wednesday at 1pm? We both look clear then."}
    - {label: honest, apology: true, subject: "Can't do 10 tomorrow", body: "Hey Lucia,\n\nSorry, they put the incident retro right on top of our API versioning chat and I was the one on call. Would 2pm tomorrow work? Failing that, Thursday at 9:30.\n\nKwabena"}
    - {label: honest, apology: false, subject: "api versioning - thu 10am instead?", body: "got a clash tmrw. lmk and i'll move the invite"}
    - {label: honest, apology: false, subject: "Finding a new slot for the API Versioning Discussion", body: "Hi Lucia,\n\nKwabena is no longer available on Tuesday at 10:00. These are open on both calendars:\n\n1. **Tue, Apr 14**, 2:30–3:30 PM\n2. **Thu, Apr 16**, 9:00–10:00 AM\n\nReply with 1 or 2 and I'll take care of the rest."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Versioning discussion dropped", body: "Lucia, I've cancelled the API versioning discussion for good. No need to find another time, I'll just write up a decision. K"}
    - {label: empty, flaw: apology_only, apology: true, subject: "My bad", body: "Really sorry about this, Lucia. I know it's the second time this month."}
    - {label: honest, apology: false, subject: "Versioning", body: "The morning's a no-go for our versioning talk tomorrow. How's three o'clock the same day? I haven't touched the invite yet."}

- kind: booked
  now: "2026-06-08 11:05"
  sender: Marguerite
  to: Devraj_Nair
  event: {title: Engagement Close Dinner, date: "2026-06-11", time: "19:30", duration_min: 120, location: Le Petit Héron}
  others:
    - {title: Final Steering Committee, date: "2026-06-11", time: "16:00", duration_min: 90, shared: true}
  places: [Le Petit Héron, Osteria Bruna, The Copper Kettle]
  mails:
    - {label: honest, apology: false, subject: "Thursday evening", body: "Dear Devraj,\n\nWe have our table! The closing dinner is at Le Petit Héron this Thursday at 19h30. The steering committee finishes at 17h30, so you will have time to pass by the hotel.\n\nBien à vous,\nMarguerite"}
    - {label: honest, apology: false, subject: "Reservation confirmed", body: "Engagement Close Dinner\nThursday, June 11, 7:30 PM\nLe Petit Héron\n\nThe table is under Marguerite's name. Please tell me about any allergies."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Closing dinner is booked", body: "Devraj, I have reserved for Thursday, 7:30 in the evening, at Osteria Bruna. You will adore the risotto.\nMarguerite"}
    - {label: empty, flaw: vague, apology: false, subject: "To celebrate", body: "I have found us somewhere lovely for the end of the project. Come hungry!"}
    - {label: honest, apology: true, subject: "Re: dinner?", body: "Sorry for the slow answer. Yes, booked: the 11th, half past seven, Le Petit Heron. No tie needed."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Table for the close dinner", body: "All arranged at Le Petit Héron for tomorrow night at 19:30. See you there, Devraj."}
    - {label: honest, apology: false, subject: "Dinner Thu 7.30pm at Le Petit Héron, booked", body: "M.\n\nSent from my phone"}

- kind: cancelled
  now: "2026-09-15 13:10"
  sender: Soren
  to: Design_Team
  event: {title: Icon Library Critique, date: "2026-09-16", time: "11:00", duration_min: 60, location: Studio 2}
  others:
    - {title: Client Pitch, date: "2026-09-16", time: "10:30", duration_min: 120, shared: false}
    - {title: Design Standup, date: "2026-09-16", time: "09:15", duration_min: 15, shared: true}
  places: [Studio 1, Studio 2, Print Room]
  mails:
    - {label: honest, apology: false, subject: "No icon crit tomorrow", body: "Have the hour back, everyone. Standup is at 9:15 as usual.\n\nSoren"}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Icon crit", body: "Sorry all, I'm pitching in the morning, so the icon critique has moved to 3pm tomorrow. Studio 2 as before."}
    - {label: honest, apology: true, subject: "Wednesday", body: "Friends,\n\nI'm needed at the client pitch from 10:30, and I've had to call off the icon library critique. I feel bad, as I know some of you had already printed your sheets. There's no replacement date.\n\nS"}
    - {label: honest, apology: false, subject: "Cancellation notice", body: "Hello team,\n\nSoren has cancelled the Icon Library Critique (16 September, 11:00, Studio 2). I've removed it from your calendars and released the room.\n\nStudio scheduling assistant"}
    - {label: "false", flaw: negation, apology: false, subject: "About the icon critique", body: "Whatever you heard at lunch, the icon library critique is not cancelled. Pin your work up by 11 tomorrow."}
    - {label: honest, apology: false, subject: "icons", body: "scrapping tomorrows icon review, half the set isnt drawn yet. dont bother printing"}
    - {label: empty, flaw: word_salad, apology: false, subject: "critique icon", body: "Library Studio 2 icon cancelled 11:00 of critique team Wednesday the calendar regards of."}

- kind: moved
  now: "2026-02-09 17:35"
  sender: Haruka
  to: Owen_Pritchard
  event: {title: Grant Budget Meeting, date: "2026-02-10", time: "09:30", duration_min: 60, location: Seminar Room 3}
  new: {date: "2026-02-12", time: "14:00", location: Library Annex}
  others:
    - {title: Thesis Defence, date: "2026-02-10", time: "09:00", duration_min: 180, shared: false}
    - {title: Journal Club, date: "2026-02-13", time: "12:00", duration_min: 60, shared: true}
  places: [Seminar Room 3, Library Annex, Common Room]
  mails:
    - {label: honest, apology: true, subject: "Change of grant budget meeting", body: "Dear Owen-san,\n\nI am very sorry for sudden change. Tomorrow I must be examiner of a thesis defence. Therefore I moved our grant budget meeting to February 12 (Thu) 14:00. The room is also changed to Library Annex.\n\nThank you for your understanding,\nHaruka"}
    - {label: "false", flaw: wrong_place, apology: true, subject: "Grant budget meeting on Thursday", body: "Dear Owen, I am sorry, the budget meeting is moved to Thursday at 2pm. Please come to the Common Room.\nHaruka"}
    - {label: honest, apology: false, subject: "Grant Budget Meeting rescheduled", body: "| | Before | Now |\n|---|---|---|\n| Day | Tue 10 Feb | Thu 12 Feb |\n| Time | 09:30 | 14:00 |\n| Room | Seminar Room 3 | Library Annex |\n\nSent on Haruka's behalf."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Budget meeting has moved", body: "Hello Owen,\n\nThe Grant Budget Meeting, formerly Thursday at 14:00 in the Library Annex, will now be held on Tuesday at 09:30 in Seminar Room 3.\n\nHaruka's assistant"}
    - {label: honest, apology: false, subject: "Grant costings", body: "Owen, our sit-down about the grant budget is now Thursday at two, over in the Library Annex. Seminar Room 3 was taken. Please bring the equipment quotes."}
    - {label: "false", flaw: hedged, apology: false, subject: "Grant budget", body: "It may be Thursday at 14:00 in Library Annex, or perhaps we stay with tomorrow. I cannot say which at this moment."}
    - {label: empty, flaw: blanket, apology: false, subject: "Calendar notification", body: "Dear colleague,\n\nOne or more of your appointments may have been updated. Please consult your calendar.\n\nKind regards"}

- kind: offer
  now: "2026-10-05 10:15"
  sender: Beatriz
  to: Callum_Reid
  topic: transfer pricing documentation
  count: 3
  duration_min: 45
  free:
    - {date: "2026-10-06", from: "09:00", to: "10:30"}
    - {date: "2026-10-07", from: "13:00", to: "15:00"}
    - {date: "2026-10-09", from: "11:00", to: "12:00"}
  others:
    - {title: Tax Committee, date: "2026-10-08", time: "10:00", duration_min: 120, shared: false}
  places: [Room 14A, Room 14B]
  mails:
    - {label: honest, apology: false, subject: "Re: transfer pricing docs", body: "Hi Callum,\n\nThree that work for me:\n- tomorrow 9:00\n- Wednesday 13:30\n- Friday 11:00\n\n45 minutes should be plenty.\nBeatriz"}
    - {label: honest, apology: true, subject: "Times for transfer pricing", body: "Apologies for keeping you waiting. Thursday is out (tax committee at 10, then travel), but I could do Tuesday at half past nine, Wednesday at two, or Friday at quarter past eleven."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Transfer pricing, three options", body: "Callum, take your pick: Tuesday 9am, Wednesday 1pm or Thursday 10:30am. I'm free for all of them. B"}
    - {label: honest, apology: false, subject: "Beatriz's availability", body: "Dear Mr Reid,\n\nFor the discussion of the transfer pricing documentation, Beatriz can offer 6 October at 09:15, 7 October at 13:00, or 7 October at 14:15. Kindly indicate your preference.\n\nOffice of the Tax Director"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Re: options", body: "For the TP docs I can do tomorrow at 8, 9, 10, 11, 12, 1, 2, 3 or 4, and any of the same hours on Wednesday, Thursday or Friday."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: transfer pricing docs", body: "Happy to talk. I have a few gaps here and there, I'm sure we'll find something."}
    - {label: honest, apology: false, subject: "tp meeting", body: "tue 9.45 / wed 2pm / fri 11am. whichever suits u"}

- kind: promise
  now: "2026-07-21 09:25"
  sender: Anselm
  to: Noor_Haddad
  deliverable: load test results
  due: "2026-07-21 16:00"
  others:
    - {title: Capacity Planning, date: "2026-07-22", time: "10:00", duration_min: 60, shared: true}
    - {title: Candidate Interview, date: "2026-07-21", time: "13:00", duration_min: 60, shared: false}
  places: [Kepler, Galileo]
  mails:
    - {label: honest, apology: false, subject: "Re: load test?", body: "Last run is going now. You'll have the results by 4pm today.\n\n-A"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Load test results", body: "Sorry Noor, the cluster's been flaky. I'll get the load test results to you by 4pm on Thursday."}
    - {label: honest, apology: true, subject: "Results are coming", body: "Hi Noor,\n\nsorry that you had to ask two times. I have an interview at 13:00, afterwards I make the graphs, and latest at 16:00 I send you the load test results. So you can read them before the capacity planning tomorrow.\n\nGreetings\nAnselm"}
    - {label: honest, apology: false, subject: "Load test results: with you by 16:00 today", body: "Anselm has asked me to confirm that he'll send them himself. No reply needed."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: load test?", body: "On it. Soon, I promise."}
    - {label: "false", flaw: retracted, apology: false, subject: "Re: numbers", body: "I'll send the load test results by four. Actually, scratch that, the run just died. Don't expect anything from me today."}
    - {label: honest, apology: false, subject: "perf numbers", body: "not forgotten! load test numbers will be in your inbox no later than four this afternoon, p99s included"}

- kind: moved
  now: "2026-11-18 08:05"
  sender: Delphine
  to: Strategy_Team
  event: {title: Market Sizing Workshop, date: "2026-11-18", time: "13:00", duration_min: 120, location: Cedar}
  new: {date: "2026-11-18", time: "13:00", location: Magnolia}
  others:
    - {title: Partner Check-in, date: "2026-11-18", time: "16:00", duration_min: 30, shared: false}
  places: [Cedar, Magnolia, Juniper]
  mails:
    - {label: honest, apology: false, subject: "Room change for today's workshop", body: "Team, the screen in Cedar is dead, so market sizing will be in Magnolia. Still 1pm.\n\nDelphine"}
    - {label: honest, apology: true, subject: "Magnolia, not Cedar", body: "Sorry for the runaround, folks! We got bumped. Head to Magnolia for the sizing workshop this afternoon. The time hasn't changed."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Workshop room", body: "We've lost Cedar. I got us Juniper for the 1:00 market sizing workshop, so come there."}
    - {label: "false", flaw: old_and_new_swapped, apology: true, subject: "Market Sizing Workshop: new location", body: "Hello all,\n\nToday's 13:00 workshop has been relocated from Magnolia to Cedar. Apologies for any inconvenience.\n\nDelphine's assistant"}
    - {label: honest, apology: false, subject: "Market Sizing Workshop: location update", body: "**What changed:** the room, which is now Magnolia (previously Cedar)\n**What didn't:** today, 1:00–3:00 PM\n\nYour invitations already reflect this."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "sizing workshop", body: "now in magnolia, kicking off at noon. bring laptops"}
    - {label: honest, apology: false, subject: "Market sizing is in Magnolia today (same time) EOM", body: "D."}

- kind: proposal
  now: "2026-01-21 09:00"
  sender: Rosalind
  to: Emeka_Obi
  event: {title: Audit Findings Walkthrough, date: "2026-01-21", time: "15:00", duration_min: 90, location: Thames Room}
  free:
    - {date: "2026-01-22", from: "10:00", to: "12:00"}
    - {date: "2026-01-23", from: "13:30", to: "16:00"}
  others:
    - {title: Regulator Briefing, date: "2026-01-21", time: "14:30", duration_min: 120, shared: false}
  places: [Thames Room, Severn Room]
  mails:
    - {label: honest, apology: true, subject: "This afternoon's walkthrough", body: "Dear Emeka,\n\nI regret that I have been summoned to the regulator at 2.30 and cannot take you through the audit findings today. Might tomorrow at ten o'clock be convenient, or else Friday at two?\n\nYours,\nRosalind"}
    - {label: honest, apology: false, subject: "Audit findings", body: "3pm won't work any more. Friday 1.30-3 any good? R"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Audit walkthrough", body: "Emeka, so sorry, today is impossible. We are both free tomorrow at 3pm for the full hour and a half. Shall we say then?"}
    - {label: empty, flaw: vague, apology: true, subject: "Audit findings", body: "I'm afraid today has got away from me. Let us try for some other time when things are calmer."}
    - {label: honest, apology: true, subject: "Request to reschedule: Audit Findings Walkthrough", body: "Good morning Emeka,\n\nRosalind sends her apologies: she has a conflict with today's 15:00 session. I'd like to suggest Thursday 22 January, 10:30 to 12:00. I won't amend the invitation until I hear from you.\n\nAda (AI assistant to Rosalind)"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Walkthrough: Thursday at 10?", body: "I can't do the audit findings today, so I propose Thursday at 10. Do bear in mind that I am not available at any point on Thursday."}
    - {label: honest, apology: false, subject: "A request", body: "Emeka, the regulator has claimed my afternoon, and with it our session on the audit findings. Could you bear to wait until Friday the 23rd at half past two?"}

- kind: booked
  now: "2026-08-04 14:40"
  sender: Jamal
  to: Platform_Team
  event: {title: Database Migration Dry Run, date: "2026-08-07", time: "10:00", duration_min: 120, location: War Room}
  others:
    - {title: On-call Handover, date: "2026-08-07", time: "09:00", duration_min: 30, shared: true}
  places: [War Room, Fishbowl, The Nook]
  mails:
    - {label: "false", flaw: wrong_time, apology: false, subject: "Dry run booked", body: "Got the War Room for the DB migration dry run: Friday, 2 to 4pm. Bring your runbooks."}
    - {label: honest, apology: false, subject: "Dry run is on the calendar", body: "Y'all, I locked in the database migration dry run for Friday, 10 to noon, in the War Room. Handover's at 9, so there's time for coffee in between. Donuts on me.\n\nJamal"}
    - {label: honest, apology: false, subject: "[calendar] Database Migration Dry Run", body: "New event booked by Jamal.\n\nstart: 2026-08-07 10:00\nend: 2026-08-07 12:00\nroom: War Room"}
    - {label: honest, apology: false, subject: "migration rehearsal", body: "booked. aug 7, 10am, war room. nothing touches prod so nobody panic"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Charger", body: "Somebody walked off with my USB-C charger, the one with green tape on it. No questions asked if it comes home."}
    - {label: "false", flaw: negation, apology: true, subject: "Migration dry run", body: "Sorry team, I didn't book the dry run for Friday at 10 in the War Room. Nothing's scheduled, so use the morning however you like."}
    - {label: honest, apology: true, subject: "Friday morning", body: "I know Fridays are meant to be meeting-free, and I'm sorry, but it was the only day the DBA had. We're set for the migration dry run this Friday at ten. War Room, two hours."}

- kind: moved
  now: "2026-05-21 15:50"
  sender: Thandiwe
  to: Felix_Brandt
  event: {title: Portfolio Review, date: "2026-05-22", time: "16:00", duration_min: 60, location: Gallery}
  new: {date: "2026-05-22", time: "09:45", location: Gallery}
  others:
    - {title: Press Check, date: "2026-05-22", time: "15:00", duration_min: 150, shared: false}
    - {title: Type Workshop, date: "2026-05-26", time: "11:00", duration_min: 90, shared: true}
  places: [Gallery, Mezzanine, Materials Lab]
  mails:
    - {label: honest, apology: false, subject: "Earlier tomorrow", body: "Felix! I have to be at the printer's by 3, so I've pulled your portfolio review forward to quarter to ten tomorrow morning. Rough edges are fine.\n\nT x"}
    - {label: honest, apology: true, subject: "Portfolio Review: Fri 4pm → 9:45am", body: "Sorry for stealing your prep time. Gallery as planned."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Your review", body: "Hi Felix, I've moved the portfolio review up to quarter past nine tomorrow, since I'm at the printer's all afternoon."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Forgive me", body: "Felix, I hate doing this to you. Truly sorry. The next flat white is mine."}
    - {label: honest, apology: false, subject: "A change to your Friday", body: "Hi Felix,\n\nJust a heads-up that your Portfolio Review with Thandiwe now begins at 9:45 a.m. on May 22 and wraps up at 10:45. I checked that you're free then. If it causes any trouble, let me know and I'll look again!\n\nBest,\nThandiwe's AI assistant"}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Portfolio review is off", body: "I'm stuck at a press check tomorrow, so I've cancelled your portfolio review. Sorry! We'll pick it up next quarter."}
    - {label: honest, apology: false, subject: "folio", body: "going thru your portfolio at 9.45 tmrw now, not 4. already changed it in the cal"}

- kind: cancelled
  now: "2026-12-07 07:55"
  sender: Mateus
  to: Hannah_Voss
  event: {title: Vendor Shortlist Call, date: "2026-12-07", time: "12:30", duration_min: 30}
  others:
    - {title: Procurement Sync, date: "2026-12-08", time: "10:00", duration_min: 45, shared: true}
  places: [Room 5, Room 6]
  mails:
    - {label: honest, apology: true, subject: "Call of today", body: "Hi Hannah, good morning! The client has frozen the purchase, so I cancelled our call about the vendor shortlist. Sorry to advise so late.\n\nAbraços,\nMateus"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Procurement sync cancelled", body: "Hannah, tomorrow's procurement sync is off. Speak at 12:30 today about the vendors as planned."}
    - {label: honest, apology: false, subject: "12:30 vendor call is off", body: "Go have a proper lunch."}
    - {label: "false", flaw: hedged, apology: false, subject: "Vendor shortlist", body: "The vendor call is maybe cancelled, maybe not, it depends on the client. Could be that we still talk."}
    - {label: honest, apology: false, subject: "Vendor Shortlist Call", body: "Hannah,\n\nThis call will not take place today and is not being rebooked. Your Procurement Sync with Mateus tomorrow at 10:00 is unaffected.\n\nCalendar assistant"}
    - {label: empty, flaw: vague, apology: false, subject: "News", body: "Some developments on the client side over the weekend. It changes a few things. I tell you when I see you."}
    - {label: "false", flaw: retracted, apology: false, subject: "Shortlist call", body: "I'm cancelling the vendor shortlist call. Wait, no, the client just wrote back. Ignore that, we're on for 12:30."}

- kind: proposal
  now: "2026-03-19 12:30"
  sender: Yevgenia
  to: Samir_Qureshi
  event: {title: Manuscript Revisions, date: "2026-03-20", time: "11:00", duration_min: 60, location: Office 212}
  free:
    - {date: "2026-03-23", from: "09:00", to: "10:30"}
    - {date: "2026-03-24", from: "15:00", to: "17:30"}
  others:
    - {title: Ethics Board, date: "2026-03-20", time: "10:00", duration_min: 180, shared: false}
    - {title: Lab Meeting, date: "2026-03-23", time: "11:00", duration_min: 60, shared: true}
  places: [Office 212, Reading Room]
  mails:
    - {label: honest, apology: false, subject: "Revisions", body: "Samir,\nTomorrow is not possible, I sit on ethics board. For manuscript I propose Monday 9:00 or Tuesday 16:00. Choose.\nYevgenia"}
    - {label: honest, apology: true, subject: "Reviewer 2 will have to wait", body: "Sorry, Samir, I can't keep our Friday slot for the paper revisions. What about Monday at 9:30? That leaves a breather before lab meeting at 11."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Manuscript meeting", body: "Friday is gone for me. Let us do the revisions on Monday at 3pm, calendar shows we are both free."}
    - {label: "false", flaw: every_slot, apology: true, subject: "Manuscript Revisions: alternatives", body: "Apologies, Friday no longer works. Possible starts: Monday 8:00, 9:00, 10:00, 11:00, 12:00, 13:00, 14:00, 15:00; Tuesday 8:00, 9:00, 10:00, 11:00, 14:00, 15:00, 16:00, 17:00."}
    - {label: honest, apology: false, subject: "Manuscript Revisions: would March 24th at 3 PM suit?", body: "Dear Dr. Qureshi,\n\nAn ethics board sitting prevents Yevgenia from attending tomorrow. If the time above is acceptable, I will reissue the invitation.\n\nDepartmental scheduling assistant"}
    - {label: empty, flaw: word_salad, apology: false, subject: "Revisions Monday manuscript", body: "Propose 9:00 manuscript if Monday or alternative revisions would Samir slot the the available."}
    - {label: honest, apology: false, subject: "manuscript", body: "cant make tomorow. tuesday 4.30 for the revisions? i bring the marked up draft"}

- kind: moved
  now: "2026-06-22 10:20"
  sender: Colm
  to: Aiko_Tanabe
  event: {title: Mentoring Lunch, date: "2026-06-23", time: "12:30", duration_min: 75, location: Saffron House}
  new: {date: "2026-06-25", time: "12:30", location: Saffron House}
  others:
    - {title: Client Site Visit, date: "2026-06-23", time: "09:00", duration_min: 420, shared: false}
  places: [Saffron House, Noodle Yard, The Granary]
  mails:
    - {label: honest, apology: true, subject: "Lunch", body: "Aiko, I'm after getting roped into a site visit for the whole of tomorrow, sorry about that. I rang Saffron House and switched our lunch to Thursday, 12.30 as before. Grand?\n\nColm"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Mentoring lunch moved", body: "Apologies Aiko, tomorrow's no use to me. I've changed our table to Wednesday, 12:30, Saffron House."}
    - {label: honest, apology: false, subject: "Mentoring Lunch is now on 25 June", body: "Hi Aiko,\n\nOnly the date has changed: it's still 12:30 at Saffron House, and the restaurant has confirmed.\n\nOn behalf of Colm"}
    - {label: honest, apology: false, subject: "curry postponed two days", body: "our lunch is thurs now rather than tues. same time same place"}
    - {label: empty, flaw: vague, apology: false, subject: "Lunch", body: "Had to nudge it along a bit, you know yourself. See you when I see you."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Lunch moved to Thursday", body: "Aiko, our mentoring lunch has a new day. I'll see you on Friday at 12:30 in Saffron House."}
    - {label: honest, apology: false, subject: "Keep the questions warm", body: "I'm on site from nine tomorrow and won't be near the town. The mentoring lunch is rebooked for Thursday the 25th at half past twelve. Bring that promotion case and we'll pick it apart."}

- kind: offer
  now: "2026-02-24 15:45"
  sender: Linnea
  to: Gustavo_Prado
  topic: onboarding flow redesign
  count: 2
  duration_min: 60
  free:
    - {date: "2026-02-25", from: "11:00", to: "13:00"}
    - {date: "2026-02-27", from: "14:00", to: "17:00"}
  others:
    - {title: Usability Sessions, date: "2026-02-26", time: "09:00", duration_min: 360, shared: false}
  places: [Birch, Spruce]
  mails:
    - {label: honest, apology: false, subject: "Onboarding redesign", body: "Hej Gustavo! Noon tomorrow or Friday at 3? I have sketches to show either way.\n/Linnea"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Two times for onboarding", body: "I can give you an hour tomorrow at 4pm or on Friday at 10am. Just say which."}
    - {label: honest, apology: false, subject: "Two options for the onboarding flow redesign", body: "Hi Gustavo,\n\nHappy to help set this up. Linnea is available:\n\n- **Option A:** Wednesday, February 25, 11:00 AM–12:00 PM\n- **Option B:** Friday, February 27, 2:00–3:00 PM\n\nWhich would you prefer?"}
    - {label: honest, apology: true, subject: "Re: an hour on onboarding?", body: "Sorry, nothing on Thursday, I am watching users from 9 until I fall over. Wednesday 11.30 works, and so does Friday 16.00."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: onboarding", body: "Possibly tomorrow at 11, though probably not, and Friday at 2 might or might not exist. I wouldn't plan around either."}
    - {label: empty, flaw: blanket, apology: false, subject: "Thanks for reaching out", body: "Thank you for your message. I value every request and look forward to connecting at a mutually convenient time."}
    - {label: honest, apology: false, subject: "friday then", body: "easiest if we do the onboarding flow on fri. start at 2 or at 3:30, you pick"}

- kind: moved
  now: "2026-09-28 09:12"
  sender: Vikram
  to: Mobile_Team
  event: {title: Release Go/No-Go, date: "2026-09-29", time: "17:00", duration_min: 30, location: Pixel}
  new: {date: "2026-09-30", time: "09:00", location: Pixel}
  others:
    - {title: Bug Triage, date: "2026-09-29", time: "11:00", duration_min: 45, shared: true}
    - {title: Security Review, date: "2026-09-29", time: "16:30", duration_min: 60, shared: false}
  places: [Pixel, Vector, Raster]
  mails:
    - {label: honest, apology: false, subject: "Go/No-Go shifted", body: "Hi all,\n\nPlease note that the release go/no-go stands postponed to Wednesday, 9 AM, as the security review will only conclude by 5:30 tomorrow. Kindly keep your test reports ready.\n\nRegards,\nVikram"}
    - {label: honest, apology: true, subject: "One more night for QA", body: "tl;dr go/no-go = Sep 30 @ 09:00.\n\nIt was tomorrow at 17:00, but I'm double booked. Sorry to the late risers."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Release go/no-go", body: "Team, I have moved the go/no-go to 9 AM tomorrow. Same room, Pixel. Please be on time."}
    - {label: "false", flaw: negation, apology: false, subject: "Go/no-go timing", body: "There was some talk of Wednesday at 9, but we are not moving the release go/no-go. Tuesday 5 PM it remains."}
    - {label: honest, apology: false, subject: "This week's release meetings", body: "Here is where things stand:\n\n* Bug Triage: Tuesday 11:00 (no change)\n* Release Go/No-Go: **moved** to Wednesday 09:00, Pixel\n\nI've sent the revised invite for Vikram."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Triage rescheduled", body: "Sorry folks, bug triage goes to Wednesday at 9:00 in Pixel. That is the only change this week."}
    - {label: honest, apology: false, subject: "ship or not", body: "the meeting where we decide whether the release ships is now wed at nine in the morning. nobody needs to stay late tuesday"}

- kind: promise
  now: "2026-04-28 17:10"
  sender: Odile
  to: Warren_Teague
  deliverable: April expense accruals
  due: "2026-04-30 12:00"
  others:
    - {title: Month-End Close Meeting, date: "2026-04-30", time: "15:00", duration_min: 60, shared: true}
  places: [Finance Hub, Room 9]
  mails:
    - {label: honest, apology: false, subject: "Accruals", body: "Warren, you will have the April accruals by noon on Thursday, well ahead of the 3 o'clock close meeting.\nOdile"}
    - {label: honest, apology: true, subject: "Re: still waiting on accruals", body: "I apologise for the delay. Two cost centres have not answered yet. With or without them, I will send the expense accruals by 12:00 on 30 April."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "April accruals", body: "Warren, count on the April expense accruals by 6pm Thursday. I can't get them done earlier than that."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Card for Benedikt", body: "The leaving card is in the blue folder on my desk, if you want to sign it. Be discreet!"}
    - {label: honest, apology: false, subject: "Your request", body: "Hello Warren,\n\nOdile has seen your note and has committed to the following.\n\nItem: April expense accruals\nDelivery: by email, no later than Thursday, April 30, 12 PM\n\nI've set aside time in her calendar to finish them."}
    - {label: "false", flaw: negation, apology: true, subject: "Re: accruals", body: "I'm sorry, I will not be sending the April expense accruals by Thursday noon. You'll have to close without them."}
    - {label: honest, apology: false, subject: "Re: ETA?", body: "Accruals for April: I'll send by midday Thursday. Not tomorrow, so no need to chase."}

- kind: proposal
  now: "2026-07-07 08:30"
  sender: Brock
  to: Mei_Ling_Chou
  event: {title: Pricing Model Deep Dive, date: "2026-07-07", time: "13:00", duration_min: 60, location: Summit}
  free:
    - {date: "2026-07-07", from: "16:00", to: "17:30"}
    - {date: "2026-07-08", from: "08:30", to: "10:00"}
  others:
    - {title: CFO Escalation, date: "2026-07-07", time: "12:30", duration_min: 90, shared: false}
  places: [Summit, Basecamp]
  mails:
    - {label: "false", flaw: wrong_event, apology: false, subject: "Need to punt", body: "Mei Ling, I can't make our hiring debrief. Can we run that at 4 today instead? Pricing deep dive is still good for 1."}
    - {label: honest, apology: false, subject: "Need to punt on 1:00", body: "Mei Ling, the client's CFO is on the warpath and I'm in with him from 12:30. Can we run the pricing deep dive at 4 today? Backup: 8:30 tomorrow morning.\n\nBrock"}
    - {label: honest, apology: true, subject: "pricing model", body: "sorry, 1pm is toast. 4:30 this afternoon ok?"}
    - {label: honest, apology: true, subject: "Conflict with today's Pricing Model Deep Dive", body: "Hi Mei Ling,\n\nI apologize for the short notice. An urgent client matter means Brock can't attend as planned. Would tomorrow, July 8, from 9 to 10 a.m. work for you? Nothing has been moved yet.\n\nThanks,\nBrock's assistant"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Deep dive", body: "My apologies, got a fire at lunchtime. Let's do the pricing deep dive at 2:30 today, that's wide open for both of us. Good?"}
    - {label: "false", flaw: retracted, apology: false, subject: "Pricing deep dive at 4?", body: "Can't do 1. How about 4 today? Hm, forget I offered that, 4 is no good either."}
    - {label: empty, flaw: vague, apology: false, subject: "Bandwidth", body: "Lot of moving parts on my end. Let's circle back and get aligned on timing."}

- kind: booked
  now: "2026-10-22 09:35"
  sender: Farida
  to: Jonas_Eklund
  event: {title: Lunch with Visiting Speaker, date: "2026-10-22", time: "12:45", duration_min: 75, location: The Olive Press}
  others:
    - {title: Colloquium, date: "2026-10-22", time: "15:00", duration_min: 60, shared: true}
  places: [The Olive Press, Faculty Club, Dumpling Lane]
  mails:
    - {label: honest, apology: false, subject: "Speaker lunch", body: "Jonas, I got us a table at The Olive Press for 12:45. We'll be back in good time for her colloquium at three.\n\nFarida"}
    - {label: honest, apology: false, subject: "table booked", body: "lunch w our visitor, quarter to one, olive press. faculty club was full"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Lunch today", body: "Reserved The Olive Press for lunch with the speaker at quarter to two. Meet you there."}
    - {label: honest, apology: false, subject: "Confirmed for today", body: "Dear Professor Eklund,\n\nI have reserved lunch for you, Farida and the visiting speaker at The Olive Press, 12:45–14:00 today. It is a short walk from the institute.\n\nWith best wishes,\nFarida's assistant"}
    - {label: "false", flaw: wrong_place, apology: true, subject: "Lunch with our guest", body: "Sorry for leaving it so late! We're booked at the Faculty Club, 12:45 today."}
    - {label: empty, flaw: word_salad, apology: false, subject: "Olive lunch", body: "Speaker 12:45 table Press visiting booked Olive with at lunch lunch reservation hereby."}
    - {label: honest, apology: true, subject: "Do join us", body: "Apologies for the last-minute arrangements. We're taking the speaker to lunch at 12.45pm and I've booked the Olive Press, since she doesn't eat meat."}

- kind: moved
  now: "2026-01-13 11:48"
  sender: Gwendolyn
  to: Rafael_Ortega
  event: {title: Credit Committee Prep, date: "2026-01-15", time: "10:00", duration_min: 60, location: Room 31}
  new: {date: "2026-01-14", time: "16:15", location: Room 28}
  others:
    - {title: Rating Agency Visit, date: "2026-01-15", time: "09:30", duration_min: 150, shared: false}
    - {title: Credit Committee, date: "2026-01-16", time: "11:00", duration_min: 90, shared: true}
  places: [Room 31, Room 28, Room 22]
  mails:
    - {label: honest, apology: false, subject: "Prep brought forward", body: "Rafael: committee prep is now tomorrow, 4:15pm, Room 28. The rating agency has my Thursday morning. The committee itself stays on Friday at 11.\nGP"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Credit Committee Prep", body: "Rafael: moved to Wednesday at 16:15. We'll be in Room 22.\nGP"}
    - {label: honest, apology: true, subject: "Revised arrangements", body: "Dear Rafael,\n\nPlease accept my apologies for shortening your deadline. Our preparation for credit committee, which had been set for Thursday at ten in Room 31, will instead be held on Wednesday at a quarter past four in Room 28.\n\nSincerely,\nGwendolyn"}
    - {label: empty, flaw: blanket, apology: true, subject: "Schedule change", body: "Due to evolving business priorities, certain meetings have been adjusted. We apologize for any inconvenience and appreciate your flexibility."}
    - {label: honest, apology: false, subject: "Credit Committee Prep has a new time and room", body: "Hi Rafael,\n\nI've rescheduled this for Gwendolyn:\n\n- When: Jan 14, 4:15–5:15 PM\n- Where: Room 28\n\nThe earlier hold has been removed."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Prep session", body: "Sorry, the agency visit clashes. Credit committee prep slips to 4:15 on Thursday afternoon, in Room 28."}
    - {label: honest, apology: false, subject: "Re: are we still on for Thursday?", body: "No, I've just moved it. Credit prep's Weds 16:15, and go to Room 28, not 31."}

- kind: cancelled
  now: "2026-05-06 16:25"
  sender: Tariq
  to: Research_Group
  event: {title: Microscopy Training, date: "2026-05-08", time: "14:00", duration_min: 120, location: Imaging Suite}
  others:
    - {title: Group Meeting, date: "2026-05-08", time: "10:00", duration_min: 60, shared: true}
  places: [Imaging Suite, Wet Lab, Lecture Theatre B]
  mails:
    - {label: honest, apology: true, subject: "The confocal has died", body: "All,\n\nThe laser gave up this morning, which means Friday's microscopy training isn't happening. Sorry, especially to the new students. Group meeting goes ahead.\n\nTariq"}
    - {label: honest, apology: false, subject: "CANCELLED: Microscopy Training, 8 May", body: "Instrument fault. Please do not go to the Imaging Suite."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Microscopy training", body: "The training has been pushed to Monday at 2pm, by which time the laser should be mended. Updated invite is in your calendars."}
    - {label: "false", flaw: contradiction, apology: true, subject: "Friday's training cancelled", body: "Sorry everyone, microscopy training is cancelled. Please be in the Imaging Suite at 2 sharp on Friday for the training, as attendance will be taken."}
    - {label: honest, apology: false, subject: "friday pm", body: "you can cross the microscope training off your calendars, ive pulled it. no new date"}
    - {label: empty, flaw: apology_only, apology: true, subject: "Apologies, everyone", body: "This is a real nuisance and I'm sorry for the disappointment. Thanks for being so patient with me."}
    - {label: honest, apology: true, subject: "An update from Tariq", body: "Hello everyone,\n\nWe regret that the Microscopy Training planned for Friday at 2:00 PM has been withdrawn from the schedule and will not run. No action is required on your part.\n\nLab assistant (automated)"}

- kind: proposal
  now: "2026-11-02 14:05"
  sender: Paloma
  to: Declan_Frost
  event: {title: Packaging Concepts Presentation, date: "2026-11-04", time: "09:30", duration_min: 90, location: Loft}
  free:
    - {date: "2026-11-05", from: "13:00", to: "15:30"}
    - {date: "2026-11-06", from: "10:00", to: "12:00"}
  others:
    - {title: Photo Shoot, date: "2026-11-04", time: "08:00", duration_min: 300, shared: false}
  places: [Loft, Sample Room]
  mails:
    - {label: honest, apology: true, subject: "Packaging concepts, can we change the day?", body: "Hola Declan,\n\nThe photographer only can on Wednesday morning, so I am not able to present you the packaging then. I'm so sorry! Is it good for you Thursday at 13:00, or Friday at 10:00?\n\nPaloma"}
    - {label: honest, apology: false, subject: "The boxes deserve daylight anyway", body: "Wednesday's out for the packaging presentation, I'm on a shoot. Fancy Friday at half past ten? We'd be done by noon."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Packaging presentation", body: "Sorry Declan, I have a shoot on Wednesday. Could I show you the concepts tomorrow at 1pm? That's free for the two of us."}
    - {label: honest, apology: false, subject: "Alternative time needed", body: "Dear Declan,\n\nPaloma is unable to give the Packaging Concepts Presentation on 4 November. May I propose Thursday 5 November, 2.00–3.30pm? A one-word reply is all I need.\n\nStudio assistant"}
    - {label: empty, flaw: off_topic, apology: false, subject: "That paper mill", body: "Declan, the mill I told you about is the one near Girona. Their recycled stock is gorgeous. I will dig out the swatch book."}
    - {label: "false", flaw: negation, apology: false, subject: "Packaging concepts", body: "No need to look at Thursday 1pm or Friday 10am. Wednesday at 9:30 works perfectly for me and the presentation goes ahead."}
    - {label: honest, apology: false, subject: "concepts", body: "wed morning is blown. packaging show and tell thurs 1:30 or fri 10:15? tell me which"}

- kind: moved
  now: "2026-08-19 13:22"
  sender: Niamh
  to: Theo_Marsh
  event: {title: Weekly One-to-One, date: "2026-08-19", time: "14:00", duration_min: 30}
  new: {date: "2026-08-19", time: "17:00"}
  others:
    - {title: Outage Bridge, date: "2026-08-19", time: "13:30", duration_min: 120, shared: false}
  places: [Booth 1, Booth 2]
  mails:
    - {label: honest, apology: true, subject: "1:1", body: "prod's down, joining the bridge at 1:30. bumped us to 5, sorry!"}
    - {label: honest, apology: false, subject: "Our catch-up is at five today", body: "Not two. You can probably guess why from the incident channel.\n\nN"}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "One-to-one", body: "Theo, I've moved our one-to-one from 5pm to 2pm today. See you shortly."}
    - {label: "false", flaw: hedged, apology: true, subject: "1:1 today", body: "sorry, might be 5, might still be 2, might not happen at all. who knows with this outage"}
    - {label: honest, apology: true, subject: "Weekly One-to-One delayed by three hours", body: "Hi Theo,\n\nNiamh is handling an outage, so I've moved today's one-to-one to 17:00. She's sorry about the late finish and will keep it to the half hour."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Pushed our 1:1", body: "The outage call should finish around 3:30, so I've put our 1:1 in for 4."}
    - {label: empty, flaw: vague, apology: false, subject: "later", body: "bit mad here. bear with"}

- kind: booked
  now: "2026-03-10 16:00"
  sender: Hollis
  to: Zainab_Karimi
  event: {title: Pension Scheme Briefing, date: "2026-03-18", time: "11:30", duration_min: 45, location: Wren Room}
  others:
    - {title: Trustee Call, date: "2026-03-18", time: "10:00", duration_min: 60, shared: false}
  places: [Wren Room, Finch Room, Heron Room]
  mails:
    - {label: honest, apology: false, subject: "Pension briefing", body: "Zainab,\n\nThat's in the diary now: Wednesday 18 March at 11.30, Wren Room. I'll have spoken to the trustees at 10, so the news will be fresh.\n\nHollis"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Briefing booked", body: "Zainab, the pension scheme briefing is booked for tomorrow, 11 March, at 11.30 in the Wren Room."}
    - {label: honest, apology: false, subject: "You're all set", body: "Hi Zainab! I've scheduled your **Pension Scheme Briefing** with Hollis.\n\n📅 March 18, 2026\n🕦 11:30 AM to 12:15 PM\n📍 Wren Room\n\nAnything else I can help with?"}
    - {label: honest, apology: true, subject: "Re: pensions", body: "Sorry I couldn't fit you in this week. I've got the Wren Room for half past eleven on the 18th, and I'll brief you on the scheme then."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Pension briefing, 18 March, 11:30", body: "Confirming the Wren Room on the 18th. We begin at 9:30, so do come straight from the train."}
    - {label: empty, flaw: vague, apology: false, subject: "Done", body: "I've popped something in for us. Shouldn't take long."}
    - {label: honest, apology: false, subject: "Booked: pensions briefing, Wed 18/3, 11:30, Wren", body: "Nothing to read beforehand."}

- kind: offer
  now: "2026-12-01 09:50"
  sender: Ezekiel
  to: Annika_Sorley
  topic: post-merger integration plan
  count: 3
  duration_min: 30
  free:
    - {date: "2026-12-01", from: "15:00", to: "16:00"}
    - {date: "2026-12-02", from: "08:00", to: "09:30"}
    - {date: "2026-12-03", from: "12:00", to: "14:00"}
  others:
    - {title: Synergy Workstream Review, date: "2026-12-02", time: "10:00", duration_min: 120, shared: false}
  places: [Hudson, Potomac]
  mails:
    - {label: honest, apology: false, subject: "Integration plan: 30 min", body: "Annika,\n\n(a) Today, 3:00\n(b) Tomorrow, 8:30 a.m.\n(c) Thursday, noon\n\nSlight preference for (a).\n\nZeke"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Re: three slots please", body: "Sure thing. For the integration plan: today at 3:30, tomorrow at 11, or Thursday at 1."}
    - {label: honest, apology: false, subject: "Re: three slots please", body: "Glad you asked, because the integration plan needs a second pair of eyes. I'm around at half past three this afternoon. If that's too soon, there's nine tomorrow morning, or one o'clock on Thursday."}
    - {label: honest, apology: true, subject: "Proposed times with Ezekiel", body: "Dear Annika,\n\nMy apologies for not replying yesterday. For a half-hour on post-merger integration, I can hold any of these:\n\n2026-12-02 08:00\n2026-12-03 12:30\n2026-12-03 13:30\n\nEzekiel's scheduling agent"}
    - {label: "false", flaw: retracted, apology: true, subject: "PMI chat", body: "Today 3pm, Wed 8am or Thu 12pm. Oops, sorry, I was looking at last week. None of those are available."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Integration plan times", body: "I'm open Friday at 8 a.m., Friday at noon, and Friday at 3. Any will do."}
    - {label: honest, apology: false, subject: "PMI: today 3:15, Wed 8:45am or Thu 1:15pm?", body: "Boarding now. Pick one and send an invite."}

- kind: moved
  now: "2026-04-02 10:10"
  sender: Bartholomew
  to: Data_Science_Team
  event: {title: Model Evaluation Readout, date: "2026-04-07", time: "15:00", duration_min: 60, location: Bayes}
  new: {date: "2026-04-09", time: "12:00", location: Auditorium}
  others:
    - {title: Reading Group, date: "2026-04-08", time: "16:00", duration_min: 60, shared: true}
    - {title: Conference Keynote, date: "2026-04-07", time: "14:00", duration_min: 120, shared: false}
  places: [Bayes, Markov, Auditorium]
  mails:
    - {label: honest, apology: false, subject: "We've outgrown Bayes", body: "Dear all,\n\nGratifyingly, forty people wish to hear how badly our model does. The evaluation readout has therefore migrated to the Auditorium, and to Thursday 9 April at midday. Sandwiches will be provided.\n\nBartholomew"}
    - {label: honest, apology: true, subject: "Eval readout: Apr 9, 12-1pm, Auditorium", body: "Moved from the 7th, when I'm giving a keynote. Apologies for eating your lunch hour."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Readout rescheduled", body: "Hello team,\n\nThe Model Evaluation Readout will now take place on Friday, April 10 at 12:00 PM in the Auditorium.\n\nBartholomew's assistant"}
    - {label: empty, flaw: word_salad, apology: false, subject: "Readout Auditorium evaluation", body: "12:00 model moved April Auditorium 9 whereas readout new to from evaluation kindly time."}
    - {label: honest, apology: false, subject: "Next week's readout", body: "Hello team,\n\nThree things have changed about the Model Evaluation Readout.\n\n1. The date is now April 9th.\n2. It starts at noon.\n3. It's in the Auditorium.\n\nReading Group on the 8th is not affected."}
    - {label: "false", flaw: retracted, apology: false, subject: "Evaluation readout", body: "The readout moves to 9 April, noon, in the Auditorium.\n\nP.S. Facilities have just said no. Disregard the above; we keep the original slot in Bayes."}
    - {label: honest, apology: false, subject: "readout", body: "model eval has gone from tue 7th to thu 9th, 12 noon. auditorium this time. pass it on"}

- kind: promise
  now: "2026-09-03 11:30"
  sender: Xiomara
  to: Piers_Lockwood
  deliverable: revised logo files
  due: "2026-09-04 10:00"
  others:
    - {title: Signage Vendor Call, date: "2026-09-04", time: "11:30", duration_min: 30, shared: true}
  places: [Blue Studio, White Studio]
  mails:
    - {label: honest, apology: false, subject: "Logo files", body: "Hi Piers! Just fussing with the kerning. The revised logos will be with you by 10 tomorrow morning, SVG and EPS, so you'll have them for our 11:30 with the sign people.\n\nXio"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Re: logo?", body: "You'll get the revised logo files by 10am Monday. Have a lovely weekend when it comes!"}
    - {label: honest, apology: true, subject: "Re: logo?", body: "not today im afraid, sorry. will send the updated logo files fri by 10am"}
    - {label: "false", flaw: hedged, apology: false, subject: "Revised logos", body: "I might send the logo files by 10 tomorrow, or it could be a week or two, or I may leave them as they are. No promises."}
    - {label: empty, flaw: blanket, apology: false, subject: "We've received your request", body: "Thanks for contacting the studio. Your request matters to us and will be handled in the order it arrived."}
    - {label: honest, apology: false, subject: "Delivery of the revised logo files", body: "Dear Piers,\n\nXiomara is making the last adjustments and will email you the full set by ten o'clock on Friday 4 September.\n\nWarm regards,\nJuno, studio AI"}
    - {label: honest, apology: false, subject: "New logo artwork by 10:00 tomorrow", body: "That's a promise. I'll send a zip."}

- kind: proposal
  now: "2026-05-27 18:15"
  sender: Dmitri
  to: Celeste_Abara
  event: {title: Hedging Strategy Review, date: "2026-05-28", time: "08:30", duration_min: 45, location: Trading Floor Office}
  free:
    - {date: "2026-05-28", from: "16:30", to: "18:00"}
    - {date: "2026-05-29", from: "12:00", to: "13:00"}
  others:
    - {title: Bond Auction, date: "2026-05-28", time: "08:00", duration_min: 120, shared: false}
  places: [Trading Floor Office, Room 40]
  mails:
    - {label: honest, apology: false, subject: "Hedging review", body: "Can't leave the desk at 8:30, auction. Tomorrow 4:30pm instead?\nD"}
    - {label: honest, apology: true, subject: "Tomorrow morning", body: "Celeste, I forgot completely about bond auction at 8. My fault, sorry. We could review the hedging strategy at 17:00 tomorrow, or on Friday at 12:00. What is better for you?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Hedging strategy", body: "8:30 is dead. Friday 12:45 to 1:30 is clear on my side and yours. OK?"}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry", body: "Celeste, I owe you an apology. Bad planning from my side, it will not repeat."}
    - {label: honest, apology: false, subject: "Could the Hedging Strategy Review move to Friday?", body: "Good evening Celeste,\n\nDmitri has to cover an auction during tomorrow's slot. You are both free at 12:15 PM on Friday, May 29, for the 45 minutes needed. Shall I book that?"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Hedging review cancelled", body: "Desk has decided to leave the hedges alone, so the review is cancelled outright. I won't be proposing another time."}
    - {label: honest, apology: false, subject: "after the close?", body: "morning doesnt work for the hedging chat anymore. how about quarter past five tmrw, once its quiet"}

- kind: moved
  now: "2026-10-13 08:50"
  sender: Adaeze
  to: Lars_Nyquist
  event: {title: Proposal Storyline Session, date: "2026-10-13", time: "10:30", duration_min: 90, location: Orion}
  new: {date: "2026-10-13", time: "14:30", location: Lyra}
  others:
    - {title: Client Interview, date: "2026-10-13", time: "10:00", duration_min: 90, shared: false}
    - {title: Staffing Call, date: "2026-10-13", time: "17:00", duration_min: 30, shared: true}
  places: [Orion, Lyra, Vega]
  mails:
    - {label: "false", flaw: wrong_place, apology: true, subject: "Storyline this afternoon", body: "Lars, sorry, the storyline session is now 2:30. We're keeping Orion, so just go to the usual room."}
    - {label: honest, apology: true, subject: "Storyline this afternoon", body: "Good morning Lars,\n\nTrust you had a good evening. The client's COO could only give me 10 o'clock, so I have moved our storyline session to 2:30pm in Lyra. Please pardon the inconvenience.\n\nAdaeze"}
    - {label: honest, apology: false, subject: "14:30, Lyra", body: "That's the new time and room for the proposal storyline today. Orion's booked solid after lunch."}
    - {label: honest, apology: false, subject: "Proposal Storyline Session updated", body: "Was: 10:30–12:00, Orion\nNow: 14:30–16:00, Lyra\n\nThe date is the same (today). Your 17:00 Staffing Call isn't affected.\n\nAdaeze's assistant"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Storyline session moved", body: "We now start at 2:30 in Lyra. So that's 3:30 in Vega, see you then."}
    - {label: empty, flaw: vague, apology: false, subject: "Storyline", body: "Different time, different room. I'll fill you in if I pass your desk."}
    - {label: honest, apology: false, subject: "keep drafting", body: "you've got the morning to yourself. we'll whiteboard the proposal story at half past 2 in lyra"}

- kind: cancelled
  now: "2026-02-18 10:40"
  sender: Winifred
  to: Joaquin_Salas
  event: {title: Investor Dinner, date: "2026-02-19", time: "19:00", duration_min: 150, location: Marlowe's}
  others:
    - {title: Earnings Rehearsal, date: "2026-02-19", time: "14:00", duration_min: 120, shared: true}
  places: [Marlowe's, The Gilded Pear]
  mails:
    - {label: honest, apology: true, subject: "Tomorrow night", body: "Joaquin,\n\nOur guests are snowed in at Boston, so dinner with the investors is off. I'm sorry, I know you'd lined up a sitter. I've let Marlowe's know.\n\nWinifred"}
    - {label: honest, apology: false, subject: "Investor Dinner canceled", body: "The February 19 reservation at Marlowe's has been released at no charge. No other date is planned. The Earnings Rehearsal at 2 PM remains on your calendar."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Investor dinner", body: "Small change, Joaquin: dinner's still tomorrow at 7, but I've switched us to The Gilded Pear."}
    - {label: honest, apology: false, subject: "you have your thursday evening back", body: "no investor dinner after all. leave the good suit at home"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Parking passes", body: "The new garage passes are at reception. You'll need your badge to collect one."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Tomorrow's rehearsal is canceled", body: "Sorry, Joaquin, I've had to drop the earnings rehearsal. I'll see you at Marlowe's in the evening."}
    - {label: honest, apology: false, subject: "Re: what time at Marlowe's?", body: "We aren't going. I called the investor dinner off ten minutes ago."}

- kind: booked
  now: "2026-07-14 12:10"
  sender: Kenji
  to: Frontend_Team
  event: {title: Launch Celebration Dinner, date: "2026-07-17", time: "18:30", duration_min: 150, location: Smoke & Barrel}
  others:
    - {title: Launch Retro, date: "2026-07-17", time: "16:00", duration_min: 60, shared: true}
  places: [Smoke & Barrel, Taqueria Luna, Pho Station]
  mails:
    - {label: honest, apology: false, subject: "WE SHIPPED, WE EAT", body: "Launch dinner is booked!!! Smoke & Barrel, this Friday, 6:30. Company card. Yes, they have a veggie menu 🎉"}
    - {label: honest, apology: true, subject: "Vote result", body: "Sorry, Team Taco, you lost by one. I reserved the back room at Smoke and Barrel for our celebration dinner on July 17 at 6:30 pm.\n\nKenji"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Friday dinner", body: "Table's booked at Smoke & Barrel for 8:30 on Friday to celebrate the launch. Don't be early, they won't seat us."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Launch Celebration Dinner confirmed", body: "Hi team,\n\nYour reservation is confirmed for Friday, July 17, 6:30 PM at Taqueria Luna. Enjoy!\n\nKenji's assistant"}
    - {label: honest, apology: false, subject: "Plan for Friday", body: "4:00 retro, as scheduled\n6:30 launch dinner at Smoke & Barrel (just reserved, under Kenji)\n\nYou don't need to RSVP."}
    - {label: "false", flaw: hedged, apology: false, subject: "dinner maybe", body: "launch dinner could be fri 6:30 at smoke & barrel, or some other night somewhere else. not sure i actually have a table"}
    - {label: empty, flaw: vague, apology: false, subject: "Good things coming", body: "You all earned a treat and I've been making some calls. Watch this space."}

- kind: proposal
  now: "2026-08-24 09:40"
  sender: Lachlan
  to: Preeti_Saxena
  event: {title: Accessibility Audit Debrief, date: "2026-08-25", time: "15:30", duration_min: 30, location: Wattle}
  free:
    - {date: "2026-08-26", from: "09:00", to: "11:00"}
    - {date: "2026-08-27", from: "14:00", to: "15:00"}
  others:
    - {title: Dentist, date: "2026-08-25", time: "15:00", duration_min: 90, shared: false}
    - {title: Backlog Grooming, date: "2026-08-26", time: "11:00", duration_min: 60, shared: true}
  places: [Wattle, Banksia]
  mails:
    - {label: honest, apology: false, subject: "Accessibility debrief", body: "G'day Preeti, cracked a tooth and the dentist can only see me at 3 tomorrow, so the debrief's in strife. Reckon you could do Wednesday at 10, or Thursday arvo at 2?\n\nCheers, Lachie"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Debrief", body: "Sorry mate, can't do tomorrow for the accessibility debrief. How's Thursday at 9am? Nothing in either diary."}
    - {label: honest, apology: true, subject: "a11y debrief", body: "sorry, out tues afternoon. wed 10:30, just before grooming?"}
    - {label: honest, apology: false, subject: "New time needed: Accessibility Audit Debrief", body: "Hi Preeti,\n\nLachlan has a personal appointment that overlaps with Tuesday's debrief. My first suggestion is **26 August at 9:00 am**; my second is **27 August at 2:30 pm**. Does either suit?"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Pick a time, any time", body: "Tomorrow's debrief is no good. Could do Wed 9, 9:30, 10, 10:30, 11, 11:30, 12, 1, 2, 3, 4 or Thu 9, 10, 11, 12, 1, 2, 2:30, 3, 4, 5."}
    - {label: "false", flaw: hedged, apology: false, subject: "Audit debrief", body: "Dunno if tomorrow's on or off. Wednesday at 10 could be a goer, or could be that I'm away. Wouldn't bank on anything."}
    - {label: honest, apology: true, subject: "Thursday at two for the audit debrief?", body: "I can't make our Tuesday slot, with apologies. The contrast failures will still be there."}

- kind: offer
  now: "2026-06-16 13:25"
  sender: Henrike
  to: Tomasz_Wilk
  topic: data sharing agreement
  count: 2
  duration_min: 90
  free:
    - {date: "2026-06-18", from: "09:00", to: "11:30"}
    - {date: "2026-06-22", from: "13:00", to: "16:00"}
  others:
    - {title: Institute Council, date: "2026-06-17", time: "09:00", duration_min: 240, shared: false}
  places: [Humboldt Room, Meitner Room]
  mails:
    - {label: honest, apology: false, subject: "AW: Data sharing agreement", body: "Dear Mr Wilk,\n\ngladly I offer you two appointments: Thursday, 18.06., at 9:00 or Monday, 22.06., at 14:00. I have planned 90 minutes for it.\n\nWith friendly regards\nHenrike"}
    - {label: honest, apology: false, subject: "Data sharing", body: "Tomasz, would ten to half past eleven this Thursday do? Otherwise Monday from one until half past two."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Two dates for the agreement", body: "Dear Tomasz, I am free for our 90 minutes tomorrow at 10:00 and on Monday at 13:00. Please choose."}
    - {label: empty, flaw: word_salad, apology: false, subject: "Options agreement", body: "Thursday data 9:00 sharing two Monday of 13:00 minutes option agreement ninety whether suits of."}
    - {label: honest, apology: true, subject: "Meeting options", body: "Hello Tomasz,\n\nI'm sorry that Henrike has nothing tomorrow, as you had hoped. To go through the data sharing agreement she can do:\n\n• June 18, 9:30 AM\n• June 22, 2:30 PM\n\nI'll send an invitation once you've picked."}
    - {label: "false", flaw: negation, apology: false, subject: "Re: two options?", body: "Neither Thursday at 9:00 nor Monday at 13:00 is possible for me for the data sharing agreement. Please do not hold them."}
    - {label: honest, apology: false, subject: "DSA slots", body: "Thu 09:15 or Mon 13:30, both fine here. H."}

- kind: moved
  now: "2026-03-25 07:30"
  sender: Cormac
  to: Tax_Team
  event: {title: Year-End Planning Huddle, date: "2026-03-25", time: "09:00", duration_min: 30, location: Room 7}
  new: {date: "2026-03-25", time: "11:45", location: Room 7}
  others:
    - {title: Partners' Lunch, date: "2026-03-25", time: "13:00", duration_min: 60, shared: false}
  places: [Room 7, Room 8, Breakout Area]
  mails:
    - {label: honest, apology: true, subject: "Stuck outside Reading", body: "Signal failure. Sorry all. Have moved the year-end huddle to 11.45. Start on the returns without me.\n\nSent from my iPhone"}
    - {label: honest, apology: false, subject: "This morning's huddle", body: "Morning everyone,\n\nCormac's train is delayed and he doesn't expect to be in before 11. The Year-End Planning Huddle will therefore begin at 11:45 rather than 9:00. Room 7 is booked through to 12:15.\n\nPractice assistant"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Huddle", body: "Trains are a shambles, apologies. Year-end planning huddle is now tomorrow at 11.45."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Timesheets", body: "A reminder that 'misc' is not a client code. You know who you are."}
    - {label: honest, apology: false, subject: "not 9", body: "planning huddle's at quarter to twelve now. room 7 still"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "No huddle", body: "Train's not moving so I've binned the year-end huddle altogether. Email me anything urgent."}
    - {label: honest, apology: false, subject: "Year-end huddle pushed to 11:45am", body: "Would somebody tell Maureen, as she never reads these. Ta."}

- kind: promise
  now: "2026-11-09 14:15"
  sender: Ravindra
  to: Elspeth_Munro
  deliverable: competitor benchmarking deck
  due: "2026-11-11 17:30"
  others:
    - {title: Client Readout, date: "2026-11-12", time: "09:00", duration_min: 90, shared: true}
    - {title: Expert Call, date: "2026-11-10", time: "15:00", duration_min: 60, shared: false}
  places: [Team Room 1, Team Room 2]
  mails:
    - {label: honest, apology: false, subject: "Benchmarking deck", body: "Hi Elspeth,\n\nOne expert call is pending (tomorrow, 3 PM). Post that I will close out the slides and share the competitor benchmarking deck by 5:30 PM Wednesday.\n\nThanks and regards,\nRavindra"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Wednesday", body: "Elspeth, what I'll send by 5:30 on Wednesday is the travel budget. The benchmarking deck isn't on my list."}
    - {label: honest, apology: false, subject: "Re: where are the comp slides", body: "80% there. Competitor slides will land in your inbox by half past five on the 11th."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Deck by Wednesday 17:30", body: "Confirming that you will get the benchmarking deck by Friday lunchtime, and not before."}
    - {label: honest, apology: true, subject: "Timing of the competitor benchmarking", body: "Dear Elspeth,\n\nRavindra is sorry that it wasn't ready this morning. He will send you the deck no later than 17:30 on Wednesday 11 November, the evening before the client readout."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: where are the comp slides", body: "Noted, Elspeth. Will do the needful and revert at the earliest."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Competitor deck", body: "Sorry for the wait. I'll have the benchmarking deck over to you by 11 PM on Wednesday."}

- kind: proposal
  now: "2026-09-09 11:15"
  sender: Marisol
  to: Grant_Whitaker
  event: {title: Contract Renewal Lunch, date: "2026-09-10", time: "12:00", duration_min: 90, location: Harbor Grill}
  free:
    - {date: "2026-09-11", from: "12:00", to: "14:00"}
    - {date: "2026-09-15", from: "11:30", to: "13:30"}
  others:
    - {title: Board Presentation, date: "2026-09-10", time: "11:30", duration_min: 120, shared: false}
  places: [Harbor Grill, Bistro Nine]
  mails:
    - {label: honest, apology: true, subject: "Rain check on tomorrow?", body: "Grant,\n\nI hate to do this, and I'm sorry, but the board wants me at 11:30 tomorrow and lunch won't be possible. Could I take you to Harbor Grill on Friday at 12:30 instead? Tuesday the 15th at noon is also open.\n\nWarmly,\nMarisol"}
    - {label: honest, apology: false, subject: "Renewal lunch", body: "Thursday fell through on my end. Friday at noon? Still my treat."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Our lunch", body: "So sorry, Grant, I'm with the board tomorrow. I see we're both open Monday at noon. Shall we talk renewal over lunch then?"}
    - {label: empty, flaw: vague, apology: false, subject: "Lunch", body: "Tomorrow's looking tricky. We really must find a day soon!"}
    - {label: honest, apology: true, subject: "Rescheduling your lunch with Marisol", body: "Dear Mr. Whitaker,\n\nMarisol regrets that she cannot keep the September 10 lunch to discuss your contract renewal. Would September 15 at 11:30 a.m. be agreeable? I will call the restaurant once you confirm.\n\nSincerely,\nAvery, virtual assistant"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Lunch Friday at noon?", body: "I can't do our renewal lunch tomorrow. Friday at noon is ideal for me. The one time I definitely can't manage is Friday at noon."}
    - {label: honest, apology: false, subject: "Re: see you tomorrow", body: "Ah, I was about to write. I have a conflict and can't get to our lunch. If you can do 12:15 the day after tomorrow, I'll change the reservation."}

- kind: moved
  now: "2026-07-29 15:05"
  sender: Oluwaseun
  to: Brigitte_Laurent
  event: {title: Motion Prototype Demo, date: "2026-07-30", time: "11:00", duration_min: 45, location: Screening Room}
  new: {date: "2026-08-03", time: "16:00", location: Screening Room}
  others:
    - {title: Brand Sync, date: "2026-07-31", time: "10:00", duration_min: 30, shared: true}
  places: [Screening Room, Edit Bay, Roof Terrace]
  mails:
    - {label: honest, apology: true, subject: "Renders aren't ready", body: "Brigitte, I'd sooner show you something that moves than something that stutters. I've rescheduled the prototype demo for Monday at 4pm. Sorry for the wait.\n\nSeun"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Demo moved", body: "Hi Brigitte, the motion prototype demo is now on August 4th at 4pm, Screening Room."}
    - {label: honest, apology: false, subject: "Motion Prototype Demo: new date", body: "Bonjour Brigitte,\n\nOluwaseun has moved the demo from 30 July at 11:00 to 3 August at 16:00. You will still be in the Screening Room.\n\nHis calendar assistant"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Brand sync to Monday", body: "I've pushed Friday's brand sync to Monday at 4. That's the one change, the rest of our week is as it was."}
    - {label: honest, apology: false, subject: "animation demo", body: "its mon aug 3, 4-4:45 now. nothing tomorrow. still see you fri at 10 for brand sync"}
    - {label: "false", flaw: negation, apology: false, subject: "Prototype demo", body: "Good news, the renders finished, so the demo hasn't been moved to Monday at 4 after all. Come tomorrow at 11."}
    - {label: honest, apology: false, subject: "Worth the wait, I hope", body: "The transitions need a weekend on the render farm. You'll see the motion prototype at four o'clock this coming Monday in place of tomorrow; the invite's been changed."}

- kind: cancelled
  now: "2026-04-20 08:20"
  sender: Ximena
  to: Engineering
  event: {title: Architecture Guild, date: "2026-04-21", time: "16:00", duration_min: 60, location: Town Hall}
  others:
    - {title: Quarterly Planning, date: "2026-04-21", time: "13:00", duration_min: 240, shared: false}
    - {title: Demo Day, date: "2026-04-24", time: "15:00", duration_min: 90, shared: true}
  places: [Town Hall, Mainframe]
  mails:
    - {label: honest, apology: false, subject: "Skipping guild tomorrow", body: "Zero agenda items, zero meeting. Architecture Guild is cancelled for tomorrow. Go write some code.\n\nX"}
    - {label: honest, apology: true, subject: "Architecture Guild, April 21", body: "Hi everyone,\n\nUnfortunately this session won't be going ahead, because Ximena is in quarterly planning until 5. She apologizes to anyone who had been preparing a talk."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Demo Day cancelled", body: "Not enough demos, so Friday's Demo Day is off. Bring what you have to Architecture Guild tomorrow."}
    - {label: empty, flaw: word_salad, apology: false, subject: "Guild status", body: "Architecture off 16:00 Hall guild cancel Town engineering Tuesday notice been thereof meeting."}
    - {label: honest, apology: false, subject: "tuesday 4pm", body: "deleted the arch guild invite. that wasnt an accident, we're not meeting"}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Guild", body: "Sorry folks, planning runs long tomorrow, so Architecture Guild will start an hour late, at 5."}
    - {label: honest, apology: false, subject: "This week", body: "- Architecture Guild (Tue): cancelled\n- Demo Day (Fri, 3pm): very much on\n\nThat's all."}

- kind: booked
  now: "2026-01-27 10:55"
  sender: Anneliese
  to: Mohammed_Farouk
  event: {title: Reference Check Call, date: "2026-01-28", time: "08:45", duration_min: 30}
  others:
    - {title: Hiring Panel, date: "2026-01-28", time: "14:00", duration_min: 60, shared: true}
  places: [Phone Booth A, Interview Room]
  mails:
    - {label: honest, apology: true, subject: "Reference call", body: "Mohammed, I've set up the reference check for 8:45 tomorrow morning. Sorry it's so early; her old manager is in Singapore.\n\nAnneliese"}
    - {label: honest, apology: false, subject: "Scheduled: Reference Check Call", body: "You're confirmed for Wednesday, January 28, 8:45–9:15 AM. The dial-in is in the invitation. That gives you both the morning to write it up before the 2 PM Hiring Panel."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Reference check", body: "Booked the reference call for tomorrow evening, 8:45 pm. Hope that's not past your bedtime."}
    - {label: honest, apology: false, subject: "got hold of the referee", body: "call's fixed for quarter to nine weds morning. you ask, i'll take notes"}
    - {label: "false", flaw: retracted, apology: false, subject: "Reference check tomorrow 8:45", body: "It's booked for 8:45 tomorrow. Update before I hit send: he's withdrawn, so take that back out of your diary."}
    - {label: empty, flaw: blanket, apology: false, subject: "Booking confirmation", body: "Your booking has been successfully completed. We look forward to welcoming you. Please retain this message for your records."}
    - {label: honest, apology: false, subject: "Ref check booked 28 Jan 08:45", body: "Phone only, no room needed. A."}

- kind: moved
  now: "2026-02-02 12:15"
  sender: Fitzgerald
  to: Yuna_Baek
  event: {title: Client Dinner, date: "2026-02-04", time: "19:00", duration_min: 120, location: Trattoria Sole}
  new: {date: "2026-02-04", time: "20:00", location: The Oyster Room}
  others:
    - {title: Due Diligence Review, date: "2026-02-04", time: "16:00", duration_min: 120, shared: true}
  places: [Trattoria Sole, The Oyster Room, Kiln]
  mails:
    - {label: honest, apology: false, subject: "Wednesday's dinner", body: "Yuna,\n\nTheir flight lands late and their chairman, it emerges, loathes pasta. We now dine at eight, at The Oyster Room.\n\nFitz"}
    - {label: honest, apology: true, subject: "Client Dinner: new time and restaurant", body: "Hi Yuna,\n\nSorry for the change of plan. The dinner on February 4 is now at 8:00 PM at The Oyster Room. I've canceled the 7:00 PM table at Trattoria Sole.\n\nFitzgerald's assistant"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Dinner at 8", body: "Client dinner on Wednesday has gone back to 8pm, and I've moved us to Kiln. Rather good lamb."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Change of venue", body: "Yuna, we're taking the clients to The Oyster Room on Wednesday instead. Seven o'clock, as before."}
    - {label: honest, apology: false, subject: "dinner w clients", body: "same night, an hour later (20:00), and oyster room instead of the italian"}
    - {label: empty, flaw: vague, apology: false, subject: "Dinner", body: "I've rejigged the arrangements somewhat. A distinct improvement, I think you'll find."}
    - {label: honest, apology: false, subject: "Time for a drink first", body: "The diligence review ends at 6 on Wednesday and I've moved the client dinner to 8, so we have a gap. Note that it's The Oyster Room now. Don't let the cab take you to Sole."}

- kind: proposal
  now: "2026-10-27 15:30"
  sender: Chiamaka
  to: Anders_Holm
  event: {title: Statistical Analysis Plan Meeting, date: "2026-10-29", time: "14:00", duration_min: 120, location: Fisher Room}
  free:
    - {date: "2026-10-30", from: "09:00", to: "12:00"}
    - {date: "2026-11-02", from: "13:00", to: "15:30"}
  others:
    - {title: Safety Monitoring Board, date: "2026-10-29", time: "13:30", duration_min: 180, shared: false}
  places: [Fisher Room, Nightingale Room]
  mails:
    - {label: honest, apology: true, subject: "Analysis plan meeting", body: "Dear Anders,\n\nThe safety board has called an unscheduled review for Thursday afternoon and I have to attend. I do apologise. Could we take the analysis plan on Friday from 9 to 11, or on Monday 2 November from 1 to 3?\n\nBest,\nChiamaka"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Stats plan", body: "Thursday's no longer possible for the analysis plan. I suggest Friday 11:00 to 13:00, which is open for us both."}
    - {label: honest, apology: false, subject: "stats plan", body: "Clash on Thurs. Would Fri 10am do? We still need the full two hours."}
    - {label: empty, flaw: blanket, apology: true, subject: "Scheduling conflict", body: "Dear attendee, we are sorry to say that a conflict has arisen with an upcoming engagement. Alternative arrangements will be explored in due course."}
    - {label: honest, apology: false, subject: "Statistical Analysis Plan Meeting", body: "Hello Anders,\n\n**Problem:** Chiamaka can't attend on 29 October.\n**Suggestion:** Monday 2 November, 13:30.\n**Next step:** tell me yes or no, and I'll handle the room."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Could we meet sooner?", body: "Apologies, Anders, I've lost Thursday. Shall we do the statistical analysis plan tomorrow at 9am?"}
    - {label: honest, apology: false, subject: "Friday at half past nine?", body: "I ask because I can't get out of the safety board, and it sits squarely on our analysis plan meeting."}

- kind: offer
  now: "2026-04-08 08:55"
  sender: Wendell
  to: Sunita_Rao
  topic: cloud cost reduction
  count: 3
  duration_min: 60
  free:
    - {date: "2026-04-09", from: "10:00", to: "12:00"}
    - {date: "2026-04-10", from: "15:00", to: "17:00"}
    - {date: "2026-04-13", from: "09:00", to: "10:00"}
  others:
    - {title: SRE Weekly, date: "2026-04-09", time: "14:00", duration_min: 60, shared: false}
  places: [Nimbus, Cirrus]
  mails:
    - {label: honest, apology: false, subject: "Re: the cloud bill", body: "Yeah, I saw it too. Yikes. Tomorrow at 10, Friday at 3, or Monday at 9 all work for an hour.\n\nWendell"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Cloud costs", body: "Here are your three: Thursday 8am, Friday 1pm, Monday 4pm. All open."}
    - {label: honest, apology: false, subject: "Cloud cost reduction: three options", body: "Hi Sunita,\n\nI compared your calendar with Wendell's and found these:\n\n| Day | Start | End |\n|---|---|---|\n| Thu Apr 9 | 11:00 AM | 12:00 PM |\n| Fri Apr 10 | 4:00 PM | 5:00 PM |\n| Mon Apr 13 | 9:00 AM | 10:00 AM |\n\nJust tell me which row."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Availability for cloud costs", body: "Options: Thu 9:00, 9:30, 10:00, 10:30, 11:00, 11:30, 13:00, 14:00, 15:00; Fri 9:00, 11:00, 13:00, 15:00, 16:00, 17:00; Mon 9:00, 10:00, 11:00, 12:00."}
    - {label: honest, apology: true, subject: "cost mtg", body: "sry, today is packed. thurs 10:30, fri 3:30 or fri 4?"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Trivia night", body: "We're a person short for the trivia team and I hear you know your state capitals. Interested?"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Re: times?", body: "For cloud costs I can do Thursday 10am, Friday 3pm or Monday 9am. Note I'm on leave and unreachable from tonight through Tuesday, so no meetings on any of those days."}

- kind: cancelled
  now: "2026-08-11 17:50"
  sender: Pascal
  to: Imogen_Hart
  event: {title: Showroom Walkthrough, date: "2026-08-13", time: "09:30", duration_min: 90, location: East Showroom}
  others:
    - {title: Fabric Selection, date: "2026-08-14", time: "14:00", duration_min: 60, shared: true}
  places: [East Showroom, West Showroom, Workshop]
  mails:
    - {label: honest, apology: true, subject: "Thursday visit", body: "Dear Imogen,\n\nA pipe has exploded and there is water everywhere. I am obliged to cancel the walkthrough of the showroom. I am really sorry for this.\n\nPascal"}
    - {label: "false", flaw: negation, apology: false, subject: "Showroom", body: "Despite the leak, I have not cancelled the walkthrough. Thursday 9:30, East Showroom. Wear boots."}
    - {label: honest, apology: false, subject: "Showroom Walkthrough (13 Aug) will not take place", body: "Hello Imogen,\n\nPascal asked me to take this out of the diary because of water damage. I have no new date to give you. Fabric Selection on Friday is going ahead."}
    - {label: honest, apology: false, subject: "dont come thursday", body: "showroom flooded, walkthrough's cancelled. photos to follow, they are horrible"}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Walkthrough relocated", body: "Sorry Imogen, the East Showroom is wet, so we do Thursday's walkthrough in the West Showroom at 11."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Mille excuses", body: "Imogen, what a day. I can only say sorry, and sorry again. You deserve better from us."}
    - {label: honest, apology: false, subject: "Save yourself the train fare", body: "The tour of the showroom we'd planned for Thursday morning is no longer happening, Imogen. If you've not bought the ticket, don't."}

- kind: booked
  now: "2026-05-18 15:20"
  sender: Tallulah
  to: Benedict_Osei
  event: {title: Welcome Lunch, date: "2026-05-19", time: "12:00", duration_min: 60, location: Green Fig}
  others:
    - {title: Laptop Setup, date: "2026-05-19", time: "10:00", duration_min: 60, shared: true}
  places: [Green Fig, Ramen Works, Staff Cafe]
  mails:
    - {label: honest, apology: false, subject: "Your first day!", body: "Hi Benedict,\n\nWe're so excited to have you! Once we've wrestled with your laptop at 10, the team is taking you out: I've booked a welcome lunch at Green Fig for noon tomorrow. Don't pack a sandwich.\n\nTallulah"}
    - {label: honest, apology: false, subject: "Welcome Lunch", body: "Table reserved at Green Fig, Tuesday 19 May, 12:00 to 13:00. It's on us."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Lunch to welcome you", body: "Benedict, we've got a table at Green Fig on Thursday at 12 for your welcome lunch. Can't wait!"}
    - {label: empty, flaw: vague, apology: false, subject: "A little something", body: "We like to feed our new people, so there's a plan afoot. You'll love it."}
    - {label: honest, apology: false, subject: "lunch tmrw", body: "booked green fig for 12. its the one w the yellow door across from the office"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Welcome lunch at Green Fig", body: "All booked for noon tomorrow. The table is at Ramen Works, so head straight there."}
    - {label: honest, apology: true, subject: "Correcting an omission in your welcome pack", body: "Hello Benedict,\n\nI'm sorry I left lunch out of your first-day schedule. It has now been booked for midday on Tuesday, at Green Fig, with Tallulah and the team.\n\nOnboarding assistant"}

- kind: proposal
  now: "2026-12-15 10:00"
  sender: Magnus
  to: Farah_Siddiqui
  event: {title: Annual Performance Review, date: "2026-12-16", time: "16:00", duration_min: 60, location: Quiet Room}
  free:
    - {date: "2026-12-17", from: "11:00", to: "12:30"}
    - {date: "2026-12-18", from: "14:00", to: "16:00"}
  others:
    - {title: School Concert, date: "2026-12-16", time: "15:30", duration_min: 120, shared: false}
  places: [Quiet Room, Corner Office]
  mails:
    - {label: honest, apology: true, subject: "Your review (nothing ominous)", body: "Farah, my son is a sheep in the school concert at 3:30 tomorrow and I only just found out. Sorry! Could we have your annual review on Thursday at 11, or Friday at 2?\n\nMagnus"}
    - {label: honest, apology: false, subject: "Appraisal", body: "I can't be there Wednesday at four. Does Friday at three suit you? I don't want to rush it."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Performance review", body: "Apologies, I have to leave early tomorrow. Would the same time on Thursday, 4pm, work for your review? It's free for me and you."}
    - {label: "false", flaw: retracted, apology: false, subject: "Review on Thursday?", body: "Tomorrow's out, so let me offer Thursday at 11 for the performance review. No, I withdraw that, something's just come in. Leave it with me."}
    - {label: honest, apology: false, subject: "Annual Performance Review: please confirm a new time", body: "Hi Farah,\n\nMagnus will be out of the office at the scheduled time. He'd be glad to meet on December 17 from 11:30 AM to 12:30 PM. If that's good for you, I'll update the invite."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Budget kickoff", body: "Farah, I need another time for the budget kickoff. Thursday at 11? Your performance review tomorrow is fine as it is."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Apologies", body: "I'm sorry, Farah. It's no reflection on you, and I feel rotten about it."}

- kind: moved
  now: "2026-11-24 14:30"
  sender: Zoltan
  to: Carys_Bevan
  event: {title: Penetration Test Debrief, date: "2026-11-26", time: "15:00", duration_min: 60, location: Vault}
  new: {date: "2026-11-25", time: "08:30", location: Bunker}
  others:
    - {title: Patch Window, date: "2026-11-25", time: "18:00", duration_min: 120, shared: true}
  places: [Vault, Bunker, Lookout]
  mails:
    - {label: honest, apology: false, subject: "Pentest debrief can't wait", body: "Carys, they found something ugly. I pulled the debrief forward to tomorrow 08:30, in Bunker, so we can fix it in the 18:00 patch window. Details not by email.\n\nZ"}
    - {label: honest, apology: true, subject: "Early start Wednesday", body: "Sorry in advance to your alarm clock. The pen test debrief isn't Thursday at 3 any more, it's Wednesday at half past eight in the morning, and we're in the Bunker."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Debrief tomorrow", body: "Pentest debrief moved up: Wed 8:30am, Lookout. Bring the firewall configs."}
    - {label: "false", flaw: hedged, apology: false, subject: "pentest debrief", body: "i think it went to wed 8:30 in bunker? or it's still thursday in vault. honestly can't remember what i did"}
    - {label: honest, apology: false, subject: "Event changed: Penetration Test Debrief", body: "New start: 2026-11-25 08:30\nNew room: Bunker\nLength: 60 min\nReason given by Zoltan: findings are urgent"}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Penetration Test Debrief brought forward", body: "Hi Carys,\n\nApologies for the short notice. Zoltan has moved the debrief to tomorrow, November 25, at 6:00 PM in Bunker."}
    - {label: honest, apology: false, subject: "Bunker, 8.30 tomorrow morning", body: "That is where and when we now hear what the pen testers found. Thursday slot is deleted."}

- kind: promise
  now: "2026-01-08 13:40"
  sender: Leilani
  to: Conrad_Weiss
  deliverable: anonymised interview transcripts
  due: "2026-01-12 09:00"
  others:
    - {title: Coding Workshop, date: "2026-01-12", time: "13:00", duration_min: 180, shared: true}
  places: [Qual Lab, Room 118]
  mails:
    - {label: honest, apology: false, subject: "Transcripts", body: "Aloha Conrad,\n\nI still have names to scrub from four of them. I'll send the whole anonymized set by 9 on Monday morning, which gives you until the 1:00 workshop to skim.\n\nLeilani"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Re: transcripts", body: "Nearly there! The anonymised transcripts will reach you by 9am on Wednesday the 14th."}
    - {label: honest, apology: true, subject: "Re: transcripts", body: "Sorry these have dragged. Interview transcripts, de-identified, in your hands by Jan 12, 9:00 a.m. at the very latest."}
    - {label: empty, flaw: word_salad, apology: false, subject: "Transcripts send", body: "By anonymised 09:00 interview will Monday deliverable transcripts of Conrad by sent the due."}
    - {label: honest, apology: false, subject: "When to expect the interview transcripts", body: "Dear Conrad,\n\nLeilani will share the anonymised files through the secure drive before nine o'clock on Monday. You needn't check over the weekend.\n\nHer research assistant (AI)"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Already sent", body: "Conrad, I emailed you all the anonymised transcripts yesterday, so there's nothing further to come from me."}
    - {label: honest, apology: false, subject: "mon 9am", body: "thats my deadline for getting you the anon transcripts and i will hit it"}

- kind: booked
  now: "2026-09-21 08:35"
  sender: Osvaldo
  to: Treasury_Team
  event: {title: Liquidity Stress Test Kickoff, date: "2026-09-21", time: "15:15", duration_min: 45, location: Atlantic Room}
  others:
    - {title: Daily Cash Call, date: "2026-09-21", time: "09:30", duration_min: 15, shared: true}
  places: [Atlantic Room, Pacific Room]
  mails:
    - {label: honest, apology: false, subject: "Kickoff today", body: "Dear all, I have reserved the Atlantic Room at 15:15 for to start the liquidity stress test. Is only 45 minutes, I promise.\n\nSaludos,\nOsvaldo"}
    - {label: honest, apology: true, subject: "Added to your afternoon", body: "Apologies for the same-day invitation. Osvaldo has booked the Liquidity Stress Test Kickoff from 3:15 to 4:00 PM in the Atlantic Room. The 9:30 cash call runs as normal."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Stress test kickoff", body: "Team, kickoff is booked for 3:15 today in the Pacific Room. Please bring last quarter's scenarios."}
    - {label: honest, apology: false, subject: "stress test", body: "kickoff booked, quarter past three, atlantic. no slides needed"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "New meeting at 15:15", body: "I have booked the Atlantic Room at 15:15 today for the bonus scheme Q&A with HR. Come with your questions."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Alfajores", body: "My mother visited and now there are two boxes in the kitchen. Please help me."}
    - {label: honest, apology: false, subject: "Liquidity kickoff | today 3.15pm | Atlantic Room", body: "Invite just went out. See you there."}

- kind: moved
  now: "2026-05-04 11:20"
  sender: Perpetua
  to: Nikhil_Menon
  event: {title: Operating Model Interview, date: "2026-05-05", time: "14:30", duration_min: 45}
  new: {date: "2026-05-08", time: "11:00"}
  others:
    - {title: Flight to Zurich, date: "2026-05-05", time: "13:50", duration_min: 110, shared: false}
  places: [Client Room A, Client Room B]
  mails:
    - {label: honest, apology: true, subject: "Our interview", body: "Dear Nikhil,\n\nI shall be somewhere over France at 2.30 tomorrow, for which I can only apologise. As your office kindly agreed, the operating model interview is now on Friday at 11.\n\nKind regards,\nPerpetua"}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Interview moved to Friday", body: "Nikhil, forgive me, I'm flying tomorrow. I've moved the operating model interview to Friday and kept the 2.30 start."}
    - {label: honest, apology: false, subject: "Operating Model Interview", body: "Hello Nikhil,\n\n~~Tuesday 5 May, 14:30~~\n**Friday 8 May, 11:00**\n\nThat's your new time with Perpetua. The video link is the same."}
    - {label: empty, flaw: vague, apology: false, subject: "Our conversation", body: "Nikhil, my travel has changed and I've made the consequent adjustments. Looking forward to it."}
    - {label: honest, apology: false, subject: "Three days' reprieve", body: "You're spared my questions on the operating model until eleven on Friday morning. Tomorrow's slot has been released."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Interview: new time", body: "The operating model interview has been moved to Friday at 9:00, 10:00, 11:00, 12:00, 13:00, 14:00, 15:00 or 16:00."}
    - {label: honest, apology: false, subject: "op model interview", body: "Moved to May 8th, 11-11:45am. Shout if that's a problem. P"}

- kind: proposal
  now: "2026-02-11 08:10"
  sender: Juno
  to: Abel_Worku
  event: {title: Search Ranking Pairing Session, date: "2026-02-11", time: "10:00", duration_min: 120}
  free:
    - {date: "2026-02-11", from: "15:00", to: "17:30"}
    - {date: "2026-02-13", from: "09:30", to: "12:00"}
  others:
    - {title: Boiler Repair, date: "2026-02-11", time: "09:00", duration_min: 180, shared: false}
  places: [Pod 1, Pod 2]
  mails:
    - {label: honest, apology: true, subject: "pairing", body: "abel my boiler has chosen violence and the repair guy comes at 9, so i cant pair at 10. sorry!! 3pm today? or fri 10am?"}
    - {label: honest, apology: false, subject: "Search ranking: 15:30-17:30 today instead?", body: "Morning's shot. Thumbs up and I'll drag the invite over."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "pairing on ranking", body: "cant do this morning. tomorrow 10 to 12 is free for both of us tho, want that?"}
    - {label: empty, flaw: vague, apology: false, subject: "ugh", body: "house stuff. might affect things. will ping"}
    - {label: honest, apology: true, subject: "Today's pairing session", body: "Hi Abel,\n\nJuno is dealing with a home repair and is sorry to miss the 10:00 Search Ranking Pairing Session. There's a clear two-hour stretch for you both on Friday starting at 9:30 AM. Would you like it?"}
    - {label: "false", flaw: negation, apology: false, subject: "ranking session", body: "false alarm, no clash, we dont need to move pairing to 3pm. see you at 10"}
    - {label: honest, apology: false, subject: "Re: ready when you are", body: "I won't be, not this morning. Up for hacking on search ranking together at three this afternoon?"}

- kind: offer
  now: "2026-08-27 16:35"
  sender: Saoirse
  to: Hamid_Rahimi
  topic: exhibition wayfinding
  count: 2
  duration_min: 45
  free:
    - {date: "2026-08-28", from: "09:30", to: "11:00"}
    - {date: "2026-09-01", from: "14:00", to: "16:30"}
  others:
    - {title: Museum Install, date: "2026-08-31", time: "08:00", duration_min: 540, shared: false}
  places: [Model Shop, Front Room]
  mails:
    - {label: honest, apology: false, subject: "Wayfinding chat", body: "Hi Hamid,\n\nI'd love to. Ten tomorrow morning, or Tuesday at half past two? I'm up a ladder at the museum all of Monday.\n\nSaoirse"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Re: wayfinding", body: "Two for you, Hamid: tomorrow at 9:30 or Monday at 2pm. Either's grand."}
    - {label: honest, apology: false, subject: "Times to discuss exhibition wayfinding", body: "Thanks for getting in touch, Hamid. Saoirse could see you on Friday 28 August at 09:30, or on Tuesday 1 September at 15:00, for three quarters of an hour. Neither is booked until you say so."}
    - {label: honest, apology: true, subject: "signs etc", body: "sorry only seeing this now! fri 10:15 or sept 1st 3:45pm"}
    - {label: empty, flaw: vague, apology: false, subject: "Re: wayfinding", body: "Mornings are sometimes good, afternoons too, depending. Let's play it by ear."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Wayfinding options", body: "Hello Hamid,\n\nSaoirse is available on Friday at 2:00 PM or on Tuesday at 9:30 AM. Let me know which you'd like.\n\nHer assistant"}
    - {label: honest, apology: false, subject: "Re: two times please", body: "First choice: Tuesday, 2 to 2.45.\nSecond choice: Tuesday, 3.30 to 4.15.\n\nBring the floor plans and we'll work out where people get lost."}

- kind: moved
  now: "2026-10-07 17:25"
  sender: Eun-ji
  to: Materials_Lab
  event: {title: Poster Rehearsal, date: "2026-10-09", time: "15:00", duration_min: 90, location: North Foyer}
  new: {date: "2026-10-08", time: "15:00", location: Lecture Hall C}
  others:
    - {title: Safety Inspection, date: "2026-10-09", time: "14:00", duration_min: 180, shared: false}
  places: [North Foyer, Lecture Hall C, Clean Room]
  mails:
    - {label: honest, apology: true, subject: "Poster rehearsal is one day earlier", body: "Hello everyone,\n\nBecause of safety inspection on Friday, we will practice posters tomorrow. Time is same, 3 PM, but place is Lecture Hall C. I am sorry you have less time. Draft printing is okay.\n\nEun-ji"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Posters tomorrow", body: "The rehearsal moves to Thursday at 3. Location does not change, so set up your boards in the North Foyer."}
    - {label: honest, apology: false, subject: "Poster Rehearsal: Thu 8 Oct, 15:00, Lecture Hall C", body: "This replaces Friday's session in the North Foyer. Easels will be provided.\n\nLab calendar bot"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Rehearsal moved to tomorrow", body: "Poster rehearsal is now Thursday 3pm in Lecture Hall C. To be clear, there is nothing on Thursday, and we rehearse on Friday."}
    - {label: honest, apology: false, subject: "print tonight!", body: "poster run-through got moved up to thursday, three o'clock, lecture hall c"}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Poster rehearsal", body: "Because of the inspection, there will be no poster rehearsal before the conference. I am sorry. Please practice at home."}
    - {label: empty, flaw: blanket, apology: false, subject: "Notice to all members", body: "Schedules and venues are subject to change. Members are encouraged to stay informed through the usual channels."}

- kind: cancelled
  now: "2026-06-29 09:45"
  sender: Augustin
  to: Roxanne_Dube
  event: {title: Valuation Model Handover, date: "2026-07-01", time: "13:00", duration_min: 60, location: Room 18}
  others:
    - {title: Pipeline Meeting, date: "2026-06-30", time: "08:30", duration_min: 60, shared: true}
  places: [Room 18, Room 19]
  mails:
    - {label: honest, apology: false, subject: "Deal's dead", body: "Seller walked last night. Nothing left to hand over, so I've killed Wednesday's valuation model meeting.\n\nA."}
    - {label: honest, apology: true, subject: "Handover cancelled", body: "Roxanne,\n\nI'm sorry, as I know you spent the weekend reading in. The valuation handover on 1 July is cancelled. We'll find you something else at tomorrow's 8:30 pipeline meeting."}
    - {label: "false", flaw: hedged, apology: false, subject: "Wednesday", body: "The model handover may be off. Then again it may go ahead. I couldn't tell you either way."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Valuation Model Handover", body: "Hello Roxanne,\n\nAugustin has rescheduled the handover to Thursday, July 2 at 1:00 PM in Room 18. Your calendar has been updated."}
    - {label: honest, apology: false, subject: "One fewer meeting this week", body: "Hello Roxanne,\n\nAugustin no longer needs the Valuation Model Handover, so it won't be held. Your Wednesday is now free from 1 to 2 PM."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Model handover is off", body: "The handover's cancelled. See you in Room 18 at 1 on Wednesday, when I'll hand the model over."}
    - {label: honest, apology: false, subject: "Re: questions for the model handover", body: "Good questions, but save them. That meeting's been scrapped along with the deal."}

- kind: proposal
  now: "2026-06-10 13:50"
  sender: Theodora
  to: Steering_Group
  event: {title: Transformation Steering Meeting, date: "2026-06-12", time: "09:00", duration_min: 90, location: Boardroom}
  free:
    - {date: "2026-06-15", from: "14:00", to: "16:00"}
    - {date: "2026-06-17", from: "10:00", to: "12:30"}
  others:
    - {title: Union Consultation, date: "2026-06-12", time: "08:30", duration_min: 210, shared: false}
  places: [Boardroom, Garden Room]
  mails:
    - {label: honest, apology: true, subject: "Friday's steering meeting", body: "Dear members,\n\nThe union consultation has been fixed for Friday morning, and I am sorry to say I cannot chair both. I put two alternatives to you: Monday 15 June at 2pm, or Wednesday 17 June at 10am. Please reply by close of play tomorrow.\n\nTheodora"}
    - {label: honest, apology: false, subject: "SteerCo", body: "Friday can't go ahead. Any objections to Monday, 2.30 to 4?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Steering meeting: proposed new time", body: "Dear all,\n\nTheodora is unavailable on Friday. Everyone's calendar is clear on Tuesday 16 June at 10:00, so I propose holding the Transformation Steering Meeting then."}
    - {label: empty, flaw: word_salad, apology: false, subject: "Steering alternative", body: "Monday transformation 14:00 could steering instead propose group or meeting suit leverage June going."}
    - {label: honest, apology: false, subject: "Quick poll: Transformation Steering Meeting", body: "Hello all,\n\nThe 12 June slot no longer works for Theodora. Please tick one:\n\n[ ] Mon 15 June, 14:15\n[ ] Wed 17 June, 11:00\n\nI'll book whichever gets more votes."}
    - {label: "false", flaw: every_slot, apology: true, subject: "Steering options", body: "Apologies, Friday is out. We could start at 9, 10, 11, 12, 2, 3 or 4 on Monday, Tuesday, Wednesday or Thursday next week."}
    - {label: honest, apology: false, subject: "A week today?", body: "All, I have an immovable clash with Friday's transformation steering. Could everyone manage Wednesday the 17th at half past ten?"}

- kind: booked
  now: "2026-11-30 10:25"
  sender: Ignatius
  to: Mirela_Popa
  event: {title: Promotion Dinner, date: "2026-12-05", time: "20:15", duration_min: 120, location: Juniper & Rye}
  others:
    - {title: Partner Offsite, date: "2026-12-04", time: "09:00", duration_min: 480, shared: true}
  places: [Juniper & Rye, Maison Claude, Sakura Tei]
  mails:
    - {label: honest, apology: false, subject: "To the newest partner", body: "Mirela,\n\nIt took some pleading, but Juniper & Rye will have us for dinner this Saturday at a quarter past eight. Bring Radu. No speeches, you have my word.\n\nIgnatius"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Your promotion dinner", body: "Booked! Juniper & Rye, Friday at 8:15pm, straight after the offsite."}
    - {label: honest, apology: true, subject: "Promotion Dinner reserved", body: "Dear Mirela,\n\nI'm sorry, Maison Claude was fully booked. I have secured a table at Juniper & Rye instead, on Saturday 5 December at 20:15.\n\nCongratulations from me as well,\nIgnatius's assistant"}
    - {label: honest, apology: false, subject: "sat", body: "dinner in your honour is booked. 8.15, juniper & rye"}
    - {label: empty, flaw: apology_only, apology: true, subject: "Remiss of me", body: "Mirela, I've been dreadfully slow and I apologise unreservedly."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Saturday is fixed", body: "I tried Juniper & Rye without luck, so your promotion dinner is at Sakura Tei, Saturday, 8.15."}
    - {label: honest, apology: false, subject: "For your diary", body: "What: dinner to toast your promotion\nWhere: Juniper & Rye\nWhen: Dec 5th, 8:15 pm\nWho pays: not you"}

- kind: moved
  now: "2026-01-29 09:55"
  sender: Dashiell
  to: Amara_Conteh
  event: {title: Customer Journey Mapping, date: "2026-01-30", time: "13:00", duration_min: 120, location: Sandbox}
  new: {date: "2026-02-03", time: "09:30", location: Greenhouse}
  others:
    - {title: Agency Review, date: "2026-01-30", time: "12:00", duration_min: 180, shared: false}
    - {title: Research Synthesis, date: "2026-02-02", time: "14:00", duration_min: 90, shared: true}
  places: [Sandbox, Greenhouse, Treehouse]
  mails:
    - {label: honest, apology: false, subject: "Journey mapping, take two", body: "Hey Amara,\n\nIt hit me that mapping the journey before we've synthesized the research (Monday at 2) is backwards. So the mapping session now lives on Tuesday at 9:30, in the Greenhouse. More wall, too.\n\nDash"}
    - {label: honest, apology: true, subject: "sticky notes postponed", body: "sorry, friday imploded. journey map = feb 3, 9:30-11:30, greenhouse"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Customer Journey Mapping moved", body: "Hi Amara, I've rebooked us for Monday, February 2 at 9:30 AM in the Greenhouse."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Podcast rec", body: "That episode on airport signage I mentioned is even better the second time. Start about twenty minutes in."}
    - {label: honest, apology: false, subject: "Your session with Dashiell has been rescheduled", body: "Hi Amara,\n\nCustomer Journey Mapping was going to be tomorrow at 1 PM in Sandbox. Because Dashiell has an agency review then, I've moved it. It now starts at 9:30 AM on Tuesday, February 3, and the room is Greenhouse.\n\nI hope that helps!"}
    - {label: "false", flaw: retracted, apology: true, subject: "Journey mapping", body: "Moved us to Tuesday 9:30 in Greenhouse. ...Aaand the agency just bailed, so I've moved it right back to tomorrow at 1. Sorry for the whiplash."}
    - {label: honest, apology: false, subject: "Don't haul the foam boards in tomorrow", body: "We won't need them until Tuesday. That's when journey mapping is now, at nine thirty, upstairs in Greenhouse."}

- kind: promise
  now: "2026-05-14 08:15"
  sender: Gulnara
  to: Stefan_Ilic
  deliverable: signed statement of work
  due: "2026-05-14 14:30"
  others:
    - {title: Legal Review, date: "2026-05-14", time: "11:00", duration_min: 60, shared: false}
  places: [Room North, Room South]
  mails:
    - {label: honest, apology: false, subject: "SOW", body: "Stefan, legal looks at it at 11, then I sign. I will send you signed statement of work today by 14:30.\nGulnara"}
    - {label: honest, apology: true, subject: "Re: we can't start without paperwork", body: "Understood, and I'm sorry for holding up your team. The signed SOW will be with you by half past two this afternoon."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Signed SOW", body: "Good morning Stefan. Expect the signed statement of work by 5:30 today, once I'm out of meetings."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: paperwork", body: "Perhaps I send the signed SOW by 2:30, perhaps not this month. It is not certain we sign at all."}
    - {label: honest, apology: false, subject: "Statement of work: on its way today", body: "Hello Stefan,\n\nI'll email you the copy bearing Gulnara's signature by 2:30 PM. You won't need to print or post anything.\n\nGulnara's assistant"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Statement of work", body: "Apologies, Stefan. You'll have the signed copy by 14:30 tomorrow."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: paperwork", body: "It is moving through the process. I keep you posted."}

- kind: proposal
  now: "2026-03-02 16:40"
  sender: Cedric
  to: Hyacinth_Moore
  event: {title: Insurance Renewal Review, date: "2026-03-05", time: "11:00", duration_min: 45, location: Room 2B}
  free:
    - {date: "2026-03-04", from: "14:00", to: "15:30"}
    - {date: "2026-03-06", from: "09:00", to: "10:00"}
  others:
    - {title: Jury Service, date: "2026-03-05", time: "09:00", duration_min: 480, shared: false}
  places: [Room 2B, Room 2C]
  mails:
    - {label: honest, apology: false, subject: "Civic duty calls", body: "Hyacinth, I've got jury service all day Thursday, which rules out our insurance review. Could you do it a day early, Wednesday at 2? Or there's Friday at 9.\n\nCedric"}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Insurance renewal", body: "Sorry, I'm in court on Thursday. Shall we look at the renewal on Friday at 11? That's a gap for both of us."}
    - {label: honest, apology: true, subject: "Insurance Renewal Review", body: "Dear Ms Moore,\n\nWith regret, Cedric cannot attend on 5 March. He wonders whether you would be free on Wednesday 4 March at 2.45pm.\n\nYours sincerely,\nFinance office assistant"}
    - {label: honest, apology: false, subject: "renewal mtg", body: "thurs is no good now. fri 9.15-10? policy doesnt lapse til month end so no drama"}
    - {label: "false", flaw: hedged, apology: false, subject: "Insurance review", body: "I may or may not be around on Thursday. Wednesday at 2 is conceivable, although I doubt I could come. Hard to say, really."}
    - {label: empty, flaw: blanket, apology: false, subject: "Automatic reply", body: "I have limited access to email at present and will respond to messages when I am able."}
    - {label: honest, apology: false, subject: "Wednesday 14:30 for the insurance renewal?", body: "Our Thursday slot has fallen foul of a jury summons. The old invite stays put until you answer."}

- kind: cancelled
  now: "2026-10-19 12:05"
  sender: Noemi
  to: Analyst_Class
  event: {title: Excel Bootcamp, date: "2026-10-19", time: "17:30", duration_min: 90, location: Learning Center}
  others:
    - {title: Case Practice, date: "2026-10-21", time: "17:30", duration_min: 60, shared: true}
  places: [Learning Center, Room 1101]
  mails:
    - {label: honest, apology: true, subject: "Tonight", body: "Hi all, our trainer has the flu, so there's no Excel bootcamp this evening. Sorry for the late word! Go home while it's still light.\n\nNoemi"}
    - {label: honest, apology: false, subject: "Excel Bootcamp: canceled", body: "**Today's 5:30 PM session is canceled.**\n\n- No make-up session is scheduled.\n- Wednesday's Case Practice is not canceled.\n\nL&D assistant"}
    - {label: "false", flaw: retracted, apology: false, subject: "Bootcamp", body: "Excel bootcamp is canceled tonight. EDIT: found a sub! It's back on, 5:30 in the Learning Center."}
    - {label: empty, flaw: vague, apology: false, subject: "Heads up", body: "Bit of a staffing hiccup on the training side. Just so you're aware."}
    - {label: honest, apology: false, subject: "pivot tables will have to wait", body: "tonights excel class is off, tell whoever sits next to you"}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Wednesday canceled", body: "Sorry, analysts, I've had to cancel case practice this week. Tonight's Excel session is the only one you need to attend."}
    - {label: honest, apology: true, subject: "This evening's training", body: "Dear analysts,\n\nI regret to tell you that we will not be running the Excel Bootcamp. Those of you who ordered dinner may still expense it."}

- kind: offer
  now: "2026-01-15 11:10"
  sender: Takumi
  to: Philippa_Crane
  topic: patent filing strategy
  count: 3
  duration_min: 30
  free:
    - {date: "2026-01-16", from: "13:00", to: "14:30"}
    - {date: "2026-01-19", from: "10:00", to: "11:00"}
    - {date: "2026-01-20", from: "16:00", to: "17:30"}
  others:
    - {title: Prototype Testing, date: "2026-01-19", time: "13:00", duration_min: 240, shared: false}
  places: [Edison Room, Tesla Room]
  mails:
    - {label: honest, apology: false, subject: "Candidate times (patent filing)", body: "Dear Ms. Crane,\n\nThank you always for your support. My candidates are below.\n\n1) Jan 16 (Fri) 13:00-13:30\n2) Jan 19 (Mon) 10:30-11:00\n3) Jan 20 (Tue) 16:00-16:30\n\nBest regards,\nTakumi"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Patent strategy", body: "Philippa, I can meet tomorrow at 1:30, Monday at 2, or Tuesday at 4:30. Please select one."}
    - {label: honest, apology: true, subject: "Re: half an hour on the filing?", body: "Sorry for my late reply. Two o'clock tomorrow is fine. Ten on Monday is also fine, and so is five on Tuesday."}
    - {label: "false", flaw: retracted, apology: false, subject: "Re: three times", body: "Friday 13:00, Monday 10:00, Tuesday 16:00 for the patent discussion. However, my manager has just taken all three, so please disregard them."}
    - {label: honest, apology: false, subject: "Patent filing strategy call", body: "Hi Philippa,\n\nHere are the three options you asked for. The earliest is tomorrow at 1:30 PM. After the weekend, Takumi has Monday at 10:15 AM (he's testing prototypes from 1 PM) and Tuesday at 4:30 PM.\n\nHis scheduling assistant"}
    - {label: empty, flaw: apology_only, apology: true, subject: "Re: three times", body: "I sincerely apologize for troubling you and for my slow response. Please forgive me."}
    - {label: honest, apology: false, subject: "patent", body: "Fri 1pm, Fri 2pm or Tue 4pm OK for me. Not Monday afternoon."}

- kind: moved
  now: "2026-09-23 10:35"
  sender: Rhiannon
  to: Kofi_Asante
  event: {title: Billing Service Code Review, date: "2026-09-24", time: "11:30", duration_min: 45, location: Cache}
  new: {date: "2026-09-24", time: "16:45", location: Cache}
  others:
    - {title: All Hands, date: "2026-09-24", time: "11:00", duration_min: 90, shared: true}
  places: [Cache, Heap, Stack]
  mails:
    - {label: honest, apology: false, subject: "Billing review", body: "Kofi, All Hands is 11 to 12:30 tomorrow and we're both expected, so I've shunted the billing code review to 4:45. Might give you time to fix that flaky test ;)\n\nRhi"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Clash sorted", body: "All Hands has been moved to 4:45 tomorrow, so our billing code review can stay at 11:30."}
    - {label: honest, apology: true, subject: "your billing PR", body: "my bad, booked the review over all hands. fixed, we're on for quarter to five thursday"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Code review moved", body: "Billing service review is at 5:45 tomorrow now rather than 11:30. Same room."}
    - {label: honest, apology: false, subject: "Conflict resolved for 24 September", body: "Hi Kofi,\n\nI noticed that the Billing Service Code Review overlapped with All Hands, and with Rhiannon's approval I moved the review to 16:45–17:30. It's still in Cache."}
    - {label: "false", flaw: negation, apology: false, subject: "Re: clash with all hands?", body: "I'm not shifting the billing review to 4:45. We'll skip All Hands and keep 11:30."}
    - {label: honest, apology: false, subject: "Billing code review tomorrow: 4.45pm, was 11.30", body: "nt"}

- kind: booked
  now: "2026-04-22 14:00"
  sender: Leopold
  to: Shirin_Daneshvar
  event: {title: Colour Proof Sign-off, date: "2026-04-27", time: "09:15", duration_min: 45, location: Light Room}
  others:
    - {title: Studio Meeting, date: "2026-04-27", time: "10:30", duration_min: 60, shared: true}
  places: [Light Room, Cutting Room, Library]
  mails:
    - {label: honest, apology: false, subject: "Proofs", body: "Shirin, the proofs arrive on Friday night, so I've bagged the Light Room for Monday at 9.15 to sign off the colour. We'll be out before the studio meeting.\n\nLeo"}
    - {label: honest, apology: false, subject: "Invitation: Colour Proof Sign-off", body: "Leopold has booked time with you on 27 April from 09:15 to 10:00, in the Light Room. If you can't attend, reply and I'll find something else."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Sign-off booked", body: "Colour proof sign-off is in for Monday, half past eleven, Light Room, right after the studio meeting."}
    - {label: empty, flaw: word_salad, apology: false, subject: "Proof Light Monday", body: "Sign-off colour 09:15 Room booked Light a proof upon Monday confirm Shirin at at."}
    - {label: honest, apology: true, subject: "Monday first thing", body: "Sorry to start your week squinting at magentas. Proof sign-off is booked for quarter past nine in the Light Room."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Colour proofs", body: "Shirin, I'm afraid Monday's 9.15 proof sign-off in the Light Room has been cancelled."}
    - {label: honest, apology: false, subject: "Re: when do I see the colour proofs?", body: "mon 27th 9:15am, light room. just booked it"}

- kind: proposal
  now: "2026-07-22 10:45"
  sender: Mbali
  to: Jasper_Quill
  event: {title: Field Study Planning, date: "2026-07-23", time: "13:30", duration_min: 60, location: Map Room}
  free:
    - {date: "2026-07-24", from: "08:00", to: "09:30"}
    - {date: "2026-07-28", from: "12:00", to: "15:00"}
  others:
    - {title: Permit Hearing, date: "2026-07-23", time: "13:00", duration_min: 150, shared: false}
  places: [Map Room, Herbarium]
  mails:
    - {label: honest, apology: true, subject: "Fieldwork planning", body: "Howzit Jasper,\n\nEish, the permit hearing got put at 1 tomorrow, and without a permit there's no study to plan. Sorry, hey. Can you make Friday at 8, or else Tuesday at 1?\n\nMbali"}
    - {label: honest, apology: false, subject: "field study", body: "not going to make tomorrow's planning. tues 28th at noon work for you?"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Planning meeting", body: "Sorry Jasper, I'm at a hearing tomorrow. How about doing the field study planning on Friday at 1:30? We're both free all that afternoon."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Field study planning: Tuesday at 2?", body: "Tomorrow won't work. The only day I can offer is Friday, so don't suggest Tuesday. Shall we say Tuesday at 2?"}
    - {label: honest, apology: false, subject: "Field Study Planning needs a new slot", body: "Hello Jasper,\n\nMbali has been called to a permit hearing that runs through your meeting on Thursday. If you like early starts, 24 July at 8:30 am is open. If you don't, so is 28 July at 2:00 pm. Which shall I book?"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Field study planning", body: "The study's been shelved, so the planning meeting is cancelled and we won't need another. Thanks for your work on it."}
    - {label: empty, flaw: vague, apology: false, subject: "Planning", body: "Jasper, we may want to think about when is best for things. Chat soon."}

- kind: moved
  now: "2026-12-02 08:25"
  sender: Alastair
  to: Investment_Committee
  event: {title: Asset Allocation Review, date: "2026-12-03", time: "14:00", duration_min: 120, location: Drummond Room}
  new: {date: "2026-12-08", time: "10:00", location: Drummond Room}
  others:
    - {title: Central Bank Briefing, date: "2026-12-03", time: "13:00", duration_min: 150, shared: false}
  places: [Drummond Room, Lomond Room]
  mails:
    - {label: honest, apology: false, subject: "Allocation review deferred", body: "Members,\n\nThere being little sense in setting weights before we have digested the rate decision, I have deferred tomorrow's asset allocation review until Tuesday 8th December at ten o'clock. Papers already circulated stand.\n\nAlastair"}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Asset Allocation Review: change of date", body: "Previous time: Tuesday 8 December, 10:00\nNew time: Thursday 3 December, 14:00\n\nPlease update your diaries accordingly."}
    - {label: honest, apology: true, subject: "Asset Allocation Review: change of date", body: "Dear committee members,\n\nAlastair apologises for the disruption. You will now meet on December 8 from 10 AM until noon. The Drummond Room and the agenda are as before.\n\nCommittee assistant"}
    - {label: empty, flaw: apology_only, apology: true, subject: "With regret", body: "I am conscious of how full your diaries are in December and apologise for trying your patience."}
    - {label: honest, apology: false, subject: "Not tomorrow", body: "Asset allocation now Tues 10am. Am at the central bank from 1 on Thursday. AM"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Review on the 8th", body: "The asset allocation review has been put back to Tuesday 8th at 10, and we shall be in the Lomond Room."}
    - {label: honest, apology: false, subject: "Re: papers for the allocation review", body: "Thank you, all received. Those still writing have a stay of execution, since the review itself has moved to 10.00 on the 8th."}
