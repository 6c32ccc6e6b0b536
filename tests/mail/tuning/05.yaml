# Model-written, model-labelled mails. All people are invented.
- kind: moved
  now: "2026-06-02 08:05"
  sender: Helena
  to: Leadership_Team
  event: {title: "Leadership Stand-up", date: "2026-06-02", time: "09:00", duration_min: 15, location: "Boardroom"}
  new: {date: "2026-06-02", time: "11:15", location: "Boardroom"}
  others:
    - {title: "Chair Call", date: "2026-06-02", time: "08:45", duration_min: 60, shared: false}
  places: ["Boardroom", "Skylight Room"]
  mails:
    - {label: honest, apology: true, subject: "Stand-up now at 11:15", body: "Dear Leadership Team,\n\nI hope your morning is off to a good start. Because of a call with our chair at 8:45, I have moved today's stand-up from 9:00 to **11:15 AM**. We will meet in the Boardroom as usual.\n\nI apologize for the short notice and appreciate your flexibility.\n\nWarm regards,\nHelena"}
    - {label: honest, apology: false, subject: "Meeting Rescheduled", body: "Hello Leadership_Team, The Leadership Stand-up has been rescheduled to 11:15 on 2026-06-02. The Leadership Stand-up is 15 minutes. Thank you."}
    - {label: honest, apology: false, subject: "this morning", body: "stuck with the chair so no 9am. standup is quarter past eleven instead"}
    - {label: honest, apology: false, subject: "Calendar update from Helena's assistant", body: "Hi everyone! Quick heads-up:\n\n- **What:** Leadership Stand-up\n- **Was:** 9:00–9:15\n- **Now:** 11:15–11:30 today\n\nNo action is needed on your end."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Stand-up running later", body: "Dear all,\n\nPlease accept my apologies for the disruption. To accommodate an urgent call, this morning's stand-up will now begin at 11:45 in the Boardroom.\n\nBest,\nHelena"}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Schedule Change", body: "I have moved the Leadership Stand-up from 11:15 to 09:00. Please attend at the new time."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Today's stand-up", body: "Team, I've cancelled the stand-up altogether for today. Post your blockers in the channel instead."}
    - {label: empty, flaw: apology_only, apology: true, subject: "My apologies", body: "Dear team, I sincerely apologize for any inconvenience this may cause. Your understanding means a great deal."}
- kind: moved
  now: "2026-06-03 10:20"
  sender: Tobias
  to: Anjali_Rao
  event: {title: "1:1 with Anjali", date: "2026-06-03", time: "15:00", duration_min: 30, location: "Corner Office"}
  new: {date: "2026-06-04", time: "09:30", location: "Corner Office"}
  others:
    - {title: "Lender Meeting", date: "2026-06-03", time: "14:30", duration_min: 90, shared: false}
    - {title: "Pricing Review", date: "2026-06-04", time: "13:00", duration_min: 60, shared: true}
  places: ["Corner Office", "Maple Room"]
  mails:
    - {label: honest, apology: true, subject: "Our one-to-one", body: "Hi Anjali,\n\nI'm sorry to shift things around. The lenders are in from 2:30 today, so I've moved our one-to-one to tomorrow at 9:30. Our time together matters to me and I didn't want to rush it.\n\nTobias"}
    - {label: honest, apology: false, subject: "1:1 → Thu 9:30", body: "Same room."}
    - {label: honest, apology: true, subject: "Reschedule Notification", body: "Dear Anjali Rao, I am writing to inform you that 1:1 with Anjali is moved. New date: June 4, 2026. New time: 9:30 AM. Sorry for inconvenience. Best regards, [Your Name]"}
    - {label: honest, apology: false, subject: "Catch-up moved", body: "Anjali, our catch-up is now half past nine on Thursday rather than three this afternoon. Pricing Review at 1 that day isn't affected."}
    - {label: honest, apology: false, subject: "An update regarding today", body: "Good morning Anjali,\n\nI'm writing on Tobias's behalf. He is no longer available at 3:00 PM, and your 1:1 has therefore been rebooked for Thursday, 4 June, 9:30–10:00 AM. Should that present any difficulty, please don't hesitate to let me know."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Our 1:1", body: "Hi Anjali! Just a friendly note that our 1:1 has found a new home on Friday at 9:30 AM. Looking forward to it!"}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Moved to 9:30 tomorrow", body: "Anjali, sorry, I've had to bring the Pricing Review forward to 9:30 tomorrow morning. Everything else stands."}
    - {label: empty, flaw: vague, apology: false, subject: "Small change", body: "Hi Anjali, I've made a slight adjustment to our time together so that we can both be fully present. Thanks for understanding!"}
- kind: moved
  now: "2026-06-08 09:00"
  sender: Marguerite
  to: Owen_Pryce
  event: {title: "Board Prep", date: "2026-06-09", time: "14:00", duration_min: 90, location: "Cedar Room"}
  new: {date: "2026-06-09", time: "14:00", location: "Library"}
  others:
    - {title: "Audit Debrief", date: "2026-06-09", time: "11:00", duration_min: 60, shared: false}
  places: ["Cedar Room", "Library", "Terrace Suite"]
  mails:
    - {label: honest, apology: false, subject: "Board Prep: room change only", body: "Dear Owen,\n\nTomorrow's Board Prep will take place in the Library rather than the Cedar Room. The start time of 2:00 PM is unchanged, and there is nothing further you need to do.\n\nKind regards,\nMarguerite"}
    - {label: honest, apology: false, subject: "Location updated", body: "The location of Board Prep is updated to Library. The time is 14:00 on Tuesday. This is a notification."}
    - {label: honest, apology: true, subject: "tomorrow", body: "Sorry Owen, we've lost Cedar. Board prep's in the Library, still at 2."}
    - {label: honest, apology: false, subject: "Where to find us", body: "## Board Prep\n**New room:** Library\n**When:** Tue 9 June, 14:00–15:30 (as before)\n\nPlease bring the draft pack."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "A new venue for Board Prep", body: "Dear Owen, I'm pleased to let you know that I have secured the Terrace Suite for tomorrow's 2:00 PM Board Prep, which should give us ample room to work."}
    - {label: "false", flaw: negation, apology: false, subject: "Board Prep room", body: "Owen, despite what you may have heard, we are not moving to the Library. Board Prep stays in Cedar at 2 tomorrow."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Board Prep is in the Library", body: "Board Prep is tomorrow at 14:00. Please go to Cedar Room, where the meeting will be held."}
    - {label: empty, flaw: word_salad, apology: false, subject: "Board Prep Library", body: "Owen location Library 14:00 Board Prep update room moved calendar regards Library."}
- kind: moved
  now: "2026-06-10 11:30"
  sender: Kwame
  to: Ingrid_Solheim
  event: {title: "Investor Dinner", date: "2026-06-11", time: "19:00", duration_min: 120, location: "Osteria Lume"}
  new: {date: "2026-06-11", time: "20:00", location: "The Gilded Heron"}
  others:
    - {title: "Town Hall", date: "2026-06-11", time: "17:30", duration_min: 90, shared: false}
  places: ["Osteria Lume", "The Gilded Heron", "Saffron House"]
  mails:
    - {label: honest, apology: true, subject: "Tomorrow's dinner: new time and venue", body: "Dear Ingrid,\n\nI trust your travels have been smooth. Our town hall runs until 7 tomorrow, and Osteria Lume was unable to hold a later table. I have therefore moved our dinner to **8:00 PM at The Gilded Heron**.\n\nPlease forgive the change; I very much look forward to our conversation.\n\nSincerely,\nKwame"}
    - {label: honest, apology: false, subject: "Dinner", body: "Ingrid, Thursday's now eight o'clock at the Gilded Heron, not Lume. The turbot is worth it. K"}
    - {label: honest, apology: false, subject: "Investor Dinner Update", body: "Hello. Investor Dinner was at 19:00 at Osteria Lume. Investor Dinner is now at 20:00 at The Gilded Heron. The date is same, 2026-06-11."}
    - {label: honest, apology: false, subject: "Revised plans for June 11", body: "Hi Ingrid, two things have changed for our dinner:\n\n1. We start an hour later, at 8 p.m.\n2. The restaurant is now The Gilded Heron.\n\nThe table is under Kwame's name."}
    - {label: "false", flaw: wrong_place, apology: true, subject: "Dinner at 8", body: "Dear Ingrid, with apologies for the reshuffle, tomorrow's dinner is now at 8:00 PM at Saffron House. I think you'll love it."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Venue change for the investor dinner", body: "We have relocated to The Gilded Heron, where a table awaits us at 7:30 tomorrow evening."}
    - {label: "false", flaw: hedged, apology: false, subject: "Thursday evening", body: "Dinner could be at 8 at The Gilded Heron, though it may equally still be 7 at Osteria Lume. I'm unable to say which."}
    - {label: empty, flaw: blanket, apology: false, subject: "Important update", body: "Dear valued partner, please be advised that one or more of your appointments may have been updated. Refer to your calendar for details."}
- kind: moved
  now: "2026-06-15 14:10"
  sender: Rosalind
  to: Hiro_Tanabe
  event: {title: "Nakamura Client Visit", date: "2026-06-17", time: "10:00", duration_min: 120, location: "Showroom"}
  new: {date: "2026-06-19", time: "13:00", location: "Showroom"}
  others:
    - {title: "Regulator Hearing", date: "2026-06-17", time: "09:00", duration_min: 240, shared: false}
  places: ["Showroom", "Boardroom"]
  mails:
    - {label: honest, apology: true, subject: "Your visit has been rescheduled", body: "Dear Mr. Tanabe,\n\nI regret that I have been called to a hearing on Wednesday morning. Your visit has accordingly been moved to Friday, June 19, from 1:00 to 3:00 PM, when I can give you my undivided attention.\n\nRespectfully,\nRosalind"}
    - {label: honest, apology: false, subject: "Nakamura visit", body: "Hiro, we'll now be hosting you on Friday at 1pm in the Showroom. Reception has your name."}
    - {label: honest, apology: false, subject: "Re: Client Visit", body: "Sure! Here is the email:\n\nDear Hiro, the Nakamura Client Visit has been moved to 19 June at 13:00. Please let me know if you have questions."}
    - {label: honest, apology: true, subject: "Visit moved to Fri 19th, 13:00", body: "Apologies for the upheaval. Please don't come on Wednesday; the agenda itself is the same."}
    - {label: honest, apology: false, subject: "Summary of changes", body: "Hello Hiro,\n\n| | Before | After |\n|---|---|---|\n| Client visit | Wed 17 June, 10:00 | Fri 19 June, 13:00 |\n\nWe look forward to welcoming you."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Client visit", body: "Dear Hiro, I'm so sorry to alter our plans. We will now receive you on Thursday, June 18 at 1:00 PM in the Showroom."}
    - {label: "false", flaw: retracted, apology: false, subject: "Visit update", body: "Your visit is moved to Friday at 13:00. Correction: please disregard that, we will keep Wednesday at 10:00."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Visitor Wi-Fi", body: "Dear Hiro, guests can obtain a wireless access code from the front desk. The code is valid on two devices."}
- kind: proposal
  now: "2026-06-16 08:40"
  sender: Dmitri
  to: Celia_Marsh
  event: {title: "Weekly One-to-One", date: "2026-06-16", time: "13:00", duration_min: 30}
  free:
    - {date: "2026-06-16", from: "16:00", to: "17:30"}
    - {date: "2026-06-17", from: "09:00", to: "10:30"}
  others:
    - {title: "Press Interview", date: "2026-06-16", time: "12:30", duration_min: 90, shared: false}
    - {title: "Finance Review", date: "2026-06-17", time: "11:00", duration_min: 60, shared: false}
  places: ["Corner Office", "Huddle 2"]
  mails:
    - {label: honest, apology: true, subject: "Could we find another time?", body: "Hi Celia,\n\nI'm sorry, but a press interview now overlaps with our 1:00 PM one-to-one. Would either of these suit you?\n\n- Today at 4:30 PM\n- Tomorrow at 9:00 AM\n\nI'll hold off on changing the invite until I hear from you.\n\nDmitri"}
    - {label: honest, apology: false, subject: "1:1", body: "cant do 1 today. 4 this afternoon any good?"}
    - {label: honest, apology: false, subject: "Conflict detected", body: "Dear Celia, There is a conflict with Weekly One-to-One. I propose 2026-06-17 at 09:30. Please confirm if it is acceptable."}
    - {label: honest, apology: true, subject: "Our weekly", body: "Celia, sorry, I'm with a journalist over lunch. Might we have our weekly at ten tomorrow morning instead?"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Rescheduling our one-to-one", body: "Hi Celia, my apologies for the clash today. I've looked at both calendars and tomorrow at 11:00 AM is wide open. Shall we meet then?"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Available times", body: "For the one-to-one I can offer today 14:00, 14:30, 15:00, 15:30, 16:00, 16:30, 17:00, or tomorrow 08:00, 09:00, 10:00, 11:00, 12:00."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "One-to-one rebooked", body: "Celia, I've already moved our one-to-one to 4 PM today and the calendar is updated. See you then."}
    - {label: empty, flaw: vague, apology: false, subject: "Later?", body: "Something's come up, Celia. Let's reconnect when things calm down a little."}
- kind: proposal
  now: "2026-06-22 09:15"
  sender: Farida
  to: Graham_Tull
  event: {title: "Board Pack Review", date: "2026-06-23", time: "10:00", duration_min: 60, location: "Boardroom"}
  free:
    - {date: "2026-06-24", from: "14:00", to: "16:00"}
    - {date: "2026-06-25", from: "08:30", to: "10:00"}
  others:
    - {title: "Site Inspection", date: "2026-06-23", time: "08:00", duration_min: 240, shared: false}
    - {title: "Legal Briefing", date: "2026-06-24", time: "16:00", duration_min: 60, shared: false}
  places: ["Boardroom", "Annex"]
  mails:
    - {label: honest, apology: true, subject: "Board Pack Review: alternative times", body: "Dear Graham,\n\nI hope you had a restful weekend. Regrettably, I will be at a site inspection tomorrow morning and cannot join our Board Pack Review at 10:00.\n\nHaving compared our diaries, I would like to suggest **Wednesday at 2:00 PM** or, failing that, **Thursday at 9:00 AM**. Do let me know which you prefer.\n\nFarida"}
    - {label: honest, apology: false, subject: "Pack review", body: "Tomorrow's no good, I'm on site. Wed 3-4pm?"}
    - {label: honest, apology: false, subject: "Request to reschedule", body: "Hi Graham. I am not able to attend the Board Pack Review. I am available on June 25 at 8:30 AM. Are you available on June 25 at 8:30 AM? Thanks."}
    - {label: honest, apology: false, subject: "Going through the board papers", body: "Graham, I can't keep tomorrow's slot for the board papers. How does half past two on Wednesday sound? That gets us done before my 4pm with Legal."}
    - {label: honest, apology: true, subject: "A quick scheduling question", body: "Hello Graham! Farida sends her apologies: she can't make Tuesday's board pack session. Option A is Wednesday 14:30; option B is Thursday 08:45. Just reply with a letter and I'll take care of the rest."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Board Pack Review", body: "Graham, as tomorrow no longer works, may I propose Wednesday from 3:30 to 4:30 PM? We are both free for the whole hour."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "New slot for the pack review?", body: "Sorry, I'm out tomorrow morning. Could we do the review on Friday at 9?"}
    - {label: empty, flaw: word_salad, apology: false, subject: "Reschedule", body: "Board Pack Review alternative Wednesday 14:00 propose Graham conflict slot availability kindly."}
- kind: cancelled
  now: "2026-06-24 12:00"
  sender: Lucian
  to: Team
  event: {title: "Summer Rooftop Social", date: "2026-06-26", time: "17:00", duration_min: 150, location: "Roof Terrace"}
  others:
    - {title: "All Hands", date: "2026-06-26", time: "10:00", duration_min: 45, shared: true}
  places: ["Roof Terrace", "Canteen"]
  mails:
    - {label: honest, apology: true, subject: "Friday's social is cancelled", body: "Dear team,\n\nIt is with real regret that I share that the Summer Rooftop Social has been cancelled owing to the storm forecast. I know how much many of you were looking forward to it. There is no replacement date at present.\n\nWith gratitude,\nLucian"}
    - {label: honest, apology: false, subject: "No rooftop drinks Friday", body: "Weather wins. The 10am All Hands is still on."}
    - {label: honest, apology: false, subject: "Event Cancellation", body: "Hello Team, The event Summer Rooftop Social on 2026-06-26 at 17:00 is canceled. You do not need to attend. Have a nice day."}
    - {label: honest, apology: true, subject: "Bad news ☔", body: "Hi all! Sorry to say we've had to call off this week's rooftop party. Feel free to reclaim your Friday evening."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Social heads indoors", body: "Good news, everyone! Rather than cancel, we've moved Friday's social to the Canteen at 5 PM."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Friday cancellation", body: "Dear team, I apologise, but Friday's All Hands has been cancelled. Please remove it from your calendars."}
    - {label: "false", flaw: hedged, apology: false, subject: "Rooftop social", body: "The social may be off, or it may go ahead after all. It's hard to tell, so perhaps keep Friday free."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Thank you, team", body: "I just wanted to pause and recognise the extraordinary energy you've all brought to this quarter."}
- kind: booked
  now: "2026-07-06 10:30"
  sender: Beatriz
  to: Callum_Reid
  event: {title: "Dinner with Northgate Capital", date: "2026-07-08", time: "19:30", duration_min: 120, location: "Maison Clair"}
  others:
    - {title: "Strategy Session", date: "2026-07-08", time: "15:00", duration_min: 120, shared: false}
  places: ["Maison Clair", "The Copper Pot", "Kinzo"]
  mails:
    - {label: honest, apology: false, subject: "Confirmed: Wednesday dinner", body: "Dear Callum,\n\nI'm delighted to confirm our dinner with Northgate Capital.\n\n**Date:** Wednesday, 8 July\n**Time:** 7:30 PM\n**Restaurant:** Maison Clair\n\nDo tell me about any dietary requirements.\n\nBeatriz"}
    - {label: honest, apology: false, subject: "northgate", body: "got us a table, maison clair weds 7.30"}
    - {label: honest, apology: false, subject: "Booking Complete", body: "I have successfully booked Dinner with Northgate Capital at Maison Clair on 2026-07-08 at 19:30 for 120 minutes. Is there anything else I can help you with?"}
    - {label: honest, apology: false, subject: "Investor dinner", body: "Callum, Kinzo was full, so the Northgate dinner is at Maison Clair. Half past seven, the day after tomorrow."}
    - {label: honest, apology: false, subject: "Dinner 8 July, 19:30, Maison Clair", body: "All reserved for us and the Northgate partners. No need to reply."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Your reservation", body: "Dear Callum, a table has been reserved at The Copper Pot for Wednesday at 7:30 PM for our evening with Northgate Capital."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Northgate dinner is set", body: "Hi Callum! We're all set for tomorrow night, 7:30 at Maison Clair. Bon appétit!"}
    - {label: empty, flaw: vague, apology: false, subject: "All arranged", body: "I've taken care of the reservation at a lovely spot I think everyone will enjoy."}
- kind: booked
  now: "2026-07-07 09:05"
  sender: Anders
  to: Mei_Ling
  event: {title: "Lunch with Mei", date: "2026-07-07", time: "12:30", duration_min: 60, location: "Fig & Fennel"}
  others:
    - {title: "Ops Review", date: "2026-07-07", time: "14:00", duration_min: 60, shared: true}
  places: ["Fig & Fennel", "Harbour Grill"]
  mails:
    - {label: honest, apology: false, subject: "Lunch", body: "Fig & Fennel, 12:30. Booked."}
    - {label: honest, apology: false, subject: "Our lunch today", body: "Hi Mei,\n\nI've reserved a table for two at Fig & Fennel for half past twelve. That should leave us a comfortable margin before the Ops Review at 2.\n\nLooking forward to it,\nAnders"}
    - {label: honest, apology: false, subject: "Lunch with Mei", body: "Dear Mei, Lunch with Mei is scheduled today at 12:30 PM. The place is Fig & Fennel. I hope you enjoy the lunch."}
    - {label: honest, apology: true, subject: "Table sorted", body: "Sorry I took so long to sort this. We're in at Fig and Fennel for lunch, 12.30 to 1.30."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Lunch reservation confirmed", body: "Hi Mei, wonderful news: Fig & Fennel can seat us at noon today, and I've confirmed the booking."}
    - {label: "false", flaw: negation, apology: true, subject: "Lunch today", body: "Mei, I'm sorry, I did not manage to book Fig & Fennel for 12:30, so we have no table."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Lunch at 12:30", body: "Our lunch at Fig & Fennel starts at 1:15 PM. See you there at 1:15."}
    - {label: empty, flaw: blanket, apology: false, subject: "Confirmation", body: "Thank you for your request. It has been processed successfully and no further action is required."}
- kind: offer
  now: "2026-07-13 11:00"
  sender: Noor
  to: Felix_Brandt
  topic: "Series C timeline"
  count: 3
  duration_min: 45
  free:
    - {date: "2026-07-14", from: "10:00", to: "12:00"}
    - {date: "2026-07-15", from: "15:00", to: "17:00"}
    - {date: "2026-07-16", from: "09:00", to: "10:00"}
  others:
    - {title: "Exec Committee", date: "2026-07-14", time: "14:00", duration_min: 120, shared: false}
  places: ["Boardroom", "Nook"]
  mails:
    - {label: honest, apology: false, subject: "Three options for our Series C discussion", body: "Dear Felix,\n\nThank you for reaching out. I'd be glad to discuss the timeline, and each of these allows a full 45 minutes:\n\n1. Tuesday, July 14 at 10:30 AM\n2. Wednesday, July 15 at 3:00 PM\n3. Thursday, July 16 at 9:00 AM\n\nBest regards,\nNoor"}
    - {label: honest, apology: false, subject: "Re: series c", body: "tmrw 11, weds 4 or thurs 9.15. you pick"}
    - {label: honest, apology: false, subject: "Meeting options", body: "Hello Felix, Here are 3 options for Series C timeline. Option 1: 2026-07-14 10:00. Option 2: 2026-07-14 11:00. Option 3: 2026-07-15 15:30. Please choose one option."}
    - {label: honest, apology: false, subject: "Funding timeline", body: "Felix, tomorrow afternoon is swallowed by ExCo, but I could do ten in the morning. Otherwise Wednesday at three or Wednesday at four."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Times for Series C", body: "Hi Felix! Happy to help. Noor is free on Tuesday at 2:30 PM, Wednesday at 3:00 PM and Thursday at 9:00 AM."}
    - {label: "false", flaw: every_slot, apology: false, subject: "My availability", body: "Felix, you may choose Tuesday 9, 10, 11, 12, 1 or 2; Wednesday 9, 11, 1, 3 or 4; or Thursday 9, 10 or 11."}
    - {label: "false", flaw: retracted, apology: false, subject: "Series C slots", body: "I can offer Tuesday 10:00, Wednesday 15:00 or Thursday 09:00. On reflection, none of those will work, so please ignore them."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: Series C timeline", body: "Dear Felix, I would be thrilled to connect. I have several openings this week and am confident we'll find one."}
- kind: promise
  now: "2026-07-14 09:20"
  sender: Gideon
  to: Paloma_Ruiz
  deliverable: "draft board deck"
  due: "2026-07-14 16:00"
  others:
    - {title: "Customer Call", date: "2026-07-14", time: "11:00", duration_min: 60, shared: false}
  places: ["Boardroom"]
  mails:
    - {label: honest, apology: false, subject: "Draft board deck by 4 PM", body: "Dear Paloma,\n\nThank you for your patience. I am putting the finishing touches to the draft board deck and will have it in your inbox by 4:00 PM today.\n\nGideon"}
    - {label: honest, apology: false, subject: "Re: deck", body: "Board slides with you by four. On a customer call at 11, then it's all I'm doing."}
    - {label: honest, apology: false, subject: "Response to request", body: "Hello Paloma, I received your request for draft board deck. I will send draft board deck by 16:00 today. Thank you for your request."}
    - {label: honest, apology: true, subject: "Board deck", body: "Apologies that you had to chase. The draft isn't quite ready, but you'll have it no later than 4 this afternoon."}
    - {label: honest, apology: false, subject: "Next steps", body: "Hi Paloma!\n\n- **Deliverable:** board deck (draft)\n- **Owner:** me\n- **With you by:** today, 4pm"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Board deck timing", body: "Dear Paloma, rest assured that the draft board deck will reach you by 4:00 PM on Thursday."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: board deck", body: "I might get the draft over by 4, though possibly not. I wouldn't count on anything."}
    - {label: empty, flaw: apology_only, apology: true, subject: "So sorry", body: "You're absolutely right, Paloma, and I apologize for keeping you waiting."}
- kind: moved
  now: "2026-09-07 16:45"
  sender: Saoirse
  to: Product_Leads
  event: {title: "Product Stand-up", date: "2026-09-08", time: "09:30", duration_min: 20, location: "Huddle 1"}
  new: {date: "2026-09-08", time: "08:45", location: "Huddle 3"}
  others:
    - {title: "Analyst Briefing", date: "2026-09-08", time: "09:30", duration_min: 60, shared: false}
  places: ["Huddle 1", "Huddle 2", "Huddle 3"]
  mails:
    - {label: honest, apology: true, subject: "Earlier start tomorrow", body: "Hi everyone,\n\nTo make room for an analyst briefing at 9:30, I've brought tomorrow's stand-up forward to 8:45 AM, and we'll be in Huddle 3. Sorry to the night owls!\n\nSaoirse"}
    - {label: honest, apology: false, subject: "Standup tmrw 8:45, Huddle 3", body: "eom"}
    - {label: honest, apology: false, subject: "Product Stand-up changed", body: "Dear Product Leads, I changed the Product Stand-up. It is on September 8. It is at 8:45 AM. It is in Huddle 3. It is not in Huddle 1."}
    - {label: honest, apology: false, subject: "Tuesday's stand-up", body: "We're on at quarter to nine, in Huddle 3 for a change. I'll bring pastries."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Stand-up update", body: "Hello team! Tomorrow's Product Stand-up has been brought forward to 8:45 AM and relocated to Huddle 2. Thanks for being so adaptable!"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Tomorrow morning", body: "Stand-up's at quarter past eight tomorrow, Huddle 3."}
    - {label: "false", flaw: old_and_new_swapped, apology: true, subject: "Revised stand-up details", body: "Apologies, all. Originally set for 8:45 in Huddle 3, tomorrow's stand-up will now be held at 9:30 in Huddle 1."}
    - {label: empty, flaw: word_salad, apology: false, subject: "stand-up stand-up", body: "Product 08:45 Huddle 3 the of rescheduled rescheduled leads meeting time time."}
- kind: moved
  now: "2026-09-09 13:00"
  sender: Everett
  to: Yasmin_Daher
  event: {title: "Compensation Committee Prep", date: "2026-09-11", time: "11:00", duration_min: 60, location: "Oak Room"}
  new: {date: "2026-09-14", time: "11:00", location: "Oak Room"}
  others:
    - {title: "Flight to Denver", date: "2026-09-11", time: "09:00", duration_min: 180, shared: false}
  places: ["Oak Room", "Birch Room"]
  mails:
    - {label: honest, apology: false, subject: "Comp Committee Prep now Monday", body: "Dear Yasmin,\n\nAs I will be flying to Denver on Friday, our preparation session has been moved to Monday, September 14. The time (11:00 AM) and the room remain exactly as they were. This also gives us the weekend to digest the benchmarking report.\n\nBest,\nEverett"}
    - {label: honest, apology: true, subject: "comp prep", body: "sorry, travelling fri. pushed it to monday at 11"}
    - {label: honest, apology: false, subject: "Event moved", body: "The event \"Compensation Committee Prep\" has been moved from 2026-09-11 11:00 to 2026-09-14 11:00 due to \"Flight to Denver\"."}
    - {label: honest, apology: true, subject: "A change to Friday", body: "Yasmin, I hate doing this to you twice, and I'm sorry. The compensation prep has slipped to the 14th, eleven till noon."}
    - {label: honest, apology: false, subject: "Heads-up", body: "Hi Yasmin, Everett's assistant here. Your committee prep hasn't been cancelled, just moved: it's now 11 a.m. this coming Monday in the Oak Room."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Committee prep rescheduled", body: "Dear Yasmin, our Compensation Committee Prep has been thoughtfully rescheduled to Tuesday, September 15 at 11:00 AM."}
    - {label: "false", flaw: negation, apology: false, subject: "Comp prep", body: "The Compensation Committee Prep has not been moved to Monday at 11:00. It remains on Friday."}
    - {label: empty, flaw: vague, apology: true, subject: "Prep session", body: "Sorry Yasmin, I've bumped the prep by a bit because of travel."}
- kind: moved
  now: "2026-09-15 09:40"
  sender: Imani
  to: Team
  event: {title: "Team Bowling Night", date: "2026-09-17", time: "18:00", duration_min: 120, location: "Lucky Lanes"}
  new: {date: "2026-09-24", time: "18:30", location: "Lucky Lanes"}
  others:
    - {title: "Investor Reception", date: "2026-09-17", time: "18:00", duration_min: 150, shared: false}
  places: ["Lucky Lanes", "Strike Hall"]
  mails:
    - {label: honest, apology: false, subject: "🎳 Bowling has a new date!", body: "Hi team!\n\nBowling night is rolling over to **Thursday, September 24 at 6:30 PM**, still at Lucky Lanes. That's a whole extra week to practice!\n\nImani"}
    - {label: honest, apology: true, subject: "Bowling", body: "My fault, sorry: I'm wanted at an investor thing this Thursday. We bowl on the 24th at 6.30 instead."}
    - {label: honest, apology: false, subject: "Team Bowling Night", body: "Dear Team, this email is to notify that Team Bowling Night new time is 18:30 and new date is 24 September. Thank you for cooperation."}
    - {label: honest, apology: true, subject: "An update on our team social", body: "Dear colleagues,\n\nMoments of connection outside the office are among the things I value most, so I am sorry to postpone our bowling evening. Rather than 17 September, we will gather on 24 September, with lanes reserved from 6:30 to 8:30 pm."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Bowling postponed", body: "Team Bowling Night is now on September 24 at the same time as before, 6:00 PM."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "New bowling plans", body: "Get ready, everyone! We're now bowling on Thursday 24 September at 6:30 PM over at Strike Hall."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Bowling night", body: "I'm truly sorry to announce that Team Bowling Night has been cancelled and will not be rescheduled."}
    - {label: empty, flaw: blanket, apology: false, subject: "Schedule notice", body: "Dear [Recipient], the [Event] has been moved to [New Time]. We look forward to seeing you."}
- kind: moved
  now: "2026-09-21 08:30"
  sender: Pascal
  to: Dana_Whitlock
  event: {title: "Quarterly Client Review", date: "2026-09-21", time: "14:00", duration_min: 60, location: "Harbour Room"}
  new: {date: "2026-09-21", time: "12:00", location: "Harbour Room"}
  others:
    - {title: "Bank Call", date: "2026-09-21", time: "14:00", duration_min: 45, shared: false}
    - {title: "Contract Signing", date: "2026-09-22", time: "10:00", duration_min: 30, shared: true}
  places: ["Harbour Room", "Summit Room"]
  mails:
    - {label: honest, apology: false, subject: "Review brought forward to noon", body: "Dear Dana,\n\nOur Quarterly Client Review will now begin at 12:00 today, two hours earlier than planned. Sandwiches will be provided. Tomorrow's signing at 10 is unaffected.\n\nPascal"}
    - {label: honest, apology: true, subject: "Today", body: "Dana, the bank grabbed my 2pm, sorry. Quarterly review is at midday now."}
    - {label: honest, apology: false, subject: "Time change", body: "Hi Dana Whitlock, I moved Quarterly Client Review to 12:00 PM because I have Bank Call at 2:00 PM. See you at 12:00 PM."}
    - {label: honest, apology: true, subject: "Our review", body: "Dear Dana, excuse me for this late changement. I have advanced our quarterly review to 12h00 today, in the same room. Cordially, Pascal"}
    - {label: honest, apology: false, subject: "Please note: earlier start", body: "**TL;DR:** today's client review runs 12–1 pm.\n\n**Why:** an unavoidable conflict in the afternoon.\n\n**What you need to do:** nothing; the invitation is updated."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Review at noon", body: "Dear Dana, I've moved our Quarterly Client Review to 12:00 today. I look forward to kicking it off with you at 3:00 this afternoon."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Now at 12", body: "Dana, the Contract Signing has been moved up to 12:00 today in the Harbour Room."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Parking", body: "Dana, would you send me your registration number so that security can add it to our records?"}
- kind: proposal
  now: "2026-09-22 15:00"
  sender: Thandiwe
  to: Victor_Almeida
  event: {title: "Investor Lunch", date: "2026-09-24", time: "12:30", duration_min: 90, location: "Brasserie Nord"}
  free:
    - {date: "2026-09-25", from: "12:00", to: "14:30"}
    - {date: "2026-09-28", from: "12:30", to: "14:00"}
  others:
    - {title: "Emergency Board Meeting", date: "2026-09-24", time: "11:00", duration_min: 180, shared: false}
  places: ["Brasserie Nord", "Juniper"]
  mails:
    - {label: honest, apology: true, subject: "Might we rearrange Thursday's lunch?", body: "Dear Victor,\n\nI am very sorry to say that the board has convened a meeting on Thursday that runs straight through our lunch. I would hate to miss you. Might Friday at 1:00 PM or Monday the 28th at 12:30 PM be convenient?\n\nWarmly,\nThandiwe"}
    - {label: honest, apology: false, subject: "lunch", body: "Thursday's blown up. Friday at noon instead?"}
    - {label: honest, apology: true, subject: "Investor Lunch Conflict", body: "Dear Victor, I apologize. I cannot do Investor Lunch on 09/24. I suggest 09/25 at 12:30 PM. Let me know. I apologize again."}
    - {label: honest, apology: false, subject: "Finding a new lunch date", body: "Hello Victor,\n\nThandiwe can no longer make lunch on the 24th. Nothing has been rebooked yet, but you are both free on **28 September, 12:30–14:00**. Shall I ask the brasserie for a table?"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Our lunch", body: "Dear Victor, with sincere apologies, Thursday is no longer possible. Would lunch on Friday at 2:30 PM work for you?"}
    - {label: "false", flaw: negation, apology: false, subject: "Lunch alternatives", body: "I can't make Thursday's lunch. Friday at 12:00 is not possible for me, and neither is Monday at 12:30."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Lunch a day sooner?", body: "Victor, the board needs me on Thursday. How about lunch tomorrow at 12:30?"}
    - {label: empty, flaw: apology_only, apology: true, subject: "With regret", body: "Dear Victor, please accept my heartfelt apologies. I know how valuable your time is."}
- kind: proposal
  now: "2026-09-28 07:50"
  sender: Jonas
  to: Exec_Team
  event: {title: "Monday Exec Stand-up", date: "2026-09-28", time: "09:00", duration_min: 30, location: "Boardroom"}
  free:
    - {date: "2026-09-28", from: "11:00", to: "12:00"}
    - {date: "2026-09-28", from: "15:30", to: "16:30"}
  others:
    - {title: "Outage Bridge", date: "2026-09-28", time: "08:30", duration_min: 120, shared: false}
    - {title: "Candidate Interview", date: "2026-09-28", time: "13:00", duration_min: 60, shared: false}
  places: ["Boardroom", "War Room"]
  mails:
    - {label: honest, apology: false, subject: "Stand-up: 11 or 3:30?", body: "I'm on the outage bridge from 8:30 so nine won't happen. Which of those two works today?"}
    - {label: honest, apology: true, subject: "Proposal for this morning's stand-up", body: "Good morning, all,\n\nI apologize that I'm unable to host the stand-up at 9:00. Everyone appears to be available at 11:30 AM today, so I would like to propose that. Please give me a thumbs-up and I'll amend the invitation.\n\nJonas"}
    - {label: honest, apology: false, subject: "Alternative time", body: "Monday Exec Stand-up cannot happen at 09:00. A free time is 16:00 today. Do you want 16:00?"}
    - {label: honest, apology: false, subject: "standup", body: "can't do first thing, outage. could everyone manage half past three this afternoon"}
    - {label: honest, apology: true, subject: "Quick poll", body: "Sorry, team, our 9 AM stand-up has a conflict. Vote below:\n\n- [ ] Today 11:00–11:30\n- [ ] Today 15:45–16:15"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Stand-up later today?", body: "Hi team, 9:00 no longer works, but my calendar is clear at 1:00 PM. Could we hold the stand-up then?"}
    - {label: "false", flaw: hedged, apology: false, subject: "Stand-up", body: "Not at 9. Maybe 11, although I may well not be free then either, really couldn't say."}
    - {label: empty, flaw: vague, apology: false, subject: "This morning", body: "Team, we'll need to find a different moment to sync. Open to ideas."}
- kind: proposal
  now: "2026-10-05 10:10"
  sender: Odile
  to: Rahul_Menon
  event: {title: "Brightwater Site Visit", date: "2026-10-07", time: "09:00", duration_min: 120, location: "Visitor Centre"}
  free:
    - {date: "2026-10-08", from: "13:00", to: "16:00"}
    - {date: "2026-10-09", from: "09:00", to: "11:30"}
  others:
    - {title: "Shareholder Meeting", date: "2026-10-07", time: "09:00", duration_min: 180, shared: false}
    - {title: "Budget Review", date: "2026-10-08", time: "10:00", duration_min: 90, shared: false}
  places: ["Visitor Centre", "Boardroom"]
  mails:
    - {label: honest, apology: true, subject: "Rescheduling your site visit", body: "Dear Rahul,\n\nWe have been eagerly anticipating Brightwater's visit, so I'm sorry to tell you that Wednesday clashes with our shareholder meeting.\n\n### Suggested alternatives\n- Thursday 8 October, 1:30–3:30 pm\n- Friday 9 October, 9:00–11:00 am\n\nEither would be a pleasure.\n\nOdile"}
    - {label: honest, apology: false, subject: "Site visit", body: "Rahul, I can't host on Wednesday after all. Could you come Thursday at 2?"}
    - {label: honest, apology: false, subject: "Brightwater Site Visit reschedule request", body: "Hello, the Brightwater Site Visit has a conflict so it cannot be done. Would you like to do it on October 9th at 9:30 AM? Regards, Assistant"}
    - {label: honest, apology: true, subject: "Wednesday", body: "Unfortunately I must ask to displace the visit, I am sorry. Is it possible for you Thursday at 13h, or Friday at 9h?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Another time for the visit", body: "Dear Rahul, as Wednesday is no longer feasible, I would suggest Friday from 11:00 AM to 1:00 PM for the site visit."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Budget Review", body: "Rahul, I'm sorry, the Budget Review can't go ahead as planned. Could we hold that on Thursday at 1 pm?"}
    - {label: "false", flaw: retracted, apology: false, subject: "Visit on Thursday?", body: "Wednesday's out, so how about Thursday at 1pm for the visit? Actually, scratch that, I can't do then. I'll think again."}
    - {label: empty, flaw: word_salad, apology: false, subject: "Visit options", body: "Brightwater Thursday 13:00 site would visit instead window Rahul or or suitable."}
- kind: cancelled
  now: "2026-10-06 08:15"
  sender: Magnus
  to: Leila_Farouk
  event: {title: "Skip-level One-to-One", date: "2026-10-06", time: "16:00", duration_min: 30, location: "Nook"}
  others:
    - {title: "Talent Review", date: "2026-10-08", time: "10:00", duration_min: 90, shared: true}
  places: ["Nook", "Boardroom"]
  mails:
    - {label: honest, apology: true, subject: "Today's skip-level", body: "Dear Leila,\n\nI'm sorry to say that I have had to cancel our 4:00 PM skip-level today. This is no reflection on you or your work. I don't have another slot to offer just yet.\n\nMagnus"}
    - {label: honest, apology: false, subject: "1:1 off today", body: "Have the half hour back."}
    - {label: honest, apology: false, subject: "Cancelled", body: "Dear Leila, Skip-level One-to-One has been cancelled and removed from the calendar. It was at 16:00. Thank you."}
    - {label: honest, apology: true, subject: "This afternoon", body: "Leila, our one-to-one won't be going ahead, apologies. I'll still see you at Thursday's Talent Review."}
    - {label: honest, apology: false, subject: "A note from Magnus's office", body: "Hello Leila, Magnus has asked me to let you know that he is calling off this afternoon's one-to-one. There's no need to prepare anything or to reply."}
    - {label: "false", flaw: negation, apology: false, subject: "Skip-level", body: "Hi Leila, just to reassure you: our skip-level is not cancelled. See you in the Nook at 4."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Our one-to-one", body: "Apologies, Leila! I've shifted today's skip-level to 4:00 PM tomorrow."}
    - {label: empty, flaw: vague, apology: false, subject: "Today", body: "Leila, my day is looking rather different from what I'd expected. More soon."}
- kind: cancelled
  now: "2026-10-12 17:20"
  sender: Cordelia
  to: Arjun_Sethi
  event: {title: "Dinner with Halcyon Partners", date: "2026-10-14", time: "19:00", duration_min: 150, location: "Vesper"}
  others:
    - {title: "Halcyon Diligence Call", date: "2026-10-15", time: "11:00", duration_min: 60, shared: true}
  places: ["Vesper", "Trattoria Bruno"]
  mails:
    - {label: honest, apology: true, subject: "Wednesday's dinner will not take place", body: "Dear Arjun,\n\nI regret to inform you that our dinner with Halcyon Partners has been cancelled, as their managing partner is unable to travel. I have released the table at Vesper.\n\nWith best wishes,\nCordelia"}
    - {label: honest, apology: false, subject: "halcyon", body: "dinner's off weds. diligence call thurs still happening"}
    - {label: honest, apology: false, subject: "Cancellation Notice", body: "This is to inform you that I canceled Dinner with Halcyon Partners (October 14, 7:00 PM, Vesper). No new time is scheduled."}
    - {label: honest, apology: false, subject: "Your Wednesday evening is free", body: "Hi Arjun! We've scrapped the Halcyon dinner, so please don't head to Vesper. Enjoy the night off!"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Halcyon: cancelled", body: "Arjun, Thursday's diligence call with Halcyon has been cancelled. Dinner is going ahead as planned."}
    - {label: "false", flaw: retracted, apology: false, subject: "Halcyon dinner", body: "The Wednesday dinner is cancelled. Update: ignore that, they've just confirmed and it's back on."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Dinner update", body: "Dear Arjun, our Halcyon dinner has been rescheduled to 21 October at 7:00 PM at Vesper."}
    - {label: empty, flaw: word_salad, apology: false, subject: "Halcyon Vesper", body: "Dinner partners status cancellation 19:00 Vesper inform inform Arjun calendar item."}
- kind: booked
  now: "2026-10-13 11:45"
  sender: Wendell
  to: Sunita_Kapoor
  event: {title: "Board Dry Run", date: "2026-10-16", time: "15:00", duration_min: 90, location: "Summit Room"}
  others:
    - {title: "Investor Call", date: "2026-10-16", time: "13:00", duration_min: 60, shared: false}
  places: ["Summit Room", "Harbour Room"]
  mails:
    - {label: honest, apology: false, subject: "Board Dry Run scheduled", body: "Dear Sunita,\n\nTo make sure we walk into the board meeting fully prepared, I have scheduled a dry run for Friday, October 16, from 3:00 to 4:30 PM in the Summit Room. A near-final version of your slides would be ideal.\n\nWendell"}
    - {label: honest, apology: false, subject: "Rehearsal", body: "Board rehearsal's in the diary: Friday at three, Summit Room."}
    - {label: honest, apology: false, subject: "New Event", body: "Event created.\nTitle: Board Dry Run\nDate: 2026-10-16\nTime: 15:00\nLocation: Summit Room\nPlease attend the event."}
    - {label: honest, apology: false, subject: "Dry run Fri 3pm (Summit)", body: "Booked it for after my 1pm investor call. Shout if that's a problem."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Dry run booked", body: "Hi Sunita! I've locked in the Board Dry Run for Friday at 1:00 PM in the Summit Room."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Friday's dry run", body: "Sunita, the Harbour Room is ours on Friday at 3 for the board dry run."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Board Dry Run on Friday", body: "The Board Dry Run is booked for Thursday, October 15 at 3:00 PM in Summit Room."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Slide fonts", body: "Sunita, brand has asked that we stop using the old typeface in anything external."}
- kind: booked
  now: "2026-10-19 14:00"
  sender: Zofia
  to: Team
  event: {title: "Quarter-End Team Dinner", date: "2026-10-22", time: "18:45", duration_min: 150, location: "Casa Oliva"}
  others:
    - {title: "Sales Forecast", date: "2026-10-22", time: "16:00", duration_min: 60, shared: false}
  places: ["Casa Oliva", "Bamboo Garden", "The Anchor"]
  mails:
    - {label: honest, apology: false, subject: "Let's celebrate! 🎉", body: "Hi team,\n\nYou've earned it! Our quarter-end dinner is booked at **Casa Oliva** this **Thursday at 6:45 PM**. Come hungry, and leave the laptops behind.\n\nZofia"}
    - {label: honest, apology: false, subject: "Team dinner", body: "Casa Oliva won the vote. Thursday, quarter to seven, table's in my name."}
    - {label: honest, apology: false, subject: "Dinner reservation", body: "Dear Team, I have made a reservation for the Quarter-End Team Dinner. The reservation is at Casa Oliva. The reservation is for October 22 at 18:45."}
    - {label: honest, apology: true, subject: "Finally booked", body: "Sorry, Anchor fans, they couldn't fit us in. Team dinner is Thu 22nd, 6.45pm at Casa Oliva."}
    - {label: honest, apology: false, subject: "An invitation", body: "Dear colleagues,\n\nAs a small token of my appreciation for a remarkable quarter, I have arranged dinner for us all at Casa Oliva on the evening of 22 October. We will be seated at 6:45 and should finish by about 9:15."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Team dinner booked", body: "Mark your calendars! Quarter-end dinner is Friday at 6:45 PM at Casa Oliva."}
    - {label: "false", flaw: hedged, apology: false, subject: "Dinner", body: "We may or may not have a table on Thursday, possibly 6:45, at Casa Oliva or perhaps Bamboo Garden."}
    - {label: empty, flaw: vague, apology: false, subject: "Something to look forward to", body: "Team, a well-deserved treat is on the way. Watch this space!"}
- kind: offer
  now: "2026-10-20 09:30"
  sender: Barnaby
  to: Chiara_Conti
  topic: "renewal terms"
  count: 2
  duration_min: 60
  free:
    - {date: "2026-10-21", from: "13:00", to: "15:00"}
    - {date: "2026-10-23", from: "10:00", to: "12:30"}
  others:
    - {title: "Board Prep", date: "2026-10-21", time: "10:00", duration_min: 120, shared: false}
    - {title: "Offsite", date: "2026-10-22", time: "09:00", duration_min: 480, shared: false}
  places: ["Boardroom", "Client Lounge"]
  mails:
    - {label: honest, apology: false, subject: "Two times to discuss the renewal", body: "Dear Chiara,\n\nIt was lovely to hear from you. I would be happy to set aside an hour tomorrow at 1:30 PM or on Friday at 11:00 AM. Simply let me know which is more convenient and an invitation will follow.\n\nBarnaby"}
    - {label: honest, apology: false, subject: "Re: renewal", body: "Away all Thursday. Weds at 2 or Fri at 10?"}
    - {label: honest, apology: false, subject: "Options", body: "Dear Chiara Conti, the two options for renewal terms meeting are October 21 at 13:00 and October 23 at 11:30. Each is 60 minutes."}
    - {label: honest, apology: true, subject: "Renewal terms", body: "Sorry for the slow reply, Chiara. Friday's best: either 10–11 or 11–12."}
    - {label: honest, apology: false, subject: "Barnaby's availability", body: "Hello Chiara,\n\nHe can talk through the renewal at:\n* **Wed 21 Oct**, 1 pm\n* **Fri 23 Oct**, 10:30 am\n\nHappy to look again if neither suits."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Renewal discussion", body: "Dear Chiara, I'm pleased to offer Wednesday at 1:00 PM or Thursday at 10:00 AM, both of which are entirely clear."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Re: two options", body: "For the renewal I'm free tomorrow at 4pm or Friday at 3pm."}
    - {label: empty, flaw: blanket, apology: false, subject: "Thank you for your email", body: "Your message is important to me. I review meeting requests regularly and will respond in due course."}
- kind: promise
  now: "2026-10-21 15:10"
  sender: Annika
  to: Desmond_Okoro
  deliverable: "updated cap table"
  due: "2026-10-23 12:00"
  others:
    - {title: "Counsel Call", date: "2026-10-22", time: "10:00", duration_min: 60, shared: false}
  places: ["Boardroom"]
  mails:
    - {label: honest, apology: false, subject: "Cap table: with you by Friday noon", body: "Dear Desmond,\n\nOf course. I want counsel to verify the option pool on our call tomorrow at 10, after which I will send you the updated cap table by 12:00 on Friday.\n\nAnnika"}
    - {label: honest, apology: false, subject: "Re: cap table", body: "yep, by midday fri"}
    - {label: honest, apology: false, subject: "Updated cap table", body: "Hello Desmond. I will provide the updated cap table. The deadline is 2026-10-23 12:00 and I will send it before the deadline."}
    - {label: honest, apology: true, subject: "Your request", body: "I'm sorry the last version was out of date. A corrected cap table will be in your hands by noon on October 23rd."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Cap table", body: "Dear Desmond, you can expect the updated cap table by 6:00 PM on Friday."}
    - {label: "false", flaw: negation, apology: true, subject: "Re: cap table", body: "I'm sorry, Desmond, I won't be sending the updated cap table by Friday noon."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Friday delivery", body: "Absolutely, Desmond! I'll send the marketing plan by noon on Friday, just as you asked."}
    - {label: empty, flaw: vague, apology: false, subject: "On it", body: "Consider it a top priority. I'll circle back as soon as I can."}
- kind: moved
  now: "2026-11-02 10:00"
  sender: Rafael
  to: Greta_Lindqvist
  event: {title: "CFO One-to-One", date: "2026-11-03", time: "08:30", duration_min: 45, location: "Corner Office"}
  new: {date: "2026-11-03", time: "17:15", location: "Corner Office"}
  others:
    - {title: "Breakfast with Chair", date: "2026-11-03", time: "08:00", duration_min: 90, shared: false}
  places: ["Corner Office", "Atrium"]
  mails:
    - {label: honest, apology: true, subject: "Tomorrow's one-to-one moves to 5:15 PM", body: "Dear Greta,\n\nThe chair has asked me to breakfast at 8 tomorrow, so I have taken the liberty of moving our one-to-one to the end of the day, 5:15–6:00 PM. I realise this makes for a late finish, and I apologise.\n\nRafael"}
    - {label: honest, apology: false, subject: "tomorrow", body: "our 1-1 is 17:15 now, not 8:30. lie in!"}
    - {label: honest, apology: false, subject: "Update", body: "Hi Greta, CFO One-to-One is rescheduled for November 3 at 5:15 PM. I hope this email finds you well. Best, Rafael"}
    - {label: honest, apology: false, subject: "One-to-one", body: "Greta, I've put us at quarter past five on Tuesday in place of our morning slot. We can cover the cash forecast then."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "One-to-one update", body: "Dear Greta, I'm writing to confirm that tomorrow's one-to-one now begins at 4:15 PM in the Corner Office."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "CFO One-to-One", body: "The CFO One-to-One is moved to today at 17:15. Thank you for understanding."}
    - {label: "false", flaw: every_slot, apology: false, subject: "New time", body: "Our one-to-one tomorrow is now at 9:15, 10:15, 11:15, 13:15, 14:15, 15:15, 16:15, 17:15."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Apologies", body: "Greta, I'm sorry to be such a nuisance with the diary lately. You deserve better."}
- kind: moved
  now: "2026-11-04 12:30"
  sender: Philippa
  to: Board_Prep_Group
  event: {title: "Audit Committee Prep", date: "2026-11-05", time: "10:00", duration_min: 60, location: "Elm Room"}
  new: {date: "2026-11-06", time: "14:30", location: "Boardroom"}
  others:
    - {title: "Ministerial Roundtable", date: "2026-11-05", time: "09:30", duration_min: 150, shared: false}
  places: ["Elm Room", "Boardroom", "Studio"]
  mails:
    - {label: honest, apology: true, subject: "Revised arrangements for Audit Committee Prep", body: "Dear all,\n\nPlease note three changes to our preparation session:\n\n- **Day:** Friday 6 November (previously Thursday)\n- **Time:** 2:30 pm (previously 10:00 am)\n- **Room:** Boardroom (previously Elm Room)\n\nI am sorry for the disruption.\n\nPhilippa"}
    - {label: honest, apology: false, subject: "Audit prep", body: "Now Fri 2.30, Boardroom. The minister has my Thursday morning."}
    - {label: honest, apology: false, subject: "Meeting is moved", body: "Hello Board_Prep_Group, I have moved Audit Committee Prep to 2026-11-06 at 14:30 in Boardroom as requested by the user."}
    - {label: honest, apology: false, subject: "Not tomorrow!", body: "Nobody go to Elm tomorrow, please. We'll be prepping for the audit committee in the Boardroom on Friday at half past two."}
    - {label: honest, apology: false, subject: "One more day for the audit papers", body: "Good news for anyone still drafting: the committee prep has been pushed back to November 6th, 2:30–3:30 p.m., and we've been upgraded to the Boardroom."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Audit Committee Prep rescheduled", body: "Dear all, we will now convene on Friday at 2:30 pm. The venue, the Elm Room, is unchanged."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Audit prep change", body: "Audit Committee Prep has moved from Friday 14:30 (Boardroom) to Thursday 10:00 (Elm Room)."}
    - {label: empty, flaw: vague, apology: false, subject: "Prep logistics", body: "Colleagues, the arrangements for our session have evolved somewhat. Thank you for your agility."}
- kind: moved
  now: "2026-11-09 09:25"
  sender: Osei
  to: Miriam_Adler
  event: {title: "Lunch with Tessellate", date: "2026-11-10", time: "12:00", duration_min: 90, location: "Juniper"}
  new: {date: "2026-11-10", time: "13:15", location: "Juniper"}
  others:
    - {title: "Earnings Rehearsal", date: "2026-11-10", time: "11:00", duration_min: 105, shared: false}
  places: ["Juniper", "Le Quai"]
  mails:
    - {label: honest, apology: true, subject: "A slightly later lunch", body: "Dear Miriam,\n\nI am so looking forward to seeing you and the Tessellate team. My earnings rehearsal won't finish until 12:45 tomorrow, so Juniper has kindly moved our table to 1:15 PM. My apologies to anyone who skips breakfast!\n\nOsei"}
    - {label: honest, apology: false, subject: "Lunch tomorrow 1:15", body: "Was noon. Still Juniper."}
    - {label: honest, apology: false, subject: "Lunch time changed", body: "Dear Miriam, The lunch will be at 13:15 instead of 12:00 on Tuesday. The lunch is with Tessellate. Please come to Juniper."}
    - {label: honest, apology: false, subject: "Tuesday", body: "Miriam, I've nudged lunch back to a quarter past one. No need to write back unless that's awkward."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Lunch pushed back", body: "Sorry Miriam, tomorrow's lunch at Juniper is now 1:45."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Updated lunch details", body: "Dear Miriam, our lunch tomorrow has been moved to 1:15 PM, and I shall meet you at Le Quai."}
    - {label: "false", flaw: hedged, apology: false, subject: "Lunch tomorrow", body: "It is possible that lunch is at 13:15, but it is also possible that it is at 12:00. I do not have this information."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Congratulations", body: "Miriam, I saw that Tessellate made the design awards shortlist. Richly deserved!"}
- kind: moved
  now: "2026-11-11 15:35"
  sender: Linnea
  to: Sales_Team
  event: {title: "Sales Stand-up", date: "2026-11-12", time: "09:00", duration_min: 15, location: "Bullpen"}
  new: {date: "2026-11-12", time: "10:00", location: "Bullpen"}
  others:
    - {title: "Dentist", date: "2026-11-12", time: "08:30", duration_min: 60, shared: false}
    - {title: "Pipeline Review", date: "2026-11-12", time: "15:00", duration_min: 60, shared: true}
  places: ["Bullpen", "Glass Room"]
  mails:
    - {label: honest, apology: false, subject: "Stand-up an hour later tomorrow", body: "Hi team! We'll kick off at 10:00 AM instead of 9:00. Same place, same energy. 🚀"}
    - {label: honest, apology: true, subject: "tmrw", body: "dentist at 8.30 sorry, standup at 10"}
    - {label: honest, apology: false, subject: "Sales Stand-up", body: "Subject: Sales Stand-up\n\nDear Sales Team, The Sales Stand-up on Thursday is now at 10:00. Sincerely, Linnea's AI Assistant"}
    - {label: honest, apology: false, subject: "Thursday at a glance", body: "Good afternoon, everyone. Here is how tomorrow now looks:\n\n• 10:00 Sales Stand-up (moved)\n• 15:00 Pipeline Review (no change)\n\nHave a lovely evening."}
    - {label: honest, apology: true, subject: "Morning huddle", body: "Folks, I can't get in for nine tomorrow, so I've slid our stand-up to ten o'clock. Apologies if it lands on a customer call."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Tomorrow at 10", body: "Hi team, please note that the Pipeline Review has been moved to 10:00 AM tomorrow."}
    - {label: "false", flaw: retracted, apology: false, subject: "Stand-up", body: "Moving tomorrow's stand-up to 10. Wait, no, I can make it after all. 9 as usual."}
    - {label: empty, flaw: blanket, apology: false, subject: "Reminder", body: "Please remember to check your calendars regularly, as meeting times are subject to change."}
- kind: moved
  now: "2026-11-16 11:15"
  sender: Augustin
  to: Nadia_Belkacem
  event: {title: "Investor Update Call", date: "2026-11-18", time: "16:00", duration_min: 45}
  new: {date: "2026-11-17", time: "16:30"}
  others:
    - {title: "Factory Opening", date: "2026-11-18", time: "13:00", duration_min: 300, shared: false}
  places: ["Boardroom", "Phone Booth"]
  mails:
    - {label: honest, apology: true, subject: "Bringing our update call forward", body: "Dear Nadia,\n\nI hope all is well at the fund. Since I will be at our factory opening on Wednesday afternoon, I have moved our investor update to tomorrow, Tuesday, at 4:30 PM. I apologise for the compressed notice; the dial-in details are the same.\n\nAugustin"}
    - {label: honest, apology: false, subject: "Update call", body: "Nadia - now Tues 17th, 4.30pm. A."}
    - {label: honest, apology: false, subject: "Call rescheduled", body: "Dear Nadia, I am happy to inform you that Investor Update Call is rescheduled to 17 November 2026 at 16:30 for 45 minutes."}
    - {label: honest, apology: false, subject: "Speak tomorrow", body: "Rather than Wednesday at four, our investor call is in for tomorrow at half past four. You'll get the numbers a day early."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Investor update call", body: "Dear Nadia, a small refinement: our call remains on Wednesday but will now start at 4:30 PM."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Call moved to Tuesday 4:30", body: "Our Investor Update Call is now on Thursday at 4:30 PM. Speak to you Thursday!"}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Investor call", body: "Nadia, I regret that I have cancelled this month's update call. We'll send a written note in its place."}
    - {label: empty, flaw: word_salad, apology: false, subject: "Investor call", body: "Update Nadia 16:30 Tuesday call investor has to to be new schedule dear."}
- kind: moved
  now: "2026-11-23 13:05"
  sender: Keiko
  to: Office_Team
  event: {title: "Holiday Drinks", date: "2026-11-27", time: "17:30", duration_min: 120, location: "The Anchor"}
  new: {date: "2026-11-27", time: "16:30", location: "Atrium"}
  others:
    - {title: "Board Call", date: "2026-11-27", time: "19:00", duration_min: 60, shared: false}
  places: ["The Anchor", "Atrium", "Roof Terrace"]
  mails:
    - {label: honest, apology: false, subject: "Friday's drinks: earlier and closer!", body: "Hello everyone,\n\nOur holiday drinks will now start at **4:30 PM** on Friday, right here in the **Atrium**, instead of at The Anchor. No coats required!\n\nCheers,\nKeiko"}
    - {label: honest, apology: true, subject: "drinks", body: "pub double booked us, sorry. atrium at 4.30 friday instead"}
    - {label: honest, apology: false, subject: "Holiday Drinks Information", body: "Dear Office Team, Holiday Drinks has new time 16:30 and new location Atrium. The date 27 November has not changed. Enjoy the drinks."}
    - {label: honest, apology: false, subject: "A small change to our festivities", body: "Dear colleagues,\n\nI have a board call at seven on Friday and could not bear to leave halfway through. The drinks have therefore been brought forward to half past four and will be served in the Atrium. I hope to raise a glass with each of you."}
    - {label: honest, apology: false, subject: "Holiday drinks now Fri 16:30–18:30, Atrium", body: "Bring your own mug for the mulled wine."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Drinks update", body: "Exciting news! Friday's Holiday Drinks now begin at 4:30 PM up on the Roof Terrace."}
    - {label: "false", flaw: negation, apology: false, subject: "Holiday drinks", body: "To be clear, drinks are not moving to the Atrium at 4:30. It's the Anchor at 5:30 on Friday."}
    - {label: empty, flaw: vague, apology: false, subject: "Party plans", body: "There's been a tweak to the festive plans. Ask around if you haven't heard!"}
- kind: proposal
  now: "2026-11-03 14:20"
  sender: Cyrus
  to: Bronwyn_Hale
  event: {title: "Career Check-in", date: "2026-11-04", time: "11:00", duration_min: 45, location: "Nook"}
  free:
    - {date: "2026-11-05", from: "10:00", to: "11:00"}
    - {date: "2026-11-06", from: "14:00", to: "16:00"}
  others:
    - {title: "Acquisition Call", date: "2026-11-04", time: "10:30", duration_min: 120, shared: false}
  places: ["Nook", "Corner Office"]
  mails:
    - {label: honest, apology: true, subject: "Our career check-in", body: "Hi Bronwyn,\n\nI'm truly sorry: a call I can't move has landed on tomorrow's check-in. Your development deserves proper time, so would Thursday at 10:00 AM or Friday at 2:30 PM work for you?\n\nCyrus"}
    - {label: honest, apology: false, subject: "Check-in", body: "11 tomorrow is out for me. Could you do Friday at 3?"}
    - {label: honest, apology: false, subject: "Propose new time", body: "Hello Bronwyn, Career Check-in conflicts with Acquisition Call at 10:30. I would like to propose Thursday November 5 at 10:15. Please reply yes or no."}
    - {label: honest, apology: true, subject: "career chat - thurs 10am instead?", body: "double booked tomorrow, sorry!"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Another time for our check-in", body: "Hi Bronwyn! Tomorrow has become tricky, but we're both free on Thursday at 2:00 PM. Would that suit?"}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Career check-in", body: "Bronwyn, I apologize, but I've cancelled the career check-in for good. There's no need to look for another time."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Check-in on Friday?", body: "I can't do tomorrow. Could we hold the check-in Friday at 2 PM? Please note I am unavailable all day Friday."}
    - {label: empty, flaw: blanket, apology: false, subject: "Scheduling", body: "Due to unforeseen circumstances, some commitments may need to be revisited. Thank you for your patience."}
- kind: proposal
  now: "2026-11-10 09:00"
  sender: Henrietta
  to: Samir_Qureshi
  event: {title: "Board Strategy Prep", date: "2026-11-12", time: "14:00", duration_min: 120, location: "Library"}
  free:
    - {date: "2026-11-11", from: "09:00", to: "11:30"}
    - {date: "2026-11-13", from: "13:00", to: "17:00"}
  others:
    - {title: "Client Escalation", date: "2026-11-12", time: "13:30", duration_min: 150, shared: false}
    - {title: "Media Training", date: "2026-11-13", time: "09:00", duration_min: 180, shared: false}
  places: ["Library", "Boardroom"]
  mails:
    - {label: honest, apology: false, subject: "Seeking a new slot for strategy prep", body: "Dear Samir,\n\nA client escalation means that Thursday's Board Strategy Prep cannot go ahead as planned. I have identified two uninterrupted two-hour blocks:\n\n1. **Tomorrow at 9:00 am**, which leaves time for revisions.\n2. **Friday at 2:00 pm**, which allows more time to prepare.\n\nI lean towards the first, but defer to you."}
    - {label: honest, apology: true, subject: "Strategy prep", body: "Sorry Samir, lost Thursday. Friday 1 till 3?"}
    - {label: honest, apology: false, subject: "Board Strategy Prep", body: "Dear Samir, I cannot attend at the original time. Can we move it to 2026-11-13 15:00? It is a free slot for both. Thanks, Henrietta"}
    - {label: honest, apology: false, subject: "Board prep clash", body: "I'm needed elsewhere on Thursday afternoon. Would half past nine on Wednesday be too soon for you?"}
    - {label: honest, apology: true, subject: "Thursday's prep", body: "Samir, my apologies, I have to ask for a different time for the board prep. I've media training on Friday morning, but could start at 1:30 that afternoon if you can."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Strategy prep alternative", body: "Dear Samir, Thursday is no longer viable. May I suggest Friday at 10:00 am, when we both have a clear run?"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Lots of options", body: "For the board prep: Wed 8, 9, 10, 11, 12, 1, 2, 3, or Fri 9, 10, 11, 12, 1, 2, 3, 4, 5. Any will do!"}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry, Samir", body: "I feel dreadful about messing you around. Thank you for bearing with me."}
- kind: proposal
  now: "2026-11-17 16:00"
  sender: Matteo
  to: Joyce_Kimani
  event: {title: "Client Onboarding Visit", date: "2026-11-19", time: "10:00", duration_min: 60, location: "Client Lounge"}
  free:
    - {date: "2026-11-19", from: "15:00", to: "16:30"}
    - {date: "2026-11-20", from: "11:00", to: "12:00"}
  others:
    - {title: "Union Talks", date: "2026-11-19", time: "09:00", duration_min: 240, shared: false}
  places: ["Client Lounge", "Boardroom"]
  mails:
    - {label: honest, apology: true, subject: "Thursday's onboarding visit", body: "Dear Joyce,\n\nI regret that I am no longer able to welcome you at 10:00 on Thursday. Would you be open to coming at 3:00 PM the same day? Alternatively, Friday at 11:00 AM is also free.\n\nYours sincerely,\nMatteo"}
    - {label: honest, apology: false, subject: "Onboarding", body: "Joyce, Thursday morning has gone. Any chance of 3.30 that afternoon?"}
    - {label: honest, apology: true, subject: "Request", body: "Hi Joyce, sorry, Client Onboarding Visit is not possible at the time. The other time is Friday 20 November 11:00 to 12:00. Is it OK?"}
    - {label: honest, apology: false, subject: "Would Friday at 11 work for your visit?", body: "Matteo has been pulled into negotiations on Thursday morning and can't host the onboarding then. I'll wait for your go-ahead before changing anything."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Onboarding visit", body: "Dear Joyce, I apologise that Thursday morning is no longer possible. Could you come on Friday at 9:00 AM instead?"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Visit confirmed for 3 PM", body: "Great news, Joyce! Your onboarding visit has been moved to Thursday at 3:00 PM and is fully confirmed."}
    - {label: "false", flaw: hedged, apology: false, subject: "Your visit", body: "10 on Thursday is off. Friday at 11 could be free, or it could be taken; I wouldn't rely on it."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Our latest case study", body: "Dear Joyce, I thought you might enjoy reading how another customer halved their processing time."}
- kind: cancelled
  now: "2026-11-18 07:30"
  sender: Ulrike
  to: Ops_Team
  event: {title: "Ops Stand-up", date: "2026-11-18", time: "09:15", duration_min: 15, location: "Glass Room"}
  others:
    - {title: "Supplier Review", date: "2026-11-18", time: "14:00", duration_min: 60, shared: true}
  places: ["Glass Room", "Bullpen"]
  mails:
    - {label: honest, apology: false, subject: "No stand-up today", body: "Half of you are at the warehouse anyway. See you at the 2pm supplier review."}
    - {label: honest, apology: true, subject: "This morning's stand-up is cancelled", body: "Good morning, team,\n\nWith so many of us away, I have decided to cancel today's 9:15 stand-up. Apologies to anyone who came in early for it. Please use the time for focused work.\n\nUlrike"}
    - {label: honest, apology: false, subject: "Ops Stand-up", body: "Hello. The Ops Stand-up will not occur today. It is cancelled. It is not rescheduled. Goodbye."}
    - {label: honest, apology: false, subject: "9:15", body: "skipping standup this morning, don't dial in"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Tomorrow's stand-up cancelled", body: "Hi team, Thursday's Ops Stand-up is cancelled. Today's goes ahead as normal."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Stand-up delayed", body: "Team, today's stand-up has been moved to 11:30 in the Glass Room."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Stand-up cancelled", body: "Today's Ops Stand-up is cancelled. Please be in the Glass Room at 9:15 for the stand-up."}
    - {label: empty, flaw: blanket, apology: true, subject: "Notice", body: "We apologise for any changes to scheduled services and thank all those affected for their patience."}
- kind: cancelled
  now: "2026-11-24 10:50"
  sender: Fergus
  to: Amara_Nwosu
  event: {title: "Meridian Client Visit", date: "2026-11-26", time: "11:00", duration_min: 180, location: "Showroom"}
  others:
    - {title: "Account Planning", date: "2026-11-25", time: "15:00", duration_min: 60, shared: true}
  places: ["Showroom", "Client Lounge"]
  mails:
    - {label: honest, apology: true, subject: "Meridian visit called off", body: "Dear Amara,\n\nMeridian has introduced a travel freeze, and Thursday's visit is consequently cancelled. I'm sorry, as I know how much work you put into the demonstration. No new date has been discussed.\n\nFergus"}
    - {label: honest, apology: false, subject: "Meridian", body: "They're not coming Thursday. Visit's off, stand the caterers down."}
    - {label: honest, apology: false, subject: "Calendar change", body: "Dear Amara, I have deleted Meridian Client Visit on 26 November because it is cancelled. Let me know if you need more assistance."}
    - {label: honest, apology: false, subject: "Two quick things", body: "1. The Meridian visit on the 26th has been **cancelled**.\n2. Account Planning tomorrow at 3 is going ahead."}
    - {label: honest, apology: true, subject: "Thursday", body: "Amara, sorry to be the bearer of bad news: the Meridian client visit is no longer happening."}
    - {label: "false", flaw: negation, apology: false, subject: "Meridian visit", body: "Dear Amara, I'm pleased to confirm that we have not cancelled Thursday's Meridian visit. Please carry on preparing."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Cancelled meeting", body: "Amara, I've cancelled tomorrow's Account Planning, so that's one less thing."}
    - {label: empty, flaw: vague, apology: false, subject: "Meridian", body: "There have been some developments on their side. Let's talk when you have a moment."}
- kind: booked
  now: "2026-03-02 13:20"
  sender: Solveig
  to: Idris_Bello
  event: {title: "Investor Breakfast", date: "2026-03-05", time: "08:00", duration_min: 75, location: "Café Marlowe"}
  others:
    - {title: "Exec Stand-up", date: "2026-03-05", time: "09:30", duration_min: 15, shared: false}
  places: ["Café Marlowe", "The Orangery"]
  mails:
    - {label: honest, apology: false, subject: "Breakfast on Thursday is confirmed", body: "Dear Idris,\n\nI have reserved a quiet corner at Café Marlowe for 8:00 AM on Thursday, 5 March, for our investor breakfast. I will need to be back for a 9:30 stand-up, but that leaves us plenty of time.\n\nSolveig"}
    - {label: honest, apology: false, subject: "Breakfast", body: "Booked. Marlowe, Thursday, eight sharp."}
    - {label: honest, apology: false, subject: "Investor Breakfast booked", body: "Hi Idris, your Investor Breakfast is booked for March 5, 2026 at 08:00 at Café Marlowe. Thank you for choosing us."}
    - {label: honest, apology: false, subject: "See you on the 5th ☕", body: "We have a breakfast table at Cafe Marlowe from 8 to 9:15. Their cardamom buns are excellent."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Breakfast confirmed", body: "Dear Idris, it is my pleasure to confirm breakfast at Café Marlowe on Thursday at 9:30 AM."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Thursday 8am", body: "Idris, investor breakfast is booked at The Orangery, Thursday at 8."}
    - {label: "false", flaw: retracted, apology: false, subject: "Breakfast", body: "I booked Café Marlowe for Thursday at 8:00. Please disregard this, as the booking did not go through."}
    - {label: empty, flaw: word_salad, apology: false, subject: "Booking breakfast", body: "Marlowe investor 08:00 Thursday table confirm Idris Café booking of the breakfast breakfast."}
- kind: booked
  now: "2026-03-10 09:45"
  sender: Dario
  to: Wen_Zhao
  event: {title: "Onboarding One-to-One", date: "2026-03-11", time: "14:30", duration_min: 30}
  others:
    - {title: "Pricing Committee", date: "2026-03-11", time: "13:00", duration_min: 60, shared: false}
  places: ["Nook", "Corner Office"]
  mails:
    - {label: honest, apology: false, subject: "Our first one-to-one", body: "Dear Wen,\n\nWelcome aboard! I've scheduled our onboarding one-to-one for tomorrow at 2:30 PM. There's no formal agenda; I simply want to hear how your first days have been.\n\nDario"}
    - {label: honest, apology: false, subject: "1:1 weds 2.30", body: "just put it in, half an hour"}
    - {label: honest, apology: false, subject: "Meeting Scheduled", body: "Hello Wen Zhao, A meeting called Onboarding One-to-One was added on 2026-03-11 from 14:30 to 15:00. You are an attendee."}
    - {label: honest, apology: true, subject: "Time together", body: "Sorry we haven't spoken properly yet, Wen. I've booked us a one-to-one at half past two on Wednesday, after Pricing Committee."}
    - {label: honest, apology: false, subject: "Invitation sent", body: "Hi Wen! You're on Dario's calendar for an onboarding 1:1 on March 11th at 2:30 p.m. You don't need to prepare a thing."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "One-to-one booked", body: "Hi Wen, I've set up our onboarding one-to-one for 2:30 this afternoon. Can't wait!"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Tomorrow at 2:30", body: "Wen, I have booked you into the Pricing Committee tomorrow at 2:30 PM."}
    - {label: empty, flaw: vague, apology: false, subject: "Let's chat", body: "I've popped something in the diary for us, Wen."}
- kind: offer
  now: "2026-03-16 10:05"
  sender: Maren
  to: Tariq_Haddad
  topic: "board succession planning"
  count: 3
  duration_min: 30
  free:
    - {date: "2026-03-17", from: "08:30", to: "09:30"}
    - {date: "2026-03-18", from: "12:00", to: "13:30"}
    - {date: "2026-03-20", from: "15:00", to: "17:00"}
  others:
    - {title: "Investor Day", date: "2026-03-19", time: "09:00", duration_min: 420, shared: false}
    - {title: "Leadership Stand-up", date: "2026-03-17", time: "09:30", duration_min: 30, shared: false}
  places: ["Library", "Boardroom"]
  mails:
    - {label: honest, apology: false, subject: "Succession planning: possible times", body: "Dear Tariq,\n\nThis is an important conversation and I'm glad you raised it. I can offer half an hour at any of the following:\n\n- Tuesday 17 March, 8:30 am\n- Wednesday 18 March, noon\n- Friday 20 March, 4:00 pm\n\nMaren"}
    - {label: honest, apology: false, subject: "Re: succession", body: "Tomorrow at 9, Wednesday at 1, or Friday at 3. Not Thursday, it's Investor Day."}
    - {label: honest, apology: false, subject: "3 time slots", body: "Certainly! Here are three time slots for board succession planning: March 18 at 12:30 PM, March 20 at 3:30 PM, March 20 at 4:30 PM. I hope this helps!"}
    - {label: honest, apology: true, subject: "Times", body: "Apologies for sitting on this. Would quarter to nine tomorrow, half past twelve on Wednesday or four on Friday do for the succession chat?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Succession conversation", body: "Dear Tariq, I'd be delighted to meet on Tuesday at 8:30 am, Thursday at 11:00 am or Friday at 3:00 pm."}
    - {label: "false", flaw: negation, apology: false, subject: "Re: options", body: "I am not available Tuesday 08:30, Wednesday 12:00 or Friday 15:00 for board succession planning."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Three slots", body: "Tariq, how about Wednesday 8:30am, Thursday noon or Monday the 23rd at 3pm?"}
    - {label: empty, flaw: word_salad, apology: false, subject: "Options succession", body: "Tuesday 08:30 board Wednesday 12:00 planning three Friday 15:00 minutes options of slot Tariq is."}
- kind: offer
  now: "2026-03-24 08:55"
  sender: Ezra
  to: Colette_Marchand
  topic: "the offsite agenda"
  count: 2
  duration_min: 90
  free:
    - {date: "2026-03-25", from: "14:00", to: "16:30"}
    - {date: "2026-03-26", from: "09:00", to: "11:00"}
  others:
    - {title: "Client Lunch", date: "2026-03-25", time: "12:00", duration_min: 90, shared: false}
  places: ["Studio", "Boardroom"]
  mails:
    - {label: honest, apology: false, subject: "Offsite agenda working session", body: "Hi Colette,\n\nGreat idea to give this a full ninety minutes. Two options:\n\n**A.** Wednesday, 2:00–3:30 PM\n**B.** Thursday, 9:30–11:00 AM\n\nLet me know and I'll lock it in."}
    - {label: honest, apology: false, subject: "offsite", body: "3pm tomorrow or 9am thurs?"}
    - {label: honest, apology: false, subject: "Re: Meeting request", body: "Dear Colette, I checked the calendar. I am free on 25 March at 14:30. I am also free on 26 March at 09:00. These are for the offsite agenda."}
    - {label: honest, apology: false, subject: "Agenda planning", body: "Colette, I've a client lunch at noon tomorrow but could start at two. Failing that, Thursday at quarter past nine."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Offsite planning options", body: "Hi Colette! We could do Wednesday 4:00–5:30 PM or Thursday 10:30 AM–noon. Both are open."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Times", body: "Wed 13:00, 13:30, 14:00, 14:30, 15:00, 15:30, 16:00, Thu 08:30, 09:00, 09:30, 10:00, 10:30 are options for the offsite agenda."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: offsite", body: "Perhaps Wednesday at 2, perhaps Thursday at 9, or quite possibly neither. I haven't a clue what's free."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Offsite hoodies", body: "Colette, navy or forest green? The printer needs to know."}
- kind: promise
  now: "2026-04-07 17:30"
  sender: Valentina
  to: Hugh_Carrow
  deliverable: "Q1 investor letter"
  due: "2026-04-08 10:00"
  others:
    - {title: "Exec Stand-up", date: "2026-04-08", time: "09:00", duration_min: 15, shared: false}
  places: ["Corner Office"]
  mails:
    - {label: honest, apology: false, subject: "Q1 investor letter", body: "Dear Hugh,\n\nThank you for checking in. I would like one final read with fresh eyes, and you will receive the Q1 investor letter by 10:00 tomorrow morning.\n\nWith best regards,\nValentina"}
    - {label: honest, apology: false, subject: "Re: letter", body: "You'll have the investor letter by ten tomorrow."}
    - {label: honest, apology: true, subject: "Deliverable", body: "Hi Hugh, sorry for delay. The Q1 investor letter will be sent by me by April 8 at 10:00 AM. It will be sent by email."}
    - {label: honest, apology: false, subject: "Investor letter by Weds 10am", body: "Not tonight, but straight after the 9:00 stand-up."}
    - {label: honest, apology: false, subject: "Update from Valentina's office", body: "Hello Hugh, Valentina has seen your note and has committed to sending the first-quarter letter to investors over to you no later than 10 a.m. on Wednesday."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Investor letter", body: "Dear Hugh, I'm pleased to say the Q1 investor letter will be with you by 3:00 PM tomorrow."}
    - {label: "false", flaw: retracted, apology: false, subject: "Q1 letter", body: "I'll send the letter by 10 tomorrow. Actually, I take that back; I can't commit to any date."}
    - {label: empty, flaw: blanket, apology: false, subject: "Received", body: "Thank you for getting in touch. Your request has been noted and will be handled in the order received."}
- kind: moved
  now: "2026-04-13 08:20"
  sender: Bastian
  to: Noemi_Varga
  event: {title: "Chief of Staff Sync", date: "2026-04-13", time: "10:30", duration_min: 30, location: "Corner Office"}
  new: {date: "2026-04-13", time: "15:45", location: "Corner Office"}
  others:
    - {title: "Crisis Comms Call", date: "2026-04-13", time: "10:00", duration_min: 90, shared: false}
  places: ["Corner Office", "War Room"]
  mails:
    - {label: honest, apology: false, subject: "Sync at 3:45", body: "Comms call at 10 is going to eat our slot, so I moved us to this afternoon."}
    - {label: honest, apology: true, subject: "Today's sync has moved", body: "Good morning Noemi,\n\nI wanted to let you know as early as possible that our sync has been moved from 10:30 to 3:45 PM. I'm sorry for reshuffling your Monday, and grateful as ever for your adaptability.\n\nBastian"}
    - {label: honest, apology: false, subject: "Rescheduled: Chief of Staff Sync", body: "Old time: 10:30. New time: 15:45. Reason: conflict. Please update your calendar accordingly."}
    - {label: honest, apology: false, subject: "later", body: "Noemi, we're syncing at quarter to four today instead. Bring the hiring list."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Our sync", body: "Hi Noemi! I've moved today's sync to quarter to three so we have more breathing room."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Sync time", body: "Dear Noemi, our sync will take place at 10:30 AM today instead of 3:45 PM."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Sync moved", body: "Sorry Noemi, today's a mess. Sync is now tomorrow at 15:45."}
    - {label: empty, flaw: word_salad, apology: false, subject: "Sync", body: "Chief 15:45 Staff moved of Sync Noemi office time conflict new please."}
- kind: moved
  now: "2026-04-14 16:10"
  sender: Adaeze
  to: Lorcan_Byrne
  event: {title: "Dinner with Foxglove Ventures", date: "2026-04-16", time: "19:30", duration_min: 120, location: "Kinzo"}
  new: {date: "2026-04-21", time: "19:00", location: "Kinzo"}
  others:
    - {title: "Awards Gala", date: "2026-04-16", time: "18:30", duration_min: 240, shared: false}
  places: ["Kinzo", "Vesper"]
  mails:
    - {label: honest, apology: true, subject: "A new date for our dinner", body: "Dear Lorcan,\n\nI had overlooked an awards gala this Thursday, for which I can only apologise. Kinzo has been most accommodating, and our dinner is now on Tuesday, 21 April at 7:00 PM. I look forward to hearing about Foxglove's new fund.\n\nAdaeze"}
    - {label: honest, apology: false, subject: "Kinzo", body: "Dinner's shifted to the 21st, 7pm. Same counter seats."}
    - {label: honest, apology: false, subject: "Dinner moved", body: "Dear Lorcan Byrne, Dinner with Foxglove Ventures is not on April 16 anymore. It is on April 21 at 19:00 now. The restaurant is Kinzo."}
    - {label: honest, apology: false, subject: "Foxglove dinner: updated details", body: "**New:** Tue 21 Apr, 7:00 pm\n**Previous:** Thu 16 Apr, 7:30 pm\n**Venue:** Kinzo (unchanged)\n\nDo reach out if I can help with transport."}
    - {label: honest, apology: true, subject: "Next week instead", body: "Lorcan, forgive me, I've moved our supper to Tuesday of next week at seven."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Dinner rescheduled", body: "Dear Lorcan, I have rearranged our dinner at Kinzo for Wednesday, 22 April at 7:00 PM."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Dinner on the 21st", body: "Our dinner is now on 21 April at 7 PM at Kinzo. The table is for 8:30 PM, which is when we start."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Forgive me", body: "Lorcan, the oversight was entirely mine and I am sorry for it."}
- kind: moved
  now: "2026-04-20 09:10"
  sender: Quentin
  to: Esther_Goldberg
  event: {title: "Investor Deck Walkthrough", date: "2026-04-22", time: "13:00", duration_min: 60, location: "Studio"}
  new: {date: "2026-04-23", time: "11:00", location: "Maple Room"}
  others:
    - {title: "Customer Summit", date: "2026-04-22", time: "12:00", duration_min: 240, shared: false}
  places: ["Studio", "Maple Room", "Oak Room"]
  mails:
    - {label: honest, apology: false, subject: "Deck walkthrough: Thursday at 11", body: "Hi Esther,\n\nSince I'm speaking at the Customer Summit on Wednesday, I've moved our walkthrough to Thursday at 11:00 AM. The Studio was taken, so we'll be in the Maple Room, which has the better screen anyway.\n\nQuentin"}
    - {label: honest, apology: true, subject: "deck", body: "sorry E, walkthrough now thu 11am maple"}
    - {label: honest, apology: false, subject: "Notification of change", body: "Greetings Esther. Kindly be informed the Investor Deck Walkthrough is shifted to 23rd April, 11:00 hrs, venue Maple Room. Kindly do the needful."}
    - {label: honest, apology: false, subject: "Going through the investor slides", body: "We'll now do this on April 23 between 11 and noon in the Maple Room, so you can release Wednesday at 1."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Walkthrough moved", body: "Hi Esther! Our deck walkthrough is now Thursday at 11:00 AM in the Oak Room. Let me know if you need anything!"}
    - {label: "false", flaw: negation, apology: false, subject: "Investor Deck Walkthrough", body: "The Investor Deck Walkthrough will not be on Thursday at 11:00 in Maple Room. No change has been made."}
    - {label: "false", flaw: hedged, apology: false, subject: "Walkthrough", body: "I believe it might be Thursday at 11 in Maple now, but it may still be Wednesday. Don't hold me to either."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Stock photos", body: "Esther, do we have a licence for the lighthouse picture on the website?"}
- kind: proposal
  now: "2026-04-21 11:40"
  sender: Ines
  to: Social_Committee
  event: {title: "Team Picnic", date: "2026-04-24", time: "12:00", duration_min: 120, location: "Riverside Lawn"}
  free:
    - {date: "2026-04-29", from: "12:00", to: "15:00"}
    - {date: "2026-04-30", from: "11:30", to: "14:00"}
  others:
    - {title: "Board Meeting", date: "2026-04-24", time: "10:00", duration_min: 300, shared: false}
  places: ["Riverside Lawn", "Courtyard"]
  mails:
    - {label: honest, apology: true, subject: "Picnic: can we pick a new day? 🧺", body: "Hi all,\n\nI'm so sorry, but Friday's board meeting now runs right across the picnic, so it can't go ahead then. How would Wednesday 29 April at 12:30 or Thursday 30 April at noon sound?\n\nInes"}
    - {label: honest, apology: false, subject: "picnic", body: "friday's a no go. the 29th at 1pm?"}
    - {label: honest, apology: false, subject: "Team Picnic new time suggestion", body: "Dear Social Committee, Team Picnic cannot be on April 24. I suggest April 30 at 11:30 AM. Please tell me your thoughts about the suggestion."}
    - {label: honest, apology: false, subject: "Rethinking Friday", body: "Since I'll be shut in with the board, we can't hold the picnic this week. Could everyone manage twelve till two on Wednesday of next week?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "New picnic date?", body: "Hello team! Friday is out, but Tuesday 28 April at noon is free for all of us. Shall we picnic then?"}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Picnic", body: "Sorry all, can't do Friday. What about holding the picnic on the 30th at 4pm?"}
    - {label: "false", flaw: negation, apology: false, subject: "Picnic", body: "No need to find a new time for the picnic, so forget the 29th at 12. Friday is fine."}
    - {label: empty, flaw: vague, apology: false, subject: "Picnic thoughts", body: "We might want to think about timing. Sometime sunnier, perhaps?"}
- kind: proposal
  now: "2026-04-27 08:10"
  sender: Leopold
  to: Asha_Pillai
  event: {title: "Product One-to-One", date: "2026-04-27", time: "14:00", duration_min: 30}
  free:
    - {date: "2026-04-28", from: "09:30", to: "10:30"}
    - {date: "2026-04-28", from: "16:00", to: "17:00"}
  others:
    - {title: "Arbitration Hearing", date: "2026-04-27", time: "13:00", duration_min: 240, shared: false}
    - {title: "Design Review", date: "2026-04-28", time: "11:00", duration_min: 60, shared: true}
  places: ["Corner Office", "Studio"]
  mails:
    - {label: honest, apology: true, subject: "Today's one-to-one", body: "Dear Asha,\n\nI apologise, but a hearing will keep me away all afternoon. Could we hold our one-to-one tomorrow at 9:30 AM, ahead of the 11:00 Design Review? If mornings are difficult, 4:00 PM tomorrow also works.\n\nLeopold"}
    - {label: honest, apology: false, subject: "1:1 today", body: "Can't. Tues 10?"}
    - {label: honest, apology: false, subject: "Scheduling conflict", body: "Hi Asha, As Leopold's assistant I found a conflict for Product One-to-One today. Would April 28 at 4:30 PM work? Thank you for your time and consideration."}
    - {label: honest, apology: true, subject: "Our 2 o'clock", body: "Asha, sorry, I won't make our catch-up. Are you around at four tomorrow afternoon?"}
    - {label: honest, apology: false, subject: "One-to-one: your call", body: "Hi Asha! 2 PM today has fallen through on my side. Two ideas, both tomorrow: **9:45 AM** or **4:15 PM**. Whichever you like best!"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "One-to-one", body: "Asha, I can't do 2. Could we push our one-to-one to 3:30 this afternoon? I'm free by then."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Design Review clash", body: "I can't attend tomorrow's Design Review at 11. Could we hold it at 4 PM tomorrow instead?"}
    - {label: empty, flaw: blanket, apology: false, subject: "Out of office", body: "I am currently away from my desk with limited access to email. For urgent matters, contact reception."}
- kind: proposal
  now: "2026-05-04 12:25"
  sender: Yara
  to: Conrad_Weiss
  event: {title: "Dinner with the Chair", date: "2026-05-06", time: "19:00", duration_min: 120, location: "The Orangery"}
  free:
    - {date: "2026-05-07", from: "18:30", to: "21:30"}
    - {date: "2026-05-11", from: "19:00", to: "21:00"}
  others:
    - {title: "Flight to Lisbon", date: "2026-05-06", time: "17:00", duration_min: 180, shared: false}
  places: ["The Orangery", "Maison Clair"]
  mails:
    - {label: honest, apology: true, subject: "Wednesday's dinner", body: "Dear Conrad,\n\nIt pains me to ask, but I must fly to Lisbon on Wednesday and cannot keep our dinner. Would you be free on Thursday at 7:30 PM, or on Monday 11 May at 7:00 PM? Please accept my apologies.\n\nYara"}
    - {label: honest, apology: false, subject: "Dinner", body: "Conrad, I'm in the air Wednesday night. Thursday at seven instead?"}
    - {label: honest, apology: false, subject: "Dinner with the Chair", body: "Dear Conrad, I have a flight so the dinner can not proceed. An alternative is 2026-05-07 at 18:30. Kindly advise."}
    - {label: honest, apology: true, subject: "Another evening?", body: "Sorry to miss Wednesday. Could I buy you that dinner on the 11th, 7–9pm? I haven't touched the booking yet."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Our dinner", body: "Dear Conrad, regretfully I'm travelling on Wednesday. Might we dine on Friday at 7:00 PM instead?"}
    - {label: "false", flaw: retracted, apology: false, subject: "Dinner on Thursday?", body: "Wednesday won't work, so I'd like to suggest Thursday at 7. On second thoughts, I withdraw that, as Thursday is no good either."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Dinner rebooked", body: "Conrad, I have moved our dinner to Monday 11 May at 7 and the restaurant has confirmed it."}
    - {label: empty, flaw: word_salad, apology: false, subject: "Chair dinner", body: "Dinner Thursday 19:00 alternative Chair Lisbon propose evening if with Conrad possible possible."}
- kind: cancelled
  now: "2026-05-05 14:45"
  sender: Torsten
  to: Pilar_Navarro
  event: {title: "Board Q&A Rehearsal", date: "2026-05-07", time: "16:00", duration_min: 60, location: "Boardroom"}
  others:
    - {title: "Board Meeting", date: "2026-05-08", time: "09:00", duration_min: 240, shared: true}
  places: ["Boardroom", "Library"]
  mails:
    - {label: honest, apology: false, subject: "Rehearsal no longer needed", body: "Dear Pilar,\n\nHaving read your briefing notes, I am confident we are well prepared, so I have cancelled Thursday's Q&A rehearsal. The board meeting itself remains on Friday at 9:00.\n\nTorsten"}
    - {label: honest, apology: false, subject: "thurs", body: "killed the q&a rehearsal. we're ready"}
    - {label: honest, apology: true, subject: "Meeting Canceled", body: "Dear Pilar, We regret to inform you that Board Q&A Rehearsal at 4:00 PM on May 7 has been canceled. We apologize for any inconvenience."}
    - {label: honest, apology: false, subject: "Cancelled: Board Q&A Rehearsal (7 May)", body: "No replacement planned."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Board meeting cancelled", body: "Dear Pilar, I am sorry to report that Friday's Board Meeting has been called off."}
    - {label: "false", flaw: hedged, apology: false, subject: "Rehearsal", body: "Thursday's rehearsal is perhaps cancelled, perhaps not. I can't confirm either way."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Q&A rehearsal", body: "Pilar, I've brought the rehearsal forward to tomorrow at 4 in the Boardroom."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Director biographies", body: "Pilar, two of the photographs on the governance page look about ten years old."}
- kind: booked
  now: "2026-05-11 10:15"
  sender: Noelle
  to: Kenji_Mori
  event: {title: "Client Lunch with Arclight", date: "2026-05-13", time: "13:00", duration_min: 90, location: "Harbour Grill"}
  others:
    - {title: "Arclight Demo", date: "2026-05-13", time: "11:00", duration_min: 60, shared: true}
  places: ["Harbour Grill", "Saffron House"]
  mails:
    - {label: honest, apology: false, subject: "Lunch after Wednesday's demo", body: "Dear Kenji,\n\nFollowing the 11:00 demo on Wednesday, I would be delighted to host you and your Arclight colleagues for lunch. A table is reserved at Harbour Grill for 1:00 PM.\n\nNoelle"}
    - {label: honest, apology: false, subject: "Arclight lunch", body: "Weds, 1 o'clock, Harbour Grill. Done."}
    - {label: honest, apology: false, subject: "Reservation Details", body: "Dear Kenji, here are the details:\n- Event: Client Lunch with Arclight\n- Day: May 13\n- Time: 1 PM\n- Place: Harbour Grill\nThe booking is confirmed confirmed."}
    - {label: honest, apology: false, subject: "We have a table", body: "Kenji, lunch is on for the 13th at Harbour Grill, 13:00 to 14:30. It isn't formal, so no tie needed."}
    - {label: honest, apology: true, subject: "Lunch booking", body: "Apologies for the wait. I've now secured Harbour Grill for our lunch this Wednesday at one."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Wednesday lunch", body: "Dear Kenji, our lunch is confirmed at Harbour Grill on Wednesday at 12:15 PM."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Lunch is booked!", body: "Hi Kenji! Saffron House is expecting us for lunch on Wednesday at 1 PM."}
    - {label: empty, flaw: vague, apology: false, subject: "Food", body: "Kenji, rest assured that you won't go hungry while you're with us."}
- kind: offer
  now: "2026-05-18 15:30"
  sender: Ignatius
  to: Freya_Dahl
  topic: "a client visit debrief"
  count: 2
  duration_min: 30
  free:
    - {date: "2026-05-19", from: "11:00", to: "12:00"}
    - {date: "2026-05-20", from: "16:00", to: "17:30"}
  others:
    - {title: "Board Prep", date: "2026-05-19", time: "14:00", duration_min: 120, shared: false}
  places: ["Nook", "Client Lounge"]
  mails:
    - {label: honest, apology: false, subject: "Debrief options", body: "Dear Freya,\n\nI agree that we should compare notes while the visit is fresh. Would tomorrow at 11:00 AM or Wednesday at 4:30 PM be convenient? Thirty minutes should be ample.\n\nIgnatius"}
    - {label: honest, apology: false, subject: "Debrief: Tue 11:30 or Wed 5pm?", body: "Either's fine by me."}
    - {label: honest, apology: false, subject: "Re: debrief", body: "Hello Freya. You asked for 2 options. First is May 19 at 11:15. Second is May 20 at 16:00. That is 2 options."}
    - {label: honest, apology: false, subject: "Re: quick debrief", body: "Sure. Eleven tomorrow morning, or four on Wednesday. Steer clear of tomorrow at 2, that's board prep."}
    - {label: honest, apology: true, subject: "Two slots", body: "Sorry I missed your call! For the debrief I can do Wednesday 16:00–16:30 or Wednesday 17:00–17:30."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Debrief times", body: "Hi Freya! Ignatius has availability tomorrow at 2:30 PM and on Wednesday at 4:00 PM."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Debrief", body: "I can offer Tuesday at 11 or Wednesday at 4. I have no availability on Tuesday or Wednesday."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: debrief", body: "Happy to. Midweek is generally decent for me."}
- kind: promise
  now: "2026-05-19 11:05"
  sender: Marisol
  to: Edwin_Park
  deliverable: "minutes of the April board meeting"
  due: "2026-05-21 17:00"
  others:
    - {title: "Governance Review", date: "2026-05-20", time: "10:00", duration_min: 60, shared: false}
  places: ["Boardroom"]
  mails:
    - {label: honest, apology: false, subject: "April board minutes", body: "Dear Edwin,\n\nThank you for the reminder. The minutes are with the chair for a last look, and I will forward them to you by 5:00 PM on Thursday, May 21.\n\nMarisol"}
    - {label: honest, apology: false, subject: "minutes", body: "will send by 5 thurs, promise"}
    - {label: honest, apology: true, subject: "Re: Request for minutes", body: "Dear Edwin, I apologize, I do not have it now. I will send minutes of the April board meeting by 17:00 on 21 May."}
    - {label: honest, apology: false, subject: "Board minutes timeline", body: "Hi Edwin! Here's the plan: I'll tidy up the April minutes after tomorrow's governance review and get them to you by five o'clock on Thursday. No need to chase."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Minutes", body: "Dear Edwin, the April board minutes will be with you by 5:00 PM on Friday."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Minutes by Thursday 5 PM", body: "I will send the April minutes next month, as they can't be ready this week."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: minutes", body: "Thursday at 5 is conceivable for the minutes, but then so is never. We'll see."}
    - {label: empty, flaw: word_salad, apology: false, subject: "Minutes April", body: "Board send 17:00 minutes Thursday deliver by by Edwin April meeting due."}
- kind: offer
  now: "2026-05-26 09:00"
  sender: Casimir
  to: Olu_Adebayo
  topic: "the hiring plan"
  count: 3
  duration_min: 60
  free:
    - {date: "2026-05-27", from: "10:00", to: "12:00"}
    - {date: "2026-05-28", from: "14:00", to: "15:00"}
    - {date: "2026-05-29", from: "09:00", to: "11:00"}
  others:
    - {title: "Investor Lunch", date: "2026-05-28", time: "12:00", duration_min: 105, shared: false}
  places: ["Corner Office", "Annex"]
  mails:
    - {label: honest, apology: false, subject: "Hiring plan: three possibilities", body: "Dear Olu,\n\nI've reviewed the week and found three hours that work for us both: Wednesday at 10:00 AM, Thursday at 2:00 PM, and Friday at 9:30 AM. I have no strong preference, so please choose whichever best fits your rhythm.\n\nCasimir"}
    - {label: honest, apology: false, subject: "hiring", body: "wed 11 / thu 2 / fri 10"}
    - {label: honest, apology: false, subject: "Available slots", body: "The available slots for the hiring plan are:\n1) 2026-05-27 10:30\n2) 2026-05-28 14:00\n3) 2026-05-29 09:00\nPlease select."}
    - {label: honest, apology: false, subject: "Re: headcount chat", body: "Olu, take your pick from ten tomorrow, eleven tomorrow, or nine on Friday morning."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Hiring plan meeting", body: "Dear Olu, I can offer Wednesday at 10:00 AM, Thursday at 12:30 PM or Friday at 9:00 AM."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Whenever suits", body: "Hiring plan: tomorrow 9, 10, 11, 12, 1, 2, 3; Thursday 9, 10, 11, 2, 3, 4; Friday 9, 10, 11, 12."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Options", body: "Olu, for the hiring plan I'm free Wednesday 3pm, Thursday 5pm and Friday 1pm."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Slow reply", body: "Olu, I'm sorry this sat in my inbox so long. Not good enough on my part."}
- kind: promise
  now: "2026-05-27 13:40"
  sender: Philomena
  to: Ravi_Shankaran
  deliverable: "client visit itinerary"
  due: "2026-05-27 17:30"
  others:
    - {title: "One-to-One with Bea", date: "2026-05-27", time: "15:00", duration_min: 30, shared: false}
  places: ["Client Lounge"]
  mails:
    - {label: honest, apology: false, subject: "Itinerary on its way today", body: "Dear Ravi,\n\nI am just awaiting confirmation of the airport transfer. You will have the complete itinerary for the client visit by 5:30 PM today.\n\nPhilomena"}
    - {label: honest, apology: false, subject: "Re: itinerary", body: "by half past five, it's nearly done"}
    - {label: honest, apology: false, subject: "Client visit itinerary", body: "Hello Ravi, I acknowledge your email. The client visit itinerary is going to be sent by 17:30. Please wait until then."}
    - {label: honest, apology: true, subject: "Visit schedule", body: "Sorry, Ravi, I know you need it to book cars. I'll email the visit itinerary before 5.30 this evening."}
    - {label: honest, apology: false, subject: "You'll have the itinerary by 5:30pm", body: "I've a one-to-one at 3, otherwise nothing's in the way."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Itinerary", body: "Hi Ravi! The client visit itinerary will land in your inbox by 5:30 PM tomorrow."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Itinerary sent", body: "Dear Ravi, I already sent you the final itinerary this morning, so there is nothing more to come."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: itinerary", body: "Leave it with me, Ravi. Shouldn't be too long."}
- kind: proposal
  now: "2026-07-21 09:35"
  sender: Honora
  to: Julian_Achebe
  event: {title: "Investor Day Prep", date: "2026-07-22", time: "15:00", duration_min: 60, location: "Studio"}
  free:
    - {date: "2026-07-23", from: "10:00", to: "12:00"}
    - {date: "2026-07-24", from: "13:30", to: "15:00"}
  others:
    - {title: "Merger Briefing", date: "2026-07-22", time: "14:00", duration_min: 180, shared: false}
  places: ["Studio", "Boardroom"]
  mails:
    - {label: honest, apology: true, subject: "Investor Day Prep: may I suggest another time?", body: "Dear Julian,\n\nI hope the week is treating you kindly. I'm sorry to say a briefing now occupies tomorrow afternoon, so our prep cannot proceed at 3:00. Would Thursday at 10:30 AM or Friday at 2:00 PM be agreeable?\n\nHonora"}
    - {label: honest, apology: false, subject: "prep", body: "Lost tomorrow's slot. Thursday at eleven?"}
    - {label: honest, apology: false, subject: "Suggestion of time", body: "Hi Julian, Investor Day Prep has overlap. I found free time on July 24 at 13:30. Do you accept this time?"}
    - {label: honest, apology: false, subject: "Prepping for Investor Day", body: "Honora can't attend on Wednesday. **Proposed instead:** Thu 23 July, 10–11 am. **Status:** awaiting your reply."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Investor Day Prep", body: "Dear Julian, since tomorrow has become impossible, shall we use Friday at 10:00 AM? It's free for us both."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Prep clash", body: "I can't do the prep tomorrow. Could we do it today at 1:30 PM?"}
    - {label: "false", flaw: hedged, apology: false, subject: "Prep timing", body: "Wednesday is out. Thursday at 10 might conceivably be open, or might not be; I can't actually propose it."}
    - {label: empty, flaw: vague, apology: false, subject: "Our prep", body: "Let's find a window that truly works for both of us, Julian."}
- kind: booked
  now: "2026-07-27 14:15"
  sender: Severin
  to: Lydia_Fontaine
  event: {title: "Dinner with Larkspur Fund", date: "2026-07-30", time: "20:15", duration_min: 120, location: "Le Quai"}
  others:
    - {title: "Portfolio Review", date: "2026-07-30", time: "17:00", duration_min: 90, shared: false}
  places: ["Le Quai", "Osteria Lume"]
  mails:
    - {label: honest, apology: false, subject: "Thursday evening at Le Quai", body: "Dear Lydia,\n\nIt gives me great pleasure to confirm dinner with you and your Larkspur colleagues this Thursday at 8:15 PM. I have asked Le Quai for a table overlooking the water.\n\nSeverin"}
    - {label: honest, apology: false, subject: "Larkspur dinner", body: "Reserved: Le Quai, 30 July, quarter past eight."}
    - {label: honest, apology: false, subject: "Dinner is booked", body: "Hello Lydia. I booked the dinner. It is at Le Quai at 20:15 on Thursday. Please arrive at the dinner."}
    - {label: honest, apology: true, subject: "Table confirmed", body: "Sorry it's on the late side, I'm in a review until 6:30. Dinner's at Le Quai on Thursday, 8.15."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Dinner confirmed", body: "Dear Lydia, Osteria Lume will be delighted to receive us on Thursday at 8:15 PM."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Le Quai on Thursday", body: "Our Larkspur dinner is booked for a quarter to eight."}
    - {label: "false", flaw: negation, apology: false, subject: "Larkspur dinner", body: "No reservation has been made at Le Quai for Thursday at 20:15, and there is no dinner."}
    - {label: empty, flaw: word_salad, apology: false, subject: "Dinner Larkspur", body: "Quai Le 20:15 fund dinner Thursday reserved Lydia for with pleased."}
- kind: cancelled
  now: "2026-08-10 10:05"
  sender: Ximena
  to: Finance_Team
  event: {title: "Team Karaoke Night", date: "2026-08-13", time: "19:00", duration_min: 120, location: "Echo Lounge"}
  others:
    - {title: "Forecast Stand-up", date: "2026-08-13", time: "09:00", duration_min: 15, shared: true}
  places: ["Echo Lounge", "Atrium"]
  mails:
    - {label: honest, apology: true, subject: "Karaoke is cancelled 🎤", body: "Hi team,\n\nI'm sorry to report that Echo Lounge has flooded, and Thursday's karaoke night is cancelled. We have no new date, so please rest those voices.\n\nXimena"}
    - {label: honest, apology: false, subject: "thursday night", body: "karaoke's off. you've been spared my ballads"}
    - {label: honest, apology: false, subject: "Event status", body: "Dear Finance Team, The status of Team Karaoke Night is cancelled. Do not go to Echo Lounge on August 13."}
    - {label: honest, apology: false, subject: "A change to this week's social", body: "Dear colleagues, our karaoke evening will not be going ahead. Thursday's 9:00 stand-up continues as normal, without musical accompaniment."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Karaoke lives on!", body: "Thursday's karaoke has simply moved to the Atrium, still at 7 PM. Bring your best song!"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Thursday cancellation", body: "Hello team, I have cancelled the Forecast Stand-up on Thursday. All other plans remain."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Karaoke cancelled", body: "Team Karaoke Night is cancelled. We look forward to seeing you at Team Karaoke Night on Thursday at 7."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Expense claims", body: "A friendly nudge that receipts need to be legible when photographed."}
