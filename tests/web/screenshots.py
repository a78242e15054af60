"""Renews the pictures in docs/images from made-up detections: python -m tests.web.screenshots"""

import io
import shutil
import tempfile
from pathlib import Path

import httpx
from PIL import Image
from playwright.sync_api import sync_playwright

from tests.web.driving import expect_forecast, send
from tests.web.made_up import operation_frames
from trocar.local_server import LocalServer

IMAGES = Path(__file__).parents[2] / "docs" / "images"
SECONDS_RUN = {"or-1": 170, "or-2": 600, "or-3": 915, "or-4": 1560, "or-5": 1800}


def save(page, name):
    Image.open(io.BytesIO(page.screenshot())).save(IMAGES / f"{name}.webp", quality=80, method=6)


def main():
    frames = operation_frames()
    with (
        tempfile.TemporaryDirectory() as folder,
        LocalServer("--journal", Path(folder) / "journal.sqlite3") as server,
        httpx.Client(base_url=server.url, timeout=60) as http,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(base_url=server.url, viewport={"width": 1440, "height": 810})
        send(http, "or-6", *frames[:50])
        for room, seconds in SECONDS_RUN.items():
            send(http, room, *frames[:seconds])
        page.goto("/#rooms")
        page.locator(".card", has_text="or-6").get_by_text("Not live").wait_for()
        for room, seconds in SECONDS_RUN.items():
            send(http, room, frames[seconds])
        page.reload()
        expect_forecast(page)
        save(page, "rooms")

        send(http, "or-3", frames[SECONDS_RUN["or-3"] + 1])
        page.goto("/#room=or-3")
        page.locator(".box").first.wait_for()
        save(page, "room")


if __name__ == "__main__":
    main()
