"""How the time of a whole `--print` run grows with its input, and how soon too much is refused."""

import subprocess
import tempfile
import time
from statistics import median

# For each: the sketch, the option, how to write n entries, a large n, and an n past the limit.
FILES = {
    "boards": ("toads_and_frogs", "--solve", lambda n: "T_TFF\n" * n, 1_000, 20_000_000),
    "blanks": ("just_to_say", "--template", lambda n: "and a {noun}\n" * n, 50, 5_000_000),
    "words": ("just_to_say", "--words", lambda n: "".join(f"zorb{i}z,noun\n" for i in range(n)), 5_000, 5_000_000),
    "lines of a theme": ("trails", "--theme", lambda n: "# a note\n" * n + 'ink = "#102030"', 700, 5_000_000),
}
OPTIONS = {
    "squares": ("toads_and_frogs", "--board", lambda n: "T" * n, 6, 100_000),
    "jump": ("hoppers", "--jumps", lambda n: ",".join("3" * n), 1, 50_000),
}


def seconds(command, status):
    def once():
        began = time.perf_counter()
        ran = subprocess.run([*command, "--print"], capture_output=True, text=True)
        assert ran.returncode == status, ran.stderr
        return time.perf_counter() - began

    return median(once() for _ in range(5))


def rows(commands):
    for name, (sketch, option, write, usual, too_many) in {**FILES, **OPTIONS}.items():

        def time_of(count, status):
            if name in OPTIONS:
                return seconds([*commands[sketch], option, write(count)], status)
            with tempfile.NamedTemporaryFile("w") as file:
                file.write(write(count))
                file.flush()
                return seconds([*commands[sketch], option, file.name], status)

        once, tenfold, refusal = time_of(usual, 0), time_of(10 * usual, 0), time_of(too_many, 2)
        yield [f"{usual:,} {name}", f"{once * 1000:.0f} ms", f"{tenfold / once:.1f}", f"{too_many:,} in {refusal * 1000:.0f} ms"]
