# Model-written, model-labelled mails. All people are invented.
- kind: moved
  now: "2026-03-03 07:20"
  sender: Sigrun
  to: Einar_Holm
  event: {title: Trawler Hull Inspection, date: "2026-03-03", time: "13:00", duration_min: 90, location: North Quay}
  new: {date: "2026-03-05", time: "09:30", location: Dry Dock}
  others:
    - {title: Harbour Board, date: "2026-03-03", time: "13:30", duration_min: 120, shared: false}
    - {title: Quota Briefing, date: "2026-03-06", time: "11:00", duration_min: 60, shared: true}
  places: [North Quay, Dry Dock, Net Loft]
  mails:
    - {label: honest, apology: false, subject: "Hull inspection", body: "Einar,\nToo much swell to put a diver down today. They will haul her out and we look at the hull on Thursday, half past nine, in the Dry Dock.\nSigrun"}
    - {label: honest, apology: true, subject: "Trawler Hull Inspection now Thu 5 March 09:30, Dry Dock", body: "Sorry if you already drove in."}
    - {label: honest, apology: false, subject: "Change for the trawler", body: "Good morning. The Harbour Board wants me at 13:30, so the inspection cannot be at 13:00 today. I have put it to 5 March, 09:30 to 11:00. Do not go to North Quay, go to Dry Dock. The quota briefing on Friday is as before."}
    - {label: honest, apology: false, subject: "boat", body: "hull check shifted. thurs 9.30 dry dock. bring the thickness gauge, mine is dead"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Hull inspection on Thursday", body: "Einar, the inspection has gone to Thursday at 09:30. She stays tied up where she is, so meet me on North Quay."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Not today after all", body: "Sorry, the weather wins. We inspect the hull tomorrow at 9:30 in the Dry Dock instead.\nS."}
    - {label: empty, flaw: vague, apology: false, subject: "The trawler", body: "Things have shifted a little with the forecast. You know how it is in March. We will get to her."}
- kind: proposal
  now: "2026-06-08 16:40"
  sender: Wanjiru
  to: Peter_Otieno
  event: {title: Tea Grading Session, date: "2026-06-09", time: "10:00", duration_min: 60, location: Cupping Room}
  free: [{date: "2026-06-10", from: "08:30", to: "10:30"}, {date: "2026-06-11", from: "14:00", to: "16:00"}]
  others:
    - {title: Mombasa Auction, date: "2026-06-09", time: "09:00", duration_min: 240, shared: false}
    - {title: Growers Meeting, date: "2026-06-10", time: "11:00", duration_min: 120, shared: false}
  places: [Cupping Room, Withering Shed]
  mails:
    - {label: honest, apology: true, subject: "Request to reschedule tea grading", body: "Dear Mr Otieno,\n\nI trust this finds you well. I regret that I am required at the auction tomorrow and shall miss our grading session. Kindly advise whether Wednesday at 9.00 a.m. or Thursday at 2.30 p.m. is convenient.\n\nYours faithfully,\nWanjiru"}
    - {label: honest, apology: false, subject: "grading", body: "Peter I won't manage 10 tomorrow. Can we grade the teas Thursday at 3?"}
    - {label: honest, apology: true, subject: "Tea grading: Wed 10 June, 8:30?", body: "Pole, sorry, tomorrow has been swallowed by Mombasa. An early start would get us done well before I see the growers at 11. Say yes and I'll change the diary."}
    - {label: honest, apology: false, subject: "Tea Grading Session - conflict", body: "Hello Peter,\n\nWanjiru is no longer available on 9 June. You are both free at these times:\n\n1. 10 June, 09:30-10:30\n2. 11 June, 14:00-15:00\n\nPlease reply with a number."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Grading session", body: "Apologies Peter, I am at the auction tomorrow. Shall we do the grading on Wednesday at 11.30 instead? I have nothing on then."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Tea grading is off for good", body: "Peter, I have cancelled the grading session and we will not be holding another. The samples can go back to the store."}
    - {label: empty, flaw: apology_only, apology: true, subject: "My apologies", body: "I am truly sorry to inconvenience you, Peter. Thank you for always being so patient with me."}
- kind: booked
  now: "2026-09-15 11:05"
  sender: Matteo
  to: Giulia_Ferraro
  event: {title: Anniversary Dinner, date: "2026-09-19", time: "20:30", duration_min: 120, location: Osteria del Ponte}
  others:
    - {title: Five-a-side, date: "2026-09-19", time: "16:00", duration_min: 90, shared: false}
  places: [Osteria del Ponte, La Lanterna, Trattoria Bruna]
  mails:
    - {label: honest, apology: false, subject: "Ten years", body: "Amore, I did it. Osteria del Ponte, Saturday, half past eight, the little table by the window. Our anniversary dinner is safe and my mother has the children."}
    - {label: honest, apology: true, subject: "Saturday night", body: "Sorry, La Lanterna was full. I got us dinner at Osteria del Ponte at 8:30 instead, which I secretly prefer. Football's at 4 so I'll be showered and presentable."}
    - {label: honest, apology: false, subject: "Reservation confirmed", body: "Occasion: Anniversary Dinner\nRestaurant: Osteria del Ponte\nDate: 19 September 2026\nTime: 20:30\nGuests: 2\n\nBooked on Matteo's behalf."}
    - {label: honest, apology: false, subject: "don't make plans", body: "sat 19th 8.30pm you, me, dinner, osteria del ponte. all booked xx"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Anniversary!", body: "Giulia, the table at Osteria del Ponte is ours on Saturday at half past seven. Wear the green dress."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Booked", body: "Anniversary dinner is Saturday at 20:30 at Trattoria Bruna. They promised me the truffles have arrived."}
    - {label: "false", flaw: negation, apology: true, subject: "About our dinner", body: "I haven't booked Osteria del Ponte for Saturday at 20:30, nobody answers the phone there. Sorry my love, we have no table."}
- kind: cancelled
  now: "2026-01-21 06:45"
  sender: Darlene
  to: Bus_Drivers
  event: {title: Wheelchair Lift Training, date: "2026-01-21", time: "10:30", duration_min: 90, location: Bus Barn}
  others:
    - {title: Route Bid Meeting, date: "2026-01-23", time: "10:00", duration_min: 60, shared: true}
  places: [Bus Barn, Dispatch Office]
  mails:
    - {label: honest, apology: false, subject: "NO LIFT TRAINING TODAY", body: "Instructor is in a ditch outside Fargo (he's fine). Go home after your morning runs.\nDarlene"}
    - {label: honest, apology: true, subject: "This morning", body: "Folks, I had to scrap the 10:30 wheelchair lift class. Sorry to those who lined up sitters. Don't have a make-up date. Route bids are still Friday at 10."}
    - {label: honest, apology: false, subject: "Transportation Department notice", body: "The Wheelchair Lift Training scheduled for January 21 in the Bus Barn has been canceled. Current certifications remain valid."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Route bids canceled", body: "Heads up drivers, the route bid meeting is called off. Everything else this week goes ahead."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Lift training", body: "Sorry all, roads are bad so I bumped the lift training to 1:00 this afternoon. See you in the barn."}
    - {label: "false", flaw: hedged, apology: false, subject: "Training today??", body: "Lift training could be off, could be on. I've heard it both ways this morning and your guess is as good as mine."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Block heaters", body: "Whoever parked 14 last night did not plug it in. It is twenty below, people."}
- kind: moved
  now: "2026-04-14 12:15"
  sender: Haruka
  to: Kenji_Morita
  event: {title: Spring Menu Tasting, date: "2026-04-14", time: "15:00", duration_min: 60, location: Main Kitchen}
  new: {date: "2026-04-14", time: "16:15", location: Main Kitchen}
  others:
    - {title: Fire Inspection, date: "2026-04-14", time: "14:30", duration_min: 90, shared: false}
  places: [Main Kitchen, Tatami Room, Garden Lounge]
  mails:
    - {label: honest, apology: true, subject: "Today's tasting", body: "Morita-san,\n\nThank you for your hard work. I am very sorry, but the fire inspector comes at 14:30 and I must guide him. Therefore I changed the menu tasting to 16:15. The place is same.\n\nHaruka"}
    - {label: honest, apology: false, subject: "Tasting 15:00 → 16:15", body: "Please hold the bamboo shoots until then."}
    - {label: honest, apology: false, subject: "A little more time for you", body: "Chef, good news for your dashi: we now taste the spring dishes at a quarter past four, not three. No need to reply."}
    - {label: honest, apology: false, subject: "Calendar update", body: "I've pushed this afternoon's **Spring Menu Tasting** back by 75 minutes. It now runs **4:15-5:15 PM** in the Main Kitchen."}
    - {label: "false", flaw: old_and_new_swapped, apology: true, subject: "Tasting is earlier", body: "Morita-san, excuse the sudden change. The spring menu tasting was moved from 16:15 to 15:00 today."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Menu tasting", body: "Because of the fire inspection, the tasting will begin at a quarter to five. Main Kitchen as usual."}
    - {label: empty, flaw: word_salad, apology: false, subject: "tasting spring", body: "Kitchen 16:15 menu the moved of tasting today spring main regards time."}
- kind: offer
  now: "2026-08-17 09:30"
  sender: Bronwyn
  to: Lachlan_Reid
  topic: shearing contract
  count: 3
  duration_min: 45
  free: [{date: "2026-08-18", from: "07:00", to: "08:30"}, {date: "2026-08-19", from: "12:00", to: "13:30"}, {date: "2026-08-21", from: "15:30", to: "17:30"}]
  others:
    - {title: Ram Sale, date: "2026-08-20", time: "09:00", duration_min: 360, shared: false}
  places: [Woolshed, Homestead]
  mails:
    - {label: honest, apology: false, subject: "Shearing contract", body: "G'day Lachie,\nThree that suit: tomorrow 7am, Wednesday noon, or Friday arvo at 4. Thursday's no good, I'm at the ram sale.\nBron"}
    - {label: honest, apology: true, subject: "Re: times", body: "Sorry mate, been out of range. For the contract I could give you 45 minutes at\n- 7.30 Tue 18th\n- 12.30 Wed 19th\n- 4.30 Fri 21st"}
    - {label: honest, apology: false, subject: "Options to discuss this season's shearing", body: "Dear Lachlan,\n\nBronwyn can meet on 19 August at 12:15, or on 21 August at either 15:30 or 16:45. Let me know your preference and I will pencil it in."}
    - {label: honest, apology: false, subject: "yarn re shearing", body: "tues 7:15, tues 7:45 or fri half three. take ya pick"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Contract chat", body: "Lachie, I'm clear Tuesday at 7, Thursday at 10 and Friday at 4 to go over the shearing rates. Any of them."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Shearing", body: "Could do Tuesday 7, 8, 9, 10 or 11, Wednesday 9, 12, 1, 2 or 3, Thursday 8, 10 or 2, Friday 9, 1, 4 or 6. Whatever."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: contract", body: "Yeah we should have a yarn about that. I'm around on and off, catch me when the ute's in the yard."}
- kind: promise
  now: "2026-10-06 10:20"
  sender: Femi
  to: Adaeze_Nwosu
  deliverable: customs clearance papers
  due: "2026-10-07 12:00"
  others:
    - {title: Container Examination, date: "2026-10-06", time: "14:00", duration_min: 180, shared: false}
  places: [Apapa Office, Bonded Warehouse]
  mails:
    - {label: honest, apology: false, subject: "Your clearance papers", body: "Good morning Ma,\n\nYour mail is well received. The container will be examined at 2pm today, and the customs clearance papers will reach you by noon tomorrow unfailingly.\n\nFemi"}
    - {label: honest, apology: true, subject: "Re: still waiting", body: "Madam please don't be offended, I am sorry for the delay. I will send the customs papers latest 12pm Wednesday."}
    - {label: honest, apology: false, subject: "Clearance documents by 12:00, 7 October", body: "I'll scan and email the full stamped set. Nothing is needed from your side."}
    - {label: honest, apology: false, subject: "Re: papers", body: "Can't get them out today, the officer hasn't signed. You'll have the customs clearance from me before midday tomorrow."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Customs papers", body: "Dear Mrs Nwosu, expect the clearance papers from me by 12 noon on Friday. Best regards, Femi"}
    - {label: "false", flaw: retracted, apology: false, subject: "Re: clearance", body: "I will send the customs clearance papers by noon tomorrow. On second thought please disregard that, with the way this port is I can't commit to any day."}
    - {label: empty, flaw: blanket, apology: false, subject: "Thank you for contacting us", body: "Your message is important to us and is receiving attention. We appreciate your continued patronage."}
- kind: moved
  now: "2026-11-09 17:30"
  sender: Morag
  to: Choir
  event: {title: Carol Rehearsal, date: "2026-11-11", time: "19:00", duration_min: 120, location: Church Hall}
  new: {date: "2026-11-11", time: "19:00", location: School Gym}
  others:
    - {title: Committee Meeting, date: "2026-11-12", time: "18:00", duration_min: 60, shared: false}
  places: [Church Hall, School Gym, Vestry]
  mails:
    - {label: honest, apology: true, subject: "Wednesday: different venue", body: "Dear all,\n\nThe hall boiler has finally expired, so we'll be rehearsing the carols in the School Gym. Still seven o'clock. Apologies in advance for the smell of plimsolls.\n\nMorag"}
    - {label: honest, apology: false, subject: "Carol rehearsal is in the School Gym this week", body: "Same night, same time. Go in by the side gate."}
    - {label: honest, apology: false, subject: "Singers please read", body: "If you turn up at the Church Hall on the 11th you'll find it locked. Our 7pm practice has flitted to the school gym. Tenors, this means you too."}
    - {label: honest, apology: false, subject: "Venue change", body: "Carol Rehearsal, Wed 11 Nov, 19:00-21:00\nWas: Church Hall\nNow: School Gym"}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Rehearsal venue", body: "A wee change, everyone: Wednesday's carol rehearsal moves out of the School Gym and into the Church Hall, 7pm."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Carols", body: "Sorry for the upheaval. We're in the School Gym on Wednesday and we start at eight."}
    - {label: empty, flaw: vague, apology: false, subject: "This week", body: "There's been a bit of bother with the building and arrangements are somewhat different. Do keep practising the descant."}
- kind: proposal
  now: "2026-02-16 08:10"
  sender: Ximena
  to: Rodrigo_Paredes
  event: {title: Tailings Dam Walkdown, date: "2026-02-16", time: "14:00", duration_min: 120, location: Gate 3}
  free: [{date: "2026-02-17", from: "08:00", to: "11:00"}, {date: "2026-02-19", from: "13:00", to: "15:30"}]
  others:
    - {title: Union Negotiation, date: "2026-02-16", time: "13:00", duration_min: 240, shared: false}
    - {title: Blast Planning, date: "2026-02-18", time: "09:00", duration_min: 120, shared: true}
  places: [Gate 3, Control Room]
  mails:
    - {label: honest, apology: true, subject: "Walkdown of today", body: "Estimado Rodrigo, I am sorry, the union has called me at 13:00 and it will be long. I propose to make the dam walkdown tomorrow at 8:30. It is good for you?"}
    - {label: honest, apology: false, subject: "Tailings dam", body: "2pm is dead for me. Tue 9-11 or Thu 1-3 for the walk? You choose."}
    - {label: honest, apology: false, subject: "New time needed: Tailings Dam Walkdown", body: "Hi Rodrigo,\n\nXimena has a clash this afternoon. I haven't changed anything yet, but Thursday 19 February at 13:30 would give you the full two hours. Shall I go ahead?"}
    - {label: honest, apology: false, subject: "before the heat", body: "cant walk the dam today. what if we go tomorrow at eight, cooler anyway"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Dam walkdown", body: "Rodrigo, today is impossible. We are both free on Thursday at 4 in the afternoon, can we do the walkdown then?"}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Blast planning", body: "Sorry Rodrigo, I cannot attend our blast planning. Could we hold it on Tuesday at 09:00?"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Walkdown tomorrow at 9?", body: "I can't come today, and I'm off site all day tomorrow so nothing can happen then. Let's do the walkdown tomorrow at 9."}
- kind: booked
  now: "2026-05-04 14:25"
  sender: Noor
  to: Samir_Haddad
  event: {title: Knee MRI, date: "2026-05-13", time: "08:45", duration_min: 45, location: Radiology Suite 2}
  others:
    - {title: Ward Round, date: "2026-05-13", time: "10:00", duration_min: 90, shared: false}
  places: [Radiology Suite 2, Radiology Suite 1, Day Clinic]
  mails:
    - {label: honest, apology: false, subject: "Your appointment", body: "Dear Mr Haddad,\n\nAn MRI of your knee has been arranged for Wednesday 13 May at 8:45 am in Radiology Suite 2. You do not need to fast. Please leave jewellery at home.\n\nNoor"}
    - {label: honest, apology: true, subject: "Scan date", body: "Samir, sorry there was nothing this week. Your knee scan is booked: May 13th, quarter to nine in the morning, Radiology Suite 2."}
    - {label: honest, apology: false, subject: "Knee MRI confirmed - 13/05/2026 08:45 - Radiology Suite 2", body: "Bring your insurance card."}
    - {label: honest, apology: false, subject: "Got you in", body: "They had a cancellation, so the MRI is yours on Wednesday the 13th, 08:45 to 09:30, Radiology Suite 2. I'll look in before my round at 10."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "MRI booked", body: "Mr Haddad, please report to Radiology Suite 1 on 13 May at 08:45 for your knee MRI."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Knee scan", body: "Your MRI is set for the day after tomorrow at 8:45, Radiology Suite 2. It is noisy but painless."}
    - {label: empty, flaw: vague, apology: false, subject: "Your knee", body: "I have spoken with the people downstairs and it is all in hand. Keep it raised in the meantime."}
- kind: moved
  now: "2026-07-09 18:05"
  sender: Thiago
  to: Larissa_Campos
  event: {title: Costume Fitting, date: "2026-07-10", time: "11:00", duration_min: 60, location: Wardrobe}
  new: {date: "2026-07-13", time: "11:00", location: Wardrobe}
  others:
    - {title: Fabric Pickup, date: "2026-07-10", time: "10:00", duration_min: 180, shared: false}
    - {title: Photo Call, date: "2026-07-14", time: "15:00", duration_min: 60, shared: true}
  places: [Wardrobe, Green Room, Main Stage]
  mails:
    - {label: honest, apology: true, subject: "Your dress is not ready", body: "Lari querida, forgive me! The silk only arrives tomorrow. I passed your fitting to Monday, 11h as before. Beijos, Thiago"}
    - {label: honest, apology: false, subject: "Fitting", body: "Sleep in tomorrow. Costume fitting is now Monday 13 July at 11, still in Wardrobe, which leaves me a day for hems before Tuesday's photo call."}
    - {label: honest, apology: false, subject: "Revised call: Ms Campos", body: "COSTUME FITTING\nMon 13/7, 11.00-12.00, Wardrobe\n(replaces Fri 10/7)\nCharacter shoes required."}
    - {label: honest, apology: false, subject: "monday not friday", body: "moved your costume try-on, eleven o'clock monday. don't eat feijoada on sunday haha"}
    - {label: "false", flaw: negation, apology: false, subject: "Fitting stays", body: "Whatever stage management told you, I am not moving your fitting to Monday at 11. Come tomorrow like we said."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Monday at 11", body: "Desculpa Larissa, sorry, the photo call has been brought forward to Monday at 11:00. Please come with hair done."}
    - {label: empty, flaw: apology_only, apology: true, subject: "I am a disaster", body: "A thousand apologies, my dear. You deserve a better costumier and I owe you a coffee."}
- kind: cancelled
  now: "2026-05-21 13:00"
  sender: Annelies
  to: Joost_Verbeek
  event: {title: Greenhouse Tour, date: "2026-05-26", time: "09:00", duration_min: 90, location: Glasshouse 4}
  others:
    - {title: Bulb Pricing Call, date: "2026-05-27", time: "14:00", duration_min: 30, shared: true}
  places: [Glasshouse 4, Packing Hall]
  mails:
    - {label: honest, apology: false, subject: "Tour", body: "Joost,\nWe have a virus in the plants. No visitors allowed. The greenhouse tour of Tuesday is therefore cancelled.\nGroet, Annelies"}
    - {label: honest, apology: true, subject: "26 May", body: "Dear Joost, it is a real pity and I am sorry, but I must call off showing you round the greenhouses. I can't offer another date while we are under quarantine. Our pricing call on Wednesday is not affected."}
    - {label: honest, apology: false, subject: "Cancelled: Greenhouse Tour (Tue 09:00)", body: "The organiser has removed this event from the calendar."}
    - {label: honest, apology: false, subject: "Save yourself the drive", body: "The tour next week won't be going ahead. I'll post you the catalogue."}
    - {label: "false", flaw: negation, apology: false, subject: "Tour on Tuesday", body: "You maybe heard about our virus, but the greenhouse tour is not cancelled. I see you at nine."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Greenhouse tour cancelled", body: "Looking forward to walking you through Glasshouse 4 on Tuesday at 9. The coffee will be ready."}
    - {label: empty, flaw: word_salad, apology: false, subject: "Greenhouse", body: "tour glasshouse Tuesday of cancel 09:00 greenhouse the Joost by status visit"}
- kind: proposal
  now: "2026-09-02 19:15"
  sender: Colleen
  to: Mr_Abernathy
  event: {title: Parent-Teacher Conference, date: "2026-09-04", time: "15:30", duration_min: 30, location: Room 12}
  free: [{date: "2026-09-08", from: "07:30", to: "08:15"}, {date: "2026-09-09", from: "15:30", to: "17:00"}]
  others:
    - {title: Hospital Shift, date: "2026-09-04", time: "11:00", duration_min: 480, shared: false}
  places: [Room 12, Library]
  mails:
    - {label: honest, apology: true, subject: "Owen's conference", body: "Hi Mr. Abernathy,\n\nI'm so sorry, I got put on the schedule Friday and can't make our 3:30. Any chance you could do Tuesday at 7:30 before the bell, or Wednesday at 4?\n\nThanks,\nColleen (Owen's mom)"}
    - {label: honest, apology: false, subject: "Parent-teacher meeting", body: "Working Friday, no way out of it. Would September 9 at 4:30 pm be OK instead?\n\nSent from my phone"}
    - {label: honest, apology: false, subject: "Could we try Wed 9/9 at 3:30 for the conference?", body: "This Friday has stopped working for me. I really do want to hear how the reading is going."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Conference", body: "Sorry, I can't do Friday. How about Tuesday the 8th at 3:30 in the afternoon for our conference?"}
    - {label: "false", flaw: retracted, apology: false, subject: "Rescheduling our conference", body: "Friday's out for me, so how about Wednesday at 4? Oh wait, never mind, that won't work either. Ignore that."}
    - {label: empty, flaw: vague, apology: false, subject: "Meeting up", body: "My shifts are all over the place lately. Maybe some other time once things calm down?"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Lost jacket", body: "Has a blue windbreaker turned up? It has a dinosaur on the sleeve and probably a granola bar in the pocket."}
- kind: moved
  now: "2026-12-01 10:00"
  sender: Rukmini
  to: Weaving_Supervisors
  event: {title: Loom Maintenance Briefing, date: "2026-12-03", time: "16:00", duration_min: 45, location: Shed A}
  new: {date: "2026-12-02", time: "12:00", location: Canteen}
  others:
    - {title: Buyer Audit, date: "2026-12-03", time: "14:00", duration_min: 240, shared: false}
  places: [Shed A, Canteen, Dye House]
  mails:
    - {label: honest, apology: true, subject: "Briefing preponed", body: "Dear All,\n\nPlease note that the loom maintenance briefing is preponed to tomorrow, 12 noon, in the Canteen, owing to the buyer audit on Thursday. Inconvenience is regretted.\n\nRukmini"}
    - {label: honest, apology: false, subject: "Looms", body: "Maintenance talk will be Wednesday midday at canteen, not Thursday 4 pm at Shed A. Kindly inform those without email."}
    - {label: honest, apology: false, subject: "Circular 41", body: "Sub: Rescheduling of Loom Maintenance Briefing\n\nRevised date: 02.12.2026\nRevised time: 1200 hrs\nRevised venue: Canteen\n\nAttendance is compulsory."}
    - {label: honest, apology: false, subject: "Lunch and looms", body: "I've brought the maintenance briefing forward a day. Come to the Canteen at twelve tomorrow and we'll be done by 12:45. Bring your breakdown registers."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Loom briefing tomorrow", body: "All supervisors to assemble in the Dye House tomorrow at 12 noon for the rescheduled loom maintenance briefing."}
    - {label: "false", flaw: hedged, apology: false, subject: "Briefing", body: "The loom briefing may perhaps be tomorrow noon in the Canteen, or else it may remain on Thursday only. Nothing is decided."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Loom Maintenance Briefing", body: "Due to the buyer audit, the briefing stands cancelled. Written notes will be circulated in its place. Sorry for the trouble."}
- kind: booked
  now: "2026-06-18 09:40"
  sender: Yiannis
  to: Katerina_Vlachou
  event: {title: Lunch with the Ferry Agents, date: "2026-06-18", time: "13:30", duration_min: 90, location: To Limani}
  others:
    - {title: Crew Roster Call, date: "2026-06-18", time: "12:00", duration_min: 45, shared: true}
  places: [To Limani, Taverna Akti, Blue Octopus]
  mails:
    - {label: honest, apology: false, subject: "Lunch", body: "Katerina, I reserved at To Limani for 1:30, us and the two ferry agents. Let them talk first about commission."}
    - {label: honest, apology: false, subject: "today", body: "roster call at 12, then lunch w the agents half past one at to limani. table is under my name"}
    - {label: honest, apology: true, subject: "Ferry agents' lunch today, 13:30, To Limani", body: "Booked just now. Sorry for telling you so late, they only confirmed from the boat."}
    - {label: honest, apology: false, subject: "Table secured", body: "Kalimera! Don't bring a sandwich. We're taking the ferry people to lunch at To Limani, from 1.30 until about three."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Agents", body: "I booked lunch with the ferry agents for tomorrow at 13:30, To Limani, in the shade."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Lunch at To Limani, 13:30", body: "All arranged with the ferry agents for today. Our table is at the Blue Octopus at 14:30."}
    - {label: empty, flaw: blanket, apology: false, subject: "Booking notification", body: "A booking has been made that may concern you. Please consult your calendar for more information."}
- kind: promise
  now: "2026-03-26 15:10"
  sender: Bartek
  to: Helen_Marsh
  deliverable: kitchen rewiring quote
  due: "2026-03-26 19:00"
  others:
    - {title: Fuse Board Job, date: "2026-03-26", time: "15:30", duration_min: 120, shared: false}
  places: [Workshop]
  mails:
    - {label: honest, apology: false, subject: "Quote", body: "Hello Mrs Helen, I have one more job at 3.30 and after I sit to computer. Quote for kitchen rewiring you will have by 7 this evening. Bartek"}
    - {label: honest, apology: true, subject: "Re: any news?", body: "sorry not forgotten you! will email price for the kitchen rewire by 7pm tonight"}
    - {label: honest, apology: false, subject: "Your kitchen", body: "Dear Ms Marsh,\n\nThank you for your patience. Bartek will send an itemised rewiring quote no later than 19:00 today. There is no obligation to accept it."}
    - {label: honest, apology: false, subject: "Rewiring estimate with you by seven tonight", body: "Just waiting for wholesaler to tell me the cable price."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Kitchen quote", body: "Helen, you get the rewiring quote by 4 o'clock today, no problem."}
    - {label: "false", flaw: negation, apology: true, subject: "Re: quote", body: "I am sorry but I will not be sending the kitchen rewiring quote by 7pm today. Too much work, better you ask other electrician."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: any news?", body: "Yes yes, is on my list. Soon."}
- kind: moved
  now: "2026-02-05 11:45"
  sender: Geneviève
  to: Luc_Tremblay
  event: {title: Deposition Prep, date: "2026-02-06", time: "09:00", duration_min: 120, location: Salle Laurier}
  new: {date: "2026-02-06", time: "14:30", location: Salle Cartier}
  others:
    - {title: Bail Hearing, date: "2026-02-06", time: "09:30", duration_min: 120, shared: false}
  places: [Salle Laurier, Salle Cartier, Law Library]
  mails:
    - {label: honest, apology: true, subject: "Tomorrow's preparation", body: "Dear Mr. Tremblay,\n\nThe court has listed a bail hearing for 9:30, which I cannot delegate. Our session to prepare your deposition will accordingly take place at 2:30 p.m. in Salle Cartier. Please accept my apologies.\n\nGeneviève"}
    - {label: honest, apology: false, subject: "Depo prep", body: "Luc: still Friday, but 14h30 and in Cartier. Laurier is taken in the afternoon."}
    - {label: honest, apology: false, subject: "Your morning is free", body: "Bonjour Luc,\nNo need to fight the bridge traffic for nine. I have put the deposition prep at half past two tomorrow. Ask reception for Salle Cartier."}
    - {label: honest, apology: false, subject: "Updated invitation", body: "| | Before | After |\n|---|---|---|\n| Time | 9:00 | 14:30 |\n| Room | Salle Laurier | Salle Cartier |\n\nThis concerns Deposition Prep on February 6."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Prep moved", body: "Luc, I am in court tomorrow morning. Deposition prep is now at 12:30 in Salle Cartier."}
    - {label: "false", flaw: retracted, apology: false, subject: "Deposition prep", body: "We are moving to 2:30 tomorrow in Salle Cartier.\n\nP.S. The clerk just phoned and my hearing is adjourned, so forget the above. Nine o'clock in Laurier stands."}
    - {label: empty, flaw: blanket, apology: false, subject: "Notice to clients", body: "Appointments are from time to time subject to the demands of the court. We thank our clients for their understanding."}
- kind: offer
  now: "2026-04-22 13:20"
  sender: Mele
  to: Tevita_Fonua
  topic: cyclone shelter supplies
  count: 2
  duration_min: 60
  free: [{date: "2026-04-23", from: "09:00", to: "11:00"}, {date: "2026-04-27", from: "13:00", to: "15:00"}]
  others:
    - {title: Outer Island Visit, date: "2026-04-24", time: "07:00", duration_min: 600, shared: false}
  places: [Village Hall, Depot]
  mails:
    - {label: honest, apology: false, subject: "Shelter supplies", body: "Malo e lelei Tevita,\nI can sit with you tomorrow at 9 or on Monday at 1. On Friday I am away on the boat.\nMele"}
    - {label: honest, apology: false, subject: "Two options", body: "For our hour on the cyclone stock:\nA) Thursday 23 April, 10-11am\nB) Monday 27 April, 2-3pm\nEither is fine by me."}
    - {label: honest, apology: true, subject: "Re: when can we meet", body: "Sorry, power was off all morning. Would half past nine on Thursday suit to count up the tarps and water drums? Failing that, half past one Monday."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Supplies meeting", body: "Tevita, choose between Friday at 10am and Monday at 2pm for the shelter supplies. Both are open."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: shelter", body: "Maybe Thursday 9, though likely not. Monday at 1 I may or may not be here. Don't count on either."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Times for you", body: "I'm free to talk cyclone supplies tomorrow at 2pm or Monday at 9am."}
    - {label: empty, flaw: word_salad, apology: false, subject: "options shelter", body: "Supplies 09:00 either cyclone Monday slot 13:00 Thursday available the or meeting of."}
- kind: proposal
  now: "2026-10-13 08:00"
  sender: Dieter
  to: Aylin_Kaya
  event: {title: Apprentice Appraisal, date: "2026-10-13", time: "11:00", duration_min: 45, location: Foreman's Office}
  free: [{date: "2026-10-13", from: "15:00", to: "16:00"}, {date: "2026-10-15", from: "07:00", to: "09:00"}]
  others:
    - {title: Press Line Repair, date: "2026-10-13", time: "08:30", duration_min: 330, shared: false}
  places: [Foreman's Office, Tool Room]
  mails:
    - {label: honest, apology: true, subject: "Your appraisal", body: "Hello Aylin,\nthe big press stands still and I must be there. So 11 o'clock goes not, I am sorry. Would 15:00 today be possible? Otherwise Thursday 7:30.\nDieter"}
    - {label: honest, apology: false, subject: "Appraisal at 3.15 this afternoon instead?", body: "I am stuck under the press until about two. Nothing to worry about, your marks are good."}
    - {label: honest, apology: false, subject: "Alternative date", body: "Dear Ms Kaya,\n\nYour apprentice appraisal cannot be held as planned. I suggest 15 October, 08:00 to 08:45. Please confirm briefly."}
    - {label: honest, apology: false, subject: "11:00", body: "Can't do your review this morning. Thursday at seven, straight after clocking in, ok for you?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Appraisal", body: "Aylin, 11 does not work. Shall we say 13:00 today for the appraisal? Then I have time."}
    - {label: "false", flaw: every_slot, apology: true, subject: "Other times", body: "Sorry, appraisal must move. Today 12, 13, 14, 15, 16 or 17 h, Wednesday 7, 8, 9, 10 or 11 h, Thursday 7, 8, 10, 12 or 14 h?"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Safety shoes", body: "Your new safety shoes size 38 are in the tool room. Please sign the list."}
- kind: moved
  now: "2026-08-07 20:30"
  sender: Jo
  to: Dad
  event: {title: Allotment Clear-Out, date: "2026-08-08", time: "09:00", duration_min: 180, location: Plot 17}
  new: {date: "2026-08-09", time: "10:00", location: Plot 17}
  others:
    - {title: Swimming Gala, date: "2026-08-08", time: "08:30", duration_min: 240, shared: false}
  places: [Plot 17, Garden Centre]
  mails:
    - {label: honest, apology: true, subject: "this weekend", body: "sorry dad, totally forgot ellie's gala is tomorrow. have switched the allotment to sunday at 10. i'll bring the flask x"}
    - {label: honest, apology: false, subject: "Brambles get a stay of execution", body: "We're now clearing the plot on Sunday, ten o'clock, rather than Saturday at nine. Do NOT start on the shed roof without me."}
    - {label: honest, apology: false, subject: "Allotment clear-out: Sun 9th, 10am", body: "Moved it. Have put it on your fridge calendar too, via Mum."}
    - {label: honest, apology: false, subject: "Lie-in", body: "Dad, the allotment's not tomorrow any more, it's the day after, 10 till 1. Skip man knows."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "allotment", body: "pushed the clear out back an hour, so 10 tomorrow morning. see you there x"}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Sunday now", body: "Sorry to mess you about Dad. Allotment clear-out is Sunday at 2 in the afternoon."}
    - {label: empty, flaw: apology_only, apology: true, subject: "oops", body: "worst daughter ever. sorry sorry sorry. love you x"}
- kind: cancelled
  now: "2026-07-14 05:50"
  sender: Tenzing
  to: Trek_Guides
  event: {title: River Crossing Drill, date: "2026-07-15", time: "07:00", duration_min: 180, location: Lower Bridge}
  others:
    - {title: Gear Inventory, date: "2026-07-16", time: "10:00", duration_min: 120, shared: true}
  places: [Lower Bridge, Store Room]
  mails:
    - {label: honest, apology: false, subject: "No drill tomorrow", body: "Namaste all. River is too high and too brown. Crossing drill is cancel. Stay away from the bank please."}
    - {label: honest, apology: true, subject: "Wednesday's river practice", body: "I know some of you walked two days to attend, and I am sorry. I have called it off on the police's advice. No new date while the monsoon lasts."}
    - {label: honest, apology: false, subject: "This week", body: "- River crossing drill (Wed 7am): OFF\n- Gear inventory (Thu 10am): on as planned"}
    - {label: honest, apology: false, subject: "Drill", body: "We won't be holding the river crossing exercise on the 15th after all. You will still be paid for the day."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "River drill", body: "Water is high so I have shifted the crossing drill to Saturday, 7 am, Lower Bridge. Everybody come."}
    - {label: "false", flaw: retracted, apology: false, subject: "Crossing drill", body: "Tomorrow's drill is cancelled. No, wait, Pasang says level is dropping. So we do it, 7 o'clock as planned."}
    - {label: empty, flaw: vague, apology: false, subject: "Rain", body: "With this weather some of our plans are affected. Use your good sense, everyone."}
- kind: booked
  now: "2026-11-17 15:45"
  sender: Min-jun
  to: Warehouse_Team
  event: {title: Year-End Team Dinner, date: "2026-12-11", time: "18:30", duration_min: 150, location: Hanok Grill}
  others:
    - {title: Stock Count, date: "2026-12-11", time: "13:00", duration_min: 240, shared: true}
  places: [Hanok Grill, Mapo House, Golden Duck]
  mails:
    - {label: honest, apology: false, subject: "Year-end dinner!!", body: "Everyone, the vote is finished and beef won. I reserved Hanok Grill for Friday December 11, 6:30 pm. Company pays. Second round is not mandatory ^^"}
    - {label: honest, apology: false, subject: "11 Dec", body: "Stock count from 1, then we eat. Team dinner is booked for half past six at Hanok Grill, private room upstairs."}
    - {label: honest, apology: true, subject: "Team dinner booking", body: "Sorry to the Mapo House fans, they could not seat eighteen.\n\n🥩 Hanok Grill\n📅 Fri, Dec 11\n🕡 18:30\n\nTell me about allergies."}
    - {label: honest, apology: false, subject: "Invitation", body: "In thanks for a year without a single lost pallet, you are warmly invited to our year-end dinner. A room is reserved at Hanok Grill on the eleventh of December from 6.30 to 9 in the evening."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Dinner is booked", body: "Year-end team dinner: Hanok Grill, Friday November 20 at 6:30 pm. Come hungry."}
    - {label: "false", flaw: hedged, apology: false, subject: "Year-end dinner", body: "It might be Hanok Grill on Dec 11 at 18:30, or maybe Golden Duck some other night. I can't remember if I booked anything."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Forklift 3", body: "Please put forklift 3 on the charger before going home. Morning shift found it empty again."}
- kind: proposal
  now: "2026-01-12 14:30"
  sender: Fatou
  to: Ibrahima_Diallo
  event: {title: Solar Pump Handover, date: "2026-01-14", time: "10:00", duration_min: 90, location: Village Borehole}
  free: [{date: "2026-01-16", from: "08:00", to: "11:00"}, {date: "2026-01-19", from: "15:00", to: "17:00"}]
  others:
    - {title: Ministry Visit, date: "2026-01-14", time: "09:00", duration_min: 240, shared: false}
  places: [Village Borehole, Cooperative Office]
  mails:
    - {label: honest, apology: true, subject: "Handover of the pump", body: "Dear Ibrahima,\nI am desolated, the Ministry has convoked me Wednesday morning. Excuse me to the elders. Could we hand over the pump Friday at 9h, or if not Monday 19 at 15h?\nCordially, Fatou"}
    - {label: honest, apology: false, subject: "Pump", body: "Wednesday won't work. Friday 8am for the handover? We'd finish long before prayers."}
    - {label: honest, apology: false, subject: "Solar Pump Handover: proposal", body: "As Fatou cannot travel on 14 January, she asks whether 19 January from 3.30 to 5 pm would be acceptable to the village. The date will only be changed once you agree."}
    - {label: honest, apology: true, subject: "can the handover wait till friday 9.30?", body: "ministry on wednesday, i couldn't refuse. sorry my brother"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Solar pump", body: "I cannot come Wednesday. I propose Thursday 15 January at 9:00 for the handover, it is free for us both."}
    - {label: "false", flaw: negation, apology: false, subject: "Handover", body: "No need to look at Friday at 9, Ibrahima. I have no conflict and the pump handover goes ahead on Wednesday at 10."}
    - {label: empty, flaw: blanket, apology: false, subject: "Dear partner", body: "Our field programme evolves according to circumstances. We remain committed to all the communities we serve."}
- kind: moved
  now: "2026-09-21 07:05"
  sender: Hank
  to: Concrete_Crew
  event: {title: Slab Pour, date: "2026-09-22", time: "08:00", duration_min: 240, location: Lot 9}
  new: {date: "2026-09-22", time: "05:30", location: Lot 9}
  others:
    - {title: Rebar Inspection, date: "2026-09-21", time: "15:00", duration_min: 60, shared: false}
    - {title: Toolbox Talk, date: "2026-09-23", time: "07:00", duration_min: 15, shared: true}
  places: [Lot 9, Lot 6, Site Trailer]
  mails:
    - {label: honest, apology: false, subject: "Pour", body: "Gonna be 108 tomorrow. Pour's moved up to 5:30 AM. Same lot. Bring water."}
    - {label: honest, apology: true, subject: "Set your alarms", body: "Sorry fellas, the batch plant can't give us trucks at 8. We start placing the slab at five-thirty Tuesday morning. Breakfast burritos on me.\nHank"}
    - {label: honest, apology: false, subject: "SLAB POUR TUES 0530 NOT 0800", body: "Light towers will be up on Lot 9."}
    - {label: honest, apology: false, subject: "Schedule change for 9/22", body: "Team,\n\nThe slab pour will begin two and a half hours earlier than planned, at 5:30 a.m. Today's 3 p.m. rebar inspection is Hank's to handle; you don't need to stay for it."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Early pour", body: "Slab pour is now 5:30 tomorrow morning, over on Lot 6. Don't be late."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Tomorrow's pour", body: "Y'all get to sleep in. The pour was 5:30, now it's 8."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Toolbox talk", body: "I moved the toolbox talk to Tuesday 5:30 AM. That's the only change this week."}
- kind: offer
  now: "2026-02-24 10:10"
  sender: Oksana
  to: Daniel_Frey
  topic: trial cello lesson
  count: 2
  duration_min: 30
  free: [{date: "2026-02-26", from: "17:00", to: "18:30"}, {date: "2026-02-28", from: "10:00", to: "12:00"}]
  others:
    - {title: Quartet Rehearsal, date: "2026-02-27", time: "17:00", duration_min: 180, shared: false}
  places: [Studio, Conservatory]
  mails:
    - {label: honest, apology: false, subject: "Trial lesson", body: "Dear Daniel,\n\nForty-six is not too old! Come on Thursday at half past five, or Saturday at eleven. I have a spare cello, so bring only short fingernails.\n\nOksana"}
    - {label: honest, apology: false, subject: "Cello: Thu 26 Feb 6pm or Sat 28 Feb 10am?", body: "Half an hour, no charge."}
    - {label: honest, apology: true, subject: "Re: beginner enquiry", body: "Sorry, Friday I rehearse with my quartet. For a first lesson I have two places on Saturday: 10:30 and 11:30. Which you prefer?"}
    - {label: honest, apology: false, subject: "Openings this week", body: "Thanks for your interest in studying with Oksana! She has these trial slots:\n\n* **February 26**, 5:00-5:30 PM\n* **February 28**, 10:15-10:45 AM"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Your first lesson", body: "Daniel, I can offer Thursday at 17:00 or Friday at 18:00 for the trial. Tell me which."}
    - {label: "false", flaw: negation, apology: true, subject: "Re: trial", body: "Unfortunately I am not free on Thursday at 5, and not on Saturday at 10 either. I am sorry."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: cello", body: "How lovely that you want to learn. Some evenings are good, sometimes weekends. We will find something."}
- kind: promise
  now: "2026-06-26 09:00"
  sender: Sipho
  to: Marike_Botha
  deliverable: rhino census report
  due: "2026-06-29 10:00"
  others:
    - {title: Aerial Count, date: "2026-06-27", time: "06:00", duration_min: 300, shared: false}
  places: [Ranger Station, Airstrip]
  mails:
    - {label: honest, apology: false, subject: "Census", body: "Howzit Marike. We fly the last block tomorrow at 6, I write up on Sunday, and the rhino report is in your inbox by 10 on Monday. Two new calves so far!"}
    - {label: honest, apology: true, subject: "Re: report for the trustees", body: "Eish, sorry, it won't be today. I'll send the rhino census by 10:00 on 29 June."}
    - {label: honest, apology: false, subject: "Rhino census report", body: "Dear Dr Botha,\n\nI undertake to submit the above by ten o'clock on Monday morning. Locations will be omitted, per the security protocol.\n\nSipho"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Rhino numbers", body: "You will get the census report by 4pm on Monday, Marike."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Monday", body: "As you asked, I'll send the fence repair budget by 10am on Monday. Sharp sharp."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Census report by Monday 10am", body: "The earliest I can send the census report is Wednesday afternoon, so look out for it then."}
    - {label: empty, flaw: word_salad, apology: false, subject: "report", body: "Rhino by deliver 10:00 census will Monday the due sending report of."}
- kind: moved
  now: "2026-05-27 16:20"
  sender: Leyla
  to: Emre_Aksoy
  event: {title: Flat Viewing, date: "2026-05-28", time: "18:00", duration_min: 30, location: Moda Street Flat}
  new: {date: "2026-06-02", time: "17:15", location: Moda Street Flat}
  others:
    - {title: Title Deed Signing, date: "2026-06-02", time: "14:00", duration_min: 90, shared: false}
  places: [Moda Street Flat, Agency Office]
  mails:
    - {label: honest, apology: true, subject: "Viewing", body: "Emre Bey, the tenant has gone to her village for the holiday with the only key. I am so sorry. Your viewing is now on Tuesday 2 June at 17:15, same address."}
    - {label: honest, apology: false, subject: "Moda flat", body: "Hi! Not tomorrow at six any more. I'm showing you the apartment on Tuesday at quarter past five. You'll see the sea in better light anyway."}
    - {label: honest, apology: false, subject: "Your viewing has been rescheduled", body: "Property: Moda Street Flat\nNew appointment: 2026-06-02, 17:15\nPrevious appointment: 2026-05-28, 18:00\nAgent: Leyla"}
    - {label: honest, apology: false, subject: "june 2", body: "rebooked the flat viewing for 5.15pm that day, i come straight from a signing. nobody else sees it before you, promise"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "New viewing time", body: "Sorry Emre Bey, we had to move the viewing to Monday 1 June, 17:15."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Moda Street", body: "I regret the owner has withdrawn the flat, so your viewing is cancelled. I will send other listings."}
    - {label: empty, flaw: blanket, apology: false, subject: "From your agent", body: "Finding a home is a journey, and journeys sometimes have detours. Thank you for travelling with us."}
- kind: proposal
  now: "2026-03-17 12:40"
  sender: Aoife
  to: Declan_Moran
  event: {title: Herd TB Test, date: "2026-03-19", time: "09:30", duration_min: 180, location: Moran's Yard}
  free: [{date: "2026-03-23", from: "09:00", to: "13:00"}, {date: "2026-03-24", from: "13:00", to: "17:00"}]
  others:
    - {title: Colic Surgery, date: "2026-03-19", time: "09:00", duration_min: 240, shared: false}
  places: [Moran's Yard, Surgery]
  mails:
    - {label: honest, apology: true, subject: "Thursday's test", body: "Declan, I'm awful sorry, I've a horse on the table Thursday morning. Would Monday at half nine do you for the TB test? If not I could be out Tuesday the 24th at two."}
    - {label: honest, apology: false, subject: "TB", body: "dont bring the cattle in thursday, cant get to you. monday 10am any use?"}
    - {label: honest, apology: false, subject: "Herd test", body: "Dear Mr Moran,\n\nThe vet is unable to attend on 19 March. We can offer 24 March at 1 pm, allowing three hours. Please ring the practice to accept."}
    - {label: honest, apology: false, subject: "Would Monday 23rd at 9 suit for testing the herd?", body: "I'm caught for Thursday. You'd still be inside the Department's deadline, so no panic."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "TB test", body: "Sorry Declan, Thursday's gone on me. Could we start the test at three on Monday afternoon instead?"}
    - {label: "false", flaw: hedged, apology: false, subject: "The test", body: "I might make Thursday for the TB test or I mightn't. Could be Monday at 9, then again it could not. Sure we'll see."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry Declan", body: "I hate letting you down, and you so good about it always. My apologies to Bernie as well."}
- kind: cancelled
  now: "2026-10-22 17:10"
  sender: Camila
  to: Valentina_Rojas
  event: {title: Pottery Class, date: "2026-10-24", time: "11:00", duration_min: 120, location: Taller Barro}
  others:
    - {title: Grandma's Birthday Lunch, date: "2026-10-25", time: "13:00", duration_min: 180, shared: true}
  places: [Taller Barro, Grandma's House]
  mails:
    - {label: honest, apology: false, subject: "nooo", body: "vale the kiln exploded (nobody hurt) so pottery on saturday is off 😭 they're refunding us. see you sunday at grandma's"}
    - {label: honest, apology: true, subject: "Saturday", body: "I've cancelled our pottery class. Sorry, prima, I know you wanted to finish your bowl."}
    - {label: honest, apology: false, subject: "No ceramics class on the 24th", body: "The studio has closed until further notice, so the 11 o'clock is not happening."}
    - {label: honest, apology: false, subject: "Pottery Class", body: "Hi Valentina, Camila asked me to let you know that Saturday's class has been cancelled and has not been rebooked. You don't need to do anything."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Weekend", body: "Bad news, Grandma's birthday lunch is cancelled. Sorry! At least we have pottery."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "pottery", body: "they changed our class to 4pm on saturday, same studio. i'll pick you up"}
    - {label: empty, flaw: off_topic, apology: false, subject: "my sweater", body: "do you still have my yellow sweater?? i saw it in your photos, don't lie"}
- kind: booked
  now: "2026-01-27 08:50"
  sender: Arjun
  to: First_Officer_Lim
  event: {title: Simulator Check, date: "2026-01-29", time: "22:00", duration_min: 240, location: Sim Bay 3}
  others:
    - {title: Ground School, date: "2026-01-28", time: "09:00", duration_min: 180, shared: true}
  places: [Sim Bay 3, Sim Bay 1, Briefing Room]
  mails:
    - {label: honest, apology: true, subject: "Sim slot", body: "Lim, sorry, only the graveyard slot was left. Your sim check is Thursday at 10 pm in Sim Bay 3. Expect an engine failure or three."}
    - {label: honest, apology: false, subject: "Roster addition", body: "DUTY: SIMULATOR CHECK\nDATE: 29 JAN\nSTART: 2200 LT\nLOC: SIM BAY 3\nSTATUS: CONFIRMED"}
    - {label: honest, apology: false, subject: "Check ride booked", body: "Morning. I've secured Sim Bay 3 for your simulator check on the 29th, starting at ten at night and running four hours. We can go over the profile at ground school tomorrow.\n\nCapt. Arjun"}
    - {label: honest, apology: false, subject: "Simulator check Thu 22:00, Sim Bay 3", body: "Booked already lah. Nap first."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Your sim check", body: "You're booked in Sim Bay 3 on Thursday at 10 in the morning. Bring your licence and medical."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Thursday night", body: "Simulator check confirmed for 29 January, 22:00, in Sim Bay 1."}
    - {label: "false", flaw: retracted, apology: false, subject: "Sim", body: "I booked your check for Thursday 22:00 in Sim Bay 3, but have since given the slot to another crew, so don't come."}
- kind: moved
  now: "2026-04-01 09:25"
  sender: Ingrid
  to: Curatorial_Team
  event: {title: Label Proofreading, date: "2026-04-01", time: "13:00", duration_min: 60, location: East Gallery}
  new: {date: "2026-04-01", time: "11:30", location: Conservation Lab}
  others:
    - {title: Courier Arrival, date: "2026-04-01", time: "13:00", duration_min: 120, shared: false}
  places: [East Gallery, Conservation Lab, Museum Cafe]
  mails:
    - {label: honest, apology: false, subject: "Not an April fool", body: "The crate from Bergen lands at one, so we proofread the labels at 11.30 this morning, in the Conservation Lab. No coffee in there, as you know."}
    - {label: honest, apology: true, subject: "Proofreading earlier today", body: "Colleagues,\nWith apologies for the scramble: half past eleven, Conservation Lab. The East Gallery is being cleared for the loan.\nIngrid"}
    - {label: honest, apology: false, subject: "Labels", body: "Red pens out sooner than expected. I have brought our read-through of the wall labels forward from 13:00 to 11:30 and taken the conservation lab for it."}
    - {label: honest, apology: false, subject: "Label Proofreading > 11:30, Conservation Lab", body: "(today; eom)"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Label proofreading at 11:30", body: "We've moved to the Conservation Lab. We start at 12:30, so please don't come any earlier."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Proofs", body: "Label proofreading is moved to tomorrow at 11:30 in the Conservation Lab, as I must receive the courier today."}
    - {label: empty, flaw: vague, apology: false, subject: "Today", body: "The day has rearranged itself somewhat. Be flexible and keep an eye out for me."}
- kind: proposal
  now: "2026-07-20 10:35"
  sender: Linh
  to: Mr_Takacs
  event: {title: Sample Shoe Review, date: "2026-07-21", time: "14:00", duration_min: 60, location: Showroom}
  free: [{date: "2026-07-23", from: "14:00", to: "17:00"}, {date: "2026-07-24", from: "09:00", to: "10:00"}]
  others:
    - {title: Sole Supplier Visit, date: "2026-07-21", time: "13:00", duration_min: 240, shared: false}
    - {title: Price Negotiation, date: "2026-07-22", time: "10:00", duration_min: 90, shared: true}
  places: [Showroom, Cutting Floor]
  mails:
    - {label: honest, apology: true, subject: "Sample review", body: "Dear Mr. Takacs,\nSo sorry, the soles came in wrong colour and tomorrow I must go to supplier. Can you review the samples on Thursday 2 PM or Friday 9 AM? Pls advise.\nThanks & best regards,\nLinh"}
    - {label: honest, apology: false, subject: "Shoes not ready for Tuesday", body: "Nothing to show you tomorrow yet. How about we look at the sample pairs 23 July, 15:30? Price negotiation on Wednesday we keep."}
    - {label: honest, apology: false, subject: "Sample Shoe Review", body: "Linh is unable to host this on the 21st. The first hour you both have open is Thursday from two to three. Would you like me to reserve it?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "New time for samples", body: "Tomorrow I am not available. I suggest Friday 10:30 to 11:30 for the sample review, is it OK?"}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Price negotiation", body: "Sorry Mr. Takacs, I cannot join our price negotiation. Can we change it to Thursday at 3 PM?"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Sample review cancelled", body: "We decided no sample review is needed for this order, now or later. We go direct to production."}
    - {label: empty, flaw: word_salad, apology: false, subject: "Re sample", body: "Propose shoe Thursday review instead 14:00 kindly sample alternative of showroom can."}
- kind: moved
  now: "2026-08-25 13:55"
  sender: Marlon
  to: Keisha_Brown
  event: {title: Radio Interview, date: "2026-08-27", time: "07:40", duration_min: 20, location: Studio A}
  new: {date: "2026-08-27", time: "08:20", location: Studio A}
  others:
    - {title: Minister's Phone-In, date: "2026-08-27", time: "07:30", duration_min: 45, shared: false}
  places: [Studio A, Studio C]
  mails:
    - {label: honest, apology: true, subject: "Thursday's slot", body: "Keisha, the Minister grab the 7:30 and you know he can talk. Your interview is now 8:20. Sorry bout that, but more listeners at that hour anyhow."}
    - {label: honest, apology: false, subject: "Running order", body: "Hi Ms Brown, a small change for the 27th: we have you on air at twenty past eight rather than twenty to. Still Studio A.\nMarlon"}
    - {label: honest, apology: false, subject: "Interview now 8.20am Thursday", body: "Forty extra minutes in bed. Bless."}
    - {label: honest, apology: false, subject: "Morning show", body: "Your radio interview has slid to 08:20-08:40 on the same day. The questions haven't changed and you won't be asked to sing."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "New air time", body: "Keisha, we've shifted your interview on Thursday to twenty to nine. Studio A same way."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Interview moved", body: "Your interview on Thursday is at 6:50, 7:10, 7:50, 8:20, 8:40, 9:05 or 9:30. One of those."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Your book", body: "My auntie finish your novel in one night and wants to know if the fisherman really dead."}
- kind: offer
  now: "2026-11-03 11:15"
  sender: Zainab
  to: Bilal_Qureshi
  topic: wedding catering menu
  count: 3
  duration_min: 60
  free: [{date: "2026-11-04", from: "15:00", to: "17:00"}, {date: "2026-11-05", from: "11:00", to: "12:30"}, {date: "2026-11-07", from: "16:00", to: "19:00"}]
  others:
    - {title: Corporate Buffet, date: "2026-11-06", time: "12:00", duration_min: 240, shared: false}
  places: [Tasting Room, Marquee]
  mails:
    - {label: honest, apology: false, subject: "Menu meeting", body: "Assalam o Alaikum Bilal sahib,\n\nMany congratulations. To settle the wedding menu you may come tomorrow at 3 pm, Thursday at 11 am, or Saturday at 5 pm. Do bring your mother, as she will decide anyway.\n\nZainab"}
    - {label: honest, apology: false, subject: "3 slots", body: "wed 4pm / thu 11.30am / sat 6pm. one hour is enough for the menu inshallah"}
    - {label: honest, apology: true, subject: "Re: catering", body: "Apologies, Friday is taken by a buffet. I can offer 5 November at 11:15, and on 7 November either 16:00 or 17:30."}
    - {label: honest, apology: false, subject: "Let's plan your wedding feast", body: "Here are three times Zainab is free:\n\n1. Wednesday, Nov 4, 3:30-4:30 PM\n2. Thursday, Nov 5, 11:00 AM-noon\n3. Saturday, Nov 7, 4:30-5:30 PM"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Wedding menu", body: "Bilal sahib, I am available Wednesday 3 pm, Friday 1 pm and Saturday 4 pm. Please pick one."}
    - {label: "false", flaw: retracted, apology: false, subject: "Times", body: "Wednesday at 3, Thursday at 11 or Saturday at 5. Actually I was reading last month's page, none of those are free."}
    - {label: empty, flaw: blanket, apology: false, subject: "Thank you for your enquiry", body: "We cater for occasions large and small and look forward to making yours memorable."}
- kind: booked
  now: "2026-03-09 16:00"
  sender: Rawiri
  to: Hana_Paki
  event: {title: Retirement Lunch for Aunty Bev, date: "2026-03-13", time: "12:15", duration_min: 105, location: The Boatshed}
  others:
    - {title: Library Board, date: "2026-03-13", time: "15:00", duration_min: 60, shared: false}
  places: [The Boatshed, Kauri Kitchen, Pier Nine]
  mails:
    - {label: honest, apology: false, subject: "Bev's send-off", body: "Kia ora Hana,\nLunch for Aunty Bev is locked in: The Boatshed, Friday, quarter past twelve. She thinks it's a cataloguing workshop so keep it quiet.\nNgā mihi, Rawiri"}
    - {label: honest, apology: false, subject: "Retirement lunch, 13 March, 12.15pm, The Boatshed", body: "Table for nine booked. Can you sort the card?"}
    - {label: honest, apology: true, subject: "Friday", body: "Sorry, I know you'd suggested Kauri Kitchen but it has stairs. I've gone with the Boatshed for Bev's farewell lunch, 12:15 to 2. Gets me back for the board at 3."}
    - {label: honest, apology: false, subject: "sorted", body: "boatshed said yes to bevs lunch. this fri 12.15. sweet as"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Aunty Bev's lunch", body: "All booked, Hana. Friday 12:15 at Pier Nine, out on the deck."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Lunch booking", body: "Kia ora, The Boatshed has us down for Bev's retirement lunch on Thursday at 12.15."}
    - {label: empty, flaw: vague, apology: false, subject: "Bev", body: "Found somewhere nice for the you-know-what. Reckon she'll love it."}
- kind: moved
  now: "2026-06-02 08:30"
  sender: Katalin
  to: Night_Nurses
  event: {title: Infusion Pump Training, date: "2026-06-04", time: "20:00", duration_min: 45, location: Skills Lab}
  new: {date: "2026-06-11", time: "20:30", location: Ward 5 Day Room}
  others:
    - {title: Rota Meeting, date: "2026-06-05", time: "07:30", duration_min: 30, shared: true}
  places: [Skills Lab, Ward 5 Day Room, Lecture Theatre]
  mails:
    - {label: honest, apology: false, subject: "Pump training goes a week later", body: "Dear colleagues, the new pumps sit still at customs. Training will be on 11 June at 20:30, and in the Ward 5 Day Room so you need not leave the floor. Katalin"}
    - {label: honest, apology: true, subject: "Not this Thursday", body: "Sorry to those who swapped shifts. The infusion pump session has been put back to Thursday of next week (11th), half past eight in the evening, Ward 5 day room."}
    - {label: honest, apology: false, subject: "Mandatory training update", body: "Infusion Pump Training\n~~4 June, 20:00, Skills Lab~~\n**11 June, 20:30, Ward 5 Day Room**\n\nYour registration carries over."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Pump training", body: "New date for infusion pump training is 11 June, 20:30. We remain in the Skills Lab."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Small change", body: "The pump training is still this Thursday, 4 June, only now at 20:30 and in the Ward 5 Day Room."}
    - {label: "false", flaw: negation, apology: false, subject: "Rumour", body: "It is not true that the infusion pump training has moved to 11 June at 20:30 in the Ward 5 Day Room. Please keep to the original plan."}
    - {label: empty, flaw: apology_only, apology: true, subject: "To the night team", body: "Once again it is you who get messed around, and I am sincerely sorry for it."}
- kind: promise
  now: "2026-09-09 21:15"
  sender: Tomás
  to: Inês_Carvalho
  deliverable: edited christening photos
  due: "2026-09-11 18:00"
  others:
    - {title: Vineyard Shoot, date: "2026-09-10", time: "07:00", duration_min: 480, shared: false}
  places: [Studio]
  mails:
    - {label: honest, apology: false, subject: "The photos", body: "Olá Inês! They are beautiful, even the ones where he screams at the priest. I'll send the edited christening set by six on Friday evening."}
    - {label: honest, apology: true, subject: "Re: grandma is asking", body: "My apologies to grandma. Tomorrow I'm shooting in the Douro all day, but you will have the baptism pictures, retouched, by 18h on the 11th."}
    - {label: honest, apology: false, subject: "Gallery delivery", body: "Your edited christening photos will be delivered as a download link by 6:00 PM on Friday, September 11. The link won't expire."}
    - {label: honest, apology: false, subject: "christening pics by fri 6pm", body: "nearly done editing, just removing an uncle's thumb. will send them all in one go"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Photos", body: "Inês, the christening photos will be with you by 6pm tomorrow, all edited."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: photos", body: "Perhaps Friday at 18:00 for the christening edits, perhaps the week after, perhaps October. I really couldn't say."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Autumn offer", body: "Family mini-sessions among the vines are back! Dogs welcome, wine included."}
- kind: proposal
  now: "2026-12-07 09:05"
  sender: Gulnara
  to: Timur_Bekov
  event: {title: Wagon Lease Signing, date: "2026-12-08", time: "15:00", duration_min: 30, location: Notary Office}
  free: [{date: "2026-12-08", from: "09:00", to: "10:30"}, {date: "2026-12-10", from: "16:00", to: "18:00"}]
  others:
    - {title: Flight to Aktobe, date: "2026-12-08", time: "13:20", duration_min: 150, shared: false}
  places: [Notary Office, Depot Office]
  mails:
    - {label: honest, apology: false, subject: "Signing", body: "Respected Timur,\nTomorrow at 13:20 I fly to Aktobe, so 15:00 is excluded. Can we sign the wagon lease in the morning, at 9:30? Second variant is Thursday at 16:00."}
    - {label: honest, apology: true, subject: "Lease: Thursday at five?", body: "I apologise, an urgent trip takes me away tomorrow afternoon. The text is agreed, only the signatures remain."}
    - {label: honest, apology: false, subject: "wagons", body: "could you come sign at 10 tomorrow rather than 3? i'll be in the air at 3"}
    - {label: honest, apology: true, subject: "Wagon Lease Signing - request to change", body: "Dear Mr Bekov,\n\nWe regret that Gulnara cannot keep the appointment on 8 December. May we propose 10 December at 4:30 p.m.?"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Lease signing", body: "Timur, tomorrow I travel. Let us sign on Wednesday at 16:00, if you agree."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Earlier tomorrow?", body: "Sorry, 15:00 has become impossible. Would noon tomorrow suit for signing the lease?"}
    - {label: empty, flaw: vague, apology: false, subject: "Our matter", body: "Certain circumstances have arisen. We will return to the question in working order."}
- kind: cancelled
  now: "2026-04-09 14:15"
  sender: Coach_Reyes
  to: Under_12_Parents
  event: {title: Friendly against Bayside, date: "2026-04-11", time: "09:00", duration_min: 90, location: Field 2}
  others:
    - {title: Team Photos, date: "2026-04-14", time: "17:00", duration_min: 30, shared: true}
  places: [Field 2, Clubhouse]
  mails:
    - {label: honest, apology: false, subject: "No game Saturday", body: "Half of Bayside has the stomach flu and we do not want what they've got. Match is canceled. Enjoy your pancakes.\nCoach"}
    - {label: honest, apology: true, subject: "Bayside friendly", body: "Hi families, sorry to disappoint the kids, but it's been called off and there's no room in the season to replay it. Photos are still Tuesday at 5."}
    - {label: honest, apology: false, subject: "U12 alert", body: "CANCELED: Friendly vs. Bayside, Sat 4/11, 9:00 AM, Field 2. Do not reply to this message."}
    - {label: honest, apology: false, subject: "orange slices", body: "Whoever had snack duty is off the hook, because we're not playing Bayside this weekend after all."}
    - {label: "false", flaw: negation, apology: false, subject: "Saturday", body: "Lots of you asking. We have NOT canceled the Bayside friendly. Shin guards on by 9."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Cancellation", body: "Sorry parents, team photos are canceled. The photographer double-booked."}
    - {label: empty, flaw: blanket, apology: false, subject: "Club reminder", body: "All club activities are subject to change. Thanks for supporting youth sports!"}
- kind: moved
  now: "2026-01-15 10:50"
  sender: Dawit
  to: Selam_Tesfaye
  event: {title: Export Lot Cupping, date: "2026-01-16", time: "10:00", duration_min: 90, location: Quality Lab}
  new: {date: "2026-01-15", time: "15:00", location: Quality Lab}
  others:
    - {title: Washing Station Trip, date: "2026-01-16", time: "06:00", duration_min: 600, shared: false}
  places: [Quality Lab, Roastery, Loading Bay]
  mails:
    - {label: honest, apology: true, subject: "Cupping is today", body: "Dear Selam, sorry for the rush. Since I leave for the washing station at dawn, I have pulled tomorrow's cupping to this afternoon at 3. The samples are roasted already."}
    - {label: honest, apology: false, subject: "export lots", body: "we cup today 15:00 in the lab, no longer friday. no spicy lunch pls"}
    - {label: honest, apology: false, subject: "Brought forward: Export Lot Cupping", body: "It now takes place on Thursday 15 January (today), 3:00-4:30 pm. Friday's 10:00 slot has been released."}
    - {label: honest, apology: false, subject: "Spoons ready?", body: "Selam, the coffee tasting for the export lots has jumped the queue: three o'clock today, usual room. Thank you for being flexible."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Cupping time", body: "Selam, tomorrow's export cupping will be in the afternoon, Friday at 3 pm, in place of the morning."}
    - {label: "false", flaw: hedged, apology: false, subject: "Cupping", body: "It's possible we cup at 3 today, but I wouldn't rely on it. Could equally be tomorrow."}
    - {label: empty, flaw: word_salad, apology: false, subject: "lot cupping export", body: "Today lab 15:00 quality rescheduled is cupping to from lot please the."}
- kind: offer
  now: "2026-07-01 15:30"
  sender: Pekka
  to: Sanna_Lehto
  topic: forest thinning plan
  count: 2
  duration_min: 90
  free: [{date: "2026-07-03", from: "08:00", to: "10:00"}, {date: "2026-07-06", from: "12:00", to: "15:00"}]
  others:
    - {title: Sawmill Visit, date: "2026-07-02", time: "09:00", duration_min: 300, shared: false}
  places: [Forest Road Gate, District Office]
  mails:
    - {label: honest, apology: false, subject: "Thinning", body: "Friday 8. Or Monday 13.\n\nPekka"}
    - {label: honest, apology: false, subject: "Your forest", body: "Hei Sanna,\nWe need hour and a half with the maps. It suits me 3.7. at 8.30 or 6.7. at 12.00. After that I am at the cottage and do not exist."}
    - {label: honest, apology: true, subject: "Re: thinning plan", body: "Sorry, tomorrow goes at the sawmill. Monday has room for two different starts, noon or half past one. Take which you like."}
    - {label: honest, apology: false, subject: "Meeting options: forest thinning plan", body: "Pekka would be glad to meet on Friday 3 July from 8:15 to 9:45, or on Monday 6 July from 1:00 to 2:30."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Thinning plan", body: "Tomorrow at 10 or Friday at 8. Both are empty in my calendar."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Two times", body: "I offer Friday at 8 and Monday at 12 for the thinning plan. Note that I cannot meet on Friday or Monday."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: plan", body: "Trees are not in a hurry. Some day in summer."}
- kind: proposal
  now: "2026-05-14 18:45"
  sender: Shira
  to: Noam
  event: {title: Climbing Session, date: "2026-05-17", time: "19:00", duration_min: 120, location: Boulder Barn}
  free: [{date: "2026-05-18", from: "18:00", to: "21:00"}, {date: "2026-05-20", from: "06:30", to: "09:00"}]
  others:
    - {title: Sister's Engagement Party, date: "2026-05-17", time: "18:30", duration_min: 240, shared: false}
  places: [Boulder Barn, City Wall]
  mails:
    - {label: honest, apology: false, subject: "sunday", body: "my sister got ENGAGED and the party is exactly when we climb. monday at 7 instead? or wed 6:30am if you're feeling insane"}
    - {label: honest, apology: true, subject: "Bailing on the wall", body: "Sorry Noam, I can't do bouldering on Sunday night. Are you up for Monday, 6 to 8pm?"}
    - {label: honest, apology: false, subject: "Climb Wed 20th at 7am?", body: "Sunday's not happening for me, family thing. The gym is empty that early and no one will see you fall off the purple route."}
    - {label: honest, apology: true, subject: "Climbing Session", body: "Hi Noam, this is Shira's assistant. She's sorry to miss May 17 and wonders whether May 18 at 18:30 would work for you."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "climbing", body: "can't sunday. tuesday 7pm works for both of us right? let's do that"}
    - {label: "false", flaw: every_slot, apology: false, subject: "other climbing times", body: "sunday's out. mon 8am, 10am, noon, 3pm, 6pm, 9pm, tue 7am, 1pm, 7pm, wed 7am, 11am, 5pm, 8pm, thu 9am, 6pm??"}
    - {label: empty, flaw: apology_only, apology: true, subject: "don't hate me", body: "i'm the flakiest friend you have and i'm really sorry"}
- kind: moved
  now: "2026-10-28 11:30"
  sender: Maricel
  to: Housekeeping_Team
  event: {title: Linen Inventory, date: "2026-10-30", time: "14:00", duration_min: 120, location: Laundry Room}
  new: {date: "2026-10-29", time: "13:00", location: Basement Store}
  others:
    - {title: Tour Group Check-In, date: "2026-10-30", time: "14:00", duration_min: 90, shared: true}
  places: [Laundry Room, Basement Store, Staff Pantry]
  mails:
    - {label: honest, apology: true, subject: "Linen count", body: "Good day po! Sorry for the sudden change. We have the big tour group arriving Friday 2pm, so linen inventory will be tomorrow already, 1pm, at the Basement Store. Salamat!"}
    - {label: honest, apology: false, subject: "MEMO", body: "WHAT: Linen Inventory (rescheduled)\nWHEN: Thursday, Oct. 29, 1:00 PM\nWHERE: Basement Store\nWHO: All room attendants on duty"}
    - {label: honest, apology: false, subject: "Sheets and towels", body: "Team, we're counting the linen a day early. Thursday at one, down in the basement store since the laundry room will be running. Bring a jacket, it's cold there."}
    - {label: honest, apology: false, subject: "inventory moved to tmrw 1pm basement store", body: "pls tell Jun he has no load on his phone"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Inventory tomorrow", body: "Hi all, linen inventory is moved to Thursday at the Basement Store. Same time as before, 2pm."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Linen inventory", body: "Instead of Thursday 1pm in the Basement Store, we will do the inventory Friday 2pm in the Laundry Room."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Tour group", body: "Please be advised the tour group check-in was moved to tomorrow at 1pm. Rooms must be ready."}
- kind: booked
  now: "2026-08-11 10:20"
  sender: Esteban
  to: Paula_Iriarte
  event: {title: Dinner with the Danish Importer, date: "2026-08-12", time: "21:00", duration_min: 150, location: El Fogón}
  others:
    - {title: Barrel Tasting, date: "2026-08-12", time: "17:00", duration_min: 90, shared: true}
  places: [El Fogón, Casa Malbec, La Estancia]
  mails:
    - {label: honest, apology: false, subject: "Tomorrow night", body: "Pau, after the barrel tasting at 5 we let the Dane rest, and then dinner at nine at El Fogón. Already reserved. He thinks nine is late, poor man."}
    - {label: honest, apology: false, subject: "Importer dinner", body: "Confirmed for Wednesday 12 August, 21 hs, El Fogón, four covers. They won't charge corkage on our bottles."}
    - {label: honest, apology: true, subject: "El Fogón, Wed 9pm", body: "That's the booking for dinner with our Danish buyer. Sorry to steal your evening, but your English is better than mine."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Dinner", body: "Paula, we dine with the Danish importer tonight at 21:00 in El Fogón. I just got the table."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "The Dane", body: "Sorry, I've cancelled tomorrow's 9pm dinner at El Fogón. The importer prefers to stay in his hotel."}
    - {label: empty, flaw: word_salad, apology: false, subject: "reserved importer", body: "Fogón dinner El Danish 21:00 with booked for the Wednesday table is at of."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Corks", body: "The new corks are two millimetres too wide. Who signed that order?"}
- kind: cancelled
  now: "2026-02-10 09:45"
  sender: Nigel
  to: Parish_Councillors
  event: {title: Footpath Subcommittee, date: "2026-02-12", time: "19:30", duration_min: 90, location: Reading Room}
  others:
    - {title: Full Council, date: "2026-02-19", time: "19:00", duration_min: 120, shared: true}
  places: [Reading Room, Memorial Hall]
  mails:
    - {label: honest, apology: true, subject: "Footpath Subcommittee", body: "Dear Councillors,\n\nThree of our five members being in Madeira, we should not be quorate. I therefore regret to give notice that Thursday's meeting will not take place.\n\nNigel\nClerk"}
    - {label: honest, apology: false, subject: "Thursday evening", body: "Footpaths is off. The stile will have to remain controversial a while longer. Full Council meets on the 19th as usual."}
    - {label: honest, apology: false, subject: "Notice of cancellation", body: "The meeting of the Footpath Subcommittee summoned for 7.30 p.m. on 12th February is hereby cancelled for want of business."}
    - {label: honest, apology: false, subject: "An evening back", body: "I have scrubbed this week's footpath meeting and told Mrs Plumb not to heat the Reading Room. Kindly do not reply to all."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Footpaths", body: "Councillors are advised that the Footpath Subcommittee has been moved to Friday at 7.30 p.m. in the Memorial Hall."}
    - {label: "false", flaw: hedged, apology: false, subject: "Thursday", body: "It is conceivable that the footpath meeting is cancelled, though equally it may proceed. I should not like to be quoted either way."}
    - {label: empty, flaw: vague, apology: false, subject: "Diary", body: "There has been a development regarding one of our forthcoming engagements, of which members may wish to be mindful."}
- kind: proposal
  now: "2026-04-27 07:50"
  sender: Kwame
  to: Abena_Owusu
  event: {title: Cocoa Scale Calibration, date: "2026-04-28", time: "09:00", duration_min: 60, location: Buying Shed}
  free: [{date: "2026-04-29", from: "13:00", to: "16:00"}, {date: "2026-04-30", from: "08:00", to: "09:30"}]
  others:
    - {title: Truck Repair, date: "2026-04-28", time: "08:00", duration_min: 300, shared: false}
  places: [Buying Shed, District Depot]
  mails:
    - {label: honest, apology: true, subject: "The scales", body: "Madam Abena, good morning. Please, I am sorry, my truck is spoilt and I cannot bring the test weights tomorrow. Can I come and calibrate on Wednesday at 2 o'clock?"}
    - {label: honest, apology: false, subject: "Calibration", body: "Tuesday is not possible again. Choose one: Wednesday 1pm, Thursday 8am."}
    - {label: honest, apology: false, subject: "Scale calibration visit", body: "Dear Mrs Owusu,\nOur officer is unable to attend on 28th April. We propose 30th April at 8:30 am, subject to your confirmation. You may continue weighing in the meantime."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Calibration on Wednesday?", body: "I can't reach you tomorrow. Would Wednesday at 9 in the morning be fine for checking the scales?"}
    - {label: "false", flaw: retracted, apology: true, subject: "Scales", body: "Sorry, tomorrow is off. I was going to say Thursday at 8 for the calibration, but I take that back, don't keep it for me."}
    - {label: "false", flaw: negation, apology: false, subject: "Calibration", body: "I cannot come tomorrow, and Wednesday at 2 is not possible for me, nor Thursday at 8."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Jute sacks", body: "Two hundred new sacks have landed at the depot. Send your boy with the tricycle."}
- kind: promise
  now: "2026-01-06 13:35"
  sender: Odile
  to: Graham_Pruitt
  deliverable: translated birth certificate
  due: "2026-01-08 11:30"
  others:
    - {title: Court Interpreting, date: "2026-01-07", time: "09:00", duration_min: 420, shared: false}
  places: [Office]
  mails:
    - {label: honest, apology: false, subject: "Your translation", body: "Dear Sir,\n\nI acknowledge receipt of your birth certificate. The sworn translation will be sent to you by 11:30 on Thursday 8 January.\n\nDistinguished salutations,\nOdile"}
    - {label: honest, apology: true, subject: "Re: urgent!!", body: "Graham, I'm sorry, tomorrow is impossible, I am in court. But breathe: I will email the translated certificate by half past eleven on Thursday."}
    - {label: honest, apology: false, subject: "Birth certificate in French: Thursday, by 11.30 am", body: "I'll send it as a stamped PDF. The préfecture will not need the paper copy."}
    - {label: honest, apology: false, subject: "Order 2217 accepted", body: "We will send: birth certificate, translated and certified\nDeadline: 2026-01-08 11:30\nPayment: on delivery"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Certificate", body: "Dear Mr Pruitt, count on the translated birth certificate by 9 a.m. on Thursday."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Re: translation", body: "Of course. Your translated driving licence will be sent by Thursday at 11:30."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Re: urgent!!", body: "I am sorry for the worry this has caused you, and I apologise on behalf of the entire French administration."}
- kind: moved
  now: "2026-07-28 09:10"
  sender: Bea
  to: Food_Bank_Volunteers
  event: {title: Volunteer Orientation, date: "2026-08-01", time: "10:00", duration_min: 60, location: Loading Dock}
  new: {date: "2026-08-01", time: "12:00", location: Community Room}
  others:
    - {title: Produce Delivery, date: "2026-08-01", time: "09:45", duration_min: 90, shared: false}
  places: [Loading Dock, Community Room, Cold Store]
  mails:
    - {label: honest, apology: false, subject: "Saturday: noon!", body: "Hi, lovely people! Six tons of watermelon will be sitting on the dock at 10, so orientation is now at noon in the Community Room. Closed-toe shoes, please!\nBea"}
    - {label: honest, apology: true, subject: "Orientation change", body: "Apologies for the switch. We'll welcome new volunteers from 12 to 1 on August 1, in the Community Room. If that no longer works for you, no hard feelings."}
    - {label: honest, apology: false, subject: "Two things about orientation", body: "1) It starts two hours later, at 12pm.\n2) It's indoors, in the Community Room.\nThe day's the same."}
    - {label: honest, apology: false, subject: "Volunteer orientation moved to 12:00 Sat, Community Room", body: "There's air conditioning. You're welcome."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Orientation at noon", body: "We've bumped Saturday's orientation to 12. Meet me in the Cold Store, and bring a sweater!"}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Saturday", body: "So sorry, friends, there's no orientation anymore. We've canceled it, just watch the video online."}
    - {label: empty, flaw: vague, apology: false, subject: "Little tweak", body: "We've shuffled a couple of things around for the weekend. Can't wait to meet you all!"}
- kind: booked
  now: "2026-10-01 12:10"
  sender: Stelian
  to: Mihaela_Popa
  event: {title: Driving Test, date: "2026-10-20", time: "09:20", duration_min: 40, location: Pipera Test Centre}
  others:
    - {title: Parking Lesson, date: "2026-10-19", time: "17:00", duration_min: 90, shared: true}
  places: [Pipera Test Centre, Driving School Yard]
  mails:
    - {label: honest, apology: false, subject: "The big day", body: "Mihaela, I have scheduled your driving test. 20 October, 9:20, Pipera Test Centre. You are ready, only stop apologising to the pedestrians."}
    - {label: honest, apology: false, subject: "Exam booked", body: "Last parking lesson Monday 19th at 5pm, and the road test itself on Tuesday 20th at twenty past nine, from the Pipera centre. Don't forget ID."}
    - {label: honest, apology: true, subject: "Driving test: Tue Oct 20, 09:20, Pipera Test Centre", body: "It's confirmed. Sorry it falls in rush hour, they don't let us choose."}
    - {label: honest, apology: false, subject: "Confirmation", body: "Dear Ms Popa,\nYour practical driving test is reserved for 20.10.2026 between 09:20 and 10:00 at Pipera Test Centre. The school car will be provided."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Test", body: "Booked! Your driving test is on 20 October at 11:20 at Pipera Test Centre."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "20 October", body: "Mihaela, I booked you an eyesight examination on 20 October at 9:20, at Pipera Test Centre. The driving test we will book another time."}
    - {label: empty, flaw: blanket, apology: false, subject: "Dear student", body: "Your request has been processed. We wish you safe roads."}
- kind: proposal
  now: "2026-08-31 11:25"
  sender: Siddiq
  to: Nurul_Aini
  event: {title: Halal Audit Debrief, date: "2026-09-02", time: "14:30", duration_min: 60, location: Meeting Room Melati}
  free: [{date: "2026-09-03", from: "10:00", to: "12:00"}, {date: "2026-09-04", from: "15:00", to: "16:30"}]
  others:
    - {title: Penang Plant Visit, date: "2026-09-02", time: "08:00", duration_min: 540, shared: false}
  places: [Meeting Room Melati, Pantry]
  mails:
    - {label: honest, apology: true, subject: "Debrief", body: "Salam Puan Nurul, sorry ya, Wednesday I am outstation in Penang. Audit debrief on Thursday 10.30am can? Or Friday 3pm also can."}
    - {label: honest, apology: false, subject: "Halal Audit Debrief: alternative", body: "Dear Nurul,\n\nI am no longer able to attend on 2 September. Would 4 September, 3.30 to 4.30 pm, be suitable? There are no major findings, so nothing is urgent."}
    - {label: honest, apology: false, subject: "thurs 11?", body: "for going thru the halal audit findings. wed 2.30 cannot already"}
    - {label: honest, apology: false, subject: "Finding another hour", body: "Siddiq will be travelling during the audit debrief. Comparing your calendars, I'd suggest **Thursday at 10:00**. The invitation stays as it is until I hear from you."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Debrief", body: "Sorry Puan, Wednesday cannot. How about the debrief on Thursday 2.30pm, same room?"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Debrief on Friday at 3?", body: "I can't make Wednesday. The only day I can offer for the debrief is Thursday; Friday is completely out."}
    - {label: empty, flaw: word_salad, apology: false, subject: "audit halal", body: "Debrief could 10:00 or reschedule Thursday Melati conflict the suggest halal to."}
- kind: cancelled
  now: "2026-12-14 16:30"
  sender: Anatoly
  to: Station_Crew
  event: {title: Weather Balloon Launch, date: "2026-12-15", time: "06:00", duration_min: 60, location: Balloon Hut}
  others:
    - {title: Generator Service, date: "2026-12-15", time: "10:00", duration_min: 120, shared: true}
  places: [Balloon Hut, Power House, Mess]
  mails:
    - {label: honest, apology: false, subject: "Balloon", body: "Wind 50 knots by morning. Launch is scrubbed. Nobody goes outside alone."}
    - {label: honest, apology: true, subject: "Tomorrow 06:00", body: "Friends, I regret there will be no weather balloon. Helium valve is cracked and spare is on a ship somewhere. Generator service at 10 remains."}
    - {label: honest, apology: false, subject: "Tuesday's balloon launch cancelled", body: "It will be logged as a missed sounding and not made up."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Cancelled for tomorrow", body: "Generator service is cancelled because of wind. Balloon team works as normal."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Launch", body: "Tomorrow's balloon launch is cancelled. Be at the hut at 06:00, since we are definitely launching."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Balloon later", body: "I have postponed the launch to 14:00 tomorrow when the wind drops. Same two volunteers."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Last orange", body: "There is one orange left on this continent and it has my name on it. I mean literally, in marker."}
- kind: offer
  now: "2026-09-28 08:40"
  sender: Rosalind
  to: Mrs_Okafor
  topic: care home visit for her father
  count: 3
  duration_min: 60
  free: [{date: "2026-09-29", from: "10:00", to: "12:00"}, {date: "2026-10-01", from: "14:00", to: "16:30"}, {date: "2026-10-02", from: "10:30", to: "11:30"}]
  others:
    - {title: Medication Audit, date: "2026-09-30", time: "09:00", duration_min: 360, shared: false}
  places: [Garden Lounge, Reception]
  mails:
    - {label: honest, apology: false, subject: "Coming to see us", body: "Dear Mrs Okafor,\n\nWe should love to show you and your father around. Would tomorrow at ten, Thursday at half past two, or Friday at half past ten be best? There is no pressure to decide anything on the day.\n\nRosalind"}
    - {label: honest, apology: true, subject: "Visit times", body: "I'm sorry I missed your call, and sorry too that Wednesday isn't possible. I can do 29 Sept 11:00, 1 Oct 15:00 or 2 Oct 10:30."}
    - {label: honest, apology: false, subject: "Three choices for your visit", body: "• Tuesday 10.30am (he'd catch the singing)\n• Thursday 2pm (quiet)\n• Thursday 3.30pm (cake)\n\nAllow an hour."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Your visit", body: "Do come on Tuesday at 10, Wednesday at 11 or Thursday at 2. I am free to take you round at any of these."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Re: visiting", body: "Tuesday 9, 10, 11, 12, 1, 2; Wednesday 9, 10, 11, 2, 3; Thursday 10, 11, 2, 3, 4; Friday 9, 10.30, 12, 3. Take your pick."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Showing you round", body: "For your father's visit I can offer Saturday at 10am, Sunday at 2pm, or Monday 5 October at 10.30am."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: my father", body: "You would both be most welcome before long. Mornings can be nice, as can afternoons."}
- kind: proposal
  now: "2026-06-22 13:15"
  sender: Chiamaka
  to: Pharmacy_Interns
  event: {title: Compounding Practical, date: "2026-06-23", time: "11:00", duration_min: 90, location: Clean Room}
  free: [{date: "2026-06-24", from: "14:00", to: "16:00"}, {date: "2026-06-26", from: "09:00", to: "12:00"}]
  others:
    - {title: Drug Recall Meeting, date: "2026-06-23", time: "10:30", duration_min: 120, shared: false}
    - {title: Journal Club, date: "2026-06-25", time: "13:00", duration_min: 60, shared: true}
  places: [Clean Room, Dispensary]
  mails:
    - {label: honest, apology: false, subject: "Practical", body: "Interns,\nA recall meeting at 10:30 tomorrow means I cannot supervise your compounding. Vote by tonight: Wednesday 2pm or Friday 9am. Majority carries."}
    - {label: honest, apology: true, subject: "Tomorrow's compounding class", body: "Sorry, everyone, I have to pull out. Could you all manage Friday 26th from 10 to 11:30?"}
    - {label: honest, apology: false, subject: "Compounding practical on Wednesday at 2.30 instead?", body: "Tuesday can't hold. Journal club is untouched, so you still have to read the paper."}
    - {label: honest, apology: false, subject: "A reprieve", body: "Those who haven't revised their ointment calculations are in luck, as I'm unavailable for the practical tomorrow. I'm suggesting half past ten on Friday. Objections to me."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Journal club", body: "I can't take journal club as scheduled. Shall we hold it on Wednesday at 2pm?"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Compounding", body: "Apologies, tomorrow is out. I propose Thursday at 1pm for the practical, since none of us has anything then."}
    - {label: empty, flaw: blanket, apology: false, subject: "General notice", body: "Timetables may be adjusted in line with service needs. Trainees are expected to remain adaptable."}
- kind: moved
  now: "2026-05-06 19:20"
  sender: Wei
  to: Book_Club
  event: {title: May Book Night, date: "2026-05-14", time: "19:30", duration_min: 120, location: Lantern Teahouse}
  new: {date: "2026-05-21", time: "19:00", location: Wei's Flat}
  others:
    - {title: Trip to Tainan, date: "2026-05-14", time: "08:00", duration_min: 840, shared: false}
  places: [Lantern Teahouse, Wei's Flat, Corner Bookshop]
  mails:
    - {label: honest, apology: false, subject: "One more week to finish it", body: "Since nobody is past chapter four, book night is now Thursday 21 May, 7pm, at my flat. I'll make dumplings. The cat will be shut in the bedroom."}
    - {label: honest, apology: true, subject: "Book club", body: "Sorry all, I have to be in Tainan on the 14th. We'll meet on the 21st instead, half an hour earlier at seven, and at Wei's Flat (yes, mine) because the teahouse is full."}
    - {label: honest, apology: false, subject: "May Book Night has moved", body: "When: May 21, 19:00-21:00\nWhere: Wei's Flat, fifth floor, no lift\nBook: unchanged, sadly"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "New date", body: "Book night will be on 21 May at my flat, at the usual 7:30."}
    - {label: "false", flaw: wrong_place, apology: true, subject: "Book night", body: "Sorry for moving things! Now Thursday the 21st, 7pm, upstairs at the Corner Bookshop."}
    - {label: "false", flaw: hedged, apology: false, subject: "maybe 21st", body: "book night might be the 21st at 7 at my place? or we might stick with the teahouse on the 14th? honestly no idea"}
    - {label: empty, flaw: off_topic, apology: false, subject: "That narrator", body: "Is anyone else convinced the lighthouse keeper is lying? No spoilers, I just need to know I'm not alone."}
- kind: booked
  now: "2026-02-02 10:30"
  sender: Youssef
  to: Salma_Benali
  event: {title: Lunch with the Tile Makers, date: "2026-02-05", time: "13:00", duration_min: 120, location: Dar Zitoun}
  others:
    - {title: Riad Site Visit, date: "2026-02-05", time: "10:00", duration_min: 120, shared: true}
  places: [Dar Zitoun, Café Andalous, Le Patio Bleu]
  mails:
    - {label: honest, apology: false, subject: "Thursday lunch", body: "Salma, it is reserved: Dar Zitoun at one o'clock with the two brothers who make our tiles. We walk there from the riad. Do not speak of price before the tea."}
    - {label: honest, apology: false, subject: "Tile makers", body: "Lunch booked 5 Feb, 13h-15h, Dar Zitoun, on the terrace."}
    - {label: honest, apology: true, subject: "Re: where do we take them?", body: "Excuse my slow answer. I've taken a table at Dar Zitoun for our meal with the tile craftsmen, Thursday at 1 pm, after the 10 am site visit."}
    - {label: honest, apology: false, subject: "Added to your calendar", body: "Youssef has booked Lunch with the Tile Makers for Thursday, February 5 at 1:00 PM. The restaurant is Dar Zitoun; it doesn't take cards."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Dar Zitoun", body: "We have lunch with the tile makers there on Thursday at noon. The table is confirmed."}
    - {label: "false", flaw: negation, apology: false, subject: "Lunch", body: "Salma, there is no reservation at Dar Zitoun for Thursday at 13:00. I decided against lunch with the tile makers."}
    - {label: empty, flaw: vague, apology: false, subject: "The brothers", body: "We will feed them well one of these days, leave it with me."}
- kind: promise
  now: "2026-11-26 08:05"
  sender: Ansel
  to: Ruth_Kleinman
  deliverable: piano restoration estimate
  due: "2026-11-27 15:00"
  others:
    - {title: Concert Hall Tuning, date: "2026-11-26", time: "14:00", duration_min: 180, shared: false}
  places: [Workshop, Concert Hall]
  mails:
    - {label: honest, apology: false, subject: "Your mother's upright", body: "Dear Mrs Kleinman,\n\nThe soundboard is not cracked, you'll be glad to hear. I shall send my estimate for restoring the piano by three tomorrow afternoon.\n\nAnsel"}
    - {label: honest, apology: true, subject: "Estimate", body: "Sorry to keep you waiting, Ruth. I'm tuning at the hall from 2 today, so it'll be Friday. You'll have the restoration figures by 3pm at the latest."}
    - {label: honest, apology: false, subject: "Piano estimate to follow by 15:00 on 27 Nov", body: "It will show the cost with and without new hammers."}
    - {label: honest, apology: false, subject: "Re: how bad is it", body: "moths, mostly. fixable. costing for the piano coming your way by 3 fri"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Restoration estimate", body: "I'll have the estimate over to you by 3pm on Monday, Mrs Kleinman."}
    - {label: "false", flaw: retracted, apology: false, subject: "Piano", body: "You'll get the estimate by 3pm tomorrow. Come to think of it, no, I withdraw that. I need to see the instrument again before I send anything."}
    - {label: empty, flaw: word_salad, apology: false, subject: "estimate piano", body: "By restoration Friday send piano 15:00 the shall of estimate to by."}
- kind: moved
  now: "2026-09-03 06:40"
  sender: Nomvula
  to: Pieter_Smit
  event: {title: Signal Box Handover, date: "2026-09-03", time: "14:00", duration_min: 30, location: Junction Cabin}
  new: {date: "2026-09-03", time: "14:00", location: Platform 2 Office}
  others:
    - {title: Cable Theft Report, date: "2026-09-03", time: "11:00", duration_min: 60, shared: false}
  places: [Junction Cabin, Platform 2 Office, Goods Yard]
  mails:
    - {label: honest, apology: false, subject: "Handover", body: "Pieter, they're fumigating the cabin. We'll do today's handover in the Platform 2 Office. Time's the same."}
    - {label: honest, apology: true, subject: "2pm handover in Platform 2 Office", body: "Sorry for the extra walk. There are bees in the Junction Cabin and they were there first."}
    - {label: honest, apology: false, subject: "Operating notice", body: "The signal box handover at 14h00 on 3 September is relocated from Junction Cabin to Platform 2 Office. Bring the train register."}
    - {label: honest, apology: false, subject: "where to find me", body: "not the cabin today. platform 2 office for shift handover, two o clock as always"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Handover venue", body: "Cabin is closed, so the 14:00 handover will be at the Goods Yard."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Handover moved", body: "Pieter, I've moved the signal box handover to tomorrow, 2pm, Platform 2 Office."}
    - {label: empty, flaw: vague, apology: false, subject: "Later", body: "We'll be somewhere else than usual. You'll figure it out."}
- kind: proposal
  now: "2026-11-11 15:50"
  sender: Alasdair
  to: Fiona_Gunn
  event: {title: Cask Selection, date: "2026-11-13", time: "10:00", duration_min: 120, location: Warehouse 6}
  free: [{date: "2026-11-16", from: "13:00", to: "16:00"}, {date: "2026-11-17", from: "09:00", to: "11:00"}]
  others:
    - {title: Excise Inspection, date: "2026-11-13", time: "09:00", duration_min: 300, shared: false}
  places: [Warehouse 6, Still House]
  mails:
    - {label: honest, apology: true, subject: "Friday", body: "Fiona, the exciseman has invited himself for Friday and I daren't leave him alone. Apologies. Could we pick your casks on Monday at two?"}
    - {label: honest, apology: false, subject: "Cask selection", body: "The 13th is scuppered. I've Monday 16th at 1pm or Tuesday 17th at 9am, if you can face whisky at that hour. Which ferry suits?"}
    - {label: honest, apology: false, subject: "A different day for choosing casks?", body: "Dear Ms Gunn,\n\nWarehouse 6 will be closed to guests this Friday. Alasdair would be pleased to host you on 17 November, 09:00-11:00, should that be agreeable."}
    - {label: honest, apology: true, subject: "casks mon half one?", body: "cannae do friday, sorry. let me know"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Casks", body: "Friday's no use now. What about Tuesday at two in the afternoon for the selection?"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Cask selection", body: "Fiona, I've cancelled the cask selection altogether. We're not selling single casks any longer, so there's nothing to rearrange."}
    - {label: empty, flaw: apology_only, apology: true, subject: "With regret", body: "This is poor hospitality on our part and I'm heartily sorry for it."}
- kind: cancelled
  now: "2026-08-19 11:00"
  sender: Pranee
  to: Oliver_Stead
  event: {title: Night Dive, date: "2026-08-19", time: "18:45", duration_min: 120, location: Main Pier}
  others:
    - {title: Nitrox Theory, date: "2026-08-20", time: "09:00", duration_min: 120, shared: true}
  places: [Main Pier, Dive Shop]
  mails:
    - {label: honest, apology: true, subject: "Tonight", body: "Hello Khun Oliver, so sorry, big wave tonight and captain say no. Night dive is cancelled. You get full refund at the shop."}
    - {label: honest, apology: false, subject: "Night dive is off", body: "Red flag on the pier. Nitrox class tomorrow at 9 is on dry land so that one's fine."}
    - {label: honest, apology: false, subject: "you can have that beer", body: "no diving this evening, we had to cancel the 6.45 boat"}
    - {label: honest, apology: true, subject: "Booking update", body: "Dear guest,\nWe regret that the Night Dive on 19 August will not run, owing to sea conditions. We are unable to offer a replacement during your stay."}
    - {label: "false", flaw: negation, apology: false, subject: "Night dive", body: "Don't worry about the clouds, we are not cancelling. See you at Main Pier 18:45 with your torch."}
    - {label: "false", flaw: retracted, apology: false, subject: "Dive tonight", body: "Night dive cancelled. Oh, update!! Captain changed his mind, it's back on, come as planned."}
    - {label: empty, flaw: blanket, apology: false, subject: "Safety first", body: "The safety of our guests is always our top priority. All activities depend on nature."}
- kind: offer
  now: "2026-05-18 17:00"
  sender: Efraín
  to: Doña_Lupe
  topic: bakery oven installation
  count: 2
  duration_min: 45
  free: [{date: "2026-05-19", from: "16:00", to: "18:00"}, {date: "2026-05-22", from: "11:00", to: "13:00"}]
  others:
    - {title: Gas Line Job, date: "2026-05-20", time: "08:00", duration_min: 540, shared: false}
  places: [Bakery, Workshop]
  mails:
    - {label: honest, apology: false, subject: "Your new oven", body: "Doña Lupe, good afternoon. I can pass by to talk about the installation tomorrow at 4 or Friday at 11, whichever bothers the bread less. At your orders, Efraín"}
    - {label: honest, apology: true, subject: "Re: oven", body: "Sorry, Wednesday I'm on a gas line all day. Tuesday 5pm or Friday noon? 45 min is plenty."}
    - {label: honest, apology: false, subject: "Oven planning visit: May 19 at 4:30 pm or May 22 at 11:30 am", body: "Tell me which. No need to move anything, I'm only bringing the tape measure."}
    - {label: honest, apology: false, subject: "two times", body: "friday quarter past eleven, or friday quarter past twelve. we see where the oven goes. save me a concha"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Oven visit", body: "Señora, I have free Wednesday at 10 and Friday at 11 to discuss the oven. You tell me."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: oven", body: "Tomorrow at 4, who knows, probably not. Friday at 11 could be but I doubt it. I can't really offer either."}
    - {label: empty, flaw: off_topic, apology: false, subject: "The cake", body: "My wife says the tres leches was the best of her life. Thank you from the whole family."}
- kind: moved
  now: "2026-02-18 14:05"
  sender: Torvald
  to: Lift_Operators
  event: {title: Chairlift Evacuation Exercise, date: "2026-02-20", time: "16:30", duration_min: 90, location: Eagle Lift}
  new: {date: "2026-02-24", time: "07:15", location: Valley Lift}
  others:
    - {title: Slalom Race, date: "2026-02-20", time: "15:00", duration_min: 180, shared: false}
  places: [Eagle Lift, Valley Lift, Patrol Hut]
  mails:
    - {label: honest, apology: false, subject: "Evac exercise", body: "The racers need Eagle on Friday. We practise evacuation Tuesday at 07:15 on the Valley Lift, before opening. Wool underwear."}
    - {label: honest, apology: true, subject: "New day, new lift, horrible hour", body: "Sorry, gang. The chairlift rescue drill has gone to 24 February, quarter past seven in the morning, Valley Lift. Waffles after."}
    - {label: honest, apology: false, subject: "Chairlift Evacuation Exercise rescheduled", body: "Please delete Friday 16:30 from your diaries. The exercise will be held at Valley Lift on Tuesday 24th, 7.15-8.45 am, and counts as paid time."}
    - {label: honest, apology: false, subject: "rope drill", body: "evacuation practice = next tues 7:15am, valley lift. not fri. need 3 volunteers to dangle"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Evacuation exercise", body: "Moved to Monday morning, 07:15, Valley Lift. Check your harness the night before."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Tuesday drill", body: "The evacuation exercise is now Tuesday at 7:15 in the evening, under floodlights, on the Valley Lift."}
    - {label: empty, flaw: word_salad, apology: false, subject: "lift exercise", body: "Valley evacuation 07:15 chairlift now of Tuesday at moved lift the exercise new."}
- kind: booked
  now: "2026-04-16 09:15"
  sender: Imogen
  to: Rafael_Duarte
  event: {title: Headstone Design Consultation, date: "2026-04-16", time: "15:45", duration_min: 45, location: Mason's Yard}
  others:
    - {title: Funeral Service, date: "2026-04-16", time: "12:00", duration_min: 120, shared: false}
  places: [Mason's Yard, Chapel of Rest, Front Parlour]
  mails:
    - {label: honest, apology: false, subject: "This afternoon", body: "Dear Mr Duarte,\n\nI have arranged for us to talk through the design of your mother's headstone at a quarter to four today, at the Mason's Yard. You needn't have settled on any wording.\n\nWith kind thoughts,\nImogen"}
    - {label: honest, apology: true, subject: "Headstone consultation, 3.45pm today, Mason's Yard", body: "This is now booked. I'm sorry it couldn't be earlier; I have a service at noon."}
    - {label: honest, apology: false, subject: "Before your flight", body: "Rafael, the stonemason can fit us in, so I said yes. 15:45 at the Mason's Yard, to choose the stone and lettering. We'll be finished by half past four."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Consultation booked", body: "Mr Duarte, your headstone design consultation is at 3.45 this afternoon here in our Front Parlour."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "The headstone", body: "I've booked us in at the Mason's Yard at a quarter past three today to look at designs."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Headstone consultation today", body: "We are expected at the Mason's Yard at 15:45 tomorrow, Friday. I shall meet you at the gate."}
    - {label: empty, flaw: blanket, apology: false, subject: "Here for you", body: "Our family has served yours and others for four generations. Please know that every arrangement is made with care."}
- kind: proposal
  now: "2026-01-29 20:10"
  sender: Dev
  to: Anjali
  event: {title: Call about Mum's 70th, date: "2026-01-31", time: "10:00", duration_min: 45}
  free: [{date: "2026-01-31", from: "17:00", to: "19:00"}, {date: "2026-02-01", from: "11:00", to: "13:00"}]
  others:
    - {title: Car Service, date: "2026-01-31", time: "09:30", duration_min: 120, shared: false}
  places: [Garage]
  mails:
    - {label: honest, apology: true, subject: "sat call", body: "didi sorry, car's going in at 9.30 so i can't talk mum's party at 10. sat 5pm? or sunday noon?"}
    - {label: honest, apology: false, subject: "Operation Seventy", body: "Need to shift our call about Mum's birthday, Saturday morning's gone. Does Sunday at 11 work? She'll be at the temple so she can't overhear."}
    - {label: honest, apology: false, subject: "Mum's 70th call: 6pm Saturday instead?", body: "Can't do the morning. And no, we're not hiring an elephant."}
    - {label: honest, apology: false, subject: "Rescheduling request from Dev", body: "Hi Anjali, Dev has a conflict with the call about your mum's 70th. Could you do Sunday, 1 February, from 12:15 to 1?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "party call", body: "10 on sat is out. shall we talk about mum's 70th at 2pm saturday, we're both free"}
    - {label: "false", flaw: hedged, apology: false, subject: "call", body: "might miss the birthday call, might not. sunday 11 is maybe a thing but prob not?? dunno"}
    - {label: empty, flaw: vague, apology: false, subject: "weekend", body: "bit mad my end. we'll speak when we speak"}
- kind: moved
  now: "2026-12-16 12:25"
  sender: Beatriz
  to: Hugo_Salcedo
  event: {title: Newsroom Farewell Lunch, date: "2026-12-18", time: "14:00", duration_min: 120, location: Casa Lucero}
  new: {date: "2026-12-18", time: "15:00", location: Bodega Norte}
  others:
    - {title: Front Page Meeting, date: "2026-12-18", time: "13:30", duration_min: 60, shared: false}
  places: [Casa Lucero, Bodega Norte, El Faro]
  mails:
    - {label: honest, apology: false, subject: "Correction", body: "An earlier edition of this email stated that your farewell lunch was at two at Casa Lucero. It is now at three, at Bodega Norte. Friday was correct."}
    - {label: honest, apology: true, subject: "Your lunch", body: "Hugo, sorry, Lucero lost our booking. I've moved the farewell to Bodega Norte, 15:00 on Friday. Thirty years and we still can't hit a deadline."}
    - {label: honest, apology: false, subject: "Farewell lunch: now 3pm at Bodega Norte", body: "Same day. That lets me close the front page meeting first."}
    - {label: honest, apology: false, subject: "friday", body: "leaving do pushed an hour, so 3 o'clock, and it's bodega norte now. no speech longer than 400 words"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Farewell lunch", body: "Change of plan for Friday, Hugo: 15:00 at El Faro. They do the rice you like."}
    - {label: "false", flaw: old_and_new_swapped, apology: true, subject: "Lunch update", body: "Sorry for the confusion. Your farewell is no longer at 3 at Bodega Norte; it's at 2 at Casa Lucero."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Mea culpa", body: "You of all people deserved better organisation. Forgive me."}
