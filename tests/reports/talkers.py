"""An agent that calls tools in a loop of its own, and what its model says."""

import json

from loopback import raw_completion

PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg=="
LOOP = f"""
import json, openai
from agentbench import LLM, aside, recorded

@recorded
def weather(city):
    return {{"city": city, "sky": "晴れ", "id": 12345678901234567891, "wind": float("nan")}}

def run(name, arguments):
    if name == "log":
        return "\\n".join(f"line {{n}} of the log" for n in range(arguments.get("lines", 200)))
    return json.dumps(weather(**arguments)) if name == "weather" else f"Error: there is no {{name}}"

async def agent(task, style="", steps=400):
    picture = {{"type": "image_url", "image_url": {{"url": "data:image/png;base64,{PIXEL}"}}}}
    messages = [{{"role": "system", "content": "Be brief." + style}}]
    messages.append({{"role": "user", "content": [{{"type": "text", "text": "Look at this."}}, picture]}})
    tools = [{{"type": "function", "function": {{"name": name}}}} for name in ("weather", "log")]
    client = openai.OpenAI()
    for _ in range(steps):
        extra = {{"messages": messages}}  # the SDK does not check this, which over 300 turns would take seconds
        answer = client.chat.completions.with_raw_response.create(model="m", messages=[], tools=tools, extra_body=extra)
        messages.append(reply := answer.http_response.json()["choices"][0]["message"])
        for call in reversed(reply.get("tool_calls", [])):
            result = run(call["function"]["name"], json.loads(call["function"]["arguments"]))
            messages.append({{"role": "tool", "tool_call_id": call["id"], "content": result}})
        if reply["content"] == "Anything else?":
            with aside("customer"):
                messages.append({{"role": "user", "content": await LLM().aask("Answer as a customer.")}})
        elif reply["content"] == "Go on?":
            messages.append({{"role": "user", "content": "yes"}})
        elif "tool_calls" not in reply:
            return reply["content"] or "refused"
"""


def calls(*asked, **more):
    listed = [
        {"id": f"id-{n}", "type": "function", "function": {"name": name, "arguments": json.dumps(arguments)}}
        for n, (name, arguments) in enumerate(asked)
    ]
    return raw_completion("", message={"role": "assistant", "content": None, "tool_calls": listed, **more})


def says(**fields):
    return raw_completion("", message={"role": "assistant", "content": None, **fields})


TALK = [
    calls(("weather", {"city": "東京"}), ("weather", {"city": "Oslo"}), reasoning_content="Two cities, then."),
    calls(("log", {})),
    calls(("teleport", {"to": "Oslo"})),
    "Go on?",
    "Go on?",
    "Anything else?",
    "Only a secret.",
    says(refusal="I keep secrets."),
]
