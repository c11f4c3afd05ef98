"""What a drag, an undo and an opening cost in `paint`, after a little painting and after a great deal."""

import base64
import json
import math
import tempfile
import time
import zlib
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from desktop import Desktop, Program

from .common import Commands, Rows, built

FEW_EVENTS = 2_000
MANY_EVENTS = 200_000
EVENTS_A_STROKE = 100
EVENTS_A_SECOND = 60
DRAGS = 15
MOVES_A_DRAG = 20
UNDOS = 5
# A program that uses less CPU than this in a second is at rest.
RESTING_CPU = 0.002


@dataclass
class Costs:
    """In seconds of CPU."""

    opening: float
    drag: float
    undo: float


def point(event: int) -> list[float]:
    """A looping path over most of the window, in steps of a few pixels."""
    return [round(400 * math.sin(event / 97), 1), round(230 * math.sin(event / 61), 1)]


def mouse_event(number: int) -> dict[str, object]:
    if number % EVENTS_A_STROKE == 0:
        return {"MousePressed": [point(number), "Left"]}
    if number % EVENTS_A_STROKE == EVENTS_A_STROKE - 1:
        return {"MouseReleased": [point(number - 1), "Left"]}
    return {"MouseDragged": [point(number - 1), point(number)]}


def input_code(events: int) -> str:
    """What `--input` takes, in the form that every release reads."""
    entries = [[number / EVENTS_A_SECOND, {"Event": mouse_event(number)}] for number in range(events)]
    packed = zlib.compress(json.dumps(entries, separators=(",", ":")).encode())
    return "1" + base64.urlsafe_b64encode(packed).decode().rstrip("=")


def cpu_once_at_rest(program: Program) -> float:
    while True:
        before, _ = program.usage()
        time.sleep(1)
        after, _ = program.usage()
        if after - before < RESTING_CPU:
            return float(after)


def drag(desktop: Desktop, program: Program, y: int) -> None:
    desktop.move_pointer(program.window, 300, y)
    desktop.set_button(True)
    for move in range(MOVES_A_DRAG):
        # Slowly enough for each move to get a frame.
        time.sleep(0.05)
        desktop.move_pointer(program.window, 305 + 5 * move, y)
    desktop.set_button(False)


def median_rise(totals: list[float]) -> float:
    return median(after - before for before, after in zip(totals, totals[1:]))


def costs(desktop: Desktop, paint: str, events: int) -> Costs:
    with tempfile.TemporaryDirectory() as folder:
        state = Path(folder, "state.json")
        state.write_text(json.dumps(["--seed", "1", "--input", input_code(events)]))
        with Program(desktop, [paint, "--state", str(state)]) as program:
            totals = [cpu_once_at_rest(program)]
            for number in range(DRAGS):
                drag(desktop, program, 100 + 10 * number)
                totals.append(cpu_once_at_rest(program))
            undone = totals[-1:]
            for _ in range(UNDOS):
                desktop.press("Control_L", "z")
                undone.append(cpu_once_at_rest(program))
    return Costs(totals[0], median_rise(totals), median_rise(undone))


def long_paintings(desktop: Desktop, _: Commands) -> Rows:
    paint = built("cargo", "build", "--example", "paint")
    few = costs(desktop, paint, FEW_EVENTS)
    tenth = costs(desktop, paint, MANY_EVENTS // 10)
    many = costs(desktop, paint, MANY_EVENTS)
    yield ["events", "CPU for a drag", "ratio", "CPU to open", "ratio", "CPU for an undo"]
    for events, own in [(FEW_EVENTS, few), (MANY_EVENTS // 10, tenth), (MANY_EVENTS, many)]:
        yield [
            f"{events:,}",
            f"{own.drag * 1000:.0f} ms",
            f"{own.drag / few.drag:.2f}",
            f"{own.opening:.1f} s",
            f"{own.opening / few.opening:.1f}",
            f"{own.undo:.2f} s",
        ]
