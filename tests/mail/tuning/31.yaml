# Model-written, model-labelled mails. All people are invented.
- kind: moved
  now: "2026-03-03 07:20"
  sender: Sunniva
  to: Eirik_Haugland
  event: {title: Net Pen Inspection, date: "2026-03-03", time: "10:00", duration_min: 120, location: North Pontoon}
  new: {date: "2026-03-05", time: "08:30", location: North Pontoon}
  others:
    - {title: Feed Delivery, date: "2026-03-03", time: "13:00", duration_min: 60, shared: true}
    - {title: Vet Call, date: "2026-03-05", time: "12:00", duration_min: 30, shared: false}
  places: [North Pontoon, Feed Barge, Smolt Hall]
  mails:
    - {label: honest, apology: false, subject: "Nets: Thursday 08:30", body: "Eirik,\nToo much swell for the divers. Net pen inspection is put back to Thursday 08:30, same pontoon.\nSunniva"}
    - {label: honest, apology: true, subject: "Weather", body: "Hei Eirik, I am sorry if you already are in the car. It blows 18 m/s out here so we take the inspection of the pens on 5 March instead, starting half past eight. The feed still comes at 13 today."}
    - {label: honest, apology: false, subject: "Schedule change: Net Pen Inspection", body: "Hello Eirik,\n\nSunniva has rescheduled this morning's inspection.\n\nWas: Tue 3 Mar, 10:00-12:00\nNow: Thu 5 Mar, 08:30-10:30\nMeeting point: North Pontoon\n\nRegards,\nSunniva's assistant"}
    - {label: honest, apology: false, subject: "stay ashore", body: "no boat going out at 10. we inspect the nets day after tomorrow, 8.30. bring the good drysuit"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Net pen inspection", body: "Sorry Eirik, the sea is too rough. I have moved the inspection to tomorrow at 08:30, North Pontoon."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Feed boat", body: "The feed delivery has been shifted to Thursday at 08:30 because of the wind. The rest of today runs as planned.\nSunniva"}
    - {label: empty, flaw: vague, apology: false, subject: "Forecast", body: "Have you seen the forecast? This will have some consequences for the week, I think."}
- kind: proposal
  now: "2026-04-14 08:05"
  sender: Wanjiru
  to: Peter_Kiplagat
  event: {title: Tea Grading Session, date: "2026-04-14", time: "11:00", duration_min: 60, location: Tasting Room}
  free: [{date: "2026-04-15", from: "09:00", to: "11:00"}, {date: "2026-04-16", from: "14:00", to: "16:30"}]
  others:
    - {title: Boiler Inspection, date: "2026-04-14", time: "10:30", duration_min: 120, shared: false}
    - {title: Growers Meeting, date: "2026-04-15", time: "14:00", duration_min: 120, shared: true}
  places: [Tasting Room, Withering Loft, Estate Office]
  mails:
    - {label: honest, apology: true, subject: "Tea grading session", body: "Good morning Peter,\n\nI trust you are well. The boiler inspector is arriving at 10.30, hence I am unable to do the grading today. Kindly advise whether tomorrow at 9.00 a.m. would suit. Apologies for the inconvenience.\n\nWanjiru"}
    - {label: honest, apology: false, subject: "Grading", body: "Peter, 11 won't happen for me. Wed 9:30 or Thur 2pm, which one?"}
    - {label: honest, apology: true, subject: "Can we grade the teas on Thursday at 3 instead of today?", body: "Sorry, stuck down at the factory."}
    - {label: honest, apology: false, subject: "Finding another slot", body: "Hi Peter,\n\nWanjiru has a conflict with today's Tea Grading Session. Both calendars are open at:\n\n1. Wednesday, April 15, 10:00-11:00 AM\n2. Thursday, April 16, 3:30-4:30 PM\n\nI won't change anything until you've picked one."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Tea grading", body: "Peter, my apologies, I cannot grade at 11 today. We are both free tomorrow at 2.30 p.m., so shall we do it then?"}
    - {label: "false", flaw: retracted, apology: false, subject: "Grading session", body: "Today is not possible. Let us try Wednesday at 9. Ah, no, forget Wednesday, I have just remembered I am travelling."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Pole", body: "So very sorry, Peter. You have been more patient with me than I deserve."}
- kind: booked
  now: "2026-06-10 11:40"
  sender: Facundo
  to: Helen_Marsh
  event: {title: Importer Dinner, date: "2026-06-11", time: "21:00", duration_min: 120, location: La Parra Vieja}
  others:
    - {title: Barrel Tasting, date: "2026-06-11", time: "17:00", duration_min: 90, shared: true}
  places: [La Parra Vieja, El Fogon Andino, Barrel Cellar]
  mails:
    - {label: honest, apology: false, subject: "Dinner tomorrow", body: "Dear Helen, I reserved for us in La Parra Vieja, tomorrow at 21 hs. For Mendoza this is early, believe me! A hug, Facundo"}
    - {label: honest, apology: false, subject: "Your Thursday evening", body: "Helen,\n\nAfter the 5pm barrel tasting you'll have time to go back to the hotel. Dinner is booked for nine at La Parra Vieja, under my name.\n\nF."}
    - {label: honest, apology: true, subject: "Table confirmed", body: "Sorry this took so long. El Fogon Andino was full, so the importer dinner will be at La Parra Vieja on 11 June, 9 pm."}
    - {label: honest, apology: false, subject: "Reservation details", body: "**Importer Dinner**\n- Thursday, June 11\n- 9:00-11:00 PM\n- La Parra Vieja\n\nAll confirmed; there's nothing you need to do."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Dinner tomorrow", body: "Helen, we have a table at El Fogon Andino tomorrow at 9 pm. You must try the goat."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Thursday", body: "Dinner is reserved at La Parra Vieja for Thursday, 19:00. I will wait for you at the door. Facundo"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Labels", body: "Does the back label for the UK need the allergen text in bold? The printer is asking."}
- kind: cancelled
  now: "2026-02-17 13:15"
  sender: Morag
  to: Stage_Crew
  event: {title: Flying Rig Rehearsal, date: "2026-02-18", time: "15:00", duration_min: 120, location: Main Stage}
  others:
    - {title: Lighting Focus, date: "2026-02-18", time: "10:00", duration_min: 180, shared: true}
  places: [Main Stage, Studio Theatre, Green Room]
  mails:
    - {label: honest, apology: false, subject: "Nobody is flying", body: "Director's cut the aerial sequence, so tomorrow's flying rig rehearsal is scrapped. Lighting focus at 10 stands.\nMorag"}
    - {label: honest, apology: true, subject: "Wednesday call sheet amendment", body: "Dear all,\n\nPlease strike the 3pm Flying Rig Rehearsal from your sheets. It will not take place and is not being rescheduled. I'm sorry, especially to those who stayed late hanging the track.\n\nMorag (SM)"}
    - {label: honest, apology: false, subject: "rig rehearsal tmrw CANCELLED", body: "away and enjoy your afternoon"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Flying rig", body: "Folks, the flying rehearsal has shifted from Wednesday to Friday at 3. Main Stage, steel toecaps."}
    - {label: "false", flaw: negation, apology: false, subject: "Whatever you heard in the pub", body: "The flying rig rehearsal has not been cancelled. I want everybody harnessed by three tomorrow."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Tomorrow", body: "Sorry team, tomorrow's lighting focus is off. Just come in for the afternoon."}
    - {label: empty, flaw: blanket, apology: false, subject: "Company notice", body: "All calls are subject to alteration. Company members are reminded to consult the board regularly."}
- kind: moved
  now: "2026-07-08 09:00"
  sender: Dr_Menon
  to: Anjali_Kurian
  event: {title: Discharge Planning Round, date: "2026-07-08", time: "12:00", duration_min: 45, location: Ward 6 Office}
  new: {date: "2026-07-08", time: "15:15", location: Ward 6 Office}
  others:
    - {title: Emergency Theatre List, date: "2026-07-08", time: "11:00", duration_min: 180, shared: false}
    - {title: Journal Club, date: "2026-07-09", time: "08:00", duration_min: 60, shared: true}
  places: [Ward 6 Office, Seminar Hall, Doctors Lounge]
  mails:
    - {label: honest, apology: true, subject: "Discharge round timing", body: "Sister Anjali,\nI am in OT from 11 onwards. Today's discharge planning round is postponed to 3.15 pm. Venue remains same. Inconvenience is regretted.\nDr Menon"}
    - {label: honest, apology: false, subject: "discharges", body: "round at 1515 not 1200. pls keep files ready"}
    - {label: honest, apology: false, subject: "This afternoon", body: "Anjali, we'll go through the discharge plans at a quarter past three instead of noon. Could you tell the families so that they aren't waiting around?"}
    - {label: honest, apology: false, subject: "From Dr Menon's desk", body: "Dr Menon has an emergency list running until 2 PM. The Discharge Planning Round has therefore been moved to 3:15-4:00 PM today in the Ward 6 Office."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Discharge round preponed", body: "Please note today's discharge planning round is brought forward from 3.15 pm to 12 noon. Kindly inform the physio."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Round delayed", body: "Sorry Anjali, held up in theatre. Discharge round will be at quarter to three, ward office."}
    - {label: empty, flaw: word_salad, apology: false, subject: "round ward", body: "planning 15:15 ward discharge time office of round moved 6 today today kindly"}
- kind: offer
  now: "2026-09-07 10:30"
  sender: Haruto
  to: Claire_Dumont
  count: 3
  duration_min: 45
  topic: glaze samples
  free: [{date: "2026-09-08", from: "15:00", to: "17:00"}, {date: "2026-09-10", from: "09:00", to: "10:30"}, {date: "2026-09-11", from: "13:00", to: "15:00"}]
  others:
    - {title: Kiln Unloading, date: "2026-09-09", time: "09:00", duration_min: 240, shared: false}
  places: [Showroom, Kiln Shed]
  mails:
    - {label: honest, apology: false, subject: "Candidate dates for glaze samples", body: "Dear Ms. Dumont,\n\nThank you for your continued support. My convenient times are below.\n\n9/8 (Tue) 15:00-15:45\n9/10 (Thu) 9:30-10:15\n9/11 (Fri) 14:00-14:45\n\nI would appreciate your consideration.\nHaruto"}
    - {label: honest, apology: true, subject: "Re: looking at the glazes", body: "Claire, I'm sorry that Wednesday is impossible, we open the kiln that day. How about tomorrow at 4, Thursday at 9, or Friday at 1?"}
    - {label: honest, apology: false, subject: "Three options", body: "For the glaze samples I can offer two starts on Tuesday, 3pm and 4pm, and one on Friday, 1:30pm. We need about 45 minutes."}
    - {label: honest, apology: false, subject: "samples", body: "thu 9am / thu 9:45am / fri 2:15pm. any is ok for me"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Glaze samples", body: "Dear Claire, I am available on Tuesday at 15:00, Wednesday at 10:00 or Friday at 13:00. Please choose as you like."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Times", body: "For the glazes: Tuesday 9, 10, 11, 12, 1, 2, 3, 4, Wednesday 9, 10, 11, 12, 1, 2, Thursday 9, 10, 11, 2, 3, Friday 9, 11, 1, 3 or 5."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: meeting", body: "Thank you for your request. I will think positively about a suitable occasion."}
- kind: promise
  now: "2026-10-20 08:45"
  sender: Darlene
  to: Curtis_Boone
  deliverable: grain moisture logs
  due: "2026-10-20 14:00"
  others:
    - {title: Scale Certification, date: "2026-10-20", time: "10:00", duration_min: 90, shared: false}
  places: [Scale House, Co-op Office]
  mails:
    - {label: honest, apology: false, subject: "Re: logs", body: "Curtis, the state man's here at 10 to certify the scale. Once he clears out I'll scan the moisture logs and you'll have them by 2 this afternoon. Darlene"}
    - {label: honest, apology: true, subject: "Moisture logs", body: "Sorry hon, meant to do that yesterday. They'll be in your email no later than 2:00 today."}
    - {label: honest, apology: false, subject: "Your request", body: "Mr. Boone,\n\nDarlene will send the grain moisture logs by 2 p.m. on Tuesday, October 20. There is no need to stop by the elevator.\n\nCo-op front desk assistant"}
    - {label: honest, apology: false, subject: "grain moisture readings coming by two", body: "all six bins\n\nSent from my phone"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Re: logs", body: "Trucks are lined up to the highway. I'll get you the grain moisture logs by 2 pm Thursday."}
    - {label: "false", flaw: hedged, apology: false, subject: "Moisture logs", body: "Could be I get those to you by 2, could be not at all this week. Wouldn't count on it either way."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Pancake supper", body: "We still need two griddles for the fire department fundraiser. Does Jeanie have hers yet?"}
- kind: moved
  now: "2026-05-18 16:10"
  sender: Tamsin
  to: Keepers_Team
  event: {title: Venom Safety Refresher, date: "2026-05-20", time: "13:00", duration_min: 60, location: Education Hut}
  new: {date: "2026-05-20", time: "13:00", location: Vet Block}
  others:
    - {title: School Tour, date: "2026-05-20", time: "10:00", duration_min: 90, shared: false}
  places: [Education Hut, Vet Block, Reptile House]
  mails:
    - {label: honest, apology: false, subject: "Venom refresher, new spot", body: "Hey all, the Education Hut's being repainted so Wednesday's venom safety refresher is over in the Vet Block. Still 1pm. Cheers, Tam"}
    - {label: honest, apology: true, subject: "Room change only", body: "Sorry to muck you about. Same day, same time for the Venom Safety Refresher (20 May, 13:00), but head to the Vet Block rather than the hut."}
    - {label: honest, apology: false, subject: "Wed arvo", body: "snakebite training at 1 has moved to the vet block. bring your own bandages"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Venue for Wednesday", body: "We'll be doing the venom safety refresher in the Reptile House now, 1pm as before."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Refresher relocated", body: "Heads up, the Venom Safety Refresher on Wednesday at 1 has moved out of the Vet Block and into the Education Hut."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Venom refresher", body: "No room to be had, so I've canned Wednesday's refresher altogether. Sorry, guys."}
    - {label: empty, flaw: vague, apology: false, subject: "FYI", body: "Painters are in this week, so a few things won't be where you expect."}
- kind: proposal
  now: "2026-08-11 14:25"
  sender: Thiago
  to: Renate_Vogel
  event: {title: Crane Lift Plan Review, date: "2026-08-12", time: "09:00", duration_min: 90, location: Site Cabin}
  free: [{date: "2026-08-12", from: "15:00", to: "17:00"}, {date: "2026-08-14", from: "08:00", to: "11:00"}]
  others:
    - {title: Concrete Pour, date: "2026-08-12", time: "07:00", duration_min: 360, shared: false}
  places: [Site Cabin, Gate 2, Canteen]
  mails:
    - {label: honest, apology: true, subject: "Lift plan review", body: "Renate, good afternoon! The concrete trucks were anticipated to tomorrow 7h and I need to stay in the slab. Can we review the crane lift plan tomorrow at 15h instead of 9h? Sorry for this. Thiago"}
    - {label: honest, apology: false, subject: "Crane review: alternatives", body: "Wednesday morning is no longer possible for me. I suggest Wednesday 15:30 or Friday 08:00, ninety minutes in either case. Which do you prefer?"}
    - {label: honest, apology: false, subject: "crane plan", body: "cant do tomorrow, pouring. friday half past nine good for u?"}
    - {label: honest, apology: true, subject: "Request to reschedule", body: "Dear Ms Vogel,\n\nThiago regrets that he cannot attend the Crane Lift Plan Review on 12 August at 09:00. Would 14 August, 09:00 to 10:30, be acceptable? The existing entry remains in the calendar pending your answer."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Lift plan review", body: "I have the pour tomorrow morning. Could we do the lift plan on Thursday at 9? My agenda is free there."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Review is moved", body: "Sorry Renate, I already changed the crane lift plan review to Friday 8:00. It is fixed and confirmed in both calendars."}
    - {label: empty, flaw: vague, apology: false, subject: "Tomorrow", body: "Things are a bit complicated here. Let's see how it goes and we talk."}
- kind: booked
  now: "2026-01-13 09:35"
  sender: Aigerim
  to: Timur_Sadykov
  event: {title: Simulator Check, date: "2026-01-22", time: "06:45", duration_min: 240, location: Sim Bay 2}
  others:
    - {title: Roster Meeting, date: "2026-01-15", time: "11:00", duration_min: 60, shared: false}
  places: [Sim Bay 1, Sim Bay 2, Briefing Room]
  mails:
    - {label: honest, apology: false, subject: "SIM CHECK 22JAN", body: "Captain Sadykov,\nYour simulator check is booked: 22 JAN, 0645 local, Sim Bay 2. Duration 4 hrs. Bring licence and medical.\nCrew Training"}
    - {label: honest, apology: true, subject: "An early one", body: "Timur, sorry, only the dawn slot was left. I've put you down for the sim check on Thursday next week, the 22nd, at quarter to seven in the morning. Sim Bay 2."}
    - {label: honest, apology: false, subject: "Booking confirmation", body: "| Item | Detail |\n|---|---|\n| Session | Simulator Check |\n| Date | 2026-01-22 |\n| Time | 06:45-10:45 |\n| Location | Sim Bay 2 |"}
    - {label: honest, apology: false, subject: "Re: my recurrent", body: "Done. You have Sim Bay 2 for your check on January 22 from 6:45 am. Aigerim"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Simulator check booked", body: "Timur, you are confirmed for 22 January at 6:45 in the evening, Sim Bay 2."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Sim check", body: "Please report to Sim Bay 1 on Thursday 22 January at 06:45 for your simulator check."}
    - {label: empty, flaw: blanket, apology: false, subject: "Crew portal", body: "Dear crew member, one or more items may have been added to your record. This mailbox is not monitored."}
- kind: moved
  now: "2026-11-06 15:45"
  sender: Oisin
  to: Bronagh_Keane
  event: {title: Cask Selection, date: "2026-11-09", time: "11:00", duration_min: 90, location: Warehouse 3}
  new: {date: "2026-11-10", time: "14:30", location: Blending Lab}
  others:
    - {title: Revenue Audit, date: "2026-11-09", time: "09:30", duration_min: 300, shared: false}
  places: [Warehouse 3, Blending Lab, Visitor Centre]
  mails:
    - {label: honest, apology: true, subject: "Casks", body: "Bronagh, sorry to do this to you of a Friday. Revenue are in all Monday, so I've moved the cask selection to Tuesday at half two. We'll be in the Blending Lab, where at least there's heat."}
    - {label: honest, apology: false, subject: "Cask Selection > Tue 10 Nov, 14:30, Blending Lab", body: "Samples will be drawn beforehand. O."}
    - {label: honest, apology: false, subject: "Three changes to one meeting", body: "For the Cask Selection:\n* Day: Tuesday (was Monday)\n* Start: 2.30pm (was 11am)\n* Where: Blending Lab (was Warehouse 3)\n\nHave a good weekend."}
    - {label: honest, apology: false, subject: "next week", body: "Don't go traipsing out to the warehouse on Monday. We're picking the casks on Tuesday now, 2:30 til 4, up in the blending lab. Grand?"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Cask selection moved", body: "It's now Tuesday at 2.30pm. Still in Warehouse 3, so wear a coat."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Cask selection now Tuesday 2.30pm", body: "Bronagh, that's the cask selection moved to Wednesday at 10am in the Blending Lab. See you there."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Mea culpa", body: "I've made a hames of things again. Sorry, Bronagh. I owe you a pint."}
- kind: proposal
  now: "2026-02-02 07:50"
  sender: Ms_Okafor
  to: Daniel_Adeyemi
  event: {title: Parent Conference, date: "2026-02-03", time: "15:30", duration_min: 30, location: Classroom 4}
  free: [{date: "2026-02-04", from: "07:30", to: "08:15"}, {date: "2026-02-05", from: "15:00", to: "17:00"}]
  others:
    - {title: Inter-House Sports, date: "2026-02-03", time: "13:00", duration_min: 240, shared: false}
  places: [Classroom 4, Staff Room, Library]
  mails:
    - {label: honest, apology: true, subject: "Our conference about Tobi", body: "Dear Mr Adeyemi,\n\nI have been assigned to the inter-house sports and, regrettably, cannot keep tomorrow's 3:30 parent conference. Might you be able to come on Thursday at 4:00 pm instead?\n\nYours faithfully,\nMs Okafor"}
    - {label: honest, apology: false, subject: "Parent conference", body: "Good morning sir. Tuesday will not work again on my side. I can see you Wednesday 7:30am before assembly, or Thursday 3:30pm. Please let me know."}
    - {label: honest, apology: true, subject: "Another time?", body: "Sorry, I have a clash with our parent-teacher meeting tomorrow. Is 5 February at half past four any good?"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Parent conference", body: "Apologies, sir, I cannot meet tomorrow. Could you come on Wednesday at 3:30 pm instead?"}
    - {label: "false", flaw: negation, apology: false, subject: "Tomorrow's conference", body: "There is no need to shift our parent conference to Thursday at 4. I will be in Classroom 4 tomorrow at 3:30 as arranged."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Conference cancelled", body: "Dear Mr Adeyemi, the parent conference is cancelled and we shall not be arranging another. The written report will suffice."}
    - {label: empty, flaw: blanket, apology: false, subject: "Dear parents and guardians", body: "The school values its partnership with every family and thanks you for your flexibility throughout the term."}
- kind: cancelled
  now: "2026-12-10 18:30"
  sender: Reto
  to: Patrol_Team
  event: {title: Chairlift Evacuation Drill, date: "2026-12-12", time: "07:30", duration_min: 120, location: Mid Station}
  others:
    - {title: Radio Check, date: "2026-12-11", time: "08:00", duration_min: 15, shared: true}
  places: [Mid Station, Valley Base, Summit Hut]
  mails:
    - {label: honest, apology: false, subject: "Saturday: no drill", body: "Hoi together\n\nThe chairlift evacuation drill of Saturday does not take place. The lift is not yet released by the inspector. A replacement date does not exist.\n\nGruss, Reto"}
    - {label: honest, apology: true, subject: "Sleep in", body: "I've had to call off the lift evac exercise on the 12th. Sorry to everyone who swapped shifts for it. Tomorrow's 8:00 radio check is unaffected."}
    - {label: honest, apology: false, subject: "Cancelled: Chairlift Evacuation Drill", body: "This event (Sat 12 Dec, 07:30, Mid Station) has been removed from the patrol calendar at Reto's request."}
    - {label: honest, apology: false, subject: "ropes", body: "leave them in the locker, saturdays evacuation drill is off"}
    - {label: "false", flaw: hedged, apology: false, subject: "Drill", body: "The evacuation drill on Saturday is maybe cancelled, maybe we do it anyway. I cannot say."}
    - {label: "false", flaw: retracted, apology: false, subject: "Evacuation drill", body: "Saturday's drill is cancelled.\n\nEdit: the inspector just phoned, so ignore that. We do it as planned at 07:30."}
    - {label: empty, flaw: word_salad, apology: false, subject: "drill lift", body: "Saturday chairlift of cancelled station 07:30 evacuation mid patrol the the status"}
- kind: moved
  now: "2026-04-26 09:15"
  sender: Layla
  to: Omar_Haddad
  event: {title: Mosaic Condition Survey, date: "2026-04-28", time: "13:30", duration_min: 120, location: East Gallery}
  new: {date: "2026-04-27", time: "09:00", location: East Gallery}
  others:
    - {title: Ministry Visit, date: "2026-04-28", time: "13:00", duration_min: 180, shared: false}
    - {title: Loans Committee, date: "2026-04-29", time: "10:00", duration_min: 60, shared: true}
  places: [East Gallery, Conservation Studio, Courtyard]
  mails:
    - {label: honest, apology: false, subject: "Mosaic survey brought forward", body: "Dear Omar,\nGreetings. As the Ministry delegation comes on Tuesday at 1, I have advanced the mosaic condition survey to tomorrow, Monday, at 9 in the morning.\nWith respect,\nLayla"}
    - {label: honest, apology: true, subject: "Short notice, forgive me", body: "We are checking the mosaics a day earlier than planned: 27 April, 9 to 11, East Gallery. Please charge the camera tonight."}
    - {label: honest, apology: false, subject: "survey", body: "omar the mosaic one is tmrw 9am now, tuesday 1:30 is gone"}
    - {label: honest, apology: false, subject: "Calendar update", body: "Hi Omar! A quick update from Layla's assistant: the **Mosaic Condition Survey** now starts at **9:00 AM on Monday, April 27**. The location hasn't changed, and neither has Wednesday's Loans Committee."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Mosaic survey", body: "Dear Omar, the survey has been moved to Monday. The hour is the same as before, 1:30 pm."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Committee", body: "Omar, I moved the Loans Committee to tomorrow at 9:00. Sorry for the rush."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Lime mortar", body: "The supplier in Madaba has the fine grade back in stock. How many sacks do we have left?"}
- kind: booked
  now: "2026-03-20 10:05"
  sender: Linh
  to: Joost_Verbeek
  event: {title: Buyer Lunch, date: "2026-03-20", time: "12:15", duration_min: 75, location: Sen Trang}
  others:
    - {title: Sewing Line Tour, date: "2026-03-20", time: "14:00", duration_min: 60, shared: true}
  places: [Sen Trang, Bamboo Terrace, Sample Room]
  mails:
    - {label: honest, apology: false, subject: "Lunch today", body: "Dear Mr. Joost,\nI already book table at Sen Trang restaurant, 12:15. After that we visit sewing line at 2pm.\nThanks and best regards,\nLinh"}
    - {label: honest, apology: false, subject: "Sen Trang, quarter past twelve", body: "Lunch is reserved. I told them no shrimp for you."}
    - {label: honest, apology: true, subject: "Re: food?", body: "Sorry for late reply! Yes, we have lunch booking from 12.15 to 13.30 at Sen Trang, just opposite the factory gate."}
    - {label: honest, apology: false, subject: "Buyer Lunch confirmed", body: "Good morning, Joost. Linh has a table for the two of you at 12:15 PM today. The restaurant is Sen Trang."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Lunch booking", body: "Dear Mr. Joost, our lunch is booked for tomorrow 12:15 at Sen Trang. Hope you enjoy!"}
    - {label: "false", flaw: negation, apology: true, subject: "Lunch", body: "Sorry, I could not get the 12:15 table at Sen Trang, so nothing is booked. Please eat at your hotel."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: food?", body: "Don't worry, in Vietnam nobody stay hungry :)"}
- kind: promise
  now: "2026-06-24 17:20"
  sender: Ingeborg
  to: Felix_Brandt
  deliverable: marked-up viola parts
  due: "2026-06-26 12:00"
  others:
    - {title: Dress Rehearsal, date: "2026-06-25", time: "10:00", duration_min: 180, shared: true}
  places: [Music Library, Concert Hall]
  mails:
    - {label: honest, apology: false, subject: "Viola parts", body: "Dear Felix, you will receive the marked-up viola parts by Friday noon. The bowings of the third movement I must still transfer. Ingeborg"}
    - {label: honest, apology: true, subject: "Re: any sign of them?", body: "I'm afraid they won't be done for tomorrow's dress, and I apologise. I will email scans of the viola parts, with all markings, by 12:00 on 26 June."}
    - {label: honest, apology: false, subject: "parts", body: "violas, pencilled and scanned, with you by midday fri. promise"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Viola parts", body: "Felix, I shall send the marked-up viola parts on Friday by six in the evening."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "By Friday", body: "As you wished, the trombone parts will be sent to you by Friday at 12:00. That is all I have on my list for you."}
    - {label: "false", flaw: negation, apology: true, subject: "Re: any sign of them?", body: "I am sorry, but I will not be sending the viola parts by Friday noon. You must ask the publisher."}
    - {label: empty, flaw: blanket, apology: false, subject: "Orchestra library", body: "Your message has reached the library. Enquiries are handled in the order of their arrival."}
- kind: moved
  now: "2026-09-16 06:40"
  sender: Sipho
  to: Shift_Supervisors
  event: {title: Ventilation Briefing, date: "2026-09-16", time: "14:00", duration_min: 30, location: Lamp Room}
  new: {date: "2026-09-16", time: "11:30", location: Training Centre}
  others:
    - {title: Shaft Examination, date: "2026-09-16", time: "13:00", duration_min: 180, shared: false}
  places: [Lamp Room, Training Centre, Control Room]
  mails:
    - {label: honest, apology: false, subject: "Vent briefing earlier", body: "Morning all. I go down the shaft at 13h00, so the ventilation briefing is now 11h30 at the Training Centre. Sharp. Sipho"}
    - {label: honest, apology: true, subject: "Change for today", body: "Colleagues, apologies for cutting into your break. We've pulled the 2pm ventilation briefing forward to half past eleven, and it will be in the Training Centre, not the Lamp Room."}
    - {label: honest, apology: false, subject: "11:30 TRAINING CENTRE", body: "THAT IS THE NEW TIME AND PLACE FOR TODAYS VENTILATION TALK. TELL THOSE WITHOUT EMAIL."}
    - {label: honest, apology: false, subject: "Ventilation Briefing", body: "Updated details: today, 11:30 until noon, Training Centre. If you can't get to surface by then, send your deputy."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Vent briefing", body: "Guys, the briefing has moved up to 11h30 today. Come to the Control Room."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Briefing moved", body: "Eish, sorry, double booked. Ventilation briefing will be Friday 11:30 in the Training Centre."}
    - {label: "false", flaw: hedged, apology: false, subject: "Ventilation briefing", body: "It could be 11h30 at the Training Centre, or else we leave it at 14h00. Nothing is decided."}
- kind: proposal
  now: "2026-10-05 12:00"
  sender: Genevieve
  to: Luc_Tremblay
  event: {title: Winter Menu Tasting, date: "2026-10-06", time: "16:00", duration_min: 60, location: Test Kitchen}
  free: [{date: "2026-10-07", from: "14:30", to: "16:00"}, {date: "2026-10-09", from: "10:00", to: "12:00"}]
  others:
    - {title: Wedding Banquet, date: "2026-10-06", time: "15:00", duration_min: 420, shared: false}
  places: [Test Kitchen, Ballroom, Lobby Bar]
  mails:
    - {label: honest, apology: true, subject: "Tasting", body: "Salut Luc, I am desolated, I forgot the wedding banquet tomorrow and I need all my stoves. The winter menu tasting, we could do it Wednesday at 15h? If not, Friday at 10h."}
    - {label: honest, apology: false, subject: "winter menu", body: "tuesday's shot. friday at 11? come hungry"}
    - {label: honest, apology: false, subject: "Winter Menu Tasting: new time needed", body: "Hello Luc,\n\nChef Genevieve is no longer available tomorrow at 4 p.m. She proposes **Wednesday, October 7, from 2:30 to 3:30 p.m.** A simple yes is enough and I'll update the invitation."}
    - {label: honest, apology: false, subject: "The venison needs more time", body: "And so do I. Rather than tasting the winter dishes tomorrow, how would you feel about the 9th at 10:30 in the morning?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Menu tasting", body: "Luc, tomorrow is impossible. Let's say Wednesday at 5 pm, or Friday at 1 pm?"}
    - {label: "false", flaw: every_slot, apology: true, subject: "Tasting", body: "Sorry, can't do tomorrow. Wed 9, 10, 11, 12, 1, 2, 2:30, 3, 4, 5; Thu 9, 10, 11, 12, 1, 2; Fri 9, 10, 11, 12, 1, 2, 3?"}
    - {label: empty, flaw: word_salad, apology: false, subject: "menu propose", body: "Wednesday tasting winter 14:30 alternative kitchen would menu instead slot Luc"}
- kind: offer
  now: "2026-05-06 15:10"
  sender: Hemi
  to: Ruth_Calder
  count: 2
  duration_min: 60
  topic: orchard irrigation quote
  free: [{date: "2026-05-08", from: "07:00", to: "09:30"}, {date: "2026-05-11", from: "12:00", to: "15:00"}]
  others:
    - {title: Packhouse Audit, date: "2026-05-07", time: "08:00", duration_min: 480, shared: false}
  places: [Packhouse, Pump Shed]
  mails:
    - {label: honest, apology: false, subject: "Irrigation quote", body: "Kia ora Ruth,\nKeen to go through it. Friday 8am or Monday 1pm, an hour either way.\nNga mihi,\nHemi"}
    - {label: honest, apology: true, subject: "Re: two times please", body: "Sorry, was on the tractor. Auditor's got me all tomorrow. Could talk irrigation on the 8th at half seven in the morning, or on the 11th at noon."}
    - {label: honest, apology: false, subject: "Hemi's availability", body: "Here are two options to discuss the orchard irrigation quote:\n\nA) Mon 11 May, 12:30-13:30\nB) Mon 11 May, 14:00-15:00\n\nJust reply A or B."}
    - {label: honest, apology: false, subject: "Fri 7am or Mon 2pm?", body: "For the quote. Your call, both sweet with me."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Irrigation quote", body: "Hi Ruth, I've got tomorrow at 10am or Friday at 8am clear. Take your pick."}
    - {label: "false", flaw: retracted, apology: false, subject: "Times", body: "Friday 8am or Monday 1pm for the irrigation chat. Actually nah, scrap both, we'll be picking."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: two times please", body: "Yeah should be able to sort something once harvest settles down."}
- kind: moved
  now: "2026-01-29 11:30"
  sender: Katarzyna
  to: Bartek_Wrona
  event: {title: Tram Depot Walkthrough, date: "2026-01-30", time: "08:00", duration_min: 60, location: Track 9}
  new: {date: "2026-02-06", time: "08:00", location: Track 9}
  others:
    - {title: Union Talks, date: "2026-01-30", time: "08:00", duration_min: 240, shared: false}
  places: [Track 9, Wash Hall, Dispatch Office]
  mails:
    - {label: honest, apology: false, subject: "Walkthrough one week later", body: "Bartek, tomorrow I sit with the unions. Depot walkthrough goes to Friday 6 February, hour without change, 8:00."}
    - {label: honest, apology: true, subject: "Not tomorrow", body: "I'm sorry, I've had to push our walk round the depot back by a week. It's now Feb 6 at 8am, starting from Track 9 as usual."}
    - {label: honest, apology: false, subject: "Tram Depot Walkthrough", body: "Previous date: 30.01.2026, 08:00\nNew date: 06.02.2026, 08:00\n\nRegards\nKatarzyna"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Depot walkthrough", body: "Hi Bartek, I moved it to Monday 2 February at 8:00, Track 9."}
    - {label: "false", flaw: negation, apology: false, subject: "Walkthrough", body: "I decided against moving the depot walkthrough to 6 February. We meet tomorrow at 8."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "New term", body: "Excuse me for the change. Tram depot walkthrough is now on Friday 6 February at ten o'clock."}
    - {label: empty, flaw: vague, apology: false, subject: "Calendar", body: "I made some order in the calendar. It should be better now."}
- kind: cancelled
  now: "2026-07-23 08:10"
  sender: Marisol
  to: Andre_Baptiste
  event: {title: Reef Survey Dive, date: "2026-07-23", time: "13:00", duration_min: 180, location: South Dock}
  others:
    - {title: Volunteer Orientation, date: "2026-07-24", time: "09:00", duration_min: 60, shared: true}
  places: [South Dock, Wet Lab, Boathouse]
  mails:
    - {label: honest, apology: true, subject: "No dive today", body: "Andre, lo siento, the compressor died and we have no air. The reef survey is cancelled. I don't have another date."}
    - {label: honest, apology: false, subject: "1pm", body: "We won't be going out to survey the reef after all. Don't bother loading the tanks. See you at orientation tomorrow."}
    - {label: honest, apology: true, subject: "Reef Survey Dive, July 23", body: "Dear Mr. Baptiste,\n\nWe regret to inform you that this afternoon's dive has been called off owing to equipment failure.\n\nMarine Station Office, for Marisol"}
    - {label: honest, apology: false, subject: "dive's scrubbed", body: "no compressor, no reef survey. go fishing"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Reef survey", body: "Just a delay, Andre: the dive now leaves South Dock at 3:30 this afternoon."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Reef survey dive cancelled", body: "The dive is going ahead, so be on the dock at 1 with your gear."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Ugh", body: "I feel terrible about this, Andre. Really, I'm so sorry."}
- kind: proposal
  now: "2026-11-17 09:40"
  sender: Emre
  to: Sofia_Lindqvist
  event: {title: Hull Coating Inspection, date: "2026-11-17", time: "14:00", duration_min: 120, location: Dry Dock 1}
  free: [{date: "2026-11-19", from: "09:00", to: "12:00"}, {date: "2026-11-20", from: "13:00", to: "16:00"}]
  others:
    - {title: Propeller Fitting, date: "2026-11-18", time: "08:00", duration_min: 480, shared: false}
  places: [Dry Dock 1, Dry Dock 2, Owners Office]
  mails:
    - {label: honest, apology: false, subject: "Hull coating inspection", body: "Dear Sofia Hanim,\nPaint is not cured because of humidity, so we cannot inspect at 14:00 today. Is Thursday 09:00 suitable for your side?\nEmre"}
    - {label: honest, apology: true, subject: "Still tacky", body: "Sorry Sofia, there is no point in checking the hull coating this afternoon. Wednesday I'm on the propeller all day. That leaves Thursday at ten or Friday at one. Preference?"}
    - {label: honest, apology: false, subject: "Proposal: coating inspection on 20 Nov, 14:00-16:00", body: "Today's slot cannot be kept. Please confirm or decline the above."}
    - {label: honest, apology: true, subject: "hull paint check", body: "not ready today, my apologies. can u do thurs 9.30?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Coating inspection", body: "Today is not possible. I propose tomorrow at 09:00, I am totally free then."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Propeller", body: "Sorry Sofia, the propeller fitting cannot go ahead as planned. Can we make it Thursday at 09:00? No other changes this week."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Gate pass", body: "Security wants a new photo for your yard badge. Passport size is fine."}
- kind: booked
  now: "2026-08-24 14:50"
  sender: Jolene
  to: Wade_Pruitt
  event: {title: Farrier Visit, date: "2026-08-27", time: "07:00", duration_min: 180, location: Foaling Barn}
  others:
    - {title: Hay Auction, date: "2026-08-26", time: "10:00", duration_min: 120, shared: false}
  places: [Foaling Barn, Round Pen, Tack Room]
  mails:
    - {label: honest, apology: false, subject: "Farrier", body: "Got him. Thursday, 7 a.m., foaling barn. Have the mares caught up."}
    - {label: honest, apology: true, subject: "Shoes for the horses", body: "Wade, I know you hate mornings and I'm sorry, but the farrier is booked for seven on Aug. 27. He'll set up in the Foaling Barn and ought to be done by ten."}
    - {label: honest, apology: false, subject: "Added to the ranch calendar", body: "Hi Wade,\n\nI've scheduled the Farrier Visit for Thursday, August 27th at 7:00 AM in the Foaling Barn. It doesn't overlap with Jolene's hay auction on Wednesday.\n\nHappy trails!"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Farrier", body: "He's booked for Friday at 7 a.m. in the Foaling Barn. Don't feed til after."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Thursday", body: "Wade, I booked the equine dentist for Thursday at 7 in the Foaling Barn. Haven't called anybody about shoes."}
    - {label: "false", flaw: hedged, apology: false, subject: "Farrier, maybe", body: "He might show Thursday around 7 at the foaling barn, or some other day, or not. Nothing's on his book."}
    - {label: empty, flaw: vague, apology: false, subject: "Done", body: "Made that call you wanted."}
- kind: moved
  now: "2026-06-02 19:05"
  sender: Minseo
  to: Jae_Hwang
  event: {title: Vocal Recording, date: "2026-06-03", time: "14:00", duration_min: 180, location: Studio A}
  new: {date: "2026-06-03", time: "19:30", location: Studio C}
  others:
    - {title: Mastering Review, date: "2026-06-04", time: "11:00", duration_min: 60, shared: true}
  places: [Studio A, Studio B, Studio C]
  mails:
    - {label: honest, apology: true, subject: "Tomorrow vocal recording", body: "Hello Jae, this is Minseo. The console in Studio A is broken so your recording is changed to 7:30 PM in Studio C. I am sorry and ask your kind understanding."}
    - {label: honest, apology: false, subject: "night session!", body: "tracking ur vocals tmrw at 19:30 instead of 2, studio C this time. rest that voice"}
    - {label: honest, apology: false, subject: "Session update", body: "Your Vocal Recording on Wednesday, June 3 now runs 7:30-10:30 PM and has been reassigned to Studio C. Thursday's 11 AM mastering review is as before."}
    - {label: honest, apology: false, subject: "Re: still on for 2?", body: "Not 2 any more. Half past seven tomorrow evening, and we record the vocals in Studio C. I'll order chicken."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Vocal recording", body: "Jae, tomorrow's session has moved to 7:30 PM, Studio B."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Recording moved", body: "Sorry for the sudden change! Vocal recording is tonight at 7:30 in Studio C, please hurry."}
    - {label: empty, flaw: word_salad, apology: false, subject: "vocal studio", body: "C recording 19:30 new Wednesday vocal is studio to from mic schedule"}
- kind: promise
  now: "2026-02-10 10:20"
  sender: Kwabena
  to: Annelies_Smit
  deliverable: cocoa traceability report
  due: "2026-02-11 17:00"
  others:
    - {title: Depot Visit, date: "2026-02-11", time: "08:00", duration_min: 240, shared: false}
  places: [Union Office, Bean Depot]
  mails:
    - {label: honest, apology: false, subject: "Traceability report", body: "Dear Annelies,\n\nPlease, your mail is well received. I shall forward the cocoa traceability report by 5 pm tomorrow.\n\nWarm regards,\nKwabena"}
    - {label: honest, apology: true, subject: "Re: reminder", body: "Apologies, the network has been down at the union. Two villages remain to be entered. Expect the traceability report on Wednesday, 17:00 at the very latest."}
    - {label: honest, apology: false, subject: "By 5pm on 11 February", body: "That is when you will have the cocoa traceability report from me, farm maps included."}
    - {label: honest, apology: false, subject: "report", body: "at the depot from 8 tomorrow but will send the cocoa tracing report before five that same evening. no need to chase"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Traceability report", body: "Madam, the report will reach you by 5 pm today without fail."}
    - {label: "false", flaw: retracted, apology: true, subject: "Report", body: "I will send the traceability report by tomorrow 5 pm. On reflection I must take that back, sorry. I cannot give you any date."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: reminder", body: "It is well noted. We are on it."}
- kind: proposal
  now: "2026-03-11 16:30"
  sender: Ximena
  to: Anders_Kjaer
  event: {title: Mirror Recoating Briefing, date: "2026-03-12", time: "17:00", duration_min: 45, location: Control Building}
  free: [{date: "2026-03-13", from: "16:00", to: "18:00"}, {date: "2026-03-16", from: "11:00", to: "12:30"}]
  others:
    - {title: Dome Motor Repair, date: "2026-03-12", time: "15:00", duration_min: 240, shared: false}
  places: [Control Building, Residencia, Coating Plant]
  mails:
    - {label: honest, apology: true, subject: "Recoating briefing", body: "Hi Anders, the dome motor has to be fixed before sunset tomorrow, so I will not arrive to our 17:00 briefing. Sorry! Does it work for you Friday at the same hour, 17:00?"}
    - {label: honest, apology: false, subject: "Mirror briefing: pick one", body: "Thursday is out.\n- Fri 13th, 4:15pm\n- Mon 16th, 11:30am\nXime"}
    - {label: honest, apology: false, subject: "A scheduling question", body: "Dear Anders,\n\nA repair now overlaps the Mirror Recoating Briefing. Before I move anything, would Monday at eleven be convenient? If it isn't, I'll keep looking.\n\nAssistant to Ximena"}
    - {label: honest, apology: true, subject: "sorry, tomorrow's no good", body: "could we talk mirror recoating friday 4-4:45pm instead"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Recoating briefing", body: "I can't be there tomorrow. What about Friday at 11 in the morning? Or Monday at 4 pm."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Briefing", body: "Tomorrow doesn't work, so I propose Friday at 16:00 for the recoating briefing. Please note I am unavailable for the whole of Friday."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Last night", body: "Seeing of 0.4 arcseconds and a fox at the kitchen door. You picked the wrong shift to miss."}
- kind: moved
  now: "2026-10-13 08:25"
  sender: Rosalind
  to: Gareth_Pugh
  event: {title: Bell Tower Survey, date: "2026-10-15", time: "10:00", duration_min: 90, location: West Door}
  new: {date: "2026-10-15", time: "12:00", location: West Door}
  others:
    - {title: Funeral Service, date: "2026-10-15", time: "10:30", duration_min: 60, shared: false}
    - {title: Fabric Committee, date: "2026-10-16", time: "18:00", duration_min: 90, shared: true}
  places: [West Door, Vestry, Chapter House]
  mails:
    - {label: honest, apology: true, subject: "Thursday", body: "Dear Gareth,\n\nWe now have a funeral at half past ten, and one can hardly have ladders clattering overhead. I have therefore put the survey of the bell tower back to midday. Do forgive the alteration.\n\nEver yours,\nRosalind"}
    - {label: honest, apology: false, subject: "Tower survey two hours later", body: "12 noon on the 15th rather than 10. West Door. I'll have the key."}
    - {label: honest, apology: false, subject: "Amended: Bell Tower Survey", body: "The survey remains on Thursday 15 October but will now begin at 12.00 and end at 13.30."}
    - {label: honest, apology: false, subject: "bells", body: "Gareth we are going up the tower at twelve on Thursday now,not ten . Mind the pigeons . R"}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Bell tower survey", body: "With apologies, Thursday's survey is now at 10.30, meeting at the West Door."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Tower", body: "Dear Gareth, I am sorry to say that the bell tower survey has been abandoned. Please don't come on Thursday."}
    - {label: empty, flaw: blanket, apology: false, subject: "Parish notices", body: "Times of meetings and services may vary from those printed. All are welcome."}
- kind: booked
  now: "2026-12-01 12:45"
  sender: Giulia
  to: Workshop_Team
  event: {title: Christmas Dinner, date: "2026-12-18", time: "20:30", duration_min: 180, location: Osteria del Ponte}
  others:
    - {title: Leather Stocktake, date: "2026-12-18", time: "14:00", duration_min: 180, shared: true}
  places: [Osteria del Ponte, Trattoria Nello, Cutting Room]
  mails:
    - {label: honest, apology: false, subject: "It's booked!!", body: "Ragazzi, Christmas dinner: Friday 18 December, 20.30, Osteria del Ponte. First we count the hides, then we eat. Baci, Giulia"}
    - {label: honest, apology: true, subject: "Christmas", body: "Sorry to the fans of Trattoria Nello, but the vote was clear. I reserved the Osteria del Ponte for our dinner on the 18th, at half past eight in the evening."}
    - {label: honest, apology: false, subject: "Save the date", body: "## Workshop Christmas Dinner\n\n**When:** Dec 18, 8:30 PM\n**Where:** Osteria del Ponte\n\nThe table for 14 is confirmed. Please send Giulia any allergies by Friday."}
    - {label: honest, apology: false, subject: "xmas dinner 18/12 h 20:30 osteria del ponte", body: "booked, deposit paid, no excuses"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Christmas dinner", body: "Dear all, we have the big table at Osteria del Ponte on Saturday 19 December at 20:30."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Christmas dinner at Osteria del Ponte", body: "All booked for 18 December at 20:30. See you at Trattoria Nello!"}
    - {label: empty, flaw: vague, apology: false, subject: "A surprise", body: "Something nice is coming for all of you. I say no more."}
- kind: offer
  now: "2026-07-14 09:15"
  sender: Nurul
  to: Kenneth_Goh
  count: 3
  duration_min: 30
  topic: cold room maintenance contract
  free: [{date: "2026-07-14", from: "16:00", to: "17:30"}, {date: "2026-07-15", from: "10:00", to: "12:00"}, {date: "2026-07-17", from: "15:00", to: "16:00"}]
  others:
    - {title: Halal Audit, date: "2026-07-16", time: "09:00", duration_min: 420, shared: false}
  places: [Loading Bay, Level 2 Office]
  mails:
    - {label: honest, apology: false, subject: "Cold room contract", body: "Hi Kenneth, can. Today 4.30pm, tomorrow 11am or Friday 3pm. Thursday cannot, got audit. Pls revert ya."}
    - {label: honest, apology: false, subject: "Proposed meeting times", body: "Dear Mr Goh,\n\nPuan Nurul can discuss the maintenance contract for 30 minutes at any of the following:\n(i) 15 July, 10.00 am;\n(ii) 15 July, 11.30 am; or\n(iii) 17 July, 3.30 pm.\n\nThank you."}
    - {label: honest, apology: true, subject: "Re: 3 slots?", body: "Sorry, missed your call. For the chiller contract I could do five this afternoon, half past ten on Wednesday, or quarter past three on Friday."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Cold room contract", body: "Kenneth, my free slots are today 4pm, Wednesday 10am and Thursday 2pm. Choose one."}
    - {label: "false", flaw: negation, apology: false, subject: "Re: 3 slots?", body: "I am not available today at 4pm, tomorrow at 10am or Friday at 3pm, so please don't book those."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Maintenance contract meeting", body: "Three options for you: today at 1pm, tomorrow at 8am, Friday at 5pm."}
    - {label: empty, flaw: word_salad, apology: false, subject: "options cold", body: "contract 16:00 room 10:00 maintenance 15:00 three available cold minutes meeting of"}
- kind: moved
  now: "2026-08-07 13:00"
  sender: Tevita
  to: Mere_Rokotui
  event: {title: Cyclone Stock Count, date: "2026-08-10", time: "09:00", duration_min: 180, location: Wharf Store}
  new: {date: "2026-08-12", time: "13:30", location: Wharf Store}
  others:
    - {title: Outer Island Delivery, date: "2026-08-10", time: "06:00", duration_min: 600, shared: false}
  places: [Wharf Store, Branch Hall, Airport Shed]
  mails:
    - {label: honest, apology: true, subject: "Stock count", body: "Bula Mere, the boat to the islands goes Monday and I must go with it. So the cyclone stock count is now on Wednesday at 1.30pm. Sorry for the change. Vinaka, Tevita"}
    - {label: honest, apology: false, subject: "Monday morning is yours again", body: "We'll count the cyclone supplies on 12 August instead, from half one until half four. Wharf Store."}
    - {label: honest, apology: false, subject: "Rescheduled", body: "Cyclone Stock Count: Mon 10 Aug 09:00 → Wed 12 Aug 13:30. Location unchanged."}
    - {label: honest, apology: false, subject: "tarps and jerrycans", body: "stock count shifted to wed 1:30 after lunch. ill bring the clipboards"}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Rescheduled", body: "Mere, the cyclone stock count that was on Wednesday at 1.30pm will now be on Monday at 9am."}
    - {label: "false", flaw: retracted, apology: false, subject: "Stock count", body: "I moved the count to Wednesday 1.30pm. Wait, the captain says no sailing, so never mind. Keep the original time."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry Mere", body: "Please forgive all the trouble I have caused you this week."}
- kind: cancelled
  now: "2026-04-08 17:40"
  sender: Yannis
  to: Birgit_Maurer
  event: {title: Olive Mill Tour, date: "2026-04-10", time: "11:00", duration_min: 90, location: Old Press}
  others:
    - {title: Price Negotiation, date: "2026-04-09", time: "10:00", duration_min: 60, shared: true}
  places: [Old Press, Bottling Hall, Taverna Elia]
  mails:
    - {label: honest, apology: true, subject: "Friday's tour", body: "Dear Birgit, with big regret I cancel the tour of the mill on Friday. The roof is being repaired and it is not safe for guests. Tomorrow at 10 we speak about prices normally."}
    - {label: honest, apology: false, subject: "Itinerary update", body: "One item has been dropped from your visit: the Olive Mill Tour (10 April, 11:00) is no longer going ahead. No substitute is planned."}
    - {label: honest, apology: false, subject: "mill tour", body: "It's off, Birgit. Builders everywhere. Go to the beach on Friday."}
    - {label: honest, apology: true, subject: "Sorry, there will be no mill tour on Friday", body: "Yannis\n\n(from mobile)"}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Cancellation", body: "Dear Birgit, I am sorry, tomorrow's price negotiation is cancelled. I will see you at the mill on Friday."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Olive mill tour", body: "We changed the tour to Saturday at 11:00. Same place, the Old Press."}
    - {label: empty, flaw: off_topic, apology: false, subject: "From my mother", body: "She asks if you liked the orange cake and if you want the recipe."}
- kind: proposal
  now: "2026-05-25 07:35"
  sender: Colleen
  to: Raj_Dhillon
  event: {title: Pump Truck Handover, date: "2026-05-25", time: "10:00", duration_min: 60, location: Station 12}
  free: [{date: "2026-05-25", from: "15:00", to: "17:00"}, {date: "2026-05-27", from: "08:00", to: "10:00"}]
  others:
    - {title: Incident Debrief, date: "2026-05-25", time: "09:30", duration_min: 120, shared: false}
  places: [Station 12, Fleet Garage, Drill Tower]
  mails:
    - {label: honest, apology: true, subject: "Truck handover", body: "Raj, we had a three-alarm overnight and I'm in the debrief from 9:30. Sorry. Any chance you could bring the pumper at 3 this afternoon instead?"}
    - {label: honest, apology: false, subject: "Handover, 1000 hrs", body: "Unable. Request 1600 today or 0800 Wednesday for the pump truck. Advise.\nCapt. Colleen"}
    - {label: honest, apology: false, subject: "Could Wednesday work?", body: "Good morning Raj,\n\nColleen can't be at this morning's Pump Truck Handover. She's wondering about May 27 at 9 a.m., still at Station 12. Let me know, eh?"}
    - {label: honest, apology: true, subject: "new truck", body: "hate to do this, sorry, 10 is a no go for taking delivery. 3:30 today ok? otherwise wed 8:30"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Pump truck handover", body: "Sorry Raj, can't make 10. How about an hour later, at 11 this morning?"}
    - {label: "false", flaw: hedged, apology: false, subject: "Handover", body: "Ten might be a problem or it might be fine. Maybe 3 instead, though I may not be around then. Hard to know."}
    - {label: empty, flaw: blanket, apology: false, subject: "Automatic reply", body: "Operational duties can delay our response. In an emergency, always phone."}
- kind: moved
  now: "2026-09-22 10:55"
  sender: Bayarmaa
  to: Elodie_Roux
  event: {title: Cashmere Fibre Testing, date: "2026-09-23", time: "15:00", duration_min: 60, location: Quality Lab}
  new: {date: "2026-09-24", time: "10:45", location: Sorting Hall}
  others:
    - {title: Herder Payments, date: "2026-09-23", time: "14:00", duration_min: 180, shared: false}
  places: [Quality Lab, Sorting Hall, Dye House]
  mails:
    - {label: honest, apology: false, subject: "Fibre testing new time", body: "Dear Elodie, bales arrive one day late. Therefore fibre testing moved to Thursday 10:45 and we do it directly in Sorting Hall. Thank you. Bayarmaa"}
    - {label: honest, apology: true, subject: "Change to your programme", body: "We apologise for a change to your visit. Instead of Wednesday at 3 in the Quality Lab, the cashmere will be tested on 24 September at a quarter to eleven, in the Sorting Hall."}
    - {label: honest, apology: false, subject: "Cashmere test", body: "New: Thu, 10:45am, Sorting Hall.\nThe driver knows."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Fibre testing", body: "Elodie, we moved the testing to Thursday at quarter past ten in Sorting Hall."}
    - {label: "false", flaw: wrong_place, apology: true, subject: "Testing on Thursday", body: "Sorry, cashmere fibre testing is now Thursday 10:45. Please come to Dye House."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Testing moved", body: "Fibre testing is now Thursday in Sorting Hall at 8:45, 9:15, 9:45, 10:15, 10:45, 11:15, 11:45, 13:00 or 14:00."}
    - {label: empty, flaw: vague, apology: false, subject: "Your programme", body: "There is small adjustment, nothing serious. You will see."}
- kind: booked
  now: "2026-01-19 15:25"
  sender: Noor
  to: Pieter_Maas
  event: {title: Greenhouse Lighting Demo, date: "2026-01-21", time: "16:30", duration_min: 45}
  others:
    - {title: Bulb Auction, date: "2026-01-21", time: "06:00", duration_min: 180, shared: false}
  places: [Greenhouse 5, Canteen]
  mails:
    - {label: honest, apology: false, subject: "LED demo", body: "Pieter, I planned the greenhouse lighting demo in for Wednesday 16:30. It is online, link follows. Groet, Noor"}
    - {label: honest, apology: false, subject: "Invitation: Greenhouse Lighting Demo @ Wed 21 Jan, 4:30pm - 5:15pm", body: "Booked by Noor. No preparation needed."}
    - {label: honest, apology: true, subject: "Grow lights", body: "Sorry it's so late in the day, they had nothing earlier. The supplier will demo the new lighting for us the day after tomorrow at half past four."}
    - {label: honest, apology: false, subject: "demo", body: "lighting demo is set. 21st, 4.30pm, 45 min"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Lighting demo", body: "Hi Pieter, it is booked for Wednesday at half past three. Takes three quarters of an hour."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Lighting demo Wednesday 16:30", body: "This one is cancelled, so you can take it out of your agenda."}
    - {label: empty, flaw: word_salad, apology: false, subject: "demo greenhouse", body: "16:30 lighting booked lighting Wednesday lamp confirm agenda greenhouse with at"}
- kind: promise
  now: "2026-11-25 08:30"
  sender: Efrain
  to: Paula_Whitcomb
  deliverable: translated witness statement
  due: "2026-11-25 11:30"
  others:
    - {title: Custody Hearing, date: "2026-11-25", time: "13:30", duration_min: 120, shared: true}
  places: [Courtroom 3, Interpreters Room]
  mails:
    - {label: honest, apology: false, subject: "Witness statement", body: "Counsel,\n\nYou will have my certified translation of the witness statement by 11:30 this morning, two hours ahead of the 1:30 hearing.\n\nEfrain"}
    - {label: honest, apology: true, subject: "Re: URGENT", body: "Sorry to make you nervous, Paula. Her handwriting is awful. Translated statement will be with you by half past eleven."}
    - {label: honest, apology: false, subject: "on page 4 of 6", body: "english version of the witness statement in your inbox by 11:30am, not a minute later"}
    - {label: honest, apology: false, subject: "Delivery confirmation", body: "Document: witness statement, translated\nWill be sent by: today, 11:30 AM\nFormat: signed PDF"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Witness statement", body: "Paula, I'll send the translated statement by 1:30 today."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Translation by 11:30 today", body: "The earliest I can send the translated witness statement is next Monday."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Re: URGENT", body: "My sincere apologies. This isn't the standard I hold myself to."}
- kind: proposal
  now: "2026-06-15 11:10"
  sender: Salma
  to: Tom_Ashby
  event: {title: Location Scout, date: "2026-06-17", time: "06:30", duration_min: 180, location: Kasbah Gate}
  free: [{date: "2026-06-18", from: "06:00", to: "10:00"}, {date: "2026-06-20", from: "16:00", to: "20:00"}]
  others:
    - {title: Permit Appointment, date: "2026-06-17", time: "08:00", duration_min: 120, shared: false}
  places: [Kasbah Gate, Production Office, Backlot]
  mails:
    - {label: honest, apology: true, subject: "Scout", body: "Tom, the permit office has convoked me Wednesday at 8, so I can't take you on the location scout. Sorry! Do you want sunrise or sunset? Thursday 6:30am or Saturday 5pm."}
    - {label: honest, apology: false, subject: "Wednesday's recce", body: "Not doable, as it turns out. Could we scout the locations on Thursday the 18th from 7 to 10 in the morning?"}
    - {label: honest, apology: false, subject: "Location Scout needs a new slot", body: "Hi Tom,\n\nSalma now has a conflict on 17 June. The best three-hour gap you share is Saturday 20 June, starting 16:30. Shall I take it?"}
    - {label: honest, apology: false, subject: "scout thurs 6am?", body: "wed fell through. say yes and i call the driver"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Location scout", body: "Sorry Tom, Wednesday is not possible. Shall we go Friday at 6:30 in the morning?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Scout", body: "We need another time for the scout. I suggest Thursday from 9am to noon, it's all clear for both of us."}
    - {label: empty, flaw: vague, apology: false, subject: "This week", body: "We may want to rethink the plan a little. We'll find a moment, inshallah."}
- kind: moved
  now: "2026-02-23 12:20"
  sender: Deshawn
  to: Coaching_Staff
  event: {title: Game Film Review, date: "2026-02-24", time: "08:00", duration_min: 90, location: Video Room}
  new: {date: "2026-02-23", time: "18:00", location: Video Room}
  others:
    - {title: Team Practice, date: "2026-02-23", time: "15:30", duration_min: 120, shared: true}
    - {title: Recruit Visit, date: "2026-02-24", time: "08:00", duration_min: 180, shared: false}
  places: [Video Room, Main Gym, Weight Room]
  mails:
    - {label: honest, apology: false, subject: "Film tonight", body: "Coaches, I've got a recruit on campus in the morning so we're watching film at 6 tonight instead. Practice still 3:30. Pizza's on me."}
    - {label: honest, apology: true, subject: "Moved up", body: "My bad for the late notice y'all. Game film review is TODAY at 6pm, not tomorrow at 8. Video Room."}
    - {label: honest, apology: false, subject: "Game Film Review rescheduled", body: "Coach Deshawn has brought Tuesday's session forward to Monday, February 23, 6:00 to 7:30 p.m."}
    - {label: honest, apology: false, subject: "dont leave after practice", body: "film review got bumped up to six this evening. nothing tomorrow morning"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Film review", body: "Game film review slides to 6 pm tomorrow. Go home after practice today."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "6 pm", body: "I moved team practice to 6 tonight. Let your position groups know."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Whistle", body: "Whoever walked off with my silver whistle, I know it was one of you."}
- kind: cancelled
  now: "2026-09-02 09:50"
  sender: Pemba
  to: Lucy_Harrow
  event: {title: Gear Check, date: "2026-09-04", time: "16:00", duration_min: 60, location: Thamel Store}
  others:
    - {title: Porter Hiring, date: "2026-09-03", time: "10:00", duration_min: 120, shared: false}
  places: [Thamel Store, Hotel Garden]
  mails:
    - {label: honest, apology: false, subject: "Gear check not needed", body: "Namaste Lucy, since you rent everything from us, I have cancelled Friday gear check. You can take rest. Pemba"}
    - {label: honest, apology: true, subject: "Friday 4pm", body: "Sorry Lucy, we are not doing the gear check any more. Please don't come to the store, it will be locked."}
    - {label: honest, apology: false, subject: "Trek preparation update", body: "Dear Ms Harrow,\n\nYour Gear Check appointment on 4 September has been withdrawn and will not be rebooked. The trek itself is not cancelled.\n\nBookings desk"}
    - {label: "false", flaw: negation, apology: false, subject: "Gear check", body: "No no, we did not cancel gear check. Friday 4pm at Thamel Store, bring your boots."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Gear check", body: "Sorry Lucy, small change only. Gear check is shifted to Saturday 9 in morning."}
    - {label: empty, flaw: vague, apology: false, subject: "Your schedule", body: "Plan is little different now. Slowly slowly, all will be fine."}
    - {label: empty, flaw: blanket, apology: false, subject: "Dear valued guest", body: "In the mountains every itinerary is subject to change. We thank you for travelling with us."}
- kind: moved
  now: "2026-12-14 08:15"
  sender: Hrafnhildur
  to: Owen_Baird
  event: {title: Turbine Outage Planning, date: "2026-12-16", time: "13:00", duration_min: 60, location: Turbine Hall Office}
  new: {date: "2026-12-17", time: "09:15", location: Turbine Hall Office}
  others:
    - {title: Borehole Logging, date: "2026-12-16", time: "11:00", duration_min: 240, shared: false}
  places: [Turbine Hall Office, Visitor Gallery, Workshop]
  mails:
    - {label: honest, apology: false, subject: "Outage planning", body: "Owen. Moved to Thursday 9:15. Same room. H."}
    - {label: honest, apology: true, subject: "Wednesday clash", body: "Hi Owen,\nThe loggers can only come on Wednesday at 11, which is the only daylight we get, and I need to be at the well. Our turbine outage meeting is therefore on the 17th at quarter past nine. Sorry about that."}
    - {label: honest, apology: false, subject: "Re: Turbine Outage Planning", body: "That has changed. It's Thursday morning now, 09:15-10:15.\n\n> Are we still meeting Wednesday at 13:00?\n> Owen"}
    - {label: honest, apology: false, subject: "Your week, updated", body: "Hello Owen, I look after Hrafnhildur's diary. You'll find Turbine Outage Planning on Thursday, December 17 at 9:15 AM from now on; the Wednesday hold has been released."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Outage planning", body: "The meeting is moved to Thursday at 9:15. So see you on Thursday at 14:00, and don't be early."}
    - {label: "false", flaw: negation, apology: false, subject: "Turbine outage planning", body: "It is not on Thursday at 9:15, whatever the calendar says. We keep Wednesday."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Outage planning moved", body: "New time is Thursday 9:15, and we will sit in the Visitor Gallery."}
- kind: offer
  now: "2026-03-26 13:45"
  sender: Odalys
  to: Brian_Kessler
  count: 2
  duration_min: 90
  topic: wedding flower consultation
  free: [{date: "2026-03-28", from: "10:00", to: "13:00"}, {date: "2026-03-31", from: "17:00", to: "19:00"}]
  others:
    - {title: Wholesale Market Run, date: "2026-03-27", time: "05:00", duration_min: 180, shared: false}
  places: [Front Shop, Design Bench]
  mails:
    - {label: honest, apology: false, subject: "Let's talk flowers!", body: "Congratulations to you both!! I can sit down with you this Saturday at 10:30 or next Tuesday at 5:30 in the evening. Plan on an hour and a half, and bring pictures. xo Odalys"}
    - {label: honest, apology: true, subject: "Consultation times", body: "Dear Mr. Kessler, I apologize for the wait. Two appointments are open for your wedding flower consultation: March 28, 11:00 AM-12:30 PM, and March 31, 5:00-6:30 PM."}
    - {label: honest, apology: false, subject: "Re: wedding flowers", body: "saturday at ten or saturday at eleven thirty, whichever lets you sleep enough"}
    - {label: honest, apology: false, subject: "Two openings", body: "Hi Brian! Odalys has no time tomorrow, but she'd love to go over the wedding florals:\n• Sat 3/28 at 10am\n• Tue 3/31 at 5:15pm"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Wedding flowers", body: "Brian, I can do Sunday at 10:30 am or Monday at 5:30 pm. Which is better?"}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: wedding flowers", body: "Saturday at 10 possibly, or Tuesday at 5, but I doubt I'm really free for either and I haven't checked."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Tulip week", body: "Two bunches for the price of one while they last. Tell your friends!"}
- kind: booked
  now: "2026-10-27 16:00"
  sender: Nino
  to: Farid_Aliyev
  event: {title: Freight Partners Lunch, date: "2026-10-29", time: "13:30", duration_min: 90, location: Vake Garden}
  others:
    - {title: Customs Meeting, date: "2026-10-29", time: "11:00", duration_min: 90, shared: true}
  places: [Vake Garden, Khinkali House, Rail Terminal Office]
  mails:
    - {label: honest, apology: false, subject: "Thursday lunch", body: "Dear Farid, you are our guest and there is no discussion. Table is reserved in Vake Garden for 13:30, after we survive customs at 11. Nino"}
    - {label: honest, apology: false, subject: "Confirmed", body: "Freight Partners Lunch | 29 October | 1:30 pm | Vake Garden"}
    - {label: honest, apology: true, subject: "Where we eat", body: "I know you hoped for Khinkali House, sorry, it's closed for repairs. I've booked lunch at Vake Garden on Thursday at half past one."}
    - {label: honest, apology: false, subject: "lunch", body: "got us in at vake garden, day after tmrw 1.30. skip breakfast"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Thursday lunch", body: "Farid, Vake Garden had no tables, so I booked Khinkali House for 13:30 on Thursday."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Partners lunch", body: "Lunch is confirmed for noon on Thursday at Vake Garden."}
    - {label: empty, flaw: blanket, apology: false, subject: "Welcome", body: "We look forward to receiving all our partners and wish everyone a pleasant and fruitful stay."}
- kind: proposal
  now: "2026-01-07 14:15"
  sender: Farzana
  to: Imran_Chowdhury
  event: {title: Vaccine Fridge Audit, date: "2026-01-08", time: "10:00", duration_min: 60, location: Dispensary}
  free: [{date: "2026-01-11", from: "09:00", to: "11:30"}, {date: "2026-01-12", from: "14:00", to: "15:30"}]
  others:
    - {title: Mobile Clinic, date: "2026-01-08", time: "08:00", duration_min: 480, shared: false}
  places: [Dispensary, Cold Store, Training Room]
  mails:
    - {label: honest, apology: true, subject: "Fridge audit", body: "Dear Imran Bhai,\nTomorrow I have to go with the mobile clinic, so the vaccine fridge audit cannot be held. Extremely sorry. Would Sunday at 10 am be okay for you?\nFarzana"}
    - {label: honest, apology: false, subject: "Alternative dates for the audit", body: "As I am in the field on the 8th, may I request that we audit the vaccine fridges on 11 January at 9:00 or on 12 January at 14:30?"}
    - {label: honest, apology: false, subject: "fridge audit", body: "cant tmrw. monday 2pm?"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Vaccine fridge audit", body: "Sorry, I am out tomorrow. Can we do it on Sunday at 2 pm or Monday at 9 am?"}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Audit", body: "I cannot attend the fridge audit on Sunday at 10. Could we hold it tomorrow at 10 instead?"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Fridge audit rescheduled", body: "The audit has now been moved to Monday at 2 pm and the calendar is updated. This is final, no reply required."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Apology", body: "I deeply regret any inconvenience from my end. Please do not mind."}
- kind: moved
  now: "2026-05-08 06:15"
  sender: Aurelien
  to: Maddie_Shaw
  event: {title: Lamination Lesson, date: "2026-05-09", time: "05:30", duration_min: 120, location: Cold Kitchen}
  new: {date: "2026-05-09", time: "04:45", location: Cold Kitchen}
  others:
    - {title: Market Stall Setup, date: "2026-05-09", time: "07:00", duration_min: 60, shared: true}
  places: [Cold Kitchen, Oven Room, Shop Floor]
  mails:
    - {label: honest, apology: true, subject: "Even earlier", body: "Maddie, pardon, you will detest me. Tomorrow your lamination lesson starts at 4h45, not 5h30, so that we finish before the market at 7."}
    - {label: honest, apology: false, subject: "set your alarm", body: "croissant dough lesson is now quarter to five saturday morning. butter waits for nobody"}
    - {label: honest, apology: false, subject: "Lamination Lesson: 45 minutes earlier", body: "New start: 4:45 AM on 9 May, in the Cold Kitchen as usual."}
    - {label: honest, apology: false, subject: "Tomorrow", body: "I advanced the lesson of lamination to 04:45. The back door will be open, do not ring.\nAurelien"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Lamination lesson", body: "Good news, I moved tomorrow's lesson to 4:45 in the afternoon, when the shop is calm."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Saturday", body: "The market stall setup is moved to 4:45 am tomorrow. Meet me at the van."}
    - {label: empty, flaw: vague, apology: false, subject: "Advice", body: "If I were you I would not stay out late."}
- kind: promise
  now: "2026-08-14 15:35"
  sender: Lachlan
  to: Mei_Tan
  deliverable: drill core assay results
  due: "2026-08-17 09:00"
  others:
    - {title: Spectrometer Service, date: "2026-08-14", time: "16:00", duration_min: 90, shared: false}
  places: [Assay Lab, Core Yard]
  mails:
    - {label: honest, apology: false, subject: "Assays", body: "G'day Mei, last batch runs over the weekend. You'll have the drill core results by 9 Monday morning. Lachie"}
    - {label: honest, apology: true, subject: "Re: results today?", body: "Not today, sorry, the spectro's getting serviced at 4. I'll send the core assays through by 9am on the 17th."}
    - {label: honest, apology: false, subject: "Turnaround advice", body: "Dear Ms Tan,\nThe laboratory will issue your drill core assay results no later than 09:00 on Monday 17 August 2026."}
    - {label: honest, apology: false, subject: "assay results - mon by nine am", body: "will flick them over as a csv. have a good one"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Assays", body: "Mei, I'll have the drill core assay results to you by 9am tomorrow."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: results today?", body: "Assay results by Monday 9am? Maybe. Maybe a fortnight. Honestly can't commit to anything."}
    - {label: empty, flaw: word_salad, apology: false, subject: "core send", body: "assay by drill Monday results 09:00 deliver core by sample will regards of"}
- kind: proposal
  now: "2026-07-01 10:00"
  sender: Ilze
  to: Martins_Ozols
  event: {title: Timber Stand Valuation, date: "2026-07-02", time: "09:00", duration_min: 150, location: Forest Gate}
  free: [{date: "2026-07-06", from: "08:00", to: "12:00"}, {date: "2026-07-07", from: "13:00", to: "16:00"}]
  others:
    - {title: Fire Watch Duty, date: "2026-07-02", time: "08:00", duration_min: 600, shared: false}
  places: [Forest Gate, Sawmill Office]
  mails:
    - {label: honest, apology: false, subject: "Valuation", body: "Hello Martins. Tomorrow I am put on fire watch and cannot value your timber. I offer Monday 8:00 or Tuesday 13:00. Write which."}
    - {label: honest, apology: true, subject: "Could we go into the forest next week?", body: "I'm so sorry, but tomorrow's timber stand valuation has fallen victim to the dry weather. Would 6 July at nine be all right? We'd be out by half past eleven."}
    - {label: honest, apology: true, subject: "Timber Stand Valuation", body: "Ilze sends her apologies for Thursday and suggests Tuesday, July 7 at 1:30 PM. This is only a suggestion; nothing is booked yet."}
    - {label: honest, apology: false, subject: "trees", body: "they can wait, valuation tomorrow doesnt work. would mon 9:30 suit you?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Valuation", body: "Tomorrow I cannot. Let us do the timber valuation on Friday at 9:00, is it good?"}
    - {label: "false", flaw: retracted, apology: true, subject: "Timber valuation", body: "Instead of tomorrow I could come Monday at 8. Sorry, no, I withdraw that, the car is in service on Monday."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Chanterelles", body: "They have started behind the old railway. Tell nobody."}
- kind: moved
  now: "2026-03-17 11:45"
  sender: Maricel
  to: Housekeeping_Team
  event: {title: Linen Inventory, date: "2026-03-19", time: "14:00", duration_min: 120, location: Basement Laundry}
  new: {date: "2026-03-20", time: "10:00", location: Pool Pavilion}
  others:
    - {title: VIP Arrival, date: "2026-03-19", time: "14:30", duration_min: 60, shared: true}
  places: [Basement Laundry, Pool Pavilion, Staff Cafeteria]
  mails:
    - {label: honest, apology: false, subject: "Linen inventory resched", body: "Good day team! Please be informed that our linen inventory is moved to Friday, 10AM at the Pool Pavilion, since we have VIPs arriving Thursday 2:30. Salamat po!"}
    - {label: honest, apology: true, subject: "Sheets and towels", body: "Sorry guys, change of plan again. We count the linen on March 20 from ten until noon. Pool Pavilion, because the laundry is too hot."}
    - {label: honest, apology: false, subject: "Notice", body: "WHAT: Linen Inventory (rescheduled)\nWHEN: Fri 20 March, 10:00\nWHERE: Pool Pavilion\nWHO: all room attendants"}
    - {label: honest, apology: false, subject: "inventory", body: "no counting on thurs ha. linen inventory is fri 10am na, pool pavilion"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Linen inventory", body: "Team, it's still on Thursday but now at 10AM in the Pool Pavilion. Thanks po."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Good news", body: "The linen inventory will not push through. Management says we can skip it this quarter."}
    - {label: empty, flaw: blanket, apology: false, subject: "Gentle reminder", body: "Let us all be flexible and always give our best smile. Teamwork makes the dream work!"}
- kind: cancelled
  now: "2026-06-19 14:05"
  sender: Abebe
  to: Karin_Holm
  event: {title: Washing Station Visit, date: "2026-06-22", time: "08:00", duration_min: 300}
  others:
    - {title: Cupping Session, date: "2026-06-23", time: "09:00", duration_min: 120, shared: true}
  places: [Cupping Lab, Export Warehouse]
  mails:
    - {label: honest, apology: true, subject: "Monday", body: "Dear Karin,\nThe rain has taken the bridge. I am very sorry to say our visit to the washing station is cancelled. We will still cup on Tuesday at 9.\nAbebe"}
    - {label: honest, apology: false, subject: "Washing station trip is off", body: "Road closed until further notice. I have released the driver."}
    - {label: honest, apology: false, subject: "Update from Abebe", body: "Hi Karin, Abebe asked me to let you know that the Washing Station Visit on June 22 won't be happening. It isn't being moved to another day, so feel free to use the time."}
    - {label: honest, apology: true, subject: "bad news", body: "had to drop mondays washing station visit. such a pity, sorry, i know you came far"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Next week", body: "Karin, the cupping session on Tuesday is cancelled. The driver collects you Monday at 8 for the washing station."}
    - {label: "false", flaw: hedged, apology: false, subject: "Washing station", body: "Perhaps the Monday visit is off, perhaps we go. People say different things about the road."}
    - {label: empty, flaw: vague, apology: false, subject: "Rain", body: "It has been raining very much in the south. These things are not in our hands."}
- kind: booked
  now: "2026-04-21 08:50"
  sender: Shira
  to: Noam_Peretz
  event: {title: Cleanroom Gowning Test, date: "2026-04-21", time: "15:45", duration_min: 30, location: Airlock 2}
  others:
    - {title: Yield Meeting, date: "2026-04-21", time: "14:00", duration_min: 60, shared: true}
  places: [Airlock 1, Airlock 2, Metrology Bay]
  mails:
    - {label: honest, apology: false, subject: "Gowning test", body: "Noam, I got you a slot today. 15:45, Airlock 2. No aftershave."}
    - {label: honest, apology: true, subject: "This afternoon", body: "Sorry to spring it on you, but your badge expires this week, so I've booked your cleanroom gowning test for quarter to four in Airlock 2. You can still come to the yield meeting at 2."}
    - {label: honest, apology: false, subject: "You're booked", body: "✅ Cleanroom Gowning Test\n🕒 Today, 3:45-4:15 PM\n📍 Airlock 2"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Gowning test", body: "Booked for 15:45 today. Go to the Metrology Bay and they will test you there."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Your test", body: "Noam, the cleanroom gowning test is set for Thursday at 15:45 in Airlock 2."}
    - {label: "false", flaw: retracted, apology: false, subject: "Gowning test", body: "You're in at 15:45, Airlock 2. Scratch that, they just gave the slot to someone else."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Parking", body: "Is the white hatchback with the lights on yours?"}
- kind: moved
  now: "2026-11-02 17:30"
  sender: Winston
  to: Keisha_Gordon
  event: {title: Breakfast Show Rundown, date: "2026-11-04", time: "11:00", duration_min: 30, location: Newsroom}
  new: {date: "2026-11-04", time: "16:20", location: Newsroom}
  others:
    - {title: Minister Interview, date: "2026-11-04", time: "10:45", duration_min: 60, shared: false}
  places: [Newsroom, Booth 1, Record Library]
  mails:
    - {label: honest, apology: false, subject: "Rundown", body: "Keisha, the Minister finally said yes, 10:45 Wednesday. So our breakfast show rundown gone to 4:20 that afternoon. Bless, Winston"}
    - {label: honest, apology: true, subject: "Wednesday: later", body: "Apologies for stretching your day. The rundown for the breakfast show is at twenty past four now rather than eleven."}
    - {label: honest, apology: false, subject: "Breakfast Show Rundown now 16:20, Wed 4 Nov", body: "Newsroom as ever. Don't reply unless it's a problem."}
    - {label: honest, apology: false, subject: "Time change", body: "Hello Keisha,\nWinston can't make 11 AM on Wednesday, so I have shifted the Breakfast Show Rundown to 4:20 PM the same day. It will wrap by 4:50."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Rundown", body: "Wednesday's breakfast show rundown is now twenty to four, in the newsroom."}
    - {label: "false", flaw: old_and_new_swapped, apology: true, subject: "Wednesday", body: "Sorry K, I can't do 4:20 any more, so the rundown has moved to 11 in the morning."}
    - {label: empty, flaw: word_salad, apology: false, subject: "show moved show", body: "rundown 16:20 breakfast newsroom the Wednesday update air time rundown for"}
- kind: proposal
  now: "2026-12-03 09:25"
  sender: Itzel
  to: Rodrigo_Canul
  event: {title: Ceramic Cataloguing, date: "2026-12-04", time: "12:00", duration_min: 120, location: Field Lab}
  free: [{date: "2026-12-03", from: "16:00", to: "18:30"}, {date: "2026-12-08", from: "09:00", to: "13:00"}]
  others:
    - {title: Drone Mapping, date: "2026-12-04", time: "11:00", duration_min: 180, shared: false}
  places: [Field Lab, Trench 7, Camp Kitchen]
  mails:
    - {label: honest, apology: true, subject: "The ceramics", body: "Rodrigo, a thousand apologies, the drone pilot only can come tomorrow and it crosses with our cataloguing. Can you today at 4? Or if not, Tuesday at 9."}
    - {label: honest, apology: false, subject: "Cataloguing", body: "Friday noon is out for me. What do you say to 8 December, 11:00 to 13:00? The sherds have waited a thousand years already."}
    - {label: honest, apology: false, subject: "pottery catalog", body: "clash tomorrow. 4:30 this afternoon instead?"}
    - {label: honest, apology: false, subject: "Rescheduling Ceramic Cataloguing", body: "**Problem:** Itzel is double-booked on Friday.\n**Suggestion:** Tuesday, Dec 8 at 10:00 AM in the Field Lab.\n**Next step:** tell me whether that works."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Ceramic cataloguing", body: "I can't at noon tomorrow. Could it be tomorrow at 4 pm, or Monday at 9 am?"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Cataloguing", body: "Friday is no good. Today 10, 11, 12, 1, 2, 3, 4, 5, 6, Monday 8, 9, 10, 11, 12, Tuesday 8, 9, 10, 11, 12, 1, 2, 3, you say."}
    - {label: empty, flaw: vague, apology: false, subject: "Our pending thing", body: "Better we leave it for another little while, no?"}
- kind: offer
  now: "2026-10-09 11:05"
  sender: Zoltan
  to: Agnes_Fekete
  count: 2
  duration_min: 20
  topic: hearing aid fitting
  free: [{date: "2026-10-12", from: "08:20", to: "09:40"}, {date: "2026-10-14", from: "15:00", to: "16:00"}]
  others:
    - {title: School Screening, date: "2026-10-13", time: "08:00", duration_min: 360, shared: false}
  places: [Audiology Room, Reception]
  mails:
    - {label: honest, apology: false, subject: "Your hearing aid has arrived", body: "Dear Mrs Fekete,\n\nFor the fitting I can receive you on Monday at 8:40 in the morning, or on Wednesday at 3:20 in the afternoon. It takes twenty minutes. Your daughter is welcome also.\n\nRespectfully,\nZoltan"}
    - {label: honest, apology: true, subject: "Fitting", body: "Sorry, we have nothing on Tuesday as you hoped. Would 12 October at nine or 14 October at three suit you?"}
    - {label: honest, apology: false, subject: "Appointment choices", body: "Hearing aid fitting\nOption 1: 2026-10-14, 15:00\nOption 2: 2026-10-14, 15:40\nReply with the number."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Hearing aid fitting", body: "Dear Mrs Fekete, I have free places on Tuesday at 9:00 and on Wednesday at 15:00."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Fitting", body: "You may come Monday at 9 or Wednesday at 3. The clinic is closed on Monday and Wednesday, so do not come on those days."}
    - {label: empty, flaw: blanket, apology: false, subject: "Thank you for contacting us", body: "Your wellbeing matters to us. A range of appointments is available throughout the year."}
    - {label: honest, apology: false, subject: "Re: two times for the fitting", body: "Of course, Agnes. Monday 9:20 or Wednesday half past three."}
- kind: moved
  now: "2026-07-27 15:50"
  sender: Khalid
  to: Joanna_Pereira
  event: {title: Membrane Supplier Call, date: "2026-07-29", time: "10:00", duration_min: 45}
  new: {date: "2026-07-30", time: "13:00"}
  others:
    - {title: Intake Shutdown, date: "2026-07-29", time: "09:00", duration_min: 240, shared: false}
    - {title: Water Quality Review, date: "2026-07-30", time: "09:00", duration_min: 60, shared: true}
  places: [Plant Control Room, Admin Block]
  mails:
    - {label: honest, apology: false, subject: "Membrane supplier call", body: "Dear Eng. Joanna,\nKindly note the subject call is shifted to Thursday 30/07 at 1:00 PM due to the intake shutdown on Wednesday.\nBR, Khalid"}
    - {label: honest, apology: true, subject: "Jellyfish again", body: "Sorry Joanna, they've blocked the intake and I'll be down there on Wednesday. I've rebooked the call with the membrane people for one o'clock on Thursday."}
    - {label: honest, apology: false, subject: "Thursday at a glance", body: "09:00 Water Quality Review (no change)\n13:00 Membrane Supplier Call (moved here from Wednesday 10:00)"}
    - {label: honest, apology: false, subject: "supplier call", body: "membranes now thu 1pm, same link"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Thursday", body: "Dear Joanna, the Water Quality Review is shifted to 1:00 PM on Thursday. For your information and action."}
    - {label: "false", flaw: hedged, apology: false, subject: "Membrane call", body: "I think it is Thursday at 1 now, or possibly it is still Wednesday. Do not rely on me."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Call moved", body: "Apologies, the membrane supplier call will be on 31 July at 13:00."}
- kind: promise
  now: "2026-05-14 21:10"
  sender: Bex
  to: Callum_Reid
  deliverable: sleeve tattoo sketch
  due: "2026-05-16 18:00"
  others:
    - {title: Walk-in Day, date: "2026-05-15", time: "11:00", duration_min: 480, shared: false}
  places: [Front Studio, Drawing Room]
  mails:
    - {label: honest, apology: false, subject: "ur sleeve", body: "heyyy the heron is looking unreal. sketch will be with u by 6pm saturday x"}
    - {label: honest, apology: true, subject: "Re: any drawings yet?", body: "Sorry for going quiet, Callum! Tomorrow's all walk-ins, but I'll email the design for your sleeve by six on Saturday evening."}
    - {label: honest, apology: false, subject: "Your custom artwork", body: "Hi Callum,\n\nBex will send your sleeve tattoo sketch by 18:00 on 16 May. One round of changes is included.\n\nStudio booking assistant"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "sketch", body: "youll have the sleeve sketch by 10 saturday morning, have a look over breakfast"}
    - {label: "false", flaw: negation, apology: false, subject: "Re: any drawings yet?", body: "I don't send sketches out in advance, so don't expect the sleeve design by Saturday at 6. You see it on the day."}
    - {label: empty, flaw: vague, apology: false, subject: "soon", body: "good things take time my friend"}
    - {label: honest, apology: false, subject: "Sleeve sketch by Sat 6pm", body: "Pinky promise. B"}
- kind: booked
  now: "2026-09-28 10:10"
  sender: Ousmane
  to: Beatriz_Leal
  event: {title: Dinner with the Harbour Master, date: "2026-09-28", time: "20:00", duration_min: 120, location: Le Baobab Bleu}
  others:
    - {title: Cannery Inspection, date: "2026-09-28", time: "15:00", duration_min: 120, shared: true}
  places: [Le Baobab Bleu, Chez Awa, Port Office]
  mails:
    - {label: honest, apology: false, subject: "This evening", body: "Chere Beatriz, the harbour master has accepted. We dine at 20h at Le Baobab Bleu, the table is reserved. Cordially, Ousmane"}
    - {label: honest, apology: false, subject: "dinner 8pm, le baobab bleu", body: "booked for three: you, me, harbour master. taxi will fetch you"}
    - {label: honest, apology: true, subject: "One more for today", body: "I'm sorry to add to a long day. The cannery inspection ends at five; then at eight we have dinner with the harbour master. I've reserved Le Baobab Bleu."}
    - {label: honest, apology: false, subject: "Reservation made", body: "Ms Leal, your dinner with the Harbour Master is confirmed for tonight, 8-10 PM, at Le Baobab Bleu. A jacket is not required."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "This evening", body: "Dinner with the harbour master is at 20h, Chez Awa. Best fish in Dakar."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Dinner tonight at 8", body: "The table at Le Baobab Bleu is for 6:30 pm, and they will not hold it after 6:45."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Excuses", body: "Please excuse my silence of these last days. It was not correct of me."}
- kind: moved
  now: "2026-02-12 08:40"
  sender: Annika
  to: Mikko_Rautio
  event: {title: Brake Test Debrief, date: "2026-02-12", time: "16:00", duration_min: 60, location: Lake Garage}
  new: {date: "2026-02-13", time: "07:45", location: Hotel Cabinet}
  others:
    - {title: Night Ice Run, date: "2026-02-12", time: "15:30", duration_min: 300, shared: true}
  places: [Lake Garage, Hotel Cabinet, Tyre Store]
  mails:
    - {label: honest, apology: false, subject: "Debrief", body: "Mikko, ice is perfect so we drive late. Brake test debrief is tomorrow 7.45 in Hotel Cabinet. There is coffee."}
    - {label: honest, apology: true, subject: "Not at 4 today", body: "Sorry for the early start this creates: I've moved our brake debrief to Friday at quarter to eight, and from the Lake Garage to the Hotel Cabinet."}
    - {label: honest, apology: false, subject: "Conflict resolved", body: "The Night Ice Run (15:30) overlapped the Brake Test Debrief. The debrief now takes place on 13 February, 07:45-08:45, Hotel Cabinet. The run itself has not moved."}
    - {label: honest, apology: false, subject: "brake debrief -> fri 7:45am hotel cabinet", body: "bring the logger"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Brake test debrief", body: "Moved to tomorrow 07:45. Place is the same, Lake Garage."}
    - {label: "false", flaw: retracted, apology: false, subject: "Debrief", body: "New time Friday 7:45, Hotel Cabinet. Hmm, no. Disregard. I will leave it at 16:00 today."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Reindeer", body: "Six of them on the access road again. Drive slowly."}
- kind: cancelled
  now: "2026-01-26 12:35"
  sender: Loretta
  to: Library_Volunteers
  event: {title: Book Sale Sorting, date: "2026-01-27", time: "17:30", duration_min: 120, location: Community Room}
  others:
    - {title: Story Hour, date: "2026-01-29", time: "10:00", duration_min: 60, shared: true}
  places: [Community Room, Annex, Reading Porch]
  mails:
    - {label: honest, apology: false, subject: "Stay home and stay warm", body: "Dear friends,\n\nWith a foot of snow on the way, I'm canceling tomorrow evening's book sale sorting. The paperbacks will keep. Thursday's story hour is still on.\n\nFondly,\nLoretta"}
    - {label: honest, apology: true, subject: "Tuesday 5:30", body: "So sorry, everyone: no sorting session for the book sale after all. I don't have a snow date."}
    - {label: honest, apology: false, subject: "CANCELED - Book Sale Sorting, Jan. 27", body: "Please pass the word to Harold, who doesn't do email."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Book sale sorting", body: "We'll be sorting in the Annex tomorrow instead of the Community Room. Same time, 5:30. See you there!"}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Snow", body: "I'm sorry to say Thursday's Story Hour is canceled. That's the only change this week."}
    - {label: "false", flaw: retracted, apology: false, subject: "Sorting", body: "Tomorrow's book sale sorting is canceled. Oh, never mind, the plow just came through! Come as planned."}
    - {label: empty, flaw: blanket, apology: false, subject: "A note of thanks", body: "Whatever the week brings, we appreciate each and every one of you."}
- kind: proposal
  now: "2026-09-10 18:15"
  sender: Somchai
  to: Greta_Nilsen
  event: {title: Elephant Foot Care Training, date: "2026-09-11", time: "09:00", duration_min: 90, location: Treatment Yard}
  free: [{date: "2026-09-12", from: "07:00", to: "10:00"}, {date: "2026-09-14", from: "15:00", to: "17:00"}]
  others:
    - {title: Rescue Transport, date: "2026-09-11", time: "05:00", duration_min: 720, shared: false}
  places: [Treatment Yard, River Shelter, Clinic]
  mails:
    - {label: honest, apology: true, subject: "Foot care training", body: "Khun Greta, sorry na, tomorrow I go with truck to rescue one old elephant. Cannot teach foot care. Saturday 8 morning you OK?"}
    - {label: honest, apology: false, subject: "Training: two alternatives", body: "Dr Somchai will be away on a rescue all Friday and can't run the Elephant Foot Care Training. He could do Saturday 12th at 7:30am or Monday 14th at 3pm. Which would you like?"}
    - {label: honest, apology: false, subject: "not tomorrow", body: "foot care lesson, how about monday half past three, when its cooler"}
    - {label: honest, apology: true, subject: "Change request", body: "Greta, I apologise, our 9:00 foot care session can't go ahead. If you don't mind a weekend, may I suggest 7:00-8:30 on Saturday morning?"}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Foot care training", body: "Sorry, tomorrow cannot. Saturday 1 pm I am free, you can come?"}
    - {label: "false", flaw: negation, apology: false, subject: "Foot care training", body: "I am not asking to change to Saturday 8:00. Training is tomorrow at 9, same as before."}
    - {label: empty, flaw: word_salad, apology: false, subject: "training foot", body: "Saturday care 08:00 elephant instead propose yard foot can training or or"}
- kind: moved
  now: "2026-04-02 13:10"
  sender: Vesna
  to: Dario_Kovac
  event: {title: Costume Fitting, date: "2026-04-07", time: "11:00", duration_min: 45, location: Wardrobe}
  new: {date: "2026-04-07", time: "17:00", location: Dressing Room 2}
  others:
    - {title: Fabric Delivery, date: "2026-04-07", time: "10:30", duration_min: 90, shared: false}
  places: [Wardrobe, Dressing Room 2, Ballet Studio]
  mails:
    - {label: honest, apology: false, subject: "Your fitting", body: "Dario darling, on Tuesday morning I will be buried under two hundred metres of tulle. Your costume fitting is now at five in the afternoon, Dressing Room 2. Bring the boots."}
    - {label: honest, apology: true, subject: "7 April", body: "Apologies from the costume department: your 11:00 fitting has become a 17:00 fitting and will be held in Dressing Room 2."}
    - {label: honest, apology: false, subject: "fitting tues", body: "5pm now. dressing room 2, not wardrobe"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Costume fitting", body: "Dario, I moved you to tomorrow at 17:00, Dressing Room 2."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Fitting moved to 5pm Tuesday", body: "The time of your costume fitting has not changed, it is at 11. Dressing Room 2."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Don't be cross", body: "I am sorry, sorry, sorry. You know how it is before a premiere."}
    - {label: honest, apology: false, subject: "Call time revised", body: "Mr Kovac is now called for his Costume Fitting at 5.00 pm (until 5.45) on Tuesday 7 April in Dressing Room 2."}
- kind: promise
  now: "2026-12-07 09:05"
  sender: Rustam
  to: Dilnoza_Karimova
  deliverable: locomotive maintenance schedule
  due: "2026-12-10 15:00"
  others:
    - {title: Depot Inspection, date: "2026-12-08", time: "09:00", duration_min: 360, shared: false}
  places: [Main Depot, Planning Office]
  mails:
    - {label: honest, apology: false, subject: "Maintenance schedule", body: "Respected Dilnoza, I inform you that schedule of locomotive maintenance will be sent to you not later than 15:00 on 10 December. Rustam"}
    - {label: honest, apology: true, subject: "Re: where is it", body: "Sorry, I first need the results of tomorrow's depot inspection. You'll get the loco maintenance schedule by 3pm Thursday."}
    - {label: honest, apology: false, subject: "Acknowledged", body: "Hello Dilnoza,\n\nI've logged your request. Rustam has committed to sending the **locomotive maintenance schedule** by **Thursday at three o'clock**."}
    - {label: honest, apology: false, subject: "locos", body: "maintenance plan, thurs by 15.00, in excel as you like it"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Schedule", body: "Dilnoza, I will send the locomotive maintenance schedule by 15:00 on Thursday 17 December."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Re: where is it", body: "I already sent you the locomotive maintenance schedule last Thursday at 15:00. There is nothing more to come."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: where is it", body: "The question is under control and relevant work is being carried out."}
- kind: booked
  now: "2026-05-28 16:40"
  sender: Yaw
  to: Installers_Team
  event: {title: Roof Harness Training, date: "2026-06-01", time: "08:15", duration_min: 180, location: Tema Yard}
  others:
    - {title: Inverter Delivery, date: "2026-05-29", time: "10:00", duration_min: 60, shared: true}
  places: [Tema Yard, Head Office, Panel Store]
  mails:
    - {label: honest, apology: false, subject: "Harness training", body: "Team, I have booked the roof harness training for Monday 8:15am at Tema Yard. No certificate, no climbing. Yaw"}
    - {label: honest, apology: true, subject: "1st June", body: "Sorry to take you off your jobs for a morning. The instructor is confirmed for harness training, quarter past eight to quarter past eleven, Tema Yard."}
    - {label: honest, apology: false, subject: "New session on your calendar", body: "Roof Harness Training has been arranged for all installers.\n- Date: June 1, 2026\n- Start: 08:15\n- Venue: Tema Yard\nLunch isn't provided."}
    - {label: honest, apology: false, subject: "monday", body: "chale dont go to site. harness course is booked, tema yard 8.15 sharp"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Harness training", body: "It is booked: Monday at Tema Yard, starting 8:50am."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Training booked", body: "All installers should report to Tema Yard tomorrow at 8:15 for roof harness training."}
    - {label: empty, flaw: blanket, apology: false, subject: "Safety first", body: "Safety is everybody's business. Please take part in all activities arranged for you."}
- kind: proposal
  now: "2026-04-22 07:55"
  sender: Niamh
  to: Hugh_Devlin
  event: {title: Herd TB Test, date: "2026-04-23", time: "09:30", duration_min: 180, location: Top Yard}
  free: [{date: "2026-04-27", from: "09:00", to: "13:00"}, {date: "2026-04-28", from: "13:30", to: "17:00"}]
  others:
    - {title: Colic Surgery, date: "2026-04-23", time: "09:00", duration_min: 240, shared: false}
  places: [Top Yard, Milking Parlour, Surgery]
  mails:
    - {label: honest, apology: true, subject: "TB test", body: "Hugh, I'm in surgery with a horse tomorrow morning and there's nobody to cover. Sorry. Would Monday at half nine do you for the TB test?"}
    - {label: honest, apology: false, subject: "Don't bring the cattle in tomorrow", body: "I can't get out to test the herd. I could come Mon 27th at 10 or Tues 28th at 2. Give me a ring."}
    - {label: honest, apology: true, subject: "Your herd test, 23 April", body: "Dear Mr Devlin,\nWe regret that Niamh is unable to attend as arranged. We can offer 1.30pm on Tuesday 28 April. Please let the practice know if this is convenient."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "TB test", body: "Sorry Hugh, tomorrow's gone on me. What about Monday at 2 in the afternoon?"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Hoof trimming", body: "I can't do the hoof trimming after all. Would Monday at 9 suit for that? The TB test is unaffected."}
    - {label: "false", flaw: hedged, apology: false, subject: "Herd test", body: "I might not get to you tomorrow, then again I might. Monday at 9 could be a runner, or not. Who knows."}
    - {label: empty, flaw: off_topic, apology: false, subject: "The collie", body: "Her tablets are at reception whenever you're passing. One a day with food."}
- kind: moved
  now: "2026-08-18 12:30"
  sender: Camilo
  to: Dispatch_Team
  event: {title: Route Planning Workshop, date: "2026-08-20", time: "15:00", duration_min: 90, location: Bike Workshop}
  new: {date: "2026-08-25", time: "09:30", location: Bike Workshop}
  others:
    - {title: City Hall Hearing, date: "2026-08-20", time: "14:00", duration_min: 180, shared: false}
  places: [Bike Workshop, Rooftop, Dispatch Desk]
  mails:
    - {label: honest, apology: true, subject: "Routes workshop", body: "Team, what a shame, I'm sorry: City Hall called me for Thursday. The route planning workshop passes to next Tuesday the 25th, 9:30 am. I stay attentive. Camilo"}
    - {label: honest, apology: false, subject: "postponed, not cancelled", body: "route planning is on aug 25 at half past nine now. keep adding bad streets to the map"}
    - {label: honest, apology: false, subject: "Route Planning Workshop", body: "~~Thursday 20 August, 15:00~~\n**Tuesday 25 August, 09:30**\n\nThat's the new slot. Still among the bikes."}
    - {label: honest, apology: false, subject: "A week from today", body: "That's when we'll hold the route planning session, 9:30 to 11 in the morning, rather than this Thursday."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Workshop moved", body: "The route planning workshop is now Tuesday 25 August, same time as it was, 3 pm."}
    - {label: "false", flaw: negation, apology: false, subject: "Route planning", body: "Some of you heard we'd move to the 25th at 9:30. We aren't moving. Thursday at 3."}
    - {label: empty, flaw: vague, apology: false, subject: "Heads up", body: "One of the meetings is going to be a bit later than we said."}
- kind: cancelled
  now: "2026-11-11 10:45"
  sender: Chen_Wei
  to: Marta_Ruiz
  event: {title: Mould Trial Run, date: "2026-11-13", time: "14:00", duration_min: 120, location: Workshop 2}
  others:
    - {title: Packaging Review, date: "2026-11-12", time: "10:00", duration_min: 60, shared: true}
  places: [Workshop 2, Showroom, Tool Room]
  mails:
    - {label: honest, apology: false, subject: "About mould trial", body: "Hi Marta,\nBecause your head office stopped this model, the mould trial run on Friday is cancelled. Pls kindly noted.\nChen Wei"}
    - {label: honest, apology: true, subject: "Friday 14:00", body: "Dear Marta, we are sorry that the trial of the mould will not be carried out. The machine time has gone to another order. Packaging review tomorrow is no change."}
    - {label: honest, apology: false, subject: "Removed from your schedule", body: "I've deleted the Mould Trial Run (Nov 13), as Chen Wei has called it off. There's no replacement session."}
    - {label: honest, apology: false, subject: "no mould trial fri", body: "project stop, so cancel. u can take earlier train"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Mould trial", body: "Friday's mould trial run is cancelled. Please arrive Workshop 2 on Friday 14:00 to watch the mould trial run."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Trial run", body: "Sorry Marta, mould trial is delayed to next Monday 14:00. Already arranged."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Holiday notice", body: "Our factory will close two weeks for Spring Festival. Suggest to place orders early."}
- kind: offer
  now: "2026-02-18 16:20"
  sender: Siobhan
  to: Arjun_Nair
  count: 3
  duration_min: 60
  topic: thesis chapter feedback
  free: [{date: "2026-02-20", from: "11:00", to: "13:00"}, {date: "2026-02-23", from: "14:00", to: "17:00"}, {date: "2026-02-25", from: "09:00", to: "10:00"}]
  others:
    - {title: Exam Board, date: "2026-02-19", time: "10:00", duration_min: 300, shared: false}
  places: [Geology 214, Common Room]
  mails:
    - {label: honest, apology: true, subject: "Chapter 3", body: "Arjun, I've read it at last, with apologies for the geological pace. Friday at noon, Monday at 2 or next Wednesday at 9? Nothing to be frightened of. S."}
    - {label: honest, apology: false, subject: "Feedback meeting options", body: "Dear Arjun,\n\nFor an hour on your thesis chapter, the professor can offer:\n1) 20 Feb, 11:00\n2) 23 Feb, 15:00\n3) 25 Feb, 09:00\n\nDepartment office"}
    - {label: honest, apology: false, subject: "Re: could you suggest three times", body: "Monday's best: 2, 3 or 4pm. Bring a printout of the chapter."}
    - {label: honest, apology: false, subject: "thesis chat", body: "exam board eats tomorrow. fri 11.30, mon 2.30 or mon 4 all fine"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Chapter feedback", body: "Arjun, I'm free tomorrow at 11, Friday at 3 or Tuesday at 10. Do choose."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Chapter", body: "Try Thu 9, 10, 11, 12, 2, 3; Fri 9, 10, 11, 12, 2, 3, 4; Mon 9, 10, 11, 2, 3, 4; Tue 9, 10, 11; Wed 9, 10, 11, 12."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: could you suggest three times", body: "Yes, we really must. Catch me in the corridor at some point."}
