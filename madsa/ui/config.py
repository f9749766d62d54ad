"""A server's settings: the clinic's, and who can reach it."""

from dataclasses import dataclass
from ipaddress import ip_address, ip_network
from pathlib import Path

from pydantic import PositiveFloat, PositiveInt

from madsa.agent.clinic import Clinic
from madsa.errors import InputError

_SHORTEST_TOKEN = 12


@dataclass(frozen=True)
class ServerConfig(Clinic):
    shared_device: bool = False  # Nothing can be kept on the device, and an idle conversation is cleared.
    idle_minutes: PositiveFloat = 5
    voice: bool = False
    whisper: str = "base"
    gradio: bool = False  # The Gradio chat is served too.
    research: bool = False  # The estimates are shown live.
    requests_per_minute: PositiveInt = 600  # From one address, which a whole waiting room may share.
    certificate: Path | None = None
    key: Path | None = None
    tls_proxy: str | None = None  # The addresses of a proxy that ends HTTPS, separated by commas.
    token: str | None = None
    public: bool = False

    def is_remote(self, address: str) -> bool:
        """Whether other machines can reach a server that listens on this address."""
        return self.tls_proxy is not None or not ip_address(address).is_loopback

    def has_research_tabs(self, remote: bool) -> bool:
        """They run long jobs and write files, so they are only for the owner of this computer."""
        return not (remote or self.token or self.shared_device or self.script_only)

    def check(self, address: str) -> None:
        """Refuse to carry people's words in the clear, or to be open to anyone by accident."""
        if self.key and not self.certificate:
            raise InputError("--key needs --certificate")
        if self.token is not None and not (len(self.token) >= _SHORTEST_TOKEN and _fits_a_header(self.token)):
            raise InputError(f"the access token needs at least {_SHORTEST_TOKEN} ASCII characters, with no space")
        if self.tls_proxy is not None:
            try:
                for proxy in self.tls_proxy.split(","):
                    ip_network(proxy.strip())
            except ValueError:
                raise InputError("--tls-proxy must be the proxy's IP address or network, such as 127.0.0.1") from None
        if not self.is_remote(address):
            return
        if not (self.certificate or self.tls_proxy):
            raise InputError(f"listening on {address} needs HTTPS: give --certificate and --key, or --tls-proxy")
        if not (self.token or self.public):
            raise InputError("other machines could reach this: set MADSA_TOKEN, or pass --public to let anyone in")


def _fits_a_header(token: str) -> bool:
    return all("!" <= character <= "~" for character in token)
