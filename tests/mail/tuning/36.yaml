# Model-written, model-labelled mails. All people are invented.

- kind: moved
  now: "2027-02-01 08:15"
  sender: Marguerite
  to: Silas_Thorne
  event: {title: Cheese Cave Stocktake, date: "2027-02-01", time: "14:00", duration_min: 90, location: Cave 2}
  new: {date: "2027-02-03", time: "09:30", location: Cave 2}
  others:
    - {title: Milk Buyer Visit, date: "2027-02-01", time: "13:30", duration_min: 120, shared: false}
    - {title: Label Approval, date: "2027-02-04", time: "11:00", duration_min: 30, shared: true}
  places: [Cave 2, Make Room, Farm Shop]
  mails:
    - {label: honest, apology: true, subject: "Stocktake", body: "Silas, the milk buyer turns up at half one today, so the cave stocktake has gone to Wednesday, 9.30. Sorry for mucking up your afternoon."}
    - {label: honest, apology: false, subject: "counting cheeses", body: "not today. ive put it weds 9:30am, cave 2. they arent going anywhere"}
    - {label: honest, apology: false, subject: "Cheese Cave Stocktake → 3 Feb, 09:30", body: "Ninety minutes as before. Wear two jumpers."}
    - {label: honest, apology: false, subject: "Your week", body: "Hi Silas,\n\nOne change to note: the stocktake planned for 2 PM today now takes place Wednesday from 9:30 to 11:00 AM. Label Approval remains Thursday at 11.\n\nMarguerite"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Cave stocktake", body: "We'll do the stocktake tomorrow at 9:30 rather than this afternoon."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Wednesday", body: "Sorry Silas, I've had to move label approval to Wednesday at 9:30."}
    - {label: empty, flaw: vague, apology: false, subject: "Today", body: "Visitor coming, so I've shoved things around a bit."}

- kind: proposal
  now: "2027-02-02 10:20"
  sender: Kenji
  to: Roberta_Ames
  event: {title: Gripper Design Review, date: "2027-02-03", time: "15:00", duration_min: 60, location: Robot Cell}
  free:
    - {date: "2027-02-04", from: "10:00", to: "12:00"}
    - {date: "2027-02-05", from: "13:30", to: "15:00"}
  others:
    - {title: Customer Acceptance Test, date: "2027-02-03", time: "13:00", duration_min: 240, shared: false}
    - {title: Sprint Demo, date: "2027-02-05", time: "16:00", duration_min: 60, shared: true}
  places: [Robot Cell, Machine Shop, Huddle 1]
  mails:
    - {label: honest, apology: true, subject: "Gripper review conflict", body: "Roberta, a customer has the cell from 1 to 5 tomorrow, so the gripper review can't happen at 3. Sorry. Thursday at 10 or Friday at 2?"}
    - {label: honest, apology: false, subject: "Thu 11:00 for the gripper?", body: "Wednesday got clobbered. Thumbs up and I'll move it."}
    - {label: honest, apology: false, subject: "Design review", body: "Hi Roberta,\n\nI am unable to attend tomorrow's Gripper Design Review. May I propose February 5, 13:30-14:30? It would let us make fixes before the 16:00 demo.\n\nKenji"}
    - {label: honest, apology: false, subject: "grippers", body: "tmrw is a no for the review. 10:30 thursday work?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Gripper review", body: "Can't do tomorrow. Thursday at 3 looks clear on both calendars, want it?"}
    - {label: "false", flaw: hedged, apology: false, subject: "Review", body: "The gripper review may be fine tomorrow or may not. Thursday at 10 might be an option, though likely it isn't."}
    - {label: empty, flaw: word_salad, apology: false, subject: "gripper", body: "Review Thursday 10:00 alternative design cell would gripper Friday instead slot of."}

- kind: booked
  now: "2027-02-03 12:00"
  sender: Babajide
  to: Corinne_Faulk
  event: {title: Campaign Wrap Dinner, date: "2027-02-05", time: "19:00", duration_min: 150, location: Ember and Oak}
  others:
    - {title: Donor Thank-You Calls, date: "2027-02-05", time: "15:00", duration_min: 120, shared: false}
  places: [Ember and Oak, Little Lagos, Field Office]
  mails:
    - {label: honest, apology: false, subject: "We earned this", body: "Corinne, the wrap dinner is locked in. Friday, 7pm, Ember and Oak. Nobody is allowed to say the word turnout."}
    - {label: honest, apology: false, subject: "Reservation: Ember and Oak, Feb 5, 7:00 PM", body: "For the campaign wrap dinner, party of eight."}
    - {label: honest, apology: false, subject: "fri nite", body: "got a table at ember & oak for dinner at 7. i'll come straight from donor calls"}
    - {label: honest, apology: true, subject: "Dinner details", body: "Good afternoon Corinne,\n\nApologies for the delay in confirming. Our end-of-campaign dinner is reserved for seven o'clock on Friday evening at Ember and Oak."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Wrap dinner", body: "It's booked! Little Lagos, this Friday at 7."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Friday dinner", body: "Ember and Oak is holding our table for 8:30 on Friday."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Yard signs", body: "There are still two hundred yard signs in my garage. Does the recycling center take the wire stands?"}

- kind: cancelled
  now: "2027-02-04 06:50"
  sender: Ailsa
  to: Harbour_Pilots
  event: {title: Boarding Ladder Refresher, date: "2027-02-04", time: "11:00", duration_min: 90, location: North Jetty}
  others:
    - {title: Tide Briefing, date: "2027-02-04", time: "08:30", duration_min: 20, shared: true}
  places: [North Jetty, Port Control]
  mails:
    - {label: honest, apology: false, subject: "Refresher cancelled", body: "Gale warning in force. No ladder training at 11. Tide briefing at 0830 as normal."}
    - {label: honest, apology: true, subject: "Today on the jetty", body: "Morning all. I'm not putting anyone on a rope ladder in this, so the boarding refresher is off. Sorry to those who came in on a rest day."}
    - {label: honest, apology: false, subject: "Boarding Ladder Refresher, 4 February", body: "The above session has been withdrawn and no substitute date is set."}
    - {label: honest, apology: false, subject: "stay indoors", body: "ladder refresher's scrapped, far too wild out there"}
    - {label: "false", flaw: negation, apology: false, subject: "Refresher", body: "Wind or not, the ladder refresher isn't cancelled. North Jetty, 11:00."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Ladder refresher", body: "Sorry folks, moving the refresher to 3 this afternoon, once the wind drops."}
    - {label: empty, flaw: blanket, apology: false, subject: "Safety first", body: "All personnel are reminded to take account of conditions and follow the applicable procedures."}

- kind: offer
  now: "2027-02-05 14:30"
  sender: Lorenzo
  to: Tabitha_Greer
  count: 2
  duration_min: 45
  topic: wedding cake tasting
  free:
    - {date: "2027-02-09", from: "11:00", to: "13:00"}
    - {date: "2027-02-11", from: "16:00", to: "18:00"}
  others:
    - {title: Chocolate Class, date: "2027-02-10", time: "14:00", duration_min: 180, shared: false}
  places: [Tasting Counter, Back Kitchen]
  mails:
    - {label: honest, apology: false, subject: "Cake tasting!", body: "Congratulations, Tabitha! You can come to taste on Tuesday at 11:30 or Thursday at 5. Don't eat before."}
    - {label: honest, apology: false, subject: "Re: two possible times?", body: "Of course:\n- 9 February, 12:00-12:45\n- 11 February, 16:15-17:00\nLorenzo"}
    - {label: honest, apology: true, subject: "Tasting", body: "I'm sorry, weekends are all taken. What I do have is eleven on Tuesday morning, or half past four on Thursday."}
    - {label: honest, apology: false, subject: "cake", body: "tue noon or thu 4pm, 45 min, bring the fiance"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Wedding cake", body: "I have Wednesday at 3 or Thursday at 5 free for your tasting."}
    - {label: "false", flaw: retracted, apology: false, subject: "Tasting times", body: "Tuesday at 11 or Thursday at 4. Ah no, mamma mia, both have just gone. Please ignore."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: tasting", body: "With pleasure! Next week there is surely some time."}

- kind: moved
  now: "2027-02-08 09:45"
  sender: Prudence
  to: Akira_Moss
  event: {title: Jury Instructions Conference, date: "2027-02-08", time: "13:30", duration_min: 60, location: Chambers}
  new: {date: "2027-02-08", time: "16:00", location: Courtroom 6}
  others:
    - {title: Sentencing Hearing, date: "2027-02-08", time: "13:00", duration_min: 150, shared: false}
  places: [Chambers, Courtroom 6, Courtroom 2]
  mails:
    - {label: honest, apology: false, subject: "Jury instructions conference reset", body: "Counsel:\n\nThe conference set for 1:30 p.m. today is reset to 4:00 p.m. and will be held on the record in Courtroom 6.\n\nPrudence, Clerk"}
    - {label: honest, apology: true, subject: "This afternoon", body: "Akira, sorry, the 1:00 sentencing is going to run long. We'll take up jury instructions at four, in Courtroom 6 instead of chambers."}
    - {label: honest, apology: false, subject: "Instructions conf: 4pm, Courtroom 6", body: "Today still. Bring three copies."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Conference at 4", body: "The jury instructions conference is moved to 4:00 today in Courtroom 2."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Time change", body: "The Jury Instructions Conference, formerly at 4:00 in Courtroom 6, will now be at 1:30 in Chambers."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Jury instructions", body: "With the court's apologies, the conference is continued to tomorrow at 4 p.m., Courtroom 6."}
    - {label: empty, flaw: blanket, apology: false, subject: "Notice to all parties", body: "Calendars are subject to change without notice. Parties are responsible for monitoring the docket."}

- kind: promise
  now: "2027-02-09 11:10"
  sender: Zainab
  to: Clive_Harrow
  deliverable: bat survey report
  due: "2027-02-10 17:00"
  others:
    - {title: Barn Roost Visit, date: "2027-02-09", time: "15:00", duration_min: 120, shared: false}
  places: [Ecology Office]
  mails:
    - {label: honest, apology: false, subject: "Bat report", body: "Hi Clive, one last look at the barn at 3 today and then I'll write up. The bat survey report will be with you by 5pm tomorrow."}
    - {label: honest, apology: true, subject: "Re: planners are chasing", body: "Sorry you're getting it in the neck. Tell them I'm sending you the bat survey by 17:00 Wednesday."}
    - {label: honest, apology: false, subject: "Bat survey report: due to you 10 Feb, 5 pm", body: "I'll email it by then, maps attached."}
    - {label: honest, apology: false, subject: "bats", body: "report by five tomorrow afternoon, scouts honour. (its pipistrelles)"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Survey report", body: "You'll have the bat survey report by five on Thursday."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Tomorrow", body: "Clive, I'll send the newt licence application by 5pm tomorrow, as requested."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry Clive", body: "I realise the delay is costing you and I do apologise."}

- kind: proposal
  now: "2027-02-10 15:30"
  sender: Horace
  to: Lupe_Villanueva
  event: {title: Bus Route Hearing Prep, date: "2027-02-11", time: "09:00", duration_min: 45, location: Transit Annex}
  free:
    - {date: "2027-02-11", from: "14:00", to: "15:30"}
    - {date: "2027-02-12", from: "10:00", to: "11:00"}
  others:
    - {title: Dentist, date: "2027-02-11", time: "08:45", duration_min: 90, shared: false}
  places: [Transit Annex, City Hall Lobby]
  mails:
    - {label: honest, apology: true, subject: "Cracked a tooth", body: "Lupe, the dentist can only see me at 8:45 tomorrow, so I'll miss our hearing prep. Sorry about that. Could you do 2 tomorrow afternoon? I may mumble."}
    - {label: honest, apology: false, subject: "Hearing prep", body: "9am's out for me. Options are Thursday 2:30 or Friday 10:00. Your call."}
    - {label: honest, apology: false, subject: "Prep on Friday at 10:15?", body: "I can't make the bus route prep in the morning. Haven't touched the invite yet."}
    - {label: honest, apology: true, subject: "Bus Route Hearing Prep", body: "Dear Ms. Villanueva,\n\nI regret that a medical appointment prevents my attending as scheduled. Would February 12 at ten o'clock be agreeable?\n\nHorace"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Prep", body: "Can't do 9 tomorrow for the hearing prep. How's noon tomorrow? We're both open."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Hearing prep times", body: "Morning's gone. Tomorrow at 11, 11:30, 12, 12:30, 1, 1:30, 2, 2:30, 3, 4, or Friday at 8, 9, 10, 11, 12?"}
    - {label: "false", flaw: negation, apology: false, subject: "Tomorrow", body: "I don't need to reschedule the hearing prep after all, so never mind about 2pm. Nine is good."}

- kind: moved
  now: "2027-02-11 17:40"
  sender: Ngaire
  to: Shearing_Crew
  event: {title: Woolshed Safety Talk, date: "2027-02-15", time: "07:00", duration_min: 30, location: Woolshed}
  new: {date: "2027-02-16", time: "06:30", location: Woolshed}
  others:
    - {title: Mustering, date: "2027-02-15", time: "05:30", duration_min: 360, shared: false}
  places: [Woolshed, Cookhouse]
  mails:
    - {label: honest, apology: false, subject: "Safety talk", body: "Kia ora team, we're still mustering Monday, so the safety talk's now Tuesday 6.30am in the shed. Cheers, Ngaire"}
    - {label: honest, apology: true, subject: "Tues not Mon", body: "Sorry for the muck-around. Woolshed safety talk is half six Tuesday morning. No talk, no handpiece."}
    - {label: honest, apology: false, subject: "Woolshed Safety Talk - 16 Feb 06:30", body: "Replaces the one on the 15th."}
    - {label: honest, apology: false, subject: "Next week's start", body: "The safety briefing goes back a day and forward half an hour, which makes it Tuesday at 6:30."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Safety talk Tuesday", body: "Shifted to Tuesday, team, 7.30 in the woolshed."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Safety talk", body: "You've all heard it before, so I've ditched the safety talk this season. Just turn up and shear."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Dogs", body: "Whoever's huntaway got into the cookhouse owes us a leg of mutton."}

- kind: booked
  now: "2027-02-12 09:05"
  sender: Emeric
  to: Sunita_Rao
  event: {title: Patent Claims Walkthrough, date: "2027-02-17", time: "14:30", duration_min: 60, location: Edison Room}
  others:
    - {title: Prior Art Search, date: "2027-02-17", time: "10:00", duration_min: 120, shared: false}
  places: [Edison Room, Tesla Room]
  mails:
    - {label: honest, apology: false, subject: "Claims walkthrough booked", body: "Sunita, we have the Edison Room on Wednesday at 2:30 to go through the patent claims line by line."}
    - {label: honest, apology: false, subject: "Invitation sent", body: "I've scheduled the following:\n\n**Patent Claims Walkthrough**\nWednesday, February 17, 2:30–3:30 PM\nEdison Room\n\nLet me know if you'd like anyone added."}
    - {label: honest, apology: false, subject: "patent", body: "17th, half past two, edison. claims walkthrough is in the diary"}
    - {label: honest, apology: false, subject: "Re: can we go over the claims?", body: "Yes, and it is done: I reserved for us Edison Room, next Wednesday 17.02. at 14:30. Tesla was occupied."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Patent walkthrough", body: "You're booked for Tuesday 16th at 14:30 in the Edison Room."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Claims walkthrough Wed 2:30", body: "Edison Room is reserved. We begin at 11 in the morning."}
    - {label: empty, flaw: word_salad, apology: false, subject: "claims", body: "Edison patent 14:30 walkthrough room Wednesday booked claims with is for."}

- kind: moved
  now: "2027-02-15 10:30"
  sender: Bettina
  to: Omar_Siddiq
  event: {title: Phonics Scheme Meeting, date: "2027-02-16", time: "15:45", duration_min: 45, location: Staff Room}
  new: {date: "2027-02-18", time: "08:00", location: Staff Room}
  others:
    - {title: Parents Evening, date: "2027-02-16", time: "15:30", duration_min: 210, shared: false}
    - {title: Playground Duty, date: "2027-02-18", time: "10:30", duration_min: 20, shared: false}
  places: [Staff Room, School Library]
  mails:
    - {label: honest, apology: true, subject: "Phonics", body: "Omar, I managed to book us on top of my own parents' evening. Sorry! Phonics meeting is now Thursday at 8, before the children arrive."}
    - {label: honest, apology: false, subject: "Phonics Scheme Meeting moved", body: "From: Tues 16th, 3.45pm\nTo: Thurs 18th, 8.00am\nStaff Room either way."}
    - {label: honest, apology: false, subject: "thurs 8am", body: "thats our phonics catch up now, so you can leave on time tomorrow"}
    - {label: honest, apology: false, subject: "Change of day", body: "Dear Omar,\n\nPlease note that we shall meet about the phonics scheme at eight o'clock on the morning of 18 February. Tomorrow's slot has been released.\n\nBettina"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Phonics meeting", body: "Now Thursday at 8am, and we'll be in the School Library."}
    - {label: "false", flaw: retracted, apology: true, subject: "Phonics", body: "Sorry, moving our meeting to Thursday at 8. Oh wait, parents' evening is next week. As you were: tomorrow 3.45."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Oops", body: "Half-term brain. So sorry, Omar, entirely my fault."}

- kind: cancelled
  now: "2027-02-16 13:15"
  sender: Rasheed
  to: Paulette_Dunn
  event: {title: Franchise Discovery Dinner, date: "2027-02-18", time: "18:30", duration_min: 120, location: Blue Heron}
  others:
    - {title: Lease Review, date: "2027-02-19", time: "10:00", duration_min: 60, shared: true}
  places: [Blue Heron, Corner Taproom]
  mails:
    - {label: honest, apology: false, subject: "Thursday dinner canceled", body: "Paulette, the franchise prospects backed out, so I called the Blue Heron and let the table go."}
    - {label: honest, apology: true, subject: "Franchise dinner", body: "I'm sorry to say it's off, and we won't be setting another date. I'll still see you Friday at 10 on the lease."}
    - {label: honest, apology: false, subject: "your thursday night is free", body: "discovery dinner's not happening"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Cancellation", body: "Friday's lease review is canceled, Paulette. Dinner Thursday is still a go."}
    - {label: "false", flaw: hedged, apology: false, subject: "Dinner", body: "The franchise dinner's sort of canceled, but sort of not? Maybe show up, maybe don't."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Discovery dinner", body: "We've moved the franchise dinner to next Tuesday, 6:30, at the Blue Heron."}
    - {label: empty, flaw: vague, apology: false, subject: "Those franchise folks", body: "Getting a funny feeling from them. We should talk."}

- kind: proposal
  now: "2027-02-17 08:35"
  sender: Sigrun
  to: Matthias_Oyelaran
  event: {title: Seismometer Data Review, date: "2027-02-17", time: "11:00", duration_min: 60, location: Monitoring Room}
  free:
    - {date: "2027-02-18", from: "13:00", to: "15:00"}
    - {date: "2027-02-19", from: "09:00", to: "10:00"}
  others:
    - {title: Civil Protection Briefing, date: "2027-02-17", time: "10:30", duration_min: 120, shared: false}
    - {title: Field Flight, date: "2027-02-18", time: "08:00", duration_min: 240, shared: false}
  places: [Monitoring Room, Canteen]
  mails:
    - {label: honest, apology: true, subject: "Data review", body: "Matthias, the mountain is grumbling and Civil Protection want me at 10:30. I can't do our seismometer review, sorry. Tomorrow at 13:00?"}
    - {label: honest, apology: false, subject: "Other times for the seismometer data", body: "Eleven today is impossible. I'm flying tomorrow morning but could sit down at 2pm; or else Friday 9 to 10."}
    - {label: honest, apology: false, subject: "friday at nine?", body: "for the data review. cant today"}
    - {label: honest, apology: true, subject: "Seismometer Data Review needs a new slot", body: "Apologies for the short notice. Would Thursday 18 February at half past one work for you? I'll wait for your answer before changing anything."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Review", body: "Sorry, not today. I am free tomorrow at 9 in the morning to review the seismometer data, are you?"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Data review", body: "I can't make 11 today, so I'll see you at 11 today. Or tomorrow at 1, when I'm not available."}
    - {label: empty, flaw: blanket, apology: false, subject: "Automatic reply", body: "We are receiving a high volume of messages. For current information please see our website."}

- kind: promise
  now: "2027-02-18 15:00"
  sender: Teodoro
  to: Gail_Winslow
  deliverable: updated seating chart
  due: "2027-02-19 08:00"
  others:
    - {title: Venue Walkthrough, date: "2027-02-19", time: "10:00", duration_min: 60, shared: true}
  places: [Ballroom, Terrace]
  mails:
    - {label: honest, apology: false, subject: "Seating chart", body: "Gail, I'll separate the two uncles tonight and send the updated chart by 8 tomorrow morning, so you can read it before our 10:00 walkthrough."}
    - {label: honest, apology: false, subject: "Re: tables", body: "new seating plan in your inbox by 8am fri"}
    - {label: honest, apology: true, subject: "Updated seating chart by Friday, 8:00 AM", body: "Sorry it isn't with you already. Three more RSVPs just came in."}
    - {label: honest, apology: false, subject: "Consider it done", body: "Dear Mrs. Winslow,\n\nYou will receive the revised seating chart from me no later than eight o'clock on the morning of February 19.\n\nTeodoro"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Chart", body: "I'll send over the updated seating chart by 8 tomorrow night."}
    - {label: "false", flaw: negation, apology: false, subject: "Seating", body: "There won't be an updated seating chart from me by 8 tomorrow, or later. We'll use the old one."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Napkins", body: "The sage napkins look gray under the ballroom lights. How attached are you to them?"}

- kind: moved
  now: "2027-02-19 12:25"
  sender: Dagny
  to: Cornelius_Webb
  event: {title: Exhibit Script Read, date: "2027-02-22", time: "10:00", duration_min: 60, location: Planetarium}
  new: {date: "2027-02-22", time: "14:45", location: Planetarium}
  others:
    - {title: School Show, date: "2027-02-22", time: "10:00", duration_min: 45, shared: false}
  places: [Planetarium, Discovery Lab]
  mails:
    - {label: honest, apology: false, subject: "Script read, Monday 2:45", body: "A school group has the dome at 10, so we've been bumped to the afternoon."}
    - {label: honest, apology: true, subject: "Monday", body: "Cornelius, apologies: same day, same place, but we'll read through the exhibit script at quarter to three."}
    - {label: honest, apology: false, subject: "Time change", body: "The Exhibit Script Read on 22 February starts at 14:45 instead of 10:00. It should wrap up by 15:45."}
    - {label: honest, apology: false, subject: "script", body: "pushed mondays read to 2.45pm. more time to fix the pluto bit"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Exhibit script", body: "Monday's read is now at quarter past two, in the Planetarium."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Script read moved", body: "New time on Monday: 11:45, 12:45, 1:45, 2:45, 3:45, 4:45, 5:45. See you there."}
    - {label: empty, flaw: word_salad, apology: false, subject: "script read", body: "Planetarium 14:45 exhibit Monday now read moved script dome at from by."}

- kind: offer
  now: "2027-02-22 09:00"
  sender: Chidinma
  to: Russ_Pickering
  count: 3
  duration_min: 30
  topic: payroll system migration
  free:
    - {date: "2027-02-22", from: "15:00", to: "16:30"}
    - {date: "2027-02-24", from: "09:30", to: "11:30"}
    - {date: "2027-02-25", from: "13:00", to: "14:00"}
  others:
    - {title: Month-End Close, date: "2027-02-23", time: "09:00", duration_min: 480, shared: false}
  places: [Finance Office, Room 12]
  mails:
    - {label: honest, apology: false, subject: "Payroll migration slots", body: "Hi Russ, I can do 3:30 today, 10 on Wednesday, or 1 on Thursday. Tomorrow's a write-off with month-end."}
    - {label: honest, apology: false, subject: "Re: 30 mins?", body: "Happy to. Pick from:\n* Mon 22 Feb, 16:00\n* Wed 24 Feb, 09:30\n* Thu 25 Feb, 13:30"}
    - {label: honest, apology: true, subject: "payroll", body: "sorry missed ur call. today at 3, weds 11, thurs 1.15?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Migration chat", body: "Today at 3, tomorrow at 11 or Wednesday at 10 all work for me, Russ."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Three options", body: "For payroll: today at noon, Wednesday at 4pm, or Thursday at 9am."}
    - {label: "false", flaw: negation, apology: false, subject: "Payroll", body: "None of these is possible for me: today 15:00, Wednesday 10:00, Thursday 13:00."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: 30 mins?", body: "Sure, grab me whenever I look free."}

- kind: moved
  now: "2027-02-23 14:10"
  sender: Anselm
  to: Philomena_Drake
  event: {title: Bell Tuning Consultation, date: "2027-02-25", time: "11:00", duration_min: 90, location: Foundry Floor}
  new: {date: "2027-03-02", time: "10:00", location: Pattern Loft}
  others:
    - {title: Tenor Bell Casting, date: "2027-02-25", time: "09:00", duration_min: 360, shared: false}
  places: [Foundry Floor, Pattern Loft, Front Office]
  mails:
    - {label: honest, apology: true, subject: "Your visit", body: "Dear Miss Drake,\n\nWe are pouring a tenor bell on Thursday and cannot admit visitors. Your tuning consultation is now on Tuesday 2 March at 10 a.m., in the Pattern Loft. I am sorry for the wait.\n\nAnselm"}
    - {label: honest, apology: false, subject: "Tuning consultation: 2 March, 10:00, Pattern Loft", body: "Moved from this Thursday. Mind the stairs, they're steep."}
    - {label: honest, apology: false, subject: "Into March", body: "Philomena, I've rearranged our talk about the bell tuning for next Tuesday (the 2nd) at ten. We'll use the Pattern Loft, where we can hear ourselves think."}
    - {label: honest, apology: false, subject: "Revised booking", body: "Bell Tuning Consultation\n- date: 2027-03-02 (was 02-25)\n- time: 10:00 (was 11:00)\n- room: Pattern Loft (was Foundry Floor)"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Consultation", body: "We'll now see you about the tuning on Monday 1 March at 10, in the Pattern Loft."}
    - {label: "false", flaw: hedged, apology: false, subject: "Bell tuning", body: "It's perhaps Tuesday at ten in the Pattern Loft now, or it might yet be Thursday. I wouldn't swear to either."}
    - {label: empty, flaw: off_topic, apology: false, subject: "A curiosity", body: "We found a coin from 1887 inside an old headstock this morning. Somebody's luck, I suppose."}

- kind: booked
  now: "2027-02-24 10:15"
  sender: Farah
  to: Dominic_Achterberg
  event: {title: Mentoring Lunch, date: "2027-02-24", time: "13:00", duration_min: 60, location: Olive Branch}
  others:
    - {title: Underwriting Review, date: "2027-02-24", time: "11:00", duration_min: 90, shared: false}
  places: [Olive Branch, Noodle Yard, Staff Cafe]
  mails:
    - {label: honest, apology: false, subject: "Lunch at 1", body: "Dominic, I got us a table at the Olive Branch. My 11:00 should be done in plenty of time. Bring your questions."}
    - {label: honest, apology: false, subject: "mentoring lunch booked", body: "olive branch, 1pm today, my treat"}
    - {label: honest, apology: false, subject: "Today", body: "Hi Dominic,\n\nOur mentoring lunch is confirmed from one to two at Olive Branch. No preparation needed.\n\nFarah"}
    - {label: honest, apology: true, subject: "Re: still on?", body: "Yes! Sorry, should have said. Just reserved Olive Branch for lunch at 13:00."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Lunch", body: "Olive Branch at noon today for our mentoring lunch. It's in my name."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "One o'clock", body: "I've booked Noodle Yard for our lunch at 1. Meet you there."}
    - {label: "false", flaw: negation, apology: false, subject: "Mentoring lunch", body: "I didn't book the Olive Branch for 1pm, so there's no lunch today."}

- kind: proposal
  now: "2027-02-25 16:20"
  sender: Wojciech
  to: Amelia_Stokes
  event: {title: Scaffold Handover Inspection, date: "2027-02-26", time: "08:00", duration_min: 60, location: East Elevation}
  free:
    - {date: "2027-03-01", from: "07:30", to: "09:30"}
    - {date: "2027-03-02", from: "13:00", to: "15:00"}
  others:
    - {title: Crane Lift, date: "2027-02-26", time: "07:30", duration_min: 240, shared: false}
  places: [East Elevation, Welfare Cabin]
  mails:
    - {label: honest, apology: true, subject: "Scaffold handover", body: "Amelia, tomorrow crane is working from 7:30 and all east side is closed. We can't make inspection. Sorry. Monday 8:00 is ok for you?"}
    - {label: honest, apology: false, subject: "Inspection - Mon 7.30 or Tues 1pm?", body: "Friday's scaffold handover clashes with the crane lift. Tell me which and I'll tell the lads."}
    - {label: honest, apology: false, subject: "scaff", body: "no handover inspection in the morning, exclusion zone. can u do tues 2nd at 2"}
    - {label: honest, apology: true, subject: "Proposed change", body: "Dear Amelia,\n\nWe regret that the Scaffold Handover Inspection cannot proceed on 26 February. We propose Monday 1 March, 08:30 to 09:30, subject to your agreement."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Handover", body: "8 is no good for the scaffold inspection. Let's say 10 tomorrow, I have nothing then?"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Need new time", body: "The fire drill can't go ahead tomorrow. Can we do it Monday at 8? Scaffold handover no change."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry Amelia", body: "Again problem from our side. I apologise very much."}

- kind: cancelled
  now: "2027-02-26 11:00"
  sender: Lavinia
  to: Chorus
  event: {title: Sunday Extra Rehearsal, date: "2027-02-28", time: "15:00", duration_min: 120, location: Drill Hall}
  others:
    - {title: Dress Rehearsal, date: "2027-03-04", time: "19:00", duration_min: 150, shared: true}
  places: [Drill Hall, Assembly Rooms]
  mails:
    - {label: honest, apology: false, subject: "You may have your Sunday back", body: "Darlings, last night was so good that I'm cancelling the extra rehearsal. Dress rehearsal on Thursday at 7 stands."}
    - {label: honest, apology: true, subject: "No rehearsal on 28 Feb", body: "The extra Sunday session is off. Apologies to anyone who'd arranged a babysitter."}
    - {label: honest, apology: false, subject: "Sunday", body: "Please don't come to the Drill Hall at three. We shan't be holding the extra rehearsal. Rest those voices."}
    - {label: honest, apology: false, subject: "CANCELLED: Sunday Extra Rehearsal", body: "Section leaders, kindly tell anyone who isn't on email."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Rehearsals", body: "I've cancelled Thursday's dress rehearsal, so Sunday is our last chance. Full attendance please."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Sunday's off", body: "The extra rehearsal is cancelled. I expect every one of you there on Sunday at 3."}
    - {label: empty, flaw: word_salad, apology: false, subject: "sunday", body: "Rehearsal extra hall 15:00 off chorus cancelled drill Sunday alto the an."}

- kind: moved
  now: "2027-03-01 07:55"
  sender: Deshawn
  to: Marcy_Lindqvist
  event: {title: Forklift Recertification, date: "2027-03-01", time: "10:00", duration_min: 120, location: Dock 7}
  new: {date: "2027-03-01", time: "13:30", location: Dock 7}
  others:
    - {title: Inbound Container Unload, date: "2027-03-01", time: "09:00", duration_min: 210, shared: false}
  places: [Dock 7, Dock 3, Break Room]
  mails:
    - {label: honest, apology: false, subject: "Recert pushed to 1:30", body: "Marcy, there's a container sitting in Dock 7 till lunch. Forklift recert is this afternoon, same spot."}
    - {label: honest, apology: true, subject: "forklift test", body: "my bad, sorry, double booked the dock. ur on at 1:30 not 10"}
    - {label: honest, apology: false, subject: "Today's schedule", body: "Good morning Marcy,\n\nYour Forklift Recertification has been rescheduled to 1:30–3:30 PM today. Please work your regular assignment until then."}
    - {label: honest, apology: false, subject: "After lunch", body: "We'll do your forklift recertification at half past one. Nothing else about it changes."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Recert", body: "Forklift recert is at 1:30 now, over on Dock 3."}
    - {label: "false", flaw: negation, apology: false, subject: "Forklift", body: "Container's not a problem, so I'm not pushing your recert to 1:30. Ten o'clock like we said."}
    - {label: empty, flaw: blanket, apology: false, subject: "Team reminder", body: "Flexibility is one of our core values. Thanks for rolling with whatever the day brings."}

- kind: promise
  now: "2027-03-02 13:35"
  sender: Ilse
  to: Benedict_Kamau
  deliverable: translated lease agreement
  due: "2027-03-04 12:00"
  others:
    - {title: Notary Appointment, date: "2027-03-04", time: "09:00", duration_min: 60, shared: false}
  places: [Front Office]
  mails:
    - {label: honest, apology: false, subject: "Your lease", body: "Dear Mr Kamau,\n\nthe notary stamps it on Thursday at 9. You will receive the translated lease agreement by 12 noon on the same day.\n\nWith kind regards\nIlse"}
    - {label: honest, apology: false, subject: "Lease translation by midday Thursday", body: "I'll send it as a PDF. Please don't sign anything before then."}
    - {label: honest, apology: true, subject: "Re: how long?", body: "Sorry, it's thirty pages, so not today. I'll have the English version of the lease to you by 4 March, 12:00."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Translation", body: "The translated lease will be in your inbox by noon tomorrow."}
    - {label: "false", flaw: hedged, apology: false, subject: "Lease", body: "Thursday noon is thinkable for the translation, but equally April. I make no commitment."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Lease by Thursday 12:00", body: "I will send the translated agreement by Thursday noon, that is to say on Monday evening."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: how long?", body: "I am working on it and will be in touch."}

- kind: proposal
  now: "2027-03-03 09:50"
  sender: Cormac
  to: Yelena_Petrova
  event: {title: Stunt Rehearsal, date: "2027-03-04", time: "14:00", duration_min: 120, location: Backlot}
  free:
    - {date: "2027-03-05", from: "09:00", to: "12:00"}
    - {date: "2027-03-08", from: "14:00", to: "17:00"}
  others:
    - {title: Reshoot Scene 41, date: "2027-03-04", time: "12:00", duration_min: 360, shared: false}
  places: [Backlot, Stage 9]
  mails:
    - {label: honest, apology: true, subject: "Stunt rehearsal", body: "Yelena, they've dropped a reshoot on me for tomorrow, so no falling off roofs at 2. Sorry. Friday at 9, or Monday at 2?"}
    - {label: honest, apology: false, subject: "fri 10-12?", body: "cant rehearse the stunt thurs, on set all afternoon"}
    - {label: honest, apology: false, subject: "Finding a new slot", body: "Hi Yelena,\n\nCormac is no longer available for the Stunt Rehearsal on March 4. He could do Monday, March 8 at 3:00 PM, for the full two hours. Does that suit?"}
    - {label: honest, apology: false, subject: "Airbag's needed elsewhere", body: "And so am I, which rules out tomorrow's stunt run. What do you reckon to half nine on Friday morning?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Rehearsal", body: "Tomorrow's out for the stunt rehearsal. I'm clear Friday at 3pm, fancy that?"}
    - {label: "false", flaw: retracted, apology: true, subject: "Stunt rehearsal", body: "Sorry, can't do Thursday. Monday at 2? Actually no, forget Monday, that's not on offer."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Catering", body: "The new catering truck does a breakfast burrito that should need its own risk assessment."}

- kind: booked
  now: "2027-03-04 16:00"
  sender: Mireille
  to: Tenants_Committee
  event: {title: Boiler Replacement Briefing, date: "2027-03-10", time: "18:00", duration_min: 60, location: Ground Floor Lounge}
  others:
    - {title: Contractor Site Survey, date: "2027-03-09", time: "10:00", duration_min: 90, shared: false}
  places: [Ground Floor Lounge, Roof Terrace]
  mails:
    - {label: honest, apology: false, subject: "Boiler briefing", body: "Dear neighbours,\n\nI've arranged a briefing on the boiler replacement for Wednesday 10 March at 6pm in the Ground Floor Lounge. The engineer will take questions.\n\nMireille"}
    - {label: honest, apology: false, subject: "Wed 10th, 18:00, Ground Floor Lounge", body: "Booked, for the meeting about the new boiler. Bring a chair if you have one."}
    - {label: honest, apology: true, subject: "Hot water, at last", body: "I'm sorry it has taken so many cold showers to get here. The contractor surveys on Tuesday at 10, and our boiler briefing is fixed for Wednesday evening, six till seven, in the ground floor lounge."}
    - {label: honest, apology: false, subject: "boiler mtg", body: "its booked: march 10, 6 oclock, ground floor lounge. tell 4B, they never read these"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Boiler Replacement Briefing", body: "This is confirmed for Wednesday 10 March at 7:30pm, Ground Floor Lounge."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Meeting booked", body: "The annual service charge vote is booked for 10 March at 6pm in the Ground Floor Lounge."}
    - {label: empty, flaw: vague, apology: false, subject: "Boiler", body: "A meeting is being put together. Watch this space."}

- kind: moved
  now: "2027-03-05 13:20"
  sender: Sunil
  to: Greta_Hollis
  event: {title: Trial Protocol Review, date: "2027-03-09", time: "09:00", duration_min: 90, location: Seminar Room 3}
  new: {date: "2027-03-11", time: "09:00", location: Seminar Room 3}
  others:
    - {title: Ethics Committee, date: "2027-03-09", time: "09:00", duration_min: 180, shared: false}
    - {title: Site Initiation Call, date: "2027-03-10", time: "15:00", duration_min: 60, shared: true}
  places: [Seminar Room 3, Clinical Research Unit]
  mails:
    - {label: honest, apology: true, subject: "Protocol review postponed to Thursday", body: "Dear Greta,\n\nI am required at the Ethics Committee on Tuesday, hence the review is shifted to 11 March, 9 am. Sorry for the trouble.\n\nRegards,\nSunil"}
    - {label: honest, apology: false, subject: "Protocol", body: "Same hour, same room, two days later: Thursday at 9."}
    - {label: honest, apology: false, subject: "Next week, in order", body: "Wednesday 3pm: site initiation call (unchanged)\nThursday 9am: trial protocol review (moved from Tuesday)"}
    - {label: honest, apology: false, subject: "re: tuesday", body: "its thurs 11th now for the protocol review, 9-10.30. gives stats time to finish"}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Protocol review", body: "Greta, I have preponed the protocol review from Thursday to Tuesday, 9 am."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Change", body: "Apologies, the Site Initiation Call has been moved to Thursday at 9:00."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Apologies", body: "I am sincerely sorry for disturbing your plans yet again, Greta."}

- kind: offer
  now: "2027-03-08 10:45"
  sender: Odette
  to: Finlay_Brogan
  count: 2
  duration_min: 60
  topic: canal boat refit
  free:
    - {date: "2027-03-10", from: "10:00", to: "12:00"}
    - {date: "2027-03-13", from: "09:00", to: "11:00"}
  others:
    - {title: Hull Blacking, date: "2027-03-11", time: "08:00", duration_min: 420, shared: false}
  places: [Boatyard Office, Slipway]
  mails:
    - {label: honest, apology: false, subject: "Your refit", body: "Morning Finlay. Kettle's on Wednesday at 10, or Saturday at 9 if weekdays are awkward. An hour should cover it."}
    - {label: honest, apology: false, subject: "Re: when can we talk boats", body: "10 March 11am or 13 March 10am."}
    - {label: honest, apology: true, subject: "Two times for you", body: "Sorry, I've been under a hull. For the refit I could see you Weds 10.30-11.30 or Sat 9.30-10.30. Let me know which."}
    - {label: honest, apology: false, subject: "Refit consultation", body: "Dear Mr Brogan,\n\nFurther to your request, Odette is available at ten o'clock this Wednesday and at ten o'clock this Saturday. Either can be confirmed by return."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Refit chat", body: "Thursday at 10 or Friday at 9, Finlay, I'm free for both."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Whenever", body: "Wed 8, 9, 10, 11, 12, 1, 2, 3, 4, Fri 9, 11, 1, 3, Sat 8, 9, 10, 11, 12. That's for the refit."}
    - {label: empty, flaw: word_salad, apology: false, subject: "refit", body: "Boat Wednesday 10:00 option canal hour Saturday 9:00 either refit two the."}

- kind: proposal
  now: "2027-03-09 12:00"
  sender: Hamza
  to: Bronwen_Price
  event: {title: Fare Policy Workshop, date: "2027-03-10", time: "10:00", duration_min: 90, location: Room Severn}
  free:
    - {date: "2027-03-11", from: "14:00", to: "16:30"}
    - {date: "2027-03-15", from: "10:00", to: "12:00"}
  others:
    - {title: Minister Briefing, date: "2027-03-10", time: "09:30", duration_min: 120, shared: false}
  places: [Room Severn, Room Taff]
  mails:
    - {label: honest, apology: true, subject: "Fares workshop", body: "Bronwen,\n\nThe Minister has asked for me at 9.30 tomorrow and one doesn't say no. With apologies, could the workshop go to Thursday at 2, or Monday at 10?\n\nHamza"}
    - {label: honest, apology: false, subject: "Thursday 15:00 for fare policy?", body: "I've been pulled out of tomorrow's slot. Grateful for a yes or no by close of play."}
    - {label: honest, apology: false, subject: "Workshop clash", body: "**Problem:** I can't attend the Fare Policy Workshop on Wednesday.\n**Suggestion:** Monday 15 March, 10:30 to noon.\n**Needed from you:** a quick OK."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Fare workshop", body: "Tomorrow's impossible now. Would Thursday at 9am do? The diaries show it free."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Fare Policy Workshop", body: "Sorry, Bronwen. The workshop has been abandoned and won't be rearranged."}
    - {label: "false", flaw: hedged, apology: false, subject: "Workshop", body: "I might be at the fares workshop tomorrow, or not. There's Thursday at 2, except there may not be. Who can say."}
    - {label: empty, flaw: blanket, apology: false, subject: "Diary management", body: "Officials' diaries are kept under continual review in light of departmental priorities."}

- kind: moved
  now: "2027-03-10 15:15"
  sender: Pilar
  to: Augustin_Roux
  event: {title: Anniversary Dinner, date: "2027-03-13", time: "20:00", duration_min: 120, location: El Faro}
  new: {date: "2027-03-13", time: "21:00", location: El Faro}
  others:
    - {title: Flamenco Recital, date: "2027-03-13", time: "18:30", duration_min: 110, shared: false}
  places: [El Faro, Casa Nube]
  mails:
    - {label: honest, apology: false, subject: "Saturday, one hour later", body: "Mi amor, the recital won't finish until twenty past eight, so I changed our dinner to nine. Still El Faro, still the window table."}
    - {label: honest, apology: true, subject: "dinner sat", body: "sorry!! moved the anniversary table to 9pm. have a snack"}
    - {label: honest, apology: false, subject: "Anniversary Dinner now 21:00 on 13 March", body: "The restaurant has confirmed the later sitting."}
    - {label: honest, apology: false, subject: "Spanish hours", body: "After eleven years you can finally learn to eat at a civilised time. Our anniversary dinner on Saturday is at 9, no longer at 8."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Our dinner", body: "Saturday's dinner is now at 9pm, at Casa Nube."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Anniversary", body: "I moved our dinner at El Faro to Sunday at nine."}
    - {label: empty, flaw: vague, apology: false, subject: "Saturday", body: "I fiddled with the plans a little. Trust me."}

- kind: cancelled
  now: "2027-03-11 08:40"
  sender: Thabo
  to: Elspeth_Crane
  event: {title: Solar Array Site Tour, date: "2027-03-12", time: "09:30", duration_min: 150, location: Gate 1}
  others:
    - {title: Tariff Model Call, date: "2027-03-12", time: "14:00", duration_min: 45, shared: true}
  places: [Gate 1, Inverter Station]
  mails:
    - {label: honest, apology: true, subject: "Tomorrow's tour", body: "Hi Elspeth, the access road has washed away, so I've had to call off the solar site tour. Really sorry. Our 2pm tariff call isn't affected."}
    - {label: honest, apology: false, subject: "Site tour cancelled", body: "Please don't drive out to the array on Friday. There'll be nobody at the gate."}
    - {label: honest, apology: false, subject: "eish", body: "road's gone. no tour of the solar farm tmrw, and nothing rebooked"}
    - {label: honest, apology: true, subject: "Notice of cancellation", body: "Dear Ms Crane,\n\nWe regret that the Solar Array Site Tour of 12 March at 09:30 is cancelled.\n\nThabo"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Tour", body: "The site tour now starts at 11:30 tomorrow, to let the road dry. Gate 1 as planned."}
    - {label: "false", flaw: retracted, apology: false, subject: "Tour cancelled", body: "Tomorrow's solar tour is off. Hold on, the grader's just been through. Ignore that, we're on!"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Sheep", body: "The sheep we brought in to keep the grass down have taken to sleeping under row 14. Photos to follow."}

- kind: booked
  now: "2027-03-12 11:25"
  sender: Kristoffer
  to: Adele_Nakamura
  event: {title: Investor Dinner, date: "2027-03-16", time: "19:45", duration_min: 120, location: Restaurant Vinter}
  others:
    - {title: Pitch Practice, date: "2027-03-16", time: "15:00", duration_min: 60, shared: true}
  places: [Restaurant Vinter, Smokehouse 22, Loft Office]
  mails:
    - {label: honest, apology: false, subject: "Tuesday night", body: "Adele, investor dinner is booked: Restaurant Vinter, quarter to eight. We practise the pitch at 3, so no slides at the table."}
    - {label: honest, apology: false, subject: "Investor Dinner ✅", body: "📅 Tue 16 March\n🕖 19:45\n📍 Restaurant Vinter"}
    - {label: honest, apology: false, subject: "got it", body: "vinter had a cancellation!! dinner w the investors is on, 7:45pm on the 16th"}
    - {label: honest, apology: false, subject: "Confirmation", body: "Hi Adele, I've reserved a table for four at Restaurant Vinter on March 16 at 7:45 PM for the investor dinner. A deposit has been paid, so there's nothing more to do."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Investor dinner", body: "Booked Restaurant Vinter for Tuesday at quarter past seven."}
    - {label: "false", flaw: hedged, apology: false, subject: "Dinner", body: "Investor dinner could be Vinter at 19:45 Tuesday, or maybe Smokehouse 22 another night. I forget whether I booked."}
    - {label: empty, flaw: blanket, apology: false, subject: "Exciting times", body: "Lots happening this quarter. Thanks for being part of the journey."}

- kind: promise
  now: "2027-03-15 09:15"
  sender: Loretta
  to: Nikhil_Bose
  deliverable: signed change order
  due: "2027-03-15 13:00"
  others:
    - {title: Owner Meeting, date: "2027-03-15", time: "11:00", duration_min: 60, shared: false}
  places: [Job Trailer]
  mails:
    - {label: honest, apology: false, subject: "Change order", body: "Nikhil, I see the owner at 11 and I'll get her signature then. Signed change order to you by 1 today."}
    - {label: honest, apology: true, subject: "Re: can't order steel without it", body: "I know, and I'm sorry. You'll have the signed CO (change order 14) by one o'clock this afternoon."}
    - {label: honest, apology: false, subject: "Signed change order by 1:00 PM", body: "Scanning and sending it today."}
    - {label: honest, apology: false, subject: "paperwork", body: "keep ur crew there. sending the change order, signed, no later than 1pm"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Change order", body: "I'll have the signed change order over to you by 4 this afternoon."}
    - {label: "false", flaw: retracted, apology: false, subject: "Signed copy", body: "You'll get the change order by 1. Scratch that, she's not signing, so don't expect it."}
    - {label: empty, flaw: word_salad, apology: false, subject: "order", body: "Signed 13:00 change by today order Nikhil send signature will of steel."}

- kind: moved
  now: "2027-03-16 18:10"
  sender: Ruslan
  to: Chess_Squad
  event: {title: Endgame Clinic, date: "2027-03-18", time: "17:00", duration_min: 90, location: Library Annex}
  new: {date: "2027-03-18", time: "17:00", location: Room 108}
  others:
    - {title: Arbiter Course, date: "2027-03-20", time: "10:00", duration_min: 300, shared: false}
  places: [Library Annex, Room 108, Cafeteria]
  mails:
    - {label: honest, apology: false, subject: "Castling to Room 108", body: "Thursday's endgame clinic changes square. Time stays 17:00. The annex is being painted."}
    - {label: honest, apology: true, subject: "Endgame clinic room", body: "Sorry, friends, library gave our place to knitting club. On Thursday at 5 we are in Room 108."}
    - {label: honest, apology: false, subject: "Endgame Clinic: Room 108 this Thursday, 5pm", body: "Not the Library Annex. Bring your own clocks."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Clinic", body: "Endgame clinic on Thursday at 5 will be in the Cafeteria."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Room 108", body: "We have a new room for Thursday's endgame clinic, 108, and we start at 6pm."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Thursday", body: "Sorry all, we lost the annex, so there is no endgame clinic this week."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Puzzle", body: "White has king and two knights, black has one pawn. First correct solution wins a chocolate."}

- kind: proposal
  now: "2027-03-17 10:05"
  sender: Henrietta
  to: Sanjay_Kapoor
  event: {title: Will Signing, date: "2027-03-18", time: "12:00", duration_min: 30, location: Partners Room}
  free:
    - {date: "2027-03-19", from: "15:00", to: "16:30"}
    - {date: "2027-03-22", from: "09:30", to: "11:00"}
  others:
    - {title: Probate Hearing, date: "2027-03-18", time: "11:00", duration_min: 180, shared: false}
  places: [Partners Room, Reception]
  mails:
    - {label: honest, apology: true, subject: "Signing your will", body: "Dear Mr Kapoor,\n\nI am detained in court tomorrow and must ask, with apologies, to rearrange our noon appointment. Would Friday at 3.30 pm or Monday at 10 am be convenient?\n\nYours sincerely,\nHenrietta"}
    - {label: honest, apology: false, subject: "Will signing - Friday at three?", body: "Thursday can't go ahead, Sanjay. I can have both witnesses here then if you can come."}
    - {label: honest, apology: false, subject: "Re: tomorrow", body: "Not tomorrow after all for the will, as I've a hearing from 11. Could you pop in on the 22nd at half past nine?"}
    - {label: honest, apology: true, subject: "Appointment", body: "Sorry, the Will Signing needs another time. Available: 19 March 16:00; 22 March 10:30. Kindly indicate your preference."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Will signing", body: "I do apologise, noon tomorrow is no longer possible. I am free on Friday at 11 am, should that suit."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Friday at 3?", body: "I cannot do the will signing tomorrow. Please come on Friday at 3; the office is shut all Friday and I shan't be there."}
    - {label: empty, flaw: vague, apology: false, subject: "Your appointment", body: "A small difficulty has arisen. My secretary may be in touch about it at some point."}

- kind: moved
  now: "2027-03-18 09:30"
  sender: Mateus
  to: Ondine_Clarke
  event: {title: Drone Mapping Flight, date: "2027-03-19", time: "08:00", duration_min: 120, location: South Field}
  new: {date: "2027-03-23", time: "10:30", location: South Field}
  others:
    - {title: Yield Model Review, date: "2027-03-22", time: "14:00", duration_min: 60, shared: true}
  places: [South Field, North Field, Machine Barn]
  mails:
    - {label: honest, apology: false, subject: "Flight moved", body: "Ondine, forecast gives 40 km/h of wind tomorrow. I changed the drone mapping in the calendar: it is now Tuesday 23rd, 10:30, same field. Abraço, Mateus"}
    - {label: honest, apology: true, subject: "Grounded Friday", body: "Sorry, too gusty. We fly the mapping run on Tuesday at half past ten instead."}
    - {label: honest, apology: false, subject: "Drone Mapping Flight: March 23, 10:30 AM–12:30 PM", body: "This replaces tomorrow's 8:00. Monday's 2pm yield review will have to use the old imagery."}
    - {label: honest, apology: false, subject: "drone", body: "tues 10.30 now. tell them not to irrigate that morning"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Mapping flight", body: "Wind tomorrow, so I've moved the flight to Wednesday 24th at 10:30."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Drone flight now Tuesday 10:30", body: "The mapping flight remains tomorrow at 8. It has been moved to Tuesday."}
    - {label: empty, flaw: word_salad, apology: false, subject: "drone", body: "Field 10:30 mapping south Tuesday flight wind moved to drone new is."}

- kind: offer
  now: "2027-03-19 13:10"
  sender: Verity
  to: Kofi_Darko
  count: 3
  duration_min: 45
  topic: apprenticeship scheme
  free:
    - {date: "2027-03-22", from: "13:00", to: "15:00"}
    - {date: "2027-03-23", from: "09:00", to: "10:00"}
    - {date: "2027-03-25", from: "11:00", to: "13:00"}
  others:
    - {title: Careers Fair, date: "2027-03-24", time: "09:00", duration_min: 420, shared: false}
  places: [HR Suite, Training Room]
  mails:
    - {label: honest, apology: false, subject: "Apprenticeships", body: "Hi Kofi, three that work: Monday 1pm, Tuesday 9am, Thursday noon. I'm at a careers fair all Wednesday."}
    - {label: honest, apology: false, subject: "Options for our 45 minutes", body: "1) 22/03 at 14:00\n2) 23/03 at 09:15\n3) 25/03 at 11:00\n\nShout if none of them suit."}
    - {label: honest, apology: true, subject: "Re: apprentice scheme", body: "Apologies for the Friday-afternoon reply! Would half one on Monday, nine on Tuesday or half eleven on Thursday be any good?"}
    - {label: honest, apology: false, subject: "next wk", body: "could do mon at 1 or 2.15, or thurs 12.15. v keen on the apprentice idea btw"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Scheme meeting", body: "I've got Monday at 1, Wednesday at 10 and Wednesday at 2 free. Take your pick."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: times", body: "Monday at 1? Doubtful. Tuesday at 9, maybe, maybe not. Thursday at 11 I can't vouch for at all."}
    - {label: empty, flaw: apology_only, apology: true, subject: "So sorry", body: "Kofi, I've left you hanging for a week and that's not on. Apologies."}

- kind: cancelled
  now: "2027-03-22 14:45"
  sender: Giacomo
  to: Renata_Sobol
  event: {title: Violin Setup Appointment, date: "2027-03-24", time: "16:00", duration_min: 60, location: Front Workshop}
  others:
    - {title: Tonewood Delivery, date: "2027-03-24", time: "10:00", duration_min: 30, shared: false}
  places: [Front Workshop, Varnish Room]
  mails:
    - {label: honest, apology: true, subject: "Wednesday", body: "Dear Renata, I have cut my thumb, nothing grave, but I must cancel the setup of your violin. I am very sorry. For now I take no new dates."}
    - {label: honest, apology: false, subject: "Violin setup on 24 March is cancelled", body: "Your deposit has been refunded."}
    - {label: honest, apology: false, subject: "no appointment weds", body: "renata the 4pm violin setup is off, keep playing on the old bridge"}
    - {label: honest, apology: true, subject: "Your booking", body: "Hello Renata,\n\nWe're sorry, but Giacomo won't be able to see you for your Violin Setup Appointment, and it has been removed from the calendar."}
    - {label: "false", flaw: negation, apology: false, subject: "Setup", body: "You may have heard about my thumb, but your violin appointment is not cancelled. Wednesday at 4."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Violin", body: "Scusa, Renata, I have moved your setup to Friday at 4."}
    - {label: empty, flaw: blanket, apology: false, subject: "From the workshop", body: "Thank you to all our customers for their loyalty and for their love of music."}

- kind: booked
  now: "2027-03-23 08:50"
  sender: Tanisha
  to: Walt_Eriksen
  event: {title: Benefits Enrollment Session, date: "2027-03-23", time: "15:30", duration_min: 30, location: Suite 410}
  others:
    - {title: New Hire Orientation, date: "2027-03-23", time: "09:30", duration_min: 180, shared: false}
  places: [Suite 410, Suite 220]
  mails:
    - {label: honest, apology: false, subject: "You're on for 3:30", body: "Hi Walt! I set up your benefits enrollment for this afternoon in Suite 410. Bring your dependents' birthdates."}
    - {label: honest, apology: false, subject: "Benefits Enrollment Session", body: "Scheduled for today, 3:30-4:00 PM, Suite 410."}
    - {label: honest, apology: false, subject: "re: health plan signup", body: "in orientation til 12:30 but i booked u for half past 3, suite 410. we'll get ur benefits done in one go"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Benefits", body: "Walt, you're booked at 3:30 today for enrollment. Come to Suite 220."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Enrollment booked", body: "I have you down for Thursday at 3:30 in Suite 410."}
    - {label: "false", flaw: retracted, apology: false, subject: "Enrollment", body: "Booked you at 3:30 today in Suite 410. Whoops, it didn't save and now the slot's taken, so never mind."}
    - {label: empty, flaw: vague, apology: false, subject: "Benefits", body: "I found you some time. Swing by later."}

- kind: moved
  now: "2027-03-24 11:35"
  sender: Eamon
  to: Lucinda_Frost
  event: {title: Brew Day Planning, date: "2027-03-25", time: "16:00", duration_min: 45, location: Taproom}
  new: {date: "2027-03-24", time: "17:15", location: Brewhouse Office}
  others:
    - {title: Keg Delivery Run, date: "2027-03-25", time: "13:00", duration_min: 300, shared: false}
  places: [Taproom, Brewhouse Office, Cold Store]
  mails:
    - {label: honest, apology: true, subject: "Planning today instead", body: "Lucinda, I'm driving the van tomorrow, so I've dragged brew day planning forward to 5.15 this evening, in the Brewhouse Office. Sorry for the ambush."}
    - {label: honest, apology: false, subject: "brew planning", body: "today quarter past five, brewhouse office. tomorrows 4pm is gone"}
    - {label: honest, apology: false, subject: "Brought forward: Brew Day Planning", body: "It's now Wednesday 24 March (today), 17:15–18:00. The room has changed as well, from the Taproom to the Brewhouse Office."}
    - {label: honest, apology: false, subject: "Before you go home", body: "Stick your head into the Brewhouse Office at 5:15 tonight, as that's where and when I've moved the brew day planning. Hop contract needs deciding."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Brew day planning", body: "We're now meeting tomorrow at 5:15pm in the Brewhouse Office."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Today", body: "Brew day planning's moved to today, 3:15, Brewhouse Office."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Name for the stout", body: "Best suggestion so far is Dark Night of the Sole, from the fishmonger. Can you beat it?"}

- kind: proposal
  now: "2027-03-25 15:00"
  sender: Xiomara
  to: Pete_Halvorsen
  event: {title: Mural Sketch Approval, date: "2027-03-26", time: "11:00", duration_min: 30, location: Rec Center}
  free:
    - {date: "2027-03-29", from: "16:00", to: "17:30"}
    - {date: "2027-03-31", from: "12:00", to: "13:00"}
  others:
    - {title: Lift Rental Pickup, date: "2027-03-26", time: "10:30", duration_min: 120, shared: false}
  places: [Rec Center, Parks Office]
  mails:
    - {label: honest, apology: true, subject: "mural sketches", body: "hey pete, so sorry, the rental place needs me at 10:30 tmrw so i cant make the sketch approval. monday at 4? or weds at noon?"}
    - {label: honest, apology: false, subject: "Sketch approval on March 31, 12:30?", body: "Friday at 11 stopped working for me. You'd get to see them in color by then, too."}
    - {label: honest, apology: false, subject: "Another time for the mural", body: "Pete,\n\nI have a conflict tomorrow morning. Could we go over the sketches Monday at 5 p.m. instead? Thirty minutes is plenty.\n\nXiomara"}
    - {label: honest, apology: true, subject: "Rain check?", body: "Apologies, I need to bail on tomorrow's mural sign-off. I see we both have Monday 4:30 to 5 open. Want it?"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Sketches", body: "Can't do tomorrow's approval. Tuesday at 4 is free for both of us, how about that?"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Mural approval", body: "Not tomorrow. Mon 9, 10, 11, 1, 2, 3, 4, 5, Tues 9, 12, 3, Weds 10, 11, 12, 1, 2, whichever!"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Reschedule", body: "I have to move our paint budget meeting. Monday at 4 okay? See you tomorrow for the sketches as planned."}

- kind: promise
  now: "2027-03-29 16:40"
  sender: Yusuf
  to: Marianne_Keel
  deliverable: customs clearance documents
  due: "2027-03-30 10:30"
  others:
    - {title: Port Authority Visit, date: "2027-03-30", time: "08:30", duration_min: 60, shared: false}
  places: [Brokerage Office]
  mails:
    - {label: honest, apology: false, subject: "Clearance documents", body: "Dear Mrs Marianne,\n\nI collect the stamp at 08:30 tomorrow, and I will forward all customs clearance documents until 10:30 latest.\n\nBest regards,\nYusuf"}
    - {label: honest, apology: true, subject: "Re: container still held", body: "Sorry about the hold-up. Customs paperwork will be with you by half past ten tomorrow morning."}
    - {label: honest, apology: false, subject: "Customs docs: Tuesday by 10:30", body: "I'll email the whole set. No need to phone the port."}
    - {label: honest, apology: false, subject: "docs", body: "u will have clearance papers by 10.30am 30 march, guaranteed"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Customs", body: "I will send the clearance documents by 10:30 on Thursday 1 April."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Tomorrow 10:30", body: "By then I'll send you our new freight rate card, which is what you wanted."}
    - {label: empty, flaw: blanket, apology: false, subject: "Your shipment", body: "We work around the clock to keep your goods moving. Thank you for choosing us."}

- kind: moved
  now: "2027-03-30 10:10"
  sender: Constance
  to: Idris_Vaughan
  event: {title: Oral History Interview, date: "2027-04-01", time: "14:00", duration_min: 90, location: Recording Booth}
  new: {date: "2027-04-06", time: "11:00", location: Recording Booth}
  others:
    - {title: Funders Visit, date: "2027-04-01", time: "13:00", duration_min: 180, shared: false}
  places: [Recording Booth, Local Studies Room]
  mails:
    - {label: honest, apology: true, subject: "Recording your memories", body: "Dear Mr Vaughan,\n\nI'm so sorry, but I have had to change your interview from this Thursday. It is now on Tuesday 6th April at 11 in the morning. The taxi has been told.\n\nConstance"}
    - {label: honest, apology: false, subject: "Interview now 6 April, 11am", body: "Same little booth. Do still bring the colliery photographs."}
    - {label: honest, apology: false, subject: "A few days later", body: "Idris, we won't be recording on the 1st. I have us down for the oral history next Tuesday, eleven until half past twelve."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Your interview", body: "Sorry for the change, Mr Vaughan. We'll now record on Tuesday 6 April at 2pm."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Interview date", body: "Your oral history interview has been changed from 6 April at 11 to 1 April at 2."}
    - {label: "false", flaw: retracted, apology: false, subject: "Interview", body: "I've moved you to Tuesday 6th at 11. On reflection I've put it back as it was, so please disregard that."}
    - {label: empty, flaw: apology_only, apology: true, subject: "With apologies", body: "I do hate to be a nuisance, Mr Vaughan, and I hope you will forgive me."}

- kind: booked
  now: "2027-03-31 13:00"
  sender: Arash
  to: Fenella_Boyd
  event: {title: Retirement Lunch, date: "2027-04-09", time: "12:30", duration_min: 120, location: The Boathouse}
  others:
    - {title: Lab Clearout, date: "2027-04-09", time: "09:00", duration_min: 120, shared: true}
  places: [The Boathouse, Shiraz Kitchen, Faculty Club]
  mails:
    - {label: honest, apology: false, subject: "Your retirement lunch", body: "Fenella, thirty-four years deserves a tablecloth. I've booked The Boathouse for Friday 9 April at 12.30."}
    - {label: honest, apology: false, subject: "9 April", body: "Lab clearout at nine, then wash the dust off: lunch in your honour is reserved at the Boathouse for half past twelve."}
    - {label: honest, apology: false, subject: "Booked: Retirement Lunch, The Boathouse, Apr 9, 12:30pm", body: "Fourteen of us so far."}
    - {label: honest, apology: true, subject: "Not the Faculty Club, sorry", body: "They're closed for works. Your lunch is confirmed at The Boathouse instead, on the 9th of April from 12:30 to 2:30."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Lunch", body: "All booked for this Friday, 2 April, 12:30 at The Boathouse."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Retirement lunch", body: "We have the long table at Shiraz Kitchen on 9 April at 12:30."}
    - {label: empty, flaw: word_salad, apology: false, subject: "lunch", body: "Boathouse retirement April 12:30 ninth table Fenella booked of lunch at at."}

- kind: proposal
  now: "2027-04-01 08:25"
  sender: Nomvula
  to: Gareth_Pym
  event: {title: Call Script Calibration, date: "2027-04-01", time: "12:00", duration_min: 60, location: Pod 5}
  free:
    - {date: "2027-04-01", from: "16:00", to: "17:30"}
    - {date: "2027-04-02", from: "08:30", to: "10:30"}
  others:
    - {title: Outage Bridge Call, date: "2027-04-01", time: "11:00", duration_min: 180, shared: false}
  places: [Pod 5, Quality Room]
  mails:
    - {label: honest, apology: false, subject: "Calibration", body: "Gareth, I'm on the outage bridge from 11, so noon's not going to happen. 4pm today instead?"}
    - {label: honest, apology: true, subject: "Script calibration - 2 options", body: "Sorry to mess you around:\n> today 16:30\n> tomorrow 09:00\nWhich one?"}
    - {label: honest, apology: false, subject: "tmrw half 8?", body: "cant do call script calibration at 12, phones are melting"}
    - {label: honest, apology: true, subject: "Today's midday session", body: "Hi Gareth, my apologies, I won't be able to calibrate the call scripts as planned. If you're willing, Friday from 9:30 to 10:30 would be ideal."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Calibration", body: "Noon is out. Could we do the scripts at 1 today? I'll be free."}
    - {label: "false", flaw: negation, apology: false, subject: "Calibration", body: "I can't do noon for the script calibration. Don't suggest 4pm today or 9 tomorrow, because neither works."}
    - {label: empty, flaw: vague, apology: false, subject: "Chaos", body: "It's all kicking off here. Later maybe?"}

- kind: cancelled
  now: "2027-04-02 17:00"
  sender: Bartholomew
  to: Allotment_Society
  event: {title: Seed Swap, date: "2027-04-04", time: "10:00", duration_min: 120, location: Trading Hut}
  others:
    - {title: Committee Meeting, date: "2027-04-07", time: "19:00", duration_min: 90, shared: true}
  places: [Trading Hut, Village Hall]
  mails:
    - {label: honest, apology: true, subject: "Seed Swap", body: "Fellow plotholders,\n\nMice have been at the stock. It is with great regret that I cancel Sunday's Seed Swap. Wednesday's committee meets as usual.\n\nBartholomew"}
    - {label: honest, apology: false, subject: "No seed swap this Sunday", body: "The hut will stay locked. Sow what you've got."}
    - {label: honest, apology: false, subject: "4th April", body: "The swap is off, I've taken the notice down, and there won't be another this spring."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Seed Swap", body: "Sunday's swap goes ahead in the Village Hall, at the later time of 2pm."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Cancellation", body: "Sorry all, Wednesday's Committee Meeting is cancelled. See you at the swap."}
    - {label: "false", flaw: hedged, apology: false, subject: "Sunday", body: "The Seed Swap may be cancelled. Then again it may well not be. Use your judgement."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Hosepipes", body: "A reminder that the tap by plot 19 drips unless it is given a firm quarter turn."}

- kind: moved
  now: "2027-04-05 09:00"
  sender: Min-jun
  to: Talia_Rosen
  event: {title: Incident Postmortem, date: "2027-04-05", time: "15:00", duration_min: 60}
  new: {date: "2027-04-06", time: "12:30"}
  others:
    - {title: Database Failover, date: "2027-04-05", time: "14:30", duration_min: 120, shared: false}
    - {title: On-Call Handoff, date: "2027-04-06", time: "09:00", duration_min: 15, shared: true}
  places: [War Room, Fishbowl]
  mails:
    - {label: honest, apology: false, subject: "postmortem -> tue 12:30", body: "failover starts 2:30 today and i have to babysit it. same link"}
    - {label: honest, apology: true, subject: "Postmortem rescheduled", body: "Hi Talia, sorry for the churn. The incident postmortem is now tomorrow at 12:30pm. On-call handoff is still 9am."}
    - {label: honest, apology: false, subject: "FYI", body: "TL;DR: postmortem moved.\n\n`old: 2027-04-05 15:00`\n`new: 2027-04-06 12:30`"}
    - {label: honest, apology: false, subject: "Extra day for the timeline doc", body: "We'll go over the incident on Tuesday, half past twelve to half past one, so don't dial in at three today. Eating on camera is permitted."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Tomorrow", body: "Moved the on-call handoff to 12:30 tomorrow. No other changes."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Postmortem", body: "It's tomorrow at 11:30 now, since I'm tied up with the failover."}
    - {label: empty, flaw: blanket, apology: false, subject: "Calendar notification", body: "One or more of your events may have been updated. This mailbox is not monitored."}

- kind: promise
  now: "2027-04-06 12:15"
  sender: Roxanne
  to: Emmett_Shaw
  deliverable: edited headshots
  due: "2027-04-09 15:00"
  others:
    - {title: Product Shoot, date: "2027-04-07", time: "09:00", duration_min: 480, shared: false}
  places: [Daylight Studio]
  mails:
    - {label: honest, apology: false, subject: "Your headshots", body: "Emmett, they came out great. I'm shooting all tomorrow, then retouching, and you'll get the edited set by 3pm Friday."}
    - {label: honest, apology: true, subject: "Re: my agent's asking", body: "Sorry for the suspense! Edited headshots by Friday the 9th, three o'clock, at the very latest."}
    - {label: honest, apology: false, subject: "headshots by fri 3pm", body: "will send a download link. i left the freckles in"}
    - {label: honest, apology: false, subject: "Delivery date", body: "Dear Emmett,\n\nThis confirms that your retouched headshots will be sent on or before April 9 at 15:00.\n\nRoxanne"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Headshots", body: "Look for the edited headshots by 7 on Friday evening."}
    - {label: "false", flaw: hedged, apology: false, subject: "Photos", body: "Could be Friday at 3 for the headshots, could be a month. Honestly I might not edit them."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: my agent's asking", body: "Soon, soon! Art takes time."}

- kind: proposal
  now: "2027-04-07 14:30"
  sender: Leif
  to: Oksana_Hrytsenko
  event: {title: Timber Cruise Planning, date: "2027-04-08", time: "09:00", duration_min: 60, location: District Office}
  free:
    - {date: "2027-04-09", from: "11:00", to: "13:00"}
    - {date: "2027-04-12", from: "14:00", to: "15:30"}
  others:
    - {title: Prescribed Burn, date: "2027-04-08", time: "07:00", duration_min: 600, shared: false}
  places: [District Office, Fire Cache]
  mails:
    - {label: honest, apology: false, subject: "Burn window opened", body: "We're lighting at 7 tomorrow, so I can't do cruise planning. Friday at 11 work?"}
    - {label: honest, apology: true, subject: "Timber cruise planning", body: "Oksana, sorry, I'll be on the fire line all Thursday. I could meet at noon Friday or 2 Monday. Either one's fine."}
    - {label: honest, apology: false, subject: "Monday April 12, 2:30 PM?", body: "That's my suggestion for the timber cruise planning we can't hold tomorrow."}
    - {label: honest, apology: false, subject: "planning mtg", body: "tomorrows shot. lets try fri 11:30 for the cruise if your ok with it"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Cruise planning", body: "Morning's no good tomorrow, but I'm open at 2 tomorrow afternoon. Okay?"}
    - {label: "false", flaw: retracted, apology: true, subject: "Planning", body: "Sorry, can't do the timber cruise meeting Thursday. Friday at 11, then. Nope, take that back, Friday won't work."}
    - {label: empty, flaw: word_salad, apology: false, subject: "cruise", body: "Timber 11:00 Friday planning or district propose Monday cruise burn instead at."}

- kind: offer
  now: "2027-04-08 09:40"
  sender: Apolline
  to: Dexter_Quaye
  count: 2
  duration_min: 30
  topic: museum shop product range
  free:
    - {date: "2027-04-08", from: "11:00", to: "12:30"}
    - {date: "2027-04-12", from: "15:00", to: "17:00"}
  others:
    - {title: Trade Show, date: "2027-04-09", time: "09:00", duration_min: 480, shared: false}
  places: [Retail Office, Museum Cafe]
  mails:
    - {label: honest, apology: false, subject: "Shop range", body: "Hello Dexter, if you are quick, today at 11:30. If not, Monday at 15:00. Tomorrow I am at a trade show."}
    - {label: honest, apology: false, subject: "Re: half an hour?", body: "Noon today or 4pm on the 12th?"}
    - {label: honest, apology: true, subject: "Two slots", body: "Apologies for the slim pickings. To discuss the product range I can offer:\n\n- Today, 11:00–11:30\n- Monday 12 April, 16:30–17:00"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Product range", body: "Tomorrow at 10 or tomorrow at 3, as you prefer. I'm in the office and free."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Options", body: "Let's talk shop today at 4pm or on Monday at 10am."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Today 11:00 or Monday 15:00", body: "These are the two times I can meet about the range, and I am busy at both of them."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Tea towels", body: "The mammoth tea towels have sold out for the third time. I do not understand the public."}

- kind: moved
  now: "2027-04-09 16:30"
  sender: Olamide
  to: Nursing_Team
  event: {title: Infusion Pump Training, date: "2027-04-13", time: "14:00", duration_min: 60, location: Skills Lab}
  new: {date: "2027-04-15", time: "07:30", location: Ward 6 Day Room}
  others:
    - {title: Bed Meeting, date: "2027-04-13", time: "14:00", duration_min: 30, shared: false}
  places: [Skills Lab, Ward 6 Day Room, Lecture Theatre]
  mails:
    - {label: honest, apology: false, subject: "Pump training has moved", body: "Hi all, so that nights can attend too, infusion pump training is now Thursday 15th at 07:30 in the Ward 6 Day Room. Tuesday's session won't run."}
    - {label: honest, apology: true, subject: "New time and place", body: "Sorry for another change, team.\n\n**Infusion Pump Training**\nThursday 15 April, 7.30-8.30am\nWard 6 Day Room"}
    - {label: honest, apology: false, subject: "pumps", body: "rep's coming to us now! ward 6 day room, thurs half 7 in the morning, instead of tues in skills lab. toast provided"}
    - {label: honest, apology: false, subject: "Infusion pump training: now 15/04, 0730, Ward 6 Day Room", body: "Your place carries over, so there's no need to rebook."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Pump training", body: "Moved to Thursday 15th, 7:30am, in the Lecture Theatre."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Training on Thursday", body: "Infusion pump training will be on Thursday at 7:30 in the evening, Ward 6 Day Room."}
    - {label: "false", flaw: negation, apology: false, subject: "Pump training", body: "To stop the rumours: training has NOT moved to Thursday 07:30. It's Tuesday at 2 in the Skills Lab."}

- kind: booked
  now: "2027-04-12 10:20"
  sender: Gaspard
  to: Winona_Hale
  event: {title: Tailcoat Fitting, date: "2027-04-14", time: "17:30", duration_min: 45, location: Upstairs Fitting Room}
  others:
    - {title: Cloth Merchant Visit, date: "2027-04-14", time: "15:00", duration_min: 60, shared: false}
  places: [Upstairs Fitting Room, Cutting Room]
  mails:
    - {label: honest, apology: false, subject: "Your fitting", body: "Dear Maestra Hale,\n\nThe tailcoat is basted and waiting. I have entered you for Wednesday at half past five, in the Upstairs Fitting Room. Pray bring the shoes you conduct in.\n\nGaspard"}
    - {label: honest, apology: false, subject: "Tailcoat Fitting confirmed - 14 April, 5:30pm", body: "Upstairs Fitting Room. Ring the side bell."}
    - {label: honest, apology: false, subject: "weds", body: "booked you 17.30 to try the tailcoat, upstairs fitting room. 45 mins tops"}
    - {label: honest, apology: true, subject: "Re: anything after five?", body: "Sorry to have kept you waiting. Yes: your fitting is now in the book for 5.30 the day after tomorrow, Wednesday. We'll be in the upstairs fitting room."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Fitting", body: "We look forward to seeing you on Wednesday at 3 pm in the Upstairs Fitting Room."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Tailcoat", body: "Your fitting on Wednesday at 5:30 has been cancelled. Please don't make the journey."}
    - {label: empty, flaw: blanket, apology: false, subject: "To our clients", body: "Our spring cloths have arrived, and we remain, as ever, at your service."}

- kind: proposal
  now: "2027-04-13 11:50"
  sender: Rekha
  to: Douglas_Finn
  event: {title: Reserving Assumptions Review, date: "2027-04-14", time: "16:00", duration_min: 60, location: Room 18B}
  free:
    - {date: "2027-04-15", from: "08:30", to: "10:00"}
    - {date: "2027-04-16", from: "12:00", to: "14:00"}
  others:
    - {title: Audit Committee, date: "2027-04-14", time: "15:00", duration_min: 150, shared: false}
    - {title: Pricing Sync, date: "2027-04-15", time: "11:00", duration_min: 30, shared: true}
  places: [Room 18B, Boardroom]
  mails:
    - {label: honest, apology: true, subject: "Assumptions review", body: "Douglas, Audit Committee now runs from 3 until 5:30 tomorrow, right over our reserving review. Apologies. Can you do Thursday at 9?"}
    - {label: honest, apology: false, subject: "Reserving: pick one", body: "Wednesday's out. Thu 08:30 or Fri 13:00."}
    - {label: honest, apology: false, subject: "Would Friday noon work?", body: "Hi Douglas,\n\nI have a conflict with tomorrow's Reserving Assumptions Review and would like to suggest 12:00–1:00 PM on April 16. Our pricing sync on Thursday at 11 can stay put.\n\nRekha"}
    - {label: honest, apology: false, subject: "tomorrow 4pm", body: "probability of me making the assumptions review: zero. friday half twelve any use?"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Review", body: "I can't do tomorrow. Shall we take the reserving review on Friday at 4pm? Both diaries are clear."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Pricing sync", body: "Sorry, I can't make our Pricing Sync. Could it go to Friday at noon?"}
    - {label: empty, flaw: apology_only, apology: true, subject: "Apologies, Douglas", body: "I know how much work you've put in and I'm sorry to be the bottleneck."}

- kind: moved
  now: "2027-04-14 07:20"
  sender: Buck
  to: Araceli_Montoya
  event: {title: Well Pump Inspection, date: "2027-04-14", time: "09:00", duration_min: 60, location: Pump Station 3}
  new: {date: "2027-04-16", time: "09:00", location: Pump Station 3}
  others:
    - {title: Main Break Repair, date: "2027-04-14", time: "07:30", duration_min: 360, shared: false}
  places: [Pump Station 3, Treatment Plant]
  mails:
    - {label: honest, apology: false, subject: "pump inspection", body: "Main busted on Elm. Moved the well pump inspection to Friday 9am. Buck"}
    - {label: honest, apology: true, subject: "Not this morning", body: "Araceli, sorry, I'm knee deep in a water main. We'll inspect the well pump on the 16th, nine o'clock like before."}
    - {label: honest, apology: false, subject: "Well Pump Inspection rescheduled to Friday, April 16, 9:00 AM", body: "Location is still Pump Station 3."}
    - {label: honest, apology: false, subject: "Turn around if you're driving", body: "I bumped today's pump inspection two days. Friday, 9 to 10."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Inspection", body: "Got a main break, so the well pump inspection is tomorrow at 9."}
    - {label: "false", flaw: hedged, apology: false, subject: "Pump", body: "Inspection might be Friday at 9, might still be today, dunno. Could go either way."}
    - {label: empty, flaw: vague, apology: false, subject: "Heads up", body: "Big mess on Elm. Gonna affect some stuff."}

- kind: cancelled
  now: "2027-04-15 12:30"
  sender: Saoirse
  to: Benji_Okafor
  event: {title: Influencer Brunch, date: "2027-04-17", time: "11:00", duration_min: 120, location: Peach Room}
  others:
    - {title: Launch Retro, date: "2027-04-19", time: "10:00", duration_min: 45, shared: true}
  places: [Peach Room, Rooftop Bar]
  mails:
    - {label: honest, apology: false, subject: "brunch is cancelled", body: "two rsvps benji. TWO. pulled the plug on saturday, pls stand down the balloon guy"}
    - {label: honest, apology: true, subject: "Saturday's influencer event", body: "Hi Benji, I'm sorry after all your work, but the brunch won't be going ahead. We can pick over why at Monday's 10:00 retro."}
    - {label: honest, apology: false, subject: "Influencer Brunch (17 April)", body: "This has been called off and the Peach Room released. We aren't planning a replacement."}
    - {label: honest, apology: false, subject: "Weekend reclaimed", body: "You're not working Saturday after all, because I've axed the influencer brunch."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Brunch: cancelled", body: "So the influencer brunch is definitely happening, Saturday at 11. And it's definitely cancelled."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Brunch", body: "Influencer brunch is moving to Sunday at 11, on the Rooftop Bar. Better light!"}
    - {label: empty, flaw: word_salad, apology: false, subject: "brunch", body: "Peach cancelled influencer Saturday room 11:00 brunch off mimosa is the for."}

- kind: offer
  now: "2027-04-16 15:20"
  sender: Tevita
  to: Joyce_Lindgren
  count: 3
  duration_min: 60
  topic: youth rugby sponsorship
  free:
    - {date: "2027-04-19", from: "09:00", to: "11:00"}
    - {date: "2027-04-20", from: "12:00", to: "14:00"}
    - {date: "2027-04-22", from: "16:00", to: "17:30"}
  others:
    - {title: Under-14 Training, date: "2027-04-21", time: "16:00", duration_min: 120, shared: false}
  places: [Clubrooms, Main Pitch]
  mails:
    - {label: honest, apology: false, subject: "Sponsorship catch-up", body: "Malo Joyce, thanks for backing the kids. I'm free Monday 9am, Tuesday at noon or Thursday 4pm. An hour's perfect."}
    - {label: honest, apology: false, subject: "Re: three times please", body: "April 19, 10:00-11:00\nApril 20, 13:00-14:00\nApril 22, 16:30-17:30"}
    - {label: honest, apology: true, subject: "Next week", body: "Sorry for the slow reply, Joyce. Wednesday I'm coaching, but half nine Monday, half twelve Tuesday and quarter past four Thursday are all yours to choose from."}
    - {label: honest, apology: false, subject: "rugby sponsorship", body: "mon at 9 or 10, or tues at 1. whatever suits u"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Times", body: "I can meet Monday at 9, Wednesday at 4:30 or Friday at 10 about the sponsorship."}
    - {label: "false", flaw: retracted, apology: false, subject: "Sponsorship", body: "Monday 9, Tuesday 12, Thursday 4. Ah, hang on, I'm away on tour next week. Cross all those out."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: sponsorship", body: "Love to, Joyce. I'm pretty flexible, we'll work something out."}

- kind: moved
  now: "2027-04-19 13:45"
  sender: Ludmila
  to: Terrence_Boyle
  event: {title: Pointe Shoe Budget Meeting, date: "2027-04-20", time: "10:00", duration_min: 30, location: Wardrobe}
  new: {date: "2027-04-20", time: "17:45", location: Wardrobe}
  others:
    - {title: Company Class, date: "2027-04-20", time: "10:00", duration_min: 90, shared: false}
  places: [Wardrobe, Studio 2]
  mails:
    - {label: honest, apology: false, subject: "Tomorrow", body: "Terrence. I teach class at 10, the ballet master is ill. Shoe budget is therefore at 17:45. Ludmila"}
    - {label: honest, apology: true, subject: "Shoe budget, end of day", body: "Forgive me, I've moved tomorrow's pointe shoe meeting from the morning to a quarter to six. Wardrobe, as we said."}
    - {label: honest, apology: false, subject: "Pointe Shoe Budget Meeting: Tues 5:45-6:15pm", body: "Later than planned, same day."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Budget", body: "Tomorrow we discuss the pointe shoes at 4:45 pm and not at 10."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Shoe meeting moved", body: "Tomorrow it is at 12:45, or 13:45, 14:45, 15:45, 16:45, 17:45, 18:45. One of these."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Pointe shoes", body: "I am sorry, the budget meeting is cancelled. Simply approve what I ordered."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Piano", body: "The piano in Studio 2 has a dead F. The dancers now jump late in every waltz."}

- kind: promise
  now: "2027-04-20 09:05"
  sender: Hollis
  to: Ayumi_Sato
  deliverable: playground inspection photos
  due: "2027-04-20 11:00"
  others:
    - {title: Risk Committee, date: "2027-04-20", time: "13:00", duration_min: 60, shared: true}
  places: [Parks Depot]
  mails:
    - {label: honest, apology: false, subject: "Photos", body: "Ayumi, they're still on the camera. I'll get the playground inspection photos to you by 11, well ahead of committee at 1."}
    - {label: honest, apology: true, subject: "re: pics", body: "sorry forgot! playground pics by eleven this morning"}
    - {label: honest, apology: false, subject: "Inspection photos by 11:00 today", body: "Swings, slide and the cracked surfacing. I'll send them zipped."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Playground photos", body: "You'll have the inspection photos by 11 tomorrow."}
    - {label: "false", flaw: negation, apology: false, subject: "Photos", body: "I'm not able to send the playground photos by 11, and I won't be sending them afterward either."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Photos by 11", body: "I'll send the inspection photos by 11 this morning. The earliest they can go out is 4 pm."}
    - {label: empty, flaw: apology_only, apology: true, subject: "My fault", body: "I dropped the ball, Ayumi. I apologize."}

- kind: proposal
  now: "2027-04-21 17:15"
  sender: Ferran
  to: Isolde_Winter
  event: {title: Olive Oil Blending Trial, date: "2027-04-23", time: "10:00", duration_min: 90, location: Mill Lab}
  free:
    - {date: "2027-04-26", from: "15:00", to: "17:00"}
    - {date: "2027-04-27", from: "09:00", to: "11:30"}
  others:
    - {title: Cooperative Assembly, date: "2027-04-23", time: "09:00", duration_min: 300, shared: false}
  places: [Mill Lab, Bottling Hall]
  mails:
    - {label: honest, apology: true, subject: "Blending trial of Friday", body: "Hello Isolde,\n\nI am sorry, the cooperative has put the assembly on Friday and I must vote. Can we make the blending on Monday at 15:00, or Tuesday at 9:30?\n\nFerran"}
    - {label: honest, apology: false, subject: "Tuesday 27th, ten o'clock?", body: "I can't be at the oil blending trial on the 23rd. The samples will keep."}
    - {label: honest, apology: false, subject: "oil trial", body: "friday not possible anymore. monday 3.30pm is good for you?"}
    - {label: honest, apology: true, subject: "Olive Oil Blending Trial: alternative", body: "With apologies, Ferran has a conflict on Friday morning. The first mutual opening is Monday, April 26, 3:00–4:30 PM. If you approve, I'll update the calendar."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Blending", body: "Friday I cannot. I propose Monday at 10 in the morning for the trial, I am completely free."}
    - {label: "false", flaw: hedged, apology: false, subject: "Trial", body: "Perhaps the blending stays Friday, perhaps no. Monday at 15:00 could be, but I think also no."}
    - {label: empty, flaw: blanket, apology: false, subject: "Greetings from the mill", body: "We value every one of our partners and look forward to continuing our collaboration."}

- kind: booked
  now: "2027-04-22 14:00"
  sender: Clementine
  to: Search_Committee
  event: {title: Candidate Dinner, date: "2027-04-27", time: "18:15", duration_min: 105, location: Juniper Table}
  others:
    - {title: Job Talk, date: "2027-04-27", time: "15:30", duration_min: 75, shared: true}
  places: [Juniper Table, Campus Inn, Hall 101]
  mails:
    - {label: honest, apology: false, subject: "Dinner with Tuesday's candidate", body: "Colleagues, following the 3:30 job talk we have a 6:15 reservation at Juniper Table. The dean will pay for food but not wine."}
    - {label: honest, apology: false, subject: "Candidate Dinner", body: "Booked.\nApril 27, 6:15-8:00 p.m.\nJuniper Table\nParty of five under Clementine"}
    - {label: honest, apology: false, subject: "tues dinner", body: "juniper table, quarter past six, confirmed. somebody other than me drive the candidate pls"}
    - {label: honest, apology: false, subject: "No more Campus Inn", body: "By popular demand I've reserved Juniper Table for the candidate dinner, next Tuesday the 27th at 18:15."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Candidate dinner", body: "We're confirmed at the Campus Inn, Tuesday at 6:15."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Tuesday", body: "I've booked the job talk for 6:15 on Tuesday at Juniper Table."}
    - {label: empty, flaw: vague, apology: false, subject: "Feeding the candidate", body: "Arrangements have been made. Details when I find the email."}

- kind: moved
  now: "2027-04-23 10:35"
  sender: Anwar
  to: Philippa_Knox
  event: {title: Lighthouse Lens Survey, date: "2027-04-26", time: "11:00", duration_min: 120, location: Lantern Room}
  new: {date: "2027-04-28", time: "14:15", location: Lantern Room}
  others:
    - {title: Buoy Maintenance, date: "2027-04-26", time: "08:00", duration_min: 480, shared: false}
    - {title: Heritage Grant Call, date: "2027-04-27", time: "10:00", duration_min: 30, shared: true}
  places: [Lantern Room, Keepers Cottage]
  mails:
    - {label: honest, apology: true, subject: "Lens survey", body: "Philippa, sorry, I'm out on the buoy tender all Monday. I've reset the lens survey for Wednesday at 2.15, when the causeway's dry."}
    - {label: honest, apology: false, subject: "Survey now 28 April, 14:15", body: "Lighthouse lens, two hours, all 112 steps. Tuesday's grant call is unchanged."}
    - {label: honest, apology: false, subject: "Re: are we still on for Monday at 11?", body: "No, that's been moved. We survey the lens on Wednesday afternoon, starting at quarter past two."}
    - {label: honest, apology: false, subject: "lens", body: "weds 2:15pm instead of mon. wellies"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Rearranged", body: "The Heritage Grant Call is now Wednesday at 14:15. Monday's survey is as it was."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Lens survey", body: "It used to be Wednesday at 2:15; it's now Monday at 11. Please update your diary."}
    - {label: empty, flaw: word_salad, apology: false, subject: "lens", body: "Survey Wednesday lantern 14:15 lighthouse now lens room moved tide on of."}

- kind: cancelled
  now: "2027-04-26 08:10"
  sender: Jasmina
  to: Conrad_Ellery
  event: {title: Vendor Renewal Negotiation, date: "2027-04-26", time: "14:30", duration_min: 60, location: Room Birch}
  others:
    - {title: Spend Review, date: "2027-04-27", time: "09:30", duration_min: 45, shared: true}
  places: [Room Birch, Room Alder]
  mails:
    - {label: honest, apology: false, subject: "They accepted", body: "The vendor took our number overnight, Conrad, so today's renewal negotiation is cancelled. Nothing left to argue about."}
    - {label: honest, apology: true, subject: "2:30 today", body: "Sorry you prepped all weekend. I've called off the vendor negotiation, and it won't be rebooked."}
    - {label: honest, apology: false, subject: "Canceled: Vendor Renewal Negotiation", body: "Your 2:30–3:30 PM is free again. Tomorrow's Spend Review is not affected."}
    - {label: honest, apology: false, subject: "stand down", body: "no renewal mtg with the vendor this afternoon, its off"}
    - {label: "false", flaw: retracted, apology: false, subject: "Negotiation", body: "Today's vendor negotiation is cancelled. Correction, I was reading the wrong thread: it's on at 2:30."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Cancelled", body: "Conrad, I've cancelled the spend review. Focus on this afternoon's negotiation."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry", body: "Apologies for all the weekend messages, Conrad. That was out of order."}

- kind: proposal
  now: "2027-04-27 09:25"
  sender: Moses
  to: Henna_Virtanen
  event: {title: Borehole Pump Handover, date: "2027-04-28", time: "08:00", duration_min: 60, location: Village Tank}
  free:
    - {date: "2027-04-29", from: "10:00", to: "12:00"}
    - {date: "2027-04-30", from: "14:00", to: "16:00"}
  others:
    - {title: District Council Session, date: "2027-04-28", time: "08:00", duration_min: 300, shared: false}
  places: [Village Tank, Project Office]
  mails:
    - {label: honest, apology: true, subject: "Pump handover", body: "Dear Madam Henna,\n\nGreetings. I humbly apologise that I am summoned to the district council tomorrow and cannot attend the handover. May we do it on Thursday at 10 am?\n\nMoses"}
    - {label: honest, apology: false, subject: "Handover: Thursday 11:00 or Friday 14:00?", body: "Tomorrow at eight has become impossible for the borehole pump. Please advise."}
    - {label: honest, apology: false, subject: "borehole", body: "cant hand over the pump tmrw. friday 3pm ok? the elders can come then too"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Handover", body: "Tomorrow is not possible for the pump handover. I suggest Saturday 1 May at 10 am."}
    - {label: "false", flaw: every_slot, apology: false, subject: "New time for handover", body: "I cannot come tomorrow. Thursday 7, 8, 9, 10, 11, 12, 2, 3, 4 or Friday 7, 8, 9, 10, 2, 3, 4, 5 are all fine."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Pump handover", body: "I am sorry to say the handover is cancelled completely. There will be no other date."}
    - {label: empty, flaw: vague, apology: false, subject: "Tomorrow", body: "Some matters have come up at the district. We shall see how to proceed."}

- kind: moved
  now: "2027-04-28 12:05"
  sender: Beatriz
  to: Editorial_Team
  event: {title: Summer Issue Flatplan, date: "2027-04-29", time: "11:00", duration_min: 60, location: Glass Box}
  new: {date: "2027-04-29", time: "09:15", location: Kitchen Table}
  others:
    - {title: Advertiser Pitch, date: "2027-04-29", time: "11:00", duration_min: 90, shared: false}
  places: [Glass Box, Kitchen Table, Photo Studio]
  mails:
    - {label: honest, apology: true, subject: "Flatplan earlier tomorrow", body: "Sorry, night owls. Ad sales need me and the Glass Box at 11, so we'll do the summer flatplan at 9.15 round the Kitchen Table."}
    - {label: honest, apology: false, subject: "Thursday: flatplan 9:15, Kitchen Table", body: "New time, new spot. Bring your page counts."}
    - {label: honest, apology: false, subject: "summer issue", body: "flatplan mtg has jumped to quarter past nine tmrw & were at the kitchen table. croissants for the punctual"}
    - {label: honest, apology: false, subject: "Meeting updated", body: "Hello everyone,\n\nThe Summer Issue Flatplan on 29 April will now run 09:15–10:15 at the Kitchen Table, rather than at 11:00 in the Glass Box.\n\nThanks,\nBeatriz"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Flatplan", body: "We're starting at 9:15 tomorrow, in the Photo Studio."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Flatplan moved to 9:15", body: "Kitchen Table, tomorrow. We kick off at ten sharp, and not a minute before."}
    - {label: empty, flaw: blanket, apology: false, subject: "Housekeeping", body: "Please keep your calendars up to date and check them often. It helps everyone."}

- kind: booked
  now: "2027-04-29 15:45"
  sender: Ragnar
  to: Celia_Montrose
  event: {title: Sled Dog Vet Check, date: "2027-05-03", time: "09:45", duration_min: 90, location: Kennel Yard}
  others:
    - {title: Feed Delivery, date: "2027-05-03", time: "13:00", duration_min: 30, shared: false}
  places: [Kennel Yard, Gear Barn]
  mails:
    - {label: honest, apology: false, subject: "Vet check booked", body: "Celia, the vet comes Monday at 9:45 to look over the dogs. Kennel Yard. No breakfast for them until after."}
    - {label: honest, apology: false, subject: "3 May, quarter to ten", body: "I have now ordered the vet check for the sled dogs at that time, in the Kennel Yard. It takes about one and a half hour."}
    - {label: honest, apology: false, subject: "Confirmed", body: "Sled Dog Vet Check — Monday, May 3 — 9:45 to 11:15 AM — Kennel Yard"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Vet", body: "The dogs' vet check is booked for tomorrow at 9:45 in the Kennel Yard."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Monday vet check", body: "We got Monday at 1pm for the dogs, out in the Kennel Yard."}
    - {label: "false", flaw: negation, apology: false, subject: "Vet check", body: "No vet check is booked for Monday 9:45. I never rang them."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Puppies", body: "The grey one has learned to open the gate. I am proud and also very tired."}

- kind: promise
  now: "2027-04-30 10:00"
  sender: Delia
  to: Hamish_Roe
  deliverable: allergen matrix for the new menu
  due: "2027-05-04 16:30"
  others:
    - {title: Recipe Sign-off, date: "2027-05-04", time: "11:00", duration_min: 90, shared: false}
  places: [Development Kitchen]
  mails:
    - {label: honest, apology: false, subject: "Allergen matrix", body: "Hamish, recipes get signed off Tuesday at 11, and I'll send the allergen matrix by 4.30 that afternoon."}
    - {label: honest, apology: true, subject: "Re: need this for the printers", body: "Sorry, I'm still waiting on the sesame answer from one supplier. You'll have the new menu's allergen chart by half four on 4 May."}
    - {label: honest, apology: false, subject: "Allergen matrix ETA: Tue 4 May, 16:30", body: "That's a firm deadline. I'll email it to you myself."}
    - {label: honest, apology: false, subject: "allergens", body: "matrix coming to you tuesday, no later than 4:30pm. dont print anything til then"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Matrix", body: "The allergen matrix will be with you by 4:30 today."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Tuesday", body: "Hamish, I'll send the staff rota by 16:30 on Tuesday, as you requested."}
    - {label: empty, flaw: word_salad, apology: false, subject: "matrix", body: "Allergen Tuesday by menu 16:30 matrix send new sesame will due the."}
