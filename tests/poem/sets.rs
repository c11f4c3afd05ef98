//! A class set is varied.

use std::collections::{BTreeSet, HashMap, HashSet};

use crate::support::*;

const CLASS: usize = 30;
/// The limerick's blanks that rhyme with each other.
const RHYMING: [(usize, usize); 4] = [(1, 2), (1, 7), (2, 7), (4, 6)];

fn set_of(template: &str, seed: u64, count: usize) -> Vec<Vec<String>> {
    let poet = poet(&["--template", template]);
    let poems = poet.poems(Seed(seed)).take(count);
    poems.map(|poem| words(&poem)).collect()
}

/// How often each pair of words comes in two blanks, either way round.
fn pairs(set: &[Vec<String>], one: usize, other: usize) -> HashMap<BTreeSet<&String>, usize> {
    let mut counts = HashMap::new();
    for words in set {
        let pair = BTreeSet::from([&words[one], &words[other]]);
        *counts.entry(pair).or_default() += 1;
    }
    counts
}

#[test]
fn no_rhyme_comes_more_than_twice_in_a_class_set() {
    for seed in 0..20 {
        let set = set_of("limerick", seed, CLASS);
        for (one, other) in RHYMING {
            for (pair, count) in pairs(&set, one, other) {
                assert!(count <= 2, "seed {seed} has {pair:?} {count} times");
            }
        }
    }
}

#[test]
fn no_two_limericks_of_a_class_set_share_all_three_rhymes() {
    for vocabulary in ["easy", "standard"] {
        let poet = poet(&["--template", "limerick", "--vocabulary", vocabulary]);
        for seed in 0..20 {
            let set = poet.poems(Seed(seed)).take(CLASS).map(|poem| words(&poem));
            let rhymes = set.map(|words| BTreeSet::from([1, 2, 7].map(|it| words[it].clone())));
            assert_eq!(rhymes.collect::<HashSet<_>>().len(), CLASS, "seed {seed}");
        }
    }
}

#[test]
fn nothing_is_in_what_has_no_inside_and_hard_words_are_only_in_the_wide_vocabulary() {
    let standard = poet(&[]);
    let wide = poet(&["--vocabulary", "wide"]);
    for word in ["coast", "stair", "horizon"] {
        assert!(!can_draw(&wide, "nn", word), "{word}");
        assert!(can_draw(&poet_of("a {noun}", &[]), "nn", word), "{word}");
    }
    for (kind, word) in [("nns", "condominiums"), ("jj", "laudable")] {
        assert!(!can_draw(&standard, kind, word) && can_draw(&wide, kind, word));
    }
}

#[test]
fn two_hundred_limericks_have_over_a_hundred_pairs_of_nouns() {
    for seed in 0..5 {
        let different = pairs(&set_of("limerick", seed, 200), 2, 7).len();
        assert!(different > 100, "seed {seed} has {different}");
    }
}

#[test]
fn no_flower_comes_more_than_twice_in_a_class_set_of_haiku() {
    for seed in 0..20 {
        let set = set_of("haiku", seed, CLASS);
        for words in &set {
            let count = set.iter().filter(|other| other[1] == words[1]).count();
            assert!(count <= 2, "seed {seed} has {} {count} times", words[1]);
        }
    }
}

#[test]
fn a_poem_comes_again_only_when_all_the_others_have_come() {
    let poet = poet_with_list(
        "{noun} {verb}",
        "zorb,noun\nzeb,noun\nzub,noun\nzib,verb\nzab,verb",
    );
    let set: Vec<String> = poet.poems(SEED).take(CLASS).map(|it| it.text()).collect();
    for round in set.chunks(6) {
        assert_eq!(round.iter().collect::<HashSet<_>>().len(), 6, "{set:?}");
    }
}
