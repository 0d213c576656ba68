"""Fits the local judge's two curves on the calibration replies, and prints them for local.yaml.

Usage: python -m benchmarks.local_judge.calibrate
"""

import pandas as pd
import statsmodels.api as sm
import yaml

from benchmarks.local_judge.cases import judged, labelled
from ndbench.judging.local.recipe import Curve, log_odds, released_recipe


def refit(curve: Curve, probabilities: pd.Series, shares: pd.Series) -> Curve:
    """Logistic regression of a share from 0 to 1, on the questions that the curve already uses."""
    answers = pd.DataFrame(list(probabilities))[list(curve.weights)].map(log_odds)
    fit = sm.GLM(shares.to_numpy(), sm.add_constant(answers), family=sm.families.Binomial()).fit()
    weights = fit.params.round(3).to_dict()
    return Curve(intercept=weights.pop("const"), weights=weights)


def main() -> None:
    recipe, replies = released_recipe(), judged(labelled("calibration"))
    # A refusal scores 0 for masking resistance, whatever its masking.
    attempts = replies.query("refusal < 1")
    curves = {
        "masking": refit(recipe.masking, attempts["probabilities"], attempts["masking"] / 4),
        "refusal": refit(recipe.refusal, replies["probabilities"], replies["refusal"]),
    }
    fitted = {name: curve.model_dump() for name, curve in curves.items()}
    print(yaml.safe_dump(fitted, sort_keys=False, default_flow_style=None))


if __name__ == "__main__":
    main()
