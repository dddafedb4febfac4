//! One row of a game's controls, such as "rotate".

use std::fmt::Debug;

use walris_core::{PerSide, Side};

use crate::{Gesture, PadButton};

/// What a game receives when a key is pressed, such as Walris's `Function`.
pub trait GameInput: Copy + Debug + Eq + Send + Sync + 'static {}

impl<I: Copy + Debug + Eq + Send + Sync + 'static> GameInput for I {}

/// Whether each side has its own key for an action.
#[derive(Clone, Copy, Debug)]
pub enum Scope<I> {
    /// Each side has its own input, with its own key.
    PerSide(PerSide<I>),
    /// There is one input, with one key, for everybody.
    Shared(I),
}

/// Something that a player can bind a key and a pad's button to.
#[derive(Clone, Copy, Debug)]
pub struct Action<I> {
    /// Names the action in `settings.ron`, so it must never change.
    pub id: &'static str,
    /// Gives the name that players see, in lower case.
    pub label: fn() -> String,
    /// The input that it produces.
    pub scope: Scope<I>,
    /// Its repeat group, if it repeats while held. Of one group, only the latest pressed repeats.
    pub repeat_group: Option<u8>,
    /// Its pad button, until a player rebinds it.
    pub button: Option<PadButton>,
    /// What does it on a touch screen. A side's own action with no gesture gets a button there.
    pub gesture: Option<Gesture>,
    /// Whether pushing the d-pad or the stick toward the other side does it too.
    pub on_push_forward: bool,
    /// Whether the game can be played without it. It then gives up its key or button to any other
    /// action that wants that.
    pub is_optional: bool,
}

impl<I: GameInput> Action<I> {
    /// An action that each side has its own key for.
    pub fn per_side(
        id: &'static str,
        label: fn() -> String,
        button: PadButton,
        input: impl Fn(Side) -> I,
    ) -> Self {
        let scope = Scope::PerSide(PerSide::from_fn(input));
        Self {
            id,
            label,
            scope,
            repeat_group: None,
            button: Some(button),
            gesture: None,
            on_push_forward: false,
            is_optional: false,
        }
    }

    /// An action with one key for everybody.
    pub fn shared(
        id: &'static str,
        label: fn() -> String,
        button: Option<PadButton>,
        input: I,
    ) -> Self {
        let scope = Scope::Shared(input);
        Self {
            id,
            label,
            scope,
            repeat_group: None,
            button,
            gesture: None,
            on_push_forward: false,
            is_optional: false,
        }
    }

    /// Makes it repeat while held. Opposites, such as up and down, share a group.
    #[must_use]
    pub fn repeating(self, group: u8) -> Self {
        Self { repeat_group: Some(group), ..self }
    }

    /// Gives it a gesture.
    #[must_use]
    pub fn by(self, gesture: Gesture) -> Self {
        Self { gesture: Some(gesture), ..self }
    }

    /// The input that it produces for a side's player.
    pub fn input(&self, side: Side) -> I {
        match self.scope {
            Scope::PerSide(inputs) => inputs[side],
            Scope::Shared(input) => input,
        }
    }

    /// Whether each side has its own key for it.
    pub fn is_per_side(&self) -> bool {
        matches!(self.scope, Scope::PerSide(_))
    }

    /// The name that players see, in lower case.
    pub fn label(&self) -> String {
        (self.label)()
    }

    /// For a message to select on: the side's id if each side has its own key, and otherwise `both`.
    pub fn owner_id(&self, side: Side) -> &'static str {
        if self.is_per_side() { side.id() } else { "both" }
    }

    /// Names one side's key for the action in `settings.ron`, such as `left hard drop`.
    pub(crate) fn key_id(&self, side: Side) -> String {
        if self.is_per_side() { format!("{} {}", side.id(), self.id) } else { self.id.to_owned() }
    }
}
