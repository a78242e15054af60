import random
import threading

import pytest

from tests.support import encode, eventually, texture
from trocar.client import Client
from trocar.errors import UnavailableError, WriterError
from trocar.frames import Frame
from trocar.local_server import LocalServer

PICTURES = [encode(texture(seed, (96, 128))) for seed in range(4)]


def frames(count, fps=5):
    return [Frame(PICTURES[index % 4], index / fps) for index in range(count)]


def essence(results):
    return [
        (result.timestamp, result.error, result.anticipation.history_s, [each.box for each in result.detections])
        for result in results
    ]


def test_cuts_at_any_moment_lose_and_repeat_nothing(client, relay, http, stream_id):
    sent, moments, results = frames(120), set(random.Random(0).sample(range(110), 8)), []
    with Client(relay.address) as broken:
        for index, result in enumerate(broken.stream(sent, stream_id=stream_id, min_score=0.001)):
            results.append(result)
            if index in moments:
                relay.cut()
    unbroken = list(client.stream(sent, min_score=0.001))
    assert [result.timestamp for result in results] == [frame.timestamp for frame in sent]
    assert [each[3] for each in essence(results)] == [each[3] for each in essence(unbroken)]
    assert results[-1].anticipation == unbroken[-1].anticipation
    operation = http.get(f"/operations/{results[0].operation_id}").json()
    assert (operation["frames"], operation["errors"], operation["running"]) == (120, 0, False)


def test_frames_that_were_counted_but_not_answered_get_their_results(client, relay, http, stream_id):
    sent, answered = frames(12), threading.Event()

    def source():
        yield from sent[:3]
        answered.wait()
        relay.losing_replies = True
        yield from sent[3:8]
        eventually(lambda: http.get(f"/streams/{stream_id}").json()["frames"] == 8)
        relay.cut()
        yield from sent[8:]

    results = []
    with Client(relay.address) as broken:
        for result in broken.stream(source(), stream_id=stream_id, min_score=0.001):
            results.append(result)
            if len(results) == 3:
                answered.set()
    assert essence(results) == essence(client.stream(sent, min_score=0.001))
    assert {(result.stream_id, result.operation_id) for result in results} == {(stream_id, results[0].operation_id)}


def test_it_goes_on_through_a_killed_server(client, relay, tmp_path):
    arguments, sent, results = ("--journal", tmp_path / "journal.sqlite3"), frames(80), []
    with LocalServer(*arguments) as first, LocalServer(*arguments) as second, Client(relay.address) as broken:
        relay.target_port = first.grpc_port
        for result in broken.stream(sent, stream_id="room"):
            results.append(result)
            if len(results) == 23:
                first.kill()
                relay.target_port = second.grpc_port
    assert [result.timestamp for result in results] == [frame.timestamp for frame in sent]
    assert len({result.operation_id for result in results}) == 1
    assert results[-1].anticipation.history_s == 15


def test_live_mode_accounts_for_every_frame_across_a_cut(relay, stream_id):
    first_answer, results = threading.Event(), []

    def source():
        sent = frames(300, fps=25)
        yield sent[0]
        first_answer.wait()
        yield from sent[1:150]
        relay.cut()
        yield from sent[150:]

    with Client(relay.address) as broken:
        for result in broken.stream(source(), stream_id=stream_id, mode="live"):
            results.append(result)
            first_answer.set()
    assert len(results) + sum(result.dropped for result in results) == 300
    assert results[-1].timestamp == 299 / 25


def test_it_never_joins_the_next_patients_operation(client, relay, http, stream_id):
    answered = threading.Event()

    def source():
        yield from frames(2)
        answered.wait()
        relay.target_port, port = relay.closed_port, relay.target_port
        relay.cut()
        client.end_stream(stream_id)
        eventually(
            lambda: http.post(f"/detect_triplets?stream_id={stream_id}&timestamp=0", content=PICTURES[0]).is_success
        )
        relay.target_port = port
        yield from frames(20)[2:]

    with Client(relay.address) as broken, pytest.raises(WriterError, match="cannot be resumed"):
        for result in broken.stream(source(), stream_id=stream_id):
            if result.timestamp > 0:
                answered.set()
    assert http.get(f"/streams/{stream_id}").json()["frames"] == 1


def test_a_stream_without_an_id_says_why_it_cannot_resume(relay):
    with Client(relay.address) as broken, pytest.raises(UnavailableError, match="stream_id"):
        for _ in broken.stream(frames(500)):
            relay.cut()


def test_it_gives_up_after_retry_s(relay, stream_id):
    with Client(relay.address, retry_s=0.2) as broken, pytest.raises(UnavailableError, match=relay.address):
        for _ in broken.stream(frames(500), stream_id=stream_id):
            relay.target_port = relay.closed_port
            relay.cut()
