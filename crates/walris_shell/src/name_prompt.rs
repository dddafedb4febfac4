//! From a finished game to a named entry. `panels/name_prompt.rs` shows the question.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use walris_core::{Entry, PerSide, Side};
use walris_session::{Players, Recording};

use crate::lifecycle::Checkpoint;
use crate::{Active, HighScores, ScoreEvent, ShellGame};

/// The most characters of one player's name that can be typed.
const LONGEST_NAME: usize = 20;
/// The name that the bot's own games are stored under, in any language.
const BOT_NAME: &str = "Bot";

/// The names being typed. They are offered again after the next game, whichever game that is.
#[derive(Resource, Reflect, Default)]
#[reflect(Resource)]
pub struct TypedNames(pub(crate) PerSide<TypedName>);

#[derive(Reflect, Clone, Default)]
pub(crate) struct TypedName {
    pub text: String,
    /// The text is from an earlier game, and the first key typed replaces it.
    pub is_suggestion: bool,
}

/// The question about the latest score that has a place in its top ten.
#[derive(Resource, Reflect, Clone)]
#[reflect(opaque, Resource, Clone)]
pub(crate) enum NamePrompt<R: Recording> {
    Closed,
    /// The names can be typed.
    Open(Question<R>),
    /// The score has its names. The ending still shows them, and its place.
    Answered(Question<R>),
}

#[derive(Clone)]
pub(crate) struct Question<R> {
    pub board: Entity,
    pub game: Arc<R>,
    /// The place that the score takes, from 0.
    pub place: usize,
    /// The sides that people played. Each has a name.
    pub sides: Vec<Side>,
    /// The side whose name is being spelled, once a player has begun.
    pub editing: Option<Side>,
}

/// What the prompt's keys and buttons do.
#[derive(Message, Clone, Copy)]
pub(crate) enum NameEdit {
    /// Turns to a side's name.
    Edit(Side),
    Type(char),
    Erase,
    /// Turns to the next name, or saves after the last.
    Next,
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

impl TypedNames {
    /// Has the next prompt begin with this name for a side.
    pub fn suggest(&mut self, side: Side, name: &str) {
        name.clone_into(&mut self.0[side].text);
    }

    /// The one name that a top ten has for the players of these sides.
    pub(crate) fn joined(&self, sides: &[Side]) -> String {
        if sides.is_empty() {
            return BOT_NAME.to_owned();
        }
        let names = sides.iter().map(|&side| self.0[side].text.trim());
        names.filter(|name| !name.is_empty()).collect::<Vec<_>>().join(" & ")
    }
}

impl<R: Recording> NamePrompt<R> {
    /// The question, unless the prompt is closed.
    pub fn question(&self) -> Option<&Question<R>> {
        match self {
            Self::Closed => None,
            Self::Open(question) | Self::Answered(question) => Some(question),
        }
    }
}

/// Opens and closes the prompt, and reports each step as a [`ScoreEvent`].
#[derive(SystemParam)]
pub(crate) struct Naming<'w, R: Recording> {
    prompt: ResMut<'w, NamePrompt<R>>,
    names: ResMut<'w, TypedNames>,
    scores: ResMut<'w, HighScores<R>>,
    events: MessageWriter<'w, ScoreEvent<R>>,
}

impl<R: Recording> Naming<'_, R> {
    /// Opens the prompt, unless the score is too low for its table or only the bot played.
    fn ask(&mut self, board: Entity, game: &Arc<R>) {
        // A host app can finish another game while the prompt is open.
        self.save();
        *self.prompt = NamePrompt::Closed;
        let Some(place) = self.scores.place_for(game) else { return };

        let mut sides = game.sides().to_vec();
        sides.retain(|&side| !game.crew().has_bot(side));
        for side in Side::BOTH {
            self.names.0[side].is_suggestion = !self.names.0[side].text.is_empty();
        }
        self.events
            .write(ScoreEvent::Asked { game: Arc::clone(game), name: self.names.joined(&sides) });
        *self.prompt = NamePrompt::Open(Question {
            board,
            game: Arc::clone(game),
            place,
            sides,
            editing: None,
        });
        if game.summary().table.players == Players::Bots {
            self.save();
        }
    }

    /// Closes an open prompt, and enters its score under the names so far.
    fn save(&mut self) {
        let NamePrompt::Open(question) = self.prompt.clone() else { return };
        let entry = Entry::new(question.game.summary().score, &self.names.joined(&question.sides));
        self.scores.enter(&question.game, entry.clone());
        self.events.write(ScoreEvent::Named {
            board: question.board,
            game: Arc::clone(&question.game),
            entry,
        });
        *self.prompt = NamePrompt::Answered(question);
    }

    fn edit(&mut self, edit: NameEdit) {
        let NamePrompt::Open(question) = &mut *self.prompt else { return };
        let Some(&first) = question.sides.first() else { return };
        let side = question.editing.unwrap_or(first);
        match edit {
            NameEdit::Edit(side) => question.editing = Some(side),
            NameEdit::Type(character) => {
                question.editing = Some(side);
                self.names.0[side].type_character(character);
            }
            NameEdit::Erase => {
                question.editing = Some(side);
                self.names.0[side].erase();
            }
            NameEdit::Next if question.sides.last() != Some(&side) => {
                question.editing = Some(side.other())
            }
            NameEdit::Next | NameEdit::Save => self.save(),
            NameEdit::Skip => {
                *self.prompt = NamePrompt::Closed;
                self.events.write(ScoreEvent::Skipped);
            }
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
            Checkpoint::Finished(game) => {
                naming.scores.keep_unclaimed(Arc::clone(game));
                naming.ask(*board, game);
            }
        }
    }
}

pub(crate) fn respond<G: ShellGame>(
    mut claims: MessageReader<ClaimScore<G::Replay>>,
    mut edits: MessageReader<NameEdit>,
    board: Single<Entity, Active<G>>,
    mut naming: Naming<G::Replay>,
) {
    for ClaimScore(game) in claims.read() {
        naming.scores.move_to_back(game);
        naming.ask(*board, game);
    }
    for &edit in edits.read() {
        naming.edit(edit);
    }
}

/// Enters an open prompt's score under the names so far, when the app quits or the board goes.
pub(crate) fn save_unanswered<G: ShellGame>(
    exits: MessageReader<AppExit>,
    active: Query<(), Active<G>>,
    mut naming: Naming<G::Replay>,
) {
    if let NamePrompt::Open(question) = &*naming.prompt
        && (!exits.is_empty() || !active.contains(question.board))
    {
        naming.save();
    }
}
