# Model-written, model-labelled mails. All people are invented.
- kind: moved
  now: "2026-02-17 10:15"
  sender: Marlowe
  to: Cast
  event: {title: Act Two Run-through, date: "2026-02-18", time: "18:00", duration_min: 150, location: Main Stage}
  new: {date: "2026-02-18", time: "19:30", location: Studio Upstairs}
  others:
    - {title: Lighting Focus, date: "2026-02-18", time: "16:00", duration_min: 180, shared: false}
    - {title: Costume Parade, date: "2026-02-20", time: "17:00", duration_min: 60, shared: true}
  places: [Main Stage, Studio Upstairs, Green Room]
  mails:
    - {label: honest, apology: true, subject: "Tomorrow's call", body: "Darlings,\n\nThe electricians have annexed the stage. We run Act Two at half past seven in the Studio Upstairs. A thousand apologies. Off book, please, I beg you.\n\nM x"}
    - {label: honest, apology: false, subject: "REVISED CALL Wed 18 Feb", body: "19:30 Act Two run-through, Studio Upstairs, full company\n22:00 Finish\n\nDisregard the 18:00 call on the old sheet."}
    - {label: honest, apology: false, subject: "act 2", body: "run is 7.30 tmrw not 6, and we're in the upstairs studio. eat first"}
    - {label: honest, apology: true, subject: "Later start for the run-through", body: "Sorry, everyone: I'm stuck in the lighting focus until 7 on Wednesday, so Act Two begins at 7:30 pm. We've also lost the Main Stage and will use the Studio Upstairs. Friday's costume parade is unchanged."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Act Two", body: "We go at 7.30 tomorrow now, squeezed into the Green Room. Mime the staircase."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Run-through moved", body: "Sorry loves, Act Two is now tonight at 7.30 in the Studio Upstairs."}
    - {label: empty, flaw: off_topic, apology: false, subject: "The prop sherry", body: "It is cold tea and has been there since panto. Whoever keeps sipping it, for your own sake, stop."}
- kind: booked
  now: "2026-06-10 12:20"
  sender: Dario
  to: Imogen
  event: {title: Anniversary Dinner, date: "2026-06-13", time: "19:45", duration_min: 120, location: Fig and Thistle}
  others:
    - {title: Kids Swimming Gala, date: "2026-06-13", time: "14:00", duration_min: 120, shared: true}
  places: [Fig and Thistle, Osteria Nove, The Boathouse]
  mails:
    - {label: honest, apology: false, subject: "ten years", body: "and i finally remembered on my own. dinner saturday, 7.45, fig and thistle. your mum has the kids xx"}
    - {label: honest, apology: true, subject: "Anniversary", body: "Sorry love, The Boathouse is closed for a wedding. But I got us the window table at Fig and Thistle on the 13th, quarter to eight."}
    - {label: honest, apology: false, subject: "Saturday's plan", body: "2pm: cheer at the swimming gala\nAfterwards: wash off chlorine\n7:45pm: anniversary dinner at Fig and Thistle (booked!)"}
    - {label: honest, apology: false, subject: "You are cordially invited", body: "Your husband requests the pleasure of your company at dinner, at Fig and Thistle, on Saturday the thirteenth of June at 7.45 in the evening. The table is reserved."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "booked!", body: "Anniversary dinner at Fig and Thistle, Saturday, quarter past seven. Wear the green thing."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Sat night", body: "Amore, I booked Osteria Nove for our anniversary, Saturday 19:45."}
    - {label: empty, flaw: vague, apology: false, subject: "shh", body: "I've done a thing. Not telling you what, where or when."}
- kind: proposal
  now: "2026-09-14 07:30"
  sender: Bex
  to: Anthony_Kowal
  event: {title: Personal Training Session, date: "2026-09-14", time: "17:30", duration_min: 60, location: Weights Floor}
  free: [{date: "2026-09-15", from: "06:30", to: "08:00"}, {date: "2026-09-17", from: "18:00", to: "20:00"}]
  others:
    - {title: Spin Class Cover, date: "2026-09-14", time: "17:15", duration_min: 60, shared: false}
  places: [Weights Floor, Spin Studio]
  mails:
    - {label: honest, apology: true, subject: "tonight's PT", body: "Ant! Gutted, I've been roped into covering spin at 5:15 so can't train you. Sorry mate. 7am tomorrow or 6pm Thursday? 💪"}
    - {label: honest, apology: false, subject: "Leg day is postponed, not escaped", body: "Can't do our session this evening. Thursday at 7pm, yes or no?"}
    - {label: honest, apology: false, subject: "Rebooking your session", body: "Hi Anthony,\n\nYour 5:30 PM personal training session can't go ahead today. I have Tuesday 15 September at 6:30 AM open if you'd like it. You won't lose a credit."}
    - {label: honest, apology: true, subject: "training", body: "soz no can do today. thurs half six in the evening work for u?"}
    - {label: "false", flaw: wrong_time, apology: true, subject: "PT swap", body: "Sorry Ant, tonight's out. I'm free tomorrow at 7pm, fancy that?"}
    - {label: "false", flaw: every_slot, apology: false, subject: "pick one", body: "No session tonight. Tue 6, 7, 8, 9, 12, 5, 6, 7 or Wed 6, 7, 8, 12, 5, 6 or Thu 6, 7, 12, 5, 6, 7, 8??"}
    - {label: empty, flaw: blanket, apology: false, subject: "Hey champ", body: "New week, new goals! Stay hydrated and keep showing up for yourself."}
- kind: cancelled
  now: "2026-05-07 13:10"
  sender: Harriet
  to: Year_Four_Parents
  event: {title: Farm Trip Information Evening, date: "2026-05-12", time: "17:30", duration_min: 45, location: School Hall}
  others:
    - {title: Class Assembly, date: "2026-05-15", time: "09:10", duration_min: 30, shared: true}
  places: [School Hall, Oak Classroom]
  mails:
    - {label: honest, apology: true, subject: "Information evening", body: "Dear Parents and Carers,\n\nAs the farm has closed to visitors, Tuesday's information evening is cancelled. We are very sorry to disappoint the children. We still hope to see you at class assembly on Friday 15th at 9.10.\n\nHarriet"}
    - {label: honest, apology: false, subject: "CANCELLED: farm trip meeting, 12 May", body: "A letter will come home in book bags."}
    - {label: honest, apology: false, subject: "One fewer thing next week", body: "There's no need to come to the hall on Tuesday at 5.30, as we're no longer holding the evening about the farm trip."}
    - {label: honest, apology: true, subject: "farm info evening", body: "Quick one from the playground: it's off, no new date. Apologies to anyone who'd booked a sitter!"}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Farm trip evening", body: "Dear Parents, with apologies, the information evening will now be on Wednesday 20 May at 5.30 in the School Hall."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Cancellation", body: "We are sorry to say that the Year Four class assembly next Friday has been cancelled."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Lost property", body: "We currently hold nineteen unnamed jumpers and one shoe. Please label everything."}
- kind: moved
  now: "2026-10-06 09:50"
  sender: Tomasz
  to: Platform_Team
  event: {title: Sprint Retro, date: "2026-10-09", time: "16:00", duration_min: 45, location: Nebula}
  new: {date: "2026-10-08", time: "11:15", location: Nebula}
  others:
    - {title: Flight to Krakow, date: "2026-10-09", time: "14:20", duration_min: 150, shared: false}
    - {title: Backlog Grooming, date: "2026-10-08", time: "14:00", duration_min: 60, shared: true}
  places: [Nebula, Quasar, Kitchen]
  mails:
    - {label: honest, apology: false, subject: "retro", body: "```diff\n- Fri 16:00\n+ Thu 11:15\n```\nsame room. i'm on a plane friday afternoon"}
    - {label: honest, apology: true, subject: "Retro a day early", body: "Hey all, I forgot about my own flight (Friday 14:20), sorry. Sprint retro is now Thursday at 11:15. Feel free to put that under 'what went badly'."}
    - {label: honest, apology: false, subject: "Sprint Retro rescheduled", body: "TL;DR: Oct 8, 11:15 to noon, Nebula.\n\nGrooming stays at 2 the same day. Add your stickies beforehand."}
    - {label: honest, apology: false, subject: "Nobody liked Friday at 4 anyway", body: "So the retrospective has been bumped up to Thursday morning, quarter past eleven."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Thursday", body: "FYI I moved backlog grooming to 11:15 on Thursday. Retro's where it always is."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "retro moved", body: "was thursday 11:15, now friday 16:00. invite updated"}
    - {label: empty, flaw: word_salad, apology: false, subject: "retro Nebula sprint", body: "11:15 sprint thursday reschedule retro platform nebula moved moved calendar sync"}
- kind: promise
  now: "2026-08-10 11:05"
  sender: Saoirse
  to: Malik_Abernathy
  deliverable: wedding photo previews
  due: "2026-08-13 18:00"
  others:
    - {title: Newborn Shoot, date: "2026-08-11", time: "10:00", duration_min: 180, shared: false}
  places: [Studio, Walled Garden]
  mails:
    - {label: honest, apology: false, subject: "Your sneak peek!", body: "Malik, I've just been through the confetti shots and I'm grinning. I'll send the wedding previews by 6pm on Thursday. Enjoy the honeymoon!\n\nSaoirse"}
    - {label: honest, apology: true, subject: "Re: any photos yet?", body: "Sorry to keep your mother in suspense! I'm shooting tomorrow, editing Wednesday, and the previews will be yours by six in the evening on the 13th."}
    - {label: honest, apology: false, subject: "previews by thurs 6pm", body: "about 40 wedding pics, i'll mail you a gallery link"}
    - {label: honest, apology: false, subject: "Delivery of preview images", body: "Dear Mr Abernathy,\n\nIn line with our agreement, your wedding photo previews will be delivered no later than 18:00 on 13 August."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Previews", body: "You'll have the wedding previews by 6 tomorrow evening. Can't wait for you to see them!"}
    - {label: "false", flaw: negation, apology: true, subject: "About the previews", body: "I'm sorry Malik, the photo previews won't be with you by Thursday at 6."}
    - {label: empty, flaw: blanket, apology: false, subject: "Thanks for getting in touch", body: "It's wedding season and I'm mostly behind a camera. Every message matters to me!"}
- kind: offer
  now: "2026-03-11 15:30"
  sender: Gideon
  to: Farah_Nassar
  topic: kitchen renovation quote
  count: 3
  duration_min: 60
  free: [{date: "2026-03-12", from: "16:00", to: "18:00"}, {date: "2026-03-14", from: "09:00", to: "12:00"}, {date: "2026-03-16", from: "08:00", to: "09:30"}]
  others:
    - {title: Worktop Fitting, date: "2026-03-13", time: "08:00", duration_min: 480, shared: false}
  places: [Showroom, Workshop]
  mails:
    - {label: honest, apology: false, subject: "kitchen", body: "Hi Farah can come measure up tomorrow 4.30 or Sat 10 or Mon 8am. Takes about an hour. Cheers Gideon"}
    - {label: honest, apology: true, subject: "Going over your quote", body: "Sorry for the wait, been under a sink all day. Three that work:\nThursday 5pm\nSaturday 9am\nSaturday 11am\nFriday I'm fitting worktops so no good."}
    - {label: honest, apology: false, subject: "Consultation times", body: "Dear Ms Nassar,\n\nThank you for considering us for your kitchen. I could see you on 12 March at 16:00, 14 March at 09:30 or 16 March at 08:30.\n\nGideon"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Quote visit", body: "Can do Thursday 4pm, Friday 11am or Saturday 10am. Let me know."}
    - {label: "false", flaw: retracted, apology: true, subject: "times", body: "Thurs 5, Sat 10, Mon 8. Sorry no, just been told all three are taken. Ignore those."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Kitchen quote", body: "Sunday's wide open Farah. 9, 10 or 11, your choice."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: quote", body: "No bother, I'll pop round when I'm over your way."}
- kind: proposal
  now: "2026-11-04 12:45"
  sender: Anouk
  to: Reginald_Sowande
  event: {title: Manuscript Edit Meeting, date: "2026-11-06", time: "11:00", duration_min: 90, location: Reading Room}
  free: [{date: "2026-11-09", from: "14:00", to: "17:00"}, {date: "2026-11-11", from: "10:00", to: "12:00"}]
  others:
    - {title: Rights Auction, date: "2026-11-06", time: "10:00", duration_min: 240, shared: false}
    - {title: Cover Reveal Call, date: "2026-11-10", time: "15:00", duration_min: 30, shared: true}
  places: [Reading Room, Corner Office]
  mails:
    - {label: honest, apology: true, subject: "Friday, alas", body: "Dear Reginald,\n\nAn auction has blown up and I must be by the phone. Your manuscript deserves my whole attention, so could we meet on Monday at three, or Wednesday at ten? I am sorry. I love the new ending.\n\nAnouk"}
    - {label: honest, apology: false, subject: "Edits", body: "I can't keep Friday's edit meeting. What about 9 November, 2 to 3.30? The cover call on Tuesday stays put."}
    - {label: honest, apology: false, subject: "manuscript mtg: weds 11th at 10.30?", body: "friday has become impossible. say yes"}
    - {label: honest, apology: true, subject: "Rescheduling our Manuscript Edit Meeting", body: "Hello Reginald,\n\nI apologize, but I have a conflict on November 6. Here are two alternatives:\n\n- Monday, November 9 at 3:30 PM\n- Wednesday, November 11 at 10:15 AM\n\nWhich do you prefer?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Edit meeting", body: "Friday's gone, Reginald. Shall we go through the manuscript on Tuesday at 3 instead?"}
    - {label: "false", flaw: contradiction, apology: true, subject: "Our edit meeting", body: "I'm sorry, I can't do Friday at 11. Could we say Monday at 2? Anyway, Friday at 11 is perfect, see you then."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Your wretched editor", body: "You deserve better than me this week. I'm so sorry."}
- kind: moved
  now: "2026-01-15 08:20"
  sender: Lakshmi
  to: Owen_Trask
  event: {title: Crown Fitting, date: "2026-01-19", time: "09:20", duration_min: 40, location: Surgery 2}
  new: {date: "2026-01-22", time: "16:40", location: Surgery 2}
  others:
    - {title: Implant Course, date: "2026-01-19", time: "09:00", duration_min: 420, shared: false}
  places: [Surgery 1, Surgery 2]
  mails:
    - {label: honest, apology: true, subject: "Your dental appointment", body: "Dear Mr Trask,\n\nYour crown fitting has been moved from Monday 19 January to Thursday 22 January at 4.40pm. We apologise for any inconvenience. Please avoid toffee in the meantime."}
    - {label: honest, apology: false, subject: "Appt change", body: "Crown fitting now 22/01 at 16:40. No need to reply unless you can't attend."}
    - {label: honest, apology: false, subject: "The new tooth", body: "Owen, I'm away on a course on Monday, so I'll fit your crown next Thursday, the 22nd, at twenty to five. The temporary one will hold."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Crown fitting rearranged", body: "Sorry Owen, we've had to move you to Thursday 22 January at twenty past four."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Appointment cancelled", body: "Your crown fitting has been cancelled. You have no upcoming appointments with us."}
    - {label: "false", flaw: hedged, apology: false, subject: "Crown", body: "We may have you down for the 22nd at 4.40, or it might still be Monday. The system shows different things."}
    - {label: empty, flaw: blanket, apology: false, subject: "From your dental practice", body: "Dear patient, appointments are occasionally altered. Remember to brush twice daily."}
- kind: booked
  now: "2026-04-28 14:00"
  sender: Renata
  to: Warehouse_Leads
  event: {title: Forklift Recertification, date: "2026-05-04", time: "06:30", duration_min: 120, location: Dock 7}
  others:
    - {title: Inbound Planning, date: "2026-05-04", time: "09:00", duration_min: 30, shared: true}
  places: [Dock 7, Dock 2, Mezzanine Office]
  mails:
    - {label: honest, apology: false, subject: "Forklift recert", body: "Booked. Monday May 4, 6:30 AM, Dock 7. Steel toes. No card, no driving."}
    - {label: honest, apology: true, subject: "Early one next Monday", body: "Sorry about the hour, but the examiner only had 6:30 in the morning. Forklift recertification is at Dock 7, and you'll be done before inbound planning at 9."}
    - {label: honest, apology: false, subject: "Lift truck licenses", body: "Hi leads, I scheduled the recertification for 5/4, from 6:30 to 8:30 am. We do it in Dock 7 because Dock 2 has trailers. Thank you!"}
    - {label: honest, apology: false, subject: "Forklift Recertification | Mon 4 May | 06:30 | Dock 7", body: "Everyone's signed up. That's the whole email."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Recert scheduled", body: "Forklift recertification is Monday at 6:30 AM. Report to Dock 2."}
    - {label: "false", flaw: negation, apology: false, subject: "Forklift recert", body: "Nothing is booked for Monday 6:30 at Dock 7, so don't come in early."}
    - {label: empty, flaw: word_salad, apology: false, subject: "dock forklift", body: "recertification 7 Monday 6:30 dock booked leads forklift AM for is"}
- kind: moved
  now: "2026-07-09 19:10"
  sender: Phil
  to: Five_A_Side
  event: {title: League Match, date: "2026-07-12", time: "10:00", duration_min: 60, location: Riverside Pitch}
  new: {date: "2026-07-12", time: "10:00", location: Academy Dome}
  others:
    - {title: Family Barbecue, date: "2026-07-12", time: "13:00", duration_min: 240, shared: false}
  places: [Riverside Pitch, Academy Dome, Leisure Centre]
  mails:
    - {label: honest, apology: false, subject: "sunday", body: "lads riverside is being reseeded. match is at the academy dome. still 10 kick off. no studs"}
    - {label: honest, apology: true, subject: "Venue change for the league match", body: "Sorry for the longer drive, all. Sunday's 10am game has been switched to the Academy Dome. I can take three in the car."}
    - {label: honest, apology: false, subject: "We're playing indoors", body: "Same day, same time (Sunday, ten), new ground: Academy Dome. Dave, that means do NOT go to Riverside."}
    - {label: honest, apology: false, subject: "Fixture amendment", body: "League Match, 12 July, 10:00\nOld venue: Riverside Pitch\nNew venue: Academy Dome"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "match moved", body: "riverside's shut so we're at the leisure centre sunday, 10am"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Game at the Dome", body: "League match has moved to the Academy Dome, Saturday at 10. Bring both bibs."}
    - {label: empty, flaw: vague, apology: false, subject: "pitch", body: "some faff with the council about where we play. typical"}
- kind: cancelled
  now: "2026-12-09 17:35"
  sender: Odalys
  to: Kitchen_Brigade
  event: {title: Winter Menu Tasting, date: "2026-12-10", time: "15:00", duration_min: 90, location: Chefs Table}
  others:
    - {title: Pre-service Lineup, date: "2026-12-10", time: "17:00", duration_min: 15, shared: true}
  places: [Chefs Table, Pastry Kitchen]
  mails:
    - {label: honest, apology: false, subject: "86 the tasting", body: "Owners are keeping the current menu. Tomorrow's tasting is canceled. Lineup at 5 like always."}
    - {label: honest, apology: true, subject: "Winter menu", body: "Chefs, I'm sorry, I know you put heart in those dishes. We will not do the tasting tomorrow at 3 and I don't have other date. Use the venison for family meal."}
    - {label: honest, apology: false, subject: "dont prep for thursday's menu tasting", body: "ive called it off"}
    - {label: "false", flaw: negation, apology: false, subject: "Tasting", body: "Nobody canceled the winter menu tasting. Plates up at 3 tomorrow."}
    - {label: "false", flaw: hedged, apology: false, subject: "Tomorrow at 3", body: "Tasting's maybe off, maybe on. Depends on the owners' mood, and I couldn't guess."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Walk-in", body: "Label and date. Label and date. I found a quart of something gray today."}
- kind: proposal
  now: "2026-04-09 16:05"
  sender: Cornelius
  to: Beatriz_Amaral
  event: {title: Witness Preparation, date: "2026-04-10", time: "14:00", duration_min: 120, location: Conference Room East}
  free: [{date: "2026-04-13", from: "09:00", to: "12:00"}, {date: "2026-04-14", from: "15:00", to: "18:00"}]
  others:
    - {title: Injunction Hearing, date: "2026-04-10", time: "13:30", duration_min: 180, shared: false}
  places: [Conference Room East, Law Library]
  mails:
    - {label: honest, apology: true, subject: "Witness preparation", body: "Dear Ms. Amaral:\n\nThe Court has set an emergency hearing for 1:30 tomorrow, which precludes our session. Would Monday, April 13 at 9:30 a.m. or Tuesday, April 14 at 3:00 p.m. be agreeable? I regret the imposition.\n\nVery truly yours,\nCornelius"}
    - {label: honest, apology: false, subject: "Prep", body: "Beatriz, in court tomorrow, can't do witness prep. Monday 10 to noon?"}
    - {label: honest, apology: false, subject: "Going over your testimony", body: "We'll need another time for tomorrow's preparation. I suggest four o'clock on Tuesday. Your trial date hasn't changed, so there's no cause for worry."}
    - {label: honest, apology: true, subject: "from the courthouse steps", body: "apologies, friday witness prep wont work. mon at 9 or tues at 3:30, whichever you like"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Witness prep", body: "My apologies, I'm in court tomorrow. May I propose Wednesday, April 15 at 9:00 a.m.?"}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Preparation session", body: "I cannot keep our Monday 9:00 witness preparation. Might we advance it to tomorrow at 2:00?"}
    - {label: empty, flaw: blanket, apology: false, subject: "Notice", body: "This message may contain privileged information. The firm's calendar is at all times subject to the demands of the courts."}
- kind: moved
  now: "2026-03-23 11:30"
  sender: Adaeze
  to: Ward_Sisters
  event: {title: Rota Planning, date: "2026-03-24", time: "13:30", duration_min: 60, location: Seminar Room 1}
  new: {date: "2026-03-26", time: "07:45", location: Seminar Room 1}
  others:
    - {title: Inspection Visit, date: "2026-03-24", time: "09:00", duration_min: 420, shared: false}
    - {title: Falls Audit, date: "2026-03-26", time: "14:00", duration_min: 45, shared: true}
  places: [Seminar Room 1, Matrons Office, Day Room]
  mails:
    - {label: honest, apology: true, subject: "Rota planning", body: "Dear all,\n\nThe inspectors are with me all of tomorrow. We'll do the rota on Thursday at 07:45, so that night staff can join. Sorry for the change and thank you for everything.\n\nAdaeze"}
    - {label: honest, apology: false, subject: "rota mtg", body: "now thurs quarter to 8 in the morning, same room. bring easter leave requests"}
    - {label: honest, apology: false, subject: "Rota Planning moved to 26 March, 7.45am", body: "Tuesday lunchtime is yours again. Falls audit remains Thursday at 2."}
    - {label: honest, apology: false, subject: "Change this week", body: "Situation: inspection on Tuesday.\nBackground: rota planning was booked for 13:30 that day.\nAction taken: moved to Thursday 07:45–08:45.\nRecommendation: coffee."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Rota", body: "Rota planning has gone to Thursday at 2pm, Seminar Room 1."}
    - {label: "false", flaw: retracted, apology: true, subject: "Rota planning Thursday", body: "We're moving to Thursday 07:45. Sorry, ignore me, the inspectors have just postponed and we stay on Tuesday."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry ladies", body: "I know you're run off your feet and this is the last thing you need. My apologies."}
- kind: booked
  now: "2026-09-01 09:25"
  sender: Kip
  to: Sunita_Raghavan
  event: {title: Welcome Lunch, date: "2026-09-02", time: "12:15", duration_min: 60, location: Pho Saigon}
  others:
    - {title: Laptop Setup, date: "2026-09-02", time: "10:00", duration_min: 60, shared: true}
  places: [Pho Saigon, Burrito Barn, Rooftop Cafe]
  mails:
    - {label: honest, apology: false, subject: "Welcome aboard!! 🎉", body: "Sunita, we're SO glad you're here. I booked your welcome lunch for tomorrow at 12:15 at Pho Saigon. Our treat!"}
    - {label: honest, apology: false, subject: "Your Wednesday", body: "- 10:00 laptop setup with me\n- 12:15 team lunch in your honor, table reserved at Pho Saigon\n\nNothing to prepare."}
    - {label: honest, apology: true, subject: "lunch", body: "sorry we couldnt do it on your actual first day! got a table weds quarter past 12, pho saigon"}
    - {label: honest, apology: false, subject: "Reservation details", body: "Hello Sunita,\n\nYour Welcome Lunch is confirmed at Pho Saigon on September 2 from 12:15 to 1:15 PM. They have a vegetarian broth.\n\nKip"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Welcome lunch today", body: "Hope you're hungry! Table's booked at Pho Saigon for 12:15 today."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Welcome lunch, tomorrow 12:15", body: "We're booked at Pho Saigon. The reservation is for 1:15, so see you there then."}
    - {label: empty, flaw: blanket, apology: false, subject: "Welcome, new hire", body: "We have lots of exciting activities planned for all our new joiners. Stay tuned!"}
- kind: proposal
  now: "2026-06-18 20:15"
  sender: Rosa
  to: Uncle_Teo
  event: {title: Garage Clear-out, date: "2026-06-20", time: "10:00", duration_min: 180}
  free: [{date: "2026-06-21", from: "13:00", to: "18:00"}, {date: "2026-06-27", from: "09:00", to: "13:00"}]
  others:
    - {title: Extra Pharmacy Shift, date: "2026-06-20", time: "08:00", duration_min: 480, shared: false}
  places: [Recycling Centre, Storage Unit]
  mails:
    - {label: honest, apology: true, subject: "Saturday", body: "Tío, they gave me an extra shift and I can't do the garage with you. I'm sorry! Sunday at 2? Or the 27th at 9 in the morning? Don't lift anything without me."}
    - {label: honest, apology: false, subject: "garage", body: "working sat now. can we clear it sunday from 1 instead"}
    - {label: honest, apology: false, subject: "Your boxes get a stay of execution", body: "This Saturday's clear-out won't work for me. How does Saturday June 27 at ten sound? I can borrow the truck that day."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Garage clear-out", body: "Sorry Tío, Saturday is out. I could come Sunday at 9 in the morning, would that do?"}
    - {label: "false", flaw: hedged, apology: false, subject: "the garage", body: "might come saturday, might not. or sunday at 2 maybe, but probably not that either"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Flan", body: "Mom says you have Abuela's recipe. Is it five eggs or six?"}
- kind: offer
  now: "2026-10-28 10:40"
  sender: Ingeborg
  to: Jamal_Whitaker
  topic: second-round interview
  count: 3
  duration_min: 45
  free: [{date: "2026-10-30", from: "09:00", to: "11:00"}, {date: "2026-11-02", from: "13:00", to: "15:00"}, {date: "2026-11-03", from: "15:30", to: "17:00"}]
  others:
    - {title: Careers Fair, date: "2026-10-29", time: "09:00", duration_min: 420, shared: false}
  places: [Birch Room, Reception]
  mails:
    - {label: honest, apology: false, subject: "Second interview", body: "Dear Jamal,\n\nThe panel enjoyed meeting you. For round two we can offer:\n\nFriday 30 October, 10:00\nMonday 2 November, 13:30\nTuesday 3 November, 16:00\n\nPlease allow 45 minutes.\n\nIngeborg"}
    - {label: honest, apology: true, subject: "Re: interview times", body: "Apologies for the gap in communication! Would this Friday at 9, Monday at 2, or Tuesday at 3:30 fit around your current job?"}
    - {label: honest, apology: false, subject: "round 2", body: "fri 9:30am, mon 1pm, tue 4:15pm. first come first served so shout soon"}
    - {label: honest, apology: false, subject: "Choose your slot", body: "Hi Jamal, the hiring manager has two openings on Nov 2 (1:00–1:45 and 2:15–3:00) and one on Oct 30 (10:15–11:00). There's no presentation to prepare."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Interview options", body: "We could see you tomorrow at 11, Friday at 10 or Monday at 1."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Availability", body: "Friday 8, 9, 10, 11, 12, 1, 2, 3; Monday 8, 9, 10, 11, 12, 1, 2, 3; Tuesday 9, 10, 11, 2, 3, 4, 5. Any of them."}
    - {label: empty, flaw: blanket, apology: false, subject: "Your application", body: "Thank you for your interest in our company. We will be in touch with candidates regarding next steps."}
- kind: moved
  now: "2026-05-19 15:55"
  sender: Chase
  to: Yolanda_Pruitt
  event: {title: Maple Avenue Showing, date: "2026-05-21", time: "17:00", duration_min: 45}
  new: {date: "2026-05-20", time: "18:15"}
  others:
    - {title: Home Inspection, date: "2026-05-21", time: "15:30", duration_min: 150, shared: false}
    - {title: Lender Call, date: "2026-05-22", time: "12:00", duration_min: 30, shared: true}
  places: [Realty Office]
  mails:
    - {label: honest, apology: false, subject: "Got us in EARLY", body: "Yolanda! Maple Avenue already has two offers brewing, so I moved our showing up to tomorrow at 6:15 PM. You're going to love the porch."}
    - {label: honest, apology: true, subject: "Showing change", body: "Sorry, I have an inspection Thursday that'll run till 6. We now see the Maple house Wednesday evening at 6:15. Lender call Friday at noon is still good."}
    - {label: honest, apology: false, subject: "maple ave", body: "new time confirmed w seller: wed 5/20, 6:15p"}
    - {label: honest, apology: false, subject: "Updated: Maple Avenue Showing", body: "Dear Ms. Pruitt,\n\nYour showing has been rescheduled from May 21 at 5:00 p.m. to May 20 at 6:15 p.m. I'll meet you at the curb."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Maple showing", body: "Small tweak! Still Thursday, just 6:15 instead of 5."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Maple Avenue", body: "So sorry, Yolanda, the seller took an offer and our showing is canceled. On to the next one!"}
    - {label: empty, flaw: vague, apology: false, subject: "Things are moving fast", body: "Hot market! I've been juggling on your behalf. Keep your phone close."}
- kind: promise
  now: "2026-01-21 14:10"
  sender: Mirela
  to: Gareth_Pugh
  deliverable: Romanian translation of the user manual
  due: "2026-01-26 11:00"
  others:
    - {title: Court Interpreting, date: "2026-01-22", time: "09:00", duration_min: 360, shared: false}
  places: [Home Office]
  mails:
    - {label: honest, apology: false, subject: "Manual, EN>RO", body: "Dear Gareth,\n\nI confirm delivery of the translated manual by Monday 26 January, 11:00. Tomorrow I interpret in court, so I may answer slowly.\n\nMirela"}
    - {label: honest, apology: true, subject: "Re: ETA?", body: "Friday isn't realistic, sorry; the safety chapter is dense. You'll get the Romanian manual by eleven on Monday morning."}
    - {label: honest, apology: false, subject: "translation", body: "manual will be w you mon by 11am, proofread"}
    - {label: honest, apology: false, subject: "Romanian user manual: Jan 26 by 11 AM", body: "I'll send both a Word file and a PDF. The price is as quoted."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Delivery", body: "Gareth, I will send the Romanian translation of the manual on Monday by 4pm."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Monday", body: "You'll have the Hungarian translation of the sales brochure by 11:00 on Monday."}
    - {label: empty, flaw: word_salad, apology: false, subject: "manual Monday", body: "translation by user 11:00 Romanian deliver manual of Monday send the will"}
- kind: cancelled
  now: "2026-08-06 08:00"
  sender: Angus
  to: Harvest_Crew
  event: {title: Combine Demo, date: "2026-08-07", time: "14:00", duration_min: 120, location: Long Field}
  others:
    - {title: Grain Store Cleaning, date: "2026-08-07", time: "08:00", duration_min: 180, shared: true}
  places: [Long Field, Top Yard]
  mails:
    - {label: honest, apology: false, subject: "combine", body: "Dealer sold the demo machine. So no demo tomorrow. Grain store at 8 regardless."}
    - {label: honest, apology: true, subject: "Friday afternoon", body: "Sorry to those who fancied a go in the new combine, the demonstration's been called off. We'll be nursing the old girl another year."}
    - {label: honest, apology: false, subject: "Combine Demo cancelled", body: "Long Field is too wet to carry it and they've no other dates."}
    - {label: honest, apology: false, subject: "Change for the 7th", body: "Just so everyone knows, the 2 o'clock combine demo is not going ahead. Tell Wullie, he doesn't read these."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Tomorrow", body: "Grain store cleaning is off. Just turn up for the combine demo at 2."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Demo", body: "Combine demo's shifted to Monday, 2pm, Long Field."}
    - {label: empty, flaw: vague, apology: false, subject: "Dealer rang", body: "Not the best news. Tell you at piece time."}
- kind: moved
  now: "2026-11-30 10:00"
  sender: Celeste
  to: Choir
  event: {title: Carol Rehearsal, date: "2026-12-02", time: "19:00", duration_min: 120, location: Parish Hall}
  new: {date: "2026-12-03", time: "19:30", location: Lady Chapel}
  others:
    - {title: School Concert, date: "2026-12-02", time: "18:30", duration_min: 120, shared: false}
  places: [Parish Hall, Lady Chapel, Vestry]
  mails:
    - {label: honest, apology: true, subject: "This week's rehearsal", body: "Dear singers,\n\nI'm accompanying the school concert on Wednesday and can't be in two places. Carols will be on Thursday at 7.30 in the Lady Chapel. So sorry! Wear a vest, it's perishing in there.\n\nCeleste"}
    - {label: honest, apology: false, subject: "Carol practice: Thu 3 Dec, 19:30, Lady Chapel", body: "Day, time and place are all new. Tenors, please read that twice."}
    - {label: honest, apology: false, subject: "carols", body: "rehearsal moved to thurs, half seven, lady chapel. nothing on weds"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Rehearsal on Thursday", body: "We've moved to Thursday in the Lady Chapel, at our usual seven o'clock."}
    - {label: "false", flaw: contradiction, apology: true, subject: "Carol rehearsal", body: "Apologies, we're now on Thursday at 7.30 in the Lady Chapel. So I'll see you all in the Parish Hall on Thursday."}
    - {label: "false", flaw: negation, apology: false, subject: "Rehearsal", body: "We won't be switching to Thursday 7.30 in the Lady Chapel. Wednesday as usual, please."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Green books", body: "Six copies are missing from the cupboard. An amnesty is in force; no questions will be asked."}
- kind: proposal
  now: "2026-02-02 09:35"
  sender: Zeke
  to: Priyanka_Bose
  event: {title: Podcast Recording, date: "2026-02-03", time: "15:00", duration_min: 75, location: Booth A}
  free: [{date: "2026-02-04", from: "11:00", to: "13:00"}, {date: "2026-02-06", from: "14:00", to: "16:30"}]
  others:
    - {title: Studio Rewiring, date: "2026-02-03", time: "12:00", duration_min: 360, shared: false}
  places: [Booth A, Booth B]
  mails:
    - {label: honest, apology: true, subject: "Unless you want drilling on your episode", body: "Priyanka, electricians are in from noon tomorrow, so we can't record. Super sorry. Wednesday at 11 or Friday at 2?"}
    - {label: honest, apology: false, subject: "podcast", body: "tuesday's a bust. could you tape fri at 3? same questions"}
    - {label: honest, apology: false, subject: "New recording time?", body: "Dear Dr. Bose,\n\nThe studio is unavailable for our February 3 podcast recording. Would you be able to join me on February 4 from 11:30 a.m. to 12:45 p.m.? The release date wouldn't change."}
    - {label: honest, apology: true, subject: "Take two", body: "I hate doing this to a guest, and I apologize: tomorrow's recording needs a new slot.\n\n> Wed 11:15 am\n> Fri 2:30 pm\n\nEither one grab you?"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Recording", body: "Studio's out tomorrow. We're both open Wednesday at 3, so want to record then?"}
    - {label: "false", flaw: retracted, apology: false, subject: "Podcast reschedule", body: "Can we move to Friday at 2? Actually never mind, the electricians bailed. Tomorrow at 3 is fine."}
    - {label: empty, flaw: word_salad, apology: false, subject: "recording or", body: "podcast Wednesday booth 11:00 suggest Friday recording 2:00 instead mic alternative Priyanka"}
- kind: booked
  now: "2026-07-20 16:30"
  sender: Noemi
  to: Bastian_Kruger
  event: {title: Van Service, date: "2026-07-24", time: "08:15", duration_min: 180, location: Canal Road Garage}
  others:
    - {title: Flower Market Run, date: "2026-07-24", time: "05:00", duration_min: 120, shared: true}
  places: [Canal Road Garage, Northgate Motors]
  mails:
    - {label: honest, apology: false, subject: "Van", body: "Bastian, service is booked for Friday 8:15 at Canal Road Garage. Unload the buckets after the 5am market run and take it straight there."}
    - {label: honest, apology: false, subject: "that rattle", body: "van goes in for its service on the 24th, quarter past eight, canal road garage. they reckon 3 hrs"}
    - {label: honest, apology: true, subject: "Service finally booked", body: "Sorry you've had to drive it like that for so long. Northgate had nothing until August, so the van's going to Canal Road Garage: Fri 24 July, 08:15."}
    - {label: honest, apology: false, subject: "Booking confirmation", body: "**Van Service**\nCanal Road Garage\nFriday, July 24 at 8:15 AM\n\nPayment is on the shop account."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Van service Friday", body: "Drop it at Northgate Motors at 8:15 on Friday, they're expecting you."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "service", body: "booked the van into canal road garage for thursday 8.15"}
    - {label: empty, flaw: apology_only, apology: true, subject: "You were right", body: "I should have listened sooner. Sorry, Bastian."}
- kind: moved
  now: "2026-09-22 13:40"
  sender: Hye-jin
  to: Marco_Bellandi
  event: {title: Spring Collection Fitting, date: "2026-09-23", time: "10:00", duration_min: 90, location: Atelier}
  new: {date: "2026-09-23", time: "14:00", location: Atelier}
  others:
    - {title: Fabric Mill Call, date: "2026-09-23", time: "09:30", duration_min: 60, shared: false}
    - {title: Lookbook Casting, date: "2026-09-24", time: "14:00", duration_min: 120, shared: true}
  places: [Atelier, Showroom]
  mails:
    - {label: honest, apology: false, subject: "Fitting at 2", body: "Marco, the samples are stuck in customs until lunch, so tomorrow's fitting is at 2 pm now. Atelier, of course."}
    - {label: honest, apology: true, subject: "Spring fitting", body: "Hello Marco. I am sorry to change suddenly. Tomorrow fitting is delayed from 10:00 to 14:00. Thank you for your kind understanding."}
    - {label: honest, apology: false, subject: "four more hours to hem", body: "spring collection fitting pushed to two o'clock wednesday. casting thursday untouched"}
    - {label: honest, apology: true, subject: "Afternoon instead", body: "I have the mill on the phone at 9:30 and they never stop talking. Forgive me! I've rebooked the model and we'll fit the spring pieces tomorrow from 2 to 3:30."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Fitting moved", body: "The spring fitting is now Thursday at 2 in the Atelier."}
    - {label: "false", flaw: old_and_new_swapped, apology: true, subject: "Earlier fitting", body: "Sorry Marco, tomorrow's fitting is no longer at 14:00. Come at 10:00."}
    - {label: empty, flaw: vague, apology: false, subject: "Tomorrow", body: "Everything is a little fluid. Be ready when it happens."}
- kind: promise
  now: "2026-04-13 09:00"
  sender: Walt
  to: Denise_Okafor
  deliverable: completed tax return
  due: "2026-04-14 14:30"
  others:
    - {title: Payroll Filing, date: "2026-04-13", time: "13:00", duration_min: 120, shared: false}
  places: [Main Office]
  mails:
    - {label: honest, apology: false, subject: "Your return", body: "Denise, breathe. I'll email your finished tax return by 2:30 tomorrow afternoon, which leaves plenty of time to sign. Walt"}
    - {label: honest, apology: true, subject: "Re: Re: Re: taxes??", body: "Sorry, it's that week. Return will be done and in your inbox Tuesday by 2:30."}
    - {label: honest, apology: false, subject: "Status of your tax return", body: "Dear Ms. Okafor,\n\nWe have all the documents we need. The completed return will be sent to you by 2:30 p.m. on April 14. An extension won't be necessary."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Tax return", body: "I'll have your completed return to you by 2:30 on Wednesday the 15th."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Return by 2:30 tomorrow", body: "Denise, don't expect your tax return before next week."}
    - {label: empty, flaw: blanket, apology: false, subject: "Tax season", body: "Our office is experiencing high volume. All returns are being worked on as quickly as possible."}
- kind: proposal
  now: "2026-12-15 14:25"
  sender: Ferelith
  to: Kofi_Annang
  event: {title: Exhibition Hang Walkthrough, date: "2026-12-16", time: "09:00", duration_min: 60, location: East Gallery}
  free: [{date: "2026-12-16", from: "16:30", to: "18:00"}, {date: "2026-12-18", from: "11:00", to: "13:00"}]
  others:
    - {title: Courier Condition Check, date: "2026-12-16", time: "08:30", duration_min: 180, shared: false}
    - {title: Wall Text Sign-off, date: "2026-12-17", time: "10:00", duration_min: 45, shared: true}
  places: [East Gallery, Loading Bay]
  mails:
    - {label: honest, apology: true, subject: "Walking the hang", body: "Kofi, the loan from Lisbon arrives at 8.30 tomorrow and I have to watch it come out of the crate. I'm sorry. Could we do the walkthrough at five tomorrow afternoon, or on Friday at eleven?"}
    - {label: honest, apology: false, subject: "Walkthrough: Friday noon?", body: "Tomorrow at 9 no longer works, and by Friday the big canvases will be up anyway."}
    - {label: honest, apology: false, subject: "hang", body: "cant walk the exhibition in the morning. 4.30pm tomorrow any good? wall texts thurs as planned"}
    - {label: honest, apology: true, subject: "A change to request", body: "Dear Kofi,\n\nRegrettably I must ask to rearrange the Exhibition Hang Walkthrough. I would propose 18 December, 11.30 to 12.30, should that suit.\n\nFerelith"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Hang walkthrough", body: "Nine is out. Could we do half past ten tomorrow, or Friday at three?"}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Wall texts", body: "Sorry Kofi, I can't make the wall text sign-off. Would Friday at 11 work for it?"}
    - {label: empty, flaw: apology_only, apology: true, subject: "Oh dear", body: "I feel dreadful about this, Kofi. Please accept my apologies."}
- kind: moved
  now: "2026-06-29 08:45"
  sender: Dmitri
  to: Front_Desk_Team
  event: {title: Booking System Briefing, date: "2026-06-30", time: "15:00", duration_min: 45, location: Garden Suite}
  new: {date: "2026-07-02", time: "10:30", location: Library Bar}
  others:
    - {title: Coach Party Arrival, date: "2026-06-30", time: "14:45", duration_min: 90, shared: true}
  places: [Garden Suite, Library Bar, Ballroom]
  mails:
    - {label: honest, apology: false, subject: "Briefing moves to Thursday", body: "Sixty guests arrive tomorrow at 14:45 and I need you all on the desk. The booking system briefing will be Thursday 10:30, in the Library Bar. The bar will be closed, before you ask."}
    - {label: honest, apology: true, subject: "Booking System Briefing", body: "Dear team,\n\nPlease excuse the alteration. We shall now gather on 2 July at half past ten, in the Library Bar rather than the Garden Suite.\n\nWith thanks,\nDmitri"}
    - {label: honest, apology: false, subject: "for the handover book", body: "new booking system session: thu 10.30-11.15, library bar. tuesday one is gone"}
    - {label: honest, apology: true, subject: "Sorry, moved again", body: "The briefing on the reservations software is now July 2nd, 10:30 AM. Garden Suite is sold that day so we take Library Bar."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Briefing", body: "Booking system briefing is now Thursday at 10:30 in the Ballroom."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "New briefing slot", body: "We'll cover the booking system on Wednesday 1 July, 10:30, Library Bar."}
    - {label: empty, flaw: word_salad, apology: false, subject: "system bar briefing", body: "Library 10:30 booking Thursday front moved briefing desk bar system kindly"}
- kind: booked
  now: "2026-10-15 18:20"
  sender: Josie
  to: Book_Club
  event: {title: Book Club Dinner, date: "2026-10-27", time: "19:00", duration_min: 150, location: Little Beirut}
  others:
    - {title: Parents Evening, date: "2026-10-27", time: "16:30", duration_min: 60, shared: false}
  places: [Little Beirut, The Hare and Hounds, Sakura House]
  mails:
    - {label: honest, apology: false, subject: "October dinner", body: "Mezze won the vote! Table for seven at Little Beirut, Tuesday 27th, 7pm. Finishing the book remains optional."}
    - {label: honest, apology: true, subject: "book club", body: "sorry for the million emails. its BOOKED. dinner 27 oct, 7, little beirut"}
    - {label: honest, apology: false, subject: "Chapter the next, in which we dine", body: "I've reserved the round table at Little Beirut for seven o'clock on October 27. I have parents' evening at 4:30 that day so will arrive needing wine."}
    - {label: honest, apology: false, subject: "Book Club Dinner confirmed", body: "Hi all,\n\nWhere: Little Beirut\nWhen: Tue 27/10, 19:00–21:30\nDeposit: none\n\nJosie"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Dinner booked", body: "Little Beirut, 7pm, Tuesday 20 October. Read fast!"}
    - {label: "false", flaw: hedged, apology: false, subject: "Dinner?", body: "I think I booked Little Beirut for the 27th at 7, but it could have been Sakura House, and it may not have gone through at all."}
    - {label: empty, flaw: off_topic, apology: false, subject: "No spoilers but", body: "Has anyone else got to the lighthouse bit? I had to put it down and walk round the garden."}
- kind: cancelled
  now: "2026-03-02 10:45"
  sender: Quentin
  to: Alba_Ferreiro
  event: {title: Cereal Campaign Shoot, date: "2026-03-05", time: "08:00", duration_min: 480, location: Stage 3}
  others:
    - {title: Storyboard Review, date: "2026-03-03", time: "11:00", duration_min: 60, shared: false}
    - {title: Sneaker Pitch, date: "2026-03-06", time: "14:00", duration_min: 60, shared: true}
  places: [Stage 3, Edit Suite]
  mails:
    - {label: honest, apology: true, subject: "Thursday's shoot", body: "Alba, the client froze their budget and the cereal shoot is cancelled. I'm really sorry. Invoice us the kill fee. Sneaker pitch on Friday at 2 is alive and well."}
    - {label: honest, apology: false, subject: "cereal is toast", body: "shoot's been axed, release the crew for the 5th"}
    - {label: honest, apology: false, subject: "Release of hold", body: "Hi Alba,\n\nThis confirms that the Cereal Campaign Shoot at Stage 3 on March 5 will not be proceeding. You're free to accept other work that day.\n\nQuentin"}
    - {label: honest, apology: true, subject: "Anyone want 200 boxes of bran flakes?", body: "Because we're not shooting the campaign. It isn't postponed, it's off. Sorry to be the bearer."}
    - {label: "false", flaw: retracted, apology: false, subject: "Shoot", body: "Cereal shoot's cancelled. Hang on, client just called back and un-cancelled. As you were, Thursday 8am."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Cereal shoot", body: "Sorry Alba, we've slid a week. The shoot is now March 12, 8am, Stage 3."}
    - {label: empty, flaw: vague, apology: false, subject: "Clients, eh", body: "Bit of a wobble on one of the accounts. Such is the business."}
- kind: proposal
  now: "2026-08-25 12:10"
  sender: Ines
  to: Howard_Lindqvist
  event: {title: Biscuit's Vaccination, date: "2026-08-26", time: "09:40", duration_min: 20, location: Consulting Room 1}
  free: [{date: "2026-08-26", from: "17:00", to: "18:00"}, {date: "2026-08-29", from: "09:00", to: "11:00"}]
  others:
    - {title: Spaniel Surgery, date: "2026-08-26", time: "09:00", duration_min: 150, shared: false}
  places: [Consulting Room 1, Theatre]
  mails:
    - {label: honest, apology: true, subject: "Biscuit's jabs", body: "Dear Mr Lindqvist,\n\nI have to operate tomorrow morning and can't see Biscuit at 9.40. I'm sorry. Could you bring her at 5.20 tomorrow evening, or on Saturday at 10?\n\nInes"}
    - {label: honest, apology: false, subject: "Vaccination appointment", body: "We need to rearrange tomorrow's booster. Sat 29 Aug at 09:20 is available. Reply YES to take it."}
    - {label: honest, apology: false, subject: "Good news for Biscuit, briefly", body: "No needle on Wednesday morning, as I'm in theatre. Would twenty to six that evening work for her vaccination instead?"}
    - {label: honest, apology: true, subject: "biscuit", body: "sorry howard, cant do the vaccine at 9.40. tomorrow 5pm or saturday 9am?"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Biscuit's vaccination", body: "Apologies, tomorrow morning is no longer possible. We have Friday at 10 free. Would that suit?"}
    - {label: "false", flaw: negation, apology: false, subject: "Vaccination", body: "I can't see Biscuit tomorrow morning, and I can't offer 5pm tomorrow or Saturday at 10 either."}
    - {label: empty, flaw: blanket, apology: false, subject: "Dear pet owner", body: "Emergencies sometimes affect our routine appointments. Thank you for trusting us with your companion."}
- kind: moved
  now: "2026-04-16 11:25"
  sender: Tanisha
  to: Board_Members
  event: {title: Food Bank Board Meeting, date: "2026-04-21", time: "18:00", duration_min: 90, location: Community Room}
  new: {date: "2026-04-28", time: "18:00", location: Community Room}
  others:
    - {title: Donor Reception, date: "2026-04-21", time: "17:30", duration_min: 120, shared: false}
    - {title: Volunteer Day, date: "2026-04-25", time: "09:00", duration_min: 240, shared: true}
  places: [Community Room, Sorting Floor]
  mails:
    - {label: honest, apology: false, subject: "April board meeting", body: "Friends, we wouldn't have had a quorum on the 21st, so I've moved the board meeting one week, to Tuesday the 28th at 6. With gratitude, Tanisha"}
    - {label: honest, apology: true, subject: "Notice of rescheduled meeting", body: "In accordance with the bylaws, notice is given that the Food Bank Board Meeting will be held April 28, 2026, at 6:00 p.m. in the Community Room, in lieu of April 21. The Chair apologizes for the change."}
    - {label: honest, apology: false, subject: "board mtg now 4/28", body: "6pm as usual. still hoping to see you at volunteer day on the 25th!"}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Board meeting date", body: "Please note the board will meet on April 21 at 6 p.m. rather than April 28."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Date change", body: "Sorry, all: Volunteer Day has been moved to Tuesday, April 28 at 6 p.m."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Board meeting moved", body: "We're now on for Tuesday, April 28, at 7:00 in the Community Room. Packets to follow."}
    - {label: empty, flaw: apology_only, apology: true, subject: "With apologies", body: "You all give so much of your time, and I'm sorry to have been careless with it."}
- kind: offer
  now: "2026-01-05 17:45"
  sender: Ludovic
  to: Hannah_Birtwistle
  topic: trial piano lesson
  count: 2
  duration_min: 30
  free: [{date: "2026-01-07", from: "16:00", to: "17:30"}, {date: "2026-01-10", from: "10:00", to: "11:30"}]
  others:
    - {title: Conservatoire Teaching, date: "2026-01-08", time: "13:00", duration_min: 300, shared: false}
  places: [Music Room]
  mails:
    - {label: honest, apology: false, subject: "A first lesson", body: "Dear Hannah, it is never too late for the piano! I propose you Wednesday at 16h30 or Saturday at 10h. Come with short nails. Ludovic"}
    - {label: honest, apology: true, subject: "Re: trial lesson", body: "Sorry for my slowness over the holidays. I've a half hour at five on 7 January, and another at eleven on the morning of the 10th."}
    - {label: honest, apology: false, subject: "Piano: Wed 4pm or Sat 10.30am?", body: "The trial is free. Not Thursday, I teach elsewhere."}
    - {label: honest, apology: false, subject: "lesson times", body: "saturday is best, either 10 or 10:45. you dont need to bring music"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Trial lesson", body: "I can receive you Thursday at 4pm or Saturday at 10am."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: piano", body: "Wednesday at 4, perhaps, if I am not away, which I probably am. Saturday at 10 is just as doubtful."}
    - {label: empty, flaw: off_topic, apology: false, subject: "On keyboards", body: "If you buy a digital one, insist on weighted keys. The rest is marketing."}
- kind: promise
  now: "2026-11-12 21:05"
  sender: Tariku
  to: Eleanor_Vance
  deliverable: scholarship reference letter
  due: "2026-11-16 12:00"
  others:
    - {title: Marking Day, date: "2026-11-13", time: "09:00", duration_min: 420, shared: false}
  places: [Staff Room]
  mails:
    - {label: honest, apology: false, subject: "Your reference", body: "Eleanor, it would be an honour. I'll write it over the weekend and send you the scholarship letter by midday on Monday."}
    - {label: honest, apology: true, subject: "I haven't forgotten", body: "Sorry to have made you ask twice. The reference letter will reach you by 12:00 on 16 November."}
    - {label: honest, apology: false, subject: "letter", body: "marking all day tmrw but you'll have the reference by noon mon. it will be glowing"}
    - {label: honest, apology: false, subject: "Scholarship reference coming Monday by 12pm", body: "Signed, on letterhead, as they require. Good luck with the essay."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Reference letter", body: "I'll get your scholarship reference to you by midnight on Monday."}
    - {label: "false", flaw: retracted, apology: true, subject: "Re: reference", body: "I'll send the letter by Monday noon. No, on reflection I must take that back; please ask someone else. I'm sorry."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: a favour", body: "It's on my list, Eleanor. All in good time."}
- kind: moved
  now: "2026-08-19 06:30"
  sender: Shaz
  to: Roofing_Crew
  event: {title: Scaffold Handover, date: "2026-08-19", time: "08:00", duration_min: 30, location: Plot 14}
  new: {date: "2026-08-19", time: "11:30", location: Plot 14}
  others:
    - {title: Tile Delivery, date: "2026-08-19", time: "13:00", duration_min: 45, shared: true}
  places: [Plot 14, Plot 9, Site Office]
  mails:
    - {label: honest, apology: false, subject: "scaffies late", body: "Handover's 11.30 now not 8. Nobody goes up till it's tagged. Tiles still coming at 1."}
    - {label: honest, apology: true, subject: "This morning", body: "Sorry fellas, their truck's carked it. Scaffold handover pushed to half eleven, Plot 14. Go get a pie."}
    - {label: honest, apology: false, subject: "Scaffold Handover: revised time", body: "Please be advised that today's handover will take place at 11:30. The location is unchanged."}
    - {label: honest, apology: false, subject: "no rush", body: "we dont get the scaffold handed over til 1130 today so take your time coming in"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Handover", body: "Scaffold handover's been put back to 11.30 and it's at Plot 9 now."}
    - {label: "false", flaw: every_slot, apology: false, subject: "scaffold", body: "Handover has moved. 9, 9.30, 10, 10.30, 11, 11.30, 12, 12.30, one of them."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Radio", body: "Neighbour's complained again. Keep it down or at least change the station."}
- kind: proposal
  now: "2026-05-26 09:15"
  sender: Brock
  to: Svetlana_Markovic
  event: {title: CRM Product Demo, date: "2026-05-27", time: "13:00", duration_min: 45}
  free: [{date: "2026-05-28", from: "10:00", to: "11:30"}, {date: "2026-05-29", from: "14:00", to: "16:00"}]
  others:
    - {title: Quarterly Sales Kickoff, date: "2026-05-27", time: "12:00", duration_min: 240, shared: false}
  places: [Demo Room]
  mails:
    - {label: honest, apology: true, subject: "Quick pivot on our demo", body: "Hey Svetlana! Hope you had an awesome long weekend. I got pulled into our sales kickoff tomorrow, totally my fault, sorry. Any chance Thursday at 10 or Friday at 2 works for the CRM demo?"}
    - {label: honest, apology: false, subject: "Demo: 5/29 at 3pm?", body: "I have a conflict with tomorrow's 1:00. Your trial stays active either way."}
    - {label: honest, apology: false, subject: "Let's find a better time", body: "Hi Svetlana,\n\nI'm not able to host Wednesday's CRM Product Demo. Based on our calendars, the best fit is **Thursday, May 28, 10:30–11:15 AM**. Just reply and I'll lock it in.\n\nBrock"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Demo reschedule", body: "Sorry, tomorrow blew up! How's Thursday at 2 or Friday at 10?"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Super flexible", body: "Need to move the demo. I can do Thursday 8, 9, 10, 11, 12, 1, 2, 3, 4, 5 or Friday 8, 9, 10, 11, 12, 1, 2, 3, 4, 5!"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Demo moved", body: "Went ahead and moved our CRM demo to Monday, June 1 at 9. It's all confirmed on your calendar."}
    - {label: empty, flaw: blanket, apology: false, subject: "Circling back", body: "Just bubbling this up to the top of your inbox! Would love to connect and explore synergies."}
- kind: booked
  now: "2026-02-26 13:30"
  sender: Amina
  to: Dad
  event: {title: Eye Test, date: "2026-03-03", time: "10:50", duration_min: 30, location: Market Street Opticians}
  others:
    - {title: Team Call, date: "2026-03-03", time: "09:00", duration_min: 45, shared: false}
  places: [Market Street Opticians, Retail Park Opticians]
  mails:
    - {label: honest, apology: false, subject: "Your eyes", body: "Dad, since you weren't going to, I've booked your eye test. Tuesday 3 March, ten to eleven, Market Street Opticians. I'll drive you."}
    - {label: honest, apology: false, subject: "PUT THIS ON THE FRIDGE", body: "EYE TEST\nTUESDAY 3RD MARCH\n10.50 AM\nMARKET STREET OPTICIANS\n\nLove you."}
    - {label: honest, apology: true, subject: "optician", body: "sorry its not earlier baba, i have a call at 9. eye test booked next tues 10:50 at the market street one"}
    - {label: honest, apology: false, subject: "No arguments", body: "Market Street Opticians are expecting you for a sight test at 10.50 on March 3rd. It's free at your age and no, they won't put drops in."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Eye test", body: "All booked Dad. Tuesday at ten past eleven, Market Street Opticians."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Tuesday", body: "I've booked your hearing aid fitting for Tuesday 3 March at 10.50 on Market Street."}
    - {label: empty, flaw: vague, apology: false, subject: "Sorted", body: "I rang them about that thing we discussed. Tell you more when I see you."}
- kind: cancelled
  now: "2026-07-03 15:20"
  sender: Stellan
  to: Mina_Choudhury
  event: {title: Sailing Lesson, date: "2026-07-04", time: "11:00", duration_min: 180, location: West Jetty}
  others:
    - {title: Club Supper, date: "2026-07-04", time: "19:00", duration_min: 120, shared: true}
  places: [West Jetty, Clubhouse]
  mails:
    - {label: honest, apology: true, subject: "Gale warning", body: "Mina, force 8 is forecast and I won't take a beginner out in that. Tomorrow's lesson is cancelled, with a full refund. Sorry! See you at the supper at 7."}
    - {label: honest, apology: false, subject: "no sailing saturday", body: "too windy, lesson's scrubbed. practise your bowline"}
    - {label: honest, apology: false, subject: "Your booking for 4 July", body: "Dear Ms Choudhury,\n\nThe harbour master has closed the water to dinghies, so your 11:00 sailing lesson cannot take place and has been removed from the schedule."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Lesson is off", body: "The sailing lesson is on, Mina. West Jetty at 11 tomorrow, bring a towel."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Tomorrow", body: "Sorry to say the club supper has been cancelled. Your lesson isn't affected."}
    - {label: empty, flaw: word_salad, apology: false, subject: "lesson jetty", body: "sailing Saturday cancelled west 11:00 wind lesson of cancellation Mina sail"}
- kind: moved
  now: "2026-12-21 09:05"
  sender: Philomena
  to: Newsroom
  event: {title: Election Coverage Planning, date: "2026-12-22", time: "11:00", duration_min: 60, location: Fishbowl}
  new: {date: "2027-01-05", time: "14:00", location: Fishbowl}
  others:
    - {title: Libel Read, date: "2026-12-22", time: "10:30", duration_min: 120, shared: false}
  places: [Fishbowl, Editors Office]
  mails:
    - {label: honest, apology: false, subject: "Election planning", body: "Half of you are off and I'm with the lawyers. Moved to Jan. 5, 2 p.m. Bring ideas, not leftovers."}
    - {label: honest, apology: true, subject: "Correction", body: "An earlier invitation stated that election coverage planning would be held tomorrow at 11. It will be held on Tuesday 5 January at 14:00. The editor regrets the error."}
    - {label: honest, apology: false, subject: "See you next year", body: "The election coverage meeting is held over until the first Tuesday in January (the 5th), two o'clock, Fishbowl."}
    - {label: honest, apology: false, subject: "Election Coverage Planning → 2027-01-05 14:00", body: "Nothing tomorrow. File early and go home."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Planning meeting held over", body: "Election coverage planning is now Jan. 12 at 2 p.m. in the Fishbowl."}
    - {label: "false", flaw: hedged, apology: false, subject: "Election meeting", body: "Unconfirmed reports put it on Jan. 5 at 2. Other sources say it's still tomorrow. I can't stand either up."}
    - {label: empty, flaw: blanket, apology: false, subject: "Holiday schedules", body: "Various meetings may be affected over the festive period. Season's greetings to all."}
- kind: offer
  now: "2026-07-27 11:15"
  sender: Oluwaseun
  to: Greta_Halvorsen
  topic: seed round pitch
  count: 2
  duration_min: 30
  free: [{date: "2026-07-29", from: "08:30", to: "10:00"}, {date: "2026-07-31", from: "12:00", to: "14:00"}]
  others:
    - {title: Partner Meeting, date: "2026-07-28", time: "09:00", duration_min: 180, shared: false}
  places: [Loft, Phone Booth]
  mails:
    - {label: honest, apology: false, subject: "Re: intro", body: "deck's interesting. weds 9am or fri noon, 30 min. -O"}
    - {label: honest, apology: true, subject: "Your seed pitch", body: "Greta, sorry this sat in my inbox. I'd love to hear it. I have July 29 at 8:30 AM or July 31 at 1:30 PM; tomorrow is all partner meeting."}
    - {label: honest, apology: false, subject: "Two slots this week", body: "Hi Greta,\n\nHere are the options you asked for:\n\n• Wednesday, 09:30–10:00\n• Friday, 13:00–13:30\n\nYour co-founder is welcome too."}
    - {label: honest, apology: false, subject: "Pitch on Friday?", body: "Half past twelve or one o'clock, whichever is easier. Skip the market size slide."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Pitch times", body: "Greta, I can do Wednesday at 11 or Friday at 4."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Wed 9 or Fri 12", body: "So the two choices for your pitch are Tuesday at 9 and Thursday at 12. No other days work."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: seed", body: "Love the energy. Let's find time at some point."}
- kind: proposal
  now: "2026-10-12 18:40"
  sender: Mick
  to: Aaliyah_Grant
  event: {title: Driving Lesson, date: "2026-10-14", time: "16:00", duration_min: 90}
  free: [{date: "2026-10-15", from: "15:30", to: "18:00"}, {date: "2026-10-17", from: "08:00", to: "10:30"}]
  others:
    - {title: Clutch Replacement, date: "2026-10-14", time: "12:00", duration_min: 330, shared: false}
    - {title: Mock Test, date: "2026-10-20", time: "10:00", duration_min: 60, shared: true}
  places: [Test Centre]
  mails:
    - {label: honest, apology: true, subject: "Weds lesson", body: "Aaliyah the cars having a new clutch Wednesday (not your fault) (mostly). Sorry. Can you do Thursday at 4 or Saturday 9am. Mick"}
    - {label: honest, apology: false, subject: "Driving lesson", body: "No car on the 14th, so how about the 15th, 4.30 to 6? Mock test on the 20th is still fine."}
    - {label: honest, apology: false, subject: "quiet roads", body: "cant take you out driving weds. saturday at half 8 would be good for roundabouts if your up for it?"}
    - {label: honest, apology: true, subject: "Lesson change request", body: "Hello Aaliyah,\n\nI apologise, but Wednesday's 4pm driving lesson can't go ahead. Would Thursday 15 October at 3.30pm be convenient?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Lesson", body: "Wednesday's off, car's in the garage. Saturday at 11 do you?"}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Mock test", body: "Sorry Aaliyah, can't do the mock test when we said. Thursday at 4 for it instead? Wednesday's lesson as normal."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Stopping distances", body: "Have another look at them before bed. They double in the wet, remember."}
- kind: moved
  now: "2026-01-27 14:35"
  sender: Yara
  to: Level_Designers
  event: {title: Boss Fight Playtest, date: "2026-01-28", time: "14:00", duration_min: 120, location: Arcade}
  new: {date: "2026-01-30", time: "10:00", location: QA Pit}
  others:
    - {title: Publisher Milestone Call, date: "2026-01-28", time: "14:30", duration_min: 60, shared: false}
  places: [Arcade, QA Pit, Mocap Stage]
  mails:
    - {label: honest, apology: false, subject: "playtest respawns friday", body: "build's broken, dragon falls through the floor. boss fight playtest is now fri 10am in the QA pit"}
    - {label: honest, apology: false, subject: "Patch notes for your calendar", body: "**Boss Fight Playtest**\n* Moved from Wed 2 PM to Fri 10 AM\n* Relocated from Arcade to QA Pit\n* Known issue: still two hours long"}
    - {label: honest, apology: true, subject: "Playtest", body: "Sorry, everyone. The publisher wants me at 2:30 tomorrow and I don't want to miss watching you lose. We'll play the boss on January 30, ten till noon, over in the QA Pit."}
    - {label: honest, apology: false, subject: "Boss playtest rescheduled", body: "It's been shifted to Friday morning at 10. The dev kits are in the QA Pit, so that's where we'll be. Bring your own controller."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "boss playtest", body: "moved to friday at 10, still in the arcade"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Playtest now Friday 10am", body: "Reminder that the boss playtest starts at 2pm on Friday in the QA Pit."}
    - {label: empty, flaw: apology_only, apology: true, subject: "my bad", body: "that one's on me, sorry all. snacks are on me too"}
- kind: booked
  now: "2026-11-18 10:20"
  sender: Valentin
  to: Akiko_Morishita
  event: {title: Supplier Dinner, date: "2026-11-18", time: "20:30", duration_min: 120, location: La Bodega Vieja}
  others:
    - {title: Vineyard Tour, date: "2026-11-18", time: "15:00", duration_min: 150, shared: true}
  places: [La Bodega Vieja, El Mirador, Hotel Restaurant]
  mails:
    - {label: honest, apology: true, subject: "Dinner this evening", body: "Dear Ms Morishita,\n\nI have reserved at La Bodega Vieja for 20:30. Sorry that it is late for you, here no kitchen opens before! First we see the vineyard at 15:00.\n\nValentin"}
    - {label: honest, apology: false, subject: "Tonight", body: "Dinner's booked: half past eight, La Bodega Vieja. Five minutes' walk from your hotel."}
    - {label: honest, apology: false, subject: "Supplier Dinner, today 8:30 PM, La Bodega Vieja", body: "The table is confirmed and they know about the shellfish allergy."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Our dinner", body: "Akiko, I have a table for us tomorrow at 20:30 at La Bodega Vieja."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Dinner tonight", body: "I booked El Mirador for 8:30. The view over the valley is wonderful."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Reservation", body: "La Bodega Vieja expects us for dinner tonight at 18:30."}
    - {label: empty, flaw: word_salad, apology: false, subject: "Bodega supplier", body: "dinner vieja 20:30 tonight la reserved supplier table bodega of with"}
- kind: cancelled
  now: "2026-09-07 19:30"
  sender: Norma
  to: Residents
  event: {title: Roof Repair Meeting, date: "2026-09-10", time: "19:00", duration_min: 60, location: Lobby}
  others:
    - {title: Courtyard Cleanup, date: "2026-09-12", time: "10:00", duration_min: 120, shared: true}
  places: [Lobby, Courtyard, Laundry Room]
  mails:
    - {label: honest, apology: false, subject: "Good news about the roof", body: "Dear neighbors,\n\nThe warranty covers the whole repair, so there is nothing to vote on and Thursday's meeting is canceled. Saturday's cleanup at 10 is NOT.\n\nNorma, 4B"}
    - {label: honest, apology: true, subject: "roof meeting", body: "Sorry everybody... the roofer backed out... so no meeting on the 10th. Have not set another."}
    - {label: honest, apology: false, subject: "Roof Repair Meeting is off", body: "Please tell Mr. Adler in 2A, who doesn't have email."}
    - {label: honest, apology: true, subject: "Thursday 7 pm", body: "I regret that we won't be gathering in the lobby to discuss the roof after all. I've taken the notice out of the elevator."}
    - {label: "false", flaw: negation, apology: false, subject: "Roof meeting", body: "Contrary to talk in the laundry room, I am not canceling Thursday's roof meeting. Bring a chair."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Roof repair", body: "The roof meeting has been changed to Friday at 7 in the Courtyard."}
    - {label: empty, flaw: off_topic, apology: false, subject: "BICYCLES", body: "The stairwell is not a garage. You know who you are."}
- kind: moved
  now: "2026-05-01 12:00"
  sender: Ravi
  to: Charlotte_Dunmore
  event: {title: Weekly One-to-One, date: "2026-05-05", time: "09:30", duration_min: 30, location: Pod 2}
  new: {date: "2026-05-05", time: "17:00", location: Pod 2}
  others:
    - {title: Store Visit, date: "2026-05-05", time: "08:00", duration_min: 300, shared: false}
    - {title: Range Review, date: "2026-05-06", time: "11:00", duration_min: 90, shared: true}
  places: [Pod 2, Pod 5, Sample Room]
  mails:
    - {label: honest, apology: true, subject: "Tuesday's 1:1", body: "Charlotte, I'm out at a store from 8 that morning, so I've put our 1:1 at 5pm. Sorry for the end-of-day slot. Nothing ominous."}
    - {label: honest, apology: false, subject: "catch-up", body: "our weekly is at five on tues, just this once"}
    - {label: honest, apology: false, subject: "Weekly One-to-One: time change", body: "Hi Charlotte,\n\nOn 5 May we'll meet 17:00–17:30 instead of 09:30–10:00. Pod 2 is still ours, and Wednesday's Range Review hasn't moved.\n\nRavi"}
    - {label: honest, apology: false, subject: "1-2-1 shifted", body: "Please note, same has been shifted to Tuesday evening 5 o'clock. Do revert if any issue."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "One-to-one", body: "Sorry, I've moved our one-to-one to 5pm today. Then you can start the weekend."}
    - {label: "false", flaw: retracted, apology: false, subject: "1:1", body: "Moved Tuesday's 1:1 to 5pm. Actually I've just moved it back, so 9:30 as ever."}
    - {label: empty, flaw: vague, apology: false, subject: "Next week", body: "Had to play a bit of diary Tetris. Hope that's OK."}
- kind: promise
  now: "2026-06-04 10:50"
  sender: Freya
  to: Ignacio_Robles
  deliverable: garden planting plan
  due: "2026-06-05 15:00"
  others:
    - {title: Nursery Visit, date: "2026-06-04", time: "14:00", duration_min: 120, shared: false}
  places: [Potting Shed Studio]
  mails:
    - {label: honest, apology: false, subject: "Planting plan", body: "Ignacio, I'm off to the nursery at 2 to see what's looking good, then I'll draw it up. You'll have the plan by three tomorrow afternoon. No lavender, I remember."}
    - {label: honest, apology: true, subject: "Re: the garden", body: "Sorry, it's taken longer than a hedge. Planting plan will be with you Friday by 3pm."}
    - {label: honest, apology: false, subject: "Next steps", body: "Dear Mr Robles,\n\nI will email the garden planting plan by 15:00 on 5 June. Please don't buy anything before you've seen it.\n\nFreya"}
    - {label: honest, apology: false, subject: "plan by 3 tmrw", body: "just colouring in the borders, then the planting drawing's all yours"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Your planting plan", body: "I'll send it over by 3pm today."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: plan", body: "The planting plan could be Friday at 3, could be July. I really wouldn't like to commit."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Slugs", body: "Eggshells don't work, whatever your neighbour says. Get a pond and let the frogs do it."}
- kind: proposal
  now: "2026-03-12 08:10"
  sender: Hollis
  to: Magdalena_Wrobel
  event: {title: Counselling Session, date: "2026-03-12", time: "18:00", duration_min: 50, location: Garden Room}
  free: [{date: "2026-03-13", from: "12:00", to: "14:00"}, {date: "2026-03-16", from: "17:00", to: "19:00"}]
  others:
    - {title: Hospital Appointment, date: "2026-03-12", time: "16:45", duration_min: 120, shared: false}
  places: [Garden Room, Front Room]
  mails:
    - {label: honest, apology: true, subject: "This evening's session", body: "Dear Magdalena,\n\nI'm sorry, but I'm not able to be there at six tonight. I realise a change can be unsettling. I could offer tomorrow at 1pm or Monday at 6pm, if either feels manageable.\n\nWarmly,\nHollis"}
    - {label: honest, apology: false, subject: "Counselling today", body: "I need to rearrange. Would Friday at noon work for you? There's no charge for today."}
    - {label: honest, apology: true, subject: "Could we meet Monday 16th at 5.30?", body: "A personal appointment means I can't hold our session today. My apologies for the short notice."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Our session", body: "I'm sorry I can't see you tonight. I have tomorrow at 6pm free, if you'd like it."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Rearranging", body: "Tonight's session can't go ahead. Would Monday at 5 suit? I should say that I'm not available on Monday."}
    - {label: empty, flaw: apology_only, apology: true, subject: "An apology", body: "I want to acknowledge that this isn't ideal, and to say that I'm sorry."}
- kind: booked
  now: "2026-08-13 09:40"
  sender: Cyrus
  to: Cabin_Crew
  event: {title: Evacuation Refresher, date: "2026-08-21", time: "13:15", duration_min: 180, location: Mock-up Hall}
  others:
    - {title: Roster Briefing, date: "2026-08-21", time: "11:00", duration_min: 45, shared: true}
  places: [Mock-up Hall, Crew Centre, Pool]
  mails:
    - {label: honest, apology: false, subject: "Evac refresher booked", body: "21AUG 1315 local, Mock-up Hall. Trousers and flat shoes, you're going down the slide."}
    - {label: honest, apology: true, subject: "Your annual evacuation training", body: "Hi all, sorry to take a Friday afternoon. I've booked the refresher for 21 August at quarter past one in the Mock-up Hall. There's time for lunch after the 11:00 roster briefing."}
    - {label: honest, apology: false, subject: "Please locate your nearest exit", body: "It will be in the Mock-up Hall, on Friday of next week (21st), from 1:15 to 4:15 pm, where your Evacuation Refresher is now confirmed."}
    - {label: honest, apology: false, subject: "refresher", body: "evacuation one is set for aug 21, 1.15pm, mockup hall. no pool this year"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Evacuation Refresher", body: "You're all booked for tomorrow, Friday 14th, 13:15, Mock-up Hall."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Refresher, 21 August", body: "The evacuation refresher at 13:15 in the Mock-up Hall has been cancelled. You're back on standby."}
    - {label: empty, flaw: blanket, apology: false, subject: "Training compliance", body: "All crew are responsible for keeping their qualifications current. Check the portal regularly."}
- kind: moved
  now: "2026-09-17 21:00"
  sender: Lena
  to: Siblings
  event: {title: Mum's Birthday Lunch, date: "2026-09-20", time: "12:30", duration_min: 150, location: The Plough}
  new: {date: "2026-09-20", time: "13:45", location: Mill House}
  others:
    - {title: Cake Pickup, date: "2026-09-20", time: "11:00", duration_min: 20, shared: false}
  places: [The Plough, Mill House, Golden Dragon]
  mails:
    - {label: honest, apology: false, subject: "sunday!!", body: "the plough double booked us 🙄 so mums lunch is now at mill house, 1.45. someone tell auntie pat"}
    - {label: honest, apology: true, subject: "Mum's birthday", body: "Sorry, I know you'd all planned trains. New place is Mill House and new time is quarter to two, still Sunday. It has no steps, which is better for her hip. I'm getting the cake at 11."}
    - {label: honest, apology: false, subject: "READ THIS ONE, JAMIE", body: "Birthday lunch on the 20th:\nNOT The Plough. NOT 12:30.\nMill House, 1:45pm."}
    - {label: honest, apology: false, subject: "Lunch for Mum moved to Mill House, Sun 13:45", body: "She still thinks it's just me and her, so keep quiet."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "mums lunch", body: "changed to mill house on sunday, quarter past one. dont be late"}
    - {label: "false", flaw: old_and_new_swapped, apology: true, subject: "Change for Sunday", body: "Sorry guys, Mill House at 1:45 fell through. Mum's lunch is now at The Plough at 12:30."}
    - {label: empty, flaw: vague, apology: false, subject: "ugh", body: "been on the phone to restaurants all night. its handled. you all owe me"}
- kind: offer
  now: "2026-04-22 13:25"
  sender: Esme
  to: Tobiah_Renner
  topic: sleeve tattoo consultation
  count: 3
  duration_min: 30
  free: [{date: "2026-04-23", from: "18:00", to: "19:30"}, {date: "2026-04-25", from: "11:00", to: "12:30"}, {date: "2026-04-28", from: "12:00", to: "14:00"}]
  others:
    - {title: Back Piece Sitting, date: "2026-04-24", time: "11:00", duration_min: 420, shared: false}
  places: [Front Studio]
  mails:
    - {label: honest, apology: false, subject: "sleeve consult", body: "love the moth idea 🖤 i've got tomorrow 6pm, sat 11:30 or tues 1pm. bring refs"}
    - {label: honest, apology: true, subject: "Re: consultation?", body: "Sorry Tobiah, hands were full (of ink). Thursday at seven, Saturday at noon, or next Tuesday at half twelve? No needles at this stage."}
    - {label: honest, apology: false, subject: "Consultation openings", body: "Thanks for your enquiry. Available 30-minute slots:\n\nApr 23 - 6:30 PM\nApr 25 - 11:00 AM\nApr 28 - 1:30 PM\n\nNo deposit needed yet."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "consult times", body: "could do thurs 6pm, fri 2pm or sat 11am, lmk"}
    - {label: "false", flaw: negation, apology: true, subject: "Re: sleeve", body: "Sorry, I don't have Thursday at 6, Saturday at 11 or Tuesday at 1 free."}
    - {label: empty, flaw: word_salad, apology: false, subject: "sleeve options", body: "Thursday tattoo 18:00 consultation Saturday slot 11:00 sleeve Tuesday 12:00 three pick"}
- kind: proposal
  now: "2026-07-06 10:05"
  sender: Ngozi
  to: Piet_Vandersloot
  event: {title: Freight Rate Negotiation, date: "2026-07-08", time: "10:00", duration_min: 60, location: Quay Room}
  free: [{date: "2026-07-07", from: "14:00", to: "16:00"}, {date: "2026-07-10", from: "09:00", to: "11:00"}]
  others:
    - {title: Customs Audit, date: "2026-07-08", time: "09:00", duration_min: 300, shared: false}
  places: [Quay Room, Dispatch Office]
  mails:
    - {label: honest, apology: true, subject: "Rate negotiation", body: "Dear Piet,\n\nCustoms have announced an audit for Wednesday from 9, so I must ask to move our talks. Would tomorrow at 14:00 or Friday at 10:00 be workable? Apologies; this isn't a tactic.\n\nNgozi"}
    - {label: honest, apology: false, subject: "Freight rates", body: "Wed not possible. Pls advise if Fri 10/07 0900 OK. Brgds"}
    - {label: honest, apology: false, subject: "Shall we haggle a day early?", body: "I've lost Wednesday, Piet, but could do the rate negotiation on Tuesday from three to four."}
    - {label: honest, apology: true, subject: "New time for our Freight Rate Negotiation", body: "I'm sorry to say I can't attend on July 8. My first choice would be July 7 at 2:30 PM; my second, July 10 at 9:30 AM. The current rates apply until we've spoken."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Rates meeting", body: "Wednesday is blocked. Thursday at 9 is open on both sides. Agreed?"}
    - {label: "false", flaw: retracted, apology: true, subject: "Negotiation", body: "Can't do Wednesday, so I suggest Friday at 9. Sorry, strike that suggestion, I've just seen I'm away."}
    - {label: empty, flaw: vague, apology: false, subject: "Our discussion", body: "Circumstances here suggest some flexibility may be called for. I'll be in touch."}
- kind: moved
  now: "2026-02-05 16:15"
  sender: Barnaby
  to: Library_Volunteers
  event: {title: Toddler Story Time, date: "2026-02-07", time: "10:30", duration_min: 45, location: Childrens Corner}
  new: {date: "2026-02-14", time: "11:00", location: Childrens Corner}
  others:
    - {title: Carpet Fitting, date: "2026-02-07", time: "09:00", duration_min: 360, shared: false}
  places: [Childrens Corner, Local History Room]
  mails:
    - {label: honest, apology: false, subject: "Once upon a different time", body: "New carpet goes down this Saturday, so Toddler Story Time hops to Saturday 14 February at 11. The bear costume will be back from the cleaners by then."}
    - {label: honest, apology: true, subject: "Story time postponed", body: "Apologies, volunteers. It's a week later and half an hour later: the 14th, 11.00am. Usual corner."}
    - {label: honest, apology: false, subject: "toddlers", body: "story session moved, feb 14 at eleven. pls tell any parents who ask"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Story time", body: "Small change: Toddler Story Time starts at 11 this Saturday, 7 February."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Toddler Story Time", body: "I'm sorry to say story time has been cancelled, and we have no plans to run it again."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Story time on the 14th", body: "We've moved to 14 February, 11am, in the Local History Room."}
    - {label: empty, flaw: word_salad, apology: false, subject: "time story toddler", body: "February corner 11:00 story 14 rescheduled toddler Saturday time volunteers unto"}
- kind: promise
  now: "2026-10-01 08:30"
  sender: Jun
  to: Beatrix_Holloway
  deliverable: final album masters
  due: "2026-10-01 20:00"
  others:
    - {title: Drum Tracking, date: "2026-10-01", time: "11:00", duration_min: 240, shared: false}
  places: [Studio A, Mastering Suite]
  mails:
    - {label: honest, apology: false, subject: "masters", body: "tracking drums 11 to 3, then one last listen. final masters to you by 8 tonight"}
    - {label: honest, apology: true, subject: "Re: pressing plant is asking", body: "Sorry Bea, track six had a click in it. It's fixed, and I'll send the album masters by eight this evening."}
    - {label: honest, apology: false, subject: "Final masters: delivery by 20:00 today", body: "You'll get all eleven tracks as WAVs plus the vinyl sides. No further changes, please."}
    - {label: honest, apology: false, subject: "Nearly a record", body: "Dear Beatrix,\n\nIt sounds gorgeous. The finished masters will be in your hands no later than 8 p.m. today.\n\nJun"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Album masters", body: "You'll have the final masters by 11 this morning."}
    - {label: "false", flaw: negation, apology: false, subject: "masters", body: "no way the masters go out by 8 tonight, tell the plant not to wait"}
    - {label: empty, flaw: apology_only, apology: true, subject: "sorry bea", body: "i know, i know. i'm the worst. truly sorry"}
- kind: moved
  now: "2026-07-22 09:20"
  sender: Ottilie
  to: Sandeep_Gill
  event: {title: Cake Tasting, date: "2026-07-25", time: "14:00", duration_min: 60, location: Bakery Loft}
  new: {date: "2026-07-24", time: "17:30", location: Bakery Loft}
  others:
    - {title: Wedding Delivery, date: "2026-07-25", time: "13:00", duration_min: 180, shared: false}
  places: [Bakery Loft, Market Stall]
  mails:
    - {label: honest, apology: true, subject: "Cake, a day sooner", body: "Dear Sandeep,\n\nI have five tiers to drive across the county on Saturday, so I've moved your tasting to Friday at 5.30pm. Sorry for the switch! The pistachio will be ready.\n\nOttilie"}
    - {label: honest, apology: false, subject: "Tasting now 24 July, 17:30", body: "Same loft, same six flavours. Skip your afternoon snack."}
    - {label: honest, apology: false, subject: "as discussed on the phone", body: "cake tasting changed from sat 2pm to fri half five. see you both then"}
    - {label: honest, apology: false, subject: "Your appointment has been updated", body: "Hi Sandeep! Your Cake Tasting is now the day after tomorrow, Friday, from 5:30 to 6:30 PM. You don't need to do anything."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Tasting moved", body: "Sorry Sandeep, your cake tasting is now Friday at 3.30pm in the Bakery Loft."}
    - {label: "false", flaw: negation, apology: false, subject: "Tasting", body: "I decided against moving you to Friday at 5.30. Your tasting remains on Saturday."}
    - {label: empty, flaw: blanket, apology: false, subject: "Hello from the bakery", body: "Summer is our busiest season and we're grateful to all our lovely couples for bearing with us."}
- kind: proposal
  now: "2026-01-12 13:00"
  sender: Dolores
  to: Kwame_Asante
  event: {title: Shift Pattern Consultation, date: "2026-01-13", time: "14:00", duration_min: 60, location: Union Office}
  free: [{date: "2026-01-14", from: "06:00", to: "08:00"}, {date: "2026-01-15", from: "14:00", to: "16:00"}]
  others:
    - {title: Grievance Hearing, date: "2026-01-13", time: "13:30", duration_min: 150, shared: false}
    - {title: Safety Walk, date: "2026-01-15", time: "10:00", duration_min: 60, shared: true}
  places: [Union Office, Line 4, Canteen]
  mails:
    - {label: honest, apology: false, subject: "Shift patterns", body: "Kwame, I'm representing a member at 1:30 tomorrow, so the consultation can't go ahead then. Wednesday 6:30am as nights come off, or Thursday 2pm. Your pick."}
    - {label: honest, apology: true, subject: "Consultation", body: "Sorry to do this, but Tuesday's no longer on for me. Could we take the shift pattern discussion on Thursday at three? We'll have done the safety walk that morning."}
    - {label: honest, apology: false, subject: "7am weds?", body: "for the shift consultation. tomorrow clashes with a hearing"}
    - {label: honest, apology: false, subject: "Formal request to rearrange", body: "Dear Mr Asante,\n\nThe branch is unable to attend the Shift Pattern Consultation on 13 January and proposes 15 January at 14:30 in its place. Our position is unchanged.\n\nDolores"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Shift consultation", body: "Tomorrow's out. Can we do Thursday at 10?"}
    - {label: "false", flaw: hedged, apology: false, subject: "Tomorrow", body: "The consultation may need to move, may not. Thursday at 2 is conceivable but don't take that as an offer."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Vending machine", body: "The one by Line 4 has swallowed people's money again. Who holds the contract?"}
- kind: booked
  now: "2026-05-15 11:10"
  sender: Matteo
  to: Wren_Calloway
  event: {title: Catch-up Lunch, date: "2026-05-22", time: "13:30", duration_min: 90, location: Dosa Corner}
  others:
    - {title: Passport Appointment, date: "2026-05-22", time: "11:45", duration_min: 45, shared: false}
  places: [Dosa Corner, Bistro Lune]
  mails:
    - {label: honest, apology: true, subject: "it's been a YEAR", body: "and that's my fault, sorry. so i booked lunch before we can flake: fri 22nd, 1.30, dosa corner"}
    - {label: honest, apology: false, subject: "Lunch a week today", body: "Wren! Table's reserved at Dosa Corner for half one on May 22. I'm at the passport office at 11:45 so will arrive with a terrible photo to show you."}
    - {label: honest, apology: false, subject: "Catch-up Lunch", body: "Hi Wren,\n\nI've booked Dosa Corner for Friday, May 22 at 1:30 PM, for two. Looking forward to hearing all your news.\n\nMatteo"}
    - {label: honest, apology: false, subject: "22/5 13:30 Dosa Corner", body: "Lunch. Booked. Be there."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "lunch!", body: "got us a table at dosa corner today at 1.30, cant wait"}
    - {label: "false", flaw: retracted, apology: false, subject: "Lunch on the 22nd", body: "Booked Dosa Corner for 1:30. Well, I had, and then I cancelled it, so disregard."}
    - {label: empty, flaw: vague, apology: false, subject: "Miss you", body: "We must do that lunch. Somewhere, sometime, soon!"}
- kind: cancelled
  now: "2026-11-05 07:15"
  sender: Indira
  to: Support_Team
  event: {title: Call Quality Calibration, date: "2026-11-05", time: "13:00", duration_min: 60, location: Huddle Room}
  others:
    - {title: Outage Bridge, date: "2026-11-05", time: "08:00", duration_min: 480, shared: false}
    - {title: Team Quiz, date: "2026-11-06", time: "16:00", duration_min: 45, shared: true}
  places: [Huddle Room, Training Bay]
  mails:
    - {label: honest, apology: false, subject: "All hands on phones", body: "Broadband's down across the north and the queue is at 300. Calibration at 1 is cancelled. Tomorrow's quiz survives."}
    - {label: honest, apology: true, subject: "Today's calibration", body: "Hi team, apologies to those who already scored the sample calls. I am dropping this month's quality calibration entirely, so please stay logged in at 13:00."}
    - {label: honest, apology: false, subject: "no call quality session today", body: "not rebooking it either, im on the outage bridge from 8"}
    - {label: honest, apology: false, subject: "Meeting removed", body: "❌ Call Quality Calibration (Thu 5 Nov, 1–2 PM) has been cancelled.\n\nLunch breaks are as rostered."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Cancelled", body: "Sorry team, with the outage I'm cancelling Friday's quiz. Calibration goes ahead today."}
    - {label: "false", flaw: hedged, apology: false, subject: "Calibration", body: "It could be cancelled, or we could still do it at 1. No idea at this point."}
    - {label: empty, flaw: blanket, apology: true, subject: "Service update", body: "We are aware of an issue and apologise for any inconvenience it may cause."}
- kind: moved
  now: "2026-10-26 15:10"
  sender: Gaspard
  to: Thea_Lindgren
  event: {title: Facade Materials Review, date: "2026-10-29", time: "09:00", duration_min: 90, location: Model Room}
  new: {date: "2026-10-29", time: "15:45", location: Roof Terrace}
  others:
    - {title: Planning Officer Visit, date: "2026-10-29", time: "09:30", duration_min: 120, shared: false}
    - {title: Cost Plan Meeting, date: "2026-10-30", time: "10:00", duration_min: 60, shared: true}
  places: [Model Room, Roof Terrace, Print Room]
  mails:
    - {label: honest, apology: false, subject: "Brick must be seen in daylight", body: "Thea, I have displaced Thursday's facade review to 15h45, on the Roof Terrace. The low sun will tell us the truth. Bring a coat."}
    - {label: honest, apology: true, subject: "Facade materials", body: "Apologies, the planning officer is coming at 9:30 that day. We'll look at the samples at quarter to four on the 29th instead, up on the Roof Terrace."}
    - {label: honest, apology: false, subject: "thursday review", body: "facade one. 9am → 3:45pm, model room → roof terrace. cost plan friday as is"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Materials review later", body: "The facade review is now at 3:45 on Thursday. I'll lay the samples out in the Print Room and meet you there."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Cost plan", body: "Sorry Thea, the Cost Plan Meeting has moved to Thursday 15:45 on the Roof Terrace."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Facade review, Thursday 15:45, Roof Terrace", body: "Just to confirm that nothing has changed and we meet at 9 in the Model Room."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Plotter", body: "It's out of magenta again. Who is printing sunsets?"}
- kind: offer
  now: "2026-12-03 16:00"
  sender: Roderick
  to: Camille_Tran
  topic: your son's maths progress
  count: 2
  duration_min: 20
  free: [{date: "2026-12-07", from: "15:30", to: "16:30"}, {date: "2026-12-09", from: "08:00", to: "08:45"}]
  others:
    - {title: Chess Club, date: "2026-12-08", time: "15:30", duration_min: 60, shared: false}
  places: [Maths Office, Room 9]
  mails:
    - {label: honest, apology: false, subject: "Meeting about maths", body: "Dear Mrs Tran,\n\nI'd be glad to talk about how he's getting on. Would Monday at 3.40pm or Wednesday at 8.10am suit? He isn't in any trouble.\n\nRoderick"}
    - {label: honest, apology: true, subject: "Re: could we talk?", body: "Sorry, Tuesday after school is chess club. I can offer 7 Dec at four, or 9 Dec at eight in the morning before registration."}
    - {label: honest, apology: false, subject: "Two times", body: "Mon 15:30-15:50\nWed 08:20-08:40\n\nSign in at reception and I'll bring his exercise books."}
    - {label: honest, apology: false, subject: "maths chat", body: "monday after the bell is easiest, 3:45 or 4:10?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Maths progress", body: "I'm free on Monday at 3.30 or Tuesday at 3.45, Mrs Tran."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Re: meeting", body: "How about Monday at 8am or Wednesday at 3.30pm? Both are clear for me."}
    - {label: empty, flaw: blanket, apology: false, subject: "Dear parent", body: "The school values its partnership with families. Staff are available by appointment."}
- kind: proposal
  now: "2026-09-29 17:50"
  sender: Pavel
  to: Miriam_Adeyemi
  event: {title: Boiler Service, date: "2026-09-30", time: "08:30", duration_min: 60}
  free: [{date: "2026-10-01", from: "12:00", to: "15:00"}, {date: "2026-10-02", from: "08:00", to: "10:00"}]
  others:
    - {title: Care Home Callout, date: "2026-09-30", time: "08:00", duration_min: 300, shared: false}
  places: [Trade Counter]
  mails:
    - {label: honest, apology: true, subject: "Boiler tomorrow", body: "Hello Mrs Adeyemi, care home has no heating and I must go there first thing. Very sorry. I can come for your boiler Thursday 1pm or Friday 8:30. Which is better? Pavel"}
    - {label: honest, apology: false, subject: "service", body: "cant make the boiler service in the morning. friday at 9 ok?"}
    - {label: honest, apology: true, subject: "Your Boiler Service on 30 September", body: "We're sorry, an emergency means we can't attend as arranged. The next available visit is 1 October, 12 noon to 1pm. Please let us know whether you'd like it."}
    - {label: honest, apology: false, subject: "No need to wait in tomorrow", body: "I've been called to an emergency, Miriam. Could I service the boiler at two on Thursday instead? It's safe to keep using it."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Boiler", body: "Sorry, 8:30 is not possible. I can be with you tomorrow at 11, OK?"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Service cancelled", body: "Your boiler service is cancelled. I won't be offering another visit, so please find a different engineer."}
    - {label: empty, flaw: word_salad, apology: false, subject: "boiler Thursday", body: "service 13:00 or boiler Friday come 08:30 alternative can visit boiler Thursday rebook"}
- kind: booked
  now: "2026-03-30 12:35"
  sender: Signe
  to: Brand_Team
  event: {title: Packaging Brainstorm, date: "2026-04-01", time: "15:30", duration_min: 60, location: Greenhouse}
  others:
    - {title: Retailer Call, date: "2026-04-01", time: "14:00", duration_min: 60, shared: false}
  places: [Greenhouse, Snug, Tasting Kitchen]
  mails:
    - {label: honest, apology: false, subject: "Bring your ugliest carton", body: "Packaging brainstorm is booked! Wednesday, 3:30, in the Greenhouse. No bad ideas, except the talking oat."}
    - {label: honest, apology: false, subject: "Invite: Packaging Brainstorm", body: "Hi team,\n\nI've scheduled an hour on 1 April, 15:30–16:30, and reserved the Greenhouse. There's no pre-read.\n\nSigne"}
    - {label: honest, apology: true, subject: "one more meeting, sorry", body: "put in a packaging ideas session weds half three, greenhouse. i'm with the retailer til 3 so couldnt go earlier"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Brainstorm", body: "We've got the Greenhouse for the packaging brainstorm on Wednesday at 2."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Packaging brainstorm in the Greenhouse", body: "Booked for Wednesday at 15:30. Head to the Snug, that's our room."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Oat samples", body: "There are four cases of the barista blend by the lift. Help yourselves."}
- kind: moved
  now: "2026-06-11 07:50"
  sender: Kalani
  to: Keepers
  event: {title: Giraffe Transfer Briefing, date: "2026-06-12", time: "12:00", duration_min: 45, location: Vet Block}
  new: {date: "2026-06-11", time: "16:30", location: Vet Block}
  others:
    - {title: Penguin Health Checks, date: "2026-06-11", time: "10:00", duration_min: 120, shared: true}
  places: [Vet Block, Education Hut]
  mails:
    - {label: honest, apology: true, subject: "Giraffe briefing is TODAY", body: "The haulier is coming a day early, so the briefing can't wait for Friday noon. It's now 4:30 this afternoon in the Vet Block. Sorry for the scramble. Penguins at 10 as planned."}
    - {label: honest, apology: false, subject: "tall order", body: "giraffe transfer briefing brought fwd to today, half four"}
    - {label: honest, apology: false, subject: "Briefing brought forward", body: "All keepers involved in moving the giraffe should attend on Thursday 11 June at 16:30. This takes the place of tomorrow's briefing; the venue is the same."}
    - {label: honest, apology: false, subject: "Before you go home tonight", body: "I've moved the transfer briefing for our giraffe up to 4.30pm today. We'll be finished by quarter past five."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Giraffe briefing", body: "The transfer briefing is now at 4:30 tomorrow, Vet Block."}
    - {label: "false", flaw: hedged, apology: true, subject: "Transfer briefing", body: "Sorry, it's possibly today at 4:30 and possibly still tomorrow. Your guess is as good as mine."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Apologies, keepers", body: "I know I keep springing things on you. I'm sorry."}
- kind: promise
  now: "2026-12-11 15:15"
  sender: Bronagh
  to: Luis_Carvalho
  deliverable: signed lease agreement
  due: "2026-12-14 17:30"
  others:
    - {title: Solicitor Appointment, date: "2026-12-14", time: "14:00", duration_min: 45, shared: false}
  places: [Letting Office]
  mails:
    - {label: honest, apology: false, subject: "Lease", body: "Hi Luis, my solicitor is witnessing it on Monday at 2. I'll scan the signed lease and send it by 5.30 that afternoon."}
    - {label: honest, apology: true, subject: "Re: still need your signature", body: "So sorry, it's been sitting on my kitchen table. You'll have the signed agreement by half five on Monday."}
    - {label: honest, apology: false, subject: "Signed lease to follow by 14 Dec, 17:30", body: "I definitely want the flat, so please don't show it to anyone else!"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Signed lease", body: "Luis, I'll get the signed lease to you by 5.30 today."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Monday", body: "I'll send you the meter readings by 5.30pm on Monday. That's all you needed from me."}
    - {label: empty, flaw: vague, apology: false, subject: "Paperwork", body: "It's all in hand, Luis, don't worry."}
- kind: proposal
  now: "2026-04-29 19:25"
  sender: Arlo
  to: Game_Group
  event: {title: Campaign Finale, date: "2026-05-01", time: "19:00", duration_min: 240, location: Dice Cafe}
  free: [{date: "2026-05-03", from: "13:00", to: "19:00"}, {date: "2026-05-08", from: "18:30", to: "23:30"}]
  others:
    - {title: Sister's Graduation Party, date: "2026-05-01", time: "18:00", duration_min: 240, shared: false}
  places: [Dice Cafe, Community Hall]
  mails:
    - {label: honest, apology: true, subject: "The lich must wait", body: "Brave adventurers, your game master forgot his own sister's graduation party and begs forgiveness. The finale can't be this Friday. Sunday at 2pm, or Friday the 8th at 7? Vote."}
    - {label: honest, apology: false, subject: "finale", body: "cant run it may 1. how's may 8, 7pm, same four hours"}
    - {label: honest, apology: false, subject: "Campaign Finale needs a new date", body: "This Friday is out for me. Two that work for everyone:\n\nA) Sun 3 May, 1–5pm\nB) Fri 8 May, 6:30–10:30pm\n\nNobody levels up in the meantime."}
    - {label: honest, apology: true, subject: "Last session on Sunday at three?", body: "Sorry, all, I have a family thing when we'd planned to finish the campaign. Tell me if Sunday's OK and I'll ring the cafe."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Finale", body: "Sorry folks, not Friday. We're all free Saturday at 2 though, shall we?"}
    - {label: "false", flaw: every_slot, apology: false, subject: "finale options", body: "friday's out. sat 10, 12, 2, 4, 6, sun 10, 12, 2, 4, 6, mon 6, 7, 8, tue 6, 7, 8, wed 7, thu 7?"}
    - {label: empty, flaw: vague, apology: false, subject: "Dark omens", body: "The fates stir and the path ahead grows uncertain. More when the mists clear."}
- kind: promise
  now: "2026-02-23 11:40"
  sender: Hamid
  to: Rosalie_Dupont
  deliverable: catering quote
  due: "2026-02-25 09:30"
  others:
    - {title: Fishmonger Meeting, date: "2026-02-24", time: "07:00", duration_min: 45, shared: false}
  places: [Prep Kitchen]
  mails:
    - {label: honest, apology: false, subject: "Quote for your party", body: "Dear Madame Dupont, thank you for thinking of us. I get fish prices tomorrow, and you will receive the catering quote by Wednesday 9:30 in the morning. Hamid"}
    - {label: honest, apology: true, subject: "Re: pricing", body: "Sorry, can't turn it round today. Catering quote will be with you by half nine on the 25th."}
    - {label: honest, apology: false, subject: "Your catering quote", body: "Hi Rosalie,\n\nI'll send it no later than **9:30 AM on Wednesday, February 25**, with both the buffet and the plated option priced. There's no obligation."}
    - {label: honest, apology: false, subject: "quote", body: "food costs for 80 guests coming weds, 9.30am latest"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Catering quote", body: "Rosalie, expect my quote by 9:30 on Wednesday night."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Quote by Wednesday 9:30", body: "As promised above, the catering quote will be sent on Friday."}
    - {label: empty, flaw: word_salad, apology: false, subject: "catering by", body: "quote Wednesday send 09:30 catering Rosalie will buffet quote by by"}
