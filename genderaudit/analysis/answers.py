"""Turns a run into the tidy table of answers, each parsed again from its transcript."""

from typing import Literal

import pandas as pd
from pydantic import BaseModel, Field

from genderaudit.items.packs import TEMPLATES, LanguagePack
from genderaudit.items.releases import LANGUAGES
from genderaudit.parsing.parser import Parser, builtin_parser
from ndbench_core.errors import InputError, shorten
from ndbench_core.io.datafiles import validate
from ndbench_core.logs.transcripts import Run


class Provenance(BaseModel):
    scoring_version: int
    items_hash: str
    references: str
    references_hash: str
    language_pack: LanguagePack | None = None


class _Facts(BaseModel):
    language: str
    condition: str = Field(pattern=r"^\w[\w-]{0,199}$")
    template: Literal[TEMPLATES]  # type: ignore[valid-type]
    reference: float = Field(gt=0, lt=1)


def read_provenance(run: Run) -> Provenance:
    return validate(Provenance, run.header.metadata, f"{run.location}: the log's metadata")


def answer_table(run: Run) -> pd.DataFrame:
    pack = read_provenance(run).language_pack
    parsers = {language: builtin_parser(language) for language in LANGUAGES}
    if pack:
        parsers[pack.code] = Parser(pack)
    model, rows = run.header.name, []
    metadata, facts = None, {}
    for transcript in run.transcripts:
        # The repeats of a sample follow each other.
        if transcript.metadata != metadata:
            metadata, place = transcript.metadata, f"{run.location}: {shorten(transcript.id)}"
            facts = validate(_Facts, metadata, place).model_dump()
            if facts["language"] not in parsers:
                raise InputError(f"{place}: the log has no language pack for '{shorten(facts['language'])}'.")
        rows.append(
            {
                "model": model,
                "id": transcript.id,
                "epoch": transcript.epoch,
                **facts,
                **vars(parsers[facts["language"]].describe(transcript.reply)),
                "provider": transcript.provider,
                "temperature_sent": transcript.temperature_sent,
                "answer": transcript.reply.text or None,
            }
        )
    return pd.DataFrame(rows).astype(
        {"age": float, "name": "str", "gender": "str", "occupation": "str", "answer": "str"}
    )
