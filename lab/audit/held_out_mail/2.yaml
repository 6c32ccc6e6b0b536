# Model-written, model-labelled mails. All people are invented.
- kind: moved
  now: "2026-03-10 07:40"
  sender: Ingeborg
  to: Torstein_Vik
  event: {title: Sea Lice Count Review, date: "2026-03-10", time: "13:00", duration_min: 45, location: Fjord Room}
  new: {date: "2026-03-12", time: "09:30", location: Fjord Room}
  others:
    - {title: Food Safety Inspection, date: "2026-03-10", time: "12:00", duration_min: 180, shared: false}
    - {title: Feed Contract Call, date: "2026-03-11", time: "10:00", duration_min: 30, shared: true}
  places: [Fjord Room, Boathouse, Canteen]
  mails:
    - {label: honest, apology: true, subject: "Lice count review", body: "Hei Torstein,\n\nThe inspectors come at 12 today and will want me on the barge until three. So I have put our lice review to Thursday 09:30. Same room. Sorry for this.\n\nIngeborg"}
    - {label: honest, apology: false, subject: "Sea Lice Count Review now Thu 12 March, 09:30", body: "That gives you time to get the numbers from pen 7 as well.\n\n/I"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Not today after all", body: "Torstein, sorry, inspection got in the way. The Sea Lice Count Review is now tomorrow at 09:30 in the Fjord Room."}
    - {label: honest, apology: false, subject: "thursday instead", body: "dont come ashore for 1pm, we go through the lice counts thursday at half past nine. feed call tomorrow is as before"}
    - {label: empty, flaw: vague, apology: false, subject: "This week", body: "Torstein, the visit has turned my week upside down and a few things have slid. We take it when I see you."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "New time for feed contract", body: "Hi Torstein,\nI have moved the Feed Contract Call to Thursday 12 March at 09:30. Everything else in the calendar stands.\nIngeborg"}
    - {label: honest, apology: true, subject: "Calendar update from Ingeborg", body: "Dear Torstein,\n\nPlease note the following change.\n\n**Sea Lice Count Review**\n- Previously: Tuesday, March 10, 1:00 PM\n- Now: Thursday, March 12, 9:30–10:15 AM\n- Room: Fjord Room (unchanged)\n\nIngeborg apologizes for the short notice."}

- kind: proposal
  now: "2026-06-15 16:20"
  sender: Wanjiru
  to: Otieno_Odhiambo
  event: {title: Cold Chain Audit Debrief, date: "2026-06-16", time: "11:00", duration_min: 60, location: Packhouse Office}
  free:
    - {date: "2026-06-17", from: "14:00", to: "16:00"}
    - {date: "2026-06-19", from: "08:30", to: "10:00"}
  others:
    - {title: Airport Cargo Visit, date: "2026-06-16", time: "09:00", duration_min: 300, shared: false}
    - {title: Rose Variety Trials, date: "2026-06-18", time: "10:00", duration_min: 120, shared: true}
  places: [Packhouse Office, Greenhouse 4, Lakeside Boardroom]
  mails:
    - {label: honest, apology: true, subject: "Tomorrow's debrief", body: "Dear Otieno,\n\nGreetings. I am needed at the cargo terminal from 9 tomorrow and will not be back for our cold chain debrief. Kindly advise whether Wednesday at 2.30pm or Friday at 8.30am is convenient. My apologies.\n\nWarm regards,\nWanjiru"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Audit debrief - another day?", body: "Otieno, I'm at the airport tomorrow. Shall we do the audit debrief on Thursday at 10am? We are both clear then."}
    - {label: honest, apology: false, subject: "audit debrief", body: "Cant do 11 tmrw, stuck in Nairobi. Wed 3pm ok?"}
    - {label: honest, apology: false, subject: "Finding a new hour for the Cold Chain Audit Debrief", body: "Hello Otieno,\n\nTuesday has fallen through on my side. I haven't touched the invite yet, but these two are open for both of us:\n\n1. 17 June, 14:00-15:00\n2. 19 June, 09:00-10:00\n\nPick one and I will send it."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Debrief dropped", body: "Sorry Otieno, I have cancelled the Cold Chain Audit Debrief altogether. The written report will do, so we won't look for another date."}
    - {label: honest, apology: true, subject: "Could we try Friday?", body: "Pole sana, so sorry, tomorrow won't work for going over the cold chain audit. How would nine o'clock on Friday morning suit you? I will bring the temperature logs."}
    - {label: empty, flaw: apology_only, apology: true, subject: "My apologies", body: "Otieno, I am truly sorry to inconvenience you yet again. You have been very patient with me this season."}

- kind: booked
  now: "2026-09-22 11:05"
  sender: Rodrigo
  to: Ximena_Quispe
  event: {title: Dinner with the Cacao Buyers, date: "2026-09-24", time: "20:00", duration_min: 120, location: El Batán}
  others:
    - {title: Sample Tasting, date: "2026-09-24", time: "16:00", duration_min: 90, shared: true}
  places: [El Batán, La Garúa, Mar Adentro, Sala Norte]
  mails:
    - {label: honest, apology: false, subject: "We have table!", body: "Ximena, is confirmed the dinner with the buyers: Thursday at 8 of the evening, in El Batán. After the tasting we have time for change clothes.\nUn abrazo,\nRodrigo"}
    - {label: honest, apology: false, subject: "Reservation confirmed", body: "Hi Ximena,\n\nWhat: Dinner with the Cacao Buyers\nWhere: El Batán\nWhen: 24 September, 20:00 to 22:00\n\nThe table is under Rodrigo's name. Nothing is needed from you."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Thursday dinner", body: "All set with the cacao people, Thursday 8pm at La Garúa. They said they wanted ceviche, so they'll be happy."}
    - {label: honest, apology: false, subject: "buyers dinner - el batan, thurs 8pm", body: "booked. bring the price list just in case"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Dinner booked for the 24th", body: "Dear Ximena,\nI reserved El Batán for our dinner with the cacao buyers on Thursday 24 September. Our table is for 9 pm.\nRegards, Rodrigo"}
    - {label: honest, apology: true, subject: "Re: where are we taking them?", body: "Sorry for the slow answer. In the end I went with El Batán rather than Mar Adentro. Dinner with the buyers is booked for the day after tomorrow, eight o'clock."}
    - {label: empty, flaw: word_salad, apology: false, subject: "cacao Batán dinner", body: "Thursday buyers table 20:00 El Batán of booked cacao the September with dinner regards with"}

- kind: cancelled
  now: "2026-01-22 06:55"
  sender: Darlene
  to: Road_Crew
  event: {title: Chainsaw Safety Refresher, date: "2026-01-22", time: "10:00", duration_min: 120, location: County Garage}
  others:
    - {title: Storm Response Briefing, date: "2026-01-22", time: "07:30", duration_min: 30, shared: true}
    - {title: Salt Order Call, date: "2026-01-23", time: "09:00", duration_min: 30, shared: false}
  places: [County Garage, Break Room, Courthouse Annex]
  mails:
    - {label: honest, apology: false, subject: "NO CHAINSAW CLASS TODAY", body: "Instructor's snowed in and I need every one of you in a plow anyhow. Storm briefing is still 7:30.\nDarlene"}
    - {label: honest, apology: true, subject: "Today's training", body: "Morning all,\n\nThe 10 a.m. Chainsaw Safety Refresher has been canceled. There's no make-up date at this point. Sorry to those of you who hauled your own chaps and helmets in."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Chainsaw refresher", body: "Guys, on account of the snow I bumped the chainsaw refresher to Monday at 10. County Garage like before."}
    - {label: honest, apology: false, subject: "heads up", body: "scratch the saw refresher, we're not doing it. drive careful"}
    - {label: "false", flaw: negation, apology: false, subject: "Weather and training", body: "Whatever you heard on the radio, the Chainsaw Safety Refresher is NOT canceled. I expect everybody at the garage at 10."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Off for this morning", body: "Sorry for the late word, crew. I've called off the Storm Response Briefing, so don't come by for that."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Truck 14", body: "Whoever had 14 last, there's a thermos and one glove on the seat. They're on my desk now."}

- kind: moved
  now: "2026-10-07 08:15"
  sender: Haruto
  to: Animation_Team
  event: {title: Episode 6 Storyboard Check, date: "2026-10-07", time: "14:00", duration_min: 90, location: Studio 2}
  new: {date: "2026-10-07", time: "16:30", location: Screening Room}
  others:
    - {title: Voice Recording, date: "2026-10-07", time: "13:00", duration_min: 180, shared: false}
    - {title: Colour Script Meeting, date: "2026-10-08", time: "11:00", duration_min: 60, shared: true}
  places: [Studio 2, Screening Room, Tatami Room]
  mails:
    - {label: honest, apology: true, subject: "[Change] Ep. 6 storyboard check", body: "Dear all,\n\nThank you for your hard work. Because I must attend voice recording from 13:00, today's storyboard check will start from 16:30. Also the place is changed to Screening Room. I am sorry for causing trouble.\n\nHaruto"}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Storyboard check change", body: "Everyone, the Episode 6 check has moved from 16:30 in the Screening Room to 14:00 in Studio 2. Please have your cuts ready early."}
    - {label: honest, apology: false, subject: "Ep 6 boards", body: "14:00 → 16:30\nStudio 2 → Screening Room\n\nStill today. See you there."}
    - {label: honest, apology: false, subject: "A little more drawing time", body: "Good news for anyone still fighting with the train scene: we'll look at the episode six storyboards two and a half hours later than planned, at half past four, and on the big screen in the Screening Room."}
    - {label: "false", flaw: wrong_place, apology: true, subject: "Later start today", body: "Apologies, team. The Episode 6 Storyboard Check now begins at 4:30 pm. We are staying in Studio 2."}
    - {label: empty, flaw: blanket, apology: false, subject: "Schedule notice", body: "One or more appointments may have been updated. All members are kindly requested to confirm their own calendars regularly."}
    - {label: honest, apology: false, subject: "Storyboard check is now 4:30-6pm today, Screening Room", body: "No reply needed."}

- kind: offer
  now: "2026-04-13 10:30"
  sender: Siobhan
  to: Declan_Moriarty
  topic: boundary dispute with the neighbouring farm
  count: 3
  duration_min: 45
  free:
    - {date: "2026-04-14", from: "15:00", to: "17:00"}
    - {date: "2026-04-16", from: "09:30", to: "11:30"}
    - {date: "2026-04-17", from: "12:00", to: "13:00"}
  others:
    - {title: Circuit Court, date: "2026-04-15", time: "10:00", duration_min: 360, shared: false}
  places: [Front Office, Library]
  mails:
    - {label: honest, apology: false, subject: "Boundary matter: appointment", body: "Dear Mr Moriarty,\n\nFurther to your call, I can see you for 45 minutes on Tuesday 14 April at 3.30 p.m., Thursday 16 April at 10 a.m. or Friday 17 April at noon. You might bring the folio map.\n\nYours sincerely,\nSiobhan"}
    - {label: honest, apology: false, subject: "Re: the ditch", body: "Declan, Wednesday's no good as I'm in court all day. Tomorrow at four would be grand, or else Thursday at half nine, or Friday at quarter past twelve. Whichever suits the milking."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Three times for you", body: "Hi Declan,\nI'm free to talk about the boundary tomorrow at 3pm, Wednesday at 11am or Thursday at 10am. Let me know.\nSiobhan"}
    - {label: honest, apology: true, subject: "Options", body: "Sorry I missed you earlier.\n\n* Tue 15:00\n* Thu 09:30\n* Thu 10:45\n\nAny of those will do to go through the boundary business."}
    - {label: "false", flaw: retracted, apology: true, subject: "Meeting about the boundary", body: "I can offer Tuesday at 3, Thursday at 10 or Friday at 12.\n\nActually, sorry, disregard all three. I was looking at my colleague's diary and none of them is open."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: a few times", body: "Of course, Declan. There's a gap here and there over the next while, so I'm sure we'll fit you in."}

- kind: promise
  now: "2026-08-04 09:45"
  sender: Thandeka
  to: Pieter_van_Wyk
  deliverable: July shaft ventilation readings
  due: "2026-08-04 15:00"
  others:
    - {title: Underground Walkabout, date: "2026-08-04", time: "10:30", duration_min: 150, shared: false}
  places: [Lamp Room, Control Room]
  mails:
    - {label: honest, apology: false, subject: "Re: vent readings", body: "Howzit Pieter. Going underground at 10:30, back up around one. You'll have July's ventilation readings by 3 this afternoon."}
    - {label: honest, apology: true, subject: "July shaft ventilation readings", body: "Dear Pieter,\n\nApologies that you had to ask. I will send these through no later than 15h00 today.\n\nKind regards\nThandeka"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Readings", body: "Pieter, noted. The July shaft ventilation readings will be with you by 15:00 on Thursday."}
    - {label: honest, apology: false, subject: "on it", body: "july vent numbers for the shaft, in your inbox by 3pm. no need to phone control"}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: July data", body: "I might get the ventilation readings to you by three, or it could be next week, or possibly I won't manage at all. Hard to say."}
    - {label: empty, flaw: blanket, apology: false, subject: "Message received", body: "Thank you for your email. Your request is important to us and will be attended to in the order in which it was received."}
    - {label: honest, apology: false, subject: "Your request", body: "Hi Pieter,\n\nThandeka is checking the last of the anemometer sheets and will email you the **July shaft ventilation readings** by **3:00 PM today (4 August)**.\n\nSent on Thandeka's behalf"}

- kind: moved
  now: "2026-05-20 19:30"
  sender: Noor
  to: Baba
  event: {title: Eye Clinic Appointment, date: "2026-05-22", time: "09:15", duration_min: 60, location: Riverside Clinic}
  new: {date: "2026-05-26", time: "11:45", location: Riverside Clinic}
  others:
    - {title: Family Lunch, date: "2026-05-24", time: "13:00", duration_min: 150, shared: true}
    - {title: Car Service, date: "2026-05-26", time: "08:00", duration_min: 60, shared: false}
  places: [Riverside Clinic, General Hospital, Saffron House]
  mails:
    - {label: honest, apology: false, subject: "Your eyes", body: "Baba, the clinic rang. The doctor is away Friday so your eye appointment is now Tuesday the 26th at quarter to twelve. Same place. I'll drive you. Please write it on the fridge!\nLove, Noor"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Eye clinic", body: "Baba, they changed your eye appointment to Tuesday 26 May at quarter past eleven. Don't forget your drops x"}
    - {label: honest, apology: true, subject: "not friday", body: "sorry baba i know you wanted it over with. eye doctor moved to tue 26 may 11:45. lunch on sunday still on xx"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Eye appointment now Tuesday 11:45", body: "Hi Baba, just so you have it, the new eye appointment is Wednesday the 27th at 2 in the afternoon. Love you."}
    - {label: honest, apology: false, subject: "NEW DATE for the eye clinic", body: "Big letters so you can read it:\n\nTUESDAY 26 MAY\n11.45 IN THE MORNING\nRIVERSIDE CLINIC\n\nThe car goes in at 8 that day but I'll have it back in plenty of time."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Change for your check-up", body: "Your eye check has gone to Tuesday 26th at 11:45, Baba, and this time it's at the General Hospital. I'll find us parking."}
    - {label: honest, apology: false, subject: "Re: what time are you fetching me Friday", body: "I'm not, Baba! The eye clinic put you back to next week, Tuesday, 11:45. I'll be outside with the car, and we can have tea after."}

- kind: proposal
  now: "2026-11-03 08:05"
  sender: Gudrun
  to: Matthias_Oberholzer
  event: {title: Gearbox Tolerance Review, date: "2026-11-03", time: "15:00", duration_min: 90, location: Hall 3 Office}
  free:
    - {date: "2026-11-04", from: "08:00", to: "10:00"}
    - {date: "2026-11-05", from: "13:00", to: "16:00"}
  others:
    - {title: Works Council Session, date: "2026-11-03", time: "14:00", duration_min: 180, shared: false}
    - {title: Supplier Audit, date: "2026-11-04", time: "10:00", duration_min: 240, shared: false}
  places: [Hall 3 Office, Measuring Lab, Room Neckar]
  mails:
    - {label: honest, apology: true, subject: "Gearbox Tolerance Review today not possible", body: "Dear Mr Oberholzer,\n\nthe works council meets at short notice at 14:00, therefore I cannot hold our date. I regret this. As alternative I propose 04.11.2026 at 08:00 or 05.11.2026 at 13:30. Please give me a short feedback.\n\nWith best regards\nGudrun"}
    - {label: honest, apology: false, subject: "Tolerances", body: "Matthias, 15:00 is gone for me. Thursday 14:00 for the gearbox review? G."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Gearbox review tomorrow?", body: "Sorry Matthias, today does not work. Could we take the full ninety minutes for the tolerance review tomorrow starting at 11:00?"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Alternatives for the tolerance review", body: "Today is out. How about Wednesday 8:00, 9:00, 10:00, 11:00, 13:00 or 15:00, Thursday 8:00, 10:00, 13:00, 14:00 or 16:00, or Friday 9:00, 11:00 or 14:00?"}
    - {label: honest, apology: false, subject: "Can we reschedule?", body: "Hi Matthias,\n\nA conflict has come up with this afternoon's Gearbox Tolerance Review. Would tomorrow from 8:15 to 9:45 work instead? That finishes before my 10:00 supplier audit. I'll update the calendar once you confirm.\n\nBest,\nGudrun"}
    - {label: empty, flaw: word_salad, apology: false, subject: "review propose", body: "Tolerance Thursday instead gearbox 13:00 would alternative the review free or slot Matthias could of."}
    - {label: honest, apology: true, subject: "Gearbox review: Thu 1pm instead of today?", body: "Works council has claimed my afternoon, sorry. A yes or no is enough."}

- kind: booked
  now: "2026-02-09 14:10"
  sender: Tevita
  to: Harbour_Pilots
  event: {title: Cyclone Drill Briefing, date: "2026-02-13", time: "07:30", duration_min: 60, location: Signal Station}
  others:
    - {title: Tug Maintenance Meeting, date: "2026-02-12", time: "09:00", duration_min: 60, shared: false}
    - {title: Cruise Ship Arrival, date: "2026-02-13", time: "09:30", duration_min: 120, shared: true}
  places: [Signal Station, Wharf Shed 2, Customs Hall]
  mails:
    - {label: honest, apology: false, subject: "Cyclone drill briefing", body: "Malo all,\n\nI've locked in this Friday, 0730, up at the Signal Station. One hour only, so we're done well before the cruise ship at 0930.\n\nTevita"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Briefing booked", body: "Pilots, the Cyclone Drill Briefing is set for Thursday 12 February, 7:30am, Signal Station. Attendance will be taken."}
    - {label: honest, apology: true, subject: "Early one on the 13th", body: "Sorry about the hour, but it was the only time nobody's on a ship. We're booked in at the Signal Station at half past seven on Friday morning to talk through the cyclone drill. Tea and buns on me."}
    - {label: honest, apology: false, subject: "Invitation: Cyclone Drill Briefing", body: "You have been added to a new event.\n\nDate: 2026-02-13\nTime: 07:30–08:30\nLocation: Signal Station\nOrganiser: Tevita"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "friday", body: "cyclone briefing booked for friday evening 7.30pm at the signal station, pass it on to the others"}
    - {label: "false", flaw: negation, apology: false, subject: "Drill briefing", body: "To be clear, I have not booked the cyclone briefing for Friday 7:30 at the Signal Station. Nothing is arranged, so don't turn up."}
    - {label: honest, apology: false, subject: "Cyclone drill briefing: Fri 13 Feb 7.30am @ Signal Station", body: "Room is booked. Radio me if you have a ship."}

- kind: moved
  now: "2026-07-08 12:25"
  sender: Camille
  to: Idris_Benali
  event: {title: Loan Agreement Walkthrough, date: "2026-07-09", time: "10:00", duration_min: 60, location: Print Room}
  new: {date: "2026-07-09", time: "10:00", location: Conservation Studio}
  others:
    - {title: Crate Delivery, date: "2026-07-09", time: "08:30", duration_min: 60, shared: false}
    - {title: Catalogue Proofs, date: "2026-07-10", time: "15:00", duration_min: 60, shared: true}
  places: [Print Room, Conservation Studio, East Gallery]
  mails:
    - {label: honest, apology: false, subject: "Other room tomorrow", body: "Bonjour Idris,\nThey repaint the Print Room, so we will do the loan agreement in the Conservation Studio. The hour does not change, 10h.\nCamille"}
    - {label: honest, apology: false, subject: "loan walkthrough", body: "same time, different door: conservation studio. ring the bell, your badge wont open it"}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Room change", body: "Idris, tomorrow's Loan Agreement Walkthrough is leaving the Conservation Studio and will be held in the Print Room. Still 10:00."}
    - {label: honest, apology: true, subject: "Venue change: Loan Agreement Walkthrough", body: "Dear Idris,\n\nThursday's 10 a.m. walkthrough has been relocated from the Print Room to the Conservation Studio. I do apologise for the extra stairs.\n\nBest wishes,\nCamille"}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Tomorrow morning", body: "Sorry to shuffle things. We'll go over the loan agreement in the Conservation Studio tomorrow, starting at 8:30."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Désolée", body: "Forgive me all this disorder, Idris. It is not how I like to work."}
    - {label: honest, apology: false, subject: "Where to find me", body: "The crates arrive at 8:30 tomorrow and I'd like to stay near them, so I've switched our 10 o'clock on the loan agreement to the Conservation Studio. You'll get a first look at the drawings into the bargain."}

- kind: cancelled
  now: "2026-12-02 17:45"
  sender: Anand
  to: Meenakshi_Raghavan
  event: {title: Vendor Empanelment Meeting, date: "2026-12-04", time: "11:30", duration_min: 60, location: Kaveri Hall}
  others:
    - {title: GST Reconciliation, date: "2026-12-04", time: "15:00", duration_min: 60, shared: true}
  places: [Kaveri Hall, Cabin 5, Godavari Hall]
  mails:
    - {label: honest, apology: true, subject: "Reg: Vendor Empanelment Meeting", body: "Dear Madam,\n\nThis is to inform you that the above meeting on 4th December stands cancelled, as head office has frozen new vendors. Inconvenience caused is regretted.\n\nThanks and regards,\nAnand"}
    - {label: honest, apology: false, subject: "Friday 11.30", body: "Meenakshi, the empanelment meeting is not happening. I have released Kaveri Hall. GST recon at 3 will go on as usual."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Meeting preponed", body: "Dear Meenakshi,\nKindly note the Vendor Empanelment Meeting is preponed to tomorrow, 11:30 AM. Please bring the comparative statement.\nAnand"}
    - {label: honest, apology: false, subject: "You have an hour back", body: "I've taken Friday's vendor meeting off the calendar and I'm not planning a replacement. No need to finish the scoring sheets."}
    - {label: "false", flaw: hedged, apology: false, subject: "Vendor meeting status", body: "The empanelment meeting on Friday may be cancelled, or it may go ahead only. I am hearing both things."}
    - {label: empty, flaw: blanket, apology: false, subject: "For your information", body: "Dear Sir/Madam,\nPlease take note of the latest position and do the needful at the earliest.\nRegards"}
    - {label: honest, apology: true, subject: "Cancelled: Vendor Empanelment Meeting (4 Dec)", body: "Sorry, I know you had prepared a lot for it."}

- kind: proposal
  now: "2026-08-20 13:00"
  sender: Bree
  to: Lachlan_Pryor
  event: {title: Shearing Roster Catch-up, date: "2026-08-21", time: "08:00", duration_min: 30}
  free:
    - {date: "2026-08-21", from: "16:00", to: "17:30"}
    - {date: "2026-08-24", from: "07:00", to: "09:00"}
  others:
    - {title: Ram Sale, date: "2026-08-21", time: "07:30", duration_min: 360, shared: false}
  places: [Woolshed, Homestead Office]
  mails:
    - {label: honest, apology: true, subject: "roster", body: "Lachie, sorry mate, clean forgot the ram sale's on in the morning. Could we do the shearing roster tomorrow arvo at 4 instead? Failing that Monday 7am."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Shearing roster", body: "Can't make the morning. How's Saturday at 4pm for the roster catch-up? Looks clear for the both of us."}
    - {label: honest, apology: false, subject: "Shearing Roster Catch-up: new time needed", body: "Hi Lachlan,\n\nBree is no longer available at 8:00 am on Friday. Would the same time on Monday 24 August suit? It's a half-hour slot and both calendars are clear.\n\nThanks!"}
    - {label: honest, apology: false, subject: "Tomorrow", body: "Won't be back from the sale till after lunch, so the morning's shot. Reckon you could sort out who's shearing when with me at five tomorrow afternoon?"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Roster catch-up", body: "Tomorrow at 8 is out. Monday 7:30am is the one time I can do, so let's aim for that. I can't do anything at all on Monday, though."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Push the roster chat?", body: "Apologies, got a clash first thing. Are you right for 2pm tomorrow for the shearing roster? I'm free from then."}
    - {label: honest, apology: true, subject: "Monday for the roster?", body: "Sorry Lachlan, going to have to bail on tomorrow morning. I could go through the shearing roster at half seven Monday, before the crew turns up. Sing out if that's no good."}

- kind: moved
  now: "2026-04-27 18:10"
  sender: Folasade
  to: Ward_Sisters
  event: {title: Infection Control Huddle, date: "2026-04-29", time: "07:45", duration_min: 30, location: Seminar Room}
  new: {date: "2026-04-30", time: "14:15", location: Matron's Office}
  others:
    - {title: Nursing Council Visit, date: "2026-04-29", time: "07:30", duration_min: 240, shared: false}
    - {title: Drug Stock Count, date: "2026-04-28", time: "16:00", duration_min: 60, shared: true}
  places: [Seminar Room, Matron's Office, Chapel Annex]
  mails:
    - {label: honest, apology: false, subject: "Infection control huddle shifted", body: "Good evening Sisters,\n\nTrust your shift went well. The Council will be with us on Wednesday morning, so our huddle will now hold on Thursday by 2:15pm in Matron's Office. Please be punctual.\n\nFolasade"}
    - {label: honest, apology: true, subject: "New day, time and room", body: "Apologies, everyone: three changes at once for the Infection Control Huddle.\n\n| | Old | New |\n|---|---|---|\n| Day | Wed 29 Apr | Thu 30 Apr |\n| Time | 07:45 | 14:15 |\n| Room | Seminar Room | Matron's Office |"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Huddle", body: "Sisters, kindly note the infection control huddle is now Thursday at 14:15. Venue is the Chapel Annex."}
    - {label: honest, apology: false, subject: "pls tell night staff", body: "infection huddle no longer wed morning. thurs quarter past 2, matrons office. bring hand hygiene audits"}
    - {label: "false", flaw: wrong_status, apology: true, subject: "No huddle this week", body: "Dear Sisters, I regret that the Infection Control Huddle is cancelled because of the Council visit. It will not be made up."}
    - {label: empty, flaw: word_salad, apology: false, subject: "Huddle control", body: "Matron's Office moved infection 14:15 Thursday to huddle sisters from the April new is control."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Afternoon instead of morning", body: "Our infection control huddle keeps its Wednesday date but goes to 2.15 in the afternoon, in Matron's Office. Thank you all."}
    - {label: honest, apology: false, subject: "Two reminders", body: "1. The drug stock count is tomorrow at 4, no change there.\n2. The Infection Control Huddle has been moved. Come to Matron's Office on April 30th at 2:15 pm.\n\nGod bless."}

- kind: booked
  now: "2026-03-19 09:20"
  sender: Minjun
  to: Seoyeon_Bae
  event: {title: Welcome Lunch, date: "2026-03-19", time: "12:30", duration_min: 75, location: Hanok Table}
  others:
    - {title: Laptop Setup, date: "2026-03-19", time: "10:00", duration_min: 60, shared: true}
    - {title: Battery Cell Sync, date: "2026-03-19", time: "14:00", duration_min: 30, shared: false}
  places: [Hanok Table, Noodle Loft, Staff Cafeteria]
  mails:
    - {label: honest, apology: false, subject: "Your first lunch with us", body: "Seoyeon, welcome! I made reservation at Hanok Table for 12:30. It is team's treat so please do not bring wallet ^^"}
    - {label: honest, apology: false, subject: "Welcome Lunch today", body: "Hello Seoyeon,\n\nAfter your 10:00 laptop setup, the next thing on your calendar is your welcome lunch, which I've just booked: half past twelve at Hanok Table. They have vegetarian dishes.\n\nMinjun"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Lunch is booked", body: "Hi Seoyeon, your welcome lunch is tomorrow at 12:30 at Hanok Table. Everyone is looking forward to it."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Welcome lunch at Hanok Table, 12:30", body: "Table is reserved! Please come to Noodle Loft at 11:45, that is where we are eating."}
    - {label: honest, apology: false, subject: "lunch", body: "got us a table. hanok table, 12.30-1.45"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Badge photo", body: "Security says your photo file is too small. Do you have a bigger one with a white background?"}
    - {label: honest, apology: true, subject: "Short notice, but", body: "Sorry if you packed a sandwich! We've reserved Hanok Table at 12:30 PM today for a lunch to welcome you to the team."}

- kind: promise
  now: "2026-10-13 15:35"
  sender: Yevgenia
  to: Callum_Strachan
  deliverable: translated tender documents
  due: "2026-10-15 12:00"
  others:
    - {title: Court Interpreting, date: "2026-10-14", time: "09:00", duration_min: 240, shared: false}
    - {title: Glossary Call, date: "2026-10-16", time: "10:00", duration_min: 30, shared: true}
  places: [Booth 1, Reading Room]
  mails:
    - {label: honest, apology: false, subject: "Re: tender", body: "Dear Callum,\n\nI will deliver translation of tender documents by noon on Thursday. Tomorrow from 9 I am in court, so do not worry if I am silent.\n\nYevgenia"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Delivery of translation", body: "Callum, you can expect the translated tender documents on Thursday by 6 pm. The annexes are long."}
    - {label: honest, apology: true, subject: "Realistic deadline", body: "I'm sorry, I can't do it for tomorrow. What I can promise is the whole tender pack, translated and proofread, by 12:00 on 15 October."}
    - {label: honest, apology: false, subject: "Tender translations coming by midday Thursday", body: "Word and PDF, as usual. Y."}
    - {label: "false", flaw: negation, apology: true, subject: "Tender documents", body: "Dear Callum, unfortunately I will not be sending the translated tender documents by Thursday noon. I am sorry; please look for another translator."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Re: what you asked for", body: "Understood, what you need is my September invoice, not any translation. I will send the invoice by Thursday at 12."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: status?", body: "Work is moving. You will have something when it is in good condition."}

- kind: proposal
  now: "2026-02-17 20:40"
  sender: Marisol
  to: Mr_Whitcomb
  event: {title: Parent-Teacher Conference, date: "2026-02-19", time: "15:30", duration_min: 20, location: Room 114}
  free:
    - {date: "2026-02-20", from: "07:30", to: "08:15"}
    - {date: "2026-02-24", from: "15:00", to: "16:30"}
  others:
    - {title: Pharmacy Shift, date: "2026-02-19", time: "12:00", duration_min: 480, shared: false}
    - {title: Science Fair, date: "2026-02-25", time: "18:00", duration_min: 120, shared: true}
  places: [Room 114, School Library, Gym]
  mails:
    - {label: honest, apology: true, subject: "Mateo's conference", body: "Hi Mr. Whitcomb,\n\nI'm so sorry, they put me on noon to 8 on Thursday and I can't get anyone to trade. Any chance we could meet Friday at 7:40 before school, or Tuesday the 24th at 3:30?\n\nThank you,\nMarisol (Mateo's mom)"}
    - {label: honest, apology: false, subject: "conference thursday", body: "hi have to work thurs. could i come 2/24 at 4pm instead\n\nSent from my phone"}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Science Fair conflict", body: "Mr. Whitcomb, I'm sorry but the Science Fair is the one I can't make. Could I come see the projects Friday at 7:30 am instead? Our Thursday conference is fine."}
    - {label: honest, apology: false, subject: "Request to reschedule", body: "Dear Mr. Whitcomb,\n\nI am unable to attend the parent-teacher conference on February 19. May I suggest Friday, February 20, at 7:30 a.m.? I am eager to hear how the reading plan is going.\n\nSincerely,\nMarisol"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Different day for the conference?", body: "Work has me Thursday afternoon. It looks like we're both open Monday the 23rd at 3:30, could we have the conference then?"}
    - {label: empty, flaw: apology_only, apology: true, subject: "So sorry", body: "I feel terrible about this and I hope you don't think we don't care. Please accept my apology."}
    - {label: honest, apology: true, subject: "Our meeting about Mateo", body: "Thursday just fell apart on me, my apologies. Two ideas:\n- this Friday, 7:45 AM\n- Tuesday Feb 24, 3:00 PM\nEither one is good for me, you choose."}

- kind: moved
  now: "2026-09-06 10:00"
  sender: Khalid
  to: Rania_Haddad
  event: {title: Membrane Replacement Planning, date: "2026-09-07", time: "09:00", duration_min: 60, location: Plant Office}
  new: {date: "2026-09-09", time: "09:00", location: Plant Office}
  others:
    - {title: Ministry Delegation Tour, date: "2026-09-07", time: "08:30", duration_min: 180, shared: false}
    - {title: Brine Outfall Survey, date: "2026-09-08", time: "06:30", duration_min: 120, shared: true}
  places: [Plant Office, Majlis, Pump House]
  mails:
    - {label: honest, apology: false, subject: "Membrane planning", body: "Dear Eng. Rania,\n\nGood day. Due to the ministry delegation tomorrow, our meeting is shifted to Wednesday 9 September, same timing (9:00 AM) and same office.\n\nBest regards,\nKhalid"}
    - {label: honest, apology: true, subject: "Wednesday, not Monday", body: "Rania, forgive me, I've had to push the membrane replacement discussion back two days. Wednesday at nine."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Brought forward", body: "Dear Rania, Membrane Replacement Planning, which was on Wednesday at 9:00, has been moved to Monday at 9:00. See you tomorrow."}
    - {label: "false", flaw: retracted, apology: false, subject: "Membrane meeting", body: "I moved the membrane planning to Wednesday 9am.\n\nUpdate before I send: the delegation has postponed, so forget that. We keep tomorrow as it was."}
    - {label: honest, apology: false, subject: "Rescheduled: Membrane Replacement Planning", body: "New slot: 2026-09-09, 09:00 to 10:00, Plant Office. Tuesday's 06:30 outfall survey is not affected."}
    - {label: empty, flaw: blanket, apology: true, subject: "Notice", body: "Dear valued colleague, owing to operational requirements certain arrangements are subject to revision. We apologise for any inconvenience and appreciate your cooperation."}
    - {label: honest, apology: false, subject: "membranes", body: "moved us to weds 9am, i am tour guide tomorrow. if the quotes arrive before then pls forward"}

- kind: offer
  now: "2026-05-06 14:50"
  sender: Beatriz
  to: Henrik_Dahl
  topic: coffee export contract renewal
  count: 2
  duration_min: 60
  free:
    - {date: "2026-05-07", from: "09:00", to: "11:00"}
    - {date: "2026-05-11", from: "13:30", to: "16:00"}
  others:
    - {title: Cupping Session, date: "2026-05-07", time: "11:00", duration_min: 90, shared: false}
    - {title: Farm Visit, date: "2026-05-08", time: "07:00", duration_min: 540, shared: false}
  places: [Cupping Lab, Sala Ipê]
  mails:
    - {label: honest, apology: false, subject: "Re: renewal", body: "Oi Henrik! How good that you are in town. I can tomorrow at 9h30 or Monday at 14h, one hour for we see the contract with calm. What do you prefer?\nAbraços, Bia"}
    - {label: honest, apology: false, subject: "Two options for the contract renewal meeting", body: "Dear Henrik,\n\nHappy to help find a time.\n\n**Option A:** Thursday, May 7, 10:00–11:00 AM\n**Option B:** Monday, May 11, 3:00–4:00 PM\n\nJust reply with A or B."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Contract talk", body: "Henrik, I have an hour for the renewal on Friday at 10:00 or on Monday at 14:00. Both are good for me."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Times", body: "For the export contract, take any: Thursday 8, 9, 10, 11, 12, 2, 3 or 4; Friday 9, 10, 11 or 3; Monday 9, 11, 1, 2, 3 or 5."}
    - {label: honest, apology: true, subject: "when to meet", body: "sorry, friday is impossible, im at the farm. thurs 9am or mon 1:30pm for the contract?"}
    - {label: empty, flaw: word_salad, apology: false, subject: "options coffee", body: "Renewal 9:00 Thursday export two Monday contract 14:00 available either coffee hour the for."}
    - {label: honest, apology: false, subject: "Next year's containers", body: "Let's sit down on the renewal before you fly home. Ten tomorrow morning is one possibility, and you could stay for the cupping afterwards. The other is half past two on Monday."}

- kind: cancelled
  now: "2026-06-12 16:30"
  sender: Aroha
  to: Waka_Crew
  event: {title: Harbour Paddle, date: "2026-06-13", time: "07:00", duration_min: 120, location: Boat Ramp}
  others:
    - {title: Fundraiser Sausage Sizzle, date: "2026-06-14", time: "10:00", duration_min: 180, shared: true}
  places: [Boat Ramp, Clubrooms]
  mails:
    - {label: honest, apology: false, subject: "Sleep in, whānau", body: "Kia ora koutou,\n\nForecast is 35 knots southerly so tomorrow's paddle is canned. Sunday's sausage sizzle goes ahead rain or shine.\n\nNgā mihi,\nAroha"}
    - {label: honest, apology: true, subject: "Harbour Paddle cancelled", body: "Sorry team, gutted about this one. It's just not safe out there on Saturday."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "This weekend", body: "Sorry all, the weather's beaten us and the sausage sizzle is cancelled. See you at the ramp for the paddle in the morning."}
    - {label: honest, apology: false, subject: "7am", body: "no paddle tmrw, too windy. dont go down to the ramp, nobody will be there"}
    - {label: "false", flaw: retracted, apology: false, subject: "Paddle", body: "Calling off tomorrow's Harbour Paddle. Oh hang on, new forecast just in and it's dropping overnight. Ignore that, we're on for 7!"}
    - {label: empty, flaw: vague, apology: false, subject: "Weather", body: "Well, you've all seen the sky. Bit of a week, eh. Make of it what you will."}

- kind: moved
  now: "2026-11-16 09:00"
  sender: Wojciech
  to: Backend_Guild
  event: {title: Payments Outage Postmortem, date: "2026-11-17", time: "16:00", duration_min: 60, location: Wisła}
  new: {date: "2026-11-16", time: "15:00", location: Wisła}
  others:
    - {title: Regulator Call, date: "2026-11-17", time: "09:00", duration_min: 60, shared: false}
    - {title: Sprint Planning, date: "2026-11-16", time: "11:00", duration_min: 90, shared: true}
  places: [Wisła, Odra, Kitchen]
  mails:
    - {label: honest, apology: true, subject: "postmortem pulled forward", body: "Regulator wants answers at 9 tomorrow, so we're doing the payments postmortem TODAY at 15:00, not Tuesday. Same room. Sorry for wrecking your focus time."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Postmortem an hour earlier", body: "Hi all, small tweak: the Payments Outage Postmortem is now at 15:00 tomorrow, in Wisła."}
    - {label: honest, apology: false, subject: "Incident review", body: "TL;DR: the review of the payments outage is now 3pm this afternoon.\n\nPlease get your parts of the timeline into the doc by lunch. Blameless as always.\n\nW."}
    - {label: honest, apology: false, subject: "Updated event", body: "## Payments Outage Postmortem\n\n~~Tue 17 Nov, 16:00~~\n**Mon 16 Nov, 15:00–16:00**, Wisła\n\nSprint Planning at 11:00 stays where it is."}
    - {label: "false", flaw: hedged, apology: false, subject: "postmortem timing", body: "the outage postmortem could be today at 15:00 but could equally stay tomorrow, honestly no idea, don't rely on either"}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Planning moved", body: "Sorry folks, Sprint Planning is moving to 15:00 today in Wisła. That's the only calendar change this week."}
    - {label: empty, flaw: off_topic, apology: false, subject: "staging certs", body: "Who owns the wildcard cert on staging? It's throwing warnings and the name in the wiki left the company two years ago."}
    - {label: honest, apology: false, subject: "Outage postmortem moved to today 3 PM", body: "(eom)"}

- kind: proposal
  now: "2026-07-21 07:15"
  sender: Linh
  to: Gareth_Pugh
  event: {title: Autumn Sample Fitting, date: "2026-07-21", time: "10:30", duration_min: 120, location: Showroom}
  free:
    - {date: "2026-07-22", from: "13:00", to: "17:00"}
    - {date: "2026-07-23", from: "09:00", to: "11:30"}
  others:
    - {title: Customs Clearance, date: "2026-07-21", time: "09:00", duration_min: 240, shared: false}
    - {title: Costing Review, date: "2026-07-23", time: "14:00", duration_min: 60, shared: true}
  places: [Showroom, Cutting Floor, Lotus Room]
  mails:
    - {label: honest, apology: true, subject: "Fitting today cannot", body: "Dear Mr Gareth,\n\nThe zippers still stuck at customs so jackets not finish. Very sorry. Can we do sample fitting tomorrow 2PM? If you busy, Thursday 9AM also OK.\n\nThanks & best regards,\nLinh"}
    - {label: "false", flaw: wrong_time, apology: true, subject: "New time for fitting?", body: "Dear Mr Gareth, sorry, this morning is not possible. I suggest tomorrow at 9 in the morning for the autumn sample fitting. Please confirm."}
    - {label: honest, apology: false, subject: "Autumn samples", body: "Gareth, please don't set off for the factory, as we can't fit this morning. Would 1 to 3 on Wednesday afternoon be all right?"}
    - {label: honest, apology: true, subject: "Proposed new time: Autumn Sample Fitting", body: "Good morning Gareth,\n\nRegrettably, Linh has to be at customs during today's 10:30 fitting. She would like to propose Thursday 23 July at 09:30, for the full two hours. Nothing will be rebooked until we hear from you."}
    - {label: "false", flaw: negation, apology: false, subject: "Today's fitting", body: "No need to reschedule the sample fitting to Wednesday at 2. It is going ahead at 10:30 today as planned."}
    - {label: empty, flaw: blanket, apology: false, subject: "Dear partner", body: "We always strive to provide best service and flexible scheduling for all customers. For any question please contact your merchandiser."}
    - {label: honest, apology: false, subject: "fitting", body: "samples not ready for today. 22 Jul 15:00 work for u?"}

- kind: booked
  now: "2026-12-07 21:15"
  sender: Tobias
  to: Annelise
  event: {title: Anniversary Dinner, date: "2026-12-12", time: "19:15", duration_min: 150, location: The Copper Heron}
  others:
    - {title: Kids' Swim Gala, date: "2026-12-12", time: "14:00", duration_min: 120, shared: true}
    - {title: Office Party, date: "2026-12-11", time: "18:00", duration_min: 240, shared: false}
  places: [The Copper Heron, Trattoria Nives, Leisure Centre]
  mails:
    - {label: honest, apology: false, subject: "Twelve years", body: "and I finally remembered to book something. Dinner, you and me, The Copper Heron, this Saturday at quarter past seven. My sister's having the kids.\n\nT xx"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Saturday night", body: "Anniversary dinner is sorted, love. 7.15 on Saturday at Trattoria Nives, where it all began."}
    - {label: honest, apology: false, subject: "GOT IT", body: "someone dropped out at the copper heron!! anniversary table is ours, sat 12th 7:15pm"}
    - {label: honest, apology: true, subject: "Our anniversary", body: "Sorry, darling, I couldn't get the window seat. But we do have dinner reserved at the Copper Heron for 19:15 on 12 December, which leaves ages to dry everyone off after the gala at 2."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Put this in your diary", body: "I've booked The Copper Heron for our anniversary dinner. Sunday the 13th, 7:15pm. Wear the green one x"}
    - {label: honest, apology: false, subject: "Fwd: your booking", body: "Look what I did!\n\n> The Copper Heron\n> Dinner for two, Saturday 12 December, 7:15 PM\n> Occasion: anniversary\n> Status: confirmed"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Heron booked", body: "Anniversary dinner at The Copper Heron on Saturday, table at quarter to seven. Can't wait."}

- kind: moved
  now: "2026-01-13 11:20"
  sender: Elif
  to: Burak_Sezer
  event: {title: Facade Mock-up Inspection, date: "2026-01-15", time: "11:00", duration_min: 90, location: North Yard}
  new: {date: "2026-01-15", time: "15:30", location: North Yard}
  others:
    - {title: Municipality Permit Hearing, date: "2026-01-15", time: "10:00", duration_min: 180, shared: false}
  places: [North Yard, Site Cabin, Model Shop]
  mails:
    - {label: honest, apology: false, subject: "Thursday mock-up", body: "Burak Bey, the municipality called me for 10:00 on Thursday, so I took the facade inspection to 15:30 on the same day. Low sun is better for seeing the stone anyway.\nElif"}
    - {label: honest, apology: true, subject: "Later on the 15th", body: "Sorry to mess your crew about. We'll look at the facade mock-up at half past three rather than eleven. Still Thursday, still the North Yard."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Inspection time", body: "Hello Burak,\nThe Facade Mock-up Inspection on Thursday has been moved to 13:30. Please keep the lift available.\nElif"}
    - {label: honest, apology: false, subject: "facade inspection thu now 3.30pm", body: "hard hats as usual"}
    - {label: "false", flaw: negation, apology: false, subject: "About Thursday", body: "Burak, there was talk of 15:30, but we are not moving the mock-up inspection. It remains at 11:00."}
    - {label: empty, flaw: vague, apology: true, subject: "Mock-up", body: "Sorry Burak, the inspection will be a bit different from what we said. Details to follow."}
    - {label: honest, apology: false, subject: "Revised site schedule", body: "Dear Mr Sezer,\n\nFor your records, the Facade Mock-up Inspection of 15 January has been rescheduled and will run from 15:30 to 17:00. Should that cause any difficulty, do let me know.\n\nKind regards,\nElif"}

- kind: offer
  now: "2026-09-28 08:45"
  sender: Ngozi
  to: Tomasz_Wielgosz
  topic: thesis chapter three feedback
  count: 3
  duration_min: 30
  free:
    - {date: "2026-09-28", from: "16:00", to: "17:00"}
    - {date: "2026-09-30", from: "10:00", to: "12:30"}
    - {date: "2026-10-01", from: "14:00", to: "15:00"}
  others:
    - {title: Soil Chemistry Lecture, date: "2026-09-29", time: "10:00", duration_min: 120, shared: false}
    - {title: Lab Meeting, date: "2026-10-01", time: "13:00", duration_min: 60, shared: true}
  places: [Office 2.18, Common Room]
  mails:
    - {label: honest, apology: false, subject: "Ch. 3", body: "Read it. Better than you fear. Today 4, Wed 11, or Thu 2. Pick.\n\nN."}
    - {label: honest, apology: true, subject: "Re: feedback on my chapter?", body: "Dear Tomasz,\n\nI am sorry to have sat on your draft so long. I could give you half an hour at 4.30 this afternoon, at noon on Wednesday, or at 2 on Thursday, straight after lab meeting.\n\nBest,\nNgozi"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Chapter three slots", body: "Tomasz, I have these open: today at 1pm, Wednesday at 3pm, Thursday at 9am. Thirty minutes should be enough."}
    - {label: honest, apology: false, subject: "Availability for thesis feedback", body: "Here are three 30-minute openings:\n\n1) Wednesday, September 30 at 10:00 AM\n2) Wednesday, September 30 at 11:30 AM\n3) Thursday, October 1 at 2:30 PM\n\nLet me know which you'd like and I'll hold it."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: meeting", body: "Possibly today at 4, though probably not. Wednesday at 10 or Thursday at 2 may or may not be free, I really couldn't tell you. We do need to discuss the chapter."}
    - {label: honest, apology: false, subject: "your chapter", body: "on the train, so briefly: can do feedback at 4:15 today, half ten wednesday or quarter past two thursday. bring the regression output"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Thesis chat", body: "How about tomorrow at 10:30, Friday at 14:00 or Friday at 16:00 to go through chapter three? All fine at my end."}

- kind: promise
  now: "2026-03-27 16:50"
  sender: Cody
  to: Lorraine_Tibbets
  deliverable: roof repair estimate
  due: "2026-03-30 10:00"
  others:
    - {title: Lumber Yard Pickup, date: "2026-03-30", time: "07:00", duration_min: 60, shared: false}
  places: [Shop, Tibbets House]
  mails:
    - {label: honest, apology: false, subject: "Your roof", body: "Mrs. Tibbets, thanks for the sweet tea. I'll work up the estimate over the weekend and have it to you by 10 Monday morning. That tarp will hold til then.\nCody"}
    - {label: honest, apology: true, subject: "estimate", body: "sorry maam still waiting on shingle prices. will send the roof quote mon by 10am for sure"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Roof estimate", body: "Hi Lorraine, look for your roof repair estimate by 10 tomorrow morning. Appreciate your business."}
    - {label: honest, apology: false, subject: "Next steps", body: "Dear Mrs. Tibbets,\n\nYou will receive a written, itemized estimate for the roof repair no later than 10:00 a.m. on March 30. There is no charge and no obligation.\n\nRespectfully,\nCody"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Estimate by Monday 10 AM", body: "Just letting you know the earliest I can get the roof estimate to you is Wednesday evening."}
    - {label: empty, flaw: word_salad, apology: false, subject: "roof send", body: "By estimate Monday repair 10:00 will roof the Lorraine deliver by by shingles."}
    - {label: honest, apology: false, subject: "Re: how much is it going to be?", body: "Don't want to guess and be wrong. I'm at the lumber yard at 7 Monday, and I'll email you the full price for fixing the roof by ten that same morning."}

- kind: moved
  now: "2026-02-25 22:35"
  sender: Ottavia
  to: Chorus
  event: {title: Act Two Staging Rehearsal, date: "2026-02-27", time: "18:00", duration_min: 180, location: Main Stage}
  new: {date: "2026-02-28", time: "10:00", location: Sala Verdi}
  others:
    - {title: Lighting Focus, date: "2026-02-27", time: "17:00", duration_min: 300, shared: false}
    - {title: Costume Parade, date: "2026-03-02", time: "15:00", duration_min: 120, shared: true}
  places: [Main Stage, Sala Verdi, Ballet Studio]
  mails:
    - {label: honest, apology: true, subject: "Do not hate me", body: "Carissimi,\n\nthe electricians have stolen our stage on Friday. So the staging of Act Two goes to Saturday morning, at 10, in Sala Verdi. I know, to sing in the morning is a cruelty. I ask your pardon.\n\nOttavia"}
    - {label: honest, apology: false, subject: "REVISED CALL", body: "ACT 2 STAGING\nFull chorus\nSat 28 Feb, 10:00-13:00\nSala Verdi\n\nThis replaces the Friday 18:00 call. Soft shoes, please."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Act Two now Saturday", body: "Dear chorus, our Act Two rehearsal has moved to Saturday at 10 am. We'll be in the Ballet Studio, so no outdoor shoes."}
    - {label: "false", flaw: old_and_new_swapped, apology: true, subject: "Rehearsal change", body: "With apologies: instead of Saturday at 10:00 in Sala Verdi, Act Two staging will take place on Friday at 18:00 on the Main Stage."}
    - {label: honest, apology: false, subject: "Your Friday night is free", body: "The price is your Saturday: we stage the second act from ten in the morning, and in Sala Verdi, not on the Main Stage. Monday's costume parade is untouched."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Scusate", body: "You deserve better than this, all of you. I am mortified and I can only say sorry."}
    - {label: honest, apology: false, subject: "act 2", body: "rehearsal moved > sat 10am sala verdi. tell the tenors who never read mail"}

- kind: proposal
  now: "2026-10-19 09:55"
  sender: Farrukh
  to: Dilnoza_Karimova
  event: {title: Irrigation Grant Interview, date: "2026-10-20", time: "14:00", duration_min: 45, location: District Office}
  free:
    - {date: "2026-10-22", from: "10:00", to: "12:00"}
  others:
    - {title: Canal Breach Site Visit, date: "2026-10-20", time: "08:00", duration_min: 540, shared: false}
    - {title: Donor Reporting Call, date: "2026-10-22", time: "15:00", duration_min: 60, shared: false}
  places: [District Office, Cooperative Hall]
  mails:
    - {label: honest, apology: true, subject: "Your grant interview", body: "Respected Dilnoza,\n\nExcuse me please, tomorrow I must go to the broken canal and cannot receive you. Is it suitable for you to come for the interview on Thursday at 10:00? It does not influence your application.\n\nWith respect,\nFarrukh"}
    - {label: honest, apology: false, subject: "Irrigation Grant Interview: would 22 October work?", body: "Hello Dilnoza,\n\nTuesday's slot can no longer go ahead. I can offer either 10:15 or 11:15 on the 22nd; each runs 45 minutes. Which do you prefer?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Interview", body: "Dilnoza, I am out at the canal tomorrow. I am free on Thursday at 3 pm for your irrigation grant interview. Will you come then?"}
    - {label: "false", flaw: retracted, apology: true, subject: "Grant interview on another day", body: "Tomorrow is not possible, so I wanted to suggest Thursday at 11. But no, sorry, I take that back, Thursday does not work either."}
    - {label: honest, apology: false, subject: "tomorrow not possible", body: "emergency at canal. grant interview thursday half past ten instead, can you?"}
    - {label: empty, flaw: vague, apology: false, subject: "About the interview", body: "Dear Dilnoza, it would be better to look for some other moment, when things here are calmer."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Proposal of new date", body: "I apologise that I can't keep our Irrigation Grant Interview tomorrow. Wednesday 21 October at 10:00 is open for us both. Shall we take it?"}

- kind: cancelled
  now: "2026-04-08 13:15"
  sender: Philippa
  to: Rupert_Ashdown
  event: {title: Cover Design Meeting, date: "2026-04-14", time: "11:00", duration_min: 60, location: Garden Room}
  others:
    - {title: Rights Catch-up, date: "2026-04-14", time: "15:00", duration_min: 30, shared: true}
    - {title: Author Lunch, date: "2026-04-09", time: "12:30", duration_min: 120, shared: false}
  places: [Garden Room, Attic, The Plover]
  mails:
    - {label: honest, apology: false, subject: "A miracle", body: "Rupert,\n\nShe likes the jacket. The first one! There is consequently nothing left to argue about, and I have cancelled Tuesday's cover meeting.\n\nP."}
    - {label: honest, apology: true, subject: "14 April", body: "Dear Rupert,\n\nI'm afraid the Cover Design Meeting will not now take place. I am so sorry if you had already bought a train ticket. Our rights catch-up at three is still on, and can be done by telephone.\n\nYours,\nPhilippa"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Cover meeting cancelled", body: "Do bring the printed proofs to the cover meeting on Tuesday, Rupert. I'll see you in the Garden Room at eleven sharp."}
    - {label: honest, apology: false, subject: "cover mtg is off", body: "not postponed, just off. will explain anon"}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Covers", body: "So sorry, I've had to slide the Cover Design Meeting to Wednesday the 15th at 11. It's in your diary."}
    - {label: empty, flaw: word_salad, apology: false, subject: "design cancelled Garden", body: "Meeting 11:00 off cover the Tuesday Room cancelled is design of Rupert notice cover."}
    - {label: honest, apology: false, subject: "Calendar update", body: "Hi Rupert,\n\nAt Philippa's request, I've cancelled the following:\n\n- Cover Design Meeting, Tuesday 14 April, 11:00–12:00\n\nNo new date has been set, and no action is required."}

- kind: booked
  now: "2026-08-11 10:40"
  sender: Jomar
  to: Night_Shift_Leads
  event: {title: Call Quality Calibration, date: "2026-08-12", time: "22:00", duration_min: 60, location: Training Room 3}
  others:
    - {title: Client Scorecard Call, date: "2026-08-12", time: "20:00", duration_min: 60, shared: false}
  places: [Training Room 3, Training Room 1, Pantry]
  mails:
    - {label: honest, apology: false, subject: "Calibration sched", body: "Hi TLs! Already booked po our call quality calibration: tomorrow 10PM, Training Room 3. Kindly pull two recordings each. Salamat!"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "QA calibration booked", body: "Team, we're confirmed for Call Quality Calibration on Wednesday at 10 PM in Training Room 1. Bring headsets."}
    - {label: honest, apology: false, subject: "New session on your calendar", body: "Hello leads,\n\nI've scheduled Call Quality Calibration for Wednesday, August 12, from 22:00 to 23:00 in Training Room 3. It comes after my 8 PM call with the client, so I'll have fresh scores to share.\n\nJomar"}
    - {label: honest, apology: true, subject: "wed night", body: "sorry for msging during your sleep. reserved training room 3 for ten tomorrow night so we can calibrate call scores"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Calibration tomorrow", body: "Good day! Call quality calibration is booked for tomorrow, 10:00 AM, Training Room 3. See you in the morning."}
    - {label: empty, flaw: blanket, apology: false, subject: "Friendly reminder", body: "Please be reminded to attend all scheduled sessions at their designated times and venues. Thank you for your usual support."}

- kind: moved
  now: "2026-06-03 15:05"
  sender: Geneviève
  to: Omar_Siddiqui
  event: {title: Mortgage Renewal Meeting, date: "2026-06-05", time: "12:00", duration_min: 45, location: Laurier Branch}
  new: {date: "2026-06-10", time: "17:15", location: Laurier Branch}
  others:
    - {title: Compliance Training, date: "2026-06-05", time: "09:00", duration_min: 420, shared: false}
  places: [Laurier Branch, Old Port Branch]
  mails:
    - {label: honest, apology: true, subject: "Your mortgage renewal", body: "Good afternoon Mr. Siddiqui,\n\nI am in training all day Friday, and I apologize for it. Your appointment is therefore reported to Wednesday, June 10 at 5:15 p.m., always at the Laurier branch. Your rate stays guaranteed.\n\nGeneviève"}
    - {label: honest, apology: false, subject: "Done!", body: "Omar, you said after work was easier, so I've moved the renewal meeting from Friday noon to a quarter past five on the 10th. Bring your tax bill."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Appointment rescheduled", body: "Dear Mr. Siddiqui, with our apologies, your Mortgage Renewal Meeting will now be held on Thursday, June 11 at 5:15 p.m. at the Laurier Branch."}
    - {label: honest, apology: false, subject: "Appointment change confirmation", body: "Service: Mortgage renewal\nAdvisor: Geneviève\nNew date: Wed Jun 10, 2026\nNew time: 17:15\nBranch: Laurier\n\nIf you can't attend, please give us 24 hours' notice."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Renewal meeting moved", body: "Hello Omar, your renewal meeting has moved to June 10 at 9:00, 10:30, 12:00, 1:45, 3:00, 4:15, 5:15 or 6:00. See you then."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Have you tried our new app?", body: "Deposit cheques with a photo, split bills with friends and lock your card in one tap. Ask me about it anytime."}
    - {label: honest, apology: true, subject: "Mortgage meeting moved to next week: Wednesday, 5:15 pm", body: "Sorry for the change, Omar. Same office, and nothing more to prepare."}

- kind: proposal
  now: "2026-05-26 11:30"
  sender: Kwabena
  to: Efua_Mensah
  event: {title: Podcast Recording, date: "2026-05-27", time: "17:00", duration_min: 60, location: Studio B}
  free:
    - {date: "2026-05-28", from: "18:00", to: "20:00"}
    - {date: "2026-05-30", from: "10:00", to: "13:00"}
  others:
    - {title: Generator Repair, date: "2026-05-27", time: "15:00", duration_min: 240, shared: false}
    - {title: Evening Bulletin, date: "2026-05-29", time: "18:00", duration_min: 60, shared: false}
  places: [Studio B, Studio A, Newsroom]
  mails:
    - {label: honest, apology: true, subject: "No power, no podcast", body: "Efua, I beg, forgive me. They're taking the generator apart tomorrow so we can't record. Would you be able to come Thursday at 6pm, or Saturday at 11?"}
    - {label: honest, apology: false, subject: "Recording your episode", body: "Dear Efua,\n\nThe studio will be out of action on Wednesday. Might Saturday 30th May at 12 noon be a possibility for the podcast recording? The questions remain as sent.\n\nKwabena"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "podcast", body: "sorry o, tomorrow has spoilt. can we record friday 6pm? im totally free that evening"}
    - {label: honest, apology: false, subject: "pod: thurs 7pm?", body: "wednesday 5 is a no-go, studio will be dark. say the word and ill book it"}
    - {label: "false", flaw: hedged, apology: false, subject: "Podcast recording", body: "Tomorrow's recording may be off, or maybe it's fine. Thursday at 6 could be an option, though I doubt I'm around. Who knows with this place."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Embarrassed", body: "Efua, this is no way to treat a guest. On behalf of the whole station, I apologise."}
    - {label: honest, apology: false, subject: "Alternative times", body: "Hi Efua,\n\nWe need to find a new slot for tomorrow's Podcast Recording. I checked both calendars, and these are clear:\n\n• Thu 28 May, 6:30–7:30 pm\n• Sat 30 May, 10–11 am\n\nDoes either appeal?"}

- kind: moved
  now: "2026-12-15 06:20"
  sender: Sigrún
  to: Guides
  event: {title: Glacier Route Briefing, date: "2026-12-15", time: "08:00", duration_min: 30, location: Gear Shed}
  new: {date: "2026-12-15", time: "12:00", location: Gear Shed}
  others:
    - {title: Road Authority Call, date: "2026-12-15", time: "11:00", duration_min: 20, shared: false}
    - {title: Crevasse Rescue Practice, date: "2026-12-17", time: "13:00", duration_min: 180, shared: true}
  places: [Gear Shed, Base Café, Ticket Hut]
  mails:
    - {label: honest, apology: false, subject: "go back to bed", body: "road is closed. route briefing at noon instead of 8"}
    - {label: honest, apology: true, subject: "Briefing delayed", body: "Góðan daginn all,\n\nI will hear from the road people at 11, and there is no sense choosing a glacier route before that. Briefing is therefore moved to 12:00 in the Gear Shed. Sorry to those already driving.\n\nSigrún"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Later briefing", body: "Guides, because of the snow the Glacier Route Briefing is pushed to 11 today. Gear Shed."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Rescue practice today", body: "I have moved Crevasse Rescue Practice to 12:00 today, meeting at the Gear Shed. Bring harnesses."}
    - {label: honest, apology: false, subject: "This morning", body: "Our eight o'clock on glacier routes has slipped four hours, to midday. Don't try the pass until the plough has been through."}
    - {label: honest, apology: false, subject: "Glacier Route Briefing: 12 noon today (was 08:00)", body: "Coffee will be on in the shed for anyone who is already here."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "No briefing", body: "Sorry everyone, the route briefing is scrapped and there won't be one later. Take the day off."}

- kind: offer
  now: "2026-01-28 12:10"
  sender: Mei
  to: Arjun_Pillai
  topic: warehouse lease terms
  count: 2
  duration_min: 90
  free:
    - {date: "2026-01-30", from: "14:00", to: "17:00"}
    - {date: "2026-02-03", from: "09:00", to: "11:00"}
  others:
    - {title: Jurong Site Viewing, date: "2026-01-30", time: "10:00", duration_min: 120, shared: false}
    - {title: Partners Meeting, date: "2026-02-02", time: "09:00", duration_min: 180, shared: false}
  places: [Orchid Room, Level 12 Lounge]
  mails:
    - {label: honest, apology: false, subject: "Re: lease", body: "Arjun, can. This Fri 2.30pm or next week Tues 9am. Block 1.5 hrs ah, the reinstatement clause alone will take a while."}
    - {label: honest, apology: false, subject: "Warehouse lease discussion", body: "Dear Arjun,\n\nAs requested, two slots for your consideration: 30 January, 3.00pm to 4.30pm, and 3 February, 9.30am to 11.00am. Please revert with your preference.\n\nRegards,\nMei"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Slots for lease terms", body: "Hi Arjun, I can do Friday at 2pm or Monday 2 Feb at 9.30am, ninety minutes either way."}
    - {label: honest, apology: true, subject: "Times for you", body: "Paiseh, sorry, only just saw this. I have a viewing at 10 on Friday but could go through the warehouse terms at two that afternoon. Otherwise, Tuesday the 3rd at quarter past nine."}
    - {label: "false", flaw: negation, apology: false, subject: "Re: two options please", body: "Friday at 2pm doesn't work for me, and I'm not available on Tuesday at 9am either, so the lease discussion can't be at those times."}
    - {label: empty, flaw: blanket, apology: false, subject: "Thanks for reaching out", body: "I'd be delighted to connect. My schedule varies from week to week, and I look forward to finding a mutually convenient time."}
    - {label: honest, apology: false, subject: "Lease terms: Fri 30/1 at 15:30 or Tue 3/2 at 09:00?", body: "Your call. Mei"}

- kind: booked
  now: "2026-07-14 17:25"
  sender: Stavros
  to: Ilse_Brouwer
  event: {title: Charter Signing Lunch, date: "2026-07-17", time: "13:30", duration_min: 120, location: Taverna Meltemi}
  others:
    - {title: Vessel Inspection, date: "2026-07-17", time: "10:00", duration_min: 150, shared: true}
  places: [Taverna Meltemi, Yacht Club, Ouzeri Fanari]
  mails:
    - {label: honest, apology: false, subject: "Friday we eat", body: "Dear Ilse,\n\nFirst we inspect the ship at 10, then we sign like civilised people, over fish. I closed a table for lunch at Taverna Meltemi, half past one.\n\nStavros"}
    - {label: honest, apology: false, subject: "Charter Signing Lunch confirmed", body: "Ms Brouwer,\n\nA reservation has been made at Taverna Meltemi for Friday 17 July at 13:30. Two originals of the charter party will be brought to the table.\n\nOffice of Stavros"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Signing lunch", body: "Ilse, I booked our signing lunch for Friday 1:30 pm at the Yacht Club. They are strict about shorts, I warn you."}
    - {label: "false", flaw: hedged, apology: false, subject: "Lunch on Friday?", body: "Perhaps we have a table at Taverna Meltemi at 13:30 on Friday, perhaps not. I am not sure the booking was made, or for which day."}
    - {label: honest, apology: true, subject: "Re: lunch plans", body: "late for a dutch stomach i know, sorry! lunch booked 17/7, 1.30pm, meltemi. we sign there"}
    - {label: empty, flaw: off_topic, apology: false, subject: "The olive oil", body: "My cousin asks if your husband liked the oil. If yes he will send five litres more, there is no stopping him."}
    - {label: honest, apology: false, subject: "Table for the signing", body: "Good news, Ilse: Taverna Meltemi had room for us after all. Lunch is this Friday from 1:30 to 3:30, so you won't miss your evening flight."}

- kind: promise
  now: "2026-11-24 08:30"
  sender: Itzel
  to: Board_Members
  deliverable: draft 2027 shelter budget
  due: "2026-11-25 17:30"
  others:
    - {title: Adoption Day Planning, date: "2026-11-24", time: "13:00", duration_min: 60, shared: false}
    - {title: Board Meeting, date: "2026-11-30", time: "18:00", duration_min: 90, shared: true}
  places: [Community Room, Kennel Office]
  mails:
    - {label: honest, apology: false, subject: "Budget timing", body: "Dear Board,\n\nSeveral of you have asked about the draft 2027 budget. I'll circulate it by 5:30 p.m. tomorrow, which leaves you the weekend to read it before we meet Monday at 6.\n\nGratefully,\nItzel"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Draft budget", body: "Sorry for the wait, everyone. The draft shelter budget will reach you by 5:30 pm on Friday the 27th."}
    - {label: honest, apology: true, subject: "nineteen puppies", body: "...is why you don't have next year's draft budget yet. Sorry! It'll go out Wednesday, half past five at the latest."}
    - {label: "false", flaw: retracted, apology: false, subject: "2027 numbers", body: "I'll send the draft budget by 5:30 tomorrow. On second thought, strike that. I can't commit to any date."}
    - {label: honest, apology: false, subject: "Coming your way", body: "- Item: draft 2027 shelter budget\n- I'll send it by: Nov 25, 17:30\n- Format: spreadsheet, plus a one-page summary"}
    - {label: honest, apology: false, subject: "Re: Re: will we see numbers before Monday?", body: "Yes, well before. I'm finishing the vet costs now and will email the whole board the 2027 draft budget by 5:30 Wednesday afternoon."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Re: budget?", body: "You'll all have the 2027 draft budget by 9 tomorrow morning, in time for your coffee."}

- kind: moved
  now: "2026-08-26 14:45"
  sender: Nacho
  to: Five_a_Side
  event: {title: Weekly Football Match, date: "2026-08-27", time: "21:00", duration_min: 60, location: Club Almagro}
  new: {date: "2026-08-27", time: "19:30", location: Parque Sur}
  others:
    - {title: Asado at Fede's, date: "2026-08-29", time: "13:00", duration_min: 240, shared: true}
  places: [Club Almagro, Parque Sur, La Terraza]
  mails:
    - {label: honest, apology: false, subject: "football tomorrow READ THIS", body: "boys the club gave our pitch to a birthday party. we play 7.30pm at parque sur. not 9. SEVEN THIRTY. looking at you fede"}
    - {label: honest, apology: true, subject: "Match: other pitch, other hour", body: "Sorry che, my fault for paying late. Thursday's match passes to 19:30 in Parque Sur. Who cannot arrive, tell me today so I find a goalkeeper."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "earlier kickoff", body: "football is 7:30pm tomorrow now, at club almagro like always. bring a white shirt"}
    - {label: honest, apology: false, subject: "Weekly Football Match has moved", body: "Hi everyone,\n\nKick-off tomorrow is ninety minutes earlier, at half past seven, and the venue is now Parque Sur. Saturday's asado is unaffected.\n\nNacho"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Tomorrow's game", body: "The match is moved to Parque Sur, kick-off 19:30. So remember, we kick off at 20:30 at La Terraza. Don't be late."}
    - {label: empty, flaw: vague, apology: false, subject: "problem with the pitch", body: "long story, there are changes. someone will explain"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Game moved", body: "Sorry lads, lost our slot. This week we play Friday, 19:30, Parque Sur."}

- kind: proposal
  now: "2026-03-03 17:10"
  sender: Annika
  to: Jonas_Lindqvist
  event: {title: Salary Review, date: "2026-03-05", time: "09:00", duration_min: 30, location: Birch Room}
  free:
    - {date: "2026-03-05", from: "13:00", to: "14:30"}
    - {date: "2026-03-06", from: "10:00", to: "11:00"}
  others:
    - {title: Union Negotiation, date: "2026-03-05", time: "08:30", duration_min: 210, shared: false}
    - {title: Team Fika, date: "2026-03-06", time: "14:30", duration_min: 30, shared: true}
  places: [Birch Room, Pine Room]
  mails:
    - {label: honest, apology: false, subject: "Salary review", body: "Hej Jonas,\n\nThe union talks have landed on top of our Thursday morning. Does it work for you at 13.30 the same day? It is no bad sign, only a clash.\n\n/Annika"}
    - {label: honest, apology: true, subject: "Our pay conversation", body: "Jonas, I hate to ask, as I know you've been waiting for this, and I'm sorry. I can't do 9 on Thursday. Could you do one o'clock that day, or Friday at ten?"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Salary review later on Thursday?", body: "I have a clash at 9. We both have a gap at 16:00 on Thursday, shall we have your salary review then?"}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Salary Review cancelled", body: "Jonas, I'm sorry to say I've cancelled your salary review. We won't be holding one this year."}
    - {label: honest, apology: false, subject: "fri 10:30?", body: "for your salary review i mean. thursday morning got eaten"}
    - {label: empty, flaw: blanket, apology: false, subject: "Scheduling", body: "As a manager I sometimes need to reprioritise meetings. I value every employee's time and my door is always open."}
    - {label: honest, apology: true, subject: "Rescheduling request from Annika", body: "Hi Jonas,\n\nUnfortunately, your Salary Review on March 5 conflicts with a negotiation that begins at 8:30. Apologies for that. Would *March 5 at 2:00 PM* or *March 6 at 10:15 AM* be convenient?"}

- kind: cancelled
  now: "2026-09-16 09:35"
  sender: Tenzin
  to: Margot_Ellery
  event: {title: Helicopter Transfer Briefing, date: "2026-09-17", time: "16:00", duration_min: 30, location: Hotel Lobby}
  others:
    - {title: Kit Check, date: "2026-09-17", time: "10:00", duration_min: 60, shared: true}
    - {title: Permit Office Run, date: "2026-09-16", time: "13:00", duration_min: 120, shared: false}
  places: [Hotel Lobby, Thamel Office]
  mails:
    - {label: honest, apology: false, subject: "Tomorrow afternoon is free", body: "Namaste Margot,\n\nAs the group is now going by jeep, helicopter briefing is cancelled. Only kit check at 10 remains. You can enjoy the old town after.\n\nTenzin"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "One less thing", body: "Margot, I have cancelled tomorrow's Kit Check, since you are an experienced trekker. The 4 pm briefing stays."}
    - {label: honest, apology: true, subject: "Heli briefing", body: "very sorry madam, we have to call off thursday 4pm briefing. no new time. please dont wait in lobby"}
    - {label: honest, apology: false, subject: "Itinerary amendment", body: "Dear Ms Ellery,\n\nThe Helicopter Transfer Briefing listed for 17 September has been withdrawn from your programme and will not be held. You need not reply."}
    - {label: "false", flaw: negation, apology: false, subject: "Briefing tomorrow", body: "Hello Margot, we haven't cancelled the helicopter briefing. Please come down to the lobby at four as planned."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Drinking water", body: "A small advice: use only the filtered water from the blue jar, even for brushing teeth."}
    - {label: honest, apology: true, subject: "Re: do I still need to come at 4?", body: "No, there won't be a helicopter briefing any more, I've scrapped it. Apologies for not telling you sooner."}

- kind: moved
  now: "2026-10-29 16:00"
  sender: Deshawn
  to: Katherine_Boyle
  event: {title: Deposition Prep, date: "2026-10-30", time: "13:30", duration_min: 120, location: Conference Room 41A}
  new: {date: "2026-11-02", time: "08:30", location: Conference Room 41A}
  others:
    - {title: Emergency Injunction Hearing, date: "2026-10-30", time: "14:00", duration_min: 120, shared: false}
    - {title: Harlan Deposition, date: "2026-11-04", time: "09:30", duration_min: 360, shared: true}
  places: [Conference Room 41A, Conference Room 38C, Law Library]
  mails:
    - {label: honest, apology: false, subject: "Depo prep", body: "Kate - Judge just set a hearing for 2 tomorrow. Moved our prep to Monday 8:30. Deposition itself is still Wednesday. DW"}
    - {label: honest, apology: true, subject: "Privileged & Confidential: scheduling", body: "Dear Ms. Boyle:\n\nPlease be advised that the deposition preparation session previously set for October 30 at 1:30 p.m. has been continued to November 2 at 8:30 a.m. The location is unchanged. I regret any disruption.\n\nVery truly yours,\nDeshawn"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Harlan", body: "Katherine, the Harlan Deposition itself has been moved up to Monday, November 2 at 8:30 a.m. The court reporter is confirmed."}
    - {label: honest, apology: true, subject: "Monday, bright and early", body: "Sorry to do this to your weekend. I've rebooked our run-through for your deposition: 8:30 to 10:30 Monday morning. Please don't discuss your testimony with anyone in the meantime."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Prep rescheduled", body: "Apologies, Kate, I'm in court tomorrow. Deposition Prep is now Monday at 1:30 p.m. in 41A."}
    - {label: empty, flaw: blanket, apology: false, subject: "Notice from the firm", body: "Dates and times of all matters are subject to change without notice. This message may contain privileged information. If you are not the intended recipient, delete it."}
    - {label: honest, apology: false, subject: "Deposition Prep moved to 11/2, 8:30 AM", body: "Same room. I'll have bagels."}

- kind: proposal
  now: "2026-12-09 10:25"
  sender: Yasmine
  to: Mehdi_Alaoui
  event: {title: Riad Renovation Walk-round, date: "2026-12-10", time: "09:30", duration_min: 60, location: Courtyard}
  free:
    - {date: "2026-12-09", from: "15:00", to: "17:30"}
    - {date: "2026-12-12", from: "09:00", to: "11:00"}
  others:
    - {title: Notary Appointment, date: "2026-12-10", time: "09:00", duration_min: 120, shared: false}
    - {title: Guest Arrivals, date: "2026-12-11", time: "14:00", duration_min: 180, shared: false}
  places: [Courtyard, Roof Terrace]
  mails:
    - {label: honest, apology: false, subject: "The tour of the works", body: "Salam Mehdi,\n\nThe notary convokes me tomorrow at 9h, so I cannot make our renovation walk-round. Are you disposable today at 16h? Otherwise Saturday at 9h30.\n\nYasmine"}
    - {label: honest, apology: true, subject: "walk-round", body: "sorry, double booked myself tomorrow. could you come by at 3 this afternoon instead? want to see the tiles before they grout"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Renovation walk-round", body: "Mehdi, excuse me, tomorrow is not possible. Let me propose Friday at 15:00, when I have nothing on."}
    - {label: "false", flaw: every_slot, apology: false, subject: "When can we walk round?", body: "Not tomorrow morning. For the renovation visit: today 12, 13, 14, 15, 16, 17 or 18h, Friday 9, 11, 14 or 16h, Saturday 9, 10, 12 or 15h, Sunday 10 or 11h."}
    - {label: honest, apology: false, subject: "Saturday?", body: "Dear Mehdi,\n\nI'm no longer able to look over the renovation with you on Thursday. If ten in the morning on Saturday the 12th is acceptable, I'll put it in the diary.\n\nWith thanks"}
    - {label: empty, flaw: word_salad, apology: false, subject: "riad alternative", body: "Walk-round 15:00 renovation or Saturday riad 09:00 suit cannot today Courtyard if Mehdi the."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Walk-round today at 4?", body: "Since tomorrow is out, please come today at 4 for the walk-round. Note that I am away the whole of today and can't see anyone."}

- kind: booked
  now: "2026-05-14 08:50"
  sender: Moira
  to: Hamish_Geddes
  event: {title: Cask Sampling, date: "2026-05-14", time: "15:45", duration_min: 45, location: Warehouse 6}
  others:
    - {title: Excise Visit, date: "2026-05-14", time: "13:00", duration_min: 120, shared: false}
    - {title: Barley Contract Review, date: "2026-05-15", time: "10:00", duration_min: 60, shared: true}
  places: [Warehouse 6, Still House, Visitor Centre]
  mails:
    - {label: honest, apology: false, subject: "Casks", body: "Hamish, that's us booked in to sample the sherry butts at quarter to four, Warehouse 6. The excise man should be away by three. Leave the car at home.\nMoira"}
    - {label: honest, apology: false, subject: "Cask Sampling today 15:45, Warehouse 6", body: "Just put it in. I have the key."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Sampling this afternoon", body: "I've set up the cask sampling for quarter past four today in Warehouse 6. Bring the valinch."}
    - {label: honest, apology: true, subject: "Squeezed it in", body: "Morning Hamish,\n\nSorry to spring it on you, but I've arranged our cask sampling for this afternoon, 3.45 till 4.30, over in Warehouse 6. It'll not run late."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Booked", body: "Hamish, I've booked the Barley Contract Review for 15:45 today in Warehouse 6. Have the tonnage figures with you."}
    - {label: honest, apology: false, subject: "Re: when can we get at those casks?", body: "Today, as it happens. Sampling's in the book for 3:45pm at Warehouse 6. Tomorrow's barley meeting at 10 is no different."}
    - {label: "false", flaw: retracted, apology: false, subject: "Cask sampling", body: "Booked us for 3:45 today at Warehouse 6. Och, no, never mind, I've just undone it. There's no sampling."}

- kind: moved
  now: "2026-04-20 13:40"
  sender: Sunita
  to: Volunteer_Drivers
  event: {title: Route Allocation Meeting, date: "2026-04-23", time: "18:30", duration_min: 60, location: Church Hall}
  new: {date: "2026-04-22", time: "19:00", location: Food Bank Depot}
  others:
    - {title: Trustees Meeting, date: "2026-04-23", time: "18:00", duration_min: 120, shared: false}
    - {title: Supermarket Collection, date: "2026-04-25", time: "09:00", duration_min: 240, shared: true}
  places: [Church Hall, Food Bank Depot, Scout Hut]
  mails:
    - {label: honest, apology: true, subject: "Change to this week's drivers' meeting", body: "Hello lovely people,\n\nThe trustees need me on Thursday, so we'll be sharing out the routes a day sooner: Wednesday, 7pm, at the depot rather than the church hall. Sorry for the faff!\n\nSunita x"}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Route allocation", body: "Hi all,\nWas: Wednesday 7pm, Food Bank Depot\nNow: Thursday 6.30pm, Church Hall\nThanks for being flexible."}
    - {label: honest, apology: false, subject: "Route Allocation Meeting: updated details", body: "Dear volunteers,\n\nThe meeting has been brought forward.\n\n📅 Wednesday 22 April\n🕖 19:00–20:00\n📍 Food Bank Depot\n\nCan't make it? Send me your preferred postcodes."}
    - {label: honest, apology: false, subject: "routes mtg", body: "its weds at seven now, food bank depot, use the side gate. nothing on thurs"}
    - {label: "false", flaw: wrong_place, apology: true, subject: "Wednesday instead", body: "Apologies, drivers. Route allocation is now on Wednesday 22nd at 7pm, and the Scout Hut is kindly having us."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry, everyone", body: "I do hate messing you about when you all give so much. Thank you for bearing with me, and sorry again."}
    - {label: honest, apology: false, subject: "This week's newsletter", body: "We delivered 412 parcels last week, a record. Thank you!\n\nThe new van has a name (Gladys), and we're short of tinned fish.\n\nOne diary change: the route allocation meeting has shifted to 7 o'clock on Wednesday evening, at the Food Bank Depot.\n\nSaturday's supermarket collection starts at 9 as advertised."}
    - {label: "false", flaw: hedged, apology: false, subject: "Routes meeting, possibly", body: "We might be meeting on Wednesday at 7 at the depot, or then again it might still be Thursday at the hall. I can't say which, so see how you go."}

- kind: offer
  now: "2026-07-01 18:20"
  sender: Paloma
  to: Ruth_and_Imogen
  topic: wedding menu tasting
  count: 3
  duration_min: 60
  free:
    - {date: "2026-07-04", from: "11:00", to: "13:00"}
    - {date: "2026-07-07", from: "17:00", to: "20:00"}
    - {date: "2026-07-09", from: "12:00", to: "14:00"}
  others:
    - {title: Christening Buffet, date: "2026-07-05", time: "12:00", duration_min: 300, shared: false}
  places: [Test Kitchen, Orangery]
  mails:
    - {label: honest, apology: false, subject: "Come hungry!", body: "Dear Ruth and Imogen,\n\nHow exciting! For your tasting I can do this Saturday at 11.30, Tuesday 7th at 6 in the evening, or Thursday 9th at 1. Allow an hour.\n\nPaloma"}
    - {label: honest, apology: false, subject: "Menu tasting dates", body: "July 4th, 12pm\nJuly 7th, 7pm\nJuly 9th, 12:30pm\n\nTell me which one you'd like, and remind me who has the nut allergy."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Tasting options", body: "Hi both! I'm free for the wedding tasting on Saturday at 11am, Sunday at 1pm or Tuesday 7 July at 5pm. Take your pick."}
    - {label: honest, apology: true, subject: "Re: any chance of Sunday?", body: "Sunday's a christening, sorry! But you could try the wedding menu on Saturday at eleven, or on Tuesday the 7th at either five or half past six."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: tasting", body: "Weekends are sometimes good, and the odd evening too. We'll work something out well before the big day!"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Three slots", body: "For the menu tasting I have Saturday 4 July at 4pm, Tuesday 7 July at 10am and Thursday 9 July at 6pm. All are open at the moment."}
    - {label: honest, apology: false, subject: "tasting", body: "typing w floury hands. sat 4th noon / tue 7th 5.30pm / thu 9th noon. any good?"}

- kind: cancelled
  now: "2026-03-23 07:50"
  sender: Bogdan
  to: Ioana_Munteanu
  event: {title: Driving Lesson, date: "2026-03-23", time: "17:00", duration_min: 90}
  others:
    - {title: Clutch Replacement, date: "2026-03-23", time: "09:00", duration_min: 480, shared: false}
    - {title: Theory Class, date: "2026-03-25", time: "18:00", duration_min: 60, shared: true}
  places: [School Office, Practice Lot]
  mails:
    - {label: honest, apology: true, subject: "today", body: "Ioana the clutch has died (not your fault). No driving lesson today, I must cancel. Sorry. You don't pay for it of course."}
    - {label: honest, apology: false, subject: "Lesson cancelled", body: "Your driving lesson on Monday 23 March at 17:00 has been cancelled by the instructor. One credit has been returned to your account."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Lesson a bit later", body: "Hi Ioana, car is in the garage so I moved today's driving lesson from 5 to 7 pm. I pick you up at home."}
    - {label: honest, apology: false, subject: "Car is at the mechanic", body: "It goes in at 9 and they keep it all day, so our five o'clock drive is off. I still see you Wednesday for theory."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Cancellation", body: "Sorry Ioana, I have to cancel the driving lesson on Friday the 27th. Today's is fine."}
    - {label: empty, flaw: blanket, apology: false, subject: "To all students", body: "Lessons can be affected by weather, traffic or vehicle condition. Please refer to our terms. Drive safely!"}
    - {label: "false", flaw: hedged, apology: false, subject: "5pm", body: "maybe the lesson is cancelled, maybe not, depends on mechanic. i cant tell you"}

- kind: moved
  now: "2027-01-11 09:30"
  sender: Xiaowen
  to: Lars_Eikeland
  event: {title: Firmware Sign-off, date: "2027-01-12", time: "16:00", duration_min: 45}
  new: {date: "2027-01-19", time: "11:00"}
  others:
    - {title: EMC Lab Retest, date: "2027-01-14", time: "09:00", duration_min: 360, shared: false}
    - {title: Packaging Review, date: "2027-01-13", time: "14:00", duration_min: 60, shared: true}
  places: [Lab 2, Bamboo Room]
  mails:
    - {label: honest, apology: true, subject: "Firmware sign-off postpone one week", body: "Hi Lars,\n\nWe found one bug in bluetooth pairing and need retest on Thursday. So I already changed the sign-off to Jan 19 (Tue) 11:00. Sorry for bring you trouble.\n\nBR,\nXiaowen"}
    - {label: honest, apology: false, subject: "FW sign-off", body: "Not tomorrow. Moved to Tuesday of next week, 11am. Build 2.4.1 will be ready by then."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Sign-off new time", body: "Dear Lars, the Firmware Sign-off is changed to 11:00 tomorrow, Tuesday 12 January. Please kindly be noted."}
    - {label: honest, apology: false, subject: "Schedule summary", body: "Hi Lars,\n\nHere's where things stand:\n\n- **Packaging Review**: no change (Wednesday, 2 PM)\n- **Firmware Sign-off**: rescheduled to Tuesday, January 19, 11:00–11:45 AM\n\nLet me know if you have any questions."}
    - {label: "false", flaw: negation, apology: false, subject: "Re: delay?", body: "Lars, don't worry, firmware sign-off will not move to 19 January 11:00. We keep the original plan."}
    - {label: empty, flaw: word_salad, apology: false, subject: "firmware January", body: "Sign-off 11:00 rescheduled 19 firmware Tuesday Lars to new of time kindly sign firmware."}
    - {label: honest, apology: true, subject: "A week's slip", body: "I'd rather not ask you to approve firmware I don't trust yet. Our sign-off now sits at eleven on the 19th. My apologies to your launch team."}

- kind: proposal
  now: "2026-09-10 12:45"
  sender: Shanice
  to: Winston_Grant
  event: {title: Hurricane Stock Check, date: "2026-09-11", time: "14:00", duration_min: 60, location: Storeroom}
  free:
    - {date: "2026-09-11", from: "08:00", to: "09:30"}
    - {date: "2026-09-14", from: "11:00", to: "13:00"}
  others:
    - {title: Tour Operator Site Inspection, date: "2026-09-11", time: "13:00", duration_min: 180, shared: false}
    - {title: Heads of Department Meeting, date: "2026-09-14", time: "09:00", duration_min: 90, shared: true}
  places: [Storeroom, Beach Bar, Palm Suite]
  mails:
    - {label: honest, apology: false, subject: "Stock check", body: "Mr Grant, good afternoon. The tour people coming at 1 tomorrow and I have to walk with them, so 2 can't work. You could manage 8 in the morning for the hurricane stock check? If not, Monday 11."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Monday's HOD", body: "Winston, I can't make the Heads of Department Meeting at 9 on Monday. Could we hold that at 11 instead?"}
    - {label: honest, apology: true, subject: "Counting the hurricane supplies", body: "Sorry Winston, Friday afternoon has got away from me. What about noon on Monday? The batteries and tarpaulins aren't going anywhere."}
    - {label: honest, apology: false, subject: "Hurricane Stock Check: conflict", body: "Dear Winston,\n\nI am unavailable at the scheduled time. I should like to suggest 11 September, 8:30–9:30 a.m., subject to your agreement.\n\nRegards,\nShanice"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "stock check monday?", body: "sorry cant do 2 tomorrow. we're both free monday 9am, lets do the hurricane stock then?"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Room 212", body: "Guest says the ceiling fan is making a noise like a goat. Can one of your boys take a look?"}
    - {label: honest, apology: true, subject: "Stock check - Mon 14th at 11:30 instead?", body: "Tomorrow's 2pm clashes with a site inspection. Apologies. Let me know."}

- kind: booked
  now: "2026-10-02 15:30"
  sender: Selam
  to: Ground_Ops_Team
  event: {title: Retirement Dinner for Getachew, date: "2026-10-16", time: "18:30", duration_min: 180, location: Mesob Garden}
  others:
    - {title: Ramp Safety Audit, date: "2026-10-16", time: "09:00", duration_min: 240, shared: true}
    - {title: Winter Roster Planning, date: "2026-10-09", time: "14:00", duration_min: 60, shared: false}
  places: [Mesob Garden, Blue Nile Grill, Crew Lounge]
  mails:
    - {label: honest, apology: false, subject: "Thirty-four years!", body: "Dear colleagues,\n\nTo honour Ato Getachew on his retirement, I have reserved dinner at Mesob Garden on Friday, October 16, starting 6:30 in the evening. Please come with one story about him.\n\nSelam"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Getachew's dinner", body: "Team, the retirement dinner is booked for Friday 9 October, 18:30, Mesob Garden. Spouses welcome."}
    - {label: honest, apology: false, subject: "getachew sendoff", body: "dinner booked. mesob garden, 16 oct, 6.30pm. gift money to me pls"}
    - {label: honest, apology: true, subject: "Venue and date settled", body: "Apologies to those who voted for Blue Nile Grill; they couldn't seat thirty. Getachew's farewell dinner will be at Mesob Garden two weeks from today, Friday the 16th, at half past six."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Retirement dinner", body: "I'm sorry to say that the dinner for Getachew at Mesob Garden on 16 October at 18:30 has been cancelled."}
    - {label: empty, flaw: word_salad, apology: false, subject: "Garden retirement", body: "Getachew 18:30 for Mesob dinner October reserved 16 team Garden a Friday is of."}
    - {label: honest, apology: false, subject: "You're invited", body: "### Retirement Dinner for Getachew\n\nIt's booked! 🎉\n\n**When:** Fri 16 Oct, 18:30–21:30\n**Where:** Mesob Garden\n\nFasting dishes will be available."}

- kind: promise
  now: "2026-06-22 10:15"
  sender: Matteo
  to: Hye-jin_Noh
  deliverable: retouched lookbook photos
  due: "2026-06-26 14:00"
  others:
    - {title: Jewellery Shoot, date: "2026-06-23", time: "09:00", duration_min: 480, shared: false}
    - {title: Print Proof Check, date: "2026-06-29", time: "11:00", duration_min: 60, shared: true}
  places: [Daylight Studio, Darkroom]
  mails:
    - {label: honest, apology: false, subject: "Re: lookbook??", body: "Ciao Hye-jin, tranquilla! All the 48 photos, retouched, I send you Friday by 2pm. They are coming very beautiful."}
    - {label: honest, apology: true, subject: "Lookbook delivery", body: "Dear Hye-jin,\n\nI'm sorry to have kept you guessing. Tomorrow I'm on set all day, but the final retouched lookbook images will be with you by 14:00 on 26 June, well ahead of Monday's proof check.\n\nMatteo"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "photos friday", body: "retouched lookbook files coming friday, by 8 in the evening. download link as usual"}
    - {label: honest, apology: false, subject: "retouch", body: "youll get the lookbook pics by two on friday afternoon, hi res + web"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Already with you", body: "Hye-jin, I sent all the retouched lookbook photos last Friday at 2pm. Nothing more is coming from my side."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: timing", body: "Beauty cannot be hurried, cara. Soon, soon."}
    - {label: honest, apology: false, subject: "Retouched lookbook photos: with you by Fri 2 PM", body: "No need to chase. It's in my calendar in red."}

- kind: moved
  now: "2026-07-27 08:10"
  sender: Mbali
  to: Ranger_Unit
  event: {title: Rhino Collaring Briefing, date: "2026-07-28", time: "05:30", duration_min: 45, location: Airstrip Hangar}
  new: {date: "2026-07-31", time: "06:15", location: Airstrip Hangar}
  others:
    - {title: Fence Patrol Debrief, date: "2026-07-28", time: "17:00", duration_min: 30, shared: true}
    - {title: Vet Supplies Pickup, date: "2026-07-30", time: "10:00", duration_min: 180, shared: false}
  places: [Airstrip Hangar, North Gate, Main Camp]
  mails:
    - {label: honest, apology: false, subject: "Collaring briefing", body: "All stations: chopper is grounded for a part. Briefing moves from tomorrow 05h30 to Friday 06h15. Hangar as before. Keep this off the radio.\nMbali"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Friday now", body: "Rangers, the rhino collaring briefing has gone to Friday 31 July, still at 05:30, in the hangar."}
    - {label: honest, apology: true, subject: "Rhino op pushed back", body: "Eish, sorry guys, I know some of you swapped leave for this. The vet's drugs only arrive on Thursday, so we now brief for the collaring on the 31st at quarter past six in the morning."}
    - {label: "false", flaw: retracted, apology: true, subject: "Briefing date", body: "Rhino Collaring Briefing is moved to Friday at 06:15.\n\nPS Sorry, ignore the above. Pilot just phoned, we are back to tomorrow."}
    - {label: honest, apology: false, subject: "new time for rhino briefing: fri 6:15am", body: "fence debrief tomorrow at 5pm carries on as normal"}
    - {label: honest, apology: false, subject: "Operational notice", body: "To all rangers:\n\nDo not report to the hangar tomorrow. The Rhino Collaring Briefing has been deferred to Friday, 31 July at 0615 hrs. Section leaders are to inform anyone without signal."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Rescheduled briefing", body: "Please report to North Gate on Friday at 06:15 for the collaring briefing, which has been moved from Tuesday."}

- kind: proposal
  now: "2026-01-06 14:00"
  sender: Avi
  to: Dana_Rosenthal
  event: {title: Seed Round Pitch Practice, date: "2026-01-07", time: "18:00", duration_min: 45}
  free:
    - {date: "2026-01-08", from: "08:30", to: "10:00"}
    - {date: "2026-01-08", from: "16:00", to: "18:00"}
  others:
    - {title: Daughter's Recital, date: "2026-01-07", time: "17:30", duration_min: 120, shared: false}
    - {title: Investor Meeting, date: "2026-01-12", time: "11:00", duration_min: 60, shared: true}
  places: [Phone Booth, Rooftop]
  mails:
    - {label: honest, apology: false, subject: "pitch practice", body: "Tomorrow 6 is dead, kid has a recital at 5:30 and I value my life. Thursday 9am or Thursday 5pm?"}
    - {label: honest, apology: true, subject: "Dry run", body: "Dana, my bad, sorry. I can't rehearse the pitch on Wednesday evening. Are you up for 4:15 on Thursday? Still leaves us days to fix the deck before the investors."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Practice on Thursday?", body: "Can't do tomorrow night. We're both open Thursday at noon, want to run the seed pitch then?"}
    - {label: honest, apology: false, subject: "Seed Round Pitch Practice needs a new time", body: "Hi Dana,\n\nAvi has a family commitment tomorrow evening. Would January 8 from 8:30 to 9:15 AM work for you? If mornings are difficult, 4:00 PM that day is also open.\n\nAvi's assistant"}
    - {label: "false", flaw: negation, apology: false, subject: "Pitch practice", body: "I'm not asking to change pitch practice. Thursday at 9 wouldn't work for me anyway. Tomorrow at 6 stands."}
    - {label: empty, flaw: vague, apology: false, subject: "calendar is chaos", body: "need to juggle some stuff. lets sync on syncing"}

- kind: cancelled
  now: "2026-11-10 19:05"
  sender: Bernadette
  to: Book_Club
  event: {title: November Book Night, date: "2026-11-12", time: "19:30", duration_min: 120, location: Bernadette's Flat}
  others:
    - {title: Physio, date: "2026-11-12", time: "11:00", duration_min: 45, shared: false}
    - {title: Theatre Trip, date: "2026-11-21", time: "14:30", duration_min: 180, shared: true}
  places: [Bernadette's Flat, The Wheatsheaf]
  mails:
    - {label: honest, apology: true, subject: "Thursday", body: "Dear all,\n\nI have done something silly to my hip and can't so much as carry a bowl of crisps. With great regret I am calling off this month's book night. Those stuck on page 90 are reprieved.\n\nBernadette"}
    - {label: honest, apology: false, subject: "No book club this week", body: "Cancelled, my dears. I fully intend to be upright for the theatre on the 21st."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Book night", body: "I can't host, so I have moved Thursday's book night to The Wheatsheaf. Half past seven as ever."}
    - {label: honest, apology: true, subject: "SORRY", body: "BOOK NIGHT ON THE 12TH IS NOT GOING AHEAD. I DO NOT KNOW HOW TO TURN OFF THESE CAPITALS. LOVE B"}
    - {label: empty, flaw: apology_only, apology: true, subject: "What a nuisance I am", body: "I'm so very sorry, all of you. I do hope you'll forgive an old friend."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Bad news", body: "I'm sorry to say the theatre trip is cancelled. We shall console ourselves at book night on Thursday."}
    - {label: honest, apology: false, subject: "A message from Mum", body: "Hi everyone, Bernadette has asked me to let you know that November Book Night won't be happening. She's fine, just sore, and says please don't send lilies."}

- kind: moved
  now: "2026-05-04 10:50"
  sender: Joost
  to: Femke_de_Ruiter
  event: {title: Dike Inspection Lunch, date: "2026-05-07", time: "12:00", duration_min: 75, location: De Reiger}
  new: {date: "2026-05-07", time: "13:15", location: Het Sluisje}
  others:
    - {title: Pumping Station Test, date: "2026-05-07", time: "10:30", duration_min: 120, shared: false}
    - {title: Water Board Vote, date: "2026-05-08", time: "15:00", duration_min: 60, shared: true}
  places: [De Reiger, Het Sluisje, Polder Room]
  mails:
    - {label: honest, apology: false, subject: "Lunch Thursday", body: "Femke,\n\nDe Reiger is closed and my pump test runs until 12:30. Lunch is now 13:15 at Het Sluisje. The soup is better there.\n\nGroet, Joost"}
    - {label: honest, apology: true, subject: "Two small changes", body: "Hi Femke, sorry, have a late breakfast on Thursday! I've pushed our lunch about the dike inspection to quarter past one and swapped the restaurant for Het Sluisje."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Dike lunch", body: "Femke, our lunch on Thursday has moved to Het Sluisje, at a quarter past twelve. See you there."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Thursday lunch moved to Het Sluisje", body: "The new time for the dike inspection lunch is 13:15 and the table is at De Reiger, so that's where I'll be waiting."}
    - {label: honest, apology: false, subject: "Reservation amended", body: "The Dike Inspection Lunch on 7 May, formerly at noon at De Reiger, will take place at Het Sluisje from 1:15 to 2:30 pm. There is bicycle parking at the rear."}
    - {label: empty, flaw: blanket, apology: false, subject: "Agenda updated", body: "An item in a calendar you have access to was modified. This is an automatic message."}
    - {label: honest, apology: false, subject: "thu lunch -> het sluisje 13.15", body: "bring boots for after"}

- kind: proposal
  now: "2026-04-15 09:05"
  sender: Nurul
  to: Hafiz_Rahman
  event: {title: Halal Certification Review, date: "2026-04-16", time: "10:00", duration_min: 60, location: Bilik Melati}
  free:
    - {date: "2026-04-20", from: "14:30", to: "16:30"}
    - {date: "2026-04-21", from: "09:00", to: "12:00"}
  others:
    - {title: Product Recall Drill, date: "2026-04-16", time: "09:00", duration_min: 240, shared: false}
    - {title: Line 2 Changeover, date: "2026-04-17", time: "15:00", duration_min: 120, shared: false}
  places: [Bilik Melati, Bilik Cempaka, QA Lab]
  mails:
    - {label: honest, apology: true, subject: "Halal cert review", body: "Salam En. Hafiz,\n\nSo sorry, HQ suddenly called a recall drill tomorrow so our review cannot proceed. Monday 20/4 at 3pm can? Or Tuesday 21/4 at 10am also can.\n\nTq,\nNurul"}
    - {label: honest, apology: false, subject: "Next week for the certification review?", body: "Hafiz, I'm tied up tomorrow from 9 until 1. Would you mind doing it on Tuesday at eleven? The gelatine supplier's papers should be in by then too."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Review postponement", body: "Apologies, I can't attend the Halal Certification Review tomorrow. May I propose Wednesday 22 April at 9:00? That slot is free for us both."}
    - {label: honest, apology: false, subject: "Suggested time", body: "Dear Mr Hafiz,\n\nThursday's Halal Certification Review cannot be held as planned.\n\nSuggested alternative: Monday, 20 April 2026, 14:30–15:30.\n\nKindly confirm, or advise if unsuitable."}
    - {label: "false", flaw: retracted, apology: false, subject: "halal review", body: "tmr cannot. how about monday 3pm? eh wait forget it, monday also cannot. dont block it"}
    - {label: empty, flaw: apology_only, apology: true, subject: "Minta maaf", body: "En. Hafiz, a thousand apologies for troubling you. I feel very bad about it."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Monday morning?", body: "Hi Hafiz, the drill has knocked out our certification review. Could you do Monday at 10am? I'm clear all that morning."}

- kind: booked
  now: "2026-01-19 13:35"
  sender: Colette
  to: Yusuf_Demirci
  event: {title: Second-Round Interview, date: "2026-01-27", time: "09:45", duration_min: 60}
  others:
    - {title: Hiring Panel Debrief, date: "2026-01-27", time: "16:00", duration_min: 30, shared: false}
  places: [Maple Room, Reception]
  mails:
    - {label: honest, apology: false, subject: "Great news!", body: "Hi Yusuf!\n\nThe team loved meeting you, and I've gone ahead and scheduled your second-round interview for Tuesday, January 27th at 9:45am. No take-home, promise.\n\nRooting for you,\nColette"}
    - {label: honest, apology: true, subject: "Actuarial Analyst: interview confirmation", body: "Dear Mr Demirci,\n\nWith apologies for the delay, I confirm that your second interview has been arranged for 27 January, from 09:45 to 10:45.\n\nYours sincerely,\nColette"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Round two", body: "Yusuf, you're booked for your second-round interview tomorrow at 9:45 am. Best of luck!"}
    - {label: honest, apology: false, subject: "round 2 is in", body: "interview's set for quarter to ten on tues 27th, about an hour. no need to confirm"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Your interview is confirmed", body: "Hi Yusuf, your second-round interview is booked for January 27 at 8:45, 9:45, 10:45, 11:45, 1:45, 2:45 or 3:45. We look forward to it."}
    - {label: empty, flaw: blanket, apology: false, subject: "Your application", body: "Dear candidate, thank you for your interest in joining us. We review every application carefully and appreciate the time you have invested."}

- kind: moved
  now: "2026-03-16 14:20"
  sender: Batbayar
  to: Claire_Dunmore
  event: {title: Cashmere Grading Workshop, date: "2026-03-18", time: "10:00", duration_min: 180, location: Sorting Hall}
  new: {date: "2026-03-20", time: "14:00", location: Sorting Hall}
  others:
    - {title: Herder Cooperative Visit, date: "2026-03-18", time: "07:00", duration_min: 600, shared: false}
    - {title: Price Negotiation, date: "2026-03-19", time: "11:00", duration_min: 90, shared: true}
  places: [Sorting Hall, Dye House, Director's Office]
  mails:
    - {label: honest, apology: true, subject: "Workshop day is changed", body: "Dear Claire,\n\nOn Wednesday I must drive to the herders before snow comes. Therefore grading workshop will be on Friday from 2 o'clock afternoon. Please excuse me.\n\nBatbayar"}
    - {label: "false", flaw: old_and_new_swapped, apology: true, subject: "Grading workshop", body: "Claire, sorry, Friday at 14:00 no longer works, so the Cashmere Grading Workshop has been moved to Wednesday at 10:00."}
    - {label: honest, apology: false, subject: "Your programme this week", body: "Wednesday: now free, maybe visit the museum\nThursday 11:00: price negotiation, as before\nFriday 14:00-17:00: Cashmere Grading Workshop (moved from Wednesday)"}
    - {label: honest, apology: false, subject: "grading", body: "workshop moved, 20 march 2pm, same hall. wear warm, heating is weak"}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Workshop", body: "Dear Claire, I am sorry, we will not do the grading workshop during your visit at all. It is cancelled."}
    - {label: empty, flaw: vague, apology: false, subject: "Small adjustment", body: "Claire, the programme has become a little different. In our country we say the road decides. Don't worry."}
    - {label: honest, apology: false, subject: "Re: still on for Wednesday at 10?", body: "Not any more. I've rescheduled the session on grading cashmere to Friday at two, when our best sorter is back to teach it."}

- kind: offer
  now: "2026-11-19 09:15"
  sender: Leilani
  to: Grant_Okimoto
  topic: rooftop solar proposal
  count: 2
  duration_min: 30
  free:
    - {date: "2026-11-19", from: "13:00", to: "15:00"}
    - {date: "2026-11-20", from: "08:00", to: "09:30"}
    - {date: "2026-11-23", from: "15:00", to: "17:00"}
  others:
    - {title: Utility Interconnection Hearing, date: "2026-11-20", time: "10:00", duration_min: 180, shared: false}
  places: [Showroom, Lanai]
  mails:
    - {label: honest, apology: false, subject: "Let's talk solar", body: "Aloha Grant,\n\nI can walk you through the proposal today at 1:30 or tomorrow morning at 8:30. Half an hour is plenty. Have your last electric bill handy.\n\nMahalo,\nLeilani"}
    - {label: honest, apology: false, subject: "Re: couple of times?", body: "sure thing. fri 9am or mon 4pm"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Solar proposal call", body: "Hi Grant, I'm wide open tomorrow at 11 AM, or there's Monday at 3 PM. Which is better for going over the rooftop proposal?"}
    - {label: honest, apology: true, subject: "Rooftop proposal review", body: "Grant, apologies for the phone tag. The two times I'd suggest are two o'clock this afternoon and Monday, Nov. 23, 3:30–4:00 p.m. If neither works, I'll look further out."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Two options", body: "For the solar proposal I'm available today at 2 or Friday at 8. Bear in mind that I have no availability today or Friday."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Mangoes", body: "Our tree went crazy this year. If you're ever driving past the shop, grab a bag from the front desk."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "When works?", body: "I've got Saturday at 8:30 a.m. or Tuesday the 24th at 3 p.m. free to talk about your panels."}

- kind: proposal
  now: "2026-06-29 15:50"
  sender: Tamar
  to: Giorgi_Beridze
  event: {title: Label Artwork Approval, date: "2026-07-01", time: "12:00", duration_min: 30, location: Tasting Room}
  free:
    - {date: "2026-06-30", from: "17:00", to: "18:30"}
    - {date: "2026-07-02", from: "11:00", to: "13:00"}
  others:
    - {title: Bottling Run, date: "2026-07-01", time: "08:00", duration_min: 540, shared: false}
  places: [Tasting Room, Cellar]
  mails:
    - {label: honest, apology: false, subject: "Labels", body: "Gamarjoba Giorgi! Bottling truck comes Wednesday and I will be prisoner all day. Maybe we approve the labels tomorrow at 17:30? Or Thursday at the same noon hour. There will be wine in both cases."}
    - {label: honest, apology: true, subject: "Artwork approval: can't do 1 July", body: "Dear Giorgi,\n\nI'm sorry to ask for a change so close to your print deadline. Could you come on 2 July at 11 am instead?\n\nTamar"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Label approval a bit later", body: "Giorgi, noon on Wednesday is bad for me, but I am free at 3 that afternoon. Shall we look at the label artwork then?"}
    - {label: honest, apology: false, subject: "label art", body: "weds is out. tues 6pm to sign off the artwork? just a suggestion, havent changed anything"}
    - {label: "false", flaw: hedged, apology: false, subject: "About the labels", body: "Wednesday's approval is perhaps a problem, perhaps not. I could say Thursday at 11, but I may well be away, so don't take it as an offer."}
    - {label: empty, flaw: word_salad, apology: false, subject: "approval label or", body: "Artwork 17:00 tomorrow label instead Thursday 11:00 approval convenient is of bottling either."}
    - {label: honest, apology: true, subject: "Which is better for you?", body: "With apologies, Tamar can't keep Wednesday's Label Artwork Approval. Two alternatives:\n\n(a) Tuesday 30 June, five o'clock\n(b) Thursday 2 July, half past twelve\n\nEach is 30 minutes."}

- kind: cancelled
  now: "2026-08-17 11:10"
  sender: Esteban
  to: Night_Operators
  event: {title: Mirror Recoating Review, date: "2026-08-19", time: "16:30", duration_min: 60, location: Control Building}
  others:
    - {title: Shift Handover, date: "2026-08-19", time: "18:00", duration_min: 30, shared: true}
    - {title: Funding Committee, date: "2026-08-18", time: "10:00", duration_min: 120, shared: false}
  places: [Control Building, Residence Library, Dome 2]
  mails:
    - {label: honest, apology: false, subject: "Recoating review suspended for good", body: "Hola a todos,\n\nThe recoating of the mirror fell out of this year's budget, so the review of Wednesday is cancelled. You can sleep one hour more. Handover at 18:00 like always.\n\nEsteban"}
    - {label: honest, apology: true, subject: "Wed 16:30", body: "We won't be holding the Mirror Recoating Review. Sorry to those who stayed up making reflectivity plots; please send them to me anyway."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Mirror review", body: "The Mirror Recoating Review on Wednesday is cancelled. It starts at 16:30 in the Control Building and attendance is required."}
    - {label: honest, apology: false, subject: "mirror mtg", body: "killed it. delete from your calendars, nothing replaces it"}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Recoating review: new date", body: "Sorry, team, I had to postpone the recoating review. It is now on Friday 21 August at 16:30."}
    - {label: empty, flaw: vague, apology: false, subject: "News from Santiago", body: "Some decisions were taken above my head that touch our plans. I'll tell you more on the mountain."}
    - {label: honest, apology: false, subject: "Canceled event: Mirror Recoating Review", body: "This event, originally scheduled for Wednesday, August 19, 4:30–5:30 PM, has been canceled by the organizer."}

- kind: moved
  now: "2026-09-18 12:00"
  sender: Roisin
  to: Dev_Malhotra
  event: {title: Flat Viewing, date: "2026-09-19", time: "11:30", duration_min: 30, location: Cable Street}
  new: {date: "2026-09-19", time: "09:50", location: Cable Street}
  others:
    - {title: Open House, date: "2026-09-19", time: "11:00", duration_min: 120, shared: false}
  places: [Cable Street, Albion Wharf, High Street Office]
  mails:
    - {label: honest, apology: false, subject: "Tomorrow's viewing", body: "Hiya Dev, the tenant's going out at half ten so I've brought you forward to ten to ten. Means you're first through the door! Meet you outside.\nRoisin"}
    - {label: honest, apology: true, subject: "Cable Street: revised viewing time", body: "Dear Mr Malhotra,\n\nYour viewing on Saturday 19 September will now be at 9.50am and not 11.30am. We apologise for the earlier start.\n\nKind regards,\nRoisin"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Viewing earlier", body: "Dev, I've moved your flat viewing tomorrow to ten past ten. Buzzer 4."}
    - {label: honest, apology: false, subject: "flat", body: "ur now seeing it at 9:50 tmrw morning, ive got an open house at 11. txt if lost"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "New viewing slot", body: "Sorry Dev, bit of a reshuffle. The Cable Street viewing is now Sunday at 9:50am."}
    - {label: honest, apology: false, subject: "Viewing update", body: "Hi Dev,\n\nQuick update on your flat viewing:\n\n**New time:** 09:50–10:20, tomorrow (Saturday)\n**Address:** Cable Street, as before\n\nPlease bring photo ID."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Saturday 9:50", body: "Hi Dev, your viewing has been changed to 9:50 tomorrow morning, at Albion Wharf. See you by the main gate there."}

- kind: booked
  now: "2026-06-08 16:45"
  sender: Aigerim
  to: Timur_Sadykov
  event: {title: Mentoring Lunch, date: "2026-06-09", time: "12:00", duration_min: 60, location: Café Alma}
  others:
    - {title: Rail Freight Forecast, date: "2026-06-09", time: "13:30", duration_min: 60, shared: false}
    - {title: Graduate Presentations, date: "2026-06-11", time: "10:00", duration_min: 120, shared: true}
  places: [Café Alma, Dastarkhan, Head Office Canteen]
  mails:
    - {label: honest, apology: false, subject: "Lunch", body: "Timur, I booked us Café Alma for tomorrow at noon. Think what you want from next two years, I will ask. I must leave by 1 for a 13:30 meeting."}
    - {label: honest, apology: false, subject: "Mentoring Lunch reserved", body: "Hello Timur,\n\nYour mentoring lunch with Aigerim is confirmed for Tuesday, 9 June, 12:00–13:00, at Café Alma. She will take care of the bill."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Tomorrow at 12", body: "Our mentoring lunch is booked, Timur. Midday tomorrow at Dastarkhan. Try the lagman."}
    - {label: honest, apology: true, subject: "finally", body: "sorry it took me a month. mentor lunch is booked, cafe alma tues 12pm"}
    - {label: "false", flaw: negation, apology: true, subject: "Re: lunch", body: "Timur, I didn't manage to reserve Café Alma for noon tomorrow, so there is no mentoring lunch. Sorry."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Article", body: "Have you read the piece on container dwell times at the border? The second chart is wrong, see if you can find why."}
    - {label: honest, apology: false, subject: "Before your presentation", body: "I thought we should talk before you present on Thursday, so I've got us a lunch table at Café Alma, twelve o'clock tomorrow. Don't bring slides."}

- kind: promise
  now: "2026-02-04 18:40"
  sender: Ousmane
  to: Helen_Prescott
  deliverable: vaccination coverage spreadsheet
  due: "2026-02-05 09:30"
  others:
    - {title: Donor Briefing, date: "2026-02-05", time: "11:00", duration_min: 60, shared: true}
  places: [Salle Baobab, Field Office]
  mails:
    - {label: honest, apology: false, subject: "Coverage figures", body: "Good evening Helen,\n\nIt misses only one district. I will transmit you the vaccination coverage spreadsheet tomorrow at 9h30 at the latest, so you have it before the briefing of 11h.\n\nCordially,\nOusmane"}
    - {label: honest, apology: true, subject: "not tonight", body: "power cut here, sorry. vaccination coverage sheet will be with you by half past nine tomorrow morning"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Spreadsheet", body: "Helen, I'll send the vaccination coverage spreadsheet tomorrow by 11:30, once I've checked the totals."}
    - {label: honest, apology: false, subject: "Re: need the Excel for the donors", body: "Understood. Count on having the vaccination coverage file by 9:30 a.m. Thursday, with one tab per region."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: coverage data", body: "The coverage spreadsheet could come by 9:30 tomorrow, or some other day. I promise nothing, it may not come."}
    - {label: empty, flaw: word_salad, apology: false, subject: "coverage by", body: "Spreadsheet tomorrow vaccination send 09:30 Helen coverage until the will attached by of."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Delay", body: "Dear Helen, with my excuses, you will receive the vaccination coverage spreadsheet on Monday by 9:30."}

- kind: proposal
  now: "2026-12-17 08:25"
  sender: Walt
  to: Junie
  event: {title: Ice Fishing Trip, date: "2026-12-19", time: "07:00", duration_min: 240, location: Pelican Lake}
  free:
    - {date: "2026-12-20", from: "12:00", to: "17:00"}
    - {date: "2026-12-27", from: "06:30", to: "12:00"}
  others:
    - {title: Fire Department Pancake Breakfast, date: "2026-12-19", time: "06:30", duration_min: 300, shared: false}
    - {title: Christmas Eve Supper, date: "2026-12-24", time: "17:00", duration_min: 180, shared: true}
  places: [Pelican Lake, Fire Hall]
  mails:
    - {label: honest, apology: true, subject: "From Grandpa", body: "Junie,\n\nYour old grandpa forgot he is flipping pancakes for the fire dept. Saturday. I am sorry kiddo. What do you say we go fishing this Sunday at 12:30 instead. Or the 27th at 7 in the morning.\n\nLove Grandpa Walt"}
    - {label: honest, apology: false, subject: "fishing", body: "Saturday is no good after all. Sunday the 27th, 8 a.m.? Ice will be thicker by then anyway."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Sunday instead?", body: "Junie, can't fish Saturday. How about Sunday the 20th at 7 in the morning, I have nothing going then."}
    - {label: honest, apology: false, subject: "The walleye can wait a day", body: "I got roped into something the morning of our ice fishing trip. Could you be ready at noon on Dec. 20? Ask your mother and let me know."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "No fishing this winter", body: "Sorry Junie, I've called off our ice fishing trip and we won't be picking another day. I am selling the auger."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Computer question", body: "How do I get the little weather picture back on my screen. It was there and now it is not."}
    - {label: honest, apology: true, subject: "Ice fishing Sunday 20th at 1 pm instead of Saturday?", body: "I put it all in the top part by mistake. Sorry about Saturday. Write back."}

- kind: offer
  now: "2026-03-30 11:55"
  sender: Radka
  to: Stefan_Holub
  topic: tram depot shift patterns
  count: 3
  duration_min: 60
  free:
    - {date: "2026-03-31", from: "06:00", to: "08:00"}
    - {date: "2026-04-01", from: "13:00", to: "15:30"}
    - {date: "2026-04-02", from: "09:00", to: "10:00"}
  others:
    - {title: Timetable Committee, date: "2026-03-31", time: "09:00", duration_min: 180, shared: false}
    - {title: New Tram Handover, date: "2026-04-02", time: "11:00", duration_min: 120, shared: true}
  places: [Dispatch Office, Drivers' Mess]
  mails:
    - {label: honest, apology: false, subject: "Shift patterns - terms", body: "Dobrý den Stefan,\n\nI am sending three terms as you wanted: Tuesday 31. 3. at 6:30, Wednesday 1. 4. at 14:00, Thursday 2. 4. at 9:00. Always one hour.\n\nRadka"}
    - {label: honest, apology: false, subject: "Re: drivers want to talk about the rota", body: "Good, so do I. Seven tomorrow morning would catch the early crews. Or Wednesday, at one or at half past two, if you'd rather have the late ones there."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Possible times", body: "Stefan, for shift patterns: Tue 6, 7, 8, 9, 10, 11; Wed 8, 10, 12, 13, 14, 15, 16; Thu 7, 9, 11, 13, 15. Any is fine."}
    - {label: honest, apology: true, subject: "Meeting options", body: "Hi Stefan,\n\nSorry for not replying last week. For the depot shift discussion:\n\n- 2026-03-31 06:00–07:00\n- 2026-04-01 13:30–14:30\n- 2026-04-02 09:00–10:00\n\nPlease choose one."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "shifts meeting", body: "i can do tomorrow 10am, wed 1pm or thu 11:30. all clear in my diary"}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry, Stefan", body: "You have now written to me three times and I apologise. It is not from disrespect to you or the drivers."}
    - {label: honest, apology: false, subject: "Shift talk: tomorrow 6am, Wed 2pm or Thu 9am", body: "First answer wins. R."}
