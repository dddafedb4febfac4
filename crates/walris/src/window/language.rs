//! Which language is in force, and the fonts that it and the players' names need.
//!
//! The fonts for Chinese, Japanese and Korean are not in the program, and in a browser neither are the
//! translations. A platform's [`Supplier`] finds them, which may take several frames.

mod languages;
mod panel;
mod supplier;
#[cfg(all(test, feature = "cli"))]
mod tests;

use bevy::platform::collections::HashSet;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
pub(crate) use languages::Languages;
#[cfg(any(feature = "cli", target_arch = "wasm32"))]
pub(crate) use supplier::Supplier;
use walris_render::{Lettering, Tint};
use walris_text::FIRST_CJK_CHARACTER;
use walris_ui::{Notice, Notices, OfferPanels, PanelSystems, ShownPanel};

use super::settings_file::ChosenLanguage;
use super::systems::ProgramSystems;

/// After this, in `First`, the language of the frame is known. Whatever keeps a text must follow it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct LanguageSystems;

/// Runs `refresh` in the first frame, and whenever the language may have changed.
///
/// Panels are made anew in every frame. Use this for a translated text that is stored, such as a `ProgramButtons` label.
pub(super) fn on_change<M>(app: &mut App, refresh: impl IntoSystem<(), (), M>) {
    let refresh = IntoSystem::into_system(refresh).run_if(resource_changed::<Lettering>);
    // Their order cannot matter: each writes its own texts, even where two share a resource.
    app.add_systems(First, refresh.after(LanguageSystems).ambiguous_with_all());
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Languages>()
        .init_resource::<ChosenLanguage>()
        .add_message::<panel::Choose>()
        .add_systems(First, follow.in_set(LanguageSystems))
        .add_systems(PreUpdate, panel::respond.in_set(PanelSystems::Respond))
        .add_systems(Update, panel::offer.in_set(OfferPanels))
        .add_systems(Last, find_fonts.in_set(ProgramSystems::Fonts));
    on_change(app, panel::add_button);
}

fn follow(
    mut commands: Commands,
    chosen: Res<ChosenLanguage>,
    mut languages: ResMut<Languages>,
    mut lettering: ResMut<Lettering>,
) {
    if languages.settled != Some(languages.wanted(*chosen)) {
        // A change of `Lettering` redraws all text, so it is marked only once the language is complete.
        if languages.settle(*chosen, lettering.bypass_change_detection()).is_ready() {
            lettering.set_changed();
        } else {
            commands.write_message(RequestRedraw);
        }
    }
    if let Some(text) = languages.load_error.take() {
        commands.write_message(Notice { text, tint: Tint::Danger });
    }
    if lettering.is_changed() {
        debug!("language: {}", lettering.language().code());
    }
}

/// Gets fonts for the characters on screen. A player's name can be in any script, whatever the language.
fn find_fonts(
    mut commands: Commands,
    (shown, notices): (Res<ShownPanel>, Res<Notices>),
    on_boards: Query<&Text2d, Changed<Text2d>>,
    mut languages: ResMut<Languages>,
    mut lettering: ResMut<Lettering>,
    mut waiting: Local<HashSet<char>>,
) {
    let on_panel = shown.panel().into_iter().flat_map(|panel| panel.texts());
    let in_notices = notices.iter().map(|notice| notice.text.as_str());
    for text in on_panel.chain(in_notices).chain(on_boards.iter().map(|text| text.as_str())) {
        waiting.extend(text.chars().filter(|&character| character >= FIRST_CJK_CHARACTER));
    }
    waiting.retain(|&character| languages.find_font(character, &mut lettering).is_pending());
    if !waiting.is_empty() || lettering.is_changed() || languages.load_error.is_some() {
        commands.write_message(RequestRedraw);
    }
}
