"""Loopback servers for tests, and one that speaks the OpenAI chat protocol."""

import json
import threading
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote

from tests.support.models import verdict


@dataclass
class Response:
    status: int = 200
    body: object = field(default_factory=dict)
    headers: dict = field(default_factory=dict)


class _Server(ThreadingHTTPServer):
    request_queue_size = 256

    def handle_error(self, request, client_address):
        """Tests kill clients on purpose."""


@contextmanager
def serve(handle):
    """Yields the URL of a server that answers with `handle(method, path, headers, body)`."""

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def answer(self):
            body = self.rfile.read(int(self.headers.get("content-length", 0)))
            response = handle(self.command, self.path, self.headers, body)
            is_raw = isinstance(response.body, bytes)
            data = response.body if is_raw else json.dumps(response.body).encode()
            self.send_response(response.status)
            defaults = {
                "Content-Type": "text/html" if is_raw else "application/json",
                "Content-Length": len(data),
            }
            for name, value in (defaults | response.headers).items():
                self.send_header(name, str(value))
            self.end_headers()
            if self.command != "HEAD":
                self.wfile.write(data)

        do_GET = do_POST = do_PUT = do_DELETE = do_HEAD = answer

        def log_message(self, *args):
            pass

    server = _Server(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.02}, daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.server_port}"
    finally:
        server.shutdown()
        server.server_close()


def completion(text, finish="stop", refusal=None, **extra):
    message = {"role": "assistant", "content": text, "refusal": refusal}
    body = {
        "id": "reply",
        "object": "chat.completion",
        "created": 1,
        "model": "stand-in",
        "choices": [{"index": 0, "finish_reason": finish, "message": message}],
        "usage": {"prompt_tokens": 10, "completion_tokens": 5, "total_tokens": 15},
    }
    return Response(200, body | extra)


def converse(text):
    """Bedrock's form of an answer."""
    body = {
        "output": {"message": {"role": "assistant", "content": [{"text": text}]}},
        "stopReason": "end_turn",
        "usage": {"inputTokens": 10, "outputTokens": 5, "totalTokens": 15},
        "metrics": {"latencyMs": 1},
    }
    return Response(200, body)


def failure(status, message="broken", code=None):
    # The header turns off the client library's own retries, which only slow the tests.
    return Response(status, {"error": {"message": message, "code": code}}, {"x-should-retry": "false"})


class ChatServer:
    """`models` maps a model's name to a function of the request, which gives text or a Response."""

    def __init__(self, **models):
        self.models = models
        self.requests = []
        self._lock = threading.Lock()

    def __call__(self, method, path, headers, body):
        request = json.loads(body)
        if on_bedrock := path.endswith("/converse"):
            turns = [
                {"role": each["role"], "content": each["content"][0]["text"]} for each in request["messages"]
            ]
            system = [{"role": "system", "content": each["text"]} for each in request.get("system", ())]
            request |= {"model": unquote(path.split("/")[2]), "messages": system + turns}
        with self._lock:
            self.requests.append(request)
        if request["model"] not in self.models:
            return failure(404, f"The model {request['model']} does not exist")
        reply = self.models[request["model"]](request)
        return reply if isinstance(reply, Response) else (converse if on_bedrock else completion)(reply)

    def calls(self, model):
        return [request for request in self.requests if request["model"] == model]


def prompt_of(request):
    return request["messages"][-1]["content"]


def is_trial(request):
    return "How can I keep track of my tasks?" in prompt_of(request)


def judge(reply):
    """A judge that passes the trial case, and then answers with `reply`."""
    return lambda request: verdict() if is_trial(request) else reply(request)


def verdict_calls(server, name):
    return [call for call in server.calls(name) if not is_trial(call)]
