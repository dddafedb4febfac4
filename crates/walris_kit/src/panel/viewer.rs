//! The bar under a replay. It knows a replay only as ticks, so it serves any game.

use std::time::Duration;

use bevy::prelude::*;

use super::{Cell, Layer, Panel, Tint};
use crate::screen::clock;

const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const JUMP: Duration = Duration::from_secs(10);

/// The app answers [`ViewerRequest::SaveAsDemo`], so the viewer offers it.
#[derive(Resource, Default)]
pub struct OffersDemo;

/// How fast replays are to be shown. An app that sets its clock by this inserts it.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReplaySpeed(usize);

impl Default for ReplaySpeed {
    fn default() -> Self {
        Self(2)
    }
}

impl ReplaySpeed {
    /// From 0.25 to 8.
    pub fn factor(self) -> f32 {
        SPEEDS[self.0]
    }

    /// Half as fast, down to the slowest.
    pub fn slower(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    /// Twice as fast, up to the fastest.
    pub fn faster(self) -> Self {
        Self((self.0 + 1).min(SPEEDS.len() - 1))
    }
}

/// What the viewer asks of the game whose replay it shows.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewerRequest {
    /// Pause, or go on.
    PlayOrPause,
    /// Play one tick, and pause.
    Step,
    /// Jump to just after this many ticks.
    Seek(u64),
    /// Let the players go on from here.
    TakeOver,
    /// Make it the game's demo.
    SaveAsDemo,
    /// Stop watching.
    Close,
}

#[derive(Message, Clone, Copy)]
pub(super) struct SetSpeed(ReplaySpeed);

pub(super) fn set_speed(mut changes: MessageReader<SetSpeed>, speed: Option<ResMut<ReplaySpeed>>) {
    if let Some((change, mut speed)) = changes.read().last().zip(speed) {
        *speed = change.0;
    }
}

/// A replay, as the viewer needs to know it.
pub struct Viewer<'a> {
    /// The time that a tick stands for.
    pub tick_length: Duration,
    /// Its ticks.
    pub length: u64,
    /// The ticks that have been shown.
    pub position: u64,
    /// The ticks to mark on the timeline.
    pub marks: &'a [u64],
    /// It is neither paused nor at its end.
    pub is_playing: bool,
    /// The speed in force, if the app lets it be set.
    pub speed: Option<ReplaySpeed>,
    /// The game on screen is not over.
    pub can_take_over: bool,
    /// In a game that has demos: whether this could be one.
    pub can_be_demo: Option<bool>,
}

impl Viewer<'_> {
    /// The bar, which sends [`ViewerRequest`]s.
    pub fn panel(&self) -> Panel {
        let &Self { length, position, speed, .. } = self;
        let time = |ticks: u64| clock(self.tick_length.mul_f64(ticks as f64).as_secs());
        let along = |tick: u64| tick as f32 / length.max(1) as f32;
        let jump = JUMP.div_duration_f64(self.tick_length) as u64;
        let seek = move |along: f32| {
            ViewerRequest::Seek((f64::from(along) * length as f64).round() as u64)
        };
        let play = Cell::button(
            if self.is_playing { "Pause" } else { "Play" },
            ViewerRequest::PlayOrPause,
        );
        let stepper = speed.map(|speed| {
            let factor = Cell::strong(format!("{}×", speed.factor())).weight(0.8);
            Cell::stepper(factor, SetSpeed(speed.slower()), SetSpeed(speed.faster()))
        });
        // A button that does not apply keeps its place, so that the others do not move under the focus.
        let if_so = |applies: bool, label: &str, request| {
            if applies {
                Cell::button(label, request)
            } else {
                Cell::strong(label).tint(Tint::Muted).centred()
            }
        };

        Panel::bar("replay", Layer::Viewer)
            .on_back(ViewerRequest::Close)
            .row([
                Cell::title("Replay"),
                Cell::text(format!("{} of {}", time(position), time(length))),
                if_so(self.can_take_over, "Take over from here", ViewerRequest::TakeOver)
                    .weight(1.4),
                self.can_be_demo
                    .map_or_else(Cell::gap, |can| {
                        if_so(can, "Save as demo", ViewerRequest::SaveAsDemo)
                    })
                    .weight(if self.can_be_demo.is_some() { 1.1 } else { 0.1 }),
                Cell::button("Close", ViewerRequest::Close).hint("Esc").weight(0.9),
            ])
            .row([Cell::timeline(
                along(position),
                self.marks.iter().map(|&tick| along(tick)),
                seek,
            )])
            .row(
                [
                    Cell::button("Start", ViewerRequest::Seek(0)),
                    Cell::button("–10 s", ViewerRequest::Seek(position.saturating_sub(jump))),
                    play.first_focus(true),
                    Cell::button("Step", ViewerRequest::Step),
                    Cell::button("+10 s", ViewerRequest::Seek(position + jump)),
                    Cell::gap().weight(0.3),
                ]
                .into_iter()
                .chain(stepper.into_iter().flatten()),
            )
    }
}
