"""Where the game can be reached on the home network, and the socket that listens there."""

import errno
import socket
from ipaddress import IPv4Address
from typing import NamedTuple

from tabinet.remote.adapters import Network, connected
from tabinet.resources.texts import _

USUAL_PORT = 8452  # Always the same, so that a page left open finds the game again after a restart.
_WEB_PORT = 80
# Adapters of virtual machines and tunnels, which a phone seldom reaches.
_UNLIKELY = (
    *("docker", "br-", "bridge", "veth", "vir", "vm", "vbox", "hyper-v"),
    *("tun", "tap", "wg", "wireguard", "vpn", "tailscale", "zerotier"),
)


class CannotListen(Exception):
    """Its text says why, in the player's language."""


class PortInUse(CannotListen):
    pass


class Address(NamedTuple):
    host: str
    port: int

    @classmethod
    def parse(cls, text: str) -> "Address":
        host, _colon, port = text.rpartition(":")
        try:
            number, ip = int(port), IPv4Address("127.0.0.1" if host == "localhost" else host)
        except ValueError:
            raise ValueError(f"{text[:40]!r} is not ADDRESS:PORT, such as 192.168.1.5:{USUAL_PORT}") from None
        if not 0 <= number <= 65535:
            raise ValueError(f"the port must be from 0 to 65535, not {port[:40]}")
        if ip.is_unspecified or ip.is_multicast:
            raise ValueError(f"a phone cannot open {ip}; give one of this computer's own addresses")
        return cls(str(ip), number)

    def __str__(self) -> str:
        """As a browser writes it in the Host header."""
        return self.host if self.port == _WEB_PORT else f"{self.host}:{self.port}"

    @property
    def url(self) -> str:
        return f"http://{self}/"


def networks() -> list[Network]:
    """Those that a phone could be on. The likeliest home network comes first."""

    def is_reachable(network: Network) -> bool:
        ip = IPv4Address(network.host)
        return not (ip.is_loopback or ip.is_link_local)

    def doubts(network: Network) -> tuple[bool, ...]:
        return (
            not IPv4Address(network.host).is_private,
            any(word in network.name.lower() for word in _UNLIKELY),
            not network.host.startswith("192.168."),
        )

    return sorted(filter(is_reachable, connected()), key=doubts)


def usual_address(found: list[Network]) -> Address:
    """Never one that the whole internet could reach: the host has to choose that."""
    if not found:
        raise CannotListen(_("This computer is on no network. Connect it to the same Wi-Fi as the phones."))
    if not IPv4Address(found[0].host).is_private:
        raise CannotListen(_("This computer is not on a home network. Connect it to the phones' Wi-Fi."))
    return Address(found[0].host, USUAL_PORT)


def listen(address: Address) -> socket.socket:
    try:
        return socket.create_server(address)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            text = _("Port {port} is in use by another program, perhaps a second Tabinet.")
            raise PortInUse(text.format(port=address.port)) from error
        if error.errno == errno.EACCES:
            text = _("This computer does not allow port {port}.")
            raise PortInUse(text.format(port=address.port)) from error
        text = _("{host} is not an address of this computer. Is it still on the Wi-Fi?")
        raise CannotListen(text.format(host=address.host)) from error


def address_of(listener: socket.socket) -> Address:
    return Address(*listener.getsockname())
