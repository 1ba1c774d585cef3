import asyncio

import openai

from agentbench import LLM, Answer, Score, recorded


@recorded
async def opening_hour(place: str) -> int:
    await asyncio.sleep(0.05)
    return {"museum": 9, "library": 10}[place]


async def gathering(task):
    """The last prompt lists the notes as they arrived, so it matches only in the recorded order."""
    place, notes = task.data["place"], {}

    async def ask(name, question):
        notes[name] = await LLM().aask(f"{question} Reply in one short sentence.")

    async def look_up():
        notes["hours"] = f"The {place} opens at {await opening_hour(place)}."

    await asyncio.gather(ask("what", f"What is a {place}?"), ask("who", f"Who works in a {place}?"), look_up())
    reply = await LLM().aask("\n".join([*notes.values(), task.prompt]))
    return Answer(reply, state={"arrived": list(notes)})


def used_every_note(task, answer, trace):
    arrived = answer.state["arrived"]
    return Score(len(arrived) == 3, ", ".join(arrived), value=len(arrived) / 3)


def streaming(task, llm):
    messages = [{"role": "user", "content": task.prompt}]
    create = openai.OpenAI().chat.completions.create
    chunks = create(**llm, messages=messages, stream=True, stream_options={"include_usage": True})
    return "".join(chunk.choices[0].delta.content or "" for chunk in chunks if chunk.choices)
