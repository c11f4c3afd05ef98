"""What the measures share."""

import subprocess
import time
from collections.abc import Callable, Iterator
from statistics import median

Command = list[str]
Commands = dict[str, Command]
Rows = Iterator[list[str]]
CLASSROOM = ["toads_and_frogs", "just_to_say", "hoppers"]


def seconds_of(command: Command) -> float:
    began = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - began


def in_turns(rounds: int, *measures: Callable[[], float]) -> list[float]:
    """The median of each. They take turns, so that a slow spell of the machine falls on all alike."""
    results = [[measure() for measure in measures] for _ in range(rounds)]
    return [median(column) for column in zip(*results)]


def compared(name: str, ours: float, peer: float) -> list[str]:
    return [name, f"{ours * 1000:,.0f} ms", f"{peer * 1000:,.0f} ms", f"{ours / peer:.2f}"]
