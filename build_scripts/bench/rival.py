"""How often simulated children win against the suggested opponent and head start."""

from collections import Counter
from statistics import mean

from build_scripts.bench._children import LEARNERS, play_fair_games

CHILDREN, GAMES = 15, 20


def main() -> None:
    print(f"{CHILDREN} children of each kind, {GAMES} games each with each pack (target: 45 to 65% won)")
    for highest in (5, 10, 14):
        for name, learner in LEARNERS.items():
            games = [
                game for child in range(CHILDREN) for game in play_fair_games(learner, highest, GAMES, child)
            ]
            usual, _times = Counter(rival.level for rival, _won in games).most_common(1)[0]
            print(
                f"up to {highest:2}, {name:22}{mean(won for _rival, won in games):5.0%} won,"
                f" mostly against {usual:9} head start {mean(rival.head_start for rival, _won in games):.1f}",
                flush=True,
            )


if __name__ == "__main__":
    main()
