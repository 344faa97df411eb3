"""How often simulated children win against the suggested opponent and head start.

The target is 45 to 65% won. A child with tactics may win more, if she does so without a head start.
"""

from collections import Counter
from collections.abc import Sequence
from statistics import mean

from build_scripts.bench._children import LEARNERS
from build_scripts.bench._games import (
    CONTESTS,
    PLAYERS,
    Played,
    play_fair_games,
    play_the_family_games,
    play_the_paths_games,
)

CHILDREN, GAMES = 15, 20
ON_THE_PATH = 30  # Children, since each has only six games there.


def _figures(games: Sequence[Played]) -> str:
    usual, _times = Counter(game.rival.level for game in games).most_common(1)[0]
    won, given = mean(game.is_won for game in games), mean(game.rival.head_start for game in games)
    return f"{won:5.0%} won, mostly against {usual:9} head start {given:.1f}"


def on_the_path(children: int) -> None:
    print(f"{children} children of each kind play the path's games:", *(f"{a}-{b}" for a, b in CONTESTS))
    for name, learner in PLAYERS.items():
        _print_walks(name, [play_the_paths_games(learner, child) for child in range(children)])


def in_number_families(children: int) -> None:
    print(f"{children} children of each kind play the path's games of number families")
    for name in ("weak", "average", "strong"):
        _print_walks(name, [play_the_family_games(LEARNERS[name], child) for child in range(children)])


def _print_walks(name: str, walks: Sequence[Sequence[Played]]) -> None:
    won = mean(game.is_won for walk in walks for game in walk)
    given = (mean(game.rival.head_start for game in games) for games in zip(*walks, strict=True))
    print(f"{name:22}{won:5.0%} won, head starts", *(f"{points:4.1f}" for points in given), flush=True)


def from_home(children: int, games: int) -> None:
    print(f"{children} children of each kind ({children // 3} with tactics), {games} games with each pack")
    for highest in (5, 10, 14):
        for name, learner in PLAYERS.items():
            count = children if name in LEARNERS else children // 3  # Their opponents think for longer.
            runs = [play_fair_games(learner, highest, games, child) for child in range(count)]
            print(
                f"up to {highest:2}, {name:22}{_figures([game for run in runs for game in run])}", flush=True
            )


def main() -> None:
    on_the_path(ON_THE_PATH)
    in_number_families(ON_THE_PATH)
    from_home(CHILDREN, GAMES)


if __name__ == "__main__":
    main()
