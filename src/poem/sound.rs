//! How a word sounds: its syllables, its article and its rhyme.

use unicode_normalization::UnicodeNormalization;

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

/// The runs of vowels in a word in lower case. A "y" before a vowel starts a run, as in "crayon".
pub fn vowel_groups(word: &str) -> usize {
    let letters: Vec<_> = [' '].into_iter().chain(word.chars()).chain([' ']).collect();
    let starts_run = |around: &&[char]| {
        is_vowel(around[1]) && (!is_vowel(around[0]) || (around[1] == 'y' && is_vowel(around[2])))
    };
    letters.windows(3).filter(starts_run).count()
}

/// Lower-case letters and digits, without accents. An accented "e" is doubled, as it is sounded.
fn plain_letters(word: &str) -> String {
    word.to_lowercase()
        .replace('é', "ee")
        .nfd()
        .filter(|c| c.is_alphanumeric())
        .collect()
}

fn guess_syllables(word: &str) -> u8 {
    const SOUNDED: &[&str] = &[
        "ble", "cle", "dle", "fle", "gle", "kle", "ple", "tle", "zle", "ces", "ges", "ses", "xes",
        "zes", "ted", "ded",
    ];
    let word = plain_letters(word);
    let singular = word.strip_suffix('s').unwrap_or(&word);
    let before_e = singular.strip_suffix('e').or(word.strip_suffix("ed"));
    let is_sounded = SOUNDED
        .iter()
        .any(|end| word.ends_with(end) || singular.ends_with(end))
        || word.ends_with("ches")
        || word.ends_with("shes");
    let has_silent_e = before_e.is_some_and(|stem| !stem.ends_with(is_vowel)) && !is_sounded;
    let syllables = (vowel_groups(&word) + split_vowels(&word)).saturating_sub(has_silent_e.into());
    syllables.clamp(1, u8::MAX.into()) as u8
}

/// Pairs of vowels that are said apart, as in "radio", but not in "nation".
fn split_vowels(word: &str) -> usize {
    let is_split = |letters: &&[u8]| {
        !b"cghlnstx".contains(&letters[0]) && matches!(&letters[1..], b"ia" | b"io" | b"iu")
    };
    word.as_bytes().windows(3).filter(is_split).count()
}

fn guess_article(word: &str) -> Article {
    const SILENT_H: &[&str] = &["heir", "honest", "honor", "honour", "hour"];
    const CONSONANT_SOUND: &[&str] = &[
        "eu", "ew", "once", "ubi", "uku", "unic", "unif", "unio", "unit", "univ", "ura", "uri",
        "usa", "use", "usu", "ute", "uti", "uto",
    ];
    let letters = plain_letters(word);
    let starts_with_any = |starts: &[&str]| starts.iter().any(|start| letters.starts_with(start));
    let digits = letters.chars().take_while(char::is_ascii_digit).count();
    let is_initials = letters.len() <= 3 && !word.chars().any(char::is_lowercase);

    let starts_with_vowel = if digits > 0 {
        // Eight, eighty, eleven, eighteen thousand...
        letters.starts_with('8') || (digits % 3 == 2 && starts_with_any(&["11", "18"]))
    } else if is_initials || letters.len() == 1 {
        // The letters whose names start with a vowel: an MP, an x-ray.
        letters.starts_with(|letter| "aefhilmnorsx".contains(letter))
    } else {
        let looks_like_vowel = letters.starts_with(|letter| "aeiou".contains(letter));
        starts_with_any(SILENT_H) || (looks_like_vowel && !starts_with_any(CONSONANT_SOUND))
    };
    if starts_with_vowel {
        Article::An
    } else {
        Article::A
    }
}
