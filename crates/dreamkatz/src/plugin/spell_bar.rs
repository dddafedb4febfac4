//! A card for each spell: its name, its cost, whether it can be cast now, and its button.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use walris_core::Side;
use walris_render::screen::FooterTaken;
use walris_render::sprites::{Canvas, Layers, Layout, cap_width, depth};
use walris_text::tr;

use super::aliases::cap;
use super::aliases::{Controls, GameRunner};
use super::colours::MANA;
use super::spell_names::spell_name;
use crate::rules::{Action, CastError, Game, Spell};

/// At zoom 1.
const CARD: Vec2 = Vec2::new(90.0, 108.0);
const PITCH: f32 = 95.0;

/// What the cards were drawn for. It is empty while a panel has the footer.
#[derive(Clone, PartialEq)]
pub(super) struct SpellBar(Vec<Card>);

#[derive(Clone, PartialEq)]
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
        let caster =
            |&side| (side, cap(controls, side, Action::Cast(spell)), game.can_cast(side, spell));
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
    footer_taken: Res<FooterTaken>,
    mut layers: Layers<SpellBar>,
) {
    let (board, runner, layout) = board.into_inner();
    let mut bar = SpellBar(Vec::new());
    if !footer_taken.0 {
        bar.0.extend(Spell::ALL.map(|spell| Card::new(spell, runner.game(), &controls)));
    }
    let Some(mut canvas) = layers.refresh(board, &layout, bar.clone()) else { return };
    for (place, card) in (-4i8..).zip(&bar.0) {
        let x = layout.size.x / 2.0 + f32::from(place) * PITCH * layout.zoom;
        draw(&mut canvas, card, Vec2::new(x, layout.in_footer(6.0)));
    }
}

fn draw(canvas: &mut Canvas, card: &Card, top: Vec2) {
    let theme = canvas.theme;
    let zoom = canvas.layout.zoom;
    let at = |down: f32| top + Vec2::Y * down * zoom;
    let frame = Rect::from_center_size(at(CARD.y / 2.0), CARD * zoom);
    let (ink, cost_ink) =
        if card.is_ready() { (theme.text, theme.accent) } else { (theme.muted, theme.muted) };
    if card.is_ready() {
        canvas.rounded(frame.inflate(2.0 * zoom), 10.0, theme.accent, depth::GLOW);
    }
    canvas.rounded(frame, 8.0, if card.is_ready() { theme.panel } else { theme.area }, depth::AREA);

    let name = spell_name(card.spell);
    let lines = name
        .rsplit_once(' ')
        .map_or(vec![(name.as_str(), 22.0)], |(a, b)| vec![(a, 14.0), (b, 30.0)]);
    for (line, down) in lines {
        canvas.text(line, 14.0, ink, Anchor::CENTER, at(down));
    }
    canvas.text(card.status(), 13.0, cost_ink, Anchor::CENTER, at(50.0));
    let gauge = Rect::from_center_size(at(63.0), Vec2::new(CARD.x - 18.0, 4.0) * zoom);
    canvas.gauge(gauge, card.saved as f32 / card.spell.cost() as f32, theme.tint(MANA));

    let is_shared = card.casters.len() > 1;
    for (side, label, can_cast) in &card.casters {
        let (width, across, own) = if is_shared {
            (40.0, -22.0 * side.forward() as f32, theme.side(*side))
        } else {
            (cap_width(label), 0.0, theme.text)
        };
        let color = if can_cast.is_ok() { own } else { own.mix(&theme.surface, 0.45) };
        canvas.key_cap(
            label.clone(),
            width,
            at(86.0) + Vec2::X * across * zoom,
            color,
            ("", *side),
        );
    }
}
