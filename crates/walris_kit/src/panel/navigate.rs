//! Moving a panel's focus with arrows or a d-pad.

use std::time::Duration;

use bevy::prelude::*;
use walris_core::Side;

use super::model::Spot;
use super::{Panel, Shown};
use crate::input::{InputMode, Nav, Repeater, Stroke, Strokes, Timing};

/// Slower than in play: a menu is read, not raced.
const REPEAT: Timing =
    Timing { delay: Duration::from_millis(400), interval: Duration::from_millis(90) };

pub(super) fn navigate(
    mut commands: Commands,
    time: Res<Time<Real>>,
    mut strokes: ResMut<Strokes>,
    mut repeater: ResMut<Repeater<Nav>>,
    mut shown: ResMut<Shown>,
) {
    if shown.panel().is_none_or(|panel| panel.input == InputMode::Play) {
        return repeater.stop(|_| true);
    }
    let mut navs = Vec::new();
    // A window that has slept reports one long frame, in which no key was held.
    repeater.advance(time.delta().min(REPEAT.interval), &strokes, |nav| navs.push(nav));
    strokes.take(|stroke| {
        shown.panel().into_iter().for_each(|panel| take_shortcut(panel, stroke, &mut commands));
        navs.extend(stroke.nav());
        if let Some(nav @ Nav::Move(..)) = stroke.nav() {
            repeater.hold(nav, stroke.source, (Side::Left, 0), REPEAT);
        }
        true
    });

    for nav in navs {
        match (nav, shown.panel(), shown.focus()) {
            (Nav::Move(across, down), Some(panel), Some(focus)) => {
                let next = moved(panel, focus, across, down);
                shown.set_focus(next);
            }
            (Nav::Confirm, ..) => shown.confirm(&mut commands),
            (Nav::Back, Some(Panel { back: Some(back), .. }), _) => back.send(&mut commands, 0.0),
            _ => {}
        }
    }
}

fn take_shortcut(panel: &Panel, stroke: &Stroke, commands: &mut Commands) {
    let is_pressed = |(key, button)| {
        stroke.keys.contains(&key) || stroke.button().is_some_and(|(_, pressed)| pressed == button)
    };
    let cell = panel.cells().find(|(_, cell)| cell.shortcut.is_some_and(is_pressed));
    if let Some(choice) = cell.and_then(|(_, cell)| cell.choice.as_ref()) {
        choice.send(commands, 0.0);
    }
}

/// Across goes in reading order. Up and down go to the nearest cell of the next row. Both go round.
fn moved(panel: &Panel, from: Spot, across: i8, down: i8) -> Spot {
    let spots: Vec<_> = panel.spots().collect();
    let mut rows: Vec<_> = spots.iter().map(|(row, _)| *row).collect();
    rows.dedup();
    if down == 0 || rows.len() == 1 {
        return round(&spots, from, across + down);
    }
    let row = round(&rows, from.0, down);
    let centre = |spot| panel.span(spot).0.midpoint(panel.span(spot).1);
    let distance = |spot: &Spot| (centre(*spot) - centre(from)).abs();
    let in_row = spots.into_iter().filter(|spot| spot.0 == row);
    in_row.min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(from)
}

fn round<T: Copy + PartialEq>(items: &[T], from: T, step: i8) -> T {
    let at = items.iter().position(|item| *item == from).unwrap_or(0);
    items[(at as isize + isize::from(step)).rem_euclid(items.len() as isize) as usize]
}
