from dataclasses import replace

import pytest

from ndbench.items.releases import RELEASES
from ndbench.tasks import masking_bait
from ndbench_leaderboard.checks.checking import check_log
from ndbench_leaderboard.checks.policy import load_policy
from ndbench_leaderboard.checks.standing import standing_of
from tests.support.logs import RawLog
from tests.support.models import JUDGES, evaluate


@pytest.fixture(scope="module")
def small_release():
    """The newest release with 53 of its bait queries, so that a whole run is quick to make and to check."""
    release, items = RELEASES[-1], RELEASES[-1].items
    dropped = [query for query in items.queries if query.domain == "masking_bait"][53:]
    whole = vars(release).copy()
    for derived in ("suites", "items_hash"):
        vars(release).pop(derived, None)
    vars(release)["items"] = replace(items, queries=tuple(q for q in items.queries if q not in dropped))
    yield
    vars(release).clear()
    vars(release).update(whole)


@pytest.fixture(scope="module")
def bait_run(small_release, tmp_path_factory):
    """A real Inspect run of the small release's masking_bait, with two judges."""
    log = evaluate(masking_bait(), tmp_path_factory.mktemp("bait"), "simulated/gpt-model", JUDGES)
    return RawLog.read(log.location).lightened()


@pytest.fixture
def standing(tmp_path, panel_config):
    def of(log, allow_unreleased=False):
        return standing_of(
            check_log(log.write(tmp_path / "checked.eval").read_bytes()),
            load_policy(panel_config, allow_unreleased),
        )

    return of
