//! The Walris program: its command line and its window.

mod cli;
mod commands;
mod failure;
mod window;

use std::process::ExitCode;

use clap::Parser;

use crate::cli::{Cli, Command, Play};
use crate::failure::Failure;

fn main() -> ExitCode {
    run(Cli::parse()).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn run(cli: Cli) -> Result<(), Failure> {
    let folder = cli.folder()?;
    match cli.command()? {
        None => window::open(folder, cli.play, None),
        Some(Command::Replay { file, verify: true }) => commands::verify(file),
        Some(Command::Replay { file, verify: false }) => {
            window::open(folder, Play::default(), Some(walris_store::read_replay(file)?))
        }
        Some(Command::Simulate(options)) => commands::simulate(&folder, options),
        Some(Command::Check(format)) => commands::check(&folder, format.json),
        Some(Command::Scores(options)) => {
            commands::scores(&folder, options.mode, options.format.json)
        }
    }
}
