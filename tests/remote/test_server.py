"""The guards of a server that each test starts for itself on loopback."""

import json
import random
import socket
import time
from concurrent.futures import Future
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from pathlib import Path

import aiohttp
import pytest

from build_scripts.guest import Guest, run
from tabinet.remote import server as serving
from tabinet.remote.addresses import Address, listen
from tabinet.remote.messages import Hello
from tabinet.remote.server_thread import ServerThread

HANDSHAKE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
}


@pytest.fixture
def server():
    made = Future()
    made.set_result(b"{}")
    server = ServerThread(listen(Address("127.0.0.1", 0)), {"/words.json": made})
    yield server
    server.stop()


def get(server, path="/", method="GET", **headers):
    with closing(HTTPConnection(*server.address, timeout=30)) as connection:
        connection.request(method, path, headers=headers)
        response = connection.getresponse()
        response.body = response.read() if response.status != 101 else b""
        return response


def eventually(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def is_answered(guest):
    before = len(guest.heard)
    guest.say("ping")
    eventually(lambda: len(guest.heard) > before or not guest.is_connected)
    return guest.is_connected


def test_the_page_may_load_nothing_from_elsewhere(server):
    page = get(server)
    assert (page.status, page.headers["Content-Type"]) == (200, "text/html; charset=utf-8")
    assert page.headers["Content-Security-Policy"].startswith("default-src 'self';")
    for path in Path(serving.__file__).with_name("page").iterdir():
        text = get(server, f"/{path.name}").body.decode()
        assert text == path.read_text(encoding="utf-8")
        assert not any(word in text for word in ("http:", "https:", "innerHTML"))


@pytest.mark.parametrize(
    "path", ["/../server.py", "/%2e%2e/server.py", "/page/main.js", "//main.js/..", "/autosave.json", "/%00"]
)
def test_only_the_pages_own_files_are_served(server, path):
    assert get(server, path).status == 404


def test_only_reading_is_allowed(server):
    assert get(server, method="POST").status == 405


@pytest.mark.parametrize(
    "host", ["other.invalid", "other.invalid:{}", "127.0.0.1", "127.0.0.1:{}.other.invalid"]
)
def test_another_host_header_is_refused(server, host):
    host = host.format(server.address.port)
    assert get(server, Host=host).status == 403
    assert get(server, "/socket", Host=host, Origin=f"http://{host}", **HANDSHAKE).status == 403


def test_only_the_page_itself_may_open_a_socket(server):
    assert get(server, "/socket", Origin=f"http://{server.address}", **HANDSHAKE).status == 101
    assert get(server, "/socket", **HANDSHAKE).status == 403
    for origin in ("null", "http://other.invalid", "http://127.0.0.1", f"https://{server.address}"):
        assert get(server, "/socket", Origin=origin, **HANDSHAKE).status == 403
        assert get(server, "/words.json", Origin=origin).status == 403


def padded_ping(size):
    return json.dumps({"say": "ping"}).ljust(size)


@pytest.mark.parametrize(
    "message",
    [
        "",
        "[" * 4000,
        b'{"say": "ping"}',
        '{"say": "shuffle"}',
        '{"say": "ping", "more": 1}',
        '{"say": "hello", "language": "../ro"}',
        '{"say": "knock", "name": "\\ud800", "picture": "owl"}',
        '{"say": "knock", "name": "Ana", "picture": "<svg>"}',
        '{"say": "lay", "serial": 1, "at": 1, "card": "101H"}',
        '{"say": "take", "serial": 1e99, "at": 1}',
        padded_ping(4097),
    ],
    ids=lambda message: repr(message[:50]),
)
def test_a_malformed_message_ends_its_own_connection_only(server, message):
    good, bad, arrived = Guest(server.address.url), Guest(server.address.url), []
    run(bad.socket.send_str(message) if isinstance(message, str) else bad.socket.send_bytes(message))
    eventually(lambda: arrived.extend(server.arrivals()) or (len(arrived) == 3 and not bad.is_connected))
    assert [message for _page, message in arrived] == [Hello("en"), Hello("en"), None]
    assert is_answered(good)


def test_a_message_of_exactly_four_kilobytes_is_heard(server):
    guest = Guest(server.address.url)
    run(guest.socket.send_str(padded_ping(4096)))
    eventually(lambda: guest.heard)


@pytest.mark.parametrize(("count", "stays"), [(20, True), (21, False)])
def test_twenty_messages_a_second_are_the_limit(server, count, stays):
    async def burst():
        for _message in range(count - 1):  # The hello was the first.
            await guest.socket.send_str(padded_ping(0))

    guest = Guest(server.address.url)
    run(burst())
    eventually(lambda: len(guest.heard) == 19 if stays else not guest.is_connected)
    assert guest.is_connected == stays


def test_a_seventeenth_page_is_refused_until_one_leaves(server):
    guests = [Guest(server.address.url) for _guest in range(16)]
    with pytest.raises(aiohttp.WSServerHandshakeError, match="503"):
        Guest(server.address.url)
    assert all(map(is_answered, guests))
    guests[0].leave()
    eventually(lambda: any(message is None for _page, message in server.arrivals()))
    assert is_answered(Guest(server.address.url))


def test_sockets_that_say_nothing_are_limited_and_do_not_disturb_a_guest(server, monkeypatch):
    monkeypatch.setattr(serving, "_MOST_SOCKETS", 3)
    guest = Guest(server.address.url)
    with ExitStack() as held:
        for _socket in range(3):
            last = held.enter_context(socket.create_connection(server.address, timeout=20))
            time.sleep(0.05)
        assert last.recv(1) == b""
        assert is_answered(guest)


def test_a_phone_that_falls_silent_is_noticed_and_an_idle_one_is_not(server, monkeypatch):
    monkeypatch.setattr(serving, "_HEARTBEAT_SECONDS", 0.6)
    idle, arrived = Guest(server.address.url), []
    with closing(HTTPConnection(*server.address)) as silent:
        silent.request("GET", "/socket", headers={"Origin": f"http://{server.address}", **HANDSHAKE})
        eventually(lambda: arrived.extend(server.arrivals()) or len(arrived) == 2)
    assert arrived[1][1] is None
    assert is_answered(idle)


def test_garbage_in_place_of_a_request_stops_nothing_and_prints_nothing(server, capfd):
    chance, request = random.Random(1), f"GET /main.js HTTP/1.1\r\nHost: {server.address}\r\n\r\n".encode()
    for _round in range(100):
        damaged = bytearray(request)
        for _byte in range(chance.randint(1, 6)):
            damaged[chance.randrange(len(damaged))] = chance.randrange(256)
        with socket.create_connection(server.address, timeout=20) as connection:
            connection.sendall(damaged)
            connection.shutdown(socket.SHUT_WR)
            while connection.recv(65536):  # One at a time, or they would reach the limit on sockets.
                pass
    assert get(server).status == 200
    assert (server.arrivals(), capfd.readouterr().err) == ([], "")


def test_stopping_tells_the_pages_and_frees_the_port():
    server = ServerThread(listen(Address("127.0.0.1", 0)), {})
    guest = Guest(server.address.url)
    server.stop()
    eventually(lambda: not guest.is_connected)
    assert guest.socket.close_code == aiohttp.WSCloseCode.GOING_AWAY
    listen(server.address).close()
