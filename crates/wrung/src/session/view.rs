//! The screen of each stage.

use walris_storage::FileError;

use super::{Cover, Session, instructions};
use crate::files::{Log, Name, Save};
use crate::rules::{Feature, Game, State};
use crate::screen::{Ink, Line, Page, Screen};

/// A taste of the game, for the name prompt.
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

/// The game, under a line that says what to do next. Each such line fits the smallest screen.
pub(super) fn play(game: &Game, name: &Name) -> Screen {
    let mut screen = Screen::of_game(game, name.as_str());
    let cleared = format!("Round {} cleared! Press Enter.", game.round());
    let (news, ink) = match (game.state(), game.new_feature()) {
        (State::Lost, _) => ("You have been eaten. Press Enter.", Ink::Warning),
        (State::Cleared, _) => (cleared.as_str(), Ink::Accent),
        (_, Some(Feature::Metamorphs)) => ("New: monsters change their strength", Ink::Accent),
        (_, Some(Feature::Rock)) => ("New: rock (#) cannot be dug", Ink::Accent),
        (_, Some(Feature::RipeEggs)) => ("New: ripe eggs (*) hatch, so hurry", Ink::Accent),
        (_, Some(Feature::Leapers)) => ("New: CAPITALS leap a single hole", Ink::Accent),
        (_, None) => ("? instructions    s save and stop", Ink::Faint),
    };
    screen.announce(news, ink);
    screen
}

impl Session {
    /// What to show once the frames have been shown.
    pub fn screen(&self) -> Screen {
        match (&self.cover, &self.save) {
            (None, None) => self.name_prompt(),
            (None, Some(save)) => play(&save.game, &save.name),
            (Some(Cover::NameTaken(save)), _) => self.name_taken(save),
            (Some(Cover::Instructions { page }), _) => instructions::screen(self.size(), *page),
            (Some(Cover::NotSaved(error)), _) => self.not_saved(error),
            (Some(Cover::Log), Some(save)) => self.top_ten(save),
            (Some(Cover::Log | Cover::Done), _) => Screen::of_size(self.size()),
        }
    }

    /// How the game ended and the log, as text to print. It is empty until a save or a loss.
    pub fn farewell(&self) -> String {
        let (Some(save), Some(log)) = (&self.save, &self.log) else { return String::new() };
        let log = match log {
            Ok(Some(log)) => log.to_string(),
            _ => self.log_notes().concat() + "\n",
        };
        format!("{}\n\n{log}", ending(save))
    }

    fn name_prompt(&self) -> Screen {
        let mut page = Page::new(self.size(), "WRUNG");
        let owned = |runs: &[(&str, Ink)]| runs.iter().map(|&(it, ink)| (it.into(), ink)).collect();
        page.lines.extend(SCENE.map(owned));
        page.lines.push(Line::new());
        page.paragraph("Smash the eggs, and trap the monsters.", Ink::Text);
        page.lines.push(vec![
            ("Your name: ".to_owned(), Ink::Text),
            (self.typed.clone(), Ink::Player),
            ("_".to_owned(), Ink::Accent),
        ]);
        page.lines.push(Line::new());
        match &self.complaint {
            Some(complaint) => page.paragraph(complaint, Ink::Warning),
            None => page.paragraph("To resume a saved game, give its name.", Ink::Faint),
        }
        page.screen(&[("Enter", "play"), ("?", "instructions"), ("Esc", "leave")])
    }

    fn name_taken(&self, Save { name, game, .. }: &Save) -> Screen {
        let mut page = Page::new(self.size(), "WRUNG");
        let (round, score) = (game.round(), game.score());
        let found = format!("{name} has a saved game, in round {round} with a score of {score}.");
        page.paragraph(&found, Ink::Text);
        let kept = "If you start a new game and save it, that one is kept as an .old file.";
        page.paragraph(kept, Ink::Faint);
        page.screen(&[("Enter", "resume"), ("n", "new game"), ("Esc", "back")])
    }

    fn not_saved(&self, error: &FileError) -> Screen {
        let mut page = Page::new(self.size(), "The game is not saved");
        let reasons = error.reasons().join("; ");
        page.paragraph(&format!("{}: {reasons}", error.file_name()), Ink::Warning);
        page.paragraph("You can play on, and save when that is put right.", Ink::Text);
        page.paragraph(&format!("The folder is {}", self.folder.path().display()), Ink::Faint);
        page.screen(&[("Enter", "play on"), ("s", "retry"), ("q", "quit unsaved")])
    }

    fn top_ten(&self, save: &Save) -> Screen {
        let mut page = Page::new(self.size(), "WRUNG's top ten");
        if let Some(Ok(Some(log))) = &self.log {
            let own = log.entries.iter().position(|entry| entry.is_of(save));
            let ink = |place| if Some(place) == own { Ink::Player } else { Ink::Text };
            page.lines.extend((0..).zip(log.table()).map(|(place, row)| vec![(row, ink(place))]));
            page.lines.push(Line::new());
        }
        page.paragraph(&ending(save), Ink::Text);
        self.log_notes().iter().for_each(|note| page.paragraph(note, Ink::Warning));
        page.screen(&[("Enter", "leave")])
    }

    /// Why the log is missing or has gaps.
    fn log_notes(&self) -> Vec<String> {
        match &self.log {
            Some(Ok(Some(log))) => log.problems.clone(),
            Some(Ok(None)) => vec![Log::how_to_turn_on(&self.folder)],
            Some(Err(error)) => vec![format!("The score is not logged. {error}")],
            None => Vec::new(),
        }
    }
}

fn ending(Save { name, game, .. }: &Save) -> String {
    let standing = format!("in round {} with a score of {}", game.round(), game.score());
    if game.state() == State::Lost {
        format!("{name} was eaten {standing}.")
    } else {
        format!("Saved {standing}. The name {name} resumes it.")
    }
}
