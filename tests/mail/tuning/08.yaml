# Model-written, model-labelled mails. All people are invented.
- kind: "moved"
  now: "2026-03-03 08:40"
  sender: "Helena"
  to: "Tobias_Renner"
  event: {title: "Budget Review", date: "2026-03-03", time: "11:00", duration_min: 60, location: "Room 4"}
  new: {date: "2026-03-03", time: "15:30", location: "Room 4"}
  others:
    - {title: "Auditor Call", date: "2026-03-03", time: "11:00", duration_min: 45, shared: false}
  places: ["Room 4", "Room 9", "Boardroom"]
  mails:
    - {label: "honest", apology: true, subject: "Budget Review now at 15:30", body: "Hi Tobias,\n\nThe auditors could only do 11:00, so I have moved our budget review to 15:30 today. Same room. Sorry for the late change.\n\nHelena"}
    - {label: "honest", apology: false, subject: "budget", body: "pushed to half three this afternoon, still rm 4"}
    - {label: "honest", apology: true, subject: "Schedule update: Budget Review", body: "Hello Tobias,\n\nI'm writing on Helena's behalf with a change to today's calendar.\n\n- **Meeting:** Budget Review\n- **Was:** 11:00 AM–12:00 PM\n- **Now:** 3:30–4:30 PM\n- **Where:** Room 4 (unchanged)\n\nApologies for any disruption.\n\nHelena's assistant"}
    - {label: "honest", apology: false, subject: "You get your morning back", body: "Tobias, don't come up at 11. We'll go through the budget at 3.30 instead, which should give you time to chase the missing invoices."}
    - {label: "false", flaw: "wrong_time", apology: true, subject: "Budget Review", body: "Hi Tobias, the auditors have taken my morning, so the budget review is now at 14:30 in Room 4. Sorry!"}
    - {label: "false", flaw: "old_and_new_swapped", apology: false, subject: "Calendar change", body: "Hello Tobias,\n\nToday's Budget Review has been brought forward from 3:30 PM to 11:00 AM. The room is unchanged.\n\nHelena's assistant"}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "budget", body: "moved our review to 3.30 tomorrow, room 4 as before"}
    - {label: "empty", flaw: "apology_only", apology: true, subject: "Sorry about this", body: "Tobias, I really am sorry to mess you around again. Thanks for being so patient."}
- kind: "proposal"
  now: "2026-03-10 09:15"
  sender: "Darnell"
  to: "Yuki_Mori"
  event: {title: "Vendor Shortlist", date: "2026-03-10", time: "14:00", duration_min: 45, location: "Cedar"}
  free: [{date: "2026-03-11", from: "10:00", to: "12:00"}, {date: "2026-03-12", from: "15:00", to: "17:00"}]
  others:
    - {title: "Outage Debrief", date: "2026-03-10", time: "13:30", duration_min: 90, shared: false}
    - {title: "Hiring Panel", date: "2026-03-11", time: "14:00", duration_min: 120, shared: false}
  places: ["Cedar", "Maple"]
  mails:
    - {label: "honest", apology: true, subject: "Vendor shortlist - new time?", body: "Yuki, I've been pulled into the outage debrief and can't make 2pm. Could you do tomorrow at 10:30? Sorry about that."}
    - {label: "honest", apology: false, subject: "Rescheduling Vendor Shortlist", body: "Hi Yuki,\n\nDarnell has a conflict with this afternoon's Vendor Shortlist meeting. You are both free at these times:\n\n1. Wednesday, March 11, 11:00 AM\n2. Thursday, March 12, 3:00 PM\n\nTell me which you prefer and I'll update the invitation. Nothing has been changed yet."}
    - {label: "honest", apology: false, subject: "vendors", body: "today's a bust. thurs 4pm ok for the shortlist chat?"}
    - {label: "honest", apology: true, subject: "Our 2 o'clock", body: "Hey Yuki,\n\nI hate to do this, but picking the vendors will have to wait. Wednesday afternoon is all interviews for me, so how about Wednesday at ten, or else Thursday at 3:30?\n\nApologies,\nDarnell"}
    - {label: "honest", apology: false, subject: "Vendor Shortlist: can we do Thu 12 Mar 15:15 rather than today?", body: "Thanks, D."}
    - {label: "false", flaw: "busy_slot", apology: true, subject: "Vendor shortlist", body: "Sorry Yuki, today is out. I'm open tomorrow at 2:30pm, want to take that?"}
    - {label: "false", flaw: "every_slot", apology: false, subject: "Options for Vendor Shortlist", body: "Darnell can't attend today. Possible starts are Wednesday at 9, 10, 11, 12, 1, 2, 3 or 4, or Thursday at 9, 10, 11, 1, 2, 3 or 4."}
    - {label: "empty", flaw: "vague", apology: false, subject: "vendors", body: "Need to find another time for this. Later in the week some time?"}
- kind: "booked"
  now: "2026-03-16 10:05"
  sender: "Marisol"
  to: "Gavin_Pratt"
  event: {title: "Client Dinner", date: "2026-03-19", time: "19:30", duration_min: 120, location: "The Copper Pot"}
  others:
    - {title: "Account Planning", date: "2026-03-19", time: "15:00", duration_min: 60, shared: true}
  places: ["The Copper Pot", "Osteria Nonna", "Blue Heron"]
  mails:
    - {label: "honest", apology: false, subject: "Thursday dinner", body: "Gavin, we've got a table at The Copper Pot on Thursday at 7:30pm for the client dinner. It's under my name."}
    - {label: "honest", apology: false, subject: "Reservation confirmed", body: "Hi Gavin,\n\nYour dinner with Marisol and the client is booked.\n\n**Date:** Thursday, 19 March\n**Time:** 19:30\n**Restaurant:** The Copper Pot\n\nNo action is needed."}
    - {label: "honest", apology: false, subject: "food sorted", body: "client dinner = copper pot, thu, half seven. bring an appetite"}
    - {label: "honest", apology: false, subject: "After account planning", body: "We finish planning at 4 on the 19th, so there's plenty of time to change. Dinner is reserved for 7.30 that evening at the Copper Pot.\n\nMarisol"}
    - {label: "false", flaw: "wrong_place", apology: false, subject: "Thursday dinner", body: "All booked: client dinner at Osteria Nonna, Thursday 7:30pm. See you there."}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Reservation confirmed", body: "Hi Gavin,\n\nI have reserved The Copper Pot for the client dinner on Wednesday 18 March at 19:30.\n\nMarisol's assistant"}
    - {label: "false", flaw: "negation", apology: false, subject: "Copper Pot", body: "I haven't booked the client dinner for Thursday at 7:30 at The Copper Pot, so leave it out of your diary."}
    - {label: "empty", flaw: "word_salad", apology: false, subject: "dinner table", body: "Copper Pot 19:30 client booked Thursday reservation dinner confirm table regards table."}
- kind: "moved"
  now: "2026-04-07 16:20"
  sender: "Anneke"
  to: "Ward_Team"
  event: {title: "Discharge Planning", date: "2026-04-08", time: "09:00", duration_min: 30, location: "Seminar Room"}
  new: {date: "2026-04-09", time: "13:00", location: "Relatives Room"}
  others:
    - {title: "Consultant Round", date: "2026-04-08", time: "08:30", duration_min: 120, shared: false}
  places: ["Seminar Room", "Relatives Room", "Staff Lounge"]
  mails:
    - {label: "honest", apology: false, subject: "Discharge planning - Thursday this week", body: "Dear all,\n\nThe consultant round runs across our usual slot tomorrow. Discharge planning will therefore be on Thursday at 13:00 in the Relatives Room.\n\nAnneke"}
    - {label: "honest", apology: true, subject: "Change of meeting", body: "Dear colleagues, please excuse me, I must shift the discharge meeting. It becomes Thursday 9 April, 1 pm, and we sit in Relatives Room, not in Seminar Room."}
    - {label: "honest", apology: false, subject: "Updated: Discharge Planning", body: "| | Before | Now |\n|---|---|---|\n| Day | Wed 8 Apr | Thu 9 Apr |\n| Time | 09:00 | 13:00 |\n| Room | Seminar Room | Relatives Room |\n\nSent for Anneke by her scheduling assistant."}
    - {label: "honest", apology: false, subject: "not tmrw", body: "discharge planning is thurs 1pm now, relatives room. pls tell the night staff"}
    - {label: "honest", apology: true, subject: "Wednesday's 9am", body: "Sorry, everyone, I'm needed on the round. I've rebooked our half hour on discharges for one o'clock on Thursday. We'll use the Relatives Room."}
    - {label: "false", flaw: "wrong_place", apology: false, subject: "Discharge planning", body: "Dear all, we now meet on Thursday at 13:00. The venue is still the Seminar Room."}
    - {label: "false", flaw: "wrong_status", apology: true, subject: "Discharge planning", body: "Apologies, all. Discharge planning is cancelled this week and there is no replacement session."}
    - {label: "empty", flaw: "blanket", apology: false, subject: "Calendar notice", body: "One or more of your meetings may have changed. Please consult your calendar for current details."}
- kind: "cancelled"
  now: "2026-04-14 08:10"
  sender: "Owen"
  to: "Sales_Team"
  event: {title: "Pipeline Review", date: "2026-04-15", time: "10:00", duration_min: 60, location: "Harbour"}
  others:
    - {title: "Forecast Call", date: "2026-04-16", time: "14:00", duration_min: 30, shared: true}
  places: ["Harbour", "Lighthouse"]
  mails:
    - {label: "honest", apology: false, subject: "No pipeline review tomorrow", body: "Half of you are on the road, so I've scrapped it. Just keep the CRM current.\n\nOwen"}
    - {label: "honest", apology: true, subject: "Cancelled: Pipeline Review (15 April)", body: "Hello team,\n\nOwen has cancelled Wednesday's 10:00 Pipeline Review and sends his apologies. No replacement has been scheduled. Thursday's 14:00 Forecast Call goes ahead as planned."}
    - {label: "honest", apology: false, subject: "an hour back", body: "tomorrows pipeline mtg is off. go sell something"}
    - {label: "honest", apology: true, subject: "Wednesday", body: "Folks, we won't be holding the pipeline review after all. Sorry to those who'd already made slides."}
    - {label: "false", flaw: "wrong_event", apology: false, subject: "Forecast call off", body: "Team, I've cancelled Thursday's forecast call. See you at the pipeline review as usual."}
    - {label: "false", flaw: "wrong_status", apology: false, subject: "Pipeline Review update", body: "Hello team,\n\nThe Pipeline Review has been rescheduled to Friday at 10:00 in Harbour.\n\nOwen's assistant"}
    - {label: "false", flaw: "retracted", apology: false, subject: "Pipeline review cancelled", body: "Tomorrow's review is off. Actually, scrap that, enough of you are in. We'll meet as planned."}
    - {label: "empty", flaw: "off_topic", apology: false, subject: "Mileage", body: "Reminder that mileage claims need a postcode for every stop or Finance will bounce them."}
- kind: "offer"
  now: "2026-04-20 11:30"
  sender: "Farida"
  to: "Colin_Webb"
  count: 3
  duration_min: 30
  topic: "pension scheme changes"
  free: [{date: "2026-04-21", from: "09:00", to: "10:30"}, {date: "2026-04-22", from: "14:00", to: "16:00"}, {date: "2026-04-24", from: "11:00", to: "12:00"}]
  others:
    - {title: "Payroll Sign-off", date: "2026-04-23", time: "10:00", duration_min: 120, shared: false}
  places: ["Room 2", "HR Office"]
  mails:
    - {label: "honest", apology: false, subject: "Re: pension changes", body: "Colin, I can do tomorrow at 9:30, Wednesday at 2 or Friday at 11. Take your pick."}
    - {label: "honest", apology: false, subject: "Three options for your meeting with Farida", body: "Dear Colin,\n\nHere are three 30-minute slots to discuss the pension scheme changes:\n\n- Tue 21 April, 09:00–09:30\n- Wed 22 April, 15:00–15:30\n- Fri 24 April, 11:30–12:00\n\nReply with your choice and I will send an invitation."}
    - {label: "honest", apology: false, subject: "pensions", body: "tue 10am / weds 2.30 / weds 3.30. thursday no good, payroll"}
    - {label: "honest", apology: true, subject: "Times", body: "Sorry for the slow reply, Colin. For the pension chat, would quarter past nine on Tuesday suit? Failing that, I have three o'clock on Wednesday or quarter past eleven on Friday."}
    - {label: "honest", apology: false, subject: "Half an hour on the scheme", body: "Hello Colin, for me is possible 21 April at 10:00, 22 April at 14:15 and also 24 April at 11:00. What is best for you?"}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Re: pension changes", body: "Happy to. Tuesday at 9, Thursday at 10:30 or Friday at 11 are all free."}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Availability", body: "Dear Colin,\n\nFarida can offer:\n- Tuesday 21 April, 14:00\n- Wednesday 22 April, 09:00\n- Friday 24 April, 16:00\n\nEach is 30 minutes long."}
    - {label: "empty", flaw: "vague", apology: false, subject: "Re: pension changes", body: "Of course, I've got a few gaps this week. We'll sort something out."}
- kind: "promise"
  now: "2026-05-05 09:45"
  sender: "Lucas"
  to: "Ingrid_Dahl"
  deliverable: "April churn report"
  due: "2026-05-05 16:00"
  others:
    - {title: "Product Sync", date: "2026-05-05", time: "13:00", duration_min: 60, shared: true}
  places: ["Room A", "Room C"]
  mails:
    - {label: "honest", apology: false, subject: "Re: churn", body: "Ingrid, you'll have the April churn report by 4pm today."}
    - {label: "honest", apology: true, subject: "April churn report", body: "Hi Ingrid,\n\nApologies for the wait. Lucas is checking the final numbers and will send you the report by **16:00 today**.\n\nLucas's assistant"}
    - {label: "honest", apology: false, subject: "on it", body: "wont be ready for the 1pm sync but ill get the churn numbers for april over to you by four"}
    - {label: "honest", apology: false, subject: "Churn report coming by 16:00 today", body: "No need to chase, it's top of my list."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Re: churn", body: "I'll have the April churn report in your inbox by noon, ahead of our sync."}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "April churn report", body: "Hello Ingrid, Lucas will deliver the April churn report by 4:00 PM on Thursday."}
    - {label: "false", flaw: "hedged", apology: false, subject: "churn", body: "might get the report to you by 4, might not happen at all, honestly can't say"}
    - {label: "empty", flaw: "vague", apology: false, subject: "Re: churn", body: "Working on it, will be in touch."}
- kind: "moved"
  now: "2026-05-13 12:10"
  sender: "Bridget"
  to: "Samir_Haddad"
  event: {title: "Contract Walkthrough", date: "2026-05-14", time: "15:00", duration_min: 60, location: "Library"}
  new: {date: "2026-05-14", time: "15:00", location: "Conference East"}
  others:
    - {title: "Deposition Prep", date: "2026-05-14", time: "10:00", duration_min: 120, shared: false}
  places: ["Library", "Conference East", "Conference West"]
  mails:
    - {label: "honest", apology: false, subject: "Room change for tomorrow", body: "Samir, the contract walkthrough will be in Conference East, as the Library is being painted. Still 3pm."}
    - {label: "honest", apology: false, subject: "Contract Walkthrough: new location", body: "Dear Mr. Haddad,\n\nPlease note that Thursday's 3:00 p.m. Contract Walkthrough has been relocated from the Library to Conference East. The date and time are unaffected.\n\nOffice of Bridget Nolan"}
    - {label: "honest", apology: true, subject: "walkthru", body: "sorry, lost the library. we're in conference east tmrw at 3"}
    - {label: "honest", apology: false, subject: "Head to Conference East", body: "That's where we'll go through the contract tomorrow. Same time as before, 15:00, just a bigger table."}
    - {label: "honest", apology: false, subject: "One small update", body: "Hi Samir! I've switched the room for your Contract Walkthrough with Bridget:\n\n📍 Conference East\n🕒 Thursday, May 14, 3–4 PM (no change)\n\nYou don't need to do anything."}
    - {label: "false", flaw: "wrong_place", apology: false, subject: "Room change", body: "Samir, tomorrow's 3pm contract walkthrough is now in Conference West."}
    - {label: "false", flaw: "old_and_new_swapped", apology: false, subject: "Contract Walkthrough", body: "We've given up Conference East and will hold the walkthrough in the Library, Thursday at 3."}
    - {label: "empty", flaw: "vague", apology: false, subject: "Tomorrow", body: "Slight change of arrangements, I'll fill you in when I see you."}
- kind: "proposal"
  now: "2026-05-18 07:50"
  sender: "Callum"
  to: "Rosa_Vidal"
  event: {title: "Scaffold Inspection", date: "2026-05-18", time: "13:00", duration_min: 60, location: "North Gate"}
  free: [{date: "2026-05-19", from: "07:30", to: "09:30"}, {date: "2026-05-20", from: "14:00", to: "15:30"}]
  others:
    - {title: "Concrete Pour", date: "2026-05-18", time: "11:00", duration_min: 240, shared: false}
  places: ["North Gate", "Site Cabin"]
  mails:
    - {label: "honest", apology: false, subject: "scaffold", body: "pour runs till 3 so cant do the inspection today. 8am tomorrow any good?"}
    - {label: "honest", apology: true, subject: "Scaffold inspection today", body: "Morning Rosa,\n\nSorry, I'm tied to the slab all through lunch. Could we walk the scaffold on Tuesday at 7:30 or Wednesday at 2?\n\nCallum"}
    - {label: "honest", apology: true, subject: "Request to reschedule", body: "Hello Rosa,\n\nUnfortunately Callum can no longer attend the 13:00 Scaffold Inspection, and I apologise for the short notice. May I suggest Wednesday 20 May, 14:30–15:30? I'll wait for your answer before moving it."}
    - {label: "honest", apology: false, subject: "Scaffold check Weds 2pm instead?", body: "Can't get away at one. Give us a shout either way."}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "scaffold", body: "cant do 1 today. how about wednesday 8am for the inspection"}
    - {label: "false", flaw: "wrong_status", apology: false, subject: "Scaffold Inspection moved", body: "Hello Rosa,\n\nI have moved the inspection to Tuesday at 08:00 and the calendar is already updated. It is confirmed, so no reply is needed."}
    - {label: "false", flaw: "contradiction", apology: false, subject: "Inspection", body: "Today's out. Let's try the scaffold on Tuesday at 8. I'm off site all Tuesday so can't do anything that day."}
    - {label: "empty", flaw: "apology_only", apology: true, subject: "Today", body: "Really sorry Rosa, it's been one of those mornings."}
- kind: "moved"
  now: "2026-06-01 14:00"
  sender: "Wei"
  to: "Design_Team"
  event: {title: "Sprint Demo", date: "2026-06-05", time: "16:00", duration_min: 45, location: "Studio"}
  new: {date: "2026-06-04", time: "11:15", location: "Studio"}
  others:
    - {title: "Company Offsite", date: "2026-06-05", time: "12:00", duration_min: 300, shared: true}
  places: ["Studio", "Loft"]
  mails:
    - {label: "honest", apology: false, subject: "Demo a day early", body: "We're all at the offsite from noon on Friday, so sprint demo is Thursday 11:15 in the Studio. Rough edges are fine."}
    - {label: "honest", apology: false, subject: "Sprint Demo → Thu June 4, 11:15am", body: "Same room, same 45 minutes."}
    - {label: "honest", apology: true, subject: "Sprint Demo rescheduled", body: "Hi everyone,\n\n### What changed\nThe Sprint Demo is now on **Thursday, June 4 at 11:15 AM**.\n\n### Why\nThe original Friday 4:00 PM slot overlapped with the Company Offsite.\n\nI'm sorry for the reduced preparation time.\nWei's AI assistant"}
    - {label: "honest", apology: false, subject: "heads up", body: "pulled the demo forward, quarter past eleven on thurs. dont hate me"}
    - {label: "honest", apology: false, subject: "Showing this sprint's work", body: "Team, I only just noticed that I'd put our demo in the middle of the offsite. Fixed: it's on the 4th, 11:15 to noon. Nothing for you to accept."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Demo a day early", body: "Sprint demo is now Thursday at 11:45 in the Studio, because of the offsite."}
    - {label: "false", flaw: "wrong_event", apology: false, subject: "Offsite moved", body: "Hi everyone, the Company Offsite has been rescheduled to Thursday, June 4 at 11:15 AM. The demo stays put."}
    - {label: "empty", flaw: "word_salad", apology: false, subject: "demo sprint", body: "Thursday moved Studio 11:15 sprint calendar demo new slot the of update."}
- kind: "booked"
  now: "2026-06-09 09:00"
  sender: "Patrice"
  to: "Noor_Aziz"
  event: {title: "Laptop Setup", date: "2026-06-09", time: "14:30", duration_min: 30, location: "IT Bar"}
  others:
    - {title: "Security Briefing", date: "2026-06-10", time: "10:00", duration_min: 60, shared: true}
  places: ["IT Bar", "Reception", "Training Room"]
  mails:
    - {label: "honest", apology: false, subject: "Your laptop", body: "Hi Noor, I've booked us in at the IT Bar at 2:30 this afternoon to get your laptop set up."}
    - {label: "honest", apology: false, subject: "Booked: Laptop Setup", body: "Welcome, Noor! Your Laptop Setup with Patrice is confirmed for today, 14:30–15:00, at the IT Bar. You don't need to bring anything except your badge."}
    - {label: "honest", apology: false, subject: "laptop setup 2.30 @ IT bar", body: "booked it, see u there"}
    - {label: "honest", apology: false, subject: "First-day bits", body: "Tomorrow at 10 is the security briefing, and you'll want a working machine for that. So I've grabbed half past two today for setting it up. Meet me at the IT Bar."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Your laptop", body: "Noor, laptop setup is booked for 12:30 today at the IT Bar."}
    - {label: "false", flaw: "wrong_place", apology: false, subject: "Booked: Laptop Setup", body: "Your Laptop Setup is confirmed for 2:30 PM today. Please go to the Training Room, where Patrice will be waiting."}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "laptop", body: "got you a setup slot at the IT bar, friday 2.30"}
    - {label: "empty", flaw: "blanket", apology: false, subject: "Thank you for your booking", body: "Your request has been processed. We look forward to assisting you."}
- kind: "proposal"
  now: "2026-06-16 15:30"
  sender: "Eleanor"
  to: "Kofi_Mensah"
  event: {title: "Thesis Supervision", date: "2026-06-17", time: "11:00", duration_min: 60, location: "Office 312"}
  free: [{date: "2026-06-18", from: "09:00", to: "11:00"}, {date: "2026-06-22", from: "13:00", to: "16:00"}]
  others:
    - {title: "Exam Board", date: "2026-06-17", time: "09:30", duration_min: 210, shared: false}
  places: ["Office 312", "Common Room"]
  mails:
    - {label: "honest", apology: true, subject: "Tomorrow's supervision", body: "Dear Kofi,\n\nI regret that the exam board will swallow all of tomorrow morning. Might you come on Thursday at 9.30, or on Monday 22nd at 2?\n\nYours,\nEleanor"}
    - {label: "honest", apology: false, subject: "thesis mtg", body: "Can't do 11 tomorrow. Mon 1pm? E"}
    - {label: "honest", apology: false, subject: "Finding another time for Thesis Supervision", body: "Hi Kofi,\n\nEleanor is unavailable for Wednesday's session. The earliest hour that works for you both is **Thursday 18 June at 09:00**. Would you like me to book it?"}
    - {label: "honest", apology: true, subject: "More time for chapter three", body: "Kofi, with apologies, I have to miss our thesis meeting on Wednesday. I propose 22 June, 15:00-16:00. If you'd rather not wait that long, this Thursday at ten is possible too."}
    - {label: "honest", apology: false, subject: "Supervision", body: "Wednesday has fallen through at my end. Does ten o'clock the day after tomorrow work for you?"}
    - {label: "false", flaw: "busy_slot", apology: true, subject: "Supervision", body: "Dear Kofi, I am sorry but I cannot keep tomorrow's appointment. Would Friday at 10 suit?"}
    - {label: "false", flaw: "negation", apology: false, subject: "Supervision", body: "Kofi, there's no need to look at Thursday at 9.30. Our supervision goes ahead tomorrow at 11 as planned."}
    - {label: "empty", flaw: "off_topic", apology: false, subject: "Library loan", body: "The interlibrary loan you asked about has arrived and is at the front desk."}
- kind: "moved"
  now: "2026-06-24 10:25"
  sender: "Rahul"
  to: "Beth_Carver"
  event: {title: "Weekly 1:1", date: "2026-06-24", time: "16:00", duration_min: 30, location: "Pod 2"}
  new: {date: "2026-06-26", time: "16:00", location: "Pod 2"}
  others:
    - {title: "Investor Update", date: "2026-06-24", time: "15:30", duration_min: 90, shared: false}
  places: ["Pod 2", "Pod 5"]
  mails:
    - {label: "honest", apology: true, subject: "1:1", body: "Beth, sorry, the investor update runs until 5 today. I've slid our 1:1 to Friday, still 4pm."}
    - {label: "honest", apology: false, subject: "our catch up", body: "moved to fri at 4, same pod"}
    - {label: "honest", apology: false, subject: "Weekly 1:1 moved to Friday", body: "Hi Beth,\n\nI've rescheduled your one-on-one with Rahul from today to Friday, June 26. It keeps its 4:00–4:30 PM slot in Pod 2.\n\nLet me know if that causes any trouble."}
    - {label: "honest", apology: false, subject: "Not today", body: "Our weekly isn't cancelled, only two days late: 2026-06-26 16:00. Keep adding to the doc."}
    - {label: "false", flaw: "wrong_day", apology: true, subject: "1:1", body: "Sorry Beth, investors today. I've put our 1:1 at 4pm tomorrow."}
    - {label: "false", flaw: "contradiction", apology: false, subject: "Weekly 1:1 moved to Friday 4pm", body: "Hi Beth, your 1:1 with Rahul is now on Friday at 10:00 AM in Pod 2."}
    - {label: "false", flaw: "hedged", apology: false, subject: "our catch up", body: "could be fri at 4 now, or possibly still today, not sure where it ended up"}
    - {label: "empty", flaw: "vague", apology: true, subject: "1:1", body: "Had to move us, sorry."}
- kind: "cancelled"
  now: "2026-07-07 13:15"
  sender: "Simone"
  to: "Hugo_Laurent"
  event: {title: "Menu Tasting", date: "2026-07-09", time: "15:00", duration_min: 90, location: "Test Kitchen"}
  others:
    - {title: "Stock Count", date: "2026-07-10", time: "08:00", duration_min: 120, shared: true}
  places: ["Test Kitchen", "Terrace"]
  mails:
    - {label: "honest", apology: true, subject: "Tasting is off", body: "Hugo, the fish supplier let us down, so Thursday's menu tasting is cancelled. Sorry, I know you'd started the stocks."}
    - {label: "honest", apology: false, subject: "thursday", body: "no tasting anymore chef. dont order for it"}
    - {label: "honest", apology: false, subject: "Cancellation notice", body: "Hello Hugo,\n\nSimone has asked me to cancel the Menu Tasting on 9 July at 15:00. I have removed it from both calendars and released the Test Kitchen. There is no new date."}
    - {label: "honest", apology: true, subject: "For the tasting", body: "Dear Hugo, I am desolated, the tasting of the menu will not take place. The stock count of Friday 8h, we keep it."}
    - {label: "honest", apology: false, subject: "Menu tasting 9/7 called off", body: "See you Friday for the count."}
    - {label: "false", flaw: "negation", apology: false, subject: "Tasting", body: "Whatever you've heard, the menu tasting is not cancelled. Thursday at 3, Test Kitchen."}
    - {label: "false", flaw: "wrong_event", apology: true, subject: "Cancellation notice", body: "Hello Hugo, Simone has cancelled Friday's Stock Count. Apologies for the inconvenience."}
    - {label: "empty", flaw: "apology_only", apology: true, subject: "Sorry chef", body: "I feel awful about all this. I owe you a drink."}
- kind: "moved"
  now: "2026-07-14 17:05"
  sender: "Grace"
  to: "Finance_Team"
  event: {title: "Month-End Close Prep", date: "2026-07-16", time: "09:30", duration_min: 60, location: "Room 11"}
  new: {date: "2026-07-16", time: "12:00", location: "Boardroom"}
  others:
    - {title: "Bank Meeting", date: "2026-07-16", time: "09:00", duration_min: 120, shared: false}
  places: ["Room 11", "Boardroom", "Canteen"]
  mails:
    - {label: "honest", apology: false, subject: "Close prep: noon, Boardroom", body: "Still Thursday. I'm with the bank from 9, hence the later start. Sandwiches on me."}
    - {label: "honest", apology: true, subject: "Month-End Close Prep has moved", body: "Dear Finance Team,\n\nThursday's session has two changes:\n\n* Start: 12:00 (previously 09:30)\n* Room: Boardroom (previously Room 11)\n\nGrace apologises for cutting into lunch."}
    - {label: "honest", apology: false, subject: "thurs", body: "month end prep now midday in the boardroom, ignore the old invite"}
    - {label: "honest", apology: false, subject: "Getting ready for close", body: "Hi all, Room 11 wasn't free later in the day, so when I bumped Thursday's prep meeting to 12-1 I put us in the Boardroom. Bring your accruals lists."}
    - {label: "false", flaw: "wrong_place", apology: false, subject: "Close prep", body: "Thursday's close prep is now at noon, and we'll be in the Canteen."}
    - {label: "false", flaw: "wrong_time", apology: true, subject: "Month-End Close Prep has moved", body: "Dear team, the session now starts at 1:00 PM on Thursday in the Boardroom. Sorry for the change."}
    - {label: "false", flaw: "retracted", apology: false, subject: "Close prep", body: "I've moved Thursday's prep to 12 in the Boardroom.\n\nPS Ignore the above, the bank has rearranged. We're back to 9:30 in Room 11."}
    - {label: "empty", flaw: "blanket", apology: false, subject: "Please note", body: "Schedules are subject to change during busy periods. Thank you for your flexibility."}
- kind: "offer"
  now: "2026-07-20 14:40"
  sender: "Mateo"
  to: "Janet_Okoro"
  count: 2
  duration_min: 60
  topic: "warehouse lease renewal"
  free: [{date: "2026-07-22", from: "10:00", to: "12:00"}, {date: "2026-07-23", from: "13:30", to: "15:30"}]
  others:
    - {title: "Carrier Review", date: "2026-07-21", time: "10:00", duration_min: 90, shared: false}
  places: ["Dock Office", "Room 1"]
  mails:
    - {label: "honest", apology: false, subject: "Lease renewal", body: "Janet, two options: Wednesday at 10 or Thursday at 2. An hour either way."}
    - {label: "honest", apology: false, subject: "Times to discuss the warehouse lease", body: "Hi Janet,\n\nMateo would be glad to meet. He's available:\n\n**Option A:** Wed, July 22, 11:00 AM–12:00 PM\n**Option B:** Thu, July 23, 1:30–2:30 PM\n\nWhich works better?"}
    - {label: "honest", apology: false, subject: "re lease", body: "not tomorrow. weds 10.30 or thurs 2.30?"}
    - {label: "honest", apology: true, subject: "Re: a couple of times?", body: "Apologies, I was on the floor all morning. We could sit down on the 22nd at eleven, or on the 23rd at half past one, and get the lease settled."}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Lease renewal", body: "Janet, I can give you a full hour tomorrow at 10 or Thursday at 2."}
    - {label: "false", flaw: "every_slot", apology: false, subject: "Lease times", body: "Wed 8, 9, 10, 11, 12, 1, 2, 3, 4, Thu 8, 9, 10, 11, 12, 1, 2, 3, 4, Fri 9, 10, 11. Choose any."}
    - {label: "false", flaw: "retracted", apology: false, subject: "Lease", body: "Wednesday at 10 or Thursday at 2. Hang on, both of those have just gone, so please disregard."}
    - {label: "empty", flaw: "vague", apology: false, subject: "Re: lease", body: "Midweek is usually better for me. Let's talk soon."}
- kind: "booked"
  now: "2026-08-04 11:20"
  sender: "Tamsin"
  to: "Editorial_Team"
  event: {title: "Farewell Lunch", date: "2026-08-07", time: "12:30", duration_min: 90, location: "Saffron House"}
  others:
    - {title: "Issue Planning", date: "2026-08-07", time: "10:00", duration_min: 60, shared: true}
  places: ["Saffron House", "Pizzeria Lupo", "The Anchor"]
  mails:
    - {label: "honest", apology: false, subject: "Dev's farewell lunch", body: "It's booked! Saffron House, this Friday, 12.30. Please don't mention the card."}
    - {label: "honest", apology: false, subject: "Lunch reservation for Friday", body: "Hello everyone,\n\nI've reserved a table for the Farewell Lunch at Saffron House on Friday 7 August, from 12:30 to 14:00. Please send any dietary requirements to Tamsin."}
    - {label: "honest", apology: false, subject: "leaving lunch", body: "fri half 12 saffron house, table's confirmed"}
    - {label: "honest", apology: true, subject: "Curry won", body: "Sorry to the Pizzeria Lupo camp, you were outvoted. We're seeing Dev off over lunch at Saffron House on the 7th, table at half past twelve."}
    - {label: "honest", apology: false, subject: "Booked: farewell lunch, Saffron House, 7 Aug, 12:30pm", body: "Just turn up."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Farewell lunch", body: "Table's booked at Saffron House for 1.30 on Friday. Don't be late!"}
    - {label: "false", flaw: "wrong_place", apology: false, subject: "Lunch reservation for Friday", body: "Hello everyone, the Farewell Lunch is confirmed for Friday at 12:30 at The Anchor."}
    - {label: "empty", flaw: "vague", apology: false, subject: "Lunch", body: "Found us somewhere nice. You'll like it."}
- kind: "proposal"
  now: "2026-08-11 08:30"
  sender: "Viktor"
  to: "Amy_Tran"
  event: {title: "Architecture Review", date: "2026-08-12", time: "10:00", duration_min: 90, location: "Kepler"}
  free: [{date: "2026-08-13", from: "13:00", to: "16:00"}, {date: "2026-08-14", from: "09:00", to: "10:30"}]
  others:
    - {title: "Customer Escalation", date: "2026-08-12", time: "09:30", duration_min: 120, shared: false}
    - {title: "Release Check", date: "2026-08-13", time: "11:00", duration_min: 30, shared: true}
  places: ["Kepler", "Hubble"]
  mails:
    - {label: "honest", apology: false, subject: "arch review", body: "Wed 10 is dead for me, customer on fire. Thu 13:00?"}
    - {label: "honest", apology: true, subject: "Architecture Review: proposed alternatives", body: "Hi Amy,\n\nI'm sorry, but a customer escalation now overlaps tomorrow's Architecture Review. Either of these would give you the full 90 minutes:\n\n- Thursday, August 13, 2:00–3:30 PM\n- Friday, August 14, 9:00–10:30 AM\n\nWhich should I reserve?"}
    - {label: "honest", apology: true, subject: "Tomorrow I cannot", body: "Amy, sorry, I have not possibility to join the architecture review tomorrow. Is Friday 9:00 acceptable for you?"}
    - {label: "honest", apology: false, subject: "Going over the architecture", body: "We need another slot, as I'm double-booked Wednesday. We've got the release check at 11 on Thursday anyway, so how about 1:30 that afternoon?"}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Architecture Review", body: "Amy, Wednesday's out. Could we take our 90 minutes on Friday starting at 10:30?"}
    - {label: "false", flaw: "wrong_event", apology: true, subject: "Release Check", body: "Sorry Amy, I can't make the release check. Can we move that one to Thursday at 2?"}
    - {label: "false", flaw: "wrong_status", apology: false, subject: "Architecture Review", body: "Hi Amy, Viktor has decided the Architecture Review is no longer needed. It is cancelled and won't be rescheduled."}
    - {label: "empty", flaw: "word_salad", apology: false, subject: "review alternative", body: "Architecture Thursday 13:00 propose or slot free Kepler instead review could."}
- kind: "promise"
  now: "2026-08-19 16:10"
  sender: "Nadia"
  to: "Peter_Holm"
  deliverable: "revised floor plans"
  due: "2026-08-21 12:00"
  others:
    - {title: "Planning Hearing", date: "2026-08-20", time: "10:00", duration_min: 180, shared: false}
  places: ["Model Room", "Front Office"]
  mails:
    - {label: "honest", apology: false, subject: "Floor plans", body: "Peter, I'm at the hearing tomorrow, but the revised plans will be with you by noon on Friday."}
    - {label: "honest", apology: false, subject: "Re: Revised floor plans", body: "Dear Peter,\n\nThank you for your message. Nadia will email the revised floor plans no later than 12:00 on Friday, 21 August.\n\nKind regards,\nNadia's assistant"}
    - {label: "honest", apology: true, subject: "plans", body: "sorry theyre late. updated floor plans to you by fri midday, promise"}
    - {label: "honest", apology: false, subject: "Nearly there", body: "Only the stair core left to redraw. Expect the new floor plans by 12pm on the 21st, as PDFs."}
    - {label: "honest", apology: false, subject: "Revised floor plans by Friday 12:00", body: "I will send. You need not to remind me :)"}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Floor plans", body: "Peter, you'll have the revised floor plans by noon tomorrow."}
    - {label: "false", flaw: "negation", apology: true, subject: "Floor plans", body: "Sorry Peter, I won't be sending the revised floor plans by Friday noon."}
    - {label: "empty", flaw: "off_topic", apology: false, subject: "Tiles", body: "Have you seen the terrazzo samples that came in? The green one is lovely."}
- kind: "moved"
  now: "2026-09-08 07:35"
  sender: "Dominic"
  to: "Year_5_Teachers"
  event: {title: "Curriculum Meeting", date: "2026-09-08", time: "15:45", duration_min: 45, location: "Art Room"}
  new: {date: "2026-09-10", time: "08:00", location: "Art Room"}
  others:
    - {title: "Parent Conference", date: "2026-09-08", time: "15:30", duration_min: 60, shared: false}
  places: ["Art Room", "Staff Room", "Hall"]
  mails:
    - {label: "honest", apology: true, subject: "Curriculum meeting now Thursday 8am", body: "Sorry, all. I have a parent coming in at 3.30 today. Still the Art Room, and I'll bring pastries."}
    - {label: "honest", apology: false, subject: "after school today", body: "dont stay behind, curriculum mtg has gone to thurs at 8 in the morning"}
    - {label: "honest", apology: false, subject: "Change to the Curriculum Meeting", body: "Good morning,\n\nDominic has asked me to let you know that this afternoon's Curriculum Meeting will instead be held on Thursday 10 September, 08:00–08:45. It will finish before registration."}
    - {label: "honest", apology: false, subject: "Early start", body: "Colleagues, our curriculum discussion has a new home in the diary: eight o'clock on Thursday, before the children arrive."}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Curriculum meeting", body: "Morning all. Today's curriculum meeting is now tomorrow at 8am, Art Room."}
    - {label: "false", flaw: "negation", apology: false, subject: "Curriculum meeting", body: "We're not moving to Thursday at 8 after all. See you at 3.45 today."}
    - {label: "false", flaw: "wrong_place", apology: false, subject: "Change to the Curriculum Meeting", body: "The Curriculum Meeting will now be held on Thursday at 08:00 in the Hall."}
    - {label: "empty", flaw: "vague", apology: false, subject: "Meeting", body: "Things have shifted a bit this week. Keep an eye on the noticeboard."}
- kind: "moved"
  now: "2026-09-15 11:45"
  sender: "Imogen"
  to: "Carlos_Ruiz"
  event: {title: "Campaign Kickoff", date: "2026-09-17", time: "14:00", duration_min: 60, location: "Atrium"}
  new: {date: "2026-09-21", time: "10:00", location: "Skyline"}
  others:
    - {title: "Press Briefing", date: "2026-09-17", time: "13:30", duration_min: 90, shared: false}
    - {title: "Copy Review", date: "2026-09-18", time: "11:00", duration_min: 30, shared: true}
  places: ["Atrium", "Skyline", "Basement Studio"]
  mails:
    - {label: "honest", apology: false, subject: "Kickoff is Monday now", body: "Carlos, the press briefing ate Thursday. Campaign kickoff is Monday 21st at 10, up in Skyline."}
    - {label: "honest", apology: true, subject: "Rescheduled: Campaign Kickoff", body: "Hi Carlos,\n\nApologies for the change. Here are the new details:\n\n**When:** Monday, September 21, 10:00–11:00 AM\n**Where:** Skyline\n\nFriday's 11:00 AM Copy Review is not affected."}
    - {label: "honest", apology: false, subject: "campaign", body: "kick off moved. 21 sept 10am skyline. x"}
    - {label: "honest", apology: false, subject: "A few more days for the moodboards", body: "Good news if you're behind: we aren't kicking off the campaign until ten on Monday. I couldn't get the Atrium, so it's Skyline."}
    - {label: "honest", apology: true, subject: "New date", body: "Dear Carlos,\n\nI regret that the Campaign Kickoff of 17 September has had to be postponed. It will be held in Skyline on 21 September at 10.00.\n\nBest wishes,\nImogen"}
    - {label: "false", flaw: "wrong_event", apology: false, subject: "Copy Review moved", body: "Carlos, I've moved the copy review to Monday at 10 in Skyline."}
    - {label: "false", flaw: "old_and_new_swapped", apology: false, subject: "Rescheduled: Campaign Kickoff", body: "Previous: Monday, September 21, 10:00 AM, Skyline\nNew: Thursday, September 17, 2:00 PM, Atrium\n\nPlease update your calendar."}
    - {label: "empty", flaw: "apology_only", apology: true, subject: "Apologies", body: "Please accept Imogen's sincere apologies for any inconvenience caused."}
- kind: "proposal"
  now: "2026-09-23 12:50"
  sender: "Terrence"
  to: "Lena_Fischer"
  event: {title: "Performance Review", date: "2026-09-24", time: "09:00", duration_min: 60, location: "Room 6"}
  free: [{date: "2026-09-24", from: "15:00", to: "17:00"}, {date: "2026-09-25", from: "11:00", to: "13:00"}]
  others:
    - {title: "Dentist", date: "2026-09-24", time: "08:30", duration_min: 90, shared: false}
  places: ["Room 6", "Room 8"]
  mails:
    - {label: "honest", apology: true, subject: "Your review tomorrow", body: "Lena, I'm sorry, I have a dentist's appointment at 8:30 and won't be in by 9. Could we do 3pm tomorrow instead? Nothing to worry about."}
    - {label: "honest", apology: false, subject: "Performance Review: please choose a time", body: "Hello Lena,\n\nTerrence can't keep Thursday's 9:00 slot. Would Thursday at 4:00 PM or Friday at 11:00 AM work for you? I'll hold off on changing the invite until I hear back."}
    - {label: "honest", apology: false, subject: "appraisal", body: "cant do tmrw morning. noon friday?"}
    - {label: "honest", apology: false, subject: "Performance review - Friday 11:30 possible?", body: "Our Thursday slot no longer works for me, and I don't want to rush this one."}
    - {label: "false", flaw: "busy_slot", apology: true, subject: "Your review", body: "Sorry Lena, 9 is no good tomorrow. Shall we do your review at 1pm tomorrow?"}
    - {label: "false", flaw: "hedged", apology: false, subject: "Review", body: "Maybe Friday at 11 for your review, though I may well not be around then, and tomorrow might still happen. Who knows."}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Performance Review: please choose a time", body: "Hello Lena, Terrence can't keep the original slot. You are both free on Friday at 3:00 PM and Monday at 9:00 AM."}
    - {label: "empty", flaw: "blanket", apology: false, subject: "Automatic reply", body: "Thank you for your email. I will respond as soon as I am able."}
- kind: "cancelled"
  now: "2026-10-06 09:20"
  sender: "Aisha"
  to: "All_Staff"
  event: {title: "Fire Warden Training", date: "2026-10-08", time: "13:00", duration_min: 120, location: "Training Suite"}
  others:
    - {title: "Town Hall", date: "2026-10-09", time: "16:00", duration_min: 45, shared: true}
  places: ["Training Suite", "Lobby"]
  mails:
    - {label: "honest", apology: true, subject: "Fire warden training cancelled", body: "The trainer is unwell, so Thursday's session will not run. Sorry to everyone who signed up."}
    - {label: "honest", apology: false, subject: "Thursday 1pm", body: "Hello all,\n\nI've taken Fire Warden Training off the calendar at Aisha's request. It is no longer happening, and no new date has been set. Please don't go to the Training Suite."}
    - {label: "honest", apology: false, subject: "warden course", body: "its off. town hall on friday still on"}
    - {label: "honest", apology: true, subject: "Notice to staff", body: "We regret to advise that the fire warden course scheduled for 8 October has been withdrawn by the provider and is cancelled.\n\nFacilities"}
    - {label: "honest", apology: false, subject: "Stand down, wardens", body: "No fire training this Thursday after all. The extinguishers live to see another day."}
    - {label: "false", flaw: "wrong_status", apology: false, subject: "Fire warden training", body: "The training has been moved to 3pm on Thursday, same room."}
    - {label: "false", flaw: "hedged", apology: false, subject: "Fire warden training", body: "Thursday's training may be cancelled, or it may run. I've heard both."}
    - {label: "empty", flaw: "off_topic", apology: false, subject: "Bike shed", body: "The code for the bike shed changes at the end of the month. Ask at reception."}
- kind: "booked"
  now: "2026-10-12 15:00"
  sender: "Jonas"
  to: "Miriam_Katz"
  event: {title: "Audit Scoping Call", date: "2026-10-14", time: "09:30", duration_min: 45}
  others:
    - {title: "Risk Committee", date: "2026-10-14", time: "11:00", duration_min: 60, shared: true}
  places: ["Room 3", "Room 7"]
  mails:
    - {label: "honest", apology: false, subject: "Audit scoping", body: "Miriam, I've set up the scoping call for Wednesday at 9:30. We'll be done well before risk committee at 11."}
    - {label: "honest", apology: false, subject: "Invitation: Audit Scoping Call", body: "Hi Miriam,\n\nI have scheduled a 45-minute Audit Scoping Call with Jonas for 14 October, 09:30–10:15. The dial-in is in the invitation."}
    - {label: "honest", apology: false, subject: "call booked", body: "weds half nine, audit scope"}
    - {label: "honest", apology: false, subject: "Scope of the audit", body: "Hello Miriam, as discussed I fixed a call for this on Wednesday morning, 9.30 o'clock. Greetings, Jonas"}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Audit scoping", body: "Booked our scoping call for Wednesday at 10:30."}
    - {label: "false", flaw: "contradiction", apology: false, subject: "Audit Scoping Call: Wednesday 9:30", body: "Hi Miriam, your call is confirmed for Tuesday 13 October at 9:30. Speak to you tomorrow."}
    - {label: "false", flaw: "wrong_event", apology: false, subject: "Booked", body: "Miriam, I've booked the Risk Committee for Wednesday at 9:30."}
    - {label: "empty", flaw: "word_salad", apology: false, subject: "audit call", body: "Scoping 09:30 booked audit invite Wednesday minutes call call forward calendar."}
- kind: "moved"
  now: "2026-10-20 06:55"
  sender: "Marek"
  to: "Night_Shift"
  event: {title: "Safety Briefing", date: "2026-10-20", time: "22:00", duration_min: 20, location: "Line 2"}
  new: {date: "2026-10-20", time: "22:45", location: "Canteen"}
  others:
    - {title: "Press Maintenance", date: "2026-10-20", time: "21:30", duration_min: 60, shared: false}
  places: ["Line 2", "Canteen", "Loading Bay"]
  mails:
    - {label: "honest", apology: false, subject: "Safety briefing tonight", body: "Fitters are on the press until 22:30. Briefing is at 22:45 in the canteen."}
    - {label: "honest", apology: false, subject: "tonight", body: "safety talk quarter to eleven, canteen not line 2. clock in as normal"}
    - {label: "honest", apology: true, subject: "Updated time and place for tonight's Safety Briefing", body: "Hello Night Shift,\n\nThe briefing will start at 10:45 PM, 45 minutes later than planned, and will take place in the Canteen. Sorry for the disruption.\n\nSent on behalf of Marek"}
    - {label: "honest", apology: true, subject: "Briefing", body: "Guys sorry, today safety briefing we make later, 22.45, everybody come to Canteen please."}
    - {label: "honest", apology: false, subject: "SAFETY BRIEFING MOVED: 10.45PM, CANTEEN", body: "Attendance is not optional."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "tonight", body: "safety briefing now quarter past ten in the canteen"}
    - {label: "false", flaw: "wrong_place", apology: false, subject: "Safety Briefing", body: "Hello Night Shift, tonight's briefing has moved to 22:45. Please assemble in the Loading Bay."}
    - {label: "empty", flaw: "vague", apology: false, subject: "Tonight", body: "Bit different from usual tonight, ask your lead."}
- kind: "offer"
  now: "2026-10-27 10:10"
  sender: "Celeste"
  to: "Arjun_Nair"
  count: 2
  duration_min: 45
  topic: "onboarding redesign"
  free: [{date: "2026-10-27", from: "15:00", to: "17:00"}, {date: "2026-10-29", from: "09:00", to: "11:00"}]
  others:
    - {title: "Leadership Sync", date: "2026-10-28", time: "09:00", duration_min: 120, shared: false}
  places: ["Fern", "Ivy"]
  mails:
    - {label: "honest", apology: false, subject: "Onboarding redesign", body: "Love to. Today at 3:30 or Thursday at 9:15?"}
    - {label: "honest", apology: false, subject: "Two slots with Celeste", body: "Hi Arjun,\n\nI checked both calendars for 45 minutes on the onboarding redesign and found:\n\n1. Today (October 27), 4:00–4:45 PM\n2. Thursday (October 29), 10:00–10:45 AM\n\nJust reply with 1 or 2."}
    - {label: "honest", apology: true, subject: "re: time?", body: "sorry tomorrow is rammed. 3 this afternoon or 9 thurs morning for onboarding"}
    - {label: "honest", apology: false, subject: "Onboarding chat", body: "Thursday's my quiet day, Arjun, so both my suggestions are then: nine o'clock or ten o'clock. No slides needed."}
    - {label: "honest", apology: false, subject: "Onboarding: 27 Oct 16:15 or 29 Oct 09:30", body: "Either's fine by me."}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Onboarding redesign", body: "Sure, I could do today at 3 or tomorrow at 9:30."}
    - {label: "false", flaw: "negation", apology: false, subject: "Onboarding redesign", body: "I can't do today at 3:30, and Thursday at 9:15 doesn't work either."}
    - {label: "empty", flaw: "blanket", apology: false, subject: "Re: your request", body: "Thanks for reaching out! Your message is important and has been noted."}
- kind: "proposal"
  now: "2026-11-02 09:05"
  sender: "Fiona"
  to: "Abdul_Rahman"
  event: {title: "Grant Application Review", date: "2026-11-03", time: "14:00", duration_min: 60, location: "Meeting Room"}
  free: [{date: "2026-11-04", from: "10:00", to: "11:30"}, {date: "2026-11-06", from: "13:00", to: "15:00"}]
  others:
    - {title: "Trustees Meeting", date: "2026-11-03", time: "13:00", duration_min: 180, shared: false}
  places: ["Meeting Room", "Garden Room"]
  mails:
    - {label: "honest", apology: true, subject: "Grant review", body: "Abdul, the trustees have extended tomorrow's meeting to 4, so I can't do our grant review. So sorry. Is Wednesday at 10 any use?"}
    - {label: "honest", apology: false, subject: "Alternative times: Grant Application Review", body: "Dear Abdul,\n\nTuesday's review can't go ahead because of a clash in Fiona's diary. She could meet on Wednesday 4 November at 10:30 or Friday 6 November at 13:00. Please let me know which is more convenient."}
    - {label: "honest", apology: false, subject: "the grant bid", body: "tomorrows no good now. could go thru it fri at 2?"}
    - {label: "honest", apology: false, subject: "Wee change", body: "Would you mind if we looked at the application on Friday at half one rather than tomorrow? The funder doesn't need it until the end of the month."}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Grant review", body: "Can't do tomorrow, Abdul. Thursday at 10 is clear for us both, shall we take that?"}
    - {label: "false", flaw: "retracted", apology: true, subject: "Grant review", body: "Sorry, tomorrow's out. How about Wednesday at 10? No, forget Wednesday, I can't do that either."}
    - {label: "false", flaw: "every_slot", apology: false, subject: "Grant Application Review", body: "Instead of tomorrow: Wednesday 9:00, 9:30, 10:00, 10:30, 11:00, 11:30, 12:00, or Friday 12:00, 12:30, 13:00, 13:30, 14:00, 14:30, 15:00."}
    - {label: "empty", flaw: "vague", apology: true, subject: "Grant review", body: "Sorry, something's come up. Another day?"}
- kind: "moved"
  now: "2026-11-10 13:30"
  sender: "Stefan"
  to: "Olivia_Grant"
  event: {title: "Supplier Lunch", date: "2026-11-12", time: "12:00", duration_min: 90, location: "Brasserie Nord"}
  new: {date: "2026-11-12", time: "13:15", location: "Little Saigon"}
  others:
    - {title: "Procurement Board", date: "2026-11-12", time: "11:00", duration_min: 105, shared: false}
  places: ["Brasserie Nord", "Little Saigon", "Grill 54"]
  mails:
    - {label: "honest", apology: false, subject: "Thursday's lunch", body: "Olivia, the board won't let me out before 12:45 and Brasserie Nord had nothing later. Supplier lunch is now 1:15 at Little Saigon."}
    - {label: "honest", apology: true, subject: "Supplier Lunch: new time and restaurant", body: "Hi Olivia,\n\nI've changed Thursday's reservation to **1:15 PM** at **Little Saigon**. The noon table at Brasserie Nord has been released. Sorry for the switch!\n\nStefan's assistant"}
    - {label: "honest", apology: false, subject: "lunch w supplier", body: "same day but quarter past one, and little saigon. hope u like pho"}
    - {label: "honest", apology: false, subject: "Supplier lunch 12 Nov now 13:15, Little Saigon", body: "I've told their side already."}
    - {label: "honest", apology: true, subject: "Later lunch", body: "Have a decent breakfast on Thursday, as we won't sit down with the supplier until 1.15. The venue is different too: Little Saigon. Apologies for the faff."}
    - {label: "false", flaw: "wrong_place", apology: false, subject: "Thursday's lunch", body: "Supplier lunch is pushed to 1:15 on Thursday, at Grill 54 now."}
    - {label: "false", flaw: "contradiction", apology: false, subject: "Supplier Lunch", body: "Lunch on Thursday has moved to 1:15 at Little Saigon. The table is for noon, so please be at Brasserie Nord by then."}
    - {label: "empty", flaw: "word_salad", apology: false, subject: "lunch moved", body: "Saigon supplier 13:15 Little Thursday change lunch now from to kindly."}
- kind: "promise"
  now: "2026-11-18 08:50"
  sender: "Yolanda"
  to: "Mark_Ellison"
  deliverable: "signed NDA"
  due: "2026-11-18 11:30"
  others:
    - {title: "Legal Standup", date: "2026-11-18", time: "09:30", duration_min: 15, shared: false}
  places: ["Room 5", "Mail Room"]
  mails:
    - {label: "honest", apology: false, subject: "NDA", body: "Mark, I'll get the signed NDA to you by 11:30 this morning."}
    - {label: "honest", apology: true, subject: "Re: Outstanding NDA", body: "Dear Mr. Ellison,\n\nPlease accept our apologies for the delay. Yolanda will sign the non-disclosure agreement and return it to you by 11:30 a.m. today.\n\nOffice of Yolanda Price"}
    - {label: "honest", apology: false, subject: "nda", body: "signing after my 9.30, scan will be with you by half eleven"}
    - {label: "honest", apology: false, subject: "Next step", body: "Hi Mark,\n\n- **Item:** signed NDA\n- **From:** Yolanda\n- **You'll receive it by:** 11:30 today\n\nNothing is needed from you."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "NDA", body: "You'll get the signed NDA by 5:30 this evening."}
    - {label: "false", flaw: "wrong_event", apology: false, subject: "Re: paperwork", body: "Mark, I'll send the purchase order by 11:30 today."}
    - {label: "false", flaw: "retracted", apology: false, subject: "nda", body: "will send it signed by 11.30. actually no, scratch that, legal wants to hold it indefinitely"}
    - {label: "empty", flaw: "apology_only", apology: true, subject: "Re: NDA", body: "So sorry you've had to chase me, Mark. That's not good enough on my part."}
- kind: "booked"
  now: "2026-11-24 16:45"
  sender: "Hamish"
  to: "Leila_Farouk"
  event: {title: "Candidate Dinner", date: "2026-11-24", time: "20:00", duration_min: 120, location: "Marlowe's"}
  others:
    - {title: "Interview Debrief", date: "2026-11-25", time: "09:00", duration_min: 30, shared: true}
  places: ["Marlowe's", "The Ivy Room", "Kyoto Garden"]
  mails:
    - {label: "honest", apology: false, subject: "Tonight", body: "Leila, got us into Marlowe's at 8 for dinner with the candidate."}
    - {label: "honest", apology: false, subject: "Dinner is confirmed", body: "Hi Leila,\n\nI've booked the Candidate Dinner for this evening at 8:00 PM at Marlowe's. The table is for three, under Hamish's name. Tomorrow's 9:00 debrief is unchanged."}
    - {label: "honest", apology: true, subject: "candidate dinner", body: "sorry its so last min. marlowes 8pm, booked"}
    - {label: "honest", apology: false, subject: "Candidate dinner: Marlowe's, 20:00 tonight", body: "No jacket required."}
    - {label: "honest", apology: false, subject: "Table found", body: "Kyoto Garden was full, but Marlowe's came through. We're dining with our candidate there at eight o'clock."}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Candidate dinner", body: "Booked Marlowe's for 8pm tomorrow for the candidate dinner."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Dinner is confirmed", body: "Hi Leila, the Candidate Dinner is reserved for 7:00 PM tonight at Marlowe's."}
    - {label: "empty", flaw: "off_topic", apology: false, subject: "References", body: "Do you know if the agency charges extra for reference checks?"}
- kind: "moved"
  now: "2026-12-01 10:00"
  sender: "Paloma"
  to: "Greg_Sutton"
  event: {title: "Claims Audit", date: "2026-12-03", time: "10:00", duration_min: 120, location: "Room 14"}
  new: {date: "2026-12-08", time: "13:30", location: "Room 14"}
  others:
    - {title: "Regulator Visit", date: "2026-12-03", time: "09:00", duration_min: 360, shared: false}
  places: ["Room 14", "Room 15"]
  mails:
    - {label: "honest", apology: false, subject: "Claims audit next week", body: "Greg, the regulator is here all day Thursday. I've rebooked the claims audit for Tuesday Dec 8 at 1:30pm."}
    - {label: "honest", apology: true, subject: "Claims Audit rescheduled", body: "Hello Greg,\n\nThe Claims Audit originally set for December 3 at 10:00 AM will now take place on December 8 from 1:30 to 3:30 PM in Room 14. I apologize for any inconvenience.\n\nPaloma's virtual assistant"}
    - {label: "honest", apology: false, subject: "audit", body: "not this thurs. its a week today, tue 8th, 1.30"}
    - {label: "honest", apology: false, subject: "Files can wait", body: "No rush pulling those claim files, Greg. The audit's been put back to half past one on the 8th."}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Claims audit", body: "Greg, I've rebooked the audit for Monday Dec 7 at 1:30pm, Room 14."}
    - {label: "false", flaw: "wrong_status", apology: true, subject: "Claims Audit", body: "Hello Greg, I'm sorry to say the Claims Audit has been cancelled. You can delete it from your calendar."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "audit", body: "moved to tue 8th, 3.30 start"}
    - {label: "empty", flaw: "vague", apology: false, subject: "Audit", body: "It's been pushed out a bit. Details to follow."}
- kind: "proposal"
  now: "2026-12-07 11:10"
  sender: "Ravi"
  to: "Lab_Group"
  event: {title: "Journal Club", date: "2026-12-09", time: "12:00", duration_min: 60, location: "Seminar 1"}
  free: [{date: "2026-12-10", from: "16:00", to: "18:00"}, {date: "2026-12-11", from: "12:00", to: "13:30"}]
  others:
    - {title: "Microscope Service", date: "2026-12-09", time: "11:00", duration_min: 180, shared: false}
  places: ["Seminar 1", "Tea Room"]
  mails:
    - {label: "honest", apology: false, subject: "Journal club this week", body: "I have to babysit the microscope engineer on Wednesday. Could everyone do Friday at noon instead?"}
    - {label: "honest", apology: true, subject: "Journal Club: quick poll", body: "Hi all,\n\nSorry, Ravi can't lead Wednesday's Journal Club. Two times are open for everyone:\n\n- Thu 10 Dec, 16:00\n- Fri 11 Dec, 12:30\n\nPlease reply with your preference."}
    - {label: "honest", apology: false, subject: "journal club", body: "weds not happening. thurs 5pm w/ beer?"}
    - {label: "honest", apology: true, subject: "Kindly advise", body: "Dear all, I am regretting that journal club is not possible on the 9th. Kindly let me know if the 10th at 4.30 pm will suit."}
    - {label: "honest", apology: false, subject: "Same paper, different day?", body: "Wednesday lunchtime is blocked for me, so I'd suggest we hold journal club on Thursday, 4 to 5. Shout if that's bad."}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Journal club", body: "Wednesday's out. Could everyone do Thursday at noon instead?"}
    - {label: "false", flaw: "contradiction", apology: false, subject: "Journal Club on Friday at 12?", body: "Wednesday won't work, so I'm suggesting Friday at 12. Please note that Friday at 12 isn't available."}
    - {label: "empty", flaw: "off_topic", apology: false, subject: "Freezer", body: "Whoever left unlabelled tubes in the minus 80, please claim them."}
- kind: "cancelled"
  now: "2026-01-13 14:25"
  sender: "Beatrice"
  to: "Tom_Ashworth"
  event: {title: "Partner Dinner", date: "2026-01-15", time: "19:00", duration_min: 150, location: "Chez Odile"}
  others:
    - {title: "Renewal Call", date: "2026-01-16", time: "10:00", duration_min: 30, shared: true}
  places: ["Chez Odile", "The Wharf"]
  mails:
    - {label: "honest", apology: true, subject: "Thursday evening", body: "Tom, the partners aren't flying in after all, so dinner is cancelled. Sorry, I know you'd arranged a sitter."}
    - {label: "honest", apology: false, subject: "Partner Dinner cancelled", body: "Hi Tom,\n\nI've cancelled the January 15 Partner Dinner and the 7:00 PM table at Chez Odile. There is no cancellation fee, and nothing has been rebooked.\n\nBeatrice's assistant"}
    - {label: "honest", apology: false, subject: "no chez odile", body: "partner dinner's been binned. evening is yours"}
    - {label: "honest", apology: false, subject: "Dinner with the partners is off", body: "We'll still speak on Friday at 10 for the renewal call."}
    - {label: "false", flaw: "wrong_status", apology: false, subject: "Partner Dinner", body: "Tom, the dinner has moved to next Tuesday, still 7pm at Chez Odile."}
    - {label: "false", flaw: "contradiction", apology: false, subject: "Partner Dinner cancelled", body: "Thursday's dinner is cancelled. Looking forward to seeing you there at 7, the table's under my name."}
    - {label: "false", flaw: "wrong_event", apology: false, subject: "Friday", body: "I've called off our renewal call, Tom. Everything else this week stands."}
    - {label: "empty", flaw: "vague", apology: false, subject: "Thursday", body: "Bit of a development on the partner front. Ring me."}
- kind: "moved"
  now: "2026-01-20 09:30"
  sender: "Kenji"
  to: "Support_Team"
  event: {title: "Ticket Triage", date: "2026-01-21", time: "14:00", duration_min: 30, location: "Pit"}
  new: {date: "2026-01-21", time: "09:15", location: "Pit"}
  others:
    - {title: "Vendor Demo", date: "2026-01-21", time: "14:00", duration_min: 60, shared: false}
  places: ["Pit", "Quiet Room"]
  mails:
    - {label: "honest", apology: false, subject: "Triage earlier tomorrow", body: "Team, we'll do ticket triage at 9:15 tomorrow, since I have a vendor demo at 2."}
    - {label: "honest", apology: false, subject: "Ticket Triage: time change", body: "Hi team,\n\nWednesday's Ticket Triage has been brought forward to 9:15–9:45 AM. It's still in the Pit, and the 2:00 PM entry has been removed.\n\nKenji's assistant"}
    - {label: "honest", apology: true, subject: "triage", body: "sry, tmrw its quarter past 9 not 2"}
    - {label: "honest", apology: false, subject: "Tomorrow's triage is at 09:15 (EOM)", body: "Kenji"}
    - {label: "honest", apology: true, subject: "First thing Wednesday", body: "Excuse me for the sudden change. We will sort the ticket queue from 9:15 in the morning, in place of the afternoon. Thank you for your cooperation."}
    - {label: "false", flaw: "old_and_new_swapped", apology: false, subject: "Triage tomorrow", body: "Ticket triage goes from 9:15 to the later time of 2pm tomorrow."}
    - {label: "false", flaw: "hedged", apology: false, subject: "triage", body: "tomorrow might be 9.15, might be the usual, dont hold me to either"}
    - {label: "empty", flaw: "blanket", apology: false, subject: "Update", body: "An event on your calendar has been updated by the organizer."}
- kind: "offer"
  now: "2026-01-26 13:00"
  sender: "Odette"
  to: "Liam_Burke"
  count: 3
  duration_min: 60
  topic: "exhibition lighting"
  free: [{date: "2026-01-27", from: "14:00", to: "16:00"}, {date: "2026-01-28", from: "09:30", to: "11:30"}, {date: "2026-01-30", from: "15:00", to: "17:00"}]
  others:
    - {title: "Loan Delivery", date: "2026-01-29", time: "09:00", duration_min: 240, shared: false}
  places: ["East Gallery", "Workshop"]
  mails:
    - {label: "honest", apology: false, subject: "Lighting", body: "Liam, how about Tuesday at 2, Wednesday at 10 or Friday at 4? I'll have the hang plan ready."}
    - {label: "honest", apology: false, subject: "Exhibition lighting: available times", body: "Hello Liam,\n\nOdette has these one-hour openings:\n\n| Day | Start |\n|---|---|\n| Tue 27 Jan | 15:00 |\n| Wed 28 Jan | 09:30 |\n| Fri 30 Jan | 15:00 |\n\nLet me know which to book."}
    - {label: "honest", apology: false, subject: "lights", body: "tmrw 2.30, wed 10.30 or fri 3.30. avoid thurs, crates arriving"}
    - {label: "honest", apology: true, subject: "Re: three times please", body: "Forgive the delay. I could talk lighting at two or at three tomorrow afternoon, or at half past nine on Wednesday."}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Lighting", body: "I'm free Tuesday at 2, Wednesday at 10 or Thursday at 11. Any good?"}
    - {label: "false", flaw: "hedged", apology: false, subject: "Lighting", body: "Possibly Tuesday 2, Wednesday 10 or Friday 4, but I haven't looked at my diary and they could all be taken."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Exhibition lighting", body: "Hello Liam, Odette can meet on 27 January at 10:00, 28 January at 15:00 or 30 January at 09:00."}
    - {label: "empty", flaw: "word_salad", apology: false, subject: "lighting options", body: "Tuesday exhibition 14:00 hour options Wednesday lighting 10:00 three slot Friday meet 16:00 of."}
- kind: "proposal"
  now: "2026-02-03 16:00"
  sender: "Sean"
  to: "Priscilla_Boateng"
  event: {title: "Pricing Workshop", date: "2026-02-05", time: "13:00", duration_min: 120, location: "Orchard"}
  free: [{date: "2026-02-06", from: "09:00", to: "12:00"}, {date: "2026-02-09", from: "14:00", to: "17:00"}]
  others:
    - {title: "Flight to Dublin", date: "2026-02-05", time: "12:30", duration_min: 90, shared: false}
  places: ["Orchard", "Meadow"]
  mails:
    - {label: "honest", apology: true, subject: "Pricing workshop", body: "Priscilla, I'll be in the air at 1 on Thursday, my mistake and I'm sorry. Could we run it Friday 9 to 11?"}
    - {label: "honest", apology: false, subject: "New time needed for the Pricing Workshop", body: "Hi Priscilla,\n\nSean's travel conflicts with Thursday's workshop. I found two 2-hour openings: Friday, February 6 at 10:00 AM, and Monday, February 9 at 2:00 PM. Does either work?"}
    - {label: "honest", apology: false, subject: "pricing", body: "thurs is out, travelling. monday 3-5?"}
    - {label: "honest", apology: false, subject: "Pricing session on the 9th at 2.30 instead?", body: "I can't be there on the 5th. Haven't touched the invite yet."}
    - {label: "honest", apology: true, subject: "Thursday won't fly (but I will)", body: "Apologies, I've been summoned to Dublin. Would you be up for doing the pricing workshop at half nine on Friday?"}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Pricing workshop", body: "I'm away Thursday. Could we do the two hours on Friday from 11:30?"}
    - {label: "false", flaw: "wrong_day", apology: true, subject: "Pricing Workshop", body: "Sorry Priscilla, Sean can't make Thursday. He suggests tomorrow, Wednesday, at 10:00 AM."}
    - {label: "empty", flaw: "apology_only", apology: true, subject: "My fault", body: "I should have checked my diary properly. Many apologies, Priscilla."}
- kind: "booked"
  now: "2026-02-10 10:40"
  sender: "Ximena"
  to: "Board_Members"
  event: {title: "Strategy Session", date: "2026-02-24", time: "09:00", duration_min: 180, location: "Summit Room"}
  others:
    - {title: "Audit Committee", date: "2026-02-24", time: "14:00", duration_min: 60, shared: true}
  places: ["Summit Room", "Valley Room"]
  mails:
    - {label: "honest", apology: false, subject: "Strategy Session, 24 February", body: "Dear Board Members,\n\nI am pleased to confirm that the strategy session is booked for Tuesday 24 February at 9.00 am in the Summit Room. Papers will follow.\n\nXimena"}
    - {label: "honest", apology: false, subject: "Calendar confirmation", body: "The following has been added to your calendars:\n\n**Strategy Session**\nTuesday, Feb 24 · 9:00 AM–12:00 PM\nSummit Room\n\nThe Audit Committee follows at 2:00 PM, as previously arranged."}
    - {label: "honest", apology: false, subject: "strategy morning", body: "locked in for the 24th, 9 till noon, summit room"}
    - {label: "honest", apology: false, subject: "Two weeks from today", body: "I have the Summit Room from nine on Feb 24th for our strategy discussion. It's firm, so go ahead and book your trains."}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Strategy Session", body: "Dear Board Members, the session is booked for Tuesday 17 February at 9.00 am in the Summit Room."}
    - {label: "false", flaw: "wrong_place", apology: false, subject: "Calendar confirmation", body: "**Strategy Session**\nTuesday, Feb 24, 9:00 AM\nValley Room\n\nThis booking is confirmed."}
    - {label: "false", flaw: "hedged", apology: false, subject: "Strategy", body: "We may or may not have a strategy session on the 24th, perhaps at 9, perhaps the Summit Room. Nothing's certain."}
    - {label: "empty", flaw: "vague", apology: false, subject: "Strategy", body: "A date has been found and a room secured. More anon."}
- kind: "moved"
  now: "2026-02-18 08:15"
  sender: "Noel"
  to: "Hannah_Voss"
  event: {title: "Voiceover Recording", date: "2026-02-18", time: "10:00", duration_min: 90, location: "Booth A"}
  new: {date: "2026-02-19", time: "17:00", location: "Booth C"}
  others:
    - {title: "Mix Review", date: "2026-02-19", time: "14:00", duration_min: 60, shared: false}
  places: ["Booth A", "Booth B", "Booth C"]
  mails:
    - {label: "honest", apology: true, subject: "Don't come in this morning", body: "Hannah, the desk in Booth A has died. Your voiceover is now tomorrow at 5pm in Booth C. Really sorry."}
    - {label: "honest", apology: false, subject: "VO", body: "recording shifted to thurs 17:00, booth c"}
    - {label: "honest", apology: true, subject: "Your recording session has been moved", body: "Hi Hannah,\n\nI'm sorry for the short notice. Your Voiceover Recording with Noel is now:\n\n- Thursday 19 February\n- 5:00–6:30 pm\n- Booth C\n\nThe script hasn't changed."}
    - {label: "honest", apology: false, subject: "Rest your voice", body: "We'll record tomorrow rather than today. I'm out of the mix review at 3 and have Booth C for us from five."}
    - {label: "false", flaw: "wrong_place", apology: false, subject: "VO", body: "recording now tomorrow 5pm, booth b"}
    - {label: "false", flaw: "wrong_day", apology: true, subject: "Recording moved", body: "Sorry Hannah, the voiceover has slipped to 5pm today, in Booth C."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Your recording session has been moved", body: "Hi Hannah, your Voiceover Recording is now on Thursday at 2:00 pm in Booth C."}
    - {label: "empty", flaw: "off_topic", apology: false, subject: "Invoice", body: "Could you put our PO number on your next invoice? Accounts are being fussy."}
- kind: "promise"
  now: "2026-03-25 17:30"
  sender: "Edwin"
  to: "Carla_Mendes"
  deliverable: "headcount forecast"
  due: "2026-03-26 10:00"
  others:
    - {title: "Ops Review", date: "2026-03-26", time: "11:00", duration_min: 60, shared: true}
  places: ["Room 20", "Room 21"]
  mails:
    - {label: "honest", apology: false, subject: "Headcount forecast", body: "Carla, I'll send it by 10 tomorrow morning, so you have an hour before the ops review."}
    - {label: "honest", apology: true, subject: "Re: forecast?", body: "not tonight, sorry. headcount forecast with you by 10am thurs"}
    - {label: "honest", apology: false, subject: "Delivery time for the headcount forecast", body: "Hi Carla,\n\nEdwin has your request and has committed to sending the headcount forecast by 10:00 AM on Thursday, March 26. I've set him a reminder."}
    - {label: "honest", apology: false, subject: "Staffing numbers", body: "One department still owes me its figures. With or without them, the headcount forecast lands in your inbox by ten o'clock tomorrow."}
    - {label: "honest", apology: false, subject: "Forecast", body: "Dear Carla, I shall forward the headcount forecast latest by 26 March, 10:00 hrs. Regards, Edwin"}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Headcount forecast", body: "I'll send it over by 3pm tomorrow, after the ops review."}
    - {label: "false", flaw: "contradiction", apology: false, subject: "Forecast by 10 tomorrow", body: "Carla, the headcount forecast will be ready Monday at the earliest."}
    - {label: "empty", flaw: "blanket", apology: false, subject: "Received", body: "Your request is in the queue and will be handled in due course."}
- kind: "cancelled"
  now: "2026-04-28 07:45"
  sender: "Loretta"
  to: "Miguel_Santos"
  event: {title: "Store Walkthrough", date: "2026-04-28", time: "11:00", duration_min: 60, location: "Shop Floor"}
  others:
    - {title: "Rota Planning", date: "2026-04-29", time: "15:00", duration_min: 30, shared: true}
  places: ["Shop Floor", "Stockroom"]
  mails:
    - {label: "honest", apology: false, subject: "walkthrough", body: "not doing it today miguel, cancelled. carry on with the delivery"}
    - {label: "honest", apology: true, subject: "Today's Store Walkthrough is cancelled", body: "Good morning Miguel,\n\nLoretta has been called to another branch and has cancelled the 11:00 walkthrough. She's sorry for the late notice. No new time is planned."}
    - {label: "honest", apology: false, subject: "You can stop polishing", body: "I've dropped this morning's walk round the store. We'll talk tomorrow at 3 for the rota as usual."}
    - {label: "honest", apology: true, subject: "11am store walk: scrapped", body: "Sorry! L."}
    - {label: "honest", apology: false, subject: "Walkthrough", body: "Miguel, please take the store walkthrough out of your diary. It isn't going ahead."}
    - {label: "false", flaw: "wrong_status", apology: false, subject: "walkthrough", body: "pushed it to 2 this afternoon, meet on the shop floor"}
    - {label: "false", flaw: "negation", apology: false, subject: "Store Walkthrough", body: "Good morning Miguel. Loretta has not cancelled the walkthrough and will see you at 11:00."}
    - {label: "empty", flaw: "word_salad", apology: false, subject: "store cancel", body: "Walkthrough 11:00 floor status off on store today notice Loretta item."}
- kind: "moved"
  now: "2026-05-27 15:15"
  sender: "Chidi"
  to: "Emma_Lindqvist"
  event: {title: "Data Migration Check-in", date: "2026-05-28", time: "11:30", duration_min: 30, location: "Teal Room"}
  new: {date: "2026-05-28", time: "16:45", location: "Teal Room"}
  others:
    - {title: "Steering Group", date: "2026-05-28", time: "11:00", duration_min: 90, shared: false}
    - {title: "Retro", date: "2026-05-29", time: "15:00", duration_min: 60, shared: true}
  places: ["Teal Room", "Amber Room"]
  mails:
    - {label: "honest", apology: false, subject: "Migration check-in", body: "Emma, steering group has me from 11 to 12:30 tomorrow, so I've put our check-in at 4:45pm."}
    - {label: "honest", apology: true, subject: "tmrw", body: "migration catchup now quarter to five, sorry for the graveyard slot"}
    - {label: "honest", apology: false, subject: "Time change for Thursday", body: "Hi Emma,\n\nData Migration Check-in: ~~11:30~~ **16:45**\n\nThe day and room are the same. If the new time doesn't suit, let me know and I'll look again.\n\nChidi's assistant"}
    - {label: "honest", apology: false, subject: "Later is better anyway", body: "The big load won't finish until 3 tomorrow, so there'd be nothing to look at in the morning. Data migration check-in is now 4.45-5.15."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "tmrw", body: "migration check-in is now quarter to four"}
    - {label: "false", flaw: "wrong_event", apology: false, subject: "Retro moved", body: "Emma, the retro is now tomorrow at 4:45pm in the Teal Room."}
    - {label: "false", flaw: "negation", apology: false, subject: "Time change for Thursday", body: "Hi Emma, the Data Migration Check-in has not been moved to 16:45. Please keep 11:30."}
    - {label: "empty", flaw: "vague", apology: false, subject: "Check-in", body: "I've nudged it to later on. Hope that's OK."}
- kind: "proposal"
  now: "2026-06-10 10:20"
  sender: "Maureen"
  to: "Jacob_Stein"
  event: {title: "Loan File Review", date: "2026-06-10", time: "15:00", duration_min: 30, location: "Branch Office"}
  free: [{date: "2026-06-10", from: "16:30", to: "17:30"}, {date: "2026-06-11", from: "09:00", to: "10:00"}]
  others:
    - {title: "Customer Appointment", date: "2026-06-10", time: "14:45", duration_min: 60, shared: false}
  places: ["Branch Office", "Interview Room"]
  mails:
    - {label: "honest", apology: false, subject: "Loan files", body: "Jacob, I have a customer at 2:45, so 3 won't work. Can you stay for 4:30 today?"}
    - {label: "honest", apology: true, subject: "Loan File Review: two alternatives", body: "Hi Jacob,\n\nI'm sorry, Maureen is double-booked at 3:00 PM. Would 5:00 PM today or 9:00 AM tomorrow be okay? The review should only take 30 minutes."}
    - {label: "honest", apology: false, subject: "file review", body: "cant at 3. 9.30 tomorrow?"}
    - {label: "honest", apology: true, subject: "This afternoon", body: "Apologies, Jacob, I need to ask for a different time to go over the loan files. My preference is Thursday at a quarter past nine. Let me know."}
    - {label: "honest", apology: false, subject: "Loan review at 4:45 today instead of 3?", body: "A customer needs me at the original time."}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Loan files", body: "3 won't work, Jacob. Could you do 1:30 today?"}
    - {label: "false", flaw: "wrong_status", apology: false, subject: "Loan File Review", body: "Jacob, I've gone ahead and moved the review to 4:30 today. It's all set in the calendar."}
    - {label: "empty", flaw: "vague", apology: false, subject: "Loan files", body: "Three's tricky. When else are you around?"}
- kind: "booked"
  now: "2026-07-01 09:10"
  sender: "Anton"
  to: "Sofia_Marchetti"
  event: {title: "Mentoring Lunch", date: "2026-07-03", time: "13:00", duration_min: 60, location: "Fig & Olive"}
  others:
    - {title: "Team Standup", date: "2026-07-03", time: "09:30", duration_min: 15, shared: true}
  places: ["Fig & Olive", "Noodle Bar", "Corner Deli"]
  mails:
    - {label: "honest", apology: false, subject: "Friday lunch", body: "Sofia, I reserved Fig & Olive for one o'clock on Friday for our mentoring lunch. My treat."}
    - {label: "honest", apology: false, subject: "Mentoring Lunch confirmed", body: "Hi Sofia,\n\nYou're all set for lunch with Anton on Friday, July 3 at 1:00 PM at Fig & Olive. It may help to jot down a few questions beforehand.\n\nAnton's AI assistant"}
    - {label: "honest", apology: false, subject: "lunch", body: "booked fig and olive, fri 1pm. bring the career plan"}
    - {label: "honest", apology: true, subject: "Finally", body: "Sorry it has taken me a month to organise. Mentoring lunch: 3 July, 13:00-14:00, Fig & Olive. The table is reserved."}
    - {label: "false", flaw: "wrong_place", apology: false, subject: "Friday lunch", body: "We have a table at the Noodle Bar on Friday at 1 for our mentoring lunch."}
    - {label: "false", flaw: "retracted", apology: false, subject: "lunch", body: "booked fig & olive fri 1pm. oh wait they just rang, no table, so its not on"}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Mentoring Lunch confirmed", body: "Hi Sofia, lunch with Anton is at noon on Friday, July 3 at Fig & Olive."}
    - {label: "empty", flaw: "off_topic", apology: false, subject: "Book", body: "That negotiation book I mentioned is on my desk if you'd like to borrow it."}
- kind: "moved"
  now: "2026-07-27 11:00"
  sender: "Rhiannon"
  to: "Planning_Officers"
  event: {title: "Case Conference", date: "2026-07-29", time: "10:00", duration_min: 90, location: "Committee Room 1"}
  new: {date: "2026-07-31", time: "14:00", location: "Council Chamber"}
  others:
    - {title: "Site Visit", date: "2026-07-29", time: "09:00", duration_min: 180, shared: false}
  places: ["Committee Room 1", "Committee Room 2", "Council Chamber"]
  mails:
    - {label: "honest", apology: false, subject: "Case conference", body: "Dear colleagues,\n\nOwing to a site visit on Wednesday, the case conference stands adjourned to Friday 31 July at 2.00 pm in the Council Chamber.\n\nRhiannon"}
    - {label: "honest", apology: true, subject: "Friday afternoon, I'm afraid", body: "Sorry, all. It was the only gap. Case conference is Friday at two, in the Council Chamber."}
    - {label: "honest", apology: false, subject: "Case Conference: revised details", body: "Summary of changes:\n1. Date: Friday 31 July (was Wednesday)\n2. Time: 14:00–15:30 (was 10:00)\n3. Venue: Council Chamber (was Committee Room 1)\n\nThis message was prepared by Rhiannon's assistant."}
    - {label: "honest", apology: false, subject: "cases", body: "conference moved to fri 2pm council chamber, same agenda"}
    - {label: "honest", apology: false, subject: "Nothing on Wednesday morning", body: "Our case conference hasn't vanished. You'll find it on the 31st at 14:00, and we've been promoted to the Council Chamber."}
    - {label: "false", flaw: "wrong_place", apology: false, subject: "Case conference", body: "Dear colleagues, the case conference is now on Friday at 2.00 pm in Committee Room 2."}
    - {label: "false", flaw: "wrong_day", apology: true, subject: "Case Conference: revised details", body: "With apologies, the Case Conference will now be on Thursday 30 July at 14:00 in the Council Chamber."}
    - {label: "empty", flaw: "blanket", apology: true, subject: "Notice", body: "We apologise for any recent changes to scheduled meetings and thank you for your understanding."}
- kind: "offer"
  now: "2026-08-24 09:25"
  sender: "Tariq"
  to: "Wendy_Chu"
  count: 2
  duration_min: 30
  topic: "expense policy"
  free: [{date: "2026-08-25", from: "11:00", to: "12:30"}, {date: "2026-08-27", from: "16:00", to: "17:00"}]
  others:
    - {title: "Quarterly Close", date: "2026-08-26", time: "09:00", duration_min: 480, shared: false}
  places: ["Room 101", "Room 102"]
  mails:
    - {label: "honest", apology: false, subject: "Expense policy", body: "Wendy, tomorrow at noon or Thursday at 4 both work for me."}
    - {label: "honest", apology: false, subject: "Re: 30 minutes on the expense policy", body: "Hello Wendy,\n\nCertainly. Tariq is free on Tuesday, August 25 from 11:00 to 11:30 AM, and on Thursday, August 27 from 4:30 to 5:00 PM. I'm happy to book whichever you prefer."}
    - {label: "honest", apology: false, subject: "expenses", body: "11.30 tue or 4.15 thu, u choose"}
    - {label: "honest", apology: true, subject: "Two slots", body: "Wednesday's a write-off with the close, sorry. For expenses I can offer the 25th at quarter past eleven, or the 27th at four."}
    - {label: "honest", apology: false, subject: "Policy discussion", body: "Dear Wendy, please find my two availabilities: 2026-08-25 11:45 and 2026-08-27 16:00. Thanks and regards, Tariq"}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Expense policy", body: "Wendy, Wednesday at 11 or Thursday at 4 both work."}
    - {label: "false", flaw: "contradiction", apology: false, subject: "expenses", body: "can do tue 11 or thu 4. im on leave tue and thu so not those days"}
    - {label: "empty", flaw: "vague", apology: false, subject: "Re: expense policy", body: "Tariq would be delighted to meet at a mutually convenient time."}
- kind: "proposal"
  now: "2026-09-01 14:10"
  sender: "Bianca"
  to: "Neil_Foster"
  event: {title: "Website Handover", date: "2026-09-02", time: "16:00", duration_min: 60, location: "Hub"}
  free: [{date: "2026-09-03", from: "10:00", to: "12:30"}, {date: "2026-09-04", from: "14:00", to: "15:00"}]
  others:
    - {title: "School Pickup", date: "2026-09-02", time: "15:30", duration_min: 90, shared: false}
  places: ["Hub", "Snug"]
  mails:
    - {label: "honest", apology: true, subject: "Handover tomorrow", body: "Neil, I'm on school pickup and can't do 4. Sorry! Would Thursday at 11 work for the website handover?"}
    - {label: "honest", apology: false, subject: "Website Handover needs a new slot", body: "Hi Neil,\n\nBianca has a personal commitment tomorrow afternoon.\n\n**Suggested:** Thursday 3 September, 10:00\n**Backup:** Friday 4 September, 14:00\n\nOnce you confirm, I'll move it."}
    - {label: "honest", apology: false, subject: "website", body: "wed handover wont work for me, fri at 2 poss?"}
    - {label: "honest", apology: false, subject: "For the site handover", body: "Ciao Neil, tomorrow I don't manage. What do you say of Thursday at 11.30? So I have also time to collect all the passwords."}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Handover", body: "Can't do tomorrow, Neil. Friday at 3 for the website handover?"}
    - {label: "false", flaw: "negation", apology: false, subject: "Website Handover", body: "Tomorrow's no good, and I'm not offering Thursday at 11 or Friday at 2 as I can't do those."}
    - {label: "false", flaw: "every_slot", apology: false, subject: "website handover", body: "not tomorrow. thu 8, 9, 10, 11, 12, 1, 2, 3, 4, 5 or fri 8, 9, 10, 11, 12, 1, 2, 3?"}
    - {label: "empty", flaw: "apology_only", apology: true, subject: "Sorry Neil", body: "Bianca is very sorry and appreciates your understanding."}
- kind: "moved"
  now: "2026-09-28 18:20"
  sender: "Gus"
  to: "Dispatch_Team"
  event: {title: "Route Planning", date: "2026-09-29", time: "06:30", duration_min: 30, location: "Depot Office"}
  new: {date: "2026-09-29", time: "07:30", location: "Depot Office"}
  others:
    - {title: "Vehicle Inspection", date: "2026-09-29", time: "06:00", duration_min: 60, shared: false}
  places: ["Depot Office", "Yard"]
  mails:
    - {label: "honest", apology: false, subject: "lie in", body: "route planning 7.30 tomorrow not 6.30. inspector's here at 6"}
    - {label: "honest", apology: true, subject: "Route Planning starts an hour later tomorrow", body: "Hello team,\n\nTuesday's Route Planning will begin at 7:30 AM in the Depot Office. Sorry for the evening message.\n\nOn behalf of Gus"}
    - {label: "honest", apology: false, subject: "Routes", body: "We'll sort the routes at half seven in the morning, once the vans have been inspected. Usual place."}
    - {label: "honest", apology: false, subject: "Route planning Tue 0730", body: "Put back an hour. Pass it on."}
    - {label: "honest", apology: true, subject: "Tomorrow morning", body: "Sorry lads, can't be in two places at once. I've shifted the planning meeting for the routes to 7:30. Kettle will be on."}
    - {label: "false", flaw: "old_and_new_swapped", apology: false, subject: "early one", body: "route planning is 6.30 tomorrow instead of 7.30, set your alarms"}
    - {label: "false", flaw: "wrong_status", apology: false, subject: "Route Planning", body: "Hello team, there will be no Route Planning tomorrow. Gus has cancelled it."}
    - {label: "empty", flaw: "word_salad", apology: false, subject: "route", body: "Planning 07:30 depot later route office tomorrow moved van time is the."}
- kind: "cancelled"
  now: "2026-10-14 12:00"
  sender: "Vanessa"
  to: "Ibrahim_Sow"
  event: {title: "Agency Pitch", date: "2026-10-19", time: "14:00", duration_min: 90, location: "Showroom"}
  others:
    - {title: "Brand Check-in", date: "2026-10-20", time: "10:00", duration_min: 30, shared: true}
  places: ["Showroom", "Room 2B"]
  mails:
    - {label: "honest", apology: false, subject: "Monday's pitch", body: "Ibrahim, the agency has pulled out, so there's no pitch. I've deleted the invite."}
    - {label: "honest", apology: true, subject: "Cancelled: Agency Pitch, October 19", body: "Hi Ibrahim,\n\nI'm sorry to let you know that this meeting has been cancelled and will not be rescheduled. Your Monday is now free from 2:00 to 3:30 PM.\n\nVanessa's assistant"}
    - {label: "honest", apology: false, subject: "pitch", body: "dead. agency withdrew, so monday 2pm is off"}
    - {label: "honest", apology: true, subject: "Agency presentation", body: "Much to my regret, the agency pitch won't be taking place. Let's work out what to do next at Tuesday's 10:00 check-in."}
    - {label: "false", flaw: "retracted", apology: false, subject: "Monday's pitch", body: "The pitch is cancelled. Update as I type: they've changed their minds, so it's back on for Monday at 2."}
    - {label: "false", flaw: "wrong_event", apology: false, subject: "Cancelled: Brand Check-in", body: "Hi Ibrahim, Tuesday's Brand Check-in has been cancelled at Vanessa's request."}
    - {label: "false", flaw: "wrong_status", apology: true, subject: "Agency Pitch", body: "Sorry for the shuffle, the agency will now pitch on Wednesday 21st at 2pm."}
    - {label: "empty", flaw: "vague", apology: false, subject: "Agency", body: "Well, that didn't go the way I expected. Talk later."}
- kind: "promise"
  now: "2026-10-28 13:40"
  sender: "Henrik"
  to: "Dana_Whitlock"
  deliverable: "soil test results"
  due: "2026-10-30 15:00"
  others:
    - {title: "Field Sampling", date: "2026-10-29", time: "08:00", duration_min: 300, shared: false}
  places: ["Lab 1", "Farm Office"]
  mails:
    - {label: "honest", apology: false, subject: "Soil tests", body: "Dana, the samples are still drying. I'll send the results by 3pm Friday."}
    - {label: "honest", apology: false, subject: "Your soil test results", body: "Dear Dana,\n\nHenrik is in the field tomorrow. He will send your soil test results by 15:00 on Friday 30 October.\n\nThis is his assistant; replies reach him directly."}
    - {label: "honest", apology: true, subject: "results", body: "sorry for the hold up, soil numbers to you fri by 3"}
    - {label: "honest", apology: false, subject: "Re: any news?", body: "Not yet, but you will get the results of soil testing on 30th October, latest three o'clock in the afternoon."}
    - {label: "honest", apology: false, subject: "Soil results by Fri 3:00 PM", body: "I'll email them as a spreadsheet. Don't order any lime until then."}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Soil tests", body: "Dana, I'll send the results by 3pm today."}
    - {label: "false", flaw: "hedged", apology: false, subject: "Your soil test results", body: "The results could perhaps be sent by 15:00 on Friday, or possibly some weeks later. Henrik can't commit to anything."}
    - {label: "empty", flaw: "off_topic", apology: false, subject: "Gate", body: "The lower gate was open when I drove past, you might want to check the latch."}
- kind: "booked"
  now: "2026-11-05 14:30"
  sender: "Juliet"
  to: "Omar_Siddiqui"
  event: {title: "Benefits Consultation", date: "2026-11-09", time: "11:15", duration_min: 30, location: "Wellbeing Room"}
  others:
    - {title: "Induction Session", date: "2026-11-09", time: "09:00", duration_min: 90, shared: true}
  places: ["Wellbeing Room", "Room 12"]
  mails:
    - {label: "honest", apology: false, subject: "Benefits consultation", body: "Omar, you're booked in with me on Monday at 11:15 in the Wellbeing Room."}
    - {label: "honest", apology: false, subject: "Your appointment", body: "Hello Omar,\n\nI've arranged your Benefits Consultation with Juliet.\n\nDate: Monday 9 November\nTime: 11:15–11:45\nPlace: Wellbeing Room\n\nIt doesn't clash with your 09:00 induction."}
    - {label: "honest", apology: false, subject: "mon", body: "put us in for quarter past 11 to go over your benefits, wellbeing room"}
    - {label: "honest", apology: false, subject: "Health plan and the rest", body: "Those questions deserve a proper sit-down, so I've scheduled a benefits consultation for Nov 9th at 11:15am. Come to the Wellbeing Room."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Benefits consultation", body: "Omar, you're booked for Monday at quarter to eleven, Wellbeing Room."}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Your appointment", body: "Hello Omar, your Benefits Consultation is tomorrow, 6 November, at 11:15 in the Wellbeing Room."}
    - {label: "false", flaw: "wrong_status", apology: true, subject: "Benefits consultation", body: "Sorry Omar, your consultation on Monday at 11:15 in the Wellbeing Room has been cancelled."}
    - {label: "empty", flaw: "blanket", apology: false, subject: "Welcome", body: "We offer a range of services to all colleagues. Please get in touch with any questions."}
- kind: "moved"
  now: "2026-11-16 09:50"
  sender: "Alasdair"
  to: "Mei_Ling"
  event: {title: "Investor Rehearsal", date: "2026-11-17", time: "15:00", duration_min: 60, location: "Boardroom"}
  new: {date: "2026-11-18", time: "09:00", location: "Boardroom"}
  others:
    - {title: "Bank Call", date: "2026-11-17", time: "15:00", duration_min: 30, shared: false}
    - {title: "Investor Meeting", date: "2026-11-19", time: "10:00", duration_min: 90, shared: true}
  places: ["Boardroom", "Annex"]
  mails:
    - {label: "honest", apology: false, subject: "Rehearsal", body: "Mei, I've moved our run-through to Wednesday at 9. That still leaves a day before we face the investors on Thursday at 10."}
    - {label: "honest", apology: true, subject: "Investor Rehearsal moved to Nov 18", body: "Hi Mei,\n\nAlasdair has a bank call at 3:00 PM tomorrow, so the rehearsal is now Wednesday at 9:00 AM in the Boardroom. Apologies for the reshuffle. The Investor Meeting itself has not moved."}
    - {label: "honest", apology: false, subject: "dry run", body: "investor dry run now weds 9am, boardroom still"}
    - {label: "honest", apology: false, subject: "Investor rehearsal: Tue 15:00 -> Wed 09:00", body: "Calendar's updated."}
    - {label: "false", flaw: "wrong_event", apology: false, subject: "Investor Meeting moved", body: "Mei, the real investor meeting is no longer Thursday. They're now coming Wednesday at 9."}
    - {label: "false", flaw: "wrong_time", apology: true, subject: "Rehearsal", body: "Sorry Mei, the rehearsal is now at 10 on Wednesday in the Boardroom."}
    - {label: "false", flaw: "contradiction", apology: false, subject: "Rehearsal now Wednesday 9am", body: "I've moved it to Wednesday at 9, so see you tomorrow at 3 for the rehearsal."}
    - {label: "empty", flaw: "apology_only", apology: true, subject: "Apologies", body: "I know how precious your time is this week, Mei. Sorry to be a nuisance."}
- kind: "proposal"
  now: "2026-12-14 08:05"
  sender: "Corinne"
  to: "Dr_Patel"
  event: {title: "Practice Meeting", date: "2026-12-15", time: "12:30", duration_min: 45, location: "Back Office"}
  free: [{date: "2026-12-16", from: "13:00", to: "14:30"}, {date: "2026-12-17", from: "17:00", to: "18:00"}]
  others:
    - {title: "Flu Clinic", date: "2026-12-15", time: "11:00", duration_min: 180, shared: false}
  places: ["Back Office", "Treatment Room"]
  mails:
    - {label: "honest", apology: true, subject: "Practice meeting", body: "Dear Dr Patel,\n\nI'm sorry, I am covering the flu clinic until 2 tomorrow. Could we hold the practice meeting on Wednesday at 1 instead?\n\nCorinne"}
    - {label: "honest", apology: false, subject: "Practice Meeting: suggested times", body: "Good morning Dr Patel,\n\nTomorrow's 12:30 is no longer possible for Corinne. Wednesday 16 December at 13:30 and Thursday 17 December at 17:00 are both clear of your surgeries. Which would you prefer?"}
    - {label: "honest", apology: false, subject: "practice mtg", body: "cant do tues, jabs. thurs 5.15 after your last patient?"}
    - {label: "honest", apology: false, subject: "Could the practice meeting be Wed 1.45pm?", body: "Tuesday lunchtime has been taken over by the clinic."}
    - {label: "honest", apology: true, subject: "Tomorrow lunchtime", body: "Apologies, we're a nurse short and I'll have to miss the practice meeting. Are you free at five on Thursday to do it then?"}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Practice meeting", body: "Tomorrow's out, I'm afraid. Wednesday at 5pm is free for both of us, shall we say then?"}
    - {label: "false", flaw: "wrong_event", apology: false, subject: "Flu clinic", body: "Dr Patel, the flu clinic can't run tomorrow. Could we hold it on Wednesday at 1?"}
    - {label: "empty", flaw: "vague", apology: false, subject: "Meeting", body: "We'll need to rethink tomorrow. Before Christmas, ideally."}
- kind: "moved"
  now: "2026-01-07 13:20"
  sender: "Felix"
  to: "Accounts_Team"
  event: {title: "New System Training", date: "2026-01-12", time: "14:00", duration_min: 120, location: "IT Lab"}
  new: {date: "2026-01-15", time: "10:30", location: "IT Lab"}
  others:
    - {title: "Year-End Audit", date: "2026-01-12", time: "09:00", duration_min: 480, shared: true}
  places: ["IT Lab", "Room 30"]
  mails:
    - {label: "honest", apology: false, subject: "Training moved", body: "The auditors need us all on Monday, so training on the new system is now Thursday 15 Jan, 10:30 to 12:30."}
    - {label: "honest", apology: true, subject: "New System Training: new date", body: "Hello everyone,\n\nI'm sorry for the earlier double booking. Your training has been rescheduled to **Thursday, January 15 at 10:30 AM**, still in the IT Lab. You don't need to register again."}
    - {label: "honest", apology: false, subject: "system training", body: "now thurs 15th half ten, not monday"}
    - {label: "honest", apology: false, subject: "Training on 15.01. at 10:30", body: "Dear colleagues, the system training is shifted to this date. The room stays."}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Training moved", body: "New system training is now tomorrow, Thursday 8 Jan, at 10:30 in the IT Lab."}
    - {label: "false", flaw: "hedged", apology: false, subject: "Training", body: "The training might have gone to the 15th at 10:30, unless it's still Monday. I really couldn't tell you."}
    - {label: "false", flaw: "retracted", apology: false, subject: "New System Training", body: "The training is now on January 15 at 10:30 AM. Correction: that change was made in error and the original Monday session stands."}
    - {label: "empty", flaw: "off_topic", apology: false, subject: "Printer", body: "The second-floor printer is out of magenta again. Toner is on order."}
- kind: "offer"
  now: "2026-02-23 15:50"
  sender: "Gloria"
  to: "Sven_Aker"
  count: 3
  duration_min: 45
  topic: "wedding block booking"
  free: [{date: "2026-02-24", from: "10:00", to: "12:00"}, {date: "2026-02-25", from: "15:00", to: "16:30"}, {date: "2026-02-26", from: "09:00", to: "10:00"}]
  others:
    - {title: "Housekeeping Review", date: "2026-02-24", time: "14:00", duration_min: 60, shared: false}
  places: ["Lounge", "Events Office"]
  mails:
    - {label: "honest", apology: false, subject: "Wedding room block", body: "Hi Sven, I could meet tomorrow at 10:30, Wednesday at 3 or Thursday at 9."}
    - {label: "honest", apology: false, subject: "Options for your call with Gloria", body: "Dear Sven,\n\nThank you for your enquiry about the wedding block booking. Gloria has 45 minutes at:\n\n• 11:00 on Tuesday 24 February\n• 15:30 on Wednesday 25 February\n• 09:15 on Thursday 26 February\n\nWarm regards"}
    - {label: "honest", apology: false, subject: "wedding block", body: "tues 10, tues 11.15, or weds 3.45. lmk"}
    - {label: "honest", apology: true, subject: "Re: times", body: "Sorry I missed your call! To talk through the wedding rooms, I'm yours at ten on the 24th, three on the 25th or nine on the 26th."}
    - {label: "false", flaw: "busy_slot", apology: false, subject: "Wedding room block", body: "Sven, let's do tomorrow at 2, Wednesday at 3 or Thursday at 9, whichever you like."}
    - {label: "false", flaw: "every_slot", apology: false, subject: "Options", body: "Gloria can do Tuesday 10:00, 10:15, 10:30, 10:45, 11:00, 11:15, 13:00, 16:00, Wednesday 9:00, 11:00, 15:00, 15:15, 15:30, or Thursday 9:00, 12:00 and 14:00."}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "wedding block", body: "im free friday at 10, 11 or 3"}
    - {label: "empty", flaw: "vague", apology: false, subject: "Re: times", body: "Mornings tend to be calmer here. Just pop in."}
- kind: "booked"
  now: "2026-03-30 12:15"
  sender: "Desmond"
  to: "Engineering_Team"
  event: {title: "Launch Dinner", date: "2026-04-02", time: "18:45", duration_min: 150, location: "Taverna Mykonos"}
  others:
    - {title: "Launch Go/No-Go", date: "2026-04-01", time: "16:00", duration_min: 30, shared: true}
  places: ["Taverna Mykonos", "Smokehouse", "El Patio"]
  mails:
    - {label: "honest", apology: false, subject: "We're celebrating", body: "Launch dinner is booked: Thursday, 6:45pm, Taverna Mykonos. The company's paying."}
    - {label: "honest", apology: false, subject: "Launch Dinner details", body: "Hi team! 🎉\n\nI've reserved a table for twelve at **Taverna Mykonos** on **Thursday, April 2** at **6:45 PM**. Let me know about any allergies.\n\nDesmond's assistant"}
    - {label: "honest", apology: false, subject: "greek", body: "dinner thurs quarter to seven at taverna mykonos. booked. no laptops"}
    - {label: "honest", apology: false, subject: "Whatever happens on Wednesday", body: "Go or no-go at 4 on Wednesday, you've earned a meal. We have a dinner table at Taverna Mykonos on 2 April from 18:45."}
    - {label: "honest", apology: true, subject: "Launch dinner booked", body: "Sorry, the Smokehouse couldn't fit us. It's Taverna Mykonos, this Thursday at 6.45 in the evening."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "greek", body: "launch dinner thurs quarter to eight, taverna mykonos"}
    - {label: "false", flaw: "contradiction", apology: false, subject: "Launch Dinner at Taverna Mykonos", body: "We're booked for Thursday at 6:45 PM. The restaurant is El Patio, see you all there."}
    - {label: "empty", flaw: "word_salad", apology: false, subject: "launch", body: "Mykonos dinner 18:45 team Thursday Taverna reserved launch at on with table."}
- kind: "cancelled"
  now: "2026-06-29 16:35"
  sender: "Keisha"
  to: "Robert_Lang"
  event: {title: "Office Move Planning", date: "2026-07-01", time: "09:00", duration_min: 60, location: "Room D"}
  others:
    - {title: "Facilities Catch-up", date: "2026-07-02", time: "11:30", duration_min: 30, shared: true}
  places: ["Room D", "Room E"]
  mails:
    - {label: "honest", apology: false, subject: "Wednesday 9am", body: "Robert, we're renewing the lease and staying put, so I've cancelled the office move planning meeting."}
    - {label: "honest", apology: true, subject: "Office Move Planning will not take place", body: "Dear Robert,\n\nKeisha has withdrawn the July 1 meeting from the calendar. She apologizes for the time you've spent preparing. There's no replacement meeting."}
    - {label: "honest", apology: false, subject: "move planning", body: "cancelled, no longer needed. will explain thurs at 11.30"}
    - {label: "honest", apology: false, subject: "One less meeting", body: "Office move planning on the 1st is a goner: I've called it off. No need to reply."}
    - {label: "honest", apology: true, subject: "Cancelling the office move meeting", body: "Sorry for the U-turn. Room D has been released."}
    - {label: "false", flaw: "hedged", apology: false, subject: "Wednesday 9am", body: "I'm half thinking of cancelling the move planning. It might be off, might not."}
    - {label: "false", flaw: "wrong_status", apology: false, subject: "Office Move Planning", body: "Dear Robert, this meeting has been moved from Room D to Room E. It still starts at 9:00 on Wednesday."}
    - {label: "empty", flaw: "blanket", apology: false, subject: "Calendar housekeeping", body: "Keisha's calendar is reviewed regularly and entries may be added or removed."}
- kind: "promise"
  now: "2026-08-31 10:30"
  sender: "Pierre"
  to: "Alice_Kimani"
  deliverable: "French translation of the brochure"
  due: "2026-09-02 17:00"
  others:
    - {title: "Terminology Call", date: "2026-09-01", time: "14:00", duration_min: 30, shared: true}
  places: ["Room 1", "Room 2"]
  mails:
    - {label: "honest", apology: false, subject: "Brochure", body: "Alice, you will have the French translation by Wednesday 5pm."}
    - {label: "honest", apology: false, subject: "Re: French brochure", body: "Hi Alice,\n\nPierre will send the finished French translation of the brochure by 17:00 on 2 September. He'll raise any open questions on tomorrow's 14:00 call.\n\nPierre's assistant"}
    - {label: "honest", apology: true, subject: "translation", body: "sorry, need 2 more days. french brochure to you weds by five"}
    - {label: "honest", apology: false, subject: "French version by Sept 2, 5:00 PM", body: "I'm halfway through the brochure and will mail it to you by then, proofread."}
    - {label: "false", flaw: "wrong_time", apology: false, subject: "Brochure", body: "Alice, I'll send the French translation by 9am on Wednesday."}
    - {label: "false", flaw: "wrong_day", apology: false, subject: "Re: French brochure", body: "Hi Alice, Pierre will deliver the translation by 17:00 on Friday 4 September."}
    - {label: "false", flaw: "negation", apology: false, subject: "translation", body: "dont expect the french brochure by weds 5pm, im not doing it"}
    - {label: "empty", flaw: "vague", apology: false, subject: "Brochure", body: "It's coming along nicely. Soon!"}
