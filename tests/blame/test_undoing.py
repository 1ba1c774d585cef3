"""Which edits are found between two templates, and that each is undone in a request with other replies in it."""

import json
import random
from types import SimpleNamespace

import pytest

from agentbench import Task
from agentbench.blame.changes import Changes
from agentbench.blame.probing import RequestPair
from agentbench.blame.rewriting import MARK, Rewriter
from agentbench.cassettes.masks import MatchRules
from agentbench.providers.provider import Provider
from agentbench.providers.request import Request

TASK, REPLY, OTHER_REPLY = "Add two. Then stop.", "The sum is\nfour, I think.", "Perhaps five"


def body(template, reply):
    messages = [("user", template)] if isinstance(template, str) else template
    filled = [{"role": role, "content": text.format(task=TASK, reply=reply)} for role, text in messages]
    return {"model": "m", "messages": filled}


def changes(*templates, mask=(), outputs=(REPLY,)):
    """From a pair of old and new for each request."""
    probe = SimpleNamespace(rules=MatchRules(mask=mask), outputs=list(outputs))
    pairs = [
        [Request("POST", "/chat/completions", json.dumps(body(each, REPLY))) for each in pair] for pair in templates
    ]
    then, now = (str([pair[side] for pair in templates]) for side in (0, 1))
    typed = SimpleNamespace(then=then.__contains__, now=now.__contains__)
    seen = [RequestPair(old, new, 1, 1) for old, new in pairs]
    return list(Changes(probe, seen, Task(id="t", prompt=TASK), typed).found.values())


def undone(template, found):
    rewriter = Rewriter([undo for change in found for undo in change.undos])
    sent = rewriter("/chat/completions", json.dumps(body(template, OTHER_REPLY)).encode())[1].decode()
    assert sent.count(MARK) == 1
    return json.loads(sent.replace(f"\\n\\n{MARK}", ""))


SHOT = [("user", "What is 1+1?"), ("assistant", "2")]


@pytest.mark.parametrize(
    ("old", "new", "count"),
    [
        ("Be brief. Use English. Be kind. {task}", "Be long. Use French. Be kind. {task}", 2),
        ("Rules:\n{task}", "Rules:\n- No jokes.\n- No lists.\n{task}", 2),
        ("Rules:\n{task}", "Rules:\nBe exact. It matters.\n{task}", 1),
        ("Rules:\n- a b\n- c d\n- e f\n- g h\n- i j\nGo on.", "Rules: none at all\nGo on.", 1),
        ("Sort it.\n\nKinds:\n- a b\n- c d\n- e f\n- g h\n\nGo on.", "Be a clerk.\n\nUse a, c, e or g.\n\nGo on.", 2),
        ("You sort the mail.\n- a b\n- c d\n- e f\n- g h\n- i j\nGo on.", "You sort the post.\nGo on.", 2),
        ("Greet always.\nHm.\nAlways work, always.", "Greet never.\nHm.\nAlways work, never.", 2),
        (
            "You help.\n- order 1\n- order 2\n- order 3\n- order 4",
            "You do help.\n- order 1\n- order 2\n- order 3\n- order 4",
            1,
        ),
        ("\n\n".join(f"Rule {n} is fine." for n in "abcde"), "\n\n".join(f"Rule {n} is {n * 3}." for n in "abcde"), 5),
        ("Be brief now.\nOne.\nLine two.\nLine three.", "Be long now.\nOne.\n    Line two.\n    Line three.", 2),
        (
            "First of all.\n\nThe middle part.\nMore of it.\n\n{task}",
            "The middle part.\nMore of it.\n\n{task}\n\nFirst of all.",
            1,
        ),
        ("{reply}\nUse:\n{reply}", "{reply}\nSkip:\n{reply}", 1),
        ("Think first.\n{task}", "{task}", 1),
        ("{task}", "Think first.\n{task}", 1),
        ("{task}\nThink first.", "{task}", 1),
        ("Be brief.", "Q: {task}\nBe brief.", 1),
        ("Review {reply} now", "Check {reply} later", 2),
        ("Review this:\n{reply}\nBe strict.", "Review this:\n{reply}", 1),
        ("Be strict.\n{reply}\nReview the above.", "{reply}\nReview the above.", 1),
        ("Before.\n{reply}\nBe strict.\nAfter all that, answer.", "Before.\n{reply}\nAfter all that, answer.", 1),
        ("One line here.\n\nAnother line.", "One line here.\nAnother line.", 1),
        ("请简短回答。请用中文。{task}", "请详细回答。请用中文。{task}", 1),
        ([("system", "Be kind."), ("user", "Look at this, please: {reply}")], "Look at this, please: {reply}", 1),
        ("{task}", [("system", "Be kind."), ("user", "{task}")], 1),
        ([*SHOT, ("user", "{task}")], "Now: {task}", 2),
        ("{task}", [*SHOT, ("user", "{task}")], 1),
    ],
)
def test_edits_are_told_apart_and_undone(old, new, count):
    found = changes((old, new))
    assert [change.obstacle for change in found] == [""] * count
    assert undone(new, found) == body(old, OTHER_REPLY)


def test_the_same_words_in_another_prompt_are_left_alone():
    other = "Summarise {reply} and be brief."
    found = changes(("Answer {task} and be long.", "Answer {task} and be brief."), (other, other))
    assert undone(other, found) == body(other, OTHER_REPLY)


def test_the_same_words_in_two_sentences_are_undone_one_at_a_time():
    template = "You should {} greet the user.\nOur shop sells tents.\nYou must {} show your work.".format
    found = changes((template("always", "always"), new := template("never", "never")))
    wanted = [body(template("always", "never"), ""), body(template("never", "always"), "")]
    assert [undone(new, [change]) for change in found] == wanted


def test_a_new_item_of_a_numbered_list_is_one_edit():
    [change] = changes(
        ("1. Read it.\n2. Think it over.\n3. Answer it.", "1. Read it.\n2. Guess.\n3. Think it over.\n4. Answer it.")
    )
    assert change.difference.diff == ["+2. Guess."]


def test_a_typed_sentence_may_hold_a_word_that_the_model_said():
    [change] = changes(("Escalate billing problems.\n{task}", "{task}"), outputs=["billing"])
    assert (change.obstacle, change.said) == ("", set())


def test_the_mark_goes_into_text_and_not_into_an_image():
    image = {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": "aGk="}}
    request = {"messages": [{"role": "user", "content": [image, {"type": "text", "text": "What?"}]}]}
    sent = json.loads(Rewriter([])("/v1/messages", json.dumps(request).encode())[1])
    assert sent["messages"][0]["content"] == [image, {"type": "text", "text": f"What?\n\n{MARK}"}]


def test_the_mark_goes_into_a_text_directly_under_another_packages_key(monkeypatch):
    class Oracle(Provider):
        conversation_keys = frozenset({"question"})

    monkeypatch.setattr("agentbench.blame.rewriting.provider_of", lambda operation: Oracle())
    sent = json.loads(Rewriter([])("/ask", json.dumps({"model": "o", "question": "Why?"}).encode())[1])
    assert sent == {"model": "o", "question": f"Why?\n\n{MARK}"}


@pytest.mark.parametrize(("ignored", "count"), [("reasoning", 1), ("reasoning_effort", 0)])
def test_an_ignored_field_hides_no_field_with_a_longer_name(ignored, count):
    bodies = (body("Hi", "") | {"reasoning_effort": effort} for effort in ("low", "high"))
    sighting = RequestPair(*(Request("POST", "/chat/completions", json.dumps(each)) for each in bodies), 1, 1)
    probe = SimpleNamespace(rules=MatchRules(ignore=(ignored,)), outputs=[])
    assert len(Changes(probe, [sighting], Task(id="t", prompt=TASK), None).found) == count


@pytest.mark.parametrize("system", [{}, {"system": [{"type": "text", "text": "Be kind."}] * 2}], ids=["added", "form"])
def test_a_system_text_is_undone_together_with_a_rewording(system):
    old, new = body("Answer and be long.", "") | system, body("Answer and be brief.", "") | {"system": "Be kind."}
    sighting = RequestPair(*(Request("POST", "/messages", json.dumps(each)) for each in (old, new)), 0, 1)
    typed = SimpleNamespace(then=bool, now=bool)
    found = Changes(SimpleNamespace(rules=MatchRules(), outputs=[]), [sighting], Task(id="t", prompt=TASK), typed).found
    rewriter = Rewriter([undo for change in found.values() for undo in change.undos])
    sent = rewriter("/messages", json.dumps(new).encode())[1].decode()
    assert json.loads(sent.replace(f"\\n\\n{MARK}", "")) == old


def test_what_the_suite_masks_is_no_edit():
    later = "On 2026-02-03, be long. It is 2026-02-03."
    found = changes(
        ("On 2025-01-01, be brief. It is 2025-01-01.", "On 2026-02-02, be long. It is 2026-02-02."), mask=("date",)
    )
    assert (len(found), undone(later, found)) == (1, body(later.replace("long", "brief"), ""))


@pytest.mark.parametrize("seed", range(60))
def test_undoing_one_of_several_leaves_the_others(seed):
    draw = random.Random(seed)
    words = iter(draw.sample([f"{a}{b}{c}word" for a in "abcdef" for b in "ghijk" for c in "lmnop"], 150))

    def sentence():
        return " ".join(next(words) for _ in range(draw.randint(2, 5))) + "."

    old = [sentence() for _ in range(9)]
    old[draw.choice([0, 2, 4, 6, 8])] = "{reply}"
    places = draw.sample([1, 3, 5, 7], 3)
    edits = {place: draw.choice([[], [sentence()], [old[place], sentence()]]) for place in sorted(places)}

    def template(without=None):
        return "\n".join(
            line for n, text in enumerate(old) for line in (edits.get(n, [text]) if n != without else [text])
        )

    found = changes(("\n".join(old), template()))
    assert [undone(template(), [change]) for change in found] == [body(template(place), OTHER_REPLY) for place in edits]
