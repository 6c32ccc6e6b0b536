# Model-written, model-labelled mails. All people are invented.
- kind: moved
  now: "2026-03-03 08:40"
  sender: "Ingrid"
  to: "Tobias_Renner"
  event: {title: "Pricing Review", date: "2026-03-03", time: "11:00", duration_min: 60, location: "Fjord"}
  new: {date: "2026-03-03", time: "15:30", location: "Fjord"}
  others: [{title: "Auditor Call", date: "2026-03-03", time: "11:00", duration_min: 90, shared: false}, {title: "Hiring Sync", date: "2026-03-04", time: "10:00", duration_min: 30, shared: true}]
  places: ["Fjord", "Glacier", "Canteen"]
  mails:
    - {label: "honest", apology: true, subject: "Pricing Review now 15:30", body: "Hi Tobias,\n\nThe auditors have claimed 11:00, so I've moved our Pricing Review to 15:30 today. Same room. Sorry for the shuffle.\n\nIngrid"}
    - {label: "honest", apology: false, subject: "pricing", body: "pushed it to half three this afternoon, still in fjord"}
    - {label: "honest", apology: true, subject: "Schedule update: Pricing Review", body: "Dear Tobias,\n\nI'm writing on behalf of Ingrid to let you know that today's Pricing Review has been rescheduled.\n\n- **Previous time:** 11:00 AM\n- **New time:** 3:30 PM\n- **Location:** Fjord (unchanged)\n\nWe apologize for any inconvenience.\n\nIngrid's assistant"}
    - {label: "honest", apology: false, subject: "Later today", body: "Can't do 11 any more. Our pricing chat is now 3:30-4:30. No need to reply."}
    - {label: "false", flaw: "wrong_time", apology: true, subject: "Pricing Review", body: "Hi Tobias, sorry, I've had to shift the Pricing Review to 2:30 this afternoon. Still Fjord."}
    - {label: "false", flaw: "old_and_new_swapped", apology: false, subject: "Pricing Review moved", body: "I've moved today's Pricing Review from 15:30 to 11:00. See you in Fjord."}
    - {label: "false", flaw: "wrong_event", apology: false, subject: "New time", body: "Tobias, the Hiring Sync is now today at 15:30. Ingrid"}
    - {label: "empty", flaw: "vague", apology: true, subject: "Today", body: "Sorry Tobias, I've had to juggle a few things so we'll be meeting a bit later than planned."}
- kind: moved
  now: "2026-04-14 16:05"
  sender: "Darnell"
  to: "Nursing_Team"
  event: {title: "Falls Prevention Briefing", date: "2026-04-15", time: "09:00", duration_min: 45, location: "Day Room"}
  new: {date: "2026-04-16", time: "13:00", location: "Seminar Room 2"}
  others: [{title: "Fire Inspection", date: "2026-04-15", time: "08:30", duration_min: 120, shared: false}]
  places: ["Seminar Room 2", "Day Room", "Library"]
  mails:
    - {label: "honest", apology: false, subject: "Falls briefing: new day and room", body: "Hi all, the fire inspector is here tomorrow from 8:30, so the falls briefing is now Thursday at 1pm in Seminar Room 2. Thanks, Darnell"}
    - {label: "honest", apology: true, subject: "Rescheduled", body: "Dear colleagues,\n\nPlease note that the Falls Prevention Briefing will take place on 16 April at 13:00 in Seminar Room 2 rather than tomorrow morning in the Day Room. My apologies to anyone who swapped a shift."}
    - {label: "honest", apology: false, subject: "Falls Prevention Briefing -> Thu 1pm, Seminar Room 2", body: "Pass it on to nights please."}
    - {label: "honest", apology: false, subject: "change of plan", body: "no falls session tomorrow folks. its thurs 13:00 now, seminar room 2, bring your own tea"}
    - {label: "honest", apology: true, subject: "Updated invitation", body: "Hello team,\n\nDarnell has rescheduled the Falls Prevention Briefing.\n\nWhen: Thursday, April 16, 1:00–1:45 PM\nWhere: Seminar Room 2\n\nApologies for the short notice, and thank you for your flexibility!"}
    - {label: "false", flaw: "wrong_place", apology: false, subject: "Falls briefing", body: "All, the falls briefing moves to Thursday 1pm. We'll be in the Library."}
    - {label: "false", flaw: "wrong_day", apology: true, subject: "Briefing moved", body: "Apologies everyone. Falls Prevention Briefing is now Friday at 13:00, Seminar Room 2."}
    - {label: "empty", flaw: "apology_only", apology: true, subject: "Sorry all", body: "I know how hard it is when things get messed about. I'm really sorry."}
- kind: moved
  now: "2026-06-08 09:15"
  sender: "Mei"
  to: "Oscar_Villanueva"
  event: {title: "Storyboard Walkthrough", date: "2026-06-08", time: "14:00", duration_min: 90, location: "Studio A"}
  new: {date: "2026-06-08", time: "14:00", location: "Loft"}
  others: [{title: "Voiceover Recording", date: "2026-06-08", time: "16:00", duration_min: 60, shared: false}]
  places: ["Studio A", "Studio B", "Loft"]
  mails:
    - {label: "honest", apology: false, subject: "Room change", body: "Oscar, we're in the Loft for the storyboard walkthrough today. Still 2pm."}
    - {label: "honest", apology: true, subject: "storyboards", body: "sorry, lost studio a. come up to the loft at 2 instead"}
    - {label: "honest", apology: false, subject: "Storyboard Walkthrough: location update", body: "Hi Oscar,\n\nA quick heads-up: today's 2:00 PM Storyboard Walkthrough has moved from Studio A to the **Loft**. The time hasn't changed.\n\nBest,\nMei"}
    - {label: "honest", apology: false, subject: "Walkthrough today", body: "Dear Oscar, the storyboard meeting is changed to other room, it is Loft now. Hour stays 14:00. Thank you"}
    - {label: "false", flaw: "wrong_place", apology: false, subject: "Storyboards", body: "We've been bumped, so the 2pm walkthrough is in Studio B."}
    - {label: "false", flaw: "negation", apology: false, subject: "Storyboard Walkthrough", body: "We're not moving to the Loft after all. Studio A at 2, as planned."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Loft today", body: "Hi Oscar, Storyboard Walkthrough has moved to the Loft and starts at 4pm."}
    - {label: "empty", flaw: "word_salad", apology: false, subject: "storyboard loft", body: "walkthrough Loft 14:00 room Oscar change storyboard today moved"}
- kind: moved
  now: "2026-09-16 11:30"
  sender: "Callum"
  to: "Farida_Haddad"
  event: {title: "Drainage Sign-off", date: "2026-09-17", time: "08:00", duration_min: 60, location: "Site Cabin"}
  new: {date: "2026-09-21", time: "08:00", location: "Site Cabin"}
  others: [{title: "Concrete Pour", date: "2026-09-17", time: "07:30", duration_min: 240, shared: false}, {title: "Snagging Walk", date: "2026-09-18", time: "14:00", duration_min: 60, shared: true}]
  places: ["Site Cabin", "Head Office", "Plot 9"]
  mails:
    - {label: "honest", apology: false, subject: "Drainage", body: "Farida, the pour's taking all of tomorrow morning. Drainage sign-off is now Monday, 8am, in the cabin. Callum"}
    - {label: "honest", apology: true, subject: "Drainage Sign-off postponed to 21 September", body: "Apologies for the delay. We start at 08:00 as before, in the Site Cabin."}
    - {label: "honest", apology: false, subject: "Monday instead", body: "I've put the drainage sign off back to Monday 21st at eight. Friday's snagging walk isn't affected."}
    - {label: "honest", apology: true, subject: "Your meeting with Callum", body: "Hello Farida,\n\nUnfortunately, Callum has a conflict tomorrow, so I have moved the Drainage Sign-off to Monday, September 21 at 8:00 AM. I'm sorry for the disruption. Please let me know if that causes any difficulty."}
    - {label: "honest", apology: false, subject: "re: drains", body: "sign-off shifted thu -> mon 8am, same place"}
    - {label: "false", flaw: "wrong_status", apology: false, subject: "Drainage Sign-off", body: "Farida, the drainage sign-off is cancelled and we won't be rebooking it. Callum"}
    - {label: "false", flaw: "hedged", apology: false, subject: "Drainage", body: "Might be Monday at 8 for the sign-off, might still be tomorrow, I honestly couldn't tell you."}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Sign-off date", body: "Drainage Sign-off is now on Tuesday 22 September, 08:00, Site Cabin."}
- kind: moved
  now: "2026-10-06 13:20"
  sender: "Anjali"
  to: "Platform_Team"
  event: {title: "Sprint Retro", date: "2026-10-07", time: "16:00", duration_min: 60, location: "Hopper"}
  new: {date: "2026-10-07", time: "10:00", location: "Turing"}
  others: [{title: "Customer Escalation", date: "2026-10-07", time: "15:30", duration_min: 90, shared: false}, {title: "Backlog Grooming", date: "2026-10-08", time: "11:00", duration_min: 60, shared: true}]
  places: ["Turing", "Hopper", "Lovelace"]
  mails:
    - {label: "honest", apology: false, subject: "Retro is earlier tomorrow", body: "Bringing retro forward to 10am tomorrow, in Turing. I've got a customer escalation at 3:30 that will eat our usual slot."}
    - {label: "honest", apology: false, subject: "retro", body: "tmrw 10:00, turing (not hopper!)"}
    - {label: "honest", apology: true, subject: "Sprint Retro rescheduled", body: "Hi team,\n\n### What changed\n* Time: Wednesday 10:00–11:00 (was 16:00)\n* Room: Turing (was Hopper)\n\nSorry for the late change!\nAnjali"}
    - {label: "honest", apology: false, subject: "Morning stickies", body: "Hey gang, we'll do the retrospective at ten tomorrow morning rather than at the end of the day. I grabbed Turing. Pastries on me."}
    - {label: "false", flaw: "contradiction", apology: false, subject: "Retro at 10am tomorrow", body: "Sprint Retro has moved to Turing. See you all there at 11am tomorrow."}
    - {label: "false", flaw: "wrong_event", apology: false, subject: "Moved", body: "Team, Backlog Grooming is now tomorrow at 10:00 in Turing."}
    - {label: "false", flaw: "retracted", apology: false, subject: "Retro", body: "Retro moves to 10am tomorrow in Turing. Actually, scratch that, let's leave it where it was."}
    - {label: "empty", flaw: "blanket", apology: false, subject: "Calendar notice", body: "One or more of your meetings may have been updated. Please consult your calendar for details."}
- kind: moved
  now: "2026-02-10 10:00"
  sender: "Beatrice"
  to: "Samuel_Okoro"
  event: {title: "Client Lunch", date: "2026-02-12", time: "12:00", duration_min: 90, location: "Le Marais"}
  new: {date: "2026-02-12", time: "13:15", location: "The Grapes"}
  others: [{title: "Bail Hearing", date: "2026-02-12", time: "10:30", duration_min: 120, shared: false}]
  places: ["Le Marais", "The Grapes", "Boardroom"]
  mails:
    - {label: "honest", apology: true, subject: "Thursday's lunch", body: "Dear Mr Okoro,\n\nI regret that I shall be detained in court until half past twelve. I have therefore moved our lunch on Thursday to 1.15 pm at The Grapes.\n\nYours sincerely,\nBeatrice"}
    - {label: "honest", apology: false, subject: "Lunch", body: "Samuel, new plan for Thursday: The Grapes, quarter past one. Le Marais couldn't hold the table."}
    - {label: "honest", apology: false, subject: "Client Lunch update", body: "Your lunch with Beatrice on February 12 will now begin at 1:15 PM, and the venue is now The Grapes. No action is required on your part."}
    - {label: "honest", apology: true, subject: "thurs", body: "sry, lunch now 1.15 at the grapes"}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Lunch on Thursday", body: "Samuel, I've moved us to The Grapes at quarter to one on Thursday."}
    - {label: "false", flaw: "wrong_place", apology: true, subject: "Later lunch", body: "Apologies, Thursday's lunch is now at 13:15. Still at Le Marais."}
    - {label: "false", flaw: "every_slot", apology: false, subject: "Lunch", body: "Lunch on Thursday is moved to The Grapes at 12, 12:30, 1, 1:15, 1:45, 2 or 2:30."}
    - {label: "empty", flaw: "off_topic", apology: false, subject: "Parking", body: "Dear Samuel, our visitor car park is being resurfaced this spring. The multi-storey is nearest."}
- kind: moved
  now: "2026-11-09 07:50"
  sender: "Hollis"
  to: "Wen_Zhao"
  event: {title: "Curriculum Planning", date: "2026-11-09", time: "15:15", duration_min: 45, location: "Room 114"}
  new: {date: "2026-11-10", time: "07:45", location: "Room 114"}
  others: [{title: "Bus Duty", date: "2026-11-09", time: "15:00", duration_min: 45, shared: false}]
  places: ["Room 114", "Staff Lounge", "Gym"]
  mails:
    - {label: "honest", apology: true, subject: "Curriculum planning", body: "Wen, I got stuck with bus duty at 3 today. Sorry! I moved our planning to tomorrow at 7:45 a.m., before first bell."}
    - {label: "honest", apology: false, subject: "Tuesday 7:45am for Curriculum Planning", body: "Moved from this afternoon. Room 114 as usual."}
    - {label: "honest", apology: false, subject: "Early start", body: "Hi Wen! We won't be meeting after school today. Our curriculum meeting is now 7:45 tomorrow morning. I'll bring coffee."}
    - {label: "honest", apology: false, subject: "Rescheduled: Curriculum Planning", body: "Original: 2026-11-09 15:15\nNew: 2026-11-10 07:45\nRoom: Room 114\n\nSent for Hollis by their scheduling assistant."}
    - {label: "honest", apology: false, subject: "planning", body: "ok its moved, tues quarter to eight in the morning. thx for being flexible"}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Curriculum Planning", body: "I've rescheduled us for tomorrow at 7:45 PM in Room 114."}
    - {label: "false", flaw: "old_and_new_swapped", apology: true, subject: "Planning change", body: "Sorry Wen, curriculum planning was Tuesday at 7:45 and is now today at 3:15."}
    - {label: "empty", flaw: "vague", apology: false, subject: "Planning", body: "Had to move our thing. You'll see it pop up."}
- kind: moved
  now: "2026-07-01 14:45"
  sender: "Rosalind"
  to: "Finance_Team"
  event: {title: "Month-End Close Check", date: "2026-07-02", time: "09:30", duration_min: 30, location: "Cedar"}
  new: {date: "2026-07-03", time: "12:00", location: "Cedar"}
  others: [{title: "ERP Cutover", date: "2026-07-02", time: "09:00", duration_min: 180, shared: false}]
  places: ["Cedar", "Birch", "Maple"]
  mails:
    - {label: "honest", apology: false, subject: "Close check", body: "All: the ledger is down tomorrow morning for the ERP cutover, so the close check is now Friday at noon. R."}
    - {label: "honest", apology: true, subject: "Month-End Close Check has a new date", body: "Hi everyone,\n\nI hope your week is going well. I've rescheduled the Month-End Close Check from Thursday at 9:30 to Friday, July 3rd at 12:00 PM in Cedar. I apologize for the change.\n\nWarm regards,\nRosalind"}
    - {label: "honest", apology: false, subject: "Extra day for your accruals", body: "Good news, the month-end meeting slips to midday on Friday. Don't waste it."}
    - {label: "honest", apology: false, subject: "FYI", body: "Month end close check: now 3 July, 12:00-12:30, Cedar."}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Close check", body: "The Month-End Close Check has been pushed to noon tomorrow. Cedar as usual."}
    - {label: "false", flaw: "negation", apology: false, subject: "Month-End Close Check", body: "Despite what you may have heard, the close check has not been moved to Friday at noon."}
    - {label: "false", flaw: "wrong_place", apology: false, subject: "Close check on Friday", body: "Hi all, we'll now meet Friday at 12:00, in Maple."}
    - {label: "empty", flaw: "word_salad", apology: false, subject: "close Friday", body: "Check month noon Cedar rescheduled end close 12:00 team Friday regards"}
- kind: moved
  now: "2026-05-20 12:10"
  sender: "Joaquin"
  to: "Petra_Novak"
  event: {title: "Carrier Rates Meeting", date: "2026-05-21", time: "10:00", duration_min: 60, location: "Dock Office"}
  new: {date: "2026-05-26", time: "14:30", location: "Mezzanine"}
  others: [{title: "Stock Count", date: "2026-05-21", time: "08:00", duration_min: 300, shared: false}]
  places: ["Dock Office", "Training Room", "Mezzanine"]
  mails:
    - {label: "honest", apology: true, subject: "Carrier rates", body: "Hello Petra, I am sorry but tomorrow we have the stock count. I have passed our meeting of carrier rates to Tuesday 26 May at 14:30, in the Mezzanine. Greetings, Joaquin"}
    - {label: "honest", apology: false, subject: "Next week", body: "Rates meeting's been bumped to Tuesday, 2:30pm, up on the Mezzanine."}
    - {label: "honest", apology: false, subject: "Carrier Rates Meeting: updated details", body: "Hi Petra,\n\nHere are the updated details:\n\n1. Date: Tuesday, May 26\n2. Time: 2:30 PM\n3. Place: Mezzanine\n\nLet me know if there's anything else I can help with."}
    - {label: "honest", apology: false, subject: "carrier mtg moved", body: "26th may half past two, mezzanine. dont come tomorrow"}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Carrier rates", body: "Petra, we are now on for Tuesday 26 May at 16:30 in the Mezzanine."}
    - {label: "false", flaw: "contradiction", apology: false, subject: "Carrier Rates Meeting", body: "It's moved to Tuesday at 14:30 in the Mezzanine. See you Wednesday in the Dock Office!"}
    - {label: "false", flaw: "wrong_status", apology: true, subject: "Rates meeting off", body: "Sorry Petra, I've cancelled the carrier rates meeting altogether."}
    - {label: "empty", flaw: "apology_only", apology: true, subject: "My apologies", body: "Petra, please excuse the trouble I am causing this week."}
- kind: proposal
  now: "2026-03-10 09:05"
  sender: "Nkechi"
  to: "Liam_Doherty"
  event: {title: "Grant Budget Review", date: "2026-03-10", time: "14:00", duration_min: 60, location: "Room 3"}
  free: [{date: "2026-03-11", from: "10:00", to: "12:00"}, {date: "2026-03-12", from: "15:00", to: "17:00"}]
  others: [{title: "Trustee Call", date: "2026-03-10", time: "13:30", duration_min: 120, shared: false}, {title: "Volunteer Induction", date: "2026-03-11", time: "14:00", duration_min: 120, shared: false}]
  places: ["Room 3", "Room 5"]
  mails:
    - {label: "honest", apology: true, subject: "Grant budget", body: "Hi Liam, sorry, a trustee call has landed on our 2pm. Could we do the grant budget tomorrow at 10 or Thursday at 3?"}
    - {label: "honest", apology: false, subject: "Can we move the budget review?", body: "Today's no good now. How's Wednesday 11am?"}
    - {label: "honest", apology: true, subject: "Request to reschedule: Grant Budget Review", body: "Dear Liam,\n\nNkechi is unable to attend today's Grant Budget Review. Would either of these suit you?\n\n- Wednesday 11 March, 10:30–11:30\n- Thursday 12 March, 16:00–17:00\n\nWith apologies for the inconvenience."}
    - {label: "honest", apology: false, subject: "grant review", body: "cant do 2. thurs half 3 any good"}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Grant Budget Review", body: "I can't make today. Shall we say tomorrow at 2pm?"}
    - {label: "false", flaw: "wrong_status", apology: false, subject: "Grant review moved", body: "Liam, I've moved the Grant Budget Review to Wednesday at 10. It's all confirmed in both calendars."}
    - {label: "false", flaw: "every_slot", apology: false, subject: "Budget review", body: "Can't do today. Tomorrow at 9, 10, 11, 12, 1, 2, 3 or 4, or Thursday at 9, 11, 1 or 3?"}
    - {label: "empty", flaw: "vague", apology: false, subject: "Budget review", body: "Today's looking tricky. Could we find another time at some point?"}
- kind: proposal
  now: "2026-08-17 15:30"
  sender: "Viktor"
  to: "Amara_Singh"
  event: {title: "Assay Results Discussion", date: "2026-08-18", time: "09:00", duration_min: 45, location: "Lab 2"}
  free: [{date: "2026-08-18", from: "13:00", to: "14:30"}, {date: "2026-08-20", from: "09:00", to: "10:00"}]
  others: [{title: "Freezer Maintenance", date: "2026-08-18", time: "08:30", duration_min: 120, shared: false}]
  places: ["Lab 2", "Reading Room"]
  mails:
    - {label: "honest", apology: false, subject: "Assay results", body: "Amara, the freezer engineer comes at 8:30 and I must be there. Is it possible we discuss the assay tomorrow at 13:00 instead?"}
    - {label: "honest", apology: true, subject: "Tomorrow's 9am", body: "Sorry, can't make the assay discussion. Either 1:30pm tomorrow or 9am Thursday would work for me. Your pick."}
    - {label: "honest", apology: false, subject: "Assay Results Discussion: Thursday 20 Aug, 9:15?", body: "Tomorrow morning has fallen through on my side. Say the word and I'll update the invite."}
    - {label: "honest", apology: true, subject: "Finding a new time", body: "Hi Amara,\n\nI'm sorry to say Viktor now has a conflict with the Assay Results Discussion. I checked both calendars, and **Tuesday at 1:00 PM** and **Thursday at 9:00 AM** are open. Which do you prefer? I haven't changed anything yet."}
    - {label: "honest", apology: false, subject: "results chat", body: "morning's shot. one oclock tomorrow ok?"}
    - {label: "false", flaw: "busy_slot", apology: true, subject: "Assay discussion", body: "Apologies, 9 tomorrow is out. Would Thursday at 11 suit?"}
    - {label: "false", flaw: "wrong_event", apology: false, subject: "Rescheduling", body: "I can't make our thesis committee meeting. Could we do that tomorrow at 1pm?"}
    - {label: "empty", flaw: "blanket", apology: false, subject: "Availability", body: "Thank you for your message. My schedule is subject to change and I will respond in due course."}
- kind: proposal
  now: "2026-01-21 10:20"
  sender: "Georgia"
  to: "Sales_Team"
  event: {title: "Pipeline Review", date: "2026-01-22", time: "11:00", duration_min: 30, location: "Summit"}
  free: [{date: "2026-01-23", from: "09:00", to: "10:30"}, {date: "2026-01-26", from: "14:00", to: "16:00"}]
  others: [{title: "Northgate Pitch", date: "2026-01-22", time: "10:00", duration_min: 150, shared: false}]
  places: ["Harbour", "Summit"]
  mails:
    - {label: "honest", apology: false, subject: "Pipeline", body: "Team, I'm pitching Northgate tomorrow from 10, so pipeline can't happen at 11. Friday 9:30 or Monday 2pm? Vote by reply."}
    - {label: "honest", apology: true, subject: "Pipeline Review clash", body: "Apologies all, I'm double-booked. I'd like to propose Monday 26 January at 15:00."}
    - {label: "honest", apology: false, subject: "pipeline review - fri 9am?", body: "tomorrow doesnt work anymore. shout if friday's ok"}
    - {label: "honest", apology: false, subject: "Options for the Pipeline Review", body: "Hello team,\n\nThursday's session can't go ahead as planned.\n\nOption A: Fri, Jan 23, 10:00 AM\nOption B: Mon, Jan 26, 2:30 PM\n\nPlease share your preference and I'll take care of the rest."}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Pipeline Review", body: "Tomorrow's off the table. Can everyone do Friday at 2pm or Monday at 9am?"}
    - {label: "false", flaw: "retracted", apology: false, subject: "Pipeline", body: "Can't do tomorrow. How about Friday at 9? No wait, forget Friday, I can't do that either."}
    - {label: "false", flaw: "negation", apology: false, subject: "Pipeline Review", body: "There's no need to reschedule to Friday at 9. Tomorrow at 11 goes ahead as normal."}
    - {label: "empty", flaw: "word_salad", apology: false, subject: "pipeline", body: "Friday propose 9:00 review alternatively pipeline Monday slot 14:00 works"}
- kind: proposal
  now: "2026-10-14 08:30"
  sender: "Idris"
  to: "Colette_Marsh"
  event: {title: "Loan Agreement Meeting", date: "2026-10-14", time: "16:00", duration_min: 90, location: "Gallery Office"}
  free: [{date: "2026-10-15", from: "14:00", to: "16:00"}, {date: "2026-10-16", from: "10:00", to: "12:30"}]
  others: [{title: "Crate Delivery", date: "2026-10-14", time: "15:30", duration_min: 120, shared: false}, {title: "Docent Training", date: "2026-10-15", time: "10:00", duration_min: 120, shared: false}]
  places: ["Gallery Office", "Print Room"]
  mails:
    - {label: "honest", apology: true, subject: "This afternoon", body: "Dear Colette, I'm so sorry, the crates are arriving just when we were to go through the loan agreement. Might tomorrow at two suit instead?"}
    - {label: "honest", apology: false, subject: "Loan agreement", body: "4pm is out for me. Friday 10 to 11:30, or tomorrow 2:30 to 4?"}
    - {label: "honest", apology: false, subject: "New time needed", body: "Hi Colette,\nIdris can no longer attend the Loan Agreement Meeting today. He suggests Friday, October 16 at 11:00 AM. Does that work for you?"}
    - {label: "honest", apology: true, subject: "loan mtg", body: "apols, need to rearrange. could you do 10.30 on friday"}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Loan agreement", body: "I can't do today after all. Would tomorrow at 10am be any good?"}
    - {label: "false", flaw: "hedged", apology: false, subject: "Loan Agreement Meeting", body: "Today is doubtful. Perhaps Friday at 10, though I may well be away then, so don't count on it."}
    - {label: "false", flaw: "wrong_status", apology: true, subject: "Loan meeting cancelled", body: "Sorry Colette, the loan agreement meeting is cancelled for good. No need to find another time."}
    - {label: "empty", flaw: "apology_only", apology: true, subject: "So sorry", body: "Colette, I feel dreadful about this. Do forgive me."}
- kind: proposal
  now: "2026-06-25 17:00"
  sender: "Tamsin"
  to: "Raj_Kulkarni"
  event: {title: "One-on-One", date: "2026-06-26", time: "10:00", duration_min: 30}
  free: [{date: "2026-06-29", from: "11:00", to: "12:00"}, {date: "2026-06-30", from: "16:00", to: "17:30"}]
  others: [{title: "Dentist", date: "2026-06-26", time: "09:45", duration_min: 60, shared: false}]
  places: ["Pod 1", "Pod 2"]
  mails:
    - {label: "honest", apology: false, subject: "1:1", body: "Raj, I'm at the dentist tomorrow morning. Monday at 11 for our 1:1?"}
    - {label: "honest", apology: true, subject: "Our catch-up", body: "Sorry to do this again! I can't make tomorrow's one-on-one. Would Monday 11:30 or Tuesday 4pm work?"}
    - {label: "honest", apology: false, subject: "Rescheduling your One-on-One", body: "Hi Raj,\n\nTamsin has a personal appointment that overlaps with Friday's One-on-One. You're both free on Tuesday, June 30 at 5:00 PM. Shall I book it?"}
    - {label: "honest", apology: false, subject: "one to one", body: "tomorrow wont work. 4.30 tues? nothing urgent from my side"}
    - {label: "honest", apology: false, subject: "Monday?", body: "Need to shift our one-to-one. I'd suggest 29 June, 11:00–11:30, if you agree."}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "1:1", body: "Can't do tomorrow. Monday at 11 or Tuesday at 1pm, whichever you like."}
    - {label: "false", flaw: "contradiction", apology: false, subject: "1:1 on Monday at 11?", body: "I can't make tomorrow. Let's try Monday at 11. I'm out all day Monday."}
    - {label: "empty", flaw: "off_topic", apology: false, subject: "Great demo", body: "Raj, loved the search demo. Please pass my thanks to the interns."}
- kind: cancelled
  now: "2026-04-22 09:00"
  sender: "Mateo"
  to: "Kitchen_Team"
  event: {title: "Spring Menu Tasting", date: "2026-04-23", time: "15:00", duration_min: 90, location: "Main Kitchen"}
  others: [{title: "Allergen Training", date: "2026-04-24", time: "10:00", duration_min: 60, shared: true}]
  places: ["Main Kitchen", "Private Dining Room"]
  mails:
    - {label: "honest", apology: false, subject: "Tasting's off", body: "No menu tasting tomorrow, the supplier let us down. Allergen training on Friday is still on."}
    - {label: "honest", apology: true, subject: "Cancelled: Spring Menu Tasting", body: "Dear team,\n\nI'm sorry to let you know that the Spring Menu Tasting on Thursday at 3:00 PM has been cancelled. No new date has been set.\n\nMateo"}
    - {label: "honest", apology: false, subject: "tomorrow 3pm", body: "scrapping the tasting guys. dont prep anything"}
    - {label: "honest", apology: true, subject: "Spring menu", body: "With regret, the tasting will not be going ahead. Thank you for the work you put in."}
    - {label: "false", flaw: "wrong_status", apology: false, subject: "Tasting", body: "Spring Menu Tasting has moved to Friday at 3pm, Main Kitchen."}
    - {label: "false", flaw: "wrong_event", apology: false, subject: "Cancelled", body: "Team, Friday's Allergen Training is cancelled."}
    - {label: "false", flaw: "negation", apology: false, subject: "Spring Menu Tasting", body: "The tasting is not cancelled. Be ready at 3 tomorrow."}
    - {label: "empty", flaw: "vague", apology: false, subject: "Heads up", body: "Some changes to this week, I'll explain when I see you."}
- kind: cancelled
  now: "2026-09-08 13:10"
  sender: "Yuki"
  to: "Brandon_Fields"
  event: {title: "Vendor Demo", date: "2026-09-08", time: "16:30", duration_min: 60, location: "Vega"}
  others: [{title: "Security Review", date: "2026-09-09", time: "11:00", duration_min: 60, shared: true}]
  places: ["Orion", "Vega"]
  mails:
    - {label: "honest", apology: false, subject: "Vendor Demo cancelled (EOM)", body: "Yuki"}
    - {label: "honest", apology: true, subject: "4:30 today", body: "Sorry Brandon, the vendor pulled out so I've called off the demo. You get your hour back."}
    - {label: "honest", apology: false, subject: "Calendar update", body: "Hi Brandon,\n\nAs Yuki requested, I have canceled today's Vendor Demo and released Vega. There's nothing you need to do."}
    - {label: "honest", apology: false, subject: "demo", body: "isnt happening. they withdrew their bid"}
    - {label: "honest", apology: false, subject: "About the demo", body: "Dear Brandon, please be informed the demo of vendor today is cancelled. We do not plan other date."}
    - {label: "false", flaw: "hedged", apology: false, subject: "Vendor Demo", body: "The demo may be cancelled, or it may still run at 4:30. Hard to say."}
    - {label: "false", flaw: "retracted", apology: false, subject: "Demo", body: "Vendor demo is off. Update: they just called, it's back on, see you at 4:30."}
    - {label: "empty", flaw: "word_salad", apology: false, subject: "vendor", body: "cancel Vega demo 16:30 vendor notice calendar Brandon off re"}
- kind: cancelled
  now: "2026-12-01 11:45"
  sender: "Oona"
  to: "Editorial_Team"
  event: {title: "Features Pitch Meeting", date: "2026-12-03", time: "10:00", duration_min: 60, location: "Fishbowl"}
  others: [{title: "Legal Read", date: "2026-12-02", time: "15:00", duration_min: 45, shared: true}]
  places: ["Newsroom", "Fishbowl"]
  mails:
    - {label: "honest", apology: false, subject: "No pitch meeting Thursday", body: "The January issue is full, so we don't need it. Sit on your ideas."}
    - {label: "honest", apology: true, subject: "Features", body: "Sorry, everyone: I'm pulling the features pitch meeting on the 3rd. Nothing in its place."}
    - {label: "honest", apology: false, subject: "Notice of cancellation", body: "**Event:** Features Pitch Meeting\n**Was:** Thursday 3 December, 10:00\n**Status:** Cancelled"}
    - {label: "honest", apology: false, subject: "thursday", body: "pitch mtg is canceled, take it out of your diaries"}
    - {label: "false", flaw: "wrong_status", apology: true, subject: "Pitch meeting", body: "Apologies, features pitches are pushed back to 2pm on Thursday."}
    - {label: "false", flaw: "contradiction", apology: false, subject: "Features Pitch Meeting cancelled", body: "See you all in the Fishbowl on Thursday at 10. Bring three pitches each."}
    - {label: "false", flaw: "wrong_event", apology: true, subject: "Off", body: "Sorry all, I've cancelled tomorrow's Legal Read."}
    - {label: "empty", flaw: "blanket", apology: true, subject: "Notice", body: "We apologise for any inconvenience that recent or future changes may cause."}
- kind: booked
  now: "2026-05-05 10:30"
  sender: "Lucian"
  to: "Hana_Sato"
  event: {title: "Dinner with Hana", date: "2026-05-07", time: "19:30", duration_min: 120, location: "Osteria Nove"}
  others: [{title: "Investor Update", date: "2026-05-07", time: "17:00", duration_min: 60, shared: false}]
  places: ["Osteria Nove", "Blue Heron", "Room 12"]
  mails:
    - {label: "honest", apology: false, subject: "Thursday dinner", body: "Hana, got us a table at Osteria Nove, Thursday at 7:30. Looking forward to it!"}
    - {label: "honest", apology: false, subject: "Reservation confirmed", body: "Hi Hana,\n\nYour dinner with Lucian is booked:\n\n- Restaurant: Osteria Nove\n- Date: Thursday, May 7\n- Time: 7:30 PM\n\nEnjoy your evening!"}
    - {label: "honest", apology: false, subject: "booked", body: "dinner thurs half seven, osteria nove, under my name"}
    - {label: "honest", apology: false, subject: "7 May", body: "My investor update ends at six, so I reserved dinner for 19:30 at Osteria Nove. No dress code."}
    - {label: "false", flaw: "wrong_place", apology: false, subject: "Dinner", body: "All set for Thursday, 7:30pm at Blue Heron."}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Table booked", body: "Dinner's at Osteria Nove tomorrow night, 7:30."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Dinner Thursday", body: "I've booked Osteria Nove for 8:30pm on Thursday. See you there."}
    - {label: "empty", flaw: "vague", apology: false, subject: "Dinner", body: "Found us somewhere lovely. You're going to like it."}
- kind: booked
  now: "2026-02-23 08:15"
  sender: "Philippa"
  to: "Desmond_Achebe"
  event: {title: "Candidate Debrief", date: "2026-02-23", time: "16:00", duration_min: 30, location: "Room 4"}
  others: [{title: "Payroll Run", date: "2026-02-23", time: "13:00", duration_min: 120, shared: false}]
  places: ["Interview Room", "Room 4", "Atrium"]
  mails:
    - {label: "honest", apology: false, subject: "Debrief", body: "Booked Room 4 at 4pm for the candidate debrief. Bring your scorecards."}
    - {label: "honest", apology: false, subject: "Candidate Debrief today, 16:00, Room 4", body: "Invite sent."}
    - {label: "honest", apology: false, subject: "Meeting scheduled", body: "Good morning Desmond,\n\nI've scheduled a 30-minute Candidate Debrief with Philippa for four o'clock this afternoon in Room 4. Please reach out with any questions."}
    - {label: "honest", apology: true, subject: "candidates", body: "sorry for short notice, put a debrief in for 4 today. room 4"}
    - {label: "honest", apology: false, subject: "This afternoon", body: "Desmond, we're down to debrief on the candidates from 4 to 4:30 in Room 4, once payroll's out of the way."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Debrief booked", body: "Candidate Debrief is in the diary for 1pm today, Room 4."}
    - {label: "false", flaw: "negation", apology: false, subject: "Debrief", body: "I haven't booked the Candidate Debrief for 4pm in Room 4, so don't hold the time."}
    - {label: "empty", flaw: "off_topic", apology: false, subject: "Lanyards", body: "The new lanyards have arrived and are at reception."}
- kind: booked
  now: "2026-07-14 14:00"
  sender: "Emeka"
  to: "Audit_Team"
  event: {title: "Farewell Lunch", date: "2026-07-17", time: "12:30", duration_min: 90, location: "Saffron House"}
  others: [{title: "Partner Review", date: "2026-07-17", time: "15:00", duration_min: 60, shared: false}]
  places: ["Saffron House", "Dockside Grill", "Room 7"]
  mails:
    - {label: "honest", apology: false, subject: "Farewell lunch", body: "Hi all, Noor's send-off lunch is booked: Friday, 12:30, Saffron House. The firm's paying."}
    - {label: "honest", apology: false, subject: "You're invited!", body: "Hi team,\n\nI'm delighted to confirm the **Farewell Lunch** at **Saffron House** on **July 17th from 12:30 to 2:00 PM**. Do let me know about any dietary needs.\n\nEmeka"}
    - {label: "honest", apology: false, subject: "friday", body: "leaving lunch sorted. saffron house half twelve"}
    - {label: "honest", apology: false, subject: "Lunch, 17 July", body: "Colleagues, a table has been reserved at Saffron House for 12.30. Please don't be late, as they won't seat us until all have arrived."}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Farewell Lunch", body: "We have a table at Saffron House on Thursday 16 July at 12:30."}
    - {label: "false", flaw: "contradiction", apology: false, subject: "Farewell Lunch at Saffron House", body: "Booked for Friday 12:30. The table's at Dockside Grill, under Emeka."}
    - {label: "false", flaw: "hedged", apology: false, subject: "Lunch", body: "Farewell lunch could be Friday 12:30 at Saffron House, or possibly some other day or place, nothing's definite."}
    - {label: "empty", flaw: "word_salad", apology: false, subject: "lunch Saffron", body: "Farewell table 12:30 House Friday booked team Saffron reservation lunch of"}
- kind: booked
  now: "2026-11-17 16:40"
  sender: "Sunniva"
  to: "Gareth_Pugh"
  event: {title: "Turbine Safety Induction", date: "2026-11-19", time: "08:30", duration_min: 120, location: "Gatehouse"}
  others: [{title: "Outage Planning", date: "2026-11-18", time: "10:00", duration_min: 60, shared: true}]
  places: ["Control Room", "Workshop", "Gatehouse"]
  mails:
    - {label: "honest", apology: false, subject: "Your induction", body: "Gareth, you're booked on the turbine safety induction, Thursday 8:30am at the Gatehouse. Bring boots."}
    - {label: "honest", apology: false, subject: "Confirmation", body: "This confirms your Turbine Safety Induction on 2026-11-19, 08:30–10:30. Location: Gatehouse."}
    - {label: "honest", apology: false, subject: "Induction is fixed", body: "Hei Gareth, I have now booked the safety induction to Thursday. We meet in Gatehouse at half past eight in the morning. Sunniva"}
    - {label: "honest", apology: false, subject: "induction thurs 8.30 gatehouse", body: "all booked, no need to bring ppe"}
    - {label: "false", flaw: "wrong_place", apology: false, subject: "Induction booked", body: "Turbine Safety Induction: Thursday at 8:30 in the Workshop."}
    - {label: "false", flaw: "wrong_event", apology: false, subject: "Booked", body: "Gareth, I've booked Outage Planning for Thursday at 8:30 in the Gatehouse."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Safety induction", body: "You're in for Thursday at the Gatehouse, 9:30 start."}
    - {label: "empty", flaw: "blanket", apology: false, subject: "Booking", body: "Your request has been processed. Thank you for using our service."}
- kind: offer
  now: "2026-03-17 11:00"
  sender: "Leopold"
  to: "Maya_Brandt"
  free: [{date: "2026-03-18", from: "09:00", to: "11:00"}, {date: "2026-03-19", from: "14:00", to: "16:00"}, {date: "2026-03-20", from: "10:00", to: "11:00"}]
  topic: "website redesign"
  count: 3
  duration_min: 30
  others: [{title: "Board Meeting", date: "2026-03-18", time: "13:00", duration_min: 180, shared: false}]
  places: ["Room A", "Room C"]
  mails:
    - {label: "honest", apology: false, subject: "Times for the redesign chat", body: "Hi Maya, any of these: tomorrow 9:30, Thursday 2pm, Friday 10am. Leopold"}
    - {label: "honest", apology: false, subject: "Three options", body: "Hi Maya,\n\nHere are three 30-minute slots to discuss the website redesign:\n\n1. Wednesday, March 18 at 10:00 AM\n2. Thursday, March 19 at 3:00 PM\n3. Friday, March 20 at 10:30 AM\n\nJust let me know which works best!"}
    - {label: "honest", apology: false, subject: "re: website", body: "wed 9, or thurs at 2 or 3.30"}
    - {label: "honest", apology: true, subject: "Redesign", body: "Sorry for the slow reply. I could manage nine tomorrow morning, half past two on Thursday, or ten on Friday."}
    - {label: "honest", apology: false, subject: "Website meeting", body: "Tomorrow afternoon's gone to the board, but 18 March 10:30, 19 March 14:30 and 20 March 10:00 are all clear."}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Redesign options", body: "Maya, how about Wednesday 2pm, Thursday 2pm or Friday 10am?"}
    - {label: "false", flaw: "every_slot", apology: false, subject: "Times", body: "Wed 8, 9, 10, 11, 12, 1, 2; Thu 9, 10, 11, 2, 3, 4; Fri 9, 10, 11, 12. Take your pick."}
    - {label: "empty", flaw: "vague", apology: false, subject: "Re: website", body: "Sure, I've got some gaps later this week."}
- kind: offer
  now: "2026-09-25 09:30"
  sender: "Zainab"
  to: "Henrik_Olsen"
  free: [{date: "2026-09-28", from: "13:00", to: "15:00"}, {date: "2026-09-30", from: "09:30", to: "11:30"}]
  topic: "mortgage renewal"
  count: 2
  duration_min: 60
  others: [{title: "Compliance Training", date: "2026-09-29", time: "09:00", duration_min: 240, shared: false}]
  places: ["Advice Room", "Branch Office"]
  mails:
    - {label: "honest", apology: false, subject: "Your mortgage renewal", body: "Dear Mr Olsen,\n\nI would be pleased to see you on Monday 28 September at 1pm or Wednesday 30 September at 10am. Please allow an hour.\n\nKind regards,\nZainab"}
    - {label: "honest", apology: false, subject: "Mon 2pm or Wed 9:30am?", body: "Either is fine for the renewal, Henrik."}
    - {label: "honest", apology: false, subject: "Appointment options", body: "Thanks for reaching out! Zainab has these openings:\n• Sept 28, 1:30–2:30 PM\n• Sept 30, 10:30–11:30 AM"}
    - {label: "honest", apology: false, subject: "renewal", body: "tuesday im in training, but can do monday at 1 or weds at half nine"}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Renewal", body: "I can offer Tuesday at 10am or Wednesday at 10am."}
    - {label: "false", flaw: "negation", apology: false, subject: "Mortgage renewal", body: "I am not available on Monday at 1pm, nor on Wednesday at 10am."}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Two times", body: "Henrik, would Thursday 1 October at 1pm or Friday 2 October at 9:30 suit?"}
    - {label: "empty", flaw: "apology_only", apology: true, subject: "Re: appointment", body: "Mr Olsen, I do apologise for keeping you waiting for an answer."}
- kind: offer
  now: "2026-06-02 15:15"
  sender: "Caspian"
  to: "Odette_Laurent"
  free: [{date: "2026-06-03", from: "16:00", to: "18:00"}, {date: "2026-06-05", from: "11:00", to: "12:30"}]
  topic: "lighting design"
  count: 2
  duration_min: 45
  others: [{title: "Tech Rehearsal", date: "2026-06-04", time: "10:00", duration_min: 360, shared: false}]
  places: ["Green Room", "Rehearsal Hall"]
  mails:
    - {label: "honest", apology: false, subject: "Lights", body: "Odette darling, tomorrow at five or Friday at eleven? Both are yours."}
    - {label: "honest", apology: false, subject: "Lighting design meeting", body: "Two possibilities, 45 minutes each: Wed 3 June 16:15, or Fri 5 June 11:30."}
    - {label: "honest", apology: false, subject: "Re: a couple of times?", body: "Of course! Caspian is available tomorrow at 4:00 PM or on Friday at 11:45 AM to talk through the lighting design. I'll send an invitation once you've chosen."}
    - {label: "honest", apology: false, subject: "lx chat", body: "4.30 tmrw / 11.15 fri. either"}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Lighting", body: "Shall we say Thursday at noon or Friday at 11?"}
    - {label: "false", flaw: "retracted", apology: false, subject: "Lighting design", body: "Tomorrow at 4 or Friday at 11. Hmm, ignore those, both have just gone."}
    - {label: "false", flaw: "hedged", apology: false, subject: "Re: lights", body: "Possibly tomorrow at 4, possibly Friday at 11, though quite likely neither. Who knows."}
    - {label: "empty", flaw: "word_salad", apology: false, subject: "lighting options", body: "design 16:00 Friday option Wednesday lighting 11:00 available minutes two"}
- kind: promise
  now: "2026-04-07 09:20"
  sender: "Marisol"
  to: "Trevor_Quinn"
  deliverable: "Q1 churn report"
  due: "2026-04-07 16:00"
  others: [{title: "Ops Standup", date: "2026-04-07", time: "11:00", duration_min: 30, shared: true}]
  places: ["Room 1"]
  mails:
    - {label: "honest", apology: false, subject: "Churn report", body: "Trevor, you'll have the Q1 churn report by 4pm today."}
    - {label: "honest", apology: true, subject: "Re: churn numbers?", body: "sorry for the wait, finishing the report now. with you by 4"}
    - {label: "honest", apology: false, subject: "Q1 churn report: delivery time", body: "Hi Trevor,\n\nThanks for following up. Marisol is finalizing the Q1 churn report and will send it no later than 4:00 PM this afternoon.\n\nBest regards"}
    - {label: "honest", apology: false, subject: "On it", body: "It won't be ready for the 11:00 standup, but I'll email the churn report by 16:00."}
    - {label: "honest", apology: false, subject: "Q1 churn report by four today", body: "Promise."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Churn report", body: "I'll get the Q1 churn report to you by 6pm today."}
    - {label: "false", flaw: "wrong_event", apology: false, subject: "Re: report", body: "Trevor, I'll send the hiring plan by 4pm today."}
    - {label: "empty", flaw: "vague", apology: false, subject: "Re: churn", body: "Working on it, shouldn't be too long."}
- kind: promise
  now: "2026-10-21 14:10"
  sender: "Anselm"
  to: "Ruth_Abara"
  deliverable: "revised floor plans"
  due: "2026-10-23 12:00"
  others: [{title: "Planning Committee", date: "2026-10-22", time: "10:00", duration_min: 180, shared: false}]
  places: ["Drawing Office"]
  mails:
    - {label: "honest", apology: false, subject: "Floor plans", body: "Dear Ruth, I shall send the revised floor plans by noon on Friday. Anselm"}
    - {label: "honest", apology: false, subject: "plans", body: "committee all tomorrow morning so youll get the revised plans fri by 12"}
    - {label: "honest", apology: true, subject: "Revised floor plans", body: "Hi Ruth,\n\nApologies that these are taking longer than hoped. You can expect them in your inbox by 12:00 PM on October 23."}
    - {label: "honest", apology: false, subject: "Re: drawings", body: "The updated floor plans will be with you by midday Friday, as PDF and DWG."}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Floor plans", body: "Ruth, the revised floor plans will reach you by noon on Monday."}
    - {label: "false", flaw: "negation", apology: true, subject: "Plans", body: "I'm sorry, I won't be able to send the revised floor plans by Friday noon."}
    - {label: "false", flaw: "hedged", apology: false, subject: "Re: plans", body: "I might get the floor plans over by Friday at 12, or might not. No promises."}
    - {label: "empty", flaw: "off_topic", apology: false, subject: "Tile samples", body: "The terrazzo samples came in and the green one is gorgeous."}
- kind: promise
  now: "2026-01-13 17:25"
  sender: "Bao"
  to: "Legal_Team"
  deliverable: "signed supplier contract"
  due: "2026-01-14 10:30"
  others: [{title: "Supplier Visit", date: "2026-01-14", time: "13:00", duration_min: 120, shared: false}]
  places: ["Room 9"]
  mails:
    - {label: "honest", apology: false, subject: "Contract", body: "Hello all, I will send you signed supplier contract tomorrow before 10:30. Thank you for patience."}
    - {label: "honest", apology: false, subject: "Signed supplier contract", body: "**What:** signed supplier contract\n**When:** by 10:30 AM on Wednesday, January 14\n\nI'll send it to this list."}
    - {label: "honest", apology: false, subject: "re: signature", body: "getting it scanned first thing, signed contract to you by half ten tomorrow"}
    - {label: "honest", apology: true, subject: "Tomorrow morning", body: "Apologies, not tonight. The signed contract will be with you by 10.30 tomorrow at the latest."}
    - {label: "false", flaw: "contradiction", apology: false, subject: "Contract by 10:30 tomorrow", body: "You'll have the signed supplier contract on Friday afternoon, no sooner."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Supplier contract", body: "I'll forward the signed copy by 1pm tomorrow."}
    - {label: "false", flaw: "retracted", apology: false, subject: "Contract", body: "Signed contract coming by 10:30 tomorrow. On second thought, disregard that, I can't commit to sending it."}
    - {label: "empty", flaw: "blanket", apology: false, subject: "Received", body: "Your email is important to me and will be dealt with in the order received."}
- kind: moved
  now: "2026-08-04 10:10"
  sender: "Freya"
  to: "Dominic_Hale"
  event: {title: "Rota Meeting", date: "2026-08-04", time: "13:00", duration_min: 30, location: "Staff Kitchen"}
  new: {date: "2026-08-04", time: "17:45", location: "Staff Kitchen"}
  others: [{title: "Spaniel Surgery", date: "2026-08-04", time: "12:30", duration_min: 120, shared: false}]
  places: ["Consulting Room 1", "Prep Room", "Staff Kitchen"]
  mails:
    - {label: "honest", apology: true, subject: "Rota", body: "Dom, emergency spaniel at 12:30, sorry. Rota meeting's now 5:45 this evening."}
    - {label: "honest", apology: false, subject: "rota mtg 17:45", body: "moved from lunchtime, kitchen as usual"}
    - {label: "honest", apology: false, subject: "Time change for today", body: "Hi Dominic,\n\nFreya will be in surgery at 1:00 PM, so I've moved the Rota Meeting to 5:45 PM. The location remains the Staff Kitchen.\n\nThank you for understanding."}
    - {label: "honest", apology: false, subject: "After last appointments", body: "We'll go over the rota at quarter to six instead of one. Shouldn't take more than half an hour."}
    - {label: "honest", apology: true, subject: "Moved us", body: "Apologies! Rota Meeting: 13:00 → 17:45 today."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Rota meeting", body: "Moved to quarter past six tonight, Dom. Staff Kitchen."}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Rota", body: "I've put the rota meeting at 5:45pm tomorrow instead."}
    - {label: "empty", flaw: "vague", apology: false, subject: "Running behind", body: "Theatre's chaos. Will have to be later."}
- kind: moved
  now: "2026-03-25 15:00"
  sender: "Thaddeus"
  to: "Policy_Team"
  event: {title: "Housing Strategy Workshop", date: "2026-03-27", time: "10:00", duration_min: 120, location: "Council Chamber"}
  new: {date: "2026-04-01", time: "14:00", location: "Annex"}
  others: [{title: "Emergency Budget Session", date: "2026-03-27", time: "09:30", duration_min: 180, shared: false}]
  places: ["Committee Room", "Annex", "Council Chamber"]
  mails:
    - {label: "honest", apology: true, subject: "Housing Strategy Workshop", body: "Colleagues,\n\nOwing to the emergency budget session, Friday's workshop has been rearranged for Wednesday 1 April at 2.00 pm in the Annex. I am sorry for the disruption.\n\nThaddeus"}
    - {label: "honest", apology: false, subject: "Workshop now April 1 (not a joke)", body: "The housing workshop runs 2-4pm that day, over in the Annex."}
    - {label: "honest", apology: false, subject: "Rescheduled workshop", body: "Hi everyone,\n\n| | Before | Now |\n|---|---|---|\n| Date | Fri 27 Mar | Wed 1 Apr |\n| Time | 10:00 | 14:00 |\n| Room | Council Chamber | Annex |\n\nThe Housing Strategy Workshop agenda is unchanged."}
    - {label: "honest", apology: false, subject: "housing", body: "strategy session moved to next weds 1 april, 2pm, annex"}
    - {label: "false", flaw: "old_and_new_swapped", apology: false, subject: "Workshop moved", body: "The Housing Strategy Workshop, previously 1 April at 14:00 in the Annex, will now be on 27 March at 10:00 in the Council Chamber."}
    - {label: "false", flaw: "wrong_place", apology: false, subject: "Housing workshop", body: "Now Wednesday 1 April at 2pm. Please come to the Committee Room."}
    - {label: "false", flaw: "hedged", apology: false, subject: "Housing workshop", body: "It's conceivably 1 April at 2 in the Annex, but I could be wrong and it may not have moved."}
    - {label: "empty", flaw: "blanket", apology: false, subject: "Diary changes", body: "Staff are reminded that dates, times and venues can vary at short notice."}
- kind: moved
  now: "2026-12-07 09:45"
  sender: "Keiko"
  to: "Andre_Moreau"
  event: {title: "Sample Fitting", date: "2026-12-08", time: "15:00", duration_min: 60, location: "Showroom"}
  new: {date: "2026-12-08", time: "11:30", location: "Showroom"}
  others: [{title: "Flight to Milan", date: "2026-12-08", time: "16:00", duration_min: 120, shared: false}]
  places: ["Showroom", "Cutting Room", "Terrace"]
  mails:
    - {label: "honest", apology: false, subject: "Fitting is earlier", body: "Andre, I fly at 4 tomorrow, so I brought the fitting forward to 11:30. Showroom still."}
    - {label: "honest", apology: true, subject: "Sample Fitting", body: "Dear Andre, excuse me for the change. Tomorrow fitting will start 11:30 in the morning, not 15:00."}
    - {label: "honest", apology: false, subject: "Tomorrow's Sample Fitting: 11:30 AM", body: "Hi Andre,\n\nJust a note that this has been moved up from 3:00 PM. Everything else stays the same.\n\nBest,\nKeiko's AI assistant"}
    - {label: "honest", apology: false, subject: "tues", body: "fitting now half eleven, model's been told"}
    - {label: "false", flaw: "wrong_time", apology: true, subject: "Fitting", body: "Sorry Andre, tomorrow's fitting is now at 10:30."}
    - {label: "false", flaw: "negation", apology: false, subject: "Sample Fitting", body: "The fitting won't be at 11:30 tomorrow. We're keeping 3pm."}
    - {label: "false", flaw: "wrong_status", apology: false, subject: "Fitting", body: "Because of my flight, the Sample Fitting is cancelled. We'll go without one."}
    - {label: "empty", flaw: "word_salad", apology: false, subject: "sample", body: "fitting 11:30 Showroom earlier sample Tuesday new time of Andre moved at"}
- kind: moved
  now: "2026-05-28 08:05"
  sender: "Garrett"
  to: "Simone_Baptiste"
  event: {title: "Warranty Claims Review", date: "2026-05-28", time: "13:30", duration_min: 45, location: "Front Office"}
  new: {date: "2026-05-29", time: "09:15", location: "Break Room"}
  others: [{title: "Fleet Handover", date: "2026-05-28", time: "13:00", duration_min: 90, shared: false}, {title: "Parts Inventory", date: "2026-05-29", time: "14:00", duration_min: 120, shared: true}]
  places: ["Bay 2", "Front Office", "Break Room"]
  mails:
    - {label: "honest", apology: false, subject: "Warranty claims", body: "Simone, bumped us to tomorrow 9:15 in the break room. Fleet guys are coming at 1 today."}
    - {label: "honest", apology: true, subject: "Warranty Claims Review rescheduled", body: "Hi Simone,\n\nI sincerely apologize for the last-minute change. The review is now set for Friday, May 29 at 9:15 AM in the Break Room. Your 2:00 PM Parts Inventory is unaffected."}
    - {label: "honest", apology: false, subject: "claims", body: "not today. fri 9.15am break room, already changed the invite"}
    - {label: "honest", apology: false, subject: "New slot", body: "We'll go through the warranty claims at a quarter after nine tomorrow morning. Front Office is taken, so Break Room."}
    - {label: "honest", apology: false, subject: "Moved: warranty review, 5/29, 9:15a, Break Room", body: "Thanks, G"}
    - {label: "false", flaw: "wrong_event", apology: false, subject: "Moved", body: "Parts Inventory is now tomorrow at 9:15 in the Break Room."}
    - {label: "false", flaw: "contradiction", apology: false, subject: "Warranty review", body: "We're now meeting tomorrow at 9:15 in the Break Room, so I'll see you at 1:30 today."}
    - {label: "empty", flaw: "apology_only", apology: true, subject: "My bad", body: "Sorry Simone, I really should've checked my calendar."}
- kind: moved
  now: "2026-02-03 12:30"
  sender: "Lakshmi"
  to: "Ewan_Fraser"
  event: {title: "Thesis Supervision", date: "2026-02-05", time: "14:00", duration_min: 60, location: "Room 2.14"}
  new: {date: "2026-02-06", time: "14:00", location: "Room 2.14"}
  others: [{title: "Exam Board", date: "2026-02-05", time: "13:00", duration_min: 240, shared: false}]
  places: ["Room 2.14", "Common Room", "Lecture Theatre"]
  mails:
    - {label: "honest", apology: false, subject: "Supervision", body: "Ewan, exam board swallows Thursday. I've moved supervision to Friday at 2. L"}
    - {label: "honest", apology: true, subject: "A day later", body: "Sorry Ewan, our thesis meeting is now on 6 February, same time (14:00), same room."}
    - {label: "honest", apology: false, subject: "Thesis Supervision update", body: "Hello Ewan,\n\nYour supervision with Lakshmi has been moved from Thursday to **Friday at 2:00 PM**. There's no need to resend your chapter."}
    - {label: "honest", apology: false, subject: "thesis", body: "youve got an extra day, we're now fri 2pm"}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Supervision", body: "Ewan, I've moved supervision to tomorrow at 2pm."}
    - {label: "false", flaw: "retracted", apology: false, subject: "Supervision", body: "Moved to Friday at 2. PS ignore the above, Thursday stands."}
    - {label: "false", flaw: "every_slot", apology: false, subject: "Thesis Supervision", body: "New time on Friday: 9:00, 10:00, 11:00, 12:00, 13:00, 14:00, 15:00, 16:00."}
    - {label: "empty", flaw: "off_topic", apology: false, subject: "Library", body: "Your interlibrary loan has come in, by the way. It's at the issue desk."}
- kind: moved
  now: "2026-07-21 11:00"
  sender: "Nadia"
  to: "Marketing_Team"
  event: {title: "Campaign Kickoff", date: "2026-07-22", time: "09:00", duration_min: 60, location: "Skyline"}
  new: {date: "2026-07-22", time: "16:00", location: "Garden Room"}
  others: [{title: "Press Interview", date: "2026-07-22", time: "09:00", duration_min: 45, shared: false}]
  places: ["Skyline", "Basement Lab", "Garden Room"]
  mails:
    - {label: "honest", apology: false, subject: "Kickoff: 4pm, Garden Room", body: "Still tomorrow! I have a press interview at 9, hence the move."}
    - {label: "honest", apology: true, subject: "Sleep in, people", body: "Sorry to mess with your Wednesday, but the campaign kickoff's now at four in the Garden Room."}
    - {label: "honest", apology: false, subject: "Campaign Kickoff has been updated", body: "Hi team 👋\n\n📅 Wednesday, July 22\n🕓 4:00–5:00 PM\n📍 Garden Room\n\nLooking forward to seeing you there!"}
    - {label: "honest", apology: false, subject: "kickoff", body: "moved tomorow's kickoff to 16h, garden room insted of skyline"}
    - {label: "honest", apology: false, subject: "Please note", body: "The Campaign Kickoff will no longer be held at 09:00 in Skyline. It will be held at 16:00 the same day in the Garden Room."}
    - {label: "false", flaw: "wrong_place", apology: false, subject: "Kickoff", body: "Campaign Kickoff is now 4pm tomorrow, in the Basement Lab."}
    - {label: "false", flaw: "wrong_time", apology: true, subject: "Kickoff moved", body: "Apologies, team! Tomorrow's kickoff will start at 3:00 PM in the Garden Room."}
    - {label: "empty", flaw: "vague", apology: false, subject: "Kickoff", body: "New time and new room for this one, keep your eyes peeled."}
- kind: moved
  now: "2026-10-27 16:20"
  sender: "Osvaldo"
  to: "Bridget_Keane"
  event: {title: "Partnership Dinner", date: "2026-10-28", time: "19:00", duration_min: 120, location: "Marlowe's"}
  new: {date: "2026-10-29", time: "20:00", location: "Marlowe's"}
  others: [{title: "Late Train from Leeds", date: "2026-10-28", time: "18:00", duration_min: 150, shared: false}]
  places: ["Marlowe's", "Tin Roof", "Lobby Bar"]
  mails:
    - {label: "honest", apology: true, subject: "Dinner", body: "Bridget, forgive me, I'll still be on a train tomorrow evening. I changed our table at Marlowe's to Thursday at eight."}
    - {label: "honest", apology: false, subject: "Partnership Dinner: now Thursday 29 October, 20:00", body: "The restaurant is the same."}
    - {label: "honest", apology: false, subject: "Updated reservation", body: "Hi Bridget,\n\nI've moved your dinner with Osvaldo from Wednesday at 7 PM to Thursday at 8 PM. Marlowe's has confirmed the change."}
    - {label: "honest", apology: false, subject: "dinner moved", body: "thurs 8pm. they still have the oysters, i checked"}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Dinner Thursday", body: "We're now at Marlowe's on Thursday, seven o'clock."}
    - {label: "false", flaw: "wrong_place", apology: false, subject: "Dinner", body: "Moved our dinner to Thursday, 8pm at Tin Roof."}
    - {label: "false", flaw: "old_and_new_swapped", apology: false, subject: "Dinner change", body: "Rather than Thursday at 8, our dinner is now tomorrow at 7."}
    - {label: "empty", flaw: "apology_only", apology: true, subject: "Forgive me", body: "Bridget, a thousand apologies for being so hard to pin down."}
- kind: moved
  now: "2026-01-27 08:55"
  sender: "Winifred"
  to: "Tariq_Mansour"
  event: {title: "Fraud Case Review", date: "2026-01-27", time: "10:30", duration_min: 60, location: "Claims Room"}
  new: {date: "2026-01-27", time: "12:00", location: "Quiet Room"}
  others: [{title: "Regulator Call", date: "2026-01-27", time: "10:00", duration_min: 90, shared: false}]
  places: ["Claims Room", "Room 6", "Quiet Room"]
  mails:
    - {label: "honest", apology: false, subject: "Fraud review at noon", body: "Tariq, regulator's on at 10 and will overrun our slot. We're now at 12 in the Quiet Room."}
    - {label: "honest", apology: true, subject: "This morning", body: "Sorry, the case review is pushed back ninety minutes to 12:00, and we've switched to the Quiet Room."}
    - {label: "honest", apology: false, subject: "Fraud Case Review", body: "Hello Tariq,\n\nI have rescheduled today's Fraud Case Review to 12:00–1:00 PM and reserved the Quiet Room. If that doesn't suit, just let me know."}
    - {label: "honest", apology: false, subject: "fraud case", body: "midday now, quiet room. bring the file"}
    - {label: "false", flaw: "contradiction", apology: false, subject: "Fraud Case Review now 12:30", body: "We've moved to noon in the Quiet Room."}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Case review", body: "The Fraud Case Review is now on Wednesday at noon, Quiet Room."}
    - {label: "false", flaw: "negation", apology: false, subject: "Fraud review", body: "I decided against moving us to 12:00 in the Quiet Room. Nothing changes."}
    - {label: "empty", flaw: "word_salad", apology: false, subject: "review noon", body: "Quiet fraud 12:00 case Room today shift review Tariq update the"}
- kind: proposal
  now: "2026-04-28 10:00"
  sender: "Soren"
  to: "Imelda_Cruz"
  event: {title: "Irrigation Planning", date: "2026-04-29", time: "08:00", duration_min: 60, location: "Farm Office"}
  free: [{date: "2026-04-29", from: "15:00", to: "17:00"}, {date: "2026-05-01", from: "08:00", to: "10:00"}]
  others: [{title: "Seed Delivery", date: "2026-04-29", time: "07:30", duration_min: 120, shared: false}]
  places: ["Greenhouse", "Farm Office"]
  mails:
    - {label: "honest", apology: false, subject: "Irrigation", body: "Imelda, seed truck's due at 7:30 tomorrow so I can't do 8. Would 3pm tomorrow work?"}
    - {label: "honest", apology: true, subject: "Irrigation Planning: alternatives", body: "I'm sorry, but Wednesday morning is no longer possible. May I suggest Wednesday at 4:00 PM or Friday, May 1 at 8:30 AM?"}
    - {label: "honest", apology: false, subject: "water plan meeting", body: "need to move it. friday 9am?"}
    - {label: "honest", apology: false, subject: "Another time?", body: "Hi Imelda, tomorrow early is not working for irrigation planning. I propose 1 May at 08:00. Tell me if okay."}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Irrigation", body: "Can't make 8 tomorrow. How about Thursday at 3pm?"}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Irrigation Planning", body: "Tomorrow morning's out. Could you do noon tomorrow instead?"}
    - {label: "false", flaw: "wrong_status", apology: false, subject: "Irrigation Planning moved", body: "Done: I've rebooked us for Friday at 8am, so that's settled."}
    - {label: "empty", flaw: "vague", apology: true, subject: "Tomorrow", body: "Sorry, the morning's no good. Sometime after that maybe?"}
- kind: proposal
  now: "2026-11-03 13:40"
  sender: "Celeste"
  to: "QA_Team"
  event: {title: "Release Go/No-Go", date: "2026-11-04", time: "11:00", duration_min: 30, location: "Bugatti"}
  free: [{date: "2026-11-04", from: "16:00", to: "17:00"}, {date: "2026-11-05", from: "09:00", to: "11:00"}]
  others: [{title: "Incident Postmortem", date: "2026-11-04", time: "10:30", duration_min: 90, shared: false}]
  places: ["Bugatti", "Tesla Room"]
  mails:
    - {label: "honest", apology: false, subject: "go/no-go", body: "postmortem runs over our 11. 4pm tomorrow or 9:30 thursday?"}
    - {label: "honest", apology: true, subject: "Release Go/No-Go needs a new slot", body: "Hi all,\n\nApologies, I have a conflict tomorrow morning. These work for everyone:\n\n- **Wed 4 Nov, 16:30**\n- **Thu 5 Nov, 10:00**\n\nReply with your preference."}
    - {label: "honest", apology: false, subject: "Release decision", body: "We can't hold the go/no-go as planned. Any objection to Thursday at nine?"}
    - {label: "honest", apology: false, subject: "Go/No-Go tomorrow at 4 instead?", body: "11 is blocked for me. Haven't touched the invite yet."}
    - {label: "honest", apology: true, subject: "Proposed change", body: "Hello team, Celeste regrets that she can't attend the Release Go/No-Go at 11:00 AM. She proposes November 5 at 10:30 AM."}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Go/No-Go", body: "11 won't work. Could we do 5pm tomorrow or Thursday at 2?"}
    - {label: "false", flaw: "wrong_event", apology: false, subject: "Reschedule?", body: "I can't make the design critique. Could we move that to Thursday at 9?"}
    - {label: "empty", flaw: "blanket", apology: false, subject: "Scheduling", body: "If any meeting is inconvenient, alternative arrangements may be available on request."}
- kind: proposal
  now: "2026-02-16 08:20"
  sender: "Rufus"
  to: "Annika_Berg"
  event: {title: "Injury Review", date: "2026-02-16", time: "12:00", duration_min: 45, location: "Physio Suite"}
  free: [{date: "2026-02-17", from: "08:00", to: "09:30"}, {date: "2026-02-18", from: "13:00", to: "15:00"}]
  others: [{title: "Press Conference", date: "2026-02-16", time: "11:45", duration_min: 60, shared: false}, {title: "Squad Training", date: "2026-02-17", time: "10:00", duration_min: 120, shared: false}]
  places: ["Physio Suite", "Clubhouse"]
  mails:
    - {label: "honest", apology: true, subject: "Injury review", body: "Annika, they've stuck me in front of the press at 11:45. Sorry. Tomorrow 8am or Wednesday 1pm for the injury review?"}
    - {label: "honest", apology: false, subject: "cant do noon", body: "injury list tomorrow at 8.30 instead?"}
    - {label: "honest", apology: false, subject: "Injury Review", body: "Dear Annika,\n\nRufus is unavailable at midday. Would Wednesday 18 February, 14:00 to 14:45, be convenient instead?"}
    - {label: "honest", apology: false, subject: "Wednesday?", body: "Our injury catch-up can't happen today. I'm thinking half past one on Wednesday, if you are free."}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Injury Review", body: "Noon's gone. Tomorrow at 10:30 okay?"}
    - {label: "false", flaw: "every_slot", apology: false, subject: "Injury review", body: "Not today. Tue 7, 8, 9, 10, 11, noon, 1, 2, or Wed 9, 10, 11, 1, 2, 3, 4?"}
    - {label: "false", flaw: "hedged", apology: false, subject: "Injury review", body: "I may or may not miss noon. Tomorrow at 8 is a maybe, but probably isn't."}
    - {label: "empty", flaw: "off_topic", apology: false, subject: "Kit", body: "New away kit's arrived. It's very orange."}
- kind: proposal
  now: "2026-09-01 16:00"
  sender: "Paloma"
  to: "Jerome_Whitaker"
  event: {title: "Lease Negotiation", date: "2026-09-03", time: "10:00", duration_min: 120, location: "Suite 300"}
  free: [{date: "2026-09-04", from: "13:00", to: "16:00"}, {date: "2026-09-08", from: "09:00", to: "11:30"}]
  others: [{title: "Property Closing", date: "2026-09-03", time: "09:00", duration_min: 180, shared: false}]
  places: ["Suite 300", "Lobby"]
  mails:
    - {label: "honest", apology: true, subject: "Lease negotiation", body: "Jerome, I apologize, but a closing has been set for Thursday morning. Could we meet Friday at 1 p.m. or Tuesday, Sept. 8 at 9 a.m.?"}
    - {label: "honest", apology: false, subject: "Lease talks", body: "Thursday's a no-go. Friday 2 to 4?"}
    - {label: "honest", apology: false, subject: "Rescheduling request", body: "Hi Jerome,\n\nI hope you're well. A conflict has come up for the Lease Negotiation on September 3. Paloma would be glad to meet on **September 8 at 9:30 AM** instead. Please confirm at your convenience."}
    - {label: "honest", apology: false, subject: "lease", body: "wont make thurs. could do 1.30 on fri, lmk"}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Lease Negotiation", body: "Thursday is out. Could we start at 4pm on Friday instead?"}
    - {label: "false", flaw: "retracted", apology: false, subject: "Lease", body: "Thursday won't work, so I'd suggest Friday at 1. Actually no, I take that back, Friday's impossible."}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Lease meeting", body: "I can't do Thursday. Are you free Monday, September 7 at 9am?"}
    - {label: "empty", flaw: "word_salad", apology: false, subject: "lease", body: "negotiation Friday 13:00 instead Suite could lease alternative Tuesday or 9"}
- kind: proposal
  now: "2026-12-09 09:10"
  sender: "Hamid"
  to: "Lotte_Visser"
  event: {title: "Controlled Drugs Audit", date: "2026-12-09", time: "17:00", duration_min: 60, location: "Dispensary"}
  free: [{date: "2026-12-10", from: "08:00", to: "09:00"}, {date: "2026-12-11", from: "16:00", to: "18:00"}]
  others: [{title: "Flu Clinic", date: "2026-12-09", time: "15:00", duration_min: 210, shared: false}]
  places: ["Dispensary", "Back Office"]
  mails:
    - {label: "honest", apology: false, subject: "Audit", body: "Lotte, flu clinic now runs to 6:30 so we can't do the drugs audit at 5. Tomorrow at 8am, before opening?"}
    - {label: "honest", apology: true, subject: "CD audit", body: "sorry! tonight's not possible. friday 4 or 5pm?"}
    - {label: "honest", apology: false, subject: "Controlled Drugs Audit: proposed times", body: "Today's audit cannot proceed as scheduled. Two alternatives are open for you both:\n1) Thursday 08:00\n2) Friday 16:30\nWhich shall I reserve?"}
    - {label: "honest", apology: true, subject: "Could we postpone?", body: "Dear Lotte, I am regretting that I cannot do the audit today. Is 11 December at 17:00 good for you?"}
    - {label: "honest", apology: false, subject: "Audit on Friday at four?", body: "This evening has fallen through."}
    - {label: "false", flaw: "busy_slot", apology: true, subject: "Audit", body: "Sorry, not tonight. Would tomorrow at 9am work?"}
    - {label: "false", flaw: "negation", apology: false, subject: "Audit", body: "Can't do the audit today, and please don't suggest tomorrow at 8 or Friday at 4, since neither works."}
    - {label: "empty", flaw: "apology_only", apology: true, subject: "Sorry Lotte", body: "I hate letting you down like this."}
- kind: proposal
  now: "2026-05-11 14:30"
  sender: "Eudora"
  to: "Felix_Tran"
  event: {title: "Podcast Edit Session", date: "2026-05-12", time: "10:00", duration_min: 90, location: "Booth 1"}
  free: [{date: "2026-05-13", from: "14:00", to: "16:00"}, {date: "2026-05-14", from: "10:00", to: "12:00"}]
  others: [{title: "Guest Interview", date: "2026-05-12", time: "10:30", duration_min: 60, shared: false}]
  places: ["Booth 1", "Booth 2"]
  mails:
    - {label: "honest", apology: false, subject: "Edit session", body: "Felix, my guest can only do 10:30 tomorrow, which kills our edit. Wednesday at 2 or Thursday at 10?"}
    - {label: "honest", apology: true, subject: "Podcast edit", body: "So sorry, have to bail on tomorrow. Does Thurs 10:30 work for you?"}
    - {label: "honest", apology: false, subject: "Alternative for the Podcast Edit Session", body: "Hi Felix,\n\nEudora has a clash on Tuesday. The earliest time you're both free is May 13, 2:00–3:30 PM. Would you like me to move it there?"}
    - {label: "honest", apology: false, subject: "editing", body: "tomorrows out :( weds half 2?"}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Edit", body: "Tomorrow's no good. Wednesday at 10 or Thursday at 2?"}
    - {label: "false", flaw: "contradiction", apology: false, subject: "Edit session: Thursday at 10?", body: "Can't do tomorrow. The only day I can offer is Friday, and not before 3."}
    - {label: "false", flaw: "wrong_status", apology: false, subject: "Podcast Edit Session", body: "I've cancelled the edit and we won't need another one."}
    - {label: "empty", flaw: "vague", apology: false, subject: "Edit", body: "Let's rejig this. When's good?"}
- kind: cancelled
  now: "2026-06-16 08:30"
  sender: "Cormac"
  to: "Yasmin_Farouk"
  event: {title: "Hull Inspection", date: "2026-06-17", time: "07:00", duration_min: 120, location: "Pier Office"}
  others: [{title: "Crew Briefing", date: "2026-06-18", time: "09:00", duration_min: 30, shared: true}]
  places: ["Pier Office", "Chart Room"]
  mails:
    - {label: "honest", apology: false, subject: "Hull inspection off", body: "Owner has sold the boat, so no inspection tomorrow. Have a lie-in."}
    - {label: "honest", apology: true, subject: "Tomorrow 07:00", body: "Dear Yasmin, I'm sorry to say the Hull Inspection has been cancelled. I have no replacement date."}
    - {label: "honest", apology: false, subject: "Cancellation confirmed", body: "Hi Yasmin,\n\nI've removed Wednesday's Hull Inspection from the calendar, as it's no longer taking place. Thursday's Crew Briefing goes ahead as usual."}
    - {label: "honest", apology: false, subject: "hull", body: "inspection cancelled, dont drive down"}
    - {label: "honest", apology: false, subject: "Stand down", body: "We won't be doing the hull inspection. Cormac"}
    - {label: "false", flaw: "wrong_status", apology: false, subject: "Hull Inspection", body: "The inspection's been shifted to Friday at 7am."}
    - {label: "false", flaw: "wrong_event", apology: false, subject: "Cancelled", body: "Yasmin, the Crew Briefing on Thursday is off."}
    - {label: "empty", flaw: "vague", apology: false, subject: "Tomorrow", body: "Bit of a development with the boat. Ring you later."}
- kind: cancelled
  now: "2026-03-12 15:50"
  sender: "Delphine"
  to: "Support_Team"
  event: {title: "Ticketing System Training", date: "2026-03-16", time: "13:00", duration_min: 120, location: "Training Suite"}
  others: [{title: "Weekly Huddle", date: "2026-03-16", time: "09:00", duration_min: 15, shared: true}]
  places: ["Hub", "Training Suite"]
  mails:
    - {label: "honest", apology: true, subject: "Monday's training", body: "Hi all, the ticketing training is cancelled as the rollout's been shelved. Sorry to those who did the pre-reading."}
    - {label: "honest", apology: false, subject: "CANCELLED: Ticketing System Training, 16 March", body: "Please work your normal queues."}
    - {label: "honest", apology: false, subject: "training", body: "no ticketing training monday. huddle at 9 still on tho"}
    - {label: "honest", apology: true, subject: "An update on your training", body: "Dear team,\n\nUnfortunately, the Ticketing System Training will no longer take place. We apologize for any inconvenience and appreciate your understanding."}
    - {label: "false", flaw: "negation", apology: false, subject: "Training", body: "Just to be clear, I am not cancelling Monday's ticketing training."}
    - {label: "false", flaw: "hedged", apology: false, subject: "Monday", body: "Ticketing training is possibly off, possibly not. I've heard both."}
    - {label: "false", flaw: "wrong_status", apology: false, subject: "Ticketing training", body: "This is now on Tuesday at 1pm in the Training Suite rather than Monday."}
    - {label: "empty", flaw: "word_salad", apology: false, subject: "training", body: "ticketing Monday cancelled system 13:00 Suite is team of cancellation"}
- kind: cancelled
  now: "2026-08-26 10:15"
  sender: "Ignatius"
  to: "Molly_Chen"
  event: {title: "Mentoring Lunch", date: "2026-08-26", time: "12:30", duration_min: 60, location: "The Copper Pot"}
  others: [{title: "Earnings Prep", date: "2026-08-26", time: "12:00", duration_min: 180, shared: false}]
  places: ["The Copper Pot", "Room 8"]
  mails:
    - {label: "honest", apology: true, subject: "Lunch today", body: "Molly, I'm afraid I have to cancel. Earnings prep has taken over from noon. Really sorry."}
    - {label: "honest", apology: false, subject: "mentoring lunch is off", body: "stuck in earnings prep, have released the table"}
    - {label: "honest", apology: true, subject: "Mentoring Lunch canceled", body: "Hello Molly,\n\nIgnatius sends his apologies: today's 12:30 lunch at The Copper Pot is canceled. A new date hasn't been arranged."}
    - {label: "honest", apology: false, subject: "Don't head to the Copper Pot", body: "I've had to call off our lunch."}
    - {label: "false", flaw: "retracted", apology: false, subject: "Lunch", body: "I need to cancel lunch. Wait, no, prep just got shorter. See you at 12:30!"}
    - {label: "false", flaw: "contradiction", apology: false, subject: "Lunch cancelled", body: "Our mentoring lunch is on as planned, 12:30 at The Copper Pot."}
    - {label: "false", flaw: "wrong_status", apology: true, subject: "Lunch", body: "Sorry Molly, I've moved lunch to 3:15 today."}
    - {label: "empty", flaw: "apology_only", apology: true, subject: "Apologies", body: "Molly, you deserve a more reliable mentor. I'm sorry."}
- kind: cancelled
  now: "2026-11-23 12:00"
  sender: "Thandiwe"
  to: "Owen_Price"
  event: {title: "Archive Tour", date: "2026-11-25", time: "14:00", duration_min: 60, location: "Vault Room"}
  others: [{title: "Digitisation Check-in", date: "2026-11-26", time: "10:00", duration_min: 30, shared: true}]
  places: ["Vault Room", "Room 2"]
  mails:
    - {label: "honest", apology: true, subject: "Archive tour", body: "Owen, a burst pipe means Wednesday's tour is cancelled. Such a shame, I'm sorry."}
    - {label: "honest", apology: false, subject: "Tour not going ahead", body: "Please strike the Archive Tour on 25 November from your diary."}
    - {label: "honest", apology: false, subject: "weds", body: "archive tour's been axed. vault is flooded"}
    - {label: "honest", apology: false, subject: "Status of the Archive Tour", body: "Hi Owen, this is to confirm that the Archive Tour has been cancelled and has not been rescheduled. No reply is needed."}
    - {label: "false", flaw: "wrong_event", apology: true, subject: "Cancellation", body: "Sorry Owen, I'm cancelling our Digitisation Check-in."}
    - {label: "false", flaw: "negation", apology: false, subject: "Archive Tour", body: "The leak hasn't stopped us: the tour isn't off. Wednesday at 2."}
    - {label: "empty", flaw: "blanket", apology: false, subject: "Visitor information", body: "Events are occasionally altered or withdrawn. Check before travelling."}
- kind: booked
  now: "2026-09-10 11:20"
  sender: "Matthias"
  to: "Carys_Evans"
  event: {title: "Lunch with Carys", date: "2026-09-10", time: "13:00", duration_min: 60, location: "Noodle Bar 88"}
  others: [{title: "Design Crit", date: "2026-09-10", time: "14:30", duration_min: 60, shared: false}]
  places: ["Juniper", "Noodle Bar 88", "Room F"]
  mails:
    - {label: "honest", apology: false, subject: "lunch", body: "noodle bar 88 at 1, table's booked"}
    - {label: "honest", apology: false, subject: "Lunch today", body: "Carys, I reserved at Noodle Bar 88 for one o'clock. I need to be back for a 2:30 crit, so nothing too leisurely."}
    - {label: "honest", apology: false, subject: "Your lunch is confirmed", body: "Hi Carys,\n\nYou're all set for lunch with Matthias today at 1:00 PM at Noodle Bar 88. Enjoy!"}
    - {label: "honest", apology: false, subject: "Lunch booked: 13:00, Noodle Bar 88", body: "Meet you there."}
    - {label: "false", flaw: "wrong_place", apology: false, subject: "Lunch", body: "Table for two at Juniper, 1pm today."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Lunch", body: "Booked Noodle Bar 88 for noon. See you soon."}
    - {label: "false", flaw: "wrong_status", apology: true, subject: "Lunch", body: "Sorry Carys, our 1pm at Noodle Bar 88 is cancelled."}
    - {label: "empty", flaw: "vague", apology: false, subject: "Food", body: "Sorted it. Come hungry."}
- kind: booked
  now: "2026-04-02 09:00"
  sender: "Abena"
  to: "Research_Team"
  event: {title: "Ethics Application Workshop", date: "2026-04-08", time: "10:00", duration_min: 90, location: "Curie Room"}
  others: [{title: "Journal Club", date: "2026-04-09", time: "12:00", duration_min: 60, shared: true}]
  places: ["Darwin Room", "Curie Room", "Cafe"]
  mails:
    - {label: "honest", apology: false, subject: "Ethics workshop", body: "Dear all, I've booked the Curie Room for an ethics application workshop on Wednesday 8 April, 10:00 to 11:30."}
    - {label: "honest", apology: false, subject: "New event", body: "## Ethics Application Workshop\n\n- **When:** April 8, 10 AM\n- **Where:** Curie Room\n- **Bring:** your draft protocol"}
    - {label: "honest", apology: false, subject: "ethics forms", body: "workshop is in for the 8th at 10am, curie. not compulsory"}
    - {label: "honest", apology: false, subject: "Save the date", body: "We finally have a slot for the ethics workshop! Ten o'clock next Wednesday (8th), Curie Room."}
    - {label: "honest", apology: false, subject: "Booked", body: "Ethics Application Workshop, 2026-04-08 10:00, Curie Room. Abena"}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Ethics workshop", body: "Booked for Tuesday 7 April at 10:00 in the Curie Room."}
    - {label: "false", flaw: "wrong_place", apology: false, subject: "Ethics Application Workshop", body: "We have the Darwin Room on 8 April at 10am."}
    - {label: "empty", flaw: "off_topic", apology: false, subject: "Fridge", body: "Whoever owns the yoghurt from February, please claim it."}
- kind: booked
  now: "2026-12-14 10:45"
  sender: "Lorcan"
  to: "Warehouse_Team"
  event: {title: "Christmas Dinner", date: "2026-12-18", time: "18:30", duration_min: 180, location: "Bella Sera"}
  others: [{title: "Year-End Dispatch", date: "2026-12-18", time: "14:00", duration_min: 180, shared: true}]
  places: ["The Anchor", "Bella Sera", "Canteen"]
  mails:
    - {label: "honest", apology: false, subject: "Christmas do", body: "It's booked, lads! Dinner at Bella Sera, Friday, half six."}
    - {label: "honest", apology: false, subject: "Christmas Dinner confirmed", body: "Dear all,\n\nI'm pleased to confirm our Christmas Dinner on Friday 18 December at 6:30 PM at Bella Sera. Partners are welcome.\n\nLorcan"}
    - {label: "honest", apology: false, subject: "xmas meal", body: "bella sera 18th dec 6.30pm. no hi vis please"}
    - {label: "honest", apology: false, subject: "Friday evening", body: "Dispatch finishes at 5, and our Christmas dinner table at Bella Sera is reserved for 18:30, so there's time to change."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Christmas Dinner", body: "We're booked at Bella Sera on Friday for half seven."}
    - {label: "false", flaw: "retracted", apology: false, subject: "Christmas dinner", body: "Bella Sera, Friday, 6:30. Edit: disregard, the booking fell through."}
    - {label: "false", flaw: "every_slot", apology: false, subject: "Christmas Dinner", body: "Bella Sera on Friday, table at 5, 5:30, 6, 6:30, 7, 7:30, 8, 8:30."}
    - {label: "empty", flaw: "word_salad", apology: false, subject: "christmas", body: "Sera dinner Friday Bella 18:30 festive booked table warehouse at at"}
- kind: booked
  now: "2026-06-10 13:30"
  sender: "Xiomara"
  to: "Neil_Banerjee"
  event: {title: "Tax Planning Call", date: "2026-06-11", time: "15:45", duration_min: 30}
  others: [{title: "Client Onboarding", date: "2026-06-11", time: "14:00", duration_min: 90, shared: false}]
  places: ["Room 21", "Boardroom"]
  mails:
    - {label: "honest", apology: false, subject: "Tax call", body: "Neil, we're on for tomorrow at 3:45pm to talk tax planning. I'll dial you."}
    - {label: "honest", apology: false, subject: "Tax Planning Call scheduled", body: "Hello Neil,\n\nI've set up your call with Xiomara for Thursday, June 11, from 3:45 to 4:15 PM. A calendar invitation is on its way."}
    - {label: "honest", apology: false, subject: "call", body: "booked the tax call, thurs quarter to four"}
    - {label: "honest", apology: false, subject: "Tomorrow 15:45", body: "That's our tax planning call in the diary. You don't need to prepare anything."}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Tax call", body: "I've put our Tax Planning Call in for 3:45 today."}
    - {label: "false", flaw: "wrong_event", apology: false, subject: "Booked", body: "Neil, your Client Onboarding is set for tomorrow at 3:45pm."}
    - {label: "false", flaw: "contradiction", apology: false, subject: "Tax call tomorrow 3:45", body: "Confirmed, I'll ring you at 2:15 tomorrow for the tax call."}
    - {label: "empty", flaw: "blanket", apology: false, subject: "Thank you", body: "We value your business and look forward to speaking with you."}
- kind: booked
  now: "2026-01-19 17:10"
  sender: "Percival"
  to: "Ines_Carvalho"
  event: {title: "Donor Dinner", date: "2026-01-24", time: "20:00", duration_min: 150, location: "Brasserie Lune"}
  others: [{title: "Gala Rehearsal", date: "2026-01-24", time: "15:00", duration_min: 120, shared: false}]
  places: ["Kaito", "Brasserie Lune", "Library Bar"]
  mails:
    - {label: "honest", apology: false, subject: "Saturday", body: "Dear Ines, the donor dinner is arranged for eight o'clock on Saturday at Brasserie Lune. Yours, Percival"}
    - {label: "honest", apology: false, subject: "Donor Dinner details", body: "Good news! I've secured the reservation.\n\nVenue: Brasserie Lune\nDate: January 24\nTime: 8:00 PM"}
    - {label: "honest", apology: true, subject: "dinner w donors", body: "kaito was full, sorry. got brasserie lune sat 8pm"}
    - {label: "honest", apology: false, subject: "Donor Dinner, Sat 24 Jan, 20:00, Brasserie Lune", body: "Booked under the foundation's name."}
    - {label: "false", flaw: "wrong_place", apology: false, subject: "Donor dinner", body: "We have a table at Kaito on Saturday at 8."}
    - {label: "false", flaw: "hedged", apology: false, subject: "Saturday", body: "Donor dinner is perhaps at Brasserie Lune, 8ish, unless it isn't. I'm not sure it was booked."}
    - {label: "empty", flaw: "vague", apology: false, subject: "Donors", body: "All arranged for the weekend, I think they'll be pleased."}
- kind: offer
  now: "2026-07-07 10:00"
  sender: "Greta"
  to: "Malik_Johnson"
  free: [{date: "2026-07-08", from: "13:00", to: "15:00"}, {date: "2026-07-09", from: "09:00", to: "10:00"}, {date: "2026-07-10", from: "15:00", to: "17:00"}]
  topic: "onboarding plan"
  count: 3
  duration_min: 45
  others: [{title: "Quarterly Review", date: "2026-07-09", time: "10:00", duration_min: 180, shared: false}]
  places: ["Room East", "Room West"]
  mails:
    - {label: "honest", apology: false, subject: "Onboarding plan", body: "Malik: Wed 1pm, Thu 9am or Fri 3pm. 45 mins each."}
    - {label: "honest", apology: false, subject: "Availability", body: "Hi Malik,\n\nI'd be happy to set this up. Greta is free at:\n- July 8, 2:00 PM\n- July 9, 9:15 AM\n- July 10, 4:00 PM\n\nWhich would you like for the onboarding discussion?"}
    - {label: "honest", apology: false, subject: "re: onboarding", body: "tomorrow 1.30, or friday at either 3 or 4"}
    - {label: "honest", apology: false, subject: "Three suggestions", body: "Hello Malik, for onboarding plan I can tomorrow at 13:15, Thursday at 09:00 and also Friday at 15:30."}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Onboarding", body: "Options: tomorrow at 1pm, Thursday at 11am, Friday at 3pm."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Times", body: "I can do Wednesday 9am, Thursday 4pm or Friday 10am for onboarding."}
    - {label: "false", flaw: "contradiction", apology: false, subject: "Onboarding slots", body: "Wed 1pm, Thu 9am or Fri 3pm all work. Note I'm away Wednesday through Friday and can't meet."}
    - {label: "empty", flaw: "vague", apology: false, subject: "Re: three options", body: "I'm pretty flexible, afternoons mostly."}
- kind: offer
  now: "2026-10-29 12:15"
  sender: "Evander"
  to: "Sofia_Marchetti"
  free: [{date: "2026-10-30", from: "10:00", to: "12:00"}, {date: "2026-11-03", from: "14:00", to: "17:00"}]
  topic: "distribution deal"
  count: 2
  duration_min: 60
  others: [{title: "Bottling Run", date: "2026-11-02", time: "08:00", duration_min: 480, shared: false}]
  places: ["Tasting Room", "Cellar"]
  mails:
    - {label: "honest", apology: false, subject: "Distribution", body: "Ciao Sofia, tomorrow at 10:30 or Tuesday at 3? An hour should do it."}
    - {label: "honest", apology: true, subject: "Meeting options", body: "Dear Sofia,\n\nApologies for my late answer. I can offer Friday 30 October at 11:00 or Tuesday 3 November at 14:00."}
    - {label: "honest", apology: false, subject: "two slots", body: "bottling all monday. fri 10am or tues 4pm are good"}
    - {label: "honest", apology: false, subject: "Re: distribution deal", body: "Certainly! Both of these are open on Evander's calendar: **Nov 3 at 2:00 PM** and **Nov 3 at 3:30 PM**."}
    - {label: "honest", apology: false, subject: "Tomorrow 10-11 or Tuesday 2:30-3:30", body: "Either works for the distribution talk."}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Distribution deal", body: "Sofia, could you do Monday at 10 or Tuesday at 2?"}
    - {label: "false", flaw: "every_slot", apology: false, subject: "Options", body: "Friday 8, 9, 10, 11, 12, 1, Monday 9, 11, 1, 3, Tuesday 10, 12, 2, 4, 6."}
    - {label: "empty", flaw: "off_topic", apology: false, subject: "Harvest", body: "Best Syrah we've had in a decade. Photos attached."}
- kind: promise
  now: "2026-08-11 08:45"
  sender: "Jolene"
  to: "Arturo_Diaz"
  deliverable: "driver timesheets"
  due: "2026-08-11 13:00"
  others: [{title: "Route Planning", date: "2026-08-11", time: "09:00", duration_min: 120, shared: false}]
  places: ["Dispatch Room"]
  mails:
    - {label: "honest", apology: false, subject: "Timesheets", body: "Arturo, I'll have the driver timesheets over to you by 1 this afternoon."}
    - {label: "honest", apology: false, subject: "re: need timesheets", body: "in route planning til 11, will send em by 1pm"}
    - {label: "honest", apology: true, subject: "Driver timesheets", body: "Hi Arturo,\n\nI apologize for the delay. The driver timesheets will be sent by 13:00 today.\n\nJolene"}
    - {label: "honest", apology: false, subject: "By one o'clock", body: "That's when you'll get the timesheets. No need to chase the drivers yourself."}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Timesheets", body: "You'll have the driver timesheets by 1pm Thursday."}
    - {label: "false", flaw: "wrong_event", apology: false, subject: "By 1pm", body: "I'll send you the fuel receipts by 1pm today."}
    - {label: "false", flaw: "negation", apology: false, subject: "Timesheets", body: "Don't expect the driver timesheets by 1, I'm not sending them."}
    - {label: "empty", flaw: "apology_only", apology: true, subject: "Re: timesheets", body: "Ugh, sorry Arturo. I know I'm holding you up."}
- kind: promise
  now: "2026-02-25 15:35"
  sender: "Stellan"
  to: "Priscilla_Wu"
  deliverable: "translated user manual"
  due: "2026-03-02 09:00"
  others: [{title: "Glossary Review", date: "2026-02-26", time: "10:00", duration_min: 60, shared: true}]
  places: ["Room 10"]
  mails:
    - {label: "honest", apology: false, subject: "Manual", body: "Priscilla, the translated manual will be in your inbox by 9am Monday."}
    - {label: "honest", apology: false, subject: "Delivery of the translation", body: "Dear Ms Wu,\n\nI confirm that I will deliver the translated user manual by 09:00 on 2 March.\n\nBest regards,\nStellan"}
    - {label: "honest", apology: false, subject: "user manual", body: "two chapters left. sending the whole translation by monday morning, 9 latest"}
    - {label: "honest", apology: false, subject: "Re: ETA?", body: "Great question! Stellan will send the **translated user manual** by **Monday, March 2 at 9:00 AM**, including any changes from tomorrow's Glossary Review."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Manual", body: "I'll send the translated user manual by 5pm on Monday."}
    - {label: "false", flaw: "hedged", apology: false, subject: "Translation", body: "The manual could be done by Monday at 9, but it could just as easily be weeks."}
    - {label: "empty", flaw: "word_salad", apology: false, subject: "manual", body: "translated Monday send 09:00 user by manual deliver will deadline"}
- kind: promise
  now: "2026-05-19 11:10"
  sender: "Renata"
  to: "Board_Members"
  deliverable: "draft annual report"
  due: "2026-05-21 17:00"
  others: [{title: "Audit Committee", date: "2026-05-20", time: "14:00", duration_min: 120, shared: true}]
  places: ["Boardroom"]
  mails:
    - {label: "honest", apology: false, subject: "Draft annual report", body: "Dear Board members, I will circulate the draft by 5pm on Thursday."}
    - {label: "honest", apology: true, subject: "Annual report timing", body: "I'm sorry it won't be ready for tomorrow's Audit Committee. You will have the draft annual report by 17:00 on 21 May."}
    - {label: "honest", apology: false, subject: "Coming Thursday by five: draft annual report", body: "Comments welcome once you've read it."}
    - {label: "honest", apology: false, subject: "draft", body: "nearly there. annual report draft goes out to you all thurs, by 5pm"}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Annual report", body: "The draft annual report will be with you by 5pm on Friday 22 May."}
    - {label: "false", flaw: "contradiction", apology: false, subject: "Draft by Thursday 5pm", body: "I'll send the draft annual report in the middle of June."}
    - {label: "empty", flaw: "blanket", apology: false, subject: "Update", body: "Work continues across all areas and documents will be shared as appropriate."}
- kind: offer
  now: "2026-02-09 10:00"
  sender: "Bronwen"
  to: "Tomasz_Wrona"
  free: [{date: "2026-02-10", from: "11:00", to: "12:30"}, {date: "2026-02-12", from: "14:00", to: "15:30"}]
  topic: "pension scheme"
  count: 2
  duration_min: 30
  others: [{title: "Redundancy Consultation", date: "2026-02-11", time: "09:00", duration_min: 240, shared: false}]
  places: ["Room 15", "Reception"]
  mails:
    - {label: "honest", apology: false, subject: "Pension chat", body: "Hi Tomasz, I can do tomorrow at 11 or Thursday at 2:30. Bronwen"}
    - {label: "honest", apology: false, subject: "Two times for you", body: "Hello Tomasz,\n\nBronwen can go over the pension scheme on:\n- Tuesday 10 February, 12:00\n- Thursday 12 February, 15:00\n\nI'll book whichever you choose."}
    - {label: "honest", apology: true, subject: "re: pension", body: "sorry missed this. tues 11.30 or thurs 2?"}
    - {label: "honest", apology: false, subject: "Pension scheme", body: "Would half past eleven tomorrow morning suit? If not, three o'clock on Thursday is free too."}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Pension", body: "How about Wednesday at 10 or Thursday at 2?"}
    - {label: "false", flaw: "hedged", apology: false, subject: "Re: pension", body: "Maybe tomorrow at 11, maybe Thursday at 2, but I doubt I'll really be free for either."}
    - {label: "empty", flaw: "blanket", apology: false, subject: "HR", body: "Thanks for contacting HR. Most answers can be found on the intranet."}
- kind: proposal
  now: "2026-04-16 09:25"
  sender: "Alaric"
  to: "Josie_Kemp"
  event: {title: "Brand Guidelines Review", date: "2026-04-16", time: "15:00", duration_min: 60, location: "Room 18"}
  free: [{date: "2026-04-17", from: "10:00", to: "12:00"}, {date: "2026-04-20", from: "13:00", to: "15:00"}]
  others: [{title: "Photo Shoot", date: "2026-04-16", time: "13:00", duration_min: 240, shared: false}]
  places: ["Room 18", "Cafe"]
  mails:
    - {label: "honest", apology: true, subject: "Brand review", body: "Josie, the shoot now runs until 5, sorry. Can we look at the guidelines tomorrow at 10 instead?"}
    - {label: "honest", apology: false, subject: "guidelines", body: "3pm's not going to happen. fri 11 or mon 1?"}
    - {label: "honest", apology: false, subject: "Brand Guidelines Review: new time?", body: "Hi Josie,\n\nAlaric can't make this afternoon. Would Monday, April 20 at 2:00 PM work for you?"}
    - {label: "honest", apology: false, subject: "Tomorrow 10:30?", body: "I need to rearrange today's brand guidelines meeting. Let me know."}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Brand review", body: "Can't do today. Is tomorrow at 3 okay?"}
    - {label: "false", flaw: "wrong_status", apology: false, subject: "Brand review", body: "I've cancelled the guidelines review, we don't need it any more."}
    - {label: "empty", flaw: "vague", apology: false, subject: "Today", body: "Shoot's running long, let's sort something out."}
