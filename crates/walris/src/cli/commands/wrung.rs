//! `walris wrung`.

use std::fmt::Display;

use walris_storage::DataDir;
use walris_text::Language;
use wrung::session::Session;

use crate::Opening;
use crate::cli::arguments::Wrung;
use crate::cli::failure::Failure;
use crate::cli::output::print;
use crate::cli::{desktop, fonts};
use crate::game::{Game, random_seed};
use crate::window::ChosenLanguage;

pub fn wrung(
    dir: DataDir,
    lang: Option<Language>,
    Wrung { name, terminal, start }: &Wrung,
) -> Result<(), Failure> {
    let seed = start.seed.unwrap_or_else(random_seed);
    match name.as_deref() {
        Some("-") => {
            print(&wrung::files::log_text(&dir)?)?;
            Ok(wrung::files::check_log(&dir)?)
        }
        name if *terminal => {
            // The terminal has fonts of its own.
            fonts::languages(lang).wanted(ChosenLanguage::stored(&dir)).make_current();
            wrung::terminal::play(&dir, name, seed).map_err(failure)
        }
        Some(name) => {
            let resumed = Session::resume(dir.clone(), name, seed).map_err(failure)?;
            desktop::run(dir, lang, resumed.into())
        }
        None => desktop::run(dir, lang, Opening::new(Game::Wrung, Some(seed))),
    }
}

fn failure(error: impl Display) -> Failure {
    Failure::Machine(error.to_string())
}
