//! Asking for a name, which can be typed, clicked or picked with a pad.

use bevy::prelude::*;
use walris_core::Entry;

use super::{Cell, Layer, Panel, Shown, Tint};
use crate::input::{PadButton, Seats, Source, Strokes};

const ID: &str = "name";
const LONGEST: usize = 20;
const SAVE: (usize, usize) = (0, 3);

/// The players gave their name.
#[derive(Message, Clone, Debug)]
pub struct NameGiven {
    /// Who asked.
    pub asker: Entity,
    /// The score with the name.
    pub entry: Entry,
}

#[derive(Clone, Copy)]
struct Question {
    title: &'static str,
    asker: Entity,
    score: i64,
    place: usize,
}

/// The name prompt. It remembers the last name, and offers it again.
#[derive(Resource, Default)]
pub struct NamePrompt {
    question: Option<Question>,
    name: String,
    /// The name is the last game's, and the first key typed replaces it.
    is_suggestion: bool,
}

impl NamePrompt {
    /// Opens the prompt for a score that would take `place`, from 0.
    pub fn ask(&mut self, title: &'static str, asker: Entity, score: i64, place: usize) {
        self.question = Some(Question { title, asker, score, place });
        self.is_suggestion = !self.name.is_empty();
    }

    /// Closes the prompt if it is open for this asker.
    pub fn withdraw(&mut self, asker: Entity) {
        self.question.take_if(|question| question.asker == asker);
    }

    /// While the prompt is open: who asked, and the score with the name so far.
    pub fn pending(&self) -> Option<(Entity, Entry)> {
        self.question.map(|question| (question.asker, Entry::new(question.score, &self.name)))
    }
}

#[derive(Message, Clone, Copy)]
pub(super) enum Edit {
    Type(char),
    Erase,
    Save,
    Skip,
}

pub(super) fn take_typing(
    mut strokes: ResMut<Strokes>,
    mut shown: ResMut<Shown>,
    mut edits: MessageWriter<Edit>,
) {
    if shown.id() != Some(ID) {
        return;
    }
    strokes.take(|stroke| {
        let typed: Vec<_> = match stroke.source {
            Source::Key(KeyCode::Backspace) | Source::Button(_, PadButton::B) => vec![Edit::Erase],
            Source::Button(_, PadButton::Start) => vec![Edit::Save],
            _ => stroke.text.chars().filter(|&c| Entry::allows(c)).map(Edit::Type).collect(),
        };
        let took = !typed.is_empty();
        if took && stroke.button().is_none() {
            // Whoever types expects Enter to save.
            shown.set_focus(SAVE);
        }
        edits.write_batch(typed);
        took
    });
}

pub(super) fn edit(
    mut edits: MessageReader<Edit>,
    mut prompt: ResMut<NamePrompt>,
    mut given: MessageWriter<NameGiven>,
) {
    for &edit in edits.read() {
        if matches!(edit, Edit::Type(_) | Edit::Erase) && std::mem::take(&mut prompt.is_suggestion)
        {
            prompt.name.clear();
        }
        match edit {
            Edit::Type(character) if prompt.name.chars().count() < LONGEST => {
                prompt.name.push(character)
            }
            Edit::Type(_) => {}
            Edit::Erase => _ = prompt.name.pop(),
            Edit::Save => {
                given
                    .write_batch(prompt.pending().map(|(asker, entry)| NameGiven { asker, entry }));
                prompt.question = None;
            }
            Edit::Skip => prompt.question = None,
        }
    }
}

pub(super) fn offer(mut commands: Commands, mut prompt: ResMut<NamePrompt>, seats: Res<Seats>) {
    prompt.question.take_if(|question| commands.get_entity(question.asker).is_err());
    let Some(Question { title, score, place, .. }) = prompt.question else { return };
    let by_pad = seats.has_pad();
    let starts_on_letters = by_pad && !prompt.is_suggestion;

    let standing = if place == 0 { "the best!".to_owned() } else { format!("place {}", place + 1) };
    let panel = Panel::bar(ID, Layer::Prompt)
        .modal()
        .on_back(Edit::Skip)
        .row([
            Cell::title(title).weight(1.4),
            Cell::strong(format!("{score} points: {standing}")).tint(Tint::Accent).weight(1.8),
            Cell::field(&prompt.name).hint("Your name").lit(prompt.is_suggestion).weight(2.0),
            Cell::button("Save", Edit::Save).hint(if by_pad { "Start" } else { "Enter" }),
            Cell::button("Skip", Edit::Skip).weight(0.6),
        ])
        .rows(letter_rows(Edit::Type, Edit::Erase, starts_on_letters));
    commands.write_message(panel);
}

/// Two rows of keys for picking a name with a pad or the mouse.
pub fn letter_rows<M: Message + Clone>(
    typed: fn(char) -> M,
    erase: M,
    has_first_focus: bool,
) -> [Vec<Cell>; 2] {
    let letter = |c: char| Cell::key(c).sends(typed(c)).first_focus(has_first_focus && c == 'A');
    let wide = [Cell::key("Space").sends(typed(' ')), Cell::key("Erase").sends(erase)];
    let others = ('V'..='Z').chain('0'..='9').chain(['&', '-']).map(letter);
    [('A'..='U').map(letter).collect(), others.chain(wide.map(|cell| cell.weight(2.0))).collect()]
}
