import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize("path", ["/", "/docs", "/static/index.html", "/static/main.js"])
def test_pages_may_load_only_from_their_own_origin(http, path):
    policy = http.get(path).raise_for_status().headers["content-security-policy"]
    directives = {name: sources for name, *sources in map(str.split, policy.split(";"))}
    assert directives["default-src"] == directives["frame-ancestors"] == ["'none'"]
    assert directives["script-src"] == directives["connect-src"] == ["'self'"]
    assert {source for sources in directives.values() for source in sources} <= {
        *("'none'", "'self'", "'script'", "blob:", "data:")
    }


def test_the_page_is_marked_as_research_software_and_fits_a_phone(page):
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto("/#room=nobody")
    expect(page.get_by_text("No operation is running")).to_be_visible()
    expect(page.get_by_text("Research software")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_the_api_page_works_without_the_internet(page):
    page.goto("/docs")
    expect(page.get_by_text("/detect_triplets")).to_be_visible()
    page.get_by_text("/healthz").click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text('"ok"')
