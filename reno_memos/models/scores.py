"""Turns named features into a score or a chance, by fitted weights."""

import math

Features = dict[str, float]


def weighed(features: Features, weights: Features) -> float:
    return sum(value * weights.get(name, 0) for name, value in features.items())


def chance(features: Features, weights: Features) -> float:
    return 1 / (1 + math.exp(-max(-30, weighed(features, weights))))
