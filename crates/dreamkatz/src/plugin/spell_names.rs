//! What each spell is called, what it does and its icon, which the cards and the help share.

use walris_render::{Drawing, Tint, art};
use walris_text::tr;

use crate::rules::Spell;

pub(super) fn spell_name(spell: Spell) -> String {
    match spell {
        Spell::Freeze => tr!("spell-freeze"),
        Spell::NewBlock => tr!("spell-new-block"),
        Spell::MoveUp => tr!("spell-move-up"),
        Spell::ShortenBlock => tr!("spell-shorten-block"),
        Spell::LengthenBlock => tr!("spell-lengthen-block"),
        Spell::CutLine => tr!("spell-cut-line"),
        Spell::CutUpperHalf => tr!("spell-cut-upper-half"),
        Spell::VerticalCompress => tr!("spell-vertical-compress"),
        Spell::HorizontalCompress => tr!("spell-horizontal-compress"),
    }
}

pub(super) fn spell_meaning(spell: Spell) -> String {
    let name = spell_name(spell);
    match spell {
        Spell::Freeze => tr!("spell-freeze-meaning", name = name),
        Spell::NewBlock => tr!("spell-new-block-meaning", name = name),
        Spell::MoveUp => tr!("spell-move-up-meaning", name = name),
        Spell::ShortenBlock => tr!("spell-shorten-block-meaning", name = name),
        Spell::LengthenBlock => tr!("spell-lengthen-block-meaning", name = name),
        Spell::CutLine => tr!("spell-cut-line-meaning", name = name),
        Spell::CutUpperHalf => tr!("spell-cut-upper-half-meaning", name = name),
        Spell::VerticalCompress => tr!("spell-vertical-compress-meaning", name = name),
        Spell::HorizontalCompress => tr!("spell-horizontal-compress-meaning", name = name),
    }
}

pub(super) fn spell_icon(spell: Spell, tint: Tint) -> Drawing {
    let part = match spell {
        Spell::Freeze => "freeze",
        Spell::NewBlock => "new-block",
        Spell::MoveUp => "move-up",
        Spell::ShortenBlock => "shorten-block",
        Spell::LengthenBlock => "lengthen-block",
        Spell::CutLine => "cut-line",
        Spell::CutUpperHalf => "cut-upper-half",
        Spell::VerticalCompress => "vertical-compress",
        Spell::HorizontalCompress => "horizontal-compress",
    };
    Drawing::new(art::SPELLS, part, tint)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_spells_have_the_names_that_the_rules_give_them() {
        let expected = [
            "Freeze",
            "New Block",
            "Move Up",
            "Shorten Block",
            "Lengthen Block",
            "Cut Line",
            "Cut Upper Half",
            "Vertical Compress",
            "Horizontal Compress",
        ];
        assert_eq!(Spell::ALL.map(spell_name), expected);
    }
}
