"""POST /detect_triplets and the server's own routes."""

import re
import socket
import struct
import zlib

import msgspec
import pytest
from google.protobuf.json_format import MessageToDict

from tests.support import detected, encode, texture
from trocar.v1 import trocar_pb2 as pb
from trocar_models.vocabulary import load_vocabulary

JPEG = encode(texture())


def test_a_real_clip_gets_boxes_triplets_and_a_forecast_for_every_frame(stub, clip_jpegs, stream_id):
    frames = (pb.Frame(timestamp=index / 25, image=jpeg) for index, jpeg in enumerate(clip_jpegs))
    results = list(stub.StreamVideo(frames, metadata=[("x-stream-id", stream_id)]))
    assert [result.anticipation.history_s for result in results] == [index // 25 for index in range(100)]
    hooks = [each for result in results for each in result.detections if each.instrument == "hook"]
    assert len(hooks) > 50
    triplets = load_vocabulary().triplets
    assert all(triplets[hook.triplet.id] == ("hook", hook.triplet.verb, hook.triplet.target) for hook in hooks)
    assert all(0 < hook.triplet.score <= hook.score for hook in hooks)
    assert len({hook.track_id for hook in hooks}) <= 4
    forecast = results[-1].anticipation
    assert (len(forecast.instruments), len(forecast.phases), len(forecast.probabilities)) == (5, 6, 11)
    assert results[-1].model.backend == "openvino"


def test_rest_and_grpc_give_the_same_results(http, stub, clip_jpegs, stream_id):
    frames = [pb.Frame(timestamp=index / 2, image=jpeg) for index, jpeg in enumerate(clip_jpegs[::10])]
    streamed = stub.StreamVideo(iter(frames), metadata=[("x-stream-id", f"{stream_id}-grpc")])
    for frame, message in zip(frames, streamed, strict=True):
        query = {"stream_id": stream_id, "timestamp": frame.timestamp}
        rest = http.post("/detect_triplets", params=query, content=frame.image).json()
        fields = MessageToDict(message, preserving_proto_field_name=True, always_print_fields_with_no_presence=True)
        for name in ("instruments", "phases", "probabilities"):
            fields["anticipation"][name] = {key: each["values"] for key, each in fields["anticipation"][name].items()}
        for name in ("timestamp", "resume_after", "width", "height", "anticipation", "model"):
            assert rest[name] == fields[name]
        assert rest["detections"] == [{"triplet": None} | each for each in fields["detections"]]


def test_body_and_multipart_agree_and_keep_no_state(http):
    as_curl = {"content-type": "application/x-www-form-urlencoded"}
    body = http.post("/detect_triplets?min_score=0", content=JPEG, headers=as_curl).json()
    assert body == http.post("/detect_triplets?min_score=0", files={"file": ("a.jpg", JPEG)}).json()
    assert (body["width"], body["height"], body["anticipation"], body["stream_id"]) == (320, 240, None, None)


def test_min_score_filters_the_reply_but_not_the_stream(http, clip_jpegs, stream_id):
    def last(min_score):
        query = {"stream_id": f"{stream_id}-{min_score}", "min_score": min_score}
        post = http.post
        return [post("/detect_triplets", params=query | {"timestamp": t}, content=clip_jpegs[t]) for t in range(5)][-1]

    everything, nothing = last(0).json(), last(1).json()
    assert len(everything["detections"]) > len(nothing["detections"]) == 0
    assert everything["anticipation"] == nothing["anticipation"]


@pytest.mark.parametrize(
    ("query", "body", "status", "cause"),
    [
        ({}, b"", 400, "empty"),
        ({}, b"some text", 400, "JPEG"),
        ({}, JPEG[: len(JPEG) // 2], 400, "cut off"),
        ({}, JPEG[: len(JPEG) // 2] + b"\xff\xd9", 400, "cut off"),
        ({"timestamp": "nan"}, JPEG, 400, "finite"),
        ({"timestamp": "inf"}, JPEG, 400, "finite"),
        ({"timestamp": "soon"}, JPEG, 422, "timestamp"),
        ({"timestamp": 1.8e12}, JPEG, 400, "milliseconds"),
        ({"timestamp": 99}, JPEG, 409, "backwards"),
        ({"timestamp": 5000}, JPEG, 409, "leaps"),
        ({"timestamp": None}, JPEG, 400, "mixed"),
        ({"min_score": 2}, JPEG, 400, "min_score"),
        ({"operation_id": "another"}, JPEG, 409, "Operation another"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_is_named_and_leaves_the_stream_unchanged(http, stream_id, query, body, status, cause):
    good = {"stream_id": stream_id, "timestamp": 100}
    http.post("/detect_triplets", params=good, content=JPEG).raise_for_status()
    before = http.get(f"/streams/{stream_id}").json()
    params = {name: value for name, value in (good | {"timestamp": 101} | query).items() if value is not None}
    refusal = http.post("/detect_triplets", params=params, content=body)
    assert (refusal.status_code, cause in refusal.json()["detail"]) == (status, True)
    assert http.get(f"/streams/{stream_id}").json() == before
    after = http.post("/detect_triplets", params=good | {"timestamp": 101}, content=JPEG).json()
    assert after["anticipation"]["history_s"] == 1


@pytest.mark.parametrize("name", ["<script>alert(1)</script>", "=1+1", "a" * 129, "two words"])
def test_stream_ids_that_could_be_more_than_text_are_refused_by_name(http, name):
    refusal = http.post("/detect_triplets", params={"stream_id": name}, content=JPEG)
    assert (refusal.status_code, "stream_id" in refusal.json()["detail"]) == (400, True)


def test_empty_parameters_and_an_offer_of_http2_change_nothing(http):
    offer = {"connection": "Upgrade, HTTP2-Settings", "upgrade": "h2c", "http2-settings": ""}
    reply = http.post("/detect_triplets?stream_id=&timestamp=&min_score=&operation_id=", content=JPEG, headers=offer)
    assert reply.json() == http.post("/detect_triplets", content=JPEG).json()


def test_sizes_may_be_written_with_a_point(http, stream_id):
    assert http.post(f"/streams/{stream_id}/detections", json={"frames": [detected(0) | {"width": 854.0}]}).is_success


def test_a_form_without_the_file_field_is_refused(http):
    refusal = http.post("/detect_triplets", files={"image": JPEG})
    assert (refusal.status_code, "`file`" in refusal.json()["detail"]) == (400, True)


@pytest.mark.parametrize("side", [9_000, 30_000])
def test_a_huge_picture_is_refused_from_its_header(http, side):
    png = bytearray(encode(texture(), "PNG"))
    png[16:24] = struct.pack(">II", side, side)
    png[29:33] = struct.pack(">I", zlib.crc32(png[12:29]))
    assert http.post("/detect_triplets", content=bytes(png)).status_code == 413


def test_a_huge_body_is_refused_before_it_is_sent(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        connection.sendall(b"POST /detect_triplets HTTP/1.1\r\nHost: localhost\r\nContent-Length: 1000000000\r\n\r\n")
        assert connection.recv(100).startswith(b"HTTP/1.1 413")


def test_a_huge_body_without_a_length_is_refused_too(http):
    assert http.post("/detect_triplets", content=(bytes(1 << 20) for _ in range(70))).status_code == 413


@pytest.mark.parametrize(
    ("frames", "status", "cause"),
    [
        ([], 400, "no frames"),
        ([detected(1), detected(2, "laser")], 400, "frames[1]"),
        ([detected(2), detected(1)], 409, "backwards"),
        ([detected(1), detected(2000)], 409, "leaps"),
        ([detected(40), detected(80), detected(120)], 400, "milliseconds"),
        ([detected(1, *["hook"] * 301)], 413, "300"),
        ([detected(1)] * 10_001, 413, "10,000"),
        ([detected(1, *["hook"] * 250)] * 900, 413, "200,000"),
        ([{"timestamp": 1}], 400, "width"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_batch_counts_none_of_its_frames(http, stream_id, frames, status, cause):
    http.post(f"/streams/{stream_id}/detections", json={"frames": [detected(0)]}).raise_for_status()
    refusal = http.post(f"/streams/{stream_id}/detections", content=msgspec.json.encode({"frames": frames}))
    assert (refusal.status_code, cause in refusal.json()["detail"]) == (status, True)
    assert refusal.json()["resume_after"] == (0 if status == 409 else None)
    assert http.get(f"/streams/{stream_id}").json()["frames"] == 1


def test_the_server_describes_itself(http):
    assert [http.get(path).status_code for path in ("/healthz", "/readyz", "/docs")] == [200] * 3
    model = http.get("/model").json()
    assert (model["format_version"], model["backends"]["frame"], model["precision"]) == (1, "openvino", "int8")


def test_metric_series_do_not_grow_with_stream_ids_or_urls(http, stream_id):
    def series():
        return set(re.findall(r"^(trocar_\S+) ", http.get("/metrics").text, re.MULTILINE))

    before = series()
    for number in range(30):
        http.post("/detect_triplets", params={"stream_id": f"{stream_id}-{number}"}, content=JPEG).raise_for_status()
        http.delete(f"/streams/{stream_id}-{number}").raise_for_status()
        assert http.get(f"/unknown/{number}").status_code == 404
    assert series() == before
    assert 'trocar_frame_latency_seconds_bucket{le="0.04",transport="grpc"}' in before
