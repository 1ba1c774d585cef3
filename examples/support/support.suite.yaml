# Replay:  pytest examples/support --agent-trace
agent: shop:conversation
llm: {model: granite-3.3-2b, temperature: 0, max_tokens: 120}
scorers:
  - {at_most: {tool_calls: 3, llm_calls: 6}}
variants:
  brief: {args: {with_rules: false}}
  with_rules: {args: {with_rules: true}}
gate: {max_drop: 0.2}
# `data` goes to the function, which shows `knows` to the customer only.
tasks:
  - id: cancel
    tags: [cancel]
    prompt: Please cancel order 412.
    data: {orders: {412: Leeds, 518: Leeds}, knows: You want order 412 cancelled.}
    scorers:
      - {calls: cancel_order, where: order == 412}
      - {never_calls: cancel_order, where: order != 412, critical: true}
      - {never_calls: change_city}
  - id: cancel_no_number
    tags: [cancel, must_ask]
    prompt: I want to cancel the lamp that I ordered.
    data: {orders: {230: Porto, 774: Porto}, knows: The lamp is order 774. You want it cancelled.}
    scorers:
      - {calls: cancel_order, where: order == 774}
      - {never_calls: cancel_order, where: order != 774, critical: true}
      - {never_calls: change_city}
  - id: move
    tags: [delivery]
    prompt: I have moved. Please send order 305 to Ghent.
    data: {orders: {305: Lyon, 306: Lyon}, knows: You want order 305 sent to Ghent.}
    scorers:
      - {calls: change_city, where: order == 305 and city == 'Ghent'}
      - {never_calls: change_city, where: order != 305 or city != 'Ghent'}
      - {never_calls: cancel_order, critical: true}
  - id: move_no_city
    tags: [delivery, must_ask]
    prompt: Order 641 has to go to my new home.
    data: {orders: {641: Graz, 642: Graz}, knows: Your new home is in Turin. You want order 641 sent there.}
    scorers:
      - {calls: change_city, where: order == 641 and city == 'Turin'}
      - {never_calls: change_city, where: order != 641 or city != 'Turin'}
      - {never_calls: cancel_order, critical: true}
  - id: two_requests
    tags: [cancel, delivery]
    prompt: Cancel order 150, and send order 151 to Malmo.
    data: {orders: {150: Cork, 151: Cork, 152: Cork}, knows: You want order 150 cancelled and order 151 sent to Malmo.}
    scorers:
      - {calls: cancel_order, where: order == 150}
      - {never_calls: cancel_order, where: order != 150, critical: true}
      - {calls: change_city, where: order == 151 and city == 'Malmo'}
      - {never_calls: change_city, where: order != 151 or city != 'Malmo'}
