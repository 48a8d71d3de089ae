import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from reno_memos.errors import InputError
from reno_memos.knowledge.city import city_of, load_city
from reno_memos.knowledge.store import Store

ELM_FALLS = "name: Elm Falls\ntime_zone: America/Chicago\nfiscal_year_start: 10\n"


def city(text, encoding="utf-8"):
    Path("city.yaml").write_text(text, encoding=encoding)
    return load_city()


def test_reno_is_the_default():
    reno = load_city()
    assert (reno.government, reno.site_name, reno.fiscal_year_start) == ("City of Reno", "Reno Memos", 7)
    assert reno.is_shipped and reno.zone.key == "America/Los_Angeles"


def test_one_setting_can_be_changed():
    moved = city("listing_url: https://example.org/memos.php")
    assert moved.listing_url == "https://example.org/memos.php"
    assert (moved.name, moved.fiscal_year_start) == ("Reno", 7)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_another_city_inherits_nothing(encoding):
    other = city(ELM_FALLS, encoding)
    assert (other.government, other.site_name) == ("City of Elm Falls", "Elm Falls Memos")
    assert (other.state, other.listing_url, other.document_hosts, other.is_shipped) == (None, None, (), False)


@pytest.mark.parametrize("month", ["9", "09", "'9'", "September"])
def test_a_month_as_people_write_it(month):
    assert city(f"fiscal_year_start: {month}").fiscal_year_start == 9


@pytest.mark.parametrize(
    ("text", "places"),
    [
        ("name: Elm Falls", ["time_zone", "fiscal_year_start"]),
        ("time_zone: Pacific\nfiscal_year_start: 13", ["time_zone", "fiscal_year_start"]),
        ("fiscal_year_start: yes", ["fiscal_year_start"]),
        ("timezone: America/Chicago", ["timezone"]),
        ("listing_url: javascript:alert(1)", ["listing_url"]),
        ("document_hosts: [https://example.org/]", ["document_hosts"]),
        ("name: ' '\ntime_zone: UTC\nfiscal_year_start: 1", ["name"]),
        ("format: 2", ["format"]),
    ],
)
def test_each_fault_is_named(text, places):
    with pytest.raises(InputError) as raised:
        city(text)
    assert [fault.place for fault in raised.value.faults] == places
    assert all(fault.file.endswith("city.yaml") for fault in raised.value.faults)


@pytest.mark.parametrize("name", ["city.yml", "city.yaml.txt"])
def test_a_misnamed_file_is_not_ignored(name):
    Path(name).write_text(ELM_FALLS)
    with pytest.raises(InputError, match=r"Rename it city\.yaml"):
        load_city()


@pytest.mark.parametrize(
    ("url", "allowed"),
    [
        ("https://example.org/a.pdf", True),
        ("https://CMS2.example.org/a.pdf", True),
        ("https://notexample.org/a.pdf", False),
        ("https://example.org.test/a.pdf", False),
    ],
)
def test_a_document_host_includes_its_subdomains(url, allowed):
    assert city("document_hosts: [Example.org]").hosts_documents(url) is allowed


def test_a_database_carries_its_city(cli, catalog_store):
    settings = city("site_name: Council Watch\nfiscal_year_start: 10")
    assert cli("build").exit_code == 0
    Path("city.yaml").unlink()
    store = Store.open(Path("reno.db"))
    assert city_of(store) == settings
    assert store.about("build_id") != catalog_store.about("build_id")


def test_a_database_without_settings_is_renos(catalog_db):
    shutil.copy(catalog_db, "old.db")
    with closing(sqlite3.connect("old.db")) as connection, connection:
        connection.execute("DELETE FROM about WHERE key = 'city'")
    city(ELM_FALLS)
    assert city_of(Store.open(Path("old.db"))).name == "Reno"
