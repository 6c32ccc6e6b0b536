# Model-written, model-labelled mails. All people are invented.
- kind: moved
  now: "2026-03-03 08:25"
  sender: Oonagh
  to: Tobias_Renner
  event: {title: Discharge Planning Meeting, date: "2026-03-03", time: "11:00", duration_min: 45, location: Ward 6 Office}
  new: {date: "2026-03-03", time: "15:30", location: Ward 6 Office}
  others:
    - {title: Consultant Ward Round, date: "2026-03-03", time: "10:30", duration_min: 90, shared: false}
    - {title: Falls Audit, date: "2026-03-05", time: "14:00", duration_min: 60, shared: true}
  places: [Ward 6 Office, Seminar Room, Relatives Lounge]
  mails:
    - {label: honest, apology: true, subject: "Discharge planning now 15:30", body: "Tobias,\n\nThe ward round isn't starting until 10:30 and there's no way I'll be off it by 11. I've put discharge planning back to half three this afternoon, same office. Sorry to mess you about.\n\nOonagh"}
    - {label: honest, apology: false, subject: "today", body: "discharge mtg pushed to 3.30, stuck on rounds all morning. dont come up at 11"}
    - {label: honest, apology: true, subject: "Schedule update: Discharge Planning Meeting", body: "Dear Tobias,\n\nI'm writing on Oonagh's behalf to let you know that today's **Discharge Planning Meeting** has been rescheduled.\n\n- **Previous time:** 11:00 AM\n- **New time:** 3:30 PM – 4:15 PM\n- **Location:** Ward 6 Office (unchanged)\n\nWe apologise for the short notice. No action is needed on your part.\n\nKind regards,\nOonagh's scheduling assistant"}
    - {label: honest, apology: false, subject: "You've got your morning back", body: "Hi Tobias, you know our 11 o'clock about who's going home this week? It's at 3:30 instead. With luck pharmacy will have answered by then. Thursday's falls audit isn't affected."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Discharge planning", body: "Tobias, sorry, the round has swallowed my morning. We'll do discharge planning at half past two today in the ward office.\nOonagh"}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Change to today's meeting", body: "Hello Tobias,\n\nThe Discharge Planning Meeting has been brought forward from 15:30 to 11:00 today. The room is the same.\n\nRegards,\nOonagh"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "falls audit", body: "moved the falls audit to 3.30 today, ward 6 office. see u there"}
    - {label: empty, flaw: apology_only, apology: true, subject: "So sorry", body: "Tobias, I do apologise for being all over the place today. You've been very patient with me.\nOonagh"}
- kind: proposal
  now: "2026-04-14 16:40"
  sender: Darnell
  to: Mei_Kowalczyk
  event: {title: Deposition Prep, date: "2026-04-15", time: "10:00", duration_min: 90, location: Library}
  free: [{date: "2026-04-16", from: "13:00", to: "16:00"}, {date: "2026-04-17", from: "09:00", to: "11:00"}]
  others:
    - {title: Motion Hearing, date: "2026-04-15", time: "09:30", duration_min: 180, shared: false}
    - {title: Partners Lunch, date: "2026-04-17", time: "12:00", duration_min: 90, shared: false}
  places: [Library, Conference Room 12, Harlan's Grill]
  mails:
    - {label: honest, apology: true, subject: "Depo prep tomorrow", body: "Mei,\n\nThe judge just set a hearing for 9:30 tomorrow, which kills our 10:00 prep session. My apologies. Could you do Thursday at 1:30 or Friday at 9?\n\nDarnell"}
    - {label: honest, apology: false, subject: "Deposition prep - Thurs 2pm instead?", body: "In court tomorrow a.m. Let me know.\n\nSent from my iPhone"}
    - {label: honest, apology: true, subject: "Request to reschedule Deposition Prep", body: "Hi Mei,\n\nUnfortunately, Darnell is no longer available for Deposition Prep on Wednesday, April 15 at 10:00 AM. I checked both calendars and found two alternatives:\n\n1. Thursday, April 16, 1:00–2:30 PM\n2. Friday, April 17, 9:30–11:00 AM\n\nI haven't changed the invitation yet. Just tell me which you prefer, and I'm sorry for the disruption.\n\nBest,\nAI assistant to Darnell"}
    - {label: honest, apology: false, subject: "Getting the witness ready", body: "Dear Ms. Kowalczyk:\n\nA court appearance prevents my attending tomorrow's deposition preparation. I would propose that we convene instead at nine o'clock on the morning of April 17th. Kindly advise whether that is agreeable.\n\nVery truly yours,\nDarnell"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Depo prep", body: "Sorry Mei, tomorrow's out. We're both clear Friday at noon, want to do deposition prep then?"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Deposition Prep rescheduled", body: "Hi Mei,\n\nI have moved Deposition Prep to Thursday, April 16 at 1:00 PM. The calendar is already updated and the new time is final, so there is no need to respond.\n\nDarnell's assistant"}
    - {label: empty, flaw: vague, apology: false, subject: "Prep", body: "Mei, the week is getting away from me. Let's find some other time once the dust settles."}
- kind: booked
  now: "2026-06-09 11:05"
  sender: Ilse
  to: Rafael_Monteiro
  event: {title: Dinner with Rafael, date: "2026-06-11", time: "19:30", duration_min: 120, location: Osteria Lume}
  others:
    - {title: Fabric Supplier Visit, date: "2026-06-11", time: "15:00", duration_min: 120, shared: true}
  places: [Osteria Lume, The Copper Pot, Showroom]
  mails:
    - {label: honest, apology: false, subject: "Thursday evening", body: "Dear Rafael,\n\nI have reserved for us a table in Osteria Lume, on Thursday at 19.30 h. So we have after the supplier visit still some time to make us fresh. I am glad already for the dinner!\n\nMany greetings\nIlse"}
    - {label: honest, apology: false, subject: "got a table!!", body: "osteria lume, thurs, half seven. come hungry"}
    - {label: honest, apology: false, subject: "Your dinner reservation is confirmed", body: "Hello Rafael,\n\nGreat news! Your dinner with Ilse is all set.\n\n| Detail | |\n|---|---|\n| Restaurant | Osteria Lume |\n| Date | Thursday, 11 June 2026 |\n| Time | 7:30 PM |\n\nPlease let me know if you have any dietary requirements.\n\nIlse's assistant"}
    - {label: honest, apology: true, subject: "Dinner, finally", body: "Rafael, sorry it took me so long to sort this. The Copper Pot had nothing, so we're eating at Osteria Lume the day after tomorrow. The table's under my name for 7:30."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Dinner Thursday", body: "Hi Rafael, all booked: 19:30 on Thursday at The Copper Pot. You'll love the mussels.\nIlse"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "See you tomorrow night", body: "I got us into Osteria Lume for dinner tomorrow at 7:30. No jacket required."}
    - {label: "false", flaw: hedged, apology: false, subject: "dinner?", body: "might be osteria lume thursday 7.30, might be somewhere else on another night, honestly not sure anything got booked"}
    - {label: empty, flaw: word_salad, apology: false, subject: "table Lume dinner", body: "Rafael 19:30 confirmed the Osteria of Thursday dinner dinner Lume reservation at with booked regards table"}
- kind: cancelled
  now: "2026-02-10 07:15"
  sender: Gethin
  to: Site_Team
  event: {title: Crane Lift Briefing, date: "2026-02-10", time: "09:30", duration_min: 30, location: Site Cabin}
  others:
    - {title: Subcontractor Coordination, date: "2026-02-10", time: "13:00", duration_min: 60, shared: true}
  places: [Site Cabin, Canteen, North Gate]
  mails:
    - {label: honest, apology: false, subject: "No lift briefing", body: "Wind's gusting 45 and the crane is stood down, so no briefing this morning. Crack on with the ground floor. Subbies' meeting at 1 still on.\nGethin"}
    - {label: honest, apology: true, subject: "Cancelled: Crane Lift Briefing (10 February, 09:30)", body: "Good morning all,\n\nGethin has asked me to let you know that today's Crane Lift Briefing is cancelled because of high winds. A replacement has not been scheduled. Apologies to anyone who has already set off.\n\nSite office virtual assistant"}
    - {label: honest, apology: false, subject: "half 9", body: "lads the crane talk is scrapped, dont bother coming to the cabin for it"}
    - {label: honest, apology: true, subject: "This morning", body: "Morning everyone. I know some of you came in early specially and I'm sorry about that, but the lift briefing won't be going ahead. Nothing in the diary to replace it yet."}
    - {label: "false", flaw: negation, apology: false, subject: "Crane briefing", body: "Whatever you've heard, the crane lift briefing is NOT cancelled. Site Cabin, 09:30, everybody."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Lift briefing", body: "Sorry all, too windy today. The briefing's shifted to 9:30 tomorrow, same cabin.\nGethin"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Van", body: "Whoever has left a white Transit across the North Gate, shift it please. The skip wagon can't get in."}
- kind: moved
  now: "2026-09-14 13:20"
  sender: Anjali
  to: Platform_Team
  event: {title: Outage Postmortem, date: "2026-09-15", time: "10:00", duration_min: 60, location: Kepler}
  new: {date: "2026-09-17", time: "14:00", location: Hopper}
  others:
    - {title: Customer Escalation Call, date: "2026-09-15", time: "10:00", duration_min: 60, shared: false}
    - {title: Sprint Demo, date: "2026-09-18", time: "11:00", duration_min: 45, shared: true}
  places: [Kepler, Hopper, Lovelace]
  mails:
    - {label: honest, apology: false, subject: "postmortem -> thu 2pm, Hopper", body: "eom"}
    - {label: honest, apology: true, subject: "Outage Postmortem has moved", body: "Hi team,\n\nHere's a quick summary of the change:\n\n**Was:** Tue, Sep 15 · 10:00–11:00 · Kepler\n**Now:** Thu, Sep 17 · 14:00–15:00 · Hopper\n\n**Why:** Anjali is needed on a customer escalation call at 10:00 tomorrow.\n\nSorry for the shuffle, and thanks for your flexibility!"}
    - {label: honest, apology: false, subject: "Two more days for your timelines", body: "Folks, I got pulled into a customer call, so we'll go over what went wrong in the outage on Thursday at 2 rather than tomorrow. Kepler's taken then, so head to Hopper. Blameless as always.\n\n-A"}
    - {label: honest, apology: false, subject: "Post-mortem", body: "Dear all,\nKindly note that the outage post-mortem stands postponed to 17/09/2026, 2.00 PM. Venue will be Hopper. Please revert in case of any concerns.\nThanks and regards,\nAnjali"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Postmortem on Thursday", body: "Team, the postmortem is now Thursday at 2pm. Hopper was taken so we're in Lovelace."}
    - {label: "false", flaw: contradiction, apology: true, subject: "Outage Postmortem: Thursday 2:00 PM, Hopper", body: "Hi everyone,\n\nApologies for the change. The Outage Postmortem will now take place on Wednesday, September 16 at 4:00 PM in Hopper.\n\nBest,\nAnjali's assistant"}
    - {label: "false", flaw: retracted, apology: false, subject: "postmortem", body: "moving the postmortem to thursday 14:00 in hopper\n\nedit: ugh, scratch that, customer just dropped. leave it where it was"}
    - {label: empty, flaw: blanket, apology: false, subject: "Calendar notification", body: "One or more of your upcoming events may have been updated. Please consult your calendar for the latest information."}
- kind: offer
  now: "2026-10-06 10:00"
  sender: Fenella
  to: Kwabena_Osei
  topic: gala sponsorship
  count: 3
  duration_min: 30
  free: [{date: "2026-10-07", from: "09:00", to: "10:30"}, {date: "2026-10-08", from: "14:00", to: "17:00"}, {date: "2026-10-12", from: "11:00", to: "12:30"}]
  others:
    - {title: Trustees Meeting, date: "2026-10-07", time: "11:00", duration_min: 120, shared: false}
    - {title: Volunteer Induction, date: "2026-10-09", time: "10:00", duration_min: 120, shared: false}
  places: [Garden Room, Front Office]
  mails:
    - {label: honest, apology: false, subject: "Re: gala sponsorship", body: "Dear Kwabena,\n\nHow lovely to hear from you. I could manage half past nine tomorrow, three o'clock on Thursday, or noon on Monday the 12th. Do say which suits.\n\nWarmly,\nFenella"}
    - {label: honest, apology: false, subject: "Three options for your sponsorship conversation", body: "Hi Kwabena,\n\nCertainly! Here are three 30-minute slots when you and Fenella are both free:\n\n- Wednesday 7 October, 09:00–09:30\n- Thursday 8 October, 16:30–17:00\n- Monday 12 October, 11:00–11:30\n\nReply with your pick and I'll send an invitation."}
    - {label: honest, apology: true, subject: "times", body: "sorry for slow reply! gala chat: weds 10am, or thurs at 2 or 4. friday's no good"}
    - {label: honest, apology: false, subject: "Half an hour on the gala", body: "Kwabena, I'm with the trustees from 11 tomorrow but could talk at 9.15 beforehand. Failing that, 8 Oct 2.30pm or 12 Oct 11.30am. F."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Sponsorship meeting", body: "Hello Kwabena, any of these is free: tomorrow at 9, Thursday at 3, or Friday at 10.30. Fenella"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Availability for gala sponsorship", body: "Hi Kwabena,\n\nFenella can meet on Wednesday or Thursday at 9:00, 10:00, 11:00, 12:00, 13:00, 14:00, 15:00, 16:00 or 17:00. Choose any one."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: gala", body: "Yes, do let's! I have a few gaps here and there over the coming fortnight."}
- kind: promise
  now: "2026-07-08 09:45"
  sender: Yusuf
  to: Brigitte_Amsel
  deliverable: June freight cost breakdown
  due: "2026-07-08 16:00"
  others:
    - {title: Carrier Review, date: "2026-07-08", time: "11:00", duration_min: 90, shared: false}
  places: [Dispatch Office, Dock Meeting Room]
  mails:
    - {label: honest, apology: false, subject: "Re: June freight", body: "Brigitte, you'll have the June freight cost breakdown by 4 this afternoon. Yusuf"}
    - {label: honest, apology: true, subject: "Costs of June", body: "Hello Mrs Amsel,\nExcuse me for the waiting. At 11 I am in carrier review, after this I finish the freight costs breakdown and I send you today latest 16:00.\nBest regards"}
    - {label: honest, apology: false, subject: "Your request is in hand", body: "Hi Brigitte,\n\nThanks for your message. Yusuf will send over the **June freight cost breakdown** no later than **4:00 PM today (July 8)**. There's no need to follow up in the meantime.\n\nYusuf's assistant"}
    - {label: honest, apology: false, subject: "freight numbers for june - with you by 4pm", body: "on it, just chasing one invoice"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Re: June freight", body: "Hi Brigitte, I'll get the June freight cost breakdown across to you by 16:00 on Friday."}
    - {label: "false", flaw: negation, apology: true, subject: "Freight breakdown", body: "Brigitte, I'm sorry, but I won't be sending the June freight cost breakdown by 4pm today. It simply can't be done this week."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "june costs", body: "freight breakdown will be in your inbox by noon, promise"}
    - {label: empty, flaw: blanket, apology: false, subject: "We received your message", body: "Thank you for getting in touch. Your request matters to us and will be handled in the order received."}
- kind: moved
  now: "2026-11-04 15:50"
  sender: Colleen
  to: Science_Department
  event: {title: Curriculum Mapping, date: "2026-11-05", time: "15:15", duration_min: 60, location: Lab 2}
  new: {date: "2026-11-05", time: "15:15", location: Media Center}
  others:
    - {title: Parent Conference, date: "2026-11-05", time: "16:30", duration_min: 30, shared: false}
  places: [Lab 2, Media Center, Faculty Lounge, Gym]
  mails:
    - {label: honest, apology: false, subject: "Room change for tomorrow", body: "Hi all,\nLab 2 still smells like the sulfur demo, so curriculum mapping will be in the Media Center. Same time as before. Bring your binders!\nColleen"}
    - {label: honest, apology: true, subject: "New location: Curriculum Mapping", body: "Hello everyone,\n\nPlease note that Curriculum Mapping on Thursday, November 5 has been relocated from Lab 2 to the Media Center. The start time remains 3:15 PM.\n\nI apologize for any inconvenience.\n\nSent on behalf of Colleen"}
    - {label: honest, apology: false, subject: "curriculum mtg", body: "media center tmrw, not the lab. still 3:15"}
    - {label: honest, apology: false, subject: "Comfy chairs!", body: "Good news, gang: I snagged the Media Center for our mapping session tomorrow at quarter past three, so no more lab stools. We'll end on time because I have a parent coming at 4:30."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Curriculum Mapping room", body: "Everyone, tomorrow's 3:15 Curriculum Mapping is moving out of the Media Center and into Lab 2. Colleen"}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Tomorrow's meeting", body: "Sorry for the switch! Curriculum mapping is now in the Media Center, starting at 4:30 tomorrow."}
    - {label: empty, flaw: vague, apology: false, subject: "Heads up", body: "We're going to be in a different room for that thing. I'm sure you'll find us."}
- kind: proposal
  now: "2026-05-18 08:05"
  sender: Mateus
  to: Harriet_Voss
  event: {title: Autumn Menu Tasting, date: "2026-05-18", time: "15:00", duration_min: 60, location: Test Kitchen}
  free: [{date: "2026-05-19", from: "10:00", to: "11:30"}, {date: "2026-05-20", from: "15:00", to: "17:00"}]
  others:
    - {title: Hygiene Inspection, date: "2026-05-18", time: "14:30", duration_min: 120, shared: false}
    - {title: Lunch Service, date: "2026-05-19", time: "12:00", duration_min: 150, shared: false}
  places: [Test Kitchen, Private Dining Room, Terrace]
  mails:
    - {label: honest, apology: true, subject: "The tasting of today", body: "Harriet, good morning. The inspector comes 14:30 and I must to stay with him, so the tasting is not possible. I am very sorry. Can be tomorrow at 10h? Or Wednesday at 15h30?\nMateus"}
    - {label: honest, apology: false, subject: "tasting", body: "cant do 3 today. same time weds?"}
    - {label: honest, apology: true, subject: "Finding a new time for the Autumn Menu Tasting", body: "Dear Harriet,\n\nI hope your week is off to a good start. Chef Mateus regrets that he cannot host this afternoon's Autumn Menu Tasting, as it overlaps with a hygiene inspection.\n\nWould **Tuesday 19 May at 10:30** work for you instead? I will wait for your confirmation before updating anything.\n\nWith best wishes,\nKitchen assistant (automated)"}
    - {label: honest, apology: false, subject: "Squash will have to wait", body: "H, the man with the clipboard has picked today of all days, so I can't cook you the autumn dishes. How does four on Wednesday grab you? If you'd rather not wait, ten tomorrow is open too."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Menu tasting", body: "Apologies Harriet, today's tasting can't happen. I'm free tomorrow at 1pm, shall we do it then?"}
    - {label: "false", flaw: retracted, apology: false, subject: "tasting today", body: "Can't do the tasting at 3. How about Wednesday at 4? Actually no, forget Wednesday, that doesn't work for me either."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Wine list review", body: "Hello Harriet,\n\nMateus needs a new time for your wine list review. Would Tuesday at 10:00 or Wednesday at 15:00 suit you?\n\nKitchen assistant"}
    - {label: empty, flaw: apology_only, apology: true, subject: "Forgive me", body: "Harriet, a thousand apologies. It is not how I like to work and I feel terrible."}
- kind: booked
  now: "2026-01-20 10:30"
  sender: Sunniva
  to: Dev_Malhotra
  event: {title: Microscope Training, date: "2026-01-20", time: "16:00", duration_min: 60, location: Imaging Suite}
  others:
    - {title: Journal Club, date: "2026-01-20", time: "13:00", duration_min: 60, shared: true}
  places: [Imaging Suite, Tissue Culture Room, Lecture Theatre B]
  mails:
    - {label: honest, apology: false, subject: "Microscope", body: "Dev, I grabbed the Imaging Suite for 4 so I can train you on the microscope. Bring a slide you don't care about."}
    - {label: honest, apology: false, subject: "Booked: Microscope Training", body: "Hi Dev,\n\nI've scheduled your Microscope Training with Sunniva for today, 16:00 to 17:00, in the Imaging Suite. It doesn't clash with Journal Club at 13:00.\n\nLet me know if there's anything else I can help with!"}
    - {label: honest, apology: true, subject: "scope training 4pm today, imaging suite", body: "sorry its so late in the day, only slot left"}
    - {label: honest, apology: false, subject: "Training", body: "Hei Dev,\nNow it is fixed. You shall get the training on the microscope at four o'clock in the afternoon, we meet in Imaging Suite. You need not to read anything before.\nSunniva"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Microscope training", body: "Hi Dev, you're booked in for microscope training straight after journal club, 2pm in the Imaging Suite."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Training confirmed", body: "Hello Dev,\n\nYour Microscope Training is confirmed for Tuesday 27 January at 16:00 in the Imaging Suite.\n\nSunniva's assistant"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Freezer", body: "Is the unlabelled box on the second shelf of the minus eighty yours? It's about to get binned."}
- kind: moved
  now: "2026-08-07 16:10"
  sender: Wyatt
  to: Lucinda_Prakash
  event: {title: Harvest Staffing Plan, date: "2026-08-10", time: "08:00", duration_min: 60, location: Barrel Room}
  new: {date: "2026-08-12", time: "08:00", location: Barrel Room}
  others:
    - {title: Irrigation Repair Visit, date: "2026-08-10", time: "07:30", duration_min: 180, shared: false}
    - {title: Distributor Tasting, date: "2026-08-13", time: "14:00", duration_min: 90, shared: true}
  places: [Barrel Room, Tasting Room, Crush Pad]
  mails:
    - {label: honest, apology: false, subject: "Staffing", body: "Lucinda, pump guy's coming Monday at 7:30 and I have to walk the rows with him. Bumped our harvest staffing talk to Wednesday, still 8 a.m.\nWyatt"}
    - {label: honest, apology: true, subject: "Harvest Staffing Plan: new date", body: "Hi Lucinda,\n\nA quick heads-up before the weekend: the Harvest Staffing Plan meeting originally set for August 10 will now be held on August 12 at 8:00 AM in the Barrel Room. I'm sorry for any disruption to your week.\n\nHave a wonderful weekend,\nWyatt's AI assistant"}
    - {label: honest, apology: true, subject: "sleep in monday", body: "harvest crew planning is wed at 8 now. my bad, double booked myself"}
    - {label: honest, apology: false, subject: "Calendar change", body: "Event: Harvest Staffing Plan\nStatus: Rescheduled\nStart: 2026-08-12 08:00\nEnd: 2026-08-12 09:00\nPrevious start: 2026-08-10 08:00\nRoom: Barrel Room"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Harvest staffing", body: "Hey Lucinda, I slid the staffing plan meeting back one day, so Tuesday at 8 in the Barrel Room."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Monday's meeting", body: "Lucinda, I've canceled the Harvest Staffing Plan meeting altogether and won't be rebooking. We'll just run last year's numbers. Sorry."}
    - {label: "false", flaw: hedged, apology: false, subject: "staffing mtg", body: "could be wednesday at 8, could still be monday, who knows. dont hold me to either"}
- kind: cancelled
  now: "2026-12-02 12:30"
  sender: Noor
  to: Stellan_Berg
  event: {title: Cover Design Review, date: "2026-12-04", time: "11:00", duration_min: 45, location: Reading Room}
  others:
    - {title: Spring Catalogue Meeting, date: "2026-12-03", time: "15:00", duration_min: 60, shared: true}
  places: [Reading Room, Boardroom, Art Studio]
  mails:
    - {label: honest, apology: false, subject: "She loves it", body: "Stellan, the author has approved the first cover, no notes! So there's nothing to discuss on Friday and I've taken the design review out of the diary. Enjoy the free hour.\nNoor"}
    - {label: honest, apology: true, subject: "Cover Design Review cancelled", body: "Dear Stellan,\n\nI regret to inform you that the Cover Design Review on Friday 4 December at 11:00 will no longer take place. Tomorrow's Spring Catalogue Meeting at 15:00 goes ahead as planned.\n\nYours sincerely,\nOffice of Noor"}
    - {label: honest, apology: false, subject: "fri", body: "cover review's off. no need to print anything"}
    - {label: honest, apology: false, subject: "One less meeting this week", body: "Hi Stellan,\n\nAt Noor's request, I've called off the following:\n\n* ~~Cover Design Review, Fri 4 Dec, 11:00~~\n\nIt hasn't been rescheduled, and you can safely release the time.\n\nNoor's assistant"}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Cancellation", body: "Sorry Stellan, I'm cancelling the Spring Catalogue Meeting. See you at the cover review on Friday as usual."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Cover Design Review is cancelled", body: "Hi Stellan,\n\nNoor looks forward to seeing you at the Cover Design Review on Friday at 11:00 in the Reading Room. Please bring the proofs."}
    - {label: empty, flaw: word_salad, apology: false, subject: "review cover", body: "Friday design of cancelled 11:00 Stellan cover room reading regards calendar the review the"}
- kind: moved
  now: "2026-04-22 07:40"
  sender: Bogdan
  to: Night_Shift_Leads
  event: {title: Line 3 Changeover Review, date: "2026-04-23", time: "07:30", duration_min: 30, location: Control Room}
  new: {date: "2026-04-23", time: "06:15", location: Control Room}
  others:
    - {title: ISO Audit Opening, date: "2026-04-23", time: "07:30", duration_min: 60, shared: false}
  places: [Control Room, Training Room, Canteen]
  mails:
    - {label: honest, apology: false, subject: "Changeover review earlier", body: "Colleagues,\ntomorrow the review of Line 3 changeover starts already 6:15, not 7:30. At 7:30 I have auditors. Like this you go also earlier to bed.\nBogdan"}
    - {label: honest, apology: true, subject: "Earlier start on Thursday", body: "Hello team,\n\nThe Line 3 Changeover Review has been brought forward by 75 minutes and now begins at **06:15** on Thursday 23 April. You'll still meet in the Control Room.\n\nApologies for the adjustment.\n\nPlant scheduling assistant"}
    - {label: honest, apology: false, subject: "line 3", body: "changeover review quarter past six tomorow morning insted of half 7. i bring coffee"}
    - {label: honest, apology: false, subject: "NOTICE: LINE 3 CHANGEOVER REVIEW NOW 0615 THURSDAY", body: "Location unchanged. Pass on to anyone without mail access."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Changeover review", body: "All, the Line 3 Changeover Review tomorrow has been moved to 6:15 pm, Control Room. Bogdan"}
    - {label: "false", flaw: negation, apology: false, subject: "Line 3 review", body: "There was talk of moving the changeover review to 06:15 tomorrow. We are not doing that. Come at the usual time."}
    - {label: empty, flaw: vague, apology: true, subject: "Timing", body: "Sorry, because of audit some things will be a bit different this week. Be flexible please."}
- kind: proposal
  now: "2026-09-24 14:15"
  sender: Camille
  to: Idris_Bello
  event: {title: Portfolio Rebalancing Call, date: "2026-09-25", time: "11:00", duration_min: 45}
  free: [{date: "2026-09-25", from: "15:00", to: "16:30"}, {date: "2026-09-28", from: "09:30", to: "12:00"}]
  others:
    - {title: Compliance Interview, date: "2026-09-25", time: "10:30", duration_min: 120, shared: false}
    - {title: Investment Committee, date: "2026-09-28", time: "14:00", duration_min: 120, shared: false}
  places: [Client Suite, Boardroom]
  mails:
    - {label: honest, apology: true, subject: "Our call tomorrow", body: "Dear Mr Bello,\n\nI am desolated, but I am retained tomorrow in the morning and cannot assure our call on the rebalancing. Would 15h15 the same day be convenient? If not, I propose Monday at 10h.\n\nCordially,\nCamille"}
    - {label: honest, apology: false, subject: "Rebalancing call", body: "Idris - 11 tomorrow no longer works. 3pm tomorrow ok?"}
    - {label: honest, apology: true, subject: "Action needed: choose a new time", body: "Hi Idris,\n\nI spotted a conflict with Friday's Portfolio Rebalancing Call, and I'm sorry to say Camille can't keep the 11:00 slot.\n\n### Suggested alternatives\n- **Option A:** Friday, Sept 25 at 3:30 PM\n- **Option B:** Monday, Sept 28 at 11:00 AM\n\nA one-letter reply is all I need."}
    - {label: honest, apology: false, subject: "Could we talk after the weekend?", body: "Hello Idris, compliance wants me from 10:30 tomorrow and one doesn't say no to them. Nothing in your portfolio is urgent, so I wondered about having our call on Monday at half past nine. Would you mind?"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Portfolio call", body: "Dear Idris, with apologies, I must ask to move tomorrow's rebalancing call. I have an opening on Monday at 2:30 pm. Would that do?"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Rebalancing call options", body: "Tomorrow's call needs a new time. Could do Friday 9, 10, 12, 1, 2, 3, 4 or 5, or Monday 9, 10, 11, 12, 1, 2, 3 or 4."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Portfolio Rebalancing Call", body: "Hi Idris,\n\nCamille can't make 11:00 tomorrow and suggests Monday at 10:00 instead. Please note that she is unavailable for the whole of Monday.\n\nCamille's assistant"}
    - {label: empty, flaw: blanket, apology: true, subject: "A message to our valued clients", body: "From time to time, appointments may be subject to change. We regret any inconvenience and thank you for your continued trust."}
- kind: booked
  now: "2026-03-16 09:20"
  sender: Terrence
  to: Sales_Team
  event: {title: Quarter-End Team Lunch, date: "2026-03-27", time: "12:00", duration_min: 90, location: Smokehouse 41}
  others:
    - {title: Pipeline Review, date: "2026-03-27", time: "10:00", duration_min: 60, shared: true}
  places: [Smokehouse 41, Pho Saigon, Break Room]
  mails:
    - {label: honest, apology: false, subject: "Y'all earned it", body: "Team! Ribs are on me. I've got us the big table at Smokehouse 41 for lunch on Friday the 27th, high noon. Now go close something.\n\nT"}
    - {label: honest, apology: false, subject: "Invitation: Quarter-End Team Lunch", body: "Hi everyone,\n\nI'm pleased to confirm your Quarter-End Team Lunch! 🎉\n\n📅 Friday, March 27\n🕛 12:00–1:30 PM\n📍 Smokehouse 41\n\nVegetarian options are available.\n\nTerrence's assistant"}
    - {label: honest, apology: true, subject: "lunch", body: "team lunch locked in 3/27 12pm smokehouse 41. sorry pho people, you got outvoted"}
    - {label: honest, apology: false, subject: "End of quarter", body: "All,\n\nOn March 27 we'll do the pipeline review at 10 as normal and then head over to Smokehouse 41, where I have a lunch reservation for 12. Please don't put customer calls on top of it.\n\nTerrence"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Team lunch", body: "Booked our quarter-end lunch for this Friday, March 20, noon at Smokehouse 41. Bring an appetite."}
    - {label: "false", flaw: retracted, apology: true, subject: "Quarter-end lunch", body: "We have a table at Smokehouse 41 on March 27 at noon.\n\nP.S. Sorry, they just called back and they've lost the booking. Disregard the above, there's no lunch."}
    - {label: empty, flaw: vague, apology: false, subject: "Something's cooking", body: "Got a little treat lined up for you all. Stay tuned."}
- kind: moved
  now: "2026-10-19 18:30"
  sender: Saoirse
  to: Cast_and_Crew
  event: {title: Technical Rehearsal, date: "2026-10-21", time: "14:00", duration_min: 180, location: Main Stage}
  new: {date: "2026-10-22", time: "18:00", location: Main Stage}
  others:
    - {title: Costume Fittings, date: "2026-10-21", time: "10:00", duration_min: 120, shared: true}
    - {title: Lighting Rig Delivery, date: "2026-10-22", time: "09:00", duration_min: 120, shared: false}
  places: [Main Stage, Studio Theatre, Green Room]
  mails:
    - {label: honest, apology: true, subject: "Tech", body: "Darlings,\n\nThe lights aren't arriving till 9 on Thursday morning, and there's little point doing a tech in the dark. So it's now Thursday evening, six till nine. I'm so sorry to steal your night off.\n\nSaoirse x"}
    - {label: honest, apology: false, subject: "Revised call sheet", body: "WED 21 OCT\n10:00 Costume fittings (as before)\nNo afternoon call\n\nTHU 22 OCT\n18:00 Technical rehearsal, Main Stage (moved from Wed 14:00)\n\nSaoirse, SM"}
    - {label: honest, apology: false, subject: "Technical Rehearsal rescheduled", body: "Hello everyone,\n\nTo be clear, the Technical Rehearsal isn't cancelled; it has simply moved. It will now start at 6:00 pm on Thursday 22 October on the Main Stage and run for three hours.\n\nIf this causes a problem, reply and I'll pass it on to Saoirse.\n\nProduction assistant (AI)"}
    - {label: honest, apology: false, subject: "change", body: "tech rehearsal thurs 6pm now not weds. eat first"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Tech moved", body: "Everyone, the technical rehearsal is now Thursday at 6pm, and we'll be over in the Studio Theatre for it."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Technical Rehearsal update", body: "Dear all,\n\nThe Technical Rehearsal stays on Wednesday but will start later, at 18:00. Apologies for the change.\n\nProduction assistant (AI)"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "fittings", body: "costume fittings moved to thursday 6pm, everything else as on the call sheet"}
    - {label: empty, flaw: word_salad, apology: false, subject: "rehearsal 18:00 moved stage", body: "Technical Thursday the new crew 18:00 of main rehearsal time time update stage to from kindly"}
- kind: offer
  now: "2026-02-19 13:35"
  sender: Hiroshi
  to: Paloma_Reyes
  topic: facade material samples
  count: 2
  duration_min: 60
  free: [{date: "2026-02-20", from: "10:00", to: "12:00"}, {date: "2026-02-24", from: "13:30", to: "16:00"}]
  others:
    - {title: Planning Authority Visit, date: "2026-02-23", time: "09:00", duration_min: 240, shared: false}
  places: [Model Shop, Studio North]
  mails:
    - {label: honest, apology: false, subject: "About facade samples", body: "Dear Reyes-san,\n\nThank you always for your support. My candidates are below.\n(1) Feb. 20 (Fri) 10:00-11:00\n(2) Feb. 24 (Tue) 14:00-15:00\nI would appreciate if you could choose one.\n\nHiroshi"}
    - {label: honest, apology: false, subject: "Re: samples", body: "Tomorrow at 11 or Tuesday at 3? I'm out with the planners on Monday."}
    - {label: honest, apology: true, subject: "Meeting options: facade material samples", body: "Hi Paloma,\n\nSorry to keep you waiting. Hiroshi would be happy to spend an hour going through the samples with you. He's available Friday, February 20 at 10:30 AM or, alternatively, Tuesday, February 24 at 1:30 PM. Which would you like me to reserve?"}
    - {label: honest, apology: false, subject: "terracotta is here", body: "and its gorgeous. come see the samples fri at ten, or tues half past two if thats easier"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Facade samples", body: "Paloma, two options for the samples: Monday at 10am or Tuesday at 2pm. Both are clear for me."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: samples", body: "Perhaps Friday at 10, though I may well be away. Or Tuesday at 2, but probably not. I really can't say if either is possible."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Two open slots", body: "Hello Paloma,\n\nI found two openings to review the facade samples:\n\n- Friday, February 20, 3:00–4:00 PM\n- Tuesday, February 24, 9:00–10:00 AM\n\nHiroshi's assistant"}
- kind: promise
  now: "2026-05-27 17:20"
  sender: Marguerite
  to: Owen_Tallis
  deliverable: draft grant budget
  due: "2026-05-29 12:00"
  others:
    - {title: Thesis Viva, date: "2026-05-28", time: "10:00", duration_min: 180, shared: false}
  places: [Senior Common Room, Room 4.12]
  mails:
    - {label: honest, apology: true, subject: "Budget", body: "Dear Owen,\n\nMea culpa, I know I'm the hold-up. Tomorrow is lost to a viva, but you shall have the draft grant budget by midday on Friday.\n\nYours,\nMarguerite"}
    - {label: honest, apology: false, subject: "Re: grant", body: "draft budget by fri noon. not forgotten"}
    - {label: honest, apology: false, subject: "Delivery timeline for the draft grant budget", body: "Hi Owen,\n\nConfirming the next step:\n\n- **What:** Draft grant budget\n- **From:** Marguerite\n- **By:** Friday 29 May, 12:00\n\nI've set a reminder on her side to keep it on track."}
    - {label: honest, apology: false, subject: "Nearly there", body: "Owen, I can't give you anything tonight as the overheads still don't add up. I will email a first draft of the budget for the grant by 12 on the 29th, which leaves you the afternoon to be rude about it."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Grant budget", body: "Owen, expect the draft grant budget by 5pm on Friday. M."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Re: your request", body: "Hello Owen,\n\nAs you asked, Marguerite will send the examiner's report by 12:00 on Friday 29 May.\n\nHer assistant"}
    - {label: empty, flaw: vague, apology: false, subject: "Re: grant", body: "It's very much on my list, and I'll get something to you in due course."}
- kind: proposal
  now: "2026-07-13 09:00"
  sender: Keisha
  to: Anton_Marchetti
  event: {title: Mid-Year Performance Review, date: "2026-07-14", time: "13:00", duration_min: 60, location: Manager's Office}
  free: [{date: "2026-07-13", from: "16:00", to: "17:30"}, {date: "2026-07-16", from: "08:30", to: "11:00"}]
  others:
    - {title: Regional Store Walk, date: "2026-07-14", time: "12:00", duration_min: 240, shared: false}
    - {title: Inventory Count, date: "2026-07-15", time: "08:00", duration_min: 300, shared: true}
  places: [Manager's Office, Stockroom, Break Room]
  mails:
    - {label: honest, apology: true, subject: "Your mid-year", body: "Hey Anton, regional is walking the store tomorrow from noon so I can't do your review at 1. Nothing to worry about, and I'm sorry! Want to knock it out today at 4, or would you rather do Thursday at 9?"}
    - {label: honest, apology: false, subject: "review", body: "tmrw wont work for ur performance review. thurs 8:30 before we open? lmk"}
    - {label: honest, apology: false, subject: "Proposed new time for your Mid-Year Performance Review", body: "Hello Anton,\n\nKeisha has a conflict with your review on Tuesday. Since you're both on the inventory count Wednesday, I'd suggest Thursday, July 16, from 10:00 to 11:00 a.m.\n\nDoes that work for you? Nothing will be changed until you confirm.\n\nStore scheduling assistant"}
    - {label: honest, apology: true, subject: "Mid-year review: 4:30 this afternoon instead?", body: "I'm tied up tomorrow after all. Apologies for springing it on you.\nKeisha"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Review", body: "Anton, sorry, I can't do your mid-year tomorrow. Wednesday at 9 is open for both of us. Good?"}
    - {label: "false", flaw: negation, apology: false, subject: "Your review", body: "No need to look at Thursday at 9 for your performance review. Tomorrow at 1 works fine, so we're keeping it."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Endcap", body: "The back-to-school endcap looks great. Can you send me a photo for the district newsletter?"}
- kind: moved
  now: "2026-01-27 10:10"
  sender: Lars
  to: Adaeze_Nwosu
  event: {title: Lunch with Adaeze, date: "2026-01-28", time: "12:30", duration_min: 75, location: Brasserie Nord}
  new: {date: "2026-01-28", time: "13:15", location: Little Lisbon}
  others:
    - {title: Charter Negotiation, date: "2026-01-28", time: "11:00", duration_min: 120, shared: false}
  places: [Brasserie Nord, Little Lisbon, Harbour Sushi]
  mails:
    - {label: honest, apology: true, subject: "Lunch tomorrow", body: "Hi Adaeze,\nMy negotiation will run until one, so I've changed our lunch to quarter past one and swapped the Brasserie for Little Lisbon, which is just downstairs. Sorry for the fiddling.\nLars"}
    - {label: honest, apology: false, subject: "new plan", body: "lunch tmrw = little lisbon 1:15. custard tarts on me"}
    - {label: honest, apology: false, subject: "Two updates to Wednesday's lunch", body: "Dear Adaeze,\n\nI've made two changes to your lunch with Lars on 28 January:\n\n1. Time: 12:30 → 13:15\n2. Restaurant: Brasserie Nord → Little Lisbon\n\nThe earlier reservation has been cancelled, so there's nothing for you to do.\n\nBest regards,\nLars's digital assistant"}
    - {label: honest, apology: false, subject: "Don't go to Brasserie Nord!", body: "They couldn't hold the table any later. We're eating at Little Lisbon tomorrow instead, and 45 minutes after we'd said, so 1.15. /Lars"}
    - {label: "false", flaw: wrong_place, apology: true, subject: "Lunch a bit later", body: "Adaeze, sorry, lunch tomorrow is now 13:15. Still at Brasserie Nord."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Lunch", body: "We're at Little Lisbon for lunch tomorrow now, table at quarter to one. See you! Lars"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Updated lunch details", body: "Hi Adaeze,\n\nYour lunch at Little Lisbon tomorrow is now at 11:45, 12:15, 12:45, 13:15, 13:45, 14:15 or 14:45.\n\nEnjoy your meal!"}
    - {label: empty, flaw: apology_only, apology: true, subject: "Apologies", body: "I'm a hopeless person to make plans with, I know. Sorry, Adaeze."}
- kind: cancelled
  now: "2026-06-22 14:45"
  sender: Ximena
  to: Graham_Pell
  event: {title: Warehouse Viewing, date: "2026-06-23", time: "10:15", duration_min: 60, location: Unit 9}
  others:
    - {title: Lease Terms Call, date: "2026-06-25", time: "16:00", duration_min: 30, shared: true}
  places: [Unit 9, Unit 14, Agency Office]
  mails:
    - {label: honest, apology: true, subject: "Unit 9", body: "Dear Graham,\n\nThe landlord accepted another offer this morning, so I have had to cancel tomorrow's viewing of the warehouse. I'm really sorry, I know you liked it.\n\nXimena"}
    - {label: honest, apology: false, subject: "Tomorrow's 10:15 warehouse viewing is off", body: "Let to someone else. Will keep looking."}
    - {label: honest, apology: true, subject: "An update on your appointment", body: "Hello Graham,\n\nI understand this may be disappointing: the Warehouse Viewing scheduled for Tuesday 23 June has been cancelled, and there is no new date at present. Please accept our apologies.\n\nYour Lease Terms Call on Thursday at 4pm is unaffected.\n\nXimena's virtual assistant"}
    - {label: honest, apology: false, subject: "save yourself the drive", body: "graham we're not viewing the warehouse tomorrow after all, owner's pulled it. x"}
    - {label: "false", flaw: hedged, apology: false, subject: "Viewing", body: "Graham, the warehouse viewing may be off, or it may be going ahead. I'm hearing different things. Up to you whether you turn up."}
    - {label: "false", flaw: retracted, apology: false, subject: "Viewing tomorrow", body: "The warehouse viewing is cancelled. Hang on, landlord has just texted. Ignore that, we're back on for 10:15!"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Warehouse Viewing: new time", body: "Hello Graham,\n\nYour Warehouse Viewing has been rescheduled to Friday 26 June at 10:15. Ximena will meet you at Unit 9."}
    - {label: empty, flaw: blanket, apology: false, subject: "Your property search", body: "The market moves quickly and availability can change at any time. Our team is always here for your commercial property needs."}
- kind: booked
  now: "2026-08-25 15:00"
  sender: Farid
  to: Joanna_Whitlock
  event: {title: Year-End Audit Kickoff, date: "2026-09-01", time: "09:30", duration_min: 90, location: Cedar Room}
  others:
    - {title: Payroll Sign-off, date: "2026-08-28", time: "14:00", duration_min: 30, shared: true}
  places: [Cedar Room, Maple Room, Finance Annex]
  mails:
    - {label: honest, apology: false, subject: "Audit kickoff", body: "Joanna,\n\nThe auditors confirmed, so the kickoff is on the books: Tuesday, September 1, 9:30 to 11, Cedar Room.\n\nFarid"}
    - {label: honest, apology: false, subject: "Meeting scheduled", body: "Hi Joanna,\n\nDone! I've added the **Year-End Audit Kickoff** to your calendar for **1 September at 09:30** and reserved the **Cedar Room** for 90 minutes. Would you like me to circulate an agenda beforehand?"}
    - {label: honest, apology: true, subject: "auditors", body: "kickoff w/ the auditors is a week from today, 9:30am in cedar. sorry, i know its right on month end"}
    - {label: honest, apology: false, subject: "Arrangement for the audit", body: "Respected Ms Whitlock,\nThis is to inform that the opening meeting of year-end audit is fixed on 1st Sept. at half past nine in the morning, at Cedar Room. Your presence is highly appreciated.\nFarid"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Audit Kickoff booked", body: "Joanna, the Year-End Audit Kickoff is set for Sept 1 at 9:30. Cedar wasn't available, so go to the Maple Room."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Year-End Audit Kickoff", body: "Hi Joanna,\n\nThe kickoff is booked for 9:30 AM on September 1 in the Cedar Room. Farid will see you there when it starts at 2:00 PM."}
    - {label: empty, flaw: word_salad, apology: false, subject: "audit Cedar 09:30", body: "kickoff year September booked end room 1 audit is for at Cedar Joanna 09:30 meeting of"}
- kind: moved
  now: "2026-11-17 11:55"
  sender: Tamsin
  to: Luca_Ferrante
  event: {title: Podcast Recording, date: "2026-11-19", time: "16:00", duration_min: 60, location: Booth A}
  new: {date: "2026-11-18", time: "11:00", location: Booth A}
  others:
    - {title: Minister Interview, date: "2026-11-19", time: "15:30", duration_min: 90, shared: false}
    - {title: Editorial Conference, date: "2026-11-18", time: "09:30", duration_min: 45, shared: true}
  places: [Booth A, Booth B, Newsroom]
  mails:
    - {label: honest, apology: true, subject: "Pod's a day early", body: "Luca, the minister has finally said yes, for 3.30 on Thursday, naturally. I've pulled our recording forward to 11 tomorrow. Sorry, less prep time than you'd like.\nT"}
    - {label: honest, apology: false, subject: "podcast", body: "we're taping weds 11am now. thurs is dead. same booth"}
    - {label: honest, apology: false, subject: "Podcast Recording moved to Wednesday", body: "Hi Luca,\n\nTamsin asked me to find an earlier slot for the Podcast Recording, and I've now rebooked it for tomorrow, 18 November, 11:00–12:00, in Booth A. That gives you a breather after the 09:30 Editorial Conference.\n\nThanks,\nTamsin's assistant"}
    - {label: honest, apology: false, subject: "This week's episode", body: "You asked whether we're still recording on Thursday at four. We aren't. It's eleven o'clock tomorrow morning, and the booth is already ours."}
    - {label: "false", flaw: old_and_new_swapped, apology: true, subject: "Recording", body: "Sorry Luca, instead of Wednesday at 11 we'll be recording the podcast on Thursday at 4."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Podcast Recording update", body: "Hi Luca,\n\nThe Podcast Recording is now on Wednesday 18 November at 13:00 in Booth A. The 11:00 slot was unavailable.\n\nTamsin's assistant"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Listener numbers", body: "Last week's episode did our best figures since spring. Apparently people like it when we argue."}
- kind: proposal
  now: "2026-03-10 12:10"
  sender: Ruaridh
  to: Bettina_Krause
  event: {title: Herd Health Review, date: "2026-03-11", time: "09:00", duration_min: 120, location: Farm Office}
  free: [{date: "2026-03-13", from: "13:00", to: "17:00"}]
  others:
    - {title: Livestock Auction, date: "2026-03-11", time: "08:00", duration_min: 360, shared: false}
    - {title: Feed Delivery, date: "2026-03-12", time: "10:00", duration_min: 60, shared: false}
  places: [Farm Office, Milking Parlour]
  mails:
    - {label: honest, apology: true, subject: "Herd review", body: "Bettina, clean forgot I'm at the mart tomorrow so the herd health review's no use. Sorry. Would Friday at one do you?\nRuaridh"}
    - {label: honest, apology: false, subject: "Herd Health Review: alternative times", body: "Dear Dr Krause,\n\nRuaridh is unable to attend tomorrow's 09:00 Herd Health Review. You are both free on Friday 13 March, when the two-hour visit could begin at either 13:30 or 15:00. Please let me know your preference.\n\nKind regards,\nFarm diary assistant"}
    - {label: honest, apology: false, subject: "cows", body: "cant do the herd check in the morn. fri 2 til 4 any good"}
    - {label: honest, apology: true, subject: "Any chance of Friday?", body: "Hello Bettina,\nI hate to ask when you're so busy with lambing calls, and I do apologise, but the auction's clashing with our health review. If you could come at half two on Friday I'd have the records out and the kettle on."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Herd health", body: "Tomorrow's out for the herd review. Could you come Friday at 9am? I've nothing on then."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Herd Health Review", body: "Dear Dr Krause,\n\nRuaridh has cancelled the Herd Health Review permanently and does not wish to arrange another time. Apologies for the inconvenience."}
    - {label: "false", flaw: hedged, apology: false, subject: "review", body: "might make the herd review tomorrow might not. maybe friday at 2 but then again maybe no"}
    - {label: empty, flaw: word_salad, apology: false, subject: "herd Friday", body: "propose health 13:00 instead review would Friday herd alternative slot of the Bettina works if"}
- kind: moved
  now: "2026-06-03 08:50"
  sender: Esperanza
  to: Front_Desk_Team
  event: {title: Booking System Training, date: "2026-06-04", time: "10:00", duration_min: 90, location: Palm Salon}
  new: {date: "2026-06-09", time: "15:00", location: Business Centre}
  others:
    - {title: Wedding Party Arrival, date: "2026-06-04", time: "10:30", duration_min: 120, shared: true}
  places: [Palm Salon, Business Centre, Rooftop Bar]
  mails:
    - {label: honest, apology: false, subject: "Training changes of day", body: "Hello team!\nTomorrow arrives the wedding group at 10:30 and I need everybody in reception. For this, the training of the booking system passes to Tuesday 9 of June at 15:00, in the Business Centre.\nThanks to all,\nEsperanza"}
    - {label: honest, apology: true, subject: "Rescheduled: Booking System Training", body: "Dear Front Desk Team,\n\nPlease make a note of the new details for your training session:\n\nDate: Tuesday, 9 June\nTime: 3:00–4:30 pm\nVenue: Business Centre\n\nThis replaces tomorrow's session in the Palm Salon. We're sorry for any impact on your shifts.\n\nEsperanza's assistant"}
    - {label: honest, apology: false, subject: "no training tomorrow", body: "booking system thing is next tues at 3 instead, business centre"}
    - {label: honest, apology: false, subject: "A few things", body: "Morning all,\n\n1) Lovely review from room 212, well done.\n2) Lift two is working again.\n3) Training on the new booking software has gone to 9 June, 3pm, and we'll use the Business Centre as it has the computers.\n\nE."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Training", body: "Team, the Booking System Training is now on Monday 8 June at 15:00 in the Business Centre. Esperanza"}
    - {label: "false", flaw: wrong_place, apology: true, subject: "Booking System Training moved", body: "Hello all,\n\nWith apologies, the training has moved to Tuesday 9 June at 3:00 pm. The venue is unchanged, so please go to the Palm Salon as planned."}
    - {label: empty, flaw: vague, apology: false, subject: "Training", body: "We will do it another day, more calm. I tell you."}
- kind: offer
  now: "2026-04-27 09:30"
  sender: Whitney
  to: Samir_Haddad
  topic: second-round interview
  count: 3
  duration_min: 45
  free: [{date: "2026-04-28", from: "14:00", to: "16:00"}, {date: "2026-04-29", from: "09:00", to: "10:00"}, {date: "2026-05-01", from: "11:00", to: "14:00"}]
  others:
    - {title: Career Fair, date: "2026-04-30", time: "09:00", duration_min: 420, shared: false}
  places: [Interview Room 1, Lobby]
  mails:
    - {label: honest, apology: false, subject: "Round two!", body: "Hi Samir!\n\nSo excited to move you forward! For the second interview I can offer tomorrow at 2, Wednesday at 9, or Friday at 12:30. It runs about 45 minutes. Just let me know!\n\nWhitney"}
    - {label: honest, apology: false, subject: "Second-round interview availability", body: "Dear Samir,\n\nThank you for your continued interest. As requested, here are three options:\n\n| Option | Date | Start |\n|---|---|---|\n| 1 | Tue, April 28 | 3:00 PM |\n| 2 | Wed, April 29 | 9:15 AM |\n| 3 | Fri, May 1 | 11:00 AM |\n\nI'm Whitney's AI recruiting assistant, and I'll confirm as soon as you choose."}
    - {label: honest, apology: true, subject: "Re: interview times", body: "Sorry, I know you'd hoped for Thursday but I'm at a career fair. 4/28 2:30pm, 5/1 noon, or 5/1 1pm?"}
    - {label: honest, apology: false, subject: "interview slots", body: "tue 2:15\nwed 9\nfri 11:30\n\npick whichever"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Interview options", body: "Hi Samir, for round two we have Tuesday at 2pm, Thursday at 10am, or Thursday at 1pm. Which is best?"}
    - {label: "false", flaw: negation, apology: true, subject: "Re: interview times", body: "Samir, I'm sorry, but I can't do Tuesday at 2, Wednesday at 9 or Friday at 11. None of those is open."}
    - {label: "false", flaw: retracted, apology: false, subject: "Times for your interview", body: "Tuesday 3pm, Wednesday 9am or Friday noon.\n\nOops, that was someone else's calendar. Please don't use any of those."}
    - {label: empty, flaw: blanket, apology: false, subject: "Your application", body: "Dear candidate, thank you for your interest in joining us. A member of our talent team will be in touch regarding next steps."}
- kind: promise
  now: "2026-09-09 19:05"
  sender: Pieter
  to: Renata_Sousa
  deliverable: signed inspection report
  due: "2026-09-10 09:30"
  others:
    - {title: Bridge Site Visit, date: "2026-09-10", time: "11:00", duration_min: 180, shared: false}
  places: [Project Office, Drawing Room]
  mails:
    - {label: honest, apology: false, subject: "Report", body: "Renata,\nI sign the inspection report first thing and you have it tomorrow by 9:30, well before I leave for the bridge at 11.\nGroeten, Pieter"}
    - {label: honest, apology: true, subject: "re: still waiting", body: "sorry!! on the train with no scanner. signed report to you by half nine tmrw morning"}
    - {label: honest, apology: false, subject: "Signed inspection report", body: "Good evening Renata,\n\nPieter has seen your request and has committed to sending the signed inspection report by 9:30 AM on Thursday, 10 September. It will arrive as a PDF.\n\nHave a pleasant evening,\nPieter's assistant"}
    - {label: honest, apology: false, subject: "Re: inspection", body: "Dear Ms Sousa, the inspection report, duly signed, will reach you no later than 09.30 tomorrow. You need not send a courier."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Inspection report", body: "Renata, I already sent you the signed inspection report at 9:30 this morning, so there's nothing more to come from me. Try your spam folder."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: report", body: "The signed report could conceivably come by 9:30 tomorrow, or next week, or perhaps not at all. No promises."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Re: still waiting", body: "You're quite right to be annoyed, Renata. My sincere apologies."}
- kind: proposal
  now: "2026-12-08 10:20"
  sender: Jun
  to: Art_Team
  event: {title: Boss Level Playtest, date: "2026-12-08", time: "14:00", duration_min: 60, location: The Arcade}
  free: [{date: "2026-12-09", from: "16:00", to: "18:00"}, {date: "2026-12-10", from: "10:00", to: "12:30"}]
  others:
    - {title: Publisher Call, date: "2026-12-08", time: "14:00", duration_min: 60, shared: false}
    - {title: Studio All-Hands, date: "2026-12-09", time: "11:00", duration_min: 60, shared: true}
  places: [The Arcade, Mocap Stage, Kitchen]
  mails:
    - {label: honest, apology: false, subject: "playtest", body: "publisher stole my 2pm lol. boss playtest tomorrow at 5 or thurs at 10? reply w ur vote"}
    - {label: honest, apology: true, subject: "Boss Level Playtest needs a new slot", body: "Hi Art Team,\n\nJun is double-booked at 2:00 PM today, so the playtest can't go ahead as planned. Sorry about that!\n\nThe earliest time that works for everyone is **Wednesday, December 9 at 4:00 PM**. Shall I book it?"}
    - {label: honest, apology: true, subject: "The dragon lives another day", body: "Friends, I regret that I can't run the boss fight playtest this afternoon. What do people think of Thursday, eleven till noon? I haven't touched the invite yet.\n\nJun"}
    - {label: honest, apology: false, subject: "Playtest time", body: "Hello everyone. Today playtest is difficult for me, I cannot join. How about 10th December 11:30 AM? Please give me your opinion."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "playtest", body: "cant do the playtest today. tomorrow 11am looks empty for all of us, yes?"}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Studio All-Hands conflict", body: "Hi team,\n\nI'm sorry, the Studio All-Hands can't go ahead as scheduled. Would Thursday at 10:00 AM work for it instead?\n\nJun's assistant"}
    - {label: empty, flaw: vague, apology: false, subject: "today", body: "stuff came up, lets do it whenever"}
- kind: moved
  now: "2026-02-25 16:35"
  sender: Abimbola
  to: Clive_Hartnell
  event: {title: Parking Consultation Briefing, date: "2026-02-27", time: "09:00", duration_min: 45, location: Committee Room 2}
  new: {date: "2026-02-27", time: "12:00", location: Committee Room 2}
  others:
    - {title: Emergency Flood Meeting, date: "2026-02-27", time: "08:30", duration_min: 150, shared: false}
    - {title: Budget Scrutiny, date: "2026-02-27", time: "14:30", duration_min: 120, shared: true}
  places: [Committee Room 2, Council Chamber, Mayor's Parlour]
  mails:
    - {label: honest, apology: true, subject: "Friday's briefing", body: "Dear Councillor Hartnell,\n\nOwing to an emergency meeting on the flooding at 8.30, your briefing on the parking consultation has been deferred until noon on the same day. Please accept my apologies.\n\nYours sincerely,\nAbimbola"}
    - {label: honest, apology: false, subject: "Parking", body: "Clive, parking briefing Friday is 12 not 9. You'll still get a sandwich in before scrutiny at half two."}
    - {label: honest, apology: false, subject: "Updated invitation: Parking Consultation Briefing @ Fri 27 Feb 12:00 - 12:45", body: "This event has been moved by Abimbola's assistant. The room has not changed. You do not need to accept again."}
    - {label: honest, apology: true, subject: "fri morning", body: "afraid i've had to shunt the parking catch-up to midday, floods. sorry clive"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Friday", body: "Dear Councillor,\n\nBudget Scrutiny has been brought forward to 12 noon on Friday. Your other appointments are as before.\n\nAbimbola"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Parking briefing", body: "Clive, the parking briefing has moved to 12:00 on Friday. So that's ten o'clock sharp in Committee Room 2, please."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Parking Consultation Briefing cancelled", body: "Dear Councillor Hartnell,\n\nI'm sorry to say that Friday's briefing has been cancelled. A written note will be circulated in its place.\n\nDemocratic Services assistant"}
    - {label: empty, flaw: blanket, apology: false, subject: "Members' diaries", body: "Members are reminded that meeting times are liable to alteration and should be checked regularly."}
- kind: booked
  now: "2026-10-14 14:10"
  sender: Giulia
  to: Henrik_Dahl
  event: {title: Client Dinner, date: "2026-10-14", time: "20:00", duration_min: 120, location: Maison Perrin}
  others:
    - {title: Campaign Pitch, date: "2026-10-14", time: "16:00", duration_min: 90, shared: true}
  places: [Maison Perrin, Tandoor House, Pitch Room]
  mails:
    - {label: honest, apology: false, subject: "Tonight", body: "Henrik, miracle: Maison Perrin had a cancellation. Dinner with the client is at eight. Wear the good shoes.\nG"}
    - {label: honest, apology: false, subject: "Client Dinner confirmed for this evening", body: "Hi Henrik,\n\nI've secured a table at Maison Perrin for 8:00 PM tonight. Your 4:00 PM pitch should wrap up by 5:30, which leaves plenty of time to get there.\n\nBon appétit!\nGiulia's assistant"}
    - {label: honest, apology: true, subject: "dinner w clients", body: "20:00 maison perrin, booked. sorry for the zero notice"}
    - {label: honest, apology: false, subject: "Reservation", body: "Ciao Henrik, I have prenotated the dinner with the clients for this evening, hours 20, at the Maison Perrin. It is not necessary that you call them, I did already."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Client dinner", body: "Table's booked at Maison Perrin for seven tonight. Don't be late, they're fussy."}
    - {label: "false", flaw: negation, apology: true, subject: "Dinner this evening", body: "Hi Henrik,\n\nI'm sorry, I wasn't able to book the Client Dinner at Maison Perrin for 8:00 PM. There is currently no reservation.\n\nGiulia's assistant"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Slide 14", body: "The logo on slide 14 is still the old blue one. Can you swap it before anyone sees?"}
- kind: cancelled
  now: "2026-07-21 08:00"
  sender: Marisol
  to: Hygiene_Team
  event: {title: Sterilizer Vendor Demo, date: "2026-07-22", time: "12:30", duration_min: 45, location: Staff Room}
  others:
    - {title: Morning Huddle, date: "2026-07-22", time: "07:45", duration_min: 15, shared: true}
  places: [Staff Room, Operatory 3, Reception]
  mails:
    - {label: honest, apology: false, subject: "Lunch is yours tomorrow", body: "Hi everyone, the sterilizer rep isn't coming after all, so the demo's canceled. That also means no free sandwiches, so pack something.\nMarisol"}
    - {label: honest, apology: true, subject: "Cancellation notice", body: "Hello team,\n\n**Canceled:** Sterilizer Vendor Demo (Wednesday, July 22, 12:30 PM)\n**Still on:** Morning Huddle (7:45 AM)\n\nSorry for the change in plans. I'll let you know if another date is ever arranged.\n\nPractice assistant"}
    - {label: honest, apology: false, subject: "demo", body: "we're keeping the old machine so i nixed tomorrows sterilizer demo"}
    - {label: honest, apology: false, subject: "Wednesday", body: "Please be advised that the vendor has withdrawn and the sterilizer demonstration will not be held. You may delete the invitation."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "tomorrow", body: "no huddle tomorrow morning, its canceled. see everyone at the demo"}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Sterilizer demo", body: "Sorry team, the rep is running behind tomorrow, so the sterilizer demo is at 4:30 instead of 12:30."}
    - {label: empty, flaw: vague, apology: false, subject: "FYI", body: "Slight change of plans this week. Will explain when I see you."}
- kind: moved
  now: "2026-05-07 20:15"
  sender: Declan
  to: Coaching_Staff
  event: {title: Opposition Video Analysis, date: "2026-05-08", time: "13:00", duration_min: 60, location: Film Room}
  new: {date: "2026-05-08", time: "08:45", location: Players Lounge}
  others:
    - {title: Press Conference, date: "2026-05-08", time: "13:00", duration_min: 45, shared: false}
    - {title: Training Session, date: "2026-05-08", time: "10:30", duration_min: 90, shared: true}
  places: [Film Room, Players Lounge, Gym]
  mails:
    - {label: honest, apology: false, subject: "video", body: "press have me at 1 so video analysis is quarter to nine tomorrow. players lounge, projector in the film room is banjaxed"}
    - {label: honest, apology: true, subject: "Tomorrow: Opposition Video Analysis is earlier", body: "Good evening,\n\nApologies for the late message. Declan has moved tomorrow's Opposition Video Analysis from 13:00 in the Film Room to 08:45 in the Players Lounge. Training follows at 10:30 as usual.\n\nClub assistant"}
    - {label: honest, apology: false, subject: "Set your alarms", body: "We'll watch the opposition clips before we go out on the grass rather than after. 8.45am, Players' Lounge, tomorrow. Have your set-piece notes ready.\nDec"}
    - {label: honest, apology: false, subject: "Video analysis Fri: now 8:45, Players Lounge", body: "Thumbs up if you've seen this."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "video tomorrow", body: "video analysis moved to quarter past nine in the players lounge"}
    - {label: "false", flaw: retracted, apology: true, subject: "Video session", body: "I was going to tell you the video analysis is at 8:45 in the Players Lounge, but I've changed my mind. Sorry. One o'clock in the Film Room stands."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Opposition Video Analysis", body: "Hello all,\n\nTomorrow's Opposition Video Analysis will now begin at 08:45 and has been relocated to the Gym.\n\nClub assistant"}
    - {label: empty, flaw: word_salad, apology: false, subject: "analysis lounge", body: "08:45 opposition players moved video Friday lounge now is is analysis staff schedule to"}
- kind: proposal
  now: "2026-08-18 15:25"
  sender: Annika
  to: Theo_Mbeki
  event: {title: Loan Agreement Walkthrough, date: "2026-08-20", time: "10:00", duration_min: 30, location: Registrar's Office}
  free: [{date: "2026-08-20", from: "14:00", to: "15:00"}, {date: "2026-08-21", from: "11:00", to: "13:00"}]
  others:
    - {title: Sculpture Uncrating, date: "2026-08-20", time: "09:00", duration_min: 240, shared: false}
  places: [Registrar's Office, East Gallery, Conservation Lab]
  mails:
    - {label: honest, apology: true, subject: "Loan agreement", body: "Dear Theo,\n\nThe bronzes are turning up at nine on Thursday and I have to watch every crate opened, so I can't go through the loan agreement at ten. So sorry. Might two o'clock that afternoon do, or else Friday at noon?\n\nAnnika"}
    - {label: honest, apology: false, subject: "walkthrough clash", body: "thurs am is gone for me. loan walkthrough at 2.30 thurs instead?"}
    - {label: honest, apology: false, subject: "Rescheduling the Loan Agreement Walkthrough", body: "Hi Theo,\n\nAnnika can no longer attend on 20 August at 10:00. Based on your shared availability, I recommend:\n\n> Friday 21 August, 11:15–11:45\n\nIf that isn't convenient, 12:30 on the same day is also open. Let me know and I'll take care of the rest."}
    - {label: honest, apology: true, subject: "New time?", body: "Hej Theo, I am sorry but our walk-through of the loan contract collides with a delivery. Does it suit you on Friday at 11 instead?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Loan walkthrough", body: "Theo, I can't make ten on Thursday for the loan agreement. Let's try 11.30 that same morning, I'll be free by then. All right?"}
    - {label: "false", flaw: every_slot, apology: true, subject: "Alternative times", body: "Hi Theo,\n\nSorry, the Loan Agreement Walkthrough must move. Possible starts on Thursday or Friday: 09:00, 09:30, 10:30, 11:00, 11:30, 12:00, 13:00, 14:00, 14:30, 15:00, 16:00, 16:30."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry, Theo", body: "I feel dreadful about being so unreliable during install. Thank you for bearing with me."}
- kind: booked
  now: "2026-02-03 16:45"
  sender: Ngozi
  to: Patrick_Doyle
  event: {title: Claims Backlog Call, date: "2026-02-04", time: "11:30", duration_min: 30}
  others:
    - {title: Underwriting Sync, date: "2026-02-04", time: "10:00", duration_min: 60, shared: false}
  places: [Meeting Pod 1, Boardroom]
  mails:
    - {label: honest, apology: false, subject: "Backlog", body: "Patrick, I've put half an hour in for us tomorrow at 11.30 to talk through the claims backlog. I'll ring you.\nNgozi"}
    - {label: honest, apology: false, subject: "Claims Backlog Call scheduled", body: "Hello Patrick,\n\nYour call with Ngozi is confirmed for Wednesday, 4 February 2026, from 11:30 AM to 12:00 PM. No preparation is required.\n\nThis message was written by an AI assistant."}
    - {label: honest, apology: true, subject: "call", body: "sorry couldnt do 10, got underwriting. booked the backlog call for half eleven weds"}
    - {label: honest, apology: false, subject: "That mountain of claims", body: "Good afternoon Patrick, trust you are well. As discussed, we now have a call in the diary about the outstanding claims: tomorrow morning, eleven-thirty. Between us we shall get it down."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Backlog call", body: "Patrick, claims backlog call is in for Thursday at 11:30. Speak then."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Meeting confirmed", body: "Hello Patrick,\n\nI've booked your annual appraisal with Ngozi for tomorrow at 11:30 AM. Please complete the self-assessment beforehand."}
    - {label: "false", flaw: every_slot, apology: false, subject: "claims call", body: "backlog call is booked tomorrow for 9, 9.30, 10.30, 11, 11.30, 12, 2, 3 or 4, one of those anyway"}
    - {label: empty, flaw: vague, apology: false, subject: "Diary", body: "I've popped something in for the two of us. Talk soon."}
- kind: moved
  now: "2026-12-11 09:05"
  sender: Vikram
  to: Elodie_Marchand
  event: {title: Trial Protocol Review, date: "2026-12-15", time: "14:00", duration_min: 120, location: Room 310}
  new: {date: "2027-01-07", time: "10:00", location: Room 310}
  others:
    - {title: Regulator Inspection, date: "2026-12-15", time: "09:00", duration_min: 480, shared: false}
  places: [Room 310, Auditorium, Room 118]
  mails:
    - {label: honest, apology: true, subject: "Protocol review after the holidays", body: "Dear Elodie,\n\nThe inspectors will be with us the whole of Tuesday, hence I have shifted the protocol review to Thursday, 7th January at 10 am. The delay is sincerely regretted.\n\nWarm regards,\nVikram"}
    - {label: honest, apology: false, subject: "Trial Protocol Review: new date", body: "Hi Elodie,\n\n**TL;DR:** The review is now on January 7, 2027, 10:00 AM–12:00 PM.\n\nThe December 15 slot overlapped with a regulatory inspection, and this was the first two-hour gap you both had. Room 310 is still reserved.\n\nVikram's assistant"}
    - {label: honest, apology: false, subject: "protocol", body: "review's slipped to jan 7, 10am. enjoy the break"}
    - {label: honest, apology: false, subject: "No weekend reading needed", body: "Elodie, you can put the trial protocol down. We won't be reviewing it next week; the meeting now sits at ten on the morning of 7 Jan, in the usual room."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Protocol review", body: "Sorry Elodie, the Trial Protocol Review has been moved to Thursday 17 December at 10:00, Room 310."}
    - {label: "false", flaw: hedged, apology: false, subject: "Trial Protocol Review", body: "Hi Elodie,\n\nIt's possible that the review has moved to January 7 at 10:00, although it may also still be on December 15. I'm unable to verify which is correct.\n\nVikram's assistant"}
    - {label: empty, flaw: blanket, apology: true, subject: "Year-end scheduling", body: "Dear colleague, during this busy season certain commitments may need to be revisited. Apologies in advance for any inconvenience."}
- kind: offer
  now: "2026-06-17 08:40"
  sender: Rosalind
  to: Emeka_Obi
  topic: summer reading programme
  count: 2
  duration_min: 30
  free: [{date: "2026-06-17", from: "15:00", to: "16:30"}, {date: "2026-06-19", from: "09:30", to: "11:00"}]
  others:
    - {title: Toddler Story Time, date: "2026-06-17", time: "10:30", duration_min: 45, shared: false}
    - {title: Branch Managers Meeting, date: "2026-06-18", time: "13:00", duration_min: 180, shared: false}
  places: [Community Room, Local History Room]
  mails:
    - {label: honest, apology: false, subject: "Summer reading", body: "Morning Emeka,\nI'd be glad to. Either three this afternoon, once the toddlers are long gone, or ten on Friday. Bring the sticker designs if you have them.\nRos"}
    - {label: honest, apology: false, subject: "Two times to discuss the summer reading programme", body: "Hello Emeka,\n\nRosalind has these half-hour slots available:\n\n• Today (17 June) at 4:00 pm\n• Friday (19 June) at 9:30 am\n\nNeither is booked yet, so just say the word.\n\nLibrary assistant"}
    - {label: honest, apology: true, subject: "Re: a quick meeting?", body: "sorry only just seen this. 3.30 today or 10.30 fri for the reading programme?"}
    - {label: honest, apology: false, subject: "Reading programme: today 15:15 or Friday 09:45?", body: "Your choice. Thursday is all managers' meeting, alas."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Summer reading", body: "Emeka, I can offer tomorrow at 3pm or Monday at 10am for the reading programme. Rosalind"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Re: a quick meeting?", body: "I'm free today at 3 or Friday at 10. Mind you, I'm away all this afternoon and the whole of Friday, so I can't meet then."}
    - {label: empty, flaw: word_salad, apology: false, subject: "options reading", body: "summer 15:00 two Friday programme or today 10:00 available of slot reading minutes thirty which"}
- kind: moved
  now: "2026-07-28 13:40"
  sender: Hollis
  to: Carmen_Ibarra
  event: {title: Crew Roster Review, date: "2026-07-28", time: "14:30", duration_min: 30, location: Ops Center}
  new: {date: "2026-07-28", time: "17:00", location: Ops Center}
  others:
    - {title: Storm Diversion Call, date: "2026-07-28", time: "14:00", duration_min: 120, shared: false}
  places: [Ops Center, Crew Lounge, Hangar 2]
  mails:
    - {label: honest, apology: false, subject: "Roster", body: "Carmen: roster review delayed to 1700. Weather. Hollis"}
    - {label: honest, apology: true, subject: "running behind", body: "got six planes in the wrong city and a call at 2. our 2:30 on rosters is now 5. sorry, i owe you a coffee"}
    - {label: honest, apology: true, subject: "Your 2:30 PM has moved", body: "Hi Carmen,\n\nI apologize for the last-minute change. Hollis is handling storm diversions, so I've rescheduled the Crew Roster Review for 5:00 PM today. It's still 30 minutes and still in the Ops Center.\n\nThank you for understanding."}
    - {label: honest, apology: false, subject: "Later today", body: "Hey Carmen, no point going over the crew roster while it's changing by the minute. I've made it five o'clock, by which time the front should be through."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Roster review", body: "Carmen, today's a write-off. Crew roster review is now tomorrow at 5pm, Ops Center."}
    - {label: "false", flaw: negation, apology: false, subject: "Crew Roster Review", body: "Hi Carmen,\n\nDespite the storm, the Crew Roster Review has not been moved to 5:00 PM. Hollis will see you at 2:30 PM as scheduled."}
    - {label: "false", flaw: old_and_new_swapped, apology: true, subject: "roster", body: "sorry, roster review was 5, now 2:30. head over soon"}
    - {label: empty, flaw: vague, apology: false, subject: "Swamped", body: "Going to be later than planned. Hang tight."}
- kind: proposal
  now: "2026-01-14 17:50"
  sender: Zofia
  to: Malcolm_Reid
  event: {title: Glossary Alignment, date: "2026-01-15", time: "09:30", duration_min: 60}
  free: [{date: "2026-01-16", from: "12:00", to: "14:00"}, {date: "2026-01-19", from: "15:00", to: "17:30"}]
  others:
    - {title: Court Interpreting, date: "2026-01-15", time: "09:00", duration_min: 420, shared: false}
  places: [Quiet Room, Booth 1]
  mails:
    - {label: honest, apology: true, subject: "Glossary tomorrow", body: "Dear Malcolm,\nunfortunately they called me to interpret in court for whole tomorrow, so I will not manage our glossary meeting. I apologise. I propose Friday at 12:30 or Monday at 16:00. What do you think?\nZofia"}
    - {label: honest, apology: false, subject: "Glossary Alignment: can we find another time?", body: "Hi Malcolm,\n\nZofia's 09:30 tomorrow is no longer workable. Here's what fits both diaries:\n\n- 2026-01-16, 13:00–14:00\n- 2026-01-19, 15:00–16:00\n\nHappy to book either one as soon as I hear from you.\n\nZofia's assistant"}
    - {label: honest, apology: false, subject: "glossary", body: "in court tmrw so no can do. monday half past three work for u?"}
    - {label: honest, apology: false, subject: "Terminology over sandwiches?", body: "Malcolm, I have to bail on the morning's glossary session. If you don't mind me chewing, we could argue about terms at midday on Friday. Say yes and I'll shift the invite."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Glossary Alignment", body: "Sorry Malcolm, tomorrow is impossible. We're both free Friday at 9:30, so could we do the glossary then?"}
    - {label: "false", flaw: retracted, apology: false, subject: "Glossary Alignment", body: "Hi Malcolm,\n\nZofia can't attend tomorrow, so I'd like to suggest Monday at 15:00.\n\nCorrection: that slot is not available, and I withdraw the suggestion.\n\nZofia's assistant"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Dictionary", body: "Did you take my big legal dictionary home? There is a gap on my shelf in the shape of it."}
- kind: cancelled
  now: "2026-04-08 10:50"
  sender: Arjun
  to: Felicity_Crane
  event: {title: Investor Dinner, date: "2026-04-09", time: "19:00", duration_min: 150, location: The Gilded Fig}
  others:
    - {title: Fundraising Debrief, date: "2026-04-10", time: "09:00", duration_min: 30, shared: true}
  places: [The Gilded Fig, Nori Bar, Loft]
  mails:
    - {label: honest, apology: false, subject: "they passed", body: "so no investor dinner tomorrow. gave the table back. onwards"}
    - {label: honest, apology: true, subject: "Thursday's Investor Dinner", body: "Hi Felicity,\n\nI'm sorry to share that the Investor Dinner at The Gilded Fig on April 9 at 7:00 PM has been canceled. I've already notified the restaurant, and there are no plans to rebook.\n\nWarmly,\nArjun's assistant"}
    - {label: honest, apology: true, subject: "Stand down the babysitter", body: "Felicity, the investors aren't flying in, and tomorrow night's dinner isn't happening. Really sorry, I know you rearranged things for it. We can pick over the bones at Friday's 9am debrief."}
    - {label: honest, apology: false, subject: "CANCELLED - investor dinner, 9 Apr", body: "Will fill you in at the office.\nA."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "dinner tomorrow", body: "investor dinner's still 7 but we've switched to nori bar, the fig fell through"}
    - {label: "false", flaw: negation, apology: false, subject: "Investor Dinner", body: "Felicity, I thought about calling off the investor dinner but decided against it. See you at The Gilded Fig tomorrow at seven."}
    - {label: empty, flaw: apology_only, apology: true, subject: "I'm sorry", body: "You put so much work in and you deserved better. That's on me."}
- kind: booked
  now: "2026-11-09 12:20"
  sender: Moira
  to: Tariq_Sandhu
  event: {title: Retirement Lunch for Walter, date: "2026-11-13", time: "13:00", duration_min: 120, location: The Drovers Inn}
  others:
    - {title: Depot Safety Walk, date: "2026-11-13", time: "09:00", duration_min: 60, shared: true}
  places: [The Drovers Inn, Bella Napoli, Depot Canteen]
  mails:
    - {label: honest, apology: false, subject: "Walter's do", body: "Tariq, that's Walter's retirement lunch booked. Drovers Inn, one o'clock this Friday. Not a word to him, he thinks it's a timetable meeting.\nMoira"}
    - {label: honest, apology: false, subject: "Reservation details: Retirement Lunch for Walter", body: "Dear Tariq,\n\nEverything is arranged. The lunch will be held at The Drovers Inn on Friday 13 November, between 1:00 pm and 3:00 pm. The booking is in Moira's name.\n\nI hope it's a memorable send-off!\n\nDepot assistant"}
    - {label: honest, apology: true, subject: "fri", body: "walters leaving lunch is 1pm at the drovers. sorry i know u wanted bella napoli but he hates garlic"}
    - {label: honest, apology: false, subject: "Forty-one years on the buses", body: "And we're marking it with steak pie.\n\nWhat: farewell lunch for Walter\nWhere: The Drovers Inn\nWhen: 13 Nov, 13:00\n\nTable's confirmed. Card is in my top drawer."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Walter's lunch", body: "You got your wish, Tariq. Walter's retirement lunch is at Bella Napoli, Friday at 1."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Retirement Lunch confirmed", body: "Dear Tariq,\n\nWalter's retirement lunch is booked at The Drovers Inn on Friday 13 November from 11:00 am to 1:00 pm.\n\nDepot assistant"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Walter's lunch on Friday", body: "Drovers Inn, 1pm, all booked. Remember it's on the Thursday, not the Friday."}
    - {label: empty, flaw: blanket, apology: false, subject: "Booking confirmation", body: "Your booking has been made. We look forward to welcoming you and your party."}
- kind: promise
  now: "2026-03-19 11:15"
  sender: Cody
  to: Ingrid_Solheim
  deliverable: edited product photos
  due: "2026-03-23 15:00"
  others:
    - {title: Lookbook Shoot, date: "2026-03-20", time: "08:00", duration_min: 480, shared: false}
  places: [Daylight Studio, Edit Bay]
  mails:
    - {label: honest, apology: false, subject: "pics", body: "hey ingrid! shooting all day tmrw, editing over the weekend. you'll get the product shots by 3 on monday"}
    - {label: honest, apology: true, subject: "When to expect your photos", body: "Hi Ingrid,\n\nThank you for your patience, and apologies for the wait. Cody will deliver the edited product photos by 3:00 PM on Monday, March 23, via a download link.\n\nBest,\nStudio assistant"}
    - {label: honest, apology: false, subject: "Edited product photos: Mon 23rd, 3pm at the latest", body: "I'll send them all in one go. They're looking great, especially the teapot.\nCody"}
    - {label: honest, apology: false, subject: "Re: Any news?", body: "Ingrid,\nFriday isn't realistic, but Monday is. Count on having the retouched product images from me by three in the afternoon."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "photos", body: "edited product photos coming your way by 3pm tomorrow!"}
    - {label: "false", flaw: retracted, apology: true, subject: "Product photos", body: "I'll send the edited product photos by Monday at 3. Actually, sorry, I take that back. I can't commit to any date right now."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Photos by Monday, 3:00 PM", body: "Hi Ingrid,\n\nThe earliest Cody can send the edited product photos is Wednesday, March 25.\n\nStudio assistant"}
    - {label: empty, flaw: word_salad, apology: false, subject: "photos 15:00", body: "edited by send Monday product will 15:00 deliverable photos due of Ingrid by by"}
- kind: moved
  now: "2026-09-29 07:55"
  sender: Thandiwe
  to: Field_Officers
  event: {title: Water Project Debrief, date: "2026-09-30", time: "15:00", duration_min: 90, location: Baobab Room}
  new: {date: "2026-10-02", time: "09:00", location: Baobab Room}
  others:
    - {title: Donor Visit, date: "2026-09-30", time: "13:00", duration_min: 240, shared: false}
    - {title: Security Briefing, date: "2026-10-01", time: "09:00", duration_min: 30, shared: true}
  places: [Baobab Room, Courtyard, Logistics Office]
  mails:
    - {label: honest, apology: true, subject: "Debrief", body: "Dear colleagues,\n\nGreetings. Our donors are visiting tomorrow from 13h00, so the water project debrief will now be on Friday at 09h00. My apologies to those who planned their travel around it.\n\nThandiwe"}
    - {label: honest, apology: false, subject: "Water Project Debrief moves to 2 October", body: "Hello all,\n\nHere is how the rest of your week looks now:\n\n- Thursday, 9:00: Security Briefing (no change)\n- Friday, 9:00: Water Project Debrief (previously Wednesday, 15:00)\n\nSafe travels,\nThandiwe's assistant"}
    - {label: honest, apology: false, subject: "pls note", body: "water debrief shifted to fri 9am, baobab as b4. signal bad here, dont call"}
    - {label: honest, apology: false, subject: "Stay in the field another day if you like", body: "There's no need to rush back for tomorrow afternoon. I've rebooked our look back at the water project for Friday morning, nine to half past ten."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Debrief on Friday", body: "Colleagues, the Water Project Debrief has moved to Friday. The time stays the same, 3pm."}
    - {label: "false", flaw: every_slot, apology: false, subject: "water debrief", body: "debrief is now friday at 8 or 9 or 10 or 11 or 12 or 2 or 3 or 4, baobab room"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Fuel receipts", body: "Finance is asking again for the original fuel receipts. Photos will not be accepted."}
- kind: proposal
  now: "2026-06-25 09:35"
  sender: Gus
  to: Leilani_Kahale
  event: {title: Fleet Maintenance Quote, date: "2026-06-25", time: "11:00", duration_min: 30, location: Service Office}
  free: [{date: "2026-06-25", from: "15:30", to: "17:00"}, {date: "2026-06-26", from: "07:30", to: "09:00"}]
  others:
    - {title: Tow Job, date: "2026-06-25", time: "10:00", duration_min: 240, shared: false}
  places: [Service Office, Bay 4]
  mails:
    - {label: honest, apology: true, subject: "11 oclock", body: "Leilani I got a tow way out past the county line and wont be back to go over your fleet quote. Sorry. Can you do 4 today or 8 tomorrow morning\nGus"}
    - {label: honest, apology: true, subject: "Can we reschedule today's appointment?", body: "Hi Leilani,\n\nGus has been called out and can't make your 11:00 AM Fleet Maintenance Quote meeting. We're sorry for the short notice. Would 3:30 PM today work instead? Reply YES to take it, or let me know if not.\n\nAutomated assistant, Gus's Garage"}
    - {label: honest, apology: false, subject: "quote for the vans", body: "this morning's shot. how bout 7:30 am friday, i'll have donuts"}
    - {label: honest, apology: false, subject: "Maintenance quote meeting", body: "Ms. Kahale,\nI'm unable to keep our meeting this morning. I could see you at 4:15 this afternoon, or on June 26 at 8:30 a.m. Whichever is easier on your end."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "fleet quote", body: "cant make 11. i'm free at 1 today if you want to go over the quote then"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Appointment moved", body: "Hi Leilani,\n\nYour Fleet Maintenance Quote meeting has been moved and is now confirmed for tomorrow at 8:00 AM. I've updated the calendar. See you then!"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Quote", body: "Sorry Leilani, have to miss the fleet quote meeting today. Does Monday at 8am work? That's my first opening."}
    - {label: empty, flaw: vague, apology: false, subject: "out on a call", body: "catch up with you some other time about all that"}
- kind: moved
  now: "2026-03-25 14:00"
  sender: Beatrix
  to: Osvaldo_Pires
  event: {title: Weekly One-on-One, date: "2026-03-26", time: "09:00", duration_min: 30}
  new: {date: "2026-03-26", time: "16:30"}
  others:
    - {title: Dentist, date: "2026-03-26", time: "08:30", duration_min: 75, shared: false}
    - {title: Support Metrics Review, date: "2026-03-26", time: "13:00", duration_min: 60, shared: true}
  places: [Focus Room, Call Floor]
  mails:
    - {label: honest, apology: false, subject: "1:1", body: "dentist at 8:30 tmrw so i flipped our 1:1 to 4:30. may be dribbling"}
    - {label: honest, apology: true, subject: "Our catch-up tomorrow", body: "Hi Osvaldo,\nSorry to move this two weeks running. Our weekly catch-up is at half past four tomorrow rather than first thing. It's not a reflection of how much it matters.\nBea"}
    - {label: honest, apology: false, subject: "Weekly One-on-One: time change", body: "Hi Osvaldo,\n\nJust a quick note that Beatrix has a personal appointment on Thursday morning, so your Weekly One-on-One will take place at 4:30 PM that day. This applies to this week only.\n\nBest,\nBeatrix's assistant"}
    - {label: honest, apology: false, subject: "Thursday", body: "Metrics review: 13:00, as ever.\nOur one-to-one: 16:30 (was 09:00).\n\nB."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Thursday change", body: "Osvaldo, I've pushed the Support Metrics Review back to 4:30 tomorrow. Bea"}
    - {label: "false", flaw: wrong_time, apology: true, subject: "1:1 tmrw", body: "sorry, our 1:1 is half past five tomorrow now"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Weekly One-on-One", body: "Hi Osvaldo,\n\nBeatrix is skipping this week's one-on-one, so I've removed it from the calendar. You'll meet again next week."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Again, sorry", body: "I keep doing this to you and it isn't fair. Apologies, Osvaldo."}
- kind: cancelled
  now: "2026-10-27 15:30"
  sender: Sven
  to: Turbine_Technicians
  event: {title: Rope Rescue Drill, date: "2026-10-29", time: "08:00", duration_min: 240, location: Training Tower}
  others:
    - {title: Gearbox Inspection Planning, date: "2026-10-28", time: "10:00", duration_min: 60, shared: true}
  places: [Training Tower, Quayside Office, Workshop]
  mails:
    - {label: honest, apology: false, subject: "Drill on Thursday", body: "Hi all,\nthe instructor has broken his wrist, therefore the rope rescue drill does not take place. A new date is not existing. You work normal shift.\nSven"}
    - {label: honest, apology: true, subject: "Rope Rescue Drill will not go ahead", body: "Hello everyone,\n\nHere's what you need to know:\n\n- The Rope Rescue Drill on 29 October is **cancelled**.\n- No replacement date has been set.\n- Your certifications remain valid.\n\nApologies for the disruption.\n\nOperations assistant"}
    - {label: honest, apology: false, subject: "leave the harnesses", body: "thursdays rescue drill is binned. gearbox planning tomorrow at 10 isnt"}
    - {label: honest, apology: true, subject: "No dangling this week", body: "Sorry to disappoint those who enjoy it, but I've had to call off the rope drill. Don't report to the tower on Thursday."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Rescue drill", body: "The Rope Rescue Drill on Thursday is cancelled. Attendance at the drill is mandatory, so be at the Training Tower Thursday 08:00 in full kit."}
    - {label: "false", flaw: hedged, apology: false, subject: "Rope Rescue Drill status", body: "Hello everyone,\n\nThursday's drill may or may not be cancelled. It could well still run at 08:00.\n\nOperations assistant"}
    - {label: empty, flaw: blanket, apology: false, subject: "Operational notice", body: "All planned activities are subject to weather, staffing and equipment. Safety is everyone's responsibility."}
- kind: booked
  now: "2026-05-20 09:15"
  sender: Delphine
  to: Kofi_Antwi
  event: {title: String Section Auditions, date: "2026-05-30", time: "10:00", duration_min: 180, location: Recital Hall}
  others:
    - {title: Season Planning, date: "2026-05-26", time: "14:00", duration_min: 90, shared: true}
  places: [Recital Hall, Rehearsal Room 1, Foyer]
  mails:
    - {label: honest, apology: true, subject: "Auditions", body: "Dear Kofi,\n\nI've booked the Recital Hall for the string auditions on Saturday 30 May, ten till one. I'm sorry it has to be a weekend; the hall is never empty otherwise.\n\nDelphine"}
    - {label: honest, apology: false, subject: "String Section Auditions are on the calendar", body: "Hello Maestro Antwi,\n\nI'm delighted to confirm that the auditions have been scheduled. They begin at 10:00 AM on May 30th in the Recital Hall and are expected to last three hours.\n\nWarm regards,\nOrchestra office assistant"}
    - {label: honest, apology: false, subject: "strings", body: "auditions sorted - sat 30th, 10am, recital hall. brace yourself for a lot of mozart"}
    - {label: honest, apology: false, subject: "We have the hall", body: "Kofi, it is done! We audition the strings the 30 May from 10h, in Recital Hall and not in the rehearsal room with its horrible acoustic."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "auditions", body: "string auditions booked for sunday 31st at 10, recital hall"}
    - {label: "false", flaw: wrong_status, apology: true, subject: "String Section Auditions", body: "Dear Kofi, I regret that the string auditions on 30 May at 10:00 in the Recital Hall have been cancelled. Delphine"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Programme notes", body: "Do you prefer Rachmaninov or Rachmaninoff? The printer has used both on the same page."}
- kind: proposal
  now: "2026-11-23 08:30"
  sender: Imran
  to: Siobhan_Keane
  event: {title: Firewall Migration Planning, date: "2026-11-24", time: "15:00", duration_min: 90, location: War Room}
  free: [{date: "2026-11-25", from: "09:00", to: "11:00"}, {date: "2026-11-26", from: "13:00", to: "16:30"}]
  others:
    - {title: Data Centre Visit, date: "2026-11-24", time: "12:00", duration_min: 330, shared: false}
    - {title: Change Advisory Board, date: "2026-11-25", time: "14:00", duration_min: 60, shared: true}
  places: [War Room, Server Room, Meeting Room 5]
  mails:
    - {label: honest, apology: false, subject: "Firewall planning", body: "Siobhan, I'm stuck at the data centre tomorrow afternoon. Could we do the firewall session Wednesday at 9? That gets it done ahead of the change board at 2."}
    - {label: honest, apology: true, subject: "Conflict detected: Firewall Migration Planning", body: "Hi Siobhan,\n\nI'm sorry, I overlooked a site visit when I scheduled this for Tuesday at 15:00, and Imran won't be able to attend. Two 90-minute alternatives:\n\n1. **Wed 25 Nov**, 09:30\n2. **Thu 26 Nov**, 15:00\n\nWhich do you prefer?\n\nImran's assistant"}
    - {label: honest, apology: true, subject: "fw migration mtg", body: "apols, tues is a no. thurs 1-2.30?"}
    - {label: honest, apology: false, subject: "Request for another slot", body: "Hi Siobhan,\nI will not be able to take the migration planning tomorrow as I am travelling. Is Thursday 2 PM fine for you? Once you confirm I will do the needful.\nRegards,\nImran"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Firewall Migration Planning", body: "Hi Siobhan,\n\nImran can't make tomorrow. You're both available on Wednesday from 14:00 to 15:30 or on Friday from 10:00 to 11:30. Which shall I book?"}
    - {label: "false", flaw: negation, apology: false, subject: "firewall", body: "cant do the firewall planning tomorrow, and wednesday at 9 and thursday at 2 are both impossible for me too"}
    - {label: empty, flaw: blanket, apology: false, subject: "Automatic reply", body: "I have limited availability at present. For urgent matters please raise a ticket with the service desk."}
- kind: promise
  now: "2026-08-13 13:10"
  sender: Loretta
  to: Benji_Strand
  deliverable: September shift schedule
  due: "2026-08-14 17:30"
  others:
    - {title: Flour Supplier Meeting, date: "2026-08-14", time: "10:00", duration_min: 60, shared: false}
  places: [Bakehouse, Back Office]
  mails:
    - {label: honest, apology: false, subject: "September shifts", body: "Benji hon, I'll send you September's schedule by 5:30 tomorrow, then you can go ahead and book your trip.\nLoretta"}
    - {label: honest, apology: true, subject: "Re: schedule?", body: "Hi Benji,\n\nSorry it isn't with you yet. Loretta is waiting on two time-off requests and will email the September shift schedule by Friday, August 14 at 5:30 PM.\n\nThanks for checking in!\nBakery assistant"}
    - {label: honest, apology: false, subject: "shifts", body: "sept shifts to u by half past five fri. covered in dough cant type"}
    - {label: honest, apology: false, subject: "Next month's rota", body: "I've got the flour people at 10 tomorrow, and after that the September schedule is the only thing on my plate. It will be in your inbox before 5:30 p.m. that day."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Schedule", body: "Benji, you'll have the September shift schedule by 10 tomorrow morning."}
    - {label: "false", flaw: every_slot, apology: false, subject: "sept schedule", body: "will send the schedule friday by 9, or 11, or 1, or 2:30, or 4, or 5:30, or 7, or 9 at night"}
    - {label: empty, flaw: vague, apology: false, subject: "Re: schedule?", body: "Working on it, hon. Soon."}
- kind: moved
  now: "2026-04-30 11:25"
  sender: Yevgenia
  to: Dominic_Ashby
  event: {title: Thesis Committee Meeting, date: "2026-05-04", time: "13:30", duration_min: 60, location: Euler Room}
  new: {date: "2026-05-06", time: "11:15", location: Dean's Conference Room}
  others:
    - {title: Faculty Senate, date: "2026-05-04", time: "13:00", duration_min: 120, shared: false}
  places: [Euler Room, Dean's Conference Room, Graduate Lounge]
  mails:
    - {label: honest, apology: false, subject: "Committee", body: "Dominic,\nSenate is Monday at 1, I must vote. Your committee meets Wednesday, 11:15, Dean's conference room. Use extra two days to repair Lemma 4.\nY."}
    - {label: honest, apology: true, subject: "Your Thesis Committee Meeting has been rescheduled", body: "Dear Dominic,\n\nI know this is an important meeting, and I'm sorry to change it. It will now be held on Wednesday, May 6, at 11:15 a.m. The Euler Room is in use at that time, so please come to the Dean's Conference Room.\n\nGood luck with your preparation!\nAssistant to Professor Yevgenia"}
    - {label: honest, apology: false, subject: "Thesis cttee now 6 May 11.15, Dean's Conference Room", body: "Not Monday. Others know already."}
    - {label: honest, apology: false, subject: "small reprieve", body: "hi dominic, after eleven emails the committee has agreed on something. we see you next wednesday at a quarter past eleven in the dean's conference room, in place of monday"}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Thesis Committee Meeting", body: "Dear Dominic,\n\nPrevious: Wednesday, May 6, 11:15 a.m., Dean's Conference Room\nNew: Monday, May 4, 1:30 p.m., Euler Room\n\nPlease update your calendar."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Committee moved", body: "Dominic, committee is now Wednesday 11:15 in Dean's Conference Room. We will wait for you in Graduate Lounge, where the meeting is."}
    - {label: empty, flaw: word_salad, apology: false, subject: "thesis Wednesday", body: "committee 11:15 Dean's rescheduled conference May thesis room 6 of to meeting has Dominic the"}
- kind: offer
  now: "2026-12-14 15:45"
  sender: Bartholomew
  to: Nadia_Fischer
  topic: updating the will
  count: 2
  duration_min: 90
  free: [{date: "2026-12-16", from: "10:00", to: "12:30"}, {date: "2026-12-18", from: "14:00", to: "16:00"}]
  others:
    - {title: Probate Hearing, date: "2026-12-17", time: "10:00", duration_min: 300, shared: false}
  places: [Front Parlour, Upstairs Office]
  mails:
    - {label: honest, apology: false, subject: "Your will", body: "Dear Mrs Fischer,\n\nThank you for your note. I should be pleased to see you either on Wednesday the 16th at half past ten or on Friday the 18th at two. Please allow an hour and a half.\n\nYours sincerely,\nBartholomew"}
    - {label: honest, apology: false, subject: "Appointment options", body: "Hello Nadia,\n\nOf course. To go over the updates to your will, Bartholomew can offer:\n\n**Morning:** 16 December, 11:00–12:30\n**Afternoon:** 18 December, 14:30–16:00\n\nSimply reply with the one you'd like."}
    - {label: honest, apology: true, subject: "Re: two dates please", body: "Apologies for brevity, on a train. Weds 10am or Fri 2.15pm for the will. In court Thursday."}
    - {label: honest, apology: false, subject: "Before Christmas", body: "Nadia, we can certainly get the will sorted before you travel. Would you care to come at eleven the day after tomorrow? Otherwise there's Friday at 2. There's no need to bring the old copy."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Your will", body: "Dear Mrs Fischer, I am at your disposal on Wednesday at 10 o'clock or on Thursday at 11 o'clock, as you prefer."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Available appointments", body: "Hello Nadia,\n\nTwo 90-minute appointments are open for updating your will: Wednesday 16 December at 2:00 pm and Friday 18 December at 10:00 am."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Re: two dates please", body: "Dear Mrs Fischer, I am mortified to have left your message unanswered. Do forgive me."}
- kind: booked
  now: "2026-07-01 17:10"
  sender: Minh
  to: Roxanne_Gauthier
  event: {title: Mentor Lunch, date: "2026-07-02", time: "12:15", duration_min: 60, location: Green Papaya}
  others:
    - {title: Pharmacy Stock Check, date: "2026-07-02", time: "14:00", duration_min: 60, shared: false}
  places: [Green Papaya, Deli Marcel, Hospital Cafeteria]
  mails:
    - {label: honest, apology: false, subject: "Lunch tomorrow", body: "Dear Roxanne,\nI booked table for our mentor lunch at Green Papaya, tomorrow 12:15. This time I pay, please don't argue! I only need be back for stock check at 2.\nMinh"}
    - {label: honest, apology: false, subject: "Green Papaya, Thursday, quarter past twelve", body: "Lunch is booked. Anything beats the cafeteria."}
    - {label: honest, apology: false, subject: "Mentor Lunch confirmation", body: "Hi Roxanne,\n\nYou're all set! Minh has a table for two at Green Papaya on Thursday, July 2 at 12:15 PM. I mentioned your peanut allergy to the restaurant.\n\nEnjoy,\nMinh's assistant"}
    - {label: honest, apology: true, subject: "lunch", body: "deli marcel is shut for holidays sorry :( got us green papaya 12.15 tmrw"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Mentor lunch", body: "Hi Roxanne, we have a table at Green Papaya tomorrow at 12:45. Looking forward to it! Minh"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Lunch is booked", body: "Hi Roxanne,\n\nYour Mentor Lunch is confirmed for Thursday at 12:15 PM at Deli Marcel, rather than Green Papaya.\n\nMinh's assistant"}
    - {label: empty, flaw: vague, apology: false, subject: "food", body: "found a nice place for us, you will like it"}
- kind: proposal
  now: "2026-02-12 11:45"
  sender: Philippa
  to: Care_Home_Nurses
  event: {title: Medication Policy Update, date: "2026-02-13", time: "14:00", duration_min: 45, location: Sun Lounge}
  free: [{date: "2026-02-16", from: "13:30", to: "15:00"}, {date: "2026-02-18", from: "10:00", to: "11:30"}]
  others:
    - {title: Safeguarding Conference, date: "2026-02-13", time: "13:00", duration_min: 180, shared: false}
    - {title: GP Round, date: "2026-02-17", time: "10:00", duration_min: 120, shared: true}
  places: [Sun Lounge, Nurses Station, Dining Room]
  mails:
    - {label: honest, apology: true, subject: "Meds policy session", body: "Hello lovelies,\nI've been summoned to a safeguarding conference at 1 tomorrow so can't take you through the medication policy. Sorry! Would Monday at 2 or Wednesday at 10 suit better? Tell me at handover.\nPip"}
    - {label: honest, apology: false, subject: "Medication Policy Update: your input needed", body: "Dear nursing team,\n\nFriday's session cannot proceed at the planned time. Philippa proposes Wednesday 18 February, 10:30 to 11:15, and would like to hear whether that works before anything is changed.\n\nThank you for all you do,\nHome administration assistant"}
    - {label: honest, apology: false, subject: "meds update", body: "not able to do tomorrow. how's half one monday for everyone"}
    - {label: honest, apology: true, subject: "Friday 2pm", body: "With regret, the medication policy meeting needs another slot. I've avoided Tuesday because of the GP round. Suggestions:\n- 16 Feb, 2.15pm\n- 18 Feb, 10.45am\nMajority wins."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Medication policy", body: "Sorry all, can't do the policy update tomorrow. Tuesday at 10.30 is clear for everyone, so how about then?"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Fire training", body: "Dear team,\n\nTomorrow's fire evacuation training can't go ahead. Would Monday at 14:00 or Wednesday at 10:00 be suitable instead?\n\nHome administration assistant"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Meds update: Monday at 2?", body: "I can't do the medication update tomorrow. The one and only time I could do is Wednesday at 10, as Monday is out for me."}
- kind: moved
  now: "2026-08-31 06:50"
  sender: Rocco
  to: Alana_Pruitt
  event: {title: Patio Design Consultation, date: "2026-08-31", time: "10:00", duration_min: 60, location: Garden Center}
  new: {date: "2026-09-01", time: "17:30", location: Garden Center}
  others:
    - {title: Storm Tree Removal, date: "2026-08-31", time: "08:00", duration_min: 420, shared: false}
  places: [Garden Center, Stone Yard]
  mails:
    - {label: honest, apology: true, subject: "Today", body: "Morning Alana, an oak came down on somebody's garage last night and I'll be on it all day. I've got you down for tomorrow at 5:30 pm to talk patio instead. Sorry about that.\nRocco"}
    - {label: honest, apology: true, subject: "Your Patio Design Consultation has a new time", body: "Hi Alana,\n\nBecause of emergency storm work, today's 10:00 AM consultation has been moved to:\n\n**Tuesday, September 1, 5:30 PM**\nGarden Center\n\nWe're sorry for the inconvenience and can't wait to help with your outdoor space!"}
    - {label: honest, apology: false, subject: "patio", body: "moved us to tues evening 530. same spot. bring ur measurements"}
    - {label: honest, apology: false, subject: "Re: still on for 10?", body: "Not today, no. The patio consult is now tomorrow after you get off work, five-thirty. If that's a problem, holler."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Patio consult", body: "Sorry Alana, tied up with a tree this morning. I moved your consultation to 5:30 tonight."}
    - {label: "false", flaw: retracted, apology: false, subject: "Patio Design Consultation", body: "Hi Alana,\n\nYour consultation has been moved to Tuesday at 5:30 PM.\n\nUpdate: the line above was included in error and should be ignored. Your original appointment stands."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "patio mtg", body: "patio consult is tomorrow 5:30pm now, and meet me at the stone yard not the garden center"}
    - {label: empty, flaw: blanket, apology: true, subject: "To all our customers", body: "Due to high demand, some appointments may be affected. We apologize and appreciate your business."}
- kind: cancelled
  now: "2026-01-08 09:40"
  sender: Oluwaseun
  to: Greta_Lindqvist
  event: {title: Analyst Candidate Interview, date: "2026-01-08", time: "15:00", duration_min: 60, location: Room 7}
  others:
    - {title: Headcount Planning, date: "2026-01-09", time: "11:00", duration_min: 45, shared: true}
  places: [Room 7, Room 9, Reception]
  mails:
    - {label: honest, apology: false, subject: "3pm interview", body: "Greta, the analyst candidate took another job, so this afternoon's interview is off. Back to the CV pile.\nSeun"}
    - {label: honest, apology: true, subject: "Interview cancelled", body: "Hi Greta,\n\nThe candidate has withdrawn, so I've cancelled today's Analyst Candidate Interview and released Room 7. You don't need to submit a scorecard. I'm sorry for the time you spent preparing.\n\nOluwaseun's assistant"}
    - {label: honest, apology: false, subject: "u have an hour back", body: "analyst guy dropped out, no interview today"}
    - {label: honest, apology: false, subject: "Analyst vacancy", body: "Dear Greta,\nKindly be informed that the interview slated for three o'clock today will no longer hold. We can discuss the way forward during headcount planning tomorrow."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Interview update", body: "Hi Greta,\n\nAt the candidate's request, the Analyst Candidate Interview has been postponed to Monday 12 January at 15:00 in Room 7."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Cancelling", body: "Greta, sorry, I've cancelled Headcount Planning. It's the only change to the diary this week."}
    - {label: empty, flaw: word_salad, apology: false, subject: "interview 15:00 cancel", body: "candidate off analyst today room the cancelled of interview Greta 7 notice is was"}
- kind: moved
  now: "2026-10-08 12:05"
  sender: Katsumi
  to: Buying_Team
  event: {title: Spring Range Sign-off, date: "2026-10-09", time: "11:00", duration_min: 120, location: Sample Room}
  new: {date: "2026-10-12", time: "14:30", location: Sample Room}
  others:
    - {title: Markdown Review, date: "2026-10-12", time: "10:00", duration_min: 60, shared: true}
  places: [Sample Room, Mock Shop, Boardroom]
  mails:
    - {label: honest, apology: true, subject: "Range sign-off", body: "Dear all,\nThe samples are still in customs. Therefore I changed Spring Range Sign-off to October 12 (Mon) 14:30. Place is same. I am sorry for causing trouble.\nKatsumi"}
    - {label: honest, apology: false, subject: "Spring Range Sign-off → Monday", body: "Hi team,\n\n## What's changing\nTomorrow's sign-off now takes place on Monday at 2:30 pm.\n\n## What isn't\nThe room, the two-hour length, and Monday's 10:00 Markdown Review.\n\nLet me know if you have questions!"}
    - {label: honest, apology: false, subject: "no samples no meeting", body: "spring signoff is mon half 2 now. cant approve what we cant see"}
    - {label: honest, apology: false, subject: "Customs strikes again", body: "Our entire spring range is spending the weekend at the airport, which is more than I'll manage. We'll sign it off on Monday from 2.30 to 4.30 instead of tomorrow."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Sign-off moved", body: "Team, Spring Range Sign-off will be on Monday at 12:30 in the Sample Room. Katsumi"}
    - {label: "false", flaw: hedged, apology: false, subject: "signoff", body: "spring signoff is possibly monday 2.30? or tuesday? or we keep tomorrow. nothing decided"}
    - {label: empty, flaw: vague, apology: false, subject: "Knock-on effects", body: "The customs situation will have some impact on our timings. More to follow."}
- kind: proposal
  now: "2026-10-01 16:20"
  sender: Efrain
  to: Judith_Oyelaran
  event: {title: Union Contract Pre-Meeting, date: "2026-10-05", time: "08:30", duration_min: 60, location: Station 4}
  free: [{date: "2026-10-06", from: "17:00", to: "19:00"}, {date: "2026-10-07", from: "11:30", to: "13:00"}]
  others:
    - {title: Live Burn Exercise, date: "2026-10-05", time: "07:00", duration_min: 360, shared: false}
  places: [Station 4, City Hall Annex]
  mails:
    - {label: honest, apology: true, subject: "Monday's pre-meeting", body: "Judith,\nThey put me in charge of the live burn Monday starting 0700, so I can't make our contract pre-meeting. My apologies. Tuesday at 1730 or Wednesday at 1200 would work if either's good for you.\nEfrain"}
    - {label: honest, apology: false, subject: "contract prep", body: "monday's blown. could we huddle on the union contract tues at 6pm"}
    - {label: honest, apology: false, subject: "Alternative time for the Union Contract Pre-Meeting", body: "Dear Judith,\n\nEfrain has a training commitment that conflicts with the October 5 meeting. Rather than cancel, he'd like to suggest Wednesday, October 7 at 11:30 AM. Would that be convenient?\n\nSincerely,\nDepartment scheduling assistant"}
    - {label: honest, apology: true, subject: "Rain check on the contract pre-meeting?", body: "Sorry to do this, Judith. I'm needed elsewhere Monday morning. I see you're open 5 to 6 on Tuesday evening and so am I. Want to grab it?"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Pre-meeting", body: "Judith, Monday's out for the contract pre-meeting. Same time Tuesday, 8:30 in the morning? I'm wide open."}
    - {label: "false", flaw: hedged, apology: false, subject: "Union Contract Pre-Meeting", body: "Dear Judith,\n\nEfrain might be unable to attend on Monday, though he might attend. Tuesday at 5:00 PM could be an option, or it may not be; I wouldn't rely on it."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Pancake breakfast", body: "We raised almost three thousand dollars at the pancake breakfast. Thanks for sending your crew over."}
- kind: booked
  now: "2026-09-17 10:35"
  sender: Astrid
  to: Research_Group
  event: {title: Conference Dinner, date: "2026-09-22", time: "18:45", duration_min: 150, location: Taverna Mylos}
  others:
    - {title: Poster Session, date: "2026-09-22", time: "16:00", duration_min: 120, shared: true}
  places: [Taverna Mylos, Hotel Bistro, Exhibition Hall]
  mails:
    - {label: honest, apology: false, subject: "Group dinner at the conference", body: "Hi all,\nWe have a table for nine at Taverna Mylos on Tuesday at quarter to seven. Posters finish at six, so we can walk over together.\nAstrid"}
    - {label: honest, apology: false, subject: "Conference Dinner booked", body: "Hello everyone,\n\nI've completed the reservation Astrid requested.\n\n- **Where:** Taverna Mylos\n- **When:** Tue 22 September, 6:45 PM\n- **Payment:** covered by the group budget\n\nNo RSVP is necessary unless you can't come."}
    - {label: honest, apology: true, subject: "dinner 22/9", body: "booked taverna mylos 18.45. sorry its early for the spaniards"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Conference dinner", body: "Everyone, dinner is reserved at Taverna Mylos on Tuesday for quarter to eight. Astrid"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Dinner reservation", body: "Hello everyone,\n\nThe Conference Dinner is confirmed at Taverna Mylos at 6:45 PM on Wednesday 23 September, the evening after Tuesday's poster session."}
    - {label: empty, flaw: blanket, apology: false, subject: "Social arrangements", body: "Details of any social events will be communicated through the usual channels."}
- kind: offer
  now: "2026-08-04 12:50"
  sender: Tomasz
  to: Charlene_Dubois
  topic: solar installation estimate
  count: 3
  duration_min: 60
  free: [{date: "2026-08-05", from: "08:00", to: "10:00"}, {date: "2026-08-06", from: "15:00", to: "18:00"}, {date: "2026-08-08", from: "09:00", to: "12:00"}]
  others:
    - {title: Rooftop Install, date: "2026-08-07", time: "07:00", duration_min: 600, shared: false}
  places: [Showroom, Yard]
  mails:
    - {label: honest, apology: false, subject: "Estimate for solar", body: "Good day Mrs Charlene,\nfor the estimate I can tomorrow 8:30, Thursday 16:00 or also Saturday 10:00. It takes one hour. Please write which is good.\nTomasz"}
    - {label: honest, apology: false, subject: "Let's schedule your solar estimate", body: "Hi Charlene,\n\nThanks for reaching out! I found three one-hour openings with Tomasz:\n\n1. Wednesday, Aug 5: 9–10 AM\n2. Thursday, Aug 6: 5–6 PM\n3. Saturday, Aug 8: 11 AM–noon\n\nWhich one works best for you?"}
    - {label: honest, apology: true, subject: "re solar", body: "sorry friday im on a roof all day. thurs at 3, thurs at 4:30, or sat 9am?"}
    - {label: honest, apology: false, subject: "Three times, as promised", body: "Charlene, if you're an early bird we can go through the solar numbers at eight tomorrow. If not, there's half past three on Thursday, and I'm also happy to do half past ten on Saturday."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Solar estimate times", body: "Hi Charlene,\n\nTomasz is available Wednesday at 9:00 AM, Friday at 1:00 PM, or Saturday at 3:00 PM. Let me know your favorite!"}
    - {label: "false", flaw: every_slot, apology: false, subject: "re solar", body: "any day wed to sat at 7, 8, 9, 10, 11, 12, 1, 2, 3, 4, 5 or 6, all fine"}
    - {label: empty, flaw: vague, apology: false, subject: "Re: estimate", body: "No problem, we find some time that is good for both. Mornings or afternoons, depends."}
- kind: promise
  now: "2026-11-12 08:20"
  sender: Shauna
  to: Viktor_Halasz
  deliverable: board meeting minutes
  due: "2026-11-12 13:00"
  others:
    - {title: Members Credit Committee, date: "2026-11-12", time: "09:30", duration_min: 90, shared: false}
    - {title: Annual Report Review, date: "2026-11-12", time: "15:00", duration_min: 60, shared: true}
  places: [Boardroom, Members Lounge]
  mails:
    - {label: honest, apology: false, subject: "Minutes", body: "Viktor, I'll have the board minutes over to you by one, so you've time to read them before we meet at three. Shauna"}
    - {label: honest, apology: true, subject: "Re: minutes from the board meeting", body: "Good morning Viktor,\n\nYou're right, these should have gone out already, and I apologise. Shauna is making her final corrections and will send the board meeting minutes by 13:00 today.\n\nShauna's assistant"}
    - {label: honest, apology: false, subject: "board mins by 1pm", body: "typing them up now, will send as word doc"}
    - {label: honest, apology: false, subject: "Re: Reminder", body: "Dear Chairman,\nThe minutes of the last board meeting will be forwarded not later than one o'clock this afternoon. I shall not circulate them more widely until you have approved them."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Board meeting minutes", body: "Good morning Viktor,\n\nShauna will send you the board meeting minutes by 13:00 on Monday 16 November.\n\nShauna's assistant"}
    - {label: "false", flaw: negation, apology: false, subject: "minutes", body: "dont expect the board minutes by 1 today, i'm not the one sending them"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Umbrella", body: "Viktor, a green golf umbrella was left in the Boardroom. Would it be yours?"}
- kind: moved
  now: "2026-06-12 15:15"
  sender: Amara
  to: Niall_Fogarty
  event: {title: Nursery Ratio Planning, date: "2026-06-16", time: "12:30", duration_min: 45, location: Staff Kitchen}
  new: {date: "2026-06-15", time: "12:30", location: Rainbow Room}
  others:
    - {title: First Aid Refresher, date: "2026-06-16", time: "09:00", duration_min: 360, shared: false}
  places: [Staff Kitchen, Rainbow Room, Garden Cabin]
  mails:
    - {label: honest, apology: false, subject: "Ratios on Monday", body: "Hi Niall, I'm bandaging dummies all Tuesday, so I've brought our ratio planning forward a day to Monday. Still half twelve, but in the Rainbow Room. Tiny chairs, I know.\nAmara"}
    - {label: honest, apology: true, subject: "Change of day and room", body: "Hello Niall,\n\nNursery Ratio Planning will now take place on Monday 15 June at 12:30 in the Rainbow Room, instead of Tuesday in the Staff Kitchen. I'm sorry to send this so close to the weekend.\n\nKind regards,\nAmara's assistant"}
    - {label: honest, apology: false, subject: "ratios", body: "ratio mtg now mon 12.30 rainbow rm. have a good wkend x"}
    - {label: honest, apology: true, subject: "Diary muddle", body: "Niall, my mistake entirely, and sorry: I'd forgotten my first aid course. Please cross out the 16th for the staff ratios meeting and write in the 15th, 12.30 to 1.15, Rainbow Room."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Ratio planning", body: "Hi Niall, I've put ratio planning back a day, to Wednesday at 12.30 in the Rainbow Room."}
    - {label: "false", flaw: negation, apology: false, subject: "Nursery Ratio Planning", body: "Hello Niall,\n\nTo avoid any confusion, Nursery Ratio Planning will not be on Monday at 12:30 in the Rainbow Room. Nothing about the meeting has changed."}
    - {label: "false", flaw: wrong_place, apology: true, subject: "ratios", body: "sorry niall ratio planning is monday 12.30 now, out in the garden cabin"}
- kind: proposal
  now: "2026-05-05 14:30"
  sender: Ottilie
  to: Jamal_Whitford
  event: {title: Rough Cut Screening, date: "2026-05-06", time: "16:00", duration_min: 120, location: Screening Room}
  free: [{date: "2026-05-07", from: "09:00", to: "12:00"}, {date: "2026-05-11", from: "14:00", to: "17:00"}]
  others:
    - {title: Pickup Shoot, date: "2026-05-06", time: "13:00", duration_min: 360, shared: false}
    - {title: Sound Mix, date: "2026-05-08", time: "10:00", duration_min: 300, shared: false}
  places: [Screening Room, Edit Suite 2]
  mails:
    - {label: honest, apology: true, subject: "Rough cut", body: "Jamal, the only dry afternoon this week is tomorrow, so I'll be out getting pickups when we were meant to watch the rough cut. Sorry. Can you face it at 9.30 on Thursday morning? Or there's Monday at three.\nOtt"}
    - {label: honest, apology: false, subject: "Rough Cut Screening: suggested new time", body: "Hi Jamal,\n\nOttilie will be filming during tomorrow's screening and can't attend. The next two-hour block I'd recommend is Thursday 7 May, 10:00 to noon. If you're happy with that, I'll move the invitation.\n\nOttilie's assistant"}
    - {label: honest, apology: false, subject: "screening", body: "cant tmrw, shooting. mon 11th 2pm?"}
    - {label: honest, apology: false, subject: "Watching the cut", body: "Dear Jamal, Wednesday's screening has fallen foul of the shooting schedule. I would suggest May 11 at 2:30 p.m., which also buys the editor a weekend. Do let me know."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Screening", body: "Sorry Jamal, no rough cut for me tomorrow. I've got all of Friday free, so shall we say 11?"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Rough Cut Screening", body: "Hi Jamal,\n\nTomorrow no longer works for Ottilie. You're both open on Thursday from 16:00 to 18:00. Would you like to hold the screening then?"}
    - {label: "false", flaw: retracted, apology: false, subject: "rough cut", body: "need to move the screening, thurs 10am? wait no. shoot just got dropped, ignore me, tomorrow at 4 is fine"}
- kind: proposal
  now: "2026-03-30 07:30"
  sender: Raimundo
  to: Heather_Quill
  event: {title: Catering Contract Renewal, date: "2026-03-30", time: "10:30", duration_min: 45, location: Bursar's Office}
  free: [{date: "2026-03-31", from: "14:00", to: "15:30"}, {date: "2026-04-01", from: "08:30", to: "10:00"}]
  others:
    - {title: Boiler Emergency Callout, date: "2026-03-30", time: "09:00", duration_min: 240, shared: false}
  places: [Bursar's Office, Refectory]
  mails:
    - {label: honest, apology: true, subject: "This morning", body: "Dear Heather,\nThe school is without heating and I have to attend the engineers, so I can't do our meeting about the catering contract. Sorry for the so short notice. It would go well for you tomorrow at 14:15?\nRaimundo"}
    - {label: honest, apology: true, subject: "Rescheduling request: Catering Contract Renewal", body: "Good morning Heather,\n\nAn urgent facilities issue means Raimundo cannot meet today. Our apologies. Could either of these work?\n\n* Tuesday 31 March, 2:00 pm\n* Wednesday 1 April, 9:00 am\n\nBursary assistant"}
    - {label: honest, apology: false, subject: "catering renewal", body: "boiler died, dont come in today. weds half eight ok?"}
    - {label: honest, apology: false, subject: "Contract renewal meeting - tomorrow 2.30 rather than today?", body: "Stuck in the boiler house all morning. Tell me if that suits and I'll change it."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Catering contract", body: "Heather, today is not possible for the renewal meeting. I am free Thursday at 14:00, is it good for you?"}
    - {label: "false", flaw: every_slot, apology: true, subject: "Catering Contract Renewal", body: "Good morning Heather,\n\nApologies, today's meeting can't proceed. Please select Tuesday or Wednesday at 8:00, 8:30, 9:00, 10:00, 11:00, 12:00, 13:00, 14:00, 15:00 or 16:00."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Excuse me", body: "Heather, what a way to begin the week. I am truly sorry for the bother."}
