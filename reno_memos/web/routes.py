"""The site's addresses, which are tried before Datasette's own."""

from typing import Any

from reno_memos.paths import site_folder
from reno_memos.web import api, ask, ask_saved, brief, check, feeds, internals, pdf_views, registry, roundups
from reno_memos.web.access import DATABASE
from reno_memos.web.assistant.route import mcp_view
from reno_memos.web.calendar_feed import calendar_view
from reno_memos.web.connections import connections_view
from reno_memos.web.home import home_view
from reno_memos.web.relations import relations_view
from reno_memos.web.search import search_view
from reno_memos.web.table_view import PagedTable
from reno_memos.web.trackers import TRACKERS, tracker_view


def routes(datasette: Any) -> list[tuple[str, Any]]:
    return [
        (r"^/$", home_view),
        # Questions and briefings
        (r"^/ask$", ask.ask_page),
        (r"^/ask\.json$", ask.ask_json),
        (r"^/answers$", ask_saved.keep_answer),
        (r"^/answers/(?P<id>\w+)(?P<json>\.json)?$", ask_saved.saved_page),
        (r"^/rate$", ask_saved.rating_page),
        (r"^/brief$", brief.brief_page),
        (r"^/brief\.(?P<extension>md|html|docx)$", brief.brief_file),
        (r"^/check(?P<format>\.json)?$", check.check_view),
        # Browsing
        (r"^/search(?P<format>\.json)?$", search_view),
        (r"^/connections(?P<format>\.json)?$", connections_view),
        (r"^/registry(?P<format>\.json)?$", registry.registry_view),
        (r"^/registry/(?P<id>[^/.]+)(?P<format>\.json)?$", registry.entity_view),
        (r"^/relations/(?P<id>[^/.]+)(?P<format>\.json)?$", relations_view),
        (rf"^/(?P<name>{'|'.join(TRACKERS)})(?P<format>\.csv)?$", tracker_view),
        (
            rf"^/(?P<database>{DATABASE})/(?P<table>[^/.]+)(\.(?P<format>\w+))?$",
            PagedTable.as_view(datasette),
        ),
        (r"^/documents/(?P<id>[A-Z0-9-]+)\.pdf$", pdf_views.download_view),
        (r"^/documents/(?P<id>[A-Z0-9-]+)/(?P<page>[0-9]{1,5})\.png$", pdf_views.page_image_view),
        # Pages that people come back to
        (r"^/wards(?P<format>\.json)?$", roundups.wards_view),
        (r"^/wards/(?P<number>[^/.]+)(?P<format>\.json)?$", roundups.ward_view),
        (r"^/meetings(?P<format>\.json)?$", roundups.meetings_view),
        (r"^/meetings/(?P<date>[^/.]+)(?P<format>\.json)?$", roundups.meeting_view),
        (r"^/digest(?P<format>\.json)?$", roundups.digest_view),
        (r"^/digest\.atom$", roundups.digest_feed_view),
        # For programs
        (r"^/api$", api.api_view),
        (r"^/mcp/?$", mcp_view),
        (rf"^/{DATABASE}\.db$", api.download_view),
        (r"^/robots\.txt$", api.robots_view),
        (r"^/feed\.atom$", feeds.feed_view),
        (r"^/calendar\.ics$", calendar_view),
        (r"^/sitemap\.xml$", feeds.sitemap_view),
        internals.static_route(datasette, "static", site_folder() / "static"),
    ]
