"""A small client for Zenodo's records API."""

import os
from importlib.metadata import version
from typing import Any
from urllib.parse import urlsplit

import httpx

from ndbench_core.errors import InputError, shorten
from ndbench_core.publishing.remote import refusal, require_plain_token

LIVE = "https://zenodo.org/api"
SANDBOX = "https://sandbox.zenodo.org/api"


class Zenodo:
    def __init__(self, api_url: str, token_variable: str) -> None:
        address = urlsplit(api_url)
        if address.scheme != "https" and address.hostname not in ("127.0.0.1", "localhost", "::1"):
            raise InputError(
                f"{shorten(api_url)}: the address must start with https://, since the token is sent to it."
            )
        self._advice = f"Set {token_variable} to a token with the scopes deposit:write and deposit:actions."
        self._token = require_plain_token(os.environ.get(token_variable, ""), token_variable)
        if not self._token:
            raise InputError(f"There is no Zenodo token. {self._advice}")
        headers = {
            "Authorization": f"Bearer {self._token}",
            # Zenodo throttles the default agents of Python's clients.
            "User-Agent": f"ndbench/{version('ndbench')}",
        }
        self.api_url = api_url.rstrip("/")
        self._client = httpx.Client(
            base_url=self.api_url, headers=headers, timeout=httpx.Timeout(300, connect=20)
        )

    def call(self, method: str, path: str, body: Any = None, *, missing_ok: bool = False) -> dict[str, Any]:
        # Plain JSON gives a record in Zenodo's older shape, but it is the only form of a published file list.
        headers = {"Accept": "application/json" if "/files" in path else "application/vnd.inveniordm.v1+json"}
        content: dict[str, Any] = {"json": body}
        if isinstance(body, bytes):
            content, headers["Content-Type"] = {"content": body}, "application/octet-stream"
        try:
            response = self._client.request(method, path, headers=headers, **content)
        except httpx.HTTPError as error:
            cause = shorten(str(error).replace(self._token, "[token]"), 200)
            raise InputError(
                f"Zenodo could not be reached: {cause}. Run the same command again to resume."
            ) from None
        is_page = response.text.lstrip().startswith("<")
        if response.status_code == 204 or (missing_ok and response.status_code == 404 and not is_page):
            return {}
        if response.is_success:
            try:
                return dict(response.json())
            except (ValueError, TypeError):
                pass
        raise refusal(
            "Zenodo", response.status_code, response.headers, response.text, self._token, self._advice
        )
