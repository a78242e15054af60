"""Operations: their end, retries, restarts and timelines, on the real pipeline and journal."""

import asyncio
import random

import numpy as np
import pytest

from tests.support import detected, detected_frames, encode, minutes, texture
from trocar.errors import FullError, NotFoundError, TimeError, WriterError
from trocar.frames import Frame

pytestmark = pytest.mark.anyio

JPEG = encode(texture())


def surgery(seconds, seed=0, fps=1):
    rng = random.Random(seed)
    views = [rng.sample(["grasper", "hook", "clipper", "bipolar"], 2) for _ in range(seconds // 20 + 1)]
    return detected_frames([detected(index / fps, *views[index // fps // 20]) for index in range(seconds * fps)])


@pytest.mark.parametrize("seed", range(4))
async def test_any_interleaving_of_streams_retries_and_restarts_equals_the_solo_run(start, seed):
    rng = random.Random(seed)
    frames = {name: surgery(70, seed + number, fps=3) for number, name in enumerate("abc")}
    async with start(journal="none") as pipeline:
        solo = {name: (await pipeline.add_detections(name, frames[name])).anticipations for name in frames}
    position, resume = dict.fromkeys(frames, 0), dict.fromkeys(frames, 0)
    while unfinished := [name for name in frames if position[name] < len(frames[name])]:
        async with start() as pipeline:
            for name in rng.choices(unfinished, k=12):
                first = position[name]
                if not (batch := frames[name][first : first + rng.choice([1, 2, 7, 40])]):
                    continue
                for _ in range(rng.choice([1, 1, 2])):
                    reply = await pipeline.add_detections(name, batch)
                    for forecast, expected in zip(reply.anticipations, solo[name][first:], strict=False):
                        assert forecast.history_s == expected.history_s
                        assert minutes(forecast) == pytest.approx(minutes(expected), abs=0.002)
                position[name], resume[name] = first + len(batch), round(reply.resume_after * 3) + 1
                if rng.random() < 0.3:  # the client lost its place, and resends what follows resume_after
                    position[name] = resume[name]
            if rng.random() < 0.5:  # a crash loses the open ticks
                pipeline.streams.mark_all = lambda: None
                position = {
                    name: place if place == len(frames[name]) else resume[name] for name, place in position.items()
                }


async def test_a_frame_in_the_open_tick_is_answered_again_and_an_earlier_one_is_refused(start):
    async with start() as pipeline:
        for timestamp in (0, 1, 1.2, 1.4, 1.2, 1.4):
            result = await pipeline.detect(Frame(JPEG, timestamp), "room")
        assert (result.resume_after, (await pipeline.directory.stream("room")).frames) == (1, 4)
        with pytest.raises(TimeError, match="backwards") as refusal:
            await pipeline.detect(Frame(JPEG, 1), "room")
        assert refusal.value.resume_after == 1


async def test_what_follows_resume_after_can_be_resent_at_a_rate_whose_timestamps_round(start):
    frames = detected_frames([detected(index / 29.97, "hook") for index in range(45)])
    async with start() as pipeline:
        reply = await pipeline.add_detections("room", frames)
        await pipeline.add_detections("room", [frame for frame in frames if frame.timestamp > reply.resume_after])
        assert (await pipeline.directory.stream("room")).frames == 45


async def test_the_next_patient_is_refused_until_the_operation_ends_and_then_shares_no_history(start):
    async with start() as pipeline:
        fresh = await pipeline.add_detections("elsewhere", surgery(60, seed=2))
        first = await pipeline.add_detections("room", surgery(60, seed=1))
        with pytest.raises(TimeError, match="end the stream"):
            await pipeline.add_detections("room", surgery(60, seed=2))
        await pipeline.directory.end_stream("room")
        second = await pipeline.add_detections("room", surgery(60, seed=2))
        assert second.anticipations == fresh.anticipations != first.anticipations
        with pytest.raises(WriterError):
            await pipeline.detect(Frame(JPEG, 61), "room", first.operation_id)


async def test_media_time_with_no_instrument_ends_an_operation_despite_stray_detections(start):
    frames = [detected(index / 5, *["hook"] * (index <= 50 or index % 50 == 2)) for index in range(5 * 1000)]
    async with start() as pipeline:
        reply = await pipeline.add_detections("room", detected_frames(frames))
        history = [forecast.history_s for forecast in reply.anticipations]
        assert (max(history), history[-1]) == (910, 89)
        (ended,) = (each.operation_id for each in await pipeline.directory.operations() if not each.running)
        for name in (None, ended):
            again = await pipeline.add_detections("room", detected_frames(frames), name)
            assert [forecast.history_s for forecast in again.anticipations] == history
        assert sorted(each.running for each in await pipeline.directory.operations()) == [False, True]


@pytest.mark.parametrize("restart", [False, True])
async def test_the_wall_clock_ends_an_operation_and_its_client_starts_afresh(start, restart):
    async with start(idle_limit_s=1.5) as pipeline:
        first = await pipeline.add_detections("room", surgery(5))
        if not restart:
            await asyncio.sleep(2)
            assert await pipeline.directory.streams() == []
    await asyncio.sleep(1.6 * restart)
    async with start(idle_limit_s=1.5) as pipeline:
        result = await pipeline.detect(Frame(JPEG, 5), "room", first.operation_id)
        assert (result.anticipation.history_s, result.operation_id != first.operation_id) == (0, True)


async def test_finished_operations_are_erased_after_the_retention_time(start):
    async with start() as pipeline:
        await pipeline.add_detections("done", surgery(5))
        await pipeline.add_detections("running", surgery(5))
        await pipeline.directory.end_stream("done")
        assert len(await pipeline.directory.operations()) == 2
    async with start(retention_days=1e-9) as pipeline:
        while len(kept := await pipeline.directory.operations()) == 2:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        assert [each.stream_id for each in kept] == ["running"]


async def test_one_stream_too_many_is_refused_and_the_others_go_on(start):
    async with start(max_streams=2) as pipeline:
        for name in "ab":
            await pipeline.detect(Frame(JPEG, 0), name)
        with pytest.raises(FullError):
            await pipeline.detect(Frame(JPEG, 0), "c")
        assert (await pipeline.detect(Frame(JPEG, 1), "a")).anticipation.history_s == 1
        await pipeline.directory.erase_stream("b")
        assert (await pipeline.detect(Frame(JPEG, 0), "c")).anticipation.history_s == 0
        with pytest.raises(NotFoundError):
            await pipeline.directory.stream("b")


async def test_two_processes_on_one_journal_take_turns_without_losing_a_tick(start):
    frames = surgery(30)
    async with start() as first, start() as second:
        solo = await first.add_detections("solo", frames)
        for index, frame in enumerate(frames):
            reply = await (first, second)[index // 3 % 2].add_detections("room", [frame])
        assert minutes(reply.anticipations[0]) == pytest.approx(minutes(solo.anticipations[-1]), abs=0.002)


async def test_a_stream_without_timestamps_runs_on_the_servers_clock(start):
    async with start() as pipeline:
        first = await pipeline.detect(Frame(JPEG), "room")
        await asyncio.sleep(1.05)
        second = await pipeline.detect(Frame(JPEG), "room")
        assert second.anticipation.history_s == int(second.timestamp - first.timestamp) >= 1


async def test_a_blank_picture_is_unobserved(start):
    async with start() as pipeline:
        for second, level in enumerate([None, 0, 255, None]):
            picture = JPEG if level is None else np.full((480, 854, 3), level, np.uint8)
            result = await pipeline.detect(Frame(picture, second), "room")
        (gap,) = (await pipeline.directory.operation(result.operation_id)).timeline.unobserved
        assert (gap.start_s, gap.end_s) == (1, 3)


def test_an_operations_timeline_as_json_and_csv_until_it_is_erased(http, stream_id):
    frames = [detected(second, "hook" if second < 20 else "clipper") for second in range(30)]
    operation = http.post(f"/streams/{stream_id}/detections", json={"frames": frames}).json()["operation_id"]
    assert stream_id in [each["stream_id"] for each in http.get("/streams").json()]
    assert http.post(f"/streams/{stream_id}/end").json()["running"] is False
    assert http.get(f"/streams/{stream_id}").status_code == 404
    assert operation in [each["operation_id"] for each in http.get("/operations").json()]
    timeline = http.get(f"/operations/{operation}").json()["timeline"]
    assert [tuple(span.values()) for span in timeline["instruments"]] == [("hook", 0, 20), ("clipper", 20, 30)]
    assert sum(span["end_s"] - span["start_s"] for span in timeline["phases"]) == 30
    assert "instrument,clipper,20,30" in http.get(f"/operations/{operation}?format=csv").text.splitlines()
    assert http.delete(f"/operations/{operation}").status_code == 204
    assert http.get(f"/operations/{operation}").status_code == 404
