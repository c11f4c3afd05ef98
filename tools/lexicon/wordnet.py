"""What WordNet says of a word: its senses in each part of speech, and how often each is used."""

from collections import Counter, defaultdict
from dataclasses import dataclass

import sources

PARTS = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}
PART_OF_SENSE_KEY = {"1": "noun", "2": "verb", "3": "adjective", "4": "adverb", "5": "adjective"}

# WordNet's numbers for "Somebody ----s something", "Somebody ----s somebody" and so on.
FRAMES_WITH_AN_OBJECT = {8, 9, 10, 11}


@dataclass
class Synset:
    """One meaning, and the words that have it."""

    words: list[str]
    frames: list[tuple[int, int]]  # A verb frame, and the word that it is for (0 for all).

    @classmethod
    def parse(cls, line):
        fields = line.split(" | ")[0].split()
        pointers_at = 4 + 2 * int(fields[3], 16)
        frames_at = pointers_at + 1 + 4 * int(fields[pointers_at])
        frames = fields[frames_at + 1 :]
        return cls(
            words=[word.split("(")[0] for word in fields[4:pointers_at:2]],
            frames=[(int(f), int(word, 16)) for f, word in zip(frames[1::3], frames[2::3])],
        )

    def frames_of(self, word):
        place = self.words.index(word) + 1
        return {frame for frame, user in self.frames if user in (0, place)}


class WordNet:
    def __init__(self):
        files = sources.wordnet_files()
        self.senses = defaultdict(dict)  # Word -> part -> synsets, the commonest first.
        for suffix, part in PARTS.items():
            synsets = {line[:8]: Synset.parse(line) for line in files[f"data.{suffix}"]}
            for line in files[f"index.{suffix}"]:
                word, _, count, *fields = line.split()
                senses = [synsets[offset] for offset in fields[-int(count) :]]
                # The index is in lower case, so this leaves names out.
                if senses := [sense for sense in senses if word in sense.words]:
                    self.senses[word][part] = senses

        self.uses = Counter()  # (word, part) -> times seen in WordNet's tagged texts.
        for line in files["cntlist.rev"]:
            key, _, count = line.split()
            word, sense = key.split("%")
            self.uses[word, PART_OF_SENSE_KEY[sense[0]]] += int(count)

        self.irregular_plurals = {
            (base, plural) for plural, *bases in map(str.split, files["noun.exc"]) for base in bases
        }

    def commonly_is(self, word, part):
        """Whether a reader would take the word as this part of speech."""
        parts = self.senses[word]
        uses, all_uses = self.uses[word, part], sum(self.uses[word, other] for other in parts)
        if all_uses >= 8:
            return uses >= 6 or uses * 8 >= all_uses
        # The tagged texts say too little, so go by the share of the senses.
        return uses > 0 or len(parts[part]) * 3 >= max(map(len, parts.values()))

    def verb_frames(self, word, senses):
        """The frames of the verb's first few senses."""
        return set().union(*(s.frames_of(word) for s in self.senses[word]["verb"][:senses]))
