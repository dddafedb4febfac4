//! Moving a panel's focus, and choosing its buttons, with keys, a pad or the pointer.

use std::time::Duration;

use bevy::prelude::*;
use walris_core::Side;
use walris_input::{InputMode, InputPress, Nav, Presses, Repeater, Source, Timing};

use crate::{Panel, ShownPanel, Spot, Widget};

/// Slower than key repeat in play, so that each button can be read as the focus passes it.
const REPEAT: Timing =
    Timing { delay: Duration::from_millis(400), interval: Duration::from_millis(90) };

/// Chooses each clicked widget. Unlike keys, clicks also work on a caption over a running game.
pub(crate) fn click(
    mut commands: Commands,
    mut presses: ResMut<Presses>,
    mut shown: ResMut<ShownPanel>,
) {
    let is_caption = shown.panel().is_some_and(|panel| panel.input_mode == InputMode::Play);
    let has_just_come_up = presses.is_in_grace() && !is_caption;
    presses.take(|press| {
        let Source::Click(click) = press.source else { return false };
        // A tap that comes just too late for the game must not choose a button.
        if click.is_touch && has_just_come_up {
            return true;
        }
        if let Some((spot, along)) = shown.clicked(click)
            && let Some(widget) = shown.panel().and_then(|panel| panel.widget(spot))
        {
            widget.choose(&mut commands, along);
            if widget.is_focusable() {
                shown.set_focus(spot);
            }
        }
        true
    });
}

/// Moves the focus and chooses buttons, with the presses that the game's bindings have left.
pub(crate) fn navigate(
    mut commands: Commands,
    time: Res<Time<Real>>,
    mut presses: ResMut<Presses>,
    mut repeater: ResMut<Repeater<Nav>>,
    mut shown: ResMut<ShownPanel>,
) {
    let Some(panel) = shown.panel().filter(|panel| panel.input_mode != InputMode::Play) else {
        repeater.stop(|_| true);
        return;
    };
    let mut navs = Vec::new();
    // A window that has slept reports one long frame, in which no key was held.
    repeater.advance(time.delta().min(REPEAT.interval), &presses, |nav| navs.push(nav));
    presses.take(|press| {
        if let Some(widget) = widget_with_shortcut(panel, press) {
            widget.choose(&mut commands, 0.0);
        }
        navs.extend(press.nav());
        if let Some(nav @ Nav::Move(..)) = press.nav() {
            repeater.hold(nav, press.source, (Side::Left, 0), REPEAT);
        }
        true
    });

    for nav in navs {
        match nav {
            Nav::Move(across, down) => {
                if let Some(next) = next_focus(&shown, across, down) {
                    shown.set_focus(next);
                }
            }
            Nav::Confirm => {
                if let Some(widget) = shown.focused() {
                    widget.choose(&mut commands, 0.0);
                }
            }
            Nav::Back => {
                if let Some(Panel { back: Some(back), .. }) = shown.panel() {
                    back.send(&mut commands);
                }
            }
        }
    }
}

fn widget_with_shortcut<'a>(panel: &'a Panel, press: &InputPress) -> Option<&'a Widget> {
    let pressed_button = press.button().map(|(_, button)| button);
    for (_, widget) in panel.widgets() {
        if let Widget::Button(button) = widget
            && let Some((key, pad_button)) = button.shortcut
            && (press.keys.contains(&key) || pressed_button == Some(pad_button))
        {
            return Some(widget);
        }
    }
    None
}

/// Across goes in reading order. Up and down go to the nearest widget of the next row. Both wrap round.
fn next_focus(shown: &ShownPanel, across: i8, down: i8) -> Option<Spot> {
    let panel = shown.panel()?;
    let from = shown.focus()?;
    let spots: Vec<_> = panel.focusable_spots().collect();
    let mut rows: Vec<_> = spots.iter().map(|(row, _)| *row).collect();
    rows.dedup();
    if down == 0 || rows.len() == 1 {
        return Some(step_round(&spots, from, across + down));
    }

    // A panel that has not been drawn, as in an app with no renderer, counts as evenly spaced.
    let centre = |spot @ (row, column): Spot| match shown.rects.get(&spot) {
        Some(rect) => rect.center().x,
        None => (column as f32 + 0.5) / panel.rows[row].len() as f32,
    };
    let distance = |spot: &Spot| (centre(*spot) - centre(from)).abs();
    let next_row = step_round(&rows, from.0, down);
    let in_next_row = spots.into_iter().filter(|(row, _)| *row == next_row);
    in_next_row.min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

/// The item `step` places after `from`, going round from the last to the first.
fn step_round<T: Copy + PartialEq>(items: &[T], from: T, step: i8) -> T {
    let index = items.iter().position(|item| *item == from).unwrap_or(0);
    items[(index as isize + isize::from(step)).rem_euclid(items.len() as isize) as usize]
}
