//! Finds the moments that get a picture and a sound of their own. No rule depends on them.

use bevy::prelude::*;
use walris_core::{Cell, Game, Mode, Shape, Side, Signal, Speed, Wall};
use walris_ecs::{BestScore, GameSystems, TickSystems, tick_schedule};

use crate::messages::{Disintegrated, GameReplaced, Rescued, WallCollapsed};
use crate::{Board, BoundInput, Remote, Signalled};

/// How many seconds at the end of a timed game are counted down.
pub(crate) const COUNTDOWN_SECONDS: u64 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Highlight {
    /// Every tile of the wall in this column landed at top speed.
    PerfectWall { x: i32 },
    /// Two or more walls went at once.
    Double { walls: usize },
    /// The two shapes stopped each other. The left one's cell touches the right one.
    HeadOn { left_cell: Cell },
    /// In Duet, both sides had their share in the wall in this column.
    Shared { x: i32 },
    /// Duet's meter has risen to this.
    Meter { level: u8 },
    /// A full meter has cleared this side's edge.
    Rescue { side: Side },
    /// The fish in this cell is free.
    Fish { cell: Cell },
    /// The score has passed the best one.
    NewBest,
    /// So many seconds are left.
    Countdown { seconds: u64 },
    /// An online game starts in so many seconds.
    Count { seconds: u64 },
    /// A player of an online game gave a signal.
    Signal(Signal),
}

#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct Highlighted {
    pub board: Entity,
    pub highlight: Highlight,
}

/// On a board: what has been announced in its game, so that nothing is announced twice.
#[derive(Component, Reflect, Default)]
#[reflect(Component)]
struct Announced {
    new_best: bool,
    second: Option<u64>,
    count: Option<u64>,
    meter: u8,
}

pub(crate) struct HighlightsPlugin;

impl Plugin for HighlightsPlugin {
    fn build(&self, app: &mut App) {
        let tick_schedule = tick_schedule(app);
        app.register_type::<(Announced, BestScore)>()
            .register_required_components::<Board, Announced>()
            .add_message::<Highlighted>()
            .add_systems(
                tick_schedule,
                (find, find_online)
                    .chain()
                    .in_set(TickSystems::Report)
                    .in_set(GameSystems::of::<BoundInput>()),
            );
    }
}

fn find(
    (mut new_games, mut landings): (MessageReader<GameReplaced>, MessageReader<Disintegrated>),
    (mut collapses, mut rescues): (MessageReader<WallCollapsed>, MessageReader<Rescued>),
    mut boards: Query<(Entity, &Board, Option<&BestScore>, &mut Announced)>,
    mut highlighted: MessageWriter<Highlighted>,
) {
    let new_games: Vec<_> = new_games.read().map(|new_game| new_game.board).collect();
    let landings: Vec<_> = landings.read().collect();
    let collapses: Vec<_> = collapses.read().collect();
    for &Rescued { board, side } in rescues.read() {
        highlighted.write(Highlighted { board, highlight: Highlight::Rescue { side } });
    }
    for (entity, board, best, mut announced) in &mut boards {
        let game = board.game();
        let shapes: Vec<_> =
            landings.iter().filter(|it| it.board == entity).map(|it| it.shape).collect();
        let own_collapses = collapses.iter().filter(|it| it.board == entity);
        let walls: Vec<_> = own_collapses.clone().map(|it| it.wall).collect();
        let mut highlights = of_walls(&walls, game);
        highlights.extend(head_on(&shapes));

        let meter = game.teamwork().meter;
        if new_games.contains(&entity) {
            *announced = Announced { meter, ..default() };
        }
        // A rollback can lower the meter and raise it again, but it repeats no message. So a rise
        // counts only beside the message of a wall, or of a landing, as after a catch.
        if meter > announced.meter && (!walls.is_empty() || !shapes.is_empty()) {
            highlights.push(Highlight::Meter { level: meter });
        }
        announced.meter = meter;
        // A new best needs this tick's walls to pass it: a continued game may be ahead already.
        let score_before = game.score() - own_collapses.map(|it| i64::from(it.score)).sum::<i64>();
        if let Some(&BestScore(Some(best))) = best
            && (1.max(score_before)..game.score()).contains(&best)
            && !announced.new_best
        {
            announced.new_best = true;
            highlights.push(Highlight::NewBest);
        }
        if let Some(seconds) = game.time_left().map(|left| left.as_secs_f32().ceil() as u64)
            && (1..=COUNTDOWN_SECONDS).contains(&seconds)
            && announced.second.is_none_or(|announced| seconds < announced)
        {
            announced.second = Some(seconds);
            highlights.push(Highlight::Countdown { seconds });
        }
        for highlight in highlights {
            highlighted.write(Highlighted { board: entity, highlight });
        }
    }
}

fn find_online(
    mut signals: MessageReader<Signalled>,
    mut boards: Query<(Entity, &Remote, &mut Announced)>,
    mut highlighted: MessageWriter<Highlighted>,
) {
    for &Signalled { board, signal, .. } in signals.read() {
        highlighted.write(Highlighted { board, highlight: Highlight::Signal(signal) });
    }
    for (board, remote, mut announced) in &mut boards {
        if let Some(seconds) = remote.count
            && announced.count != remote.count
        {
            highlighted.write(Highlighted { board, highlight: Highlight::Count { seconds } });
        }
        announced.count = remote.count;
    }
}

fn of_walls(walls: &[Wall], game: &Game) -> Vec<Highlight> {
    let most_points = u32::from(Speed::MAX.get()) * game.area().height() as u32;
    let mut highlights = Vec::new();
    if let Some(wall) = walls.iter().find(|wall| wall.points == most_points) {
        highlights.push(Highlight::PerfectWall { x: wall.x });
    }
    if walls.len() > 1 {
        highlights.push(Highlight::Double { walls: walls.len() });
    }
    if let Some(wall) = walls.iter().find(|wall| wall.is_shared)
        && game.setup().mode() == Mode::Duet
    {
        highlights.push(Highlight::Shared { x: wall.x });
    }
    for wall in walls {
        highlights.extend(wall.fish().map(|cell| Highlight::Fish { cell }));
    }
    highlights
}

/// The highlight for two shapes that landed nose to nose. Landing in the same tick is not enough,
/// since each may have hit a tile.
fn head_on(shapes: &[Shape]) -> Option<Highlight> {
    let of = |side| shapes.iter().find(|shape| shape.side() == side);
    let (left, right) = (of(Side::Left)?, of(Side::Right)?);
    let left_cell =
        left.cells().find(|cell| right.cells().any(|it| it == Cell::new(cell.x + 1, cell.y)))?;
    Some(Highlight::HeadOn { left_cell })
}
