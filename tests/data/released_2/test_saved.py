import shutil

from newsroom import EMBEDDINGS, IDEA, NOTES, SAVED

from agentbench.runtime import LongTermMemory, Message, Team


async def test_the_team_goes_on_where_it_stopped(agent_trace, monkeypatch):
    monkeypatch.setenv("SITE", "up")
    team = Team.deserialize(SAVED / "team")
    await team.run(idea=IDEA)
    assert (agent_trace.actions, len(agent_trace.llm_calls)) == (["Publish"], 1)
    assert [step.output for step in agent_trace.spans if step.name == "sections"] == ["('nature', 'school')"]


async def test_the_memory_finds_old_and_new_notes(agent_trace, tmp_path):
    memory = LongTermMemory(shutil.copy(SAVED / "notes.db", tmp_path), model=EMBEDDINGS)
    await memory.add(Message(content=(new := "Lunch is served at noon.")))
    assert [note.content for note in await memory.search("I am locked out of the archive.", 1)] == [NOTES[0]]
    found = [note.content for note in await memory.search("When do we eat?", 5)]
    assert (found[0], sorted(found[1:])) == (new, sorted(NOTES))
