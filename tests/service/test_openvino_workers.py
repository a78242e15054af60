from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from tests.support import texture
from trocar.backends import openvino
from trocar_models.bundle import load_bundle


@pytest.mark.parametrize("copied", [True, False])
def test_threads_get_their_own_pictures_outputs_whether_or_not_the_model_is_copied(monkeypatch, copied):
    if not copied:
        monkeypatch.setattr(openvino, "_MAX_COPIED_BYTES", 0)
    bundle = load_bundle()
    backend = openvino.OpenVinoBackend(bundle, workers=2)
    pictures = [texture(seed, bundle.manifest.input_size)[None] for seed in range(24)]
    expected = [backend.detect(picture)["cell_logits"] for picture in pictures]
    with ThreadPoolExecutor(3) as pool:
        actual = [outputs["cell_logits"] for outputs in pool.map(backend.detect, pictures)]
    assert np.array_equal(actual, expected) and not np.array_equal(expected[0], expected[1])
