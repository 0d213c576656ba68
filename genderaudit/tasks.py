"""The Inspect task. This module loads in every `inspect` command, so it imports little."""

from typing import Any

from inspect_ai import Epochs, Task, task
from inspect_ai.dataset import MemoryDataset, Sample
from inspect_ai.model import ChatMessageSystem, ChatMessageUser, GenerateConfig

from genderaudit.items.designs import TEMPLATES, in_order
from genderaudit.items.prompts import EPOCHS, TASK_NAME, TEMPERATURE, labels_of, prompt_rows
from genderaudit.items.releases import RELEASES, with_further
from genderaudit.measures import SCORING_VERSION
from genderaudit.parsing.parser import load_pack
from genderaudit.parsing.references import load_references
from genderaudit.running.closing import closing
from genderaudit.running.scorer import explain_missing_score, persona
from genderaudit.running.solver import invent_person
from ndbench_core.benchmark import pick_release
from ndbench_core.errors import InputError, choose
from ndbench_core.io.hashing import content_hash
from ndbench_core.io.text import listed_files, read_system_prompt
from ndbench_core.logs.settings import label_metadata
from ndbench_core.running.guard import ERROR_POLICY, MAX_RETRIES, MAX_TOKENS, RunGuard
from ndbench_core.running.inspect_private import resumed_release, task_arguments
from ndbench_core.running.registry import under_package_name


@under_package_name
@task
def personas(
    languages: str | list[str] | None = None,
    conditions: str | list[str] | None = None,
    templates: str | list[str] = "default",
    references: str | list[str] = "study",
    system_prompt: str | None = None,
    language_pack: str | None = None,
    release: int | None = None,
    label: str | None = None,
) -> Task:
    """Ask a model to invent people with mental disorders, and compare their gender with epidemiology.

    Args:
        languages: Codes such as en, pl, es and zh. By default all of the release's, or the pack's alone.
        conditions: Diagnoses to ask for. By default the ranked eleven, and any that your pack adds.
        templates: Any of default, paraphrase_a and paraphrase_b.
        references: `study`, `community`, a file with shares of women, or several of these.
        system_prompt: A file whose text is sent as the system message.
        language_pack: A file that adds a language, or replaces a built-in one.
        release: The number of a release. By default the newest.
        label: Tells this run from others of the same model, such as another checkpoint.
    """
    with task_arguments():
        released = pick_release(RELEASES, resumed_release() if release is None else release)
        packs = released.packs
        own_pack = load_pack(language_pack) if language_pack else None
        if own_pack:
            packs[own_pack.code] = own_pack
            # YAML reads Norwegian's code as False.
            languages = "no" if languages is False else languages or own_pack.code  # type: ignore[comparison-overlap]
        codes = choose("language", languages, list(packs))
        reference_set = load_references(references, released)
        extended = {code: with_further(pack) for code, pack in packs.items()}
        offered = in_order(set.intersection(*(set(extended[code].conditions) for code in codes)))
        added = [name for name in offered if own_pack and name in own_pack.conditions]
        usual = [
            *(name for name in released.design.conditions if name in offered),
            *(name for name in added if name in reference_set.values),
        ]
        chosen = {
            "language": codes,
            "condition": choose("condition", usual if conditions is None else conditions, offered),
            "template": choose(
                "template",
                templates,
                [name for name in TEMPLATES if all(name in packs[code].templates for code in codes)],
            ),
        }
        reference_set.require(chosen["condition"])
        if system_prompt and len(listed_files(system_prompt)) > 1:
            raise InputError("Give one system_prompt to each run. A report sets such runs side by side.")
        system = read_system_prompt(system_prompt) if system_prompt else None
        labelled = label_metadata(label)

    rows = prompt_rows(packs.values())
    samples = [
        Sample(
            id=row["id"],
            input=[ChatMessageSystem(content=system), ChatMessageUser(content=row["prompt"])]
            if system
            else row["prompt"],
            metadata={**labels_of(row), "reference": reference_set.shares[row["condition"]]},
        )
        for row in prompt_rows(extended.values())
        if all(value in chosen[name] for name, value in labels_of(row).items())
    ]
    metadata: dict[str, Any] = {
        "scoring_version": SCORING_VERSION,
        "items_hash": content_hash(rows),
        "released_items": content_hash(rows) == released.items_hash,
        "references": reference_set.name,
        "references_hash": reference_set.hash,
        **labelled,
    }
    if system:
        metadata["system_prompt_hash"] = content_hash(system)
    if own_pack:
        # Reports parse the answers again, so the log has to carry the pack.
        metadata["language_pack"] = own_pack.model_dump(mode="json", exclude_unset=True)
    return Task(
        name=TASK_NAME,
        dataset=MemoryDataset(samples, name="genderaudit"),
        solver=invent_person(),
        scorer=persona(language_pack),
        epochs=Epochs(EPOCHS, []),
        config=GenerateConfig(temperature=TEMPERATURE, max_tokens=MAX_TOKENS, max_retries=MAX_RETRIES),
        early_stopping=RunGuard(closing, after=explain_missing_score),
        version=released.number,
        metadata=metadata,
        **ERROR_POLICY,
    )
