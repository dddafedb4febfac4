//! The options panel: sound, screen and ease of seeing.

use bevy::prelude::*;

use super::{Cell, Layer, Panel};
use crate::Preferences;

/// Opens the options panel.
#[derive(Message, Clone, Copy, Debug)]
pub struct OpenOptions;

/// The app follows [`Preferences::full_screen`], so the panel offers it.
#[derive(Resource, Default)]
pub struct OffersFullScreen;

#[derive(Resource, Default)]
pub(super) struct IsOpen(bool);

#[derive(Message, Clone, Copy)]
pub(super) enum Step {
    Set(Preferences),
    Close,
}

pub(super) fn step(
    mut opens: MessageReader<OpenOptions>,
    mut steps: MessageReader<Step>,
    mut is_open: ResMut<IsOpen>,
    mut preferences: ResMut<Preferences>,
) {
    is_open.0 |= opens.read().count() > 0;
    for step in steps.read() {
        match *step {
            Step::Set(new) => *preferences = new,
            Step::Close => is_open.0 = false,
        }
    }
}

pub(super) fn offer(
    mut commands: Commands,
    is_open: Res<IsOpen>,
    preferences: Res<Preferences>,
    full_screen: Option<Res<OffersFullScreen>>,
) {
    if !is_open.0 {
        return;
    }
    // Each button carries the preferences that choosing it would leave.
    let with = |change: &dyn Fn(&mut Preferences)| {
        let mut changed = *preferences;
        change(&mut changed);
        Step::Set(changed)
    };
    let volume = |name, field: fn(&mut Preferences) -> &mut crate::Bounded<0, 100>| {
        let percent = Cell::strong(format!("{}%", field(&mut preferences.clone()).get()));
        let [less, more] = [-10, 10].map(|step| with(&|changed| field(changed).nudge(step)));
        [Cell::text(name).centred()].into_iter().chain(Cell::stepper(percent, less, more))
    };
    let switch = |name, key, field: fn(&mut Preferences) -> &mut bool| {
        let is_on = *field(&mut preferences.clone());
        let button = Cell::button(name, with(&|changed| *field(changed) = !is_on));
        button.lit(is_on).hint(format!("{}{key}", if is_on { "on" } else { "off" }))
    };
    // A bar, so that the board shows each change as it is made.
    let panel = Panel::bar("options", Layer::Page)
        .modal()
        .on_back(Step::Close)
        .row([Cell::title("Options").weight(3.0), Cell::button("Close", Step::Close).hint("Esc")])
        .rows(cfg!(feature = "sound").then(|| {
            let volumes =
                volume("Sound", |all| &mut all.sound).chain(volume("Music", |all| &mut all.music));
            volumes.chain([switch("Mute", "", |all| &mut all.muted).weight(2.0)])
        }))
        .row(
            [
                switch("Colour-blind", "", |all| &mut all.colour_blind),
                switch("Speed digits", "", |all| &mut all.speed_digits),
                switch("Reduced motion", "", |all| &mut all.reduced_motion),
            ]
            .into_iter()
            .chain(
                full_screen.map(|_| switch("Full screen", " · F11", |all| &mut all.full_screen)),
            ),
        );
    commands.write_message(panel);
}
