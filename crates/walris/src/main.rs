//! The Walris program: its command line and its window.

mod any_replay;
mod cli;
mod commands;
mod failure;
mod game;
mod pace_name;
mod window;

use std::process::ExitCode;

use clap::Parser;

use crate::any_replay::AnyReplay;
use crate::cli::{Cli, Command};
use crate::failure::Failure;
use crate::game::Game;
use crate::window::Opening;

fn main() -> ExitCode {
    run(Cli::parse()).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn run(cli: Cli) -> Result<(), Failure> {
    let folder = cli.folder()?;
    match cli.command()? {
        None => window::open(folder, Opening::from(cli.play)),
        Some(Command::Cooperate(start)) => {
            window::open(folder, Opening::new(Game::Cooperate, start.seed))
        }
        Some(Command::DreamKatz(start)) => {
            window::open(folder, Opening::new(Game::DreamKatz, start.seed))
        }
        Some(Command::Wrung(options)) => commands::wrung(folder, options),
        Some(Command::Replay { file, verify: true }) => commands::verify(file),
        Some(Command::Replay { file, verify: false }) => {
            window::open(folder, Opening::from(AnyReplay::read(file)?))
        }
        Some(Command::Simulate(options)) => commands::simulate(&folder, options),
        Some(Command::Bot(options)) => commands::bot(&folder, options),
        Some(Command::Check(format)) => commands::check(&folder, format.json),
        Some(Command::Scores(options)) => {
            commands::scores(&folder, options.table()?, options.format.json)
        }
    }
}
