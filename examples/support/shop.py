"""A shop's support agent and a simulated customer. The report shows what the database holds at the end."""

import json
import sqlite3
from contextlib import closing

from openai import OpenAI

from agentbench import Answer, aside

BRIEF = """\
You are the support agent of an online shop. Use the tools to do what the customer asks. \
Write each tool call as {"name": TOOL, "arguments": {...}}."""
RULES = " If the order number or the city is missing, ask for it. Otherwise call the tool at once."
CUSTOMER = """\
You are a customer writing to a shop's support. What you know: {knows}

The chat so far:
{chat}

If support asked a question, answer it. If your request is still open, repeat it. Otherwise write only THANKS. \
Write one sentence, as the customer."""
MOST_TURNS = 3
MOST_TOOL_ROUNDS = 3


def tool(name, description, **parameters):
    schema = {"type": "object", "properties": {key: {"type": kind} for key, kind in parameters.items()}}
    function = {"name": name, "description": description, "parameters": schema | {"required": list(parameters)}}
    return {"type": "function", "function": function}


TOOLS = [
    tool("cancel_order", "Cancel an order.", order="integer"),
    tool("change_city", "Send an order to another city.", order="integer", city="string"),
]
UPDATES = {
    "cancel_order": "UPDATE orders SET status = 'cancelled' WHERE id = :order",
    "change_city": "UPDATE orders SET city = :city WHERE id = :order",
}


def use_tool(database, call):
    try:
        changed = database.execute(UPDATES[call.name], json.loads(call.arguments)).rowcount
    except (KeyError, ValueError, sqlite3.Error):
        return "There is no such tool, or its arguments are wrong."
    return "Done." if changed else "There is no order with that number."


def support_reply(client, llm, database, messages):
    for _ in range(MOST_TOOL_ROUNDS):
        reply = client.chat.completions.create(**llm, messages=messages, tools=TOOLS).choices[0].message
        messages.append(reply.model_dump(include={"role", "content", "tool_calls"}, exclude_none=True))
        if not reply.tool_calls:
            break
        for call in reply.tool_calls:
            messages.append({"role": "tool", "tool_call_id": call.id, "content": use_tool(database, call.function)})
    return reply.content or ""


def customer_reply(client, llm, knows, chat):
    prompt = CUSTOMER.format(knows=knows, chat="\n".join(chat))
    with aside("customer"):  # recorded, but no part of the agent's cost
        reply = client.chat.completions.create(**llm, messages=[{"role": "user", "content": prompt}])
    return reply.choices[0].message.content.strip()


def conversation(task, llm, with_rules):
    with OpenAI() as client, closing(sqlite3.connect(":memory:")) as database:
        database.execute("CREATE TABLE orders (id INTEGER PRIMARY KEY, city TEXT, status TEXT DEFAULT 'open')")
        database.executemany("INSERT INTO orders (id, city) VALUES (?, ?)", task.data["orders"].items())
        messages = [{"role": "system", "content": BRIEF + RULES * with_rules}]
        said, chat = task.prompt, []
        for turn in range(1, MOST_TURNS + 1):
            messages.append({"role": "user", "content": said})
            text = support_reply(client, llm, database, messages)
            chat += [f"You: {said}", f"Support: {text}"]
            said = customer_reply(client, llm, task.data["knows"], chat) if turn < MOST_TURNS else ""
            if said.upper().startswith("THANK"):
                break
        rows = database.execute("SELECT id, status, city FROM orders")
        return Answer(text, state={str(number): f"{status}, {city}" for number, status, city in rows})
