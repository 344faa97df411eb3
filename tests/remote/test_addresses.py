import errno
import socket
import struct
from types import SimpleNamespace

import ifaddr
import pytest

from tabinet.cli import main
from tabinet.remote import adapters, addresses
from tabinet.remote.addresses import USUAL_PORT, Address, CannotListen


def pretend_adapters(monkeypatch, **by_name):
    listed = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in by_name.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: listed)


@pytest.fixture(autouse=True)
def no_real_adapters(monkeypatch, tmp_path):
    monkeypatch.setattr(adapters, "_LINUX_ADAPTERS", tmp_path)
    monkeypatch.setattr(adapters, "_windows_address_table", lambda: None)


def test_the_home_network_comes_first_and_what_no_phone_can_reach_is_left_out(monkeypatch):
    pretend_adapters(
        monkeypatch,
        lo="127.0.0.1",
        docker0="172.17.0.1",
        VirtualBox="192.168.56.1",
        unplugged="169.254.3.4",
        six=("fe80::1", 0, 2),
        eth0="10.0.0.7",
        wlan0="192.168.1.5",
    )
    found = addresses.networks()
    assert [network.name for network in found] == ["wlan0", "eth0", "VirtualBox", "docker0"]
    assert addresses.usual_address(found) == Address("192.168.1.5", USUAL_PORT)


def test_a_macs_bridge_to_a_virtual_machine_comes_after_its_wi_fi(monkeypatch):
    pretend_adapters(monkeypatch, bridge100="192.168.64.1", en0="10.0.0.7")
    assert addresses.usual_address(addresses.networks()).host == "10.0.0.7"


def test_an_adapter_that_windows_calls_disconnected_or_does_not_list_is_left_out(monkeypatch):
    pretend_adapters(monkeypatch, Ethernet="192.168.1.5", Dock="192.168.0.9", WiFi="10.0.0.7")
    rows = [
        socket.inet_aton(host) + struct.pack("<4I2H", 7, 0xFFFFFF, 1, 65535, 0, flags)
        for host, flags in (("192.168.1.5", 0x0D), ("10.0.0.7", 0x05))
    ]
    table = struct.pack("<I", len(rows)) + b"".join(rows) + bytes(100)
    monkeypatch.setattr(adapters, "_windows_address_table", lambda: table)
    assert [network.name for network in addresses.networks()] == ["WiFi"]


def test_an_adapter_that_linux_calls_down_is_left_out(monkeypatch, tmp_path):
    pretend_adapters(monkeypatch, eth0="192.168.1.5", wlan0="10.0.0.7", usb0="172.20.10.2")
    for name, state in (("eth0", "down"), ("wlan0", "up"), ("usb0", "unknown")):
        (tmp_path / name).mkdir()
        (tmp_path / name / "operstate").write_text(f"{state}\n")
    assert [network.name for network in addresses.networks()] == ["wlan0", "usb0"]


def test_a_public_address_is_never_taken_unasked():
    with pytest.raises(CannotListen, match="not on a home network"):
        addresses.usual_address([adapters.Network("100.200.1.1", "modem")])


def test_the_usual_web_port_is_not_written():
    assert Address.parse("localhost:80").url == "http://127.0.0.1/"


def complaint(capsys, *words):
    assert main(words) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    return err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["8452"], "is not ADDRESS:PORT"),
        (["127.0.0.1"], "is not ADDRESS:PORT"),
        (["127.0.0.1:"], "is not ADDRESS:PORT"),
        (["[::1]:0"], "is not ADDRESS:PORT"),
        (["127.0.0.1:65536"], "from 0 to 65535"),
        (["0.0.0.0:0"], "a phone cannot open 0.0.0.0"),
        (["127.0.0.1:0", "game.json"], "cannot be used with a FILE"),
        (["127.0.0.1:0", "--learn"], "not allowed with"),
    ],
)
def test_a_bad_argument_is_named_and_nothing_listens(capsys, monkeypatch, words, cause):
    monkeypatch.delattr(addresses, "listen")
    assert cause in complaint(capsys, "--invite", *words)


def test_the_command_says_that_there_is_no_network(capsys, monkeypatch):
    pretend_adapters(monkeypatch, lo="127.0.0.1")
    assert "on no network" in complaint(capsys, "--invite")


def test_the_command_says_that_the_port_is_in_use(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in complaint(capsys, "--invite", f"127.0.0.1:{port}")


@pytest.mark.parametrize(
    ("number", "cause"),
    [(errno.EADDRNOTAVAIL, "not an address of this computer"), (errno.EACCES, "not allow")],
)
def test_the_systems_refusal_is_put_in_plain_words(capsys, monkeypatch, number, cause):
    def refuse(address):
        raise OSError(number, "refused")

    monkeypatch.setattr(socket, "create_server", refuse)
    assert cause in complaint(capsys, "--invite", "127.0.0.1:80")
