"""Frame rates beside the same work in Processing or nannou, and memory over a long run."""

import tempfile
import time
from functools import partial
from pathlib import Path

from desktop import Desktop, Program

from .common import Command, Commands, Rows, built, in_turns
from .unpaced import UNPACED, unpaced

SECONDS = 3
ROUNDS = 3


def frame_rate(desktop: Desktop, command: Command) -> float:
    with Program(desktop, command) as program:
        # Java needs this long to compile its loops.
        time.sleep(4)
        return len(list(program.paints(lambda: None, SECONDS))) / SECONDS


def frame_rates(desktop: Desktop, commands: Commands) -> Rows:
    shapes = built("cargo", "build", "--bench", "shapes")
    feedback = built("cargo", "build", "--bench", "feedback")
    benches = {"lines": [shapes], "dots": [shapes, "--dots"], "feedback": [feedback]}
    yield ["frames a second at 960x540", "ours", "Processing", "ratio"]
    for kind in [*benches, "flow", "life", "mandelbrot"]:
        with tempfile.TemporaryDirectory() as folder:
            command = benches.get(kind) or [unpaced(kind, Path(folder))]
            both = [[*UNPACED, *command], [*commands["Processing"][:-1], "Busy", kind]]
            ours, peer = in_turns(ROUNDS, *(partial(frame_rate, desktop, each) for each in both))
        yield [kind, f"{ours:.0f}", f"{peer:.0f}", f"{ours / peer:.2f}"]


def light_and_shader(desktop: Desktop, _: Commands) -> Rows:
    ours = built("cargo", "build", "--bench", "light_and_shader")
    peer = ["env", f"BEVY_ASSET_ROOT={Path('benches').resolve()}", built("cargo", "build", "--bench", "bare_nannou"), "960", "540"]
    yield ["frames a second at 960x540", "ours", "bare nannou", "ratio"]
    for kind, options in {"mesh": [], "shader": ["--shader"]}.items():
        own_rate, peer_rate = frame_rate(desktop, [*UNPACED, ours, *options]), frame_rate(desktop, [*peer, kind])
        yield [kind, f"{own_rate:.0f}", f"{peer_rate:.0f}", f"{own_rate / peer_rate:.2f}"]


def memory(desktop: Desktop, _: Commands) -> Rows:
    yield ["sketch", "after minutes", "memory"]
    for name in ["flow", "echo"]:
        with Program(desktop, [built("cargo", "build", "--example", name)]) as program:
            for minute in range(1, 11):
                time.sleep(60)
                yield [name, str(minute), f"{program.megabytes():.0f} MB"]
