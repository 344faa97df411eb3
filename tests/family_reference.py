"""Number families written as plainly as the rules are worded, on text, to hold the real ones against."""

from itertools import combinations


def number(card):
    return int(card[:-1])


def is_family(kind, *cards):
    small, large, whole = sorted(map(number, cards))
    if kind == "sums":
        return small + large == whole
    return small * large == whole


def is_capture(kind, played, taken):
    if not taken:
        return True
    first, *rest = taken
    return any(
        is_family(kind, played, first, other) and is_capture(kind, played, [c for c in rest if c != other])
        for other in rest
    )


def captures(kind, played, table):
    subsets = (taken for size in range(2, len(table) + 1, 2) for taken in combinations(table, size))
    return [set(taken) for taken in subsets if is_capture(kind, played, taken)]


class Reference:
    def __init__(self, deck, players):
        self.stock, self.table, self.hands = list(deck), [], [[] for _seat in range(players)]
        self.cards, self.tablas = ([0] * (2 if players == 4 else players) for _list in range(2))
        self.turn, self.last, self.over = 0, None, False
        self._prepare()

    @property
    def scores(self):
        return tuple(cards + tablas for cards, tablas in zip(self.cards, self.tablas, strict=True))

    def play(self, card, taken):
        self.hands[self.turn].remove(card)
        if taken:
            self.last = self.turn % len(self.cards)
            self.table = [other for other in self.table if other not in taken]
            self.cards[self.last] += len(taken) + 1
            self.tablas[self.last] += not self.table
        else:
            self.table.append(card)
        self.turn = (self.turn + 1) % len(self.hands)
        self._prepare()

    def _prepare(self):
        if not any(self.hands):
            share = min(4, len(self.stock) // len(self.hands))
            if share == 0:
                self.over = True
                if self.last is not None:
                    self.cards[self.last] += len(self.table) + len(self.stock)
                    self.table, self.stock = [], []
                return
            for hand in self.hands:
                hand += [self.stock.pop(0) for _card in range(share)]
        while len(self.table) < 4 and self.stock:
            self.table.append(self.stock.pop(0))


def any_deck(random):
    """Of 12 to 60 cards. Small numbers make many families, and large ones few."""
    highest = random.choice((3, 6, 12, 30, 100))
    cards = [f"{value}{letter}" for value in range(1, highest + 1) for letter in "ABCDEFGHIJKLMNOPQRSTUVW"]
    return random.sample(cards, random.choice((12, 13, 60, *range(12, 61))))
