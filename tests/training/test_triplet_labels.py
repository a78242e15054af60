from dataclasses import replace
from pathlib import Path

import numpy as np

from trocar_models.vocabulary import load_vocabulary
from trocar_training.data.frames import LabelledBox, LabelledFrame
from trocar_training.frames.examples import make_examples, triplet_ownership
from trocar_training.frames.habits import habit_offsets
from trocar_training.frames.usual_triplets import UsualTriplets

VOCABULARY = load_vocabulary()
GRASP, RETRACT, GRASP_BAG, CLIP_DUCT, CLIP_ARTERY = (
    VOCABULARY.triplets.index(tuple(name.split()))
    for name in (
        "grasper grasp gallbladder",
        "grasper retract gallbladder",
        "grasper grasp specimen_bag",
        "clipper clip cystic_duct",
        "clipper clip cystic_artery",
    )
)


def operation(name, triplets):
    return [LabelledFrame(Path(), name, second, None, (triplet,), 2) for second, triplet in enumerate(triplets)]


def test_model_labels_follow_the_part_of_the_phase():
    usual = UsualTriplets(operation("a", [CLIP_DUCT] * 20 + [CLIP_ARTERY] * 10), VOCABULARY)
    phases = np.array([1] * 100 + [2] * 60)
    named = [usual.weights(LabelledFrame(None, "b", second), phases).argmax() for second in (100, 139, 140, 159)]
    assert named == [CLIP_DUCT, CLIP_DUCT, CLIP_ARTERY, CLIP_ARTERY]


def test_a_boxed_bag_is_the_likely_target():
    usual, phases = UsualTriplets(operation("a", [GRASP, GRASP_BAG] * 9), VOCABULARY), np.full(9, 2)
    bare, bag = LabelledFrame(None, "b", 0, ()), LabelledBox(VOCABULARY.instruments.index("specimen_bag"), (0, 0, 1, 1))
    assert [usual.weights(frame, phases).argmax() for frame in (bare, replace(bare, boxes=(bag,)))] == [
        GRASP,
        GRASP_BAG,
    ]


def test_an_operations_habits_are_where_it_differs_from_the_others():
    frames = operation("a", [GRASP] * 90 + [CLIP_DUCT] * 10) + operation("b", [RETRACT] * 90 + [CLIP_DUCT] * 10)
    offsets = habit_offsets(make_examples(frames, {}, VOCABULARY), triplet_ownership(VOCABULARY))
    assert offsets["a"][GRASP] > 0.5 > -2 > offsets["a"][RETRACT] and offsets["b"][RETRACT] > 0.5
    assert abs(offsets["a"][CLIP_DUCT]) < 0.08 and np.isfinite(offsets["a"]).all()
