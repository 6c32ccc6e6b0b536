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
