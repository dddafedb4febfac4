//! WRUNG in a Bevy window. Spawning a [`Console`] starts it, and despawning that stops it.

mod grid;
mod input;
mod legend;
mod panels;
mod sound;

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
pub use panels::{PICTURE, PITCH, TITLE};
use walris_kit::add_once;
use walris_kit::art::{ArtPlugin, ViewSystems};
use walris_kit::input::{Repeater, StrokeSystems};
use walris_kit::panel::{OfferPanels, PanelPlugin};
use walris_kit::sound::SoundPlugin;

use crate::rules::Event;
use crate::screen::Screen;
use crate::session::{Frame, Key, Session, Stage};

/// A sitting, and what the window shows of it.
#[derive(Component)]
#[require(Transform, Visibility, grid::Drawn)]
pub struct Console {
    session: Session,
    screen: Screen,
    /// While the player falls: the time until the next line.
    next_frame_in: Option<Duration>,
    /// The bar with the program's buttons is up.
    is_paused: bool,
}

impl From<Session> for Console {
    fn from(session: Session) -> Self {
        Self { screen: session.screen(), session, next_frame_in: None, is_paused: false }
    }
}

impl Console {
    /// The sitting.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// What is on screen, which during a fall is behind the sitting.
    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    /// Shows the turn's next frame, or the sitting as it is now.
    fn show_next(&mut self, happened: &mut MessageWriter<Happened>) {
        let frame = self.session.next_frame();
        self.next_frame_in = self.session.has_frames().then_some(Frame::TIME);
        happened
            .write_batch(frame.iter().flat_map(|frame| frame.events.iter().copied().map(Happened)));
        let falling = frame.filter(|_| self.session.has_frames());
        self.screen = falling.map_or_else(|| self.session.screen(), |frame| frame.screen);
    }
}

/// Something happened in the frame that is now on screen.
#[derive(Message, Clone, Copy, Debug)]
pub struct Happened(pub Event);

/// The sitting has reached another stage.
#[derive(Message, Clone, Copy, Debug)]
pub struct Reached(pub Stage);

/// What a key, a pad or a button asks for.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
enum Request {
    Press(Key),
    /// Unlike the key for them, it works over a half-typed name too.
    Instructions,
    Pause(bool),
}

/// Plays WRUNG whenever there is a [`Console`]. Nothing in it runs by the clock but a fall.
pub struct WrungPlugin;

impl Plugin for WrungPlugin {
    fn build(&self, app: &mut App) {
        add_once(app, ArtPlugin);
        add_once(app, PanelPlugin);
        add_once(app, SoundPlugin);
        app.init_resource::<Repeater<Key>>()
            .add_message::<Request>()
            .add_message::<Happened>()
            .add_message::<Reached>()
            .add_message::<RequestRedraw>()
            .add_systems(PreUpdate, input::translate.in_set(StrokeSystems::Translate))
            .add_systems(PreUpdate, (fall, act).chain().in_set(StrokeSystems::Act))
            .add_systems(Update, grid::measure.in_set(ViewSystems::Measure))
            .add_systems(Update, (grid::draw, legend::build).in_set(ViewSystems::Build))
            .add_systems(Update, (panels::offer.in_set(OfferPanels), sound::play, input::rumble));
    }
}

fn act(
    mut requests: MessageReader<Request>,
    mut console: Single<&mut Console>,
    mut happened: MessageWriter<Happened>,
    mut reached: MessageWriter<Reached>,
) {
    for &request in requests.read() {
        console.is_paused = request == Request::Pause(true);
        let before = console.session.stage();
        match request {
            // The player has no control during a fall.
            _ if console.next_frame_in.is_some() => continue,
            Request::Pause(_) => continue,
            Request::Press(key) => console.session.press(key),
            Request::Instructions => console.session.open_instructions(),
        }
        // Quitting the game leads back to its start, with the menu and Quit a press away.
        if console.session.stage() == Stage::Done {
            (console.session, console.is_paused) = (console.session.again(), true);
        }
        console.show_next(&mut happened);
        reached
            .write_batch(Some(console.session.stage()).filter(|&now| now != before).map(Reached));
    }
}

fn fall(
    time: Res<Time>,
    mut console: Single<&mut Console>,
    mut happened: MessageWriter<Happened>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    let Some(wait) = console.next_frame_in else { return };
    redraws.write(RequestRedraw);
    match wait.checked_sub(time.delta()).filter(|left| !left.is_zero()) {
        Some(left) => console.next_frame_in = Some(left),
        None => console.show_next(&mut happened),
    }
}
