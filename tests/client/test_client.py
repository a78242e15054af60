import asyncio
import json
import threading

import av
import msgspec
import numpy as np
import pytest
import trustme
from typer.testing import CliRunner

from tests.support import encode, eventually, texture
from trocar import AsyncClient, Client, Frame
from trocar.cli.main import app
from trocar.errors import BadInputError, ForbiddenError, NotFoundError, TimeError, UnauthorisedError, WriterError
from trocar.frames import RawImage, VideoPacket
from trocar.local_server import LocalServer

PICTURE = encode(texture(size=(96, 128)), "PNG")


def frames(count, start=0):
    return [Frame(PICTURE, start + index / 2) for index in range(count)]


def test_a_result_equals_rests_in_every_form_of_picture(client, http):
    rest, pixels = http.post("/detect_triplets?min_score=0.0001", content=PICTURE).json(), texture(size=(96, 128))
    assert rest["detections"]
    for picture in (PICTURE, pixels, RawImage(pixels[..., ::-1].tobytes(), 128, 96, "bgr")):
        assert json.loads(msgspec.json.encode(client.detect(picture, min_score=0.0001))) == rest


def test_the_async_client_takes_an_async_source(server, stream_id):
    async def source():
        for frame in frames(5):
            yield frame

    async def main():
        async with AsyncClient(server.grpc_address) as client:
            return [result.anticipation.history_s async for result in client.stream(source(), stream_id=stream_id)]

    assert asyncio.run(main()) == [0, 0, 1, 1, 2]


def test_bad_frames_are_answered_in_their_place(client, stream_id):
    bad = [Frame(b"text", 2), Frame(np.zeros((4, 4)), 2.1), Frame(bytes(65 << 20), 2.2), Frame(PICTURE, -5)]
    results = list(client.stream([*frames(3), *bad, *frames(1, start=3)], stream_id=stream_id))
    assert [result.error for result in (*results[:3], results[7])] == [None] * 4
    for result, words in zip(results[3:7], ("not a whole", "uint8", "over the limit", "backwards"), strict=True):
        assert words in result.error


def test_a_stream_id_serves_the_next_patient_afresh(client, stream_id):
    first, second = (list(client.stream(frames(4), stream_id=stream_id)) for _ in range(2))
    assert first[0].operation_id != second[0].operation_id
    assert [result.anticipation for result in first] == [result.anticipation for result in second]


def test_an_open_operation_is_resumed_only_by_its_id(client, stream_id):
    operation_id = list(client.stream(frames(4), stream_id=stream_id, end=False))[-1].operation_id
    with pytest.raises(WriterError, match="running operation") as refusal:
        list(client.stream(frames(4), stream_id=stream_id))
    assert refusal.value.resume_after == 1
    with pytest.raises(TimeError):
        client.detect(PICTURE, stream_id=stream_id, timestamp=0)
    with pytest.raises(WriterError, match="another operation"):
        client.end_stream(stream_id, "SOMEONE-ELSES")
    (result,) = client.stream(frames(1, start=2), stream_id=stream_id, operation_id=operation_id)
    assert (result.operation_id, result.anticipation.history_s) == (operation_id, 2)
    with pytest.raises(NotFoundError):
        client.end_stream(stream_id)


def test_closing_the_client_ends_an_operation_whose_source_hangs(server, http, stream_id):
    def hanging():
        yield PICTURE
        threading.Event().wait(60)

    with Client(server.grpc_address) as client:
        results = client.stream(hanging(), stream_id=stream_id)
        assert next(results).timestamp > 1e9
    assert http.get(f"/streams/{stream_id}").status_code == 404
    with pytest.raises(ValueError, match="closed"):
        next(results)


def test_a_slow_reader_holds_the_source_back(client):
    taken = []

    def source():
        for frame in frames(10_000):
            taken.append(frame)
            yield frame

    results = client.stream(source())
    next(results)
    eventually(lambda: len(taken) > 16)
    client.detect(PICTURE)  # time enough for the source to run away, if it could
    assert len(taken) < 40
    results.close()


def test_video_packets_give_one_result_a_picture(client):
    encoder = av.CodecContext.create("libx264", "w")
    encoder.width, encoder.height, encoder.pix_fmt = 128, 96, "yuv420p"
    pictures = [av.VideoFrame.from_ndarray(texture(size=(96, 128)), format="rgb24") for _ in range(40)]
    packets = [packet for picture in (*pictures, None) for packet in encoder.encode(picture)]
    results = client.stream(Frame(VideoPacket(bytes(packet)), packet.pts / 25) for packet in packets)
    assert [result.timestamp for result in results] == [index / 25 for index in range(40)]


def test_key_and_tls(tmp_path, monkeypatch):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(tmp_path / "server.pem")
    tls = "--tls-cert", tmp_path / "server.pem", "--tls-key", tmp_path / "server.pem"
    with LocalServer(*tls, env={"TROCAR_API_KEY": "right", "TROCAR_VIEWER_KEY": "viewer"}) as server:
        for key, refusal in (("wrong", UnauthorisedError), ("viewer", ForbiddenError)):
            with Client(server.grpc_address, key=key, tls=tmp_path / "ca.pem") as client:
                with pytest.raises(refusal):
                    list(client.stream(frames(1)))
                with pytest.raises(refusal):
                    client.end_stream("room")
        monkeypatch.setenv("TROCAR_API_KEY", "right")
        with Client(server.grpc_address, tls=tmp_path / "ca.pem") as client:
            assert client.detect(PICTURE).width == 128


def test_mistakes_are_named_before_anything_is_sent(client):
    with pytest.raises(BadInputError, match="HOST:PORT"):
        Client("http://localhost:8000")
    with pytest.raises(BadInputError, match="stream_id must be"):
        list(client.stream(frames(1), stream_id="salle é"))


def test_bench_starts_its_own_server_and_reports_on_it():
    outcome = CliRunner().invoke(app, ["bench", "--seconds", "0.3", "--streams", "2", "--json"], catch_exceptions=False)
    figures = json.loads(outcome.stdout)
    assert (figures["streams"], figures["width"], figures["height"]) == (2, 854, 480)
    assert figures["fps"] > 0
    assert 0 < figures["latency_ms"]["p50"] <= figures["latency_ms"]["p99"]
    assert figures["server_memory_mb"] > 50
