"""What a user does on the page, and what a user can read off it."""

from playwright.sync_api import expect

from tests.support import eventually

SCRIPT = "<script>alert(1)</script>"

_DROP = """([name, type, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(bytes)], name, { type }));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def drop(page, name, mime_type, content):
    expect(button(page, "Open a picture or video")).to_be_visible()
    page.evaluate(_DROP, [name, mime_type, list(content)])


def shown(page, selector):
    return page.locator(f".view:not([hidden]) {selector}")


def figure(page, name):
    return shown(page, f"dt:text-is('{name}') + dd")


def problem(page):
    return page.locator(".problem:visible:not(:empty)")


def expect_forecast(page):
    expect(shown(page, ".tile .detail").first).to_contain_text("likely")


def expect_no_result(page, reason):
    expect(shown(page, ".veil")).to_contain_text(reason)
    assert set(shown(page, ":is(.tile .value, .forecast td)").all_inner_texts()) == {"\N{EN DASH}"}
    assert shown(page, ".box").count() == 0


def wait_until(page, condition):
    """Playwright delivers the page's events only during one of its own calls."""
    eventually(lambda: page.title() and condition(), 60)


def send(http, stream_id, *frames):
    return http.post(f"/streams/{stream_id}/detections", json={"frames": frames}).raise_for_status().json()


def title(name):
    return name.replace("_", " ").capitalize()
