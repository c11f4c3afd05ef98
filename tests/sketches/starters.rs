//! The starters follow the same rules as the library.

#[allow(dead_code)]
#[path = "../../sketches/starters/hoppers_starter.rs"]
mod hoppers_starter;
#[allow(dead_code)]
#[path = "../../sketches/starters/poem_starter.rs"]
mod poem_starter;
#[allow(dead_code)]
#[path = "../../sketches/starters/toads_starter.rs"]
mod toads_starter;

use rand::RngExt;
use sketchbook::chance::Seed;
use sketchbook::hoppers::{self, Level, Location, Pattern};
use sketchbook::poem::{Options, Poet};
use sketchbook::toads::{Board, Game, Mode, Side};

use self::toads_starter::Square;
use crate::support::Sketch;

#[test]
fn toads_move_as_in_the_library_on_every_board_of_up_to_seven_squares() {
    const KINDS: [(Square, Option<Side>); 3] = [
        (Square::Toad, Some(Side::Toads)),
        (Square::Frog, Some(Side::Frogs)),
        (Square::Empty, None),
    ];
    for length in 1..=7 {
        for code in 0..3_usize.pow(length) {
            let kinds = (0..length).map(|place| KINDS[code / 3_usize.pow(place) % 3]);
            let (squares, pieces): (Vec<_>, Vec<_>) = kinds.unzip();
            let board = Board::from_squares(pieces).unwrap();
            for (turn, side) in [(Square::Toad, Side::Toads), (Square::Frog, Side::Frogs)] {
                let game = Game::new(board, side, Mode::TwoPlayer);
                for from in 0..=squares.len() {
                    let expected = game.move_from(from).map(|legal| legal.to);
                    assert_eq!(
                        toads_starter::landing(&squares, turn, from),
                        expected,
                        "{board} {from}"
                    );
                }
            }
        }
    }
}

#[test]
fn the_hopper_takes_the_library_s_path_and_scores_its_right_guesses() {
    for seed in 0..200 {
        let mut chance = Seed(seed).chance(0);
        let pattern = Pattern::draw(Level::Two, &mut chance);
        let jumps = pattern.jumps().distances().iter().copied().map(u32::from);
        let mut model = hoppers_starter::new_game(jumps.collect());
        let mut game = hoppers::Game::new(Level::Two, pattern);
        for _ in 0..40 {
            let guess = chance.random_range(1..=25_u32);
            hoppers_starter::guess(&mut model, guess);
            game.guess(Location::new(guess as u8).unwrap());
        }
        let numbers = game.visited().into_iter().map(Location::number);
        let path: Vec<u32> = numbers.map(u32::from).collect();
        assert_eq!(model.path, path);
        assert_eq!(
            model.score as usize,
            game.hops().filter(|hop| hop.guessed_right()).count()
        );
    }
}

#[test]
fn the_poem_is_the_library_s_frame_with_words_that_its_blanks_could_draw() {
    let poet = Poet::new(&Options::default()).unwrap();
    let frame = poet.first(Seed(0));
    // The starter draws each word by itself, and knows nothing of the words around it.
    let unframed = Poet::with_template("{number}", &Options::default()).unwrap();
    let mut lists = Vec::new();
    for blank in frame.blanks() {
        lists.push(unframed.list(blank.label).unwrap());
    }
    for seed in 0..20 {
        let poem = poem_starter::fill_in(poem_starter::TEMPLATE, &[], &mut Seed(seed).chance(0));
        assert_eq!(poem.lines().count(), frame.lines().len());
        for (mut rest, spans) in poem.lines().zip(frame.lines()) {
            for span in spans {
                let Some(blank) = span.blank else {
                    rest = rest.strip_prefix(&span.text).unwrap();
                    continue;
                };
                // A blank ends its line, and a word starts its row of a list.
                let row_start = format!("{rest}\t");
                let is_listed = lists[blank].iter().any(|row| row.starts_with(&row_start));
                assert!(is_listed, "{rest}");
                rest = "";
            }
            assert_eq!(rest, "");
        }
    }
}

#[test]
fn the_full_sketch_spells_out_the_template_that_the_library_ships() {
    for more in ["", "--keep-syllables --keep-sense"] {
        let options = format!("--seed 1 --count 9 --print {more}");
        let spelled_out = Sketch::Poem.run(&options);
        let shipped = Sketch::Poem.run(&format!("{options} --template just-to-say"));
        assert_eq!(spelled_out.success(), shipped.success());
    }
}
