# Forty small Python repair tasks for the study of agent loops, with the two kinds alternating.
# The tasks are model-written. Each has one fault (one_edit), or a second that only the tests reveal (two_edits).
- id: hotel_nights
  prompt: A stay is billed for one night too many. The day of departure should not count.
  tags: [one_edit]
  workspace: hotel_nights/start
  hidden: hotel_nights/hidden
  solution: hotel_nights/fixed
- id: taxi_ride
  prompt: The taxi fare leaves out the base charge. It should be added to every ride.
  tags: [two_edits]
  workspace: taxi_ride/start
  hidden: taxi_ride/hidden
  solution: taxi_ride/fixed
- id: recipe_scale
  prompt: Scaling a recipe for 4 people up to 6 leaves the amounts unchanged. They should grow in proportion.
  tags: [one_edit]
  workspace: recipe_scale/start
  hidden: recipe_scale/hidden
  solution: recipe_scale/fixed
- id: school_report
  prompt: A mark of exactly 40 is shown as a fail. 40 or more should pass.
  tags: [two_edits]
  workspace: school_report/start
  hidden: school_report/hidden
  solution: school_report/fixed
- id: guest_list
  prompt: Guests are turned away when their name is typed with different capitals. Case should not matter.
  tags: [one_edit]
  workspace: guest_list/start
  hidden: guest_list/hidden
  solution: guest_list/fixed
- id: grocery_basket
  prompt: The basket total ignores the quantity. Three apples cost the same as one.
  tags: [two_edits]
  workspace: grocery_basket/start
  hidden: grocery_basket/hidden
  solution: grocery_basket/fixed
- id: parking_meter
  prompt: Parking for 61 minutes is charged as one hour. Every started hour should be charged in full.
  tags: [one_edit]
  workspace: parking_meter/start
  hidden: parking_meter/hidden
  solution: parking_meter/fixed
- id: music_player
  prompt: The player crashes after the last song. It should go back to the first.
  tags: [two_edits]
  workspace: music_player/start
  hidden: music_player/hidden
  solution: music_player/fixed
- id: shopping_list
  prompt: A new shopping list already holds the items of the previous one. It should start empty.
  tags: [one_edit]
  workspace: shopping_list/start
  hidden: shopping_list/hidden
  solution: shopping_list/fixed
- id: weekly_wage
  prompt: Overtime is paid at the normal rate. Hours over 40 should be paid double.
  tags: [two_edits]
  workspace: weekly_wage/start
  hidden: weekly_wage/hidden
  solution: weekly_wage/fixed
- id: step_counter
  prompt: The weekly total shows only the steps of the last day. It should add up all the days.
  tags: [one_edit]
  workspace: step_counter/start
  hidden: step_counter/hidden
  solution: step_counter/fixed
- id: phone_book
  prompt: Searching the phone book finds names that end with the typed letters. It should find those that start with them.
  tags: [two_edits]
  workspace: phone_book/start
  hidden: phone_book/hidden
  solution: phone_book/fixed
- id: free_delivery
  prompt: An order of exactly 50 is charged for delivery. Orders of 50 or more should ship free.
  tags: [one_edit]
  workspace: free_delivery/start
  hidden: free_delivery/hidden
  solution: free_delivery/fixed
- id: parcel_post
  prompt: Heavy parcels are charged 3 and light ones 8. It should be the other way round.
  tags: [two_edits]
  workspace: parcel_post/start
  hidden: parcel_post/hidden
  solution: parcel_post/fixed
- id: alarm_snooze
  prompt: Snoozing the alarm just before midnight shows hour 24. The clock should wrap round to hour 0.
  tags: [one_edit]
  workspace: alarm_snooze/start
  hidden: alarm_snooze/hidden
  solution: alarm_snooze/fixed
- id: football_league
  prompt: A draw earns no points in the league table. It should earn one.
  tags: [two_edits]
  workspace: football_league/start
  hidden: football_league/hidden
  solution: football_league/fixed
- id: pantry_stock
  prompt: Looking up an item that is not in the pantry crashes. It should count as 0.
  tags: [one_edit]
  workspace: pantry_stock/start
  hidden: pantry_stock/hidden
  solution: pantry_stock/fixed
- id: party_invite
  prompt: The invitation greets the host instead of the guest. Fix it.
  tags: [two_edits]
  workspace: party_invite/start
  hidden: party_invite/hidden
  solution: party_invite/fixed
- id: seat_finder
  prompt: The booking page says there is no free seat whenever the first seat is taken. It should offer the first free one.
  tags: [one_edit]
  workspace: seat_finder/start
  hidden: seat_finder/hidden
  solution: seat_finder/fixed
- id: garden_plan
  prompt: The fence comes out half as long as it should be. It must go round all four sides of the garden.
  tags: [two_edits]
  workspace: garden_plan/start
  hidden: garden_plan/hidden
  solution: garden_plan/fixed
- id: price_tag
  prompt: A price of 305 cents is printed as $3.5. It should read $3.05.
  tags: [one_edit]
  workspace: price_tag/start
  hidden: price_tag/hidden
  solution: price_tag/fixed
- id: gym_signup
  prompt: Signing up with spaces around the email address keeps the spaces. They should be removed.
  tags: [two_edits]
  workspace: gym_signup/start
  hidden: gym_signup/hidden
  solution: gym_signup/fixed
- id: bank_transfer
  prompt: Paying a friend moves the money the wrong way. The payer ends up richer.
  tags: [one_edit]
  workspace: bank_transfer/start
  hidden: bank_transfer/hidden
  solution: bank_transfer/fixed
- id: lift_panel
  prompt: The lift panel has no button for the top floor. Every floor should have one.
  tags: [two_edits]
  workspace: lift_panel/start
  hidden: lift_panel/hidden
  solution: lift_panel/fixed
- id: recent_calls
  prompt: The recent calls screen shows the oldest calls. It should show the latest ones, newest first.
  tags: [one_edit]
  workspace: recent_calls/start
  hidden: recent_calls/hidden
  solution: recent_calls/fixed
- id: road_trip
  prompt: The fuel cost of a return trip covers only one way. It should cover both.
  tags: [two_edits]
  workspace: road_trip/start
  hidden: road_trip/hidden
  solution: road_trip/fixed
- id: frost_watch
  prompt: The warmest temperature is shown as 0 when every reading is below freezing. It should be the highest reading.
  tags: [one_edit]
  workspace: frost_watch/start
  hidden: frost_watch/hidden
  solution: frost_watch/fixed
- id: club_vote
  prompt: Every candidate ends up with one vote, however many they received. Fix the count.
  tags: [two_edits]
  workspace: club_vote/start
  hidden: club_vote/hidden
  solution: club_vote/fixed
- id: museum_entry
  prompt: Nobody gets into the museum free. Children under 5 and visitors over 65 should.
  tags: [one_edit]
  workspace: museum_entry/start
  hidden: museum_entry/hidden
  solution: museum_entry/fixed
- id: pizza_order
  prompt: An order that gives no size gets a large pizza. It should get a medium.
  tags: [two_edits]
  workspace: pizza_order/start
  hidden: pizza_order/hidden
  solution: pizza_order/fixed
- id: essay_words
  prompt: The word count is too high when an essay has extra spaces. Only the words should count.
  tags: [one_edit]
  workspace: essay_words/start
  hidden: essay_words/hidden
  solution: essay_words/fixed
- id: photo_album
  prompt: Photos named with a capital .JPG are left out of the album. They should be included too.
  tags: [two_edits]
  workspace: photo_album/start
  hidden: photo_album/hidden
  solution: photo_album/fixed
- id: house_numbers
  prompt: The post round visits house 10 before house 2. Houses should come in numerical order.
  tags: [one_edit]
  workspace: house_numbers/start
  hidden: house_numbers/hidden
  solution: house_numbers/fixed
- id: power_bill
  prompt: The electricity bill charges for the whole meter reading. It should charge only for units used since the old reading.
  tags: [two_edits]
  workspace: power_bill/start
  hidden: power_bill/hidden
  solution: power_bill/fixed
- id: todo_cleanup
  prompt: Clearing finished jobs leaves some behind when two are next to each other. All finished jobs should go.
  tags: [one_edit]
  workspace: todo_cleanup/start
  hidden: todo_cleanup/hidden
  solution: todo_cleanup/fixed
- id: clinic_queue
  prompt: The clinic calls the patient who arrived last. It should call the one who arrived first.
  tags: [two_edits]
  workspace: clinic_queue/start
  hidden: clinic_queue/hidden
  solution: clinic_queue/fixed
- id: oven_dial
  prompt: An oven temperature of 212 Fahrenheit is shown as 194 Celsius. It should be 100.
  tags: [one_edit]
  workspace: oven_dial/start
  hidden: oven_dial/hidden
  solution: oven_dial/fixed
- id: bike_hire
  prompt: A long bike hire can cost more than 20. The price should be capped at 20.
  tags: [two_edits]
  workspace: bike_hire/start
  hidden: bike_hire/hidden
  solution: bike_hire/fixed
- id: name_badge
  prompt: Every name badge reads "Hello, None". It should show the name, tidied and capitalised.
  tags: [one_edit]
  workspace: name_badge/start
  hidden: name_badge/hidden
  solution: name_badge/fixed
- id: vending_machine
  prompt: The vending machine shows the change as a negative amount. It should be positive.
  tags: [two_edits]
  workspace: vending_machine/start
  hidden: vending_machine/hidden
  solution: vending_machine/fixed
