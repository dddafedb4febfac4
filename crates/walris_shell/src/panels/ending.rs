//! The one screen after a game: its results, the players' names, and Again.

use std::sync::Arc;

use bevy::prelude::*;
use walris_input::Controls;
use walris_render::Tint;
use walris_session::{Phase, Recording, Session, SessionCommand};
use walris_text::tr;
use walris_ui::{Button, Label, Layer, Panel, ScorePlot, Widget, widgets};

use super::name_prompt::{self, NameWidgets, is_about_ending, skip_button};
use super::results::{CountUp, Results, rank_label};
use crate::name_prompt::{ClaimScore, NameEdit, NamePrompt};
use crate::play_again::PlayAgain;
use crate::problem::UnsavedScores;
use crate::{Active, CommandChosen, HighScores, Page, Practice, SetPage, ShellGame};

pub(super) fn offer<G: ShellGame>(
    mut commands: Commands,
    board: Single<&G, (Active<G>, Without<Practice>)>,
    (prompt, scores): (Res<NamePrompt<G::Replay>>, Res<HighScores<G::Replay>>),
    (controls, unsaved): (Controls<G::Input>, Res<UnsavedScores>),
    (names, mut count_up): (NameWidgets, CountUp),
    mut finished: Local<Option<Arc<G::Replay>>>,
) {
    let session = board.session();
    if session.phase() != Phase::Over || board.has_own_panels() {
        *finished = None;
        return count_up.reset();
    }
    let summary = session.summary();
    finished.take_if(|replay| replay.summary() != summary);
    // Copying a game's inputs is too much work for every frame.
    let replay = finished.get_or_insert_with(|| Arc::new(session.live_replay()));
    let question = prompt.question().filter(|question| is_about_ending(question, *board));
    let unclaimed = scores.next_unclaimed().filter(|game| game.summary() == summary);

    let place = question.map(|it| it.place).or(unclaimed.and_then(|game| scores.place_for(game)));
    let verdict = if summary.is_slowed {
        Label::title(tr!("rank-slowed")).tint(Tint::Muted).centred()
    } else {
        rank_label(summary.score, place)
    };
    let results = Results {
        headline: board.headline(),
        remark: board.result(),
        score: summary.score,
        verdict,
        plot: ScorePlot { points: session.score_history(), counts_turns: false },
        shares: board.shares(),
    };
    // Every way out but Don't keep, Escape included, keeps the score under the names so far.
    let button = |id, label| Button::new(id, label, NameEdit::Save);
    let menu = button("menu", tr!("button-menu"))
        .then(CommandChosen::<G::Replay>(SessionCommand::Restart));
    let mut buttons = widgets![
        button("again", tr!("button-again")).then(PlayAgain).large().first_focus(true),
        Widget::Covered,
        button("watch", tr!("button-watch"))
            .then(CommandChosen(SessionCommand::Watch(Arc::clone(replay)))),
        button("top-ten", tr!("top-ten")).then(SetPage(Some(Page::TopTen(summary.table)))),
    ];

    let panel = if let (NamePrompt::Open(_), Some(question)) = (&*prompt, question) {
        buttons.extend(widgets![menu, skip_button()]);
        let panel = Panel::ending(name_prompt::ID, Layer::Prompt).modal().on_back(NameEdit::Save);
        match names.letters(question) {
            // Letters for fingers leave a phone no room for the results.
            Some(letters) if names.is_touch() => panel.row(names.fields(question)).table(letters),
            letters => results.add_to(panel, &mut count_up, letters).row(names.fields(question)),
        }
    } else {
        let last = match (unsaved.retry_button(), unclaimed) {
            (Some(retry), _) => retry.into(),
            (None, Some(game)) => {
                Button::new("claim-score", tr!("button-keep-score"), ClaimScore(Arc::clone(game)))
                    .into()
            }
            (None, None) => Widget::Vacancy,
        };
        buttons.extend(widgets![menu.key_hint(controls.cap(G::RESTART)), last]);
        let name = question.map(|question| names.entered(question)).unwrap_or_default();
        let panel = Panel::ending("over", Layer::State)
            .on_back(CommandChosen::<G::Replay>(SessionCommand::Restart));
        results
            .add_to(panel, &mut count_up, None)
            .row(widgets![Label::title(name).tint(Tint::Accent).centred()])
    };
    commands.write_message(panel.row(buttons));
}
