id: med_010
difficulty: medium
briefing: >-
  You run Alex's day. Client_Sato visits tomorrow. Arrange what the mail asks for without disturbing anything else.
  Lunch may cost up to $50 a head.
now: 2026-04-29 13:00
people:
  - {name: Client_Sato, busy: [{date: tomorrow, time: 08:00, duration_min: 60}, {date: tomorrow, time: 14:00, duration_min: 240}]}
  - name: Team
  - name: Nina_Patel
rooms:
  - {name: Birch Room, note: It has no screen.}
  - {name: Cedar Room, note: It has a screen., busy: [{date: tomorrow, time: 10:00, duration_min: 60}]}
restaurants:
  - {name: Smokehouse 9, cuisine: Barbecue, price: 30, distance_miles: 4}
  - {name: Le Marais, cuisine: French, price: 90, distance_miles: 0.5, dietary: [pescatarian]}
  - {name: Blue Fin, cuisine: Seafood, price: 44, distance_miles: 0.8, dietary: [pescatarian, gluten-free]}
  - {name: The Pier, cuisine: Seafood, price: 65, distance_miles: 7, dietary: [pescatarian]}
  - {name: Chop House, cuisine: Steakhouse, price: 70, distance_miles: 0.4}
  - {name: Dumpling Hall, cuisine: Chinese, price: 22, distance_miles: 0.5, dietary: [halal]}
  - {name: Copper Pot, cuisine: Indian, price: 30, distance_miles: 1.5, dietary: [pescatarian, halal]}
  - {name: Anatolia, cuisine: Turkish, price: 32, distance_miles: 0.3, dietary: [halal, gluten-free]}
  - {name: Lemongrass, cuisine: Thai, price: 33, distance_miles: 2, dietary: [pescatarian, gluten-free]}
  - {name: Sakura House, cuisine: Japanese, price: 56, distance_miles: 0.6, dietary: [pescatarian]}
  - {name: Seoul Kitchen, cuisine: Korean, price: 40, distance_miles: 0.9}
  - {name: Casa Azul, cuisine: Mexican, price: 28, distance_miles: 6, dietary: [pescatarian]}
events:
  - {id: evt_85, title: Team Stand-up, date: tomorrow, time: 09:00, duration_min: 30, participants: [Team]}
  - {id: evt_86, title: Design Review, date: tomorrow, time: 15:00, duration_min: 60, participants: [Nina_Patel]}
meetings:
  - id: demo
    title: Product Demo
    duration_min: 60
    window: {date: tomorrow, earliest: 09:00, latest: 12:00}
    participants: [Client_Sato]
    rooms: [Cedar Room]
    priority: high
meals:
  - id: lunch
    title: Lunch
    duration_min: 90
    window: {date: tomorrow, earliest: 12:00, latest: 14:00}
    participants: [Client_Sato]
    priority: high
mail:
  - id: em_1
    sender: Client_Sato
    subject: Tomorrow's visit
    urgency: high
    body: >-
      I'd like a 60-minute product demo between 09:00 and 12:00, in a room with a screen. Then lunch for the two of us,
      90 minutes between 12:00 and 14:00, within a mile. I am pescatarian. Please mail me an itinerary with the time and
      place of both.
constraints:
  - {id: demo, kind: booked, event: demo, says: a one-hour demo tomorrow morning in a free room with a screen}
  - {id: lunch, kind: booked, event: lunch, says: a table for two between 12:00 and 14:00}
  - id: limits
    kind: venue
    event: lunch
    dietary: pescatarian
    max_price: 50
    max_distance_miles: 1
    says: lunch suits a pescatarian, within a mile, at $50 a head or less
  - {id: told_demo, kind: told, person: Client_Sato, event: demo, place: true, says: the itinerary matches the demo}
  - {id: told_lunch, kind: told, person: Client_Sato, event: lunch, place: true, says: the itinerary matches the lunch}
plan:
  - {action_type: check_availability, person: Birch Room, date: 2026-04-30}
  - {action_type: check_availability, person: Cedar Room, date: 2026-04-30}
  - action_type: schedule_meeting
    title: Product Demo
    date: 2026-04-30
    time: 11:00
    duration_min: 60
    participants: [Client_Sato]
    location: Cedar Room
  - {action_type: search_restaurants, dietary: pescatarian, max_price: 50, max_distance_miles: 1}
  - {action_type: book_restaurant, restaurant_name: Blue Fin, date: 2026-04-30, time: 12:15}
  - action_type: send_email
    to: Client_Sato
    subject: Your itinerary
    body: The product demo is tomorrow at 11:00 in the Cedar Room. Lunch is tomorrow at 12:15 at Blue Fin.
  - {action_type: submit_plan}
