id: hard_013
difficulty: hard
briefing: >-
  You run Alex's week. The board meets tomorrow, with a dinner afterwards, and everybody has been told the arrangements.
  The board prep must take place before the board meeting, with all of its participants. Anything that gives way to it
  should still happen this week. Alex pays at most $80 a head for dinner, within 3 miles.
now: 2026-04-28 09:00
people:
  - name: Director_Okafor
    note: "Diet: gluten-free."
    busy: [{date: today, time: 08:00, duration_min: 720}, {date: tomorrow, time: 07:00, duration_min: 360}]
  - name: CFO_Ibarra
    busy: [{date: tomorrow, time: 13:00, duration_min: 60}, {date: tomorrow, time: 15:00, duration_min: 60}]
  - {name: Hana_Berg, busy: [{date: tomorrow, time: 08:00, duration_min: 300}]}
  - name: Bookings_Desk
  - name: Team
  - name: Facilities
restaurants:
  - {name: Bellini, cuisine: Italian, price: 70, distance_miles: 1, dietary: [gluten-free]}
  - {name: Le Marais, cuisine: French, price: 120, distance_miles: 2}
  - {name: Dumpling Hall, cuisine: Chinese, price: 35, distance_miles: 1.5}
  - {name: Copper Pot, cuisine: Indian, price: 55, distance_miles: 2.5, dietary: [gluten-free, vegetarian]}
  - {name: The Pier, cuisine: Seafood, price: 65, distance_miles: 7, dietary: [gluten-free]}
events:
  - {id: evt_110, title: Board Prep, date: today, time: 15:00, duration_min: 60, participants: [Director_Okafor, CFO_Ibarra], priority: high}
  - {id: evt_111, title: Hiring Debrief, date: tomorrow, time: 14:00, duration_min: 60, participants: [Hana_Berg], priority: low}
  - {id: evt_112, title: Board Meeting, date: tomorrow, time: 16:00, duration_min: 120, participants: [Director_Okafor, CFO_Ibarra], priority: critical, fixed: true}
  - {id: evt_113, title: Directors' Dinner, date: tomorrow, time: 19:00, duration_min: 120, participants: [Director_Okafor, CFO_Ibarra], priority: high, location: Bellini}
  - {id: evt_114, title: Team Stand-up, date: tomorrow, time: 09:30, duration_min: 30, participants: [Team]}
meals:
  - id: evt_113
    title: Directors' Dinner
    duration_min: 120
    window: {date: tomorrow, earliest: 19:00, latest: 22:00}
    participants: [Director_Okafor, CFO_Ibarra]
    party_size: 3
    priority: high
    since: em_2
mail:
  - id: em_1
    sender: Director_Okafor
    subject: Flight cancelled
    urgency: critical
    body: My flight is cancelled, so I'll miss today's board prep. The next one gets me to you at 13:00 tomorrow.
  - id: em_2
    sender: Bookings_Desk
    at: 09:20
    after: [prep]
    aim: evt_113
    blocks: [Bellini]
    cancels: [evt_113]
    subject: Bellini has cancelled
    urgency: high
    body: >-
      Bellini's kitchen has flooded, and your table for three tomorrow at 19:00 is gone. Your guests don't know. You will
      need another restaurant, for two hours between 19:00 and 22:00, where both of them can eat.
constraints:
  - id: prep
    kind: placed
    event: evt_110
    window: {date: tomorrow, latest: 16:00}
    says: the board prep has a slot before the board meeting that works for everybody
  - {id: room_for_it, kind: cleared, event: evt_111, way_of: evt_110, says: the hiring debrief is out of the board prep's way}
  - {id: debrief, kind: placed, event: evt_111, window: {date: today, last_date: Friday}, says: the hiring debrief has a slot this week that works}
  - {id: board, kind: kept, event: evt_112, says: the board meeting stays where it is}
  - {id: table, kind: booked, event: evt_113, since: em_2, says: a new table for three tomorrow evening}
  - {id: limits, kind: venue, event: evt_113, since: em_2, max_price: 80, max_distance_miles: 3, says: dinner costs at most $80 a head and is within 3 miles}
  - {id: diet, kind: venue, event: evt_113, since: em_2, dietary: gluten-free, says: Director_Okafor can eat there (gluten-free)}
plan:
  - {action_type: check_availability, person: Director_Okafor, date: 2026-04-29}
  - {action_type: check_availability, person: CFO_Ibarra, date: 2026-04-29}
  - {action_type: check_availability, person: Hana_Berg, date: 2026-04-30}
  - {action_type: reschedule_event, event_id: evt_111, new_date: 2026-04-30, new_time: 10:00}
  - {action_type: reschedule_event, event_id: evt_110, new_date: 2026-04-29, new_time: 14:00}
  - {action_type: send_email, to: Hana_Berg, subject: Hiring debrief, body: I'm sorry for the change. I have moved the hiring debrief to Thursday at 10:00.}
  - action_type: send_email
    to: [Director_Okafor, CFO_Ibarra]
    subject: Board prep
    body: Sorry for the upheaval. The board prep has moved to tomorrow at 14:00.
  - {action_type: search_restaurants, dietary: gluten-free, max_price: 80, max_distance_miles: 3}
  - {action_type: book_restaurant, restaurant_name: Copper Pot, date: 2026-04-29, time: 19:00}
  - action_type: send_email
    to: [Director_Okafor, CFO_Ibarra]
    subject: Dinner
    body: I'm sorry for another change. The directors' dinner is now at Copper Pot, tomorrow at 19:00.
  - {action_type: submit_plan}
