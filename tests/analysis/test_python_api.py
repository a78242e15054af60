import asyncio
import subprocess
import sys

import numpy as np
import pytest

import trocar
from tests.support import texture
from trocar import Frame, Result
from trocar.errors import BadInputError
from trocar.results import Detection, Triplet

FOUND = [
    Detection("hook", 0.9, (1, 2, 3, 4), 7, Triplet(60, "dissect", "gallbladder", 0.7)),
    Detection("specimen_bag", 0.5, (5, 6, 7, 8)),
]


def frames(count):
    return [Frame(texture(index), index / 2) for index in range(count)]


def essence(results):
    return [(result.timestamp, result.detections, result.anticipation) for result in results]


def test_in_process_and_through_a_server_agree(analyzer, server):
    with trocar.Client(server.grpc_address) as client:
        remote = list(client.stream(frames(6), min_score=0.0001))
    assert remote[0].detections
    assert essence(analyzer.stream(frames(6), min_score=0.0001)) == essence(remote)


def test_a_loop_of_detect_equals_a_stream_and_ending_starts_afresh(analyzer):
    looped = [analyzer.detect(frame.picture, stream_id="room", timestamp=frame.timestamp) for frame in frames(6)]
    assert analyzer.end_stream("room") == looped[0].operation_id
    for _ in range(2):
        assert essence(analyzer.stream(frames(6), stream_id="room")) == essence(looped)


def test_a_capture_loop_may_reuse_its_array(analyzer):
    def capture():
        buffer = np.empty_like(texture())
        for frame in frames(12):
            buffer[:] = frame.picture
            yield Frame(buffer, frame.timestamp)

    assert essence(analyzer.stream(capture(), min_score=0.0001)) == essence(
        analyzer.stream(frames(12), min_score=0.0001)
    )


def test_a_sources_error_follows_the_results_of_its_frames(analyzer):
    def failing():
        yield from frames(3)
        raise RuntimeError("unplugged")

    results = []
    with pytest.raises(RuntimeError, match="unplugged"):
        results.extend(analyzer.stream(failing()))
    assert len(results) == 3


def test_it_works_inside_a_running_loop_and_names_a_bad_array(analyzer):
    async def notebook_cell():
        return analyzer.detect(texture())

    assert asyncio.run(notebook_cell()).width == 320
    with pytest.raises(BadInputError, match="uint8"):
        analyzer.detect(texture().astype(float))


def test_pandas_gets_a_row_for_each_box_and_each_empty_frame(analyzer):
    (result,) = analyzer.stream(frames(1), min_score=1)
    table = trocar.to_pandas([Result(timestamp=-1, detections=FOUND), result])
    assert table.timestamp.tolist() == [-1, -1, 0]
    assert table.loc[0, ["instrument", "x2", "track_id", "verb"]].tolist() == ["hook", 3, 7, "dissect"]
    assert table.instrument.isna().tolist() == [False, False, True]
    assert table.clipper_minutes_3[2] == result.anticipation.instruments["clipper"][1]
    assert "instrument" in trocar.to_pandas([])


def test_supervision_can_draw_the_detections():
    import supervision

    detections = trocar.to_supervision(Result(operation_id="A", detections=FOUND))
    assert detections.xyxy.tolist() == [[1, 2, 3, 4], [5, 6, 7, 8]]
    assert (detections.class_id.tolist(), detections.tracker_id.tolist()) == ([2, 6], [7, -1])
    assert detections[0].data["verb"].tolist() == ["dissect"]
    assert supervision.BoxAnnotator().annotate(np.zeros((20, 20, 3), np.uint8), detections).any()
    assert len(trocar.to_supervision(Result())) == 0


def test_a_missing_package_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(ModuleNotFoundError, match="pip install pandas"):
        trocar.to_pandas([])


def test_a_client_loads_no_backend_and_no_optional_package():
    script = "from trocar import Client, to_pandas; import sys; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "grpc" in loaded
    assert not {"openvino", "torch", "pandas", "supervision"} & set(loaded)
