//! Times the Toads and Frogs solver. With `--profile dev` it is built as the sketches build it:
//!
//! ```text
//! cargo bench --profile dev --no-default-features --bench solver -- peer
//! cargo bench --profile dev --no-default-features --bench solver -- growth
//! cargo bench --profile dev --no-default-features --bench solver -- sums
//! ```
//!
//! `peer` compares it with the cgt crate, `growth` shows what larger boards cost, and `sums`
//! how long three rows of eight squares take.

use std::error::Error;
use std::process::Command;
use std::time::Instant;

use rand::RngExt;
use sketchbook::chance::{Chance, Seed};
use sketchbook::toads::{Board, Budget, Detail, Game, Mode, Report, Side, Solver, Strength};

type Fallible<T> = Result<T, Box<dyn Error>>;

const PEER_BOARDS: [&str; 4] = [
    "TTTTT_____FFFFF",
    "TTTTTT_____FFFF",
    "TTTT________FFFF",
    "TTTTT______FFF",
];
const PEER_MANIFEST: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/tools/cgt-yardstick/Cargo.toml"
);
const PEER_ROUNDS: usize = 3;

/// Toads, gap and frogs.
const GROWTH_BOARDS: [(usize, usize, usize); 9] = [
    (4, 4, 4),
    (5, 5, 5),
    (6, 6, 6),
    (7, 7, 7),
    (4, 8, 4),
    (4, 12, 4),
    (4, 16, 4),
    (10, 4, 10),
    (3, 23, 3),
];

const RANDOM_SUMS: usize = 300;

fn main() -> Fallible<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["peer", "--bench"] => compare_with_peer(),
        ["growth", "--bench"] => show_growth(),
        ["sums", "--bench"] => time_sums(),
        ["--bench"] => {
            compare_with_peer()?;
            show_growth()?;
            time_sums()
        }
        ["alone", question, board] => answer(question, board.parse()?),
        // `cargo test --all-targets` comes here.
        _ => {
            println!(
                "run this with `cargo bench`, followed by `-- peer`, `-- growth` or `-- sums`"
            );
            Ok(())
        }
    }
}

fn compare_with_peer() -> Fallible<()> {
    println!("| board | value | cgt | ours | ratio |\n| --- | --- | --- | --- | --- |");
    for board in PEER_BOARDS {
        let mut peer_best = f64::MAX;
        let mut our_best = f64::MAX;
        let mut value = String::new();
        for _ in 0..PEER_ROUNDS {
            let peer = run_peer(board)?;
            let ours = run_ours("value", board)?;
            if peer.answer != ours.answer {
                return Err(format!("{board}: cgt has {}, we {}", peer.answer, ours.answer).into());
            }
            peer_best = peer_best.min(peer.seconds);
            our_best = our_best.min(ours.seconds);
            value = ours.answer.replace('|', "\\|");
        }
        let ratio = peer_best / our_best;
        println!("| `{board}` | `{value}` | {peer_best:.2} s | {our_best:.3} s | {ratio:.0} |");
    }
    Ok(())
}

fn show_growth() -> Fallible<()> {
    println!("| toads, gap, frogs | outcome | time | memory | value | time | memory |");
    println!("| --- | --- | --- | --- | --- | --- | --- |");
    for (toads, gap, frogs) in GROWTH_BOARDS {
        let board = Board::lined_up(toads, gap, frogs)?.to_string();
        let outcome = run_ours("outcome", &board)?.as_cells();
        let value = run_ours("value", &board)?.as_cells();
        println!("| {toads}, {gap}, {frogs} | {outcome} | {value} |");
    }
    Ok(())
}

/// Times the whole of `--why --print` and the computer's move, from cold, on seeded sums.
fn time_sums() -> Fallible<()> {
    let mut chance = Seed(1).chance(0);
    let mut timings = Vec::new();
    for _ in 0..RANDOM_SUMS {
        let mut rows = Vec::new();
        for _ in 0..3 {
            rows.push(random_row(&mut chance)?);
        }
        let game = Game::new(Board::sum(&rows)?, Side::Toads, Mode::TwoPlayer);
        let started = Instant::now();
        let mut solver = solver();
        if Report::new(&game, Detail::Options, &mut solver)
            .to_string()
            .contains("too large")
        {
            return Err(format!("{} was past the budget", game.board()).into());
        }
        solver.choose(&game, Strength::Perfect, &mut chance);
        timings.push((started.elapsed(), game.board().to_string()));
    }
    timings.sort();
    let (median, _) = timings[RANDOM_SUMS / 2];
    let (slowest, board) = &timings[RANDOM_SUMS - 1];
    println!("{RANDOM_SUMS} sums: median {median:.1?}, slowest {slowest:.1?} for {board}");
    Ok(())
}

/// Eight squares, with toads to the left of frogs, since such rows have the most play in them.
fn random_row(chance: &mut Chance) -> Fallible<Board> {
    let mut pieces = Vec::new();
    for side in Side::BOTH {
        for _ in 0..4 {
            let has_piece = chance.random_bool(0.6);
            pieces.push(has_piece.then_some(side));
        }
    }
    Ok(Board::from_squares(pieces)?)
}

/// A solver with the budget of `--solve`.
fn solver() -> Solver {
    let started = Instant::now();
    let is_late = move || started.elapsed() > Budget::SOLVE_TIME;
    Solver::new(Budget::new(Budget::SOLVE_MEMORY, is_late))
}

/// One answer from a process of its own, so that it starts cold and its memory can be told apart.
struct Run {
    seconds: f64,
    answer: String,
    memory: String,
}

impl Run {
    fn as_cells(&self) -> String {
        format!(
            "`{}` | {:.3} s | {}",
            self.answer, self.seconds, self.memory
        )
    }
}

fn run_ours(question: &str, board: &str) -> Fallible<Run> {
    run(Command::new(std::env::current_exe()?).args(["alone", question, board]))
}

fn run_peer(board: &str) -> Fallible<Run> {
    let cargo_run = [
        "run",
        "--quiet",
        "--release",
        "--locked",
        "--manifest-path",
        PEER_MANIFEST,
    ];
    run(Command::new(env!("CARGO")).args(cargo_run).arg(board))
}

fn run(command: &mut Command) -> Fallible<Run> {
    let output = command.output()?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    let line = String::from_utf8(output.stdout)?;
    let fields: Vec<&str> = line.trim().split('\t').collect();
    Ok(Run {
        seconds: fields[0].parse()?,
        answer: fields[1].to_owned(),
        // The peer does not tell its memory.
        memory: fields.get(2).unwrap_or(&"").to_string(),
    })
}

/// Prints `seconds TAB answer TAB memory`, under the budget of `--solve`.
fn answer(question: &str, board: Board) -> Fallible<()> {
    let started = Instant::now();
    let mut solver = solver();
    let answer = match question {
        "outcome" => solver.outcome(board).map(|outcome| outcome.to_string()),
        _ => solver.value(board).map(|value| value.to_string()),
    };
    let seconds = started.elapsed().as_secs_f64();
    let memory = peak_megabytes().map_or("?".into(), |peak| format!("{peak} MB"));
    println!("{seconds}\t{}\t{memory}", answer.as_deref().unwrap_or("?"));
    Ok(())
}

/// The most memory that this process has held, where the system tells.
fn peak_megabytes() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kibibytes: u64 = line.trim_end_matches("kB").trim().parse().ok()?;
    Some(kibibytes * 1024 / 1_000_000)
}
