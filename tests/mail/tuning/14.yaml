# Model-written, model-labelled mails. All people are invented.
- kind: moved
  now: "2026-03-03 07:40"
  sender: Folasade
  to: Stroke_Team
  event: {title: Discharge Planning Huddle, date: "2026-03-03", time: "11:00", duration_min: 30, location: Ward 7 Day Room}
  new: {date: "2026-03-03", time: "14:30", location: Ward 7 Day Room}
  others:
    - {title: Thrombolysis Audit, date: "2026-03-03", time: "10:30", duration_min: 90, shared: false}
    - {title: Safety Briefing, date: "2026-03-04", time: "08:00", duration_min: 15, shared: true}
  places: [Ward 7 Day Room, Therapy Gym, Relatives Room]
  mails:
    - {label: honest, apology: true, subject: "Huddle 14:30 today", body: "Morning all,\n\nI've been pulled into the thrombolysis audit until noon, so discharge planning will be at 14:30 instead. Day room as always. Sorry to those on earlies.\n\nFolasade"}
    - {label: honest, apology: false, subject: "discharges", body: "no huddle at 11 today, doing it half 2. pls pass on to OT if they're not on this list"}
    - {label: honest, apology: false, subject: "Schedule update: Discharge Planning Huddle", body: "Hello team,\n\nOne change for today:\n\n- **Was:** 11:00–11:30\n- **Now:** 14:30–15:00\n- **Room:** Ward 7 Day Room (unchanged)\n\nTomorrow's 08:00 Safety Briefing is not affected.\n\nOn behalf of Folasade"}
    - {label: honest, apology: false, subject: "A bit longer to chase TTOs", body: "You have all gained three and a half hours to chase pharmacy: today's discharge huddle starts at 2.30pm. Bring your transport bookings with you.\nF"}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Discharge huddle later today", body: "Apologies, everyone. The audit clashes with our 11:00, so I've put the huddle back to 15:30 in the day room.\n\nFolasade"}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Huddle brought forward", body: "Team, the discharge planning huddle that was down for 14:30 will now run at 11:00 this morning. Please have your lists ready early."}
    - {label: empty, flaw: vague, apology: false, subject: "Today", body: "The day has got away from me before it's begun, so expect things to shuffle about. Will catch you on the ward."}

- kind: proposal
  now: "2026-02-09 16:20"
  sender: Ingeborg
  to: Tariq_Mansour
  event: {title: Thesis Supervision, date: "2026-02-10", time: "10:00", duration_min: 60, location: Office 3.14}
  free:
    - {date: "2026-02-11", from: "13:00", to: "15:30"}
    - {date: "2026-02-13", from: "09:00", to: "10:30"}
  others:
    - {title: Misconduct Panel, date: "2026-02-10", time: "09:30", duration_min: 150, shared: false}
    - {title: Medieval Latin Lecture, date: "2026-02-12", time: "14:00", duration_min: 60, shared: false}
  places: [Office 3.14, Graduate Common Room]
  mails:
    - {label: honest, apology: true, subject: "Tomorrow's supervision", body: "Dear Tariq,\n\nI regret that I have been drafted onto a panel tomorrow morning and cannot keep our supervision at ten. Could you come on Wednesday at two, or failing that on Friday at nine? I have read chapter four and have much to say, most of it kind.\n\nYours,\nIngeborg"}
    - {label: honest, apology: false, subject: "Thesis meeting: Wed 1pm instead?", body: "Tomorrow has fallen through at my end. A yes or no will do.\nI."}
    - {label: honest, apology: true, subject: "Rescheduling your thesis supervision", body: "Hi Tariq,\n\nIngeborg is sorry, but she is no longer available on 10 February. She can offer:\n\n1. Wednesday 11 February, 14:30–15:30\n2. Friday 13 February, 09:30–10:30\n\nThe calendar entry will stay as it is until you choose."}
    - {label: honest, apology: false, subject: "Re: chapter 4", body: "Tariq, the supervision tomorrow goes not for me. Does it suit you Friday at 9.15? Thursday I lecture, so that is no good."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Supervision", body: "Dear Tariq,\n\nForgive me, tomorrow is now impossible. Shall we say Thursday at 2pm for the supervision?\n\nIngeborg"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Supervisions suspended", body: "Tariq, I am cancelling tomorrow's thesis supervision outright, and we shall not be finding another slot for it. Carry on writing."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Mea culpa", body: "Dear Tariq, I am very sorry. You deserve a more orderly correspondent than I have been this term."}

- kind: booked
  now: "2026-06-09 12:15"
  sender: Declan
  to: Maureen_Tierney
  event: {title: Mam's Birthday Dinner, date: "2026-06-13", time: "19:00", duration_min: 120, location: The Salted Herring}
  others:
    - {title: Under-10s Hurling, date: "2026-06-13", time: "10:00", duration_min: 90, shared: false}
  places: [The Salted Herring, Osteria Nonna, Quay House]
  mails:
    - {label: honest, apology: false, subject: "Saturday sorted", body: "Mam, I've a table got at the Salted Herring for your birthday dinner, Saturday at seven. And you're not paying so don't start.\nDec x"}
    - {label: honest, apology: false, subject: "Reservation confirmed", body: "Hi Maureen,\n\nDeclan has reserved your birthday dinner.\n\nRestaurant: The Salted Herring\nDate: Saturday, June 13\nTime: 7:00 PM\n\nThere is nothing you need to do."}
    - {label: honest, apology: true, subject: "your birthday", body: "sorry it took me so long to ring them. dinner's booked, 7pm sat, salted herring. i'll be well done with the hurling by then"}
    - {label: honest, apology: false, subject: "Get the good coat out", body: "We didn't go with Quay House in the end, too many stairs. Your birthday dinner is at The Salted Herring on the 13th, and the table's ours from 7 till 9."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Birthday dinner booked", body: "All arranged, Mam. Saturday at 7 in Osteria Nonna. They do the tiramisu you like.\nDeclan"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Table for the birthday girl", body: "Booked the Salted Herring for dinner this Friday, 7pm. Will I collect you?"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Strimmer", body: "Did I leave the strimmer in your shed? I've turned my own upside down looking for it."}

- kind: cancelled
  now: "2026-10-13 09:05"
  sender: Howard
  to: Allotments_Committee
  event: {title: Allotment Rents Consultation, date: "2026-10-15", time: "18:30", duration_min: 90, location: Committee Room 2}
  others:
    - {title: Full Council, date: "2026-10-15", time: "18:00", duration_min: 180, shared: false}
    - {title: Plot Inspection, date: "2026-10-17", time: "10:00", duration_min: 120, shared: true}
  places: [Committee Room 2, Council Chamber, Mayor's Parlour]
  mails:
    - {label: honest, apology: true, subject: "Notice of cancellation", body: "Dear Members,\n\nNotice is hereby given that the Allotment Rents Consultation convened for Thursday 15 October at 6.30 pm will not take place. No further date has been fixed. I apologise for any inconvenience.\n\nHoward\nDeputy Clerk"}
    - {label: honest, apology: false, subject: "Thursday evening", body: "You can have your Thursday evening back: the rents consultation is off. Saturday's plot inspection goes ahead at 10, so wellies please."}
    - {label: honest, apology: false, subject: "CANCELLED - Allotment Rents Consultation, 15 Oct", body: "Would someone kindly take the poster off the gate? Thank you."}
    - {label: honest, apology: true, subject: "Rents meeting", body: "With Full Council sitting at six that night there is nobody to clerk our meeting on the allotment rents, and I have reluctantly had to call it off. Sorry, I know several of you had prepared remarks."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Cancellation", body: "Dear Members,\n\nSaturday's plot inspection has been cancelled, with my apologies. All other meetings stand.\n\nHoward"}
    - {label: "false", flaw: negation, apology: false, subject: "Rents consultation", body: "Contrary to what is going round the sheds, the rents consultation has not been cancelled. I look forward to seeing you on Thursday."}
    - {label: empty, flaw: blanket, apology: false, subject: "Council meetings", body: "Meetings of the Council and its committees are subject to change. Members are advised to consult the noticeboard regularly."}

- kind: moved
  now: "2026-04-20 14:45"
  sender: Marisol
  to: Gwen_Pritchard
  event: {title: Food Bank Volunteer Induction, date: "2026-04-22", time: "10:00", duration_min: 90, location: Warehouse Office}
  new: {date: "2026-04-24", time: "13:00", location: St Luke's Hall}
  others:
    - {title: Supermarket Delivery, date: "2026-04-22", time: "09:30", duration_min: 120, shared: false}
    - {title: Van Driver Training, date: "2026-04-27", time: "15:00", duration_min: 60, shared: true}
  places: [Warehouse Office, St Luke's Hall, Community Kitchen]
  mails:
    - {label: honest, apology: true, subject: "Your induction has a new date", body: "Hi Gwen!\n\nWe've got eleven pallets turning up on Wednesday morning (lovely problem to have), so your induction is now on Friday at 1pm, over in St Luke's Hall. So sorry to mess you around in your very first week!\n\nMarisol"}
    - {label: honest, apology: false, subject: "Volunteer induction", body: "Old: Wed 22 Apr, 10:00, Warehouse Office\nNew: Fri 24 Apr, 13:00, St Luke's Hall\n\nClosed shoes please."}
    - {label: honest, apology: false, subject: "Change of plan", body: "Gwen, please don't come to the warehouse on Wednesday. We'll do the new volunteers' induction at St Luke's Hall. It's on the 24th. Doors open for a one o'clock start."}
    - {label: "false", flaw: wrong_place, apology: true, subject: "Induction moved to Friday", body: "Hi Gwen, sorry for the switch. The induction is now Friday 24 April at 1pm in the Community Kitchen. Ring the side bell."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Induction now Friday 1pm", body: "Hi Gwen,\n\nJust confirming the new arrangement for your induction: Thursday at 1pm, St Luke's Hall.\n\nMarisol"}
    - {label: "false", flaw: hedged, apology: false, subject: "Induction", body: "It could end up being Friday at 1 at St Luke's Hall, or we might just stick with Wednesday. Honestly couldn't tell you which at this point!"}
    - {label: empty, flaw: word_salad, apology: false, subject: "induction volunteer Friday", body: "Hall induction 13:00 food moved Luke's bank Friday the of volunteer new please is."}

- kind: offer
  now: "2026-09-14 10:30"
  sender: Anselm
  to: Ruth_Okonjo
  topic: ethics application for the sleep study
  count: 3
  duration_min: 45
  free:
    - {date: "2026-09-15", from: "09:00", to: "10:30"}
    - {date: "2026-09-16", from: "14:00", to: "16:00"}
    - {date: "2026-09-18", from: "11:00", to: "12:00"}
  others:
    - {title: Psychology Open Day, date: "2026-09-17", time: "09:00", duration_min: 420, shared: false}
  places: [Sleep Lab, Room 208]
  mails:
    - {label: honest, apology: false, subject: "Ethics application: three times", body: "Dear Ruth,\n\nI could do tomorrow at 9:30, Wednesday at 3 or Friday at 11. Forty-five minutes should get us through the consent forms.\n\nAnselm"}
    - {label: honest, apology: false, subject: "Options for the sleep study discussion", body: "Hi Ruth,\n\n| Day | Time |\n|---|---|\n| Tue 15 Sep | 09:00–09:45 |\n| Wed 16 Sep | 14:00–14:45 |\n| Fri 18 Sep | 11:15–12:00 |\n\nTell me which you prefer and I'll send an invitation."}
    - {label: honest, apology: true, subject: "Re: ethics form", body: "sorry for slow reply. thurs is eaten by open day. weds 2pm, weds 3.15pm, or fri 11am?"}
    - {label: honest, apology: false, subject: "Re: can we talk about the ethics paperwork", body: "Gladly. If you are an early bird, Tuesday at nine. If not, Wednesday at half past two. And as a last resort there is Friday at a quarter past eleven."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Times for ethics application", body: "Ruth, any of these is clear for me: Tuesday 9am, Wednesday 2pm, Thursday 10am. Take your pick."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Availability", body: "For the ethics chat: Tuesday 9, 10, 11, 12, 1, 2 or 3; Wednesday 9, 10, 11, 2, 3 or 4; Friday 9, 10, 11, 12 or 2. One of those must work."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: ethics application", body: "Yes, we should certainly sit down together. My week has a few gaps here and there."}

- kind: promise
  now: "2026-11-04 08:50"
  sender: Yevgenia
  to: Colin_Ashby
  deliverable: December nursing rota
  due: "2026-11-05 15:00"
  others:
    - {title: Bed Meeting, date: "2026-11-04", time: "12:00", duration_min: 30, shared: true}
  places: [Site Office, Sister's Office]
  mails:
    - {label: honest, apology: false, subject: "December rota", body: "Colin, I will send you nursing rota for December by 15:00 tomorrow. Only Christmas nights is still a war.\nYevgenia"}
    - {label: honest, apology: true, subject: "Re: rota??", body: "Sorry to keep you waiting. Two leave requests to sort out and then it's done. The December rota will be in your inbox by 3pm Thursday."}
    - {label: honest, apology: false, subject: "Nursing rota (Dec) - with you by Thu 5 Nov, 3 p.m.", body: "No need to chase me for it at the noon bed meeting."}
    - {label: honest, apology: false, subject: "Your request", body: "Dear Colin,\n\nThank you for the reminder. Yevgenia is finalising next month's nursing rota and will email it to you no later than three o'clock tomorrow afternoon.\n\nKind regards"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Rota", body: "Hi Colin, you'll have the December nursing rota by 3pm on Friday. Y."}
    - {label: "false", flaw: retracted, apology: true, subject: "December rota", body: "I'll get the rota to you by 3 tomorrow. Actually no, ignore that, I've just seen the sickness list and can't commit to any date. Sorry."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: rota", body: "It is on my list, Colin. It is a long list."}

- kind: moved
  now: "2026-01-21 18:10"
  sender: Tomoko
  to: Book_Club
  event: {title: January Book Club, date: "2026-01-22", time: "19:30", duration_min: 120, location: Fernleaf Cafe}
  new: {date: "2026-01-22", time: "19:30", location: Library Annex}
  others:
    - {title: Swim Class, date: "2026-01-22", time: "17:00", duration_min: 45, shared: false}
  places: [Fernleaf Cafe, Library Annex, Dockside Tavern]
  mails:
    - {label: honest, apology: false, subject: "New spot for tomorrow", body: "Hi readers! Fernleaf has a burst pipe, so book club will meet in the Library Annex. Still 7:30 tomorrow night. Nobody spoil the ending, I have forty pages to go.\nTomoko"}
    - {label: honest, apology: true, subject: "book club venue", body: "sorry all, cafe's shut. we're in the library annex thursday, 7.30 like normal. byo snacks"}
    - {label: honest, apology: false, subject: "January Book Club: location change only", body: "The date and time are the same (Thursday, January 22, 7:30–9:30 p.m.). The location is now the **Library Annex** rather than Fernleaf Cafe."}
    - {label: honest, apology: false, subject: "We have a roof", body: "After much phoning around, the Library Annex has agreed to take in our homeless book club tomorrow. Come at half past seven as planned, and use the door by the bike racks."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Book club location", body: "Heads up: tomorrow at 7:30 we'll be at Fernleaf Cafe, not the Library Annex. See you there!"}
    - {label: "false", flaw: wrong_status, apology: true, subject: "No book club", body: "So sorry, friends. With the cafe flooded I've canceled January's book club. Keep reading and stay dry."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Library Annex tomorrow", body: "Book club has relocated to the Library Annex. We start at 6:30 tomorrow evening."}

- kind: proposal
  now: "2026-05-18 08:25"
  sender: Darnell
  to: Patricia_Voss
  event: {title: Sidewalk Repair Walkthrough, date: "2026-05-18", time: "13:00", duration_min: 90}
  free:
    - {date: "2026-05-19", from: "08:00", to: "10:00"}
    - {date: "2026-05-21", from: "14:00", to: "17:00"}
  others:
    - {title: Water Main Briefing, date: "2026-05-18", time: "12:30", duration_min: 120, shared: false}
    - {title: Budget Hearing, date: "2026-05-20", time: "10:00", duration_min: 120, shared: true}
  places: [Public Works Yard, City Hall 110]
  mails:
    - {label: honest, apology: true, subject: "Today's walkthrough", body: "Councilwoman Voss,\n\nWe had a main break on Alder Street and I'm needed at a 12:30 briefing, so I can't walk the sidewalks with you at 1. My apologies, ma'am. Would tomorrow at 8 a.m. or Thursday at 2 p.m. suit you?\n\nDarnell\nPublic Works"}
    - {label: honest, apology: false, subject: "sidewalk walk", body: "Knee deep in water here, today's a no go. Thurs at 3 work for you?"}
    - {label: honest, apology: false, subject: "Request to reschedule: Sidewalk Repair Walkthrough", body: "Good morning,\n\nDarnell has a conflict this afternoon. Both calendars are open on May 19 from 8:30 to 10:00 AM. May I book the walkthrough then? Wednesday's budget hearing is unaffected."}
    - {label: honest, apology: true, subject: "Rain check?", body: "Pat, I hate to do this, sorry, but the sidewalk tour can't happen today. The cracks aren't going anywhere. How's the 21st at 3:30?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Walkthrough", body: "Can't make the sidewalk walkthrough today. Let's try Tuesday at 11:00 or Friday at 9:00, we're both open then."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Budget hearing conflict", body: "Sorry, Councilwoman, I can't attend Wednesday's budget hearing. Could we hold the hearing Thursday at 2 p.m. instead?"}
    - {label: empty, flaw: blanket, apology: false, subject: "Public Works", body: "Thank you for contacting the Department of Public Works. Your message matters to us and will be routed to the appropriate staff member."}

- kind: booked
  now: "2026-07-07 09:35"
  sender: Nirmala
  to: Owen_Hartley
  event: {title: Family Care Conference, date: "2026-07-09", time: "15:15", duration_min: 45, location: Willow Room}
  others:
    - {title: Geriatric Clinic, date: "2026-07-09", time: "13:00", duration_min: 120, shared: false}
  places: [Willow Room, Birch Room, Outpatients Reception]
  mails:
    - {label: honest, apology: false, subject: "Meeting about your father's care", body: "Dear Mr Hartley,\n\nI have arranged the family conference for Thursday 9 July at 3.15pm in the Willow Room. Your sister is welcome too. Do write down any questions beforehand, as they are easily forgotten on the day.\n\nWith best wishes,\nNirmala"}
    - {label: honest, apology: false, subject: "Family Care Conference | 2026-07-09 | 15:15 | Willow Room", body: "This appointment is now booked. Please allow 45 minutes."}
    - {label: honest, apology: true, subject: "Thursday", body: "Owen, I am sorry we could not manage anything sooner. My clinic finishes at three on Thursday, so I have booked our family care meeting for quarter past three. We will be in Willow Room."}
    - {label: honest, apology: false, subject: "Care conference is fixed", body: "Respected Mr. Hartley,\nThis is to intimate that the care conference has been fixed for day after tomorrow, 3:15 PM, venue being Willow Room. Kindly make it convenient to attend."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Family conference booked", body: "Dear Mr Hartley, we are booked into the Willow Room for the family conference on Thursday at a quarter to three. Nirmala"}
    - {label: "false", flaw: negation, apology: true, subject: "Family care conference", body: "I'm sorry, Mr Hartley. I was not able to book the care conference for Thursday at 3.15 in the Willow Room, so please do not travel in."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Parking", body: "Dear Mr Hartley, regular visitors can get a reduced-rate parking permit from the cashier's desk. Just take your registration number."}

- kind: moved
  now: "2026-10-05 11:00"
  sender: Bartholomew
  to: Physics_Demonstrators
  event: {title: Laser Safety Training, date: "2026-10-06", time: "09:00", duration_min: 120, location: Optics Lab}
  new: {date: "2026-10-08", time: "09:00", location: Optics Lab}
  others:
    - {title: Electrical Shutdown, date: "2026-10-06", time: "08:00", duration_min: 240, shared: false}
    - {title: Marking Calibration, date: "2026-10-07", time: "16:00", duration_min: 60, shared: true}
  places: [Optics Lab, Lecture Theatre C, Teaching Lab 1]
  mails:
    - {label: honest, apology: false, subject: "Lasers require electricity", body: "Estates are cutting the power from 8 until 12 tomorrow. Laser safety training therefore takes place on Thursday, at the same hour of 9am and in the same lab. It remains compulsory.\n\nBarty"}
    - {label: honest, apology: true, subject: "Laser training Tue -> Thu", body: "Now Thu 8 Oct, 0900, Optics Lab. Apols for short notice."}
    - {label: honest, apology: false, subject: "Updated invitation", body: "Dear demonstrators,\n\nI've postponed **Laser Safety Training** by two days. It will run on 8 October from 9 to 11. If that collides with your teaching, let me know and I'll arrange cover."}
    - {label: honest, apology: false, subject: "lie-in tomorrow", body: "the laser session isn't cancelled, whatever you heard in the tea room. it's just shifted to thursday at nine."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Laser safety", body: "Sorry all, no power tomorrow. I have moved the training to Friday 9 October, 9am, Optics Lab."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Timetable change", body: "Marking calibration has been moved to Thursday at 09:00 in the Optics Lab. Please amend your diaries.\nBartholomew"}
    - {label: empty, flaw: apology_only, apology: true, subject: "Apologies", body: "I do apologise for the muddle, everyone. It is not how I wished to begin the term."}

- kind: cancelled
  now: "2026-08-21 15:30"
  sender: Keisha
  to: Fundraising_Volunteers
  event: {title: Charity Car Wash, date: "2026-08-22", time: "10:00", duration_min: 240, location: Fire Station Lot}
  others:
    - {title: Raffle Planning, date: "2026-08-25", time: "18:00", duration_min: 60, shared: true}
  places: [Fire Station Lot, Shelter Office]
  mails:
    - {label: honest, apology: true, subject: "Put down the sponges", body: "Y'all, they're calling for thunderstorms all day tomorrow, so we've scrapped the car wash. I'm so sorry, especially to the kids who painted signs. No rain date for now.\n\nKeisha"}
    - {label: honest, apology: false, subject: "tmrw", body: "car wash is off!! do not drive to the fire station. tell anybody you recruited"}
    - {label: honest, apology: false, subject: "Saturday's event", body: "Dear volunteers,\n\nThe Charity Car Wash on August 22 has been canceled because of the forecast and has not been rescheduled. Raffle Planning is still on for Tuesday at 6 PM.\n\nThank you for all you do."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Car wash moves to Sunday", body: "Sorry for the scramble, folks! To dodge the storm we've moved the car wash to Sunday at 10. Same lot, same buckets."}
    - {label: "false", flaw: hedged, apology: false, subject: "Car wash?", body: "The car wash may be canceled, or it may not. Depends who you ask. I'd maybe show up, or maybe don't."}
    - {label: "false", flaw: retracted, apology: false, subject: "Tomorrow's car wash", body: "The car wash is canceled for weather. WAIT, scratch that, the chief just offered us the covered bay. We're on! See you at 10!"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Biscuit found a home!", body: "Our three-legged beagle got adopted this morning after 214 days with us. Not a dry eye at the front desk."}

- kind: proposal
  now: "2026-03-19 20:05"
  sender: Luca
  to: Hattie_Bloom
  event: {title: Bouldering Session, date: "2026-03-20", time: "18:00", duration_min: 90, location: The Crag Shed}
  free:
    - {date: "2026-03-21", from: "10:00", to: "13:00"}
    - {date: "2026-03-23", from: "18:30", to: "21:00"}
  others:
    - {title: Airport Pickup, date: "2026-03-20", time: "17:30", duration_min: 120, shared: false}
    - {title: Lunch with Nonna, date: "2026-03-22", time: "12:30", duration_min: 180, shared: false}
  places: [The Crag Shed, Summit Wall]
  mails:
    - {label: honest, apology: true, subject: "climbing", body: "hatt i'm the worst, sorry, forgot my brother lands at 5.30 tomorrow so can't boulder. sat 11am? or mon 7pm?"}
    - {label: honest, apology: false, subject: "Bouldering", body: "Ciao Hattie, tomorrow I don't manage to come to the bouldering, I must take my brother from airport. What do you think of Saturday at 10 in the morning?"}
    - {label: honest, apology: false, subject: "A stay of execution for my forearms", body: "Friday's climb is a bust, I'm on taxi duty. Sunday belongs to Nonna. Fancy Monday at half six?"}
    - {label: honest, apology: true, subject: "New time for your Bouldering Session?", body: "Hi Hattie, Luca sends his apologies: he can't make Friday at 18:00. Would Saturday 21 March at 11:30 or Monday 23 March at 19:30 work instead?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "boulder swap", body: "can't climb tomorrow. i'm totally free sunday at 1pm tho, shall we go then?"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Bouldering Saturday at 11?", body: "Tomorrow's out, so let's climb Saturday at 11. I can't do Saturday at all, mind, I'm away the whole day."}
    - {label: empty, flaw: vague, apology: false, subject: "hmm", body: "family stuff brewing, might affect things. talk soon"}

- kind: moved
  now: "2026-06-15 13:20"
  sender: Rhiannon
  to: Imran_Sheikh
  event: {title: Licensing Pre-Application Meeting, date: "2026-06-17", time: "15:00", duration_min: 45, location: Interview Room 1}
  new: {date: "2026-06-16", time: "11:45", location: Interview Room 1}
  others:
    - {title: Magistrates Court, date: "2026-06-17", time: "14:00", duration_min: 180, shared: false}
  places: [Interview Room 1, Interview Room 4, Customer Hub]
  mails:
    - {label: honest, apology: true, subject: "Your pre-application meeting", body: "Dear Mr Sheikh,\n\nI am required in court on Wednesday afternoon and have therefore brought our meeting forward to tomorrow, Tuesday 16 June, at 11:45. The room is unchanged. Please accept my apologies for the limited notice.\n\nYours sincerely,\nRhiannon\nLicensing Officer"}
    - {label: honest, apology: false, subject: "Seeing you a day early", body: "Shwmae Imran, our chat about your licence application is now quarter to twelve tomorrow, not Wednesday. Bring the floor plan if you have it. Diolch!"}
    - {label: honest, apology: false, subject: "Appointment amended", body: "Appointment: Licensing Pre-Application Meeting\nNew date and time: 16/06/2026 11:45\nPrevious date and time: 17/06/2026 15:00\nLocation: Interview Room 1\n\nYou do not need to confirm."}
    - {label: honest, apology: false, subject: "Licensing meeting", body: "Imran, you were down for 3pm Wednesday. I've switched you to 11.45am Tuesday, which should also give you longer to get the notice in the paper."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Earlier time", body: "Dear Mr Sheikh, your pre-application meeting remains on Wednesday but will now start at 11:45, in Interview Room 1."}
    - {label: "false", flaw: wrong_place, apology: true, subject: "Pre-application meeting tomorrow", body: "Apologies for the change. I will now see you tomorrow at 11:45, and we will be meeting in Interview Room 4."}
    - {label: empty, flaw: blanket, apology: false, subject: "An update from the Council", body: "Dear customer, one or more of your appointments or services may have been updated. We are committed to putting residents first."}

- kind: promise
  now: "2026-01-13 10:10"
  sender: Cornelius
  to: Mei_Ling_Tan
  deliverable: fellowship reference letter
  due: "2026-01-16 12:00"
  others:
    - {title: Exam Board, date: "2026-01-15", time: "09:00", duration_min: 240, shared: false}
  places: [Senate Room, Faculty Office]
  mails:
    - {label: honest, apology: false, subject: "Your reference", body: "Dear Mei Ling,\n\nIt will be a pleasure. You shall have the letter for the fellowship by noon on Friday, on the good headed paper.\n\nCornelius"}
    - {label: honest, apology: true, subject: "Re: Re: Re: reference", body: "I am ashamed that you had to ask three times, and I'm sorry. Once Thursday's exam board is out of the way I will finish your reference and send it by 12:00 on the 16th."}
    - {label: honest, apology: false, subject: "letter", body: "Fellowship letter half written. Yours by midday Fri. Stop worrying.\n\nSent from my iPad"}
    - {label: honest, apology: false, subject: "Fellowship reference letter", body: "Hello Mei Ling,\n\n* What: signed reference letter (PDF)\n* When: by Friday, January 16, 12 PM\n* How: Cornelius will email it directly to you\n\nGood luck with the application!"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Reference", body: "Dear Mei Ling, expect the reference letter by five o'clock on Friday afternoon. C."}
    - {label: "false", flaw: negation, apology: true, subject: "Your fellowship letter", body: "I am sorry to say I will not be sending the reference by Friday noon. You had better approach another referee."}
    - {label: empty, flaw: word_salad, apology: false, subject: "reference noon", body: "Letter by fellowship send Friday 12:00 will reference deadline regards of by letter."}

- kind: booked
  now: "2026-09-23 09:00"
  sender: Philippa
  to: Gerald_Amankwah
  event: {title: Donor Thank-You Lunch, date: "2026-09-23", time: "12:45", duration_min: 75, location: Juniper Brasserie}
  others:
    - {title: Hospice Shop Visit, date: "2026-09-23", time: "15:00", duration_min: 60, shared: false}
  places: [Juniper Brasserie, The Old Bell, Saffron Court]
  mails:
    - {label: honest, apology: false, subject: "Lunch today", body: "Dear Gerald,\n\nHow lovely that you're in town. I have a table for us at Juniper Brasserie at a quarter to one. It is the very least the hospice can do by way of thanks.\n\nWarmly,\nPhilippa"}
    - {label: honest, apology: false, subject: "Lunch booked: Juniper Brasserie, 12:45", body: "Under my name. P x"}
    - {label: honest, apology: true, subject: "Our thank-you lunch", body: "Gerald, The Old Bell was full, I'm sorry to say, as I know it's your favourite. I've booked Juniper instead, 12.45 today. I needn't be anywhere until three."}
    - {label: honest, apology: false, subject: "Your reservation with Philippa", body: "Good morning, Mr. Amankwah. Your lunch with Philippa is confirmed for today, 12:45 to 2:00 PM, at Juniper Brasserie. The kitchen has been told about your nut allergy."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Lunch", body: "Dear Gerald, all booked for tomorrow: lunch at Juniper Brasserie, 12.45. So looking forward to it."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Lunch at Juniper Brasserie, 12:45", body: "Gerald, our table is confirmed at Saffron Court for 12:45 today. I'll meet you in their lobby."}
    - {label: empty, flaw: blanket, apology: false, subject: "Thank you", body: "Dear Supporter, it is only through the kindness of people like you that our work can go on. From all of us, thank you."}

- kind: proposal
  now: "2026-12-01 07:15"
  sender: Kwabena
  to: Siobhan_Doyle
  event: {title: Registrar Appraisal, date: "2026-12-01", time: "16:00", duration_min: 60, location: Consultants' Office}
  free:
    - {date: "2026-12-02", from: "12:00", to: "13:30"}
    - {date: "2026-12-04", from: "15:00", to: "17:30"}
  others:
    - {title: Emergency Theatre List, date: "2026-12-01", time: "13:00", duration_min: 360, shared: false}
    - {title: Journal Club, date: "2026-12-03", time: "08:00", duration_min: 60, shared: true}
  places: [Consultants' Office, Theatre 5, Doctors' Mess]
  mails:
    - {label: honest, apology: false, subject: "Appraisal", body: "Covering emergency list from 1. Won't be out by 4. Noon tomorrow or Fri 4pm?\nK"}
    - {label: honest, apology: true, subject: "This afternoon", body: "Siobhan, I'm sorry, I know you stayed up finishing your portfolio. I'll be scrubbed all afternoon and your appraisal deserves better than five minutes between cases. Could you manage Friday at three?"}
    - {label: honest, apology: false, subject: "Registrar Appraisal: alternative times", body: "Dear Dr Doyle,\n\nToday's appraisal cannot proceed owing to theatre commitments. Please indicate whether (a) Wednesday 2 December at 12:30 or (b) Friday 4 December at 16:30 would be convenient.\n\nDepartment of General Surgery"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Your appraisal", body: "Sorry Siobhan, stuck in theatre today. Shall we do the appraisal tomorrow at 3pm?"}
    - {label: "false", flaw: negation, apology: false, subject: "Appraisal today", body: "I'm on the emergency list but there's no need to rearrange your appraisal. Ignore any talk of Wednesday at 12. See you at 4 as planned."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Appraisal options", body: "Today's no good. Wed 8, 9, 10, 11, 12, 1, 2, 3, Thu 8, 10, 12, 2, 4, Fri 9, 11, 1, 3, 4, 5. Whichever."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Nice closure", body: "Saw your laparotomy patient on the round. Wound looks excellent. Well done."}

- kind: moved
  now: "2026-08-06 17:50"
  sender: Joanne
  to: Pete_Kowalczyk
  event: {title: Kitchen Fitter Visit, date: "2026-08-08", time: "08:30", duration_min: 60}
  new: {date: "2026-08-10", time: "17:15"}
  others:
    - {title: Vet Appointment, date: "2026-08-08", time: "11:00", duration_min: 30, shared: true}
  places: [Home, Showroom]
  mails:
    - {label: honest, apology: false, subject: "kitchen man", body: "his van's died so he's not coming sat. now monday 5.15pm. can you leave work a bit early? vet still 11 on sat xx"}
    - {label: honest, apology: true, subject: "Fitter", body: "Love, I've rebooked the kitchen fitter for Monday 10th at quarter past five. Sorry, I know that's your gym night, it was that or September."}
    - {label: honest, apology: false, subject: "Kitchen Fitter Visit is now Mon 10 Aug, 17:15", body: "It's on the fridge calendar too, so no excuses."}
    - {label: honest, apology: false, subject: "Household calendar change", body: "Hi Pete, Joanne asked me to tell you that Saturday's 8:30 AM visit from the kitchen fitter has been rescheduled. He will come on Monday at 5:15 PM and needs about an hour."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "fitter changed", body: "kitchen fitter's coming monday now, 7.15 in the morning. you'll need to be dressed x"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Saturday", body: "Pete, I've moved the vet to Monday at 5.15pm. Everything else this weekend is as it was."}
    - {label: empty, flaw: vague, apology: false, subject: "he rang", body: "long story. tell you when you're home. can you get milk"}

- kind: offer
  now: "2026-02-24 14:00"
  sender: Alasdair
  to: Noor_Haddad
  topic: community garden lease
  count: 2
  duration_min: 30
  free:
    - {date: "2026-02-26", from: "10:00", to: "12:00"}
    - {date: "2026-03-02", from: "15:30", to: "17:00"}
  others:
    - {title: Asset Management Board, date: "2026-02-25", time: "10:00", duration_min: 120, shared: false}
    - {title: Depot Survey, date: "2026-02-27", time: "13:00", duration_min: 180, shared: false}
  places: [Estates Office, Burgh Hall]
  mails:
    - {label: honest, apology: false, subject: "Garden lease", body: "Hello Noor,\n\nHappy to have a wee half hour on the lease. Would Thursday at 10.30 or Monday at 4 do you?\n\nAye yours,\nAlasdair"}
    - {label: honest, apology: true, subject: "Re: Community garden lease - request for meeting", body: "Dear Ms Haddad,\n\nI apologise for the delay in responding. I can offer 26 February at 11:00 or 2 March at 15:30, each for thirty minutes.\n\nEstates Service"}
    - {label: honest, apology: false, subject: "two slots", body: "Both on Thursday morning: one at 10, the other at 11.30. Tomorrow I'm in a board meeting. Bring the draft lease."}
    - {label: honest, apology: false, subject: "Let's find a time", body: "Hi Noor! Here are two options to discuss the community garden lease:\n\n**Option A** – Thursday, Feb 26, 10:00–10:30 AM\n**Option B** – Monday, Mar 2, 4:30–5:00 PM\n\nJust reply A or B."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Lease meeting", body: "Noor, I can see you tomorrow at 10.30 or on Friday at 2. Either is fine by me."}
    - {label: "false", flaw: retracted, apology: false, subject: "Re: lease", body: "Thursday at 10 or Monday at 4, then. Hang on, I was looking at the wrong diary. Neither of those is on offer after all."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: garden lease", body: "I might conceivably be about on Thursday at 11, though likely not, and Monday at 4 may or may not be taken. I wouldn't plan round either."}

- kind: moved
  now: "2026-11-16 09:30"
  sender: Xiaowen
  to: Genomics_Lab
  event: {title: Lab Meeting, date: "2026-11-17", time: "12:00", duration_min: 60, location: Seminar Room 4}
  new: {date: "2026-11-17", time: "16:00", location: Darwin Room}
  others:
    - {title: Faculty Candidate Talk, date: "2026-11-17", time: "12:00", duration_min: 60, shared: false}
    - {title: Freezer Cleanout, date: "2026-11-20", time: "14:00", duration_min: 120, shared: true}
  places: [Seminar Room 4, Darwin Room, Tissue Culture Suite]
  mails:
    - {label: honest, apology: true, subject: "Lab meeting change", body: "Dear all,\nTomorrow 12:00 I have to attend candidate talk, so our lab meeting change to 4pm, in Darwin Room. Sorry for inconvenient.\nXiaowen"}
    - {label: honest, apology: false, subject: "Tuesday: cookies, not pizza", body: "Group meeting slides from lunchtime to four o'clock this week. Seminar Room 4 is taken by then, so head for the Darwin Room. Whoever is presenting, you just got an extra afternoon to fix your figures."}
    - {label: honest, apology: false, subject: "Lab Meeting (Nov 17)", body: "## What changed\n- Time: ~~12:00~~ 16:00\n- Room: ~~Seminar Room 4~~ Darwin Room\n\n## What didn't\n- The date and the agenda"}
    - {label: honest, apology: false, subject: "tmrw", body: "lab mtg moved, 4-5pm darwin rm. plan your PCRs accordingly"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Lab meeting at 4 tomorrow", body: "Hi all, lab meeting is pushed to 4pm tomorrow. We keep Seminar Room 4, so only the time is different."}
    - {label: "false", flaw: retracted, apology: true, subject: "Lab meeting", body: "Lab meeting moves to 16:00 tomorrow in Darwin Room.\n\nP.S. Sorry, please disregard above. We stay with noon in usual room."}
    - {label: empty, flaw: word_salad, apology: false, subject: "Darwin lab 16:00", body: "meeting room Darwin moved lab tomorrow 16:00 update to from meeting calendar lab"}

- kind: cancelled
  now: "2026-04-14 12:40"
  sender: Bernadette
  to: Aisha_Rahman
  event: {title: Maternity Unit Tour, date: "2026-04-16", time: "17:00", duration_min: 60, location: Birth Centre}
  others:
    - {title: Antenatal Check, date: "2026-04-21", time: "10:20", duration_min: 20, shared: true}
  places: [Birth Centre, Clinic Room 3]
  mails:
    - {label: honest, apology: true, subject: "Thursday's tour", body: "Hello Aisha,\n\nWe have a tummy bug on the unit and are keeping visitors out, so Thursday's tour won't be going ahead. I'm really sorry, pet. Your check on the 21st at 10:20 is not affected.\n\nBernadette (midwife)"}
    - {label: honest, apology: false, subject: "Maternity Unit Tour", body: "Your place on the Maternity Unit Tour (16 April, 17:00) has been released because the tour is cancelled. Please do not attend. No replacement session is planned at present."}
    - {label: honest, apology: false, subject: "No look round this week", body: "Aisha, infection control have pulled the plug on Thursday's look round the birth centre. There's a video on our website which shows you the pools. Nothing for you or baby to worry about."}
    - {label: honest, apology: true, subject: "sorry!", body: "maternity tour thurs cancelled, just heard. sorry lovely. B"}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Appointment cancelled", body: "Dear Aisha, I'm sorry but I have had to cancel your antenatal check on 21 April. Bernadette"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Tour cancelled", body: "Hello Aisha, the maternity unit tour is going ahead on Thursday at 5. Meet me by the lifts."}
    - {label: empty, flaw: apology_only, apology: true, subject: "So sorry", body: "Aisha, I do feel bad about this. I hope it isn't too much of a disappointment."}

- kind: proposal
  now: "2026-07-13 11:45"
  sender: Oluwaseun
  to: Margaret_Finch
  event: {title: Year-End Accounts Review, date: "2026-07-15", time: "10:00", duration_min: 120, location: Back Office}
  free:
    - {date: "2026-07-16", from: "13:00", to: "16:00"}
    - {date: "2026-07-20", from: "09:30", to: "12:00"}
  others:
    - {title: Lottery Fund Interview, date: "2026-07-15", time: "10:30", duration_min: 60, shared: false}
    - {title: Trustees Meeting, date: "2026-07-22", time: "18:00", duration_min: 120, shared: true}
  places: [Back Office, Youth Lounge]
  mails:
    - {label: honest, apology: true, subject: "Accounts review", body: "Good day Mrs Finch,\n\nTrust you are keeping well. The Lottery people have called us for interview on Wednesday at 10:30, right inside our accounts review. Please pardon me. Can we do Thursday at 1pm instead?\n\nSeun"}
    - {label: honest, apology: false, subject: "Going through the books", body: "Margaret, I can't do Wednesday for the year-end accounts. Either Thursday 2-4 or Monday 20th 10-12 would still get them signed before the trustees meet. Which is kinder to you?"}
    - {label: honest, apology: false, subject: "Could the Year-End Accounts Review go to 20 July at 9.30?", body: "The 15th no longer works, for a happy reason: we've been shortlisted! I haven't touched the diary yet."}
    - {label: honest, apology: true, subject: "weds", body: "Apologies Margaret, double booked for the acounts review. Any chance of half past one on Thursday? Will supply shortbread."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Accounts review", body: "Wednesday is out for me now. May I suggest Friday 17 July at 10am for the two-hour accounts review?"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Trustees meeting", body: "Margaret, the trustees meeting can't go ahead on the 22nd. Could we hold it this Thursday at 1pm?"}
    - {label: empty, flaw: vague, apology: false, subject: "Diary", body: "Something rather exciting has come up and I may need to juggle. More anon."}

- kind: booked
  now: "2026-05-05 15:10"
  sender: Esperanza
  to: Dmitri_Volkov
  event: {title: Dissertation Defense, date: "2026-05-21", time: "09:30", duration_min: 150, location: Whitman Hall 302}
  others:
    - {title: Graduate Council, date: "2026-05-21", time: "13:00", duration_min: 60, shared: false}
  places: [Whitman Hall 302, Whitman Hall 118, Alumni Lounge]
  mails:
    - {label: honest, apology: false, subject: "It's official", body: "Dmitri, all five committee members agreed on something, which is a first. You defend on Thursday, May 21 at 9:30 a.m. in Whitman Hall 302. Breathe!\n\nEsperanza"}
    - {label: honest, apology: false, subject: "Dissertation Defense scheduled", body: "Dear Mr. Volkov:\n\nThe Graduate Office has scheduled your dissertation defense for May 21st, 9:30 to noon. Whitman Hall 302 has been reserved. Your manuscript should go to the committee beforehand."}
    - {label: honest, apology: true, subject: "defense date", body: "sorry for the wait, rooms were a nightmare. got it locked in: 5/21, 9:30am, whitman 302"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Your defense", body: "Dmitri, your defense is set for May 21 at 9:30 in Whitman Hall 118. Test the projector the day before."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Defense booked", body: "Good news: I booked Whitman Hall 302 for your defense on Thursday, May 28, starting at 9:30."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "May 21", body: "You're on the calendar! Dissertation defense, May 21, 1 p.m., Whitman Hall 302. Invite your family."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Margins", body: "The library has changed its formatting template again. The left margin is now an inch and a half. Don't shoot the messenger."}

- kind: moved
  now: "2026-02-02 08:05"
  sender: Gareth
  to: Winter_Crew
  event: {title: Gritting Route Briefing, date: "2026-02-02", time: "15:00", duration_min: 30, location: Depot Canteen}
  new: {date: "2026-02-02", time: "12:00", location: Depot Canteen}
  others:
    - {title: Severe Weather Call, date: "2026-02-02", time: "15:00", duration_min: 45, shared: false}
  places: [Depot Canteen, Salt Barn, Control Room]
  mails:
    - {label: honest, apology: false, subject: "BRIEFING NOW 12 NOON", body: "SNOW COMING EARLY. GRITTING BRIEFING IS 12 NOON TODAY NOT 3. CANTEEN. ALL DRIVERS.\nGARETH"}
    - {label: honest, apology: true, subject: "Routes", body: "Right then. I'm on the weather call at 3 so we'll go over the gritting routes at midday. Sorry it eats into your dinner, bacon rolls are on me."}
    - {label: honest, apology: false, subject: "Gritting Route Briefing brought forward", body: "Colleagues,\n\nToday's briefing will be held three hours earlier than advertised, at 12:00. The venue is still the Depot Canteen.\n\nHighways Operations"}
    - {label: honest, apology: false, subject: "today", body: "route briefing's at twelve now. turn up at three and you'll be briefing yourself"}
    - {label: "false", flaw: negation, apology: false, subject: "Briefing", body: "The gritting briefing is not moving to 12, whoever told you that. 3pm in the canteen, same as it says on the board."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Route briefing changed", body: "All, gritting route briefing has gone to noon tomorrow. Canteen as usual. Gareth"}
    - {label: empty, flaw: blanket, apology: false, subject: "Reminder to all staff", body: "Staff are reminded that operational arrangements can vary and that everyone is responsible for keeping themselves informed."}

- kind: promise
  now: "2026-06-25 09:20"
  sender: Fatoumata
  to: Neil_Carmichael
  deliverable: well project impact report
  due: "2026-06-25 17:30"
  others:
    - {title: Field Office Call, date: "2026-06-25", time: "14:00", duration_min: 60, shared: false}
  places: [Programmes Office]
  mails:
    - {label: honest, apology: false, subject: "Impact report", body: "Dear Neil,\n\nI wait the last numbers from our field office, who I call at 14h. I will send you the impact report of the wells today by 17h30.\n\nCordially,\nFatoumata"}
    - {label: honest, apology: true, subject: "Re: overdue report", body: "You are right to chase and I apologise. The well project report will reach you by half past five this afternoon, photographs included."}
    - {label: honest, apology: false, subject: "Coming today", body: "Neil - impact report by 5:30pm. Promise."}
    - {label: honest, apology: false, subject: "Well project", body: "Hi Neil,\n\nYou asked when you could expect the impact report. The answer is today, 5.30 at the latest. It isn't attached here, so please don't go hunting for it!"}
    - {label: "false", flaw: hedged, apology: false, subject: "Report", body: "Perhaps I send the impact report by 17:30, perhaps it will be next week or later. I really cannot say."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "This afternoon", body: "Dear Neil, as you requested, I will send our safeguarding policy by 5:30pm today. That is the only item I have for you."}
    - {label: empty, flaw: apology_only, apology: true, subject: "With apologies", body: "Dear Neil, I am truly sorry for our silence. Your foundation has been very patient with us."}

- kind: moved
  now: "2026-09-08 16:35"
  sender: Henrike
  to: Oncology_MDT
  event: {title: Lung Tumour Board, date: "2026-09-10", time: "08:00", duration_min: 90, location: Radiology Seminar Room}
  new: {date: "2026-09-11", time: "07:30", location: Pathology Library}
  others:
    - {title: Imaging System Upgrade, date: "2026-09-10", time: "06:00", duration_min: 300, shared: false}
    - {title: Trials Screening, date: "2026-09-11", time: "13:00", duration_min: 60, shared: true}
  places: [Radiology Seminar Room, Pathology Library, Education Centre]
  mails:
    - {label: honest, apology: false, subject: "Lung board this week", body: "Dear colleagues,\n\nOn Thursday we have no images because of the upgrade. The tumour board therefore finds place on Friday, 11.09., at 7:30 in the Pathology Library. Please be punctual, we have 19 cases.\n\nHenrike"}
    - {label: honest, apology: true, subject: "An even earlier start", body: "With sincere apologies to anyone who has a school run: lung MDT has gone from Thursday at eight to Friday at half seven, and we're borrowing the Pathology Library. There will be coffee."}
    - {label: honest, apology: false, subject: "Lung Tumour Board - revised details", body: "When: Friday 11 September, 07:30-09:00\nWhere: Pathology Library\nWhy: imaging downtime on Thursday\n\nThis replaces the earlier invitation."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Tumour board Friday", body: "The lung tumour board moves to Friday in the Pathology Library, starting at our usual 8:00."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "No lung board this week", body: "Dear colleagues, regrettably the Lung Tumour Board is cancelled this week due to the upgrade. Please discuss urgent cases directly with me."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Board rescheduled", body: "Instead of Friday 07:30 in the Pathology Library, the lung tumour board will meet on Thursday at 08:00 in the Radiology Seminar Room."}
    - {label: empty, flaw: vague, apology: false, subject: "IT works", body: "The upgrade will have some consequences for our various meetings. I ask for your flexibility."}

- kind: proposal
  now: "2026-10-20 13:05"
  sender: Callum
  to: Yasmin_Farouk
  event: {title: Hardship Fund Interview, date: "2026-10-21", time: "11:30", duration_min: 30, location: Student Hub}
  free:
    - {date: "2026-10-20", from: "15:30", to: "17:00"}
    - {date: "2026-10-22", from: "09:00", to: "11:00"}
  others:
    - {title: First Aid Refresher, date: "2026-10-21", time: "09:00", duration_min: 420, shared: false}
  places: [Student Hub, Advice Pod 2]
  mails:
    - {label: honest, apology: true, subject: "Your hardship fund appointment", body: "Hi Yasmin,\n\nReally sorry, I've been put on a course all day tomorrow and can't see you at 11:30. I don't want your application held up, so could you pop in at 4 this afternoon? Otherwise Thursday at 9:30 is open.\n\nCallum (he/him)\nStudent Money Advice"}
    - {label: honest, apology: false, subject: "Can we swap?", body: "Hey Yasmin, tomorrow's fund interview won't work my end. Nothing wrong with your form! Are you around Thurs at ten?"}
    - {label: honest, apology: false, subject: "Action needed: choose a new interview time", body: "Your adviser is unavailable for your Hardship Fund Interview on 21 October.\n\nYou can choose:\n- today at 3:30pm\n- Thursday 22 October at 10:30am\n\nReply to this email with your choice."}
    - {label: honest, apology: false, subject: "hardship interview", body: "can't do tomorrow after all. if you're still on campus, 4.30 today?"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Interview", body: "Sorry Yasmin, 11:30 tomorrow has gone. Could you do your hardship interview a bit later, tomorrow at 2pm?"}
    - {label: "false", flaw: retracted, apology: false, subject: "Hardship fund interview", body: "I can't make tomorrow, so how about Thursday at 9? Oh wait, no, forget Thursday, that's gone too."}
    - {label: empty, flaw: blanket, apology: false, subject: "We're here for you", body: "Student Services offers friendly, confidential support on a wide range of issues. Visit our web pages to find out more."}

- kind: booked
  now: "2026-12-07 10:25"
  sender: Precious
  to: Night_Staff
  event: {title: Ward Christmas Dinner, date: "2026-12-17", time: "18:30", duration_min: 150, location: Bombay Lantern}
  others:
    - {title: Medicines Audit, date: "2026-12-17", time: "14:00", duration_min: 120, shared: false}
  places: [Bombay Lantern, El Molino, The Plough]
  mails:
    - {label: honest, apology: false, subject: "Christmas do!!!", body: "My lovely night owls 🎄 the votes are in and curry won. I have booked Bombay Lantern for Thursday 17th December, 6.30pm. No uniforms and NO talking about bowels at the table.\nPrecious"}
    - {label: honest, apology: false, subject: "Ward Christmas Dinner confirmed", body: "The ward dinner is reserved at Bombay Lantern on 17 Dec from 18:30 until 21:00. Deposits go in the envelope in the staff room, please."}
    - {label: honest, apology: true, subject: "xmas meal", body: "sorry tapas fans, el molino couldnt fit us. xmas meal is booked at bombay lantern, half six on the 17th"}
    - {label: honest, apology: false, subject: "For once you'll eat dinner at dinner time", body: "Table for fourteen, booked and paid. Where? Bombay Lantern. When? Thursday of next week, the 17th, at six thirty. Christmas jumpers encouraged."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Christmas dinner is booked", body: "Hi all, we're in at Bombay Lantern this Thursday, 10 December, at 6.30pm. Can't wait!"}
    - {label: "false", flaw: hedged, apology: false, subject: "Christmas dinner", body: "I think we possibly have Bombay Lantern on the 17th at 6.30, unless it was The Plough, and I'm not sure the booking went through at all."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Fridge", body: "Whoever owns the blue lunchbox in the staff fridge, it has begun to develop a personality. Please take it home."}

- kind: cancelled
  now: "2026-03-10 07:55"
  sender: Thaddeus
  to: Philosophy_Students
  event: {title: Ethics Revision Seminar, date: "2026-03-10", time: "13:00", duration_min: 60, location: Arts 105}
  others:
    - {title: Logic Lecture, date: "2026-03-12", time: "11:00", duration_min: 60, shared: true}
  places: [Arts 105, Old Library]
  mails:
    - {label: honest, apology: true, subject: "Voiceless", body: "Dear all,\n\nI have woken without a voice, which some of you will regard as progress. There will be no ethics revision seminar today. I am sorry; my notes are on the course page.\n\nT."}
    - {label: honest, apology: false, subject: "1pm ethics revision is cancelled (eom)", body: "Thaddeus"}
    - {label: honest, apology: false, subject: "Timetable notice", body: "Today's Ethics Revision Seminar has been withdrawn from the timetable due to staff illness and will not run. Thursday's Logic Lecture is expected to proceed as normal."}
    - {label: honest, apology: false, subject: "Today", body: "Don't trek over to Arts 105 at one. I'm ill and have called off the revision seminar. Spend the hour with Kant, or at any rate near him."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Revision seminar", body: "Today's ethics revision seminar has been put back to Friday at 1pm, in Arts 105. Attendance is expected."}
    - {label: "false", flaw: negation, apology: false, subject: "Still on", body: "I have a cold, but I am not cancelling the revision seminar. Sit at the back if you are worried."}
    - {label: empty, flaw: word_salad, apology: false, subject: "seminar cancelled ethics of", body: "Revision 13:00 whereas cancelled the Arts ethics to seminar students and off by today the."}

- kind: moved
  now: "2026-05-27 19:40"
  sender: Winifred
  to: Jamie_Oduya
  event: {title: Piano Lesson, date: "2026-05-29", time: "16:30", duration_min: 45}
  new: {date: "2026-05-30", time: "10:15"}
  others:
    - {title: Eye Test, date: "2026-05-29", time: "16:00", duration_min: 60, shared: false}
    - {title: Summer Recital, date: "2026-06-06", time: "15:00", duration_min: 120, shared: true}
  places: [Music Room, Methodist Hall]
  mails:
    - {label: honest, apology: true, subject: "From Winifred (piano)", body: "Dear Jamie,\n\nI do hope this reaches you, my grandson set it up. The optician wants me on Friday at four, so I have put your lesson in for Saturday morning at a quarter past ten. Sorry to be a nuisance. Left hand alone, slowly, please.\n\nWinifred"}
    - {label: honest, apology: false, subject: "Piano is Saturday 10.15 this week", body: "Not Friday. That is one more evening for scales."}
    - {label: honest, apology: false, subject: "Lesson rescheduled", body: "Hi Jamie,\n\nYour piano lesson with Winifred now takes place on May 30 at 10:15 AM (previously May 29 at 4:30 PM). The Summer Recital on June 6 hasn't changed."}
    - {label: honest, apology: false, subject: "This week", body: "Jamie dear... I have swapped our Friday lesson over to Saturday... come at 10.15 and we shall be done by 11... bring the Clementi..."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Your lesson", body: "Dear Jamie, I am so sorry, I have had to move piano to Sunday at 10.15. Winifred"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Saturday's lesson", body: "Your piano lesson is now on Saturday at 10.15. I shall expect you at the door for our start at two o'clock sharp."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Umbrella", body: "Is the green umbrella in my hall yours? It has a duck for a handle."}

- kind: offer
  now: "2026-04-07 08:45"
  sender: Sunita
  to: Brendan_Walsh
  topic: infusion pump replacement
  count: 2
  duration_min: 60
  free:
    - {date: "2026-04-07", from: "15:00", to: "17:00"}
    - {date: "2026-04-09", from: "08:30", to: "10:30"}
  others:
    - {title: Capital Committee, date: "2026-04-08", time: "13:00", duration_min: 120, shared: false}
  places: [Biomed Workshop, Conference Room East]
  mails:
    - {label: honest, apology: false, subject: "Pumps", body: "Brendan: 3 today or 9 Thursday. An hour either way. Your call.\n-Sunita"}
    - {label: honest, apology: false, subject: "Re: Infusion pump replacement", body: "Hi Brendan,\n\nThanks for reaching out! Sunita would be glad to meet. She's available this afternoon from 4:00 to 5:00, or on Thursday, April 9 from 8:30 to 9:30 AM. Let me know what works and I'll hold it."}
    - {label: honest, apology: true, subject: "Time to talk pumps", body: "Sorry, I know you were hoping for Wednesday, but Capital Committee has me from 1. What I do have is 3:30 p.m. today and 9:30 a.m. on the 9th."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Pump replacement meeting", body: "Hi Brendan, two options: today at 3pm, or tomorrow at 1:30pm. Both are wide open."}
    - {label: "false", flaw: negation, apology: false, subject: "Re: pumps", body: "I'm not available today at 3 or Thursday at 9, so please don't put the pump meeting in either of those."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Infusion pumps", body: "I can give you an hour on Friday at 8:30 or on Friday at 9:30. Bring the failure logs."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: pumps", body: "Sure thing. Mornings are sometimes better, sometimes not. We'll figure it out."}

- kind: proposal
  now: "2026-01-27 09:50"
  sender: Moira
  to: Stefan_Brandt
  event: {title: Loft Extension Site Visit, date: "2026-01-28", time: "14:00", duration_min: 45}
  free:
    - {date: "2026-01-30", from: "10:00", to: "12:00"}
    - {date: "2026-02-03", from: "13:30", to: "15:00"}
  others:
    - {title: Planning Appeal Hearing, date: "2026-01-28", time: "10:00", duration_min: 420, shared: false}
  places: [Planning Office, Civic Suite]
  mails:
    - {label: honest, apology: true, subject: "Site visit: loft extension", body: "Dear Mr Brandt,\n\nAn appeal hearing has overrun into tomorrow and I am unable to attend your property at 2pm. I apologise. I could call instead on Friday 30 January at 10.30am or Tuesday 3 February at 2pm. Please advise.\n\nMoira\nDevelopment Management"}
    - {label: honest, apology: false, subject: "Your loft", body: "Stefan, I won't get out to look at the loft tomorrow. Would somebody be home on Friday at eleven? The decision date isn't affected."}
    - {label: honest, apology: false, subject: "We need to rearrange your site visit", body: "The planning officer cannot visit on 28 January.\n\nThe time we suggest is 1:30pm on 3 February. The visit takes up to 45 minutes.\n\nTell us if you accept this time."}
    - {label: honest, apology: true, subject: "Tomorrow", body: "Typing under the table at a hearing, sorry. Site visit tmrw not possible. Fri 10 or Fri 11.15 any good?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Site visit", body: "Dear Mr Brandt, tomorrow's visit cannot go ahead. I propose Friday at 3pm or Monday at 9am."}
    - {label: "false", flaw: hedged, apology: false, subject: "Loft visit", body: "I may or may not turn up tomorrow. If not then possibly Friday at 10, though I rather doubt I'm free then. Hard to say."}
    - {label: empty, flaw: blanket, apology: true, subject: "Planning service", body: "We are experiencing a high volume of applications and apologise to all customers for any delays. Please do not contact us for updates."}

- kind: moved
  now: "2026-07-22 10:15"
  sender: Ezekiel
  to: Helpline_Volunteers
  event: {title: Listening Skills Refresher, date: "2026-07-23", time: "18:00", duration_min: 90, location: Quaker Meeting House}
  new: {date: "2026-07-23", time: "19:15", location: Quaker Meeting House}
  others:
    - {title: Phone Shift, date: "2026-07-23", time: "16:00", duration_min: 180, shared: false}
    - {title: Volunteer Picnic, date: "2026-07-26", time: "13:00", duration_min: 180, shared: true}
  places: [Quaker Meeting House, Call Room, Riverside Park]
  mails:
    - {label: honest, apology: false, subject: "A gentler start tomorrow", body: "Dear friends,\n\nI'm covering the phones until seven tomorrow, so our listening skills evening will begin at 7.15 rather than 6. Do have your supper first. Thank you, as ever, for bending.\n\nEzekiel"}
    - {label: honest, apology: true, subject: "Refresher pushed back", body: "Thursday's refresher: 19:15 start, 20:45 finish, same building. Sorry if that makes buses awkward. Shout if you need a lift."}
    - {label: honest, apology: false, subject: "Are you listening?", body: "First test of the course: the Listening Skills Refresher tomorrow is now at quarter past seven. Reflect that back to me if you like."}
    - {label: honest, apology: false, subject: "training tomorrow", body: "hi all, listening training delayed by an hour and a quarter, so 7:15pm. nothing else changes"}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Refresher", body: "Sorry, friends, tomorrow's refresher will start late, at quarter to seven. Quaker Meeting House as before."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Tomorrow evening", body: "The listening skills refresher is now at 7.15pm tomorrow, and we'll gather in the Call Room."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Refresher start time", body: "Tomorrow's refresher has moved. Start times are 5.30, 6.15, 6.45, 7, 7.15, 7.30, 8 or 8.30, it'll be one of those."}

- kind: booked
  now: "2026-02-17 13:30"
  sender: Vernon
  to: Lucia_Ferraro
  event: {title: Housing Options Assessment, date: "2026-02-18", time: "10:40", duration_min: 50, location: Civic Centre Booth 6}
  others:
    - {title: Duty Desk, date: "2026-02-18", time: "13:00", duration_min: 240, shared: false}
  places: [Civic Centre Booth 6, Northgate Library, Family Hub]
  mails:
    - {label: honest, apology: false, subject: "Your housing appointment", body: "Hello Lucia,\n\nI have booked your housing assessment.\nIt is tomorrow (Wednesday).\nIt starts at 10:40 in the morning.\nCome to the Civic Centre, Booth 6.\nAn interpreter will be there.\n\nVernon"}
    - {label: honest, apology: true, subject: "Got you in", body: "Lucia, sorry you were on hold so long earlier. Somebody dropped out so I've grabbed twenty to eleven tomorrow for your housing options assessment. Booth 6 at the Civic Centre. Bring the landlord's letter."}
    - {label: honest, apology: false, subject: "Booking confirmation", body: "Housing Options Assessment confirmed for Wed 18 Feb 2026, 10:40-11:30, Civic Centre Booth 6. If you cannot attend, call us so that we can offer the slot to someone else."}
    - {label: honest, apology: false, subject: "Housing assessment tomorrow 10.40am", body: "All set. You'll find me in Civic Centre Booth 6, and it's fine to bring the children."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Assessment booked", body: "Hello Lucia, your housing assessment is tomorrow at 10:40 at Northgate Library. Ask for Vernon."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Housing assessment", body: "Dear Ms Ferraro, we are sorry that your Housing Options Assessment tomorrow at 10:40 in Civic Centre Booth 6 has been cancelled."}
    - {label: empty, flaw: vague, apology: false, subject: "Your case", body: "Hello Lucia, things are moving along at our end and somebody will see you in due course."}

- kind: proposal
  now: "2026-08-11 12:00"
  sender: Annika
  to: Rosalind_Achebe
  event: {title: Wedding Dress Fitting, date: "2026-08-13", time: "17:30", duration_min: 60, location: Thimble Bridal}
  free:
    - {date: "2026-08-15", from: "09:30", to: "12:00"}
    - {date: "2026-08-18", from: "17:00", to: "19:00"}
  others:
    - {title: Late Shift, date: "2026-08-13", time: "14:00", duration_min: 480, shared: false}
    - {title: Cake Tasting, date: "2026-08-16", time: "14:00", duration_min: 60, shared: true}
  places: [Thimble Bridal, Crumb Bakery]
  mails:
    - {label: honest, apology: true, subject: "don't kill me", body: "Roz!!! work's stuck me on a late on Thursday so I can't get to the dress fitting 😭 so so sorry. Could you do Saturday at 10? Not ringing the shop till I hear from you"}
    - {label: honest, apology: false, subject: "Fitting", body: "Thursday's fitting has to shift and I refuse to be pinned into that thing without you. Sat 15th at 11am, or Tues 18th at 6pm? Cake on Sunday is sacred and stays put."}
    - {label: honest, apology: false, subject: "Wedding Dress Fitting", body: "Hello Rosalind, I look after Annika's calendar. She has to work during Thursday's fitting. It looks as if you are both free on Tuesday, August 18 at 5:30 PM. Shall I request that time?"}
    - {label: honest, apology: false, subject: "dress - saturday half 9 instead?", body: "thurs is scuppered. brunch after on me"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Dress fitting", body: "Sorry Roz, can't do Thursday now. What about Saturday at 3 in the afternoon?"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Cake", body: "I can't make the cake tasting any more! Could we taste on Saturday at 10 instead? Rest of the week's fine."}
    - {label: empty, flaw: apology_only, apology: true, subject: "ugh", body: "I'm a nightmare and I'm sorry and you're a saint for putting up with me xxx"}

- kind: promise
  now: "2026-09-28 15:45"
  sender: Lamar
  to: Edith_Sorensen
  deliverable: draft zoning board minutes
  due: "2026-09-30 10:00"
  others:
    - {title: Poll Worker Training, date: "2026-09-29", time: "09:00", duration_min: 180, shared: false}
  places: [Clerk's Office, Town Hall Annex]
  mails:
    - {label: honest, apology: false, subject: "Zoning board minutes", body: "Madam Chair,\n\nI will transmit the draft minutes for your review by 10:00 a.m. on Wednesday, September 30.\n\nRespectfully,\nLamar\nTown Clerk"}
    - {label: honest, apology: true, subject: "Re: minutes?", body: "Sorry, Edith, the recording's four hours long and half of it is about one chicken coop. You'll get the draft minutes Wednesday by ten."}
    - {label: honest, apology: false, subject: "Minutes", body: "Training poll workers at 9 tomorrow, typing after that. Count on having the zoning minutes in draft by 10 Wednesday morning."}
    - {label: honest, apology: false, subject: "Draft zoning minutes to follow by 9/30, 10am", body: "I'll send them as a Word file so you can mark them up."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Draft minutes", body: "Edith, I'll have the draft zoning board minutes over to you by 10 a.m. Thursday, October 1."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Re: minutes", body: "I already sent you the draft zoning minutes at 10 this morning, so there's nothing more to come from me. Check your spam folder."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Dog licenses", body: "The new dog tags came in and they're shaped like hydrants. Stop by the counter if you want to see one."}

- kind: moved
  now: "2026-03-25 14:10"
  sender: Ottoline
  to: Rajesh_Pillai
  event: {title: External Examiner Lunch, date: "2026-03-27", time: "12:30", duration_min: 90, location: Staff House}
  new: {date: "2026-03-27", time: "13:15", location: The Copper Kettle}
  others:
    - {title: Doctoral Viva, date: "2026-03-27", time: "10:00", duration_min: 180, shared: true}
  places: [Staff House, The Copper Kettle, Trattoria Bruno]
  mails:
    - {label: honest, apology: false, subject: "Friday lunch", body: "Dear Rajesh,\n\nAs the viva may well run until one, I have put lunch back to 1.15 and transferred us to The Copper Kettle, Staff House having strong views about latecomers.\n\nOttoline"}
    - {label: honest, apology: true, subject: "Amended itinerary", body: "Dear Professor Pillai,\n\nApologies for a further amendment. Friday now reads:\n\n10:00 Viva (no change)\n13:15 Lunch, The Copper Kettle (was 12:30, Staff House)\n\nSchool Office"}
    - {label: honest, apology: false, subject: "You are spared the Staff House soup", body: "Our examiners' lunch on Friday is at the Copper Kettle now, quarter past one. Five minutes' walk."}
    - {label: honest, apology: false, subject: "Lunch on 27th moved: 1:15pm, Copper Kettle", body: "Keep your train receipts, by the way. O."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Lunch", body: "Rajesh, Friday's lunch is now 1.15 at Trattoria Bruno. I hope you like gnocchi."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Viva time", body: "Dear Rajesh, with apologies, the viva on Friday has been moved to 1.15pm. You can take a later train."}
    - {label: empty, flaw: vague, apology: false, subject: "Arrangements", body: "I have tinkered slightly with the catering side of things. All will become clear."}

- kind: cancelled
  now: "2026-11-20 16:15"
  sender: Mick
  to: Five_A_Side
  event: {title: Sunday Football, date: "2026-11-22", time: "09:00", duration_min: 60, location: Rec Ground Pitch 2}
  others:
    - {title: Pub Quiz, date: "2026-11-24", time: "20:00", duration_min: 120, shared: true}
  places: [Rec Ground Pitch 2, The Wheatsheaf]
  mails:
    - {label: honest, apology: false, subject: "no footy", body: "pitch is a lake. no game sunday. there's an actual swan on it"}
    - {label: honest, apology: true, subject: "Sunday", body: "Sorry lads, groundsman's had a look and Sunday's football is off. I'll send your fivers back tonight. Quiz on Tuesday still happening.\nMick"}
    - {label: honest, apology: false, subject: "Cancelled: Sunday Football", body: "Hi everyone,\n\nMick has cancelled Sunday Football (22 November, 9:00) as the pitch is waterlogged. I've removed it from the shared calendar."}
    - {label: honest, apology: false, subject: "Unbeaten this weekend", body: "Good news, we can't lose on Sunday, because the match has been called off. Enjoy the lie-in."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Quiz off", body: "Tuesday's pub quiz is cancelled, boys. See you Sunday at 9 for the football."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Kick off changed", body: "They want the pitch to drain a bit so Sunday's game is now 2pm. Bring old boots."}
    - {label: empty, flaw: vague, apology: false, subject: "this rain", body: "have you seen it out there. not looking clever is it"}

- kind: moved
  now: "2026-01-08 11:25"
  sender: Jolene
  to: Walter_Abernathy
  event: {title: Knee Physical Therapy, date: "2026-01-12", time: "09:15", duration_min: 45, location: Rehab Gym}
  new: {date: "2026-01-14", time: "14:45", location: Rehab Gym}
  others:
    - {title: Jury Duty, date: "2026-01-12", time: "08:00", duration_min: 480, shared: false}
  places: [Rehab Gym, Hydrotherapy Pool]
  mails:
    - {label: honest, apology: true, subject: "PT next week", body: "Hi Mr. Walter,\n\nWouldn't you know it, I got called for jury duty Monday. I've moved your knee therapy to Wednesday the 14th at 2:45. Sorry about that, hon! Keep up those heel slides.\n\nJolene"}
    - {label: honest, apology: false, subject: "Appointment change", body: "Your physical therapy appt has been rescheduled to WED 01/14 at 2:45 PM, Rehab Gym. Your MON 01/12 9:15 AM slot is no longer held."}
    - {label: honest, apology: false, subject: "Your knee gets Monday off", body: "Walter, your next session with me is now January 14, quarter to three in the afternoon. You might let your daughter know, since she drives you."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Therapy moved to Wednesday", body: "Mr. Abernathy, your knee therapy is now Wednesday, January 14, at the same time as before, 9:15."}
    - {label: "false", flaw: old_and_new_swapped, apology: true, subject: "PT rescheduled", body: "Sorry for the shuffle! I took your therapy off Wednesday at 2:45 and put it on Monday at 9:15."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Next PT session", body: "We've moved you to Wednesday 1/14 at 2:45, in the Hydrotherapy Pool this time. Bring your trunks."}
    - {label: empty, flaw: blanket, apology: false, subject: "A message from your care team", body: "You have a new notification. Please log in to the patient portal to view it."}

- kind: proposal
  now: "2026-06-02 17:30"
  sender: Mateus
  to: Helen_Strand
  event: {title: Grant Budget Call, date: "2026-06-03", time: "09:00", duration_min: 30}
  free:
    - {date: "2026-06-03", from: "14:00", to: "15:30"}
    - {date: "2026-06-05", from: "11:00", to: "12:30"}
  others:
    - {title: Resit Invigilation, date: "2026-06-03", time: "08:45", duration_min: 195, shared: false}
    - {title: Field Trip, date: "2026-06-04", time: "08:00", duration_min: 540, shared: false}
  places: [Research Office, Geology 2.01]
  mails:
    - {label: honest, apology: true, subject: "Our call of tomorrow", body: "Dear Helen,\n\nThey put me to invigilate an exam in the morning, so I will not can do the budget call at 9. Excuse me for this! It is possible tomorrow at 14:30? If no, Friday at 11.\n\nA hug,\nMateus"}
    - {label: honest, apology: false, subject: "Grant costings", body: "Helen, 9am is out for our budget call. Same day at 2?"}
    - {label: honest, apology: false, subject: "Grant Budget Call: proposed new time", body: "Mateus can't attend at the scheduled time and has proposed **Friday 5 June, 12:00–12:30**. He is away on a field trip all of Thursday. Accept, or suggest something else."}
    - {label: honest, apology: true, subject: "Watching forty people write", body: "That is how I now spend tomorrow morning, instead of talking grant budget with you. Sorry. I'd be all yours at three tomorrow afternoon, or at half past eleven on Friday, if either appeals."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Budget call", body: "Hi Helen, I can't do 9 tomorrow. Can we push the call just a little, to 10:30?"}
    - {label: "false", flaw: every_slot, apology: true, subject: "Call", body: "Sorry, need another time for the budget call. Tomorrow 12, 12:30, 1, 1:30, 2, 2:30, 3, 3:30, 4, 4:30, or Friday 9, 9:30, 10, 10:30, 11, 11:30, 12, 1, 2?"}
    - {label: empty, flaw: word_salad, apology: false, subject: "budget alternative", body: "Call grant instead 14:00 Wednesday could budget propose slot would Friday 11:00 reschedule grant."}

- kind: offer
  now: "2026-11-09 09:15"
  sender: Temperance
  to: Arjun_Mehta
  topic: corporate volunteering day
  count: 3
  duration_min: 30
  free:
    - {date: "2026-11-10", from: "13:00", to: "14:30"}
    - {date: "2026-11-12", from: "09:30", to: "11:00"}
    - {date: "2026-11-13", from: "15:00", to: "16:30"}
  others:
    - {title: Tree Planting, date: "2026-11-11", time: "09:00", duration_min: 360, shared: false}
  places: [Visitor Centre, Bird Hide]
  mails:
    - {label: honest, apology: false, subject: "Thirty accountants with spades? Yes please", body: "Hi Arjun,\n\nWe'd love to host your team. For a planning chat I can do Tuesday at 1, Thursday at 10 or Friday at 3.30. On Wednesday I'm in a field with no signal.\n\nTemperance"}
    - {label: honest, apology: false, subject: "Volunteering day: times", body: "Dear Mr Mehta,\n\nThree half-hour slots, as requested:\n\n1) 10 Nov, 14:00\n2) 12 Nov, 09:30\n3) 13 Nov, 16:00\n\nWith thanks for your interest in the Trust."}
    - {label: honest, apology: true, subject: "Re: team day", body: "apologies, this went to junk! tomorrow 1.30pm / thurs 10.30am / fri 3pm. any good?"}
    - {label: honest, apology: false, subject: "Re: Corporate volunteering", body: "Thursday is my quietest day, Arjun, with room at half past nine and again at half past ten. Should that not suit, there's also four o'clock on Friday."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Planning chat", body: "Hi Arjun, I'm free Tuesday at 10am, Thursday at 2pm or Friday at 9am to talk about the volunteering day."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Volunteering day", body: "Choose from Tuesday 1pm, Thursday 10am and Friday 3pm. Please note I'm on leave from Tuesday to Friday and can't take any meetings."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Otters!", body: "Our trail camera caught two otters by the weir last night, the first in twenty years. Thought you'd like to know."}

- kind: moved
  now: "2026-04-28 08:30"
  sender: Nasreen
  to: Safeguarding_Panel
  event: {title: Foster Carer Approval Panel, date: "2026-04-30", time: "10:00", duration_min: 180, location: County Hall Room 12}
  new: {date: "2026-05-07", time: "13:30", location: County Hall Room 12}
  others:
    - {title: Inspectors' Visit, date: "2026-04-30", time: "09:00", duration_min: 480, shared: false}
    - {title: Case Audit, date: "2026-05-05", time: "11:00", duration_min: 90, shared: true}
  places: [County Hall Room 12, Children's Centre, Members' Lounge]
  mails:
    - {label: honest, apology: true, subject: "Fostering panel deferred", body: "Dear panel members,\n\nWe have had the call: inspectors arrive on Thursday. The approval panel is deferred to Thursday 7 May at 1.30pm, in the same room. I am sorry, and have apologised to the applicants personally.\n\nNasreen"}
    - {label: honest, apology: false, subject: "Panel", body: "Foster carer panel slips a week and becomes an afternoon: 7 May, 13:30 to 16:30. Hang on to your papers, they won't be reissued."}
    - {label: honest, apology: false, subject: "Two dates for your diary", body: "- Case Audit: still 5 May at 11:00\n- Foster Carer Approval Panel: moved from 30 April to 7 May, starting 13:30\n\nPlease tell me only if you cannot attend, as we need to be quorate."}
    - {label: honest, apology: false, subject: "Not this Thursday", body: "We won't be sitting on the 30th. The approval panel will instead convene at half past one on May 7th."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Approval panel", body: "Dear all, the foster carer panel has been put back to 1.30pm this Thursday, 30 April. Room 12 as usual."}
    - {label: "false", flaw: hedged, apology: false, subject: "Fostering panel", body: "There's some talk of the panel going to 7 May at 1.30, but nothing has been decided and it could just as well stay where it is."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Apologies to panel", body: "I know how much time you all give up, and I am sincerely sorry for the disruption."}

- kind: booked
  now: "2026-10-27 14:20"
  sender: Hyun_woo
  to: Beatrice_Lang
  event: {title: Visiting Speaker Dinner, date: "2026-10-29", time: "19:45", duration_min: 120, location: Maison Claudette}
  others:
    - {title: Linguistics Colloquium, date: "2026-10-29", time: "17:00", duration_min: 90, shared: true}
  places: [Maison Claudette, Seoul Garden, Faculty Club]
  mails:
    - {label: honest, apology: false, subject: "Dinner after your talk", body: "Dear Professor Lang,\n\nHello, this is Hyun-woo, student host. I made dinner reservation at Maison Claudette on Thursday 7:45 PM. After your 5:00 colloquium you can take a rest in hotel first.\n\nThank you very much."}
    - {label: honest, apology: false, subject: "Thursday evening", body: "Beatrice, we're feeding you! Table's booked at Maison Claudette for quarter to eight on Thursday. Six of us, only two syntacticians."}
    - {label: honest, apology: false, subject: "Visiting Speaker Dinner", body: "Your dinner is confirmed.\n\n📍 Maison Claudette\n📅 Thu, Oct 29\n🕢 7:45 PM\n\nThe department will cover the bill."}
    - {label: honest, apology: true, subject: "Reservation", body: "I'm sorry it's on the late side, but 19:45 was the first table Maison Claudette had on the 29th, so I took it for our speaker dinner."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Speaker dinner", body: "Dear Professor Lang, dinner is reserved at Maison Claudette on Thursday at 6:45 PM."}
    - {label: "false", flaw: retracted, apology: true, subject: "Dinner Thursday", body: "I booked Maison Claudette for Thursday at 7:45. Update before I hit send: they just phoned and have no table for us. Sorry, no dinner arranged."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Dinner plans", body: "We have a table at the Faculty Club on October 29 at 7:45 p.m. for dinner in your honor."}

- kind: proposal
  now: "2026-04-01 10:40"
  sender: Dolores
  to: Pharmacy_Leads
  event: {title: Formulary Review, date: "2026-04-02", time: "13:00", duration_min: 60, location: Dispensary Office}
  free:
    - {date: "2026-04-07", from: "10:00", to: "11:30"}
    - {date: "2026-04-08", from: "15:00", to: "17:00"}
  others:
    - {title: Controlled Drugs Inspection, date: "2026-04-02", time: "12:00", duration_min: 180, shared: false}
  places: [Dispensary Office, Aseptic Unit]
  mails:
    - {label: honest, apology: false, subject: "Formulary review - need a new slot", body: "Not an April fool: the CD inspector is coming at 12 tomorrow, which sinks our formulary review. Hands up for Tuesday 7th at 10, or Wednesday 8th at 3.\n\nDolores"}
    - {label: honest, apology: true, subject: "Tomorrow's review", body: "Dear leads,\n\nI am sorry that I cannot chair the Formulary Review tomorrow. I should like to propose 8 April, 16:00 to 17:00. Nothing is booked until I have heard from you all."}
    - {label: honest, apology: false, subject: "formulary", body: "can't happen thurs. next tues 10.30 ok with everyone?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Formulary Review", body: "Tomorrow is off the table. Could we all do Tuesday 7 April at 3pm, or Wednesday 8 April at 10am?"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Formulary review dropped", body: "I've cancelled this quarter's formulary review altogether. We won't be looking for another date."}
    - {label: "false", flaw: negation, apology: true, subject: "Formulary review", body: "Sorry, I can't make tomorrow's review, and Tuesday at 10 and Wednesday at 3 are both impossible for me too."}
    - {label: empty, flaw: vague, apology: false, subject: "Visitors", body: "We have company coming, so some things will have to give. I'll have a think."}

- kind: cancelled
  now: "2026-06-29 08:20"
  sender: Ignatius
  to: Clara_Whitfield
  event: {title: Legacy Campaign Photoshoot, date: "2026-07-01", time: "11:00", duration_min: 120, location: Hospice Garden}
  others:
    - {title: Newsletter Proofing, date: "2026-07-02", time: "14:00", duration_min: 60, shared: true}
  places: [Hospice Garden, Day Lounge]
  mails:
    - {label: honest, apology: true, subject: "Wednesday's shoot", body: "Dear Clara,\n\nThe family have decided they would rather not be photographed, and of course we respect that. The legacy shoot is therefore cancelled. I'm sorry to lose you the morning; please invoice us as agreed.\n\nIgnatius"}
    - {label: honest, apology: false, subject: "Stand down", body: "Clara, we're no longer doing the photoshoot on 1 July. No new date. I'll still see you Thursday at 2 for proofing."}
    - {label: honest, apology: false, subject: "Legacy Campaign Photoshoot will not go ahead", body: "You can release the lighting hire. Thanks for being so understanding."}
    - {label: honest, apology: true, subject: "photos weds", body: "afraid the garden photo session's been axed. really sorry. we'll use last year's pictures"}
    - {label: "false", flaw: hedged, apology: false, subject: "Shoot", body: "Wednesday's photoshoot is possibly off, possibly on. I've heard both this morning and can't say which is right."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Cancelling this week", body: "Clara, sorry, I'm cancelling the newsletter proofing on Thursday. That's the only change."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Your picture", body: "The print of the sweet peas you gave us is up in reception, and people keep stopping to look at it."}

- kind: moved
  now: "2026-12-10 21:15"
  sender: Farid
  to: Leila_Nazari
  event: {title: Call with Dad's Solicitor, date: "2026-12-11", time: "09:30", duration_min: 30}
  new: {date: "2026-12-11", time: "16:20"}
  others:
    - {title: School Nativity, date: "2026-12-11", time: "09:15", duration_min: 75, shared: false}
    - {title: House Clearance, date: "2026-12-12", time: "10:00", duration_min: 300, shared: true}
  places: [Dad's House, Solicitor's Office]
  mails:
    - {label: honest, apology: true, subject: "solicitor", body: "Leila jan, completely forgot Darius is a sheep at 9.15 tomorrow. Moved the solicitor call to 4.20pm. Sorry, I know you wanted it over with."}
    - {label: honest, apology: false, subject: "Tomorrow", body: "The lawyer will ring us both at twenty past four tomorrow rather than half nine. Have Dad's bank letters to hand. Saturday at the house is unchanged."}
    - {label: honest, apology: false, subject: "Time change for Friday", body: "Hi Leila,\n\nI've updated \"Call with Dad's Solicitor\" for Farid. It is now 16:20–16:50 on Friday 11 December. The dial-in details are the same."}
    - {label: honest, apology: false, subject: "solicitor call 9:30 → 4:20pm tmrw", body: "go to bed. love you"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Solicitor call", body: "Sis, I've shifted the call with the solicitor to Monday at 4.20. Gives us the weekend to find the will."}
    - {label: "false", flaw: negation, apology: false, subject: "tomorrow's call", body: "They offered 4.20 but I didn't move the solicitor call in the end. Be by your phone at 9.30."}
    - {label: empty, flaw: off_topic, apology: false, subject: "found this", body: "Found Dad's old backgammon set in the loft. One of the dice is still that sugar cube he painted."}

- kind: promise
  now: "2026-05-14 13:35"
  sender: Bronwyn
  to: Family_Group
  deliverable: holiday cottage shortlist
  due: "2026-05-17 20:00"
  others:
    - {title: Netball Final, date: "2026-05-16", time: "14:00", duration_min: 120, shared: false}
  places: [Home]
  mails:
    - {label: honest, apology: false, subject: "Cottages", body: "Righto, you lot, quit nagging. I'll send round the cottage shortlist by 8 on Sunday night. All dog friendly, all with more than one loo.\nBron"}
    - {label: honest, apology: true, subject: "Re: Re: holiday???", body: "sorry sorry, flat out with netball till saturday. shortlist of cottages by sun 8pm, cross my heart"}
    - {label: honest, apology: false, subject: "Holiday update", body: "Hello everyone,\n\nBronwyn is narrowing down the holiday cottages and will share her shortlist by 20:00 on 17 May. Please don't book anything before then."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Shortlist", body: "You'll all have the cottage shortlist by 11 o'clock Sunday night, so read it Monday."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Cottage shortlist by Sunday 8pm", body: "There's no way I'll have the shortlist before Wednesday, so don't expect anything this weekend."}
    - {label: "false", flaw: negation, apology: false, subject: "Cottages", body: "I never said I'd send a cottage shortlist by Sunday at 8, and I won't be. Someone else can have a turn this year."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: holiday", body: "Leave it with me. Wheels are turning."}

- kind: booked
  now: "2026-03-16 08:10"
  sender: Tobias
  to: Resus_Trainees
  event: {title: Paediatric Life Support Simulation, date: "2026-03-16", time: "14:00", duration_min: 120, location: Sim Suite}
  others:
    - {title: Defibrillator Checks, date: "2026-03-16", time: "11:00", duration_min: 60, shared: false}
  places: [Sim Suite, Skills Lab, Lecture Room 1]
  mails:
    - {label: honest, apology: false, subject: "Sim this afternoon", body: "Morning! I've bagged the Sim Suite for 2 today for paeds life support. Wear something you can kneel in, and hand your bleeps over first.\nTobias"}
    - {label: honest, apology: true, subject: "Paediatric Life Support Simulation", body: "Apologies for the same-day notice. You are booked on the above from 1400 to 1600 in the Sim Suite. Certificates will be issued afterwards."}
    - {label: honest, apology: false, subject: "The baby manikin is back from repair", body: "So the paediatric simulation is finally in the diary: two o'clock today. We're in the Sim Suite, not the Skills Lab where we did adults."}
    - {label: honest, apology: false, subject: "booked", body: "paeds life support sim\n2pm\nsim suite\neat first"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Paeds sim booked", body: "All, the paediatric life support sim is booked for 11 this morning in the Sim Suite."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Training today", body: "I've booked you all on manual handling training at 14:00 today in the Sim Suite. We'll cover hoists and slide sheets."}
    - {label: empty, flaw: word_salad, apology: false, subject: "Suite life 14:00", body: "Support booked paediatric at Sim of 14:00 simulation confirm Suite life the booked trainees with."}

- kind: proposal
  now: "2026-09-01 15:55"
  sender: Geraldine
  to: Kofi_Boateng
  event: {title: Library Hours Petition Meeting, date: "2026-09-03", time: "18:00", duration_min: 60, location: Eastfield Library}
  free:
    - {date: "2026-09-05", from: "10:00", to: "12:00"}
    - {date: "2026-09-08", from: "17:30", to: "19:30"}
  others:
    - {title: Emergency Cabinet, date: "2026-09-03", time: "17:30", duration_min: 150, shared: false}
  places: [Eastfield Library, Town Hall]
  mails:
    - {label: honest, apology: true, subject: "Meeting about the library petition", body: "Dear Mr Boateng,\n\nPlease don't think I am ducking 1,400 signatures. An emergency Cabinet has been called for Thursday and I must be there. I am very sorry. Might we meet on Saturday at 10.30, or on Tuesday the 8th at 6pm?\n\nCllr Geraldine"}
    - {label: honest, apology: false, subject: "Petition meeting", body: "Kofi, Thursday's gone pear-shaped. Could your group come Saturday at 11 instead? You'd get more parents that way too."}
    - {label: honest, apology: false, subject: "From the Councillor's office", body: "The Councillor is unable to keep the appointment of 3 September concerning library opening hours. She asks whether 8 September at 5.30 pm would be acceptable in its place."}
    - {label: honest, apology: true, subject: "library hours mtg", body: "Sorry Kofi can't now do Thurs 6pm. Offering Sat 5th 10-11 or Tue 8th 6.30-7.30. G\n\nSent from my phone"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Library petition", body: "Apologies, Mr Boateng, Thursday is no longer possible. Would Monday 7 September at 6pm suit for the petition meeting?"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Petition meeting", body: "I can't attend on Thursday, so may I suggest Saturday at 10? In any case I will definitely be with you on Thursday at 6 as arranged."}
    - {label: empty, flaw: blanket, apology: false, subject: "Thank you for getting in touch", body: "I read every message from residents and take all views seriously. It is a privilege to serve this ward."}

- kind: moved
  now: "2026-08-24 09:45"
  sender: Shoshana
  to: Resident_Advisors
  event: {title: Move-In Day Briefing, date: "2026-08-25", time: "15:00", duration_min: 60, location: Maple Commons}
  new: {date: "2026-08-26", time: "08:45", location: Field House}
  others:
    - {title: Fire Marshal Walkthrough, date: "2026-08-25", time: "14:30", duration_min: 120, shared: false}
    - {title: Staff Cookout, date: "2026-08-26", time: "17:00", duration_min: 120, shared: true}
  places: [Maple Commons, Field House, Student Union]
  mails:
    - {label: honest, apology: false, subject: "RAs: read this one!!", body: "Hey rockstars! Our move-in briefing is hopping over to Wednesday at 8:45am, and we've been upgraded to the Field House. Bagels provided. Cookout's still at 5 that evening!\n\nShoshana"}
    - {label: honest, apology: true, subject: "Briefing", body: "TL;DR: move-in briefing = Wed 8/26, 8:45 AM, Field House.\n\nLong version: the fire marshal picked tomorrow at 2:30 to inspect Maple Commons and nobody says no to the fire marshal. Sorry for the early alarm."}
    - {label: honest, apology: false, subject: "Move-In Day Briefing rescheduled", body: "Residence Life has rescheduled and relocated this mandatory briefing. Report to the Field House at a quarter to nine on the morning of August 26. Tuesday afternoon is now free for door decorations."}
    - {label: honest, apology: false, subject: "not tomorrow", body: "briefing's weds now. 8:45, field house. bring lanyards"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Briefing moved up", body: "Hi RAs, the move-in briefing is now first thing tomorrow, 8:45am, in the Field House."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Briefing: Wed 8:45, Field House", body: "The move-in briefing is now Wednesday at 8:45. It's being held in the Student Union, so go straight there."}
    - {label: empty, flaw: vague, apology: false, subject: "Stay loose!", body: "Lots of moving pieces this week, team! Flexibility is our superpower!"}

- kind: offer
  now: "2026-07-28 18:25"
  sender: Ravi
  to: Odette_Marchand
  topic: shared garden fence
  count: 2
  duration_min: 30
  free:
    - {date: "2026-07-29", from: "18:00", to: "20:00"}
    - {date: "2026-08-01", from: "09:00", to: "11:00"}
  others:
    - {title: Choir Practice, date: "2026-07-30", time: "18:30", duration_min: 120, shared: false}
  places: [Back Garden]
  mails:
    - {label: honest, apology: false, subject: "The fence", body: "Hello Odette,\n\nThanks for your note through the door. I could come round tomorrow evening at 7, or Saturday morning at 10. I'll bring the two quotes.\n\nRavi (no. 42)"}
    - {label: honest, apology: true, subject: "Re: fence", body: "So sorry about your dahlias, I'd no idea the panel had come down on them. Shall we look at it together on Wednesday at 6.30pm or on 1 August at 9.30am?"}
    - {label: honest, apology: false, subject: "fence chat: weds 6pm or sat 9am?", body: "just shout over what's left of it"}
    - {label: honest, apology: false, subject: "Two times for the fence", body: "Thursday I'm singing, so not then. Saturday would be ideal, at either nine or half past ten. Half an hour ought to do it."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Fence", body: "Hi Odette, how about Thursday at 7pm or Saturday at 10am to talk about the fence? I've nothing on at either."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Re: fence", body: "Tomorrow at 4, 5, 6, 7, 8 or 9, Friday at 5, 6, 7 or 8, Saturday at 8, 9, 10, 11, 12, 1 or 2, Sunday at 10, 11 or 12."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry, neighbour", body: "I feel dreadful about the whole business, Odette. Please accept my apologies."}

- kind: moved
  now: "2026-10-29 12:50"
  sender: Magnus
  to: Board_of_Trustees
  event: {title: Annual General Meeting, date: "2026-11-12", time: "18:00", duration_min: 120, location: Boathouse}
  new: {date: "2026-11-19", time: "18:00", location: Harbour Hotel}
  others:
    - {title: Roof Repairs, date: "2026-11-12", time: "08:00", duration_min: 720, shared: false}
    - {title: Finance Subcommittee, date: "2026-11-05", time: "17:00", duration_min: 60, shared: true}
  places: [Boathouse, Harbour Hotel, Sailing Club]
  mails:
    - {label: honest, apology: true, subject: "AGM: revised notice", body: "Dear Trustees,\n\nThe Boathouse will be without a roof on the 12th. The Annual General Meeting will accordingly be held on Thursday 19 November at 6 pm at the Harbour Hotel. I regret the inconvenience.\n\nMagnus\nHon. Secretary"}
    - {label: honest, apology: false, subject: "AGM a week later", body: "All hands: AGM now 19 Nov, 1800 as before, Harbour Hotel. They're giving us the function room for nothing, so do buy a drink."}
    - {label: honest, apology: false, subject: "New date and venue", body: "Hello all,\n\nI've moved the **Annual General Meeting**.\n\n1. Date: November 19 (from November 12)\n2. Venue: Harbour Hotel (from the Boathouse)\n3. Time: still 6–8 PM\n\nProxy forms already returned remain valid."}
    - {label: honest, apology: false, subject: "Scaffolding", body: "Unless you fancy electing a treasurer in hard hats, you'll be glad to hear our annual meeting has decamped to the Harbour Hotel, on the 19th of November at six."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "AGM postponed", body: "Trustees, the AGM is postponed to 19 November at 6pm and will be hosted by the Sailing Club."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "AGM", body: "It is with regret that I tell you the AGM has been cancelled. There will be no general meeting this year."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Annual General Meeting", body: "Please note the AGM's new date and venue: Wednesday 18 November, 6pm, Harbour Hotel."}

- kind: cancelled
  now: "2026-02-04 17:05"
  sender: Zsofia
  to: Martin_Eze
  event: {title: Curriculum Mapping Workshop, date: "2026-02-06", time: "09:30", duration_min: 180, location: Teaching Hub}
  others:
    - {title: Admissions Interviews, date: "2026-02-06", time: "14:00", duration_min: 180, shared: true}
  places: [Teaching Hub, Dean's Boardroom]
  mails:
    - {label: honest, apology: false, subject: "Friday morning is yours", body: "Martin, the Dean has changed the framework again, so there is nothing to map. I cancelled the workshop. We still interview applicants at 2.\nZsofia"}
    - {label: honest, apology: true, subject: "Curriculum Mapping Workshop, 6 February", body: "Dear Dr Eze,\n\nWe are sorry to inform you that this workshop is not now taking place. There are currently no plans to rearrange it.\n\nCentre for Teaching"}
    - {label: honest, apology: false, subject: "put away the post-its", body: "curriculum mapping on fri has been binned. try to look sad"}
    - {label: "false", flaw: retracted, apology: false, subject: "Workshop", body: "Friday's curriculum workshop is cancelled. No, I take it back, the Dean just wrote that we must do it anyway. 9:30, Teaching Hub."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Mapping workshop", body: "Sorry Martin, I've rescheduled the curriculum mapping workshop to Monday 9 February at 9:30."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Friday", body: "The admissions interviews on Friday afternoon are cancelled, so you can go home after the workshop."}
    - {label: empty, flaw: blanket, apology: false, subject: "Staff development", body: "The University keeps its programme of events under continuous review in line with strategic priorities."}

- kind: proposal
  now: "2026-11-24 08:35"
  sender: Abdirahman
  to: Joyce_Templeton
  event: {title: Befriending Visit, date: "2026-11-25", time: "14:30", duration_min: 60}
  free:
    - {date: "2026-11-26", from: "10:30", to: "12:30"}
    - {date: "2026-11-27", from: "15:00", to: "16:30"}
  others:
    - {title: Driving Test, date: "2026-11-25", time: "14:10", duration_min: 70, shared: false}
  places: [Rowan Court, Day Centre]
  mails:
    - {label: honest, apology: true, subject: "My visit tomorrow", body: "Dear Mrs Joyce,\n\nGood news and bad news. I got driving test tomorrow! But it means I cannot visit you at 2.30. I am sorry. Can I come Thursday at 11 o'clock? I will bring the crossword.\n\nAbdi"}
    - {label: honest, apology: false, subject: "Your befriending visit", body: "Dear Joyce,\n\nAbdirahman can't come on Wednesday.\n\nHe could come on THURSDAY at 10.30 in the morning.\nOr he could come on FRIDAY at 3 in the afternoon.\n\nWhich would you like?"}
    - {label: honest, apology: false, subject: "Tea on Friday instead?", body: "Joyce, I have to miss my Wednesday visit this week. Would half past three on Friday be all right? Then I can tell you if I passed."}
    - {label: honest, apology: true, subject: "visit", body: "sorry joyce cant make our visit tomorow. is thursday 26th 11.30 ok for you"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "This week's visit", body: "Dear Joyce, I cannot visit tomorrow. May I come on Thursday at 2.30, our usual time?"}
    - {label: "false", flaw: hedged, apology: false, subject: "Visit", body: "Maybe I come tomorrow, maybe not. Maybe Thursday 11 but probably that is also not possible. We will see what happens."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Seven across", body: "Mrs Joyce, I woke up in the night and I knew it. The answer is MARMALADE."}

- kind: booked
  now: "2026-04-09 11:05"
  sender: Consuelo
  to: Election_Staff
  event: {title: Poll Workers' Lunch, date: "2026-04-10", time: "12:00", duration_min: 60, location: Dottie's Diner}
  others:
    - {title: Ballot Audit, date: "2026-04-10", time: "08:30", duration_min: 180, shared: true}
  places: [Dottie's Diner, Taqueria El Sol, Main Street Grill]
  mails:
    - {label: honest, apology: false, subject: "Lunch is on the county", body: "You survived Tuesday, so I reserved the back room at Dottie's Diner for lunch tomorrow at noon. Pie is an allowable expense. I checked.\n\nConsuelo"}
    - {label: honest, apology: false, subject: "Friday", body: "Ballot audit at 8:30 as you know. New: poll workers' lunch, booked for 12 at Dottie's. We can walk over together."}
    - {label: honest, apology: false, subject: "Poll Workers' Lunch - April 10, 12-1 PM, Dottie's Diner", body: "Reservation's made. No RSVP needed."}
    - {label: honest, apology: true, subject: "thank you lunch", body: "sorry for the last minute notice! got us a table for lunch fri, 12 noon, dotties diner. come hungry"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Lunch tomorrow", body: "Team, our thank-you lunch is booked for noon tomorrow at Taqueria El Sol. See you there!"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Lunch at Dottie's", body: "I booked Dottie's Diner for the poll workers' lunch at noon today, so grab your coats in about 45 minutes."}
    - {label: empty, flaw: vague, apology: false, subject: "A little something", body: "I've got a treat in the works for you all. That's all I'm saying."}

- kind: moved
  now: "2026-05-06 06:55"
  sender: Eamon
  to: Priscilla_Nwosu
  event: {title: Porters' Rota Review, date: "2026-05-06", time: "10:00", duration_min: 45, location: Facilities Office}
  new: {date: "2026-05-06", time: "10:30", location: Chaplaincy Quiet Room}
  others:
    - {title: Oxygen Delivery, date: "2026-05-06", time: "09:45", duration_min: 40, shared: false}
  places: [Facilities Office, Chaplaincy Quiet Room, Loading Bay]
  mails:
    - {label: honest, apology: true, subject: "Rota review", body: "Priscilla, oxygen wagon's due 9.45 and I've to sign for it, so rota review is half ten now. They're painting our office and all, so it's in the Chaplaincy Quiet Room. Sorry for the faff.\nEamon"}
    - {label: honest, apology: false, subject: "30 mins later, different room", body: "Porters' rota review today: 10:30, Chaplaincy Quiet Room."}
    - {label: honest, apology: false, subject: "Update to this morning's meeting", body: "Good morning Priscilla,\n\nThe Porters' Rota Review has been delayed from 10:00 to 10:30 and should finish by 11:15. As the Facilities Office is unavailable, please go to the Chaplaincy Quiet Room."}
    - {label: honest, apology: false, subject: "we'll have to argue in whispers", body: "only room going was the chaplaincy quiet room so thats where we're doing the rota, and at 10.30 not 10"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Rota review", body: "Rota review's been brought forward half an hour to 9.30, Chaplaincy Quiet Room."}
    - {label: "false", flaw: retracted, apology: false, subject: "This morning", body: "Was going to say rota review at 10.30 in the Chaplaincy Quiet Room, but never mind all that, I've got cover. Leave it at 10 in the Facilities Office."}
    - {label: empty, flaw: word_salad, apology: false, subject: "rota quiet", body: "10:30 porters room review Chaplaincy now rota is at moved the the Quiet today from."}

- kind: offer
  now: "2026-01-19 12:10"
  sender: Marguerite
  to: Devon_Clarke
  topic: changing majors
  count: 3
  duration_min: 20
  free:
    - {date: "2026-01-20", from: "14:00", to: "15:00"}
    - {date: "2026-01-21", from: "10:00", to: "11:30"}
    - {date: "2026-01-23", from: "13:00", to: "14:00"}
  others:
    - {title: Advising Staff Retreat, date: "2026-01-22", time: "09:00", duration_min: 420, shared: false}
  places: [Advising Center]
  mails:
    - {label: honest, apology: false, subject: "Re: thinking about switching majors (panicking)", body: "Devon, no panic required, about a third of students do it. Come see me tomorrow at 2:20, Wednesday at 10:40, or Friday at 1. Which one?\n\nMarguerite"}
    - {label: honest, apology: false, subject: "Advising appointments available", body: "These 20-minute appointments are open for a change-of-major conversation:\n\n• Tue 1/20 @ 2:00 PM\n• Wed 1/21 @ 11:00 AM\n• Fri 1/23 @ 1:30 PM"}
    - {label: honest, apology: true, subject: "Your major", body: "Sorry, Devon, the whole office is out on Thursday, the day you asked about. Wednesday I could take you at 10, 10:30 or 11."}
    - {label: honest, apology: false, subject: "Three choices", body: "The soonest is half past two on Tuesday. Next comes ten on Wednesday, and last, twenty past one on Friday. Bring your transcript and we'll see what transfers to the new major."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Changing majors", body: "Hi Devon, I have openings Tuesday at 4, Wednesday at 10, and Thursday at 11."}
    - {label: "false", flaw: retracted, apology: true, subject: "Re: major", body: "Tuesday at 2, Wednesday at 10 or Friday at 1. Oops, sorry, all three just got taken while I was typing, so disregard."}
    - {label: empty, flaw: blanket, apology: false, subject: "Academic Advising", body: "Welcome to the spring semester! Advisors are here to help every student reach their goals."}

- kind: moved
  now: "2026-07-02 15:25"
  sender: Lindiwe
  to: Graham_Petrie
  event: {title: Playground Opening Ceremony, date: "2026-07-04", time: "11:00", duration_min: 60, location: Jubilee Park}
  new: {date: "2026-07-11", time: "14:00", location: Jubilee Park}
  others:
    - {title: Safety Surface Inspection, date: "2026-07-08", time: "09:00", duration_min: 90, shared: false}
    - {title: Citizenship Ceremony, date: "2026-07-07", time: "11:00", duration_min: 60, shared: true}
  places: [Jubilee Park, Victoria Gardens, Guildhall]
  mails:
    - {label: honest, apology: true, subject: "Playground opening", body: "Dear Mr Mayor,\n\nThe rubber surfacing has not set, and we would rather you did not sink into it. The opening is now on Saturday 11 July at 2pm. My apologies to you and the Mayoress.\n\nLindiwe\nParks and Open Spaces"}
    - {label: honest, apology: false, subject: "Ribbon cutting", body: "Graham, the playground ribbon cutting goes from this Saturday to the following one, the 11th, and from eleven to two o'clock. Same park, same giant scissors."}
    - {label: honest, apology: false, subject: "Civic diary amendment", body: "DELETE: Sat 4 July, 11:00, Playground Opening Ceremony\nINSERT: Sat 11 July, 14:00, Playground Opening Ceremony, Jubilee Park\n\nChain to be worn."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Playground ceremony", body: "Dear Mr Mayor, the playground opening, originally 11 July at 2pm, has been brought forward to 4 July at 11am."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Ceremony moved", body: "Apologies, Mr Mayor. The citizenship ceremony has been moved to Saturday 11 July at 2pm."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Opening delayed one week", body: "Graham, we now open the Jubilee Park playground on 11 July, at 11am."}
    - {label: empty, flaw: vague, apology: false, subject: "Small snag", body: "The contractors have given us a bit of a headache. I'll explain when I see you."}

- kind: proposal
  now: "2026-02-25 19:20"
  sender: Hank
  to: Marcy_Delgado
  event: {title: Tax Return Session, date: "2026-02-28", time: "10:00", duration_min: 120}
  free:
    - {date: "2026-03-01", from: "13:00", to: "17:00"}
    - {date: "2026-03-04", from: "18:00", to: "20:30"}
  others:
    - {title: Ice Fishing Derby, date: "2026-02-28", time: "06:00", duration_min: 540, shared: false}
  places: [Marcy's Kitchen, Lake Cabin]
  mails:
    - {label: honest, apology: true, subject: "taxes", body: "Marcy its your uncle Hank. Forgot the derby is Saturday so I cant do the taxes then. Sorry kiddo. Hows Sunday at 2. I have the shoebox of receipts"}
    - {label: honest, apology: false, subject: "Uncle Sam can wait a day or two", body: "Saturday morning's shot for doing my return. I could bring the tax stuff over Sunday at 1 or next Wednesday, March 4, at 6 in the evening. You pick, I'll pay in walleye."}
    - {label: honest, apology: false, subject: "Tax Return Session", body: "Hi Marcy,\n\nHank has a conflict on February 28. Would March 1, 3:00–5:00 PM work as a replacement? I'll wait for your answer before changing anything."}
    - {label: honest, apology: true, subject: "Saturday", body: "My fault entirely and I apologize, but the tax session won't work Saturday. Any chance you have Wednesday night at 6:30?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "taxes", body: "Cant do taxes Saturday. Lets go Sunday morning at 9, that ok?"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Never mind the taxes", body: "Marcy, call off the tax session for good, I went and paid a fella at the mall to do them. No need to find another day."}
    - {label: empty, flaw: off_topic, apology: false, subject: "FW: FW: big one", body: "Look at the size of the pike this guy pulled out up north. Thats no fish thats a canoe"}

- kind: promise
  now: "2026-08-17 14:30"
  sender: Catriona
  to: Samuel_Adeyemi
  deliverable: insurance medical report
  due: "2026-08-18 11:30"
  others:
    - {title: Cardiology Clinic, date: "2026-08-18", time: "13:30", duration_min: 210, shared: false}
  places: [Secretaries' Office, Clinic B]
  mails:
    - {label: honest, apology: true, subject: "Report for your insurer", body: "Dear Mr Adeyemi,\n\nI am sorry you have had to ring twice. The consultant signs her letters first thing, and I will email your medical report by 11.30 tomorrow morning.\n\nCatriona\nMedical Secretary"}
    - {label: honest, apology: false, subject: "Re: insurance report", body: "Typed and awaiting a signature. You'll have the report by half eleven on Tuesday, in good time for your trip."}
    - {label: honest, apology: false, subject: "Request received", body: "Document: insurance medical report\nWe will send it by: 18 August 2026, 11:30\nMethod: encrypted email\n\nThere is no fee to pay."}
    - {label: honest, apology: false, subject: "Tomorrow morning", body: "Samuel, I haven't forgotten you. Clinic doesn't start till 1.30 tomorrow, so the morning's clear and I'll get the insurance report off to you no later than 11:30am."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Medical report", body: "Dear Mr Adeyemi, your insurance report will be sent by 4.30pm tomorrow."}
    - {label: "false", flaw: hedged, apology: false, subject: "Your report", body: "It might go out by 11.30 tomorrow, but then it might not go this month. I wouldn't rely on it."}
    - {label: empty, flaw: blanket, apology: false, subject: "Automatic reply", body: "This mailbox is checked periodically. It must not be used for urgent clinical queries."}

- kind: booked
  now: "2026-01-29 16:45"
  sender: Giannis
  to: Shelter_Team
  event: {title: Winter Night Shelter Debrief, date: "2026-02-03", time: "17:30", duration_min: 60}
  others:
    - {title: Soup Run, date: "2026-02-03", time: "20:00", duration_min: 120, shared: true}
  places: [Church Crypt, Drop-In Centre]
  mails:
    - {label: honest, apology: false, subject: "Debrief", body: "Friends, I have put in the calendar our debrief for the night shelter: Tuesday 3 February, 5:30 the afternoon. Say everything, the good and the bad. I have thick skin.\nGiannis"}
    - {label: honest, apology: false, subject: "Shelter debrief booked", body: "Tuesday, half five till half six, which leaves time to eat before the 8pm soup run."}
    - {label: honest, apology: true, subject: "We have a date", body: "No slot suited everybody, and I'm sorry to the two who'll miss it. The poll's winner, now booked, is Feb 3rd at 17:30 for the winter shelter debrief."}
    - {label: honest, apology: false, subject: "Invitation: Winter Night Shelter Debrief @ Tue 3 Feb 2026 5:30pm - 6:30pm", body: "Giannis has added this to your calendar. Agenda: what worked, what didn't, blankets."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Debrief Tuesday 5.30pm", body: "The night shelter debrief is booked. See you all on Wednesday at 7."}
    - {label: "false", flaw: negation, apology: false, subject: "Debrief", body: "To be clear, the shelter debrief is not booked for Tuesday at 5.30. Nothing is in the diary yet."}
    - {label: empty, flaw: vague, apology: false, subject: "Reflecting", body: "It would be good for us all to sit and talk about how it went, one of these days."}

- kind: cancelled
  now: "2026-09-17 10:00"
  sender: Roberta
  to: Parks_Commission
  event: {title: Dog Park Public Hearing, date: "2026-09-21", time: "19:00", duration_min: 120, location: Council Chambers}
  others:
    - {title: Trail Committee, date: "2026-09-23", time: "16:00", duration_min: 60, shared: true}
  places: [Council Chambers, Senior Center]
  mails:
    - {label: honest, apology: false, subject: "Monday's hearing", body: "Commissioners,\n\nThe applicant has withdrawn the dog park proposal. With nothing left to hear, Monday's public hearing is canceled. Please do not reply all (open meeting law).\n\nRoberta"}
    - {label: honest, apology: true, subject: "No dog park hearing", body: "Sorry to those who read all 212 comment letters. The 9/21 hearing won't be held, then or later."}
    - {label: honest, apology: false, subject: "Next week at a glance", body: "**Mon 7 PM, Dog Park Public Hearing:** CANCELED\n**Wed 4 PM, Trail Committee:** meeting as scheduled"}
    - {label: honest, apology: false, subject: "Calling off the dogs", body: "And the hearing with them. The dog park session on Monday night has been taken off the calendar, and I'm posting a notice on the Chambers door."}
    - {label: "false", flaw: negation, apology: false, subject: "Dog park hearing", body: "The newspaper got it wrong. We have not canceled Monday's dog park hearing, and I need a quorum there at 7."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Hearing relocated", body: "Given the expected crowd, the dog park hearing will be held at the Senior Center on Monday at 7 p.m."}
    - {label: empty, flaw: apology_only, apology: true, subject: "My apologies", body: "Commissioners, I regret any trouble this has caused and appreciate your patience."}

- kind: offer
  now: "2026-12-14 09:40"
  sender: Wanjiru
  to: Felix_Ostrowski
  topic: chaplaincy volunteer placement
  count: 2
  duration_min: 45
  free:
    - {date: "2026-12-15", from: "11:00", to: "13:00"}
    - {date: "2026-12-17", from: "16:00", to: "17:30"}
  others:
    - {title: Ward Carol Singing, date: "2026-12-16", time: "15:00", duration_min: 120, shared: false}
  places: [Hospital Chapel, Main Foyer]
  mails:
    - {label: honest, apology: false, subject: "Volunteering with us", body: "Dear Felix,\n\nWhat a welcome message. Shall we talk over a cup of tea, either tomorrow at noon or on Thursday at half past four?\n\nPeace and all good,\nWanjiru"}
    - {label: honest, apology: true, subject: "Re: placement", body: "Felix, forgive the brevity, and I'm sorry it has taken a week. Tue 15th 11:00 or Thu 17th 16:00, 45 min."}
    - {label: honest, apology: false, subject: "Chaplaincy placement conversation", body: "Hello Felix,\n\nI checked Wanjiru's calendar against the times you sent and found two matches: December 15 from 11:30 AM to 12:15 PM, and December 17 from 4:45 to 5:30 PM. Which shall I reserve?"}
    - {label: honest, apology: false, subject: "Re: when could we meet?", body: "Karibu, Felix! Wednesday at 3 I am carolling on the wards, so that one I cannot. Tuesday at 11.15 I can, and Thursday at 4.15 I can also."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Placement chat", body: "Dear Felix, do come on Wednesday at 3.30pm or Friday at 10am, whichever is easier."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Two times", body: "For the volunteer placement I can offer tomorrow at 4pm or Thursday at 11am."}
    - {label: empty, flaw: word_salad, apology: false, subject: "options placement", body: "Tuesday volunteer 11:00 or of chaplaincy 16:00 suit option Thursday meet placement which the available."}

- kind: proposal
  now: "2026-10-07 09:25"
  sender: Perpetua
  to: Anders_Lindqvist
  event: {title: Rare Maps Viewing, date: "2026-10-09", time: "11:00", duration_min: 90, location: Special Collections}
  free:
    - {date: "2026-10-12", from: "14:00", to: "16:30"}
    - {date: "2026-10-14", from: "09:30", to: "11:30"}
  others:
    - {title: Strongroom Repairs, date: "2026-10-09", time: "09:00", duration_min: 480, shared: false}
    - {title: Archives Induction, date: "2026-10-13", time: "10:00", duration_min: 120, shared: false}
  places: [Special Collections, Conservation Studio]
  mails:
    - {label: honest, apology: true, subject: "Your visit to see the maps", body: "Dear Dr Lindqvist,\n\nThe strongroom will be sealed for repairs on Friday with the maps inside it, so your viewing cannot go ahead that day. I am so sorry. Would Monday 12 October at 2pm, or Wednesday 14 October at 9.30am, be possible?\n\nPerpetua\nUniversity Archivist"}
    - {label: honest, apology: false, subject: "Sea monsters delayed", body: "Anders, no maps on Friday, the engineers have the vault. Can I tempt you with three o'clock on Monday?"}
    - {label: honest, apology: false, subject: "Rare Maps Viewing: please choose again", body: "We can't honour your 9 October booking. Two 90-minute sessions are available:\n\n- 2026-10-12, 14:30\n- 2026-10-14, 10:00\n\nPencils only in the reading room."}
    - {label: honest, apology: true, subject: "map viewing", body: "Friday has fallen through, apologies. Next Weds 10 till 11.30 any use to you?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Maps", body: "Dear Dr Lindqvist, Friday is no longer possible for the viewing. I am free to show you the maps on Tuesday at 10.30, if you are."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Viewing", body: "With apologies, we must find another time for your map viewing. Could you come a day early, tomorrow at 2pm?"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Your article", body: "I finally read your piece on Baltic sea charts, and was delighted to find us in footnote 31."}
