"""Syllables, article and rhyme, from CMUdict's phonemes. A vowel ends in its stress: 1 is main."""

import re
from os.path import commonprefix

HISSES = {"S", "Z", "SH", "ZH", "CH", "JH"}
VOICELESS = {"P", "T", "K", "F", "TH"}

# Runs of phonemes in which some people hear a syllable more than others do.
DISPUTED = re.compile(
    r"""
      (AY|AW|OY)\d\ (R|ER0)                        # fire, hour
    | (AY|AW|OY|EY|IY|ER)[12]\ (AH0\ )?L(?!\ [AEIOU])  # smile, owl, whale, pearl
    | \d\ ([A-Z]+\ )+(ER0|[AI]H0\ [LRN])\ [A-Z]+0  # camera, family, chocolate
    | (ER0|AH0\ [LN])\ IH0\ NG                     # glittering, listening
    | \b[BDFGKPSTZ]\ L\ IH0\ NG                     # tumbling
    | ((IY|UW)0|[LN]\ Y)\ (AH|ER)0                 # usual, gardenia
    """,
    re.VERBOSE,
)


def is_vowel(phoneme):
    return phoneme[-1].isdigit()


def main_stress(phonemes):
    """Where the vowel that a rhyme starts from is."""
    vowels = [at for at, phoneme in enumerate(phonemes) if is_vowel(phoneme)]
    return ([at for at in vowels if phonemes[at].endswith("1")] or vowels)[-1]


def choose(ways, part):
    """One way to say a word. The noun "record" is stressed early, and the verb late."""
    ways = [way for way in ways if any(map(is_vowel, way))]

    def syllables_before_stress(way):
        return sum(map(is_vowel, way[: main_stress(way)]))

    pick = max if part == "verb" else min
    return pick(ways, key=syllables_before_stress, default=None)


def most_like(base, ways):
    """The way to say an inflected form that starts most like its base, if there is any way."""
    return max(ways, key=lambda way: len(commonprefix([way, base])), default=None)


def with_ending(phonemes, base, form):
    """The sound of a regular plural, -ing form or past tense. None for an irregular one."""
    if form == base:
        return phonemes
    if form.endswith("ing"):
        return phonemes + ["IH0", "NG"]
    if form.endswith("ed") and form.startswith(base[:-1]):
        if phonemes[-1] in ("T", "D"):
            return phonemes + ["IH0", "D"]
        return phonemes + ["T" if phonemes[-1] in VOICELESS | {"S", "SH", "CH"} else "D"]
    if form not in (base + "s", base + "es", base[:-1] + "ies", base + base[-1] + "es"):
        return None
    if phonemes[-1] in HISSES:
        return phonemes + ["IH0", "Z"]
    return phonemes + ["S" if phonemes[-1] in VOICELESS else "Z"]


def is_disputed(ways):
    """Whether people would disagree on the syllables of a word that is said in these ways."""
    counts = {sum(map(is_vowel, way)) for way in ways}
    return len(counts) > 1 or any(DISPUTED.search(" ".join(way)) for way in ways)


def columns(phonemes):
    """Syllables, article, the consonant before the rhyme, and the rhyme. Empty if unknown."""
    if phonemes is None:
        return ["", "", "", ""]
    stress = main_stress(phonemes)
    lead_in = phonemes[stress - 1] if stress and not is_vowel(phonemes[stress - 1]) else ""
    rhyme = "".join(phoneme.rstrip("012").capitalize() for phoneme in phonemes[stress:])
    article = "an" if is_vowel(phonemes[0]) else "a"
    return [str(sum(map(is_vowel, phonemes))), article, lead_in.capitalize(), rhyme]
