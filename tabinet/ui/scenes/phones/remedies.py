"""What keeps phones from the game on a home network, and what to do about it."""

import sys

from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.parts import Column, Icon, Part, Row, Text
from tabinet.ui.scene import Menu, Scene


def firewall_advice(platform: str) -> str:
    if platform == "win32":  # A Cancel makes rules that block, and Windows never asks again.
        return _(
            "When Windows asks about Tabinet, allow it on public networks too: Windows 11 calls a new Wi-Fi "
            "public, even at home. If it no longer asks, search for “Allow an app through Windows Firewall” "
            "and tick both boxes beside Tabinet. Only an administrator can do that."
        )
    if platform == "darwin":
        return _(
            "When the Mac asks about Tabinet, choose Allow. If it no longer asks, allow Tabinet in "
            "System Settings, under Network, Firewall, Options."
        )
    return _("If this computer has a firewall, open the port that follows the colon in the address.")


def show_remedies(app: App, platform: str = sys.platform) -> None:
    remedies = {
        "lock": firewall_advice(platform),
        "language": _(
            "Put the phones on the same Wi-Fi as the computer, "
            "and not on a guest Wi-Fi, which keeps devices apart."
        ),
        "phone": _(
            "If the browser asks for nearby devices or the local network, allow it. "
            "If the page opens but does not find the game, try another browser, such as Chrome."
        ),
    }

    def describe(menu: Scene) -> Part:
        rows = (
            Row(Icon(icon, 48), Text(text, align="left", grow=1), gap="wide")
            for icon, text in remedies.items()
        )
        return menu.sheet(_("Not working?"), Column(rows, gap="wide", grow=1))

    app.push(Menu(app, describe))
