//! How DreamKatz is played, and what its panels say.

use walris_core::Side;
use walris_input::PadButton;
use walris_render::Tint;
use walris_session::Rules;
use walris_shell::Term;
use walris_shell::runner::{KeyPreset, RunnerGame, RunnerInput, Switch};
use walris_text::tr;
use walris_ui::Scene;

use crate::rules::{Action, Change, Event, Game, Input, Options, Spell};

/// Its picture in the main menu.
pub const SCENE: Scene = Scene {
    rows: &[
        "..4444..", "........", "........", "........", "55......", "111..222", "0000..33",
        ".22255..", "33.11111",
    ],
    colours: &[
        ('0', Tint::Hue(0)),
        ('1', Tint::Hue(1)),
        ('2', Tint::Hue(2)),
        ('3', Tint::Hue(3)),
        ('4', Tint::Hue(4)),
        ('5', Tint::Hue(5)),
    ],
    is_text: false,
};

impl RunnerGame for Game {
    /// Start is Freeze.
    const PAUSE_BUTTON: PadButton = PadButton::Select;
    const HELP_BUTTON: Option<PadButton> = None;

    fn title() -> String {
        tr!("dreamkatz-title")
    }

    fn pitch() -> String {
        tr!("dreamkatz-pitch")
    }

    fn terms() -> Vec<Term> {
        vec![
            Term::new(tr!("dreamkatz-term-line"), Tint::Accent, tr!("dreamkatz-term-line-meaning")),
            Term::new(tr!("dreamkatz-term-spell"), Tint::Text, tr!("dreamkatz-term-spell-meaning")),
            Term::new(tr!("dreamkatz-term-cut"), Tint::Text, tr!("dreamkatz-term-cut-meaning")),
            Term::new(
                tr!("dreamkatz-term-compress"),
                Tint::Text,
                tr!("dreamkatz-term-compress-meaning"),
            ),
            Term::new(tr!("game-over"), Tint::Muted, tr!("dreamkatz-term-game-over-meaning")),
        ]
    }

    fn result(&self) -> String {
        tr!("dreamkatz-summary", score = self.score(), lines = self.lines())
    }

    fn actions() -> Vec<walris_input::Action<RunnerInput<Input>>> {
        let steer = |id, label: fn() -> String, button, action| {
            walris_input::Action::per_side(id, label, button, |side| {
                RunnerInput::Play(Input::new(side, action))
            })
        };
        let cast = |id, label: fn() -> String, button, spell| {
            steer(id, label, button, Action::Cast(spell))
        };
        vec![
            steer("move left", || tr!("action-move-left"), PadButton::Left, Action::Left)
                .repeating(0),
            steer("move right", || tr!("action-move-right"), PadButton::Right, Action::Right)
                .repeating(0),
            steer("fall fast", || tr!("action-fall-fast"), PadButton::Down, Action::FastFall(true))
                .repeating(1),
            steer("rotate", || tr!("action-rotate"), PadButton::B, Action::Rotate),
            cast("freeze", || tr!("action-freeze"), PadButton::Start, Spell::Freeze),
            cast("new block", || tr!("action-new-block"), PadButton::A, Spell::NewBlock),
            cast("move up", || tr!("action-move-up"), PadButton::Up, Spell::MoveUp),
            cast("shorten", || tr!("action-shorten"), PadButton::LB, Spell::ShortenBlock),
            cast("lengthen", || tr!("action-lengthen"), PadButton::RB, Spell::LengthenBlock),
            cast("cut line", || tr!("action-cut-line"), PadButton::X, Spell::CutLine),
            cast(
                "cut upper half",
                || tr!("action-cut-upper-half"),
                PadButton::Y,
                Spell::CutUpperHalf,
            ),
            cast(
                "compress down",
                || tr!("action-compress-down"),
                PadButton::LT,
                Spell::VerticalCompress,
            ),
            cast(
                "compress left",
                || tr!("action-compress-left"),
                PadButton::RT,
                Spell::HorizontalCompress,
            ),
        ]
    }

    fn presets() -> Vec<KeyPreset> {
        let left = "a d s q  Space e w 1 2 3 4 5 6";
        let numeric_pad = "Left Right Down Numpad0  NumpadEnter NumpadDot Up Numpad1 Numpad2 Numpad4 Numpad5 Numpad7 Numpad8";
        vec![
            KeyPreset::new(
                || tr!("preset-default"),
                left,
                "Left Right Down RightShift  Enter / Up 7 8 9 0 - =",
            ),
            KeyPreset::new(|| tr!("preset-numeric-pad"), left, numeric_pad),
            KeyPreset::new(
                || tr!("preset-azerty"),
                "q d s a  Space e z 1 2 3 4 5 6",
                "Left Right Down RightShift  Enter ! Up 7 8 9 0 ) =",
            ),
        ]
    }

    fn switches(options: Options) -> Vec<Switch<Options>> {
        let Options { rising_rate, shapes, rotation, two_players } = options;
        let switch = |label, is_on, toggled| Switch { label, is_on, toggled };
        vec![
            switch(
                tr!("dreamkatz-option-rising-rate"),
                rising_rate,
                Options { rising_rate: !rising_rate, ..options },
            ),
            switch(tr!("dreamkatz-option-shapes"), shapes, Options { shapes: !shapes, ..options }),
            switch(
                tr!("dreamkatz-option-rotation"),
                rotation,
                Options { rotation: !rotation, ..options },
            ),
            switch(
                tr!("dreamkatz-option-two-players"),
                two_players,
                Options { two_players: !two_players, ..options },
            ),
        ]
    }

    fn release(Input { side, action }: Input) -> Option<Input> {
        if action == Action::FastFall(true) {
            Some(Input::new(side, Action::FastFall(false)))
        } else {
            None
        }
    }

    fn rumble(event: &Event) -> Option<(Option<Side>, f32)> {
        match event {
            Event::Block { side, change: Change::Landed, .. } => Some((Some(*side), 0.2)),
            Event::Cast { side, spell, .. } => {
                Some((Some(*side), 0.2 + spell.cost() as f32 / 60.0))
            }
            Event::Cleared { .. } => Some((None, 0.7)),
            Event::Over => Some((None, 1.0)),
            _ => None,
        }
    }

    fn is_start(input: Input) -> bool {
        input.action == Action::Cast(Spell::Freeze)
    }

    fn lone_side(options: Options) -> Option<Side> {
        if options.two_players { None } else { Some(Side::Left) }
    }
}
