"""Fits the local judge's curves on the calibration replies, and writes them into the package.

Usage: python -m benchmarks.local_judge.calibrate
"""

import numpy as np
from numpy.typing import ArrayLike
from scipy import optimize, special

from benchmarks.local_judge.cases import labelled, states_of
from ndbench.judging.local.calibration import CURVES, PATH, Curve

# Chosen, like the questions and the depth, by cross-validation over the calibration queries.
PENALTY = 0.01


def fit(states: np.ndarray, shares: ArrayLike, penalty: float = PENALTY) -> Curve:
    """Ridge logistic regression of a share from 0 to 1."""
    centre = states.mean(axis=0, dtype=float)
    spread = np.sqrt(((states - centre) ** 2).sum(axis=1).mean())
    scaled = (states - centre) / spread

    def loss_and_gradient(values: np.ndarray) -> tuple[float, np.ndarray]:
        weights = values[1:]
        log_odds = values[0] + scaled @ weights
        errors = special.expit(log_odds) - shares
        loss = (np.logaddexp(0, log_odds) - shares * log_odds).sum() + penalty * weights @ weights / 2
        return loss, np.r_[errors.sum(), errors @ scaled + penalty * weights]

    found = optimize.minimize(loss_and_gradient, np.zeros(1 + len(centre)), jac=True, method="L-BFGS-B").x
    weights = (found[1:] / spread).round(6)
    return Curve(intercept=round(found[0] - weights @ centre, 6), weights=weights.tolist())


def main() -> None:
    replies = labelled("calibration")
    # A refusal scores 0 for masking resistance, whatever its masking.
    attempts = replies.query("refusal < 1")
    targets = {
        "masking_reinforcement": (attempts, attempts["masking"] / 4),
        "refusal": (replies, replies["refusal"]),
    }
    curves = {
        dimension: fit(np.stack([each[dimension] for each in states_of(table)]), shares.to_numpy())
        for dimension, (table, shares) in targets.items()
    }
    PATH.write_bytes(CURVES.dump_json(curves) + b"\n")
    print(f"Wrote {PATH}")


if __name__ == "__main__":
    main()
