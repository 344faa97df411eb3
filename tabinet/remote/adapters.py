"""This computer's network adapters. The system is asked; nothing is sent anywhere."""

import struct
import sys
from contextlib import suppress
from ipaddress import IPv4Address
from pathlib import Path
from typing import NamedTuple

_LINUX_ADAPTERS = Path("/sys/class/net")
_WINDOWS_ROW = struct.Struct("<4s18xH")  # MIB_IPADDRROW: the address, and its flags.
_DISCONNECTED_OR_DELETED = 0x08 | 0x40


class Network(NamedTuple):
    host: str  # This computer's address in it.
    name: str  # The adapter's.


def connected() -> list[Network]:
    """An adapter that is unplugged or off the Wi-Fi may keep its last address. It is left out."""
    import ifaddr

    table = _windows_address_table()
    live = None if table is None else _live_hosts(table)
    return [
        Network(ip.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and (not _is_down(adapter.nice_name) if live is None else ip.ip in live)
    ]


def _is_down(adapter: str) -> bool:
    """Only Linux says so. A Mac takes the address away."""
    with suppress(OSError):
        return (_LINUX_ADAPTERS / adapter / "operstate").read_bytes().strip() in (b"down", b"lowerlayerdown")
    return False


def _live_hosts(table: bytes) -> set[str]:
    (count,) = struct.unpack_from("<I", table)
    rows = _WINDOWS_ROW.iter_unpack(table[4 : 4 + count * _WINDOWS_ROW.size])
    return {str(IPv4Address(host)) for host, flags in rows if not flags & _DISCONNECTED_OR_DELETED}


def _windows_address_table() -> bytes | None:
    """None on another system, or if Windows does not answer."""
    if sys.platform == "win32":
        import ctypes

        table = ctypes.create_string_buffer(16_384)
        size = ctypes.c_ulong(len(table))
        if ctypes.windll.iphlpapi.GetIpAddrTable(table, ctypes.byref(size), 0) == 0:
            return table.raw
    return None
