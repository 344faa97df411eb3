"""Jobs that the worker process can import."""

import os


def count_to(last):
    yield from range(1, last + 1)
    return "counted"


def count_and_die(pid):
    yield from count_to(2)
    if os.getpid() == pid:
        os._exit(1)
    return (yield from count_to(2))
