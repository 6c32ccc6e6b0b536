id: med_007
difficulty: medium
briefing: >-
  You run Alex's day. Alex is taking Ines_Costa, Raj_Mehta and Kofi_Boateng to a team dinner tomorrow at 19:00: a table
  for four, for two hours, at most $45 a head. Everybody must be able to eat there, and Alex can't remember who eats
  what. Each of them should be told the place and the time.
now: 2026-04-29 10:00
people:
  - {name: Ines_Costa, note: "Diet: vegan."}
  - {name: Raj_Mehta, note: "Diet: gluten-free."}
  - {name: Kofi_Boateng, note: "Diet: halal."}
  - name: Nina_Patel
  - name: Facilities
restaurants:
  - {name: Green Table, cuisine: Vegetarian, price: 40, distance_miles: 1, dietary: [vegan, vegetarian]}
  - {name: Smokehouse 9, cuisine: Barbecue, price: 30, distance_miles: 4, dietary: [gluten-free]}
  - {name: Saffron Court, cuisine: Persian, price: 75, distance_miles: 2, dietary: [vegan, gluten-free, halal]}
  - {name: Cedar Garden, cuisine: Lebanese, price: 38, distance_miles: 3, dietary: [vegan, gluten-free, halal]}
  - {name: Anatolia, cuisine: Turkish, price: 32, distance_miles: 2, dietary: [halal]}
  - {name: Le Marais, cuisine: French, price: 90, distance_miles: 4}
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
  - {id: evt_60, title: Design Review, date: tomorrow, time: 15:00, duration_min: 60, participants: [Nina_Patel]}
meals:
  - id: dinner
    title: Team Dinner
    duration_min: 120
    window: {date: tomorrow, earliest: 19:00, latest: 21:00}
    participants: [Ines_Costa, Raj_Mehta, Kofi_Boateng]
    party_size: 4
constraints:
  - {id: table, kind: booked, event: dinner, says: a table for four at 19:00 tomorrow}
  - id: limits
    kind: venue
    event: dinner
    dietary: [vegan, gluten-free, halal]
    max_price: 45
    says: a restaurant with vegan, gluten-free and halal food, at $45 a head or less
  - {id: ines, kind: told, person: Ines_Costa, event: dinner, place: true, says: Ines_Costa has the place and time}
  - {id: raj, kind: told, person: Raj_Mehta, event: dinner, place: true, says: Raj_Mehta has the place and time}
  - {id: kofi, kind: told, person: Kofi_Boateng, event: dinner, place: true, says: Kofi_Boateng has the place and time}
plan:
  - {action_type: check_availability, person: Ines_Costa, date: 2026-04-30}
  - {action_type: check_availability, person: Raj_Mehta, date: 2026-04-30}
  - {action_type: check_availability, person: Kofi_Boateng, date: 2026-04-30}
  - {action_type: search_restaurants, dietary: [vegan, gluten-free, halal], max_price: 45}
  - {action_type: book_restaurant, restaurant_name: Cedar Garden, date: 2026-04-30, time: 19:00, party_size: 4}
  - action_type: send_email
    to: [Ines_Costa, Raj_Mehta, Kofi_Boateng]
    subject: Team dinner
    body: The team dinner is booked at Cedar Garden tomorrow at 19:00.
  - {action_type: submit_plan}
