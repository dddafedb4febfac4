//! What any game's ending says: its score, its place, its plot and each side's share.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use walris_render::{DisplayOptions, Tint};
use walris_text::{number, tr};
use walris_ui::{Label, Panel, ScorePlot, Widget, widgets};

use crate::Share;

/// How long a score takes to count up.
const COUNTING: Duration = Duration::from_millis(1200);

/// The facts of a finished game.
pub struct Results {
    /// A heading for the way that it ended.
    pub headline: String,
    /// One short sentence about it.
    pub remark: String,
    /// The score.
    pub score: i64,
    /// How good the score is, such as its [`rank_label`].
    pub verdict: Label,
    /// How the score grew.
    pub plot: ScorePlot,
    /// The part of each side that played.
    pub shares: Vec<Share>,
}

/// Counts a score up while its ending shows.
#[derive(SystemParam)]
pub struct CountUp<'w, 's> {
    commands: Commands<'w, 's>,
    time: Res<'w, Time>,
    options: Res<'w, DisplayOptions>,
    elapsed: Local<'s, Duration>,
}

impl CountUp<'_, '_> {
    /// Makes the next count begin from 0.
    pub fn reset(&mut self) {
        *self.elapsed = Duration::ZERO;
    }

    fn count(&mut self, score: i64) -> i64 {
        *self.elapsed += self.time.delta();
        if *self.elapsed >= COUNTING || self.options.reduced_motion {
            return score;
        }
        self.commands.write_message(RequestRedraw);
        // It slows as it nears the score.
        let left = 1.0 - self.elapsed.div_duration_f64(COUNTING);
        (score as f64 * (1.0 - left * left)) as i64
    }
}

impl Results {
    /// Adds the results to a panel. `letters` take the place of the remark and the plot while a name is spelled with them.
    pub fn add_to(
        self,
        panel: Panel,
        count_up: &mut CountUp,
        letters: Option<Vec<Vec<Widget>>>,
    ) -> Panel {
        let heading = widgets![
            Label::title(self.headline).centred(),
            Label::figure(number(count_up.count(self.score))).centred(),
            self.verdict,
        ];
        let remark = widgets![Label::body(self.remark).tint(Tint::Muted).centred()];
        let middle = letters.unwrap_or_else(|| vec![remark, vec![Widget::Plot(self.plot)]]);
        panel.row(heading).table(middle).row(shares_row(&self.shares))
    }
}

/// The verdict on a score that has this place, from 0, in its top ten.
///
/// A score of nothing gets no praise, even if it heads an empty table.
pub fn rank_label(score: i64, place: Option<usize>) -> Label {
    let label = match place {
        _ if score < 0 => Label::title(tr!("rank-below-zero")).tint(Tint::Muted),
        _ if score == 0 => Label::title(tr!("rank-no-points")).tint(Tint::Muted),
        Some(0) => Label::title(tr!("rank-best")).tint(Tint::Accent),
        Some(place) => Label::title(tr!("rank-place", place = place + 1)).tint(Tint::Accent),
        None => Label::title(tr!("rank-none")).tint(Tint::Muted),
    };
    label.centred()
}

fn shares_row(shares: &[Share]) -> Vec<Widget> {
    let [left, right] = shares else {
        return shares.iter().map(|share| Label::strong(&share.figures).centred().into()).collect();
    };
    let total = left.weight + right.weight;
    let left_part = if total == 0 { 0.5 } else { left.weight as f32 / total as f32 };
    let left_percent = (100.0 * left_part).round() as u32;
    let percent = |share: &Share, percent: u32| {
        Label::strong(tr!("share-built", percent = percent)).tint(Tint::Side(share.side))
    };
    let figures = |share: &Share| Label::strong(&share.figures).tint(Tint::Side(share.side));
    widgets![
        figures(left),
        percent(left, left_percent).flush_right().tint(Tint::Text),
        Widget::Share(left_part),
        percent(right, 100 - left_percent).tint(Tint::Text),
        figures(right).flush_right(),
    ]
}
