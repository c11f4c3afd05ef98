"""What a visit in Chromium costs, beside the native start and nine circles in p5.js."""

import json
import subprocess
from functools import partial
from statistics import median

from desktop import Desktop

from .common import Commands, Rows, compared, in_turns, start_time

PUPILS = 30


def visits(desktop: Desktop, commands: Commands) -> Rows:
    figures = json.loads(subprocess.check_output(["node", "tools/measure/site.js", str(PUPILS)]))
    peer = json.loads(subprocess.check_output(["node", "tools/measure/p5.js"]))
    peer_seconds = median(peer["seconds"])
    yield ["", "repeat visit", "native start", "ratio", "ratio to p5.js", "first visit"]
    yield ["p5.js", f"{peer_seconds * 1000:,.0f} ms", "", "", "1", f"{peer['bytes'] / 1e6:.2f} MB"]
    for name, own in figures.items():
        [native] = in_turns(7, partial(start_time, desktop, commands[name]))
        seconds = median(own["seconds"])
        yield [*compared(name, seconds, native), f"{seconds / peer_seconds:.2f}", f"{own['bytes'] / 1e6:.2f} MB"]
