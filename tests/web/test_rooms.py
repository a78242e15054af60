import datetime
import itertools
import json
import re

from playwright.sync_api import expect

from tests.support import detected, eventually
from tests.web.driving import SCRIPT, button, expect_forecast, expect_no_result, figure, problem, send, shown, title


def keep_sending(http, stream_ids, frames, until):
    """Sends each frame to each room until the condition holds, so that a slow machine's rooms do not go stale."""

    def step():
        frame = next(frames)
        for stream_id in stream_ids:
            send(http, stream_id, frame)
        return until()

    eventually(step, 60)


def within_one_second(start, *instruments):
    return (detected(start + step / 10_000, *instruments) for step in itertools.count(1))


def test_a_watched_room_shows_its_forecast_until_it_goes_stale_whatever_the_viewers_clock(page, http, stream_id):
    forecast = send(http, stream_id, *(detected(second, "hook") for second in range(91)))["anticipations"][-1]
    page.clock.install(time=datetime.datetime(2001, 1, 1))
    page.goto(f"/#room={stream_id}")
    text = []

    def read_forecast():
        text[:] = shown(page, ":is(.tile .value, .box, .forecast tr:has(td))").all_inner_texts()
        return any("Hook 90%" in each for each in text)

    keep_sending(http, [stream_id], within_one_second(90, "hook"), read_forecast)
    phase, _, _, time_left, _, *rows = text
    assert phase == title(forecast["phase"]["name"])
    assert time_left == f"{int(forecast['remaining_min']['median'] + 0.5)} min"
    for row, name in zip(rows, [*forecast["instruments"], *forecast["phases"]], strict=True):
        assert row.startswith(title(name))
        assert re.findall(r"(\d+)%", row) == [str(int(100 * each + 0.5)) for each in forecast["probabilities"][name]]

    expect_no_result(page, "No new frame for")
    page.reload()
    expect_no_result(page, "No new frame for")
    page.get_by_role("link", name="Rooms").click()
    card = shown(page, f".card[href='#room={stream_id}']")
    expect(card).to_contain_text("Not live")
    assert card.locator(".tile").count() == 0


def test_a_room_follows_events_between_polls_and_moves_on_to_the_next_operation(page, http, stream_id):
    def hold_back_results(route):
        reply = route.fetch()
        route.fulfill(response=reply, json=reply.json() | {"latest": first})

    send(http, stream_id, detected(0, "hook"))
    first = http.get(f"/streams/{stream_id}").json()["latest"]
    page.route(f"**/streams/{stream_id}", hold_back_results)
    page.goto(f"/#room={stream_id}")
    keep_sending(http, [stream_id], within_one_second(7, "clipper"), shown(page, ".box:has-text('Clipper')").count)
    page.unroute_all(behavior="wait")

    button(page, "End operation").click()
    expect_no_result(page, "The operation has ended")
    keep_sending(http, [stream_id], within_one_second(0, "scissors"), shown(page, ".box:has-text('Scissors')").count)
    expect(figure(page, "History")).to_have_text("0:00")


def test_more_rooms_than_a_browser_has_connections_are_all_live_and_open_by_keyboard(page, http, stream_id):
    rooms = [f"{stream_id}.{number}" for number in range(8)]
    page.goto("/#rooms")
    cards = shown(page, f".card[href^='#room={stream_id}.']")
    keep_sending(http, rooms, within_one_second(0, "hook"), lambda: cards.filter(has_text="Hook").count() == 8)
    cards.first.focus()
    page.keyboard.press("Tab")
    keep_sending(http, rooms, within_one_second(5, "clipper"), cards.nth(1).locator(".chip:text('Clipper')").count)
    page.keyboard.press("Enter")
    expect(shown(page, "h1")).to_have_text(rooms[1])
    for room in rooms:
        http.delete(f"/streams/{room}").raise_for_status()


def test_another_bundles_classes_and_horizons_are_shown_as_they_come(page, http, stream_id):
    forecast = {
        "history_s": 3725,
        "phase": {"name": "port_placement", "score": 0.5},
        "horizons_min": [1, 10],
        "instruments": {"trocar": [0, 0], "needle_driver": [1, 4.2], "stapler": [0.5, 0.7], SCRIPT: [1, 10]},
        "phases": {"port_placement": [0.1, 0.1], "closure": [1, 9.9]},
        "probabilities": None,
        "remaining_min": None,
    }
    send(http, stream_id, detected(0))
    stream = http.get(f"/streams/{stream_id}").json() | {"updated_at": 1e11}
    stream["latest"]["anticipation"] = forecast
    page.route(f"**/streams/{stream_id}", lambda route: route.fulfill(json=stream))
    page.goto(f"/#room={stream_id}")
    expect_forecast(page)
    expect(shown(page, ".tile .value")).to_have_text(["Port placement", "Stapler", "None soon", "\N{EN DASH}"])
    expect(shown(page, ".countdown")).to_have_text(["Now", "4.2 min", "0.5 min", "Not soon", "Now", "Not soon"])
    expect(shown(page, ".forecast")).to_contain_text(SCRIPT)
    expect(shown(page, ".headings").first).to_contain_text("≤ 1 min≤ 10 min")
    expect(figure(page, "History")).to_have_text("1:02:05")

    forecast["probabilities"] = {"stapler": [0.2, 0.3], "needle_driver": [0.1, 0.8]}
    next_instrument = shown(page, ".tile:has-text('Next instrument')")
    expect(next_instrument).to_contain_text("Needle driverin 4.2 min · 80% within 10 min")
    forecast["probabilities"]["needle_driver"] = [0.1, 0.4]
    expect(next_instrument).to_contain_text("Staplermaybe in 0.5 min · 20% within 1 min")


def test_the_labels_of_instruments_that_touch_do_not_cover_each_other(page, http, stream_id):
    page.goto(f"/#room={stream_id}")
    areas = []

    def measure():
        areas[:] = shown(page, ".label").evaluate_all("labels => labels.map(label => label.getBoundingClientRect())")
        return len(areas) == 3

    keep_sending(http, [stream_id], within_one_second(0, "grasper", "hook", "clipper"), measure)
    for upper, lower in itertools.pairwise(sorted(areas, key=lambda area: area["top"])):
        assert upper["bottom"] <= lower["top"] + 0.5


def test_a_finished_operations_timeline_is_read_saved_and_erased(page, http, stream_id):
    frames = [detected(second, "hook" if second < 70 else "clipper") for second in [*range(100), *range(130, 140)]]
    operation_id = send(http, stream_id, *frames)["operation_id"]
    http.post(f"/streams/{stream_id}/end").raise_for_status()
    path = f"/operations/{operation_id}"
    page.goto("/#operations")
    page.get_by_label("Find by room or id").fill(operation_id.lower())
    expect(shown(page, "a.row")).to_have_text([re.compile(f"{stream_id}Finished.*2:19")])
    shown(page, "a.row").click()

    expect(page.get_by_label("Instruments", exact=True).locator(".track")).to_have_text(["Hook1:10", "Clipper0:41"])
    expect(page.get_by_label("Gaps").locator(".track")).to_have_text(["No picture0:29"])
    phases = {title(span["name"]) for span in http.get(path).json()["timeline"]["phases"]}
    assert set(page.get_by_label("Phases").locator(".track > :first-child").all_inner_texts()) == phases
    lane = shown(page, ".track:has-text('Hook') .lane")
    assert 0.49 < lane.locator("path").bounding_box()["width"] / lane.bounding_box()["width"] < 0.51
    cursor = page.get_by_label("Time in the operation")
    cursor.fill("69")
    expect(shown(page, ".reading")).to_have_text(re.compile("1:09 · .* · Hook$"))
    cursor.press("ArrowRight")
    expect(shown(page, ".reading")).to_have_text(re.compile("1:10 · .* · Clipper$"))

    with page.expect_download() as download:
        button(page, "Save CSV").click()
    assert download.value.path().read_bytes() == http.get(path, params={"format": "csv"}).content
    with page.expect_download() as download:
        button(page, "Save JSON").click()
    assert json.loads(download.value.path().read_text()) == http.get(path).json()

    button(page, "Erase").click()
    expect(shown(page, "h1")).to_have_text("Operations")
    page.go_back()
    expect(problem(page)).to_contain_text(f"There is no operation {operation_id}")


def test_a_room_named_in_the_address_stays_text(page):
    page.goto(f"/#room={SCRIPT}")
    expect(shown(page, "h1")).to_have_text(SCRIPT)
    expect_no_result(page, "No operation is running")
