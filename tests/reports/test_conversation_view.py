"""An episode as a conversation, and the faults that real agents brought out. All in a real browser."""

import json
import random

import pytest
from folder_tasks import ledger, writing
from loopback import prompt_of
from playwright.sync_api import expect
from projects import questions
from records import episode_of, suite_of
from shortcuts import cli
from talkers import LOOP, TALK, calls

from agentbench.analysis.baselines import Accepted, Baseline, Baselines
from agentbench.analysis.verdict import assemble
from agentbench.reports.files import write_report
from agentbench.trace.store import TraceStore

pytestmark = pytest.mark.slow
EPISODE = "#/episode/s/q0/default/0"


def test_each_message_once_and_each_call_beside_its_own_result(talk, screens):
    for page in screens(EPISODE):
        expect(page.locator(".tree .speaker")).to_have_text(
            ["system", "user", *["assistant"] * 2, "user", "assistant", "user", "assistant", "customer", "assistant"]
        )
        expect(page.locator(".message.user .text")).to_have_text(["Look at this.", "yes", "yes"])
        together = page.locator(".parallel .call")
        for number, city in enumerate(["東京", "Oslo"]):
            values = [city, city, "晴れ", "12345678901234567891", "NaN"]
            expect(together.nth(number).locator(".leaf")).to_have_text(values)
        left, right = (together.nth(number).bounding_box() for number in (0, 1))
        assert (left["y"] == right["y"]) == (page.viewport_size["width"] > 400)
        expect(page.locator(".call.failed .called")).to_have_text("teleport no such tool")
        expect(page.locator(".refusal")).to_contain_text("I keep secrets.")
        expect(page.locator(".step.aside")).to_contain_text("Only a secret.")
        page.locator(".message img").scroll_into_view_if_needed()
        expect(page.locator(".message img")).to_have_js_property("naturalWidth", 1)
        whole, shown = page.locator(".tree").text_content(), page.locator(".tree").inner_text()
        assert [whole.count(text) for text in ("line 150 of", "Two cities", "\\u")] == [1, 1, 0]
        assert [text in shown for text in ("line 1 of", "line 150 of", "Two cities")] == [True, False, False]
        page.get_by_role("button", name="Collapse").click()
        expect(page.locator(".tree > .llm .gist").first).to_have_text("weather(東京), weather(Oslo)")


def test_search_opens_what_is_folded_and_a_link_leads_to_a_step(talk, screens, visit):
    for page in screens(EPISODE):
        page.get_by_role("button", name="Collapse").click()
        page.keyboard.press("/")
        page.keyboard.type("LINE 15")
        page.keyboard.press("Enter")
        expect(page.get_by_role("status").last).to_have_text("2 of 11")
        top = page.evaluate("[...CSS.highlights.get('current')][0].getBoundingClientRect().top")
        assert 0 < top < 800
        page.locator(".step.aside .anchor").first.click()
        address = "#" + page.url.partition("#")[2]
    expect(visit(address=address, width=390).locator(".step.aside")).to_be_in_viewport()


def test_300_turns_open_folded_and_say_what_happened(project, model, visit):
    model.script(*(calls(("log", {"lines": n % 40})) for n in range(299)), "right")
    project.suite(LOOP, tasks=questions(1))
    project.record().assert_outcomes(passed=1)
    page = visit(address=EPISODE)
    expect(page.locator(".step.llm")).to_have_count(300)
    expect(page.locator(".step.llm[open]")).to_have_count(1)
    expect(page.locator(".step.llm .title").nth(47)).to_have_text("turn 48log(7)")
    expect(page.locator(".message")).to_have_count(3)


def test_concurrent_calls_are_drawn_abreast(project, model, screens):
    code = """
    import asyncio
    from agentbench import LLM
    async def agent(task):
        await asyncio.gather(LLM().aask("one"), LLM().aask("two"))
        return await LLM().aask("three")
    """
    project.suite(code, tasks=questions(1))
    project.record()
    project.run()
    for page in screens(EPISODE):
        expect(page.locator(".parallel .message.user .text")).to_have_text(["one", "two"])
        starts = page.locator(".track i").evaluate_all("bars => bars.map(bar => parseFloat(bar.style.left))")
        assert starts[0] == starts[1] < starts[2]


def test_a_folder_task_leads_with_the_failure_and_the_diff_by_file(project, screens):
    ledger(
        project, variants=writing(a={"ledger.py": "def balance(a, b):\n    return a\n", "notes": "-- a/x\n++ b/x\n"})
    )
    project.record()
    for page in screens("#/episode/s/refund/a/0"):
        expect(page.locator(".folder .text")).to_contain_text("FAIL: test_refund", use_inner_text=True)
        expect(page.locator(".file > summary")).to_have_text(["ledger.py +2 \u22122", "notes new+2 \u22120"])
        assert page.locator(".folder").bounding_box()["y"] < page.locator(".tree").bounding_box()["y"]


def test_a_state_is_a_tree_and_a_reason_keeps_its_lines(project, screens):
    code = """
    from agentbench import Answer
    def agent(task): return Answer("done", state={"orders": [{"id": 2**70}]})
    def judge(task, answer, trace): return False, "first\\nsecond"
    """
    project.suite(code, tasks=questions(1), scorers=["my_agent:judge"])
    project.run()
    for page in screens(EPISODE):
        expect(page.locator(".branch .branch .leaf")).to_have_text(str(2**70))
        assert page.locator(".reason").inner_text() == "first\nsecond"


def test_side_by_side_finds_what_the_agent_did_differently(project, model, screens):
    def reply(body):
        style = body["messages"][0]["content"].removeprefix("Be brief.")
        turns = [calls(("log", {"lines": 1})), calls(("log", {"lines": 2, "why": style == "args"})), "right"]
        turn = turns[sum(message["role"] == "tool" for message in body["messages"])]
        return "wrong" if (style, turn) == ("answer", "right") else turn

    model.reply = reply
    variants = {style: {"args": {"style": style}} for style in ("a", "args", "answer", "prompt", "lost")}
    project.suite(LOOP, tasks=questions(1), variants=variants)
    project.record()
    project.write("reports/latest/traces.jsonl", "\n".join(map(json.dumps, project.traces[:-1])))
    cli("report", "reports/latest")
    for page in screens("#/compare/s/q0/a/0/args/0"):
        first, picker = page.locator(".first-difference + .pair .card"), page.get_by_label("Compare with")
        expect(first).to_contain_text(["log(2, false)", "log(2, true)"])
        expect(page.locator("details.equal[open]")).to_have_count(0)
        picker.focus()
        page.keyboard.press("ArrowDown")
        expect(first).to_contain_text(["right", "wrong"])
        expect(picker).to_be_focused()
        page.keyboard.press("ArrowDown")
        expect(page.locator("#detail")).to_contain_text("The two did the same. Only their")
        page.keyboard.press("ArrowDown")
        expect(page.locator("#detail")).to_contain_text("there is no trace of lost")


def test_two_roles_of_one_class_are_told_apart(project, screens):
    code = """
    from agentbench import Action, Role, Team
    class Say(Action):
        async def run(self, history): return await self._aask("Speak.")
    class Speaker(Role):
        def __init__(self, watch, **fields):
            super().__init__(watch=watch, **fields)
            self.set_actions([Say])
    class agent(Team):
        def __init__(self):
            watching = [("Ann", ["nothing"]), ("Bob", None), ("Bob", [Say])]
            super().__init__(roles=[Speaker(watch, name=name) for name, watch in watching])
    """
    project.suite(code, tasks=questions(1), answer="Say")
    project.record()
    for page in screens(EPISODE):
        expect(page.locator(".rounds thead th")).to_have_text(["round", "Ann", "Bob", "Bob 2"])
        senders = ["← UserRequirement from the user", "← Say from Bob"]
        expect(page.locator(".rounds .caption")).to_have_text(senders)


def test_twenty_long_names_leave_the_charts_and_figures_legible(project, model, screens):
    names = [f"planner-with-a-long-context-and-{n}-reflection-rounds-on-the-large-model" for n in range(20)]
    model.reply = lambda body: "right" if prompt_of(body).count("!") % 3 else "no"
    variants = {
        name: {"args": {"style": "!" * n}, "price": {"input": n + 1, "output": 1}} for n, name in enumerate(names)
    }
    project.suite(variants=variants)
    project.record()
    for page in screens():
        expect(page.locator("figcaption").first).to_have_text("Solve rate against cost")
        expect(page.locator(".key li")).to_have_count(20)
        boxes = [label.bounding_box() for label in page.locator("svg .label").all()]
        middles = [(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, box["width"]) for box in boxes]
        assert not [
            (a, b)
            for a in middles
            for b in middles
            if a < b and abs(a[0] - b[0]) < (a[2] + b[2]) / 2 and abs(a[1] - b[1]) < 7
        ]
        solved = page.locator(".variants tbody td").first
        solved.scroll_into_view_if_needed()
        name, box = page.locator(".variants tbody th").first.bounding_box(), solved.bounding_box()
        assert name["x"] + name["width"] <= box["x"] + 1 < box["x"] + box["width"] <= page.viewport_size["width"]
        expect(page.locator(".variants tbody tr").first.locator("td").last).to_have_text("m")


def test_links_show_their_result_and_going_back_finds_the_page_as_it_was(project, screens):
    suite = suite_of([f"q{n}" for n in range(150)], ["default"])
    episodes = [
        episode_of(suite, key, solved=True, tags=["late"] * (n > 140)) for n, key in enumerate(suite.episode_keys())
    ]
    baseline = Baseline(suite.name, {episode.key: Accepted.of(episode) for episode in episodes})
    episodes[7].status = "unsolved"
    results = assemble([suite], episodes, lambda suite: Baselines(suite, baseline))
    write_report(project.path / "reports/latest", results, TraceStore())
    for page in screens():
        page.locator(".changed a").click()
        expect(page.locator("#detail h1")).to_contain_text("q7")
        page.go_back()
        page.locator(".by-tags a").click()
        expect(page.locator(".matrix tbody tr")).to_have_count(9)
        expect(page.locator(".matrix tbody tr").first).to_be_in_viewport()
        page.go_back()
        page.get_by_text("Show more tasks").click()
        cell = page.locator(".cell").nth(130)
        cell.scroll_into_view_if_needed()
        before = cell.bounding_box()
        cell.click()
        expect(page.locator("#detail h1")).to_contain_text("q130")
        page.go_back()
        expect(cell).to_be_focused()
        assert cell.bounding_box() == before
        page.reload()
        expect(page.locator(".cell")).to_have_count(150)


ODD = [
    *(
        "float('nan')",
        "-float('inf')",
        "10**30",
        "-0.0",
        "None",
        "True",
        "''",
        "[]",
        "{}",
        "b'\\xff'",
        "{1, 2}",
        "object",
    ),
    *(
        "'\\ud800 \\x00 </script>'",
        "'<<same as 0[:]>>'",
        "'{\"a\": NaN'",
        "'[1e999, 12345678901234567890]'",
        "'x' * 50_000",
    ),
    *("{'__proto__': {'innerHTML': '<img src=x>'}}", "{'passed': 1, 'output': 2, 'exit_code': []}", "[[[[[[None]]]]]]"),
    *("{'type': 'image_url', 'image_url': {'url': 'https://example.invalid/a.png'}}", "{'type': 'tool_result'}"),
    *(
        "{'type': 'tool_use', 'name': None}",
        "{'inlineData': {'mimeType': 'image/x\"', 'data': 5}}",
        "list(range(3000))",
    ),
]
ODD_AGENT = """
import json, urllib3, os
from agentbench import Answer, aside, recorded, span
from agentbench.calls.values import plain

def agent(task, shift):
    values = [eval(text) for text in task.data[shift:] + task.data[:shift]]
    a, b, c, d, e, f = map(plain, values)
    with span(values[0]) as step:
        step.output = values[1]
        recorded(name=["run_code", "workspace.run"][shift])(lambda value: c)(d)
    messages = [{"role": "user", "content": [a, b]}, {"role": "tool", "content": c, "tool_call_id": d}, e]
    messages.append({"role": "assistant", "content": f, "tool_calls": [a], "refusal": b})
    body = json.dumps({"model": "m", "messages": messages, "tools": [e], "echo": [a, b, c, d]})
    with aside("odd") if shift else span("plain"):
        for _ in range(2):
            urllib3.request("POST", os.environ["OPENAI_BASE_URL"] + "/chat/completions", body=body, headers=JSON)
    return Answer(str(values[4]), state=values[5])

JSON = {"content-type": "application/json"}
"""
OPEN_ALL = """async ([address, title]) => {
  const deadline = Date.now() + 10_000;
  location.hash = address;
  while (!document.querySelector("#detail h1")?.textContent.includes(title)) {
    if (Date.now() > deadline) throw new Error(`${address} does not show ${title}`);
    await new Promise((done) => setTimeout(done, 2));
  }
  for (const each of document.querySelectorAll("#detail details")) each.open = true;
  await new Promise((done) => setTimeout(done));  // opening draws what was folded
}"""


def test_odd_values_in_every_field_cause_no_script_error(project, model, visit):
    chance = random.Random(17)
    tasks = [task | {"data": chance.choices(ODD, k=6)} for task in questions(30)]

    def reply(body):
        first, second, third, fourth = body["echo"]
        return calls(("log", first), (str(second)[:50], third), reasoning_content=fourth, refusal=first)

    model.reply = reply
    project.suite(ODD_AGENT, tasks=tasks, variants={"v": {"sweep": {"shift": [0, 1]}}})
    project.record()
    assert set(project.column("status")) == {"unsolved"}
    page = visit()
    for task in tasks:
        for view in ("episode/s/{}/v-0/0", "episode/s/{}/v-1/0", "compare/s/{}/v-0/0/v-1/0"):
            ending = "side by side" if "compare" in view else view.split("/")[3]
            page.evaluate(OPEN_ALL, ["#/" + view.format(task["id"]), f"{task['id']} · {ending}"])
    assert cli("report", "reports/latest", "--atif", "atif", "--otlp", "t.json", "--otlp-content").ret == 0


def test_a_critical_failure_leads_the_report_to_its_marked_call(project, model, visit):
    model.script(*TALK)
    rule = {"never_calls": "weather", "where": "city == 'Oslo'", "critical": True}
    project.suite(LOOP, tasks=questions(1), scorers=[rule])
    project.record()
    page = visit()
    expect(page.locator("#overview > :first-child")).to_contain_text("1 critical failure")
    page.click("#critical a")
    page.get_by_text("Go to the call").click()
    expect(page.locator(".call.marked .called")).to_have_text("weather ✗ never_calls weather where city == 'Oslo'")
    expect(page.locator(".call.marked .leaf").first).to_have_text("Oslo")
    expect(page.locator(".call.marked")).to_be_in_viewport()
