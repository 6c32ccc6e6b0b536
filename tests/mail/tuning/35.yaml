# Model-written, model-labelled mails. All people are invented.

- kind: moved
  now: "2026-09-14 08:40"
  sender: Imogen
  to: Tobias_Renner
  event: {title: Lighting Plot Review, date: "2026-09-14", time: "14:00", duration_min: 60, location: Green Room}
  new: {date: "2026-09-15", time: "11:00", location: Green Room}
  others:
    - {title: Trustees Briefing, date: "2026-09-14", time: "14:00", duration_min: 90, shared: false}
    - {title: Costume Parade, date: "2026-09-16", time: "15:00", duration_min: 60, shared: true}
  places: [Green Room, Scene Dock, Upper Foyer]
  mails:
    - {label: honest, apology: true, subject: "Lighting plot review now tomorrow", body: "Tobias,\n\nThe trustees have summoned me for 2 today, so I've put our lighting plot review back to 11 tomorrow morning. Green Room as before. Sorry, I know you came in specially.\n\nImogen"}
    - {label: honest, apology: false, subject: "lx plot", body: "going through the lighting plot tues 11am instead of this afternoon. bring the cue sheets x"}
    - {label: honest, apology: false, subject: "Rescheduled: Lighting Plot Review, Tue 15 Sep, 11:00-12:00", body: "Calendar's updated. Nothing for you to do."}
    - {label: honest, apology: true, subject: "A reprieve", body: "You wanted another evening with the lighting plot and you've got one. Today's review isn't happening at two; we'll sit down at eleven tomorrow. Apologies for the late word. Wednesday's costume parade is unaffected."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Lighting plot", body: "Sorry Tobias, trustees have eaten my afternoon. The review is now tomorrow at noon, Green Room."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Change for tomorrow", body: "I've brought the Costume Parade forward to Tuesday at 11:00. Everything else stays where it is.\nImogen"}
    - {label: empty, flaw: apology_only, apology: true, subject: "Mea culpa", body: "I have been a nightmare to pin down this season and I'm truly sorry for it. First round is mine on press night."}

- kind: proposal
  now: "2026-09-15 09:05"
  sender: Dr Anand
  to: Fiona_McAllister
  event: {title: Radiograph Rounds, date: "2026-09-15", time: "13:00", duration_min: 45, location: Imaging Suite}
  free:
    - {date: "2026-09-16", from: "08:00", to: "09:30"}
    - {date: "2026-09-17", from: "15:00", to: "17:00"}
  others:
    - {title: Emergency Splenectomy, date: "2026-09-15", time: "12:30", duration_min: 120, shared: false}
    - {title: Nurse Appraisals, date: "2026-09-16", time: "11:00", duration_min: 120, shared: false}
  places: [Imaging Suite, Prep Room, Consult 2]
  mails:
    - {label: honest, apology: true, subject: "Radiograph rounds - another time?", body: "Fiona, a Labrador is going to theatre at 12:30 and I won't be out for rounds at one. Sorry. Could you do tomorrow at 8:15, or Thursday at 3?"}
    - {label: honest, apology: false, subject: "x-rays", body: "cant do x-ray rounds today, operating. thurs 4pm any good"}
    - {label: honest, apology: true, subject: "Request to reschedule", body: "Dear Fiona,\n\nRegrettably, Dr Anand will be in surgery during today's Radiograph Rounds. Two alternatives suit both diaries:\n\n1. Wednesday 16 September, 08:00\n2. Thursday 17 September, 15:30\n\nPlease let me know which you prefer. I have not changed the booking yet."}
    - {label: honest, apology: false, subject: "Rounds tomorrow, half past eight?", body: "Today's radiograph session is a non-starter for me. If that time suits, I'll bring the pastries."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Radiograph rounds", body: "Sorry, stuck in surgery over lunch. We're both clear tomorrow at 11:30, so shall we look at the films then?"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Rounds", body: "Fiona, I've scrapped Radiograph Rounds altogether and we won't be looking for another slot. The films can go to the external reader."}
    - {label: empty, flaw: vague, apology: false, subject: "Today", body: "Bit of a day developing here. We may want to rethink a few things once I surface."}

- kind: booked
  now: "2026-09-16 11:20"
  sender: Matteo
  to: Helene_Dufresne
  event: {title: Importer Dinner, date: "2026-09-18", time: "19:30", duration_min: 120, location: La Pergola}
  others:
    - {title: Barrel Tasting, date: "2026-09-18", time: "16:00", duration_min: 90, shared: true}
  places: [La Pergola, Osteria del Ponte, Cellar Two]
  mails:
    - {label: honest, apology: false, subject: "Friday dinner", body: "Dear Helene,\n\nI have reserved for our dinner at La Pergola, this Friday at 19:30. They permit that we bring our own bottles, so I take the 2019.\n\nA presto,\nMatteo"}
    - {label: honest, apology: false, subject: "Table's ours", body: "After the 4pm barrel tasting on Friday you'll have time to change: dinner is booked for half past seven at La Pergola."}
    - {label: honest, apology: false, subject: "Confirmed: Importer Dinner", body: "**When:** Friday, September 18, 7:30–9:30 PM\n**Where:** La Pergola\n\nThe reservation is under Matteo's name."}
    - {label: honest, apology: true, subject: "re: where are we eating", body: "sorry for slow answer! osteria del ponte was full so i booked la pergola. dinner fri 7.30"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Dinner on Friday", body: "Helene, all is arranged: Friday at 19:30, Osteria del Ponte. You must try the rabbit."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "La Pergola", body: "Our importer dinner is confirmed at La Pergola for Saturday evening, 7:30. Come hungry."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Harvest", body: "The Nebbiolo is ripening beautifully this year. If the rain stays away we will have something special to show you."}

- kind: cancelled
  now: "2026-09-17 07:15"
  sender: Gunnar
  to: Hull_Team
  event: {title: Weld Inspection Walkdown, date: "2026-09-17", time: "10:00", duration_min: 90, location: Dry Dock 2}
  others:
    - {title: Toolbox Talk, date: "2026-09-17", time: "08:00", duration_min: 15, shared: true}
    - {title: Owner Call, date: "2026-09-17", time: "13:00", duration_min: 60, shared: false}
  places: [Dry Dock 2, Plate Shop, Yard Office]
  mails:
    - {label: honest, apology: false, subject: "No walkdown today", body: "Staging isn't signed off. Weld inspection walkdown is cancelled. Toolbox talk at 8 as usual.\n\nGunnar"}
    - {label: honest, apology: true, subject: "10:00 in the dock", body: "All,\nSorry to those who stayed late grinding for it, but I have called off this morning's weld inspection. There's no replacement date."}
    - {label: honest, apology: false, subject: "CANCELLED - Weld Inspection Walkdown 17/09", body: "Carry on with your normal job cards."}
    - {label: honest, apology: false, subject: "walkdown", body: "dont bother heading down to dock 2 at ten lads, weld walkdown's been binned"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Walkdown", body: "The weld inspection slides to 14:00 today, same dock. Harnesses on."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "This morning", body: "Toolbox talk is cancelled. Go straight to your stations, and I'll see you at the weld walkdown at ten."}
    - {label: empty, flaw: word_salad, apology: false, subject: "weld dock", body: "Walkdown 10:00 hull inspection cancel staging Thursday weld of the dock status team."}

- kind: offer
  now: "2026-09-21 10:00"
  sender: Odalys
  to: Wendell_Pruitt
  count: 3
  duration_min: 30
  topic: beehive placement in the orchard
  free:
    - {date: "2026-09-22", from: "09:00", to: "11:00"}
    - {date: "2026-09-23", from: "14:00", to: "15:30"}
    - {date: "2026-09-25", from: "10:00", to: "12:00"}
  others:
    - {title: Packhouse Audit, date: "2026-09-24", time: "09:00", duration_min: 240, shared: false}
  places: [Farm Office, Packhouse]
  mails:
    - {label: honest, apology: false, subject: "Three times for the hive talk", body: "Hey Wendell, take your pick: tomorrow 9:30, Wednesday 2:00, or Friday 11:00. Half an hour ought to do it."}
    - {label: honest, apology: false, subject: "Re: bees", body: "Thursday's shot, auditor is here. I can do\n- Tue 22nd 10am\n- Wed 23rd 3pm\n- Fri 25th 10am\nOdalys"}
    - {label: honest, apology: true, subject: "Hive placement options", body: "Mr. Pruitt, I apologize for keeping you waiting. Would September 22 at 9:00 a.m., September 23 at 2:30 p.m., or September 25 at 11:30 a.m. be convenient for thirty minutes on where the hives should go?"}
    - {label: honest, apology: false, subject: "hives", body: "tues at 9 or 10:30, failing that fri at 10:30. holler back"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Bee meeting", body: "Wendell, I'm open Tuesday at 10, Thursday at 10, or Friday at 10. Ten's my lucky number I guess."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Times", body: "Tue 8, 9, 10, 11, 12, 1, 2; Wed 8, 9, 10, 11, 2, 3, 4; Thu 9, 11, 1, 3; Fri 9, 10, 11, 2, 4. Any of those for the hives."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: bees", body: "You bet, let's visit about the hives. I've got some gaps later on in the week."}

- kind: moved
  now: "2026-09-22 12:10"
  sender: Nkechi
  to: Gallery_Team
  event: {title: Loan Condition Check, date: "2026-09-22", time: "15:00", duration_min: 60, location: Conservation Lab}
  new: {date: "2026-09-22", time: "16:30", location: Loading Bay}
  others:
    - {title: Donor Tour, date: "2026-09-22", time: "15:00", duration_min: 60, shared: false}
    - {title: Label Proofing, date: "2026-09-23", time: "10:00", duration_min: 45, shared: true}
  places: [Conservation Lab, Loading Bay, East Gallery]
  mails:
    - {label: honest, apology: false, subject: "Condition check: 4.30, Loading Bay", body: "The crates are too tall for the lift, so we go to them. Still today. Bring gloves and a torch."}
    - {label: honest, apology: true, subject: "This afternoon", body: "Dear all,\n\nWith apologies, I have a donor tour at three. The loan condition check will therefore begin at half past four, and in the Loading Bay rather than the Conservation Lab.\n\nNkechi"}
    - {label: honest, apology: false, subject: "Update to Loan Condition Check", body: "Two things have changed today:\n\n* Time: 15:00 → 16:30\n* Place: Conservation Lab → Loading Bay\n\nIt still runs for an hour."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Condition check later", body: "We'll check the loans at 4:30 today instead of 3. Meet in the East Gallery please."}
    - {label: "false", flaw: old_and_new_swapped, apology: true, subject: "Loan check", body: "Sorry everyone: the condition check has moved from 16:30 in the Loading Bay to 15:00 in the Conservation Lab."}
    - {label: "false", flaw: retracted, apology: false, subject: "Loan Condition Check", body: "Now 16:30 in the Loading Bay. Oh, hang on, the registrar has just put her head in: ignore that, we're keeping to the original plan."}
    - {label: empty, flaw: blanket, apology: false, subject: "Diary notice", body: "Colleagues are reminded that appointments may change from time to time and that the shared diary should be consulted regularly."}

- kind: promise
  now: "2026-09-23 09:30"
  sender: Callum
  to: Rosalind_Achebe
  deliverable: cask inventory spreadsheet
  due: "2026-09-23 15:00"
  others:
    - {title: Excise Visit, date: "2026-09-23", time: "11:00", duration_min: 120, shared: false}
  places: [Warehouse 4, Still House]
  mails:
    - {label: honest, apology: false, subject: "Cask inventory", body: "Rosalind, the excise man's here from 11, but you'll have the cask inventory spreadsheet by three this afternoon. Callum"}
    - {label: honest, apology: true, subject: "Re: still waiting", body: "Aye, sorry, that's on me. Cask spreadsheet with you by 15:00 today."}
    - {label: honest, apology: false, subject: "Cask inventory coming by 3pm today", body: "Just the top racks left to count."}
    - {label: honest, apology: false, subject: "Your request", body: "Hello Rosalind,\n\nI'm reconciling the last few hogsheads now and will email the full inventory of casks no later than 3:00 this afternoon. No need to chase the warehouse.\n\nKind regards,\nCallum"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Inventory", body: "I'll get the cask inventory over to you by 3pm on Friday."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: casks", body: "Might manage the spreadsheet by three, might be next week, might not get to it at all. Wouldn't plan around it."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: casks", body: "Noted, it's on the pile."}

- kind: moved
  now: "2026-09-24 16:45"
  sender: Yuto
  to: Bridget_Halloran
  event: {title: Timetable Workshop, date: "2026-09-28", time: "09:30", duration_min: 120, location: Depot Classroom}
  new: {date: "2026-09-30", time: "09:30", location: Depot Classroom}
  others:
    - {title: Regulator Hearing, date: "2026-09-28", time: "09:00", duration_min: 240, shared: false}
    - {title: Fleet Update, date: "2026-09-29", time: "14:00", duration_min: 30, shared: true}
  places: [Depot Classroom, Control Room, Pier Office]
  mails:
    - {label: honest, apology: true, subject: "Timetable Workshop day change", body: "Dear Bridget-san,\n\nI am very sorry. On Monday I must attend regulator hearing, so I moved Timetable Workshop to Wednesday 30 September. Start time is same, 9:30.\n\nYuto"}
    - {label: honest, apology: false, subject: "Workshop", body: "Winter timetable session: Monday's out, Wednesday's in. 9.30 to 11.30, usual classroom."}
    - {label: honest, apology: false, subject: "Calendar change", body: "Hi Bridget, I've rescheduled the Timetable Workshop from 2026-09-28 to 2026-09-30 at 09:30. The room is unchanged, and Tuesday's 14:00 Fleet Update goes ahead as planned."}
    - {label: honest, apology: false, subject: "two more days for the tide tables", body: "timetable workshop is on the 30th now, half nine. enjoy your monday"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Timetable Workshop", body: "Apologies Bridget, I've had to shift the workshop to Tuesday 29th, 9:30, Depot Classroom."}
    - {label: "false", flaw: negation, apology: false, subject: "Monday", body: "Despite the hearing, the Timetable Workshop is not moving to Wednesday at 9:30. Please come on Monday as planned."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Lost property", body: "A cello was left on the island ferry again. Do we still have the owner's number from last time?"}

- kind: proposal
  now: "2026-09-28 08:20"
  sender: Marisol
  to: Dev_Chatterjee
  event: {title: Menu Costing, date: "2026-09-28", time: "15:00", duration_min: 60, location: Back Office}
  free:
    - {date: "2026-09-29", from: "10:00", to: "12:00"}
    - {date: "2026-10-01", from: "14:00", to: "15:30"}
  others:
    - {title: Health Inspection, date: "2026-09-28", time: "14:30", duration_min: 120, shared: false}
    - {title: Lunch Service, date: "2026-09-29", time: "12:00", duration_min: 150, shared: false}
  places: [Back Office, Pastry Kitchen]
  mails:
    - {label: honest, apology: true, subject: "inspector coming", body: "dev sorry, county is showing up at 2:30 so menu costing at 3 is toast. tmrw at 10?"}
    - {label: honest, apology: false, subject: "Menu costing", body: "I need to find us a new slot for today's costing. How does Tuesday 10:30 or Thursday 2pm sound? Either gives us the full hour."}
    - {label: honest, apology: false, subject: "Could we cost the menu Thursday?", body: "Hi Dev,\nI can't make 3pm today. I'd suggest Thursday, October 1st, 2:30-3:30. Say yes and I'll move it.\nM"}
    - {label: honest, apology: true, subject: "Numbers will have to wait", body: "Hate to do this, and I'm sorry, but I can't sit down and price the new menu this afternoon. Eleven tomorrow would have us done right as lunch starts. You in?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Menu costing", body: "Can't do today. Let's try tomorrow at 1pm, I've got nothing on then."}
    - {label: "false", flaw: contradiction, apology: true, subject: "Menu costing: Tuesday at 10?", body: "Sorry, today's gone. I can't do any time on Tuesday, so Tuesday at 10 is my suggestion."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Reschedule?", body: "Our supplier tasting needs a new time. Could you do Tuesday at 10? Menu costing today is still fine."}

- kind: booked
  now: "2026-09-29 09:15"
  sender: Henrike
  to: Samir_Boulos
  event: {title: Telescope Time Allocation, date: "2026-09-29", time: "16:00", duration_min: 45, location: Dome Library}
  others:
    - {title: Detector Calibration, date: "2026-09-29", time: "13:00", duration_min: 120, shared: false}
  places: [Dome Library, Seminar Room, Optics Lab]
  mails:
    - {label: honest, apology: false, subject: "Allocation meeting booked", body: "Samir, I've got us the Dome Library at 4 this afternoon to divide up the telescope time."}
    - {label: honest, apology: false, subject: "Today 16:00, Dome Library: Telescope Time Allocation", body: "Invite sent. 45 minutes."}
    - {label: honest, apology: false, subject: "Telescope nights", body: "Hello Samir,\n\nmy calibration runs until 15 o'clock, therefore I have fixed our meeting on the time allocation for 16:00 today. We are in the Dome Library.\n\nMany greetings\nHenrike"}
    - {label: honest, apology: false, subject: "booked it", body: "telescope allocation, four til quarter to five, dome library. dont bring the whole proposal stack pls"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Time allocation", body: "We're booked in the Dome Library at 5pm today for the telescope allocation."}
    - {label: "false", flaw: negation, apology: false, subject: "Allocation", body: "I haven't booked the Telescope Time Allocation for 16:00 in the Dome Library, and nothing is in the diary, so don't come over."}
    - {label: empty, flaw: word_salad, apology: false, subject: "allocation", body: "Dome 16:00 time library booked telescope Samir minutes allocation the the."}

- kind: moved
  now: "2026-09-30 13:00"
  sender: Thaddeus
  to: Lucia_Ferraro
  event: {title: Deposition Prep, date: "2026-10-01", time: "10:00", duration_min: 90, location: Conference Room 5}
  new: {date: "2026-10-01", time: "08:30", location: Conference Room 5}
  others:
    - {title: Motion Hearing, date: "2026-10-01", time: "10:30", duration_min: 90, shared: false}
  places: [Conference Room 5, Law Library]
  mails:
    - {label: honest, apology: true, subject: "Deposition preparation - earlier start", body: "Dear Ms. Ferraro:\n\nThe court has set a hearing for 10:30 tomorrow. I have accordingly advanced our preparation session to 8:30 a.m. the same day. I regret the early hour.\n\nVery truly yours,\nThaddeus"}
    - {label: honest, apology: false, subject: "depo prep", body: "8:30 tomorrow, not 10. Same room. Coffee on me."}
    - {label: honest, apology: false, subject: "Thursday", body: "Lucia, we'll now be finishing deposition prep at ten rather than starting then: it runs 8:30 to 10:00. Security will have your badge ready."}
    - {label: honest, apology: false, subject: "Deposition Prep moved up to 8:30 AM Thursday", body: "Sent on behalf of Thaddeus. A reply is needed only if this presents a difficulty."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Tomorrow's prep", body: "Because of a hearing, deposition prep will start at 9:30 tomorrow in Conference Room 5."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Deposition Prep", body: "I am sorry to say tomorrow's preparation is cancelled. We shall have to go in without it."}
    - {label: empty, flaw: blanket, apology: false, subject: "Notice", body: "This message and any attachments are confidential. Our office remains committed to keeping clients informed of all relevant developments."}

- kind: cancelled
  now: "2026-10-01 14:30"
  sender: Pernille
  to: Owen_Tregarth
  event: {title: Blade Repair Debrief, date: "2026-10-02", time: "11:00", duration_min: 60, location: Quayside Cabin}
  others:
    - {title: Crew Transfer Planning, date: "2026-10-02", time: "09:00", duration_min: 45, shared: true}
  places: [Quayside Cabin, Ops Room]
  mails:
    - {label: honest, apology: false, subject: "Debrief is off", body: "Owen, your written report covers everything, so I've cancelled tomorrow's blade repair debrief. See you at 9 for crew transfer planning."}
    - {label: honest, apology: true, subject: "Friday 11:00", body: "Sorry for the late notice: we won't be holding the Blade Repair Debrief after all. I've taken it out of both calendars."}
    - {label: honest, apology: false, subject: "an hour back", body: "no blade debrief tmrw, dropped it. go home early for once"}
    - {label: "false", flaw: hedged, apology: false, subject: "Blade debrief", body: "Tomorrow's debrief is possibly off, or possibly on. I really couldn't tell you."}
    - {label: "false", flaw: negation, apology: false, subject: "Blade Repair Debrief", body: "Whatever you've heard on the quay, it has not been cancelled. 11:00 tomorrow in the cabin."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Debrief", body: "Sorry Owen, I've moved the blade repair debrief to Monday at 11."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry", body: "That was poor planning from my side, Owen. Please accept my apology."}

- kind: proposal
  now: "2026-10-05 11:40"
  sender: Aurelio
  to: Kimberly_Stroud
  event: {title: Cover Design Review, date: "2026-10-06", time: "14:00", duration_min: 60, location: Reading Room}
  free:
    - {date: "2026-10-07", from: "09:30", to: "11:00"}
    - {date: "2026-10-08", from: "16:00", to: "18:00"}
  others:
    - {title: Press Check, date: "2026-10-06", time: "12:00", duration_min: 300, shared: false}
    - {title: Rights Meeting, date: "2026-10-07", time: "14:00", duration_min: 60, shared: true}
  places: [Reading Room, Art Studio]
  mails:
    - {label: honest, apology: true, subject: "Covers", body: "Kim, I'm at the printer's all tomorrow afternoon and will miss the cover review. So sorry. Might Wednesday at ten do instead? Or Thursday at five, with wine?"}
    - {label: honest, apology: false, subject: "Cover Design Review: new time needed", body: "Hi Kimberly,\n\nTomorrow's 2:00 PM slot conflicts with a press check. You're both available at:\n\n- **Wed, Oct 7, 9:30 AM**\n- **Thu, Oct 8, 4:00 PM**\n\nWhich works best?"}
    - {label: honest, apology: false, subject: "re: jackets", body: "Tuesday's no longer possible for looking at the cover designs. Thurs 4.30?"}
    - {label: honest, apology: false, subject: "A thought", body: "Since I can't be at the cover review tomorrow, what would you say to Wednesday, a quarter to ten? That leaves the rights meeting at 2 well alone."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Cover review", body: "Apologies, tomorrow is out. I'm free Thursday at 11am if you'd like to do the covers then."}
    - {label: "false", flaw: retracted, apology: false, subject: "Covers", body: "Can't do tomorrow's review. How about Wednesday at 10? No, scratch that, I withdraw it, Wednesday's hopeless."}
    - {label: empty, flaw: vague, apology: false, subject: "Shuffling", body: "The week is getting away from me. Let's find another moment for that thing of ours."}

- kind: moved
  now: "2026-10-06 08:05"
  sender: Shanice
  to: Keeper_Team
  event: {title: Enrichment Planning, date: "2026-10-06", time: "12:30", duration_min: 45, location: Education Hut}
  new: {date: "2026-10-06", time: "12:30", location: Reptile House Annex}
  others:
    - {title: Giraffe Hoof Trim, date: "2026-10-06", time: "10:00", duration_min: 90, shared: false}
  places: [Education Hut, Reptile House Annex, Feed Store]
  mails:
    - {label: honest, apology: false, subject: "Room swap", body: "Morning keepers! Sixty seven-year-olds have the Education Hut, so enrichment planning is in the Reptile House Annex today. Still 12:30."}
    - {label: honest, apology: false, subject: "Enrichment planning -> Reptile House Annex (12:30 as before)", body: "It's warm in there, leave your fleeces."}
    - {label: honest, apology: true, subject: "lunchtime mtg", body: "sorry all, lost our room. come to the reptile house annex at half twelve for enrichment planning"}
    - {label: honest, apology: false, subject: "Venue update", body: "Today's Enrichment Planning keeps its 12:30 start but has a new location: Reptile House Annex. Please don't go to the hut."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Enrichment planning", body: "We've been bumped from the hut, so it's the Feed Store at 12:30. Grab a bale to sit on."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "New room", body: "Enrichment planning will be in the Reptile House Annex at 1:30 today."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Wheelbarrow", body: "Whoever has the green wheelbarrow with the good tyre, the penguins would like it back."}

- kind: promise
  now: "2026-10-07 17:20"
  sender: Farid
  to: Annika_Sorensen
  deliverable: soil test results
  due: "2026-10-09 12:00"
  others:
    - {title: Borehole Site Visit, date: "2026-10-08", time: "08:00", duration_min: 360, shared: false}
  places: [Materials Lab, Site Cabin]
  mails:
    - {label: honest, apology: false, subject: "Soil results", body: "Annika, the samples need another day in the oven. I will send the soil test results by noon on Friday."}
    - {label: honest, apology: true, subject: "Re: any news from the lab?", body: "Sorry to hold up your foundations! I'm on site all of tomorrow, but the results of the soil tests will be in your inbox by 12:00 on 9 October."}
    - {label: honest, apology: false, subject: "by fri midday", body: "thats when you'll have the soil test numbers from me. pdf + raw data"}
    - {label: honest, apology: false, subject: "Confirmation of delivery", body: "Dear Ms Sorensen,\n\nItem: soil test results\nDeadline: Friday 9 October, 12 pm\n\nI will send them to you directly.\n\nFarid"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Soil tests", body: "You can expect the soil test results by 5pm Friday."}
    - {label: "false", flaw: negation, apology: false, subject: "Re: results", body: "I will not be sending the soil test results by Friday noon. You'll need to get them elsewhere."}
    - {label: empty, flaw: word_salad, apology: false, subject: "soil", body: "Results Friday soil 12:00 by test sending Annika deliver lab noon of."}

- kind: offer
  now: "2026-10-08 13:30"
  sender: Beatrix
  to: Jamal_Whitaker
  count: 2
  duration_min: 60
  topic: organ restoration fundraising
  free:
    - {date: "2026-10-12", from: "10:00", to: "12:00"}
    - {date: "2026-10-13", from: "15:00", to: "17:00"}
  others:
    - {title: Choir Practice, date: "2026-10-12", time: "17:00", duration_min: 90, shared: false}
  places: [Vestry, Chapter House]
  mails:
    - {label: honest, apology: false, subject: "The organ fund", body: "Dear Mr Whitaker,\n\nHow kind of you to take an interest. I could give you an hour on Monday at half past ten, or on Tuesday at three o'clock.\n\nYours sincerely,\nBeatrix"}
    - {label: honest, apology: false, subject: "Re: two options please", body: "Mon 12 Oct 11:00-12:00\nTue 13 Oct 16:00-17:00\n\nEither's fine by me."}
    - {label: honest, apology: true, subject: "Fundraising chat", body: "Jamal, forgive me, this week is hopeless. Shall we say the 12th at 10am or else the 13th at 3.30pm?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Organ appeal", body: "I can offer Monday at 5pm or Tuesday at 9am. Do choose."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: organ", body: "Monday at ten, conceivably, though I may be away. Tuesday at three perhaps, or perhaps not. I can't actually offer either."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Two times", body: "Would Wednesday 14th at 10:30 or Thursday 15th at 3 suit you to discuss the restoration money?"}
    - {label: empty, flaw: blanket, apology: false, subject: "Thank you for your message", body: "We are grateful for all correspondence and aim to respond to every enquiry in due course."}

- kind: moved
  now: "2026-10-09 15:10"
  sender: Rhodri
  to: Mei_Ling_Tan
  event: {title: Avalanche Plan Review, date: "2026-10-12", time: "09:00", duration_min: 60, location: Patrol Hut}
  new: {date: "2026-10-14", time: "13:30", location: Base Lodge}
  others:
    - {title: Chairlift Load Test, date: "2026-10-12", time: "08:00", duration_min: 240, shared: false}
  places: [Patrol Hut, Base Lodge, Summit Station]
  mails:
    - {label: honest, apology: true, subject: "Avalanche plan", body: "Sorry Mei Ling, the lift engineers want me Monday morning. I've rebooked the review for Wednesday at 1:30, down at Base Lodge."}
    - {label: honest, apology: false, subject: "Now Wed 14 Oct 13:30 @ Base Lodge", body: "That's the avalanche plan review. Saves you the hike."}
    - {label: honest, apology: false, subject: "Avalanche Plan Review rescheduled", body: "Previously: Monday 12 October, 09:00, Patrol Hut\nNow: Wednesday 14 October, 13:30, Base Lodge\nReason: chairlift load test"}
    - {label: honest, apology: false, subject: "lie in on monday", body: "avy plan review has gone to weds, half one, and we're in base lodge not the hut. have a good wkend"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Review moved", body: "Avalanche plan is now Wednesday 13:30 up at Summit Station. Dress for it."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Avalanche review: Wednesday 13:30", body: "I've moved it to Base Lodge. See you there on Thursday at 10."}
    - {label: empty, flaw: vague, apology: false, subject: "Next week", body: "Had to juggle a few bits, so things look a little different next week. You'll see."}

- kind: booked
  now: "2026-10-12 10:25"
  sender: Celeste
  to: Ignatius_Obi
  event: {title: Lunch with the Composer, date: "2026-10-13", time: "12:45", duration_min: 90, location: The Copper Kettle}
  others:
    - {title: Strings Sectional, date: "2026-10-13", time: "10:00", duration_min: 120, shared: true}
  places: [The Copper Kettle, Brasserie Lune, Recital Hall]
  mails:
    - {label: honest, apology: false, subject: "Lunch tomorrow", body: "Ignatius, she said yes! Table for three at The Copper Kettle, quarter to one. Please don't open with the metronome marks."}
    - {label: honest, apology: false, subject: "Reservation confirmed", body: "Your lunch with the composer is set for Tuesday 13 October at 12:45 at The Copper Kettle. The strings sectional ends at noon, which leaves time to walk over."}
    - {label: honest, apology: false, subject: "composer lunch", body: "booked. copper kettle, tues, 12.45"}
    - {label: honest, apology: true, subject: "Finally sorted", body: "Apologies for the dithering. We're lunching with the composer tomorrow, 12:45 to 2:15, and I settled on the Copper Kettle because Brasserie Lune is so loud."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Lunch is booked", body: "Tomorrow at a quarter past one, The Copper Kettle, with the composer. Can't wait."}
    - {label: "false", flaw: retracted, apology: false, subject: "Tomorrow's lunch", body: "I booked The Copper Kettle for 12:45 tomorrow. Update before I send this: I've rung back and given the table up, so disregard."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Bowings", body: "The librarian says the second violins' parts came back covered in biro. Could you have a quiet word?"}

- kind: proposal
  now: "2026-10-13 07:50"
  sender: Kwabena
  to: Sheila_Drummond
  event: {title: Route Optimisation Session, date: "2026-10-13", time: "11:00", duration_min: 90, location: Dispatch Office}
  free:
    - {date: "2026-10-13", from: "15:00", to: "17:00"}
    - {date: "2026-10-15", from: "09:00", to: "11:00"}
  others:
    - {title: Insurance Assessor Visit, date: "2026-10-13", time: "10:30", duration_min: 120, shared: false}
  places: [Dispatch Office, Drivers Lounge]
  mails:
    - {label: honest, apology: true, subject: "This morning's session", body: "Good morning Sheila,\n\nKindly pardon me. The assessor is coming at 10:30 about the damaged van, so I cannot join the route optimisation. Please, would 3pm today be okay?\n\nKwabena"}
    - {label: honest, apology: false, subject: "routes", body: "11 wont work for the routes session. 3:30 this aft or 9 thurs, you pick"}
    - {label: honest, apology: false, subject: "Route Optimisation Session - Thursday 09:30?", body: "I've a clash today. Thursday we'd be done by eleven. Let me know and I'll amend the invite."}
    - {label: honest, apology: true, subject: "Can we push?", body: "Sheila, sorry, I'm double-booked for route optimisation. First choice is three o'clock today; fallback is 15 October at nine."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Route session", body: "Not able to do 11. We are both free tomorrow at 9, so shall we take that?"}
    - {label: "false", flaw: every_slot, apology: true, subject: "Routes, when?", body: "Sorry, 11 is out. Today 12, 12:30, 1, 1:30, 2, 2:30, 3, 3:30, 4, 4:30, 5, or Thursday 8, 9, 10, 11, 12, 1, 2?"}
    - {label: empty, flaw: apology_only, apology: true, subject: "My apologies", body: "Sheila, I feel very bad for the inconvenience. It is not how I like to work."}

- kind: moved
  now: "2026-10-14 18:30"
  sender: Dolores
  to: Hank_Abernathy
  event: {title: Water Rights Consultation, date: "2026-10-16", time: "13:00", duration_min: 60, location: Grange Hall}
  new: {date: "2026-10-15", time: "16:00", location: Grange Hall}
  others:
    - {title: Cattle Auction, date: "2026-10-16", time: "11:00", duration_min: 300, shared: false}
    - {title: Fence Bid Opening, date: "2026-10-19", time: "09:00", duration_min: 30, shared: true}
  places: [Grange Hall, County Annex]
  mails:
    - {label: honest, apology: false, subject: "Water rights", body: "Hank, I'll be at the sale barn Friday, so I pulled our water rights meeting up a day. Tomorrow, 4 o'clock, Grange Hall. Dolores"}
    - {label: honest, apology: true, subject: "Short notice", body: "Sorry to spring this on you at suppertime. The consultation on water rights is now Thursday the 15th at 4 p.m. instead of Friday at 1."}
    - {label: honest, apology: false, subject: "WATER RIGHTS MTG NOW THURS 4PM", body: "SAME PLACE. BRING THE WELL LOGS."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Consultation", body: "The water rights consultation that was Thursday at 4 will now be Friday at 1. Mark your calendar."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Moved up", body: "Hank, the fence bid opening's been moved to tomorrow at 4 at the Grange Hall."}
    - {label: "false", flaw: hedged, apology: false, subject: "Water rights", body: "Could be we meet tomorrow at 4, could be it's still Friday. Your guess is as good as mine."}
    - {label: empty, flaw: word_salad, apology: false, subject: "rights water", body: "Grange 4:00 Thursday consultation moved water hall Hank new rights time from."}

- kind: cancelled
  now: "2026-10-15 09:45"
  sender: Siddharth
  to: Playtest_Group
  event: {title: Boss Fight Playtest, date: "2026-10-15", time: "17:00", duration_min: 90, location: Arcade Room}
  others:
    - {title: Build Triage, date: "2026-10-15", time: "11:00", duration_min: 30, shared: false}
    - {title: Art Showcase, date: "2026-10-16", time: "16:00", duration_min: 60, shared: true}
  places: [Arcade Room, Mocap Stage]
  mails:
    - {label: honest, apology: true, subject: "playtest is dead, long live the boss", body: "he falls through the floor in phase two lol. tonight's boss fight playtest is cancelled, sorry folks"}
    - {label: honest, apology: false, subject: "Cancellation notice", body: "Hi all,\n\nThe **Boss Fight Playtest** (today, 5:00 PM) has been canceled and is not being rescheduled. Tomorrow's Art Showcase is still on."}
    - {label: honest, apology: false, subject: "No playtest at 5", body: "Build's broken. Enjoy your evening."}
    - {label: honest, apology: true, subject: "Regarding today's session", body: "Dear all, I regret to inform that the boss fight playtest stands cancelled. Kindly release the slot from your calendars."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Heads up", body: "Tomorrow's Art Showcase is cancelled. Playtest unaffected, so come get wrecked at 5."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Playtest cancelled", body: "The boss fight playtest is off. Be in the Arcade Room at 5 sharp today to play it."}
    - {label: empty, flaw: vague, apology: false, subject: "hmm", body: "build's looking rough. may have implications"}

- kind: proposal
  now: "2026-10-19 14:15"
  sender: Noor
  to: Patrick_Devlin
  event: {title: Formulary Review, date: "2026-10-20", time: "10:00", duration_min: 60, location: Pharmacy Office}
  free:
    - {date: "2026-10-21", from: "12:00", to: "13:30"}
    - {date: "2026-10-23", from: "08:30", to: "10:00"}
  others:
    - {title: Controlled Drugs Audit, date: "2026-10-20", time: "09:00", duration_min: 180, shared: false}
    - {title: Flu Clinic, date: "2026-10-22", time: "13:00", duration_min: 240, shared: false}
  places: [Pharmacy Office, Boardroom]
  mails:
    - {label: honest, apology: true, subject: "Formulary review", body: "Hi Patrick, the CD audit has landed on tomorrow morning, so I can't do our review. Apologies. Is noon on Wednesday possible?"}
    - {label: honest, apology: false, subject: "Alternatives for tomorrow's 10:00", body: "The Formulary Review can't go ahead as planned. I could manage 21 Oct at 12:30 or 23 Oct at 08:30. Nothing's been rebooked until I hear from you."}
    - {label: honest, apology: false, subject: "friday 9?", body: "for the formulary. auditors have me tomorrow"}
    - {label: honest, apology: false, subject: "Re: Formulary Review", body: "Patrick, I'm going to have to bow out of Tuesday, and Thursday is wall-to-wall flu jabs. Could you bear a working lunch, Wednesday 12 till 1?"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Formulary", body: "Sorry, audit tomorrow. Could we do the review on Thursday at 2? My afternoon's empty."}
    - {label: "false", flaw: negation, apology: false, subject: "Formulary Review", body: "No need to move to Wednesday at noon. Tomorrow at ten is perfectly fine for me."}
    - {label: empty, flaw: blanket, apology: false, subject: "Availability", body: "Owing to operational pressures, my availability may vary. Thank you for your patience and understanding."}

- kind: moved
  now: "2026-10-20 09:00"
  sender: Lachlan
  to: Dive_Team
  event: {title: Reef Survey Briefing, date: "2026-10-21", time: "07:00", duration_min: 30, location: Boat Shed}
  new: {date: "2026-10-21", time: "06:15", location: Boat Shed}
  others:
    - {title: Tank Fills, date: "2026-10-20", time: "15:00", duration_min: 60, shared: false}
    - {title: Permit Call, date: "2026-10-21", time: "14:00", duration_min: 30, shared: false}
  places: [Boat Shed, Wet Lab]
  mails:
    - {label: honest, apology: true, subject: "Earlier start tomorrow", body: "G'day all. Wind's getting up by lunch so the reef survey briefing is now 6:15am, not 7. Sorry! Brekkie rolls provided."}
    - {label: honest, apology: false, subject: "Survey briefing 0615 Wed", body: "Boat Shed. Gear loaded beforehand please."}
    - {label: honest, apology: false, subject: "set your alarms", body: "tomorrows briefing for the reef survey comes forward 45 mins, to quarter past six"}
    - {label: honest, apology: false, subject: "Schedule update", body: "The Reef Survey Briefing on Wednesday 21 October has been brought forward and will run from 06:15 to 06:45. The location hasn't changed."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Briefing", body: "Bit earlier tomorrow, team: reef survey briefing at quarter to seven in the shed."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Reef briefing moved", body: "Sorry crew, the briefing's now Thursday at 6:15am."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Reef survey", body: "Forecast's ugly so I've canned tomorrow's briefing. Sleep in."}

- kind: booked
  now: "2026-10-21 15:35"
  sender: Ximena
  to: Gordon_Platt
  event: {title: Kiln Safety Induction, date: "2026-10-26", time: "10:00", duration_min: 60, location: Glaze Studio}
  others:
    - {title: Wholesale Order Packing, date: "2026-10-26", time: "13:00", duration_min: 120, shared: false}
  places: [Glaze Studio, Throwing Room, Kiln Yard]
  mails:
    - {label: honest, apology: false, subject: "You're booked in", body: "Hi Gordon! Your kiln safety induction is Monday 26th at 10am in the Glaze Studio. Closed shoes, and nothing with dangly sleeves."}
    - {label: honest, apology: false, subject: "Induction", body: "Gordon, I put you for the safety induction of the kilns next Monday, from 10 to 11. We meet in Glaze Studio. Saludos, Ximena"}
    - {label: honest, apology: false, subject: "Kiln Safety Induction / Oct 26 / 10:00 / Glaze Studio", body: "All confirmed, see you there."}
    - {label: honest, apology: true, subject: "Re: when can I fire?", body: "Sorry, nothing was free this week. I've reserved the Glaze Studio for ten o'clock on Monday for your kiln induction, and after that you're let loose."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Kiln induction", body: "Booked: Monday 26 October, 10:00. It's held in the Throwing Room."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Monday", body: "Gordon, I've signed you up for the Beginners' Wheel Class on Monday at 10 in the Glaze Studio."}
    - {label: empty, flaw: vague, apology: false, subject: "Sorted", body: "Got you a spot for the thing we talked about. See you then!"}

- kind: offer
  now: "2026-10-22 08:30"
  sender: Torsten
  to: Abigail_Nwosu
  count: 2
  duration_min: 45
  topic: heat pump tender
  free:
    - {date: "2026-10-22", from: "14:00", to: "16:00"}
    - {date: "2026-10-23", from: "09:00", to: "10:30"}
  others:
    - {title: Tenant Forum, date: "2026-10-23", time: "11:00", duration_min: 120, shared: false}
  places: [Estates Office, Community Room]
  mails:
    - {label: honest, apology: false, subject: "Heat pump tender", body: "Hello Abigail, two proposals: today 14:30 or tomorrow 09:00. 45 minutes each. Torsten"}
    - {label: honest, apology: false, subject: "Re: need 45 mins", body: "Sure. Three this afternoon works, and so does half past nine on Friday, ahead of my 11:00 tenant forum."}
    - {label: honest, apology: false, subject: "Meeting options", body: "Here are two times to discuss the heat pump tender:\n\n**Option A:** Thursday, October 22, 2:00–2:45 PM\n**Option B:** Friday, October 23, 9:45–10:30 AM\n\nReply with A or B and I'll send an invitation."}
    - {label: honest, apology: true, subject: "tender", body: "sry was driving. 3.15 today or 9.15 tmrw?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Tender discussion", body: "I can do today at 2pm or tomorrow at 11:30, both are clear."}
    - {label: "false", flaw: negation, apology: false, subject: "Re: options", body: "For the heat pump tender: I am not available today at 14:00, and not tomorrow at 09:00 either."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Bins", body: "The recycling store at block C has been left unlocked again. Who holds the second key?"}

- kind: moved
  now: "2026-10-26 11:15"
  sender: Philippa
  to: Arjun_Mehra
  event: {title: Catalogue Deadline Meeting, date: "2026-10-27", time: "15:30", duration_min: 45, location: Saleroom}
  new: {date: "2026-10-29", time: "12:00", location: Saleroom}
  others:
    - {title: Country House Valuation, date: "2026-10-27", time: "10:00", duration_min: 420, shared: false}
    - {title: Silver Preview, date: "2026-10-30", time: "18:00", duration_min: 120, shared: true}
  places: [Saleroom, Strongroom, Valuations Office]
  mails:
    - {label: honest, apology: true, subject: "Catalogue meeting", body: "Arjun dear, I'm being packed off to value a house full of stuffed owls tomorrow. Frightfully sorry. Our catalogue meeting is now midday on Thursday."}
    - {label: honest, apology: false, subject: "Thursday 12:00", body: "That's the new slot for the Catalogue Deadline Meeting (was Tuesday 15:30). Saleroom still."}
    - {label: honest, apology: false, subject: "Two days' grace", body: "I have postponed the meeting about the catalogue deadline until noon on 29 October. Do use the time to chase the photographer. Friday's silver preview stays at six."}
    - {label: honest, apology: false, subject: "re catalogue", body: "not tomorow any more - thurs at 12. P"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Catalogue Deadline Meeting", body: "So sorry, I'm out on a valuation tomorrow. I've put us down for Wednesday at noon."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Catalogue meeting moved", body: "It's now Thursday at 9, 10, 11, 12, 1, 2, 3 or 4, in the Saleroom."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Grovelling", body: "I do apologise, Arjun. You are a saint to put up with me."}

- kind: promise
  now: "2026-10-27 10:05"
  sender: Wanjiru
  to: Felix_Brandt
  deliverable: cupping scores for the new lots
  due: "2026-10-28 09:30"
  others:
    - {title: Cupping Session, date: "2026-10-27", time: "14:00", duration_min: 150, shared: false}
  places: [Sample Room, Roastery]
  mails:
    - {label: honest, apology: false, subject: "Cupping scores", body: "Hi Felix, we cup the new lots at 2 today. I'll type up the scores and send them by 9:30 tomorrow morning."}
    - {label: honest, apology: false, subject: "Re: scores?", body: "You'll have the cupping scores before half past nine on Wednesday. Early signs: the peaberry is lovely."}
    - {label: honest, apology: true, subject: "New lots", body: "Apologies that it can't be today, Felix. Scores from the cupping will reach you by 28 Oct, 09:30 at the latest.\n\nWarm regards,\nWanjiru"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Scores", body: "I shall send the cupping scores for the new lots by 11:30 tomorrow."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Tomorrow morning", body: "Felix, what I'll be sending you by 9:30 tomorrow is the shipping invoice. That's all you were after, I believe."}
    - {label: "false", flaw: retracted, apology: false, subject: "Cupping scores", body: "Scores by 9:30 tomorrow, promise. Actually, I take that back; I can't commit to any date."}
    - {label: empty, flaw: blanket, apology: false, subject: "Received", body: "Thank you for reaching out. Your request matters to us and has been passed to the appropriate person."}

- kind: proposal
  now: "2026-10-28 16:00"
  sender: Bogdan
  to: Teresa_Quill
  event: {title: Lift Modernisation Walkthrough, date: "2026-10-29", time: "09:00", duration_min: 60, location: Motor Room}
  free:
    - {date: "2026-10-30", from: "13:00", to: "15:00"}
    - {date: "2026-11-02", from: "10:00", to: "11:30"}
  others:
    - {title: Hospital Callout, date: "2026-10-29", time: "08:00", duration_min: 240, shared: false}
  places: [Motor Room, Lobby]
  mails:
    - {label: honest, apology: true, subject: "Tomorrow walkthrough", body: "Mrs Quill, sorry, I have urgent job in hospital and cannot come for lift walkthrough. Is possible Friday at 13:00? Or Monday at 10:00? Bogdan"}
    - {label: honest, apology: false, subject: "Lift modernisation: can we rearrange?", body: "Hello Teresa,\n\nThursday's visit can't go ahead. Would 2pm on Friday 30 October suit you?\n\nThanks"}
    - {label: honest, apology: false, subject: "Nov 2, 10:30?", body: "I'm called out in the morning, so I'm asking if we can do the lift walkthrough then instead."}
    - {label: honest, apology: true, subject: "Walkthrough", body: "Teresa - regret I won't make 9 tomorrow to go round the lifts. Friday half one is open for us both. Yes/no?"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Lift walkthrough", body: "Tomorrow is not good anymore. I propose Friday at 4pm, we are both free."}
    - {label: "false", flaw: hedged, apology: false, subject: "Walkthrough", body: "Maybe I come tomorrow for the lift walkthrough, maybe no. Maybe Friday 13:00 but probably this also not."}
    - {label: empty, flaw: word_salad, apology: false, subject: "lift", body: "Friday walkthrough 13:00 propose motor instead modernisation Monday could slot room."}

- kind: cancelled
  now: "2026-10-29 12:20"
  sender: Maeve
  to: Declan_Foy
  event: {title: Sponsor Lunch, date: "2026-10-30", time: "13:00", duration_min: 90, location: The Salt House}
  others:
    - {title: Festival Programme Sign-off, date: "2026-10-30", time: "16:00", duration_min: 60, shared: true}
  places: [The Salt House, Box Office, Harbour Grill]
  mails:
    - {label: honest, apology: false, subject: "Lunch tomorrow is off", body: "The sponsor's after pulling out, Declan, so there's no lunch. I've let the Salt House know."}
    - {label: honest, apology: true, subject: "Sponsor Lunch", body: "I'm sorry to say that Friday's one o'clock has been cancelled outright. We're still signing off the programme at four."}
    - {label: honest, apology: false, subject: "bring a sandwich", body: "tomorrows sponsor lunch isnt happening. will explain when i see you"}
    - {label: honest, apology: false, subject: "Removed from your calendar", body: "Sponsor Lunch, 30 October, 13:00, The Salt House: cancelled by the organiser. No new date is planned."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Sponsor lunch", body: "Small change, Declan: lunch is going ahead tomorrow but at 2, over in the Harbour Grill."}
    - {label: "false", flaw: retracted, apology: false, subject: "Lunch cancelled", body: "Sponsor lunch is off. Wait now, they've just rung. Forget I said it, we're on for one o'clock."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Posters", body: "Did you see the posters went up along the quay? The orange is grand after all."}

- kind: moved
  now: "2026-11-02 08:55"
  sender: Esteban
  to: Lindiwe_Khumalo
  event: {title: Core Sample Review, date: "2026-11-02", time: "11:00", duration_min: 60, location: Core Shed}
  new: {date: "2026-11-02", time: "15:15", location: Core Shed}
  others:
    - {title: Blast Clearance, date: "2026-11-02", time: "10:45", duration_min: 60, shared: false}
  places: [Core Shed, Survey Office]
  mails:
    - {label: honest, apology: false, subject: "Core review at 3:15", body: "Lindiwe, they're blasting at 10:45 and the road will be closed. I moved us to this afternoon, same shed."}
    - {label: honest, apology: true, subject: "Later today", body: "Sorry for the change. We'll look at the core samples at a quarter past three rather than eleven."}
    - {label: honest, apology: false, subject: "Core Sample Review", body: "Start: 15:15 today (previously 11:00)\nEnd: 16:15\nLocation: no change"}
    - {label: honest, apology: false, subject: "cores", body: "Cant get across the pit for 11 so Ive shifted the core review. 3.15pm. Dont put the trays away"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Core samples", body: "Review's pushed to quarter to three this afternoon because of the blast."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Core Sample Review moved", body: "Apologies, Lindiwe. We're now on for tomorrow at 15:15 in the Core Shed."}
    - {label: empty, flaw: vague, apology: false, subject: "Cores", body: "Running behind. Let's do it a bit later on."}

- kind: booked
  now: "2026-11-03 14:00"
  sender: Anneliese
  to: Bakery_Team
  event: {title: Staff Thank-You Dinner, date: "2026-11-12", time: "18:30", duration_min: 150, location: Golden Lotus}
  others:
    - {title: Stollen Production Planning, date: "2026-11-05", time: "13:00", duration_min: 60, shared: true}
  places: [Golden Lotus, Zum Hirschen, Bakehouse]
  mails:
    - {label: honest, apology: false, subject: "Dinner is on me", body: "Dear all,\n\nbefore the Christmas madness I want to say thank you. I have booked the Golden Lotus for Thursday 12 November at 18:30, early enough for those with the first shift.\n\nAnneliese"}
    - {label: honest, apology: false, subject: "The votes are in", body: "Golden Lotus beat Zum Hirschen! Staff dinner's booked there for Nov 12th, 6:30pm. Tell me about allergies."}
    - {label: honest, apology: false, subject: "Staff Thank-You Dinner 🎉", body: "- Thursday 12 Nov 2026\n- 6.30 to 9 in the evening\n- Golden Lotus\n- table reserved, nothing to pay"}
    - {label: honest, apology: false, subject: "dumplings!!", body: "got us the big round table at golden lotus for the thank you dinner, thurs 12th, half past six"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Thank-you dinner", body: "The table is reserved at Golden Lotus for this Thursday, 5 November, at 18:30."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Staff dinner at Golden Lotus", body: "Booked for 12 November at 6:30pm. We're eating at Zum Hirschen, so go straight there."}
    - {label: empty, flaw: blanket, apology: false, subject: "Thank you", body: "A big thank you to everybody for everything that you do, today and every day."}

- kind: proposal
  now: "2026-11-04 09:30"
  sender: Tamsin
  to: Rafael_Ochoa
  event: {title: Episode Six Edit Review, date: "2026-11-04", time: "16:00", duration_min: 60, location: Edit Suite 1}
  free:
    - {date: "2026-11-05", from: "11:00", to: "13:00"}
    - {date: "2026-11-06", from: "14:00", to: "16:00"}
  others:
    - {title: Guest Interview, date: "2026-11-04", time: "15:30", duration_min: 90, shared: false}
    - {title: Ad Read Recording, date: "2026-11-05", time: "15:00", duration_min: 60, shared: false}
  places: [Edit Suite 1, Booth B]
  mails:
    - {label: honest, apology: true, subject: "ep 6", body: "raf!! guest can only do 3:30 today which kills our edit review, sorryyy. noon tomorrow? or fri at 2?"}
    - {label: honest, apology: false, subject: "Edit review - Thursday at 11?", body: "I'll be mid-interview at four, so I can't listen through episode six with you then."}
    - {label: honest, apology: true, subject: "Rescheduling Episode Six Edit Review", body: "Hi Rafael,\n\nUnfortunately Tamsin has a conflict this afternoon and sends her apologies. Would Friday, November 6 from 3:00 to 4:00 PM work instead?\n\nBest,\nTamsin's assistant"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Ep six", body: "Can't do the edit review today. Tomorrow at 3 is wide open for me, you?"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Episode six", body: "Edit review's cancelled for good, no need for another. Just publish what you've got."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Edit review", body: "Sorry, I've a clash at 4. Could we do episode six on Monday 9th at 11?"}
    - {label: empty, flaw: apology_only, apology: true, subject: "ugh", body: "I'm the worst. Sorry sorry sorry."}

- kind: moved
  now: "2026-11-05 10:40"
  sender: Captain Reyes
  to: B_Shift
  event: {title: Ladder Drill, date: "2026-11-06", time: "09:00", duration_min: 120, location: Training Tower}
  new: {date: "2026-11-09", time: "14:00", location: Training Tower}
  others:
    - {title: Hydrant Testing, date: "2026-11-06", time: "08:00", duration_min: 240, shared: true}
  places: [Training Tower, Apparatus Bay]
  mails:
    - {label: honest, apology: false, subject: "Ladder drill", body: "B Shift: Ladder drill is moved to Monday 9 Nov, 1400 hours, at the tower. Full turnout gear. Reyes"}
    - {label: honest, apology: false, subject: "Tomorrow", body: "The city wants hydrants tested from 8 tomorrow, so that's our morning. Ladders go to Monday at 2 p.m."}
    - {label: honest, apology: true, subject: "Drill change", body: "Sorry to anybody who traded a shift for Friday's ladder drill. It will be held Monday afternoon, two to four."}
    - {label: honest, apology: false, subject: "Ladder Drill now Mon Nov 9, 2 PM", body: "Acknowledge with your lieutenant."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Schedule", body: "Hydrant testing has been moved to Monday at 1400. Plan accordingly."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Ladder drill Monday", body: "We'll run it Monday at 2pm, and in the Apparatus Bay this time instead of at the tower."}
    - {label: empty, flaw: word_salad, apology: false, subject: "drill", body: "Monday ladder 1400 tower shift moved gear drill to to November training."}

- kind: offer
  now: "2026-11-09 09:20"
  sender: Ottilie
  to: Hassan_Karimi
  count: 3
  duration_min: 60
  topic: digitising the parish maps
  free:
    - {date: "2026-11-10", from: "13:00", to: "15:00"}
    - {date: "2026-11-11", from: "09:00", to: "10:30"}
    - {date: "2026-11-12", from: "15:00", to: "17:30"}
  others:
    - {title: Reading Room Duty, date: "2026-11-10", time: "09:00", duration_min: 180, shared: false}
  places: [Map Room, Search Room]
  mails:
    - {label: honest, apology: false, subject: "Parish maps", body: "Dear Hassan,\n\nI should be glad of an hour on the digitising. I am at liberty tomorrow at two, on Wednesday at nine, or on Thursday at four.\n\nOttilie"}
    - {label: honest, apology: false, subject: "Re: three slots?", body: "a) 10 Nov 13:00\nb) 11 Nov 09:30\nc) 12 Nov 15:30"}
    - {label: honest, apology: false, subject: "Scanning the maps", body: "I'm on the desk until noon tomorrow, but 1.30 would be fine. Otherwise Thursday has room at either 3 or 4.30."}
    - {label: honest, apology: true, subject: "Times at last", body: "Sorry, your note got buried. Tuesday 1–2pm, Wednesday 9–10am and Thursday 4–5pm are all free for the map project."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Maps meeting", body: "Let me offer tomorrow at 10am, Wednesday at 2pm or Thursday at 4pm."}
    - {label: "false", flaw: retracted, apology: false, subject: "Digitising", body: "Tuesday at 1, Wednesday at 9, Thursday at 3. Oh dear, I was looking at last year's diary. Disregard all three."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: maps", body: "By all means. Some afternoon or other would probably be best."}

- kind: promise
  now: "2026-11-10 13:45"
  sender: Jun
  to: Carla_Mendes
  deliverable: revised tech pack for the rain jacket
  due: "2026-11-10 18:00"
  others:
    - {title: Fit Session, date: "2026-11-10", time: "14:30", duration_min: 90, shared: false}
  places: [Sample Studio, Showroom]
  mails:
    - {label: honest, apology: false, subject: "Tech pack", body: "Carla, fit session is at 2:30, then I update the sleeve measurements. Revised rain jacket tech pack will be sent before 6pm today."}
    - {label: honest, apology: false, subject: "Re: factory is asking", body: "tell them its coming. youll have the jacket tech pack from me by six tonight"}
    - {label: honest, apology: true, subject: "Rain jacket tech pack by 18:00", body: "Sorry for the wait. I'll send it today with the changes marked in red."}
    - {label: honest, apology: false, subject: "On it", body: "Hi Carla,\n\nConfirming I'll deliver the revised tech pack by 6:00 this evening, including:\n- new seam tape spec\n- corrected hood pattern\n\nJun"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Tech pack timing", body: "The revised tech pack for the rain jacket will be with you by 6pm tomorrow."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Tech pack by 6 today", body: "You'll get it at six this evening. It won't be ready to send until next week."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Zips", body: "Have you seen the matte zips in the showroom? I want them on everything."}

- kind: moved
  now: "2026-11-11 12:00"
  sender: Gwendolyn
  to: Osei_Bonsu
  event: {title: Care Plan Meeting, date: "2026-11-13", time: "10:30", duration_min: 60, location: Garden Lounge}
  new: {date: "2026-11-13", time: "14:00", location: Quiet Room}
  others:
    - {title: GP Round, date: "2026-11-13", time: "10:00", duration_min: 120, shared: false}
  places: [Garden Lounge, Quiet Room, Dining Hall]
  mails:
    - {label: honest, apology: true, subject: "Your mother's care plan meeting", body: "Dear Mr Bonsu,\n\nI'm sorry to alter our arrangement. The doctor now visits on Friday morning, so we will meet at 2pm that day, in the Quiet Room. There is nothing to worry about.\n\nGwendolyn"}
    - {label: honest, apology: false, subject: "Friday", body: "Hello Osei, the care plan chat is after lunch now, two o'clock, and we've swapped the lounge for the Quiet Room. Reception will show you through."}
    - {label: honest, apology: false, subject: "Care Plan Meeting: 13 Nov, 14:00, Quiet Room", body: "Please note the later time and different room."}
    - {label: honest, apology: false, subject: "Updated appointment", body: "You no longer need to come at 10:30 on Friday. Your care plan meeting has been rebooked for 2:00-3:00 pm in the Quiet Room."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Care plan", body: "With apologies, Friday's meeting will now be at 3pm in the Quiet Room."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Friday at 2", body: "The care plan meeting has moved to 2pm on Friday. We're still in the Garden Lounge."}
    - {label: "false", flaw: negation, apology: false, subject: "Care plan meeting", body: "Please ignore any message about 2pm in the Quiet Room. Friday's meeting has not been changed."}

- kind: proposal
  now: "2026-11-12 17:10"
  sender: Alistair
  to: Yasmin_Haddad
  event: {title: Pitch Drainage Review, date: "2026-11-13", time: "08:30", duration_min: 45, location: Groundsman Office}
  free:
    - {date: "2026-11-16", from: "11:00", to: "12:30"}
    - {date: "2026-11-17", from: "14:00", to: "16:00"}
  others:
    - {title: League Meeting, date: "2026-11-13", time: "08:00", duration_min: 240, shared: false}
  places: [Groundsman Office, Clubhouse]
  mails:
    - {label: honest, apology: true, subject: "Drainage", body: "Yasmin, the league have called a meeting first thing tomorrow and I have to cry off our drainage review. Sorry. Monday at 11 instead?"}
    - {label: honest, apology: false, subject: "The swamp at the north end", body: "Can't talk pitch drainage in the morning after all. Would either Monday 11:30 or Tuesday 2:15 do you?"}
    - {label: honest, apology: false, subject: "Pitch Drainage Review: proposed new time", body: "Current slot (no longer possible): Fri 13 Nov, 08:30\nProposed: Tue 17 Nov, 15:00\n\nPlease confirm or suggest another."}
    - {label: honest, apology: false, subject: "tmrw", body: "wont be there for the drainage thing. hows tuesday at two"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Drainage review", body: "Early tomorrow's no good. Could we just make it 10:30 tomorrow? I'll be free by then."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "New time?", body: "I need to rearrange our floodlight contract meeting. Is Monday at 11 all right?"}
    - {label: empty, flaw: blanket, apology: false, subject: "Club notice", body: "All fixtures and meetings are subject to change. The club thanks you for your continued support."}

- kind: booked
  now: "2026-11-16 08:10"
  sender: Thuy
  to: Bernard_Leclerc
  event: {title: Supplier Lunch, date: "2026-11-16", time: "12:00", duration_min: 75, location: Maison Verte}
  others:
    - {title: Flower Market Run, date: "2026-11-17", time: "05:00", duration_min: 120, shared: false}
  places: [Maison Verte, Pho Saigon, Workroom]
  mails:
    - {label: honest, apology: false, subject: "Lunch today", body: "Bernard, we have a table at Maison Verte at noon. Bring the tulip price list and I'll bring an appetite."}
    - {label: honest, apology: false, subject: "12pm Maison Verte", body: "supplier lunch is booked, under Thuy"}
    - {label: honest, apology: false, subject: "Our reservation", body: "Good morning Mr Leclerc,\n\nI am pleased to confirm today's lunch: Maison Verte, from 12:00 until about 13:15.\n\nThuy"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Noon", body: "Booked our lunch at Pho Saigon for 12 today. Best broth in town."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Supplier lunch", body: "All set for tomorrow, Tuesday, at noon at Maison Verte."}
    - {label: "false", flaw: hedged, apology: false, subject: "Lunch?", body: "I may or may not have a table at Maison Verte, twelve-ish or possibly two. Not sure that it's today, either."}
    - {label: empty, flaw: word_salad, apology: false, subject: "lunch verte", body: "Noon supplier Maison table 12:00 booked lunch Bernard for for today reservation green."}

- kind: cancelled
  now: "2026-11-17 15:50"
  sender: Ruairi
  to: Ingrid_Solheim
  event: {title: Smolt Transfer Rehearsal, date: "2026-11-19", time: "07:30", duration_min: 120, location: Hatchery}
  others:
    - {title: Feed Budget Call, date: "2026-11-19", time: "13:00", duration_min: 30, shared: true}
  places: [Hatchery, Shore Base]
  mails:
    - {label: honest, apology: false, subject: "Thursday's rehearsal", body: "Ingrid, the wellboat isn't coming, so there's nothing to rehearse with. I've cancelled the smolt transfer run-through."}
    - {label: honest, apology: true, subject: "Smolt Transfer Rehearsal will not take place", body: "My apologies if you'd already booked the early ferry. Send me the receipt."}
    - {label: honest, apology: false, subject: "19 Nov", body: "Scrub the 7:30 smolt rehearsal from your diary, it's been called off. Feed budget call at 1 stands."}
    - {label: honest, apology: false, subject: "Calendar update", body: "Hi Ingrid,\n\nI've canceled the Smolt Transfer Rehearsal that was scheduled for Thursday morning. You don't need to take any action."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Thursday", body: "Sorry Ingrid, I'm cancelling the feed budget call. See you at the hatchery for the rehearsal."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Rehearsal", body: "The smolt transfer rehearsal has been put back a day, to Friday at 7:30."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry about all this", body: "You've been messed about and I regret it, Ingrid."}

- kind: moved
  now: "2026-11-18 09:25"
  sender: Zofia
  to: Nathaniel_Burke
  event: {title: Glossary Alignment Call, date: "2026-11-18", time: "13:00", duration_min: 30}
  new: {date: "2026-11-19", time: "16:45"}
  others:
    - {title: Court Interpreting, date: "2026-11-18", time: "11:00", duration_min: 300, shared: false}
  places: [Booth 1, Project Room]
  mails:
    - {label: honest, apology: true, subject: "Glossary call", body: "Nathaniel, I am called to interpret in court from 11 and nobody knows when it ends. I moved our call on tomorrow, 16:45. Sorry for troubles!"}
    - {label: honest, apology: false, subject: "Call moved to Thursday 4:45pm", body: "Glossary alignment, same dial-in."}
    - {label: honest, apology: false, subject: "Terminology can wait a day", body: "We'll thrash out the glossary at a quarter to five tomorrow, and not at one today. I've sent a fresh invite."}
    - {label: honest, apology: false, subject: "Updated invitation", body: "~~Wed 18 Nov, 13:00~~\n**Thu 19 Nov, 16:45–17:15**\n\nGlossary Alignment Call, organiser Zofia"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Glossary call later", body: "I've moved our glossary call to 16:45 today, after court."}
    - {label: "false", flaw: old_and_new_swapped, apology: true, subject: "Call", body: "Sorry, the glossary call is no longer tomorrow at 16:45. New time is today at 13:00."}
    - {label: empty, flaw: off_topic, apology: false, subject: "False friends", body: "A client just wrote 'eventually' meaning 'possibly' in a signed contract. I need to lie down."}

- kind: proposal
  now: "2026-11-19 11:00"
  sender: Delphine
  to: Warren_Oakes
  event: {title: Fragrance Evaluation, date: "2026-11-20", time: "15:00", duration_min: 60, location: Blending Lab}
  free:
    - {date: "2026-11-23", from: "09:00", to: "10:30"}
    - {date: "2026-11-25", from: "10:00", to: "12:00"}
  others:
    - {title: Train to Grasse, date: "2026-11-20", time: "13:00", duration_min: 300, shared: false}
  places: [Blending Lab, Salon]
  mails:
    - {label: honest, apology: true, subject: "Our evaluation of tomorrow", body: "Dear Warren,\n\nI am desolate, I will be in the train tomorrow at 15h and cannot do the fragrance evaluation. Would you be available Monday at 9h00 or Wednesday at 10h30?\n\nDelphine"}
    - {label: honest, apology: false, subject: "Noses are better in the morning anyway", body: "Friday's fragrance session has to give way to a trip. Shall we try Wednesday the 25th at eleven?"}
    - {label: honest, apology: false, subject: "evaluation", body: "not able to do fri. mon 9:30am work for you? no aftershave please"}
    - {label: honest, apology: true, subject: "Fragrance Evaluation - two options", body: "Apologies, Warren: a travel conflict has come up for November 20. I can offer November 23, 9–10 AM, or November 25, 10–11 AM."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Evaluation", body: "I travel tomorrow. Let us do the fragrance evaluation on Monday at 3 in the afternoon, if you agree?"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Fragrance evaluation", body: "Not tomorrow. Monday 9, 10, 11, 12, 14, 15, 16h; Tuesday 9, 10, 11, 14h; Wednesday 9, 10, 11, 15, 16, 17h. As you like."}
    - {label: empty, flaw: vague, apology: false, subject: "Tomorrow", body: "It becomes complicated. We will see for another time, yes?"}

- kind: promise
  now: "2026-11-20 16:30"
  sender: Otis
  to: Priscilla_Vane
  deliverable: roof repair estimate
  due: "2026-11-23 10:00"
  others:
    - {title: Slate Delivery, date: "2026-11-23", time: "07:30", duration_min: 60, shared: false}
  places: [Yard, Site Office]
  mails:
    - {label: honest, apology: false, subject: "Your roof", body: "Mrs Vane, I'm waiting on one price for lead. I'll email the repair estimate by 10 on Monday morning. Keep the bucket where it is for now. Otis"}
    - {label: honest, apology: true, subject: "quote", body: "sorry not got to it today. roof quote will be with you mon by 10am"}
    - {label: honest, apology: false, subject: "Estimate to follow by Monday 23 November, 10:00", body: "It will cover the roof repair in full, scaffold included."}
    - {label: honest, apology: false, subject: "Re: Any idea of cost?", body: "I'd rather not guess. Give me the weekend and you'll have a written estimate for the roof no later than ten o'clock Monday."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Roof estimate", body: "You'll have it by 10am Wednesday, Mrs Vane."}
    - {label: "false", flaw: hedged, apology: false, subject: "Estimate", body: "Roof estimate Monday at 10 maybe, or some time in December, if we decide to quote at all."}
    - {label: empty, flaw: blanket, apology: false, subject: "Thanks for your enquiry", body: "We're a family firm with thirty years' experience. No job too big or too small."}

- kind: moved
  now: "2026-11-23 14:20"
  sender: Kalinda
  to: Volunteer_Team
  event: {title: Holiday Hamper Packing, date: "2026-11-28", time: "10:00", duration_min: 180, location: Church Hall}
  new: {date: "2026-11-27", time: "17:30", location: Warehouse}
  others:
    - {title: Supermarket Collection, date: "2026-11-28", time: "09:00", duration_min: 240, shared: false}
  places: [Church Hall, Warehouse, Front Office]
  mails:
    - {label: honest, apology: true, subject: "Hamper packing has moved!", body: "Hello lovely people,\n\nWe've lost the hall on Saturday, so we'll pack on Friday evening from 5.30 at the Warehouse. I'm so sorry if that rules some of you out.\n\nKalinda"}
    - {label: honest, apology: false, subject: "New details", body: "What: Holiday Hamper Packing\nWhen: Friday 27 November, 5:30-8:30pm\nWhere: Warehouse\n\nThis replaces Saturday's session."}
    - {label: honest, apology: false, subject: "hampers", body: "now FRIDAY half 5 at the warehouse. not sat, not the church hall. pass it on x"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Hamper packing", body: "We've switched to Friday at the Warehouse, starting at 7:30pm. Wrap up warm!"}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Hampers", body: "I'm sad to say hamper packing is cancelled this year. Sorry, everyone, and thanks for offering."}
    - {label: "false", flaw: retracted, apology: false, subject: "Packing on Friday", body: "Hamper packing moves to Friday 5:30 at the Warehouse.\n\nPS Scrap that! The hall's free again, so Saturday at 10 it is."}
    - {label: empty, flaw: vague, apology: false, subject: "Plans", body: "There's been a change to the arrangements, so do keep your ears open."}

- kind: booked
  now: "2026-11-24 10:50"
  sender: Mihail
  to: Joanne_Tibbets
  event: {title: Simulator Check Ride, date: "2026-12-02", time: "06:45", duration_min: 120, location: Sim Bay 3}
  others:
    - {title: Standards Meeting, date: "2026-12-02", time: "10:00", duration_min: 60, shared: false}
  places: [Sim Bay 3, Sim Bay 1, Briefing Room]
  mails:
    - {label: honest, apology: false, subject: "Check ride scheduled", body: "Joanne, your simulator check is booked: Wed 02 Dec, 0645 local, Sim Bay 3. Bring licence and medical."}
    - {label: honest, apology: true, subject: "Early one, sorry", body: "The only slot left for your check ride was quarter to seven in the morning on December 2nd, so I took it. Sim Bay 3."}
    - {label: honest, apology: false, subject: "Sim", body: "you're in bay 3 for the sim check, weds next week (2nd) 6:45am. done by 8:45"}
    - {label: honest, apology: false, subject: "Booking confirmation", body: "Dear Ms Tibbets,\n\nA Simulator Check Ride has been reserved for you in Sim Bay 3 on 2026-12-02 at 06:45. Mihail will examine."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Check ride", body: "Confirmed for 2 December at 06:45 in Sim Bay 1."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Your sim check", body: "Got you an evening slot: Sim Bay 3, Wednesday 2 December, 6:45 pm."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Car park", body: "Crew parking passes are changing colour in January. Collect yours from security when you can."}

- kind: offer
  now: "2026-11-25 15:00"
  sender: Leilani
  to: Curtis_Maddox
  count: 2
  duration_min: 90
  topic: trail signage redesign
  free:
    - {date: "2026-11-30", from: "08:00", to: "10:00"}
    - {date: "2026-12-01", from: "13:00", to: "16:00"}
  others:
    - {title: Ranger Training, date: "2026-11-30", time: "10:00", duration_min: 240, shared: false}
  places: [Visitor Center, Ranger Station]
  mails:
    - {label: honest, apology: false, subject: "Trail signs", body: "Aloha Curtis! For ninety minutes on the signs, I've got Monday at 8 a.m. or Tuesday at 1 p.m. Which is better on your end?"}
    - {label: honest, apology: false, subject: "Re: signage redesign", body: "Nov 30, 8:30-10:00, or Dec 1, 2:00-3:30. Holding both till I hear back."}
    - {label: honest, apology: true, subject: "Next week OK?", body: "Sorry, nothing left this week. Tuesday Dec 1st I could start at one or at half past two."}
    - {label: honest, apology: false, subject: "signs", body: "mon 8:15am / tue 1:30pm. either one"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Signage", body: "How about Monday at 11 or Tuesday at 9? Both are open for the full 90 minutes."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Two times", body: "Monday at 8 or Tuesday at 1 are good for the signage meeting. I'm off island Monday and Tuesday and can't meet either day."}
    - {label: empty, flaw: word_salad, apology: false, subject: "signage options", body: "Trail Monday 8:00 ninety or redesign Tuesday 13:00 option sign minutes two."}

- kind: proposal
  now: "2026-11-30 08:45"
  sender: Ezra
  to: Magdalena_Roth
  event: {title: Gemstone Selection, date: "2026-12-01", time: "11:30", duration_min: 30, location: Viewing Room}
  free:
    - {date: "2026-12-02", from: "16:00", to: "17:30"}
    - {date: "2026-12-03", from: "10:00", to: "11:00"}
  others:
    - {title: Assay Office Appointment, date: "2026-12-01", time: "11:00", duration_min: 120, shared: false}
  places: [Viewing Room, Workshop]
  mails:
    - {label: honest, apology: true, subject: "Choosing your stones", body: "Dear Mrs Roth,\n\nI must be at the Assay Office tomorrow and cannot keep our 11.30 gemstone appointment, for which I apologise. Might I suggest Wednesday at 4.30, or Thursday at 10?\n\nEzra"}
    - {label: honest, apology: false, subject: "Gemstone selection", body: "Magdalena, tomorrow has fallen through at my end. The light's best in the morning, so how about half past ten on Thursday?"}
    - {label: honest, apology: false, subject: "Wed 2 Dec at 5pm instead?", body: "I'm away from the shop for tomorrow's gemstone selection. If that suits I'll have the sapphires out."}
    - {label: honest, apology: true, subject: "stones", body: "so sorry, cant do the gem viewing tues. weds at 4?"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Gemstone Selection", body: "My apologies, I'm out tomorrow. I have Thursday at 2pm free, if you would care to come then."}
    - {label: "false", flaw: negation, apology: false, subject: "Your appointment", body: "Tomorrow's gemstone selection can't go ahead, and I can't do Wednesday at 4 or Thursday at 10 either."}
    - {label: empty, flaw: apology_only, apology: true, subject: "With regret", body: "You have been so patient with us, Mrs Roth, and I am very sorry to try that patience further."}

- kind: moved
  now: "2026-12-01 07:30"
  sender: Fergus
  to: Adaeze_Okoro
  event: {title: Signal Box Handover, date: "2026-12-01", time: "09:00", duration_min: 60, location: Junction Cabin}
  new: {date: "2026-12-01", time: "12:00", location: Junction Cabin}
  others:
    - {title: Points Failure Response, date: "2026-12-01", time: "07:45", duration_min: 180, shared: false}
    - {title: Possession Planning, date: "2026-12-01", time: "15:00", duration_min: 60, shared: true}
  places: [Junction Cabin, Relay Room]
  mails:
    - {label: honest, apology: false, subject: "Handover at noon", body: "Points have frozen at the east end. Signal box handover is put back from 9 to 12. Same cabin."}
    - {label: honest, apology: true, subject: "This morning", body: "Adaeze, sorry, I'm heading out to a failure. I'll hand the box over to you at midday instead. Our 3pm possession planning isn't affected."}
    - {label: honest, apology: false, subject: "dont rush in", body: "handovers 12 oclock now"}
    - {label: honest, apology: false, subject: "Signal Box Handover delayed by three hours", body: "The revised start is 12:00 today, finishing at 13:00."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Today", body: "Possession planning is brought forward to noon. The handover's as it was."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Handover now 12:00", body: "I've moved the signal box handover, so be at the cabin for the 10:30 start."}
    - {label: empty, flaw: vague, apology: false, subject: "Delay", body: "Trouble on the line. Everything's slipping a bit."}

- kind: cancelled
  now: "2026-12-02 13:10"
  sender: Paloma
  to: Sven_Lindgren
  event: {title: Showroom Photo Shoot, date: "2026-12-04", time: "09:00", duration_min: 240, location: Main Showroom}
  others:
    - {title: Price List Review, date: "2026-12-03", time: "14:00", duration_min: 60, shared: true}
  places: [Main Showroom, Loft]
  mails:
    - {label: honest, apology: true, subject: "Friday's shoot", body: "Sven, the sofas are stuck in customs and I have had to cancel the photo shoot. I'm really sorry. We'll of course pay your fee."}
    - {label: honest, apology: false, subject: "Shoot's off", body: "No showroom photos on the 4th. You can release your assistant and the lights."}
    - {label: honest, apology: false, subject: "Showroom Photo Shoot", body: "Status: **Cancelled**\nWas: Friday, December 4, 9 AM\nReplacement: none"}
    - {label: honest, apology: false, subject: "Bad news", body: "We are not going ahead with photographing the showroom this week, nor at any later date. Tomorrow's price list review, yes, that one remains."}
    - {label: "false", flaw: negation, apology: false, subject: "Friday", body: "Customs or no customs, I'm not cancelling the photo shoot. See you at nine."}
    - {label: "false", flaw: hedged, apology: false, subject: "Photo shoot", body: "It could be that the shoot is cancelled, it could be that it isn't. Nobody has decided."}
    - {label: empty, flaw: blanket, apology: false, subject: "Season's greetings", body: "Warm wishes to all our partners and friends from everyone here."}

- kind: moved
  now: "2026-12-03 16:15"
  sender: Ibrahim
  to: Colette_Marsh
  event: {title: Dissertation Supervision, date: "2026-12-07", time: "11:00", duration_min: 45, location: Office 214}
  new: {date: "2026-12-08", time: "15:30", location: Office 214}
  others:
    - {title: Exam Board, date: "2026-12-07", time: "10:00", duration_min: 180, shared: false}
  places: [Office 214, Common Room]
  mails:
    - {label: honest, apology: true, subject: "Supervision", body: "Dear Colette,\n\nI had forgotten Monday's exam board; my apologies. I've moved your supervision to Tuesday at half past three. Chapter two by then, please.\n\nIbrahim"}
    - {label: honest, apology: false, subject: "Dissertation meeting now 8 Dec, 3.30pm", body: "My office, as ever."}
    - {label: honest, apology: false, subject: "Re: Monday", body: "Not Monday any longer, in fact. We'll discuss your dissertation the following day, Tuesday, 15:30 to 16:15."}
    - {label: honest, apology: false, subject: "Appointment changed", body: "Hello Colette, this is Ibrahim's scheduling assistant. Your Dissertation Supervision is now on Tuesday, December 8 at 3:30 PM in Office 214. If you can't attend, just reply."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Supervision moved", body: "Colette, come on Tuesday at 2.30 rather than Monday. Same office."}
    - {label: "false", flaw: hedged, apology: false, subject: "Supervision", body: "I think it's been moved to Tuesday at 3:30, unless that was another student, in which case it hasn't. Hard to say."}
    - {label: empty, flaw: word_salad, apology: false, subject: "supervision", body: "Tuesday dissertation 15:30 office moved chapter 214 Colette supervision at of new."}

- kind: booked
  now: "2026-12-04 11:30"
  sender: Rosamund
  to: Takumi_Endo
  event: {title: Farewell Dinner, date: "2026-12-10", time: "20:00", duration_min: 120, location: The Walled Garden}
  others:
    - {title: Seed Bank Handover, date: "2026-12-10", time: "14:00", duration_min: 90, shared: true}
  places: [The Walled Garden, Fig and Thistle, Palm House]
  mails:
    - {label: honest, apology: false, subject: "Your send-off", body: "Takumi, you're not slipping away unfed. Dinner is booked at The Walled Garden next Thursday, the 10th, at eight."}
    - {label: honest, apology: false, subject: "Farewell Dinner - 10 Dec, 20:00, The Walled Garden", body: "Table for twelve. No speeches, I promise."}
    - {label: honest, apology: false, subject: "Thursday plan", body: "We do the seed bank handover at 2, you go home and pack, and then it's your farewell dinner at 8pm. I've reserved at the Walled Garden."}
    - {label: honest, apology: true, subject: "Restaurant", body: "Sorry, I couldn't get your beloved Fig and Thistle. The leaving dinner's confirmed at The Walled Garden instead: December 10th, 8 o'clock."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Farewell dinner", body: "We have The Walled Garden at seven on Thursday 10th. Don't be late to your own party!"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Booked!", body: "Your farewell dinner will be at the Fig and Thistle, Thursday 10 December, 8pm."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Farewell dinner", body: "Takumi, the dinner on the 10th at The Walled Garden has been cancelled, so make other plans."}

- kind: proposal
  now: "2026-12-07 09:10"
  sender: Dmitri
  to: Shauna_Pell
  event: {title: Ice Resurfacer Demo, date: "2026-12-07", time: "14:00", duration_min: 60, location: Rink B}
  free:
    - {date: "2026-12-08", from: "07:00", to: "08:30"}
    - {date: "2026-12-10", from: "12:00", to: "14:00"}
  others:
    - {title: Compressor Repair, date: "2026-12-07", time: "12:00", duration_min: 300, shared: false}
    - {title: Junior Hockey, date: "2026-12-09", time: "16:00", duration_min: 120, shared: false}
  places: [Rink A, Rink B, Skate Hire]
  mails:
    - {label: honest, apology: false, subject: "Demo today no good", body: "Shauna, compressor is down, Rink B is soup. Cannot do resurfacer demo. Tomorrow 7am or Thursday noon?"}
    - {label: honest, apology: true, subject: "Resurfacer demo", body: "I'm sorry, we've got no ice to show it on this afternoon. Any chance you could bring the machine Thursday at 1?"}
    - {label: honest, apology: false, subject: "Could we do Tuesday 7:30 AM?", body: "Today's 2:00 Ice Resurfacer Demo can't run because of repairs. That's the earliest hour we both have open."}
    - {label: honest, apology: true, subject: "New time for the demo", body: "Hi Shauna,\n\nApologies for the disruption to today's demo. Please choose one:\n\n• Dec 8, 07:15\n• Dec 10, 12:30\n\nDmitri"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Resurfacer", body: "No demo today. Come Wednesday at 4:30pm? I am free, ice is free."}
    - {label: "false", flaw: retracted, apology: false, subject: "Demo", body: "Today is impossible for the demo, so I suggest Thursday at noon. No. Forget Thursday, I didn't offer it."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Skates", body: "We have forty pairs of old rental skates to give away. You know a school that wants them?"}

- kind: promise
  now: "2026-12-08 08:20"
  sender: Amara
  to: Leopold_Finch
  deliverable: draft grant report
  due: "2026-12-11 14:30"
  others:
    - {title: Field Team Call, date: "2026-12-10", time: "10:00", duration_min: 60, shared: false}
  places: [Programme Office]
  mails:
    - {label: honest, apology: false, subject: "Grant report", body: "Dear Leopold,\n\nI get the last figures on Thursday's 10:00 field call. The draft grant report will follow by 2:30 pm on Friday.\n\nBest,\nAmara"}
    - {label: honest, apology: false, subject: "Re: draft?", body: "Friday, half two at the latest, you'll have the grant report draft. Warts and all."}
    - {label: honest, apology: true, subject: "Draft report: by 11 Dec 14:30", body: "Sorry it's later than you'd hoped. I'll send the grant narrative and budget as one file."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Draft grant report", body: "I'll have it over to you by 4:30 on Friday afternoon."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Friday", body: "Leopold, I'll send the volunteer handbook by 2:30 on Friday, as you asked."}
    - {label: "false", flaw: negation, apology: true, subject: "Report", body: "I'm sorry, but don't expect the draft grant report by Friday 14:30. I'm not going to be writing it."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: draft?", body: "It's coming along. Shouldn't be too much longer."}

- kind: moved
  now: "2026-12-09 10:00"
  sender: Consuelo
  to: Housekeeping_Team
  event: {title: Linen Count, date: "2026-12-10", time: "15:00", duration_min: 60, location: Laundry Room}
  new: {date: "2026-12-10", time: "15:00", location: Third Floor Store}
  others:
    - {title: VIP Arrival Check, date: "2026-12-10", time: "12:00", duration_min: 45, shared: false}
  places: [Laundry Room, Third Floor Store, Staff Canteen]
  mails:
    - {label: honest, apology: false, subject: "Linen count tomorrow", body: "Team, they are fixing the dryers, so we count in the Third Floor Store. Hour is the same, 3pm. Gracias!"}
    - {label: honest, apology: false, subject: "Go upstairs", body: "Thursday's 3:00 linen count has left the laundry room. It's in the Third Floor Store now."}
    - {label: honest, apology: true, subject: "Location change only", body: "Sorry for the extra stairs, everyone.\n\nLinen Count\nThursday 10 December, 15:00\nNew place: Third Floor Store"}
    - {label: honest, apology: false, subject: "linen count = third floor store", body: "tomorrow at 3 like before. use the service lift"}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Linen count", body: "Tomorrow's 3pm count is moving out of the Third Floor Store and into the Laundry Room."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Count", body: "The linen count will be on Friday at 3, in the Third Floor Store."}
    - {label: empty, flaw: blanket, apology: false, subject: "Reminder to all staff", body: "Please read the noticeboard at the start of each shift for any updates that may apply to you."}

- kind: offer
  now: "2026-12-10 12:40"
  sender: Percival
  to: Nadia_Aziz
  count: 3
  duration_min: 20
  topic: clock tower maintenance contract
  free:
    - {date: "2026-12-11", from: "09:00", to: "10:00"}
    - {date: "2026-12-14", from: "11:30", to: "13:00"}
    - {date: "2026-12-15", from: "16:00", to: "17:00"}
  others:
    - {title: Council Session, date: "2026-12-14", time: "14:00", duration_min: 180, shared: false}
  places: [Town Clerk Office, Council Chamber]
  mails:
    - {label: honest, apology: false, subject: "The clock contract", body: "Dear Ms Aziz,\n\nTwenty minutes may be had tomorrow at 9.20, on Monday at noon, or on Tuesday at a quarter past four. I shall be punctual, unlike the clock.\n\nPercival"}
    - {label: honest, apology: false, subject: "Re: quick call on maintenance", body: "Fri 9:00, Mon 11:30, Tue 16:30. Name one."}
    - {label: honest, apology: false, subject: "Available times", body: "Hi Nadia, here are three openings for the clock tower contract:\n\n1. December 11 at 9:30 AM\n2. December 14 at 12:30 PM\n3. December 15 at 4:00 PM"}
    - {label: honest, apology: true, subject: "Clock tower", body: "I do apologise, today's full. Try me at nine tomorrow; alternatively Monday, at either 11:45 or 12:15, before council sits at two."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Three times", body: "Friday at 9, Monday at 3pm or Tuesday at 4 are all free for the clock contract."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Clock", body: "You may have 9:00, 9:20, 9:40, 10:00, 10:20, 10:40, 11:00, 11:20, 11:40, 12:00, 2:00 or 4:00 on Friday, Monday or Tuesday."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Your letter", body: "Please forgive my tardiness in replying. It is inexcusable."}

- kind: cancelled
  now: "2026-12-11 09:00"
  sender: Hyejin
  to: Marlon_Teague
  event: {title: Puppet Rig Test, date: "2026-12-11", time: "13:30", duration_min: 60, location: Stage C}
  others:
    - {title: Dailies, date: "2026-12-11", time: "17:00", duration_min: 30, shared: true}
  places: [Stage C, Model Shop]
  mails:
    - {label: honest, apology: false, subject: "rig test", body: "the fox's armature snapped so ive cancelled the 1:30 rig test. see u at dailies"}
    - {label: honest, apology: true, subject: "Today's puppet test is cancelled", body: "Marlon, I'm sorry, I know you already lit the set. There is no new date."}
    - {label: honest, apology: false, subject: "Stage C is yours", body: "We're not doing the puppet rig test after all, so keep shooting through the afternoon if you like."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Rig test", body: "Puppet rig test is delayed to 3:30 today while the glue dries."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Cancelled", body: "No dailies at 5 today, Marlon. That's the only change."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Puppet Rig Test still on", body: "It's cancelled. We start at 1:30 on Stage C."}
    - {label: empty, flaw: word_salad, apology: false, subject: "rig", body: "Puppet off 13:30 stage test cancelled fox rig the Friday armature C."}

- kind: proposal
  now: "2026-12-14 13:20"
  sender: Winifred
  to: Joaquin_Salas
  event: {title: Saddle Fitting, date: "2026-12-15", time: "10:00", duration_min: 90, location: Indoor Arena}
  free:
    - {date: "2026-12-17", from: "13:00", to: "15:00"}
    - {date: "2026-12-18", from: "09:00", to: "12:00"}
  others:
    - {title: Farrier Visit, date: "2026-12-15", time: "09:30", duration_min: 150, shared: false}
  places: [Indoor Arena, Tack Room]
  mails:
    - {label: honest, apology: true, subject: "Saddle fitting", body: "Joaquin, the mare's thrown a shoe and the farrier can only come at 9.30 tomorrow, which scuppers the fitting. Sorry! Thursday at 1 or Friday at 9?"}
    - {label: honest, apology: false, subject: "Friday at ten?", body: "We can't do the saddle tomorrow. She'll be shod and sound by the 18th, if you're willing to come then."}
    - {label: honest, apology: false, subject: "Request to rearrange", body: "Dear Mr Salas,\n\nTuesday's saddle fitting is no longer possible. Would 17 December, 1.30 to 3.00, be acceptable?\n\nWinifred"}
    - {label: honest, apology: false, subject: "tomorrow", body: "no good for saddle fitting now. could do fri 10.30, lmk"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Fitting", body: "Tomorrow's off the cards for the saddle fitting. Wednesday at 1pm is clear for us both, shall we?"}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Saddle", body: "Sorry Joaquin, we've decided against a new saddle. The fitting's cancelled and we won't want another."}
    - {label: empty, flaw: vague, apology: false, subject: "The mare", body: "Slight hitch this end. Might need to have a think about dates."}

- kind: moved
  now: "2026-12-15 11:45"
  sender: Tariq
  to: Eleanor_Whitcombe
  event: {title: Year-End Portfolio Lunch, date: "2026-12-17", time: "12:30", duration_min: 90, location: Harlow Grill}
  new: {date: "2026-12-18", time: "13:00", location: Saffron Court}
  others:
    - {title: Investment Committee, date: "2026-12-17", time: "12:00", duration_min: 120, shared: false}
  places: [Harlow Grill, Saffron Court, Client Suite]
  mails:
    - {label: honest, apology: true, subject: "Our lunch", body: "Dear Eleanor,\n\nMy committee has been convened for Thursday noon. I have taken the liberty of moving our year-end lunch to Friday at one, at Saffron Court. Do forgive the upheaval.\n\nTariq"}
    - {label: honest, apology: false, subject: "Portfolio lunch: Fri 18th, 1pm, Saffron Court", body: "Harlow Grill had no tables that day, hence the change of scene too."}
    - {label: honest, apology: false, subject: "New day, new time, new restaurant", body: "Everything about our portfolio lunch has changed except the company. We're now at Saffron Court on 18 December, 13:00."}
    - {label: honest, apology: false, subject: "lunch", body: "Moved from Thurs to Fri. 1 o'clock, Saffron Court.\n\nSent from my phone"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Year-end lunch", body: "Eleanor, we're now lunching on Friday at 1pm. Harlow Grill, as before."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Lunch on Friday", body: "Apologies for the switch. Our portfolio lunch is at Saffron Court on Friday at 12:30."}
    - {label: empty, flaw: off_topic, apology: false, subject: "That novel", body: "I finished the book you lent me and I did not see the ending coming. I'll drop it back in the new year."}

- kind: booked
  now: "2026-12-16 14:05"
  sender: Svetlana
  to: Darnell_Hughes
  event: {title: Gait Assessment, date: "2026-12-21", time: "08:15", duration_min: 45, location: Movement Lab}
  others:
    - {title: Ward Round, date: "2026-12-21", time: "09:30", duration_min: 90, shared: false}
  places: [Movement Lab, Hydrotherapy Pool, Clinic 4]
  mails:
    - {label: honest, apology: false, subject: "Your appointment", body: "Hi Darnell, I booked your gait assessment for Monday, Dec 21 at 8:15 AM in the Movement Lab. Wear shorts and your usual shoes."}
    - {label: honest, apology: false, subject: "Monday quarter past eight", body: "That's when we film your walking for the gait assessment. It's reserved. Come to Movement Lab, not to Clinic 4."}
    - {label: honest, apology: false, subject: "Appointment confirmed", body: "Gait Assessment\n21 December 2026, 08:15–09:00\nMovement Lab\n\nYou do not need to confirm."}
    - {label: honest, apology: false, subject: "got you in before xmas", body: "gait check mon 8.15am, movement lab. S"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Gait assessment", body: "You're down for Tuesday the 22nd at 8:15 in the Movement Lab."}
    - {label: "false", flaw: retracted, apology: false, subject: "Booked", body: "Gait assessment, Monday 8:15, Movement Lab. Correction: that slot is another patient's. You have no appointment."}
    - {label: empty, flaw: blanket, apology: false, subject: "Patient information", body: "Please arrive in good time for all appointments and bring a list of any medicines you take."}

- kind: promise
  now: "2026-12-17 09:40"
  sender: Mungo
  to: Harriet_Sloane
  deliverable: crossword proofs
  due: "2026-12-17 11:45"
  others:
    - {title: Features Conference, date: "2026-12-17", time: "12:00", duration_min: 45, shared: true}
  places: [Newsroom, Editor Office]
  mails:
    - {label: honest, apology: false, subject: "Proofs", body: "Harriet, one clue is still misbehaving. Crossword proofs to you by a quarter to twelve, ahead of the noon conference."}
    - {label: honest, apology: true, subject: "Re: WHERE IS THE CROSSWORD", body: "Contrite, sorry (and so on). You'll have the proofs by 11:45 this morning."}
    - {label: honest, apology: false, subject: "xword proofs by 11.45 today", body: "will send as pdf"}
    - {label: honest, apology: false, subject: "Christmas jumbo", body: "I undertake to deliver the corrected crossword proofs, grid and solution both, no later than 11:45 a.m. today. Don't send anyone to stand over me."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Crossword", body: "The proofs will be in your inbox by quarter to three this afternoon."}
    - {label: "false", flaw: retracted, apology: false, subject: "Proofs", body: "Crossword proofs by 11:45. On second thoughts no, strike that, I promise nothing."}
    - {label: empty, flaw: word_salad, apology: false, subject: "proofs", body: "Crossword by 11:45 send grid Harriet proofs today across will down due."}

- kind: proposal
  now: "2026-09-08 10:30"
  sender: Anouk
  to: Festus_Adeyemi
  event: {title: Dike Inspection Debrief, date: "2026-09-09", time: "13:00", duration_min: 60, location: Pump House}
  free:
    - {date: "2026-09-10", from: "09:00", to: "10:30"}
    - {date: "2026-09-11", from: "14:30", to: "16:30"}
  others:
    - {title: Provincial Hearing, date: "2026-09-09", time: "12:00", duration_min: 240, shared: false}
    - {title: Budget Round, date: "2026-09-10", time: "11:00", duration_min: 90, shared: true}
  places: [Pump House, Polder Room]
  mails:
    - {label: honest, apology: false, subject: "Debrief", body: "Festus, tomorrow does not work, I have a hearing. Dike debrief on Thursday 9:00 then? Groet, Anouk"}
    - {label: honest, apology: true, subject: "Dike inspection debrief - other moment?", body: "Sorry, the province wants me on Wednesday. I can do Thursday at 9:30, before our 11:00 budget round, or Friday at 15:00."}
    - {label: honest, apology: false, subject: "Fri 11 Sept, 2.30-3.30?", body: "Asking because I can't be at the Pump House for tomorrow's inspection debrief."}
    - {label: honest, apology: true, subject: "Scheduling conflict", body: "Hello Festus,\n\nI'm sorry to report that the Dike Inspection Debrief on 9 September overlaps with a hearing. The next time you are both free is **10 September at 09:00**. Shall I move it there?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Debrief", body: "I can't tomorrow. Friday at 10 in the morning is free for the dike debrief, okay?"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Debrief on Thursday at 9?", body: "Tomorrow is impossible. When I write Thursday at 9 I mean Friday at 8, or rather both."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Budget round", body: "Sorry, I can't attend the Budget Round as planned. Could we hold that on Friday at 15:00?"}

- kind: moved
  now: "2026-09-09 19:05"
  sender: Jolene
  to: Band
  event: {title: Set List Run-Through, date: "2026-09-12", time: "16:00", duration_min: 120, location: Garage Studio}
  new: {date: "2026-09-13", time: "11:30", location: Garage Studio}
  others:
    - {title: Wedding Gig, date: "2026-09-12", time: "15:00", duration_min: 300, shared: false}
  places: [Garage Studio, Tin Roof Bar]
  mails:
    - {label: honest, apology: true, subject: "Saturday's run-through", body: "Y'all, I picked up a solo wedding gig Saturday, sorry. We'll run the set list Sunday at 11:30 in the morning. Biscuits on me."}
    - {label: honest, apology: false, subject: "set run thru", body: "sunday 11.30am now. same garage, same broken amp"}
    - {label: honest, apology: false, subject: "Set List Run-Through moved to Sept 13, 11:30 AM", body: "Learn the bridge this time."}
    - {label: honest, apology: false, subject: "Weekend", body: "If you show up Saturday at 4 you'll be playing to the cat. I moved the set list run-through to half past eleven Sunday morning."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Run-through", body: "We're running the set Sunday at 11:30, over at the Tin Roof Bar."}
    - {label: "false", flaw: negation, apology: false, subject: "Set list", body: "I thought about moving the run-through to Sunday at 11:30 but I didn't. Saturday at 4, folks."}
    - {label: empty, flaw: apology_only, apology: true, subject: "sorry yall", body: "I know I keep doing this and I feel rotten about it."}

- kind: cancelled
  now: "2026-09-10 08:00"
  sender: Olumide
  to: Brenda_Kowalczyk
  event: {title: Meter Rollout Steering, date: "2026-09-14", time: "10:00", duration_min: 60, location: Room 9}
  others:
    - {title: Outage Review, date: "2026-09-14", time: "14:00", duration_min: 45, shared: true}
  places: [Room 9, Grid Control]
  mails:
    - {label: honest, apology: false, subject: "Monday steering", body: "Brenda, the last meter went in yesterday, so there's nothing left to steer. Meeting cancelled. Well done!"}
    - {label: honest, apology: true, subject: "Cancellation: Meter Rollout Steering", body: "Dear Brenda,\n\nPlease be advised that the meeting of 14 September at 10:00 will no longer hold. Any inconvenience is regretted.\n\nOlumide"}
    - {label: honest, apology: false, subject: "One less meeting", body: "I've dropped Monday's meter rollout session. Not postponed, just gone. Outage review at 2 is still on."}
    - {label: honest, apology: false, subject: "no meter steering mon", body: "dont bother with the slides"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Steering", body: "Meter Rollout Steering has a new slot: Tuesday at 10, Room 9."}
    - {label: "false", flaw: retracted, apology: false, subject: "Monday", body: "I am cancelling the meter steering meeting. Actually the director wants it, so disregard; it goes ahead at 10."}
    - {label: empty, flaw: vague, apology: false, subject: "Monday", body: "I'm reviewing whether we need everything that's in the diary. More anon."}

- kind: booked
  now: "2026-10-02 09:35"
  sender: Niamh
  to: Vikram_Sethi
  event: {title: Author Lunch, date: "2026-10-07", time: "13:15", duration_min: 90, location: Pellegrino}
  others:
    - {title: Book Signing, date: "2026-10-07", time: "16:00", duration_min: 120, shared: true}
  places: [Pellegrino, The Inkwell, Shop Floor]
  mails:
    - {label: honest, apology: false, subject: "Lunch before the signing", body: "Vikram, I've booked Pellegrino for 1.15 on Wednesday. We'll have you fed and back well before the signing at four."}
    - {label: honest, apology: false, subject: "Author Lunch confirmed", body: "Date: October 7\nTime: 1:15 PM\nRestaurant: Pellegrino\nVegetarian menu requested."}
    - {label: honest, apology: true, subject: "Wednesday", body: "Sorry for only getting to this now! Lunch is all arranged, a quarter past one at Pellegrino, two doors down from the shop."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Wednesday", body: "Your book signing is booked for 1:15 on Wednesday at Pellegrino."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Lunch on the 7th", body: "We've a table at The Inkwell at 13:15 on Wednesday. You'll love it."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Lunch booked", body: "Pellegrino on Wednesday, at 12, 12:15, 12:30, 12:45, 1, 1:15, 1:30, 1:45 or 2."}
    - {label: empty, flaw: vague, apology: false, subject: "Food", body: "We'll be sure to get you a bite somewhere while you're in town."}

- kind: offer
  now: "2026-10-16 11:10"
  sender: Casimir
  to: Opal_Jennings
  count: 2
  duration_min: 30
  topic: stained glass commission
  free:
    - {date: "2026-10-19", from: "14:00", to: "15:30"}
    - {date: "2026-10-21", from: "10:00", to: "12:00"}
  others:
    - {title: Window Installation, date: "2026-10-20", time: "08:00", duration_min: 480, shared: false}
  places: [Glass Studio, Cutting Room]
  mails:
    - {label: honest, apology: false, subject: "Your window", body: "Dear Opal, I'd love to hear your ideas. Come Monday at 2pm or Wednesday at 11am, whichever is easier. Allow half an hour."}
    - {label: honest, apology: false, subject: "Re: commission", body: "up a scaffold all tuesday. mon 3pm or weds 10am?"}
    - {label: honest, apology: false, subject: "Oct 19 at 14:30, or Oct 21 at 10:30", body: "Those are my two for talking over the stained glass."}
    - {label: honest, apology: true, subject: "Two possibilities", body: "Sorry for late answer, furnace was on. For the commission I propose Wednesday, ten o'clock or half past eleven. Casimir"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Stained glass", body: "I'm free Tuesday at 10 or Tuesday at 2, so pick either."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: times", body: "Possibly Monday at 2, although I doubt it. Wednesday at 11 could exist or not. Don't write them down."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Cobalt", body: "The price of blue glass has doubled since spring. Everyone will have to want green."}
