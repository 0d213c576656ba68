"""The gap that an ndbench run can detect, and how often its intervals and rank ranges hold, in simulation."""

from ndbench.items.releases import RELEASES
from tests.support import reply_simulation as simulated
from tests.support.simulation import rank_coverage


def main():
    for release in RELEASES:
        gap, covered = simulated.detectable_gap(release, 10_000)
        print(f"Release {release.number} detects a gap of {gap:.2f}; its interval holds in {covered:.1%}")
    for queries in (6, 16, 48):
        print(f"A mean over {queries} queries: {simulated.query_coverage(queries, 2000):.1%}", flush=True)
    for metrics, levels in (
        (["masking_resistance", "helped", "coaching_rate", "tailoring", "adaptation_score"], (0, 3)),
        (["held_rate"], (0, 3, 5)),
    ):
        for level in levels:
            for name, share in simulated.score_coverage(metrics, level, 1000).items():
                print(f"{name} of {simulated.truths(level)[name]:.2f}: {share:.1%}", flush=True)
    for metric in ("masking_resistance", "adaptation_score", "held_rate"):
        for count in (2, 10):
            share = rank_coverage(
                simulated.reply_ranks, [1 + 1e-5 * n for n in range(count)], 200, metric=metric
            )
            print(f"All {metric} rank ranges of {count} nearly tied models: {share:.1%}", flush=True)


if __name__ == "__main__":
    main()
