"""Samples of each stored format, which every later release must open. The journal holds made-up detections."""

import asyncio
import json
import shutil
from pathlib import Path

import pytest

from tests.support import detected, detected_frames
from trocar.pipeline import open_pipeline
from trocar.settings import Settings
from trocar_models.bundle import BundleError, load_bundle
from trocar_models.networks.anticipator import Anticipator
from trocar_models.networks.frame_network import FrameNetwork

SAMPLES = Path(__file__).parent


def test_journal_format_1(tmp_path):
    journal = shutil.copy(SAMPLES / "journal-1.sqlite3", tmp_path)

    async def use():
        async with open_pipeline(Settings(journal=journal, idle_limit_s=1e10, retention_days=1e6)) as pipeline:
            _, finished = await pipeline.directory.operations()
            timeline = (await pipeline.directory.operation(finished.operation_id)).timeline
            latest = (await pipeline.directory.stream("running")).latest
            return finished, timeline, latest, await pipeline.add_detections("running", detected_frames([detected(4)]))

    finished, timeline, latest, resumed = asyncio.run(use())
    assert (finished.running, finished.first_timestamp, finished.frames) == (False, 100, 10)
    assert [(each.name, each.start_s, each.end_s) for each in timeline.instruments] == [
        ("hook", 0, 6),
        ("clipper", 6, 10),
    ]
    assert (latest.timestamp, latest.detections[0].instrument) == (3.5, "grasper")
    assert (resumed.operation_id, resumed.anticipations[0].history_s) == (latest.operation_id, 4)


def bundle_with(folder, **changes):
    manifest = json.loads((SAMPLES / "manifest-1.json").read_text()) | changes
    (folder / "manifest.json").write_text(json.dumps(manifest))
    return folder


def test_bundle_format_1_still_describes_the_same_tensors(tmp_path):
    manifest = load_bundle(bundle_with(tmp_path, sha256={})).manifest
    networks = FrameNetwork(manifest.frame, manifest.vocabulary), Anticipator(manifest.anticipator, manifest.vocabulary)
    shapes = {name: list(tensor.shape) for network in networks for name, tensor in network.state_dict().items()}
    assert shapes == json.loads((SAMPLES / "tensors-1.json").read_text())


@pytest.mark.parametrize(
    ("changes", "cause"),
    [({"format_version": 2}, "newer"), ({}, "not a whole bundle"), ({"sha256": {"manifest.json": "0"}}, "hash")],
)
def test_a_newer_partial_or_changed_bundle_is_refused(tmp_path, changes, cause):
    with pytest.raises(BundleError, match=cause):
        load_bundle(bundle_with(tmp_path, **changes))
