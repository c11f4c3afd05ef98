"""How long sets and clips take, and how that grows."""

import tempfile
from functools import partial
from pathlib import Path

from desktop import Desktop

from .common import Commands, Rows, compared, in_turns, seconds_of


def exports(_: Desktop, commands: Commands) -> Rows:
    yield ["", "time", "beside", "ratio"]
    with tempfile.TemporaryDirectory() as folder:

        def export(command: list[str], options: str, file: str) -> float:
            return seconds_of([*command, *options.split(), "--export", f"{folder}/{file}"])

        for name in ["hoppers", "just_to_say"]:
            one = partial(export, commands[name], "--worksheet", "one.png")
            thirty, more = (partial(export, commands[name], f"--worksheet --count {count}", f"{count}.pdf") for count in (30, 300))
            picture, small, large = in_turns(3, one, thirty, more)
            size = Path(folder, "30.pdf").stat().st_size / 1e6
            yield compared(f"{name}: 30 sheets ({size:.2f} MB), beside one PNG", small, picture)
            yield compared(f"{name}: 300 sheets, beside 30", large, small)
        for file in ["clip.mp4", "%04d.png"]:
            clips = (partial(export, commands["trails"], f"--size 300x300 --seconds {seconds}", file) for seconds in (10, 1))
            yield compared(f"trails as `{file}`: 300 frames, beside 30", *in_turns(3, *clips))
