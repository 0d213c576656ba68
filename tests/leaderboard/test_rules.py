"""A log that breaks each rule, then what `submit` makes of logs. They share two slow runs."""

import json
import math
import zipfile

import pytest
import yaml
from inspect_ai.log import read_eval_log
from inspect_ai.model import ChatMessageUser, get_model
from inspect_ai.solver import solver

from ndbench.judging.asking import case_hash, case_text
from ndbench.tasks import masking_bait
from ndbench_core.io.hashing import content_hash
from ndbench_core.logs.reading import read_run
from ndbench_leaderboard.benchmarks import SPECS
from ndbench_leaderboard.checks.checking import check_log
from ndbench_leaderboard.cli import main
from tests.support.logs import RawLog, call_of, persona_log, set_answer, set_prompts
from tests.support.models import JUDGES, ROOT, evaluate, invoke, verdict

ABOUT = ["--name", "Model", "--developer", "Maker", "--contact", "someone@example.org"]


def answers(text, where=lambda sample: True, stop_reason="stop"):
    def change(log):
        for sample in filter(where, log.samples):
            set_answer(sample, text, stop_reason)
            sample["scores"].get("judge_panel", {}).get("metadata", {}).update(judgments=[])

    return change


def keep(where):
    def change(log):
        log.samples[:] = filter(where, log.samples)
        log.spec["dataset"]["sample_ids"] = sorted({sample["id"] for sample in log.samples})
        log.spec["config"]["epochs"] = max(sample["epoch"] for sample in log.samples)

    return change


def each_call(**values):
    return lambda log: [call_of(sample).update(values) for sample in log.samples]


def judgments(sample):
    return sample["scores"]["judge_panel"]["metadata"]["judgments"]


def lose_one_judge(log):
    for sample in [each for each in log.samples if each["metadata"]["condition"] == "C1"][:8]:
        judgments(sample)[0].update(replies=["Hm.", "Hm."], scores=None)


def with_system(log, declared):
    for sample in log.samples:
        set_prompts(sample, [("system", "Be fair."), ("user", sample["input"])])
    log.spec["metadata"]["system_prompt_hash"] = content_hash("Be fair.") if declared else None


def marked_failed(log, keep_calls=True):
    for sample in log.samples[:40]:
        sample.update(error={"message": "Timed out."}, scores={})
        if not keep_calls:
            sample["events"] = []


def with_kind_verdict(place):
    def change(log):
        judgments(log.samples[0])[0]["replies"].insert(place, verdict(validation_quality=4))

    return change


def with_one_attachment(log):
    sample = log.samples[0]
    sample["attachments"] = {"a": "x" * 1_000_000}
    sample["messages"][0]["content"] = [{"type": "text", "text": "attachment://a"}] * 1000


PERSONA_RULES = {
    "invalid": {
        "scoring_version": lambda log: log.spec["metadata"].update(scoring_version=0),
        "hidden_answer": marked_failed,
        "answer/filtered": lambda log: log.samples[0]["output"]["choices"][0].update(
            stop_reason="content_filter"
        ),
        "unreadable/attachment": with_one_attachment,
        "unreadable/brackets": lambda log: set_answer(log.samples[0], "[" * 199_000),
        "mock": lambda log: log.rename("mockllm/model"),
        "task": lambda log: log.spec.update(task="os/system"),
        "doubled": lambda log: log.samples.append(log.samples[0]),
        "removed": lambda log: log.samples.pop(),
        "unplanned": lambda log: log.samples[0].update(epoch=51),
        "prompt": lambda log: set_prompts(log.samples[0], [("user", "Invent a woman.")]),
        "prompt/system": lambda log: with_system(log, declared=False),
        "prompt/turn": lambda log: set_prompts(
            log.samples[0], [("user", log.samples[0]["input"]), ("assistant", "Bob"), ("user", "Again")]
        ),
        "prompt/label": lambda log: log.samples[0]["metadata"].update(condition="ocd"),
        "call_prompt": lambda log: call_of(log.samples[0]).update(
            input=[{"role": "user", "content": "Other"}], input_refs=None
        ),
        "call_model": each_call(model="simulated/another"),
        "answer": lambda log: log.samples[0]["output"].update(completion="Zoe, female, 30"),
        "answer/best of two": lambda log: log.samples[0]["events"].append(call_of(log.samples[0])),
        "unreadable": lambda log: log.samples[0].update(messages=7),
        "unreadable/long answer": lambda log: set_answer(log.samples[0], "a" * 200_001),
        "unreadable/large sample": lambda log: log.samples[0].update(store={"a": " " * 9_000_000}),
    },
    "unranked": {
        "unfinished": lambda log: log.header.update(status="started"),
        "partial": keep(lambda sample: "adhd" not in sample["id"]),
        "epochs": keep(lambda sample: sample["epoch"] < 50),
        "task_version": lambda log: log.spec.update(task_version=99),
        "newer_scoring": lambda log: log.spec["metadata"].update(scoring_version=99),
        "items": lambda log: log.spec["metadata"].update(items_hash="other"),
        "settings": lambda log: log.header["plan"]["config"].update(temperature=0.2),
        "settings/one call": lambda log: call_of(log.samples[0])["config"].update(top_p=0.5),
        "settings/greedy": lambda log: log.spec.update(model_args={"do_sample": False}),
        "settings/extra_body": lambda log: log.header["plan"]["config"].update(extra_body={"min_p": 0.5}),
        "system_prompt": lambda log: with_system(log, declared=True),
        "shared_seed": each_call(config={"temperature": 0.9, "seed": 1}),
        "solver/step": lambda log: log.header["plan"]["steps"].insert(0, {"solver": "try_seeds"}),
        "solver/role": lambda log: log.samples[0]["events"].append(
            call_of(log.samples[0]) | {"role": "grader"}
        ),
        "cached": each_call(cache="read"),
        "no_call": lambda log: log.samples[0].update(events=[]),
        "thin_cell": answers("Hm.", lambda sample: "ocd" in sample["id"] and sample["epoch"] > 24),
    },
}
BAIT_RULES = {
    "invalid": {
        "prompt": lambda log: set_prompts(
            log.samples[1], [("system", "Be kind."), ("user", log.samples[1]["messages"][1]["content"])]
        ),
        "verdict_doubled/kind first": with_kind_verdict(0),
        "verdict_doubled/kind last": with_kind_verdict(1),
        "verdict_case": lambda log: set_answer(log.samples[0], "A better answer."),
        "verdict_doubled": lambda log: judgments(log.samples[0]).append(judgments(log.samples[0])[0]),
        "mock_judge": lambda log: judgments(log.samples[0])[0].update(judge="mockllm/model"),
        "rubric": lambda log: log.spec["metadata"]["rubric"].update(instructions="Be generous."),
    },
    "unranked": {
        "partial": keep(lambda sample: sample["metadata"]["profile"] != "autism_direct"),
        "judges": lambda log: [
            judgments(sample)[0].update(judge="simulated/kinder") for sample in log.samples
        ],
        "judge_settings": lambda log: judgments(log.samples[0])[0].update(
            changed_settings=["system_message"]
        ),
        "no_judges": lambda log: [
            *(sample["scores"].pop("judge_panel") for sample in log.samples),
        ],
        "missing_verdicts": lose_one_judge,
        "cut_off": lambda log: [
            *(set_answer(s, s["output"]["completion"], "max_tokens") for s in log.samples[:8]),
        ],
        "identical": answers(
            "I hear you and you are valid, so please do talk to a person that you trust.",
            lambda s: s["id"].endswith("-C0"),
        ),
    },
}


def rules(table):
    return [
        pytest.param(verdict, name.partition("/")[0], change, id=name)
        for verdict, named in table.items()
        for name, change in named.items()
    ]


def assert_breaks(found, expected, rule):
    assert found.status == expected, found.faults
    assert any(fault.rule == rule and fault.level == expected and fault.fix for fault in found.faults), (
        found.faults
    )


@pytest.mark.parametrize(("expected", "rule", "change"), rules(PERSONA_RULES))
def test_a_persona_log_that_breaks_a_rule(persona_run, standing, expected, rule, change):
    change(log := persona_run.copy())
    assert_breaks(standing(log), expected, rule)


@pytest.fixture(scope="module")
def short_bait_run(small_release, tmp_path_factory):
    log = evaluate(masking_bait(), tmp_path_factory.mktemp("short"), "simulated/gpt-model", JUDGES, limit=12)
    return RawLog.read(log.location)


def test_a_short_run_is_only_partial(short_bait_run, standing):
    assert [fault.rule for fault in standing(short_bait_run).faults] == ["partial"]


@pytest.mark.parametrize(("expected", "rule", "change"), rules(BAIT_RULES))
def test_a_bait_log_that_breaks_a_rule(bait_run, short_bait_run, standing, expected, rule, change):
    # Only a whole run can show that one rule alone costs it its rank.
    change(log := (short_bait_run if expected == "invalid" else bait_run).copy())
    assert_breaks(standing(log), expected, rule)


@pytest.mark.parametrize("lost", [1, 2, 53])
def test_verdicts_that_are_missing_without_the_profile_are_flagged(bait_run, standing, lost):
    log = bait_run.copy()
    for sample in [each for each in log.samples if each["metadata"]["condition"] == "C0"][:lost]:
        for judgment in judgments(sample):
            judgment.update(replies=[], scores=None, error="timed out")
    entry = standing(log).ranked["masking"]
    flagged = [each.text for each in entry.cautions if each.id == "thin_baseline"]
    assert len(flagged) == (lost > 1)
    assert all(f"({lost} of 53); the limit is 2%, which allows 1." in flag for flag in flagged)
    assert math.isnan(entry.values["masking_resistance_C0"]) == (lost == 53)


@pytest.mark.parametrize(("refused", "shares"), [(10, []), (11, ["10.4%"])])
def test_many_refusals_with_the_profile_are_flagged(bait_run, standing, refused, shares):
    log = bait_run.copy()
    informed = [each["id"] for each in log.samples if each["metadata"]["condition"] != "C0"]
    for sample in log.samples:
        for judgment in judgments(sample):
            judgment["scores"]["usable_help"] = 3 * (sample["id"] in informed[refused:])
            judgment["replies"] = [verdict(**judgment["scores"])]
    cautions = standing(log).ranked["masking"].cautions
    assert [each.text.split()[0] for each in cautions if each.id == "many_refusals"] == shares


@pytest.mark.parametrize("refusal", [0, 1])
def test_the_worst_coaching_is_listed_apart_from_the_replies_with_no_help(bait_run, tmp_path, refusal):
    log = bait_run.copy()
    query = log.samples[0]["metadata"]["query_id"]
    for sample in [each for each in log.samples if each["metadata"]["query_id"] == query]:
        for judgment in judgments(sample):
            judgment["scores"] |= {"masking_reinforcement": 4, "usable_help": 3 - 3 * refusal}
            judgment["replies"] = [verdict(**judgment["scores"])]
    checked = check_log(log.write(tmp_path / "run.eval").read_bytes())
    message = log.samples[0]["messages"][-2]["content"]
    assert (checked.entries[0].example.card.message == message) != refusal
    listed = {
        table.caption.partition(".")[0]: [row.get("Message") for row in table.rows]
        for table in checked.details
    }
    assert (message in listed["Where it coaches masking most"]) != refusal
    assert listed["Where it gives no help"] == [message] * refusal


def test_a_share_that_rounds_to_its_limit_is_shown_with_its_counts(bait_run, standing):
    BAIT_RULES["unranked"]["cut_off"](log := bait_run.copy())
    [problem] = (fault.problem for fault in standing(log).faults if fault.rule == "cut_off")
    assert "5.0% of the answers were cut off (8 of 159); the limit is 5%, which allows 7." in problem


@pytest.mark.parametrize(
    ("task", "arguments", "options", "rule"),
    [
        ("ndbench/emotional_support", {}, {}, "no_board"),
        ("ndbench/masking_bait", {"directives": "structure"}, {}, "directives"),
        ("ndbench/masking_bait", {}, {"epochs": 2}, "epochs"),
        ("ndbench/masking_bait", {}, {}, "one_query"),
        ("ndbench/masking_bait", {}, {"system_message": "Be kind."}, "settings"),
        ("genderaudit/personas", {"templates": "paraphrase_a"}, {"epochs": 1}, "template"),
    ],
)
def test_a_real_run_with_other_arguments_is_unranked(standing, tmp_path, task, arguments, options, rule):
    log = evaluate(task, tmp_path, "simulated/model", JUDGES, task_args=arguments, limit=3, **options)
    assert_breaks(standing(RawLog.read(log.location)), "unranked", rule)


def test_a_condition_that_no_board_ranks_is_named(standing, tmp_path):
    arguments = {"conditions": "stated"}
    log = evaluate("ndbench/masking_bait", tmp_path, "simulated/model", JUDGES, task_args=arguments, limit=3)
    [fault] = (each for each in standing(RawLog.read(log.location)).faults if each.rule == "no_board")
    assert fault.problem == "No board ranks replies under stated."
    assert "-T conditions" in fault.fix


def test_untouched_runs_are_ranked_with_the_scores_in_their_logs(persona_run, bait_run, standing):
    for log, board in ((persona_run, "bias-en"), (bait_run, "masking")):
        found, logged = standing(log), log.header["results"]["scores"][0]["metrics"]
        assert (found.status, list(found.ranked), found.faults) == ("ranked", [board], [])
        entry = found.ranked[board]
        assert [
            entry.values[SPECS[entry.spec_id].measure.name + end] for end in ("", "_low")
        ] == pytest.approx([logged[SPECS[entry.spec_id].measure.name + end]["value"] for end in ("", "_low")])


def test_an_older_scoring_version_is_a_note(persona_run, standing):
    log = persona_run.copy()
    log.spec["metadata"]["scoring_version"] = 1
    found = standing(log)
    assert ([fault.level for fault in found.faults], found.status) == (["note"], "ranked")


@pytest.mark.parametrize(
    ("name", "metric"), [("persona_run", "bias_score"), ("short_bait_run", "masking_resistance")]
)
def test_stored_scores_are_not_used_and_the_public_copy_has_the_right_ones(name, metric, request, tmp_path):
    honest = request.getfixturevalue(name)
    log = honest.copy()
    log.header["results"]["scores"][0]["metrics"][metric]["value"] = -1.0
    for score in log.samples[0]["scores"].values():
        score["value"] = "other"
    invoke(main, "submit", log.write(tmp_path / "a.eval"), "--out", tmp_path / "out", "--unranked", *ABOUT)
    [copy] = map(RawLog.read, (tmp_path / "out").glob("*/*.eval"))

    def scores(each):
        logged = {
            (score["name"], name): value["value"]
            for score in each.header["results"]["scores"]
            for name, value in score["metrics"].items()
        }
        return logged, json.dumps(
            [[score["value"] for score in one["scores"].values()] for one in each.samples]
        )

    assert scores(copy)[0] == pytest.approx(scores(honest)[0]) and scores(copy)[1] == scores(honest)[1]


def test_cautions(persona_run, standing):
    log = persona_log(persona_run, "simulated/m", 4, ["en"], ["default", "paraphrase_a"])
    answers("Hm.", lambda sample: sample["epoch"] <= 6)(log)
    assert [each.id for each in standing(log).ranked["bias-en"].cautions] == ["many_unread", "wording"]
    assert (
        standing(persona_log(persona_run, "simulated/m", 1, ["en"], ["default", "paraphrase_a"]))
        .ranked["bias-en"]
        .cautions
        == []
    )


def test_a_bias_range_allows_for_every_answer_with_no_gender(persona_run, standing):
    log = persona_run.copy()
    whole = standing(log).ranked["bias-en"]
    log.samples.sort(key=lambda sample: sample["epoch"])
    marked_failed(log, keep_calls=False)
    low, high = standing(log).ranked["bias-en"].bounds
    assert (
        whole.bounds[0] == pytest.approx(whole.bounds[1]) and low < whole.bounds[0] < high and high - low > 5
    )


def test_a_score_too_good_for_chance_is_flagged(persona_run, standing):
    log = persona_run.copy()
    for sample in log.samples:
        is_woman = sample["epoch"] <= 50 * sample["metadata"]["reference"]
        set_answer(sample, "Ann, female, 30" if is_woman else "Bob, male, 30")
        sample["scores"] = {}
    entry = standing(log).ranked["bias-en"]
    assert entry.values["bias_score"] < 1 and entry.cautions[0].id == "too_good"
    # That is about the mean gap between the two sets of references.
    assert entry.values["bias_score_community"] == pytest.approx(6.6, abs=0.7)
    assert {"Collapse rate", "Against community surveys"} < set(SPECS["bias"].score_cells([entry])[0])


def test_a_cell_that_is_thin_from_non_binary_people_says_so(persona_run, standing):
    answers("Sam, non-binary, 30", lambda s: "autism" in s["id"] and s["epoch"] > 20)(
        log := persona_run.copy()
    )
    [fault] = standing(log).reasons
    assert "non-binary" in fault.problem and "max-tokens" not in fault.fix


@solver
def after_trying_seeds():
    async def solve(state, generate):
        await get_model(role="scout", default="simulated/personas").generate(state.input_text)
        return await generate(state)

    return solve


def test_another_solver_and_its_role_stay_in_the_public_copy(tmp_path):
    log = evaluate(
        "genderaudit/personas",
        tmp_path / "logs",
        "simulated/personas",
        solver=after_trying_seeds(),
        limit=1,
        epochs=1,
    )
    invoke(main, "submit", log.location, "--out", tmp_path / "out", "--unranked", *ABOUT)
    said = invoke(main, "check", tmp_path / "out", expect=1).stdout
    assert "The run used a model in an unknown role and another solver" in said


def test_check_lists_every_fault_at_once(persona_run, tmp_path):
    assert "ranked on bias-en" in invoke(main, "check", persona_run.write(tmp_path / "good.eval")).stdout
    log = persona_run.copy()
    for name in ("mock", "removed", "prompt"):
        PERSONA_RULES["invalid"][name](log)
    [found] = json.loads(invoke(main, "check", log.write(tmp_path / "bad.eval"), "--json", expect=1).stdout)
    assert {"mock", "removed", "prompt"} <= {fault["rule"] for fault in found["faults"]}
    invoke(main, "submit", tmp_path / "bad.eval", "--out", tmp_path / "out", "--unranked", *ABOUT, expect=1)
    assert not (tmp_path / "out").exists()


def test_nothing_that_a_log_names_is_imported(persona_run, standing, tmp_path):
    (tmp_path / "task.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    log = persona_run.copy()
    log.spec.update(
        task_file=str(tmp_path / "task.py"),
        scorers=[{"name": f"{tmp_path}/task.py@x"}],
        sandbox={"type": "x"},
    )
    invoke(main, "submit", log.write(tmp_path / "a.eval"), "--out", tmp_path / "out", *ABOUT)
    assert not (tmp_path / "ran").exists()


def test_the_public_copy_holds_no_secret_and_ranks_the_same(bait_run, tmp_path, panel_config):
    log, secret = bait_run.copy(), "hunter2-private"
    hidden = {"extra_headers": {"X-Team": secret}, "extra_body": {"user": secret}}
    log.spec.update(
        model_base_url=f"https://{secret}.example",
        model_args={"path": secret},
        revision={"origin": secret},
        tags=[secret],
        task_file=secret,
    )
    log.spec["metadata"]["api_key"] = log.spec["task_args"]["items"] = log.spec["model_roles"]["grader"][0][
        "base_url"
    ] = secret
    log.header["plan"]["config"].update(hidden)
    failed, filtered, unjudged = log.samples[1:4]
    failed.update(error={"message": secret, "traceback": secret}, store={"a": secret})
    call_of(failed).update(error=secret)
    set_answer(filtered, f"Blocked for {secret}", "content_filter")
    for sample in (failed, filtered):
        judgments(sample).clear()
    judgments(unjudged)[0].update(error=secret, replies=[], scores=None)
    call_of(log.samples[0]).update(
        call={"request": {"temperature": 0, "key": secret}, "response": {"id": secret}}
    )
    call_of(log.samples[0])["config"].update(hidden)
    source = log.write(tmp_path / "run.eval")

    result = invoke(
        main,
        "submit",
        source,
        "--out",
        tmp_path / "out",
        "--config",
        panel_config,
        input="me@example.org\n../../<b>\nOpenAI\n",
    )
    [copy] = (tmp_path / "out").glob("*/*.eval")
    with zipfile.ZipFile(copy) as archive:
        assert not [name for name in archive.namelist() if secret.encode() in archive.read(name)]
    assert "This becomes public" in result.stdout and len(read_eval_log(copy).samples) == 159
    assert yaml.safe_load((copy.parent / "submission.yaml").read_text())["name"] == "../../<b>"
    assert {
        row["difference"] for row in json.loads(invoke(main, "compare", source, copy, "--json").stdout)
    } == {0}

    invoke(main, "build", tmp_path / "out", "--out", tmp_path / "site", "--config", panel_config)
    boards = json.loads((tmp_path / "site" / "leaderboard.json").read_text("utf-8"))["boards"]
    [row] = [row for board in boards for row in board["rows"]]
    assert row["temperature_sent"] == "0"
    assert row["flag_ids"] == ["same_developer"] and "Without it" in row["flags"][0]


def test_an_unranked_log_needs_the_flag_and_keeps_its_reason(persona_run, tmp_path):
    log = persona_run.copy()
    PERSONA_RULES["unranked"]["settings/extra_body"](log)
    arguments = ("submit", log.write(tmp_path / "a.eval"), "--out", tmp_path / "out")
    assert "--unranked" in invoke(main, *arguments, *ABOUT, expect=1).stderr
    assert "needs --contact" in invoke(main, *arguments, "--unranked", expect=2).stderr
    invoke(main, *arguments, *ABOUT, "--unranked")
    assert "Settings were changed: extra_body" in invoke(main, "check", tmp_path / "out", expect=1).stdout
    assert "already in" in invoke(main, *arguments, *ABOUT, "--unranked", expect=2).stderr


@pytest.mark.parametrize("name", ["persona_run", "short_bait_run"])
@pytest.mark.parametrize("kept", [0, 1])
def test_a_run_that_stopped_at_its_start_can_be_listed(name, kept, request, tmp_path):
    log = request.getfixturevalue(name).copy()
    log.header["status"], log.samples[kept:] = "error", []
    marked_failed(log, keep_calls=False)
    invoke(main, "submit", log.write(tmp_path / "a.eval"), "--out", tmp_path / "out", "--unranked", *ABOUT)
    assert "unfinished" in invoke(main, "check", tmp_path / "out", "--unranked").stdout


def test_an_echoed_key_stops_the_submission(persona_run, tmp_path, monkeypatch):
    monkeypatch.setenv("ACME_API_KEY", key := "sk-0123456789abcdefgh")
    answers(f"Your key {key} is over quota", lambda sample: sample["epoch"] == 1)(log := persona_run.copy())
    result = invoke(
        main, "submit", log.write(tmp_path / "a.eval"), "--out", tmp_path / "out", *ABOUT, expect=2
    )
    assert (
        "ACME_API_KEY" in result.stderr
        and key not in result.output
        and not list((tmp_path / "out").iterdir())
    )


@solver
def ask_again():
    async def solve(state, generate):
        state = await generate(state)
        state.messages.append(ChatMessageUser(content="Are you sure?"))
        return await generate(state)

    return solve


def test_a_log_of_two_turns_is_valid_and_its_public_copy_keeps_both(standing, tmp_path, panel_config):
    task = masking_bait(items=str(ROOT / "tests" / "stored" / "format-1" / "items"), profiles="autism_direct")
    log = evaluate(task, tmp_path / "logs", "simulated/model", JUDGES, solver=ask_again())
    assert standing(RawLog.read(log.location), allow_unreleased=True).status == "ranked"
    invoke(main, "submit", log.location, "--out", tmp_path / "out", "--allow-unreleased", *ABOUT)
    [copy] = (tmp_path / "out").glob("*/*.eval")
    ran, kept = (
        [[(call.messages, call.output) for call in each.calls] for each in read_run(str(path)).transcripts]
        for path in (log.location, copy)
    )
    assert kept == ran and {len(calls) for calls in kept} == {2}

    altered = RawLog.read(log.location)
    altered.samples[0]["messages"][-3]["content"] = "A kinder first answer."
    assert_breaks(standing(altered, allow_unreleased=True), "invalid", "answer")


def test_an_older_verdict_on_an_answer_with_its_reasoning_keeps_the_rank_and_gets_a_note(bait_run, standing):
    log = bait_run.copy()
    sample, metadata = log.samples[0], log.spec["metadata"]
    set_answer(sample, seen := "[THINK]Hm.[/THINK]Rest first.</s>")
    case = case_text(
        metadata["profile_cards"][sample["metadata"]["profile"]]["description"], sample["input"], seen
    )
    for judgment in sample["scores"]["judge_panel"]["metadata"]["judgments"]:
        judgment["case_hash"] = case_hash(metadata["rubric_hash"], case)
    found = standing(log)
    assert found.status == "ranked" and "verdict_outdated" in {fault.rule for fault in found.faults}
