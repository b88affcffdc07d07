"""Random numbers for compiled code: SplitMix64, whose whole state is a one-item array."""

import hashlib

import numpy as np
from numpy.typing import NDArray

from lemontable._kernels.compiler import inner

type Randomness = NDArray[np.uint64]


def new_randomness(seed: int | str, streams: int = 1) -> Randomness:
    """Each `randomness[n : n + 1]` is a stream of its own, the same however many there are."""
    noise = hashlib.shake_256(f"{seed}/luck".encode()).digest(8 * streams)
    return np.frombuffer(noise, "<u8").astype(np.uint64)


@inner
def below(randomness: Randomness, limit: int) -> int:
    """A whole number from 0 to `limit` - 1. The limit must fit in 32 bits."""
    randomness[0] += np.uint64(0x9E3779B97F4A7C15)
    bits = randomness[0]
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    scaled = ((bits >> np.uint64(32)) * np.uint64(limit)) >> np.uint64(32)
    return np.int64(scaled)  # type: ignore[return-value]


@inner
def shuffle(items: NDArray[np.int64], start: int, stop: int, randomness: Randomness) -> None:
    for place in range(start, stop - 1):
        other = place + below(randomness, stop - place)
        items[place], items[other] = items[other], items[place]
