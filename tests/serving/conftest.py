import shutil

import pytest

from reno_memos.paths import site_folder


@pytest.fixture(scope="session")
def checkout_copy(tmp_path_factory):
    """Makes a folder with what `datasette .` reads in a checkout, and the given database if any."""

    def copy(db=None):
        folder = tmp_path_factory.mktemp("checkout")
        for name in ("plugins", "templates", "static"):
            shutil.copytree(site_folder() / name, folder / name)
        for name in ("metadata.yml", "settings.json"):
            shutil.copy(site_folder() / name, folder)
        if db:
            shutil.copy(db, folder / "reno.db")
        return folder

    return copy
