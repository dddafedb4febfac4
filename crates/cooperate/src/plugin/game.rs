//! How Cooperate is played, and what its panels say.

use walris_core::Side;
use walris_input::{Action, Gesture, PadButton};
use walris_render::Tint;
use walris_session::Rules;
use walris_shell::runner::{KeyPreset, RunnerGame, RunnerInput, Switch, Think};
use walris_shell::{Sign, Term};
use walris_text::tr;
use walris_ui::Scene;

use crate::bot::Bot;
use crate::rules::{Event, Game, Input, Move, Options, TopOut, Turn};

/// Its picture in the main menu.
pub const SCENE: Scene = Scene {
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
    colours: &[('L', Tint::Side(Side::Left)), ('R', Tint::Side(Side::Right))],
    is_text: false,
};

impl RunnerGame for Game {
    fn title() -> String {
        tr!("cooperate-title")
    }

    fn pitch() -> String {
        tr!("cooperate-pitch")
    }

    fn terms() -> Vec<Term> {
        vec![
            Term::new(tr!("cooperate-term-row"), Tint::Accent, tr!("cooperate-term-row-meaning")),
            Term::new(
                tr!("cooperate-term-together"),
                Tint::Accent,
                tr!("cooperate-term-together-meaning"),
            ),
            Term::new(
                tr!("cooperate-term-top-out"),
                Tint::Danger,
                tr!("cooperate-term-top-out-meaning"),
            ),
        ]
    }

    fn result(&self) -> String {
        tr!("cooperate-summary", score = self.score(), rows = self.lines())
    }

    fn signs() -> Vec<Sign> {
        vec![
            Sign::new("ghost", tr!("cooperate-sign-ghost")),
            Sign::new("half", tr!("cooperate-sign-half")),
            Sign::new("next", tr!("cooperate-sign-next")),
            Sign::new("crosses", tr!("cooperate-sign-crosses")),
        ]
    }

    fn actions() -> Vec<Action<RunnerInput<Input>>> {
        let action = |id, label: fn() -> String, button, action| {
            Action::per_side(id, label, button, |side| RunnerInput::Play(Input::new(side, action)))
        };
        vec![
            action("move left", || tr!("action-move-left"), PadButton::Left, Move::Left)
                .repeating(0)
                .by(Gesture::DragLeft),
            action("move right", || tr!("action-move-right"), PadButton::Right, Move::Right)
                .repeating(0)
                .by(Gesture::DragRight),
            action("soft drop", || tr!("action-soft-drop"), PadButton::Down, Move::SoftDrop(true))
                .repeating(1)
                .by(Gesture::PullDown),
            action("hard drop", || tr!("action-hard-drop"), PadButton::Up, Move::HardDrop),
            action(
                "turn left",
                || tr!("action-turn-left"),
                PadButton::B,
                Move::Turn(Turn::Anticlockwise),
            ),
            action(
                "turn right",
                || tr!("action-turn-right"),
                PadButton::A,
                Move::Turn(Turn::Clockwise),
            )
            .by(Gesture::Tap),
            action("hold", || tr!("action-hold"), PadButton::LB, Move::Hold),
        ]
    }

    fn presets() -> Vec<KeyPreset> {
        let left = "a d s w q e c";
        vec![
            KeyPreset::new(|| tr!("preset-default"), left, "j l k i u o n"),
            KeyPreset::new(|| tr!("preset-arrows"), left, "Left Right Down Up , . /"),
            KeyPreset::new(
                || tr!("preset-numeric-pad"),
                left,
                "Numpad4 Numpad6 Numpad5 Numpad8 Numpad7 Numpad9 Numpad0",
            ),
            KeyPreset::new(|| tr!("preset-azerty"), "q d s z a e c", "j l k i u o n"),
        ]
    }

    fn switches(options: Options) -> Vec<Switch<Options>> {
        let is_on = options.top_out == TopOut::Either;
        let mut toggled = options;
        toggled.top_out = if is_on { TopOut::Both } else { TopOut::Either };
        vec![Switch {
            label: tr!("cooperate-option-top-out"),
            meaning: tr!("cooperate-option-top-out-meaning"),
            is_on,
            toggled,
        }]
    }

    fn release(Input { side, action }: Input) -> Option<Input> {
        if action == Move::SoftDrop(true) {
            Some(Input::new(side, Move::SoftDrop(false)))
        } else {
            None
        }
    }

    fn rumble(event: &Event) -> Option<(Option<Side>, f32)> {
        match event {
            Event::Locked(piece) => Some((Some(piece.side), 0.2)),
            Event::ToppedOut(side) => Some((Some(*side), 1.0)),
            Event::Cleared(clear) => Some((None, (0.4 + 0.15 * clear.rows.len() as f32).min(1.0))),
            _ => None,
        }
    }

    fn bot(side: Side) -> Option<Think<Self>> {
        let mut bot = Bot::new(side);
        Some(Box::new(move |game| bot.think(game)))
    }
}
