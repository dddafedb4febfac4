//! A panel as a screen reader meets it, and what a screen reader can ask of it.

use bevy::prelude::*;
use walris_render::{Drawing, Tint};
use walris_text::tr;

use crate::label::TextStyle;
use crate::{Button, Label, Panel, ShownPanel, Spot, Widget};

/// What is on screen, in reading order. A platform turns it into its own accessibility tree.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outline {
    /// The panel's name: its heading, or else the label of its first text field.
    pub title: String,
    /// The things to read. There are none while no panel shows.
    pub items: Vec<Item>,
}

/// One thing that a screen reader can read.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Item {
    /// Tells it from the items of this and every other panel, for as long as it shows.
    pub key: String,
    /// What it is.
    pub role: Role,
    /// Its name, or all of its text.
    pub label: String,
    /// What a sighted player sees around the item: its hint, and the label of its row.
    pub description: String,
    /// Whether it is greyed out.
    pub is_disabled: bool,
    /// Whether Enter would choose it.
    pub has_focus: bool,
    /// Where it was last drawn, in window pixels.
    pub rect: Rect,
}

/// The kind of an [`Item`], with its value.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Role {
    /// A panel's title.
    Heading,
    /// Something that can only be read.
    #[default]
    Text,
    /// A picture.
    Image,
    /// Something to choose.
    Button {
        /// Whether it is the option in force, or the open tab.
        is_current: bool,
    },
    /// An option, and whether it is on.
    Switch(bool),
    /// A box to type in, and its text.
    TextField(String),
    /// A timeline, and the place on it from 0 to 1.
    Slider(f32),
}

/// A screen reader's request to act on an item. It is ignored if the item has gone.
#[derive(Message, Clone, Debug, PartialEq)]
pub struct AccessRequest {
    /// An [`Item::key`].
    pub key: String,
    /// What to do with it.
    pub action: AccessAction,
}

/// What a screen reader can do with an item.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AccessAction {
    /// Moves the focus to it.
    Focus,
    /// Does what a click does.
    Choose,
    /// Moves a slider to a place from 0 to 1.
    Slide(f32),
}

impl ShownPanel {
    /// The panel, for a screen reader.
    pub fn outline(&self) -> Outline {
        let Some(panel) = self.panel() else { return Outline::default() };
        let mut items = Vec::new();
        for (spot, widget) in panel.widgets() {
            let Some((role, label)) = role_and_label(widget) else { continue };
            let is_button = matches!(role, Role::Button { .. } | Role::Switch(_));
            let description = match widget {
                Widget::Button(button) if is_button => describe(panel, spot, button),
                _ => String::new(),
            };
            items.push(Item {
                key: key(panel, spot, widget),
                role,
                label,
                description,
                is_disabled: is_button && !widget.is_clickable(),
                has_focus: self.focus_in_use() == Some(spot),
                rect: self.rects.get(&spot).copied().unwrap_or_default(),
            });
        }
        let heading = items.iter().find(|item| item.role == Role::Heading);
        let field = items.iter().find(|item| matches!(item.role, Role::TextField(_)));
        let title = heading.or(field).map_or_else(|| tr!("spoken-menu"), |item| item.label.clone());
        Outline { title, items }
    }

    /// The texts of the panel's [live](Label::live) labels.
    pub fn live_texts(&self) -> impl Iterator<Item = &str> {
        self.panel().into_iter().flat_map(Panel::widgets).filter_map(|(_, widget)| match widget {
            Widget::Label(label) if label.is_live => Some(label.text.as_str()),
            _ => None,
        })
    }
}

fn key(panel: &Panel, (row, column): Spot, widget: &Widget) -> String {
    match widget.id() {
        Some(id) => format!("{}/{id}", panel.id),
        None => format!("{}/{row} {column}", panel.id),
    }
}

/// `None` for space, and for decoration whose meaning a text beside it gives.
fn role_and_label(widget: &Widget) -> Option<(Role, String)> {
    let (role, label) = match widget {
        Widget::Label(label) if label.style == TextStyle::Title => {
            (Role::Heading, label.text.clone())
        }
        Widget::Label(label) => (Role::Text, label.text.clone()),
        Widget::Button(button) => {
            let role = match button.is_on {
                _ if button.id.is_empty() => Role::Text,
                Some(is_on) => Role::Switch(is_on),
                None => Role::Button { is_current: button.is_lit },
            };
            (role, button.spoken.as_ref().unwrap_or(&button.label).clone())
        }
        Widget::TextField(field) => {
            (Role::TextField(field.text.clone()), field.placeholder.clone())
        }
        Widget::Picture(_) => (Role::Button { is_current: false }, widget.text()?.to_owned()),
        Widget::Timeline(timeline) => (Role::Slider(timeline.position), tr!("spoken-timeline")),
        Widget::Illustration(it) if it.drawing == Drawing::star(true) => {
            (Role::Image, tr!("spoken-star-earned"))
        }
        Widget::Illustration(it) if it.drawing == Drawing::star(false) => {
            (Role::Image, tr!("spoken-star-not-earned"))
        }
        Widget::QrCode(_) => (Role::Image, tr!("spoken-qr-code")),
        Widget::Plot(_) => (Role::Image, tr!("spoken-plot")),
        _ => return None,
    };
    if label.is_empty() && !widget.is_clickable() { None } else { Some((role, label)) }
}

/// A button such as "W" or "Watch" means nothing without the words that stand beside it.
fn describe(panel: &Panel, (row, column): Spot, button: &Button) -> String {
    fn words(widget: &Widget) -> Option<&Label> {
        match widget {
            Widget::Label(label) if label.style != TextStyle::Title => Some(label),
            _ => None,
        }
    }
    let (before, after) = panel.rows[row].split_at(column);
    // A stepper's "less" and a mode's button have their words on their right.
    let on_right =
        after.get(1).and_then(words).filter(|_| column == 0 || button.id.ends_with("-less"));
    let beside = on_right.or(before.iter().rev().find_map(words));

    let mut parts = Vec::new();
    if let Tint::Side(side) = button.tint {
        parts.push(tr!("side-heading", side = side.id()));
    }
    parts.extend(beside.map(|label| label.text.clone()));
    // A switch's hint is its state, which its role has already.
    if button.is_on.is_none() {
        parts.push(button.hint.clone());
    }
    parts.retain(|part| !part.is_empty());
    parts.join(", ")
}

pub(crate) fn carry_out_requests(
    mut commands: Commands,
    mut requests: MessageReader<AccessRequest>,
    mut shown: ResMut<ShownPanel>,
) {
    for request in requests.read() {
        let Some(panel) = shown.panel() else { continue };
        let is_meant = |&(spot, widget): &(Spot, &Widget)| key(panel, spot, widget) == request.key;
        let Some((spot, widget)) = panel.widgets().find(is_meant) else { continue };
        match (request.action, widget) {
            (AccessAction::Slide(along), Widget::Timeline(_)) => {
                widget.choose(&mut commands, along.clamp(0.0, 1.0));
            }
            (AccessAction::Choose, _) if widget.is_focusable() => widget.choose(&mut commands, 0.0),
            _ => {}
        }
        if widget.is_focusable() {
            shown.set_focus(spot);
        }
    }
}
