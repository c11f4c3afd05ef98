//! `cargo run` lists the sketches, and `cargo run -- new NAME` starts another.

mod checkout;
mod name;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use self::checkout::Checkout;
use self::name::Name;

/// Lists the sketches of the checkout that it is run in
#[derive(Parser)]
#[command(version)]
struct Options {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Start a sketch from the template, and register it
    New {
        /// Lower-case letters, digits and underscores, such as my_sketch
        name: Name,
    },
}

#[derive(Debug, thiserror::Error)]
enum Error {
    #[error(
        "there is no sketchbook here. Run this in its checkout, or install the sketches themselves by \
         adding --examples to cargo install"
    )]
    NoCheckout,
    #[error("the name {0} is taken; choose another")]
    Taken(Name),
    #[error("{}: {cause}; check that file, and try again", path.display())]
    File { path: PathBuf, cause: String },
}

/// Reads the command line, and does what it says.
pub fn run() -> ExitCode {
    let options = Options::parse();
    let said = Checkout::around_here().and_then(|checkout| match options.command {
        None => Ok(listing(&checkout)),
        Some(Command::New { name }) => checkout
            .add(&name)
            .map(|path| format!("Wrote {path}. Start it with\n\n  cargo run --example {name}")),
    });
    // Nothing is lost if nobody is reading.
    match said {
        Ok(text) => {
            let _ = writeln!(io::stdout(), "{text}");
            ExitCode::SUCCESS
        }
        Err(error) => {
            let _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::from(if matches!(error, Error::Taken(_)) { 2 } else { 1 })
        }
    }
}

fn listing(checkout: &Checkout) -> String {
    let rows: String =
        checkout.sketches().map(|(name, summary)| format!("  {name:<17} {summary}\n")).collect();
    format!(
        "The sketches:\n\n{rows}\nRun one:         cargo run --example NAME\nStart your own:  cargo run -- new NAME"
    )
}
