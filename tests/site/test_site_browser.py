"""One real task for each audience, in Chromium, under the public content security policy."""

import re
import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from live_site import served

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
SCREENS = {
    "phone-dark": {"viewport": {"width": 360, "height": 740}, "color_scheme": "dark"},
    "desktop-light": {"viewport": {"width": 1280, "height": 800}, "color_scheme": "light"},
}
expect.set_options(timeout=30_000)
pytestmark = [pytest.mark.browser, pytest.mark.skipif(not CHROMIUM, reason="There is no `chromium` on PATH")]


@pytest.fixture(scope="module")
def address(catalog_db, tmp_path_factory):
    with served("--db", catalog_db, "--public", cwd=tmp_path_factory.mktemp("browsed")) as url:
        yield url


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture(params=SCREENS)
def page(request, browser, address):
    """The home page. The test fails on a console error or a request to another host."""
    options = {"base_url": address, "permissions": ["clipboard-read", "clipboard-write"]}
    with browser.new_context(**options, **SCREENS[request.param]) as context:
        page, faults = context.new_page(), []
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(error.message))
        page.on("request", lambda sent: sent.url.startswith(address) or faults.append(sent.url))
        page.goto("/")
        yield page
        # The explorer's bundle probes for eval, and carries on when the policy refuses.
        assert not [fault for fault in faults if not ("/graphql" in page.url and "'script-src'" in fault)]


def check(page):
    page.wait_for_load_state()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), f"{page.url} scrolls sideways"
    # Axe would fetch the style sheets, which only one experimental rule needs.
    results = Axe().run(page, options={"resultTypes": ["violations"], "preload": False})
    serious = [
        found for found in results.response["violations"] if found["impact"] in ("serious", "critical")
    ]
    assert not serious, f"{page.url}\n{results.generate_report()}"


def follow(page, name):
    page.get_by_role("link", name=name).first.click()
    # Until the style sheets are in, what is meant for the other screen width shows too.
    page.wait_for_load_state()


def navigate(page, label):
    page.get_by_role("navigation", name="Main").get_by_text("More").click()
    check(page)
    follow(page, re.compile(f"^{label}$"))


def test_a_resident_narrows_the_memos_and_reads_one(page):
    check(page)
    follow(page, "Browse the memos")
    if page.viewport_size["width"] < 800:
        page.get_by_text("Filter by department").click()
    page.locator("#facet-month").get_by_role("link", name="March").click()
    page.get_by_label("Search within these").fill("trash rates")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Best match first")).to_be_visible()
    check(page)
    follow(page, "Show the matching passages")
    expect(page.locator("mark").first).to_be_visible()
    check(page)
    follow(page, "MAR-009")
    expect(page.locator("mark#passage")).to_be_in_viewport()
    expect(page.get_by_role("link", name="Read the City's PDF")).to_have_attribute(
        "href", re.compile("reno.gov")
    )
    check(page)


def top_of(element):
    return element.evaluate("element => element.getBoundingClientRect().top + scrollY")


def test_a_resident_finds_what_is_next_and_sorts_and_filters_a_table(page):
    two_screens = 2 * page.viewport_size["height"]
    assert top_of(page.get_by_role("heading", name="Coming up")) < two_screens
    page.get_by_text("Add to your calendar").click()
    expect(page.get_by_text("To subscribe").first).to_be_visible()
    check(page)
    follow(page, "Browse the memos")
    tools = page.get_by_text("Sort, or filter on any column")
    assert top_of(tools) < two_screens
    tools.click()
    check(page)
    page.get_by_label("Sort by").select_option(label="Memo")
    page.get_by_label("Highest or latest first").uncheck()
    page.get_by_role("button", name="Sort").click()
    page.wait_for_url("**_sort=global_id*")
    tools.click()
    page.get_by_label("Column").select_option(label="Month")
    page.get_by_label("Value").fill("March")
    page.get_by_role("button", name="Apply").click()
    expect(page.get_by_text("25 memos")).to_be_visible()
    expect(page.locator(".memo-id").first).to_have_text("MAR-001")


def test_a_journalist_traces_a_figure_and_exports_overdue_promises(page):
    follow(page, "Ready-made queries")
    follow(page, "A measure, period by period")
    page.get_by_label("Measure, or part of its name").fill("parking ticket revenue")
    page.get_by_role("button", name="Show").click()
    expect(page.get_by_text("$54,058.75")).to_be_visible()
    check(page)
    follow(page, "Parking ticket revenue")
    check(page)
    follow(page, "February 2026: $54,058.75")
    expect(page.locator("mark#passage")).to_contain_text("$54,058.75")
    navigate(page, "Promises")
    page.get_by_label("Outcome").select_option("overdue")
    page.get_by_role("button", name="Filter").click()
    page.wait_for_url("**/promises?*")
    check(page)
    with page.expect_download() as download:
        follow(page, "Download as CSV")
    assert "Due, with no later mention" in download.value.path().read_text(encoding="utf-8")


def test_staff_ask_check_a_citation_and_walk_the_graph(page):
    page.get_by_label("Ask a question").fill("What is holding up parking revenue recovery?")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Copy with citations").click()
    assert "APR-004" in page.evaluate("navigator.clipboard.readText()")
    check(page)
    page.get_by_role("button", name="Make a permalink").click()
    page.wait_for_url("**/answers/*")
    page.locator(".claim a[href*='APR-004?passage']").first.click()
    expect(page.locator("mark#passage")).to_be_in_viewport()
    follow(page, "See the graph")
    page.wait_for_url("**/relations/APR-004")
    page.locator(".graph").get_by_role("link", name="FEB-018").click()
    page.wait_for_url("**/relations/FEB-018")
    check(page)
    navigate(page, "Names")
    page.get_by_label("Look up a name").fill("PW dept")
    page.keyboard.press("Enter")
    page.locator(".notice").get_by_role("link", name="Public Works").click()
    expect(page.get_by_role("heading", name="Appears with")).to_be_visible()
    check(page)


def test_a_developer_runs_the_graphql_example(page):
    follow(page, "JSON, GraphQL and feeds")
    check(page)
    follow(page, "try it in the explorer")
    page.locator(".execute-button").click()
    expect(page.locator(".result-window")).to_contain_text("APR-016")


@pytest.mark.parametrize("width", [360, 1200])
def test_the_navigation_is_one_line_and_offers_each_page_once(browser, address, width):
    viewport = {"width": width, "height": 800}
    with browser.new_context(base_url=address, viewport=viewport, java_script_enabled=False) as context:
        page = context.new_page()
        page.goto("/search")
        bar = page.get_by_role("navigation", name="Main")
        assert len({link.bounding_box()["y"] for link in bar.get_by_role("link").all()}) == 1
        brand = page.locator(".brand").bounding_box()
        assert bar.get_by_text("More").bounding_box()["y"] < brand["y"] + brand["height"] / 2
        bar.get_by_text("More").click()
        labels = bar.get_by_role("link").all_inner_texts()
        assert len(labels) == len(set(labels)) == 13


def test_the_site_works_without_javascript_and_prints_without_its_controls(browser, address):
    with browser.new_context(base_url=address, java_script_enabled=False) as context:
        page = context.new_page()
        page.goto("/")
        follow(page, "What is holding up")
        page.emulate_media(media="print")
        expect(page.locator(".claim.lead")).to_be_visible()
        expect(page.get_by_role("button", name="Make a permalink")).to_be_hidden()
        expect(page.get_by_role("navigation", name="Main")).to_be_hidden()
