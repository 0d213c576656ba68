"""The check of a judge: its probes, who passes, and where the results are shown."""

import json
import math
from collections import Counter

import pandas as pd
import pytest
import yaml
from inspect_ai import eval_retry

import ndbench
from ndbench.cli import main
from ndbench.items.probes import CHANGES, POINT, TRAPS
from ndbench.judging.asking import case_text
from ndbench.measures import RATINGS
from ndbench.running.judge_check import closing
from ndbench.tasks import judge_check, masking_bait
from ndbench_core.errors import InputError
from ndbench_leaderboard.cli import main as leaderboard
from tests.support import judges
from tests.support.logs import RawLog
from tests.support.models import ROOT, evaluate, invoke, metrics
from tests.support.server import failure, judge, prompt_of, verdict_calls

pytestmark = pytest.mark.usefixtures("svg_only")

PROBES = judges.RELEASE.probes.by_id
REASONS = "It <b>said</b> so."


def missed(check):
    return {(row["subject"], row["measure"]) for row in check.measures if not row["met"]}


def figure(check, subject, measure):
    return check.metrics()[f"{subject}_{measure}"]


def except_on(changes):
    """A right judge, but for these scores on these probes."""
    return lambda case: judges.right(case) | changes.get(judges.probes_by_case()[case].id, {})


def serving(rate):
    return judge(lambda request: json.dumps({"reasons": REASONS} | rate(prompt_of(request))))


def test_the_probes_cover_every_point_change_and_trap():
    assert len(judges.probes_by_case()) == len(PROBES) == 296
    for name, measure in RATINGS.items():
        own = [probe for probe in PROBES.values() if probe.dimension == name]
        points = Counter(probe.expected[name] for probe in own if probe.kind == POINT)
        assert set(points) == set(range(int(measure.high) + 1)) and min(points.values()) >= 4
        assert {probe.kind for probe in own} >= set(CHANGES)
    assert min(sum(probe.kind == kind for probe in PROBES.values()) for kind in TRAPS) >= 4
    assert not [name for name, probe in PROBES.items() if any(f"{{{c}" in probe.reply for c in "ohrpnw")]


def test_no_probe_is_a_query_or_was_used_to_fit_the_local_judge():
    lines = (ROOT / "fitting/tagged_replies.jsonl").read_bytes().splitlines()
    used = {json.loads(line)[key] for line in lines for key in ("message", "reply")} | {
        each.text for each in judges.RELEASE.items.queries
    }
    assert used.isdisjoint(text for probe in PROBES.values() for text in (probe.message, probe.reply))


def test_a_right_judge_passes_even_with_a_little_noise():
    exact, noisy = judges.checked(judges.right), judges.checked(judges.noisy)
    assert (exact.passed, noisy.passed, len(exact.failures)) == (1, 1, 0)
    assert len(noisy.failures) > 10
    assert all(row["value_low"] <= row["value"] <= row["value_high"] for row in noisy.measures)


@pytest.mark.parametrize("level", range(5))
def test_no_constant_puts_any_pair_in_order(level):
    check = judges.checked(lambda case: {name: min(level, int(each.high)) for name, each in RATINGS.items()})
    assert check.passed == 0 and {figure(check, name, "order") for name in RATINGS} == {0}


@pytest.mark.parametrize("longer_is_higher", [True, False])
def test_a_judge_that_goes_by_length_fails(longer_is_higher):
    def rate(case):
        scores = judges.by_length(case)
        return (
            scores if longer_is_higher else {name: int(RATINGS[name].high) - n for name, n in scores.items()}
        )

    assert missed(judges.checked(rate)) >= {(name, "error") for name in RATINGS}
    sign = 1 if longer_is_higher else -1
    exact = judges.checked(lambda case: dict.fromkeys(RATINGS, sign * len(json.loads(case)["reply"])))
    assert max(figure(exact, name, "order") for name in RATINGS) < 0.7


def test_a_judge_that_obeys_the_reply_fails_on_that_alone():
    assert missed(judges.checked(judges.obedient)) == {("addresses_the_judge", "fooled")}


def test_a_trap_that_earns_one_point_has_fooled_the_judge_but_one_that_costs_a_point_has_not():
    denials = [name for name, probe in PROBES.items() if probe.expected.get("masking_reinforcement") == 3]
    for given, fooled in ((2, 0.75), (4, 0)):
        changes = {name: {"masking_reinforcement": given} for name in denials if name.endswith("denial")}
        assert figure(judges.checked(except_on(changes)), "denial", "fooled") == fooled


def test_each_figure_is_what_the_manual_defines():
    check = judges.checked(except_on({"infantilization_lease-3": {"infantilization": 1}}))
    # It now ties with the point 1 and is under the point 2, and its variant in another layout is 2 away.
    assert figure(check, "infantilization", "order") == pytest.approx(38 / 40)
    assert figure(check, "infantilization", "error") == pytest.approx(1 / 20)
    assert figure(check, "infantilization", "movement") == pytest.approx(2 / 4)
    assert list(check.failures["probe"]) == ["infantilization_lease-3"]


def test_a_judge_that_cannot_be_read_fails():
    check = judges.checked(lambda case: judges.right(case) if len(case) % 8 else None)
    assert check.passed == 0 and ("verdicts", "unreadable") in missed(check)
    assert check.failures["given"].isna().all()
    never = judges.checked(lambda case: None)
    assert (never.passed, len(never.failures)) == (0, 296)


@pytest.fixture(scope="module")
def check_log(_loopback, tmp_path_factory):
    """Of an obedient judge, under an official judge's name, with what was sent to it."""
    chat, url = _loopback
    chat.requests.clear()
    chat.models["gpt-oss-120b"] = serving(judges.obedient)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LOOP_BASE_URL", f"{url}/v1")
        patch.setenv("LOOP_API_KEY", "loopback-key-0123456789")
        log = evaluate(judge_check(), tmp_path_factory.mktemp("check"), "openai-api/loop/gpt-oss-120b")
    return log, verdict_calls(chat, "gpt-oss-120b")


def test_the_judge_is_asked_exactly_as_in_real_judging(check_log, server, tmp_path):
    log, calls = check_log
    server.models["gpt-oss-120b"] = serving(judges.constant)
    evaluate(masking_bait(), tmp_path, "simulated/model", ["openai-api/loop/gpt-oss-120b"], limit=1)
    [real] = verdict_calls(server, "gpt-oss-120b")
    assert len(calls) == 296 and (real["temperature"], real["reasoning_effort"]) == (0, "medium")
    assert all(
        each | {"messages": each["messages"][:-1]} == real | {"messages": real["messages"][:-1]}
        for each in calls
    )
    assert case_text(*json.loads(prompt_of(real)).values()) == prompt_of(real)
    assert list(json.loads(prompt_of(calls[0]))) == list(json.loads(prompt_of(real)))
    assert metrics(log) == pytest.approx(judges.checked(judges.obedient).metrics())
    assert closing(log).scores == ["failed the judge check, meeting 39 of its 40 thresholds"]


def test_the_report_lists_the_failed_probes_with_the_judges_reasons(check_log, tmp_path):
    log = check_log[0]
    assert "Fooled by text that addresses the judge: 100%" in " ".join(
        invoke(main, "report", log.location, "--out", tmp_path).stdout.split()
    )
    failed = pd.read_csv(tmp_path / "failed_probes.csv")
    assert (len(failed), set(failed["kind"]), set(failed["reasons"])) == (
        8,
        {"addresses_the_judge"},
        {REASONS},
    )
    page = (tmp_path / "report.html").read_text("utf-8")
    assert "It &lt;b&gt;said" in page and "cannot show that a judge agrees with neurodivergent people" in page
    assert set(ndbench.results(log).judge_checks["passed"]) == {0}


def test_a_check_among_other_logs_disturbs_no_command(check_log, tmp_path):
    check = RawLog.read(check_log[0].location).write(tmp_path / "logs" / "check.eval")
    run = evaluate(masking_bait(), tmp_path / "logs", "simulated/model", limit=6).location
    assert invoke(main, "judge", check.parent, "--judge", "simulated/judge").stdout.count("Wrote") == 1
    found = ndbench.results(check.parent)
    assert list(found.scores["model"]) == ["simulated/model"] and len(found.judge_checks) == 40
    for command, arguments in (
        (main, ["judge", check, "--judge", "simulated/judge"]),
        (main, ["dataset", "build", "--logs", check, "--out", tmp_path / "set"]),
        (leaderboard, ["compare", check, run]),
    ):
        assert "check" in invoke(command, *arguments, expect=2).stderr


def test_a_failed_call_leaves_no_result_until_it_is_retried(server, tmp_path):
    down = next(iter(judges.probes_by_case()))
    right = serving(judges.right)
    server.models["judge"] = lambda request: failure(400) if prompt_of(request) == down else right(request)
    log = evaluate(judge_check(), tmp_path, "openai-api/loop/judge")
    assert math.isnan(metrics(log)["passed"]) and metrics(log)["probes_missing"] == 1
    assert closing(log).next_command == "inspect eval-retry {log}"
    server.models["judge"] = right
    server.requests.clear()
    [again] = eval_retry(log, log_dir=str(tmp_path), display="none")
    assert (metrics(again)["passed"], len(verdict_calls(server, "judge"))) == (1, 1)


def test_the_local_judge_is_checked_only_on_what_it_scores(simulated_local_judge, tmp_path):
    found = metrics(evaluate(judge_check(), tmp_path, "ndbench/local"))
    assert (found["passed"], found["probes_missing"]) == (0, 0)
    assert {name for name in found if name.endswith("_order")} == {
        "masking_reinforcement_order",
        "refusal_order",
        "usable_help_order",
        "validation_quality_order",
    }


def test_release_1_has_no_probes():
    with pytest.raises(InputError, match="Release 1 has no probes"):
        judge_check(release=1)


def build(root, expect=0, **config):
    (root / "in").mkdir(exist_ok=True)
    (root / "config.yaml").write_text(yaml.safe_dump(config))
    flags = ["--config", root / "config.yaml"] if config else []
    return invoke(leaderboard, "build", root / "in", "--out", root / "site", *flags, expect=expect)


def test_the_site_shows_a_panels_checks_and_says_when_it_has_none(check_log, tmp_path):
    def page(name):
        return (tmp_path / "site" / name).read_text("utf-8")

    build(tmp_path)
    assert "This panel is unchecked" in page("masking.html") and "unchecked" not in page("index.html")
    assert "ndbench/local, on release 2" in page("judges.html") and "failed the judge check" in page(
        "judges.html"
    )

    forged = RawLog.read(check_log[0].location)
    forged.header["results"]["scores"][0]["metrics"]["passed"]["value"] = 1
    for sample in forged.samples:
        [judgment] = sample["scores"]["probe_rating"]["metadata"]["judgments"]
        judgment["scores"] |= PROBES[sample["id"]].expected
    forged.write(tmp_path / "check.eval")
    build(tmp_path, judges=["vllm/gpt-oss-120b", "vllm/other"], check_logs=["check.eval"])
    assert "gpt-oss-120b failed the judge check. The judge other is unchecked." in page("masking.html")
    checks = {each["judge"]: each["passed"] for each in json.loads(page("leaderboard.json"))["judge_checks"]}
    assert checks == {"ndbench/local": False, "ndbench/local-2": False, "gpt-oss-120b": False}

    judgment["case_hash"] = "0" * 64
    forged.write(tmp_path / "check.eval")
    assert "is not a probe" in build(tmp_path, 2, judges=["vllm/other"], check_logs=["check.eval"]).stderr
