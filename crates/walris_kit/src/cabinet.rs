//! All that a falling-block game needs around its [`Rules`]: the tick, entities, keys and pads,
//! pause, help, top tens and replays.
//!
//! A game says how it is [`Controlled`], [`Mirrored`] and [`Described`], adds [`CabinetPlugin`],
//! and then only draws its figures and answers each [`Happened`] with sounds and effects.
//! Spawning a [`Cabinet`] starts it, and despawning that leaves nothing running.

mod controls;
mod field;
mod panels;
mod view;

use std::marker::PhantomData;
use std::sync::Arc;

use bevy::prelude::*;
pub use controls::{Command, Controlled, Think};
pub use field::{Field, Mirrored, Piece, PieceCell, Tile, Tiles};
pub use panels::{Described, Switch, flip};
use walris_core::PerSide;
use walris_session::{Change, Replay, Request, Rules, Session};

use crate::add_once;
use crate::art::ArtPlugin;
use crate::input::{BotSeats, Listener};
use crate::records::{HighScores, Milestone, Moment, RecordsPlugin};
use crate::sound::{Sound, SoundPlugin, Soundtrack, jingles};

/// A game that a cabinet can run.
pub trait Playable: Controlled + Mirrored + Described {}

impl<R: Controlled + Mirrored + Described> Playable for R {}

/// The board of a game. Read it through `Deref`, and send [`Ask`] to change it.
#[derive(Component, Deref)]
#[require(Transform, Visibility, Soundtrack, Listener<Command<R::Input>>, HighScores<Replay<R>>)]
pub struct Cabinet<R: Rules> {
    #[deref]
    session: Session<R>,
    bots: PerSide<Option<Think<R>>>,
}

impl<R: Rules> From<Session<R>> for Cabinet<R> {
    fn from(session: Session<R>) -> Self {
        Self { session, bots: default() }
    }
}

impl<R: Controlled> Cabinet<R> {
    /// Whether people are playing the game on screen, and so should feel it in their pads.
    pub fn is_live(&self) -> bool {
        self.watched().is_none()
    }

    /// The sides that the bot plays.
    pub fn bot_seats(&self) -> BotSeats {
        BotSeats(PerSide::from_fn(|side| self.bots[side].is_some()))
    }

    /// Gives the bot these sides, if the game has one.
    pub fn seat_bots(&mut self, seats: BotSeats) {
        self.bots = PerSide::from_fn(|side| R::bot(side).filter(|_| seats.0[side]));
    }
}

/// Asks something of the cabinet, at the start of the next tick.
#[derive(Message, Clone, Debug)]
pub struct Ask<R: Rules>(pub Request<R>);

/// The session changed as a whole.
#[derive(Message, Clone, Copy, Debug)]
pub struct SessionChanged<R: Rules>(pub Change, PhantomData<R>);

/// Something happened in the game on screen. The entities already show it.
#[derive(Message, Clone, Debug)]
pub struct Happened<R: Rules>(pub R::Event);

/// The steps of a tick, which run in this order in `FixedUpdate`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CabinetSystems {
    /// Held keys repeat.
    Input,
    /// Each [`Ask`] is carried out.
    Control,
    /// The rules play a tick, and the entities follow.
    Tick,
}

/// Runs the one [`Cabinet`] of the game `R`, whenever there is one. A fixed step is a tick.
pub struct CabinetPlugin<R>(PhantomData<R>);

impl<R> Default for CabinetPlugin<R> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl<R: Playable> Plugin for CabinetPlugin<R> {
    fn build(&self, app: &mut App) {
        use CabinetSystems::*;
        add_once(app, ArtPlugin);
        add_once(app, SoundPlugin);
        app.add_plugins(RecordsPlugin::<Replay<R>>::default())
            .add_plugins((
                controls::plugin::<R>,
                field::plugin::<R>,
                panels::plugin::<R>,
                view::plugin::<R>,
            ))
            .add_message::<Ask<R>>()
            .add_message::<SessionChanged<R>>()
            .add_message::<Happened<R>>()
            .configure_sets(FixedUpdate, (Input, Control, Tick).chain())
            .add_systems(FixedUpdate, (control::<R>.in_set(Control), tick::<R>.in_set(Tick)))
            .add_systems(Update, play_jingles::<R>);
    }
}

#[derive(bevy::ecs::system::SystemParam)]
struct News<'w, R: Rules> {
    changes: MessageWriter<'w, SessionChanged<R>>,
    milestones: MessageWriter<'w, Milestone<Replay<R>>>,
}

impl<R: Rules> News<'_, R> {
    fn tell(&mut self, board: Entity, session: &Session<R>, change: Change) {
        self.changes.write(SessionChanged(change, PhantomData));
        let moment = match change {
            Change::Stopped => Moment::Stopped,
            Change::Ended => Moment::Ended("Game over"),
            Change::Replaced => Moment::Replaced,
            Change::Started | Change::Switched => return,
        };
        self.milestones.write(Milestone { board, moment, game: Arc::new(session.live().replay()) });
    }
}

fn control<R: Playable>(
    mut commands: Commands,
    mut asks: MessageReader<Ask<R>>,
    cabinet: Single<(Entity, &mut Cabinet<R>)>,
    mut news: News<R>,
) {
    let (board, mut cabinet) = cabinet.into_inner();
    for Ask(request) in asks.read() {
        let Some(change) = cabinet.session.request(request.clone()) else { continue };
        if let Request::Continue(saved) = request {
            cabinet.seat_bots(saved.crew.into());
        }
        if matches!(change, Change::Replaced | Change::Switched) {
            commands.run_system_cached(field::rebuild::<R>);
        }
        news.tell(board, &cabinet, change);
    }
}

fn tick<R: Playable>(
    mut commands: Commands,
    cabinet: Single<(Entity, &mut Cabinet<R>, &mut Field)>,
    mut news: News<R>,
    mut happened: MessageWriter<Happened<R>>,
    mut events: Local<Vec<R::Event>>,
) {
    let (board, cabinet, mut field) = cabinet.into_inner();
    let Cabinet { session, bots } = cabinet.into_inner();
    let is_live = session.phase() == walris_session::Phase::Running;
    let moves = PerSide::from_fn(|side| bots[side].as_mut().filter(|_| is_live)?(session.game()));
    let change = session.tick(moves, &mut events);
    if !events.is_empty() {
        field.follow(&mut commands, session.game(), &events);
        happened.write_batch(events.drain(..).map(Happened));
    }
    change.into_iter().for_each(|change| news.tell(board, session, change));
}

fn play_jingles<R: Rules>(mut changes: MessageReader<SessionChanged<R>>, sound: Res<Sound>) {
    for SessionChanged(change, _) in changes.read() {
        sound.play(match change {
            Change::Started => jingles::start(),
            Change::Stopped => jingles::stop(),
            Change::Ended => jingles::game_over(),
            Change::Replaced => jingles::new_game(),
            Change::Switched => jingles::tick(),
        });
    }
}

#[cfg(feature = "store")]
impl<R: Playable> crate::keeping::Kept for Cabinet<R> {
    type Replay = Replay<R>;
    type Live = ();

    fn live_game(&self) -> Replay<R> {
        self.live().replay()
    }

    fn watch(mut board: EntityCommands, replay: Arc<Replay<R>>) {
        board.commands().write_message(Ask(Request::Watch(replay)));
    }
}
