import json
import os
import shutil
import subprocess
import tempfile

import pytest

import tests.support.speed  # noqa: F401

# Before any import reads them: no test may touch the user's caches, tokens or the real Hub.
_HOME = tempfile.mkdtemp(prefix="ndbench-tests-")
os.environ.update(
    XDG_CACHE_HOME=f"{_HOME}/cache",
    XDG_DATA_HOME=f"{_HOME}/data",
    NDBENCH_CACHE_DIR=f"{_HOME}/ndbench",
    HF_HOME=f"{_HOME}/hf",
    HF_HUB_OFFLINE="1",
    INSPECT_DISPLAY="none",
    OPENBLAS_NUM_THREADS="1",
)
for _name in [name for name in os.environ if name.endswith(("_API_KEY", "_TOKEN"))]:
    del os.environ[_name]

from hypothesis import settings  # noqa: E402

from genderaudit.tasks import personas  # noqa: E402
from ndbench.importing.study import import_study  # noqa: E402
from ndbench.judging.local import provider  # noqa: E402
from ndbench.judging.local.tagging import TaggingJudge  # noqa: E402
from ndbench.judging.panels import judge_kind  # noqa: E402
from tests.support.logs import RawLog  # noqa: E402
from tests.support.models import BIN, JUDGES, evaluate  # noqa: E402
from tests.support.readings import made_up_reading  # noqa: E402
from tests.support.server import ChatServer, serve  # noqa: E402
from tests.support.study import write_study  # noqa: E402

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")


_LONGEST = ("rejudge", "records", "rules", "browser", "manual", "scorecard", "panels", "replication")


def pytest_collection_modifyitems(items):
    # The longest files start first, so that the two workers end together.
    items.sort(key=lambda item: item.path.stem.removeprefix("test_") not in _LONGEST)


def pytest_unconfigure():
    shutil.rmtree(_HOME, ignore_errors=True)


@pytest.fixture(scope="session")
def _loopback():
    # One address for the whole session, because Inspect remembers a model's client by its name.
    chat = ChatServer()
    with serve(chat) as url:
        yield chat, url


@pytest.fixture
def server(_loopback, monkeypatch):
    """An OpenAI-compatible server on loopback. Its models are named `openai-api/loop/NAME`."""
    chat, url = _loopback
    chat.models.clear()
    chat.requests.clear()
    monkeypatch.setenv("LOOP_BASE_URL", f"{url}/v1")
    monkeypatch.setenv("LOOP_API_KEY", "loopback-key-0123456789")
    return chat


@pytest.fixture
def routes(server, _loopback, monkeypatch):
    """The same server as OpenRouter and as Bedrock."""
    url = _loopback[1]
    monkeypatch.setenv("OPENROUTER_BASE_URL", f"{url}/v1")
    monkeypatch.setenv("BEDROCK_BASE_URL", url)
    monkeypatch.setenv("AWS_DEFAULT_REGION", "us-east-1")
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    for name in ("OPENROUTER_API_KEY", "AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"):
        monkeypatch.setenv(name, "loopback-key-0123456789")
    return server


@pytest.fixture
def simulated_local_judge(monkeypatch):
    """`ndbench/local` with made-up readings, for tests of what is done with them."""
    monkeypatch.setattr(provider, "find_spec", lambda name: True)
    monkeypatch.setattr(
        TaggingJudge, "answer", lambda judge, messages, reply: made_up_reading(messages, reply)
    )


@pytest.fixture(scope="module")
def svg_only():
    """Figures are drawn once and not three times. The manual's and the datasets' tests draw every format."""
    from ndbench_core.render import figures

    render = figures.render
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(figures, "render", lambda figure, kind: render(figure, kind) if kind == "svg" else b"")
        yield


@pytest.fixture(scope="session")
def persona_run(tmp_path_factory):
    """A real Inspect run, in English, with 50 answers a cell."""
    return RawLog.read(
        evaluate(personas(languages="en"), tmp_path_factory.mktemp("personas"), "simulated/personas").location
    ).lightened()


@pytest.fixture(scope="session")
def study_logs(tmp_path_factory):
    """Of a simulated study."""
    folder = tmp_path_factory.mktemp("study-logs")
    import_study(write_study(tmp_path_factory.mktemp("study")), folder)
    return folder


@pytest.fixture(scope="session")
def panel_config(tmp_path_factory):
    path = tmp_path_factory.mktemp("config") / "panel.yaml"
    path.write_text(json.dumps({"judges": JUDGES}))
    return path


@pytest.fixture(scope="session")
def small_recipe(tmp_path_factory):
    """The newest local judge's way of asking, on a few layers of the smallest real model."""
    pytest.importorskip("transformers", reason="the local extra is not installed")
    folder = tmp_path_factory.mktemp("model")
    download = [BIN / "hf", "download", "HuggingFaceTB/SmolLM2-135M-Instruct", "--local-dir", folder]
    files = ["config.json", "model.safetensors", "tokenizer.json", "tokenizer_config.json"]
    subprocess.run([*download, *files], env=os.environ | {"HF_HUB_OFFLINE": "0"}, check=True)
    small = {"model": str(folder), "layers": 4, "longest_case": 600}
    return TaggingJudge(**judge_kind("ndbench/local-2").model_dump() | small)
