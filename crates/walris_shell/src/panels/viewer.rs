//! The bar under a replay. It knows a replay only as ticks, so it serves any game.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use walris_render::Tint;
use walris_session::{Phase, Playback, Recording, Session, SessionCommand};
use walris_text::{clock, tr};
use walris_ui::{Button, Label, Layer, Notice, Panel, Timeline, Widget, widgets};

use crate::loading::{Highlights, Load, Search, SeekPoints};
use crate::{Active, CommandChosen, ProgramButtons, ShellGame, command_button};

const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const JUMP: Duration = Duration::from_secs(10);

/// A button that the program adds to the viewer, such as "Save as demo".
#[derive(Resource, Reflect, Default)]
#[reflect(Resource)]
pub struct ViewerButton(#[reflect(ignore)] pub Option<Button>);

/// How fast replays are to be shown. An app that sets its clock by this inserts it.
#[derive(Resource, Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[reflect(opaque, Resource, Clone, Debug)]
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
    #[must_use]
    pub fn slower(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    /// Twice as fast, up to the fastest.
    #[must_use]
    pub fn faster(self) -> Self {
        Self((self.0 + 1).min(SPEEDS.len() - 1))
    }
}

#[derive(Message, Clone, Copy)]
pub(super) struct SetSpeed(ReplaySpeed);

pub(super) fn set_speed(mut changes: MessageReader<SetSpeed>, mut speed: If<ResMut<ReplaySpeed>>) {
    for change in changes.read() {
        **speed = change.0;
    }
}

pub(super) fn offer<G: ShellGame>(
    mut commands: Commands,
    board: Single<&G, Active<G>>,
    speed: Option<Res<ReplaySpeed>>,
    (program, program_button): (Res<ProgramButtons>, Res<ViewerButton>),
    mut points: ResMut<SeekPoints<G::Replay>>,
    mut highlights: Local<Option<Highlights<G::Replay>>>,
) {
    let session = board.session();
    let Some(replay) = session.watched() else {
        *highlights = None;
        points.0 = default();
        return;
    };
    if highlights.as_ref().is_some_and(|highlights| !highlights.are_of(replay)) {
        *highlights = None;
    }
    let highlights = highlights.get_or_insert_with(|| Highlights::new(replay));
    match highlights.search(&mut points.0) {
        Search::Unfinished => _ = commands.write_message(RequestRedraw),
        Search::JustFinished { is_verified } => {
            debug!("replay: {}", if is_verified { "verified" } else { "plays differently" });
            if !is_verified {
                let text = tr!("notice-replay-plays-differently");
                commands.write_message(Notice { text, tint: Tint::Danger });
            }
        }
        Search::Finished => {}
    }

    let length = replay.summary().ticks;
    let position = session.summary().ticks;
    let time = |ticks: u64| clock(session.tick_length().mul_f64(ticks as f64).as_secs());
    let take_over =
        command_button::<G>("take-over", tr!("button-take-over"), SessionCommand::TakeOver);
    let mut title_row = widgets![
        Label::title(tr!("replay-title")),
        Label::body(tr!("replay-position", position = time(position), length = time(length))),
        take_over.enabled(!session.summary().is_over),
    ];
    if let Some(button) = &program_button.0 {
        title_row.push(button.clone().into());
    }
    title_row.extend(program.share.clone().map(Widget::from));
    title_row.push(
        command_button::<G>("close", tr!("button-close"), SessionCommand::Leave)
            .hint_escape()
            .into(),
    );

    let seek = move |along: f32| Load::Seek((f64::from(along) * length as f64).round() as u64);
    let timeline =
        Timeline::new(position as f32 / length.max(1) as f32, highlights.marks.clone(), seek);
    let panel = Panel::bar("replay", Layer::Viewer)
        .on_back(CommandChosen::<G::Replay>(SessionCommand::Leave))
        .row(title_row)
        .row(widgets![timeline])
        .row(transport_row::<G>(session, speed.as_deref().copied()));
    commands.write_message(panel);
}

fn transport_row<G: ShellGame>(session: &impl Session, speed: Option<ReplaySpeed>) -> Vec<Widget> {
    let position = session.summary().ticks;
    let jump = JUMP.div_duration_f64(session.tick_length()) as u64;
    let is_playing = session.phase() == Phase::Replay(Playback::Playing);
    let play_label = if is_playing { tr!("button-pause") } else { tr!("button-play-replay") };
    let mut row = widgets![
        Button::new("to-start", tr!("button-to-start"), Load::Seek(0)),
        Button::new(
            "jump-back",
            tr!("button-jump-back", seconds = JUMP.as_secs()),
            Load::Seek(position.saturating_sub(jump))
        ),
        command_button::<G>("play", play_label, SessionCommand::TogglePause).first_focus(true),
        command_button::<G>("step", tr!("button-step"), SessionCommand::Step),
        Button::new(
            "jump-ahead",
            tr!("button-jump-ahead", seconds = JUMP.as_secs()),
            Load::Seek(position.saturating_add(jump))
        ),
    ];
    if let Some(speed) = speed {
        let factor = Label::strong(tr!("replay-speed", factor = speed.factor()));
        row.extend([Widget::Empty, Widget::Empty]);
        row.extend(Widget::stepper(
            "speed",
            &tr!("replay-speed-name"),
            factor,
            SetSpeed(speed.slower()),
            SetSpeed(speed.faster()),
        ));
    }
    row
}
