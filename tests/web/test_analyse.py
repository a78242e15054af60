import io
import json
import random
import re
import struct
from fractions import Fraction

import numpy as np
import pytest
from PIL import ExifTags, Image
from playwright.sync_api import expect

from tests.support import encode, eventually, texture
from tests.web.driving import (
    SCRIPT,
    button,
    drop,
    expect_forecast,
    expect_no_result,
    figure,
    problem,
    shown,
    title,
    wait_until,
)
from tests.web.made_up import VIDEO_FPS, write_brightening_video


def record_calls(page):
    """For each WebSocket call, the results that it got."""
    calls = []

    def record(socket):
        calls.append(results := [])
        socket.on("framereceived", lambda text: "timestamp" in text and results.append(json.loads(text)))

    page.on("websocket", record)
    return calls


def seek(page, second):
    page.get_by_label("Position").fill(str(second))


def test_a_dropped_picture_shows_the_boxes_and_triplets_of_the_rest_reply(page, http, clip_frames):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    jpeg = encode(np.rot90(clip_frames[50]), exif=exif, quality=75)
    result = http.post("/detect_triplets", content=jpeg).json()
    assert result["detections"]
    page.goto("/")
    drop(page, "on its side.jpg", "image/jpeg", jpeg)

    boxes = shown(page, ".box")
    expect(boxes).to_have_count(len(result["detections"]))
    assert shown(page, "canvas").evaluate("canvas => [canvas.width, canvas.height]") == [854, 480]
    picture = shown(page, "canvas").bounding_box()
    for box, detection in zip(reversed(boxes.all()), result["detections"], strict=True):
        x, y, width, height = (box.bounding_box()[name] for name in ("x", "y", "width", "height"))
        x, y = x - picture["x"], y - picture["y"]
        drawn = np.array([x, y, x + width, y + height]) * 854 / picture["width"]
        assert drawn == pytest.approx(detection["box"], abs=2)
        assert title(detection["instrument"]) in box.inner_text()
        if triplet := detection["triplet"]:
            assert triplet["verb"].replace("null_verb", "") in box.inner_text()
            assert box.inner_text().endswith(f"{int(100 * triplet['score'] + 0.5)}%")


def test_file_names_stay_text_and_bad_files_are_refused_in_words(page):
    page.goto("/")
    drop(page, SCRIPT, "image/png", encode(texture(size=(48, 64)), "PNG"))
    expect(figure(page, "Latency")).to_contain_text("ms")
    expect(shown(page, "h1")).to_have_text(SCRIPT)

    drop(page, SCRIPT, "image/jpeg", encode(texture())[:2000])
    expect(problem(page)).to_contain_text(f"{SCRIPT}: The image is cut off")
    expect(shown(page, ".monitor")).to_be_hidden()

    drop(page, SCRIPT, "video/mp4", b"no video")
    expect(problem(page)).to_contain_text(f"cannot play {SCRIPT}")

    drop(page, "=1+1", "image/tiff", encode(texture(size=(48, 64)), "TIFF"))
    expect(shown(page, ".notice")).to_contain_text("only its boxes")
    expect(problem(page)).to_have_count(0)


def test_boxes_stay_on_their_own_frame_when_answers_are_late(page, video):
    """Between the page and the server, each result is held back and given a box that marks its frame's brightness."""

    def mark_results(socket):
        server, levels = socket.connect_to_server(), []

        def from_page(message):
            if isinstance(message, bytes):
                levels.append(Image.open(io.BytesIO(message[8:])).getpixel((5, 5))[0])
                (timestamp,) = struct.unpack_from("<d", message)
                sent.append((timestamp, levels[-1]))
            server.send(message)

        def from_server(text):
            if "detections" in (result := json.loads(text)):
                box = [levels.pop(0), 50, 300, 100]
                result["detections"] = [{"instrument": "hook", "score": 1, "box": box, "track_id": 1}]
                page.wait_for_timeout(150)
            socket.send(json.dumps(result))

        socket.on_message(from_page)
        server.on_message(from_server)

    sent, seen = [], {}
    page.route_web_socket("**/ws", mark_results)
    page.goto("/")
    page.get_by_label("Speed").evaluate("speed => { speed.value = 2; }")
    drop(page, SCRIPT, "video/mp4", video.read_bytes())

    def look():
        picture_level, box_level = page.evaluate("""() => [
          document.querySelector("canvas").getContext("2d").getImageData(5, 5, 1, 1).data[0],
          parseFloat(document.querySelector(".box")?.style.left) * 3.2 || null,
        ]""")
        if box_level:
            seen[box_level] = picture_level
        return len(seen) >= 5

    eventually(look, 60)
    assert list(seen.values()) == pytest.approx(list(seen), abs=1.5)
    # The timestamps are the video's own, give or take a slow machine's late frames.
    assert np.median([abs((level - 20) / VIDEO_FPS - timestamp) for timestamp, level in sent]) < 1
    expect(shown(page, "h1")).to_have_text(SCRIPT)


def test_a_video_plays_and_neither_seeking_nor_looping_runs_time_backwards(page, http, video):
    calls, before = record_calls(page), {each["operation_id"] for each in http.get("/operations").json()}
    page.goto("/")
    with page.expect_file_chooser() as chooser:
        button(page, "Open a picture or video").press("Enter")
    chooser.value.set_files(video)
    expect_forecast(page)
    button(page, "Pause").click()
    first = calls[0][0]["timestamp"]

    seek(page, 18)
    expect(figure(page, "History")).to_have_text(f"0:{int(18 - first):02}")
    assert len(calls) == 1

    seek(page, 17)
    expect(figure(page, "History")).to_have_text("0:00")
    expect(shown(page, ".notice")).to_contain_text("history has started again")
    assert [result["timestamp"] for result in calls[1]] == [17]

    page.get_by_label("Loop").check()
    seek(page, 19.5)
    button(page, "Play").click()
    wait_until(page, lambda: len(calls) > 2 and len(calls[2]) > 1)

    button(page, "Pause").click()
    for second in [*random.Random(0).sample(range(1, 20), 12), 0.5]:
        seek(page, second)
    wait_until(page, lambda: calls[-1] and calls[-1][-1]["timestamp"] == 0.5)
    for results in calls:
        times = [result["timestamp"] for result in results]
        assert times == sorted(set(times))
        assert {(result["error"], result["stream_id"]) for result in results} <= {(None, None)}
    assert {each["operation_id"] for each in http.get("/operations").json()} <= before


def test_a_seek_past_the_idle_limit_starts_the_history_again(page, tmp_path):
    page.goto("/")
    drop(page, "long.mp4", "video/mp4", write_brightening_video(tmp_path / "long.mp4", Fraction(1, 10)).read_bytes())
    expect_forecast(page)
    seek(page, 1500)
    expect(shown(page, ".notice")).to_contain_text("history has started again")
    expect(problem(page)).to_have_count(0)


def test_a_video_pauses_at_a_lost_connection_and_then_starts_its_history_again(page, video):
    sockets = []
    page.route_web_socket("**/ws", lambda socket: sockets.append((socket, socket.connect_to_server())))
    page.goto("/")
    drop(page, "video.mp4", "video/mp4", video.read_bytes())
    expect_forecast(page)
    sockets[0][0].close()
    expect(shown(page, ".notice")).to_contain_text("history has started again")
    expect(figure(page, "History")).to_have_text("0:00")
    expect(button(page, "Play")).to_be_visible()


def test_a_camera_is_analysed_shared_as_a_room_and_stopped(page, http, stream_id):
    page.context.grant_permissions(["camera"])
    page.goto("/")
    button(page, "Use a camera").click()
    expect_forecast(page)
    expect(page.get_by_label("Camera", exact=True)).to_contain_text("fake_device")

    page.get_by_label("Room name").fill(SCRIPT)
    button(page, "Share as a room").click()
    expect(problem(page)).to_contain_text("stream_id must be")

    button(page, "Use a camera").click()
    page.get_by_label("Room name").fill(stream_id)
    button(page, "Share as a room").click()
    expect(shown(page, "h1")).to_contain_text(stream_id)
    expect_forecast(page)
    operation_id = http.get(f"/streams/{stream_id}").json()["operation_id"]

    page.get_by_role("link", name="Rooms").click()
    expect(shown(page, f".card[href='#room={stream_id}']")).to_contain_text(re.compile(r"Live · 0:(?!00)"))
    page.get_by_role("link", name="Analyse · camera on").click()
    button(page, "Stop").click()
    wait_until(page, lambda: not http.get(f"/operations/{operation_id}").json()["running"])


def test_a_blocked_camera_is_explained(page):
    page.context.grant_permissions([])
    page.goto("/")
    button(page, "Use a camera").click()
    expect(problem(page)).to_contain_text("camera is blocked")


def test_a_silent_connection_takes_the_cameras_forecast_off_the_screen(page):
    def relay(socket):
        socket.connect_to_server().on_message(lambda text: silent or socket.send(text))

    silent = False
    page.clock.install()
    page.route_web_socket("**/ws", relay)
    page.context.grant_permissions(["camera"])
    page.goto("/")
    button(page, "Use a camera").click()
    expect_forecast(page)
    silent = True
    page.wait_for_timeout(300)
    page.clock.fast_forward(6000)
    expect_no_result(page, "silent for over 5 s")

    silent = False
    page.clock.fast_forward(15000)
    expect_forecast(page)
