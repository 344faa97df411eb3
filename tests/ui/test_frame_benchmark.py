from build_scripts.bench._window import Timing
from build_scripts.bench.frames import quickest_of


def test_a_frame_counts_as_slow_only_if_it_is_slow_in_every_run_that_has_it():
    runs = [{"deal": 9, "drag": 2, "flip": 12}, {"deal": 3, "drag": 30, "flip": 11, "extra": 20}]
    timings = [[Timing(work, work, "table", moment) for moment, work in run.items()] for run in runs]
    quickest = {timing.moment: timing.work for timing in quickest_of(timings)}
    assert quickest == {"deal": 3, "drag": 2, "flip": 11, "extra": 20}
