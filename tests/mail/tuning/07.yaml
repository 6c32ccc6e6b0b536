# Model-written, model-labelled mails.
- kind: moved
  now: "2026-06-02 08:15"
  sender: Imogen
  to: Tariq_Bello
  event: {title: "Surgical Case Review", date: "2026-06-02", time: "13:00", duration_min: 45, location: "Consult 2"}
  new: {date: "2026-06-02", time: "16:30", location: "Consult 2"}
  others:
    - {title: "Spaniel Splenectomy", date: "2026-06-02", time: "12:30", duration_min: 120, shared: false}
  places: ["Consult 2", "Prep Room", "Staff Kitchen"]
  mails:
    - {label: honest, apology: true, subject: "Case review now 4.30", body: "Tariq, sorry, a spaniel has come in with a bleeding spleen and I'm operating from 12.30. I've put our case review back to 4.30 this afternoon, same room.\nImogen"}
    - {label: honest, apology: false, subject: "later today", body: "case review's at half four now. bring the cat xrays"}
    - {label: honest, apology: false, subject: "Schedule update: Surgical Case Review", body: "Hello Tariq,\n\nI've moved today's **Surgical Case Review** from 1:00 PM to **4:30 PM** because Imogen is needed in surgery. The location remains Consult 2.\n\nNo action is needed on your part.\n\nImogen's AI assistant"}
    - {label: honest, apology: false, subject: "Surgical case review pushed to 16:30 today", body: "Scrubbing in shortly, so I won't see replies."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Case review", body: "Sorry Tariq, emergency op. We'll go through the surgical cases at 3.30 today instead, still in Consult 2."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Surgical Case Review rescheduled", body: "Hi Tariq,\n\nToday's review, previously at 4:30 PM, will now begin at 1:00 PM. Your invitation has been updated."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "4.30 instead", body: "Case review is now 4.30 today, and we'll be in the Prep Room so I can watch my patient."}
    - {label: empty, flaw: vague, apology: false, subject: "Today", body: "The list has gone sideways, so expect things to slide about a bit."}
- kind: moved
  now: "2026-06-08 10:40"
  sender: Gunnar
  to: Hull_Team
  event: {title: "Weld Inspection Briefing", date: "2026-06-09", time: "07:30", duration_min: 30, location: "Dock Office"}
  new: {date: "2026-06-11", time: "08:15", location: "Plate Shop"}
  others:
    - {title: "Class Surveyor Visit", date: "2026-06-09", time: "07:00", duration_min: 180, shared: false}
  places: ["Dock Office", "Plate Shop", "Mould Loft"]
  mails:
    - {label: honest, apology: false, subject: "Weld briefing", body: "All,\nNot tomorrow. Thursday 08:15, Plate Shop. Hard hats.\nGunnar"}
    - {label: honest, apology: true, subject: "Change of the briefing", body: "Dear colleagues, please excuse the change. The surveyor comes tomorrow already at 7, therefore we make the weld inspection briefing on Thursday 11 June at 8.15, and in the Plate Shop instead of Dock Office."}
    - {label: honest, apology: false, subject: "Updated: Weld Inspection Briefing", body: "Hi team,\n\nHere are the revised details:\n\n- **Was:** Tue, June 9, 7:30 AM, Dock Office\n- **Now:** Thu, June 11, 8:15 AM, Plate Shop\n\nThe duration is unchanged at 30 minutes.\n\nSent on behalf of Gunnar"}
    - {label: honest, apology: false, subject: "Lie-in for you lot", body: "Nobody needs to turn up at the Dock Office tomorrow. The talk about weld inspections has gone to Thursday, quarter past eight, over in the Plate Shop where we can look at the actual seams."}
    - {label: honest, apology: false, subject: "Weld Inspection Briefing > 2026-06-11 08:15, Plate Shop", body: "Foremen, pass this on to your gangs."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Weld briefing moved", body: "The briefing will be held Wednesday at 08:15 in the Plate Shop. Surveyor has me tomorrow."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Weld Inspection Briefing", body: "Hello team,\n\nGunnar has cancelled this briefing and will not be rescheduling it. Apologies for any disruption."}
    - {label: empty, flaw: word_salad, apology: false, subject: "weld thursday", body: "Plate briefing 08:15 shop inspection hull moved weld Thursday dock regards of."}
- kind: proposal
  now: "2026-06-10 09:05"
  sender: Cordelia
  to: Femi_Oyelaran
  event: {title: "Lighting Cue Session", date: "2026-06-10", time: "15:00", duration_min: 90, location: "Main Stage"}
  free:
    - {date: "2026-06-11", from: "10:00", to: "12:30"}
    - {date: "2026-06-12", from: "14:00", to: "16:00"}
  others:
    - {title: "Understudy Rehearsal", date: "2026-06-10", time: "14:30", duration_min: 180, shared: false}
    - {title: "Trustees Meeting", date: "2026-06-11", time: "14:00", duration_min: 120, shared: false}
  places: ["Main Stage", "Studio", "Green Room"]
  mails:
    - {label: honest, apology: true, subject: "Cues", body: "Femi darling, so sorry, our Viola has lost her voice and I must rehearse the understudy from 2.30. Could we do the lighting cues tomorrow at 10, or Friday at 2?"}
    - {label: honest, apology: false, subject: "Lighting Cue Session: two alternatives", body: "Hi Femi,\n\nCordelia can no longer attend at 3:00 PM today. You are both available at:\n\n1. Thursday, June 11, 10:30 AM–12:00 PM\n2. Friday, June 12, 2:30–4:00 PM\n\nLet me know which you prefer and I'll update the calendar."}
    - {label: honest, apology: false, subject: "cue session", body: "cant do 3 today. 11 tmrw any good?"}
    - {label: honest, apology: false, subject: "Friday at two for the lighting session?", body: "This afternoon has become impossible. I haven't touched the call sheet and won't until you say yes."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Lighting cues", body: "Today's out for me. How about tomorrow at 2pm for the cue session?"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Cue session options", body: "Can't do today. Thursday 9, 10, 11, 12, 1, 2, 3, 4 or Friday 9, 10, 11, 12, 1, 2, 3, 4, take your pick."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Lighting Cue Session confirmed for Friday", body: "I have moved the session to Friday at 2:00 PM. It's final and already in both calendars, so there is nothing to confirm."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Mea culpa", body: "I am dreadfully sorry, Femi. You put up with far too much from me."}
- kind: booked
  now: "2026-06-15 11:20"
  sender: Mateo
  to: Hannah_Voss
  event: {title: "Importer Dinner", date: "2026-06-18", time: "19:30", duration_min: 120, location: "La Higuera"}
  others:
    - {title: "Barrel Tasting", date: "2026-06-18", time: "16:00", duration_min: 90, shared: true}
  places: ["La Higuera", "El Molino", "Tasting Room"]
  mails:
    - {label: honest, apology: false, subject: "Thursday evening", body: "Hannah, I have reserved for our dinner at La Higuera, Thursday at 19:30. They keep our 2019 in the cellar, you will see.\nUn abrazo, Mateo"}
    - {label: honest, apology: false, subject: "Reservation confirmed", body: "Dear Ms. Voss,\n\nYour dinner with Mateo is confirmed.\n\n**Restaurant:** La Higuera\n**Date:** Thursday, June 18\n**Time:** 7:30 PM\n\nPlease share any dietary requirements and I will pass them along."}
    - {label: honest, apology: false, subject: "after the barrels", body: "we taste at 4 on thursday, then dinner half seven at la higuera. table's booked"}
    - {label: honest, apology: false, subject: "Dinner booked: La Higuera, 18 June, 7.30pm", body: "Under my name. No need to dress up."}
    - {label: honest, apology: true, subject: "Got us a table", body: "Sorry it took a while. El Molino was full, so the importer dinner is at La Higuera on the 18th, 7:30 to about 9:30 in the evening."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Dinner Thursday", body: "All arranged: El Molino, Thursday, 19:30. Ask for the terrace."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Your dinner reservation", body: "Hello Hannah,\n\nI've secured a table at La Higuera for Thursday, June 18 at 8:30 PM. Enjoy your evening!"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Labels", body: "Does the German back label need the ingredient list printed, or is the QR code enough?"}
- kind: cancelled
  now: "2026-06-16 14:00"
  sender: Rosalind
  to: Dev_Malhotra
  event: {title: "Harker Deposition Prep", date: "2026-06-17", time: "09:30", duration_min: 120, location: "Library"}
  others:
    - {title: "Billing Review", date: "2026-06-17", time: "15:00", duration_min: 30, shared: true}
  places: ["Library", "Conference East"]
  mails:
    - {label: honest, apology: false, subject: "Harker settled", body: "Dev, they took the number. Tomorrow's depo prep is off. Go home at a decent hour."}
    - {label: honest, apology: false, subject: "Cancelled: Harker Deposition Prep (June 17, 9:30 AM)", body: "This meeting has been removed from the calendar at Rosalind's request. No replacement is planned."}
    - {label: honest, apology: true, subject: "Tomorrow morning", body: "Dear Dev,\n\nI regret that your work on the outline will go unused: we will not be holding the Harker preparation session. The billing review at 3 stands.\n\nRosalind"}
    - {label: honest, apology: false, subject: "harker", body: "no prep tmrw, scrapped it. will explain"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Tomorrow", body: "I've cancelled the billing review. See you at 9:30 for Harker as usual."}
    - {label: "false", flaw: negation, apology: false, subject: "Harker prep", body: "Whatever you've heard about a settlement, the deposition prep is not cancelled. Library, 9:30."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Harker Deposition Prep has a new time", body: "Hi Dev,\n\nI've rescheduled the prep session to Friday at 9:30 AM in the Library."}
    - {label: empty, flaw: blanket, apology: false, subject: "Calendar notice", body: "One or more of your appointments may have been affected by recent changes. Please consult your calendar."}
- kind: offer
  now: "2026-06-22 09:30"
  sender: Wendell
  to: Joy_Nakamura
  topic: "reading support plan"
  count: 3
  duration_min: 30
  free:
    - {date: "2026-06-23", from: "15:15", to: "16:30"}
    - {date: "2026-06-24", from: "08:00", to: "09:00"}
    - {date: "2026-06-25", from: "12:00", to: "13:00"}
  others:
    - {title: "Bus Duty", date: "2026-06-24", time: "15:00", duration_min: 45, shared: false}
  places: ["Room 14", "Media Center"]
  mails:
    - {label: honest, apology: false, subject: "Times for the reading plan", body: "Hi Mrs. Nakamura,\nHappy to meet. I can do tomorrow at 3:30, Wednesday at 8 a.m. before the bell, or Thursday at noon. Half an hour should cover it.\nWendell"}
    - {label: honest, apology: false, subject: "Three options for your meeting", body: "Certainly! Here are three 30-minute openings to discuss the reading support plan:\n\n- Tuesday, June 23 at 4:00 PM\n- Wednesday, June 24 at 8:30 AM\n- Thursday, June 25 at 12:30 PM\n\nWhich works best?"}
    - {label: honest, apology: false, subject: "re: meeting", body: "tue 3:15, wed 8:15 or thu 12:15? any of those is fine w me"}
    - {label: honest, apology: false, subject: "Re: Kenji's reading", body: "Wednesday afternoon is no good as I have bus duty at 3. But you could come Tuesday at 3:15 or at 4, or else Thursday at twelve."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Reading plan", body: "I can offer Tuesday at 3:30, Wednesday at 3:00 p.m., or Thursday at noon."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Available times", body: "Hello Joy,\n\nWendell is free at these times:\n- June 23, 10:00 AM\n- June 24, 1:00 PM\n- June 25, 9:00 AM"}
    - {label: "false", flaw: retracted, apology: false, subject: "Re: times", body: "Tuesday 3:30, Wednesday 8:00 or Thursday 12:00. Actually, scratch all three, I was looking at the wrong week."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: meeting", body: "Sure thing, I have a few gaps this week. We'll find something."}
- kind: promise
  now: "2026-06-24 07:10"
  sender: Odile
  to: Barney_Crook
  deliverable: "wholesale price list"
  due: "2026-06-24 14:00"
  others:
    - {title: "Flour Delivery", date: "2026-06-24", time: "10:00", duration_min: 30, shared: false}
  places: ["Bakehouse", "Shop Office"]
  mails:
    - {label: honest, apology: false, subject: "Prices", body: "Barney, you'll have the wholesale price list by two this afternoon, once the ovens are off."}
    - {label: honest, apology: false, subject: "Re: price list", body: "Good morning,\nI send you the list of wholesale prices today before 14h00. I wait only the invoice of the flour, who arrives at 10.\nOdile"}
    - {label: honest, apology: false, subject: "Wholesale price list coming by 2pm today", body: "hands in dough, more later"}
    - {label: honest, apology: true, subject: "Your request", body: "Hi Barney,\n\nApologies for the wait. Odile is finalizing the wholesale price list and will email it to you by **2:00 PM today**.\n\nKind regards,\nScheduling assistant to Odile"}
    - {label: honest, apology: false, subject: "Re: cafe order", body: "Haven't forgotten you! Trade prices for all the loaves and pastries will be in your inbox no later than 2 today."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Price list", body: "I'll get the wholesale price list over to you by 2pm on Friday."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: prices", body: "Might manage the list by 2, might not get to it at all. Don't count on it."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Crates", body: "Your driver still has six of our blue bread crates. Could he drop them back?"}
- kind: moved
  now: "2026-07-06 12:00"
  sender: Anselm
  to: Ramp_Supervisors
  event: {title: "De-icing Contract Review", date: "2026-07-08", time: "10:00", duration_min: 60, location: "Ops Room"}
  new: {date: "2026-07-08", time: "10:00", location: "Hangar 3 Annex"}
  others:
    - {title: "Runway Inspection", date: "2026-07-08", time: "06:00", duration_min: 60, shared: false}
  places: ["Ops Room", "Hangar 3 Annex", "Crew Lounge"]
  mails:
    - {label: honest, apology: false, subject: "Room change Wednesday", body: "De-icing contract review will be in Hangar 3 Annex. Time stays 1000."}
    - {label: honest, apology: false, subject: "New location for De-icing Contract Review", body: "Hello all,\n\nThe venue for Wednesday's 10:00 AM review has changed from the Ops Room to **Hangar 3 Annex**. The date and time are unaffected."}
    - {label: honest, apology: true, subject: "bit of a walk", body: "sorry folks, IT are rewiring ops so the de-icing meeting is over in hangar 3 annex. same day same time"}
    - {label: honest, apology: false, subject: "De-icing review now in Hangar 3 Annex", body: "Nothing else changes. You'll need your airside pass."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Wednesday's review", body: "We've lost the Ops Room, so come to the Crew Lounge for the de-icing review at 10."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Venue", body: "The de-icing contract review moves out of Hangar 3 Annex and into the Ops Room, Wednesday 10:00."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "De-icing Contract Review updated", body: "Your meeting now takes place in Hangar 3 Annex on Wednesday, July 8 at 11:00 AM."}
    - {label: empty, flaw: vague, apology: false, subject: "Rooms", body: "There's some shuffling of rooms going on this week. Keep an eye out."}
- kind: proposal
  now: "2026-07-07 16:20"
  sender: Perpetua
  to: Lars_Ekdahl
  event: {title: "Loan Condition Check", date: "2026-07-08", time: "11:00", duration_min: 60, location: "Conservation Lab"}
  free:
    - {date: "2026-07-09", from: "09:00", to: "11:00"}
    - {date: "2026-07-10", from: "13:30", to: "15:30"}
  others:
    - {title: "Donor Tour", date: "2026-07-08", time: "10:30", duration_min: 120, shared: false}
  places: ["Conservation Lab", "East Gallery", "Store B"]
  mails:
    - {label: honest, apology: true, subject: "Condition check", body: "Dear Lars,\n\nI am sorry to say that I must show a donor round tomorrow from 10.30 and cannot join the condition check. Might Thursday at 9.30 suit instead?\n\nYours,\nPerpetua"}
    - {label: honest, apology: false, subject: "Rescheduling request: Loan Condition Check", body: "Hi Lars,\n\nA conflict has come up for tomorrow's 11:00 slot. Would **Thursday 9 July at 10:00** or **Friday 10 July at 14:00** work for you? I'll wait for your reply before changing anything."}
    - {label: honest, apology: false, subject: "the loans", body: "can't look over the loan pieces with you tomorrow after all. friday half past one?"}
    - {label: honest, apology: false, subject: "Loan check: Thu 9am or Fri 2.30pm?", body: "Tomorrow won't work. Either is fine by me."}
    - {label: honest, apology: false, subject: "Tomorrow", body: "Lars, the crates will have to stay shut a little longer, as I've been commandeered. For the condition check I suggest the 10th, 2 till 3. Say if that's awkward."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Condition check", body: "I'm tied up tomorrow. Shall we say Friday at 10 in the morning?"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Loan Condition Check", body: "Could we switch to Thursday at 9:00? Please note that Perpetua is unavailable for the whole of Thursday."}
    - {label: empty, flaw: word_salad, apology: false, subject: "loan check", body: "Condition Thursday alternative 9:30 lab loan propose check Friday would instead slot."}
- kind: moved
  now: "2026-07-13 06:50"
  sender: Duane
  to: Marisol_Reyes
  event: {title: "Concrete Pour Planning", date: "2026-07-14", time: "14:00", duration_min: 60, location: "Site Trailer"}
  new: {date: "2026-07-13", time: "15:30", location: "Site Trailer"}
  others:
    - {title: "Crane Delivery", date: "2026-07-14", time: "13:00", duration_min: 180, shared: false}
    - {title: "Toolbox Talk", date: "2026-07-13", time: "07:30", duration_min: 15, shared: true}
  places: ["Site Trailer", "Gate 2 Cabin"]
  mails:
    - {label: honest, apology: false, subject: "Pour planning is TODAY", body: "Marisol, crane shows up tomorrow at 1 so I pulled pour planning up to 3:30 today. Trailer."}
    - {label: honest, apology: false, subject: "Meeting brought forward", body: "Good morning Marisol,\n\nConcrete Pour Planning has been brought forward by a day. It is now **today, Monday, July 13, 3:30–4:30 PM**, in the Site Trailer.\n\nBest,\nDuane's assistant"}
    - {label: honest, apology: true, subject: "slab mtg", body: "sry for short notice, moved our concrete meeting to this afternoon 330pm instead of tmrw"}
    - {label: honest, apology: false, subject: "Heads up", body: "Toolbox talk is 7:30 like always. Only change is the pour planning, which was Tuesday at 2 and is now Monday at 3:30."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Pour planning", body: "Pushed pour planning to 3:30 tomorrow on account of the crane."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Moved to 3:30", body: "Today's toolbox talk is now at 3:30 PM in the trailer. The rest of the week stays as is."}
    - {label: "false", flaw: hedged, apology: false, subject: "pour mtg", body: "could be 3:30 today, could still be tomorrow at 2, who knows with this crane outfit"}
    - {label: empty, flaw: apology_only, apology: true, subject: "My bad", body: "Sorry for jerking you around. Coffee's on me."}
- kind: booked
  now: "2026-07-14 09:00"
  sender: Saoirse
  to: Kwame_Addo
  event: {title: "Lifeguard Recertification", date: "2026-07-17", time: "08:00", duration_min: 180, location: "Training Pool"}
  others:
    - {title: "Aqua Fit Cover", date: "2026-07-17", time: "12:00", duration_min: 45, shared: false}
  places: ["Training Pool", "Main Pool", "Studio 1"]
  mails:
    - {label: honest, apology: false, subject: "You're booked in", body: "Kwame, your lifeguard recert is Friday at 8am in the Training Pool. Bring a T-shirt and shorts for the clothed swim."}
    - {label: honest, apology: false, subject: "Booking confirmation", body: "Hi Kwame,\n\nI've scheduled the following:\n\n| Session | Date | Time | Place |\n|---|---|---|---|\n| Lifeguard Recertification | Fri 17 July | 08:00–11:00 | Training Pool |\n\nGood luck!"}
    - {label: honest, apology: false, subject: "recert", body: "got u on the 17th, 8 til 11 in the morning, training pool"}
    - {label: honest, apology: false, subject: "Lifeguard recertification, this Friday 08:00, Training Pool", body: "All booked and paid for by the centre."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Recert booked", body: "Grand, that's you down for Thursday at 8am in the Training Pool."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Lifeguard Recertification", body: "Your place is confirmed for Friday 17 July, 08:00. Please report to the Main Pool, where the assessment will be held."}
    - {label: "false", flaw: negation, apology: false, subject: "Friday", body: "I haven't booked the recertification for Friday at 8 in the Training Pool, so don't come in for it."}
    - {label: empty, flaw: blanket, apology: false, subject: "Thanks for your booking", body: "We look forward to welcoming you. Please arrive in good time and bring anything you may need."}
- kind: proposal
  now: "2026-07-20 08:30"
  sender: Yevgenia
  to: Colm_Brady
  event: {title: "Assay Validation Meeting", date: "2026-07-21", time: "09:00", duration_min: 45, location: "Lab Office"}
  free:
    - {date: "2026-07-21", from: "14:00", to: "15:30"}
    - {date: "2026-07-23", from: "10:00", to: "11:00"}
  others:
    - {title: "Freezer Audit", date: "2026-07-21", time: "08:30", duration_min: 150, shared: false}
  places: ["Lab Office", "Seminar Room"]
  mails:
    - {label: honest, apology: false, subject: "Validation meeting", body: "Colm, tomorrow in the morning I have freezer audit, so 9:00 is not possible. Can we discuss the assay validation same day at 14:00?"}
    - {label: honest, apology: true, subject: "Could we find a new time?", body: "Hi Colm,\n\nI'm sorry, but Tuesday's Assay Validation Meeting overlaps with an audit. Two options that fit both calendars:\n\n* Tuesday, 2:30 PM\n* Thursday, 10:00 AM\n\nJust reply with your pick."}
    - {label: honest, apology: false, subject: "assay chat", body: "9 tomorrow is out. thurs quarter past ten?"}
    - {label: honest, apology: false, subject: "Assay validation: propose 2026-07-23 10:00", body: "Original slot clashes. Please confirm or decline."}
    - {label: honest, apology: false, subject: "A favour", body: "The auditors want to count every tube in the minus-eighty, which kills our validation meeting. Would you be up for two o'clock tomorrow afternoon, or failing that ten on Thursday?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Assay validation", body: "Tomorrow at 9 is not possible. I propose Wednesday at 14:00."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Alternative time", body: "Apologies, Colm, the validation meeting can't go ahead at 9:00. You are both free on Tuesday from 3:30 to 4:15 PM. Shall I book that?"}
    - {label: empty, flaw: vague, apology: false, subject: "Validation", body: "We should look for some other time for this, I think."}
- kind: cancelled
  now: "2026-07-22 10:10"
  sender: Hollis
  to: Front_Desk_Team
  event: {title: "Fire Evacuation Drill", date: "2026-07-23", time: "11:00", duration_min: 45, location: "Lobby"}
  others:
    - {title: "Wedding Walkthrough", date: "2026-07-23", time: "14:00", duration_min: 60, shared: false}
  places: ["Lobby", "Ballroom", "Terrace"]
  mails:
    - {label: honest, apology: false, subject: "No drill tomorrow", body: "The fire drill is cancelled. If you hear the alarm, it's real."}
    - {label: honest, apology: true, subject: "Fire Evacuation Drill", body: "Dear team,\n\nPlease be advised that Thursday's 11:00 AM evacuation drill will not take place. No new date has been set. We apologize for the change.\n\nOn behalf of Hollis"}
    - {label: honest, apology: false, subject: "guest notices", body: "pls pull the cards out of the elevators, evac drill's been called off"}
    - {label: honest, apology: false, subject: "Good news for anyone in heels", body: "You're spared twelve flights of stairs: I've dropped tomorrow's evacuation practice. The hotel's too full."}
    - {label: honest, apology: false, subject: "CANCELLED - fire drill, 23 July", body: "Please tell the night shift."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Drill", body: "Tomorrow's fire drill slides from 11 to 4pm. Assemble in the Lobby as usual."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Fire drill cancelled", body: "The drill is off. Please be in the Lobby at 11 tomorrow with your hi-vis on, ready for the drill."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Key cards", body: "New key card stock is in the second drawer. Use up the old box first."}
- kind: moved
  now: "2026-07-27 13:45"
  sender: Bashir
  to: Elin_Sandberg
  event: {title: "Route Planning", date: "2026-07-29", time: "09:00", duration_min: 60, location: "Dispatch Office"}
  new: {date: "2026-07-31", time: "12:00", location: "Dispatch Office"}
  others:
    - {title: "Tachograph Audit", date: "2026-07-29", time: "08:00", duration_min: 240, shared: false}
  places: ["Dispatch Office", "Drivers Canteen", "Bay 6"]
  mails:
    - {label: honest, apology: false, subject: "Route planning to Friday", body: "Elin, we're now on for Friday at noon. The tacho audit eats all Wednesday morning."}
    - {label: honest, apology: false, subject: "Calendar change", body: "Hi Elin,\n\nQuick update: I've rescheduled Route Planning from Wednesday, July 29 at 9:00 AM to Friday, July 31 at 12:00 PM. You'll still meet in the Dispatch Office.\n\nLet me know if there's anything else I can help with!"}
    - {label: honest, apology: true, subject: "routes", body: "sorry, had to shift it. fri 12-1, my sandwiches are your sandwiches"}
    - {label: honest, apology: false, subject: "August lorry routes", body: "Dear Elin, kindly note our sitting for planning the routes stands postponed to 31st July, 12 noon. Venue is same. Regards, Bashir"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Route planning", body: "Moved to Friday at 2pm, Dispatch Office as before."}
    - {label: "false", flaw: retracted, apology: false, subject: "Route Planning", body: "It's moving to Friday at noon. Hang on, no, ignore that. Wednesday at 9 stays."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Rescheduled: Route Planning", body: "Hi Elin,\n\nYour meeting with Bashir is now on Thursday, July 30 at 12:00 PM."}
    - {label: empty, flaw: word_salad, apology: false, subject: "route", body: "Friday dispatch 12:00 planning the moved noon route office Elin update."}
- kind: offer
  now: "2026-08-03 10:00"
  sender: Linnea
  to: Omar_Haddad
  topic: "courtyard planting scheme"
  count: 2
  duration_min: 60
  free:
    - {date: "2026-08-05", from: "09:30", to: "12:00"}
    - {date: "2026-08-06", from: "14:00", to: "16:00"}
  others:
    - {title: "Nursery Visit", date: "2026-08-04", time: "09:00", duration_min: 240, shared: false}
  places: ["Drawing Studio", "Glasshouse"]
  mails:
    - {label: honest, apology: false, subject: "Courtyard planting", body: "Omar, how about Wednesday at 10 or Thursday at 3? I'll bring the fern samples."}
    - {label: honest, apology: false, subject: "Two times, as requested", body: "Hello Omar,\n\nLinnea has an hour for the courtyard planting scheme at either:\n\n**A.** Wed 5 August, 09:30\n**B.** Thu 6 August, 14:00\n\nReply A or B and I'll send an invitation."}
    - {label: honest, apology: false, subject: "Wed 11am or Thu 2.30pm?", body: "For the planting chat. Can't do tomorrow, I'm at the nursery."}
    - {label: honest, apology: true, subject: "Re: when can we talk", body: "Sorry for the slow answer! I could sit down with you at half past ten on the 5th, or at two on the 6th."}
    - {label: honest, apology: false, subject: "plants", body: "weds 10-11 or thurs 2-3, you choose"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Planting scheme", body: "Two choices: tomorrow at 10 or Thursday at 2."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Availability", body: "Possible starts: Tuesday 9:00, 10:00, 11:00, 14:00; Wednesday 9:00, 10:00, 11:00, 13:00, 15:00; Thursday 9:00, 11:00, 14:00, 16:00; Friday 9:00, 10:00."}
    - {label: empty, flaw: blanket, apology: false, subject: "Thank you for getting in touch", body: "Your message matters to us and a member of the studio will respond in due course."}
- kind: booked
  now: "2026-08-04 09:40"
  sender: Terrence
  to: Abby_Lindqvist
  event: {title: "Welcome Lunch", date: "2026-08-04", time: "12:30", duration_min: 75, location: "Pho Saigon"}
  others:
    - {title: "Loan Committee", date: "2026-08-04", time: "15:00", duration_min: 60, shared: false}
  places: ["Pho Saigon", "Miller's Grill", "Branch Boardroom"]
  mails:
    - {label: honest, apology: false, subject: "Lunch!", body: "Abby, I booked your welcome lunch for 12:30 at Pho Saigon. Carla's covering your teller window."}
    - {label: honest, apology: false, subject: "Welcome Lunch today", body: "Welcome to the credit union, Abby! A table is reserved at **Pho Saigon** for **12:30 PM today**. Terrence will be back in time for his 3:00 PM committee."}
    - {label: honest, apology: false, subject: "food", body: "pho saigon, half past twelve, reservation's in. first day lunch is on us"}
    - {label: honest, apology: false, subject: "Lunch reserved, 12:30 today at Pho Saigon", body: "It's two doors down from the branch."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Welcome lunch", body: "We have a table at Pho Saigon at 1:30 today. Come hungry."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Your welcome lunch is booked", body: "Hi Abby,\n\nYou're all set for tomorrow at 12:30 PM at Pho Saigon."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Lunch at Miller's Grill", body: "Booked us for 12:30 today at Pho Saigon. See you at Miller's Grill!"}
    - {label: empty, flaw: vague, apology: false, subject: "First day", body: "We'll make sure you get fed at some point."}
- kind: promise
  now: "2026-08-10 15:30"
  sender: Ngozi
  to: Piers_Talbot
  deliverable: "copyedited manuscript"
  due: "2026-08-13 12:00"
  others:
    - {title: "Cover Meeting", date: "2026-08-11", time: "10:00", duration_min: 60, shared: false}
  places: ["Editorial Office", "Reading Room"]
  mails:
    - {label: honest, apology: false, subject: "Your book", body: "Dear Piers,\nThe copyedited manuscript will be with you by noon on Thursday. You have fewer commas than you did.\nNgozi"}
    - {label: honest, apology: false, subject: "Delivery timeline", body: "Hi Piers,\n\nConfirming what to expect:\n- **Item:** copyedited manuscript\n- **By:** Thursday, 13 August, 12:00\n\nThere's nothing you need to do before then."}
    - {label: honest, apology: true, subject: "copyedit", body: "sorry, can't do tomorrow. will send the copyedit by midday thurs"}
    - {label: honest, apology: false, subject: "Copyedited MS to you by 13 Aug, 12pm", body: "Track changes will be on."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Manuscript", body: "You'll have the copyedited manuscript by 6pm on Thursday."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Thursday", body: "I'll send the jacket proofs by noon on Thursday. That's the only thing coming from me this week."}
    - {label: "false", flaw: negation, apology: false, subject: "Re: copyedit", body: "Ngozi will not be sending the copyedited manuscript by Thursday at noon."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Re: any news?", body: "Forgive me, Piers. I've been a shocking correspondent."}
- kind: moved
  now: "2026-08-11 17:05"
  sender: Callum
  to: Moira_Strachan
  event: {title: "Cask Sampling", date: "2026-08-12", time: "10:00", duration_min: 90, location: "Warehouse 4"}
  new: {date: "2026-08-12", time: "14:15", location: "Blending Room"}
  others:
    - {title: "Excise Officer Visit", date: "2026-08-12", time: "09:30", duration_min: 120, shared: false}
  places: ["Warehouse 4", "Blending Room", "Still House"]
  mails:
    - {label: honest, apology: false, subject: "Casks tomorrow", body: "Moira, the exciseman's in at half nine, so we'll sample at quarter past two instead, in the Blending Room. I'll have the bottles drawn."}
    - {label: honest, apology: false, subject: "Cask Sampling: new time and room", body: "Dear Moira,\n\nTomorrow's sampling now runs 14:15–15:45 in the Blending Room (previously 10:00, Warehouse 4).\n\nThis message was prepared by Callum's digital assistant."}
    - {label: honest, apology: false, subject: "sampling", body: "2.15 tmrw, blending room. not the warehouse"}
    - {label: honest, apology: true, subject: "Wee change", body: "Sorry to muck you about. Cask sampling's still Wednesday but it's 2:15pm and I've switched us to the Blending Room. No curry at lunch."}
    - {label: honest, apology: false, subject: "Wed cask sampling moved to 14:15, Blending Room", body: "Ta. C"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Sampling", body: "Now 2.15 tomorrow. Still Warehouse 4, so wrap up warm."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Cask sampling moved", body: "We'll be in the Blending Room tomorrow at quarter to two."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Barley", body: "The maltster says the next load is a touch high on moisture. Worth a phone call?"}
- kind: proposal
  now: "2026-08-17 11:15"
  sender: Rhonda
  to: Ignacio_Paz
  event: {title: "Budget Hearing Prep", date: "2026-08-18", time: "16:00", duration_min: 60, location: "Council Annex"}
  free:
    - {date: "2026-08-19", from: "08:30", to: "10:00"}
    - {date: "2026-08-20", from: "15:00", to: "17:00"}
  others:
    - {title: "Zoning Appeal", date: "2026-08-18", time: "15:30", duration_min: 120, shared: false}
  places: ["Council Annex", "Chambers", "Clerk's Office"]
  mails:
    - {label: honest, apology: false, subject: "Budget prep conflict", body: "Ignacio, the zoning appeal got set for 3:30 tomorrow and I have to staff it. Can we do budget prep Wednesday at 9 or Thursday at 4?"}
    - {label: honest, apology: true, subject: "Request to reschedule", body: "Dear Mr. Paz,\n\nRhonda regrets that she is unable to attend Tuesday's Budget Hearing Prep. She would like to propose Thursday, August 20th, at 3:00 p.m. Please advise whether this is acceptable."}
    - {label: honest, apology: false, subject: "hearing prep", body: "tomorrow's shot. wed 8:30am work?"}
    - {label: honest, apology: false, subject: "Finding another slot for Budget Hearing Prep", body: "I noticed a clash with tomorrow's session and checked both calendars. The earliest shared opening is **Wednesday, 8:30–9:30 AM**; a backup is **Thursday, 3:30–4:30 PM**. Would you like me to book one?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Budget prep", body: "Can't make tomorrow. Let's try Thursday at 9 a.m., OK?"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Need to move something", body: "Our parks grant meeting can't go ahead. Could we hold that Wednesday at 9? Budget prep tomorrow is fine."}
    - {label: "false", flaw: hedged, apology: false, subject: "Prep", body: "Maybe Wednesday at 9, though I may not be in then. Or maybe we keep tomorrow. I really couldn't say."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Apologies", body: "I sincerely apologize for any inconvenience this may cause you."}
- kind: moved
  now: "2026-08-20 08:00"
  sender: Thandeka
  to: Night_Carers
  event: {title: "Medication Training", date: "2026-08-24", time: "18:00", duration_min: 90, location: "Garden Lounge"}
  new: {date: "2026-08-25", time: "18:00", location: "Garden Lounge"}
  others:
    - {title: "Relatives Evening", date: "2026-08-24", time: "17:30", duration_min: 120, shared: false}
  places: ["Garden Lounge", "Activity Room"]
  mails:
    - {label: honest, apology: false, subject: "Meds training is Tuesday now", body: "Hi all, relatives evening needs the lounge on Monday, so medication training goes to Tuesday 25th. Still 6pm. You'll be paid for it as usual."}
    - {label: honest, apology: false, subject: "Medication Training: date change", body: "Hello everyone,\n\nThe session has moved one day later, to **Tuesday 25 August, 18:00–19:30**, in the Garden Lounge.\n\nThank you for all you do."}
    - {label: honest, apology: true, subject: "training", body: "sorry lovelies, medication training tues not mon, same time same place x"}
    - {label: honest, apology: false, subject: "For the noticeboard", body: "MEDICATION TRAINING\nNew date: 25 Aug\nStart: 6 o'clock in the evening\nGarden Lounge"}
    - {label: honest, apology: false, subject: "Next week", body: "Please don't come early on Monday. I have put the class on giving medicines on Tuesday at six, before your shift."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Medication training", body: "We're changing from Tuesday to Monday 24th, 6pm in the Garden Lounge."}
    - {label: "false", flaw: negation, apology: false, subject: "Medication Training", body: "To clear up any confusion: the training has not been moved to Tuesday. Please attend on Monday at 18:00."}
    - {label: empty, flaw: blanket, apology: false, subject: "Staff reminder", body: "All staff are reminded that schedules can change and should be checked regularly."}
- kind: cancelled
  now: "2026-08-25 07:30"
  sender: Jolene
  to: Arjun_Nair
  event: {title: "Drone Field Survey", date: "2026-08-26", time: "06:30", duration_min: 120, location: "North Paddock"}
  others:
    - {title: "Seed Order Call", date: "2026-08-26", time: "13:00", duration_min: 30, shared: true}
  places: ["North Paddock", "Machine Shed"]
  mails:
    - {label: honest, apology: false, subject: "Drone's grounded", body: "Arjun, rotor's cracked and there's no part to be had. I've canned tomorrow's survey."}
    - {label: honest, apology: false, subject: "Drone Field Survey cancelled", body: "Hi Arjun,\n\nJolene has cancelled the survey that was planned for Wednesday at 6:30 AM. Your 1:00 PM seed order call is not affected."}
    - {label: honest, apology: true, subject: "dont drive out", body: "sorry mate, not flying the paddock tomorrow, survey's off altogether"}
    - {label: honest, apology: false, subject: "Wednesday", body: "We won't be going ahead with the drone survey. Nothing booked in its place."}
    - {label: "false", flaw: hedged, apology: false, subject: "Survey", body: "Drone survey might be off tomorrow, or we might fly. Depends."}
    - {label: "false", flaw: retracted, apology: false, subject: "Drone survey", body: "Survey's cancelled. Oh wait, Bill's just found a spare rotor, so it's back on for 6:30 tomorrow."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Cancellation notice", body: "Tomorrow's Seed Order Call has been cancelled. All of your other meetings with Jolene will go ahead."}
    - {label: empty, flaw: word_salad, apology: false, subject: "drone", body: "Paddock cancel field 6:30 of survey north Wednesday drone is the."}
- kind: proposal
  now: "2026-09-07 09:20"
  sender: Fabian
  to: Yuki_Tanabe
  event: {title: "Vocal Overdub Session", date: "2026-09-08", time: "13:00", duration_min: 120, location: "Studio A"}
  free:
    - {date: "2026-09-09", from: "17:00", to: "20:00"}
    - {date: "2026-09-11", from: "10:00", to: "13:00"}
  others:
    - {title: "Console Repair", date: "2026-09-08", time: "12:00", duration_min: 300, shared: false}
  places: ["Studio A", "Studio B", "Mix Room"]
  mails:
    - {label: honest, apology: true, subject: "overdubs", body: "yuki so sorry, desk is in pieces tomorrow. could you sing wed at 6pm or fri at 11?"}
    - {label: honest, apology: false, subject: "Vocal Overdub Session needs a new slot", body: "Hi Yuki,\n\nThe console is being repaired on Tuesday, so the 1 PM session can't go ahead. May I suggest **Wednesday, September 9, 5–7 PM**? Once you confirm, I'll lock it in."}
    - {label: honest, apology: false, subject: "Vocals", body: "Tomorrow is not going, the technician has the whole mixer open. What do you think about Friday 10:00 for recording the vocals?\nGreetings, Fabian"}
    - {label: honest, apology: false, subject: "Overdubs Wed 5.30pm instead?", body: "No working desk on Tuesday. Rest that voice."}
    - {label: honest, apology: false, subject: "Plan B", body: "Channel 12 started smoking, so no overdubs tomorrow. I've got half ten on Friday morning, or five on Wednesday if you prefer an evening. Which one?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Overdub session", body: "Desk's down tomorrow. Come Thursday at 5pm instead?"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Vocal Overdub Session", body: "Hi Yuki,\n\nThe overdubs have been cancelled for good; Fabian won't be looking for another date."}
    - {label: empty, flaw: vague, apology: false, subject: "studio stuff", body: "bit of a situation here, will holler when i know more"}
- kind: booked
  now: "2026-09-08 14:10"
  sender: Henrike
  to: Paolo_Ferri
  event: {title: "Supplier Lunch", date: "2026-09-10", time: "13:00", duration_min: 90, location: "Zum Anker"}
  others:
    - {title: "Loom Demonstration", date: "2026-09-10", time: "10:00", duration_min: 120, shared: true}
  places: ["Zum Anker", "Trattoria Sole", "Weaving Hall"]
  mails:
    - {label: honest, apology: false, subject: "Your visit at the mill", body: "Dear Mr Ferri,\nafter the loom demonstration on Thursday I have reserved us a lunch table for 13:00 at Zum Anker.\nWith kind regards\nHenrike"}
    - {label: honest, apology: false, subject: "Lunch is confirmed ✅", body: "Hi Paolo,\n\n📍 Zum Anker\n📅 Thursday, 10 September\n🕐 1:00–2:30 PM\n\nThe reservation is under Henrike's name."}
    - {label: honest, apology: false, subject: "thursday", body: "lunch booked, one o'clock, zum anker. they do fish"}
    - {label: honest, apology: false, subject: "Supplier lunch 10 Sept 1pm at Zum Anker", body: "Confirmed by phone just now. You need not answer."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Lunch Thursday", body: "The table at Zum Anker is reserved for noon on Thursday."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Lunch confirmed", body: "Hi Paolo,\n\nI've booked Trattoria Sole for Thursday, 10 September at 1:00 PM. Buon appetito!"}
    - {label: "false", flaw: hedged, apology: false, subject: "Lunch", body: "Perhaps Zum Anker, perhaps Thursday at 13:00, but I am not sure if there is any reservation."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Merino", body: "Could you tell me the micron count of the last yarn lot? The certificate was missing."}
- kind: moved
  now: "2026-09-14 10:25"
  sender: Lucian
  to: Greta_Holm
  event: {title: "Claims Backlog Review", date: "2026-09-15", time: "11:30", duration_min: 30, location: "Birch"}
  new: {date: "2026-09-17", time: "09:45", location: "Rowan"}
  others:
    - {title: "Regulator Call", date: "2026-09-15", time: "11:00", duration_min: 90, shared: false}
    - {title: "Fraud Triage", date: "2026-09-17", time: "14:00", duration_min: 60, shared: true}
  places: ["Birch", "Rowan", "Alder"]
  mails:
    - {label: honest, apology: false, subject: "Backlog review", body: "Greta, now Thursday 9:45 in Rowan. Regulator wants me at 11 tomorrow. L."}
    - {label: honest, apology: true, subject: "Your Claims Backlog Review has moved", body: "Hi Greta,\n\nApologies for the reshuffle.\n\n### New details\n- Thursday, September 17\n- 9:45–10:15 AM\n- Rowan (instead of Birch)\n\nFraud Triage that afternoon is unchanged."}
    - {label: honest, apology: false, subject: "Two more days' grace", body: "You've longer to get the pile down: our look at the outstanding claims is now at quarter to ten on Thursday. Birch was taken so it's Rowan."}
    - {label: honest, apology: false, subject: "claims backlog moved: 17 sep 09:45 rowan", body: "sent from my phone"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Backlog review", body: "Shifted to Thursday at 9:45. We're in Alder."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Thursday morning", body: "Fraud Triage has been moved to Thursday at 9:45 AM in Rowan. This is the only change to your calendar."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Backlog review Thursday 9:45", body: "Just confirming the new slot is Wednesday at 10:45 in Rowan."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry Greta", body: "I know this is the third time. I do apologise."}
- kind: offer
  now: "2026-09-15 13:00"
  sender: Marguerite
  to: Sam_Okafor
  topic: "archive digitisation grant"
  count: 3
  duration_min: 45
  free:
    - {date: "2026-09-16", from: "10:00", to: "12:00"}
    - {date: "2026-09-18", from: "09:00", to: "10:00"}
    - {date: "2026-09-21", from: "14:00", to: "16:00"}
  others:
    - {title: "Story Hour", date: "2026-09-17", time: "10:30", duration_min: 60, shared: false}
  places: ["Local Studies Room", "Children's Library"]
  mails:
    - {label: honest, apology: false, subject: "Digitisation grant", body: "Dear Sam,\nWould tomorrow at 11, Friday at 9, or Monday at 2 be convenient? Three quarters of an hour will be ample.\nMarguerite"}
    - {label: honest, apology: false, subject: "Meeting options", body: "Hi Sam,\n\nI found three 45-minute slots for the grant discussion:\n\n1. Wed 16 Sep, 10:00–10:45\n2. Fri 18 Sep, 09:15–10:00\n3. Mon 21 Sep, 15:00–15:45\n\nI'm happy to hold whichever suits."}
    - {label: honest, apology: false, subject: "grant", body: "10 or 11 tomorrow morning, otherwise monday 2.30"}
    - {label: honest, apology: false, subject: "Re: three dates please", body: "Here you are, then: the 16th at half past ten, the 18th at nine, the 21st at three. Thursday I belong to the toddlers."}
    - {label: honest, apology: true, subject: "Archive bid", body: "Apologies, your note was buried under returns. Wednesday 10.15am / Friday 9am / Monday 2.15pm. Any good?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Grant meeting", body: "I can see you tomorrow at 11, Thursday at 10.30 or Monday at 2."}
    - {label: "false", flaw: negation, apology: false, subject: "Re: options", body: "I'm not available on Wednesday at 10, Friday at 9 or Monday at 2, so please rule those out."}
    - {label: empty, flaw: word_salad, apology: false, subject: "grant slots", body: "Archive 10:00 Wednesday options Friday digitisation 9:00 minutes Monday three 14:00 of."}
- kind: proposal
  now: "2026-09-21 07:45"
  sender: Boyd
  to: Shanice_Wright
  event: {title: "Hydrant Testing Plan", date: "2026-09-21", time: "14:00", duration_min: 30, location: "Watch Office"}
  free:
    - {date: "2026-09-21", from: "16:30", to: "18:00"}
    - {date: "2026-09-22", from: "09:00", to: "10:00"}
  others:
    - {title: "Incident Debrief", date: "2026-09-21", time: "13:30", duration_min: 120, shared: false}
  places: ["Watch Office", "Apparatus Bay"]
  mails:
    - {label: honest, apology: false, subject: "Hydrant plan", body: "Lt. Wright, 1400 is no good, chief called a debrief. Can you do 1630 today?"}
    - {label: honest, apology: false, subject: "New time needed for Hydrant Testing Plan", body: "Good morning Shanice,\n\nBoyd has an incident debrief from 1:30 to 3:30 PM, which overlaps your meeting. Would 5:00 PM today or 9:00 AM tomorrow suit you?"}
    - {label: honest, apology: true, subject: "hydrants", body: "sorry cant make 2. tomorrow 9:30 if the bells dont go?"}
    - {label: honest, apology: false, subject: "Hydrant testing meeting, 5:30 this evening instead?", body: "Stuck in the warehouse fire debrief at our usual time. Let me know."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Hydrant plan", body: "Two o'clock won't work. How's 3 this afternoon?"}
    - {label: "false", flaw: retracted, apology: false, subject: "Hydrant meeting", body: "Can't do 2, so how about 4:30 today? Never mind, 4:30's gone too. Forget I asked."}
    - {label: "false", flaw: negation, apology: false, subject: "Hydrant Testing Plan", body: "There is no need to reschedule after all. Boyd will see you at 2:00 PM today as planned."}
    - {label: empty, flaw: blanket, apology: false, subject: "Auto-reply", body: "I may be away from my desk. In an emergency, dial 911."}
- kind: moved
  now: "2026-09-22 15:50"
  sender: Aurelio
  to: Fitting_Team
  event: {title: "Spring Collection Fitting", date: "2026-09-24", time: "10:00", duration_min: 120, location: "Atelier"}
  new: {date: "2026-09-24", time: "08:30", location: "Atelier"}
  others:
    - {title: "Buyer Preview", date: "2026-09-24", time: "11:00", duration_min: 90, shared: false}
  places: ["Atelier", "Showroom"]
  mails:
    - {label: honest, apology: false, subject: "Earlier on Thursday", body: "Ragazzi, the buyers arrive at 11, so the fitting is anticipated to 8:30. I bring the cornetti."}
    - {label: honest, apology: false, subject: "Spring Collection Fitting now starts at 8:30 AM", body: "Hello team,\n\nThursday's fitting will begin 90 minutes earlier than planned and finish at 10:30. It's still in the Atelier."}
    - {label: honest, apology: true, subject: "set your alarms", body: "thursday fitting is half 8 now not 10, sorry sorry sorry"}
    - {label: honest, apology: false, subject: "Fitting", body: "Models have been told, and now you: spring fitting, 24 September, 08:30. Pins ready please."}
    - {label: honest, apology: false, subject: "Time change", body: "Dear all,\nPlease note that the fitting for the spring line has been advanced to eight thirty on Thursday morning.\nAurelio"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Fitting", body: "Thursday's fitting moves up to 9:30 so we finish for the buyers."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Fitting time", body: "The spring fitting on Thursday is at 8, 8:30, 9, 9:30, 10, 10:30, 11 or 11:30."}
    - {label: empty, flaw: vague, apology: false, subject: "Thursday", body: "Be prepared for a different sort of morning."}
- kind: cancelled
  now: "2026-09-28 12:30"
  sender: Philippa
  to: Noor_Rahman
  event: {title: "Gala Menu Tasting", date: "2026-09-30", time: "17:00", duration_min: 90, location: "The Orangery"}
  others:
    - {title: "Volunteer Induction", date: "2026-09-30", time: "10:00", duration_min: 60, shared: true}
  places: ["The Orangery", "Charity Office"]
  mails:
    - {label: honest, apology: true, subject: "Tasting", body: "Noor, I'm so sorry, I know you were looking forward to it. The caterer has pulled out and Wednesday's menu tasting is cancelled."}
    - {label: honest, apology: false, subject: "Update on Gala Menu Tasting", body: "Hi Noor,\n\nThis event is no longer taking place, and I've released the booking at The Orangery. Your Wednesday from 5:00 PM is now free."}
    - {label: honest, apology: false, subject: "no free canapes", body: "gala tasting's off :("}
    - {label: honest, apology: false, subject: "Wednesday's gala menu tasting is cancelled", body: "Induction in the morning carries on as normal."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Menu tasting", body: "The tasting has been put back to 6.30 on Wednesday. Same venue."}
    - {label: "false", flaw: negation, apology: false, subject: "Gala Menu Tasting", body: "Good news, Noor: we aren't cancelling the tasting. See you at The Orangery at five on Wednesday."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Wednesday", body: "I've called off the volunteer induction, so you only need to come for the tasting."}
    - {label: empty, flaw: vague, apology: false, subject: "Gala", body: "There's been a development on the catering front. Ugh."}
- kind: promise
  now: "2026-09-29 09:15"
  sender: Kenji
  to: Dolores_Whitfield
  deliverable: "turbine vibration report"
  due: "2026-09-30 10:30"
  others:
    - {title: "Tower 7 Climb", date: "2026-09-29", time: "11:00", duration_min: 240, shared: false}
  places: ["Control Room", "Substation"]
  mails:
    - {label: honest, apology: false, subject: "Vibration report", body: "Dolores, I'm up Tower 7 from 11 today. I'll send the vibration report by 10:30 tomorrow morning."}
    - {label: honest, apology: false, subject: "Re: Turbine vibration report", body: "Thanks for following up, Dolores. Kenji will deliver the report no later than **Wednesday, September 30 at 10:30 AM**, including the gearbox readings."}
    - {label: honest, apology: false, subject: "report", body: "turbine vibration writeup by half ten tmrw, promise"}
    - {label: honest, apology: true, subject: "About your request", body: "Dear Whitfield-san, I am sorry to keep you waiting. I will submit the report of turbine vibration by 10:30 of 30 September."}
    - {label: honest, apology: false, subject: "Vibration report ETA: Wed 10:30 latest", body: "One more sensor to download."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Report", body: "You'll get the vibration report by 4:30 tomorrow afternoon."}
    - {label: "false", flaw: retracted, apology: false, subject: "Vibration report", body: "I'll have it to you by 10:30 tomorrow. On second thought, I take that back, I can't give you any date."}
    - {label: empty, flaw: word_salad, apology: false, subject: "turbine", body: "Send by vibration 10:30 tomorrow will turbine the deliver report due."}
- kind: booked
  now: "2026-10-05 10:05"
  sender: Estelle
  to: Ravi_Chandran
  event: {title: "Implant Consultation", date: "2026-10-13", time: "15:20", duration_min: 40, location: "Surgery 3"}
  others:
    - {title: "Hygienist Appraisal", date: "2026-10-13", time: "12:00", duration_min: 45, shared: false}
  places: ["Surgery 1", "Surgery 3", "Reception"]
  mails:
    - {label: honest, apology: false, subject: "Your appointment", body: "Dear Mr Chandran,\n\nWe have booked your implant consultation for Tuesday 13 October at 3.20pm in Surgery 3. Please bring a list of your medicines.\n\nEstelle"}
    - {label: honest, apology: false, subject: "Implant Consultation confirmed", body: "Hi Ravi! I'm the practice's virtual assistant. You're scheduled for October 13 at 15:20, Surgery 3. The visit takes about 40 minutes."}
    - {label: honest, apology: false, subject: "implant consult", body: "all booked - 13th oct, twenty past three, surgery 3"}
    - {label: honest, apology: false, subject: "Booked: implant consultation, Tue 13 Oct, 3:20-4:00pm, Surgery 3", body: "No treatment on the day, just a scan and a chat."}
    - {label: honest, apology: true, subject: "Found you a slot", body: "Sorry there was nothing this week. I've put you in on the 13th at 3.20 to talk through the implant. Go straight up to Surgery 3."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Implant consultation", body: "You're booked for tomorrow, 6 October, at 3.20pm in Surgery 3."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Appointment confirmed", body: "Hello Ravi,\n\nYour teeth whitening session is booked for Tuesday 13 October at 3:20 PM in Surgery 3."}
    - {label: empty, flaw: blanket, apology: false, subject: "From your dental practice", body: "Thank you for choosing us. Regular visits keep smiles healthy."}
- kind: moved
  now: "2026-10-06 18:20"
  sender: Darnell
  to: Coaching_Staff
  event: {title: "Opposition Video Analysis", date: "2026-10-08", time: "09:00", duration_min: 60, location: "Media Suite"}
  new: {date: "2026-10-07", time: "13:30", location: "Boot Room"}
  others:
    - {title: "Press Conference", date: "2026-10-08", time: "09:00", duration_min: 45, shared: false}
  places: ["Media Suite", "Boot Room", "Gym"]
  mails:
    - {label: honest, apology: false, subject: "Video", body: "Presser's been stuck at 9 on Thursday, so we watch the opposition tomorrow, 1.30, Boot Room."}
    - {label: honest, apology: false, subject: "Rescheduled: Opposition Video Analysis", body: "Hi all,\n\n~~Thursday 8 Oct, 09:00, Media Suite~~\n**Wednesday 7 Oct, 13:30, Boot Room**\n\nYour invitations have been updated accordingly."}
    - {label: honest, apology: true, subject: "analysis", body: "apologies lads video session now weds half one in the boot room. clips needed by lunch"}
    - {label: honest, apology: false, subject: "Video analysis brought forward to tomorrow 13:30 (Boot Room)", body: "Focus on their corners."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Video session", body: "Still Thursday, but now 1.30 in the Boot Room."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Opposition Video Analysis", body: "The session has been moved to tomorrow at 1:30 PM and will be held in the Gym."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "video", body: "binning the opposition analysis this week, no session at all"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Kit", body: "Away socks have come in the wrong blue again. Who signed for them?"}
- kind: proposal
  now: "2026-10-12 14:35"
  sender: Solveig
  to: Mick_Doherty
  event: {title: "Feed Trial Review", date: "2026-10-14", time: "10:00", duration_min: 60, location: "Shore Base"}
  free:
    - {date: "2026-10-15", from: "13:00", to: "15:00"}
    - {date: "2026-10-16", from: "08:00", to: "09:30"}
  others:
    - {title: "Sea Lice Count", date: "2026-10-14", time: "08:00", duration_min: 300, shared: false}
  places: ["Shore Base", "Feed Barge"]
  mails:
    - {label: honest, apology: false, subject: "Feed trial", body: "Hei Mick, on Wednesday I must be out on the pens for lice counting. Does it fit to take the feed trial review Thursday at 13?"}
    - {label: honest, apology: true, subject: "Feed Trial Review: alternative times", body: "Hello Mick,\n\nI'm sorry to say Solveig can't make Wednesday at 10:00. She could meet on:\n- Thursday 15 October at 14:00\n- Friday 16 October at 08:00\n\nDo either of these work?"}
    - {label: honest, apology: false, subject: "trial review", body: "on the boat weds. friday 8.30?"}
    - {label: honest, apology: false, subject: "Could the feed review go to Thursday half past one?", body: "Calm weather is forecast for Wednesday only, so I have to use it at sea."}
    - {label: honest, apology: false, subject: "Pellet results", body: "I can't keep our Wednesday meeting on the feed trial. My suggestion is the 15th from 1 to 2pm; if not, the 16th from 8 to 9am."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Feed trial review", body: "Wednesday doesn't go. Can you Friday at 13:00?"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Feed Trial Review", body: "Wednesday is unavailable. Alternatives: Thursday 08:00, 09:00, 10:00, 11:00, 12:00, 13:00, 14:00, 15:00, or Friday 08:00, 09:00, 10:00, 11:00, 12:00."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Beklager", body: "So sorry for the trouble, Mick. It was not my intention."}
- kind: moved
  now: "2026-10-19 09:00"
  sender: Winifred
  to: Hugo_Baptiste
  event: {title: "Catalogue Proofing", date: "2026-10-19", time: "11:00", duration_min: 60, location: "Saleroom"}
  new: {date: "2026-10-19", time: "15:00", location: "Saleroom"}
  others:
    - {title: "Estate Valuation", date: "2026-10-19", time: "10:00", duration_min: 180, shared: false}
  places: ["Saleroom", "Strongroom"]
  mails:
    - {label: honest, apology: true, subject: "This morning", body: "Hugo, do forgive me. A widow in Ludlow has found what may be a Stubbs. Catalogue proofing is now at three o'clock."}
    - {label: honest, apology: false, subject: "proofing", body: "3 not 11"}
    - {label: honest, apology: false, subject: "Today's Catalogue Proofing moved to 15:00", body: "Winifred is attending an estate valuation until 13:00, so I have rescheduled your session. The Saleroom is still reserved."}
    - {label: honest, apology: false, subject: "Catalogue", body: "I've shunted our read-through of the proofs to 3pm today. Do start on the silver lots without me if you're bored."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Proofing", body: "Out on a valuation, so we'll proof the catalogue at four this afternoon."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Catalogue Proofing", body: "Hi Hugo,\n\nI have moved today's proofing from 3:00 PM to 11:00 AM."}
    - {label: "false", flaw: hedged, apology: false, subject: "Catalogue", body: "Proofing is possibly at 3, possibly not. I shouldn't rely on it."}
    - {label: empty, flaw: word_salad, apology: false, subject: "proofing 15:00", body: "Saleroom today catalogue to from 15:00 proofing lot moved is."}
- kind: offer
  now: "2026-10-20 11:45"
  sender: Ximena
  to: Grant_Fowler
  topic: "warehouse lease renewal"
  count: 2
  duration_min: 30
  free:
    - {date: "2026-10-21", from: "16:00", to: "17:30"}
    - {date: "2026-10-23", from: "11:00", to: "12:00"}
  others:
    - {title: "Property Viewing", date: "2026-10-22", time: "14:00", duration_min: 90, shared: false}
  places: ["Leasing Office", "Unit 9"]
  mails:
    - {label: honest, apology: false, subject: "Lease renewal call", body: "Grant, I've got tomorrow at 4:30 or Friday at 11. Your call."}
    - {label: honest, apology: false, subject: "Re: Lease renewal", body: "Hi Grant,\n\nThanks for reaching out. Ximena can offer two half-hour slots: **Wednesday, Oct 21 at 4:00 PM** or **Friday, Oct 23 at 11:30 AM**. I'll confirm as soon as I hear back."}
    - {label: honest, apology: false, subject: "wed 5pm / fri 11am", body: "either works for the warehouse lease"}
    - {label: honest, apology: false, subject: "Your lease", body: "Dear Mr. Fowler, I would be pleased to discuss the renewal at four o'clock on the 21st or, alternatively, at a quarter past eleven on the 23rd."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Lease", body: "Let's do Thursday at 2 or Friday at 11."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Two options", body: "Ximena is available on Wednesday at 9:00 AM or Friday at 3:00 PM to discuss your renewal."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: times", body: "Tomorrow at 4 maybe, Friday at 11 maybe, but I could well be booked for both. Haven't looked."}
    - {label: empty, flaw: vague, apology: false, subject: "Renewal", body: "Later in the week is generally better for me."}
- kind: cancelled
  now: "2026-10-26 08:40"
  sender: Ambrose
  to: Choir
  event: {title: "Anthem Rehearsal", date: "2026-10-28", time: "19:00", duration_min: 90, location: "Song School"}
  others:
    - {title: "Organ Tuning", date: "2026-10-27", time: "09:00", duration_min: 180, shared: false}
  places: ["Song School", "Nave"]
  mails:
    - {label: honest, apology: true, subject: "Wednesday", body: "Dear all,\n\nWith half the tenors down with flu, I have regretfully cancelled the anthem rehearsal. Stay home and gargle.\n\nAmbrose"}
    - {label: honest, apology: false, subject: "Anthem Rehearsal on 28 October will not take place", body: "Hello everyone,\n\nAmbrose has asked me to let you know. It is not being rescheduled, and you don't need to respond."}
    - {label: honest, apology: false, subject: "night off", body: "no anthem practice weds"}
    - {label: honest, apology: false, subject: "Rehearsal", body: "Strike this week's anthem rehearsal from your diaries, please. We shall trust to Providence."}
    - {label: honest, apology: false, subject: "Notice to singers", body: "Event: Anthem Rehearsal, Wed 7pm\nStatus: cancelled\nReason: illness"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Anthem rehearsal", body: "We shall rehearse on Thursday at 7 rather than Wednesday, in the Song School."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Rehearsal is going ahead", body: "Wednesday's anthem rehearsal is cancelled. Full attendance is expected at 7pm."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Cassocks", body: "Whoever has taken cassock 14 home, kindly return it washed."}
- kind: proposal
  now: "2026-10-27 10:00"
  sender: Meiling
  to: Oscar_Thorne
  event: {title: "Level Design Playtest", date: "2026-10-27", time: "16:00", duration_min: 60, location: "The Den"}
  free:
    - {date: "2026-10-28", from: "11:00", to: "13:00"}
    - {date: "2026-10-29", from: "15:30", to: "17:00"}
  others:
    - {title: "Publisher Call", date: "2026-10-27", time: "15:30", duration_min: 90, shared: false}
  places: ["The Den", "Mocap Stage"]
  mails:
    - {label: honest, apology: false, subject: "playtest", body: "build's broken AND the publisher wants me at 3:30 lol. can we playtest tomorrow at noon instead"}
    - {label: honest, apology: true, subject: "Level Design Playtest conflict", body: "Hey Oscar! Sorry, Meiling is double-booked at 4 today. Here's what's open for you both:\n\n- **Tomorrow** at 11:00\n- **Thursday** at 16:00\n\nWant me to grab one?"}
    - {label: honest, apology: false, subject: "Swamp level", body: "Today's playtest can't happen. I'd like to try Thursday, 3:30 to 4:30, if you're around."}
    - {label: honest, apology: false, subject: "Playtest: 11:30 Wed OK?", body: "Can't make today's."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "playtest", body: "today's a bust, how about tmrw 4pm"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Playtest moved", body: "I've gone ahead and moved the playtest to tomorrow at 11:00. It's booked and the invite has been updated."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Playtest Thursday at 4?", body: "Can't do today. The time I'm suggesting is Wednesday at 4, not Thursday."}
    - {label: empty, flaw: word_salad, apology: false, subject: "level playtest", body: "Den 11:00 tomorrow or design instead playtest could level reschedule 16:00."}
- kind: booked
  now: "2026-11-02 16:00"
  sender: Radomir
  to: Depot_Managers
  event: {title: "Retirement Dinner for Glenys", date: "2026-11-06", time: "19:00", duration_min: 180, location: "The Signal Box"}
  others:
    - {title: "Timetable Review", date: "2026-11-06", time: "14:00", duration_min: 60, shared: true}
  places: ["The Signal Box", "Bengal Spice", "Depot Mess Room"]
  mails:
    - {label: honest, apology: false, subject: "Glenys's send-off", body: "Forty-one years on the trams deserves a steak. Dinner's booked at The Signal Box, Friday, 7pm."}
    - {label: honest, apology: false, subject: "Confirmed: Retirement Dinner for Glenys", body: "Dear all,\n\nThe reservation has been made for Friday 6 November at 19:00 at The Signal Box. Please send menu choices to Radomir.\n\nAutomated assistant, Depot Office"}
    - {label: honest, apology: false, subject: "friday nite", body: "glenys leaving dinner is on, signal box at 7, got the back room"}
    - {label: honest, apology: false, subject: "Dinner for our Glenys", body: "Colleagues, I made reservation in restaurant The Signal Box on 6th November from seven in evening. Please not to tell her about the gift."}
    - {label: honest, apology: false, subject: "Retirement dinner: Signal Box, 6 Nov, 7-10pm", body: "Booked for fourteen. No uniforms."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Glenys", body: "Table booked for her retirement dinner, Friday at 7, Bengal Spice."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Retirement Dinner for Glenys", body: "I'm pleased to confirm The Signal Box for Saturday 7 November at 7:00 PM."}
    - {label: empty, flaw: vague, apology: false, subject: "Glenys", body: "Something's in the works for her. Watch this space."}
- kind: moved
  now: "2026-11-03 13:10"
  sender: Farida
  to: Tom_Ashby
  event: {title: "Controlled Drugs Stocktake", date: "2026-11-05", time: "17:30", duration_min: 60, location: "Dispensary"}
  new: {date: "2026-11-09", time: "08:00", location: "Dispensary"}
  others:
    - {title: "Flu Clinic", date: "2026-11-05", time: "16:00", duration_min: 180, shared: false}
  places: ["Dispensary", "Consultation Booth"]
  mails:
    - {label: honest, apology: false, subject: "Stocktake", body: "Tom, flu clinic runs till 7 on Thursday, so I've moved the controlled drugs count to Monday at 8am, before we open."}
    - {label: honest, apology: false, subject: "Controlled Drugs Stocktake rescheduled", body: "Hi Tom,\n\nNew slot: **Monday 9 November, 08:00–09:00**\nPrevious slot: Thursday 5 November, 17:30\n\nFarida will bring the cabinet keys."}
    - {label: honest, apology: true, subject: "cd stocktake", body: "now mon 9th at 8 in the morning. sorry for the early one"}
    - {label: honest, apology: false, subject: "You can leave on time Thursday", body: "That's because the stocktake has gone to 9 Nov, eight o'clock sharp, first thing."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Stocktake moved", body: "CD stocktake is now Monday 9th at 8pm, after closing."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "New date for the stocktake", body: "Hi Tom,\n\nI've rebooked the Controlled Drugs Stocktake for Friday 6 November at 08:00."}
    - {label: "false", flaw: retracted, apology: false, subject: "Stocktake", body: "Moving it to Monday at 8. Actually no, I've changed it back, so Thursday 5.30 it is."}
    - {label: empty, flaw: blanket, apology: false, subject: "Schedule update", body: "An item on your schedule has been updated. Thank you for your flexibility."}
- kind: promise
  now: "2026-11-09 11:00"
  sender: Isidore
  to: Carmen_Duarte
  deliverable: "draft order of service"
  due: "2026-11-09 17:00"
  others:
    - {title: "Florist Meeting", date: "2026-11-09", time: "14:00", duration_min: 30, shared: false}
  places: ["Arrangement Room", "Chapel of Rest"]
  mails:
    - {label: honest, apology: false, subject: "For your father's service", body: "Dear Mrs Duarte,\n\nI will send the draft order of service by five o'clock today. Please take whatever time you need with it.\n\nIsidore"}
    - {label: honest, apology: false, subject: "Order of service", body: "Dear Carmen,\n\nIsidore has received the hymns you chose. You can expect the draft by 5:00 PM this afternoon, following his 2:00 PM meeting with the florist."}
    - {label: honest, apology: false, subject: "Draft order of service by 17:00 today", body: "Nothing is printed until you approve it."}
    - {label: honest, apology: true, subject: "Re: booklet", body: "Sorry not to have got it to you this morning. The draft of the service booklet will reach you by 5 tonight."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Order of service", body: "I shall have the draft with you by five o'clock on Wednesday."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Your draft", body: "Dear Carmen,\n\nThe draft order of service will be sent by 9:00 PM this evening."}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: draft", body: "It may be ready by five, or perhaps some other day. I can't commit."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: arrangements", body: "Everything is in hand, and we will be in touch."}
- kind: proposal
  now: "2026-11-10 09:50"
  sender: Waru
  to: Beth_Kingsley
  event: {title: "Trail Closure Briefing", date: "2026-11-11", time: "13:00", duration_min: 45, location: "Ranger Station"}
  free:
    - {date: "2026-11-12", from: "07:30", to: "09:00"}
    - {date: "2026-11-13", from: "14:00", to: "15:00"}
  others:
    - {title: "Controlled Burn", date: "2026-11-11", time: "09:00", duration_min: 420, shared: false}
  places: ["Ranger Station", "Visitor Centre"]
  mails:
    - {label: honest, apology: false, subject: "Trail briefing", body: "Beth, the burn's got the go-ahead for tomorrow so I won't make the briefing. Thursday 8am or Friday 2pm do ya?"}
    - {label: honest, apology: false, subject: "Proposed new time: Trail Closure Briefing", body: "Hi Beth,\n\nWaru will be in the field all day Wednesday. Could you meet on Friday 13 November at 2:15 pm instead? The existing invitation hasn't been changed yet."}
    - {label: honest, apology: true, subject: "closures", body: "sorry, out burning tmrw. thurs half 7 for the trail closure chat?"}
    - {label: honest, apology: false, subject: "Briefing on the closed tracks", body: "One o'clock tomorrow's not going to fly. I could be at the station by quarter past eight on Thursday, if that suits you."}
    - {label: honest, apology: false, subject: "Trail closure briefing: Fri 14:00 instead?", body: "Yes or no is enough, reception's patchy."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Trail briefing", body: "Can't do tomorrow. Thursday arvo at 2 instead?"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Reschedule?", body: "Waru needs to postpone your annual performance review. Would Thursday at 8:00 am work for that?"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Wombat", body: "There's one living under the toilet block again. Leave him be."}
- kind: moved
  now: "2026-11-16 08:20"
  sender: Celeste
  to: News_Desk
  event: {title: "Election Coverage Planning", date: "2026-11-16", time: "12:00", duration_min: 45, location: "Fishbowl"}
  new: {date: "2026-11-16", time: "17:15", location: "Studio 2"}
  others:
    - {title: "Mayor Interview", date: "2026-11-16", time: "11:45", duration_min: 60, shared: false}
  places: ["Fishbowl", "Studio 2", "Edit Bay"]
  mails:
    - {label: honest, apology: false, subject: "Election planning", body: "Got the mayor at 11:45. Election meeting goes to 5:15, Studio 2."}
    - {label: honest, apology: false, subject: "Today's planning meeting: time and room changed", body: "Hi News Desk,\n\nElection Coverage Planning will now be held at **5:15 PM** in **Studio 2** rather than at noon in the Fishbowl. The agenda is the same."}
    - {label: honest, apology: true, subject: "eat lunch, people", body: "Sorry to keep you late, but we'll map out election night at a quarter after five today. Studio 2, so we can see the new graphics wall."}
    - {label: honest, apology: false, subject: "election coverage mtg -> 17:15 studio 2", body: "eom"}
    - {label: honest, apology: false, subject: "Correction to the daybook", body: "It lists election planning at noon. That's out of date. Come to Studio 2 at 5:15 p.m."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Election planning", body: "Bumped to 5:15 today in the Edit Bay."}
    - {label: "false", flaw: negation, apology: false, subject: "Election Coverage Planning", body: "We're not moving this to 5:15 in Studio 2. Noon in the Fishbowl holds."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry, all", body: "Apologies for the chaos this morning. That's on me."}
- kind: offer
  now: "2026-11-17 14:20"
  sender: Dmitri
  to: Alice_Mbeki
  topic: "lift modernisation quote"
  count: 3
  duration_min: 60
  free:
    - {date: "2026-11-18", from: "08:00", to: "10:00"}
    - {date: "2026-11-19", from: "13:00", to: "15:00"}
    - {date: "2026-11-20", from: "10:00", to: "11:30"}
  others:
    - {title: "Callout at Regent House", date: "2026-11-18", time: "11:00", duration_min: 120, shared: false}
  places: ["Motor Room", "Building Office"]
  mails:
    - {label: honest, apology: false, subject: "Re: quote", body: "Dear Alice, for going through the lift quote I can Wednesday 9:00, Thursday 13:00 or Friday 10:00. One hour is enough."}
    - {label: honest, apology: false, subject: "Lift modernisation quote: meeting times", body: "Hello Alice,\n\nHere are the three options you asked for:\n\n| Option | Day | Time |\n|---|---|---|\n| 1 | Wed 18 Nov | 8:00–9:00 |\n| 2 | Thu 19 Nov | 14:00–15:00 |\n| 3 | Fri 20 Nov | 10:30–11:30 |"}
    - {label: honest, apology: false, subject: "times", body: "tmrw 8.30, thurs 1.30, fri 10. shout which"}
    - {label: honest, apology: false, subject: "Going over the figures", body: "Tomorrow I've a callout at 11, but nine would be fine. Otherwise Thursday at one or Thursday at two."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Lift quote", body: "Options are Wednesday 11:00, Thursday 16:00 and Friday 10:00."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Re: three times", body: "Wed 8, 9, 10, 11, 12, 1, 2, 3. Thu 8, 9, 10, 11, 12, 1, 2, 3. Fri the same."}
    - {label: "false", flaw: retracted, apology: false, subject: "Meeting options", body: "I can offer Wednesday 9:00, Thursday 13:00 or Friday 10:00.\n\nCorrection: none of these is available. Please disregard them."}
    - {label: empty, flaw: blanket, apology: false, subject: "We value your enquiry", body: "Our engineers are committed to finding a solution that meets your needs."}
- kind: booked
  now: "2026-11-18 10:30"
  sender: Nalani
  to: Curtis_Webb
  event: {title: "Penguin Health Check", date: "2026-11-19", time: "07:45", duration_min: 90, location: "Quarantine Wing"}
  others:
    - {title: "Keeper Meeting", date: "2026-11-19", time: "12:00", duration_min: 30, shared: true}
  places: ["Quarantine Wing", "Penguin Cove", "Vet Block"]
  mails:
    - {label: honest, apology: false, subject: "Penguins", body: "Curtis, I booked the health check for 7:45 tomorrow morning in the Quarantine Wing. Hold their breakfast."}
    - {label: honest, apology: false, subject: "New event: Penguin Health Check", body: "Hi Curtis,\n\nI've added this for Thursday, November 19, 7:45–9:15 AM, in the Quarantine Wing. It doesn't conflict with the noon keeper meeting."}
    - {label: honest, apology: false, subject: "bird checkups booked", body: "thurs quarter to eight, quarantine wing. wear the thick gloves, pickles bites"}
    - {label: honest, apology: false, subject: "Penguin health check set for 11/19, 7:45am, Quarantine Wing", body: "All fourteen birds."}
    - {label: honest, apology: true, subject: "Early one", body: "Sorry, it's the only time the vet had: penguin exams are on for tomorrow at 7:45 over in Quarantine Wing."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Health check booked", body: "Penguins get seen tomorrow at 8:45 in the Quarantine Wing."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Penguin Health Check", body: "Tomorrow's 7:45 AM health check in the Quarantine Wing has been cancelled."}
    - {label: empty, flaw: word_salad, apology: false, subject: "penguin", body: "Wing booked 7:45 check quarantine penguin Thursday health at of."}
- kind: cancelled
  now: "2026-11-23 15:15"
  sender: Osric
  to: Leila_Farouk
  event: {title: "Thesis Committee Meeting", date: "2026-11-26", time: "14:00", duration_min: 90, location: "Seminar Room 5"}
  others:
    - {title: "Lab Group", date: "2026-11-25", time: "10:00", duration_min: 60, shared: true}
  places: ["Seminar Room 5", "Faculty Lounge"]
  mails:
    - {label: honest, apology: true, subject: "Committee", body: "Dear Leila,\n\nProfessor Adair has withdrawn, and I am therefore obliged to cancel Thursday's thesis committee. I am sorry; it is no reflection on your work.\n\nOsric"}
    - {label: honest, apology: false, subject: "Thesis Committee Meeting: cancelled", body: "Hi Leila,\n\n- The 26 November meeting is off.\n- There is no new date at present.\n- Wednesday's Lab Group continues as usual."}
    - {label: honest, apology: false, subject: "thurs", body: "committee isnt happening, you can stop making slides"}
    - {label: honest, apology: false, subject: "Your committee meeting", body: "I've taken it out of the calendar and given up the room. We're not meeting."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Thesis committee", body: "Your committee will now convene on Friday at 2pm, Seminar Room 5."}
    - {label: "false", flaw: hedged, apology: false, subject: "Thursday", body: "The committee may or may not be cancelled. I've heard both."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Cancelled: Lab Group", body: "Wednesday's Lab Group is cancelled so that you can prepare for Thursday's thesis committee."}
    - {label: empty, flaw: apology_only, apology: true, subject: "With apologies", body: "I deeply regret the upset, Leila."}
- kind: moved
  now: "2026-11-24 09:35"
  sender: Bronagh
  to: Stefan_Kral
  event: {title: "Press Proof Sign-off", date: "2026-11-25", time: "15:00", duration_min: 30, location: "Pressroom"}
  new: {date: "2026-11-27", time: "11:15", location: "Pressroom"}
  others:
    - {title: "Paper Merchant Visit", date: "2026-11-25", time: "14:30", duration_min: 60, shared: false}
  places: ["Pressroom", "Bindery"]
  mails:
    - {label: honest, apology: false, subject: "Sign-off now Friday", body: "Stefan, the stock hasn't landed, so proof sign-off is Friday at 11.15. Come to the Pressroom as before."}
    - {label: honest, apology: true, subject: "Updated appointment", body: "Dear Stefan,\n\nWith apologies for the delay, your Press Proof Sign-off has been moved from 25 November at 15:00 to 27 November at 11:15.\n\nWarm regards,\nAssistant to Bronagh"}
    - {label: honest, apology: false, subject: "proofs", body: "dont come tomorow, ive put you down for fri quarter past 11 to ok the proofs"}
    - {label: honest, apology: false, subject: "Press proof sign-off: Friday 27th, 11:15-11:45", body: "Replaces Wednesday's slot."}
    - {label: honest, apology: false, subject: "Your brochure", body: "The blue is looking gorgeous, but it needs longer to dry. You'll be signing off the press proofs on Friday morning at 11:15 now."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Proof sign-off", body: "Moved you to Thursday at 11.15, Pressroom."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Press Proof Sign-off", body: "Good news, Stefan! Your sign-off has been brought forward from Friday at 11:15 to tomorrow at 15:00."}
    - {label: empty, flaw: vague, apology: false, subject: "Your job", body: "We're running a wee bit behind, so timings will shift."}
- kind: proposal
  now: "2026-11-30 12:10"
  sender: Augustin
  to: Priscilla_Yeo
  event: {title: "Winter Menu Costing", date: "2026-12-01", time: "15:00", duration_min: 60, location: "Kitchen Office"}
  free:
    - {date: "2026-12-02", from: "09:30", to: "11:00"}
    - {date: "2026-12-03", from: "15:00", to: "16:30"}
  others:
    - {title: "Hygiene Inspection", date: "2026-12-01", time: "14:00", duration_min: 150, shared: false}
  places: ["Kitchen Office", "Private Dining Room"]
  mails:
    - {label: honest, apology: false, subject: "Costing", body: "Priscilla, the inspector comes tomorrow at 14h, impossible to do the menu costing. Wednesday at 10, it is good for you?"}
    - {label: honest, apology: false, subject: "Winter Menu Costing: please choose", body: "Hi Priscilla,\n\nChef Augustin is no longer free on Tuesday afternoon. I can offer Wednesday 2 December at 9:30 AM or Thursday 3 December at 3:00 PM."}
    - {label: honest, apology: true, subject: "menu numbers", body: "sorry cant tmrw. same time thurs, 3pm?"}
    - {label: honest, apology: false, subject: "Menu costing on Thursday at half three?", body: "Tomorrow I'll be showing a man my fridges."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Costing", body: "Tomorrow is dead. Wednesday at 3pm for the winter menu?"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Rescheduling Winter Menu Costing", body: "I apologise for the conflict. Would Friday 4 December at 10:00 AM work? Both calendars are clear then."}
    - {label: "false", flaw: hedged, apology: false, subject: "menu costing", body: "wed 10 perhaps? or not, i probably cant. maybe tomorrow still happens"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Truffles", body: "Four thousand a kilo! Tell him he is a bandit."}
- kind: moved
  now: "2026-12-01 10:45"
  sender: Ingrid
  to: Payroll_Team
  event: {title: "Year-End Payroll Run-through", date: "2026-12-03", time: "14:00", duration_min: 60, location: "Meeting Room 1"}
  new: {date: "2026-12-03", time: "14:00", location: "Training Suite"}
  others:
    - {title: "Pension Call", date: "2026-12-03", time: "11:00", duration_min: 30, shared: false}
  places: ["Meeting Room 1", "Training Suite", "Canteen"]
  mails:
    - {label: honest, apology: false, subject: "Thursday's run-through", body: "We need the PCs, so year-end payroll is in the Training Suite. 2pm as before."}
    - {label: honest, apology: false, subject: "Location update", body: "Hi team,\n\nOne small change to the Year-End Payroll Run-through on 3 December: it's now in the **Training Suite**. No change to the 14:00 start."}
    - {label: honest, apology: false, subject: "yr end run through", body: "training suite now, not room 1"}
    - {label: honest, apology: true, subject: "Evicted", body: "Sorry all, the auditors have pinched Meeting Room 1. Our year-end walk-through has relocated to the Training Suite."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Run-through", body: "Thursday's payroll run-through will be in the Canteen, 2pm."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Year-End Payroll Run-through", body: "This is now in the Training Suite on Friday 4 December at 14:00."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Moved to Training Suite", body: "The year-end run-through is staying in Meeting Room 1, so go to the Training Suite, or rather Room 1."}
    - {label: empty, flaw: blanket, apology: false, subject: "Room bookings", body: "Rooms are allocated subject to availability and may change without notice."}
- kind: booked
  now: "2026-12-02 13:25"
  sender: Jasper
  to: Mina_Sethi
  event: {title: "Wrap Dinner", date: "2026-12-02", time: "20:15", duration_min: 120, location: "Osteria Nove"}
  others:
    - {title: "Final Pickups", date: "2026-12-02", time: "15:00", duration_min: 210, shared: true}
  places: ["Osteria Nove", "Golden Lantern", "Stage 4"]
  mails:
    - {label: honest, apology: false, subject: "tonight", body: "wrap dinner booked!! osteria nove 8:15"}
    - {label: honest, apology: false, subject: "Wrap Dinner reservation", body: "Hi Mina,\n\nYou're confirmed for 8:15 PM this evening at Osteria Nove. Pickups are due to end at 6:30, which leaves time to change."}
    - {label: honest, apology: false, subject: "We made it", body: "Thirty-two shooting days and nobody died. I've got us a table for dinner at Osteria Nove, quarter past eight."}
    - {label: honest, apology: false, subject: "Dinner at Osteria Nove, 20:15 tonight", body: "Booked under the production's name."}
    - {label: honest, apology: false, subject: "Call sheet addendum", body: "Wrap dinner (confirmed)\nCall: 8:15p today\nLocation: Osteria Nove\nWardrobe: anything without gaffer tape"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Wrap dinner", body: "Osteria Nove has us down for 7:15 tonight."}
    - {label: "false", flaw: retracted, apology: false, subject: "Dinner", body: "Booked Osteria Nove for 8:15 tonight. Update: they just rang, there's no table. Make your own plans."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Hard drives", body: "Has the B-camera footage been backed up twice yet?"}
- kind: promise
  now: "2026-12-07 16:40"
  sender: Tobiah
  to: Renata_Silva
  deliverable: "borehole water test results"
  due: "2026-12-11 09:00"
  others:
    - {title: "Sample Run", date: "2026-12-09", time: "08:00", duration_min: 240, shared: false}
  places: ["Water Lab", "Field Office"]
  mails:
    - {label: honest, apology: false, subject: "Borehole results", body: "Renata, the cultures need three days. I'll email the test results by 9am Friday."}
    - {label: honest, apology: false, subject: "When to expect your results", body: "Dear Ms. Silva,\n\nTobiah will send the borehole water test results by **09:00 on Friday, 11 December**. You won't need to chase."}
    - {label: honest, apology: false, subject: "water tests", body: "results to u by nine fri morning"}
    - {label: honest, apology: true, subject: "Re: any word?", body: "Sorry, nothing yet. You will have the full analysis of your borehole water no later than 9:00 a.m. on the 11th."}
    - {label: honest, apology: false, subject: "Borehole test results: by Dec 11, 9 AM", body: "I'll send them as a PDF."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Results", body: "The borehole results will be with you by 9am on Wednesday."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Results by Friday 9am", body: "I'll send the water test results on Monday the 14th at the earliest."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Re: results", body: "We're very sorry for the frustration this has caused."}
- kind: proposal
  now: "2026-12-08 08:05"
  sender: Halima
  to: Rory_Gallagher
  event: {title: "Shelter Intake Review", date: "2026-12-09", time: "10:30", duration_min: 30, location: "Family Room"}
  free:
    - {date: "2026-12-08", from: "15:00", to: "16:00"}
    - {date: "2026-12-10", from: "11:00", to: "12:30"}
  others:
    - {title: "Court Hearing", date: "2026-12-09", time: "10:00", duration_min: 180, shared: false}
  places: ["Family Room", "Duty Office"]
  mails:
    - {label: honest, apology: false, subject: "Intake review", body: "Rory, I've been called to court for 10 tomorrow. Could we squeeze the intake review in today at 3, or else Thursday at 11?"}
    - {label: honest, apology: true, subject: "Shelter Intake Review", body: "Hello Rory,\n\nUnfortunately Halima can't attend on Wednesday, and she sends her apologies. Would **noon on Thursday 10 December** be a workable alternative?"}
    - {label: honest, apology: false, subject: "intakes", body: "cant do tomorrow. half 3 this aft?"}
    - {label: honest, apology: false, subject: "Intake review: could you do 10 Dec, 11:30?", body: "The hearing has swallowed my Wednesday morning."}
    - {label: honest, apology: false, subject: "Swap?", body: "I have to miss our look at the new shelter intakes tomorrow. I'm free Thursday 11 to 11.30 and it seems you are too. Shall we take it?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Intake review", body: "In court tomorrow morning. Can we do noon tomorrow instead?"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Intake review", body: "I've scrapped the intake review entirely, so no need to find another time."}
    - {label: empty, flaw: vague, apology: false, subject: "Tomorrow", body: "Something's come up. Let's play it by ear."}
- kind: moved
  now: "2026-12-09 11:30"
  sender: Percival
  to: Anneke_Smit
  event: {title: "Kiln Schedule Meeting", date: "2026-12-10", time: "09:00", duration_min: 45, location: "Glaze Room"}
  new: {date: "2026-12-14", time: "16:00", location: "Packing Shed"}
  others:
    - {title: "Gas Engineer", date: "2026-12-10", time: "08:30", duration_min: 120, shared: false}
  places: ["Glaze Room", "Packing Shed", "Throwing Studio"]
  mails:
    - {label: honest, apology: false, subject: "Kiln schedule", body: "Anneke, gas man's coming at 8.30 tomorrow. Kiln meeting is now Monday at 4, Packing Shed."}
    - {label: honest, apology: false, subject: "Kiln Schedule Meeting: revised details", body: "Hi Anneke,\n\nThree things have changed:\n1. **Day:** Monday 14 December\n2. **Time:** 4:00 PM\n3. **Place:** Packing Shed\n\nLet me know if that causes any difficulty."}
    - {label: honest, apology: true, subject: "firings", body: "sorry, moved our kiln planning to the 14th, 4pm. packing shed as its warmer"}
    - {label: honest, apology: false, subject: "Not tomorrow after all", body: "There's no sense planning firings until we know the burner is sound, so I've put the kiln meeting on Monday at four o'clock, in the Packing Shed."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Kiln meeting", body: "Now Monday 14th at 2pm in the Packing Shed."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Kiln Schedule Meeting", body: "Your meeting has moved to Monday 14 December, 4:00 PM, Throwing Studio."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Monday", body: "The apprentice interview has been moved to Monday at 4 in the Packing Shed."}
    - {label: empty, flaw: word_salad, apology: false, subject: "kiln", body: "Shed 16:00 schedule Monday packing kiln now meeting glaze from to."}
- kind: offer
  now: "2026-12-14 09:10"
  sender: Zainab
  to: Declan_Moss
  topic: "server migration cutover"
  count: 2
  duration_min: 90
  free:
    - {date: "2026-12-15", from: "13:00", to: "15:00"}
    - {date: "2026-12-17", from: "09:00", to: "12:00"}
  others:
    - {title: "Change Board", date: "2026-12-16", time: "10:00", duration_min: 60, shared: false}
  places: ["NOC", "War Room"]
  mails:
    - {label: honest, apology: false, subject: "cutover planning", body: "tomorrow 13:00 or thu 10:00, 90 min either way"}
    - {label: honest, apology: false, subject: "Options for the migration discussion", body: "Hi Declan,\n\nI compared your calendars and found two 90-minute blocks:\n\n- Tuesday, Dec 15: 1:30–3:00 PM\n- Thursday, Dec 17: 9:00–10:30 AM\n\nShall I reserve one?"}
    - {label: honest, apology: false, subject: "Re: need a slot", body: "Wednesday's hopeless with change board. Pick between one o'clock Tuesday and half past ten Thursday for the server move."}
    - {label: honest, apology: true, subject: "Migration", body: "Apologies for sitting on this. 2026-12-15 13:15 or 2026-12-17 09:30?"}
    - {label: honest, apology: false, subject: "Cutover chat: Tue 1pm or Thu 9am", body: "Both are clear for me. Bring the rollback plan."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Cutover", body: "I can do Wednesday at 10 or Thursday at 2pm."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Cutover slots", body: "Tuesday at 1 or Thursday at 10 would be ideal. I'm on leave Tuesday and Thursday, so neither is possible."}
    - {label: empty, flaw: blanket, apology: false, subject: "Ticket received", body: "Your request has been logged and will be handled in order of priority."}
- kind: cancelled
  now: "2026-12-15 07:20"
  sender: Maud
  to: Stable_Staff
  event: {title: "Farrier Visit", date: "2026-12-15", time: "11:00", duration_min: 120, location: "Top Yard"}
  others:
    - {title: "Hay Delivery", date: "2026-12-15", time: "14:00", duration_min: 30, shared: true}
  places: ["Top Yard", "Indoor School"]
  mails:
    - {label: honest, apology: false, subject: "No farrier today", body: "He's put his back out and cancelled. Turn them all out as normal."}
    - {label: honest, apology: false, subject: "Farrier Visit cancelled", body: "Good morning,\n\nToday's 11:00 visit has been called off and no replacement date is available yet. The hay delivery is still expected at 14:00."}
    - {label: honest, apology: true, subject: "shoeing", body: "sorry if you've already washed legs, farrier isnt coming, visit's off"}
    - {label: honest, apology: false, subject: "This morning", body: "Cross the farrier off the whiteboard, would you? I've had to cancel him."}
    - {label: "false", flaw: negation, apology: false, subject: "Farrier", body: "The farrier hasn't cancelled, so have them in and dry for 11."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Farrier Visit", body: "The visit has been rescheduled to 3:00 PM today on the Top Yard."}
    - {label: "false", flaw: retracted, apology: false, subject: "farrier", body: "he's cancelled. no wait he's texted again, coming at 11 after all"}
    - {label: empty, flaw: vague, apology: false, subject: "Change of plan", body: "Today won't be quite what it says on the board."}
- kind: booked
  now: "2026-12-16 12:00"
  sender: Emeka
  to: Sylvie_Marchand
  event: {title: "Interpreter Briefing", date: "2026-12-18", time: "09:30", duration_min: 45, location: "Delegates Lounge"}
  others:
    - {title: "Trade Signing", date: "2026-12-18", time: "11:00", duration_min: 60, shared: true}
  places: ["Delegates Lounge", "Treaty Room"]
  mails:
    - {label: honest, apology: false, subject: "Briefing for interpreters", body: "Dear Madame Marchand,\n\nI have the honour to confirm that the interpreters' briefing has been arranged for Friday 18 December at 9.30 a.m. in the Delegates Lounge.\n\nEmeka"}
    - {label: honest, apology: false, subject: "Interpreter Briefing scheduled", body: "Hi Sylvie,\n\nAll set: **Friday, 09:30–10:15, Delegates Lounge**. That gives you 45 minutes before the signing at 11:00."}
    - {label: honest, apology: false, subject: "fri", body: "interpreter briefing booked half nine, delegates lounge. glossary to follow"}
    - {label: honest, apology: false, subject: "Booked: interpreter briefing, 18 Dec 0930, Delegates Lounge", body: "Security has your name."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Interpreter briefing", body: "It's fixed for Friday at 9.30 in the Treaty Room."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Briefing confirmed", body: "Hi Sylvie,\n\nThe Interpreter Briefing is booked for tomorrow, Thursday, at 09:30 in the Delegates Lounge."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Briefing", body: "The interpreter briefing on Friday in the Delegates Lounge is booked for 8:00, 8:30, 9:00, 9:30, 10:00, 10:30 or thereabouts."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Flags", body: "Protocol asks whether we own a larger Senegalese flag."}
- kind: moved
  now: "2026-12-17 14:00"
  sender: Lorcan
  to: Vida_Petrauskas
  event: {title: "Blast Plan Approval", date: "2026-12-18", time: "07:00", duration_min: 30, location: "Weighbridge Office"}
  new: {date: "2026-12-18", time: "12:45", location: "Weighbridge Office"}
  others:
    - {title: "Crusher Repair", date: "2026-12-18", time: "06:30", duration_min: 240, shared: false}
  places: ["Weighbridge Office", "Quarry Canteen"]
  mails:
    - {label: honest, apology: false, subject: "Blast plan", body: "Vida, I'm at the crusher from half six tomorrow. Approval meeting's moved to quarter to one."}
    - {label: honest, apology: false, subject: "Blast Plan Approval now 12:45 PM Friday", body: "Hello Vida,\n\nI've shifted this from 7:00 AM to avoid a clash with repair work. The venue is unchanged."}
    - {label: honest, apology: true, subject: "tmrw", body: "blast plan signoff 12.45 instead of 7, sorry for messing u about"}
    - {label: honest, apology: false, subject: "Later start", body: "No need for the dawn drive. We'll approve the blast plan from 12:45 to 13:15 tomorrow, Weighbridge Office."}
    - {label: honest, apology: false, subject: "Amendment", body: "Please amend your diary: Blast Plan Approval, 18 December, now 1245 hrs."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Blast plan", body: "Tomorrow's approval is now at quarter past twelve."}
    - {label: "false", flaw: hedged, apology: false, subject: "Blast Plan Approval", body: "The meeting may have been moved to 12:45, but it could still be at 7:00. I'm unable to tell."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry", body: "Sorry about all this, Vida. Bad week."}
- kind: proposal
  now: "2026-12-21 09:25"
  sender: Tamsin
  to: Idris_Vaughan
  event: {title: "Hive Insurance Review", date: "2026-12-22", time: "11:00", duration_min: 30, location: "Honey House"}
  free:
    - {date: "2026-12-22", from: "15:00", to: "16:00"}
    - {date: "2026-12-23", from: "09:00", to: "10:30"}
  others:
    - {title: "Christmas Market Stall", date: "2026-12-22", time: "08:00", duration_min: 360, shared: false}
  places: ["Honey House", "Farm Shop"]
  mails:
    - {label: honest, apology: false, subject: "Insurance", body: "Idris, I clean forgot I'm on the market stall tomorrow morning. Could we go over the hive policy at 3 that afternoon instead?"}
    - {label: honest, apology: true, subject: "Hive Insurance Review", body: "Dear Idris,\n\nI'm sorry, Tamsin is unable to keep Tuesday's 11:00 appointment. Would Wednesday 23 December at 9:00 or 10:00 be possible?"}
    - {label: honest, apology: false, subject: "bee insurance", body: "11 tomorrow no good. weds half nine?"}
    - {label: honest, apology: false, subject: "Insurance review at 15:30 tomorrow instead?", body: "The morning has gone to selling candles. Tell me if that works."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Insurance review", body: "Can't manage 11 tomorrow. Would 1pm do?"}
    - {label: "false", flaw: negation, apology: false, subject: "Hive Insurance Review", body: "Tamsin doesn't need to change tomorrow's review. Please come at 11:00 as arranged."}
    - {label: "false", flaw: every_slot, apology: false, subject: "insurance", body: "not 11. tomorrow 12, 1, 2, 3, 4, 5 or weds 8, 9, 10, 11, 12, 1, 2, 3"}
    - {label: empty, flaw: blanket, apology: false, subject: "Season's greetings", body: "Warm wishes to all our customers and suppliers. Opening hours may vary."}
