//! The mana, and a card for each spell: its icon and name, its cost, whether it can be cast now, and its button.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use walris_core::{PerSide, Side};
use walris_render::sprites::{Canvas, Layers, Layout, cap_width, depth};
use walris_render::{Tint, text_width};
use walris_text::tr;

use super::aliases::{Controls, GameRunner, cap};
use super::colours::MANA;
use super::spell_names::{spell_icon, spell_name};
use crate::rules::{Action, CastError, Game, Spell};

/// A card's size, at zoom 1, where there is room for that.
const CARD: Vec2 = Vec2::new(280.0, 47.0);
/// The height of the mana above the cards, at zoom 1.
const HEADING: f32 = 62.0;

/// All that the bar shows of the game. The cards are made anew when this or the controls change.
#[derive(PartialEq)]
pub(super) struct SpellBar {
    mana: u32,
    is_frozen: bool,
    players: &'static [Side],
    can_cast: [PerSide<Result<(), CastError>>; Spell::ALL.len()],
}

impl SpellBar {
    fn of(game: &Game) -> Self {
        Self {
            mana: game.mana(),
            is_frozen: game.is_frozen(),
            players: game.options().players(),
            can_cast: Spell::ALL.map(|spell| PerSide::from_fn(|side| game.can_cast(side, spell))),
        }
    }
}

struct Card {
    spell: Spell,
    /// The mana that there is toward it.
    saved: u32,
    thaws: bool,
    /// Each player's button, and whether it would work.
    casters: Vec<(Side, String, Result<(), CastError>)>,
}

impl Card {
    fn new(spell: Spell, game: &Game, controls: &Controls) -> Self {
        let caster = |&side| {
            // A finger has a button with the spell's name, which needs no cap.
            let key = if controls.seats.is_touch {
                String::new()
            } else {
                cap(controls, side, Action::Cast(spell))
            };
            (side, key, game.can_cast(side, spell))
        };
        Self {
            spell,
            saved: game.mana().min(spell.cost()),
            thaws: spell == Spell::Freeze && game.is_frozen(),
            casters: game.options().players().iter().map(caster).collect(),
        }
    }

    fn is_ready(&self) -> bool {
        self.casters.iter().any(|(.., can_cast)| can_cast.is_ok())
    }

    /// Words, and not only colour, tell the states apart.
    fn status(&self) -> String {
        let cost = self.spell.cost();
        match self.casters[0].2 {
            _ if self.thaws => tr!("spell-thaws"),
            _ if self.is_ready() => tr!("spell-ready", cost = cost),
            Err(CastError::Frozen) => tr!("spell-frozen", cost = cost),
            Err(CastError::Invalid) => tr!("spell-invalid", cost = cost),
            _ => tr!("spell-cost", cost = cost),
        }
    }
}

pub(super) fn build(
    board: Single<(Entity, &GameRunner, Ref<Layout>)>,
    controls: Controls,
    mut layers: Layers<SpellBar>,
) {
    let (board, runner, layout) = board.into_inner();
    let game = runner.game();
    let bar = SpellBar::of(game);
    if layers.is_current(board, &layout, &bar) && !controls.is_changed() {
        return;
    }
    let mut canvas = layers.redraw(board, &layout, bar);
    if !layout.has_hud() {
        return;
    }
    let Layout { area, zoom, .. } = *layout;
    let width = (layout.beside(Side::Right).width() - 24.0 * zoom).min(1.2 * CARD.x * zoom);
    let left = area.max.x + 16.0 * zoom;
    let mana = canvas.theme.tint(MANA);
    canvas.figure(
        tr!("hud-mana"),
        game.mana(),
        36.0,
        width,
        mana,
        Vec2::new(left + width / 2.0, area.min.y + 8.0 * zoom),
    );

    let backing =
        Rect::new(left, area.min.y + HEADING * zoom, left + width, area.max.y).inflate(4.0 * zoom);
    canvas.rounded(backing, 10.0, canvas.theme.background, depth::GLOW - 0.005);
    let cards = Spell::ALL.map(|spell| Card::new(spell, game, &controls));
    let pitch = (area.height() - HEADING * zoom) / cards.len() as f32;
    for (index, card) in cards.iter().enumerate() {
        let top = area.min.y + HEADING * zoom + index as f32 * pitch;
        draw(&mut canvas, card, Rect::new(left, top + 0.08 * pitch, left + width, top + pitch));
    }
}

fn draw(canvas: &mut Canvas, card: &Card, frame: Rect) {
    let theme = canvas.theme;
    let scale = (frame.size() / (CARD * canvas.layout.zoom)).min_element().min(1.15);
    let zoom = canvas.layout.zoom * scale;
    let at = |across: f32, down: f32| {
        Vec2::new(frame.min.x + across * zoom, frame.center().y + down * zoom)
    };
    let is_ready = card.is_ready();
    if is_ready {
        canvas.rounded(
            frame.inflate(1.5 * zoom),
            9.0,
            theme.tint(MANA).mix(&theme.panel, 0.45),
            depth::GLOW,
        );
    }
    canvas.rounded(frame, 8.0, if is_ready { theme.panel } else { theme.area }, depth::AREA);

    let icon = spell_icon(card.spell, if is_ready { MANA } else { Tint::Muted });
    canvas.drawing(
        icon,
        Rect::from_center_size(at(23.0, 0.0), Vec2::splat(32.0 * zoom)),
        depth::HUD,
    );
    let (ink, status_ink) =
        if is_ready { (theme.text, theme.accent) } else { (theme.muted, theme.muted) };
    let gauge = Rect::from_corners(at(46.0, 17.0), at(170.0, 20.0));
    canvas.gauge(gauge, card.saved as f32 / card.spell.cost() as f32, theme.tint(MANA));

    // The caps are set from the right end, so the right player's comes first.
    let mut right = frame.max.x - 6.0 * zoom;
    for (side, label, can_cast) in card.casters.iter().rev() {
        if label.is_empty() {
            continue;
        }
        let own = if card.casters.len() > 1 { theme.side(*side) } else { theme.text };
        let color = if can_cast.is_ok() { own } else { own.mix(&theme.surface, 0.45) };
        let cap_scale = (54.0 / cap_width(label)).min(1.0);
        let width = cap_width(label) * cap_scale * zoom;
        canvas.key_cap(
            label.clone(),
            scale * cap_scale,
            Vec2::new(right - width / 2.0, frame.center().y - zoom),
            color,
        );
        right -= width + 3.0 * zoom;
    }

    let room = right - at(46.0, 0.0).x;
    for (text, size, color, down) in
        [(spell_name(card.spell), 15.0, ink, -11.0), (card.status(), 13.0, status_ink, 7.0)]
    {
        let fitting = (room / text_width(&text, 1.0)).floor() / canvas.layout.zoom;
        canvas.text(text, fitting.min(size * scale), color, Anchor::CENTER_LEFT, at(46.0, down));
    }
}
