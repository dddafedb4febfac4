//! What a panel says and offers.

use std::ops::Range;

use bevy::prelude::*;
use walris_input::InputMode;
use walris_render::screen::PanelCover;

use crate::button::AnyMessage;
use crate::clip::clip;
use crate::{Button, Widget};

/// The least width and height of anything that a finger must hit, in window pixels.
const TOUCH_TARGET: f32 = 44.0;
/// On a phone, a card is drawn at least this large, so that its smallest type has 12 pixels.
const LEAST_TOUCH_ZOOM: f32 = 0.8;

/// A widget's row in its panel, and its column in that row.
pub type Spot = (usize, usize);

/// Decides which panel is shown when several are offered: the later in this list wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    /// The buttons under a game that is played by touch.
    Touch,
    /// The front door, the pause panel or the ending.
    State,
    /// The bar under a replay.
    Viewer,
    /// A lesson of a tutorial.
    Lesson,
    /// A list of pages, which waits under the one that it opened.
    Menu,
    /// A page opened from another panel.
    Page,
    /// The help.
    Help,
    /// A question that must be answered.
    Prompt,
    /// A report of a bad file.
    Alert,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Placement {
    /// Across the bottom.
    Bar,
    /// A taller bar, under a finished game.
    Ending,
    /// At the bottom with no frame, under a game's logo.
    FrontDoor,
    /// Across the top, over a board's figures, so that the board need not move to stay in view.
    Top,
    /// A narrow list in the middle, around which the board stays plain to see.
    List,
    /// In the middle, over a dimmed board. It grows beyond this size if its widgets need more.
    Card { least_size: Vec2 },
}

/// Rows of widgets. Offer one by sending it as a message.
#[derive(Message, Clone)]
pub struct Panel {
    pub(crate) id: &'static str,
    pub(crate) layer: Layer,
    pub(crate) placement: Placement,
    pub(crate) input_mode: InputMode,
    pub(crate) rows: Vec<Vec<Widget>>,
    /// The groups of rows whose columns line up. A row on its own is a table too.
    pub(crate) tables: Vec<Range<usize>>,
    pub(crate) back: Option<AnyMessage>,
    /// On a touch screen: the zoom that the panel is drawn at, whether or not it fits.
    pub(crate) touch_zoom: Option<f32>,
    /// How much larger than usual the players want it.
    pub(crate) text_scale: f32,
}

impl Panel {
    /// A strip under the board, which it leaves in full view. `id` tells it from other panels.
    pub fn bar(id: &'static str, layer: Layer) -> Self {
        Self {
            id,
            layer,
            placement: Placement::Bar,
            input_mode: InputMode::Menu,
            rows: Vec::new(),
            tables: Vec::new(),
            back: None,
            touch_zoom: None,
            text_scale: 1.0,
        }
    }

    /// A card in the middle of the window.
    ///
    /// It is at least `least_size` large, so that it does not jump about when its tabs are changed.
    pub fn card(id: &'static str, layer: Layer, least_size: Vec2) -> Self {
        Self { placement: Placement::Card { least_size }, ..Self::bar(id, layer) }
    }

    /// A strip over the figures above the board.
    pub fn top(id: &'static str, layer: Layer) -> Self {
        Self { placement: Placement::Top, ..Self::bar(id, layer) }
    }

    /// A narrow list of buttons in the middle of the window.
    pub fn list(id: &'static str, layer: Layer) -> Self {
        Self { placement: Placement::List, ..Self::bar(id, layer) }
    }

    /// The buttons of a front door, whose last row is at the bottom of the window.
    pub fn front_door(id: &'static str) -> Self {
        Self { placement: Placement::FrontDoor, ..Self::bar(id, Layer::State) }
    }

    /// The buttons under a game that is played by touch. Another caption shows them under its own rows.
    pub fn touch_bar() -> Self {
        Self::bar("touch", Layer::Touch).caption()
    }

    /// The results of a game, which take most of the window.
    pub fn ending(id: &'static str, layer: Layer) -> Self {
        Self { placement: Placement::Ending, ..Self::bar(id, layer) }
    }

    /// How the panel covers the board. A bar's height is an estimate, because the board is laid out
    /// before the panel is measured.
    pub fn cover(&self) -> PanelCover {
        match self.placement {
            Placement::Bar => {
                let row_height = |row: &Vec<Widget>| match self.touch_target() {
                    Some(target) if row.iter().any(Widget::is_clickable) => {
                        8 + 36.max(target as u16)
                    }
                    _ => 44,
                };
                PanelCover::Bar(40 + self.rows.iter().map(row_height).sum::<u16>())
            }
            Placement::Ending => PanelCover::Ending,
            Placement::FrontDoor => PanelCover::FrontDoor,
            Placement::Top | Placement::List | Placement::Card { .. } => PanelCover::Card,
        }
    }

    /// Keeps every key from the game while the panel shows.
    #[must_use]
    pub fn modal(self) -> Self {
        Self { input_mode: InputMode::Modal, ..self }
    }

    /// Makes the panel a caption, which takes no key from a running game.
    #[must_use]
    pub fn caption(self) -> Self {
        Self { input_mode: InputMode::Play, ..self }
    }

    /// Sends `message` on Escape or a pad's B.
    #[must_use]
    pub fn on_back(self, message: impl Message + Clone) -> Self {
        Self { back: Some(AnyMessage::new(message)), ..self }
    }

    /// Adds a row, unless it has no widgets.
    #[must_use]
    pub fn row(self, widgets: Vec<Widget>) -> Self {
        if widgets.is_empty() { self } else { self.table(vec![widgets]) }
    }

    /// Adds a row for each button.
    #[must_use]
    pub fn column(self, buttons: impl IntoIterator<Item = Button>) -> Self {
        self.table(buttons.into_iter().map(|button| vec![button.into()]).collect())
    }

    /// Adds rows whose columns line up.
    #[must_use]
    pub fn table(mut self, rows: Vec<Vec<Widget>>) -> Self {
        let first = self.rows.len();
        self.rows.extend(rows);
        self.tables.push(first..self.rows.len());
        self
    }

    /// Adds a little space between two rows.
    #[must_use]
    pub fn gap(self) -> Self {
        self.row(vec![Widget::Empty])
    }

    /// Makes every button large enough for a finger, in a window that draws panels at this zoom.
    pub fn fit_for_touch(&mut self, zoom: f32) {
        // Only these may be zoomed further: the other placements share the window with the board.
        let covers_board = matches!(self.placement, Placement::List | Placement::Card { .. });
        self.touch_zoom = Some(if covers_board { zoom.max(LEAST_TOUCH_ZOOM) } else { zoom });
        for widget in self.rows.iter_mut().flatten() {
            if let Widget::Button(button) = widget
                && button.hints_at_key
            {
                button.hint.clear();
            }
        }
    }

    /// On a touch screen: the least width and height, at zoom 1, of a widget that can be clicked.
    pub(crate) fn touch_target(&self) -> Option<f32> {
        // One pixel more allows for rounding.
        self.touch_zoom.map(|zoom| (TOUCH_TARGET + 1.0) / zoom)
    }

    /// Adds text to the field that typing goes into: the one with the focus, or else the one with
    /// the caret, or else the first.
    pub(crate) fn show_composing(&mut self, text: &str, focus: Option<Spot>) {
        let mut fields = Vec::new();
        for (row, widgets) in self.rows.iter_mut().enumerate() {
            for (column, widget) in widgets.iter_mut().enumerate() {
                if let Widget::TextField(field) = widget {
                    fields.push((focus == Some((row, column)), field));
                }
            }
        }
        let chosen = fields.into_iter().min_by_key(|(has_focus, it)| (!has_focus, !it.has_caret));
        if let Some((_, field)) = chosen {
            if field.is_selected {
                field.text.clear();
            }
            field.text += &clip(text.to_owned());
        }
    }

    /// Whether it keeps its size in too small a window, and scrolls.
    pub(crate) fn keeps_its_size(&self) -> bool {
        self.touch_zoom.is_some() || self.text_scale > 1.0
    }

    /// Adds all of another panel's rows.
    pub(crate) fn followed_by(mut self, other: &Self) -> Self {
        for rows in &other.tables {
            self = self.table(other.rows[rows.clone()].to_vec());
        }
        self
    }

    /// Every widget in reading order, with its spot.
    pub fn widgets(&self) -> impl Iterator<Item = (Spot, &Widget)> {
        self.rows.iter().enumerate().flat_map(|(row, widgets)| {
            widgets.iter().enumerate().map(move |(column, widget)| ((row, column), widget))
        })
    }

    /// Every text that its widgets have.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.rows
            .iter()
            .flatten()
            .flat_map(|widget| match widget {
                Widget::Button(button) => [Some(button.label.as_str()), Some(button.hint.as_str())],
                _ => [widget.text(), None],
            })
            .flatten()
    }

    /// The spots that can have the focus, in reading order.
    pub(crate) fn focusable_spots(&self) -> impl Iterator<Item = Spot> {
        self.widgets().filter(|(_, widget)| widget.is_focusable()).map(|(spot, _)| spot)
    }

    pub(crate) fn widget(&self, (row, column): Spot) -> Option<&Widget> {
        self.rows.get(row)?.get(column)
    }
}
