//! Top tens, saved games and stored replays, as panels offer them, for any [`Recording`].
//!
//! A game reports its [`Milestone`]s and the program does the storing.

mod high_scores;
mod top_ten;

use std::marker::PhantomData;
use std::sync::Arc;

use bevy::prelude::*;
pub use high_scores::{HighScores, ScoreEntered};
pub use top_ten::{ReplayChosen, ReplayLink, ReplayLinks};
use walris_core::Replay;
use walris_session::Recording;

use crate::add_once;
use crate::input::StrokeSystems;
use crate::panel::{Cell, OfferPanels, PanelPlugin, Tint};

/// What befell a live game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    /// It was paused. Only a paused game can be thrown away.
    Stopped,
    /// It ended, under this headline.
    Ended(&'static str),
    /// It took the place of another, which is thrown away.
    Replaced,
}

/// A moment at which a live game may need saving or scoring. Send it before [`FollowMilestones`].
#[derive(Message, Clone, Debug)]
pub struct Milestone<G: Recording> {
    /// The board that the game is on.
    pub board: Entity,
    /// What happened.
    pub moment: Moment,
    /// The live game just after it.
    pub game: Arc<G>,
}

/// Where [`Milestone`]s are read, in `FixedPostUpdate`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FollowMilestones;

/// On a board: an unfinished game, which the first panel offers to continue.
#[derive(Component, Clone, Debug)]
pub struct SavedGame<G: Recording = Replay>(pub Arc<G>);

impl<G: Recording> SavedGame<G> {
    /// What the first panel says about it.
    pub fn remark(&self) -> Cell {
        Cell::text(format!("You left off at {} points.", self.0.standing().score))
            .tint(Tint::Accent)
    }
}

/// Runs the [`HighScores`] of every board whose replays are `G`s.
pub struct RecordsPlugin<G>(PhantomData<G>);

impl<G> Default for RecordsPlugin<G> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl<G: Recording> Plugin for RecordsPlugin<G> {
    fn build(&self, app: &mut App) {
        add_once(app, PanelPlugin);
        app.add_message::<Milestone<G>>()
            .add_message::<ScoreEntered<G>>()
            .add_message::<high_scores::Request<G>>()
            .add_message::<ReplayChosen>()
            .add_systems(PreUpdate, high_scores::act::<G>.in_set(StrokeSystems::Act))
            .add_systems(FixedPostUpdate, high_scores::follow::<G>.in_set(FollowMilestones))
            .add_systems(Update, top_ten::offer::<G>.in_set(OfferPanels));
    }
}
