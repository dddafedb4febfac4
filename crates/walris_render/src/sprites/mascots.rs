//! The characters beside a board, who react to the play.

use std::f32::consts::PI;

use bevy::prelude::*;
use walris_core::{PerSide, Side};

use super::{Canvas, Drawn, Layout, Sky, depth};
use crate::{DisplayOptions, Drawing, Tint, art};

/// A character's height for each unit of its width.
const TALLNESS: f32 = 260.0 / 280.0;
/// The part of a walrus's width that has its head and flippers. The rest may be out of view.
const FRONT: f32 = 0.66;
/// The least height of a walrus at the front door, at zoom 1.
const LEAST_AT_FRONT_DOOR: f32 = 70.0;

/// How a character feels.
#[derive(Reflect, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
    /// Watching.
    #[default]
    Idle,
    /// About to shove.
    WindUp,
    /// Shoving a block, or casting a spell.
    Shove,
    /// Delighted.
    Cheer,
    /// Stung by a mistake.
    Wince,
    /// In danger of losing.
    Panic,
    /// The game is lost.
    Sad,
    /// The game is paused.
    Asleep,
}

impl Mood {
    /// The name of its part in the art.
    pub const fn part(self) -> &'static str {
        match self {
            Self::Idle => "idle",
            Self::WindUp => "wind-up",
            Self::Shove => "shove",
            Self::Cheer => "cheer",
            Self::Wince => "wince",
            Self::Panic => "panic",
            Self::Sad => "sad",
            Self::Asleep => "asleep",
        }
    }

    /// How long it lasts as a reaction.
    fn seconds(self) -> f32 {
        if self == Self::Shove { 0.35 } else { 0.9 }
    }
}

/// On a board: the mood of each side's character.
#[derive(Component, Reflect, Clone, Debug, Default)]
#[reflect(Component)]
pub struct Mascots {
    /// What each shows while it has nothing to react to.
    pub resting: PerSide<Mood>,
    /// Each one's reaction, and the seconds that it has left.
    reactions: PerSide<Option<(Mood, f32)>>,
}

impl Mascots {
    /// Shows a mood for a moment. A shove is routine, and does not cut another reaction short.
    pub fn react(&mut self, side: Side, mood: Mood) {
        if mood != Mood::Shove || self.reactions[side].is_none() {
            self.reactions[side] = Some((mood, mood.seconds()));
        }
    }

    /// Both show a mood for a moment.
    pub fn both_react(&mut self, mood: Mood) {
        for side in Side::BOTH {
            self.react(side, mood);
        }
    }

    /// What a side's character shows now.
    pub fn mood(&self, side: Side) -> Mood {
        self.reactions[side].map_or(self.resting[side], |(mood, _)| mood)
    }
}

/// The sprite of a character, and where it stands.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub(super) struct MascotSprite {
    board: Entity,
    side: Side,
    place: Rect,
}

/// The width of the walrus on a side's cliff, and the `y` that it stands at.
fn width_and_feet(layout: &Layout, side: Side) -> (f32, f32) {
    let Layout { area, zoom, .. } = *layout;
    let room = layout.beside(side).inflate(-3.0 * zoom).width();
    let lowest = layout.waterline() - 12.0 * zoom;
    // Beside a low area, a walrus of the usual size would have its head among the figures, or in
    // the line under the logo. An area that is flatter still is also wider than that line.
    let highest = if layout.has_hud() {
        layout.above(0.0)
    } else if layout.is_front_door() {
        layout.above(0.0).min(lowest - LEAST_AT_FRONT_DOOR * zoom)
    } else {
        0.0
    };
    let usual = (0.75 * area.height()).max(150.0 * zoom);
    let width = usual.min(room / FRONT).min((lowest - highest) / TALLNESS).max(1.0);
    let feet = (area.center().y + 0.3 * width).max(highest + TALLNESS * width).min(lowest);
    (width, feet)
}

impl Canvas<'_> {
    /// A walrus on a cliff at each side of the area, level with the middle rows.
    pub fn walruses_on_cliffs(&mut self) {
        let Layout { area, zoom, .. } = *self.layout;
        for side in Side::BOTH {
            let (width, feet) = width_and_feet(self.layout, side);
            let beside = self.layout.beside(side);
            let cliff = Rect::new(
                beside.min.x,
                feet - 0.07 * width,
                beside.max.x,
                self.layout.waterline() + 8.0 * zoom,
            );
            let drawing = Drawing::new(art::SHORE, "cliff", Tint::Muted);
            self.drawing(
                if side == Side::Right { drawing.mirrored() } else { drawing },
                cliff,
                depth::GLOW + 0.01,
            );

            let shown = width.min(beside.width());
            let x = area.center().x - side.forward() as f32 * (area.width() + shown) / 2.0;
            self.mascot(Drawing::walrus(side, "idle"), side, Vec2::new(x, feet), width, shown);
        }
    }

    /// A character of this width on an ice floe. `feet` is the middle of its bottom edge.
    pub fn mascot_on_floe(&mut self, drawing: Drawing, side: Side, feet: Vec2, width: f32) {
        let floe =
            Rect::from_center_size(feet + Vec2::Y * 0.02 * width, Vec2::new(1.08, 0.2) * width);
        self.drawing(Drawing::new(art::SHORE, "floe", Tint::Muted), floe, depth::GLOW + 0.01);
        self.mascot(drawing, side, feet, width, width);
    }

    fn mascot(&mut self, drawing: Drawing, side: Side, feet: Vec2, width: f32, shown: f32) {
        let size = Vec2::new(width, TALLNESS * width);
        let place = Rect::from_center_size(feet - Vec2::Y * size.y / 2.0, size.with_x(shown));
        let drawn = Drawn::new(drawing, size, self.layout).showing(shown);
        self.add(
            (drawn, MascotSprite { board: self.board, side, place }),
            place.center(),
            depth::MASCOT,
        );
    }
}

pub(super) fn animate(
    time: Res<Time>,
    options: Res<DisplayOptions>,
    mut boards: Query<(&mut Mascots, &Sky, &Layout)>,
    mut sprites: Query<(&MascotSprite, &mut Drawn, &mut Transform)>,
) {
    for (mut mascots, ..) in &mut boards {
        for side in Side::BOTH {
            if let Some((_, seconds_left)) = &mut mascots.reactions[side] {
                *seconds_left -= time.delta_secs();
                if *seconds_left <= 0.0 {
                    mascots.reactions[side] = None;
                }
            }
        }
    }
    for (&MascotSprite { board, side, place }, mut drawn, mut transform) in &mut sprites {
        let Ok((mascots, sky, layout)) = boards.get(board) else { continue };
        let mood = mascots.mood(side);
        if drawn.drawing.parts[0] != mood.part() {
            drawn.drawing.parts[0] = mood.part();
        }
        // The sky's clock stops with the game, which must not leave a character in mid-hop.
        let seconds = match mascots.reactions[side] {
            Some((_, seconds_left)) => seconds_left,
            None if mood == Mood::Cheer => 0.0,
            None => sky.seconds(),
        };
        let offset = if options.reduced_motion { Vec2::ZERO } else { offset(mood, seconds) };
        transform.set_if_neq(layout.at(place.center() + offset * place.height(), depth::MASCOT));
    }
}

/// How far a character is from its place, in parts of its height.
fn offset(mood: Mood, seconds: f32) -> Vec2 {
    match mood {
        Mood::Cheer => Vec2::NEG_Y * 0.11 * (seconds * PI / 0.45).sin().abs(),
        Mood::Panic | Mood::Wince => Vec2::X * 0.008 * (seconds * 42.0).sin(),
        Mood::WindUp => Vec2::Y * 0.02,
        Mood::Shove => Vec2::NEG_Y * 0.025 * (seconds * PI / 0.35).sin(),
        Mood::Idle => Vec2::Y * 0.006 * (seconds * 2.4).sin(),
        Mood::Sad | Mood::Asleep => Vec2::ZERO,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screen::PanelCover;
    use crate::sprites::{Margins, View};

    #[test]
    fn a_walrus_stays_under_the_logo_when_large_text_makes_the_front_door_taller() {
        for excess in [0.0, 60.0, 120.0] {
            let view = View { cover: PanelCover::FrontDoor, excess, ..default() };
            let layout = Layout::fit(vec2(25.0, 12.0), Margins::FRONT_DOOR, f32::INFINITY, view);
            let (width, feet) = width_and_feet(&layout, Side::Left);
            assert!(feet - TALLNESS * width > layout.area.min.y - 0.01, "{excess}");
        }
    }

    #[test]
    fn a_walrus_stays_between_the_figures_and_the_water_beside_any_area() {
        let margins =
            Margins { above: 92.0, beside: 70.0, below: 42.0, least_stage: vec2(500.0, 120.0) };
        for cells in [(4.0, 2.0), (25.0, 12.0), (60.0, 12.0), (400.0, 30.0), (1024.0, 2.0)] {
            let layout = Layout::fit(cells.into(), margins, f32::INFINITY, View::default());
            let (width, feet) = width_and_feet(&layout, Side::Left);
            assert!(feet - TALLNESS * width > layout.above(0.0) - 0.01, "{cells:?}");
            assert!(feet < layout.waterline(), "{cells:?}");
            assert!(width > 40.0 * layout.zoom, "{cells:?}");
        }
    }
}
