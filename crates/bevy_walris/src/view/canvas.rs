//! A layer of a board's picture, which is spawned anew whenever what it shows changes.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::sprite::Anchor;
use walris_core::Cell;
use walris_kit::art::{Art, tinted};
use walris_kit::theme::Theme;

use super::{Layout, depth};

/// The layers that are marked `M`, one for each board.
#[derive(SystemParam)]
pub(super) struct Layers<'w, 's, M: Component> {
    commands: Commands<'w, 's>,
    art: Res<'w, Art>,
    theme: Res<'w, Theme>,
    layers: Query<'w, 's, (Entity, &'static ChildOf, &'static M)>,
}

impl<M: Component> Layers<'_, '_, M> {
    /// The marker of a board's layer, which may say what the layer was drawn for.
    pub fn marker(&self, board: Entity) -> Option<&M> {
        self.layers
            .iter()
            .find(|(_, parent, _)| parent.parent() == board)
            .map(|(.., marker)| marker)
    }

    /// Replaces a board's layer with an empty one.
    pub fn redraw<'a>(&'a mut self, board: Entity, layout: &'a Layout, marker: M) -> Canvas<'a> {
        for (old, ..) in self.layers.iter().filter(|(_, parent, _)| parent.parent() == board) {
            self.commands.entity(old).despawn();
        }
        let layer = self.commands.spawn((
            marker,
            Transform::default(),
            Visibility::default(),
            ChildOf(board),
        ));
        Canvas { layer, art: &self.art, theme: &self.theme, layout }
    }
}

/// Adds to a layer, at points of its [`Layout`].
pub(super) struct Canvas<'a> {
    pub layer: EntityCommands<'a>,
    pub art: &'a Art,
    pub theme: &'a Theme,
    pub layout: &'a Layout,
}

impl Canvas<'_> {
    pub fn add(&mut self, bundle: impl Bundle, at: Vec2, depth: f32) {
        self.layer.with_child((bundle, self.layout.at(at, depth)));
    }

    pub fn rect(&mut self, rect: Rect, color: Color, depth: f32) {
        self.add(Sprite::from_color(color, rect.size()), rect.center(), depth);
    }

    /// `radius` is at zoom 1.
    pub fn rounded(&mut self, rect: Rect, radius: f32, color: Color, depth: f32) {
        self.add(
            self.art.rounded(rect.size(), radius * self.layout.zoom, color),
            rect.center(),
            depth,
        );
    }

    /// An image that fills a cell of the area.
    pub fn tile(&mut self, image: &Handle<Image>, cell: Cell, color: Color, depth: f32) {
        let rect = self.layout.span(cell, cell);
        self.add(tinted(image, rect.size(), color), rect.center(), depth);
    }

    /// `size` is at zoom 1.
    pub fn text(
        &mut self,
        text: impl Into<String>,
        size: f32,
        color: Color,
        anchor: Anchor,
        at: Vec2,
    ) {
        self.layer.with_child((
            self.art.text(text, size * self.layout.zoom, color, anchor),
            self.layout.text_at(at),
        ));
    }

    /// Dark text on a coloured ground, which reads over anything.
    pub fn badge(&mut self, text: String, color: Color, at: Vec2) {
        let size = Vec2::new(22.0 + 9.5 * text.chars().count() as f32, 26.0) * self.layout.zoom;
        self.rounded(Rect::from_center_size(at, size), 13.0, color, depth::HUD);
        self.text(text, 16.0, self.theme.background, Anchor::CENTER, at);
    }
}
