"""In simulation: which judges pass the judge check, and how often a corrected score's interval is right."""

from functools import partial

from tests.support import judges
from tests.support.rating_simulation import BIAS, corrected_coverage

SEEDS, ROUNDS = 200, 2000


def main() -> None:
    for noise in (0.05, 0.1):
        passes = sum(judges.checked(partial(judges.noisy, seed=n, noise=noise)).passed for n in range(SEEDS))
        print(f"A right judge with noise {noise:.0%} passes in {passes:.0f} of {SEEDS} rounds.", flush=True)
    for rate in (judges.constant, judges.by_length, judges.obedient):
        missed = sum(not row["met"] for row in judges.checked(rate).measures)
        print(f"The judge `{rate.__name__}` misses {missed} thresholds.")
    for level, bias in ((0, BIAS), (2.3, -BIAS)):
        for rated in (30, 50, 200):
            found, real_bias = corrected_coverage(rated, ROUNDS, level, bias)
            shown = (
                f"{whose} covers {held:.1%}, width {width:.1f}" for whose, (held, width) in found.items()
            )
            print(f"Log-odds {level}, bias {real_bias:+.1f}, {rated} ratings: {'; '.join(shown)}", flush=True)


if __name__ == "__main__":
    main()
