//! What the panels say about DreamKatz.

use walris_kit::cabinet::{Described, Switch, flip};
use walris_kit::counted;
use walris_kit::panel::{Picture, Term, Tint};
use walris_session::Rules;

use crate::rules::{Game, Options};

impl Described for Game {
    const TITLE: &str = "DreamKatz";
    const PITCH: &str = "Clear lines for mana, and spend it on spells.";

    const PICTURE: &Picture = &Picture {
        rows: &[
            "..4444..", "........", "........", "........", "55......", "111..222", "0000..33",
            ".22255..", "33.11111",
        ],
        inks: &[
            ('0', Tint::Hue(0)),
            ('1', Tint::Hue(1)),
            ('2', Tint::Hue(2)),
            ('3', Tint::Hue(3)),
            ('4', Tint::Hue(4)),
            ('5', Tint::Hue(5)),
        ],
        is_text: false,
    };

    const TERMS: &[Term] = &[
        ("Line", Tint::Accent, "A full line clears, for 100 points and 10 mana."),
        ("Spell", Tint::Text, "Costs mana. One that you cannot cast does nothing, and is free."),
        ("Cut", Tint::Text, "Takes away the bottom line, which pays, or all in the upper half."),
        ("Compress", Tint::Text, "Packs the pile down or to the left, leaving no holes."),
        ("Game over", Tint::Muted, "When the pile touches the top line."),
    ];

    const SWITCHES: &[Switch<Options>] = &[
        ("Rising rate", |options| flip(&mut options.rising_rate)),
        ("Shapes", |options| flip(&mut options.shapes)),
        ("Rotation", |options| flip(&mut options.rotation)),
        ("Two players", |options| flip(&mut options.two_players)),
    ];

    fn summary(&self) -> String {
        format!("{} points from {}.", self.score(), counted(self.lines(), "line"))
    }
}
