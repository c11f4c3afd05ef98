"""Prints the tables of docs/performance.md. Start it with tools/measure/run."""

import sys
import time
from statistics import median

import inputs
from beside import building, every_sketch, exports, painting, processing, site
from beside.common import programs_of
from desktop import Desktop, Program

SKETCHES = ["toads_and_frogs", "just_to_say", "hoppers", "trails"]
ROUNDS = 9


def table(heading, rows):
    print(f"\n| {' | '.join(heading)} |\n|{' --- |' * len(heading)}")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)


def beside_processing(heading, seconds):
    peer = seconds["Processing"]
    rows = ([name, f"{time * 1000:.0f} ms", f"{time / peer:.2f}"] for name, time in seconds.items())
    table(["", heading, "ratio"], rows)


def start(desktop, commands):
    times = {name: [] for name in commands}
    # The programs take turns, so that a slow spell of the machine falls on all alike.
    for _ in range(ROUNDS):
        for name, command in commands.items():
            with Program(desktop, command) as program:
                times[name].append(program.start_seconds)
    beside_processing("start to first picture", {name: median(each) for name, each in times.items()})


def key(desktop, commands):
    keys = {"toads_and_frogs": ["3", "r"], "hoppers": ["Next", "Prior"], "trails": ["Next", "Prior"]}
    seconds = {}
    for name, command in commands.items():
        still = [] if name == "Processing" else ["--no-animation"]
        with Program(desktop, command + still) as program:
            time.sleep(1)
            delays = []
            for each in keys.get(name, ["a", "a"]) * 15:
                delays.append(program.seconds_to_change(lambda: desktop.press(each)))
                time.sleep(0.2)
            seconds[name] = median(delays)
    beside_processing("key to picture", seconds)


def rest(desktop, commands):
    def row(name):
        with Program(desktop, commands[name]) as program:
            time.sleep(5)
            before = program.usage()
            time.sleep(10)
            cpu, wake_ups = (now - then for now, then in zip(program.usage(), before))
            return [name, f"{cpu * 10:.2f}%", f"{wake_ups}", f"{program.megabytes():.0f} MB"]

    table(["at rest for 10 s", "CPU", "wake-ups", "memory"], map(row, commands))


def frames(desktop, commands):
    bare = programs_of("--bench", "bare_nannou")["bare_nannou"]
    motions = [
        ("toads_and_frogs", "900x100", ["--board", "TTTF__FF_", "--duration", "3"], "3"),
        ("hoppers", "1040x640", ["--duration", "3"], "Next"),
        ("trails", "600x600", [], "space"),
    ]

    def frame_time(command, action):
        with Program(desktop, command) as program:
            time.sleep(4)
            times = list(program.paints(action, 2.8))
            return median(later - earlier for earlier, later in zip(times, times[1:]))

    def row(name, size, options, trigger):
        ours = frame_time([*commands[name], *options, "--size", size], lambda: desktop.press(trigger))
        peer = frame_time([bare, *size.split("x")], lambda: None)
        return [name, size, f"{ours * 1000:.0f} ms", f"{peer * 1000:.0f} ms", f"{ours / peer:.2f}"]

    rows = (row(name, size, *how) for name, own, *how in motions for size in [own, "1920x1080"])
    table(["", "window", "frame", "bare nannou", "ratio"], rows)


def input_sizes(_desktop, commands):
    table(["input", "time", "ten times as much, as a ratio", "refused"], inputs.rows(commands))


def printed(measure):
    def run(desktop, commands):
        rows = measure(desktop, commands)
        table(next(rows), rows)

    return run


def main(work, *wanted):
    measures = {
        "start": start,
        "key": key,
        "rest": rest,
        "frames": frames,
        "inputs": input_sizes,
        "painting": printed(painting.long_paintings),
        "shapes": printed(processing.frame_rates),
        "light": printed(processing.light_and_shader),
        "exports": printed(exports.exports),
        "edit": printed(building.edits),
        "site": printed(site.visits),
        "sketches": printed(every_sketch.every_sketch),
        "memory": printed(processing.memory),
        "build": printed(building.first_build),
    }
    if unknown := set(wanted) - set(measures):
        sys.exit(f"no such measure: {', '.join(unknown)}; choose from {', '.join(measures)}")
    programs = programs_of("--examples")
    commands = {"Processing": ["java", "-cp", f"{work}/core.jar:{work}", "Peer"]}
    commands.update({name: [programs[name], "--seed", "1"] for name in SKETCHES})
    with Desktop() as desktop:
        for name in wanted or list(measures)[:-3]:
            measures[name](desktop, commands)


if __name__ == "__main__":
    main(*sys.argv[1:])
