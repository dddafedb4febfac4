//! Tells each board the score to beat.

use bevy::prelude::*;
use walris_ecs::BestScore;
use walris_session::{Phase, Session};

use crate::{BotSeating, HighScores, Practice, ShellGame};

pub(crate) fn follow<G: ShellGame>(
    scores: Res<HighScores<G::Replay>>,
    mut boards: Query<(&G, &G::Bot, Has<Practice>, &mut BestScore)>,
) {
    for (board, bot, is_practice, mut best) in &mut boards {
        let summary = board.session().summary();
        let mut table = summary.table;
        // A game counts as the bot's only from the bot's first move, which is still to come.
        if board.session().phase() != Phase::Over && table.players == default() {
            table = table.for_players(bot.seats().crew());
        }
        let competes = board.session().phase().is_live() && !is_practice && !summary.is_assisted();
        best.set_if_neq(BestScore(if competes { scores.best(table) } else { None }));
    }
}
