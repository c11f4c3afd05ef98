"""Every shipped sketch: its first picture, a frame and each export, and the same at ten times the work."""

import subprocess
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path
from statistics import median

from desktop import Desktop, Program

from .common import Command, Commands, Rows, programs_of, start_time
from .unpaced import UNPACED, takes_steps, unpaced

TABLE = Path("tools/measure/sketches.md")
LONGEST_EXPORT = 60
# Ten times the pixels of the tallest and the widest sketch fit on this.
LARGE_SCREEN = (4096, 3072)
HEADING = ["sketch", "first picture", "a frame", "PNG", "SVG", "PDF", "GIF", "MP4"]
PREFACE = """# How long each sketch takes

`tools/measure/run sketches` writes this page. [Performance](../../docs/performance.md) describes the machine.

Each cell has one measurement in milliseconds, and then in brackets how many times as long ten times the work takes. For a
window and a PNG, that is ten times the pixels. For an SVG it is a sheet of ten seeds, and for a PDF ten pages. A clip
is 0.2 seconds long, and then 2. A frame of a simulation has one step. A dash stands for an export that is refused.
A sketch that is drawn in millimetres has a PNG of 300 pixels to the inch, which is more than ten times its window.

"""


def export_options(large_size: str) -> dict[str, tuple[str, str]]:
    """For each kind of file, the options for the usual work and for ten times as much."""
    clip = ("--seconds 0.2", "--seconds 2")
    return {"png": ("", f"--size {large_size}"), "svg": ("", "--contact 10"), "pdf": ("", "--count 10"), "gif": clip, "mp4": clip}


def export_seconds(command: Command, options: str, ending: str) -> float | None:
    """None if it is refused, and infinity if it does not end in time."""
    with tempfile.TemporaryDirectory() as folder:
        words = [*command, *options.split(), "--export", f"{folder}/out.{ending}"]
        began = time.perf_counter()
        try:
            ended = subprocess.run(words, capture_output=True, timeout=LONGEST_EXPORT, check=False)
        except subprocess.TimeoutExpired:
            return float("inf")
        if ended.returncode == 2:
            return None
        ended.check_returncode()
        return time.perf_counter() - began


def frame_seconds(desktop: Desktop, command: Command) -> float:
    """The gap between frames, while the window is asked for one after another."""
    times = []
    with Program(desktop, [*UNPACED, *command]) as program:
        for seconds in program.paints(program.expose, LONGEST_EXPORT):
            times.append(seconds)
            program.expose()
            if seconds > 1 and len(times) > 3:
                break
    return float(median(later - earlier for earlier, later in zip(times, times[1:])))


def cell(usual: float | None, tenfold: float | None) -> str:
    if usual is None:
        return "–"
    if usual == float("inf"):
        return f"over {LONGEST_EXPORT} s"
    if tenfold is None:
        return f"{usual * 1000:,.0f}"
    if tenfold == float("inf"):
        return f"{usual * 1000:,.0f} (over {LONGEST_EXPORT} s)"
    return f"{usual * 1000:,.0f} ({tenfold / usual:.1f})"


def row(desktop: Desktop, name: str, command: Command) -> list[str]:
    with Program(desktop, command) as usual:
        window = usual.window.get_geometry()
    large_size = "x".join(str(round(side * 10**0.5)) for side in (window.width, window.height))
    large = ["--size", large_size]
    cells = [name, cell(usual.start_seconds, start_time(desktop, command + large))]
    with tempfile.TemporaryDirectory() as folder:
        moving = [unpaced(name, Path(folder)), *command[1:]] if takes_steps(name) else command
        cells.append(cell(frame_seconds(desktop, moving), frame_seconds(desktop, moving + large)))
    for ending, both in export_options(large_size).items():
        cells.append(cell(*(export_seconds(command, options, ending) for options in both)))
    return cells


def rows(programs: Iterable[tuple[str, str]]) -> Rows:
    with Desktop(LARGE_SCREEN) as desktop:
        for name, program in programs:
            yield row(desktop, name, [program, "--seed", "1"])


def every_sketch(_desktop: Desktop, _: Commands) -> Rows:
    table = [HEADING, ["---"] * len(HEADING)]
    yield HEADING
    for cells in rows(sorted(programs_of("--examples").items())):
        table.append(cells)
        yield cells
    TABLE.write_text(PREFACE + "".join(f"| {' | '.join(cells)} |\n" for cells in table))
