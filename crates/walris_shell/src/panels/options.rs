//! The options panel: sound, full screen and display.

use bevy::prelude::*;
use walris_audio::Volumes;
use walris_render::DisplayOptions;
use walris_text::tr;
use walris_ui::{Button, Label, Layer, Panel, Widget, widgets};

use super::program_buttons::ProgramButtons;
use crate::page::{TO_SETTINGS, back_to_settings_button};
use crate::{OpenPage, Page, SetPage};

const VOLUME_STEP: u16 = 10;

/// Whether the window fills the screen. The panels offer the switch only if this exists, so an app
/// inserts it only if it sets its window by it.
#[derive(Resource, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[reflect(Resource)]
pub struct FullScreen(pub bool);

impl FullScreen {
    /// The button that switches it.
    pub(super) fn button(self) -> Button {
        let label = if self.0 { tr!("option-window") } else { tr!("option-full-screen") };
        Button::new("full-screen", label, SetOption::FullScreen(!self.0)).key_hint("F11")
    }
}

/// How fast a live game runs, in percent. The access panel offers the setting only if this exists,
/// so an app inserts it only if it sets its clock by it.
#[derive(Resource, Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[reflect(Resource)]
pub struct GameSpeed(pub u16);

impl GameSpeed {
    /// The game is not slowed.
    pub const FULL: Self = Self(100);
}

/// While this exists, the options panel offers the volumes. A game with sound inserts it.
#[derive(Resource, Reflect, Clone, Copy, Debug, Default)]
#[reflect(Resource)]
pub struct OffersVolumes;

/// What the buttons of the options panel and of the access panel do.
#[derive(Message, Clone, Copy)]
pub(super) enum SetOption {
    Sound(u16),
    Music(u16),
    Muted(bool),
    ColourBlind(bool),
    SpeedDigits(bool),
    ReducedMotion(bool),
    PlainEffects(bool),
    FullScreen(bool),
    TextSize(u16),
    HighContrast(bool),
    GameSpeed(u16),
}

pub(super) fn respond(
    mut commands: Commands,
    mut changes: MessageReader<SetOption>,
    mut volumes: ResMut<Volumes>,
    mut display: ResMut<DisplayOptions>,
) {
    for &change in changes.read() {
        match change {
            SetOption::Sound(percent) => volumes.sound = percent,
            SetOption::Music(percent) => volumes.music = percent,
            SetOption::Muted(is_on) => volumes.muted = is_on,
            SetOption::ColourBlind(is_on) => display.colour_blind = is_on,
            SetOption::SpeedDigits(is_on) => display.speed_digits = is_on,
            SetOption::ReducedMotion(is_on) => display.reduced_motion = is_on,
            SetOption::PlainEffects(is_on) => display.plain_effects = is_on,
            SetOption::FullScreen(is_on) => commands.insert_resource(FullScreen(is_on)),
            SetOption::TextSize(percent) => display.larger_text = percent - 100,
            SetOption::HighContrast(is_on) => display.high_contrast = is_on,
            SetOption::GameSpeed(percent) => commands.insert_resource(GameSpeed(percent)),
        }
    }
}

pub(super) fn offer(
    mut commands: Commands,
    (page, program): (Res<OpenPage>, Res<ProgramButtons>),
    (volumes, display): (Res<Volumes>, Res<DisplayOptions>),
    offers_volumes: Option<Res<OffersVolumes>>,
    full_screen: Option<Res<FullScreen>>,
) {
    if !page.is(Page::Options) {
        return;
    }
    let mut sound_row = Vec::new();
    if offers_volumes.is_some() {
        sound_row.extend(volume("sound", tr!("option-sound"), volumes.sound, SetOption::Sound));
        sound_row.extend(volume("music", tr!("option-music"), volumes.music, SetOption::Music));
        sound_row.push(switch("mute", tr!("option-mute"), volumes.muted, SetOption::Muted).into());
    }
    let display_row = widgets![
        switch(
            "colour-blind",
            tr!("option-colour-blind"),
            display.colour_blind,
            SetOption::ColourBlind
        ),
        switch(
            "speed-digits",
            tr!("option-speed-digits"),
            display.speed_digits,
            SetOption::SpeedDigits
        ),
        switch(
            "reduced-motion",
            tr!("option-reduced-motion"),
            display.reduced_motion,
            SetOption::ReducedMotion
        ),
        switch(
            "plain-effects",
            tr!("option-plain-effects"),
            display.plain_effects,
            SetOption::PlainEffects
        ),
    ];
    let mut title_row = widgets![Label::title(tr!("options-title")), Widget::Spacer];
    title_row.extend(program.language.clone().map(Widget::from));
    title_row.push(Button::new("access", tr!("access-title"), SetPage(Some(Page::Access))).into());
    title_row.extend(full_screen.map(|it| Widget::from(it.button())));
    title_row.push(back_to_settings_button().first_focus(true).into());

    // A bar, so that the board shows each change as it is made.
    let panel = Panel::bar("options", Layer::Page)
        .modal()
        .on_back(TO_SETTINGS)
        .row(title_row)
        .row(sound_row)
        .row(display_row);
    commands.write_message(panel);
}

pub(super) fn switch(id: &str, label: String, is_on: bool, set: fn(bool) -> SetOption) -> Button {
    Button::switch(id, label, is_on, set(!is_on))
}

fn volume(id: &str, name: String, percent: u16, set: fn(u16) -> SetOption) -> Vec<Widget> {
    let mut row = widgets![Label::body(&name).centred()];
    row.extend(percent_stepper(id, &name, percent.min(100), VOLUME_STEP, [0, 100], set));
    row
}

/// A percentage between two buttons, which change it by `step` within its limits.
pub(super) fn percent_stepper(
    id: &str,
    name: &str,
    percent: u16,
    step: u16,
    [least, most]: [u16; 2],
    set: fn(u16) -> SetOption,
) -> [Widget; 3] {
    let less = set(percent.saturating_sub(step).max(least));
    let more = set((percent + step).min(most));
    Widget::stepper(id, name, Label::strong(tr!("percent", percent = percent)), less, more)
}
