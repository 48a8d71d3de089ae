"""An installed copy, in an empty folder, serves the same site as the checkout."""

import os
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from live_site import DATASETTE, served
from reno_memos.paths import site_folder

QUESTION = "What is holding up parking revenue recovery?"


def run(*arguments):
    subprocess.run([sys.executable, "-m", *map(str, arguments)], check=True, capture_output=True)


def wheel():
    run("build", "--wheel", "--no-isolation", "--outdir", "dist", site_folder())
    return next(Path("dist").glob("*.whl"))


def git_url():
    if not (site_folder() / ".git").exists():
        pytest.skip("This is not a git checkout")
    return f"git+{site_folder().as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_serves_the_site(source):
    installed, empty = Path("installed").resolve(), Path("empty")
    run(
        "pip",
        "install",
        "--no-deps",
        "--no-build-isolation",
        "--no-index",
        "--no-compile",
        "--target",
        installed,
        source(),
    )
    assert (installed / "reno_memos" / "site" / "metadata.yml").is_file()
    assert (installed / "reno_build" / "pipeline.py").is_file()
    before = set(installed.rglob("*"))
    empty.mkdir()
    environment = os.environ | {"PYTHONPATH": str(installed), "PYTHONDONTWRITEBYTECODE": "1"}
    with (
        served(cwd=empty, env=environment) as url,
        httpx.Client(base_url=url, timeout=60, trust_env=False) as client,
    ):
        for path in ["/", "/static/site.css", "/reno/memos/JAN-003", "/relations/JAN-003", "/registry"]:
            assert client.get(path).status_code == 200
        assert (
            client.post("/graphql", json={"query": "{ memos { totalCount } }"}).json()["data"]["memos"][
                "totalCount"
            ]
            == 77
        )
        claims = client.get("/ask.json", params={"q": QUESTION}).json()["claims"]
        assert {one for claim in claims for one in claim["memo_ids"]} >= {"JAN-003", "FEB-018", "APR-004"}
    with served("reno.db", command=DATASETTE, cwd=empty, env=environment) as url:
        for path in ["/promises", "/static/site.css", "/reno/coming_up"]:
            assert httpx.get(url + path, timeout=60, trust_env=False).status_code == 200
    assert set(installed.rglob("*")) == before
