//! Plurals and verb forms by rule, for words that the lexicon lacks. Words are in lower case.

use super::sound::{ends_with_any, is_vowel, vowel_groups};

/// Endings that change, in compounds too: "snowman", "bookshelf". The first match counts.
const IRREGULAR_ENDINGS: &[(&str, &str)] = &[
    ("child", "children"),
    ("person", "people"),
    ("man", "men"),
    ("foot", "feet"),
    ("tooth", "teeth"),
    ("goose", "geese"),
    ("mouse", "mice"),
    ("louse", "lice"),
    ("calf", "calves"),
    ("half", "halves"),
    ("elf", "elves"),
    ("wolf", "wolves"),
    ("leaf", "leaves"),
    ("sheaf", "sheaves"),
    ("loaf", "loaves"),
    ("thief", "thieves"),
    ("scarf", "scarves"),
    ("hoof", "hooves"),
    ("knife", "knives"),
    ("wife", "wives"),
    ("life", "lives"),
    ("sis", "ses"),
    ("quiz", "quizzes"),
    ("whiz", "whizzes"),
];

/// Words that only look like such a compound.
const FALSE_COMPOUNDS: &[&str] = &[
    "blouse", "caiman", "cayman", "doberman", "dolman", "german", "human", "lowlife", "mongoose",
    "norman", "ottoman", "roman", "shaman", "talisman",
];

const UNCHANGED_ENDINGS: &[&str] = &[
    "bison",
    "aircraft",
    "spacecraft",
    "hovercraft",
    "deer",
    "fish",
    "moose",
    "offspring",
    "salmon",
    "series",
    "sheep",
    "species",
    "trout",
];

/// Most words in -o, and all new ones, take a plain -s. These are the old ones that do not.
const TAKE_OES: &[&str] = &[
    "buffalo", "cargo", "domino", "echo", "embargo", "hero", "mosquito", "potato", "tomato",
    "tornado", "veto", "volcano",
];

/// Where -ch is said as k, it takes a plain -s.
const CH_SAID_AS_K: &[&str] = &[
    "monarch", "conch", "iarch", "garch", "rarch", "epoch", "loch", "mech", "stomach", "tech",
    "ptych", "psych",
];

/// Prefixes that leave the stress on a short stem: "unzip", "reblog".
const WEAK_PREFIXES: &[&str] = &[
    "be", "de", "dis", "down", "em", "en", "for", "mis", "out", "over", "pre", "re", "un", "under",
    "off", "sub", "up",
];

/// Last syllables that carry the stress: "admit", "compel".
const STRESSED_ENDINGS: &[&str] = &[
    "dmit", "emit", "efer", "cut", "set", "tap", "trap", "mmit", "rmit", "smit", "bmit", "cur",
    "pel", "xcel", "trol", "nfer", "sfer", "quip", "quit", "nap", "step",
];

/// After these, a plural needs -es.
const HISSES: &[&str] = &["s", "x", "z", "sh", "ch"];

/// "Cover", "enter" and "revel" only seem to start with a prefix.
const WEAK_ENDINGS: &[&str] = &["el", "en", "er", "on", "or"];

pub fn plural(noun: &str) -> String {
    if ends_with_any(noun, UNCHANGED_ENDINGS) {
        return noun.to_owned();
    }
    if !ends_with_any(noun, FALSE_COMPOUNDS) {
        for (singular, plural) in IRREGULAR_ENDINGS {
            if let Some(stem) = noun.strip_suffix(singular) {
                return format!("{stem}{plural}");
            }
        }
    }
    if let Some(stem) = noun.strip_suffix('y')
        && (stem.ends_with(is_consonant) || stem.ends_with("qu"))
    {
        return format!("{stem}ies");
    }
    let hisses = ends_with_any(noun, HISSES) && !ends_with_any(noun, CH_SAID_AS_K);
    if hisses || ends_with_any(noun, TAKE_OES) {
        format!("{noun}es")
    } else {
        format!("{noun}s")
    }
}

pub fn ing_form(verb: &str) -> String {
    if let Some(stem) = verb.strip_suffix("ie") {
        return format!("{stem}ying");
    }
    if let Some(stem) = verb.strip_suffix('e') {
        // The e stays where it is sounded ("be", "see"), or the word would be misread ("dyeing").
        let e_stays = !stem.contains(is_vowel) || stem.ends_with(['e', 'o', 'y']) || stem == "sing";
        if !e_stays {
            return format!("{stem}ing");
        }
        return format!("{verb}ing");
    }
    if let Some(stem) = verb.strip_suffix('c')
        && stem.ends_with(is_vowel)
    {
        return format!("{verb}king");
    }
    match verb.chars().last() {
        Some(last) if doubles_last_letter(verb) => format!("{verb}{last}ing"),
        _ => format!("{verb}ing"),
    }
}

/// The -ing form shows whether a letter doubles. The lexicon leaves out the past tenses that this
/// gives, so `tools/lexicon/build.py` has the same rule.
pub fn past_tense(verb: &str, ing_form: &str) -> String {
    if verb.ends_with('e') {
        return format!("{verb}d");
    }
    let stem = ing_form.strip_suffix("ing").unwrap_or(verb);
    match stem.strip_suffix('y') {
        Some(before_y) if before_y.ends_with(is_consonant) => format!("{before_y}ied"),
        _ => format!("{stem}ed"),
    }
}

/// The verbs that this might be the regular past tense of.
pub fn possible_verbs(past_tense: &str) -> Vec<String> {
    let Some(stem) = past_tense.strip_suffix("ed") else {
        return Vec::new();
    };
    let Some((last, _)) = stem.char_indices().next_back() else {
        return Vec::new();
    };
    let shorter = &stem[..last];
    vec![
        format!("{stem}e"),
        stem.to_owned(),
        shorter.to_owned(),
        format!("{shorter}y"),
    ]
}

/// A last consonant doubles after one stressed vowel: "stopping", but "riveting".
fn doubles_last_letter(verb: &str) -> bool {
    let letters: Vec<char> = verb.replace("qu", "qw").chars().collect();
    let [.., before, vowel, last] = letters[..] else {
        return false;
    };
    let is_short = is_consonant(last)
        && !"hwx".contains(last)
        && is_vowel(vowel)
        && (is_consonant(before) || before == 'y');
    is_short && ("bgz".contains(last) || is_stressed_at_end(verb))
}

fn is_stressed_at_end(verb: &str) -> bool {
    if vowel_groups(verb) == 1 || ends_with_any(verb, STRESSED_ENDINGS) {
        return true;
    }
    if ends_with_any(verb, WEAK_ENDINGS) {
        return false;
    }
    let mut stems = WEAK_PREFIXES.iter().filter_map(|it| verb.strip_prefix(it));
    stems.any(|stem| stem.len() >= 3 && vowel_groups(stem) == 1)
}

fn is_consonant(letter: char) -> bool {
    letter.is_ascii_lowercase() && !is_vowel(letter)
}
