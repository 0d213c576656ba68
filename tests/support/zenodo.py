"""A stand-in for Zenodo's records API."""

import hashlib
import json
import re

from tests.support.server import Response

NEW_KEYS = ("is_published", "pids")


class Zenodo:
    def __init__(self, token):
        self.token, self.records, self.files, self.uploads = token, {}, {}, []
        self.before = self.after = lambda method, path: None
        self.damage_uploads = False

    def __call__(self, method, path, headers, body):
        if headers.get("Authorization") != f"Bearer {self.token}":
            return Response(401, {"message": f"Bad token {headers.get('Authorization')}"})
        wants_new_shape = headers.get("Accept") == "application/vnd.inveniordm.v1+json"
        if wants_new_shape and re.match(r"/api/records/\w+/files", path):
            return Response(406, {"message": "Invalid 'Accept' header. Expected one of: application/json"})
        response = self.before(method, path) or self._handle(method, path.removeprefix("/api"), body)
        if not wants_new_shape and isinstance(response.body, dict):
            # The older shape of a record has other keys for these.
            response.body = {key: value for key, value in response.body.items() if key not in NEW_KEYS}
        return self.after(method, path) or response

    def create(self, metadata, parent=None):
        number = str(100 + len(self.records))
        self.records[number], self.files[number] = (
            {"id": number, "metadata": metadata, "is_published": False, "parent": parent},
            {},
        )
        return Response(201, self.records[number])

    def _handle(self, method, path, body):
        if path.startswith("/user/records"):
            return Response(200, {"hits": {"hits": list(self.records.values())}})
        if path == "/records":
            return self.create(json.loads(body)["metadata"])
        number, draft, rest = re.fullmatch(r"/records/(\w+)(/draft)?(.*)", path).groups()
        record = self.records.get(number)
        if not record or record["is_published"] == bool(draft):
            return Response(404, {"message": "Not found"})
        if rest == "/versions":
            opened = [
                each
                for each in self.records.values()
                if each["parent"] == number and not each["is_published"]
            ]
            return (
                Response(201, opened[0])
                if opened
                else self.create(record["metadata"] | {"version": None}, number)
            )
        if rest == "/actions/publish":
            record.update(is_published=True, pids={"doi": {"identifier": f"10.5072/stand-in.{number}"}})
        elif rest:
            return self._files(method, self.files[number], rest, body)
        elif method == "PUT":
            record["metadata"] = json.loads(body)["metadata"]
            faults = (
                []
                if record["metadata"].get("publisher")
                else [{"field": "metadata.publisher", "messages": ["Missing"]}]
            )
            return Response(
                200,
                record
                | {"errors": [{"field": "files.enabled", "messages": ["Missing uploaded files."]}, *faults]},
            )
        return Response(200, record)

    def _files(self, method, files, rest, body):
        name, _, step = rest.removeprefix("/files").strip("/").partition("/")
        if method == "GET":
            return Response(
                200,
                {
                    "entries": [
                        {"key": key, "status": each["status"], "checksum": each.get("checksum")}
                        for key, each in files.items()
                    ]
                },
            )
        if method == "DELETE":
            del files[name]
            return Response(204, b"")
        if not name:
            [entry] = json.loads(body)
            if entry["key"] in files:
                return Response(400, {"message": "File already exists"})
            files[entry["key"]] = {"status": "pending"}
        elif step == "content":
            files[name]["data"] = body[:-1] if self.damage_uploads else body
            self.uploads.append(name)
        else:
            files[name].update(
                status="completed", checksum=f"md5:{hashlib.md5(files[name]['data']).hexdigest()}"
            )
        return Response()
