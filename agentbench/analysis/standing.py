"""The standing reference: a variant's results when its own drop was last accepted with a reason, or it clearly rose.

A row of the baseline holds its result in the reference where that differs from its status. So the reference follows
the row through a rename or a merge, and a new row, like every row of an older baseline, is its own reference.
"""

from dataclasses import replace
from datetime import UTC, datetime

from agentbench.analysis.baselines import Accepted, Baseline, Baselines, Pairing
from agentbench.analysis.comparing import Pair, RateTest, grouped
from agentbench.analysis.limits import STANDING_ALPHA, STANDING_SCALE, is_past_the_limit
from agentbench.core.results import EpisodeKey, EpisodeResult, SuiteResult

Rows = dict[EpisodeKey, Accepted]


def with_reference(new: Baseline, baselines: Baselines, episodes: list[EpisodeResult]) -> Baseline:
    """Gives a baseline that is about to be written the standing reference of each variant."""
    # With `--agent-baseline`, the target branch's reference counts, whatever this branch has accepted on its way.
    source = baselines.inherited or baselines.own
    before = _rows_of(baselines.suite, source) if source else {}
    own, drops = baselines.own, baselines.drops
    if own and own is baselines.compared and own.digest == new.digest:
        drops = drops | dict.fromkeys(own.unwaived, True)  # the reason may come after the results were accepted
    is_waived = baselines.waiver_for(episodes)
    today, rows = datetime.now(UTC).date().isoformat(), Rows()
    for variant, own_rows in grouped((row.variant, row) for row in new.episodes.values()).items():
        paired = [(row, before[row.key]) for row in own_rows if row.key in before]
        rows |= {row.key: row._replace(reference="", since="") for row in own_rows}
        if not ((is_waived and variant in drops) or _has_risen(paired)):
            rows |= {row.key: _measured_from(old, row, today) for row, old in paired}
    return replace(new, episodes=rows, unwaived=[] if is_waived else sorted(filter(drops.get, drops)))


def _measured_from(old: Accepted, row: Accepted, today: str) -> Accepted:
    if (row.status == "solved") == old.solved_in_reference:
        return row._replace(reference="", since=old.since)
    return row._replace(reference=old.reference or old.status, since=old.since or today)


def _has_risen(paired: list[tuple[Accepted, Accepted]]) -> bool:
    """Whether the way back to the reference would be a decline. A smaller rise is mostly luck, and would not last."""
    pairs = [Pair(row.task, old.solved_in_reference, row.status == "solved") for row, old in paired]
    if not any(pair.other_solved > pair.solved for pair in pairs):
        return False
    back = RateTest(pairs)
    return back.result.p_drop <= STANDING_ALPHA or is_past_the_limit(back, STANDING_SCALE)


def _rows_of(suite: SuiteResult, baseline: Baseline) -> Rows:
    """Of a merge conflict, the lower reference counts: it has an accepted drop, and a clear rise is found again."""
    ours = Pairing(suite, baseline).rows
    theirs = Pairing(suite, baseline.theirs).rows if baseline.theirs else {}
    lower = _lower_in(theirs, ours)
    return theirs | ours | {key: row for key, row in theirs.items() if key[0] in lower}


def _lower_in(rows: Rows, others: Rows) -> list[str]:
    """The variants whose reference has fewer solved episodes in `rows` than in `others`."""
    common = (key for key in rows if key in others)
    changes = grouped((key[0], rows[key].solved_in_reference - others[key].solved_in_reference) for key in common)
    return [variant for variant, each in changes.items() if sum(each) < 0]


def lowered_references(baselines: Baselines) -> list[str]:
    """The variants whose reference this branch has lowered with no reason, as by deleting the baseline."""
    own, target = baselines.own, baselines.inherited
    if not (own and target) or own.waiver not in (None, target.waiver):
        return []
    return _lower_in(Pairing(baselines.suite, own).rows, baselines.pairing.rows)
