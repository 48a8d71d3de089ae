"""Asks a web site for one thing at a time, as its robots.txt and its replies allow."""

import time
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

import httpx
from protego import Protego

from reno_build.documents.readers.limits import megabytes
from reno_memos import __version__
from reno_memos.errors import RenoError
from reno_memos.knowledge.city import City

ROBOT_NAME = "reno-memos"
USER_AGENT = f"{ROBOT_NAME}/{__version__} (a script that indexes the public memos to the Mayor and Council)"
SILENT_SECONDS, SECONDS_PER_DOWNLOAD = 30, 600
ATTEMPTS, MOST_REDIRECTS, LONGEST_WAIT = 4, 6, 120
MAX_ROBOTS_BYTES = 2**20


class FetchError(RenoError):
    """One address could not be had. The message follows the address in a sentence."""


class Refused(FetchError):
    """The site does not serve scripts."""


class Disallowed(Refused):
    """The site's robots.txt forbids the address."""


class Unavailable(FetchError):
    """It may work later."""


class MustStop(FetchError):
    """Nothing more may be asked of the site in this run."""


@dataclass(frozen=True)
class Reply:
    # After any redirects.
    url: str
    content: bytes


def open_client() -> httpx.Client:
    # Documents are compressed already, and a plain reply cannot unpack past the limit on size.
    return httpx.Client(
        headers={"User-Agent": USER_AGENT, "Accept-Encoding": "identity"}, timeout=SILENT_SECONDS
    )


def _moment(text: str) -> datetime | None:
    try:
        moment = parsedate_to_datetime(text)
    except (ValueError, OverflowError):
        return None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def _retry_after(response: httpx.Response) -> float:
    """Return the seconds that the reply asks us to wait. A date counts from the site's own clock."""
    asked = response.headers.get("retry-after", "").strip()
    if asked.isdecimal():
        return float(asked[:9])
    until, now = _moment(asked), _moment(response.headers.get("date", "")) or datetime.now(UTC)
    return max((until - now).total_seconds(), 0) if until else 0


def _body(response: httpx.Response, limit: int) -> bytes:
    status = response.status_code
    problem = f"was answered with status {status}"
    if status in (401, 403):
        raise Refused(problem)
    if status in (408, 429) or status >= 500:
        raise Unavailable(problem)
    if status != 200:
        raise FetchError(problem)
    content, deadline = bytearray(), time.monotonic() + SECONDS_PER_DOWNLOAD
    for chunk in response.iter_bytes():
        content += chunk
        if len(content) > limit:
            raise FetchError(f"is larger than the limit of {megabytes(limit)}")
        if time.monotonic() > deadline:
            raise FetchError("took too long")
    return bytes(content)


class Site:
    """The listing's host, its twin with or without www, and the hosts that the city's settings name.

    `is_api` is for a service that publishes its own rules for programs, where robots.txt is for crawlers.
    """

    def __init__(
        self, client: httpx.Client, url: str, pause: float, city: City, is_api: bool = False
    ) -> None:
        self._is_api = is_api
        self._client, self._home, self._pause, self._city = client, httpx.URL(url), pause, city
        self._robots: dict[httpx.URL, Protego] = {}
        self._has_asked = False
        # What the last reply asked us to wait.
        self._owed = 0.0

    def _check_host(self, url: httpx.URL) -> None:
        home = self._home
        is_upgraded = url.scheme == "https" and url.port is None and home.port is None
        is_twin = url.host.removeprefix("www.") == home.host.removeprefix("www.")
        if is_twin and ((url.scheme, url.port) == (home.scheme, home.port) or is_upgraded):
            return
        if url.scheme not in ("http", "https") or not self._city.hosts_documents(str(url)):
            raise FetchError(
                f"leads away from the listing's own host, to {url.scheme}://{url.netloc.decode()}. "
                f"To allow that, add {url.host} to document_hosts in city.yaml"
            )

    def _rules(self, url: httpx.URL) -> Protego:
        """Return the host's robots.txt. A missing one allows everything, and one that fails nothing."""
        address = url.join("/robots.txt")
        if address not in self._robots:
            try:
                content = self._get(str(address), MAX_ROBOTS_BYTES, is_robots=True).content
            except MustStop:
                raise
            except Unavailable as error:
                raise MustStop(f"was not asked for, because {address} {error}") from None
            except FetchError:
                content = b""
            self._robots[address] = Protego.parse(content.decode("utf-8-sig", errors="replace"))
        return self._robots[address]

    def _obey_robots(self, url: httpx.URL) -> float:
        """Return the pause that robots.txt asks for, or raise Disallowed if it forbids the address."""
        rules = self._rules(url)
        if not rules.can_fetch(str(url), ROBOT_NAME):
            raise Disallowed("is closed to scripts by the site's robots.txt")
        rate = rules.request_rate(ROBOT_NAME)
        return max(rules.crawl_delay(ROBOT_NAME) or 0, rate.seconds / max(rate.requests, 1) if rate else 0)

    def _wait(self, crawl_delay: float) -> None:
        asked = max(self._owed, crawl_delay)
        if asked > LONGEST_WAIT:
            raise MustStop(f"must wait, because the site asks for a pause of {asked:,.0f} seconds")
        time.sleep(max(asked, self._pause) if self._has_asked else 0)
        self._has_asked, self._owed = True, 0

    def _follow(self, address: str, limit: int, is_robots: bool) -> Reply:
        try:
            url = httpx.URL(address)
            for _ in range(MOST_REDIRECTS):
                self._check_host(url)
                self._wait(0 if is_robots or self._is_api else self._obey_robots(url))
                with self._client.stream("GET", url) as response:
                    self._owed = _retry_after(response)
                    if response.next_request is None:
                        return Reply(str(url), _body(response, limit))
                    url = response.next_request.url
        except (httpx.InvalidURL, UnicodeError):
            raise FetchError("is not a web address") from None
        except httpx.TimeoutException:
            raise Unavailable("took too long") from None
        except httpx.HTTPError as error:
            raise Unavailable(f"could not be read ({error})") from None
        raise FetchError("redirects too many times")

    def _get(self, address: str, limit: int, is_robots: bool) -> Reply:
        for attempt in range(1, ATTEMPTS):
            try:
                return self._follow(address, limit, is_robots)
            except Unavailable:
                self.wait_at_least(min(self._pause * 2**attempt, LONGEST_WAIT))
        return self._follow(address, limit, is_robots)

    def wait_at_least(self, seconds: float) -> None:
        """Put off the next request, for longer if the last reply asked for that."""
        self._owed = max(self._owed, seconds)

    def get(self, address: str, limit: int) -> Reply:
        """Return at most `limit` bytes from the address, or raise FetchError."""
        return self._get(address, limit, is_robots=False)
