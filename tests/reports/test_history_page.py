import pytest
from pull_requests import merged, reword, start
from records import OnRecords
from shortcuts import cli


@pytest.mark.slow
def test_a_point_leads_to_the_tasks_gained_and_lost(project, model, visit):
    project, reason = OnRecords(project, model), "<script>alert(1)</script>"
    start(project, model)
    reword(project, model, [0, 1])
    merged(project, "--agent-reason", reason)
    reword(project, model, [1, 2])
    merged(project)
    assert cli("history", "--out", "reports/history").ret == 0
    page = visit("history", file="history.html", width=390)
    assert page.locator("figcaption").all_inner_texts() == ["Solve rate", "Tokens per episode"]
    points = page.locator("figure").first.locator("a")
    points.filter(has=page.locator(".hollow")).click()
    assert all(part in page.inner_text(":target") for part in ("18/20 90%", "lost: q0, q1", reason))
    points.last.click()
    assert "lost: q2\ngained: q0" in page.inner_text(":target")
    assert page.evaluate("document.documentElement.scrollWidth") == 390
