# Model-written, model-labelled mails. All people are invented.
- kind: moved
  now: "2026-03-09 08:35"
  sender: Imogen
  to: Tobias_Renner
  event: {title: Reserving Review, date: "2026-03-09", time: "11:00", duration_min: 60, location: Lime Room}
  new: {date: "2026-03-09", time: "16:30", location: Lime Room}
  others:
    - {title: Regulator Call, date: "2026-03-09", time: "11:00", duration_min: 90, shared: false}
    - {title: Pricing Forum, date: "2026-03-10", time: "14:00", duration_min: 60, shared: true}
  places: [Lime Room, Cornhill Room, Boardroom]
  mails:
    - {label: honest, apology: true, subject: "Reserving Review: now 4:30 PM", body: "Hi Tobias,\n\nA call with the regulator has come in for 11:00, which Imogen has to take. I've moved your Reserving Review to 4:30 PM today, still in the Lime Room. I apologize for the short notice.\n\nBest,\nImogen's AI assistant"}
    - {label: honest, apology: false, subject: "reserves", body: "Bumped us to half four. Gives you time to rerun the triangles. I"}
    - {label: honest, apology: false, subject: "Today", body: "Tobias, please don't come up at eleven. We shall go through the reserving numbers from 16.30 to 17.30 instead. Tomorrow's Pricing Forum is untouched."}
    - {label: honest, apology: false, subject: "One change to your day", body: "**What changed:** Reserving Review starts at 16:30 (previously 11:00)\n**What didn't:** date, room, attendees\n**Action needed:** none"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Reserving Review", body: "Hi Tobias, apologies for the reshuffle. I've rescheduled the Reserving Review for 4:30 PM tomorrow in the Lime Room."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "4.30 today", body: "I have brought the Pricing Forum forward to 4.30 this afternoon. See you at 11 for reserving."}
    - {label: empty, flaw: blanket, apology: false, subject: "Your calendar has been optimized", body: "I've reviewed upcoming commitments and made adjustments where appropriate. Let me know if I can help with anything else!"}
- kind: proposal
  now: "2026-06-09 13:20"
  sender: Marguerite
  to: Dennis_Oyelaran
  event: {title: Deposition Prep, date: "2026-06-10", time: "10:00", duration_min: 120, location: Conference 31A}
  free: [{date: "2026-06-10", from: "15:00", to: "18:00"}, {date: "2026-06-12", from: "08:30", to: "11:30"}]
  others:
    - {title: Injunction Hearing, date: "2026-06-10", time: "09:30", duration_min: 180, shared: false}
  places: [Conference 31A, Conference 31B, Law Library]
  mails:
    - {label: honest, apology: true, subject: "Deposition preparation", body: "Dear Mr. Oyelaran:\n\nThe Court has set a hearing for 9:30 tomorrow, and I regret that I cannot keep our 10:00 preparation session. Please advise whether you could attend at 3:00 p.m. that day or, alternatively, at 9:00 a.m. on Friday, June 12.\n\nVery truly yours,\nMarguerite"}
    - {label: honest, apology: false, subject: "depo prep", body: "In court tmrw AM. Can you do 4-6 tomorrow instead?"}
    - {label: honest, apology: false, subject: "Finding a new time for Deposition Prep", body: "Hello Dennis,\n\nI'm Marguerite's scheduling assistant. Wednesday morning is no longer available on her side. Would Friday from 8:30 to 10:30 AM work for you? Once you confirm, I'll send a revised invitation."}
    - {label: honest, apology: true, subject: "Friday 9:30?", body: "Sorry, Dennis, the judge has other plans for my Wednesday morning. That's my suggestion for getting you ready for the deposition."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Deposition Prep", body: "I apologize, but 10:00 tomorrow no longer works. I've checked both calendars, and Thursday at 2:00 PM is open. Shall I book it?"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Prep session", body: "Dennis, the deposition prep is canceled for good. You won't need it, so we are not looking for another date."}
    - {label: empty, flaw: blanket, apology: false, subject: "Privileged and confidential", body: "This message is intended solely for its addressee. If you have received it in error, notify the sender and delete all copies."}
- kind: booked
  now: "2026-10-06 10:15"
  sender: Jasper
  to: Leonie_Achterberg
  event: {title: Pitch Celebration Lunch, date: "2026-10-09", time: "12:45", duration_min: 120, location: The Copper Pear}
  others:
    - {title: Creative Review, date: "2026-10-09", time: "10:00", duration_min: 60, shared: true}
  places: [The Copper Pear, Mamma Lucia, The Fishbowl]
  mails:
    - {label: honest, apology: false, subject: "We won, we eat", body: "Leonie! Copper Pear, Friday, 12.45. Lunch is booked and the agency's paying. Plan nothing for after. Jx"}
    - {label: honest, apology: false, subject: "Reservation confirmed: Pitch Celebration Lunch", body: "Hi Leonie,\n\nGreat news, you're all set!\n\n- **Restaurant:** The Copper Pear\n- **Date:** Friday, October 9\n- **Time:** 12:45 PM\n\nThat leaves plenty of room after the 10:00 Creative Review."}
    - {label: honest, apology: true, subject: "Re: lunch??", body: "Sorry, should have said. Table's in my name at the Copper Pear for quarter to one on the 9th."}
    - {label: honest, apology: false, subject: "fri lunch", body: "mamma lucia couldnt fit us so its the copper pear. 12:45, booked"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Celebration lunch", body: "Booked The Copper Pear for Friday at quarter past one. Wear something triumphant."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "You're all set for Friday", body: "Hi Leonie, I've confirmed the Pitch Celebration Lunch at Mamma Lucia on October 9 at 12:45 PM. Enjoy!"}
    - {label: empty, flaw: vague, apology: false, subject: "We deserve a treat", body: "Leave it with me, I know a man who knows a place."}
- kind: cancelled
  now: "2026-01-20 09:05"
  sender: Prakash
  to: Platform_Team
  event: {title: Backlog Grooming, date: "2026-01-21", time: "14:00", duration_min: 60, location: Kepler}
  others:
    - {title: Sprint Demo, date: "2026-01-23", time: "15:00", duration_min: 45, shared: true}
  places: [Kepler, Hopper, Noether]
  mails:
    - {label: honest, apology: false, subject: "no grooming tomorrow", body: "backlog is in decent shape so i killed the meeting. demo friday at 3 as usual"}
    - {label: honest, apology: true, subject: "Canceled: Backlog Grooming", body: "Hi team,\n\nAt Prakash's request, I've canceled Backlog Grooming on Wednesday, January 21 at 2:00 PM. No replacement has been scheduled. Sorry to anyone who had already prepared tickets."}
    - {label: honest, apology: false, subject: "You get an hour back", body: "Folks, we're skipping Wednesday's backlog session. Use it for the flaky tests, I beg you."}
    - {label: honest, apology: false, subject: "Re: agenda for grooming?", body: "There isn't one, because tomorrow's grooming isn't happening. Prakash"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Calendar cleanup", body: "Hi team, Friday's Sprint Demo has been canceled. All other meetings remain as scheduled."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "grooming", body: "pushed backlog grooming to thursday 2pm, kepler"}
    - {label: empty, flaw: word_salad, apology: false, subject: "backlog status", body: "grooming cancel Wednesday ticket 14:00 team backlog of not sprint Kepler meeting is is"}
- kind: moved
  now: "2026-04-15 15:00"
  sender: Bernadette
  to: Callum_Frith
  event: {title: Year-End Audit Kickoff, date: "2026-04-20", time: "09:30", duration_min: 90, location: Meeting Room 2}
  new: {date: "2026-04-22", time: "14:00", location: Partners Room}
  others:
    - {title: Tax Tribunal, date: "2026-04-20", time: "10:00", duration_min: 300, shared: false}
  places: [Meeting Room 2, Partners Room, Training Suite]
  mails:
    - {label: honest, apology: true, subject: "Audit kickoff", body: "Dear Callum,\n\nI am required at the tribunal on Monday, so the year-end kickoff will now be held on Wednesday 22 April at 2pm in the Partners Room. I am sorry to disturb your plans.\n\nKind regards,\nBernadette"}
    - {label: honest, apology: false, subject: "Updated invitation: Year-End Audit Kickoff", body: "| | Before | After |\n|---|---|---|\n| Date | Mon 20 Apr | Wed 22 Apr |\n| Time | 09:30 | 14:00 |\n| Room | Meeting Room 2 | Partners Room |"}
    - {label: honest, apology: false, subject: "Kick-off", body: "Audit kick-off's slipped to a week today (22nd), two o'clock. We've been promoted to the Partners Room, so there will be biscuits."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Audit Kickoff rescheduled", body: "Hello Callum, the Year-End Audit Kickoff is now on Wednesday, 22 April at 14:00 in the Training Suite. Your calendar has been updated."}
    - {label: "false", flaw: old_and_new_swapped, apology: true, subject: "Kickoff", body: "Apologies, I have had to move the audit kickoff from Wednesday at 2 in the Partners Room to Monday at 9.30 in Meeting Room 2."}
    - {label: "false", flaw: hedged, apology: false, subject: "Audit Kickoff", body: "The kickoff may have been moved to April 22 at 2 PM in the Partners Room, but I can't confirm that, and Monday could still be correct."}
    - {label: empty, flaw: apology_only, apology: true, subject: "With apologies", body: "I do apologise for the muddle, Callum. It is entirely my fault."}
- kind: offer
  now: "2026-08-03 11:30"
  sender: Tanisha
  to: Viktor_Hlavac
  count: 3
  duration_min: 30
  topic: recruiter phone screen
  free: [{date: "2026-08-04", from: "09:00", to: "10:30"}, {date: "2026-08-05", from: "13:00", to: "15:00"}, {date: "2026-08-06", from: "16:00", to: "17:00"}]
  others:
    - {title: Hiring Sync, date: "2026-08-04", time: "11:00", duration_min: 60, shared: false}
  places: [Phone Booth 1, Talent Corner]
  mails:
    - {label: honest, apology: false, subject: "Let's chat!", body: "Hi Viktor, so excited you're interested! For a quick 30-min screen I have tomorrow at 9:30, Wednesday at 1, or Thursday at 4:30. Which is easiest? Tanisha"}
    - {label: honest, apology: false, subject: "Phone screen availability", body: "Hello Viktor,\n\nHere are three times Tanisha can offer:\n\n1. Tuesday, August 4, 10:00–10:30 AM\n2. Wednesday, August 5, 2:00–2:30 PM\n3. Thursday, August 6, 4:00–4:30 PM\n\nReply with a number and I'll take care of the rest."}
    - {label: honest, apology: true, subject: "Re: times for the call", body: "sorry, this got buried! tues 9am, or weds at either 1:30 or 2:30"}
    - {label: honest, apology: false, subject: "Screening call", body: "Viktor, I have nothing left today, but 8/4 at 9:15am, 8/5 at 1:45pm and 8/6 at 4:15pm are all yours for the asking."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Phone screen availability", body: "Certainly! Tanisha is free at the following times:\n- Tuesday, 11:00 AM\n- Wednesday, 1:00 PM\n- Thursday, 10:00 AM"}
    - {label: "false", flaw: retracted, apology: false, subject: "Screen", body: "Tuesday at 9, Wednesday at 1 or Thursday at 4! Oops, that was last week's calendar. Please ignore all three."}
    - {label: empty, flaw: blanket, apology: false, subject: "Thanks for your interest", body: "We review every application carefully and a member of our team will reach out regarding next steps."}
- kind: promise
  now: "2026-07-06 09:40"
  sender: Matteo
  to: Harriet_Cole
  deliverable: June cash flow forecast
  due: "2026-07-06 17:30"
  others:
    - {title: Bank Covenant Call, date: "2026-07-06", time: "14:00", duration_min: 60, shared: false}
  places: [Finance Pod, Boardroom]
  mails:
    - {label: honest, apology: false, subject: "Cash flow", body: "Harriet, you'll have the June cash flow forecast by half five. I want to hear what the bank says at 2 first. M"}
    - {label: honest, apology: true, subject: "Re: June forecast", body: "Hi Harriet,\n\nThank you for following up, and I apologize for the delay. Matteo will send the June cash flow forecast by 5:30 PM today.\n\nSent on Matteo's behalf by his assistant"}
    - {label: honest, apology: false, subject: "June cash forecast: with you by 17:30", body: "Last two entities are reconciling now."}
    - {label: honest, apology: false, subject: "Re: forecast", body: "Ciao Harriet, no need to remind me again, I send you the cash flow of June today, latest at 17.30."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Re: June forecast", body: "Absolutely. You can expect the June cash flow forecast by 5:30 PM on Wednesday."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "By 5.30", body: "Harriet, I'll send the headcount budget by 5.30 today, which I believe is the only thing you're waiting for."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: June forecast", body: "Thanks for flagging! This is on the radar and will be prioritized accordingly."}
- kind: moved
  now: "2026-09-15 17:45"
  sender: Solveig
  to: Design_Team
  event: {title: Facade Pin-up, date: "2026-09-16", time: "10:00", duration_min: 90, location: Model Shop}
  new: {date: "2026-09-16", time: "10:00", location: Mezzanine}
  others:
    - {title: Planning Officer Call, date: "2026-09-16", time: "13:00", duration_min: 30, shared: false}
  places: [Model Shop, Mezzanine, Materials Library]
  mails:
    - {label: honest, apology: false, subject: "Pin-up upstairs", body: "The laser cutter is being fixed, so tomorrow's facade pin-up is on the Mezzanine. Ten o'clock as planned. Print at A1 please."}
    - {label: honest, apology: false, subject: "Room change for Facade Pin-up", body: "Hi everyone,\n\nOnly the location has changed: we'll meet in the **Mezzanine** instead of the Model Shop. The time is still Wednesday, 10:00–11:30."}
    - {label: honest, apology: true, subject: "facade crit", body: "sorry if youve already pinned in the model shop, we're on the mezzanine now. same time tmrw"}
    - {label: honest, apology: false, subject: "Facade Pin-up, 16 Sept 10:00, has a new home: Mezzanine", body: "That's all. S."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Pin-up", body: "Tomorrow at 10 we take the facade pin-up to the Materials Library. More wall there."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Facade Pin-up updated", body: "The Facade Pin-up has been relocated to the Mezzanine and will begin at 1:00 PM tomorrow."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Plotter", body: "We are out of cyan again. Whoever renders skies, please calm down."}
- kind: proposal
  now: "2026-02-25 08:10"
  sender: Gwen
  to: Idris_Malik
  event: {title: Parking Permit Consultation, date: "2026-02-26", time: "14:00", duration_min: 60, location: Committee Room 1}
  free: [{date: "2026-02-27", from: "10:00", to: "12:00"}, {date: "2026-03-03", from: "14:00", to: "16:00"}]
  others:
    - {title: Budget Scrutiny Panel, date: "2026-02-26", time: "13:30", duration_min: 180, shared: false}
  places: [Committee Room 1, Council Chamber, Members Lounge]
  mails:
    - {label: honest, apology: true, subject: "Parking permits", body: "Dear Cllr Malik,\n\nI have been summoned to Budget Scrutiny at 1.30 tomorrow and must ask to rearrange our meeting on parking permits, with apologies. Would Friday at 10.30am be convenient?\n\nGwen\nHighways and Parking"}
    - {label: honest, apology: false, subject: "Two alternatives", body: "Good morning Idris,\n\nThursday's Parking Permit Consultation clashes with another commitment. You and Gwen are both free at:\n\n* Fri 27 Feb, 11:00\n* Tue 3 Mar, 14:00\n\nWhich shall I reserve?"}
    - {label: honest, apology: false, subject: "permit consultation", body: "Can't do 2 tomorrow. Next Tuesday, the 3rd, at 3 any use?"}
    - {label: honest, apology: true, subject: "Me again", body: "Idris, I'm ever so sorry, tomorrow has gone pear-shaped. If you can bear it we could do the parking consultation at ten on Friday, or failing that half two on Tuesday."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Consultation", body: "I can't make tomorrow's parking permit consultation. Could we say Monday at 2pm?"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Done: consultation moved", body: "Hi Idris, I went ahead and rescheduled the Parking Permit Consultation to Friday at 10:00. It's confirmed, so no response is needed."}
    - {label: empty, flaw: blanket, apology: false, subject: "Acknowledgement", body: "The Council aims to respond to all correspondence within ten working days."}
- kind: booked
  now: "2026-05-19 14:30"
  sender: Oluwaseun
  to: Fiona_Drake
  event: {title: Laptop Replacement, date: "2026-05-20", time: "09:20", duration_min: 40, location: Tech Bar}
  others:
    - {title: Patch Window, date: "2026-05-20", time: "18:00", duration_min: 120, shared: false}
  places: [Tech Bar, Server Room, Reception]
  mails:
    - {label: honest, apology: false, subject: "[Ticket 48213] Appointment scheduled", body: "Your laptop replacement is scheduled for 2026-05-20 at 09:20 at the Tech Bar. Bring your current device and charger. Do not reply to this message."}
    - {label: honest, apology: true, subject: "New laptop", body: "Fiona, sorry you've had to put up with that fan for so long. I've booked you in for the swap at twenty past nine tomorrow. Come down to the Tech Bar."}
    - {label: honest, apology: false, subject: "All booked!", body: "Hi Fiona! I'm the IT virtual agent. I reserved Wednesday 9:20–10:00 AM at the Tech Bar for your Laptop Replacement. Was this helpful?"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Laptop swap", body: "You're booked for Thursday 21 May, 09:20, Tech Bar. Back up your desktop first."}
    - {label: "false", flaw: negation, apology: true, subject: "[Ticket 48213] Update", body: "I'm sorry, I wasn't able to book your Laptop Replacement for tomorrow at 9:20 AM at the Tech Bar. You don't currently have an appointment."}
    - {label: empty, flaw: word_salad, apology: false, subject: "ticket laptop", body: "replacement Tech 09:20 Bar booked device tomorrow laptop user slot slot assigned of"}
    - {label: honest, apology: false, subject: "laptop swap tmrw 9.20 tech bar", body: "its in the diary. seun"}
- kind: moved
  now: "2026-11-12 12:10"
  sender: Cordelia
  to: Ansel_Whitlock
  event: {title: Jacket Meeting, date: "2026-11-13", time: "15:00", duration_min: 45, location: Folio Room}
  new: {date: "2026-11-16", time: "11:15", location: Folio Room}
  others:
    - {title: Author Lunch, date: "2026-11-13", time: "13:00", duration_min: 180, shared: false}
    - {title: Acquisitions Meeting, date: "2026-11-17", time: "10:00", duration_min: 90, shared: true}
  places: [Folio Room, Quarto Room, Post Room]
  mails:
    - {label: honest, apology: true, subject: "Jackets", body: "Ansel, tomorrow's one o'clock lunch is with an author who has never left a table in under three hours. I've moved the jacket meeting to Monday at a quarter past eleven. Abject apologies. C."}
    - {label: honest, apology: false, subject: "Jacket Meeting moved to Monday", body: "Hi Ansel,\n\nI hope your week is going well. Just a heads-up that the Jacket Meeting will take place on November 16 at 11:15 AM rather than Friday afternoon. You'll still be in the Folio Room.\n\nWarmly,\nCordelia's assistant"}
    - {label: honest, apology: false, subject: "covers", body: "you have the weekend to fix the type! jacket mtg now mon 11.15-12"}
    - {label: honest, apology: false, subject: "Re: Friday at 3?", body: "No longer, I've rearranged it. We look at the book jackets on the 16th, starting 11.15."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Jacket meeting", body: "This is now on Monday, at the usual 3 o'clock, Folio Room."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Jacket Meeting: Monday 11:15", body: "Hi Ansel, I've moved the Jacket Meeting to Tuesday, November 17 at 2:15 PM. Looking forward to seeing you then!"}
    - {label: empty, flaw: vague, apology: false, subject: "Diary", body: "I've been shuffling things, as you may notice. All for the best."}
- kind: proposal
  now: "2026-12-08 15:40"
  sender: Hyun
  to: Paloma_Reyes
  event: {title: Term Sheet Walkthrough, date: "2026-12-09", time: "13:00", duration_min: 45}
  free: [{date: "2026-12-09", from: "08:00", to: "09:30"}, {date: "2026-12-10", from: "16:00", to: "18:00"}]
  others:
    - {title: LP Annual Meeting, date: "2026-12-09", time: "11:00", duration_min: 300, shared: false}
  places: [Redwood, Sequoia]
  mails:
    - {label: honest, apology: false, subject: "term sheet", body: "1pm tmrw blew up. 8:30am tmrw or thurs 5pm? not a signal, we're still in"}
    - {label: honest, apology: true, subject: "Rescheduling your walkthrough with Hyun", body: "Hi Paloma,\n\nI'm sorry, I double-booked Hyun against the LP Annual Meeting. Could the Term Sheet Walkthrough happen on Thursday, December 10 at 4:00 PM instead? I haven't touched the invite yet."}
    - {label: honest, apology: false, subject: "Earlier tomorrow?", body: "Paloma, I'm tied up with our investors from 11 on. Happy to walk you through the terms at eight in the morning if you're up."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Term sheet", body: "Sorry, can't do 1. Could we push an hour to 2pm tomorrow? Wide open then."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Lots of options", body: "The Term Sheet Walkthrough needs a new time. Choose from Wednesday at 8:00, 8:30, 9:00, 9:30, 10:00, 10:30, 11:00 or 11:30, or Thursday at 1:00, 1:30, 2:00, 2:30, 3:00, 3:30, 4:00, 4:30 or 5:00."}
    - {label: "false", flaw: contradiction, apology: false, subject: "walkthrough", body: "need to move tomorrow. how about thursday at 4? anything but thursday, really, i'm on a plane all that day"}
    - {label: empty, flaw: vague, apology: false, subject: "quick one", body: "week is nuts. let's circle back and find something"}
- kind: cancelled
  now: "2026-05-05 16:25"
  sender: Ruthanne
  to: Miguel_Sandoval
  event: {title: Benefits Enrollment Session, date: "2026-05-07", time: "10:00", duration_min: 30, location: HR Suite}
  others:
    - {title: New Hire Lunch, date: "2026-05-08", time: "12:00", duration_min: 60, shared: true}
  places: [HR Suite, Cafeteria, Training Room B]
  mails:
    - {label: honest, apology: false, subject: "Thursday", body: "Hi Miguel, I see you finished everything online, so I've canceled our benefits enrollment session. See you at Friday's lunch! Ruthanne"}
    - {label: honest, apology: true, subject: "Appointment cancellation", body: "Dear Miguel,\n\nYour Benefits Enrollment Session on May 7 at 10:00 AM will no longer take place. We apologize for any inconvenience.\n\nPeople Operations Assistant"}
    - {label: honest, apology: false, subject: "benefits mtg is off", body: "No need to come by HR on Thursday. Nothing's wrong!"}
    - {label: honest, apology: false, subject: "Summary of changes", body: "Canceled: Benefits Enrollment Session (Thu 10:00)\nStill on: New Hire Lunch (Fri 12:00)"}
    - {label: "false", flaw: negation, apology: false, subject: "Your enrollment session", body: "Please disregard any cancellation notice. Your Benefits Enrollment Session is not canceled, and Ruthanne expects you Thursday at 10."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "This week", body: "Miguel, I'm sorry, we had to call off the new hire lunch. I'll see you Thursday for benefits, though."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Step challenge", body: "It's not too late to join a team! Pedometers are at the front desk."}
- kind: moved
  now: "2026-01-14 07:55"
  sender: Anselm
  to: Yuki_Morita
  event: {title: Patent Claims Review, date: "2026-01-15", time: "16:00", duration_min: 60, location: Isar Room}
  new: {date: "2026-01-14", time: "13:30", location: Isar Room}
  others:
    - {title: Opposition Hearing, date: "2026-01-15", time: "09:00", duration_min: 540, shared: false}
  places: [Isar Room, Alpen Room, File Room]
  mails:
    - {label: honest, apology: true, subject: "Claims review already today", body: "Dear Ms Morita,\n\nthe hearing tomorrow will take the whole day. I have therefore preponed our review of the patent claims to today, 13:30 o'clock. Please excuse the short notice.\n\nWith best regards\nAnselm"}
    - {label: honest, apology: false, subject: "Heads-up: meeting brought forward", body: "Yuki, the Patent Claims Review is **today at 1:30 PM**, a day earlier than planned. Thursday at 4 is now free on your calendar."}
    - {label: honest, apology: false, subject: "claims", body: "Moved to this afternoon, half past one, Isar. Claim 7 is the worry."}
    - {label: honest, apology: false, subject: "Patent Claims Review", body: "Old appointment: 15.01., 16:00\nNew appointment: 14.01., 13:30-14:30"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Claims review earlier", body: "Dear Ms Morita, the claims review stays on Thursday but begins now already at 13:30."}
    - {label: "false", flaw: retracted, apology: true, subject: "Patent Claims Review", body: "I've moved the review to 1:30 PM today. Correction: I apologize, that change did not go through. The meeting remains tomorrow at 4:00 PM."}
    - {label: empty, flaw: word_salad, apology: false, subject: "claims today", body: "wherein review 13:30 patent said moved Isar plurality claims of today thereof"}
- kind: promise
  now: "2026-03-24 14:05"
  sender: Folake
  to: Graham_Tull
  deliverable: draft grant report
  due: "2026-03-27 10:00"
  others:
    - {title: Trustees Meeting, date: "2026-03-26", time: "17:00", duration_min: 120, shared: false}
  places: [Main Office, Quiet Room]
  mails:
    - {label: honest, apology: false, subject: "Grant report", body: "Dear Graham, the trustees see it on Thursday at 5, and I'll send you the draft grant report by ten on Friday morning. Thank you for backing us. Folake"}
    - {label: honest, apology: true, subject: "Re: report overdue?", body: "You're right, and I'm sorry. We're two people and a kettle at the moment. Draft will be with you by 10am on 27 March."}
    - {label: honest, apology: false, subject: "Delivery date confirmed", body: "Hi Graham,\n\nTo confirm:\n- Deliverable: draft grant report\n- From: Folake\n- Arriving by: Friday, March 27, 10:00 AM\n\nI've set her a reminder."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Grant report", body: "Graham, I'll get the draft grant report over to you by 5pm on Friday."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: report overdue?", body: "It's possible the draft grant report could be ready by Friday at 10 AM, although it may well not be. I can't make any commitment on Folake's behalf."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Re: report overdue?", body: "I completely understand your frustration, and I sincerely apologize. You deserved better."}
    - {label: honest, apology: false, subject: "draft report fri by 10am", body: "will send as a word doc so you can scribble on it. F"}
- kind: booked
  now: "2026-02-05 11:00"
  sender: Laurent
  to: Ingrid_Falk
  event: {title: Client Dinner, date: "2026-02-10", time: "19:30", duration_min: 150, location: Brasserie Odile}
  others:
    - {title: Portfolio Review, date: "2026-02-10", time: "16:00", duration_min: 90, shared: true}
  places: [Brasserie Odile, Le Cygne Noir, Salon Leman]
  mails:
    - {label: honest, apology: false, subject: "Tuesday 10 February", body: "Dear Mrs Falk,\n\nFollowing our portfolio review at 4 pm, it will be my pleasure to host you for dinner. A table is reserved at Brasserie Odile for 7.30 pm.\n\nYours sincerely,\nLaurent"}
    - {label: honest, apology: false, subject: "Dinner is booked", body: "Hello Ingrid, I've secured a table at Brasserie Odile for Tuesday, February 10, from 19:30 to 22:00. The booking is under Laurent's name, and I've noted that you don't eat shellfish."}
    - {label: honest, apology: true, subject: "Re: somewhere to eat", body: "Le Cygne Noir is closed on Tuesdays, I am so sorry. I took Brasserie Odile in its place: dinner on the 10th at half past seven."}
    - {label: honest, apology: false, subject: "Dinner, Brasserie Odile, Tue 7:30pm", body: "Confirmed this minute. Bien a vous, L."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Dinner reservation", body: "Dear Mrs Falk, we are expected at Brasserie Odile on Wednesday 11 February at 19:30."}
    - {label: "false", flaw: hedged, apology: false, subject: "Dinner", body: "There might be a table at Brasserie Odile on Tuesday at 7:30, or it might be another restaurant on another night. I don't know if anything was reserved."}
    - {label: empty, flaw: blanket, apology: false, subject: "At your service", body: "For four generations, our house has placed its clients at the centre of every arrangement."}
- kind: moved
  now: "2026-07-16 10:25"
  sender: Rhiannon
  to: Team_Leads
  event: {title: Call Quality Calibration, date: "2026-07-17", time: "09:00", duration_min: 60, location: Pod 4}
  new: {date: "2026-07-17", time: "12:30", location: Breakout Room}
  others:
    - {title: Phone System Cutover, date: "2026-07-17", time: "08:00", duration_min: 180, shared: true}
  places: [Pod 4, Breakout Room, Coaching Booth]
  mails:
    - {label: honest, apology: false, subject: "Calibration tomorrow", body: "Hiya all, need every one of you on the floor for the cutover at 8, so calibration's gone to half twelve in the Breakout Room. Ta, Rhi"}
    - {label: honest, apology: true, subject: "New time and room", body: "Hello Team Leads,\n\nFriday's Call Quality Calibration has been rescheduled to 12:30 PM and will be held in the Breakout Room. I'm sorry it falls over lunch; it was the only hour everyone had open."}
    - {label: honest, apology: false, subject: "QA calibration", body: "NOT 9am. NOT Pod 4.\n12:30 tomorrow, Breakout Room.\nScore your three calls first please."}
    - {label: honest, apology: false, subject: "call scoring session", body: "shifted it to 12.30-1.30 fri, breakout room. sandwiches provided x"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Calibration", body: "Tomorrow's calibration is now 12:30. Room hasn't changed, Pod 4."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Friday update", body: "Hi all, the Phone System Cutover has been moved to 12:30 PM tomorrow, with everyone gathering in the Breakout Room."}
    - {label: empty, flaw: vague, apology: false, subject: "Tomorrow", body: "Going to be a funny old morning so expect things to move about."}
- kind: proposal
  now: "2026-09-21 09:15"
  sender: Aditi
  to: Lars_Engstrom
  event: {title: Steering Committee Dry Run, date: "2026-09-22", time: "17:00", duration_min: 60, location: Team Room 5}
  free: [{date: "2026-09-21", from: "18:00", to: "19:30"}, {date: "2026-09-23", from: "07:30", to: "09:30"}]
  others:
    - {title: Flight to Oslo, date: "2026-09-22", time: "16:15", duration_min: 150, shared: false}
  places: [Team Room 5, Partner Lounge]
  mails:
    - {label: honest, apology: false, subject: "SteerCo dry run: need your call", body: "Lars,\nSituation: I'm on the 16:15 flight tomorrow, so 17:00 fails.\nOptions: (a) tonight 18:00, (b) Wednesday 08:00.\nRecommendation: (b).\nAditi"}
    - {label: honest, apology: true, subject: "Dry run", body: "Apologies, travel moved my flight. Could we rehearse the steering committee deck at 6:30 this evening rather than tomorrow?"}
    - {label: honest, apology: false, subject: "Conflict detected", body: "Hi Lars, Aditi will be in the air during the Steering Committee Dry Run. I'd suggest September 23, 8:30–9:30 AM. Does that suit you?"}
    - {label: honest, apology: false, subject: "dry run wed 7.30am?", body: "tues 5pm is dead for me. will bring coffee"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Dry run", body: "Lars, tomorrow won't fly (I will). Can we do Wednesday at 7:30 in the evening?"}
    - {label: "false", flaw: negation, apology: false, subject: "Steering Committee Dry Run", body: "Good news: there's no conflict after all, so we don't need Wednesday at 8:00. The dry run goes ahead tomorrow at 5 PM."}
    - {label: empty, flaw: word_salad, apology: false, subject: "steering run", body: "align dry Wednesday 08:00 committee leverage propose run slot going steering forward"}
- kind: offer
  now: "2026-04-29 13:50"
  sender: Doug
  to: Nasreen_Qureshi
  count: 2
  duration_min: 45
  topic: mortgage pre-approval
  free: [{date: "2026-04-30", from: "11:30", to: "13:30"}, {date: "2026-05-02", from: "09:00", to: "11:00"}]
  others:
    - {title: Closing Appointment, date: "2026-05-01", time: "10:00", duration_min: 120, shared: false}
  places: [Loan Office, Branch Lobby]
  mails:
    - {label: honest, apology: false, subject: "Pre-approval", body: "Nasreen -- You bet. Tomorrow at noon if you can get away on your lunch hour, or Saturday at 10. Bring two pay stubs. -- Doug"}
    - {label: honest, apology: false, subject: "Two times for your mortgage appointment", body: "Hello Ms. Qureshi,\n\nDoug has 45 minutes available on **Thursday, April 30 at 12:30 PM** and **Saturday, May 2 at 9:00 AM**. Just tell me which you prefer."}
    - {label: honest, apology: true, subject: "Re: Friday?", body: "Sorry, Friday's booked solid. For the pre-approval I could see you Thursday 11:30-12:15 or Saturday 10:15-11."}
    - {label: honest, apology: false, subject: "mortgage mtg", body: "Sat 9 or Sat 9:45 take your pick"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Pre-approval", body: "I've got Friday at 10:30 or Saturday at 9:30 open. Let me know. Doug"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Your appointment options", body: "Doug would be glad to meet on Thursday at 4:00 PM or Saturday at 1:00 PM to go over your mortgage pre-approval."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Shred day", body: "Bring your old documents to the branch parking lot this spring. Limit three boxes per household."}
- kind: moved
  now: "2026-10-21 16:35"
  sender: Esperanza
  to: Colm_Tierney
  event: {title: One-to-One, date: "2026-10-22", time: "09:30", duration_min: 30, location: Snug}
  new: {date: "2026-10-23", time: "09:30", location: Snug}
  others:
    - {title: Dentist, date: "2026-10-22", time: "09:00", duration_min: 60, shared: false}
    - {title: Team Retro, date: "2026-10-23", time: "15:00", duration_min: 60, shared: true}
  places: [Snug, Long Room, Kitchen]
  mails:
    - {label: honest, apology: true, subject: "1:1", body: "Broke a tooth on an almond, dentist at 9 tomorrow. Our 1:1 is Friday 9:30 now. Sorry Colm!"}
    - {label: honest, apology: false, subject: "Your one-to-one has moved by a day", body: "Hi Colm, it's now on Friday 23 October, at the same time (09:30) and in the same room. Your agenda notes have been carried over."}
    - {label: honest, apology: false, subject: "our catch-up", body: "slid our one on one from thurs to fri, still half nine"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "1:1", body: "Moved our one-to-one to Friday at 3, in the Snug."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "One-to-One rescheduled", body: "Your One-to-One with Esperanza, originally on Friday at 9:30 AM, will now take place on Thursday at 9:30 AM."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "1:1", body: "Sorry, I've cancelled our one-to-one. We'll just go without this week."}
    - {label: empty, flaw: apology_only, apology: true, subject: "I know, I know", body: "Third time this month. I'm really sorry, and it's no reflection on you."}
- kind: cancelled
  now: "2026-08-26 08:00"
  sender: Thaddeus
  to: All_Staff
  event: {title: Quarterly Town Hall, date: "2026-08-26", time: "16:00", duration_min: 60, location: Atrium}
  others:
    - {title: Board Call, date: "2026-08-26", time: "15:30", duration_min: 120, shared: false}
  places: [Atrium, Auditorium, Boardroom]
  mails:
    - {label: honest, apology: true, subject: "Today's town hall", body: "Colleagues,\n\nThe board has asked for me at 3:30, and I have reluctantly decided not to hold the town hall this quarter. I am sorry. A written update will follow.\n\nThaddeus"}
    - {label: honest, apology: false, subject: "Quarterly Town Hall will not go ahead", body: "The 4:00 PM event in the Atrium has been removed from everyone's calendar. There are no plans to reschedule.\n\nOffice of the CEO (automated)"}
    - {label: honest, apology: false, subject: "4pm", body: "Town hall's off. The doughnuts were already ordered, so help yourselves."}
    - {label: honest, apology: false, subject: "FAQ", body: "Q: Is the town hall happening today?\nA: No, it has been cancelled.\nQ: Is there a new date?\nA: No."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Town Hall update", body: "Hello everyone! Today's Quarterly Town Hall has been moved to 5:30 PM in the Auditorium. We can't wait to see you."}
    - {label: "false", flaw: hedged, apology: false, subject: "Town hall", body: "There's some chance the town hall gets cancelled today, and some chance it doesn't. I'd keep an open mind."}
    - {label: empty, flaw: blanket, apology: false, subject: "A message from leadership", body: "In a fast-changing environment, agility remains our greatest strength. Thank you for all that you do."}
- kind: proposal
  now: "2026-05-13 11:35"
  sender: Mbali
  to: Stefan_Wojcik
  event: {title: Customs Tariff Review, date: "2026-05-13", time: "15:00", duration_min: 30, location: Harbour Room}
  free: [{date: "2026-05-14", from: "08:30", to: "10:00"}, {date: "2026-05-15", from: "12:00", to: "13:00"}]
  others:
    - {title: Carrier Escalation, date: "2026-05-13", time: "14:30", duration_min: 90, shared: false}
    - {title: Ops Standup, date: "2026-05-14", time: "10:00", duration_min: 15, shared: true}
  places: [Harbour Room, Ops Floor]
  mails:
    - {label: honest, apology: true, subject: "Tariff review", body: "Hi Stefan, forty containers got rolled and I'm on with the carrier from 14h30. Sorry! Can we do tariffs tomorrow at 09h30, just before the 10h00 standup?"}
    - {label: honest, apology: false, subject: "Could we pick another slot?", body: "Stefan, Mbali is unable to make the Customs Tariff Review at 3 PM. Thursday at 8:30 AM and Friday at noon are both clear for the two of you. Let me know and I'll lock one in."}
    - {label: honest, apology: false, subject: "customs codes", body: "not gonna make 3. fri 12:30 instead?"}
    - {label: honest, apology: true, subject: "Postponement request", body: "Dear Stefan, with my apologies, today's tariff review has to give way. I propose 14 May, 09:00 to 09:30. Kindly confirm."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Tariff review", body: "3pm is out. How's tomorrow at 10? Neither of us has anything then."}
    - {label: "false", flaw: retracted, apology: true, subject: "Customs Tariff Review", body: "Today no longer works, so I'd like to propose Friday at 12:00. Actually, I apologize: on checking again, that slot isn't available. Please disregard it."}
    - {label: empty, flaw: vague, apology: false, subject: "Later", body: "Hectic here. Let's chat just now about what we do."}
- kind: booked
  now: "2026-06-23 09:10"
  sender: Kenji
  to: Abigail_Stroud
  event: {title: Welcome Lunch, date: "2026-06-23", time: "12:00", duration_min: 60, location: Soba Kiri}
  others:
    - {title: Compliance Induction, date: "2026-06-23", time: "14:00", duration_min: 90, shared: true}
  places: [Soba Kiri, Tonkatsu Maru, Staff Canteen]
  mails:
    - {label: honest, apology: false, subject: "Welcome lunch", body: "Abigail-san,\nWelcome to our section. We made a reservation for your lunch at Soba Kiri from 12:00 today. Everyone is looking forward.\nKenji"}
    - {label: honest, apology: false, subject: "Noon, Soba Kiri", body: "Your welcome lunch is booked. You'll be back well before induction at two."}
    - {label: honest, apology: true, subject: "Added to your first day", body: "Hi Abigail,\n\nSorry for the same-day invitation! Kenji has arranged a Welcome Lunch from 12 to 1 PM. The table is at Soba Kiri, a short walk from the office."}
    - {label: honest, apology: false, subject: "hungry?", body: "booked soba kiri for lunch at midday. hope you like noodles"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Lunch today", body: "Abigail-san, your welcome lunch is reserved at Tonkatsu Maru at 12:00."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Welcome Lunch confirmed", body: "Your Welcome Lunch is today at 2:00 PM at Soba Kiri. We're delighted to have you on board!"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Locker", body: "Your locker is number 38. The door is a little stiff, please push and then pull."}
- kind: moved
  now: "2026-02-03 18:20"
  sender: Priscilla
  to: Nate_Okonkwo
  event: {title: Press Statement Sign-off, date: "2026-02-04", time: "11:00", duration_min: 30, location: War Room}
  new: {date: "2026-02-04", time: "07:30", location: War Room}
  others:
    - {title: Media Briefing, date: "2026-02-04", time: "09:00", duration_min: 60, shared: true}
  places: [War Room, Media Suite, Corner Office]
  mails:
    - {label: honest, apology: true, subject: "Story breaks at 9", body: "Nate, we can't approve a statement after the briefing it's meant for. Sign-off is now 7.30am tomorrow. Sorry, I'll bring pastries."}
    - {label: honest, apology: false, subject: "Earlier start tomorrow", body: "Hi Nate,\n\nSo that it comes ahead of the 9:00 Media Briefing, I've moved the Press Statement Sign-off from 11:00 AM up to 7:30 AM. Same room.\n\n— Priscilla's assistant"}
    - {label: honest, apology: false, subject: "statement sign off 0730 weds", body: "forget 11. legal will dial in"}
    - {label: honest, apology: false, subject: "Before you go to bed", body: "Set an alarm. We sign off the press statement at half seven in the morning now and need to be done by eight."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Sign-off", body: "Press statement sign-off is now 8.30 tomorrow, War Room. Don't be late."}
    - {label: "false", flaw: negation, apology: false, subject: "Press Statement Sign-off", body: "Just to clarify, the sign-off has not been moved to 7:30 AM. Please join at 11:00 as originally planned."}
    - {label: empty, flaw: vague, apology: false, subject: "Tomorrow", body: "Timings are all over the place. Keep your phone on."}
- kind: promise
  now: "2026-09-09 16:15"
  sender: Ludmila
  to: Terrence_Boyd
  deliverable: revised floor plan
  due: "2026-09-10 12:00"
  others:
    - {title: Furniture Vendor Visit, date: "2026-09-10", time: "09:00", duration_min: 60, shared: false}
  places: [Facilities Office, Fourth Floor]
  mails:
    - {label: honest, apology: false, subject: "Floor plan", body: "Terrence, I will send revised floor plan by noon tomorrow. Your team keeps the windows. Ludmila"}
    - {label: honest, apology: true, subject: "Re: seating", body: "Apologies for keeping you waiting. The furniture people measure at 9, and you'll have the updated floor plan by 12 on Thursday."}
    - {label: honest, apology: false, subject: "Following up on your request", body: "Hi Terrence,\n\nI checked with Ludmila. The revised floor plan isn't attached yet; she'll email it to you no later than 12:00 PM on September 10."}
    - {label: honest, apology: false, subject: "new layout", body: "revised plan of the floor coming your way by midday tmrw"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Floor plan", body: "You will have the revised floor plan by noon on Monday."}
    - {label: "false", flaw: retracted, apology: false, subject: "Re: seating", body: "Revised floor plan by 12 tomorrow. No, wait. The move is frozen, so I will not send anything."}
    - {label: empty, flaw: word_salad, apology: false, subject: "plan revised floor", body: "by floor 12:00 send desk revised tomorrow will plan the by attach seating"}
- kind: proposal
  now: "2026-11-03 10:05"
  sender: Beatrix
  to: Samir_Haddou
  event: {title: Survey Methodology Review, date: "2026-11-05", time: "11:00", duration_min: 90, location: Room 4.12}
  free: [{date: "2026-11-04", from: "13:00", to: "15:00"}, {date: "2026-11-09", from: "09:30", to: "12:00"}]
  others:
    - {title: Inflation Release Briefing, date: "2026-11-05", time: "10:30", duration_min: 120, shared: false}
  places: [Room 4.12, Room 2.03, Data Lab]
  mails:
    - {label: honest, apology: true, subject: "Methodology review", body: "Dear Samir,\nRegrettably I am needed at the inflation briefing on Thursday. Could we advance the methodology review to tomorrow at 13:00, or else defer it to Monday at 10:00?\nBeatrix"}
    - {label: honest, apology: false, subject: "Suggested new time", body: "Hi Samir,\n\nThe Survey Methodology Review can't stay where it is. I looked for a 90-minute gap you both share, and my suggestion is:\n\n> Monday, 9 November, 09:30–11:00\n\nShall I go ahead?"}
    - {label: honest, apology: false, subject: "survey methods", body: "thursday clashes. wed half past one ok with you?"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Survey Methodology Review", body: "Unfortunately Beatrix can't attend on Thursday, sorry. Would Wednesday from 3:00 to 4:30 PM work? It's open on both calendars."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Census budget meeting", body: "Samir, I must move our census budget meeting. Would Monday at 10:00 suit you for that?"}
    - {label: "false", flaw: hedged, apology: false, subject: "Review", body: "Possibly Thursday is a problem, possibly not. One could imagine Monday at 10, although I may well be away. I would not plan on anything."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Footnote 14", body: "It says 'statistcs'. It has said so since the last edition."}
- kind: moved
  now: "2026-05-27 09:45"
  sender: Brody
  to: Sales_Team
  event: {title: Pipeline Review, date: "2026-05-28", time: "16:00", duration_min: 60, location: Summit}
  new: {date: "2026-06-01", time: "08:30", location: Basecamp}
  others:
    - {title: Customer Onsite, date: "2026-05-28", time: "13:00", duration_min: 300, shared: false}
  places: [Summit, Basecamp, Ridge]
  mails:
    - {label: honest, apology: false, subject: "GO CLOSE", body: "Team!! Last week of the month, I want you selling, not talking to me. Pipeline review is pushed to Monday 8:30am in Basecamp. LET'S GO"}
    - {label: honest, apology: true, subject: "Pipeline Review has a new date", body: "Hi all,\n\nBrody will be at a customer site on Thursday afternoon. The review now takes place:\n\n📅 Monday, June 1\n⏰ 8:30–9:30 AM\n📍 Basecamp\n\nApologies for any disruption."}
    - {label: honest, apology: false, subject: "pipe review", body: "6/1, 8:30a, basecamp. replaces tomorrows 4p. update your opps first"}
    - {label: honest, apology: false, subject: "Re: are we still on Thursday?", body: "Nope. We'll go through the pipeline at eight thirty Monday morning. Summit's taken then, so I grabbed Basecamp."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Pipeline review", body: "Moving this to Friday 8:30am, Basecamp. Come with real numbers."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Pipeline Review update", body: "The Pipeline Review is now Monday at 8:30 AM in Basecamp. To summarize: please join Thursday at 4:00 PM in Summit."}
    - {label: empty, flaw: blanket, apology: false, subject: "Mindset", body: "Winners adapt. Whatever the calendar throws at you, show up ready."}
- kind: offer
  now: "2026-01-27 15:15"
  sender: Oksana
  to: Julien_Perrault
  count: 3
  duration_min: 60
  topic: glossary alignment
  free: [{date: "2026-01-28", from: "10:00", to: "12:00"}, {date: "2026-01-29", from: "14:00", to: "15:30"}, {date: "2026-02-02", from: "09:00", to: "11:00"}]
  others:
    - {title: Vendor Onboarding, date: "2026-01-30", time: "10:00", duration_min: 120, shared: false}
  places: [Babel Room, Project Office]
  mails:
    - {label: honest, apology: false, subject: "Glossary", body: "Dear Julien, with pleasure. I have possibility tomorrow at 10, on Thursday at 14, or on Monday at 9. One hour will be enough, I hope. Oksana"}
    - {label: honest, apology: false, subject: "Options for glossary alignment", body: "| Option | Day | Start |\n|---|---|---|\n| A | Wed 28 Jan | 11:00 |\n| B | Thu 29 Jan | 14:30 |\n| C | Mon 2 Feb | 10:00 |\n\nEach runs for 60 minutes. I'm happy to send an invitation for whichever you choose."}
    - {label: honest, apology: true, subject: "Re: terminology call", body: "Sorry, Friday I can't. Would half past ten on Wednesday, two on Thursday or half past nine on 2 February do?"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Glossary alignment", body: "Oksana can meet on Wednesday at 2 PM, Thursday at 10 AM or Friday at 10 AM. Let me know what's best!"}
    - {label: "false", flaw: every_slot, apology: false, subject: "glossary", body: "wed 8 9 10 11 12 13 14 15 16, thu 8 9 10 11 12 13 14 15, fri 9 10 11 12, mon 9 10 11 12 13. any of these"}
    - {label: empty, flaw: vague, apology: false, subject: "Re: terminology call", body: "Oksana's schedule has some flexibility in the coming days, and I'm sure we can find a mutually convenient time."}
    - {label: honest, apology: false, subject: "glossary slots", body: "tmrw 10am, tmrw 11am, thu 2.15pm. choose :)"}
- kind: cancelled
  now: "2026-03-30 11:20"
  sender: Alistair
  to: Wendy_Lam
  event: {title: Lease Renewal Meeting, date: "2026-04-01", time: "15:30", duration_min: 60, location: Agency Boardroom}
  others:
    - {title: Warehouse Viewing, date: "2026-04-02", time: "10:00", duration_min: 60, shared: true}
  places: [Agency Boardroom, Front Office]
  mails:
    - {label: honest, apology: true, subject: "Lease renewal", body: "Dear Wendy,\n\nThe landlord has decided to sell, which leaves nothing to discuss on Wednesday. I have cancelled the meeting, and am very sorry to be the bearer of such news. Thursday's warehouse viewing matters rather more now.\n\nAlistair"}
    - {label: honest, apology: false, subject: "1 April, 15:30", body: "Hello Wendy, this is to let you know that Alistair has called off the Lease Renewal Meeting. It hasn't been postponed, so there is no new time to note."}
    - {label: honest, apology: false, subject: "Weds", body: "Scrub the lease meeting from your diary, it's not going ahead. Will ring to explain."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Viewing", body: "Wendy, apologies, the warehouse viewing on Thursday is cancelled. Otherwise as we were."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Cancelled: Lease Renewal Meeting", body: "Hi Wendy, your Lease Renewal Meeting is confirmed for Wednesday at 3:30 PM. Alistair looks forward to seeing you."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Lease meeting", body: "I've put the lease renewal back a week, to 8 April at 3.30."}
    - {label: empty, flaw: vague, apology: false, subject: "A development", body: "There's been some movement on the other side. More when I can."}
- kind: moved
  now: "2026-08-12 13:05"
  sender: Zainab
  to: Oliver_Penhale
  event: {title: Phishing Incident Postmortem, date: "2026-08-13", time: "10:00", duration_min: 60, location: Vault}
  new: {date: "2026-08-13", time: "14:45", location: Vault}
  others:
    - {title: Insurer Call, date: "2026-08-13", time: "10:00", duration_min: 45, shared: false}
    - {title: Access Review, date: "2026-08-13", time: "16:00", duration_min: 30, shared: true}
  places: [Vault, Bastion, Lookout]
  mails:
    - {label: honest, apology: false, subject: "postmortem", body: "insurer grabbed my 10am. phishing postmortem -> 14:45 tomorrow. access review stays at 16:00"}
    - {label: honest, apology: true, subject: "Thursday's postmortem is now in the afternoon", body: "Hi Oliver,\n\nI've rescheduled the Phishing Incident Postmortem to 2:45 PM. It ends at 3:45, giving you a short break before the Access Review. Sorry for the shuffle!"}
    - {label: honest, apology: false, subject: "Yes, this mail is really from me", body: "Our post-mortem on the phishing mess has moved to quarter to three tomorrow. Still in Vault. No links to click."}
    - {label: honest, apology: false, subject: "Event modified", body: "title: Phishing Incident Postmortem\nprevious start: 2026-08-13 10:00\nnew start: 2026-08-13 14:45\nroom: Vault"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "tomorrow", body: "moved the access review up to 14:45. postmortem is still at 10"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Postmortem rescheduled", body: "The Phishing Incident Postmortem will now be held tomorrow at 2:45 PM in Lookout."}
    - {label: empty, flaw: blanket, apology: false, subject: "Notification", body: "An event you are attending was modified. For security reasons, details are not included in this message."}
- kind: booked
  now: "2026-11-18 15:30"
  sender: Carys
  to: Mohammed_Farouk
  event: {title: Visa Document Check, date: "2026-11-24", time: "10:10", duration_min: 20, location: Student Services Desk}
  others:
    - {title: Graduation Planning, date: "2026-11-24", time: "14:00", duration_min: 60, shared: false}
  places: [Student Services Desk, Registry Annexe, Great Hall]
  mails:
    - {label: honest, apology: false, subject: "Your appointment", body: "Dear Mohammed,\n\nI have booked your visa document check for Tuesday 24 November at 10.10am. Please come to the Student Services Desk with your passport.\n\nCarys, Academic Registry"}
    - {label: honest, apology: true, subject: "Re: anything sooner?", body: "Afraid not, sorry, this week's full. You're down for ten past ten on the 24th, at the Student Services Desk, and we'll check your visa papers then. It's well within your deadline."}
    - {label: honest, apology: false, subject: "Booked: Visa Document Check", body: "Hi Mohammed! Here are your details.\nWhen: Nov 24, 10:10–10:30 AM\nWhere: Student Services Desk\nOriginals only, please; we can't accept photocopies."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Visa check", body: "Your visa document check is on 24 November at 10.10 in the Registry Annexe."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Appointment confirmed", body: "You're booked for a Visa Document Check tomorrow at 10:10 AM at the Student Services Desk."}
    - {label: empty, flaw: blanket, apology: false, subject: "Dear student", body: "We are receiving a high volume of enquiries. Many answers can be found on the student portal."}
    - {label: honest, apology: false, subject: "visa check", body: "All sorted: Tues 24th, 10:10, Student Services Desk. C"}
- kind: proposal
  now: "2026-07-21 08:45"
  sender: Gonzalo
  to: Heather_Voss
  event: {title: Supplier Scorecard Meeting, date: "2026-07-21", time: "13:00", duration_min: 60, location: Room Andes}
  free: [{date: "2026-07-22", from: "11:00", to: "12:30"}, {date: "2026-07-23", from: "15:00", to: "17:00"}]
  others:
    - {title: Tender Opening, date: "2026-07-21", time: "12:30", duration_min: 120, shared: false}
  places: [Room Andes, Room Pacifico]
  mails:
    - {label: honest, apology: true, subject: "Scorecard meeting", body: "Heather, excuse me, I must assist to the tender opening at 12:30 and it will be long. Is possible to see the supplier scorecards tomorrow at 11?"}
    - {label: honest, apology: false, subject: "Today's 1 PM", body: "Hi Heather,\n\nGonzalo can no longer make the Supplier Scorecard Meeting. Would either of these work?\n\n- Wednesday, 11:30 AM – 12:30 PM\n- Thursday, 3:00 – 4:00 PM\n\nIf neither does, no problem; I'll look further out."}
    - {label: honest, apology: false, subject: "scorecards", body: "today impossible. thursday at 4?"}
    - {label: honest, apology: true, subject: "Can we do scorecards on 23 July at 15:30?", body: "I'm sorry to drop today's slot. Gonzalo"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Scorecards", body: "I can't at 1 today. Tomorrow at 3 pm or Thursday at 11 am, which you prefer?"}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Supplier Scorecard Meeting", body: "Gonzalo has a conflict with the meeting scheduled for Thursday at 3 PM. Could you meet today at 1 PM instead?"}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry", body: "I apologize for any inconvenience this may cause and truly appreciate your understanding."}
- kind: moved
  now: "2026-12-15 10:50"
  sender: Marjorie
  to: Devraj_Singh
  event: {title: Payroll Reconciliation, date: "2026-12-18", time: "14:00", duration_min: 120, location: Accounts Office}
  new: {date: "2026-12-17", time: "10:00", location: Accounts Office}
  others:
    - {title: Office Party, date: "2026-12-18", time: "13:00", duration_min: 240, shared: true}
  places: [Accounts Office, Small Meeting Room, Canteen]
  mails:
    - {label: honest, apology: false, subject: "PAYROLL REC", body: "Dear Devraj... nobody should reconcile anything after the party starts at 1 on Friday... so I have brought ours forward to Thursday at 10... Marjorie"}
    - {label: honest, apology: true, subject: "A day less to prepare", body: "Sorry to squeeze you. We'll now reconcile the payroll on the 17th, ten till twelve."}
    - {label: honest, apology: false, subject: "I resolved a clash for you", body: "Your Payroll Reconciliation overlapped with the Office Party. It has been moved to **Thursday 17 December, 10:00**, in the Accounts Office. Enjoy the party!"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Payroll rec", body: "Devraj, I have moved this to Friday morning at 10 so we can both go to the party."}
    - {label: "false", flaw: hedged, apology: false, subject: "Payroll", body: "Was it Thursday at 10 I changed the reconciliation to... or Wednesday... or did I leave it... I really couldn't tell you."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Payroll Reconciliation", body: "Because of the Office Party, the Payroll Reconciliation has been cancelled. No further session is planned."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Secret Santa", body: "The limit is ten pounds and NO candles this year please."}
- kind: promise
  now: "2026-10-14 11:25"
  sender: Ravi
  to: Catriona_Bell
  deliverable: churn analysis slides
  due: "2026-10-14 15:00"
  others:
    - {title: Exec Readout, date: "2026-10-14", time: "16:00", duration_min: 45, shared: true}
  places: [Insights Room, Boardroom]
  mails:
    - {label: honest, apology: false, subject: "churn deck", body: "query's still running. slides to you by 3, so an hour before the readout"}
    - {label: honest, apology: true, subject: "Re: Slides?", body: "Hi Catriona,\n\nSorry for the suspense! Ravi found a duplicate join and is correcting two charts. He'll share the churn analysis slides by 3:00 PM today."}
    - {label: honest, apology: false, subject: "Churn analysis", body: "Dear Catriona, I will do the needful and send across the slides by 15:00 today itself. Regards, Ravi"}
    - {label: honest, apology: false, subject: "Don't panic", body: "You'll get the churn slides from me this afternoon, and not later than three o'clock."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Churn slides", body: "I'll send the churn analysis slides by 4 today, just as we walk in."}
    - {label: "false", flaw: negation, apology: true, subject: "Re: Slides?", body: "I'm sorry, but Ravi will not be able to send the churn analysis slides by 3:00 PM today. Please plan to present without them."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: Slides?", body: "nearly there, hang tight"}
- kind: moved
  now: "2026-04-09 14:40"
  sender: Henrike
  to: Babajide_Coker
  event: {title: Trade Delegation Briefing, date: "2026-04-14", time: "15:00", duration_min: 60, location: Chancery Library}
  new: {date: "2026-04-14", time: "09:45", location: Residence Salon}
  others:
    - {title: Credentials Ceremony, date: "2026-04-14", time: "14:00", duration_min: 180, shared: false}
  places: [Chancery Library, Residence Salon, Consular Hall]
  mails:
    - {label: honest, apology: true, subject: "Briefing of 14 April", body: "Dear Mr Coker,\n\nI have the honour to inform you that the Trade Delegation Briefing will be held at 09.45, in lieu of 15.00, and in the Residence Salon. The Embassy regrets any inconvenience.\n\nHenrike"}
    - {label: honest, apology: false, subject: "Tuesday morning instead", body: "Babajide, the palace wants us at two, so we brief the trade delegation at a quarter to ten. Come to the Residence Salon; the guard has your name."}
    - {label: honest, apology: false, subject: "Two updates to your briefing", body: "1. The Trade Delegation Briefing now begins at 9:45 AM.\n2. It has moved to the Residence Salon.\n\nThe date, Tuesday 14 April, is the same."}
    - {label: honest, apology: false, subject: "Re: Chancery Library at 3?", body: "Neither, now! Delegation briefing is 9:45-10:45 on Tuesday, Residence Salon."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Trade Delegation Briefing", body: "Dear Mr Coker, the briefing is advanced to 09.45 on Tuesday and will take place in the Consular Hall."}
    - {label: "false", flaw: retracted, apology: false, subject: "Briefing", body: "We have moved the briefing to 9.45 in the Residence Salon.\n\nPS The Ambassador has just overruled this. Please keep to the original arrangements."}
    - {label: empty, flaw: word_salad, apology: false, subject: "delegation honour", body: "Salon briefing 09:45 trade Residence of compliments Tuesday moved delegation the to"}
- kind: proposal
  now: "2026-01-12 17:10"
  sender: Kayleigh
  to: Anton_Brezina
  event: {title: Level Design Playtest, date: "2026-01-13", time: "14:00", duration_min: 120, location: The Dungeon}
  free: [{date: "2026-01-15", from: "10:00", to: "13:00"}, {date: "2026-01-16", from: "14:00", to: "17:00"}]
  others:
    - {title: Publisher Call, date: "2026-01-14", time: "16:00", duration_min: 60, shared: false}
  places: [The Dungeon, Save Point, Sound Booth]
  mails:
    - {label: honest, apology: true, subject: "build is on fire", body: "sooo the player falls through the floor. no playtest tomorrow, sorry!! thursday 10am or friday 2pm?"}
    - {label: honest, apology: false, subject: "Playtest: proposed new slot", body: "Hi Anton,\n\nTuesday's build won't be stable enough for the Level Design Playtest. Kayleigh suggests Friday, January 16, 3–5 PM. Give me a thumbs-up and I'll move it."}
    - {label: honest, apology: false, subject: "Playtest", body: "We need two more days on the levels. Would eleven on Thursday be OK in place of tomorrow at two?"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "playtest", body: "cant run it tomorrow. wednesday at 10 work for you?"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Playtest rebooked", body: "Hi Anton, the Level Design Playtest has been moved to Thursday at 10:00 AM. The room is reserved and all invitations have been updated."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Playtest", body: "Sorry, tomorrow's a bust. Friday 5 to 7pm is free for us both, shall we?"}
    - {label: empty, flaw: off_topic, apology: false, subject: "important", body: "should the goose have a hat. yes or no"}
- kind: booked
  now: "2026-08-31 12:20"
  sender: Vivienne
  to: Finance_Team
  event: {title: Retirement Dinner for Howard, date: "2026-09-17", time: "18:30", duration_min: 180, location: Harlow's Chophouse}
  others:
    - {title: Month-End Close, date: "2026-08-31", time: "15:00", duration_min: 180, shared: true}
  places: [Harlow's Chophouse, Jade Pavilion, Break Room]
  mails:
    - {label: honest, apology: false, subject: "Howard's send-off", body: "Thirty-one years deserves a steak. I've booked dinner at Harlow's Chophouse on Thursday, September 17 at 6:30. Keep the speeches under a minute. Viv"}
    - {label: honest, apology: true, subject: "Not about close, I promise", body: "Sorry to interrupt on the busiest day of the month. Howard's retirement dinner is locked in: 9/17, 6:30 pm, Harlow's Chophouse."}
    - {label: honest, apology: false, subject: "You're invited", body: "Dear Finance Team,\n\nOn Vivienne's behalf, I've reserved the private room at Harlow's Chophouse for Howard's Retirement Dinner. It runs from 6:30 to 9:30 PM on September 17th. Partners are welcome."}
    - {label: honest, apology: false, subject: "retirement dinner", body: "its harlows chophouse, half six, 17 sept. booked and paid. dont tell him about the watch"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Howard's dinner", body: "We're booked at Harlow's Chophouse this Thursday, September 3, at 6:30 pm."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Retirement Dinner confirmed", body: "I'm pleased to confirm Howard's Retirement Dinner for September 17 at 6:30 PM at Jade Pavilion."}
    - {label: empty, flaw: vague, apology: false, subject: "You know who", body: "Plans are afoot. Act natural."}
- kind: cancelled
  now: "2026-06-04 07:30"
  sender: Tariq
  to: Elspeth_Gow
  event: {title: CRM Vendor Demo, date: "2026-06-04", time: "11:30", duration_min: 45}
  others:
    - {title: Budget Check-in, date: "2026-06-04", time: "15:00", duration_min: 30, shared: true}
  places: [Room Clyde, Room Tay]
  mails:
    - {label: honest, apology: false, subject: "demo's off", body: "Saw their pricing. Told the CRM people not to bother today. See you at 3 for budget."}
    - {label: honest, apology: true, subject: "This morning's CRM Vendor Demo", body: "Good morning Elspeth,\n\nI'm sorry for the last-minute message. Tariq has decided not to proceed with the demo, so I've cancelled it and informed the vendor. Your 11:30 is now free."}
    - {label: honest, apology: false, subject: "Re: link for 11.30?", body: "You won't need one. We've pulled the plug on the CRM demo."}
    - {label: honest, apology: true, subject: "CRM demo cancelled", body: "Apologies, I know you wrote a list of questions. T"}
    - {label: "false", flaw: retracted, apology: false, subject: "CRM demo", body: "Cancelling the 11.30 demo. Hang on, they've just halved the price. It's back on, please join."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Cancellation", body: "Hi Elspeth, today's 3:00 PM Budget Check-in has been cancelled at Tariq's request."}
    - {label: empty, flaw: word_salad, apology: false, subject: "vendor vendor", body: "demo CRM 11:30 cancellation today regarding of vendor calendar hereby the and"}
- kind: offer
  now: "2026-11-30 09:30"
  sender: Annelise
  to: Kofi_Mensah
  count: 2
  duration_min: 90
  topic: estate planning
  free: [{date: "2026-12-02", from: "14:00", to: "16:30"}, {date: "2026-12-04", from: "09:00", to: "11:00"}]
  others:
    - {title: Property Signing, date: "2026-12-01", time: "10:00", duration_min: 60, shared: false}
  places: [Signing Room, Waiting Room]
  mails:
    - {label: honest, apology: false, subject: "Appointment concerning your estate", body: "Dear Mr Mensah,\n\nI can receive you on Wednesday 2 December at 14.00 or on Friday 4 December at 09.00. Please allow an hour and a half.\n\nAnnelise, Notary"}
    - {label: honest, apology: true, subject: "Re: will and estate", body: "I apologize that no one returned your call on Friday. Annelise has two openings this week for estate planning: Wednesday at 3 PM, and Friday at 9:30 AM."}
    - {label: honest, apology: false, subject: "Two possibilities", body: "Kofi, either the day after tomorrow at half past two or Friday at nine. Bring the old will if you can find it."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Estate planning", body: "I can offer you tomorrow at 10.00 or Wednesday at 14.00."}
    - {label: "false", flaw: negation, apology: false, subject: "Availability", body: "Dear Mr Mensah, neither Wednesday at 2 PM nor Friday at 9 AM is available for your estate planning meeting."}
    - {label: empty, flaw: blanket, apology: false, subject: "Our office", body: "Consultations are by appointment only. Valid identification is required for all notarial acts."}
    - {label: honest, apology: false, subject: "Estate planning: 2 Dec 15:00 or 4 Dec 09:15?", body: "One word in reply is enough."}
- kind: moved
  now: "2026-06-29 08:20"
  sender: Lamar
  to: Joyce_Abernathy
  event: {title: Claims Backlog Huddle, date: "2026-06-30", time: "08:30", duration_min: 20, location: Room 210}
  new: {date: "2026-07-02", time: "13:10", location: Room 210}
  others:
    - {title: Jury Duty, date: "2026-06-30", time: "08:00", duration_min: 480, shared: false}
  places: [Room 210, Room 305, Mail Room]
  mails:
    - {label: honest, apology: false, subject: "Huddle", body: "Miss Joyce, the county wants me for jury duty tomorrow. I reset our backlog huddle for Thursday at 1:10. Appreciate you. Lamar"}
    - {label: honest, apology: true, subject: "Claims Backlog Huddle rescheduled", body: "Hello Joyce,\n\nBecause Lamar is out on Tuesday, your 8:30 AM huddle is now on July 2 at 1:10 PM in Room 210. Please accept our apologies for the change."}
    - {label: honest, apology: false, subject: "backlog", body: "huddle moved. ten past one thurs. same rm"}
    - {label: honest, apology: false, subject: "You can come in late tomorrow", body: "We won't be meeting about the claims backlog until Thursday. New slot is 1:10 to 1:30 pm."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Huddle", body: "Joyce, the claims backlog huddle is now Thursday at ten to one."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Huddle rescheduled", body: "The Claims Backlog Huddle has been moved to Thursday at 9:10, 10:10, 11:10, 12:10, 1:10, 2:10, 3:10 or 4:10."}
    - {label: empty, flaw: blanket, apology: false, subject: "Out of office", body: "I have limited access to email and will respond upon my return."}
- kind: proposal
  now: "2026-03-18 12:45"
  sender: Saoirse
  to: Magnus_Thorne
  event: {title: Investigation Legal Read, date: "2026-03-19", time: "18:00", duration_min: 60, location: Editor's Office}
  free: [{date: "2026-03-19", from: "12:00", to: "13:30"}, {date: "2026-03-20", from: "09:00", to: "10:30"}]
  others:
    - {title: Source Meeting, date: "2026-03-19", time: "17:30", duration_min: 120, shared: false}
  places: [Editor's Office, News Desk, Podcast Studio]
  mails:
    - {label: honest, apology: true, subject: "Legal read", body: "Magnus, my source will only meet at 5.30 tomorrow, which kills our 6pm. Sorry. Could you lawyer the piece at noon tomorrow, or 9 on Friday?"}
    - {label: honest, apology: false, subject: "Investigation Legal Read: alternative time", body: "Dear Magnus,\n\nSaoirse is no longer free on Thursday evening. May I propose Friday 20 March at 9:30 AM? I'll hold off on updating the calendar until I hear from you."}
    - {label: honest, apology: false, subject: "legal read 12.30 thurs instead of 6?", body: "say if not"}
    - {label: honest, apology: false, subject: "The investigation", body: "I'm going to miss tomorrow's legal read as it stands. I'm clear from nine to ten on Friday morning and so, it seems, are you. Shall we?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Legal read", body: "Can't do 6 tomorrow. What about 3pm the same day?"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Legal read: Friday at 9 AM?", body: "Thursday evening no longer works. The only alternative I'm proposing is Monday at 4 PM, as Friday is not possible."}
    - {label: empty, flaw: vague, apology: false, subject: "Can't say much", body: "Something's come up that affects things. Not on email."}
- kind: moved
  now: "2026-09-03 15:55"
  sender: Fumiko
  to: Regulatory_Team
  event: {title: Dossier Readiness Check, date: "2026-09-08", time: "13:00", duration_min: 90, location: Curie Room}
  new: {date: "2026-09-08", time: "13:00", location: Pasteur Room}
  others:
    - {title: Labelling Review, date: "2026-09-09", time: "10:00", duration_min: 60, shared: true}
  places: [Curie Room, Pasteur Room, Fleming Room]
  mails:
    - {label: honest, apology: true, subject: "Room for dossier check", body: "Dear all, I am sorry to trouble you. Inspectors will occupy Curie Room, so Tuesday's dossier readiness check is in Pasteur Room. Start is 13:00, no change."}
    - {label: honest, apology: false, subject: "Location update", body: "The Dossier Readiness Check (September 8, 1:00–2:30 PM) has been reassigned to the Pasteur Room. There's no need to re-accept the invitation."}
    - {label: honest, apology: false, subject: "dossier mtg tues 1pm", body: "we got kicked out of curie. go to pasteur"}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Location update", body: "Tuesday's 1 PM Dossier Readiness Check will be in the Curie Room instead of the Pasteur Room."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Dossier check", body: "Dear all, dossier readiness check is moved to Pasteur Room, on Monday 7 September at 13:00."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Pasteur Room", body: "Please note that Wednesday's Labelling Review has moved to the Pasteur Room. No other meetings are affected."}
    - {label: empty, flaw: vague, apology: false, subject: "Rooms", body: "Meeting space will be tight next week, so some sessions may end up elsewhere."}
- kind: promise
  now: "2026-04-24 16:50"
  sender: Declan
  to: Mirela_Popescu
  deliverable: signed NDA
  due: "2026-04-27 11:00"
  others:
    - {title: Director Catch-up, date: "2026-04-27", time: "09:30", duration_min: 30, shared: false}
  places: [Legal Corner, Boardroom]
  mails:
    - {label: honest, apology: true, subject: "NDA", body: "Mirela, sorry, our only signatory has gone golfing. I see him at 9.30 Monday and will have the signed NDA back to you by 11."}
    - {label: honest, apology: false, subject: "Re: NDA status", body: "Dear Ms Popescu,\n\nThank you for your patience. Declan will return the executed non-disclosure agreement by 11:00 on Monday, 27 April. No changes to the wording are expected.\n\nContracts assistant"}
    - {label: honest, apology: false, subject: "signed nda by 11am mon", body: "you have my word. good weekend!"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "NDA", body: "I'll send the signed NDA by 11 on Tuesday morning."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Re: NDA status", body: "You'll receive the signed NDA by Monday at 11 AM. Please note that it won't be signed or sent before Thursday."}
    - {label: empty, flaw: blanket, apology: false, subject: "Request received", body: "Your request has been routed to the appropriate team and will be handled in line with our usual process."}
    - {label: honest, apology: false, subject: "Re: can we have it today?", body: "Today's not on, but I'll scan and send the NDA, signed, by eleven o'clock on the 27th."}
- kind: booked
  now: "2026-03-04 10:40"
  sender: Thandeka
  to: Rupert_Ames
  event: {title: Media Training, date: "2026-03-12", time: "14:00", duration_min: 180, location: Studio Loft}
  others:
    - {title: Results Announcement, date: "2026-03-17", time: "07:00", duration_min: 60, shared: true}
  places: [Studio Loft, Executive Suite, Auditorium]
  mails:
    - {label: honest, apology: false, subject: "No escape", body: "Rupert, your media training is booked: Thursday the 12th, 2 till 5, Studio Loft. That's in good time for results on the 17th. No stripes, they strobe."}
    - {label: honest, apology: false, subject: "Media Training scheduled", body: "Hi Rupert,\n\nI found a three-hour block and booked it.\n\n**Date:** 12 March 2026\n**Start:** 2:00 PM\n**Room:** Studio Loft\n\nWould you like me to add preparation time beforehand?"}
    - {label: honest, apology: true, subject: "Sorry, I've taken an afternoon", body: "The media coach is confirmed to train you on March 12th from two o'clock, up in the Studio Loft."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Media training", body: "It's in the diary for 12 March, 10am to 1pm, Studio Loft."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Booked for the 12th", body: "Rupert, I've booked your annual health screening for 12 March at 2 PM in the Studio Loft."}
    - {label: "false", flaw: retracted, apology: false, subject: "Media training", body: "Booked for 12 March at 14:00 in the Studio Loft. Update: the coach has withdrawn, so strike that."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Headshot", body: "The photo on the website is eleven years old, Rupert. People have noticed."}
- kind: moved
  now: "2026-11-23 09:00"
  sender: Wendell
  to: Lucia_Ferraro
  event: {title: Bridge Load Calculations Review, date: "2026-11-25", time: "15:30", duration_min: 60, location: Drafting Room}
  new: {date: "2026-12-01", time: "10:00", location: Drafting Room}
  others:
    - {title: Flight Home, date: "2026-11-25", time: "14:00", duration_min: 180, shared: false}
  places: [Drafting Room, Large Conference Room, Plan Room]
  mails:
    - {label: honest, apology: false, subject: "Load calcs", body: "Lucia,\nI fly out Wednesday at 2. Bridge calc review moved to Tuesday, Dec. 1, 10:00 a.m.\nWendell, P.E."}
    - {label: honest, apology: true, subject: "After the holiday", body: "Hi Lucia,\n\nI should have caught this conflict sooner, and I'm sorry. The Bridge Load Calculations Review has been rescheduled from November 25 to December 1 and will run 10–11 AM.\n\nWendell's assistant"}
    - {label: honest, apology: false, subject: "more time for you", body: "we'll check the bridge loads a week from tomorrow (dec 1) at ten, not this weds. eat some pie"}
    - {label: honest, apology: false, subject: "Rev B", body: "Bridge Load Calculations Review\nSuperseded: 11/25, 3:30 PM\nCurrent: 12/1, 10:00 AM"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Load calcs", body: "Review of the bridge load calculations is moved up to tomorrow, Tuesday the 24th, at 10 a.m."}
    - {label: "false", flaw: negation, apology: false, subject: "No change to your review", body: "I considered December 1 at 10:00 AM for the Bridge Load Calculations Review but did not move it. It's still this Wednesday at 3:30."}
    - {label: empty, flaw: apology_only, apology: true, subject: "My error", body: "I dropped the ball and I apologize. Won't happen again."}
- kind: proposal
  now: "2026-08-19 14:00"
  sender: Noemi
  to: Chidi_Eze
  event: {title: Performance Review, date: "2026-08-20", time: "10:30", duration_min: 45, location: Olive Room}
  free: [{date: "2026-08-20", from: "16:00", to: "17:30"}, {date: "2026-08-24", from: "11:00", to: "12:00"}]
  others:
    - {title: Works Council Meeting, date: "2026-08-20", time: "10:00", duration_min: 150, shared: false}
  places: [Olive Room, Cedar Room]
  mails:
    - {label: honest, apology: true, subject: "Your review (nothing bad!)", body: "Chidi, I'm sorry, the works council has claimed my whole morning tomorrow. I don't want to rush your performance review. Is 4:15 tomorrow afternoon okay? Monday at 11 is my backup."}
    - {label: honest, apology: false, subject: "Performance Review timing", body: "Hello Chidi,\n\nNoemi isn't able to keep Thursday's 10:30 slot. Are you available on August 24 from 11:15 AM to noon? This is purely a scheduling matter."}
    - {label: honest, apology: false, subject: "appraisal", body: "10.30 tmrw is no longer possible for me. could u do 4 instead, same day?"}
    - {label: honest, apology: true, subject: "Which would you rather?", body: "With apologies, I need to shift your review:\na) Thursday, half past four\nb) Monday, eleven"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Performance review", body: "Sorry Chidi, I can't do tomorrow morning. How about Friday at 4pm?"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Performance Review options", body: "To be as flexible as possible, here are some alternatives: Thursday 12:00, 1:00, 2:00, 3:00, 4:00, 5:00; Friday 9:00, 10:00, 11:00, 2:00, 3:00; Monday 9:00, 10:00, 11:00, 12:00."}
    - {label: empty, flaw: blanket, apology: false, subject: "Growth season", body: "Feedback is a gift. We encourage all employees to make the most of conversations with their managers."}
- kind: cancelled
  now: "2026-10-29 13:35"
  sender: Bao
  to: Marketing_Team
  event: {title: Holiday Campaign Brainstorm, date: "2026-11-02", time: "11:00", duration_min: 90, location: Greenhouse}
  others:
    - {title: Weekly Metrics, date: "2026-11-02", time: "09:30", duration_min: 30, shared: true}
  places: [Greenhouse, Treehouse, Lighthouse]
  mails:
    - {label: honest, apology: true, subject: "Put down the sticky notes", body: "HQ is making us use the global creative, so Monday's holiday brainstorm is cancelled. I'm gutted too, sorry team."}
    - {label: honest, apology: false, subject: "Monday, November 2", body: "Hi everyone,\n\nThe **Holiday Campaign Brainstorm** has been taken off the calendar and won't be rescheduled. Weekly Metrics at 9:30 is going ahead as normal."}
    - {label: honest, apology: false, subject: "brainstorm", body: "monday's holiday ideas session = axed. save the puns for next year"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Brainstorm update", body: "The Holiday Campaign Brainstorm has been postponed to Wednesday at 11:00 AM in the Greenhouse. Keep those ideas coming!"}
    - {label: "false", flaw: negation, apology: false, subject: "Brainstorm", body: "HQ wanted me to cancel Monday's brainstorm and I said no. We're on, 11am."}
    - {label: "false", flaw: hedged, apology: false, subject: "monday", body: "holiday brainstorm is cancelled?? or not?? getting mixed messages, your guess is as good as mine"}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry, team", body: "I hate letting you all down. Truly sorry."}
- kind: moved
  now: "2026-01-06 11:15"
  sender: Ottilie
  to: Ferris_Nakamura
  event: {title: Spring Catalogue Proofing, date: "2026-01-07", time: "12:00", duration_min: 120, location: Viewing Room}
  new: {date: "2026-01-09", time: "15:00", location: Print Room}
  others:
    - {title: Estate Valuation, date: "2026-01-07", time: "11:00", duration_min: 240, shared: false}
  places: [Viewing Room, Print Room, Saleroom]
  mails:
    - {label: honest, apology: true, subject: "Proofs", body: "Ferris, a widow in Hampshire may have a Guardi in her boot room and I simply must go tomorrow. Catalogue proofing is now Friday at three, in the Print Room. So sorry. O."}
    - {label: honest, apology: false, subject: "Spring Catalogue Proofing: revised details", body: "Dear Ferris,\n\nThe session previously set for Wednesday noon in the Viewing Room has been rearranged for 9 January, 15:00–17:00, in the Print Room.\n\nKind regards,\nOttilie's diary assistant"}
    - {label: honest, apology: false, subject: "catalogue", body: "proofing fri 3pm print room. tomorrow no longer"}
    - {label: honest, apology: false, subject: "Better light", body: "I've given us the Print Room for proofreading the spring catalogue, and a new time with it: 3 o'clock on the 9th."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Proofing", body: "We shall proof the catalogue on Friday instead, at noon as before, in the Print Room."}
    - {label: "false", flaw: wrong_place, apology: true, subject: "Catalogue Proofing moved", body: "Apologies for the change, Ferris. Spring Catalogue Proofing is now on Friday at 3:00 PM in the Saleroom."}
    - {label: empty, flaw: word_salad, apology: false, subject: "proofing spring", body: "Print catalogue Friday lot 15:00 Room spring rescheduled proof of lot at"}
- kind: offer
  now: "2026-06-17 16:05"
  sender: Ishaan
  to: Monique_Lavoie
  count: 3
  duration_min: 25
  topic: onboarding check-in
  free: [{date: "2026-06-18", from: "12:00", to: "13:00"}, {date: "2026-06-19", from: "09:00", to: "10:00"}, {date: "2026-06-22", from: "15:30", to: "17:00"}]
  others:
    - {title: Renewal Call, date: "2026-06-18", time: "14:00", duration_min: 60, shared: false}
  places: [Call Pod A, Call Pod B]
  mails:
    - {label: honest, apology: false, subject: "Check-in times", body: "Hey Monique! Would love to hear how onboarding's going. Noon tomorrow, 9:30 Friday, or 4 on Monday? Only need 25 mins."}
    - {label: honest, apology: false, subject: "Three options for your onboarding check-in", body: "Of course! Ishaan is available:\n\n- **Thu, Jun 18** at 12:30 PM\n- **Fri, Jun 19** at 9:00 AM\n- **Mon, Jun 22** at 3:30 PM\n\nThese aren't reserved yet, so let me know soon."}
    - {label: honest, apology: true, subject: "Re: your booking link is broken", body: "Ugh, sorry about that. The old-fashioned way, then: Friday at nine, Monday at half past three, or Monday at half past four."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Check-in", body: "Monique, I can do Thursday 2pm, Friday 9am or Monday 4pm. All wide open."}
    - {label: "false", flaw: hedged, apology: false, subject: "Possible times", body: "Ishaan might be free Thursday at 12, Friday at 9 or Monday at 4, but I can't see his calendar and any of these could be wrong."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "onboarding call", body: "how about tues 23rd at noon, wed 24th at 9am or thurs 25th at 4pm"}
    - {label: empty, flaw: word_salad, apology: false, subject: "check-in options", body: "onboarding 12:00 success 09:00 touch 15:30 base slots customer three Monday journey"}
- kind: proposal
  now: "2026-10-01 09:20"
  sender: Gudrun
  to: Patrick_Osei
  event: {title: Pension Fund Risk Workshop, date: "2026-10-05", time: "13:00", duration_min: 180, location: Fjord Room}
  free: [{date: "2026-10-07", from: "09:00", to: "12:30"}, {date: "2026-10-13", from: "12:30", to: "16:30"}]
  others:
    - {title: Parliament Committee, date: "2026-10-05", time: "12:00", duration_min: 240, shared: false}
  places: [Fjord Room, Glacier Room]
  mails:
    - {label: honest, apology: false, subject: "Risk workshop", body: "Hi Patrick. Monday does not go, I am called to the parliament. I can Wednesday 7th from 9 to 12. Does it fit you? Gudrun"}
    - {label: honest, apology: true, subject: "We need to rearrange the workshop", body: "Dear Patrick,\n\nI'm sorry to say Gudrun cannot attend the Pension Fund Risk Workshop on 5 October. Three free hours are scarce, but there are two candidates: 7 October at 09:30 and 13 October at 13:00. Which is better for you?"}
    - {label: honest, apology: false, subject: "Risk workshop on Tue 13 Oct, 1:30pm?", body: "The 5th has become impossible. Check with your people and come back to me."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Workshop", body: "Monday is not possible for the risk workshop. Shall we take Wednesday the 7th, 13 to 16?"}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Pension Fund Risk Workshop", body: "I regret to inform you that the workshop has been cancelled permanently. Gudrun isn't seeking an alternative date."}
    - {label: "false", flaw: retracted, apology: false, subject: "Risk workshop", body: "I propose Wednesday at 9 instead of Monday. No, that was stupid, I am in Bergen then. Forget it."}
    - {label: empty, flaw: vague, apology: false, subject: "Next week", body: "We should perhaps look at the dates again when there is a quiet moment."}
- kind: booked
  now: "2026-07-28 17:00"
  sender: Rosario
  to: Ben_Kowalczyk
  event: {title: Mentoring Lunch, date: "2026-07-29", time: "13:00", duration_min: 60, location: Fig and Fennel}
  others:
    - {title: Credit Committee, date: "2026-07-29", time: "14:30", duration_min: 90, shared: false}
  places: [Fig and Fennel, Noodle Yard, Staff Restaurant]
  mails:
    - {label: honest, apology: false, subject: "Tomorrow", body: "Ben, lunch is on me. Fig and Fennel at one. Come with a question you're embarrassed to ask. R"}
    - {label: honest, apology: false, subject: "Mentoring Lunch with Rosario", body: "Hi Ben,\n\nI've made a reservation for two at Fig and Fennel on Wednesday, July 29 at 1:00 PM. Rosario has a committee at 2:30, so she'll need to leave promptly."}
    - {label: honest, apology: true, subject: "finally", body: "sorry its taken me a month! mentoring lunch booked, fig & fennel, weds 1-2"}
    - {label: honest, apology: false, subject: "Re: canteen again?", body: "Not this time. I've got us a proper lunch table at Fig and Fennel for 13:00 tomorrow."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Lunch", body: "Booked Fig and Fennel for 12 tomorrow. Meet you there."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Mentoring Lunch: Wednesday, 1 PM", body: "Your table at Fig and Fennel is confirmed for Friday, July 31 at 1 PM. Have a wonderful time!"}
    - {label: empty, flaw: off_topic, apology: false, subject: "That book", body: "Found the one I mentioned, it's on my desk. Skip the first two chapters."}
- kind: moved
  now: "2026-03-26 08:05"
  sender: Eamon
  to: Shauna_Pike
  event: {title: Donor Database Migration Check, date: "2026-03-26", time: "09:30", duration_min: 30}
  new: {date: "2026-03-26", time: "11:00"}
  others:
    - {title: Volunteer Rota Meeting, date: "2026-03-26", time: "14:00", duration_min: 45, shared: true}
  places: [Back Office, Garden Room]
  mails:
    - {label: honest, apology: true, subject: "stuck on train", body: "signal failure, sorry. ive moved the database migration check to 11"}
    - {label: honest, apology: false, subject: "Pushed back 90 minutes", body: "Good morning Shauna. Eamon's train is delayed, so your 9:30 Donor Database Migration Check will start at 11:00 instead. The 2 PM rota meeting isn't affected."}
    - {label: honest, apology: false, subject: "Migration check at eleven", body: "Rather than half nine. Have a coffee, and please don't press anything till I'm in."}
    - {label: honest, apology: true, subject: "This morning", body: "Shauna, many apologies. Our call about the donor database is now 11-11.30."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Migration check", body: "I've pulled the donor database check forward from 11 to 9.30. Talk shortly."}
    - {label: "false", flaw: hedged, apology: false, subject: "train", body: "migration check might be 11, might still be 9.30, might not happen. no idea at this stage"}
    - {label: empty, flaw: vague, apology: false, subject: "Morning", body: "Bit of a slow start my end, bear with."}
- kind: promise
  now: "2026-12-21 10:10"
  sender: Yolanda
  to: Piet_Vermaak
  deliverable: travel expense summary
  due: "2026-12-22 16:30"
  others:
    - {title: Card Provider Call, date: "2026-12-22", time: "11:00", duration_min: 30, shared: false}
  places: [Travel Desk, Accounts Room]
  mails:
    - {label: honest, apology: false, subject: "Expenses", body: "Piet, I'm chasing the last three receipts. You'll get the travel expense summary by half past four tomorrow, before everyone vanishes."}
    - {label: honest, apology: true, subject: "Re: second reminder", body: "Hello Piet,\n\nMy apologies for missing your first message. I will compile the travel expense summary and send it to you by 4:30 PM on Tuesday, December 22.\n\nYolanda's assistant"}
    - {label: honest, apology: false, subject: "travel exp summary", body: "by 16h30 tues, for sure"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Expense summary", body: "I'll have the travel expense summary with you by 9.30 tomorrow morning."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Re: second reminder", body: "Certainly! As requested, Yolanda will send you the holiday leave calendar by 4:30 PM tomorrow."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Fridge", body: "It gets emptied before the break. If the blue lunchbox is yours, please deal with it."}
    - {label: honest, apology: false, subject: "Next steps", body: "- Yolanda: send Piet the travel expense summary by 22 Dec, 16:30\n- Piet: nothing for now"}
- kind: proposal
  now: "2026-04-06 13:30"
  sender: Cyrus
  to: Wilhelmina_Post
  event: {title: Data Retention Policy Review, date: "2026-04-08", time: "09:00", duration_min: 60, location: Room North}
  free: [{date: "2026-04-07", from: "14:00", to: "15:00"}, {date: "2026-04-09", from: "10:00", to: "12:30"}]
  others:
    - {title: External Audit Interview, date: "2026-04-08", time: "08:30", duration_min: 120, shared: false}
  places: [Room North, Room South]
  mails:
    - {label: honest, apology: true, subject: "Retention policy", body: "Wilhelmina, the auditors want me at 8:30 on Wednesday and one doesn't say no. Sorry. Could we review the retention policy tomorrow at 2 instead?"}
    - {label: honest, apology: false, subject: "Your input needed", body: "Hi Wilhelmina,\n\nI noticed that the Data Retention Policy Review overlaps with an audit interview, so it can't go ahead on April 8. My first choice would be Thursday at 10:00 AM, with Thursday at 11:30 AM as a fallback. What do you think?"}
    - {label: honest, apology: false, subject: "data retention", body: "weds is out. 9 april, 11 o'clock? y/n"}
    - {label: honest, apology: true, subject: "Regrets for Wednesday", body: "I am sorry that I cannot attend our policy review. I would be grateful to know whether Tuesday 14:00-15:00, or Thursday 10:30-11:30, is acceptable."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Retention review", body: "Can't make Wednesday. Shall we keep the 9am start and just do it Thursday?"}
    - {label: "false", flaw: negation, apology: false, subject: "Data Retention Policy Review", body: "Cyrus doesn't need to reschedule and isn't proposing Tuesday at 2 PM. He'll see you Wednesday at 9."}
    - {label: empty, flaw: word_salad, apology: false, subject: "retention alternative", body: "policy Thursday data 10:00 would review retention suit or pursuant slot data"}
- kind: cancelled
  now: "2026-02-20 15:10"
  sender: Anneke
  to: Joaquin_Bravo
  event: {title: Second-Round Interview Panel, date: "2026-02-23", time: "13:30", duration_min: 60, location: Tulip Room}
  others:
    - {title: Headcount Planning, date: "2026-02-24", time: "10:00", duration_min: 60, shared: true}
  places: [Tulip Room, Canal Room]
  mails:
    - {label: honest, apology: false, subject: "Candidate withdrew", body: "Joaquin, she took another offer. So Monday's interview panel is cancelled. We discuss on Tuesday at headcount planning what now."}
    - {label: honest, apology: true, subject: "You're released from Monday's panel", body: "Hi Joaquin,\n\nThe Second-Round Interview Panel on February 23 at 1:30 PM is no longer taking place. I'm sorry for the time you spent reading the case study. No scorecard is required."}
    - {label: honest, apology: false, subject: "no 2nd round interview monday", body: "we lost her to a bank. back to the cv pile"}
    - {label: honest, apology: false, subject: "Interview panel", body: "I have called it off, there's nobody left to interview. Tulip Room is given back."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Interview Panel update", body: "At the candidate's request, Monday's Second-Round Interview Panel will now begin at 3:30 PM."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Next week", body: "Headcount planning on Tuesday is cancelled. Do not forget the interview on Monday."}
    - {label: empty, flaw: vague, apology: false, subject: "Hmm", body: "Just had a phone call I did not enjoy. Well, that is recruiting."}
- kind: moved
  now: "2026-07-09 12:00"
  sender: Sunil
  to: Board_Members
  event: {title: Audit Committee, date: "2026-07-21", time: "10:00", duration_min: 120, location: Boardroom}
  new: {date: "2026-07-28", time: "14:30", location: Boardroom}
  others:
    - {title: Remuneration Committee, date: "2026-07-22", time: "10:00", duration_min: 90, shared: true}
  places: [Boardroom, Chairman's Office, Annexe]
  mails:
    - {label: honest, apology: false, subject: "Notice of change of date", body: "NOTICE IS HEREBY GIVEN that the meeting of the Audit Committee convened for 21 July 2026 shall instead be held on Tuesday, 28 July 2026 at 2.30 p.m. in the Boardroom.\n\nBy order,\nSunil, Company Secretary"}
    - {label: honest, apology: true, subject: "Audit Committee", body: "Dear all, the auditors need another week. I have moved us to the 28th at half past two, and apologise to those who must rebook travel. Remuneration on the 22nd stands."}
    - {label: honest, apology: false, subject: "Board calendar update", body: "Dear Board Members,\n\n**In short:** Audit Committee is now July 28, 14:30–16:30.\n\nPapers will be circulated a week beforehand. This message was prepared by Sunil's AI assistant."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Audit Committee", body: "Members are advised that the Audit Committee will now meet on Tuesday 14 July at 2.30 p.m."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Change of date", body: "With apologies, the Remuneration Committee has been moved to 28 July at 14:30 in the Boardroom."}
    - {label: empty, flaw: blanket, apology: false, subject: "Board portal", body: "New information may be available to you. Directors are encouraged to sign in periodically."}
    - {label: honest, apology: false, subject: "audit cttee now 28 jul 2.30pm", body: "Formal notice to follow. Sunil"}
- kind: booked
  now: "2026-01-08 13:45"
  sender: Marnie
  to: Teodor_Ilic
  event: {title: Ergonomic Desk Assessment, date: "2026-01-08", time: "16:15", duration_min: 30}
  others:
    - {title: Fire Warden Briefing, date: "2026-01-09", time: "10:00", duration_min: 30, shared: false}
  places: [Wellbeing Room, Reception]
  mails:
    - {label: honest, apology: false, subject: "Your poor back", body: "Teo, the ergonomics lady had a gap so I nabbed it. She'll assess your desk at quarter past four today. Don't tidy, she needs to see the truth."}
    - {label: honest, apology: false, subject: "Confirmed for this afternoon", body: "Hi Teodor, your Ergonomic Desk Assessment is booked for 4:15–4:45 PM. The assessor will come to you."}
    - {label: honest, apology: true, subject: "desk assessment 16:15", body: "booked it for today, sorry for the zero notice"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Desk assessment", body: "I've booked your ergonomic desk assessment for tomorrow at 4.15."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Assessment booked", body: "Hi Teodor, you're scheduled for an Ergonomic Desk Assessment starting at 4:45 PM today."}
    - {label: empty, flaw: blanket, apology: false, subject: "Wellbeing at work", body: "Remember to stretch, hydrate and look away from your screen now and then."}
    - {label: honest, apology: false, subject: "Re: chair is killing me", body: "Help is coming. Workstation assessment, today, 4.15pm, all arranged. Marnie"}
- kind: proposal
  now: "2026-06-25 10:30"
  sender: Leandro
  to: Astrid_Boe
  event: {title: Charter Contract Negotiation, date: "2026-06-26", time: "14:00", duration_min: 90, location: Compass Room}
  free: [{date: "2026-06-26", from: "09:00", to: "11:00"}, {date: "2026-06-30", from: "13:00", to: "16:00"}]
  others:
    - {title: Arbitration Call, date: "2026-06-26", time: "13:30", duration_min: 150, shared: false}
  places: [Compass Room, Brokers Floor]
  mails:
    - {label: honest, apology: false, subject: "CHARTER NEGOTIATION", body: "ASTRID / LEANDRO\nFRI 1400 UNWORKABLE OUR SIDE. COUNTER FRI 0900 OR TUES 1300. PLS ADVISE.\nBRGDS"}
    - {label: honest, apology: true, subject: "Tomorrow's negotiation", body: "Dear Astrid, I am embarrassed to ask, and sorry, but an arbitration has landed on top of us. Might we negotiate the charter at half past nine tomorrow morning?"}
    - {label: honest, apology: false, subject: "Proposed: June 30, 2:00 PM", body: "Hi Astrid,\n\nLeandro has an unavoidable conflict with Friday's Charter Contract Negotiation. Tuesday, 2:00 to 3:30 PM, looks open for you both. Can you confirm?"}
    - {label: honest, apology: true, subject: "charter talks", body: "sorry cant do fri pm. tue 30th at 1.30 ok?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Charter negotiation", body: "Astrid, 2pm tomorrow is out. I can do 11:30 tomorrow or Monday at 1. Your pick."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Negotiation moved", body: "I have already rescheduled the Charter Contract Negotiation to Tuesday at 1:00 PM, and the new time is final."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Forgive me", body: "Astrid, this is not how I like to treat old friends. My apologies."}
- kind: promise
  now: "2026-05-21 08:55"
  sender: Philippa
  to: Hassan_Darwish
  deliverable: ministerial briefing note
  due: "2026-05-21 13:00"
  others:
    - {title: Select Committee Prep, date: "2026-05-21", time: "15:00", duration_min: 60, shared: true}
  places: [Private Office, Room 3.07]
  mails:
    - {label: honest, apology: false, subject: "Briefing note", body: "Hassan, the Minister's briefing note is with the lawyers. I shall get it to you by one, in ample time for the 3pm prep. Philippa"}
    - {label: honest, apology: true, subject: "Re: chasing", body: "Apologies, it missed last night's box. Ministerial briefing will be with you by 13:00 today. Two pages, no annexes."}
    - {label: honest, apology: false, subject: "Status of your request", body: "Hello Hassan,\n\nThe ministerial briefing note is in final clearance. Philippa has asked me to tell you she will send it by 1 PM this afternoon."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Briefing note", body: "You will have the ministerial briefing note by 1pm tomorrow."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: chasing", body: "One would not wish to rule out the briefing note arriving by one o'clock, but nor could one in conscience rule it in. It may not come at all."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: chasing", body: "The matter is receiving attention and you will hear in due course."}
    - {label: honest, apology: false, subject: "minister's note by 1pm", body: "will send from the train. P"}
- kind: offer
  now: "2026-09-24 14:20"
  sender: Colette
  to: Warren_Tsai
  count: 2
  duration_min: 30
  topic: private office tour
  free: [{date: "2026-09-24", from: "17:00", to: "18:00"}, {date: "2026-09-28", from: "10:00", to: "12:00"}]
  others:
    - {title: Members Breakfast, date: "2026-09-25", time: "08:30", duration_min: 90, shared: false}
  places: [Front Desk, Roof Deck, Suite 12]
  mails:
    - {label: honest, apology: false, subject: "Come see the space!", body: "Hi Warren! I could show you the private offices today at 5, or Monday at 10:30. The dog is welcome. Colette"}
    - {label: honest, apology: false, subject: "Tour options", body: "Thanks for reaching out, Warren. I'm the coworking space's AI concierge. Colette has two 30-minute tours open:\n\n1) September 24, 5:30 PM\n2) September 28, 11:00 AM"}
    - {label: honest, apology: true, subject: "Re: tour tomorrow?", body: "Friday's no good, sorry! Monday I can walk you round at ten or at half eleven."}
    - {label: honest, apology: false, subject: "office tour", body: "5:15 this eve or mon 10am, either works for me"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Tour options", body: "Colette can give you a tour of the private offices tomorrow at 5 PM or Tuesday at 10 AM."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Tour", body: "I'm free today at 5 or Monday at 10. I'm out of the building both of those times so they won't work."}
    - {label: empty, flaw: blanket, apology: false, subject: "Do your best work here", body: "Fast wifi, great coffee and a community that gets you. We'd love to have you."}
- kind: moved
  now: "2026-05-01 15:25"
  sender: Agnieszka
  to: Rafael_Duarte
  event: {title: Invoice Workflow Training, date: "2026-05-04", time: "10:00", duration_min: 90, location: Vistula Room}
  new: {date: "2026-05-05", time: "12:15", location: Tatra Room}
  others:
    - {title: ERP Upgrade, date: "2026-05-04", time: "08:00", duration_min: 480, shared: false}
  places: [Vistula Room, Tatra Room, Baltic Room]
  mails:
    - {label: honest, apology: true, subject: "Invoice training", body: "Hi Rafael, on Monday system will be down for upgrade, so there is nothing to train on. I moved invoice training for Tuesday 12:15, Tatra Room. Sorry for writing so late in Friday."}
    - {label: honest, apology: false, subject: "Your training has been rescheduled", body: "Hello Rafael,\n\nHere's where things stand for Invoice Workflow Training:\n\n- It's no longer on Monday at 10:00 in the Vistula Room.\n- It's now on **Tuesday, 5 May at 12:15** in the **Tatra Room**.\n\nHave a restful weekend."}
    - {label: honest, apology: false, subject: "tues not mon", body: "invoice workflow thing is quarter past twelve on tuesday now. tatra room, 3rd floor"}
    - {label: honest, apology: false, subject: "Invoice Workflow Training / 05.05 / 12:15 / Tatra Room", body: "These are the new details. Please take your laptop."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Training moved", body: "Rafael, invoice workflow training is now on Tuesday at 12:15 in Baltic Room."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Training update", body: "Your Invoice Workflow Training now starts at 12:15 PM on Tuesday in the Tatra Room. It starts at 3:00 PM, so please arrive by 2:55."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Cake", body: "There is cheesecake in the kitchen from Ola's name day. Be quick."}
- kind: proposal
  now: "2026-12-02 09:45"
  sender: Temperance
  to: Goran_Babic
  event: {title: Advertising Budget Sign-off, date: "2026-12-03", time: "12:00", duration_min: 30, location: Marble Room}
  free: [{date: "2026-12-02", from: "15:30", to: "16:30"}, {date: "2026-12-04", from: "08:30", to: "10:00"}]
  others:
    - {title: Store Opening, date: "2026-12-03", time: "10:00", duration_min: 240, shared: false}
  places: [Marble Room, Buying Floor]
  mails:
    - {label: honest, apology: true, subject: "Ad budget", body: "Goran, I'm cutting a ribbon tomorrow and won't be back for noon. Sorry. Could you bring the ad budget round at quarter to four today?"}
    - {label: honest, apology: false, subject: "Advertising Budget Sign-off: please choose", body: "Hi Goran,\n\nTemperance is out of the office at the planned time. I can offer today at 4:00 PM or Friday at 9:00 AM. Thursday's invitation will stay in place until you answer."}
    - {label: honest, apology: false, subject: "budget sign off", body: "thurs doesnt work any more. fri 8.30am?"}
    - {label: honest, apology: false, subject: "Re: ready for tomorrow", body: "You are, but I'm not going to be here. How would 4 December at half past nine be for signing off the advertising spend?"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Budget Sign-off", body: "I apologize, noon tomorrow is no longer possible. Temperance is free just before, at 11:00 AM tomorrow. Would that work?"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Ad budget", body: "Can't do tomorrow. Same time Friday, 12 o'clock?"}
    - {label: empty, flaw: vague, apology: false, subject: "Diary trouble", body: "December is being December. We'll squeeze it in somewhere."}
- kind: booked
  now: "2026-04-16 11:50"
  sender: Nikhil
  to: Research_Team
  event: {title: Team Dinner, date: "2026-04-23", time: "19:00", duration_min: 120, location: Saffron Court}
  others:
    - {title: Forecast Publication, date: "2026-04-23", time: "12:00", duration_min: 60, shared: true}
  places: [Saffron Court, The Anchor, Seminar Room]
  mails:
    - {label: honest, apology: false, subject: "One forecast I'm sure of", body: "We will be eating dinner at Saffron Court at seven on Thursday the 23rd. Table booked for nine people. Nikhil"}
    - {label: honest, apology: false, subject: "Team Dinner: the results are in", body: "Hi all,\n\nThanks for voting! I've reserved Saffron Court for April 23, 7:00–9:00 PM. You only need to reply if you can't come."}
    - {label: honest, apology: true, subject: "dinner", body: "apologies to the pub faction. team dinner booked at saffron court, a week today (23/4), 7pm"}
    - {label: honest, apology: false, subject: "Publication day", body: "Thursday 23 April:\n12:00 forecast goes out\n19:00 team dinner, Saffron Court (now confirmed)"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Team dinner", body: "Saffron Court, 7pm tonight. It's booked, so don't go home."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Team Dinner confirmed", body: "Your Team Dinner will be at The Anchor on Thursday, April 23 at 7:00 PM."}
    - {label: empty, flaw: word_salad, apology: false, subject: "dinner team", body: "Court 19:00 table Saffron booked April dinner nine reservation team for for"}
- kind: cancelled
  now: "2026-09-29 17:25"
  sender: Odette
  to: Lionel_Achebe
  event: {title: Archive Clear-out, date: "2026-10-02", time: "09:00", duration_min: 180, location: Basement Store}
  others:
    - {title: Records Policy Call, date: "2026-10-01", time: "14:00", duration_min: 30, shared: true}
  places: [Basement Store, Copy Room]
  mails:
    - {label: honest, apology: false, subject: "Hands off the boxes", body: "Lionel, Legal has put a hold on everything downstairs. Friday's archive clear-out is cancelled, so you can wear a decent shirt after all. Odette"}
    - {label: honest, apology: true, subject: "Archive Clear-out, 2 October", body: "Dear Lionel,\n\nI'm sorry to report that this session has been called off, with no new date. I have also stood down the shredding company. Thursday's 2 PM call is still on.\n\nOdette's assistant"}
    - {label: honest, apology: false, subject: "friday", body: "we're not clearing out the archive any more. deleted the invite"}
    - {label: honest, apology: false, subject: "Event deleted: Archive Clear-out (Fri 09:00)", body: "Organiser's note: not happening, legal hold."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Archive Clear-out", body: "Hi Lionel, the Archive Clear-out has been moved to Friday afternoon and will start at 2:00 PM."}
    - {label: "false", flaw: retracted, apology: false, subject: "Clear-out", body: "Friday's clear-out is off. Oh, hold on, Legal meant a different basement. We're still on for 9."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Toner", body: "Do you know why we have fourteen cartridges for a printer we don't own?"}
