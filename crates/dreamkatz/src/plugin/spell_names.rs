//! What the spells are called on their cards.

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
