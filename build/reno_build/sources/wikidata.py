"""Looks up the registry's laws, funds and outside bodies on Wikidata. Its matches wait for review."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path

import httpx
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from reno_build.sources.site import ATTEMPTS, ROBOT_NAME, SILENT_SECONDS, FetchError, Site
from reno_memos import __version__
from reno_memos.errors import RenoError
from reno_memos.knowledge.city import city_of, linking_list
from reno_memos.knowledge.records import Alias, Background, Entity
from reno_memos.knowledge.store import IN_LIST, Store, as_json
from reno_memos.knowledge.verdicts import WIKIDATA_ITEM, BackgroundVerdict, Verdicts, record_verdict
from reno_memos.language.words import squash
from reno_memos.paths import write_whole

API_URL = "https://www.wikidata.org/w/api.php"
# The lists of registry/linking.yaml that hold the laws and funds. Outside bodies have the type "agency".
LISTS = ("laws", "funding", "background")
MATCHES_FILE = Path(".reno", "wikidata.json")
MOST_MATCHES, MOST_NAMES = 3, 2
MAX_REPLY_BYTES = 2**20
# The service refuses a request while its replicas are more seconds behind than this.
MAXLAG = 5
# Errors that come with status 200, and pass if we wait.
_BUSY = ("maxlag", "ratelimited")

# By entity id. An empty list says that the entity was looked up in vain.
Matches = dict[str, list[Background]]


class _Item(BaseModel):
    id: str = Field(pattern=WIKIDATA_ITEM)
    label: str = ""
    description: str = ""


class _Error(BaseModel):
    code: str
    info: str = ""


class _Reply(BaseModel):
    search: list[_Item] | None = None
    error: _Error | None = None


def read_matches() -> Matches:
    try:
        return TypeAdapter(Matches).validate_json(MATCHES_FILE.read_bytes())
    except FileNotFoundError:
        return {}
    except ValidationError:
        raise RenoError(f"{MATCHES_FILE} is damaged. Delete it, and run `reno-memos enrich` again.") from None


def waiting_matches(verdicts: Verdicts) -> Iterator[Background]:
    """Yield the matches that nobody has decided on, for each entity that has no accepted one."""
    settled = {one.entity for one in verdicts.background.values() if one.verdict == "accept"}
    for entity_id, matches in read_matches().items():
        for match in matches:
            if entity_id not in settled and (entity_id, match.item) not in verdicts.background:
                yield match


def decide_match(key: str, verdicts: Verdicts, accept: bool) -> None:
    """Save a decision with the match's own words, so that no later build needs the service."""
    entity_id, _, item = key.partition(":")
    earlier = verdicts.background.get((entity_id, item))
    found = [match for match in read_matches().get(entity_id, []) if match.item == item]
    if not (match := earlier or next(iter(found), None)):
        raise RenoError(f"There is no match {key}. `reno-memos review background --json` lists them.")
    for other in verdicts.background.values():
        if accept and other.entity == entity_id and other.verdict == "accept":
            record_verdict(BackgroundVerdict(entity_id, other.item, "reject", other.label, other.description))
    verdict = BackgroundVerdict(
        entity_id, item, "accept" if accept else "reject", match.label, match.description
    )
    record_verdict(verdict)


def not_looked_up(store: Store) -> list[Entity]:
    """Return the entities still to look up, those that the most memos name first."""
    ids = [entity_id for name in LISTS for entity_id in linking_list(name)]
    clause = (
        f"WHERE type = 'agency' OR (type <> 'person' AND id {IN_LIST}) "
        "ORDER BY (SELECT count(DISTINCT global_id) FROM mentions WHERE entity_id = entities.id) DESC, id"
    )
    done = read_matches()
    return [one for one in store.select(Entity, clause, [as_json(ids)]) if one.id not in done]


def _search(site: Site, url: str, name: str) -> list[_Item]:
    asked = {"action": "wbsearchentities", "search": name, "language": "en", "uselang": "en"}
    asked |= {"type": "item", "limit": str(MOST_MATCHES), "maxlag": str(MAXLAG), "format": "json"}
    for attempt in range(1, ATTEMPTS + 1):
        content = site.get(str(httpx.URL(url).copy_merge_params(asked)), MAX_REPLY_BYTES).content
        try:
            reply = _Reply.model_validate_json(content)
        except ValidationError:
            break
        if reply.search is not None:
            return reply.search
        if not reply.error:
            break
        if reply.error.code not in _BUSY or attempt == ATTEMPTS:
            raise FetchError(f"answered “{reply.error.info or reply.error.code}”")
        site.wait_at_least(MAXLAG * attempt)
    raise FetchError("did not answer as Wikidata's API does")


def _matches(store: Store, site: Site, url: str, entity: Entity) -> list[Background]:
    """Search by the entity's name, then by its longest other name. An abbreviation means too many things."""
    aliases = store.select(Alias, "WHERE entity_id = ? ORDER BY length(alias) DESC", [entity.id])
    names = dict.fromkeys([entity.name, *(one.alias for one in aliases if " " in one.alias)])
    for name in list(names)[:MOST_NAMES]:
        items = [one for one in _search(site, url, name) if one.description]
        # Such as "Wikimedia disambiguation page".
        items = [one for one in items if not one.description.startswith("Wikimedia ")]
        if items:
            return [
                Background(entity.id, one.id, squash(one.label), squash(one.description)) for one in items
            ]
    return []


def look_up(store: Store, entities: Sequence[Entity], url: str, contact: str, pause: float) -> int:
    """Ask about one entity at a time, saving each result at once. Return how many have a match."""
    agent = f"{ROBOT_NAME}/{__version__} ({contact}) httpx/{httpx.__version__}"
    matches = read_matches()
    with httpx.Client(headers={"User-Agent": agent}, timeout=SILENT_SECONDS) as client:
        site = Site(client, url, pause, city_of(store), is_api=True)
        for entity in entities:
            try:
                matches[entity.id] = _matches(store, site, url, entity)
            except FetchError as error:
                raise RenoError(
                    f"Stopped at {entity.name}: {url} {error}. "
                    "What was found before is saved. Run it again later to go on."
                ) from None
            write_whole(MATCHES_FILE, json.dumps(matches, default=asdict, indent=1))
    return sum(bool(matches[entity.id]) for entity in entities)
