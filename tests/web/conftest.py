import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.web.made_up import write_brightening_video

PATIENCE_MS = 30_000


@pytest.fixture(scope="package")
def browser():
    """Not for the whole session: while Playwright runs, no other event loop can start in this thread."""
    program = shutil.which(os.environ.get("CHROMIUM", "chromium"))
    if not program:
        pytest.skip("needs Chromium on PATH, or CHROMIUM set to its program")
    expect.set_options(timeout=PATIENCE_MS)
    arguments = ["--disable-gpu", "--disable-quic", "--use-fake-device-for-media-stream=fps=5"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=arguments)


@pytest.fixture(scope="module")
def origin(server):
    return server.url


@pytest.fixture
def page(browser, origin):
    """Fails its test on a script error, a breach of the page's policy, an alert, or a request to another origin."""
    faults, urls = [], []

    def answer(dialog):
        if dialog.type == "alert":
            faults.append(f"alert({dialog.message})")
        dialog.accept()

    with browser.new_context(base_url=origin, viewport={"width": 1280, "height": 720}) as context:
        context.set_default_timeout(PATIENCE_MS)
        context.on("request", lambda request: urls.append(request.url))
        page = context.new_page()
        page.on("websocket", lambda socket: urls.append(socket.url.replace("ws", "http", 1)))
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.on("dialog", answer)
        yield page
    assert faults == []
    assert urls
    assert [url for url in urls if not url.startswith((f"{origin}/", f"blob:{origin}/", "data:"))] == []


@pytest.fixture(scope="package")
def video(tmp_path_factory):
    return write_brightening_video(tmp_path_factory.mktemp("video") / "<script>alert(1)<script>.mp4")
