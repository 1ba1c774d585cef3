import asyncio
import subprocess
import sys
import zlib

import minilm
import pytest
from loopback import Model, embeddings

from agentbench import Action, Message, Role, aside
from agentbench.core.errors import InputError
from agentbench.fake.protocols import Raw
from agentbench.runtime import LLM, Config, LLMError, LongTermMemory, TaskResult
from agentbench.trace.spans import RecallSpan

FACTS = ["the cat is called Miso", "the train leaves at nine", "my password hint is a river"]
ROLE = """
from agentbench.runtime import Action, LongTermMemory, Role

SHARED = LongTermMemory("mine.db", "e")

class Reply(Action):
    async def run(self, history):
        return await self._aask(history[-1].content)

async def agent(task):
    await Role(actions=[Reply], long_term_memory=SHARED).run(f"the secret of {task.id} is safe")
    return (await Role(actions=[Reply], long_term_memory=LongTermMemory("mine.db", "e")).run("which secret")).content
"""
COMMAND = """
import asyncio, sys, types
from my_agent import agent
print(asyncio.run(agent(types.SimpleNamespace(id=sys.argv[1][-2]))))
"""


def by_words(text, size=64):
    vector = [0.0] * size
    for word in text.split():
        vector[zlib.crc32(word.encode()) % size] += 1
    return vector


def reply(body):
    return embeddings(body, map(by_words, body["input"])) if "input" in body else "right"


@pytest.fixture
def memory(model, traced):
    model.reply = reply
    return LongTermMemory("a/b.db", "e")


class Reply(Action):
    async def run(self, history):
        return await self._aask(history[-1].content)


def found(memory, text, k=10):
    return [message.content for message in asyncio.run(memory.search(text, k))]


def chats(model):
    return [body["messages"] for body in model.take() if "messages" in body]


def test_a_search_gives_whole_messages_best_first(memory, traced):
    result = TaskResult(result="r", is_success=True)
    message = Message(FACTS[1], role="clerk", send_to="Ann", cause_by=Reply, instruct_content=result)
    assert found(memory, "anything") == []
    asyncio.run(memory.add_batch([FACTS[0], message, FACTS[2]]))
    assert asyncio.run(LongTermMemory("a/b.db", "e").search("when the train leaves", 1)) == [message]
    assert found(memory, "the cat is", 2) == FACTS[:2]
    recall = traced.of_kind(RecallSpan)[-1]
    assert (recall.query, recall.found[0]) == ("the cat is", {"content": FACTS[0], "role": "user", "similarity": 0.77})


def test_a_message_is_stored_and_paid_for_once(memory, model):
    for each in (message := Message("one"), message, Message("one"), Message(" ")):
        asyncio.run(memory.add(each))
    assert (len(model.requests), found(memory, "one")) == (1, ["one"])


def test_odd_messages_keep_their_text(memory, model):
    texts = ["茶 " * 5000, "a \0 \ud83d'); drop table messages; --"]
    asyncio.run(memory.add_batch(Message(text, instruct_content=object()) for text in texts))
    assert len(model.requests[0]["input"][0].encode()) == 8000
    assert found(memory, "茶") == texts


def test_a_role_recalls_in_every_call_of_its_own(memory, model):
    class Other(Action):
        async def run(self, history):
            with aside("user"):
                await LLM().aask("aside")
            await Role(actions=[Reply]).run("inner")
            return await self._aask("own system", ["Be brief."])

    asyncio.run(Role(actions=[Reply], long_term_memory=memory).run(FACTS[0]))
    assert chats(model) == [[{"role": "user", "content": FACTS[0]}]]
    assert found(memory, "right") == ["right", FACTS[0]]
    model.reply = lambda body: reply(body) if "input" in body else "0"
    role = Role(actions=[Other, Reply], long_term_memory=LongTermMemory("a/b.db", "e", k=1))
    asyncio.run(role.run("what is the cat called"))
    assert [FACTS[0] in str(messages) for messages in chats(model)] == [True, False, False, True]
    assert [message.content for message in role.rc.recalled] == FACTS[:1]
    asyncio.run(role.run("what is the cat called"))
    assert [message.content for message in role.rc.recalled] == FACTS[:1]
    assert role.context.cost_manager.total_prompt_tokens == 4 * 10 + 3 * 7


def test_a_store_that_does_not_fit_is_refused_and_kept(memory, model, tmp_path):
    asyncio.run(memory.add("one"))
    before, _ = memory.path.read_bytes(), model.take()
    for use in (lambda other: other.add("two"), lambda other: other.search("two")):
        with pytest.raises(InputError, match=r'made with the embedding model e,.*Pass `model="e"`'):
            asyncio.run(use(LongTermMemory(memory.path, "other")))
    assert model.requests == []
    model.reply = lambda body: embeddings(body, [[1.0, 2.0]])
    with pytest.raises(InputError, match="has vectors of 64 numbers, but e now gives 2"):
        asyncio.run(memory.add("two"))
    (tmp_path / "notes.txt").write_text("my notes " * 50)
    for path, said in (("notes.txt", "is some other file"), ("a", "cannot be used as a long-term memory")):
        with pytest.raises(InputError, match=said):
            asyncio.run(LongTermMemory(path).add("two"))
    assert (memory.path.read_bytes(), (tmp_path / "notes.txt").read_text()) == (before, "my notes " * 50)


def test_embeddings_may_be_numbers_and_come_from_another_endpoint(traced, model):
    other = Model()
    other.reply = lambda body: reply(body | {"encoding_format": "float"})
    config = Config.from_llm_config({"base_url": other.url, "api_key": "its-own-key"})
    asyncio.run((memory := LongTermMemory("m.db", config=config)).add("one"))
    assert (found(memory, "one"), model.requests, other.heads[0][0]) == (["one"], [], "/v1/embeddings")
    for useless in (Raw(body="{}"), embeddings({"model": "e"}, [[0.0] * 64])):
        other.script(useless)
        with pytest.raises(LLMError, match="no usable embedding"):
            asyncio.run(memory.add("two"))
    other.close()


@pytest.mark.slow
def test_a_kill_loses_nothing_that_was_added(memory):
    code = """
import asyncio, itertools
from agentbench.runtime import LongTermMemory
for n in itertools.count():
    asyncio.run(LongTermMemory("a/b.db", "e").add(f"note {n}"))
    print(f"note {n}", flush=True)
"""
    with subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE, text=True) as process:
        added = [process.stdout.readline() for _ in range(20)]
        process.kill()
        added += process.stdout.readlines()
    assert {line.strip() for line in added} <= set(found(memory, "note", 1000))


@pytest.mark.parametrize("agent", ["my_agent:agent", {"command": [sys.executable, "run.py", "{prompt}"]}])
@pytest.mark.slow
def test_episodes_share_nothing_and_change_no_store(project, model, agent):
    model.reply = reply
    folder = project.path / ("" if isinstance(agent, str) else "suites")
    store = LongTermMemory(folder / "mine.db", "e")
    asyncio.run(store.add("an old secret"))
    before = store.path.read_bytes()
    project.write("suites/run.py", COMMAND)
    project.write("suites/config/config2.yaml", "llm: {model: m}")
    project.suite(ROLE, agent=agent)
    model.take()
    project.record("--agent-concurrency", "2").assert_outcomes(passed=2)
    systems = [messages[0]["content"] for messages in chats(model) if messages[-1]["content"] == "which secret"]
    assert [(text.count("the secret of"), "an old secret" in text) for text in systems] == [(1, True)] * 2
    project.run().assert_outcomes(passed=2)
    assert (model.requests, store.path.read_bytes(), project.column("input_tokens")) == ([], before, [41, 41])
    assert [path.name for path in folder.glob("mine*")] == ["mine.db"]


@pytest.mark.slow
def test_a_variant_names_a_store_beside_the_suite_and_a_tools_process_leaves_it_alone(project, model):
    code = """
        import subprocess, sys
        from agentbench import Action, Role, recorded

        ADD = "import asyncio, agentbench.runtime as r; asyncio.run(r.LongTermMemory('suites/mine.db', 'e').add('new'))"

        @recorded
        def note():
            return subprocess.run([sys.executable, "-c", ADD], check=True).returncode

        class Reply(Action):
            async def run(self, history):
                note()
                return await self._aask("go")

        class Clerk(Role):
            actions: list = [Reply]
    """
    model.reply = reply
    asyncio.run((store := LongTermMemory(project.path / "suites/mine.db", "e")).add("an old secret"))
    variants = {"v": {"args": {"long_term_memory": {"path": "mine.db", "model": "e"}}}}
    project.suite(code, agent="my_agent:Clerk", variants=variants)
    project.record().assert_outcomes(passed=2)
    assert (["an old secret" in str(each) for each in chats(model)], found(store, "new")) == (
        [True] * 2,
        ["an old secret"],
    )


@pytest.fixture(scope="session")
def real_model():
    """Before any test has changed the home folder, where the download is kept."""
    try:
        return minilm.load()
    except Exception as error:
        pytest.skip(f"{minilm.NAME} cannot be downloaded: {error}")


@pytest.mark.slow
def test_a_real_model_finds_by_meaning(real_model, model):
    pairs = {
        "Which foods must I avoid?": "The doctor says I am allergic to peanuts and shellfish.",
        "When does my plane take off?": "The flight to Lisbon departs on Tuesday at 7:40.",
        "What pet do they have?": "The neighbours adopted a greyhound called Pepper.",
        "How do I get online here?": "The wifi password is printed under the router.",
        "Where did I leave the vehicle?": "Your car is parked on level three of the garage.",
        "Why is the website down?": "The web server crashed because its disk was full.",
        "What do I owe my landlord?": "Rent is 950 euros, due on the first of each month.",
        "Which instrument is she learning?": "My daughter has cello lessons on Thursdays.",
    }
    model.reply = real_model
    memory = LongTermMemory("real.db", minilm.NAME)
    asyncio.run(memory.add_batch(pairs.values()))
    assert {question: found(memory, question, 1)[0] for question in pairs} == pairs
