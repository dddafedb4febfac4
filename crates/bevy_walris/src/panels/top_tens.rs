//! The top tens, for a host app to read.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use walris_core::{Crew, Mode, Replay, TopTen};
use walris_session::Table;
use walris_shell::{HighScores, ScoreEvent};

use crate::messages::ScoreEntered;

/// Reads the top tens. They last as long as the app, or for good with `WalrisStorePlugin`.
///
/// ```
/// # use bevy::prelude::*;
/// use bevy_walris::TopTens;
/// use bevy_walris::rules::{Crew, Mode};
///
/// fn print_the_best(top_tens: TopTens) {
///     if let Some(best) = top_tens.get(Mode::Classic, Crew::People).entries().first() {
///         println!("{} made {} points", best.name(), best.score());
///     }
/// }
/// # bevy::ecs::system::assert_is_system(print_the_best);
/// ```
#[derive(SystemParam)]
pub struct TopTens<'w> {
    scores: Res<'w, HighScores<Replay>>,
}

impl TopTens<'_> {
    /// The top ten of a mode. Games beside the bot share one, whichever side it had.
    pub fn get(&self, mode: Mode, crew: Crew) -> &TopTen {
        self.scores.top_ten(Table::from(mode).for_players(crew))
    }
}

pub(super) fn announce(
    mut events: MessageReader<ScoreEvent<Replay>>,
    mut entered: MessageWriter<ScoreEntered>,
) {
    for event in events.read() {
        if let ScoreEvent::Named { board, game, entry } = event {
            entered.write(ScoreEntered {
                board: *board,
                entry: entry.clone(),
                mode: game.setup.mode(),
                crew: game.crew,
            });
        }
    }
}
