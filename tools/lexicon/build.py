#!/usr/bin/env python3
"""Rebuilds assets/words/drawn.tsv and known.tsv. assets/words/README.md describes the rules."""

import re
import sys
from collections import Counter
from dataclasses import dataclass

import labels
import sounds
import sources
from wordnet import FRAMES_WITH_AN_OBJECT, STANDS_ALONE, WordNet

HEADER = "word tag base standing categories syllables article lead-in rhyme marks".split()
# The forms of each part of speech, the base form first.
TAGS = {
    "noun": ("nn", "nns"),
    "verb": ("vb", "vbg", "vbd"),
    "adjective": ("jj",),
    "adverb": ("rb",),
    "number": ("cd",),
    "exclamation": ("uh",),
    "preposition": ("prep",),
    "pronoun": ("pron",),
    "conjunction": ("conj",),
    "proper noun": ("name",),
    "other word": ("word",),
}
# WordNet has no such parts of speech, so the labels give all their words.
ONLY_LABELLED = (
    "number",
    "exclamation",
    "preposition",
    "pronoun",
    "conjunction",
    "proper noun",
    "other word",
)
VOCABULARIES = ("easy", "standard", "wide")

# The forms that each section of plain.txt lets a blank with no category draw.
PLAIN_TAGS = {
    **TAGS,
    "noun, in either number": ("nn", "nns"),
    "noun, only in the singular": ("nn",),
    "noun, only in the plural": ("nns",),
}

# SCOWL levels: the last of the standard vocabulary, and the last of the whole lexicon.
STANDARD, RAREST = 35, 60
UNLISTED = 99


@dataclass
class Lemma:
    """A word in one part of speech."""

    base: str
    part: str
    forms: dict[str, str]  # Tag -> the plural, the -ing form or the past tense.

    @property
    def plural(self):
        return self.forms.get("nns")


def both_spellings(word: str) -> set[str]:
    """The labels are in American spelling, and hold for "neighbour" and "recognise" too."""
    return {word, re.sub("(?<=...)our$", "or", re.sub("(?<=...)ise$", "ize", word))}


def plain_forms(file: str) -> set[tuple[str, str]]:
    """Each word of a file of labels, with each tag that a blank with no category may draw it in."""
    return {
        (base, tag)
        for section, bases in labels.read(file).items()
        for base in bases
        for tag in PLAIN_TAGS[section]
    }


class Builder:
    """Decides, for each word of the sources, its forms and which blanks may draw it."""

    def __init__(self):
        self.wordnet = WordNet()
        self.american = sources.scowl_levels({"english", "american"})
        self.any_dialect = sources.scowl_levels({"english", "american", "british", "variant_1"})
        self.pronunciations = sources.pronunciations()
        self.inflections = sources.inflections()
        self.claims = Counter(  # Form -> how many verbs AGID gives it to.
            form
            for (base, tag), forms in self.inflections.items()
            if tag == "vbg" and base in self.any_dialect
            for form in forms
            if form.endswith("ing")
        )

        unfit = labels.read("unfit")
        self.offensive = unfit["slurs and swearing"]
        self.unfit_forms = unfit.pop("only this form")
        self.unfit_as = {part: unfit.pop(f"only as a {part}") for part in ("noun", "verb")}
        self.unfit = set().union(*unfit.values())
        self.only_wide = plain_forms("wide")
        self.plain = plain_forms("plain") | self.only_wide
        self.grammar = labels.read("grammar")
        self.categories = labels.read("categories")
        self.known = labels.read("known")
        self.easy = labels.read("easy")
        self.spellings = labels.read_pairs("spellings")
        self.sounds = labels.read_pairs("sounds")

    def level(self, word):
        return self.american.get(word, UNLISTED)

    def lemmas(self):
        lemmas = [
            self.lemma(base, part)
            for base, parts in self.wordnet.senses.items()
            if re.fullmatch("[a-z]{2,}", base)
            for part in parts
            if self.is_worth_listing(base, part)
        ]
        for part in ONLY_LABELLED:
            lemmas += [self.lemma(base, part) for base in self.labelled_words(part)]
        plurals = {it.plural for it in lemmas if it.plural != it.base}

        def is_second_listing(lemma):
            """WordNet has "shoes" and "teeth" as nouns of their own, as well as "lens"."""
            stands_alone = lemma.plural == lemma.base + "es" or self.is_plural_itself(lemma)
            return lemma.part == "noun" and lemma.base in plurals and not stands_alone

        return [it for it in lemmas if it.base not in self.offensive and not is_second_listing(it)]

    def labelled_words(self, part: str) -> set[str]:
        """Every word that the labels give for a part of speech that WordNet lacks."""
        words = {base for base, tag in self.plain if tag in TAGS[part]}
        for section, members in self.categories.items():
            if section.split()[0] == part:
                words |= members
        return words | set(self.known.get(part, ()))

    def is_worth_listing(self, base, part):
        """Rare adverbs are many, and not worth their size."""
        rarest = STANDARD if part == "adverb" and (base, "rb") not in self.plain else RAREST
        return self.any_dialect.get(base, UNLISTED) <= rarest

    def lemma(self, base, part):
        forms = {tag: self.inflect(base, tag) for tag in TAGS[part][1:]}
        return Lemma(base, part, {tag: form for tag, form in forms.items() if form})

    def inflect(self, base, tag):
        """The usual one of AGID's forms, or None if SCOWL has none of them."""
        if spelling := self.spellings[tag].get(base):
            return spelling
        forms = [form for form in self.inflections.get((base, tag), []) if form in self.any_dialect]
        if tag == "vbd":
            # SCOWL's ranks would mislead here: "dove" is common, but as a bird.
            return next(iter(forms), None)
        # AGID gives many a regular noun an unchanged plural, which SCOWL cannot tell from the base.
        forms = [form for form in forms if form != base]
        if tag == "nns":
            forms = [form for form in forms if self.is_plausible_plural(base, form)]
        # "Dying" is commoner than "dyeing", but it belongs to "die".
        return min(
            forms,
            key=lambda form: (self.claims[form] > 1, self.level(form), self.any_dialect[form]),
            default=None,
        )

    def is_plausible_plural(self, base, form):
        """AGID also guesses, as in "safe, saves". So WordNet must confirm an irregular plural."""
        rules = [("$", "s"), ("(?<=[hosxz])$", "es"), ("y$", "ies"), ("man$", "men")]
        regular = {re.sub(pattern, ending, base) for pattern, ending in rules}
        return form in regular or (base, form) in self.wordnet.irregular_plurals

    def is_plural_itself(self, lemma):
        """Whether a noun is like "scissors"."""
        return lemma.base in self.grammar["plural only"]

    def is_count_noun(self, lemma, levels_rarer=5):
        """A plural that SCOWL lacks, or ranks much rarer than its singular, marks a mass noun."""
        if lemma.plural is None or lemma.base in self.grammar["mass noun"]:
            return False
        if lemma.base in self.spellings["nns"]:
            return True
        singular = max(self.any_dialect[lemma.base], STANDARD)
        return self.any_dialect[lemma.plural] <= singular + levels_rarer

    def is_easy(self, lemma):
        return lemma.part in ONLY_LABELLED or lemma.base in self.easy[lemma.part]

    def labelled_categories(self, lemma):
        return [
            section.split()[1]
            for section, words in self.categories.items()
            if section.split()[0] == lemma.part and lemma.base in words
        ]

    def is_common(self, lemma):
        if not both_spellings(lemma.base).isdisjoint(self.grammar.get(f"seldom {lemma.part}", ())):
            return False
        is_labelled = self.is_easy(lemma) or self.labelled_categories(lemma)
        if is_labelled:
            return True
        # WordNet counts the uses of a word under its American spelling.
        spellings = both_spellings(lemma.base)
        known = [it for it in spellings if lemma.part in self.wordnet.senses.get(it, {})]
        return all(self.wordnet.commonly_is(it, lemma.part) for it in known)

    def is_fit(self, lemma, word):
        """Whether the word may be shown to a class at all."""
        return not (
            {lemma.base, lemma.plural, lemma.forms.get("vbg"), word} & self.unfit
            or lemma.base in self.unfit_as.get(lemma.part, ())
            or word in self.unfit_forms
        )

    def takes_object(self, lemma):
        if lemma.part != "verb" or lemma.base in self.grammar["takes no object"]:
            return False
        return bool(self.wordnet.verb_frames(lemma.base, senses=3) & FRAMES_WITH_AN_OBJECT)

    def is_plain(self, lemma, tag):
        """Whether a blank that names no category may draw the word."""
        # The poem's "which you were probably ___" needs a verb that takes an object.
        return (lemma.base, tag) in self.plain and (tag != "vbg" or self.takes_object(lemma))

    def categories_of(self, lemma, tag, is_drawn):
        """What a blank may ask for and get this word. "any" is a blank that names no category."""
        found = self.labelled_categories(lemma)
        found += ["transitive"] * self.takes_object(lemma) + ["any"] * self.is_plain(lemma, tag)
        if not is_drawn and not self.labelled_categories(lemma):
            found += self.categories_from_wordnet(lemma)
        return sorted(found)

    def categories_from_wordnet(self, lemma: Lemma) -> list[str]:
        """Nobody has read these, so they only say where a teacher's word may go."""
        if lemma.part == "noun" and (kind := self.wordnet.kind_of_noun(lemma.base)):
            return [kind]
        if lemma.part == "verb" and STANDS_ALONE in self.wordnet.verb_frames(lemma.base, senses=1):
            return ["intransitive"]
        return []

    def suits_blank(self, lemma, tag):
        if tag == "nns":
            return self.is_count_noun(lemma) or self.is_plural_itself(lemma)
        return tag != "vbg" or lemma.base not in self.grammar["no -ing"]

    def is_state(self, lemma: Lemma) -> bool:
        """Whether a verb is like "know": nobody sets about it, or is in the middle of it."""
        states = self.grammar["no -ing"] | self.grammar["not done on purpose"]
        return not states.isdisjoint(both_spellings(lemma.base))

    def is_ungraded(self, lemma: Lemma) -> bool:
        """Whether an adjective cannot follow "so"."""
        if self.is_plain(lemma, "jj") or self.labelled_categories(lemma):
            return False
        if lemma.base in self.grammar["after so"]:
            return False
        return lemma.base in self.grammar["not after so"] or self.wordnet.is_ungraded(lemma.base)

    def marks(self, lemma: Lemma) -> list[str]:
        """What keeps a word out of some places in a sentence, or lets it into one."""
        marks = []
        if lemma.part == "verb" and self.is_state(lemma):
            marks.append("state")
        if lemma.part == "adjective" and self.is_ungraded(lemma):
            marks.append("ungraded")
        if lemma.part == "noun" and lemma.base in self.grammar["no inside"]:
            marks.append("solid")
        if lemma.part == "noun" and self.wordnet.is_idea(lemma.base):
            marks.append("idea")
        return marks

    def standing(self, lemma, word, tag):
        """The first vocabulary that draws the word, or else how well it is known."""
        if not self.is_common(lemma):
            return "rare"
        is_drawn = (
            (self.is_plain(lemma, tag) or self.labelled_categories(lemma))
            and self.is_fit(lemma, word)
            and self.suits_blank(lemma, tag)
            and self.phonemes(lemma, word)
        )
        if not is_drawn:
            return "known"
        if (lemma.base, tag) in self.only_wide:
            return "wide"
        if self.is_easy(lemma):
            return "easy"
        if self.level(lemma.base) <= STANDARD:
            return "standard"
        # A British spelling has no level, so each word is drawn in just one spelling.
        return "wide" if self.level(lemma.base) <= RAREST else "known"

    def cautions(self, lemma, word, tag):
        """Why some blanks must pass a drawn word over."""
        ways = [self.phonemes(lemma, word), *self.pronunciations.get(word, [])]
        is_disputed = sounds.is_disputed(ways) or lemma.base in self.grammar["disputed syllables"]
        is_uncounted = tag == "nn" and not self.is_count_noun(lemma)
        return ["disputed"] * is_disputed + ["uncounted"] * is_uncounted

    def phonemes(self, lemma, word):
        if labelled := self.sounds.get(lemma.part, {}).get(lemma.base):
            return sounds.with_ending(labelled.split("-"), lemma.base, word)
        base = sounds.choose(self.pronunciations.get(lemma.base, []), lemma.part)
        if base is None or word == lemma.base:
            return base
        listed = sounds.most_like(base, self.pronunciations.get(word, []))
        return listed or sounds.with_ending(base, lemma.base, word)

    def forms(self, lemma):
        """Tag -> word, for each form of a lemma."""
        if lemma.part == "noun" and self.is_plural_itself(lemma):
            return {"nns": lemma.base}
        # A teacher's noun gets the benefit of more doubt than one that we draw unasked.
        is_mass = lemma.part == "noun" and not self.is_count_noun(lemma, levels_rarer=15)
        return {TAGS[lemma.part][0]: lemma.base, **({} if is_mass else lemma.forms)}

    def row(self, lemma, word, tag):
        standing = self.standing(lemma, word, tag)
        is_drawn = standing in VOCABULARIES
        # These many sounds would add much to the download, and seldom be asked for.
        has_sound = is_drawn or tag not in ("vbd", "rb")
        return [
            word,
            tag,
            lemma.base if lemma.base != word else "",
            standing,
            ",".join(self.categories_of(lemma, tag, is_drawn)),
            *sounds.columns(self.phonemes(lemma, word) if has_sound else None),
            ",".join(self.marks(lemma) + (self.cautions(lemma, word, tag) if is_drawn else [])),
        ]

    def rows(self):
        for lemma in self.lemmas():
            for tag, word in self.forms(lemma).items():
                row = self.row(lemma, word, tag)
                is_misread = (
                    lemma.part in ("noun", "verb", "adjective")
                    and word in self.grammar["grammar words"]
                )
                goes_by_rule = tag == "vbd" and has_regular_past(lemma)
                if not is_misread and (row[3] in VOCABULARIES or not goes_by_rule):
                    yield row


def has_regular_past(verb):
    """Whether src/poem/inflect.rs gets the past tense from the -ing form, which saves a row."""
    if verb.base.endswith("e"):
        return verb.forms["vbd"] == verb.base + "d"
    stem = re.sub("(?<=[^aeiou])y$", "i", verb.forms.get("vbg", "").removesuffix("ing"))
    return verb.forms["vbd"] == stem + "ed"


def write(name, rows):
    text = "".join("\t".join(row).rstrip("\t") + "\n" for row in [HEADER, *sorted(rows)])
    (labels.WORDS / name).write_text(text, newline="\n")


def main():
    builder = Builder()
    rows = list(builder.rows())
    drawn = [row for row in rows if row[3] in VOCABULARIES]
    write("drawn.tsv", drawn)
    write("known.tsv", [row for row in rows if row[3] not in VOCABULARIES])

    counts = Counter((row[1], row[3]) for row in drawn if "any" in row[4])
    for tag in (tag for tags in TAGS.values() for tag in tags):
        easy, standard, wide = (counts[tag, vocabulary] for vocabulary in VOCABULARIES)
        print(
            f"{tag:4} easy {easy:5}  standard {easy + standard:5}  wide {easy + standard + wide:5}"
        )
    if unused := {base for base, _ in builder.plain} - {row[2] or row[0] for row in drawn}:
        sys.exit(f"these labelled words cannot be drawn: {' '.join(sorted(unused))}")


if __name__ == "__main__":
    main()
