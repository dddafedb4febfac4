//! The page before a game, which shows who has which keys or pad.

use bevy::prelude::*;
use walris_core::Side;
use walris_input::{Controls, GameInput, Seat};
use walris_render::{Drawing, Tint};
use walris_session::SessionCommand;
use walris_text::tr;
use walris_ui::{Button, Illustration, Label, Layer, Panel, Widget, widgets};

use crate::{Active, BotSeating, OpenPage, Page, SetBot, SetPage, ShellGame, command_button};

/// The most actions that are listed. The help has them all.
const MOST_ACTIONS: usize = 7;

pub(super) fn offer<G: ShellGame>(
    mut commands: Commands,
    page: Res<OpenPage>,
    active: Single<(&G, &G::Bot), Active<G>>,
    controls: Controls<G::Input>,
) {
    if !page.is(Page::Players) {
        return;
    }
    let (board, bot) = *active;
    let row = |middle: Widget, cell: &dyn Fn(Side) -> Widget| {
        vec![cell(Side::Left), middle, cell(Side::Right)]
    };
    let walrus = |side| {
        let drawing = Drawing::walrus(side, "idle");
        Illustration { drawing, size: Vec2::new(98.0, 91.0), is_centred: true }.into()
    };
    let mut rows = vec![
        row(Label::title(tr!("players-title")).centred().into(), &walrus),
        row(Label::note(tr!("players-pad-advice")).centred().into(), &|side| {
            seat::<G>(side, bot, &controls)
        }),
    ];
    for action in controls.bindings.actions.iter().filter(|it| it.is_per_side()).take(MOST_ACTIONS)
    {
        let cap = |side| {
            if bot.seats().plays(side) {
                return Widget::Empty;
            }
            Button::key_cap(controls.cap(action.input(side))).tint(Tint::Side(side)).into()
        };
        rows.push(row(Label::body(action.label()).centred().into(), &cap));
    }

    let start = command_button::<G>("start", tr!("button-start"), SessionCommand::TogglePause);
    let last_row = widgets![
        start.key_hint(controls.cap(G::PAUSE)).large().first_focus(true),
        Widget::Covered,
        Button::new("back", tr!("button-back"), SetPage(None)).hint_escape(),
    ];
    let panel = Panel::card("players", Layer::Page, Vec2::new(680.0, 0.0))
        .on_back(SetPage(None))
        .table(rows)
        .row(board.choices(&controls).before_start)
        .row(last_row);
    commands.write_message(panel);
}

/// Who has a side. In a game with a bot, choosing it gives the side to the bot or takes it back.
fn seat<G: ShellGame>(side: Side, bot: &G::Bot, controls: &Controls<G::Input>) -> Widget {
    let mut seats = bot.seats();
    let label = if seats.plays(side) { tr!("seat-bot") } else { device(side, controls) };
    if !G::HAS_BOT {
        return Label::strong(label).tint(Tint::Side(side)).centred().into();
    }
    seats.0[side] = !seats.plays(side);
    let button = Button::new(&format!("{}-seat", side.id()), label, SetBot(bot.with_seats(seats)));
    button.tint(Tint::Side(side)).hint(tr!("seat-change")).into()
}

fn device<I: GameInput>(side: Side, controls: &Controls<I>) -> String {
    // A lone player steers with a pad on either side.
    let is_alone = controls.bindings.lone_side.is_some();
    if matches!(controls.seats.seat(side), Seat::Pad(_)) || (is_alone && controls.seats.has_pad()) {
        tr!("device-pad")
    } else if controls.seats.is_touch {
        tr!("device-touch")
    } else {
        tr!("device-keyboard")
    }
}
