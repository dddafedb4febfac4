//! What is wrong with a saved game, in words for a player.

use walris_text::tr;

use crate::rules::{Fault, Game, State};

/// Why nobody could play on from a game, if that is so.
pub(super) fn reason_not_to_resume(game: &Game) -> Option<String> {
    if let Err(fault) = game.check() {
        return Some(describe(fault));
    }
    if game.state() == State::Lost {
        return Some(tr!("wrung-damaged-lost"));
    }
    None
}

/// As [`reason_not_to_resume`], except that an autosave may hold a lost game, which is only logged.
pub(super) fn reason_not_to_autosave(game: &Game) -> Option<String> {
    if game.state() == State::Lost { None } else { reason_not_to_resume(game) }
}

fn describe(fault: Fault) -> String {
    match fault {
        Fault::RoundIsZero => tr!("wrung-damaged-round"),
        Fault::UnusableSize => tr!("wrung-damaged-size"),
        Fault::PlayerOutside => tr!("wrung-damaged-player-outside"),
        Fault::PlayerInMidAir => tr!("wrung-damaged-player-in-air"),
        Fault::TooManyMonsters => tr!("wrung-damaged-crowded"),
        Fault::MonstersOverlap => tr!("wrung-damaged-monsters-overlap"),
        Fault::MonsterOutside => tr!("wrung-damaged-monster-outside"),
        Fault::MonsterStrength => tr!("wrung-damaged-monster-strength"),
        Fault::MonsterMisplaced => tr!("wrung-damaged-monster-misplaced"),
        Fault::OffPlatform => tr!("wrung-damaged-off-platform"),
        Fault::ImpossibleHole => tr!("wrung-damaged-hole"),
        Fault::TooManyLadders => tr!("wrung-damaged-ladder-count"),
        Fault::LadderOutside => tr!("wrung-damaged-ladder-outside"),
        Fault::LaddersOverlap => tr!("wrung-damaged-ladders-overlap"),
        Fault::UnreachablePlatform => tr!("wrung-damaged-unreachable"),
    }
}
