"""Checks the gallery's plots with vpype, and times hidden lines beside its plug-in occult.

It needs `pip install vpype vpype-occult`. Give it the folder of the built examples.
"""

import re
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

PLOTS = {"ridges": [], "maze": [], "flow": ["--plot"], "tree": ["--blossom", "off"]}
RIDGE = re.compile(r'<path d="(M[^"Q]{3000,})" fill="#')


def seconds_for(command: list[str | Path]) -> float:
    """Processor time, which other work on the computer changes little."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def lengths(file: Path, *steps: str) -> tuple[float, float]:
    """How far vpype's pen goes while it is down, and while it is up."""
    totals = subprocess.check_output(["vpype", "read", file, *steps, "stat"], text=True).split("Totals")[1]
    down, up = re.findall(r"[Ll]ength: ([\d.]+)", totals)[:2]
    return float(down), float(up)


def check(example: Path, options: list[str], folder: Path) -> None:
    plot = folder / f"{example.name}.svg"
    subprocess.run([example, "--seed", "1", *options, "--export", plot], check=True)
    if re.search(r'clip-path|mask=|<image|fill="#', plot.read_text()):
        sys.exit(f"{example.name} has something that a pen cannot follow")
    down, up = lengths(plot)
    _, sorted_up = lengths(plot, "linemerge", "linesort")
    print(f"{example.name}: pen down {down:.0f}, up {up:.0f}; after linemerge and linesort, up {sorted_up:.0f}")


def race(ridges: Path, count: int, folder: Path) -> None:
    options = ["--seed", "1", "--ridges", str(count), "--points", "1000", "--shade", "off", "--export"]
    ours = seconds_for([ridges, *options, folder / "ours.svg"])
    # A sheet of one seed is not a plot, so it has each ridge whole.
    subprocess.run([ridges, "--contact", "1", *options, folder / "sheet.svg"], check=True)
    whole = "".join(f'<path d="{data}"/>' for data in RIDGE.findall((folder / "sheet.svg").read_text()))
    raw = folder / "raw.svg"
    raw.write_text(f'<svg xmlns="http://www.w3.org/2000/svg" width="2400" height="1800">{whole}</svg>')
    reading = seconds_for(["vpype", "read", raw, "write", folder / "plain.svg"])
    theirs = seconds_for(["vpype", "read", raw, "occult", "write", folder / "theirs.svg"])
    print(f"{whole.count('<path')} ridges: ours {ours:.2f} s; vpype {theirs:.2f} s, or {reading:.2f} s without occult")


def main() -> None:
    examples = Path(sys.argv[1])
    with tempfile.TemporaryDirectory() as folder:
        for name, options in PLOTS.items():
            check(examples / name, options, Path(folder))
        for count in [100, 1000]:
            race(examples / "ridges", count, Path(folder))


if __name__ == "__main__":
    main()
