//! The command line, and all else that only a desktop has: the disk, signals and the terminal.

mod arguments;
mod commands;
mod crash;
mod desktop;
mod devices;
mod failure;
pub(crate) mod fonts;
mod loose_files;
mod network;
mod output;
mod recording;
mod screen_reader;
mod signals;

use std::process::ExitCode;

use arguments::{Cli, Command};
use clap::Parser;
use failure::Failure;
use network::Desktop;
use walris_core::Daily;
use walris_storage::disk;

use crate::any_replay::AnyReplay;
use crate::window::online::Room;
use crate::{Game, Opening};

/// Does what the process's arguments ask, and returns its exit status.
pub fn main() -> ExitCode {
    match run(&Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

fn run(cli: &Cli) -> Result<(), Failure> {
    let dir = cli.data_dir()?;
    match cli.command()? {
        None => {
            let opening = Opening::new(Game::Walris, cli.play.seed).with_demo(cli.play.demo);
            desktop::run_with(dir, cli.lang, opening, cli.play.record.clone(), Desktop::default())
        }
        Some(Command::Host(options)) => commands::host(dir, cli.lang, options),
        Some(Command::Join { link }) => {
            desktop::run(dir, cli.lang, Opening::from(Room::from(link.clone())))
        }
        Some(Command::Cooperate(start)) => {
            desktop::run(dir, cli.lang, Opening::new(Game::Cooperate, start.seed))
        }
        Some(Command::DreamKatz(start)) => {
            desktop::run(dir, cli.lang, Opening::new(Game::DreamKatz, start.seed))
        }
        Some(Command::Wrung(options)) => commands::wrung(dir, cli.lang, options),
        Some(Command::Replay { file, verify: true }) => commands::verify(file),
        Some(Command::Replay { file, verify: false }) => {
            desktop::run(dir, cli.lang, Opening::from(AnyReplay::read(&disk::read_file(file)?)?))
        }
        Some(Command::Stages(format)) => commands::stages(&dir, format.json),
        Some(Command::Stage(options)) => {
            let stage = commands::find_stage(&dir, &options.stage)?;
            if options.verify {
                commands::verify_stage(&stage, options)
            } else {
                desktop::run(dir, cli.lang, Opening::from(stage))
            }
        }
        Some(Command::Daily { date, json }) => {
            let day = date.unwrap_or(Daily::at(dir.now()));
            if *json {
                commands::describe_daily(day)
            } else {
                desktop::run(dir, cli.lang, Opening::from(day))
            }
        }
        Some(Command::Simulate(options)) => commands::simulate(&dir, options),
        Some(Command::Bot(options)) => match &options.join {
            Some(link) => commands::bot_online(&dir, link, options),
            None => commands::bot(&dir, options),
        },
        Some(Command::Export { file }) => commands::export(&dir, file),
        Some(Command::Import { file }) => commands::import(&dir, file),
        Some(Command::Check(format)) => commands::check(&dir, format.json),
        Some(Command::Scores(options)) => commands::scores(&dir, options),
    }
}
