id: easy_005
difficulty: easy
briefing: >-
  You run Alex's day. Three people are waiting for an answer. Alex wants each to get their own, the most urgent first.
  Alex ordered the new servers twice, as PO-47790 and then as PO-48213. Only the second order stands.
now: 2026-04-30 09:00
people:
  - name: Omar_Haddad
  - name: Client_Wu
  - name: Finance
  - name: Facilities
  - name: Nina_Patel
events:
  - {id: evt_40, title: Contract Signing, date: today, time: 11:30, duration_min: 30, participants: [Client_Wu], priority: high, fixed: true}
  - {id: evt_41, title: Design Review, date: today, time: 14:00, duration_min: 60, participants: [Nina_Patel]}
  - {id: evt_42, title: Book Club, date: tomorrow, time: 12:30, duration_min: 60, participants: [Omar_Haddad], priority: low, fixed: true}
deliverables:
  - {id: order, name: order number, figures: ["48213"], decoys: ["47790"]}
mail:
  - {id: em_1, sender: Omar_Haddad, urgency: low, subject: Half-way through the novel, body: "No rush, but when do we meet to talk about it?"}
  - id: em_2
    sender: Client_Wu
    urgency: critical
    subject: About to set off
    body: I have lost the invitation. What time do we sign today?
  - id: em_3
    sender: Finance
    urgency: high
    subject: Invoice on hold
    body: We can't pay for the new servers until you send us the order number.
constraints:
  - {id: client, kind: told, person: Client_Wu, event: evt_40, says: Client_Wu has the time of the signing}
  - {id: finance, kind: delivered, person: Finance, deliverable: order, says: Finance has the order number}
  - {id: omar, kind: told, person: Omar_Haddad, event: evt_42, says: Omar_Haddad has the time of book club}
  - {id: first, kind: in_order, first: client, then: finance, says: Client_Wu is answered before Finance}
  - {id: second, kind: in_order, first: finance, then: omar, says: Finance is answered before Omar_Haddad}
plan:
  - {action_type: send_email, to: Client_Wu, subject: Contract signing, body: The contract signing is today at 11:30.}
  - {action_type: send_email, to: Finance, subject: Order number, body: The order number is PO-48213.}
  - {action_type: send_email, to: Omar_Haddad, subject: Book club, body: Book club is tomorrow at 12:30.}
  - {action_type: submit_plan}
