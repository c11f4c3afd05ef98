#!/usr/bin/env python3
"""Rebuilds assets/words/drawn.tsv and known.tsv. docs/words.md describes the rules."""

import re
from collections import Counter
from dataclasses import dataclass

import labels
import sounds
import sources
from wordnet import FRAMES_WITH_AN_OBJECT, WordNet

HEADER = "word tag base standing categories syllables article lead-in rhyme".split()
TAGS = {"noun": ("nn", "nns"), "verb": ("vb", "vbg"), "adjective": ("jj", None)}
VOCABULARIES = ("easy", "standard", "wide")

# SCOWL levels: the last of the standard vocabulary, and the last of the whole lexicon.
STANDARD, RAREST = 35, 60
UNLISTED = 99

OFFENSIVE_USAGES = {"obscenity", "ethnic_slur", "disparagement"}
# A noun whose first sense is one of these is drawn only if the labels give it a category.
PERSON_TOPIC, BODY_TOPIC = 18, 8
UNFIT_KINDS = {"ill_health", "drug", "crime", "sexual_activity", "killing", "body_waste"}


@dataclass
class Lemma:
    """A word in one part of speech."""

    base: str
    part: str
    form: str | None  # The plural or the -ing form.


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
            for (base, part), forms in self.inflections.items()
            if part == "verb" and base in self.any_dialect
            for form in forms
            if form.endswith("ing")
        )

        unfit = labels.read("unfit")
        self.offensive = unfit["slurs and swearing"]
        self.unfit_forms = unfit.pop("only this form")
        self.unfit_verbs = unfit.pop("only as a verb")
        self.unfit = set().union(*unfit.values())
        self.grammar = labels.read("grammar")
        self.categories = labels.read("categories")
        self.easy = labels.read("easy")
        self.spellings = labels.read_pairs("spellings")
        self.sounds = labels.read_pairs("sounds")

    def level(self, word):
        return self.american.get(word, UNLISTED)

    def lemmas(self):
        lemmas = [
            Lemma(base, part, self.inflect(base, part))
            for base, parts in self.wordnet.senses.items()
            if re.fullmatch("[a-z]{2,}", base) and self.any_dialect.get(base, UNLISTED) <= RAREST
            for part in TAGS.keys() & parts.keys()
        ]
        plurals = {it.form for it in lemmas if it.part == "noun" and it.form != it.base}

        def is_second_listing(lemma):
            """WordNet has "shoes" and "teeth" as nouns of their own, as well as "lens"."""
            stands_alone = lemma.form == lemma.base + "es" or self.is_plural_itself(lemma)
            return lemma.part == "noun" and lemma.base in plurals and not stands_alone

        return [it for it in lemmas if it.base not in self.offensive and not is_second_listing(it)]

    def inflect(self, base, part):
        """The commonest of AGID's forms, or None if SCOWL has none of them."""
        if part == "adjective":
            return None
        if spelling := self.spellings[part].get(base):
            return spelling
        forms = self.inflections.get((base, part), [])
        # AGID gives many a regular noun an unchanged plural, which SCOWL cannot tell from the base.
        forms = [form for form in forms if form != base and form in self.any_dialect]
        if part == "noun":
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
        if lemma.form is None or lemma.base in self.grammar["mass noun"]:
            return False
        if lemma.base in self.spellings["noun"]:
            return True
        singular = max(self.any_dialect[lemma.base], STANDARD)
        return self.any_dialect[lemma.form] <= singular + levels_rarer

    def has_degrees(self, base):
        """Whether an adjective can follow "so": a -ness or an -est form is good evidence."""
        attested = [
            base + "ness",
            base[:-1] + "iness",
            *self.inflections.get((base, "adjective"), []),
        ]
        by_data = min(map(self.level, attested)) <= 70 and not self.wordnet.is_relational(base)
        return by_data or base in self.grammar["has degrees"]

    def is_labelled(self, lemma):
        """Whether the labels vouch for the word in this part of speech."""
        return lemma.base in self.easy[lemma.part] or bool(self.labelled_categories(lemma))

    def labelled_categories(self, lemma):
        return [
            section.split()[1]
            for section, words in self.categories.items()
            if section.split()[0] == lemma.part and lemma.base in words
        ]

    def is_common(self, lemma):
        if lemma.base in self.grammar[f"seldom {lemma.part}"]:
            return False
        return self.is_labelled(lemma) or self.wordnet.commonly_is(lemma.base, lemma.part)

    def is_well_attested(self, lemma):
        """SCOWL ranks spellings, so "pull" may owe its level to the verb and be a rare noun."""
        has_one_part = len(self.wordnet.senses[lemma.base]) == 1
        is_seen = self.wordnet.uses[lemma.base, lemma.part] >= 2
        return has_one_part or is_seen or self.is_labelled(lemma)

    def is_fit(self, lemma):
        """Whether the word may be shown to a class, and eaten if it is a noun."""
        if {lemma.base, lemma.form} & self.unfit:
            return False
        if lemma.part == "verb" and lemma.base in self.unfit_verbs:
            return False
        if self.is_labelled(lemma):
            return True
        if len(lemma.base) < 3 or self.wordnet.usages(lemma.base) & OFFENSIVE_USAGES:
            return False
        if lemma.part != "noun":
            return True
        sense = self.wordnet.senses[lemma.base]["noun"][0]
        is_human = sense.topic in (PERSON_TOPIC, BODY_TOPIC) or lemma.base in self.grammar["people"]
        return not is_human and not self.wordnet.kinds(sense) & UNFIT_KINDS

    def categories_of(self, lemma, word, tag):
        """What a blank may ask for and get this word. "any" is a blank that names no category."""
        found = self.labelled_categories(lemma)
        if lemma.part == "verb":
            if self.takes_object(lemma.base):
                found.append("transitive")
            # The poem's "which you were probably ___" needs a verb that takes an object.
            fits_any = "transitive" in found or (tag == "vb" and "intransitive" in found)
        elif lemma.part == "noun":
            is_counted = self.is_count_noun(lemma) or self.is_plural_itself(lemma)
            fits_any = is_counted and not {"person", "body"} & set(found)
        else:
            fits_any = True
        if fits_any and word not in self.grammar["only by category"]:
            found.append("any")
        return sorted(found)

    def takes_object(self, base):
        has_frame = self.wordnet.verb_frames(base, senses=3) & FRAMES_WITH_AN_OBJECT
        return bool(has_frame) and base not in self.grammar["takes no object"]

    def suits_blank(self, lemma, tag):
        if tag == "nns":
            return self.is_count_noun(lemma) or self.is_plural_itself(lemma)
        if tag == "jj":
            return self.has_degrees(lemma.base) or self.is_labelled(lemma)
        return tag != "vbg" or lemma.base not in self.grammar["no -ing"]

    def standing(self, lemma, word, tag):
        """The first vocabulary that draws the word, or else how well it is known."""
        if not self.is_common(lemma):
            return "rare"
        is_drawn = (
            self.is_fit(lemma)
            and word not in self.unfit_forms
            and self.suits_blank(lemma, tag)
            and self.categories_of(lemma, word, tag)
            and self.phonemes(lemma, word)
        )
        if not is_drawn:
            return "known"
        if lemma.base in self.easy[lemma.part]:
            return "easy"
        if self.level(lemma.base) <= STANDARD and self.is_well_attested(lemma):
            return "standard"
        # A British spelling has no level, so each word is drawn in just one spelling.
        return "wide" if self.level(lemma.base) <= RAREST else "known"

    def phonemes(self, lemma, word):
        if labelled := self.sounds.get(lemma.part, {}).get(lemma.base):
            return sounds.with_ending(labelled.split("-"), lemma.base, word)
        base = sounds.choose(self.pronunciations.get(lemma.base, []), lemma.part)
        if base is None or word == lemma.base:
            return base
        listed = sounds.most_like(base, self.pronunciations.get(word, []))
        return listed or sounds.with_ending(base, lemma.base, word)

    def forms(self, lemma):
        """Each (word, tag) of a lemma."""
        base_tag, form_tag = TAGS[lemma.part]
        if lemma.part == "noun" and self.is_plural_itself(lemma):
            return [(lemma.base, "nns")]
        # A teacher's noun gets the benefit of more doubt than one that we draw unasked.
        is_mass = lemma.part == "noun" and not self.is_count_noun(lemma, levels_rarer=15)
        if lemma.form is None or is_mass:
            return [(lemma.base, base_tag)]
        return [(lemma.base, base_tag), (lemma.form, form_tag)]

    def rows(self):
        for lemma in self.lemmas():
            for word, tag in self.forms(lemma):
                yield [
                    word,
                    tag,
                    lemma.base if lemma.base != word else "",
                    self.standing(lemma, word, tag),
                    ",".join(self.categories_of(lemma, word, tag)),
                    *sounds.columns(self.phonemes(lemma, word)),
                ]


def write(name, rows):
    text = "".join("\t".join(row).rstrip("\t") + "\n" for row in [HEADER, *sorted(rows)])
    (labels.WORDS / name).write_text(text, newline="\n")


def main():
    rows = list(Builder().rows())
    drawn = [row for row in rows if row[3] in VOCABULARIES]
    write("drawn.tsv", drawn)
    write("known.tsv", [row for row in rows if row[3] not in VOCABULARIES])

    counts = Counter((row[1], row[3]) for row in drawn if "any" in row[4])
    for tag in ("nn", "nns", "vb", "vbg", "jj"):
        easy, standard, wide = (counts[tag, vocabulary] for vocabulary in VOCABULARIES)
        print(
            f"{tag:4} easy {easy:5}  standard {easy + standard:5}  wide {easy + standard + wide:5}"
        )


if __name__ == "__main__":
    main()
