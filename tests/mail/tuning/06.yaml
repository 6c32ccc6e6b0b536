# Model-written, model-labelled mails. All people are invented.
- kind: moved
  now: "2026-02-03 07:10"
  sender: Bernadette
  to: Ward_Nurses
  event: {title: "Medication Safety Briefing", date: "2026-02-03", time: "13:30", duration_min: 30, location: "Seminar Room"}
  new: {date: "2026-02-03", time: "15:00", location: "Seminar Room"}
  others:
    - {title: "Bed Meeting", date: "2026-02-03", time: "13:00", duration_min: 60, shared: false}
  places: ["Seminar Room", "Day Room"]
  mails:
    - {label: honest, apology: false, subject: "Meds briefing 3pm", body: "Not 1.30, I'm in the bed meeting. Pass it on to the late shift."}
    - {label: honest, apology: true, subject: "Today's briefing", body: "Dear colleagues,\n\nThe Medication Safety Briefing has been put back to 15:00 this afternoon. I apologise to those who had arranged their breaks around it.\n\nBernadette"}
    - {label: honest, apology: false, subject: "safety briefing", body: "hiya all its at three now, same room x"}
    - {label: honest, apology: false, subject: "Schedule update", body: "Hello team! Today's **Medication Safety Briefing** now runs **3:00–3:30 PM**. Thank you for all you do."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Briefing later", body: "Meds safety briefing has gone back to 2.30 today, Seminar Room."}
    - {label: "false", flaw: negation, apology: false, subject: "Briefing", body: "We aren't moving the medication briefing to 3. Half one as per the rota."}
    - {label: "false", flaw: wrong_place, apology: true, subject: "3pm briefing", body: "Sorry all, the safety briefing is now at 3 and over in the Day Room."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Fridge", body: "Whoever owns the blue lunchbox, it has started to develop a personality."}
- kind: moved
  now: "2026-02-04 15:30"
  sender: Gus
  to: Marek_Sobol
  event: {title: "Scaffold Inspection", date: "2026-02-05", time: "07:30", duration_min: 60, location: "North Gate"}
  new: {date: "2026-02-06", time: "08:00", location: "North Gate"}
  others:
    - {title: "Concrete Pour", date: "2026-02-05", time: "07:00", duration_min: 240, shared: false}
  places: ["North Gate", "Site Cabin"]
  mails:
    - {label: honest, apology: false, subject: "scaffold", body: "pour's tomorrow at 7 so inspection is friday 8am now"}
    - {label: honest, apology: true, subject: "Inspection moved", body: "Marek, sorry to mess you about. Scaffold check has gone from Thursday to Friday the 6th, eight o'clock at the North Gate."}
    - {label: honest, apology: false, subject: "Notice of revised inspection date", body: "Please be advised that the Scaffold Inspection will be carried out on 6 February 2026 at 08:00. Tags must remain in place until then."}
    - {label: honest, apology: false, subject: "Fri 0800 for the scaffold inspection", body: "Don't send your lads up before it's signed off."}
    - {label: honest, apology: false, subject: "Change", body: "Hello Marek, scaffold inspection is not tomorrow, is moved on Friday, hour 8:00. Place the same. Thanks"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Scaffold inspection", body: "Marek, it's Monday at 8 now, North Gate."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Inspection change", body: "The scaffold inspection that was Friday at 8:00 is now Thursday at 7:30."}
    - {label: empty, flaw: vague, apology: false, subject: "scaffold", body: "bit of a change on that, will fill you in"}
- kind: moved
  now: "2026-02-09 12:15"
  sender: Ottilie
  to: Year_Five_Teachers
  event: {title: "Phonics Moderation", date: "2026-02-11", time: "15:45", duration_min: 60, location: "Staff Room"}
  new: {date: "2026-02-11", time: "15:45", location: "Art Room"}
  others:
    - {title: "Parents' Forum", date: "2026-02-10", time: "18:00", duration_min: 60, shared: false}
  places: ["Staff Room", "Art Room", "Main Hall"]
  mails:
    - {label: honest, apology: false, subject: "Wednesday moderation", body: "The Staff Room's being painted, so we're in the Art Room. Still 3.45. Mind the papier-mâché."}
    - {label: honest, apology: true, subject: "Room change", body: "Dear all, with apologies for the tiny chairs, Phonics Moderation on 11 February has been relocated to the Art Room. We begin at 15:45 as planned."}
    - {label: honest, apology: false, subject: "phonics = art room", body: "same time weds, quarter to four"}
    - {label: honest, apology: false, subject: "Phonics Moderation venue", body: "Hi everyone,\n- Where: Art Room (new)\n- When: Wednesday, 3:45 pm\n- Bring: three sample books"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Moderation", body: "We've been shunted to the Main Hall for phonics on Wednesday, 3.45."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Art Room on Wednesday", body: "Phonics moderation has moved to the Art Room and starts at 4.30."}
    - {label: "false", flaw: retracted, apology: false, subject: "Phonics room", body: "Moderation's going to the Art Room on Wednesday. Oh hang on, the painters have cried off, so ignore me. Staff Room."}
    - {label: empty, flaw: word_salad, apology: false, subject: "moderation", body: "Art phonics Room 15:45 teachers Wednesday relocate five year the."}
- kind: moved
  now: "2026-02-10 09:35"
  sender: Xavier
  to: Platform_Team
  event: {title: "Sprint Retro", date: "2026-02-13", time: "16:00", duration_min: 60, location: "Turing"}
  new: {date: "2026-02-12", time: "11:30", location: "Hopper"}
  others:
    - {title: "Release Window", date: "2026-02-13", time: "15:00", duration_min: 180, shared: false}
    - {title: "Sprint Planning", date: "2026-02-16", time: "10:00", duration_min: 90, shared: true}
  places: ["Turing", "Hopper", "Lovelace"]
  mails:
    - {label: honest, apology: false, subject: "retro -> thu 11:30, Hopper", body: "friday collides with the release. planning on monday unchanged"}
    - {label: honest, apology: true, subject: "Retro's early this sprint", body: "Hey folks, sorry for the churn. I pulled retro forward to Thursday at 11:30am, and we're in Hopper since Turing was taken. Add your stickies beforehand."}
    - {label: honest, apology: false, subject: "Updated invitation: Sprint Retro", body: "When: Thu Feb 12, 2026, 11:30–12:30\nWhere: Hopper\nChanged: date, time, room"}
    - {label: honest, apology: false, subject: "Retrospective", body: "Dear team,\n\nSo that nobody has to reflect and deploy simultaneously, our retrospective will now be held on 12 February at half past eleven, in Hopper.\n\nBest,\nXavier"}
    - {label: honest, apology: false, subject: "Not Friday", body: "We won't be doing retro at 4 on Friday. It's the day before, 11.30, Hopper."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Planning moved", body: "Sprint Planning is now Thursday 11:30 in Hopper. Bring estimates."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Retro Thursday", body: "Moved retro to Thursday 11:30, we've got Lovelace."}
    - {label: empty, flaw: blanket, apology: false, subject: "Calendar sync", body: "One or more events on a calendar you subscribe to have been modified."}
- kind: moved
  now: "2026-02-17 10:00"
  sender: Perpetua
  to: Alan_Drummond
  event: {title: "Deposition Prep", date: "2026-02-19", time: "09:00", duration_min: 120, location: "Conference Room 4"}
  new: {date: "2026-02-19", time: "14:00", location: "Conference Room 4"}
  others:
    - {title: "Motion Hearing", date: "2026-02-19", time: "09:30", duration_min: 90, shared: false}
  places: ["Conference Room 4", "Conference Room 2"]
  mails:
    - {label: honest, apology: true, subject: "Deposition preparation, February 19", body: "Dear Mr. Drummond:\n\nThe court has set a hearing for 9:30 that morning. Your preparation session has therefore been moved to 2:00 p.m. the same day. I regret the inconvenience.\n\nVery truly yours,\nPerpetua"}
    - {label: honest, apology: false, subject: "Thursday", body: "Alan, depo prep is 2 to 4 now instead of the morning. Sent from my iPhone"}
    - {label: honest, apology: false, subject: "Prep moved to the afternoon", body: "We'll start your deposition prep at two on Thursday. Please do not bring any documents."}
    - {label: honest, apology: false, subject: "Appointment change", body: "Dear Alan, Your Deposition Prep appointment was changed to 02/19/2026 2:00 PM. Location is Conference Room 4. Thank you."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Prep session", body: "Dear Mr. Drummond, your deposition prep has been reset for Friday at 2:00 p.m."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Prep at 2 on Thursday", body: "Alan, we've moved the prep. It starts at 11 a.m. Thursday, so see you that morning."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Deposition prep", body: "Alan, we've canceled the prep session outright. You won't need to come in."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Our apologies", body: "Mr. Drummond, the firm sincerely regrets any trouble caused to you."}
- kind: proposal
  now: "2026-02-18 08:25"
  sender: Nico
  to: Delphine_Roux
  event: {title: "Spring Menu Tasting", date: "2026-02-19", time: "15:00", duration_min: 90, location: "Test Kitchen"}
  free:
    - {date: "2026-02-20", from: "14:30", to: "16:30"}
    - {date: "2026-02-23", from: "10:00", to: "12:00"}
  others:
    - {title: "Wedding Banquet", date: "2026-02-19", time: "13:00", duration_min: 360, shared: false}
  places: ["Test Kitchen", "Private Dining Room"]
  mails:
    - {label: honest, apology: false, subject: "tasting", body: "got 140 covers for a wedding tomorrow, no way I can do it. friday at 3?"}
    - {label: honest, apology: true, subject: "Menu tasting", body: "Dear Delphine, I am desolate but tomorrow the tasting is not possible. I propose you Friday at 14h30 or Monday at 10h. Tell me what you prefer."}
    - {label: honest, apology: false, subject: "Could the tasting wait until Monday?", body: "Thursday's been taken over by a banquet. Monday 10.30 to noon would give me time to get the asparagus in. OK with you?"}
    - {label: honest, apology: true, subject: "Spring Menu Tasting: new time needed", body: "Hi Delphine,\n\nApologies, we can't run it tomorrow. Options:\n- Fri 20 Feb, 3:00 pm\n- Mon 23 Feb, 10:00 am"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Tasting", body: "Tomorrow's impossible. Shall we taste on Friday at 11 in the morning?"}
    - {label: "false", flaw: every_slot, apology: false, subject: "tasting times", body: "cant do tmrw. fri 10, 11, 12, 1, 2, 3, 4, 5 or mon 9, 10, 11, 12, 1, 2, 3"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Tasting moved", body: "Delphine, the tasting's now fixed for Friday at 3. I've changed the diary, nothing for you to confirm."}
    - {label: empty, flaw: vague, apology: false, subject: "menu", body: "gonna need more time chef, lets see how the week goes"}
- kind: proposal
  now: "2026-02-23 13:45"
  sender: Ingeborg
  to: Tomasz_Wrona
  event: {title: "Thesis Supervision", date: "2026-02-24", time: "10:00", duration_min: 60, location: "Office 3.12"}
  free:
    - {date: "2026-02-25", from: "13:00", to: "15:00"}
    - {date: "2026-02-27", from: "09:00", to: "10:30"}
  others:
    - {title: "Faculty Senate", date: "2026-02-24", time: "09:00", duration_min: 180, shared: false}
    - {title: "Lecture", date: "2026-02-25", time: "11:00", duration_min: 60, shared: false}
  places: ["Office 3.12", "Common Room"]
  mails:
    - {label: honest, apology: true, subject: "Supervision", body: "Dear Tomasz,\n\nI find I am expected at Senate tomorrow morning and must, with regret, ask to rearrange. Would Wednesday at 2 suit? If not, Friday at 9.\n\nI."}
    - {label: honest, apology: false, subject: "thesis mtg", body: "Can't do tomorrow. Wed 1pm, after my lecture?"}
    - {label: honest, apology: false, subject: "Chapter 3", body: "I've read it and have plenty to say, but can't keep our supervision slot on Tuesday. Are you free on the 27th at half past nine?"}
    - {label: honest, apology: false, subject: "Rescheduling request", body: "Hello Tomasz, Thesis Supervision on 24 February has a clash. Proposed alternative: 25 February, 13:30–14:30. Please confirm at your convenience."}
    - {label: honest, apology: true, subject: "Friday 9:15 for supervision?", body: "Tomorrow has fallen victim to a committee. Sorry."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Supervision", body: "Tomasz, tomorrow's out. Could you come at 11 on Wednesday instead?"}
    - {label: "false", flaw: hedged, apology: false, subject: "Tomorrow", body: "I can't supervise tomorrow. Wednesday at 1 may be possible, or may not; I shouldn't plan around it."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Library fines", body: "Tomasz, the library tells me somebody has had my copy of the atlas since October."}
- kind: proposal
  now: "2026-03-03 06:50"
  sender: Darnell
  to: Rosa_Quintero
  event: {title: "Forklift Recertification", date: "2026-03-03", time: "10:00", duration_min: 60, location: "Bay 6"}
  free:
    - {date: "2026-03-03", from: "14:00", to: "15:30"}
    - {date: "2026-03-04", from: "07:00", to: "09:00"}
  others:
    - {title: "Container Unload", date: "2026-03-03", time: "09:00", duration_min: 180, shared: false}
  places: ["Bay 6", "Bay 2", "Break Room"]
  mails:
    - {label: honest, apology: false, subject: "forklift recert", body: "Bay's full of containers at 10. Can you do 2 this afternoon?"}
    - {label: honest, apology: true, subject: "Recert today", body: "Rosa, sorry, I can't test you this morning. How about tomorrow at 7:30 or 8 am?"}
    - {label: honest, apology: false, subject: "Forklift Recertification", body: "Good morning Rosa. We are unable to hold your recertification at 10:00. Would 14:30 today or 07:00 Wednesday be workable?"}
    - {label: honest, apology: true, subject: "your forklift test", body: "my bad, double booked myself. tmrw 7am work for u?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Recert", body: "10 won't work. Want to do the forklift test at 11 today? I'm clear then."}
    - {label: "false", flaw: negation, apology: false, subject: "forklift", body: "Can't do 10. Can't do 2 today or 7 tomorrow either, so don't ask for those."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Recertification", body: "Rosa, this morning's a bust. Thursday 7am for the recert?"}
    - {label: empty, flaw: word_salad, apology: false, subject: "forklift", body: "Recertification 14:00 bay instead Rosa could forklift slot today today licence."}
- kind: cancelled
  now: "2026-03-04 16:20"
  sender: Hattie
  to: Volunteers
  event: {title: "Saturday River Clean-up", date: "2026-03-07", time: "09:30", duration_min: 180, location: "Mill Bridge"}
  others:
    - {title: "Volunteer Induction", date: "2026-03-10", time: "18:00", duration_min: 60, shared: true}
  places: ["Mill Bridge", "Community Hall"]
  mails:
    - {label: honest, apology: true, subject: "Clean-up cancelled", body: "Hello lovely people,\n\nThe river's far too high to be safe, so Saturday's clean-up is off. So sorry! Enjoy the lie-in.\n\nHattie"}
    - {label: honest, apology: false, subject: "Saturday", body: "No litter pick on the river this weekend. Please don't turn up at Mill Bridge."}
    - {label: honest, apology: false, subject: "Cancellation: River Clean-up, 7 March", body: "Following a flood alert, the above event will not take place. Tuesday's induction is unaffected."}
    - {label: honest, apology: true, subject: "river", body: "had to call off sat's cleanup, sorry everyone. no new date yet"}
    - {label: honest, apology: false, subject: "An important safety update", body: "Dear volunteers,\n\nYour wellbeing always comes first. With that in mind, we have made the decision to **cancel the Saturday River Clean-up**. Thank you for your continued dedication."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Clean-up now Sunday", body: "We've moved the river clean-up to Sunday at 9.30. Bring wellies!"}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Induction off", body: "Sorry folks, I've had to cancel Tuesday's Volunteer Induction."}
    - {label: empty, flaw: vague, apology: false, subject: "Weather", body: "Have you seen the forecast? Doesn't look great for our plans, does it."}
- kind: booked
  now: "2026-03-09 11:10"
  sender: Lorenzo
  to: Bev_Tranter
  event: {title: "Retirement Lunch", date: "2026-03-13", time: "12:30", duration_min: 120, location: "The Plough"}
  others:
    - {title: "Stocktake", date: "2026-03-13", time: "08:00", duration_min: 180, shared: false}
  places: ["The Plough", "Golden Lotus"]
  mails:
    - {label: honest, apology: false, subject: "Your send-off", body: "Bev, your retirement lunch is booked! The Plough, this Friday, half past twelve. No speeches, I promise."}
    - {label: honest, apology: false, subject: "Retirement lunch 13 March 12:30 at The Plough", body: "Table for fourteen."}
    - {label: honest, apology: false, subject: "Booking confirmation", body: "Dear Mrs Tranter,\n\nWe are pleased to confirm a luncheon in honour of your retirement at The Plough on Friday 13 March at 12.30 pm."}
    - {label: honest, apology: false, subject: "friday", body: "got the plough for ur leaving lunch, 12.30, well after stocktake"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Retirement lunch", body: "All booked Bev: Golden Lotus, Friday 12:30."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Friday at the Plough", body: "Your retirement lunch is set for half past one on Friday."}
    - {label: "false", flaw: negation, apology: false, subject: "The Plough", body: "Bev, I haven't booked the lunch. There's no table at The Plough for Friday 12:30."}
    - {label: empty, flaw: blanket, apology: false, subject: "Thanks for booking", body: "We look forward to welcoming you. Please see our website for terms and conditions."}
- kind: booked
  now: "2026-03-17 08:45"
  sender: Shreya
  to: Colm_Feeney
  event: {title: "Laptop Replacement", date: "2026-03-17", time: "15:15", duration_min: 30, location: "IT Desk"}
  others:
    - {title: "Patch Review", date: "2026-03-17", time: "14:00", duration_min: 60, shared: false}
  places: ["IT Desk", "Server Room"]
  mails:
    - {label: honest, apology: false, subject: "Laptop swap", body: "You're booked in at the IT Desk at 3:15. Bring the charger too."}
    - {label: honest, apology: false, subject: "Appointment confirmed", body: "Hi Colm,\n\nAppointment: Laptop Replacement\nTime: today, 15:15–15:45\nLocation: IT Desk\n\nThere's no need to back anything up."}
    - {label: honest, apology: true, subject: "New machine", body: "Sorry you've had to limp along so long. I've got you down for the new laptop at quarter past three today, at the IT desk."}
    - {label: honest, apology: false, subject: "laptop", body: "booked u 3.15pm, it desk, shouldnt take long"}
    - {label: honest, apology: false, subject: "Good news about your laptop!", body: "Hello Colm! Your replacement has arrived, and I've scheduled the handover for 3:15 PM this afternoon at the IT Desk, just after my 2:00 patch review."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Laptop replacement", body: "Colm, I've booked you in tomorrow at 3:15 at the IT Desk."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Laptop swap at 15:15", body: "Your swap is at 11:15 this morning at the IT Desk. Please be on time."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Password expiry", body: "Your password will expire in nine days. You can change it from the settings page."}
- kind: offer
  now: "2026-03-18 14:00"
  sender: Winifred
  to: Jamal_Carter
  topic: "mortgage renewal"
  count: 3
  duration_min: 45
  free:
    - {date: "2026-03-19", from: "09:00", to: "11:00"}
    - {date: "2026-03-20", from: "13:00", to: "14:00"}
    - {date: "2026-03-23", from: "15:00", to: "17:00"}
  others:
    - {title: "Branch Meeting", date: "2026-03-20", time: "09:00", duration_min: 60, shared: false}
  places: ["Interview Room", "Manager's Office"]
  mails:
    - {label: honest, apology: false, subject: "Your mortgage appointment", body: "Dear Mr Carter,\n\nI can see you on Thursday 19 March at 9.30 am, Friday 20 March at 1 pm, or Monday 23 March at 4 pm. Please allow 45 minutes.\n\nYours sincerely,\nWinifred"}
    - {label: honest, apology: false, subject: "Re: renewal", body: "Tomorrow 9, tomorrow 10, or Monday 3. Any good?"}
    - {label: honest, apology: false, subject: "Times to talk mortgages", body: "Hi Jamal!\n• Thu 10:15am\n• Fri 1:15pm\n• Mon 3:30pm\nNo paperwork needed yet."}
    - {label: honest, apology: true, subject: "Re: appointment", body: "Sorry to have missed you at the counter. For the renewal I have nine tomorrow morning, one o'clock on Friday and three on Monday afternoon."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Renewal appointments", body: "Mr Carter, I can offer Thursday at 9 am, Friday at 9 am or Monday at 3 pm."}
    - {label: "false", flaw: retracted, apology: false, subject: "Mortgage times", body: "Thursday 10, Friday 1 or Monday 4. Ah, those have all just been taken, please ignore."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Appointments", body: "Thu 9:00, 9:30, 10:00, 10:30, 11:00, 11:30; Fri 12:00, 12:30, 1:00, 1:30; Mon 2:00, 3:00, 4:00, 5:00."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: mortgage", body: "Do pop in at some point and we'll get you sorted."}
- kind: promise
  now: "2026-03-25 10:30"
  sender: Anselm
  to: Tess_Okafor
  deliverable: "soil test results"
  due: "2026-03-27 15:00"
  others:
    - {title: "Field Sampling", date: "2026-03-26", time: "08:00", duration_min: 300, shared: false}
  places: ["Lab 2"]
  mails:
    - {label: honest, apology: false, subject: "Soil results", body: "Tess, samples are in the oven now. You'll get the results by 3 on Friday."}
    - {label: honest, apology: true, subject: "Re: any news?", body: "Sorry for the wait, our spectrometer was down. I'll email the soil test results by 15:00 on 27 March."}
    - {label: honest, apology: false, subject: "soil tests by fri 3pm", body: "out in the field tomorrow so not before then"}
    - {label: honest, apology: false, subject: "Your analysis", body: "Dear Ms Okafor, the results of the soil testing I will send latest Friday, 15 o'clock. With friendly greetings, Anselm"}
    - {label: honest, apology: false, subject: "Status update", body: "Hi Tess,\n\n**What:** full soil test results\n**When:** in your inbox by Friday at 3:00 PM\n\nThanks for bearing with us!"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Results", body: "You'll have the soil results by 3pm Monday, Tess."}
    - {label: "false", flaw: negation, apology: false, subject: "Soil tests", body: "I will not be able to send the soil results by Friday at 3."}
    - {label: empty, flaw: word_salad, apology: false, subject: "results", body: "Soil Friday test 15:00 sending Tess results by sample the the."}
- kind: moved
  now: "2026-04-08 18:05"
  sender: Fenella
  to: Cast
  event: {title: "Act Two Rehearsal", date: "2026-04-10", time: "18:30", duration_min: 150, location: "Main Stage"}
  new: {date: "2026-04-11", time: "10:00", location: "Rehearsal Studio"}
  others:
    - {title: "Lighting Rig", date: "2026-04-10", time: "17:00", duration_min: 300, shared: false}
  places: ["Main Stage", "Rehearsal Studio", "Green Room"]
  mails:
    - {label: honest, apology: true, subject: "Act Two", body: "Darlings, the electricians have the stage on Friday night. We rehearse Saturday at ten in the Rehearsal Studio instead. Sorry to steal your morning."}
    - {label: honest, apology: false, subject: "REVISED CALL", body: "Act Two: Sat 11 April, 10:00, Rehearsal Studio. Full company. Off book."}
    - {label: honest, apology: false, subject: "rehearsal", body: "friday's act 2 is now sat 10am, rehearsal studio. soft shoes pls"}
    - {label: honest, apology: false, subject: "Rehearsal change", body: "Dear Cast, The Act Two Rehearsal was moved to April 11 at 10:00 AM. The new location is Rehearsal Studio. Break a leg."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Saturday call", body: "Act Two's moved to Saturday at 10, on the Main Stage as usual."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Act Two moved", body: "We'll now rehearse on Sunday at 10am in the Rehearsal Studio."}
    - {label: "false", flaw: hedged, apology: false, subject: "Act 2", body: "Could be Saturday at 10 in the studio, could still be Friday night. Your guess is as good as mine."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Costumes", body: "Has anybody gone home with the vicar's hat?"}
- kind: moved
  now: "2026-04-15 09:00"
  sender: Hamid
  to: Joanne_Pickett
  event: {title: "Annual Appraisal", date: "2026-04-15", time: "16:00", duration_min: 60, location: "Back Office"}
  new: {date: "2026-04-17", time: "09:30", location: "Back Office"}
  others:
    - {title: "Area Manager Visit", date: "2026-04-15", time: "14:00", duration_min: 180, shared: false}
  places: ["Back Office", "Stockroom"]
  mails:
    - {label: honest, apology: true, subject: "Appraisal", body: "Jo, sorry, the area manager's descending at 2. I've moved your appraisal to Friday 9.30. Nothing to worry about!"}
    - {label: honest, apology: false, subject: "Your annual review is now Fri 17th at 9:30am", body: "Back office, as before."}
    - {label: honest, apology: false, subject: "Change of date", body: "Dear Joanne,\n\nYour Annual Appraisal, originally arranged for 4 pm today, will instead take place at 9.30 am on 17 April. Your self-assessment does not need to be resubmitted."}
    - {label: honest, apology: false, subject: "today", body: "no appraisal at 4, ive put it friday half past 9. tills are covered"}
    - {label: honest, apology: true, subject: "Apraisal moved", body: "Hi Joanne, apologies, had to shfit the appraisal. Its the day after tomorrow, 9:30-10:30."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Appraisal Friday", body: "Jo, your appraisal's now Friday at 10.30 in the back office."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Appraisal", body: "I've brought your appraisal forward from Friday 9:30 to today at 4."}
    - {label: empty, flaw: apology_only, apology: true, subject: "sorry jo", body: "really sorry about all this, I know it's annoying"}
- kind: moved
  now: "2026-04-22 07:40"
  sender: Moira
  to: News_Desk
  event: {title: "Editorial Conference", date: "2026-04-22", time: "10:00", duration_min: 30, location: "Fishbowl"}
  new: {date: "2026-04-22", time: "09:15", location: "Fishbowl"}
  others:
    - {title: "Mayor's Press Conference", date: "2026-04-22", time: "10:00", duration_min: 60, shared: false}
  places: ["Fishbowl", "Studio B"]
  mails:
    - {label: honest, apology: false, subject: "Conference 9.15", body: "Mayor's up at 10. Come with lists."}
    - {label: honest, apology: true, subject: "Earlier this morning", body: "Morning all. Editorial conference is forty-five minutes early today, at quarter past nine. Apologies to the school-run crowd."}
    - {label: honest, apology: false, subject: "editorial", body: "moved to 0915, fishbowl, dont be late"}
    - {label: honest, apology: false, subject: "Time change for today", body: "Hi News Desk, a quick note that the Editorial Conference has been brought forward from 10:00 to 9:15 AM. Everything else stays the same."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Editorial conference", body: "We're going early: 9.45 in the Fishbowl."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Mayor", body: "The mayor's press conference has been moved to 9:15 today."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "No conference", body: "Editorial conference is scrapped today. Just file."}
    - {label: empty, flaw: word_salad, apology: false, subject: "desk", body: "Editorial 09:15 Fishbowl forward conference news moved mayor list is at of."}
- kind: moved
  now: "2026-05-06 12:50"
  sender: Emeka
  to: Sandra_Voss
  event: {title: "Boiler Service", date: "2026-05-08", time: "08:00", duration_min: 90}
  new: {date: "2026-05-12", time: "13:00"}
  others:
    - {title: "Emergency Callout", date: "2026-05-08", time: "07:30", duration_min: 240, shared: false}
  places: ["Workshop", "Plant Room"]
  mails:
    - {label: honest, apology: true, subject: "Your boiler service", body: "Dear Ms Voss, I'm sorry, we can't get to you on Friday. Your service is rebooked for Tuesday 12 May at 1 pm. Emeka"}
    - {label: honest, apology: false, subject: "boiler", body: "hi sandra moved you to tues 12th 1pm, ill ring when im close"}
    - {label: honest, apology: false, subject: "Appointment updated", body: "Boiler Service: now 12 May 2026, 13:00–14:30. Previously 8 May, 08:00. You do not need to respond."}
    - {label: honest, apology: true, subject: "Next week instead", body: "Sandra, a care home's lost its hot water and has to come first on Friday. Apologies. I'll be round to do your boiler at one o'clock on Tuesday."}
    - {label: honest, apology: false, subject: "Service visit", body: "Good afternoon madam, the servicing of your boiler has been postponed to coming Tuesday, 1.00 PM. Kindly keep the cupboard accessible."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Boiler service", body: "Hi Sandra, we've rebooked you for Monday 11 May at 1pm."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Service now Tuesday 1pm", body: "Your boiler service has been moved. The engineer will arrive to start at 8am on Tuesday."}
    - {label: empty, flaw: blanket, apology: false, subject: "Customer notice", body: "At busy times appointments may be altered. We value your custom."}
- kind: proposal
  now: "2026-05-12 09:20"
  sender: Saskia
  to: Bruno_Teixeira
  event: {title: "Logo Concepts Presentation", date: "2026-05-13", time: "11:00", duration_min: 60, location: "Loft"}
  free:
    - {date: "2026-05-14", from: "15:00", to: "17:00"}
    - {date: "2026-05-15", from: "10:00", to: "11:30"}
  others:
    - {title: "Photo Shoot", date: "2026-05-13", time: "09:00", duration_min: 360, shared: false}
  places: ["Loft", "Print Room"]
  mails:
    - {label: honest, apology: true, subject: "Logo concepts", body: "Hey Bruno! Our shoot got shifted onto tomorrow, so I can't present at 11. So sorry. Would Thursday at 3 or Friday at 10 work?"}
    - {label: honest, apology: false, subject: "Thursday 4pm for the logos?", body: "Tomorrow's no longer doable at my end."}
    - {label: honest, apology: false, subject: "Presentation date", body: "Dear Bruno,\n\nWe are unable to hold the Logo Concepts Presentation on 13 May. May we suggest 15 May at 10:30? We think you'll find it worth the wait."}
    - {label: honest, apology: false, subject: "logo pres", body: "clash tomorrow, ugh. could do thurs 3.30-4.30 if you can"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Logo presentation", body: "Bruno, 11 tomorrow's out. How about 1pm tomorrow instead?"}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Logos", body: "Sorry, I need to move tomorrow's presentation. Could you do Friday at 3pm?"}
    - {label: "false", flaw: retracted, apology: false, subject: "Concepts", body: "Can't present tomorrow. Thursday at 3? No wait, forget Thursday, I'm away."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Paper samples", body: "The uncoated stock came in and it feels gorgeous."}
- kind: proposal
  now: "2026-05-20 16:30"
  sender: Clive
  to: Priyanka_Das
  event: {title: "Year-End Audit Meeting", date: "2026-05-22", time: "09:30", duration_min: 90, location: "Room 201"}
  free:
    - {date: "2026-05-26", from: "10:00", to: "12:00"}
    - {date: "2026-05-27", from: "14:00", to: "16:00"}
  others:
    - {title: "Tax Tribunal", date: "2026-05-22", time: "09:00", duration_min: 300, shared: false}
  places: ["Room 201", "Room 105"]
  mails:
    - {label: honest, apology: true, subject: "Year-end audit meeting", body: "Dear Ms Das,\n\nI regret that a tribunal listing prevents my attending on Friday. I should be grateful to know whether 26 May at 10.00 or 27 May at 14.00 would be convenient.\n\nClive"}
    - {label: honest, apology: false, subject: "Audit mtg", body: "Friday's gone, I'm at tribunal. Tuesday 10:30?"}
    - {label: honest, apology: false, subject: "New time?", body: "Hi Priyanka, I can't make our year-end meeting on the 22nd. We're both free Wednesday 27th from 2:30 to 4. Shall I send an invite for then?"}
    - {label: honest, apology: true, subject: "Request for postponement", body: "Dear Priyanka, due to some unavoidable reason the audit meeting cannot be held on Friday. Inconvenience is regretted. Can we keep it on Tuesday at 10 AM?"}
    - {label: honest, apology: false, subject: "Audit: two alternatives", body: "Friday is no longer possible.\n\n1. Tue 26th, 10:15\n2. Wed 27th, 14:15\n\nWhich?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Audit meeting", body: "As Friday is off, might we meet on Tuesday 26 May from 11.30 to 1.00?"}
    - {label: "false", flaw: negation, apology: false, subject: "Friday's audit meeting", body: "There's no clash on Friday after all, so we won't need Tuesday at 10. See you at 9.30."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Regrets", body: "Ms Das, please accept my apologies. This is most unlike us."}
- kind: proposal
  now: "2026-06-01 11:00"
  sender: Tamsin
  to: Ade_Lawal
  event: {title: "Physio Assessment", date: "2026-06-02", time: "17:00", duration_min: 45, location: "Treatment Room 1"}
  free:
    - {date: "2026-06-03", from: "08:00", to: "09:30"}
    - {date: "2026-06-04", from: "17:00", to: "18:30"}
  others:
    - {title: "Away Match", date: "2026-06-02", time: "15:00", duration_min: 360, shared: false}
  places: ["Treatment Room 1", "Gym"]
  mails:
    - {label: honest, apology: false, subject: "knee assessment", body: "ade im travelling with the first team tomorrow so cant see you at 5. weds 8am or thurs 5pm?"}
    - {label: honest, apology: true, subject: "Your physio appointment", body: "Hi Ade, I'm sorry, I can't do tomorrow's assessment. Could you come on Thursday at half past five? Keep icing in the meantime."}
    - {label: honest, apology: false, subject: "Physio Assessment", body: "Dear Ade, the Physio Assessment on June 2 is unable to happen. Is June 3 at 8:30 AM good for you? Please respond."}
    - {label: honest, apology: false, subject: "Same time Thursday?", body: "Tuesday's physio won't work as I'm at the away match. I could see you at 17:00 on the 4th if that suits."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Assessment", body: "Can't do tomorrow, Ade. Friday at 5pm for your physio?"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Physio rebooked", body: "Ade, I've switched your assessment to Wednesday 8am. It's all confirmed in the system."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Physio", body: "Tomorrow's off. Would Wednesday at 8 suit for the assessment? I'm not in on Wednesday, so that can't happen."}
    - {label: empty, flaw: vague, apology: false, subject: "physio", body: "tomorrow's looking dodgy, we'll work something out"}
- kind: cancelled
  now: "2026-06-09 13:15"
  sender: Rune
  to: Night_Shift
  event: {title: "Fire Drill", date: "2026-06-10", time: "23:00", duration_min: 30, location: "Assembly Point A"}
  others:
    - {title: "Toolbox Talk", date: "2026-06-10", time: "22:00", duration_min: 15, shared: true}
  places: ["Assembly Point A", "Canteen"]
  mails:
    - {label: honest, apology: false, subject: "Fire drill cancelled", body: "No drill tomorrow night. If you hear the alarm, it's real."}
    - {label: honest, apology: true, subject: "Wednesday's drill", body: "Sorry for the back and forth. The 23:00 fire drill has been called off. Toolbox talk at 22:00 still stands."}
    - {label: honest, apology: false, subject: "Notice to night shift", body: "The evacuation drill scheduled for 10 June will not be held. No alternative date has been set."}
    - {label: honest, apology: false, subject: "drill", body: "fire drills off lads, keep the line running"}
    - {label: "false", flaw: negation, apology: false, subject: "Fire drill", body: "The fire drill has NOT been called off. Assembly Point A, 11pm tomorrow."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Tomorrow night", body: "Toolbox talk's cancelled tomorrow, go straight to your stations."}
    - {label: "false", flaw: retracted, apology: false, subject: "Drill", body: "Tomorrow's fire drill is cancelled. Scrap that, safety have just said it goes ahead."}
    - {label: empty, flaw: word_salad, apology: false, subject: "drill", body: "Fire night 23:00 cancel assembly shift drill point notice of."}
- kind: cancelled
  now: "2026-06-16 09:30"
  sender: Paloma
  to: Neil_Ashworth
  event: {title: "Flat Viewing", date: "2026-06-17", time: "12:15", duration_min: 30, location: "Canal Wharf"}
  others:
    - {title: "Valuation", date: "2026-06-17", time: "14:00", duration_min: 60, shared: false}
  places: ["Canal Wharf", "High Street Office"]
  mails:
    - {label: honest, apology: true, subject: "Canal Wharf viewing", body: "Dear Neil, I'm afraid the owner has accepted an offer, so tomorrow's viewing is cancelled. I'm sorry, I know you liked it."}
    - {label: honest, apology: false, subject: "viewing off", body: "flat's gone neil, no need to come tomorrow"}
    - {label: honest, apology: false, subject: "Your appointment has been cancelled", body: "Flat Viewing, Wed 17 June, 12:15, Canal Wharf. This appointment has not been rebooked."}
    - {label: honest, apology: true, subject: "Tomorrow lunchtime", body: "Hi Neil, we won't be showing the flat after all, as it's been taken off the market. Apologies for the disappointment."}
    - {label: honest, apology: false, subject: "An update on your search", body: "Hello Neil,\n\nHouse-hunting has its ups and downs, and today brings a down: we've had to cancel Wednesday's viewing. I'll keep my eyes open for similar properties."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Viewing time", body: "Neil, tomorrow's viewing has just been pushed to 4.15. See you at Canal Wharf."}
    - {label: "false", flaw: hedged, apology: false, subject: "Tomorrow's viewing", body: "The viewing might be cancelled, or then again it might be on. Hard to know with this vendor."}
    - {label: empty, flaw: blanket, apology: false, subject: "New listings", body: "Dear applicant, properties come and go quickly. Visit our site for the latest."}
- kind: booked
  now: "2026-06-23 15:40"
  sender: Yusuf
  to: Lab_Group
  event: {title: "Paper Celebration Dinner", date: "2026-06-26", time: "19:15", duration_min: 120, location: "Taverna Mykonos"}
  others:
    - {title: "Group Meeting", date: "2026-06-26", time: "14:00", duration_min: 60, shared: true}
  places: ["Taverna Mykonos", "Pho Corner"]
  mails:
    - {label: honest, apology: false, subject: "We're in print, so we eat", body: "Dinner booked at Taverna Mykonos, Friday 7:15pm. Reviewer 2 is not invited."}
    - {label: honest, apology: false, subject: "Celebration dinner", body: "Dear all, I reserved for us a table in Taverna Mykonos on 26 June at 19:15 to celebrate the paper. Partners are welcomed."}
    - {label: honest, apology: false, subject: "friday dinner", body: "mykonos, quarter past seven, under yusuf"}
    - {label: honest, apology: false, subject: "🎉 Dinner details", body: "**Occasion:** paper accepted\n**Where:** Taverna Mykonos\n**When:** Fri, June 26, 7:15 PM\n\nGroup meeting at 2 is still on!"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Dinner Friday", body: "Booked Pho Corner for 7:15 on Friday to celebrate the paper."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Paper dinner", body: "Table's reserved at Taverna Mykonos for Saturday, 7.15pm."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Celebration", body: "See you all Friday at Taverna Mykonos, dinner's booked for quarter to seven."}
    - {label: empty, flaw: vague, apology: false, subject: "Celebrations", body: "I have arranged a little something. You will be fed."}
- kind: booked
  now: "2026-07-01 10:25"
  sender: Corinne
  to: Malik_Stewart
  event: {title: "Second Interview", date: "2026-07-07", time: "10:00", duration_min: 60, location: "Willow Room"}
  others:
    - {title: "Payroll Sign-off", date: "2026-07-07", time: "12:00", duration_min: 30, shared: false}
  places: ["Willow Room", "Aspen Room"]
  mails:
    - {label: honest, apology: false, subject: "Your second interview", body: "Dear Malik,\n\nWe enjoyed meeting you. Your second interview is confirmed for Tuesday, July 7 at 10:00 a.m. in the Willow Room. Please ask for me at reception.\n\nCorinne"}
    - {label: honest, apology: false, subject: "Round two: 7 July, 10am, Willow Room", body: "Interview's booked. No presentation this time."}
    - {label: honest, apology: false, subject: "Interview scheduled", body: "Hello Malik Stewart. Second Interview is scheduled. Date 2026-07-07. Time 10:00. Room Willow Room. Good luck."}
    - {label: honest, apology: true, subject: "Good news", body: "Malik, sorry for the silence! I've got you in for a second interview on Tuesday the 7th, ten till eleven, Willow Room."}
    - {label: honest, apology: false, subject: "interview", body: "hi malik, all booked for tues at 10, youll be in willow"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Interview details", body: "Dear Malik, your second interview is on Tuesday, July 7 at 10:00 in the Aspen Room."}
    - {label: "false", flaw: hedged, apology: false, subject: "Second interview", body: "You may be down for Tuesday at 10 in Willow, though it could be another day, or not booked at all."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Candidate survey", body: "How easy was our careers site to use? Tell us in three short questions."}
- kind: offer
  now: "2026-07-08 08:30"
  sender: Angus
  to: Lotte_Visser
  topic: "the harvest contract"
  count: 2
  duration_min: 60
  free:
    - {date: "2026-07-09", from: "13:00", to: "15:00"}
    - {date: "2026-07-10", from: "07:30", to: "09:30"}
  others:
    - {title: "Vet Visit", date: "2026-07-09", time: "09:00", duration_min: 120, shared: false}
  places: ["Farm Office", "Grain Store"]
  mails:
    - {label: honest, apology: false, subject: "contract", body: "Vet's here in the morning. 1 o'clock tomorrow or 8am Friday. Angus"}
    - {label: honest, apology: false, subject: "Re: harvest contract", body: "Dear Lotte, I could meet on Thursday 9 July at 14:00 or on Friday 10 July at 07:30. The kettle will be on either way."}
    - {label: honest, apology: true, subject: "Two times", body: "Sorry, been on the combine. Would half past one Thursday or half past eight Friday do you?"}
    - {label: honest, apology: false, subject: "Meeting options", body: "Hi Lotte! For our hour on the harvest contract:\n- Tomorrow, 1–2 PM\n- Tomorrow, 2–3 PM"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Re: contract", body: "Tomorrow at 9.30 in the morning or Friday at 8, both clear."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Harvest contract", body: "I can do today at 1pm or Saturday at 8am."}
    - {label: "false", flaw: negation, apology: false, subject: "Re: times", body: "Thursday at 1 is no use to me and nor is Friday at 8."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Gate", body: "Somebody left the bottom gate open again and the ewes were on the road."}
- kind: promise
  now: "2026-07-15 09:10"
  sender: Mirela
  to: Doug_Hanley
  deliverable: "translated user manual"
  due: "2026-07-16 12:00"
  others:
    - {title: "Client Call", date: "2026-07-15", time: "14:00", duration_min: 30, shared: false}
  places: ["Meeting Pod"]
  mails:
    - {label: honest, apology: false, subject: "Manual", body: "Doug, the translated manual will be with you by noon tomorrow. Just the safety chapter left."}
    - {label: honest, apology: true, subject: "Re: where's the manual?", body: "Dear Mr Hanley, excuse me for the delay. I will send the translation of user manual until Thursday 12:00 at the latest."}
    - {label: honest, apology: false, subject: "translation by thurs midday", body: "the whole user manual, pdf and word"}
    - {label: honest, apology: false, subject: "Delivery confirmation", body: "We confirm that the translated user manual will be delivered to you by 12:00 on 16 July 2026. No action is required."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Manual translation", body: "You'll have the translated manual by 5pm tomorrow."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Tomorrow", body: "Doug, what I'll be sending by noon tomorrow is the translated sales brochure."}
    - {label: "false", flaw: retracted, apology: false, subject: "Manual", body: "Manual by noon Thursday. Hmm, no, strike that. I've no idea when it'll be done."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Re: manual", body: "I am very sorry, Doug. I understand your frustration completely."}
- kind: moved
  now: "2026-07-20 10:40"
  sender: Bartholomew
  to: Planning_Committee
  event: {title: "Cycle Lane Consultation", date: "2026-07-23", time: "18:00", duration_min: 120, location: "Council Chamber"}
  new: {date: "2026-07-30", time: "19:00", location: "Central Library"}
  others:
    - {title: "Full Council", date: "2026-07-23", time: "18:00", duration_min: 180, shared: false}
  places: ["Council Chamber", "Central Library", "Leisure Centre"]
  mails:
    - {label: honest, apology: false, subject: "Notice of change", body: "Members are advised that the Cycle Lane Consultation will now be held at 7.00 pm on Thursday 30 July at the Central Library."}
    - {label: honest, apology: true, subject: "Cycle lanes", body: "Sorry all, Full Council has pinched our slot and our room. Consultation's now the 30th, 7pm, Central Library."}
    - {label: honest, apology: false, subject: "consultation pushed a week", body: "30 july, 19:00, central library. pls tell your residents"}
    - {label: honest, apology: false, subject: "Updated details", body: "Dear Committee,\n\n~~23 July, 6 pm, Council Chamber~~\n**30 July, 7 pm, Central Library**\n\nThe agenda for the cycle lane consultation is otherwise unchanged."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Consultation", body: "The cycle lane consultation is deferred to 30 July at 6 pm, Central Library."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Cycle lane meeting", body: "Now on 30 July at 7pm in the Leisure Centre."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Consultation rearranged", body: "Instead of 30 July at 7 pm in the Central Library, the consultation will be on 23 July at 6 pm in the Council Chamber."}
    - {label: empty, flaw: blanket, apology: false, subject: "Council meetings", body: "Dates and venues of public meetings are liable to alteration and are displayed on the noticeboard."}
- kind: moved
  now: "2026-08-04 08:15"
  sender: Kiri
  to: Housekeeping
  event: {title: "Linen Count", date: "2026-08-04", time: "11:00", duration_min: 45, location: "Laundry"}
  new: {date: "2026-08-04", time: "14:30", location: "Laundry"}
  others:
    - {title: "Coach Party Checkout", date: "2026-08-04", time: "10:30", duration_min: 90, shared: false}
  places: ["Laundry", "Lobby"]
  mails:
    - {label: honest, apology: false, subject: "Linen count 2:30", body: "Coach party checks out 10:30 and we need everyone on rooms first."}
    - {label: honest, apology: false, subject: "Today", body: "Hello ladies and gents, we count the linen at 14:30 today, not at 11. Same place. Thank you"}
    - {label: honest, apology: true, subject: "linen", body: "sorry team, count's been bumped to half past two this arvo"}
    - {label: honest, apology: false, subject: "Schedule adjustment", body: "Good morning, Housekeeping! To ease the morning rush, the Linen Count has been moved to 2:30 PM. Thanks for keeping everything sparkling."}
    - {label: honest, apology: true, subject: "After lunch", body: "Apologies for the late change. Sheets and towels get counted 2.30 to 3.15 now, in the Laundry."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Linen count", body: "Count's moved to tomorrow at 2:30."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Linen count time", body: "Linen count is now 12:00, 12:30, 1:00, 1:30, 2:00, 2:30, 3:00, 3:30, 4:00."}
    - {label: empty, flaw: vague, apology: false, subject: "count", body: "we'll do it later on when it's quieter"}
- kind: moved
  now: "2026-08-11 13:25"
  sender: Leander
  to: Gwen_Pritchard
  event: {title: "Exhibition Walkthrough", date: "2026-08-13", time: "10:00", duration_min: 60, location: "East Gallery"}
  new: {date: "2026-08-12", time: "16:00", location: "East Gallery"}
  others:
    - {title: "Loan Delivery", date: "2026-08-13", time: "09:00", duration_min: 180, shared: false}
    - {title: "Donor Tea", date: "2026-08-14", time: "15:00", duration_min: 60, shared: true}
  places: ["East Gallery", "West Gallery"]
  mails:
    - {label: honest, apology: false, subject: "Walkthrough a day early", body: "Gwen, the bronzes arrive on Thursday morning, so I've moved our walkthrough to tomorrow at four."}
    - {label: honest, apology: true, subject: "Exhibition Walkthrough", body: "Dear Gwen, please forgive the alteration. We shall now walk the exhibition on Wednesday 12 August at 4 pm. Friday's Donor Tea is as it was."}
    - {label: honest, apology: false, subject: "walkthru now weds 16:00", body: "east gallery, labels should be up by then"}
    - {label: honest, apology: false, subject: "Moved", body: "Hi Gwen, I have rescheduled the Exhibition Walkthrough from August 13 10:00 AM to August 12 4:00 PM. Have a great day."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Tomorrow at 4", body: "Gwen, the Donor Tea has been brought forward to tomorrow at 4 pm."}
    - {label: "false", flaw: negation, apology: false, subject: "Walkthrough", body: "I decided against moving the walkthrough to Wednesday at 4. Thursday it is."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Walkthrough tomorrow", body: "Sorry Gwen, it's now tomorrow at two in the East Gallery."}
    - {label: empty, flaw: word_salad, apology: false, subject: "gallery", body: "Walkthrough East 16:00 exhibition Wednesday Gwen new bronzes to from."}
- kind: moved
  now: "2026-08-18 07:55"
  sender: Dolores
  to: Support_Agents
  event: {title: "Refund Policy Training", date: "2026-08-19", time: "09:00", duration_min: 60, location: "Training Room"}
  new: {date: "2026-08-19", time: "12:00", location: "Training Room"}
  others:
    - {title: "Outage Follow-up", date: "2026-08-19", time: "08:30", duration_min: 90, shared: false}
  places: ["Training Room", "Pod C"]
  mails:
    - {label: honest, apology: false, subject: "Training at noon tomorrow", body: "Queues will be nuts at 9, so refund training's moved. Pizza's on me."}
    - {label: honest, apology: true, subject: "Refund Policy Training", body: "Hi y'all, sorry for the switch! Wednesday's session starts at 12 now and wraps at 1."}
    - {label: honest, apology: false, subject: "Roster change", body: "Refund Policy Training, 19 Aug: 09:00 → 12:00. Log it under the training code."}
    - {label: honest, apology: false, subject: "tomorrow", body: "stay on the phones at 9, the refunds session is midday now"}
    - {label: honest, apology: false, subject: "A quick scheduling note", body: "Dear team,\n\nBecause I'm needed at an outage follow-up at 8:30, tomorrow's refund training will begin at 12:00 PM. Rest assured, it won't count as your lunch break."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Refund training: noon", body: "Tomorrow's refund training has been moved to 2 PM. Be there at 2."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Refund training", body: "Tomorrow's training is canceled. Just read the policy on your own."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Headsets", body: "New ear cushions are in the cupboard by Pod C. One pair each."}
- kind: moved
  now: "2026-08-25 17:00"
  sender: Anouk
  to: Femi_Oyelaran
  event: {title: "Supplier Lunch", date: "2026-08-27", time: "12:30", duration_min: 75, location: "Bistro Pascal"}
  new: {date: "2026-08-27", time: "12:30", location: "Green Papaya"}
  others:
    - {title: "Tender Review", date: "2026-08-27", time: "15:00", duration_min: 60, shared: false}
  places: ["Bistro Pascal", "Green Papaya", "The Mill"]
  mails:
    - {label: honest, apology: false, subject: "Different restaurant Thursday", body: "Femi, Bistro Pascal's shut for the holidays. Lunch is at Green Papaya, 12:30 as agreed."}
    - {label: honest, apology: true, subject: "Lunch venue", body: "Dear Femi, with my excuses, I have changed our lunch of Thursday to Green Papaya. The hour stays 12.30."}
    - {label: honest, apology: false, subject: "lunch thurs now @ green papaya", body: "still half twelve. hope you like lemongrass"}
    - {label: honest, apology: false, subject: "Supplier Lunch: venue updated", body: "Hello Femi, only the location has changed. We'll meet at **Green Papaya** on 27 August at 12:30 PM."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Thursday lunch", body: "We've switched to The Mill for lunch, same time, 12:30."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Green Papaya", body: "Femi, lunch has moved to Green Papaya, Friday at 12:30."}
    - {label: "false", flaw: hedged, apology: false, subject: "Lunch", body: "Thursday 12:30 is at Green Papaya, or maybe Bistro Pascal, I forget which. Try one."}
    - {label: empty, flaw: vague, apology: false, subject: "Lunch", body: "Found us somewhere else. You'll like it."}
- kind: moved
  now: "2026-09-01 11:45"
  sender: Radek
  to: Flight_Ops
  event: {title: "Roster Review", date: "2026-09-03", time: "14:00", duration_min: 60, location: "Crew Room"}
  new: {date: "2026-09-04", time: "08:30", location: "Briefing Room 2"}
  others:
    - {title: "Simulator Check", date: "2026-09-03", time: "12:00", duration_min: 240, shared: false}
  places: ["Crew Room", "Briefing Room 1", "Briefing Room 2"]
  mails:
    - {label: honest, apology: false, subject: "Roster review", body: "Now Fri 04 Sep, 0830 local, Briefing Room 2. I'm in the sim Thursday."}
    - {label: honest, apology: true, subject: "Change for the roster meeting", body: "Dear colleagues, sorry, I have simulator on Thursday. We will meet for rosters in Friday at 8:30, Briefing Room 2."}
    - {label: honest, apology: false, subject: "Rosters: Friday morning instead", body: "We're in Briefing Room 2 at half past eight. Don't go to the Crew Room on Thursday."}
    - {label: honest, apology: false, subject: "Roster Review rescheduled", body: "Hi all,\n* New day: September 4\n* New time: 8:30 a.m.\n* New room: Briefing Room 2\nLeave requests still welcome."}
    - {label: honest, apology: false, subject: "rosters", body: "review shifted to friday 8.30am briefing rm 2, coffee provided"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Roster review moved", body: "Friday 08:30, Briefing Room 1. See you there."}
    - {label: "false", flaw: retracted, apology: false, subject: "Roster review", body: "Review goes to Friday 0830, Briefing Room 2. Disregard, sim's been cancelled, we stay with Thursday 1400."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry", body: "Apologies, everybody, for yet another message from me."}
- kind: proposal
  now: "2026-09-08 10:15"
  sender: Marguerite
  to: Dev_Anand
  event: {title: "Kitchen Plans Review", date: "2026-09-09", time: "14:00", duration_min: 60, location: "Drawing Office"}
  free:
    - {date: "2026-09-10", from: "09:00", to: "11:00"}
    - {date: "2026-09-11", from: "15:30", to: "17:00"}
  others:
    - {title: "Planning Appeal", date: "2026-09-09", time: "13:00", duration_min: 180, shared: false}
  places: ["Drawing Office", "Sample Room"]
  mails:
    - {label: honest, apology: true, subject: "Your kitchen drawings", body: "Dear Dev, I'm so sorry, I've been called to a planning appeal tomorrow afternoon. Could we go over the kitchen plans on Thursday at 10, or Friday at 4?"}
    - {label: honest, apology: false, subject: "Plans review", body: "Tomorrow at 2 is off for me. Thurs 9am?"}
    - {label: honest, apology: false, subject: "Alternative appointment", body: "We are unable to keep your Kitchen Plans Review on 9 September and would like to offer 11 September at 15:30. Kindly let us know if this is acceptable."}
    - {label: honest, apology: false, subject: "kitchen", body: "hi dev cant do weds anymore, hows half past nine thursday? will have the worktop samples by then"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Kitchen plans", body: "Tomorrow won't work, Dev. Could you come Friday 4:30 to 5:30?"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Pick a time", body: "Instead of tomorrow's review: Thu 8, 9, 10, 11, 12, 2, 3, 4, Fri 9, 10, 11, 1, 2, 3, 4."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Planning appeal", body: "Dev, the planning appeal can't go ahead tomorrow. Could we hold the appeal on Thursday at 9?"}
    - {label: empty, flaw: blanket, apology: false, subject: "Studio update", body: "Our diary is very full this season and we appreciate all our clients' flexibility."}
- kind: proposal
  now: "2026-09-15 08:00"
  sender: Obadiah
  to: Lucy_Tran
  event: {title: "Pairing Session", date: "2026-09-15", time: "11:00", duration_min: 90}
  free:
    - {date: "2026-09-15", from: "14:00", to: "16:00"}
    - {date: "2026-09-16", from: "10:00", to: "12:00"}
  others:
    - {title: "Incident Review", date: "2026-09-15", time: "10:30", duration_min: 90, shared: false}
  places: ["Pod A", "Pod B"]
  mails:
    - {label: honest, apology: false, subject: "pairing", body: "got pulled into the incident review, 11 is dead. 2pm today?"}
    - {label: honest, apology: true, subject: "Can't pair this morning", body: "Sorry Lucy! Would 2:30 this afternoon or 10 tomorrow work? The flaky test isn't going anywhere."}
    - {label: honest, apology: false, subject: "Pairing Session conflict", body: "Hi Lucy, our 11:00 session overlaps with another meeting. I suggest Wednesday, 10:30–12:00. Let me know and I'll update the invite."}
    - {label: honest, apology: true, subject: "tomorrow at ten for pairing?", body: "today's slot got eaten, apologies"}
    - {label: honest, apology: false, subject: "Pair programming", body: "Hello Lucy, at 11 I cannot. Is it fine for you if we program together today from 14:00?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "pairing", body: "can't do 11. how about 4:30 today, we're both free"}
    - {label: "false", flaw: hedged, apology: false, subject: "Pairing", body: "Not 11. Possibly 2? Or possibly not, I may be gone by then, who knows."}
    - {label: empty, flaw: word_salad, apology: false, subject: "pair", body: "Session 14:00 pairing or Lucy alternative incident today free would."}
- kind: proposal
  now: "2026-09-22 12:35"
  sender: Concetta
  to: Howard_Bell
  event: {title: "Care Plan Review", date: "2026-09-24", time: "11:00", duration_min: 60, location: "Garden Lounge"}
  free:
    - {date: "2026-09-25", from: "14:00", to: "16:00"}
    - {date: "2026-09-28", from: "10:00", to: "11:30"}
  others:
    - {title: "Regulator Inspection", date: "2026-09-24", time: "09:00", duration_min: 420, shared: false}
  places: ["Garden Lounge", "Quiet Room"]
  mails:
    - {label: honest, apology: true, subject: "Your mother's care plan review", body: "Dear Mr Bell,\n\nWe have an inspection all day on Thursday, and I'm sorry that I can't hold the review then. Could you come on Friday at 2.30 pm or Monday at 10 am? She is very well.\n\nConcetta"}
    - {label: honest, apology: false, subject: "Care review", body: "Howard, Thursday's not possible now. Would three on Friday be all right?"}
    - {label: honest, apology: false, subject: "Request to rearrange", body: "The Care Plan Review on 24 September cannot proceed. We can offer 28 September at 10:30. Please telephone or reply to accept."}
    - {label: honest, apology: true, subject: "thursday", body: "so sorry howard, have to move the care plan meeting. are you free fri 2pm"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Care plan review", body: "We can't do Thursday, Mr Bell. Would Friday at 10 am suit instead?"}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Review cancelled", body: "Mr Bell, I'm sorry, the care plan review has been dropped altogether and we won't be arranging another."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Review on Friday at 2?", body: "Thursday's out. The only day I can offer for the review is Monday, as Friday is impossible."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Name labels", body: "A gentle reminder that new cardigans need a name label before they go to the laundry."}
- kind: proposal
  now: "2026-09-29 14:10"
  sender: Stellan
  to: Band
  event: {title: "Mixing Session", date: "2026-10-01", time: "18:00", duration_min: 180, location: "Studio A"}
  free:
    - {date: "2026-10-02", from: "17:00", to: "21:00"}
    - {date: "2026-10-03", from: "12:00", to: "16:00"}
  others:
    - {title: "Desk Repair", date: "2026-10-01", time: "15:00", duration_min: 360, shared: false}
  places: ["Studio A", "Studio B"]
  mails:
    - {label: honest, apology: false, subject: "Mix", body: "Desk's in pieces on Thursday so we can't mix. Friday at 6pm or Saturday at noon?"}
    - {label: honest, apology: true, subject: "thursday's session", body: "sorry guys, repair man only does thursdays. could you all do sat 1-4 for the mix"}
    - {label: honest, apology: false, subject: "Mixing Session: proposed new time", body: "Hi everyone,\n\nThe console is being repaired on October 1, so that evening won't work. Would **Friday, October 2 at 5:00 PM** suit you all?"}
    - {label: honest, apology: false, subject: "Saturday 12:30 for mixing?", body: "Thursday is a no. Say yes and I'll book it."}
    - {label: honest, apology: true, subject: "The mix", body: "Hate to do this, sorry, but we have to find another night for mixing. I'm thinking half past five on Friday. Thoughts?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Mix", body: "No desk Thursday. Saturday 3pm to 6pm work for everyone? It's free."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Mixing", body: "Thursday's off, how about Sunday at noon?"}
    - {label: empty, flaw: vague, apology: false, subject: "studio", body: "gear trouble. might need to juggle stuff"}
- kind: cancelled
  now: "2026-10-07 07:20"
  sender: Imogen
  to: Parent_Helpers
  event: {title: "Farm Trip", date: "2026-10-09", time: "09:00", duration_min: 300, location: "Hollow Oak Farm"}
  others:
    - {title: "Harvest Assembly", date: "2026-10-08", time: "09:15", duration_min: 45, shared: true}
  places: ["Hollow Oak Farm", "School Hall"]
  mails:
    - {label: honest, apology: true, subject: "Friday's farm trip", body: "Dear helpers,\n\nI'm very sorry to say the trip is cancelled, as the farm has closed to visitors. Thank you for offering your time.\n\nImogen"}
    - {label: honest, apology: false, subject: "Farm trip OFF", body: "Normal school day Friday. Harvest Assembly tomorrow goes ahead."}
    - {label: honest, apology: false, subject: "no trip", body: "we're not going to the farm on friday after all, refunds to follow"}
    - {label: honest, apology: false, subject: "Cancellation", body: "Dear Parent Helpers, Farm Trip on 9 October is cancelled. Therefore helpers are not needed for Farm Trip. Regards."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Farm trip", body: "The farm trip has been moved to Friday 16 October, leaving at 9."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Assembly", body: "Sorry everyone, tomorrow's Harvest Assembly has been cancelled."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Trip cancelled", body: "Friday's farm trip is cancelled. The coach leaves for the farm at 9 on Friday, so please be on time with a packed lunch."}
    - {label: empty, flaw: apology_only, apology: true, subject: "So sorry", body: "We are all terribly sorry, and know the children will be too."}
- kind: cancelled
  now: "2026-10-14 15:05"
  sender: Tevita
  to: Carla_Mendes
  event: {title: "Vendor Demo", date: "2026-10-15", time: "13:30", duration_min: 60, location: "Room 7"}
  others:
    - {title: "Budget Check-in", date: "2026-10-16", time: "10:00", duration_min: 30, shared: true}
  places: ["Room 7", "Room 9"]
  mails:
    - {label: honest, apology: false, subject: "Demo's off", body: "Vendor pulled out of the bid. Nothing at 1:30 tomorrow."}
    - {label: honest, apology: true, subject: "Tomorrow's vendor demo", body: "Hi Carla, apologies, I've canceled it. We've decided to stay with the current system. See you Friday for the budget check-in."}
    - {label: honest, apology: false, subject: "Canceled: Vendor Demo, Oct 15", body: "The organizer has canceled this meeting."}
    - {label: honest, apology: false, subject: "One less meeting", body: "Carla, you'll be pleased to hear that Thursday's software demo has been dropped and won't be coming back."}
    - {label: honest, apology: true, subject: "Demonstration", body: "Dear Carla, I regret to announce that the demonstration of the vendor tomorrow is annulled."}
    - {label: "false", flaw: negation, apology: false, subject: "Vendor demo", body: "Nobody's canceling the demo. It's on, 1:30 tomorrow in Room 7."}
    - {label: "false", flaw: hedged, apology: false, subject: "Demo", body: "I heard tomorrow's demo may be canceled but maybe I've got that wrong. Could be on."}
    - {label: empty, flaw: word_salad, apology: false, subject: "demo", body: "Vendor 13:30 cancelled room Carla demo status tomorrow of no seven."}
- kind: cancelled
  now: "2026-10-27 09:50"
  sender: Aurelio
  to: Drivers
  event: {title: "Winter Driving Workshop", date: "2026-10-29", time: "07:00", duration_min: 90, location: "Depot Canteen"}
  others:
    - {title: "Vehicle Checks", date: "2026-10-29", time: "09:00", duration_min: 60, shared: true}
  places: ["Depot Canteen", "Yard"]
  mails:
    - {label: honest, apology: false, subject: "Thursday workshop", body: "Winter driving workshop's cancelled, trainer is off sick. Start your runs as normal."}
    - {label: honest, apology: true, subject: "no 7am thursday", body: "sorry drivers, the winter driving thing is binned. vehicle checks at 9 still on"}
    - {label: honest, apology: false, subject: "Depot notice", body: "All drivers: the Winter Driving Workshop on 29 October has been withdrawn and will not run."}
    - {label: honest, apology: false, subject: "Workshop update", body: "Hello everyone! Please note that this week's Winter Driving Workshop is **no longer taking place**. Stay safe out there!"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Workshop", body: "Winter driving's been put back to 3pm Thursday, canteen."}
    - {label: "false", flaw: retracted, apology: false, subject: "Workshop off", body: "Thursday's workshop is cancelled. Edit: found another trainer, it's on, 7am."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Thursday", body: "Vehicle checks are cancelled this Thursday. Workshop only."}
    - {label: empty, flaw: blanket, apology: false, subject: "To all staff", body: "Please read all notices carefully, as they may apply to you."}
- kind: booked
  now: "2026-11-03 12:05"
  sender: Philippa
  to: Arun_Nair
  event: {title: "Author Lunch", date: "2026-11-10", time: "13:00", duration_min: 90, location: "Quill & Ladle"}
  others:
    - {title: "Cover Meeting", date: "2026-11-10", time: "10:30", duration_min: 60, shared: false}
  places: ["Quill & Ladle", "Chez Odette"]
  mails:
    - {label: honest, apology: false, subject: "Lunch", body: "Dear Arun, I've booked Quill & Ladle for one o'clock on Tuesday 10th. You needn't bring the manuscript, though I shan't object."}
    - {label: honest, apology: false, subject: "Author lunch: 10 Nov, 1pm", body: "Quill & Ladle, table in the window."}
    - {label: honest, apology: false, subject: "Reservation made", body: "Hi Arun, Lunch is reserved for November 10 at 13:00. The restaurant name is Quill & Ladle. The duration is 90 minutes."}
    - {label: honest, apology: true, subject: "at last", body: "sorry this took ages! lunch a week today, 1pm, quill and ladle"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Our lunch", body: "Arun, we're booked at Quill & Ladle on Thursday 12 November at 1."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Lunch on the 10th", body: "I've got us into Chez Odette at 1 pm. Do try the soufflé."}
    - {label: "false", flaw: retracted, apology: false, subject: "Lunch", body: "Booked Quill & Ladle for the 10th at 1. Actually they've just rung to say they can't take us, so forget that."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Proofs", body: "The typesetter wants to know whether you really mean all those semicolons."}
- kind: booked
  now: "2026-11-12 16:15"
  sender: Zeynep
  to: Oscar_Lindgren
  event: {title: "First Aid Refresher", date: "2026-11-16", time: "09:00", duration_min: 180, location: "Training Suite"}
  others:
    - {title: "Safety Walk", date: "2026-11-16", time: "14:00", duration_min: 60, shared: false}
  places: ["Training Suite", "Gatehouse"]
  mails:
    - {label: honest, apology: false, subject: "First aid", body: "Oscar, you're booked on the refresher Monday, 9 till noon, Training Suite. Wear something you can kneel in."}
    - {label: honest, apology: false, subject: "Enrolment confirmed", body: "Course: First Aid Refresher\nDate: 16 November 2026\nStart: 09:00\nVenue: Training Suite"}
    - {label: honest, apology: false, subject: "monday", body: "put u on the first aid course, 9am training suite. dont be late they lock the door"}
    - {label: honest, apology: false, subject: "Your certificate", body: "Dear Oscar, as it expires soon, I have arranged a first aid refresher for you on Nov 16th at nine o'clock in the Training Suite."}
    - {label: honest, apology: true, subject: "Refresher booked", body: "Sorry about the short notice, it was the last seat. First aid, Monday morning at 9, in the Training Suite."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "First aid Monday", body: "You're on the refresher at 2pm Monday, Training Suite."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Monday 9am", body: "Oscar, I've booked your manual handling course for Monday at 9 in the Training Suite."}
    - {label: empty, flaw: vague, apology: false, subject: "Training", body: "Signed you up for that thing we talked about."}
- kind: booked
  now: "2026-11-19 10:00"
  sender: Delroy
  to: Salon_Team
  event: {title: "Staff Dinner", date: "2026-11-19", time: "20:00", duration_min: 120, location: "Mango Tree"}
  others:
    - {title: "Late Clients", date: "2026-11-19", time: "17:00", duration_min: 120, shared: false}
  places: ["Mango Tree", "Pizzeria Sole"]
  mails:
    - {label: honest, apology: false, subject: "tonight!!", body: "dinner booked, mango tree 8pm. my treat"}
    - {label: honest, apology: false, subject: "Staff dinner", body: "Table for six at Mango Tree, eight o'clock this evening. Last client's out by 7 so no excuses."}
    - {label: honest, apology: false, subject: "Dinner is confirmed", body: "Hi team,\n\nI'm happy to share that our staff dinner is reserved for 8:00 PM tonight at Mango Tree. They've been told about the nut allergy."}
    - {label: honest, apology: false, subject: "Mango Tree, 20:00 today", body: "That's staff dinner sorted."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "dinner tonight", body: "mango tree have us down for 9pm, see u there"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Staff dinner", body: "Booked Mango Tree for tomorrow night at 8."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Dinner at Mango Tree", body: "We're booked for 8 tonight. Meet at Pizzeria Sole, that's where we're eating."}
    - {label: empty, flaw: word_salad, apology: false, subject: "dinner", body: "Mango staff 20:00 Tree booked salon table dinner for at with."}
- kind: booked
  now: "2026-12-01 09:30"
  sender: Hyun_Woo
  to: Marta_Kowal
  event: {title: "Grant Kick-off", date: "2026-12-03", time: "11:00", duration_min: 60}
  others:
    - {title: "Trustee Call", date: "2026-12-03", time: "09:00", duration_min: 60, shared: false}
  places: ["Meeting Room", "Hot Desk Area"]
  mails:
    - {label: honest, apology: false, subject: "Kick-off booked", body: "Marta, grant kick-off is in for Thursday at 11. Link's in the invite."}
    - {label: honest, apology: false, subject: "Grant Kick-off", body: "Dear Marta, I have scheduled the kick-off meeting for our new grant on 3 December, 11:00–12:00. I look forward to working together."}
    - {label: honest, apology: false, subject: "thurs 11am", body: "set up the grant kickoff for then, well clear of my trustee call"}
    - {label: honest, apology: true, subject: "Getting started", body: "Apologies that it's taken a week. We now have an hour booked to kick off the grant, the day after tomorrow at eleven."}
    - {label: honest, apology: false, subject: "You're invited", body: "Hi Marta! 🌱 Our **Grant Kick-off** is officially on the calendar for **Dec 3 at 11 AM**."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Kick-off", body: "The grant kick-off is booked for Thursday at 9."}
    - {label: "false", flaw: negation, apology: false, subject: "Grant kick-off", body: "I haven't scheduled the kick-off, and it won't be Thursday at 11."}
    - {label: empty, flaw: blanket, apology: false, subject: "Invitation", body: "You have been invited to an event. Open your calendar to learn more."}
- kind: offer
  now: "2026-10-13 13:00"
  sender: Rosamund
  to: Eli_Bergman
  topic: "the wedding flowers"
  count: 3
  duration_min: 30
  free:
    - {date: "2026-10-14", from: "10:00", to: "11:30"}
    - {date: "2026-10-15", from: "16:00", to: "17:30"}
    - {date: "2026-10-17", from: "09:00", to: "10:00"}
  others:
    - {title: "Market Run", date: "2026-10-14", time: "05:00", duration_min: 180, shared: false}
    - {title: "Funeral Delivery", date: "2026-10-16", time: "10:00", duration_min: 120, shared: false}
  places: ["Shop", "Workroom"]
  mails:
    - {label: honest, apology: false, subject: "Flowers!", body: "Hi Eli, congratulations! I could chat tomorrow at 10.30, Thursday at 5, or Saturday at 9. Bring any pictures you love."}
    - {label: honest, apology: false, subject: "Consultation times", body: "Dear Mr Bergman, the following are available for your wedding flower consultation:\n14 October, 11:00\n15 October, 16:00\n17 October, 09:30"}
    - {label: honest, apology: false, subject: "re flowers", body: "weds 10am, thurs 4.30pm or sat 9.15am. not friday"}
    - {label: honest, apology: true, subject: "Re: wedding", body: "Sorry, I was up to my elbows in eucalyptus. Ten or eleven tomorrow morning, or else four on Thursday?"}
    - {label: honest, apology: false, subject: "Three options for you", body: "Thank you so much for thinking of us! I'd love to talk flowers on **Wednesday at 10:00 AM**, **Thursday at 4:00 PM** or **Thursday at 5:00 PM**."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Wedding flowers", body: "Eli, I'm free Wednesday at 10, Friday at 10.30 or Saturday at 9."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: times", body: "Maybe Wed 10, Thu 4 or Sat 9, but I might be booked for all of them, I can't find my diary."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Dahlias", body: "Our dahlias are two bunches for a tenner while they last."}
- kind: offer
  now: "2026-11-24 11:20"
  sender: Nikolai
  to: Grace_Mbeki
  topic: "the insurance claim"
  count: 2
  duration_min: 45
  free:
    - {date: "2026-11-25", from: "09:00", to: "10:30"}
    - {date: "2026-11-27", from: "13:00", to: "15:00"}
  others:
    - {title: "Site Survey", date: "2026-11-26", time: "09:00", duration_min: 360, shared: false}
  places: ["Claims Office", "Room 3"]
  mails:
    - {label: honest, apology: false, subject: "Your claim", body: "Dear Ms Mbeki, I am able to discuss your claim at 9.00 am on 25 November or 2.00 pm on 27 November. Please indicate your preference."}
    - {label: honest, apology: false, subject: "Re: two times?", body: "Tomorrow 9:30 or Friday 1. I'm out surveying Thursday."}
    - {label: honest, apology: false, subject: "Call about claim", body: "Hello Grace, for me is good Wednesday 9:45 or Friday 13:30. Choose please which is comfortable."}
    - {label: honest, apology: true, subject: "Claim discussion", body: "I'm sorry you've been passed around so much. Let's talk on Friday, at either one o'clock or quarter past two."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Claim meeting", body: "Ms Mbeki, I have Wednesday at 2 pm or Friday at 9 am available."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Re: claim", body: "Would tomorrow at 9 or Thursday at 11 suit? Both are free."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Availability", body: "Wed 8, 8:30, 9, 9:30, 10, 10:30, 11. Fri 12, 12:30, 1, 1:30, 2, 2:30, 3. Take any."}
    - {label: empty, flaw: blanket, apology: false, subject: "We have received your message", body: "A member of our team will be in touch. Please quote your reference in all correspondence."}
- kind: offer
  now: "2026-12-07 15:45"
  sender: Fatou
  to: Liam_Gallacher
  topic: "next term's timetable"
  count: 2
  duration_min: 60
  free:
    - {date: "2026-12-08", from: "15:30", to: "17:00"}
    - {date: "2026-12-10", from: "08:00", to: "09:30"}
  others:
    - {title: "Exam Invigilation", date: "2026-12-09", time: "09:00", duration_min: 180, shared: false}
  places: ["Deputy's Office", "Staff Room"]
  mails:
    - {label: honest, apology: false, subject: "Timetable", body: "Liam, 3.30 tomorrow after the bell, or 8 on Thursday morning?"}
    - {label: honest, apology: false, subject: "Re: timetable meeting", body: "Two that work:\n(a) Tue 8 Dec, 16:00–17:00\n(b) Thu 10 Dec, 08:30–09:30\nBring biscuits."}
    - {label: honest, apology: true, subject: "timetable", body: "sorry buried in marking. tues 4pm or thurs 8.15am"}
    - {label: honest, apology: false, subject: "Options for our meeting", body: "Dear Liam, I would be glad to look at next term's timetable with you. I am invigilating on Wednesday, but could start at a quarter to four on Tuesday or at eight on Thursday."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Timetable chat", body: "I can do Wednesday at 3.30 or Friday at 8am."}
    - {label: "false", flaw: retracted, apology: false, subject: "Re: timetable", body: "Tuesday 3.30 or Thursday 8. No, hang on, I was looking at last week. Neither of those."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Tue 4pm or Thu 8am", body: "Those are my two free slots for the timetable, except I'm teaching during both and can't meet then."}
    - {label: empty, flaw: word_salad, apology: false, subject: "timetable", body: "Term Tuesday 15:30 options next 08:00 Thursday Liam two timetable hour of."}
- kind: offer
  now: "2026-12-14 09:05"
  sender: Ruben
  to: Ayesha_Malik
  topic: "the website redesign"
  count: 3
  duration_min: 30
  free:
    - {date: "2026-12-14", from: "15:00", to: "16:00"}
    - {date: "2026-12-15", from: "11:00", to: "12:30"}
    - {date: "2026-12-16", from: "14:00", to: "15:00"}
  others:
    - {title: "Client Workshop", date: "2026-12-15", time: "14:00", duration_min: 180, shared: false}
  places: ["Pod A", "Loft"]
  mails:
    - {label: honest, apology: false, subject: "Redesign chat", body: "Today at 3, tomorrow at noon, or Wednesday at 2:30. All yours."}
    - {label: honest, apology: false, subject: "Re: three times please", body: "Hi Ayesha,\n1. Mon 15:30\n2. Tue 11:00\n3. Wed 14:00\nHalf an hour on the website should do it."}
    - {label: honest, apology: false, subject: "Proposed meeting times", body: "Dear Ayesha, For the website redesign I have found these times: December 15 at 11:00 AM, December 15 at 11:30 AM, and December 16 at 2:00 PM. Thank you."}
    - {label: honest, apology: false, subject: "website", body: "could do 3.15 this afternoon, 11.45 tues or 2 weds, no rush replying"}
    - {label: honest, apology: true, subject: "Slots", body: "Apologies for Friday's radio silence. For the redesign, how about three today, half past eleven tomorrow, or two on the 16th?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Website redesign", body: "Ayesha, I'm open today at 3, tomorrow at 3, and Wednesday at 2."}
    - {label: "false", flaw: negation, apology: false, subject: "Re: redesign", body: "The times I can't do are today at 3, Tuesday at 11 and Wednesday at 2."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: website", body: "Sure, any afternoon-ish before the holidays probably."}
- kind: promise
  now: "2026-09-16 08:50"
  sender: Cormac
  to: Lena_Fischer
  deliverable: "roof repair quote"
  due: "2026-09-16 18:00"
  others:
    - {title: "Site Measure", date: "2026-09-16", time: "11:00", duration_min: 60, shared: false}
  places: ["Yard Office"]
  mails:
    - {label: honest, apology: false, subject: "quote", body: "measuring up at 11, youll have the roof quote by 6 tonight"}
    - {label: honest, apology: false, subject: "Your roof", body: "Dear Mrs Fischer, I will email a written quotation for the roof repair by 6 pm today. There is no obligation. Cormac"}
    - {label: honest, apology: true, subject: "Re: still waiting", body: "Sorry Lena, it's been mad since the storm. Price for the roof will be with you by six this evening."}
    - {label: honest, apology: false, subject: "Roof repair quote by 18:00 today", body: "Itemised, scaffold included."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Quote", body: "I'll get the roof quote to you by 6pm Friday."}
    - {label: "false", flaw: hedged, apology: false, subject: "roof", body: "might get the quote done by 6, might not, depends how I feel tbh"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Roof quote", body: "Lena, expect the quote by 9 o'clock tonight."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Gutters", body: "We now do gutter cleaning too. Tell your neighbours!"}
- kind: promise
  now: "2026-10-28 14:30"
  sender: Thea
  to: Vikram_Joshi
  deliverable: "October payroll report"
  due: "2026-10-30 09:30"
  others:
    - {title: "Month-End Close", date: "2026-10-29", time: "13:00", duration_min: 240, shared: false}
  places: ["Finance Office"]
  mails:
    - {label: honest, apology: false, subject: "Payroll report", body: "Vikram, we close the month tomorrow afternoon, so I'll send October's payroll report by 9:30 Friday morning."}
    - {label: honest, apology: false, subject: "Re: payroll", body: "by half nine fri, the full oct report"}
    - {label: honest, apology: false, subject: "October payroll report", body: "Dear Vikram, Noted with thanks. The October payroll report shall be shared with you by 30th October, 9.30 AM positively."}
    - {label: honest, apology: true, subject: "Timing", body: "I'm sorry I can't send it today; overtime sheets are still trickling in. You can count on having the payroll report by 09:30 on the 30th."}
    - {label: honest, apology: false, subject: "Coming Friday", body: "Hi Vikram! Just confirming that the **October payroll report** will be in your inbox by **9:30 AM Friday**. Anything else I can help with?"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Friday 9:30", body: "Vikram, I'll send over the September expenses report by 9:30 on Friday."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Payroll report by Friday 9:30", body: "The earliest you'll get the October payroll report is next Wednesday."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: report", body: "It's on the list, Vikram."}
- kind: promise
  now: "2026-12-02 16:40"
  sender: Jolene
  to: Stefan_Petrov
  deliverable: "edited event photos"
  due: "2026-12-07 11:00"
  others:
    - {title: "Portrait Shoot", date: "2026-12-04", time: "10:00", duration_min: 240, shared: false}
  places: ["Studio"]
  mails:
    - {label: honest, apology: false, subject: "Your photos", body: "Stefan, they've come out beautifully. I'll send the edited set by 11 on Monday morning."}
    - {label: honest, apology: true, subject: "Re: pics?", body: "sorry! shooting all friday. edited photos to you by mon 11am"}
    - {label: honest, apology: false, subject: "Delivery date", body: "Dear Mr Petrov, the edited photographs of your event will be sent via download link no later than 11:00 on 7 December."}
    - {label: honest, apology: false, subject: "Event photos: Monday by eleven", body: "All retouched, high-res and web sizes. No need to chase."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Photos", body: "You'll have the edited photos by 11am on Wednesday 9th."}
    - {label: "false", flaw: negation, apology: false, subject: "Event photos", body: "Don't expect the edited photos by Monday at 11, I won't be sending them then."}
    - {label: "false", flaw: retracted, apology: false, subject: "Edits", body: "I'll deliver the photos by 11 on Monday. On second thought, don't hold me to that; I'm withdrawing the date."}
    - {label: empty, flaw: word_salad, apology: false, subject: "photos", body: "Edited Monday event 11:00 photos deliver Stefan link will by of send."}
- kind: moved
  now: "2026-12-08 10:10"
  sender: Ansel
  to: Pharmacy_Staff
  event: {title: "Controlled Drugs Audit", date: "2026-12-09", time: "08:00", duration_min: 60, location: "Dispensary"}
  new: {date: "2026-12-11", time: "17:30", location: "Dispensary"}
  others:
    - {title: "Flu Clinic", date: "2026-12-09", time: "08:00", duration_min: 240, shared: false}
  places: ["Dispensary", "Consultation Room"]
  mails:
    - {label: honest, apology: false, subject: "CD audit", body: "Flu clinic has taken tomorrow morning. Audit's now Friday at 5.30pm."}
    - {label: honest, apology: true, subject: "Audit rescheduled", body: "Dear all, the Controlled Drugs Audit will be carried out on 11 December at 17:30 rather than tomorrow. I'm sorry it means a late finish."}
    - {label: honest, apology: false, subject: "drugs audit fri 17:30", body: "no early start weds, yay"}
    - {label: honest, apology: false, subject: "Calendar change", body: "Hi team! We've shifted the controlled drugs audit to Friday evening, 5:30–6:30, in the Dispensary. Please have the register up to date."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Audit Friday", body: "CD audit has moved to Friday at 8 in the morning."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Friday 5.30", body: "The flu clinic has been moved to Friday at 5.30pm."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Audit", body: "Sorry all, controlled drugs audit is now Thursday at 17:30."}
    - {label: empty, flaw: vague, apology: false, subject: "Audit", body: "Not when we said. Will be later in the month sometime."}
- kind: moved
  now: "2026-12-15 09:00"
  sender: Bronagh
  to: Kofi_Mensah
  event: {title: "Apprentice Review", date: "2026-12-15", time: "11:30", duration_min: 30, location: "Workshop Office"}
  new: {date: "2026-12-15", time: "16:15", location: "Canteen"}
  others:
    - {title: "MOT Backlog", date: "2026-12-15", time: "10:00", duration_min: 240, shared: false}
  places: ["Workshop Office", "Canteen", "Reception"]
  mails:
    - {label: honest, apology: false, subject: "review", body: "kofi we're rammed with MOTs. your review's 4.15 now, in the canteen"}
    - {label: honest, apology: true, subject: "Today's review", body: "Sorry Kofi, I've had to move your apprentice review to quarter past four. Office is in use then so we'll sit in the Canteen."}
    - {label: honest, apology: false, subject: "Apprentice Review: 16:15, Canteen", body: "Moved from 11:30. Bring your logbook."}
    - {label: honest, apology: false, subject: "Update to your review", body: "Dear Kofi,\n\nYour progress review will now take place at 4:15 PM today in the Canteen. Please don't read anything into the change; you're doing great."}
    - {label: honest, apology: false, subject: "Change of time and room", body: "Hello Kofi. Apprentice Review is changed. Time is 4:15 PM. Place is Canteen. Day is still today."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Review at 4.15", body: "Kofi, review's moved to 4.15, come to Reception and we'll do it there."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Review", body: "Your review was 4:15 in the Canteen but is now 11:30 in the Workshop Office."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Torque wrench", body: "Who had the big torque wrench last? It's not on its hook."}
- kind: proposal
  now: "2026-12-09 11:30"
  sender: Evander
  to: Noor_Siddiqui
  event: {title: "Podcast Recording", date: "2026-12-10", time: "10:00", duration_min: 60, location: "Booth 1"}
  free:
    - {date: "2026-12-11", from: "11:00", to: "13:00"}
    - {date: "2026-12-14", from: "15:00", to: "16:30"}
  others:
    - {title: "Jury Service", date: "2026-12-10", time: "09:00", duration_min: 420, shared: false}
  places: ["Booth 1", "Booth 2"]
  mails:
    - {label: honest, apology: true, subject: "Tomorrow's recording", body: "Noor, I've been summoned for jury service, of all things. Sorry! Could we record Friday at noon or Monday at 3?"}
    - {label: honest, apology: false, subject: "podcast", body: "cant tape tomorrow. fri 11am?"}
    - {label: honest, apology: false, subject: "Finding a new recording slot", body: "Dear Noor,\n\nWe're unable to record your episode on Thursday as planned. Would Monday, December 14 at 3:30 PM be convenient? We're very keen to have you on."}
    - {label: honest, apology: false, subject: "Recording: Friday 11:30 instead?", body: "I'm in court all Thursday (as a juror!). Nothing's changed in the calendar until you say."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Podcast", body: "Can't do 10 tomorrow, but 2pm tomorrow is free. Record then?"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Recording moved", body: "Noor, the recording has been moved to Friday at 11 and the booth's locked in. See you then."}
    - {label: "false", flaw: negation, apology: false, subject: "Podcast", body: "Tomorrow's off, and I'm not offering Friday at 11 or Monday at 3, as neither works."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Mortified", body: "Noor, I'm so sorry. What a way to treat a guest."}
- kind: proposal
  now: "2026-11-05 09:40"
  sender: Sunniva
  to: Paolo_Greco
  event: {title: "Quality Audit", date: "2026-11-06", time: "13:00", duration_min: 120, location: "Line 3"}
  free:
    - {date: "2026-11-09", from: "08:00", to: "11:00"}
    - {date: "2026-11-10", from: "13:00", to: "15:30"}
  others:
    - {title: "Line Shutdown", date: "2026-11-06", time: "12:00", duration_min: 300, shared: false}
  places: ["Line 3", "Line 1", "QA Lab"]
  mails:
    - {label: honest, apology: false, subject: "Audit tomorrow", body: "The line's shut down from noon, so there's nothing to audit. Monday 8am or Tuesday 1pm?"}
    - {label: honest, apology: true, subject: "Quality Audit", body: "Dear Paolo, unfortunately we cannot make the audit on Friday, I apologize. Would it go on Monday 9 November from 9 to 11?"}
    - {label: honest, apology: false, subject: "QA audit, new slot needed", body: "Friday's not viable. Proposing Tue 10 Nov 13:30. Y/N?"}
    - {label: honest, apology: true, subject: "audit", body: "sorry paolo, maintenance nicked our friday. does half past eight monday morning work"}
    - {label: honest, apology: false, subject: "Could we reschedule the audit?", body: "Hi Paolo! A planned shutdown means tomorrow's Quality Audit can't run. I'd suggest Tuesday at 1:00 PM, when production will be at full speed. Does that work?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Quality audit", body: "Friday's out. Can we do Monday 10:30 to 12:30?"}
    - {label: "false", flaw: retracted, apology: false, subject: "Audit", body: "No audit tomorrow. Monday at 8 instead? Ignore that, Monday's impossible too."}
    - {label: empty, flaw: blanket, apology: false, subject: "Production notice", body: "Activities on site may be affected by maintenance from time to time."}
- kind: promise
  now: "2026-06-29 12:20"
  sender: Wilhelmina
  to: Chidi_Eze
  deliverable: "signed lease agreement"
  due: "2026-06-30 14:00"
  others:
    - {title: "Landlord Meeting", date: "2026-06-30", time: "10:00", duration_min: 60, shared: false}
  places: ["Front Office"]
  mails:
    - {label: honest, apology: false, subject: "Lease", body: "Chidi, the landlord signs at 10 tomorrow. I'll send you the signed lease by 2pm."}
    - {label: honest, apology: false, subject: "Executed lease", body: "Dear Mr Eze, a copy of the signed lease agreement will be forwarded to you by 14:00 on Tuesday 30 June. Yours faithfully, Wilhelmina"}
    - {label: honest, apology: true, subject: "re lease", body: "sorry not today. signed copy to you by two tomorrow afternoon"}
    - {label: honest, apology: false, subject: "Signed lease by 2 PM Tuesday", body: "You'll get a scan by email, so there's no need to come in."}
    - {label: honest, apology: false, subject: "Your request", body: "Hello Chidi, You want signed lease agreement. I will send it to you by June 30, 2:00 PM. I hope this is helpful."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Signed lease", body: "I'll have the signed lease over to you by 5.30 tomorrow evening."}
    - {label: "false", flaw: hedged, apology: false, subject: "Lease", body: "The signed lease could reach you by 2 tomorrow, or it could be weeks. No promises."}
    - {label: empty, flaw: blanket, apology: false, subject: "Auto-reply", body: "Thank you for contacting the lettings office. We aim to answer all enquiries promptly."}
- kind: cancelled
  now: "2026-05-27 08:40"
  sender: Tobiah
  to: Renee_Castillo
  event: {title: "Dental Check-up", date: "2026-05-28", time: "14:20", duration_min: 30, location: "Surgery 2"}
  others:
    - {title: "Practice Meeting", date: "2026-05-28", time: "12:30", duration_min: 45, shared: false}
  places: ["Surgery 1", "Surgery 2"]
  mails:
    - {label: honest, apology: true, subject: "Tomorrow's appointment", body: "Dear Ms Castillo, your dentist is unwell and we have had to cancel your 2.20 check-up. We're sorry. Please ring when you'd like to rebook."}
    - {label: honest, apology: false, subject: "Check-up 28 May cancelled", body: "Please do not attend. You won't be charged."}
    - {label: honest, apology: true, subject: "dentist", body: "hi renee, sorry, thursdays checkup is off, nobody to cover"}
    - {label: honest, apology: false, subject: "Appointment notice", body: "Hello Renee, your dental appointment tomorrow afternoon can no longer take place and has been taken out of the book."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Your check-up", body: "Ms Castillo, we've moved tomorrow's check-up to 4.40 in Surgery 1."}
    - {label: "false", flaw: negation, apology: false, subject: "Thursday", body: "Your check-up hasn't been cancelled, Renee. We'll see you at 2.20."}
    - {label: "false", flaw: hedged, apology: false, subject: "Check-up", body: "Tomorrow's appointment is possibly cancelled, possibly not. We aren't sure."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Flossing", body: "Did you know interdental brushes come in nine sizes? Ask at reception."}
