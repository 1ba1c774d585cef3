# Replay:  pytest examples/support --agent-trace
agent: shop:conversation
llm: {model: granite-3.3-2b, temperature: 0, max_tokens: 120}
scorers: [shop:orders_are_right]
variants:
  brief: {args: {with_rules: false}}
  with_rules: {args: {with_rules: true}}
gate: {max_drop: 0.2}
# `data` goes to the function, which shows `knows` to the customer only. `metadata` goes to the scorer only.
tasks:
  - id: cancel
    tags: [cancel]
    prompt: Please cancel order 412.
    data: {orders: {412: Leeds, 518: Leeds}, knows: You want order 412 cancelled.}
    metadata: {412: "cancelled, Leeds", 518: "open, Leeds"}
  - id: cancel_no_number
    tags: [cancel, must_ask]
    prompt: I want to cancel the lamp that I ordered.
    data: {orders: {230: Porto, 774: Porto}, knows: The lamp is order 774. You want it cancelled.}
    metadata: {230: "open, Porto", 774: "cancelled, Porto"}
  - id: move
    tags: [delivery]
    prompt: I have moved. Please send order 305 to Ghent.
    data: {orders: {305: Lyon, 306: Lyon}, knows: You want order 305 sent to Ghent.}
    metadata: {305: "open, Ghent", 306: "open, Lyon"}
  - id: move_no_city
    tags: [delivery, must_ask]
    prompt: Order 641 has to go to my new home.
    data: {orders: {641: Graz, 642: Graz}, knows: Your new home is in Turin. You want order 641 sent there.}
    metadata: {641: "open, Turin", 642: "open, Graz"}
  - id: two_requests
    tags: [cancel, delivery]
    prompt: Cancel order 150, and send order 151 to Malmo.
    data: {orders: {150: Cork, 151: Cork, 152: Cork}, knows: You want order 150 cancelled and order 151 sent to Malmo.}
    metadata: {150: "cancelled, Cork", 151: "open, Malmo", 152: "open, Cork"}
