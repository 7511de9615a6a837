"""Where the web server listens, and the addresses that reach it."""

import errno
import http.client
import ipaddress
import socket
from contextlib import closing
from dataclasses import dataclass

import psutil

from config.errors import SetupError

DEFAULT_PORT = 8000
LOOPBACK_BY_WILDCARD = {"0.0.0.0": "127.0.0.1", "::": "::1"}


@dataclass(frozen=True)
class Address:
    host: str
    port: int

    @property
    def is_wildcard(self) -> bool:
        return self.host in LOOPBACK_BY_WILDCARD

    @property
    def local_host(self) -> str:
        """The host as this machine reaches it, written as in a URL."""
        host = LOOPBACK_BY_WILDCARD.get(self.host, self.host)
        return f"[{host}]" if ":" in host else host

    @property
    def url(self) -> str:
        return f"http://{self.local_host}:{self.port}"

    @property
    def is_loopback(self) -> bool:
        """Whether only this machine can connect. The host may be a name."""
        try:
            return ipaddress.ip_address(self.host).is_loopback
        except ValueError:
            return self.host.lower() == "localhost"

    @property
    def network_urls(self) -> list[str]:
        """This server's addresses as other devices know them."""
        if not self.is_wildcard:
            return [] if self.is_loopback else [self.url]
        family = socket.AF_INET6 if ":" in self.host else socket.AF_INET
        found = (
            ipaddress.ip_address(entry.address)
            for entries in psutil.net_if_addrs().values()
            for entry in entries
            if entry.family == family
        )
        usable = (each for each in found if not (each.is_loopback or each.is_link_local))
        return [Address(str(each), self.port).url for each in usable]

    def require_free(self) -> None:
        if not 0 < self.port < 65536:
            raise SetupError(f"--port must be between 1 and 65535, not {self.port}.")
        try:
            with socket.socket(socket.AF_INET6 if ":" in self.host else socket.AF_INET) as probe:
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
                probe.bind((self.host, self.port))
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                message = f"Port {self.port} is already in use. Choose another with --port."
            else:
                message = f"Cannot listen on {self.host}, port {self.port}: {error.strerror}."
            raise SetupError(message) from error

    def is_healthy(self) -> bool:
        # http.client, because urllib would send the request through any configured proxy.
        server = http.client.HTTPConnection(f"{self.local_host}:{self.port}", timeout=5)
        with closing(server):
            try:
                server.request("GET", "/healthz")
                return server.getresponse().status == http.HTTPStatus.OK
            except (OSError, http.client.HTTPException):
                return False


def free_loopback_address() -> Address:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return Address(*listener.getsockname())
