import json

import openai

from agentbench import recorded, span

SYSTEM = 'You work in a shop. A call has the form {"name": "count_item", "arguments": {"item": "NAME"}}.'
ITEM = {"type": "object", "properties": {"item": {"type": "string"}}, "required": ["item"]}
TOOLS = [{"type": "function", "function": {"name": "count_item", "description": "Count an item.", "parameters": ITEM}}]


@recorded
def count_item(item: str) -> int:
    return {"kettle": 12, "lamp": 7}.get(item, 0)


def agent(task, llm):
    create = openai.OpenAI().chat.completions.create
    messages = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": task.prompt}]
    asking = create(**llm, messages=messages, tools=TOOLS).choices[0].message
    if not asking.tool_calls:
        return asking.content
    [call, *_] = asking.tool_calls
    function = {"name": call.function.name, "arguments": call.function.arguments}
    with span("look up"):
        count = count_item(**json.loads(call.function.arguments))
    messages += [
        {"role": "assistant", "tool_calls": [{"id": call.id, "type": "function", "function": function}]},
        {"role": "tool", "tool_call_id": call.id, "content": f"{count} in stock"},
    ]
    chunks = create(**llm, messages=messages, stream=True, stream_options={"include_usage": True})
    return "".join(chunk.choices[0].delta.content or "" for chunk in chunks if chunk.choices)


def looked_it_up(task, answer, trace):
    return len(trace.tool_calls) == 1, f"{len(trace.tool_calls)} look-ups"
