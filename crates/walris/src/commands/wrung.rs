//! `walris wrung`.

use std::fmt::Display;

use walris_storage::Folder;
use wrung::session::Session;

use super::print;
use crate::cli::Wrung;
use crate::failure::Failure;
use crate::game::{Game, random_seed};
use crate::window::{self, Opening};

pub fn wrung(folder: Folder, Wrung { name, terminal, start }: &Wrung) -> Result<(), Failure> {
    let seed = start.seed.unwrap_or_else(random_seed);
    match name.as_deref() {
        Some("-") => {
            print(&wrung::files::log_text(&folder)?)?;
            Ok(wrung::files::check_log(&folder)?)
        }
        name if *terminal => wrung::terminal::play(&folder, name, seed).map_err(failure),
        Some(name) => {
            let resumed = Session::resume(folder.clone(), name, seed).map_err(failure)?;
            window::open(folder, resumed.into())
        }
        None => window::open(folder, Opening::new(Game::Wrung, Some(seed))),
    }
}

fn failure(error: impl Display) -> Failure {
    Failure::Machine(error.to_string())
}
