"""Makes a Zenodo draft, or a new version of a record. Every step can be repeated."""

import hashlib
import html
import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

from ndbench_core.errors import InputError, shorten, some
from ndbench_core.io.datafiles import read_data, read_packaged
from ndbench_core.io.output import to_json, write_whole
from ndbench_core.io.text import read_text, shipped_folder
from ndbench_core.publishing.about import read_about
from ndbench_core.publishing.folder import Manifest
from ndbench_core.publishing.zenodo.api import Zenodo
from ndbench_core.render.terminal import note


def _person(name: str) -> dict[str, str]:
    family, _, given = (part.strip() for part in name.partition(","))
    if not family or not given:
        raise InputError(
            f"--creator '{shorten(name)}': write a person as 'Family, Given', or use --organization."
        )
    return {"type": "personal", "family_name": family, "given_name": given}


def record_body(
    manifest: Manifest, people: Sequence[str], organizations: Sequence[str], extra: Path | None
) -> dict[str, Any]:
    about = read_about(manifest.name)
    creators = [*map(_person, people), *({"type": "organizational", "name": name} for name in organizations)]
    metadata = read_packaged(shipped_folder("zenodo") / f"{manifest.name}.yaml") | {
        "title": about.title,
        "description": "".join(f"<p>{html.escape(text)}</p>" for text in (about.description, about.how_made)),
        "subjects": [{"subject": word} for word in about.keywords],
        "version": manifest.version,
        "publication_date": manifest.date,
        "creators": [{"person_or_org": creator} for creator in creators],
    }
    if extra:
        if not isinstance(overrides := read_data(extra), dict):
            raise InputError(f"{extra}: expected Zenodo's metadata fields, written as `field: value`.")
        metadata |= overrides
    return {
        "access": {"record": "public", "files": "public"},
        "files": {"enabled": True},
        "metadata": metadata,
    }


class Deposit:
    def __init__(
        self, zenodo: Zenodo, state_file: Path, body: dict[str, Any], files: dict[str, bytes]
    ) -> None:
        self._zenodo, self._state_file, self._body, self._files = zenodo, state_file, body, files
        self._version: str = body["metadata"]["version"]
        try:
            self._state: dict[str, Any] = (
                json.loads(read_text(state_file)) if state_file.exists() else {"format_version": 1}
            )
            self._records: dict[str, str] = self._state.setdefault(zenodo.api_url, {})
        except (json.JSONDecodeError, AttributeError):
            raise InputError(
                f"{state_file} is damaged. Delete it; an open draft will be found again."
            ) from None

    def _is_this_version(self, record: dict[str, Any]) -> bool:
        theirs, ours = record.get("metadata", {}), self._body["metadata"]
        return all(theirs.get(key) == ours[key] for key in ("title", "version"))

    def _existing(self) -> dict[str, Any]:
        if known := self._records.get(self._version):
            for path in (f"/records/{known}", f"/records/{known}/draft"):
                if record := self._zenodo.call("GET", path, missing_ok=True):
                    return record
        # A draft whose creation succeeded although its reply was lost.
        listed = self._zenodo.call("GET", "/user/records?sort=newest&size=100", missing_ok=True)
        return next(filter(self._is_this_version, listed.get("hits", {}).get("hits", [])), {})

    def _open(self, previous: str | None) -> dict[str, Any]:
        record = self._existing()
        if not record and previous:
            if not re.fullmatch(r"[\w-]+", previous):
                raise InputError(
                    f"--new-version-of '{shorten(previous)}': give the record's id, the number that ends "
                    "its address."
                )
            record = self._zenodo.call("POST", f"/records/{previous}/versions")
        elif not record:
            known = self._records.values()
            if earlier := [
                each for each in known if self._zenodo.call("GET", f"/records/{each}", missing_ok=True)
            ]:
                raise InputError(
                    f"An earlier version is published as record {earlier[-1]}. Add --new-version-of "
                    f"{earlier[-1]}."
                )
            record = self._zenodo.call("POST", "/records", self._body)
        self._records[self._version] = str(record["id"])
        write_whole(self._state_file, to_json(self._state))
        return record

    def _differences(self, path: str) -> tuple[list[str], list[str]]:
        entries = self._zenodo.call("GET", f"{path}/files").get("entries", [])
        ours = {
            name: f"md5:{hashlib.md5(data, usedforsecurity=False).hexdigest()}"
            for name, data in self._files.items()
        }
        intact = {
            each["key"]
            for each in entries
            if each.get("checksum") == ours.get(each["key"], "") and each.get("status") != "pending"
        }
        return [each["key"] for each in entries if each["key"] not in intact], [
            name for name in ours if name not in intact
        ]

    def _require_same_as_published(self, record: dict[str, Any]) -> None:
        if self._differences(f"/records/{record['id']}")[1]:
            raise InputError(
                f"Version {self._version} is published as record {record['id']}, with other content. Build "
                "with a new --version, "
                f"and add --new-version-of {record['id']}."
            )

    def _fill(self, record: dict[str, Any]) -> None:
        draft, call = f"/records/{record['id']}/draft", self._zenodo.call
        # Saving a draft without its identifiers would drop a reserved DOI.
        saved = call("PUT", draft, self._body | ({"pids": record["pids"]} if record.get("pids") else {}))
        # Zenodo saves faulty metadata, and only lists the faults.
        if faults := [
            each
            for each in saved.get("errors", [])
            if not str(each.get("field")).startswith("files") and each.get("severity", "error") == "error"
        ]:
            listed = "; ".join(
                f"{each.get('field')}: {each.get('messages') or each.get('message')}" for each in faults
            )
            raise InputError(
                f"Zenodo finds fault with the metadata of draft {record['id']}: {shorten(listed, 600)}"
            )
        unlike_ours, missing = self._differences(draft)
        for name in unlike_ours:
            if name in self._files:
                call("DELETE", f"{draft}/files/{quote(name)}")
            else:
                note(f"The draft also holds {shorten(name)}, which stays unless you remove it on Zenodo.")
        for name in missing:
            note(f"Uploading {name}")
            call("POST", f"{draft}/files", [{"key": name}])
            call("PUT", f"{draft}/files/{quote(name)}/content", self._files[name])
            call("POST", f"{draft}/files/{quote(name)}/commit")
        if damaged := self._differences(draft)[1]:
            raise InputError(
                f"Zenodo's checksum of {some(damaged)} differs from ours. Nothing was published; run the "
                "same command again."
            )

    def run(self, previous: str | None, publish: bool) -> str:
        record = self._open(previous)
        if record.get("is_published"):
            self._require_same_as_published(record)
            outcome = f"Record {record['id']} is already published. Nothing changed."
        else:
            self._fill(record)
            if publish:
                record = self._zenodo.call("POST", f"/records/{record['id']}/draft/actions/publish")
            outcome = (
                f"Published record {record['id']}."
                if publish
                else f"Draft {record['id']} is ready. Read it on Zenodo, then add --publish."
            )
        doi = record.get("pids", {}).get("doi", {}).get("identifier")
        return " ".join(
            filter(None, [outcome, doi and f"DOI: {doi}", record.get("links", {}).get("self_html")])
        )
