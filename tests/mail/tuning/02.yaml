# Model-written and model-labelled. All people are invented.
- kind: moved
  now: "2026-03-03 08:15"
  sender: Ngozi
  to: Alasdair_Munro
  event: {title: Discharge Planning Meeting, date: "2026-03-03", time: "14:00", duration_min: 60, location: Seminar Room 2}
  new: {date: "2026-03-05", time: "11:30", location: Seminar Room 2}
  others:
    - {title: Fracture Clinic, date: "2026-03-03", time: "13:30", duration_min: 180, shared: false}
    - {title: Audit Committee, date: "2026-03-06", time: "09:00", duration_min: 60, shared: true}
  places: [Seminar Room 2, Doctors Mess, Lecture Theatre]
  mails:
    - {label: honest, apology: true, subject: "Discharge planning, and a tale of ice", body: "Dear Alasdair,\n\nYou will have noticed the pavements this morning. So, it seems, did half the pensioners in the county, though a moment too late, and I am now wanted in fracture clinic from half past one until the plaster runs out.\n\nThe casualty, other than the wrists, is our discharge planning meeting. I have lifted it out of this afternoon and set it down on Thursday at half past eleven, in the same room, where I hope nothing will disturb it.\n\nI am sorry. I know you had the social workers lined up.\n\nNgozi"}
    - {label: honest, apology: false, subject: "discharge mtg now thurs 1130", body: "scrubbed most of the morning so dont bleep. same room\nn"}
    - {label: honest, apology: false, subject: "A small rearrangement", body: "Alasdair,\n\nTwo o'clock today? Gone, swallowed by clinic. Thursday at 11.30? Ours. That is where you'll now find the Discharge Planning Meeting, and where you'll find me, with the bed state and a flask.\n\nNgozi"}
    - {label: honest, apology: true, subject: "Discharge Planning Meeting: revised arrangements", body: "Dear Dr Munro,\n\nSituation: I am unable to attend at 14:00 today.\n\nBackground: Fracture Clinic is a consultant short and I am the cover.\n\nAssessment: there is little point in reviewing the orthopaedic discharges without anyone from orthopaedics.\n\nAction taken: meeting rebooked for 5 March, 11:30-12:30, Seminar Room 2. Audit Committee on Friday is unaffected.\n\nWith apologies,\nNgozi"}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Discharge planning", body: "Dear Alasdair,\n\nThe waiting room downstairs looks like the last day of a skiing holiday, and I cannot in conscience leave the registrar alone with it.\n\nOur meeting has therefore gone over to Thursday, at half past ten, still in Seminar Room 2. By then pharmacy should have answered about the blister packs, so the delay may even do us some good.\n\nSorry to do this on the day.\n\nNgozi"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "discharge mtg", body: "bumped it to tmrw 11.30, clinic is carnage. tell the OTs would you"}
    - {label: "false", flaw: negation, apology: false, subject: "Discharge Planning Meeting", body: "Alasdair,\n\nSomebody on the ward has been saying Thursday at 11:30. Pay no attention. I haven't moved the meeting and don't intend to; two o'clock today it remains.\n\nNgozi"}
    - {label: empty, flaw: apology_only, apology: true, subject: "Mea culpa", body: "Alasdair,\n\nYou are the most patient man in this hospital and I abuse the fact weekly. I'm truly sorry. There will be shortbread.\n\nNgozi"}
- kind: proposal
  now: "2026-04-13 10:05"
  sender: Cornelius
  to: Yuna_Baek
  event: {title: Thesis Supervision, date: "2026-04-14", time: "15:00", duration_min: 60, location: Office 3.12}
  free:
    - {date: "2026-04-15", from: "10:00", to: "12:00"}
    - {date: "2026-04-17", from: "14:00", to: "16:00"}
  others:
    - {title: Faculty Senate, date: "2026-04-14", time: "14:30", duration_min: 150, shared: false}
    - {title: Palaeography Lecture, date: "2026-04-16", time: "11:00", duration_min: 60, shared: false}
  places: [Office 3.12, Senate House, Common Room]
  mails:
    - {label: honest, apology: true, subject: "Chapter four; also tomorrow", body: "Dear Yuna,\n\nI read chapter four on the train and missed my stop, which you may take as a review. The section on the wool accounts is the best thing you have done. The section on the bishop is, forgive me, three sections wearing one coat.\n\nI had hoped to say all this at tomorrow's supervision, but Senate has been summoned for half past two and I am required to sit in it and be outvoted. I am sorry.\n\nWere you free on Wednesday at ten, I should be delighted; failing that, there is Friday at half past two. I shall leave the diary alone until I hear.\n\nYours ever,\nCornelius"}
    - {label: honest, apology: false, subject: "Supervision", body: "Tuesday impossible. Friday, three o'clock? C."}
    - {label: honest, apology: false, subject: "Finding another hour for the thesis", body: "Hi Yuna,\n\nOur thesis supervision tomorrow collides with Faculty Senate, so it needs a new time. Either of these would suit both calendars:\n\n1. **Wednesday, April 15**, 11:00 AM to noon\n2. **Friday, April 17**, 2:00 to 3:00 PM\n\nA one-digit reply is plenty.\n\nCornelius"}
    - {label: honest, apology: true, subject: "Would you mind terribly", body: "Yuna,\n\nI don't suppose you could bear to come on Wednesday at half past ten instead? It's the supervision I mean, the one I promised faithfully for tomorrow and now find I can't give. I wouldn't suggest Thursday, as I lecture at eleven and am no use to anyone afterwards.\n\nApologies,\nCornelius"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Supervision this week", body: "Dear Yuna,\n\nThe university has decided it cannot reorganise itself without me, and has picked tomorrow afternoon to do so. Our supervision must give way, I am sorry to say.\n\nWhat would you think of Thursday at eleven? I have nothing on then, and we could go through the footnotes at leisure.\n\nDo keep writing in the meantime. Do not, on any account, read anything more.\n\nCornelius"}
    - {label: "false", flaw: retracted, apology: false, subject: "Supervision", body: "Yuna, tomorrow is out, so let us say Wednesday at ten. No, I have this moment looked again, and that won't do at all. Forget I said it. C."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Thesis supervision moved", body: "Dear Yuna,\n\nI have already moved our supervision to Friday at two, and the calendar shows it there. It's all settled, so you need not answer.\n\nCornelius"}
    - {label: empty, flaw: vague, apology: false, subject: "This week", body: "Dear Yuna,\n\nThe week is assuming a shape I had not foreseen. We may do well to think again about one or two things. Catch me in a corridor.\n\nCornelius"}
- kind: cancelled
  now: "2026-06-09 16:40"
  sender: Marguerite
  to: Devraj_Sandhu
  event: {title: Halloran Mediation, date: "2026-06-11", time: "10:00", duration_min: 240, location: Conference Suite}
  others:
    - {title: Costs Review, date: "2026-06-12", time: "15:00", duration_min: 45, shared: true}
  places: [Conference Suite, Library, Room 6]
  mails:
    - {label: honest, apology: false, subject: "Halloran: put down the highlighter", body: "Devraj,\n\nThey folded. At ten past four their solicitor rang, talked about the cricket for a bit, and then accepted our offer in full, as though it had only just been brought to his attention.\n\nThere being nothing left to mediate, there will be no mediation on Thursday. I have stood the mediator down and given back the suite.\n\nYour chronology is what did it, and I have told the client so. I'll see you at the costs review on Friday at three as usual. Go home.\n\nMarguerite"}
    - {label: honest, apology: true, subject: "Halloran Mediation, 11 June", body: "Dear Mr Sandhu,\n\nPlease treat the above appointment as vacated. No further date has been fixed. I regret that this notice reaches you after the bundles were copied.\n\nYours sincerely,\nMarguerite"}
    - {label: honest, apology: false, subject: "thurs", body: "halloran's off!! not adjourned, OFF. settled. you have your thursday back"}
    - {label: honest, apology: true, subject: "Before you book a train", body: "Devraj, sorry, I should have caught you before you left. What I'd have told you is that the Halloran mediation has been called off, so don't spend the money. M"}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Halloran", body: "Devraj,\n\nThe other side now say their insurer cannot attend on Thursday, a fact they have presumably known since Easter.\n\nThe mediation accordingly moves to Monday 15 June at ten, same suite. Please keep the bundles as they are and warn the client.\n\nSorry about your weekend.\n\nMarguerite"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "One fewer thing", body: "Devraj, I've struck Friday's costs review out of the diary. Nothing else this week is affected. Marguerite"}
    - {label: empty, flaw: off_topic, apology: false, subject: "My good pen", body: "Devraj,\n\nGreen, lacquered, a present from a grateful bankrupt. Last seen in the Library. I make no allegation at this stage.\n\nMarguerite"}
- kind: booked
  now: "2026-09-15 11:20"
  sender: Tamsin
  to: Olumide_Bankole
  event: {title: Donor Dinner, date: "2026-09-24", time: "19:30", duration_min: 120, location: The Quince Tree}
  others:
    - {title: Trustees Meeting, date: "2026-09-24", time: "16:00", duration_min: 120, shared: true}
  places: [The Quince Tree, Osteria Bruna, Boardroom]
  mails:
    - {label: honest, apology: false, subject: "We have a table", body: "Dear Olumide,\n\nThree phone calls, one small fib about how well I know the chef, and it's done. The donors dine with us at The Quince Tree on Thursday 24 September, sitting down at half past seven.\n\nThe trustees meet at four that afternoon, so you'll have time to change and to recover your faith in humanity.\n\nA word on Mrs Aldous. She will ask what proportion goes on admin. She knows the answer; she just likes to see whether people flinch. Don't flinch.\n\nTamsin"}
    - {label: honest, apology: false, subject: "Donor dinner booked: Quince Tree, 24 Sept, 7.30pm", body: "All in the subject line. Wear the nice jacket."}
    - {label: honest, apology: true, subject: "At long last", body: "Sorry this took me a fortnight, Olumide. Osteria Bruna never rang back, so The Quince Tree is who'll be feeding our donors. Dinner's reserved for 19:30 on the 24th, under my name."}
    - {label: honest, apology: false, subject: "Donor Dinner confirmation", body: "Hello Olumide,\n\nThe reservation is in place.\n\n| | |\n|---|---|\n| Occasion | Donor Dinner |\n| Date | Thursday, September 24 |\n| Time | 7:30–9:30 PM |\n| Restaurant | The Quince Tree |\n\nIf any guest has an allergy I haven't heard about, do pass it on.\n\nWarmly,\nTamsin"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Donor dinner", body: "Olumide,\n\nI went back and forth about how grand to be. Too grand and they wonder where the money goes; too humble and they wonder why they came.\n\nOsteria Bruna seemed to split the difference, and so that's where I've booked us, on Thursday 24 September at 7.30. Round table, no speeches.\n\nTamsin"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "dinner w donors", body: "got the quince tree! this thursday, the 17th, 7.30. iron something"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Donor dinner at 7.30pm on the 24th", body: "Hello Olumide,\n\nThe Quince Tree has confirmed. The dinner begins at 8.30pm on 24 September, and they ask us to be punctual.\n\nTamsin"}
    - {label: empty, flaw: word_salad, apology: false, subject: "dinner donor Quince", body: "Booked table 19:30 Tree donor the September of Quince 24 dinner dinner confirm regards at."}
- kind: offer
  now: "2026-02-09 13:30"
  sender: Kasimir
  to: Beth_Okonjo
  topic: pricing model
  count: 3
  duration_min: 45
  free:
    - {date: "2026-02-10", from: "09:00", to: "10:30"}
    - {date: "2026-02-11", from: "15:00", to: "17:00"}
    - {date: "2026-02-13", from: "11:00", to: "12:30"}
  others:
    - {title: Investor Call, date: "2026-02-12", time: "14:00", duration_min: 60, shared: false}
  places: [Fishbowl, Kitchen]
  mails:
    - {label: honest, apology: false, subject: "Pricing: good, better, best", body: "Beth,\n\nIn the spirit of the subject, I've put my availability into tiers.\n\nStarter is tomorrow at 9. You get me, but before coffee.\n\nPro, our most popular, is Wednesday at 3:30. Fully awake, whiteboard included.\n\nEnterprise is Friday at 11, and comes with pastries and a dedicated account manager (also me).\n\nAll plans run 45 minutes. No credit card required.\n\nKasimir"}
    - {label: honest, apology: false, subject: "re: 3 times?", body: "tue 9:30 / wed 4 / fri 11:30, whichever hurts least"}
    - {label: honest, apology: true, subject: "Terms for the pricing talk", body: "Hello Beth,\n\nExcuse me that I answer only now, the mail has hidden itself under invoices. For our talk about the pricing model it would go by me on 10 February at 9:15, on 11 February at 15:00, or also on 13 February at 11:45. On Thursday I have the investors at 14:00 and am afterwards no human.\n\nMany greetings\nKasimir"}
    - {label: honest, apology: false, subject: "Three-quarters of an hour on pricing", body: "Beth, if you're a lark, tomorrow at nine. If you're not, Wednesday at a quarter past four. And if you'd like to see the churn data before you commit to an opinion, which I'd respect, Friday at eleven."}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Pricing model", body: "Beth,\n\nI've been staring at the per-seat numbers all weekend and I'm now fairly sure our biggest customer costs us money. So yes, let's talk.\n\nI'm clear tomorrow at 9, Wednesday at 3, and Thursday at 2. Take your pick and I'll send something with a link in it.\n\nKasimir"}
    - {label: "false", flaw: every_slot, apology: false, subject: "pricing", body: "could do tue 8, 9, 10, 11, 12, 1, 2, wed 9, 10, 11, 3, 4, 5, thu 10, 2, 4, fri 9, 11, 1, 3. go wild"}
    - {label: empty, flaw: vague, apology: false, subject: "re: pricing", body: "Yes, very keen. The back half of the week is usually kinder than the front, except when it isn't. Let's find a gap."}
- kind: promise
  now: "2026-10-06 09:45"
  sender: Rosalind
  to: Hugo_Ferreira
  deliverable: campaign storyboards
  due: "2026-10-07 15:00"
  others:
    - {title: Voiceover Session, date: "2026-10-06", time: "14:00", duration_min: 120, shared: false}
  places: [Edit Suite, The Loft]
  mails:
    - {label: honest, apology: true, subject: "The boards", body: "Hugo,\n\nYou've asked twice, very nicely, and I'm sorry you had to.\n\nHere is where we are. Twenty-two frames are drawn. In the twenty-third the otter has to look wistful about home insurance, and so far he only looks guilty. Our illustrator is having another go while I'm in the voiceover session at two.\n\nWistful or not, the campaign storyboards will be in your inbox by three tomorrow afternoon.\n\nRosalind"}
    - {label: honest, apology: false, subject: "storyboards", body: "weds by 3pm, cross my heart. pdf"}
    - {label: honest, apology: false, subject: "Re: any news?", body: "Not today, Hugo, since I'd only be sending you pencil. But 15:00 on Wednesday won't come and go without your having the full set of storyboards from me."}
    - {label: honest, apology: false, subject: "Campaign storyboards: delivery", body: "Hi Hugo,\n\nThanks for checking in!\n\n- **What I'm sending:** the campaign storyboards\n- **By when:** 3:00 PM on October 7\n- **What I need from you:** nothing\n\nBest,\nRosalind"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Storyboards", body: "Dear Hugo,\n\nThey are coming along beautifully. I walked past the studio wall last night and actually laughed, which after nineteen years in advertising is a medical event.\n\nYou shall have the storyboards by 3pm on Friday. Look at them on something bigger than a phone.\n\nRosalind"}
    - {label: "false", flaw: hedged, apology: false, subject: "boards", body: "storyboards maybe tomorrow by 3? or maybe not this week at all, honestly couldn't tell you, don't plan around it"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Re: what you're waiting on", body: "Hugo, what's coming to you by 3pm tomorrow is the media budget. That's the only thing I'll be sending. Rosalind"}
    - {label: empty, flaw: blanket, apology: false, subject: "Thanks for getting in touch", body: "Your message matters to us. Every request is given to the right member of our creative family, who will respond as soon as inspiration allows."}
- kind: moved
  now: "2026-05-20 08:50"
  sender: Idris
  to: Volunteer_Team
  event: {title: Safeguarding Training, date: "2026-05-20", time: "18:00", duration_min: 90, location: Main Hall}
  new: {date: "2026-05-20", time: "18:00", location: Garden Room}
  others:
    - {title: Food Bank Delivery, date: "2026-05-20", time: "15:00", duration_min: 60, shared: false}
  places: [Main Hall, Garden Room, Vestry]
  mails:
    - {label: honest, apology: false, subject: "Tonight: follow the arrows", body: "Dear all,\n\nA supermarket has given us eleven pallets of tinned peaches. This is wonderful. They arrive at three and the only floor that will hold them is the Main Hall's, which is less wonderful.\n\nSo for safeguarding training this evening, walk past the hall, past the toilets, and keep going until you reach the Garden Room. That's us. We start at six, just as before.\n\nEveryone who attends may take home some peaches. Everyone who attends must take home some peaches.\n\nIdris"}
    - {label: honest, apology: true, subject: "room swap", body: "sorry all, safeguarding tonight = garden room not main hall. time hasnt changed"}
    - {label: honest, apology: false, subject: "Safeguarding Training has moved to the Garden Room", body: "Same evening, same hour, same me, comfier chairs.\n\nIdris"}
    - {label: honest, apology: true, subject: "This evening's training", body: "Friends,\n\nLest anyone stand outside a locked door in the drizzle: it is in the Garden Room, and no longer the Main Hall, that we do our safeguarding at 6pm. My apologies to those with knees, as there are four steps. The ramp is round by the bins.\n\nIdris"}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Change of room tonight", body: "Dear all,\n\nSo many of you have signed up that I've had to rethink, which is a lovely problem to have.\n\nSafeguarding training comes out of the Garden Room and goes into the Main Hall. Six o'clock start as advertised. Please bring photo ID for the forms.\n\nIdris"}
    - {label: "false", flaw: wrong_place, apology: true, subject: "safeguarding", body: "hall's full of tins so we're in the vestry at 6, sorry, it'll be a squeeze"}
    - {label: empty, flaw: vague, apology: false, subject: "Heads up", body: "Hello all, things will be a little bit different from usual when you next come in. You'll work it out, you're a bright lot. Idris"}
- kind: moved
  now: "2026-11-09 17:25"
  sender: Wen
  to: Callum_Reid
  event: {title: Board Deck Run-through, date: "2026-11-10", time: "09:00", duration_min: 60, location: Fishbowl}
  new: {date: "2026-11-10", time: "16:15", location: Fishbowl}
  others:
    - {title: Incident Postmortem, date: "2026-11-10", time: "09:00", duration_min: 90, shared: false}
    - {title: Hiring Sync, date: "2026-11-11", time: "13:00", duration_min: 30, shared: true}
  places: [Fishbowl, Bunker, Roof Deck]
  mails:
    - {label: honest, apology: true, subject: "you can sleep in", body: "callum\n\nso you know how the database fell over saturday. turns out when that happens people want to sit in a room and discuss it, and they want to do that at 9 tomorrow, and they want the person who ran the migration there (hi)\n\nwhich means our board deck run-through slides to 4:15pm. still tomorrow, still fishbowl\n\nsorry. upside is you get a whole day to make the burn chart look less like a ski slope\n\nw"}
    - {label: honest, apology: false, subject: "Calendar diff", body: "Board Deck Run-through, Tue Nov 10\n\nwas: 09:00\nnow: 16:15\n\nRoom untouched. Already merged, no review needed."}
    - {label: honest, apology: false, subject: "Deck", body: "Quarter past four tomorrow, not nine, is when we'll be rehearsing the board slides. I've changed the invite. Bring the clicker that works."}
    - {label: honest, apology: true, subject: "Tomorrow's run-through", body: "Hi Callum,\n\nI hate being the founder who moves things the night before, and yet here I am. Apologies.\n\nI looked for a way to keep the morning and there wasn't one. The run-through is now 4:15 to 5:15 in the afternoon. If you had a school pickup planned, dial in from the car; I mostly need to hear whether the story holds together without the pictures.\n\nWednesday's hiring sync at 1 stays put.\n\nWen"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Deck run-through", body: "Callum, the postmortem has taken my morning. I've put the board deck run-through at a quarter to four tomorrow. Same glass box."}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Small shuffle", body: "Hi Callum,\n\nI've been trying to make tomorrow fit into tomorrow, and something had to move.\n\nThe hiring sync is now Tuesday at 4:15pm in the Fishbowl. That's the only change, so leave everything else where you have it.\n\nSorry for the churn,\nWen"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "no run-through", body: "killed the board deck run-through, not rebooking. we know the material, we'll wing it"}
    - {label: empty, flaw: word_salad, apology: false, subject: "deck moved board", body: "Through-run 16:15 Fishbowl deck of moved Tuesday board new the is slot slot calendar."}
- kind: proposal
  now: "2026-07-07 12:10"
  sender: Farida
  to: Tom_Whitlock
  event: {title: Rota Review, date: "2026-07-07", time: "16:00", duration_min: 30, location: Sister's Office}
  free:
    - {date: "2026-07-08", from: "07:30", to: "09:00"}
    - {date: "2026-07-09", from: "13:00", to: "14:30"}
  others:
    - {title: Family Conference, date: "2026-07-07", time: "15:45", duration_min: 60, shared: false}
    - {title: Medicines Round, date: "2026-07-08", time: "12:00", duration_min: 60, shared: false}
  places: [Sister's Office, Quiet Room, Canteen]
  mails:
    - {label: honest, apology: true, subject: "Rota, not today pet", body: "Tom,\n\nThere's a family coming in at quarter to four who need sitting with properly, and I won't be looking at my watch while I do it. So I can't do our rota review at four. I'm sorry, because I know August is keeping you up at night.\n\nYou're on an early tomorrow, aren't you? How about eight, once handover's done and before the doctors descend? Or if that's too raw, Thursday at half past one.\n\nDon't promise anybody the bank holiday till we've spoken.\n\nFarida"}
    - {label: honest, apology: false, subject: "rota", body: "4 no good now. 0745 tmrw any use to you"}
    - {label: honest, apology: true, subject: "Request to reschedule the Rota Review", body: "Dear Tom,\n\nKindly note that owing to a family conference I shall not be able to attend today's Rota Review. May we keep it on Thursday, 9th July at 2 pm itself? Please revert if the same is convenient and I will do the needful. Inconvenience is regretted.\n\nRegards,\nFarida"}
    - {label: honest, apology: false, subject: "Who works when", body: "Tom, the rota meeting has, fittingly, a staffing problem: me. Can't be there this afternoon. Thursday at one is a time we both have empty, so say the word and I'll put it in."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Rota Review", body: "Tom,\n\nI'm needed with relatives this afternoon and will have to let you down, sorry.\n\nCould we do midday tomorrow? I'm free as a bird then, and we could take the spreadsheet to lunch and get gravy on it.\n\nBring the annual leave forms, including the ones people have written on paper towels.\n\nFarida"}
    - {label: "false", flaw: hedged, apology: false, subject: "rota", body: "might not make 4, or might. thurs at 1 poss but i may well not be in, so dont count on that either"}
    - {label: empty, flaw: apology_only, apology: true, subject: "Sorry Tom", body: "What a day. I'm so sorry, love, you deserve a better manager than you've had this week. F"}
- kind: booked
  now: "2026-01-20 09:05"
  sender: Leopold
  to: Anika_Raman
  event: {title: Mock Viva, date: "2026-01-28", time: "13:30", duration_min: 120, location: Darwin Room}
  others:
    - {title: Lab Meeting, date: "2026-01-28", time: "10:00", duration_min: 60, shared: true}
  places: [Darwin Room, Herbarium, Tea Room]
  mails:
    - {label: honest, apology: false, subject: "Your ordeal (practice version)", body: "Dear Anika,\n\nNobody has ever died of a mock viva. I mention this because I have just booked yours.\n\nPresent yourself at the Darwin Room on Wednesday 28 January at half past one. Dr Sayle will play the kindly examiner and I shall play the one who has only read the bibliography, in search of himself.\n\nYou're excused from speaking at lab meeting at ten that morning. Reread your own methods chapter, which will by now seem the work of a stranger, and eat some lunch.\n\nLeopold"}
    - {label: honest, apology: false, subject: "mock viva", body: "Darwin Rm, 28/1, 13:30. Booked. Breathe."}
    - {label: honest, apology: true, subject: "Practice defence is in the diary", body: "Anika, I'm sorry I couldn't get a morning as you'd asked. What I could get, and have, is the Darwin Room from 1.30 to 3.30 on Wednesday of next week, the 28th, for your practice viva."}
    - {label: honest, apology: false, subject: "Questions you are about to ask", body: "Is the mock viva booked? It is.\nWhen? January 28th, 1:30 pm.\nWhere? The Darwin Room.\nWill it be as bad as the real one? Worse, by design.\nMay you bring notes? You may, and you won't look at them.\n\nL."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Mock viva arranged", body: "Dear Anika,\n\nAfter a correspondence with the room bookings office that deserves publication in its own right, I have secured the Darwin Room for your mock viva on Thursday 29 January at 1.30.\n\nPrepare a five-minute account of the thesis that your grandmother could follow. Most candidates find this the hardest part.\n\nLeopold"}
    - {label: "false", flaw: negation, apology: false, subject: "Mock viva", body: "Anika, I have not booked the mock viva for 28 January at 1.30, in the Darwin Room or anywhere. Please don't hold the afternoon."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "28th", body: "Mock viva's fixed for half past one on the 28th, in the Herbarium. It's kept cold for the specimens, so bring a jumper."}
    - {label: empty, flaw: off_topic, apology: false, subject: "The minus eighty", body: "Anika, the freezer is making that noise again. Do you know whose box is labelled DO NOT THROW 2014? Leopold"}
- kind: moved
  now: "2026-08-12 15:00"
  sender: Dolores
  to: Grant_Yamada
  event: {title: Deposition Prep, date: "2026-08-14", time: "10:00", duration_min: 120, location: Conference Room A}
  new: {date: "2026-08-17", time: "14:00", location: Law Library}
  others:
    - {title: Motion Hearing, date: "2026-08-14", time: "09:30", duration_min: 150, shared: false}
  places: [Conference Room A, Law Library, War Room]
  mails:
    - {label: honest, apology: true, subject: "Depo prep", body: "Grant,\n\nWell, Judge Tolliver has gone and set my motion for 9:30 Friday, and you know as well as I do that man has never finished anything before lunch.\n\nI hate to do it to you, and I apologize, but I've picked up our deposition prep and carried it clear over to Monday the 17th at two in the afternoon. The summer associates have Conference Room A that day, bless them, so we'll be in the Law Library.\n\nTell our witness to spend the weekend practicing the words \"I don't recall\" and then hushing.\n\nDolores"}
    - {label: honest, apology: false, subject: "Notice of continuance (informal)", body: "PLEASE TAKE NOTICE that Deposition Prep, heretofore set for August 14 at 10:00 a.m. in Conference Room A, is continued to August 17 at 2:00 p.m. in the Law Library. Sandwiches will be furnished by the moving party.\n\nDolores"}
    - {label: honest, apology: false, subject: "prep", body: "Grant comma dictating from the car. Depo prep is now Monday two PM law library. Friday I'm in court. Okay that's it send"}
    - {label: honest, apology: false, subject: "Three changes, one meeting", body: "Grant,\n\nFor getting the witness ready for her deposition, the day is different (Monday), the hour is different (2 p.m.), and so is the room (Law Library). The exhibits, regrettably for her, are the same.\n\nDolores"}
    - {label: "false", flaw: wrong_place, apology: true, subject: "Deposition prep reset", body: "Grant,\n\nThe court has helped itself to my Friday morning. Sorry about that.\n\nWe'll do the deposition prep Monday, August 17 at 2:00 instead, and we'll do it in the War Room, since that's where all the boxes are and I am not toting them down the hall again.\n\nPull the 2023 emails before then, if you would.\n\nDolores"}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Prep session", body: "Grant, scratch Monday at 2 in the Law Library. Depo prep has come forward to Friday at 10, Conference Room A."}
    - {label: empty, flaw: blanket, apology: false, subject: "Scheduling notice", body: "The firm's calendars are subject to the demands of the courts. Appointments may be changed from time to time, and recipients should govern themselves accordingly. This message may be privileged."}
- kind: cancelled
  now: "2026-12-01 10:30"
  sender: Jasper
  to: Creative_Team
  event: {title: Norvik Pitch Rehearsal, date: "2026-12-02", time: "17:00", duration_min: 90, location: The Pit}
  others:
    - {title: Studio Stand-up, date: "2026-12-02", time: "09:30", duration_min: 15, shared: true}
  places: [The Pit, Screening Room]
  mails:
    - {label: honest, apology: true, subject: "Norvik", body: "Everyone,\n\nI'd rather you heard this from me than from the trade press. Norvik have a new marketing director, and the new marketing director has an old friend with an agency.\n\nYou can't rehearse for a pitch that doesn't exist, so tomorrow's five o'clock rehearsal is cancelled, and nothing takes its place.\n\nI'm sorry. It was the best work we've made this year, and some of you gave it weekends. We'll put the singing fjord in a drawer and sell it to someone braver.\n\nStand-up at 9.30 as ever.\n\nJasper"}
    - {label: honest, apology: false, subject: "In memoriam", body: "The Norvik Pitch Rehearsal, beloved of no one, due to take place on Wednesday, was cancelled peacefully this morning. It leaves behind forty mounted boards. No flowers."}
    - {label: honest, apology: false, subject: "tmrw eve", body: "norvik rehearsal's binned. go see your families, if they remember you"}
    - {label: honest, apology: false, subject: "Wednesday at five", body: "Team,\n\nThose of you learning your lines for the Norvik run-through can stop. It isn't happening, tomorrow or any other day. I've taken it out of your calendars and The Pit is free for whoever wants it.\n\nJ"}
    - {label: "false", flaw: negation, apology: false, subject: "Rumours", body: "Everyone,\n\nI gather the kitchen has decided that the Norvik pitch rehearsal is cancelled. The kitchen is wrong.\n\nWe are on, tomorrow at five, in The Pit, and I want it off-book and under forty minutes. If you have a prop, bring the prop.\n\nJasper"}
    - {label: "false", flaw: hedged, apology: false, subject: "norvik rehearsal", body: "could be off, could be on. depends who you ask and i've asked both of them"}
    - {label: "false", flaw: retracted, apology: true, subject: "Rehearsal", body: "Tomorrow's Norvik rehearsal is cancelled.\n\nSorry, wait, they've rung while I was typing. Ignore the line above, it's going ahead after all. See you at five."}
    - {label: empty, flaw: vague, apology: false, subject: "Onwards", body: "Doors close, windows open, that's the business we chose. Some news is percolating. Be kind to each other today.\n\nJasper"}
- kind: proposal
  now: "2026-03-18 14:20"
  sender: Bronagh
  to: Samir_Haddad
  event: {title: Grant Budget Check, date: "2026-03-19", time: "10:00", duration_min: 60}
  free:
    - {date: "2026-03-20", from: "09:30", to: "11:30"}
    - {date: "2026-03-23", from: "15:00", to: "17:00"}
  others:
    - {title: Shelter Inspection, date: "2026-03-19", time: "09:30", duration_min: 180, shared: false}
  places: [Back Office, Drop-in Centre]
  mails:
    - {label: honest, apology: true, subject: "You'll not believe this", body: "Samir,\n\nAmn't I only after getting a call from the council to say they're inspecting the shelter tomorrow at half nine. Six months we've been asking them for a date, and they give us nineteen hours.\n\nSo there's no way I can sit down with you to the grant budget, and I'm awful sorry, for I know you've the figures done.\n\nWould Friday at ten be any good to you at all? If not there's Monday at three. Whichever you like, and I'll bring the buns.\n\nBronagh"}
    - {label: honest, apology: false, subject: "Grant budget check: Monday 4pm instead?", body: "Inspectors have my morning tomorrow. Yes or no will do."}
    - {label: honest, apology: false, subject: "Our look at the grant numbers", body: "Hi Samir,\n\nTomorrow's budget check can't go ahead, as I have to be on site for an inspection. I haven't rebooked anything, because I'd like you to have the choice.\n\nMy own preference, for what it's worth, is 20 March at 10:30, which leaves the weekend for fixing whatever we find. A close second is 23 March at 15:30.\n\nBronagh"}
    - {label: honest, apology: true, subject: "budget", body: "sorry sorry sorry cant do the grant budget thing in the morning. what wd you say to fri half nine"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Grant budget", body: "Samir,\n\nI'll be following a man with a clipboard round the shelter tomorrow, so our budget check will have to wait. Sorry now.\n\nWe're both clear on Friday at two in the afternoon, so will we say then? It'd give me the morning to find the receipts for the minibus, which I put somewhere very safe.\n\nBronagh"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Another time?", body: "Samir, I can't make your annual appraisal tomorrow. Could we do the appraisal on Friday at 10 instead? Bring your objectives."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Budget check", body: "Tomorrow's no use for the grant budget. Can you do Friday at 10? Friday I'm away the whole day and can't meet at any hour, so bear that in mind. B"}
    - {label: empty, flaw: vague, apology: false, subject: "That thing", body: "Samir, it's all go here. We'll get to it when we get to it, please God. Bronagh"}
- kind: moved
  now: "2026-10-12 07:55"
  sender: Matthias
  to: Seminar_Group
  event: {title: Ethics of AI Seminar, date: "2026-10-13", time: "16:00", duration_min: 90, location: Room 104}
  new: {date: "2026-10-15", time: "16:00", location: Room 104}
  others:
    - {title: Appointments Committee, date: "2026-10-13", time: "15:00", duration_min: 180, shared: false}
  places: [Room 104, Aula Magna, Reading Room]
  mails:
    - {label: honest, apology: false, subject: "A problem of identity over time", body: "Dear all,\n\nConsider a seminar. It has the same members, the same reading, the same room and the same four o'clock start, but it occurs on Thursday rather than on Tuesday. Is it the same seminar?\n\nYou will be able to judge for yourselves, because this is what I have done with this week's Ethics of AI. The Appointments Committee claims me tomorrow from three.\n\nThose who had not begun the reading have been granted two more days in which not to begin it.\n\nMatthias"}
    - {label: honest, apology: true, subject: "Seminar is shifted", body: "Dear students,\n\nunfortunately I must tomorrow in a commission sit. The ethics seminar finds therefore on Thursday, 15.10., at 16 o'clock place, as always in Room 104. I ask for your pardon.\n\nWith friendly greetings\nMatthias"}
    - {label: honest, apology: false, subject: "Ethics of AI: Thursday this week, not Tuesday", body: "Hour and room as usual (4, 104). Pass it on to anyone who doesn't read email."}
    - {label: honest, apology: true, subject: "This week", body: "Hello everyone,\n\nIf you come to Room 104 tomorrow you will find nobody, and for that I apologise. Come on the 15th at 4pm and you will find the seminar, which I have had to put back by two days.\n\nAnyone with a clash should write to me; absence won't be counted against you. Presenters keep their order.\n\nMatthias"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Ethics of AI", body: "Dear all,\n\nThe department is hiring a logician, a process in which logic plays no part and which takes all of tomorrow afternoon.\n\nOur seminar is put back by one day, to Wednesday at four, Room 104. I'm sorry for the disturbance. Please come with one objection to the reading that you actually believe.\n\nMatthias"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Seminar on Thursday", body: "The AI ethics seminar moves to Thursday, and note the earlier start of 14:00. Room 104."}
    - {label: empty, flaw: word_salad, apology: false, subject: "Seminar Thursday ethics", body: "Of AI 16:00 room whereas seminar Thursday 104 moved ethics to to students hereby October."}
- kind: booked
  now: "2026-06-23 10:10"
  sender: Anjali
  to: Pieter_Vos
  event: {title: Welcome Lunch, date: "2026-06-23", time: "12:45", duration_min: 75, location: Little Saigon}
  others:
    - {title: Sprint Demo, date: "2026-06-23", time: "15:00", duration_min: 45, shared: true}
  places: [Little Saigon, Taqueria Sol, Pod 1]
  mails:
    - {label: honest, apology: false, subject: "Day one, the important part", body: "Hi Pieter,\n\nBy now you will have discovered that the setup guide is a work of historical fiction. Don't worry. Nobody has ever got the app running before their second day, and the one who claimed to no longer works here.\n\nWhat does work is lunch. There's a table in your honour at Little Saigon at a quarter to one, and all seven of us are coming, which is to say the entire company.\n\nWe'll be back well ahead of the demo at 3, where you need only clap.\n\nAnjali"}
    - {label: honest, apology: false, subject: "pho?", body: "rhetorical q, already booked. welcome lunch, little saigon, 12:45 🍜"}
    - {label: honest, apology: true, subject: "Don't eat your sandwich", body: "Pieter, sorry, somebody should have told you before you packed one. We're taking you out. I've reserved at Little Saigon for 12.45 today, and your welcome lunch is on the company."}
    - {label: honest, apology: false, subject: "Your Welcome Lunch", body: "Welcome aboard, Pieter! 🎉\n\n### Booked for today\n**Welcome Lunch** at **Little Saigon**, **12:45 PM to 2:00 PM**\n\nIt's a five-minute walk, and there is plenty for vegetarians. No need to RSVP.\n\nAnjali"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Lunch!", body: "Hi Pieter,\n\nWe have exactly one tradition, and it is that new people get fed. I've booked your welcome lunch at Little Saigon for a quarter past one today.\n\nGet the number 14. People will tell you to get the number 9, and those people are in sales.\n\nAnjali"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "welcome lunch", body: "booked for tomorrow 12:45, little saigon. today you're on your own, there's cereal in the kitchen"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Hungry?", body: "Taqueria Sol has a table waiting for us at 12:45. It's your welcome lunch, so you get first go at the guacamole."}
    - {label: empty, flaw: blanket, apology: false, subject: "Welcome!", body: "We're thrilled to have you on this journey. Keep an eye on your calendar for exciting things, and remember that there are no silly questions."}
- kind: proposal
  now: "2026-09-07 09:00"
  sender: Octavia
  to: Lionel_Abara
  event: {title: Will Signing, date: "2026-09-08", time: "11:00", duration_min: 45, location: Front Office}
  free:
    - {date: "2026-09-10", from: "14:00", to: "16:00"}
    - {date: "2026-09-11", from: "10:00", to: "11:00"}
  others:
    - {title: Probate Hearing, date: "2026-09-08", time: "10:30", duration_min: 180, shared: false}
  places: [Front Office, Deeds Room]
  mails:
    - {label: honest, apology: true, subject: "Your will", body: "Dear Mr Abara,\n\nThank you for your letter of the 2nd, and for the runner beans, which were shared among the partners in equal parts absolutely.\n\nThe will is engrossed and ready, with the alteration concerning your nephew. It is I who am not ready: the court has listed a hearing for half past ten tomorrow, and I cannot therefore attend upon you for the signing as we had arranged. Please accept my apologies.\n\nMight I trouble you to come on Thursday at half past two, or, should the bus be easier in the morning, on Friday at ten? I shall provide both witnesses.\n\nYours sincerely,\nOctavia"}
    - {label: honest, apology: false, subject: "Signing", body: "Mr Abara, in large print as requested:\n\nI CANNOT DO THE WILL SIGNING TOMORROW.\nCAN YOU COME THURSDAY AT 3 PM?\n\nPlease ring the office and tell Joan."}
    - {label: honest, apology: false, subject: "A different day to sign", body: "Lionel,\n\nNothing is wrong with the document, so please don't fret. It's only that I'm in court tomorrow when I ought to be handing you a pen. A quarter past ten on Friday the 11th is what I'd suggest for signing your will, provided it suits you.\n\nOctavia"}
    - {label: honest, apology: true, subject: "Will Signing, alternative appointments", body: "Dear Mr Abara,\n\nI regret that the appointment on 8 September cannot be kept. I am able to offer (a) 10 September at 14:00, or (b) 11 September at 10:00. Neither is reserved until you elect.\n\nOctavia"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Tomorrow's appointment", body: "Dear Mr Abara,\n\nI am sorry to say that a probate matter takes me to court tomorrow, and your will must remain unsigned a little longer. I trust you will take no risks in the interval.\n\nWould Wednesday at eleven be convenient? My diary is quite open then.\n\nDo bring your reading glasses this time.\n\nYours sincerely,\nOctavia"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Will signing", body: "Tomorrow is no longer possible. You might try Wednesday at 9, 10, 11, 12, 2, 3 or 4; Thursday at 9, 10, 11, 2, 3 or 4; or Friday at 9, 10, 11, 12 or 3."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Parking", body: "Dear Mr Abara,\n\nYou asked who owns the yard behind the chemist. I have looked, and remarkably the answer appears to be nobody.\n\nOctavia"}
- kind: offer
  now: "2026-05-05 16:15"
  sender: Eilidh
  to: Rafael_Quintero
  topic: sepsis audit
  count: 2
  duration_min: 30
  free:
    - {date: "2026-05-07", from: "12:00", to: "13:30"}
    - {date: "2026-05-08", from: "15:30", to: "17:00"}
  others:
    - {title: Theatre List, date: "2026-05-06", time: "08:00", duration_min: 480, shared: false}
  places: [Anaesthetic Office, Coffee Room]
  mails:
    - {label: honest, apology: false, subject: "Your audit", body: "Rafael,\n\nA junior who volunteers for the sepsis audit and then actually chases me about it! I may have you stuffed and put in the foyer.\n\nTomorrow's hopeless, I'm in theatre from eight. But I could give you half an hour on Thursday at noon, if you don't mind watching me eat soup, or on Friday at four, if you don't mind watching me put my coat on very slowly.\n\nBring whatever data you have, however wee. And no patient names on your own laptop, mind.\n\nEilidh"}
    - {label: honest, apology: false, subject: "Re: two times for audit chat", body: "Thu 1230. Fri 1530. Choose. E"}
    - {label: honest, apology: true, subject: "Sepsis audit", body: "Sorry, Rafael, your message went into the folder where I keep the mandatory training reminders. One o'clock on 7 May is free, and so is half past four on 8 May. Either does me."}
    - {label: honest, apology: false, subject: "Two options for the sepsis audit", body: "Dear Rafael,\n\nHaving compared our rotas, I can suggest:\n\n* Thursday 7th, 12:15–12:45\n* Friday 8th, 16:15–16:45\n\nTell me which you prefer and I'll hand my bleep to someone.\n\nEilidh"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Audit", body: "Rafael,\n\nGlad you're keen. The last person to take this on moved to New Zealand, though I'm told that was unrelated.\n\nI could see you tomorrow at ten in the morning or on Friday at four. Have a read of last year's report first and tell me what's wrong with the denominator.\n\nEilidh"}
    - {label: "false", flaw: retracted, apology: false, subject: "Re: audit", body: "Thursday 12 or Friday 4. Ach no, that was last week's rota I was reading. Neither of those, scrap them both."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "sepsis audit times", body: "thursday 4pm or friday 12 noon, both clear for me"}
    - {label: empty, flaw: vague, apology: false, subject: "Re: audit", body: "Aye, happy to. I'm generally about. Just grab me when I look approachable."}
- kind: moved
  now: "2026-02-17 11:40"
  sender: Sunniva
  to: Desmond_Achebe
  event: {title: Brand Workshop, date: "2026-02-19", time: "13:00", duration_min: 180, location: Studio One}
  new: {date: "2026-02-19", time: "09:30", location: The Greenhouse}
  others:
    - {title: Product Shoot, date: "2026-02-19", time: "14:00", duration_min: 240, shared: false}
  places: [Studio One, The Greenhouse, Mezzanine]
  mails:
    - {label: honest, apology: false, subject: "Thursday, but with morning light", body: "Desmond, darling,\n\nI have always felt that nobody discovers their brand essence after lunch. It's a morning sort of thing, like mushrooms.\n\nHow lucky, then, that a product shoot at two has forced my hand. Thursday's workshop now opens at half past nine, and in The Greenhouse, since Studio One will be full of people photographing a kettle.\n\nYou'll be released by half past twelve. Bring an object that feels like the company. Not the logo. Everyone brings the logo.\n\nSunniva x"}
    - {label: honest, apology: true, subject: "Brand Workshop: earlier, elsewhere", body: "Hi Desmond,\n\nApologies for the late change. We keep the date, 19 February, but swap 1pm for 9:30am and Studio One for The Greenhouse. Reception will show you up.\n\nSunniva"}
    - {label: honest, apology: false, subject: "thurs", body: "workshop's been dragged forward to 9.30am + we're in the greenhouse now. there will be croissants as compensation"}
    - {label: honest, apology: true, subject: "Reading list, and a P.S. that matters more", body: "Desmond,\n\nThe three competitor decks I mentioned are in the shared folder. Skim the first, savour the second, and treat the third as a warning.\n\nI'd also love your finance director to come, precisely because she thinks it's all nonsense.\n\nSunniva\n\nP.S. I've had to move the brand workshop, sorry! Still Thursday, but 9.30 in the morning, in The Greenhouse."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Brand workshop", body: "Desmond,\n\nA tiny reshuffle of the universe. We'll begin at 9.30 on Thursday, while everyone's minds are still soft, and I've put us up on the Mezzanine, where there's more wall to stick things to.\n\nWear something you can sit on the floor in.\n\nSunniva"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Workshop now 9:30 Thursday", body: "We're in The Greenhouse for the brand workshop, Desmond, and it starts at eleven sharp, so have a slow breakfast."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Grovelling", body: "Desmond, I'm mortified to be such a flibbertigibbet with your diary. Do say you forgive me. S x"}
- kind: promise
  now: "2026-04-21 08:30"
  sender: Thaddeus
  to: Mirela_Popa
  deliverable: reference letter
  due: "2026-04-21 17:00"
  others:
    - {title: Exam Board, date: "2026-04-21", time: "10:00", duration_min: 180, shared: false}
  places: [Committee Room, Old Library]
  mails:
    - {label: honest, apology: true, subject: "Re: gentle reminder (third)", body: "Dear Mirela,\n\nYour reminders have been models of the form, and I am ashamed to have occasioned three of them. Forgive me.\n\nThe difficulty has been the opposite of the one you fear. I keep writing that you are the ablest student I have taught in a decade, and then worrying that the committee will suppose I say it of everyone.\n\nI have an exam board at ten. When it lets me go I shall shut the door, and by five this afternoon the reference will be with you, signed and on the crested paper.\n\nThaddeus"}
    - {label: honest, apology: false, subject: "Letter", body: "Reference letter: today, 5pm at the latest. It glows. T."}
    - {label: honest, apology: false, subject: "You may stop refreshing", body: "Mirela, should 17:00 arrive today without my having sent your letter of recommendation, you have my permission to come and bang on the door. You won't need it. I will send it by then."}
    - {label: honest, apology: false, subject: "Your reference", body: "Dear Ms Popa,\n\nI confirm that I will email the reference letter to you no later than 5:00 p.m. on Tuesday 21 April. You need not resend your CV.\n\nThaddeus"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Reference", body: "Dear Mirela,\n\nI have reread your dissertation by way of preparation, and enjoyed it more now that I needn't mark it.\n\nExpect the reference letter by nine o'clock tonight. I write best after dinner, and am at my most generous.\n\nThaddeus"}
    - {label: "false", flaw: negation, apology: true, subject: "Reference letter", body: "Mirela, I am sorry, but I won't be sending the reference by five today. You had better ask Dr Lindqvist."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Re: reference", body: "You'll have the letter by 5pm on Thursday. Today is all exam board. T."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: reminder", body: "Dear Mirela, it is very much on my mind, and indeed on my desk. All shall be well. Thaddeus"}
- kind: cancelled
  now: "2026-07-16 07:20"
  sender: Precious
  to: Fundraising_Team
  event: {title: Fun Run Site Walk, date: "2026-07-16", time: "12:30", duration_min: 90, location: Riverside Park}
  others:
    - {title: Newsletter Planning, date: "2026-07-17", time: "10:00", duration_min: 60, shared: true}
  places: [Riverside Park, Charity Shop]
  mails:
    - {label: honest, apology: true, subject: "The park is a lake", body: "Morning all,\n\nI went by Riverside Park with the dog first thing and there is a swan where the finish line goes. An actual swan, swimming.\n\nI have therefore cancelled today's site walk for the fun run. I'm not setting another date; the ranger has his own maps and says we can work from those.\n\nSorry to anyone who came to work in wellies specially. Newsletter planning is still on for ten tomorrow, on dry land.\n\nPrecious"}
    - {label: honest, apology: false, subject: "NO SITE WALK TODAY", body: "Flooded. Cancelled. Eat your lunch indoors like normal people.\nP"}
    - {label: honest, apology: false, subject: "Lunchtime", body: "Good morning my dears,\n\nI trust you all woke well. That walk we were to take round the fun run course at 12.30, it is no more. I have removed it from the calendar. Please let nobody go and wait at the gate.\n\nStay blessed,\nPrecious"}
    - {label: honest, apology: true, subject: "Fun Run Site Walk", body: "Hi team, much as I'd have liked the fresh air, and with apologies for the short notice, we won't be doing the site walk after all. The run itself is not cancelled, so please keep selling places."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Site walk", body: "Morning all,\n\nThe ranger reckons the water will be off the paths by mid-afternoon, and he has a beard, so I believe him.\n\nI've pushed the site walk back to four o'clock today. Meet at the Riverside Park gate, and somebody bring the measuring wheel.\n\nPrecious"}
    - {label: "false", flaw: wrong_event, apology: true, subject: "Cancelled", body: "sorry team, newsletter planning is off. see you at the park at 12.30 though"}
    - {label: empty, flaw: word_salad, apology: false, subject: "walk site cancelled run", body: "Fun 12:30 Riverside off site of the cancelled park walk team rain run Thursday walk."}
- kind: moved
  now: "2026-01-13 19:05"
  sender: Hamid
  to: Oncology_Team
  event: {title: Tumour Board, date: "2026-01-15", time: "08:00", duration_min: 90, location: Radiology Suite}
  new: {date: "2026-01-15", time: "12:30", location: Radiology Suite}
  others:
    - {title: Imaging System Upgrade, date: "2026-01-15", time: "07:00", duration_min: 240, shared: false}
    - {title: Journal Club, date: "2026-01-16", time: "13:00", duration_min: 60, shared: true}
  places: [Radiology Suite, Pathology Library, Education Centre]
  mails:
    - {label: honest, apology: true, subject: "Thursday's tumour board", body: "Dear colleagues,\n\nIT tell me that the imaging system will be down from seven until eleven on Thursday. I considered asking our radiologists to describe the scans from memory, and one of them was disturbingly willing.\n\nInstead the board will sit at half past twelve that day, in its usual room. There are nineteen patients on the list and none of them should wait a week for a decision because of a software update.\n\nI apologise to those with afternoon clinics. Tell me who you are and we will take your cases first.\n\nHamid"}
    - {label: honest, apology: false, subject: "Tumour Board 15/01: 12:30 (was 08:00)", body: "Venue unchanged. Bring your own lunch."}
    - {label: honest, apology: false, subject: "Lunch rather than breakfast", body: "All,\n\nNo pictures, no meeting; and there'll be no pictures on Thursday morning. Hence a 12.30 start for tumour board, which I've now put in everyone's diary.\n\nH"}
    - {label: honest, apology: false, subject: "Schedule update", body: "Hello team,\n\n**What's changing**\nThursday's Tumour Board now runs 12:30–14:00.\n\n**What isn't**\n- The room (Radiology Suite)\n- The case list\n- Friday's Journal Club at 13:00\n\nThank you for your flexibility,\nHamid"}
    - {label: "false", flaw: old_and_new_swapped, apology: true, subject: "Tumour board", body: "Dear colleagues,\n\nI know how you all feel about early starts, because you tell me.\n\nNevertheless Thursday's tumour board, previously at 12.30, will now be held at eight in the morning. I am sorry. Pathology, please have the slides up the night before.\n\nHamid"}
    - {label: "false", flaw: hedged, apology: false, subject: "Thursday", body: "Tumour board is perhaps 12.30 now, or perhaps still 8. I have been told both with equal confidence. Use your judgement."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "tumour board moved", body: "now tomorrow (weds) 12.30, radiology suite. get your cases in tonight pls"}
    - {label: empty, flaw: blanket, apology: true, subject: "Service notice", body: "Owing to operational pressures, some meetings across the Trust may be subject to alteration. We apologise for any inconvenience and thank staff for their continued dedication."}
- kind: proposal
  now: "2026-11-17 08:40"
  sender: Zeke
  to: Noor_Malik
  event: {title: Term Sheet Walkthrough, date: "2026-11-17", time: "13:00", duration_min: 60}
  free:
    - {date: "2026-11-17", from: "17:00", to: "18:30"}
    - {date: "2026-11-18", from: "08:00", to: "10:00"}
  others:
    - {title: Customer Escalation, date: "2026-11-17", time: "12:30", duration_min: 120, shared: false}
    - {title: All Hands, date: "2026-11-18", time: "11:00", duration_min: 60, shared: false}
  places: [Phone Booth, Big Room]
  mails:
    - {label: honest, apology: true, subject: "The irony is not lost on me", body: "Noor,\n\nSo the customer on slide 6, the one with the glowing quote? They'd like a word. At 12:30. With me personally. I figure the best thing I can do for the round is make sure slide 6 stays true.\n\nThat blows up our 1:00 on the term sheet, and I'm sorry, because I have about nine questions on the liquidation preference and eight of them are \"what.\"\n\nAny chance you've got 5 this evening in you? Otherwise I'm all yours at 8:30 tomorrow morning.\n\nZeke"}
    - {label: honest, apology: false, subject: "term sheet", body: "1pm's toast. 5:30 today?"}
    - {label: honest, apology: false, subject: "Walkthrough", body: "Noor, a counteroffer, since I'm told I should practice. I give up today's term sheet walkthrough, which I can't make anyway. In exchange you get me tomorrow from 9 to 10, rested and having read it. Do we have a deal?"}
    - {label: honest, apology: true, subject: "Can we reschedule the Term Sheet Walkthrough?", body: "Hi Noor,\n\nAn urgent customer matter overlaps our 1:00 PM today; my apologies. Would Wednesday, November 18 at 8:00 AM work in its place? We'd be finished long before my all hands at 11.\n\nI'll update the invitation once you confirm.\n\nZeke"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Term sheet, later?", body: "Noor,\n\nSmall fire over here, nothing structural, but I need to stand next to it through lunch. Sorry to bail on the walkthrough.\n\nHow's 11 tomorrow? Wide open on my side. I'll have my cofounder's comments by then too, most of which are emoji.\n\nZeke"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "walkthrough", body: "cancelled the term sheet walkthrough for good, no need to find another time. i'll just sign it"}
    - {label: empty, flaw: vague, apology: false, subject: "today", body: "bit of a day developing. might need to be fluid about stuff. will ping"}
- kind: booked
  now: "2026-03-09 15:35"
  sender: Ines
  to: Barnaby_Stroud
  event: {title: Conference with Counsel, date: "2026-03-12", time: "16:30", duration_min: 90, location: Fig Tree Chambers}
  others:
    - {title: Disclosure Review, date: "2026-03-11", time: "10:00", duration_min: 120, shared: true}
  places: [Fig Tree Chambers, Meeting Room 4, Client Lounge]
  mails:
    - {label: honest, apology: false, subject: "We have Ms Oyelaran", body: "Dear Barnaby,\n\nHer clerk first told me she had nothing until May, then that she had nothing until April, and then, when I mentioned the sum in dispute, that she had Thursday.\n\nThe conference with counsel is accordingly booked for half past four on 12 March at Fig Tree Chambers. It's the black door with no name on it; they consider signs vulgar.\n\nShe will be rude about our case for the first twenty minutes. This is normal and is included in the fee. We can prepare you for it at Wednesday's disclosure review at ten.\n\nInes"}
    - {label: honest, apology: false, subject: "con booked", body: "Counsel, Thurs, 4.30, Fig Tree Chambers. Bring the original lease."}
    - {label: honest, apology: true, subject: "Seeing the barrister", body: "Barnaby, I'm sorry it's so late in the day, but she's in court until four. Thursday at 4.30pm is what I've fixed for our meeting with the barrister, and we go to her, at Fig Tree Chambers, rather than she to us."}
    - {label: honest, apology: false, subject: "Conference with Counsel", body: "Dear Mr Stroud,\n\n1. A conference has been arranged.\n2. It will take place at Fig Tree Chambers.\n3. It will commence at 16:30 on 2026-03-12 and should conclude by 18:00.\n4. Your attendance is required; your brother-in-law's is not.\n\nInes"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Counsel", body: "Dear Barnaby,\n\nGood news at last. I've booked the conference with counsel for this Thursday at half past two, at Fig Tree Chambers.\n\nShe has read the papers and has, her clerk says, underlined things. Please think hard beforehand about what exactly was said in the car park.\n\nInes"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Thursday 4.30", body: "Conference with counsel confirmed. She's coming to us for once, so it's Meeting Room 4."}
    - {label: "false", flaw: retracted, apology: true, subject: "Conference", body: "Barnaby, we're booked with counsel on Thursday at 4.30 at Fig Tree Chambers.\n\nLater: her clerk has rung back and withdrawn it, so there's no booking. Sorry, disregard the above."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Our new bank details policy", body: "Dear Barnaby, a reminder that we will never change our bank details by email. If in doubt, telephone and ask for someone whose voice you know. Ines"}
- kind: moved
  now: "2026-08-25 13:15"
  sender: Moira
  to: Kwabena_Asante
  event: {title: Trustee Induction, date: "2026-08-27", time: "10:00", duration_min: 120, location: Head Office}
  new: {date: "2026-09-02", time: "14:30", location: Head Office}
  others:
    - {title: Lottery Fund Interview, date: "2026-08-27", time: "10:30", duration_min: 90, shared: false}
  places: [Head Office, Day Centre, Warehouse]
  mails:
    - {label: honest, apology: true, subject: "Your first lesson in charity governance", body: "Dear Kwabena,\n\nIt is this: when a funder says jump, we ask whether they'd like that in triplicate. The Lottery people want to interview me on Thursday at 10.30, and there are three years of salaries riding on it.\n\nYour induction, which was to have been that morning, I have taken the liberty of moving to Wednesday 2 September at half past two. Head Office still, if two rooms above a vape shop deserve the name.\n\nI do apologise. It's no way to greet a new trustee, though it is an accurate one.\n\nMoira"}
    - {label: honest, apology: false, subject: "Induction", body: "Kwabena - not this Thurs after all - moved to Weds 2nd Sept - 2.30 - same place - kettle will be on - Moira"}
    - {label: honest, apology: false, subject: "New date for your trustee induction", body: "Hello Kwabena,\n\nYou've gained six days with the governing document, you lucky man. We now meet on September 2nd, from 2:30 until 4:30.\n\nDon't be alarmed by the reserves figure on page 12. Or do, but quietly, and we'll talk about it then.\n\nMoira"}
    - {label: honest, apology: true, subject: "Showing you the ropes", body: "Kwabena, with apologies, the session where I teach you to be a trustee has slipped into next week. Wednesday, 14:30, is where it landed."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Trustee induction", body: "Dear Kwabena,\n\nI'm so sorry, but a funder has claimed Thursday morning and I daren't refuse.\n\nYour induction is now on Wednesday 9 September at 2.30, at Head Office. The treasurer hopes to look in, and will want to know whether you play bridge. It is safer to say no.\n\nMoira"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Induction moved", body: "Now Weds 2 Sept. Same time as before, ten in the morning. Moira"}
    - {label: empty, flaw: vague, apology: false, subject: "Dates", body: "Dear Kwabena, there's been a bit of jiggery-pokery with the diary, and your thing is now rather later than it was. I expect someone has told you. Moira"}
- kind: proposal
  now: "2026-06-02 17:50"
  sender: Fenella
  to: Joaquin_Ibarra
  event: {title: Media Plan Review, date: "2026-06-04", time: "11:00", duration_min: 90, location: Blue Room}
  free:
    - {date: "2026-06-03", from: "14:00", to: "16:30"}
    - {date: "2026-06-05", from: "09:00", to: "11:00"}
  others:
    - {title: Awards Judging, date: "2026-06-04", time: "09:00", duration_min: 420, shared: false}
  places: [Blue Room, Terrace]
  mails:
    - {label: honest, apology: true, subject: "A confession and two suggestions", body: "Joaquin,\n\nThe confession. In January, after wine, I agreed to judge some awards. I then forgot so thoroughly that when the lanyard arrived today I assumed it was for someone else. It's Thursday, all day, right on top of our media plan review. I'm sorry.\n\nThe suggestions. We could be bold and do it early, tomorrow at two, with the radio costs still in pencil. Or we could be thorough and do it Friday at nine.\n\nYou're the client, so you get to decide which kind of people we are.\n\nFenella"}
    - {label: honest, apology: false, subject: "media plan", body: "thurs has died on me. fri 9.30-11 work for you? x"}
    - {label: honest, apology: false, subject: "Sooner rather than later?", body: "Hi Joaquin,\n\nSeeing as I can't be at the media plan review on the 4th, and seeing as the poster sites won't hold for ever, why not pull it forward to 3pm on Wednesday? It's only a thought until you say yes.\n\nFenella"}
    - {label: honest, apology: true, subject: "Media Plan Review", body: "Dear Joaquin,\n\nRegrettably I am no longer available on Thursday at 11:00.\n\nOption A > Wed 3 June, 14:30\nOption B > Fri 5 June, 09:15\n\nNinety minutes either way. With apologies for the bother,\nFenella"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Media plan review", body: "Joaquin,\n\nThursday's gone, I'm locked in a hotel basement watching case study films with piano music.\n\nShall we try Friday at three? It's empty for both of us, and if the numbers are upsetting we can go straight to the pub.\n\nFenella"}
    - {label: "false", flaw: negation, apology: false, subject: "Thursday", body: "Joaquin, no need to look at Wednesday at 2 or Friday at 9. The media plan review can go ahead on Thursday at 11 exactly as planned, and I'll be there."}
    - {label: "false", flaw: every_slot, apology: true, subject: "Rebooking the media review", body: "Sorry, can't do Thursday! Wed 9, 9.30, 10, 10.30, 11, 12, 1, 2, 2.30, 3, 4, 5? Fri 8, 9, 10, 11, 12, 2, 3, 4? Any? All?"}
    - {label: empty, flaw: apology_only, apology: true, subject: "I am the worst", body: "Truly sorry, Joaquin. You'd think a woman who plans things for a living could plan things. Please don't put the account out to pitch."}
- kind: moved
  now: "2026-04-28 09:25"
  sender: Tobiah
  to: Engineering_Team
  event: {title: Sprint Retro, date: "2026-05-01", time: "16:00", duration_min: 60, location: Garage}
  new: {date: "2026-04-30", time: "11:00", location: Attic}
  others:
    - {title: Accelerator Demo Day, date: "2026-05-01", time: "13:00", duration_min: 300, shared: false}
  places: [Garage, Attic, Snug]
  mails:
    - {label: honest, apology: false, subject: "A retro on the retro", body: "Folks,\n\nWhat went well: we scheduled a retro.\n\nWhat didn't: we scheduled it for Friday at 4, when I'll be on a stage at demo day saying the word \"platform\" to strangers.\n\nAction item, already done: retro is now Thursday at 11am, up in the Attic, because the Garage is full of our booth.\n\nYes, that means reflecting on a sprint that hasn't ended. Think of it as speculative execution.\n\nTobiah"}
    - {label: honest, apology: true, subject: "retro -> thu 11:00, attic", body: "sry for the shuffle. mind your head on the beam"}
    - {label: honest, apology: false, subject: "Bring your grievances a day early", body: "Team, whatever you were saving up for Friday afternoon, have it ripe by eleven on Thursday morning, that being the new time of the sprint retrospective. The Attic is the new place. Sticky notes provided."}
    - {label: honest, apology: true, subject: "Sprint Retro rescheduled", body: "Hi everyone,\n\nI've moved the Sprint Retro to avoid a conflict on my side, and I apologize for any disruption to your focus time.\n\n~~Friday, May 1, 4:00 PM, Garage~~\n**Thursday, April 30, 11:00 AM, Attic**\n\nThe board is open if you'd like to add cards ahead of time.\n\nTobiah"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Retro moved", body: "Folks,\n\nFriday's no good now that we've made the demo day cut (!!), so retro comes forward to Thursday at 11.\n\nWe'll be in the Snug. I know it seats five and we are eight. I'm hoping that keeps it short.\n\nTobiah"}
    - {label: "false", flaw: retracted, apology: false, subject: "retro", body: "moving retro to thu 11am in the attic\n\nedit: reverted, half of you are out thursday. stays fri 4pm garage"}
    - {label: empty, flaw: word_salad, apology: false, subject: "retro attic sprint", body: "Thursday sprint 11:00 velocity Attic retro into from moved agile the team of April."}
- kind: booked
  now: "2026-10-19 12:00"
  sender: Giulia
  to: Henrik_Dahl
  event: {title: Speaker Dinner, date: "2026-10-22", time: "20:00", duration_min: 120, location: Trattoria Nonna}
  others:
    - {title: Physics Colloquium, date: "2026-10-22", time: "17:00", duration_min: 75, shared: true}
  places: [Trattoria Nonna, Faculty Club, Golden Carp]
  mails:
    - {label: honest, apology: false, subject: "After your talk, we eat", body: "Dear Henrik,\n\nThe department wanted to bring you at the Faculty Club. I have opposed myself. You come from so far to explain us the neutrinos, and we should thank you with that risotto? No.\n\nSo I have reserved for the dinner at Trattoria Nonna, Thursday at eight of the evening. I know for a Norwegian this is almost the night, but it is the earliest they take seriously.\n\nYour colloquium remains at 17, and between the two there is time for a walk and for the students to ask what they did not dare.\n\nA presto,\nGiulia"}
    - {label: honest, apology: false, subject: "Speaker dinner", body: "Table for six, Trattoria Nonna, 22 Oct, 20:00. You are the speaker, so you do not pay. G."}
    - {label: honest, apology: true, subject: "Thursday evening", body: "Henrik, I know you hoped for fish and I am sorry, the Golden Carp is closed for works. Where we do have a booking is Trattoria Nonna, for dinner at 8pm. They have promised me a bream."}
    - {label: honest, apology: false, subject: "Your Thursday", body: "Dear Professor Dahl,\n\nYour programme for 22 October is now complete:\n\n17:00 Physics Colloquium\n20:00 Speaker Dinner, Trattoria Nonna (just reserved)\n\nI will walk you from one to the other.\n\nGiulia"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Dinner is booked", body: "Dear Henrik,\n\nIn honour of your northern habits I have done something that my mother must never know, and booked the speaker dinner for seven o'clock.\n\nIt is on Thursday, at Trattoria Nonna. We will be alone with the waiters, but the cooking is the same.\n\nGiulia"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Speaker dinner", body: "Henrik, we dine the evening before your talk: Wednesday at 8, Trattoria Nonna. It is reserved."}
    - {label: "false", flaw: hedged, apology: false, subject: "Dinner, perhaps", body: "It could be that we have Trattoria Nonna on Thursday at 8, or it could be another place, another day. I am not sure that anybody has booked. Boh."}
    - {label: empty, flaw: vague, apology: false, subject: "Food", body: "Dear Henrik, do not worry for the eating. Something will be done, somewhere nice. Giulia"}
- kind: cancelled
  now: "2026-02-24 14:45"
  sender: Lucian
  to: Abigail_Tembo
  event: {title: Resus Simulation, date: "2026-02-26", time: "09:00", duration_min: 180, location: Skills Lab}
  others:
    - {title: Educational Supervision, date: "2026-02-27", time: "14:00", duration_min: 30, shared: true}
  places: [Skills Lab, Ward 9]
  mails:
    - {label: honest, apology: true, subject: "Sad news about the manikin", body: "Dear Abigail,\n\nAfter eleven years and some four thousand cardiac arrests, Gerald has had one he won't be coming back from. There was a smell of burning and his left eye opened. The engineer has taken him away in a van.\n\nWithout a patient, Thursday's resus simulation cannot run, and I've cancelled it. I have no replacement date to give you.\n\nI'm sorry, as I know you swapped a night shift to come. We can talk about other ways to get you signed off when we meet on Friday at two.\n\nLucian"}
    - {label: honest, apology: false, subject: "sim", body: "resus sim thursday scrapped, kit's broken. report to the ward as normal"}
    - {label: honest, apology: false, subject: "Resus Simulation (26 Feb) will not take place", body: "Your place has been released and your study leave credited back. You don't need to do anything.\n\nLucian"}
    - {label: honest, apology: true, subject: "Thursday morning", body: "Abigail, were you looking forward to three hours of pretend resuscitation in the Skills Lab? Then I'm sorry, because it's off. Were you dreading it? Then congratulations, because it's off."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Resus sim", body: "Dear Abigail,\n\nOur manikin is unwell, but the nursing school has agreed to lend us theirs, who is called Denise and is said to be very realistic.\n\nThe simulation is therefore simply moved, to Thursday 5 March at nine in the Skills Lab. Your place carries over.\n\nLucian"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Resus Simulation cancelled", body: "Abigail, the session is going ahead on Thursday at 9, so please be in the Skills Lab in scrubs. Lucian"}
    - {label: empty, flaw: blanket, apology: false, subject: "Medical Education update", body: "Dear learner, course availability changes regularly. Please check the portal for the status of any sessions on which you may be enrolled."}
- kind: offer
  now: "2026-09-22 10:40"
  sender: Augustin
  to: Shirin_Kazemi
  topic: shareholder agreement
  count: 3
  duration_min: 60
  free:
    - {date: "2026-09-23", from: "16:00", to: "18:00"}
    - {date: "2026-09-25", from: "09:00", to: "12:00"}
    - {date: "2026-09-28", from: "13:00", to: "14:30"}
  others:
    - {title: Completion Meeting, date: "2026-09-24", time: "10:00", duration_min: 360, shared: false}
  places: [Partners Room, Room 2]
  mails:
    - {label: honest, apology: false, subject: "The shareholder agreement", body: "Dear Shirin,\n\nYou say that you and your co-founder trust each other completely and hardly need an agreement. I am delighted to hear it. Everyone in my litigation colleagues' filing cabinets once said the same.\n\nYou asked for three times. Tomorrow I could see you at half past four. On Friday, at ten. And if you would like the weekend to read the draft, Monday the 28th at one. Thursday is lost to a completion.\n\nAn hour will do, provided that we do not get on to the dog.\n\nYours,\nAugustin"}
    - {label: honest, apology: false, subject: "Re: slots", body: "Shirin: Wed at 5; Fri at 9 or at 11. That makes three. A."}
    - {label: honest, apology: true, subject: "Availability", body: "Dear Ms Kazemi,\n\nWith apologies for the delay in reverting, and without prejudice to your right to dislike all of them, I propose the following for our discussion of the shareholder agreement:\n\n(i) 23 September, 4.00 pm;\n(ii) 25 September, 9.30 am; or\n(iii) 28 September, 1.30 pm.\n\nAugustin"}
    - {label: honest, apology: false, subject: "An hour on the shareholders' document", body: "Shirin,\n\nSoonest would be Wednesday, four to five. Calmest would be Friday, half past ten to half past eleven. Most likely to include a sandwich would be Monday, one to two. I leave the weighting to you.\n\nAugustin"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Shareholder agreement: times", body: "Dear Shirin,\n\nThe draft now runs to thirty pages, of which four matter. I should like to take you through those in person.\n\nI am at your disposal on Wednesday at four, on Thursday at eleven, or on Friday at nine. Do bring the cap table, in whatever state it is.\n\nAugustin"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Three options", body: "Wednesday 9am, Friday 4pm or Monday 10am, Shirin. All free for the shareholder agreement."}
    - {label: "false", flaw: negation, apology: false, subject: "Re: when can we meet", body: "Shirin, the times I cannot manage are Wednesday at 4, Friday at 10 and Monday at 1. Please avoid those three."}
    - {label: empty, flaw: blanket, apology: false, subject: "Your enquiry", body: "Thank you for contacting the corporate department. Our lawyers are available by appointment during ordinary business hours and look forward to being of service."}
- kind: moved
  now: "2026-12-08 08:05"
  sender: Oksana
  to: Felix_Brandt
  event: {title: Dissertation Committee, date: "2026-12-08", time: "10:00", duration_min: 90, location: Whitman 210}
  new: {date: "2026-12-08", time: "15:00", location: Whitman 210}
  others:
    - {title: Makeup Exam, date: "2026-12-08", time: "09:30", duration_min: 120, shared: false}
  places: [Whitman 210, Grad Lounge, Dean's Suite]
  mails:
    - {label: honest, apology: false, subject: "Do not run for bus", body: "Felix,\n\nIn my country this is not called snow, this is called Tuesday. But here, two centimeters, and my teaching assistant cannot leave his house, so I must proctor makeup exam at 9:30 myself.\n\nCommittee for your dissertation I moved to three o'clock. Today, same room. Other members already agreed, one even politely.\n\nYou now have five extra hours. Do not use them to make more slides. Use them to make fewer.\n\nOksana"}
    - {label: honest, apology: true, subject: "committee 3pm today not 10", body: "sorry for the heart attack. nothing to do with your chapters"}
    - {label: honest, apology: false, subject: "Today", body: "Felix, your committee will still meet, will still meet today, and will still meet in Whitman 210. The one thing it won't do is meet at ten. We convene at 15:00."}
    - {label: honest, apology: true, subject: "A five-hour reprieve", body: "Dear Felix,\n\nI imagine you've been awake since dawn, so I am sorry to stretch the wait. This morning's dissertation committee meeting has become this afternoon's, starting at 3.\n\nIf it helps, I have read everyone's comments, and the worst of them concerns a semicolon. Go for a walk.\n\nOksana"}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Committee", body: "Felix,\n\nI am trapped with undergraduates and their blue books, and today is not possible. Sorry.\n\nDissertation committee will be tomorrow at 3 pm, Whitman 210. Go home, sleep, eat something which is not from machine.\n\nOksana"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Pushed back", body: "Your committee meeting is three hours later than planned, so 1 pm today. Same room."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Library book", body: "Felix, library says I have Bakhtin since 2019. I say you have Bakhtin since 2019. Please look under bed."}
- kind: promise
  now: "2026-07-22 15:10"
  sender: Winifred
  to: Arjun_Thakkar
  deliverable: impact report
  due: "2026-07-24 12:00"
  others:
    - {title: Youth Club Visit, date: "2026-07-23", time: "14:00", duration_min: 120, shared: false}
  places: [Community Hub, Annexe]
  mails:
    - {label: honest, apology: false, subject: "What your money did", body: "Dear Arjun,\n\nYou asked, quite reasonably, what became of the foundation's forty thousand pounds. The short answer is two hundred and twelve teenagers, one second-hand kiln and a great deal of toast.\n\nThe long answer is the impact report, and that I shall send you by noon on Friday. I'm visiting the youth club tomorrow at two to collect the last few quotations, some of which may be printable.\n\nThank you for being the sort of funder who reads these things.\n\nWinifred"}
    - {label: honest, apology: true, subject: "Impact report", body: "Sorry Arjun!! Not forgotten. Yours by midday Fri. W"}
    - {label: honest, apology: false, subject: "Re: report?", body: "Arjun, written it is, proofread it isn't. Give me until 12:00 on 24 July and the impact report will be in your hands, with the graphs the right way up."}
    - {label: honest, apology: true, subject: "Our outstanding report", body: "Dear Mr Thakkar,\n\nOutstanding, I'm afraid, only in the sense of late, for which I apologise on behalf of us all.\n\nI undertake to email the impact report by twelve noon the day after tomorrow. The audited accounts are a separate matter and will come from our treasurer.\n\nYours sincerely,\nWinifred"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Impact report", body: "Dear Arjun,\n\nWe are very nearly there. Our one volunteer who understands spreadsheets has returned from Tenerife, to general rejoicing.\n\nI'll get the impact report to you by six on Friday evening, so it can keep you company over the weekend.\n\nWinifred"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Re: report?", body: "Arjun, I sent the impact report last Friday at noon, so you have it already. There's nothing more to come from us."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Report by Friday noon", body: "You'll have the impact report by Friday noon. The earliest I can possibly send it is next Tuesday. Best wishes, Winifred"}
    - {label: empty, flaw: word_salad, apology: false, subject: "impact Friday", body: "Report by send outcomes 12:00 impact will beneficiaries Friday the of report noon kind."}
- kind: proposal
  now: "2026-01-26 11:15"
  sender: Emeka
  to: Sigrid_Holm
  event: {title: Formulary Review, date: "2026-01-27", time: "14:00", duration_min: 60, location: Pharmacy Office}
  free:
    - {date: "2026-01-29", from: "10:00", to: "12:00"}
    - {date: "2026-02-02", from: "14:00", to: "15:30"}
  others:
    - {title: Drug Recall Briefing, date: "2026-01-27", time: "13:30", duration_min: 120, shared: false}
    - {title: Dispensary Cover, date: "2026-01-28", time: "09:00", duration_min: 240, shared: false}
  places: [Pharmacy Office, Aseptic Unit]
  mails:
    - {label: honest, apology: true, subject: "Formulary review: supply problem", body: "Dear Sigrid,\n\nWe regret that the item you ordered (one chief pharmacist, Tuesday, 2pm) is out of stock, owing to a recall briefing. I really am sorry.\n\nTwo therapeutically equivalent alternatives are available. Thursday at 10am has the faster onset. Monday 2 February at 2pm is the modified-release version and may be better tolerated.\n\nPlease indicate which you'd like dispensed. Side effects of either include hearing my views on branded inhalers.\n\nEmeka"}
    - {label: honest, apology: false, subject: "formulary", body: "Can't tomorrow, recall on. Thurs 11 do you?"}
    - {label: honest, apology: false, subject: "Going through the drugs list", body: "Sigrid,\n\nRather than turn up to tomorrow's formulary review for ten distracted minutes, I'd sooner admit now that I can't do it. Wednesday I'm covering the dispensary from nine. That leaves Thursday, where half past ten looks clear for us both. Shall I?\n\nEmeka"}
    - {label: honest, apology: true, subject: "Formulary Review", body: "Good day Dr Holm,\n\nTrust your weekend was restful. Please bear with me, I will not be on seat tomorrow for our review, and I apologise. I am humbly suggesting next Monday, 2nd February, at 2:30pm, if it is okay by you.\n\nEmeka"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Formulary review", body: "Dear Sigrid,\n\nA manufacturer has discovered that some of its tablets contain the wrong tablets, and my Tuesday has gone the way you would expect. Apologies.\n\nCould we review the formulary on Wednesday at ten instead? I've nothing else on that morning.\n\nThe anticoagulant paper is worth a look beforehand.\n\nEmeka"}
    - {label: "false", flaw: wrong_status, apology: false, subject: "Formulary Review now Thursday", body: "Sigrid, it's done: I moved the review to Thursday at 10 and the new invitation has gone out. See you there."}
    - {label: empty, flaw: vague, apology: false, subject: "Diary", body: "Sigrid, something's cropped up that may have knock-on effects. Perhaps another time would be better for one of our things. Emeka"}
- kind: booked
  now: "2026-05-26 14:30"
  sender: Remy
  to: Talia_Goldstein
  event: {title: Casting Session, date: "2026-05-27", time: "10:15", duration_min: 180, location: Basement Studio}
  others:
    - {title: Client Status Call, date: "2026-05-27", time: "09:00", duration_min: 30, shared: true}
  places: [Basement Studio, Daylight Studio, Front Lounge]
  mails:
    - {label: honest, apology: false, subject: "Fourteen grandmothers", body: "Talia,\n\nThat's how many the agents are sending. The brief said \"twinkly but capable of violence\" and apparently the city is teeming with them.\n\nI've locked in the casting for tomorrow, first granny through the door at a quarter past ten, down in the Basement Studio. You'll have time to get off the nine o'clock status call and find a coffee.\n\nPlease don't tell any of them they've got it. You did that with the dogs and I'm still getting emails.\n\nRemy"}
    - {label: honest, apology: false, subject: "casting ✅", body: "weds / 10:15 / basement studio / bring snacks"}
    - {label: honest, apology: true, subject: "Casting session booked", body: "Hey Talia, sorry, no windows. The Daylight Studio was taken, so the Basement Studio is ours, 10:15am to 1:15pm on May 27. I'll rent a lamp."}
    - {label: honest, apology: false, subject: "Call sheet, sort of", body: "INT. BASEMENT STUDIO - TOMORROW, 10:15 AM\n\nTALIA enters, on time, for the casting session that REMY has just booked.\n\nTALIA\nWhat a well-organised producer you are.\n\nFADE OUT."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Casting tomorrow", body: "Talia,\n\nAll set. The session's booked for 10:15 tomorrow in the Daylight Studio, so we'll see everybody's actual face for once.\n\nI've printed sides, though the part has only one line and it's \"Not in my kitchen.\" The director wants to hear it nine ways.\n\nRemy"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Booked for tomorrow", body: "Talia, the wardrobe fitting is in: Basement Studio, 10:15 tomorrow. Bring the rails."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "casting", body: "booked, tmrw quarter to ten, basement studio"}
    - {label: empty, flaw: vague, apology: false, subject: "Sorted", body: "That thing you asked about? Handled. Usual sort of place, civilised sort of hour. You're welcome. R"}
- kind: moved
  now: "2026-03-24 16:30"
  sender: Philippa
  to: Yusuf_Demir
  event: {title: Pupillage Review, date: "2026-03-25", time: "17:30", duration_min: 45, location: Top Floor Room}
  new: {date: "2026-03-27", time: "08:45", location: Top Floor Room}
  others:
    - {title: Sentencing Hearing, date: "2026-03-25", time: "14:00", duration_min: 240, shared: false}
    - {title: Advocacy Training, date: "2026-03-26", time: "18:00", duration_min: 90, shared: true}
  places: [Top Floor Room, Clerks Room, Robing Room]
  mails:
    - {label: honest, apology: true, subject: "Your review (do not panic)", body: "Yusuf,\n\nWhen I was a pupil my supervisor postponed my review without explanation, and I spent three days planning a new life as a florist. So let me give the explanation first: I have a sentence in Lincoln tomorrow at two, with five defendants, and will not be back.\n\nThe review therefore stands adjourned to Friday at a quarter to nine in the morning, upstairs as before. I am sorry for the hour.\n\nYou should draw no inference whatever. Your drafting is good and your time-keeping is better than mine.\n\nPhilippa"}
    - {label: honest, apology: false, subject: "Pupillage review relisted", body: "Out: Weds 5.30pm.\nIn: Fri 8.45am.\nP."}
    - {label: honest, apology: false, subject: "Friday", body: "Yusuf, it is not the case, whatever the clerks may have told you, that your pupillage review is cancelled. It has merely moved, to 8:45 on the morning of 27 March. Advocacy training on Thursday at six is unaffected."}
    - {label: honest, apology: true, subject: "how you're getting on", body: "On train, one bar of signal. Our sit-down about how pupillage is going, have shifted it to Friday 08.45. Apols. Bring the checklist and a bacon roll"}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Review", body: "Yusuf,\n\nTomorrow has got away from me, as days in Lincoln do, and I apologise.\n\nI have had the clerks put your pupillage review in on Friday at a quarter past nine. Think beforehand about what you have not yet seen and would like to. Everyone says a murder; try to be original.\n\nPhilippa"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Diary change", body: "Yusuf, advocacy training has been moved to Friday at 8.45am. Everything else in your week stands."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Apologies", body: "Yusuf, I plead guilty at the first opportunity and ask for the usual third off. Sincerely sorry. P."}
- kind: proposal
  now: "2026-10-27 09:30"
  sender: Hyun
  to: Maeve_Costello
  event: {title: Curriculum Mapping, date: "2026-10-28", time: "13:00", duration_min: 120, location: Teaching Hub}
  free:
    - {date: "2026-10-30", from: "09:00", to: "12:00"}
    - {date: "2026-11-03", from: "14:00", to: "17:00"}
  others:
    - {title: Open Day Talk, date: "2026-10-28", time: "13:30", duration_min: 60, shared: false}
  places: [Teaching Hub, Great Hall]
  mails:
    - {label: honest, apology: true, subject: "About curriculum mapping tomorrow", body: "Dear Maeve,\n\nThe leaves on campus are very beautiful these days. I hope you are not catching a cold.\n\nI am writing with a heavy heart. The head of school asked me to give the open day talk at 1:30 tomorrow, and I could not find the way to refuse. So I cannot join our curriculum mapping. I am very sorry, because you already printed the big paper.\n\nIf it is not a burden, how about this Friday at 9:30? Or Tuesday, November 3 at 2 is also possible for me. I will follow your convenience.\n\nHyun"}
    - {label: honest, apology: false, subject: "mapping", body: "Wednesday's out, I've been volunteered for open day. Ten till twelve on Friday instead?"}
    - {label: honest, apology: false, subject: "Intended learning outcomes", body: "By the end of this email, Maeve will be able to:\n\n- recall that Hyun can't attend tomorrow's Curriculum Mapping;\n- evaluate 3 November at 3pm as an alternative;\n- communicate her findings in a short reply."}
    - {label: honest, apology: true, subject: "The module spreadsheet session", body: "Maeve,\n\nTwo clear hours being as rare as they are, I was sorry to find I can't keep tomorrow's for mapping the curriculum. I've been through both our timetables with a ruler. Friday from nine is the first place it would fit, and I'd happily take it if you would.\n\nHyun"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Curriculum mapping", body: "Dear Maeve,\n\nI am sorry, tomorrow I must tell two hundred parents that geography leads to employment.\n\nCould we do the mapping on Thursday at 1 pm? I checked and we are both free. Until then I will finish colouring the second-year modules.\n\nHyun"}
    - {label: "false", flaw: hedged, apology: false, subject: "Mapping", body: "Tomorrow may or may not work. Friday at 9 is conceivable, although probably I can't, and I'm not really suggesting it. Hard to say."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "New time for mapping?", body: "Maeve, I can't do tomorrow's curriculum session. Monday 2 November at 2pm is open for both of us, shall we take that?"}
    - {label: empty, flaw: word_salad, apology: false, subject: "curriculum Friday instead", body: "Mapping could 9:00 alternative Friday hub curriculum would of propose teaching or the 30."}
- kind: cancelled
  now: "2026-08-04 18:20"
  sender: Dmitri
  to: Lacey_Fontaine
  event: {title: Launch Webinar Dry Run, date: "2026-08-06", time: "11:00", duration_min: 60}
  others:
    - {title: Growth Weekly, date: "2026-08-06", time: "15:00", duration_min: 30, shared: true}
  places: [Podcast Corner, Lounge]
  mails:
    - {label: honest, apology: true, subject: "Some honesty about the launch", body: "Lacey,\n\nI spent today using the product the way a customer would, meaning without knowing which buttons to avoid. It was educational.\n\nWe're not ready to show this to four hundred people, and practising showing it won't change that. So I've deleted Thursday's webinar dry run, and I'm not putting in another.\n\nI'm sorry. You wrote a great script for software we don't have yet. Let's talk about what we tell the waitlist at growth weekly, which is still at 3.\n\nDmitri"}
    - {label: honest, apology: false, subject: "dry run", body: "nuked thursdays webinar dry run. thats an hour of your life back, spend it wisely"}
    - {label: honest, apology: false, subject: "Canceled: Launch Webinar Dry Run", body: "Hi Lacey,\n\nThis session, previously on Thursday, August 6 at 11:00 AM, has been removed from both our calendars. No replacement is planned.\n\nThanks,\nDmitri"}
    - {label: honest, apology: false, subject: "Ring light can stay home", body: "Lacey, the practice for the launch webinar? Not happening. My call, nobody's fault, explanation over coffee."}
    - {label: "false", flaw: negation, apology: false, subject: "Dry run", body: "Lacey,\n\nI came very close to cancelling Thursday's webinar dry run, and had the cursor on the button. But I haven't, and I won't.\n\nIf the demo's going to crash I'd like it to crash in front of you first. 11am, as planned.\n\nDmitri"}
    - {label: "false", flaw: wrong_status, apology: true, subject: "webinar practice", body: "sorry, bumped the dry run to friday 2pm. same link"}
    - {label: empty, flaw: off_topic, apology: false, subject: "hoodies", body: "the hoodies came and they've spelled the company name with two Ks. honestly i prefer it. how hard is a rebrand"}
- kind: moved
  now: "2026-06-15 10:20"
  sender: Carmen
  to: Walter_Pruitt
  event: {title: Care Plan Meeting, date: "2026-06-17", time: "15:30", duration_min: 45, location: Family Room}
  new: {date: "2026-06-16", time: "13:00", location: Rehab Gym}
  others:
    - {title: Stroke Unit Rounds, date: "2026-06-16", time: "09:00", duration_min: 150, shared: false}
  places: [Family Room, Rehab Gym, Chapel]
  mails:
    - {label: honest, apology: false, subject: "Good news about Edna, and a change of plan", body: "Dear Mr. Pruitt,\n\nFirst, nothing is wrong. I know what it's like to see the hospital's name pop up. Your wife walked twelve steps this morning and then told the therapist what she thought of him, very clearly, which pleased the speech team no end.\n\nBecause she's ahead of schedule, we have brought her care plan meeting forward. It is now tomorrow, Tuesday, at one in the afternoon. We'll hold it in the Rehab Gym rather than the Family Room, so that she can show you.\n\nThere's no need to come in specially on Wednesday. The front desk will stamp your parking.\n\nWarmly,\nCarmen"}
    - {label: honest, apology: true, subject: "Care plan meeting has moved", body: "Mr. Pruitt, sorry for the short notice. Here it is for the fridge door:\n\nTUESDAY JUNE 16\n1:00 PM\nREHAB GYM (take the blue elevator)\n\nCarmen"}
    - {label: honest, apology: false, subject: "As I said on your voicemail", body: "Walter, in case the machine cut me off: the meeting about Edna's care, the one that was Wednesday at 3:30, we're having it at 1 tomorrow instead, and the Rehab Gym is where to come."}
    - {label: honest, apology: true, subject: "Tomorrow", body: "Hello Mr. Pruitt,\n\nI finish rounds at 11:30 tomorrow, and it turns out the whole team is in the building after that, which happens about as often as an eclipse. I grabbed the chance and rescheduled the care plan meeting for 1 p.m. that day in the Rehab Gym.\n\nI apologize for not asking you first. Your daughter is welcome too.\n\nCarmen"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Edna's care plan meeting", body: "Dear Mr. Pruitt,\n\nEdna had a good night and has asked for her own pillow and the crossword.\n\nWe've made a small change to the care plan meeting. It's still on Wednesday, but now at 1:00, in the Rehab Gym. Please bring a list of the stairs and doorways at home.\n\nCarmen"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Meeting is now tomorrow at 1", body: "Mr. Pruitt, the care plan meeting has come forward to Tuesday at 1 pm. The room hasn't changed, so come to the Family Room."}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Care plan meeting", body: "Dear Mr. Pruitt, I'm sorry to say we have canceled the care plan meeting and won't be holding another. The paperwork will come by mail. Carmen"}
    - {label: empty, flaw: blanket, apology: false, subject: "A message from your care team", body: "Dear family member, an appointment associated with you or a loved one may have been updated. Your partnership is at the heart of all we do."}
- kind: offer
  now: "2026-11-24 09:15"
  sender: Lorcan
  to: Adaeze_Nwosu
  topic: winter appeal
  count: 2
  duration_min: 60
  free:
    - {date: "2026-11-24", from: "15:00", to: "17:00"}
    - {date: "2026-11-26", from: "10:00", to: "12:30"}
  others:
    - {title: Soup Run, date: "2026-11-25", time: "18:00", duration_min: 180, shared: false}
    - {title: Finance Committee, date: "2026-11-25", time: "10:00", duration_min: 120, shared: false}
  places: [Portacabin, Parish Hall]
  mails:
    - {label: honest, apology: false, subject: "Winter appeal, when", body: "Adaeze,\n\nThere was frost on the van this morning, so you're right, we can't put it off any longer.\n\nI've two holes in the week. One is this very afternoon at three, when you'd get my first thoughts. The other is Thursday at eleven, when you'd get my second, which are usually the first ones with the swearing taken out.\n\nEither way, can we agree now that there'll be no sad-eyed stock photo this year? Our lot have their own faces and several have offered them.\n\nLorcan"}
    - {label: honest, apology: false, subject: "re appeal", body: "4 today or 10 thurs, im easy"}
    - {label: honest, apology: true, subject: "Two times for you", body: "Sorry to have left you hanging, Adaeze. Wednesday is wall to wall, but an hour on the winter appeal would fit at 15:30 today, or equally at 11:30 on the 26th."}
    - {label: honest, apology: false, subject: "Winter appeal planning", body: "Hi Adaeze,\n\nHere are the two options you asked for.\n\n☐ Tuesday 24 November, 3–4pm\n☐ Thursday 26 November, 10.30–11.30am\n\nTick one and send it back, like a raffle.\n\nLorcan"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Appeal meeting", body: "Adaeze,\n\nThe printer needs copy soon if we're to land on doormats before the Christmas cards do, so let's get our heads together.\n\nTomorrow at half past ten in the morning is free with me, and so is Thursday at ten. I'll dig out what last year's raised, and what it cost, and we can have a little cry.\n\nLorcan"}
    - {label: "false", flaw: hedged, apology: false, subject: "re appeal", body: "today at 3 maybe, thursday at 10 maybe, though like as not I've something on at both. wouldn't write either down"}
    - {label: empty, flaw: off_topic, apology: false, subject: "Socks", body: "Adaeze, a man has left six hundred pairs of socks at the Portacabin, all size 13. Do we know any giants? Lorcan"}
- kind: booked
  now: "2026-02-03 16:05"
  sender: Beatrix
  to: Litigation_Team
  event: {title: Verdict Celebration Lunch, date: "2026-02-06", time: "13:00", duration_min: 120, location: Chez Armand}
  others:
    - {title: Billing Review, date: "2026-02-06", time: "10:00", duration_min: 60, shared: true}
  places: [Chez Armand, The Oyster Shed, Canteen]
  mails:
    - {label: honest, apology: false, subject: "Order of the court", body: "UPON the jury having seen sense,\n\nAND UPON this team having lived for seven weeks on vending-machine flapjack,\n\nIT IS ORDERED THAT:\n\n1. You shall attend a celebratory lunch at Chez Armand at one o'clock on Friday, a table having been reserved.\n2. No person shall mention Exhibit 41.\n3. Costs to be borne by me.\n\nThere is no right of appeal.\n\nBeatrix"}
    - {label: honest, apology: false, subject: "we won, we eat", body: "lunch booked fri 1pm chez armand. paralegals too, paralegals especially"}
    - {label: honest, apology: true, subject: "Thank you, all of you", body: "Dear all,\n\nI was not easy to work for during this trial, and I'm sorry, particularly about the stapler.\n\nI can't give you January back. What I can give you is lunch to celebrate the verdict, and to that end Chez Armand is expecting twelve of us on 6 February at 1.\n\nWe do still have to get through the billing review at ten that morning. After lunch I don't expect to see anybody at a desk.\n\nBeatrix"}
    - {label: honest, apology: false, subject: "Verdict lunch: Friday, 13:00, Chez Armand", body: "Reserved. The Oyster Shed lost the vote by nine to three; dissenting opinions may be filed with the waiter."}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Lunch on Friday", body: "Dear all,\n\nThe client rang again just to hear me say the number. I think we've earned something with a tablecloth.\n\nOur verdict lunch is booked for Friday at one at The Oyster Shed. Those who don't trust shellfish will find there is a pie.\n\nBeatrix"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Celebration", body: "Chez Armand have us down for the victory lunch at 1pm the day after tomorrow, Thursday. Clear your afternoons."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Verdict lunch, Friday at 1", body: "Booked at Chez Armand. Our table is for noon and they give it away after ten minutes, so noon it is. See you at one."}
    - {label: empty, flaw: vague, apology: false, subject: "Well done", body: "Splendid result, everyone. We must mark it somehow, one of these days. Watch this space. B"}
- kind: moved
  now: "2026-09-29 12:45"
  sender: Ravi
  to: Colette_Marchand
  event: {title: Press Release Sign-off, date: "2026-09-30", time: "09:00", duration_min: 30}
  new: {date: "2026-09-29", time: "17:30"}
  others:
    - {title: Radio Interview Coaching, date: "2026-09-30", time: "08:30", duration_min: 90, shared: false}
  places: [Newsroom, Quiet Booth]
  mails:
    - {label: honest, apology: true, subject: "A journalist has got wind", body: "Colette,\n\nNo cause for alarm, or only the ordinary amount. Someone at the trade paper has been ringing round about the merger, and I would like our version to exist before hers does.\n\nSo the sign-off on the press release can't wait for the morning. I've brought it forward to half past five this evening. Sorry to land it on the end of your day.\n\nThe only thing still open is your chief executive's quote. He is at present \"thrilled\", \"delighted\" and \"humbled\" in a single sentence, and I'd like him to choose.\n\nRavi"}
    - {label: honest, apology: false, subject: "sign-off now TODAY 5.30", body: "press release. not tomorrow. invite updated. running"}
    - {label: honest, apology: false, subject: "FOR IMMEDIATE RELEASE", body: "LONDON, 29 September. Ravi today announced that the Press Release Sign-off, formerly slated for 9am Wednesday, will take place at 5.30pm on Tuesday.\n\n\"It's this afternoon now,\" he said.\n\nENDS"}
    - {label: honest, apology: true, subject: "Approving the release", body: "Chère Colette, forgive me. Tomorrow at 8.30 I have to teach a man not to say \"no comment\" on the radio, so our half-hour to approve the release has hopped over to 17h30 today."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Sign-off moved", body: "Colette,\n\nLegal have come back with eleven changes, ten of which remove a verb. I need longer to put them back in.\n\nThe press release sign-off is now at 5.30 tomorrow afternoon. Apologies, and enjoy a free evening tonight.\n\nRavi"}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "release", body: "instead of 5.30 today we're doing the sign-off at 9 tomorrow. fresh eyes etc"}
    - {label: empty, flaw: word_salad, apology: false, subject: "sign press off", body: "Embargo 17:30 release today off-sign moved press forward of Colette the timing is is."}
- kind: proposal
  now: "2026-05-13 20:10"
  sender: Saoirse
  to: Mateo_Rinaldi
  event: {title: Onboarding Flow Critique, date: "2026-05-14", time: "10:00", duration_min: 45, location: Nook}
  free:
    - {date: "2026-05-14", from: "15:00", to: "16:30"}
    - {date: "2026-05-18", from: "11:00", to: "13:00"}
  others:
    - {title: Bank Appointment, date: "2026-05-14", time: "09:45", duration_min: 90, shared: false}
    - {title: Team Offsite, date: "2026-05-15", time: "09:00", duration_min: 480, shared: true}
  places: [Nook, Long Table]
  mails:
    - {label: honest, apology: true, subject: "Speaking of terrible onboarding", body: "Mateo,\n\nOur bank, which has an app, and a chatbot, and a video of a woman laughing at a phone, requires me to appear in person at 9:45 tomorrow with a gas bill. Otherwise no payroll.\n\nSo I can't be at the critique of your onboarding flow, and I'm sorry, because I clicked through it tonight and have mostly nice things to say.\n\nCould you stand to wait until 3 tomorrow afternoon? If you'd rather keep polishing, Monday at noon is also there for the taking. Not Friday, we're all at the offsite.\n\nSaoirse"}
    - {label: honest, apology: false, subject: "crit", body: "morning's shot, cant do the onboarding crit at 10. 3:30 tomorrow instead y/n"}
    - {label: honest, apology: false, subject: "Oops! Something went wrong", body: "We couldn't complete your Onboarding Flow Critique on Thursday at 10:00 (Saoirse is at the bank).\n\nWould you like to try again on Monday 18 May at 11:00?\n\nReply yes to continue."}
    - {label: honest, apology: true, subject: "Looking at the sign-up screens", body: "Hi Mateo,\n\nLate message, sorry, and no need to answer tonight. Tomorrow's ten o'clock on the onboarding screens won't work for me any more. What would, if it does for you, is a quarter past three the same day.\n\nS"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Onboarding critique", body: "Mateo,\n\nI have to go and prove to the bank that I exist, so tomorrow morning's out.\n\nHow about Friday at 2? Neither of us has anything on. One note to be going on with: I don't think we need the user's date of birth to sell them invoicing software.\n\nSaoirse"}
    - {label: "false", flaw: retracted, apology: true, subject: "crit", body: "can't do 10, how about 3 tomorrow for the onboarding crit. oh wait no i can't do that either, sorry, ignore"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Tomorrow", body: "Mateo, I need to find a new time for your salary review. Would 3pm tomorrow do for it? The rest of the day is as planned."}
    - {label: empty, flaw: apology_only, apology: true, subject: "ugh", body: "so sorry mateo. i keep doing this to you and it's not ok. will be better"}
- kind: promise
  now: "2026-03-11 13:25"
  sender: Benedikt
  to: Oona_Fairweather
  deliverable: redlined lease
  due: "2026-03-12 10:30"
  others:
    - {title: Partners Meeting, date: "2026-03-11", time: "17:00", duration_min: 90, shared: false}
  places: [Room 11, Reception]
  mails:
    - {label: honest, apology: false, subject: "Your landlord's draft", body: "Dear Oona,\n\nI have reached clause 31, under which you would be responsible for the roof of a building in which you are renting the basement. I mention it so that you understand why this is taking a while.\n\nThere's a partners' meeting at five, after which I shall return to the task with a fresh red pen. You can count on having the lease, with all my changes marked, by half past ten tomorrow morning.\n\nUntil then sign nothing, agree to nothing, and do not order the pizza oven.\n\nBenedikt"}
    - {label: honest, apology: false, subject: "Redline", body: "Lease redline to you by 10:30 Thurs. It is very red."}
    - {label: honest, apology: true, subject: "Re: lease??", body: "Oona, both question marks are deserved and I apologise. Tomorrow, 10.30am, no later: that's when the redlined lease reaches you."}
    - {label: honest, apology: false, subject: "Timing of the redlined lease", body: "Dear Ms Fairweather,\n\nI will let you have the above until latest 12 March, 10:30 o'clock, once as Word with tracked changes and once as PDF. A reply from your side is not necessary.\n\nBest regards\nBenedikt"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Lease", body: "Dear Oona,\n\nThe break clause turns out to be exercisable only on a date that doesn't exist, which I should like to think is a typing error.\n\nI'll send the redlined lease by half past four tomorrow afternoon, with a short note on which points are worth a fight.\n\nBenedikt"}
    - {label: "false", flaw: retracted, apology: false, subject: "Re: lease", body: "I'll send the redline by 10:30 tomorrow. On reflection I withdraw that; I can't commit to any date for it."}
    - {label: empty, flaw: blanket, apology: false, subject: "Your matter", body: "Dear client, please be assured that your matter is receiving attention and that any documents will be forwarded in due course."}
- kind: moved
  now: "2026-07-28 08:35"
  sender: Tane
  to: Field_Team
  event: {title: Fieldwork Safety Briefing, date: "2026-07-29", time: "14:00", duration_min: 60, location: Geology Lab}
  new: {date: "2026-07-31", time: "09:00", location: Map Room}
  others:
    - {title: Van Collection, date: "2026-07-29", time: "13:30", duration_min: 120, shared: false}
  places: [Geology Lab, Map Room, Rock Store]
  mails:
    - {label: honest, apology: true, subject: "Safety briefing's had a bit of a landslip", body: "Kia ora koutou,\n\nYeah, nah, tomorrow's not going to work. The hire place will only hand over the vans at 1.30 and only to me, after what happened last year with the ford.\n\nThe briefing has come to rest on Friday at nine in the morning, and it's shifted sideways too, into the Map Room. Sorry to muck you all about.\n\nIt's still compulsory. No briefing, no seat in the van, and I don't care how many volcanoes you've been up with your dad. Bring your boots so I can look at them and sigh.\n\nNgā mihi,\nTane"}
    - {label: honest, apology: false, subject: "safety briefing", body: "fri 9am map room now. not weds. tell ya mates"}
    - {label: honest, apology: false, subject: "Hazard identified", body: "Hazard: turning up at the Geology Lab at 2 tomorrow.\nLikelihood: high, knowing you lot.\nControl measure: this email, informing you that the Fieldwork Safety Briefing has been rescheduled to 31 July, 09:00, Map Room.\nResidual risk: Callum."}
    - {label: honest, apology: false, subject: "Before we go into the field", body: "Hi all,\n\nThe talk in which I tell you not to fall off things has a new slot. Friday is the day, 9am the time and the Map Room the place.\n\nMedical forms can come with you then. If you've an allergy, an inhaler or a fear of sheep, I'd rather know on campus.\n\nTane"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "Briefing moved", body: "Kia ora all,\n\nI'm off fetching vans tomorrow arvo, so the fieldwork safety briefing goes to Friday at 9.\n\nCome to the Rock Store for it, since the hard hats live there and we can fit them as we go. Should be done inside the hour.\n\nTane"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Safety briefing new time", body: "It's moved to Thursday 9, Thursday 11, Thursday 2, Friday 9, Friday 10, Friday 1 or Friday 3, Map Room. One of those."}
    - {label: "false", flaw: negation, apology: false, subject: "Briefing", body: "Team, we're not shifting the safety briefing to Friday at 9 and we're not using the Map Room. Tomorrow at 2, Geology Lab, like the handbook says."}
    - {label: empty, flaw: vague, apology: false, subject: "Bit of a change", body: "Few things moving round this week, team. Keep your ears open and she'll be right."}
- kind: cancelled
  now: "2026-04-08 09:50"
  sender: Harriet
  to: Gustavo_Pires
  event: {title: External Examiner Visit, date: "2026-04-15", time: "10:00", duration_min: 300, location: Council Chamber}
  others:
    - {title: Marks Moderation, date: "2026-04-14", time: "14:00", duration_min: 120, shared: true}
  places: [Council Chamber, Staff House]
  mails:
    - {label: honest, apology: false, subject: "Professor Lumsden is not coming", body: "Dear Gustavo,\n\nHe has read the sample of scripts we posted him, finds our marking \"depressingly sound\", and sees no reason to change trains twice in order to say so.\n\nThe external examiner's visit next Wednesday is thus cancelled outright. He will put his report in writing.\n\nYou may stop tidying the corridor. You may also, if you're quick, intercept the catering order, although I'd understand if you were slow. Moderation on Tuesday at two goes ahead regardless.\n\nHarriet"}
    - {label: honest, apology: true, subject: "15 April", body: "Gustavo, I'm sorry, after all your work on the folders. The external's visit has fallen through and won't be rearranged."}
    - {label: honest, apology: false, subject: "external examiner visit: off", body: "that's it, that's the email. h"}
    - {label: honest, apology: true, subject: "Notice to the Examinations Officer", body: "Dear Dr Pires,\n\nIt is with regret that I inform you that the External Examiner Visit, which was to have begun at 10.00 on 15 April in the Council Chamber, has been withdrawn from the calendar and will not now be held.\n\nHarriet"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "One thing off your plate", body: "Dear Gustavo,\n\nI've looked at the spread of marks and we agree with one another to a degree that borders on collusion.\n\nI have therefore cancelled Tuesday's marks moderation. Save your strength for the external on Wednesday, who is as keen as ever.\n\nHarriet"}
    - {label: "false", flaw: hedged, apology: false, subject: "The external", body: "His visit may be cancelled, or he may simply have been being gloomy. I really can't tell whether he's coming. Harriet"}
    - {label: empty, flaw: apology_only, apology: true, subject: "With regrets", body: "Gustavo, I feel wretched about all the trouble you've been put to. Please accept my apologies, and the department's, such as they are."}
- kind: proposal
  now: "2026-12-14 10:00"
  sender: Malachi
  to: Ingrid_Solberg
  event: {title: Helpline Debrief, date: "2026-12-15", time: "18:00", duration_min: 60, location: Listening Room}
  free:
    - {date: "2026-12-16", from: "17:00", to: "19:30"}
    - {date: "2026-12-19", from: "10:00", to: "12:00"}
  others:
    - {title: Carol Service, date: "2026-12-15", time: "18:30", duration_min: 90, shared: false}
    - {title: Night Shift, date: "2026-12-17", time: "18:00", duration_min: 300, shared: false}
  places: [Listening Room, Kitchenette]
  mails:
    - {label: honest, apology: true, subject: "Our debrief", body: "Dear Ingrid,\n\nI saw from the log that you had a long call on Sunday, and I want to give it, and you, a proper hour.\n\nI can't do that tomorrow. The person who was to speak for us at the carol service has lost her voice and I'm the understudy. I am sorry; this is the last meeting I'd choose to disturb.\n\nI wonder how Wednesday at six would feel? Or there's Saturday at half past ten, if daylight would be better. And if it's sitting heavily before then, ring me. You needn't wait for an appointment.\n\nMalachi"}
    - {label: honest, apology: false, subject: "debrief", body: "Ingrid, got to sing tomorrow, can't debrief. Weds 5.30 poss?"}
    - {label: honest, apology: false, subject: "Helpline Debrief: another time?", body: "Hello Ingrid,\n\nTuesday evening is no longer open to me. Of the times we're both free, Saturday 19th at 11am strikes me as the nicest, the building being empty and the good biscuits unguarded. Tell me if it strikes you the same way.\n\nMalachi"}
    - {label: honest, apology: true, subject: "Tomorrow at six", body: "Can't, Ingrid, and sorry. Same hour a day later, though, Wednesday the 16th? For the helpline debrief, I mean. I realise I began in the middle."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Debrief", body: "Dear Ingrid,\n\nI've been pressed into shaking a bucket at the carol service, so tomorrow's debrief can't happen. I'm sorry.\n\nWould Thursday at seven in the evening suit? I'm not on the phones that night, so you would have my whole attention.\n\nThank you for all you've carried this month.\n\nMalachi"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "debrief", body: "tues is out for me. we're both free saturday at 3pm, fancy that instead?"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Debrief on Wednesday at 6?", body: "Ingrid, I can't do tomorrow, and Wednesday is impossible for me from start to finish. So Wednesday at six would be ideal. Malachi"}
    - {label: empty, flaw: blanket, apology: false, subject: "To all our volunteers", body: "At this busy season arrangements can change at short notice. Thank you for your patience and for everything you do."}
- kind: booked
  now: "2026-08-18 09:40"
  sender: Yolanda
  to: Chidi_Eze
  event: {title: Mask Fit Test, date: "2026-08-18", time: "15:20", duration_min: 20, location: Occupational Health}
  others:
    - {title: Ward Handover, date: "2026-08-18", time: "13:00", duration_min: 30, shared: true}
  places: [Occupational Health, Ward 12, Stores]
  mails:
    - {label: honest, apology: false, subject: "Hood on head, this afternoon", body: "Hi Chidi,\n\nYou're the last name on my spreadsheet that's still red, and I dream about that spreadsheet.\n\nSomebody dropped out, so I pounced: your mask fit test is today at twenty past three, over in Occupational Health. They put a hood on you, squirt something bitter and make you read a poem about a rainbow. I'm not making this up.\n\nYou have to be clean-shaven. There's a razor in my top drawer, and I'll remind you at one o'clock handover. I'll watch your bay while you're gone.\n\nYolanda"}
    - {label: honest, apology: false, subject: "fit test", body: "booked u in 15:20 occ health. no coffee beforehand"}
    - {label: honest, apology: true, subject: "Mask Fit Test today", body: "Chidi, sorry, I know it lands on your break. 3.20pm was all Occupational Health had, so I took it. You'll get the twenty minutes back."}
    - {label: honest, apology: false, subject: "Appointment made", body: "Dear Chidi,\n\nAn appointment has been made for you to be fitted for a respirator mask. Please attend Occupational Health from 3:20 to 3:40 PM on Tuesday 18 August, bringing your staff badge.\n\nYolanda"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Your fit test", body: "Hi Chidi,\n\nI can't put you in the side rooms until this is done, and the others have noticed.\n\nSo you're booked for a mask fit test at twenty to three today, in Occupational Health. Go the back way past the laundry, as the main lift is sulking.\n\nYolanda"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "3.20 today", body: "Mask fit test's booked. Go down to Stores for it, they're testing in there."}
    - {label: empty, flaw: word_salad, apology: false, subject: "mask test fit", body: "Health 15:20 fit occupational mask booked your of test today at at respirator confirm Chidi."}
- kind: moved
  now: "2026-11-03 14:10"
  sender: Esme
  to: Bartholomew_Kline
  event: {title: Advisor Dinner, date: "2026-11-05", time: "19:00", duration_min: 120, location: Juniper}
  new: {date: "2026-11-05", time: "20:15", location: Salt and Ember}
  others:
    - {title: Flight from Denver, date: "2026-11-05", time: "16:00", duration_min: 180, shared: false}
  places: [Juniper, Salt and Ember, Noodle Lab]
  mails:
    - {label: honest, apology: true, subject: "A modest pivot", body: "Bart,\n\nYou once told me that no plan survives contact with the customer. I'd like to add airlines.\n\nMine has rebooked me onto a flight that lands at seven on Thursday, which is when I was supposed to be unfolding a napkin across from you. Juniper couldn't seat us any later. Salt and Ember could, so that's where our dinner is now, at 8:15.\n\nSorry to keep you up. I'll make it worth your while: I have a retention chart that goes the right way and I've shown it to nobody.\n\nEsme"}
    - {label: honest, apology: false, subject: "thurs dinner", body: "new coordinates: salt and ember, 8:15pm. juniper's released"}
    - {label: honest, apology: false, subject: "Advisor Dinner updated", body: "Hi Bartholomew,\n\nTwo updates for Thursday, November 5:\n\n- Time: 7:00 PM → **8:15 PM**\n- Restaurant: Juniper → **Salt and Ember**\n\nThe reservation is under Esme. Looking forward to it!"}
    - {label: honest, apology: true, subject: "Have a snack first", body: "Bart, apologies, it'll be a quarter past eight before you get fed on Thursday, and it'll be Salt and Ember doing the feeding. I've moved the advisor dinner around my flight. Advice still gratefully received."}
    - {label: "false", flaw: wrong_place, apology: true, subject: "Thursday dinner", body: "Bart,\n\nMy flight's been pushed, so dinner has too. Sorry! We're now at 8:15 on Thursday.\n\nI also switched us to Noodle Lab, on the theory that you'll be more impressed by my burn rate if you can see it in action.\n\nEsme"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "dinner moved", body: "thursday, salt and ember, pushed half an hour to 7:30. see you there"}
    - {label: "false", flaw: hedged, apology: false, subject: "Dinner Thursday", body: "Might be 8:15 at Salt and Ember now? Or it might still be 7 at Juniper. I can't remember which one I confirmed."}
    - {label: empty, flaw: off_topic, apology: false, subject: "That book", body: "Bart, finished the book you lent me. Is the whole genre one anecdote and two hundred pages of margin? Esme"}
- kind: offer
  now: "2026-01-07 11:30"
  sender: Nikolai
  to: Paloma_Reyes
  topic: website redesign
  count: 3
  duration_min: 90
  free:
    - {date: "2026-01-08", from: "13:00", to: "15:30"}
    - {date: "2026-01-12", from: "09:30", to: "12:00"}
    - {date: "2026-01-13", from: "15:00", to: "17:30"}
  others:
    - {title: Studio Clear-out, date: "2026-01-09", time: "10:00", duration_min: 360, shared: false}
  places: [Front Studio, Print Room]
  mails:
    - {label: honest, apology: false, subject: "Three routes", body: "Dear Paloma,\n\nHappy new year. I have now visited every page of your current website, including one that I believe no human has seen since 2011. It has a visitor counter. I was number 88.\n\nAs is traditional in my trade, I present three routes and secretly prefer the second. Route one is tomorrow at 1pm. Route two is Monday at 10am. Route three is Tuesday the 13th at 3.30pm.\n\nAllow an hour and a half to talk through the redesign, and please bring whoever is going to object later.\n\nNikolai"}
    - {label: honest, apology: false, subject: "website mtg", body: "8th at 2pm, 12th at 9.30am, 13th at 4pm. lmk"}
    - {label: honest, apology: true, subject: "Re: dates for the redesign", body: "Paloma, apologies, I'm still thawing out from the holidays. There's Thursday at half past one; there's Monday at half past ten; there's Tuesday at three. There isn't Friday, when we're throwing half the studio into a skip."}
    - {label: honest, apology: false, subject: "Website redesign: options", body: "Hello Paloma,\n\nHappy to help. Each of these gives us the full 90 minutes:\n\n| Day | Start | End |\n|---|---|---|\n| Thu Jan 8 | 13:00 | 14:30 |\n| Mon Jan 12 | 10:00 | 11:30 |\n| Tue Jan 13 | 16:00 | 17:30 |\n\nNikolai"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Redesign kickoff", body: "Dear Paloma,\n\nThank you for the list of sites you admire. I notice they are all white with one word on them, and that your brief asks for forty things on the home page. We shall have fun.\n\nI can offer Thursday at 1, Friday at 11 or Monday at 10. Whichever you choose, there will be cake.\n\nNikolai"}
    - {label: "false", flaw: every_slot, apology: false, subject: "Times", body: "Thursday 9, 10, 11, 12, 1, 2, 3, 4. Friday 9, 11, 1, 3. Monday 9, 10, 11, 12, 2, 4. Tuesday 10, 12, 2, 3, 4, 5. Take any for the website."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: dates", body: "Paloma, January is a blank canvas, more or less. Let us convene when the moment feels right."}
- kind: moved
  now: "2026-05-07 15:55"
  sender: Aurelio
  to: Bernadette_Oakes
  event: {title: Legacy Gifts Meeting, date: "2026-05-11", time: "11:00", duration_min: 60, location: Hospice Library}
  new: {date: "2026-05-12", time: "12:00", location: Hospice Library}
  others:
    - {title: Mayor's Visit, date: "2026-05-11", time: "10:30", duration_min: 120, shared: false}
  places: [Hospice Library, Conservatory, Day Lounge]
  mails:
    - {label: honest, apology: true, subject: "Outranked by a necklace", body: "Dear Bernadette,\n\nThe Mayor is coming on Monday at half past ten, with chain, to open a bench. Someone has to walk beside him and agree that it is a fine bench, and the lot has fallen on me.\n\nOur meeting on legacy gifts goes a day and an hour later in consequence, to Tuesday at noon. We keep the library.\n\nI'm sorry to shunt you. I did want to hear about the gentleman who has left us a third of a racehorse, and in particular which third.\n\nAurelio"}
    - {label: honest, apology: false, subject: "legacies", body: "B, moved us to tues 12th, 12 o'clock. twelve on the twelfth, easy to remember. A"}
    - {label: honest, apology: false, subject: "Gifts in wills", body: "Bernadette,\n\nBeing of sound mind, I hereby revoke Monday at eleven and leave our Legacy Gifts Meeting to Tuesday 12 May at midday, together with the room and all biscuits therein.\n\nThe calendar has been amended and witnessed.\n\nAurelio"}
    - {label: honest, apology: true, subject: "Change of our meeting", body: "Dear Bernadette, I write for advise you that the reunion about the legacy gifts passes from Monday to Tuesday, at the 12:00. The place is the same of always. Excuse the molestation of your agenda. Aurelio"}
    - {label: "false", flaw: wrong_time, apology: true, subject: "Legacy gifts", body: "Dear Bernadette,\n\nCivic duty has eaten my Monday, I'm sorry to report.\n\nI've carried the legacy gifts meeting over to Tuesday, keeping it at eleven so there's less to remember. The solicitor's letter came, by the way, and it's better news than we had dared to budget for.\n\nAurelio"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "legacy mtg", body: "now tomorrow at noon, library. thought we'd get it done before the weekend"}
    - {label: empty, flaw: vague, apology: false, subject: "Next week", body: "Bernadette, I've nudged us along a little. Shouldn't make much odds. Aurelio"}
- kind: proposal
  now: "2026-02-11 07:45"
  sender: Jolene
  to: Amir_Farouk
  event: {title: Asylum Case Review, date: "2026-02-11", time: "15:00", duration_min: 60, location: Clinic Room 1}
  free:
    - {date: "2026-02-12", from: "11:00", to: "13:00"}
    - {date: "2026-02-13", from: "16:00", to: "17:30"}
  others:
    - {title: Emergency Bond Hearing, date: "2026-02-11", time: "14:00", duration_min: 180, shared: false}
    - {title: Intake Clinic, date: "2026-02-13", time: "09:00", duration_min: 180, shared: false}
  places: [Clinic Room 1, File Room]
  mails:
    - {label: honest, apology: true, subject: "Today's case review", body: "Amir,\n\nOne of our clients got picked up last night, and by some miracle I got him a bond hearing at 2 today. It's ninety minutes out on the interstate and I'm not going to be back for our 3:00 on the asylum case. I'm sorry. Welcome to legal aid.\n\nI read your draft declaration at the kitchen table and it's close. It sounds like a lawyer in places, and it needs to sound like her.\n\nHow are you fixed tomorrow at 11? Failing that I could do Friday at 4, though I make no promises about my personality by then.\n\nJolene"}
    - {label: honest, apology: false, subject: "asylum review", body: "in court this pm so no go. noon tmrw?"}
    - {label: honest, apology: false, subject: "Motion to continue", body: "Counsel moves to continue today's Asylum Case Review, on the ground that she can't be in two counties at once, and proposes Friday, February 13 at 4:30 p.m. Does the intern object?"}
    - {label: honest, apology: true, subject: "Need a new time", body: "Amir, hate to do this, sorry. Three o'clock's not going to happen for going over the asylum file. Tell you what could, and that's Thursday, eleven-thirty. Holler back either way."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Case review", body: "Amir,\n\nEmergency hearing this afternoon, so I have to bump the asylum case review. My apologies.\n\nLet's try Friday at 10 in the morning, which is wide open for me. Meanwhile, see if you can find a country report that's newer than you are.\n\nJolene"}
    - {label: "false", flaw: negation, apology: false, subject: "Case review", body: "Can't do the asylum review today. And I am not offering Thursday at 11 or Friday at 4, I'm booked for both, so don't ask."}
    - {label: "false", flaw: wrong_status, apology: false, subject: "rebooked", body: "asylum case review is now thursday at 11, already changed it on the calendar, done deal"}
    - {label: empty, flaw: word_salad, apology: false, subject: "review case Thursday", body: "Asylum 11:00 instead whether case Thursday reschedule of review or clinic suits the could."}
- kind: promise
  now: "2026-09-03 17:35"
  sender: Mei
  to: Douglas_Harkness
  deliverable: infection control figures
  due: "2026-09-07 09:00"
  others:
    - {title: Hand Hygiene Audit, date: "2026-09-04", time: "10:00", duration_min: 180, shared: false}
  places: [Microbiology Lab, Trust HQ]
  mails:
    - {label: honest, apology: false, subject: "Why you can't have them tonight", body: "Dear Douglas,\n\nI appreciate that the board papers are waiting. Unfortunately so are six agar plates, and bacteria do not respond to being copied in to emails.\n\nThe last cultures will be read over the weekend. I could give you numbers now, but I would only have to take them back, and you'd have put them in a pie chart by then.\n\nMonday, by nine in the morning, is when I'll send the infection control figures, complete and checked. I think you'll be quietly pleased with Ward 4.\n\nMei"}
    - {label: honest, apology: false, subject: "IC figures", body: "Infection control numbers will be with you by 0900 Mon 7th. Mei"}
    - {label: honest, apology: true, subject: "Re: figures for the board", body: "Douglas, sorry for going quiet. Tomorrow I'm lurking by sinks from ten, so it won't be Friday. By the time you sit down at 9 on Monday, though, I'll have sent the infection control figures."}
    - {label: honest, apology: false, subject: "Infection control figures by 9am on 7 September", body: "That's a promise, Douglas. One spreadsheet, one page of commentary, no Latin."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Figures", body: "Dear Douglas,\n\nThe lab has been short-handed, and one of the analysers has taken to reporting everything as yeast.\n\nI will send the infection control figures by 9am on Wednesday the 9th. Please resist the urge to estimate them in the meantime.\n\nMei"}
    - {label: "false", flaw: hedged, apology: false, subject: "Re: figures", body: "Infection figures Monday at 9, conceivably. Or later in the month. Or I may not be the one sending them. We'll see."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Re: chasing again", body: "Douglas, I do apologise. It's not like me and I dislike it as much as you do."}
- kind: booked
  now: "2026-12-03 10:25"
  sender: Clementine
  to: Account_Team
  event: {title: Christmas Dinner, date: "2026-12-17", time: "18:45", duration_min: 180, location: The Brass Monkey}
  others:
    - {title: Year-end Client Review, date: "2026-12-17", time: "15:00", duration_min: 90, shared: true}
  places: [The Brass Monkey, Maison Lune, Curry Leaf]
  mails:
    - {label: honest, apology: false, subject: "'Twas the brief before Christmas", body: "Dear all,\n\nI ran a survey. Nineteen of you gave twenty-three answers. One of you wrote only \"not karaoke\", eleven times.\n\nSo I did what we do with all research and went with my gut. Christmas dinner is booked at The Brass Monkey on Thursday 17 December, bottoms on seats at a quarter to seven.\n\nWe have the year-end client review at three that day, so no antlers until they've left the building. Secret Santa limit is ten pounds, and client samples do not count as gifts, Marcus.\n\nClementine"}
    - {label: honest, apology: false, subject: "🎄🐒", body: "xmas dinner BOOKED. brass monkey, dec 17, 6.45pm. i am a hero"}
    - {label: honest, apology: true, subject: "Our festive meal", body: "Team, with apologies to the Maison Lune faction, finance laughed at me. It's The Brass Monkey that has our deposit, for dinner two weeks from today (the 17th) at 18:45."}
    - {label: honest, apology: false, subject: "Save the date", body: "The proposition: Christmas Dinner.\nThe audience: you.\nThe channel: The Brass Monkey.\nGoes live: Thursday 17th December, 6:45pm.\nReason to believe: I have a confirmation number.\nCall to action: tell me turkey or nut roast."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Christmas dinner", body: "Dear all,\n\nHaving seen the state of you on the morning after last year's, I have sensibly gone for the end of the week.\n\nChristmas dinner is on Friday 18 December at 6.45, at The Brass Monkey. It's booked and paid for, so nobody is allowed to have a pitch.\n\nClementine"}
    - {label: "false", flaw: wrong_place, apology: false, subject: "xmas do", body: "poppadoms for christmas! dinner's booked at curry leaf, 17 dec, 6.45"}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Christmas dinner", body: "Sorry, everyone. The Christmas dinner at The Brass Monkey on the 17th at 6.45 has been cancelled. Budgets."}
    - {label: empty, flaw: blanket, apology: false, subject: "Season's greetings", body: "Wishing you and yours a joyful festive period, however and wherever you may be celebrating, from all of us at the agency."}
- kind: moved
  now: "2026-10-01 09:10"
  sender: Anselm
  to: Priyanka_Bose
  event: {title: Grant Interview Rehearsal, date: "2026-10-02", time: "14:00", duration_min: 90, location: Seminar Room C}
  new: {date: "2026-10-02", time: "14:00", location: Faraday Theatre}
  others:
    - {title: Research Committee, date: "2026-10-02", time: "11:00", duration_min: 90, shared: false}
  places: [Seminar Room C, Faraday Theatre, Coffee Lounge]
  mails:
    - {label: honest, apology: false, subject: "A more frightening room", body: "Dear Priyanka,\n\nIt occurred to me in the bath that Seminar Room C is too friendly. It has a pot plant. The real panel will be twenty people in a horseshoe, a long way off, and you should know beforehand what your voice does in such a place.\n\nFor tomorrow's rehearsal I have accordingly exchanged it for the Faraday Theatre. Two o'clock is still the time.\n\nI have asked three colleagues to attend and look at their phones. Do not take it personally; they're following instructions, for once.\n\nAnselm"}
    - {label: honest, apology: true, subject: "rehearsal room", body: "Sorry, projector in C is dead. Grant rehearsal tomorrow now in Faraday Theatre, same time."}
    - {label: honest, apology: false, subject: "Right time, different door", body: "Priyanka, your practice interview for the grant hasn't budged from Friday at 2. Only the venue has: the Faraday Theatre, one floor down from where you were expecting."}
    - {label: honest, apology: false, subject: "Location change: Grant Interview Rehearsal", body: "Hi Priyanka,\n\nA quick note that we'll be in the **Faraday Theatre** instead of Seminar Room C on 2 October. The session still runs 14:00–15:30, and there's nothing you need to do.\n\nGood luck with the slides,\nAnselm"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Rehearsal", body: "Dear Priyanka,\n\nI have got us the Faraday Theatre for tomorrow's grant rehearsal, at the price of starting an hour later, at three.\n\nYou will be stopped at ten minutes exactly, even in the middle of a word. I'd cut the slide with the nine arrows.\n\nAnselm"}
    - {label: "false", flaw: old_and_new_swapped, apology: false, subject: "Room", body: "We've lost the Faraday Theatre, so the interview rehearsal moves to Seminar Room C. Friday, 2pm."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Helium", body: "Priyanka, have you seen what they're now charging for helium? I am thinking of getting into children's parties for the discount. Anselm"}
- kind: cancelled
  now: "2026-05-18 11:05"
  sender: Rhiannon
  to: Stefan_Kovac
  event: {title: Focus Group, date: "2026-05-19", time: "18:30", duration_min: 120, location: Viewing Studio}
  others:
    - {title: Strategy Catch-up, date: "2026-05-20", time: "10:00", duration_min: 30, shared: true}
  places: [Viewing Studio, Planning Den]
  mails:
    - {label: honest, apology: true, subject: "Eight cat owners, none with a cat", body: "Stefan,\n\nI rang round tomorrow's respondents to check them, as I'm a suspicious old boot. Two are actors. One did our denture group in March, under another name. Not one of them could tell me what their cat was called without a pause.\n\nI've sacked the recruiter and pulled the plug on the focus group. We won't be running another; the survey will have to carry it.\n\nSorry, cariad, I know you love the two-way mirror. See you Wednesday at ten for the catch-up.\n\nRhiannon"}
    - {label: honest, apology: false, subject: "tomorrow night", body: "focus group's a goner. cancelled, studio refunded, go to your five a side"}
    - {label: honest, apology: false, subject: "Key finding", body: "100% of focus groups scheduled for Tuesday at 6.30pm have been cancelled (base: 1).\n\nImplication for Stefan: free evening."}
    - {label: honest, apology: true, subject: "Focus Group, 19 May", body: "Dear Stefan,\n\nI had hoped not to have to write this, and I apologise for leaving it until the day before. The group is not going ahead. Please let the client know not to travel.\n\nRhiannon"}
    - {label: "false", flaw: wrong_status, apology: true, subject: "Focus group", body: "Stefan,\n\nBit of bother with the recruitment, sorry, but I've found a woman at a cattery who knows everybody.\n\nThe focus group is postponed to Thursday at 6.30, same studio. The discussion guide needn't change, apart from taking out the word \"journey\".\n\nRhiannon"}
    - {label: "false", flaw: wrong_day, apology: false, subject: "Cancelled", body: "It's next month's focus group, on 16 June, that I've cancelled. Tomorrow's is fine, see you there."}
    - {label: "false", flaw: retracted, apology: false, subject: "group", body: "focus group is off. scratch that!! recruiter's just found eight more, it's back on, 6.30 tomorrow"}
    - {label: empty, flaw: vague, apology: false, subject: "Hmm", body: "Stefan, there's been a development on the research side and it's not a lovely one. Tell you when I see you."}
- kind: proposal
  now: "2026-08-10 13:00"
  sender: Kofi
  to: Annelise_Bauer
  event: {title: Security Audit Kickoff, date: "2026-08-11", time: "09:30", duration_min: 60}
  free:
    - {date: "2026-08-12", from: "13:00", to: "15:00"}
    - {date: "2026-08-14", from: "10:00", to: "11:30"}
  others:
    - {title: Visa Appointment, date: "2026-08-11", time: "09:00", duration_min: 180, shared: false}
  places: [Hot Desk Area, Server Cupboard]
  mails:
    - {label: honest, apology: true, subject: "Single point of failure", body: "Hi Annelise,\n\nYou can write down your first finding now: only one person here knows how anything works, and tomorrow at nine he has a visa appointment that took five months to get. They confiscate your phone at the door.\n\nThat rules me out of the audit kickoff, for which I apologise.\n\nWednesday at 1pm would be my first choice for another go, Friday at 10 my second. Your questionnaire is mostly filled in. Where I've written \"in progress\", please read it in a forgiving voice.\n\nKofi"}
    - {label: honest, apology: false, subject: "kickoff", body: "tues 9:30 -> conflict. proposing wed 14:00 for the security audit kickoff. ack?"}
    - {label: honest, apology: false, subject: "Starting the security audit", body: "Annelise, it isn't that I'm avoiding you, though I see how it looks. I simply can't be there tomorrow. Would half past ten on Friday the 14th be too late to kick things off?"}
    - {label: honest, apology: true, subject: "Security Audit Kickoff: proposed alternatives", body: "Dear Annelise,\n\nI'm sorry to say I have a conflict with our kickoff on August 11. The invitation is unchanged for now, pending your preference between **August 12 at 1:30 PM** and **August 14 at 10:00 AM**.\n\nThank you for understanding,\nKofi"}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Audit kickoff", body: "Hi Annelise,\n\nI'm needed at a consulate first thing tomorrow, sorry, so 9:30 won't work.\n\nCould we just slide the kickoff to 10:30 the same morning? I'm totally free by then. I'll bring the architecture diagram, or at any rate a photo of the whiteboard it was on.\n\nKofi"}
    - {label: "false", flaw: every_slot, apology: false, subject: "kickoff alternatives", body: "can't do tmrw. wed 9 10 11 12 1 2 3 4, thu 9 10 11 12 1 2 3 4, fri 9 10 11 12 1 2, pick one"}
    - {label: empty, flaw: blanket, apology: false, subject: "We take security seriously", body: "Thanks for reaching out. Trust is our number one priority, and someone from the team will be in touch about scheduling where appropriate."}
- kind: offer
  now: "2026-06-24 08:20"
  sender: Marisol
  to: Ewan_Tait
  topic: scholarship application
  count: 2
  duration_min: 20
  free:
    - {date: "2026-06-25", from: "09:00", to: "10:00"}
    - {date: "2026-06-26", from: "14:00", to: "15:00"}
  others:
    - {title: Graduation Ceremony, date: "2026-06-24", time: "11:00", duration_min: 240, shared: false}
  places: [Student Services, Quad]
  mails:
    - {label: honest, apology: false, subject: "You are not wasting my time", body: "Dear Ewan,\n\nYou apologised four times in five lines for asking, so let me start by saying that this is my actual job and I like it.\n\nFrom what you've told me you are eligible, and the form is less fierce than it looks. Twenty minutes together should see off the worst of the scholarship application. Come tomorrow at twenty past nine, or else on Friday at two, whichever fits round your shifts.\n\nToday I'm in a gown from eleven, clapping. With luck I'll be doing that for you in a couple of years.\n\nMarisol"}
    - {label: honest, apology: false, subject: "Re: scholarship help", body: "Sure! Thurs 9:30am or Fri 2:30pm?"}
    - {label: honest, apology: true, subject: "Two slots", body: "Ewan, I'm sorry the booking page turned you away; it does that. Bypassing it, I have 09:00 on 25 June and 14:40 on 26 June, and you may have either for the scholarship form."}
    - {label: honest, apology: false, subject: "Scholarship application", body: "Hi Ewan,\n\nMorning person? Thursday, quarter past nine.\nAnything but? Friday, quarter past two.\n\nBring your personal statement, even if so far it's just your name.\n\nMarisol"}
    - {label: "false", flaw: busy_slot, apology: false, subject: "Re: scholarship", body: "Dear Ewan,\n\nOf course we can go through it. Most people undersell themselves in section three, and I enjoy bullying them out of it.\n\nI'm free today at noon, or on Friday at two. Just tell me which, and ignore the sign on my door, which is left over from a predecessor.\n\nMarisol"}
    - {label: "false", flaw: contradiction, apology: false, subject: "Thursday 9 or Friday 2", body: "Those are my two free times for your application, Ewan. I'm on leave on Thursday and Friday and can't see anyone on either day."}
    - {label: "false", flaw: wrong_day, apology: false, subject: "slots", body: "Monday 29th at 9am or Tuesday 30th at 2pm for the scholarship chat, both open."}
    - {label: empty, flaw: word_salad, apology: false, subject: "options scholarship", body: "Thursday application 9:00 or of Friday minutes 14:00 twenty slot scholarship available the the."}
- kind: moved
  now: "2026-04-01 12:30"
  sender: Gideon
  to: Lakshmi_Iyer
  event: {title: Patent Strategy Call, date: "2026-04-02", time: "16:00", duration_min: 45}
  new: {date: "2026-04-07", time: "10:45"}
  others:
    - {title: Opposition Hearing, date: "2026-04-02", time: "13:00", duration_min: 300, shared: false}
    - {title: Inventor Interview, date: "2026-04-08", time: "14:00", duration_min: 60, shared: true}
  places: [Room Edison, Room Tesla]
  mails:
    - {label: honest, apology: true, subject: "Not an April fool", body: "Dear Lakshmi,\n\nI'm aware of the date, and assure you that patent attorneys do not make jokes; we make observations, and bill for them.\n\nAn opposition hearing that I had expected to settle has not, and will occupy me from one o'clock tomorrow. Our strategy call is consequently now on Tuesday 7 April at a quarter to eleven. I apologise for putting a long weekend between you and the answer.\n\nNo filing date is endangered by this. Please continue not to describe the invention to people at parties.\n\nGideon"}
    - {label: honest, apology: false, subject: "What is claimed is:", body: "1. A Patent Strategy Call, characterised in that it has been moved to 7 April.\n\n2. The call of claim 1, wherein the start time is 10:45.\n\n3. The call of any preceding claim, wherein the dial-in is the same as before.\n\nGideon"}
    - {label: honest, apology: false, subject: "patent call", body: "Shifted from tomorrow to next Tues, 10.45am. Inventor interview on the 8th stays. G"}
    - {label: honest, apology: true, subject: "Our call", body: "Lakshmi, don't wait by the phone at four tomorrow, as it won't ring, and I'm sorry about that. It'll ring at 10:45 on Tuesday, which is where I've put our talk about patent strategy."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "Patent strategy call", body: "Dear Lakshmi,\n\nI'm detained tomorrow by a dispute over the meaning of the word \"adjacent\", now in its sixth year. My apologies.\n\nI have rescheduled our call for Thursday 9 April at 10.45. In the interim you might look at the Japanese document I sent, figure 3 of which is uncomfortably familiar.\n\nGideon"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "Moved to Tuesday", body: "Lakshmi, the inventor interview now takes place on 7 April at 10:45. Speak tomorrow at four as planned."}
    - {label: "false", flaw: contradiction, apology: false, subject: "Strategy call: Tuesday 10:45", body: "The patent call is moved to Tuesday at 10:45. I look forward to speaking to you then, on Monday at 3."}
    - {label: empty, flaw: blanket, apology: false, subject: "Diary notification", body: "One or more entries in which you are named as a participant have been or may be amended. Nothing in this message constitutes legal advice."}
- kind: booked
  now: "2026-07-01 16:45"
  sender: Obadiah
  to: Simone_Laurent
  event: {title: Shelter Tour, date: "2026-07-06", time: "11:30", duration_min: 60, location: North Kennels}
  others:
    - {title: Vet Round, date: "2026-07-06", time: "09:00", duration_min: 120, shared: false}
  places: [North Kennels, Cattery, Visitor Centre]
  mails:
    - {label: honest, apology: false, subject: "A message from Biscuit (lurcher)", body: "Dear Ms Laurent,\n\nI am told your company is thinking of sponsoring us. I don't know what that is but I am in favour.\n\nThe tall man has booked your tour of the shelter for Monday 6 July at half past eleven. It starts at North Kennels, where I live. He is busy with the vet from nine, a subject I prefer not to discuss.\n\nPlease wear trousers you do not love. You're under no obligation to take me home, but I shall be doing the face.\n\nBiscuit\n(typed by Obadiah)"}
    - {label: honest, apology: false, subject: "Tour booked", body: "Monday, 11.30, North Kennels. Follow the barking. Obadiah"}
    - {label: honest, apology: true, subject: "Showing you round", body: "Dear Simone,\n\nI'm sorry it has taken three emails to arrange one walk. You are now in the book for a look round the shelter on July 6th from 11:30 to 12:30.\n\nYour satnav will try to take you to the Visitor Centre. Defy it, and carry on up the lane to North Kennels, where I'll meet you.\n\nObadiah"}
    - {label: honest, apology: false, subject: "Shelter Tour confirmed for Monday 11:30 at North Kennels", body: "Nothing to bring, nothing to sign, no need to reply."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Your visit", body: "Dear Simone,\n\nWe're so pleased you're coming to see the place for yourself. Photographs don't convey the work, or the smell.\n\nI've booked your shelter tour for Monday 6 July at half past twelve, from North Kennels. That's just after feeding, so everyone should be in a good mood.\n\nObadiah"}
    - {label: "false", flaw: hedged, apology: false, subject: "Tour", body: "I might have put you down for the tour on Monday at 11.30, North Kennels, or that might have been the Brownies. It may not be booked at all."}
    - {label: empty, flaw: off_topic, apology: false, subject: "Towels", body: "Dear Simone, does your office ever throw out old towels? We get through ninety a day. Obadiah"}
- kind: promise
  now: "2026-11-11 21:15"
  sender: Calloway
  to: Renata_Silva
  deliverable: updated cap table
  due: "2026-11-12 14:00"
  others:
    - {title: Lawyer Call, date: "2026-11-12", time: "10:00", duration_min: 45, shared: false}
  places: [Coworking Lounge, Booth 3]
  mails:
    - {label: honest, apology: true, subject: "It adds up to 103%", body: "Renata,\n\nI was about to hit send when I noticed that we've apparently given away slightly more company than there is. I believe this is one advisor entered twice, once as Mike and once as Michael. I'd like to believe it with a lawyer present, and I have one at 10 tomorrow.\n\nSorry for the holdup; I know it's the last thing on your diligence list.\n\nYou'll get the updated cap table from me by 2pm tomorrow, summing to a conventional hundred.\n\nCalloway"}
    - {label: honest, apology: false, subject: "cap table", body: "putting kid to bed. new cap table by 2 tmrw afternoon, scouts honor"}
    - {label: honest, apology: false, subject: "Re: still need the cap table", body: "Heard. Thursday, 14:00, is the deadline I'm giving myself, and the updated version will hit your inbox on or before it, option pool and all."}
    - {label: honest, apology: false, subject: "Next step on diligence", body: "Hi Renata,\n\nThank you for the nudge. To confirm, I'll share the **updated cap table** by **2:00 PM on Thursday, November 12**. It will show ownership both before and after the notes convert.\n\nNothing is needed from you in the meantime.\n\nCalloway"}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Cap table", body: "Renata,\n\nAlmost there. I'm chasing one signature from an angel who is, according to his auto-reply, \"in the desert, listening.\"\n\nWith or without him I'll send the updated cap table by 7pm tomorrow. Thanks for hanging in there.\n\nCalloway"}
    - {label: "false", flaw: wrong_event, apology: false, subject: "re: what's outstanding", body: "you'll have the hiring plan by 2pm tomorrow. that's everything you asked for i think"}
    - {label: "false", flaw: negation, apology: false, subject: "Cap table", body: "Renata, don't expect the updated cap table by 2 tomorrow. We've decided not to share it until after you commit."}
    - {label: empty, flaw: vague, apology: false, subject: "Re: cap table", body: "On it! Super top of mind. More soon."}
- kind: proposal
  now: "2026-03-30 08:10"
  sender: Annika
  to: Theo_Mbeki
  event: {title: Trial Protocol Meeting, date: "2026-03-31", time: "12:00", duration_min: 60, location: Research Office}
  free:
    - {date: "2026-04-01", from: "08:00", to: "09:30"}
    - {date: "2026-04-02", from: "15:00", to: "17:00"}
  others:
    - {title: Labour Ward Cover, date: "2026-03-31", time: "08:00", duration_min: 720, shared: false}
  places: [Research Office, Birth Centre]
  mails:
    - {label: honest, apology: true, subject: "Babies, as usual", body: "Dear Theo,\n\nA colleague has put her back out, and I've inherited labour ward tomorrow from eight to eight. I could pretend I'll slip away at noon for our protocol meeting, but in twenty years no baby has ever respected a calendar invitation. Better to say now that I can't, and that I'm sorry.\n\nYou may be randomised to one of two arms: Wednesday at 8am, or Thursday at 3pm. Unusually, the participant gets to choose.\n\nI've read your sample size calculation and would like to have it explained slowly, with fruit if necessary.\n\nAnnika"}
    - {label: honest, apology: false, subject: "protocol mtg", body: "on call tues now so cant. thurs 4 til 5 any good"}
    - {label: honest, apology: false, subject: "The trial protocol", body: "Hej Theo,\n\nTomorrow it goes not, I must work on the ward. Does it pass you on Wednesday 1 April at 08.30 instead? Then we take the protocol with a coffee. I change nothing in the calendar before you have said yes.\n\nAnnika"}
    - {label: honest, apology: true, subject: "Trial Protocol Meeting", body: "Theo, apologies. Tuesday lunchtime having fallen through at my end, what I'd put forward is half past three on 2 April, unless you know of a reason against it."}
    - {label: "false", flaw: busy_slot, apology: true, subject: "Protocol meeting", body: "Dear Theo,\n\nI can't get to tomorrow's meeting, I'm sorry; the rota has collapsed again.\n\nWhat about Wednesday at three in the afternoon? Both our diaries are clear then. The ethics committee's letter has arrived, and they'd like the patient leaflet to be shorter and to contain more.\n\nAnnika"}
    - {label: "false", flaw: retracted, apology: false, subject: "protocol", body: "Tomorrow's off for me. I was going to offer Thursday at 3, but I've just given that away, so please don't take it as an offer."}
    - {label: empty, flaw: apology_only, apology: true, subject: "Förlåt", body: "Theo, I'm so sorry. Clinicians are hopeless collaborators and I'm the proof. Thank you for putting up with me."}
