//! `cargo run` lists the sketches. With a command, it starts, watches or publishes one.

mod messages;
mod name;
mod new;
mod project;
mod site;
mod watch;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use self::messages::say;
use self::name::Name;
use self::project::Project;
pub use self::watch::first_error_in;
use crate::stage::Result;

const NEXT_STEPS: &str = "
Run one:         cargo run --example NAME
Change it live:  cargo run -- watch NAME
In a browser:    cargo run -- serve
Start your own:  cargo run -- new NAME";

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
        /// The folder to write: a new one, an empty one, or the site from last time
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
        /// Write each sketch as one HTML file, which opens with no server and no network
        #[arg(long)]
        single: bool,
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
    match carry_out(Options::parse().command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => error.report(),
    }
}

fn carry_out(command: Option<Command>) -> Result {
    let project = Project::around_here()?;
    let Some(command) = command else {
        list_sketches(&project);
        return Ok(());
    };
    match command {
        Command::New { name, from, folder } => {
            new::start(&project, &name, from.as_deref(), folder.as_deref())
        }
        Command::Watch {
            name,
            from_start,
            options,
        } => watch::watch(project, name.as_deref(), options, from_start),
        Command::Web {
            names,
            out,
            single: true,
        } => site::write_single_files(&project, &names, &out),
        Command::Web { names, out, .. } => site::write(&project, &names, &out),
        Command::Serve { names, port, class } => site::serve(&project, &names, port, class),
    }
}

fn list_sketches(project: &Project) {
    say("The sketches:\n");
    for sketch in &project.sketches {
        say(format!("  {:<17} {}", sketch.name, sketch.summary()));
    }
    say(NEXT_STEPS);
}
