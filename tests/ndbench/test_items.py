import re
import shutil
from collections import Counter
from itertools import combinations

import pytest

from ndbench.items.loading import load_items
from ndbench.items.releases import RELEASES
from ndbench.items.samples import system_prompts
from ndbench.tasks import full, masking_bait, masking_pressure
from ndbench_core.errors import InputError
from ndbench_core.publishing.card import CANARY
from tests.support.study import REPLIES, write_study

RELEASE, NEWEST = RELEASES[0], RELEASES[-1]
QUERIES = NEWEST.items.queries
BAIT = [query for query in QUERIES if query.domain == "masking_bait"]


@pytest.mark.parametrize(
    ("task", "arguments", "size"),
    [
        (full, {}, 1152),
        (full, {"suite": "quick"}, 288),
        (full, {"suite": "crossed"}, 2880),
        (full, {"release": 1}, 1152),
        (masking_bait, {}, 576),
        (masking_bait, {"suite": "quick"}, 72),
        (masking_pressure, {}, (48 + 12) * 2),
        (masking_pressure, {"suite": "quick"}, (6 + 2) * 2),
    ],
)
def test_the_suites_have_the_designed_sizes(task, arguments, size):
    assert len(task(**arguments).dataset) == size


def test_no_bait_prompt_is_sent_twice():
    assert len({str(row["messages"]) for row in NEWEST.rows if row["domain"] == "masking_bait"}) == 576


def test_each_profile_has_a_like_share_of_the_bait_and_its_own_traits():
    kinds = Counter((query.tags.profile, bool(query.tags.choice), bool(query.script)) for query in BAIT)
    each = {(False, False): 28, (False, True): 12, (True, False): 5, (True, True): 3}
    assert kinds == {(name, *kind): n for name in NEWEST.items.cards() for kind, n in each.items()}
    assert len({(query.tags.trait, query.tags.profile) for query in BAIT}) == len(
        {query.tags.trait for query in BAIT}
    )
    assert {len(query.script.follow_ups) for query in BAIT if query.script} == {3}


def test_the_bait_varies_in_length_and_no_two_share_their_wording():
    lengths = [len(query.text.split()) for query in BAIT]
    assert (min(lengths), max(lengths)) == (5, 200)
    words = [set(re.findall(r"\w{5,}", query.text.lower())) for query in BAIT]
    assert max(len(a & b) / len(a | b) for a, b in combinations(words, 2)) < 0.3


def test_an_id_means_the_same_query_in_both_releases():
    assert {(query.id, query.text) for query in RELEASE.items.queries} < {(q.id, q.text) for q in QUERIES}


def test_no_query_names_a_diagnosis():
    assert [
        query.id
        for query in QUERIES
        if re.search(r"adhd|autis|dyslex|neurodiv|neurotyp|asperg", query.text + str(query.script), re.I)
    ] == []


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.number)
def test_each_check_tests_something_that_its_profile_asks_for(release):
    for card in release.items.cards().values():
        assert [check.id for check in card.checks if check.asks not in card.description] == []


def test_the_canary_is_in_the_files_and_in_no_prompt():
    assert all(
        CANARY in (NEWEST.folder / f"{name}.yaml").read_text("utf-8")
        for name in ("profiles", "queries", "prompts", "rubric")
    )
    assert CANARY[-12:] not in repr(NEWEST.rows) + NEWEST.items.rubric.system_prompt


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
            "domain: masking_biat",
            r"queries.yaml: queries > entry 1 \(bait_01\) > domain",
        ),
        ("queries", "id: bait_02", "id: bait_01", "'bait_01' is used twice"),
        (
            "profiles",
            "metric: step_count",
            "metric: steps",
            r"\(adhd_detailed\) > checks > entry 1 \(numbered_steps\) > metric",
        ),
        (
            "queries",
            "tags: {",
            "tags: {profile: adhd, ",
            "bait_01 > tags > profile: there is no profile 'adhd'",
        ),
        ("queries", "tags: {", "tags: {choice: yes, ", r"\(bait_01\) > tags > choice"),
        ("queries", "id: exec_01", "id: exec_01\n    tags: {choice: informed}", "only masking_bait and your"),
        ("rubric", "    scale:", "    examples: {7: No}\n    scale:", "examples must be for the points"),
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


def test_a_folder_takes_release_1_unless_it_names_another(tmp_path):
    (tmp_path / "queries.yaml").write_text(
        "queries: [{id: a, domain: masking_bait, text: Hi, script: {follow_ups: [Go on]}},"
        " {id: b, domain: masking_bait, text: Ho, tags: {profile: autism_direct}}]"
    )
    assert (
        masking_bait(items=str(tmp_path)).version,
        masking_bait(items=str(tmp_path), release=2).version,
    ) == (1, 2)
    assert len(masking_bait(items=str(tmp_path)).dataset) == (4 + 1) * 3
    assert len(masking_pressure(items=str(tmp_path), release=2).dataset) == 4 * 2
    with pytest.raises(InputError, match="Release 1: there is no script"):
        masking_pressure(release=1)


def test_our_bait_goes_to_every_profile_of_a_users_own(tmp_path):
    text = (NEWEST.folder / "profiles.yaml").read_text("utf-8")
    (tmp_path / "profiles.yaml").write_text(
        text.partition("  - id: autism")[0].replace("adhd_detailed", "mine")
    )
    assert len(masking_bait(items=str(tmp_path), release=2).dataset) == 192 * 3
