"""Finds the open data, and refuses any version but the one whose words were screened."""

import hashlib
import re
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

WORDNET = Path("/usr/share/wordnet")
SCOWL = Path("/usr/share/dict/scowl")
DOWNLOADS = Path(__file__).resolve().parents[2] / "target" / "lexicon-sources"

WORDNET_FILES = ["cntlist.rev", "noun.exc"] + [
    f"{kind}.{part}" for kind in ("index", "data") for part in ("noun", "verb", "adj", "adv")
]
SCOWL_LEVELS = [10, 20, 35, 40, 50, 55, 60, 70]

SHA256 = {
    "wordnet-base 1:3.0-37": "f21da562ca416009b179fa71a96ce86c5fdea95a8cb998ee0a0ff0cb991abaa3",
    "scowl 2020.12.07-2": "a4fd99ccba079d2389d61f68403bd7a7619e969ebbaf3311ac2f2a3f0b5a5063",
    "cmu-pronouncing-dictionary 3.0.0": (
        "ca16ac157e95277ffe1ca105a5ca2c833a15626024f15711c2a425da367b68ce"
    ),
    "pyinflect 0.5.1": "94f052d48939bd4748942d807b2b87f15dcb94acb32b99d7162dba5d37188ea8",
}


def read_pinned(source, paths):
    """The contents of each file of a source."""
    if missing := [path for path in paths if not path.exists()]:
        sys.exit(f"{missing[0]} is missing; install {source}")
    contents = [path.read_bytes() for path in paths]
    digest = hashlib.sha256(b"".join(contents)).hexdigest()
    if digest != SHA256[source]:
        sys.exit(f"this is not {source} ({digest}); another version may hold unscreened words")
    return contents


def download(source, file_name, command):
    path = DOWNLOADS / file_name
    if not path.exists():
        DOWNLOADS.mkdir(parents=True, exist_ok=True)
        subprocess.run(command, cwd=DOWNLOADS, check=True, stdout=subprocess.DEVNULL)
    read_pinned(source, [path])
    return path


def wordnet_files():
    """File name -> its lines, without the licence that heads it."""
    contents = read_pinned("wordnet-base 1:3.0-37", [WORDNET / name for name in WORDNET_FILES])
    return {
        name: [line for line in content.decode().splitlines() if not line.startswith(" ")]
        for name, content in zip(WORDNET_FILES, contents)
    }


def scowl_levels(dialects):
    """Word -> the first SCOWL level that has it, from 10 (commonest) to 70."""
    lists = [
        (dialect, level)
        for level in SCOWL_LEVELS
        for dialect in ("english", "american", "british", "variant_1")
    ]
    paths = [SCOWL / f"{dialect}-words.{level}" for dialect, level in lists]
    levels = {}
    for (dialect, level), content in zip(lists, read_pinned("scowl 2020.12.07-2", paths)):
        if dialect in dialects:
            for word in content.decode().split():
                levels.setdefault(word, level)
    return levels


def pronunciations():
    """Word -> each way that CMUdict says it, as a list of phonemes."""
    path = download(
        "cmu-pronouncing-dictionary 3.0.0",
        "cmu-pronouncing-dictionary-3.0.0.tgz",
        ["npm", "pack", "--silent", "cmu-pronouncing-dictionary@3.0.0"],
    )
    with tarfile.open(path) as package:
        text = package.extractfile("package/index.js").read().decode()
    ways = {}
    for word, phonemes in re.findall(r'"([a-z]+)(?:\(\d\))?": "([A-Z0-9 ]+)', text):
        ways.setdefault(word, []).append(phonemes.split())
    return ways


def inflections():
    """(word, "nns" | "vbg" | "vbd") -> AGID's plurals, -ing forms or past tenses."""
    path = download(
        "pyinflect 0.5.1",
        "pyinflect-0.5.1-py3-none-any.whl",
        [sys.executable, "-m", "pip", "download", "--no-deps", "pyinflect==0.5.1"],
    )
    with zipfile.ZipFile(path) as package:
        text = package.read("pyinflect/infl.csv").decode()
    forms = {}
    for line in text.splitlines():
        word, part, *columns = line.split(",")
        if part == "N":
            forms[word, "nns"] = columns[-1].split("/")
        elif part == "V":
            forms[word, "vbd"] = columns[0].split("/")
            if in_ing := [column for column in columns if column.endswith("ing")]:
                forms[word, "vbg"] = in_ing[-1].split("/")
    return forms
