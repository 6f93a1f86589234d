"""Running the site on an address."""

import ipaddress
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import ifaddr
import uvicorn
from starlette.types import ASGIApp

from ludoteca.web.deflate import SparingProtocol
from ludoteca.web.limits import MAX_BODY

# Bridges and tunnels have private addresses too, but no phone can reach them.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "tun", "utun", "tailscale")


def listen(host: str, port: int) -> socket.socket:
    """Bind now, so that a port in use is reported plainly and port 0 is known. Raises OSError."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family)
    # Inherited by connections; without it a small reply waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_NOTSENT_LOWAT"):
        # Or the system would queue megabytes of old scenes for a phone that has stalled.
        with suppress(OSError):
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NOTSENT_LOWAT, 65_536)
    return listener


def origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def lan_address() -> str | None:
    """This machine's address on the local network."""
    found = [
        (adapter.name.startswith(_VIRTUAL), not address.is_private, str(address))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
        for address in [ipaddress.ip_address(str(ip.ip))]
        if not (address.is_loopback or address.is_link_local)
    ]
    return min(found)[2] if found else None


def run(
    app: ASGIApp, listener: socket.socket, proxies: str, when_ready: Callable[[], None]
) -> None:
    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            if self.started:
                when_ready()

    config = uvicorn.Config(
        app,
        log_config=None,
        access_log=False,
        server_header=False,
        forwarded_allow_ips=proxies,
        ws=SparingProtocol,
        ws_max_size=MAX_BODY,
        # People think for longer than the default, and each would connect again to move.
        timeout_keep_alive=65,
        timeout_graceful_shutdown=3,
    )
    # The thread that writes moves needs the interpreter several times for each, if only briefly.
    sys.setswitchinterval(0.001)
    Server(config).run([listener])
