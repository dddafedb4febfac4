//! A daily game's result, as a few lines to send to a friend.

use walris_core::Daily;
use walris_shell::CopyText;
use walris_storage::DayRecord;
use walris_text::tr;
use walris_ui::Button;

/// The squares of the bar. Each stands for a tenth of the par.
const SQUARES: i64 = 10;

pub(super) fn percent_of_par(score: i64, par: i64) -> i64 {
    score.max(0).saturating_mul(100) / par.max(1)
}

/// The button that copies a day's result. It is greyed out until the day has been played and its par is known.
pub(super) fn copy_button(
    day: Daily,
    record: Option<DayRecord>,
    par: Option<i64>,
    streak: u32,
) -> Button {
    let text = record.zip(par).map(|(record, par)| result_text(day, record, par, streak));
    let is_ready = text.is_some();
    Button::new("copy", tr!("button-copy-result"), CopyText(text.unwrap_or_default()))
        .enabled(is_ready)
}

fn result_text(day: Daily, record: DayRecord, par: i64, streak: u32) -> String {
    let percent = percent_of_par(record.score, par);
    let mut bar = String::new();
    for square in 0..SQUARES {
        let is_filled = square < percent / SQUARES;
        bar.push(if !is_filled {
            '⬜'
        } else if square % 2 == 0 {
            '🟧'
        } else {
            '🟦'
        });
    }
    let date = day.to_string();
    let mut lines = vec![
        if record.is_with_bot {
            tr!("copy-title-with-bot", date = date)
        } else {
            tr!("copy-title", date = date)
        },
        bar,
        tr!("copy-score", score = record.score, percent = percent, par = par),
        tr!("copy-walls", walls = record.walls, shared = record.shared_walls),
    ];
    if record.is_on_the_day && streak > 1 {
        lines.push(tr!("daily-streak", days = streak));
    }
    lines.join("\n")
}
