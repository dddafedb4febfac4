//! The one panel on screen, and where its focus is.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowEvent};
use walris_input::{Click, InputMode, Presses, Seats, TAP_SLOP};
use walris_render::DisplayOptions;
use walris_render::screen::{DESIGN_SIZE, PanelCover, PanelExcess, zoom};

use crate::{Panel, Spot, Widget};

/// The topmost of the panels that were last offered.
#[derive(Resource, Reflect, Default)]
#[reflect(Resource)]
pub struct ShownPanel {
    #[reflect(ignore)]
    panel: Option<Panel>,
    /// The focus of each panel on offer, by its id. A covered panel keeps it for when it comes back.
    focus: HashMap<&'static str, Spot>,
    /// The height that each panel on offer took from the board when it was last drawn, at zoom 1.
    heights: HashMap<&'static str, f32>,
    /// Where the panel's widgets were last drawn, in window pixels. Empty until it has been drawn.
    pub(crate) rects: HashMap<Spot, Rect>,
    /// Where a host app has drawn over the panel, in window pixels.
    pub(crate) covers: Vec<Rect>,
    /// What an input method is composing. It shows after the text of the field that it will go into.
    composing: String,
    /// The window that it was drawn in.
    window: Option<Entity>,
}

impl ShownPanel {
    /// The panel, if there is one.
    pub fn panel(&self) -> Option<&Panel> {
        self.panel.as_ref()
    }

    /// The panel's id.
    pub fn id(&self) -> Option<&'static str> {
        self.panel.as_ref().map(|panel| panel.id)
    }

    /// What an input method is composing.
    pub fn composing(&self) -> &str {
        &self.composing
    }

    /// The widget that Enter would choose.
    pub fn focused(&self) -> Option<&Widget> {
        self.panel()?.widget(self.focus()?)
    }

    /// Each widget that can be clicked, with the place where it was last drawn, in window pixels.
    pub fn drawn_buttons(&self) -> Vec<(&Widget, Rect)> {
        let mut buttons = Vec::new();
        for (spot, widget) in self.panel.iter().flat_map(Panel::widgets) {
            if widget.is_clickable()
                && let Some(&rect) = self.rects.get(&spot)
            {
                buttons.push((widget, rect));
            }
        }
        buttons
    }

    /// Records where the panel was drawn. An app with no renderer has to say so itself, to be clicked.
    pub fn set_drawn(&mut self, window: Entity, rects: impl IntoIterator<Item = (Spot, Rect)>) {
        self.window = Some(window);
        self.rects = rects.into_iter().collect();
    }

    /// Records the [height](crate::DrawnPanel::footer) that the panel takes from the board.
    pub fn set_footer(&mut self, height: f32) {
        if let Some(id) = self.id() {
            self.heights.insert(id, height);
        }
    }

    /// The widget that a click began and ended on, and where it ended, from 0 at its left to 1.
    pub(crate) fn clicked(&self, click: Click) -> Option<(Spot, f32)> {
        let is_covered = self.covers.iter().any(|cover| cover.contains(click.from));
        if self.window != Some(click.window) || is_covered {
            return None;
        }
        // A finger that travels is scrolling, or was steering when the panel came up.
        let is_tap = !click.is_touch || click.from.distance(click.to) <= TAP_SLOP;
        for (spot, widget) in self.panel()?.widgets() {
            if let Some(rect) = self.rects.get(&spot)
                && widget.is_clickable()
                && rect.contains(click.from)
                && rect.contains(click.to)
                && (is_tap || matches!(widget, Widget::Timeline(_)))
            {
                return Some((spot, (click.to.x - rect.min.x) / rect.width()));
            }
        }
        None
    }

    /// Gives the focus to the button with this id.
    pub fn focus_on(&mut self, id: &str) {
        let Some(panel) = self.panel() else { return };
        let found = panel.widgets().find(|(_, it)| it.is_focusable() && it.id() == Some(id));
        if let Some((spot, _)) = found {
            self.set_focus(spot);
        }
    }

    /// Lets every panel begin again at its first focus. Different games give their panels the same ids.
    pub fn forget_focus(&mut self) {
        self.focus.clear();
    }

    pub(crate) fn focus(&self) -> Option<Spot> {
        let panel = self.panel()?;
        if let Some(&kept) = self.focus.get(panel.id)
            && panel.widget(kept).is_some_and(Widget::is_focusable)
        {
            return Some(kept);
        }
        match panel.widgets().find(|(_, widget)| widget.has_first_focus()) {
            Some((spot, _)) => Some(spot),
            None => panel.focusable_spots().next(),
        }
    }

    /// The focus to draw. A caption over a running game has none, because keys go to the game.
    pub(crate) fn focus_in_use(&self) -> Option<Spot> {
        if self.panel()?.input_mode == InputMode::Play { None } else { self.focus() }
    }

    pub(crate) fn set_focus(&mut self, spot: Spot) {
        if let Some(id) = self.id() {
            self.focus.insert(id, spot);
        }
    }
}

/// Takes this frame's offers, keeps the one on the highest layer, and sets [`PanelCover`].
pub(crate) fn show_topmost(
    mut offers: ResMut<Messages<Panel>>,
    mut shown: ResMut<ShownPanel>,
    (mut cover, mut excess): (ResMut<PanelCover>, ResMut<PanelExcess>),
    (seats, options): (Res<Seats>, Res<DisplayOptions>),
    window: Option<Single<&Window, With<PrimaryWindow>>>,
) {
    let mut offers: Vec<_> = offers.drain().collect();
    offers.sort_by_key(|panel| (panel.layer, panel.id));
    // A caption must not hide the touch bar of the running game, so it gets that bar's rows too.
    if let [under, .., topmost] = &mut offers[..]
        && under.input_mode == InputMode::Play
        && topmost.input_mode == InputMode::Play
    {
        *topmost = topmost.clone().followed_by(under);
    }
    for panel in &mut offers {
        panel.text_scale = options.text_scale();
    }
    if seats.is_touch {
        let zoom = zoom(window.map_or(DESIGN_SIZE, |window| window.size()));
        for panel in &mut offers {
            panel.fit_for_touch(zoom);
        }
    }
    // Covered panels count too, so that the front door's picture stays behind its pages.
    cover.set_if_neq(offers.iter().map(Panel::cover).max().unwrap_or_default());
    shown.focus.retain(|id, _| offers.iter().any(|panel| panel.id == *id));
    let is_resized = options.is_changed();
    shown.heights.retain(|id, _| !is_resized && offers.iter().any(|panel| panel.id == *id));
    let tallest = shown.heights.values().copied().fold(0.0, f32::max);
    excess.set_if_neq(PanelExcess((tallest - cover.footer()).max(0.0).ceil()));
    let topmost = offers.pop();
    if topmost.as_ref().map(|panel| panel.id) != shown.id() {
        shown.rects.clear();
    }
    shown.panel = topmost;
    let focus = shown.focus();
    if let ShownPanel { panel: Some(panel), composing, .. } = &mut *shown
        && !composing.is_empty()
    {
        panel.show_composing(composing, focus);
    }
}

pub(crate) fn follow_input_method(
    mut events: MessageReader<WindowEvent>,
    mut shown: ResMut<ShownPanel>,
) {
    for event in events.read() {
        match event {
            WindowEvent::Ime(Ime::Preedit { value, .. }) => shown.composing.clone_from(value),
            WindowEvent::Ime(_) => shown.composing.clear(),
            _ => {}
        }
    }
}

/// Tells the input systems which presses and touches the shown panel takes.
pub(crate) fn claim_input(
    shown: Res<ShownPanel>,
    mut mode: ResMut<InputMode>,
    mut presses: ResMut<Presses>,
) {
    // The margin keeps a finger that just misses a button from steering the game.
    let buttons = shown.drawn_buttons().into_iter().map(|(_, rect)| rect.inflate(TAP_SLOP));
    presses.panel_rect = buttons.fold(Rect::EMPTY, |all, rect| all.union(rect));
    mode.set_if_neq(shown.panel().map_or(InputMode::Play, |panel| panel.input_mode));
}
