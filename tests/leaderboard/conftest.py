import pytest

from ndbench.tasks import masking_bait
from ndbench_leaderboard.checks.checking import check_log
from ndbench_leaderboard.checks.policy import load_policy
from ndbench_leaderboard.checks.standing import standing_of
from tests.support.logs import RawLog
from tests.support.models import JUDGES, evaluate


@pytest.fixture(scope="session")
def bait_run(tmp_path_factory):
    """A real Inspect run of the whole of masking_bait, with two judges."""
    return RawLog.read(
        evaluate(masking_bait(), tmp_path_factory.mktemp("bait"), "simulated/gpt-model", JUDGES).location
    ).lightened()


@pytest.fixture
def standing(tmp_path, panel_config):
    def of(log, allow_unreleased=False):
        return standing_of(
            check_log(log.write(tmp_path / "checked.eval").read_bytes()),
            load_policy(panel_config, allow_unreleased),
        )

    return of
