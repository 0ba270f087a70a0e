import statistics
import time


def seconds_each(work, times):
    start = time.perf_counter()
    for _ in range(times):
        work()
    return (time.perf_counter() - start) / times


def in_turns(*measures, rounds=9):
    """The median of each. They take turns, so that a busy moment costs them alike."""
    results = [[measure() for measure in measures] for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*results, strict=True)]


def compared(what, ours, peer, theirs, goal):
    times = f"{ours * 1e6:,.0f} µs; {peer} {theirs * 1e6:,.0f} µs"
    return f"{what}: {times}; {ours / theirs:.2f}x (goal: at most {goal}x)"
