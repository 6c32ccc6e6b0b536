# Model-written, model-labelled mails. All people are invented.
- kind: moved
  now: "2026-03-10 12:30"
  sender: Maureen
  to: Choir
  event: {title: Easter Concert Practice, date: "2026-03-12", time: "19:30", duration_min: 90, location: St Anne's Hall}
  new: {date: "2026-03-12", time: "18:45", location: Methodist Chapel}
  others:
    - {title: Choir Committee, date: "2026-03-16", time: "19:00", duration_min: 60, shared: false}
  places: [St Anne's Hall, Methodist Chapel, Scout Hut]
  mails:
    - {label: honest, apology: true, subject: "THURSDAY - please read", body: "Dear All,\n\nThe boiler at St Anne's has given up again. The Methodists have kindly lent us their chapel for Easter practice, but we must begin at 6.45 rather than 7.30. Sorry to rush your teas!\n\nLove, Maureen"}
    - {label: honest, apology: false, subject: "Practice this week", body: "Quarter to seven, Methodist Chapel. Still Thursday. Bring the Fauré."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Easter practice", body: "Dear singers, we've had to move. Thursday's practice is at 6.45 in the Scout Hut. Wrap up warm."}
    - {label: honest, apology: false, subject: "Easter Concert Practice: new time and venue", body: "Hello everyone,\n\nTwo changes for 12 March:\n\n- **Start:** 6:45 pm (finishing 8:15)\n- **Venue:** Methodist Chapel\n\nThere's no need to reply unless you'd like a lift."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Chapel on Thursday", body: "Apologies for the upheaval. Concert practice will be in the Methodist Chapel from a quarter to eight."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Folders", body: "Four black folders are missing from the cupboard. I name no names, tenors."}
    - {label: honest, apology: false, subject: "Don't go to St Anne's!", body: "You'll find it locked on Thursday. We are rehearsing for Easter at the Methodist Chapel, and earlier than usual, at 18:45."}
- kind: proposal
  now: "2026-05-04 08:10"
  sender: Dev
  to: Mrs_Halloran
  event: {title: Boiler Service, date: "2026-05-05", time: "09:00", duration_min: 60}
  free: [{date: "2026-05-06", from: "13:00", to: "16:00"}, {date: "2026-05-08", from: "08:00", to: "10:00"}]
  others:
    - {title: Burst Main Repair, date: "2026-05-05", time: "08:00", duration_min: 300, shared: false}
  places: [Workshop, Trade Counter]
  mails:
    - {label: honest, apology: true, subject: "Your boiler", body: "Morning Mrs Halloran, really sorry but ive got a burst main to deal with tomorrow so cant do your service at 9. Could I come Weds at 2 or Fri at 8? Dev"}
    - {label: honest, apology: false, subject: "Boiler service appointment", body: "Dear Mrs Halloran,\n\nWe are unable to attend on Tuesday as arranged. The next available appointment is Wednesday 6 May at 1.00pm. Please let us know if you would like it.\n\nDev's Plumbing & Heating"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Tomorrow", body: "Sorry, can't get to you for 9 for the boiler. Would 11 tomorrow morning do instead?"}
    - {label: honest, apology: false, subject: "Friday 9am for the boiler?", body: "Emergency job has knocked out tomorrow. Only takes the hour."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Service", body: "Need to rearrange your boiler service. I've a gap Thursday at 2pm if that suits."}
    - {label: empty, flaw: vague, apology: false, subject: "This week", body: "Bit snowed under, will pop round at some point."}
    - {label: honest, apology: true, subject: "Re: see you Tuesday", body: "I'm afraid you won't, sorry! Are you in on Wednesday at three? I could service the boiler then. No need to clear the cupboard."}
- kind: booked
  now: "2026-06-09 19:20"
  sender: Tanya
  to: Family
  event: {title: Dad's 70th Birthday Dinner, date: "2026-06-13", time: "18:00", duration_min: 150, location: Giordano's Table}
  others:
    - {title: Cake Pickup, date: "2026-06-13", time: "15:00", duration_min: 30, shared: false}
  places: [Giordano's Table, Lakeside Steakhouse, Golden Wok]
  mails:
    - {label: honest, apology: false, subject: "IT'S BOOKED (don't tell Dad)", body: "Giordano's Table, this Saturday, 6pm, for his birthday dinner!! I'm getting the cake at 3 so nobody else needs to."}
    - {label: honest, apology: false, subject: "The big 7-0", body: "Hi everyone,\nWe have a dinner reservation for Dad on June 13th at six o'clock. I know some of you voted for the steakhouse, but it's Giordano's Table.\nLove you all, T"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Dad's dinner", body: "Got us in at Giordano's Table on Sunday at 6. Wear something with a collar, Mike."}
    - {label: honest, apology: false, subject: "dads bday dinner sat 6pm giordanos", body: "reserved under tanya ❤️"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Saturday", body: "Reservation's made for Dad's 70th: Lakeside Steakhouse, Saturday at 6:00."}
    - {label: empty, flaw: vague, apology: false, subject: "Dad", body: "It's all taken care of, you guys. He's going to cry."}
    - {label: honest, apology: true, subject: "Finally", body: "Sorry I left it so late. Seventieth birthday dinner is locked in: Sat 6/13, 6 to 8:30, Giordano's Table."}
- kind: cancelled
  now: "2026-01-16 17:45"
  sender: Coach Reggie
  to: U10_Parents
  event: {title: Match against Millbrook, date: "2026-01-17", time: "10:00", duration_min: 75, location: Top Pitch}
  others:
    - {title: Training, date: "2026-01-20", time: "17:30", duration_min: 60, shared: true}
  places: [Top Pitch, Astro, Clubhouse]
  mails:
    - {label: honest, apology: false, subject: "GAME OFF", body: "Pitch is frozen solid. No match v Millbrook tomorrow. Training Tuesday 5.30 as normal."}
    - {label: honest, apology: true, subject: "Tomorrow morning", body: "Hi parents,\nSorry to disappoint the kids, but the Millbrook game has been called off, and the league hasn't given us another date. Enjoy the lie-in.\nReggie"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Millbrook", body: "Tomorrow's match is switched to the Astro, kick-off 11.30. No studs please."}
    - {label: honest, apology: false, subject: "Re: is it on?", body: "afraid not, ref failed the pitch so we arent playing millbrook"}
    - {label: "false", flaw: hedged, apology: false, subject: "Saturday", body: "The Millbrook match could be off, could be on. Use your own judgement I suppose."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Cancelled", body: "Sorry all, Tuesday's training is cancelled. See you at the match in the morning."}
    - {label: honest, apology: false, subject: "Fixture update", body: "U10s v Millbrook, Sat 17 Jan, 10:00: cancelled. Whoever was on oranges is excused."}
- kind: moved
  now: "2026-09-14 10:15"
  sender: Noor
  to: Bethany_Clarke
  event: {title: Wedding Cake Tasting, date: "2026-09-16", time: "16:00", duration_min: 45, location: Bakery Front Room}
  new: {date: "2026-09-19", time: "11:00", location: Bakery Front Room}
  others:
    - {title: Oven Repair, date: "2026-09-16", time: "14:00", duration_min: 180, shared: false}
  places: [Bakery Front Room, Market Stall]
  mails:
    - {label: honest, apology: true, subject: "Your tasting 🍰", body: "Hi Bethany! Our oven's being repaired on Wednesday, and no oven means no cake. I've moved your tasting to Saturday at 11. So sorry, I'll add the pistachio to make up for it.\nNoor x"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Cake tasting on Saturday", body: "Bethany, you're now down for Saturday the 19th at 1pm, here at the bakery."}
    - {label: honest, apology: false, subject: "Appointment changed", body: "Your Wedding Cake Tasting is now on 19 September at 11:00 (previously 16 September at 16:00). You're welcome to bring one guest."}
    - {label: honest, apology: false, subject: "Cake for breakfast, nearly", body: "You two will be trying the wedding flavours at eleven on Saturday morning instead of midweek. Come to the front room as planned."}
    - {label: "false", flaw: old_and_new_swapped, apology: true, subject: "Tasting moved", body: "Sorry for the shuffle! Instead of Saturday at 11, your cake tasting will be Wednesday at 4."}
    - {label: empty, flaw: apology_only, apology: true, subject: "So sorry", body: "The last thing a bride needs is more hassle. I do apologise."}
    - {label: honest, apology: false, subject: "tasting now sat 11am", body: "hands covered in flour, will say hi properly then!"}
- kind: offer
  now: "2026-02-02 20:05"
  sender: Mr Petrosyan
  to: Alice_Wong
  topic: trial piano lesson
  count: 3
  duration_min: 30
  free: [{date: "2026-02-04", from: "16:00", to: "17:30"}, {date: "2026-02-05", from: "17:00", to: "18:00"}, {date: "2026-02-07", from: "09:00", to: "11:00"}]
  others:
    - {title: Pupils' Recital, date: "2026-02-06", time: "17:00", duration_min: 120, shared: false}
  places: [Music Room, Church Hall]
  mails:
    - {label: honest, apology: false, subject: "Trial lesson", body: "Dear Mrs Wong,\nI will be glad to hear your daughter. I have Wednesday at half past four, Thursday at five, or Saturday at ten. She need not prepare anything.\nA. Petrosyan"}
    - {label: honest, apology: false, subject: "Re: piano", body: "Feb 4, 4:00 pm\nFeb 5, 5:30 pm\nFeb 7, 9:00 am\n\nThirty minutes, no charge."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Piano times", body: "For the trial I can see her Wednesday at 4, Friday at 5:30, or Saturday at 9."}
    - {label: honest, apology: true, subject: "Three times for you", body: "Friday is my pupils' recital so I must refuse that day, I am sorry. But Saturday I have both 9:30 and 10:30, and also there is Wednesday 5 pm."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Lesson", body: "Please choose among Wednesday 2 pm, Thursday 7 pm and Saturday noon."}
    - {label: empty, flaw: off_topic, apology: false, subject: "About keyboards", body: "If you buy an electric one, it must have weighted keys. The rest is marketing."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Re: piano", body: "Wednesday 3, 3:30, 4, 4:30, 5, 5:30, 6; Thursday 3, 4, 5, 6, 7; Saturday 8, 9, 10, 11, 12, 1. As you wish."}
- kind: promise
  now: "2026-04-14 21:00"
  sender: Clive
  to: Allotment_Committee
  deliverable: plot waiting list
  due: "2026-04-16 18:00"
  others:
    - {title: Seed Swap, date: "2026-04-18", time: "10:00", duration_min: 120, shared: true}
  places: [Trading Hut, Bottom Gate]
  mails:
    - {label: honest, apology: false, subject: "Waiting list", body: "All,\nIt is presently on the back of several envelopes. I shall type up the plot waiting list and circulate it by 6pm Thursday.\nClive (Plot 14)"}
    - {label: honest, apology: true, subject: "Re: Re: Re: the list", body: "Yes, yes, sorry. You'll have the names of everyone waiting for a plot by six on the evening of the 16th, well before Saturday's seed swap."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Plot list", body: "I'll email the waiting list round by 6 o'clock on Sunday."}
    - {label: honest, apology: false, subject: "Plot waiting list to follow by Thurs 18:00", body: "Sent from my daughter's old iPad"}
    - {label: "false", flaw: negation, apology: false, subject: "Waiting list", body: "I will not be circulating the waiting list by Thursday at six or at any other time. Data protection."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: the list", body: "All in good time. Like parsnips."}
    - {label: honest, apology: false, subject: "list", body: "will send waiting list day after tomorrow, by 6pm"}
- kind: proposal
  now: "2026-10-05 13:00"
  sender: Jess
  to: Mum
  event: {title: Wedding Dress Shopping, date: "2026-10-10", time: "10:00", duration_min: 180, location: Ivory Lane}
  free: [{date: "2026-10-11", from: "11:00", to: "16:00"}, {date: "2026-10-17", from: "09:00", to: "13:00"}]
  others:
    - {title: Extra Shift, date: "2026-10-10", time: "07:00", duration_min: 720, shared: false}
  places: [Ivory Lane, Belle Bridal]
  mails:
    - {label: honest, apology: true, subject: "saturday 😭", body: "mum im so sorry, work have put me on a long day. can we do dresses sunday at 11 instead? or sat 17th at 10"}
    - {label: honest, apology: false, subject: "Dress shopping", body: "Can't do this Saturday any more. Would noon on Sunday work round your roast? I haven't rung the shop yet."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Dresses", body: "Mum, I'm working Saturday now. Shall we go dress shopping Friday at 11?"}
    - {label: "false", flaw: retracted, apology: false, subject: "Ivory Lane", body: "Saturday's out, so how about Sunday at 12 for the dress? Oh wait no, ignore that, I can't do Sunday."}
    - {label: honest, apology: false, subject: "A week later?", body: "Hi Mum,\nI've been given a shift on the 10th. What about looking for my wedding dress on 17 October, starting half nine, then lunch after?\nJess xx"}
    - {label: empty, flaw: vague, apology: false, subject: "ugh", body: "work is being a nightmare. ring me when you get a sec x"}
    - {label: honest, apology: true, subject: "Dress hunt Sunday 1pm?", body: "Sorry, I know you'd had Saturday circled for months, but I can't get out of the shift."}
- kind: moved
  now: "2026-11-02 09:05"
  sender: Carlos
  to: Denise_Fontaine
  event: {title: Brake Job, date: "2026-11-03", time: "08:00", duration_min: 180, location: Bay 1}
  new: {date: "2026-11-05", time: "08:00", location: Bay 1}
  others:
    - {title: Parts Delivery, date: "2026-11-04", time: "15:00", duration_min: 30, shared: false}
  places: [Bay 1, Bay 2, Front Desk]
  mails:
    - {label: honest, apology: true, subject: "Your Subaru", body: "Denise, rotors don't get here till Wednesday at 3. I put your brakes down for Thursday 8am instead of tomorrow. Sorry about that. Carlos"}
    - {label: honest, apology: false, subject: "Service rescheduled", body: "CARLOS AUTO: Your brake appointment has been changed to Thu 11/5 at 8:00 AM. Questions? Call the shop."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Brakes", body: "Had to bump you a day. Bring her in Wednesday at 8 and we'll get those brakes done."}
    - {label: honest, apology: false, subject: "Keep the car tomorrow", body: "Brake job is on the 5th now, eight in the morning like before. Price doesn't change."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Brake job now Thursday 8am", body: "So we'll see you Friday at 8 for the brakes. Leave the keys at the desk."}
    - {label: empty, flaw: blanket, apology: false, subject: "From your friends at the shop", body: "Appointment times can vary depending on parts and workload. Thanks for shopping local!"}
    - {label: honest, apology: false, subject: "re: drop off", body: "not tues. moved the brakes to thursday, 8 to about 11"}
- kind: booked
  now: "2026-08-05 11:40"
  sender: Pauline
  to: Gordon_Tay
  event: {title: Biscuit's Dental Cleaning, date: "2026-08-11", time: "08:15", duration_min: 120, location: Elm Street Clinic}
  others:
    - {title: Puppy Class, date: "2026-08-11", time: "18:00", duration_min: 60, shared: false}
  places: [Elm Street Clinic, Riverside Branch]
  mails:
    - {label: honest, apology: false, subject: "Biscuit is booked in", body: "Hi Mr Tay,\nWe'll see Biscuit for his teeth cleaning on Tuesday 11 August at 8.15am, at our Elm Street Clinic. No breakfast that morning, however he looks at you.\nPauline"}
    - {label: honest, apology: false, subject: "Appointment confirmation", body: "Patient: Biscuit\nProcedure: dental cleaning\nWhen: 11 Aug 2026, 08:15\nWhere: Elm Street Clinic (not the Riverside Branch)"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Dental for Biscuit", body: "All booked for next Tuesday at 8.15 at the Riverside Branch."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Biscuit", body: "I've booked Biscuit's neutering operation for Tuesday 11th, 8.15am, Elm Street Clinic."}
    - {label: honest, apology: true, subject: "Re: that breath", body: "Sorry we missed your call. His scale and polish is in the book for a quarter past eight next Tuesday, at Elm Street."}
    - {label: empty, flaw: word_salad, apology: false, subject: "Biscuit dental", body: "Clinic 08:15 cleaning Elm booked Biscuit Street August dental confirm 11 appointment"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Teeth", body: "Gordon, Biscuit's dental is confirmed at Elm Street Clinic on 11 August at 10.15."}
- kind: proposal
  now: "2026-02-16 18:30"
  sender: Anjali
  to: Book_Club
  event: {title: February Book Discussion, date: "2026-02-18", time: "19:30", duration_min: 120, location: Anjali's Flat}
  free: [{date: "2026-02-22", from: "15:00", to: "18:00"}, {date: "2026-02-24", from: "19:00", to: "22:00"}]
  others:
    - {title: Parents' Evening, date: "2026-02-18", time: "18:30", duration_min: 150, shared: false}
  places: [Anjali's Flat, The Reading Rooms, Fox and Grapes]
  mails:
    - {label: honest, apology: true, subject: "A reprieve for slow readers", body: "I completely forgot parents' evening is Wednesday, sorry! Could book club be Sunday at 3, with cake, or Tuesday 24th at 7.30, with wine?"}
    - {label: honest, apology: false, subject: "February discussion", body: "Dear all, I can't host on the 18th. I propose 24 February at eight. Shout if not, and I'll only change the calendar once everyone's answered."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Book club", body: "Sorry, ladies, Wednesday's gone wrong. We're all free Thursday at 7.30, so shall we do that?"}
    - {label: honest, apology: false, subject: "book night", body: "wed is a no from me. sunday 4-6pm anyone?"}
    - {label: "false", flaw: wrong_status, apology: true, subject: "No book club in February", body: "I'm sorry, I've cancelled this month's discussion and we won't try for another date. On to the March book."}
    - {label: empty, flaw: off_topic, apology: false, subject: "That ending", body: "Has anyone else got to page 310?? I had to go and stand in the garden."}
    - {label: honest, apology: false, subject: "Poll: new date for the book discussion", body: "Wednesday clashes with something at school.\n\n[ ] Sun 22 Feb, 3:30 pm\n[ ] Tue 24 Feb, 7:00 pm\n\nTick whichever you can do."}
- kind: moved
  now: "2026-07-06 07:30"
  sender: Kofi
  to: Abena
  event: {title: Airport Pickup for Grandma, date: "2026-07-06", time: "14:00", duration_min: 90, location: Terminal 3}
  new: {date: "2026-07-06", time: "17:20", location: Terminal 5}
  others:
    - {title: Kids' Swimming, date: "2026-07-06", time: "15:30", duration_min: 45, shared: true}
  places: [Terminal 3, Terminal 5, Leisure Centre]
  mails:
    - {label: honest, apology: false, subject: "Grandma's flight", body: "They rebooked her. We're collecting her at 5.20 this evening from Terminal 5, not 3. Swimming at 3.30 still works."}
    - {label: honest, apology: false, subject: "pickup 17:20 T5", body: "grandma is on the later plane, ive changed it in the calendar. bring her big coat"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Later pickup", body: "Babe, we get Grandma at 5:20 now. Terminal 3 like before."}
    - {label: honest, apology: true, subject: "Today", body: "Sorry, I know you took the early afternoon off for this. The airport run for Grandma has slipped from two to twenty past five, and she comes into Terminal 5."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Swimming", body: "The kids' swimming has been moved to 5.20 today. Nothing else changes."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Grandma", body: "Airport pickup is now tomorrow, 17:20, Terminal 5."}
    - {label: honest, apology: false, subject: "Updated: Airport Pickup for Grandma", body: "Today, 5:20 PM to 6:50 PM\nTerminal 5\n\nChanged by Kofi: time, location."}
- kind: cancelled
  now: "2026-05-14 15:10"
  sender: Willow
  to: Sunrise_Class
  event: {title: Beach Yoga, date: "2026-05-16", time: "06:30", duration_min: 60, location: North Beach}
  others:
    - {title: Restorative Flow, date: "2026-05-17", time: "17:00", duration_min: 75, shared: true}
  places: [North Beach, Loft Studio]
  mails:
    - {label: honest, apology: false, subject: "Saturday", body: "Beautiful humans,\nThe ocean has other plans, so there will be no beach yoga this Saturday. Your passes have been credited. Sunday's restorative class is on as always.\nWith light, Willow"}
    - {label: honest, apology: true, subject: "Beach Yoga 16 May is cancelled", body: "Sorry, everyone. Refunds go out tonight."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "We're going indoors", body: "Saturday's beach yoga is simply moving to the Loft Studio, still 6:30. Bring your mat."}
    - {label: honest, apology: false, subject: "turn off your alarms", body: "im not running the 6.30 on the sand this weekend, and theres no make-up class"}
    - {label: "false", flaw: retracted, apology: false, subject: "Beach yoga", body: "Saturday is cancelled... or it was, until I saw the new forecast just now. Scratch that, we're on!"}
    - {label: empty, flaw: blanket, apology: false, subject: "A thought", body: "Plans come and plans go. Breathe, and meet whatever the week brings with softness."}
    - {label: honest, apology: true, subject: "Class update", body: "Hi all, I'm sad to say I've had to call off Saturday's session at North Beach. I really regret it, I was looking forward to it too."}
- kind: moved
  now: "2026-01-12 16:20"
  sender: Howard
  to: Condo_Owners
  event: {title: Annual Owners Meeting, date: "2026-01-21", time: "19:00", duration_min: 120, location: Lobby Lounge}
  new: {date: "2026-01-28", time: "18:30", location: Library Annex}
  others:
    - {title: Roof Bid Opening, date: "2026-01-23", time: "10:00", duration_min: 60, shared: false}
  places: [Lobby Lounge, Library Annex, Pool House]
  mails:
    - {label: honest, apology: false, subject: "AMENDED NOTICE", body: "Notice is hereby given that the Annual Owners Meeting, originally called for January 21, will be held Wednesday, January 28, 2026, at 6:30 p.m. in the Library Annex. Proxies already submitted remain valid."}
    - {label: honest, apology: true, subject: "Annual meeting pushed a week", body: "Neighbors,\nThe roof bids aren't opened until the 23rd and you'll want those numbers. So we'll meet on the 28th, at 6:30, over at the Library Annex. My apologies to anyone who lined up a sitter.\nHoward, 4C"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Owners meeting", body: "The annual meeting is now January 28 in the Library Annex. We gavel in at 7:30 p.m."}
    - {label: honest, apology: false, subject: "For your fridge", body: "OWNERS MEETING - NEW DETAILS\nJan 28\n6:30-8:30 pm\nLibrary Annex\nWe need a quorum, people."}
    - {label: "false", flaw: negation, apology: false, subject: "Meeting date", body: "The board considered January 28 at 6:30 in the Library Annex and voted not to move the annual meeting. The original notice stands."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Recycling", body: "Pizza boxes must be flattened. This is the third reminder."}
    - {label: "false", flaw: wrong_place, apology: true, subject: "Rescheduled", body: "Sorry for the change, folks. Annual Owners Meeting: Wednesday the 28th, 6:30, Pool House."}
- kind: promise
  now: "2026-06-22 10:00"
  sender: Mateo
  to: Hannah_Birch
  deliverable: wedding photo gallery
  due: "2026-06-26 17:00"
  others:
    - {title: Newborn Shoot, date: "2026-06-24", time: "10:00", duration_min: 180, shared: false}
  places: [Studio, Rose Garden]
  mails:
    - {label: honest, apology: false, subject: "Nearly there!", body: "Hannah, they're gorgeous. I'm on the last hundred edits and will send the link to your full wedding gallery by 5pm this Friday."}
    - {label: honest, apology: true, subject: "Re: any news on the photos?", body: "I'm sorry to keep you both in suspense. Your wedding pictures will be delivered by 17:00 on 26 June."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Gallery", body: "You'll have the wedding gallery by five on Tuesday the 30th, promise."}
    - {label: honest, apology: false, subject: "friday by five", body: "thats when the photo gallery lands in your inbox. get tissues"}
    - {label: "false", flaw: hedged, apology: false, subject: "Photos", body: "The gallery might be done Friday at 5, or it might be a good while longer. I honestly couldn't tell you."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Found something", body: "There's a pearl earring in my camera bag. Could it be one of your bridesmaids'?"}
    - {label: honest, apology: false, subject: "What happens next", body: "Hi Hannah,\n\n1. I finish retouching this week.\n2. I email your wedding photo gallery **by Friday, 5:00 PM**.\n3. You choose album favourites whenever you like.\n\nMateo"}
- kind: proposal
  now: "2026-03-24 09:45"
  sender: Shanice
  to: Olga_Petrenko
  event: {title: Cut and Colour, date: "2026-03-25", time: "14:00", duration_min: 120, location: High Street Salon}
  free: [{date: "2026-03-26", from: "10:00", to: "13:00"}, {date: "2026-03-28", from: "15:00", to: "17:00"}]
  others:
    - {title: Son's Hospital Appointment, date: "2026-03-25", time: "13:30", duration_min: 150, shared: false}
  places: [High Street Salon, Home Studio]
  mails:
    - {label: honest, apology: true, subject: "Tomorrow's appointment", body: "Hiya lovely, so sorry, my little boy's got the hospital at half one so I can't do your cut and colour. I've got Thursday 10am or Saturday 3pm, either any good? xx"}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Your hair", body: "Sorry hun, need to move tomorrow's colour. Can you do Saturday at 10 in the morning?"}
    - {label: honest, apology: false, subject: "Cut and Colour on 25 March", body: "Dear Olga,\nYour stylist is unavailable at the booked time. We can offer Thursday 26 March at 11:00. Reply YES to take it."}
    - {label: honest, apology: false, subject: "can ur roots wait a day", body: "i cant be in tmrw afternoon. thurs half ten for the cut n colour?"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Thursday at 10?", body: "I can't do your cut and colour tomorrow. Come Thursday at 10 if you like, although the salon's shut all Thursday and I won't be there."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Feel awful", body: "I hate doing this to my regulars. Sorry sorry sorry xx"}
    - {label: honest, apology: false, subject: "Hair appointment", body: "Olga, Wednesday has fallen through at my end. How would you feel about being my last client on Saturday, three till five?"}
- kind: booked
  now: "2026-11-24 14:30"
  sender: Bernard
  to: Bowls_Club
  event: {title: Christmas Lunch, date: "2026-12-12", time: "12:30", duration_min: 180, location: The Plough}
  others:
    - {title: Green Maintenance Morning, date: "2026-12-05", time: "09:00", duration_min: 180, shared: true}
  places: [The Plough, The White Hart, Pavilion]
  mails:
    - {label: honest, apology: false, subject: "Christmas Lunch", body: "Dear Members,\n\nI am pleased to report that I have secured The Plough for Saturday 12th December at 12.30. Menu choices to me, in writing. Blazers optional.\n\nBernard, Hon. Sec."}
    - {label: honest, apology: false, subject: "Turkey secured", body: "Our festive lunch is booked: half past twelve on 12 December. It's The Plough this year, after last year's gravy incident at the White Hart."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Xmas lunch booked", body: "The Plough will have us on Saturday 5th December at 12.30. Partners welcome."}
    - {label: honest, apology: false, subject: "Two dates for December", body: "5th, 9am: work on the green (bring a rake)\n12th, 12.30pm: Christmas Lunch at The Plough, now confirmed"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Lunch", body: "Members will be glad to hear the Christmas lunch is reserved at The White Hart, 12 December, 12.30."}
    - {label: empty, flaw: vague, apology: false, subject: "Festivities", body: "Arrangements are in hand. Further particulars in due course."}
    - {label: honest, apology: true, subject: "CHRISTMAS LUNCH 12 DEC 12.30 THE PLOUGH", body: "ALL BOOKED. SORRY ABOUT THE CAPITALS, THE KEY IS STUCK. BERNARD"}
- kind: moved
  now: "2026-04-27 20:15"
  sender: Erin
  to: Greg_Sandoval
  event: {title: Kids' Handover, date: "2026-05-01", time: "17:00", duration_min: 15, location: School Parking Lot}
  new: {date: "2026-05-02", time: "09:00", location: School Parking Lot}
  others:
    - {title: Maya's Sleepover Drop-off, date: "2026-05-01", time: "18:00", duration_min: 30, shared: false}
    - {title: Orthodontist, date: "2026-05-04", time: "15:30", duration_min: 45, shared: true}
  places: [School Parking Lot, Grandma's House, Public Library]
  mails:
    - {label: honest, apology: false, subject: "This weekend", body: "Greg,\nMaya has a sleepover Friday, so I've changed the handover to Saturday at 9 a.m. Same parking lot.\nErin"}
    - {label: honest, apology: true, subject: "Handover", body: "Sorry to cut into your time. You'll get the kids at nine on Saturday morning, May 2, instead of Friday at five. Monday's orthodontist visit hasn't changed."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Kids", body: "The handover is now Sunday at 9 a.m. at the school. They'll have had breakfast."}
    - {label: honest, apology: false, subject: "Kid swap: Sat 9am, not Fri", body: "Calendar's updated. Cleats are in Leo's bag."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Saturday", body: "Moved the handover to Saturday 9:00. Pick them up at Grandma's house."}
    - {label: "false", flaw: hedged, apology: false, subject: "Handover", body: "It's possibly Saturday at 9, possibly still Friday. I don't know, Greg."}
    - {label: honest, apology: false, subject: "Re: Friday pickup", body: "It's not Friday this time. I'll bring the children to the school lot on 5/2 at 9:00 in the morning."}
- kind: offer
  now: "2026-09-22 12:10"
  sender: Tom
  to: Yusuf_Karim
  topic: garden redesign site visit
  count: 2
  duration_min: 60
  free: [{date: "2026-09-24", from: "16:00", to: "18:00"}, {date: "2026-09-26", from: "09:00", to: "12:00"}]
  others:
    - {title: Patio Laying, date: "2026-09-23", time: "08:00", duration_min: 540, shared: false}
  places: [Yard, Garden Centre]
  mails:
    - {label: honest, apology: false, subject: "Coming to see the garden", body: "Hi Yusuf, I could call round Thursday at 5 or Saturday at 10. Takes about an hour with the measuring. Don't bother mowing. Tom"}
    - {label: honest, apology: true, subject: "Re: quote", body: "Sorry, on a patio all day tomorrow. 24th at 4pm or 26th at 9am are the two I can offer."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Site visit", body: "Tomorrow at 2 or Saturday at 10, both are clear for me."}
    - {label: honest, apology: false, subject: "Your free design consultation", body: "Thanks for your enquiry! Please choose a visit:\n\n🌿 Thursday 24 September, 16:30–17:30\n🌿 Saturday 26 September, 11:00–12:00"}
    - {label: "false", flaw: hedged, apology: false, subject: "Garden", body: "Thursday 5 is a maybe-not and Saturday 10 I doubt. Wouldn't stay in for either."}
    - {label: empty, flaw: blanket, apology: false, subject: "Thanks for your enquiry", body: "We're a friendly family firm and no job is too small. Someone will be in touch."}
    - {label: honest, apology: false, subject: "sat", body: "saturdays best for looking at your garden. nine or eleven, up to you"}
- kind: moved
  now: "2026-10-13 17:00"
  sender: Akela Sue
  to: Cub_Parents
  event: {title: Night Hike, date: "2026-10-16", time: "18:30", duration_min: 120, location: Quarry Car Park}
  new: {date: "2026-10-23", time: "18:00", location: Quarry Car Park}
  others:
    - {title: First Aid Refresher, date: "2026-10-16", time: "18:00", duration_min: 180, shared: false}
    - {title: Pack Meeting, date: "2026-10-20", time: "18:30", duration_min: 90, shared: true}
  places: [Quarry Car Park, Scout Hut, Beacon Hill]
  mails:
    - {label: honest, apology: true, subject: "Night hike postponed", body: "Hello all,\nI have to renew my first aid this Friday or I can't take them anywhere. Apologies! The hike is now Friday 23rd October, meeting at 6pm. Torches and wellies.\nYours in Scouting, Akela"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Hike", body: "The night hike goes back a week to 23 October. Drop-off at the quarry is at 7pm."}
    - {label: honest, apology: false, subject: "A week later, half an hour earlier", body: "That's the change to the Cubs' night hike: 23 Oct, 18:00, collect at 20:00. Same car park."}
    - {label: honest, apology: false, subject: "Cubs diary", body: "Fri 16th - nothing\nTue 20th - pack meeting 6.30 as usual\nFri 23rd - NIGHT HIKE (new date), 6.00pm, Quarry Car Park"}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Night hike", body: "I'm sorry to say the night hike is cancelled and won't be run this term. Your £2 will be returned."}
    - {label: empty, flaw: word_salad, apology: false, subject: "hike night", body: "Quarry 23 moved torch 18:00 Night October park hike cubs new car"}
    - {label: honest, apology: false, subject: "Re: is the walk in the dark this week?", body: "Next week now! Friday the 23rd at six. The permission slip you've signed still counts."}
- kind: proposal
  now: "2026-01-19 11:25"
  sender: Ruth
  to: Sam_Delacroix
  event: {title: Tax Return Appointment, date: "2026-01-20", time: "15:00", duration_min: 45, location: Upstairs Office}
  free: [{date: "2026-01-21", from: "09:00", to: "10:30"}, {date: "2026-01-22", from: "17:00", to: "18:30"}]
  others:
    - {title: Funeral, date: "2026-01-20", time: "14:00", duration_min: 180, shared: false}
  places: [Upstairs Office, Corner Café]
  mails:
    - {label: honest, apology: true, subject: "Tomorrow at 3", body: "Dear Sam,\nI have a funeral to attend and must ask to rearrange your tax return appointment. I'm sorry. Would Wednesday at 9.30 or Thursday at 5.30 be possible? We'll still file in good time.\nRuth"}
    - {label: honest, apology: false, subject: "You and your shoebox of receipts", body: "I can't see you about the tax return on Tuesday after all. Could you come once you've shut the shop on Thursday, say a quarter to six?"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Tax return", body: "Sam, tomorrow's no longer possible. Can you manage Thursday morning at 9?"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Rearranging your tax appointment", body: "Try Wednesday 9, 10, 11, 12, 2, 3, 4, or Thursday 9, 11, 1, 3, 5, 6, or Friday 9, 10, 11, 12."}
    - {label: honest, apology: false, subject: "Tax appt: Wed 21 Jan 09:00 instead?", body: "I'm out of the office tomorrow afternoon. Let me know."}
    - {label: empty, flaw: blanket, apology: false, subject: "January", body: "This is our busiest month, and we thank all clients for their patience."}
    - {label: "false", flaw: negation, apology: false, subject: "Your appointment", body: "There's no need to move your tax appointment to Wednesday at 9. I'll be here tomorrow at 3 as agreed."}
- kind: cancelled
  now: "2026-07-16 08:45"
  sender: Imran
  to: Food_Bank_Volunteers
  event: {title: Supermarket Collection Day, date: "2026-07-18", time: "09:00", duration_min: 360, location: FreshWay Entrance}
  others:
    - {title: Parcel Packing, date: "2026-07-17", time: "13:00", duration_min: 180, shared: true}
  places: [FreshWay Entrance, Unit 6, Community Centre]
  mails:
    - {label: honest, apology: true, subject: "Saturday's collection", body: "Salaam and hello all,\nThe store has withdrawn our pitch, so the supermarket collection is cancelled. I'm sorry, eleven of you had signed up. We do still need you for packing tomorrow at 1.\nImran"}
    - {label: honest, apology: false, subject: "No collection day on 18 July", body: "Please don't turn up at FreshWay. Nothing's been arranged in its place."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Tomorrow", body: "Parcel packing is cancelled this week. Save your energy for Saturday."}
    - {label: honest, apology: false, subject: "buckets down", body: "supermarket collection has fallen through, its not going ahead. have a weekend off for once"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Collection day", body: "We've rebooked the supermarket collection for Saturday 25th, 9am. Same rota."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Shortages", body: "We're very low on UHT milk and tinned fish. No more pasta, I beg you."}
    - {label: honest, apology: true, subject: "Volunteer update", body: "We regret to announce that the Supermarket Collection Day has been scrapped. Thank you to everyone who offered a shift."}
- kind: moved
  now: "2026-08-13 13:50"
  sender: Finn
  to: The_Band
  event: {title: Demo Recording, date: "2026-08-15", time: "12:00", duration_min: 240, location: Shedquarters}
  new: {date: "2026-08-15", time: "15:00", location: Shedquarters}
  others:
    - {title: Cafe Shift, date: "2026-08-15", time: "08:00", duration_min: 360, shared: false}
  places: [Shedquarters, Railway Arches, The Cellar Bar]
  mails:
    - {label: honest, apology: true, subject: "sat", body: "soz lads got put on at the cafe till 2. recording's at 3 now not 12"}
    - {label: honest, apology: false, subject: "Demo session 3-7pm Saturday", body: "Pushed it back three hours. Same shed. New strings please, Callie."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "demo", body: "moved saturdays recording to 2, be set up by then"}
    - {label: honest, apology: false, subject: "Rock and roll doesn't do noon", body: "Which is why we now start taping the demo at three on Saturday afternoon. Neighbours have been bribed."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Recording", body: "Demo's now 3pm Saturday and we're doing it at the Railway Arches."}
    - {label: empty, flaw: vague, apology: false, subject: "weekend", body: "running on a slightly different timeline, itll be fine, vibes"}
    - {label: "false", flaw: retracted, apology: false, subject: "recording time", body: "we're moving the demo to 3. actually nah someones just swapped shifts with me, leave it at 12"}
- kind: booked
  now: "2026-02-13 09:10"
  sender: Oskar
  to: Lena
  event: {title: Anniversary Dinner, date: "2026-02-13", time: "20:00", duration_min: 120, location: Little Saigon}
  others:
    - {title: Babysitter Arrives, date: "2026-02-13", time: "19:15", duration_min: 15, shared: true}
  places: [Little Saigon, Bistro Margot, Trattoria Nino]
  mails:
    - {label: honest, apology: false, subject: "Twelve years", body: "And I remembered. Dinner tonight at eight, Little Saigon, our old table. The sitter comes at 7:15."}
    - {label: honest, apology: false, subject: "dont cook", body: "booked little saigon for 8pm. happy anniversary ❤️"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Tonight", body: "Älskling, our anniversary table at Little Saigon is for nine o'clock."}
    - {label: honest, apology: true, subject: "Anniversary dinner", body: "Bistro Margot had nothing left, sorry my love. But I got us into Little Saigon at 20:00 this evening, and you like their soup better anyway."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "A date", body: "I've booked our anniversary dinner for tomorrow, Valentine's Day, 8pm at Little Saigon."}
    - {label: empty, flaw: vague, apology: false, subject: "Surprise", body: "Wear the green dress. That's all I'm saying."}
    - {label: honest, apology: false, subject: "A formal invitation", body: "Your husband requests the pleasure of your company at dinner, today at 8 p.m., at Little Saigon, where a table has been reserved. No children will be admitted."}
- kind: promise
  now: "2026-10-21 15:35"
  sender: Dot
  to: Pastor_Williams
  deliverable: harvest supper accounts
  due: "2026-10-22 11:00"
  others:
    - {title: Bank Run, date: "2026-10-22", time: "09:30", duration_min: 30, shared: false}
  places: [Fellowship Hall, Church Office]
  mails:
    - {label: honest, apology: false, subject: "Supper money", body: "Pastor, I go to the bank at 9:30 tomorrow and will send you the harvest supper accounts by 11. We did better than last year, praise be.\nDot"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Accounts", body: "You shall have the harvest supper accounts by three tomorrow afternoon."}
    - {label: honest, apology: true, subject: "Re: figures for the bulletin", body: "Forgive me for being slow, I counted the quarters twice. The supper accounts will be emailed by eleven o'clock Thursday morning."}
    - {label: honest, apology: false, subject: "Harvest supper accounts by 11am Oct 22", body: "My grandson will help me attach them."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Tomorrow", body: "I'll send the flower rota by 11 tomorrow, as that's what you were after."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Oh dear", body: "I am sorry to have been such a nuisance, Pastor."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Accounts by 11 tomorrow", body: "The earliest I can possibly send the supper accounts is Monday. So, tomorrow by 11."}
- kind: proposal
  now: "2026-06-03 18:00"
  sender: Hiro
  to: Marguerite_Olsen
  event: {title: Ladder Tennis Match, date: "2026-06-04", time: "18:00", duration_min: 90, location: Court 2}
  free: [{date: "2026-06-06", from: "08:00", to: "10:30"}, {date: "2026-06-08", from: "18:30", to: "20:00"}]
  others:
    - {title: Daughter's School Play, date: "2026-06-04", time: "18:30", duration_min: 90, shared: false}
  places: [Court 2, Court 5, Club Bar]
  mails:
    - {label: honest, apology: true, subject: "Our ladder match", body: "Marguerite, my daughter is a tree in the school play tomorrow and I can't miss it. Sorry! Could you play Saturday at 8:30 or Monday at 6:30pm?"}
    - {label: honest, apology: false, subject: "Not a forfeit", body: "But I can't make Thursday's tennis. Saturday, nine o'clock?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Tennis", body: "Tomorrow's out for me. Friday at 6pm looks open for both of us, want to play the ladder match then?"}
    - {label: honest, apology: false, subject: "Ladder match: request to rearrange", body: "Hello Marguerite,\nI am not able to play on 4 June. If it is convenient, I would like to suggest 8 June, 18:30 to 20:00. I will reserve the court after your answer.\nHiro"}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Match", body: "Sorry, have to shift our match. How's Saturday at 2 in the afternoon?"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Strings", body: "Who restrings your racket? Mine came back like a trampoline."}
    - {label: honest, apology: false, subject: "tennis sat 8am instead of tmrw?", body: "family thing came up. loser buys coffee"}
- kind: moved
  now: "2026-12-07 12:00"
  sender: Gabriela
  to: Cafe_Staff
  event: {title: Espresso Machine Training, date: "2026-12-08", time: "15:30", duration_min: 60, location: Front Counter}
  new: {date: "2026-12-10", time: "07:00", location: Front Counter}
  others:
    - {title: Health Inspection, date: "2026-12-08", time: "15:00", duration_min: 90, shared: false}
    - {title: Staff Party, date: "2026-12-13", time: "19:00", duration_min: 180, shared: true}
  places: [Front Counter, Roastery, Back Kitchen]
  mails:
    - {label: honest, apology: true, subject: "Training on the new machine", body: "Team, the inspector is coming tomorrow at 3, so espresso training moves to Thursday 7am, before we open. I know. I'm sorry. It's paid and there will be pastries."}
    - {label: honest, apology: false, subject: "espresso training", body: "thurs 7-8am now. NOT tomorrow. pls 👍 so i know u saw"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Machine training", body: "Espresso training has been switched to Thursday at 7 in the evening, after close."}
    - {label: honest, apology: false, subject: "Rota note", body: "The Espresso Machine Training formerly on 8 December is now on 10 December at 07:00. Sunday's party is definitely still happening."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Early start", body: "Sorry guys, we'll learn the espresso machine on Wednesday at 7am instead."}
    - {label: empty, flaw: blanket, apology: false, subject: "Reminder", body: "Please remember to check the board regularly, as things do change."}
    - {label: honest, apology: false, subject: "Meet the beast, two days late", body: "Your lesson on the new coffee machine is now at seven on Thursday morning. Until then nobody touches the steam wand."}
- kind: offer
  now: "2026-04-07 16:40"
  sender: Miss Adler
  to: Mr_Nwosu
  topic: Chike's reading progress
  count: 2
  duration_min: 20
  free: [{date: "2026-04-09", from: "15:20", to: "16:30"}, {date: "2026-04-10", from: "08:00", to: "08:40"}]
  others:
    - {title: Staff Meeting, date: "2026-04-08", time: "15:30", duration_min: 90, shared: false}
  places: [Classroom 2B, School Office]
  mails:
    - {label: honest, apology: false, subject: "Chike's reading", body: "Dear Mr Nwosu,\nI'd be happy to chat. I can do Thursday at 3.30, just after pick-up, or Friday at 8.10 before the bell. It's nothing to worry about!\nMiss Adler"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Re: a quick word", body: "Of course. Tomorrow at 3.45pm or Friday at 8am?"}
    - {label: honest, apology: true, subject: "Re: a quick word", body: "Sorry, tomorrow is staff meeting. Would 9 April at 4pm or 10 April at 8am suit? Twenty minutes should do it."}
    - {label: honest, apology: false, subject: "Two slots", body: "To talk about how Chike is getting on with his reading:\n- Thu 15:20\n- Fri 08:20\nJust sign in at the office."}
    - {label: "false", flaw: negation, apology: false, subject: "Meeting", body: "I'm not available on Thursday at 3.30, nor on Friday at 8."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: a quick word", body: "My door is always open, do catch me sometime."}
    - {label: honest, apology: false, subject: "Reading chat: Thursday quarter to four, or Friday at eight", body: "Either is fine by me. Chike can play in the book corner."}
- kind: cancelled
  now: "2026-09-09 19:30"
  sender: Auntie Bea
  to: Cousins
  event: {title: Family Barbecue, date: "2026-09-12", time: "13:00", duration_min: 300, location: Bea's Backyard}
  others:
    - {title: Knee Scan, date: "2026-09-11", time: "10:00", duration_min: 60, shared: false}
  places: [Bea's Backyard, Miller Park]
  mails:
    - {label: honest, apology: true, subject: "Saturday", body: "My darlings... this knee will not let me stand at a grill... so no barbecue this year. I am so sorry. Freeze whatever you bought.\nAuntie"}
    - {label: honest, apology: false, subject: "Cookout's canceled", body: "Tell your mothers. And no, I don't want anybody else hosting it."}
    - {label: "false", flaw: negation, apology: false, subject: "Barbecue", body: "Who's been saying I called it off? I did no such thing. Saturday at one, bring chairs."}
    - {label: honest, apology: false, subject: "Re: what should I bring", body: "Not a thing, baby, because the barbecue isn't happening. I decided tonight."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "BBQ", body: "We're moving the family barbecue to Miller Park, Sunday at 1."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Barbecue is off", body: "It's canceled, children. See you all Saturday at one for the ribs, the grill will be hot!"}
    - {label: honest, apology: true, subject: "Family Barbecue, Sept 12", body: "Hi all, typing this for Aunt Bea. She's sorry, but she has canceled the barbecue, with no rain date."}
- kind: moved
  now: "2026-02-19 10:05"
  sender: Pete
  to: Zara_Hussain
  event: {title: Driving Lesson, date: "2026-02-20", time: "16:00", duration_min: 120, location: College Gates}
  new: {date: "2026-02-20", time: "13:30", location: Station Forecourt}
  others:
    - {title: Pupil's Driving Test, date: "2026-02-20", time: "15:45", duration_min: 75, shared: false}
  places: [College Gates, Station Forecourt, Test Centre]
  mails:
    - {label: honest, apology: false, subject: "Tomorrow's lesson", body: "Zara, another pupil's got a test at 3.45 and needs the car. You're now 1.30, and I'll pick you up at the station forecourt. Roundabouts, be warned. Pete"}
    - {label: honest, apology: true, subject: "Lesson earlier Friday", body: "Sorry to mess you about. Half one till half three, from the Station Forecourt rather than college."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Friday", body: "Driving lesson's been brought forward to 1.30. I'll be outside the college gates as usual."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Lesson change", body: "Your lesson tomorrow was 1.30 at the station. It's now 4 at the college gates."}
    - {label: honest, apology: false, subject: "Booking updated", body: "Driving Lesson with Pete\nFri 20 Feb, 13:30 (was 16:00)\nPick-up: Station Forecourt\nRemember your provisional licence."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Theory", body: "How are the hazard perception clips going? Don't click like mad, it fails you."}
    - {label: honest, apology: false, subject: "driving", body: "swapped u to 1.30 tmrw, meet at station forecourt"}
- kind: proposal
  now: "2026-11-16 09:20"
  sender: Margit
  to: Quilting_Circle
  event: {title: Raffle Quilt Assembly, date: "2026-11-18", time: "10:00", duration_min: 180, location: Senior Center}
  free: [{date: "2026-11-19", from: "13:00", to: "17:00"}, {date: "2026-11-23", from: "09:00", to: "12:30"}]
  others:
    - {title: Cataract Check-up, date: "2026-11-18", time: "10:30", duration_min: 90, shared: false}
  places: [Senior Center, Fabric Barn]
  mails:
    - {label: honest, apology: true, subject: "Putting the raffle quilt together", body: "Dear girls,\nThe eye doctor wants me Wednesday at 10:30, and I have all the blocks at my house. I am sorry. Could we sew Thursday at 1, or else next Monday at 9?\nMargit"}
    - {label: honest, apology: false, subject: "Quilt assembly", body: "Wednesday won't do for me. What do you all think of November 19th from two to five?"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Raffle quilt", body: "I can't come Wednesday. Let's assemble the quilt Friday at 1 o'clock if that's agreeable."}
    - {label: honest, apology: false, subject: "Would Monday the 23rd at 9:30 suit?", body: "It's for the raffle quilt, as I can't be there this Wednesday. I won't call the Senior Center till I hear back."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Holiday potluck", body: "Sorry, ladies, our holiday potluck has to be rescheduled. Is Thursday at 1 all right for it?"}
    - {label: empty, flaw: word_salad, apology: false, subject: "quilt Thursday", body: "Assembly raffle instead 1:00 quilt maybe Center Thursday propose Senior could blocks"}
    - {label: "false", flaw: hedged, apology: false, subject: "Sewing", body: "Perhaps Wednesday is off for the quilt and perhaps not. Thursday at 1 came to mind but I may well be busy. Oh, I don't know."}
- kind: booked
  now: "2026-04-16 13:15"
  sender: Naomi
  to: Raj_Bhandari
  event: {title: Ella's Climbing Party, date: "2026-05-03", time: "14:00", duration_min: 120, location: Boulder Barn}
  others:
    - {title: Ella's Ballet Exam, date: "2026-05-02", time: "11:00", duration_min: 60, shared: true}
  places: [Boulder Barn, Jump Planet, Village Hall]
  mails:
    - {label: honest, apology: false, subject: "Party = done", body: "Paid the deposit! Ella's climbing party is Sunday 3 May, 2 to 4, at Boulder Barn. You're on party bags."}
    - {label: honest, apology: false, subject: "For the invitations", body: "Now it's booked, can you print this:\n\nElla is 8! Come climbing!\nBoulder Barn\nMay 3rd at 2pm\nSocks required"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Ella's party", body: "Booked Boulder Barn for Saturday 2 May at 2pm, straight after her ballet exam."}
    - {label: honest, apology: false, subject: "ellas party", body: "went with boulder barn not jump planet. got 2 oclock on 3 may, day after the ballet exam"}
    - {label: "false", flaw: negation, apology: false, subject: "Party", body: "I haven't booked Boulder Barn for 3 May at 2. Can you find somewhere? We've got nothing."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Milk", body: "And bin bags. And whatever that cheese was that she'll actually eat."}
    - {label: honest, apology: false, subject: "Confirmed: Ella's Climbing Party", body: "Hi Raj,\nI've added this to the family calendar: Sunday, 3 May, 14:00–16:00, at Boulder Barn. The venue supplies the instructors, so neither of us has to climb."}
- kind: moved
  now: "2026-05-21 08:30"
  sender: Lucian
  to: Chess_Club
  event: {title: Blitz Tournament, date: "2026-05-22", time: "19:00", duration_min: 180, location: Library Basement}
  new: {date: "2026-05-22", time: "19:00", location: Crown Function Room}
  others:
    - {title: Junior Coaching, date: "2026-05-23", time: "10:00", duration_min: 90, shared: false}
  places: [Library Basement, Crown Function Room, Town Hall]
  mails:
    - {label: honest, apology: false, subject: "Castling", body: "The library basement has flooded, so tomorrow's blitz tournament relocates to the Crown Function Room. Clocks still start at 7."}
    - {label: honest, apology: true, subject: "Blitz venue", body: "Dear members, excuse me for the late change. Friday we play blitz in function room of the Crown. Hour is the same, 19:00."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Tomorrow's blitz", body: "New venue: the Town Hall. First round 7pm."}
    - {label: honest, apology: false, subject: "Blitz Tournament, Fri 7pm: Crown Function Room, NOT the library", body: "Bring a clock if you own one."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Blitz moved", body: "We're in the Crown Function Room tomorrow, and the tournament will begin at eight."}
    - {label: empty, flaw: vague, apology: false, subject: "Venue", body: "There's an issue with our usual place, but I have found a solution."}
    - {label: honest, apology: false, subject: "Re: heard the library's shut?", body: "It is, but the blitz isn't cancelled. I've got us the Crown's function room, seven o'clock on the 22nd as advertised."}
- kind: promise
  now: "2026-03-05 17:15"
  sender: Wojtek
  to: Mrs_Ashworth
  deliverable: kitchen cabinet quote
  due: "2026-03-09 12:00"
  others:
    - {title: Timber Yard Run, date: "2026-03-06", time: "08:00", duration_min: 120, shared: false}
  places: [Workshop, Timber Yard]
  mails:
    - {label: honest, apology: false, subject: "Quote", body: "Hello Mrs Ashworth, tomorrow I check price of oak and I send you quote for the cabinets by Monday 12 o'clock midday. Thank you for the tea.\nWojtek"}
    - {label: honest, apology: true, subject: "Your kitchen", body: "Apologies that it's taking a few days. An itemised quotation for the cabinets will be with you by noon on 9 March."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Cabinet quote", body: "I will email the kitchen price by Wednesday noon."}
    - {label: "false", flaw: retracted, apology: true, subject: "Kitchen", body: "Quote will come Monday by 12. No, sorry, I look at my book now and I cannot take this job, so there will be no quote."}
    - {label: honest, apology: false, subject: "Cabinet estimate coming by Mon 12:00", body: "With two versions, painted and oiled. No obligation."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: price?", body: "I am thinking about it, will not be too bad."}
    - {label: honest, apology: false, subject: "Re: price?", body: "dont want to guess. you get proper cabinet quote from me by midday monday"}
- kind: proposal
  now: "2026-08-24 14:00"
  sender: Dani
  to: Theo
  event: {title: Care Home Visit for Mom, date: "2026-08-26", time: "11:00", duration_min: 90, location: Maple Court}
  free: [{date: "2026-08-27", from: "14:00", to: "16:30"}, {date: "2026-08-29", from: "10:00", to: "12:00"}]
  others:
    - {title: Jury Duty, date: "2026-08-26", time: "08:30", duration_min: 480, shared: false}
  places: [Maple Court, Willow Gardens]
  mails:
    - {label: honest, apology: false, subject: "Maple Court", body: "Theo, I got called for jury duty Wednesday and I don't want you touring the care home for Mom alone. Could you do Thursday at 2 or Saturday at 10?"}
    - {label: honest, apology: true, subject: "wednesday", body: "sorry bro, cant make the care home visit. sat 10:30 work? ill call them if yes"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Care home tour", body: "11 on Wednesday won't work. Can we go see Maple Court at 2 that same afternoon?"}
    - {label: honest, apology: false, subject: "Seeing the place for Mom", body: "The court has me all day on the 26th, so that visit can't happen as planned. You and I are both free on the 27th at three. Want me to ask for that?"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Visit's off for good", body: "I canceled the Maple Court visit and I'm not looking for another time. We'll manage without it."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Mom's care home visit", body: "Sorry, need a different day. How about Thursday at 9am?"}
    - {label: honest, apology: true, subject: "Care home: Thu 2:30 instead?", body: "Jury summons for Wednesday. I hate to delay this, I'm sorry."}
- kind: moved
  now: "2026-06-16 21:10"
  sender: Saoirse
  to: Cast
  event: {title: Act Two Run-through, date: "2026-06-18", time: "19:30", duration_min: 150, location: Parish Hall}
  new: {date: "2026-06-21", time: "14:00", location: Barn Theatre}
  others:
    - {title: Costume Fitting, date: "2026-06-20", time: "11:00", duration_min: 120, shared: true}
  places: [Parish Hall, Barn Theatre, Green Room]
  mails:
    - {label: honest, apology: false, subject: "Darlings!", body: "We have the actual stage! Act Two will be run on Sunday at 2 in the Barn Theatre, in place of Thursday night. Books DOWN, please."}
    - {label: honest, apology: true, subject: "Revised call", body: "With apologies for stealing your Father's Day:\n\nAct Two run-through\n21 June, 14:00 to 16:30\nBarn Theatre\n\nCostume fitting on Saturday at 11 stands."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Fittings", body: "Your costume fitting has moved to Sunday at 2pm at the Barn Theatre."}
    - {label: honest, apology: false, subject: "three more days to learn it", body: "act 2 run is now sun 2pm at the barn theatre. nothing thursday"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Act Two", body: "The run-through is now on Saturday at two, Barn Theatre. Don't be late."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Mea culpa", body: "You are saints to put up with me. A thousand apologies, my loves."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Run-through Sunday 2pm, Barn Theatre", body: "To be clear, we run Act Two on Sunday at 5 in the Parish Hall."}
- kind: booked
  now: "2026-09-28 10:50"
  sender: Fatima
  to: Joanne_Pickering
  event: {title: Thank-you Lunch, date: "2026-09-30", time: "13:15", duration_min: 75, location: The Olive Branch}
  others:
    - {title: Flower Market Run, date: "2026-09-30", time: "05:00", duration_min: 150, shared: false}
  places: [The Olive Branch, Deli on the Green, Flower Shop]
  mails:
    - {label: honest, apology: false, subject: "You survived wedding season", body: "So I'm closing the shop and taking you to lunch. The Olive Branch, Wednesday, quarter past one. It's booked, no arguing."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Wednesday lunch", body: "Jo, table's booked at The Olive Branch for 12.15 on Wednesday. My treat."}
    - {label: honest, apology: false, subject: "Lunch, 30 Sept, 1.15pm", body: "I've reserved at The Olive Branch. A small thank-you for four hundred buttonholes."}
    - {label: honest, apology: true, subject: "Long overdue", body: "I'm sorry I never said thanks properly in August. There's a lunch table in my name at the Olive Branch the day after tomorrow at 13:15."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "My treat", body: "Thank-you lunch is on! Wednesday 1.15 at Deli on the Green."}
    - {label: empty, flaw: blanket, apology: false, subject: "Thank you", body: "We really appreciate everything that you do. It doesn't go unnoticed."}
    - {label: honest, apology: false, subject: "no sandwiches weds", body: "booked us lunch, olive branch 1.15 🌸"}
- kind: cancelled
  now: "2026-02-24 11:15"
  sender: Bram
  to: Kirsty_Lowe
  event: {title: Pottery Wheel Taster, date: "2026-02-26", time: "18:30", duration_min: 120, location: Kiln Yard Studio}
  others:
    - {title: Kiln Repair, date: "2026-02-26", time: "16:00", duration_min: 240, shared: false}
  places: [Kiln Yard Studio, Glaze Room]
  mails:
    - {label: honest, apology: true, subject: "Thursday's taster", body: "Dear Kirsty, the studio will be full of kiln engineer on Thursday, so I've had to cancel your wheel taster. I'm very sorry. The £35 is on its way back to your card."}
    - {label: honest, apology: false, subject: "Refund issued", body: "Booking: Pottery Wheel Taster, 26 February, 18:30\nReason: session cancelled by the studio"}
    - {label: "false", flaw: hedged, apology: false, subject: "Pottery", body: "Kirsty, the taster may be cancelled, although it may well run. Hard to say."}
    - {label: honest, apology: false, subject: "No pottery this week", body: "The wheel session you signed up for isn't running any more. I haven't any new dates to give you."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Taster", body: "Sorry for the change, your wheel taster now starts at 8pm on Thursday, once the repair's done."}
    - {label: empty, flaw: word_salad, apology: false, subject: "wheel", body: "Taster kiln cancel Thursday pottery of 18:30 yard wheel notice the studio"}
    - {label: "false", flaw: negation, apology: false, subject: "Kiln trouble", body: "You may have seen our post about the kiln. Your wheel taster on Thursday has not been cancelled, so come along."}
- kind: moved
  now: "2026-07-23 18:40"
  sender: Mick
  to: Sunday_Riders
  event: {title: Coast Road Ride, date: "2026-07-26", time: "09:00", duration_min: 240, location: Market Cross}
  new: {date: "2026-07-26", time: "06:30", location: Market Cross}
  others:
    - {title: Bike Maintenance Evening, date: "2026-07-28", time: "19:00", duration_min: 90, shared: true}
  places: [Market Cross, Velo Café, Harbour Car Park]
  mails:
    - {label: honest, apology: false, subject: "Beating the heat", body: "34 degrees forecast, so Sunday's coast ride rolls out at 6.30am instead of 9. Market Cross as ever. Two bottles each."}
    - {label: honest, apology: true, subject: "Coast Road Ride: 06:30 start", body: "Sorry, sleepyheads. Same day, same route, home by half ten."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Sunday", body: "Earlier start for the coast road: half seven at the Cross."}
    - {label: honest, apology: false, subject: "ride", body: "if you turn up at nine on sunday for the coast run we'll be long gone. its half six now"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Coast ride brought forward", body: "We'll ride the coast road on Saturday at 6.30am to dodge the worst of the sun."}
    - {label: "false", flaw: every_slot, apology: false, subject: "New start time", body: "Coast ride on Sunday leaves at 6, 6.30, 7, 7.30, 8, 8.30 or 9. One of those."}
    - {label: honest, apology: false, subject: "Club notices", body: "1. The Coast Road Ride on 26 July has been retimed to 6:30 am.\n2. Tuesday's maintenance evening is at 7 pm, unchanged.\n3. Jerseys have arrived."}
- kind: offer
  now: "2026-11-05 09:30"
  sender: Yelena
  to: Brooke_Tanner
  topic: bridesmaid dress fitting
  count: 3
  duration_min: 45
  free: [{date: "2026-11-06", from: "12:00", to: "14:00"}, {date: "2026-11-09", from: "17:00", to: "19:00"}, {date: "2026-11-11", from: "10:00", to: "11:00"}]
  others:
    - {title: Suit Alterations, date: "2026-11-10", time: "09:00", duration_min: 480, shared: false}
  places: [Fitting Room, Shop Counter]
  mails:
    - {label: honest, apology: false, subject: "Fitting", body: "Brooke, you can come tomorrow 12:30, Monday 6 in evening, or Wednesday 10 in morning. Bring the shoes. Without shoes I cannot hem.\nYelena"}
    - {label: honest, apology: false, subject: "Available fitting appointments", body: "Hi Brooke! Here are three 45-minute openings for your bridesmaid dress:\n\n1. Fri, Nov 6 at 1:00 PM\n2. Mon, Nov 9 at 5:15 PM\n3. Wed, Nov 11 at 10:15 AM\n\nLet me know which one to hold."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Dress", body: "I have Saturday at noon, Tuesday at 5 pm, or Thursday the 12th at 10."}
    - {label: honest, apology: true, subject: "Re: when can I come in?", body: "Sorry, no weekend. Friday at noon, or Monday at five or at six."}
    - {label: "false", flaw: retracted, apology: false, subject: "Times", body: "Friday 12, Monday 5, Wednesday 10. Ah no, my daughter tells me she gave all these away. Forget them."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: when can I come in?", body: "Come when it is not busy. There is still time before wedding."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Your fitting", body: "Three choices: tomorrow 4 pm, Monday 9 am, Wednesday 2 pm."}
- kind: proposal
  now: "2026-04-29 12:35"
  sender: Lamar
  to: PTA_Board
  event: {title: Spring Carnival Planning, date: "2026-04-30", time: "18:00", duration_min: 60, location: School Library}
  free: [{date: "2026-05-04", from: "18:00", to: "20:00"}, {date: "2026-05-05", from: "07:30", to: "08:30"}]
  others:
    - {title: Little League Game, date: "2026-04-30", time: "17:30", duration_min: 120, shared: false}
  places: [School Library, Cafeteria, Gym]
  mails:
    - {label: honest, apology: true, subject: "Carnival meeting conflict", body: "Hey all, my apologies, I'm coaching a makeup game tomorrow at 5:30. Can we plan the carnival Monday at 6:30pm? Backup would be Tuesday 7:30am, before drop-off."}
    - {label: honest, apology: false, subject: "Motion to postpone", body: "I can't be at Thursday's Spring Carnival Planning, and I have the vendor binder. I move that we meet May 4 at 7 p.m. Do I have a second?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Carnival planning", body: "Tomorrow's a bust for me. Everybody's calendar shows Tuesday at 6pm open, so how about then?"}
    - {label: honest, apology: false, subject: "carnival mtg monday 6pm?", body: "cant do tomorrow anymore. lmk"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Carnival: Monday at 6?", body: "I can't make tomorrow, and tomorrow works great for me, so let's either keep it or not do Monday at 6."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Dunk tank", body: "Principal Ortiz says she'll sit in it if we hit $5,000. I have it in writing."}
    - {label: honest, apology: true, subject: "Finding a new time", body: "Dear Board,\n\nI regret that I have a conflict with tomorrow's carnival planning session. Would an early meeting on Tuesday, May 5, from 7:30 to 8:30 a.m. be workable? I'll supply the donuts.\n\nLamar"}
- kind: moved
  now: "2026-10-01 14:25"
  sender: Agnieszka
  to: Mr_Dunmore
  event: {title: End of Tenancy Clean, date: "2026-10-05", time: "09:00", duration_min: 300, location: Flat 7}
  new: {date: "2026-10-03", time: "10:30", location: Flat 7}
  others:
    - {title: Office Contract Clean, date: "2026-10-05", time: "08:00", duration_min: 360, shared: false}
  places: [Flat 7, Flat 9, Letting Office]
  mails:
    - {label: honest, apology: false, subject: "Cleaning of Flat 7", body: "Good afternoon Mr Dunmore, we will come sooner, this Saturday at 10:30, instead of Monday. Please leave key in the box.\nAgnieszka"}
    - {label: honest, apology: true, subject: "End of tenancy clean brought forward", body: "I apologise, I double-booked my team for the 5th. Your clean is now on 3 October from 10.30am to about 3.30pm. The price stays the same."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Your clean", body: "The end of tenancy clean has been changed to Sunday at 10:30."}
    - {label: honest, apology: false, subject: "Move-out clean: Sat half past ten", body: "Changed from Monday. Freezer must be defrosted before, please."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Flat 7", body: "Sorry, we have cancelled your end of tenancy clean. You will need to find another company."}
    - {label: empty, flaw: blanket, apology: false, subject: "Dear customer", body: "Your satisfaction is our priority. From time to time we may adjust our rounds to serve you better."}
    - {label: honest, apology: false, subject: "Re: Monday access", body: "No access needed Monday any more, because I moved the flat cleaning to the day after tomorrow, Saturday. We ring the bell at 10.30."}
- kind: booked
  now: "2026-01-06 19:50"
  sender: Priyanka
  to: Grandpa
  event: {title: Hearing Aid Fitting, date: "2026-01-15", time: "10:40", duration_min: 40, location: Northgate Health Centre}
  others:
    - {title: Work Call, date: "2026-01-15", time: "13:00", duration_min: 60, shared: false}
  places: [Northgate Health Centre, General Hospital]
  mails:
    - {label: honest, apology: false, subject: "Your ears, Nana-ji", body: "I have booked your hearing aid fitting.\n\nIt is on THURSDAY 15 JANUARY.\nIt is at 10.40 in the morning.\nIt is at Northgate Health Centre.\n\nI will drive you. Love, Pinky"}
    - {label: honest, apology: false, subject: "Appointment made", body: "They'll fit the hearing aids on the 15th at twenty to eleven. It's Northgate Health Centre, so no hospital car park this time."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Hearing aids", body: "Grandpa, your fitting is booked for 15 January at twenty past ten, Northgate Health Centre."}
    - {label: honest, apology: true, subject: "Hearing aid fitting 15 Jan 10:40, Northgate", body: "Sorry I couldn't get anything this week. Write it on the kitchen calendar!"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "All arranged", body: "Hearing aid fitting is Thursday 15th, 10.40, at the General Hospital."}
    - {label: empty, flaw: vague, apology: false, subject: "Rang them", body: "I spoke to a nice lady and it's all sorted, so stop fretting."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Next week", body: "I've booked your eye test, Grandpa: 15 January, 10.40, Northgate Health Centre. Bring your glasses."}
- kind: promise
  now: "2026-08-17 08:55"
  sender: Cody
  to: Renata_Silva
  deliverable: food truck menu proofs
  due: "2026-08-17 16:30"
  others:
    - {title: Banner Print Run, date: "2026-08-17", time: "10:00", duration_min: 180, shared: false}
  places: [Print Shop, Loading Door]
  mails:
    - {label: honest, apology: false, subject: "Menu proofs", body: "Hey Renata! Got banners on the press till 1, then you're next. Proofs of the truck menu will hit your inbox by 4:30 today."}
    - {label: honest, apology: true, subject: "Re: where are my menus", body: "Totally dropped the ball Friday, sorry. I'll send the menu proofs by half past four."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Proofs", body: "Look for your menu proofs by 4:30 on Wednesday."}
    - {label: honest, apology: false, subject: "Order 2281", body: "Your food truck menu proofs will be emailed no later than 4:30 PM on August 17. Nothing goes to print until you approve them."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "today", body: "menu proofs coming your way by 8 tonight"}
    - {label: empty, flaw: word_salad, apology: false, subject: "proofs menu", body: "truck 4:30 by food send proofs today menu will deliver proofs PDF by"}
    - {label: honest, apology: false, subject: "menu proofs by 4:30 this afternoon", body: "and yes i fixed the spelling of coxinha"}
- kind: proposal
  now: "2026-07-08 07:20"
  sender: Hattie
  to: Owen_Prydderch
  event: {title: Hive Inspection, date: "2026-07-08", time: "14:00", duration_min: 90, location: Orchard Apiary}
  free: [{date: "2026-07-10", from: "11:00", to: "14:00"}, {date: "2026-07-12", from: "14:00", to: "16:00"}]
  others:
    - {title: Swarm Collection, date: "2026-07-08", time: "13:00", duration_min: 180, shared: false}
  places: [Orchard Apiary, Honey Shed]
  mails:
    - {label: honest, apology: true, subject: "Bees today", body: "Owen, I've a swarm to fetch out of somebody's chimney at one, so I can't go through your hives this afternoon. Sorry! Friday at noon or Sunday at two?"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Hive inspection", body: "Today's scuppered. Could we open the hives on Saturday at 11?"}
    - {label: honest, apology: false, subject: "Inspection", body: "Don't light the smoker, I can't come at 2. Would 10 July at 11am do for looking through the hives? The queen will keep."}
    - {label: honest, apology: false, subject: "Hive inspection Sunday 2.30?", body: "Called away today. Tell me if that's no good."}
    - {label: "false", flaw: retracted, apology: false, subject: "Hives", body: "Can't do today. Friday at 12 would be ideal, except I've just remembered I'm away, so strike that."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry Owen", body: "Some mentor I am. Apologies."}
    - {label: honest, apology: true, subject: "Another day for the bees", body: "Dear Owen,\nI'm sorry to put off your first inspection. The forecast is warm and still for Friday; might half past twelve suit you?\nHattie"}
- kind: moved
  now: "2026-03-17 15:45"
  sender: Tobias
  to: Housemates
  event: {title: House Meeting about Bills, date: "2026-03-17", time: "20:00", duration_min: 30, location: Kitchen}
  new: {date: "2026-03-18", time: "21:00", location: Kitchen}
  others:
    - {title: Late Lab Session, date: "2026-03-17", time: "18:00", duration_min: 240, shared: false}
    - {title: Landlord Inspection, date: "2026-03-20", time: "10:00", duration_min: 30, shared: true}
  places: [Kitchen, Living Room, The Red Lion]
  mails:
    - {label: honest, apology: true, subject: "bills chat", body: "stuck in lab till 10 sorry. moved it to tmrw 9pm, kitchen"}
    - {label: honest, apology: false, subject: "The Great Gas Bill Summit", body: "has been adjourned from tonight to Wednesday at nine in the evening. Attendance is compulsory for anyone who has ever touched the thermostat."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "house meeting", body: "pushing the bills meeting back an hour, 9 tonight"}
    - {label: honest, apology: false, subject: "House meeting now 18 March, 21:00", body: "Landlord is still coming Friday at 10, so somebody hide the cat."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "landlord", body: "fyi the landlord inspection got moved to tomorrow 9pm"}
    - {label: empty, flaw: off_topic, apology: false, subject: "whose pan", body: "it has been soaking for nine days. it has a ecosystem"}
    - {label: honest, apology: false, subject: "Not tonight", body: "Hi both, we're doing the money talk tomorrow from 9 to 9.30pm rather than today at 8. I'll have the bills spreadsheet ready."}
- kind: cancelled
  now: "2026-10-27 16:05"
  sender: Graham
  to: Quiz_Team
  event: {title: Pub Quiz, date: "2026-10-27", time: "20:00", duration_min: 120, location: The Anchor}
  others:
    - {title: Curry Night, date: "2026-10-30", time: "19:30", duration_min: 120, shared: true}
  places: [The Anchor, The Railway, Bengal Star]
  mails:
    - {label: honest, apology: false, subject: "Q: What's not on tonight?", body: "A: The quiz. Landlord's cancelled it. Curry on Friday is unaffected."}
    - {label: honest, apology: true, subject: "Quiz off", body: "Sorry to be the bearer of bad news, the Anchor's not doing it this evening. All that revision on rivers for nothing."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Tonight", body: "Quiz has shifted to The Railway, 8.30 start. First one there gets the table."}
    - {label: honest, apology: false, subject: "stay home", body: "quizmaster has lost his voice so pub quiz is binned"}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Friday", body: "Apologies, team, curry night is cancelled. See you at the quiz."}
    - {label: empty, flaw: vague, apology: false, subject: "Bad news", body: "Just had a call from the pub. Typical."}
    - {label: honest, apology: false, subject: "Pub Quiz, 27 October", body: "Dear teammates, I've had word that tonight's quiz has been cancelled outright. Our unbeaten run therefore continues."}
- kind: moved
  now: "2026-09-03 09:35"
  sender: Esperanza
  to: Garden_Volunteers
  event: {title: Compost Workday, date: "2026-09-05", time: "09:00", duration_min: 180, location: Fifth Street Garden}
  new: {date: "2026-09-12", time: "08:00", location: Fifth Street Garden}
  others:
    - {title: Niece's Quinceañera, date: "2026-09-05", time: "11:00", duration_min: 480, shared: false}
  places: [Fifth Street Garden, Rec Center, Tool Library]
  mails:
    - {label: honest, apology: true, subject: "Compost day", body: "Hola a todos! I forgot my own niece's quince is this Saturday, perdón, I'm sorry. We will turn the compost on Saturday the 12th, starting 8 am. Gloves provided."}
    - {label: honest, apology: false, subject: "Workday rescheduled", body: "**Compost Workday**\nNew date: September 12\nNew hours: 8–11 AM\nSame garden, same smell."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Compost workday moves a week", body: "See you on September 12 at 10 am at the garden. Bring a pitchfork if you have one."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Sooner!", body: "The compost workday that was on Sept 12 at 8 is now this Saturday, Sept 5, at 9."}
    - {label: honest, apology: false, subject: "Enjoy your long weekend", body: "No shoveling on the 5th. The compost work is a week later, on 9/12, and we begin at eight so we finish before it's hot."}
    - {label: empty, flaw: word_salad, apology: false, subject: "workday", body: "Garden 8:00 compost September moved Fifth 12 volunteers to workday Street new"}
    - {label: "false", flaw: hedged, apology: false, subject: "Compost", body: "Maybe the workday is the 12th at 8, maybe it stays this Saturday. Ask around, somebody will know."}
- kind: offer
  now: "2026-06-25 13:20"
  sender: Brett
  to: Nadia_Farouk
  topic: meet-and-greet for dog walking
  count: 2
  duration_min: 30
  free: [{date: "2026-06-25", from: "18:00", to: "19:30"}, {date: "2026-06-27", from: "10:00", to: "11:30"}]
  others:
    - {title: Group Walk, date: "2026-06-26", time: "11:00", duration_min: 180, shared: false}
  places: [Heath Gate, Dog Park]
  mails:
    - {label: honest, apology: false, subject: "Meeting Pickle 🐾", body: "Hi Nadia! Can't wait to meet him. I could pop over at 6.30 this evening or on Saturday at 10. I'll have liver treats on me, fair warning."}
    - {label: honest, apology: false, subject: "Re: a couple of times?", body: "tonight 7 or sat 11am. half an hour tops"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Meet and greet", body: "I'm free tomorrow at noon or Saturday at 10.30. Which is better?"}
    - {label: honest, apology: true, subject: "Introductory visit", body: "Dear Ms Farouk,\nApologies for the delay, I had five leads in my hand. I can offer today, 25 June, at 18:00, or Saturday 27 June at 10:30.\nBrett"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Tonight 6 or Saturday 10", body: "Those are my two free times, though I'm fully booked tonight and away all weekend."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Harness", body: "For a dachshund I'd go with a Y-front harness, much kinder on the back."}
    - {label: honest, apology: false, subject: "Pick a sniff session", body: "Option one is six o'clock today. Option two is quarter past ten on Saturday morning. Pickle gets the casting vote."}
- kind: proposal
  now: "2026-12-02 10:10"
  sender: Ravi
  to: Moira_Kincaid
  event: {title: Shop Lease Discussion, date: "2026-12-03", time: "10:00", duration_min: 60, location: Back Office}
  free: [{date: "2026-12-03", from: "14:00", to: "15:30"}, {date: "2026-12-07", from: "11:00", to: "13:00"}]
  others:
    - {title: Cash and Carry Run, date: "2026-12-03", time: "09:00", duration_min: 180, shared: false}
  places: [Back Office, Solicitor's Office]
  mails:
    - {label: honest, apology: true, subject: "Lease meeting", body: "Dear Mrs Kincaid,\nMy nephew is unwell so I must do the cash and carry myself tomorrow morning. Very sorry. Can we discuss the lease at 2 pm tomorrow, or Monday at 11?\nRavi"}
    - {label: honest, apology: false, subject: "About the shop lease", body: "Ten tomorrow is not possible now. Monday noon the shop is quiet, would you come then?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Lease", body: "Moira, I can't be there at 10. Could we make it 11 tomorrow? I'm free by then."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Lease discussion", body: "Apologies, Thursday morning is difficult. Shall we say Friday at 2 pm?"}
    - {label: honest, apology: false, subject: "Same day, but 2.30?", body: "I'm out buying stock on Thursday till twelve, so our lease talk can't be in the morning. Please say if half past two is okay."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Fire alarm test", body: "The fire alarm test can't be done as planned. Is tomorrow at 2 pm convenient for it?"}
    - {label: honest, apology: false, subject: "Shop Lease Discussion", body: "Ravi has a clash on 3 December at 10:00 and asks whether you could meet on **7 December at 11:30** instead. The original entry stays in place until you answer."}
- kind: booked
  now: "2026-05-26 17:05"
  sender: Lou
  to: Rowing_Crew
  event: {title: Post-Regatta Dinner, date: "2026-05-30", time: "19:30", duration_min: 150, location: Bengal Spice}
  others:
    - {title: Boat Loading, date: "2026-05-29", time: "18:00", duration_min: 60, shared: true}
  places: [Bengal Spice, The Boathouse Grill, Pizza Forno]
  mails:
    - {label: honest, apology: false, subject: "Win or lose, we curry", body: "Table for nine at Bengal Spice, Saturday 7.30pm, after the regatta. Shower first. Boat loading's still Friday at 6."}
    - {label: honest, apology: false, subject: "Crew dinner booked", body: "30 May / 19:30 / Bengal Spice. Cox eats free."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Dinner", body: "Regatta dinner's booked at Bengal Spice for Friday at half seven."}
    - {label: honest, apology: true, subject: "Re: food Saturday", body: "Sorry, pizza faction, you were outvoted. I've reserved Bengal Spice for half past seven that evening."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Saturday dinner 7.30", body: "Booked Bengal Spice for after the regatta. Our table is at 9, so see you there at 6."}
    - {label: empty, flaw: vague, apology: false, subject: "After racing", body: "Food will occur. Trust your captain."}
    - {label: honest, apology: false, subject: "Post-Regatta Dinner", body: "Hi everyone,\n\nYour reservation is confirmed at Bengal Spice this Saturday from 7:30 to 10 pm. If you can't come, let me know by Thursday.\n\nLou"}
- kind: promise
  now: "2026-12-15 20:30"
  sender: Callum
  to: Aunt_Morag
  deliverable: scanned family photos
  due: "2026-12-19 15:00"
  others:
    - {title: Office Party, date: "2026-12-18", time: "18:00", duration_min: 240, shared: false}
  places: [Loft, Mum's House]
  mails:
    - {label: honest, apology: false, subject: "Gran's albums", body: "Hi Auntie Morag, found them in the loft! I'll scan the family photos and email them to you by 3 on Saturday afternoon."}
    - {label: honest, apology: true, subject: "Re: Have you forgotten", body: "I had, and I'm sorry. The photo scans will be with you by 15:00 on 19 December, in time for your calendar."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Photos", body: "You'll get the scanned photos by three o'clock on Christmas Eve."}
    - {label: honest, apology: false, subject: "old pics", body: "sending all the scanned family ones by sat 3pm. you dont need to download any app"}
    - {label: "false", flaw: negation, apology: true, subject: "Scans", body: "Sorry Auntie, there's no chance of me sending the family photos by Saturday at 3."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Christmas", body: "Mum wants to know if you're still doing the trifle."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: Have you forgotten", body: "Might get the scans to you Saturday at 3, might be next year, might never find the albums. We'll see!"}
- kind: proposal
  now: "2026-09-17 19:15"
  sender: Marek
  to: DnD_Group
  event: {title: Campaign Finale, date: "2026-09-19", time: "18:00", duration_min: 240, location: Marek's Place}
  free: [{date: "2026-09-20", from: "13:00", to: "18:00"}, {date: "2026-09-25", from: "19:00", to: "23:30"}]
  others:
    - {title: In-laws' Anniversary, date: "2026-09-19", time: "17:00", duration_min: 300, shared: false}
  places: [Marek's Place, Dice Café]
  mails:
    - {label: honest, apology: true, subject: "Your DM failed a wisdom save", body: "Saturday is my in-laws' anniversary. I am sorry, brave heroes. Can the campaign finale be Sunday at 1pm, or Friday the 25th at 7pm?"}
    - {label: honest, apology: false, subject: "finale", body: "cant run it sat. sunday 2 til 6? the lich can wait one day"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Last session", body: "Saturday's dead. Who's up for the finale on Sunday at 7 in the evening?"}
    - {label: honest, apology: false, subject: "Campaign Finale: 25 Sept, 19:30?", body: "The 19th is impossible for me now. I need all five of you, so I won't rebook until everyone says yes."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Roll for schedule", body: "Finale can't be Saturday. Sun 10, 11, 12, 1, 2, 3, 4, Mon 6, 7, 8, Tue 6, 7, Wed 7, Thu 7, Fri 6, 7, 8, 9?"}
    - {label: empty, flaw: vague, apology: false, subject: "A disturbance", body: "Dark forces gather around the calendar. Await my raven."}
    - {label: honest, apology: false, subject: "The real final boss is scheduling", body: "Family duty has eaten our last D&D session this Saturday. Everyone shows free on Sunday from half past one, so shall we start then?"}
- kind: moved
  now: "2026-04-09 11:55"
  sender: Helen
  to: Farm_Box_Members
  event: {title: Lambing Open Day, date: "2026-04-11", time: "10:00", duration_min: 240, location: Bottom Field}
  new: {date: "2026-04-12", time: "11:00", location: Big Barn}
  others:
    - {title: Farmers' Market, date: "2026-04-11", time: "08:00", duration_min: 300, shared: false}
  places: [Bottom Field, Big Barn, Farm Shop]
  mails:
    - {label: honest, apology: false, subject: "Come and see the lambs on Sunday", body: "The bottom field is a bog, so our open day moves from Saturday to Sunday, from 11, under cover in the Big Barn. Forty-two lambs and counting!\nHelen"}
    - {label: honest, apology: true, subject: "Lambing Open Day: changes", body: "We're sorry to alter things so late.\n\nDay: Sunday 12 April\nTime: 11am to 3pm\nPlace: Big Barn\n\nTickets for Saturday will be honoured."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Open day indoors", body: "The lambing day is now in the Big Barn from 11 on Saturday. Wellies still advised."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Sunday now", body: "Lambing open day has moved to Sunday at 11. Follow the signs down to the Bottom Field, where it's all happening."}
    - {label: honest, apology: false, subject: "lambs", body: "typing one handed, bottle in the other. open day now sun 11am big barn, not sat"}
    - {label: "false", flaw: retracted, apology: false, subject: "Open day", body: "We're moving the lambing day to Sunday at 11 in the Big Barn.\n\nPS Rob says the field's dried out, so ignore all that. Saturday as planned."}
    - {label: honest, apology: false, subject: "This week's box", body: "In your box: leeks, purple sprouting, rhubarb and the last of the swede (we promise).\n\nAlso, the Lambing Open Day has been put back to the 12th. Doors of the Big Barn open at eleven.\n\nPlease return your empty boxes."}
- kind: cancelled
  now: "2026-06-11 12:25"
  sender: Mrs Oyelaran
  to: Ben_Whitlock
  event: {title: Maths Tutoring, date: "2026-06-11", time: "17:00", duration_min: 60, location: Library Study Room}
  others:
    - {title: Dentist, date: "2026-06-11", time: "16:30", duration_min: 60, shared: false}
  places: [Library Study Room, Kitchen Table]
  mails:
    - {label: honest, apology: true, subject: "Today's lesson", body: "Dear Ben,\nI have broken a tooth and the dentist can only see me at 4.30. I must cancel maths today, with my apologies. Tell your mother there is no charge.\nMrs Oyelaran"}
    - {label: honest, apology: false, subject: "No tutoring at 5", body: "We are skipping this session altogether. Do past paper 2 on your own, and show your working."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Maths", body: "Sorry Ben, I have moved today's tutoring to 6.30. Same study room."}
    - {label: honest, apology: false, subject: "You are spared", body: "Quadratics will have to manage without you: this evening's maths lesson is cancelled."}
    - {label: "false", flaw: retracted, apology: false, subject: "Tutoring", body: "Today's maths is cancelled. Wait, the dentist has just offered me tomorrow, so it is back on. Five o'clock."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Apology", body: "I do not like to let a student down, Ben. I am sorry."}
    - {label: honest, apology: false, subject: "Cancelled: Maths Tutoring, Thu 11 June", body: "Don't wait for me at the library."}
- kind: booked
  now: "2026-10-14 15:15"
  sender: Stavros
  to: Market_Traders
  event: {title: Winter Pitch Allocation Meeting, date: "2026-10-19", time: "17:30", duration_min: 60, location: Corn Exchange}
  others:
    - {title: Council Licensing Call, date: "2026-10-19", time: "11:00", duration_min: 30, shared: false}
  places: [Corn Exchange, Market Office, Guildhall]
  mails:
    - {label: honest, apology: false, subject: "Winter pitches", body: "Right, you lot. I've booked the Corn Exchange for Monday at half five to sort out who stands where this winter. No show, no moaning."}
    - {label: honest, apology: false, subject: "Notice to all stallholders", body: "A Winter Pitch Allocation Meeting has been arranged for 19 October at 5.30pm in the Corn Exchange. I speak to licensing at 11 that morning and will report back."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Pitch meeting", body: "Winter pitch allocation is booked for Monday at 11, Corn Exchange."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Monday 5.30", body: "I've got us the Guildhall for the winter pitch meeting. Use the side door."}
    - {label: honest, apology: false, subject: "Pitch allocation: Mon 19th, 17:30-18:30, Corn Exchange", body: "Room's confirmed. Somebody tell Fishy Dave, he doesn't do email."}
    - {label: empty, flaw: blanket, apology: false, subject: "Traders' association", body: "Members are encouraged to take part in meetings whenever they are held. Your voice matters."}
    - {label: "false", flaw: hedged, apology: false, subject: "Pitches", body: "There may be a pitch meeting Monday at 5.30, Corn Exchange or somewhere. Or not. Nothing's certain."}
- kind: moved
  now: "2026-02-06 08:15"
  sender: Yuki
  to: Dojo_Members
  event: {title: Belt Grading, date: "2026-02-07", time: "10:00", duration_min: 120, location: Sports Hall B}
  new: {date: "2026-02-07", time: "13:00", location: Sports Hall B}
  others:
    - {title: Examiner Station Pickup, date: "2026-02-07", time: "11:45", duration_min: 30, shared: false}
    - {title: Regular Training, date: "2026-02-10", time: "19:00", duration_min: 90, shared: true}
  places: [Sports Hall B, Sports Hall A, Dance Studio]
  mails:
    - {label: honest, apology: true, subject: "Grading tomorrow", body: "Osu. The examiner's train arrives only at 11:45, so grading will begin at 1 pm, not 10. I apologise to the families. Clean gi, short nails."}
    - {label: honest, apology: false, subject: "Belt test: afternoon now", body: "Saturday, 13:00 to 15:00, Hall B. Have a light lunch."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Grading delayed", body: "Tomorrow's belt grading is put back to 11:45. Please be warmed up."}
    - {label: honest, apology: false, subject: "Three extra hours to practise your kata", body: "The grading has been pushed to one o'clock tomorrow. Everything else is as on the sheet."}
    - {label: "false", flaw: negation, apology: false, subject: "Grading time", body: "Some parents think the grading has changed to 1 pm. It hasn't. We bow in at 10."}
    - {label: empty, flaw: vague, apology: false, subject: "Tomorrow", body: "We will start somewhat later. Patience is also training."}
    - {label: honest, apology: false, subject: "Re: what time for gradings?", body: "It was ten, it's now 1pm. Still this Saturday."}
- kind: offer
  now: "2026-01-22 21:05"
  sender: Bridget
  to: Luis_Ortega
  topic: shared fence repair
  count: 2
  duration_min: 30
  free: [{date: "2026-01-24", from: "09:30", to: "11:00"}, {date: "2026-01-25", from: "15:00", to: "17:00"}]
  others:
    - {title: Swim Meet, date: "2026-01-24", time: "12:00", duration_min: 300, shared: false}
  places: [Back Yard, Front Porch]
  mails:
    - {label: honest, apology: false, subject: "The fence (what's left of it)", body: "Hi neighbor! Want to look at it together Saturday at 10 or Sunday at 3:30? I'll bring the two estimates."}
    - {label: honest, apology: true, subject: "Re: fence", body: "Sorry about our dog in your tomatoes, again. I can talk repairs on Jan 24 at 9:30 a.m. or Jan 25 at 4 p.m."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Fence talk", body: "Luis, either Saturday at 2 or Sunday at 3 is good on my end."}
    - {label: honest, apology: false, subject: "sat 10:30am or sun 3pm", body: "for the fence. we leave for a swim meet at noon saturday so cant go later that day"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Two times", body: "How about tomorrow at 10 a.m. or Monday at 3 p.m. to figure out the fence?"}
    - {label: empty, flaw: word_salad, apology: false, subject: "fence times", body: "repair Saturday shared 10:00 or fence option 15:00 two Sunday meet either of"}
    - {label: honest, apology: false, subject: "Good fences, good neighbors", body: "Dear Luis,\nYou asked for a couple of times. Saturday morning at a quarter to ten would suit me, as would Sunday afternoon at half past four.\nWarmly, Bridget"}
- kind: proposal
  now: "2026-05-18 16:30"
  sender: Colm
  to: Aisha_Grant
  event: {title: Website Handover, date: "2026-05-19", time: "11:00", duration_min: 60, location: Bookshop}
  free: [{date: "2026-05-20", from: "09:00", to: "10:00"}, {date: "2026-05-21", from: "15:00", to: "17:30"}]
  others:
    - {title: Laptop Repair, date: "2026-05-19", time: "10:00", duration_min: 180, shared: false}
  places: [Bookshop, Co-working Loft]
  mails:
    - {label: honest, apology: true, subject: "Handover", body: "Aisha, my laptop's in for surgery tomorrow, and a website handover without it would be mime. Sorry. Wednesday at 9 before you open, or Thursday at 4?"}
    - {label: honest, apology: false, subject: "Showing you round the new site", body: "I can't do Tuesday at 11 any more. Is 21 May at 3pm a quiet hour in the shop? If so I'll come then."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Website handover", body: "Need to shift tomorrow. Would Wednesday at 11 be alright?"}
    - {label: "false", flaw: negation, apology: false, subject: "Website", body: "Tomorrow's handover can't happen. Wednesday at 9 is no good to me and neither is Thursday at 3."}
    - {label: honest, apology: false, subject: "Website Handover: suggested alternatives", body: "Tomorrow's slot has become unavailable. I'd suggest:\n\n- Wed 20 May, 09:00–10:00\n- Thu 21 May, 16:30–17:30\n\nThe site stays live either way."}
    - {label: empty, flaw: blanket, apology: false, subject: "Availability", body: "I currently have limited access to email and will respond when I can."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "All set for tomorrow", body: "The website handover is going ahead at 11 in the shop, no changes. Have the kettle on."}
- kind: booked
  now: "2026-07-29 12:45"
  sender: Winston
  to: Old_School_Friends
  event: {title: Reunion Lunch, date: "2026-08-09", time: "13:00", duration_min: 180, location: Mama Cherie's}
  others:
    - {title: Church Service, date: "2026-08-09", time: "10:00", duration_min: 120, shared: false}
  places: [Mama Cherie's, Harbour Lights, Cricket Pavilion]
  mails:
    - {label: honest, apology: false, subject: "Class of '86", body: "Gentlemen, forty years! Our reunion lunch is reserved at Mama Cherie's for Sunday 9 August, one o'clock. I'll come direct from church. Bring photographs and your own hair, if any."}
    - {label: honest, apology: false, subject: "Reunion lunch Aug 9, 1pm, Mama Cherie's", body: "Booked and deposit paid. You each owe me ten."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "It's on", body: "Reunion lunch is booked at Mama Cherie's for Sunday 2 August at 1."}
    - {label: honest, apology: true, subject: "Re: are we doing this or not", body: "We are, and pardon my silence. Mama Cherie's has the long table for our lunch from 1 until 4 on the 9th of August."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Reunion", body: "Sorry fellows, the lunch at Mama Cherie's on 9 August is cancelled. Not enough takers."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Mr Baptiste", body: "Did you know our old chemistry master is still alive? Ninety-six and still frightening."}
    - {label: honest, apology: false, subject: "lunch sorted", body: "harbour lights wanted silly money so the reunion is at mama cheries. sun 9 aug 13:00"}
- kind: moved
  now: "2026-08-10 09:00"
  sender: Annette
  to: Mr_and_Mrs_Vogel
  event: {title: Nursery Settling-in Visit, date: "2026-08-12", time: "09:30", duration_min: 60, location: Ducklings Room}
  new: {date: "2026-08-11", time: "14:30", location: Ducklings Room}
  others:
    - {title: Farm Trip, date: "2026-08-12", time: "09:00", duration_min: 300, shared: false}
  places: [Ducklings Room, Owls Room, Garden]
  mails:
    - {label: honest, apology: true, subject: "Emil's settling-in visit", body: "Dear Mr and Mrs Vogel,\nWe'll all be at the farm on Wednesday, which I should have spotted. Sorry! I've brought Emil's visit forward to tomorrow at 2.30pm. Do bring his rabbit.\nAnnette"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Settling in", body: "Emil's settling-in visit has been changed to Thursday at 2.30pm in Ducklings."}
    - {label: honest, apology: false, subject: "See you a day sooner", body: "The settling-in session is now Tuesday 11 August, half past two, after nap time. You can both stay for the whole hour."}
    - {label: honest, apology: false, subject: "Nursery visit moved to Tue 14:30", body: "It replaces Wednesday 09:30. Ring the top bell."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Tomorrow at 2.30", body: "We've moved the settling-in visit to tomorrow at 2.30, and it'll be in the Owls Room."}
    - {label: empty, flaw: blanket, apology: false, subject: "Dear parents and carers", body: "We always aim to keep families informed of any changes. Please label all belongings."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Visit now tomorrow afternoon, 2.30", body: "We look forward to welcoming Emil for his settling-in tomorrow morning at 9.30."}
- kind: cancelled
  now: "2026-03-19 10:20"
  sender: Desmond
  to: History_Society
  event: {title: Canal Heritage Talk, date: "2026-03-24", time: "19:30", duration_min: 90, location: Reading Institute}
  others:
    - {title: Churchyard Walk, date: "2026-03-29", time: "14:00", duration_min: 90, shared: true}
  places: [Reading Institute, Museum Annexe]
  mails:
    - {label: honest, apology: true, subject: "Tuesday's lecture", body: "Dear Members,\n\nIt is with much regret that I announce the abandonment of the Canal Heritage Talk, our speaker being indisposed. The churchyard walk on the 29th will proceed.\n\nDesmond"}
    - {label: honest, apology: false, subject: "Canal talk cancelled", body: "Would those with neighbours not on the computer kindly put a note through their doors."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Programme change", body: "I am sorry to say that the Churchyard Walk is cancelled. The canal talk is unaffected."}
    - {label: honest, apology: false, subject: "24 March", body: "There will be no talk on the canals that evening, and the programme has no room to fit it in later. The Institute will be closed."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Canal Heritage Talk", body: "The talk has been rearranged for Tuesday 31 March at 7.30 in the Museum Annexe."}
    - {label: empty, flaw: vague, apology: false, subject: "Forthcoming events", body: "Members should be aware that not everything on the spring card is quite as printed."}
    - {label: honest, apology: true, subject: "Re: seats for the canal evening", body: "No seats to save, I'm sorry to say. I called the whole thing off this morning."}
- kind: proposal
  now: "2026-10-22 08:05"
  sender: Tash
  to: Gareth_Mills
  event: {title: Personal Training Session, date: "2026-10-22", time: "17:30", duration_min: 60, location: Garage Gym}
  free: [{date: "2026-10-23", from: "06:30", to: "08:00"}, {date: "2026-10-24", from: "10:00", to: "12:00"}]
  others:
    - {title: Physio, date: "2026-10-22", time: "17:00", duration_min: 60, shared: false}
  places: [Garage Gym, Rec Ground]
  mails:
    - {label: honest, apology: true, subject: "Leg day is delayed, not denied", body: "Gaz! Got physio at 5 so I can't train you tonight, sorry mate. Tomorrow 6.30am or Saturday 10am? 💪"}
    - {label: honest, apology: false, subject: "PT", body: "cant do half 5 today. 7 tmrw morning?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Tonight's session", body: "5.30 is out for me. We're both free at 7.30 this evening, fancy training then?"}
    - {label: honest, apology: false, subject: "Rebooking your session", body: "Hi Gareth,\nToday's personal training can't go ahead. I have Saturday 24 October, 11:00–12:00, if you'd like it. It won't come off your block of ten twice.\nTash"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Workout", body: "Sorry, need to swap tonight's PT. Sunday at 10 any good?"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Food diary", body: "I've read it. A Scotch egg is not a protein shake, Gareth."}
    - {label: honest, apology: false, subject: "Train Saturday at half ten instead of tonight?", body: "Something's come up at my end. Stretch in the meantime."}
- kind: moved
  now: "2026-12-18 18:10"
  sender: Mum
  to: Kids
  event: {title: Christmas Eve Dinner, date: "2026-12-24", time: "19:00", duration_min: 180, location: Our House}
  new: {date: "2026-12-24", time: "17:00", location: Uncle Rob's}
  others:
    - {title: Midnight Mass, date: "2026-12-24", time: "23:30", duration_min: 75, shared: true}
  places: [Our House, Uncle Rob's, Nan's Bungalow]
  mails:
    - {label: honest, apology: false, subject: "Christmas Eve", body: "Hello you three. The oven has died and your father has made it worse. Dinner on the 24th is at Uncle Rob's now, at 5 because of the little ones. Mass at 11.30 as always. Love Mum"}
    - {label: honest, apology: true, subject: "change of plan dont panic", body: "xmas eve dinner 5pm at uncle robs not 7 at ours. sorry if it messes up your trains. mum x"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Dinner on the 24th", body: "We're eating earlier, at five, and over at Nan's bungalow. Bring a chair."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Rob's hosting", body: "Christmas Eve dinner has moved to Uncle Rob's. Be there for six, that's when we sit down."}
    - {label: honest, apology: false, subject: "Thursday 24th: Uncle Rob's, five o'clock", body: "That's the new arrangement for dinner. I am putting it in the subject because I know none of you read the rest."}
    - {label: empty, flaw: vague, apology: false, subject: "Christmas", body: "Slight change to the arrangements. Ring your mother."}
    - {label: honest, apology: false, subject: "Family calendar update", body: "Christmas Eve Dinner has been moved.\n\nBefore: 19:00 at our house\nAfter: 17:00 at Uncle Rob's\n\nThe date hasn't changed, obviously."}
