import shutil
from contextlib import chdir, contextmanager
from pathlib import Path

import httpx
import pytest
from click.testing import CliRunner
from released_surface import HERE

from live_site import served
from reno_memos.cli import main


def lay_out(folder):
    """An operator's working directory, as the release left it."""
    shutil.copytree(HERE / "inputs", folder, dirs_exist_ok=True)
    shutil.copytree(HERE / "inputs" / "late", folder / "documents", dirs_exist_ok=True)
    shutil.copytree(HERE / "stored", folder, dirs_exist_ok=True)
    return folder


@contextmanager
def site_in(folder):
    with served(cwd=folder) as url, httpx.Client(base_url=url, timeout=60, trust_env=False) as client:
        yield client


@pytest.fixture
def released_folder():
    return lay_out(Path.cwd())


@pytest.fixture(scope="session")
def released_site(tmp_path_factory):
    """Today's server over the released database."""
    with site_in(lay_out(tmp_path_factory.mktemp("released"))) as client:
        yield client


@pytest.fixture(scope="session")
def rebuilt_folder(tmp_path_factory):
    """The released inputs and id ledger, built by today's code before any review."""
    folder = lay_out(tmp_path_factory.mktemp("rebuilt"))
    (folder / "data" / "reviews.yaml").unlink()
    with chdir(folder):
        result = CliRunner().invoke(main, ["build", "--catalog", "catalog", "--documents", "documents"])
    assert result.exit_code == 0, result.output
    return folder


@pytest.fixture(scope="session")
def rebuilt_site(rebuilt_folder):
    with site_in(rebuilt_folder) as client:
        yield client
