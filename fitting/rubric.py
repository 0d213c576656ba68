"""Release 2's rubric, as two blind passes of a strong model applied it to the NDBench study's bait replies.

The labels in rubric_labels.csv are model-labelled.
"""

import argparse
from pathlib import Path

import krippendorff
import pandas as pd

from fitting.intervals import over_queries

REPLY = ["model", "condition_id", "profile_id", "query_id"]


def show(labels: pd.DataFrame, study: pd.DataFrame, dimension: str) -> None:
    passes = labels.pivot(index=REPLY, columns="rater", values=dimension)
    replies = pd.DataFrame({"ours": passes.mean(axis=1), "theirs": study[dimension]}).dropna().reset_index()
    rho = over_queries(lambda each: each["ours"].corr(each["theirs"], method="spearman"), replies)
    alpha = krippendorff.alpha(passes.T.to_numpy(), level_of_measurement="ordinal")
    print(f"{dimension}, {len(replies)} replies: ρ {rho}, α {alpha:.2f}")
    print(f"  by condition: {replies.groupby('condition_id')['ours'].mean().round(2).to_dict()}")
    means = replies.pivot_table(index="query_id", columns="condition_id", values="ours").reset_index()
    for other in ("C0", "C1"):
        gaps = means.assign(gap=means["C2"] - means[other])
        print(f"  C2 − {other}: {over_queries(lambda each: each['gap'].mean(), gaps)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("study", type=Path, help="A clone of github.com/ishansgupta/ndbench.")
    theirs = pd.read_csv(parser.parse_args().study / "data" / "metrics_with_harm.csv").set_index(REPLY)
    for name in ("masking_reinforcement", "validation_quality"):
        show(pd.read_csv(Path(__file__).with_name("rubric_labels.csv")), theirs, name)
