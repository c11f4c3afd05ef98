"""What a visit in Chromium costs, beside the native start."""

import json
import subprocess
from functools import partial
from statistics import median

from desktop import Desktop

from .common import Commands, Rows, compared, in_turns, start_time

PUPILS = 30


def visits(desktop: Desktop, commands: Commands) -> Rows:
    figures = json.loads(subprocess.check_output(["node", "tools/measure/site.js", str(PUPILS)]))
    yield ["", "repeat visit", "native start", "ratio", "first visit"]
    for name, own in figures.items():
        [native] = in_turns(7, partial(start_time, desktop, commands[name]))
        yield [*compared(name, median(own["seconds"]), native), f"{own['bytes'] / 1e6:.2f} MB"]
