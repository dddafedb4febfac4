//! The panels of an online game that stands still, and the bar of a watcher.

use bevy::prelude::*;
use bevy_walris::{Board, BoundInput};
use walris_core::{Function, Replay, Side, State};
use walris_input::Controls;
use walris_net::wire::Seat;
use walris_render::Tint;
use walris_session::SessionCommand;
use walris_shell::{AskToEndGame, CommandChosen, Page, SetPage, ShellGame, command_button};
use walris_text::tr;
use walris_ui::{Button, Label, Layer, Panel, Widget, widgets};

use super::actions::OnlineAction;
use super::invitation::{copy_button, leave_button};
use super::screen::Screen;
use super::{Visit, signals};

pub(super) fn offer(
    mut commands: Commands,
    visit: Res<Visit>,
    board: Single<&Board>,
    controls: Controls<BoundInput>,
) {
    let panel = match visit.screen {
        Screen::Connecting if visit.client.has_host_left() => host_left(&visit),
        Screen::Connecting => connecting(&visit),
        Screen::Paused => paused(&visit, *board, &controls),
        Screen::Away => away(&visit),
        Screen::Watching => watching(&visit, *board),
        Screen::Failed => failed(&visit),
        Screen::Inviting | Screen::Lobby | Screen::Playing | Screen::Ending => return,
    };
    commands.write_message(panel);
}

fn connecting(visit: &Visit) -> Panel {
    let cancel = Button::new("leave", tr!("button-cancel"), OnlineAction::Leave);
    Panel::card("connecting", Layer::Lesson, Vec2::new(560.0, 0.0))
        .row(widgets![Label::title(tr!("online-connecting")).centred()])
        .row(widgets![Label::body(visit.room.link.relay()).centred()])
        .gap()
        .row(widgets![cancel])
}

fn host_left(visit: &Visit) -> Panel {
    let title = tr!("away-left", name = visit.name_of(Seat::Host));
    Panel::card("host left", Layer::Lesson, Vec2::new(560.0, 0.0))
        .on_back(OnlineAction::Leave)
        .row(widgets![Label::title(title).centred()])
        .gap()
        .row(widgets![leave_button(visit)])
}

fn paused(visit: &Visit, board: &Board, controls: &Controls<BoundInput>) -> Panel {
    let resume =
        command_button::<Board>("resume", tr!("button-resume"), SessionCommand::TogglePause);
    let mut buttons = signals::buttons(&controls.seats);
    let end = Button::new("end-game", tr!("button-end-game"), AskToEndGame);
    buttons.extend([
        end.enabled(board.game().ticks() > 0),
        Button::new("settings", tr!("settings-title"), SetPage(Some(Page::Settings))),
        leave_button(visit),
    ]);
    Panel::top("online paused", Layer::Lesson)
        .on_back(CommandChosen::<Replay>(SessionCommand::TogglePause))
        .row(widgets![
            Label::title(tr!("paused-title")),
            Label::body(board.result()),
            resume.key_hint(controls.cap(Function::Pause)),
        ])
        .row(buttons.into_iter().map(Widget::from).collect())
}

fn seat_bot_button() -> Button {
    Button::new("seat-bot", tr!("button-seat-bot"), OnlineAction::SeatBot)
}

fn away(visit: &Visit) -> Panel {
    let partner = visit.player().map_or(Side::Right, |player| player.side().other());
    let name = visit.name_at(partner);
    let (title, remark) = if !visit.client.is_taken(visit.client.seat_at(partner)) {
        (tr!("away-left", name = name), tr!("away-left-remark"))
    } else if visit.client.room().is_none() {
        (tr!("away-relay"), tr!("away-relay-remark"))
    } else {
        (tr!("away-partner", name = name), tr!("away-partner-remark"))
    };
    // Copy link is first and so has the focus: a stray press from play must not leave the game.
    Panel::card("away", Layer::Lesson, Vec2::new(680.0, 0.0))
        .row(widgets![Label::title(title).centred()])
        .row(widgets![Label::body(remark).centred()])
        .row(widgets![Label::note(visit.room.link.to_string()).centred()])
        .gap()
        .row(widgets![copy_button(visit), seat_bot_button(), leave_button(visit)])
}

fn watching(visit: &Visit, board: &Board) -> Panel {
    let has_both = visit.client.room().is_some_and(|it| it.is_present.host && it.is_present.guest);
    let remark = match board.state() {
        State::Over => board.result(),
        _ if !has_both => tr!("watching-away"),
        State::Running => tr!(
            "watching-players",
            left = visit.name_at(Side::Left),
            right = visit.name_at(Side::Right)
        ),
        _ => tr!("watching-paused"),
    };
    let title = if board.state() == State::Over { board.headline() } else { tr!("watching-title") };
    Panel::bar("watching", Layer::Lesson).row(widgets![
        Label::title(title),
        Label::body(remark),
        leave_button(visit)
    ])
}

fn failed(visit: &Visit) -> Panel {
    let reason = visit.client.failure().map(ToString::to_string).unwrap_or_default();
    let mut buttons = widgets![leave_button(visit)];
    if visit.client.has_game_under_way() {
        buttons.push(seat_bot_button().into());
    }
    Panel::card("online failed", Layer::Lesson, Vec2::new(680.0, 0.0))
        .on_back(OnlineAction::Leave)
        .row(widgets![Label::title(tr!("online-failed-title")).tint(Tint::Danger).centred()])
        .row(widgets![Label::body(reason).centred()])
        .gap()
        .row(buttons)
}
