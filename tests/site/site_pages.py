"""What the site's tests share."""

from bs4 import BeautifulSoup

MARKUP = '=<img src=x id="injected">\x0c & '
SECTION = "The kite ofﬁce issued 12 permits\nin March. <b>Fees</b> were $1,250.50 in all."
ODD_TEXT = ['"', "'", " ", "*", "a AND (", "NEAR(", "-", "%_\\", "\x00", "🪁", "x" * 1500, MARKUP]


async def page(client, path, **params):
    response = await client.get(path, params=params or None)
    assert response.status_code == 200, response.text
    return BeautifulSoup(response.text, "html.parser")


def ids_in(element):
    return [span.text for span in element.select(".memo-id")]


def link(element, text):
    return next(a["href"] for a in element.select("a") if text in a.text)


async def submitted(client, shown, button, **typed):
    """The page that a browser gets on pressing a form's button, with these fields filled in."""
    form = next(found for found in shown.select("form button") if found.text == button).find_parent("form")
    fields = [
        (field["name"], field.get("value", "on" if field.has_attr("checked") else ""))
        for field in form.select("input:not([type=checkbox]), input[checked]")
    ]
    for field in form.select("select"):
        fields.append((field["name"], (field.select_one("[selected]") or field.option)["value"]))
    fields = [*(pair for pair in fields if pair[0] not in typed), *typed.items()]
    response = await client.get(form["action"], params=fields, follow_redirects=True)
    assert response.status_code == 200, response.text
    return BeautifulSoup(response.text, "html.parser")
