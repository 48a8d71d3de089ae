import re
import subprocess
import sys

import click
import pytest

from reno_memos.cli import main
from reno_memos.paths import site_folder

ROOT = site_folder()
REFERENCE = (ROOT / "docs" / "reference.md").read_text(encoding="utf-8")
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]


def commands(group, prefix=""):
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        yield from (
            commands(command, f"{name} ") if isinstance(command, click.Group) else [(prefix + name, command)]
        )


def test_every_command_and_option_has_help_and_is_in_the_reference():
    for name, command in commands(main):
        options = [option for option in command.params if isinstance(option, click.Option)]
        assert command.help and all(option.help for option in options), name
        row = re.search(rf"^\| `{name}\b.*", REFERENCE, re.MULTILINE)
        assert row, name
        listed = {"--db", *re.findall(r"`(-[\w-]+)`", row[0])}
        if name in ("eval promises", "eval fit"):
            listed.remove("--db")
        assert listed == {flag for option in options for flag in option.opts}, name


def test_every_public_table_is_in_the_reference(catalog_store):
    names = [
        row[0]
        for row in catalog_store.query("SELECT name FROM sqlite_master WHERE type IN ('table', 'view')")
    ]
    public = [name for name in names if not re.match(r"index_|sqlite_|\w+_fts_", name)]
    assert [name for name in public if f"`{name}`" not in REFERENCE] == []


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
    for path, anchor in links:
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_every_page_is_in_the_readme():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert [page.name for page in ROOT.glob("docs/*.md") if f"(docs/{page.name})" not in readme] == []


def test_every_environment_variable_is_in_the_reference():
    code = (file for folder in ("reno_memos", "build") for file in (ROOT / folder).rglob("*.py"))
    names = {
        name for file in code for name in re.findall(r"\bRENO_[A-Z_]+", file.read_text(encoding="utf-8"))
    }
    assert names and [name for name in names if f"`{name}`" not in REFERENCE] == []


def test_help_imports_nothing_heavy():
    code = "import sys, reno_memos.cli as c; c.main(['--help'], standalone_mode=False); print(*sys.modules)"
    imported = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    ).stdout.split()
    assert not {"datasette", "numpy", "pydantic", "anthropic", "reno_build"} & set(imported)
