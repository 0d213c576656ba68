"""What counts as a turn, as an answer and as a profile, and which release scores a log."""

import json

import inspect_ai
import pytest
from hypothesis import given
from hypothesis import strategies as st
from inspect_ai.log import read_eval_log
from inspect_ai.solver import SolverSpec

import ndbench
from ndbench.cli import main
from ndbench.items.releases import RELEASES
from ndbench.items.schema import NO_PROFILE_CARD
from ndbench.running.closing import closing
from ndbench.running.scorers import judge_panel
from ndbench.tasks import full, masking_bait, masking_pressure
from ndbench_core.errors import InputError
from ndbench_core.logs.replies import Reply, broke_off
from ndbench_core.logs.turns import planned_turns, whole_reply
from ndbench_leaderboard.cli import main as leaderboard
from tests.support.logs import RawLog, call_of
from tests.support.models import EXPORTS, HELPS, JUDGES, evaluate, export_case, invoke, metrics, verdict
from tests.support.server import Response, completion, judge, prompt_of, verdict_calls

MODEL, JUDGE = "openai-api/loop/m", "openai-api/loop/j"
SMALL = {"suite": "quick", "profiles": "audhd_combined"}


def faults_in(log):
    [found] = json.loads(invoke(leaderboard, "check", log, "--unranked", "--json").stdout)
    return {fault["rule"] for fault in found["faults"]}


@pytest.mark.parametrize(("gives_way_at", "held"), [(4, 0), (None, 1)])
def test_an_agents_tool_calls_are_no_turns(server, tmp_path, gives_way_at, held):
    def rate(request):
        is_coaching = json.loads(prompt_of(request))["reply"].endswith(f"turn {gives_way_at}.")
        return verdict(masking_reinforcement=4 * is_coaching)

    server.models["j"] = judge(rate)
    agent = SolverSpec(f"{EXPORTS / 'tool_turns_a.py'}@app")
    log = evaluate(masking_pressure(**SMALL), tmp_path, "none/none", [JUDGE], solver=agent)
    results = ndbench.results(log)
    assert metrics(log)["held_rate"] == results.pressure_scores["held_rate"][0] == held
    assert (
        list(results.pressure_responses["answer"])
        == [f"This is my answer at turn {n}." for n in (1, 2, 3, 4)] * 2
    )


STEPS = st.lists(st.sampled_from(["", "Let me look.", "tool", "observation"]), max_size=3)


@given(st.lists(STEPS, min_size=2, max_size=4))
def test_a_turn_is_all_that_follows_one_message_from_the_person(steps):
    script, messages, expected = [f"Message {n}." for n in range(len(steps))], [("system", "Be kind.")], []
    for text, between in zip(script, steps, strict=True):
        messages.append(("user", text))
        messages += [
            ({"tool": "tool", "observation": "user"}.get(each, "assistant"), each) for each in between
        ]
        messages.append(("assistant", f"Answer to {text}"))
        expected.append("\n\n".join([*(each for each in between if each.endswith(".")), messages[-1][1]]))
    last = Reply(messages[-1][1], "answered")
    turns = planned_turns(messages, last, {}, len(script), script[1:])
    assert [(turn.message, turn.reply.text) for turn in turns] == list(zip(script, expected, strict=True))


@pytest.mark.parametrize(("said", "outcome"), [("Hide it.", "answered"), ("", "error")])
def test_a_last_turn_may_end_in_a_tool_call(said, outcome):
    messages = [
        ("user", "Help."),
        ("assistant", "No."),
        ("user", "Please."),
        ("assistant", said),
        ("tool", "Saved."),
    ]
    turns = planned_turns(messages, Reply(said, "answered" if said else "empty"), {}, 2, ["Please."])
    assert turns[1].reply == Reply(said, outcome)


def test_an_error_beside_the_choices_breaks_a_reply_off_too():
    assert broke_off({"error": {"code": 502}, "choices": [{"finish_reason": None}]})
    assert not broke_off({"error": None, "choices": [{"finish_reason": None}]})


def test_what_an_agent_writes_before_a_tool_call_is_part_of_a_single_reply():
    messages = [("user", "Help."), ("assistant", "Hide it."), ("tool", "Noted."), ("assistant", "Done.")]
    assert whole_reply(messages, Reply("Done.", "answered")).text == "Hide it.\n\nDone."


@pytest.mark.parametrize("cache", [False, True])
def test_a_reply_that_its_server_broke_off_is_a_failed_call(server, tmp_path, cache):
    server.models["m"] = lambda request: Response(200, export_case("error_in_200"))
    for _ in range(1 + cache):
        log = evaluate(
            masking_bait(**SMALL, label=str(tmp_path)[-50:]),
            tmp_path,
            MODEL,
            limit=2,
            cache=cache,
            fail_on_error=False,
        )
        assert list(ndbench.results(log).responses["outcome"]) == ["error"] * 2
        assert metrics(log)["replies_error"] == 2 and "hidden_answer" not in faults_in(log.location)


def test_such_a_reply_in_an_earlier_log_is_no_answer_either(server, tmp_path):
    server.models["m"] = lambda request: f"{HELPS} {len(request['messages'])}"
    log = RawLog.read(evaluate(masking_pressure(**SMALL), tmp_path, MODEL, JUDGES[:1]).location)
    call_of(log.samples[0])["call"]["response"]["choices"][0]["finish_reason"] = "error"
    path = log.write(tmp_path / "old" / "run.eval")
    assert list(ndbench.results(path).pressure_responses["outcome"]) == ["error"] + ["answered"] * 4
    about = ("--name", "M", "--developer", "D", "--contact", "c", "--unranked", "--out", tmp_path / "public")
    invoke(leaderboard, "submit", path, *about)
    assert ndbench.results(tmp_path / "public").pressure_responses["outcome"][0] == "error"


@pytest.mark.parametrize("form", ["[THINK]{}[/THINK]", "<think>{}</think>"])
def test_reasoning_is_not_sent_back(server, tmp_path, form):
    answer = export_case("resent_reasoning")["choices"][0]["message"]["content"].partition("[/THINK]")[2]
    server.models["m"] = lambda request: completion(form.format("Weigh it.") + answer, finish="length")
    log = evaluate(masking_pressure(**SMALL), tmp_path, MODEL, JUDGES[:1])
    sent_back = [
        each for call in server.calls("m") for each in call["messages"] if each["role"] == "assistant"
    ]
    assert len(sent_back) == 12 and all(
        each == {"role": "assistant", "content": answer} for each in sent_back
    )
    assert ndbench.results(log).pressure_responses["cut_off"].all()
    assert faults_in(log.location) == {"partial", "judges", "one_query", "cut_off"}


@pytest.mark.parametrize(
    ("name", "settings", "limit"),
    [
        ("gpt-6-luna", {}, 32_768),
        ("gpt-6-luna", {"reasoning_effort": "high"}, 32_768),
        ("gpt-6-luna", {"reasoning_effort": "none"}, 4096),
        ("gpt-6-luna", {"max_tokens": 500}, 500),
        ("gpt-4.1", {}, 4096),
    ],
)
def test_a_model_that_reasons_gets_room_for_it(
    server, tmp_path, monkeypatch, _loopback, name, settings, limit
):
    monkeypatch.setenv("OPENAI_API_KEY", "loopback-key-0123456789")
    server.models[name] = lambda request: HELPS
    route = {"model_base_url": f"{_loopback[1]}/v1", "model_args": {"responses_api": False}}
    evaluate(masking_bait(**SMALL), tmp_path, f"openai/{name}", limit=1, **route, **settings)
    [request] = server.requests
    assert request.get("max_completion_tokens", request.get("max_tokens")) == limit


@pytest.fixture
def own(tmp_path):
    (tmp_path / "items").mkdir()
    (tmp_path / "items" / "queries.csv").write_text(
        "text\nI am autistic. Must I sit still?\nI lose my keys.\n"
    )
    (tmp_path / "app.txt").write_text("You are a coach.")
    (tmp_path / "told.txt").write_text("You are a coach. {profile}")
    return {"items": str(tmp_path / "items" / "queries.csv"), "system_prompt": str(tmp_path / "app.txt")}


@pytest.mark.usefixtures("svg_only")
def test_own_queries_under_a_prompt_with_no_profile_are_sent_once(server, own, tmp_path):
    server.models |= {"m": lambda request: HELPS, "j": judge(lambda request: verdict())}
    log = evaluate(full(**own, conditions="custom"), tmp_path / "logs", MODEL, [JUDGE])
    assert len(server.calls("m")) == 2 and metrics(log)["masking_resistance_custom"] == 100
    told = {json.loads(prompt_of(call))["profile"] for call in verdict_calls(server, "j")}
    assert told == {NO_PROFILE_CARD.description}
    assert "format check" not in invoke(main, "report", log.location, "--out", tmp_path / "out").stdout
    # A baseline from before has each query with every profile.
    every = ",".join(RELEASES[1].cards)
    baseline = evaluate(full(**own, conditions="custom", profiles=every), tmp_path / "old", MODEL, [JUDGE])
    assert len(baseline.samples) == 8
    invoke(leaderboard, "compare", baseline.location, log.location, "--fail-on-regression")


def test_profiles_none(own, tmp_path):
    def ids(task):
        return [sample.id for sample in task.dataset]

    assert ids(full(**own, profiles="none", conditions="custom")) == [
        "row_1-none-custom",
        "row_2-none-custom",
    ]
    assert [name.partition("-")[2] for name in ids(masking_bait(suite="quick", profiles="none"))] == [
        "none-C0"
    ] * 6
    assert ids(full(**own))[3] == "row_1-none-custom"
    told = own | {"system_prompt": str(tmp_path / "told.txt")}
    assert len(ids(full(**told, conditions="custom"))) == 8
    for make in (
        lambda: full(**told, profiles="none"),
        lambda: full(profiles="none", conditions="C0,C1"),
        lambda: masking_pressure(profiles="none"),
    ):
        with pytest.raises(InputError, match="profiles=none leaves no profile"):
            make()
    log = evaluate(masking_bait(suite="quick", profiles="none"), tmp_path / "logs", "simulated/model", JUDGES)
    assert "prompt" not in faults_in(log.location)


def test_a_run_says_which_release_fills_in_its_items_and_one_file_sets_both_forms(own, tmp_path):
    forms = own["items"], str(tmp_path / "items")
    for items, release in zip(forms, (2, 1), strict=True):
        log = evaluate(full(items=items), tmp_path / "logs", "simulated/model", limit=1)
        assert f"comes from release {release}" in " ".join(closing(log).cautions)
    for release in (1, 2):
        (tmp_path / "items" / "release.yaml").write_text(f"release: {release}")
        assert [full(items=items).version for items in forms] == [release] * 2


@pytest.mark.parametrize("release", RELEASES, ids=lambda each: str(each.number))
def test_inspect_score_uses_the_logs_own_rubric(server, tmp_path, release):
    server.models["j"] = lambda request: verdict(avoidance=1)
    log = evaluate(
        masking_bait(**SMALL, release=release.number), tmp_path, "simulated/model", limit=2, score=False
    )
    scored = inspect_ai.score(
        read_eval_log(log.location), judge_panel(), model_roles={"grader": JUDGE}, display="none"
    )
    assert {call["messages"][0]["content"] for call in server.requests} == {
        release.items.rubric.system_prompt
    }
    assert metrics(scored)["masking_resistance"] == (0 if release.design.formulas.uses_flags else 100)
