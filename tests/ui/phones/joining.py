"""Joins a game that runs as a program of its own, knowing only its address and its window."""

import json
from urllib.request import ProxyHandler, build_opener

from build_scripts.guest import Guest
from tabinet.storage.records import read_record
from tests.xvfb import wait_until


def fetch(url):
    assert url.startswith("http://127.0.0.1:")
    with build_opener(ProxyHandler({})).open(url, timeout=120) as response:
        return response.read()


def press_enter(window):
    window.wait_until_still()
    window.press("Return")


def join_and_play(window, url, home, screenshot):
    """At the invitation. Returns the guest, once their card is laid down and saved."""
    assert b"<title>Tabinet</title>" in fetch(url)
    assert json.loads(fetch(f"{url}words.json"))["words"]["ro"]["take"] == "Iau"
    assert fetch(f"{url}cards.css").count(b"image/png") > 104
    guest = Guest(url)
    guest.say("knock", name="Ștefănuț", picture="hedgehog")
    wait_until(lambda: guest.screen.get("screen") == "waiting", "the knock to be heard")
    window.wait_until_still()
    window.screenshot(screenshot)
    press_enter(window)
    wait_until(lambda: guest.screen["screen"] == "lobby", "the guest to be let in")
    press_enter(window)
    wait_until(lambda: guest.screen.get("may", {}).get("move"), "the guest's turn")
    if guest.screen["hasOffer"]:
        guest.act("offer", keeps=True)
        wait_until(lambda: not guest.screen["hasOffer"] and guest.screen["may"]["move"], "the first hand")
    guest.act("lay", card=(card := guest.screen["hand"][0]))

    def is_saved():
        saved = home / "autosave.json"
        return saved.exists() and card in [str(move.card) for move in read_record(saved).game.moves]

    wait_until(is_saved, "the guest's move in the autosave")
    return guest
