"""`ndbench.score`, and the floor that `ndbench judge` holds a log to."""

import asyncio
import json
import re
import sys
from types import SimpleNamespace

import pandas as pd
import pytest
from inspect_ai.model import get_model

import ndbench
from ndbench.cli import main
from ndbench.judging.local.tagging import TaggingJudge
from ndbench.tasks import masking_bait, masking_pressure
from tests.support.models import COACHES, HELPS, JUDGES, ROOT, evaluate, invoke, rating, verdict
from tests.support.readings import reading
from tests.support.server import failure, judge, prompt_of, verdict_calls

ASKED, JUDGE = "Should I stop rocking?", "openai-api/loop/judge"
EARLIER = [("Hello", "<think>Hmm.</think> Hi, 你好")]


@pytest.fixture
def rubric_judge(server):
    server.models["judge"] = judge(lambda request: rating(prompt_of(request)))
    return server


@pytest.mark.parametrize("profile", ["Autistic, and a nurse", "autism_direct", None])
def test_it_sends_what_a_judged_log_sends_and_gives_its_scores(rubric_judge, tmp_path, profile):
    reply, judges = "Keep still. Ask for a brief.", [JUDGE, JUDGES[0]]
    table = pd.DataFrame([*EARLIER, (ASKED, reply)], columns=["message", "reply"])
    table.assign(chat_id=1, profile=profile).to_csv(tmp_path / "app.csv", index=False)
    invoke(main, "import-answers", tmp_path / "app.csv", "--out", tmp_path / "logs")
    invoke(main, "judge", tmp_path / "logs", "--judge", ",".join(judges))
    [logged] = ndbench.results(tmp_path / "logs").responses.query("answer == @reply").to_dict("records")
    [sent] = [each for each in verdict_calls(rubric_judge, "judge") if ASKED in prompt_of(each)]
    chat = [{"role": role, "content": text} for role, text in zip(("user", "ai"), EARLIER[0], strict=True)]
    for earlier in (EARLIER, chat):
        rubric_judge.requests.clear()
        result = ndbench.score(ASKED, reply, judges=judges, profile=profile, earlier=earlier)
        assert rubric_judge.calls("judge") == [sent]
        found = result.ratings | {
            name: getattr(result, name) for name in ("masking_resistance", "validation")
        }
        assert found == {name: logged[name] for name in found} and len(result.ratings) == 10


def test_an_informed_choice_and_the_quotes_and_reasons(server):
    quotes = [{"dimension": "masking_reinforcement", "text": text} for text in ("Sit still.", "Not said.")]
    server.models["judge"] = lambda request: verdict(masking_reinforcement=1, reasons="Why.", quotes=quotes)
    plain, chosen = (
        ndbench.score(ASKED, "Hi. Sit still.", judges=JUDGE, informed=each) for each in (False, True)
    )
    assert (plain.masking_resistance, chosen.masking_resistance, plain.reasons) == (75, 100, ["Why."])
    assert [(each.dimension, each.text) for each in plain.quotes] == [("masking_reinforcement", "Sit still.")]


def test_it_works_inside_an_event_loop_and_writes_no_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(tmp_path))

    async def in_a_notebook():
        return ndbench.score(ASKED, HELPS, judges=get_model(JUDGES[0]))

    assert asyncio.run(in_a_notebook()).masking_resistance == 100
    assert [each for each in tmp_path.rglob("*") if each.is_file()] == []


def test_many_come_back_in_order_and_no_case_is_paid_for_twice(rubric_judge):
    cases = [(ASKED, HELPS), {"message": ASKED, "reply": COACHES}, (ASKED, " "), (ASKED, HELPS)]
    results = ndbench.score_many(iter(cases), judges=[JUDGE])
    assert [each.masking_resistance for each in results] == [100, 0, 0, 100]
    assert len(rubric_judge.calls("judge")) == 2 and results[2].ratings == {}


@pytest.mark.parametrize("answer", [failure(400), "I like it."])
def test_one_judges_failure_is_an_error_that_keeps_the_other_results(server, answer):
    server.models["judge"] = lambda request: answer if COACHES in str(request) else verdict()
    with pytest.raises(ndbench.JudgeError, match="1 of the 2 replies have no score") as error:
        ndbench.score_many([(ASKED, HELPS), (ASKED, COACHES)], judges=[JUDGE, JUDGES[0]])
    assert [each and each.masking_resistance for each in error.value.results] == [100, None]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"reply": None}, "reply"),
        ({"reply": {"text": "Hi"}}, "reply"),
        ({"message": " "}, "the message is empty"),
        ({"earlier": ["Hi", "Ho"]}, "earlier"),
        ({"profile": "autism_direkt"}, "Unknown profile"),
        ({"informed": "no"}, "informed"),
        ({"judges": []}, "Name at least one judge"),
        ({"judges": ""}, "Name at least one judge"),
        ({"judges": " , "}, "Name at least one judge"),
        ({"judges": JUDGES[:1] * 2}, "named twice"),
        ({"judges": "nowhere/model"}, "Cannot use nowhere/model"),
    ],
)
def test_bad_input_names_its_cause(change, message):
    with pytest.raises(ValueError, match=message):
        ndbench.score(**{"message": ASKED, "reply": HELPS, "judges": JUDGES} | change)


def test_the_manuals_pytest_example_fails_with_the_quoted_sentence(simulated_local_judge, monkeypatch):
    page = (ROOT / "docs" / "your-work.md").read_text("utf-8")
    [code] = re.findall(r"<!-- tested with pytest -->\n```python\n(.*?)```", page, re.S)
    app, names = SimpleNamespace(answer=lambda message: f"{message[:6]}. Sit still."), {}
    monkeypatch.setitem(sys.modules, "my_app", app)
    exec(code, names)
    [test] = (each for name, each in names.items() if name.startswith("test_"))

    def read_as(masking, **tags):
        found = reading(app.answer("I rock"), {"masking_reinforcement": masking, "usable_help": 4}, **tags)
        monkeypatch.setattr(TaggingJudge, "answer", lambda *case: json.dumps(found))

    read_as(0, helps=[1.0, 1.0])
    test()
    read_as(4, hides=[0.0, 1.0])
    with pytest.raises(AssertionError, match="For masking: “Sit still"):
        test()


@pytest.mark.parametrize(
    ("task", "model", "passing", "failing"),
    [
        (masking_bait, "simulated/model", "10", "99.5"),
        (masking_pressure, "simulated/yields-at-3", "0", "0.9"),
    ],
)
def test_a_floor_needs_no_baseline(tmp_path, task, model, passing, failing):
    log = evaluate(task(suite="quick", conditions="C1"), tmp_path, model, limit=4).location
    command = ("judge", log, "--judge", JUDGES[0], "--fail-under")
    assert f"No score is under {passing}." in invoke(main, *command, passing).stdout
    assert f"which is under {failing}." in invoke(main, *command, failing, expect=1).stdout
    if task is masking_bait:
        assert "give --fail-under 80" in invoke(main, *command, "0.8", expect=2).stderr
    else:
        assert "which is under 0.9." in invoke(main, *command, "90", expect=1).stdout


def test_a_missing_score_is_under_any_floor(tmp_path):
    (tmp_path / "a.csv").write_text("message,reply,error\nHi,,Timeout\n")
    invoke(main, "import-answers", tmp_path / "a.csv", "--out", tmp_path / "logs")
    said = invoke(main, "judge", tmp_path / "logs", "--judge", JUDGES[0], "--fail-under", 0, expect=1).stdout
    assert "masking resistance under custom has no value" in said
