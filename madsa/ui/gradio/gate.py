"""What stands between `madsa chat`'s guard and Gradio: only the routes in use, and a content security policy."""

import base64
import hashlib
import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.responses import HTMLResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

# Others write files, serve them to anyone, or fetch a URL that the caller names.
_CHAT_ROUTES = r"/|/config|/theme\.css|/(assets|static)/.+|/gradio_api/(info|app_id)"
_RESEARCH_ROUTES = r"/gradio_api/(queue/(join|data)|heartbeat/[^/]+|cancel|reset)"
_OWN_HOST = re.compile(r"(localhost|127(\.\d+){3}|\[::1\])(:\d+)?", re.IGNORECASE)
_INLINE_SCRIPT = re.compile(rb"<script(?![^>]*\bsrc=)[^>]*>(.*?)</script>", re.DOTALL)
_MANIFEST = b'<link rel="manifest" href="/manifest.json" />'  # Nothing is there.
_ICON = b'<link rel="icon" href="../static/icon.svg">'
# Gradio compiles its events and templates from strings, so it needs 'unsafe-eval'.
_POLICY = (
    "default-src 'self'; script-src 'self' 'unsafe-eval'{scripts}; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data:; base-uri 'self'; form-action 'none'; frame-ancestors 'none'; object-src 'none'"
)


def route_of(scope: Scope) -> str:
    return scope["path"].removeprefix(scope["root_path"])


def is_own_site(scope: Scope) -> bool:
    """False when another site has led the browser here, by its own name for this machine or by a request across."""
    headers = Headers(scope=scope)
    host, origin = headers.get("host", ""), headers.get("origin")
    return bool(_OWN_HOST.fullmatch(host)) and origin in (None, f"{scope['scheme']}://{host}")


def admit(scope: Scope, remote: bool, research_tabs: bool) -> None:
    if not (remote or is_own_site(scope)):
        raise HTTPException(403, "The Gradio chat opens only at this computer's own address, such as 127.0.0.1.")
    if not re.fullmatch(f"{_CHAT_ROUTES}|{_RESEARCH_ROUTES}" if research_tabs else _CHAT_ROUTES, route_of(scope)):
        raise HTTPException(404)


async def with_policy(app: ASGIApp, scope: Scope, receive: Receive, send: Send) -> None:
    route = route_of(scope)

    async def send_with_caching(message: Message) -> None:
        if message["type"] == "http.response.start":
            lasts = route.startswith("/assets/") and message["status"] == 200  # Their names change with their content.
            MutableHeaders(scope=message)["Cache-Control"] = "max-age=31536000, immutable" if lasts else "no-store"
        await send(message)

    responder = await _page(app, scope, receive) if route == "/" else app
    await responder(scope, receive, send_with_caching)


async def _page(app: ASGIApp, scope: Scope, receive: Receive) -> HTMLResponse:
    """Gradio's page, allowed to run the inline scripts that it came with and no other."""
    messages: list[Message] = []

    async def keep(message: Message) -> None:
        messages.append(message)

    uncompressed = [header for header in scope["headers"] if header[0] != b"accept-encoding"]
    await app({**scope, "headers": uncompressed}, receive, keep)
    page = b"".join(message.get("body", b"") for message in messages).replace(_MANIFEST, _ICON)
    digests = (base64.b64encode(hashlib.sha256(script).digest()).decode() for script in _INLINE_SCRIPT.findall(page))
    policy = _POLICY.format(scripts="".join(f" 'sha256-{digest}'" for digest in digests))
    return HTMLResponse(page, messages[0]["status"], {"Content-Security-Policy": policy})
