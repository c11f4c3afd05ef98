"""What WordNet says of a word: its senses in each part of speech, and how often each is used."""

from collections import Counter, defaultdict
from dataclasses import dataclass

import sources

PARTS = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}
PART_OF_SENSE_KEY = {"1": "noun", "2": "verb", "3": "adjective", "4": "adverb", "5": "adjective"}

# WordNet's numbers for "Somebody ----s something", "Somebody ----s somebody" and so on.
FRAMES_WITH_AN_OBJECT = {8, 9, 10, 11}
# And for "Somebody ----s".
STANDS_ALONE = 2

# WordNet's numbers for its files of nouns, and the category that each stands for.
KIND_OF_FILE = {
    5: "animal",
    6: "thing",
    8: "body",
    13: "food",
    15: "place",
    17: "thing",
    18: "person",
    20: "plant",
}
# Its files of acts, feelings, events, times and other nouns that cannot be picked up.
FILES_OF_IDEAS = {4, 7, 9, 10, 11, 12, 16, 19, 21, 22, 23, 24, 25, 26, 28}
# A thing that is one of these has a narrower category.
KIND_OF_THING = {
    "clothing": "clothing",
    "footwear": "clothing",
    "vehicle": "vehicle",
    "container": "container",
    "building": "place",
    "housing": "place",
    "room": "place",
}
IS_A_KIND_OF, PERTAINS_TO, IS_SIMILAR_TO = "@", "\\", "&"


@dataclass
class Synset:
    """One meaning, and the words that have it."""

    words: list[str]
    frames: list[tuple[int, int]]  # A verb frame, and the word that it is for (0 for all).
    file: int
    pointers: list[tuple[str, str]]  # A relation, and the offset of the other meaning.
    only_before_noun: list[str]

    @classmethod
    def parse(cls, line):
        fields = line.split(" | ")[0].split()
        pointers_at = 4 + 2 * int(fields[3], 16)
        frames_at = pointers_at + 1 + 4 * int(fields[pointers_at])
        frames = fields[frames_at + 1 :]
        return cls(
            words=[word.split("(")[0] for word in fields[4:pointers_at:2]],
            frames=[(int(f), int(word, 16)) for f, word in zip(frames[1::3], frames[2::3])],
            file=int(fields[1]),
            pointers=[(fields[at], fields[at + 1]) for at in range(pointers_at + 1, frames_at, 4)],
            only_before_noun=[it[:-3] for it in fields[4:pointers_at:2] if it.endswith("(a)")],
        )

    def related(self, relation: str) -> list[str]:
        return [offset for symbol, offset in self.pointers if symbol == relation]

    def frames_of(self, word):
        place = self.words.index(word) + 1
        return {frame for frame, user in self.frames if user in (0, place)}


class WordNet:
    def __init__(self):
        files = sources.wordnet_files()
        self.senses = defaultdict(dict)  # Word -> part -> synsets, the commonest first.
        self.synsets = {}  # Part -> offset -> synset.
        for suffix, part in PARTS.items():
            synsets = {line[:8]: Synset.parse(line) for line in files[f"data.{suffix}"]}
            self.synsets[part] = synsets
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

    def is_idea(self, noun: str) -> bool:
        """Not "medicine", which is a science first but a thing second."""
        first, *others = self.senses[noun]["noun"][:2]
        return first.file in FILES_OF_IDEAS and all(it.file not in KIND_OF_FILE for it in others)

    def kind_of_noun(self, noun: str) -> str | None:
        """The category of the noun's commonest sense, if it has one."""
        sense = self.senses[noun]["noun"][0]
        kind = KIND_OF_FILE.get(sense.file)
        while kind == "thing" and (wider := sense.related(IS_A_KIND_OF)):
            kind = KIND_OF_THING.get(sense.words[0], kind)
            sense = self.synsets["noun"][wider[0]]
        return kind

    def is_ungraded(self, adjective: str) -> bool:
        """Whether its commonest sense is like that of "dental", "twelfth" or "former"."""
        sense = self.senses[adjective]["adjective"][0]
        similar = [self.synsets["adjective"][offset] for offset in sense.related(IS_SIMILAR_TO)]
        counts = any(other.words[0] in ("cardinal", "ordinal") for other in similar)
        return counts or bool(sense.related(PERTAINS_TO)) or adjective in sense.only_before_noun
