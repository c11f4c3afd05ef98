"""How long a first build takes, and how long `watch` takes to show an edit."""

import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

from desktop import Desktop, Program, wait_for

from .common import CLASSROOM, Commands, Rows, seconds_of

GALLERY = Path("sketches/gallery")
EDITS = [("trails.rs", '"hue", 70.0', "70.0"), ("ripples.wgsl", "TILE = 54.0", "54.0")]
NUMBERS = range(100, 340, 15)


def seconds_to_show(program: Program, file: Path, source: str) -> float:
    time.sleep(2)
    before = program.band(8)
    began = time.perf_counter()
    file.write_text(source)
    wait_for(lambda: program.band(8) != before, 0.01)
    return time.perf_counter() - began


def median_edit(desktop: Desktop, file: Path, line: str, number: str) -> float:
    """Saves the file again and again, each time with another number in that line."""
    original = file.read_text()
    try:
        with Program(desktop, ["cargo", "run", "--", "watch", file.stem, "--", "--no-animation"]) as program:
            sources = [original.replace(line, line.replace(number, f"{new}.0")) for new in NUMBERS]
            times = [seconds_to_show(program, file, source) for source in sources]
    finally:
        file.write_text(original)
    # The first edit may wait for the shared library to be linked.
    return median(times[1:])


def edits(desktop: Desktop, _: Commands) -> Rows:
    yield ["from a save to its picture", "watch"]
    for file, line, number in EDITS:
        yield [file, f"{median_edit(desktop, GALLERY / file, line, number):.2f} s"]


def first_build(_desktop: Desktop, _: Commands) -> Rows:
    subprocess.run(["cargo", "fetch", "--quiet"], check=True)
    with tempfile.TemporaryDirectory() as empty:
        seconds = seconds_of(["cargo", "build", "--quiet", "--target-dir", empty, "--example", CLASSROOM[0]])
    yield ["", "time"]
    yield ["the first build", f"{seconds / 60:.1f} minutes"]
