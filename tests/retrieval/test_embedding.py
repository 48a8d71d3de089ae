import hashlib
import os
import shutil
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
from invented_town import MEMOS, build_town, memo, write_model

from reno_memos.knowledge.records import Section
from reno_memos.knowledge.statements import calendar_of, cut_memo
from reno_memos.models.embedder import Model
from reno_memos.retrieval.embeddings import similarity
from reno_memos.retrieval.pipeline import retrieve
from reno_memos.retrieval.question import understand
from reno_memos.retrieval.windows import MOST_WINDOWS, memo_windows


@pytest.fixture
def model(tmp_path, monkeypatch):
    monkeypatch.setenv("RENO_EMBEDDING_MODEL", str(tmp_path / "toy"))
    return write_model(tmp_path / "toy")


@pytest.fixture
def embedded(monkeypatch):
    """Every text that reaches the model."""
    texts, embed = [], Model._embed
    monkeypatch.setattr(Model, "_embed", lambda self, text: texts.append(text) or embed(self, text))
    return texts


def ask(store, text):
    return retrieve(store, understand(store, text))


def test_meaning_finds_a_section_that_shares_no_word(model):
    hit = ask(build_town(), "shingles").hits[0]
    assert (hit.memo.global_id, hit.sections[0], hit.lexical) == ("MAR-002", 1, 0)
    assert hit.via == "close to the question in meaning"
    assert hit.dense == pytest.approx(1, abs=0.02)


def test_similarity_looks_up_what_the_build_embedded(model, embedded):
    store = build_town()
    embedded.clear()
    cosines = similarity(store, "boat", ["Ferry trips rose.", "Bulbs go in.", "A new ferry"])
    assert cosines == pytest.approx([1, 0, 1], abs=0.05)
    assert embedded == ["boat", "A new ferry"]


def test_a_rebuild_embeds_only_what_is_new_and_gives_the_same_rows(model, embedded):
    def rows(store):
        return [tuple(row) for row in store.query("SELECT * FROM index_vectors")]

    first = build_town()
    embedded.clear()
    assert rows(build_town()) == rows(first)
    build_town([*MEMOS, memo("APR-020", "Boat Ramp", "Noise calls.")])
    assert set(embedded) - {"memo"} == {"Boat Ramp", "Boat Ramp. Noise calls."}


def test_the_database_does_not_give_away_where_the_model_lies(model):
    assert build_town().about("embedding_model") == "toy"


def test_a_damaged_cache_is_started_afresh(model):
    build_town()
    [cache] = Path(".reno").glob("vectors-*.sqlite")
    cache.write_text("not a database" * 100)
    assert ask(build_town(), "boat").hits[0].memo.series == "Ferry"


@pytest.mark.parametrize("change", [shutil.rmtree, lambda folder: write_model(folder, dimensions=8)])
def test_a_model_that_is_gone_or_changed_leaves_the_words(model, change):
    store = build_town()
    change(model)
    result = ask(store, "ferry")
    assert (result.hits[0].memo.series, result.hits[0].dense) == ("Ferry", None)
    assert "words alone" in result.notices[0]
    assert similarity(store, "boat", ["ferry"]) is None


@pytest.mark.parametrize("file", ["onnx/model.onnx", "tokenizer.json"])
def test_a_broken_model_does_not_stop_the_build(model, file):
    (model / file).write_text("broken")
    warnings = []
    assert ask(build_town(warn=warnings.append), "ferry").hits
    assert "words alone (FTS5)" in warnings[0]


def test_tables_and_long_attachments_get_few_windows():
    prose = " ".join(f"Sentence number {n} tells of the long history of the pier." for n in range(200))
    sections = [
        Section("JAN-003", 0, None, "12.5 13.5 14.5 " * 500, "attachment"),
        Section("JAN-003", 1, None, prose, "attachment"),
        Section("JAN-003", 2, None, "Staff will report again."),
    ]
    statements = cut_memo(MEMOS[0], sections, calendar_of(MEMOS[0], 7))
    positions = [w.section for w in memo_windows(MEMOS[0], statements) if w.section is not None]
    assert positions == [2] + [1] * (MOST_WINDOWS - 1)


@pytest.fixture
def hub(tmp_path):
    """A model hub on loopback that has the one model town/toy."""
    folder, requests = write_model(tmp_path / "served"), []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append(self.path)
            file = folder / self.path.removeprefix("/town/toy/resolve/main/").lstrip("/")
            content = file.read_bytes() if file.is_file() else b""
            self.send_response(200 if content else 404 if "town/toy" in self.path else 503)
            self.send_header("X-Repo-Commit", "a" * 40)
            self.send_header("X-Error-Code", "EntryNotFound" if "town/toy" in self.path else "")
            self.send_header("ETag", hashlib.sha256(content).hexdigest())
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            self.wfile.write(content * (self.command == "GET"))

        do_HEAD = do_GET

    server = HTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()

    def build(name):
        """In a process of its own, since the hub's client reads its settings on import."""
        own = {k: v for k, v in os.environ.items() if not k.startswith("HF_") and "proxy" not in k.lower()}
        own |= {"HF_ENDPOINT": f"http://127.0.0.1:{server.server_port}", "HF_HOME": str(tmp_path / "hf")}
        own |= {"RENO_EMBEDDING_MODEL": name, "PYTHONPATH": str(Path(__file__).parent)}
        code = "import invented_town; print('model:', invented_town.build_town().about('embedding_model'))"
        requests.clear()
        run = subprocess.run(
            [sys.executable, "-c", code], env=own, capture_output=True, text=True, check=True
        )
        return run.stdout, list(requests)

    yield build
    server.shutdown()
    server.server_close()


def test_the_model_is_downloaded_once(hub):
    output, _ = hub("town/toy")
    assert "Downloading" in output and "model: town/toy" in output
    assert hub("town/toy") == ("model: town/toy\n", [])


def test_with_no_hub_the_build_goes_on_and_says_so(hub):
    output, _ = hub("town/other")
    assert "could not be downloaded" in output and "model: None" in output
