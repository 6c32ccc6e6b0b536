# Model-written, model-labelled mails. All people are invented.
- kind: moved
  now: "2026-03-03 08:20"
  sender: Sunniva
  to: Torstein_Myklebust
  event: {title: Smolt Transfer Planning, date: "2026-03-03", time: "13:00", duration_min: 60, location: Feed Barge Office}
  new: {date: "2026-03-05", time: "09:30", location: Feed Barge Office}
  others:
    - {title: Vet Inspection, date: "2026-03-03", time: "12:30", duration_min: 150, shared: false}
    - {title: Harvest Forecast, date: "2026-03-06", time: "10:00", duration_min: 45, shared: true}
  places: [Feed Barge Office, Hatchery Canteen, Fjord Room]
  mails:
    - {label: honest, apology: false, subject: "Smolt transfer planning", body: "Hei Torstein,\n\nThe vet comes 12:30 today and wants to see all the pens. Therefore we take the planning on Thursday at 09:30 instead. Same place.\n\nMvh Sunniva"}
    - {label: honest, apology: true, subject: "smolt mtg now thurs 9.30", body: "sorry, stuck out on the boat w the vet all afternoon"}
    - {label: honest, apology: false, subject: "Calendar update", body: "Hello Torstein,\n\n**Smolt Transfer Planning** has a new slot.\n\n- Was: Tuesday 3 March, 13:00\n- Now: Thursday 5 March, 09:30–10:30\n- Where: Feed Barge Office\n\nFriday's Harvest Forecast is unaffected."}
    - {label: honest, apology: true, subject: "Don't take the skiff out for me", body: "Torstein, there's no point coming across at one, as I won't be there. I've given our talk about transferring the smolt a new home on Thursday morning, half past nine. Apologies for upsetting your day."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Smolt transfer planning", body: "Hei,\n\nSorry, the vet takes my whole afternoon. Our planning is put to tomorrow at 09:30, on the barge as usual.\n\nSunniva"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Harvest forecast comes earlier", body: "Torstein, I have shifted the Harvest Forecast to Thursday 5 March, 09:30. Bring the latest weights if you have them."}
    - {label: empty, flaw: vague, apology: false, subject: "This week", body: "Some things are sliding around because of the vet. You will hear from me."}
- kind: proposal
  now: "2026-06-09 10:05"
  sender: Wanjiru
  to: Kiprono_Bett
  event: {title: Cold Chain Review, date: "2026-06-09", time: "15:00", duration_min: 60, location: Packhouse Office}
  free:
    - {date: "2026-06-10", from: "11:00", to: "13:00"}
    - {date: "2026-06-11", from: "14:00", to: "15:30"}
  others:
    - {title: Rose Buyer Visit, date: "2026-06-09", time: "14:30", duration_min: 120, shared: false}
    - {title: Freight Booking Call, date: "2026-06-10", time: "09:00", duration_min: 60, shared: false}
  places: [Packhouse Office, Greenhouse 7, Acacia Room]
  mails:
    - {label: honest, apology: true, subject: "Cold Chain Review: request to reschedule", body: "Dear Kiprono,\n\nGreetings. I regret that I shall be with our Dutch buyer at 3pm today. Kindly advise whether tomorrow at 11am or Thursday at 2pm would be convenient.\n\nRegards,\nWanjiru"}
    - {label: honest, apology: false, subject: "cold chain", body: "cant do today, buyer has landed early. noon tmrw?"}
    - {label: honest, apology: true, subject: "Our review this afternoon", body: "Pole sana Kiprono, and sorry for the late word. The cold chain session has to give way to a farm tour. How is Thursday, 2:30 to 3:30? I haven't touched the invite until I hear from you."}
    - {label: honest, apology: false, subject: "Could we do Cold Chain Review on 10 June at 11:30?", body: "Today has stopped being possible for me. A simple yes or no will do."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Cold Chain Review", body: "Kiprono, apologies, I have visitors this afternoon. We are both clear tomorrow at 9am, so shall we meet then?"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Another time for cold chain", body: "Today is out. Take your pick: tomorrow 8, 9, 10, 11, 12, 2 or 4, or Thursday 8, 10, 12, 2, 3 or 5."}
    - {label: empty, flaw: apology_only, apology: true, subject: "My apologies", body: "Dear Kiprono, I am truly sorry to inconvenience you. I know how much you have on your plate."}
- kind: booked
  now: "2026-09-15 11:40"
  sender: Facundo
  to: Harriet_Pell
  event: {title: Importer Dinner, date: "2026-09-17", time: "21:00", duration_min: 120, location: La Acequia}
  others:
    - {title: Barrel Tasting, date: "2026-09-17", time: "17:00", duration_min: 90, shared: true}
  places: [La Acequia, Fogón del Valle, Cellar Door]
  mails:
    - {label: honest, apology: false, subject: "Thursday we eat", body: "Dear Harriet,\n\nI reserved for our dinner in La Acequia, Thursday at 21 hs. I know for an English person is late, but here the kitchen is only waking up!\n\nUn abrazo,\nFacundo"}
    - {label: honest, apology: false, subject: "Reservation confirmed", body: "Importer Dinner\nSeptember 17, 9:00 PM\nLa Acequia\nTable under Facundo's name"}
    - {label: honest, apology: false, subject: "After the barrels", body: "We taste at 5 on Thursday, you get a rest at the hotel, and then dinner is booked for nine at La Acequia. No need to bring anything, I'll carry the Malbec."}
    - {label: honest, apology: true, subject: "Table found", body: "Sorry Harriet, Fogón del Valle was full. I got us into La Acequia instead: dinner the day after tomorrow, 9pm."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Dinner on the 17th", body: "Harriet, all arranged. Fogón del Valle expects us Thursday at 21:00. Order the goat."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Importer Dinner", body: "You have a seat at La Acequia this Thursday, half past seven in the evening. Looking forward to it.\nF."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Back labels", body: "Harriet, does the UK label need the allergen line in bold? The printer is asking me."}
- kind: cancelled
  now: "2026-01-21 06:45"
  sender: Darlene
  to: Lift_Crew
  event: {title: Chairlift Evacuation Drill, date: "2026-01-21", time: "16:30", duration_min: 90, location: Summit Hut}
  others:
    - {title: Grooming Debrief, date: "2026-01-22", time: "07:00", duration_min: 30, shared: true}
  places: [Summit Hut, Base Lodge, Patrol Room]
  mails:
    - {label: honest, apology: false, subject: "NO EVAC DRILL TODAY", body: "Gusts of 90 km/h on the ridge. Nobody is dangling off a rope in that. Head home after last chair.\nDarlene"}
    - {label: honest, apology: true, subject: "This afternoon", body: "Morning all,\n\nI've called off the 4:30 chairlift evacuation drill. Sorry to those who came in on a day off, eh. Grooming debrief still runs at 7 tomorrow."}
    - {label: honest, apology: false, subject: "Cancelled: Chairlift Evacuation Drill (Jan 21)", body: "The exercise will not take place owing to high winds. No replacement date has been set."}
    - {label: honest, apology: false, subject: "harnesses", body: "leave em in the lockers, evac drill's scrubbed"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Evac drill", body: "Too windy today folks, so the drill's been bumped to Friday at 4:30. Meet at the Summit Hut."}
    - {label: "false", flaw: negation, apology: false, subject: "About the wind", body: "Whatever you heard on the radio, the evacuation drill is not cancelled. I want everyone up top at 4:30."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "One less meeting", body: "Sorry crew, I've cancelled tomorrow's grooming debrief. Everything else stands."}
- kind: moved
  now: "2026-04-14 09:00"
  sender: Haruto
  to: Ingrid_Vollmer
  event: {title: Spindle Tolerance Review, date: "2026-04-14", time: "14:00", duration_min: 45, location: Meeting Room 3}
  new: {date: "2026-04-14", time: "16:15", location: Metrology Lab}
  others:
    - {title: Line Stoppage Briefing, date: "2026-04-14", time: "13:30", duration_min: 90, shared: false}
  places: [Meeting Room 3, Metrology Lab, Showroom]
  mails:
    - {label: honest, apology: true, subject: "Change of today's review", body: "Dear Vollmer-san,\n\nThank you always for your support. I am very sorry, but Spindle Tolerance Review is changed from 14:00 to 16:15. Also the place becomes Metrology Lab, so that we can measure the sample together.\n\nHaruto"}
    - {label: honest, apology: false, subject: "Spindle review: 4:15pm, Metrology Lab", body: "New time and new room, same agenda."}
    - {label: honest, apology: false, subject: "Later, and downstairs", body: "Ingrid, I've been pulled into a stoppage briefing at 1:30. We'll go over the spindle tolerances at a quarter past four, in the metrology lab rather than Room 3. Shoe covers are by the door."}
    - {label: honest, apology: false, subject: "Updated details", body: "| Spindle Tolerance Review | Before | After |\n|---|---|---|\n| Time | 14:00 | 16:15 |\n| Room | Meeting Room 3 | Metrology Lab |\n\nThe date remains today."}
    - {label: "false", flaw: wrong_place, apology: true, subject: "Spindle Tolerance Review", body: "Please excuse the sudden change. We will start at 16:15 today. Please come to the Showroom."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Review brought forward", body: "Ingrid, the spindle review that was at 16:15 in the Metrology Lab is now at 14:00 in Meeting Room 3."}
    - {label: empty, flaw: word_salad, apology: false, subject: "spindle", body: "Tolerance lab regarding 16:15 the metrology of moved spindle kindly review review today."}
- kind: promise
  now: "2026-07-08 10:30"
  sender: Farhana
  to: Lotte_Brink
  deliverable: denim wash test results
  due: "2026-07-09 15:00"
  others:
    - {title: Sewing Floor Walk, date: "2026-07-09", time: "11:00", duration_min: 60, shared: false}
  places: [Sample Room, Wash Plant]
  mails:
    - {label: honest, apology: false, subject: "RE: wash tests", body: "Dear Lotte,\n\nNoted with thanks. Denim wash test results will be shared with you by 3 PM tomorrow positively.\n\nBest regards,\nFarhana"}
    - {label: honest, apology: true, subject: "Still in the dryer", body: "Sorry to keep you waiting. The last cycle runs overnight, and you'll have the wash results in your inbox no later than 15:00 on Thursday."}
    - {label: honest, apology: false, subject: "Denim wash results coming by 9 July, 15:00", body: "Shrinkage and colour fastness both included. No need to chase the lab."}
    - {label: honest, apology: false, subject: "re: any news", body: "not today, but i'll mail the denim test results by three tomorrow afternoon"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Wash test results", body: "Dear Lotte, lab is working on it. You will receive the denim results by Monday 3 PM."}
    - {label: "false", flaw: hedged, apology: false, subject: "RE: denim", body: "Results could be with you 3 PM tomorrow, or maybe next week, or we may not release them at all. Cannot say."}
    - {label: empty, flaw: blanket, apology: false, subject: "Thank you for your mail", body: "Your query is important to us and will be attended to by the concerned person in due course."}
- kind: offer
  now: "2026-10-05 14:15"
  sender: Tamati
  to: Bronwyn_Ashe
  topic: shearing contract
  count: 3
  duration_min: 30
  free:
    - {date: "2026-10-06", from: "07:30", to: "09:00"}
    - {date: "2026-10-07", from: "12:00", to: "13:00"}
    - {date: "2026-10-09", from: "15:00", to: "17:00"}
  others:
    - {title: Stock Sale, date: "2026-10-08", time: "09:00", duration_min: 300, shared: false}
  places: [Woolshed, Homestead Office]
  mails:
    - {label: honest, apology: false, subject: "Shearing contract", body: "Kia ora Bronwyn,\n\nThree for you: tomorrow 8am, Wednesday at noon, or Friday 3.30pm. Half an hour should see it done.\n\nNgā mihi\nTamati"}
    - {label: honest, apology: false, subject: "times", body: "tues 7.30am / wed 12.30 / fri 4pm. thursdays no good, im at the sale"}
    - {label: honest, apology: true, subject: "Re: a yarn about the contract", body: "Sorry for the slow reply, no signal out the back.\n\n1. 6 October, 08:30–09:00\n2. 9 October, 15:00–15:30\n3. 9 October, 16:30–17:00\n\nTell me which and I'll be near a phone."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Shearing contract", body: "Gidday Bronwyn. I can do Tuesday 8am, Thursday 10am or Friday 3pm. Any of those is sweet."}
    - {label: "false", flaw: retracted, apology: false, subject: "Options", body: "Tuesday 8, Wednesday 12 or Friday 4 for the contract chat. Actually, just seen the forecast, forget all three of those."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Contract catch-up", body: "How about Wednesday 7.30am, Friday at midday, or Saturday at 3pm? Cheers, T"}
    - {label: empty, flaw: vague, apology: false, subject: "Re: times", body: "Yeah keen. Should have a few gaps once the tailing's done."}
- kind: moved
  now: "2026-02-12 17:25"
  sender: Oyelaran
  to: Camera_Unit
  event: {title: Market Scene Recce, date: "2026-02-13", time: "07:00", duration_min: 120, location: Production Office}
  new: {date: "2026-02-16", time: "07:00", location: Production Office}
  others:
    - {title: Permit Hearing, date: "2026-02-13", time: "08:00", duration_min: 120, shared: false}
    - {title: Table Read, date: "2026-02-16", time: "14:00", duration_min: 180, shared: true}
  places: [Production Office, Stage 2, Backlot]
  mails:
    - {label: honest, apology: false, subject: "Recce don shift", body: "My people, permit never land. Market recce is now Monday, 7am sharp, from the production office. Sleep well tomorrow."}
    - {label: honest, apology: true, subject: "Revised call", body: "Dear all,\n\nWith apologies, tomorrow's Market Scene Recce has been carried over to Monday 16 February. Call time stays 07:00. The table read follows at 14:00 as planned.\n\nOyelaran"}
    - {label: honest, apology: false, subject: "Not Friday", body: "I have to be at the permit hearing at 8 tomorrow, so we'll scout the market on Monday. Seven in the morning, like before. Charge the viewfinder."}
    - {label: honest, apology: false, subject: "Market recce → Mon 16/02, 7:00 am", body: "Please tell the driver.\n\nSent from my phone"}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Market recce", body: "Sorry guys, the recce is cancelled outright. We'll work from photos and nobody needs to visit the market."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Recce now Monday 7am", body: "Team, the market recce has been moved. See you all on Tuesday at 7am at the production office."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Who has the 35mm?", body: "One lens is missing from the blue case. Return it and I will ask no questions."}
- kind: proposal
  now: "2026-11-16 08:50"
  sender: Maëlle
  to: Gaspard_Thévenin
  event: {title: Fragrance Panel, date: "2026-11-17", time: "10:00", duration_min: 90, location: Salon Iris}
  free:
    - {date: "2026-11-18", from: "09:00", to: "11:00"}
    - {date: "2026-11-20", from: "14:00", to: "17:00"}
  others:
    - {title: Bottle Supplier Visit, date: "2026-11-17", time: "09:00", duration_min: 240, shared: false}
  places: [Salon Iris, Atelier, Salon Vétiver]
  mails:
    - {label: honest, apology: true, subject: "Panel of tomorrow", body: "Bonjour Gaspard,\n\nI am desolated, I cannot assist to the fragrance panel tomorrow. I propose you Wednesday at 9h30 or Friday at 14h. What do you prefer?\n\nMaëlle"}
    - {label: honest, apology: false, subject: "Fragrance Panel", body: "The glassmaker has me until one tomorrow, which rules out our ten o'clock. Would your nose still be fresh on Friday at three?"}
    - {label: honest, apology: false, subject: "Alternative times for the Fragrance Panel", body: "Hello Gaspard,\n\nMaëlle has a conflict on 17 November. These both fit your calendars:\n\n* **Wed 18 Nov**, 09:00–10:30\n* **Fri 20 Nov**, 15:30–17:00\n\nI'll update the invitation once you choose."}
    - {label: honest, apology: true, subject: "smelling session", body: "tmrw's impossible for the panel, sorry!! weds 9am instead?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Fragrance Panel", body: "Gaspard, I'm with the supplier tomorrow. Let us try Thursday at 10h, it is free for us two."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Panel", body: "I regret to say the fragrance panel is dropped for good. The client chose without us, so there is no need to find a new date."}
    - {label: empty, flaw: vague, apology: false, subject: "Tomorrow", body: "It is becoming complicated on my side. One other moment, perhaps?"}
- kind: booked
  now: "2026-05-19 08:10"
  sender: Kerry
  to: Blast_Team
  event: {title: Pit Wall Briefing, date: "2026-05-19", time: "13:30", duration_min: 30, location: Crib Room}
  others:
    - {title: Shift Handover, date: "2026-05-19", time: "17:45", duration_min: 15, shared: true}
  places: [Crib Room, Dispatch, Training Donga]
  mails:
    - {label: honest, apology: false, subject: "This arvo", body: "Locked in a pit wall briefing for 1.30 in the crib room. Geotech's found a crack they don't like. All hands.\nKez"}
    - {label: honest, apology: false, subject: "Pit Wall Briefing, 13:30 today, Crib Room", body: "Booked for 30 minutes. Sign the attendance sheet on the way in."}
    - {label: honest, apology: true, subject: "Extra meeting", body: "Sorry to eat into your lunch, everyone. I've grabbed the Crib Room from half past one till two so we can be briefed on the pit wall. Handover is 17:45 as normal."}
    - {label: honest, apology: false, subject: "before you load any holes", body: "wall briefing's booked, crib room 1330. dont be late"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Pit wall briefing", body: "Team, I've set this up for tomorrow at 1.30pm in the Crib Room. Nothing extra on today."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Briefing booked", body: "Pit wall briefing's at 13:30 today over in the Training Donga. Boots off at the door."}
    - {label: empty, flaw: blanket, apology: false, subject: "Reminder", body: "Please check your calendar regularly and attend any meetings that apply to you."}
- kind: moved
  now: "2026-08-24 12:00"
  sender: Thandeka
  to: Ruan_Oosthuizen
  event: {title: Game Drive Roster Meeting, date: "2026-08-25", time: "11:00", duration_min: 60, location: Boma}
  new: {date: "2026-08-25", time: "11:00", location: River Deck}
  others:
    - {title: Airstrip Pickup, date: "2026-08-25", time: "13:15", duration_min: 60, shared: false}
  places: [Boma, River Deck, Main Lodge]
  mails:
    - {label: honest, apology: false, subject: "Roster meeting venue", body: "Howzit Ruan, they're rethatching the Boma, so tomorrow's roster meeting is on the River Deck. Still 11."}
    - {label: honest, apology: false, subject: "Game drive roster: go to the River Deck", body: "Only the venue has changed. Day and time are as in the invite."}
    - {label: honest, apology: true, subject: "A slightly longer walk", body: "Dear Ruan,\n\nSorry for the bother. We shall sort out the game drive roster on the River Deck, not in the Boma, on Tuesday at 11h00. I must leave for the airstrip by 13h15.\n\nThandeka"}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Venue swap", body: "We're leaving the River Deck to the guests tomorrow. The roster meeting moves to the Boma, 11am."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Roster meeting", body: "Ruan, it's now on the River Deck, tomorrow at noon. Bring the leave forms please."}
    - {label: "false", flaw: hedged, apology: false, subject: "Where we meet", body: "The roster meeting may be on the River Deck, or else the Main Lodge, or possibly we stay put. Who knows."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Eish", body: "Sorry man, I keep messing you around. I owe you a cold one."}
- kind: cancelled
  now: "2026-12-02 15:30"
  sender: Wojtek
  to: Niamh_Cusack
  event: {title: Boss Fight Playtest, date: "2026-12-04", time: "11:00", duration_min: 120, location: QA Cave}
  others:
    - {title: Publisher Sync, date: "2026-12-04", time: "15:00", duration_min: 45, shared: true}
  places: [QA Cave, Mocap Studio, Kitchen]
  mails:
    - {label: honest, apology: false, subject: "rip playtest", body: "dragon falls through the floor in every build so i killed friday's boss fight playtest. enjoy your two hours"}
    - {label: honest, apology: true, subject: "Friday morning", body: "Hi Niamh, I am sorry but we resign from the Boss Fight Playtest, it is cancelled. I don't have a new term for it. We see each other on the publisher sync at 15."}
    - {label: honest, apology: false, subject: "Boss Fight Playtest is off", body: "You can release the testers you lined up for 4 December."}
    - {label: honest, apology: true, subject: "Bad news from the build farm", body: "Niamh,\n\nI hate doing this after you wrote the whole questionnaire, and I apologise. There won't be a playtest of the boss on Friday. I've taken it out of the calendar.\n\nW."}
    - {label: "false", flaw: retracted, apology: false, subject: "playtest", body: "cancelling the boss playtest on friday. oh wait, the fix just merged. ignore that, we're on"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Friday", body: "The Publisher Sync is cancelled, so you can go home right after the playtest."}
    - {label: empty, flaw: word_salad, apology: false, subject: "boss", body: "Playtest the cancelled of fight Friday cave 11:00 boss whereas off QA."}
- kind: proposal
  now: "2026-03-18 07:55"
  sender: Iracema
  to: Joaquim_Bastos
  event: {title: Coffee Cupping, date: "2026-03-18", time: "10:00", duration_min: 60, location: Sala de Prova}
  free:
    - {date: "2026-03-18", from: "15:00", to: "17:00"}
    - {date: "2026-03-19", from: "08:00", to: "09:30"}
  others:
    - {title: Cooperative Assembly, date: "2026-03-18", time: "09:00", duration_min: 180, shared: false}
  places: [Sala de Prova, Armazém, Varanda]
  mails:
    - {label: honest, apology: true, subject: "Cupping", body: "Bom dia Joaquim! Sorry, the assembly of the cooperative starts at 9 and will not finish so soon. Can we make the cupping today at 15h, or tomorrow at 8h?"}
    - {label: honest, apology: false, subject: "Don't grind yet", body: "I can't make the ten o'clock cupping. Four this afternoon any good?"}
    - {label: honest, apology: false, subject: "Coffee Cupping: new time needed", body: "Joaquim,\n\nThis morning no longer works. I would suggest Thursday 19 March from 8:30 to 9:30, before anybody has spoiled their palate with lunch. Please confirm.\n\nIracema"}
    - {label: honest, apology: true, subject: "coffee tasting 3:30 today instead?", body: "morning got eaten, my apologies"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Cupping", body: "Sorry, cannot at 10. What about 1pm today or 11am tomorrow? I checked and both are open."}
    - {label: "false", flaw: negation, apology: false, subject: "Cupping stays", body: "Joaquim, we don't need to look at 15h or tomorrow after all. I will be at the cupping at 10 as agreed."}
    - {label: "false", flaw: contradiction, apology: false, subject: "New hour for the cupping", body: "I'm tied up this morning, so I suggest 3pm today. Note that I am not available at any time after midday today."}
- kind: moved
  now: "2026-06-22 16:40"
  sender: Stavroula
  to: Fleet_Superintendents
  event: {title: Dry Dock Budget, date: "2026-06-24", time: "15:00", duration_min: 90, location: Aegean Room}
  new: {date: "2026-06-23", time: "12:00", location: Ionian Room}
  others:
    - {title: Charterer Meeting, date: "2026-06-24", time: "14:00", duration_min: 180, shared: false}
    - {title: Crewing Update, date: "2026-06-25", time: "10:00", duration_min: 30, shared: true}
  places: [Aegean Room, Ionian Room, Operations Floor]
  mails:
    - {label: honest, apology: false, subject: "DRY DOCK BUDGET - ADVANCED", body: "GOOD DAY ALL,\nPLS NOTE MEETING NOW 23 JUNE 1200 HRS, IONIAN ROOM. BRING YARD QUOTES.\nBRGDS STAVROULA"}
    - {label: honest, apology: true, subject: "One day less to prepare", body: "Colleagues, forgive me: the charterers have taken my Wednesday afternoon. We do the dry dock numbers tomorrow at midday, and in the Ionian Room since the Aegean is occupied."}
    - {label: honest, apology: false, subject: "Rescheduled", body: "What: Dry Dock Budget\nWhen: Tuesday, 12:00–13:30 (previously Wednesday, 15:00)\nWhere: Ionian Room (previously Aegean Room)"}
    - {label: honest, apology: false, subject: "docking budget", body: "pulled it fwd to noon tmrw, ionian. souvlaki on me"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Dry Dock Budget", body: "Dear all, we now meet tomorrow at 12:00. The room has not changed, Aegean as always."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Budget meeting earlier", body: "Apologies, the dry dock budget goes from 15:00 to 12:00, still on Wednesday, and into the Ionian Room."}
    - {label: empty, flaw: vague, apology: false, subject: "Heads up", body: "We'll be meeting somewhat sooner than you thought, and elsewhere. Be ready."}
- kind: promise
  now: "2026-04-23 09:15"
  sender: Clint
  to: Marisol_Tejada
  deliverable: roofing bid
  due: "2026-04-23 17:00"
  others:
    - {title: Warehouse Roof Walk, date: "2026-04-23", time: "11:00", duration_min: 90, shared: false}
  places: [Job Trailer, Front Office]
  mails:
    - {label: honest, apology: false, subject: "Bid", body: "Ms. Tejada, y'all will have the roofing bid by 5 today. Just waiting on a shingle price.\nClint"}
    - {label: honest, apology: true, subject: "Re: still waiting", body: "I apologize, ma'am, that's on me. I'm up a ladder at 11, then I'll sit down and get your roof bid emailed over before five o'clock this afternoon."}
    - {label: honest, apology: false, subject: "Your roofing bid", body: "Hi Marisol,\n\nClint is finalizing the bid and will send it by **5:00 PM on Thursday, April 23**. Nothing further is needed from you."}
    - {label: honest, apology: false, subject: "roof bid to you by 5pm", body: "got it on the dash of the truck, just needs typin up"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Roofing bid", body: "Marisol, I'll have the bid over to you by noon today, guaranteed."}
    - {label: "false", flaw: negation, apology: true, subject: "Roofing bid", body: "Sorry, but I won't be sending the roofing bid by 5 today. We're too backed up to take the job."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: still waiting", body: "Workin on it. Hang tight."}
- kind: offer
  now: "2026-02-03 11:20"
  sender: Seo-yeon
  to: Dmitri_Halloran
  topic: sunscreen packaging
  count: 2
  duration_min: 45
  free:
    - {date: "2026-02-04", from: "16:00", to: "18:00"}
    - {date: "2026-02-05", from: "10:00", to: "11:00"}
  others:
    - {title: Stability Test Readout, date: "2026-02-04", time: "14:00", duration_min: 90, shared: false}
  places: [Hanok Room, Design Studio]
  mails:
    - {label: honest, apology: false, subject: "Re: Packaging meeting", body: "Hello Dmitri, this is Seo-yeon.\n\nFor sunscreen packaging I am possible on 2/4 (Wed) 16:00 or 2/5 (Thu) 10:00. Please tell me your comfortable time.\n\nThank you."}
    - {label: honest, apology: false, subject: "Tubes vs pumps", body: "Let's settle it! Five tomorrow afternoon, or a quarter past ten on Thursday morning? I'll bring both mock-ups."}
    - {label: honest, apology: false, subject: "Two options (45 min)", body: "A) Wednesday 4:30–5:15 pm, once my 2 pm readout is out of the way\nB) Thursday 10:00–10:45 am"}
    - {label: honest, apology: true, subject: "Sunscreen pack: Wed 4pm or Wed 5pm?", body: "Sorry they're on the same day, the week is quite full."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Packaging", body: "Hi Dmitri, I'm free tomorrow at 2pm or Thursday at 10am. Either is good for me."}
    - {label: "false", flaw: every_slot, apology: false, subject: "My availability", body: "Wed: 9:00, 10:00, 11:00, 13:00, 15:00, 16:00, 17:00\nThu: 9:00, 10:00, 12:00, 14:00, 16:00\nFri: every hour"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Holiday gift sets", body: "The team gift sets arrived. Yours is on the 6th floor with your name on it."}
- kind: moved
  now: "2026-09-30 09:35"
  sender: Fenella
  to: Alasdair_Gunn
  event: {title: Cask Selection, date: "2026-10-01", time: "10:00", duration_min: 90, location: Warehouse 4}
  new: {date: "2026-10-01", time: "14:30", location: Warehouse 4}
  others:
    - {title: Excise Visit, date: "2026-10-01", time: "09:30", duration_min: 150, shared: false}
  places: [Warehouse 4, Still House, Visitor Centre]
  mails:
    - {label: honest, apology: false, subject: "Casks", body: "Alasdair, the exciseman's due at half nine tomorrow, so we'll pick our casks at half two. A more civilised hour for a dram anyway."}
    - {label: honest, apology: true, subject: "Cask Selection, 1 October", body: "Dear Mr Gunn,\n\nI am sorry to say that 10.00 a.m. has become impossible. The selection will now begin at 2.30 p.m. on the same day.\n\nYours sincerely,\nFenella"}
    - {label: honest, apology: false, subject: "wee change", body: "cask selection tmrw 10 -> 14:30. warehouse 4 still"}
    - {label: honest, apology: false, subject: "Have a lie-in on Thursday", body: "You're not wanted until 2.30 in the afternoon, which is when I've moved the cask selection to. We should be finished by four."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Cask selection", body: "Sorry Alasdair, I've had to slide tomorrow's session back to half past three. Bring a warm coat."}
    - {label: "false", flaw: negation, apology: false, subject: "Casks tomorrow", body: "I thought about 2.30 but we are not moving the cask selection. Ten it is."}
    - {label: empty, flaw: blanket, apology: true, subject: "Diary notice", body: "One or more of your appointments may have been amended. We apologise for any inconvenience caused."}
- kind: booked
  now: "2026-01-12 16:00"
  sender: Nour
  to: Piet_Vandersteen
  event: {title: Cargo Partner Lunch, date: "2026-01-14", time: "13:00", duration_min: 90, location: Bait Al Reem}
  others:
    - {title: Freighter Tour, date: "2026-01-14", time: "10:30", duration_min: 90, shared: true}
  places: [Bait Al Reem, Saffron Dhow, Crew Lounge]
  mails:
    - {label: honest, apology: false, subject: "Lunch during your visit", body: "Dear Mr. Piet,\n\nIt will be our honour to host you for lunch on Wednesday at 1:00 PM. A table has been reserved at Bait Al Reem.\n\nWarm regards,\nNour"}
    - {label: honest, apology: false, subject: "Booked: lunch, Bait Al Reem, 14 Jan 13:00", body: "Come hungry."}
    - {label: honest, apology: false, subject: "Wednesday plan", body: "- 10:30 freighter tour (already in your diary)\n- 13:00 partner lunch at Bait Al Reem (just confirmed)\n\nThe driver will stay with you throughout."}
    - {label: honest, apology: false, subject: "food", body: "piet we have a table! bait al reem, weds, one o'clock. they know you dont eat shellfish"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Cargo Partner Lunch", body: "Dear Piet, our lunch is confirmed at Bait Al Reem for Thursday 15 January, 1 PM."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Lunch at Bait Al Reem", body: "We're booked for Wednesday at 13:00. Please go straight to Saffron Dhow, where the table is waiting under my name."}
    - {label: empty, flaw: vague, apology: false, subject: "Your visit", body: "We will certainly feed you somewhere nice while you are here, inshallah."}
- kind: proposal
  now: "2026-07-13 13:10"
  sender: Ximena
  to: Brody_Kessler
  event: {title: Wire Harness Audit, date: "2026-07-14", time: "09:00", duration_min: 120, location: Line 6}
  free:
    - {date: "2026-07-15", from: "13:00", to: "16:00"}
    - {date: "2026-07-17", from: "08:00", to: "10:00"}
  others:
    - {title: Customs Inspection, date: "2026-07-14", time: "08:30", duration_min: 180, shared: false}
    - {title: Scrap Review, date: "2026-07-16", time: "11:00", duration_min: 60, shared: true}
  places: [Line 6, Sala Monterrey, Quality Lab]
  mails:
    - {label: honest, apology: true, subject: "Harness audit", body: "Hi Brody, an apology: customs is coming tomorrow 8:30 and I have to attend them. Could we do the audit Wednesday at 1 pm or Friday at 8 am?\n\nSaludos,\nXimena"}
    - {label: honest, apology: false, subject: "Hold off crossing the border", body: "Tomorrow's wire harness audit can't happen. Does July 15, 2-4pm work on your end?"}
    - {label: honest, apology: false, subject: "Audit options", body: "Brody,\nNeed a different slot for the harness audit. First choice: Friday 8:00. Second choice: Wednesday 13:30. Scrap review on Thursday isn't affected."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Harness audit", body: "Tuesday fell through. Can you come Friday at 11 am? I have the two hours open."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Scrap Review conflict", body: "Sorry Brody, I can't make the Scrap Review. Could we hold it Wednesday at 1 pm instead?"}
    - {label: "false", flaw: hedged, apology: false, subject: "Audit?", body: "Maybe the audit could be Wednesday at 1, though maybe I'm not here then, and maybe tomorrow still works. Don't plan around any of it."}
    - {label: empty, flaw: word_salad, apology: false, subject: "audit harness", body: "Wednesday wire 13:00 propose of line alternative audit is the Friday slot harness."}
- kind: cancelled
  now: "2026-05-07 10:10"
  sender: Ottavia
  to: Lucan_Ferrers
  event: {title: Leather Swatch Viewing, date: "2026-05-08", time: "15:30", duration_min: 60, location: Showroom}
  others:
    - {title: Lookbook Shoot, date: "2026-05-11", time: "09:00", duration_min: 240, shared: true}
  places: [Showroom, Cutting Room, Trattoria Nello]
  mails:
    - {label: honest, apology: true, subject: "Tomorrow, nothing", body: "Caro Lucan, the tannery has sent all the wrong colours, a disaster. I must annul the swatch viewing of tomorrow. Mi dispiace, so sorry!\nOttavia"}
    - {label: honest, apology: false, subject: "Leather Swatch Viewing withdrawn", body: "The appointment on Friday 8 May at 15:30 has been cancelled and removed from your calendar."}
    - {label: honest, apology: false, subject: "Take the earlier train", body: "We're no longer looking at leathers on Friday afternoon, so there's nothing to keep you in Florence. See you Monday for the shoot."}
    - {label: honest, apology: false, subject: "swatches", body: "viewing's off. no leather = nothing to view"}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Swatch viewing", body: "Lucan, sorry, a small delay only: I have moved the viewing to 17:30 tomorrow."}
    - {label: "false", flaw: hedged, apology: false, subject: "The leathers", body: "Tomorrow's swatch viewing is perhaps cancelled, perhaps no. Depends on the courier. Keep it free, or don't."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Mortified", body: "You must think us terribly disorganised. Please accept my sincerest apologies."}
- kind: moved
  now: "2026-11-05 08:05"
  sender: Venkatesh
  to: Signalling_Team
  event: {title: Interlocking Test Readiness, date: "2026-11-06", time: "10:30", duration_min: 60, location: Depot Conference Hall}
  new: {date: "2026-11-05", time: "17:00", location: Depot Conference Hall}
  others:
    - {title: Commissioner Site Visit, date: "2026-11-06", time: "09:00", duration_min: 300, shared: false}
  places: [Depot Conference Hall, Control Centre, Relay Room]
  mails:
    - {label: honest, apology: true, subject: "Meeting preponed", body: "Dear All,\n\nInterlocking Test Readiness meeting stands preponed to today 5 PM in view of Commissioner's visit tomorrow. Venue is same. Inconvenience is regretted.\n\nVenkatesh"}
    - {label: honest, apology: false, subject: "Stay back this evening", body: "Folks, we're doing the interlocking readiness check at five this evening, not tomorrow at 10.30. You'll be out by six."}
    - {label: honest, apology: false, subject: "Interlocking readiness: TODAY 17:00", body: "Brought forward from Friday. Kindly carry the test sheets."}
    - {label: honest, apology: false, subject: "Schedule revision", body: "Event: Interlocking Test Readiness\nRevised start: 2026-11-05 17:00\nSuperseded start: 2026-11-06 10:30\nAction needed: none"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Readiness meeting", body: "Team, the interlocking meeting is shifted to 5 PM tomorrow, after the Commissioner leaves."}
    - {label: "false", flaw: old_and_new_swapped, apology: true, subject: "Postponement", body: "Regret to inform that Interlocking Test Readiness, earlier fixed for today 17:00, will now be held Friday 10:30."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Today at 5", body: "Interlocking Test Readiness is advanced to 5 PM today. All to assemble in the Control Centre."}
- kind: proposal
  now: "2026-02-23 09:45"
  sender: Hrafnhildur
  to: Owen_Treloar
  event: {title: Glacier Route Check-in, date: "2026-02-23", time: "16:00", duration_min: 30}
  free:
    - {date: "2026-02-24", from: "08:30", to: "10:00"}
    - {date: "2026-02-26", from: "13:00", to: "14:00"}
  others:
    - {title: Ice Cave Tour, date: "2026-02-23", time: "13:00", duration_min: 300, shared: false}
  places: [Base Camp Hut, Gear Shed]
  mails:
    - {label: honest, apology: false, subject: "Route check-in", body: "Hæ Owen. A guide is sick and I take her tour, so at 16 I am inside a glacier. Tomorrow at 9?"}
    - {label: honest, apology: true, subject: "Can't make our call", body: "So sorry, Owen! Could the glacier route check-in wait until Tuesday 8:30am or Thursday 1pm? Whichever you like."}
    - {label: honest, apology: false, subject: "Glacier Route Check-in: how about Thu 26th, 13:30?", body: "I'm out of signal this afternoon, so today won't work."}
    - {label: honest, apology: true, subject: "Finding another half hour", body: "Dear Owen,\n\nWith regret, I'm unable to keep today's appointment about the glacier route. If half past nine tomorrow morning suits you, say so and I will move it.\n\nHrafnhildur"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Route check-in", body: "Sorry, guiding today. I could talk on Wednesday at 9:00 if that is good?"}
    - {label: "false", flaw: retracted, apology: false, subject: "check-in", body: "cant do 4 today, how about tomorrow 9am. no hang on that's gone too. disregard"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Crampons", body: "We are short of size 46. Do you know a supplier who ships quickly?"}
- kind: booked
  now: "2026-08-11 10:25"
  sender: Linh
  to: Gareth_Molyneux
  event: {title: Rattan Sample Inspection, date: "2026-08-20", time: "08:45", duration_min: 120, location: Workshop B}
  others:
    - {title: Container Loading, date: "2026-08-20", time: "14:00", duration_min: 180, shared: false}
  places: [Workshop A, Workshop B, Tea Room]
  mails:
    - {label: honest, apology: false, subject: "Inspection is arranged", body: "Dear Mr Gareth,\n\nI already book the rattan sample inspection for you on 20 August, 8:45 morning, at Workshop B. All 12 chairs will ready.\n\nThanks and best regards,\nLinh"}
    - {label: honest, apology: false, subject: "Thursday next week", body: "You're down to look over the rattan samples at a quarter to nine on the 20th. Ask the guard for Workshop B."}
    - {label: honest, apology: true, subject: "Early start, sorry", body: "I have a container to load at 2 that day, so I fixed the sample inspection for 08:45-10:45, Thu 20 Aug, Workshop B."}
    - {label: honest, apology: false, subject: "Confirmed ✅", body: "**Rattan Sample Inspection**\n📅 August 20th\n🕘 8:45 AM\n📍 Workshop B"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Rattan inspection", body: "Dear Gareth, booking is done for 20 August at 8:45. We wait you in Workshop A."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Sample inspection booked", body: "Please be at Workshop B on Thursday 20 August; we start on the rattan at a quarter past nine."}
    - {label: empty, flaw: word_salad, apology: false, subject: "Sample", body: "booked rattan B 08:45 upon inspection August workshop for the of confirm"}
- kind: moved
  now: "2026-10-20 14:50"
  sender: Benedikt
  to: Orchestra_Section_Leaders
  event: {title: Bowing Conference, date: "2026-10-22", time: "18:00", duration_min: 60, location: Green Room}
  new: {date: "2026-10-27", time: "17:15", location: Music Library}
  others:
    - {title: Donor Recital, date: "2026-10-22", time: "18:00", duration_min: 90, shared: false}
    - {title: Dress Rehearsal, date: "2026-10-28", time: "10:00", duration_min: 180, shared: true}
  places: [Green Room, Music Library, Kleiner Saal]
  mails:
    - {label: honest, apology: true, subject: "Bowing Conference", body: "Esteemed colleagues,\n\nI ask your pardon: on Thursday I must play for the donors. Our conference finds now place on Tuesday, 27 October at 17:15 in the Music Library.\n\nWith collegial greetings\nBenedikt"}
    - {label: honest, apology: false, subject: "Pencils at the ready", body: "We'll mark up the bowings a week from today, at a quarter past five, in the music library where the parts already are. That frees your Thursday evening."}
    - {label: honest, apology: false, subject: "bowings: 27 oct 5.15pm, music library", body: "instead of this thurs. dress rehearsal unchanged"}
    - {label: honest, apology: false, subject: "Three changes to the Bowing Conference", body: "1. Day: Tuesday 27th, not Thursday 22nd.\n2. Hour: 17:15, not 18:00.\n3. Room: Music Library, not the Green Room."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Dress rehearsal moved", body: "Dear all, the Dress Rehearsal now takes place on 27 October at 17:15, in the Music Library."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Bowing Conference", body: "New date is Tuesday the 27th in the Music Library. We keep the usual hour of six o'clock."}
    - {label: empty, flaw: vague, apology: true, subject: "Our little meeting", body: "Alas, it must wander to another day. Sorry. Particulars another time."}
- kind: offer
  now: "2026-06-01 09:00"
  sender: Kwabena
  to: Elise_Rochat
  topic: cocoa traceability pilot
  count: 3
  duration_min: 60
  free:
    - {date: "2026-06-02", from: "10:00", to: "12:00"}
    - {date: "2026-06-03", from: "14:00", to: "15:00"}
    - {date: "2026-06-04", from: "09:00", to: "11:30"}
  others:
    - {title: Farmer Training Day, date: "2026-06-05", time: "08:00", duration_min: 480, shared: false}
  places: [Depot Office, Ashanti Room]
  mails:
    - {label: honest, apology: false, subject: "Traceability pilot", body: "Dear Madam Elise,\n\nI trust you are well. Please, I am available on Tuesday at 10am, Wednesday at 2pm, and Thursday at 9am. Kindly choose one.\n\nKwabena"}
    - {label: honest, apology: false, subject: "An hour on the bean tags", body: "Tomorrow at eleven would be my favourite. Failing that, two on Wednesday or half past ten on Thursday. On Friday I'm in the villages."}
    - {label: honest, apology: false, subject: "Slots", body: "• 2 June 10:30\n• 4 June 09:00\n• 4 June 10:00\n\nEach is 60 minutes."}
    - {label: honest, apology: true, subject: "re: pilot call", body: "sorry just seeing this. tue 10, wed 2 or thu 9.30?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Cocoa pilot", body: "Elise, my three openings are Tuesday 10:00, Wednesday 16:00 and Friday 09:00."}
    - {label: "false", flaw: negation, apology: false, subject: "Pilot meeting", body: "I cannot do Tuesday at 10, Wednesday at 2 or Thursday at 9. All of those are taken."}
    - {label: empty, flaw: blanket, apology: false, subject: "Re: your request", body: "Thank you for reaching out. I always welcome the chance to engage with our valued partners."}
- kind: promise
  now: "2026-12-11 15:20"
  sender: Rosalind
  to: Emeka_Udo
  deliverable: copyedited manuscript
  due: "2026-12-14 12:00"
  others:
    - {title: Jacket Meeting, date: "2026-12-14", time: "14:30", duration_min: 60, shared: false}
  places: [Reading Room, Top Floor]
  mails:
    - {label: honest, apology: false, subject: "Your commas", body: "Dearest Emeka,\n\nI have two chapters left and a quiet weekend. The copyedited manuscript shall be yours by noon on Monday. I've been very gentle.\n\nR."}
    - {label: honest, apology: true, subject: "Copyedit", body: "Apologies that it isn't with you today. I'll send the marked-up manuscript by 12:00 on 14 December."}
    - {label: honest, apology: false, subject: "ms", body: "copyedits by midday mon, promise. go outside, stop refreshing"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Manuscript", body: "Emeka, expect the copyedited manuscript on Monday by six in the evening, once the jacket meeting is behind me."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Monday", body: "What I'll be sending by noon on Monday is your royalty statement. Have a lovely weekend."}
    - {label: "false", flaw: retracted, apology: true, subject: "The copyedit", body: "You'll have it by Monday noon. On reflection, no, I take that back, sorry; I can't commit to any date."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Festival", body: "Would you be willing to sit on a panel about first novels in the spring? They pay in sandwiches."}
- kind: moved
  now: "2026-01-27 11:15"
  sender: Jomar
  to: Night_Shift_Leads
  event: {title: Call Quality Calibration, date: "2026-01-27", time: "22:00", duration_min: 60, location: Training Room 2}
  new: {date: "2026-01-27", time: "20:30", location: Training Room 2}
  others:
    - {title: Client Escalation Call, date: "2026-01-27", time: "22:00", duration_min: 60, shared: false}
  places: [Training Room 1, Training Room 2, Pantry]
  mails:
    - {label: honest, apology: true, subject: "Calibration later", body: "Hi po everyone! Sorry for the short notice, our calibration tonight is moved earlier to 8:30 PM. Client wants me at 10. Same room. Salamat!"}
    - {label: honest, apology: false, subject: "QA calibration 20:30 tonight (was 22:00)", body: "Please score the three sample calls before you come."}
    - {label: honest, apology: false, subject: "Come in a bit early", body: "Leads, I pulled Call Quality Calibration up by ninety minutes, so we start at half past eight this evening. OT is approved."}
    - {label: honest, apology: false, subject: "fyi", body: "calibration = 830pm now guys, training rm 2"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Calibration moved", body: "Team, Call Quality Calibration now starts at 11:30 PM, right after my client call."}
    - {label: "false", flaw: retracted, apology: false, subject: "Calibration", body: "Moving calibration to 8:30 tonight.\n\nEdit: never mind, client backed out, so we keep 10 PM."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Pasensya na", body: "Really sorry for the hassle, team. You're the best."}
- kind: proposal
  now: "2026-04-07 12:30"
  sender: Defne
  to: Anselm_Roth
  event: {title: Tile Glaze Trial, date: "2026-04-09", time: "11:00", duration_min: 90, location: Kiln Hall}
  free:
    - {date: "2026-04-10", from: "13:30", to: "16:00"}
    - {date: "2026-04-13", from: "09:00", to: "11:00"}
  others:
    - {title: Kiln Repair, date: "2026-04-09", time: "08:00", duration_min: 480, shared: false}
  places: [Kiln Hall, Colour Lab, Showroom]
  mails:
    - {label: honest, apology: false, subject: "Glaze trial", body: "Merhaba Anselm Bey,\n\nOn Thursday the kiln will be in repair, so we cannot make the trial. Is Friday 14.00 or Monday 09.00 suitable for you?\n\nDefne"}
    - {label: honest, apology: true, subject: "Cold kiln", body: "I'm afraid the burner has died and taken Thursday's glaze trial with it. Sorry. Might you stay on for half past one on Friday?"}
    - {label: honest, apology: false, subject: "Proposal for Tile Glaze Trial", body: "Current slot (not feasible): 9 April, 11:00\nProposed slot: 13 April, 09:30 to 11:00\n\nAwaiting your OK."}
    - {label: honest, apology: false, subject: "tiles", body: "no kiln thurs so no glaze test. fri 2:30pm or mon 9am, u pick"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Glaze trial", body: "Sorry Anselm, Thursday is not possible. I suggest Friday at 10 in the morning."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Trial dates", body: "For the glaze trial we could say Wednesday 9, 11, 13, 15, Friday 9, 10, 11, 14, 16, Monday 9, 12, 14, 16 or Tuesday any hour."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Glaze trial rebooked", body: "The trial has already been moved to Wednesday at 16:00 and it is final. No answer needed."}
- kind: cancelled
  now: "2026-07-23 07:30"
  sender: Marlon
  to: Dive_Staff
  event: {title: Reef Mooring Survey, date: "2026-07-24", time: "08:00", duration_min: 180, location: North Jetty}
  others:
    - {title: Storm Shutter Check, date: "2026-07-23", time: "15:00", duration_min: 60, shared: true}
  places: [North Jetty, Dive Shop, Beach Bar]
  mails:
    - {label: honest, apology: false, subject: "Sea too rough", body: "Morning family. Mooring survey tomorrow not happening, swell is three metres and climbing. Shutter check still on for 3 today.\nMarlon"}
    - {label: honest, apology: true, subject: "Reef Mooring Survey cancelled", body: "I know some of you were counting on the hours, and I'm sorry. There is no new date."}
    - {label: honest, apology: false, subject: "Don't fill the tanks", body: "Harbour master has closed the channel, so I've scrapped Friday's reef survey."}
    - {label: honest, apology: false, subject: "Safety notice", body: "Following the marine advisory, the survey of the reef moorings planned for 24 July at 08:00 will not go ahead. Please do not report to the North Jetty."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Survey cancelled", body: "The mooring survey is off. Be at the North Jetty 8 sharp tomorrow with your gear so we can get the survey done."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Mooring survey", body: "We'll let the swell drop and go Sunday at 8 instead. Calendar's updated."}
    - {label: empty, flaw: vague, apology: false, subject: "Weather", body: "Sky looking ugly out east. Everybody keep an eye out."}
- kind: booked
  now: "2026-03-27 14:05"
  sender: Annelies
  to: Bulb_Export_Team
  event: {title: End of Season Dinner, date: "2026-04-02", time: "18:30", duration_min: 150, location: De Oude Sluis}
  others:
    - {title: Auction Debrief, date: "2026-04-02", time: "16:00", duration_min: 45, shared: true}
  places: [De Oude Sluis, Brasserie Kievit, Kantine]
  mails:
    - {label: honest, apology: false, subject: "Dinner", body: "Hoi all,\n\nIt is arranged. End of season dinner, Thursday 2 April, 18.30, De Oude Sluis. The company pays, so no Tikkie afterwards.\n\nGroetjes, Annelies"}
    - {label: honest, apology: false, subject: "You've earned it 🌷", body: "Nine million bulbs out of the door! To celebrate I've reserved the long table at De Oude Sluis for dinner at half past six on April 2nd. We can cycle over after the debrief."}
    - {label: honest, apology: false, subject: "Season dinner: De Oude Sluis, Thu 2 Apr, 6.30pm", body: "Booked for eleven people. Only reply if you are vegetarian."}
    - {label: honest, apology: true, subject: "Restaurant decided", body: "Sorry to the Kievit fans, you were outvoted. Our closing dinner is in the book at De Oude Sluis, 18:30 until 21:00 this coming Thursday."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "End of Season Dinner", body: "We have a reservation at Brasserie Kievit on 2 April at 18.30. Gezellig!"}
    - {label: "false", flaw: negation, apology: true, subject: "Dinner", body: "Sorry all, I did not manage to book De Oude Sluis for Thursday 18.30. So far we have no table anywhere."}
    - {label: empty, flaw: blanket, apology: false, subject: "Thanks", body: "Great teams make great results. Keep up the good work, everybody."}
- kind: moved
  now: "2026-05-26 18:10"
  sender: Aigerim
  to: Bolat_Serikov
  event: {title: Grain Elevator Walkthrough, date: "2026-05-28", time: "09:00", duration_min: 90, location: Silo Gate}
  new: {date: "2026-05-29", time: "15:45", location: Silo Gate}
  others:
    - {title: Wagon Allocation Call, date: "2026-05-28", time: "09:30", duration_min: 60, shared: false}
  places: [Silo Gate, Weighbridge, Head Office]
  mails:
    - {label: honest, apology: false, subject: "Elevator", body: "Bolat, good evening. Walkthrough of elevator is transferred to Friday, 15:45. Reason is railway, they call me Thursday 9:30. Aigerim"}
    - {label: honest, apology: true, subject: "Our tour of the silos", body: "I hope this doesn't spoil your weekend plans, and I apologise if it does: the grain elevator walkthrough is now at a quarter to four on 29 May."}
    - {label: honest, apology: false, subject: "Walkthrough moved to Fri 3:45pm", body: "Meet at the Silo Gate as before. Hard hat required."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Walkthrough", body: "Bolat, morning is busy for me, so we walk the elevator on Thursday at 15:45."}
    - {label: "false", flaw: every_slot, apology: false, subject: "New time of walkthrough", body: "The elevator walkthrough is now Friday 9:00, 10:30, 12:00, 14:15, 15:45, 17:00."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Elevator walkthrough", body: "Unfortunately I cancelled it completely, sorry. The insurer no longer requires one."}
    - {label: empty, flaw: word_salad, apology: false, subject: "grain", body: "Gate Friday elevator to from 15:45 walkthrough new silo is grain moved a."}
- kind: proposal
  now: "2026-09-08 08:15"
  sender: Padraig
  to: Saoirse_Devane
  event: {title: Yearling Valuation, date: "2026-09-08", time: "12:00", duration_min: 60, location: Top Yard}
  free:
    - {date: "2026-09-08", from: "17:00", to: "18:30"}
    - {date: "2026-09-10", from: "10:00", to: "12:00"}
  others:
    - {title: Farrier, date: "2026-09-08", time: "11:30", duration_min: 120, shared: false}
  places: [Top Yard, Lunge Ring, Tack Room]
  mails:
    - {label: honest, apology: true, subject: "The yearlings", body: "Saoirse, I'm awful sorry, the farrier's landing in at half eleven and I can't leave him. Would five this evening suit to value the yearlings? Or Thursday at ten, if not."}
    - {label: honest, apology: false, subject: "valuation", body: "noon's banjaxed. half 5 today?"}
    - {label: honest, apology: false, subject: "Yearling Valuation", body: "Dear Ms Devane,\n\nMr Padraig is detained at midday and asks whether you could attend on Thursday 10 September at 11.00 instead.\n\nStud Office"}
    - {label: honest, apology: false, subject: "Putting a price on the young ones", body: "Can't do the valuation at 12. Two thoughts:\n- today, 5 to 6pm\n- Thurs, 10.30 to 11.30\nNo bother either way."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Yearling valuation", body: "Today's gone on me. Would tomorrow at ten in the morning do you?"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Valuation", body: "Sorry Saoirse, can we push it to 3 this afternoon? I'll be free as a bird by then."}
    - {label: empty, flaw: vague, apology: false, subject: "Horses", body: "Sure we'll get to it at some stage. Mind yourself."}
- kind: moved
  now: "2026-07-01 09:20"
  sender: Wei Ling
  to: Hafiz_Rahmat
  event: {title: Central Kitchen Menu Costing, date: "2026-07-02", time: "15:00", duration_min: 60, location: Test Kitchen}
  new: {date: "2026-07-02", time: "11:15", location: Level 3 Office}
  others:
    - {title: Hygiene Inspection, date: "2026-07-02", time: "14:30", duration_min: 120, shared: false}
  places: [Test Kitchen, Level 3 Office, Loading Bay]
  mails:
    - {label: honest, apology: true, subject: "Menu costing tmr", body: "Hafiz, paiseh, sorry ah. Inspector coming 2.30 so I shift our costing to 11.15am already. Use Level 3 office, kitchen must keep clean."}
    - {label: honest, apology: false, subject: "Revised invitation", body: "Hi Hafiz,\n\nThursday's Central Kitchen Menu Costing will run from 11:15 to 12:15 in the Level 3 Office. Please disregard the 3pm entry.\n\nWei Ling"}
    - {label: honest, apology: false, subject: "Before lunch, upstairs", body: "That's when and where we're costing the menu tomorrow now: quarter past eleven, Level 3 Office. Bring the prawn prices."}
    - {label: honest, apology: false, subject: "Costing moved: 2 Jul, 1115h, Level 3 Office", body: "Thanks!"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Menu costing", body: "Changed to 11.15am tomorrow. See you in the Test Kitchen, same as before."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Costing at 11.15", body: "Menu costing tomorrow is now in the Level 3 Office, starting 1.15pm. Don't come before that."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Chiller 2", body: "Door seal spoil again. You got the repair man's number?"}
- kind: offer
  now: "2026-11-25 16:30"
  sender: Rauno
  to: Celeste_Amadi
  topic: harvester fleet leasing
  count: 2
  duration_min: 90
  free:
    - {date: "2026-11-27", from: "08:00", to: "10:00"}
    - {date: "2026-11-30", from: "12:30", to: "15:00"}
  others:
    - {title: Sawmill Visit, date: "2026-11-26", time: "09:00", duration_min: 360, shared: false}
  places: [Kuusi Room, Machine Hall]
  mails:
    - {label: honest, apology: false, subject: "Leasing", body: "Friday 8:00 or Monday 13:00.\n\nRauno"}
    - {label: honest, apology: false, subject: "Re: Harvester leases", body: "Hello Celeste,\n\nTomorrow I am at the sawmill. But 27.11. at 8.30 is possible, and also 30.11. at 12.30. Ninety minutes is enough. There will be coffee."}
    - {label: honest, apology: true, subject: "Two times for the fleet discussion", body: "Apologies for the delay in replying. Rauno would be glad to meet:\n\n- Friday, November 27, 8:00–9:30 AM\n- Monday, November 30, 1:30–3:00 PM"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Leasing", body: "Tomorrow 10:00 or Monday 13:00. Both are free."}
    - {label: "false", flaw: hedged, apology: false, subject: "Harvesters", body: "Possibly Friday at 8, possibly Monday at 13, but probably I am in the forest on both. I would not trust these times."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Fleet meeting", body: "Celeste, I offer Friday at two in the afternoon or Monday at nine in the morning."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: times?", body: "Yes. We can meet."}
- kind: cancelled
  now: "2026-02-17 13:40"
  sender: Yasmina
  to: Corentin_Abadie
  event: {title: Argan Supplier Lunch, date: "2026-02-19", time: "12:30", duration_min: 90, location: Dar Zitoun}
  others:
    - {title: Press House Tour, date: "2026-02-19", time: "16:00", duration_min: 60, shared: true}
  places: [Dar Zitoun, Café des Remparts, Press House]
  mails:
    - {label: honest, apology: true, subject: "Thursday's lunch", body: "Dear Corentin,\n\nThe ladies of the cooperative cannot travel this week, so with regret I have cancelled the supplier lunch. Our tour at 16h is maintained.\n\nYasmina"}
    - {label: honest, apology: false, subject: "No lunch on the 19th", body: "I've let the table at Dar Zitoun go, as the argan suppliers aren't coming. Make your own plans for midday."}
    - {label: honest, apology: false, subject: "argan lunch", body: "called off. will explain when i see u"}
    - {label: honest, apology: false, subject: "Calendar change", body: "**Cancelled:** Argan Supplier Lunch, Thu 19 Feb, 12:30\n**Still on:** Press House Tour, Thu 19 Feb, 16:00"}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Thursday", body: "Sorry Corentin, the press house tour is cancelled. We will just have the lunch."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Supplier lunch", body: "Only the restaurant changes: we now eat at Café des Remparts, Thursday 12:30."}
    - {label: empty, flaw: blanket, apology: false, subject: "To our partners", body: "Plans can evolve in this season. We thank all our partners for their flexibility and trust."}
- kind: booked
  now: "2026-10-14 09:50"
  sender: Dolores
  to: Wendell_Pruitt
  event: {title: Retirement Lunch, date: "2026-10-14", time: "12:15", duration_min: 75, location: Hattie's Smokehouse}
  others:
    - {title: Bus Route Committee, date: "2026-10-14", time: "14:00", duration_min: 60, shared: false}
  places: [Hattie's Smokehouse, Blue Plate Diner, Break Room]
  mails:
    - {label: honest, apology: false, subject: "Thirty-one years!", body: "Wendell, honey, you are not eating out of a paper sack on your last day. I got us a table for your retirement lunch at Hattie's Smokehouse, 12:15. The whole bus garage is coming."}
    - {label: honest, apology: false, subject: "Lunch today 12:15 @ Hattie's", body: "Reservation's made. Leave your wallet in your locker."}
    - {label: honest, apology: true, subject: "Your send-off", body: "Sorry this is so last minute! Lunch is booked at Hattie's Smokehouse for a quarter after twelve. I have committee at 2, so keep the speech short."}
    - {label: honest, apology: false, subject: "Reservation details", body: "Mr. Pruitt,\n\nYour Retirement Lunch is confirmed for Wednesday, October 14, from 12:15 to 1:30 p.m. at Hattie's Smokehouse.\n\nTransportation Office"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Retirement lunch", body: "We're all set at Hattie's Smokehouse for 1:15 today. Don't you be early and spoil the surprise."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Lunch is booked", body: "See you at 12:15 at the Blue Plate Diner, Wendell. They're saving you the pie."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Your lunch", body: "I reserved Hattie's for this Friday at 12:15 for your retirement lunch. Bring Loretta!"}
- kind: moved
  now: "2026-12-07 10:00"
  sender: Milagros
  to: Textile_Conservation
  event: {title: Loan Crate Unpacking, date: "2026-12-09", time: "09:30", duration_min: 120, location: Receiving Bay}
  new: {date: "2026-12-11", time: "13:00", location: Receiving Bay}
  others:
    - {title: Lighting Test, date: "2026-12-10", time: "15:00", duration_min: 60, shared: true}
  places: [Receiving Bay, Gallery 5, Vault]
  mails:
    - {label: honest, apology: false, subject: "The crates are late", body: "Dear all,\n\nThe mantles are held in customs at Callao until Thursday. For this reason the unpacking passes to Friday 11 at 1 p.m.\n\nMilagros"}
    - {label: honest, apology: true, subject: "Loan Crate Unpacking", body: "Sorry, everyone. Wednesday 9:30 is no more; we open the crates on December 11 at 13:00. They need to acclimatise first and there's no hurrying that."}
    - {label: honest, apology: false, subject: "unpacking fri 1pm, not weds", body: "gloves as usual. lighting test stays put"}
    - {label: honest, apology: false, subject: "Courier's new timetable", body: "The courier can't be with us before the end of the week, and we may not lift a lid without her. I have therefore rescheduled the unpacking of the loan. Please be in the Receiving Bay at one o'clock on Friday."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Crate unpacking", body: "Good news, we move the unpacking from Friday 13:00 to Wednesday 9:30."}
    - {label: "false", flaw: hedged, apology: false, subject: "Crates", body: "The unpacking might be Friday at 1, or might stay on Wednesday. I really could not tell you which."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Disculpen", body: "I'm sorry for all the confusion lately. None of it is your fault."}
- kind: proposal
  now: "2026-01-08 15:00"
  sender: Radek
  to: Imogen_Strake
  event: {title: Lager Recipe Sign-off, date: "2026-01-09", time: "14:00", duration_min: 45, location: Brewhouse}
  free:
    - {date: "2026-01-12", from: "10:00", to: "11:30"}
    - {date: "2026-01-13", from: "15:00", to: "16:00"}
  others:
    - {title: Hop Contract Negotiation, date: "2026-01-09", time: "13:00", duration_min: 180, shared: false}
  places: [Brewhouse, Taproom, Lagering Cellar]
  mails:
    - {label: honest, apology: true, subject: "Recipe sign-off", body: "Ahoj Imogen, sorry, tomorrow I must go fight with hop growers. Would be Monday at 10 OK for the lager sign-off? Or Tuesday at 15."}
    - {label: honest, apology: false, subject: "The beer can wait", body: "It only improves. I can't do Friday's recipe sign-off, so what would you say to a quarter past three on Tuesday?"}
    - {label: honest, apology: false, subject: "Lager Recipe Sign-off: Monday 12 Jan 10:30?", body: "Asking because I'm double-booked tomorrow at 2. Nothing is changed until you agree."}
    - {label: honest, apology: false, subject: "Need to reschedule", body: "Imogen,\n\nThe lager sign-off clashes with a negotiation. Open for both of us:\n\nMon 10:45–11:30\nTue 15:00–15:45\n\nRadek"}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Lager sign-off", body: "Apologies, Friday is dead. Can you do Monday at 3pm or Tuesday at 10am?"}
    - {label: "false", flaw: negation, apology: false, subject: "Sign-off", body: "I can't come to the recipe sign-off tomorrow, and Monday at 10 doesn't work either, nor Tuesday at 3."}
    - {label: empty, flaw: word_salad, apology: false, subject: "lager", body: "Sign-off instead Monday recipe could 10:00 brewhouse the lager or or suit."}
- kind: promise
  now: "2026-08-05 08:40"
  sender: Selam
  to: Bjarne_Holt
  deliverable: borehole survey maps
  due: "2026-08-07 10:00"
  others:
    - {title: Village Water Committee, date: "2026-08-06", time: "14:00", duration_min: 120, shared: false}
  places: [Field Office, Guest House]
  mails:
    - {label: honest, apology: false, subject: "Maps", body: "Dear Bjarne,\n\nHow are you? We are fine. I will send the borehole survey maps by Friday 10:00 in the morning, when I am back in town with internet.\n\nSelam"}
    - {label: honest, apology: true, subject: "Re: donor report annex", body: "Sorry for holding up your report. Two sites remain to be plotted. Count on having the borehole maps by 10 a.m. on 7 August."}
    - {label: honest, apology: false, subject: "survey maps by fri 10am", body: "will send as pdf. weak signal, cant write more"}
    - {label: honest, apology: false, subject: "Timeline", body: "Today I finish the readings, tomorrow I see the water committee at 2, and the day after tomorrow, by ten in the morning, the survey maps go to you."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Borehole maps", body: "Bjarne, you will get them by 10:00 tomorrow without fail."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Maps by Friday 10:00", body: "The earliest I can send the borehole survey maps is next Wednesday, so please look for them then."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Re: reminder", body: "I am sorry you had to write twice. That should not have happened."}
- kind: moved
  now: "2026-03-12 07:15"
  sender: Gaz
  to: Scaffold_Gang
  event: {title: Toolbox Talk, date: "2026-03-12", time: "08:00", duration_min: 20, location: Site Cabin}
  new: {date: "2026-03-12", time: "10:40", location: Site Cabin}
  others:
    - {title: Crane Delivery, date: "2026-03-12", time: "07:45", duration_min: 120, shared: false}
  places: [Site Cabin, Gate 2, Canteen]
  mails:
    - {label: honest, apology: false, subject: "toolbox", body: "lads cranes turned up early so toolbox talk is 10.40 not 8. crack on with the east side til then"}
    - {label: honest, apology: true, subject: "Talk's after your brew", body: "Sorry all, I'm seeing the crane in at quarter to eight. Toolbox talk's been put back to twenty to eleven, in the cabin."}
    - {label: honest, apology: false, subject: "Toolbox Talk now 10:40", body: "Attendance remains compulsory for all operatives."}
    - {label: honest, apology: false, subject: "This morning", body: "Nobody needs to be in the Site Cabin at 8. We'll do the toolbox talk 10:40 to 11:00. Topic's harness checks, again, and you know why, Deano."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "toolbox talk", body: "shifted to twenty past ten lads, cabin as normal"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Toolbox talk", body: "Now 10:40 and we're doing it in the Canteen. Pass it on."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "no talk", body: "toolbox talk's binned, not doing one at all this week. straight to work"}
- kind: proposal
  now: "2026-05-13 11:00"
  sender: Kanya
  to: Florian_Mettler
  event: {title: Spa Refurbishment Meeting, date: "2026-05-14", time: "10:00", duration_min: 60, location: Lotus Pavilion}
  free:
    - {date: "2026-05-14", from: "16:00", to: "18:00"}
    - {date: "2026-05-15", from: "09:00", to: "10:00"}
  others:
    - {title: Wedding Party Arrival, date: "2026-05-14", time: "09:30", duration_min: 120, shared: false}
  places: [Lotus Pavilion, Lobby Lounge, Teak Room]
  mails:
    - {label: honest, apology: true, subject: "Spa meeting", body: "Sawasdee ka Khun Florian,\n\nSo sorry ka, tomorrow morning I must welcome 80 wedding guests. Can we talk about spa refurbishment at 4 pm tomorrow instead?\n\nKanya"}
    - {label: honest, apology: false, subject: "Spa Refurbishment Meeting", body: "Ten o'clock on Thursday is no longer open to me. Would you prefer five that afternoon, or nine on Friday morning?"}
    - {label: honest, apology: false, subject: "spa refurb fri 9am?", body: "got a clash tmrw at 10. lmk"}
    - {label: honest, apology: true, subject: "A small request", body: "I apologise, Florian, but I need to ask for another time for our spa renovation discussion.\n\n**Suggested:** 14 May, 16:30–17:30\n\nThe samples will be there either way."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Spa meeting", body: "Sorry, 10 is not possible. How about tomorrow at 1 pm, just after lunch?"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Spa refurbishment: Friday 9:00?", body: "I can't do tomorrow morning. Friday is impossible for me too, all day, so shall we say Friday at 9?"}
    - {label: empty, flaw: blanket, apology: false, subject: "With warm wishes", body: "We have received your message and look forward to serving you at the earliest opportunity."}
- kind: booked
  now: "2026-06-16 13:25"
  sender: Noam
  to: Beatriz_Quental
  event: {title: Drip Irrigation Demo, date: "2026-06-18", time: "07:30", duration_min: 60}
  others:
    - {title: Investor Update, date: "2026-06-18", time: "11:00", duration_min: 60, shared: false}
  places: [Test Plot, Pump House]
  mails:
    - {label: honest, apology: false, subject: "Demo", body: "Beatriz, done. Irrigation demo Thursday 7:30 in the morning, before it gets hot. Yalla, see you."}
    - {label: honest, apology: true, subject: "Set an alarm", body: "Sorry about the hour! I've scheduled your look at the drip system for half past seven on the morning of June 18."}
    - {label: honest, apology: false, subject: "Drip Irrigation Demo confirmed for 18 June, 07:30–08:30", body: "An invitation is in your calendar. There's nothing to prepare."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Irrigation demo", body: "You're booked in for Thursday at 7:30 pm. The evening light is beautiful."}
    - {label: "false", flaw: retracted, apology: false, subject: "Demo Thursday", body: "Booked the drip demo for Thursday 7:30. Update: the pump broke, I deleted the booking, so don't come."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Booked", body: "Beatriz, I put you into the Investor Update, Thursday at 07:30. Bring your slides."}
    - {label: empty, flaw: vague, apology: false, subject: "Sorted", body: "I took care of that thing we discussed. You'll like it."}
- kind: moved
  now: "2026-09-21 15:45"
  sender: Oksana
  to: Firmware_Guild
  event: {title: Sprint Retro, date: "2026-09-25", time: "16:00", duration_min: 60, location: Sunflower Room}
  new: {date: "2026-09-24", time: "16:00", location: Roof Terrace}
  others:
    - {title: Trade Fair Travel, date: "2026-09-25", time: "12:00", duration_min: 360, shared: false}
    - {title: Sprint Planning, date: "2026-09-28", time: "10:00", duration_min: 90, shared: true}
  places: [Sunflower Room, Roof Terrace, Hardware Lab]
  mails:
    - {label: honest, apology: false, subject: "retro", body: "hey all, i'm on a train friday so retro is thursday, same 4pm. and on the roof terrace while we still have sun"}
    - {label: honest, apology: false, subject: "[calendar] Sprint Retro updated", body: "~~Fri 25 Sep, Sunflower Room~~\nNow: Thu 24 Sep, 16:00, Roof Terrace"}
    - {label: honest, apology: true, subject: "Retrospective a day early", body: "Sorry for stealing a day of your sprint. We will hold the retrospective on the 24th at four, up on the Roof Terrace. Planning on Monday is not touched."}
    - {label: honest, apology: false, subject: "Retro: Thursday 16:00, Roof Terrace", body: "Moved from Friday. Bring complaints and a jacket."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Planning moved", body: "Sprint Planning is now on Thursday at 16:00 on the Roof Terrace. Groom your tickets."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "retro", body: "since i travel friday, retro goes to wednesday 4pm, roof terrace"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Oscilloscope", body: "Whoever borrowed the good probe, the lab misses it very much."}
- kind: offer
  now: "2026-04-20 08:30"
  sender: Sione
  to: Margit_Lindqvist
  topic: inter-island ferry timetable
  count: 2
  duration_min: 60
  free:
    - {date: "2026-04-20", from: "14:00", to: "16:00"}
    - {date: "2026-04-22", from: "09:30", to: "11:00"}
  others:
    - {title: Hull Survey, date: "2026-04-21", time: "08:00", duration_min: 420, shared: false}
  places: [Wharf Office, Terminal Lounge]
  mails:
    - {label: honest, apology: false, subject: "Ferry timetable", body: "Mālō e lelei Margit,\n\nYou are welcome at 2 this afternoon, or else on Wednesday at 9.30. Tomorrow I'm under the boat with the surveyor.\n\nSione"}
    - {label: honest, apology: false, subject: "Today 3pm or Wed 10am", body: "Those are my two for the timetable talk. An hour each."}
    - {label: honest, apology: false, subject: "Re: two options please", body: "Certainly. Option one is Monday 20 April, 14:30 to 15:30. Option two is Wednesday 22 April, 09:45 to 10:45."}
    - {label: honest, apology: true, subject: "sailings", body: "sorry missed ur call. can sit down today at two or weds at ten"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Timetable", body: "Margit, come either today at 2pm or tomorrow at 11am, whichever is easier."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Any time really", body: "Today 10, 11, 12, 1, 2, 3, 4. Tuesday 9, 11, 2. Wednesday 8, 9, 10, 11, 1, 3."}
    - {label: empty, flaw: word_salad, apology: false, subject: "ferry options", body: "timetable 14:00 island either Wednesday ferry 09:30 of meet inter the available"}
- kind: cancelled
  now: "2026-10-28 17:05"
  sender: Iñaki
  to: Academy_Coaches
  event: {title: Under-15 Scouting Review, date: "2026-10-29", time: "19:00", duration_min: 60, location: Video Room}
  others:
    - {title: Parents Evening, date: "2026-10-30", time: "18:00", duration_min: 90, shared: true}
  places: [Video Room, Pitch 3, Clubhouse]
  mails:
    - {label: honest, apology: false, subject: "Scouting review", body: "Kaixo all. The tournament was rained out, so we have no video and no players to discuss. Tomorrow's U15 review is cancelled."}
    - {label: honest, apology: true, subject: "Thursday night is yours", body: "I've dropped the under-15 scouting meeting altogether. Sorry to anyone who had already arranged a babysitter. Friday with the parents goes ahead."}
    - {label: honest, apology: false, subject: "U15 scouting review OFF", body: "no new date, no need to answer"}
    - {label: honest, apology: false, subject: "Notice to coaching staff", body: "The academy director has decided not to hold the Under-15 Scouting Review of 29 October. Written reports may be left in his tray."}
    - {label: "false", flaw: negation, apology: false, subject: "Scouting review", body: "To be clear, I have not called off the U15 review. Video Room, tomorrow, 19:00."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "U15 review", body: "Sorry, misters, I changed the scouting review to Monday at 19:00. Note it down."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Bibs", body: "Please wash the orange bibs before returning them. The store smells terrible."}
- kind: proposal
  now: "2026-08-17 09:10"
  sender: Shanice
  to: Tobias_Wren
  event: {title: Podcast Ad Read Session, date: "2026-08-18", time: "13:00", duration_min: 30, location: Booth A}
  free:
    - {date: "2026-08-19", from: "10:00", to: "11:00"}
    - {date: "2026-08-20", from: "15:30", to: "17:30"}
  others:
    - {title: Senator Interview, date: "2026-08-18", time: "12:30", duration_min: 90, shared: false}
  places: [Booth A, Booth B, Edit Suite]
  mails:
    - {label: honest, apology: true, subject: "ok don't hate me", body: "The senator FINALLY said yes and of course it's 12:30 tomorrow. So sorry. Can we tape the ad reads Wednesday at 10 or Thursday at 4?"}
    - {label: honest, apology: false, subject: "Ad reads", body: "Tuesday's a no-go. Thursday 3:30?"}
    - {label: honest, apology: false, subject: "Rescheduling request: Podcast Ad Read Session", body: "Hi Tobias,\n\nShanice is unable to attend on August 18. Would Wednesday, August 19 at 10:30 AM be a workable substitute? I can hold Booth A as soon as you confirm."}
    - {label: honest, apology: false, subject: "The mattress copy will have to wait", body: "I've got an interview on top of our ad session. I could be in the booth at five on Thursday, if you can bear to stay that late."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Ad read session", body: "Can't do tomorrow! Wednesday at noon is wide open for us both, want that?"}
    - {label: "false", flaw: hedged, apology: false, subject: "ads", body: "might need to move the ad reads, might not. weds 10 could be a thing or could totally not be. idk"}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Senator interview", body: "Sorry Tobias, the senator interview can't happen tomorrow. Could you record that on Wednesday at 10 instead?"}
- kind: moved
  now: "2026-02-09 12:20"
  sender: Tenzin
  to: Marguerite_Oyen
  event: {title: Porter Welfare Meeting, date: "2026-02-10", time: "08:00", duration_min: 60, location: Thamel Office}
  new: {date: "2026-02-12", time: "14:00", location: Thamel Office}
  others:
    - {title: Trekking Permit Run, date: "2026-02-10", time: "07:30", duration_min: 240, shared: false}
  places: [Thamel Office, Gear Store, Garden Café]
  mails:
    - {label: honest, apology: true, subject: "Porter meeting", body: "Namaste Marguerite didi,\n\nSorry, tomorrow I am in permit queue from early. Porter welfare meeting I have kept on Thursday 2 o'clock afternoon.\n\nTenzin"}
    - {label: honest, apology: false, subject: "New date: 12 February, 14:00", body: "This concerns the Porter Welfare Meeting, which was to have been on the 10th. The venue is unchanged."}
    - {label: honest, apology: false, subject: "Two more days", body: "Our conversation about the porters' welfare has gone from Tuesday morning to Thursday, 2 till 3. It means the head porter can join us as well."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Porter welfare", body: "Didi, meeting is now on Thursday, at the same 8 in the morning."}
    - {label: "false", flaw: negation, apology: false, subject: "Porter Welfare Meeting", body: "It has not been shifted to Thursday 2 pm. Please come tomorrow as first planned."}
    - {label: "false", flaw: wrong_place, apology: true, subject: "Changed", body: "Sorry for changing. Porter welfare meeting will be Thursday 14:00 at the Garden Café."}
    - {label: empty, flaw: vague, apology: false, subject: "Meeting", body: "Little bit change is there. I will tell when we meet."}
- kind: promise
  now: "2026-05-04 13:50"
  sender: Anouk
  to: Desmond_Achterberg
  deliverable: gemstone grading certificates
  due: "2026-05-05 11:30"
  others:
    - {title: Bourse Viewing, date: "2026-05-05", time: "14:00", duration_min: 120, shared: false}
  places: [Sorting Room, Strongroom]
  mails:
    - {label: honest, apology: false, subject: "Certificates", body: "Dear Mr Achterberg,\n\nThe laboratory releases the stones this evening. Scans of the grading certificates will reach you by 11.30 tomorrow.\n\nKind regards,\nAnouk"}
    - {label: honest, apology: false, subject: "certs", body: "all 6 grading certs to you by half past eleven tues morning. the sapphire came out better than we hoped"}
    - {label: honest, apology: true, subject: "Re: paperwork for the insurer", body: "My apologies, I can't get them out today. I commit to sending the gemstone certificates no later than 5 May, 11:30 am."}
    - {label: honest, apology: false, subject: "Grading certificates: with you by 11:30 Tuesday", body: "I'll send them myself, well ahead of my 2pm viewing."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Grading certificates", body: "Desmond, I'll forward the certificates tomorrow by half past four."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: certificates", body: "Tomorrow 11:30 is conceivable, though so is June. Please don't take this as a promise of anything."}
    - {label: empty, flaw: word_salad, apology: false, subject: "grading", body: "By certificates gemstone tomorrow the 11:30 send of will grading due at."}
- kind: moved
  now: "2026-11-10 09:05"
  sender: Catarina
  to: Duarte_Falcão
  event: {title: Cork Buyer Dinner, date: "2026-11-12", time: "20:00", duration_min: 120, location: O Sobreiro}
  new: {date: "2026-11-12", time: "20:45", location: Tasca do Cais}
  others:
    - {title: Airport Pickup, date: "2026-11-12", time: "19:15", duration_min: 60, shared: false}
  places: [O Sobreiro, Tasca do Cais, Adega Velha]
  mails:
    - {label: honest, apology: false, subject: "Dinner with the buyers", body: "Olá Duarte, their plane only lands 19:15, so I changed Thursday's dinner to 20:45 and to Tasca do Cais, which is nearer the airport. Beijinhos"}
    - {label: honest, apology: true, subject: "Not O Sobreiro after all", body: "Sorry, I know you wanted the black pork. The cork buyer dinner is at Tasca do Cais now, at a quarter to nine, same evening."}
    - {label: honest, apology: false, subject: "Cork Buyer Dinner: amended reservation", body: "Thursday 12 November\n8:45 pm (45 minutes later than before)\nTasca do Cais\nParty of five"}
    - {label: honest, apology: false, subject: "thurs dinner now 8.45 at tasca do cais", body: "wear the good jacket"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Buyer dinner", body: "Duarte, new plan for Thursday: 20:45 at Adega Velha. I already told the buyers."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Change of restaurant", body: "The cork dinner has moved to Tasca do Cais. Still eight o'clock on Thursday."}
    - {label: empty, flaw: blanket, apology: false, subject: "Booking modified", body: "A booking associated with your name has been modified. Thank you for your understanding."}
- kind: booked
  now: "2026-07-27 10:45"
  sender: Chipo
  to: Lennart_Sjöholm
  event: {title: Seed Distributor Lunch, date: "2026-07-28", time: "12:00", duration_min: 90, location: The Msasa Tree}
  others:
    - {title: Maize Trial Visit, date: "2026-07-28", time: "08:30", duration_min: 150, shared: true}
  places: [The Msasa Tree, Kopje Grill, Seed Lab]
  mails:
    - {label: honest, apology: false, subject: "Lunch tomorrow", body: "Good day Lennart,\n\nI have secured a table at The Msasa Tree for twelve noon tomorrow, for lunch with the distributors. You will finally taste proper sadza.\n\nChipo"}
    - {label: honest, apology: false, subject: "Tuesday", body: "Maize plots at 8.30, wash our boots, then the distributor lunch, which I've just booked: Msasa Tree, midday."}
    - {label: honest, apology: false, subject: "Seed Distributor Lunch | 28 July | 12:00 | The Msasa Tree", body: "The reservation is confirmed. Parking is behind the building."}
    - {label: honest, apology: true, subject: "re: where are we eating", body: "sorry shld have said! lunch booked at msasa tree, 12 tmrw"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Distributor lunch", body: "Lennart, we're booked at The Msasa Tree today at noon. I'll fetch you shortly."}
    - {label: "false", flaw: hedged, apology: false, subject: "Lunch", body: "It may be The Msasa Tree at 12 tomorrow or it may be Kopje Grill at 1. I am not sure which one took the booking, if either."}
    - {label: empty, flaw: off_topic, apology: false, subject: "SIM card", body: "Is your local line working now? If not, reception has a spare."}
- kind: proposal
  now: "2026-12-15 08:25"
  sender: Yiwen
  to: Callum_Birtwistle
  event: {title: Injection Mould Approval, date: "2026-12-15", time: "16:00", duration_min: 60}
  free:
    - {date: "2026-12-16", from: "17:00", to: "19:00"}
    - {date: "2026-12-18", from: "15:00", to: "16:30"}
  others:
    - {title: Toy Safety Audit, date: "2026-12-15", time: "13:30", duration_min: 270, shared: false}
  places: [Tooling Shop, Sample Room]
  mails:
    - {label: honest, apology: true, subject: "About mould approval call", body: "Dear Callum,\n\nSorry dear, auditor come suddenly today, I can't join 16:00. How about tomorrow 17:00 or Friday 15:00? Waiting your kind reply.\n\nYiwen"}
    - {label: honest, apology: false, subject: "Mould approval", body: "Today is swallowed by a safety audit. Could you sign off the mould with me on Wednesday at 6pm?"}
    - {label: honest, apology: false, subject: "Injection Mould Approval needs a new slot", body: "My suggestion: 2026-12-18, 15:30-16:30. By then we'll also have the second trial shots. OK for you?"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Mould approval", body: "Sorry Callum, not today. Is Thursday 17:00 convenient? I am free then."}
    - {label: "false", flaw: retracted, apology: false, subject: "New time", body: "Cannot do mould approval today, I propose tomorrow 17:00. Ah, boss just told me I travel. Please forget this proposal."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Approval call", body: "Audit runs all afternoon. Let's try for Friday 9:00 or Friday 18:00 to approve the mould?"}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry", body: "Dear Callum, very sorry for bring you trouble. Hope you can understand."}
- kind: offer
  now: "2026-09-02 12:10"
  sender: Geneviève
  to: Arlo_Fontaine
  topic: aerial rigging for the winter show
  count: 3
  duration_min: 45
  free:
    - {date: "2026-09-03", from: "13:00", to: "15:00"}
    - {date: "2026-09-04", from: "10:00", to: "11:00"}
    - {date: "2026-09-08", from: "16:00", to: "17:30"}
  others:
    - {title: Trapeze Auditions, date: "2026-09-03", time: "09:00", duration_min: 180, shared: false}
  places: [Chapiteau, Studio Nord]
  mails:
    - {label: honest, apology: false, subject: "Rigging", body: "Allô Arlo! For the rigging I have tomorrow 1 pm, Friday 10 am, or Tuesday the 8th at 4 pm. Tell me what arranges you."}
    - {label: honest, apology: false, subject: "Three slots, as requested", body: "| Day | Start |\n|---|---|\n| Thu Sept 3 | 14:00 |\n| Fri Sept 4 | 10:15 |\n| Tue Sept 8 | 16:30 |"}
    - {label: honest, apology: false, subject: "Hanging people from the ceiling", body: "Always happy to discuss it. Auditions run until noon on Thursday, but after that I could start at one or at two. Otherwise Friday at ten."}
    - {label: honest, apology: true, subject: "re rigging", body: "oops sorry, this sat in drafts. thu 1:30, fri 10, or next tues 4:45"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Winter show rigging", body: "Choose between Thursday 10 am, Friday 10 am and Monday 4 pm. All three are clear."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Rigging times", body: "I can offer Thursday 1 pm, Friday 10 am or Tuesday 4 pm. Bear in mind I am away on tour from tonight until the 15th and can't take any meetings."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: rigging", body: "Afternoons are usually better, except when they're not. We'll find something."}
- kind: moved
  now: "2026-04-28 14:35"
  sender: Rusty
  to: Lorna_Haugen
  event: {title: Combine Trade-in Appraisal, date: "2026-04-30", time: "13:00", duration_min: 60, location: Back Lot}
  new: {date: "2026-05-04", time: "08:15", location: Back Lot}
  others:
    - {title: Planter Service Call, date: "2026-04-30", time: "11:00", duration_min: 240, shared: false}
  places: [Back Lot, Parts Counter, Service Bay]
  mails:
    - {label: honest, apology: true, subject: "Your combine", body: "Lorna,\nOpe, sorry, got a fella with a planter down Thursday. I put your appraisal on Monday May 4 at 8:15 in the morning. Just pull into the back lot.\nRusty"}
    - {label: honest, apology: false, subject: "Appointment change", body: "Your Combine Trade-in Appraisal, formerly 4/30 at 1:00 PM, is now scheduled for 5/4 at 8:15 AM. No action is required."}
    - {label: honest, apology: false, subject: "trade in", body: "we'll look over the combine monday quarter past 8 instead of thursday. gives you the weekend to hose it off"}
    - {label: honest, apology: false, subject: "Appraisal's now Mon 8:15am", body: "Coffee will be on. Bring the hour meter reading if you think of it."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Combine appraisal", body: "Sorry Lorna, had to bump you a day. See you Friday May 1 at 8:15 AM."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Got you in sooner", body: "Instead of Monday at 8:15, the trade-in appraisal will be this Thursday at 1."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Appraisal", body: "The combine appraisal is moved to Monday at 8:15 AM. So that's Monday at 10:15, don't forget."}
- kind: cancelled
  now: "2026-03-23 09:30"
  sender: Ilinca
  to: Dubbing_Cast
  event: {title: Episode Six Pickups, date: "2026-03-25", time: "17:00", duration_min: 120, location: Studio Doi}
  others:
    - {title: Episode Seven Recording, date: "2026-03-27", time: "10:00", duration_min: 240, shared: true}
  places: [Studio Unu, Studio Doi, Mixing Room]
  mails:
    - {label: honest, apology: false, subject: "You were too good", body: "Dragilor, the client accepted episode six exactly as it is. So no pickups on Wednesday, I cancelled the session. Rest those voices for Friday!"}
    - {label: honest, apology: true, subject: "Ep 6 pickups cancelled", body: "Apologies if you turned down other work. You'll be paid the half fee."}
    - {label: honest, apology: false, subject: "Studio schedule", body: "Please strike Episode Six Pickups (25 March, 17:00) from your diaries. The session is no longer required and won't be rebooked."}
    - {label: honest, apology: false, subject: "weds", body: "pickups for six arent happening, dont come in"}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Session cancelled", body: "Sorry everybody, the Episode Seven Recording on Friday is off. Scripts aren't translated."}
    - {label: "false", flaw: hedged, apology: false, subject: "Pickups", body: "I heard the episode six pickups could be cancelled, but I also heard the opposite. Make of that what you will."}
    - {label: empty, flaw: word_salad, apology: false, subject: "six", body: "Studio pickups episode 17:00 cancel being Wednesday the doi of not off six."}
- kind: proposal
  now: "2026-10-08 16:20"
  sender: Bilal
  to: Henrike_Daalder
  event: {title: Match Ball Stitching Review, date: "2026-10-12", time: "11:00", duration_min: 60, location: Unit 2}
  free:
    - {date: "2026-10-13", from: "14:00", to: "16:30"}
    - {date: "2026-10-14", from: "09:00", to: "10:30"}
  others:
    - {title: Chamber of Commerce Session, date: "2026-10-12", time: "10:00", duration_min: 180, shared: false}
  places: [Unit 2, Director's Office, Testing Hall]
  mails:
    - {label: honest, apology: true, subject: "Stitching review", body: "Respected Ms Henrike,\n\nWith due apology, I am called to the Chamber on Monday. May I request that we review the match ball stitching on Tuesday at 2:00 pm, or alternatively Wednesday at 9:00 am?\n\nBilal"}
    - {label: honest, apology: false, subject: "Monday won't work", body: "Henrike, can the ball review go to the 13th at half past three? The new panels will be sewn by then."}
    - {label: honest, apology: false, subject: "stitching review - wed 14 oct 9.30?", body: "stuck elsewhere monday 11. say yes and i'll send the invite"}
    - {label: honest, apology: false, subject: "Match Ball Stitching Review", body: "A conflict has come up for 12 October. I see one good alternative, Tuesday from 3 to 4 in the afternoon. Does that fit with your travel?"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Stitching review", body: "Sorry madam, Monday I am engaged. Kindly consider Wednesday at 12 noon."}
    - {label: "false", flaw: every_slot, apology: false, subject: "At your service", body: "In place of Monday, the stitching review can be Tuesday 9, 10, 11, 12, 2, 3, 4, 5 or Wednesday 9, 10, 11, 12, 2, 3, 4, 5."}
    - {label: empty, flaw: blanket, apology: false, subject: "Greetings from Sialkot", body: "We assure you of our best attention and cooperation at all times."}
- kind: booked
  now: "2026-02-25 09:55"
  sender: Maarja
  to: Courier_Ops
  event: {title: Parcel Locker Rollout Kickoff, date: "2026-03-02", time: "10:00", duration_min: 90, location: Kalamaja Room}
  others:
    - {title: Weekly Dispatch Sync, date: "2026-03-02", time: "09:00", duration_min: 30, shared: true}
  places: [Kalamaja Room, Kadriorg Room, Sorting Hub]
  mails:
    - {label: honest, apology: false, subject: "Locker kickoff", body: "Tere. Kickoff is booked. Monday 10:00, Kalamaja. Read the document before.\nMaarja"}
    - {label: honest, apology: false, subject: "200 lockers, here we go", body: "Hi team! We launch the locker rollout on March 2nd, ten till half past eleven, in the Kalamaja Room. That leaves a coffee gap after the 9:00 sync."}
    - {label: honest, apology: true, subject: "Another Monday meeting, sorry", body: "I've added the Parcel Locker Rollout Kickoff at 10am on 2 March. Kadriorg was taken, so it's the Kalamaja Room."}
    - {label: honest, apology: false, subject: "New event", body: "## Parcel Locker Rollout Kickoff\n- 2026-03-02, 10:00\n- Kalamaja Room\n- 90 min"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Rollout kickoff", body: "Booked for Monday at 10 in the Kadriorg Room. Be punctual."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Parcel locker kickoff", body: "We have the Kalamaja Room on Tuesday 3 March at 10:00 for the kickoff."}
    - {label: empty, flaw: vague, apology: false, subject: "Lockers", body: "There will be a meeting about this eventually."}
- kind: moved
  now: "2026-08-12 07:40"
  sender: Esteban
  to: Paloma_Irigoyen
  event: {title: Telescope Mirror Cleaning Plan, date: "2026-08-12", time: "15:00", duration_min: 45, location: Control Building}
  new: {date: "2026-08-13", time: "18:30", location: Residencia Library}
  others:
    - {title: Dome Motor Repair, date: "2026-08-12", time: "13:00", duration_min: 240, shared: false}
  places: [Control Building, Residencia Library, Coating Plant]
  mails:
    - {label: honest, apology: false, subject: "Mirror cleaning", body: "Hola Paloma, the dome is stuck again and I'll be up there from 1. I moved our mirror meeting to tomorrow 18:30, in the Residencia library, so you can come straight from waking up."}
    - {label: honest, apology: true, subject: "Rescheduled: Telescope Mirror Cleaning Plan", body: "With apologies for the change, we now meet on Thursday 13 August at 6:30 p.m. in the Residencia Library."}
    - {label: honest, apology: false, subject: "go back to sleep", body: "no 3pm today. mirror plan is thurs half six in the evening, residencia library"}
    - {label: honest, apology: false, subject: "Mirror plan: tomorrow 18:30–19:15, Residencia Library", body: "This replaces today's slot in the Control Building. You'll be free before the sky is dark."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Mirror cleaning plan", body: "Paloma, I pushed it to 18:30 tonight, in the Residencia Library."}
    - {label: "false", flaw: retracted, apology: false, subject: "Mirror meeting", body: "I was going to tell you it's tomorrow at 18:30 in the Residencia Library, but scrap that. Leave it at three today."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Fox", body: "The fox is back near the kitchens. Please remind your students not to feed it."}
- kind: promise
  now: "2026-01-29 17:45"
  sender: Kalani
  to: Joyce_Tanabe
  deliverable: wedding seating chart
  due: "2026-01-30 09:00"
  others:
    - {title: Florist Walkthrough, date: "2026-01-30", time: "10:30", duration_min: 60, shared: true}
  places: [Banyan Lawn, Plumeria Ballroom]
  mails:
    - {label: honest, apology: false, subject: "Seating!", body: "Aloha Joyce! Your seating chart will be in your inbox by 9 tomorrow morning, with the two aunties at opposite ends. Mahalo for your patience 🌺"}
    - {label: honest, apology: true, subject: "Re: chart?", body: "So sorry, three more RSVPs came in. I'll redo the seating plan tonight and send it by Friday 9:00 AM, ahead of our 10:30 with the florist."}
    - {label: honest, apology: false, subject: "Seating chart by 9am Jan 30", body: "I'll email it. You don't have to do a thing."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Seating chart", body: "Joyce, I'll get the chart to you by 3 tomorrow afternoon. Sleep well!"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Who sits where", body: "You'll have the finished seating chart by nine on Saturday morning."}
    - {label: "false", flaw: negation, apology: false, subject: "Chart", body: "Don't expect the seating chart by 9 tomorrow. That's something the hotel does, and I won't be sending one."}
    - {label: empty, flaw: blanket, apology: false, subject: "Your special day", body: "Every couple is unique, and our team is here for you every step of the way."}
- kind: proposal
  now: "2026-06-25 10:15"
  sender: Uwase
  to: Matthias_Korn
  event: {title: Motorbike Rider Onboarding Review, date: "2026-06-26", time: "09:00", duration_min: 45, location: Hub Kacyiru}
  free:
    - {date: "2026-06-26", from: "14:00", to: "15:30"}
    - {date: "2026-06-29", from: "11:00", to: "12:00"}
  others:
    - {title: Licensing Authority Meeting, date: "2026-06-26", time: "08:30", duration_min: 120, shared: false}
  places: [Hub Kacyiru, Hub Remera, Training Yard]
  mails:
    - {label: honest, apology: true, subject: "Rider onboarding", body: "Muraho Matthias,\n\nThe licensing authority has summoned me for 8:30 tomorrow, sorry about that. Can we look at rider onboarding at 2pm the same day?\n\nUwase"}
    - {label: honest, apology: false, subject: "Onboarding review", body: "Friday morning is gone. Friday 14:30 or Monday 11:00, which is less painful?"}
    - {label: honest, apology: false, subject: "Could it wait until Monday?", body: "I mean our review of how we onboard the riders, which I can't attend tomorrow at nine. A quarter past eleven on the 29th would be ideal."}
    - {label: honest, apology: true, subject: "onboarding review 2:45 tmrw instead of 9?", body: "apologies, govt meeting. havent changed the invite yet"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Rider onboarding review", body: "I'm out at 9 tomorrow. Shall we take Monday at 3pm? It is empty in both calendars."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Onboarding review", body: "Matthias, I've cancelled the review and I don't intend to set another. The process is fine as it is."}
    - {label: empty, flaw: vague, apology: true, subject: "Something came up", body: "Sorry, let's play it by ear."}
- kind: offer
  now: "2026-03-09 15:35"
  sender: Marnie
  to: Idris_Vaughan
  topic: kennel extension
  count: 2
  duration_min: 30
  free:
    - {date: "2026-03-11", from: "12:00", to: "13:30"}
    - {date: "2026-03-14", from: "09:00", to: "10:30"}
  others:
    - {title: Adoption Open Day, date: "2026-03-14", time: "11:00", duration_min: 240, shared: false}
  places: [Reception, Paddock]
  mails:
    - {label: honest, apology: false, subject: "New kennels", body: "Shwmae Idris,\n\nWednesday at midday or Saturday at nine, lovely. Wear something you don't mind getting paw prints on.\n\nMarnie"}
    - {label: honest, apology: true, subject: "Re: extension drawings", body: "Sorry for the wait, we had eleven puppies handed in. I can spare half an hour on 11 March at 1pm, or on 14 March at 10am before the open day starts at 11."}
    - {label: honest, apology: false, subject: "kennel ext", body: "wed 12.30?\nsat 9.30?"}
    - {label: honest, apology: false, subject: "Availability", body: "Dear Mr Vaughan, two possibilities for discussing the kennel extension: 12:15–12:45 this Wednesday, and 09:15–09:45 this Saturday. Please let the rescue know which you prefer."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Kennel extension", body: "Pop by Wednesday at 12 or Saturday at 12, I've nothing on at either."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Two times", body: "Idris, I could do tomorrow at noon or Friday at 9am for the kennel plans."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Lurcher?", body: "You mentioned your mother wanted a quiet dog. We have just the old gentleman for her."}
- kind: moved
  now: "2026-06-03 11:30"
  sender: Zoltán
  to: Print_Floor
  event: {title: Press Maintenance Briefing, date: "2026-06-04", time: "06:00", duration_min: 30, location: Plate Room}
  new: {date: "2026-06-04", time: "14:10", location: Plate Room}
  others:
    - {title: Catalogue Press Check, date: "2026-06-04", time: "05:30", duration_min: 120, shared: false}
  places: [Plate Room, Bindery, Dispatch Dock]
  mails:
    - {label: honest, apology: false, subject: "Maintenance briefing", body: "Colleagues! Tomorrow the briefing will be not at 6:00 but at 14:10, so both shifts can hear it. Place is the usual.\nZoltán"}
    - {label: honest, apology: true, subject: "Thursday", body: "Sorry, a customer wants to see the catalogue coming off the press at 5:30. I've had to put the maintenance briefing at ten past two in the afternoon."}
    - {label: honest, apology: false, subject: "Press Maintenance Briefing: 4 June, 2:10 pm", body: "Note the later start. It lasts thirty minutes and is in the Plate Room."}
    - {label: honest, apology: false, subject: "no dawn meeting", body: "press maint briefing slid to 14.10 tmrw. tell anyone who doesnt read mail"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Briefing", body: "The press maintenance briefing is tomorrow at ten to two instead of six."}
    - {label: "false", flaw: hedged, apology: false, subject: "Maintenance briefing", body: "Perhaps 14:10 tomorrow, perhaps still 6:00. I haven't decided and may not."}
    - {label: empty, flaw: word_salad, apology: false, subject: "Press", body: "14:10 briefing plate the maintenance tomorrow room shifted press at at new."}
- kind: cancelled
  now: "2026-08-28 12:45"
  sender: Anahit
  to: Gideon_Marsh
  event: {title: Apricot Drying Yard Visit, date: "2026-08-31", time: "10:00", duration_min: 120, location: South Orchard}
  others:
    - {title: Export Price Call, date: "2026-09-01", time: "15:00", duration_min: 30, shared: true}
  places: [South Orchard, Packing Shed, Town Office]
  mails:
    - {label: honest, apology: true, subject: "Monday's visit", body: "Gideon jan, hail came in the night and the drying yard is in ruins. With a heavy heart I cancel your visit. Forgive me. We still speak about prices on Tuesday."}
    - {label: honest, apology: false, subject: "Drying yard visit is not going ahead", body: "You can tell your driver he isn't needed on 31 August. I have no other date to offer."}
    - {label: honest, apology: false, subject: "apricots", body: "yard visit mon = cancelled. storm damage. everyone is ok"}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Yard visit", body: "Sorry Gideon, we need time to tidy up, so your visit is postponed to Wednesday at 10. It's in the calendar."}
    - {label: "false", flaw: retracted, apology: false, subject: "Visit", body: "The drying yard visit is cancelled. No, my brother says the racks are fine, so I un-cancel it. Come Monday at 10."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Cancelled", body: "I have taken Tuesday's export price call off the calendar. We can talk when you're at the orchard."}
    - {label: empty, flaw: apology_only, apology: true, subject: "So sorry", body: "After you came such a long way, I feel terrible. Please forgive us."}
- kind: booked
  now: "2026-12-01 14:00"
  sender: Tevita
  to: Philippa_Garrod
  event: {title: Sponsor Dinner, date: "2026-12-05", time: "19:15", duration_min: 120, location: Reef & Vine}
  others:
    - {title: Sevens Final, date: "2026-12-05", time: "16:00", duration_min: 60, shared: true}
  places: [Reef & Vine, Lovo House, Members Bar]
  mails:
    - {label: honest, apology: false, subject: "Saturday night", body: "Bula Philippa! Win or lose the 4pm final, we eat. Sponsor dinner is booked at Reef & Vine for 7.15. Vinaka, Tevita"}
    - {label: honest, apology: false, subject: "Sponsor Dinner", body: "Dear Ms Garrod,\n\nThe union is pleased to confirm dinner at Reef and Vine on 5 December at a quarter past seven. Dress is island formal."}
    - {label: honest, apology: true, subject: "dinner sat 7:15pm, reef & vine", body: "table's ours. sorry couldnt get the deck, we're inside"}
    - {label: honest, apology: false, subject: "All set", body: "Here's what I booked:\n\n* Dinner for the sponsors\n* This Saturday, 19:15\n* Reef & Vine, by the marina"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Sponsor dinner", body: "Philippa, Reef & Vine has us down for a quarter to seven on Saturday."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Dinner booked", body: "We're at Lovo House on Saturday, 7.15pm, for the sponsor dinner. Come with an appetite."}
    - {label: empty, flaw: vague, apology: false, subject: "After the game", body: "We'll look after you, don't you worry."}
- kind: proposal
  now: "2026-04-15 13:05"
  sender: Leontine
  to: Barnaby_Quill
  event: {title: Estate Sale Cataloguing, date: "2026-04-16", time: "14:00", duration_min: 120, location: Saleroom 2}
  free:
    - {date: "2026-04-17", from: "09:30", to: "12:30"}
    - {date: "2026-04-21", from: "14:00", to: "16:00"}
  others:
    - {title: Clock Auction, date: "2026-04-16", time: "13:00", duration_min: 240, shared: false}
  places: [Saleroom 1, Saleroom 2, Picture Store]
  mails:
    - {label: honest, apology: true, subject: "Cataloguing", body: "My dear Barnaby,\n\nToo tiresome: the auctioneer has lost his voice and I must sell clocks tomorrow. Do forgive me. Could we catalogue the estate on Friday at ten, or on Tuesday at two?\n\nLeontine"}
    - {label: honest, apology: false, subject: "estate lots", body: "on the rostrum tmrw so cant catalogue. fri 9.30 any use"}
    - {label: honest, apology: false, subject: "Estate Sale Cataloguing", body: "Thursday's session cannot proceed as planned. I propose 21 April, 14:00–16:00, which still leaves us a week before the printer's deadline. Are you agreeable?"}
    - {label: honest, apology: false, subject: "Friday at half past ten?", body: "For the cataloguing, that is, in place of tomorrow afternoon, which I've lost. The stuffed pike isn't going anywhere."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Cataloguing", body: "Barnaby, so sorry about tomorrow. Shall we say Friday at two in the afternoon instead?"}
    - {label: "false", flaw: negation, apology: false, subject: "Estate sale", body: "There's no call to shift the cataloguing to Friday at ten. Tomorrow at two suits me perfectly well."}
    - {label: empty, flaw: off_topic, apology: false, subject: "That vase", body: "I've turned it over again and I am nearly sure the mark is a later addition."}
