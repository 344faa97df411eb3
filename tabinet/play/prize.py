"""What finishing a stop brings."""

from typing import NamedTuple

from tabinet.learning.journey import Stop
from tabinet.learning.village import GIFTS
from tabinet.resources.lines import Line, spoken


class Prize(NamedTuple):
    stop: Stop
    is_first_time: bool  # Only then is the stop's gift handed over.
    stars: int = 0
    has_leapt: bool = False

    @property
    def card_back(self) -> str:
        """A new one, if any."""
        return self.stop.card_back if self.is_first_time else ""

    @property
    def line(self) -> Line:
        line = spoken("Well done!")
        if self.is_first_time:
            line = spoken("A present for your village!") + spoken(GIFTS[self.stop.gift])
        line += spoken("And you get new cards!") if self.card_back else Line()
        line += spoken("You have a new star!") if self.stars else Line()
        return line + (spoken("You know a lot, so we jump ahead!") if self.has_leapt else Line())
