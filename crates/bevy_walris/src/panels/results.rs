//! What each side did in a finished game, and how the score grew.

use bevy::prelude::*;
use walris_core::{Side, State, Tally};
use walris_render::Tint;
use walris_shell::{OpenPage, SetPage, close_button};
use walris_text::{clock, tr};
use walris_ui::{Label, Layer, Panel, Widget, widgets};

use super::shell_game::{RESULTS, mode_name};
use crate::{Board, Focused};

pub(super) fn offer(
    mut commands: Commands,
    page: Res<OpenPage>,
    board: Single<&Board, With<Focused>>,
) {
    let game = board.game();
    if !page.is(RESULTS) || game.state() != State::Over {
        return;
    }
    let mut headings = widgets![Widget::Empty];
    for heading in [
        tr!("results-walls"),
        tr!("results-misses"),
        tr!("results-tiles"),
        tr!("results-mean-speed"),
    ] {
        headings.push(Label::note(heading).centred().into());
    }
    let [left, right] = Side::BOTH.map(|side| figures(side, game.tally(side)));
    let title = tr!("results-title", score = game.score());
    let summary = tr!(
        "results-summary",
        mode = mode_name(game.setup().mode()),
        time = clock(game.elapsed().as_secs())
    );
    let points = game.score_history().map(|(time, score)| [time.as_secs_f64(), score as f64]);

    let panel = Panel::card("results", Layer::Page, Vec2::new(716.0, 0.0))
        .on_back(SetPage(None))
        .row(widgets![Label::title(title), Label::body(summary).flush_right()])
        .row(vec![Widget::Plot(points.collect())])
        .table(vec![headings, left, right])
        .gap()
        .row(widgets![Widget::Spacer, close_button(), Widget::Spacer]);
    commands.write_message(panel);
}

fn figures(side: Side, tally: Tally) -> Vec<Widget> {
    let mean_speed = match tally.tiles {
        0 => "–".to_owned(),
        tiles => format!("{:.1}", tally.speed_sum as f64 / tiles as f64),
    };
    let mut row = widgets![Label::side(side)];
    for figure in
        [tally.walls.to_string(), tally.misses.to_string(), tally.tiles.to_string(), mean_speed]
    {
        row.push(Label::title(figure).tint(Tint::Side(side)).centred().into());
    }
    row
}
