import httpx
import pytest
from playwright.sync_api import expect

from tests.support import detected
from tests.web.driving import button, expect_forecast, expect_no_result, problem, send, shown, wait_until
from trocar.local_server import LocalServer

KEYS = {"TROCAR_API_KEY": "the-api-key", "TROCAR_VIEWER_KEY": "the-viewer-key"}


@pytest.fixture(scope="module")
def servers(browser, tmp_path_factory):
    """A server with keys, and a way to start its successor on the same port and journal."""
    journal, started = tmp_path_factory.mktemp("journal") / "journal.sqlite3", []

    def start():
        started.append(LocalServer("--journal", journal, "--port", started[0].port if started else 0, env=KEYS))

    start()
    yield started, start
    started[-1].kill()


@pytest.fixture(scope="module")
def origin(servers):
    return servers[0][0].url


@pytest.fixture
def writer(origin):
    with httpx.Client(base_url=origin, headers={"Authorization": "Bearer the-api-key"}, timeout=60) as client:
        yield client


def enter_key(page, key):
    page.get_by_label("Key", exact=True).fill(key)
    page.keyboard.press("Enter")


def test_a_wrong_key_is_asked_for_again_and_the_right_one_lasts_until_forgotten(page):
    urls = []
    page.on("request", lambda request: urls.append(request.url))
    page.goto("/")
    expect(page.get_by_label("Key", exact=True)).to_be_focused()
    page.keyboard.press("Escape")
    enter_key(page, "guess")
    expect(problem(page)).to_contain_text("That key is wrong")
    expect(button(page, "Use a camera")).to_be_hidden()

    enter_key(page, "the-api-key")
    expect(button(page, "Use a camera")).to_be_enabled()
    page.reload()
    expect(page.locator("#connection")).to_have_text("Connected")
    assert page.evaluate("localStorage.length") == 0
    assert not any("the-api-key" in url for url in urls)

    button(page, "Forget key").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    expect(problem(page)).to_have_count(0)


def test_the_viewer_key_watches_and_is_offered_nothing_else(page, writer, stream_id):
    send(writer, stream_id, detected(0, "hook"))
    page.goto("/")
    page.get_by_label("Remember it").check()
    enter_key(page, "the-viewer-key")
    expect(page.locator("#connection")).to_have_text("Connected, watching only")
    with page.expect_response("**/events") as events:
        shown(page, f".card[href='#room={stream_id}']").click()
    assert events.value.status == 200
    send(writer, stream_id, detected(1, "hook"))
    expect_forecast(page)
    expect(button(page, "End operation")).to_be_hidden()

    page.get_by_role("link", name="Timeline").click()
    expect(shown(page, ".timeline")).to_contain_text("Hook")
    expect(button(page, "Erase")).to_have_count(0)
    page.get_by_role("link", name="Analyse").click()
    expect(page.get_by_text("This key can only watch")).to_be_visible()
    expect(button(page, "Use a camera")).to_be_disabled()
    assert page.evaluate("localStorage.length") == 1


def test_a_killed_server_is_reported_and_a_shared_camera_resumes_its_operation(page, servers, writer, stream_id):
    started, start = servers
    page.context.grant_permissions(["camera"])
    page.goto("/")
    enter_key(page, "the-api-key")
    button(page, "Use a camera").click()
    page.get_by_label("Room name").fill(stream_id)
    button(page, "Share as a room").click()
    wait_until(page, lambda: writer.get(f"/streams/{stream_id}").is_success)
    expect_forecast(page)
    before = writer.get(f"/streams/{stream_id}").json()

    started[-1].kill()
    expect_no_result(page, "The connection to the server is lost")
    expect(problem(page)).to_contain_text("The connection to the server is lost")
    page.goto(f"/#room={stream_id}")
    expect_no_result(page, "The connection to the server is lost")

    start()
    expect_forecast(page)
    expect(problem(page)).to_have_count(0)
    page.get_by_role("link", name="Analyse").click()
    expect_forecast(page)
    after = writer.get(f"/streams/{stream_id}").json()
    assert after["operation_id"] == before["operation_id"]
    assert after["last_timestamp"] > before["last_timestamp"]
