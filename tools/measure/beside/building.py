"""Times beside those of the last release, which is built in a folder of its own."""

import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median

from desktop import Desktop, Program, wait_for

from .common import CLASSROOM, Command, Commands, Rows, compared, in_turns, seconds_of

RELEASE = "1591a49"
KEYS = {"toads_and_frogs": ["3", "r"], "just_to_say": ["a", "a"], "hoppers": ["Next", "Prior"]}
HUES = range(100, 340, 60)


def cargo_in(folder: Path, *words: str) -> Command:
    return ["env", "-C", str(folder), f"CARGO_TARGET_DIR={folder / 'target'}", "cargo", *words]


def checkout() -> Path:
    folder = Path(os.environ["MEASURE_WORK"]) / RELEASE
    if not folder.exists():
        folder.mkdir()
        subprocess.run(["tar", "-xC", folder], input=subprocess.check_output(["git", "archive", RELEASE]), check=True)
    return folder


def released(name: str) -> Command:
    subprocess.run(cargo_in(checkout(), "build", "--quiet", "--example", name), check=True)
    return [str(checkout() / "target/debug/examples" / name), "--seed", "1"]


def start_time(desktop: Desktop, command: Command) -> float:
    with Program(desktop, command) as program:
        return float(program.start_seconds)


def key_time(desktop: Desktop, command: Command, keys: list[str]) -> float:
    with Program(desktop, [*command, "--no-animation"]) as program:
        delays: list[float] = []
        for key in keys * 6:
            time.sleep(0.2)
            delays.append(program.seconds_to_change(partial(desktop.press, key)))
        return median(delays)


def answers(desktop: Desktop, commands: Commands) -> Rows:
    yield ["", "now", RELEASE, "ratio"]
    for name in CLASSROOM:
        both = [commands[name], released(name)]
        yield compared(f"{name}, start", *in_turns(9, *(partial(start_time, desktop, each) for each in both)))
        yield compared(f"{name}, key", *in_turns(3, *(partial(key_time, desktop, each, KEYS[name]) for each in both)))
    solve = ["--board", "TTTTT______FFF", "--analysis", "--print"]
    solvers = [commands[CLASSROOM[0]] + solve, released(CLASSROOM[0]) + solve]
    yield compared("the solver", *in_turns(9, *(partial(seconds_of, each) for each in solvers)))


def edits(desktop: Desktop, _: Commands) -> Rows:
    """The same edit to trails: under watch now, and with cargo run then."""
    released("trails")
    ours, theirs = Path("sketches/gallery/trails.rs"), checkout() / "sketches/trails.rs"
    originals = {path: path.read_text() for path in (ours, theirs)}

    def edit(path: Path, hue: int) -> None:
        path.write_text(originals[path].replace('"hue", 70.0', f'"hue", {hue}.0'))

    def watched() -> Iterator[float]:
        with Program(desktop, ["cargo", "run", "--", "watch", "trails", "--", "--no-animation"]) as program:
            for hue in HUES:
                time.sleep(2)
                before = program.band(8)
                began = time.perf_counter()
                edit(ours, hue)
                wait_for(lambda before=before: program.band(8) != before, 0.01)
                yield time.perf_counter() - began

    def run_again() -> Iterator[float]:
        for hue in HUES:
            time.sleep(2)
            edit(theirs, hue)
            yield start_time(desktop, cargo_in(theirs.parents[1], "run", "--example", "trails"))

    def usual(times: Callable[[], Iterator[float]]) -> float:
        # The first edit may wait for the shared library to be linked.
        return median(list(times())[1:])

    try:
        now, then = in_turns(5, partial(usual, watched), partial(usual, run_again))
    finally:
        for path, text in originals.items():
            path.write_text(text)
    yield ["", "watch", f"cargo run at {RELEASE}", "ratio"]
    yield compared("from a save to its picture", now, then)


def first_builds(_desktop: Desktop, _: Commands) -> Rows:
    def cold(folder: Path, target: Path) -> float:
        subprocess.run(cargo_in(folder, "fetch", "--quiet"), check=True)
        shutil.rmtree(target, ignore_errors=True)
        return seconds_of(cargo_in(folder, "build", "--quiet", "--target-dir", str(target), "--example", CLASSROOM[0]))

    with tempfile.TemporaryDirectory() as empty:
        now, then = cold(Path.cwd(), Path(empty)), cold(checkout(), checkout() / "target")
    yield ["", "now", RELEASE, "ratio"]
    yield ["the first build", f"{now / 60:.1f} minutes", f"{then / 60:.1f} minutes", f"{now / then:.2f}"]
