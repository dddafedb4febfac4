//! A cabinet's panels: the bars under a game that is not running, the help, and the replay viewer.

use std::sync::Arc;

use bevy::prelude::*;
use walris_session::{Phase, Replay, Request, Rules, TICK, Table};

use super::{Ask, Cabinet, Command, Controlled, Playable, SessionChanged};
use crate::input::{BotSeats, Controls, StrokeSystems};
use crate::panel::{
    Cell, Help, OfferPanels, Picture, ProgramButtons, ReplaySpeed, Term, Tint, Viewer,
    ViewerRequest, stopped_bar,
};
use crate::records::{HighScores, SavedGame};

/// An option that is on or off: its label, and what turns it over and says whether it was on.
pub type Switch<O> = (&'static str, fn(&mut O) -> bool);

/// The [`Switch`] of an option that is a plain flag.
pub fn flip(flag: &mut bool) -> bool {
    std::mem::replace(flag, !*flag)
}

/// What a game's panels say.
pub trait Described: Rules {
    /// Its name.
    const TITLE: &str;
    /// One short sentence about it.
    const PITCH: &str;
    /// Its picture in the main menu.
    const PICTURE: &Picture;
    /// What the help explains.
    const TERMS: &[Term];
    /// What can be chosen before a game.
    const SWITCHES: &[Switch<Self::Options>];

    /// One short sentence about a game that is paused or over.
    fn summary(&self) -> String;
}

/// On a cabinet while its bot's bar is open.
#[derive(Component)]
struct BotPage;

#[derive(Message, Clone, Copy)]
enum Step {
    Continue,
    OpenBotPage,
    CloseBotPage,
    Seat(BotSeats),
}

pub(super) fn plugin<R: Playable>(app: &mut App) {
    app.add_message::<Step>()
        .add_systems(PreUpdate, (act::<R>, act_on_viewer::<R>).chain().in_set(StrokeSystems::Act))
        .add_systems(FixedPostUpdate, close_top_ten::<R>.before(crate::records::FollowMilestones))
        .add_systems(
            Update,
            (offer_stopped::<R>, offer_bot::<R>, offer_help::<R>, offer_viewer::<R>)
                .in_set(OfferPanels),
        );
}

fn act<R: Controlled>(
    mut commands: Commands,
    mut steps: MessageReader<Step>,
    cabinet: Single<(Entity, &mut Cabinet<R>, Option<&SavedGame<Replay<R>>>)>,
    mut asks: MessageWriter<Ask<R>>,
) {
    let (board, mut cabinet, saved) = cabinet.into_inner();
    for step in steps.read() {
        match *step {
            Step::Continue => {
                asks.write_batch(saved.map(|saved| Ask(Request::Continue(Arc::clone(&saved.0)))));
                commands.entity(board).remove::<SavedGame<Replay<R>>>();
            }
            Step::OpenBotPage => _ = commands.entity(board).insert(BotPage),
            Step::CloseBotPage => _ = commands.entity(board).remove::<BotPage>(),
            Step::Seat(seats) => cabinet.seat_bots(seats),
        }
    }
}

fn close_top_ten<R: Rules>(
    mut changes: MessageReader<SessionChanged<R>>,
    scores: Single<&mut HighScores<Replay<R>>>,
) {
    if changes.read().count() > 0 {
        HighScores::close(scores.into_inner());
    }
}

fn offer_stopped<R: Playable>(
    mut commands: Commands,
    cabinet: Single<(Entity, &Cabinet<R>, &HighScores<Replay<R>>, Option<&SavedGame<Replay<R>>>)>,
    controls: Controls<Command<R::Input>>,
    program: Res<ProgramButtons>,
) {
    let (board, cabinet, scores, saved) = *cabinet;
    let button = |label, request, command| {
        Cell::button(label, Ask::<R>(request)).hint(controls.cap(command))
    };
    let panel = match cabinet.phase() {
        Phase::Running | Phase::Watching => return,
        Phase::Ready => {
            let remark = saved.map_or_else(|| Cell::text(R::PITCH), SavedGame::remark);
            let resume = saved.map(|_| Cell::button("Continue", Step::Continue).tint(Tint::Accent));
            let buttons =
                [button("Play", Request::Pause, Command::Pause)].into_iter().chain(resume);
            stopped_bar("ready", R::TITLE, remark, buttons.collect())
                .row(switches::<R>(cabinet.live().options()))
        }
        Phase::Paused => {
            let remark = match cabinet.live().is_taken_over() {
                true => Cell::note("From a replay: no top ten."),
                false => Cell::note(cabinet.game().summary()),
            };
            let end = Cell::button("End game", Ask::<R>(Request::GiveUp));
            let buttons = [button("Resume", Request::Pause, Command::Pause)]
                .into_iter()
                .chain((cabinet.live().ticks() > 0).then_some(end))
                .chain([button("Restart", Request::Restart, Command::Restart)])
                .collect();
            stopped_bar("paused", "Paused", remark, buttons).on_back(Ask::<R>(Request::Pause))
        }
        Phase::Over => {
            let buttons = vec![button("New game", Request::Restart, Command::Restart)];
            stopped_bar("over", "Game over", Cell::text(cabinet.game().summary()), buttons)
        }
    };
    let table = Table::of(R::NAME).for_players(cabinet.bot_seats().crew());
    let others = (scores.claim_button(board).into_iter())
        .chain([button("Help", Request::Help, Command::Help)])
        .chain(R::HAS_BOT.then(|| Cell::button("Bot", Step::OpenBotPage)))
        .chain([HighScores::<Replay<R>>::top_ten_button(board, table)]);
    commands.write_message(panel.row(others.chain(program.cells())));
}

/// Each button carries the options that choosing it would leave.
fn switches<R: Described>(options: R::Options) -> impl Iterator<Item = Cell> {
    R::SWITCHES.iter().map(move |(label, turn_over)| {
        let mut changed = options;
        let is_on = turn_over(&mut changed);
        Cell::button(*label, Ask::<R>(Request::Choose(changed))).lit(is_on).hint(if is_on {
            "on"
        } else {
            "off"
        })
    })
}

fn offer_bot<R: Controlled>(mut commands: Commands, cabinet: Single<&Cabinet<R>, With<BotPage>>) {
    commands.write_message(cabinet.bot_seats().panel(Step::Seat, Step::CloseBotPage));
}

fn offer_help<R: Described>(
    mut commands: Commands,
    cabinet: Single<&Cabinet<R>>,
    help: Help<Command<R::Input>>,
) {
    if cabinet.shows_help() {
        let close =
            Cell::button("Close", Ask::<R>(Request::Help)).hint(help.controls.cap(Command::Help));
        commands.write_message(help.panel(R::TERMS, close));
    }
}

fn act_on_viewer<R: Rules>(
    _cabinet: Single<(), With<Cabinet<R>>>,
    mut requests: MessageReader<ViewerRequest>,
    mut asks: MessageWriter<Ask<R>>,
) {
    asks.write_batch(requests.read().filter_map(|request| {
        Some(Ask(match *request {
            ViewerRequest::PlayOrPause => Request::Pause,
            ViewerRequest::Step => Request::Step,
            ViewerRequest::Seek(tick) => Request::Seek(tick),
            ViewerRequest::TakeOver => Request::TakeOver,
            ViewerRequest::Close => Request::Leave,
            ViewerRequest::SaveAsDemo => return None,
        }))
    }));
}

/// Finding the lines takes a whole playing of the replay, so `studied` keeps them.
fn offer_viewer<R: Rules>(
    mut commands: Commands,
    cabinet: Single<&Cabinet<R>>,
    speed: Option<Res<ReplaySpeed>>,
    mut studied: Local<Option<(Arc<Replay<R>>, Vec<u64>)>>,
) {
    studied.take_if(|(studied, _)| {
        !cabinet.watched().is_some_and(|replay| Arc::ptr_eq(replay, studied))
    });
    let Some(replay) = cabinet.watched() else { return };
    let (_, marks) = studied.get_or_insert_with(|| (Arc::clone(replay), replay.line_ticks()));
    let viewer = Viewer {
        tick_length: TICK,
        length: replay.outcome.ticks,
        position: cabinet.on_screen().ticks(),
        marks,
        is_playing: cabinet.is_running(),
        speed: speed.as_deref().copied(),
        can_take_over: !cabinet.on_screen().is_over(),
        can_be_demo: None,
    };
    commands.write_message(viewer.panel());
}
