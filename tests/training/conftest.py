import pytest

from tests.training import toy


@pytest.fixture(scope="session")
def toy_data(tmp_path_factory):
    """Raw folders of the made-up procedure: boxes in YOLO's format, triplets in CholecT45's, and a boxed test set."""
    folder = tmp_path_factory.mktemp("toy")
    shots = toy.shots(("hernia-a", "hernia-b", "hernia-c"), 8)
    toy.write_yolo(folder / "boxes", shots[:16])
    toy.write_cholect45(folder / "triplets", shots[:16])
    toy.write_coco(folder / "test-set", shots[16:], "annotations/instances_val.json")
    toy.write_timelines(folder / "cholec80", (1, 2))
    toy.write_vocabulary(folder / "vocabulary.json")
    return folder


@pytest.fixture(scope="session")
def toy_detector(toy_data, tmp_path_factory):
    out = tmp_path_factory.mktemp("detector")
    options = ["--threshold-on", "hernia-b", "--steps", 120, "--batch-size", 8, "--rate-scale", 3]
    toy.train("detector", *toy.detector_options(toy_data), *options, "--out", out)
    return out
