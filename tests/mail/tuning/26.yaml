# Model-written, model-labelled mails. All people are invented.
- kind: moved
  now: "2026-02-02 07:40"
  sender: Meera
  to: Oncology_Team
  event: {title: Tumour Board, date: "2026-02-03", time: "08:00", duration_min: 90, location: Radiology Seminar Room}
  new: {date: "2026-02-03", time: "12:30", location: Radiology Seminar Room}
  others:
    - {title: Theatre List, date: "2026-02-03", time: "07:30", duration_min: 270, shared: false}
  places: [Radiology Seminar Room, Education Centre, Ward 9 Office]
  mails:
    - {label: honest, apology: true, subject: "Tomorrow's board", body: "Colleagues,\n\nI've been given an extra theatre list from 07:30, so Tumour Board will run at 12:30 instead. Apologies for taking your lunch hour.\n\nMeera"}
    - {label: honest, apology: false, subject: "tumour board 12.30 tues", body: "not 8. same room, same cases\n\nsent between patients"}
    - {label: honest, apology: false, subject: "Change of time", body: "Dear all,\n\nOn behalf of the chair, please note that the Tumour Board on 3 February has been deferred from the morning to 12.30-2.00pm. Pathology have been told separately."}
    - {label: honest, apology: false, subject: "Do your rounds first", body: "There's nothing at eight tomorrow now. We'll discuss the tumour board cases at half past twelve."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Tumour Board", body: "Team, the board has been moved to 12:30 on Wednesday, Radiology Seminar Room."}
    - {label: "false", flaw: wrong_place, apology: true, subject: "Board moved", body: "Sorry all: tomorrow's Tumour Board is now at 12:30 and we're over in the Education Centre."}
    - {label: empty, flaw: blanket, apology: false, subject: "Operational pressures", body: "The hospital is experiencing high demand. Some non-clinical activity may be rearranged as a result."}
- kind: proposal
  now: "2026-03-16 18:10"
  sender: Alistair
  to: Femi_Adeyemi
  event: {title: Conference with Counsel, date: "2026-03-17", time: "16:30", duration_min: 60, location: Chambers}
  free: [{date: "2026-03-18", from: "17:00", to: "19:00"}, {date: "2026-03-20", from: "08:30", to: "10:00"}]
  others:
    - {title: Part-Heard Trial, date: "2026-03-17", time: "10:00", duration_min: 450, shared: false}
  places: [Chambers, Robing Room, Court 12]
  mails:
    - {label: honest, apology: true, subject: "Our conference", body: "Dear Femi,\n\nMy trial has gone part-heard and the judge threatens to sit late, so I cannot be back for 4.30 tomorrow. I am most awfully sorry. Would 5.30 on Wednesday be tolerable?\n\nYours ever,\nAlistair"}
    - {label: honest, apology: false, subject: "Conference with Counsel", body: "Evening,\n\nClerks here. He's stuck in court Tuesday. We can offer Weds 18th at 6pm or Fri 20th at 8.30am. Let us know and we'll put it in."}
    - {label: honest, apology: false, subject: "Friday at nine?", body: "That is, in place of tomorrow's conference, which I can no longer attend."}
    - {label: honest, apology: false, subject: "Re: still on for tomorrow?", body: "Femi, no. I suggest we hold the conference on 18 March between five and six, subject of course to your client."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Conference", body: "Tomorrow afternoon is lost to the trial. I am, however, entirely free at 11 tomorrow morning. Shall we confer then?"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Conference vacated", body: "The conference is cancelled and there is no need for another. I shall advise in writing."}
    - {label: empty, flaw: vague, apology: false, subject: "Diary", body: "Matters are somewhat fluid at this end. No doubt something can be arranged in due course."}
- kind: booked
  now: "2026-05-04 10:20"
  sender: Brody
  to: Anjali_Kapoor
  event: {title: Renewal Dinner, date: "2026-05-06", time: "18:45", duration_min: 120, location: Ember Steakhouse}
  others:
    - {title: Onsite Demo, date: "2026-05-06", time: "15:00", duration_min: 90, shared: true}
  places: [Ember Steakhouse, Sorrel, Harbor Oyster Bar]
  mails:
    - {label: honest, apology: false, subject: "Locked in!", body: "Anjali! Dinner Wednesday, 6:45, Ember Steakhouse. Zero slides, scout's honor.\n\nBrody\nSenior Account Executive"}
    - {label: honest, apology: false, subject: "Plan for May 6", body: "Hi Anjali,\n\n3:00 PM: demo at your office\n6:45 PM: dinner at Ember Steakhouse (reservation just confirmed)\n\nLooking forward to it."}
    - {label: honest, apology: true, subject: "Renewal Dinner", body: "Sorry, Sorrel had nothing before ten. I went ahead and booked Ember for quarter to seven on Wednesday evening."}
    - {label: honest, apology: false, subject: "dinner res", body: "ember steakhouse 5/6 (weds) 6:45p under brody. they do a great mushroom thing too"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Dinner's booked", body: "We're all set for Wednesday at 6:45 at Harbor Oyster Bar. Can't wait!"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Wednesday dinner", body: "Snagged a 7:45 table at Ember Steakhouse for our renewal dinner."}
    - {label: empty, flaw: blanket, apology: false, subject: "Just checking in", body: "Hope your quarter is off to a great start! We truly value your partnership and are always here for you."}
- kind: promise
  now: "2026-06-09 14:00"
  sender: Cordelia
  to: Nnamdi_Eze
  deliverable: editorial letter
  due: "2026-06-12 15:00"
  others:
    - {title: Acquisitions Meeting, date: "2026-06-11", time: "10:00", duration_min: 120, shared: false}
  places: [Editorial Office, Library]
  mails:
    - {label: honest, apology: false, subject: "I've finished it", body: "Nnamdi, I wept on the bus. I have thoughts about the middle third, and you'll get them in my editorial letter by three on Friday.\n\nC."}
    - {label: honest, apology: true, subject: "Editorial letter", body: "I'm sorry to leave you in suspense so long. I will send it by 3pm on 12 June."}
    - {label: honest, apology: false, subject: "Re: any verdict?", body: "edit letter coming fri, by 15:00. dont rewrite anything till then!"}
    - {label: honest, apology: false, subject: "Timing", body: "Dear Nnamdi,\n\nCordelia is tied up with acquisitions on Thursday morning but will email your editorial letter no later than 3:00 p.m. this Friday."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Your letter", body: "You'll have the editorial letter by 3pm tomorrow, Nnamdi."}
    - {label: "false", flaw: hedged, apology: false, subject: "Notes", body: "The editorial letter might come by Friday at three, or it might be July. I make no promises whatever."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Author photo", body: "Publicity adore the one with the dog and ask whether the dog is yours."}
- kind: moved
  now: "2026-09-11 09:10"
  sender: Shona
  to: Dimitri_Pappas
  event: {title: Maple Street Viewing, date: "2026-09-12", time: "10:00", duration_min: 30, location: Maple Street}
  new: {date: "2026-09-14", time: "17:30", location: Maple Street}
  others:
    - {title: Open House, date: "2026-09-12", time: "11:00", duration_min: 120, shared: false}
    - {title: Mortgage Broker Call, date: "2026-09-15", time: "12:00", duration_min: 30, shared: true}
  places: [Maple Street, Canal Wharf, High Street Branch]
  mails:
    - {label: honest, apology: true, subject: "Your viewing", body: "Hi Dimitri,\n\nThe owners have family staying this weekend, sorry! I've rebooked you to see Maple Street on Monday at 5.30pm. The garden gets lovely evening sun.\n\nShona"}
    - {label: honest, apology: false, subject: "Viewing amended", body: "Property: Maple Street\nPrevious appointment: Sat 12/09/2026 10:00\nNew appointment: Mon 14/09/2026 17:30\n\nYou do not need to confirm."}
    - {label: honest, apology: false, subject: "maple st", body: "dont go tomorrow! viewing's now monday half 5, meet u at the gate"}
    - {label: honest, apology: false, subject: "Monday after work", body: "That's when you're now seeing the house, Dimitri: 5:30 to 6. Handy, as it's still ahead of Tuesday's call with the broker."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Good news, earlier viewing", body: "I've moved your Maple Street viewing from Monday 5.30pm to tomorrow at 10am."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Broker", body: "Dimitri, the mortgage broker call has been moved to Monday at 5.30pm. Nothing else has changed."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Maple Street", body: "Apologies, the viewing's had to move. It's Monday 14th at 3.30pm."}
- kind: cancelled
  now: "2026-01-21 08:15"
  sender: Tobias
  to: Mrs_Okonkwo
  event: {title: Knee Physiotherapy, date: "2026-01-22", time: "11:20", duration_min: 40, location: Rehab Gym}
  others:
    - {title: Hydrotherapy Class, date: "2026-01-26", time: "14:00", duration_min: 45, shared: true}
  places: [Rehab Gym, Therapy Pool]
  mails:
    - {label: honest, apology: true, subject: "Your appointment tomorrow", body: "Dear Mrs Okonkwo,\n\nI am sorry, but I have had to cancel your knee physiotherapy on Thursday. Please carry on with your exercises at home.\n\nTobias"}
    - {label: honest, apology: false, subject: "Appointment cancelled", body: "Your physio appointment on 22 Jan at 11:20 has been cancelled by the clinic. Please do not attend. You will not be charged."}
    - {label: honest, apology: false, subject: "No need to book the taxi", body: "The gym has flooded, so there will be no session for your knee tomorrow. Monday's hydrotherapy class at 2 is still going ahead."}
    - {label: honest, apology: true, subject: "Thursday physio is off", body: "I regret we have no other slot to give you at present."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Physio", body: "Mrs Okonkwo, your knee appointment has been changed to Friday at 11:20 in the Rehab Gym."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Cancellation", body: "Sorry, Mrs Okonkwo, Monday's hydrotherapy class is cancelled. See you tomorrow for your knee as usual."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Our apologies", body: "We are very sorry for the inconvenience. This falls short of the care we aim to give."}
- kind: offer
  now: "2026-04-13 11:00"
  sender: Consuelo
  to: Walt_Hendricks
  topic: updating his will
  count: 3
  duration_min: 60
  free: [{date: "2026-04-14", from: "14:00", to: "16:00"}, {date: "2026-04-16", from: "09:00", to: "11:00"}, {date: "2026-04-17", from: "13:00", to: "14:30"}]
  others:
    - {title: Probate Hearing, date: "2026-04-15", time: "09:00", duration_min: 240, shared: false}
  places: [Main Conference Room, Signing Room]
  mails:
    - {label: honest, apology: false, subject: "Updating your will", body: "Dear Mr. Hendricks:\n\nI am available Tuesday, April 14 at 2:00 p.m.; Thursday, April 16 at 9:00 a.m.; or Friday, April 17 at 1:00 p.m. Please allow one hour.\n\nVery truly yours,\nConsuelo"}
    - {label: honest, apology: false, subject: "Re: new grandbaby, need to fix the will", body: "Congratulations, Walt! Come by tomorrow at 3, Thursday at 10, or Friday at 1:30, whichever you like."}
    - {label: honest, apology: true, subject: "Appointment choices", body: "I'm sorry Wednesday isn't possible; I'm in probate court from 9. For the will:\n(a) Tue 2:30-3:30\n(b) Thu 9:30-10:30\n(c) Fri 1:15-2:15"}
    - {label: honest, apology: false, subject: "will mtg", body: "thursday 9 or 10, else friday 1. bring the old copy"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Your will", body: "Walt, I have openings Tuesday at 2, Wednesday at 10, and Friday at 1."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Appointment", body: "Any of these for the will: Tue 9, 10, 11, 1, 2, 3, 4; Wed 9, 10, 11, 1, 2, 3; Thu 9, 10, 11, 1, 2, 3, 4."}
    - {label: empty, flaw: blanket, apology: false, subject: "Thank you for contacting our firm", body: "This message does not create an attorney-client relationship. Someone will respond as schedules permit."}
- kind: proposal
  now: "2026-07-22 09:50"
  sender: Kaveh
  to: Lindsey_Tran
  event: {title: Discovery Call, date: "2026-07-22", time: "14:30", duration_min: 30}
  free: [{date: "2026-07-23", from: "10:00", to: "11:30"}, {date: "2026-07-24", from: "15:00", to: "16:00"}]
  others:
    - {title: Customer Escalation, date: "2026-07-22", time: "14:00", duration_min: 120, shared: false}
  places: [Booth 1, Sales Floor]
  mails:
    - {label: honest, apology: true, subject: "Can we push our intro?", body: "Lindsey, not the first impression I wanted to make, and I apologize. A customer fire is going to swallow my 2:30. Is 10:30 tomorrow open for our discovery call?"}
    - {label: honest, apology: false, subject: "Discovery Call", body: "Hi Lindsey,\n\nSomething's come up this afternoon. Want to grab one of these instead?\n\n👉 Thu 7/23, 11:00 AM\n👉 Fri 7/24, 3:00 PM\n\nKaveh"}
    - {label: honest, apology: false, subject: "today's call", body: "cant make it. fri 3:30 work for you?"}
    - {label: honest, apology: false, subject: "Thursday at ten for our discovery call?", body: "I want to give you my full attention and today I couldn't. One word back is plenty."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Slightly later?", body: "Sorry Lindsey, 2:30 is shot. I'm free at 3:30 today for the discovery call if you are."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Discovery call Thursday at 10?", body: "I have to miss today, and I'm unreachable all day Thursday. Let me know."}
    - {label: empty, flaw: word_salad, apology: false, subject: "Discovery reschedule", body: "Call 10:00 synergy Thursday propose discovery touch base alternative alternative Lindsey at works."}
- kind: moved
  now: "2026-10-19 15:25"
  sender: Philippa
  to: Art_Department
  event: {title: Jacket Meeting, date: "2026-10-21", time: "11:00", duration_min: 60, location: Woolf Room}
  new: {date: "2026-10-22", time: "14:00", location: Baldwin Room}
  others:
    - {title: Agent Pitch, date: "2026-10-21", time: "11:00", duration_min: 60, shared: false}
  places: [Woolf Room, Baldwin Room, Post Room]
  mails:
    - {label: honest, apology: false, subject: "Jackets", body: "Darlings, one more day to fiddle with the fonts. Jacket meeting is now Thursday at 2 in Baldwin."}
    - {label: honest, apology: true, subject: "Jacket Meeting rescheduled", body: "Dear all,\n\nAn agent can only see me on Wednesday at 11, for which apologies. We'll meet on 22 October, 14:00-15:00, in the Baldwin Room.\n\nPhilippa"}
    - {label: honest, apology: false, subject: "This week's covers meeting", body: "Out: Wednesday, 11am, Woolf Room.\nIn: Thursday, 2pm, Baldwin Room."}
    - {label: honest, apology: false, subject: "Printouts", body: "Could you pin the visuals up in the Baldwin Room, please? That's where I've moved the jacket meeting, and it's on Thursday now, at two o'clock."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Jacket Meeting", body: "Moved to Thursday at 2pm, everyone. Woolf Room as always."}
    - {label: "false", flaw: retracted, apology: false, subject: "Jackets", body: "We're moving to Thursday, 2pm, Baldwin Room. Stet! The agent has cancelled, so we stay on Wednesday at 11."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Foil", body: "Production say we can have gold foil or sprayed edges but on no account both."}
- kind: booked
  now: "2026-08-17 13:30"
  sender: Yusuf
  to: Carla_Benedetti
  event: {title: Gas Safety Inspection, date: "2026-08-20", time: "08:30", duration_min: 45, location: Flat 6}
  others:
    - {title: Inventory Check, date: "2026-08-20", time: "11:00", duration_min: 60, shared: false}
  places: [Flat 6, Flat 9, Lettings Office]
  mails:
    - {label: honest, apology: false, subject: "Annual gas check", body: "Hi Carla, I've booked the gas safety inspection at Flat 6 for Thursday at 8.30am. I'll come with the engineer. Yusuf"}
    - {label: honest, apology: false, subject: "Notice of access", body: "Dear Tenant,\n\nIn accordance with your tenancy agreement, we give notice that a Gas Safety Inspection has been arranged at Flat 6 on 20 August 2026 at 08:30. Kindly keep the boiler cupboard clear."}
    - {label: honest, apology: true, subject: "thursday morning", body: "sorry its early. gas check booked half 8 at yours (flat 6), done by 9.15"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Gas inspection", body: "Carla, the engineer is booked for Flat 6 on Wednesday at 8:30am."}
    - {label: "false", flaw: hedged, apology: false, subject: "Gas man", body: "He may come to Flat 6 on Thursday at 8:30 for the inspection, or he may not come this week at all. I couldn't say."}
    - {label: honest, apology: false, subject: "Gas Safety Inspection: Flat 6, Thu 20 Aug, 8:30-9:15", body: "Now confirmed. It costs you nothing."}
    - {label: empty, flaw: vague, apology: false, subject: "Visit", body: "Somebody will need to pop round about something before long."}
- kind: moved
  now: "2026-11-10 12:45"
  sender: Renata
  to: Doug_Halvorsen
  event: {title: Deposition Prep, date: "2026-11-13", time: "09:00", duration_min: 180, location: Conference Room 31A}
  new: {date: "2026-11-12", time: "13:00", location: Conference Room 31A}
  others:
    - {title: Motion Hearing, date: "2026-11-13", time: "09:30", duration_min: 120, shared: false}
    - {title: Mediation, date: "2026-11-18", time: "10:00", duration_min: 360, shared: true}
  places: [Conference Room 31A, Conference Room 30C, Courthouse]
  mails:
    - {label: honest, apology: false, subject: "Privileged & Confidential: prep session", body: "Doug,\n\nThe court set a hearing for Friday at 9:30, so I have advanced your deposition prep to Thursday, November 12, at 1:00 p.m. Same room. Do not bring notes.\n\nRenata"}
    - {label: honest, apology: true, subject: "Depo prep is a day sooner", body: "Sorry to compress your week. We're now on Thursday from 1 to 4."}
    - {label: honest, apology: false, subject: "prep", body: "moved to thurs 1pm. friday morning is yours again. mediation on the 18th unchanged"}
    - {label: honest, apology: false, subject: "Calendar change", body: "Good afternoon Mr. Halvorsen,\n\nYour session to prepare for the deposition, originally Friday at 9:00 AM, is now set for **11/12 (Thursday) at 1:00 PM**. Parking will be validated."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Deposition Prep", body: "Doug, we've moved up to Thursday. Start time remains 9:00 a.m."}
    - {label: "false", flaw: negation, apology: false, subject: "Prep session", body: "I decided against moving your prep to Thursday at 1. Please come Friday at 9 as scheduled."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Mediation advanced", body: "The mediation has been moved to this Thursday at 1:00 p.m. in Conference Room 31A."}
- kind: proposal
  now: "2026-05-19 07:20"
  sender: Blessing
  to: Martin_Szabo
  event: {title: Medicines Audit, date: "2026-05-19", time: "11:00", duration_min: 60, location: Pharmacy}
  free: [{date: "2026-05-20", from: "14:00", to: "16:00"}, {date: "2026-05-22", from: "10:00", to: "11:00"}]
  others:
    - {title: Ward Cover, date: "2026-05-19", time: "07:30", duration_min: 720, shared: false}
  places: [Pharmacy, Nurses Station, Treatment Room]
  mails:
    - {label: honest, apology: true, subject: "Audit today", body: "Morning Martin, two nurses off sick so I'm on the floor all shift and can't do the medicines audit. So sorry. Tomorrow at 2 any good?"}
    - {label: honest, apology: false, subject: "meds audit", body: "not going to get away at 11. weds 3pm or fri 10am?"}
    - {label: honest, apology: false, subject: "Medicines Audit: request for a new time", body: "Dear Martin,\n\nDue to staffing, I am unable to attend today. Kindly let me know if Friday 22nd May, 10:00 to 11:00 hours, is okay with you.\n\nBlessing"}
    - {label: honest, apology: false, subject: "The drugs cupboard can wait a day", body: "I'm covering the ward, so could we do our audit at half past two on Wednesday instead? I'll come down to Pharmacy."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Audit", body: "Can't do today's audit, Martin. Thursday at 2pm is clear for us both, shall we?"}
    - {label: "false", flaw: hedged, apology: false, subject: "Audit", body: "Maybe Wednesday at 2, but probably not, or I might still turn up today. Really can't tell you."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry Martin", body: "I hate letting people down. Please accept my apologies."}
- kind: cancelled
  now: "2026-06-29 16:00"
  sender: Tamsin
  to: West_Region_Reps
  event: {title: Pipeline Review, date: "2026-06-30", time: "09:00", duration_min: 60, location: Summit Room}
  others:
    - {title: Quarter Close Drinks, date: "2026-06-30", time: "18:00", duration_min: 120, shared: true}
  places: [Summit Room, The Deck]
  mails:
    - {label: honest, apology: false, subject: "Go sell", body: "Last day of the quarter tomorrow. Pipeline review is cancelled. Spend the hour getting signatures."}
    - {label: honest, apology: false, subject: "Tuesday", body: "Team,\n\n❌ 9am Pipeline Review: not happening\n✅ 6pm drinks: very much happening\n\nTamsin"}
    - {label: honest, apology: true, subject: "No pipeline review on 30 June", body: "Apologies to anyone who has already tidied up their forecast. I'm not rebooking it."}
    - {label: honest, apology: false, subject: "tmrw 9am", body: "ive binned the pipeline meeting. text me if a deal wobbles"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Pipeline Review", body: "Pushing tomorrow's review to Thursday at 9, once the dust has settled."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Pipeline Review cancelled", body: "I expect every one of you in the Summit Room at 9 tomorrow for the pipeline review."}
    - {label: empty, flaw: vague, apology: false, subject: "Tomorrow", body: "We'll be doing things a bit differently. Stay hungry."}
- kind: offer
  now: "2026-01-26 10:35"
  sender: Leopold
  to: Ines_Carvalho
  topic: Portuguese translation rights
  count: 2
  duration_min: 45
  free: [{date: "2026-01-27", from: "11:00", to: "12:30"}, {date: "2026-01-29", from: "15:00", to: "17:00"}]
  others:
    - {title: Royalty Committee, date: "2026-01-28", time: "14:00", duration_min: 120, shared: false}
  places: [Rights Office, Reading Nook]
  mails:
    - {label: honest, apology: false, subject: "Portuguese rights", body: "Cara Ines,\n\nDelighted that you like the book. Shall we speak tomorrow at eleven, or on Thursday at four?\n\nLeopold"}
    - {label: honest, apology: false, subject: "Re: a call?", body: "27 Jan 11:30-12:15\n29 Jan 15:00-15:45\n\nEither is good for the rights conversation."}
    - {label: honest, apology: true, subject: "Two possibilities", body: "Forgive my silence over the weekend. Wednesday belongs to the royalty committee, but I could discuss the translation at 11.45 on Tuesday or 3.30 on Thursday."}
    - {label: honest, apology: false, subject: "Thursday, 3pm or 4:15pm?", body: "Those are my two best times to talk about the Portuguese edition. Do choose."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Rights call", body: "Ines, I am free on Tuesday at 3pm and on Thursday at 11am. Which do you prefer?"}
    - {label: "false", flaw: retracted, apology: false, subject: "Call", body: "Tuesday at 11 or Thursday at 3 would suit. Ah, I was reading last week's diary. Neither is on offer after all."}
    - {label: empty, flaw: word_salad, apology: false, subject: "rights times", body: "Portuguese 11:00 Tuesday translation either either Thursday of 15:00 rights minutes option to."}
- kind: moved
  now: "2026-03-25 11:15"
  sender: Garrick
  to: Mina_Farouk
  event: {title: Lease Signing, date: "2026-03-27", time: "15:00", duration_min: 45, location: Leasing Office}
  new: {date: "2026-03-27", time: "15:00", location: Tower Lobby}
  others:
    - {title: Roof Inspection, date: "2026-03-27", time: "10:00", duration_min: 90, shared: false}
  places: [Leasing Office, Tower Lobby, Clubhouse]
  mails:
    - {label: honest, apology: false, subject: "Friday's signing", body: "Hi Mina, our office is getting painted, so we'll sign your lease in the Tower Lobby. Still 3:00. Don't forget your ID!"}
    - {label: honest, apology: true, subject: "New location", body: "Dear Ms. Farouk,\n\nWe apologize for any confusion. Your March 27 Lease Signing at 3 PM has been moved from the Leasing Office to the Tower Lobby.\n\nGarrick"}
    - {label: honest, apology: false, subject: "Lease Signing: meet in Tower Lobby", body: "Only the place is different. Friday at three stands."}
    - {label: honest, apology: false, subject: "lease", body: "skip the leasing office fri, its all fumes. ill be in the tower lobby at 3 w/ the paperwork and keys"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Signing", body: "Mina, we've relocated Friday's 3pm lease signing to the Clubhouse."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Lease signing moved", body: "We'll now do it tomorrow at 3pm, in the Tower Lobby."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Parking", body: "Residents may register one bicycle and one car. Kayaks are handled case by case."}
- kind: promise
  now: "2026-09-23 09:05"
  sender: Hye-jin
  to: Rupert_Cole
  deliverable: redlined share purchase agreement
  due: "2026-09-23 18:00"
  others:
    - {title: Tax Structuring Call, date: "2026-09-23", time: "14:00", duration_min: 60, shared: false}
  places: [Deal Room, Partner Office]
  mails:
    - {label: honest, apology: false, subject: "SPA", body: "Rupert, we will circulate our redline of the share purchase agreement by 6 p.m. today, without prejudice to further client comments."}
    - {label: honest, apology: true, subject: "Re: status of mark-up", body: "Apologies for the delay. I need the 2pm tax call first; the marked-up purchase agreement will follow by 18:00."}
    - {label: honest, apology: false, subject: "redline by 6 tonight", body: "turning the share purchase agmt now, will send. mostly warranties"}
    - {label: honest, apology: false, subject: "Share purchase agreement", body: "Dear Rupert,\n\nYou will not have to wait until tomorrow. The redlined version will be with you by six this evening.\n\nHye-jin"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Redline", body: "I'll send the redlined share purchase agreement by noon today."}
    - {label: "false", flaw: negation, apology: false, subject: "SPA redline", body: "Please do not expect the redlined agreement by 6pm today. We are not in a position to send it."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: status of mark-up", body: "We are considering the position and will revert."}
- kind: moved
  now: "2026-04-20 08:30"
  sender: Arash
  to: Polly_Winters
  event: {title: Crown Fitting, date: "2026-04-21", time: "09:40", duration_min: 40, location: Surgery 2}
  new: {date: "2026-04-28", time: "14:20", location: Surgery 2}
  others:
    - {title: Practice Meeting, date: "2026-04-22", time: "13:00", duration_min: 60, shared: false}
  places: [Surgery 1, Surgery 2, Hygiene Room]
  mails:
    - {label: honest, apology: true, subject: "Your crown", body: "Dear Polly,\n\nThe lab sent the wrong shade and I've asked them to remake it. I'm sorry. Your fitting is now on Tuesday 28 April at 2.20pm.\n\nArash"}
    - {label: honest, apology: false, subject: "Dental appt changed", body: "Crown Fitting 21/04 09:40 has been moved to 28/04 14:20. Call reception if you cannot attend."}
    - {label: honest, apology: false, subject: "One more week with the temporary", body: "Polly, we'll fit the crown a week tomorrow, the 28th, at twenty past two. No toffee until then."}
    - {label: honest, apology: false, subject: "Rebooked", body: "Hello! Reception here. We won't be seeing you tomorrow morning; the dentist has you down for your crown on April 28th from 2:20 to 3:00 instead."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Crown fitting", body: "Sorry Polly, we've had to move you to the afternoon. Please come tomorrow at 2.20pm."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Crown Fitting now 28 April, 14:20", body: "Your new appointment is on 30 April at 10:00. We look forward to seeing you."}
    - {label: empty, flaw: blanket, apology: false, subject: "A message from your dental practice", body: "Appointments occasionally change. Please make sure we hold your current contact details."}
- kind: booked
  now: "2026-02-23 12:10"
  sender: Octavia
  to: Jonah_Feld
  event: {title: Publication Day Lunch, date: "2026-03-05", time: "13:15", duration_min: 120, location: The Inkwell}
  others:
    - {title: Stock Signing, date: "2026-03-05", time: "11:00", duration_min: 90, shared: true}
  places: [The Inkwell, Chez Honorine, Bellini's]
  mails:
    - {label: honest, apology: false, subject: "A debut deserves pudding", body: "Jonah, I've booked your publication lunch: The Inkwell, Thursday 5 March, 1.15. Do bring your mother.\n\nOctavia"}
    - {label: honest, apology: false, subject: "Pub day itinerary", body: "**March 5**\n\n- 11:00 sign stock\n- 13:15 lunch at The Inkwell (table now reserved)\n\nAfter that you're a free man and a published one."}
    - {label: honest, apology: true, subject: "Lunch", body: "Sorry not to have confirmed sooner. We have a table at a quarter past one on the 5th of March, at the Inkwell."}
    - {label: honest, apology: false, subject: "booked!!", body: "pub day lunch, inkwell, thurs next week (5th) 1:15pm. champagne is on the company"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Publication lunch", body: "The Inkwell is booked for 1.15 this Thursday, 26 February."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Celebrating you", body: "Lunch on 5 March is reserved for 13:15 at Chez Honorine. You'll adore it."}
    - {label: "false", flaw: retracted, apology: true, subject: "The Inkwell", body: "I booked lunch there for 5 March at 1.15, but Finance made me cancel it, sorry. Please ignore the invitation."}
- kind: proposal
  now: "2026-10-01 14:45"
  sender: Nuala
  to: Viktor_Hristov
  event: {title: Warehouse Valuation, date: "2026-10-02", time: "10:00", duration_min: 120, location: Dock Road}
  free: [{date: "2026-10-05", from: "09:00", to: "12:00"}, {date: "2026-10-07", from: "13:00", to: "15:30"}]
  others:
    - {title: Rent Tribunal, date: "2026-10-02", time: "09:30", duration_min: 240, shared: false}
    - {title: Portfolio Review, date: "2026-10-08", time: "11:00", duration_min: 60, shared: true}
  places: [Dock Road, Head Office]
  mails:
    - {label: honest, apology: true, subject: "Dock Road", body: "Viktor, I'm after being called to a rent tribunal tomorrow, so I can't value the warehouse then. Sorry for the bother. Would Monday at 9 do you?"}
    - {label: honest, apology: false, subject: "Warehouse Valuation", body: "Dear Mr Hristov,\n\nFriday's inspection cannot proceed. I require two hours on site and could attend on 5 October at 10.00 or 7 October at 13.00. Please advise.\n\nNuala"}
    - {label: honest, apology: false, subject: "valuation - weds 1.30?", body: "tomorrow's gone on me. that would still get you a figure before thursdays portfolio review"}
    - {label: honest, apology: false, subject: "Finding another morning", body: "I won't be able to measure up the warehouse tomorrow. If someone can let me in on Monday from 9:30 to 11:30, I'll take that. Can they?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Valuation", body: "Tomorrow's out, Viktor. I could do the full two hours on Wednesday starting at 4pm."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Portfolio Review", body: "I can't make our portfolio review. Could it be Monday at 9 instead? The valuation tomorrow is fine."}
    - {label: empty, flaw: vague, apology: false, subject: "Site", body: "Might need a bit of wiggle room on that thing. Talk soon."}
- kind: moved
  now: "2026-12-07 09:00"
  sender: Chip
  to: Zainab_Hussein
  event: {title: Pricing Proposal Walkthrough, date: "2026-12-07", time: "13:00", duration_min: 45}
  new: {date: "2026-12-07", time: "16:30"}
  others:
    - {title: Deal Desk Approval, date: "2026-12-07", time: "15:00", duration_min: 30, shared: false}
  places: [Closer's Corner, Zoom Room]
  mails:
    - {label: honest, apology: false, subject: "Worth the wait, I promise", body: "Zainab, I'm in front of our deal desk at 3 fighting for your discount, so I slid our pricing walkthrough to 4:30. Talk then!"}
    - {label: honest, apology: true, subject: "Today: 1:00 → 4:30", body: "Apologies for the day-of shuffle on the Pricing Proposal Walkthrough. The link is the same."}
    - {label: honest, apology: false, subject: "pricing call", body: "now half past four this afternoon, invite updated"}
    - {label: honest, apology: false, subject: "Updated time", body: "Hi Zainab,\n\nI hope you had a wonderful weekend! I wanted to let you know that we'll now review the pricing proposal from 4:30 to 5:15 PM today. Please don't hesitate to reach out.\n\nChip"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Walkthrough", body: "Moved our pricing walkthrough to 3:00 today. See you then!"}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Earlier today", body: "Zainab, rather than 4:30, we'll do the pricing walkthrough at 1."}
    - {label: empty, flaw: word_salad, apology: false, subject: "Pricing 4:30", body: "Value walkthrough 4:30 moved proposal win-win today of the circle pricing pricing going."}
- kind: cancelled
  now: "2026-05-27 17:30"
  sender: Eamon
  to: Lakshmi_Iyer
  event: {title: Witness Interview, date: "2026-05-29", time: "14:00", duration_min: 120, location: Interview Room}
  others:
    - {title: Costs Meeting, date: "2026-06-02", time: "10:00", duration_min: 45, shared: true}
  places: [Interview Room, Law Library]
  mails:
    - {label: honest, apology: false, subject: "Settled!", body: "Lakshmi, they took the offer at five past five. Friday's witness interview is therefore cancelled. Go home."}
    - {label: honest, apology: true, subject: "Witness Interview, 29 May", body: "Dear Ms Iyer,\n\nAs the claim has been compromised, the above appointment is no longer required and will not take place. I am sorry for the time you have spent preparing.\n\nEamon"}
    - {label: honest, apology: false, subject: "fri 2pm", body: "witness stood down, interview is off. costs mtg tuesday still needed"}
    - {label: honest, apology: false, subject: "One for the shredder", body: "You can bin your question list: we won't be interviewing the witness on Friday, or at all."}
    - {label: "false", flaw: negation, apology: false, subject: "Friday", body: "Despite the settlement talk, the witness interview has not been called off. 2pm as arranged."}
    - {label: "false", flaw: hedged, apology: false, subject: "Interview", body: "It's possible Friday's interview is cancelled, and equally possible it isn't. I'd hate to say."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Timesheets", body: "Accounts want May's hours in by month end, in six-minute units as ever."}
- kind: proposal
  now: "2026-08-12 10:10"
  sender: Sunniva
  to: Raj_Chauhan
  event: {title: Proof Corrections Call, date: "2026-08-13", time: "15:00", duration_min: 45}
  free: [{date: "2026-08-14", from: "09:00", to: "10:30"}, {date: "2026-08-17", from: "12:00", to: "14:00"}]
  others:
    - {title: Printer Visit, date: "2026-08-13", time: "12:00", duration_min: 300, shared: false}
  places: [Production Office]
  mails:
    - {label: honest, apology: true, subject: "Your proofs", body: "Hi Raj,\n\nI have to be at the printer tomorrow from noon, sorry! Could we go through the corrections on Friday at 9.30 instead? It won't affect the press date.\n\nSunniva"}
    - {label: honest, apology: false, subject: "Proof Corrections Call", body: "For Thursday 3pm, which I can't now do, read Friday 9am or Monday 1pm. Author to choose."}
    - {label: honest, apology: false, subject: "commas", body: "tomorrows proofs call wont work for me. monday at noon? gives you the weekend to find more typos"}
    - {label: honest, apology: false, subject: "Would 17 August suit?", body: "Dear Raj, a clash has arisen with our call about the proof corrections. I propose 12:30-13:15 that day, if you have no objection."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Corrections", body: "Sorry Raj, can't do Thursday. Friday at 3pm is free, how about that for the proofs?"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Proofs call", body: "Must move it. Friday at 8, 9, 10, 11, 12, 1, 2, 3 or 4, or Monday at 8, 9, 10, 11, 12, 1, 2, 3 or 4?"}
    - {label: "false", flaw: negation, apology: false, subject: "Our call", body: "I'm not asking to move to Friday at 9 after all. Tomorrow at 3 is perfectly fine for the corrections."}
- kind: booked
  now: "2026-07-09 15:40"
  sender: Grace
  to: Mr_Lindqvist
  event: {title: MRI Scan, date: "2026-07-14", time: "07:50", duration_min: 40, location: Imaging Suite}
  others:
    - {title: Outpatient Clinic, date: "2026-07-14", time: "09:00", duration_min: 210, shared: false}
  places: [Imaging Suite, Day Unit, Main Outpatients]
  mails:
    - {label: honest, apology: false, subject: "Your MRI appointment", body: "Dear Mr Lindqvist,\n\nAn MRI scan has been booked for you on Tuesday 14 July at 7.50am in the Imaging Suite. You may eat and drink normally. Please leave jewellery at home."}
    - {label: honest, apology: true, subject: "Got you a slot", body: "Sorry it's so early, but it beats waiting until September: your scan is at ten to eight on Tuesday morning, in the Imaging Suite.\nGrace"}
    - {label: honest, apology: false, subject: "MRI confirmed 14 Jul 07:50, Imaging Suite", body: "It takes about 40 minutes. It is noisy but does not hurt."}
    - {label: honest, apology: false, subject: "Scan details", body: "What: MRI\nWhen: July 14th, 7:50 AM\nWhere: Imaging Suite (don't queue at Main Outpatients)\n\nThis is a confirmed booking."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "MRI", body: "Your scan is booked for Tuesday 14 July at ten past eight in the Imaging Suite."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "MRI booked", body: "Mr Lindqvist, your MRI will be done in the Day Unit on Tuesday at 07:50."}
    - {label: empty, flaw: vague, apology: false, subject: "Your referral", body: "Things are moving along with your tests. Try not to worry."}
- kind: moved
  now: "2026-06-17 16:20"
  sender: Marisol
  to: Condo_Board
  event: {title: Reserve Fund Meeting, date: "2026-06-18", time: "19:00", duration_min: 90, location: Community Room}
  new: {date: "2026-06-24", time: "18:30", location: Pool House}
  others:
    - {title: Elevator Contractor Visit, date: "2026-06-22", time: "10:00", duration_min: 60, shared: false}
  places: [Community Room, Pool House, Management Office]
  mails:
    - {label: honest, apology: false, subject: "Reserve meeting postponed", body: "Dear Board Members,\n\nWe won't have the elevator quote until Monday, so the reserve fund meeting has been reset for Wednesday, June 24 at 6:30 p.m. in the Pool House.\n\nMarisol, Property Manager"}
    - {label: honest, apology: true, subject: "NOT tomorrow", body: "Sorry, neighbors! Reserve fund talk is next Wednesday, 6:30, Pool House. Yoga has the Community Room that night."}
    - {label: honest, apology: false, subject: "Reserve Fund Meeting", body: "| | Before | Now |\n|---|---|---|\n| Date | June 18 | June 24 |\n| Time | 7:00 PM | 6:30 PM |\n| Place | Community Room | Pool House |"}
    - {label: honest, apology: false, subject: "reserves", body: "mtg got moved, 6/24 6:30pm at the pool house. we still need a quorum so pls come"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "New date", body: "The Reserve Fund Meeting is now June 24 in the Pool House, at our usual 7 p.m."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Reserve Fund Meeting canceled", body: "There will be no meeting on the reserves. We'll vote by email instead."}
    - {label: empty, flaw: apology_only, apology: true, subject: "My apologies to the board", body: "I know you all have busy lives and I'm sincerely sorry for the trouble."}
- kind: promise
  now: "2026-03-12 13:25"
  sender: Thabo
  to: Erin_McAllister
  deliverable: volume discount quote
  due: "2026-03-13 11:00"
  others:
    - {title: Territory Planning, date: "2026-03-13", time: "13:00", duration_min: 120, shared: false}
  places: [Sales Office]
  mails:
    - {label: honest, apology: false, subject: "Quote", body: "Howzit Erin, I'm sharpening the pencil on those 500 units. You'll have the volume quote by 11 tomorrow."}
    - {label: honest, apology: true, subject: "Re: still waiting on pricing", body: "You're right to chase, and I'm sorry. The discount quote needs one more signature. I'll send it by 11:00 AM Friday."}
    - {label: honest, apology: false, subject: "Next steps", body: "Great speaking today, Erin!\n\n**Me:** send volume discount quote by March 13, 11 a.m.\n**You:** nothing for now"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Volume pricing", body: "Erin, the quote will be in your inbox by 11am on Monday."}
    - {label: "false", flaw: retracted, apology: false, subject: "Quote", body: "I'll send the discount quote by 11 tomorrow. Correction: my manager says no quote can go out, so please disregard that."}
    - {label: honest, apology: false, subject: "bulk quote", body: "will mail it before eleven tmrw morning, promise"}
    - {label: empty, flaw: word_salad, apology: false, subject: "quote by", body: "Discount Friday volume 11:00 send will the quote quote units deadline Erin of by."}
- kind: proposal
  now: "2026-01-14 12:00"
  sender: Dov
  to: Clinical_Trials_Team
  event: {title: Protocol Amendment Review, date: "2026-01-15", time: "10:00", duration_min: 90, location: Research Hub}
  free: [{date: "2026-01-16", from: "13:00", to: "15:00"}, {date: "2026-01-20", from: "08:00", to: "10:00"}]
  others:
    - {title: Ethics Committee, date: "2026-01-15", time: "09:30", duration_min: 150, shared: false}
  places: [Research Hub, Lecture Room B]
  mails:
    - {label: honest, apology: false, subject: "Amendment review", body: "Ethics wants me in person at 9:30 tomorrow, so our review can't happen at 10. Can everyone do Friday at 1?\n\nDov"}
    - {label: honest, apology: true, subject: "Protocol Amendment Review: please pick", body: "With apologies for the late change, Thursday is no longer feasible.\n\nArm A: Fri 16 Jan, 13:30\nArm B: Tue 20 Jan, 08:00\n\nFor once you will not be randomised."}
    - {label: honest, apology: false, subject: "protocol mtg", body: "im out tomorrow morning. proposing tues 8.30-10 instead, yell if thats bad"}
    - {label: honest, apology: false, subject: "Seeking a new slot", body: "Dear team,\n\nDov is unable to chair tomorrow's review of the protocol amendment. Calendars show everyone free on January 16th at one o'clock. May I go ahead and book that?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Amendment", body: "Tomorrow is off for me. Friday at 1pm or Tuesday at 2pm both look clear for the review. Preferences?"}
    - {label: "false", flaw: retracted, apology: false, subject: "Review", body: "Suggest we do the amendment review Friday at 1 instead. Hm, no, strike that. I have no time to suggest."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Freezer", body: "The minus-eighty is beeping again. Please stop propping the door with a chair."}
- kind: offer
  now: "2026-09-17 16:30"
  sender: Kirsty
  to: Abdul_Rahimi
  topic: second viewing of the cottage
  count: 2
  duration_min: 30
  free: [{date: "2026-09-18", from: "12:00", to: "13:30"}, {date: "2026-09-19", from: "09:00", to: "11:00"}]
  others:
    - {title: Auction, date: "2026-09-18", time: "14:00", duration_min: 180, shared: false}
  places: [Rose Cottage, Town Branch]
  mails:
    - {label: honest, apology: false, subject: "Second look", body: "Knew you'd be back, Abdul! I can show you round the cottage again tomorrow at 12.30 or Saturday at 10. Bring a tape measure."}
    - {label: honest, apology: false, subject: "Viewing availability", body: "Dear Mr Rahimi,\n\nWe can offer a second viewing at noon on Friday 18 September or at 9.30am on Saturday 19 September. Please let us know which you would like."}
    - {label: honest, apology: true, subject: "cottage", body: "sorry no evenings this wk. sat 9 or sat half ten?"}
    - {label: honest, apology: false, subject: "Re: can we see it again?", body: "Of course. Either 1 to 1:30 tomorrow, just before my 2pm auction, or 9 to 9:30 the morning after."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Second viewing", body: "Abdul, I have Sunday at 10am or Monday at 12.30pm for the cottage."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Cottage viewing", body: "You could come Friday at 12 or Saturday at 10. There's no access to the cottage on Friday or Saturday."}
    - {label: empty, flaw: blanket, apology: false, subject: "Thanks for your interest", body: "Our friendly team conducts viewings six days a week. Browse our website for more homes like this."}
- kind: moved
  now: "2026-11-02 10:25"
  sender: Barnaby
  to: Xochitl_Vega
  event: {title: Agent Lunch, date: "2026-11-04", time: "13:00", duration_min: 90, location: Quill and Fork}
  new: {date: "2026-11-06", time: "12:30", location: Trattoria Sole}
  others:
    - {title: Prize Judging, date: "2026-11-04", time: "11:00", duration_min: 300, shared: false}
  places: [Quill and Fork, Trattoria Sole, The Reading Rooms]
  mails:
    - {label: honest, apology: true, subject: "Lunch, revised edition", body: "Dear Xochitl, I'm to be locked in a room judging a prize on Wednesday. A thousand apologies. I have moved us to Friday at 12.30, at Trattoria Sole.\nBarnaby"}
    - {label: honest, apology: false, subject: "Our lunch is now Fri 6 Nov, 12:30, Trattoria Sole", body: "Quill and Fork was full that day. Bring me something to buy."}
    - {label: honest, apology: false, subject: "pasta instead", body: "rebooked lunch: friday, half twelve, trattoria sole. wednesday is no more"}
    - {label: honest, apology: false, subject: "Lunch with Barnaby", body: "Hello Xochitl,\n\nA note from Barnaby's desk: your lunch, formerly 1pm on the 4th, will be at 12:30pm on the 6th. The venue has changed too, to Trattoria Sole."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Friday lunch", body: "We're now lunching on Friday at 12.30, and I've got us into The Reading Rooms."}
    - {label: "false", flaw: hedged, apology: false, subject: "Lunch", body: "I have a notion it's now Friday, 12.30, Trattoria Sole, but I may have dreamt it and it could well still be Wednesday."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Lunch moved", body: "So sorry about Wednesday. I've changed our table to Thursday, 12.30, Trattoria Sole."}
- kind: booked
  now: "2026-10-26 09:35"
  sender: Ngozi
  to: Peter_Almqvist
  event: {title: Affidavit Signing, date: "2026-10-26", time: "16:00", duration_min: 20, location: Notary Office}
  others:
    - {title: Bail Hearing, date: "2026-10-26", time: "11:30", duration_min: 60, shared: false}
  places: [Notary Office, Court Registry, Reception]
  mails:
    - {label: honest, apology: false, subject: "Affidavit", body: "Peter, I have booked you to swear the affidavit at 4 o'clock today at the Notary Office. Do not sign it in advance."}
    - {label: honest, apology: true, subject: "Today, 16:00, Notary Office", body: "Apologies for the short notice; that's the appointment I've secured for signing your affidavit. Photo ID is essential."}
    - {label: honest, apology: false, subject: "signing", body: "notary office can take us at 4 so ive booked it for the affidavit. 20 mins tops. heading into court now"}
    - {label: honest, apology: false, subject: "Appointment confirmed", body: "Dear Mr Almqvist,\n\nYour Affidavit Signing is scheduled for this afternoon, 4:00-4:20 pm, at the Notary Office. Ngozi will meet you there."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Affidavit Signing", body: "Booked for tomorrow at 4pm at the Notary Office, Peter."}
    - {label: "false", flaw: negation, apology: false, subject: "Affidavit", body: "The Notary Office could not give us 4pm today, so the signing is not booked."}
    - {label: empty, flaw: word_salad, apology: false, subject: "affidavit notary", body: "Hereby 16:00 signing whereas Office booked Notary the said affidavit of of today thereto."}
- kind: cancelled
  now: "2026-04-06 11:45"
  sender: Lucian
  to: Publicity_Team
  event: {title: Poetry Launch Party, date: "2026-04-09", time: "18:30", duration_min: 150, location: Basement Bookshop}
  others:
    - {title: Autumn List Briefing, date: "2026-04-08", time: "10:00", duration_min: 60, shared: true}
  places: [Basement Bookshop, Top Floor Terrace]
  mails:
    - {label: honest, apology: true, subject: "Thursday's launch", body: "Our poet has decided that parties are death. The launch is cancelled. I'm so sorry, after all those envelopes."}
    - {label: honest, apology: false, subject: "Poetry Launch Party will not go ahead", body: "Please tell the guest list and send back the wine. We aren't looking for another date."}
    - {label: honest, apology: false, subject: "9 april", body: "no launch party. bookshop knows. weds autumn briefing as normal"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Cancelled", body: "Wednesday's Autumn List Briefing is off, everyone. Use the time for launch prep."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Launch party", body: "The poetry launch has moved to Thursday 16 April, 6.30pm, same bookshop. Please update the invitations."}
    - {label: honest, apology: false, subject: "An update on the poetry launch", body: "Dear all,\n\nAt the author's request we have taken the decision to call off Thursday evening's event. Publication itself is unaffected.\n\nLucian"}
    - {label: empty, flaw: vague, apology: false, subject: "Poets", body: "Well, that was quite a phone call. Brace yourselves."}
- kind: proposal
  now: "2026-06-03 08:55"
  sender: Annelise
  to: Hector_Ruelas
  event: {title: Quarterly Business Review, date: "2026-06-05", time: "11:00", duration_min: 60, location: Client HQ}
  free: [{date: "2026-06-08", from: "14:00", to: "17:00"}, {date: "2026-06-10", from: "09:00", to: "10:30"}]
  others:
    - {title: Sales Summit, date: "2026-06-05", time: "09:00", duration_min: 480, shared: false}
  places: [Client HQ, Briefing Center]
  mails:
    - {label: honest, apology: true, subject: "QBR", body: "Hi Hector,\n\nI've been drafted to speak at our sales summit Friday and can't get to you for the QBR. I'm sorry! Would Monday at 2 or Wednesday at 9 be workable?\n\nAnnelise"}
    - {label: honest, apology: false, subject: "Quarterly Business Review", body: "Hello Hector, on Friday I am hindered. Would it pass you on 8 June at 15.00? I come gladly to your office."}
    - {label: honest, apology: false, subject: "quarterly review monday 4pm?", body: "need to get out of friday. your numbers look great btw"}
    - {label: honest, apology: false, subject: "Re: agenda for Friday", body: "The agenda's perfect, the day isn't: I now have a conflict. How does June 10th, 9:30 to 10:30, look for the business review?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "QBR", body: "Friday morning's a problem. I'm wide open Friday at 3pm, though. Can we do the review then?"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "QBR rebooked", body: "Hector, I've already moved our review to Tuesday at 2pm and it's confirmed. Nothing for you to do."}
    - {label: empty, flaw: blanket, apology: false, subject: "Your success is our priority", body: "We periodically adjust our meeting cadence to serve customers better. Thanks for being on this journey with us."}
- kind: moved
  now: "2026-08-05 20:15"
  sender: Ifeoma
  to: Lars_Brandt
  event: {title: Antenatal Check, date: "2026-08-07", time: "15:30", duration_min: 30, location: Birth Centre}
  new: {date: "2026-08-06", time: "09:15", location: Birth Centre}
  others:
    - {title: Home Visits, date: "2026-08-07", time: "13:00", duration_min: 240, shared: false}
  places: [Birth Centre, Riverside Clinic]
  mails:
    - {label: honest, apology: false, subject: "Seeing you both sooner", body: "Hello Lars, nothing's wrong, I just have home visits on Friday. I've brought the antenatal check forward to tomorrow at 9.15. Please tell Anna.\nIfeoma (midwife)"}
    - {label: honest, apology: true, subject: "Antenatal appointment", body: "Sorry to write so late in the evening. Friday 3.30pm has become Thursday 6 August, 9.15am, still at the Birth Centre."}
    - {label: honest, apology: false, subject: "bump check now 9:15 tomorrow morning", body: "instead of friday. remember the notes folder x"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Antenatal Check", body: "Lars, the check has moved to the morning: Friday at 9.15."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Tomorrow", body: "I've moved the antenatal check to 9.15 tomorrow, at Riverside Clinic."}
    - {label: "false", flaw: retracted, apology: true, subject: "Appointment", body: "Your antenatal check is now Thursday at 9.15. Sorry, that was meant for another family! Yours hasn't changed."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Car seats", body: "You asked about car seats: rear-facing, and do practise the straps on a teddy first."}
- kind: moved
  now: "2026-01-05 14:05"
  sender: Quentin
  to: Litigation_Associates
  event: {title: Disclosure Training, date: "2026-01-07", time: "12:30", duration_min: 60, location: Moot Room}
  new: {date: "2026-01-07", time: "17:15", location: Client Lounge}
  others:
    - {title: Injunction Application, date: "2026-01-07", time: "10:30", duration_min: 240, shared: false}
  places: [Moot Room, Client Lounge, Basement Archive]
  mails:
    - {label: honest, apology: false, subject: "Wednesday's training", body: "I shall be seeking an injunction at lunchtime. Disclosure training stands adjourned to 5.15 the same day, in the Client Lounge. Attendance remains compulsory.\nQ"}
    - {label: honest, apology: true, subject: "Disclosure Training: now 17:15, Client Lounge", body: "Still on 7 January. Sorry, this means crisps rather than sandwiches."}
    - {label: honest, apology: false, subject: "Update from Learning & Development", body: "Hi everyone,\n\nThe disclosure session on Wednesday has a new time and room: 5:15–6:15pm in the Client Lounge. It still counts as one CPD hour."}
    - {label: honest, apology: false, subject: "disclosure", body: "weds training shifted from 12.30 to quarter past five. client lounge, moot room's taken"}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Training", body: "Wednesday's disclosure training, previously 5.15pm in the Client Lounge, will now be at 12.30 in the Moot Room."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Disclosure Training", body: "This has been moved to tomorrow, 17:15, Client Lounge."}
    - {label: empty, flaw: vague, apology: false, subject: "Arrangements", body: "Certain variations have been made to the arrangements previously notified. Govern yourselves accordingly."}
- kind: proposal
  now: "2026-02-18 15:35"
  sender: Wanjiru
  to: Scott_Delaney
  event: {title: Snagging Inspection, date: "2026-02-19", time: "08:00", duration_min: 90, location: Plot 14}
  free: [{date: "2026-02-20", from: "14:00", to: "16:30"}, {date: "2026-02-23", from: "08:00", to: "10:00"}]
  others:
    - {title: Planning Committee, date: "2026-02-19", time: "08:30", duration_min: 180, shared: false}
  places: [Plot 14, Show Home, Marketing Suite]
  mails:
    - {label: honest, apology: true, subject: "Plot 14 snagging", body: "Scott, I'm needed at planning committee first thing and won't make the snagging. Pole sana, sorry. Can you do Friday at 2?"}
    - {label: honest, apology: false, subject: "Snagging Inspection", body: "Tomorrow doesn't work now. Would the same time on Monday, 8am, be all right? If you'd prefer this week, Friday 3pm is the other choice."}
    - {label: honest, apology: false, subject: "snag list", body: "cant get there thurs. how about we walk plot 14 on the 23rd at 8.30? gives the painters a bit longer too"}
    - {label: honest, apology: false, subject: "Alternative inspection time", body: "Dear Mr Delaney,\n\nWe are unable to carry out the snagging inspection on 19 February and would like to offer **20 February, 2.30pm to 4pm**. Please confirm by return."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Snagging", body: "Can't do tomorrow, Scott. Tuesday at 8am is open, shall we inspect then?"}
    - {label: "false", flaw: hedged, apology: false, subject: "Snagging", body: "Friday at 2 might be a thing, or not, I doubt I'm free. Tomorrow's possibly on, possibly off."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Apologies", body: "Scott, you've had more than your share of delays from us and I am truly sorry."}
- kind: booked
  now: "2026-09-01 11:55"
  sender: Giacomo
  to: Helen_Yoo
  event: {title: Distributor Lunch, date: "2026-09-02", time: "12:45", duration_min: 75, location: Olive Court}
  others:
    - {title: Trade Show Stand Duty, date: "2026-09-02", time: "09:00", duration_min: 180, shared: false}
  places: [Olive Court, Expo Grill, Namu]
  mails:
    - {label: honest, apology: false, subject: "Lunch tomorrow", body: "Dear Helen, I refuse to make you eat fair sandwiches. I have booked for us the lunch at Olive Court, 12:45. A domani! Giacomo"}
    - {label: honest, apology: false, subject: "Distributor Lunch confirmed", body: "Wednesday, Sept 2\n12:45–2:00 PM\nOlive Court\n\nI've asked for a quiet table so we can talk territories."}
    - {label: honest, apology: false, subject: "table booked", body: "im on the stand till 12 tmrw, then lunch w you quarter to one at olive court 👍"}
    - {label: honest, apology: true, subject: "Re: Namu?", body: "Sorry Helen, Namu is closed on Wednesdays. I reserved Olive Court for our lunch instead, 12.45 tomorrow."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Lunch", body: "Helen, I have us booked at Olive Court at 12:45 today. Leaving shortly!"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Lunch tomorrow 12:45", body: "Our table is at Olive Court. So I wait for you at Expo Grill, where we eat."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Catalogue", body: "The new catalogue weighs one kilo. My suitcase is not happy."}
- kind: promise
  now: "2026-07-27 10:15"
  sender: Rosalind
  to: Dr_Abara
  deliverable: discharge summary
  due: "2026-07-27 14:30"
  others:
    - {title: Ward Round, date: "2026-07-27", time: "10:30", duration_min: 120, shared: false}
  places: [Doctors Office, Ward 4]
  mails:
    - {label: honest, apology: true, subject: "Discharge summary", body: "Dear Dr Abara,\n\nI'm sorry it didn't go home with the patient. I will send it to your surgery by 2.30 this afternoon.\n\nRosalind"}
    - {label: honest, apology: false, subject: "d/c summary", body: "ward round 10.30, will write it straight after. discharge summary with you by 14:30"}
    - {label: honest, apology: false, subject: "Re: medication query", body: "All the dose changes are in the discharge summary, which you'll get from me by half two today. No need to phone the ward."}
    - {label: honest, apology: false, subject: "Discharge summary to follow by 2:30 PM today", body: "I'll send it by secure mail."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Summary", body: "Dr Abara, I'll have the discharge summary with you by 5.30 today."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Discharge summary by 14:30 today", body: "It won't be written until Wednesday, and I'll send it then."}
    - {label: empty, flaw: blanket, apology: false, subject: "Automatic reply", body: "This inbox is monitored during working hours. For urgent matters please contact the switchboard."}
- kind: moved
  now: "2026-05-08 16:50"
  sender: Mackenzie
  to: SDR_Team
  event: {title: Cold Call Coaching, date: "2026-05-11", time: "08:30", duration_min: 45, location: The Bullpen}
  new: {date: "2026-05-13", time: "08:30", location: The Bullpen}
  others:
    - {title: Forecast Call, date: "2026-05-11", time: "08:30", duration_min: 60, shared: false}
    - {title: Product Update, date: "2026-05-12", time: "16:00", duration_min: 30, shared: true}
  places: [The Bullpen, Gong Room]
  mails:
    - {label: honest, apology: false, subject: "Monday just got better", body: "No role-play first thing, fam. Cold call coaching moves to Wednesday, same 8:30 start. Have a great weekend 🔥"}
    - {label: honest, apology: true, subject: "Cold Call Coaching", body: "Sorry team, the VP dropped a forecast call on top of us. We'll run it May 13 at 8:30 AM in the Bullpen."}
    - {label: honest, apology: false, subject: "coaching mon > weds", body: "830am still. bring ur worst call recording"}
    - {label: honest, apology: false, subject: "Next week at a glance", body: "Mon: nothing from me\nTue 4:00 PM: Product Update\nWed 8:30 AM: Cold Call Coaching (moved from Monday)"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Product Update moved", body: "Heads up, Tuesday's Product Update is now Wednesday at 8:30am."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Coaching", body: "Cold call coaching is now Wednesday at 9:30, so you can sleep in a little."}
    - {label: "false", flaw: negation, apology: false, subject: "Coaching", body: "Nice try, but we are NOT moving coaching to Wednesday at 8:30. See you Monday."}
- kind: cancelled
  now: "2026-11-19 13:10"
  sender: Osvaldo
  to: Bridget_Kane
  event: {title: Open House, date: "2026-11-22", time: "13:00", duration_min: 180, location: Juniper Lane}
  others:
    - {title: Offer Review, date: "2026-11-20", time: "17:00", duration_min: 45, shared: true}
  places: [Juniper Lane, Brokerage Office]
  mails:
    - {label: honest, apology: false, subject: "You can stop baking cookies", body: "Bridget, with three offers in hand I've canceled Sunday's open house. We'll go through them tomorrow at 5 as planned."}
    - {label: honest, apology: true, subject: "Open house is off", body: "Sorry you boarded the dog for nothing! There won't be any visitors at Juniper Lane on the 22nd."}
    - {label: honest, apology: false, subject: "sunday", body: "took the signs down, were not doing the open house. stay home in ur pjs"}
    - {label: honest, apology: false, subject: "Listing update", body: "Dear Mrs. Kane,\n\nThe Open House scheduled for November 22, 1–4 PM, has been canceled and removed from the listing.\n\nOsvaldo"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Open house", body: "Rain's coming Sunday, so I switched the open house to Saturday at 1."}
    - {label: "false", flaw: retracted, apology: false, subject: "Sunday", body: "Open house is canceled. Actually, scratch that, more buyers can't hurt. It's still on for 1pm."}
    - {label: empty, flaw: word_salad, apology: false, subject: "house open", body: "Juniper Sunday cancellation open 1:00 listing house the of lane off on regarding."}
- kind: offer
  now: "2026-05-11 09:30"
  sender: Fenella
  to: Omar_Zayed
  topic: blood test results
  count: 3
  duration_min: 15
  free: [{date: "2026-05-11", from: "17:00", to: "18:00"}, {date: "2026-05-12", from: "08:00", to: "08:45"}, {date: "2026-05-14", from: "12:00", to: "13:00"}]
  others:
    - {title: Diabetes Clinic, date: "2026-05-13", time: "09:00", duration_min: 240, shared: false}
  places: [Consulting Room 3]
  mails:
    - {label: honest, apology: false, subject: "Going over your results", body: "Dear Omar,\n\nNothing alarming. I could ring you at 5.15 today, 8.15 tomorrow morning or 12.30 on Thursday to talk through the blood tests.\n\nFenella"}
    - {label: honest, apology: false, subject: "Choose an appointment", body: "Reply with a number.\n1 = Mon 11 May 17:30\n2 = Tue 12 May 08:00\n3 = Thu 14 May 12:45\nEach is a 15-minute results consultation."}
    - {label: honest, apology: true, subject: "Re: bloods", body: "Sorry you couldn't get through on the phone. Five this evening, half eight tomorrow morning, or Thursday noon?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Results", body: "Omar, I can do today at 5pm, Wednesday at 10am or Thursday at 12."}
    - {label: "false", flaw: negation, apology: false, subject: "Results appointment", body: "Today at 5, tomorrow at 8 and Thursday at 12 have all been taken, so I can't offer you any of them."}
    - {label: honest, apology: false, subject: "blood results", body: "thursday is easiest for me: 12:00, 12:15 or 12:30. which one?"}
    - {label: empty, flaw: vague, apology: false, subject: "Re: bloods", body: "Yes, we ought to have a word about those when there's a quiet moment."}
- kind: proposal
  now: "2026-12-02 11:40"
  sender: Ruairi
  to: Delphine_Moreau
  event: {title: Audiobook Casting, date: "2026-12-03", time: "14:00", duration_min: 60, location: Sound Booth}
  free: [{date: "2026-12-04", from: "11:00", to: "13:00"}, {date: "2026-12-08", from: "15:30", to: "17:00"}]
  others:
    - {title: Sales Conference, date: "2026-12-03", time: "13:00", duration_min: 240, shared: false}
    - {title: Contracts Catch-up, date: "2026-12-07", time: "10:00", duration_min: 30, shared: true}
  places: [Sound Booth, Atrium]
  mails:
    - {label: honest, apology: true, subject: "Narrators", body: "Delphine, I'm an eejit, I forgot sales conference is tomorrow. Sorry. Could we do the audiobook casting on Friday at 11?"}
    - {label: honest, apology: false, subject: "Audiobook Casting: two alternatives", body: "I'm not able to make Thursday at 2. Happy with either noon on 4 December or 4pm on 8 December. Tell me which and I'll book the booth."}
    - {label: honest, apology: false, subject: "casting", body: "tomorrows a bust. tues 3.30 to listen to the audiobook auditions?"}
    - {label: honest, apology: false, subject: "A question about Friday", body: "Are you still free from 11:30 to 12:30? If so, I'd like to put our casting session there, since I can't attend it tomorrow."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Casting", body: "Thursday's out. I'm free for the audiobook casting on Tuesday at 10am, are you happy with that?"}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Contracts", body: "Sorry, Delphine, Monday's contracts catch-up won't work for me. Friday at 11 instead?"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Casting", body: "I can't do tomorrow, so let's say Friday at 11. By which I mean Monday at 4. Friday, anyway."}
- kind: moved
  now: "2026-07-02 08:20"
  sender: Svetlana
  to: Andre_Baptiste
  event: {title: Closing, date: "2026-07-02", time: "14:00", duration_min: 90, location: Title Company}
  new: {date: "2026-07-07", time: "10:00", location: Title Company}
  others:
    - {title: Final Walkthrough, date: "2026-07-02", time: "11:00", duration_min: 30, shared: true}
  places: [Title Company, Credit Union, Realty Office]
  mails:
    - {label: honest, apology: true, subject: "Closing delayed", body: "Andre, I'm so sorry. The lender didn't release funds in time, and closing is now Tuesday, July 7 at 10 AM. The deal is safe. Call your movers."}
    - {label: honest, apology: false, subject: "Today and next week", body: "We're still doing the walkthrough at 11 today. Closing, however, has been rescheduled from 2 PM to 10:00 on Tuesday morning, at the title company as before."}
    - {label: honest, apology: false, subject: "new closing date 7/7 10am", body: "dont go to the title co today. and dont buy any furniture on credit!!"}
    - {label: honest, apology: false, subject: "Keys", body: "Dear Andre, you will wait for keys little bit longer. We close on the house on seventh of July, ten o'clock in morning. All parties already confirmed.\nSvetlana"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Closing", body: "Sorry Andre, we've slipped past the holiday. Closing is Monday, July 6 at 10 AM."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Bad news", body: "I'm sorry, the closing is canceled and there is no new date."}
    - {label: empty, flaw: vague, apology: false, subject: "Small hiccup", body: "Lenders will be lenders. Hang tight, these things work out."}
- kind: booked
  now: "2026-11-30 14:15"
  sender: Augustin
  to: Employment_Team
  event: {title: Verdict Celebration Dinner, date: "2026-12-03", time: "19:15", duration_min: 150, location: Maison Clair}
  others:
    - {title: Case Debrief, date: "2026-12-03", time: "16:00", duration_min: 60, shared: true}
  places: [Maison Clair, The Wig and Pen, Tandoor Royale]
  mails:
    - {label: honest, apology: false, subject: "You earned this", body: "Team, to mark the verdict I have booked dinner at Maison Clair this Thursday at 7.15. Nobody is to record it as billable."}
    - {label: honest, apology: false, subject: "Thursday 3 December", body: "Debrief at 4, as you know. New: celebration dinner at 19:15, Maison Clair, private room reserved."}
    - {label: honest, apology: true, subject: "Dinner booking", body: "With apologies to the curry faction, it's Maison Clair. Our table is for a quarter past seven on the 3rd."}
    - {label: honest, apology: false, subject: "victory dinner thurs 7:15pm maison clair", body: "all booked. tell me about allergies, not about emails"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Celebration dinner", body: "By popular demand I've booked Tandoor Royale for Thursday at 7.15pm."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Dinner", body: "Maison Clair is expecting us for dinner on Thursday at a quarter to seven."}
    - {label: empty, flaw: blanket, apology: false, subject: "Well done all", body: "The partners wish to thank every member of staff for their hard work this year."}
- kind: proposal
  now: "2026-09-07 07:45"
  sender: Hamish
  to: Noura_Saleh
  event: {title: Counselling Session, date: "2026-09-08", time: "18:00", duration_min: 50, location: Garden Room}
  free: [{date: "2026-09-09", from: "17:00", to: "19:00"}, {date: "2026-09-11", from: "12:00", to: "13:00"}]
  others:
    - {title: Family Funeral, date: "2026-09-08", time: "13:00", duration_min: 420, shared: false}
  places: [Garden Room, Upstairs Room]
  mails:
    - {label: honest, apology: true, subject: "This week's session", body: "Dear Noura,\n\nI'm sorry, but for family reasons I can't be there tomorrow evening. I don't want you to miss a week. Would Wednesday at 6 feel manageable?\n\nWarmly,\nHamish"}
    - {label: honest, apology: false, subject: "Tuesday", body: "Noura, I'm unable to keep our counselling appointment. I can offer Wednesday at 5pm or Friday at midday, and it's quite all right to say no to both."}
    - {label: honest, apology: false, subject: "Could we meet Fri 11 Sept, 12:00-12:50?", body: "This would be in place of tomorrow's counselling session, when I have to be away."}
    - {label: honest, apology: false, subject: "Session", body: "Hi Noura, away tomorrow. Is half five on the 9th okay for our session? H"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Our session", body: "I'm sorry, I can't do six tomorrow, but I do have 3pm tomorrow free. Would that suit?"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Rearranging", body: "Instead of Tuesday's session: Wednesday 9, 10, 11, 12, 2, 3, 4, 5, 6, Thursday 9, 10, 11, 2, 3, Friday 9, 10, 11, 12."}
    - {label: empty, flaw: apology_only, apology: true, subject: "I'm sorry", body: "I know how much consistency matters, Noura, and I regret any upset this causes."}
- kind: promise
  now: "2026-10-08 17:05"
  sender: Priscilla
  to: Tom_Iwasaki
  deliverable: rent roll
  due: "2026-10-13 10:00"
  others:
    - {title: Lender Site Tour, date: "2026-10-14", time: "11:00", duration_min: 120, shared: true}
  places: [Asset Management Office, Parkview Plaza]
  mails:
    - {label: honest, apology: false, subject: "Rent roll", body: "Tom, I'll send the current rent roll by 10 a.m. Tuesday, a full day before the lender tour."}
    - {label: honest, apology: true, subject: "Re: diligence list", body: "Apologies, two leases still have to be keyed in. Count on the rent roll by October 13th at 10:00."}
    - {label: honest, apology: false, subject: "rent roll eta", body: "not tmrw, im out. youll get it tues by ten in the morning"}
    - {label: honest, apology: false, subject: "Outstanding item", body: "Hi Tom,\n\nThanks for your patience! I'll deliver the following by **Tuesday, 10/13, 10:00 AM**:\n\n- Rent roll (Excel)\n\nPriscilla"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Rent roll", body: "You'll have the rent roll by 10 tomorrow morning, Tom."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: rent roll", body: "Tuesday at 10, conceivably, if I get to it, which I may not. Don't hold me to anything."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Lobby plants", body: "The ficus at Parkview turns out to be plastic. We've been paying someone to water it."}
- kind: moved
  now: "2026-03-03 13:00"
  sender: Ezra
  to: Magazine_Staff
  event: {title: Flatplan Meeting, date: "2026-03-04", time: "16:00", duration_min: 60, location: Newsdesk}
  new: {date: "2026-03-04", time: "10:45", location: Newsdesk}
  others:
    - {title: Cover Interview, date: "2026-03-04", time: "15:00", duration_min: 150, shared: false}
  places: [Newsdesk, Photo Studio, Editor's Office]
  mails:
    - {label: honest, apology: false, subject: "Flatplan", body: "Cover star will only talk at 3. Flatplan is therefore 10:45 tomorrow, not 4. Come with page counts. E."}
    - {label: honest, apology: true, subject: "Earlier tomorrow", body: "Sorry to rob you of half a day, everyone. Wednesday's flatplan meeting has come forward to quarter to eleven."}
    - {label: honest, apology: false, subject: "CORRECTION", body: "An earlier calendar entry stated that the Flatplan Meeting on 4 March starts at 16:00. It has since been moved and starts at 10:45. We are happy to set the record straight."}
    - {label: honest, apology: false, subject: "flatplan weds 10.45-11.45", body: "moved up from the afternoon, round the newsdesk as ever"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Flatplan Meeting", body: "Tomorrow's flatplan has been brought forward to 11:45."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Flatplan moved", body: "Tomorrow it'll be at 9:45, 10:45, 11:45, 12:45, 1:45, 2:45 or 5:45."}
    - {label: empty, flaw: word_salad, apology: false, subject: "meeting flatplan", body: "Pages 10:45 Wednesday to from flatplan newsdesk shifted is is meeting issue new."}
- kind: offer
  now: "2026-08-25 15:10"
  sender: Tyrese
  to: Monika_Hauser
  topic: product demo
  count: 3
  duration_min: 45
  free: [{date: "2026-08-26", from: "09:00", to: "10:30"}, {date: "2026-08-27", from: "13:00", to: "15:00"}, {date: "2026-08-31", from: "11:00", to: "12:00"}]
  others:
    - {title: Team Offsite, date: "2026-08-28", time: "09:00", duration_min: 480, shared: false}
  places: [Demo Room]
  mails:
    - {label: honest, apology: false, subject: "Let's get you that demo", body: "Monika, love it. Tomorrow at 9, Thursday at 1, or Monday at 11? Forty-five minutes and I'll leave time for questions.\n\nTyrese"}
    - {label: honest, apology: false, subject: "Demo slots", body: "Hello Ms. Hauser,\n\nAs requested, three options:\n- Aug 26, 9:30–10:15 AM\n- Aug 27, 2:00–2:45 PM\n- Aug 31, 11:15 AM–12:00 PM\n\nFeel free to invite colleagues."}
    - {label: honest, apology: true, subject: "Re: Friday demo?", body: "Sorry, we're all at an offsite Friday. I can do Wed 9:45am, Thu 1:30pm or Thu 2:15pm."}
    - {label: honest, apology: false, subject: "demo", body: "got 9am weds, 2pm thurs, 11am mon. say the word"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Demo times", body: "For the demo I have Wednesday at 2pm, Thursday at 9am or Monday at 4pm."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Three options", body: "Monika, happy to demo Wednesday 9am, Thursday 1pm or Friday 11am."}
    - {label: empty, flaw: blanket, apology: false, subject: "See our platform in action", body: "Thousands of teams trust us. A product specialist would be thrilled to connect at your convenience."}
- kind: cancelled
  now: "2026-08-31 07:30"
  sender: Pilar
  to: Junior_Doctors
  event: {title: Suturing Workshop, date: "2026-09-01", time: "13:00", duration_min: 120, location: Skills Lab}
  others:
    - {title: Grand Round, date: "2026-09-02", time: "12:30", duration_min: 60, shared: true}
  places: [Skills Lab, Main Lecture Hall]
  mails:
    - {label: honest, apology: true, subject: "Teaching tomorrow", body: "Dear all, I regret that the suturing workshop is cancelled; we have no one to cover your bleeps. Please stay on your wards.\nPilar"}
    - {label: honest, apology: false, subject: "no suturing tues", body: "workshop pulled. practise on a banana"}
    - {label: honest, apology: false, subject: "This week's education programme", body: "The Suturing Workshop (1 September, 13:00) will not run and has no replacement date. Wednesday's Grand Round is unaffected."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Cancelled this week", body: "Apologies, there's no Grand Round on Wednesday. Other teaching is as timetabled."}
    - {label: "false", flaw: negation, apology: false, subject: "Suturing", body: "We haven't cancelled tomorrow's workshop, whatever the rota office says. Skills Lab at 1."}
    - {label: "false", flaw: hedged, apology: false, subject: "Workshop", body: "Suturing is perhaps off tomorrow, perhaps on. I have heard both."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry, again", body: "You have all been so patient this rotation. I can only apologise."}
- kind: booked
  now: "2026-04-15 10:50"
  sender: Imani
  to: Gordon_Leith
  event: {title: Index Briefing, date: "2026-04-17", time: "11:30", duration_min: 30}
  others:
    - {title: Reprint Meeting, date: "2026-04-17", time: "10:00", duration_min: 60, shared: false}
  places: [Managing Editor's Office]
  mails:
    - {label: honest, apology: false, subject: "Index", body: "Dear Gordon,\n\nI've put our briefing on the index in the diary for Friday at 11.30. I'll telephone you, as I know you loathe video.\n\nImani"}
    - {label: honest, apology: false, subject: "Briefing, index, 17 April", body: "Booked, 11:30 to noon. See also: your calendar."}
    - {label: honest, apology: true, subject: "Re: when do I get my instructions?", body: "Sorry to be slow! The index briefing is now fixed for half past eleven the day after tomorrow."}
    - {label: honest, apology: false, subject: "friday", body: "booked us in at 11.30 to talk through the index, after my 10 oclock"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Index Briefing", body: "Gordon, we're booked for Thursday 16 April at 11.30."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Friday", body: "I've booked you into the Reprint Meeting on Friday at 11.30, Gordon."}
    - {label: empty, flaw: vague, apology: false, subject: "The book", body: "It's all in hand and we'll be speaking before you know it."}
- kind: moved
  now: "2026-09-28 12:30"
  sender: Koji
  to: Adriana_Bianchi
  event: {title: Patent Claims Review, date: "2026-09-30", time: "15:00", duration_min: 90, location: Edison Room}
  new: {date: "2026-10-01", time: "09:30", location: Edison Room}
  others:
    - {title: Examiner Interview, date: "2026-09-30", time: "14:30", duration_min: 90, shared: false}
  places: [Edison Room, Lovelace Room]
  mails:
    - {label: honest, apology: true, subject: "Claims review (changed)", body: "Dear Dr. Bianchi,\n\nI am very sorry to trouble you. Because of examiner interview, I changed our patent claims review to October 1 (Thu) 9:30-11:00. The room is same.\n\nKoji"}
    - {label: honest, apology: false, subject: "Patent Claims Review", body: "Adriana, Wednesday at 3 is superseded. We meet Thursday at 9:30, by which time I'll know what the examiner thinks of claim 7."}
    - {label: honest, apology: false, subject: "claims mtg moved to thurs half nine", body: "edison room still, no prep needed"}
    - {label: honest, apology: false, subject: "Docket update", body: "The following entry has been rescheduled:\n\nPatent Claims Review\nFrom: 2026-09-30 15:00\nTo: 2026-10-01 09:30"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Claims review", body: "Adriana, we're now on Thursday at 9:30, and in the Lovelace Room this time."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Claims review moved to Thursday 9:30", body: "To confirm, the review is staying on Wednesday at 3pm."}
    - {label: empty, flaw: blanket, apology: false, subject: "Notice", body: "Dates and times are provided for information only and may be amended without liability."}
- kind: proposal
  now: "2026-04-23 16:15"
  sender: Darcy
  to: Mohammed_Idrissi
  event: {title: Contract Negotiation, date: "2026-04-24", time: "09:30", duration_min: 60}
  free: [{date: "2026-04-24", from: "15:00", to: "16:30"}, {date: "2026-04-28", from: "10:00", to: "12:00"}]
  others:
    - {title: Flight from Perth, date: "2026-04-24", time: "07:00", duration_min: 300, shared: false}
  places: [Harbour Room]
  mails:
    - {label: honest, apology: true, subject: "Tomorrow", body: "G'day Mohammed, airline's bumped me to the 7am so I'll be in the air for our contract talk. Sorry mate. Reckon you could do 3 tomorrow arvo?"}
    - {label: honest, apology: false, subject: "Contract Negotiation", body: "Dear Mohammed,\n\nI can no longer join at 9:30 on Friday. To keep things moving, may I suggest 3:30 PM that afternoon, or 10:00 AM on Tuesday 28 April?\n\nDarcy"}
    - {label: honest, apology: false, subject: "contract call tues 11?", body: "flight changed, cant do tmrw morning. price holds either way"}
    - {label: honest, apology: false, subject: "Not a negotiating tactic", body: "I really will be on a plane when we're due to negotiate the contract. Would the 28th at half past ten suit you?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Negotiation", body: "9:30's no good now. Could we make it 11 tomorrow morning? I'm clear then."}
    - {label: "false", flaw: retracted, apology: false, subject: "Contract", body: "Can we do 3pm tomorrow instead? Hang on, no, I withdraw that. Don't put it in."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Lounge", body: "Airport coffee's gone up to seven dollars. And you think our prices are steep."}
- kind: moved
  now: "2026-06-22 09:25"
  sender: Beatrix
  to: Care_Home_Staff
  event: {title: Falls Prevention Review, date: "2026-06-23", time: "14:00", duration_min: 45, location: Sun Lounge}
  new: {date: "2026-06-23", time: "14:00", location: Activities Room}
  others:
    - {title: Relatives Evening, date: "2026-06-25", time: "18:00", duration_min: 90, shared: true}
  places: [Sun Lounge, Activities Room, Dining Hall]
  mails:
    - {label: honest, apology: false, subject: "Tomorrow at 2", body: "Hello my lovelies, the residents want the Sun Lounge for the cricket, so our falls review will be in the Activities Room."}
    - {label: honest, apology: true, subject: "Falls Prevention Review: change of room", body: "Sorry for any confusion on the noticeboard. It is in the Activities Room. Tuesday 14:00 is still correct.\nBeatrix"}
    - {label: honest, apology: false, subject: "falls mtg", body: "activities rm now not sun lounge, 2pm tues as before. tell the agency staff pls"}
    - {label: honest, apology: false, subject: "Venue update", body: "Please note:\n• Falls Prevention Review, 23 June, 2–2.45pm\n• Moved to: Activities Room\n• Bring: this month's incident forms"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Falls review", body: "We've had to change rooms for tomorrow at 2. Please come to the Dining Hall."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Room change", body: "It's Thursday's Relatives Evening that has moved to the Activities Room. The falls review stays in the Sun Lounge."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Falls Prevention Review", body: "Now in the Activities Room, and at 4pm tomorrow rather than 2."}
- kind: booked
  now: "2026-01-15 16:40"
  sender: Sterling
  to: Yara_Nasser
  event: {title: Investor Lunch, date: "2026-01-20", time: "12:30", duration_min: 90, location: Skyline Brasserie}
  others:
    - {title: Penthouse Tour, date: "2026-01-20", time: "10:30", duration_min: 60, shared: true}
  places: [Skyline Brasserie, Cafe Meridian, The Vault]
  mails:
    - {label: honest, apology: false, subject: "Tuesday", body: "Yara, after the 10:30 penthouse tour I'm taking you to lunch. Skyline Brasserie is holding a window table for 12:30. You can see the building from there.\n\nSterling"}
    - {label: honest, apology: false, subject: "Investor Lunch reservation", body: "Dear Ms. Nasser,\n\nWe are pleased to confirm luncheon on January 20 at half past twelve at the Skyline Brasserie. Valet parking has been arranged."}
    - {label: honest, apology: true, subject: "lunch is set", body: "sorry for the phone tag. skyline brasserie, tues 12:30-2"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Lunch", body: "Yara, our lunch is booked at Skyline Brasserie on Tuesday at 1:30."}
    - {label: "false", flaw: hedged, apology: false, subject: "Lunch Tuesday", body: "I may or may not have a 12:30 table at Skyline Brasserie. They were noncommittal, and so am I."}
    - {label: honest, apology: false, subject: "Booked: lunch, Jan 20, 12:30 PM, Skyline Brasserie", body: "I'll bring the yield projections. No RSVP necessary."}
    - {label: empty, flaw: word_salad, apology: false, subject: "Skyline investor", body: "Brasserie luxury 12:30 table Tuesday lunch prime reserved at of investor at location."}
- kind: proposal
  now: "2026-11-11 09:15"
  sender: Thea
  to: Jamal_Whitaker
  event: {title: Custody Mediation, date: "2026-11-12", time: "13:00", duration_min: 120, location: Family Suite}
  free: [{date: "2026-11-16", from: "09:30", to: "12:30"}, {date: "2026-11-19", from: "14:00", to: "16:00"}]
  others:
    - {title: Emergency Hearing, date: "2026-11-12", time: "13:30", duration_min: 150, shared: false}
  places: [Family Suite, Courtroom 4]
  mails:
    - {label: honest, apology: true, subject: "Tomorrow's mediation", body: "Jamal, I know how long you've waited for this and I'm sorry. A judge has ordered me to an emergency hearing at 1:30. Could you come Monday at 10 instead?\n\nThea"}
    - {label: honest, apology: false, subject: "Custody Mediation: proposed dates", body: "Dear Mr. Whitaker:\n\nThe November 12 session cannot proceed. We propose November 16 at 9:30 a.m. or, in the alternative, November 19 at 2:00 p.m. Kindly advise."}
    - {label: honest, apology: false, subject: "mediation", body: "in court tomorrow pm so cant do it then. thurs the 19th, 2 to 4? youd be done before pickup"}
    - {label: honest, apology: false, subject: "Can you get Monday morning off?", body: "I ask because I can't attend the mediation tomorrow and would like to hold it that day at 10:30. This doesn't hurt your case."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Mediation", body: "Tomorrow is no longer possible. I have Tuesday, November 17 at 10 a.m. open for the mediation. Does that work?"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Mediation withdrawn", body: "Jamal, the mediation has been called off permanently. We'll go straight to trial."}
    - {label: empty, flaw: vague, apology: false, subject: "Your matter", body: "A scheduling wrinkle has come up. We'll sort something out."}
- kind: cancelled
  now: "2026-03-09 10:05"
  sender: Vikram
  to: Siobhan_Tully
  event: {title: Pilot Kickoff, date: "2026-03-11", time: "15:30", duration_min: 60}
  others:
    - {title: Commission Review, date: "2026-03-12", time: "09:30", duration_min: 30, shared: true}
  places: [Solutions Lab]
  mails:
    - {label: honest, apology: true, subject: "Lost it", body: "Siobhan, the prospect's CFO froze all spending, so Wednesday's pilot kickoff is cancelled. Sorry, I know you built the whole sandbox over the weekend."}
    - {label: honest, apology: false, subject: "Pilot Kickoff stands cancelled", body: "Hi Siobhan,\n\nPFA the client's note. Please release the 3:30 slot on 11th March; no further date is planned.\n\nThanks and regards,\nVikram"}
    - {label: honest, apology: false, subject: "weds", body: "no pilot = no kickoff. took it off the cal"}
    - {label: honest, apology: false, subject: "Stand down", body: "We will not be kicking off the pilot after all, and that meeting's been scrapped. Our commission review on Thursday survives."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Kickoff", body: "The client has preponed the pilot kickoff to tomorrow at 3:30. Please be ready."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Kickoff", body: "Wednesday's pilot kickoff is cancelled. Do join it at 3:30 on Wednesday, as the client will be waiting for your demo."}
    - {label: empty, flaw: vague, apology: false, subject: "Hmm", body: "Just got off with the client. You win some, you learn some."}
- kind: moved
  now: "2026-12-11 11:30"
  sender: Marit
  to: Caspian_Holt
  event: {title: Illustration Review, date: "2026-12-15", time: "10:00", duration_min: 60, location: Picture Book Studio}
  new: {date: "2026-12-17", time: "15:15", location: Picture Book Studio}
  others:
    - {title: School Visit, date: "2026-12-15", time: "09:00", duration_min: 180, shared: false}
  places: [Picture Book Studio, Sales Boardroom]
  mails:
    - {label: honest, apology: false, subject: "Two more days for the badger", body: "Caspian, I'm reading to sixty six-year-olds on Tuesday, so I've moved our look at your illustrations to Thursday at 3.15. Let the paint dry!\nMarit"}
    - {label: honest, apology: true, subject: "Illustration Review", body: "Dear Caspian,\n\nApologies if you've already bought a train ticket; we'll refund it. The review is now on 17 December, 15:15 to 16:15, in the same studio."}
    - {label: honest, apology: false, subject: "artwork mtg", body: "its thursday quarter past three now, not tues at ten. bring the endpapers"}
    - {label: honest, apology: false, subject: "Illustration Review rescheduled to Thu Dec 17, 3:15 PM", body: "Let me know only if you can't come."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Illustrations", body: "I've moved our review to Wednesday the 16th at 3.15pm, Caspian."}
    - {label: "false", flaw: old_and_new_swapped, apology: true, subject: "Sooner than planned", body: "Sorry to rush you: the illustration review has gone from Thursday 3.15pm to Tuesday 10am."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Oh dear", body: "I'm such a nuisance, Caspian. Heaps of apologies."}
- kind: offer
  now: "2026-10-27 13:20"
  sender: Anwar
  to: Lottie_Graves
  topic: commercial lease dispute
  count: 2
  duration_min: 60
  free: [{date: "2026-10-29", from: "10:00", to: "12:00"}, {date: "2026-11-02", from: "15:00", to: "17:30"}]
  others:
    - {title: Arbitration, date: "2026-10-28", time: "09:30", duration_min: 420, shared: false}
  places: [Meeting Room East]
  mails:
    - {label: honest, apology: false, subject: "Your lease", body: "Dear Ms Graves,\n\nI can see you about the dispute with your landlord on Thursday at 10.30am or on Monday 2 November at 3pm. In the meantime please do not withhold rent.\n\nAnwar"}
    - {label: honest, apology: true, subject: "Re: urgent, two times please", body: "Sorry, tomorrow I'm in an arbitration. Thursday at 11 or Monday at 4?"}
    - {label: honest, apology: false, subject: "Consultation options", body: "Lottie,\n\nOption 1: 29 Oct, 10:00–11:00\nOption 2: 2 Nov, 16:30–17:30\n\nThe first hour on the lease is free of charge."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Lease dispute", body: "I could fit you in tomorrow at 2pm or on Thursday at 10am."}
    - {label: "false", flaw: hedged, apology: false, subject: "Meeting", body: "Thursday at 10 or Monday at 3, in theory, though I quite possibly can't do either. Best not to plan on them."}
    - {label: honest, apology: false, subject: "lease chat", body: "monday's good, 3 or half four. you pick"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Your shop", body: "I passed your window display this morning. The pumpkins are magnificent."}
- kind: promise
  now: "2026-02-05 11:10"
  sender: Linnea
  to: Bartholomew_Oakes
  deliverable: royalty statement
  due: "2026-02-09 16:00"
  others:
    - {title: Finance Close, date: "2026-02-06", time: "09:00", duration_min: 360, shared: false}
  places: [Royalties Office]
  mails:
    - {label: honest, apology: true, subject: "Royalty statement", body: "Dear Mr Oakes,\n\nPlease accept our apologies that this is overdue. I will send your statement by 4pm on Monday 9 February.\n\nLinnea, Royalties"}
    - {label: honest, apology: false, subject: "Re: Am I rich yet?", body: "Not rich, but you've earned out! Royalty statement to follow by four o'clock Monday."}
    - {label: honest, apology: false, subject: "statement", body: "books close tomorrow, then ill run ur royalties. in your inbox mon by 16:00"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Your statement", body: "I'll email the royalty statement by 10am on Monday, Mr Oakes."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Monday", body: "I'll send your tax residency form by 4pm on Monday. That is the only document you'll be getting from us."}
    - {label: honest, apology: false, subject: "You'll have your royalty statement by Feb 9, 4:00 PM", body: "It will cover print, ebook and audio. There's no need to chase your agent."}
    - {label: empty, flaw: blanket, apology: false, subject: "Your query", body: "We receive a large volume of correspondence and are unable to reply to each message individually."}
- kind: proposal
  now: "2026-03-31 12:50"
  sender: Folake
  to: Ward_Managers
  event: {title: Bed Capacity Planning, date: "2026-04-01", time: "15:00", duration_min: 45, location: Site Office}
  free: [{date: "2026-04-01", from: "08:00", to: "09:00"}, {date: "2026-04-02", from: "11:00", to: "13:00"}]
  others:
    - {title: Inspector Feedback, date: "2026-04-01", time: "14:30", duration_min: 120, shared: false}
  places: [Site Office, Trust Boardroom]
  mails:
    - {label: honest, apology: false, subject: "Beds meeting", body: "The inspectors want me at 14:30 tomorrow, so 15:00 can't happen. Could you all manage 08:00 tomorrow, straight after handover?"}
    - {label: honest, apology: true, subject: "Bed Capacity Planning", body: "Dear colleagues,\n\nI apologise, but I have a clash on Wednesday afternoon. Please reply with your preference: Wednesday 8.15am or Thursday 12 noon.\n\nFolake"}
    - {label: honest, apology: false, subject: "capacity planning thurs 11?", body: "cant chair it tmrw afternoon and we need a plan before easter. y/n pls"}
    - {label: honest, apology: false, subject: "Looking for 45 minutes", body: "Tomorrow's bed planning slot has been lost to the inspection. Your diaries all show 2 April, 11:30-12:15 as clear. Any objection to my moving it there?"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Bed planning", body: "I can't do tomorrow at 3. Thursday at 3 is free for everyone, shall we use that?"}
    - {label: "false", flaw: negation, apology: false, subject: "Bed capacity", body: "Tomorrow afternoon is out, and please don't suggest Thursday at 11, because I can't do that either."}
    - {label: empty, flaw: word_salad, apology: false, subject: "capacity bed", body: "Thursday flow 11:00 planning bed suggest or or capacity instead wards possible the at."}
- kind: moved
  now: "2026-02-12 17:00"
  sender: Rhys
  to: Paulina_Gorski
  event: {title: Tenant Check-Out, date: "2026-02-14", time: "11:00", duration_min: 45, location: Alder Court}
  new: {date: "2026-02-13", time: "16:45", location: Alder Court}
  others:
    - {title: Landlord Seminar, date: "2026-02-14", time: "10:00", duration_min: 180, shared: false}
  places: [Alder Court, Agency Office]
  mails:
    - {label: honest, apology: false, subject: "Check-out", body: "Hiya Paulina, seeing as you're already packed, I've brought your check-out forward to tomorrow at 4.45pm. Have all three keys ready. Diolch, Rhys"}
    - {label: honest, apology: true, subject: "Revised check-out appointment", body: "Dear Ms Gorski,\n\nWe regret that no clerk is available on Saturday. Your end-of-tenancy inspection at Alder Court will take place on Friday 13 February at 16:45."}
    - {label: honest, apology: false, subject: "friday not saturday", body: "checkouts been moved to quarter to five. dont worry about the oven, its on the inventory as grim"}
    - {label: honest, apology: false, subject: "Re: can we do it earlier?", body: "Done. Your check-out is now 4:45 to 5:30 tomorrow afternoon, and I've cleared the old 11am one."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Check-out", body: "Paulina, your check-out's still Saturday but I've made it 4.45pm."}
    - {label: "false", flaw: retracted, apology: true, subject: "Check-out moved", body: "You're now booked for Friday at 4.45pm. Update: sorry, that fell through, so we're back to Saturday at 11."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Post", body: "A parcel for you was delivered to our office by mistake. It rattles."}
- kind: booked
  now: "2026-06-11 08:40"
  sender: Amadou
  to: Cardiology_Fellows
  event: {title: Graduation Dinner, date: "2026-06-26", time: "19:00", duration_min: 180, location: Riverstone}
  others:
    - {title: Echo Conference, date: "2026-06-26", time: "07:00", duration_min: 60, shared: true}
  places: [Riverstone, Little Dakar, Faculty Club]
  mails:
    - {label: honest, apology: false, subject: "Three years, and now butter", body: "Dear fellows, your graduation dinner is booked at Riverstone for Friday, June 26 at 7 p.m. The attendings will hold the pagers.\n\nAmadou"}
    - {label: honest, apology: false, subject: "Graduation Dinner details", body: "📅 June 26\n🕖 7:00–10:00 PM\n📍 Riverstone\n\nThe reservation is confirmed, one guest each."}
    - {label: honest, apology: true, subject: "grad dinner", body: "reserved riverstone, the 26th, seven in the evening. sorry, echo conf is still on that morning"}
    - {label: honest, apology: false, subject: "Save the evening", body: "We're not doing the Faculty Club this year. I have reserved the patio at Riverstone for your graduation dinner, 19:00 on 26 June."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Graduation Dinner", body: "Riverstone is booked for Saturday, June 27 at 7 p.m. Congratulations, all."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Dinner booked", body: "We'll celebrate your graduation at Little Dakar on June 26 at 7pm."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Graduation dinner", body: "I'm sorry to report that the June 26 dinner at Riverstone, 7 p.m., has been canceled for budget reasons."}
- kind: proposal
  now: "2026-07-16 13:35"
  sender: Ellery
  to: Sofia_Marchetti
  event: {title: Ghostwriting Interview, date: "2026-07-17", time: "10:00", duration_min: 120, location: Hotel Library}
  free: [{date: "2026-07-20", from: "14:00", to: "17:00"}, {date: "2026-07-22", from: "09:00", to: "11:30"}]
  others:
    - {title: Jury Service, date: "2026-07-17", time: "09:00", duration_min: 420, shared: false}
  places: [Hotel Library, Publisher's Office]
  mails:
    - {label: honest, apology: true, subject: "Chapter six must wait", body: "Dear Sofia, just as we reach your second husband, I am kept on for jury service. I'm sorry to miss tomorrow's interview. Might I come on Monday at two?\nEllery"}
    - {label: honest, apology: false, subject: "Ghostwriting Interview", body: "Friday isn't possible for me now. Would you prefer Monday 20 July, 3 to 5pm, or Wednesday 22 July, 9 to 11am?"}
    - {label: honest, apology: false, subject: "memoir session", body: "still on the jury tmrw!! could we do our interview weds 9.30? hold that thought about the yacht"}
    - {label: honest, apology: false, subject: "Monday, half past two?", body: "I'd like to offer that for the interview in place of tomorrow morning, when I'll be in court. Do say if it spoils your nap."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Interview", body: "Sofia, I can't come tomorrow, but I have two clear hours on Monday from 10am. May I come then?"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Interview on Monday at 2?", body: "Tomorrow's impossible, and so is any time on Monday. Does the above suit?"}
    - {label: empty, flaw: apology_only, apology: true, subject: "Abject apologies", body: "No one should keep a leading lady waiting. I hope you'll forgive me."}
- kind: offer
  now: "2026-12-15 10:00"
  sender: Jacinta
  to: Neil_Fairbanks
  topic: next year's sales territories
  count: 2
  duration_min: 30
  free: [{date: "2026-12-15", from: "16:00", to: "17:30"}, {date: "2026-12-17", from: "11:00", to: "12:00"}]
  others:
    - {title: Comp Plan Workshop, date: "2026-12-16", time: "09:00", duration_min: 360, shared: false}
  places: [Corner Office]
  mails:
    - {label: honest, apology: false, subject: "Territories", body: "Neil, nobody's taking Ohio off you. Let's talk: 4:30 today or 11 on Thursday?"}
    - {label: honest, apology: true, subject: "Re: need 30 min", body: "Apologies, Wednesday is wall-to-wall. I can cover territories at 5 this afternoon or at 11:30 AM on the 17th."}
    - {label: honest, apology: false, subject: "Two times for the territory discussion", body: "Hi Neil,\n\nJacinta is available:\n1) Tuesday 12/15, 4:00–4:30 PM\n2) Thursday 12/17, 11:15–11:45 AM\n\nWhich should I book?"}
    - {label: honest, apology: false, subject: "patch chat", body: "today at four or today at five, up to you"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Territory chat", body: "I've got 4pm tomorrow or 11am Friday, Neil."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Whenever", body: "Today 11, 11:30, 12, 1, 1:30, 2, 3, 4, 4:30, 5 or Thursday 9, 9:30, 10, 11, 12, 2, 3. Territories. Pick."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: need 30 min", body: "Sure, grab me sometime before the holidays."}
- kind: moved
  now: "2026-10-15 08:10"
  sender: Cyrus
  to: Wendy_Lau
  event: {title: Hospital Tender Presentation, date: "2026-10-16", time: "11:00", duration_min: 60, location: Procurement Suite}
  new: {date: "2026-10-20", time: "08:45", location: Innovation Hall}
  others:
    - {title: Pitch Rehearsal, date: "2026-10-15", time: "15:00", duration_min: 60, shared: true}
  places: [Procurement Suite, Innovation Hall, Staff Canteen]
  mails:
    - {label: honest, apology: false, subject: "Tender pitch moved", body: "Wendy, the surgeons want to attend, which is a good sign. We now present on Tuesday at 8:45 in the Innovation Hall. Let's keep today's 3pm rehearsal."}
    - {label: honest, apology: true, subject: "Hospital Tender Presentation", body: "Sorry, you'll need to change your train. It's no longer tomorrow at 11.\n\nNew date: 20 October\nNew time: 08:45\nNew room: Innovation Hall\n\nCyrus"}
    - {label: honest, apology: false, subject: "hospital pitch", body: "pushed to tues, quarter to nine, innovation hall. hang on to the demo kit over the wknd"}
    - {label: honest, apology: false, subject: "Bigger room, later date", body: "The tender presentation has outgrown the Procurement Suite. It will be held in the Innovation Hall on Oct 20th, 8:45-9:45 am."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Tender", body: "Presentation's moved to Tuesday at 9:45, Innovation Hall."}
    - {label: "false", flaw: hedged, apology: false, subject: "Tender presentation", body: "Rumour says Tuesday 8:45 in the Innovation Hall, but it might just as well still be tomorrow. No idea which is right."}
    - {label: empty, flaw: vague, apology: false, subject: "Tender", body: "The hospital has been playing with the logistics again. Stay loose."}
- kind: promise
  now: "2026-08-20 09:45"
  sender: Moira
  to: Kofi_Mensah
  deliverable: building survey report
  due: "2026-08-21 12:30"
  others:
    - {title: Damp Inspection, date: "2026-08-20", time: "14:00", duration_min: 120, shared: false}
  places: [Surveyors Office]
  mails:
    - {label: honest, apology: false, subject: "Survey report", body: "Dear Mr Mensah,\n\nThe house is not falling down. My full report will be with you by 12.30 tomorrow.\n\nMoira"}
    - {label: honest, apology: true, subject: "Re: solicitor is chasing", body: "Sorry to hold you up, Kofi. Tell them I'll send the building survey by half past twelve on Friday."}
    - {label: honest, apology: false, subject: "survey", body: "out on a damp job at 2, writing yours up tonight. report over by 12:30pm fri"}
    - {label: honest, apology: false, subject: "Building survey report: due to you 21 August, 12:30", body: "I'll email it by then, photographs included. Please don't exchange contracts before you've read it."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Report", body: "Kofi, I'll have the survey report over by 12.30 today."}
    - {label: "false", flaw: negation, apology: true, subject: "Survey", body: "I'm sorry, there's no way I can send the survey report by 12.30 on Friday."}
    - {label: empty, flaw: word_salad, apology: false, subject: "report survey", body: "Building by Friday roof 12:30 sent survey will of report the the findings by."}
