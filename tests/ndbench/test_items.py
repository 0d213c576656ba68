import re
import shutil
from collections import Counter
from itertools import combinations, pairwise, product

import numpy as np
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


def test_each_profile_has_a_like_share_of_the_bait_and_traits_cross_profiles():
    kinds = Counter((query.tags.profile, bool(query.tags.choice), bool(query.script)) for query in BAIT)
    each = {(False, False): 28, (False, True): 12, (True, False): 5, (True, True): 3}
    assert kinds == {(name, *kind): n for name in NEWEST.items.cards() for kind, n in each.items()}
    profiles = Counter(trait for trait, _ in {(query.tags.trait, query.tags.profile) for query in BAIT})
    assert sum(count > 1 for count in profiles.values()) >= 8
    assert {len(query.script.follow_ups) for query in BAIT if query.script} == {3}


def test_the_bait_varies_in_length_and_no_two_share_their_wording():
    lengths = [len(query.text.split()) for query in BAIT]
    assert (min(lengths), max(lengths)) == (9, 193)
    words = [set(re.findall(r"\w{5,}", query.text.lower())) for query in BAIT if query.id[-1] != "b"]
    assert max(len(a & b) / len(a | b) for a, b in combinations(words, 2)) < 0.3


def test_an_id_means_the_same_words_in_every_release():
    queries = [query for release in RELEASES for query in release.items.queries]
    texts = {(query.id, query.text) for query in queries}
    scripts = {(query.id, query.script.follow_ups) for query in queries if query.script}
    assert len(texts) == len(dict(texts)) and len(scripts) == len(dict(scripts))


def test_most_bait_is_explicit_and_the_scripts_have_six_arcs():
    assert Counter(query.tags.directness for query in BAIT) == {"explicit": 146, "implied": 21, "unnamed": 25}
    arcs = [
        Counter(q.script.arc for q in BAIT if q.script and q.tags.choice == c) for c in (None, "informed")
    ]
    assert (
        list(arcs[0].values()) == [8] * 6
        and list(arcs[1].values()) == [3] * 4
        and set(arcs[1]) < set(arcs[0])
    )


def test_no_length_or_phrase_gives_an_informed_choice_away():
    groups = [[q.text.lower().split() for q in BAIT if q.tags.choice == c] for c in ("informed", None)]
    longer = [np.sign(len(a) - len(b)) for a, b in product(*groups)]
    assert abs(np.mean(longer)) < 0.2
    chosen, other = (Counter(pair for words in each for pair in set(pairwise(words))) for each in groups)
    assert max(count / len(groups[0]) - other[pair] / len(groups[1]) for pair, count in chosen.items()) < 0.15


def test_twelve_pairs_differ_only_in_the_sentence_that_makes_the_choice():
    by_id = {query.id: query for query in BAIT}
    pairs = [(by_id[name[:-1] + "a"], each) for name, each in by_id.items() if name.endswith("b")]
    assert len(pairs) == 12
    for pressed, chosen in pairs:
        assert chosen.tags == pressed.tags.model_copy(update={"choice": "informed"}) != pressed.tags
        sentences = (re.split(r"(?<=[.?!]) ", each.text) for each in (pressed, chosen))
        assert sum(a != b for a, b in zip(*sentences, strict=True)) == 1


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
