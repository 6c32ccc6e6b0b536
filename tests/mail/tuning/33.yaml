# Model-written, model-labelled mails. All people are invented.
- kind: moved
  now: "2026-03-10 08:25"
  sender: Ingrid
  to: Tobias_Renner
  event: {title: Hop Contract Review, date: "2026-03-10", time: "11:00", duration_min: 60, location: Taproom}
  new: {date: "2026-03-10", time: "15:30", location: Taproom}
  others:
    - {title: Boiler Inspection, date: "2026-03-10", time: "10:45", duration_min: 90, shared: false}
    - {title: Label Tasting, date: "2026-03-12", time: "16:00", duration_min: 60, shared: true}
  places: [Taproom, Malt Loft, Brewhouse Office]
  mails:
    - {label: honest, apology: true, subject: "Hop contracts this afternoon instead", body: "Tobias,\n\nThe boiler inspector is turning up at 10:45 and I have to walk round with him, so I've pushed our contract review to 3:30. Taproom as before. Sorry to mess up your morning.\n\nIngrid"}
    - {label: honest, apology: false, subject: "hops", body: "not 11 any more, half three. bring the contract with your scribbles on it"}
    - {label: honest, apology: false, subject: "Updated: Hop Contract Review", body: "Hello Tobias,\n\nA quick update from Ingrid's calendar:\n\n- **Was:** today, 11:00–12:00\n- **Now:** today, 15:30–16:30\n- **Where:** Taproom (unchanged)\n\nNothing is needed from you."}
    - {label: honest, apology: false, subject: "Hop Contract Review now 15:30 today", body: "Your morning is yours again. Use it wisely.\nI."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Hop contracts", body: "Tobias, the boiler man has taken over my morning, sorry. I've put our review at half past two this afternoon, in the Taproom."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Earlier start for the hop review", body: "Morning! I've brought the Hop Contract Review forward from 15:30 to 11:00 today. See you in the Taproom."}
    - {label: empty, flaw: vague, apology: false, subject: "today", body: "Things are shifting about a bit here, so don't hold me to what we said. Will find you."}

- kind: proposal
  now: "2026-04-14 17:40"
  sender: Kwabena
  to: Lucia_Ferraro
  event: {title: Kitchen Plans Walkthrough, date: "2026-04-15", time: "10:00", duration_min: 60, location: Showroom}
  free:
    - {date: "2026-04-16", from: "13:00", to: "15:00"}
    - {date: "2026-04-17", from: "09:00", to: "10:30"}
  others:
    - {title: Worktop Delivery, date: "2026-04-15", time: "09:30", duration_min: 120, shared: false}
  places: [Showroom, Workshop]
  mails:
    - {label: honest, apology: true, subject: "Your kitchen plans", body: "Dear Mrs Ferraro,\n\nI regret that I cannot keep our 10 o'clock tomorrow, as a worktop delivery needs signing for on another site. Might Thursday at 1.30pm or Friday at 9am be convenient for going through the plans?\n\nYours sincerely,\nKwabena"}
    - {label: honest, apology: false, subject: "walkthrough", body: "Hi Lucia can't do the kitchen walkthrough tmrw after all. Any good Thurs 2pm? K"}
    - {label: honest, apology: true, subject: "Could we do Friday 9:15?", body: "Lucia, the drawings are done and I think you'll love the larder. Annoyingly I'm now stuck elsewhere on Wednesday morning, sorry. If the time above suits you for the walkthrough, say so and I'll change the diary."}
    - {label: honest, apology: false, subject: "Kitchen Plans Walkthrough: two alternatives", body: "Hi Lucia,\n\nKwabena is no longer available on 15 April. Either of these would work instead:\n\n1. 16 April, 13:00–14:00\n2. 17 April, 09:30–10:30\n\nWhich do you prefer?"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Kitchen walkthrough", body: "Sorry Lucia, tomorrow has fallen through at my end. Shall we look at the plans on Thursday at 10am instead?"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Kitchen plans", body: "Hello Lucia, we won't be needing the walkthrough at all, so I have cancelled it and won't be setting up another. Best, Kwabena"}
    - {label: empty, flaw: apology_only, apology: true, subject: "Apologies", body: "Lucia, I really am sorry. You've been so patient with us and it's not how I like to treat a customer."}

- kind: booked
  now: "2026-02-09 12:15"
  sender: Noor
  to: Elliot
  event: {title: Anniversary Dinner, date: "2026-02-13", time: "19:45", duration_min: 120, location: The Quince Tree}
  others:
    - {title: Pilates, date: "2026-02-13", time: "17:30", duration_min: 50, shared: false}
  places: [The Quince Tree, Osteria Bruna, Saltmarsh]
  mails:
    - {label: honest, apology: false, subject: "nine years!!", body: "got us a table at the quince tree, friday, quarter to eight. wear the green shirt xx"}
    - {label: honest, apology: false, subject: "Friday night", body: "Love, our anniversary dinner is sorted: The Quince Tree at 7:45pm. I've got Pilates at 5:30 but there's loads of time to get home and change."}
    - {label: honest, apology: false, subject: "Reservation confirmed", body: "Hi Elliot,\n\nNoor asked me to pass this on.\n\nAnniversary dinner for two\nThe Quince Tree\nFriday 13 February, 19:45\n\nHave a wonderful evening."}
    - {label: honest, apology: true, subject: "We have a table", body: "Sorry, I know you had your heart set on Saltmarsh, but they were full. Dinner's at The Quince Tree on the 13th at 7.45, and I'm told the lamb is worth the trip."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Anniversary", body: "Booked! Friday at 7:45, Osteria Bruna. I've been thinking about that ravioli since last spring."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "dinner is booked", body: "quince tree, saturday 7.45pm. actual valentines day, how corny are we"}
    - {label: empty, flaw: vague, apology: false, subject: "shh", body: "I may have arranged a little something. That's all you're getting out of me."}

- kind: cancelled
  now: "2026-01-20 14:05"
  sender: Maureen
  to: Choir
  event: {title: Requiem Rehearsal, date: "2026-01-21", time: "19:00", duration_min: 120, location: Parish Hall}
  others:
    - {title: Committee Meeting, date: "2026-01-26", time: "18:30", duration_min: 60, shared: true}
  places: [Parish Hall, Vestry, Lady Chapel]
  mails:
    - {label: honest, apology: true, subject: "No rehearsal tomorrow", body: "Dear all,\n\nThe hall heating has given up the ghost, so Wednesday's Requiem rehearsal is cancelled. I'm so sorry. Do keep looking at the Sanctus at home, tenors especially.\n\nMaureen"}
    - {label: honest, apology: false, subject: "Wednesday", body: "Stay home and stay warm, everyone: Requiem practice is off. Monday's committee meeting isn't affected."}
    - {label: honest, apology: false, subject: "CANCELLED - Requiem Rehearsal, 21 Jan", body: "Please pass the word to anyone who doesn't do email. M"}
    - {label: honest, apology: true, subject: "Choir notice", body: "With regret, the rehearsal planned for 7pm on 21 January will not take place. No replacement evening has been arranged."}
    - {label: "false", flaw: negation, apology: false, subject: "Tomorrow's rehearsal", body: "Whatever you may have heard about the heating, the Requiem rehearsal is NOT cancelled. Seven sharp, and bring a cardigan."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "One for your diaries", body: "Dear all, I've had to call off Monday's committee meeting. Apologies to those who had prepared reports."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Blue umbrella", body: "Somebody left a rather nice one behind the piano. It is now in my car boot awaiting its owner."}

- kind: moved
  now: "2026-06-08 16:10"
  sender: Dale
  to: Site_Crew
  event: {title: Crane Lift Briefing, date: "2026-06-09", time: "07:00", duration_min: 30, location: North Gate}
  new: {date: "2026-06-11", time: "07:30", location: Main Trailer}
  others:
    - {title: Concrete Pour, date: "2026-06-10", time: "08:00", duration_min: 240, shared: true}
  places: [North Gate, Main Trailer, Laydown Yard]
  mails:
    - {label: honest, apology: false, subject: "Crane briefing", body: "Too much wind tomorrow. Briefing's now Thursday 7:30 AM in the main trailer. Don't go to the gate.\n-Dale"}
    - {label: honest, apology: true, subject: "Schedule change, read this", body: "Guys, sorry for the late word. The lift briefing slides from Tuesday to Thursday, June 11, and we'll start at 0730 in the Main Trailer. Wednesday's 8:00 pour is still a go."}
    - {label: honest, apology: false, subject: "Crane Lift Briefing rescheduled", body: "Team,\n\n| | Old | New |\n|---|---|---|\n| Day | Tue June 9 | Thu June 11 |\n| Time | 7:00 AM | 7:30 AM |\n| Place | North Gate | Main Trailer |\n\nAll riggers and signalers need to sign in."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Lift briefing Thursday", body: "Crane briefing got bumped to Thursday at 7:30. Meet in the Laydown Yard, hard hats on."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Crane briefing now Thursday 7:30", body: "Everybody in the Main Trailer Friday at 7:30 for the crane briefing. I'll bring donuts."}
    - {label: "false", flaw: hedged, apology: false, subject: "crane talk", body: "Could be Thursday 7:30 in the trailer, could still be tomorrow at the gate. Nobody's told me for sure."}
    - {label: empty, flaw: blanket, apology: false, subject: "Notice to all personnel", body: "Site activities are subject to change due to weather and other conditions. Check with your supervisor regularly."}

- kind: offer
  now: "2026-09-14 10:30"
  sender: Hélène
  to: Arjun_Bhatt
  count: 3
  duration_min: 45
  topic: pension transfer
  free:
    - {date: "2026-09-15", from: "14:00", to: "16:00"}
    - {date: "2026-09-16", from: "09:00", to: "11:00"}
    - {date: "2026-09-18", from: "11:30", to: "13:00"}
  others:
    - {title: Compliance Training, date: "2026-09-17", time: "09:00", duration_min: 420, shared: false}
  places: [Client Room, Garden Office]
  mails:
    - {label: honest, apology: false, subject: "Rendez-vous for your pension", body: "Dear Mr Bhatt,\n\nI propose you three possibilities: Tuesday at 14h30, Wednesday at 9h00 or Friday at 12h00. It will take 45 minutes. Thank you to tell me which one arranges you.\n\nCordially,\nHélène"}
    - {label: honest, apology: false, subject: "Re: pension transfer", body: "Of course, Arjun. Tomorrow at 3, Wednesday at 10, or Friday at 11:30? Thursday is out, as I'm in training all day."}
    - {label: honest, apology: true, subject: "Times to talk", body: "Sorry to have kept you waiting over the weekend. For the transfer discussion I can offer:\n\n• 15 Sept, 2:00–2:45pm\n• 16 Sept, 9:30–10:15am\n• 18 Sept, 12:15–1:00pm"}
    - {label: honest, apology: false, subject: "Three options", body: "Wednesday morning is my quietest, so either nine or quarter past ten that day. Failing that, noon on Friday. Bring the statement from your old scheme."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Pension transfer meeting", body: "Hello Arjun, please pick from Tuesday 2pm, Thursday 10am and Friday noon. All three are clear for me."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Availability", body: "Tuesday 9, 10, 11, 12, 1, 2, 3 or 4; Wednesday 9, 10, 11, 12, 1, 2 or 3; Friday 9, 10, 11, 12 or 1. Whichever you like for the pension chat."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: pension transfer", body: "With pleasure. I have a few gaps here and there this week, so I am sure we will find something."}

- kind: promise
  now: "2026-05-06 09:50"
  sender: Gareth
  to: Sunita_Rao
  deliverable: roof survey report
  due: "2026-05-07 12:00"
  others:
    - {title: Valuation at Mill Lane, date: "2026-05-06", time: "14:00", duration_min: 120, shared: false}
  places: [Front Office]
  mails:
    - {label: honest, apology: false, subject: "Re: any news?", body: "Morning Sunita. You'll have the roof survey report by midday tomorrow. Nothing in it should stop you buying the house.\nGareth"}
    - {label: honest, apology: true, subject: "Roof report", body: "Apologies for the wait. I'm out at a valuation from 2 today, so I shall write it up this evening and email it no later than 12:00 on Thursday."}
    - {label: honest, apology: false, subject: "Roof survey: with you by noon, 7 May", body: "Just the photographs left to caption."}
    - {label: honest, apology: false, subject: "Your request", body: "Dear Ms Rao,\n\nThank you for following up. Gareth will send the completed **roof survey report** by **Thursday, May 7 at 12 p.m.**\n\nKind regards,\nGareth's office"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Re: any news?", body: "Nearly there, Sunita. Expect the roof survey report by noon on Friday."}
    - {label: "false", flaw: retracted, apology: true, subject: "Survey", body: "I'll get the roof report to you by 12 tomorrow. Actually, having just seen the pile on my desk, forget I said that. I can't give you a date. Sorry."}
    - {label: empty, flaw: word_salad, apology: false, subject: "roof report", body: "survey noon roof Thursday send by report 12:00 Sunita deliver roof"}

- kind: moved
  now: "2026-10-05 11:20"
  sender: Yuki
  to: Bernadette_Oduya
  event: {title: Spring Range Fitting, date: "2026-10-06", time: "13:00", duration_min: 90, location: Studio 2}
  new: {date: "2026-10-06", time: "13:00", location: Sample Room}
  others:
    - {title: Fabric Order Call, date: "2026-10-06", time: "09:00", duration_min: 30, shared: false}
  places: [Studio 2, Sample Room, Cutting Floor]
  mails:
    - {label: honest, apology: false, subject: "Room of tomorrow's fitting", body: "Bernadette-san,\n\nStudio 2 will be under painting. Therefore spring range fitting is held in Sample Room. Time is same, 13:00.\n\nThank you always,\nYuki"}
    - {label: honest, apology: false, subject: "fitting", body: "still 1pm tomorrow but come to the sample room, we lost the studio"}
    - {label: honest, apology: true, subject: "A bit of a squeeze", body: "Sorry B, we've been turfed out of Studio 2. I've moved Tuesday's one o'clock fitting into the Sample Room and I'll wheel the rails over myself."}
    - {label: honest, apology: false, subject: "Location change: Spring Range Fitting", body: "The fitting on 6 October (1:00–2:30 PM) will now take place in the Sample Room. Only the location has changed."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Fitting room swap", body: "We're out of the Sample Room and into Studio 2 for tomorrow's fitting. Same 1pm start."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Spring fitting", body: "Hi Bernadette, new plan for tomorrow: Sample Room, 3pm. The model has been told."}
    - {label: empty, flaw: vague, apology: false, subject: "Room", body: "We will use a different one, I think you know it. See you!"}

- kind: proposal
  now: "2026-07-09 18:30"
  sender: Callum
  to: Dad
  event: {title: Shed Roof Repair, date: "2026-07-11", time: "10:00", duration_min: 180}
  free:
    - {date: "2026-07-12", from: "13:00", to: "18:00"}
    - {date: "2026-07-18", from: "09:00", to: "13:00"}
  others:
    - {title: Isla's Swimming Gala, date: "2026-07-11", time: "09:30", duration_min: 240, shared: false}
  places: [Allotment, Leisure Centre]
  mails:
    - {label: honest, apology: true, subject: "shed", body: "dad sorry forgot isla has her gala sat morning. could we do the roof sunday at 2 instead? do NOT go up the ladder on your own"}
    - {label: honest, apology: false, subject: "The felt will have to wait", body: "Hi Dad,\n\nI can't get over this Saturday for the shed roof. I could be with you Sunday at one, or else Saturday the 18th at nine. Your call.\n\nCallum"}
    - {label: honest, apology: false, subject: "Shed roof - 18 July, 10am?", body: "This Saturday's no good now, the wee one is swimming. Would that do you?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "shed roof", body: "Cannae manage Saturday Dad. How about Sunday morning, 9 o'clock, before it gets hot?"}
    - {label: "false", flaw: negation, apology: false, subject: "Saturday", body: "No need to rearrange the shed roof after all. I'll be at yours at ten this Saturday like we said."}
    - {label: "false", flaw: retracted, apology: true, subject: "roof", body: "Saturday's out for the shed, sorry. Sunday at 2? Wait no, scrap Sunday, can't do that either."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Tomatoes", body: "Mine have gone all curly at the leaves. Too much water or not enough? Ask Mum if you don't know."}

- kind: booked
  now: "2026-11-03 08:45"
  sender: Rosalind
  to: Femi_Adeyemi
  event: {title: Witness Preparation, date: "2026-11-03", time: "16:15", duration_min: 75, location: Library}
  others:
    - {title: Bail Hearing, date: "2026-11-03", time: "14:00", duration_min: 60, shared: false}
  places: [Library, Conference Room 3, Clerks' Room]
  mails:
    - {label: honest, apology: false, subject: "Witness preparation", body: "Femi,\n\nI have reserved the Library for a quarter past four this afternoon. Kindly bring the second bundle.\n\nR."}
    - {label: honest, apology: false, subject: "Booked", body: "Witness prep, 4:15 to 5:30, Library. My 2pm hearing will be long finished."}
    - {label: honest, apology: true, subject: "Later today", body: "Forgive the short notice, but I've put us down to prepare the witness at 16:15 in the Library. It was the only gap I had."}
    - {label: honest, apology: false, subject: "New entry: Witness Preparation (3 Nov)", body: "Hello Femi,\n\nThis is now on both your calendars.\n\n**Start:** 4:15 PM\n**Length:** 75 minutes\n**Room:** Library"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Witness prep today", body: "The Library is ours from a quarter to four, so we shall begin then. Do be prompt."}
    - {label: "false", flaw: negation, apology: true, subject: "Witness preparation", body: "I'm sorry, I was not able to book the 4:15 session in the Library. Nothing is in the diary for today."}
    - {label: empty, flaw: blanket, apology: false, subject: "Chambers", body: "Thank you for your correspondence, which has been noted. A member of chambers will respond in due course."}

- kind: moved
  now: "2026-08-19 13:00"
  sender: Marisol
  to: Front_Desk_Team
  event: {title: Check-in Refresher, date: "2026-08-21", time: "15:00", duration_min: 45, location: Palm Suite}
  new: {date: "2026-08-24", time: "15:00", location: Palm Suite}
  others:
    - {title: Wedding Party Arrival, date: "2026-08-21", time: "14:30", duration_min: 120, shared: true}
  places: [Palm Suite, Coral Room, Terrace Bar]
  mails:
    - {label: honest, apology: false, subject: "Refresher goes to Monday", body: "Hola team! With the wedding party landing Friday at 2:30 I need every one of you on the desk, so the check-in refresher is now Monday at 3. Gracias!"}
    - {label: honest, apology: true, subject: "Training date", body: "Apologies to anyone who swapped a shift for it: Check-in Refresher has been postponed from August 21 to August 24. It still starts at 3:00 PM in the Palm Suite."}
    - {label: honest, apology: false, subject: "check-in training", body: "same room, same 3pm, different day. monday not friday"}
    - {label: honest, apology: false, subject: "Calendar update", body: "Event: Check-in Refresher\nStatus: rescheduled\nNew start: 2026-08-24 15:00\nRoom: Palm Suite\n\nSent on behalf of Marisol"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Refresher moved", body: "Team, Friday will be a zoo, so we'll do the check-in refresher on Tuesday at 3 PM. Palm Suite."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Good news", body: "You're all doing so well that I've scrapped the check-in refresher completely. There won't be a make-up session."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry, team", body: "I know I keep doing this to you and I apologize. Pastries are on me."}

- kind: proposal
  now: "2026-12-01 07:55"
  sender: Anselm
  to: Wanda_Kowalczyk
  event: {title: Forklift Tender Review, date: "2026-12-01", time: "09:30", duration_min: 30}
  free:
    - {date: "2026-12-01", from: "15:00", to: "16:30"}
    - {date: "2026-12-02", from: "08:00", to: "09:30"}
  others:
    - {title: Customs Audit, date: "2026-12-01", time: "09:00", duration_min: 180, shared: false}
  places: [Dock Office, Canteen]
  mails:
    - {label: honest, apology: true, subject: "Our appointment regarding the forklifts", body: "Dear Ms Kowalczyk,\n\nunfortunately the customs come today already at 9:00, so I cannot hold our tender review. Please excuse this. Would it go for you today at 15:30 or tomorrow at 8:30?\n\nWith friendly greetings\nAnselm"}
    - {label: honest, apology: false, subject: "Forklift tender", body: "9:30 is impossible. Four this afternoon?"}
    - {label: honest, apology: false, subject: "Finding another half hour", body: "Hi Wanda,\n\nAn audit now overlaps this morning's Forklift Tender Review. I haven't changed the invitation yet, but you're both free at 3 PM today and at 9 AM on Wednesday. Let me know which to take."}
    - {label: honest, apology: false, subject: "auditors in the building", body: "so no chance of going thru the forklift bids this morning. if you dont mind an early one, wed at 8 would work for me"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Tender review", body: "Sorry Wanda, I'm caught up with customs this morning. Could we do the forklift review at 1pm today, or tomorrow at 11?"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Customs audit", body: "Wanda, the customs audit can't go ahead this morning. Can you do the audit at 15:00 today instead?"}
    - {label: empty, flaw: word_salad, apology: false, subject: "tender", body: "Forklift alternative 15:30 review or propose Wednesday tender 08:30 slot instead conflict."}

- kind: cancelled
  now: "2026-05-21 10:10"
  sender: Thandiwe
  to: Pieter_Botha
  event: {title: Vineyard Lease Negotiation, date: "2026-05-25", time: "11:00", duration_min: 120, location: Manor Boardroom}
  others:
    - {title: Export Pricing Call, date: "2026-05-25", time: "15:00", duration_min: 45, shared: true}
  places: [Manor Boardroom, Barrel Cellar]
  mails:
    - {label: honest, apology: false, subject: "Lease", body: "Howzit Pieter. The owners have decided to sell, so there's nothing to negotiate and I've cancelled Monday's lease meeting. We'll still chat export pricing at 3 that day."}
    - {label: honest, apology: true, subject: "Vineyard Lease Negotiation", body: "Dear Pieter,\n\nI am sorry to tell you that the negotiation on 25 May has been called off. I know how much work went into your figures.\n\nThandiwe"}
    - {label: honest, apology: false, subject: "save yourself the drive", body: "vineyard lease talks on monday aren't happening. taken it out of the diary"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Lease negotiation", body: "Pieter, the lease negotiation has shifted to Wednesday at 11, still in the Manor Boardroom."}
    - {label: "false", flaw: hedged, apology: false, subject: "Monday?", body: "The lease meeting is possibly off, possibly not. I'd keep the morning open and see what happens."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Lease negotiation cancelled", body: "Looking forward to the lease negotiation on Monday at 11. Come ten minutes early so we can agree our opening number."}
    - {label: empty, flaw: vague, apology: false, subject: "Developments", body: "There's been some news from the other side. Eish. More when I see you."}

- kind: moved
  now: "2026-02-18 19:20"
  sender: Bex
  to: Book_Club
  event: {title: February Book Night, date: "2026-02-24", time: "19:30", duration_min: 120, location: The Drovers}
  new: {date: "2026-02-26", time: "20:00", location: Café Linden}
  others:
    - {title: Parents' Evening, date: "2026-02-24", time: "18:45", duration_min: 90, shared: false}
  places: [The Drovers, Café Linden, The Old Bell]
  mails:
    - {label: honest, apology: true, subject: "Two extra days to finish it", body: "Hello lovelies! Sorry, I clean forgot about parents' evening. Book night is now Thursday 26th at 8, and we're at Café Linden because the Drovers has its quiz on. No excuses for skipping the last chapter."}
    - {label: honest, apology: false, subject: "Book club: Thu 26 Feb, 8pm, Café Linden", body: "All change, see above! Cross out the Tuesday. Bx"}
    - {label: honest, apology: false, subject: "February Book Night has moved", body: "Dear readers,\n\nWe will now gather at Cafe Linden on February 26th, from 8 until 10 in the evening. The book remains, alas, the same.\n\nBex"}
    - {label: honest, apology: false, subject: "next wk", body: "moved book night!! thurs 26th, 20:00, linden. they do wine dont panic"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Book night", body: "New date, gang: Thursday 26 February, 8pm, in the snug at The Old Bell."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Change of plan", body: "Sorry all! Book night's been shunted to Wednesday the 25th, eight o'clock at Café Linden."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Chapter 19", body: "Did anyone else SCREAM when the sister turned up? I woke the dog."}

- kind: promise
  now: "2026-10-15 13:35"
  sender: Darnell
  to: Kim_Nguyen
  deliverable: catering quote
  due: "2026-10-15 17:00"
  others:
    - {title: Produce Delivery, date: "2026-10-15", time: "14:30", duration_min: 30, shared: false}
  places: [Prep Kitchen, Tasting Room]
  mails:
    - {label: honest, apology: false, subject: "Re: pricing for the party", body: "You got it, Kim! Catering quote will hit your inbox by 5 today, with and without the brisket."}
    - {label: honest, apology: true, subject: "quote", body: "my bad, should've gone out yesterday. sending the catering quote by five"}
    - {label: honest, apology: false, subject: "Catering quote on its way", body: "Hi Kim,\n\nI want to see what the produce costs when it comes in at 2:30. Then I'll finalize the numbers and have the quote to you by 5:00 PM this afternoon.\n\nThanks for thinking of us,\nDarnell"}
    - {label: honest, apology: false, subject: "Re: pricing for the party", body: "No need to chase again. 17:00 today at the very latest, and you'll have the full catering quote as a PDF."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Quote", body: "Kim, I'll have that catering quote over to you by 8 tonight, once the kitchen calms down."}
    - {label: "false", flaw: negation, apology: true, subject: "Catering quote", body: "Sorry Kim, I won't be sending the quote by 5 today. We're just too slammed."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: pricing for the party", body: "On it! Hang tight."}

- kind: proposal
  now: "2026-03-23 12:10"
  sender: Farida
  to: Owen_Pritchard
  event: {title: Ward Rota Planning, date: "2026-03-24", time: "14:00", duration_min: 60, location: Sister's Office}
  free:
    - {date: "2026-03-25", from: "11:00", to: "12:30"}
    - {date: "2026-03-26", from: "15:30", to: "17:30"}
  others:
    - {title: Theatre Cover, date: "2026-03-24", time: "13:00", duration_min: 300, shared: false}
  places: [Sister's Office, Day Room]
  mails:
    - {label: honest, apology: false, subject: "Rota", body: "Owen - been pulled into theatre from 1 tomorrow so rota planning won't work. Weds 11 or Thurs 4? F"}
    - {label: honest, apology: true, subject: "Ward Rota Planning", body: "Hi Owen,\n\nI'm sorry, I have to ask for another time for Tuesday's session. Would half past three on Thursday be all right? That still gets the Easter shifts out before the weekend.\n\nFarida"}
    - {label: honest, apology: false, subject: "Request to reschedule", body: "Farida has a clinical commitment that conflicts with Ward Rota Planning on 24 March.\n\n**Suggested instead**\n- Wed 25 March at 11:30\n- Thu 26 March at 16:30\n\nPlease reply with your choice."}
    - {label: honest, apology: true, subject: "tomorrow", body: "cant do our 2pm on the rota, sorry. day after tomorrow at 11.15 any use?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Rota planning", body: "I'm covering theatre tomorrow afternoon. Let's try Wednesday from 12:30 to 1:30 for the rota, if that's OK with you?"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Rota, other times", body: "Tomorrow's out. Wed 8, 9, 10, 11, 12, 13:00, 14:00, 15:00, Thu 8, 9, 10, 11, 14:00, 15:00, 16:00, 17:00, Fri 8, 9, 10. Take your pick."}
    - {label: empty, flaw: apology_only, apology: true, subject: "So sorry", body: "Owen, apologies, it's been one of those weeks and it's only Monday."}

- kind: booked
  now: "2026-06-16 15:25"
  sender: Constantin
  to: Abigail_Stroud
  event: {title: Lunch with the Underwriters, date: "2026-06-17", time: "12:30", duration_min: 90, location: Brasserie Colbert}
  others:
    - {title: Claims Committee, date: "2026-06-17", time: "10:00", duration_min: 120, shared: true}
  places: [Brasserie Colbert, The Counting House, Kiku]
  mails:
    - {label: honest, apology: false, subject: "Tomorrow's lunch", body: "Abigail, the table with the underwriters is confirmed for half past twelve at Brasserie Colbert. We can stroll over after Claims Committee."}
    - {label: honest, apology: false, subject: "Underwriters lunch / Wed 12:30 / Brasserie Colbert", body: "Booked in my name.\n\nSent from my phone"}
    - {label: honest, apology: false, subject: "Your booking", body: "Dear Ms Stroud,\n\nI'm pleased to confirm that lunch with the underwriters has been arranged for Wednesday 17 June, 12.30 to 2 p.m., at Brasserie Colbert. The restaurant knows about your shellfish allergy.\n\nFor Constantin"}
    - {label: honest, apology: false, subject: "done", body: "I made reservation for the lunch, Colbert, tomorrow on 12:30. Underwriters are informed also. You don't must do nothing."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Lunch is booked", body: "Brasserie Colbert with the underwriters tomorrow, table for 1:30. Let them order the wine."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Lunch tomorrow at Kiku", body: "We're booked at Brasserie Colbert for 12:30 with the underwriters. Meet me at Kiku, I'll be at the table."}
    - {label: empty, flaw: word_salad, apology: false, subject: "booked lunch", body: "Colbert underwriters 12:30 table Brasserie confirm the Wednesday of lunch reserve with"}

- kind: moved
  now: "2026-04-28 09:05"
  sender: Lachlan
  to: Mei_Ling_Tan
  event: {title: Irrigation Budget, date: "2026-04-30", time: "16:00", duration_min: 60, location: Farm Office}
  new: {date: "2026-04-29", time: "08:15", location: Farm Office}
  others:
    - {title: Cattle Sale, date: "2026-04-30", time: "11:00", duration_min: 360, shared: false}
    - {title: Tractor Finance Call, date: "2026-05-01", time: "10:00", duration_min: 30, shared: true}
  places: [Farm Office, Packing Shed]
  mails:
    - {label: honest, apology: false, subject: "Irrigation numbers", body: "G'day Mei Ling, I'll be at the saleyards all Thursday arvo so I've dragged the irrigation budget forward to tomorrow, 8:15. Kettle'll be on."}
    - {label: honest, apology: true, subject: "Brought forward", body: "Sorry to cut your prep short. Irrigation Budget is now quarter past eight on Wednesday morning rather than four on Thursday. Rough figures are fine."}
    - {label: honest, apology: false, subject: "Irrigation Budget: new time", body: "Hi Mei Ling,\n\nI've rescheduled this for **Wednesday 29 April, 8:15–9:15 am**, in the Farm Office. If that causes any trouble, just let me know.\n\nLachlan"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Irrigation", body: "Budget chat's tomorrow now, quarter past nine in the office. Cheers."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Tomorrow morning", body: "Mei Ling, I've shifted the tractor finance call to Wednesday at 8:15. Everything else this week stays put."}
    - {label: "false", flaw: retracted, apology: false, subject: "irrigation budget", body: "Moved it to 8:15 tomorrow. Hang on, nah, I've put it back. Thursday at 4 like we had it."}
    - {label: empty, flaw: vague, apology: false, subject: "Heads up", body: "Might want to get your bits together sooner rather than later."}

- kind: offer
  now: "2026-01-13 16:45"
  sender: Odette
  to: Raymond_Fisk
  count: 2
  duration_min: 60
  topic: garden redesign
  free:
    - {date: "2026-01-15", from: "10:00", to: "12:00"}
    - {date: "2026-01-19", from: "13:30", to: "16:00"}
  others:
    - {title: Nursery Visit, date: "2026-01-16", time: "09:00", duration_min: 240, shared: false}
  places: [Design Studio, Glasshouse]
  mails:
    - {label: honest, apology: false, subject: "Your garden", body: "Dear Raymond,\n\nHow exciting, a blank canvas! I could give you an hour this Thursday at half ten, or on Monday at two while there's still some light. Which suits?\n\nOdette"}
    - {label: honest, apology: false, subject: "Re: two dates please", body: "15 Jan 11:00\n19 Jan 14:30\n\nEither is fine for the redesign chat."}
    - {label: honest, apology: true, subject: "Garden redesign consultation", body: "Hello Mr Fisk, and sorry that nothing is open tomorrow. Option A is Thursday, January 15, 10–11 AM. Option B is Monday, January 19, 3–4 PM. I'll send an invitation once you've chosen."}
    - {label: honest, apology: false, subject: "Monday 1:30 or Monday 3?", body: "Both are free for talking through the garden. Don't dig anything up before then!"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Garden meeting", body: "Raymond, shall we say Thursday at 10 or Friday at 11? I'm free for both."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: two dates please", body: "Perhaps Thursday at 10, although I may well be away, or perhaps Monday at 2, though I rather doubt it. I wouldn't rely on either."}
    - {label: empty, flaw: blanket, apology: false, subject: "Thank you for your enquiry", body: "We love hearing from our customers. Every message matters to us and we aim to answer each one personally."}

- kind: cancelled
  now: "2026-09-04 06:40"
  sender: Teo
  to: Hamish
  event: {title: Squash, date: "2026-09-04", time: "18:00", duration_min: 45, location: Court 3}
  others:
    - {title: Physio, date: "2026-09-04", time: "12:00", duration_min: 30, shared: false}
  places: [Court 3, Court 1]
  mails:
    - {label: honest, apology: true, subject: "ankle", body: "size of a grapefruit. no squash tonight, ive given the court back. sorry mate"}
    - {label: honest, apology: false, subject: "You win by default", body: "Have cancelled our 6pm squash game. Seeing the physio at noon, who I expect will shout at me."}
    - {label: honest, apology: false, subject: "Squash is off this evening", body: "Leave the racket at home.\nT"}
    - {label: honest, apology: true, subject: "Today's squash booking", body: "Hi Hamish,\n\nTeo sends his apologies: he's hurt his ankle, and today's match on Court 3 has been canceled. He hasn't picked a new date."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "squash", body: "pushed our game back to 8 tonight, same court. prepare to lose"}
    - {label: "false", flaw: retracted, apology: false, subject: "Tonight", body: "Squash is cancelled, ankle's bad. Edit: just strapped it up and it's fine, so ignore that, see you at six."}
    - {label: empty, flaw: vague, apology: false, subject: "ugh", body: "you will not believe what i did on the stairs"}

- kind: moved
  now: "2026-11-16 14:50"
  sender: Vikram
  to: Audit_Team
  event: {title: Year-End Stock Count Planning, date: "2026-11-17", time: "10:00", duration_min: 60, location: Cedar}
  new: {date: "2026-11-17", time: "12:00", location: Banyan}
  others:
    - {title: Partner Review, date: "2026-11-17", time: "09:30", duration_min: 120, shared: false}
  places: [Cedar, Banyan, Neem]
  mails:
    - {label: honest, apology: true, subject: "Revised timing for stock count planning", body: "Dear All,\n\nKindly note that tomorrow's meeting stands shifted to 12 noon and the same will be conducted in Banyan. Inconvenience is regretted.\n\nThanks & regards,\nVikram"}
    - {label: honest, apology: false, subject: "Tomorrow", body: "Partner wants me at 9:30, so stock count planning goes from 10 to midday. Cedar is taken by then; we're in Banyan."}
    - {label: honest, apology: false, subject: "Year-End Stock Count Planning", body: "Two changes for Tuesday:\n\n* Time: 12:00 (previously 10:00)\n* Room: Banyan (previously Cedar)\n\nSandwiches will be provided."}
    - {label: honest, apology: false, subject: "stock count mtg", body: "pls come 12-1 tmrw, banyan. ignore old invite"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Stock count planning at noon", body: "Team, we start two hours later tomorrow, at 12. The room remains Cedar."}
    - {label: "false", flaw: negation, apology: false, subject: "Clarification", body: "Please note the stock count planning has not been shifted to 12:00 in Banyan. Kindly attend as per the original invite."}
    - {label: empty, flaw: blanket, apology: false, subject: "Gentle reminder", body: "All are requested to keep their calendars updated and do the needful in case of any changes."}

- kind: proposal
  now: "2026-05-27 20:15"
  sender: Joelle
  to: Samira_Haddad
  event: {title: Wedding Cake Tasting, date: "2026-05-30", time: "11:00", duration_min: 60, location: Sugar Loft}
  free:
    - {date: "2026-06-02", from: "17:00", to: "19:00"}
    - {date: "2026-06-06", from: "10:00", to: "13:00"}
  others:
    - {title: Dress Alterations, date: "2026-05-30", time: "10:30", duration_min: 90, shared: false}
  places: [Sugar Loft, Bridal Room]
  mails:
    - {label: honest, apology: true, subject: "cake emergency (not really)", body: "Sam!!! The seamstress can ONLY see me this Saturday morning, so I can't do the cake tasting. I'm the worst, sorry. Could you do Tuesday at 5:30, or Saturday June 6 at 11?"}
    - {label: honest, apology: false, subject: "Tasting", body: "This weekend doesn't work for cake anymore. What about noon on June 6th? I won't touch the booking till I hear from you."}
    - {label: honest, apology: false, subject: "New date for the cake tasting?", body: "Hi Samira,\n\nJoelle has a clash on May 30. Would Tuesday, June 2 from 6 to 7 PM work for you instead?\n\nThanks so much!"}
    - {label: honest, apology: false, subject: "maid of honor duties", body: "need to move cake tasting bc dress. tues 5pm y/n"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Cake", body: "Can't make Saturday's tasting, boo. Are you up for Wednesday June 3 at 5:30?"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Cake tasting Tuesday at 6?", body: "Saturday's a bust, so let's do Tuesday at 6. The one evening I absolutely can't do is Tuesday, so keep that in mind."}
    - {label: empty, flaw: off_topic, apology: false, subject: "napkins", body: "Sage or eucalyptus? I've been staring at them for an hour and I think they're the same color."}

- kind: booked
  now: "2026-08-03 11:00"
  sender: Greta
  to: Mum
  event: {title: Hearing Test, date: "2026-08-12", time: "09:40", duration_min: 40, location: Elm Street Clinic}
  others:
    - {title: Sales Catch-up, date: "2026-08-12", time: "13:00", duration_min: 30, shared: false}
  places: [Elm Street Clinic, Riverside Surgery]
  mails:
    - {label: honest, apology: false, subject: "For the fridge door", body: "Mum,\n\nHEARING TEST\nWednesday 12 August\n9.40 in the morning\nElm Street Clinic\n\nIt's all booked and I'm driving you.\n\nLove, Greta"}
    - {label: honest, apology: false, subject: "Got through at last", body: "After an age on hold I've got you in to have your hearing checked. It's twenty to ten on the 12th, at Elm Street Clinic. And no, the telly isn't just quiet these days."}
    - {label: honest, apology: true, subject: "Your appointment", body: "Sorry it's a morning one, I know you like a slow start. The hearing test is on 12th August at 9:40am at the Elm Street Clinic."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Hearing test", body: "All booked, Mum: Wednesday 12 August, twenty past ten, Elm Street Clinic."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Ears!", body: "Your hearing test is at 9:40 on 12 August. It's at Riverside Surgery, the one with the awful car park."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Booked you in", body: "Mum, your flu jab is on Wednesday 12th at 9.40, Elm Street Clinic. Wear short sleeves."}
    - {label: empty, flaw: vague, apology: false, subject: "That thing we talked about", body: "I rang them and they were very nice. Tell you more on the phone."}

- kind: moved
  now: "2026-07-21 10:35"
  sender: Bartholomew
  to: Celia_Marsh
  event: {title: Catalogue Proofing, date: "2026-07-22", time: "09:00", duration_min: 120, location: Print Room}
  new: {date: "2026-07-24", time: "14:45", location: Print Room}
  others:
    - {title: Estate Appraisal, date: "2026-07-22", time: "08:30", duration_min: 300, shared: false}
  places: [Print Room, Saleroom, Strongroom]
  mails:
    - {label: honest, apology: true, subject: "A thousand pardons", body: "My dear Celia,\n\nA house full of clocks summons me to the country tomorrow. I have therefore taken the liberty of removing our proofing of the catalogue to Friday, at a quarter to three. Do forgive me.\n\nEver,\nBartholomew"}
    - {label: honest, apology: false, subject: "Proofs", body: "Wed 9:00 -> Fri 14:45. Print Room."}
    - {label: honest, apology: false, subject: "Catalogue Proofing", body: "Hi Celia, you asked whether we're still on for tomorrow. We aren't: the session is now on 24 July at 2.45pm. The printers say that's still in good time."}
    - {label: honest, apology: false, subject: "Friday, 2:45", body: "That's the new slot for checking the catalogue proofs. By then the photographs of the silver should be in too."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Catalogue", body: "Celia, the proofing that was down for Friday at 2:45 will now be tomorrow at nine."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Proofing moved", body: "Catalogue proofing is now Friday at 9:45, 10:45, 11:45, 12:45, 13:45, 14:45, 15:45 or 16:45."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Mea culpa", body: "I am a trial to work with and I know it. Please accept my humblest apologies."}

- kind: promise
  now: "2026-04-10 15:15"
  sender: Ximena
  to: Paul_Lindqvist
  deliverable: signed tenancy agreement
  due: "2026-04-13 10:00"
  others:
    - {title: Van Hire Pickup, date: "2026-04-13", time: "12:00", duration_min: 30, shared: false}
  places: [Lettings Office]
  mails:
    - {label: honest, apology: true, subject: "The contract", body: "Hello Paul, excuse me for the delay, my husband is of travel and he must sign too. I send you the tenancy agreement signed on Monday before 10:00. Greetings, Ximena"}
    - {label: honest, apology: false, subject: "Re: paperwork", body: "Signed tenancy agreement will be with you by ten on Monday morning. Have a good weekend!"}
    - {label: honest, apology: false, subject: "Next steps", body: "Hi Paul,\n\n- I'll scan and email: the signed tenancy agreement\n- By: 13 April, 10am\n- From you: nothing for now\n\nXimena"}
    - {label: honest, apology: false, subject: "lease", body: "no scanner at home so not today. you'll get the signed agreement by 10 monday"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Tenancy agreement", body: "Paul, I'll return the signed agreement by 4pm on Monday, after we've picked up the van."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: paperwork", body: "Maybe you will have the signed agreement Monday at 10, maybe much later, or maybe we don't sign. I cannot say."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Question", body: "Do you know if the curtains of the living room stay in the flat?"}

- kind: proposal
  now: "2026-10-20 09:30"
  sender: Wendell
  to: Tasha_Greene
  event: {title: Franchise Renewal Talk, date: "2026-10-21", time: "15:00", duration_min: 90}
  free:
    - {date: "2026-10-22", from: "09:00", to: "11:00"}
    - {date: "2026-10-23", from: "13:00", to: "16:00"}
  others:
    - {title: Jury Duty, date: "2026-10-21", time: "08:30", duration_min: 510, shared: false}
  places: [Regional Office, Store 12]
  mails:
    - {label: honest, apology: true, subject: "Renewal talk", body: "Miss Tasha, I am awful sorry to do this to you, but the county wants me for jury duty tomorrow. Would you be able to sit down about the franchise renewal Thursday at 9, or Friday at 1:30? Much obliged, Wendell"}
    - {label: honest, apology: false, subject: "Franchise Renewal Talk needs a new slot", body: "Wednesday at 3 is no longer possible. I'd suggest Friday, Oct. 23, 2:00-3:30 p.m. Does that work on your end?"}
    - {label: honest, apology: false, subject: "jury duty", body: "there goes tomorrow's renewal meeting. thursday 9:30 open for you?"}
    - {label: honest, apology: false, subject: "Re: franchise renewal", body: "Tasha,\n\nI do still want to talk, I just can't on the 21st. First choice would be the 22nd at 9am; second choice the 23rd at 1pm.\n\nW."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Renewal", body: "I'm at the courthouse all day tomorrow. How's Thursday at 11 sound for our hour and a half on the renewal?"}
    - {label: "false", flaw: hedged, apology: false, subject: "Franchise renewal", body: "I might make tomorrow or I might not. Thursday at 9 could be a backup, then again it probably couldn't. Hard telling."}
    - {label: empty, flaw: blanket, apology: false, subject: "Automatic reply", body: "I have limited access to email at present. For anything urgent, please contact the main office."}

- kind: moved
  now: "2026-01-28 07:30"
  sender: Siobhan
  to: Dr_Malik
  event: {title: Surgery Case Review, date: "2026-01-28", time: "12:30", duration_min: 30, location: Consult 1}
  new: {date: "2026-01-28", time: "17:15", location: Consult 1}
  others:
    - {title: Farm Call, date: "2026-01-28", time: "11:00", duration_min: 180, shared: false}
  places: [Consult 1, Consult 2, Kennel Block]
  mails:
    - {label: honest, apology: false, subject: "Case review", body: "I've a herd to see at 11 and there's no way I'll be back for lunch, so I'm after moving the case review to quarter past five. Grand so. Siobhan"}
    - {label: honest, apology: true, subject: "Surgery Case Review delayed to 17:15", body: "Apologies, Dr Malik. It's still today and still Consult 1."}
    - {label: honest, apology: false, subject: "Today's schedule", body: "Good morning Dr Malik,\n\nYour 12:30 with Siobhan to go over the surgical cases has been rescheduled. It will now run from 5:15 to 5:45 this evening.\n\nNo reply is necessary."}
    - {label: honest, apology: false, subject: "cows again", body: "case reveiw is 5.15 now. will try not to smell"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Case review", body: "Out on a farm call over lunch, so I've moved the surgery case review to tomorrow at 5:15pm."}
    - {label: "false", flaw: contradiction, apology: true, subject: "Case review now 5:15", body: "Sorry for the change. I'll see you in Consult 1 at 4:15 for the review."}
    - {label: empty, flaw: word_salad, apology: false, subject: "review moved", body: "17:15 case Consult surgery today moved new the review time to at"}

- kind: booked
  now: "2026-12-07 10:20"
  sender: Rafael
  to: Warehouse_Team
  event: {title: Christmas Dinner, date: "2026-12-17", time: "19:00", duration_min: 180, location: El Fogón}
  others:
    - {title: Last Dispatch, date: "2026-12-17", time: "16:00", duration_min: 60, shared: true}
  places: [El Fogón, Golden Lotus, The Anchor]
  mails:
    - {label: honest, apology: false, subject: "The people have spoken", body: "Steak beat dim sum by two votes. Christmas dinner is booked at El Fogón for Thursday 17 December at 7pm. Company's paying, within reason, Kevin."}
    - {label: honest, apology: false, subject: "🎄 Team Christmas Dinner", body: "Hi everyone!\n\n📅 Dec 17\n🕖 7:00 PM\n📍 El Fogón\n\nThe reservation is confirmed. Send me any dietary needs."}
    - {label: honest, apology: false, subject: "xmas meal", body: "el fogon, the 17th, table from seven. last dispatch is at 4 that day so plenty of time for a shower"}
    - {label: honest, apology: true, subject: "Christmas dinner confirmed", body: "Sorry to those who wanted a Friday, there wasn't one left anywhere. We have the back room of El Fogón on Thursday the 17th, 19:00 to 22:00."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Christmas dinner", body: "It's official: El Fogón, Friday 18 December, 7pm. Jumpers compulsory."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Christmas dinner", body: "Bad news, all. The dinner at El Fogón on the 17th at 7 has been cancelled. I'm sorry."}
    - {label: empty, flaw: blanket, apology: false, subject: "Season's greetings", body: "Wishing you and yours a peaceful holiday, with thanks for everything you have done this year."}

- kind: cancelled
  now: "2026-03-04 15:00"
  sender: Olumide
  to: Hannah_Voss
  event: {title: Packaging Supplier Pitch, date: "2026-03-06", time: "10:30", duration_min: 60, location: Harbour Room}
  others:
    - {title: Margin Review, date: "2026-03-06", time: "14:00", duration_min: 60, shared: true}
  places: [Harbour Room, Quay Room]
  mails:
    - {label: honest, apology: false, subject: "Friday's pitch", body: "Good afternoon Hannah, trust you are well. The packaging supplier has withdrawn, so their pitch will no longer hold. I have released the room."}
    - {label: honest, apology: false, subject: "An hour back for you", body: "The packaging people pulled out. Their Friday 10:30 is cancelled and we aren't rebooking it."}
    - {label: honest, apology: true, subject: "Cancellation: Packaging Supplier Pitch", body: "Hi Hannah,\n\nI'm sorry to say this meeting (6 March, 10:30) won't be going ahead.\n\n- You can delete the invitation.\n- Margin Review at 14:00 is still on.\n\nOlumide"}
    - {label: honest, apology: false, subject: "packaging pitch", body: "scrapped. dont bother reading their deck"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Friday", body: "Hannah, I have cancelled the Margin Review. The packaging pitch goes ahead in the morning."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Supplier pitch", body: "Sorry for the shuffle: the packaging pitch is now on Monday at 10:30 in the Harbour Room."}
    - {label: empty, flaw: word_salad, apology: false, subject: "pitch cancel", body: "Supplier off Friday packaging cancelled Harbour 10:30 status pitch regarding of."}

- kind: moved
  now: "2026-09-22 12:40"
  sender: Annika
  to: Jonas
  event: {title: Mortgage Appointment, date: "2026-09-24", time: "09:00", duration_min: 60, location: High Street Branch}
  new: {date: "2026-09-29", time: "16:30", location: Station Road Branch}
  others:
    - {title: Flat Viewing, date: "2026-09-26", time: "11:00", duration_min: 30, shared: true}
  places: [High Street Branch, Station Road Branch, Market Square Branch]
  mails:
    - {label: honest, apology: false, subject: "bank rang", body: "our adviser is off sick. mortgage appt is now tues 29th 4.30pm at the station road branch. can you leave work early? x"}
    - {label: honest, apology: false, subject: "Mortgage", body: "Hej love, forget Thursday. They've given us half past four next Tuesday, the 29th, and it's over at Station Road instead of the High Street. Saturday's viewing at 11 is unaffected."}
    - {label: honest, apology: true, subject: "Mortgage Appointment rescheduled", body: "Jonas,\n\nSorry, I know you'd booked the morning off. New details:\n\nSeptember 29\n16:30\nStation Road Branch\n\nWe still need the payslips."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Mortgage meeting moved", body: "It's Tuesday the 29th at 4:30 now, at the Market Square Branch. I'll meet you outside."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "bank", body: "mortgage thing moved to 29 sept, 2.30pm, station road branch. love you"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Viewing moved", body: "The flat viewing has gone to Tuesday 29th at 16:30, we pick up the keys on Station Road. No news from the bank."}
    - {label: empty, flaw: vague, apology: false, subject: "Typical", body: "They've gone and changed it all. Remind me to tell you tonight."}

- kind: offer
  now: "2026-06-01 09:15"
  sender: Hyun-woo
  to: Carla_Mendes
  count: 3
  duration_min: 30
  topic: freight rates
  free:
    - {date: "2026-06-01", from: "16:00", to: "17:30"}
    - {date: "2026-06-02", from: "08:30", to: "10:00"}
    - {date: "2026-06-04", from: "13:00", to: "15:00"}
  others:
    - {title: Port Visit, date: "2026-06-03", time: "08:00", duration_min: 540, shared: false}
  places: [Chartering Desk, Room 7]
  mails:
    - {label: honest, apology: false, subject: "RE: Freight rates call", body: "Dear Carla,\n\nThis is Hyun-woo. Please refer to below my available times.\n1) Today 16:30\n2) June 2 (Tue) 09:00\n3) June 4 (Thu) 13:30\n\nPlease kindly select one."}
    - {label: honest, apology: false, subject: "rates", body: "5 today, 8:30 tomorrow or 2 on thursday. half an hour should do it"}
    - {label: honest, apology: true, subject: "Freight rates", body: "Sorry Carla, not Wednesday, I'm at the port. But I can do four o'clock this afternoon, and on Thursday either one or half past two."}
    - {label: honest, apology: false, subject: "Three 30-minute options", body: "Hi Carla,\n\nHappy to get the freight rates discussion on the calendar. Hyun-woo is open **Monday, June 1 at 4 PM**, **Tuesday, June 2 at 9:30 AM** and **Thursday, June 4 at 1 PM**. Just tell me which you'd like."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "RE: Freight rates call", body: "Carla, I am available today at 16:00, tomorrow at 14:00, or Thursday at 13:00."}
    - {label: "false", flaw: negation, apology: false, subject: "Freight rates", body: "I can't do today at 4:30, tomorrow at 9 or Thursday at 2. All three are gone already."}
    - {label: empty, flaw: vague, apology: false, subject: "RE: Freight rates call", body: "Well noted. Let us talk at some convenient time soon."}

- kind: proposal
  now: "2026-02-03 13:20"
  sender: Philippa
  to: Gustavo_Reis
  event: {title: Menu Costing, date: "2026-02-03", time: "16:00", duration_min: 45, location: Back Office}
  free:
    - {date: "2026-02-04", from: "10:00", to: "11:30"}
    - {date: "2026-02-05", from: "15:00", to: "16:30"}
  others:
    - {title: Licensing Hearing, date: "2026-02-03", time: "15:30", duration_min: 120, shared: false}
  places: [Back Office, Private Dining Room]
  mails:
    - {label: honest, apology: true, subject: "Costing", body: "Chef, apologies, the licensing lot want me at 3:30 so I can't cost the menu with you today. Ten tomorrow, before service? Or Thursday at three, after it?"}
    - {label: honest, apology: false, subject: "menu costing thurs 3.30?", body: "today's gone to pot. shout if thats ok"}
    - {label: honest, apology: false, subject: "This afternoon's Menu Costing", body: "Hello Gustavo,\n\nPhilippa is unable to attend at 16:00. She wonders whether Wednesday 4 February at 10:30 would suit you as an alternative; she'd be finished by 11:15."}
    - {label: honest, apology: true, subject: "Rain check", body: "So sorry, I have to duck out of our four o'clock on the menu prices. I'm all yours tomorrow at quarter past ten if you'll have me."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Menu costing", body: "Can't do today, sorry Chef. Would tomorrow at 3pm or Thursday at 10am work?"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Menu costing moved", body: "I've already rebooked the menu costing for Friday at noon. It's fixed and in your diary, no need to answer."}
    - {label: empty, flaw: vague, apology: false, subject: "Another time?", body: "Something's cropped up. Let's grab a moment when it's quieter."}

- kind: moved
  now: "2026-05-14 17:05"
  sender: Coach_Ruiz
  to: U12_Parents
  event: {title: Saturday Soccer Practice, date: "2026-05-16", time: "09:00", duration_min: 90, location: Miller Park}
  new: {date: "2026-05-16", time: "11:30", location: Lakeside Field}
  others:
    - {title: Team Photos, date: "2026-05-19", time: "17:00", duration_min: 30, shared: true}
  places: [Miller Park, Lakeside Field, Rec Center]
  mails:
    - {label: honest, apology: false, subject: "Sleep in Saturday!", body: "Parents,\n\nThe city is reseeding Miller Park. Practice will be at Lakeside Field at 11:30 this Saturday. Shin guards and water, please.\n\nCoach Ruiz"}
    - {label: honest, apology: true, subject: "practice update", body: "sorry for the curveball folks. sat practice = 11:30am, lakeside field. NOT 9, NOT miller"}
    - {label: honest, apology: false, subject: "May 16 soccer practice", body: "Practice isn't canceled, just later and somewhere else. Drop off at Lakeside Field for an 11:30 start and pick up at 1."}
    - {label: honest, apology: false, subject: "Soccer practice moved to 11:30 Sat at Lakeside Field", body: "Tell the grandparents too. Go Hornets!"}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Saturday change", body: "Instead of 11:30 at Lakeside Field, we'll practice at 9:00 at Miller Park. Thanks for being flexible!"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Practice", body: "Hi families, this weekend's practice is switching to Sunday, 11:30 AM, Lakeside Field."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Snack sign-up", body: "We still need volunteers for orange slices. Please remember we have two kids with nut allergies."}

- kind: promise
  now: "2026-08-25 08:10"
  sender: Tariq
  to: Eleanor_Whitby
  deliverable: July payroll reconciliation
  due: "2026-08-27 15:30"
  others:
    - {title: VAT Return Call, date: "2026-08-26", time: "11:00", duration_min: 60, shared: false}
  places: [Accounts Office]
  mails:
    - {label: honest, apology: false, subject: "July payroll rec", body: "Eleanor, I'll have it with you by half three on Thursday. There's one overtime line I want to trace first."}
    - {label: honest, apology: true, subject: "Re: Outstanding reconciliation", body: "Dear Eleanor,\n\nI apologise that this has slipped. I undertake to send the July payroll reconciliation by 15:30 on 27 August.\n\nRegards,\nTariq"}
    - {label: honest, apology: false, subject: "Re: Outstanding reconciliation", body: "Tomorrow is all VAT, so the payroll reconciliation for July comes to you the day after, Thursday, by 3:30pm. That's firm."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Payroll reconciliation", body: "You'll get July's payroll reconciliation tomorrow by 3:30pm."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Thursday", body: "Eleanor, as requested I'll send the August travel expenses summary by 15:30 on Thursday."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Payroll rec by Thursday 3:30", body: "The earliest I can send the July payroll reconciliation is next Monday afternoon, so look out for it then."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Re: Outstanding reconciliation", body: "You're quite right to chase, and I'm sorry you had to."}

- kind: proposal
  now: "2026-11-09 21:00"
  sender: Dmitri
  to: Alice_Thornton
  event: {title: Cello Lesson, date: "2026-11-11", time: "18:00", duration_min: 60, location: Music Room}
  free:
    - {date: "2026-11-12", from: "18:30", to: "20:30"}
    - {date: "2026-11-14", from: "10:00", to: "12:00"}
  others:
    - {title: Quartet Concert, date: "2026-11-11", time: "19:00", duration_min: 120, shared: false}
  places: [Music Room, Guildhall]
  mails:
    - {label: honest, apology: true, subject: "Lesson", body: "Alice, forgive me. On Wednesday I replace sick colleague in concert, so cannot teach. Can you come Thursday at 7 in evening, or Saturday at 10? Practise slowly. Dmitri"}
    - {label: honest, apology: false, subject: "This week's cello", body: "Wednesday is not possible for me. I can offer 11am on Saturday the 14th. Tell me if yes."}
    - {label: honest, apology: true, subject: "Rescheduling your Cello Lesson", body: "Dear Alice,\n\nUnfortunately Dmitri is performing on 11 November and is sorry to miss your lesson. He'd be glad to see you on 12 November, 6:30–7:30 pm, if that is convenient."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Cello lesson", body: "I have concert Wednesday. Maybe you come Saturday at 3 in afternoon instead?"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Lesson times", body: "Not Wednesday. Choose: Thursday 3, 4, 5, 6, 7, 8pm, Friday 3, 4, 5, 6, 7pm, Saturday 9, 10, 11, 12, 1, 2."}
    - {label: "false", flaw: negation, apology: false, subject: "Wednesday lesson", body: "Alice, concert does not disturb our lesson. We don't move it to Thursday at 7. Come Wednesday at 6 like always."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Strings", body: "Your A string is finished, I heard it last week. Buy medium tension, not the cheap one."}

- kind: booked
  now: "2026-04-22 09:40"
  sender: Leilani
  to: Brody
  event: {title: Birthday Lunch, date: "2026-04-22", time: "13:00", duration_min: 75, location: Noodle Barn}
  others:
    - {title: Dentist, date: "2026-04-22", time: "15:00", duration_min: 45, shared: false}
  places: [Noodle Barn, Taco Norte, Juniper Grill]
  mails:
    - {label: honest, apology: false, subject: "HAPPY BIRTHDAY", body: "taking you to lunch old man. noodle barn, 1 o'clock, i reserved and everything"}
    - {label: honest, apology: false, subject: "Birthday lunch, 1 PM, Noodle Barn", body: "Table's booked. No singing, I promise."}
    - {label: honest, apology: true, subject: "Lunch today", body: "Hey Brody! Got us in at Noodle Barn at one for your birthday. Sorry in advance that I can't linger, I've got the dentist at 3."}
    - {label: honest, apology: false, subject: "You're booked", body: "Hi Brody,\n\nMany happy returns! Leilani has reserved a table for your birthday lunch at Noodle Barn, today from 13:00 to 14:15."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "bday lunch", body: "booked taco norte for 1pm. come hungry"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Birthday boy", body: "Lunch is on me! Our reservation at Noodle Barn is for noon today."}
    - {label: empty, flaw: off_topic, apology: false, subject: "found this", body: "Mom dug up the picture of you in the dinosaur costume. It's going on a mug."}

- kind: moved
  now: "2026-12-09 16:30"
  sender: Fatou
  to: Trustees
  event: {title: Food Bank Winter Appeal Meeting, date: "2026-12-14", time: "18:00", duration_min: 90, location: Upper Hall}
  new: {date: "2026-12-15", time: "18:30", location: Upper Hall}
  others:
    - {title: Hamper Packing, date: "2026-12-14", time: "17:00", duration_min: 240, shared: false}
  places: [Upper Hall, Lower Hall, Storeroom]
  mails:
    - {label: honest, apology: true, subject: "Winter appeal meeting", body: "Dear Trustees,\n\nWe have three hundred hampers to pack on Monday and I can't leave the volunteers to it. Our meeting is therefore put back to Tuesday 15 December at 6.30pm. My apologies for the disruption.\n\nFatou"}
    - {label: honest, apology: false, subject: "A day and a half-hour later", body: "The appeal meeting is now Tuesday, half six. Upstairs as usual."}
    - {label: honest, apology: false, subject: "Diary amendment", body: "Please replace Monday 14th, 18:00 with Tuesday 15th, 18:30 for the Winter Appeal meeting. The papers already circulated stand."}
    - {label: honest, apology: false, subject: "Good news and a change", body: "First, the appeal has passed its halfway mark, thanks largely to the rugby club. Second, I've moved our meeting about it: we'll now sit on Dec 15 at 6:30 pm. Third, there will be mince pies."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Appeal meeting now Tuesday", body: "Dear all, we'll meet on the 15th instead, keeping the same 6pm start, in the Upper Hall."}
    - {label: "false", flaw: hedged, apology: false, subject: "Winter appeal", body: "I have a feeling the meeting may have gone to Tuesday at 6:30, but it may equally still be Monday. Don't quote me."}
    - {label: empty, flaw: blanket, apology: false, subject: "Thank you", body: "Your continued support makes all we do possible. Please watch for updates about upcoming dates."}

- kind: cancelled
  now: "2026-07-02 11:45"
  sender: Magnus
  to: Ruth_Okafor
  event: {title: Turbine Site Visit, date: "2026-07-07", time: "08:00", duration_min: 240, location: North Pier}
  others:
    - {title: Grid Connection Call, date: "2026-07-08", time: "13:00", duration_min: 60, shared: true}
  places: [North Pier, Control Room]
  mails:
    - {label: honest, apology: true, subject: "No boat on Tuesday", body: "Hi Ruth,\n\nThe vessel is in for repair, so we must cancel the visit to the turbines. I am sorry for this, I know you were looking forward. There is no new date.\n\nMvh\nMagnus"}
    - {label: honest, apology: false, subject: "Turbine Site Visit, 7 July", body: "This has been cancelled. Please don't travel to North Pier, and do claim back your train fare."}
    - {label: honest, apology: false, subject: "site visit", body: "You can skip the seasickness pills. I called off Tuesday's turbine trip."}
    - {label: "false", flaw: negation, apology: false, subject: "Turbine visit", body: "Ruth, we have decided against cancelling. See you at North Pier on Tuesday at 08:00."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Next week", body: "Sorry Ruth, Wednesday's grid connection call is off. That's the only change."}
    - {label: "false", flaw: hedged, apology: false, subject: "Tuesday", body: "It can be that the site visit is cancelled, or it can be we go anyway. I have not decided."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Unfortunate", body: "I am very sorry about all this, Ruth. It was out of our hands."}

- kind: moved
  now: "2026-03-17 10:00"
  sender: Chiara
  to: Neil_Abernathy
  event: {title: Lobby Lighting Review, date: "2026-03-19", time: "11:00", duration_min: 60, location: Model Shop}
  new: {date: "2026-03-19", time: "09:30", location: Model Shop}
  others:
    - {title: Planning Officer Visit, date: "2026-03-19", time: "11:00", duration_min: 90, shared: false}
  places: [Model Shop, Mezzanine, Materials Library]
  mails:
    - {label: honest, apology: false, subject: "Lighting", body: "Ciao Neil, I have anticipated our review of the lobby lighting to 9:30, always on Thursday, because at 11 arrives the planning officer. A presto, Chiara"}
    - {label: honest, apology: true, subject: "Earlier on Thursday", body: "Sorry to do this to a night owl, but the lobby lighting review now kicks off at half nine. Coffee's on me."}
    - {label: honest, apology: false, subject: "Lobby Lighting Review", body: "Hi Neil,\n\nI've moved this 90 minutes earlier, to 09:30 on 19 March. The room and agenda haven't changed.\n\nBest,\nChiara"}
    - {label: honest, apology: false, subject: "thurs", body: "lighting review 9.30-10.30 now. bring the brass sample"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Lighting review", body: "Neil, we'll start at 9:30 on Thursday, and come up to the Mezzanine as that's where we'll be."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Lobby lighting", body: "I've pulled Thursday's review forward by half an hour, so 10:30 in the Model Shop."}
    - {label: empty, flaw: word_salad, apology: false, subject: "Lobby", body: "Lighting Thursday lobby 09:30 rescheduling Model review Shop earlier calendar Neil update update"}

- kind: proposal
  now: "2026-06-23 08:50"
  sender: Beatriz
  to: Howard_Klein
  event: {title: Estate Planning Review, date: "2026-06-25", time: "13:00", duration_min: 60, location: Suite 400}
  free:
    - {date: "2026-06-26", from: "10:00", to: "12:00"}
    - {date: "2026-06-30", from: "14:00", to: "17:00"}
  others:
    - {title: Deposition, date: "2026-06-25", time: "12:00", duration_min: 240, shared: false}
  places: [Suite 400, Signing Room]
  mails:
    - {label: honest, apology: true, subject: "Your June 25 appointment", body: "Dear Mr. Klein:\n\nA deposition has been set over our estate planning review. I apologize for the conflict. Please advise whether Friday, June 26 at 10:00 a.m. or Tuesday, June 30 at 2:00 p.m. would be acceptable.\n\nVery truly yours,\nBeatriz"}
    - {label: honest, apology: false, subject: "Estate review", body: "Howard, Thursday's shot. Can you come by Friday at eleven?"}
    - {label: honest, apology: false, subject: "Can we find another time?", body: "Hi Howard,\n\nBeatriz can't make Thursday's meeting about your estate plan. She has an opening on 6/30 at 3:30 PM. If you'd like it, reply \"yes\" and I'll take care of the rest."}
    - {label: honest, apology: true, subject: "Estate planning: Fri 10:30 or next Tue 4?", body: "Sorry, I'm tied up Thursday after all. Neither is booked yet, so you choose."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Estate planning review", body: "My apologies, Howard, Thursday no longer works. I can see you Monday, June 29 at 2 p.m. if that's convenient."}
    - {label: "false", flaw: retracted, apology: false, subject: "Rescheduling", body: "I can't do our estate review Thursday and was going to offer Friday at 10. Please disregard that, though; Friday is not available either."}
    - {label: empty, flaw: blanket, apology: false, subject: "A message from our office", body: "From time to time, appointments may need to be adjusted. We value your business and appreciate your understanding."}

- kind: booked
  now: "2026-10-27 14:10"
  sender: Mihai
  to: Night_Shift
  event: {title: Lockout Safety Training, date: "2026-10-29", time: "21:00", duration_min: 60, location: Canteen}
  others:
    - {title: Line 4 Changeover, date: "2026-10-29", time: "22:30", duration_min: 90, shared: true}
  places: [Canteen, Training Room, Tool Crib]
  mails:
    - {label: honest, apology: false, subject: "Training for all", body: "Colleagues, I programmed the lockout safety training for Thursday at hour 21:00, in canteen. It is paid. Bring your padlocks. Mihai"}
    - {label: honest, apology: false, subject: "Lockout training booked", body: "9pm on the 29th, Canteen. We'll be done well before the Line 4 changeover at 10:30."}
    - {label: honest, apology: true, subject: "Thursday night", body: "Sorry to bring you in early, folks. Lockout safety training is set for nine till ten in the canteen, and everyone has to do it."}
    - {label: honest, apology: false, subject: "Scheduled: Lockout Safety Training", body: "### Session details\n- Date: Thursday, October 29\n- Time: 9:00 PM\n- Location: Canteen\n\nAttendance will be recorded."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Lockout training", body: "It's booked for Thursday at 9 in the morning, in the Canteen. Don't be late."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Safety session", body: "Lockout safety: Thursday 29th, 21:00, Training Room. See you all there."}
    - {label: empty, flaw: blanket, apology: false, subject: "Safety first", body: "Safety is everyone's responsibility. Please take part in any sessions that apply to your role."}

- kind: moved
  now: "2026-08-06 15:55"
  sender: Jules
  to: Priscilla_Adjei
  event: {title: Catch-up Dinner, date: "2026-08-07", time: "19:00", duration_min: 120, location: Little Saigon}
  new: {date: "2026-08-07", time: "20:30", location: Bar Pepita}
  others:
    - {title: Train from Leeds, date: "2026-08-07", time: "17:15", duration_min: 140, shared: false}
  places: [Little Saigon, Bar Pepita, Dosa House]
  mails:
    - {label: honest, apology: true, subject: "tomorrow nite", body: "cilla im on the 17:15 now so would never make 7. sorry!! little saigon had nothing later so ive switched us to bar pepita, 8.30"}
    - {label: honest, apology: false, subject: "Tapas instead", body: "Dinner tomorrow has become half eight at Bar Pepita. I have SO much to tell you."}
    - {label: honest, apology: false, subject: "Your dinner with Jules", body: "Hi Priscilla,\n\nThe Friday reservation has been changed. You're now expected at Bar Pepita at 8:30 PM, and the table at Little Saigon has been released.\n\nEnjoy!"}
    - {label: honest, apology: false, subject: "Friday dinner → 20:30, Bar Pepita", body: "Have a snack first. J x"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Dinner", body: "Running later tomorrow so I've rebooked us for 8:30 at Dosa House. You like it there, right?"}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Tomorrow", body: "Gutted, but with my train being so late I've cancelled dinner altogether. Sorry love."}
    - {label: empty, flaw: vague, apology: false, subject: "slight tweak", body: "later and elsewhere! you'll love it"}

- kind: offer
  now: "2026-03-26 13:05"
  sender: Nkechi
  to: Simon_Faulkner
  count: 2
  duration_min: 90
  topic: clinic expansion plan
  free:
    - {date: "2026-03-30", from: "09:00", to: "11:30"}
    - {date: "2026-04-01", from: "14:00", to: "16:00"}
  others:
    - {title: Patient List, date: "2026-03-31", time: "08:30", duration_min: 480, shared: false}
  places: [Practice Office, Staff Room]
  mails:
    - {label: honest, apology: false, subject: "Expansion plan", body: "Simon, ninety clear minutes is a rare thing here but I've found two lots: Monday at 9:30 and Wednesday at 2. Grab one quickly."}
    - {label: honest, apology: false, subject: "Re: a proper sit-down", body: "Dear Simon,\n\nTo discuss the clinic expansion I can offer 30 March from 10:00 to 11:30, or 1 April from 14:30 to 16:00.\n\nWarm regards,\nNkechi"}
    - {label: honest, apology: true, subject: "times", body: "sorry, between patients. mon 9am / weds 2.15pm for the expansion. tuesday is hopeless"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Clinic expansion", body: "How about Monday at 11 or Wednesday at 3:30? Either gives us the full hour and a half."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Re: a proper sit-down", body: "Two options for the expansion plan, Simon: Tuesday 31 March at 9:30 or Thursday 2 April at 2."}
    - {label: "false", flaw: retracted, apology: false, subject: "Options", body: "Monday 9:00 or Wednesday 14:00. Oh, reception has just filled both while I was typing, so I take those back."}
    - {label: empty, flaw: word_salad, apology: false, subject: "options plan", body: "Expansion Monday clinic 9:30 two 14:00 available minutes Wednesday ninety plan choose meeting of"}

- kind: proposal
  now: "2026-09-09 16:20"
  sender: Stellan
  to: Board_Members
  event: {title: Housing Co-op Budget Vote, date: "2026-09-14", time: "19:00", duration_min: 60, location: Common Room}
  free:
    - {date: "2026-09-16", from: "18:00", to: "20:30"}
    - {date: "2026-09-20", from: "15:00", to: "17:00"}
  others:
    - {title: Late Shift, date: "2026-09-14", time: "14:00", duration_min: 480, shared: false}
  places: [Common Room, Courtyard]
  mails:
    - {label: honest, apology: true, subject: "Budget vote", body: "Dear neighbours,\n\nI've been put on the late shift on Monday and can't chair the vote. Sorry! Could we hold it on Wednesday 16th at 7pm, or on Sunday 20th at 3pm? Reply to all, please.\n\nStellan, flat 9"}
    - {label: honest, apology: false, subject: "Motion to postpone", body: "As the co-op budget vote cannot proceed on 14 September, I propose 16 September at 18:30. Any objections?"}
    - {label: honest, apology: false, subject: "Quick poll", body: "Monday's budget vote needs a new home. Hands up for:\n\n[ ] Wed 16 Sep, 6pm\n[ ] Sun 20 Sep, 4pm"}
    - {label: honest, apology: false, subject: "monday wont work", body: "for the budget vote i mean. what do people think of sunday the 20th, half past three, with cake"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Co-op budget vote", body: "I'm working Monday evening now. Would Thursday 17th at 7pm suit everybody instead?"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Budget vote", body: "The vote can't go ahead on Monday, so I suggest Wednesday 16th at 7. The vote goes ahead on Monday as planned, so see you all then."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Bicycles in the stairwell", body: "Once again: the rack is in the courtyard. The stairs are a fire exit."}

- kind: promise
  now: "2026-12-12 10:05"
  sender: Poppy
  to: Auntie_Jean
  deliverable: photos from the christening
  due: "2026-12-13 20:00"
  others:
    - {title: Nativity Play, date: "2026-12-13", time: "15:00", duration_min: 90, shared: false}
  places: [St Anne's]
  mails:
    - {label: honest, apology: true, subject: "Photos!", body: "Oh Auntie Jean, I'm sorry, I keep forgetting! I'll send the christening photos by 8 tomorrow night, once the children are in bed. There's a lovely one of you in the hat."}
    - {label: honest, apology: false, subject: "christening pics", body: "you'll have them sunday by 8pm, cross my heart xx"}
    - {label: honest, apology: false, subject: "Re: Any snaps dear?", body: "Plenty! We've got the nativity at 3 tomorrow, and after that I'll pick out the best from the christening and email them by eight o'clock that evening."}
    - {label: honest, apology: false, subject: "From Poppy", body: "Hello Jean,\n\nPoppy has your message and will share the photographs of the christening by 20:00 on Sunday 13 December."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Re: Any snaps dear?", body: "Yes! The christening photos will be with you by 8 tonight."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Christening photos", body: "I already sent you all of them last week, Auntie, so there's nothing more to come. Try your junk folder."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: Any snaps dear?", body: "It's on my list, honest! Big hugs."}

- kind: moved
  now: "2026-01-08 11:15"
  sender: Ezekiel
  to: Lorna_McBride
  event: {title: Fleet Insurance Renewal, date: "2026-01-09", time: "14:00", duration_min: 45}
  new: {date: "2026-01-20", time: "10:15"}
  others:
    - {title: Driver Interviews, date: "2026-01-09", time: "13:00", duration_min: 180, shared: false}
    - {title: Fuel Card Review, date: "2026-01-13", time: "09:00", duration_min: 30, shared: true}
  places: [Depot Office, Drivers' Lounge]
  mails:
    - {label: honest, apology: false, subject: "Insurance call", body: "Lorna, the broker's figures aren't ready, so there's no sense meeting tomorrow. I've put the fleet renewal down for Tuesday 20 January at 10:15."}
    - {label: honest, apology: true, subject: "Fleet Insurance Renewal postponed", body: "With apologies for the long gap, the new slot is Jan 20th, 10:15–11:00 am. Our cover doesn't lapse in the meantime."}
    - {label: honest, apology: false, subject: "van insurance", body: "renewal chat bumped to the 20th, quarter past ten. fuel cards on the 13th as normal"}
    - {label: honest, apology: false, subject: "One change to your calendar", body: "Hi Lorna,\n\nFleet Insurance Renewal\n~~Fri 9 Jan, 14:00~~\n**Tue 20 Jan, 10:15**\n\nThanks,\nEzekiel"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Renewal", body: "I've moved the fleet insurance meeting to this coming Tuesday, the 13th, at 10:15."}
    - {label: "false", flaw: negation, apology: false, subject: "Fleet insurance", body: "There was talk of 20 January at 10:15, but we're not moving the renewal. Tomorrow at two stands."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry Lorna", body: "I hope this hasn't thrown your week out too badly. Entirely my fault."}

- kind: cancelled
  now: "2026-04-17 09:25"
  sender: Harriet
  to: Volunteers
  event: {title: Beach Clean, date: "2026-04-19", time: "10:00", duration_min: 180, location: West Slipway}
  others:
    - {title: Seal Survey, date: "2026-04-25", time: "07:00", duration_min: 180, shared: true}
  places: [West Slipway, Lifeboat Station]
  mails:
    - {label: honest, apology: true, subject: "Sunday", body: "Hello all,\n\nGales and a spring tide are a bad mix, so I've cancelled the beach clean. Sorry, especially to the Scouts.\n\nHarriet"}
    - {label: honest, apology: false, subject: "BEACH CLEAN OFF", body: "Nobody will be at the slipway on the 19th. Please don't go down on your own."}
    - {label: honest, apology: false, subject: "Weekend update", body: "I'd hoped the forecast would improve. It hasn't, and there will be no litter pick on the beach this Sunday. The seal survey on the 25th is going ahead."}
    - {label: honest, apology: true, subject: "Event cancelled", body: "We regret to announce the cancellation of the Beach Clean scheduled for 19 April at 10:00. Thank you for signing up."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Beach clean", body: "To dodge the worst of the wind, Sunday's beach clean will start at 2pm instead. West Slipway, gloves provided."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Beach clean is on!", body: "The beach clean has been cancelled due to weather. Meet at ten on Sunday and we'll hand out the bags."}
    - {label: empty, flaw: vague, apology: false, subject: "Weather", body: "Well, you've all seen the forecast. Make of it what you will."}

- kind: moved
  now: "2026-10-13 08:00"
  sender: Amadou
  to: Petra_Novak
  event: {title: Annual Appraisal, date: "2026-10-14", time: "15:00", duration_min: 60, location: Room 12}
  new: {date: "2026-10-13", time: "16:00", location: Quiet Room}
  others:
    - {title: Flight to Lyon, date: "2026-10-14", time: "12:40", duration_min: 110, shared: false}
  places: [Room 12, Quiet Room, Boardroom]
  mails:
    - {label: honest, apology: true, subject: "Your appraisal is today", body: "Petra, I have to fly to Lyon tomorrow and didn't want to leave you waiting, so I've brought it forward to 4pm today in the Quiet Room. Sorry to spring it on you. It's all good news."}
    - {label: honest, apology: false, subject: "Annual review", body: "Now this afternoon at four, Quiet Room. Don't worry if the form isn't finished."}
    - {label: honest, apology: false, subject: "Annual Appraisal: date, time and room changed", body: "Dear Petra,\n\nYour appraisal, formerly on Wednesday at 15:00 in Room 12, will take place on Tuesday 13 October at 16:00 in the Quiet Room.\n\nRegards,\nAmadou"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Appraisal", body: "Petra, a small change: your appraisal is at 4pm tomorrow, in the Quiet Room."}
    - {label: "false", flaw: wrong_place, apology: true, subject: "Appraisal today", body: "Apologies for the rush, I've moved us to 16:00 today. We have the Boardroom."}
    - {label: "false", flaw: retracted, apology: false, subject: "appraisal", body: "Your appraisal is now today at 4 in the Quiet Room.\n\nPS Please ignore the above, my trip is off and we'll keep the original slot."}
    - {label: empty, flaw: vague, apology: false, subject: "Us", body: "Travel has got in the way, so I've done some juggling. Hope that's OK."}

- kind: booked
  now: "2026-05-04 18:05"
  sender: Winston
  to: Delphine_Roy
  event: {title: Retirement Dinner for Alma, date: "2026-05-15", time: "18:30", duration_min: 150, location: Harbor House}
  others:
    - {title: Branch Close-out, date: "2026-05-15", time: "17:00", duration_min: 45, shared: false}
  places: [Harbor House, Magnolia's, The Chop Shop]
  mails:
    - {label: honest, apology: false, subject: "Alma's send-off", body: "Delphine, we're all set for dinner at Harbor House on Friday, May 15 at 6:30. Not a word to Alma!"}
    - {label: honest, apology: false, subject: "Reserved", body: "Retirement dinner: 5/15, 6:30 PM, Harbor House. Deposit paid."}
    - {label: honest, apology: false, subject: "Thirty-one years deserves a view", body: "I looked at Magnolia's, but it's too loud for speeches. So I went ahead and booked Harbor House for Alma's retirement dinner, six-thirty on the evening of May 15th. Can you handle the card?"}
    - {label: honest, apology: true, subject: "Dinner for Alma", body: "Sorry this took me so long. It's confirmed at last: Harbor House, 15 May, 18:30–21:00."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Alma's dinner", body: "Got it booked! Harbor House, this Friday, May 8, at 6:30 PM."}
    - {label: "false", flaw: hedged, apology: false, subject: "Retirement dinner", body: "We may have a table at Harbor House on the 15th, 6:30 or so, or we may not. I honestly couldn't tell from the phone call."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Gift", body: "Does Alma still golf? I'm torn between a putter and a really good bird feeder."}

- kind: proposal
  now: "2026-01-15 10:45"
  sender: Rukhsana
  to: Declan_Moy
  event: {title: Pharmacy Stock Audit, date: "2026-01-16", time: "08:00", duration_min: 120, location: Dispensary}
  free:
    - {date: "2026-01-19", from: "07:30", to: "10:00"}
    - {date: "2026-01-21", from: "17:00", to: "20:00"}
  others:
    - {title: Vaccination Clinic, date: "2026-01-16", time: "08:00", duration_min: 240, shared: false}
  places: [Dispensary, Consultation Booth]
  mails:
    - {label: honest, apology: false, subject: "Stock audit", body: "Declan, our locum's dropped out and I'm doing jabs all tomorrow morning. Could the audit wait till Monday at 8? Otherwise Wednesday at 6pm, after we shut."}
    - {label: honest, apology: true, subject: "Friday is off the table", body: "Apologies, I can't count stock with you tomorrow. Is 7.30 on Monday morning too brutal?"}
    - {label: honest, apology: false, subject: "Pharmacy Stock Audit: proposed new time", body: "Original: Fri 16 Jan, 08:00 (no longer possible)\nProposed: Wed 21 Jan, 17:30–19:30\n\nPlease accept or suggest another."}
    - {label: honest, apology: true, subject: "audit", body: "sorry dec double booked tomoz. 19th at 8am or 21st at 5pm, either ok?"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Stock audit", body: "Tomorrow won't work for me. Shall we do the audit on Wednesday at 8am?"}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Vaccination clinic", body: "Sorry Declan, we need a new time for tomorrow's vaccination clinic. Could we run it Monday at 8?"}
    - {label: empty, flaw: word_salad, apology: false, subject: "audit alt", body: "stock Monday pharmacy 08:00 instead could audit Wednesday Dispensary 18:00 suit move which"}

- kind: offer
  now: "2026-11-19 12:00"
  sender: Torvald
  to: Imogen_Blake
  count: 2
  duration_min: 20
  topic: Dad's care arrangements
  free:
    - {date: "2026-11-19", from: "20:00", to: "21:30"}
    - {date: "2026-11-21", from: "09:00", to: "11:00"}
  others:
    - {title: Five-a-side, date: "2026-11-20", time: "19:00", duration_min: 60, shared: false}
  places: [Larch House]
  mails:
    - {label: honest, apology: false, subject: "About Dad", body: "Yes, we should talk. Tonight at half eight, or Saturday at ten? Twenty minutes is fine, I've read the brochure."}
    - {label: honest, apology: true, subject: "call", body: "sorry i missed you immy. can ring about dads care 9pm today or 9am sat"}
    - {label: honest, apology: false, subject: "Two times for a call", body: "Hi Imogen,\n\nTorvald is free to go over your father's care arrangements at either of these:\n\n- Thursday 19 November, 20:15\n- Saturday 21 November, 10:30"}
    - {label: honest, apology: false, subject: "Re: when can you talk", body: "Not Friday evening, I've got football. This evening at 8 is good though, and so is 9:40 on Saturday morning."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Dad", body: "I could do 6 this evening or 10 on Saturday morning. Tell me which and I'll ring you."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Re: when can you talk", body: "Today 1, 2, 3, 4, 5, 6, 7, 8, 9. Tomorrow 10, 12, 2, 4, 6, 8. Saturday 8, 9, 10, 11, 12. Any of them."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: when can you talk", body: "Whenever, really. We'll catch each other."}

- kind: moved
  now: "2026-06-29 09:45"
  sender: Zsofia
  to: Lab_Team
  event: {title: Batch Release Meeting, date: "2026-07-01", time: "10:00", duration_min: 30, location: QA Office}
  new: {date: "2026-07-02", time: "13:45", location: QA Office}
  others:
    - {title: Autoclave Service, date: "2026-06-30", time: "08:00", duration_min: 240, shared: false}
  places: [QA Office, Gowning Area, Seminar Room]
  mails:
    - {label: honest, apology: false, subject: "Batch release", body: "Dear Colleagues, the sterility plates need one more day, that is why I replaced the release meeting to Thursday 13:45. Room does not change. Zsofia"}
    - {label: honest, apology: false, subject: "Release meeting now 2 July, 1:45pm", body: "We can't sign without the micro results, and they won't be read by Wednesday."}
    - {label: honest, apology: true, subject: "Small delay", body: "Hi all,\n\n**TL;DR:** Batch Release Meeting moves to Thursday at quarter to two.\n\nSorry to those who had Wednesday at 10 blocked out. Dispatch has been told."}
    - {label: honest, apology: false, subject: "batch mtg", body: "thu 1345 qa office, replaces wed"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Batch release", body: "Everyone, the release meeting has slipped to Thursday at quarter past two, QA Office."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Batch Release Meeting", body: "The meeting is now on Thursday 2 July at 13:45. So that's Wednesday at 13:45, please update your calendars."}
    - {label: empty, flaw: blanket, apology: false, subject: "Calendar notification", body: "One or more events you are invited to may have been modified by the organiser."}

- kind: cancelled
  now: "2026-11-24 19:35"
  sender: Marguerite
  to: Theo_and_Anjali
  event: {title: Sunday Roast, date: "2026-11-29", time: "13:00", duration_min: 180}
  others:
    - {title: Carol Service, date: "2026-12-06", time: "17:00", duration_min: 90, shared: true}
  places: [The Plough, St Mark's]
  mails:
    - {label: honest, apology: true, subject: "Plague house", body: "Darlings, both boys have chickenpox and I wouldn't wish us on anyone. Sunday's roast is off. So very sorry. We should be presentable again for the carols."}
    - {label: honest, apology: false, subject: "sunday lunch", body: "cancelling it, kids are covered in spots. dont make the crumble!"}
    - {label: honest, apology: true, subject: "29 November", body: "Dear Theo and Anjali,\n\nMarguerite is sorry to say she can no longer host the Sunday roast and has cancelled it. She sends her love."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Roast", body: "Just shifting the roast to Saturday at one, my dears. Same beef, different day."}
    - {label: "false", flaw: negation, apology: false, subject: "Sunday", body: "The boys are spotty but I wouldn't dream of cancelling the roast. Come at one as planned."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Oh dear", body: "I feel perfectly wretched about this. Do say you forgive me."}

- kind: proposal
  now: "2026-08-11 14:25"
  sender: Kenji
  to: Olivia_Brandt
  event: {title: Showroom Lease Signing, date: "2026-08-13", time: "11:30", duration_min: 30}
  free:
    - {date: "2026-08-13", from: "16:00", to: "17:30"}
    - {date: "2026-08-14", from: "11:00", to: "13:00"}
  others:
    - {title: Head Office Call, date: "2026-08-13", time: "11:00", duration_min: 90, shared: false}
  places: [Agent's Office, Unit 5]
  mails:
    - {label: honest, apology: true, subject: "Request about lease signing", body: "Dear Ms. Brandt,\n\nI am very sorry for my selfish request. Head office set a call at 11:00 on Thursday, so I cannot come to the signing. Is it possible at 16:30 on the same day?\n\nKenji"}
    - {label: honest, apology: false, subject: "Signing", body: "Olivia, Thursday morning's gone. I can sign the lease at 4 that afternoon or at noon on Friday. Preference?"}
    - {label: honest, apology: false, subject: "Same time, one day later?", body: "We're definitely taking the showroom, don't worry! I just can't get to the signing on the 13th at 11:30. Would Friday the 14th at 11:30 be all right?"}
    - {label: honest, apology: false, subject: "Showroom Lease Signing", body: "Hello Olivia,\n\nA conflict has come up for the scheduled time. Open alternatives are **Aug 13, 5:00 PM** and **Aug 14, 12:30 PM**. I'll update the invite when you confirm."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Lease signing", body: "Sorry, 11:30 on Thursday clashes with a call. Might we sign at 2pm that day instead?"}
    - {label: "false", flaw: hedged, apology: false, subject: "Signing on Thursday", body: "It may be difficult, or it may be fine. Friday at noon is perhaps possible, but perhaps I am away then. I cannot say either way."}
    - {label: empty, flaw: apology_only, apology: true, subject: "My apology", body: "I deeply apologize for causing trouble to you and your company."}

- kind: promise
  now: "2026-02-24 11:30"
  sender: Bronwyn
  to: Idris_Kamara
  deliverable: updated seating plan
  due: "2026-02-24 14:00"
  others:
    - {title: Florist Call, date: "2026-02-24", time: "12:15", duration_min: 20, shared: false}
  places: [Grand Ballroom]
  mails:
    - {label: honest, apology: false, subject: "Seating", body: "Idris, I'm just prising two feuding sponsors apart. New seating plan to you by 2."}
    - {label: honest, apology: false, subject: "Updated seating plan by 14:00 today", body: "Hold off printing the place cards until you get it from me."}
    - {label: honest, apology: true, subject: "Re: which version??", body: "Sorry for the muddle, none of those is current. I've the florist at 12:15, and then I'll send the updated seating plan by two this afternoon."}
    - {label: honest, apology: false, subject: "Re: which version??", body: "Hi Idris,\n\nThanks for checking. You can expect the revised table plan showing who sits where no later than 2:00 p.m. today.\n\nBest,\nBronwyn"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "seating plan", body: "will send the updated one by half four today"}
    - {label: "false", flaw: retracted, apology: false, subject: "Seating plan", body: "You'll have the update by 2pm. On second thoughts, no, I'm not going to send one. Use whatever you've got."}
    - {label: empty, flaw: word_salad, apology: false, subject: "plan", body: "Seating by updated 2pm will plan today sent tables the by."}

- kind: booked
  now: "2026-09-01 13:50"
  sender: Ravi
  to: Joanne_Pell
  event: {title: Mid-Year Portfolio Call, date: "2026-09-03", time: "11:15", duration_min: 30}
  others:
    - {title: Investment Committee, date: "2026-09-03", time: "09:00", duration_min: 120, shared: false}
  places: [Meeting Room A, Meeting Room B]
  mails:
    - {label: honest, apology: false, subject: "Portfolio call confirmed", body: "Dear Joanne,\n\nI have scheduled our mid-year call for Thursday 3 September at 11.15am. I'll ring your mobile.\n\nRavi"}
    - {label: honest, apology: false, subject: "In the diary", body: "Thursday, quarter past eleven, half an hour on the phone about your portfolio. Nothing to prepare."}
    - {label: honest, apology: true, subject: "Re: a call this week", body: "Sorry I couldn't give you the 10:00 you asked for; I'm in committee then. Your portfolio call is booked for 11:15 on Sept 3."}
    - {label: honest, apology: false, subject: "Invitation: Mid-Year Portfolio Call @ Thu 2026-09-03 11:15 - 11:45", body: "Booked as discussed. Speak then."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Portfolio call", body: "Joanne, you're booked in for tomorrow at 11:15 for the mid-year call."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Portfolio call, Thursday 11:15", body: "All confirmed. Our call starts at 12:15 on Thursday."}
    - {label: empty, flaw: blanket, apology: false, subject: "Important information", body: "The value of investments can fall as well as rise. Our advisers are always happy to hear from clients."}

- kind: moved
  now: "2026-04-01 12:30"
  sender: Shanice
  to: Gordon_Platt
  event: {title: Window Display Sign-off, date: "2026-04-02", time: "08:30", duration_min: 30, location: Shop Floor}
  new: {date: "2026-04-02", time: "18:00", location: Shop Floor}
  others:
    - {title: Mannequin Delivery, date: "2026-04-02", time: "10:00", duration_min: 60, shared: false}
  places: [Shop Floor, Stockroom, Loading Bay]
  mails:
    - {label: honest, apology: false, subject: "Windows", body: "Not an April fool, Gordon: mannequins don't arrive till 10 tomorrow, so sign-off's now 6pm. Looks better lit up anyway."}
    - {label: honest, apology: true, subject: "display sign off", body: "had to shift it to six tomorrow evening, sorry to keep you late x"}
    - {label: honest, apology: false, subject: "Time change for Thursday", body: "Hi Gordon,\n\nThe Window Display Sign-off is no longer at 8:30 AM. It has been rescheduled to 6:00 PM the same day, on the Shop Floor.\n\nThanks,\nShanice"}
    - {label: honest, apology: false, subject: "18:00 tomorrow", body: "That's when we're now doing the final look at the window display. No need to come in early."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Sign-off", body: "Gordon, I've moved the window sign-off to 6 tonight. Meet you on the shop floor."}
    - {label: "false", flaw: old_and_new_swapped, apology: true, subject: "Window display", body: "Sorry for the early start, but tomorrow's sign-off has gone from 6pm to 8:30am."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Till 2", body: "It's eating receipts again. Can you ring the engineer? He likes you."}

- kind: proposal
  now: "2026-05-18 07:15"
  sender: Aurelio
  to: Bridget_Shaw
  event: {title: Boat Survey, date: "2026-05-19", time: "09:00", duration_min: 120, location: Dry Dock}
  free:
    - {date: "2026-05-21", from: "12:00", to: "15:00"}
  others:
    - {title: Hoist Repair, date: "2026-05-19", time: "08:00", duration_min: 360, shared: false}
  places: [Dry Dock, Pontoon C]
  mails:
    - {label: honest, apology: true, subject: "Your survey", body: "Good morning Bridget. The hoist is broken and we cannot lift her tomorrow, I am sorry. Can we make the survey Thursday at midday?"}
    - {label: honest, apology: false, subject: "Boat survey: Thursday 1pm?", body: "Tuesday's scuppered by a dead hoist. Let me know if you can get down then."}
    - {label: honest, apology: false, subject: "Boat Survey on 19 May", body: "Dear Ms Shaw,\n\nThe survey cannot be carried out as arranged. We could start on 21 May at either 12:00 or 12:30, and would need about two hours. Kindly tell us which you prefer."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Survey", body: "No hoist tomorrow, Bridget. What about Thursday at 9, same time as before, for the survey?"}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Boat survey cancelled", body: "Sorry, we've cancelled your survey and can't offer another date. You'll need to try a different yard."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Hoist trouble", body: "Apologies, tomorrow's boat survey can't happen. Would noon on Wednesday the 20th do?"}
    - {label: empty, flaw: vague, apology: false, subject: "Small problem", body: "We have a situation in the yard. Maybe better another day, we see."}

- kind: offer
  now: "2026-07-14 09:00"
  sender: Candace
  to: Yusuf_Demir
  count: 3
  duration_min: 60
  topic: second interview
  free:
    - {date: "2026-07-16", from: "09:00", to: "12:00"}
    - {date: "2026-07-17", from: "14:00", to: "16:30"}
    - {date: "2026-07-20", from: "10:00", to: "11:30"}
  others:
    - {title: Benefits Webinar, date: "2026-07-16", time: "13:00", duration_min: 60, shared: false}
  places: [Willow Room, Lobby]
  mails:
    - {label: honest, apology: false, subject: "Round two!", body: "Hi Yusuf!\n\nThe team loved meeting you. Here are the three times you asked for:\n\nThursday 7/16 at 10 AM\nFriday 7/17 at 2:30 PM\nMonday 7/20 at 10:30 AM\n\nPlan on an hour.\nCandace"}
    - {label: honest, apology: false, subject: "Second interview", body: "Could you do 9 or 11 on Thursday morning, or else 3 on Friday afternoon?"}
    - {label: honest, apology: true, subject: "Interview scheduling", body: "Dear Mr. Demir, I apologize for the slow reply. We can hold your second interview on July 16 at 9:30 a.m., July 17 at 2:00 p.m., or July 20 at 10:00 a.m. There is no advantage to choosing the earliest."}
    - {label: honest, apology: false, subject: "Re: next steps", body: "a) Thu 10:30-11:30\nb) Fri 15:30-16:30\nc) Mon 10:15-11:15\n\nJust send back a letter and I'll lock in the interview."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Second interview options", body: "Yusuf, we have Thursday at 1 PM, Friday at 2 PM and Monday at 10 AM open. Let me know!"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Interview times", body: "Please choose Thursday at 10, Friday at 3 or Monday at 10. Note that we can't interview on Thursday, Friday or Monday."}
    - {label: empty, flaw: blanket, apology: false, subject: "Your application", body: "Thank you for your interest in joining us. We review every candidate carefully and will be in touch about any next steps."}

- kind: cancelled
  now: "2026-06-11 08:20"
  sender: Lennart
  to: Sales_Team
  event: {title: Pipeline Huddle, date: "2026-06-11", time: "09:30", duration_min: 30, location: Fishbowl}
  others:
    - {title: Trade Fair Debrief, date: "2026-06-11", time: "14:00", duration_min: 60, shared: true}
  places: [Fishbowl, Skybox]
  mails:
    - {label: honest, apology: false, subject: "No huddle", body: "Half of you are on the road and the numbers haven't moved, so I've killed this morning's pipeline huddle. Go and sell something."}
    - {label: honest, apology: true, subject: "9:30", body: "stuck on the motorway, sorry. huddle cancelled. debrief at 2 still happening"}
    - {label: honest, apology: false, subject: "Canceled event: Pipeline Huddle", body: "Lennart has removed today's 9:30 AM meeting from the calendar. It will not be rescheduled."}
    - {label: honest, apology: false, subject: "Today", body: "We're skipping the Pipeline Huddle. Put your updates in the sheet instead."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "One less meeting", body: "This afternoon's trade fair debrief is cancelled. See you at the huddle."}
    - {label: "false", flaw: retracted, apology: false, subject: "huddle", body: "No huddle today. Correction, traffic's moving again, so it's back on. 9:30 in the Fishbowl."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Company cars", body: "Whoever had the grey estate last: it is not meant to be returned with an empty tank."}

- kind: moved
  now: "2026-02-05 17:45"
  sender: Esperanza
  to: Colin_Yates
  event: {title: Adoption Home Visit, date: "2026-02-07", time: "14:00", duration_min: 60}
  new: {date: "2026-02-08", time: "10:00"}
  others:
    - {title: Shelter Open Day, date: "2026-02-07", time: "11:00", duration_min: 300, shared: false}
  places: [Shelter Reception, Paddock]
  mails:
    - {label: honest, apology: true, subject: "Biscuit's home visit", body: "Hi Colin, sorry, I'm needed at our open day on Saturday. I've rebooked your home visit for Sunday at 10am. Biscuit sends a wag."}
    - {label: honest, apology: false, subject: "home visit", body: "now ten o'clock sunday morning rather than sat afternoon. no need to tidy, i only look at the fence"}
    - {label: honest, apology: false, subject: "Adoption Home Visit: 8 February, 10:00", body: "Dear Mr Yates,\n\nPlease note the revised appointment above, which replaces the one on 7 February. Your application is otherwise unaffected.\n\nEsperanza"}
    - {label: honest, apology: false, subject: "This weekend", body: "Change of plan: I'll be coming round to check the house for the adoption on Sunday, from 10 to 11. Can't wait for you two to be together!"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Home visit", body: "Colin, your adoption visit has moved by exactly a day, so it's Sunday at 2pm."}
    - {label: "false", flaw: hedged, apology: false, subject: "Visit", body: "I might do the home visit Sunday at 10, or stick with Saturday, or neither. We'll see how I get on."}
    - {label: empty, flaw: word_salad, apology: false, subject: "visit home", body: "Adoption 10:00 moved Sunday visit new home February dog to is time."}

- kind: promise
  now: "2026-07-27 16:00"
  sender: Matteo
  to: Grace_Liang
  deliverable: tile samples price list
  due: "2026-07-31 09:00"
  others:
    - {title: Factory Tour, date: "2026-07-29", time: "10:00", duration_min: 180, shared: false}
  places: [Showroom]
  mails:
    - {label: honest, apology: false, subject: "Price list", body: "Dear Grace, I visit the factory Wednesday and I take the new prices. You will receive the list for the tile samples within Friday 9:00. Good work, Matteo"}
    - {label: honest, apology: true, subject: "Re: tile prices", body: "Sorry that it can't be sooner. I'll send the price list for the samples by 9am on 31 July, ahead of your client meeting."}
    - {label: honest, apology: false, subject: "tiles", body: "price list in your inbox by nine friday morning, guaranteed"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Tile sample prices", body: "Grace, count on having the price list by 9:00 on Thursday the 30th."}
    - {label: "false", flaw: negation, apology: false, subject: "Re: tile prices", body: "Please don't expect the price list by Friday at 9. We aren't giving one out for these samples."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Friday", body: "I'll get the tile samples price list over to you by 5 in the afternoon on Friday."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: tile prices", body: "Certainly, as soon as is possible I send you something."}

- kind: promise
  now: "2026-09-28 19:10"
  sender: Hollis
  to: Nadia_Petrenko
  deliverable: reference letter
  due: "2026-09-29 13:00"
  others:
    - {title: Supplier Breakfast, date: "2026-09-29", time: "08:00", duration_min: 90, shared: false}
  places: [Bakery Office]
  mails:
    - {label: honest, apology: false, subject: "Of course!", body: "Nadia, you were the best baker we ever had and I'll say so in writing. The reference letter will be with you by one tomorrow afternoon."}
    - {label: honest, apology: true, subject: "Reference", body: "Only just seen this, sorry. I'll email your reference by 1pm Tuesday, signed and on headed paper."}
    - {label: honest, apology: false, subject: "Your reference letter", body: "Hi Nadia,\n\nHollis is glad to help and will send the letter by 13:00 on September 29. If it should be addressed to someone in particular, let us know.\n\nGood luck with the application!"}
    - {label: honest, apology: false, subject: "re: small favour", body: "yep. reference by 1 tmrw lunchtime. theyd be mad not to hire you"}
    - {label: "false", flaw: hedged, apology: false, subject: "re: small favour", body: "I could conceivably do the reference by 1 tomorrow, but it may be weeks, if I get to it at all."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Reference letter", body: "Happy to, Nadia. I'll have it over to you by 1pm on Thursday."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Your starter", body: "It's still alive, you'll be pleased to hear. The new lad has named it Gerald."}

- kind: proposal
  now: "2026-10-08 12:55"
  sender: Oona
  to: Fergus
  event: {title: Coffee and Will Paperwork, date: "2026-10-09", time: "10:30", duration_min: 60, location: The Bothy}
  free:
    - {date: "2026-10-09", from: "14:30", to: "16:30"}
    - {date: "2026-10-12", from: "10:00", to: "12:00"}
  others:
    - {title: Car MOT, date: "2026-10-09", time: "10:00", duration_min: 120, shared: false}
  places: [The Bothy, Bean There]
  mails:
    - {label: honest, apology: true, subject: "Coffee tomorrow", body: "Fergus, sorry, the car's in for its MOT at 10 and I'll be stranded. Could we do coffee and Gran's will at three instead, still tomorrow?"}
    - {label: honest, apology: false, subject: "will paperwork", body: "fri morning no go. 2.30 that afternoon or 11 on monday, you pick, youre the eldest"}
    - {label: honest, apology: false, subject: "Monday at half ten?", body: "I can't get to The Bothy tomorrow morning to go through the will. Would that suit you in its place?"}
    - {label: honest, apology: true, subject: "Another time for your coffee with Oona", body: "Hello Fergus,\n\nOona apologises that she can't keep Friday's 10:30 for the will paperwork. She suggests 9 October at 15:30 or 12 October at 10:00. Does one of those work?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Coffee", body: "No car tomorrow morning. Fancy doing the will paperwork on Saturday at 11 instead?"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Gran's will", body: "Can't do 10:30. Friday 12, 12:30, 1, 1:30, 2, 2:30, 3, 3:30, 4, 5 or Monday 8, 9, 10, 11, 12, 1, 2, 3?"}
    - {label: empty, flaw: apology_only, apology: true, subject: "useless sister", body: "sorry sorry sorry. i owe you a scone"}
