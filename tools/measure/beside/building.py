"""How long a first build takes, and how long `watch` takes to show an edit."""

import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

from desktop import Desktop, Program, wait_for

from .common import CLASSROOM, Commands, Rows, seconds_of

TRAILS = Path("sketches/gallery/trails.rs")
HUES = range(100, 340, 15)


def seconds_to_show(program: Program, source: str) -> float:
    time.sleep(2)
    before = program.band(8)
    began = time.perf_counter()
    TRAILS.write_text(source)
    wait_for(lambda: program.band(8) != before, 0.01)
    return time.perf_counter() - began


def edits(desktop: Desktop, _: Commands) -> Rows:
    original = TRAILS.read_text()
    try:
        with Program(desktop, ["cargo", "run", "--", "watch", "trails", "--", "--no-animation"]) as program:
            times = [seconds_to_show(program, original.replace('"hue", 70.0', f'"hue", {hue}.0')) for hue in HUES]
    finally:
        TRAILS.write_text(original)
    yield ["", "watch"]
    # The first edit may wait for the shared library to be linked.
    yield ["from a save to its picture", f"{median(times[1:]):.1f} s"]


def first_build(_desktop: Desktop, _: Commands) -> Rows:
    subprocess.run(["cargo", "fetch", "--quiet"], check=True)
    with tempfile.TemporaryDirectory() as empty:
        seconds = seconds_of(["cargo", "build", "--quiet", "--target-dir", empty, "--example", CLASSROOM[0]])
    yield ["", "time"]
    yield ["the first build", f"{seconds / 60:.1f} minutes"]
