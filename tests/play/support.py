from tabinet import choose_move


class Thinker:
    def __init__(self):
        self.move, self.seeds = None, []

    def ask(self, view, level, seed=None):
        self.move = choose_move(view, level, seed)
        self.seeds.append(seed)

    def poll(self):
        return self.move

    def cancel(self):
        self.move = None


def result_of(steps):
    """What a worker's generator returns."""
    try:
        while True:
            next(steps)
    except StopIteration as end:
        return end.value
