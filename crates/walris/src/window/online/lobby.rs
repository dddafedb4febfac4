//! The lobby: who has which side, which game it is, and who is ready.

use bevy::prelude::*;
use bevy_walris::{Board, BoundInput};
use walris_core::{Function, Mode, Setup, Side, State};
use walris_input::Controls;
use walris_net::Player;
use walris_render::{Drawing, Tint};
use walris_session::SessionCommand;
use walris_shell::{Page, SetPage, ShellGame, command_button};
use walris_text::tr;
use walris_ui::{Button, Illustration, Label, Layer, Panel, Widget, widgets};

use super::actions::OnlineAction;
use super::invitation::{copy_button, leave_button, name_button};
use super::screen::Screen;
use super::{PlayerName, Visit};

/// The plugin's map of the stages. Choosing one there offers it.
const STAGES: Page = Page::Own("stages");

pub(super) fn offer(
    mut commands: Commands,
    (visit, name): (Res<Visit>, Res<PlayerName>),
    controls: Controls<BoundInput>,
) {
    let Some(player) = visit.player().filter(|_| visit.screen == Screen::Lobby) else { return };
    let is_ready =
        |side| if side == player.side() { visit.is_ready() } else { player.is_partner_ready() };
    let row = |middle: Widget, cell: &dyn Fn(Side) -> Widget| {
        vec![cell(Side::Left), middle, cell(Side::Right)]
    };
    let walrus = |side| {
        let drawing = Drawing::walrus(side, if is_ready(side) { "cheer" } else { "idle" });
        Illustration { drawing, size: Vec2::new(98.0, 91.0), is_centred: true }.into()
    };
    let name_at = |side| {
        if side == player.side() {
            name_button(&name).tint(Tint::Side(side)).into()
        } else {
            Label::strong(visit.name_at(side)).tint(Tint::Side(side)).centred().into()
        }
    };
    let readiness = |side| {
        let (text, tint) = match (is_ready(side), side == player.side()) {
            (true, _) => (tr!("lobby-ready"), Tint::Accent),
            (false, true) => (tr!("lobby-you"), Tint::Muted),
            (false, false) => (tr!("lobby-not-ready"), Tint::Muted),
        };
        Label::strong(text).tint(tint).centred().into()
    };
    let swap = Button::new("swap-sides", tr!("button-swap-sides"), OnlineAction::SwapSides);
    let swap = if visit.may_choose() { swap.into() } else { Widget::Vacancy };
    let [title, remark] = describe_game(player);
    let sides = vec![
        row(Label::title(title).centred().into(), &walrus),
        row(swap, &name_at),
        row(Label::note(connection(&visit)).centred().into(), &readiness),
    ];

    let label = if visit.is_ready() { tr!("button-not-ready") } else { tr!("lobby-ready") };
    let ready = command_button::<Board>("ready", label, SessionCommand::TogglePause);
    let ready = ready.key_hint(controls.cap(Function::Pause)).large().first_focus(true);
    let panel = Panel::card("lobby", Layer::Lesson, Vec2::new(760.0, 0.0))
        .table(sides)
        .row(widgets![Label::body(remark).centred()])
        .gap()
        .row(choices(&visit, player.confirmed().game().setup()))
        .row(widgets![ready, Widget::Covered, copy_button(&visit), leave_button(&visit)]);
    commands.write_message(panel);
}

/// A title, and a line about the game.
fn describe_game(player: &Player) -> [String; 2] {
    let session = player.confirmed();
    let game = session.game();
    if session.state() == State::Over {
        return [tr!("lobby-next-game"), tr!("lobby-host-chooses")];
    }
    let config = game.setup().config();
    let (title, remark) = match game.setup().stage() {
        Some(stage) => (stage.shown_name(), stage.shown_idea()),
        None => {
            let speed = game.launch_speed().get();
            let remark =
                tr!("lobby-area", width = config.width(), height = config.height(), speed = speed);
            (mode_name(game.setup().mode()), remark)
        }
    };
    if player.has_game_under_way() {
        return [title, tr!("lobby-goes-on", score = game.score())];
    }
    [title, remark]
}

fn mode_name(mode: Mode) -> String {
    Board::mode_name(&mode.slug()).unwrap_or_default()
}

fn connection(visit: &Visit) -> String {
    let delay = match visit.client.round_trip() {
        Some(round_trip) => tr!("lobby-delay", ms = round_trip.as_millis() as u64 / 2),
        None => tr!("lobby-delay-unknown"),
    };
    match visit.client.room().map_or(0, |room| room.watchers) {
        0 => delay,
        watchers => tr!("lobby-delay-and-watchers", delay = delay, watchers = watchers),
    }
}

/// The host's buttons. One goes through the modes, and one leads to the stages.
fn choices(visit: &Visit, setup: &Setup) -> Vec<Widget> {
    if !visit.may_choose() {
        return Vec::new();
    }
    let next = match Mode::ALL.iter().position(|&mode| mode == setup.mode()) {
        Some(index) if setup.stage().is_none() => Mode::ALL[(index + 1) % Mode::ALL.len()],
        _ => Mode::default(),
    };
    widgets![
        Button::new("mode", tr!("button-other-mode"), OnlineAction::ChooseMode(next))
            .hint(mode_name(next)),
        Button::new("stages", tr!("stages-title"), SetPage(Some(STAGES))),
    ]
}
