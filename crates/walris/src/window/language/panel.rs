//! The list of languages.

use bevy::prelude::*;
use walris_render::Lettering;
use walris_shell::{OpenPage, Page, ProgramButtons, SetPage, TO_OPTIONS, back_to_options_button};
use walris_text::{Language, tr};
use walris_ui::{Button, Label, Layer, Panel, Widget, widgets};

use super::Languages;
use crate::window::settings_file::ChosenLanguage;

const COLUMNS: usize = 3;

#[derive(Message, Clone, Copy)]
pub(super) struct Choose(ChosenLanguage);

/// Adds the Language button. Its hint is the language's code, for someone who cannot read the label.
pub(super) fn add_button(lettering: Res<Lettering>, mut buttons: ResMut<ProgramButtons>) {
    let button = Button::new("language", tr!("language-title"), SetPage(Some(Page::Language)));
    buttons.language = Some(button.hint(lettering.language().code().to_uppercase()));
}

pub(super) fn respond(
    mut choices: MessageReader<Choose>,
    mut chosen: ResMut<ChosenLanguage>,
    mut languages: ResMut<Languages>,
) {
    for &Choose(choice) in choices.read() {
        *chosen = choice;
        languages.flag = None;
        // Choosing a language that was lacking tries for it again.
        languages.settled = None;
    }
}

pub(super) fn offer(
    mut commands: Commands,
    page: Res<OpenPage>,
    (chosen, languages, lettering): (Res<ChosenLanguage>, Res<Languages>, Res<Lettering>),
) {
    if !page.is(Page::Language) {
        return;
    }
    let in_force = languages.flag.or(chosen.0);
    let button = |id, label: &str, choice| {
        let button = Button::new(id, label, Choose(ChosenLanguage(choice)));
        button.lit(choice == in_force).first_focus(choice == in_force)
    };
    let mut buttons = widgets![button("automatic", &tr!("language-of-system"), None)];
    for language in Language::all() {
        let mut button = button(language.code(), language.name(), Some(language));
        // With no font, its name is only boxes.
        if !language.name().chars().all(|character| lettering.can_draw(character)) {
            button = button.hint(language.code());
        }
        buttons.push(button.into());
    }
    let panel = Panel::card("language", Layer::Page, Vec2::new(620.0, 0.0))
        .modal()
        .on_back(TO_OPTIONS)
        .row(widgets![Label::title(tr!("language-title"))])
        .table(buttons.chunks(COLUMNS).map(<[Widget]>::to_vec).collect())
        .gap()
        .row(widgets![Label::note(tr!("language-remark")), back_to_options_button()]);
    commands.write_message(panel);
}
