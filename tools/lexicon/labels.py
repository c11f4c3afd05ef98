"""Reads the model-labelled lists in assets/words/labels."""

from pathlib import Path

WORDS = Path(__file__).resolve().parents[2] / "assets" / "words"


def read(name):
    """Section -> its words. A file is `[section]` lines, each followed by words; `#` comments."""
    sections = {}
    for line in (WORDS / "labels" / f"{name}.txt").read_text().splitlines():
        line = line.split("#")[0].strip()
        if line.startswith("["):
            words = sections.setdefault(line.strip("[]"), set())
        elif line:
            words.update(line.split())
    return sections


def read_pairs(name):
    """Section -> a dictionary, for a file whose words are `key>value`."""
    return {
        section: dict(pair.split(">") for pair in pairs) for section, pairs in read(name).items()
    }
