//! What a solution means to do with each shape, so that a player with other timing can follow it.

use std::collections::HashMap;

use walris_core::{PerSide, Script, Shape, Side, Stage, Steer};

use crate::estimate::Sketch;
use crate::plan::{has_reached, toward_row};
use crate::play::{Play, Tick, replay};

/// One press of the solution, with the cues for it and what came of it.
struct Waypoint {
    steer: Steer,
    /// The shape's column when it was pressed.
    column: i32,
    /// How many shapes the partner had spent by then.
    partner_spent: usize,
    result: Shape,
}

/// One shape of the solution.
struct Flight {
    launch: Shape,
    waypoints: Vec<Waypoint>,
    /// Where it landed or flew out, unless the stage was won first.
    end: Option<Shape>,
}

pub struct Intent {
    flights: PerSide<Vec<Flight>>,
    /// The tiles after each landing, by how many shapes each side had spent.
    tiles: HashMap<PerSide<usize>, Sketch>,
}

impl Intent {
    pub fn of(stage: &Stage, solution: &Script) -> Self {
        let mut intent = Self { flights: PerSide::default(), tiles: HashMap::new() };
        let mut columns = PerSide::<i32>::default();
        replay(stage, solution, |press, tick, play| {
            for side in Side::BOTH {
                let Some(shape) = tick.spent[side].or(play.game().shape(side).copied()) else {
                    continue;
                };
                if tick.launched[side] {
                    let flight = Flight { launch: shape, waypoints: Vec::new(), end: None };
                    intent.flights[side].push(flight);
                    columns[side] = shape.corner().x;
                }
                let Some(flight) = intent.flights[side].last_mut() else { continue };
                if let Some((presser, steer)) = press
                    && presser == side
                    && tick.steered
                {
                    let (column, partner_spent) = (columns[side], play.spent[side.other()]);
                    flight.waypoints.push(Waypoint { steer, column, partner_spent, result: shape });
                }
                columns[side] = shape.corner().x;
                if tick.spent[side].is_some() {
                    flight.end = Some(shape);
                    intent.tiles.insert(play.spent, Sketch::of(play.game()).trimmed());
                }
            }
        });
        intent
    }

    /// Whether a try that has matched the solution so far still matches it after this tick.
    pub fn is_kept(&self, tick: &Tick, play: &Play) -> bool {
        Side::BOTH.into_iter().all(|side| {
            let Some(shape) = tick.spent[side] else { return true };
            let end = self.flights[side].get(play.spent[side] - 1).and_then(|flight| flight.end);
            let tiles = self.tiles.get(&play.spent);
            end.is_some_and(|end| lies_alike(&shape, &end))
                && tiles.is_none_or(|tiles| *tiles == Sketch::of(play.game()).trimmed())
        })
    }

    /// The press that keeps a side's shape to the solution. `done` counts its waypoints so far.
    pub fn wish(&self, side: Side, play: &Play, done: &mut usize) -> Option<Steer> {
        let shape = play.game().shape(side)?;
        let flight = self.flights[side].get(play.spent[side])?;
        while let Some(next) = flight.waypoints.get(*done) {
            // Nobody waits for the partner before steering a shape that has only just set out.
            let is_early =
                next.steer != Steer::Accelerate && next.column == flight.launch.corner().x;
            let partner_is_ready = is_early || play.spent[side.other()] >= next.partner_spent;
            if !has_reached(shape, next.column) || !partner_is_ready {
                break;
            }
            if shape.pattern() != next.result.pattern() {
                return Some(next.steer);
            }
            if let Some(steer) = toward_row(shape, next.result.corner().y) {
                return Some(steer);
            }
            if shape.speed() < next.result.speed() {
                return Some(Steer::Accelerate);
            }
            *done += 1;
        }
        let last = flight.waypoints[..*done].last().map_or(&flight.launch, |last| &last.result);
        toward_row(shape, last.corner().y)
    }
}

fn lies_alike(a: &Shape, b: &Shape) -> bool {
    a.pattern() == b.pattern() && a.corner().y == b.corner().y
}
