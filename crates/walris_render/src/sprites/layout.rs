//! Where everything goes, in whole pixels so that it stays sharp.
//!
//! Positions here are logical pixels from the view's top-left corner, with `y` downward.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use walris_core::{Cell, Side};

use crate::screen::{DESIGN_SIZE, PanelCover, PanelExcess, zoom};
use crate::{DisplayOptions, Lettering, Theme};

/// The least height, at zoom 1, of an area that has its figures around it.
const LEAST_WITH_FIGURES: f32 = 170.0;

/// The room that a game keeps around its area, at zoom 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Margins {
    /// Above the area.
    pub above: f32,
    /// On each side.
    pub beside: f32,
    /// Under the area.
    pub below: f32,
    /// The least size of [`Layout::stage`].
    pub least_stage: Vec2,
}

impl Margins {
    /// The front door has its logo above the area, and a large character on each side.
    pub const FRONT_DOOR: Self =
        Self { above: 132.0, beside: 176.0, below: 24.0, least_stage: Vec2::ZERO };
    /// The results give a finished game's figures, so its board needs no room for them.
    const ENDING: Self = Self { above: 12.0, beside: 120.0, below: 10.0, least_stage: Vec2::ZERO };

    /// The margins that a game with these has under a panel, with the room that the panel takes.
    #[must_use]
    pub fn under(self, cover: PanelCover) -> Self {
        let margins = match cover {
            PanelCover::FrontDoor => Self::FRONT_DOOR,
            PanelCover::Ending => Self::ENDING,
            _ => self,
        };
        Self { below: margins.below + cover.footer(), ..margins }
    }

    /// What they take from a view's width and height.
    pub fn size(self) -> Vec2 {
        Vec2::new(2.0 * self.beside, self.above + self.below)
    }
}

/// The rectangle that a board is drawn to fit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// Its size.
    pub size: Vec2,
    /// Physical pixels to a logical one.
    pub density: f32,
    /// What the panels do to it.
    pub cover: PanelCover,
    /// The [`PanelExcess`].
    pub excess: f32,
    /// What the players have asked for small type to be multiplied by.
    pub text_scale: f32,
}

impl Default for View {
    fn default() -> Self {
        Self { size: DESIGN_SIZE, density: 1.0, cover: default(), excess: 0.0, text_scale: 1.0 }
    }
}

/// On a board: where its parts go. Everything is drawn again when a new layout is inserted.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq)]
#[reflect(Component)]
pub struct Layout {
    /// The size of the whole view.
    pub size: Vec2,
    /// Physical pixels to a logical one.
    pub density: f32,
    /// How much larger than designed type is.
    pub zoom: f32,
    /// The area's columns and rows.
    pub cells: Vec2,
    /// The side of a tile.
    pub tile: f32,
    /// Where the cells are.
    pub area: Rect,
    /// The area, grown to the least room that the figures and keys are arranged around.
    pub stage: Rect,
    /// What the board has made way for. A card takes no room, and so counts as nothing.
    pub cover: PanelCover,
    /// The height that it has left free for that, in pixels.
    pub footer: f32,
    /// What small type is multiplied by, where it has the room.
    pub text_scale: f32,
    /// Whether a panel of large text has left no room for the figures.
    pub is_cramped: bool,
}

impl Layout {
    /// The largest tiles, up to `most_tile`, with which `cells` fit a view of this size.
    pub fn fit(cells: Vec2, margins: Margins, most_tile: f32, view: View) -> Self {
        let View { size, density, cover, excess, text_scale } = view;
        let cover = if cover == PanelCover::Card { PanelCover::Nothing } else { cover };
        let excess = if cover == PanelCover::Nothing { 0.0 } else { excess };
        let mut margins = margins.under(cover);
        margins.below += excess;
        let zoom = zoom(size);
        let is_cramped = excess > 0.0 && size.y / zoom < margins.size().y + LEAST_WITH_FIGURES;
        if is_cramped && matches!(cover, PanelCover::Bar(_)) {
            margins = Margins {
                below: Margins::ENDING.below + cover.footer() + excess,
                ..Margins::ENDING
            };
        }
        let footer = (cover.footer() + excess) * zoom;
        let room = (size - margins.size() * zoom).max(Vec2::ONE);
        let pixels = (room / cells).min_element().min(most_tile) * density;
        let tile = if pixels < 1.0 { pixels } else { (pixels + 0.001).floor() } / density;

        let centre = Vec2::new(size.x / 2.0, margins.above * zoom + room.y / 2.0);
        let corner = ((centre - cells * tile / 2.0) * density).round() / density;
        let area = Rect::from_corners(corner, corner + cells * tile);
        let stage =
            Rect::from_center_size(area.center(), area.size().max(margins.least_stage * zoom));
        Self {
            size,
            density,
            zoom,
            cells,
            tile,
            area,
            stage,
            cover,
            footer,
            text_scale,
            is_cramped,
        }
    }

    /// Whether the board shows its figures and keys, which the front door and the results replace.
    pub fn has_hud(&self) -> bool {
        !self.is_cramped && !matches!(self.cover, PanelCover::FrontDoor | PanelCover::Ending)
    }

    /// Whether the board is the picture behind the front door.
    pub fn is_front_door(&self) -> bool {
        self.cover == PanelCover::FrontDoor
    }

    /// The `y` of the water's surface.
    pub fn waterline(&self) -> f32 {
        self.area.max.y
    }

    /// The part of the view beside the area, from its top down to any panel.
    pub fn beside(&self, side: Side) -> Rect {
        let bottom = self.size.y - self.footer;
        match side {
            Side::Left => Rect::new(0.0, 0.0, self.area.min.x, bottom),
            Side::Right => Rect::new(self.area.max.x, 0.0, self.size.x, bottom),
        }
    }

    /// The width of the thinnest line that stays sharp.
    pub fn hair(&self) -> f32 {
        self.density.round().max(1.0) / self.density
    }

    /// The transform of the field, in which one unit is one cell.
    pub fn field(&self) -> Transform {
        self.at(self.area.min, super::depth::FIELD).with_scale(Vec3::new(self.tile, self.tile, 1.0))
    }

    /// The transform, relative to the board, of a point of the view.
    pub fn at(&self, point: Vec2, depth: f32) -> Transform {
        Transform::from_xyz(point.x - self.size.x / 2.0, self.size.y / 2.0 - point.y, depth)
    }

    /// As [`at`](Self::at), but in front and on a whole pixel, for text.
    pub fn text_at(&self, point: Vec2) -> Transform {
        self.at((point * self.density).round() / self.density, super::depth::TEXT)
    }

    /// The rectangle that covers two cells of the area and all between them.
    pub fn span(&self, a: Cell, b: Cell) -> Rect {
        let [a, b] =
            [a, b].map(|cell| self.area.min + IVec2::new(cell.x, cell.y).as_vec2() * self.tile);
        Rect::from_corners(a.min(b), a.max(b) + self.tile)
    }

    /// The part of a side's edge of the area from `top` to `bottom`.
    pub fn edge(&self, side: Side, top: f32, bottom: f32) -> Rect {
        let width = (3.0 * self.zoom).round();
        let x =
            self.area.center().x - side.forward() as f32 * (self.area.width() / 2.0 + width / 2.0);
        Rect::new(x - width / 2.0, top, x + width / 2.0, bottom)
    }

    /// The `x` that is `distance`, at zoom 1, outside a side's edge of the stage.
    pub fn outside(&self, side: Side, distance: f32) -> f32 {
        self.stage.center().x
            - side.forward() as f32 * (self.stage.width() / 2.0 + distance * self.zoom)
    }

    /// The `y` that is `distance`, at zoom 1, under the stage.
    pub fn below(&self, distance: f32) -> f32 {
        self.stage.max.y + distance * self.zoom
    }

    /// The `y` that is `distance`, at zoom 1, above the stage.
    pub fn above(&self, distance: f32) -> f32 {
        self.stage.min.y - distance * self.zoom
    }
}

/// Gives boards their layouts.
#[derive(SystemParam)]
pub struct Measure<'w, 's> {
    commands: Commands<'w, 's>,
    theme: Res<'w, Theme>,
    options: Res<'w, DisplayOptions>,
    lettering: Res<'w, Lettering>,
    cover: Res<'w, PanelCover>,
    excess: Res<'w, PanelExcess>,
    window: Query<'w, 's, &'static Window, With<PrimaryWindow>>,
    layouts: Query<'w, 's, &'static Layout>,
}

impl Measure<'_, '_> {
    /// The primary window, or one of the designed size if there is none.
    pub fn window(&self) -> View {
        let mut view = View {
            cover: *self.cover,
            excess: self.excess.0,
            text_scale: self.options.text_scale(),
            ..default()
        };
        if let Ok(window) = self.window.single() {
            view.size = window.size().max(Vec2::ONE);
            view.density = window.scale_factor();
        }
        view
    }

    /// Inserts a layout if it is new, or if a new theme, option or language needs everything drawn again.
    pub fn lay_out(&mut self, board: Entity, layout: Layout) {
        if self.layouts.get(board) != Ok(&layout)
            || self.theme.is_changed()
            || self.options.is_changed()
            || self.lettering.is_changed()
        {
            self.commands.entity(board).try_insert(layout);
        }
    }
}
