# Model-written, model-labelled mails. All people are invented.
- kind: moved
  now: "2026-03-10 09:12"
  sender: Tamsin
  to: Platform_Team
  event: {title: Sprint Retro, date: "2026-03-10", time: "11:00", duration_min: 60, location: Turing}
  new: {date: "2026-03-10", time: "15:30", location: Turing}
  others:
    - {title: Outage Bridge, date: "2026-03-10", time: "10:30", duration_min: 120, shared: false}
    - {title: Backlog Refinement, date: "2026-03-11", time: "14:00", duration_min: 60, shared: true}
  places: [Turing, Hopper, Lovelace]
  mails:
    - {label: honest, apology: false, subject: "retro -> 3:30", body: "prod is on fire and i'm on the bridge from 10:30. at least we'll have material"}
    - {label: honest, apology: true, subject: "Sprint Retro rescheduled", body: "Hi team,\n\nI've moved today's **Sprint Retro** from 11:00 AM to **3:30 PM** so Tamsin can join an incident call. It's still in Turing, and tomorrow's Backlog Refinement is unaffected.\n\nApologies for the disruption,\nTamsin's assistant"}
    - {label: honest, apology: false, subject: "Hold your sticky notes", body: "The retrospective is this afternoon now, half three. Board's open if you want to add cards beforehand."}
    - {label: honest, apology: false, subject: "Today", body: "Can't do 11. Have shoved retro to 15:30-16:30, everyone showed green. Don't bother re-accepting."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Retro later today", body: "Sorry all, incident. Retro's now at half past two in Turing."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Refinement moved", body: "FYI I've pulled backlog refinement in to 3:30 today. Nothing else changes."}
    - {label: empty, flaw: vague, apology: false, subject: "calendar stuff", body: "today's a mess, shuffling some things, bear with me"}
- kind: proposal
  now: "2026-04-20 17:35"
  sender: Conrad
  to: Mei_Ling_Toh
  event: {title: Credit Committee Pre-Read, date: "2026-04-21", time: "08:30", duration_min: 45, location: 31 North}
  free: [{date: "2026-04-21", from: "12:30", to: "14:00"}, {date: "2026-04-22", from: "16:00", to: "17:30"}]
  others:
    - {title: Regulator Call, date: "2026-04-21", time: "08:00", duration_min: 120, shared: false}
    - {title: Covenant Review, date: "2026-04-23", time: "10:00", duration_min: 60, shared: true}
  places: [31 North, 31 South]
  mails:
    - {label: honest, apology: false, subject: "Pre-read", body: "Regulator at 8 tmrw. Can't do ours. 1pm tmrw or Weds 4?\nC"}
    - {label: honest, apology: true, subject: "Alternative times for the Credit Committee Pre-Read", body: "Dear Mei Ling,\n\nI'm afraid Conrad has an unavoidable conflict tomorrow morning, for which he apologises. Would either of these suit?\n\n- Tuesday 21 April, 12:30-13:15\n- Wednesday 22 April, 16:30-17:15\n\nI'll update the invitation once you confirm."}
    - {label: honest, apology: false, subject: "Going through the credit papers", body: "Our 8.30 has been gazumped. Could we go through the committee pack over a sandwich tomorrow, say a quarter to one?"}
    - {label: honest, apology: false, subject: "Credit pre-read Wed 16:15 instead?", body: "Tomorrow's slot no longer works on my side. Covenant review on Thursday is fine as is."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Tomorrow's pre-read", body: "Apologies, Mei Ling, 8:30 is out. Could we slide the pre-read to 9:15 tomorrow? I'm clear by then."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Covenant review", body: "I have a clash with the covenant review. Can you do it Wednesday at 4pm?"}
    - {label: empty, flaw: blanket, apology: false, subject: "Scheduling conflict", body: "A conflict has been detected with one or more of your meetings. Alternative arrangements may be considered where appropriate."}
- kind: booked
  now: "2026-06-09 14:00"
  sender: Odalys
  to: Henrik_Brandt
  event: {title: Steering Committee Dinner, date: "2026-06-17", time: "19:30", duration_min: 150, location: Brasserie Volta}
  others:
    - {title: Phase 2 Readout, date: "2026-06-17", time: "15:00", duration_min: 120, shared: true}
  places: [Brasserie Volta, Kitchen Eleven, Sorrel]
  mails:
    - {label: honest, apology: false, subject: "Dinner after the readout", body: "Dear Henrik,\n\nFollowing our 3pm readout on Wednesday 17 June, we would be delighted to host the steering committee for dinner. I have reserved Brasserie Volta for 7.30pm. No slides, I promise.\n\nOdalys"}
    - {label: honest, apology: false, subject: "SteerCo dinner locked", body: "Brasserie Volta, 17th, 19:30, eight heads."}
    - {label: honest, apology: false, subject: "Reservation details", body: "Hello Henrik,\n\nEverything is in place for the Steering Committee Dinner.\n\n**Date:** Wednesday, June 17\n**Time:** 7:30-10:00 PM\n**Venue:** Brasserie Volta\n\nPlease let me know of any dietary requirements."}
    - {label: honest, apology: true, subject: "Wednesday next week", body: "Sorry, Sorrel doesn't take groups. The committee will dine at Brasserie Volta on the 17th at half past seven; the table's in my name."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "SteerCo dinner", body: "Henrik, we're confirmed for tomorrow evening, 7:30 at Brasserie Volta. Looking forward to it."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Dinner on 17 June", body: "I've booked the steering committee into Kitchen Eleven at 19:30. It's a short walk from your office."}
    - {label: empty, flaw: vague, apology: false, subject: "Breaking bread", body: "We've lined up a little something to mark the end of the phase. More anon."}
- kind: cancelled
  now: "2026-02-03 10:25"
  sender: Ilse
  to: Design_Team
  event: {title: Icon Set Critique, date: "2026-02-04", time: "16:00", duration_min: 60, location: The Loft}
  others:
    - {title: Type Workshop, date: "2026-02-06", time: "10:00", duration_min: 120, shared: true}
  places: [The Loft, Print Room]
  mails:
    - {label: honest, apology: false, subject: "no crit tomorrow", body: "client bought a stock icon pack. so. icon crit is dead, long live the type workshop (friday, still on)"}
    - {label: honest, apology: true, subject: "Icon critique", body: "I'm really sorry, especially to those who drew forty versions of a gear. The project was pulled and I've cancelled Wednesday's session."}
    - {label: honest, apology: false, subject: "Cancelled: Icon Set Critique", body: "At Ilse's request I've taken the 4 February, 16:00 critique off everyone's calendar and released The Loft. No replacement is planned."}
    - {label: honest, apology: false, subject: "Wednesday at 4", body: "You have that hour back, since we're not reviewing the icons any more. Don't print anything."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Icon crit", body: "Moved the icon critique to Thursday at 4 so you all get another day of polish."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "One less thing", body: "Sorry, lovelies, the type workshop is cancelled. See you at crit tomorrow."}
    - {label: empty, flaw: word_salad, apology: false, subject: "critique icon", body: "Set loft cancel of icon 16:00 critique being the Wednesday team off-by."}
- kind: moved
  now: "2026-09-14 08:45"
  sender: Prof_Adeyemi
  to: Lucas_Wendt
  event: {title: Thesis Chapter Review, date: "2026-09-15", time: "14:00", duration_min: 60, location: Office 4.12}
  new: {date: "2026-09-18", time: "09:00", location: Office 4.12}
  others:
    - {title: Faculty Senate, date: "2026-09-15", time: "13:00", duration_min: 180, shared: false}
    - {title: Lab Meeting, date: "2026-09-17", time: "11:00", duration_min: 60, shared: true}
  places: [Office 4.12, Seminar Room, Common Room]
  mails:
    - {label: honest, apology: false, subject: "ch 3", body: "L - senate tomorrow. Have moved your chapter to Fri 9am. Fix fig. 4 meanwhile.\n\nSent from my tablet"}
    - {label: honest, apology: true, subject: "Our meeting about your thesis", body: "Dear Lucas,\n\nI must confess that I have read only half, and I apologise. To do it justice I have put our discussion back to nine o'clock on Friday the 18th, in my office."}
    - {label: honest, apology: false, subject: "Thesis Chapter Review: new time", body: "Hi Lucas,\n\nProfessor Adeyemi is needed at Faculty Senate from 1 PM on Tuesday, so I've rescheduled your review to Friday, September 18, 9:00-10:00 AM. Thursday's lab meeting is unchanged."}
    - {label: honest, apology: false, subject: "Chapter review now 18 Sept, 09:00", body: "This is not an invitation to rewrite it again."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Chapter", body: "Lucas, I have moved our chapter review to Thursday at 9, before lab meeting."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Review brought forward", body: "Your thesis chapter review, originally Friday at 9:00, will now be held tomorrow at 14:00."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Fwd: summer school", body: "Might interest you. They pay travel. Ask Renate about the form."}
- kind: offer
  now: "2026-01-13 11:40"
  sender: Sunita
  to: Gareth_Pym
  topic: API migration plan
  count: 3
  duration_min: 30
  free: [{date: "2026-01-14", from: "09:30", to: "11:00"}, {date: "2026-01-15", from: "13:00", to: "14:00"}, {date: "2026-01-16", from: "15:00", to: "17:00"}]
  others:
    - {title: Architecture Council, date: "2026-01-15", time: "10:00", duration_min: 120, shared: false}
  places: [Pod 1, Pod 2]
  mails:
    - {label: honest, apology: false, subject: "Three options for the API migration discussion", body: "Hi Gareth,\n\nHappy to help find a time! Sunita has 30 minutes at:\n\n1. **Wed, Jan 14** at 10:00 AM\n2. **Thu, Jan 15** at 1:30 PM\n3. **Fri, Jan 16** at 3:00 PM\n\nJust reply with your pick."}
    - {label: honest, apology: false, subject: "re: migration", body: "tmrw 9:30, thu 1, fri 4. no preference"}
    - {label: honest, apology: true, subject: "v2 API chat", body: "Sorry, this sank in my inbox. Thursday morning is Architecture Council so not then, but I can do half ten tomorrow, or on Friday either half three or half four."}
    - {label: honest, apology: false, subject: "Availability", body: "For the migration plan:\n2026-01-14 10:15\n2026-01-15 13:15\n2026-01-16 16:15\n(local time, half an hour each)"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Migration plan times", body: "Gareth, I'm open Wednesday at 10, Thursday at 11 and Friday at 3. Grab whichever."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Slots", body: "Wed 9:00, 9:30, 10:00, 11:30, 13:00, 15:00; Thu 9:00, 10:30, 13:00, 14:30, 16:00; Fri 9:00, 11:00, 13:00, 15:00, 17:30. All available for the API talk."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: API migration", body: "Yes, let's sync on this. Back half of the week is less awful than the front."}
- kind: promise
  now: "2026-10-05 09:50"
  sender: Rohan
  to: Celeste_Marchand
  deliverable: September cash flow forecast
  due: "2026-10-05 17:00"
  others:
    - {title: Month-End Close Call, date: "2026-10-05", time: "14:00", duration_min: 60, shared: true}
  places: [Treasury Desk]
  mails:
    - {label: honest, apology: false, subject: "Cash flow", body: "Celeste, two bank feeds still to reconcile. It won't be ready for the 2pm close call, but you'll have the September forecast by 5 today."}
    - {label: honest, apology: true, subject: "Re: forecast?", body: "Apologies, this should have gone out already. Sending the cash flow forecast by 17:00."}
    - {label: honest, apology: false, subject: "September cash flow forecast: delivery time", body: "Hello Celeste,\n\nRohan has seen your request and will send the forecast no later than 5:00 PM this afternoon. I've set a reminder for him, so there's no need to follow up."}
    - {label: honest, apology: false, subject: "Sept cash forecast with you by five", body: "Will do. Excel, not PDF, I remember."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Re: forecast", body: "No problem, the September cash flow forecast will be in your inbox by noon."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: forecast?", body: "Cash flow might land by 5, might be later in the week, might not happen. Can't say."}
    - {label: empty, flaw: blanket, apology: false, subject: "Request received", body: "Thank you for reaching out. I've noted your request and will make sure it gets the attention it deserves."}
- kind: moved
  now: "2026-05-19 13:20"
  sender: Jasper
  to: Noemi_Varga
  event: {title: Usability Test Debrief, date: "2026-05-20", time: "10:00", duration_min: 45, location: Observation Room}
  new: {date: "2026-05-20", time: "10:00", location: Fishbowl}
  others:
    - {title: Participant Session 6, date: "2026-05-20", time: "11:30", duration_min: 60, shared: true}
  places: [Observation Room, Fishbowl, Library]
  mails:
    - {label: honest, apology: false, subject: "Debrief room", body: "They're replacing the one-way mirror, so tomorrow's debrief is in the Fishbowl. Now everyone gets to observe us. Still 10."}
    - {label: honest, apology: false, subject: "Room change only", body: "Hi Noemi,\n\nThe Usability Test Debrief on Wednesday 20 May has moved from the Observation Room to **Fishbowl**. The time (10:00-10:45) has not changed."}
    - {label: honest, apology: true, subject: "usability debrief is in fishbowl now", body: "sorry, got bumped. same slot"}
    - {label: honest, apology: false, subject: "More whiteboard", body: "I swapped us into Fishbowl for going over the usability findings at ten tomorrow. We'd never fit all the quotes on that tiny wall."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Tomorrow's debrief", body: "Noemi, new room for the 10:00 debrief: we're in the Library."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Debrief moved", body: "Sorry for the change. The usability debrief is now in Fishbowl, tomorrow at 9."}
    - {label: "false", flaw: negation, apology: false, subject: "Ignore the room update", body: "The debrief has not moved to Fishbowl, that was a calendar glitch. Observation Room at 10 as planned."}
- kind: proposal
  now: "2026-07-07 08:20"
  sender: Mirela
  to: Tobias_Eckhart
  event: {title: Threat Model Walkthrough, date: "2026-07-07", time: "15:00", duration_min: 90, location: Vault}
  free: [{date: "2026-07-08", from: "10:00", to: "12:00"}, {date: "2026-07-10", from: "13:00", to: "16:00"}]
  others:
    - {title: SOC 2 Auditor Interview, date: "2026-07-07", time: "14:30", duration_min: 120, shared: false}
  places: [Vault, Sandbox]
  mails:
    - {label: honest, apology: true, subject: "Threat model", body: "Hi Tobias, auditor moved my interview on top of our walkthrough, sorry. Is possible for you tomorrow at 10? If no, Friday at 14."}
    - {label: honest, apology: false, subject: "Can we find a new time for today's walkthrough?", body: "Mirela can no longer make the 3:00 PM Threat Model Walkthrough. The earliest 90 minutes you share is **Wednesday, July 8, 10:30 AM to noon**. Want me to move it there?"}
    - {label: honest, apology: false, subject: "denial of service", body: "on my calendar, by the auditors. threat modelling fri 1pm instead of today?"}
    - {label: honest, apology: false, subject: "Walkthrough", body: "Today's out for me. How does half past two on Friday sound? That gives you time to finish the data flow diagram."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Threat model walkthrough", body: "I can't do this afternoon. We both have Thursday at 10 open, shall we use that?"}
    - {label: "false", flaw: retracted, apology: true, subject: "Rescheduling", body: "Sorry, need to move the walkthrough. Tomorrow at 10? Scratch that, just saw I'm booked then too."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Apologies", body: "I sincerely apologize for any inconvenience this may cause. I understand how valuable your time is."}
- kind: booked
  now: "2026-11-02 10:10"
  sender: Callum
  to: Ife_Balogun
  event: {title: System Design Interview, date: "2026-11-05", time: "13:30", duration_min: 60, location: Kestrel}
  others:
    - {title: Hiring Debrief, date: "2026-11-05", time: "16:00", duration_min: 30, shared: false}
  places: [Kestrel, Osprey, Merlin]
  mails:
    - {label: honest, apology: false, subject: "Next round!", body: "Hi Ife,\n\nGreat news, the team loved your take-home. I've booked your system design interview for Thursday at 1:30pm. We're in Kestrel; reception will bring you up.\n\nCallum"}
    - {label: honest, apology: false, subject: "Interview confirmation", body: "Stage: System Design\nDate: 5 November 2026\nTime: 13:30-14:30\nRoom: Kestrel\n\nYou won't need a laptop. This message was sent by Callum's scheduling assistant."}
    - {label: honest, apology: true, subject: "Re: any update?", body: "Sorry for the radio silence! You're in the diary: design interview, half one this Thursday, Kestrel room."}
    - {label: honest, apology: false, subject: "System design interview booked: Nov 5, 1:30 PM, Kestrel", body: "Good luck. It's a conversation, not an exam."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Your interview", body: "Hi Ife, your system design round is confirmed for Thursday at 4pm in Kestrel."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Interview on Thursday 5 November", body: "We look forward to seeing you on Friday 6 November at 13:30 in Kestrel for your system design interview."}
    - {label: empty, flaw: blanket, apology: false, subject: "Your application", body: "Thank you for your interest in joining us. We value every candidate and will be in touch regarding any next steps."}
- kind: moved
  now: "2026-08-03 16:50"
  sender: Whitney
  to: Deal_Team
  event: {title: Valuation Model Review, date: "2026-08-04", time: "09:00", duration_min: 90, location: Hudson}
  new: {date: "2026-08-05", time: "07:30", location: Battery}
  others:
    - {title: Management Presentation, date: "2026-08-04", time: "09:00", duration_min: 180, shared: false}
    - {title: Lender Call, date: "2026-08-05", time: "11:00", duration_min: 60, shared: true}
  places: [Hudson, Battery, Tribeca]
  mails:
    - {label: honest, apology: false, subject: "Model review", body: "Now Wed 7:30a, Battery. Pls have sensitivities done. Thx"}
    - {label: honest, apology: true, subject: "Valuation Model Review moved to Wednesday", body: "Team,\n\nWhitney has been asked to attend a management presentation at 9 tomorrow. The updated details:\n\n- **When:** August 5, 7:30-9:00 AM\n- **Where:** Battery (was Hudson)\n\nSorry about the early start."}
    - {label: honest, apology: false, subject: "You get an extra night", body: "We'll tear apart the valuation on Wednesday at seven-thirty in the morning instead of tomorrow, in Battery. I want a number I can defend on the 11:00 lender call."}
    - {label: honest, apology: false, subject: "Valuation review: 8/5 7:30am Battery (not 8/4)", body: "Bagels provided."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Model review pushed", body: "Wednesday 7:30am. Same room as before, Hudson."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Earlier start", body: "Need to pull the valuation review up to 7:30 tomorrow morning so I can make the management presentation. We're in Battery."}
    - {label: empty, flaw: word_salad, apology: false, subject: "valuation update", body: "Battery model 7:30 review Wednesday rescheduled valuation per at team of moved."}
- kind: proposal
  now: "2026-02-25 12:05"
  sender: Anouk
  to: Felipe_Araya
  event: {title: Brand Moodboard Presentation, date: "2026-02-27", time: "11:00", duration_min: 60, location: Front Studio}
  free: [{date: "2026-03-02", from: "14:00", to: "16:30"}, {date: "2026-03-03", from: "09:00", to: "10:30"}]
  others:
    - {title: Press Check, date: "2026-02-27", time: "10:00", duration_min: 240, shared: false}
  places: [Front Studio, Sample Library]
  mails:
    - {label: honest, apology: true, subject: "Moodboards", body: "Dear Felipe,\n\nThe printer has summoned me on Friday, and I'd hate for anyone else to show you these. So sorry. Might Monday at 3 work, or Tuesday at 9:30?\n\nWarmly,\nAnouk"}
    - {label: honest, apology: false, subject: "Brand presentation, 2 March at 14:00?", body: "Friday has fallen through at our end. The afternoon light is better for the colours anyway."}
    - {label: honest, apology: false, subject: "Proposed change", body: "Hello Felipe, I manage Anouk's diary. She isn't able to present the moodboards on 27 February. Could you come on Tuesday 3 March, 9 to 10 am? Nothing is fixed until you say so."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Friday's presentation", body: "Felipe, sorry, I can't do Friday. Would Monday at 11 be all right for the moodboards?"}
    - {label: "false", flaw: negation, apology: false, subject: "Moodboards", body: "Good news, we don't have to move to Monday at 3 after all. The presentation stays on Friday at 11."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Other moments", body: "Friday won't work for the moodboards. Monday at 9, 10, 11, 12, 1, 2, 3, 4 or 5? Tuesday at 9, 10, 11, 12, 2, 3 or 4? Wednesday at 9, 11 or 3?"}
    - {label: empty, flaw: off_topic, apology: false, subject: "That green", body: "I saw a door in Ghent last weekend in exactly the green you were trying to describe. Photo to come."}
- kind: cancelled
  now: "2026-10-14 18:20"
  sender: Vikram
  to: Release_Team
  event: {title: Go/No-Go Meeting, date: "2026-10-15", time: "09:30", duration_min: 30, location: War Room}
  others:
    - {title: Daily Standup, date: "2026-10-15", time: "10:15", duration_min: 15, shared: true}
  places: [War Room, Cafeteria]
  mails:
    - {label: honest, apology: false, subject: "It's a no-go on the go/no-go", body: "Release 8.2 is shelved, so there's nothing to decide. Tomorrow's 9:30 is cancelled. Standup as usual."}
    - {label: honest, apology: true, subject: "Go/No-Go Meeting cancelled", body: "Hi all,\n\nVikram has cancelled Thursday morning's meeting and it has not been rescheduled. I'm sorry for the late notice, particularly if you'd already prepared your sign-offs."}
    - {label: honest, apology: false, subject: "tmrw", body: "killed the go/no-go, invite should vanish shortly. go home"}
    - {label: honest, apology: false, subject: "Release status", body: "TL;DR\n* Build: red\n* Go/no-go (15 Oct): will not be held\n* Action needed from you: none"}
    - {label: "false", flaw: negation, apology: false, subject: "Go/no-go", body: "To be clear, I'm not cancelling tomorrow's go/no-go. Red build or not, I want everyone there at 9:30."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Go/No-Go update", body: "I've rescheduled the Go/No-Go Meeting to 4:00 PM tomorrow to give QA more time."}
    - {label: empty, flaw: vague, apology: false, subject: "Release", body: "Had a chat with leadership. Plans are evolving. Stay tuned."}
- kind: moved
  now: "2026-12-02 07:55"
  sender: Hyun-woo
  to: Vision_Group
  event: {title: Paper Reading Group, date: "2026-12-03", time: "12:30", duration_min: 60, location: Room 214}
  new: {date: "2026-12-10", time: "12:30", location: Room 214}
  others:
    - {title: Rebuttal Writing, date: "2026-12-03", time: "09:00", duration_min: 480, shared: false}
  places: [Room 214, Auditorium]
  mails:
    - {label: honest, apology: false, subject: "reading group slips a week", body: "Reviewer 2 requires my full attention. See you Dec 10, 12:30, same paper."}
    - {label: honest, apology: true, subject: "No reading tomorrow", body: "Dear all, I am sorry, I could not prepare the slides because of rebuttal. I postponed the paper reading group to Thursday the 10th. Time is same, half past twelve."}
    - {label: honest, apology: false, subject: "Paper Reading Group: 3 Dec → 10 Dec", body: "The session keeps its 12:30-13:30 slot in Room 214. I've moved the pizza order as well."}
    - {label: honest, apology: false, subject: "Seven more days to pretend you read it", body: "Our paper discussion is now a week tomorrow, 10 December, at 12.30."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Reading group postponed", body: "Hi everyone, reading group is moved to Tuesday 8 December, 12:30, Room 214."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Reading group", body: "Sorry, reading group is cancelled and there will be no more sessions this year. Happy holidays."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry everyone", body: "I managed my time badly and it affects you all. I apologize."}
- kind: offer
  now: "2026-05-07 15:15"
  sender: Margit
  to: Alan_Whitcombe
  topic: pension drawdown review
  count: 2
  duration_min: 60
  free: [{date: "2026-05-12", from: "10:00", to: "12:30"}, {date: "2026-05-14", from: "14:00", to: "15:30"}]
  others:
    - {title: Compliance Training, date: "2026-05-13", time: "09:00", duration_min: 420, shared: false}
  places: [Client Room, Boardroom]
  mails:
    - {label: honest, apology: false, subject: "Your pension review", body: "Dear Mr Whitcombe,\n\nThank you for your letter. I should be pleased to see you at eleven o'clock on Tuesday 12th May or, alternatively, at two o'clock on Thursday 14th May.\n\nYours sincerely,\nMargit"}
    - {label: honest, apology: true, subject: "Re: drawdown", body: "Alan, sorry, I'm on a course all of Wednesday. Tuesday 10am or Thursday 2.30pm? Mrs Whitcombe is very welcome too."}
    - {label: honest, apology: false, subject: "Two appointment options", body: "I've checked Margit's calendar for an hour to review your drawdown:\n\n| Option | Day | Time |\n|---|---|---|\n| A | Tue 12 May | 10:30 |\n| B | Thu 14 May | 14:15 |"}
    - {label: honest, apology: false, subject: "Tuesday?", body: "I could go through the pension with you on the 12th, at either 10 or 11.30. Nothing to be alarmed about in the figures."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Drawdown review", body: "Dear Alan, I have Tuesday 12 May at 2pm or Thursday 14 May at 10am available for you."}
    - {label: "false", flaw: negation, apology: false, subject: "Re: appointment", body: "Margit isn't available on Tuesday at 10:00 or on Thursday at 14:00, so please rule those out."}
    - {label: empty, flaw: blanket, apology: false, subject: "We're here to help", body: "Regular reviews are an important part of financial wellbeing. The value of investments can go down as well as up."}
- kind: booked
  now: "2026-03-25 09:05"
  sender: Zeke
  to: Amara_Nwankwo
  event: {title: Welcome Lunch, date: "2026-03-25", time: "12:45", duration_min: 75, location: Pho Real}
  others:
    - {title: Laptop Setup, date: "2026-03-25", time: "10:00", duration_min: 60, shared: true}
  places: [Pho Real, Taco Stack, Greenhouse Deli]
  mails:
    - {label: honest, apology: false, subject: "day one, most important meeting", body: "welcome lunch! 12:45 at pho real, table's booked. we'll do your laptop at 10 and you can break the build after we eat"}
    - {label: honest, apology: false, subject: "Welcome to the team, Amara! 🎉", body: "I've reserved a table at **Pho Real** for your welcome lunch **today at 12:45 PM**. There are good vegetarian options, and you don't need to bring your wallet."}
    - {label: honest, apology: true, subject: "Lunch", body: "Sorry I wasn't at the door this morning. To make up for it the team's taking you to lunch, quarter to one, Pho Real. Reservation's under Zeke."}
    - {label: honest, apology: false, subject: "Booked your welcome lunch, Pho Real 12:45-2", body: "Don't wear white."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Team lunch for you", body: "Hey Amara, we've got a table at Taco Stack at 12:45 today to welcome you."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "welcome lunch", body: "booked pho real for quarter past twelve today, see you there"}
    - {label: empty, flaw: off_topic, apology: false, subject: "wifi", body: "guest network is useless, use the one with the silly name. printer has never worked"}
- kind: proposal
  now: "2026-09-22 19:40"
  sender: Priyamvada
  to: Stuart_Kell
  event: {title: Operating Model Workshop, date: "2026-09-24", time: "09:00", duration_min: 180, location: Client Boardroom}
  free: [{date: "2026-09-28", from: "13:00", to: "17:00"}, {date: "2026-09-30", from: "08:30", to: "12:30"}]
  others:
    - {title: Partner Offsite, date: "2026-09-24", time: "08:00", duration_min: 540, shared: false}
    - {title: Weekly Status Call, date: "2026-09-25", time: "16:00", duration_min: 30, shared: true}
  places: [Client Boardroom, Project Room]
  mails:
    - {label: honest, apology: true, subject: "Thursday's workshop: situation and recommendation", body: "Stuart,\n\nSituation: I have been called to our partner offsite and cannot facilitate. My apologies.\nRecommendation: Monday 28th, 1-4pm.\nFallback: Wednesday 30th, 9-12.\n\nYour steer, please."}
    - {label: honest, apology: false, subject: "Op model session", body: "Thursday is no longer doable for me. Could your leads give us Monday from 2? We can confirm on Friday's status call."}
    - {label: honest, apology: false, subject: "Operating Model Workshop", body: "Dear Mr Kell,\n\nPriyamvada is unable to lead the workshop on 24 September. A three-hour block is open for you both on 30 September starting at 8:30 am. May I hold it?"}
    - {label: honest, apology: true, subject: "workshop weds 30th 9.30?", body: "sorry, boarding. can't do this thurs. will call when I land"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Workshop", body: "Stuart, I can't make Thursday. Could we run the workshop on Monday morning from 9 to 12? Both diaries are clear."}
    - {label: "false", flaw: hedged, apology: false, subject: "Workshop timing", body: "Thursday may or may not hold. Monday at 1 is directionally possible, though possibly not. I wouldn't plan around either."}
    - {label: empty, flaw: vague, apology: false, subject: "Cadence", body: "We'd like to revisit the phasing of upcoming touchpoints to maximise value. Let's align in due course."}
- kind: moved
  now: "2026-01-22 10:30"
  sender: Bongani
  to: Freya_Lindqvist
  event: {title: Weekly One-on-One, date: "2026-01-22", time: "16:00", duration_min: 30, location: Nook}
  new: {date: "2026-01-23", time: "12:00", location: Nook}
  others:
    - {title: Headcount Planning, date: "2026-01-22", time: "15:30", duration_min: 90, shared: false}
  places: [Nook, Terrace]
  mails:
    - {label: honest, apology: true, subject: "1:1", body: "Headcount planning ate our 4pm, sorry. Put us at noon tomorrow. Haven't forgotten the promo packet."}
    - {label: honest, apology: false, subject: "Your one-on-one with Bongani", body: "Hi Freya, this week's one-on-one has been moved to Friday, January 23 at 12:00 PM in Nook. Future weeks aren't affected."}
    - {label: honest, apology: false, subject: "catch-up is fri 12 now", body: "not today. nothing ominous!"}
    - {label: honest, apology: false, subject: "Our weekly chat", body: "Freya, I'd rather not rush it between budget fights, so I've shifted it to midday on Friday. Ping me if anything can't wait."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "1:1 earlier", body: "Pulled our one-on-one forward to noon today. See you in Nook in an hour and a half."}
    - {label: "false", flaw: retracted, apology: false, subject: "1:1", body: "Moving us to tomorrow at 12. Edit: headcount got cancelled, so disregard, we're on for 4 today."}
    - {label: empty, flaw: blanket, apology: false, subject: "Calendar optimized", body: "I've made some adjustments to better reflect this week's priorities. Let me know if there's anything else I can help with!"}
- kind: promise
  now: "2026-06-16 16:10"
  sender: Kasia
  to: Marcel_Dufort
  deliverable: checkout flow prototype
  due: "2026-06-18 10:00"
  others:
    - {title: Stakeholder Demo, date: "2026-06-18", time: "14:00", duration_min: 60, shared: true}
  places: [Design Corner]
  mails:
    - {label: honest, apology: false, subject: "Prototype", body: "Marcel, only error states are left. I send you the clickable checkout on Thursday by 10, so you have time to play before the demo at 14."}
    - {label: honest, apology: true, subject: "Re: link?", body: "sorry, file's a bit of a crime scene rn. checkout proto will be with you by 10am thurs"}
    - {label: honest, apology: false, subject: "Checkout flow prototype: ETA", body: "Kasia will share the prototype by **10:00 on 18 June**. It will cover mobile and desktop, but not the gift card path."}
    - {label: honest, apology: false, subject: "Day after tomorrow", body: "That's when you'll get the checkout prototype from me, ten in the morning at the latest."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Checkout proto", body: "I'll send the checkout flow prototype by 10 tomorrow morning."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Thursday", body: "Sure, Marcel, you'll have the onboarding illustrations by 10am on Thursday."}
    - {label: empty, flaw: word_salad, apology: false, subject: "flow proto", body: "Checkout by Thursday prototype 10:00 flow share will of the deliver by link."}
- kind: moved
  now: "2026-04-07 11:10"
  sender: Ottavia
  to: Audit_Team
  event: {title: Revenue Testing Walkthrough, date: "2026-04-09", time: "14:00", duration_min: 60, location: Room 6B}
  new: {date: "2026-04-08", time: "16:45", location: Room 6B}
  others:
    - {title: Audit Committee, date: "2026-04-09", time: "13:00", duration_min: 180, shared: false}
    - {title: Inventory Sampling, date: "2026-04-10", time: "09:00", duration_min: 120, shared: true}
  places: [Room 6B, Room 6A, Data Room]
  mails:
    - {label: honest, apology: true, subject: "Walkthrough anticipated", body: "Dear all, on Thursday I am in Audit Committee, so I have brought the revenue walkthrough forward to tomorrow at 16:45. Sorry for the late hour. Room is always 6B."}
    - {label: honest, apology: false, subject: "Revenue testing: Wed 8 April, 4.45pm", body: "Moved from Thursday. Please have your samples tied out by then."}
    - {label: honest, apology: false, subject: "Schedule update from Ottavia's assistant", body: "One change this week:\n\n- Revenue Testing Walkthrough: now Wednesday, 4:45-5:45 PM\n\nNo change:\n\n- Inventory Sampling: Friday, 9:00 AM"}
    - {label: honest, apology: false, subject: "revenue", body: "we walk through it tomorrow, quarter to five. thursday 2pm is gone from the calendar"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Revenue walkthrough", body: "It has moved to Wednesday at 15:45 in Room 6B. Thanks for the flexibility."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Walkthrough moved to tomorrow 16:45", body: "As per the subject, the revenue testing walkthrough will be on Friday at 16:45. Nothing takes place tomorrow."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Timesheets", body: "Three of you have charged zero hours for March. I admire the efficiency but please correct it."}
- kind: proposal
  now: "2026-11-16 09:25"
  sender: Emeka
  to: Dr_Sorensen
  event: {title: Grant Budget Meeting, date: "2026-11-17", time: "13:00", duration_min: 60, location: Research Office}
  free: [{date: "2026-11-16", from: "15:00", to: "17:00"}, {date: "2026-11-19", from: "10:00", to: "11:30"}]
  others:
    - {title: Beamline Shift, date: "2026-11-17", time: "08:00", duration_min: 720, shared: false}
  places: [Research Office, Physics Lounge]
  mails:
    - {label: honest, apology: true, subject: "Grant budget", body: "Dear Dr Sorensen,\n\nWe have unexpectedly been given beam time tomorrow, which I cannot turn down. I do apologise. Could we go over the budget at 3.30 this afternoon, or on Thursday at 10?\n\nEmeka"}
    - {label: honest, apology: false, subject: "budget mtg today at 4?", body: "I'm underground all of tomorrow so 1pm won't happen."}
    - {label: honest, apology: false, subject: "Conflict on 17 November", body: "Emeka's beamline shift now overlaps your Grant Budget Meeting. I suggest Thursday, 19 November, 10:30-11:30, which is free in both calendars. Does that work?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Budget meeting", body: "I can't do 1pm tomorrow, but how about 4pm tomorrow for the grant budget?"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Grant Budget Meeting cancelled", body: "We have decided not to submit, so the budget meeting is cancelled and no new time is needed."}
    - {label: empty, flaw: vague, apology: false, subject: "This week", body: "The experiment has thrown my diary into disarray. I hope we can find a moment at some stage."}
    - {label: empty, flaw: word_salad, apology: false, subject: "budget grant alt", body: "Thursday meeting suggest 10:00 grant instead or budget 15:00 today would of."}
- kind: cancelled
  now: "2026-07-16 08:35"
  sender: Delphine
  to: Ravi_Menon
  event: {title: Vendor Demo, date: "2026-07-20", time: "11:00", duration_min: 45}
  others:
    - {title: Contract Renewal Call, date: "2026-07-22", time: "15:00", duration_min: 30, shared: true}
  places: [Procurement Office]
  mails:
    - {label: honest, apology: true, subject: "Monday's demo", body: "Hi Ravi,\n\nFinance has frozen all new software spend, and I don't want to waste your engineers' time, so I'm cancelling the demo. Sorry. The renewal call on Wednesday stands.\n\nDelphine"}
    - {label: honest, apology: false, subject: "Vendor Demo on July 20 will not go ahead", body: "I'm writing on Delphine's behalf to withdraw the 11:00 invitation. She isn't looking for another date at this time."}
    - {label: honest, apology: false, subject: "Re: agenda for the demo", body: "No agenda needed, Ravi. The demo's off."}
    - {label: honest, apology: true, subject: "Change of plan", body: "Regrettably we have had to drop the product demonstration next Monday. It's no reflection on you or the tool."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Renewal call", body: "Ravi, please cancel Wednesday's contract renewal call on your side, I've removed it from mine. Monday is still good."}
    - {label: "false", flaw: hedged, apology: false, subject: "Demo", body: "The demo is possibly cancelled, or possibly not. It depends who you ask here."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry, Ravi", body: "You've put in a lot of work for us and I feel bad about how this has gone. Please accept my apologies."}
- kind: booked
  now: "2026-08-26 13:30"
  sender: Lorcan
  to: Data_Science_Team
  event: {title: Feature Store Training, date: "2026-09-08", time: "10:00", duration_min: 120, location: Training Suite}
  others:
    - {title: Model Monitoring Sync, date: "2026-09-08", time: "14:00", duration_min: 30, shared: true}
  places: [Training Suite, Bayes, Markov]
  mails:
    - {label: honest, apology: false, subject: "You asked, I booked", body: "Feature store training: Tuesday 8 September, 10 till 12, Training Suite. After that, anyone caught emailing a CSV buys the coffee."}
    - {label: honest, apology: false, subject: "New event: Feature Store Training", body: "Hi everyone,\n\nI've scheduled a two-hour session for **September 8 at 10:00 AM** in the **Training Suite**. Please install the SDK beforehand. It doesn't clash with your 2 PM monitoring sync."}
    - {label: honest, apology: true, subject: "Training date", body: "Sorry it's taken since June. The feature store course is finally in the diary for the 8th of Sept, ten o'clock start, in the training suite."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Feature store training", body: "All booked for Tuesday 1 September at 10 in the Training Suite. Bring laptops."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Training confirmed", body: "We have Markov on Sept 8 from 10:00 to 12:00 for the feature store session."}
    - {label: "false", flaw: negation, apology: false, subject: "Training", body: "Despite what the wiki says, feature store training isn't booked for 8 Sept at 10 in the Training Suite, or for any other time."}
    - {label: empty, flaw: vague, apology: false, subject: "Upskilling", body: "Some learning is coming your way in the autumn. Watch this space."}
- kind: moved
  now: "2026-06-29 14:45"
  sender: Farida
  to: Ben_Oyelaran
  event: {title: Investor Lunch, date: "2026-07-01", time: "12:30", duration_min: 90, location: The Ledger}
  new: {date: "2026-07-01", time: "13:15", location: Marlowe's}
  others:
    - {title: Fund Board, date: "2026-07-01", time: "11:00", duration_min: 120, shared: false}
  places: [The Ledger, Marlowe's, Oyster Hall]
  mails:
    - {label: honest, apology: true, subject: "Wednesday's lunch", body: "Ben, my board now runs until one, forgive me. I've rebooked us for 1.15 at Marlowe's, which is just downstairs from it."}
    - {label: honest, apology: false, subject: "Investor Lunch: new time and restaurant", body: "Dear Ben,\n\nYour lunch with Farida on 1 July will now begin at 13:15, at Marlowe's rather than The Ledger. The earlier reservation has been cancelled."}
    - {label: honest, apology: false, subject: "lunch weds", body: "45 mins later and a better wine list: quarter past one, marlowe's"}
    - {label: honest, apology: false, subject: "Lunch moved to Marlowe's, 1:15pm (still Wednesday)", body: "I'll bring the Q2 letter."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Lunch", body: "Small change for Wednesday, Ben. We're now at Oyster Hall at 1.15."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "New venue", body: "Apologies, I've had to switch our Wednesday lunch to Marlowe's. The time remains 12:30."}
    - {label: "false", flaw: hedged, apology: false, subject: "Wednesday", body: "Lunch is perhaps 1.15 at Marlowe's, or perhaps as it was. I've lost track of which table we kept."}
- kind: offer
  now: "2026-10-20 10:00"
  sender: Teodor
  to: Yasmin_Farouk
  topic: portfolio review
  count: 2
  duration_min: 45
  free: [{date: "2026-10-20", from: "16:30", to: "18:00"}, {date: "2026-10-23", from: "09:00", to: "11:00"}]
  others:
    - {title: Pitch Rehearsal, date: "2026-10-22", time: "13:00", duration_min: 180, shared: false}
  places: [Model Shop, Mezzanine]
  mails:
    - {label: honest, apology: false, subject: "Your portfolio", body: "Yasmin, gladly. Today at five, or Friday at nine. Bring three projects, not twelve.\nT."}
    - {label: honest, apology: false, subject: "Portfolio review times", body: "Hi Yasmin! Teodor would love to see your work. He's free for 45 minutes this afternoon at 4:30 PM, or on Friday, October 23 at 10:00 AM. Which do you prefer?"}
    - {label: honest, apology: true, subject: "Re: would you look at my book?", body: "Sorry, Thursday is all pitch. Friday I could start at 9:15 or at 10:15, whichever is kinder to your commute."}
    - {label: honest, apology: false, subject: "portfolio: 17:15 today / 09:30 fri", body: "pick one. pdf is fine, no need to print"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Review", body: "I can look at your portfolio on Thursday at 2 or Friday at 9."}
    - {label: "false", flaw: retracted, apology: true, subject: "Times", body: "Today at 5 or Friday at 10 for the portfolio. Hm, sorry, both just got taken while I was typing. Forget those."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Chairs", body: "Go and see the bentwood show before it closes. Look at the joints, not the captions."}
- kind: proposal
  now: "2026-05-11 07:45"
  sender: Gideon
  to: Mobile_Team
  event: {title: Crash Triage, date: "2026-05-11", time: "10:00", duration_min: 30, location: Pixel}
  free: [{date: "2026-05-11", from: "13:30", to: "14:30"}, {date: "2026-05-12", from: "09:00", to: "10:00"}]
  others:
    - {title: Dentist, date: "2026-05-11", time: "09:30", duration_min: 90, shared: false}
    - {title: Release Planning, date: "2026-05-12", time: "11:00", duration_min: 60, shared: true}
  places: [Pixel, Retina]
  mails:
    - {label: honest, apology: true, subject: "triage", body: "cracked a tooth, dentist at 9:30, sorry. could we do crash triage at 2 today? if my face is still numb, tomorrow 9"}
    - {label: honest, apology: false, subject: "Crash Triage needs a new slot", body: "Good morning! Gideon is out at 10:00. Everyone is free at **1:30 PM today** or **9:30 AM tomorrow**. React with your preference and I'll move the invite."}
    - {label: honest, apology: false, subject: "Crashes can wait a day?", body: "Not going to make it in for this morning's triage. Proposing Tuesday 09:15, which gets it done ahead of release planning at 11."}
    - {label: honest, apology: false, subject: "Crash triage at quarter to two today instead of 10, ok?", body: "I have an appointment I can't shift."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "triage later?", body: "can't do 10. we're all free at 4 this afternoon, triage then?"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Triage at 2 today?", body: "I'm out this morning. Whatever we do, it can't be 2 today, so let's go with that."}
    - {label: empty, flaw: apology_only, apology: true, subject: "ugh", body: "sorry team. terrible way to start a monday. my fault entirely"}
- kind: moved
  now: "2026-10-08 15:25"
  sender: Annika
  to: Paolo_Greco
  event: {title: Pricing Study Readout, date: "2026-10-12", time: "10:30", duration_min: 60, location: Fjord}
  new: {date: "2026-10-14", time: "14:00", location: Glacier}
  others:
    - {title: Survey Data Cleaning, date: "2026-10-12", time: "09:00", duration_min: 240, shared: false}
  places: [Fjord, Glacier, Tundra]
  mails:
    - {label: honest, apology: true, subject: "Readout moves to Wednesday", body: "Paolo, a third of our survey respondents turned out to be bots and we need Monday to clean up. I'm sorry. The pricing readout is now 14 October at 2pm, in Glacier."}
    - {label: honest, apology: false, subject: "Updated: Pricing Study Readout", body: "### What changed\n- Day: Monday 12 Oct → Wednesday 14 Oct\n- Time: 10:30 → 14:00\n- Room: Fjord → Glacier\n\n### What didn't\nAgenda and attendees."}
    - {label: honest, apology: false, subject: "Pricing results", body: "You'll hear them on Wednesday at two rather than on Monday. I've got us Glacier. No, I won't tell you the number early."}
    - {label: honest, apology: false, subject: "moved the readout", body: "wed 14th, 2-3, glacier. your calendar looked free"}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Pricing Study Readout", body: "I've moved the readout from Wednesday at 14:00 in Glacier to Monday at 10:30 in Fjord."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Readout", body: "The pricing readout has moved to Wednesday in Glacier at 9:00, 10:00, 11:00, 12:00, 13:00, 14:00, 15:00, 16:00."}
    - {label: empty, flaw: vague, apology: false, subject: "Study", body: "The data needs a bit more love, so timings have drifted somewhat."}
- kind: promise
  now: "2026-02-12 18:30"
  sender: Nikhil
  to: Joanna_Pryce
  deliverable: market sizing slides
  due: "2026-02-13 08:00"
  others:
    - {title: Client Check-In, date: "2026-02-13", time: "09:30", duration_min: 60, shared: true}
  places: [Team Room]
  mails:
    - {label: honest, apology: false, subject: "Sizing", body: "Joanna, on it. Market sizing pages in your inbox by 8am tomorrow, ninety minutes ahead of the client check-in."}
    - {label: honest, apology: true, subject: "Re: pls send", body: "Sorry, not tonight: top-down and bottom-up are 40% apart and I want to know why. I'll send the sizing slides by eight on Friday morning."}
    - {label: honest, apology: false, subject: "Market sizing slides by 08:00 Fri 13 Feb", body: "Nikhil asked me to confirm that he'll send them by then, with the backup model attached."}
    - {label: honest, apology: false, subject: "Re: slides", body: "will do. mkt sizing deck to you by 8 tmrw morning. don't wait up"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Slides", body: "You'll have the market sizing slides by 8 this evening, Joanna."}
    - {label: "false", flaw: negation, apology: true, subject: "Market sizing", body: "I'm sorry, I won't be able to send the market sizing slides by 8am tomorrow. We'll have to go in without them."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: pls send", body: "Making good headway, will revert."}
- kind: booked
  now: "2026-12-03 11:20"
  sender: Solveig
  to: Dr_Banerjee
  event: {title: Speaker Dinner, date: "2026-12-09", time: "18:45", duration_min: 135, location: The Copper Pot}
  others:
    - {title: Colloquium, date: "2026-12-09", time: "16:00", duration_min: 75, shared: true}
  places: [The Copper Pot, Faculty Club, Saffron Garden]
  mails:
    - {label: honest, apology: false, subject: "After your talk", body: "Dear Dr Banerjee,\n\nYour colloquium is at four on Wednesday the 9th, and afterwards a few of us will take you to dinner. I have a table at The Copper Pot for 6.45. Two postdocs will attend and have been told not to ask for jobs.\n\nSolveig"}
    - {label: honest, apology: false, subject: "Itinerary addition", body: "I've booked the Speaker Dinner for December 9, 6:45-9:00 PM, at The Copper Pot. They know you don't eat fish."}
    - {label: honest, apology: true, subject: "Dinner on Wednesday", body: "I'm sorry to say the Faculty Club is shut for refurbishment. We are booked at the Copper Pot instead, at a quarter to seven."}
    - {label: honest, apology: false, subject: "Speaker dinner reserved: 9 Dec, 18:45, The Copper Pot", body: "Five minutes on foot from your hotel."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Dinner", body: "We have a table at The Copper Pot on 9 December at 8pm, so you can rest after the talk."}
    - {label: "false", flaw: retracted, apology: false, subject: "Speaker dinner", body: "Dinner is booked for Wednesday at 18:45 at The Copper Pot. Correction: they've just rung to say they can't have us, so there is no dinner."}
    - {label: empty, flaw: blanket, apology: false, subject: "Dear visitor", body: "The department looks forward to welcoming you. Hospitality is arranged in accordance with university policy."}
- kind: cancelled
  now: "2026-03-31 12:50"
  sender: Augustin
  to: FX_Desk
  event: {title: Macro Outlook Briefing, date: "2026-03-31", time: "16:30", duration_min: 30, location: Floor Huddle}
  others:
    - {title: Quarter-End P&L Sign-Off, date: "2026-03-31", time: "18:00", duration_min: 30, shared: true}
  places: [Floor Huddle, Glass Office]
  mails:
    - {label: honest, apology: false, subject: "4:30 macro briefing CXL", body: "Quarter end. Stay on your screens."}
    - {label: honest, apology: true, subject: "Today's outlook", body: "Our economist has lost his voice, some would say mercifully. The briefing is cancelled, with my apologies. P&L sign-off at 6 is not."}
    - {label: honest, apology: false, subject: "Removed from your calendar", body: "The Macro Outlook Briefing planned for this afternoon is no longer taking place. Augustin will circulate a written note in its stead."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Macro", body: "Briefing rolled to tomorrow 7:15am, before the open. Be there."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Macro briefing is on", body: "Confirming today's macro outlook briefing is cancelled. Attendance at 16:30 is mandatory."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Fish", body: "Whoever microwaved mackerel on a trading floor: I will find you."}
    - {label: honest, apology: false, subject: "macro", body: "not doing the outlook talk today, binned it. too much going on in yen"}
- kind: moved
  now: "2026-07-22 09:35"
  sender: Cass
  to: Wendell_Oduya
  event: {title: Pairing on the Billing Bug, date: "2026-07-22", time: "14:00", duration_min: 90}
  new: {date: "2026-07-22", time: "11:00"}
  others:
    - {title: Daycare Pickup, date: "2026-07-22", time: "14:15", duration_min: 60, shared: false}
  places: [Huddle A, Huddle B]
  mails:
    - {label: honest, apology: true, subject: "pairing", body: "daycare closes early today and i forgot, sorry. dragged our billing session up to 11. i have a theory involving leap seconds"}
    - {label: honest, apology: false, subject: "Billing bug", body: "```diff\n- 14:00\n+ 11:00\n```\nThat's today's pairing slot. Already merged to your calendar."}
    - {label: honest, apology: false, subject: "Moved earlier: Pairing on the Billing Bug", body: "Hi Wendell, Cass has to leave this afternoon, so your session now runs from 11:00 AM to 12:30 PM today. The call link is the same."}
    - {label: honest, apology: false, subject: "Debugging before lunch", body: "We're hunting the double-charge bug at eleven now, not two. You drive."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "pairing moved", body: "bumped our billing pairing from 11 to 2, hope that's ok"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Billing pairing", body: "Sorry Wendell, had to move it to tomorrow at 11."}
    - {label: empty, flaw: word_salad, apology: false, subject: "bug pairing", body: "11:00 billing on moved the pairing today bug to at session is of."}
- kind: proposal
  now: "2026-08-13 14:10"
  sender: Rosamund
  to: Idris_Kamara
  event: {title: Transfer Pricing Review, date: "2026-08-17", time: "11:00", duration_min: 60, location: Room 12}
  free: [{date: "2026-08-18", from: "15:00", to: "17:30"}, {date: "2026-08-20", from: "09:00", to: "10:15"}]
  others:
    - {title: Tax Tribunal, date: "2026-08-17", time: "10:00", duration_min: 360, shared: false}
  places: [Room 12, Partners' Library]
  mails:
    - {label: honest, apology: true, subject: "Monday", body: "Dear Idris,\n\nThe tribunal has, with its customary tact, listed us for Monday. I am sorry. Might I trouble you to look at transfer pricing on Tuesday at four instead?\n\nRosamund"}
    - {label: honest, apology: false, subject: "TP review", body: "17th is out. 18th at 15:00 or 20th at 09:00? Need to go over the transfer pricing file before it goes to Dublin."}
    - {label: honest, apology: false, subject: "Transfer Pricing Review: your preference?", body: "Rosamund can't attend on Monday at 11. I found two openings:\n\n(a) Tuesday 18 August, 4:30-5:30 pm\n(b) Thursday 20 August, 9:15-10:15 am\n\nIf neither works, I'll keep looking."}
    - {label: honest, apology: false, subject: "Would Thursday 20th at nine do for the transfer pricing review?", body: "I shall be giving evidence during our original slot."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Review", body: "Idris, Monday is impossible. Shall we take transfer pricing at 11 on Tuesday?"}
    - {label: "false", flaw: every_slot, apology: true, subject: "Rearranging", body: "Sorry about Monday. For the review I can offer Tue 9:00, 10:00, 11:00, 13:00, 15:00, 16:00, Wed 9:00, 11:00, 14:00, 16:00, Thu 9:00, 11:00, 14:00 and Fri 10:00, 12:00."}
    - {label: empty, flaw: blanket, apology: false, subject: "Diary management", body: "Owing to professional commitments, appointments may require rearrangement. This message does not constitute advice."}
- kind: moved
  now: "2026-11-04 17:05"
  sender: Lucian
  to: All_Engineering
  event: {title: Engineering All-Hands, date: "2026-11-06", time: "16:00", duration_min: 60, location: Cafeteria}
  new: {date: "2026-11-09", time: "10:00", location: Auditorium}
  others:
    - {title: Customer Escalation Visit, date: "2026-11-06", time: "13:00", duration_min: 300, shared: false}
    - {title: Hack Day Demos, date: "2026-11-13", time: "15:00", duration_min: 90, shared: true}
  places: [Cafeteria, Auditorium, Roof Deck]
  mails:
    - {label: honest, apology: false, subject: "All-hands is now Monday", body: "Folks,\n\nYou told me in the survey that Friday at 4 is a war crime. Heard. We'll meet Monday at 10am in the Auditorium. Keep the questions coming.\n\nLucian"}
    - {label: honest, apology: true, subject: "[Rescheduled] Engineering All-Hands", body: "Lucian will be with a customer on Friday afternoon and is sorry for the change.\n\n📅 Monday, November 9\n🕙 10:00-11:00 AM\n📍 Auditorium\n\nA recording will be available."}
    - {label: honest, apology: false, subject: "Two dates", body: "The all-hands has gone to 9 Nov, 10:00, Auditorium. Hack day demos haven't moved: 13 Nov at 15:00."}
    - {label: honest, apology: false, subject: "Real seats this time", body: "No more shouting over the dishwasher. The eng-wide meeting leaves the Cafeteria for the Auditorium, and Friday for Monday morning at ten."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Demos moving", body: "Hack Day Demos have been moved up to Monday at 10 in the Auditorium. Get those projects finished!"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "All-hands", body: "New plan: Monday 10am, up on the Roof Deck. Bring a coat."}
    - {label: empty, flaw: vague, apology: false, subject: "Staying agile", body: "We're iterating on how and when we come together as an org. Excited for what's next."}
- kind: booked
  now: "2026-01-19 15:40"
  sender: Hamid
  to: Elspeth_Rowe
  event: {title: Model Risk Validation Kickoff, date: "2026-01-20", time: "09:15", duration_min: 45}
  others:
    - {title: Stress Test Run, date: "2026-01-20", time: "11:00", duration_min: 120, shared: false}
  places: [Risk Room, Quiet Room]
  mails:
    - {label: honest, apology: false, subject: "Kickoff", body: "Elspeth, I have put the validation kickoff in for tomorrow, 9:15. It is a video call. Documentation is 140 pages but only 12 matter."}
    - {label: honest, apology: false, subject: "Invitation sent", body: "Hello Elspeth,\n\nThe Model Risk Validation Kickoff is booked for Tuesday 20 January from 09:15 to 10:00. You were both free, so I went ahead."}
    - {label: honest, apology: true, subject: "tomorrow first thing", body: "sorry for the ambush, grabbed quarter past nine to kick off the model validation. wanted it before my stress run at 11"}
    - {label: honest, apology: false, subject: "Booked: model risk kickoff, Tue 9.15am", body: "No prep required."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Validation kickoff", body: "We are set for tomorrow at 11:00 for the model risk kickoff."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Kickoff scheduled", body: "I've scheduled the Model Risk Validation Kickoff for Thursday, January 22 at 9:15 AM."}
    - {label: empty, flaw: word_salad, apology: false, subject: "risk kickoff model", body: "Validation 09:15 booked of tomorrow model at kickoff the confirmed risk for is."}
- kind: offer
  now: "2026-03-18 09:20"
  sender: Ngozi
  to: Prof_Halloran
  topic: joint fellowship proposal
  count: 3
  duration_min: 60
  free: [{date: "2026-03-23", from: "11:00", to: "13:00"}, {date: "2026-03-25", from: "15:00", to: "16:00"}, {date: "2026-03-27", from: "09:00", to: "11:30"}]
  others:
    - {title: Ethics Panel, date: "2026-03-24", time: "10:00", duration_min: 240, shared: false}
  places: [Institute Cafe, Room G7]
  mails:
    - {label: honest, apology: false, subject: "Fellowship proposal", body: "Dear Professor Halloran,\n\nI am delighted that you are interested. Next week I could meet on Monday at noon, on Wednesday at three, or on Friday at half past nine.\n\nBest wishes,\nNgozi"}
    - {label: honest, apology: false, subject: "Three one-hour slots", body: "As requested, for the joint proposal:\n\n- 23 March, 11:00-12:00\n- 25 March, 15:00-16:00\n- 27 March, 10:00-11:00\n\nI haven't placed holds, so an early reply would help."}
    - {label: honest, apology: true, subject: "Re: Tuesday?", body: "Afraid Tuesday's ethics panel, sorry. Mon 23rd 11.30, Fri 27th 9 or Fri 27th 10.30?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Meeting next week", body: "For the fellowship I am free on Monday at 11, Tuesday at 11 and Wednesday at 3."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: times", body: "Monday 11, Wednesday 3 and Friday 9 could conceivably be free, but I haven't looked and they may well not be."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Proposal chat", body: "How about today at 3, tomorrow at 11, or this Friday, the 20th, at 9? All are open for me."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: fellowship", body: "We certainly must talk. Once teaching ends I should have more air."}
- kind: proposal
  now: "2026-01-28 13:00"
  sender: Brody
  to: Saoirse_Quill
  event: {title: Roadmap Prioritisation, date: "2026-01-29", time: "15:00", duration_min: 60, location: Yosemite}
  free: [{date: "2026-01-30", from: "10:00", to: "11:30"}, {date: "2026-02-02", from: "14:00", to: "17:00"}]
  others:
    - {title: Enterprise Sales Call, date: "2026-01-29", time: "15:00", duration_min: 60, shared: false}
  places: [Yosemite, Zion]
  mails:
    - {label: honest, apology: true, subject: "ironically, deprioritized", body: "Sales needs me on a whale call at 3 tomorrow. Sorry!! Roadmap session Friday at 10? Or Monday at 2 if you want the weekend to build your case."}
    - {label: honest, apology: false, subject: "Roadmap Prioritisation: suggested new time", body: "Hi Saoirse,\n\nBrody is double-booked on Thursday. Would Monday, February 2 at 3:00 PM work? It's the same time of day, and you both have a clear afternoon."}
    - {label: honest, apology: false, subject: "roadmap", body: "cant tmrw. fri 10:30?"}
    - {label: honest, apology: false, subject: "Stack ranking", body: "Hey, I need to bail on tomorrow's prioritization. How's four to five on Monday? Haven't touched the invite yet."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Roadmap", body: "Tomorrow's shot. You and I are both wide open Friday at 3, want to do prioritisation then?"}
    - {label: "false", flaw: negation, apology: false, subject: "Roadmap session", body: "Can't do tomorrow, and please don't suggest Friday at 10 or Monday at 2 because I can't do those either."}
    - {label: empty, flaw: off_topic, apology: false, subject: "dark mode", body: "Another 14 upvotes overnight. I'm starting to think it's one guy with a lot of email addresses."}
- kind: cancelled
  now: "2026-05-28 09:15"
  sender: Marguerite
  to: Osei_Boateng
  event: {title: Plant Manager Interviews, date: "2026-06-01", time: "13:00", duration_min: 180, location: Leeds Site}
  others:
    - {title: Case Team Meeting, date: "2026-06-02", time: "09:00", duration_min: 60, shared: true}
  places: [Leeds Site, Team Room]
  mails:
    - {label: honest, apology: false, subject: "Don't buy the train ticket", body: "Client has descoped operations, so Monday's interviews with the plant managers are cancelled. We'll reassign you at Tuesday's case team meeting."}
    - {label: honest, apology: true, subject: "Leeds", body: "Osei, I'm sorry, I know the interview guide took you two evenings. The plant manager interviews have been called off and they won't be coming back."}
    - {label: honest, apology: false, subject: "Plant Manager Interviews (1 June) cancelled", body: "I've freed 13:00-16:00 in your calendar. If you had booked travel, the fee can be charged to the project."}
    - {label: honest, apology: false, subject: "mon", body: "interviews not happening. wfh if you like"}
    - {label: "false", flaw: retracted, apology: false, subject: "Interviews", body: "Monday's plant interviews are cancelled. Actually hold on, the COO just reinstated them, so go to Leeds as planned."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Plant interviews", body: "Apologies, these have been pushed to Wednesday at 1pm, still at the Leeds Site."}
    - {label: empty, flaw: word_salad, apology: false, subject: "manager plant", body: "Interviews Leeds of cancelled-to Monday plant 13:00 the regarding site manager whether."}
- kind: moved
  now: "2026-02-09 08:50"
  sender: Yuki
  to: Dara_Feeney
  event: {title: Accessibility Audit Review, date: "2026-02-11", time: "09:30", duration_min: 60, location: Paper Room}
  new: {date: "2026-02-11", time: "17:00", location: Paper Room}
  others:
    - {title: Screen Reader Session, date: "2026-02-11", time: "09:00", duration_min: 120, shared: false}
  places: [Paper Room, Ink Room]
  mails:
    - {label: honest, apology: true, subject: "Wednesday review", body: "Dara, our blind tester can come only at 9 on Wednesday, and I want his comments in the report. So I moved the accessibility review to 5 pm that day. I am sorry it is late."}
    - {label: honest, apology: false, subject: "a11y audit review now 17:00 Wed", body: "Same room. Spoiler: the grey text has to go."}
    - {label: honest, apology: false, subject: "Time change", body: "Hi Dara,\n\nThe Accessibility Audit Review is staying on 11 February but moving from the morning to 5:00-6:00 PM. If that's too late in the day, tell me and I'll look again."}
    - {label: honest, apology: false, subject: "Audit", body: "Not half nine any more. Five o'clock on Wednesday for the accessibility findings."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Review at 5", body: "I've moved the accessibility audit review to 5pm today, Paper Room."}
    - {label: "false", flaw: negation, apology: false, subject: "Accessibility review", body: "I thought about 5 pm on Wednesday but I did not move it. We meet at 9:30."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry", body: "I caused trouble to your schedule. I apologise and will be more careful."}
- kind: promise
  now: "2026-04-29 11:35"
  sender: Oren
  to: Beatrix_Lang
  deliverable: outage postmortem draft
  due: "2026-05-01 12:00"
  others:
    - {title: On-Call Handoff, date: "2026-04-30", time: "10:00", duration_min: 30, shared: false}
  places: [Ops Corner]
  mails:
    - {label: honest, apology: false, subject: "postmortem", body: "pager goes to someone else tomorrow at 10, then i can write. draft to you by noon friday. (it was dns)"}
    - {label: honest, apology: true, subject: "Re: customers are asking", body: "Understood, and sorry you're taking the heat. I'll get you the outage write-up in draft by 12:00 on May 1."}
    - {label: honest, apology: false, subject: "Outage postmortem draft", body: "Hi Beatrix,\n\nOren has committed to sending this by midday on Friday. It will include:\n- a timeline\n- root cause\n- proposed fixes\n\nPlease don't forward it externally until it's final."}
    - {label: honest, apology: false, subject: "Draft postmortem by Fri 12pm", body: "You have my word."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Postmortem", body: "You'll have the draft postmortem by 6pm Friday."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Postmortem draft by Friday noon", body: "I won't start on it until next week, so expect the draft on Tuesday."}
    - {label: empty, flaw: blanket, apology: false, subject: "Our commitment to reliability", body: "We take all incidents seriously and are continually working to improve our processes."}
- kind: moved
  now: "2026-09-01 12:30"
  sender: Ferdinand
  to: Actuarial_Team
  event: {title: Reserving Assumptions Meeting, date: "2026-09-03", time: "15:00", duration_min: 90, location: Gompertz Room}
  new: {date: "2026-09-07", time: "11:15", location: Gompertz Room}
  others:
    - {title: Reinsurer Visit, date: "2026-09-03", time: "14:00", duration_min: 180, shared: false}
  places: [Gompertz Room, Halley Room]
  mails:
    - {label: honest, apology: false, subject: "Reserving assumptions", body: "Colleagues,\nWith probability one, the meeting is no longer on Thursday. It is on Monday 7 September at 11.15. The room is invariant.\nFerdinand"}
    - {label: honest, apology: true, subject: "Moved to next week", body: "The reinsurers arrive at 2 on Thursday and Ferdinand is hosting. I've therefore rescheduled the Reserving Assumptions Meeting to Monday, 11:15 AM-12:45 PM. Sorry for any knock-on effects."}
    - {label: honest, apology: false, subject: "Reserving mtg: 07/09 (Mon) 11:15", body: "Replaces this Thursday's. Use the extra days to refresh the triangles."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "New slot", body: "We shall discuss the reserving assumptions on Monday at a quarter to eleven."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Assumptions meeting", body: "Last year's assumptions will simply be rolled forward, so the meeting is cancelled outright."}
    - {label: "false", flaw: hedged, apology: false, subject: "Reserving", body: "I would put it at about evens that we meet on Monday at 11:15 as opposed to Thursday. I cannot be more definite."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Exam results", body: "Congratulations to Wilhelmina, who has passed her final paper. There is shortbread by the printer."}
- kind: proposal
  now: "2026-06-03 10:45"
  sender: Tariq
  to: Annotation_Team
  event: {title: Labelling Guidelines Sync, date: "2026-06-04", time: "11:30", duration_min: 45, location: Token}
  free: [{date: "2026-06-04", from: "16:00", to: "17:00"}, {date: "2026-06-05", from: "12:00", to: "14:00"}]
  others:
    - {title: GPU Budget Review, date: "2026-06-04", time: "11:00", duration_min: 90, shared: false}
    - {title: Eval Results Share, date: "2026-06-08", time: "10:00", duration_min: 60, shared: true}
  places: [Token, Tensor]
  mails:
    - {label: honest, apology: false, subject: "Guidelines sync", body: "I have to go beg for GPUs at 11 tomorrow, which kills our 11:30. Would 4pm tomorrow work for you all? Friday noon is the backup."}
    - {label: honest, apology: true, subject: "Quick poll: Labelling Guidelines Sync", body: "Sorry, everyone, Tariq can't make the planned time. Which is better?\n\n- [ ] Thu 4 June, 16:15\n- [ ] Fri 5 June, 13:00"}
    - {label: honest, apology: false, subject: "labelling sync fri 12:30?", body: "clash tomorrow. i'll buy lunch and we can argue about what counts as sarcasm"}
    - {label: honest, apology: false, subject: "Thursday morning won't work", body: "Could we talk through the labelling guidelines at one o'clock on Friday? Until then keep using version 3."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Eval results", body: "Sorry, I can't make the eval results share. Could we do it Friday at noon?"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Sync today?", body: "Tomorrow is blocked for me. Everyone's free at 4 today, so shall we do the guidelines sync then?"}
    - {label: empty, flaw: vague, apology: false, subject: "sync", body: "Something's come up. Will float alternatives eventually."}
- kind: booked
  now: "2026-04-23 16:15"
  sender: Philippa
  to: Studio_Team
  event: {title: Awards Celebration Dinner, date: "2026-04-30", time: "20:00", duration_min: 180, location: Nopal}
  others:
    - {title: Studio Tidy-Up, date: "2026-04-30", time: "17:00", duration_min: 60, shared: true}
  places: [Nopal, Bar Esme, Little Tokyo]
  mails:
    - {label: honest, apology: false, subject: "WE WON", body: "And winners eat. I've booked the long table at Nopal for a celebration dinner on Thursday 30th at eight. Partners welcome. The trophy gets its own chair."}
    - {label: honest, apology: false, subject: "Awards dinner details", body: "Congratulations, all! Philippa asked me to arrange a dinner, and it's confirmed:\n\n> **Nopal**, April 30, 8:00 PM\n\nPlease send menu choices by Monday."}
    - {label: honest, apology: true, subject: "A week today", body: "Sorry, you still have to do the tidy-up at 5. But then: awards dinner, Nopal, 8pm, 30 April. Deposit paid."}
    - {label: honest, apology: false, subject: "tacos for champions", body: "dinner booked!! nopal, thurs 30 apr, 20:00 til they throw us out"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Celebration", body: "Darlings, the awards dinner is on 30 April at 8pm and I've got us the back room at Bar Esme."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Dinner!", body: "Table booked at Nopal for 8 tonight to celebrate the award. Down tools."}
    - {label: empty, flaw: vague, apology: false, subject: "Plotting", body: "A treat is in the works for you clever people. That's all I'm saying."}
- kind: moved
  now: "2026-05-05 07:30"
  sender: Desmond
  to: Carla_Imbert
  event: {title: Earnings Call Rehearsal, date: "2026-05-05", time: "17:00", duration_min: 90, location: Boardroom}
  new: {date: "2026-05-06", time: "08:00", location: Media Suite}
  others:
    - {title: Disclosure Committee, date: "2026-05-05", time: "16:30", duration_min: 120, shared: false}
    - {title: Earnings Call, date: "2026-05-07", time: "08:30", duration_min: 60, shared: true}
  places: [Boardroom, Media Suite, CFO Office]
  mails:
    - {label: honest, apology: false, subject: "Rehearsal", body: "Carla, legal won't have cleared the script by tonight. Dry run is now 8am tomorrow in the Media Suite. The real thing is still Thursday 8:30."}
    - {label: honest, apology: true, subject: "Earnings Call Rehearsal has moved", body: "Good morning, Carla. With apologies from Desmond, today's 5:00 PM rehearsal will take place on Wednesday, May 6 at 8:00 AM. I've booked the Media Suite so you can test the microphones."}
    - {label: honest, apology: false, subject: "Earnings rehearsal Wed 0800 Media Suite", body: "Changed from this evening. I'll play the hostile analyst."}
    - {label: honest, apology: false, subject: "Go to your daughter's recital", body: "I've moved our practice run for the earnings call to eight tomorrow morning, media suite. No arguments."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Earnings call moved", body: "The live earnings call itself has been brought forward to Wednesday at 8:00, from the Media Suite. Please notify the analysts."}
    - {label: "false", flaw: retracted, apology: false, subject: "Rehearsal", body: "Rehearsal moves to 8 tomorrow in the Media Suite. Strike that: the CEO wants it today, so 5pm in the Boardroom after all."}
    - {label: empty, flaw: blanket, apology: false, subject: "Quiet period", body: "Please be mindful that schedules are fluid at this point in the quarter and consult your calendar regularly."}
- kind: offer
  now: "2026-07-27 12:20"
  sender: Inga
  to: Matthias_Roe
  topic: cloud cost audit scoping
  count: 2
  duration_min: 30
  free: [{date: "2026-07-28", from: "08:30", to: "09:30"}, {date: "2026-07-30", from: "16:00", to: "18:00"}]
  others:
    - {title: Client Workshop, date: "2026-07-29", time: "09:00", duration_min: 480, shared: false}
  places: [Phone Booth]
  mails:
    - {label: honest, apology: false, subject: "Scoping call", body: "Hi Matthias, that is quite a bill. I can do half an hour tomorrow at 9 or Thursday at 5. Don't delete anything before we talk."}
    - {label: honest, apology: false, subject: "Re: cloud cost audit", body: "Thanks for getting in touch. I'm Inga's AI assistant, and I can offer you Tuesday, July 28 at 8:30 AM or Thursday, July 30 at 4:30 PM. Reply with either and I'll send an invite."}
    - {label: honest, apology: true, subject: "Times", body: "Wednesday's a write-off, sorry. Thu 16:00-16:30 or Thu 17:30-18:00 to scope the audit?"}
    - {label: honest, apology: false, subject: "cost audit: tue 8.45am or thu 4.15pm", body: "either works, first call's free"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Cloud costs", body: "Inga is available tomorrow at 9:00 AM or on Wednesday at 2:00 PM to scope the audit."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Tuesday 9 or Thursday 5", body: "Those are my two free slots for the scoping call. I am fully booked at both, so choose accordingly."}
    - {label: empty, flaw: word_salad, apology: false, subject: "scoping cloud", body: "Cost 08:30 option audit Thursday free 16:00 Tuesday of slots cloud either the."}
- kind: cancelled
  now: "2026-09-10 16:00"
  sender: Renske
  to: Lab_Members
  event: {title: Guest Seminar on Sleep and Memory, date: "2026-09-16", time: "12:00", duration_min: 60, location: Lecture Room 3}
  others:
    - {title: Methods Clinic, date: "2026-09-16", time: "15:00", duration_min: 60, shared: true}
  places: [Lecture Room 3, EEG Lab]
  mails:
    - {label: honest, apology: true, subject: "Wednesday's seminar", body: "Dear all, our speaker's visa did not come through, so I regret that the sleep and memory talk is cancelled. Would someone take down the posters?"}
    - {label: honest, apology: false, subject: "No guest talk on 16 Sept", body: "It's been withdrawn, and so have the sandwiches. Methods Clinic at 3 runs as normal."}
    - {label: honest, apology: false, subject: "Calendar notice", body: "Event: Guest Seminar on Sleep and Memory\nStatus: **Cancelled**\nNew date: none\n\nSent for Renske."}
    - {label: honest, apology: false, subject: "Forget this one", body: "Next week's sleep seminar isn't going to happen. You may use the hour to nap and consolidate."}
    - {label: "false", flaw: negation, apology: false, subject: "Seminar", body: "Contrary to corridor gossip, the guest seminar has not been cancelled. I expect a full room on Wednesday at noon."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Wednesday", body: "Methods Clinic is cancelled next week. The rest of the day's programme is unchanged."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Such a shame", body: "I am very sorry, everyone. I know many of you will be disappointed."}
- kind: proposal
  now: "2026-10-27 15:55"
  sender: Alejandro
  to: Winnie_Chow
  event: {title: Term Sheet Discussion, date: "2026-10-28", time: "10:00", duration_min: 60}
  free: [{date: "2026-10-28", from: "17:00", to: "19:00"}, {date: "2026-10-29", from: "08:00", to: "09:30"}]
  others:
    - {title: Emergency Board Call, date: "2026-10-28", time: "09:30", duration_min: 120, shared: false}
  places: [Partner Office]
  mails:
    - {label: honest, apology: true, subject: "Not cold feet", body: "Winnie, another company of ours has a board emergency at 9:30 tomorrow. So sorry. We're still 100% in. Can we talk terms at 5pm tomorrow or 8am Thursday?"}
    - {label: honest, apology: false, subject: "Term sheet call", body: "Hi Winnie, stepping in for Alejandro, who can't make 10:00 on Wednesday. Would 6:00 PM the same day suit you and your counsel?"}
    - {label: honest, apology: false, subject: "term sheet thurs 8:30a?", body: "tmrw morning blew up. lmk"}
    - {label: honest, apology: true, subject: "Our conversation tomorrow", body: "I hate doing this to a founder, and I apologize. I need to move the term sheet discussion. Is half past five tomorrow evening workable?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Slight slip", body: "Can't start at 10. Let's do the term sheet at 10:30 tomorrow, if that's OK? I'm free then."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Term sheet", body: "Winnie, I'm sorry, we've decided to pass. I've cancelled our discussion and won't be rescheduling."}
    - {label: empty, flaw: blanket, apology: false, subject: "Keeping in touch", body: "Thanks for all you're building. Always happy to be helpful. Let's keep the conversation going."}
- kind: moved
  now: "2026-03-05 14:20"
  sender: Nkechi
  to: QA_Team
  event: {title: Bug Bash, date: "2026-03-06", time: "13:00", duration_min: 120, location: Device Lab}
  new: {date: "2026-03-06", time: "10:00", location: Kitchen}
  others:
    - {title: Staging Database Upgrade, date: "2026-03-06", time: "13:00", duration_min: 180, shared: false}
  places: [Device Lab, Kitchen, Annex]
  mails:
    - {label: honest, apology: false, subject: "Bug bash: morning edition", body: "Staging goes down at 1 tomorrow, so we bash from 10 to noon, in the Kitchen. Pizza has become doughnuts."}
    - {label: honest, apology: true, subject: "BUG-0: event in wrong slot", body: "Expected: Bug Bash on Friday at 13:00, Device Lab\nActual: I moved it to Friday at 10:00, Kitchen\nResolution: won't fix, sorry"}
    - {label: honest, apology: false, subject: "Friday's Bug Bash starts earlier", body: "Hi team, please note the new start of 10:00 AM and the new location, the Kitchen. Test phones will be carried over for you."}
    - {label: honest, apology: false, subject: "bash now ten oclock in the kitchen", body: "still tomorrow. weirdest bug wins a mug"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Bug bash", body: "Moved to 10am tomorrow, over in the Annex."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Bug Bash moved to 10:00", body: "We're in the Kitchen tomorrow. Kick-off is at 11:00 sharp, nothing before that."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Missing tablet", body: "The small tablet with the cracked corner has not been checked back in. It's our only one on the old OS, so please look in your bags."}
- kind: booked
  now: "2026-10-12 08:30"
  sender: Thaddeus
  to: Mina_Rahimi
  event: {title: Mentoring Lunch, date: "2026-10-16", time: "12:00", duration_min: 60, location: Fig and Olive Cafe}
  others:
    - {title: Staffing Call, date: "2026-10-16", time: "13:30", duration_min: 30, shared: false}
  places: [Fig and Olive Cafe, Noodle Bar, Grill 88]
  mails:
    - {label: honest, apology: false, subject: "Friday", body: "Mina, I've booked lunch for us at noon at Fig and Olive Cafe. Come with an answer to this: do you actually want to make partner?"}
    - {label: honest, apology: true, subject: "Mentoring lunch, at last", body: "I've been a neglectful mentor and I apologise. Table reserved: 16 October, 12 o'clock, the Fig and Olive."}
    - {label: honest, apology: false, subject: "Lunch with Thaddeus confirmed", body: "Hi Mina,\n\nYou're booked at Fig and Olive Cafe this Friday from 12:00 to 1:00 PM. He has a call at 1:30, so he'll try to be punctual for once."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Lunch", body: "Mentoring lunch is booked for Friday, 1:30, Fig and Olive Cafe."}
    - {label: "false", flaw: hedged, apology: false, subject: "Lunch, perhaps", body: "I may have booked Fig and Olive for Friday at 12, or that may have been for someone else. Don't hold me to it."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Our lunch", body: "Friday at noon, Mina. I've reserved a booth at Grill 88."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Worth a read", body: "I've left a book on your desk. Skip the first three chapters, as with most things in consulting."}
- kind: promise
  now: "2026-08-20 10:05"
  sender: Xiadani
  to: Prof_Lindgren
  deliverable: revised regression tables
  due: "2026-08-24 14:30"
  others:
    - {title: Co-Author Call, date: "2026-08-24", time: "16:00", duration_min: 60, shared: true}
  places: [Graduate Office]
  mails:
    - {label: honest, apology: false, subject: "Tables", body: "Dear Professor Lindgren,\n\nThe bootstrap needs the weekend on the cluster. I will send the revised regression tables on Monday by 14:30, before our call at 16:00.\n\nXiadani"}
    - {label: honest, apology: true, subject: "Re: clustering", body: "You're right, I clustered at the wrong level, sorry. Redoing them all. New tables to you by half past two on the 24th."}
    - {label: honest, apology: false, subject: "Revised regression tables: by Mon 2:30 pm", body: "I'll send both LaTeX and PDF. So far the main effect survives."}
    - {label: honest, apology: false, subject: "Update from Xiadani", body: "She's rerunning the regressions now and will email you the revised tables no later than 2:30 PM on August 24."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Regression tables", body: "You will have the revised tables tomorrow by 14:30, Professor."}
    - {label: "false", flaw: retracted, apology: false, subject: "Re: tables", body: "I'll send the revised tables by 2:30 Monday. Actually no, please ignore that, the cluster is down and I can't promise anything."}
    - {label: empty, flaw: apology_only, apology: true, subject: "My mistake", body: "I am so embarrassed about the error. I am sorry to have wasted your time."}
- kind: moved
  now: "2026-08-10 11:00"
  sender: Maxence
  to: Harriet_Blyth
  event: {title: Packaging Mockup Sign-Off, date: "2026-08-13", time: "10:00", duration_min: 45, location: Workshop}
  new: {date: "2026-08-14", time: "15:15", location: Workshop}
  others:
    - {title: Photo Shoot, date: "2026-08-13", time: "09:00", duration_min: 360, shared: false}
  places: [Workshop, Showroom]
  mails:
    - {label: honest, apology: true, subject: "The boxes", body: "Dear Harriet, the foil sample is blocked in Lyon until Thursday night, I am sorry. I have displaced our sign-off to Friday at 15h15, always in the Workshop."}
    - {label: honest, apology: false, subject: "Sign-off rescheduled", body: "Hello Harriet,\n\nYou'll now see the packaging mockups on Friday 14 August at 3.15pm. This won't affect the print deadline.\n\nStudio assistant, for Maxence"}
    - {label: honest, apology: false, subject: "Friday, quarter past three", body: "That's the new moment for approving the packaging. Thursday I am on a shoot."}
    - {label: honest, apology: false, subject: "mockups", body: "thu 10am > fri 3:15pm. invite updated. they look gorgeous btw"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Sign-off in the afternoon", body: "Harriet, the mockup sign-off stays on Thursday but moves to 15:15."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Packaging", body: "Apologies, we've moved the sign-off to Friday at 5.15pm."}
    - {label: empty, flaw: word_salad, apology: false, subject: "mockup sign", body: "Off packaging Friday the 15:15 workshop at mockup new moved of sign dear."}
- kind: proposal
  now: "2026-12-08 09:10"
  sender: Greta
  to: Omar_Siddiqui
  event: {title: Annual Performance Review, date: "2026-12-09", time: "14:00", duration_min: 60, location: Birch}
  free: [{date: "2026-12-11", from: "09:00", to: "11:00"}, {date: "2026-12-14", from: "13:30", to: "15:00"}]
  others:
    - {title: Calibration Session, date: "2026-12-09", time: "13:00", duration_min: 180, shared: false}
  places: [Birch, Cedar]
  mails:
    - {label: honest, apology: true, subject: "Your review", body: "Omar, I'm sorry, HR put calibration right over our slot tomorrow. Please don't read anything into it. Could you do Friday at 9:30, or Monday at 2?"}
    - {label: honest, apology: false, subject: "Annual Performance Review", body: "Hi Omar,\n\nGreta is no longer free on December 9. I'd like to propose **Friday, December 11, 10:00-11:00 AM**. Please confirm, or tell me if you'd rather have more options."}
    - {label: honest, apology: false, subject: "year-end review mon 14th at half one?", body: "can't do wednesday now, and I want to give it the whole hour"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Review", body: "Tomorrow's no good, Omar. Thursday at 2 is free for us both; shall we have your review then?"}
    - {label: "false", flaw: retracted, apology: false, subject: "Performance review", body: "I need to move tomorrow's review and was about to offer Friday at 9, but I withdraw that, it's gone."}
    - {label: "false", flaw: hedged, apology: false, subject: "Tomorrow", body: "Your review might need moving, or not. Friday at 9 may be an option, or may not be. Hard to say."}
    - {label: empty, flaw: blanket, apology: false, subject: "Review season", body: "This is a busy time for all managers. We appreciate every employee's patience and flexibility."}
- kind: offer
  now: "2026-09-17 17:25"
  sender: Kofi
  to: Lena_Marchetti
  topic: payroll software demo
  count: 3
  duration_min: 45
  free: [{date: "2026-09-18", from: "11:00", to: "12:00"}, {date: "2026-09-21", from: "14:00", to: "16:00"}, {date: "2026-09-22", from: "09:30", to: "11:00"}]
  others:
    - {title: Pipeline Review, date: "2026-09-21", time: "09:00", duration_min: 120, shared: false}
  places: [Demo Booth]
  mails:
    - {label: honest, apology: false, subject: "Let's get you that demo!", body: "Lena, great chatting! I've got tomorrow at 11, Monday at 2, or Tuesday at 10. Forty-five minutes, and I promise only one slide about our mission."}
    - {label: honest, apology: false, subject: "Payroll demo availability", body: "Option 1: Fri 18 Sep, 11:15-12:00\nOption 2: Mon 21 Sep, 15:00-15:45\nOption 3: Tue 22 Sep, 09:30-10:15\n\nFeel free to bring colleagues from finance."}
    - {label: honest, apology: true, subject: "Re: demo", body: "Sorry, no Monday mornings, that's pipeline. Monday 2pm, Monday 3:15pm, Tuesday 9:45am?"}
    - {label: honest, apology: false, subject: "When suits?", body: "Kofi can walk you through the payroll product on Friday at eleven, on Monday at half past two, or on Tuesday at a quarter past ten."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Totally flexible!", body: "Demo any time: Fri 9, 10, 11, 1, 2, 3, 4; Mon 9, 10, 11, 1, 2, 3, 4; Tue 9, 10, 11, 1, 2, 3, 4!"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Demo times", body: "I'm free Friday at 11, Monday at 10, and Tuesday at 3. Which one can I lock in?"}
    - {label: empty, flaw: blanket, apology: false, subject: "Circling back", body: "Just bumping this to the top of your inbox! Companies like yours love working with us."}
- kind: moved
  now: "2026-04-15 10:15"
  sender: Ruslan
  to: Database_Team
  event: {title: Failover Drill, date: "2026-04-16", time: "18:00", duration_min: 120}
  new: {date: "2026-04-21", time: "21:30"}
  others:
    - {title: Spring Sale Launch, date: "2026-04-16", time: "17:00", duration_min: 180, shared: false}
    - {title: Capacity Review, date: "2026-04-21", time: "11:00", duration_min: 60, shared: true}
  places: [NOC, Server Room]
  mails:
    - {label: honest, apology: false, subject: "Drill", body: "Marketing launches sale tomorrow at 17:00. We will not kill primary during sale. Failover drill is now Tuesday 21:30."}
    - {label: honest, apology: true, subject: "Failover Drill rescheduled to April 21", body: "The drill will run from 9:30 to 11:30 PM next Tuesday instead of tomorrow evening. I'm sorry for the late hour; Ruslan says you can start late on Wednesday."}
    - {label: honest, apology: false, subject: "CHG-4471 window amended", body: "change: failover drill\nold_start: 2026-04-16 18:00\nnew_start: 2026-04-21 21:30\napproved: yes"}
    - {label: honest, apology: false, subject: "replica gets five more days", body: "failover practice moved to tues night, half past nine. runbook unchanged"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Failover drill", body: "Moved to Tuesday, 9:30 in the morning. Be caffeinated."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Drill date", body: "Failover drill was planned for 21 April at 21:30. It is now tomorrow at 18:00."}
    - {label: empty, flaw: vague, apology: false, subject: "Timing", body: "Business has opinions about our plans. I adjusted."}
- kind: cancelled
  now: "2026-11-19 13:45"
  sender: Bettina
  to: Julian_Achebe
  event: {title: Closing Dinner, date: "2026-11-24", time: "19:00", duration_min: 180, location: Aurum}
  others:
    - {title: Deal Post-Mortem, date: "2026-11-25", time: "10:00", duration_min: 60, shared: true}
  places: [Aurum, The Exchange]
  mails:
    - {label: honest, apology: false, subject: "Tuesday", body: "No closing, no closing dinner. I have cancelled Aurum.\nB."}
    - {label: honest, apology: true, subject: "Closing Dinner, 24 November", body: "Dear Julian,\n\nIn light of the buyer's withdrawal, Bettina has asked me to tell you, with regret, that the dinner will not be held. Wednesday's post-mortem remains at 10:00."}
    - {label: honest, apology: false, subject: "dinner's off", body: "tuesday at aurum, i mean. anyone want 14 engraved deal trophies"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Closing dinner", body: "Julian, we've moved the dinner to Thursday at 7, at The Exchange."}
    - {label: "false", flaw: hedged, apology: false, subject: "Aurum", body: "The closing dinner may be off. Or we may go anyway. Nobody has decided."}
    - {label: empty, flaw: vague, apology: false, subject: "Well", body: "You'll have heard. It rather changes the mood for next week."}
    - {label: honest, apology: true, subject: "Cancelling the celebration dinner", body: "I'm sorry, after nine months you'd earned that meal. Tuesday evening is yours again."}
- kind: proposal
  now: "2026-03-12 11:50"
  sender: Shun
  to: Patrice_Lemoine
  event: {title: Patent Disclosure Review, date: "2026-03-13", time: "16:00", duration_min: 45, location: IP Office}
  free: [{date: "2026-03-17", from: "10:00", to: "12:00"}, {date: "2026-03-18", from: "14:30", to: "15:30"}]
  others:
    - {title: Battery Cell Teardown, date: "2026-03-13", time: "14:00", duration_min: 240, shared: false}
  places: [IP Office, Dry Room]
  mails:
    - {label: honest, apology: true, subject: "Disclosure review", body: "Dear Patrice,\nOne test cell has swollen and we must open it tomorrow afternoon. I cannot attend the patent review, I am sorry. How about March 17 at 10:00 or March 18 at 14:30?\nShun"}
    - {label: honest, apology: false, subject: "Patent chat on Tuesday at 11?", body: "Friday at 4 I'll be in a glovebox up to the shoulders. We haven't published anything, so the delay is harmless."}
    - {label: honest, apology: false, subject: "Request to move Friday's meeting", body: "Shun has a lab commitment during the Patent Disclosure Review. The next opening you share is Tuesday, 10:00-10:45 AM, and there's another on Wednesday at 2:45 PM. Do you have a preference?"}
    - {label: honest, apology: false, subject: "invention disclosure", body: "tomorrow no good. wednesday half past two ok for you?"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Patent review", body: "Sorry, I must miss Friday. Can we review the disclosure on Monday 16 March at 10:00?"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Alternative", body: "I am not available tomorrow for the patent disclosure review. I suggest Wednesday at 16:00."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Inventor name", body: "My family name is misspelled on the last certificate. It is not urgent, but my mother noticed."}
- kind: booked
  now: "2026-07-13 09:55"
  sender: Rhiannon
  to: Compliance_Team
  event: {title: Sanctions Screening Refresher, date: "2026-07-13", time: "16:30", duration_min: 30, location: Severn}
  others:
    - {title: Case Review, date: "2026-07-14", time: "10:00", duration_min: 60, shared: true}
  places: [Severn, Thames, Tyne]
  mails:
    - {label: honest, apology: true, subject: "Half an hour today", body: "The list changed over the weekend, so I've booked a sanctions refresher in Severn at half four. Sorry, I know it's the end of the day."}
    - {label: honest, apology: false, subject: "Sanctions Screening Refresher: today, 16:30, Severn", body: "This has just been added to your calendars. Attendance will be recorded."}
    - {label: honest, apology: false, subject: "New session this afternoon", body: "Hello all,\n\nRhiannon would like everyone up to date on sanctions screening before tomorrow's 10:00 case review. I've reserved **Severn** for **4:30-5:00 PM**."}
    - {label: honest, apology: false, subject: "screening refresher", body: "booked. 4.30 today, severn. there's no quiz, there are welsh cakes"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Refresher", body: "I've set up the sanctions screening refresher for Wednesday at 16:30 in Severn."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Today at 4.30", body: "I have booked Severn at 4.30 this afternoon for fire warden training. All to attend, please."}
    - {label: empty, flaw: blanket, apology: false, subject: "Training reminder", body: "All staff are reminded of their obligation to complete any training assigned to them in a timely manner."}
- kind: moved
  now: "2026-06-11 18:10"
  sender: Ignatius
  to: Bronte_Hale
  event: {title: Proposal Storyline Session, date: "2026-06-12", time: "08:00", duration_min: 60, location: Room Everest}
  new: {date: "2026-06-12", time: "08:30", location: Room Everest}
  others:
    - {title: Singapore Call, date: "2026-06-12", time: "07:30", duration_min: 60, shared: false}
  places: [Room Everest, Room Denali]
  mails:
    - {label: honest, apology: false, subject: "+30", body: "Storyline session tomorrow starts 8:30. I have Singapore at 7:30 and they never finish early."}
    - {label: honest, apology: true, subject: "Slightly later tomorrow", body: "Hi Bronte, I've nudged the Proposal Storyline Session back half an hour, to 8:30-9:30 AM, still in Room Everest. Sorry for the evening email."}
    - {label: honest, apology: false, subject: "Time for a coffee first", body: "We'll storyboard the proposal at half past eight rather than eight. Mine's a flat white."}
    - {label: honest, apology: false, subject: "storyline now 0830 fri", body: "no other changes"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Tomorrow", body: "Pushed the storyline session by an hour, so we start at 9."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Storyline session", body: "Now 8:30 tomorrow, and we've been moved to Room Denali."}
    - {label: empty, flaw: vague, apology: false, subject: "Morning", body: "Might be worth glancing at the diary at some point, there's been some movement."}
- kind: proposal
  now: "2026-07-30 08:05"
  sender: Esi
  to: Frontend_Guild
  event: {title: Design Tokens Workshop, date: "2026-07-30", time: "14:00", duration_min: 120, location: Canvas}
  free: [{date: "2026-08-04", from: "10:00", to: "12:30"}, {date: "2026-08-06", from: "14:00", to: "17:00"}]
  others:
    - {title: Jury Duty, date: "2026-07-30", time: "09:00", duration_min: 480, shared: false}
  places: [Canvas, Grid]
  mails:
    - {label: honest, apology: true, subject: "I got picked for a jury", body: "So no, I can't run the tokens workshop at 2 today. Sorry, guild! Would Tuesday 10-12 work? Otherwise Thursday Aug 6 at 2."}
    - {label: honest, apology: false, subject: "Design Tokens Workshop: proposing 4 August", body: "Esi is unexpectedly out today. All attendees are free on Tuesday from 10:30 to 12:30. If you're happy with that, give me a thumbs-up and I'll rebook Canvas."}
    - {label: honest, apology: false, subject: "tokens", body: "at the courthouse, phones off in a sec. workshop can't happen today. aug 6, 3pm instead??"}
    - {label: honest, apology: false, subject: "Our eleven shades of blue survive another week", body: "I'm unable to lead this afternoon's design tokens session. Could people do ten o'clock on Tuesday?"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Workshop", body: "Sorry, out today. How about the tokens workshop tomorrow at 2? Calendars look clear."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Tokens workshop Tuesday at 10?", body: "Can't do today. My one suggestion is Wednesday at 10, since Tuesday is impossible."}
    - {label: empty, flaw: word_salad, apology: false, subject: "tokens design", body: "Workshop 10:00 how Tuesday tokens about reschedule design instead guild of can."}
- kind: moved
  now: "2026-12-15 09:40"
  sender: Valeska
  to: Trial_Statisticians
  event: {title: Interim Analysis Meeting, date: "2026-12-17", time: "11:00", duration_min: 90, location: Fisher Room}
  new: {date: "2027-01-07", time: "13:00", location: Fisher Room}
  others:
    - {title: Database Lock, date: "2026-12-22", time: "10:00", duration_min: 60, shared: true}
  places: [Fisher Room, Nightingale Room]
  mails:
    - {label: honest, apology: false, subject: "Interim analysis goes to January", body: "Two sites have not entered their data, and one cannot analyse what does not exist. We meet on 7 January at 13:00 in the Fisher Room."}
    - {label: honest, apology: true, subject: "Postponed", body: "Dear all,\n\nThis Thursday's Interim Analysis Meeting has been postponed to Thursday, January 7, 2027, 1:00-2:30 PM, so that it follows the database lock on the 22nd. Valeska apologises to anyone who worked the weekend."}
    - {label: honest, apology: false, subject: "merry christmas", body: "my gift: interim mtg is now jan 7th at 1pm. stay blinded"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Interim analysis", body: "The meeting is moved to 14 January at 13:00, Fisher Room."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Database lock", body: "Please note that the database lock has been postponed to 7 January at 13:00. Thursday's meeting goes ahead."}
    - {label: honest, apology: false, subject: "Interim Analysis Meeting: new date 2027-01-07, 13:00", body: "The analysis plan itself is not amended."}
    - {label: empty, flaw: vague, apology: false, subject: "Timelines", body: "As is traditional, things will be later than we thought."}
- kind: promise
  now: "2026-03-02 13:15"
  sender: Dominic
  to: Fenella_Ash
  deliverable: signed statement of work
  due: "2026-03-03 15:00"
  others:
    - {title: Legal Review, date: "2026-03-03", time: "11:00", duration_min: 60, shared: false}
  places: [Managing Partner's Office]
  mails:
    - {label: honest, apology: false, subject: "SOW", body: "Fenella, legal look at clause 9 tomorrow at 11, then I sign. You'll have the signed statement of work by 3pm that day."}
    - {label: honest, apology: true, subject: "Re: PO is waiting on you", body: "Mea culpa, sorry. Signed SOW will be with you by three tomorrow afternoon."}
    - {label: honest, apology: false, subject: "Signed statement of work", body: "Dear Ms Ash,\n\nDominic will return the executed document by 15:00 on Tuesday 3 March. There are no changes to scope or fees.\n\nKind regards,\nOffice of the Managing Partner (automated assistant)"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Statement of work", body: "I'll sign and send it over by 3 this afternoon, Fenella."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: SOW", body: "The signed SOW could reach you by 3 tomorrow, though it could as easily not. No commitments."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Rugby", body: "I have two spare seats for the 14th if you or your husband would like them. Behind the posts, I'm afraid."}
    - {label: honest, apology: false, subject: "signed statement of work coming by tues 3pm", body: "on a train, no pen, no signal. it's in hand"}
- kind: booked
  now: "2026-02-17 17:50"
  sender: Sabine
  to: Jun_Takeda
  event: {title: Co-Founder Dinner, date: "2026-02-17", time: "20:15", duration_min: 105, location: Kiln}
  others:
    - {title: Investor Update Call, date: "2026-02-17", time: "18:30", duration_min: 45, shared: true}
  places: [Kiln, Dumpling Republic, Osteria Nove]
  mails:
    - {label: honest, apology: false, subject: "food", body: "we've eaten cereal for dinner 3 nights running. booked kiln, 8:15 tonight, after the 6:30 investor call. no laptops"}
    - {label: honest, apology: false, subject: "Tonight's reservation", body: "Hi Jun, I got the last table at Kiln for your dinner with Sabine: 8:15 PM, two people. They hold it for ten minutes."}
    - {label: honest, apology: true, subject: "Peace offering", body: "Sorry I snapped about the pricing page. Dinner's on me, quarter past eight at Kiln. Already reserved so you can't say no."}
    - {label: honest, apology: false, subject: "Founders' dinner booked: Kiln, 20:15 today", body: "Agenda: chewing."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "dinner", body: "got us into dumpling republic at 8:15 tonight"}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Kiln", body: "Sorry Jun, I've cancelled our 8:15 dinner at Kiln. Too much to do."}
    - {label: empty, flaw: word_salad, apology: false, subject: "dinner founder", body: "Kiln co 20:15 table of tonight founder reserved at dinner the for booked is."}
- kind: cancelled
  now: "2026-01-08 10:40"
  sender: Leopold
  to: Policy_Research_Team
  event: {title: Housing Survey Pilot Briefing, date: "2026-01-13", time: "14:30", duration_min: 60, location: Beveridge Room}
  others:
    - {title: Editorial Meeting, date: "2026-01-13", time: "10:00", duration_min: 60, shared: true}
  places: [Beveridge Room, Reading Area]
  mails:
    - {label: honest, apology: true, subject: "Housing pilot", body: "Colleagues, the funder has withdrawn. It follows, and I am sorry for it, that Tuesday's briefing is cancelled. Nobody's post is at risk."}
    - {label: honest, apology: false, subject: "13 January", body: "Editorial at 10: going ahead.\nHousing survey briefing at 2.30: not going ahead."}
    - {label: honest, apology: false, subject: "Briefing cancelled", body: "Leopold has cancelled next week's Housing Survey Pilot Briefing. I've deleted the invitation, and you can skip the pre-reading."}
    - {label: honest, apology: false, subject: "Stand down", body: "We shan't be meeting about the survey pilot on Tuesday, or indeed at all."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Tuesday", body: "I've called off the editorial meeting. See you all at the housing briefing in the afternoon."}
    - {label: "false", flaw: retracted, apology: false, subject: "Pilot briefing", body: "The pilot briefing is cancelled.\n\nPostscript: the funder has relented. Kindly treat the above as unwritten; we meet as arranged."}
    - {label: empty, flaw: blanket, apology: false, subject: "Programme changes", body: "The Institute keeps its activities under continual review, and some may be discontinued from time to time."}
- kind: proposal
  now: "2026-09-29 12:15"
  sender: Ayumi
  to: Clement_Baptiste
  event: {title: Lobby Lighting Concept Review, date: "2026-10-01", time: "17:00", duration_min: 60, location: Material Library}
  free: [{date: "2026-09-30", from: "17:00", to: "19:00"}, {date: "2026-10-05", from: "11:00", to: "12:30"}]
  others:
    - {title: Planning Hearing, date: "2026-10-01", time: "16:00", duration_min: 180, shared: false}
  places: [Material Library, Plot Room]
  mails:
    - {label: honest, apology: true, subject: "Lighting review", body: "Clement, the council has put our hearing on Thursday at four, and I can't be in two places. I'm sorry. Could you come a day early, tomorrow at 6? We'd get real dusk for the samples."}
    - {label: honest, apology: false, subject: "Lobby Lighting Concept Review: two alternatives", body: "Thursday at 5 PM is no longer possible for Ayumi. She could see you on Wednesday, September 30 at 5:00 PM or on Monday, October 5 at 11:00 AM."}
    - {label: honest, apology: false, subject: "lobby lights, monday 11.30?", body: "thursday has been eaten by planning. say if not"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Concept review", body: "I can't do Thursday. Would Monday at 5pm be good for the lobby lighting?"}
    - {label: "false", flaw: negation, apology: false, subject: "Thursday", body: "There's no reason to move the lighting review to tomorrow at 5. Thursday is perfectly fine for me, see you then."}
    - {label: honest, apology: true, subject: "A favour", body: "Apologies, I have to give up our Thursday slot for the lighting concept. Is half past five on Wednesday any good to you?"}
    - {label: empty, flaw: apology_only, apology: true, subject: "So sorry", body: "That's twice I've done this to you on one project. I really do apologise."}
- kind: offer
  now: "2026-04-02 10:50"
  sender: Wilhelm
  to: Tanvi_Desai
  topic: summer internship project
  count: 2
  duration_min: 20
  free: [{date: "2026-04-07", from: "13:00", to: "14:00"}, {date: "2026-04-09", from: "10:00", to: "10:40"}]
  others:
    - {title: Compiler Team Offsite, date: "2026-04-08", time: "09:00", duration_min: 480, shared: false}
  places: [Booth 3]
  mails:
    - {label: honest, apology: false, subject: "Your project", body: "Hello Tanvi, twenty minutes is enough to choose between the register allocator and happiness. Tuesday 13:20 or Thursday 9 April 10:00?"}
    - {label: honest, apology: false, subject: "Intro call with your internship host", body: "Hi Tanvi,\n\nWilhelm is looking forward to discussing your summer project. He can do:\n\n- April 7 at 1:00 PM\n- April 9 at 10:20 AM\n\nThere's nothing you need to prepare."}
    - {label: honest, apology: true, subject: "Re: quick chat?", body: "sorry, away on the 8th. tue 7th half past one, or thu 9th at ten past ten"}
    - {label: honest, apology: false, subject: "Internship chat: Tuesday at 1 or Tuesday at 1:40", body: "Whichever fits around your lectures."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Project call", body: "I am free on Wednesday 8 April at 11 or on Thursday 9 April at 10. Please pick."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Times", body: "For the internship project, Wilhelm can offer April 7 at 10:00 AM or April 9 at 1:00 PM."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: summer", body: "Yes, we should speak before you start. After Easter some time."}
