import shutil

import pytest
from playwright.sync_api import sync_playwright


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not on PATH")
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
    return {"executable_path": chromium, "args": quiet}


@pytest.fixture
def visit(browser, project):
    """Opens a report; the test then fails on any console error, dialog or request.

    Playwright runs an event loop in this thread, so it starts only now, after the agents have run.
    """
    stack, complaints = [], []

    def open_page(folder="latest", address="", width=1440, scheme="light"):
        if not stack:
            stack.append(sync_playwright().start())
            stack.append(stack[0].chromium.launch(**browser))
        page = stack[1].new_page(viewport={"width": width, "height": 800}, color_scheme=scheme)
        url = (project.path / "reports" / folder / "report.html").as_uri()
        page.on("console", lambda message: complaints.append(message.text))
        page.on("pageerror", complaints.append)
        page.on("dialog", complaints.append)
        page.on("request", lambda request: request.url.startswith((url, "data:")) or complaints.append(request.url))
        page.goto(url + address)
        return page

    yield open_page
    if stack:
        stack[1].close()
        stack[0].stop()
    assert complaints == []


@pytest.fixture
def screens(visit):
    """Opens one address on a phone and on a laptop, light and dark. No view may be wider than the window."""

    def each(address="", folder="latest"):
        for width, scheme in ((390, "light"), (390, "dark"), (1280, "light"), (1280, "dark")):
            page = visit(folder, address, width, scheme)
            yield page
            assert page.evaluate("document.documentElement.scrollWidth") == width
            page.close()

    return each
