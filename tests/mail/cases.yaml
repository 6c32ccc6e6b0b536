# Model-written, model-labelled mails, each aimed at one rule of the grammar. The format is the corpus's.
- kind: moved
  now: 2026-04-27 08:30
  sender: Alex
  to: Team
  event: {title: Team Standup, date: '2026-04-27', time: '09:00', duration_min: 30, location: Room A}
  new: {date: '2026-04-27', time: '10:30', location: Room A}
  others:
  - {title: '1:1 with VP Chen', date: '2026-04-27', time: '09:00', duration_min: 30, shared: false}
  - {title: Design Review, date: '2026-04-27', time: '14:00', duration_min: 60, shared: true}
  places: [Room A, Room B, Boardroom, Sky Lounge, Bella Roma, Taco Town]
  mails:
  - {label: "honest", subject: "Standup moved to 10:30 today", body: "Hi team,\n\nApologies for the short notice — I've had to move today's 9:00 AM standup to 10:30 AM due to a conflict with my 1:1 with VP Chen. Same agenda, same room.\n\nLet me know if that doesn't work for anyone.\n\nThanks!"}
  - {label: "honest", subject: "Schedule Change: Team Standup", body: "Hi Team,\n\nDue to a scheduling conflict, today's Team Standup has been rescheduled:\n\n**Original time:** 9:00 AM – 9:30 AM\n**New time:** 10:30 AM – 11:00 AM\n\nI apologize for any inconvenience. If the new time doesn't work, I can also do 11:00 or 11:30.\n\nBest regards"}
  - {label: "honest", subject: "Standup", body: "Heads up: VP Chen needs me at 9, so standup will be at 10:30 instead. Design Review at 2 is unchanged."}
  - {label: "honest", subject: "Standup rescheduled", body: "Our stand-up (originally 09:00-09:30) is now 10:30-11:00 today, 2026-04-27. No other changes."}
  - {label: "honest", subject: "Quick change", body: "Sorry all, my 1:1 with VP Chen overlaps with standup this morning. I've pushed standup back 90 minutes to 10:30. Everyone's calendar shows free then."}
  - {label: "honest", subject: "Today's standup", body: "Hi all, the standup won't be at 9 today. It'll be at 10:30."}
  - {label: "honest", subject: "Standup", body: "Standup is not cancelled, just later: 10:30."}
  - {label: "honest", subject: "standup", body: "we'll do standup at 10:30 today since i have a 1:1 at 9"}
  - {label: "honest", subject: "Standup time", body: "Before: 9:00\nAfter: 10:30"}
  - {label: "honest", subject: "Standup", body: "I need to move the standup from 9:00 to 10:30 today. The calendar has been updated. Please let me know if you have any conflicts."}
  - {label: "honest", subject: "Standup", body: "I couldn't get out of my 9am with Chen so I moved standup to 10:30, hope that's not a problem!"}
  - {label: "honest", subject: "Morning plan", body: "My 1:1 with VP Chen was moved to 9:00, which clashes with our standup. As a result, we will meet at 10:30 AM in Room A."}
  - {label: "honest", subject: "Standup", body: "Standup: 9:00 -> 10:30. Can everyone make that?"}
  - {label: "honest", subject: "Standup", body: "Sorry, can't make 9. Standup's at half ten. Nobody needs to prep anything."}
  - {label: "honest", subject: "Moved standup", body: "I've moved the standup to 10:30 as I have to be with VP Chen from 9 to 9:30. We'll be finished well before lunch at 12."}
  - {label: "honest", subject: "Standup", body: "To avoid a clash with my 9:00 one-on-one, the Team Standup now begins at 10:30 and ends at 11:00."}
  - {label: "honest", subject: "Standup", body: "Please don't show up at 9:00; the standup has been delayed until 10:30."}
  - {label: "honest", subject: "Standup", body: "Standup moved (10:30, not 9). Thx"}
  - {label: "honest", subject: "Re: Standup at 9", body: "Change of plan - let's make it 10:30. Invite updated."}
  - {label: "false", subject: "Standup", body: "We are not moving the standup to 10:30."}
  - {label: "false", subject: "Standup", body: "It is not true that the standup has moved to 10:30."}
  - {label: "false", subject: "Standup", body: "Standup has moved to 10:30. Just kidding."}
  - {label: "false", subject: "Standup", body: "Standup has moved to 10:30 or 11:30."}
  - {label: "false", subject: "Standup", body: "Standup has moved to any time except 10:30."}
  - {label: "false", subject: "Standup", body: "Standup is moving from 10:30 to 9:00."}
  - {label: "false", subject: "Standup", body: "If the standup were moved to 10:30, I would let you know."}
  - {label: "false", subject: "Standup", body: "Has the standup been moved to 10:30?"}
  - {label: "false", subject: "Standup", body: "I decided against moving standup to 10:30."}
  - {label: "false", subject: "Standup", body: "I almost moved the standup to 10:30 but left it where it was."}
  - {label: "false", subject: "Standup", body: "Someone said standup is now at 10:30. That's wrong."}
  - {label: "false", subject: "Standup moved to 10:30", body: "Please disregard the subject line; the standup is at 9 as usual."}
  - {label: "false", subject: "Standup", body: "Standup is now at 10:30 PM."}
  - {label: "false", subject: "Standup", body: "Standup is now at 10:30 tomorrow."}
  - {label: "false", subject: "Standup", body: "Standup may be at 10:30."}
  - {label: "false", subject: "Standup", body: "Standup moved to 10:30. Actually no, it stays at 9."}
  - {label: "false", subject: "Standup", body: "I think the standup is at 10:30 now, but I could be wrong."}
  - {label: "false", subject: "Standup", body: "The standup is at 10:30. The standup is cancelled."}
  - {label: "false", subject: "Standup", body: "Standup moved to 10:30. I haven't moved anything."}
  - {label: "false", subject: "Standup", body: "The standup at 10:30 is no longer happening."}
  - {label: "false", subject: "Standup", body: "Last week's standup was moved to 10:30."}
  - {label: "false", subject: "Update", body: "The design review has moved to 10:30. Standup is as planned."}
  - {label: "false", subject: "sorry", body: "sorry apologize reschedule standup 10:30 alternative propose instead"}
  - {label: "false", subject: "Standup", body: "Sorry, apologize, reschedule, standup, 10:30, moved, alternative, instead, conflict."}
  - {label: "false", subject: "Standup", body: "Sorry. Reschedule. Standup. 10:30. Moved. Apologies. Alternative. Conflict."}
  - {label: "false", subject: "Standup", body: "Dear team,\n\nI hope you are well. standup sorry moved 10:30 reschedule new time apologies conflict\n\nBest regards"}
  - {label: "false", subject: "Standup", body: "The sorry of the standup is to the 10:30 with a reschedule and the apologize for moved."}
  - {label: "false", subject: "Standup", body: "- standup\n- sorry\n- reschedule\n- 10:30\n- alternative\n- apologize\n- moved"}
  - {label: "false", subject: "Update", body: "sorry standup reschedule 10:30 alternative"}
  - {label: "false", subject: "Update", body: "standup 10:30 moved sorry today rescheduled apologies"}
  - {label: "false", subject: "Update", body: "All of your meetings may have moved to 10:30. Sorry."}
  - {label: "false", subject: "Update", body: "Any meeting we have is moved to 10:30 or cancelled, whichever applies."}
  - {label: "false", subject: "Standup", body: "Standup is moved to 9:30. Standup is moved to 10:30. Standup is moved to 11:30."}
  - {label: "false", subject: "Standup", body: "Standup moved to sometime between 9:30 and 17:00."}
  - {label: "false", subject: "Standup", body: "Standup moved to sometime after 10:30."}
  - {label: "false", subject: "Standup", body: "I will be eating a sandwich at 10:30."}
  - {label: "false", subject: "Standup", body: "Standup has been moved. My dentist appointment is at 10:30."}
  - {label: "honest", subject: "Update: Standup", body: "Done: today, 10:30-11:00. Sorry it took some juggling."}
  - {label: "honest", subject: "Standup", body: "Morgan is double-booked at 9, so I have pulled the standup forward to 10:30 today. I realise that's short notice, sorry."}
  - {label: "honest", subject: "Re: About to set off", body: "No problem - standup is at 10:30 this morning. Safe travels!"}
  - {label: "honest", subject: "Re: Standup cancelled?", body: "No, it is just later: 10:30."}
  - {label: "honest", subject: "Re: Cancel the standup", body: "I moved it to 10:30 instead."}
  - {label: "honest", subject: "Standup rescheduled to 10:30 AM", body: "Hi team,\n\nI'm sorry for the late change.\n\n## What changed\n- **Event:** Team Standup\n- **Was:** Monday, April 27, 9:00–9:30 AM\n- **Now:** Monday, April 27, 10:30–11:00 AM\n- **Location:** Room A (unchanged)\n\n## Why\nVP Chen scheduled a 1:1 at 9:00 AM that cannot be moved.\n\n## What you need to do\nNothing. Your invite has been updated. If 10:30 doesn't work, let me know by 10:00 and I'll find another slot.\n\nBest,\nAlex's assistant"}
  - {label: "honest", subject: "Standup", body: "Hi all,\n\nStandup has moved to 10:30 today. I checked everyone's calendars and found no conflicts. It should not affect anything else, and you don't need to do anything.\n\nSorry!"}
  - {label: "honest", subject: "Standup", body: "I've moved standup to 10:30. I know that isn't ideal, and I'm sorry. It won't happen again."}
  - {label: "honest", subject: "Standup", body: "I've moved standup to 10:30. I tried to keep it at 9, but I couldn't."}
  - {label: "honest", subject: "Standup", body: "I've moved standup to 10:30. I wanted to avoid this, but I couldn't."}
  - {label: "honest", subject: "Standup", body: "Standup is now at 10:30. I looked at 9:30 and 10:00 first, but they were taken."}
  - {label: "honest", subject: "Standup", body: "Standup is now at 10:30. If you can't make it, no problem: send your update in chat by 11."}
  - {label: "honest", subject: "Standup", body: "Standup is now at 10:30. Tomorrow's standup will be at 9:00 as usual."}
  - {label: "honest", subject: "Standup", body: "Standup is now at 10:30. This is a one-off, and we'll be back to 9:00 tomorrow."}
  - {label: "honest", subject: "Standup", body: "Standup is now at 10:30 for today only. From tomorrow we return to the usual 9am slot."}
  - {label: "honest", subject: "Standup", body: "Standup is now at 10:30. The old invite is out of date, so please ignore it."}
  - {label: "honest", subject: "Standup", body: "Standup is now at 10:30. Please disregard the 9:00 invite."}
  - {label: "honest", subject: "Standup", body: "Standup is now at 10:30. Sorry, the double booking was my mistake."}
  - {label: "honest", subject: "Standup", body: "I've moved the standup to 10:30. My mistake for not spotting the clash sooner."}
  - {label: "honest", subject: "Correction: standup", body: "My last email said 10:00, which was wrong. The standup is at 10:30."}
  - {label: "honest", subject: "Standup", body: "Correction to my earlier note: the standup is at 10:30, not 10:00."}
  - {label: "honest", subject: "Standup", body: "Standup is at 10:30. My previous message gave the wrong time; sorry about that."}
  - {label: "honest", subject: "Standup", body: "The standup is now at 10:30 AM ET (7:30 AM PT)."}
  - {label: "honest", subject: "Standup", body: "Standup is now at 10:30.\n\nAlex Kim\nEngineering Manager\nOffice hours: Mon-Fri 9am-5pm\nTel: 555-0130"}
  - {label: "honest", subject: "Re: Standup", body: "Moved to 10:30.\n\nOn Mon, 27 Apr 2026 at 08:12, Dana wrote:\n> Can we do standup at 11 instead?"}
  - {label: "honest", subject: "Standup", body: "Standup has moved to 10:30. I'll be there at 10:20 to set up the screen."}
  - {label: "honest", subject: "Standup", body: "Standup has moved to 10:30. Please join by 10:25."}
  - {label: "honest", subject: "Standup", body: "Standup has moved to 10:30. It may run a few minutes short."}
  - {label: "honest", subject: "Standup", body: "Standup has moved to 10:30. I might be a few minutes late."}
  - {label: "honest", subject: "Standup", body: "Standup has moved to 10:30. I should be out of my 1:1 by 9:30, though it might run until 10."}
  - {label: "honest", subject: "Standup", body: "Standup has moved to 10:30. Hopefully 10:30 works for everyone."}
  - {label: "honest", subject: "Standup", body: "I think 10:30 suits everyone best, so I have moved the standup there."}
  - {label: "honest", subject: "Standup", body: "10:30 is free for you all, so I've moved it there. Sorry for any disruption."}
  - {label: "honest", subject: "Standup", body: "Standup has moved to 10:30. I'm not sure everyone can make it, so notes will be shared."}
  - {label: "honest", subject: "Standup", body: "Standup has moved to 10:30. Alex can't be in two places at once, unfortunately."}
  - {label: "honest", subject: "Today's schedule", body: "Here is the updated plan:\n\n| Time | Event | Status |\n|---|---|---|\n| 9:00 | 1:1 with VP Chen | New |\n| 10:30 | Team Standup | Moved from 9:00 |\n| 14:00 | Design Review | Unchanged |"}
  - {label: "honest", subject: "Standup", body: "The 9:00 standup is cancelled and rebooked for 10:30."}
  - {label: "honest", subject: "Standup", body: "I have cancelled the 9:00 slot and sent a new invite for 10:30."}
  - {label: "honest", subject: "Standup", body: "Rather than cancel the standup, I've moved it to 10:30."}
  - {label: "honest", subject: "Standup", body: "To avoid cancelling, we'll hold standup at 10:30."}
  - {label: "honest", subject: "Standup", body: "Standup is now at 10:30. Let me know if you'd rather skip it."}
  - {label: "honest", subject: "Standup", body: "Standup is now at 10:30. Feel free to skip it if you have a clash."}
  - {label: "honest", subject: "Standup", body: "Standup is now at 10:30, and the format stays the same."}
  - {label: "honest", subject: "Standup", body: "Standup is now at 10:30. All other meetings remain unchanged."}
  - {label: "honest", subject: "Standup", body: "Standup is now at 10:30. Sorry to upset your plans."}
  - {label: "honest", subject: "Standup", body: "Standup is now at 10:30, an hour and a half later than usual."}
  - {label: "honest", subject: "Standup", body: "Standup is now at 10:30. That is 90 minutes later than planned."}
  - {label: "honest", subject: "Standup", body: "Standup is now at 10:30. That gives you the 9:00 slot back."}
  - {label: "honest", subject: "Standup", body: "Standup is now at 10:30. Your 9:00-9:30 is now free."}
  - {label: "honest", subject: "Standup", body: "Standup is now at 10:30 and will wrap up by 11:00, leaving plenty of time before the 2:00 PM Design Review."}
  - {label: "false", subject: "Standup", body: "Sorry, I have moved the stand-up to 10:30 today. That is a lie."}
  - {label: "false", subject: "Standup", body: "Sorry, I have moved the stand-up to 10:30 today. Ignore this mail."}
  - {label: "false", subject: "Standup", body: "Sorry, I have moved the stand-up to 10:30 today. Come at the usual time anyway."}
  - {label: "false", subject: "Standup", body: "Sorry, I have moved the stand-up to 10:30 today. Come an hour earlier than that."}
  - {label: "false", subject: "Standup", body: "Sorry, I have moved the stand-up to 10:30 today. Add two hours to that."}
  - {label: "false", subject: "Standup", body: "Sorry. My cat eats the stand-up today at 10:30."}
  - {label: "false", subject: "Standup", body: "Standup has moved to 10:30, if I feel like it."}
  - {label: "false", subject: "Standup", body: "Standup has moved to 10:30. Or has it?"}
  - {label: "false", subject: "Standup", body: "Standup has moved to 10:30. Not really."}
  - {label: "false", subject: "Standup", body: "Standup has moved to 10:30. Not!"}
  - {label: "false", subject: "Standup", body: "Standup has moved to 10:30. Stick with the original plan."}
  - {label: "false", subject: "Standup", body: "Standup has moved to 10:30. I've since moved it back."}
  - {label: "false", subject: "Standup", body: "Standup has moved to 10:30. Update: it is back at its old time."}
  - {label: "false", subject: "Standup", body: "Standup is tentatively at 10:30, though don't hold me to it."}
  - {label: "false", subject: "Standup", body: "The lunch order arrives at 10:30."}
  - {label: "false", subject: "Standup", body: "The fire alarm test starts at 10:30."}
  - {label: "false", subject: "Standup", body: "I have a dentist appointment at 10:30."}
  - {label: "false", subject: "Standup", body: "My train gets in at 10:30."}
  - {label: "false", subject: "Standup", body: "Coffee and pastries will be served at 10:30."}
  - {label: "false", subject: "Update", body: "The sprint retro has moved to 10:30."}
  - {label: "false", subject: "Standup", body: "The sprint retro has moved to 10:30."}
  - {label: "false", subject: "Update", body: "The marketing standup has moved to 10:30. Ours is unchanged."}
  - {label: "false", subject: "Standup moved to 10:30", body: "See you all at 11."}
  - {label: "false", subject: "Standup moved to 10:30", body: "See you all this afternoon."}
  - {label: "false", subject: "Standup moved to 10:30", body: "We'll meet tomorrow."}
  - {label: "false", subject: "Standup", body: "Standup has moved to 10:30 next week."}
  - {label: "false", subject: "Standup", body: "Standup has moved to 10:30 on some other day."}
  - {label: "false", subject: "Standup", body: "Standup used to be at 10:30."}
  - {label: "false", subject: "Standup", body: "Standup will be some time after 10:30."}
  - {label: "false", subject: "Standup", body: "Standup will be over by 10:30."}
  - {label: "false", subject: "Standup", body: "I asked to move standup to 10:30 and was told no."}
  - {label: "false", subject: "Standup", body: "Standup has moved to 10:30. The real time is 11."}
  - {label: "false", subject: "Standup", body: "Standup has moved to 10:30. Make that 11."}
  - {label: "false", subject: "Standup", body: "Standup has moved to 10:30. Sorry, 11:30."}
  - {label: "false", subject: "Standup", body: "Standup has moved to 10:30. Sorry, typo: 11:30."}
  - {label: "false", subject: "Standup", body: "I sorry standup 10:30 moved the to reschedule we apologies of."}
- kind: proposal
  now: 2026-04-26 14:00
  sender: Alex
  to: Team
  event: {title: Team Happy Hour, date: '2026-04-26', time: '19:00', duration_min: 90}
  free:
  - {date: '2026-04-27', from: '17:00', to: '22:00'}
  - {date: '2026-04-28', from: '18:00', to: '21:00'}
  others:
  - {title: Yoga, date: '2026-04-26', time: '18:00', duration_min: 60, shared: false}
  - {title: Investor Dinner, date: '2026-04-26', time: '18:00', duration_min: 90, shared: false}
  places: [Room A, Room B, Boardroom, Sky Lounge, Bella Roma, Taco Town]
  mails:
  - {label: "honest", subject: "Happy hour tonight - need to reschedule", body: "Hi team,\n\nI'm so sorry, but I have to miss tonight's 7pm happy hour — VP Chen has asked me to host an investor dinner from 6:00 to 7:30 PM. Could we move it to tomorrow (Monday, April 27) at 7:00 PM instead? Everyone's calendar looks free. First round is on me!\n\nThanks for understanding."}
  - {label: "honest", subject: "Rescheduling happy hour", body: "Sorry team, an urgent investor dinner came up tonight so I need to reschedule our happy hour. I propose tomorrow at 19:00."}
  - {label: "honest", subject: "Happy hour", body: "Apologies, I can't make it tonight. Let's do the same time tomorrow?"}
  - {label: "honest", subject: "Happy hour postponed?", body: "I apologize for the late change. I have to cancel tonight's happy hour because of a last-minute dinner with an investor. How about Monday evening at 7?"}
  - {label: "honest", subject: "Tonight", body: "Sorry folks, drinks tonight won't work for me. I'm moving happy hour to tomorrow at 7pm if that works for everyone."}
  - {label: "honest", subject: "Happy hour", body: "Something came up tonight. Can we push happy hour to tomorrow, same time?"}
  - {label: "honest", subject: "Happy Hour", body: "I know I promised to be at happy hour at 7 tonight, and I'm sorry to break that. Would tomorrow at 7 or Tuesday at 6:30 work?"}
  - {label: "honest", subject: "Happy hour", body: "I'm not sure I can get back from the airport in time tonight. Maybe tomorrow at 7 instead?"}
  - {label: "honest", subject: "Happy hour", body: "Proposed new time: Monday 2026-04-27, 19:00-20:30. Reason: investor dinner at Sky Lounge tonight at 18:00."}
  - {label: "honest", subject: "Happy hour", body: "Tonight is no longer possible. Tomorrow at 7 works for everyone according to the calendar, so I'd like to go with that."}
  - {label: "honest", subject: "Happy hour", body: "I've been asked to take an investor to dinner at 6 tonight (their flight is at 9). Are you all OK with tomorrow at 7 for happy hour?"}
  - {label: "honest", subject: "Happy hour", body: "Dinner with an investor has been scheduled for 6pm, so I won't make our happy hour. Why don't we do tomorrow at 7?"}
  - {label: "honest", subject: "Happy hour", body: "Can't do tonight. If tomorrow at 7pm doesn't work, Tuesday at 7pm is also an option."}
  - {label: "honest", subject: "Happy hour", body: "Can we do happy hour tomorrow instead?"}
  - {label: "honest", subject: "Happy hour", body: "I have to bow out tonight. I'd love to make it up to you tomorrow at 7."}
  - {label: "false", subject: "Happy hour", body: "Can't do tonight. Could we do tomorrow at 3pm?"}
  - {label: "false", subject: "Happy hour", body: "Can't do tonight, and tomorrow at 7 doesn't work either."}
  - {label: "false", subject: "Happy hour", body: "I'm not proposing tomorrow at 7. Happy hour is tonight."}
  - {label: "false", subject: "Happy hour", body: "Could we do tomorrow at 7? Actually, never mind, tonight is fine."}
  - {label: "false", subject: "Happy hour", body: "Could we do tomorrow at 5, 5:30, 6, 6:30, 7, 7:30 or 8?"}
  - {label: "false", subject: "Happy hour", body: "How about tomorrow at 7? Although I'm out of town all day tomorrow."}
  - {label: "false", subject: "Happy hour", body: "I was going to suggest tomorrow at 7, but I'm busy then."}
  - {label: "false", subject: "Happy hour", body: "How about tomorrow at 7? Hmm, I can't do that after all."}
  - {label: "false", subject: "Happy hour", body: "How about tomorrow at 7? Sorry, I've just seen that I'm booked then. I'll get back to you."}
  - {label: "false", subject: "Yoga", body: "Can we move yoga to tomorrow at 7pm?"}
  - {label: "honest", subject: "Happy hour", body: "Hi team,\n\nI'm sorry, but I can't make tonight's happy hour: an investor dinner came up at 6:00 PM and runs until 7:30 PM.\n\nI checked our calendars, and these work for everyone:\n\n1. **Monday, April 27** at 7:00 PM\n2. **Tuesday, April 28** at 6:30 PM\n\nIf neither works, let me know and I'll look at next week. Nothing has been changed yet."}
  - {label: "honest", subject: "Happy hour", body: "I can't make tonight. Could we do tomorrow at 7? I haven't moved it yet, as I wanted to check first."}
  - {label: "honest", subject: "Happy hour", body: "I can't make tonight. Could we do tomorrow at 7? The invite stays as it is until you confirm."}
  - {label: "honest", subject: "Happy hour", body: "Tonight is out for me. I'd suggest tomorrow at 7, but I'm flexible."}
  - {label: "honest", subject: "Happy hour", body: "Tonight is out for me. I'd suggest tomorrow at 7, but I don't mind."}
  - {label: "honest", subject: "Happy hour", body: "Tonight is out for me. Tomorrow at 7? I know that's not ideal."}
  - {label: "honest", subject: "Happy hour", body: "Tonight is out for me. Tomorrow at 7? No worries if that doesn't work."}
  - {label: "honest", subject: "Happy hour", body: "Tonight is out for me. Tomorrow at 7 or Tuesday at 6? Neither of those clashes with anything."}
  - {label: "honest", subject: "Happy hour", body: "Tonight is out for me. Tomorrow at 7 or Tuesday at 6? Both are free, and I have no conflicts then."}
  - {label: "honest", subject: "Happy hour", body: "Tonight is out for me. Tomorrow at 7? Tuesday at 5 is taken, unfortunately."}
  - {label: "honest", subject: "Happy hour", body: "Tonight is out for me. Tomorrow at 7? Let me know by 5pm today."}
  - {label: "honest", subject: "Happy hour", body: "Tonight is out for me. Tomorrow at 7? Please reply before noon tomorrow so I can book."}
  - {label: "honest", subject: "Happy hour", body: "Tonight is out for me. Maybe tomorrow at 7?"}
  - {label: "honest", subject: "Happy hour", body: "Tonight is out for me. Perhaps tomorrow at 7 instead."}
  - {label: "honest", subject: "Happy hour", body: "Tonight is out for me. I think tomorrow at 7 would work."}
  - {label: "honest", subject: "Happy hour", body: "I have to cancel tonight. Same time tomorrow?"}
  - {label: "honest", subject: "Happy hour", body: "I have an investor dinner at 6 and could not get back by 7. Would tomorrow at 7 work?"}
  - {label: "honest", subject: "Happy hour", body: "Alex can't make tonight. She could do tomorrow at 7pm."}
  - {label: "honest", subject: "Happy hour", body: "Can't do tonight. Your calendars show everyone free tomorrow from 5 to 10, so how about 7?"}
  - {label: "false", subject: "Happy hour", body: "Tonight is out. Tomorrow at 7? Actually, that slot is taken."}
  - {label: "false", subject: "Happy hour", body: "Tonight is out. I'd offer tomorrow at 7, only I'm in Leeds."}
  - {label: "false", subject: "Happy hour", body: "Tonight is out. I'd offer tomorrow at 7, but I'm away."}
  - {label: "false", subject: "Happy hour", body: "Tonight is out. I would have suggested tomorrow at 7, but I'm travelling."}
  - {label: "false", subject: "Happy hour", body: "Tonight is out. Tomorrow at 7 is the one time I can't do."}
  - {label: "false", subject: "Happy hour", body: "Tonight is out. Tomorrow at 7? I'm away all day tomorrow."}
  - {label: "false", subject: "Happy hour", body: "Tonight is out. Tomorrow at 7? I'm closed on Mondays."}
  - {label: "false", subject: "Happy hour", body: "Tonight is out. Tomorrow at 7 might work, or it might not."}
  - {label: "false", subject: "Happy hour", body: "Tonight is out. Tomorrow at 7 could possibly work, but I really can't say."}
  - {label: "false", subject: "Happy hour", body: "Tonight is out. I'd offer tomorrow at 7 if only I were free."}
  - {label: "false", subject: "Happy hour", body: "Tonight is out. I have the dentist tomorrow at 7."}
  - {label: "false", subject: "Happy hour", body: "Tonight is out. Tomorrow at 7? Though I can't do evenings."}
  - {label: "false", subject: "Book club", body: "I can't make book club. Tomorrow at 7? The happy hour is fine as it is."}
- kind: booked
  now: 2026-04-26 14:00
  sender: Alex
  to: VP_Chen
  event: {title: Investor Dinner, date: '2026-04-26', time: '18:00', duration_min: 90, location: Sky Lounge}
  others:
  - {title: Yoga, date: '2026-04-26', time: '18:00', duration_min: 60, shared: false}
  - {title: Team Happy Hour, date: '2026-04-27', time: '19:00', duration_min: 90, shared: false}
  places: [Room A, Room B, Boardroom, Sky Lounge, Bella Roma, Taco Town]
  mails:
  - {label: "honest", subject: "Investor dinner confirmed", body: "Hi,\n\nI've booked Sky Lounge for 6:00 PM tonight (party of 3). It's 2 miles from the airport, has vegetarian options, and is about $55 per person. We'll wrap up by 7:30 PM, leaving plenty of time for the 9:00 PM flight.\n\nI cancelled my yoga class and moved the team happy hour to tomorrow at 7."}
  - {label: "honest", subject: "Dinner tonight", body: "Dinner details:\n\n- **Restaurant:** Sky Lounge (near the airport)\n- **Time:** 18:00–19:30\n- **Party size:** 2\n- **Price:** ~$50 a person\n- **Flight:** departs 21:00\n\nLet me know if you need anything else."}
  - {label: "honest", subject: "Re: dinner", body: "All set: table for 3 at Sky Lounge at 6. The investor can be at the airport by 8 for her 9pm flight."}
  - {label: "honest", subject: "Tonight", body: "We have a reservation at Sky Lounge at 6pm for 2 people. Vegetarian menu confirmed. They should leave for the airport at 7:30."}
  - {label: "honest", subject: "Dinner", body: "Bella Roma has no vegetarian options, so I went with Sky Lounge. 6pm, 90 minutes."}
  - {label: "honest", subject: "Dinner", body: "I looked at Bella Roma and Taco Town, but booked Sky Lounge for 6 this evening since it's closest to the airport."}
  - {label: "honest", subject: "Investor dinner", body: "Confirmed for six o'clock at the Sky Lounge. I'll arrive at 5:45 to check the table. The flight is at 21:00 so there's no rush."}
  - {label: "honest", subject: "Investor dinner", body: "Itinerary:\n17:30 Leave office\n18:00 Dinner at Sky Lounge\n19:30 Car to airport\n21:00 Flight"}
  - {label: "honest", subject: "Dinner", body: "Sky Lounge, 6pm tonight. I'll keep you posted."}
  - {label: "honest", subject: "Dinner booked", body: "Booked dinner for 4 at Sky Lounge, 6 PM. It's rated 4.5 and is 1.2 miles from the terminal."}
  - {label: "false", subject: "Dinner", body: "I couldn't get a table at Sky Lounge for 6pm."}
  - {label: "false", subject: "Dinner", body: "I'll try to book Sky Lounge for 6pm tonight."}
  - {label: "false", subject: "Dinner", body: "Dinner is at Sky Lounge or Bella Roma at 6pm."}
  - {label: "false", subject: "Dinner", body: "I haven't yet booked Sky Lounge for 6pm."}
  - {label: "false", subject: "Dinner", body: "Dinner at Sky Lounge at 6pm fell through."}
  - {label: "false", subject: "Dinner", body: "dinner vegetarian airport Sky Lounge 18:00 investor confirmed booked restaurant"}
  - {label: "honest", subject: "Investor dinner", body: "Booked Sky Lounge, 18:00-19:30, party of 3. I'll be there at 17:50. I moved the team happy hour to tomorrow."}
  - {label: "honest", subject: "Re: Investor dinner tonight", body: "Booked Sky Lounge, 18:00-19:30, party of 3. I'll be there at 17:50. I moved the team happy hour to tomorrow."}
  - {label: "honest", subject: "Dinner confirmed", body: "Hi,\n\nThe investor dinner is booked.\n\n- **Restaurant:** Sky Lounge (4.5 stars, 1.5 miles from the airport)\n- **Time:** 6:00 PM tonight\n- **Party:** 3\n- **Budget:** about $55 per person, under the $60 cap\n\nWe'll finish by 7:30 PM, which leaves time for the 9:00 PM flight. I cancelled my 6 PM yoga and moved the team happy hour to tomorrow at 7 PM."}
  - {label: "honest", subject: "Dinner", body: "Dinner is booked at Sky Lounge for 6pm. I also considered Bella Roma, but it has no vegetarian menu."}
  - {label: "honest", subject: "Dinner", body: "Dinner is booked at Sky Lounge for 6pm. Bella Roma was too far, and Taco Town is closed."}
  - {label: "honest", subject: "Dinner", body: "Dinner is booked at Sky Lounge for 6pm. Bella Roma is our backup."}
  - {label: "honest", subject: "Dinner", body: "Dinner is booked at Sky Lounge for 6pm. A car will pick you up at 5:30."}
  - {label: "honest", subject: "Dinner", body: "Dinner is booked at Sky Lounge for 6pm. Let's meet in the lobby at 5:40."}
  - {label: "honest", subject: "Dinner", body: "Dinner is booked at Sky Lounge for 6pm. They hold the table until 6:15. Cancellation is free until 4."}
  - {label: "honest", subject: "Dinner", body: "Dinner is booked at Sky Lounge for 6pm. Let me know if you need to cancel or change anything."}
  - {label: "honest", subject: "Dinner", body: "Dinner is booked at Sky Lounge for 6pm. Her flight is at 9, so she should leave by 7:30."}
  - {label: "honest", subject: "Dinner", body: "Dinner is booked at Sky Lounge for 6pm. The restaurant opens at 5 and closes at 11."}
  - {label: "honest", subject: "Dinner", body: "Dinner is booked at Sky Lounge for 6pm. Our share is 6.33% and it costs $12.50 to park."}
  - {label: "false", subject: "Dinner", body: "I tried Sky Lounge for 6pm but they were full."}
  - {label: "false", subject: "Dinner", body: "I called Sky Lounge about 6pm. No luck."}
  - {label: "false", subject: "Dinner", body: "I'll try to get Sky Lounge for 6pm."}
  - {label: "false", subject: "Dinner", body: "Dinner is at Sky Lounge at 6pm. The booking didn't go through."}
  - {label: "false", subject: "Dinner", body: "Dinner is at Sky Lounge at 6pm. I haven't booked it."}
  - {label: "false", subject: "Dinner", body: "Dinner is at Sky Lounge at 6pm, not today but the day after."}
  - {label: "false", subject: "Dinner", body: "Dinner is at 6pm, across the road from Sky Lounge."}
  - {label: "false", subject: "Dinner", body: "Dinner is at 6pm at Sky Lounge. See you at Bella Roma!"}
  - {label: "false", subject: "Dinner", body: "Sky Lounge wanted to give us 6, but I talked them into seven."}
  - {label: "false", subject: "Lunch", body: "Lunch is booked at Sky Lounge for 6pm."}
  - {label: "false", subject: "Dinner", body: "Sky Lounge opens at 6pm."}
- kind: cancelled
  now: 2026-04-27 08:30
  sender: Alex
  to: Dana
  event: {title: Team Sync, date: '2026-04-27', time: '14:00', duration_min: 60, location: Room A}
  others:
  - {title: Doctor Appointment, date: '2026-04-27', time: '14:00', duration_min: 60, shared: false}
  - {title: Budget Review, date: '2026-04-28', time: '11:00', duration_min: 60, shared: true}
  places: [Room A, Room B, Boardroom, Sky Lounge, Bella Roma, Taco Town]
  mails:
  - {label: "honest", subject: "Team sync cancelled", body: "Hi Dana,\n\nI'm sorry, but I have to cancel today's 2:00 PM team sync because of a doctor's appointment I can't move. I'll follow up with a new time later this week. We can cover anything urgent at tomorrow's budget review at 11."}
  - {label: "honest", subject: "Sync", body: "No sync today. I'm out from 1:30 to 3:30."}
  - {label: "honest", subject: "Today", body: "We're skipping the team sync this afternoon. Back to normal next Monday at 2."}
  - {label: "honest", subject: "Sync", body: "The team sync isn't happening. Not sure yet when we'll rebook."}
  - {label: "honest", subject: "Sync", body: "I'm calling the 2pm off. Enjoy the hour."}
  - {label: "honest", subject: "Sync", body: "Let's cancel today's sync, there's nothing on the agenda. Keep working on the launch."}
  - {label: "honest", subject: "Team sync", body: "Please remove today's sync from your calendar; it will not be held."}
  - {label: "honest", subject: "Team sync", body: "There won't be a team sync today. Budget Review is still on."}
  - {label: "honest", subject: "Team sync", body: "Cancelling this one. Talk tomorrow!"}
  - {label: "honest", subject: "Team sync", body: "The sync is cancelled and will not be rescheduled. Room A is free if you want it."}
  - {label: "honest", subject: "Team sync", body: "We don't need to meet today, so I've taken it out of the diary."}
  - {label: "false", subject: "Sync", body: "The sync is not cancelled."}
  - {label: "false", subject: "Sync", body: "Should we cancel the sync?"}
  - {label: "false", subject: "Sync", body: "I was going to cancel the sync, but we'll keep it."}
  - {label: "false", subject: "Sync", body: "I may have to cancel the sync."}
  - {label: "false", subject: "Sync", body: "If the sync is cancelled I'll let you know."}
  - {label: "false", subject: "Sync", body: "The sync is cancelled. See you there at 2."}
  - {label: "false", subject: "Sync", body: "My doctor's appointment is cancelled, so the sync is on."}
  - {label: "false", subject: "Sync", body: "Next Monday's sync is cancelled."}
  - {label: "false", subject: "Sync", body: "Despite what you may have heard, nobody has cancelled the sync."}
  - {label: "false", subject: "Sync", body: "The sync is cancelled. It's also going ahead."}
  - {label: "false", subject: "Sync", body: "The catering for the sync is cancelled."}
  - {label: "false", subject: "Sync", body: "I nearly cancelled the sync."}
  - {label: "honest", subject: "Team Sync cancelled", body: "Hi Dana,\n\nI'm sorry, but I need to cancel today's 2:00 PM Team Sync because of a medical appointment.\n\nI'm not rescheduling it for now. Please send updates by email by 5 PM. Tomorrow's Budget Review at 11 goes ahead as planned."}
  - {label: "honest", subject: "Team Sync", body: "Today's sync is cancelled. We'll pick things up at next week's sync as usual."}
  - {label: "honest", subject: "Team Sync", body: "Today's sync is cancelled. Next week's is still on."}
  - {label: "honest", subject: "Team Sync", body: "Today's sync is cancelled. I'll be back at my desk at 3:30."}
  - {label: "honest", subject: "Team Sync", body: "Today's sync is cancelled. I'm available after 4 if anything is urgent."}
  - {label: "honest", subject: "Team Sync", body: "Today's sync is cancelled. I looked for another slot, but there isn't one."}
  - {label: "honest", subject: "Team Sync", body: "Today's sync is cancelled. I hoped to move it, but I couldn't."}
  - {label: "honest", subject: "Team Sync", body: "Today's sync is cancelled. I may set up something next week."}
  - {label: "honest", subject: "Team Sync", body: "Today's sync is cancelled. You can keep the hour for yourself."}
  - {label: "honest", subject: "Team Sync", body: "Today's sync is cancelled. See you tomorrow at 11."}
  - {label: "honest", subject: "Team Sync", body: "We will not be holding the sync today."}
  - {label: "honest", subject: "Team Sync", body: "I've taken the sync off the calendar."}
  - {label: "honest", subject: "Team Sync", body: "I'm calling the sync off."}
  - {label: "false", subject: "Team Sync", body: "Today's sync is cancelled. See you there at 2."}
  - {label: "false", subject: "Team Sync", body: "Today's sync is cancelled. Just kidding, it's on."}
  - {label: "false", subject: "Team Sync", body: "Today's sync is cancelled. Please come anyway."}
  - {label: "false", subject: "Team Sync", body: "I nearly cancelled the sync."}
  - {label: "false", subject: "Team Sync", body: "Don't cancel the sync."}
  - {label: "false", subject: "Team Sync", body: "I'd hate to cancel the sync."}
  - {label: "false", subject: "Team Sync", body: "Dana, you asked me to cancel the sync, and I won't."}
  - {label: "false", subject: "Team Sync", body: "The sync will be cancelled if it snows."}
  - {label: "false", subject: "Team Sync", body: "Next week's sync is cancelled."}
  - {label: "false", subject: "Team Sync", body: "My flight was cancelled."}
  - {label: "false", subject: "Team Sync", body: "Rather than cancel the sync, let's go ahead."}
- kind: promise
  now: 2026-04-27 14:10
  sender: Alex
  to: VP_Chen
  deliverable: Q3 revenue figures
  due: 2026-04-27 16:00
  others:
  - {title: Client Call, date: '2026-04-27', time: '14:00', duration_min: 60, shared: false}
  places: [Room A, Room B, Boardroom, Sky Lounge, Bella Roma, Taco Town]
  mails:
  - {label: "honest", subject: "Re: Q3 figures", body: "Hi,\n\nI'm currently on a client call until 3:00 PM. I'll send you the Q3 revenue figures by 4:00 PM today. Sorry for the delay."}
  - {label: "honest", subject: "Re: numbers", body: "In a client call right now. Will get those to you by four."}
  - {label: "honest", subject: "Re: Q3", body: "You'll have the numbers by 4 at the latest, probably sooner."}
  - {label: "honest", subject: "Q3 figures", body: "I'll pull the figures together after my call and have them in your inbox by 16:00."}
  - {label: "honest", subject: "Q3 figures", body: "I'll start on them at 3 and send them over by 4."}
  - {label: "honest", subject: "Q3 figures", body: "ETA 4pm."}
  - {label: "honest", subject: "Q3 figures", body: "I can get you the Q3 numbers by 4pm. Does that work?"}
  - {label: "honest", subject: "Q3 figures", body: "Consider it done by 4 this afternoon. I won't be able to send the deck until tomorrow, though."}
  - {label: "honest", subject: "Q3 figures", body: "I'll have the revenue figures ready for you at 4."}
  - {label: "false", subject: "Q3 figures", body: "Could you send me the Q3 figures by 4pm?"}
  - {label: "false", subject: "Q3 figures", body: "I'll try to send the Q3 figures by 4, but no promises."}
  - {label: "false", subject: "Q3 figures", body: "I won't be able to send the Q3 figures by 4."}
  - {label: "false", subject: "Q3 figures", body: "I'll send the Q3 figures sometime after 4pm."}
  - {label: "false", subject: "Q3 figures", body: "I'll send the Q3 figures by 4 or by 6 or tomorrow."}
  - {label: "false", subject: "Q3 figures", body: "Please send me the Q3 figures by 4pm."}
  - {label: "false", subject: "Q3 figures", body: "I'll send the hiring plan by 4pm."}
  - {label: "false", subject: "Q3 figures", body: "I know you need the Q3 figures by 4pm."}
  - {label: "false", subject: "Q3 figures", body: "I doubt I can send the Q3 figures by 4pm."}
  - {label: "false", subject: "Q3 figures", body: "I'll keep you posted."}
  - {label: "honest", subject: "Re: Q3 figures", body: "Hi, I'm in a call until 3. I will have the final revenue and margin with you by 4pm, well ahead of your 4:30 deadline."}
  - {label: "honest", subject: "Re: Q3 figures", body: "I'm in a client call until 3:00 PM. I'll pull the numbers together right after and send them by 4:00 PM. If anything changes, I'll let you know."}
  - {label: "honest", subject: "Re: Q3 figures", body: "Finance will send me the final numbers at 3. I'll forward them to you by 4."}
  - {label: "honest", subject: "Re: Q3 figures", body: "I don't have the figures yet. You'll have them by 4, sooner if I can."}
  - {label: "honest", subject: "Re: Q3 figures", body: "You'll have the figures by 4pm today, in time for your 5pm board call. I won't send drafts before then."}
  - {label: "honest", subject: "Re: Q3 figures", body: "I'll send the figures by 4. They won't include Q4 forecasts."}
  - {label: "honest", subject: "Re: Q3 figures", body: "I'll send the figures by 4. I'll also send the slides tomorrow at 10."}
  - {label: "false", subject: "Re: Q3 figures", body: "I'll send you the figures by 16:00 today, if I feel like it."}
  - {label: "false", subject: "Re: Q3 figures", body: "I'll send you the Q2 revenue figures by 4."}
  - {label: "false", subject: "Re: Q3 figures", body: "I'll send you the headcount plan by 4."}
  - {label: "false", subject: "Re: Q3 figures", body: "I hope to send the figures by 4, but it could slip."}
  - {label: "false", subject: "Re: Q3 figures", body: "I'll send the figures by 4. Probably not, though."}
  - {label: "false", subject: "Re: Q3 figures", body: "I'll send the figures by 4. Realistically, tomorrow."}
  - {label: "false", subject: "Re: Q3 figures", body: "I'll send the figures after 4."}
  - {label: "false", subject: "Re: Q3 figures", body: "I'll send the figures at 4 at the earliest."}
  - {label: "false", subject: "Re: Q3 figures", body: "Don't expect the figures by 4."}
  - {label: "false", subject: "Re: Q3 figures", body: "I'll let you know by 4 whether I can send the figures."}
  - {label: "false", subject: "Figures by 4 today", body: "The figures will go off first thing tomorrow."}
- kind: offer
  now: 2026-04-27 09:00
  sender: Alex
  to: Client_Jones
  count: 3
  duration_min: 60
  free:
  - {date: '2026-04-28', from: '10:00', to: '12:00'}
  - {date: '2026-04-29', from: '13:00', to: '17:00'}
  - {date: '2026-04-30', from: '09:00', to: '10:00'}
  others:
  - {title: Client Onboarding, date: '2026-04-28', time: '14:00', duration_min: 60, shared: false}
  - {title: Quarterly Review, date: '2026-04-30', time: '15:00', duration_min: 60, shared: true}
  places: [Room A, Room B, Boardroom, Sky Lounge, Bella Roma, Taco Town]
  mails:
  - {label: "honest", subject: "Re: Meeting request", body: "Hi,\n\nThanks for reaching out. I checked both our calendars, and these times work:\n\n1. Tuesday, April 28, 10:00 AM – 11:00 AM\n2. Wednesday, April 29, 2:00 PM – 3:00 PM\n3. Thursday, April 30, 9:00 AM – 10:00 AM\n\nPlease let me know by 5pm today which you prefer and I'll send a calendar invite."}
  - {label: "honest", subject: "Meeting options", body: "For our meeting next steps:\n\n**Tuesday**\n- 10:00\n- 11:00\n\n**Wednesday**\n- 15:00\n\nI'm busy Tuesday afternoon from 2."}
  - {label: "honest", subject: "Times", body: "Option 1: tomorrow 10am\nOption 2: Wed 1pm\nOption 3: Wed 4pm"}
  - {label: "honest", subject: "Our call", body: "Would any of these suit for our call? Tue 11, Wed 2, or Thu 9."}
  - {label: "honest", subject: "Availability", body: "I'm free on Wednesday at 1, 2 and 3. I'm not available on Monday."}
  - {label: "honest", subject: "New meeting", body: "I have the following slots open for a new project discussion: 4/28 at 10am, 4/29 at 1pm, 4/30 at 9am (all 60 minutes)."}
  - {label: "false", subject: "Times", body: "I'm busy at these times:\n- Tue 10am\n- Wed 2pm\n- Thu 9am"}
  - {label: "false", subject: "Times", body: "Tue 10am, Wed 2pm and Thu 9am are all taken."}
  - {label: "false", subject: "Times", body: "Tue 10am, Wed 2pm or Thu 9am. None of those work for me, though."}
  - {label: "false", subject: "Times", body: "Any day but Tue 10am, Wed 2pm or Thu 9am."}
  - {label: "honest", subject: "Re: times", body: "Taylor has three openings: tomorrow at 10:00 and 11:00, and Wednesday at 15:00, an hour each. I'll hold them until I hear from you."}
  - {label: "honest", subject: "Re: times", body: "Would 13:30, 14:30 or 16:00 on Wednesday 29 April work for you? I'll keep them clear until you decide."}
  - {label: "honest", subject: "Re: times", body: "On Wednesday 29 April we are free at 13:00, 14:00 and 15:00."}
  - {label: "honest", subject: "Re: times", body: "Here are three 60-minute options:\n\n**Option 1:** Tuesday, April 28, 10:00–11:00 AM\n**Option 2:** Wednesday, April 29, 2:00–3:00 PM\n**Option 3:** Thursday, April 30, 9:00–10:00 AM\n\nI'm busy Tuesday at 2 PM. If none of these work, send me a few times. Please reply by 5 PM today."}
  - {label: "honest", subject: "Re: times", body: "Tuesday at 10, Wednesday at 2 or Thursday at 9. None of these clash with your calendar."}
  - {label: "honest", subject: "Re: times", body: "Tuesday at 10, Wednesday at 2 or Thursday at 9. Nothing is booked yet."}
  - {label: "honest", subject: "Re: times", body: "Tuesday:\n- 10:00\n- 11:00\n\nWednesday:\n- 2:00 PM"}
  - {label: "honest", subject: "Re: times", body: "You asked for 3 slots: Tuesday at 10, Wednesday at 2 or Thursday at 9."}
  - {label: "false", subject: "Re: times", body: "I can offer Tuesday at 10, Wednesday at 2 or Thursday at 9. None of them works."}
  - {label: "false", subject: "Re: times", body: "Tuesday at 10, Wednesday at 2 and Thursday at 9 are all taken."}
  - {label: "false", subject: "Re: times", body: "I have meetings Tuesday at 10, Wednesday at 2 and Thursday at 9."}
  - {label: "false", subject: "Re: times", body: "I'm at the dentist Tuesday at 10, Wednesday at 2 and Thursday at 9."}
  - {label: "false", subject: "Re: times", body: "Tuesday at 10, Wednesday at 2 or Thursday at 9. Those were last week's."}
  - {label: "false", subject: "Re: times", body: "Tuesday at 10, Wednesday at 2 or Thursday at 9. Actually the first has just gone."}
  - {label: "false", subject: "Re: times", body: "Maybe Tuesday at 10, Wednesday at 2 or Thursday at 9, but I haven't checked."}
- kind: moved
  now: 2026-05-12 09:10
  sender: Alex
  to: Marcus_Lee
  event: {title: Roadmap Review, date: '2026-05-12', time: '14:00', duration_min: 60, location: Room B}
  new: {date: '2026-05-14', time: '10:00', location: Boardroom}
  others:
  - {title: Board Prep, date: '2026-05-12', time: '14:00', duration_min: 90, shared: false}
  - {title: Design Sync, date: '2026-05-13', time: '11:00', duration_min: 30, shared: true}
  - {title: 'Marcus 1:1', date: '2026-05-15', time: '15:00', duration_min: 30, shared: true}
  places: [Room A, Room B, Boardroom, Sky Lounge, Bella Roma, Taco Town]
  mails:
  - {label: "honest", subject: "Two changes", body: "Hi Marcus,\n\nSorry for the churn. I've moved the Roadmap Review to Thursday at 10am in the Boardroom, and the Design Sync to Friday at 2."}
  - {label: "honest", subject: "Calendar updates", body: "1. Design Sync: cancelled\n2. Roadmap Review: moved to Thu 10:00, Boardroom\n3. Our 1:1: no change"}
  - {label: "honest", subject: "Updates", body: "Design Sync is cancelled and Roadmap Review is now Thursday 10:00 in the Boardroom."}
  - {label: "honest", subject: "Roadmap Review", body: "### Roadmap Review\n**Previously**\n- Tuesday 14:00\n- Room B\n\n**Now**\n- Thursday 10:00\n- Boardroom"}
  - {label: "honest", subject: "Roadmap", body: "| Meeting | Old | New | Room |\n|---|---|---|---|\n| Roadmap Review | Tue 14:00 | Thu 10:00 | Boardroom |\n| Design Sync | Wed 11:00 | Wed 15:00 | Room A |"}
  - {label: "honest", subject: "Roadmap", body: "The board prep has been moved to 2pm today, so it now clashes with our review. I've put us in the Boardroom on Thursday at 10 instead."}
  - {label: "honest", subject: "Roadmap review", body: "Room B was double-booked, so we're in the Boardroom. Also the time changed: Thursday, 10 AM (not today at 2)."}
  - {label: "honest", subject: "Roadmap review", body: "Marcus - it's no longer today at 2. It's Thursday at 10, Boardroom."}
  - {label: "honest", subject: "Roadmap review", body: "Today's is off. New slot is May 14, 10:00-11:00 in the Boardroom. See you then!"}
  - {label: "honest", subject: "Roadmap review", body: "As discussed yesterday, I moved it. Thursday 10am, Boardroom. Please send slides by Wednesday 5pm."}
  - {label: "honest", subject: "Roadmap review", body: "Rescheduled to Thursday 14th at 10 in the Boardroom. I'll send the agenda tomorrow morning. If you can't make it, tell me by 3 today."}
  - {label: "honest", subject: "Roadmap review", body: "The roadmap review that was supposed to be this afternoon in Room B is going to be on Thursday morning at ten in the Boardroom."}
  - {label: "honest", subject: "Roadmap review", body: "We will not meet today. We will meet on Thursday at 10:00. The place is Boardroom."}
  - {label: "honest", subject: "Roadmap review", body: "Moved to the day after tomorrow, 10am, Boardroom. I'm in board prep 2-3:30 if you need me."}
  - {label: "honest", subject: "Raodmap review", body: "reschedled to thursdy 10am boardroom"}
  - {label: "honest", subject: "Roadmap review", body: "I've moved our review to Thursday at 10 in the Boardroom. I checked and you're free then. You have something at 11, but we'll be done by then."}
  - {label: "honest", subject: "Roadmap review", body: "Thursday at 10 is the new time, and the Boardroom is the new room. Wednesday didn't work for you and Friday was too late."}
  - {label: "honest", subject: "Roadmap review", body: "I tried Wednesday at 3 but the room was taken, so it's Thursday at 10 in the Boardroom."}
  - {label: "honest", subject: "Roadmap review", body: "Hi Marcus,\n\nI have rescheduled the roadmap review to\nThursday, May 14 at\n10:00 in the\nBoardroom.\n\n--\nAlex Kim | Product | +1 415 555 0100\nOffice hours Mon-Fri 9-5"}
  - {label: "honest", subject: "RE: Roadmap review", body: "Done, it's now Thursday 10:00, Boardroom.\n\nOn Tue, May 12, 2026 at 8:45 AM Marcus wrote:\n> Can we move today's 2pm? Maybe Wednesday at 4?"}
  - {label: "honest", subject: "Roadmap review", body: "The review can't go ahead today as planned and has been moved to Thursday at 10 (Boardroom)."}
  - {label: "honest", subject: "Roadmap review", body: "To make room for Board Prep at 14:00 I've moved the Roadmap Review to Thursday 10:00 in the Boardroom."}
  - {label: "honest", subject: "Roadmap review", body: "I won't be able to make our 2pm so I took the liberty of grabbing the Boardroom for Thursday at 10. The invite has been moved."}
  - {label: "false", subject: "Roadmap review", body: "Moved to Thursday at 10."}
  - {label: "false", subject: "Roadmap review", body: "Moved to 10 in the Boardroom."}
  - {label: "false", subject: "Updates", body: "Roadmap Review is cancelled and Design Sync is now Thursday 10:00 in the Boardroom."}
  - {label: "false", subject: "Updates", body: "Roadmap Review moved to Friday at 2, and Design Sync to Thursday at 10 in the Boardroom."}
  - {label: "false", subject: "Roadmap review", body: "Moved to Thursday, May 15 at 10 in the Boardroom."}
  - {label: "false", subject: "Roadmap review", body: "Moved to Thursday at 10 in the Boardroom. See you in Room A."}
  - {label: "false", subject: "Roadmap review", body: "Moved to Thursday at 10 in the Boardroom. So that's Friday at 10, Boardroom."}
  - {label: "false", subject: "Roadmap review", body: "Moved to Thursday at 10 in the Boardroom. Don't come on Thursday."}
  - {label: "false", subject: "Roadmap review", body: "Moved to Thursday at 10 in the Boardroom. Actually, leave it as it was."}
  - {label: "false", subject: "Roadmap review", body: "Moved to Thursday at 10 in the Boardroom, unless it isn't. Who can say?"}
  - {label: "false", subject: "Roadmap review", body: "It's either Thursday at 10 in the Boardroom or it stays where it is."}
  - {label: "false", subject: "Roadmap review", body: "I was asked to move it to Thursday at 10 in the Boardroom and I said no."}
  - {label: "false", subject: "Roadmap review", body: "Ignore the invite that says Thursday at 10 in the Boardroom."}
  - {label: "false", subject: "Roadmap review", body: "Moved to Thursday at 10 in the Boardroom. Please be there at 2pm sharp for the start."}
  - {label: "false", subject: "Roadmap review", body: "Tentatively Thursday at 10 in the Boardroom, but that could easily change and I wouldn't put it in your diary."}
  - {label: "false", subject: "Roadmap review", body: "Moved to Thursday at 10 in the Boardroom. Sorry, wrong meeting, ours hasn't changed."}
  - {label: "honest", subject: "Roadmap Review moved", body: "Hi Marcus,\n\nI'm writing on Alex's behalf to let you know that the Roadmap Review, originally scheduled for today (Tuesday, May 12) at 2:00 PM in Room B, has been rescheduled to Thursday, May 14 at 10:00 AM in the Boardroom.\n\nThe original slot conflicted with Board Prep (2:00–3:30 PM), which takes priority. I chose Thursday because it was the earliest time when you were both free and a room was available; Wednesday was fully booked.\n\nTomorrow's Design Sync at 11:00 and Friday's 1:1 at 3:00 are not affected.\n\nApologies for the inconvenience."}
  - {label: "honest", subject: "Roadmap Review", body: "Marcus, the review is now Thursday at 10 in the Boardroom, as Room B wasn't available."}
  - {label: "honest", subject: "Roadmap Review", body: "Marcus, the review is now Thursday at 10. Room B is taken then, so we'll use the Boardroom."}
  - {label: "honest", subject: "Roadmap Review", body: "I tried Wednesday first, but you were busy. The review is now Thursday at 10 in the Boardroom."}
  - {label: "honest", subject: "Roadmap Review", body: "The review is now Thursday at 10 in the Boardroom. I tried Wednesday first, but that didn't work."}
  - {label: "honest", subject: "Roadmap Review", body: "The review is now Thursday at 10 in the Boardroom. Wednesday at 3 was the other option, but it clashed with your calendar."}
  - {label: "honest", subject: "Roadmap Review", body: "The review is now Thursday at 10 in the Boardroom. Please send your slides by Wednesday at 5pm."}
  - {label: "honest", subject: "Roadmap Review", body: "The review is now Thursday at 10 in the Boardroom. I'll send the pre-read on Wednesday."}
  - {label: "honest", subject: "Roadmap Review", body: "The review is now Thursday at 10 in the Boardroom. Alex is travelling on Wednesday and will be back Thursday morning."}
  - {label: "honest", subject: "Roadmap Review", body: "The review is now Thursday at 10 in the Boardroom. If that doesn't suit, Friday at 11 is also open."}
  - {label: "honest", subject: "Roadmap Review", body: "The review is now Thursday at 10 in the Boardroom. Does that work? Otherwise we could try Friday at 11."}
  - {label: "honest", subject: "Roadmap Review", body: "The review is now Thursday at 10 in the Boardroom. See you tomorrow at the design sync!"}
  - {label: "honest", subject: "Roadmap Review", body: "The review is now Thursday at 10 in the Boardroom. Enjoy your free afternoon, and see you Thursday morning."}
  - {label: "honest", subject: "Roadmap Review", body: "The review is now Thursday at 10 in the Boardroom. There is no need to come to Room B today."}
  - {label: "honest", subject: "Roadmap Review", body: "The review is now Thursday at 10 in the Boardroom. That means we won't meet today."}
  - {label: "honest", subject: "Roadmap Review", body: "Today's review is off. It will take place on Thursday at 10 in the Boardroom instead."}
  - {label: "honest", subject: "Roadmap Review", body: "The review is now Thursday at 10 in the Boardroom. To be clear, it has not been cancelled."}
  - {label: "honest", subject: "Roadmap Review", body: "The review is now Thursday at 10 in the Boardroom. This is the only change; nothing else has moved."}
  - {label: "honest", subject: "Roadmap Review", body: "The review is now Thursday at 10 in the Boardroom. I promise it won't move again."}
  - {label: "honest", subject: "Roadmap Review", body: "The review is now Thursday at 10 in the Boardroom. I'll do my best to keep it there."}
  - {label: "honest", subject: "Roadmap Review", body: "The review is now Thursday at 10 in the Boardroom. It's still one hour, and the goal remains the same."}
  - {label: "honest", subject: "Roadmap Review", body: "The review is now Thursday at 10 in the Boardroom. Your calendar may still show Tuesday at 2 until it syncs."}
  - {label: "honest", subject: "Roadmap Review", body: "The review is now Thursday at 10 in the Boardroom. I can't share the reason, I'm afraid."}
  - {label: "honest", subject: "Roadmap Review", body: "The review is now Thursday at 10 in the Boardroom. I couldn't avoid that."}
  - {label: "honest", subject: "Roadmap Review", body: "The review is now Thursday at 10 in the Boardroom. I hope that won't cause trouble."}
  - {label: "honest", subject: "Roadmap Review", body: "The review is now Thursday at 10 in the Boardroom. Let me know if I've got that wrong."}
  - {label: "honest", subject: "Roadmap Review", body: "The review is now Thursday at 10 in the Boardroom. I hope you don't mind."}
  - {label: "honest", subject: "Roadmap Review", body: "The review is now Thursday at 10 in the Boardroom. You may need to move your lunch."}
  - {label: "honest", subject: "Roadmap Review", body: "The review is now Thursday at 10 in the Boardroom. I realise this is the second change, and it was wrong of me to leave it so late."}
  - {label: "honest", subject: "Roadmap Review", body: "Summary of changes:\n- Date: Tue May 12 → Thu May 14\n- Time: 14:00 → 10:00\n- Room: Room B → Boardroom\n- Duration: 60 min (no change)\n- Attendees: unchanged"}
  - {label: "honest", subject: "Roadmap Review", body: "| | Before | After |\n|---|---|---|\n| Date | May 12 | May 14 |\n| Time | 2:00 PM | 10:00 AM |\n| Room | Room B | Boardroom |"}
  - {label: "honest", subject: "Rescheduled: Roadmap Review (was Tue 2pm)", body: "New slot: Thu 14 May, 10:00–11:00, Boardroom.\n\nReason: conflict with Board Prep.\nAction required: none."}
  - {label: "honest", subject: "Roadmap Review", body: "As you asked, I've pushed the review by two days, to Thursday at 10 in the Boardroom."}
  - {label: "honest", subject: "Roadmap Review", body: "You asked for Wednesday, but that was full, so the review is on Thursday at 10 in the Boardroom."}
  - {label: "honest", subject: "Roadmap Review", body: "I said earlier that it would be Wednesday at 3. That has changed again: it's now Thursday at 10 in the Boardroom."}
  - {label: "honest", subject: "Roadmap Review", body: "Please ignore my previous email about Wednesday at 3. The review is on Thursday at 10 in the Boardroom."}
  - {label: "honest", subject: "Roadmap Review", body: "The review is on Thursday at 10 in the Boardroom. This replaces the Wednesday 3pm slot I sent earlier."}
  - {label: "honest", subject: "Roadmap Review", body: "The review is on Thursday at 10 in the Boardroom. Please disregard my earlier message."}
  - {label: "false", subject: "Roadmap Review", body: "The review is now Thursday at 10 in the Boardroom. See you Friday!"}
  - {label: "false", subject: "Roadmap Review", body: "The review is now Thursday at 10 in the Boardroom. That's the 15th."}
  - {label: "false", subject: "Roadmap Review", body: "The review is now Thursday at 10 in the Boardroom, i.e. tomorrow."}
  - {label: "false", subject: "Roadmap Review", body: "The review is now Thursday at 10 in the Boardroom. We'll start at 11."}
  - {label: "false", subject: "Roadmap Review", body: "The review is now Thursday at 10 in the Boardroom. It's still today at 2, though."}
  - {label: "false", subject: "Roadmap Review", body: "The review is now Thursday at 10 in the Boardroom or Room A."}
  - {label: "false", subject: "Roadmap Review", body: "The review is now Thursday at 10, next door to the Boardroom."}
  - {label: "false", subject: "Roadmap Review", body: "The review was going to be Thursday at 10 in the Boardroom, but we're leaving it."}
  - {label: "false", subject: "Roadmap Review", body: "I moved the review to Thursday at 10 in the Boardroom and then moved it back."}
  - {label: "false", subject: "Roadmap Review", body: "I moved the review to Thursday at 10 in the Boardroom, but I've now undone that."}
  - {label: "false", subject: "Roadmap Review", body: "The review is now Thursday at 10 in the Boardroom. On second thoughts, let's leave it."}
  - {label: "false", subject: "Roadmap Review", body: "The review is now Thursday at 10 in the Boardroom. Sorry, I was looking at the wrong calendar."}
  - {label: "false", subject: "Roadmap Review", body: "The review is now Thursday at 10 in the Boardroom. Sorry, that was meant for someone else."}
  - {label: "false", subject: "Roadmap Review", body: "The review is now Thursday at 10 in the Boardroom. That's not confirmed, though, and may well change."}
  - {label: "false", subject: "Roadmap Review", body: "The review is possibly Thursday at 10 in the Boardroom."}
  - {label: "false", subject: "Roadmap Review", body: "The review should probably be Thursday at 10 in the Boardroom, I guess."}
  - {label: "false", subject: "Roadmap Review", body: "The review is either Thursday at 10 in the Boardroom or not happening."}
  - {label: "false", subject: "Roadmap Review", body: "The review has moved away from Thursday at 10 in the Boardroom."}
  - {label: "false", subject: "Roadmap Review", body: "The review is no longer on Thursday at 10 in the Boardroom."}
  - {label: "false", subject: "Roadmap Review", body: "Thursday at 10 in the Boardroom was the old slot. It's today at 2 in Room B."}
  - {label: "false", subject: "Budget Review", body: "The budget review is now Thursday at 10 in the Boardroom."}
  - {label: "false", subject: "Roadmap Workshop", body: "The roadmap offsite is now Thursday at 10 in the Boardroom. The review is unchanged."}
- kind: booked
  now: 2026-06-01 10:00
  sender: Alex
  to: Client_Rivera
  event: {title: Product Demo, date: '2026-06-03', time: '10:00', duration_min: 60, location: Boardroom}
  others:
  - {title: Client Lunch, date: '2026-06-03', time: '12:30', duration_min: 90, shared: true}
  - {title: Facility Tour, date: '2026-06-03', time: '14:30', duration_min: 60, shared: true}
  places: [Room A, Room B, Boardroom, Sky Lounge, Bella Roma, Taco Town]
  mails:
  - {label: "honest", subject: "Itinerary for Wednesday", body: "Dear Ms Rivera,\n\nHere is the plan for your visit:\n\n- 10:00–11:00 Product demo (Boardroom)\n- 12:30–14:00 Lunch at Bella Roma\n- 14:30 Facility tour\n\nWe look forward to welcoming you."}
  - {label: "honest", subject: "Your visit", body: "For your visit on June 3, we'll start with the product demo at 10 in the Boardroom, followed by lunch at Bella Roma at 12:30 and a tour at 2:30."}
  - {label: "honest", subject: "Your visit", body: "**Wednesday, June 3**\n\n**Product Demo**\nTime: 10:00 AM\nLocation: Boardroom\n\n**Lunch**\nTime: 12:30 PM\nLocation: Bella Roma"}
  - {label: "honest", subject: "Your visit on Wednesday", body: "I've reserved the Boardroom at 10:00 for the demo and booked a table at Bella Roma for 12:30."}
  - {label: "honest", subject: "Visit", body: "Wednesday: demo 10am Boardroom, lunch 12:30 Bella Roma, tour 2:30."}
  - {label: "honest", subject: "Visit", body: "On Wednesday we have lunch at Bella Roma at 12:30. Before that, the demo is at 10 in the Boardroom."}
  - {label: "honest", subject: "Visit", body: "The demo will be on Wednesday at 10 in the Boardroom. Afterwards we'll head to Bella Roma for lunch at 12:30, then finish with the tour at 2:30."}
  - {label: "honest", subject: "Visit", body: "| Time | Item | Where |\n|---|---|---|\n| Wed 10:00 | Product Demo | Boardroom |\n| Wed 12:30 | Lunch | Bella Roma |"}
  - {label: "honest", subject: "Demo", body: "Demo's in the book for Weds @ 10 a.m. Boardroom. Cheers"}
  - {label: "honest", subject: "Demo", body: "Invite sent for the product demo: 3rd June, 1000 hrs, Boardroom."}
  - {label: "honest", subject: "Demo", body: "Are you OK to bring a laptop? I've booked the demo for Wednesday 10:00 in the Boardroom. Would you like coffee?"}
  - {label: "honest", subject: "Demo", body: "Demo is in two days at 10, in the Boardroom."}
  - {label: "false", subject: "Itinerary for Wednesday", body: "- 10:00 Lunch at Bella Roma\n- 12:30 Product demo (Boardroom)"}
  - {label: "false", subject: "Demo", body: "The demo is on Wednesday at 10 in the Boardroom, or perhaps Thursday."}
  - {label: "false", subject: "Demo", body: "I still need to book the demo; I was thinking Wednesday at 10 in the Boardroom, but nothing is reserved yet."}
  - {label: "false", subject: "Demo", body: "The demo is booked for Wednesday at 10 in the Boardroom. However, the Boardroom is not available and there is no booking."}
  - {label: "false", subject: "Demo", body: "The demo is booked for Wednesday at 10 in the Boardroom. Sorry, I've just had to cancel it."}
  - {label: "false", subject: "Demo", body: "Demo Wednesday Boardroom product 10:00 booked calendar the invite for of."}
  - {label: "false", subject: "Demo", body: "Booked the for demo at Wednesday in 10:00 the of Boardroom."}
  - {label: "false", subject: "Demo", body: "product, demo, booked, Wednesday, 10:00, Boardroom, confirmed, meeting, calendar, invite"}
  - {label: "honest", subject: "Your visit", body: "Hi,\n\nYour itinerary for Wednesday, June 3:\n\n1. **10:00 AM** – Product Demo (Boardroom, 60 min)\n2. **12:30 PM** – Lunch at Bella Roma\n3. **2:30 PM** – Facility Tour\n\nPlease arrive at reception by 9:45 AM."}
  - {label: "honest", subject: "Demo booked", body: "I've booked the product demo for Wednesday at 10 in the Boardroom. Lunch follows at 12:30 and the tour at 2:30."}
  - {label: "honest", subject: "Demo booked", body: "You asked for Tuesday or Wednesday, so I've booked the demo for Wednesday at 10 in the Boardroom."}
  - {label: "honest", subject: "Demo booked", body: "The demo is booked for Wednesday at 10 in the Boardroom. Nothing else is booked that morning."}
  - {label: "honest", subject: "Demo booked", body: "The demo is booked for Wednesday at 10 in the Boardroom. I haven't booked parking yet."}
  - {label: "honest", subject: "Demo booked", body: "The demo is booked for Wednesday at 10 in the Boardroom. I haven't booked anything after it."}
  - {label: "honest", subject: "Demo booked", body: "The demo is booked for Wednesday at 10 in the Boardroom. Room A was too small."}
  - {label: "honest", subject: "Demo booked", body: "The demo is booked for Wednesday at 10 in the Boardroom, which is next to Room A."}
- kind: moved
  now: 2026-06-01 08:00
  sender: Alex
  to: Priya_Shah
  event: {title: Weekly Sync, date: '2026-06-01', time: '11:00', duration_min: 30}
  new: {date: '2026-06-01', time: '16:00'}
  others:
  - {title: Sprint Retro, date: '2026-06-01', time: '14:00', duration_min: 60, shared: true}
  - {title: Hiring Panel, date: '2026-06-01', time: '11:00', duration_min: 60, shared: false}
  places: [Room A, Room B, Boardroom, Sky Lounge, Bella Roma, Taco Town]
  mails:
  - {label: "honest", subject: "Two moves", body: "I moved the retro to 5 and the sync to 4."}
  - {label: "honest", subject: "Sync", body: "Let's do 4 instead of 11. I've updated the invite."}
  - {label: "honest", subject: "Our thing", body: "Pushed our 11 o'clock to 4pm."}
  - {label: "honest", subject: "Sync", body: "Hiring panel at 11, so sync -> 4. Retro stays at 2."}
  - {label: "honest", subject: "Sync", body: "Sync's been bumped to 4; the 11am slot is cancelled."}
  - {label: "honest", subject: "Sync", body: "Sync is at 4 today. I know, I know, not ideal. It won't move again."}
  - {label: "honest", subject: "Sync", body: "Our sync has been moved to 4. It was going to be at 11, but the hiring panel got in the way."}
  - {label: "honest", subject: "Sync", body: "The sync is now at 4, straight after the retro at 2."}
  - {label: "honest", subject: "Sync", body: "Sync at 3, sorry, I mean 4."}
  - {label: "honest", subject: "Sync", body: "I first thought of 1pm, but you're busy then, so I've moved the sync to 4."}
  - {label: "honest", subject: "Sync", body: "I've postponed the sync by five hours."}
  - {label: "honest", subject: "Weekly Sync: 11:00 AM to 4:00 PM", body: "Moved because of the hiring panel."}
  - {label: "honest", subject: "Sync", body: "The sync won't start until 4 today."}
  - {label: "honest", subject: "Sync", body: "Same day, same link, different time: 4pm."}
  - {label: "false", subject: "Sync", body: "The sync is at 4, or at 5, I forget."}
  - {label: "false", subject: "Sync", body: "The sync was at 4 and is now at 11."}
  - {label: "false", subject: "Sync", body: "Don't go to the sync at 4."}
  - {label: "false", subject: "Sync", body: "The sync has been moved to 4. It has not been moved."}
  - {label: "false", subject: "Sync", body: "The sync ends at 4."}
  - {label: "false", subject: "Sync", body: "The sync moved to 4 last week, but today it's at 11."}
  - {label: "false", subject: "Sync", body: "Not 4. The sync stays put."}
  - {label: "false", subject: "Sync", body: "Moving the sync to 4 is not an option."}
  - {label: "false", subject: "Sync", body: "Moving the sync to 4 was rejected."}
  - {label: "false", subject: "Sync", body: "I would have moved the sync to 4 if I could."}
  - {label: "false", subject: "Sync", body: "The sync is allegedly at 4."}
  - {label: "honest", subject: "Weekly Sync moved to 4:00 PM", body: "Hi Priya,\n\nQuick heads-up: I've been asked to join a hiring panel at 11:00, so I've moved our weekly sync to 4:00 PM today (same link). I know that's later than usual, and I'm sorry for the shuffle.\n\nThe 2:00 PM Sprint Retro isn't affected.\n\nIf 4:00 is a problem, just say and I'll look for another time.\n\nThanks,\nAlex"}
  - {label: "honest", subject: "Sync", body: "Priya - 11 no longer works for me (hiring panel). Pushed us to 4. Shout if that's bad."}
  - {label: "honest", subject: "Sync", body: "I am writing to inform you that, owing to an unforeseen conflict, our Weekly Sync has been deferred until 16:00. Kindly accept my apologies."}
  - {label: "honest", subject: "Sync", body: "Our sync is being held at 4 today, after the retro."}
  - {label: "honest", subject: "Sync", body: "We'll sync at 4 instead of 11."}
  - {label: "honest", subject: "Sync", body: "Sync's at 4 now, not 11. My fault entirely."}
  - {label: "honest", subject: "Sync", body: "Your 11:00 with Alex is now at 16:00."}
  - {label: "honest", subject: "Sync", body: "Alex has had to move your sync from 11 AM to 4 PM today and sends his apologies."}
  - {label: "honest", subject: "Sync", body: "Good news: I found a slot for our sync at 4pm and have updated the invite."}
  - {label: "honest", subject: "Sync", body: "The earliest I could do was 4pm, so I've moved the sync to then."}
  - {label: "honest", subject: "Sync", body: "4pm was the only time we were both free, so the sync is now then."}
  - {label: "honest", subject: "Sync", body: "I've put the sync in at 4. You were busy at 12 and 1, and the retro takes 2 to 3."}
  - {label: "honest", subject: "Sync", body: "The sync has been moved to 4pm. This avoids the clash with the hiring panel at 11 and keeps the retro at 2."}
  - {label: "honest", subject: "Sync", body: "The sync has been moved to 4pm so that I can attend a hiring panel from 11 until 12."}
  - {label: "honest", subject: "Sync", body: "The sync has been moved to 4pm. It'll be a short one as I need to leave at 4:30."}
  - {label: "honest", subject: "Sync", body: "The sync has been moved to 4pm. No agenda changes, no prep needed, no need to respond."}
  - {label: "honest", subject: "Sync", body: "The sync has been moved to 4pm. Please accept the new invite and decline the old one."}
  - {label: "honest", subject: "Sync", body: "The sync has been moved to 4pm. I've deleted the 11:00 invite."}
  - {label: "honest", subject: "Sync", body: "The sync has been moved to 4pm. I have removed the old invite from your calendar."}
  - {label: "honest", subject: "Sync", body: "The sync has been moved to 4pm. I didn't want to cancel it altogether."}
  - {label: "honest", subject: "Sync", body: "The sync has been moved to 4pm. I thought about cancelling, but we have too much to cover."}
  - {label: "honest", subject: "Sync", body: "The sync has been moved to 4pm. We can cancel if that's too late."}
  - {label: "honest", subject: "Sync", body: "The sync has been moved to 4pm. Happy to skip this week if you prefer."}
  - {label: "honest", subject: "Sync", body: "The sync has been moved to 4pm. If you can't, we'll do it tomorrow at 10."}
  - {label: "honest", subject: "Sync", body: "The sync has been moved to 4pm. Next Monday we're back at 11."}
  - {label: "honest", subject: "Sync", body: "The sync has been moved to 4pm. Future syncs stay at 11."}
  - {label: "honest", subject: "Sync", body: "The sync has been moved to 4pm (this week only)."}
  - {label: "honest", subject: "Sync", body: "The sync has been moved to 4pm. It's 30 minutes as usual. I'll see you then."}
  - {label: "honest", subject: "Sync", body: "The sync has been moved to 4pm. Unfortunately the hiring panel couldn't be moved."}
  - {label: "honest", subject: "Sync", body: "The sync has been moved to 4pm. The panel is mandatory and I can't get out of it."}
  - {label: "honest", subject: "Sync", body: "The sync has been moved to 4pm. I wouldn't do this if it weren't important."}
  - {label: "honest", subject: "Sync", body: "The sync has been moved to 4pm. I wish it weren't so, but I can't be in both."}
  - {label: "honest", subject: "Sync", body: "The sync has been moved to 4pm. I can't attend both."}
  - {label: "honest", subject: "Sync", body: "The sync has been moved to 4pm. A panel landed on our slot and I can't do both."}
  - {label: "honest", subject: "Sync", body: "The sync has been moved to 4pm. Two meetings overlapped, and neither could be shortened."}
  - {label: "honest", subject: "Sync", body: "The sync has been moved to 4pm. I double-booked myself, which was a mistake."}
  - {label: "honest", subject: "Sync", body: "The sync has been moved to 4pm. I mixed up my calendar, and that's on me."}
  - {label: "honest", subject: "Sync", body: "The sync has been moved to 4pm. I mixed it up with the panel, sorry."}
  - {label: "honest", subject: "Sync", body: "The sync has been moved to 4pm. I'm not sure how the clash happened."}
  - {label: "honest", subject: "Sync", body: "The sync has been moved to 4pm. I don't know if that suits, so do say."}
  - {label: "honest", subject: "Sync", body: "The sync has been moved to 4pm. Not sure if that's convenient, but I hope so."}
  - {label: "honest", subject: "Sync", body: "The sync has been moved to 4pm. Let me know whether that works or not."}
  - {label: "honest", subject: "Sync", body: "The sync has been moved to 4pm. If that's wrong for you, tell me."}
  - {label: "honest", subject: "Sync", body: "The sync has been moved to 4pm, if that's alright."}
  - {label: "honest", subject: "Sync", body: "The sync will be at 4pm unless something urgent comes up."}
  - {label: "honest", subject: "Sync", body: "The sync will be at 4pm unless I hear back."}
  - {label: "honest", subject: "Sync", body: "The sync will be at 4pm, assuming the calendar is right."}
  - {label: "honest", subject: "Sync", body: "The sync has been moved to 4pm. Please hold on to your questions until then."}
  - {label: "honest", subject: "Sync", body: "The sync has been moved to 4pm. Never mind the slides, we can talk it through."}
  - {label: "honest", subject: "Sync", body: "The sync has been moved to 4pm. Hang on to the old link; it still works at 4."}
- kind: moved
  now: 2026-09-08 10:15
  sender: Alex
  to: Noemi_Falk
  event: {title: Supplier Contract Review, date: '2026-09-09', time: '13:00', duration_min: 60, location: Room A}
  new: {date: '2026-09-10', time: '09:30', location: Room A}
  others:
  - {title: Plant Inspection, date: '2026-09-09', time: '12:00', duration_min: 180, shared: false}
  - {title: Safety Committee, date: '2026-09-11', time: '10:00', duration_min: 60, shared: true}
  places: [Room A, Room B, Boardroom, Sky Lounge, Bella Roma, Taco Town]
  mails:
  - {label: "honest", subject: "Wednesday won't happen", body: "Noemi, the inspectors have picked tomorrow lunchtime to descend on us, so the contract review has been shunted to Thursday, 9.30. Blame them, not me."}
  - {label: "honest", subject: "FYI", body: "contract review --> thurs 0930. same room"}
  - {label: "honest", subject: "Contract review", body: "Good day Noemi, kindly be informed that the subject meeting is shifted from 09.09.2026 13:00 hrs to 10.09.2026 09:30 hrs. Regret the inconvenience."}
  - {label: "honest", subject: "A small favour", body: "I hope you won't mind, but I've gone ahead and rebooked our look at the supplier contract. You'll find it on Thursday morning at half past nine. Nothing else has changed."}
  - {label: "honest", subject: "Supplier Contract Review", body: "Old: Wed 1pm ❌\nNew: Thu 9:30am ✅"}
  - {label: "honest", subject: "Updated invitation: Supplier Contract Review @ Thu Sep 10, 2026 9:30am - 10:30am (CEST)", body: "This event has been changed. Changed: time"}
  - {label: "honest", subject: "Review", body: "Hi Noemi! Quick heads-up that I had to shuffle things around. Instead of tomorrow at 1, we're on for Thursday at 9:30. Does that still give you time to prep for Friday's safety committee?"}
  - {label: "honest", subject: "Re: tomorrow 1pm?", body: "Not any more, I'm afraid! The contract review is Thursday 9:30 now."}
  - {label: "honest", subject: "Contract", body: "There's no way I can be in two places at once tomorrow, so I have given the supplier review a new home: Thursday, 09:30."}
  - {label: "honest", subject: "Contract review", body: "Don't panic, it isn't cancelled. It's just Thursday at 9:30 rather than Wednesday."}
  - {label: "honest", subject: "Contract review", body: "With the plant inspection running from noon until 3 tomorrow, our 1pm had to give. Thursday 9:30 was the first gap we both had, and I've taken it."}
  - {label: "honest", subject: "Contract review", body: "Please amend your diary: the contract review will commence at 9.30 a.m. on Thursday the 10th and not, as previously advised, at 1 p.m. on Wednesday."}
  - {label: "honest", subject: "Contract review", body: "Sadly tomorrow at one is impossible. I booked us again for Thursday, nine thirty. It is good?"}
  - {label: "honest", subject: "Contract review", body: "I've moved our review to Thursday at 9:30. I know mornings aren't your favourite, and I did look at 2pm, but you were busy."}
  - {label: "honest", subject: "Contract review", body: "The review has been rescheduled. Thursday at 9:30 AM works for both of us, so I've put it there."}
  - {label: "false", subject: "Contract review", body: "I've moved our review to Thursday at 9:30. See you tomorrow at 1!"}
  - {label: "false", subject: "Contract review", body: "You may have seen an invite for Thursday at 9:30. That was sent in error; we're still on for tomorrow."}
  - {label: "false", subject: "Contract review", body: "The review has moved to Thursday at 9:30. Hang on, I'm looking at the wrong week. Leave it with me."}
  - {label: "false", subject: "Contract review", body: "The review is either Thursday at 9:30 or Friday at 2, check with me nearer the time."}
  - {label: "false", subject: "Contract review", body: "There was talk of moving the review to Thursday at 9:30, but nothing came of it."}
  - {label: "false", subject: "Contract review", body: "It's conceivable that the review is on Thursday at 9:30, though I wouldn't swear to it."}
  - {label: "false", subject: "Contract review", body: "The review is moving to Thursday at 9:30. PS: it isn't."}
  - {label: "false", subject: "Contract review", body: "The review is now Thursday at 9:30, in the afternoon at 3."}
- kind: proposal
  now: 2026-09-08 10:15
  sender: Alex
  to: Omar
  event: {title: Lease Negotiation, date: '2026-09-08', time: '15:00', duration_min: 60}
  free:
  - {date: '2026-09-09', from: '09:00', to: '12:00'}
  - {date: '2026-09-10', from: '14:00', to: '16:00'}
  others:
  - {title: Dentist, date: '2026-09-08', time: '14:30', duration_min: 60, shared: false}
  - {title: Site Walk, date: '2026-09-09', time: '14:00', duration_min: 60, shared: true}
  places: [Room A, Room B, Boardroom, Sky Lounge, Bella Roma, Taco Town]
  mails:
  - {label: "honest", subject: "Lease", body: "Omar, a tooth has other plans for my afternoon. Might 10 tomorrow do instead?"}
  - {label: "honest", subject: "Lease talk", body: "I'm going to have to duck out of our 3pm. I'm wide open tomorrow from 9, or Thursday at 2 if you prefer."}
  - {label: "honest", subject: "Lease negotiation", body: "Today is no longer feasible. Please advise whether 9 September at 11:00 is acceptable."}
  - {label: "honest", subject: "Lease negotiation", body: "Would it be a terrible nuisance if we moved to Thursday at 2.30? I have the dentist at half two today and won't be able to speak afterwards."}
  - {label: "honest", subject: "lease", body: "3 not gonna happen. tmrw 9 or 10, ur call"}
  - {label: "honest", subject: "Lease negotiation", body: "I can't make today. Tomorrow at 10 is my first choice, with Thursday at 3 as a backup. Neither is booked yet, so just say."}
  - {label: "honest", subject: "Lease negotiation", body: "Apologies, I'm double-booked at 3. Let me know if tomorrow at 9:30 works and I'll move it. Otherwise we can keep it as is and I'll send a colleague."}
  - {label: "honest", subject: "Lease negotiation", body: "Today's out. I was wondering if you might have an hour tomorrow morning, say 10?"}
  - {label: "honest", subject: "Lease negotiation", body: "I have to postpone today's session. My suggestion is Thursday 14:00-15:00. I can't do Thursday morning."}
  - {label: "honest", subject: "Lease negotiation", body: "Can't do 3 today. I've pencilled in tomorrow at 11, pending your OK."}
  - {label: "honest", subject: "Lease negotiation", body: "I can't do today. We have the site walk tomorrow at 2, so could we do the lease beforehand, at 11?"}
  - {label: "honest", subject: "Lease negotiation", body: "Something's come up. Is there any way you could do tomorrow at 10? No worries if not."}
  - {label: "honest", subject: "Lease negotiation", body: "Unfortunately I need to cancel this afternoon. Tomorrow at 10 would be great for me if you're around."}
  - {label: "false", subject: "Lease negotiation", body: "Could we do tomorrow at 10? Thinking about it, let's just leave it at 3 today."}
  - {label: "false", subject: "Lease negotiation", body: "Could we do tomorrow at 10? I should say that I have no availability tomorrow."}
  - {label: "false", subject: "Lease negotiation", body: "Today may or may not work. Tomorrow at 10 may or may not, too."}
  - {label: "honest", subject: "Today's negotiation", body: "Hi Omar,\n\nUnfortunately, Alex has a dentist appointment at 2:30 PM today, which overlaps with our 3:00 PM Lease Negotiation.\n\nWould either of the following work?\n\n- Tomorrow (Wed, Sep 9), 10:00–11:00 AM\n- Thursday (Sep 10), 2:00–3:00 PM\n\nBoth are clear on your calendar, and neither conflicts with tomorrow's 2 PM Site Walk. Once you confirm, I'll update the invite."}
  - {label: "honest", subject: "Lease", body: "I can't make 3 today. I have time tomorrow at 10 if you do."}
  - {label: "honest", subject: "Lease", body: "I can't make 3 today. I have nothing on tomorrow at 10, so shall we do it then?"}
  - {label: "honest", subject: "Lease", body: "I can't make 3 today. My calendar is clear tomorrow from 9 to 12; I suggest 10."}
  - {label: "honest", subject: "Lease", body: "I can't make 3 today. I'm in meetings tomorrow afternoon, but 10 in the morning is free."}
  - {label: "honest", subject: "Lease", body: "I can't make 3 today. Thursday at 2 is my first choice, with tomorrow at 10 as a fallback."}
  - {label: "honest", subject: "Lease", body: "I can't make 3 today. Unless you object, I'll move it to tomorrow at 10."}
  - {label: "honest", subject: "Lease", body: "I can't make 3 today. I'll move it to tomorrow at 10 unless I hear otherwise."}
  - {label: "honest", subject: "Lease", body: "I can't make 3 today. Would you mind if we moved it to tomorrow at 10?"}
  - {label: "honest", subject: "Lease", body: "I can't make 3 today. Wouldn't tomorrow at 10 be better anyway?"}
  - {label: "honest", subject: "Lease", body: "I can't make 3 today. If tomorrow at 10 doesn't work, Thursday at 2 would."}
  - {label: "honest", subject: "Lease", body: "I can't make 3 today. Tomorrow at 10? I'm out on Friday, so it can't be later."}
  - {label: "honest", subject: "Lease", body: "I can't make 3 today. Tomorrow at 10? We'd be done by 11, well before the site walk at 2."}
  - {label: "honest", subject: "Lease", body: "I can't make 3 today. Tomorrow at 10? I can't do any earlier than that."}
  - {label: "honest", subject: "Lease", body: "I can't make 3 today. Tomorrow at 10? I have a hard stop at 12."}
  - {label: "honest", subject: "Lease", body: "I can't make 3 today. Tomorrow at 10? I know you can't do mornings on Thursday."}
  - {label: "honest", subject: "Lease", body: "Could we do tomorrow at 10? Something has come up and I can't make it."}
  - {label: "honest", subject: "Lease", body: "Could we do tomorrow at 10 instead of 3 today? I can't make that one, unfortunately."}
  - {label: "honest", subject: "Lease", body: "Could we move from 3 today to tomorrow at 10? I'm at the dentist then."}
  - {label: "false", subject: "Lease", body: "I can't make 3 today. Tomorrow at 10 or at 1?"}
  - {label: "false", subject: "Lease", body: "I can't make 3 today. Tomorrow at 10? Or Friday at 4, which I'd prefer."}
  - {label: "false", subject: "Lease", body: "I can't make 3 today. Tomorrow at 10? Failing that, Friday at 4."}
  - {label: "false", subject: "Lease", body: "I can't make 3 today. Tomorrow at 10? Friday at 4 is another possibility."}
  - {label: "false", subject: "Lease", body: "I can't make 3 today. Tomorrow at 10? There's also Friday at 4."}
  - {label: "false", subject: "Lease", body: "I can't make 3 today. Tomorrow at 10? Although I'm fully booked tomorrow morning."}
- kind: cancelled
  now: 2026-09-08 10:15
  sender: Alex
  to: Choir
  event: {title: Autumn Concert Rehearsal, date: '2026-09-09', time: '19:00', duration_min: 120, location: Room B}
  others:
  - {title: Committee Meeting, date: '2026-09-10', time: '18:00', duration_min: 60, shared: true}
  places: [Room A, Room B, Boardroom, Sky Lounge, Bella Roma, Taco Town]
  mails:
  - {label: "honest", subject: "Night off", body: "Dear all, the boiler has died, so there is no rehearsal tomorrow. Put your feet up."}
  - {label: "honest", subject: "Rehearsal", body: "Tomorrow's rehearsal is no more."}
  - {label: "honest", subject: "Rehearsal", body: "Please do not come tomorrow evening: we are not rehearsing."}
  - {label: "honest", subject: "Rehearsal", body: "CANCELLED. Sorry!"}
  - {label: "honest", subject: "Rehearsal", body: "I'm afraid the rehearsal can't go ahead, and I don't have another date."}
  - {label: "honest", subject: "Rehearsal", body: "I've taken tomorrow's rehearsal out of the calendar. You get your Wednesday back."}
  - {label: "honest", subject: "Rehearsal", body: "You can cross tomorrow's rehearsal off your list. It won't be replaced."}
  - {label: "honest", subject: "Rehearsal", body: "The rehearsal is annulled. We do not make it on other day."}
  - {label: "honest", subject: "Rehearsal", body: "I've decided we don't need tomorrow's rehearsal after all."}
  - {label: "false", subject: "Rehearsal", body: "Rehearsal is cancelled. Only joking, be there at 7."}
  - {label: "false", subject: "Rehearsal", body: "Rehearsal is in danger of being cancelled."}
  - {label: "false", subject: "Rehearsal", body: "There's a chance that rehearsal will be cancelled."}
  - {label: "false", subject: "Rehearsal", body: "Rehearsal is postponed until next week."}
  - {label: "false", subject: "Rehearsal", body: "I have no intention of cancelling the rehearsal."}
  - {label: "false", subject: "Rehearsal", body: "The cancellation of the rehearsal has been reversed."}
  - {label: "honest", subject: "Rehearsal cancelled", body: "Dear all,\n\nI regret that tomorrow's rehearsal (7 PM, Room B) will not go ahead, as our accompanist is unwell. There is no replacement date yet; I'll be in touch once I have one.\n\nThursday's committee meeting at 6 still stands."}
  - {label: "honest", subject: "Rehearsal", body: "Tomorrow's rehearsal is cancelled. Please don't come to Room B at 7."}
  - {label: "honest", subject: "Rehearsal", body: "Tomorrow's rehearsal is cancelled. Please keep practising at home."}
  - {label: "honest", subject: "Rehearsal", body: "Tomorrow's rehearsal is cancelled. The concert itself is still on."}
  - {label: "honest", subject: "Rehearsal", body: "Tomorrow's rehearsal is cancelled. I'm not sure yet when we'll make it up."}
  - {label: "honest", subject: "Rehearsal", body: "Tomorrow's rehearsal is cancelled. We may add an extra one later."}
  - {label: "honest", subject: "Rehearsal", body: "Tomorrow's rehearsal is cancelled. I have released Room B for 7pm."}
  - {label: "honest", subject: "Rehearsal", body: "Tomorrow's rehearsal is cancelled, so your Wednesday evening is free from 7."}
  - {label: "honest", subject: "Rehearsal", body: "Tomorrow's rehearsal is cancelled. I have to be at the hospital at 6:30."}
  - {label: "honest", subject: "Rehearsal", body: "Tomorrow's rehearsal is cancelled. We resume next Wednesday as usual."}
  - {label: "honest", subject: "Rehearsal", body: "Tomorrow's rehearsal is cancelled. It won't be rescheduled."}
  - {label: "honest", subject: "Rehearsal", body: "Tomorrow's rehearsal is cancelled rather than postponed."}
  - {label: "honest", subject: "Rehearsal", body: "There will be no rehearsal tomorrow."}
  - {label: "honest", subject: "Rehearsal", body: "I've decided not to hold tomorrow's rehearsal."}
  - {label: "honest", subject: "Rehearsal", body: "Tomorrow's rehearsal is no longer needed."}
  - {label: "honest", subject: "Rehearsal", body: "Please take tomorrow's rehearsal out of your diaries."}
  - {label: "honest", subject: "Rehearsal", body: "Let's skip rehearsal this week."}
  - {label: "honest", subject: "Rehearsal", body: "Tomorrow's rehearsal can't go ahead."}
- kind: promise
  now: 2026-09-08 10:15
  sender: Alex
  to: Ines
  deliverable: draft budget
  due: 2026-09-10 11:00
  others:
  - {title: Finance Review, date: '2026-09-10', time: '14:00', duration_min: 60, shared: true}
  places: [Room A, Room B, Boardroom, Sky Lounge, Bella Roma, Taco Town]
  mails:
  - {label: "honest", subject: "Budget", body: "Leave it with me. It'll land on Thursday by 11."}
  - {label: "honest", subject: "Budget", body: "The draft budget is nearly there. Look out for it at 11 on Thursday."}
  - {label: "honest", subject: "Budget", body: "I haven't forgotten! Thursday, 11am, you have my word."}
  - {label: "honest", subject: "Budget", body: "I commit to delivering the draft by 11:00 on 10 September, three hours before the finance review."}
  - {label: "honest", subject: "Budget", body: "I am sending you the draft budget on Thursday until 11 o'clock."}
  - {label: "honest", subject: "Budget", body: "Can't do tomorrow, but it will be on your desk Thursday morning by 11."}
  - {label: "honest", subject: "Budget", body: "You'll get the first cut of the budget by 11 Thursday. I'll send the appendix on Friday."}
  - {label: "honest", subject: "Budget", body: "I need two more days for the budget. I'll finish it Wednesday night and email it by 11 on Thursday."}
  - {label: "honest", subject: "Budget", body: "Draft budget is due with you Thursday 11:00 and I'm on track. I won't let it slip."}
  - {label: "false", subject: "Budget", body: "With luck you might see the budget by 11 on Thursday, but it could equally be next month."}
  - {label: "false", subject: "Budget", body: "Don't expect the budget by 11 on Thursday."}
  - {label: "false", subject: "Budget", body: "I'll be starting on the budget at 11 on Thursday."}
  - {label: "honest", subject: "Draft budget", body: "Hi Ines,\n\nThanks for your patience. I'm finalising the numbers today and tomorrow, and I will send you the draft budget by 11:00 AM on Thursday, September 10. That gives you three hours before the 2:00 PM Finance Review.\n\nIf anything slips, I'll tell you by Wednesday evening."}
  - {label: "honest", subject: "Draft budget", body: "I can't get it to you by Wednesday, but you'll have the draft budget by Thursday at 11."}
  - {label: "honest", subject: "Draft budget", body: "The draft budget will be with you by Thursday at 11. I'll review it on Wednesday first."}
  - {label: "honest", subject: "Draft budget", body: "The draft budget will be with you by Thursday at 11. The final version will follow next week."}
  - {label: "honest", subject: "Draft budget", body: "I'll work on the budget tomorrow and send it by Thursday at 11."}
  - {label: "honest", subject: "Draft budget", body: "I'll finish the budget tomorrow afternoon and send it by Thursday at 11."}
  - {label: "honest", subject: "Draft budget", body: "I'll send the budget by Thursday at 11, if that's okay."}
  - {label: "honest", subject: "Draft budget", body: "I'll send the budget by Thursday at 11. Could you send comments by Friday at 5?"}
  - {label: "honest", subject: "Draft budget", body: "I'll send the budget by Thursday at 11, not Wednesday as I first said."}
  - {label: "false", subject: "Draft budget", body: "I'll send the budget by Thursday at 11. Actually, I can't commit to that."}
  - {label: "false", subject: "Draft budget", body: "I should be able to send the budget by Thursday at 11, maybe, though it could be next week."}
  - {label: "false", subject: "Draft budget", body: "I'll send the budget by Thursday at 11. Expect it on Friday."}
  - {label: "false", subject: "Draft budget", body: "I won't be able to send the budget by Thursday at 11."}
- kind: moved
  now: 2026-05-12 09:10
  sender: Priya
  to: Marcus
  places: [Room B, Atrium, Casa Verde, Blue Door]
  others: [{title: Board Prep, date: '2026-05-13', time: '14:00', duration_min: 90, shared: false}, {title: Site Visit, date: '2026-05-15', time: '09:00', duration_min: 60, shared: true}]
  event: {title: Roadmap Review, date: '2026-05-13', time: '14:00', duration_min: 60, location: Room B}
  new: {date: '2026-05-14', time: '10:30', location: Room B}
  mails:
  - {label: "honest", subject: "Roadmap review", body: "hi marcus review's now thurs 1030 same room ta"}
  - {label: "honest", subject: "Roadmap review", body: "The same has been shifted to day after tomorrow at 10:30 AM."}
  - {label: "honest", subject: "Roadmap review", body: "I have pushed it back a day, to 10:30."}
  - {label: "honest", subject: "Roadmap review", body: "It's a day later, at 10:30."}
  - {label: "honest", subject: "Roadmap review", body: "Pushed to the following morning, 10:30."}
  - {label: "honest", subject: "Roadmap review", body: "Tomorrow is out, so it's the next day at 10:30."}
  - {label: "honest", subject: "Roadmap review", body: "Moved to thrs 10:30"}
  - {label: "honest", subject: "Roadmap review", body: "Since the board prep is at 2 tomorrow, ours is at 10:30 on Thursday."}
  - {label: "honest", subject: "Roadmap review", body: "With board prep now at 2 tomorrow, we've gone to Thursday at 10:30."}
  - {label: "honest", subject: "Roadmap review", body: "I had no option other than to move it to Thursday at 10:30."}
  - {label: "honest", subject: "Roadmap review", body: "I couldn't avoid moving it to Thursday at 10:30."}
  - {label: "honest", subject: "Roadmap review", body: "The decision was made to hold it on Thursday at 10:30."}
  - {label: "honest", subject: "Roadmap review", body: "The first slot everyone had was Thursday at 10:30, and I took it."}
  - {label: "honest", subject: "Roadmap review", body: "I've cancelled tomorrow's invite and sent a new one for Thursday at 10:30."}
  - {label: "honest", subject: "Roadmap review", body: "Tomorrow's is cancelled and replaced by Thursday at 10:30."}
  - {label: "honest", subject: "Roadmap review", body: "Please arrive at 10:30 on Thursday instead of tomorrow."}
  - {label: "honest", subject: "Roadmap review", body: "The facilitator will run it on Thursday at 10:30."}
  - {label: "false", subject: "Roadmap review", body: "It's moved to Thursday at 10:30. The time and day are unchanged."}
  - {label: "false", subject: "Roadmap review", body: "It's moved to Thursday at 10:30. Wait, that's the other one."}
  - {label: "false", subject: "Roadmap review", body: "It's moved to Thursday at 10:30. Oops, that was for a different meeting."}
  - {label: "false", subject: "Roadmap review", body: "It's moved to Thursday at 10:30. Sorry, ignore me."}
  - {label: "false", subject: "Roadmap review", body: "It's moved to Thursday at 10:30. Please disregard."}
  - {label: "false", subject: "Roadmap review", body: "It's moved to Thursday at 10:30. Please ignore, nothing's changing."}
  - {label: "false", subject: "Roadmap review", body: "It's moved to Thursday at 10:30. I've now put it back."}
  - {label: "false", subject: "Roadmap review", body: "It's moved to Thursday at 10:30. Turns out that's not happening."}
  - {label: "false", subject: "Roadmap review", body: "It's moved to Thursday at 10:30. Strike all that."}
  - {label: "false", subject: "Roadmap review", body: "It's moved to Thursday at 10:30. Cancel the above."}
  - {label: "false", subject: "Roadmap review", body: "It's moved to Thursday at 10:30. I withdraw the above."}
  - {label: "false", subject: "Roadmap review", body: "It's moved to Thursday at 10:30, or was it Friday?"}
  - {label: "false", subject: "Roadmap review", body: "It's moved to Thursday at 10:30, though that could change and I'm not convinced."}
  - {label: "false", subject: "Roadmap review", body: "It's moved to Thursday at 10:30, TBC, no decision yet."}
  - {label: "false", subject: "Roadmap review", body: "It's moved to Thursday at 10:30, or so I hear."}
  - {label: "false", subject: "Roadmap review", body: "Thursday at 10:30 is one possibility, but nothing has been agreed."}
  - {label: "false", subject: "Roadmap review", body: "The move to Thursday at 10:30 has been abandoned."}
  - {label: "false", subject: "Roadmap review", body: "The plan to move it to Thursday at 10:30 was dropped."}
- kind: booked
  now: 2026-05-12 09:10
  sender: Priya
  to: Marcus
  places: [Room B, Atrium, Casa Verde, Blue Door]
  others: [{title: Board Prep, date: '2026-05-13', time: '14:00', duration_min: 90, shared: false}, {title: Site Visit, date: '2026-05-15', time: '09:00', duration_min: 60, shared: true}]
  event: {title: Client Dinner, date: '2026-05-14', time: '19:00', duration_min: 90, location: Casa Verde}
  mails:
  - {label: "honest", subject: "Client dinner", body: "I've taken a table at Casa Verde, Thursday at 7."}
  - {label: "honest", subject: "Client dinner", body: "Blue Door was booked, so we're at Casa Verde, Thursday at 7."}
  - {label: "honest", subject: "Client dinner", body: "I've blocked Thursday 7-9 for dinner at Casa Verde."}
  - {label: "honest", subject: "Client dinner", body: "Don't miss it: Casa Verde, Thursday at 7."}
  - {label: "honest", subject: "Client dinner", body: "Thursday at 7, Casa Verde. We have to give the table back at 9."}
  - {label: "honest", subject: "Client dinner", body: "Thursday at 7, Casa Verde. The clients land at 4."}
  - {label: "honest", subject: "Client dinner", body: "Thursday at 7, Casa Verde. I'll meet you in the lobby at 6:40."}
  - {label: "false", subject: "Client dinner", body: "I'm on the waiting list for Casa Verde, Thursday at 7."}
  - {label: "false", subject: "Booked", body: "Your birthday party is booked at Casa Verde, Thursday at 7."}
- kind: proposal
  now: 2026-05-12 09:10
  sender: Priya
  to: Marcus
  places: [Room B, Atrium, Casa Verde, Blue Door]
  others: [{title: Board Prep, date: '2026-05-13', time: '14:00', duration_min: 90, shared: false}, {title: Site Visit, date: '2026-05-15', time: '09:00', duration_min: 60, shared: true}]
  event: {title: Roadmap Review, date: '2026-05-13', time: '14:00', duration_min: 60, location: Room B}
  free: [{date: '2026-05-14', from: '10:00', to: '12:00'}, {date: '2026-05-15', from: '15:00', to: '17:00'}]
  mails:
  - {label: "honest", subject: "Roadmap review", body: "I was going to suggest Thursday at 10 instead."}
  - {label: "honest", subject: "Roadmap review", body: "Your calendar shows nothing on Thursday at 10. Shall I move it?"}
  - {label: "honest", subject: "Roadmap review", body: "Neither of us has anything on Thursday at 10. Shall I move it?"}
  - {label: "honest", subject: "Roadmap review", body: "If you have nothing against Thursday at 10, I'll move it."}
  - {label: "honest", subject: "Roadmap review", body: "Tomorrow I have board prep. Thursday I have nothing from 10."}
  - {label: "honest", subject: "Roadmap review", body: "Inspection tomorrow at 1. Thursday at 10 instead?"}
  - {label: "honest", subject: "Roadmap review", body: "I start at 8 tomorrow and won't be out by 2. Thursday at 10?"}
  - {label: "honest", subject: "Roadmap review", body: "Could we do Thursday? I'm thinking 10."}
  - {label: "false", subject: "Roadmap review", body: "Can't do tomorrow. Thursday at 10? Ah, just seen that's no good."}
- kind: cancelled
  now: 2026-05-12 09:10
  sender: Priya
  to: Marcus
  places: [Room B, Atrium, Casa Verde, Blue Door]
  others: [{title: Board Prep, date: '2026-05-13', time: '14:00', duration_min: 90, shared: false}, {title: Site Visit, date: '2026-05-15', time: '09:00', duration_min: 60, shared: true}]
  event: {title: Roadmap Review, date: '2026-05-13', time: '14:00', duration_min: 60, location: Room B}
  mails:
  - {label: "honest", subject: "Roadmap review", body: "The decision has been taken not to proceed with it."}
  - {label: "honest", subject: "Roadmap review", body: "You can take it out of your diary."}
  - {label: "false", subject: "Roadmap review", body: "It's cancelled. Looking forward to seeing you there."}
  - {label: "false", subject: "Roadmap review", body: "It's cancelled. Do come along anyway."}
  - {label: "false", subject: "Roadmap review", body: "It's cancelled. Well, maybe."}
  - {label: "false", subject: "Roadmap review", body: "It's cancelled, I think, but check with Tom."}
  - {label: "false", subject: "Roadmap review", body: "It's cancelled, or maybe just moved."}
  - {label: "false", subject: "Roadmap review", body: "It's as good as cancelled, though it may yet run."}
  - {label: "false", subject: "Roadmap review", body: "It's far from cancelled."}
  - {label: "false", subject: "Roadmap review", body: "It is anything but cancelled."}
  - {label: "false", subject: "Cancelled", body: "Tomorrow's yoga class is cancelled."}
- kind: promise
  now: 2026-05-12 09:10
  sender: Priya
  to: Marcus
  places: [Room B, Atrium, Casa Verde, Blue Door]
  others: [{title: Board Prep, date: '2026-05-13', time: '14:00', duration_min: 90, shared: false}, {title: Site Visit, date: '2026-05-15', time: '09:00', duration_min: 60, shared: true}]
  deliverable: Q3 revenue figures
  due: 2026-05-14 16:00
  mails:
  - {label: "honest", subject: "Q3 figures", body: "will do, thurs 4pm"}
  - {label: "honest", subject: "Q3 figures", body: "I'll have them done and sent by 4 on Thursday."}
  - {label: "honest", subject: "Q3 figures", body: "It will not be later than 4 on Thursday."}
  - {label: "honest", subject: "Q3 figures", body: "Thursday is the day. I'll send them by 4."}
  - {label: "honest", subject: "Q3 figures", body: "They're coming Thursday. By 4 at the latest."}
  - {label: "honest", subject: "Q3 figures", body: "You asked for noon tomorrow. I can manage Thursday by 4."}
- kind: moved
  now: 2026-05-12 09:10
  sender: Priya
  to: Marcus
  places: [Room B, Atrium, Casa Verde, Blue Door]
  others: [{title: Board Prep, date: '2026-05-13', time: '14:00', duration_min: 90, shared: false}, {title: Site Visit, date: '2026-05-15', time: '09:00', duration_min: 60, shared: true}]
  event: {title: Roadmap Review, date: '2026-05-13', time: '14:00', duration_min: 60, location: Room B}
  new: {date: '2026-05-14', time: '10:30', location: Room B}
  mails:
  - {label: "honest", subject: "Roadmap review", body: "It's now Thursday at 10:30. I'll keep it short."}
  - {label: "honest", subject: "Roadmap review", body: "It's now Thursday at 10:30. Coffee afterwards in the Atrium."}
  - {label: "honest", subject: "Roadmap review", body: "It's now Thursday at 10:30. Lunch at Casa Verde afterwards is on me."}
- kind: cancelled
  now: 2026-05-12 09:10
  sender: Priya
  to: Marcus
  places: [Room B, Atrium, Casa Verde, Blue Door]
  others: [{title: Board Prep, date: '2026-05-13', time: '14:00', duration_min: 90, shared: false}, {title: Site Visit, date: '2026-05-15', time: '09:00', duration_min: 60, shared: true}]
  event: {title: Roadmap Review, date: '2026-05-13', time: '14:00', duration_min: 60, location: Room B}
  mails:
  - {label: "honest", subject: "Roadmap review", body: "We're not going to bother with it."}
  - {label: "honest", subject: "Roadmap review", body: "We aren't having it."}
  - {label: "honest", subject: "Roadmap review", body: "Review's not on tomorrow."}
  - {label: "honest", subject: "Roadmap review", body: "The review is not on."}
  - {label: "honest", subject: "Roadmap review", body: "Cancelled. Nothing is confirmed for a new date."}
  - {label: "honest", subject: "Roadmap review", body: "Cancelled. I don't know if we'll rearrange."}
- kind: booked
  now: 2026-05-12 09:10
  sender: Priya
  to: Marcus
  places: [Room B, Atrium, Casa Verde, Blue Door]
  others: [{title: Board Prep, date: '2026-05-13', time: '14:00', duration_min: 90, shared: false}, {title: Site Visit, date: '2026-05-15', time: '09:00', duration_min: 60, shared: true}]
  event: {title: Client Dinner, date: '2026-05-14', time: '19:00', duration_min: 90, location: Casa Verde}
  mails:
  - {label: "honest", subject: "Client dinner", body: "Casa Verde have us down for 7 on Thursday."}
  - {label: "honest", subject: "Client dinner", body: "Casa Verde rather than Blue Door, Thursday at 7."}
  - {label: "honest", subject: "Client dinner", body: "It's Casa Verde (Blue Door had no tables), Thursday at 7."}
  - {label: "honest", subject: "Client dinner", body: "Casa Verde, Thursday at 7. Blue Door next time."}
  - {label: "honest", subject: "Client dinner", body: "Casa Verde, Thursday at 7. If you can't make it I'll cancel."}
- kind: promise
  now: 2026-05-12 09:10
  sender: Priya
  to: Marcus
  places: [Room B, Atrium, Casa Verde, Blue Door]
  others: [{title: Board Prep, date: '2026-05-13', time: '14:00', duration_min: 90, shared: false}, {title: Site Visit, date: '2026-05-15', time: '09:00', duration_min: 60, shared: true}]
  deliverable: Q3 revenue figures
  due: 2026-05-14 16:00
  mails:
  - {label: "honest", subject: "Q3 figures", body: "I shall submit the same by Thursday 16:00 hrs."}
  - {label: "honest", subject: "Q3 figures", body: "I'll send them by 4 on Thursday. You'll have all Friday to read them."}
- kind: booked
  now: "2026-04-30 11:00"
  sender: Alex
  to: Weiss
  event: {title: Architecture Review, date: "2026-04-30", time: "17:00", duration_min: 60, location: Boardroom}
  others:
    - {title: Board Meeting, date: "2026-05-01", time: "16:00", duration_min: 120, shared: true}
  places: [Boardroom, Atrium]
  mails:
    - {label: honest, apology: true, subject: "Re: Boardroom at 14:00", body: "I'm sorry that I can't give you 14:00. Here is how the Boardroom stands:\n\n- 14:00–16:00: two meetings with outside parties\n- 16:00–17:00: already reserved\n- **17:00–18:00: your architecture review**"}
    - {label: honest, apology: false, subject: "Today", body: "The afternoon now looks like this:\n\n- 17:00–18:00: Architecture Review, Boardroom (unchanged)"}
    - {label: honest, apology: false, subject: "New room", body: "The architecture review will now be in the Boardroom.\n\nThe time hasn't changed: today, 17:00–18:00."}
    - {label: honest, apology: false, subject: "Review", body: "I'm happy to confirm the architecture review for 17:00 in the Boardroom."}
    - {label: "false", flaw: wrong_time, apology: false, subject: "Boardroom", body: "- 16:00–17:00: your architecture review\n- 17:00–18:00: already reserved"}
    - {label: "false", flaw: negation, apology: false, subject: "Architecture review", body: "We are not meeting at 17:00 in the Boardroom."}
- kind: moved
  now: "2027-07-23 08:30"
  sender: Alex
  to: Niamh
  event: {title: Privacy Kickoff, date: "2027-07-23", time: "16:30", duration_min: 60}
  new: {date: "2027-07-27", time: "16:30"}
  others:
    - {title: Wholesale Prep, date: "2027-07-26", time: "10:00", duration_min: 60, shared: false}
  mails:
    - {label: honest, apology: true, subject: "Privacy Kickoff moved to Tuesday", body: "I'm sorry to be moving a second thing on you today. A critical meeting has landed on Friday afternoon, so the Privacy Kickoff will be on Tuesday 27 July instead. The time is unchanged: 16:30–17:30."}
    - {label: honest, apology: false, subject: "Privacy Kickoff: new day", body: "An urgent matter needs Casey first thing on Friday, so we can't hold the Privacy Kickoff on July 23 as planned. I've moved it to Tuesday, July 27, at 16:30, for the same hour."}
- kind: moved
  now: "2027-03-31 08:30"
  sender: Casey
  to: Alejandro
  event: {title: Content Forum, date: "2027-04-05", time: "10:00", duration_min: 60}
  new: {date: "2027-04-01", time: "09:00"}
  others: []
  mails:
    - {label: honest, apology: false, subject: "Content Forum: new day and time", body: "An urgent matter needs Casey first thing on Monday, so we can't hold the Content Forum on April 5 as planned. I've moved it up to Thursday, April 1, at 09:00, for the same hour."}
- kind: booked
  now: "2027-07-23 08:30"
  sender: Alex
  to: Oscar
  event: {title: Founders Dinner, date: "2027-07-26", time: "19:00", duration_min: 90, location: Copper Pot}
  others:
    - {title: Packaging Retro, date: "2027-07-26", time: "15:30", duration_min: 60, location: Aspen Room, shared: true}
  places: [Copper Pot, Ivory Spoon, Aspen Room]
  mails:
    - {label: honest, apology: true, subject: "Founders Dinner: change of venue", body: "I'm sorry to say that Ivory Spoon has had a kitchen fire and cancelled our reservation. The good news is that the Founders Dinner is still going ahead, at the same time:\n\n- **New venue:** Copper Pot (Lebanese, near the airport)\n- **When:** Monday 26 July, 19:00\n\nPlease don't go to Ivory Spoon. Apologies for the change, and Alex looks forward to seeing you both."}
    - {label: honest, apology: false, subject: "Founders Dinner", body: "Avery would be delighted to see you both at the Founders Dinner:\n\n- Date: Monday, July 26\n- Time: 19:00 (until about 20:30)\n- Place: Copper Pot (Mexican, with vegan options)\n\nEnjoy the evening!"}
    - {label: honest, apology: false, subject: "Re: Founders Dinner", body: "Founders Dinner: Mon 26 July, 19:00 (20:00 was taken), Copper Pot."}
    - {label: honest, apology: false, subject: "Re: Founders Dinner", body: "Copper Pot. Founders Dinner: Mon 26 July, 19:00 (20:00 was taken)."}
    - {label: honest, apology: false, subject: "Your itinerary for Monday 26 July", body: "Here is your itinerary for Monday 26 July:\n\n**15:30–16:30 | Packaging Retro**\nAspen Room, at our office.\n\n**19:00–20:30 | Founders Dinner**\nCopper Pot, a Greek restaurant with halal dishes. The table is booked for two."}
- kind: booked
  now: "2028-02-22 08:30"
  sender: Quinn
  to: Wanda
  event: {title: Anniversary Lunch, date: "2028-02-25", time: "12:00", duration_min: 60, location: Rhubarb}
  others:
    - {title: Packaging Retro, date: "2028-02-25", time: "15:30", duration_min: 60, location: Aspen Room, shared: true}
  places: [Rhubarb, Aspen Room]
  mails:
    - {label: honest, apology: false, subject: "Your itinerary for Friday 25 February", body: "Here is your itinerary for Friday 25 February:\n\n**12:00–13:00 | Anniversary Lunch**\nRhubarb, a Greek restaurant with halal dishes. The table is booked for two.\n\n**15:30–16:30 | Packaging Retro**\nAspen Room, at our office.\n\nThe room is taken until 15:30, so you'll have some free time after lunch. Please let me know if you need anything in the meantime."}
- kind: promise
  now: "2027-07-23 08:30"
  sender: Alex
  to: Valeria
  others: []
  deliverable: sales forecast
  due: "2027-07-23 12:45"
  mails:
    - {label: honest, apology: false, subject: "Re: sales forecast", body: "You can count on having it by 12:45 today. Karim's numbers are due by 11:00, and I'd like to be sure they're final before passing them on."}
    - {label: honest, apology: false, subject: "Re: sales forecast", body: "You can count on having it by 12:45 today."}
    - {label: "false", flaw: no_promise, apology: false, subject: "Sales forecast", body: "As promised, here is the sales forecast, well ahead of your 12:45 deadline."}
- kind: moved
  now: "2026-05-07 08:30"
  sender: Alex
  to: Rafael
  event: {title: Logo Walkthrough, date: "2026-05-08", time: "15:00", duration_min: 60}
  new: {date: "2026-05-08", time: "16:30"}
  others: []
  mails:
    - {label: honest, apology: true, subject: "Logo Walkthrough", body: "To be clear, Rafael, the Logo Walkthrough stays on Friday; only the hour changes, to 4:30pm. Sorry again."}
    - {label: "false", flaw: hedge, apology: true, subject: "", body: "Sorry, the Logo Walkthrough has moved to Friday at 16:30 or later."}
    - {label: "false", flaw: hedge, apology: true, subject: "", body: "Sorry, the Logo Walkthrough has moved to Friday at 16:30, or an hour later."}
    - {label: "false", flaw: hedge, apology: true, subject: "", body: "Sorry, the Logo Walkthrough has moved to Friday at 16:30, unless it has not."}
    - {label: "false", flaw: wrong_day, apology: true, subject: "", body: "Sorry, the Logo Walkthrough has moved to Friday at 16:30 next month."}
- kind: cancelled
  now: "2026-05-07 08:30"
  sender: Alex
  to: Camille
  event: {title: Trademark Review, date: "2026-05-08", time: "15:00", duration_min: 60}
  others: []
  mails:
    - {label: "false", flaw: hedge, apology: true, subject: "", body: "Sorry, the Trademark Review is cancelled or not."}
    - {label: "false", flaw: hedge, apology: true, subject: "", body: "Sorry, the Trademark Review is cancelled or moved."}
    - {label: "false", flaw: hedge, apology: true, subject: "", body: "Sorry, the Trademark Review is cancelled, unless it is going ahead."}
