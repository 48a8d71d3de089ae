"""Installs the detector of docs/findings.md as another package would."""

import re
import sys
import tomllib
from pathlib import Path

import pytest
from invented_findings import memo, patterns

from reno_memos.errors import RenoError

PAGE = (Path(__file__).parents[2] / "docs" / "findings.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```python\n(.*?)```", PAGE, re.S)[1]
SUNDAY, MONDAY = memo("JAN-001", "2026-01-11"), memo("JAN-002", "2026-01-12")


@pytest.fixture
def install(tmp_path, monkeypatch):
    project = tomllib.loads(re.search(r"```toml\n(.*?)```", PAGE, re.S)[1])["project"]
    ((group, entry_points),) = project["entry-points"].items()
    ((name, module),) = entry_points.items()

    def write(code):
        (tmp_path / f"{module}.py").write_text(code, encoding="utf-8")
        info = tmp_path / f"{module}-1.0.dist-info"
        info.mkdir()
        (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {project['name']}\nVersion: 1.0\n")
        (info / "entry_points.txt").write_text(f"[{group}]\n{name} = {module}\n")
        monkeypatch.syspath_prepend(tmp_path)

    yield write
    sys.modules.pop(module, None)


def test_the_documented_detector_runs(install):
    install(EXAMPLE)
    (finding,) = patterns(memos=[SUNDAY, MONDAY]).findings
    assert (finding.kind, finding.memo_ids) == ("weekend", ("JAN-001",))


def test_a_finding_that_cites_an_unknown_memo_names_its_detector(install):
    install(EXAMPLE.replace("(memo.global_id,)", '("DEC-999",)'))
    with pytest.raises(RenoError, match=r"weekend.*DEC-999"):
        patterns(memos=[SUNDAY])


def test_repeats_are_merged(install):
    install(EXAMPLE.replace("in collection.memos", "in collection.memos * 2"))
    assert len(patterns(memos=[SUNDAY]).findings) == 1
