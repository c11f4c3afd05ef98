//! Times the Toads and Frogs solver. With `--profile dev` it is built as the sketches build it:
//!
//! ```text
//! cargo bench --profile dev --no-default-features --bench solver -- peer
//! cargo bench --profile dev --no-default-features --bench solver -- growth
//! ```
//!
//! `peer` compares it with the cgt crate, and `growth` shows what larger boards cost.

use std::error::Error;
use std::process::Command;
use std::time::Instant;

use sketchbook::toads::{Board, Budget, Solver};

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

fn main() -> Fallible<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["peer", "--bench"] => compare_with_peer(),
        ["growth", "--bench"] => show_growth(),
        ["--bench"] => compare_with_peer().and_then(|()| show_growth()),
        ["alone", question, board] => answer(question, board.parse()?),
        // `cargo test --all-targets` comes here.
        _ => {
            println!("run this with `cargo bench`, followed by `-- peer` or `-- growth`");
            Ok(())
        }
    }
}

fn compare_with_peer() -> Fallible<()> {
    println!("| board | value | cgt | ours | ratio |\n| --- | --- | --- | --- | --- |");
    for board in PEER_BOARDS {
        let (mut peer_best, mut our_best, mut value) = (f64::MAX, f64::MAX, String::new());
        for _ in 0..PEER_ROUNDS {
            let (peer, ours) = (run_peer(board)?, run_ours("value", board)?);
            if peer.answer != ours.answer {
                return Err(format!("{board}: cgt has {}, we {}", peer.answer, ours.answer).into());
            }
            (peer_best, our_best) = (peer_best.min(peer.seconds), our_best.min(ours.seconds));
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
        let cells = |question| -> Fallible<String> {
            let Run {
                seconds,
                answer,
                memory,
            } = run_ours(question, &board)?;
            Ok(format!("`{answer}` | {seconds:.3} s | {memory}"))
        };
        println!(
            "| {toads}, {gap}, {frogs} | {} | {} |",
            cells("outcome")?,
            cells("value")?
        );
    }
    Ok(())
}

/// One answer from a process of its own, so that it starts cold and its memory can be told apart.
struct Run {
    seconds: f64,
    answer: String,
    memory: String,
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
    let mut fields = line.trim().split('\t');
    let mut next = || fields.next().unwrap_or_default().to_owned();
    Ok(Run {
        seconds: next().parse()?,
        answer: next(),
        memory: next(),
    })
}

/// Prints `seconds TAB answer TAB memory`, under the budget of `--solve`.
fn answer(question: &str, board: Board) -> Fallible<()> {
    let started = Instant::now();
    let is_late = move || started.elapsed() > Budget::SOLVE_TIME;
    let mut solver = Solver::new(Budget::new(Budget::SOLVE_MEMORY, is_late));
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
    Some(line.trim_end_matches("kB").trim().parse::<u64>().ok()? * 1024 / 1_000_000)
}
