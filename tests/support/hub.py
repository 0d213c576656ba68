"""A stand-in for the Hugging Face Hub, with as much of its protocol as the real client uses."""

import base64
import hashlib
import json
import re
from urllib.parse import unquote, urlsplit

from tests.support.server import Response


def _blob(data):
    return hashlib.sha1(b"blob %d\0" % len(data) + data).hexdigest()


def _missing(code):
    return Response(404, {"error": code}, {"X-Error-Code": code})


class Repo:
    def __init__(self, settings):
        self.settings, self.commits, self.tags = settings, {}, {}
        self.commit({".gitattributes": b""})

    @property
    def is_private(self):
        return self.settings.get("visibility") == "private" or bool(self.settings.get("private"))

    def commit(self, files):
        self.head = hashlib.sha1(repr((len(self.commits), files)).encode()).hexdigest()
        self.commits[self.head] = files

    def resolve(self, revision):
        sha = self.head if revision == "main" else self.tags.get(revision, revision)
        return sha if sha in self.commits else None


class Hub:
    def __init__(self, token):
        self.token, self.repos, self.url = token, {}, ""
        self.fault = lambda path: None

    def __call__(self, method, url, headers, body):
        path = unquote(urlsplit(url).path)
        if response := self.fault(path):
            return response
        if (
            method == "POST"
            and "paths-info" not in path
            and headers.get("Authorization") != f"Bearer {self.token}"
        ):
            return Response(401, {"error": f"Invalid credentials: {headers.get('Authorization')}"})
        if path == "/api/validate-yaml":
            return Response()
        if path == "/api/repos/create":
            settings = json.loads(body)
            name = f"{settings['type']}s/{settings['organization']}/{settings['name']}"
            status = 409 if name in self.repos else 200
            self.repos.setdefault(name, Repo(settings))
            return Response(status, {"url": f"{self.url}/{name}"})
        match = re.fullmatch(r"(?:/api)?/(\w+/[^/]+/[^/]+)(?:/([\w-]+)(?:/([^/]+)(?:/(.*))?)?)?", path)
        if not match or match[1] not in self.repos:
            return _missing("RepoNotFound")
        name, action, repo = match[1], match[2], self.repos[match[1]]
        if action == "refs":
            tags = [
                {"name": tag, "ref": f"refs/tags/{tag}", "targetCommit": sha}
                for tag, sha in repo.tags.items()
            ]
            return Response(200, {"branches": [], "converts": [], "tags": tags})
        if not (sha := repo.resolve(match[3] or "main")):
            return _missing("RevisionNotFound")
        if action == "resolve":
            return self._file(repo.commits[sha].get(match[4]), sha, headers.get("Range"))
        return self._api(name, action, sha, match[4] or "", "recursive=true" in url.lower(), body)

    @staticmethod
    def _file(data, sha, wanted):
        if data is None:
            return _missing("EntryNotFound")
        headers = {"X-Repo-Commit": sha, "ETag": f'"{_blob(data)}"'}
        if not wanted:
            return Response(200, data, headers)
        start, _, end = wanted.removeprefix("bytes=").partition("-")
        return Response(206, data[int(start) : int(end or len(data)) + 1], headers)

    def _api(self, name, action, sha, folder, recursive, body):
        repo = self.repos[name]
        files = repo.commits[sha]
        entries = [
            {"type": "file", "path": path, "oid": _blob(data), "size": len(data)}
            for path, data in files.items()
        ]
        entries += [
            {"type": "directory", "path": path, "oid": "0" * 40}
            for path in {path.rpartition("/")[0] for path in files} - {""}
        ]
        if action == "tree":
            inside = [
                each
                for each in entries
                if each["path"].rpartition("/")[0] == folder
                or (recursive and each["path"].startswith(folder) and each["path"] != folder)
            ]
            return Response(200, inside) if inside else _missing("EntryNotFound")
        if action == "paths-info":
            return Response(
                200, [each for each in entries if each["path"] in re.split(r'[=&"]', unquote(body.decode()))]
            )
        if action == "preupload":
            listed = [each["path"] for each in json.loads(body)["files"]]
            return Response(
                200,
                {
                    "files": [
                        {
                            "path": p,
                            "uploadMode": "regular",
                            "shouldIgnore": False,
                            "oid": _blob(files[p]) if p in files else None,
                        }
                        for p in listed
                    ]
                },
            )
        if action == "commit":
            files = dict(files)
            for line in map(json.loads, body.splitlines()):
                if line["key"] == "file":
                    files[line["value"]["path"]] = base64.b64decode(line["value"]["content"])
                elif line["key"] == "deletedFile":
                    del files[line["value"]["path"]]
            repo.commit(files)
            return Response(
                200, {"commitUrl": f"{self.url}/{name}/commit/{repo.head}", "commitOid": repo.head}
            )
        if action == "tag":
            return Response(200 if repo.tags.setdefault(json.loads(body)["tag"], sha) == sha else 409)
        return Response(
            200,
            {
                "id": name.partition("/")[2],
                "sha": sha,
                "private": repo.is_private,
                "siblings": [{"rfilename": path} for path in files],
            },
        )
