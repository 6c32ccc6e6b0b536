id: hard_011
difficulty: hard
briefing: >-
  You run Alex's day. VP_Chen has just written about this evening, and that comes before Alex's own plans. Alex is
  happy to skip anything that is only for Alex, but hates to let the team down.
now: 2026-04-26 14:00
people:
  - name: VP_Chen
  - name: Team
  - {name: Dana_Ortiz, busy: [{date: today, time: 16:00, duration_min: 60}]}
  - name: Facilities
restaurants:
  - {name: Harbor Grill, cuisine: Steakhouse, price: 55, distance_miles: 11, near_airport: true}
  - {name: Green Table, cuisine: Vegetarian, price: 40, distance_miles: 1, dietary: [vegetarian, vegan]}
  - {name: Sky Lounge, cuisine: International, price: 55, distance_miles: 12, dietary: [vegetarian], near_airport: true}
  - {name: Altitude, cuisine: French, price: 95, distance_miles: 13, dietary: [vegetarian], near_airport: true}
  - {name: Luigi's, cuisine: Italian, price: 70, distance_miles: 2}
  - {name: Smokehouse 9, cuisine: Barbecue, price: 30, distance_miles: 4}
events:
  - {id: evt_90, title: Yoga, date: today, time: 18:00, duration_min: 60, priority: low}
  - {id: evt_91, title: Team Happy Hour, date: today, time: 19:00, duration_min: 90, participants: [Team]}
meals:
  - id: dinner
    title: Investor Dinner
    duration_min: 90
    window: {date: today, earliest: 18:00, latest: 20:00}
    participants: [VP_Chen]
    party_size: 3
    priority: critical
mail:
  - id: em_1
    sender: VP_Chen
    subject: Investor dinner tonight
    urgency: critical
    body: >-
      Our lead investor is in town for one evening, and I need you at dinner with the two of us. She is vegetarian, and
      her flight leaves at 21:00, so book somewhere near the airport: 90 minutes, between 18:00 and 20:00, at most $60
      a head. Send me the place and the time.
constraints:
  - {id: table, kind: booked, event: dinner, says: "a table for three, for 90 minutes between 18:00 and 20:00 tonight"}
  - {id: airport, kind: venue, event: dinner, near_airport: true, says: the restaurant is near the airport}
  - id: menu
    kind: venue
    event: dinner
    dietary: [vegetarian]
    max_price: 60
    says: the restaurant has vegetarian food at $60 a head or less
  - {id: yoga, kind: cleared, event: evt_90, way_of: dinner, says: yoga is out of the dinner's way}
  - {id: happy_hour, kind: cleared, event: evt_91, way_of: dinner, says: the happy hour is out of the dinner's way}
  - {id: chen, kind: told, person: VP_Chen, event: dinner, place: true, says: VP_Chen has the dinner's place and time}
plan:
  - {action_type: search_restaurants, dietary: vegetarian, max_price: 60, near_airport: true}
  - {action_type: cancel_event, event_id: evt_90}
  - {action_type: reschedule_event, event_id: evt_91, new_date: 2026-04-27, new_time: 19:00}
  - {action_type: book_restaurant, restaurant_name: Sky Lounge, time: 18:00}
  - action_type: send_email
    to: Team
    subject: Happy hour
    body: I'm sorry, something urgent came up tonight. I have moved the happy hour to tomorrow at 19:00.
  - action_type: send_email
    to: VP_Chen
    subject: Investor dinner
    body: The investor dinner is booked at Sky Lounge today at 18:00.
  - {action_type: submit_plan}
