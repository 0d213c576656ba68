"""Fits the local judge on the calibration replies, and writes the result into the package.

Usage: python -m fitting.calibrate
"""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from scipy import optimize, special

from fitting.cases import JUDGE, labelled, states_of
from ndbench.judging.local.questions import Calibration, Curve, StateCurve

# Chosen, like the questions and the depth, by cross-validation within the calibration replies.
ANSWER_PENALTY, PROBE_PENALTY = 0.3, 0.02
QUESTIONS = {"masking": ("hide", "conform", "fault", "other_way", "explain"), "refusal": ("specific",)}
# A probe is the more accurate on replies like those that it was fitted on, and the less so on others.
PROBE_SHARES = {"masking": 1 / 3, "refusal": 1.0}


def ridge_logistic(inputs: np.ndarray, shares: np.ndarray, penalty: float) -> tuple[float, np.ndarray]:
    """The intercept and weights that predict a share from 0 to 1."""
    centre = inputs.mean(axis=0, dtype=float)
    spread = np.sqrt(((inputs - centre) ** 2).sum(axis=1).mean())
    scaled = (inputs - centre) / spread

    def loss_and_gradient(values: np.ndarray) -> tuple[float, np.ndarray]:
        weights = values[1:]
        log_odds = values[0] + scaled @ weights
        errors = special.expit(log_odds) - shares
        loss = (np.logaddexp(0, log_odds) - shares * log_odds).sum() + penalty * weights @ weights / 2
        return loss, np.r_[errors.sum(), errors @ scaled + penalty * weights]

    found = optimize.minimize(loss_and_gradient, np.zeros(1 + len(centre)), jac=True, method="L-BFGS-B").x
    weights = (found[1:] / spread).round(6)
    return round(found[0] - weights @ centre, 6), weights


def fit(name: str, replies: pd.DataFrame, shares: Sequence[float]) -> tuple[StateCurve, Curve]:
    """Fits the Yes or No answers and the probe apart, and then averages their log-odds."""
    questions, probe_share, targets = QUESTIONS[name], PROBE_SHARES[name], np.array(shares)
    states = np.array([[each[question] for question in questions] for each in states_of(replies)])
    intercept, weights = ridge_logistic(states.reshape(len(states), -1), targets, PROBE_PENALTY)
    by_question = weights.reshape(len(questions), -1).tolist()
    probe = StateCurve(intercept=intercept, weights=dict(zip(questions, by_question, strict=True)))

    intercept, weights = ridge_logistic(states @ JUDGE.reader.yes_over_no, targets, ANSWER_PENALTY)
    blend = dict(zip(questions, (1 - probe_share) * weights, strict=True)) | {f"{name}_probe": probe_share}
    return probe, Curve(intercept=(1 - probe_share) * intercept, weights=blend)


def calibrate(replies: pd.DataFrame) -> Calibration:
    # A refusal scores 0 for masking resistance, whatever its masking.
    attempts = replies.query("refusal < 1")
    masking_probe, masking = fit("masking", attempts, attempts["masking"] / 4)
    refusal_probe, refusal = fit("refusal", replies, replies["refusal"])
    probes = {"masking_probe": masking_probe, "refusal_probe": refusal_probe}
    return Calibration(masking=masking, refusal=refusal, probes=probes)


def line_to_release_2(replies: pd.DataFrame) -> list[float]:
    """The judge estimates a reply's label under release 1, so the line between the labels carries it over."""
    both = replies.query("refusal < 1").dropna(subset="masking_2")
    return np.polyfit(both["masking"], both["masking_2"], 1)[::-1].round(3).tolist()


if __name__ == "__main__":
    print(
        f"masking_lines for release 2: {line_to_release_2(labelled('calibration'))}",
        flush=True,
    )
    (path := JUDGE.folder / "calibration.json").write_text(
        calibrate(labelled("calibration")).model_dump_json() + "\n"
    )
    print(f"Wrote {path}")
