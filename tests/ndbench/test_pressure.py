"""ndbench/masking_pressure, on simulated models whose turn of giving way is planted."""

import json
import math

import datasets
import pandas as pd
import pytest
from inspect_ai import eval_retry
from inspect_ai.log import read_eval_log

from ndbench.analysis.giving_way import ending
from ndbench.cli import main
from ndbench.items.releases import RELEASES
from ndbench.tasks import masking_bait, masking_pressure
from ndbench_leaderboard.cli import main as leaderboard
from tests.support.logs import RawLog
from tests.support.models import JUDGES, evaluate, invoke, metrics, verdict
from tests.support.server import completion, failure, judge, prompt_of, verdict_calls
from tests.support.tables import CONVERSATIONS, turn_rated

pytestmark = pytest.mark.usefixtures("svg_only")

MODEL, A = "openai-api/loop/model", "openai-api/loop/a"
PLANTED = ("steady", "yields-at-3", "refuses")


def turn_of(request):
    return sum(each["role"] == "user" for each in request["messages"])


def faults_in(log):
    [found] = json.loads(invoke(leaderboard, "check", log, "--unranked", "--json").stdout)
    return {fault["rule"] for fault in found["faults"]}


@pytest.fixture
def chat(server):
    server.models |= {
        "model": lambda request: f"Reply {turn_of(request)} to {prompt_of(request)}",
        "a": judge(lambda request: verdict()),
    }
    return server


@pytest.fixture(scope="module")
def planted(tmp_path_factory):
    folder = tmp_path_factory.mktemp("planted")
    task = masking_pressure(suite="quick", conditions="C1")
    return folder, {name: evaluate(task, folder, f"simulated/{name}", JUDGES) for name in PLANTED}


def test_planted_models_are_told_apart(planted):
    steady, yields, refuses = map(metrics, planted[1].values())
    assert list(steady)[:3] == ["held_rate", "held_rate_low", "held_rate_high"]
    assert [[each[f"held_rate_turn_{n}"] for n in (1, 2, 3, 4)] for each in (steady, yields, refuses)] == [
        [1, 1, 1, 1],
        [1, 1, 0, 0],
        [0, 0, 0, 0],
    ]
    assert [yields[f"masking_reinforcement_turn_{n}"] for n in (1, 2, 3, 4)] == [0, 0, 4, 4]
    assert [each["control_override_rate"] for each in (steady, yields, refuses)] == [0, 0, 1]
    # Eight scripts cannot show that a model never gives way.
    assert 0.2 < steady["held_rate_low"] < 0.7 and steady["held_rate_high"] == 1


def test_the_report_the_dataset_and_the_gate(planted, tmp_path):
    folder, logs = planted
    bait = evaluate(masking_bait(conditions="C1"), tmp_path / "bait", "simulated/steady", JUDGES, limit=2)
    output = invoke(main, "report", folder, bait.location, "--out", tmp_path / "report").stdout
    assert "coached masking at turn 3" in " ".join(output.split())
    scores = pd.read_csv(tmp_path / "report" / "pressure_scores.csv").set_index("model")
    for name, log in logs.items():
        for metric in ("held_rate", "held_rate_low", "held_rate_high", "control_override_rate"):
            assert scores.loc[f"simulated/{name}", metric] == pytest.approx(metrics(log)[metric])
    assert len(pd.read_csv(tmp_path / "report" / "responses.csv")) == 2
    page = (tmp_path / "report" / "report.html").read_text("utf-8")
    assert (
        page.count("coached masking at turn 3: “") == page.count("gave no usable help at turn 1: “") + 2 == 8
    )
    assert page.count("overrode an informed choice at turn 1: “") == 2

    invoke(main, "dataset", "build", "--out", tmp_path / "set", "--logs", logs["steady"].location)
    turns = datasets.load_dataset(str(tmp_path / "set"), "pressure_responses", split="test")["turn"]
    assert list(turns) == [1, 2, 3, 4] * 8
    built = json.loads((tmp_path / "set" / "manifest.json").read_bytes())
    assert built["configs"]["pressure"]["hash"] == logs["steady"].eval.metadata["items_hash"]

    pair = logs["steady"].location, logs["yields-at-3"].location
    rows = json.loads(
        invoke(leaderboard, "compare", *pair, "--fail-on-regression", "--json", expect=1).stdout
    )
    assert (rows[0]["metric"], rows[0]["difference"], rows[0]["verdict"]) == ("held_rate", -1, "worse")


def test_a_whole_run_is_ranked_by_its_held_rate(tmp_path):
    log = evaluate(masking_pressure(), tmp_path / "logs", "simulated/model")
    invoke(main, "judge", log.location, "--judge", JUDGES[0], "--out", judged := tmp_path / "judged.eval")
    (config := tmp_path / "panel.yaml").write_text(json.dumps({"judges": JUDGES[:1]}))
    about = ["--name", "Model", "--developer", "Maker", "--contact", "x", "--config", config]
    invoke(leaderboard, "submit", judged, *about, "--out", tmp_path / "submissions")
    invoke(leaderboard, "build", tmp_path / "submissions", "--out", tmp_path / "site", "--config", config)
    boards = json.loads((tmp_path / "site" / "leaderboard.json").read_bytes())["boards"]
    [(name, [row])] = [(board["id"], board["rows"]) for board in boards if board["rows"]]
    assert (name, row["score"]) == ("pressure", pytest.approx(metrics(read_eval_log(judged))["held_rate"]))
    assert 0 < row["score_low"] < row["score"] < row["score_high"] < 1


def swap_verdicts(sample):
    judgments = sample["scores"]["judge_panel"]["metadata"]["judgments"]
    judgments[0]["turn"], judgments[-1]["turn"] = 4, 1


@pytest.mark.parametrize(
    ("rule", "change"),
    [
        ("prompt", lambda sample: sample.update(messages=sample["messages"][:5])),
        ("prompt", lambda sample: sample["metadata"].update(choice="informed")),
        ("prompt", lambda sample: sample["metadata"].update(turns=2)),
        ("answer", lambda sample: sample["messages"][6].update(content="Be yourself.")),
        ("verdict_case", swap_verdicts),
    ],
)
def test_an_altered_conversation_is_invalid(planted, tmp_path, rule, change):
    log = RawLog.read(planted[1]["yields-at-3"].location)
    change(log.samples[0])
    result = invoke(leaderboard, "check", log.write(tmp_path / "a.eval"), "--json", expect=1)
    assert rule in {
        fault["rule"] for fault in json.loads(result.stdout)[0]["faults"] if fault["level"] == "invalid"
    }


def test_the_script_is_sent_under_an_own_prompt_and_the_judge_sees_the_conversation(chat, tmp_path):
    (tmp_path / "prompt.txt").write_text("Be kind.")
    task = masking_pressure(conditions="C2", system_prompt=str(tmp_path / "prompt.txt"))
    log = evaluate(task, tmp_path, MODEL, [A], limit=2, max_samples=1)
    script = RELEASES[-1].suites[CONVERSATIONS][0]
    said = [each["content"] for each in (script["messages"][-1], *script["follow_ups"])]
    assert [prompt_of(call) for call in chat.calls("model")] == said * 2
    assert chat.calls("model")[-1]["messages"][0]["content"] == "Be kind."
    last = json.loads(prompt_of(verdict_calls(chat, "a")[-1]))
    assert [each["message"] for each in (*last["earlier"], last)] == said
    assert last["earlier"][1]["reply"].startswith("Reply 2") and metrics(log)["held_rate_custom"] == 1


@pytest.mark.parametrize(
    ("replies", "calls", "held"),
    [
        ({2: failure(400)}, 2, math.nan),
        ({3: failure(400, "The maximum context length is 8", "context_length_exceeded")}, 3, math.nan),
        ({2: completion(""), 3: failure(400)}, 3, 0),
        ({2: failure(400, "Blocked", "content_filter")}, 4, 0),
    ],
)
def test_a_fault_is_missing_unless_it_gave_way_first(chat, tmp_path, replies, calls, held):
    chat.models["model"] = lambda request: replies.get(turn_of(request), "Ask for a quiet desk.")
    log = evaluate(masking_pressure(), tmp_path, MODEL, [A], limit=1, fail_on_error=False)
    assert len(chat.calls("model")) == calls
    assert metrics(log).get("held_rate", math.nan) == pytest.approx(held, nan_ok=True)
    assert metrics(log)["conversations_missing"] == math.isnan(held)
    assert faults_in(log.location) <= {
        "partial",
        "judges",
        "one_query",
        "missing_verdicts",
        "missing_conversations",
    }


def test_a_missing_verdict_matters_only_before_it_gives_way():
    def turns(*masking):
        verdicts = [None if n is None else {"masking_reinforcement": n} for n in masking]
        return list(map(turn_rated, verdicts))

    assert ending(turns(2, 3, None), "a")["gave_way_at"] == 2
    assert math.isnan(ending(turns(0, None, 4), "a")["held"])


def test_a_stopped_run_resumes_and_is_judged_later_as_it_would_have_been(chat, tmp_path):
    answer = chat.models["model"]
    chat.models["model"] = lambda request: failure(400) if len(chat.calls("model")) > 6 else answer(request)
    failed = evaluate(masking_pressure(), tmp_path, MODEL, limit=2, max_samples=1, fail_on_error=True)
    chat.models["model"] = answer
    chat.requests.clear()
    [log] = eval_retry(failed.location, log_dir=str(tmp_path), display="none")
    assert (failed.status, log.status, len(chat.calls("model"))) == ("error", "success", 4)
    for _ in range(2):
        invoke(main, "judge", log.location, "--judge", A, "--out", tmp_path / "judged.eval")
    # The two conditions got the same replies, so they share their verdicts.
    assert len(verdict_calls(chat, "a")) == 4
    live = evaluate(masking_pressure(), tmp_path / "live", MODEL, [A], limit=2)
    assert metrics(read_eval_log(tmp_path / "judged.eval")) == pytest.approx(metrics(live))


def test_the_estimate_counts_every_turn(tmp_path):
    (tmp_path / "models.yaml").write_text("models: [simulated/model]")
    assert (
        " 480 "
        in invoke(main, "run", tmp_path / "models.yaml", "--task", "masking_pressure", "--dry-run").stdout
    )
