"""What the measures share."""

import json
import subprocess
import time
from collections.abc import Callable, Iterator
from statistics import median

from desktop import Desktop, Program

Command = list[str]
Commands = dict[str, Command]
Rows = Iterator[list[str]]
CLASSROOM = ["toads_and_frogs", "just_to_say", "hoppers"]


def built(*words: str) -> str:
    """Runs a build, and gives the last program that it names."""
    lines = subprocess.check_output([*words, "--quiet", "--message-format=json"], text=True).splitlines()
    programs = [json.loads(line).get("executable") for line in lines]
    return str([program for program in programs if program][-1])


def programs_of(*targets: str) -> dict[str, str]:
    """Builds as `cargo run --example` does, and gives each program's path by its name."""
    lines = subprocess.check_output(["cargo", "build", "--message-format=json", *targets], text=True).splitlines()
    return {each["target"]["name"]: each["executable"] for each in map(json.loads, lines) if each.get("executable")}


def start_time(desktop: Desktop, command: Command) -> float:
    with Program(desktop, command) as program:
        return float(program.start_seconds)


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
