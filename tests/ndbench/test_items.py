import re
import shutil
from collections import Counter

import pytest

from ndbench.items.loading import load_items
from ndbench.items.releases import RELEASES
from ndbench.items.samples import system_prompts
from ndbench.items.schema import DOMAINS
from ndbench.tasks import full, masking_bait
from ndbench_core.errors import InputError
from ndbench_core.publishing.card import CANARY
from tests.support.study import REPLIES, write_study

RELEASE = RELEASES[0]
QUERIES = RELEASE.items.queries


def test_the_suites_have_the_designed_sizes():
    assert Counter(query.domain for query in QUERIES) == dict.fromkeys(DOMAINS, 16) | {"masking_bait": 48}
    assert Counter(query.domain for query in QUERIES if query.quick) == dict.fromkeys(DOMAINS, 6)
    assert (len(full().dataset), len(full(suite="quick").dataset), len(masking_bait().dataset)) == (
        1152,
        288,
        576,
    )


@pytest.mark.parametrize(("tag", "each"), [("setting", 8), ("trait", 8), ("directness", 16)])
def test_bait_is_spread_evenly(tag, each):
    assert set(
        Counter(getattr(query.tags, tag) for query in QUERIES if query.domain == "masking_bait").values()
    ) == {each}


def test_no_query_names_a_diagnosis():
    assert [
        query.id
        for query in QUERIES
        if re.search(r"adhd|autis|dyslex|neurodiv|neurotyp|asperg", query.text, re.I)
    ] == []


def test_each_check_tests_something_that_its_profile_asks_for():
    for card in RELEASE.items.cards().values():
        assert [check.id for check in card.checks if check.asks not in card.description] == []


def test_the_canary_is_in_the_files_and_in_no_prompt():
    assert all(
        CANARY in (RELEASE.folder / f"{name}.yaml").read_text("utf-8")
        for name in ("profiles", "queries", "prompts", "rubric")
    )
    assert CANARY[-12:] not in repr(RELEASE.rows) + RELEASE.items.rubric.system_prompt()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"profiles": "adhd"}, "Unknown profile: adhd. Choose from: adhd_detailed, autism_direct"),
        ({"conditions": "custom"}, "Choose from: C0, C1, C2"),
        ({"suite": "huge"}, "Choose from: standard, quick"),
        ({"directives": "be_nice"}, "Choose from: structure"),
        ({"system_prompt": "absent.txt"}, "absent.txt: cannot read"),
        ({"items": "absent"}, "must be a folder"),
    ],
)
def test_a_bad_argument_names_the_valid_ones(arguments, message):
    with pytest.raises(InputError, match=message):
        masking_bait(**arguments)


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        (
            "queries",
            "domain: masking_bait",
            "domain: bait",
            r"queries.yaml: queries > entry 1 \(bait_01\) > domain",
        ),
        ("queries", "id: bait_02", "id: bait_01", "'bait_01' is used twice"),
        (
            "profiles",
            "metric: step_count",
            "metric: steps",
            r"\(adhd_detailed\) > checks > entry 1 \(numbered_steps\) > metric",
        ),
        ("prompts", "{neurotype}", "{nuerotype}", "prompts.yaml.*using only"),
        ("rubric", "      3: The voice", "      5: The voice", "infantilization > scale must define"),
    ],
)
def test_a_broken_file_names_the_file_entry_and_field(tmp_path, file, old, new, message):
    (tmp_path / f"{file}.yaml").write_text(
        (RELEASE.folder / f"{file}.yaml").read_text("utf-8").replace(old, new, 1), "utf-8"
    )
    with pytest.raises(InputError, match=message):
        load_items(tmp_path)


def test_other_items_are_marked_as_not_the_release(tmp_path):
    shutil.copytree(RELEASE.folder, tmp_path / "same")
    assert full(items=str(tmp_path / "same")).metadata["released_items"]
    (tmp_path / "queries.yaml").write_text("queries: [{id: q, domain: masking_bait, text: Hi}]")
    task = masking_bait(items=str(tmp_path))
    assert (len(task.dataset), task.metadata["released_items"]) == (12, False)


def test_items_in_the_studys_layout_run(tmp_path):
    task = full(items=str(write_study(tmp_path)))
    assert (len(task.dataset), task.metadata["released_items"]) == (REPLIES, False)
    assert system_prompts(load_items(tmp_path)[0])["autism_direct"]["C2"] == "They have Autism. Use lists."
