//! `cargo run` lists the sketches. With a command, it starts, watches or publishes one.

mod name;
mod new;
mod project;
mod site;
mod watch;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use self::name::Name;
use self::project::Project;
use crate::stage::Error;

/// Lists the sketches of the checkout or the crate that it is run in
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
        /// Start from a sketch of the gallery, or a starter
        #[arg(long, value_name = "NAME")]
        from: Option<String>,
        /// Make it a crate of its own, in this new folder
        #[arg(long = "crate", value_name = "DIR")]
        folder: Option<PathBuf>,
    },
    /// Run a sketch, and bring in each change that is saved
    Watch {
        /// Not needed where there is only one
        name: Option<String>,
        /// Start a simulation again after each change, and not at the time that it had reached
        #[arg(long)]
        from_start: bool,
        /// The sketch's own options
        #[arg(last = true)]
        options: Vec<OsString>,
    },
    /// Write the sketches as a static web site
    Web {
        /// All of them, unless some are named
        names: Vec<String>,
        /// The folder to write
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
    },
    /// Build the web site if need be, and serve it to this machine
    Serve {
        /// All of them, unless some are named
        names: Vec<String>,
        /// 0 takes any that is free
        #[arg(long, value_name = "N", default_value_t = 8000)]
        port: u16,
        /// Serve the local network too, and print its address as a QR code
        #[arg(long)]
        class: bool,
    },
}

/// Reads the command line, and does what it says.
pub fn run() -> ExitCode {
    let options = Options::parse();
    let done = Project::around_here().and_then(|project| match options.command {
        None => {
            say(listing(&project));
            Ok(())
        }
        Some(Command::New { name, from, folder }) => {
            new::start(&project, &name, from.as_deref(), folder.as_deref()).map(say)
        }
        Some(Command::Watch {
            name,
            from_start,
            options,
        }) => watch::watch(project, name.as_deref(), options, from_start),
        Some(Command::Web { names, out }) => site::write(&project, &names, &out)
            .map(|()| say(format!("Wrote {}. Copy it to any web host.", out.display()))),
        Some(Command::Serve { names, port, class }) => site::serve(&project, &names, port, class),
    });
    done.map_or_else(|error| error.report(), |()| ExitCode::SUCCESS)
}

/// Nothing is lost if nobody is reading.
fn say(text: impl std::fmt::Display) {
    let _ = writeln!(io::stdout(), "{text}");
}

fn at<E: std::fmt::Display>(path: &Path) -> impl FnOnce(E) -> Error {
    move |cause| {
        Error::failure(format!(
            "{}: {cause}; check that file, and try again",
            path.display()
        ))
    }
}

fn listing(project: &Project) -> String {
    let rows: String = project
        .sketches
        .iter()
        .map(|sketch| format!("  {:<17} {}\n", sketch.name, sketch.summary()))
        .collect();
    format!(
        "The sketches:\n\n{rows}\nRun one:         cargo run --example NAME\nChange it live:  cargo run -- watch NAME\n\
         In a browser:    cargo run -- serve\nStart your own:  cargo run -- new NAME"
    )
}
