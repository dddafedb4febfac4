//! The screen of each stage.

use walris_storage::{DataDir, FileError};
use walris_text::{number, tr};

use super::name_prompt::NamePrompt;
use super::top_line::TopLine;
use crate::files::{Ending, Log, LogOutcome, Name, PlayerFiles, Save};
use crate::rules::{Game, Size, State};
use crate::screen::{Ink, Page, Screen};

/// A small scene of the game, for the name prompt.
const SCENE: [&[(&str, Ink)]; 3] = [
    &[
        ("  .   ", Ink::Egg),
        ("@", Ink::Player),
        ("     a", Ink::Monster(1)),
        ("      .  .", Ink::Egg),
    ],
    &[("======= ========", Ink::Platform), ("|_|", Ink::Ladder), ("=========", Ink::Platform)],
    &[("                |", Ink::Ladder), ("b", Ink::Monster(2)), ("|", Ink::Ladder)],
];

/// The game, under a line of news or keys.
pub(super) fn play(
    game: &Game,
    name: &Name,
    top_line: TopLine,
    has_autosave_failed: bool,
) -> Screen {
    let mut screen = Screen::of_game(game, name.as_str());
    top_line.draw(&mut screen, game, has_autosave_failed);
    screen
}

pub(super) fn name_prompt(size: Size, prompt: &NamePrompt) -> Screen {
    let mut page = Page::new(size, &tr!("wrung-title"));
    for runs in SCENE {
        page.line(runs);
    }
    page.blank_line();
    page.paragraph(&tr!("wrung-prompt-pitch"), Ink::Text);
    page.line(&[
        (&tr!("wrung-prompt-label"), Ink::Text),
        (" ", Ink::Text),
        (&prompt.typed, Ink::Player),
        (&prompt.composing, Ink::Accent),
        ("_", Ink::Accent),
    ]);
    page.blank_line();
    if let Some(error) = &prompt.error {
        page.paragraph(error, Ink::Warning);
    } else if let Some(save) = prompt.offered_game() {
        page.paragraph(
            &tr!(
                "wrung-prompt-offer",
                name = save.name.as_str(),
                round = save.game.round(),
                score = score_text(&save.game)
            ),
            Ink::Accent,
        );
    } else if prompt.interrupted.len() > 1 {
        let names: Vec<&str> = prompt.interrupted.iter().map(|save| save.name.as_str()).collect();
        page.paragraph(&tr!("wrung-prompt-offer-many", names = names.join(", ")), Ink::Accent);
    } else {
        page.paragraph(&tr!("wrung-prompt-hint"), Ink::Faint);
    }
    page.key(&tr!("wrung-key-enter"), &tr!("wrung-action-play"));
    page.key("?", &tr!("wrung-action-instructions"));
    page.key(&tr!("wrung-key-escape"), &tr!("wrung-action-leave"));
    page.screen()
}

pub(super) fn name_taken(size: Size, files: &PlayerFiles) -> Screen {
    let mut page = Page::new(size, &tr!("wrung-title"));
    if let Some(Save { name, game, .. }) = files.interrupted() {
        let found = tr!(
            "wrung-taken-interrupted-game",
            name = name.as_str(),
            round = game.round(),
            score = score_text(game),
        );
        page.paragraph(&found, Ink::Text);
        if let Some(Save { game, .. }) = files.saved() {
            let older =
                tr!("wrung-taken-older-save", round = game.round(), score = score_text(game));
            page.paragraph(&older, Ink::Text);
        }
        page.paragraph(&tr!("wrung-taken-interrupted-is-kept"), Ink::Faint);
    } else if let Some(Save { name, game, .. }) = files.saved() {
        let found = tr!(
            "wrung-taken-saved-game",
            name = name.as_str(),
            round = game.round(),
            score = score_text(game),
        );
        page.paragraph(&found, Ink::Text);
        page.paragraph(&tr!("wrung-taken-old-is-kept"), Ink::Faint);
    }
    page.key(&tr!("wrung-key-enter"), &tr!("wrung-action-resume"));
    page.key("n", &tr!("wrung-action-new-game"));
    page.key(&tr!("wrung-key-escape"), &tr!("wrung-action-back"));
    page.screen()
}

pub(super) fn not_saved(size: Size, error: &FileError, dir: &DataDir) -> Screen {
    let mut page = Page::new(size, &tr!("wrung-not-saved-title"));
    let file = error.file_name();
    let reason = error.reasons().join("; ");
    page.paragraph(&tr!("wrung-not-saved-reason", file = file, reason = reason), Ink::Warning);
    page.paragraph(&tr!("wrung-not-saved-advice"), Ink::Text);
    let folder = dir.location().display().to_string();
    page.paragraph(&tr!("wrung-not-saved-folder", folder = folder), Ink::Faint);
    page.key(&tr!("wrung-key-enter"), &tr!("wrung-action-play-on"));
    page.key("s", &tr!("wrung-action-retry"));
    page.key("q", &tr!("wrung-action-quit-unsaved"));
    page.screen()
}

pub(super) fn top_ten(size: Size, ending: &Ending, dir: &DataDir) -> Screen {
    let mut page = Page::new(size, &tr!("wrung-log-title"));
    if let LogOutcome::Logged(log) = &ending.log {
        let own_place = log.entries.iter().position(|entry| entry.is_of(&ending.save));
        for (place, row) in log.table(number).iter().enumerate() {
            let ink = if Some(place) == own_place { Ink::Player } else { Ink::Text };
            page.line(&[(row, ink)]);
        }
        page.blank_line();
    }
    page.paragraph(&summary(&ending.save, &score_text(&ending.save.game)), Ink::Text);
    for warning in log_warnings(ending, dir) {
        page.paragraph(&warning, Ink::Warning);
    }
    page.key(&tr!("wrung-key-enter"), &tr!("wrung-action-leave"));
    page.screen()
}

/// What [`top_ten`] shows, as text to print.
pub(super) fn farewell(ending: &Ending, dir: &DataDir) -> String {
    let log = match &ending.log {
        LogOutcome::Logged(log) => log.to_string(),
        LogOutcome::Off | LogOutcome::Postponed(_) | LogOutcome::Failed(_) => {
            log_warnings(ending, dir).join("\n") + "\n"
        }
    };
    // Scripts may read what is printed, so the score has no thousands separators.
    format!("{}\n\n{log}", summary(&ending.save, &ending.save.game.score().to_string()))
}

/// Why the log is missing or has gaps.
fn log_warnings(ending: &Ending, dir: &DataDir) -> Vec<String> {
    match &ending.log {
        LogOutcome::Logged(log) => log.problems.clone(),
        LogOutcome::Off => vec![Log::how_to_turn_on(dir)],
        LogOutcome::Postponed(error) => vec![tr!("wrung-log-postponed", error = error.to_string())],
        LogOutcome::Failed(error) => vec![tr!("wrung-log-failed", error = error.to_string())],
    }
}

/// How a game that is saved or lost ended.
fn summary(save: &Save, score: &str) -> String {
    let name = save.name.as_str();
    let round = save.game.round();
    if save.game.state() == State::Lost {
        tr!("wrung-ending-lost", name = name, round = round, score = score)
    } else {
        tr!("wrung-ending-saved", name = name, round = round, score = score)
    }
}

/// A score goes into a message as text, because Fluent would round a very large number.
fn score_text(game: &Game) -> String {
    number(game.score())
}
