//! Which figures each kind of game shows above its area, and what they say.

use bevy::prelude::*;
use walris_core::{Feat, Game, Goal, Mode, Setup, Side, StageLimit};
use walris_render::Theme;
use walris_text::{clock, number, tr};

use crate::highlights::COUNTDOWN_SECONDS;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Figure {
    #[default]
    Score,
    Best,
    Par,
    Walls,
    LaunchSpeed,
    Speed(Side),
    SecondsPlayed,
    SecondsLeft,
    WallsToRise,
    Goal(Goal),
    Feat(Feat),
}

/// The figures between the two speed gauges, from left to right. The middle one is the large one.
pub(super) type Row = [Option<Figure>; 5];

/// Duet leaves the last place to its meter.
pub(super) fn row_of(setup: &Setup) -> Row {
    use Figure::*;
    if let Some(stage) = setup.stage() {
        let is_timed = matches!(stage.limit(), Some(StageLimit::Seconds(_)));
        let time = if is_timed { SecondsLeft } else { SecondsPlayed };
        let other = if matches!(stage.goal(), walris_core::Goal::Score(_)) { Walls } else { Score };
        let [first, second] = stage.feats();
        return [time, other, Goal(stage.goal()), Feat(first), Feat(second)].map(Some);
    }
    let (time, to_beat) = match setup.mode() {
        _ if setup.daily().is_some() => (SecondsLeft, Par),
        Mode::Marathon | Mode::Duet => (WallsToRise, Best),
        Mode::ThreeMinutes => (SecondsLeft, Best),
        _ => (SecondsPlayed, Best),
    };
    let last = if setup.mode() == Mode::Duet { None } else { Some(LaunchSpeed) };
    [Some(time), Some(Walls), Some(Score), Some(to_beat), last]
}

/// What the figures are read from.
#[derive(Clone, Copy)]
pub(super) struct Facts<'a> {
    pub game: &'a Game,
    pub best: Option<i64>,
    pub par: Option<i64>,
}

impl Figure {
    pub fn caption(self) -> String {
        match self {
            Self::Score | Self::Goal(Goal::Score(_)) | Self::Feat(Feat::Score(_)) => {
                tr!("hud-score")
            }
            Self::Best => tr!("hud-best"),
            Self::Par => tr!("hud-par"),
            Self::Goal(Goal::FreeFish) => tr!("hud-fish"),
            Self::Walls | Self::Goal(_) => tr!("hud-walls"),
            Self::LaunchSpeed => tr!("hud-launch-speed"),
            Self::Speed(_) => tr!("hud-speed"),
            Self::SecondsPlayed => tr!("hud-time"),
            Self::SecondsLeft => tr!("hud-time-left"),
            Self::WallsToRise => tr!("hud-faster-in"),
            Self::Feat(Feat::Seconds(_)) => tr!("hud-win-within"),
            Self::Feat(Feat::NoMiss) => tr!("hud-misses"),
            Self::Feat(Feat::Shapes(_)) => tr!("hud-shapes"),
            Self::Feat(Feat::WallsAtOnce(_)) => tr!("hud-at-once"),
            Self::Feat(Feat::Catches(_)) => tr!("hud-catches"),
            Self::Feat(Feat::Pushes(_)) => tr!("hud-pushes"),
            Self::Feat(_) => tr!("hud-shared"),
        }
    }

    /// `None` where the game has no such figure.
    pub fn value(self, Facts { game, best, par }: Facts) -> Option<i64> {
        Some(match self {
            Self::Score => game.score(),
            Self::Best => best?.max(game.score()),
            Self::Par => par?,
            Self::Walls => game.walls() as i64,
            Self::LaunchSpeed => game.launch_speed().get().into(),
            // Between shapes it shows the next one's speed, and so does not flicker.
            Self::Speed(side) => {
                game.shape(side).map_or(game.launch_speed(), |shape| shape.speed()).get().into()
            }
            Self::SecondsPlayed => game.elapsed().as_secs() as i64,
            Self::SecondsLeft => game.time_left()?.as_secs_f32().ceil() as i64,
            Self::WallsToRise => game.walls_to_next_rise()? as i64,
            Self::Goal(goal) => goal.progress(game).0,
            Self::Feat(feat) => feat.progress(game).0,
        })
    }

    pub fn text(self, facts: Facts) -> String {
        let Some(value) = self.value(facts) else { return "–".to_owned() };
        match self {
            Self::SecondsPlayed | Self::SecondsLeft => clock(value as u64),
            // It counts down to the moment at which its star is lost.
            Self::Feat(Feat::Seconds(most)) => clock(u64::from(most).saturating_sub(value as u64)),
            Self::Feat(Feat::NoMiss) => value.to_string(),
            Self::Feat(feat) => format!("{value}/{}", feat.progress(facts.game).1),
            Self::Goal(goal) => format!("{value}/{}", goal.progress(facts.game).1),
            _ => number(value),
        }
    }

    pub fn color(self, facts: Facts, theme: &Theme) -> Color {
        let quiet = theme.muted.mix(&theme.text, 0.75);
        let score = facts.game.score();
        match self {
            Self::Score | Self::Walls | Self::Goal(_) => theme.text,
            Self::Speed(side) => theme.side(side),
            Self::SecondsLeft if self.value(facts) <= Some(COUNTDOWN_SECONDS as i64) => {
                theme.danger
            }
            Self::SecondsLeft | Self::WallsToRise => theme.accent,
            Self::Best if facts.best.is_some_and(|best| score > best) => theme.accent,
            Self::Par if facts.par.is_some_and(|par| score >= par) => theme.accent,
            Self::Feat(feat) if feat.is_met(facts.game) => theme.accent,
            // These can only be lost, and the others only gained.
            Self::Feat(Feat::NoMiss | Feat::Shapes(_) | Feat::Seconds(_)) => theme.danger,
            Self::Best | Self::Par | Self::LaunchSpeed | Self::SecondsPlayed | Self::Feat(_) => {
                quiet
            }
        }
    }
}
