import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner
from filelock import FileLock
from hypothesis import settings

from fake_models import DUMMY_KEY, FakeModel
from reno_memos.cli import main
from reno_memos.errors import RenoError
from reno_memos.knowledge.store import Store
from reno_memos.models.embedder import DEFAULT_MODEL, MODEL_VARIABLE, obtain
from reno_memos.models.judge import JUDGE
from reno_memos.models.ranker import RANKER
from reno_memos.models.reader import READER

CORPUS = Path(__file__).resolve().parents[2] / "shared" / "corpus"

settings.register_profile("seeded", derandomize=True, max_examples=100, deadline=None, database=None)
settings.load_profile("seeded")

# No test but a live one may see the user's key, and none downloads a model unless it asks for one.
for name in [name for name in os.environ if name.startswith(("ANTHROPIC_", "RENO_"))]:
    del os.environ[name]
for name in (MODEL_VARIABLE, RANKER.variable, READER.variable, JUDGE.variable):
    os.environ[name] = "none"


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    """Each test has an empty working directory, where reno.db and .reno/ land."""
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def cli():
    """Runs the command line in this process: cli("ask", "why?").stdout."""
    return lambda *args, **kwargs: CliRunner().invoke(main, map(str, args), catch_exceptions=False, **kwargs)


@pytest.fixture(scope="session")
def corpus():
    if not CORPUS.is_dir():
        pytest.skip("The City's texts are not in ../shared/corpus")
    return CORPUS


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """Builds a named database once for the whole run, however many workers ask for it."""
    root = tmp_path_factory.getbasetemp()
    root = root.parent if "PYTEST_XDIST_WORKER" in os.environ else root

    def build(name, *args, embedder="none"):
        folder = root / name
        folder.mkdir(exist_ok=True)
        with FileLock(root / f"{name}.lock"):
            if not (folder / "reno.db").exists():
                command = [sys.executable, "-m", "reno_memos", "build", *map(str, args)]
                environment = os.environ | {MODEL_VARIABLE: embedder}
                result = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
                assert result.returncode == 0, result.stderr
        return folder / "reno.db"

    return build


@pytest.fixture(scope="session")
def catalog_db(built):
    """What a fresh clone builds."""
    return built("catalog-only")


@pytest.fixture(scope="session")
def full_db(built, corpus):
    return built("full", "--documents", corpus / "text", "--listing", corpus / "listing.html")


@pytest.fixture(scope="session")
def documents_db(built, corpus):
    return built(
        "documents-only", "--no-catalog", "--documents", corpus / "text", "--listing", corpus / "listing.html"
    )


@pytest.fixture(scope="session")
def catalog_store(catalog_db):
    return Store.open(catalog_db)


@pytest.fixture(scope="session")
def full_store(full_db):
    return Store.open(full_db)


@pytest.fixture(scope="session")
def documents_store(documents_db):
    return Store.open(documents_db)


def _needed(get, name):
    """Downloads a model if need be, and returns its name. Where it cannot be had, only CI fails."""
    try:
        get(name, print)
    except RenoError as reason:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop(f"The model {name} is needed, and {reason}")
    return name


@pytest.fixture(scope="session")
def default_embedder():
    return _needed(obtain, DEFAULT_MODEL)


@pytest.fixture(scope="session")
def answering_models():
    return {model.variable: _needed(model.prepare, model.default) for model in (RANKER, READER, JUDGE)}


@pytest.fixture
def real_reader(answering_models, real_embedder, monkeypatch):
    """Turns all the local models on, as they are for users."""
    for variable, name in answering_models.items():
        monkeypatch.setenv(variable, name)


@pytest.fixture
def real_embedder(default_embedder, monkeypatch):
    """Turns embeddings on, as they are for users."""
    monkeypatch.setenv(MODEL_VARIABLE, default_embedder)


@pytest.fixture
def fake_claude(monkeypatch):
    """Points the real SDK at a stand-in on loopback."""
    server = FakeModel()
    monkeypatch.setenv("ANTHROPIC_BASE_URL", server.url)
    monkeypatch.setenv("ANTHROPIC_API_KEY", DUMMY_KEY)
    yield server
    server.close()
