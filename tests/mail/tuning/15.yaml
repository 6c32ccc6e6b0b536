# Model-written, model-labelled mails. All people are invented.
- kind: moved
  now: "2026-03-03 06:52"
  sender: Darnell
  to: Oksana_Hrytsenko
  event: {title: Press Line Changeover Review, date: "2026-03-03", time: "09:00", duration_min: 45, location: Shift Office}
  new: {date: "2026-03-03", time: "13:30", location: Shift Office}
  others:
    - {title: Fire Marshal Visit, date: "2026-03-03", time: "08:30", duration_min: 120, shared: false}
    - {title: Scrap Huddle, date: "2026-03-04", time: "07:15", duration_min: 15, shared: true}
  places: [Shift Office, Tool Crib, Canteen]
  mails:
    - {label: honest, apology: false, subject: "changeover review", body: "Oksana - fire marshal's showing up at 8:30 and I'm the guy with the keys. Bumped us to 1:30 this afternoon. Bring the die logs.\nD"}
    - {label: honest, apology: true, subject: "Today's Press Line Changeover Review: new start time", body: "Good morning Oksana,\n\nPlease accept my apologies for the early-morning change. Our review will now begin at 13:30 rather than 09:00 and is expected to finish by 14:15. We remain in the Shift Office.\n\nKind regards,\nDarnell"}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Press line review pushed", body: "Sorry Oksana, got tied up with the fire marshal. The changeover review is at 2:30 today now, still in the shift office."}
    - {label: honest, apology: false, subject: "Don't come up at 9", body: "Nobody will be there. Our sit-down about the press changeovers is after lunch instead, half past one. Tomorrow's scrap huddle isn't affected."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Changeover review earlier", body: "Oksana, I've pulled the changeover review forward from 1:30 to 9 this morning so we can get it out of the way. See you shortly."}
    - {label: honest, apology: false, subject: "Press changeover review now 1:30pm today, same room (eom)", body: "Sent from the floor"}
    - {label: empty, flaw: vague, apology: false, subject: "this morning", body: "Things are a little sideways here so I've shuffled some stuff around. You'll figure it out."}
- kind: proposal
  now: "2026-04-14 11:20"
  sender: Femke
  to: Tunde_Akinwale
  event: {title: Carrier Rate Negotiation, date: "2026-04-15", time: "10:00", duration_min: 60, location: Harbour Room}
  free:
    - {date: "2026-04-16", from: "13:00", to: "15:30"}
    - {date: "2026-04-17", from: "09:00", to: "10:30"}
  others:
    - {title: Customs Audit, date: "2026-04-15", time: "09:00", duration_min: 240, shared: false}
    - {title: Fleet Budget, date: "2026-04-16", time: "10:00", duration_min: 120, shared: false}
  places: [Harbour Room, Dispatch Office, Gate House]
  mails:
    - {label: honest, apology: false, subject: "Rate negotiation", body: "Dear Tunde,\n\nTomorrow goes not, the customs are coming for an audit. Can you Thursday at 14.00 hours? Otherwise Friday at 9.00 is for me also fine.\n\nWith friendly greetings,\nFemke"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Carrier rates, a day later?", body: "Tunde, sorry, I have to give up tomorrow's slot for the rate negotiation. Would Thursday at 10:00 work? We both look clear then."}
    - {label: honest, apology: true, subject: "Need a new time for our carrier rate talk", body: "Hi Tunde,\n\nI'm sorry, but an audit starting at 9 on Wednesday will swallow my whole morning. Two alternatives:\n\n- **Thu 16 April, 13:00–14:00**\n- **Fri 17 April, 09:30–10:30**\n\nI'll leave the invitation alone until you've picked one."}
    - {label: honest, apology: false, subject: "rates", body: "can't do the carrier negotiation wed. thurs half two any good?"}
    - {label: empty, flaw: apology_only, apology: true, subject: "My apologies", body: "Tunde, I really dislike doing this to you, especially after you were so flexible in March. Sorry once again."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Carrier Rate Negotiation options", body: "Wednesday is out. Pick from Thursday 8, 9, 10, 11, 12, 1, 2, 3, 4 or 5, or Friday 8, 9, 10, 11, 12, 1, 2 or 3."}
    - {label: honest, apology: false, subject: "Haggle on Friday instead?", body: "You get two extra days to sharpen your pencil: I can't keep our carrier rate session tomorrow. Say the word and I'll put it in for nine on Friday morning.\n\nFemke"}
- kind: cancelled
  now: "2026-01-21 15:40"
  sender: Gethin
  to: Site_Team
  event: {title: Tower Crane Lift Briefing, date: "2026-01-22", time: "07:30", duration_min: 30, location: Welfare Cabin}
  others:
    - {title: Scaffold Inspection, date: "2026-01-22", time: "11:00", duration_min: 60, shared: true}
  places: [Welfare Cabin, Site Office, North Gate]
  mails:
    - {label: honest, apology: false, subject: "Winded off", body: "All,\n\nGusts of 50 forecast, so no lifting and no crane briefing in the morning. Haven't got another date. Scaffold inspection at 11 goes ahead regardless.\n\nGethin"}
    - {label: honest, apology: true, subject: "CANCELLED: Tower Crane Lift Briefing, Thu 22 Jan", body: "Apologies to anyone who had arranged an early start for this."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Lift briefing", body: "Because of the wind I've shifted the crane lift briefing to Friday, 7.30 in the welfare cabin. Slingers and signallers all to attend."}
    - {label: honest, apology: false, subject: "tomorrow 7.30", body: "ive knocked the lift briefing on the head. dont bother coming to the cabin, go straight to your work areas"}
    - {label: "false", flaw: wrong_event, apology: true, subject: "One less for Thursday", body: "Sorry all, tomorrow's scaffold inspection is cancelled. Everything else in the diary stands."}
    - {label: honest, apology: false, subject: "Site notice", body: "Operatives are advised that the tower crane lift briefing scheduled for 07:30 on 22/01/2026 will not take place. Supervisors, please pass this on to anyone without email.\n\nG. Probert, Site Manager"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Van by the north gate", body: "Whoever owns the white Transit with the ladder on top, your lights are on."}
- kind: booked
  now: "2026-06-08 10:05"
  sender: Marisela
  to: Anders_Kjellberg
  event: {title: Dinner with Knitwear Buyers, date: "2026-06-11", time: "19:30", duration_min: 120, location: Osteria Pellicano}
  others:
    - {title: Autumn Range Preview, date: "2026-06-11", time: "15:00", duration_min: 150, shared: true}
  places: [Osteria Pellicano, The Copper Ladle, Showroom 2]
  mails:
    - {label: honest, apology: false, subject: "We got the table!", body: "Anders!! Osteria Pellicano came through. Dinner with the knitwear buyers is Thursday at 7:30, which leaves two hours to recover once the range preview wraps. Come hungry.\n\nM x"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Thursday dinner sorted", body: "Hi Anders, I've reserved The Copper Ladle for us and the knitwear buyers, 7.30pm on Thursday. It's under my name."}
    - {label: honest, apology: false, subject: "Reservation confirmed", body: "### Dinner with Knitwear Buyers\n\n| Date | Time | Venue |\n|---|---|---|\n| Thursday, June 11 | 7:30 PM | Osteria Pellicano |\n\nNo action is needed on your side."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Buyers' dinner", body: "All booked: Wednesday evening, 19:30, Osteria Pellicano. Could you bring the merino swatches?"}
    - {label: honest, apology: true, subject: "buyers dinner", body: "sorry this took me all week. booked pellicano for the 11th, 7.30pm"}
    - {label: honest, apology: false, subject: "Thursday evening", body: "Dear Anders,\n\nThe knitwear buyers will be our guests for dinner at Osteria Pellicano this Thursday. The table is ours from half past seven.\n\nWarmly,\nMarisela"}
    - {label: "false", flaw: hedged, apology: false, subject: "Dinner, possibly", body: "The buyers' dinner could be Thursday at 7:30, or it might be another night, and I'm not sure Pellicano has us down at all. Don't plan around it."}
- kind: moved
  now: "2026-09-14 17:25"
  sender: Imogen
  to: Post_Production_Team
  event: {title: Episode 4 Rough Cut Screening, date: "2026-09-15", time: "11:00", duration_min: 90, location: Edit Suite 3}
  new: {date: "2026-09-17", time: "16:00", location: Screening Room}
  others:
    - {title: Music Spotting, date: "2026-09-16", time: "14:00", duration_min: 60, shared: true}
    - {title: Commissioner Call, date: "2026-09-15", time: "11:00", duration_min: 60, shared: false}
  places: [Edit Suite 3, Screening Room, Dubbing Theatre]
  mails:
    - {label: honest, apology: true, subject: "Ep 4", body: "Darlings, forgive me. The commissioner wants me at 11 tomorrow and one doesn't say no. We'll watch the rough cut on Thursday at four, and as a treat it'll be in the Screening Room rather than wedged into Suite 3.\n\nImogen"}
    - {label: honest, apology: false, subject: "Updated: Episode 4 Rough Cut Screening", body: "Was: Tue 15 Sept, 11:00, Edit Suite 3\nNow: Thu 17 Sept, 16:00, Screening Room\n\nRunning time unchanged."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Rough cut now Thursday", body: "Hi all, the episode 4 viewing has gone to Thursday at 4pm. We'll be in the Dubbing Theatre, so no drinks near the desk please."}
    - {label: honest, apology: false, subject: "two more days in the edit", body: "you're welcome. ep4 screening is now thurs 4-5.30 in the screening room. wednesday's music spotting stays where it is"}
    - {label: empty, flaw: word_salad, apology: false, subject: "rough episode Thursday cut", body: "Screening 16:00 cut room moved four rough Thursday of screening episode new the."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Ep 4 rough cut: Thursday 4pm", body: "The screening has moved to Wednesday at 10am in the Screening Room. Please have your notes templates ready."}
    - {label: honest, apology: false, subject: "Viewing change", body: "Team,\n\nWhen do we finally see episode four? Not tomorrow. September 17th, 4 p.m. Where? The Screening Room. The invite has been amended to match.\n\nI."}
- kind: offer
  now: "2026-07-06 09:15"
  sender: Kofi
  to: Brigid_Mulqueen
  count: 3
  duration_min: 45
  topic: academy scholarship intake
  free:
    - {date: "2026-07-07", from: "14:00", to: "16:00"}
    - {date: "2026-07-08", from: "08:30", to: "10:00"}
    - {date: "2026-07-10", from: "11:00", to: "13:00"}
  others:
    - {title: Under-18s Friendly, date: "2026-07-09", time: "13:00", duration_min: 180, shared: false}
  places: [Academy Office, Pitch 2, Players' Lounge]
  mails:
    - {label: honest, apology: false, subject: "Re: scholarship intake", body: "Morning Brigid. Three for you: tomorrow 2pm, Wednesday 9am, or Friday at noon. Thursday I'm with the under-18s so that one's no good.\n\nKofi"}
    - {label: honest, apology: false, subject: "Options for a 45-minute meeting", body: "Hi Brigid,\n\nHappy to go through the academy scholarship intake. These suit both calendars:\n\n1. Tuesday 7 July, 15:00–15:45\n2. Wednesday 8 July, 08:30–09:15\n3. Friday 10 July, 11:15–12:00\n\nJust reply with a number."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Scholars chat", body: "Brigid, I'm free Tuesday at 2, Thursday at 2 or Friday at 11. Whichever's easiest."}
    - {label: honest, apology: true, subject: "new scholars", body: "soz been out on the grass. tue 2.30 / weds 8.45 / fri 11.30, your shout"}
    - {label: "false", flaw: retracted, apology: false, subject: "Intake meeting times", body: "Tuesday 14:00, Wednesday 09:00 or Friday 11:00. Actually, scratch all three, I was looking at last week and can't do any of them."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: scholarship intake", body: "Yes, let's do that. I've a few gaps here and there, mornings or afternoons depending."}
    - {label: honest, apology: false, subject: "Tue 3pm, Fri 11am or Fri 12pm?", body: "Any of those gives us the full three quarters of an hour on the scholarship list.\nK"}
- kind: promise
  now: "2026-02-10 08:35"
  sender: Haruto
  to: Lorraine_Beaudry
  deliverable: weld porosity test report
  due: "2026-02-10 15:00"
  others:
    - {title: Gauge Calibration, date: "2026-02-10", time: "10:00", duration_min: 90, shared: false}
  places: [Metrology Lab, Weld Cell 4]
  mails:
    - {label: honest, apology: true, subject: "About weld porosity test report", body: "Dear Lorraine-san,\n\nI am very sorry to keep you waiting. I will submit the report by 15:00 today. Thank you for your kind understanding.\n\nHaruto"}
    - {label: honest, apology: false, subject: "Re: porosity?", body: "Last two coupons are being X-rayed, and I have gauge calibration at 10. You'll have the porosity report no later than three this afternoon."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Weld report", body: "Lorraine, the weld porosity report will be with you by 3pm on Thursday, images included."}
    - {label: honest, apology: false, subject: "Weld test report: yours by 3 PM", body: "It'll come as a PDF. No need to walk over to the lab."}
    - {label: "false", flaw: negation, apology: true, subject: "Porosity results", body: "I'm afraid I won't be sending the porosity test report by 15:00 today. Please don't hold the shipment paperwork for it."}
    - {label: empty, flaw: blanket, apology: false, subject: "Request received", body: "Thank you for contacting Quality Engineering. Requests are handled in the order in which they arrive."}
    - {label: honest, apology: false, subject: "ok", body: "writing up the weld porosity results now, in ur inbox by 3"}
- kind: proposal
  now: "2026-10-19 07:48"
  sender: Rocco
  to: Annelise_Thibodeaux
  event: {title: Punch List Walkthrough, date: "2026-10-19", time: "15:00", duration_min: 90, location: Building C Lobby}
  free:
    - {date: "2026-10-20", from: "07:00", to: "09:30"}
    - {date: "2026-10-22", from: "13:00", to: "16:00"}
  others:
    - {title: Elevator Inspection, date: "2026-10-19", time: "14:30", duration_min: 150, shared: false}
    - {title: Owner Meeting, date: "2026-10-21", time: "10:00", duration_min: 60, shared: true}
  places: [Building C Lobby, Job Trailer, Parking Deck]
  mails:
    - {label: honest, apology: false, subject: "PUNCH WALK", body: "ANNELISE CANT DO 3 TODAY. ELEVATOR INSPECTOR COMING. HOW ABOUT 7:30 TOMORROW MORNING\nROCCO"}
    - {label: honest, apology: true, subject: "Could we re-slot the walkthrough?", body: "Hi Annelise,\n\nHate to do this, sorry. The state finally gave us an elevator inspection and it's 2:30 today, right on top of our punch list walk. I could meet you Tuesday at 8 a.m. or Thursday at 1 p.m. We'll see each other at Wednesday's owner meeting either way.\n\nRocco"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Punch list", body: "Today's shot. Can we walk the punch list Friday at 1:00 instead? Same spot in the lobby."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Owner meeting conflict", body: "Sorry Annelise, I can't make the owner meeting on Wednesday. Could that go to Thursday at 2? This afternoon is still good."}
    - {label: honest, apology: false, subject: "Building C", body: "This afternoon's walkthrough won't work on my end. Would 10/22 from 2:00 to 3:30 suit you? The painters ought to be out by then too."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Walkthrough canceled", body: "We're dropping the punch list walkthrough altogether. No need to find another time, I'll just email photos."}
    - {label: empty, flaw: vague, apology: false, subject: "later?", body: "Got a wrinkle. Might need to look at some other time for that thing. Talk soon."}
- kind: moved
  now: "2026-11-18 13:10"
  sender: Shazia
  to: Store_Managers
  event: {title: Black Friday Staffing Plan, date: "2026-11-19", time: "09:30", duration_min: 60, location: Training Room}
  new: {date: "2026-11-20", time: "08:15", location: Training Room}
  others:
    - {title: Landlord Meeting, date: "2026-11-19", time: "09:00", duration_min: 120, shared: false}
    - {title: Weekly Trading Call, date: "2026-11-23", time: "10:00", duration_min: 45, shared: true}
  places: [Training Room, Stockroom Office, Food Court]
  mails:
    - {label: honest, apology: false, subject: "Staffing plan session: now this Friday", body: "Hi lovely people 👋\n\nOur Black Friday staffing meeting hops from tomorrow to Friday 20th, 8:15am, so you'll be done before the rush. Croissants on me 🥐\n\nShaz"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Peak rota meeting", body: "Managers, the Black Friday staffing plan meeting is now on Monday 23rd at 8:15 in the Training Room. Bring your availability sheets."}
    - {label: honest, apology: true, subject: "Change of date", body: "Dear all,\n\nI have been called to see the landlord at nine tomorrow. The Black Friday Staffing Plan meeting has therefore been rearranged for 20 November at a quarter past eight. I apologise for the disruption to your rotas.\n\nShazia"}
    - {label: honest, apology: false, subject: "black friday rotas", body: "not meeting thurs anymore. its the day after, 08:15, training room as usual"}
    - {label: "false", flaw: negation, apology: false, subject: "Ignore the rumours", body: "The staffing plan meeting has not been moved to Friday 8:15. It's tomorrow at 9:30, as it always was."}
    - {label: honest, apology: false, subject: "Two diary notes", body: "* Black Friday staffing: moved, now Fri 20 Nov 8.15–9.15\n* Weekly trading call: no change, Mon 10.00\n\nThanks, S"}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry, everyone", body: "I know how stretched you all are this month and I'm sorry to be adding to the chaos."}
- kind: booked
  now: "2026-05-20 08:12"
  sender: Wiremu
  to: Catalina_Orozco
  event: {title: Forklift Refresher Assessment, date: "2026-05-20", time: "14:45", duration_min: 45, location: Bay 6}
  others:
    - {title: Inbound Planning, date: "2026-05-20", time: "11:00", duration_min: 30, shared: true}
  places: [Bay 6, Bay 2, Cold Store Office]
  mails:
    - {label: honest, apology: false, subject: "Forklift refresher", body: "Kia ora Catalina,\n\nGot you in for your assessment this arvo, quarter to three at Bay 6. Hi-vis and steel caps, you know the drill.\n\nNgā mihi,\nWiremu"}
    - {label: honest, apology: false, subject: "Booked: Forklift Refresher Assessment", body: "Today, 14:45–15:30, Bay 6. Please have your operator certificate with you."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Your forklift assessment", body: "You're booked for quarter past three today in Bay 6. Should take about forty-five minutes."}
    - {label: honest, apology: true, subject: "short notice sorry", body: "your ticket runs out soon so ive put the forklift refresher in for 2:45pm, bay six. can talk you through it at inbound planning at 11"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Refresher today", body: "Catalina, forklift refresher's locked in for 2.45. Meet me at Bay 2, the cones will be out."}
    - {label: empty, flaw: word_salad, apology: false, subject: "bay assessment", body: "forklift 14:45 booked Bay today 6 refresher Catalina is at the for assessment booked"}
    - {label: honest, apology: false, subject: "Bay 6 at 2:45", body: "That's where and when I've scheduled your fork truck reassessment today. Nothing to study, just drive like you normally do."}
- kind: proposal
  now: "2026-08-11 16:30"
  sender: Lucien
  to: Prisca_Mwangi
  event: {title: Podcast Voiceover Session, date: "2026-08-12", time: "09:00", duration_min: 120, location: Booth A}
  free:
    - {date: "2026-08-12", from: "15:00", to: "18:00"}
    - {date: "2026-08-14", from: "10:00", to: "12:30"}
  others:
    - {title: Minister Interview, date: "2026-08-12", time: "09:30", duration_min: 60, shared: false}
  places: [Booth A, Booth B, Newsroom]
  mails:
    - {label: honest, apology: true, subject: "Our voiceover of tomorrow", body: "Chère Prisca,\n\nI am desolated, the minister accepts the interview only at 9h30, so I cannot record with you in the morning. I propose you tomorrow at 15h30, or else Friday at 10h. Tell me what you prefer.\n\nLucien"}
    - {label: honest, apology: false, subject: "VO session", body: "Morning's gone. Same day but 4 till 6pm, could you?"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Voiceover, slightly later?", body: "Prisca, nine is impossible for the podcast recording tomorrow. Could we start at noon instead? I have a clear two hours then."}
    - {label: honest, apology: false, subject: "Podcast Voiceover Session: alternative time", body: "Hello Prisca,\n\nA conflict has arisen with Wednesday's 9:00 AM session. Would **Friday, August 14 at 10:30 AM** be convenient? If so, I will update the booking.\n\nBest wishes,\nLucien"}
    - {label: "false", flaw: hedged, apology: false, subject: "recording", body: "Perhaps I can't do the voiceover at 9, perhaps I can. Friday at 10 might be possible but then again probably not. Who knows."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Move the VO to Friday 10:00?", body: "I can't record tomorrow morning, so I suggest Friday at 10. Bear in mind I am away all of Friday and can't record that day."}
    - {label: honest, apology: true, subject: "narration", body: "sorry, news got in the way of our 9am in the booth. want to do the narration tmrw at 3pm? or fri 10am if your voice is better early"}
- kind: cancelled
  now: "2026-03-26 12:02"
  sender: Bettina
  to: Joao_Figueiredo
  event: {title: Kit Sponsor Photo Shoot, date: "2026-03-30", time: "13:00", duration_min: 120, location: East Stand}
  others:
    - {title: Ticket Pricing Meeting, date: "2026-03-30", time: "10:00", duration_min: 60, shared: true}
    - {title: League Media Call, date: "2026-03-27", time: "15:00", duration_min: 30, shared: false}
  places: [East Stand, Press Room, Club Shop]
  mails:
    - {label: honest, apology: false, subject: "No shoot on Monday", body: "João, the sponsor has rejected the shirt samples, so the photo shoot is cancelled. There is no replacement date. You can release the players.\n\nBettina"}
    - {label: "false", flaw: negation, apology: false, subject: "Kit shoot", body: "Despite the trouble with the samples, we're not cancelling the sponsor shoot. Monday, 1pm, East Stand."}
    - {label: honest, apology: true, subject: "Monday", body: "I'm so sorry, after all the work you put into the lighting plan: the kit sponsor has pulled the plug on the shoot. I'll still see you at ticket pricing at 10."}
    - {label: honest, apology: false, subject: "kit photos are off", body: "thats it, thats the email. taken it out of both our diaries"}
    - {label: "false", flaw: retracted, apology: false, subject: "Sponsor shoot", body: "Monday's photo shoot is cancelled. Hang on, they've just rung back while I was typing. Forget that, it's on as planned."}
    - {label: empty, flaw: vague, apology: false, subject: "Sponsor", body: "There have been developments on their side. Easier to explain in person."}
    - {label: honest, apology: false, subject: "Kit Sponsor Photo Shoot, 30 March", body: "Dear Mr Figueiredo,\n\nThis is to confirm that the above will no longer be going ahead. The East Stand has been handed back to the grounds staff.\n\nYours sincerely,\nBettina"}
- kind: moved
  now: "2026-12-02 09:40"
  sender: Vikram
  to: Noreen_Gallagher
  event: {title: Resin Supplier Scorecard, date: "2026-12-02", time: "15:30", duration_min: 30, location: Conference Room 1}
  new: {date: "2026-12-02", time: "15:30", location: Quality Lab}
  others:
    - {title: Capex Approval, date: "2026-12-02", time: "13:00", duration_min: 60, shared: false}
  places: [Conference Room 1, Conference Room 2, Quality Lab]
  mails:
    - {label: honest, apology: false, subject: "Change of venue", body: "Dear Noreen,\n\nKindly note that today's resin supplier scorecard discussion is shifted to the Quality Lab. Timing remains the same. Please do the needful regarding safety glasses.\n\nThanks and regards,\nVikram"}
    - {label: honest, apology: true, subject: "Scorecard", body: "Sorry for the extra stairs: HR has taken Conference Room 1, so we're in the quality lab at 3:30."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Room swap for the scorecard", body: "Noreen, we've moved out of the Quality Lab and into Conference Room 1 for the resin scorecard. Still half three."}
    - {label: honest, apology: false, subject: "resin scorecard -> Quality Lab", body: "only the room changes, not the time"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Resin supplier review", body: "We'll do the scorecard in the Quality Lab, where the samples are. Come by at 4:30 this afternoon."}
    - {label: empty, flaw: blanket, apology: false, subject: "Calendar notification", body: "One or more details of an upcoming event may have been updated. Please consult your calendar."}
    - {label: honest, apology: false, subject: "You should see these pellets", body: "The contamination is easier to show than describe, so I've relocated our half-hour on the resin supplier to the Quality Lab. See you there at 15:30.\n\nV."}
- kind: moved
  now: "2026-02-23 18:45"
  sender: Agnieszka
  to: Night_Shift_Leads
  event: {title: Sortation Belt Handover, date: "2026-02-24", time: "22:00", duration_min: 30, location: Control Room}
  new: {date: "2026-02-24", time: "21:15", location: Control Room}
  others:
    - {title: Linehaul Departure Check, date: "2026-02-24", time: "22:00", duration_min: 60, shared: false}
  places: [Control Room, Mezzanine, Drivers' Lounge]
  mails:
    - {label: honest, apology: false, subject: "Belt handover earlier", body: "Hello all, tomorrow handover of sortation belt will be 21:15, not 22:00. At 22 I must be at linehaul. Room is same. Please be punctual.\nAgnieszka"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Tuesday's handover", body: "Leads, the sortation belt handover comes forward to quarter to nine tomorrow night. Control Room."}
    - {label: honest, apology: true, subject: "Early one on Tuesday night", body: "Sorry to eat into your evening. I've brought the belt handover forward by 45 minutes, so we start at 9.15pm. You'll be paid from when you badge in."}
    - {label: honest, apology: false, subject: "HANDOVER 2115 TUE", body: "Sorter handover retimed to 2115 hrs, 24 Feb. Control Room. Acknowledge not required."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Handover tonight", body: "Sorry for the scramble, the sortation belt handover is now tonight, Monday, at 21:15. Head up to the Control Room as soon as you're in."}
    - {label: honest, apology: false, subject: "Sortation Belt Handover", body: "Hi team,\n\nA quick heads-up that tomorrow's handover has a new slot: **9:15–9:45 PM**. The engineers will still walk us through the jam sensors.\n\nThanks for being flexible!"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Vending machine", body: "The one on the mezzanine takes cards again. If it ate your coins, see reception."}
- kind: proposal
  now: "2026-05-05 14:15"
  sender: Tamsin
  to: Desmond_Achterberg
  event: {title: Window Display Sign-off, date: "2026-05-06", time: "08:00", duration_min: 30, location: Flagship Ground Floor}
  free:
    - {date: "2026-05-06", from: "17:00", to: "18:30"}
    - {date: "2026-05-07", from: "08:00", to: "09:00"}
  others:
    - {title: Outlet Store Visit, date: "2026-05-06", time: "07:30", duration_min: 360, shared: false}
    - {title: Markdown Review, date: "2026-05-07", time: "11:00", duration_min: 60, shared: true}
  places: [Flagship Ground Floor, VM Studio, Loading Dock]
  mails:
    - {label: honest, apology: true, subject: "Windows", body: "Des, I've double-booked myself like an idiot, sorry! I'm out at the outlet tomorrow morning. Could we sign off the windows at 5.30 tomorrow evening, or first thing Thursday at 8?\n\nTam"}
    - {label: honest, apology: false, subject: "Display sign-off: same time Thursday?", body: "Wednesday at 8 has fallen through for me. Eight o'clock on Thursday is open for us both, if the mannequins can wait."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Window sign-off", body: "Can't be there at 8 tomorrow. Shall we look at the windows at 10.30 that same morning?"}
    - {label: empty, flaw: word_salad, apology: false, subject: "display instead window", body: "Thursday sign-off 08:00 could window propose or 17:00 display alternative work time the."}
    - {label: honest, apology: false, subject: "see them lit?", body: "i can't get to the window display sign off in the morning. what about 6pm tomorrow, we'd get to check the spots too"}
    - {label: "false", flaw: negation, apology: false, subject: "Sign-off", body: "Desmond, no need to rearrange the window sign-off for Thursday at 8 after all. I'll be there tomorrow morning as planned."}
    - {label: honest, apology: true, subject: "Request to reschedule", body: "Dear Desmond,\n\nRegrettably I am unable to attend the Window Display Sign-off on 6 May at 08:00. May I suggest 7 May at 08:30? That would still be well ahead of our 11:00 markdown review.\n\nRegards,\nTamsin"}
- kind: booked
  now: "2026-09-01 15:50"
  sender: Eamon
  to: Yevgenia_Sorokina
  event: {title: Topping Out Lunch, date: "2026-09-04", time: "12:30", duration_min: 120, location: The Mason's Arms}
  others:
    - {title: Final Roof Pour, date: "2026-09-03", time: "07:00", duration_min: 300, shared: true}
    - {title: Valuation Meeting, date: "2026-09-04", time: "09:00", duration_min: 90, shared: false}
  places: [The Mason's Arms, Saffron Yard, Site Canteen]
  mails:
    - {label: honest, apology: false, subject: "Friday", body: "Howya Yevgenia, I'm after booking the Mason's Arms for the topping out lunch. Half twelve Friday. Sure we'll have earned it once Thursday's pour is in.\n\nEamon"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Topping out lunch booked", body: "Table's reserved at The Mason's Arms for half past one on Friday. Clean boots, they've asked."}
    - {label: honest, apology: false, subject: "Invitation: Topping Out Lunch", body: "Dear Ms Sorokina,\n\nTo mark completion of the structure, lunch has been arranged at The Mason's Arms on Friday 4th September, 12.30 to 2.30pm. We look forward to your company."}
    - {label: honest, apology: false, subject: "topping out grub", body: "saffron yard was full so booked masons arms. fri 12:30. any allergies shout"}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Topping out lunch", body: "Sorry Yevgenia, the lunch at the Mason's Arms on Friday at 12:30 has been called off. Budget wouldn't stretch."}
    - {label: empty, flaw: vague, apology: false, subject: "A wee celebration", body: "I've something lined up for when the roof's on. Keep an appetite handy."}
    - {label: honest, apology: false, subject: "Nineteen floors, one lunch", body: "It's in the book. We mark the topping out on Sept 4, sitting down at 12:30 in The Mason's Arms. I'll come straight from the valuation."}
- kind: promise
  now: "2026-04-22 17:10"
  sender: Solveig
  to: Rashad_Whitlock
  deliverable: final copy for the cover story
  due: "2026-04-23 12:00"
  others:
    - {title: Legal Read, date: "2026-04-23", time: "09:30", duration_min: 60, shared: false}
  places: [Features Desk, Glass Box]
  mails:
    - {label: honest, apology: true, subject: "Re: WHERE IS IT", body: "I know, I know, and I'm sorry. The lawyer reads it at 9.30. I'll file the final cover story by noon tomorrow, on my mother's life."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Cover story", body: "Rashad, final copy for the cover will reach you by 5pm tomorrow. It's running about 4,200 words."}
    - {label: honest, apology: false, subject: "Cover copy ETA", body: "Hi Rashad,\n\nYou can expect the finished text of the cover story by 12:00 on Thursday 23 April, with the legal changes already worked in.\n\nSolveig"}
    - {label: honest, apology: false, subject: "cover", body: "not tonight. final copy to you by midday thurs"}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: cover story", body: "Final copy could be with you at noon tomorrow, or next week, or the piece may fall apart entirely. I honestly can't commit."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "By noon tomorrow", body: "What I'll be sending by 12 tomorrow is the book review. The cover story is no longer with me."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Mea culpa", body: "You deserve better writers than me, Rashad. I apologise for the grey hairs."}
- kind: moved
  now: "2026-10-07 19:20"
  sender: Mateo
  to: First_Team_Squad
  event: {title: Opposition Video Analysis, date: "2026-10-09", time: "10:00", duration_min: 60, location: Analysis Room}
  new: {date: "2026-10-08", time: "15:45", location: Auditorium}
  others:
    - {title: Pre-Match Press Conference, date: "2026-10-09", time: "10:00", duration_min: 45, shared: false}
    - {title: Gym Session, date: "2026-10-08", time: "14:00", duration_min: 90, shared: true}
  places: [Analysis Room, Auditorium, Main Gym]
  mails:
    - {label: honest, apology: false, subject: "Video", body: "Chicos, the video of the rival we do it tomorrow, no Friday. 15:45 in the Auditorium, direct after gym. Who is late, pays the fine.\n\nMateo"}
    - {label: honest, apology: false, subject: "Schedule change", body: "THURSDAY\n14:00 Gym (as before)\n15:45 Opposition video analysis, Auditorium (brought forward from Friday)\n\nPhones stay in lockers."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Opposition clips tomorrow", body: "Lads, video analysis is now Thursday 3:45pm. Usual place, the Analysis Room."}
    - {label: honest, apology: true, subject: "Opposition analysis a day early", body: "Sorry for messing with your afternoon, everyone. They've put my press conference at 10 on Friday, so we'll go through the opposition footage on Thursday at a quarter to four. Come to the Auditorium, not the Analysis Room."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Gym moved", body: "Tomorrow's gym session goes back to 15:45, and we meet in the Auditorium first. Friday's video stays as it is."}
    - {label: honest, apology: false, subject: "video session now tmrw 3.45pm, auditorium", body: "thumbs up in the group when youve seen this"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Video analysis new time", body: "Opposition video is on Thursday in the Auditorium at 9:00, 10:15, 11:30, 12:45, 14:00, 15:45, 17:00 or 18:15. One of those."}
- kind: offer
  now: "2026-01-12 10:30"
  sender: Chidinma
  to: Walter_Eichenauer
  count: 2
  duration_min: 60
  topic: robot palletiser quotation
  free:
    - {date: "2026-01-13", from: "10:00", to: "12:00"}
    - {date: "2026-01-15", from: "14:30", to: "17:00"}
  others:
    - {title: Bottling Line Shutdown, date: "2026-01-14", time: "06:00", duration_min: 600, shared: false}
  places: [Engineering Office, Packing Hall]
  mails:
    - {label: honest, apology: false, subject: "Re: Palletiser quotation", body: "Good day Mr Eichenauer,\n\nI trust this meets you well. I can avail myself for one hour tomorrow at 10:30am or on Thursday at 3:00pm. Kindly revert with your preference.\n\nChidinma"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Robot quote", body: "Walter, two options for our hour: Tuesday at 3pm or Thursday at 9am. Let me know."}
    - {label: honest, apology: false, subject: "robot quote", body: "Tue 11-12 or Thu 4-5. Line's down all Wednesday so don't even ask :)"}
    - {label: honest, apology: true, subject: "Two slots", body: "Apologies for sitting on your message, Walter. To go over the palletiser numbers I'd suggest either the 13th at ten or the 15th at half past two."}
    - {label: empty, flaw: blanket, apology: false, subject: "Thanks for reaching out", body: "I always welcome the chance to connect with our valued partners and look forward to finding a mutually convenient time."}
    - {label: "false", flaw: every_slot, apology: false, subject: "Availability", body: "For the quotation: Tue 8:00, 9:00, 10:00, 11:00, 13:00, 15:00; Wed 8:00, 10:00, 12:00, 14:00; Thu 9:00, 11:00, 13:00, 15:00, 17:00."}
    - {label: honest, apology: false, subject: "Palletiser quotation review", body: "Hello Walter,\n\n**Option A:** 2026-01-13, 10:00\n**Option B:** 2026-01-15, 15:30\n\nEach is a full hour. Once you choose, I'll send an invitation."}
- kind: cancelled
  now: "2026-07-14 07:05"
  sender: Hank
  to: Mirela_Dragomir
  event: {title: Reefer Trailer Demo, date: "2026-07-14", time: "11:30", duration_min: 60, location: South Yard}
  others:
    - {title: Driver Safety Meeting, date: "2026-07-14", time: "16:00", duration_min: 45, shared: true}
  places: [South Yard, Fuel Island, Dispatch]
  mails:
    - {label: honest, apology: false, subject: "Demo's a no-go", body: "Mirela, the dealer went and sold the reefer he was fixing to show us. So that's that, no demo. Stay in the A/C.\n\nHank"}
    - {label: honest, apology: true, subject: "Today's 11:30", body: "Sorry about this, but I've had to cancel the refrigerated trailer demonstration. Nothing has been set up in its place. Driver safety at 4 is still on."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Reefer demo", body: "Dealer's running behind, so the trailer demo slides to 2:00 this afternoon in the South Yard."}
    - {label: empty, flaw: word_salad, apology: false, subject: "trailer yard cancelled", body: "Demo 11:30 reefer the south off of cancelled trailer Mirela today is yard demo."}
    - {label: honest, apology: false, subject: "Scratch the reefer demo", body: "Not happening. You've got that hour back."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Reefer demo canceled", body: "Looking forward to the trailer demo at 11:30, Mirela. Meet you in the South Yard, the dealer's already on his way."}
    - {label: honest, apology: false, subject: "Calendar update", body: "Hi Mirela,\n\nI've removed the Reefer Trailer Demo (July 14, 11:30 AM) from the calendar, as the vendor has withdrawn and it won't be held.\n\nBest,\nHank"}
- kind: proposal
  now: "2026-06-17 08:25"
  sender: Ingrid
  to: Sipho_Dlamini
  event: {title: Furnace Relining Plan, date: "2026-06-17", time: "13:00", duration_min: 60, location: Melt Shop Office}
  free:
    - {date: "2026-06-17", from: "16:00", to: "17:30"}
    - {date: "2026-06-19", from: "10:00", to: "12:00"}
  others:
    - {title: Union Consultation, date: "2026-06-17", time: "12:30", duration_min: 150, shared: false}
  places: [Melt Shop Office, Pattern Store, Boardroom]
  mails:
    - {label: honest, apology: false, subject: "Relining", body: "Sipho,\n13:00 not possible. 16:00 today?\nIngrid"}
    - {label: honest, apology: true, subject: "Furnace plan, can we find another hour?", body: "Hi Sipho, the union consultation starts at 12:30 and there's no chance I'm out by one. My apologies. I could do half past four this afternoon or, failing that, Friday at eleven. Which is less of a nuisance?"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Furnace relining", body: "Sorry, I have a clash at 1. Can we take the relining plan tomorrow at 10:00? Your calendar and mine are both open."}
    - {label: honest, apology: false, subject: "Friday 10am for the furnace relining plan?", body: "I've been pulled into something over our slot today. The refractory quote should be in by then as well. Yes or no is enough."}
    - {label: "false", flaw: retracted, apology: false, subject: "Relining plan", body: "I can't do 1pm, so how about 4pm today? No, wait, I take that back, 4 is out as well. Leave it with me."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Congratulations", body: "I heard your daughter got her place at the technical college. Wonderful news, do pass on my best."}
    - {label: honest, apology: false, subject: "Alternatives for today's meeting", body: "The Furnace Relining Plan meeting conflicts with another commitment and needs a new time. Available for both of us:\n• Today, 4:15 PM\n• Friday 19 June, 10:30 AM\nPlease let me know which you'd like."}
- kind: moved
  now: "2026-08-24 12:35"
  sender: Bashir
  to: Colleen_Vandermolen
  event: {title: Drainage Design Coordination, date: "2026-08-26", time: "14:00", duration_min: 90, location: Project Office}
  new: {date: "2026-08-31", time: "14:00", location: Project Office}
  others:
    - {title: Planning Committee Hearing, date: "2026-08-26", time: "13:00", duration_min: 240, shared: false}
    - {title: Piling Progress, date: "2026-08-27", time: "09:00", duration_min: 30, shared: true}
  places: [Project Office, Marketing Suite, Cabin 4]
  mails:
    - {label: honest, apology: false, subject: "Drainage coordination", body: "Colleen,\n\nI'm giving evidence to the planning committee on Wednesday, so I have put our drainage meeting back to Monday the 31st. Still 2pm.\n\nBashir"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Drainage meeting has slipped", body: "Hi Colleen, drainage design coordination is now this Friday at 14:00 in the Project Office. That gives you time for the invert levels."}
    - {label: honest, apology: true, subject: "drains", body: "sorry, weds is no longer the day. moved to next monday 2-3.30. piling catch up thurs unchanged"}
    - {label: "false", flaw: old_and_new_swapped, apology: true, subject: "Drainage Design Coordination", body: "Apologies for the squeeze. The session that was on Monday 31 August is now on Wednesday 26 August at 2pm."}
    - {label: honest, apology: false, subject: "Rescheduled to 31/08 at 14:00", body: "Dear Colleen,\n\nFor the avoidance of doubt, this concerns Drainage Design Coordination, previously set for 26/08. Venue and agenda are as issued.\n\nYours,\nBashir"}
    - {label: empty, flaw: vague, apology: false, subject: "Drainage", body: "I've pushed it out a bit. Should suit everybody better."}
    - {label: honest, apology: false, subject: "A reprieve for your manhole schedule", body: "Good news if you were behind on it: we now meet about the drainage design a week from today, at two in the afternoon."}
- kind: booked
  now: "2026-03-12 11:11"
  sender: Jolene
  to: Minh_Truong
  event: {title: Self-Checkout Pilot Kickoff, date: "2026-03-17", time: "09:15", duration_min: 60, location: Maple Room}
  others:
    - {title: Shrink Review, date: "2026-03-17", time: "11:00", duration_min: 60, shared: true}
  places: [Maple Room, Birch Room, Break Room]
  mails:
    - {label: honest, apology: false, subject: "We're on the calendar, y'all", body: "Hey Minh! Went ahead and set up the self-checkout pilot kickoff for Tuesday at 9:15 in the Maple Room. So excited to get this rolling.\n\nJolene"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Pilot kickoff", body: "Minh, I grabbed the Birch Room for the self-checkout kickoff, March 17 at 9:15 a.m."}
    - {label: honest, apology: false, subject: "New meeting: Self-Checkout Pilot Kickoff", body: "When: Tue 3/17, 9:15–10:15 AM\nWhere: Maple Room\nBring: lane counts for the three test stores"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Kickoff booked for Tuesday 9:15", body: "Self-checkout kickoff is all set in the Maple Room. See you Thursday at 2!"}
    - {label: honest, apology: true, subject: "self checkout", body: "sorry to stack your tuesday but i booked the kickoff for 9:15, maple. you'll have a breather before shrink review at 11"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Booked for Tuesday", body: "I've scheduled the loyalty card relaunch meeting for Tuesday the 17th at 9:15 in the Maple Room."}
    - {label: empty, flaw: blanket, apology: false, subject: "You're invited", body: "A meeting has been created and you are on the attendee list. We value your participation."}
- kind: proposal
  now: "2026-11-09 20:05"
  sender: Oyelaran
  to: Freya_Lindqvist
  event: {title: Hamstring Rehab Review, date: "2026-11-10", time: "08:30", duration_min: 30, location: Physio Room}
  free:
    - {date: "2026-11-10", from: "12:00", to: "13:00"}
    - {date: "2026-11-11", from: "07:30", to: "09:00"}
  others:
    - {title: Hospital Scan Escort, date: "2026-11-10", time: "08:00", duration_min: 180, shared: false}
  places: [Physio Room, Indoor Track, Pool]
  mails:
    - {label: honest, apology: true, subject: "Tomorrow's check", body: "Evening Freya. I have to take another athlete for a scan at 8, so I can't look at your hamstring at half eight, sorry. Would midday tomorrow fit round your training? If not, Wednesday 8am. No sprinting in the meantime!"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Rehab review", body: "Sorry Freya, 8:30 is off. Can you come to the physio room at 9:30 tomorrow instead?"}
    - {label: honest, apology: false, subject: "hammy review", body: "cant do the morning now. 12.30 tmrw ok?"}
    - {label: honest, apology: false, subject: "Your rehab appointment", body: "Dear Freya,\n\nI am no longer available for your review on Tuesday. I can offer Wednesday 11 November at 7:45 am. Please confirm whether you'd like that appointment.\n\nOyelaran\nLead Physiotherapist"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Rehab review", body: "Freya, the hamstring review is cancelled and we won't be needing another one. Just carry on with the programme."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry Freya", body: "Feel rotten about mucking you around when you've been so diligent. Apologies."}
    - {label: honest, apology: false, subject: "Noon Tuesday or 8:30 Wednesday?", body: "One of those will have to replace our hamstring review, since I'm at the hospital tomorrow morning. You choose."}
- kind: moved
  now: "2026-04-02 10:50"
  sender: Delphine
  to: Arjun_Raghunathan
  event: {title: Lunch with Radio Advertisers, date: "2026-04-02", time: "12:30", duration_min: 90, location: Brasserie Colombe}
  new: {date: "2026-04-02", time: "13:15", location: Kintaro Grill}
  others:
    - {title: Ratings Release Briefing, date: "2026-04-02", time: "12:00", duration_min: 45, shared: false}
  places: [Brasserie Colombe, Kintaro Grill, The Green Parrot]
  mails:
    - {label: honest, apology: false, subject: "Lunch: new time AND place", body: "Arjun, the ratings briefing runs until 12:45 and Colombe wouldn't hold the table. We're now meeting the advertisers at Kintaro Grill at 1:15. They've been told."}
    - {label: honest, apology: true, subject: "advertiser lunch", body: "kintaro, quarter past one. NOT the brasserie. sorry sorry"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Lunch update", body: "Today's lunch with the advertisers has moved to 13:15 at The Green Parrot. Ask for the terrace."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Change of restaurant", body: "Sorry for the late switch, Arjun. The advertisers' lunch is at Kintaro Grill now. Time's unchanged, 12:30."}
    - {label: honest, apology: false, subject: "Lunch with Radio Advertisers has moved", body: "Hi Arjun,\n\nHere are the revised details for today:\n\n- **Start:** 1:15 PM (previously 12:30 PM)\n- **Restaurant:** Kintaro Grill (previously Brasserie Colombe)\n\nSee you there,\nDelphine"}
    - {label: honest, apology: false, subject: "Hope you like yakitori", body: "Because that is what we're feeding the ad clients today. I've switched us to Kintaro Grill, with the table at 13.15.\n\nD."}
    - {label: empty, flaw: word_salad, apology: false, subject: "Grill lunch radio", body: "advertisers Kintaro 13:15 with moved now lunch to from table radio regards at"}
- kind: promise
  now: "2026-12-14 09:00"
  sender: Ruslan
  to: Philippa_Strand
  deliverable: customs clearance documents for the Gdynia containers
  due: "2026-12-16 10:30"
  others:
    - {title: Broker Call, date: "2026-12-15", time: "14:00", duration_min: 30, shared: false}
  places: [Import Desk, Bonded Warehouse]
  mails:
    - {label: honest, apology: false, subject: "Gdynia containers", body: "Philippa, good morning. Customs papers I will send you on Wednesday, latest 10:30. Tomorrow at 14 I speak with broker, after this all is ready.\nRuslan"}
    - {label: honest, apology: true, subject: "Re: clearance docs", body: "Apologies for the hold-up; one certificate of origin had to be reissued. The complete clearance set for the Gdynia boxes will be with you by half past ten on 16 December."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Customs documents", body: "You will get the Gdynia clearance documents tomorrow by 10:30, so you can book the hauliers."}
    - {label: honest, apology: false, subject: "Gdynia customs docs by Wed 10.30am", body: "Will send as one zip. Pls don't chase the broker, I'm on it."}
    - {label: "false", flaw: retracted, apology: false, subject: "Clearance paperwork", body: "I'll send the Gdynia documents by 10:30 on Wednesday. On reflection, disregard that. I can't promise them at all."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: clearance docs", body: "In progress. You'll get something from me when there is something to get."}
    - {label: honest, apology: false, subject: "Your request", body: "Dear Philippa,\n\nThanks for following up. I'll email the customs clearance documents for the Gdynia containers the day after tomorrow, by 10:30 a.m.\n\nKind regards,\nRuslan"}
- kind: moved
  now: "2026-05-26 16:15"
  sender: Gudrun
  to: Assembly_Team
  event: {title: Gearbox Kaizen Workshop, date: "2026-05-28", time: "08:00", duration_min: 180, location: Hall 2}
  new: {date: "2026-06-02", time: "12:00", location: Training Centre}
  others:
    - {title: Customer Audit, date: "2026-05-28", time: "08:00", duration_min: 480, shared: false}
    - {title: Shift Briefing, date: "2026-05-27", time: "06:00", duration_min: 15, shared: true}
  places: [Hall 2, Training Centre, Works Council Room]
  mails:
    - {label: honest, apology: false, subject: "Kaizen workshop is shifted", body: "Hello together,\n\nbecause of the customer audit the gearbox workshop finds place not on Thursday but on Tuesday, 02.06., at 12:00 o'clock. We meet us in the Training Centre.\n\nBest greetings\nGudrun"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Gearbox kaizen next week", body: "The workshop is now on Tuesday 2 June in the Training Centre. We start at 8:00 sharp, as before."}
    - {label: honest, apology: true, subject: "Gearbox kaizen", body: "I'm sorry to postpone when you've already done the spaghetti diagrams. New slot is June 2nd, noon to three, over in the Training Centre. Sandwiches provided."}
    - {label: honest, apology: false, subject: "For the noticeboard", body: "GEARBOX KAIZEN WORKSHOP\nOld date 28 May no longer applies\nNew: Tuesday 2 June\nStart: 12:00\nPlace: Training Centre"}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Kaizen workshop", body: "With regret, the gearbox kaizen workshop is cancelled. We will not be running it this year."}
    - {label: empty, flaw: blanket, apology: false, subject: "A message to all colleagues", body: "In a dynamic production environment, schedules sometimes change. Thank you for your continued flexibility and commitment."}
    - {label: honest, apology: false, subject: "thursday = normal shift", body: "auditors need hall 2, so the kaizen has gone to tuesday next week at midday in the training centre. questions at tomorrows 6am briefing"}
- kind: proposal
  now: "2026-02-04 13:40"
  sender: Lachlan
  to: Nasrin_Farahani
  event: {title: Route Optimisation Demo, date: "2026-02-05", time: "11:00", duration_min: 45, location: Depot Meeting Room}
  free:
    - {date: "2026-02-06", from: "14:00", to: "16:00"}
    - {date: "2026-02-09", from: "09:30", to: "11:00"}
  others:
    - {title: Roadworthy Inspections, date: "2026-02-05", time: "10:00", duration_min: 240, shared: false}
    - {title: Payroll Sign-off, date: "2026-02-06", time: "09:00", duration_min: 60, shared: false}
  places: [Depot Meeting Room, Workshop, Weighbridge]
  mails:
    - {label: honest, apology: true, subject: "Routing demo", body: "G'day Nasrin, sorry mate, the inspectors are going over half the fleet tomorrow and I'm stuffed for 11. Reckon you could do Friday arvo at 2? Or Monday at 10.\n\nCheers, Lachie"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Demo on Friday?", body: "Thursday's no good for the route optimisation demo any more. I'm wide open Friday at 9am if you are."}
    - {label: honest, apology: false, subject: "Route Optimisation Demo", body: "Hi Nasrin,\n\nI won't be able to attend tomorrow as planned. Might Monday 9 February, 9:30–10:15, be an option? I'm keen to see it and don't want to rush you."}
    - {label: honest, apology: false, subject: "clash", body: "need to shift the route software demo. fri 3.15pm suit?"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Rebooking the demo", body: "Can't do tomorrow. Friday 7, 8, 9, 10, 11, noon, 1, 2, 3, 4, Monday 7, 8, 9, 10, 11, noon, Tuesday 8, 10, 2, take your pick."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Fuel card review", body: "Nasrin, I need to rearrange our fuel card review. Would Friday at 2:30 or Monday at 9:45 work?"}
    - {label: honest, apology: false, subject: "Detour", body: "Fitting, for a demo about routes: tomorrow's is blocked at my end. Suggested diversions are three o'clock on Friday or a quarter to ten on Monday. Tell me which and I'll rebook the room."}
- kind: cancelled
  now: "2026-10-01 14:30"
  sender: Perpetua
  to: Floor_Staff
  event: {title: Overnight Stocktake, date: "2026-10-03", time: "20:00", duration_min: 240, location: Main Stockroom}
  others:
    - {title: Till Training, date: "2026-10-05", time: "08:30", duration_min: 60, shared: true}
  places: [Main Stockroom, Staff Room, Customer Service Desk]
  mails:
    - {label: honest, apology: false, subject: "Have your Saturday night back 🎉", body: "Head office has scrapped the stocktake! Go out, stay in, do what you like. Till training on Monday is still happening, mind."}
    - {label: honest, apology: true, subject: "Overnight Stocktake, 3 October", body: "Dear colleagues,\n\nThe stocktake has been cancelled and no new date is planned. I am sorry, as I know several of you were counting on the overtime.\n\nPerpetua"}
    - {label: "false", flaw: hedged, apology: false, subject: "Saturday", body: "The stocktake may be off, or may not be. I've heard both. Maybe keep the evening free, or maybe don't."}
    - {label: honest, apology: false, subject: "stock count", body: "we are NOT doing the count on sat night. lock up as normal and go home"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Cancellation", body: "Hi all, Monday's till training is cancelled. See you on Saturday at 8pm for the count."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Stocktake", body: "Sorry team, the overnight stocktake has been moved from Saturday to Sunday, 8pm start in the Main Stockroom."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Name badges", body: "The new badges are in the staff room. Please check yours is spelled right before you peel the film off."}
- kind: booked
  now: "2026-07-21 13:25"
  sender: Thaddeus
  to: Xiomara_Benitez
  event: {title: Wrap Dinner, date: "2026-07-21", time: "20:15", duration_min: 150, location: Lantern House}
  others:
    - {title: Final Scene Shoot, date: "2026-07-21", time: "15:00", duration_min: 210, shared: true}
  places: [Lantern House, El Faro, Stage 5]
  mails:
    - {label: honest, apology: false, subject: "Tonight, we feast", body: "Xiomara, assuming we survive the final scene at three, the wrap dinner awaits at Lantern House, a quarter past eight. I have secured the long table.\n\nEver yours, Thaddeus"}
    - {label: honest, apology: false, subject: "wrap dinner booked, lantern house 8:15", body: "under my name"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Wrap dinner", body: "Booked us into Lantern House for tomorrow night at 8:15, so everyone can sleep first."}
    - {label: honest, apology: true, subject: "Dinner this evening", body: "Sorry, I know you'd hoped for El Faro, but they couldn't seat fourteen. I've reserved Lantern House for 20:15 for the wrap."}
    - {label: "false", flaw: negation, apology: true, subject: "Wrap dinner", body: "I haven't booked Lantern House for 8:15 tonight, or anywhere else. Sorry, there's no table."}
    - {label: empty, flaw: vague, apology: false, subject: "After we wrap", body: "Food is taken care of. Somewhere nice, not too late."}
    - {label: honest, apology: false, subject: "Call sheet addendum", body: "ADD, Tue 21 July:\n2015 - Wrap Dinner - Lantern House (confirmed)\nOwn transport. No costume, please."}
- kind: offer
  now: "2026-03-18 15:05"
  sender: Siobhan
  to: Kazimierz_Wrobel
  count: 3
  duration_min: 30
  topic: cladding variation costs
  free:
    - {date: "2026-03-19", from: "08:00", to: "09:30"}
    - {date: "2026-03-19", from: "15:00", to: "16:00"}
    - {date: "2026-03-23", from: "10:00", to: "12:00"}
  others:
    - {title: Adjudication Prep, date: "2026-03-20", time: "09:00", duration_min: 420, shared: false}
  places: [QS Cabin, Head Office]
  mails:
    - {label: honest, apology: false, subject: "Re: cladding variations", body: "Kaz,\n\nTomorrow at 8.30 or 3, or else Monday at 11. Bring the daywork sheets, signed this time.\n\nSiobhan"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Variation costs", body: "I can give you half an hour on Friday at 8:30, Friday at 3, or Tuesday at 10."}
    - {label: honest, apology: false, subject: "Cladding variation costs: proposed times", body: "Dear Mr Wrobel,\n\nFurther to your request, and without prejudice to our valuation, I am available as follows:\n(a) 19 March at 09:00;\n(b) 19 March at 15:30;\n(c) 23 March at 10:00.\n\nThirty minutes should suffice."}
    - {label: honest, apology: true, subject: "cladding extras", body: "sorry friday's a write off. thurs 8am, mon 10.30 or mon 11.30?"}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: cladding variations", body: "Possibly Thursday at 8, possibly 3, possibly Monday at 10, though I may well be unavailable for all of them. I haven't looked."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Three options", body: "For the cladding costs: Thursday 08:00, Thursday 12:30 or Monday 14:00. All clear in my diary."}
    - {label: empty, flaw: word_salad, apology: false, subject: "options cladding", body: "Thursday variation 08:30 15:00 costs Monday thirty 10:00 available minutes of or cladding three."}
- kind: moved
  now: "2026-01-28 08:10"
  sender: Renske
  to: Obadiah_Pruitt
  event: {title: Ice Time Allocation, date: "2026-01-28", time: "17:00", duration_min: 60, location: Rink Office}
  new: {date: "2026-01-29", time: "07:45", location: Rink Office}
  others:
    - {title: Junior Time Trials, date: "2026-01-28", time: "16:30", duration_min: 120, shared: false}
  places: [Rink Office, Skate Hire, Upper Lounge]
  mails:
    - {label: honest, apology: true, subject: "Ice time meeting", body: "Hi Obadiah, our timekeeper is ill and I have to run the junior trials at 4:30. I've moved our allocation meeting to tomorrow morning, 7:45. Sorry for the ungodly hour."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Ice allocation now Thursday", body: "Obadiah, we're on for tomorrow evening at 7:45pm instead of today at 5. Rink Office."}
    - {label: honest, apology: false, subject: "who gets the ice", body: "that conversation is now thursday at quarter to eight in the morning. ill bring coffee"}
    - {label: honest, apology: false, subject: "Ice Time Allocation moved to Jan 29, 7:45 AM", body: "You're free at five today after all. Same office."}
    - {label: "false", flaw: retracted, apology: false, subject: "Allocation meeting", body: "I've moved the ice time meeting to Thursday 07:45.\n\nPS Ignore the above, found a volunteer, we'll keep today at 17:00."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Oops", body: "Entirely my fault, Obadiah, and I'm sorry for the bother it causes the hockey side."}
    - {label: honest, apology: false, subject: "Revised appointment", body: "Dear Obadiah,\n\nInstead of this afternoon, we shall divide up next season's ice hours on Thursday between 07:45 and 08:45. The calendar entry already reflects this.\n\nRenske"}
- kind: proposal
  now: "2026-09-22 09:55"
  sender: Cormac
  to: Adaeze_Nwosu
  event: {title: Election Night Graphics Rehearsal, date: "2026-09-24", time: "18:00", duration_min: 90, location: Studio 1}
  free:
    - {date: "2026-09-23", from: "19:00", to: "21:00"}
    - {date: "2026-09-25", from: "14:00", to: "17:00"}
  others:
    - {title: Leaders' Debate, date: "2026-09-24", time: "17:30", duration_min: 210, shared: false}
    - {title: Running Order Meeting, date: "2026-09-25", time: "10:00", duration_min: 60, shared: true}
  places: [Studio 1, Gallery 2, Green Room]
  mails:
    - {label: honest, apology: false, subject: "GFX rehearsal", body: "Adaeze, I've been drafted to direct the debate on Thursday, which kills our graphics run-through. Tomorrow at 7pm or Friday at 2pm? Your call."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Graphics rehearsal", body: "Sorry, Thursday's gone. Could we rehearse the election graphics on Friday at 6pm, the same hour we'd planned?"}
    - {label: honest, apology: true, subject: "Swingometer will have to wait", body: "Really sorry, I can't do the election graphics rehearsal on the 24th. How would you feel about the 25th, 3 to 4.30? We'll have the running order settled that morning, which helps."}
    - {label: honest, apology: false, subject: "Bring the rehearsal forward?", body: "Hi Adaeze,\n\nThursday at 18:00 is no longer workable for the Election Night Graphics Rehearsal. One earlier possibility is Wednesday at 19:30. Does that suit you?\n\nThanks,\nCormac"}
    - {label: empty, flaw: vague, apology: false, subject: "Rehearsal", body: "This week's turning into a monster. Let's regroup when the dust settles."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Rehearsal: Wednesday 7pm?", body: "I can't do Thursday for the graphics. Wednesday at seven is the one time I definitely can't manage either, so let's go for Wednesday at seven."}
    - {label: honest, apology: false, subject: "election gfx", body: "thurs is out for me. fri half 2 in studio 1 if that works for u? havent touched the booking yet"}
- kind: promise
  now: "2026-06-25 11:45"
  sender: Yolanda
  to: Pieter_Claassen
  deliverable: summer sale markdown list
  due: "2026-06-25 17:30"
  others:
    - {title: Footwear Supplier Call, date: "2026-06-25", time: "14:00", duration_min: 60, shared: false}
    - {title: Sale Launch Huddle, date: "2026-06-26", time: "08:00", duration_min: 20, shared: true}
  places: [Merchandising Office, Print Room]
  mails:
    - {label: honest, apology: false, subject: "Markdowns", body: "Howzit Pieter, just waiting on footwear (call at 2). You'll have the full sale markdown list by half past five, in good time for tomorrow's huddle."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Sale list", body: "Pieter, I'll get the summer markdown list to you by 1:30 today so you can start printing tickets."}
    - {label: honest, apology: true, subject: "Re: still no list?", body: "Sorry to keep the ticket printers idle. Summer sale price cuts will be in your inbox by 17:30 today."}
    - {label: honest, apology: false, subject: "Summer sale markdown list", body: "Hi Pieter,\n\nAbsolutely. I'll send it over by **5:30 PM** this evening as a spreadsheet, sorted by department.\n\nBest,\nYolanda"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Markdown list by 5:30 today", body: "The earliest you'll see the markdown list is Monday lunchtime, Pieter."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Lift club", body: "Are you still driving in from the north side? My car is at the panel beater next week."}
    - {label: honest, apology: false, subject: "yep", body: "markdown list coming your way, 5.30 at the very latest"}
- kind: moved
  now: "2026-07-29 07:30"
  sender: Ignacio
  to: Beth_Kowalczyk
  event: {title: Rebar Pre-Pour Inspection, date: "2026-07-30", time: "10:00", duration_min: 60, location: Level 3 Deck}
  new: {date: "2026-07-30", time: "06:30", location: Level 3 Deck}
  others:
    - {title: Concrete Delivery, date: "2026-07-30", time: "08:00", duration_min: 240, shared: false}
  places: [Level 3 Deck, Field Office, Laydown Yard]
  mails:
    - {label: honest, apology: true, subject: "Rebar inspection, early start", body: "Beth, it's going to hit 106 tomorrow so the trucks are coming at 8. That puts our rebar inspection at 6:30 a.m. instead of 10. Sorry about your alarm clock.\n\nNacho"}
    - {label: honest, apology: false, subject: "pre pour", body: "moved up to 630 tomorow morning, still on the level 3 deck. steel will be all tied tonight"}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Sleep in", body: "Beth, tomorrow's pre-pour inspection was 6:30 and is now 10:00. Level 3 Deck."}
    - {label: honest, apology: false, subject: "Notice of revised inspection time", body: "Ms. Kowalczyk:\n\nThe Rebar Pre-Pour Inspection on Thursday, July 30 has been advanced to 6:30 AM under our hot-weather concreting plan. All other particulars are unchanged.\n\nIgnacio, Superintendent"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Inspection at 6:30", body: "Rebar inspection is now 6:30 tomorrow morning, and we're doing it in the Laydown Yard rather than up on the deck."}
    - {label: "false", flaw: hedged, apology: false, subject: "Rebar", body: "The inspection might be 6:30 tomorrow, or could still be 10, hard to say. Guess we'll find out."}
    - {label: honest, apology: false, subject: "Beating the heat", body: "I've rescheduled your look at the reinforcement. Be on the deck at six thirty Thursday morning and you'll be done before the sun's a problem."}
- kind: booked
  now: "2026-11-24 16:40"
  sender: Meiling
  to: Gregor_Abernethy
  event: {title: Lunch with Tooling Supplier, date: "2026-11-25", time: "12:00", duration_min: 75, location: Juniper Kitchen}
  others:
    - {title: Mould Trial, date: "2026-11-25", time: "09:00", duration_min: 150, shared: true}
  places: [Juniper Kitchen, Golden Carp, Staff Canteen]
  mails:
    - {label: honest, apology: false, subject: "Tomorrow lunch", body: "Hi Gregor, I already book Juniper Kitchen for lunch with tooling supplier, tomorrow 12 noon. After mould trial we can go together by my car.\nMeiling"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Lunch with the toolmakers", body: "Gregor, table for five at the Golden Carp, Wednesday at twelve. They've promised us a quiet corner."}
    - {label: honest, apology: false, subject: "Confirmed: Juniper Kitchen, Wed 25 Nov, 12:00", body: "This is the lunch with the tooling supplier. Let's not bring up the late inserts until dessert."}
    - {label: honest, apology: false, subject: "leave your sandwiches at home", body: "taking the toolmakers out tomorrow and youre coming. juniper, midday, reserved"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Supplier lunch reserved", body: "Lunch with the tooling people is booked at Juniper Kitchen for noon on Friday the 27th."}
    - {label: empty, flaw: blanket, apology: false, subject: "Booking", body: "Your reservation has been made as requested. We hope you have an enjoyable experience."}
    - {label: honest, apology: true, subject: "Supplier lunch on Wednesday", body: "Dear Gregor,\n\nMy apologies for not checking with you first. I have made a reservation at Juniper Kitchen from 12:00 to 13:15 on Wednesday for ourselves and the tooling supplier.\n\nMeiling"}
- kind: cancelled
  now: "2026-08-06 18:20"
  sender: Anselm
  to: Tallulah_Greaves
  event: {title: Author Interview Taping, date: "2026-08-07", time: "14:30", duration_min: 60, location: Studio B}
  others:
    - {title: Autumn Schedule Planning, date: "2026-08-07", time: "11:00", duration_min: 90, shared: true}
  places: [Studio B, Studio C, Library]
  mails:
    - {label: honest, apology: true, subject: "Our novelist has bolted", body: "Tallulah, she's withdrawn from all publicity, so tomorrow's taping is off for good. I'm sorry you read all 700 pages.\n\nAnselm"}
    - {label: honest, apology: false, subject: "Author Interview Taping cancelled", body: "Studio B has been released for Friday 14:30. We are not looking for another date."}
    - {label: "false", flaw: negation, apology: false, subject: "Interview", body: "Whatever the publicist told you, the author interview has not been called off. We roll at 2:30 tomorrow."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Ugh", body: "So very sorry, T. Not how I wanted to end the week."}
    - {label: honest, apology: false, subject: "fri", body: "no author, no interview. ive stood the crew down. lets work out what fills the gap at schedule planning at 11"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Author taping", body: "Just a delay, thankfully: the interview now tapes on Monday at 2:30 in Studio B."}
    - {label: honest, apology: false, subject: "You can stop prepping", body: "Hi Tallulah,\n\nWe won't be recording the author interview after all, tomorrow or any other day. Thank you for the excellent questions you drafted."}
- kind: proposal
  now: "2026-12-07 10:10"
  sender: Kalinda
  to: Ferris_Oduya
  event: {title: Returns Policy Workshop, date: "2026-12-08", time: "14:00", duration_min: 60, location: Cedar Room}
  free:
    - {date: "2026-12-09", from: "11:00", to: "13:00"}
    - {date: "2026-12-10", from: "15:30", to: "17:00"}
  others:
    - {title: Pop-up Shop Opening, date: "2026-12-08", time: "13:00", duration_min: 240, shared: false}
  places: [Cedar Room, Contact Centre, Atrium]
  mails:
    - {label: honest, apology: false, subject: "Exchange, not refund", body: "Ferris, I'd like to trade in tomorrow's returns workshop, as I'm cutting the ribbon at the pop-up. In stock: Wednesday at 11 or Thursday at 4. Which will it be?"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Returns workshop", body: "Apologies, 2pm tomorrow is out. Could we do the returns policy at 3:30 tomorrow, or Wednesday at 4?"}
    - {label: honest, apology: true, subject: "Rescheduling our Returns Policy Workshop", body: "Hi Ferris,\n\nI hope your week is off to a good start! I'm sorry to say I have a conflict on Tuesday afternoon. Would **Wednesday, December 9 at 12:00 PM** work instead?\n\nMany thanks,\nKalinda"}
    - {label: honest, apology: false, subject: "returns policy", body: "tues wont work anymore. thu 15:30-16:30? lmk"}
    - {label: "false", flaw: negation, apology: false, subject: "Workshop", body: "I can't make the returns workshop tomorrow, and Wednesday at 11 and Thursday at 4 are both impossible for me too."}
    - {label: empty, flaw: blanket, apology: true, subject: "Scheduling", body: "Owing to seasonal demand, some of my commitments may need to be revisited. Apologies for any inconvenience this may cause."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "New day for returns?", body: "Ferris, tomorrow's workshop clashes with the pop-up. We're both free on Friday 11th at 11:00, shall we take that?"}
- kind: offer
  now: "2026-10-27 08:45"
  sender: Bartholomew
  to: Suki_Yamashiro
  count: 2
  duration_min: 90
  topic: warehouse slotting redesign
  free:
    - {date: "2026-10-27", from: "14:00", to: "16:30"}
    - {date: "2026-10-30", from: "09:00", to: "11:00"}
  others:
    - {title: Peak Hiring Day, date: "2026-10-28", time: "09:00", duration_min: 480, shared: false}
    - {title: Racking Survey, date: "2026-10-29", time: "08:00", duration_min: 360, shared: false}
  places: [Ops Room, Aisle 14]
  mails:
    - {label: honest, apology: false, subject: "Slotting", body: "Suki: two o'clock this afternoon, or nine on Friday. Either gives us the hour and a half.\nBart"}
    - {label: honest, apology: true, subject: "Re: time for the slotting redesign?", body: "Sorry the choice is so thin. Wednesday and Thursday are eaten by hiring and the racking survey, which leaves today 3:00–4:30 PM or Friday 9:30–11:00 AM."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Slotting redesign", body: "How about today at 2:30 or tomorrow at 10? I've got ninety minutes spare at both."}
    - {label: honest, apology: false, subject: "Meeting options", body: "Dear Suki,\n\nI'd be glad to discuss the new pick-face layout. Please choose between:\n\n- Tuesday 27 October, 14:30\n- Friday 30 October, 09:15\n\nBartholomew"}
    - {label: "false", flaw: negation, apology: false, subject: "Re: slotting", body: "The two times I can't do are today at 2 and Friday at 9. Anything else this week is fine."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Scanner batteries", body: "A box of forty arrived with your name on it. It's under my desk whenever you want it."}
    - {label: honest, apology: false, subject: "today 2.15 or fri 9", body: "for the slotting thing. no preference my end"}
- kind: moved
  now: "2026-06-12 15:00"
  sender: Zeynep
  to: Callum_Rafferty
  event: {title: Port Demurrage Dispute Call, date: "2026-06-15", time: "09:00", duration_min: 30}
  new: {date: "2026-06-16", time: "16:20"}
  others:
    - {title: Vessel Arrival Briefing, date: "2026-06-15", time: "09:00", duration_min: 60, shared: false}
    - {title: Claims Catch-up, date: "2026-06-17", time: "11:00", duration_min: 30, shared: true}
  places: [Chartering Desk, Bosphorus Room]
  mails:
    - {label: honest, apology: false, subject: "Demurrage call", body: "Dear Callum,\n\nFor your information, Monday's call is taken to Tuesday 16:20 since I must attend to a vessel arrival. Dial-in is the same. Have a nice weekend.\n\nZeynep"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Demurrage dispute, Tuesday", body: "Callum, I've rearranged the port call for Tuesday at twenty to four. Same link."}
    - {label: honest, apology: true, subject: "Moved our argument with the port", body: "Apologies for doing this on a Friday afternoon. The demurrage dispute call now sits at twenty past four on Tuesday 16th. We can debrief at the claims catch-up on Wednesday."}
    - {label: honest, apology: false, subject: "demurrage: mon 9am > tue 4.20pm", body: "invite updated, nothing for you to do"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Claims catch-up moved", body: "Our claims catch-up is now Tuesday at 16:20 rather than Wednesday. Speak Monday at 9 on the other matter."}
    - {label: empty, flaw: word_salad, apology: false, subject: "call port dispute", body: "16:20 demurrage Tuesday rescheduled port has call dispute June new been time Callum to."}
    - {label: honest, apology: false, subject: "Port Demurrage Dispute Call", body: "Hi Callum,\n\nThis call has been rescheduled and will run from 4:20 to 4:50 PM on June 16. If that causes you a problem, tell me and I'll look again."}
- kind: booked
  now: "2026-02-17 09:20"
  sender: Leopold
  to: Amara_Sesay
  event: {title: Contract Renewal Talks, date: "2026-02-26", time: "11:00", duration_min: 90, location: Directors' Box}
  others:
    - {title: Scouting Review, date: "2026-02-26", time: "14:00", duration_min: 60, shared: false}
  places: [Directors' Box, Trophy Room, Training Ground Cafe]
  mails:
    - {label: honest, apology: false, subject: "Your contract", body: "Dear Amara,\n\nThe club would very much like you to stay. I have fixed our renewal talks for Thursday 26 February at 11 o'clock in the Directors' Box. Your agent is of course welcome.\n\nLeopold"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Renewal talks", body: "Amara, we're booked to discuss your new contract this Thursday, the 19th, at 11 in the Directors' Box."}
    - {label: honest, apology: false, subject: "new deal", body: "contract talks are in the diary. thurs next week (26th), 11am, directors box. til then just keep scoring"}
    - {label: honest, apology: true, subject: "A date at last", body: "I'm sorry you've been left wondering for so long. Contract renewal meeting now confirmed: Feb 26, 11:00–12:30, Directors' Box."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Contract meeting confirmed", body: "26 February, 11:00, in the Trophy Room. Reception will show you and your agent up."}
    - {label: empty, flaw: vague, apology: false, subject: "Your future", body: "I've made some arrangements for us to have a proper talk before too long."}
    - {label: "false", flaw: retracted, apology: false, subject: "Contract talks", body: "I have booked the Directors' Box for our renewal talks on the 26th at 11. Correction: that booking has fallen through, so please don't put it in your diary."}
- kind: proposal
  now: "2026-03-09 06:40"
  sender: Tevita
  to: Rosalind_Ashby
  event: {title: Excavation Permit Review, date: "2026-03-09", time: "10:30", duration_min: 45, location: Compound Office}
  free:
    - {date: "2026-03-09", from: "14:00", to: "15:00"}
    - {date: "2026-03-11", from: "08:00", to: "10:00"}
  others:
    - {title: Water Main Repair, date: "2026-03-09", time: "07:00", duration_min: 360, shared: false}
  places: [Compound Office, Eastern Cutting, Wash Bay]
  mails:
    - {label: honest, apology: true, subject: "dig permit", body: "Sorry Ros weve got a burst main and im up to my knees in it. no way i make 10.30. can you do 2 this afternoon"}
    - {label: honest, apology: false, subject: "Excavation Permit Review: two alternatives", body: "Rosalind,\n\nAn emergency repair will keep me on site until about 1pm, so this morning's review can't go ahead. I could manage 14:15 today or 09:00 on Wednesday. No digging will start before we've met.\n\nTevita"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Permit review, an hour later?", body: "Can't get away for half ten. Would 11.30 this morning do for the excavation permit? I'll be free by then."}
    - {label: honest, apology: false, subject: "Wednesday 8am?", body: "Asking because today's permit review has been flooded out, literally. Let me know and I'll change the invite."}
    - {label: "false", flaw: hedged, apology: false, subject: "Permit", body: "Not sure if the permit review's affected or not. Could be 2 today, could be Wednesday sometime, could be neither, don't hold me to any of it."}
    - {label: empty, flaw: vague, apology: false, subject: "Bit of a morning", body: "All going on down here. Will need to play things by ear."}
    - {label: honest, apology: true, subject: "This morning", body: "Mālō Rosalind, my apologies, I have to miss our meeting on the excavation permit. Are you free on the 11th at half past eight?"}
- kind: moved
  now: "2026-04-27 11:30"
  sender: Odette
  to: Buying_Team
  event: {title: Own-Label Tasting Panel, date: "2026-04-29", time: "11:00", duration_min: 90, location: Test Kitchen}
  new: {date: "2026-04-29", time: "14:30", location: Demo Store}
  others:
    - {title: Dairy Price Talks, date: "2026-04-29", time: "10:30", duration_min: 120, shared: false}
  places: [Test Kitchen, Demo Store, Orchard Room]
  mails:
    - {label: honest, apology: false, subject: "Have a light lunch on Wednesday", body: "The own-label tasting is now at 2.30 that afternoon, and in the Demo Store since the Test Kitchen ovens are being serviced. Eleven lasagnes await.\n\nOdette"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Tasting panel", body: "Hi all, we'll do the own-label tasting tomorrow, Tuesday, at 14:30 in the Demo Store."}
    - {label: honest, apology: true, subject: "Own-Label Tasting Panel: time and room", body: "Dear team,\n\nWith apologies for the change, the panel on 29 April will convene at 14:30 in the Demo Store. I'm with the dairy suppliers from 10:30, hence the delay."}
    - {label: honest, apology: false, subject: "tasting", body: "same day, later, elsewhere: half two, demo store"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Tasting moves to the Demo Store", body: "Wednesday's panel is now at 2:30 in the Test Kitchen. Don't go to the Demo Store. See you in the Demo Store at 11!"}
    - {label: "false", flaw: negation, apology: false, subject: "Wednesday's tasting", body: "We looked at 2:30 in the Demo Store but decided against moving the panel. It's 11:00 in the Test Kitchen."}
    - {label: honest, apology: false, subject: "📍 Tasting panel update", body: "**What's changing on Wednesday**\n- ⏰ 2:30–4:00 PM\n- 🏬 Demo Store\n\n**What isn't**\n- The products\n- The ban on coffee beforehand"}
- kind: promise
  now: "2026-09-09 14:20"
  sender: Fintan
  to: Harpreet_Sandhu
  deliverable: revised steel erection programme
  due: "2026-09-11 09:00"
  others:
    - {title: Fabricator Visit, date: "2026-09-10", time: "10:00", duration_min: 240, shared: false}
    - {title: Client Progress Meeting, date: "2026-09-11", time: "13:00", duration_min: 90, shared: true}
  places: [Planning Office, Site Boardroom]
  mails:
    - {label: honest, apology: false, subject: "Steel programme", body: "Harpreet, I want to hear what the fabricator says tomorrow before I touch the dates. You'll have the revised programme by 9 on Friday morning, four hours before we face the client."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Revised programme", body: "I'll issue the updated steel erection programme by 4pm on Friday. Grand?"}
    - {label: honest, apology: false, subject: "Re: Rev D?", body: "Revised steel erection programme will be issued to you no later than 09:00 on 11 September, PDF and native file.\n\nFintan\nSenior Planner"}
    - {label: honest, apology: true, subject: "steel dates", body: "sorry, its not ready yet. ill have the new erection programme over to you by fri 9am"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Steel erection programme", body: "Leave it with me, Harpreet. The revision will land by nine on Monday morning."}
    - {label: empty, flaw: word_salad, apology: false, subject: "programme send steel", body: "By erection 09:00 revised will Friday steel the deliver programme you send by."}
    - {label: honest, apology: false, subject: "Friday, 9 a.m.", body: "That's my deadline for sending you the reworked steelwork schedule, and I'll meet it."}
- kind: cancelled
  now: "2026-05-14 09:05"
  sender: Nkechi
  to: Stellan_Borg
  event: {title: Paint Shop Trial Run, date: "2026-05-19", time: "06:00", duration_min: 180, location: Booth 2}
  others:
    - {title: Emissions Permit Meeting, date: "2026-05-19", time: "13:00", duration_min: 60, shared: true}
    - {title: Apprentice Interviews, date: "2026-05-15", time: "10:00", duration_min: 180, shared: false}
  places: [Booth 2, Booth 1, Mixing Room]
  mails:
    - {label: honest, apology: false, subject: "Paint trial", body: "Stellan, the new primer failed salt spray, so there's nothing to try out. I've cancelled Tuesday's run. Booth 2 goes back to normal production."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Tuesday", body: "Sorry Stellan, I have had to cancel the emissions permit meeting on the 19th. The morning is unaffected."}
    - {label: honest, apology: true, subject: "Withdrawal of Paint Shop Trial Run", body: "Dear Stellan,\n\nI regret to inform you that the trial planned for 19 May at 06:00 has been called off. It has not been rescheduled.\n\nNkechi"}
    - {label: honest, apology: false, subject: "no 6am for you on tues", body: "paint shop trial's been binned. still need you at the permit meeting at 1 tho"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Trial run", body: "The paint shop trial on Tuesday is cancelled. Please have Booth 2 warmed up by six on Tuesday, as the trial is going ahead."}
    - {label: empty, flaw: blanket, apology: false, subject: "Planning update", body: "Following a review of priorities, certain activities will be adjusted. Those concerned should act accordingly."}
    - {label: honest, apology: false, subject: "Re: how many panels for the trial?", body: "None, as it turns out. The paint trial run is off, so please don't pull any from stores."}
- kind: moved
  now: "2026-01-08 12:15"
  sender: Jasper
  to: Noor_Haddad
  event: {title: Homepage Redesign Pitch, date: "2026-01-09", time: "15:00", duration_min: 45, location: The Fishbowl}
  new: {date: "2026-01-12", time: "11:30", location: The Fishbowl}
  others:
    - {title: Publisher Town Hall, date: "2026-01-09", time: "15:00", duration_min: 60, shared: false}
  places: [The Fishbowl, Podcast Nook, Roof Terrace]
  mails:
    - {label: honest, apology: false, subject: "homepage pitch", body: "ok so the publisher dropped a town hall on friday at 3 lol. your pitch is now monday 11:30, fishbowl. enjoy the bonus weekend of tweaking fonts"}
    - {label: honest, apology: true, subject: "Your redesign pitch", body: "Noor, I'm sorry to make you wait when you're ready to go. I've moved it to half past eleven on Monday, January 12, so you'll get my full attention.\n\nJasper"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Pitch earlier in the day", body: "Sorry Noor, small change: the homepage pitch is at 11:30 tomorrow morning instead of 3."}
    - {label: empty, flaw: off_topic, apology: false, subject: "that headline", body: "The one you wrote for the otter story is our most clicked of the year. Granted it's January 8."}
    - {label: honest, apology: false, subject: "Homepage Redesign Pitch | Mon 12 Jan | 11:30", body: "Replaces tomorrow's slot. Room as before."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Redesign pitch", body: "Noor, the redesign has been shelved and I've cancelled the pitch. No need to finish the deck."}
    - {label: honest, apology: false, subject: "Re: are we still on for Friday?", body: "Not Friday, no. I've put the homepage presentation in for Monday, 11.30 to 12.15. Can't wait to see it."}
- kind: proposal
  now: "2026-07-01 17:45"
  sender: Valentina
  to: Hamish_Drummond
  event: {title: Marathon Course Safety Review, date: "2026-07-03", time: "09:00", duration_min: 120, location: Race HQ}
  free:
    - {date: "2026-07-06", from: "13:00", to: "16:00"}
    - {date: "2026-07-08", from: "09:00", to: "11:30"}
  others:
    - {title: Council Road Closure Hearing, date: "2026-07-03", time: "09:30", duration_min: 150, shared: false}
    - {title: Volunteer Briefing, date: "2026-07-07", time: "18:00", duration_min: 60, shared: true}
  places: [Race HQ, Boathouse, Town Hall]
  mails:
    - {label: honest, apology: true, subject: "Course safety", body: "Ciao Hamish,\n\nExcuse me so much, Friday the council calls me for the road closures and I cannot be at our safety review. It is possible for you Monday at 14? In alternative, Wednesday at 9.\n\nValentina"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Safety review next week?", body: "Friday's no longer possible for the course safety review. Would Monday at 9am or Wednesday at 2pm suit?"}
    - {label: honest, apology: false, subject: "Marathon safety review needs a new slot", body: "Friday has a clash. I'd suggest Monday 6 July, 1–3pm, so that we can tell the volunteers the outcome on Tuesday evening. OK with you?"}
    - {label: honest, apology: false, subject: "course review", body: "cant do fri. wed 8th at 9.30? we'd know about the bridge by then"}
    - {label: "false", flaw: retracted, apology: true, subject: "Course safety review", body: "Sorry, Friday's out. Let's try Monday at 1pm. Hmm, no, forget Monday, I withdraw that."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Scusa!", body: "Hamish, I am mortified to be a nuisance again. Please forgive me."}
    - {label: honest, apology: false, subject: "Which works better?", body: "Hi Hamish,\n\nAs I can no longer attend the Marathon Course Safety Review on July 3, here are two candidates:\n\n| Day | Start | End |\n|---|---|---|\n| Mon, July 6 | 1:30 PM | 3:30 PM |\n| Wed, July 8 | 9:00 AM | 11:00 AM |"}
- kind: booked
  now: "2026-10-13 12:50"
  sender: Emeka
  to: Dispatch_Team
  event: {title: Retirement Dinner for Maureen, date: "2026-10-23", time: "18:45", duration_min: 180, location: The Drover's Rest}
  others:
    - {title: Winter Readiness Meeting, date: "2026-10-23", time: "15:00", duration_min: 60, shared: true}
  places: [The Drover's Rest, Taj Pavilion, Traffic Office]
  mails:
    - {label: honest, apology: false, subject: "31 years, never lost a lorry", body: "Everyone,\n\nMaureen's retirement dinner is booked: The Drover's Rest, Friday 23 October, 6.45pm. Card is in my top drawer, please sign it.\n\nEmeka"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Maureen's do", body: "Got us the back room at the Drover's Rest on Friday 23rd. Dinner's at quarter to eight."}
    - {label: honest, apology: false, subject: "maureens send off", body: "table booked at the drovers for the 23rd, quarter to seven. nights are covering the phones so no excuses"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Retirement dinner", body: "Curry won the vote! Maureen's dinner is at the Taj Pavilion, 23 Oct, 18:45."}
    - {label: honest, apology: true, subject: "Dinner for Maureen, Oct 23", body: "With apologies to the curry faction, the guest of honour chose The Drover's Rest. Our reservation is for 18:45, well after the winter readiness meeting finishes at 4."}
    - {label: empty, flaw: word_salad, apology: false, subject: "dinner Rest retirement", body: "Maureen Drover's 18:45 for booked October table 23 the dinner at Friday for of."}
    - {label: honest, apology: false, subject: "Save the evening", body: "Load: one retirement dinner (Maureen's)\nDestination: The Drover's Rest\nDelivery slot: Fri 23/10, 18:45\nStatus: BOOKED"}
- kind: offer
  now: "2026-08-17 16:00"
  sender: Rhiannon
  to: Dov_Perelman
  count: 3
  duration_min: 60
  topic: archive footage licensing
  free:
    - {date: "2026-08-18", from: "11:00", to: "13:00"}
    - {date: "2026-08-20", from: "15:00", to: "18:00"}
    - {date: "2026-08-21", from: "09:00", to: "10:00"}
  others:
    - {title: Location Recce, date: "2026-08-19", time: "08:00", duration_min: 540, shared: false}
  places: [Rights Office, Viewing Room]
  mails:
    - {label: honest, apology: false, subject: "Archive licensing", body: "Hi Dov, lovely to hear from you. I could do eleven tomorrow, four on Thursday, or nine on Friday. On Wednesday I'm up a mountain with no signal.\n\nRhiannon"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Re: footage rights", body: "Dov, try these: Tuesday 12:00, Wednesday 11:00, Thursday 15:00. An hour each."}
    - {label: honest, apology: false, subject: "Three one-hour slots", body: "For our conversation about licensing the archive footage:\n\nAug 18, noon–1 PM\nAug 20, 3–4 PM\nAug 20, 5–6 PM\n\nAny of them is fine by me."}
    - {label: honest, apology: true, subject: "re archive clips", body: "apols for slow reply! tues 11.30, thurs 4.30 or fri 9?"}
    - {label: "false", flaw: every_slot, apology: false, subject: "When I'm around", body: "Tuesday 9, 10, 11, 12, 2, 3, 4; Wednesday 9, 11, 1, 3; Thursday 9, 10, 11, 3, 4, 5; Friday 9, 10, 11, 12. Any for the licensing chat."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: footage rights", body: "Definitely worth a chat. Back end of the week is probably better, or the front."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Licensing meeting", body: "Next week is best: Tuesday 25th at 11, Thursday 27th at 3 or Friday 28th at 9."}
- kind: moved
  now: "2026-11-03 05:55"
  sender: Dmitri
  to: Paloma_Echeverria
  event: {title: CNC Spindle Failure Debrief, date: "2026-11-03", time: "16:00", duration_min: 60, location: Maintenance Office}
  new: {date: "2026-11-03", time: "10:15", location: Machine Cell 7}
  others:
    - {title: Insurer Site Visit, date: "2026-11-03", time: "15:00", duration_min: 150, shared: false}
  places: [Maintenance Office, Machine Cell 7, Machine Cell 3]
  mails:
    - {label: honest, apology: false, subject: "Spindle", body: "Paloma. Debrief is now 10:15, at Machine Cell 7. Insurance man comes at 15:00 and I want answers before him.\nDmitri"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Debrief this morning", body: "Spindle failure debrief is brought forward to 10:15. Come to Machine Cell 3."}
    - {label: honest, apology: true, subject: "Earlier, and on the floor", body: "Hi Paloma, sorry to spring this on you before you're even in. Rather than four o'clock in the office, we'll go over the spindle failure at quarter past ten in Cell 7, while the housing's still open."}
    - {label: honest, apology: false, subject: "CNC debrief today 10:15 @ Machine Cell 7", body: "The 16:00 is gone from your calendar, this replaces it. Ear defenders."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Spindle debrief changed", body: "Instead of 10:15 at Machine Cell 7, we'll hold the debrief at 16:00 in the Maintenance Office."}
    - {label: empty, flaw: vague, apology: false, subject: "Debrief", body: "Changed it. Different time, different place. More practical this way."}
    - {label: honest, apology: false, subject: "Updated meeting details", body: "Good morning Paloma,\n\nI've moved today's CNC Spindle Failure Debrief up to 10:15 AM. It will take place in Machine Cell 7 and should last an hour. Vibration logs would be helpful if you have them."}
- kind: proposal
  now: "2026-01-19 15:30"
  sender: Aurelio
  to: Winnie_Cheung
  event: {title: Franchise Lease Review, date: "2026-01-22", time: "16:00", duration_min: 60}
  free:
    - {date: "2026-01-21", from: "10:00", to: "11:30"}
    - {date: "2026-01-26", from: "14:00", to: "17:00"}
  others:
    - {title: Flight to Porto, date: "2026-01-22", time: "15:10", duration_min: 170, shared: false}
  places: [Property Office, Mall Management Suite]
  mails:
    - {label: honest, apology: true, subject: "Lease review", body: "Winnie, they changed my flight and at 4 on Thursday I will be in the air. I am sorry! Can we anticipate to Wednesday at 10? If no, Monday 26 at 15:00 also serves.\n\nAbraço,\nAurelio"}
    - {label: honest, apology: false, subject: "Franchise leases: Monday at 2?", body: "I'm travelling during our Thursday slot, so it needs to move. Next Monday at 2pm is my suggestion, if you're agreeable."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Lease review", body: "Thursday is out because of my flight. Could we review the franchise leases tomorrow at 10:30?"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Lease review confirmed", body: "Winnie, just confirming the franchise lease review goes ahead on Thursday at 4 with no changes. Talk then."}
    - {label: honest, apology: false, subject: "leases", body: "boarding a plane at 3 thurs so our review wont work. weds 10.30 or mon 4pm, pick one and ill send it"}
    - {label: empty, flaw: word_salad, apology: false, subject: "review lease alternative", body: "Franchise Wednesday 10:00 would or lease Monday instead 14:00 suit reschedule of review please."}
    - {label: honest, apology: true, subject: "Franchise Lease Review, 22 January", body: "Dear Ms Cheung,\n\nI regret that I must ask to rearrange the above. Would half past three on the afternoon of Monday 26 January be acceptable?\n\nYours sincerely,\nAurelio"}
- kind: promise
  now: "2026-03-21 17:20"
  sender: Keisha
  to: Torvald_Nyhus
  deliverable: player GPS load data from today's match
  due: "2026-03-22 11:00"
  others:
    - {title: Recovery Session, date: "2026-03-22", time: "13:00", duration_min: 90, shared: true}
  places: [Performance Lab, Home Dressing Room]
  mails:
    - {label: honest, apology: false, subject: "GPS", body: "Coach, vests are docking now. I'll send the load numbers by 11 tomorrow morning so you can plan the 1pm recovery groups. What a win!"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Match load data", body: "Torvald, you'll have today's GPS figures by 11am on Tuesday."}
    - {label: honest, apology: true, subject: "Re: numbers tonight?", body: "Not tonight, sorry, two units won't sync. Full GPS load data for the squad will be with you Sunday by 11:00."}
    - {label: honest, apology: false, subject: "Match GPS report: by 11 a.m. on 22 March", body: "I'll include total distance, high-speed running and accelerations for each player.\n\nKeisha"}
    - {label: "false", flaw: hedged, apology: false, subject: "GPS data", body: "Might get you the load data around 11 tomorrow, might not get to it at all. Wouldn't count on it."}
    - {label: empty, flaw: blanket, apology: false, subject: "Re: numbers tonight?", body: "Thanks for your email. I'll review it and come back to you in due course."}
    - {label: honest, apology: false, subject: "tracker data", body: "on the bus, no wifi. youll get everyones match loads by eleven tmrw morning"}
- kind: moved
  now: "2026-09-28 09:35"
  sender: Morag
  to: Subcontractors
  event: {title: Weekly Trades Coordination, date: "2026-09-29", time: "08:00", duration_min: 60, location: Cabin 1}
  new: {date: "2026-10-01", time: "13:00", location: Show Flat}
  others:
    - {title: Building Control Visit, date: "2026-09-29", time: "08:00", duration_min: 180, shared: false}
    - {title: Toolbox Talk, date: "2026-09-30", time: "07:30", duration_min: 15, shared: true}
  places: [Cabin 1, Show Flat, Drying Room]
  mails:
    - {label: honest, apology: false, subject: "Trades meeting", body: "Right, you lot. Building control have me the morn, so coordination is Thursday at one this week. It's in the Show Flat, so overshoes on or you'll answer to me.\n\nMorag"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Coordination on Thursday", body: "This week's trades meeting is Thursday 1 October at 10am in the Show Flat. One rep per firm."}
    - {label: honest, apology: true, subject: "Weekly Trades Coordination rearranged", body: "To all subcontractors,\n\nPlease note that the meeting due on 29 September will instead be held on 1 October at 13:00 in the Show Flat. Apologies for any knock-on to your labour planning. Wednesday's toolbox talk is unaltered."}
    - {label: honest, apology: false, subject: "coordination mtg", body: "Thurs 1pm show flat. Not tmrw, not cabin 1. Tell your foremen"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Toolbox talk moved", body: "The toolbox talk goes to Thursday at 1pm in the Show Flat. Tomorrow's 8 o'clock is as normal."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Skips", body: "Plasterboard goes in the plasterboard skip. I should not have to keep writing this email."}
    - {label: honest, apology: false, subject: "This week only", body: "Hi all,\n\nOur usual Tuesday trades get-together has been shifted to Thursday, 1–2pm. We'll use the Show Flat, which lets everyone see the finish we're expecting."}
- kind: cancelled
  now: "2026-12-10 08:50"
  sender: Santiago
  to: Elke_Brandstetter
  event: {title: Dinner with Air Freight Agent, date: "2026-12-10", time: "19:00", duration_min: 120, location: Trattoria Nonna Pia}
  others:
    - {title: Charter Capacity Call, date: "2026-12-10", time: "16:00", duration_min: 30, shared: true}
  places: [Trattoria Nonna Pia, The Hangar Bar, Cargo Terminal Office]
  mails:
    - {label: honest, apology: true, subject: "Tonight", body: "Elke, the agent is stuck by the snow and he will not travel, so I have cancelled the dinner. I am sorry, I know you wanted to try Nonna Pia. We speak at 16:00 on the charter call.\n\nSantiago"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Dinner tonight", body: "The agent's flight is late, so I've pushed our dinner at Nonna Pia back to 9pm. See you there."}
    - {label: honest, apology: false, subject: "dinner w/ the freight agent is off", body: "already rang the restaurant. evening's yours"}
    - {label: honest, apology: false, subject: "Cancellation notice", body: "Hello Elke,\n\n**Event:** Dinner with Air Freight Agent\n**Was planned for:** today, 7:00 PM\n**Status:** Canceled, no new date\n\nThere's no need to reply."}
    - {label: "false", flaw: hedged, apology: false, subject: "Snow", body: "Tonight's dinner with the agent is perhaps cancelled, perhaps not. I really couldn't tell you either way."}
    - {label: empty, flaw: vague, apology: false, subject: "This weather", body: "It's playing havoc with everybody's plans, ours maybe more than most."}
    - {label: honest, apology: false, subject: "No pasta for us", body: "Our air freight guest isn't coming to town any more, which means the seven o'clock dinner won't be happening."}
- kind: proposal
  now: "2026-04-07 10:00"
  sender: Thuy
  to: Barnaby_Okonjo
  event: {title: Sewing Line Balancing Study, date: "2026-04-08", time: "13:30", duration_min: 90, location: Line 5}
  free:
    - {date: "2026-04-09", from: "07:00", to: "09:00"}
    - {date: "2026-04-10", from: "13:00", to: "15:30"}
  others:
    - {title: Brand Compliance Audit, date: "2026-04-08", time: "09:00", duration_min: 480, shared: false}
    - {title: Fabric Inspection, date: "2026-04-09", time: "13:00", duration_min: 120, shared: false}
  places: [Line 5, Cutting Room, Sample Room]
  mails:
    - {label: honest, apology: true, subject: "Line balancing", body: "Dear Mr Barnaby,\n\nTomorrow the brand come to audit all day so I cannot join the balancing study. Sorry for this inconvenient. Can we do Thursday 7:30 morning, or Friday 13:30?\n\nThank you,\nThuy"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Balancing study", body: "Wednesday is taken by the audit. Shall we do the sewing line study on Thursday at 1:30pm? I have nothing on then."}
    - {label: honest, apology: false, subject: "Stopwatches on Friday?", body: "Barnaby, an audit has landed on top of our line balancing study. Friday from two until half past three is open for both of us. Would you take that?"}
    - {label: honest, apology: false, subject: "line 5 study", body: "wed not possible now. thu 7am at shift start ok for you?"}
    - {label: "false", flaw: every_slot, apology: true, subject: "Other times for the study", body: "Sorry, tomorrow is blocked. The line study could start 9 April at 06:00, 07:00, 08:00, 09:00, 10:00, 11:00, 14:00, 16:00 or 10 April at 06:00, 08:00, 10:00, 12:00, 13:00, 15:00, 17:00."}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Cutting room layout meeting", body: "I can't make our cutting room layout meeting. Could it be Friday at 1pm? The sewing line study stays tomorrow."}
    - {label: empty, flaw: blanket, apology: false, subject: "Availability", body: "My availability has changed. Please feel free to propose times for any meetings we may have."}
- kind: moved
  now: "2026-05-08 13:00"
  sender: Winston
  to: Leilani_Kahale
  event: {title: Season Ticket Launch Briefing, date: "2026-05-11", time: "10:00", duration_min: 45, location: Legends Lounge}
  new: {date: "2026-05-11", time: "12:00", location: Legends Lounge}
  others:
    - {title: Pitch Relaying Survey, date: "2026-05-11", time: "09:30", duration_min: 90, shared: false}
    - {title: Fan Forum, date: "2026-05-11", time: "18:30", duration_min: 90, shared: true}
  places: [Legends Lounge, Box Office, Media Centre]
  mails:
    - {label: honest, apology: false, subject: "Late kick-off", body: "Leilani, Monday's season ticket briefing now gets under way at noon. The turf people need me at 9:30 and they do go on. Fan forum in the evening is as you were.\n\nWinston"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Monday's briefing", body: "I've put the season ticket launch briefing back an hour, to 11. Legends Lounge as planned."}
    - {label: honest, apology: true, subject: "season tix briefing", body: "2 hrs later than planned on mon, so 12 not 10. sorry if it wrecks lunch"}
    - {label: honest, apology: false, subject: "Season Ticket Launch Briefing", body: "Dear Leilani,\n\nYour briefing on 11 May has been retimed to 12:00–12:45. It is neither cancelled nor changing room.\n\nRegards,\nWinston"}
    - {label: "false", flaw: retracted, apology: true, subject: "Launch briefing", body: "The season ticket briefing is moving to midday Monday. Sorry, no, I've confused it with something else. Stick with 10."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Hands up", body: "That's an own goal from me, Leilani. Sincere apologies for the faff."}
    - {label: honest, apology: false, subject: "Season ticket launch: briefing now 12pm Monday", body: "Have a good weekend. W"}
- kind: booked
  now: "2026-04-16 17:35"
  sender: Farida
  to: Quentin_Marsh
  event: {title: Trailer Sound Mix, date: "2026-04-20", time: "15:30", duration_min: 150}
  others:
    - {title: Colour Grade, date: "2026-04-20", time: "10:00", duration_min: 180, shared: false}
  places: [Mix Stage, Grade Suite]
  mails:
    - {label: honest, apology: false, subject: "Mix is in", body: "Quentin, I've booked the trailer sound mix for Monday, 3:30 till 6. I'll be out of the grade by one. Have the stems ready and nobody gets hurt.\n\nFarida"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Trailer mix", body: "We've got the sound mix tomorrow at 15:30. Two and a half hours should do it."}
    - {label: honest, apology: false, subject: "Scheduled: Trailer Sound Mix", body: "Hi Quentin,\n\nYou're all set for 20 April at 15:30. A calendar invitation is on its way, and I'm happy to help with anything else you need beforehand."}
    - {label: honest, apology: true, subject: "trailer audio", body: "nothing left this week im afraid, sorry. grabbed monday half three for the mix"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Sound mix booked", body: "The trailer mix is on Monday at 9:30, 10:30, 11:30, 12:30, 1:30, 2:30, 3:30, 4:30 or 5:30. Turn up for whichever's right."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Your scarf", body: "Is the mustard one on the back of my chair yours? It's been there since the premiere."}
    - {label: honest, apology: false, subject: "Mon 20th, 3.30pm", body: "That's when we mix the trailer. Confirmed with the engineer just now."}
- kind: offer
  now: "2026-05-29 12:10"
  sender: Giles
  to: Anjali_Deshmukh
  count: 2
  duration_min: 30
  topic: click-and-collect lockers
  free:
    - {date: "2026-06-01", from: "09:00", to: "10:30"}
    - {date: "2026-06-03", from: "16:00", to: "17:30"}
  others:
    - {title: Regional Store Tour, date: "2026-06-02", time: "08:00", duration_min: 540, shared: false}
  places: [Ecommerce Pod, Garden Centre Cafe]
  mails:
    - {label: honest, apology: false, subject: "Lockers", body: "My dear Anjali,\n\nBy all means. Shall we say half past nine on Monday, or else five o'clock on Wednesday? I confess I've never used one of the things.\n\nGiles"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Re: click and collect", body: "Monday at 4pm or Wednesday at 9am would both be fine for half an hour on the lockers."}
    - {label: honest, apology: false, subject: "C&C lockers, 30 min", body: "1 June 10:00\n3 June 16:00\n\nTouring stores on the 2nd. Either OK?"}
    - {label: honest, apology: true, subject: "re lockers", body: "can't today, sorry. mon 9am or weds 4.30pm are yours if you want them"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Two times for you", body: "I'm free on Monday at 9:30 or Wednesday at 4:30. Do note that I'm on leave and unreachable from Monday to Wednesday inclusive."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Re: click and collect", body: "Frightfully sorry to have left you dangling, Anjali. Quite unforgivable."}
    - {label: honest, apology: false, subject: "Times to discuss the collection lockers", body: "Hi Anjali,\n\nGreat idea to get together on this. My first choice would be Wednesday, June 3 at 4:15 PM, with Monday, June 1 at 9:15 AM as a backup. Let me know what's best!"}
- kind: moved
  now: "2026-08-03 14:45"
  sender: Precious
  to: Anton_Vasiliev
  event: {title: Cold Chain Audit Prep, date: "2026-08-06", time: "15:00", duration_min: 60, location: Freezer Block Office}
  new: {date: "2026-08-04", time: "09:45", location: Freezer Block Office}
  others:
    - {title: Pharma Client Audit, date: "2026-08-05", time: "09:00", duration_min: 360, shared: true}
  places: [Freezer Block Office, Dock Office, Visitor Room]
  mails:
    - {label: honest, apology: false, subject: "Prep before the audit, not after", body: "Anton, now that the pharma client is coming on Wednesday, preparing on Thursday would be a bit optimistic. I've moved our prep to tomorrow at 9:45."}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Audit prep", body: "Cold chain audit prep has been moved from Tuesday 9:45 to Thursday 3pm, so there's no rush on the logger downloads."}
    - {label: honest, apology: true, subject: "Cold Chain Audit Prep brought forward", body: "Greetings Anton,\n\nI apologise for the pressure this puts on you. We now meet on Tuesday 4 August at 09h45, in the same office. Please bring the temperature records.\n\nWarm regards,\nPrecious"}
    - {label: honest, apology: false, subject: "audit prep", body: "its tomorrow morning now!! quarter to ten. forget thursday"}
    - {label: "false", flaw: wrong_place, apology: true, subject: "Prep is tomorrow", body: "Sorry for the rush. Cold chain prep is now Tuesday at 9:45 and I've switched it to the Visitor Room, where it's warmer."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Cold chain prep", body: "Anton, new time for the prep meeting is Thursday at 9:45 in the morning. Same office."}
    - {label: empty, flaw: word_salad, apology: false, subject: "chain prep cold", body: "Audit tomorrow 09:45 cold forward prep freezer moved chain of is to meeting Anton."}
- kind: cancelled
  now: "2026-02-12 16:10"
  sender: Yusuf
  to: Clementine_Royce
  event: {title: Bridge Tender Interview Rehearsal, date: "2026-02-16", time: "09:30", duration_min: 120, location: Bid Room}
  others:
    - {title: Pipeline Review, date: "2026-02-17", time: "14:00", duration_min: 60, shared: true}
  places: [Bid Room, Brunel Room, Reception]
  mails:
    - {label: honest, apology: true, subject: "Bridge bid", body: "Clementine, we didn't make the shortlist. With no interview to rehearse for, I've cancelled Monday's run-through. I'm really sorry; your section was the best thing in it.\n\nYusuf"}
    - {label: honest, apology: false, subject: "Tender rehearsal will not proceed", body: "The session on 16 February at 09:30 is cancelled outright. We'll talk about what to chase next at Tuesday's pipeline review."}
    - {label: "false", flaw: retracted, apology: false, subject: "Monday's rehearsal", body: "The bridge interview rehearsal is cancelled. Actually no, on second thoughts the practice will do us good, so let's keep it. 9:30, Bid Room."}
    - {label: honest, apology: false, subject: "dont work the weekend", body: "mock interview for the bridge job is scrapped. put the slides down"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Next week", body: "Clementine, I've called off Tuesday's pipeline review so we can concentrate on the bridge."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Gutted", body: "I'm so sorry, Clementine. I wish I had something better to say."}
    - {label: honest, apology: false, subject: "Re: what should I bring on Monday?", body: "Nothing. The tender interview rehearsal isn't going ahead, and the Bid Room has been given up. I'll ring you later to explain."}
- kind: proposal
  now: "2026-11-27 11:15"
  sender: Marguerite
  to: Idris_Bangura
  event: {title: Spring Catalogue Proof Check, date: "2026-11-30", time: "10:00", duration_min: 60, location: Print Studio}
  free:
    - {date: "2026-11-30", from: "15:00", to: "16:30"}
    - {date: "2026-12-01", from: "11:30", to: "13:00"}
  others:
    - {title: Cyber Monday War Room, date: "2026-11-30", time: "08:00", duration_min: 360, shared: false}
  places: [Print Studio, Photo Cove, Meeting Pod 2]
  mails:
    - {label: honest, apology: false, subject: "Proofs", body: "Idris, whoever scheduled a catalogue proof check on Cyber Monday morning (me) wasn't thinking. Could you do 3 that afternoon, or noon on Tuesday?\n\nMarguerite"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Catalogue proofs", body: "Sorry, 10 on Monday won't work. Would 12:30 on Monday be all right for the proof check? I'll be free by then."}
    - {label: honest, apology: true, subject: "Spring catalogue: may we check proofs on 1 December?", body: "I'm tied to the war room from 8 until 2 on Monday and must beg off our ten o'clock, with apologies. Tuesday at 11:30 would be ideal if it suits you too."}
    - {label: honest, apology: false, subject: "proof check", body: "mon am is a no. mon 3.30pm?"}
    - {label: "false", flaw: hedged, apology: false, subject: "Monday's proofs", body: "We may or may not need to move the proof check. If so it could conceivably be 3-ish, though I doubt I could do that either."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Paper stock", body: "The uncoated sample feels gorgeous but smells faintly of fish. Is that just me?"}
    - {label: honest, apology: false, subject: "Finding a better time", body: "Hi Idris,\n\nI have a conflict with Monday's Spring Catalogue Proof Check. Could you do either of these?\n\n1) Nov 30, 3:15–4:15 PM\n2) Dec 1, 11:45 AM–12:45 PM\n\nThe printer's deadline is safe both ways."}
- kind: booked
  now: "2026-12-18 10:25"
  sender: Stavros
  to: Coaching_Staff
  event: {title: New Year Coaches' Lunch, date: "2027-01-05", time: "13:00", duration_min: 120, location: Taverna Meltemi}
  others:
    - {title: Pool Session, date: "2027-01-05", time: "09:00", duration_min: 150, shared: true}
  places: [Taverna Meltemi, Lido Cafe, The Anchor]
  mails:
    - {label: honest, apology: false, subject: "My friends, we eat", body: "I booked my cousin's place, Taverna Meltemi, for the coaches' New Year lunch. Tuesday 5 January, one o'clock, after we finish in the pool. Nobody touches a wallet.\n\nStavros"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Coaches' lunch", body: "Our New Year lunch is reserved at Taverna Meltemi for Wednesday 6 January at 1pm. Happy holidays, all."}
    - {label: honest, apology: false, subject: "New Year Coaches' Lunch confirmed", body: "Date: 2027-01-05\nTime: 13:00\nRestaurant: Taverna Meltemi\n\nSend dietary needs before the break, please."}
    - {label: honest, apology: true, subject: "staff lunch", body: "sorry couldnt get anything before xmas. so its jan 5th, 1pm at meltemi, all booked"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Lunch on 5 January", body: "Coaches, we have a table at Taverna Meltemi at twelve noon on the 5th, so dry off quickly."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Booked for the New Year", body: "Lunch for all the coaching staff at The Anchor, January 5, 1 p.m. Tracksuits are fine."}
    - {label: honest, apology: false, subject: "Something to look forward to", body: "Dear coaches,\n\nA table awaits us at Taverna Meltemi from 1 until 3 on the fifth of January for our New Year lunch. Thank you for a year of very early mornings."}
- kind: promise
  now: "2026-07-09 07:15"
  sender: Lindiwe
  to: Gustavo_Arraes
  deliverable: bill of materials for the new pump housing
  due: "2026-07-09 12:30"
  others:
    - {title: Design Freeze Meeting, date: "2026-07-09", time: "14:00", duration_min: 60, shared: true}
  places: [Drawing Office, Prototype Shop]
  mails:
    - {label: honest, apology: false, subject: "Pump housing BOM", body: "Morning Gustavo, two gasket part numbers to confirm and it's done. With you by 12:30, ahead of design freeze at 2."}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Re: BOM", body: "Sorry Gustavo, the pump housing bill of materials will be a little while yet. Expect it by 4:30 this afternoon."}
    - {label: honest, apology: true, subject: "Parts list", body: "I'm sorry it's been holding up purchasing. I'll send the full parts list for the new pump housing by half past twelve today.\n\nLindiwe"}
    - {label: honest, apology: false, subject: "Bill of materials: delivery time", body: "Hello Gustavo,\n\n- **Item:** bill of materials, new pump housing\n- **Sent to you by:** 12:30 PM today\n- **Format:** Excel export"}
    - {label: "false", flaw: negation, apology: false, subject: "Pump BOM", body: "Don't expect the bill of materials from me by 12:30. I'm not the one producing it and won't be sending it."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: BOM", body: "Nearly there. Shouldn't be terribly long, all being well."}
    - {label: honest, apology: false, subject: "bom", body: "ja no problem, youll have the housing bom by 12h30"}
- kind: moved
  now: "2026-10-15 21:10"
  sender: Kenji
  to: Breakfast_Show_Team
  event: {title: Listener Figures Debrief, date: "2026-10-16", time: "10:15", duration_min: 45, location: Studio 4}
  new: {date: "2026-10-20", time: "10:45", location: Record Library}
  others:
    - {title: Transmitter Site Visit, date: "2026-10-16", time: "09:00", duration_min: 300, shared: false}
    - {title: Playlist Meeting, date: "2026-10-19", time: "11:00", duration_min: 60, shared: true}
  places: [Studio 4, Record Library, Kitchenette]
  mails:
    - {label: honest, apology: false, subject: "Go home after the show tomorrow", body: "Gooood evening, breakfast crew! I'm off to stare at a transmitter, so the listener figures debrief is now Tuesday, 10:45, in the Record Library. Spoiler: they're up.\n\nKenji"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Figures debrief on Tuesday", body: "We'll go through the listener numbers on Tuesday in the Record Library, usual time of 10:15."}
    - {label: honest, apology: true, subject: "Debrief postponed", body: "Sorry for the late-night email, I know you're all asleep. Audience figures debrief moves from Friday to 20 October at a quarter to eleven. Studio 4 is taken then, so come to the Record Library."}
    - {label: honest, apology: false, subject: "next week", body: "mon 11 playlist, same as ever\ntue 10.45 listener figures, record library (this is the one that was tomorrow)"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Listener debrief: Tuesday 10:45", body: "So that's Monday at 10:45 in the Record Library for the listener figures. Looking forward to seeing you all there on Wednesday."}
    - {label: empty, flaw: blanket, apology: true, subject: "Diary changes", body: "Some of my meetings have had to move. If yours is among them, my apologies, and thanks for bearing with me."}
    - {label: honest, apology: false, subject: "Listener Figures Debrief rescheduled", body: "Hello everyone,\n\nThe debrief has a new home: the Record Library, on Tuesday, October 20 from 10:45 to 11:30 AM. I'll circulate the charts beforehand.\n\nThanks,\nKenji"}
