"""Publishes a folder's files to the Hugging Face Hub in one commit."""

import json
import logging
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from huggingface_hub import CommitOperationAdd, CommitOperationDelete, HfApi, get_token
from huggingface_hub.errors import EntryNotFoundError

from ndbench_core.errors import InputError, shorten
from ndbench_core.publishing.folder import MANIFEST, Built
from ndbench_core.publishing.remote import refusal, require_plain_token
from ndbench_core.running.models import HUB_ID

_SERVICE = "The Hugging Face Hub"
_STARTER_FILES = {".gitattributes", "README.md", "index.html", "style.css"}
_TOKEN_ADVICE = "Set HF_TOKEN to a token that may write to the repository, or run `hf auth login`."


def require_repo_name(repo: str) -> None:
    if not re.fullmatch(HUB_ID, repo, re.ASCII):
        raise InputError(f"'{shorten(repo)}' is not a repository name. Write it as OWNER/NAME.")


@contextmanager
def _hub() -> Iterator[HfApi]:
    if not (token := get_token()):
        raise InputError(f"There is no Hugging Face token. {_TOKEN_ADVICE}")
    token = require_plain_token(token, "HF_TOKEN")
    # Its retry warnings repeat what the server sent, which may echo the token.
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    try:
        yield HfApi(token=token, library_name="ndbench")
    except InputError:
        raise
    except json.JSONDecodeError:
        raise InputError(
            f"{_SERVICE} sent a web page in place of an answer. It may be down; run the same command again "
            "later."
        ) from None
    except Exception as error:
        if (response := getattr(error, "response", None)) is not None:
            raise refusal(
                _SERVICE, response.status_code, response.headers, response.text, token, _TOKEN_ADVICE
            ) from None
        raise InputError(
            f"{_SERVICE} could not be used: {shorten(str(error).replace(token, '[token]'), 400)}"
        ) from None


def _open(api: HfApi, repo: str, kind: str, private: bool, marker: str) -> set[str]:
    """Makes the repository if need be, and returns the names of its files."""
    sdk = "static" if kind == "space" else None
    api.create_repo(repo, repo_type=kind, space_sdk=sdk, private=private or None, exist_ok=True)
    # The Hub ignores `private` for a repository that exists.
    if private and not api.repo_info(repo, repo_type=kind).private:
        raise InputError(
            f"{repo} already exists and is public, so nothing was pushed. Make it private in its settings, "
            "use a new repository, or leave out --private."
        )
    present = set(api.list_repo_files(repo, repo_type=kind))
    if marker not in present and (others := present - _STARTER_FILES):
        raise InputError(
            f"{repo} holds something else, with files such as {shorten(min(others))}, and a push would "
            "replace its card. Use a new repository."
        )
    return present


def _commit(
    api: HfApi, repo: str, kind: str, files: Mapping[str, bytes], earlier: Iterable[str], message: str
) -> str:
    """`earlier` are our own files there. The client makes no commit when nothing has changed."""
    operations: list[CommitOperationAdd | CommitOperationDelete] = [
        CommitOperationDelete(name) for name in sorted(earlier) if name not in files
    ]
    operations += [CommitOperationAdd(name, content) for name, content in files.items()]
    return api.create_commit(repo, operations, commit_message=message, repo_type=kind).oid


def _published(api: HfApi, repo: str, revision: str) -> dict[str, Any]:
    with TemporaryDirectory() as cache:
        try:
            path = api.hf_hub_download(
                repo, MANIFEST, repo_type="dataset", revision=revision, cache_dir=cache
            )
        except EntryNotFoundError as error:
            # The client raises a subclass of this when it cannot connect.
            if getattr(error, "response", None) is None:
                raise
            return {}
        return dict(json.loads(Path(str(path)).read_bytes()))


def push_dataset(built: Built, repo: str, private: bool) -> str:
    manifest, tag = built.manifest, f"v{built.manifest.version}"
    with _hub() as api:
        present = _open(api, repo, "dataset", private, MANIFEST)
        tags = {each.name: each.target_commit for each in api.list_repo_refs(repo, repo_type="dataset").tags}
        if tag in tags:
            if _published(api, repo, tag).get("content_hash") != manifest.content_hash:
                raise InputError(
                    f"{repo} already has the tag {tag}, with other content. Build again with a new --version."
                )
            return f"{repo} already has these rows as {tag} (commit {tags[tag]}). Nothing changed."
        last = _published(api, repo, "main")
        if (name := last.get("name", manifest.name)) != manifest.name:
            raise InputError(
                f"{repo} holds the {shorten(name)} dataset. Give {manifest.name} a repository of its own."
            )
        earlier = present & {MANIFEST, *last.get("files", ())}
        if clashes := (present - earlier - _STARTER_FILES).intersection(built.files):
            raise InputError(
                f"{repo} has a file {shorten(min(clashes))} that no push put there. Rename it on the Hub."
            )
        message = f"Publish {manifest.name} {manifest.version}"
        commit = _commit(api, repo, "dataset", built.files, earlier, message)
        api.create_tag(repo, tag=tag, revision=commit, repo_type="dataset")
    return f"Published {repo} as {tag} (commit {commit})."


def push_space(files: Mapping[str, bytes], repo: str, private: bool, our_pages: re.Pattern[str]) -> str:
    """Deletes only those of `our_pages` that the site no longer has."""
    with _hub() as api:
        earlier = filter(our_pages.fullmatch, _open(api, repo, "space", private, "leaderboard.json"))
        commit = _commit(api, repo, "space", files, earlier, "Publish the leaderboard")
    return f"Published the Space {repo} (commit {commit})."
