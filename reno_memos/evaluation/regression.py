"""Fits weights to named features, by logistic regression. The answers, checker and promises share it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from reno_memos.models.scores import Features

# The options of one case: the features of each, and whether it is right.
Choice = Sequence[tuple[Features, bool]]
# 1 for a feature that may only count for an option, and -1 for one that may only count against.
Signs = Mapping[str, int]
STEPS = 20


def _matrix(rows: Sequence[Features], names: Sequence[str]) -> Any:
    return np.array([[row.get(name, 0) for name in names] for row in rows], float)


def _minimised(
    names: Sequence[str],
    slopes: Callable[[Any], tuple[Any, Any]],
    signs: Signs,
    penalty: float,
    steps: int = STEPS,
) -> Features:
    """Return the weights that Newton's method finds, given the loss's gradient and curvature.

    A weight that has the wrong sign is held at 0 for as long as the gradient pushes it that way.
    """
    allowed = np.array([signs.get(name, 0) for name in names])
    weights = np.zeros(len(names))
    for _ in range(steps):
        gradient, curvature = slopes(weights)
        gradient += penalty * weights
        free = ~((weights == 0) & (gradient * allowed > 0))
        curvature = (curvature + penalty * np.eye(len(names)))[np.ix_(free, free)]
        weights[free] -= 0.7 * np.linalg.solve(curvature, gradient[free])
        weights[weights * allowed < 0] = 0
    return {name: round(float(weight), 3) for name, weight in zip(names, weights, strict=True)}


def fit_choice(choices: Sequence[Choice], signs: Signs, penalty: float) -> Features:
    """Return the weights under which the right options take most of each case's probability."""
    names = sorted({name for choice in choices for row, _ in choice for name in row})
    solvable = [choice for choice in choices if any(right for _, right in choice)]
    features = _matrix([row for choice in solvable for row, _ in choice], names)
    is_right = np.array([right for choice in solvable for _, right in choice])
    sizes = [len(choice) for choice in solvable]
    starts = np.cumsum([0, *sizes[:-1]])

    def normalised(powers: Any) -> Any:
        return powers / np.repeat(np.add.reduceat(powers, starts), sizes)

    def slopes(weights: Any) -> tuple[Any, Any]:
        powers = np.exp(features @ weights)
        shares = normalised(powers)
        means = np.add.reduceat(features * shares[:, None], starts)
        gradient = (shares - normalised(powers * is_right)) @ features
        return gradient, (features.T * shares) @ features - means.T @ means

    return _minimised(names, slopes, signs, penalty)


def fit_chance(rows: Sequence[Features], labels: Sequence[bool], signs: Signs, penalty: float) -> Features:
    """Return the weights that best give each row's chance of being true."""
    names = sorted({name for row in rows for name in row})
    features = _matrix(rows, names)

    def slopes(weights: Any) -> tuple[Any, Any]:
        chances = 1 / (1 + np.exp(-features @ weights))
        return (chances - np.array(labels)) @ features, (features.T * chances * (1 - chances)) @ features

    return _minimised(names, slopes, signs, penalty)


def fit_joint_chance(
    cases: Sequence[Sequence[Features]], labels: Sequence[bool], signs: Signs, penalty: float
) -> Features:
    """Return the weights that best give each row's chance, where a case is true only if all its rows are."""
    names = sorted({name for case in cases for row in case for name in row})
    features = _matrix([row for case in cases for row in case], names)
    is_true = np.repeat(labels, [len(case) for case in cases])
    sizes = [len(case) for case in cases if case]
    starts = np.cumsum([0, *sizes[:-1]])

    def slopes(weights: Any) -> tuple[Any, Any]:
        chances = 1 / (1 + np.exp(-features @ weights))
        joint = np.repeat(np.multiply.reduceat(chances, starts), sizes)
        # A row of a false case may itself be true, if another row is to blame.
        expected = np.where(is_true, 1, (chances - joint) / (1 - joint + 1e-9))
        return (chances - expected) @ features, (features.T * chances * (1 - chances)) @ features

    # Each step shares out the blame anew, so it takes more of them.
    return _minimised(names, slopes, signs, penalty, 4 * STEPS)
