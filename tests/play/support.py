def result_of(steps):
    """What a worker's generator returns."""
    try:
        while True:
            next(steps)
    except StopIteration as end:
        return end.value
