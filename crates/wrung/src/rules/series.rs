//! A long wait or a run: one command, repeated until there is a reason to stop.
//!
//! A series adds no rule. It only works out how many ordinary turns to play.

use super::{Command, Egg, Event, Game, Monster, Side, State};

/// A series leaves the player this many turns in which no monster can reach them. That is the time
/// that it takes to dig a hole.
const SAFE_TURNS: u16 = 3;

/// A command that is repeated for the player. It never lets them fall or be eaten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Series {
    /// Waits until something happens.
    Wait,
    /// Walks to the next ladder or egg.
    Run(Side),
}

/// Why a series stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// After one more turn, a monster might be too near to dig a hole for.
    Danger,
    /// The series has had [`Series::MOST_TURNS`].
    TurnLimit,
    /// The round is cleared, or the game was already lost.
    RoundOver,
    /// A run has reached the middle of a ladder.
    Ladder,
    /// A run has smashed an egg.
    Egg,
    /// A run's next step is a hole, however shallow.
    Hole,
    /// A run is at the edge of the screen.
    Wall,
    /// A run cannot start, because the player is on a ladder between platforms.
    Climbing,
    /// During a wait, a monster has begun to fall.
    MonsterFell,
    /// During a wait, a monster has landed alive.
    MonsterSurvived,
    /// During a wait, a monster has died.
    MonsterDied,
    /// During a wait, a monster has come to the player's platform.
    MonsterArrived,
    /// During a wait, a monster on the player's platform has changed its strength.
    MonsterMorphed,
    /// During a wait, a ripe egg has begun to show its countdown.
    EggCountsDown,
    /// During a wait, a ripe egg has hatched.
    EggHatched,
}

/// How long a series lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    /// How often to play the series' command. It is 0 if the series cannot start.
    pub turns: u16,
    /// Why there is no further turn.
    pub stop: Stop,
}

impl Series {
    /// The longest series, which is enough to run across the usual screen.
    pub const MOST_TURNS: u16 = 80;

    /// The command of each turn.
    pub fn command(self) -> Command {
        match self {
            Self::Wait => Command::Wait,
            Self::Run(side) => Command::Walk(side),
        }
    }

    /// Plays the series on a copy of the game. Whether a turn is played depends only on what the
    /// player would have seen by then, so the plan gives away nothing of the random numbers.
    pub fn plan(self, game: &Game) -> Plan {
        let mut game = game.clone();
        for turns in 0..Self::MOST_TURNS {
            if let Some(stop) = self.stop_before_turn(&game) {
                return Plan { turns, stop };
            }
            let monsters_before = game.monsters.clone();
            let events = game.play(self.command()).unwrap_or_default();
            if let Some(stop) = self.stop_after_turn(&game, &monsters_before, &events) {
                return Plan { turns: turns + 1, stop };
            }
        }
        Plan { turns: Self::MOST_TURNS, stop: Stop::TurnLimit }
    }

    fn stop_before_turn(self, game: &Game) -> Option<Stop> {
        if game.state() != State::Playing {
            return Some(Stop::RoundOver);
        }
        let mut after_step = game.clone();
        if let Self::Run(side) = self {
            if game.player.platform().is_none() {
                return Some(Stop::Climbing);
            }
            let Some(step) = game.field.beside(game.player, side) else { return Some(Stop::Wall) };
            if game.field.digs(step) > 0 {
                return Some(Stop::Hole);
            }
            after_step.player = step;
            after_step.field.eggs.remove(&step);
        }
        // The monsters move once in the turn itself, before the safe turns begin.
        if after_step.could_be_eaten_within(1 + SAFE_TURNS) { Some(Stop::Danger) } else { None }
    }

    fn stop_after_turn(self, game: &Game, before: &[Monster], events: &[Event]) -> Option<Stop> {
        if game.state() != State::Playing {
            return Some(Stop::RoundOver);
        }
        match self {
            Self::Wait => end_of_wait(game, before, events),
            Self::Run(_) if events.contains(&Event::Smashed) => Some(Stop::Egg),
            Self::Run(_) if game.field.ladder_at(game.player).is_some() => Some(Stop::Ladder),
            Self::Run(_) => None,
        }
    }
}

/// What happened in a turn that a waiting player would want to see. `before` holds the monsters as
/// they were before the turn.
fn end_of_wait(game: &Game, before: &[Monster], events: &[Event]) -> Option<Stop> {
    for event in events {
        match event {
            Event::MonsterDropped => return Some(Stop::MonsterFell),
            Event::MonsterSurvived => return Some(Stop::MonsterSurvived),
            Event::MonsterDied { .. } => return Some(Stop::MonsterDied),
            Event::Hatched => return Some(Stop::EggHatched),
            _ => {}
        }
    }
    let is_on_players_platform = |monster: &Monster| {
        monster.drop.is_none() && monster.spot.platform() == Some(game.platform)
    };
    // No monster has died or hatched, so both lists hold the same monsters in the same order.
    for (old, new) in before.iter().zip(&game.monsters) {
        if !is_on_players_platform(new) {
            continue;
        }
        if !is_on_players_platform(old) {
            return Some(Stop::MonsterArrived);
        }
        if new.strength != old.strength {
            return Some(Stop::MonsterMorphed);
        }
    }
    if game.field.eggs.values().any(|&egg| egg == Egg::Ripe(Egg::COUNTDOWN)) {
        return Some(Stop::EggCountsDown);
    }
    None
}
