"""Whether a request comes from someone at this computer."""

from ipaddress import ip_address

from starlette.requests import Request

from madsa.ui.gradio.gate import is_own_site

_ADDED_BY_PROXIES = ("forwarded", "x-forwarded-", "x-real-ip", "via")


def is_local(request: Request | None) -> bool:
    """A proxy or a share tunnel also connects from loopback, so the headers must show neither."""
    if request is None or request.client is None:
        return False
    is_proxied = any(name.startswith(_ADDED_BY_PROXIES) for name in request.headers)
    return _is_loopback(request.client.host) and not is_proxied and is_own_site(request.scope)


def _is_loopback(address: str) -> bool:
    try:
        return ip_address(address).is_loopback
    except ValueError:  # A server that trusts a proxy puts here whatever that says.
        return False
