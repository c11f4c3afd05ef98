//! The starters. They have no printed state, so it is read off the picture.

use image::{Rgb, RgbImage};
use rand::RngExt;
use rand::seq::IndexedRandom;
use sketchbook::chance::Seed;
use sketchbook::toads::{Game, Side};

use super::rig::Computer;
use crate::support::{Sketch, difference};

const LIT: Rgb<u8> = Rgb([0xff, 0xe3, 0x8f]);
const INK: Rgb<u8> = Rgb([0x22, 0x25, 0x2b]);

fn assert_shows(picture: &RgbImage, game: &Game) {
    for (index, piece) in game.board().squares().enumerate() {
        let seen = match picture[(index as u32 * 100 + 50, 58)].0 {
            [0xbd, 0x5f, 0x17] => Some(Side::Toads),
            [0x0b, 0x8c, 0x63] => Some(Side::Frogs),
            _ => None,
        };
        assert_eq!(seen, piece, "square {index} of {}", game.board());
        assert_eq!(
            picture[(index as u32 * 100 + 12, 32)] == LIT,
            game.move_from(index).is_some()
        );
    }
    assert_eq!(picture[(265, 12)] == INK, game.winner().is_some());
}

#[test]
#[ignore = "needs a graphics driver"]
fn toads_plays_a_whole_game_as_the_library_does_and_starts_again() {
    let computer = Computer::new();
    let mut window = computer.open(Sketch::ToadsStarter, "");
    assert_eq!(window.size(), (900, 100));
    let mut game = Game::default();
    let mut chance = Seed(1).chance(0);
    while let Some(legal) = game.legal_moves().choose(&mut chance) {
        assert_shows(&window.picture(), &game);
        let stray = chance.random_range(0..9_u32);
        let edge = chance.random_range(0..2_u32) * 99;
        if game.move_from(stray as usize).is_none() {
            window.clicks(&[(stray * 100 + edge, 50)]);
        }
        window.clicks(&[(legal.from as u32 * 100 + edge, 50)]);
        game.play(legal.from).unwrap();
    }
    assert_shows(&window.picture(), &game);
    window.clicks(&[(5, 50)]);
    assert_shows(&window.picture(), &Game::default());
}

#[test]
#[ignore = "needs a graphics driver"]
fn the_poem_stays_until_a_key_or_a_click() {
    let computer = Computer::new();
    let mut window = computer.open(Sketch::PoemStarter, "--seed 3");
    assert_eq!(window.size(), (300, 500));
    window.resize(400, 400);
    window.resize(300, 500);
    window.assert_shows("--seed 3");
    let first = window.picture();
    window.keys("a");
    let second = window.picture();
    assert!(difference(&first, &second) > 0.02);
    window.clicks(&[(100, 100)]);
    assert!(difference(&second, &window.picture()) > 0.02);
}

/// A pixel of a location's cell that neither its number nor the rabbit covers.
fn corner(location: u32) -> (u32, u32) {
    let row = (location - 1) / 5;
    let column = (location - 1) % 5;
    (100 + column * 100, 22 + row * 100)
}

fn lit_location(picture: &RgbImage) -> u32 {
    (1..=25)
        .find(|&location| picture[corner(location)] == LIT)
        .unwrap()
}

#[test]
#[ignore = "needs a graphics driver"]
fn the_hopper_repeats_its_jumps_and_a_right_guess_shows() {
    let computer = Computer::new();
    let mut endings = Vec::new();
    for is_right in [true, false] {
        let mut window = computer.open(Sketch::HoppersStarter, "--seed 2 --no-animation");
        assert_eq!(lit_location(&window.picture()), 1);
        window.clicks(&[corner(1)]);
        let first_jump = lit_location(&window.picture()) - 1;
        window.clicks(&[corner(1)]);
        let next = (lit_location(&window.picture()) - 1 + first_jump) % 25 + 1;
        window.clicks(&[corner(if is_right { next } else { next % 25 + 1 })]);
        assert_eq!(lit_location(&window.picture()), next);
        endings.push(window.picture());
    }
    assert!(difference(&endings[0], &endings[1]) > 0.005);
}
