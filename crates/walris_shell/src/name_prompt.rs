//! From a finished game to a named entry. `panels/name_prompt.rs` shows the question.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use walris_core::Entry;
use walris_session::Recording;
use walris_text::tr;

use crate::lifecycle::Checkpoint;
use crate::{Active, HighScores, OpenPage, Page, ScoreEvent, ShellGame};

/// The most characters of a name that can be typed.
const LONGEST_NAME: usize = 20;

/// The name being typed. It is offered again after the next game, whichever game that is.
#[derive(Resource, Reflect, Default)]
#[reflect(Resource)]
pub(crate) struct TypedName {
    pub text: String,
    /// The text is from an earlier game, and the first key typed replaces it.
    pub is_suggestion: bool,
}

/// The score that the prompt is asking about, while it is open.
#[derive(Resource, Reflect)]
#[reflect(Resource)]
pub(crate) struct NamePrompt<R: Recording>(#[reflect(ignore)] pub Option<Question<R>>);

pub(crate) struct Question<R> {
    pub board: Entity,
    pub title: String,
    pub game: Arc<R>,
    /// The place that the score takes, from 0.
    pub place: usize,
}

/// What the prompt's keys and buttons do.
#[derive(Message, Clone, Copy)]
pub(crate) enum NameEdit {
    Type(char),
    Erase,
    Save,
    Skip,
}

/// Opens the prompt for a game that has no entry yet.
#[derive(Message, Clone)]
pub(crate) struct ClaimScore<R: Recording>(pub Arc<R>);

impl TypedName {
    fn type_character(&mut self, character: char) {
        self.drop_suggestion();
        if self.text.chars().count() < LONGEST_NAME {
            self.text.push(character);
        }
    }

    fn erase(&mut self) {
        self.drop_suggestion();
        self.text.pop();
    }

    fn drop_suggestion(&mut self) {
        if self.is_suggestion {
            self.text.clear();
            self.is_suggestion = false;
        }
    }
}

/// Opens and closes the prompt, and reports each step as a [`ScoreEvent`].
#[derive(SystemParam)]
pub(crate) struct Naming<'w, R: Recording> {
    prompt: ResMut<'w, NamePrompt<R>>,
    name: ResMut<'w, TypedName>,
    scores: ResMut<'w, HighScores<R>>,
    events: MessageWriter<'w, ScoreEvent<R>>,
}

impl<R: Recording> Naming<'_, R> {
    /// Opens the prompt, unless the score is too low for its table.
    fn ask(&mut self, board: Entity, title: String, game: &Arc<R>) {
        // A host app can finish another game while the prompt is open.
        self.save();
        let Some(place) = self.scores.place_for(game) else { return };
        self.prompt.0 = Some(Question { board, title, game: Arc::clone(game), place });
        self.name.is_suggestion = !self.name.text.is_empty();
        self.events
            .write(ScoreEvent::Asked { game: Arc::clone(game), name: self.name.text.clone() });
    }

    /// Closes the prompt and enters its score under the name so far. Returns the page that shows it.
    fn save(&mut self) -> Option<Page> {
        let Question { board, game, .. } = self.prompt.0.take()?;
        let summary = game.summary();
        let entry = Entry::new(summary.score, &self.name.text);
        self.scores.enter(&game, entry.clone());
        self.events.write(ScoreEvent::Named { board, game, entry });
        Some(Page::TopTen(summary.table))
    }

    fn skip(&mut self) {
        if self.prompt.0.take().is_some() {
            self.events.write(ScoreEvent::Skipped);
        }
    }
}

pub(crate) fn follow_checkpoints<G: ShellGame>(
    mut checkpoints: MessageReader<Checkpoint<G::Replay>>,
    board: Single<Entity, Active<G>>,
    mut naming: Naming<G::Replay>,
) {
    for checkpoint in checkpoints.read() {
        match checkpoint {
            Checkpoint::Paused(_) => {}
            Checkpoint::ThrownAway(game) => naming.scores.keep_abandoned(Arc::clone(game)),
            Checkpoint::Finished(game, headline) => {
                naming.scores.keep_unclaimed(Arc::clone(game));
                naming.ask(*board, headline.clone(), game);
            }
        }
    }
}

pub(crate) fn respond<G: ShellGame>(
    mut claims: MessageReader<ClaimScore<G::Replay>>,
    mut edits: MessageReader<NameEdit>,
    board: Single<Entity, Active<G>>,
    mut naming: Naming<G::Replay>,
    mut page: ResMut<OpenPage>,
) {
    for ClaimScore(game) in claims.read() {
        naming.scores.move_to_back(game);
        naming.ask(*board, tr!("top-ten"), game);
    }
    for &edit in edits.read() {
        match edit {
            NameEdit::Type(character) => naming.name.type_character(character),
            NameEdit::Erase => naming.name.erase(),
            NameEdit::Save => page.0 = naming.save(),
            NameEdit::Skip => naming.skip(),
        }
    }
}

/// A prompt that nobody can answer any more keeps its score, under the name so far.
pub(crate) fn save_unanswered<G: ShellGame>(
    exits: MessageReader<AppExit>,
    active: Query<(), Active<G>>,
    mut naming: Naming<G::Replay>,
) {
    if let Some(question) = &naming.prompt.0
        && (!exits.is_empty() || !active.contains(question.board))
    {
        naming.save();
    }
}
