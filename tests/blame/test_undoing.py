"""Which edits are found between two templates, and that each is undone in a request with other replies in it."""

import json
import random
from types import SimpleNamespace

import pytest

from agentbench.blame.changes import Changes
from agentbench.blame.probing import Sighting
from agentbench.blame.rewriting import MARK, Rewriter
from agentbench.providers.request import Request
from agentbench.recording.masks import MatchRules

TASK, REPLY, OTHER_REPLY = "Add two. Then stop.", "The sum is\nfour, I think.", "Perhaps five"


def body(template, reply):
    messages = [("user", template)] if isinstance(template, str) else template
    filled = [{"role": role, "content": text.format(task=TASK, reply=reply)} for role, text in messages]
    return {"model": "m", "messages": filled}


def changes(*templates, mask=()):
    """From a pair of old and new for each request."""
    probe = SimpleNamespace(rules=MatchRules(mask=mask), outputs=[REPLY])
    pairs = [
        [Request("POST", "/chat/completions", json.dumps(body(each, REPLY))) for each in pair] for pair in templates
    ]
    return list(Changes(probe, [Sighting(old, new, 1, 1) for old, new in pairs], [TASK]).found.values())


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
