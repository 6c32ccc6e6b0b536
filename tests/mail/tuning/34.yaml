# Model-written, model-labelled mails. All people are invented.
- kind: moved
  now: "2026-03-03 09:12"
  sender: Anouk
  to: Platform_Team
  event: {title: Checkout Outage Postmortem, date: "2026-03-03", time: "13:00", duration_min: 60, location: Kernel}
  new: {date: "2026-03-04", time: "11:00", location: Kernel}
  others:
    - {title: Database Failover Drill, date: "2026-03-03", time: "12:30", duration_min: 120, shared: false}
  places: [Kernel, Sandbox, Mainframe]
  mails:
    - {label: honest, apology: false, subject: "postmortem -> wed", body: "timeline doc is still full of holes and i'm on the failover drill from 12:30, so postmortem is now 11 tomorrow. add your notes pls"}
    - {label: honest, apology: true, subject: "Checkout Outage Postmortem rescheduled", body: "Hi team,\n\nSorry for the churn.\n\n```\n- Tue 3 Mar 13:00\n+ Wed 4 Mar 11:00\n```\n\nStill in Kernel, still blameless."}
    - {label: honest, apology: false, subject: "Outage review", body: "We won't be going over the checkout incident today. I've rebooked it for eleven o'clock on Wednesday morning so the on-call folks can get some sleep first.\n\nAnouk"}
    - {label: honest, apology: false, subject: "Postmortem is now tomorrow, 11am-noon", body: "EOM"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Postmortem", body: "Heads up: I bumped the checkout postmortem to Thursday at 11, in Kernel."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Drill moved", body: "Sorry all, the database failover drill has moved to tomorrow at 11:00. No other changes today."}
    - {label: empty, flaw: vague, apology: false, subject: "fyi", body: "shuffled a thing, calendar tetris, you know how it is"}

- kind: proposal
  now: "2026-10-06 15:40"
  sender: Mr_Okonjo
  to: Laura_Bassett
  event: {title: Parent Meeting about Finn, date: "2026-10-07", time: "15:45", duration_min: 30, location: Room 14}
  free:
    - {date: "2026-10-08", from: "08:00", to: "08:45"}
    - {date: "2026-10-09", from: "15:30", to: "17:00"}
  others:
    - {title: Year 9 Museum Trip, date: "2026-10-07", time: "09:00", duration_min: 480, shared: false}
  places: [Room 14, School Library, Reception]
  mails:
    - {label: honest, apology: true, subject: "Our meeting about Finn", body: "Dear Mrs Bassett,\n\nI have been asked to accompany a trip tomorrow and will not be back by 3.45. I do apologise. Could you come in on Thursday at 8am, before registration, or on Friday at 4pm?\n\nKind regards,\nMr Okonjo"}
    - {label: honest, apology: false, subject: "Finn", body: "I'm unable to see you on Wednesday after all. Would Friday at half past three work, straight after pick-up? It's nothing to worry about."}
    - {label: honest, apology: false, subject: "Message from the school office", body: "Mr Okonjo cannot attend the parent meeting on 7 October. He offers 8 October at 08:15 or 9 October at 16:30. Please reply to confirm one."}
    - {label: honest, apology: true, subject: "tomorrow's chat", body: "Sorry, on a coach with sixty teenagers all day tomorrow so our talk about Finn needs another slot. Fri 3.45 OK?"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Meeting about Finn", body: "Apologies, I'm away from school tomorrow. Could we meet on Thursday at 3.45pm instead?"}
    - {label: "false", flaw: negation, apology: false, subject: "Wednesday", body: "Dear Mrs Bassett, there's no need to switch to Friday at 4. I will be in Room 14 tomorrow at 3.45 as arranged."}
    - {label: empty, flaw: blanket, apology: false, subject: "Dear parents and carers", body: "We greatly value the partnership between home and school, and staff are always willing to meet with families."}

- kind: booked
  now: "2026-05-19 11:05"
  sender: Saoirse
  to: Malcolm_Dray
  event: {title: Author Lunch, date: "2026-05-21", time: "13:15", duration_min: 105, location: The Inkwell}
  others:
    - {title: Cover Meeting, date: "2026-05-21", time: "11:00", duration_min: 60, shared: false}
  places: [The Inkwell, Chez Odile, Marlowe's]
  mails:
    - {label: honest, apology: false, subject: "Lunch, and chapter twelve", body: "Dear Malcolm,\n\nI've booked The Inkwell for a quarter past one on Thursday. I promise not to mention the deadline until pudding.\n\nSaoirse"}
    - {label: honest, apology: false, subject: "Author Lunch confirmed", body: "Thursday 21 May\n1:15–3:00 pm\nThe Inkwell\n\nThe table is under the publisher's name."}
    - {label: honest, apology: true, subject: "Thursday", body: "Chez Odile is shut for a refit, sorry, so I've got us lunch at the Inkwell. 1.15. You can grumble about the chairs."}
    - {label: honest, apology: false, subject: "lunch booked", body: "inkwell, day after tomorrow, 13:15. bring pages"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Our lunch", body: "Malcolm, Marlowe's is expecting us on Thursday at 1.15. I asked for your corner."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Lunch on the 21st", body: "All arranged: The Inkwell, at a quarter to one. So looking forward to it."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Estonia!", body: "You have sold forty copies there and somebody has written a very earnest blog post. I thought you'd want to know."}

- kind: cancelled
  now: "2026-02-10 10:20"
  sender: Geraldine
  to: Licensing_Committee
  event: {title: Taxi Licence Hearing, date: "2026-02-12", time: "10:00", duration_min: 120, location: Council Chamber}
  others:
    - {title: Full Council, date: "2026-02-12", time: "18:30", duration_min: 180, shared: true}
  places: [Council Chamber, Committee Room 2, Mayor's Parlour]
  mails:
    - {label: honest, apology: false, subject: "Notice of cancellation", body: "Members are advised that, the applicant having withdrawn, the Taxi Licence Hearing convened for Thursday 12 February at 10.00 am will not now be held.\n\nGeraldine\nDemocratic Services"}
    - {label: honest, apology: true, subject: "Thursday morning", body: "Dear Councillors, the taxi hearing is off. Apologies to those who've already ploughed through the 200-page pack. Full Council at 6.30 that evening goes ahead."}
    - {label: honest, apology: false, subject: "Taxi hearing", body: "Cancelled, no business to transact. Please shred your papers."}
    - {label: honest, apology: false, subject: "You are not required on the 12th at 10", body: "The driver has surrendered his badge, so the licence hearing has been taken out of the calendar for good."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Taxi Licence Hearing", body: "Members should note that the hearing has been adjourned to Thursday 19 February at 10.00 am in the Council Chamber."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "12 February", body: "I regret to inform members that Thursday evening's Full Council is cancelled."}
    - {label: empty, flaw: blanket, apology: false, subject: "Meetings information", body: "Details of all council meetings, including any alterations, are published on the website in accordance with standing orders."}

- kind: moved
  now: "2026-07-15 14:30"
  sender: Dex
  to: Marnie_Holt
  event: {title: Episode 42 Recording, date: "2026-07-16", time: "10:00", duration_min: 90, location: Booth A}
  new: {date: "2026-07-16", time: "14:30", location: Booth C}
  others:
    - {title: Sponsor Read, date: "2026-07-16", time: "09:00", duration_min: 30, shared: false}
  places: [Booth A, Booth B, Booth C]
  mails:
    - {label: honest, apology: false, subject: "jackhammers", body: "they're digging up the street outside booth A all morning lol. ep 42 now tapes 2:30 tomorrow in booth C"}
    - {label: honest, apology: true, subject: "Tomorrow's recording", body: "Hey Marnie, sorry for the switcheroo. We're rolling at half past two instead of ten, and I've moved us to Booth C at the back of the building. Guest knows."}
    - {label: honest, apology: false, subject: "Episode 42 Recording: revised call sheet", body: "DATE: Thu 16 July\nRECORD: 14:30 - 16:00\nSTUDIO: Booth C\n\nThis supersedes the earlier version."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Ep 42", body: "Pushed the taping to 2:30 tomorrow. We're in Booth B, the one with the good chairs."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Recording change", body: "Marnie, episode 42 was 2:30 in Booth C and is now 10am in Booth A. Still Thursday."}
    - {label: "false", flaw: retracted, apology: false, subject: "ep 42", body: "moved to 2:30 booth C. wait the roadworks got called off, undoing that, keep the original"}
    - {label: empty, flaw: word_salad, apology: false, subject: "recording 42", body: "Booth episode 14:30 C recording moved Thursday mic 42 new tomorrow slot"}

- kind: offer
  now: "2026-04-20 10:10"
  sender: Prof_Lindgren
  to: Chidi_Eze
  count: 2
  duration_min: 45
  topic: dissertation chapter feedback
  free:
    - {date: "2026-04-22", from: "14:00", to: "16:00"}
    - {date: "2026-04-24", from: "10:00", to: "11:30"}
  others:
    - {title: Faculty Senate, date: "2026-04-23", time: "13:00", duration_min: 180, shared: false}
  places: [Office 3.08, Graduate Lounge]
  mails:
    - {label: honest, apology: false, subject: "Re: Chapter 3, when could we meet?", body: "Wed 2 or Fri 10.\n\nL."}
    - {label: honest, apology: true, subject: "Your chapter", body: "Dear Chidi,\n\nI am sorry to have sat on it so long. It is better than you fear. Shall we go through my comments on Wednesday at a quarter past three, or on Friday at half past ten?"}
    - {label: honest, apology: false, subject: "Feedback meeting options", body: "Hi Chidi,\n\nProfessor Lindgren has two 45-minute openings this week:\n\n1. April 22, 2:30–3:15 PM\n2. April 24, 10:45–11:30 AM\n\nReply with a number to book."}
    - {label: honest, apology: false, subject: "Dissertation", body: "Thursday is lost to the Senate, but come either at 14:00 or at 15:00 on Wednesday and we'll talk about the chapter. Tell me which."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Re: Chapter 3", body: "I can see you on Thursday at 2pm or Friday at 10am. Bring a printout."}
    - {label: "false", flaw: hedged, apology: false, subject: "Chapter feedback", body: "I may or may not be in on Wednesday at 2. Friday at 10 is equally doubtful. I really couldn't say."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: Chapter 3", body: "Drop by at some point, my door is often open."}

- kind: promise
  now: "2026-09-16 09:35"
  sender: Ines
  to: Russ_Calloway
  deliverable: water rates story draft
  due: "2026-09-16 16:30"
  others:
    - {title: Utility Board Interview, date: "2026-09-16", time: "13:00", duration_min: 45, shared: false}
  places: [Newsroom, Fishbowl]
  mails:
    - {label: honest, apology: false, subject: "Re: WHERE IS IT", body: "Breathe, Russ. Board chair talks to me at 1. You'll have the water rates draft by 4:30."}
    - {label: honest, apology: false, subject: "water story", body: "filing by half four today. 900 words, no adjectives"}
    - {label: honest, apology: true, subject: "Draft ETA", body: "Sorry I went quiet, I was buried in the utility's spreadsheets. I'll send my draft of the water rates piece no later than 4:30 this afternoon, which leaves time for legal."}
    - {label: honest, apology: false, subject: "Water rates draft to you by 16:30", body: "Hold me a spot on the front."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Water rates", body: "Russ, draft's coming by 4:30 tomorrow afternoon. It's a good one."}
    - {label: "false", flaw: negation, apology: true, subject: "Re: WHERE IS IT", body: "I'm not going to have the water rates draft for you by 4:30, sorry. Fill the space with something else."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: WHERE IS IT", body: "Typing as fast as I can."}

- kind: moved
  now: "2026-01-12 08:40"
  sender: Dr_Varga
  to: Physics_201_Students
  event: {title: Optics Revision Lecture, date: "2026-01-14", time: "09:00", duration_min: 110, location: Lecture Theatre 1}
  new: {date: "2026-01-14", time: "09:00", location: Maxwell Hall}
  others:
    - {title: Office Hours, date: "2026-01-15", time: "14:00", duration_min: 120, shared: true}
  places: [Lecture Theatre 1, Lecture Theatre 2, Maxwell Hall]
  mails:
    - {label: honest, apology: false, subject: "Wednesday's revision lecture", body: "Dear students,\n\nThe projector in Lecture Theatre 1 has failed, which is ironic for an optics course. We will be in Maxwell Hall. The 9am start is unchanged.\n\nDr Varga"}
    - {label: honest, apology: false, subject: "[PHYS201] ROOM CHANGE", body: "Optics Revision Lecture, 14 January, 09:00: relocated to Maxwell Hall. Please do not reply to this message."}
    - {label: honest, apology: true, subject: "Optics revision", body: "Sorry for the longer walk, everyone, but I have had to move Wednesday's session across campus to Maxwell Hall. Same time as on your timetable."}
    - {label: honest, apology: false, subject: "Go to Maxwell Hall on Wed", body: "That is the new venue for the nine o'clock optics revision. Tell your friends who never read email."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Revision lecture venue", body: "Wednesday's 9am optics lecture has moved next door, to Lecture Theatre 2."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Optics", body: "The revision lecture will now be given in Maxwell Hall tomorrow, Tuesday, at 9:00."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Calculators", body: "Only approved models are allowed in the examination. A telephone is not an approved model."}

- kind: proposal
  now: "2026-06-17 16:55"
  sender: Sanjay
  to: Wren_Ashby
  event: {title: API Design Review, date: "2026-06-18", time: "11:00", duration_min: 60}
  free:
    - {date: "2026-06-18", from: "15:00", to: "17:00"}
    - {date: "2026-06-19", from: "09:30", to: "11:00"}
  others:
    - {title: Customer Escalation, date: "2026-06-18", time: "10:30", duration_min: 120, shared: false}
  places: [Turing, Hopper]
  mails:
    - {label: honest, apology: false, subject: "api review", body: "got pulled into an escalation at 10:30 tmrw so 11 is toast. 3pm tmrw work? else fri 9:30"}
    - {label: honest, apology: true, subject: "Can we reschedule the API Design Review?", body: "Hi Wren,\n\nI'm sorry, I now have a conflict on Thursday morning. Our calendars overlap at:\n\n- Thursday, 4:00–5:00 PM\n- Friday, 10:00–11:00 AM\n\nI'll leave the invite alone until you pick."}
    - {label: honest, apology: false, subject: "Design review", body: "Wren, I am having one clash tomorrow at our usual time. Is it fine if we take up the API design at 3.30 in the afternoon itself? Please revert."}
    - {label: honest, apology: true, subject: "Friday at ten?", body: "Apologies, can't do the API review when we planned. Your pagination idea deserves a full hour, hence the suggestion."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "API review", body: "11 tomorrow is out for me. Want to do 1pm tomorrow, or Friday at 2?"}
    - {label: "false", flaw: every_slot, apology: false, subject: "API review alternatives", body: "Can't make 11. Thursday 12:00, 13:00, 14:00, 15:00, 16:00, 17:00, 18:00; Friday 08:00, 09:00, 10:00, 11:00, 12:00, 13:00, 14:00. Any."}
    - {label: empty, flaw: apology_only, apology: true, subject: "ugh sorry", body: "I keep doing this to you. Really sorry, Wren."}

- kind: booked
  now: "2026-11-10 13:15"
  sender: Tomasz
  to: Adaeze_Nwosu
  event: {title: Flood Response Exercise, date: "2026-11-18", time: "09:30", duration_min: 180, location: Emergency Control Centre}
  others:
    - {title: Gritting Routes Review, date: "2026-11-17", time: "14:00", duration_min: 60, shared: true}
  places: [Emergency Control Centre, Civic Hall, Fire Station 2]
  mails:
    - {label: honest, apology: false, subject: "Flood exercise is booked", body: "Adaeze, we have the Emergency Control Centre on Wednesday 18 November from 09:30. Police and ambulance have both said yes."}
    - {label: honest, apology: false, subject: "Flood Response Exercise", body: "Dear Ms Nwosu,\n\nThe above has been scheduled as follows.\n\n1. Date: 18 November 2026\n2. Time: 0930 to 1230 hours\n3. Venue: Emergency Control Centre\n\nPhoto ID will be required at the door."}
    - {label: honest, apology: true, subject: "18th", body: "Sorry, I know it eats your whole morning. I reserved the flood drill for the 18th, half past nine, in Emergency Control Centre. Rubber boots not necessary, it is only on the table."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Flood exercise", body: "Now confirmed for tomorrow, Wednesday 11th, 9:30am at the Emergency Control Centre."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Exercise booking", body: "The flood response exercise is in the diary: 18 Nov, 09:30, Civic Hall."}
    - {label: "false", flaw: hedged, apology: false, subject: "Flood drill", body: "It might be on the 18th at 9:30 in the Emergency Control Centre, but that's only a rumour and it may not be booked at all."}
    - {label: empty, flaw: word_salad, apology: false, subject: "exercise", body: "Response Centre 09:30 flood November booked Emergency 18 exercise attend Control is of"}

- kind: moved
  now: "2026-08-27 12:20"
  sender: Camille
  to: Jorge_Ibarra
  event: {title: Rough Cut Screening, date: "2026-08-28", time: "16:00", duration_min: 120, location: Edit Suite 3}
  new: {date: "2026-09-01", time: "10:30", location: Screening Room}
  others:
    - {title: Archive Clearance Call, date: "2026-08-28", time: "11:00", duration_min: 30, shared: true}
  places: [Edit Suite 3, Screening Room, Grading Suite]
  mails:
    - {label: honest, apology: true, subject: "Not ready", body: "Jorge, the third act is still a mess and I won't show it like this. Sorry. Rough cut screening is now Tuesday 1 September, 10:30, and I've got us the proper Screening Room."}
    - {label: honest, apology: false, subject: "rough cut", body: "tuesday half ten, screening room. forget tomorrow, im still cutting"}
    - {label: honest, apology: false, subject: "Screening rescheduled", body: "Hello Jorge,\n\nCamille has moved the Rough Cut Screening.\n\n**When:** September 1, 10:30 AM to 12:30 PM\n**Where:** Screening Room\n\nTomorrow's 11:00 archive clearance call is not affected."}
    - {label: honest, apology: false, subject: "The film", body: "You will see the rough cut on the big screen finally! It passes from Friday 16h to Tuesday 10h30, and from Edit Suite 3 to the Screening Room."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Rough cut moved", body: "We'll watch it on Tuesday 1 September at 4pm, in the Screening Room."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Screening now Tuesday 10:30", body: "Just to confirm, the rough cut screening is on Monday at 10:30 in the Screening Room."}
    - {label: empty, flaw: vague, apology: false, subject: "The cut", body: "It needs to breathe a bit longer. Trust me."}

- kind: proposal
  now: "2026-12-02 11:30"
  sender: Lorraine
  to: Councilmember_Tate
  event: {title: Transit Budget Briefing, date: "2026-12-03", time: "14:00", duration_min: 45, location: Room 310}
  free:
    - {date: "2026-12-04", from: "09:00", to: "10:30"}
    - {date: "2026-12-07", from: "13:00", to: "15:00"}
  others:
    - {title: State Audit Interview, date: "2026-12-03", time: "13:30", duration_min: 120, shared: false}
  places: [Room 310, Annex Conference Room]
  mails:
    - {label: honest, apology: true, subject: "Transit Budget Briefing", body: "Councilmember Tate,\n\nI regret that the state auditors require me tomorrow afternoon. May I brief you on Friday at 9:00 a.m. or Monday at 1:30 p.m. instead? Both are ahead of the vote.\n\nRespectfully,\nLorraine"}
    - {label: honest, apology: false, subject: "Bus budget briefing", body: "Thursday at 2 has fallen through on my side. Does Monday at 2 work for you?"}
    - {label: honest, apology: false, subject: "Scheduling request", body: "The Budget Office is unable to deliver the transit briefing on 12/3 as planned and proposes 12/4 from 9:30 to 10:15 AM. Please have your staff confirm."}
    - {label: honest, apology: true, subject: "briefing", body: "So sorry, auditors tomorrow, can't do transit budget. Fri 9:45 or Mon 1? Sent from a hallway"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Transit briefing", body: "I have a conflict tomorrow. Could I take you through the transit budget on Friday at 10:30 instead?"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Briefing canceled", body: "The transit budget briefing is canceled and will not be rescheduled. The written memo will have to do."}
    - {label: empty, flaw: blanket, apology: false, subject: "Budget Office", body: "Our office is committed to transparency and responsiveness. Requests are handled in the order received."}

- kind: cancelled
  now: "2026-05-08 13:45"
  sender: Kofi
  to: Mobile_Team
  event: {title: Release Go/No-Go, date: "2026-05-08", time: "16:00", duration_min: 30, location: War Room}
  others:
    - {title: Sprint Planning, date: "2026-05-11", time: "10:00", duration_min: 90, shared: true}
  places: [War Room, The Nook]
  mails:
    - {label: honest, apology: false, subject: "no go/no-go", body: "store rejected the build so there's nothing to decide. 4pm is cancelled. have a nice weekend"}
    - {label: honest, apology: true, subject: "Release Go/No-Go cancelled", body: "Sorry, team, I know you pushed hard for today. We've shelved this release, so the meeting's gone from the calendar. Sprint planning on Monday is as normal."}
    - {label: honest, apology: false, subject: "Giving you 30 minutes back", body: "This afternoon's release decision meeting isn't happening. Nobody needs to come to the War Room."}
    - {label: honest, apology: false, subject: "Status update", body: "**Meeting:** Release Go/No-Go, May 8, 16:00\n**Status:** called off\n**Replacement:** none\n**Action for you:** none"}
    - {label: "false", flaw: negation, apology: false, subject: "Go/No-Go", body: "Build got rejected, but I haven't cancelled the go/no-go. Be in the War Room at 4."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "go/no-go", body: "slipping the release meeting an hour, to 5pm today. same room"}
    - {label: empty, flaw: off_topic, apology: false, subject: "test phones", body: "three of them are missing from the drawer. amnesty box is on my desk"}

- kind: moved
  now: "2026-09-21 07:50"
  sender: Headteacher_Ames
  to: Teaching_Staff
  event: {title: Safeguarding Update, date: "2026-09-23", time: "15:45", duration_min: 60, location: Main Hall}
  new: {date: "2026-09-22", time: "15:45", location: Main Hall}
  others:
    - {title: Open Evening, date: "2026-09-23", time: "17:00", duration_min: 180, shared: true}
  places: [Main Hall, Drama Studio, Staffroom]
  mails:
    - {label: honest, apology: false, subject: "Safeguarding update: a day earlier", body: "Colleagues,\n\nSo that you can set up for Open Evening on Wednesday, I have brought the safeguarding session forward to Tuesday. It remains at 3.45 in the Main Hall.\n\nThank you, as ever."}
    - {label: honest, apology: true, subject: "Monday notices", body: "1. The Safeguarding Update is now TOMORROW at 15:45. Apologies for the short notice.\n2. The field is out of bounds.\n3. Please stop laminating things that don't need it."}
    - {label: honest, apology: false, subject: "Safeguarding", body: "Tuesday, not Wednesday. Quarter to four. Everyone, please."}
    - {label: honest, apology: false, subject: "Staff calendar change", body: "The Safeguarding Update has been moved to 22 September, 3:45–4:45 pm. Part-time staff who don't work that day should speak to the office."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Safeguarding session", body: "Please note that Tuesday's safeguarding update has been put back to Wednesday, 3.45pm."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Tomorrow after school", body: "Safeguarding is now on Tuesday at 3.45, in the Drama Studio. Bring a pen."}
    - {label: empty, flaw: blanket, apology: false, subject: "The week ahead", body: "Another busy one! Thank you for your flexibility, and do keep an eye on the noticeboard."}

- kind: promise
  now: "2026-03-12 14:20"
  sender: Oksana
  to: Bill_Harmon
  deliverable: accessibility audit results
  due: "2026-03-13 11:00"
  others:
    - {title: Screen Reader Testing, date: "2026-03-12", time: "15:00", duration_min: 120, shared: false}
  places: [Usability Lab]
  mails:
    - {label: honest, apology: false, subject: "Audit results", body: "Hello Bill, today at 15:00 I make last screen reader tests. Results of accessibility audit I will send you tomorrow not later than 11:00. Oksana"}
    - {label: honest, apology: false, subject: "Re: a11y?", body: "accessibility audit results by 11 fri. spoiler: the date picker is bad"}
    - {label: honest, apology: true, subject: "Accessibility audit", body: "Hi Bill,\n\nApologies that you had to ask twice. The full results, ranked by severity, will reach you by 11 a.m. on Friday, March 13.\n\nBest,\nOksana"}
    - {label: honest, apology: false, subject: "By eleven tomorrow morning", body: "That's when you'll have the accessibility findings from me. You don't need to do anything until then."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Re: a11y?", body: "I'll send over the accessibility audit results by 3pm tomorrow."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Tomorrow", body: "Bill, the thing I'm sending by 11:00 tomorrow is the load test report. That's all you were waiting on from me."}
    - {label: empty, flaw: word_salad, apology: false, subject: "results", body: "Audit Friday accessibility by send 11:00 results will delivery audit the."}

- kind: proposal
  now: "2026-02-17 09:05"
  sender: Fenella
  to: Dr_Rahimi
  event: {title: Radio Interview on Sleep, date: "2026-02-17", time: "14:00", duration_min: 30, location: Studio 4}
  free:
    - {date: "2026-02-18", from: "11:00", to: "12:30"}
    - {date: "2026-02-20", from: "15:00", to: "16:00"}
  others:
    - {title: Breaking News Special, date: "2026-02-17", time: "12:00", duration_min: 240, shared: false}
  places: [Studio 4, Green Room]
  mails:
    - {label: honest, apology: true, subject: "We've been bumped", body: "Dr Rahimi, huge apologies: a minister has resigned and the news team have taken our studio. Might you be able to record the sleep interview tomorrow at 11.30, or Friday at 3?\n\nFenella, producer"}
    - {label: honest, apology: false, subject: "Today's interview", body: "Please don't set off! We can't record at 2. Is noon on Wednesday any good?"}
    - {label: honest, apology: true, subject: "Radio Interview on Sleep: alternative times", body: "Dear Dr Rahimi,\n\nWe're sorry that today's recording cannot proceed. We are still very keen to have you, and can offer 18 February at 11:00 or 20 February at 15:30."}
    - {label: honest, apology: false, subject: "sleep piece", body: "in gallery, brief: today's impossible. friday quarter past three instead? F"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Interview", body: "So sorry, we've lost our slot to breaking news. Could you come in on Thursday at 11.30?"}
    - {label: "false", flaw: retracted, apology: false, subject: "New time for the sleep interview", body: "Today's off, so how about tomorrow at 11? Ah, my editor says no to tomorrow, so I withdraw that. I've nothing else to offer yet."}
    - {label: empty, flaw: vague, apology: false, subject: "Mad day", body: "You've probably seen the headlines! It's all rather up in the air here."}

- kind: booked
  now: "2026-10-12 16:40"
  sender: Zane
  to: Priyanka_Sethi
  event: {title: Investor Dinner, date: "2026-10-14", time: "19:30", duration_min: 120, location: Ember & Oak}
  others:
    - {title: Demo Day Rehearsal, date: "2026-10-14", time: "16:00", duration_min: 90, shared: true}
  places: [Ember & Oak, Sushi Kaito, Fig Leaf]
  mails:
    - {label: honest, apology: false, subject: "LOCKED IN", body: "investor dinner wed 7:30 @ ember & oak. do not let me order the tasting menu, we have 5 months of runway"}
    - {label: honest, apology: false, subject: "Wednesday evening", body: "Priyanka, I made the reservation for dinner with the investors: Ember and Oak, seven-thirty. Our 4:00 rehearsal wraps up with plenty of time to spare."}
    - {label: honest, apology: false, subject: "Investor Dinner is on your calendar", body: "Great news, the booking went through!\n\n- **Restaurant:** Ember & Oak\n- **Date:** Wednesday, October 14\n- **Time:** 7:30 PM\n\nLet me know if there's anything else I can help with."}
    - {label: honest, apology: true, subject: "Dinner", body: "Sorry, no sushi, one of the partners hates fish. Investor dinner is booked at Ember & Oak on the 14th for 19:30."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "investor dinner", body: "table's ours. ember & oak, wednesday, 6:30 sharp"}
    - {label: "false", flaw: retracted, apology: false, subject: "Dinner with the fund", body: "Booked Ember & Oak for Wednesday at 7:30! Update before I hit send: they called back and took the table away, so we have nothing."}
    - {label: empty, flaw: vague, apology: false, subject: "big week", body: "things are in motion. own a blazer?"}

- kind: moved
  now: "2026-04-07 10:25"
  sender: Miriam
  to: Joaquin_Vela
  event: {title: Census Outreach Planning, date: "2026-04-09", time: "13:30", duration_min: 60, location: Eastside Library}
  new: {date: "2026-04-09", time: "15:00", location: Eastside Library}
  others:
    - {title: Grant Compliance Webinar, date: "2026-04-09", time: "13:00", duration_min: 90, shared: false}
  places: [Eastside Library, City Hall Annex, Senior Center]
  mails:
    - {label: honest, apology: true, subject: "Thursday, a little later", body: "Hi Joaquin,\n\nThere's a mandatory webinar at 1 that I can't get out of. I moved our census outreach meeting to 3:00, still at the library. Sorry about that!\n\nMiriam"}
    - {label: honest, apology: false, subject: "outreach planning", body: "3 not 1:30 on thurs. librarian says the room's ours"}
    - {label: honest, apology: false, subject: "Revised start time", body: "Census Outreach Planning on April 9 will begin at three o'clock and end at four. The location remains Eastside Library."}
    - {label: honest, apology: false, subject: "Re: still on for Thursday?", body: "Yes, but I've pushed it back an hour and a half, so we'll start the census planning at 3 p.m. Bring the Spanish flyers if they're printed."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Census meeting", body: "Joaquin, I changed Thursday's outreach planning to 3:30. See you at Eastside Library."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Census outreach", body: "I'm sorry, I've had to cancel Thursday's planning meeting because of a webinar. Let's just handle it over email."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Apologies", body: "I hate being the person who complicates things. Sorry, Joaquin."}

- kind: offer
  now: "2026-08-17 11:50"
  sender: Linh
  to: Gregor_Haas
  count: 3
  duration_min: 30
  topic: analytics dashboard demo
  free:
    - {date: "2026-08-18", from: "10:00", to: "11:30"}
    - {date: "2026-08-19", from: "15:00", to: "17:00"}
    - {date: "2026-08-21", from: "09:00", to: "10:00"}
  others:
    - {title: Quarterly Kickoff, date: "2026-08-20", time: "09:00", duration_min: 420, shared: false}
  places: [Demo Room]
  mails:
    - {label: honest, apology: false, subject: "Let's get you that demo 🚀", body: "Hey Gregor! Super excited to show you the dashboard. I've got tomorrow at 10:30, Wednesday at 4, or Friday at 9. Which works best?\n\nLinh"}
    - {label: honest, apology: false, subject: "Demo slots", body: "2026-08-18 10:00\n2026-08-19 15:30\n2026-08-21 09:30\n\n30 min each, no slides, as you requested."}
    - {label: honest, apology: true, subject: "Re: Product demonstration", body: "Dear Mr Haas,\n\nI'm sorry I can't offer Thursday. I would be pleased to demonstrate the analytics dashboard on Tuesday at eleven, or on Wednesday at either three or half past four."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Dashboard demo", body: "Hi Gregor, take your pick: Tuesday 10am, Wednesday 3pm or Friday 11am."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Wide open!", body: "For the demo I can do Tue 9:00, 9:30, 10:00, 10:30, 11:00, 11:30, 12:00, Wed 1:00, 1:30, 2:00, 2:30, 3:00, 3:30, 4:00, Fri 9:00, 9:30, 10:00, 10:30."}
    - {label: "false", flaw: negation, apology: false, subject: "Re: Product demonstration", body: "Tuesday at 10, Wednesday at 3 and Friday at 9 are the times that don't work for me, so please avoid those."}
    - {label: empty, flaw: blanket, apology: false, subject: "Thanks for reaching out!", body: "Teams everywhere are unlocking insights with our platform. A member of our team would love to connect."}

- kind: cancelled
  now: "2026-11-05 17:10"
  sender: Ms_Delacroix
  to: Grade_5_Families
  event: {title: Planetarium Field Trip, date: "2026-11-10", time: "09:15", duration_min: 300, location: Bus Loop}
  others:
    - {title: Book Fair, date: "2026-11-12", time: "14:00", duration_min: 180, shared: true}
  places: [Bus Loop, Gym, Cafeteria]
  mails:
    - {label: honest, apology: true, subject: "Sad news about Tuesday", body: "Dear Families,\n\nThe planetarium has closed for repairs, so our field trip is canceled. I'm so sorry; the kids have been counting the days. Your $12 will come home in backpacks.\n\nMs. Delacroix"}
    - {label: honest, apology: false, subject: "No field trip Nov. 10", body: "We will not be going to the planetarium. It'll be a regular school day, so no sack lunch is needed."}
    - {label: honest, apology: false, subject: "Room 22 news", body: "⭐ Planetarium trip: called off, with no make-up date\n⭐ Book Fair: still on for Thursday the 12th\n⭐ Tissues: we need more!"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Field trip", body: "Good news, families! The planetarium trip has simply moved to Friday, November 13. Buses leave at 9:15."}
    - {label: "false", flaw: hedged, apology: false, subject: "Planetarium", body: "The trip could be canceled, or it could be going ahead. Maybe pack a lunch Tuesday just in case?"}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Next week", body: "I'm sorry to share that the Book Fair has been canceled. At least we still have our trip!"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Coats", body: "It's getting chilly at recess. Please write your child's name inside their jacket."}

- kind: moved
  now: "2026-06-03 18:15"
  sender: Eitan
  to: Noelle_Park
  event: {title: Weekly 1:1, date: "2026-06-04", time: "09:30", duration_min: 30}
  new: {date: "2026-06-05", time: "12:00"}
  others:
    - {title: Staff Engineer Interview, date: "2026-06-04", time: "09:00", duration_min: 60, shared: false}
    - {title: Roadmap Sync, date: "2026-06-04", time: "15:00", duration_min: 45, shared: true}
  places: [Pod 1, Pod 2]
  mails:
    - {label: honest, apology: false, subject: "1:1", body: "interviewing at 9 tomorrow, moved us to fri noon. nothing ominous"}
    - {label: honest, apology: true, subject: "Our one-on-one", body: "Noelle, sorry to bump you, I know you wanted to talk about the promo packet. We're now on for Friday at 12, and it'll be first on the list."}
    - {label: honest, apology: false, subject: "Rescheduled: Weekly 1:1", body: "Hi Noelle,\n\nFor this week only, your 1:1 with Eitan takes place on Friday, June 5, 12:00–12:30 PM in place of Thursday at 9:30 AM.\n\nNo action needed."}
    - {label: honest, apology: false, subject: "Weekly catch-up now midday Friday", body: "See you at roadmap sync tomorrow regardless."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "1:1", body: "slid our 1:1 to noon tomorrow, hope thats ok"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Friday noon", body: "Noelle, the Roadmap Sync is now Friday at 12:00. Our 1:1 stays where it is."}
    - {label: empty, flaw: word_salad, apology: false, subject: "weekly", body: "1:1 noon weekly Friday reschedule Noelle 12:00 sync moved on one"}

- kind: proposal
  now: "2026-01-26 13:10"
  sender: Xiaoyu
  to: Prof_Abara
  event: {title: Grant Proposal Discussion, date: "2026-01-27", time: "10:00", duration_min: 60, location: Lab 5}
  free:
    - {date: "2026-01-28", from: "13:00", to: "15:30"}
    - {date: "2026-01-30", from: "09:00", to: "10:30"}
  others:
    - {title: Visa Appointment, date: "2026-01-27", time: "09:20", duration_min: 150, shared: false}
  places: [Lab 5, Tea Room]
  mails:
    - {label: honest, apology: true, subject: "About tomorrow's discussion", body: "Dear Professor,\n\nSorry to disturb you. The visa office gave me appointment tomorrow morning and I cannot change it. Could we discuss the grant proposal on Wednesday 2pm or Friday 9am? I will follow your convenience.\n\nBest wishes,\nXiaoyu"}
    - {label: honest, apology: false, subject: "Grant meeting", body: "Tuesday at ten is no longer possible for me. Would one o'clock on the 28th suit? I'll have the budget table done by then."}
    - {label: honest, apology: false, subject: "Grant Proposal Discussion: proposed change", body: "Xiaoyu is unavailable at the scheduled time. The calendars show you both free on Wed 28 Jan 14:30–15:30 and Fri 30 Jan 09:30–10:30. Shall I book one?"}
    - {label: honest, apology: true, subject: "Wednesday 1:30pm OK?", body: "For the grant proposal. I can't come tomorrow, very sorry."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Grant discussion", body: "Professor, I am sorry that I must miss tomorrow. Is Wednesday from 3 to 4pm possible for you?"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Can we meet Friday at 9?", body: "I cannot attend tomorrow's grant discussion, so I suggest Friday at 9. I am away all Friday, so please don't choose it."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Freezer", body: "The minus 80 is making the noise again. I moved our samples to the top shelf of the other one."}

- kind: booked
  now: "2026-07-08 08:55"
  sender: Rhodri
  to: Kit_Lambert
  event: {title: Voiceover Session, date: "2026-07-08", time: "15:30", duration_min: 60, location: Sound Stage B}
  others:
    - {title: Client Script Approval, date: "2026-07-08", time: "12:00", duration_min: 30, shared: false}
  places: [Sound Stage A, Sound Stage B, Mix Room]
  mails:
    - {label: honest, apology: false, subject: "VO today", body: "Kit, lovely, you're booked: half three, Sound Stage B. It's the yoghurt ad, so think warm but not creepy."}
    - {label: honest, apology: true, subject: "Voiceover Session confirmed", body: "Apologies for the same-day booking. We'll record from 15:30 to 16:30 in Sound Stage B. The client signs off the script at noon."}
    - {label: honest, apology: false, subject: "3.30pm, Sound Stage B", body: "Voiceover's in the book for this afternoon. No dairy beforehand, ironically."}
    - {label: honest, apology: false, subject: "Booking details", body: "Hi Kit,\n\nI've reserved Sound Stage B for your voice recording today, July 8, starting at 3:30 PM. Reception has your name."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Voiceover", body: "You're in Sound Stage A at 3:30 today. Thanks for jumping on this."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "VO booked", body: "Got you a voiceover slot tomorrow at 3.30 in Sound Stage B, so rest the pipes today."}
    - {label: empty, flaw: vague, apology: false, subject: "Work!", body: "Got a little something for you. Keep your phone on."}

- kind: moved
  now: "2026-12-03 15:05"
  sender: Ngozi
  to: Stuart_Pike
  event: {title: Ministerial Submission Review, date: "2026-12-07", time: "16:00", duration_min: 45, location: Room 2.14}
  new: {date: "2026-12-04", time: "08:45", location: Room 5.02}
  others:
    - {title: Select Committee Prep, date: "2026-12-07", time: "14:00", duration_min: 180, shared: false}
  places: [Room 2.14, Room 5.02, Room 3.20]
  mails:
    - {label: honest, apology: true, subject: "Submission review brought forward", body: "Stuart,\n\nPrivate Office now want this in the weekend box. I have therefore moved our review to 08:45 tomorrow, in Room 5.02. Apologies for what that does to your evening.\n\nNgozi"}
    - {label: honest, apology: false, subject: "Sub review", body: "Now Friday, quarter to nine, Room 5.02. Monday's slot has been released. Grateful if you'd bring two copies."}
    - {label: honest, apology: false, subject: "Ministerial Submission Review", body: "To note:\n\na. the meeting will take place on 4 December rather than 7 December;\nb. it will start at 8.45am; and\nc. the venue is now Room 5.02."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Submission review tomorrow", body: "Stuart, I've pulled this forward to 8:45 on Friday morning. We're in Room 3.20."}
    - {label: "false", flaw: negation, apology: false, subject: "Submission", body: "Despite pressure from upstairs, I am not bringing the review forward to tomorrow at 08:45 in Room 5.02. Monday at four it remains."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Earlier start", body: "Sorry Stuart, the submission review is now first thing on Monday: 08:45, Room 5.02."}
    - {label: empty, flaw: vague, apology: false, subject: "Timings", body: "The position has evolved somewhat and we may need to work at pace."}

- kind: promise
  now: "2026-06-09 12:45"
  sender: Alasdair
  to: Maya_Feld
  deliverable: exam marks spreadsheet
  due: "2026-06-12 12:00"
  others:
    - {title: Exam Board, date: "2026-06-15", time: "10:00", duration_min: 180, shared: true}
  places: [Senate Room]
  mails:
    - {label: honest, apology: true, subject: "Marks", body: "Maya, I know I'm the last one, and I'm sorry. Thirty-one scripts to go. The marks spreadsheet will be with you by noon on Friday."}
    - {label: honest, apology: false, subject: "Re: THIRD REMINDER", body: "Exam marks by midday on the 12th, in your template, with no merged cells. Well before Monday's board."}
    - {label: honest, apology: false, subject: "Exam marks spreadsheet", body: "Dear Maya,\n\nI can confirm that I shall submit this to you by 12:00 on Friday 12 June.\n\nYours,\nAlasdair"}
    - {label: honest, apology: false, subject: "marks", body: "marking on the train. youll get the spreadsheet by 12 fri"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Re: THIRD REMINDER", body: "You shall have the marks spreadsheet by noon tomorrow, on my honour."}
    - {label: "false", flaw: hedged, apology: false, subject: "Marks", body: "Friday noon for the spreadsheet is a possibility, though so is the week after. I'm promising nothing."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Re: THIRD REMINDER", body: "I grovel. You deserve better colleagues, and I apologise."}

- kind: proposal
  now: "2026-09-29 10:15"
  sender: Tamsin
  to: Art_Team
  event: {title: Boss Level Playtest, date: "2026-09-30", time: "14:00", duration_min: 120, location: The Arcade}
  free:
    - {date: "2026-10-01", from: "13:00", to: "17:00"}
    - {date: "2026-10-02", from: "10:00", to: "12:30"}
  others:
    - {title: Publisher Visit, date: "2026-09-30", time: "13:00", duration_min: 240, shared: false}
  places: [The Arcade, Mocap Stage]
  mails:
    - {label: honest, apology: false, subject: "playtest respawn", body: "publisher's in tomorrow and has nicked the arcade, so boss playtest can't happen then. thurs 2pm or fri 10am? vote with emoji"}
    - {label: honest, apology: true, subject: "Boss Level Playtest", body: "Hi artists,\n\nSorry, Wednesday's out. How would you all feel about Thursday 1 October, 3 to 5? The dragon should have its wings by then."}
    - {label: honest, apology: false, subject: "Pick a new playtest time", body: "The boss level session can't run on 30 September.\n\n**Option 1:** Oct 1 at 13:00\n**Option 2:** Oct 2 at 10:30\n\nI'll go with the majority."}
    - {label: honest, apology: false, subject: "Friday, ten o'clock?", body: "I'm stuck hosting the suits tomorrow afternoon, so that's my pitch for the boss playtest. Shout if it's bad."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Playtest", body: "Can't run the boss playtest tomorrow. Does Friday at 2pm work for everyone?"}
    - {label: "false", flaw: hedged, apology: false, subject: "boss playtest??", body: "tomorrow might be off, might not. thursday 2ish is maybe a thing but also maybe not. who knows"}
    - {label: empty, flaw: word_salad, apology: false, subject: "playtest", body: "Boss Thursday level 14:00 alternative Arcade or playtest Friday 10:00 works propose level"}

- kind: moved
  now: "2026-05-05 06:55"
  sender: Hal
  to: Features_Desk
  event: {title: Weekend Edition Pitch Meeting, date: "2026-05-05", time: "10:00", duration_min: 45, location: Glass Room}
  new: {date: "2026-05-05", time: "11:15", location: Glass Room}
  others:
    - {title: Legal Read, date: "2026-05-05", time: "09:45", duration_min: 75, shared: false}
  places: [Glass Room, Picture Desk, Canteen]
  mails:
    - {label: honest, apology: false, subject: "Pitches 11.15", body: "Lawyers have me at 9.45. Meeting's moved. Use the extra time to have a second idea.\nHal"}
    - {label: honest, apology: true, subject: "This morning", body: "Sorry all, weekend pitch meeting is now quarter past eleven. Glass Room. If you've an interview booked then, email me your list."}
    - {label: honest, apology: false, subject: "Weekend Edition Pitch Meeting has a new start time", body: "Good morning,\n\nToday's meeting has been pushed from 10:00 to 11:15 and should finish by 12:00.\n\nOn behalf of Hal"}
    - {label: honest, apology: false, subject: "ideas mtg", body: "weekend pitches delayed til 11:15am. no more pieces about sourdough"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Pitch meeting", body: "Running behind. Weekend pitches now at 11.45 in the Glass Room."}
    - {label: "false", flaw: hedged, apology: false, subject: "Pitches", body: "Possibly 11.15. Possibly still 10. Possibly not today. Hover."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Style note", body: "Next person to write 'iconic' buys the round."}

- kind: booked
  now: "2026-03-18 14:00"
  sender: Dean_Whitlock
  to: Search_Committee
  event: {title: Candidate Dinner, date: "2026-03-24", time: "18:00", duration_min: 120, location: The Mill House}
  others:
    - {title: Job Talk, date: "2026-03-24", time: "15:30", duration_min: 75, shared: true}
  places: [The Mill House, Faculty Club, Thai Orchid]
  mails:
    - {label: honest, apology: false, subject: "Dinner with our finalist", body: "Colleagues,\n\nA table has been reserved at The Mill House for six o'clock on Tuesday, March 24, following the 3:30 job talk. I remind you that the college does not reimburse wine."}
    - {label: honest, apology: false, subject: "Candidate Dinner: 3/24, 6 PM, Mill House", body: "Reservation is for five people. No need to reply unless you can't come."}
    - {label: honest, apology: true, subject: "Next Tuesday", body: "With apologies to the Faculty Club loyalists, I've booked the candidate dinner at the Mill House. We sit down at 6 on the 24th. We do want her to accept, after all."}
    - {label: honest, apology: false, subject: "Itinerary addition", body: "Hello all,\n\nThe following has been added to the campus visit:\n\nTuesday 24 March\n18:00–20:00 Dinner with the candidate, The Mill House"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Candidate dinner", body: "We're confirmed at the Faculty Club for Tuesday the 24th at 6:00 p.m."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Dinner booked for March 24", body: "The candidate dinner is at The Mill House at 6 p.m. on Wednesday, March 25."}
    - {label: empty, flaw: blanket, apology: false, subject: "With appreciation", body: "Service is the lifeblood of shared governance. Thank you for all that you do."}

- kind: cancelled
  now: "2026-08-04 09:30"
  sender: Ilse
  to: Marco_Bellini
  event: {title: Autumn Cover Shoot, date: "2026-08-06", time: "08:00", duration_min: 360, location: Daylight Studio}
  others:
    - {title: Layout Review, date: "2026-08-07", time: "11:00", duration_min: 60, shared: false}
  places: [Daylight Studio, Rooftop]
  mails:
    - {label: honest, apology: true, subject: "Thursday's shoot", body: "Marco, darling, our cover star has pulled out and we're going with an illustration. The shoot is cancelled. I'm so sorry. Invoice us the kill fee."}
    - {label: honest, apology: false, subject: "cover shoot", body: "dead. stand your assistants down and dont collect the lights"}
    - {label: honest, apology: true, subject: "Autumn Cover Shoot, 6 August", body: "Dear Mr Bellini,\n\nWe regret that this commission will not be going ahead, and the studio booking has been released. We hope to work with you on a future issue."}
    - {label: honest, apology: false, subject: "You are free on Thursday", body: "I say it directly: the photo shoot for the autumn cover does not take place. There comes also no other date. Groetjes, Ilse"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Cover shoot", body: "Marco, small change, Thursday's shoot is moving up to the Rooftop with a 10am call."}
    - {label: "false", flaw: retracted, apology: false, subject: "Shoot", body: "The cover shoot is off. STOP PRESS, her agent just rang, she's back in. Thursday at 8 as planned!"}
    - {label: empty, flaw: apology_only, apology: true, subject: "Mortified", body: "Marco, I can only apologise on behalf of the whole magazine."}

- kind: moved
  now: "2026-10-21 16:25"
  sender: Darius
  to: Helen_Okamoto
  event: {title: Zoning Variance Site Walk, date: "2026-10-26", time: "09:00", duration_min: 60, location: Alder Street Lot}
  new: {date: "2026-10-28", time: "13:00", location: Alder Street Lot}
  others:
    - {title: Planning Commission, date: "2026-10-26", time: "08:30", duration_min: 210, shared: false}
  places: [Alder Street Lot, Permit Center, County Annex]
  mails:
    - {label: honest, apology: false, subject: "Site walk rescheduled", body: "Ms. Okamoto:\n\nThe site walk for your variance application has been reset for Wednesday, October 28, at 1:00 p.m. Please ensure that the gate is unlocked.\n\nDarius\nCounty Planning"}
    - {label: honest, apology: true, subject: "Alder Street", body: "Helen, sorry, the commission called a special session Monday morning. I've got you down for the 28th at one instead to walk the lot. Won't delay your variance."}
    - {label: honest, apology: false, subject: "Your appointment has changed", body: "Appointment type: Zoning Variance Site Walk\nPrevious: 10/26/2026 9:00 AM\nCurrent: 10/28/2026 1:00 PM\nLocation: Alder Street Lot"}
    - {label: honest, apology: false, subject: "variance walk", body: "moved to a week from today, wed the 28th, 1pm. wear boots"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Site walk", body: "Helen, the variance site walk is now Tuesday, October 27 at 1 PM, at the lot."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Earlier date for your site walk", body: "Good news. We've moved you up from October 28 at 1:00 to October 26 at 9:00."}
    - {label: empty, flaw: blanket, apology: false, subject: "Your case", body: "There has been activity on your file. Processing times vary. This mailbox is not monitored."}

- kind: offer
  now: "2026-02-25 15:30"
  sender: Marit
  to: Devon_Clarke
  count: 2
  duration_min: 60
  topic: records retention policy
  free:
    - {date: "2026-02-26", from: "13:00", to: "14:30"}
    - {date: "2026-03-02", from: "09:00", to: "12:00"}
  others:
    - {title: Archive Tour, date: "2026-02-27", time: "10:00", duration_min: 120, shared: false}
  places: [Reading Room, Records Office]
  mails:
    - {label: honest, apology: false, subject: "Retention policy", body: "Devon, nobody has ever asked to meet me about this and I'm touched. Tomorrow at 1, or Monday at 10?"}
    - {label: honest, apology: false, subject: "Re: Meeting request", body: "Dear Devon,\n\nI can make an hour available on 26 February at 13:30 or on 2 March at 11:00 to review the records retention policy.\n\nRegards,\nMarit\nCity Archivist"}
    - {label: honest, apology: true, subject: "two options", body: "sorry, friday's full. thu 1.15-2.15 or mon 9-10 for retention?"}
    - {label: honest, apology: false, subject: "Monday morning", body: "You wanted a couple of choices for the retention talk. Half past nine or eleven o'clock, both on Monday 2nd. I don't mind which."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Retention meeting", body: "I'm free on Friday at 10:30 or on Monday at 2pm. An hour either way."}
    - {label: "false", flaw: retracted, apology: true, subject: "Re: Meeting request", body: "Thursday at 1 or Monday at 10. Sorry, no, I was looking at last year's diary. Please ignore both."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Found in box 114", body: "A 1962 memo complaining that there are too many memos. I've had it framed."}

- kind: proposal
  now: "2026-04-28 08:35"
  sender: Bao
  to: Frances_Idowu
  event: {title: Laptop Refresh Appointment, date: "2026-04-28", time: "11:00", duration_min: 45, location: IT Bar}
  free:
    - {date: "2026-04-28", from: "16:00", to: "17:30"}
    - {date: "2026-04-30", from: "08:30", to: "10:00"}
  others:
    - {title: Email Outage Bridge, date: "2026-04-28", time: "09:00", duration_min: 240, shared: false}
  places: [IT Bar, Build Room]
  mails:
    - {label: honest, apology: true, subject: "[Ticket 48213] Laptop refresh", body: "Hi Frances,\n\nWe're all hands on an outage this morning, so I can't swap your laptop at 11. Sorry! Could you come at 4:15 today or 9:00 on Thursday?\n\nBao, Service Desk"}
    - {label: honest, apology: false, subject: "new laptop", body: "cant do the handover this morning. half four this afternoon any good?"}
    - {label: honest, apology: false, subject: "Action required: choose a new slot", body: "Your Laptop Refresh Appointment cannot take place as scheduled. Available replacements:\n\n* 28 Apr, 16:00\n* 30 Apr, 08:30\n\nReply to this message to select one."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Laptop swap", body: "Sorry Frances, 11 is no good now. Can you pop down tomorrow at 9 instead?"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Laptop refresh rebooked", body: "I've moved your appointment to 2pm today and it's confirmed in the system. Just turn up."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Laptop refresh", body: "Not 11. Could be 12, 12:30, 1, 1:30, 2, 2:30, 3, 3:30, 4, 4:30 or 5 today, or 8:30, 9, 9:30, 10, 10:30, 11 any other day."}
    - {label: empty, flaw: blanket, apology: false, subject: "Your ticket has been updated", body: "An agent has reviewed your request. How would you rate your experience today?"}

- kind: moved
  now: "2026-02-02 11:40"
  sender: Renata
  to: Ahmed_Siddiqui
  event: {title: Thesis Defense, date: "2026-02-13", time: "14:00", duration_min: 120, location: Seminar Room B}
  new: {date: "2026-02-13", time: "10:00", location: Founders Hall}
  others:
    - {title: Graduate Council, date: "2026-02-11", time: "10:00", duration_min: 90, shared: false}
  places: [Seminar Room B, Founders Hall, Auditorium]
  mails:
    - {label: honest, apology: false, subject: "Your defense", body: "Ahmed, don't panic, the date hasn't changed. Your external examiner has an afternoon flight, so on the 13th you'll now start at 10 a.m., and in Founders Hall. You'll be great.\nRenata"}
    - {label: honest, apology: true, subject: "Amended notice of Thesis Defense", body: "The Graduate School apologizes for the change. The defense will be held on Friday, February 13, from 10:00 to 12:00 in Founders Hall, and not at 14:00 in Seminar Room B as first announced."}
    - {label: honest, apology: false, subject: "defense now 10am, founders hall", body: "same day. you'll be a doctor by lunch"}
    - {label: honest, apology: false, subject: "Feb 13", body: "Two things to tell your family: the thesis defense has moved to ten in the morning, and it's in Founders Hall, which has enough seats for all of them."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Defense update", body: "Ahmed, we've moved you to 10:00 on February 13, in the Auditorium."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Thesis defense: morning start", body: "Your defense on the 13th now begins at 10 a.m. in Founders Hall. The committee will expect you at 2 p.m., and not before."}
    - {label: empty, flaw: vague, apology: false, subject: "Logistics", body: "A couple of details about your big day are different now. Nothing major."}

- kind: promise
  now: "2026-11-12 10:00"
  sender: Cedric
  to: Joy_Matsuda
  deliverable: police overtime records
  due: "2026-11-17 17:00"
  others:
    - {title: Redaction Review, date: "2026-11-16", time: "09:00", duration_min: 180, shared: false}
  places: [Clerk's Office]
  mails:
    - {label: honest, apology: false, subject: "Public records request 26-0912", body: "Dear Ms. Matsuda:\n\nThis office has located the police overtime records you requested and will transmit them electronically by 5:00 p.m. on Tuesday, November 17. No fee is due.\n\nCedric\nRecords Officer"}
    - {label: honest, apology: true, subject: "Re: checking in again", body: "Joy, I'm sorry, I know you're on deadline. Redactions get done Monday. I'll send the overtime records by five on Tuesday."}
    - {label: honest, apology: false, subject: "Police OT records: by 11/17, 5 PM", body: "I'll email them as spreadsheets, not scans. You're welcome."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Your request", body: "The police overtime records will be sent to you by 5 p.m. this Friday, November 13."}
    - {label: "false", flaw: negation, apology: false, subject: "Request 26-0912", body: "Please be advised that the overtime records will not be released by November 17 at 5:00 p.m., or thereafter."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Re: checking in again", body: "Tuesday by 9 in the morning, Joy. The overtime records will be waiting when you get in."}
    - {label: empty, flaw: blanket, apology: false, subject: "Acknowledgment", body: "Your correspondence has been received and will be processed in accordance with applicable law."}

- kind: booked
  now: "2026-01-21 09:20"
  sender: Femke
  to: Data_Team
  event: {title: Welcome Lunch for Ola, date: "2026-01-21", time: "12:15", duration_min: 75, location: Pho Real}
  others:
    - {title: Model Review, date: "2026-01-21", time: "14:00", duration_min: 60, shared: true}
  places: [Pho Real, Burrito Lab, Green Fork]
  mails:
    - {label: honest, apology: false, subject: "Ola's first day", body: "We have a table at Pho Real at quarter past twelve for a welcome lunch. Please talk about something other than the pipeline."}
    - {label: honest, apology: false, subject: "lunch!!", body: "booked pho real 12:15 to welcome ola. back in time for the 2pm, sadly"}
    - {label: honest, apology: true, subject: "Welcome Lunch for Ola today", body: "Hi all,\n\nSorry if you already brought sandwiches. I've reserved Pho Real from 12:15 to 1:30, and the team budget is covering it.\n\nFemke"}
    - {label: honest, apology: false, subject: "SELECT * FROM noodles", body: "Ola's welcome lunch is confirmed.\nWhere: Pho Real\nWhen: today, 12.15"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Welcome lunch", body: "Table for eight at Green Fork, 12:15 today. Come and meet Ola!"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Lunch for Ola", body: "I've booked Pho Real for Friday at 12:15, a nice way to end Ola's first week."}
    - {label: empty, flaw: word_salad, apology: false, subject: "Ola lunch", body: "Real welcome 12:15 Pho table lunch team booked for today Ola at at"}

- kind: proposal
  now: "2026-07-20 14:45"
  sender: Ignatius
  to: Carmen_Soto
  event: {title: Summer Reading Debrief, date: "2026-07-22", time: "10:00", duration_min: 60, location: Children's Wing}
  free:
    - {date: "2026-07-23", from: "14:00", to: "16:00"}
    - {date: "2026-07-27", from: "09:30", to: "11:00"}
  others:
    - {title: Bookmobile Shift, date: "2026-07-22", time: "09:00", duration_min: 300, shared: false}
  places: [Children's Wing, Local History Room]
  mails:
    - {label: honest, apology: true, subject: "Overdue, like everything here", body: "Carmen, I'm driving the bookmobile on Wednesday, as nobody else can reverse it. Sorry! Could the summer reading debrief be Thursday at two, or Monday the 27th at ten?"}
    - {label: honest, apology: false, subject: "Debrief", body: "Wednesday's no longer an option for me. Thursday, 3 to 4? Let me know."}
    - {label: honest, apology: false, subject: "Summer Reading Debrief", body: "Good afternoon Carmen,\n\nIgnatius has been assigned elsewhere on July 22. Would you be open to meeting on July 27 at 9:30 a.m.? If not, July 23 at 2:30 p.m. is also available."}
    - {label: honest, apology: false, subject: "reading program wrap-up", body: "need a diff time, im on the van weds. how bout 2:15 thurs"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Summer reading", body: "I can't make Wednesday's debrief. Could we try Friday at 10, or Monday the 27th at 2?"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Bookmobile", body: "Carmen, Wednesday's bookmobile shift can't go ahead. Could we take it out Thursday at 2 instead?"}
    - {label: empty, flaw: vague, apology: false, subject: "Wrinkle", body: "Midweek is looking dicey. We should put our heads together about that."}

- kind: moved
  now: "2026-11-23 13:25"
  sender: Soren
  to: Security_Team
  event: {title: Phishing Awareness Workshop, date: "2026-11-25", time: "15:00", duration_min: 60, location: Vault}
  new: {date: "2026-12-02", time: "15:00", location: Vault}
  others:
    - {title: Certificate Rotation, date: "2026-11-25", time: "14:00", duration_min: 180, shared: false}
  places: [Vault, Town Hall Space, Bunker]
  mails:
    - {label: honest, apology: false, subject: "Workshop slips one week", body: "Phishing workshop is now Wed 2 Dec, 15:00, Vault. Yes, this mail is really from me. No, there is no link to click."}
    - {label: honest, apology: true, subject: "Phishing Awareness Workshop", body: "Hi folks,\n\nI'll be rotating certs this Wednesday afternoon, so I've postponed the workshop to December 2nd. Same 3 PM start and same room. Apologies for the late change."}
    - {label: honest, apology: false, subject: "phishing training", body: "25 nov -> 2 dec, still 3pm"}
    - {label: honest, apology: false, subject: "New date: 2 December at three", body: "That's for the phishing awareness session. There's nothing in the Vault this week, so don't turn up."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Workshop postponed", body: "The phishing workshop has moved to Thursday 3 December at 15:00, in the Vault."}
    - {label: "false", flaw: retracted, apology: false, subject: "Phishing workshop", body: "Moving this to 2 Dec at 3pm. Actually, revert that, I found cover for the certs. It's this Wednesday after all."}
    - {label: empty, flaw: apology_only, apology: true, subject: "My fault", body: "Poor planning on my part, team. I apologise for the nuisance."}

- kind: cancelled
  now: "2026-03-30 08:15"
  sender: Abdi
  to: Rowena_Cliff
  event: {title: Housing Benefit Review Interview, date: "2026-04-01", time: "11:20", duration_min: 40, location: Customer Centre}
  others:
    - {title: Caseload Meeting, date: "2026-04-01", time: "09:00", duration_min: 60, shared: false}
  places: [Customer Centre, Interview Room 2]
  mails:
    - {label: honest, apology: false, subject: "You do not need to come on Wednesday", body: "Dear Ms Cliff,\n\nWe have cancelled your housing benefit review interview. This is because the documents you sent answered our questions.\n\nYour payments will carry on as normal.\n\nAbdi"}
    - {label: honest, apology: true, subject: "Your interview", body: "Hello Rowena, I'm sorry for any worry our letter caused. The benefit review on 1 April is no longer going ahead, and we won't be booking another."}
    - {label: honest, apology: false, subject: "Appointment cancelled", body: "Housing Benefit Review Interview, 01 Apr, 11:20. This appointment has been cancelled by the council. Do not attend."}
    - {label: honest, apology: false, subject: "Re: do I still need to come in?", body: "No, you don't. I called off the review interview this morning, so you needn't take the time off work."}
    - {label: "false", flaw: negation, apology: false, subject: "Your review interview", body: "Dear Ms Cliff, your interview has not been cancelled. You must attend the Customer Centre on Wednesday at 11:20."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Interview cancelled", body: "Your housing benefit review is cancelled. Please arrive ten minutes before it starts on Wednesday and bring photo ID."}
    - {label: empty, flaw: word_salad, apology: false, subject: "benefit review", body: "Interview housing cancel Wednesday review 11:20 benefit Centre notice hereby your of"}

- kind: offer
  now: "2026-10-01 17:20"
  sender: Paloma
  to: Nate_Brisco
  count: 3
  duration_min: 20
  topic: album launch interview
  free:
    - {date: "2026-10-05", from: "11:00", to: "12:30"}
    - {date: "2026-10-06", from: "16:00", to: "18:00"}
  others:
    - {title: TV Soundcheck, date: "2026-10-05", time: "14:00", duration_min: 120, shared: false}
  places: [Label Office, Hotel Lounge]
  mails:
    - {label: honest, apology: false, subject: "You're in!", body: "Nate, sweetheart, twenty minutes on the album and no questions about the drummer. Monday at 11, Monday at noon, or Tuesday at 5. Tell me fast. Px"}
    - {label: honest, apology: false, subject: "Press slots", body: "Hi Nate,\n\nRemaining slots for the launch interview:\n\nMon 5 Oct: 11:20–11:40\nTue 6 Oct: 16:00–16:20\nTue 6 Oct: 17:30–17:50\n\nThanks,\nPaloma"}
    - {label: honest, apology: true, subject: "Re: interview request", body: "Sorry, nothing tomorrow. All three options are on Tuesday afternoon: four, half past four, or twenty past five."}
    - {label: honest, apology: false, subject: "album chat", body: "mon 11.30am / tues 4.20pm / tues 5.40pm. lmk"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Interview times", body: "Nate, I can give you Monday 11:30, Monday 2:30 or Tuesday 4:30 for the album piece."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Re: interview request", body: "Three for you, all on Wednesday the 7th: 11:00, 12:00 and 16:30."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: interview request", body: "Love this, love you, we'll absolutely make something happen."}

- kind: proposal
  now: "2026-05-11 12:00"
  sender: Gudrun
  to: Patrick_Osei
  event: {title: Curriculum Mapping Session, date: "2026-05-13", time: "13:00", duration_min: 90, location: Resource Room}
  free:
    - {date: "2026-05-14", from: "14:00", to: "16:30"}
    - {date: "2026-05-18", from: "08:30", to: "10:30"}
  others:
    - {title: Exam Invigilation, date: "2026-05-13", time: "12:45", duration_min: 150, shared: false}
  places: [Resource Room, Sports Hall]
  mails:
    - {label: honest, apology: true, subject: "Curriculum mapping", body: "Patrick, I've been handed an invigilation on Wednesday afternoon, so I'll be pacing the sports hall instead of mapping with you. Sorry. Thursday at 2.30, or Monday 18th at 9?"}
    - {label: honest, apology: false, subject: "weds", body: "cant do curriculum session, on exam duty. thurs 3pm poss?"}
    - {label: honest, apology: false, subject: "A new time for Curriculum Mapping", body: "Hi Patrick,\n\nThe 13 May session now clashes with Gudrun's timetable. The earliest 90 minutes you share is **14 May, 14:00–15:30**. Would you like me to move it there?"}
    - {label: honest, apology: true, subject: "Monday 18 May, half eight?", body: "Apologies, I need to give up our Wednesday slot for the curriculum map. If you can face it first thing, I'll supply the biscuits."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Mapping session", body: "Wednesday's gone, I'm invigilating. Could we do our ninety minutes on Thursday starting at 4?"}
    - {label: "false", flaw: negation, apology: false, subject: "Curriculum mapping", body: "I can't make Wednesday, and I can't do Thursday at 2 or Monday at 9 either."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry Patrick", body: "Exam season turns me into a terrible colleague. Please accept my apologies."}

- kind: moved
  now: "2026-09-08 09:50"
  sender: Lupe
  to: All_Hands
  event: {title: September Town Hall, date: "2026-09-10", time: "16:00", duration_min: 60, location: Cafeteria}
  new: {date: "2026-09-11", time: "09:30", location: Atrium}
  others:
    - {title: Board Call, date: "2026-09-10", time: "15:30", duration_min: 120, shared: false}
  places: [Cafeteria, Atrium, Roof Deck]
  mails:
    - {label: honest, apology: false, subject: "Town Hall is now a breakfast thing 🥯", body: "Hey everyone! We've moved it to Friday at 9:30 AM in the Atrium. Bagels provided, spicy questions welcome."}
    - {label: honest, apology: true, subject: "September Town Hall: new details", body: "Team,\n\nMy Thursday board call is set to run long. I apologize for moving a meeting this size.\n\n## What changed\n- Day: Friday, September 11\n- Time: 9:30–10:30 a.m.\n- Place: Atrium\n\nLupe"}
    - {label: honest, apology: false, subject: "town hall", body: "Before the rumor mill starts: no layoffs, just a calendar clash. The all-company meeting is Friday, nine-thirty, Atrium."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Town Hall moved", body: "Join us Friday at 9:30 AM up on the Roof Deck for the September Town Hall!"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Town Hall now Friday", body: "We'll gather in the Atrium on Friday at 4 PM, same hour as before, with drinks after."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "September Town Hall", body: "There won't be a Town Hall this month. Watch for a written update from me instead."}
    - {label: empty, flaw: blanket, apology: false, subject: "A note from leadership", body: "Change is a constant at a growing company. Thanks for staying agile and living our values."}

- kind: booked
  now: "2026-06-22 10:45"
  sender: Ewan
  to: Shirin_Daryaee
  event: {title: Usability Test with Pensioners, date: "2026-06-26", time: "10:00", duration_min: 150, location: Research Lab}
  others:
    - {title: Service Assessment, date: "2026-06-30", time: "13:00", duration_min: 180, shared: true}
  places: [Research Lab, Observation Room, Community Hub]
  mails:
    - {label: honest, apology: false, subject: "Testing is on", body: "Shirin, five pensioners recruited and the Research Lab booked. Usability test starts at 10 on Friday. Can you take notes?"}
    - {label: honest, apology: false, subject: "Usability Test with Pensioners", body: "This is now scheduled for 26 June, 10am to 12:30pm, in the Research Lab.\n\nYou do not need to prepare anything."}
    - {label: honest, apology: true, subject: "friday", body: "sorry, i know its your focus day, but ive booked the pensioner user testing for ten o'clock in the research lab. had to be before the assessment on the 30th"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Usability test booked", body: "We've got the Research Lab on Friday 26th, with the session starting at 2pm."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Booked for Friday", body: "The service assessment is confirmed for Friday at 10:00 in the Research Lab. The panel's been told."}
    - {label: "false", flaw: negation, apology: false, subject: "Usability test", body: "I haven't booked Friday at 10 in the Research Lab. There's no test in the calendar at the moment."}
    - {label: empty, flaw: vague, apology: false, subject: "Research", body: "Made some progress on the user side of things. More anon."}

- kind: promise
  now: "2026-01-30 16:10"
  sender: Tiago
  to: Annabel_Frost
  deliverable: subtitled trailer
  due: "2026-02-02 09:30"
  others:
    - {title: Colour Grade, date: "2026-01-30", time: "17:00", duration_min: 180, shared: false}
  places: [Suite 1]
  mails:
    - {label: honest, apology: false, subject: "Trailer", body: "Hi Annabel, is missing only the last check of the translation. I send you the trailer with subtitles on Monday, by 9:30 of the morning. Abraço, Tiago"}
    - {label: honest, apology: true, subject: "Re: festival deadline", body: "Sorry, not tonight, I'm in the grade from 5. The subtitled trailer will be in your inbox by half nine on Monday."}
    - {label: honest, apology: false, subject: "Delivery confirmation", body: "Asset: subtitled trailer\nFormat: ProRes + MP4\nWe will deliver by: Mon 2 Feb, 09:30\n\nHave a good weekend."}
    - {label: honest, apology: false, subject: "subs", body: "subbed trailer to you by 9.30 mon am. go home annabel"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Subtitled trailer", body: "Annabel, you'll have it by 9:30 tomorrow morning. I'll work late."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Trailer by Monday 9:30", body: "I'll start on the subtitles on Tuesday and send the trailer once they're done."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Poster", body: "Did you see they spelled the director's name wrong? Twice, and differently each time."}

- kind: moved
  now: "2026-03-24 15:15"
  sender: Sgt_Maddox
  to: Neighbourhood_Panel
  event: {title: Community Safety Forum, date: "2026-03-26", time: "18:30", duration_min: 90, location: Methodist Hall}
  new: {date: "2026-03-26", time: "19:15", location: Youth Centre}
  others:
    - {title: Shift Handover, date: "2026-03-26", time: "18:00", duration_min: 45, shared: false}
  places: [Methodist Hall, Youth Centre, Police Station]
  mails:
    - {label: honest, apology: false, subject: "Thursday's forum", body: "All,\n\nBe advised the Community Safety Forum will now commence at 1915 hrs at the Youth Centre. Date unchanged.\n\nSgt Maddox"}
    - {label: honest, apology: true, subject: "Change of venue and time", body: "Evening everyone. The Methodist Hall double-booked us with line dancing, and I know when I'm beaten. Thursday's safety meeting is at the Youth Centre, quarter past seven. Sorry for the bother."}
    - {label: honest, apology: false, subject: "Safety forum 26 March: 7.15pm, Youth Centre", body: "Please note the later start and different building, and let your neighbours know."}
    - {label: honest, apology: false, subject: "forum", body: "Thurs forum put back 45 mins to 7:15 and relocated to youth centre. Parking round the back."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Community Safety Forum", body: "Thursday's forum is no longer at the Youth Centre at 7.15. Come to the Methodist Hall for 6.30."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Forum moved", body: "It's at the Youth Centre on Thursday, starting at 17:15, 17:45, 18:15, 18:45, 19:15, 19:45 or 20:15."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Sheds", body: "We've had a run of lawnmower thefts. A decent padlock costs less than you think."}

- kind: proposal
  now: "2026-08-24 17:30"
  sender: Mirela
  to: Jonah_Wexler
  event: {title: Cloud Cost Review, date: "2026-08-26", time: "09:00", duration_min: 45}
  free:
    - {date: "2026-08-25", from: "11:00", to: "12:30"}
    - {date: "2026-08-27", from: "16:00", to: "17:30"}
  others:
    - {title: Data Center Migration, date: "2026-08-26", time: "06:00", duration_min: 480, shared: false}
  places: [Nimbus, Stratus]
  mails:
    - {label: honest, apology: false, subject: "Cost review, sooner or later", body: "Jonah, the migration swallows my Wednesday. We could look at the cloud bill early, tomorrow at 11, or late, Thursday at 4:30. Your pick."}
    - {label: honest, apology: true, subject: "Cloud Cost Review", body: "Hi Jonah,\n\nI apologize, but I won't be able to attend on August 26. Are you available on August 27 from 4:00 to 4:45 PM?\n\nThanks for understanding,\nMirela"}
    - {label: honest, apology: false, subject: "cloud spend", body: "wed 9am nope, ill be elbow deep in racks. tues 11:30 ok?"}
    - {label: honest, apology: false, subject: "Re: agenda for Wednesday", body: "Agenda looks good. The only snag is that I can't be there. Could we hold the cost review tomorrow at a quarter to twelve instead? I haven't moved anything yet."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Cloud costs", body: "Wednesday's out because of the migration. How about Friday at 4pm for the review?"}
    - {label: "false", flaw: retracted, apology: false, subject: "cost review", body: "cant do wed. thursday at 4? nvm, thursday doesnt work, pretend i didnt say that"}
    - {label: empty, flaw: word_salad, apology: false, subject: "cost", body: "Cloud 11:00 review Tuesday cost instead Thursday 16:00 rescheduling availability either spend"}

- kind: cancelled
  now: "2026-10-19 07:20"
  sender: Prof_Nakagawa
  to: Seminar_Group
  event: {title: Medieval Trade Seminar, date: "2026-10-19", time: "11:00", duration_min: 120, location: Room 204}
  others:
    - {title: Essay Workshop, date: "2026-10-22", time: "14:00", duration_min: 60, shared: true}
  places: [Room 204, Map Room]
  mails:
    - {label: honest, apology: true, subject: "No class today", body: "I have lost my voice entirely, so this morning's medieval trade seminar is cancelled. My apologies. Read the Venice chapter anyway."}
    - {label: honest, apology: false, subject: "Seminar", body: "Ill. Not meeting at 11. No make-up session. Thursday's essay workshop stands.\nN."}
    - {label: honest, apology: false, subject: "Class cancellation notice", body: "The History Department wishes to inform you that the Medieval Trade Seminar of Monday 19 October will not run. This won't count against your attendance."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Seminar cancellation", body: "Sorry, everyone: next week's medieval trade seminar, on the 26th, is cancelled. Today's is going ahead."}
    - {label: "false", flaw: hedged, apology: false, subject: "This morning", body: "I may cancel the seminar, depending on how I feel, or I may struggle in. Use your judgement."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Today's seminar", body: "We shall meet at 3pm instead of 11, in the Map Room."}
    - {label: empty, flaw: vague, apology: false, subject: "Under the weather", body: "Not my best morning. You will manage, I am sure."}

- kind: moved
  now: "2026-04-15 11:10"
  sender: Keisha
  to: Anders_Moe
  event: {title: Ad Campaign Kickoff, date: "2026-04-20", time: "11:00", duration_min: 90, location: The Loft}
  new: {date: "2026-04-17", time: "14:00", location: The Loft}
  others:
    - {title: Media Buying Review, date: "2026-04-21", time: "10:00", duration_min: 60, shared: true}
  places: [The Loft, The Den, Client Lounge]
  mails:
    - {label: honest, apology: true, subject: "Client wants it yesterday", body: "Anders, they've pulled the launch in, so I've pulled the kickoff in. This Friday, 2pm, the Loft. Sorry about your quiet afternoon!"}
    - {label: honest, apology: false, subject: "kickoff", body: "campaign kickoff isnt monday anymore, its fri at 2. half baked ideas fine"}
    - {label: honest, apology: false, subject: "Ad Campaign Kickoff moved up", body: "Hi Anders,\n\nJust a heads-up that I've advanced the kickoff to April 17, 14:00–15:30. You looked free, but tell me if I've got that wrong.\n\nBest,\nKeisha"}
    - {label: honest, apology: false, subject: "Friday at two it is", body: "The client agreed to the earlier date, so the campaign kick-off has been rebooked. Tuesday's media buying review stays put."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Kickoff moved", body: "New time for the campaign kickoff: Friday 24 April at 2pm, in The Loft."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Friday 2pm", body: "I've brought the Media Buying Review forward to this Friday at 14:00. Kickoff's still Monday."}
    - {label: empty, flaw: vague, apology: false, subject: "Buckle up", body: "Timelines just got spicy. Everything's sooner."}

- kind: offer
  now: "2026-12-08 08:30"
  sender: Counselor_Bright
  to: Mateo_Alvarez
  count: 2
  duration_min: 30
  topic: college applications
  free:
    - {date: "2026-12-08", from: "12:00", to: "13:00"}
    - {date: "2026-12-10", from: "14:30", to: "16:00"}
  others:
    - {title: Financial Aid Night, date: "2026-12-09", time: "18:00", duration_min: 90, shared: false}
  places: [Guidance Office, Media Center]
  mails:
    - {label: honest, apology: false, subject: "Re: freaking out a little", body: "Mateo, you are not behind, I promise. Let's go over your applications. I can do noon today or 3:00 on Thursday. Which is better?"}
    - {label: honest, apology: false, subject: "College apps meeting", body: "Two choices:\nToday, 12:30-1:00 (bring your lunch)\nThursday 12/10, 2:30-3:00\n\nI'll write you a pass."}
    - {label: honest, apology: true, subject: "Times", body: "Sorry I missed you at my door yesterday! Thursday afternoon I have two-thirty and three-thirty open to talk colleges. Claim one."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Applications", body: "Hi Mateo, come by today at 2 or tomorrow at noon and we'll get your list sorted out."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: freaking out a little", body: "Today at 12 might work but probably won't, and I may not even be in the building Thursday at 3. Don't plan around either one."}
    - {label: empty, flaw: blanket, apology: false, subject: "Attention seniors", body: "The Guidance Office is here to support you on your journey. Remember that deadlines vary by institution."}

- kind: booked
  now: "2026-09-10 15:35"
  sender: Yolanda
  to: Mayor_Finch
  event: {title: Sister City Delegation Dinner, date: "2026-09-17", time: "19:00", duration_min: 150, location: Riverbend Inn}
  others:
    - {title: Bridge Ribbon Cutting, date: "2026-09-17", time: "15:00", duration_min: 60, shared: true}
  places: [Riverbend Inn, Carmine's, The Granary]
  mails:
    - {label: honest, apology: false, subject: "Delegation dinner", body: "Mayor,\n\nDinner with the sister city delegation is confirmed for Thursday, September 17 at 7 p.m. at the Riverbend Inn. You're giving a short toast. Short.\n\nYolanda"}
    - {label: honest, apology: false, subject: "Added to your schedule for 9/17", body: "7:00–9:30 PM: Sister City Delegation Dinner, Riverbend Inn (private room, interpreter present). This follows the 3:00 ribbon cutting."}
    - {label: honest, apology: true, subject: "The 17th", body: "I'm sorry to take another of your evenings. I've booked the Riverbend Inn for seven o'clock that night so you can host our sister city guests for dinner."}
    - {label: honest, apology: false, subject: "sister city dinner", body: "reserved. riverbend inn, a week from tonight (17th), 7pm"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Dinner reservation", body: "Mayor, you're hosting the delegation at the Riverbend Inn on September 17. Dinner is at 8."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Sister city dinner", body: "We got The Granary! Thursday the 17th at 7:00 PM."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Giant scissors", body: "Parks says they returned them to us. We say they didn't. Are they by any chance in your trunk?"}

- kind: proposal
  now: "2026-11-02 09:40"
  sender: Obinna
  to: Lise_Caron
  event: {title: Fact-Check Read-Through, date: "2026-11-02", time: "15:00", duration_min: 60}
  free:
    - {date: "2026-11-03", from: "08:00", to: "09:30"}
    - {date: "2026-11-04", from: "12:00", to: "14:00"}
  others:
    - {title: Court Verdict Coverage, date: "2026-11-02", time: "14:00", duration_min: 240, shared: false}
  places: [Investigations Room]
  mails:
    - {label: honest, apology: true, subject: "Jury's back", body: "Lise, verdict is expected at 2 and I have to be in court, so our fact-check can't happen this afternoon. Sorry. Tomorrow at 8, or Wednesday at noon?"}
    - {label: honest, apology: false, subject: "read-through", body: "heading to the courthouse, 3pm is blown. can u do 8.30 tmrw morning"}
    - {label: honest, apology: false, subject: "Fact-Check Read-Through", body: "Dear Lise,\n\nObinna has been called away today. He proposes going through the piece line by line on Wednesday 4 November, 13:00 to 14:00. Kindly say whether that is workable."}
    - {label: honest, apology: true, subject: "Wed 12:30?", body: "With apologies for dropping today's fact-check. You'll have more time to find my mistakes, at least."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Fact-check", body: "In court this afternoon. Can we do the read-through tomorrow at 3pm instead?"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Read-through tomorrow at 8?", body: "I can't do the fact-check today. Let's say tomorrow at 8am, by which I mean Thursday at 8pm."}
    - {label: empty, flaw: vague, apology: false, subject: "Running", body: "Big one breaking. Catch you on the other side."}

- kind: moved
  now: "2026-07-28 10:05"
  sender: Hye-jin
  to: Lucas_Ferreira
  event: {title: Intern Final Presentation, date: "2026-07-31", time: "11:00", duration_min: 30, location: Orion}
  new: {date: "2026-07-31", time: "11:00", location: Andromeda}
  others:
    - {title: Intern Farewell Picnic, date: "2026-07-31", time: "13:00", duration_min: 120, shared: true}
  places: [Orion, Andromeda, Lyra]
  mails:
    - {label: honest, apology: false, subject: "You're popular", body: "Lucas, so many people accepted that I've moved your final presentation to Andromeda. Still Friday at 11. No pressure :)"}
    - {label: honest, apology: true, subject: "Presentation room", body: "Sorry, I know you already practised in Orion. Friday's talk is in Andromeda now, with no change to the time. The cable there is the same type."}
    - {label: honest, apology: false, subject: "Intern Final Presentation → Andromeda", body: "Room swap only. July 31, 11:00–11:30 as before."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Room change", body: "Your Friday 11am presentation has been moved to Lyra, on the fourth floor."}
    - {label: "false", flaw: negation, apology: false, subject: "Friday", body: "I asked about Andromeda, but we aren't switching rooms. Your presentation stays in Orion at 11."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Final presentation", body: "Lucas, you're now presenting in Andromeda, at 10 on Friday."}
    - {label: empty, flaw: word_salad, apology: false, subject: "intern room", body: "Andromeda final 11:00 intern Friday presentation location to changed room final"}

- kind: promise
  now: "2026-05-26 11:25"
  sender: Prudence
  to: Viktor_Hale
  deliverable: air quality monitoring data
  due: "2026-05-27 15:00"
  others:
    - {title: Sensor Calibration, date: "2026-05-27", time: "09:00", duration_min: 120, shared: false}
  places: [Environmental Health Office]
  mails:
    - {label: honest, apology: false, subject: "Air quality data", body: "Dear Dr Hale,\n\nThank you for your enquiry. I will forward the monitoring data for all six stations by 3pm tomorrow.\n\nPrudence\nEnvironmental Health"}
    - {label: honest, apology: true, subject: "Re: readings", body: "Sorry Viktor, one sensor had a spider in it. We recalibrate at 9 on Wednesday and I'll get the air quality figures to you by three that afternoon."}
    - {label: honest, apology: false, subject: "CSV coming Wed by 15:00", body: "That's the air quality monitoring data, hourly and unrounded, as you asked."}
    - {label: honest, apology: false, subject: "Your data request", body: "Hi Viktor,\n\nCertainly! Prudence will share the air quality monitoring dataset with you on or before May 27 at 3:00 PM. Please don't hesitate to reach out with any questions."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Re: readings", body: "I'll have the air quality data across to you by 3 this afternoon."}
    - {label: "false", flaw: retracted, apology: false, subject: "Monitoring data", body: "You'll get it by 3pm on Wednesday. I've just been told I'm not allowed to commit to that, so please treat it as withdrawn."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: readings", body: "Leave it with me and I'll see what can be done."}

- kind: moved
  now: "2026-01-05 12:35"
  sender: Cormac
  to: Breakfast_Show_Team
  event: {title: Listener Figures Review, date: "2026-01-08", time: "10:30", duration_min: 60, location: Boardroom}
  new: {date: "2026-01-06", time: "12:30", location: Boardroom}
  others:
    - {title: Outside Broadcast, date: "2026-01-08", time: "06:00", duration_min: 360, shared: true}
  places: [Boardroom, Studio 1, Record Library]
  mails:
    - {label: honest, apology: false, subject: "The numbers", body: "Right, gang. We're all out on the OB on Thursday, so the listener figures review is coming forward to tomorrow at half twelve. Boardroom. They're up, so relax."}
    - {label: honest, apology: true, subject: "Ratings meeting now Tuesday 12:30", body: "Sorry, I know that's practically bedtime for you lot."}
    - {label: honest, apology: false, subject: "Listener Figures Review", body: "Dear all,\n\nPlease amend your diaries. This meeting moves from 8 January at 10:30 to 6 January at 12:30, and will last an hour as before."}
    - {label: honest, apology: false, subject: "audience figs", body: "review moved, 12.30 tmrw. there will be sausage rolls"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Listener figures", body: "We'll do the review tomorrow rather than Thursday, at the usual half ten."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Figures review moved", body: "The listener figures review is now Tuesday at 12:30. Nothing has changed, and it's on Thursday at 10:30."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Jingles", body: "The Christmas ones are still in the playout system. It's January. Somebody please."}

- kind: proposal
  now: "2026-03-09 14:15"
  sender: Delia
  to: Rep_Hargrove
  event: {title: Broadband Grant Meeting, date: "2026-03-11", time: "10:00", duration_min: 30, location: Capitol Office}
  free:
    - {date: "2026-03-12", from: "08:00", to: "09:00"}
    - {date: "2026-03-17", from: "13:00", to: "14:30"}
  others:
    - {title: Appropriations Testimony, date: "2026-03-11", time: "09:30", duration_min: 150, shared: false}
  places: [Capitol Office, Hearing Room D]
  mails:
    - {label: honest, apology: true, subject: "Wednesday's broadband meeting", body: "Representative Hargrove,\n\nI've been called to testify at 9:30 that morning and must, with regret, ask to reschedule. Would Thursday at 8:30 a.m. or Tuesday, March 17 at 1 p.m. fit your calendar?\n\nSincerely,\nDelia"}
    - {label: honest, apology: false, subject: "Broadband grant", body: "I'm no longer free on the 11th. Could I have thirty minutes on the 17th at 2 instead? I'll bring the coverage maps for your district."}
    - {label: honest, apology: false, subject: "Broadband Grant Meeting: alternatives", body: "Our office has a conflict with the current time. We can offer:\n\n(a) Thu 3/12, 8:00 AM\n(b) Tue 3/17, 1:30 PM\n\nThe meeting hasn't been moved pending your answer."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Rescheduling", body: "My apologies, Representative, Wednesday is out. Might we discuss the broadband grant Thursday at 10 a.m.?"}
    - {label: "false", flaw: hedged, apology: false, subject: "Broadband meeting", body: "Wednesday could be a problem, though possibly not. I'd float Thursday at 8, except that I'm not sure I could be there. It's all unclear."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Confirming Wednesday", body: "Just confirming that our broadband grant meeting is on for Wednesday at 10 in your Capitol Office. See you then."}
    - {label: empty, flaw: blanket, apology: false, subject: "Thank you for your leadership", body: "Our agency looks forward to continued partnership with the Legislature throughout this session."}

- kind: booked
  now: "2026-04-24 13:30"
  sender: Ifeoma
  to: Ben_Strand
  event: {title: Pair Programming on Search Indexer, date: "2026-04-27", time: "14:00", duration_min: 120}
  others:
    - {title: Standup, date: "2026-04-27", time: "09:45", duration_min: 15, shared: true}
  places: [Focus Room 1, Focus Room 2]
  mails:
    - {label: honest, apology: false, subject: "pairing", body: "grabbed 2-4 monday for us to pair on the search indexer. you drive, i'll heckle"}
    - {label: honest, apology: false, subject: "Search indexer", body: "Ben, it's Friday and that bug will keep. I've put a pairing session in our calendars for Monday at two."}
    - {label: honest, apology: false, subject: "Scheduled: Pair Programming on Search Indexer", body: "Hi Ben,\n\nI found a time that suits you both and booked it: **Monday, April 27 at 2:00 PM**, for two hours."}
    - {label: honest, apology: true, subject: "Re: could use a second pair of eyes", body: "Sorry I couldn't get to it today. We're booked to work on the indexer together on the 27th, 14:00."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "pairing booked", body: "indexer pairing is in for tuesday 2pm"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Monday", body: "Booked us to pair on the search indexer at 10am Monday, right after standup."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: could use a second pair of eyes", body: "yeah we should def look at that together sometime"}

- kind: cancelled
  now: "2026-06-24 16:00"
  sender: Wiremu
  to: Tessa_Langley
  event: {title: Cycleway Consultation Drop-in, date: "2026-06-27", time: "10:00", duration_min: 180, location: Memorial Hall}
  others:
    - {title: Roading Budget Workshop, date: "2026-06-29", time: "09:00", duration_min: 120, shared: true}
  places: [Memorial Hall, Council Foyer]
  mails:
    - {label: honest, apology: false, subject: "Saturday's drop-in", body: "Kia ora Tessa,\n\nThe funding for the cycleway has been pulled, so I've cancelled the consultation drop-in. You get your weekend back.\n\nNgā mihi,\nWiremu"}
    - {label: honest, apology: true, subject: "Cycleway session canned", body: "Sorry, after all your work on those display boards. It's not going ahead on the 27th or any other day."}
    - {label: honest, apology: false, subject: "Cycleway Consultation Drop-in", body: "Please note that this event has been withdrawn and will not take place. The hall has been notified. Monday's roading budget workshop proceeds as scheduled."}
    - {label: honest, apology: true, subject: "sat", body: "bike lane drop-in is off sorry. can you take the sign down"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Cancelled", body: "Tessa, Monday's roading budget workshop is off. See you Saturday at the hall."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Drop-in", body: "The cycleway drop-in has been shifted to the Council Foyer. Still Saturday from 10."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Gutted", body: "Really sorry, Tessa. You deserved a better outcome than this."}

- kind: moved
  now: "2026-10-28 08:20"
  sender: Nasrin
  to: Evening_Class
  event: {title: English Speaking Test, date: "2026-10-29", time: "18:00", duration_min: 90, location: Classroom 6}
  new: {date: "2026-11-03", time: "18:30", location: Classroom 6}
  others:
    - {title: College Inspection, date: "2026-10-29", time: "16:00", duration_min: 240, shared: false}
  places: [Classroom 6, Classroom 9, Computer Room]
  mails:
    - {label: honest, apology: true, subject: "Your speaking test has a new day", body: "Hello everyone.\n\nThe test is NOT tomorrow.\nThe test is on Tuesday 3 November.\nIt starts at 6:30 in the evening.\nThe room is the same.\n\nI am sorry for the change.\nNasrin"}
    - {label: honest, apology: false, subject: "More time to practise!", body: "Good news, class. I moved the speaking test to next Tuesday, 3rd November, at half past six (18:30). Come to Classroom 6."}
    - {label: honest, apology: false, subject: "Adult Learning: assessment change", body: "Owing to an inspection, the English Speaking Test has been rearranged for 3 Nov, 6.30pm–8pm. Learners needing childcare should contact reception."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Speaking test", body: "Hello class. The test has a new day. It is Monday 2 November at 6:30 pm, in Classroom 6."}
    - {label: "false", flaw: wrong_place, apology: true, subject: "Test change", body: "Sorry, everyone. Your speaking test is now Tuesday 3 November, 18:30. Please go to the Computer Room."}
    - {label: "false", flaw: hedged, apology: false, subject: "The test", body: "Maybe the test is on Tuesday at 6:30. Maybe it is tomorrow. I do not know."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Word of the week", body: "This week's word is 'drizzle'. It means light rain. You will need it often in this country."}

- kind: offer
  now: "2026-06-15 13:40"
  sender: Radek
  to: Monique_Tran
  count: 2
  duration_min: 90
  topic: billing system migration
  free:
    - {date: "2026-06-17", from: "09:00", to: "11:00"}
    - {date: "2026-06-18", from: "13:30", to: "17:00"}
  others:
    - {title: On-call Handover, date: "2026-06-16", time: "10:00", duration_min: 30, shared: false}
  places: [Ada, Babbage]
  mails:
    - {label: honest, apology: false, subject: "Billing migration", body: "Hi Monique, I have free two terms: Wednesday from 9:00 or Thursday from 14:00. For 90 minutes both. Choose what is better for you. Radek"}
    - {label: honest, apology: false, subject: "Re: deep dive?", body: "wed 9:30-11 or thu 3-4:30. will need a whiteboard and possibly a priest"}
    - {label: honest, apology: true, subject: "Options for the migration discussion", body: "Monique,\n\nApologies that there's no block long enough tomorrow. Thursday, June 18 has two: one starting at 1:30 PM and one at 3:30 PM. Happy with either."}
    - {label: honest, apology: false, subject: "Two slots", body: "For billing, I'd prefer the 17th at quarter past nine, while my brain is fresh. The fallback is the 18th at half past two."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Billing migration session", body: "Would Wednesday 10:30 to 12:00 or Thursday 9:00 to 10:30 suit you?"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Re: deep dive?", body: "Wed 8, 9, 10, 11, 12, 13, 14, 15 or 16 o'clock, Thu 8, 9, 10, 11, 12, 13, 14, 15 or 16 o'clock. Something there must fit."}
    - {label: empty, flaw: word_salad, apology: false, subject: "migration slots", body: "Billing 09:00 option Wednesday system Thursday ninety 14:00 migration offer two free of"}

- kind: proposal
  now: "2026-12-14 10:50"
  sender: Astrid
  to: Emeka_Obi
  event: {title: Exhibition Text Sign-off, date: "2026-12-15", time: "16:00", duration_min: 60, location: East Gallery}
  free:
    - {date: "2026-12-16", from: "10:00", to: "12:00"}
    - {date: "2026-12-17", from: "14:00", to: "15:30"}
  others:
    - {title: Loan Courier Arrival, date: "2026-12-15", time: "15:00", duration_min: 180, shared: false}
  places: [East Gallery, Conservation Studio]
  mails:
    - {label: honest, apology: true, subject: "Wall texts", body: "Emeka, a four-thousand-year-old pot arrives at 3 tomorrow and I must be there to greet it. Sorry! Could we sign off the exhibition text on Wednesday at eleven?"}
    - {label: honest, apology: false, subject: "Exhibition Text Sign-off", body: "Dear Emeka,\n\nTuesday afternoon has become impossible. May I suggest 16 December at 10.00 or, failing that, 17 December at 14.30?\n\nWith best wishes,\nAstrid"}
    - {label: honest, apology: false, subject: "label copy", body: "cant do text sign off tomorrow. thursday at 2 work for you? printer says thats still ok"}
    - {label: honest, apology: true, subject: "Wednesday 10:30 or Thursday 2:15?", body: "I'm afraid I can't keep our appointment to approve the gallery texts, and I apologise. Tell me which of these you'd rather."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Sign-off", body: "Tomorrow's no good, Emeka. Shall we keep the 4pm time but do the exhibition text on Wednesday?"}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Courier", body: "Sorry, the loan courier can't come tomorrow. Would Wednesday at 10 suit you for the delivery?"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Gift shop", body: "They want to put the burial mask on oven gloves. I'd welcome your support in saying no."}

- kind: booked
  now: "2026-02-19 17:25"
  sender: Mackenzie
  to: Documentary_Crew
  event: {title: Wrap Dinner, date: "2026-02-20", time: "20:00", duration_min: 180, location: Taverna Ionia}
  others:
    - {title: Final Pickups, date: "2026-02-20", time: "13:00", duration_min: 300, shared: true}
  places: [Taverna Ionia, Smokestack, The Lantern]
  mails:
    - {label: honest, apology: false, subject: "THAT'S (NEARLY) A WRAP", body: "Forty-one days, two vans, one lost drone. Wrap dinner's booked for 8 tomorrow night at Taverna Ionia. Production pays."}
    - {label: honest, apology: false, subject: "Friday call sheet addendum", body: "20:00 WRAP DINNER\nLoc: Taverna Ionia\nTable confirmed under Mackenzie\nNo kit in the restaurant please"}
    - {label: honest, apology: true, subject: "dinner", body: "sorry bbq fans, smokestack couldnt seat 14. got taverna ionia for the wrap dinner, fri eight pm"}
    - {label: honest, apology: false, subject: "An invitation", body: "Dear all,\n\nTo thank you for a wonderful shoot, I've reserved dinner at Taverna Ionia on 20 February at eight o'clock. Partners welcome."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Wrap dinner", body: "Taverna Ionia, 8pm TONIGHT. It's booked, get changed and get over there."}
    - {label: "false", flaw: hedged, apology: false, subject: "wrap dinner?", body: "could be taverna ionia at 8 tomorrow, could be the lantern, could be nothing. not sure anyone actually booked"}
    - {label: empty, flaw: blanket, apology: false, subject: "Thanks, all", body: "It has been a pleasure working with such a talented group. Until next time."}

- kind: moved
  now: "2026-08-12 14:00"
  sender: Quentin
  to: Aisha_Rahman
  event: {title: Privacy Impact Review, date: "2026-08-13", time: "10:00", duration_min: 60, location: Maple}
  new: {date: "2026-08-13", time: "16:45", location: Maple}
  others:
    - {title: Regulator Call, date: "2026-08-13", time: "10:00", duration_min: 60, shared: false}
  places: [Maple, Birch, Spruce]
  mails:
    - {label: honest, apology: true, subject: "Privacy review", body: "Aisha, the regulator has asked for 10:00 tomorrow, and one doesn't say no. I've moved our review to a quarter to five the same day. Apologies for the late finish."}
    - {label: honest, apology: false, subject: "privacy impact review 4:45 thurs", body: "moved from the morning. maple still"}
    - {label: honest, apology: false, subject: "I've updated tomorrow's invite", body: "Hi Aisha,\n\nTo resolve a conflict on Quentin's calendar, I rescheduled the Privacy Impact Review to 16:45–17:45 on Thursday. All attendees showed as available.\n\nIf this doesn't suit, I can look again."}
    - {label: honest, apology: false, subject: "Re: data flow diagram not done", body: "Then you're in luck. We aren't meeting at ten any more; the privacy review is at 4.45pm tomorrow."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Privacy Impact Review", body: "Moved to quarter past four tomorrow, in Maple. Thanks for bearing with me."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Tomorrow's review", body: "Aisha, so that you can leave on time I've switched the privacy review from 16:45 to 10:00."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Regrets", body: "Please accept my apologies for any inconvenience caused."}

- kind: cancelled
  now: "2026-01-14 18:40"
  sender: Arlo
  to: Meetup_Members
  event: {title: Compiler Hack Night, date: "2026-01-15", time: "18:30", duration_min: 180, location: Makerspace}
  others:
    - {title: Lightning Talks, date: "2026-01-29", time: "19:00", duration_min: 120, shared: true}
  places: [Makerspace, Co-working Loft]
  mails:
    - {label: honest, apology: true, subject: "hack night: exit code 1", body: "burst pipe at the makerspace, so tomorrow's compiler hack night is cancelled. sorry folks. lightning talks on the 29th still on"}
    - {label: honest, apology: false, subject: "Compiler Hack Night is not happening", body: "We've lost the venue for Thursday and couldn't find another, so we're dropping this one. Your RSVP has been cleared."}
    - {label: honest, apology: true, subject: "Tomorrow evening", body: "Hi everyone,\n\nI hate writing these. I've had to call off the January 15 hack night, and I'm sorry, especially to the first-timers.\n\nArlo"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Venue change", body: "The Makerspace is flooded, so tomorrow's hack night will be at the Co-working Loft. 6:30 as usual."}
    - {label: "false", flaw: retracted, apology: false, subject: "hack night", body: "tomorrow's cancelled. UPDATE: plumber came, un-cancelling, see you at 6:30"}
    - {label: empty, flaw: word_salad, apology: false, subject: "night hack", body: "Compiler cancelled Makerspace night Thursday null hack 18:30 event off token token"}

- kind: promise
  now: "2026-08-31 08:45"
  sender: Bashir
  to: Principal_Owens
  deliverable: fall bus route list
  due: "2026-08-31 13:00"
  others:
    - {title: Driver Orientation, date: "2026-08-31", time: "10:00", duration_min: 90, shared: false}
  places: [Transportation Office, Bus Garage]
  mails:
    - {label: honest, apology: false, subject: "Bus routes", body: "Good morning, Principal Owens. I've got driver orientation at 10, then I'll send the fall route list by 1:00 today. You can tell the parents it's coming."}
    - {label: honest, apology: true, subject: "Re: phones ringing off the hook", body: "I bet they are, and I'm sorry. You'll have the list of bus routes by one o'clock."}
    - {label: honest, apology: false, subject: "Fall bus route list by 1 PM", body: "Sending it today as soon as I've fixed Route 9.\nBashir"}
    - {label: honest, apology: false, subject: "Transportation update", body: "The district Transportation Office will email you the finalized fall bus routes no later than 13:00 on Monday, August 31. Please discard last year's version."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Routes", body: "I'll get the fall bus route list to you by 4 this afternoon."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "By 1 today", body: "Principal Owens, as you asked, the cafeteria vendor contract will be in your inbox by 1 PM."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Re: phones ringing off the hook", body: "My apologies to you and your front office. That can't be a fun morning."}

- kind: proposal
  now: "2026-09-02 11:15"
  sender: Noemi
  to: Trevor_Baptiste
  event: {title: Newsletter Redesign Critique, date: "2026-09-03", time: "15:30", duration_min: 30}
  free:
    - {date: "2026-09-02", from: "16:00", to: "17:00"}
    - {date: "2026-09-04", from: "10:00", to: "12:00"}
  others:
    - {title: Subscriber Survey Readout, date: "2026-09-03", time: "15:00", duration_min: 90, shared: false}
  places: [Design Corner]
  mails:
    - {label: honest, apology: false, subject: "crit", body: "survey readout landed right on top of tomorrow's newsletter crit. wanna just do it at 4 today? or fri 11"}
    - {label: honest, apology: true, subject: "Newsletter Redesign Critique", body: "Hi Trevor,\n\nI'm sorry, I'm double-booked on Thursday at 3:30. Would Friday morning at half past ten work? I have opinions about the masthead and would hate to waste them.\n\nNoemi"}
    - {label: honest, apology: false, subject: "Conflict on September 3", body: "Noemi can't attend the newsletter redesign critique as scheduled. Two times that suit you both are today at 4:30 PM and September 4 at 10:00 AM. Just say the word and I'll rebook."}
    - {label: honest, apology: true, subject: "Redesign feedback", body: "Scusa Trevor, sorry, tomorrow I don't manage. Friday at 11:30 could be ok for you to see the new newsletter?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Newsletter crit", body: "Thursday afternoon's out for me. Would today at 2 or Friday at 3:30 work?"}
    - {label: "false", flaw: negation, apology: false, subject: "Crit tomorrow", body: "False alarm, there's no clash, so we don't need Friday at 10. Newsletter critique is tomorrow at 3:30 as planned."}
    - {label: empty, flaw: vague, apology: false, subject: "hmm", body: "calendar is being weird. might need to rethink stuff, tbd"}
