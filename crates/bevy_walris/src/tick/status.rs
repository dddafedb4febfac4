//! What more than one phase can change about a board as a whole, and the messages for it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use walris_core::{Ending, Speed, State};

use crate::Board;
use crate::messages::{DemoEnded, GameOver, LaunchSpeedRaised, StageEnded, StateChanged};

#[derive(Clone, Copy)]
pub(super) struct Status {
    pub state: State,
    pub ending: Option<Ending>,
    pub launch_speed: Speed,
    pub demo_has_ended: bool,
}

impl Status {
    pub fn of(board: &Board) -> Self {
        let game = board.game();
        Self {
            state: board.state(),
            ending: game.ending(),
            launch_speed: game.launch_speed(),
            demo_has_ended: board.demo_has_ended(),
        }
    }
}

#[derive(SystemParam)]
pub(super) struct StatusMessages<'w> {
    changed: MessageWriter<'w, StateChanged>,
    over: MessageWriter<'w, GameOver>,
    stage_ended: MessageWriter<'w, StageEnded>,
    raised: MessageWriter<'w, LaunchSpeedRaised>,
    ended: MessageWriter<'w, DemoEnded>,
}

impl StatusMessages<'_> {
    /// Sends a message for each way in which the board differs from `before`.
    pub fn send(&mut self, entity: Entity, board: &Board, before: Status) {
        let now = Status::of(board);
        if now.state != before.state {
            self.changed.write(StateChanged { board: entity, state: now.state });
        }
        if let (None, Some(ending)) = (before.ending, now.ending) {
            self.over.write(GameOver {
                board: entity,
                ending,
                score: board.game().score(),
                in_demo: board.in_demo(),
            });
            if board.game().setup().stage().is_some() {
                let in_demo = board.in_demo();
                let stars = if in_demo { board.game().stars() } else { board.stars() };
                self.stage_ended.write(StageEnded { board: entity, ending, stars, in_demo });
            }
        }
        if now.launch_speed != before.launch_speed {
            self.raised.write(LaunchSpeedRaised { board: entity, speed: now.launch_speed });
        }
        if now.demo_has_ended && !before.demo_has_ended {
            self.ended.write(DemoEnded { board: entity });
        }
    }
}
