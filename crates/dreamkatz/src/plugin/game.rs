//! How DreamKatz is played, and what its panels say.

use bevy::math::Vec2;
use walris_core::Side;
use walris_input::{Gesture, PadButton};
use walris_render::Tint;
use walris_session::{Rules, Tally};
use walris_shell::runner::{KeyPreset, RunnerGame, RunnerInput, Switch, WayToPlay};
use walris_shell::{Sign, Term};
use walris_text::tr;
use walris_ui::Scene;

use super::colours::MANA;
use super::spell_names::{spell_icon, spell_meaning, spell_name};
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
                .repeating(0)
                .by(Gesture::DragLeft),
            steer("move right", || tr!("action-move-right"), PadButton::Right, Action::Right)
                .repeating(0)
                .by(Gesture::DragRight),
            steer("fall fast", || tr!("action-fall-fast"), PadButton::Down, Action::FastFall(true))
                .repeating(1)
                .by(Gesture::PullDown),
            steer("rotate", || tr!("action-rotate"), PadButton::B, Action::Rotate).by(Gesture::Tap),
            cast("freeze", || spell_name(Spell::Freeze), PadButton::Start, Spell::Freeze),
            cast("new block", || spell_name(Spell::NewBlock), PadButton::A, Spell::NewBlock),
            cast("move up", || spell_name(Spell::MoveUp), PadButton::Up, Spell::MoveUp),
            cast("shorten", || spell_name(Spell::ShortenBlock), PadButton::LB, Spell::ShortenBlock),
            cast(
                "lengthen",
                || spell_name(Spell::LengthenBlock),
                PadButton::RB,
                Spell::LengthenBlock,
            ),
            cast("cut line", || spell_name(Spell::CutLine), PadButton::X, Spell::CutLine),
            cast(
                "cut upper half",
                || spell_name(Spell::CutUpperHalf),
                PadButton::Y,
                Spell::CutUpperHalf,
            ),
            cast(
                "compress down",
                || spell_name(Spell::VerticalCompress),
                PadButton::LT,
                Spell::VerticalCompress,
            ),
            cast(
                "compress left",
                || spell_name(Spell::HorizontalCompress),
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

    fn figures(tally: Tally) -> String {
        tr!("dreamkatz-share", blocks = tally.pieces, spells = tally.feats)
    }

    fn signs() -> Vec<Sign> {
        let sign =
            |spell| Sign::drawn(spell_icon(spell, MANA), Vec2::splat(44.0), spell_meaning(spell));
        let mut signs = Spell::ALL.map(sign).to_vec();
        signs.push(Sign::new("ghost", tr!("dreamkatz-sign-ghost")));
        signs.push(Sign::new("top-row", tr!("dreamkatz-sign-top-row")));
        signs
    }

    fn mode_name(id: &str) -> Option<String> {
        Some(if id == Self::ARCADE_MODE { tr!("dreamkatz-arcade") } else { tr!("mode-classic") })
    }

    fn ways_to_play(options: Options) -> Vec<WayToPlay<Options>> {
        // Arcade's extras are its own, and do not stay on for a Classic game.
        let classic = if options.arcade { Options::default() } else { options };
        let way =
            |id, label, options, starts_at_once| WayToPlay { id, label, options, starts_at_once };
        vec![
            way("play", tr!("button-play"), Options { two_players: false, ..classic }, true),
            way(
                "play-together",
                tr!("button-play-together"),
                Options { two_players: true, ..classic },
                false,
            ),
            way("arcade", tr!("dreamkatz-arcade"), Options::ARCADE, true),
        ]
    }

    fn switches(options: Options) -> Vec<Switch<Options>> {
        let Options { rising_rate, shapes, rotation, arcade, .. } = options;
        // Arcade has a top ten of its own only while it has all of its extras.
        let classic = Options { arcade: false, ..options };
        let other_mode = if arcade { Options::default() } else { Options::ARCADE };
        let switch = |label, meaning, is_on, toggled| Switch { label, meaning, is_on, toggled };
        vec![
            switch(tr!("dreamkatz-arcade"), tr!("dreamkatz-arcade-meaning"), arcade, other_mode),
            switch(
                tr!("dreamkatz-option-rising-rate"),
                tr!("dreamkatz-option-rising-rate-meaning"),
                rising_rate,
                Options { rising_rate: !rising_rate, ..classic },
            ),
            switch(
                tr!("dreamkatz-option-shapes"),
                tr!("dreamkatz-option-shapes-meaning"),
                shapes,
                Options { shapes: !shapes, ..classic },
            ),
            switch(
                tr!("dreamkatz-option-rotation"),
                tr!("dreamkatz-option-rotation-meaning"),
                rotation,
                Options { rotation: !rotation, ..classic },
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
}
