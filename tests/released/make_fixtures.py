"""Writes stored/, surface.json and remembered.json with the released code. README.md says how to run it."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

import httpx
import released_surface as surface

import reno_memos
from fake_models import DUMMY_KEY, FakeModel
from live_site import served

BUILD = ["build", "--catalog", "catalog", "--documents", "documents"]
DECISIONS = [
    ["name:Puddle Advisory Board", "accept", "board"],
    ["name:Lantern Division", "same-as", "Public Works"],
    ["name:Heron Park", "reject"],
    ["category:JUN-003", "same-as", "Works"],
    ["relation:MAY-002:precedes:JUL-002", "reject"],
    ["relation:MAY-001:precedes:JUN-001", "accept"],
    ["finding:discrepancy-ca621d05b8", "reject"],
    ["finding:deadline_slip-7e4f3c3587", "reject"],
    ["finding:overdue-0159dd941c", "reject"],
]
CLAIM = {
    "text": "Kite permit fees were $3,400 in June 2026.",
    "type": "fact",
    "basis": "stated",
    "ids": ["JUL-001"],
    "quotes": [],
}
SCORES = {"grounded": "3", "correct": "3", "non_obvious": "2", "actionable": "1"}
STORED = [
    "reno.db",
    "catalog.xlsx",
    "data/id_ledger.csv",
    "data/reviews.yaml",
    "registry/entities/reviewed.yaml",
    ".reno/answers.sqlite",
    ".reno/ratings.sqlite",
    ".reno/spending.sqlite",
]


def run(*arguments, **environment):
    command = [sys.executable, "-m", "reno_memos", *arguments]
    subprocess.run(command, check=True, env=os.environ | environment)


def use_the_commands():
    run(*BUILD)
    shutil.copytree("late", "documents", dirs_exist_ok=True)
    run(*BUILD)
    run("export", "catalog.xlsx")
    for decision in DECISIONS:
        run("review", *decision)
    model = FakeModel()
    model.queue = [{"covered": True, "claims": [CLAIM]}]
    run(
        "ask",
        surface.SYNTHESIS,
        "--engine",
        "claude",
        ANTHROPIC_BASE_URL=model.url,
        ANTHROPIC_API_KEY=DUMMY_KEY,
    )
    model.close()


def use_the_site(client):
    permalinks = {}
    for question in [surface.SYNTHESIS, surface.COMPUTED, surface.ONE_MEMO, "Who won the World Series?"]:
        link = client.post("/answers", data={"q": question}).headers["location"]
        permalinks[link] = client.get(f"{link}.json").json()
    rated = next(iter(permalinks)).split("/")[-1]
    assert client.post("/rate", data={"id": rated, "rater": "AE", **SCORES}).status_code == 303
    return {"permalinks": permalinks, "calendar_uids": surface.calendar_uids(client)}


def describe(client):
    return {
        "commands": surface.command_names(),
        "command_keys": surface.command_keys(),
        "routes": {route: surface.reply_shape(client.get(route)) for route in surface.ROUTES},
        "canned_queries": surface.canned_queries(client),
        "graphql": surface.graphql_fields(client),
        "python": surface.python_names(),
        "tables": surface.table_columns("reno.db"),
    }


def write_json(name, content):
    text = json.dumps(content, indent=1, default=sorted, ensure_ascii=False)
    (surface.HERE / name).write_text(text + "\n", encoding="utf-8")


def main():
    code = Path(reno_memos.__file__).resolve().parents[1]
    if code in surface.HERE.parents:
        sys.exit("This is today's code. Put the release on PYTHONPATH, as README.md shows.")
    os.environ["PYTHONPATH"] = os.pathsep.join([str(code), str(code / "build")])
    for name in [name for name in os.environ if name.startswith(("ANTHROPIC_", "RENO_"))]:
        del os.environ[name]
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        shutil.copytree(surface.HERE / "inputs", folder, dirs_exist_ok=True)
        use_the_commands()
        with served() as url, httpx.Client(base_url=url, timeout=60, trust_env=False) as client:
            write_json("remembered.json", use_the_site(client))
            write_json("surface.json", describe(client))
        for name in STORED:
            target = surface.HERE / "stored" / name
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(name, target)


if __name__ == "__main__":
    main()
