# Model-written, model-labelled mails.
- kind: moved
  now: "2026-01-12 08:05"
  sender: Odalys
  to: Brent_Kowalski
  event: {title: "Dialysis Staffing Huddle", date: "2026-01-12", time: "10:00", duration_min: 30, location: "Nurses Station"}
  new: {date: "2026-01-12", time: "13:45", location: "Nurses Station"}
  others:
    - {title: "State Survey Walkthrough", date: "2026-01-12", time: "09:30", duration_min: 150, shared: false}
  places: ["Nurses Station", "Education Room"]
  mails:
    - {label: honest, apology: false, subject: "Huddle", body: "Brent, state surveyors just walked in. Staffing huddle is 1:45 now."}
    - {label: honest, apology: true, subject: "Dialysis Staffing Huddle delayed", body: "Hi Brent,\n\nSorry for the short notice. Odalys is needed for a walkthrough from 9:30 until noon, so I've moved your huddle to **1:45 PM today** at the Nurses Station."}
    - {label: honest, apology: false, subject: "staffing", body: "not 10. quarter to 2. same spot"}
    - {label: honest, apology: false, subject: "Staffing huddle pushed back to 13:45", body: "Keep the hallway clear of carts pls."}
    - {label: honest, apology: false, subject: "After lunch", body: "We'll sort out who covers which dialysis chairs at 1:45 this afternoon rather than this morning. I already changed the invite."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Huddle moved", body: "Surveyors are here, so the staffing huddle's at 2:45 today."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Dialysis Staffing Huddle", body: "Hi Brent,\n\nToday's huddle is canceled and won't be made up."}
    - {label: empty, flaw: vague, apology: false, subject: "Crazy morning", body: "All bets are off today. Hang tight."}
- kind: proposal
  now: "2026-01-13 15:40"
  sender: Torvald
  to: Amara_Diallo
  event: {title: "Snowmaking Budget Talk", date: "2026-01-14", time: "09:00", duration_min: 60, location: "Base Lodge"}
  free:
    - {date: "2026-01-15", from: "16:00", to: "18:00"}
    - {date: "2026-01-16", from: "07:30", to: "09:00"}
  others:
    - {title: "Avalanche Control", date: "2026-01-14", time: "06:00", duration_min: 300, shared: false}
  places: ["Base Lodge", "Patrol Hut"]
  mails:
    - {label: honest, apology: false, subject: "Snow guns", body: "Amara, forty centimetres are due tonight and I'll be on avalanche control from six. Can the snowmaking budget wait until Thursday at 4?"}
    - {label: honest, apology: true, subject: "Alternative times for Snowmaking Budget Talk", body: "Hello Amara,\n\nMy apologies: Torvald can't make tomorrow's 9:00. These are open for both of you:\n\n• Thursday, January 15, 4:30–5:30 PM\n• Friday, January 16, 8:00–9:00 AM\n\nDo you have a preference?"}
    - {label: honest, apology: false, subject: "budget", body: "on the ridge tmrw am. fri 7:30 before first chair?"}
    - {label: honest, apology: false, subject: "Snowmaking budget: Thursday 5pm possible?", body: "Tomorrow is not, due to the storm."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Budget talk", body: "Tomorrow morning's gone. Thursday at 9am instead?"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Snowmaking Budget Talk", body: "I'd like to propose Friday at 8:00 AM. Torvald is not free before noon on Friday."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "budget", body: "done deal, ive moved snowmaking budget to thurs 4pm, its in your calendar already"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Chair 3", body: "The loading carpet squeaks again. Guests are filming it."}
- kind: booked
  now: "2026-01-19 11:00"
  sender: Vikram
  to: Eleanor_Pryce
  event: {title: "Investor Dinner", date: "2026-01-21", time: "20:00", duration_min: 120, location: "Saffron House"}
  others:
    - {title: "Term Sheet Call", date: "2026-01-21", time: "16:00", duration_min: 45, shared: true}
  places: ["Saffron House", "The Ivy Room", "Boardroom"]
  mails:
    - {label: honest, apology: false, subject: "Wednesday dinner", body: "Dear Eleanor,\nI have done the needful and booked Saffron House for 8 pm on Wednesday. Looking forward to the same.\nVikram"}
    - {label: honest, apology: false, subject: "Your dinner with Vikram", body: "Hi Eleanor,\n\nGreat news, the reservation went through!\n\n- **Where:** Saffron House\n- **When:** Wed, 21 Jan, 8:00 PM\n- **Name:** Vikram\n\nI've added it to your calendar."}
    - {label: honest, apology: false, subject: "table", body: "investor dinner locked in. 21st, 8pm, saffron house"}
    - {label: honest, apology: false, subject: "Dinner confirmed for Wed 20:00, Saffron House", body: "We can finish whatever the 4 o'clock call leaves open."}
    - {label: honest, apology: true, subject: "Slightly late, but booked", body: "Sorry, they had nothing at seven. We dine at eight the day after tomorrow, at Saffron House."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Dinner", body: "I've reserved The Ivy Room for Wednesday at 8 pm."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Investor Dinner confirmed", body: "Your table at Saffron House is booked for Thursday, 22 January at 8:00 PM."}
    - {label: empty, flaw: word_salad, apology: false, subject: "dinner", body: "Saffron 20:00 investor table Wednesday house for booked at dinner the."}
- kind: moved
  now: "2026-01-20 13:15"
  sender: Fenella
  to: Dig_Team
  event: {title: "Finds Processing Session", date: "2026-01-22", time: "14:00", duration_min: 120, location: "Finds Tent"}
  new: {date: "2026-01-23", time: "09:30", location: "Village Hall"}
  others:
    - {title: "County Archaeologist Visit", date: "2026-01-22", time: "13:30", duration_min: 120, shared: false}
  places: ["Finds Tent", "Village Hall", "Trench 2"]
  mails:
    - {label: honest, apology: false, subject: "Pot washing", body: "Dear diggers,\nThe county archaeologist is descending on Thursday, so finds processing has moved to Friday at 9.30 in the Village Hall. It has radiators!"}
    - {label: honest, apology: false, subject: "Finds Processing Session: updated", body: "Hello team,\n\n| | Before | Now |\n|---|---|---|\n| Day | Thu 22 Jan | Fri 23 Jan |\n| Time | 14:00 | 09:30 |\n| Place | Finds Tent | Village Hall |"}
    - {label: honest, apology: true, subject: "finds", body: "sorry all, finds session is fri half nine now, village hall. byo toothbrush"}
    - {label: honest, apology: false, subject: "Finds processing now 23 Jan, 9.30am, Village Hall", body: "Carry your trays over the night before, please."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Finds session", body: "Moved to Friday at 9.30. We'll be in the Finds Tent as ever."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Finds Processing Session", body: "This was to be Friday at 09:30 in the Village Hall. It will now take place on Thursday at 14:00 in the Finds Tent."}
    - {label: "false", flaw: hedged, apology: false, subject: "finds", body: "friday 9.30 in the hall is one rumour. could equally be thursday. dunno"}
    - {label: empty, flaw: apology_only, apology: true, subject: "Grovelling", body: "Many apologies for the muddle, everyone."}
- kind: cancelled
  now: "2026-01-26 09:45"
  sender: Reggie
  to: Lucinda_Park
  event: {title: "Showroom Test Drive", date: "2026-01-27", time: "17:30", duration_min: 45, location: "Front Lot"}
  others:
    - {title: "Sales Meeting", date: "2026-01-27", time: "08:30", duration_min: 30, shared: false}
  places: ["Front Lot", "Finance Office"]
  mails:
    - {label: honest, apology: true, subject: "Your test drive", body: "Hi Lucinda, I'm real sorry, the blue hybrid sold over the weekend and we don't have another, so I've canceled tomorrow's test drive.\nReggie"}
    - {label: honest, apology: false, subject: "Appointment canceled", body: "Dear Ms. Park,\n\nYour Showroom Test Drive on Tuesday, January 27 at 5:30 PM has been canceled. No new appointment has been made.\n\nThis is an automated message from Reggie's assistant."}
    - {label: honest, apology: false, subject: "tomorrow", body: "test drive's off, car's gone. no need to come by"}
    - {label: honest, apology: false, subject: "Tuesday's test drive won't be happening", body: "Wanted to catch you before you arranged a sitter."}
    - {label: honest, apology: false, subject: "Re: the hybrid", body: "That spin around the block we had planned for tomorrow evening? I've had to call it off. There's no vehicle to put you in."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Test drive", body: "I bumped your test drive to Wednesday at 5:30. See you on the lot!"}
    - {label: "false", flaw: negation, apology: false, subject: "Your appointment", body: "Your test drive has not been canceled. Reggie will have the keys ready tomorrow at 5:30 PM."}
    - {label: empty, flaw: blanket, apology: false, subject: "We appreciate you", body: "At our dealership, you're family. Reach out any time with any questions."}
- kind: offer
  now: "2026-01-27 10:20"
  sender: Anouk
  to: Jamal_Carter
  topic: "spring window display"
  count: 2
  duration_min: 45
  free:
    - {date: "2026-01-28", from: "08:30", to: "10:00"}
    - {date: "2026-01-30", from: "15:00", to: "17:00"}
  others:
    - {title: "Flower Auction", date: "2026-01-29", time: "05:30", duration_min: 240, shared: false}
  places: ["Workroom", "Shop Floor"]
  mails:
    - {label: honest, apology: false, subject: "Window", body: "Hoi Jamal, for the spring window I can tomorrow at 9 or Friday at 3. Say it but."}
    - {label: honest, apology: false, subject: "Spring window display: two options", body: "Hi Jamal,\n\nAnouk would love to talk it through. She has 45 minutes on **Wednesday at 8:30 AM** or **Friday at 4:00 PM**. Which is more convenient?"}
    - {label: honest, apology: false, subject: "tulips etc", body: "wed quarter past 9 or fri half past 3?"}
    - {label: honest, apology: true, subject: "Re: two times please", body: "Sorry, I was elbow-deep in eucalyptus. Either 28 Jan 08:45 or 30 Jan 15:00 is good for me."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Display", body: "Shall we say Thursday at 8 or Friday at 3?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Options", body: "Anouk is free tomorrow at 11:00 AM or on Friday at 10:00 AM to plan the window."}
    - {label: "false", flaw: negation, apology: false, subject: "Re: window", body: "Tomorrow at 9 doesn't work and neither does Friday at 3."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: window", body: "Mornings are sometimes okay, afternoons too. Let's see."}
- kind: promise
  now: "2026-02-02 14:30"
  sender: Gideon
  to: Patrice_Lemoine
  deliverable: "boundary survey drawings"
  due: "2026-02-04 15:00"
  others:
    - {title: "Site Measure", date: "2026-02-03", time: "09:00", duration_min: 180, shared: false}
  places: ["Drafting Room", "Front Office"]
  mails:
    - {label: honest, apology: false, subject: "Survey drawings", body: "Patrice, one more corner pin to locate. You'll have the boundary drawings by 3 on Wednesday."}
    - {label: honest, apology: false, subject: "Re: Boundary survey", body: "Hello Patrice,\n\nI've checked with Gideon, and he'll send the boundary survey drawings by **3:00 PM on Wednesday, February 4**, as stamped PDFs."}
    - {label: honest, apology: false, subject: "drawings", body: "boundary dwgs by weds 3pm latest"}
    - {label: honest, apology: true, subject: "Status", body: "I apologize that these weren't ready last week. I will deliver the drawings of your property lines by three o'clock on the 4th."}
    - {label: honest, apology: false, subject: "Boundary survey drawings: with you by 15:00, 4 Feb", body: "In good time for your closing."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Drawings", body: "I'll email the boundary drawings by 10 a.m. Wednesday."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Wednesday delivery", body: "Gideon will send the soil percolation report by 3:00 PM on Wednesday."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: survey", body: "Making good headway. Shouldn't be too much longer."}
- kind: moved
  now: "2026-02-03 16:10"
  sender: Shauna
  to: Mehmet_Aydin
  event: {title: "Call Quality Calibration", date: "2026-02-04", time: "11:00", duration_min: 60, location: "Pod C"}
  new: {date: "2026-02-06", time: "11:00", location: "Pod C"}
  others:
    - {title: "Outage Bridge", date: "2026-02-04", time: "10:00", duration_min: 120, shared: false}
    - {title: "Team Standup", date: "2026-02-04", time: "09:00", duration_min: 15, shared: true}
  places: ["Pod C", "Pod F", "Quiet Room"]
  mails:
    - {label: honest, apology: false, subject: "Calibration", body: "Hiya Mehmet, I've popped calibration over to Friday, still 11. Standup tomorrow at 9 is unchanged."}
    - {label: honest, apology: false, subject: "Call Quality Calibration has a new date", body: "Hi Mehmet,\n\nBecause Shauna has to join an outage bridge at 10:00 tomorrow, your session is now on **Friday 6 February at 11:00** in Pod C."}
    - {label: honest, apology: true, subject: "call scoring", body: "sorry hun, our call quality session's fri now not weds. same time"}
    - {label: honest, apology: false, subject: "Calibration moved to 6 Feb, 11am", body: "Score the same five recordings beforehand."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Calibration", body: "It's now Thursday at 11, Pod C."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Moved to Friday", body: "Tomorrow's Team Standup has been moved to Friday at 11:00. Your other meetings remain as they were."}
    - {label: "false", flaw: retracted, apology: false, subject: "calibration", body: "shifted it to friday 11. oh hang on, undo that, we're keeping tomorrow"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Headsets", body: "Two more headsets have died. Can you raise a PO?"}
- kind: proposal
  now: "2026-02-09 08:50"
  sender: Leopold
  to: Chiara_Benedetti
  event: {title: "Strings Sectional", date: "2026-02-10", time: "10:00", duration_min: 90, location: "Rehearsal Hall"}
  free:
    - {date: "2026-02-11", from: "14:00", to: "16:00"}
    - {date: "2026-02-12", from: "10:00", to: "12:00"}
  others:
    - {title: "Horn Auditions", date: "2026-02-10", time: "09:30", duration_min: 210, shared: false}
  places: ["Rehearsal Hall", "Band Room"]
  mails:
    - {label: honest, apology: true, subject: "Sectional", body: "Dear Chiara,\n\nTo my regret the horn auditions were placed on top of our strings sectional. Would you consider Thursday at ten?\n\nLeopold"}
    - {label: honest, apology: false, subject: "Strings Sectional: proposed alternatives", body: "Hi Chiara,\n\nThe Maestro is unavailable tomorrow morning. I suggest one of the following:\n1. Wednesday 11 February, 14:00–15:30\n2. Thursday 12 February, 10:30–12:00\n\nNothing will be rebooked until you confirm."}
    - {label: honest, apology: false, subject: "strings", body: "cannot tomorrow, horns all morning. wed 2.30?"}
    - {label: honest, apology: false, subject: "Strings rehearsal on Wednesday at 2 instead?", body: "Tuesday is lost to me. The Mahler can't wait much longer."}
    - {label: honest, apology: false, subject: "A request", body: "I can't take the strings tomorrow. Please tell me which the section would hate less: two o'clock on the 11th or half past ten on the 12th."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Sectional", body: "Tomorrow is impossible. May I propose Wednesday at ten in the morning?"}
    - {label: "false", flaw: hedged, apology: false, subject: "Strings", body: "Thursday at ten, conceivably, though I may be in Vienna. Or tomorrow could survive. One cannot know."}
    - {label: empty, flaw: word_salad, apology: false, subject: "sectional", body: "Hall strings 14:00 Wednesday rather sectional propose Thursday if would 10:00."}
- kind: booked
  now: "2026-02-10 09:10"
  sender: Marnie
  to: Joel_Abrams
  event: {title: "Forklift Assessment", date: "2026-02-10", time: "14:30", duration_min: 60, location: "Loading Dock B"}
  others:
    - {title: "Cycle Count", date: "2026-02-10", time: "11:00", duration_min: 90, shared: false}
  places: ["Loading Dock A", "Loading Dock B", "Aisle 12"]
  mails:
    - {label: honest, apology: false, subject: "Forklift test", body: "Joel, you're booked for 2:30 today at Loading Dock B. Steel toes and vest."}
    - {label: honest, apology: false, subject: "Forklift Assessment scheduled for today", body: "Hi Joel,\n\nMarnie has reserved **2:30–3:30 PM** for your assessment at **Loading Dock B**. Please bring your training card."}
    - {label: honest, apology: false, subject: "ur on", body: "forklift assessment half 2, dock B. dont hit anything"}
    - {label: honest, apology: false, subject: "Booked: forklift assessment 14:30, Loading Dock B", body: "I'll be over after the cycle count."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Assessment", body: "Got your forklift assessment set for 2:30 today, Loading Dock A."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Forklift Assessment", body: "You are confirmed for 12:30 PM today at Loading Dock B."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Forklift test today 2:30", body: "See you at Loading Dock B tomorrow morning at 9 for the test."}
    - {label: empty, flaw: blanket, apology: false, subject: "Safety first", body: "Remember that training is everyone's responsibility. Check the board for details."}
- kind: moved
  now: "2026-02-16 10:30"
  sender: Cosmo
  to: Creative_Team
  event: {title: "Cereal Pitch Rehearsal", date: "2026-02-17", time: "15:00", duration_min: 60, location: "The Loft"}
  new: {date: "2026-02-17", time: "15:00", location: "Screening Room"}
  others:
    - {title: "Client Lunch", date: "2026-02-17", time: "12:30", duration_min: 90, shared: false}
  places: ["The Loft", "Screening Room", "Snug"]
  mails:
    - {label: honest, apology: false, subject: "Big screen, baby", body: "Tomorrow's cereal pitch rehearsal has been upgraded to the Screening Room. Three o'clock, as it was."}
    - {label: honest, apology: false, subject: "Venue change: Cereal Pitch Rehearsal", body: "Hi everyone,\n\nJust a heads-up that I've swapped The Loft for the **Screening Room**. The time (Tuesday, 3:00 PM) hasn't changed.\n\nCosmo's AI assistant"}
    - {label: honest, apology: true, subject: "dry run", body: "sorry, loft's being painted. pitch rehearsal is in the screening room"}
    - {label: honest, apology: false, subject: "Pitch rehearsal: go to the Screening Room, not The Loft", body: "That's it, that's the email."}
    - {label: honest, apology: false, subject: "Where we're rehearsing", body: "Dear all, for the avoidance of doubt, the run-through of the cereal pitch keeps its slot and moves downstairs to the Screening Room."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Pitch rehearsal", body: "Loft's out, so we're squeezing into the Snug tomorrow at 3."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Cereal Pitch Rehearsal updated", body: "The rehearsal will be in the Screening Room tomorrow at 5:00 PM."}
    - {label: empty, flaw: vague, apology: false, subject: "Change of scenery", body: "We'll be somewhere a bit different next time. Exciting!"}
- kind: cancelled
  now: "2026-02-17 18:00"
  sender: Ailsa
  to: Ferry_Crew
  event: {title: "Liferaft Drill", date: "2026-02-18", time: "08:00", duration_min: 60, location: "Car Deck"}
  others:
    - {title: "Engine Survey", date: "2026-02-19", time: "10:00", duration_min: 120, shared: true}
  places: ["Car Deck", "Bridge", "Mess"]
  mails:
    - {label: honest, apology: false, subject: "Drill off", body: "Gale 9 forecast. Tomorrow's liferaft drill is cancelled.\nAilsa, Master"}
    - {label: honest, apology: true, subject: "Cancellation: Liferaft Drill", body: "Dear crew,\n\nThe drill scheduled for 08:00 on Wednesday will not go ahead because of the weather. Sorry for the late notice. Thursday's engine survey is still on."}
    - {label: honest, apology: false, subject: "stand down", body: "no raft drill in the morning. not rearranging it for now"}
    - {label: honest, apology: false, subject: "Liferaft drill 18 Feb scrubbed", body: "Double up the mooring lines before you go home."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Cancelled", body: "The engine survey's cancelled. Liferaft drill at 0800 as posted."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Liferaft Drill", body: "Owing to the weather, the drill has been moved to Friday at 08:00 on the Car Deck."}
    - {label: "false", flaw: hedged, apology: false, subject: "drill", body: "might bin the raft drill, might not. see what the wind does"}
    - {label: empty, flaw: word_salad, apology: false, subject: "drill", body: "Deck liferaft 08:00 cancelled car gale the Wednesday drill crew not of."}
- kind: proposal
  now: "2026-02-23 12:25"
  sender: Nasrin
  to: Paul_Whitaker
  event: {title: "Translation Glossary Review", date: "2026-02-24", time: "14:00", duration_min: 45, location: "Meeting Booth"}
  free:
    - {date: "2026-02-25", from: "10:00", to: "11:30"}
    - {date: "2026-02-27", from: "13:00", to: "14:00"}
  others:
    - {title: "Tribunal Interpreting", date: "2026-02-24", time: "13:00", duration_min: 240, shared: false}
  places: ["Meeting Booth", "Open Office"]
  mails:
    - {label: honest, apology: true, subject: "Glossary", body: "Dear Paul, excuse me, tomorrow I am called to interpret in tribunal. Is it possible we review the glossary on Wednesday at 10:30?"}
    - {label: honest, apology: false, subject: "Can we reschedule the glossary review?", body: "Hi Paul,\n\nNasrin has a tribunal assignment that overlaps Tuesday's 2:00 PM meeting. Would Wednesday at 10:00 AM or Friday at 1:00 PM work instead? Each is a 45-minute slot."}
    - {label: honest, apology: false, subject: "glossary review", body: "2 tomorrow is off the table. fri 1.15?"}
    - {label: honest, apology: false, subject: "Glossary meeting: suggest 25 Feb, 10-10.45", body: "I can't keep the original. Please let me know."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Glossary review", body: "I cannot come tomorrow. Is Thursday at 10:30 good?"}
    - {label: "false", flaw: retracted, apology: false, subject: "Translation Glossary Review", body: "Could we move to Wednesday at 10:00? On checking again, I withdraw that suggestion. Please don't hold the time."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "New time?", body: "Our invoice dispute meeting can't go ahead. Could we have it on Friday at 1?"}
    - {label: empty, flaw: apology_only, apology: true, subject: "I am sorry", body: "Please forgive the inconvenience, I feel very bad about it."}
- kind: moved
  now: "2026-02-24 07:40"
  sender: Hank
  to: Delphine_Roy
  event: {title: "Well Control Review", date: "2026-02-26", time: "06:00", duration_min: 60, location: "Doghouse"}
  new: {date: "2026-02-25", time: "19:00", location: "Galley"}
  others:
    - {title: "Crew Change Flight", date: "2026-02-26", time: "06:30", duration_min: 120, shared: false}
  places: ["Doghouse", "Galley", "Heli Lounge"]
  mails:
    - {label: honest, apology: false, subject: "Well control", body: "Delphine, my chopper's at 0630 Thursday. Moved the review to Wednesday 1900 in the Galley."}
    - {label: honest, apology: false, subject: "Well Control Review moved earlier", body: "Hi Delphine,\n\nYour review will now take place **tomorrow (February 25) at 7:00 PM** in the **Galley**, ahead of Hank's departure.\n\nNo reply needed."}
    - {label: honest, apology: true, subject: "review", body: "sorry, well control is now tmrw night 7 oclock, galley. theres pie"}
    - {label: honest, apology: false, subject: "Well control review: Wed 7pm, Galley", body: "Was Thu 6am, Doghouse."}
    - {label: honest, apology: false, subject: "Before I fly out", body: "I rescheduled our sit-down on well control so it actually happens. Seven tomorrow evening, corner table in the Galley."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Well control", body: "Review's moved to tomorrow at 7 a.m. in the Galley."}
    - {label: "false", flaw: negation, apology: false, subject: "Well Control Review", body: "Please note the review is not being moved to Wednesday at 19:00. It remains on Thursday in the Doghouse."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Mud weights", body: "Night tour's numbers don't match the log. Who was on the pits?"}
- kind: offer
  now: "2026-03-02 09:15"
  sender: Bettina
  to: Kofi_Mensah
  topic: "mortgage application"
  count: 3
  duration_min: 60
  free:
    - {date: "2026-03-03", from: "11:00", to: "13:00"}
    - {date: "2026-03-04", from: "16:00", to: "18:00"}
    - {date: "2026-03-06", from: "09:00", to: "10:30"}
  others:
    - {title: "Lender Webinar", date: "2026-03-05", time: "10:00", duration_min: 90, shared: false}
  places: ["Client Room", "Back Office"]
  mails:
    - {label: honest, apology: false, subject: "Mortgage appointment", body: "Dear Mr Mensah,\nI can offer you tomorrow at 11.00, Wednesday at 17.00 or Friday at 9.00. Please allow an hour and bring three payslips."}
    - {label: honest, apology: false, subject: "Here are three times", body: "Hi Kofi,\n\nAbsolutely! Bettina can go through your mortgage application at any of these:\n\n- Tue, March 3 — 12:00 PM\n- Wed, March 4 — 4:00 PM\n- Fri, March 6 — 9:30 AM\n\nJust say the word."}
    - {label: honest, apology: false, subject: "re mortgage", body: "noon tues, 4.30 weds, 9 fri. whichever"}
    - {label: honest, apology: false, subject: "Re: after work if possible", body: "Wednesday at five is the latest I have. If you can get away in the day, there's also half eleven tomorrow or nine on Friday."}
    - {label: honest, apology: true, subject: "Application meeting", body: "Sorry I missed your call. Choose from 3 March 11:30, 4 March 16:15 and 6 March 09:15."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Appointment", body: "Tuesday at 11, Thursday at 10 or Friday at 9 are all open."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Availability", body: "You could come at 9, 10, 11, 12, 1, 2, 3, 4 or 5 on Tuesday, Wednesday, Thursday or Friday."}
    - {label: empty, flaw: blanket, apology: false, subject: "Your enquiry", body: "Thank you for contacting us. Your home may be repossessed if you do not keep up repayments."}
- kind: booked
  now: "2026-03-03 14:45"
  sender: Giorgos
  to: Tess_Halloran
  event: {title: "Charter Planning Lunch", date: "2026-03-06", time: "13:30", duration_min: 90, location: "Taverna Mylos"}
  others:
    - {title: "Hull Survey", date: "2026-03-06", time: "09:00", duration_min: 120, shared: false}
  places: ["Taverna Mylos", "Yacht Club Grill", "Marina Office"]
  mails:
    - {label: honest, apology: false, subject: "Friday we eat", body: "Tess my friend, I closed a table for lunch at Taverna Mylos, Friday 1:30. It is booked, we plan the charters over octopus."}
    - {label: honest, apology: false, subject: "Charter Planning Lunch booked", body: "Hello Tess,\n\nI've reserved a table for two at Taverna Mylos on Friday 6 March from 13:30 to 15:00. Giorgos will come straight from a hull survey."}
    - {label: honest, apology: false, subject: "lunch", body: "fri half one, mylos. booked"}
    - {label: honest, apology: false, subject: "Lunch reservation: Taverna Mylos, March 6th, 1:30 PM", body: "Outside if it's sunny."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Lunch Friday", body: "Table at Taverna Mylos is for half past twelve on Friday."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Charter Planning Lunch", body: "Confirmed for Friday 6 March at 13:30 at the Yacht Club Grill."}
    - {label: "false", flaw: negation, apology: false, subject: "Friday", body: "There's no lunch booking at Taverna Mylos for Friday 1:30. I didn't make one."}
    - {label: empty, flaw: vague, apology: false, subject: "Lunch", body: "I know a place. Leave it with me."}
- kind: moved
  now: "2026-03-09 11:35"
  sender: Prudence
  to: Andre_Boateng
  event: {title: "Parole File Review", date: "2026-03-10", time: "09:30", duration_min: 60, location: "Interview Room 2"}
  new: {date: "2026-03-12", time: "14:30", location: "Interview Room 2"}
  others:
    - {title: "Home Visit", date: "2026-03-10", time: "09:00", duration_min: 120, shared: false}
  places: ["Interview Room 2", "Team Office"]
  mails:
    - {label: honest, apology: false, subject: "File review", body: "Andre,\nI have an urgent home visit at nine tomorrow. The parole file review is now Thursday at 2.30.\nPrudence"}
    - {label: honest, apology: true, subject: "Rescheduled: Parole File Review", body: "Dear Andre,\n\nI apologise for the change. Your meeting has been moved from Tuesday 10 March at 09:30 to Thursday 12 March at 14:30. The room is the same."}
    - {label: honest, apology: false, subject: "files", body: "parole files thurs half two now"}
    - {label: honest, apology: false, subject: "Parole file review is now 12/03 (Thursday) at 14:30", body: "This gives the psychologist's report time to arrive."}
    - {label: honest, apology: false, subject: "Diary", body: "Don't wait for me in the morning. I've rearranged going through the parole files for Thursday afternoon, 2.30 to 3.30."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "File review", body: "I've moved the parole file review to Wednesday at 2.30."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Parole File Review now Thursday 14:30", body: "Dear Andre,\n\nYour review will start on Thursday at 16:00."}
    - {label: empty, flaw: blanket, apology: false, subject: "Notice", body: "Appointments are occasionally rearranged for operational reasons. We thank you for your cooperation."}
- kind: proposal
  now: "2026-03-10 17:20"
  sender: Joaquin
  to: Wren_Sutherland
  event: {title: "Espresso Cupping", date: "2026-03-11", time: "08:00", duration_min: 60, location: "Cupping Lab"}
  free:
    - {date: "2026-03-11", from: "13:00", to: "14:30"}
    - {date: "2026-03-13", from: "08:00", to: "10:00"}
  others:
    - {title: "Green Coffee Delivery", date: "2026-03-11", time: "07:30", duration_min: 120, shared: false}
  places: ["Cupping Lab", "Roastery Floor"]
  mails:
    - {label: honest, apology: false, subject: "cupping", body: "container lands 7:30 tomorrow so i cant cup at 8. 1pm work? or friday at 8"}
    - {label: honest, apology: true, subject: "Espresso Cupping clash", body: "Hi Wren,\n\nSorry about this! A delivery now overlaps tomorrow morning's cupping. How does **Friday, March 13 at 9:00 AM** sound? If it's good, I'll move the invite."}
    - {label: honest, apology: false, subject: "Cupping at 1:30 tomorrow instead?", body: "I'll be hauling sacks at our usual time."}
    - {label: honest, apology: false, subject: "Tasting the new blend", body: "Wren, the morning espresso session isn't going to happen, I have the truck. Would you mind half past eight on Friday? The beans could use the extra rest anyway."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "cupping", body: "8 is out. wanna do 3pm tomorrow?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Espresso Cupping", body: "Joaquin can't attend tomorrow. Would Thursday, March 12 at 8:00 AM work for you?"}
    - {label: "false", flaw: negation, apology: false, subject: "Cupping", body: "No change to tomorrow, the truck won't get in our way. See you at 8."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Grinder", body: "Burrs on the big grinder are shot. Ordered new ones."}
- kind: promise
  now: "2026-03-16 08:20"
  sender: Sunniva
  to: Board_Members
  deliverable: "reservoir level forecast"
  due: "2026-03-16 12:00"
  others:
    - {title: "Dam Inspection", date: "2026-03-16", time: "13:30", duration_min: 150, shared: false}
  places: ["Control House", "Board Room"]
  mails:
    - {label: honest, apology: false, subject: "Forecast", body: "Dear Board,\nYou will receive the reservoir level forecast by noon today, before I leave for the dam.\nSunniva"}
    - {label: honest, apology: false, subject: "Reservoir level forecast on its way", body: "Good morning,\n\nSunniva is running the final snowmelt scenario and will circulate the forecast by **12:00 PM today**."}
    - {label: honest, apology: true, subject: "levels", body: "sorry its late. reservoir forecast by midday"}
    - {label: honest, apology: false, subject: "Reservoir forecast to follow by 12:00", body: "Two pages, one chart."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Forecast", body: "I'll circulate the reservoir level forecast by noon tomorrow."}
    - {label: "false", flaw: negation, apology: false, subject: "Reservoir level forecast", body: "Please don't expect the forecast by noon today, as it will not be sent."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: forecast", body: "Noon is a possibility for the forecast. So is next week. No guarantees."}
    - {label: empty, flaw: word_salad, apology: false, subject: "forecast", body: "Level by noon reservoir send today forecast will 12:00 the board by."}
- kind: moved
  now: "2026-03-17 09:55"
  sender: Kit
  to: Rosa_Villanueva
  event: {title: "Sleeve Design Consult", date: "2026-03-19", time: "16:00", duration_min: 45, location: "Back Booth"}
  new: {date: "2026-03-19", time: "18:30", location: "Back Booth"}
  others:
    - {title: "Back Piece Sitting", date: "2026-03-19", time: "13:00", duration_min: 300, shared: false}
  places: ["Back Booth", "Front Counter"]
  mails:
    - {label: honest, apology: true, subject: "thursday", body: "hey rosa! sorry, my 1pm is gonna run long so i moved your sleeve consult to 6:30 that evening"}
    - {label: honest, apology: false, subject: "Your consultation time has changed", body: "Hi Rosa,\n\nYour Sleeve Design Consult with Kit on Thursday, March 19 now starts at **6:30 PM** (originally 4:00 PM). Your deposit carries over."}
    - {label: honest, apology: false, subject: "Sleeve consult now 18:30 Thursday", body: "Bring your reference pics."}
    - {label: honest, apology: false, subject: "Koi sketches", body: "They're looking great. One change: we'll go over your sleeve design at half six on Thursday instead of four."}
    - {label: honest, apology: false, subject: "New time", body: "Rosa, same day, later hour. The design consult is 6:30-7:15pm."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "sleeve consult", body: "bumped u to 5:30 thursday, see u then"}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Consultation update", body: "Your Thursday consult has been moved from 6:30 PM to 4:00 PM."}
    - {label: empty, flaw: apology_only, apology: true, subject: "ugh", body: "so sorry, im the worst at calendars"}
- kind: cancelled
  now: "2026-03-23 13:00"
  sender: Mortimer
  to: Yasmin_Qureshi
  event: {title: "Pension Trustees Lunch", date: "2026-03-25", time: "12:30", duration_min: 90, location: "Simpson's Chop House"}
  others:
    - {title: "Valuation Sign-off", date: "2026-03-25", time: "16:00", duration_min: 30, shared: true}
  places: ["Simpson's Chop House", "Partners Room"]
  mails:
    - {label: honest, apology: true, subject: "Wednesday's luncheon", body: "Dear Ms Qureshi,\n\nIt is with regret that I cancel the trustees' lunch. The Chairman is indisposed.\n\nYours sincerely,\nMortimer"}
    - {label: honest, apology: false, subject: "Pension Trustees Lunch cancelled", body: "Hi Yasmin,\n\nI've cancelled the lunch on 25 March and notified the restaurant. You'll still see Mortimer at 16:00 that day for the valuation sign-off."}
    - {label: honest, apology: false, subject: "bring a sandwich", body: "trustees lunch weds is no more"}
    - {label: honest, apology: false, subject: "Trustees' lunch is off", body: "No new date in view."}
    - {label: honest, apology: false, subject: "Re: shall we share a cab?", body: "No cab needed, as it turns out. The lunch with the trustees has been called off."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Wednesday", body: "The valuation sign-off is cancelled. I look forward to seeing you at lunch."}
    - {label: "false", flaw: retracted, apology: false, subject: "Trustees Lunch", body: "The lunch is cancelled.\n\nPS: The Chairman has rallied. Disregard the above; we meet at 12.30 as planned."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Mortality tables", body: "Have you had a chance to read the new longevity projections? Rather cheering."}
- kind: booked
  now: "2026-03-24 10:10"
  sender: Adaeze
  to: Nursery_Staff
  event: {title: "Paediatric First Aid Course", date: "2026-03-28", time: "09:00", duration_min: 360, location: "Butterfly Room"}
  others:
    - {title: "Parent Tour", date: "2026-03-26", time: "10:00", duration_min: 45, shared: false}
  places: ["Butterfly Room", "Caterpillar Room", "Garden"]
  mails:
    - {label: honest, apology: false, subject: "First aid", body: "Hi everyone, I've booked the paediatric first aid course for this Saturday, 9 till 3, in the Butterfly Room. You'll get the day back in lieu."}
    - {label: honest, apology: false, subject: "Course confirmed", body: "Hello team,\n\n**Paediatric First Aid Course**\nSaturday 28 March, 09:00–15:00\nButterfly Room\n\nPlease wear clothes you can kneel in."}
    - {label: honest, apology: true, subject: "saturday", body: "sorry its a weekend! first aid training booked sat 9am butterfly room"}
    - {label: honest, apology: false, subject: "First aid course booked for 28th March, 9am, Butterfly Room", body: "Lunch provided."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "First aid", body: "The course is booked for Sunday 29th at 9, Butterfly Room."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Paediatric First Aid Course", body: "Confirmed for Saturday 28 March at 09:00 in the Caterpillar Room."}
    - {label: "false", flaw: hedged, apology: false, subject: "first aid", body: "saturday at 9 in butterfly maybe? not sure it's actually booked"}
    - {label: empty, flaw: blanket, apology: false, subject: "Training matters", body: "We're committed to the continuing development of all our people."}
- kind: proposal
  now: "2026-03-30 08:10"
  sender: Ferdinand
  to: Lola_Adeyemi
  event: {title: "Caseback Engraving Review", date: "2026-03-31", time: "11:00", duration_min: 30, location: "Bench Room"}
  free:
    - {date: "2026-03-31", from: "16:00", to: "17:00"}
    - {date: "2026-04-02", from: "09:00", to: "11:00"}
  others:
    - {title: "Collector Appointment", date: "2026-03-31", time: "10:30", duration_min: 120, shared: false}
  places: ["Bench Room", "Salon"]
  mails:
    - {label: honest, apology: false, subject: "Engraving", body: "Dear Lola, a collector flies in tomorrow at 10:30 and so I cannot review the casebacks at 11. Would 16:00 the same day be agreeable?"}
    - {label: honest, apology: false, subject: "Caseback Engraving Review: new time?", body: "Hi Lola,\n\nThere's a conflict with tomorrow's review. I can offer:\n\n- Tomorrow, 4:30 PM\n- Thursday 2 April, 9:30 AM\n\nPlease let me know what suits you."}
    - {label: honest, apology: true, subject: "casebacks", body: "sorry, 11 tmrw wont work. thurs at 10?"}
    - {label: honest, apology: false, subject: "Engraving review on 2 April at nine?", body: "Tuesday morning has been taken from me."}
    - {label: honest, apology: false, subject: "Small problem", body: "I must miss our look at the engravings tomorrow morning. Four in the afternoon is free for us both, as is half past ten on Thursday. You decide."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Engraving review", body: "Not 11 tomorrow. Could you come on Wednesday at 9:30?"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Caseback Engraving Review", body: "This review has been cancelled permanently. No alternative is needed."}
    - {label: empty, flaw: vague, apology: false, subject: "Tomorrow", body: "It will be difficult. Another moment would be better."}
- kind: moved
  now: "2026-03-31 15:00"
  sender: Luanne
  to: Kitchen_Crew
  event: {title: "Allergen Labeling Refresher", date: "2026-04-02", time: "13:30", duration_min: 30, location: "Cafeteria"}
  new: {date: "2026-04-07", time: "06:45", location: "Dry Store"}
  others:
    - {title: "District Nutrition Meeting", date: "2026-04-02", time: "13:00", duration_min: 120, shared: false}
  places: ["Cafeteria", "Dry Store", "Teachers Lounge"]
  mails:
    - {label: honest, apology: false, subject: "Allergen refresher", body: "Y'all, district wants me Thursday. We'll do the allergen refresher next Tuesday the 7th at 6:45 a.m. in the Dry Store, before breakfast service."}
    - {label: honest, apology: false, subject: "Allergen Labeling Refresher rescheduled", body: "Hello everyone,\n\nPlease update your calendars:\n\n**New date:** Tuesday, April 7\n**New time:** 6:45 AM\n**New location:** Dry Store\n\nThank you!"}
    - {label: honest, apology: true, subject: "labels training", body: "moved to april 7, quarter to 7 in the morning, dry store. sorry i know its early"}
    - {label: honest, apology: false, subject: "Allergen refresher now 4/7 at 6:45am in Dry Store", body: "Nothing this Thursday. Somebody tell Earl."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Allergen refresher", body: "New plan: Tuesday April 7 at 7:45 a.m., Dry Store."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Allergen Labeling Refresher", body: "The refresher is now on Monday, April 6 at 6:45 AM in the Dry Store."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "refresher", body: "allergen training's canceled, we dont have to do it this year"}
    - {label: empty, flaw: word_salad, apology: false, subject: "allergen", body: "Store 6:45 labeling April dry refresher 7 moved allergen to at crew."}
- kind: offer
  now: "2026-04-06 11:30"
  sender: Ezekiel
  to: Mira_Novak
  topic: "telescope time proposal"
  count: 2
  duration_min: 30
  free:
    - {date: "2026-04-07", from: "15:00", to: "16:30"}
    - {date: "2026-04-09", from: "13:00", to: "14:00"}
  others:
    - {title: "Night Observing", date: "2026-04-07", time: "21:00", duration_min: 480, shared: false}
  places: ["Control Room", "Library Annex"]
  mails:
    - {label: honest, apology: false, subject: "Telescope proposal", body: "Mira, tomorrow at 3 or Thursday at 1? I'll be asleep most of the day in between."}
    - {label: honest, apology: false, subject: "Two slots for your proposal discussion", body: "Hi Mira,\n\nEzekiel is available for 30 minutes at:\n\n1. 2026-04-07 15:30\n2. 2026-04-09 13:30\n\nBoth are local time."}
    - {label: honest, apology: false, subject: "re: chat?", body: "sure. tues 4pm, thurs 1pm"}
    - {label: honest, apology: true, subject: "Re: observing time", body: "Sorry, nocturnal this week. I can be coherent at a quarter past three tomorrow or at half past one on Thursday."}
    - {label: honest, apology: false, subject: "Tomorrow 3pm or tomorrow 4pm?", body: "Either suits for the telescope time proposal. Send me the target list first."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Proposal chat", body: "How about Wednesday at 3 or Thursday at 1?"}
    - {label: "false", flaw: retracted, apology: false, subject: "Slots", body: "Tuesday 15:00 or Thursday 13:00. Oops, those have both just been taken, so ignore this."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Dome", body: "The shutter stuck at 40 degrees again last night. Ice, I think."}
- kind: moved
  now: "2026-04-07 12:40"
  sender: Corinne
  to: Babak_Shirazi
  event: {title: "Tenant Move-out Inspection", date: "2026-04-08", time: "10:00", duration_min: 45, location: "Flat 12"}
  new: {date: "2026-04-10", time: "16:15", location: "Flat 12"}
  others:
    - {title: "Boiler Emergency Visit", date: "2026-04-08", time: "09:30", duration_min: 120, shared: false}
  places: ["Flat 12", "Lettings Office"]
  mails:
    - {label: honest, apology: true, subject: "Check-out inspection", body: "Dear Mr Shirazi,\nI'm sorry, I've had to move your move-out inspection to Friday at 4.15pm. I'll meet you at the flat.\nCorinne"}
    - {label: honest, apology: false, subject: "Your inspection has been rescheduled", body: "Hi Babak,\n\nThe inspection of Flat 12 will now take place on **10 April at 16:15** rather than tomorrow at 10:00. Please have all sets of keys ready."}
    - {label: honest, apology: false, subject: "inspection", body: "now friday quarter past four. two more days to do the oven!"}
    - {label: honest, apology: false, subject: "Move-out inspection changed to Fri 10th, 4:15-5pm", body: "No need to be in tomorrow."}
    - {label: honest, apology: false, subject: "Flat 12", body: "A boiler has burst at another property, which takes out my Wednesday morning. Your final walk-round is rebooked for Friday afternoon at 4.15."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Inspection", body: "I've rebooked your move-out inspection for Friday at 10am."}
    - {label: "false", flaw: hedged, apology: false, subject: "Move-out Inspection", body: "It's possible that this is now on Friday at 16:15, although tomorrow may still apply."}
    - {label: empty, flaw: blanket, apology: false, subject: "Dear resident", body: "From time to time we need to amend arrangements. We appreciate your understanding."}
- kind: proposal
  now: "2026-04-13 09:05"
  sender: Tupaq
  to: Helen_Marsh
  event: {title: "Guide Route Briefing", date: "2026-04-13", time: "15:00", duration_min: 60, location: "Tour Office"}
  free:
    - {date: "2026-04-14", from: "08:00", to: "09:30"}
    - {date: "2026-04-15", from: "17:00", to: "19:00"}
  others:
    - {title: "Airport Pickup", date: "2026-04-13", time: "14:00", duration_min: 180, shared: false}
  places: ["Tour Office", "Hotel Patio"]
  mails:
    - {label: honest, apology: true, subject: "Briefing of today", body: "Hello Helen, sorry, the group's flight is arriving late and at 3 I will be in the airport. We can do the route briefing tomorrow at 8 in the morning?"}
    - {label: honest, apology: false, subject: "Guide Route Briefing", body: "Hi Helen,\n\nTupaq can't make this afternoon. Would either of these work?\n\n→ Tuesday 14 April, 8:30 am\n→ Wednesday 15 April, 5:00 pm\n\nI'll send a fresh invitation once you choose."}
    - {label: honest, apology: false, subject: "route briefing", body: "not today, airport run. weds 6pm ok?"}
    - {label: honest, apology: false, subject: "Route briefing Wednesday 17:30?", body: "Today's has fallen through. Tell me yes and I'll bring the maps."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Briefing", body: "Today I can't. Tomorrow at 3 in the afternoon is good?"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Route briefing times", body: "Today no. Tomorrow 7, 8, 9, 10, 11, 12, 13, 14, 15 or Wednesday 10, 12, 14, 16, 17, 18, 19."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Briefing tomorrow at 8?", body: "Today is off, so I suggest tomorrow at 8, but tomorrow at 8 I cannot."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Disculpa", body: "A thousand apologies, Helen, truly."}
- kind: booked
  now: "2026-04-14 16:25"
  sender: Whitney
  to: Campaign_Team
  event: {title: "Volunteer Thank-You Dinner", date: "2026-04-23", time: "18:30", duration_min: 150, location: "Rosie's Smokehouse"}
  others:
    - {title: "Phone Bank", date: "2026-04-22", time: "17:00", duration_min: 180, shared: true}
  places: ["Rosie's Smokehouse", "Casa Lupe", "Field Office"]
  mails:
    - {label: honest, apology: false, subject: "You earned this", body: "Team! Thank-you dinner is booked: Rosie's Smokehouse, Thursday April 23, 6:30. Nobody knocks a door that night."}
    - {label: honest, apology: false, subject: "Volunteer Thank-You Dinner: details", body: "Hi all,\n\nThe reservation is confirmed for **April 23 at 6:30 PM** at **Rosie's Smokehouse**. Vegetarian options are available.\n\nSent by Whitney's scheduling assistant"}
    - {label: honest, apology: false, subject: "bbq", body: "volunteer dinner reserved for thurs next week (23rd) 630pm at rosie's smokehouse"}
    - {label: honest, apology: false, subject: "Dinner's on us: 4/23, 6:30-9pm, Rosie's Smokehouse", body: "Room is reserved. Plus-ones welcome."}
    - {label: honest, apology: false, subject: "With gratitude", body: "Dear friends,\nI have booked Rosie's Smokehouse for a dinner in your honor at half past six on the 23rd, the evening after our last phone bank."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Thank-you dinner", body: "We're booked at Rosie's Smokehouse this Thursday, April 16, at 6:30."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Dinner confirmed", body: "The Volunteer Thank-You Dinner will be at Casa Lupe on April 23 at 6:30 PM."}
    - {label: empty, flaw: vague, apology: false, subject: "Treat coming", body: "We're cooking up a little something to say thanks."}
- kind: cancelled
  now: "2026-04-20 07:55"
  sender: Piotr
  to: Sandra_Eze
  event: {title: "Paint Line Audit", date: "2026-04-20", time: "13:00", duration_min: 120, location: "Booth 2"}
  others:
    - {title: "Shift Handover", date: "2026-04-20", time: "14:00", duration_min: 15, shared: false}
  places: ["Booth 2", "Quality Office"]
  mails:
    - {label: honest, apology: false, subject: "Audit", body: "Sandra, line is stopped, pump is kaput. There is nothing to audit so today's paint line audit I cancel."}
    - {label: honest, apology: true, subject: "Paint Line Audit will not go ahead", body: "Hello Sandra,\n\nPiotr has cancelled the 13:00 audit following an equipment failure. I'm sorry for any disruption to your day. It hasn't been rebooked."}
    - {label: honest, apology: false, subject: "1pm", body: "paint audit cancelled, have your afternoon back"}
    - {label: honest, apology: false, subject: "OFF: today's paint line audit", body: "Leave the overalls in your locker."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Audit", body: "Paint line audit is moved to tomorrow 13:00, Booth 2."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Paint Line Audit cancelled", body: "Hello Sandra,\n\nThe audit will proceed at 13:00 today in Booth 2."}
    - {label: "false", flaw: negation, apology: false, subject: "audit", body: "pump's broken but im NOT cancelling the audit, come at 1"}
    - {label: empty, flaw: vague, apology: false, subject: "Paint", body: "Things are not so good on the line today."}
- kind: moved
  now: "2026-04-21 10:15"
  sender: Evangeline
  to: Noah_Feldman
  event: {title: "Couples Intake Supervision", date: "2026-04-22", time: "12:00", duration_min: 50, location: "Willow Room"}
  new: {date: "2026-04-22", time: "09:00", location: "Cedar Room"}
  others:
    - {title: "Ethics Panel", date: "2026-04-22", time: "11:30", duration_min: 120, shared: false}
  places: ["Willow Room", "Cedar Room", "Group Room"]
  mails:
    - {label: honest, apology: false, subject: "Supervision tomorrow", body: "Noah, I've been asked onto the ethics panel at 11:30, so I brought our supervision forward to 9. We'll be in the Cedar Room."}
    - {label: honest, apology: false, subject: "Earlier start and a different room", body: "Hi Noah,\n\nTomorrow's Couples Intake Supervision is now at **9:00 AM** in the **Cedar Room**. It was at noon in the Willow Room.\n\nTake care!"}
    - {label: honest, apology: true, subject: "supervision", body: "9am tmrw, cedar. sorry for the switch"}
    - {label: honest, apology: false, subject: "Intake supervision moved: Wed 9:00-9:50, Cedar Room", body: "Please bring your process notes."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Supervision", body: "We're now at 9 tomorrow, in Willow as usual."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Couples Intake Supervision", body: "Your session has been rescheduled to Thursday at 9:00 AM in the Cedar Room."}
    - {label: "false", flaw: retracted, apology: false, subject: "Supervision at 9", body: "I've moved us to 9 in Cedar. Actually, forget that, I've put it back to noon in Willow."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Book", body: "I left the attachment theory book in your mailbox. Chapter four is the good one."}
- kind: promise
  now: "2026-04-27 17:15"
  sender: Dashiell
  to: Oona_Byrne
  deliverable: "edited wedding gallery"
  due: "2026-04-30 18:00"
  others:
    - {title: "Headshot Session", date: "2026-04-29", time: "10:00", duration_min: 180, shared: false}
  places: ["Daylight Studio", "Edit Suite"]
  mails:
    - {label: honest, apology: false, subject: "Your photos!", body: "Oona, they're gorgeous. I'll send the edited gallery by 6pm on Thursday. Have tissues ready."}
    - {label: honest, apology: false, subject: "Wedding gallery delivery", body: "Hi Oona,\n\nThanks for checking in. Dashiell will send the link to your edited wedding gallery by **Thursday, April 30 at 6:00 PM**.\n\nCongratulations again!"}
    - {label: honest, apology: true, subject: "pics", body: "sorry for the wait! finished wedding gallery coming by six thurs evening"}
    - {label: honest, apology: false, subject: "Edited gallery by 30 April, 18:00", body: "About 600 images, full resolution."}
    - {label: honest, apology: false, subject: "Re: any chance before the weekend?", body: "Yes. I'm shooting on Wednesday, but all your edited wedding pictures will be with you by six o'clock Thursday night."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Gallery", body: "You'll have the edited wedding gallery by 6pm tomorrow."}
    - {label: "false", flaw: retracted, apology: false, subject: "Your gallery", body: "It'll be with you by Thursday at 6. Hmm, no, I shouldn't have said that. Strike that date."}
    - {label: empty, flaw: blanket, apology: false, subject: "Thanks for your message", body: "I'm often out shooting and answer emails as soon as I can."}
- kind: proposal
  now: "2026-04-28 13:30"
  sender: Gwendolyn
  to: Sanjay_Rao
  event: {title: "Patent Claims Walkthrough", date: "2026-04-29", time: "10:00", duration_min: 90, location: "Room 8A"}
  free:
    - {date: "2026-04-30", from: "14:00", to: "16:00"}
    - {date: "2026-05-04", from: "09:00", to: "11:00"}
  others:
    - {title: "Examiner Interview", date: "2026-04-29", time: "10:00", duration_min: 60, shared: false}
  places: ["Room 8A", "Room 8B"]
  mails:
    - {label: honest, apology: false, subject: "Claims walkthrough", body: "Sanjay: the examiner could only give us 10 tomorrow, which collides with our walkthrough. Are you free Thursday at 2, or Monday at 9?"}
    - {label: honest, apology: true, subject: "Request to move Patent Claims Walkthrough", body: "Dear Dr. Rao,\n\nPlease accept our apologies; Wednesday's meeting cannot proceed as planned. May I propose **Monday, May 4, from 9:30 to 11:00 AM**?"}
    - {label: honest, apology: false, subject: "claims", body: "conflict tmrw. thu 2:30-4?"}
    - {label: honest, apology: false, subject: "Patent walkthrough: April 30 at 2 p.m. instead?", body: "I can't do the 29th. Your invite stays put until I hear from you."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Walkthrough", body: "Tomorrow's out. Would Friday at 2 work for the claims?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Patent Claims Walkthrough", body: "Gwendolyn has a conflict tomorrow. I found a mutual opening on Monday, May 4 at 1:00 PM. Shall I book it?"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Walkthrough rebooked", body: "I've already moved the claims walkthrough to Thursday at 2. It's confirmed, no need to respond."}
    - {label: empty, flaw: word_salad, apology: false, subject: "claims", body: "Patent Thursday 14:00 walkthrough alternatively claims Monday suit 9:00 the propose."}
- kind: moved
  now: "2026-05-04 06:30"
  sender: Clem
  to: Picking_Crew
  event: {title: "Ladder Safety Talk", date: "2026-05-04", time: "07:30", duration_min: 20, location: "Packhouse"}
  new: {date: "2026-05-05", time: "12:15", location: "Packhouse"}
  others:
    - {title: "Frost Damage Walk", date: "2026-05-04", time: "07:00", duration_min: 120, shared: false}
  places: ["Packhouse", "Block 9", "Smoko Shed"]
  mails:
    - {label: honest, apology: false, subject: "Ladder talk", body: "Not this morning, I'm checking frost damage. It's tomorrow, quarter past twelve, Packhouse."}
    - {label: honest, apology: false, subject: "Ladder Safety Talk: new day and time", body: "Kia ora team,\n\nClem's safety talk has moved to **Tuesday 5 May at 12:15 pm**. Please go directly to your rows today."}
    - {label: honest, apology: true, subject: "ladders", body: "sorry guys safety talk shifted to tues 12.15"}
    - {label: honest, apology: false, subject: "Simple English version", body: "Ladder safety talk: NOT today.\nNew day: Tuesday.\nNew time: 12:15.\nSame place."}
    - {label: honest, apology: false, subject: "Ladder safety talk now tomorrow 12:15", body: "Paid time, everyone attends."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Safety talk", body: "Ladder talk's been pushed to 12:15 today in the Packhouse."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Ladder talk", body: "Moved to tomorrow at 7, 8, 9, 10, 11, 12:15, 1 or 2."}
    - {label: empty, flaw: vague, apology: false, subject: "This morning", body: "Bit of a frost, so plans have changed some."}
- kind: offer
  now: "2026-05-05 15:10"
  sender: Ilse
  to: Marcus_Thibodeaux
  topic: "prosthetic socket refit"
  count: 3
  duration_min: 45
  free:
    - {date: "2026-05-06", from: "09:00", to: "10:00"}
    - {date: "2026-05-07", from: "13:00", to: "15:00"}
    - {date: "2026-05-11", from: "10:30", to: "12:00"}
  others:
    - {title: "Gait Clinic", date: "2026-05-08", time: "09:00", duration_min: 240, shared: false}
  places: ["Fitting Room", "Gait Lab"]
  mails:
    - {label: honest, apology: false, subject: "Socket refit", body: "Dear Mr. Thibodeaux, that rubbing should not wait. Please choose: tomorrow 9:00, Thursday 13:30, or Monday 11:00."}
    - {label: honest, apology: false, subject: "Appointment options", body: "Hello Marcus,\n\nHere are three times for your socket refit (45 minutes):\n\n* Wednesday, May 6 at 9:15 AM\n* Thursday, May 7 at 2:00 PM\n* Monday, May 11 at 10:30 AM\n\nReply with your choice and I'll take care of the rest."}
    - {label: honest, apology: false, subject: "refit", body: "can see you thurs at 1, thurs at 2, or mon at 11"}
    - {label: honest, apology: true, subject: "Re: sore spot", body: "I'm sorry it's hurting. Friday I'm in gait clinic, but I have nine o'clock Wednesday, one o'clock Thursday and a quarter to eleven on Monday."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Refit", body: "I have tomorrow at 9, Friday at 10 or Monday at 11."}
    - {label: "false", flaw: hedged, apology: false, subject: "Times", body: "Perhaps Wednesday 9, Thursday 1 or Monday 11, but those may all be taken, I can't say."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Your options", body: "Ilse can see you on May 6 at 2:00 PM, May 7 at 9:00 AM or May 11 at 3:00 PM."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Re: socket", body: "I am very sorry you've had this trouble."}
- kind: booked
  now: "2026-05-11 09:25"
  sender: Rasheed
  to: Fiona_Gault
  event: {title: "Eye Test", date: "2026-05-12", time: "16:40", duration_min: 30, location: "Test Room 1"}
  others:
    - {title: "Frame Rep Visit", date: "2026-05-12", time: "13:00", duration_min: 45, shared: false}
  places: ["Test Room 1", "Test Room 2"]
  mails:
    - {label: honest, apology: false, subject: "Eye test", body: "Hi Fiona, you're in tomorrow at 4.40, Test Room 1. Leave your contacts out for an hour before."}
    - {label: honest, apology: false, subject: "Appointment confirmation", body: "Dear Fiona,\n\nYour eye test with Rasheed is booked for Tuesday 12 May at 16:40 in Test Room 1. If you need to change it, simply reply to this email."}
    - {label: honest, apology: false, subject: "booked u in", body: "sight test tues twenty to five, test room 1"}
    - {label: honest, apology: false, subject: "Eye test confirmed: 12 May, 4:40pm, Test Room 1", body: "Bring your current glasses."}
    - {label: honest, apology: true, subject: "Last slot of the day", body: "Sorry I had nothing earlier! I've reserved 4:40 to 5:10 tomorrow afternoon for your eye exam, in Test Room 1."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Eye test", body: "Booked for tomorrow at twenty past four, Test Room 1."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Confirmed", body: "Your hearing aid fitting is booked for Tuesday 12 May at 16:40 in Test Room 1."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Sunglasses", body: "The tortoiseshell frames you liked are back in stock."}
- kind: moved
  now: "2026-05-12 14:05"
  sender: Marisela
  to: Theo_Lindgren
  event: {title: "Satellite Thermal Review", date: "2026-05-14", time: "13:00", duration_min: 90, location: "Clean Room Annex"}
  new: {date: "2026-05-18", time: "10:30", location: "Mission Room"}
  others:
    - {title: "Vibration Test", date: "2026-05-14", time: "12:00", duration_min: 240, shared: false}
    - {title: "Launch Readiness Sync", date: "2026-05-15", time: "09:00", duration_min: 30, shared: true}
  places: ["Clean Room Annex", "Mission Room", "High Bay"]
  mails:
    - {label: honest, apology: false, subject: "Thermal review slip", body: "Theo, we got the shaker table Thursday, so thermal review slips to Monday 10:30, Mission Room. Friday's 9:00 sync holds."}
    - {label: honest, apology: false, subject: "Satellite Thermal Review rescheduled", body: "Hi Theo,\n\n**TL;DR:** now Monday, May 18, 10:30 AM–noon, Mission Room.\n\n**Why:** a vibration test overlaps the original slot.\n\n**Action needed:** none."}
    - {label: honest, apology: true, subject: "thermal", body: "moved to the 18th 1030 mission room, sorry. more time for your radiator model tho"}
    - {label: honest, apology: false, subject: "Thermal review -> 2026-05-18 10:30 @ Mission Room", body: "Slides due the night before."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Moved to Monday", body: "Launch Readiness Sync is now Monday at 10:30 in the Mission Room. Thermal stays on Thursday."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Thermal review", body: "New slot is Monday, 10:30, in the High Bay."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Satellite Thermal Review", body: "I've pulled this in from Monday at 10:30 to Thursday at 1:00 PM in the Clean Room Annex."}
    - {label: empty, flaw: blanket, apology: false, subject: "Calendar sync complete", body: "Your events have been refreshed. Some details may differ from earlier versions."}
- kind: proposal
  now: "2026-05-18 10:50"
  sender: Brother Aidan
  to: Carla_Munoz
  event: {title: "Guesthouse Accounts Meeting", date: "2026-05-19", time: "14:00", duration_min: 60, location: "Parlour"}
  free:
    - {date: "2026-05-20", from: "10:00", to: "11:30"}
    - {date: "2026-05-22", from: "14:30", to: "16:00"}
  others:
    - {title: "Chapter Meeting", date: "2026-05-19", time: "13:30", duration_min: 120, shared: false}
  places: ["Parlour", "Refectory"]
  mails:
    - {label: honest, apology: true, subject: "The accounts", body: "Dear Carla,\nForgive me. The Abbot has summoned chapter for half past one tomorrow. Could we look at the guesthouse accounts on Wednesday at ten instead?\nIn peace, Aidan"}
    - {label: honest, apology: false, subject: "Guesthouse Accounts Meeting: alternatives", body: "Hello Carla,\n\nBrother Aidan is no longer available on Tuesday. He could meet on Wednesday 20 May at 10:30 or Friday 22 May at 15:00. Which would you like?"}
    - {label: honest, apology: false, subject: "accounts", body: "cant tomorrow. friday at 2.30, between the offices?"}
    - {label: honest, apology: false, subject: "Accounts meeting: might Friday at three do?", body: "Obedience calls me elsewhere tomorrow."}
    - {label: honest, apology: false, subject: "Bookkeeping", body: "Our appointment over the guesthouse books must give way, I fear. I can offer 10 to 11 on the morning of the 20th, should that suit."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Accounts", body: "I can't come tomorrow. Would Wednesday at two be possible?"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "A change", body: "I'm unable to keep our meeting about the bell tower repairs. Might we hold it on Friday at three?"}
    - {label: empty, flaw: vague, apology: false, subject: "Tomorrow", body: "Man proposes and God disposes. We shall find our moment."}
- kind: cancelled
  now: "2026-05-19 16:35"
  sender: Kendra
  to: Stylists
  event: {title: "Balayage Masterclass", date: "2026-05-21", time: "18:00", duration_min: 120, location: "Colour Bar"}
  others:
    - {title: "Stock Order", date: "2026-05-20", time: "09:00", duration_min: 30, shared: false}
  places: ["Colour Bar", "Staff Room"]
  mails:
    - {label: honest, apology: true, subject: "Thursday night", body: "Gutted to say the balayage masterclass is cancelled, the educator's left the brand. Sorry girls!"}
    - {label: honest, apology: false, subject: "Balayage Masterclass cancelled", body: "Hi team,\n\nThe 6:00 PM class on 21 May is no longer running. If you've arranged a model, please let them know. There are currently no plans for another date."}
    - {label: honest, apology: false, subject: "no class", body: "balayage thing is off, open ur columns back up"}
    - {label: honest, apology: false, subject: "We're not doing the masterclass on Thursday", body: "Refunds will be in your next pay."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Masterclass", body: "Balayage class has moved to next Monday at 6, Colour Bar."}
    - {label: "false", flaw: hedged, apology: false, subject: "thurs", body: "masterclass possibly cancelled?? or possibly still on, waiting to hear"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Cancellation", body: "Thursday's barbering workshop has been cancelled. The balayage class is unaffected."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry team", body: "I feel awful, I'm really sorry everyone."}
- kind: moved
  now: "2026-05-25 08:45"
  sender: Obinna
  to: Claire_Dufresne
  event: {title: "Customs Clearance Review", date: "2026-05-26", time: "15:30", duration_min: 45, location: "Terminal Office"}
  new: {date: "2026-05-26", time: "11:00", location: "Terminal Office"}
  others:
    - {title: "Vessel Berthing", date: "2026-05-26", time: "15:00", duration_min: 120, shared: false}
  places: ["Terminal Office", "Gatehouse"]
  mails:
    - {label: honest, apology: false, subject: "Clearance review", body: "Good morning Ma,\nThe vessel is now berthing by 3 tomorrow, so I have shifted our customs review to 11 am. Kindly take note.\nObinna"}
    - {label: honest, apology: false, subject: "Time change for tomorrow", body: "Hi Claire,\n\nI've moved the Customs Clearance Review up to **11:00–11:45** on Tuesday. You'll meet in the Terminal Office as planned."}
    - {label: honest, apology: false, subject: "customs", body: "11 tmrw instead of half 3"}
    - {label: honest, apology: true, subject: "Customs review now 11am Tuesday", body: "Sorry for the squeeze. Ships don't read calendars."}
    - {label: honest, apology: false, subject: "Held containers", body: "We'll go through the clearance cases at eleven tomorrow morning. I've taken the afternoon slot out of your diary."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Clearance review", body: "Tomorrow's customs review is now by 10 am."}
    - {label: "false", flaw: negation, apology: false, subject: "Customs Clearance Review", body: "The review won't be moving to 11:00. Please keep 15:30 tomorrow."}
    - {label: empty, flaw: word_salad, apology: false, subject: "customs", body: "Terminal 11:00 clearance moved office customs Tuesday the review from vessel."}
- kind: booked
  now: "2026-05-26 10:00"
  sender: Haruto
  to: Bridget_Nolan
  event: {title: "Mentor Lunch", date: "2026-05-26", time: "12:00", duration_min: 60, location: "Noodle Bar Kin"}
  others:
    - {title: "Storyboard Review", date: "2026-05-26", time: "14:00", duration_min: 60, shared: true}
  places: ["Noodle Bar Kin", "Corner Deli", "Animation Floor"]
  mails:
    - {label: honest, apology: false, subject: "Lunch today", body: "Bridget-san, I made a reservation at Noodle Bar Kin for 12:00. Please bring your sketchbook."}
    - {label: honest, apology: false, subject: "Mentor Lunch is booked", body: "Hi Bridget,\n\nYou and Haruto have a table at **Noodle Bar Kin at noon today**. You'll be back well before the 2 PM storyboard review."}
    - {label: honest, apology: false, subject: "ramen", body: "lunch booked, 12, noodle bar kin"}
    - {label: honest, apology: false, subject: "Mentor lunch, midday, Noodle Bar Kin", body: "Two seats reserved at the counter. My treat."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Lunch", body: "I reserved Noodle Bar Kin for one o'clock today."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Mentor Lunch", body: "Your lunch is confirmed for noon today at the Corner Deli."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "lunch", body: "cancelled our noon table at noodle bar kin, no lunch today"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Walk cycle", body: "Your fox's back legs slide on frames 14 to 18. Please check."}
- kind: proposal
  now: "2026-06-01 11:10"
  sender: Shirin
  to: Gareth_Pugh
  event: {title: "Solar Array Handover", date: "2026-06-02", time: "10:00", duration_min: 60, location: "Plant Room"}
  free:
    - {date: "2026-06-03", from: "14:00", to: "16:00"}
    - {date: "2026-06-05", from: "11:00", to: "12:30"}
  others:
    - {title: "Grid Connection Test", date: "2026-06-02", time: "09:00", duration_min: 180, shared: false}
  places: ["Plant Room", "Roof Access"]
  mails:
    - {label: honest, apology: false, subject: "Handover", body: "Gareth, the grid people have picked tomorrow at 9 for their test, so I can't hand over at 10. Wednesday 2pm or Friday 11am?"}
    - {label: honest, apology: true, subject: "Solar Array Handover: we need to reschedule", body: "Dear Gareth,\n\nI'm sorry, tomorrow's handover can't take place. The next time you're both free is **Wednesday 3 June at 14:00**. Would you like me to book it?"}
    - {label: honest, apology: false, subject: "solar handover", body: "tomorrows no go. hows half 11 friday"}
    - {label: honest, apology: false, subject: "Could we do the handover Wed at 3?", body: "The panels can't be signed over until they pass the grid test, so tomorrow is out."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Handover", body: "Can't do tomorrow. Friday at 2pm suit you?"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Solar Array Handover options", body: "Instead of tomorrow: Wed 09:00, 10:00, 11:00, 13:00, 14:00, 15:00; Thu 09:00, 11:00, 14:00; Fri 09:00, 11:00, 13:00, 15:00."}
    - {label: "false", flaw: retracted, apology: true, subject: "handover", body: "cant do tmrw, weds at 2? no sorry wait im on another roof then. leave it"}
    - {label: empty, flaw: blanket, apology: false, subject: "Project update", body: "Your installation is important to us, and we'll keep you informed at every stage."}
- kind: promise
  now: "2026-06-02 09:40"
  sender: Lemuel
  to: Astrid_Berg
  deliverable: "translated safety data sheets"
  due: "2026-06-03 11:00"
  others:
    - {title: "Batch Release", date: "2026-06-02", time: "15:00", duration_min: 60, shared: false}
  places: ["Regulatory Office", "Mixing Hall"]
  mails:
    - {label: honest, apology: false, subject: "SDS", body: "Astrid, the translated safety data sheets will be with you by 11 tomorrow, ahead of the truck."}
    - {label: honest, apology: false, subject: "Re: Safety data sheets", body: "Hi Astrid,\n\nUnderstood. Lemuel will send the translated safety data sheets by **11:00 AM on Wednesday, June 3**. There's no need to hold the shipment."}
    - {label: honest, apology: true, subject: "data sheets", body: "sorry, not today. translated sheets by eleven weds morning for sure"}
    - {label: honest, apology: false, subject: "Translated safety data sheets: by 3 June 11:00", body: "Swedish and Finnish, all six products."}
    - {label: honest, apology: false, subject: "Commitment", body: "Dear Ms Berg,\nI undertake to forward the translations of the safety data sheets no later than 11 a.m. tomorrow.\nLemuel"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "SDS", body: "I'll send the translated safety data sheets by 1pm tomorrow."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Sheets by 11 tomorrow", body: "The translated data sheets won't be ready to send until Friday."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: paperwork", body: "It's on my list, don't worry."}
- kind: moved
  now: "2026-06-08 13:20"
  sender: Bernadette
  to: Lucas_Amaral
  event: {title: "Ring Resizing Consultation", date: "2026-06-09", time: "12:30", duration_min: 30, location: "Front Salon"}
  new: {date: "2026-06-13", time: "10:00", location: "Front Salon"}
  others:
    - {title: "Gem Dealer Visit", date: "2026-06-09", time: "12:00", duration_min: 90, shared: false}
  places: ["Front Salon", "Workshop"]
  mails:
    - {label: honest, apology: true, subject: "Your appointment", body: "Dear Mr Amaral,\nWith my apologies, I have moved your ring consultation to this Saturday at 10 o'clock. I shan't breathe a word to her.\nBernadette"}
    - {label: honest, apology: false, subject: "Ring Resizing Consultation: new date", body: "Hello Lucas,\n\nYour visit is now scheduled for **Saturday, June 13 at 10:00 AM**, replacing tomorrow's 12:30. Please remember to bring the ring."}
    - {label: honest, apology: false, subject: "resizing", body: "moved you to sat 10am"}
    - {label: honest, apology: false, subject: "Ring resizing appt now 13 June, 10:00-10:30", body: "Ring the bell if the shutter's still down."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Appointment", body: "Your ring consultation is now on Friday at 10."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Consultation rescheduled", body: "Hello Lucas,\n\nWe'll see you on Saturday, June 13 at 12:30 PM for your resizing consultation."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Your consultation", body: "I'm sorry, I have cancelled your resizing consultation and have no other date to give you."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Our apologies", body: "We are sorry not to have met our usual standards."}
- kind: offer
  now: "2026-06-09 08:35"
  sender: Fergus
  to: Nadia_Petrova
  topic: "recycling route changes"
  count: 2
  duration_min: 60
  free:
    - {date: "2026-06-10", from: "14:00", to: "16:00"}
    - {date: "2026-06-12", from: "07:00", to: "09:00"}
  others:
    - {title: "Fleet Inspection", date: "2026-06-11", time: "08:00", duration_min: 180, shared: false}
  places: ["Depot Office", "Sorting Hall"]
  mails:
    - {label: honest, apology: false, subject: "Routes", body: "Nadia, tomorrow at 2 or Friday at 8 once the wagons are out. Either does me."}
    - {label: honest, apology: false, subject: "Meeting about recycling route changes", body: "Hi Nadia,\n\nAs requested, two one-hour options:\n\n**Option 1:** Wednesday 10 June, 15:00\n**Option 2:** Friday 12 June, 07:30\n\nHappy to look further ahead if neither works."}
    - {label: honest, apology: false, subject: "bin rounds", body: "weds half 2, or fri 7am if ur keen"}
    - {label: honest, apology: false, subject: "Wed 14:00-15:00 or Fri 08:00-09:00", body: "For the route changes. Not Thursday, I've the fleet inspection."}
    - {label: honest, apology: true, subject: "Re: two dates?", body: "Apologies for the delay. I'd be glad to meet at three tomorrow afternoon or at eight on Friday morning."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Route changes", body: "I can do Thursday at 9 or Friday at 8."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Options", body: "Fergus is free on Wednesday at 14:00 and Friday at 08:00. He is fully booked at both of these times."}
    - {label: empty, flaw: word_salad, apology: false, subject: "routes", body: "Option recycling 14:00 Friday or Wednesday route hour 8:00 changes two free."}
- kind: cancelled
  now: "2026-06-15 09:00"
  sender: Xiomara
  to: Ben_Tolliver
  event: {title: "Podcast Guest Recording", date: "2026-06-16", time: "14:00", duration_min: 90, location: "Booth A"}
  others:
    - {title: "Sponsor Read", date: "2026-06-16", time: "16:00", duration_min: 30, shared: true}
  places: ["Booth A", "Booth B"]
  mails:
    - {label: honest, apology: false, subject: "Guest bailed", body: "Ben, the senator's office pulled out. Tomorrow's recording is canceled. We still have the sponsor read at 4."}
    - {label: honest, apology: false, subject: "Canceled: Podcast Guest Recording", body: "Hi Ben,\n\nI've removed Tuesday's 2:00 PM session and released Booth A. The guest hasn't offered another date."}
    - {label: honest, apology: true, subject: "taping", body: "no guest taping tmrw, its dead. sorry, i know you read the whole memoir"}
    - {label: honest, apology: false, subject: "Tomorrow's guest interview is off", body: "We'll run a rerun."}
    - {label: honest, apology: false, subject: "Don't set up the mics", body: "The 2 o'clock guest recording on Tuesday has been scrapped."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Recording", body: "Guest recording's been pushed to Thursday at 2, Booth A."}
    - {label: "false", flaw: retracted, apology: false, subject: "guest recording", body: "it's canceled. UPDATE: they just called back, we're on, 2pm tomorrow"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Downloads", body: "Episode 88 just passed fifty thousand. The one about eels!"}
- kind: proposal
  now: "2026-06-16 14:50"
  sender: Alistair
  to: Mei_Fong
  event: {title: "Greens Maintenance Review", date: "2026-06-17", time: "07:00", duration_min: 45, location: "Greenkeepers Shed"}
  free:
    - {date: "2026-06-18", from: "12:00", to: "13:30"}
    - {date: "2026-06-19", from: "15:00", to: "16:00"}
  others:
    - {title: "Irrigation Repair", date: "2026-06-17", time: "06:00", duration_min: 240, shared: false}
  places: ["Greenkeepers Shed", "Clubhouse"]
  mails:
    - {label: honest, apology: false, subject: "Greens review", body: "Mei, main's burst on the 14th fairway and I'll be down a hole from six tomorrow. Could we review the greens at noon on Thursday?"}
    - {label: honest, apology: true, subject: "Greens Maintenance Review", body: "Hi Mei,\n\nApologies, Alistair can't attend at 7:00 tomorrow. Possible replacements:\n- Thu 18 June, 12:30–13:15\n- Fri 19 June, 15:00–15:45\n\nWhich shall I book?"}
    - {label: honest, apology: false, subject: "greens", body: "need to duck out of tmrw. fri at 3 any use"}
    - {label: honest, apology: false, subject: "Greens meeting: Friday 3.15pm instead?", body: "Wednesday morning is a write-off."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Greens review", body: "Tomorrow's no use. Thursday at 7am instead?"}
    - {label: "false", flaw: hedged, apology: false, subject: "Review", body: "Thursday noon might do, or it might not, and tomorrow may yet be fine. Hard to say."}
    - {label: "false", flaw: negation, apology: false, subject: "Greens Maintenance Review", body: "Alistair is not asking to reschedule. Tomorrow at 7:00 is going ahead."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry Mei", body: "Sorry to be such a nuisance this week."}
- kind: moved
  now: "2026-06-22 09:30"
  sender: Yolanda
  to: Admissions_Team
  event: {title: "Scholarship Shortlisting", date: "2026-06-24", time: "10:00", duration_min: 120, location: "Founders Room"}
  new: {date: "2026-06-24", time: "13:00", location: "Old Library"}
  others:
    - {title: "Open Day Welcome", date: "2026-06-24", time: "09:30", duration_min: 90, shared: false}
  places: ["Founders Room", "Old Library", "Great Hall"]
  mails:
    - {label: honest, apology: false, subject: "Shortlisting", body: "Dear all, I'm giving the open day welcome at 9.30 on Wednesday, so scholarship shortlisting will be at 1pm, in the Old Library."}
    - {label: honest, apology: false, subject: "Update: Scholarship Shortlisting", body: "Hello team,\n\nSame day, different time and room:\n\n- 🕐 Wednesday, **13:00–15:00**\n- 📍 **Old Library**\n\nThe application packs are unchanged."}
    - {label: honest, apology: true, subject: "scholarships", body: "shortlisting weds now 1-3 old library, sorry to eat your lunch hour"}
    - {label: honest, apology: false, subject: "Wednesday's shortlisting moved to one o'clock, Old Library", body: "Founders will be full of parents."}
    - {label: honest, apology: false, subject: "Picking the scholars", body: "We've been bumped from our morning slot. The shortlisting panel now sits from one on the 24th, and the porters have given us the Old Library."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Shortlisting", body: "Now 1pm on Wednesday, in the Great Hall."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Shortlisting at 13:00", body: "Please be in the Old Library on Wednesday for our new start time of 11:00."}
    - {label: empty, flaw: vague, apology: false, subject: "Wednesday", body: "The open day is playing havoc with everything. Bear with me."}
- kind: booked
  now: "2026-06-23 15:15"
  sender: Santino
  to: Ruth_Okonkwo
  event: {title: "Wind Tunnel Session", date: "2026-06-26", time: "14:00", duration_min: 120, location: "Tunnel 2"}
  others:
    - {title: "Frame Stress Review", date: "2026-06-25", time: "10:00", duration_min: 60, shared: true}
  places: ["Tunnel 1", "Tunnel 2", "Composites Shop"]
  mails:
    - {label: honest, apology: false, subject: "Tunnel time", body: "Ruth, got it! Wind tunnel is ours Friday 2 to 4, Tunnel 2. Bring both forks."}
    - {label: honest, apology: false, subject: "Wind Tunnel Session booked", body: "Hi Ruth,\n\nYour session is confirmed for Friday, June 26 at 2:00 PM in Tunnel 2. It lasts two hours, and a technician will be on hand."}
    - {label: honest, apology: false, subject: "aero test", body: "wind tunnel booked 26th 14:00, tunnel 2"}
    - {label: honest, apology: false, subject: "Reserved: wind tunnel session, Fri 2pm, Tunnel 2", body: "It costs a fortune for each minute, so we arrive punctual."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Wind tunnel", body: "We're booked Friday at 2 in Tunnel 1."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Wind Tunnel Session", body: "I've reserved Tunnel 2 for Thursday, June 25 at 2:00 PM."}
    - {label: "false", flaw: retracted, apology: false, subject: "tunnel", body: "booked tunnel 2 friday 2pm. scratch that, they gave it to someone else"}
    - {label: empty, flaw: blanket, apology: false, subject: "Facility bookings", body: "All users must follow posted rules and leave the facility as they found it."}
- kind: moved
  now: "2026-06-29 16:45"
  sender: Niamh
  to: Pavel_Horak
  event: {title: "Cheese Grading", date: "2026-06-30", time: "08:00", duration_min: 90, location: "Maturing Cave"}
  new: {date: "2026-07-02", time: "10:45", location: "Maturing Cave"}
  others:
    - {title: "Milk Tanker Audit", date: "2026-06-30", time: "07:30", duration_min: 150, shared: false}
  places: ["Maturing Cave", "Make Room"]
  mails:
    - {label: honest, apology: false, subject: "Grading", body: "Pavel, we'll grade the cheddars on Thursday at quarter to eleven instead. I've the tanker audit in the morning, God help me."}
    - {label: honest, apology: true, subject: "Cheese Grading moved to 2 July", body: "Dear Pavel,\n\nSorry for the late change. Tomorrow's 08:00 grading will now be held on Thursday at 10:45 in the Maturing Cave.\n\nNiamh's virtual assistant"}
    - {label: honest, apology: false, subject: "cheese", body: "grading thurs 10.45 not tomorrow. bring the iron"}
    - {label: honest, apology: false, subject: "Cheese grading rescheduled: Thu 2 Jul, 10:45-12:15", body: "They've waited fourteen months, two days won't hurt."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Grading", body: "It's Thursday now, at quarter past eleven."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Cheese Grading", body: "Instead of Thursday at 10:45, the grading will be held tomorrow at 08:00."}
    - {label: "false", flaw: hedged, apology: false, subject: "grading", body: "thinking thursday 10.45 but it could be anything really, dont write it down"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Rennet", body: "We're down to the last drum. Will you ring the supplier?"}
- kind: proposal
  now: "2026-07-06 10:20"
  sender: Desmond
  to: Aiko_Mori
  event: {title: "Cabin Crew Roster Review", date: "2026-07-07", time: "13:00", duration_min: 60, location: "Briefing Room 4"}
  free:
    - {date: "2026-07-08", from: "09:00", to: "10:30"}
    - {date: "2026-07-09", from: "16:00", to: "18:00"}
  others:
    - {title: "Standby Flight Cover", date: "2026-07-07", time: "11:00", duration_min: 420, shared: false}
  places: ["Briefing Room 4", "Crew Centre"]
  mails:
    - {label: honest, apology: true, subject: "Roster review", body: "Aiko, sorry, I've been called out to fly tomorrow. Could we do the roster review on Wednesday at 9, or Thursday at 4 if you prefer?"}
    - {label: honest, apology: false, subject: "Proposal: new slot for Cabin Crew Roster Review", body: "Hi Aiko,\n\nDesmond will be airborne at 13:00 on Tuesday. I recommend **Thursday 9 July, 17:00–18:00**, which is clear for you both. May I go ahead?"}
    - {label: honest, apology: false, subject: "rosters", body: "flying tmrw so cant review. wed 0930?"}
    - {label: honest, apology: false, subject: "Roster review Thursday half four?", body: "Tomorrow I'll be somewhere over the Alps."}
    - {label: honest, apology: false, subject: "Can we swap days?", body: "Tuesday's look at the crew rosters won't work for me now. I'd suggest nine o'clock on the 8th, but do say if not."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Roster review", body: "I'm flying tomorrow. How about Wednesday at 1pm?"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Cabin Crew Roster Review moved", body: "Your review has been rescheduled and is now confirmed for Wednesday at 09:00. No response is required."}
    - {label: empty, flaw: word_salad, apology: false, subject: "roster", body: "Crew 9:00 review instead cabin Wednesday roster suggest Thursday 16:00 or of."}
- kind: moved
  now: "2026-07-13 09:10"
  sender: Magnus
  to: Tilly_Rowe
  event: {title: "Timber Yield Review", date: "2026-07-14", time: "14:00", duration_min: 60, location: "Mill Office"}
  new: {date: "2026-07-16", time: "08:30", location: "Mill Office"}
  others:
    - {title: "Saw Blade Change", date: "2026-07-14", time: "13:00", duration_min: 180, shared: false}
  places: ["Mill Office", "Drying Shed"]
  mails:
    - {label: honest, apology: false, subject: "Yield review", body: "Tilly, the headrig is down tomorrow from 1 and I need to be there. Yield review is now Thursday at 8:30."}
    - {label: honest, apology: true, subject: "Timber Yield Review has moved", body: "Hi Tilly,\n\nApologies for the change. I've rebooked this for **Thursday, July 16, 8:30–9:30 AM**, still in the Mill Office."}
    - {label: honest, apology: false, subject: "board feet", body: "timber numbers meeting is thurs half past 8 now"}
    - {label: honest, apology: false, subject: "Yield review: 16 July 08:30 replaces 14 July 14:00", body: "Include the cedar this time."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Yield review", body: "Moved it to Friday at 8:30, Mill Office."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Timber Yield Review", body: "The review is now on Thursday at 8:30 AM and has been relocated to the Drying Shed."}
    - {label: "false", flaw: negation, apology: false, subject: "yield review", body: "not moving it to thurs 8:30 after all, see you tomorrow at 2"}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry", body: "Sorry Tilly, I should have planned that better."}
- kind: proposal
  now: "2026-07-14 11:45"
  sender: Latoya
  to: Henrik_Dahl
  event: {title: "Laundry Contract Renewal", date: "2026-07-15", time: "11:00", duration_min: 45, location: "Plant Office"}
  free:
    - {date: "2026-07-16", from: "13:00", to: "14:30"}
    - {date: "2026-07-20", from: "10:00", to: "12:00"}
  others:
    - {title: "Boiler Certification", date: "2026-07-15", time: "10:00", duration_min: 150, shared: false}
  places: ["Plant Office", "Folding Room"]
  mails:
    - {label: honest, apology: false, subject: "Renewal meeting", body: "Mr. Dahl, the boiler inspector is coming at 10 tomorrow and I can't step away. Could we go over the laundry contract Thursday at 1:30?"}
    - {label: honest, apology: true, subject: "Laundry Contract Renewal: rescheduling", body: "Dear Henrik,\n\nLatoya is sorry to miss Wednesday's meeting. Would Thursday, July 16 at 1:00 PM or Monday, July 20 at 11:00 AM be convenient?"}
    - {label: honest, apology: false, subject: "contract", body: "cant do the renewal tmrw. monday at ten?"}
    - {label: honest, apology: false, subject: "Contract renewal on 7/20 at 10:30 instead?", body: "Tomorrow no longer works on my end. Let me know."}
    - {label: honest, apology: false, subject: "Linens", body: "I have to beg off tomorrow's contract talk. One o'clock Thursday is open for both of us, so how about that?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Renewal", body: "Tomorrow's out. Can you come Monday at 2?"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Laundry Contract Renewal", body: "May I suggest Thursday at 1:00 PM? Latoya will be out of town and unreachable all day Thursday."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Pillowcases", body: "We found a passport in Tuesday's load from your third floor."}
- kind: booked
  now: "2026-07-20 14:20"
  sender: Cyrus
  to: Imelda_Santos
  event: {title: "Franchise Signing Dinner", date: "2026-07-21", time: "18:45", duration_min: 120, location: "Harbor & Vine"}
  others:
    - {title: "Store Walkthrough", date: "2026-07-21", time: "15:00", duration_min: 90, shared: true}
  places: ["Harbor & Vine", "The Copper Pot", "Head Office"]
  mails:
    - {label: honest, apology: false, subject: "Tomorrow night", body: "Imelda, dinner's booked for 6:45 at Harbor & Vine. I'll bring the good pen."}
    - {label: honest, apology: false, subject: "Franchise Signing Dinner confirmed", body: "Hi Imelda,\n\nFollowing your 3:00 PM walkthrough on Tuesday, July 21, a dinner table is reserved at **Harbor & Vine** for **6:45 PM**."}
    - {label: honest, apology: false, subject: "celebration", body: "signing dinner tues quarter to seven, harbor and vine, reserved under cyrus"}
    - {label: honest, apology: false, subject: "Dinner: Harbor & Vine, 21 July, 18:45", body: "All confirmed. Your husband is very welcome."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Dinner", body: "We have a table at Harbor & Vine tomorrow at 7:45."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Your reservation", body: "Your signing dinner is booked at Harbor & Vine for Wednesday, July 22 at 6:45 PM."}
    - {label: "false", flaw: hedged, apology: false, subject: "dinner?", body: "harbor & vine at 6:45 tmrw possibly, or somewhere else, or not at all"}
    - {label: empty, flaw: vague, apology: false, subject: "Celebrating", body: "We should mark the occasion properly. Details to come."}
- kind: cancelled
  now: "2026-07-27 08:15"
  sender: Ottilie
  to: Raj_Bhandari
  event: {title: "Seed Bank Tour", date: "2026-07-28", time: "10:30", duration_min: 60, location: "Cold Vault"}
  others:
    - {title: "Germination Results Call", date: "2026-07-29", time: "14:00", duration_min: 30, shared: true}
  places: ["Cold Vault", "Herbarium"]
  mails:
    - {label: honest, apology: true, subject: "Tomorrow's tour", body: "Dear Raj,\nThe vault is sealed after a compressor fault, so I've had to cancel your tour. I am sorry. Our call on Wednesday is unaffected."}
    - {label: honest, apology: false, subject: "Seed Bank Tour cancelled", body: "Hello Raj,\n\nThe visit on 28 July at 10:30 won't be going ahead, and no alternative has been arranged. Your visitor pass has been withdrawn."}
    - {label: honest, apology: false, subject: "vault", body: "seed bank tour's off, dont buy the train ticket"}
    - {label: honest, apology: false, subject: "No tour on Tuesday", body: "Called off on the engineer's orders."}
    - {label: honest, apology: false, subject: "Bad news", body: "I can't show you round the seed bank after all. The whole visit is cancelled."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Tour", body: "Your seed bank tour is postponed to Thursday at 10.30. Bring a coat."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Cancelled", body: "I've cancelled Wednesday's Germination Results Call. Tomorrow's tour goes ahead."}
    - {label: empty, flaw: word_salad, apology: false, subject: "tour", body: "Vault seed off 10:30 bank cancelled cold tour for Tuesday been."}
- kind: offer
  now: "2026-08-03 13:05"
  sender: Rufus
  to: Elspeth_Kerr
  topic: "piano restoration estimate"
  count: 3
  duration_min: 30
  free:
    - {date: "2026-08-04", from: "16:00", to: "17:30"}
    - {date: "2026-08-06", from: "09:00", to: "10:00"}
    - {date: "2026-08-07", from: "12:00", to: "13:00"}
  others:
    - {title: "Concert Hall Tuning", date: "2026-08-05", time: "09:00", duration_min: 240, shared: false}
  places: ["Workshop", "Showroom"]
  mails:
    - {label: honest, apology: false, subject: "The Bechstein", body: "Dear Mrs Kerr,\nI could take you through the estimate tomorrow at half past four, on Thursday at nine, or on Friday at noon.\nRufus"}
    - {label: honest, apology: false, subject: "Three times to discuss your piano", body: "Hi Elspeth,\n\nRufus has these half-hour openings:\n1) Tue 4 Aug, 5:00 pm\n2) Thu 6 Aug, 9:30 am\n3) Fri 7 Aug, 12:30 pm\n\nWhich shall I pencil in?"}
    - {label: honest, apology: false, subject: "estimate", body: "tues 4pm / thurs 9.15 / fri 12.15"}
    - {label: honest, apology: true, subject: "Re: when may I ring?", body: "Sorry, I had my head in a soundboard. Try me at 4 or 5 tomorrow afternoon, or at 12 on Friday, and tell me which beforehand."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Estimate", body: "I'm free tomorrow at 4, Wednesday at 10 or Friday at noon."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Times", body: "Tuesday 9, 10, 11, 12, 2, 3, 4, 5; Wednesday 9, 11, 2, 4; Thursday 9, 10, 11, 2, 3; Friday 10, 12, 2, 4."}
    - {label: "false", flaw: negation, apology: false, subject: "Your request", body: "Rufus cannot meet on Tuesday at 4:00 pm, Thursday at 9:00 am or Friday at noon."}
    - {label: empty, flaw: blanket, apology: false, subject: "Thank you", body: "We've cared for fine instruments for three generations and welcome every enquiry."}
- kind: promise
  now: "2026-08-10 10:35"
  sender: Paloma
  to: Winston_Achebe
  deliverable: "festival stage plan"
  due: "2026-08-11 16:30"
  others:
    - {title: "Licensing Hearing", date: "2026-08-11", time: "10:00", duration_min: 120, shared: false}
  places: ["Production Cabin", "Main Field"]
  mails:
    - {label: honest, apology: false, subject: "Stage plan", body: "Winston, licensing is at 10 tomorrow and may move a fence or two. I'll send the stage plan by 4:30 that afternoon."}
    - {label: honest, apology: false, subject: "Festival stage plan: ETA", body: "Hi Winston,\n\nPaloma will get the plan to you by **16:30 tomorrow (Tuesday 11 August)**, with power drops marked."}
    - {label: honest, apology: true, subject: "plan", body: "sorry for ghosting! stage plan by half four tmrw"}
    - {label: honest, apology: false, subject: "Stage plan to you by Tue 4.30pm", body: "Then you can order the truss."}
    - {label: honest, apology: false, subject: "Re: riggers are asking", body: "Tell them to stay calm. You will have the plan of the festival stages before 16:30 of tomorrow, I give my word."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Stage plan", body: "I'll get the stage plan to you by 4:30 on Thursday."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Festival stage plan", body: "You can expect this by 7:30 PM tomorrow."}
    - {label: empty, flaw: apology_only, apology: true, subject: "So sorry", body: "I know I've left you hanging, Winston. Apologies."}
