//! How a word sounds: its syllables, its article and its rhyme.

use unicode_normalization::UnicodeNormalization;

/// Endings whose "e" is sounded, though it looks silent.
const SOUNDED_ENDINGS: &[&str] = &[
    "ble", "cle", "dle", "fle", "gle", "kle", "ple", "tle", "zle", "ces", "ges", "ses", "xes",
    "zes", "ted", "ded",
];
const SILENT_H: &[&str] = &["heir", "honest", "honor", "honour", "hour"];
/// Beginnings that are written with a vowel, and said with a consonant.
const SAID_WITH_CONSONANT: &[&str] = &[
    "eu", "ew", "once", "ubi", "uku", "unic", "unif", "unio", "unit", "univ", "ura", "uri", "usa",
    "use", "usu", "ute", "uti", "uto",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Article {
    A,
    An,
}

#[derive(Clone, Copy, Debug)]
pub struct Sound {
    pub syllables: u8,
    pub article: Article,
    /// Unknown for a word that the lexicon lacks.
    pub rhyme: Option<Rhyme>,
}

/// The end of a word, in CMUdict's phonemes.
#[derive(Clone, Copy, Debug)]
pub struct Rhyme {
    /// The consonant before the ending, if there is one.
    pub lead_in: &'static str,
    /// Everything from the stressed vowel on.
    pub ending: &'static str,
}

impl Rhyme {
    /// "Take" rhymes with "cake", but "mistake" only repeats it.
    pub fn answers(self, other: Self) -> bool {
        self.ending == other.ending && self.lead_in != other.lead_in
    }
}

impl Sound {
    pub const UNKNOWN: Self = Self {
        syllables: 0,
        article: Article::A,
        rhyme: None,
    };

    /// A guess from the spelling of one word.
    pub fn guess(word: &str) -> Self {
        Self {
            syllables: guess_syllables(word),
            article: guess_article(word),
            rhyme: None,
        }
    }

    /// The sound of this word followed by another.
    pub fn then(self, next: Self) -> Self {
        let syllables = self.syllables.saturating_add(next.syllables);
        Self {
            syllables,
            article: self.article,
            rhyme: next.rhyme,
        }
    }
}

pub fn is_vowel(letter: char) -> bool {
    "aeiouy".contains(letter)
}

pub fn ends_with_any(word: &str, endings: &[&str]) -> bool {
    endings.iter().any(|ending| word.ends_with(ending))
}

fn starts_with_any(word: &str, beginnings: &[&str]) -> bool {
    beginnings.iter().any(|start| word.starts_with(start))
}

/// The runs of vowels in a word in lower case. A "y" before a vowel starts a run, as in "crayon".
pub fn vowel_groups(word: &str) -> usize {
    let letters: Vec<char> = format!(" {word} ").chars().collect();
    let mut groups = 0;
    for &[before, letter, after] in letters.array_windows() {
        let starts_group = !is_vowel(before) || (letter == 'y' && is_vowel(after));
        if is_vowel(letter) && starts_group {
            groups += 1;
        }
    }
    groups
}

/// Lower-case letters and digits, without accents. An accented "e" is doubled, as it is sounded.
fn plain_letters(word: &str) -> String {
    let lower = word.to_lowercase().replace('é', "ee");
    lower.nfd().filter(|it| it.is_alphanumeric()).collect()
}

fn guess_syllables(word: &str) -> u8 {
    let word = plain_letters(word);
    let mut syllables = vowel_groups(&word) + split_vowels(&word);
    if has_silent_e(&word) {
        syllables = syllables.saturating_sub(1);
    }
    syllables.clamp(1, u8::MAX.into()) as u8
}

fn has_silent_e(word: &str) -> bool {
    let singular = word.strip_suffix('s').unwrap_or(word);
    let Some(before_e) = singular.strip_suffix('e').or(word.strip_suffix("ed")) else {
        return false;
    };
    let is_sounded = ends_with_any(word, SOUNDED_ENDINGS)
        || ends_with_any(singular, SOUNDED_ENDINGS)
        || ends_with_any(word, &["ches", "shes"]);
    !before_e.ends_with(is_vowel) && !is_sounded
}

/// Pairs of vowels that are said apart, as in "radio", but not in "nation".
fn split_vowels(word: &str) -> usize {
    let mut pairs = 0;
    for &[before, first, second] in word.as_bytes().array_windows() {
        if first == b'i' && b"aou".contains(&second) && !b"cghlnstx".contains(&before) {
            pairs += 1;
        }
    }
    pairs
}

fn guess_article(word: &str) -> Article {
    if starts_with_vowel_sound(word) {
        Article::An
    } else {
        Article::A
    }
}

fn starts_with_vowel_sound(word: &str) -> bool {
    let letters = plain_letters(word);
    let digits = letters.chars().take_while(char::is_ascii_digit).count();
    if digits > 0 {
        // Eight, eighty, eleven, eighteen thousand...
        let starts_with_teen = digits % 3 == 2 && starts_with_any(&letters, &["11", "18"]);
        return letters.starts_with('8') || starts_with_teen;
    }
    let is_initials = letters.len() <= 3 && !word.chars().any(char::is_lowercase);
    if is_initials || letters.len() == 1 {
        // The letters whose names start with a vowel: an MP, an x-ray.
        return letters.starts_with(|letter| "aefhilmnorsx".contains(letter));
    }
    if letters.starts_with(['a', 'e', 'i', 'o', 'u']) {
        !starts_with_any(&letters, SAID_WITH_CONSONANT)
    } else {
        starts_with_any(&letters, SILENT_H)
    }
}
