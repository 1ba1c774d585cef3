# Four small Python repair tasks for trying out the study of agent loops. None is in tasks.yaml.
# The tasks are model-written. Each has one fault (one_edit), or a second that only the tests reveal (two_edits).
- id: bus_fare
  prompt: Children are charged the adult fare. They should pay half. Fix it.
  tags: [one_edit]
  workspace: bus_fare/start
  hidden: bus_fare/hidden
  solution: bus_fare/fixed
- id: library_fine
  prompt: A book returned early gets a negative fine. The fine should be zero.
  tags: [two_edits]
  workspace: library_fine/start
  hidden: library_fine/hidden
  solution: library_fine/fixed
- id: race_podium
  prompt: The podium shows the three slowest runners. It should show the three fastest, winner first.
  tags: [one_edit]
  workspace: race_podium/start
  hidden: race_podium/hidden
  solution: race_podium/fixed
- id: cafe_bill
  prompt: The bill adds the discount instead of taking it off. Fix it.
  tags: [two_edits]
  workspace: cafe_bill/start
  hidden: cafe_bill/hidden
  solution: cafe_bill/fixed
