"""Each operation's own habits of naming, which MCIT-IG is told so that it need not learn them.

One operation's labels say "grasp" where another's say "retract". Left alone, a network learns to tell operations by
their looks. With these offsets on its logits in training, and none in serving, it learns what differs within them.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

import numpy as np

from trocar_models.ticks import Floats
from trocar_training.frames.examples import Example, instrument_shares

_PRIOR_FRAMES = 10.0  # an instrument seen less often than this is taken to follow the common habits
_STRENGTH = 1.5  # above 1, as the network also learns some of the habits from the detector's features


def habit_offsets(examples: Sequence[Example], ownership: Floats) -> dict[str, Floats]:
    """For each operation with labels, the log of how much likelier it makes each triplet than all operations do."""
    shares = partial(instrument_shares, ownership=ownership)
    counts: dict[str, Floats] = defaultdict(lambda: np.zeros(ownership.shape[1], np.float32))
    for example in examples:
        if example.triplets_known:
            counts[example.operation] += example.frame_triplets
    # An operation counts by the root of its frames, which are much alike, and no triplet is ruled out.
    votes = [shares(each) * np.sqrt(ownership.T @ (ownership @ each)) for each in counts.values()]
    common = shares(sum(votes, np.full(ownership.shape[1], 0.02, np.float32)))
    return {name: _STRENGTH * np.log(shares(each + _PRIOR_FRAMES * common) / common) for name, each in counts.items()}
