//! A stage's title, goal, limit and feats, in words.

use walris_core::{Ending, Feat, Game, Goal, Stage, StageLimit};
use walris_text::{clock, tr};

use crate::worlds::index_of;

/// A built-in stage has its number before its name.
pub(super) fn title(stage: &Stage) -> String {
    match index_of(stage) {
        Some(_) => tr!("stage-title", id = stage.id(), name = stage.shown_name()),
        None => stage.name().to_owned(),
    }
}

/// What earns each of the three stars.
pub(super) fn tasks(stage: &Stage) -> [String; 3] {
    let goal = match stage.goal() {
        Goal::Walls(walls) => tr!("goal-walls", walls = walls),
        Goal::Score(score) => tr!("goal-score", score = score),
        _ => tr!("goal-fish"),
    };
    let [first, second] = stage.feats().map(feat);
    [goal, first, second]
}

fn feat(feat: Feat) -> String {
    match feat {
        Feat::Shapes(most) => tr!("feat-shapes", most = most),
        Feat::Seconds(most) => tr!("feat-time", time = clock(most.into())),
        Feat::Score(score) => tr!("goal-score", score = score),
        Feat::WallsAtOnce(walls) => tr!("feat-walls-at-once", walls = walls),
        Feat::Catches(count) => tr!("feat-catches", count = count),
        Feat::Pushes(count) => tr!("feat-pushes", count = count),
        Feat::SharedWalls(walls) => tr!("feat-shared-walls", walls = walls),
        _ => tr!("feat-no-miss"),
    }
}

pub(super) fn limit(stage: &Stage) -> String {
    match stage.limit() {
        Some(StageLimit::Shapes(shapes)) => tr!("limit-shapes", shapes = shapes),
        Some(StageLimit::Seconds(seconds)) => tr!("limit-time", time = clock(seconds.into())),
        _ => String::new(),
    }
}

/// How far a game has come toward its goal.
pub(super) fn progress(stage: &Stage, game: &Game) -> String {
    let (reached, needed) = stage.goal().progress(game);
    match stage.goal() {
        Goal::Walls(_) => tr!("progress-walls", reached = reached, needed = needed),
        Goal::Score(_) => tr!("progress-score", reached = reached, needed = needed),
        _ => tr!("progress-fish", reached = reached, needed = needed),
    }
}

/// A heading for the way that a stage was lost.
pub(super) fn loss(game: &Game) -> String {
    match game.ending() {
        Some(Ending::Blocked(side)) => tr!("stage-blocked", side = side.id()),
        Some(Ending::OutOfShapes) => tr!("stage-out-of-shapes"),
        Some(Ending::OutOfTime) => tr!("walris-time-is-up"),
        _ => tr!("game-over"),
    }
}
