//! The buttons under a game that is played by touch: pause, and each action that has no gesture.

use bevy::prelude::*;
use walris_core::Side;
use walris_input::{Controls, GameInput, Pressed};
use walris_render::Tint;
use walris_session::{Phase, Playback, Session};
use walris_text::tr;
use walris_ui::{Button, Panel, Widget};

use crate::{Active, ShellGame};

/// The most buttons of one side in a row, when two people play.
const MOST_PER_ROW: usize = 5;

/// On a board that one person plays: buttons for the partner's end of the bar.
#[derive(Component, Reflect, Default)]
#[reflect(Component)]
pub struct MoreTouchButtons(#[reflect(ignore)] pub Vec<Button>);

pub(super) fn offer<G: ShellGame>(
    mut commands: Commands,
    active: Single<(&G, Option<&MoreTouchButtons>), Active<G>>,
    controls: Controls<G::Input>,
) {
    if !controls.seats.is_touch {
        return;
    }
    let (board, more) = *active;
    let pause = Button::new("pause", tr!("button-pause"), Pressed(G::PAUSE));
    // The bar stays on offer under the pause panel, so that the board stays where it is.
    let rows = match (board.session().phase(), controls.bindings.lone_side) {
        (Phase::Running | Phase::Paused, None) => rows_for_two(&controls, pause),
        (Phase::Running | Phase::Paused, Some(side)) => {
            let mut row = buttons(&controls, side);
            row.insert(row.len() / 2, pause.into());
            let end = if side == Side::Left { row.len() } else { 0 };
            row.splice(end..end, more.iter().flat_map(|more| more.0.clone()).map(Widget::from));
            vec![row]
        }
        (Phase::Demo(Playback::Playing), _) => vec![vec![Widget::Spacer, pause.into()]],
        _ => return,
    };
    commands.write_message(Panel::touch_bar().table(rows));
}

/// Each side's buttons go inward from its own edge.
fn rows_for_two<I: GameInput>(controls: &Controls<I>, pause: Button) -> Vec<Vec<Widget>> {
    let [left, right] = Side::BOTH.map(|side| buttons(controls, side));
    let per_row = left.len().clamp(1, MOST_PER_ROW);
    let mut pause = Some(pause);
    let mut rows = Vec::new();
    for line in 0..left.len().div_ceil(per_row).max(1) {
        let places = line * per_row..(line + 1) * per_row;
        let at = |buttons: &[Widget], place| buttons.get(place).cloned().unwrap_or(Widget::Vacancy);
        let middle = pause.take().map_or(Widget::Vacancy, Widget::from);
        let mut row: Vec<_> = places.clone().map(|place: usize| at(&left, place)).collect();
        row.extend([Widget::Spacer, middle, Widget::Spacer]);
        row.extend(places.rev().map(|place| at(&right, place)));
        rows.push(row);
    }
    rows
}

fn buttons<I: GameInput>(controls: &Controls<I>, side: Side) -> Vec<Widget> {
    let mut buttons = Vec::new();
    for action in &controls.bindings.actions {
        if action.is_per_side() && action.gesture.is_none() {
            let id = format!("{}-{}", side.id(), action.id.replace(' ', "-"));
            let button = Button::new(&id, action.label(), Pressed(action.input(side)));
            buttons.push(button.tint(Tint::Side(side)).into());
        }
    }
    buttons
}
