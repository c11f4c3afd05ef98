//! Prints `seconds TAB value` for the board given, as the cgt crate solves it from cold.

use std::process::ExitCode;
use std::time::Instant;

use cgt::short::partizan::games::toads_and_frogs::ToadsAndFrogs;
use cgt::short::partizan::partizan_game::PartizanGame;
use cgt::short::partizan::transposition_table::ParallelTranspositionTable;

fn main() -> ExitCode {
    let board = std::env::args()
        .nth(1)
        .map(|text| text.replace('_', ".").parse::<ToadsAndFrogs>());
    let Some(Ok(board)) = board else {
        eprintln!("give one board, such as TTT___FFF");
        return ExitCode::from(2);
    };
    let table = ParallelTranspositionTable::new();
    let started = Instant::now();
    let value = board.canonical_form(&table);
    println!("{}\t{value}", started.elapsed().as_secs_f64());
    ExitCode::SUCCESS
}
