//! All that a screen reader can read just now: the panel, or else WRUNG's page.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use walris_render::sprites::Layout;
use walris_text::tr;
use walris_ui::{Item, Outline, Role, ShownPanel, Widget};
use wrung::plugin::Console;
use wrung::session::Stage;

/// Makes the [`Outline`] that a platform hands to its screen readers.
#[derive(SystemParam)]
pub(crate) struct Outliner<'w, 's> {
    shown: Res<'w, ShownPanel>,
    console: Option<Single<'w, 's, (&'static Console, Option<&'static Layout>)>>,
}

impl Outliner<'_, '_> {
    pub fn outline(&self) -> Outline {
        match &self.console {
            Some(board) if self.shown.panel().is_none() => of_console(board.0, board.1),
            _ => self.shown.outline(),
        }
    }

    /// Whether the outline has a text field.
    pub fn takes_text(&self) -> bool {
        match self.shown.panel() {
            Some(panel) => panel.widgets().any(|(_, it)| matches!(it, Widget::TextField(_))),
            None => self.console.as_ref().is_some_and(|it| it.0.session().stage() == Stage::Name),
        }
    }
}

fn of_console(console: &Console, layout: Option<&Layout>) -> Outline {
    let mut items = Vec::new();
    for (number, label) in console.screen().text_lines().into_iter().enumerate() {
        if !label.is_empty() {
            items.push(Item { key: format!("wrung/{number}"), label, ..default() });
        }
    }
    if console.session().stage() == Stage::Name {
        // A browser shows an input method's candidates at the field. The prompt is near the grid's middle.
        let middle = layout.map_or(Vec2::ZERO, |layout| layout.area.center());
        items.push(Item {
            key: "wrung/name".to_owned(),
            role: Role::TextField(console.session().typed_name().to_owned()),
            label: tr!("your-name"),
            has_focus: true,
            rect: Rect::from_center_size(middle, Vec2::ZERO),
            ..default()
        });
    }
    Outline { title: wrung::plugin::title(), items }
}
