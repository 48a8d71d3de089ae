"""Keeps a site that is served under `base_url` inside that path."""

from urllib.parse import unquote

from reno_memos.web.serving.asgi import START, Message, Refusal, Scope, Send, header, with_headers


def _is_under(path: str, base_url: str) -> bool:
    return f"{path}/".startswith(base_url)


def without_prefix(scope: Scope, base_url: str) -> Scope:
    """Strip `base_url` from the path, as a proxy may have. Datasette would double it in its links."""
    path = (scope.get("raw_path") or scope["path"].encode()).decode("latin-1").partition("?")[0]
    if base_url == "/" or not _is_under(path, base_url):
        return scope
    path = "/" + path[len(base_url) :]
    if _is_under(path, base_url):
        # Datasette would strip it again, and serve another route than the one that the guards saw.
        raise Refusal(404, "There is nothing at this address.")
    return scope | {"path": unquote(path), "raw_path": path.encode("latin-1")}


def with_redirects_inside(base_url: str, send: Send) -> Send:
    """Put the prefix back on Datasette's redirects for a closing slash or a key with `%20` in it."""

    async def mended_send(message: Message) -> None:
        if message["type"] == START and message["status"] in {301, 302}:
            location = header(message, "location")
            path, mark, query = location.partition("?")
            if path[:1] in {"", "/"} and not path.startswith(base_url):
                path = base_url + path[1:]
            if path.endswith("~2Ejson"):  # It escapes the extension's full stop along with the key.
                path = path.removesuffix("~2Ejson") + ".json"
            message = with_headers(message, {"location": path + mark + query})
        await send(message)

    return mended_send
