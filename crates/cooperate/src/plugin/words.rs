//! What the panels say about Cooperate.

use bevy::prelude::*;
use walris_core::Side;
use walris_kit::cabinet::{Ask, Command, Described, Switch};
use walris_kit::panel::{Cell, Layer, Panel, Picture, Term, Tint};
use walris_kit::{capitalised, counted};
use walris_session::{Phase, Request, Rules};

use super::{Cabinet, Controls};
use crate::rules::{Game, Options, Rescue, TopOut};

impl Described for Game {
    const TITLE: &str = "Cooperate";
    const PITCH: &str = "A row clears when both of its halves are full.";

    const PICTURE: &Picture = &Picture {
        rows: &[
            "...... ......",
            "..L... ......",
            ".LLL.. ...R..",
            "...... ...R..",
            "...... ...R..",
            "...... ...R..",
            "L...LL R.....",
            "LL.LLL RRR.R.",
            "LLLLLL RRR.RR",
            "LLLLLL RRR.RR",
        ],
        inks: &[('L', Tint::Side(Side::Left)), ('R', Tint::Side(Side::Right))],
        is_text: false,
    };

    const TERMS: &[Term] = &[
        ("Row", Tint::Accent, "Clears when both halves are full. A full half glows until then."),
        ("Together", Tint::Accent, "Finish both halves of a row within a second for a bonus."),
        (
            "Topped out",
            Tint::Danger,
            "No room for your piece. Your partner's next clear may rescue you.",
        ),
    ];

    const SWITCHES: &[Switch<Options>] = &[("One top-out ends the game for both", |options| {
        let was_on = options.top_out == TopOut::Either;
        options.top_out = if was_on { TopOut::Both } else { TopOut::Either };
        was_on
    })];

    fn summary(&self) -> String {
        format!("{} points from {}.", self.score(), counted(self.lines(), "row"))
    }
}

/// While one player is topped out: what would rescue them, or that nothing can.
pub(super) fn offer_rescue_news(
    mut commands: Commands,
    cabinet: Single<&Cabinet>,
    controls: Controls,
) {
    let rescue = Side::BOTH.into_iter().find_map(|side| Some((side, cabinet.game().rescue(side)?)));
    let Some((side, rescue)) = rescue.filter(|_| cabinet.phase() == Phase::Running) else { return };
    let title = Cell::title(capitalised(&format!("{side} is topped out")))
        .tint(Tint::Side(side))
        .weight(1.3);
    let (id, news) = match rescue {
        Rescue::Possible { needed, .. } => {
            let rows = counted(needed as u64, "marked row");
            ("rescue", vec![Cell::text(format!("Clear {rows} to bring them back.")).weight(3.0)])
        }
        Rescue::Impossible => {
            let way = format!(
                "No rescue is possible. Play on, or pause ({}) and end the game.",
                controls.cap(Command::Pause)
            );
            (
                "no rescue",
                vec![
                    Cell::text(way).weight(2.3),
                    Cell::button("End game", Ask::<Game>(Request::GiveUp)).weight(0.7),
                ],
            )
        }
    };
    commands
        .write_message(Panel::bar(id, Layer::State).caption().row([title].into_iter().chain(news)));
}
