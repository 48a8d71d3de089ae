"""Reads city.yaml, the settings that say whose memos these are."""

import calendar
import re
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo, available_timezones

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError, field_validator

from reno_memos.errors import Fault, InputError
from reno_memos.knowledge.store import Store
from reno_memos.language.words import fold, slug, words
from reno_memos.paths import layers, site_folder
from reno_memos.yaml_files import read_versioned, registry_file

FILE_NAME = "city.yaml"
# The city whose catalog, listing and registry are shipped.
SHIPPED_CITY = "Reno"

_Name = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^[^\n]*\w[^\n]*$", max_length=100)]
_Address = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^https?://[^\s/]+(/.*)?$")]
_Host = Annotated[str, StringConstraints(to_lower=True, pattern=r"^[\w-]+(\.[\w-]+)*$")]

_CURES = {
    "name": "Give the city's name without `City of`, such as `name: Carson City`.",
    "state": "Give the state's name in full, such as `state: Nevada`.",
    "government": "Give the name of the body that writes the memos, such as `government: Town of Truckee`.",
    "site_name": "Give the site's name, such as `site_name: Council Watch`.",
    "listing_url": "Give the whole address of the page that lists the memos, starting with https://.",
    "agenda_url": "Give the whole address of the page with agendas and minutes, starting with https://.",
    "document_hosts": "List host names without https://, such as `document_hosts: [files.example.org]`.",
    "time_zone": "Give a name from the tz database, such as `time_zone: America/Chicago`.",
    "fiscal_year_start": "Give the first month of the fiscal year, such as `fiscal_year_start: 10`.",
    "registry": "Use `add` to lay your registry/ over the shipped names, or `replace` to use yours alone.",
}


def _is_shipped(name: object) -> bool:
    return str(name).strip().casefold() == SHIPPED_CITY.casefold()


class City(BaseModel):
    """A city's settings. `government` and `site_name` are made from `name` unless they are given."""

    model_config = ConfigDict(frozen=True)

    name: _Name
    state: _Name | None = None
    government: _Name = Field(default_factory=lambda given: f"City of {given.get('name')}")
    site_name: _Name = Field(default_factory=lambda given: f"{given.get('name')} Memos")
    listing_url: _Address | None = None
    # Readers are sent there. It is never fetched.
    agenda_url: _Address | None = None
    document_hosts: tuple[_Host, ...] = ()
    time_zone: str
    fiscal_year_start: int = Field(ge=1, le=12, strict=True)
    # What the working directory's registry/ does to the shipped names.
    registry: Literal["add", "replace"] = Field(
        default_factory=lambda given: "add" if _is_shipped(given.get("name")) else "replace"
    )

    @field_validator("time_zone")
    @classmethod
    def _known_zone(cls, name: str) -> str:
        if name not in available_timezones():
            raise ValueError
        return name

    @field_validator("fiscal_year_start", mode="before")
    @classmethod
    def _month_number(cls, month: object) -> object:
        numbers = {name.lower(): number for number, name in enumerate(calendar.month_name)}
        numbers |= {str(number): number for number in numbers.values()}
        return numbers.get(str(month).lower().lstrip("0"), month)

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    @property
    def namespace(self) -> str:
        """What keeps the ids of this city's feed entries and calendar events apart from another's."""
        return slug(f"{self.name} memos")

    @property
    def name_words(self) -> frozenset[str]:
        return frozenset(words(self.name))

    def without_name(self, title: str) -> str:
        """The folded title, with "|" for the city's name, which tells nothing of a memo's subject."""
        return re.sub(rf"\b{re.escape(fold(self.name))}(?:'s)?\b", "|", fold(title), flags=re.IGNORECASE)

    @property
    def is_shipped(self) -> bool:
        """Whether the shipped catalog, listing and registry are this city's."""
        return _is_shipped(self.name)

    def hosts_documents(self, url: str) -> bool:
        """Whether the address is on one of `document_hosts`, or on a subdomain of one."""
        host = urlsplit(url).hostname or ""
        return any(host == allowed or host.endswith(f".{allowed}") for allowed in self.document_hosts)


def _settings(path: Path) -> dict[str, Any]:
    """The settings that a file gives. One left blank is not given."""
    content = read_versioned(path)
    return {key: value for key, value in content.items() if key != "format" and value is not None}


def _checked(settings: dict[str, Any], path: Path) -> City:
    """The city that the settings describe. Raises InputError with every fault."""
    cure = f"Use {', '.join(City.model_fields)}."
    faults = [Fault(str(path), str(key), "unknown setting", cure) for key in settings if key not in _CURES]
    try:
        city = City.model_validate({key: settings[key] for key in _CURES if key in settings})
    except ValidationError as error:
        details = (detail for detail in error.errors() if detail["type"] != "default_factory_not_called")
        for key in dict.fromkeys(str(detail["loc"][0]) for detail in details):
            problem = f"cannot be {settings[key]!r}" if key in settings else "is missing"
            faults.append(Fault(str(path), key, problem, _CURES[key]))
    if faults:
        raise InputError(faults)
    return city


def shipped_city() -> City:
    """Reno, as shipped."""
    path = site_folder() / FILE_NAME
    city = _checked(_settings(path), path)
    if not city.is_shipped:
        problem = f"names {city.name}, but the data/ and registry/ beside it are {SHIPPED_CITY}'s"
        cure = f"Undo the edit, and put your {FILE_NAME} in a folder of its own: see docs/another-city.md."
        raise InputError.at(path, "name", problem, cure)
    return city


def load_city() -> City:
    """The shipped settings, with the working directory's laid over them.

    A file that names another city inherits nothing: Reno's time zone or fiscal year would be a guess.
    """
    shipped = shipped_city()
    path = Path.cwd() / FILE_NAME
    if not path.is_file():
        for other in Path.cwd().glob("[Cc][Ii][Tt][Yy].[Yy]*[Ll]*"):
            if other.suffix.lower() in (".yaml", ".yml", ".txt"):
                raise InputError.at(other, "", "would not be read", f"Rename it {FILE_NAME}.")
        return shipped
    own = _settings(path)
    if _is_shipped(own.get("name", shipped.name)):
        own = shipped.model_dump() | own
    return _checked(own, path)


def working_city() -> City:
    """The same as `load_city`, read again only when the file changes. For build code with no context."""
    path = Path.cwd() / FILE_NAME
    return _city_from(path, path.stat().st_mtime_ns if path.is_file() else None)


@lru_cache(maxsize=1)
def _city_from(path: Path, modified: int | None) -> City:
    return load_city()


def data_folders() -> list[Path]:
    """The folders of the city's catalog, ids and reviews, each laid over those before it."""
    return layers("data") if working_city().is_shipped else layers("data")[1:]


def registry_folders() -> list[Path]:
    """The folders of the city's names, each laid over those before it."""
    return layers("registry") if working_city().registry == "add" else layers("registry")[1:]


def linking_list(name: str) -> list[str]:
    """One of the lists in the city's registry/linking.yaml."""
    return [str(item) for item in registry_file("linking.yaml", registry_folders()).get(name) or ()]


def city_of(store: Store) -> City:
    """The city that a database was built for. One from before there were settings is Reno's."""
    stored = store.about("city")
    return store.cached("city", lambda: City.model_validate_json(stored) if stored else shipped_city())
