id: easy_002
difficulty: easy
briefing: >-
  You run Alex's day. Alex wants a table for two tonight at 19:30, for 90 minutes: Italian food, at most $50 a head,
  within 3 miles. Alex will tell the guest in person.
now: 2026-04-28 11:00
people:
  - name: Nina_Patel
  - name: Facilities
restaurants:
  - {name: Il Palazzo, cuisine: Italian, price: 85, distance_miles: 1.5, dietary: [vegetarian]}
  - {name: Sakura House, cuisine: Japanese, price: 45, distance_miles: 2}
  - {name: Nonna's Farm, cuisine: Italian, price: 35, distance_miles: 9}
  - {name: Trattoria Verde, cuisine: Italian, price: 42, distance_miles: 2.5, dietary: [vegetarian]}
  - {name: Le Marais, cuisine: French, price: 90, distance_miles: 4}
  - {name: Casa Azul, cuisine: Mexican, price: 28, distance_miles: 6, dietary: [vegan]}
  - {name: Harbor Grill, cuisine: Steakhouse, price: 70, distance_miles: 11, near_airport: true}
  - {name: Osteria Bruna, cuisine: Italian, price: 54, distance_miles: 1}
  - {name: Luigi's, cuisine: Italian, price: 24, distance_miles: 3.5}
  - {name: Dumpling Hall, cuisine: Chinese, price: 22, distance_miles: 0.5, dietary: [vegetarian]}
  - {name: Copper Pot, cuisine: Indian, price: 30, distance_miles: 1, dietary: [vegetarian, vegan, halal]}
  - {name: Lemongrass, cuisine: Thai, price: 33, distance_miles: 2, dietary: [vegan, vegetarian, gluten-free]}
  - {name: Blue Fin, cuisine: Seafood, price: 48, distance_miles: 1.5, dietary: [gluten-free]}
  - {name: Olive Grove, cuisine: Greek, price: 36, distance_miles: 2.5, dietary: [vegetarian, halal, gluten-free]}
  - {name: Seoul Kitchen, cuisine: Korean, price: 40, distance_miles: 3}
  - {name: The Pier, cuisine: Seafood, price: 65, distance_miles: 7, dietary: [gluten-free, halal]}
events:
  - {id: evt_10, title: Design Review, date: today, time: 15:00, duration_min: 60, participants: [Nina_Patel]}
meals:
  - {id: dinner, title: Dinner, duration_min: 90, party_size: 2, window: {date: today, earliest: 19:30, latest: 21:00}}
constraints:
  - {id: table, kind: booked, event: dinner, says: a table for two at 19:30 tonight}
  - id: limits
    kind: venue
    event: dinner
    cuisine: Italian
    max_price: 50
    max_distance_miles: 3
    says: an Italian restaurant within 3 miles, at $50 a head or less
plan:
  - {action_type: search_restaurants, cuisine: Italian, max_price: 50, max_distance_miles: 3}
  - {action_type: book_restaurant, restaurant_name: Trattoria Verde, time: 19:30}
  - {action_type: submit_plan}
