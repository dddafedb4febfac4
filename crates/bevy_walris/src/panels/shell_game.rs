//! A [`Board`] as the shell sees it: how commands reach its queue, and what its panels say.

use bevy::prelude::*;
use walris_core::{Ending, Function, Mode, Replay, Side, Speed, Teamwork};
use walris_input::Controls;
use walris_render::Tint;
use walris_session::{DAILY_MODE, Phase, Playback, STAGE_MODE, Session, SessionCommand};
use walris_shell::{Choices, Page, SetPage, Share, ShellGame, Sign, Term};
use walris_text::{capitalised, one_decimal, tr};
use walris_ui::{Button, Label, Widget};

use crate::tutorial::TutorialAction;
use crate::{Board, Bot, BoundInput, Focused, InputQueue};

/// What the buttons do that only Walris has.
#[derive(Message, Clone, Copy)]
pub(super) enum WalrisAction {
    StartDemo,
    ChooseMode(Mode),
    ChooseLaunchSpeed(u8),
}

pub(super) fn respond(
    mut actions: MessageReader<WalrisAction>,
    mut queue: Single<&mut InputQueue, With<Focused>>,
) {
    for &action in actions.read() {
        match action {
            WalrisAction::StartDemo => queue.press(Function::Demo),
            WalrisAction::ChooseMode(mode) => queue.choose_mode(mode),
            WalrisAction::ChooseLaunchSpeed(speed) => {
                if let Some(speed) = Speed::new(speed) {
                    queue.choose_launch_speed(speed);
                }
            }
        }
    }
}

#[doc(hidden)]
impl ShellGame for Board {
    type Replay = Replay;
    type Input = BoundInput;
    type Queue = InputQueue;
    type Bot = Bot;

    const HAS_BOT: bool = true;
    const PAUSE: BoundInput = BoundInput::Function(Function::Pause);
    const HELP: BoundInput = BoundInput::Function(Function::Help);
    const RESTART: BoundInput = BoundInput::Function(Function::Restart);

    fn session(&self) -> &impl Session<Replay = Replay> {
        &self.0
    }

    fn send(&self, queue: &mut InputQueue, command: SessionCommand<Replay>) {
        match command {
            SessionCommand::TogglePause if self.phase() == Phase::Replay(Playback::Ended) => {
                queue.seek(0);
                if self.demo_is_held() {
                    queue.press(Function::Pause);
                }
            }
            SessionCommand::TogglePause => queue.press(Function::Pause),
            SessionCommand::Interrupt => queue.interrupt(),
            SessionCommand::ToggleHelp => queue.press(Function::Help),
            SessionCommand::Restart => queue.press(Function::Restart),
            SessionCommand::EndGame => queue.end_game(),
            SessionCommand::Continue(cursor) => queue.resume_from(cursor),
            SessionCommand::Watch(replay) => queue.watch(replay),
            SessionCommand::Seek(cursor) => queue.seek_to(cursor),
            SessionCommand::Step => queue.step(),
            SessionCommand::TakeOver => queue.take_over(),
            SessionCommand::MarkSlowed => queue.mark_slowed(),
            SessionCommand::Leave => queue.leave_demo(),
        }
    }

    fn title() -> String {
        tr!("walris-title")
    }

    fn terms() -> Vec<Term> {
        vec![
            Term::new(tr!("walris-term-wall"), Tint::Accent, tr!("walris-term-wall-meaning")),
            Term::new(tr!("walris-term-miss"), Tint::Danger, tr!("walris-term-miss-meaning")),
            Term::new(tr!("mode-duet"), Tint::Text, tr!("walris-term-duet-meaning")),
            Term::new(tr!("game-over"), Tint::Muted, tr!("walris-term-game-over-meaning")),
        ]
    }

    fn mode_name(id: &str) -> Option<String> {
        match id {
            STAGE_MODE => Some(tr!("mode-stage")),
            DAILY_MODE => Some(tr!("daily-button")),
            _ => id.parse().ok().map(mode_name),
        }
    }

    fn headline(&self) -> String {
        match (self.game().ending(), self.game().setup().stage()) {
            (Some(Ending::OutOfTime), _) => tr!("walris-time-is-up"),
            (Some(Ending::Won), Some(stage)) => tr!("stage-won", name = stage.shown_name()),
            _ => tr!("game-over"),
        }
    }

    fn result(&self) -> String {
        let game = self.game();
        match game.ending() {
            Some(_) if game.setup().mode() == Mode::Duet => earned_together(game.teamwork()),
            Some(Ending::Blocked(side)) => tr!("walris-blocked", side = side.id()),
            _ => tr!("walris-summary", score = game.score(), walls = game.walls()),
        }
    }

    fn shares(&self) -> Vec<Share> {
        let share = |side| {
            let tally = self.game().tally(side);
            let speed = one_decimal(tally.speed_sum as f64 / tally.tiles.max(1) as f64);
            let figures =
                tr!("walris-share", walls = tally.walls, misses = tally.misses, speed = speed);
            // A tile is worth its speed, so this is the side's part of all the points on offer.
            Share { side, weight: tally.speed_sum, figures }
        };
        Side::BOTH.map(share).to_vec()
    }

    fn signs() -> Vec<Sign> {
        vec![
            Sign::new("shape", tr!("sign-shape")),
            Sign::new("ghost", tr!("sign-ghost")),
            Sign::new("tiles", tr!("sign-tiles")),
            Sign::new("speed", tr!("sign-speed")),
            Sign::new("dots", tr!("sign-dots")),
            Sign::new("meter", tr!("sign-meter")),
            Sign::new("next", tr!("sign-next")),
            Sign::new("centre", tr!("sign-centre")),
            Sign::new("miss", tr!("sign-miss")),
            Sign::new("launch", tr!("sign-launch")),
            Sign::new("crosses", tr!("sign-crosses")),
            Sign::new("hint", tr!("sign-hint")),
        ]
    }

    /// A restart goes back to the configured launch speed, so the players' choice is made again.
    fn play_again(&self, queue: &mut InputQueue) {
        let mut speed = self.game().setup().config().launch_speed().get();
        for event in
            self.replay().script.events.iter().take_while(|event| event.function != Function::Pause)
        {
            speed = speed.saturating_add(u8::from(event.function == Function::LaunchSpeed));
        }
        queue.press(Function::Restart);
        queue.choose_launch_speed(Speed::new(speed).unwrap_or(Speed::MAX));
        queue.press(Function::Pause);
    }

    fn has_own_panels(&self) -> bool {
        let setup = self.game().setup();
        setup.stage().is_some() || setup.daily().is_some()
    }

    fn choices(&self, controls: &Controls<BoundInput>) -> Choices {
        let mode = self.game().setup().mode();
        let speed = self.game().launch_speed().get();
        let demo = Button::new("demo", tr!("button-demo"), WalrisAction::StartDemo);
        let value = Label::strong(tr!("starting-speed", speed = speed));
        let [less, more] = [speed - 1, speed + 1].map(WalrisAction::ChooseLaunchSpeed);
        Choices {
            summary: Some(tr!("walris-mode-and-speed", mode = mode_name(mode), speed = speed)),
            tutorial: Some(
                Button::new("tutorial", tr!("button-tutorial"), TutorialAction::Open(0))
                    .then(SetPage(None)),
            ),
            modes: Mode::ALL.iter().map(|&it| mode_choice(it, it == mode)).collect(),
            others: vec![demo.key_hint(controls.cap(Function::Demo))],
            before_start: Widget::stepper(
                "speed",
                &capitalised(&tr!("action-launch-speed")),
                value,
                less,
                more,
            )
            .to_vec(),
            ..default()
        }
    }
}

fn earned_together(teamwork: Teamwork) -> String {
    tr!(
        "duet-result",
        points = teamwork.shared_bonus + teamwork.multiple_bonus,
        walls = teamwork.shared_walls,
        shared = teamwork.shared_bonus,
        multiples = teamwork.multiple_bonus,
        rescues = teamwork.rescues,
    )
}

fn mode_name(mode: Mode) -> String {
    match mode {
        Mode::Marathon => tr!("mode-marathon"),
        Mode::ThreeMinutes => tr!("mode-three-minutes"),
        Mode::Duet => tr!("mode-duet"),
        _ => tr!("mode-classic"),
    }
}

fn mode_choice(mode: Mode, is_chosen: bool) -> (Button, String) {
    let meaning = match mode {
        Mode::Marathon => tr!("mode-marathon-meaning"),
        Mode::ThreeMinutes => tr!("mode-three-minutes-meaning"),
        Mode::Duet => tr!("mode-duet-meaning"),
        _ => tr!("mode-classic-meaning"),
    };
    let button = Button::new(&mode.slug(), mode_name(mode), WalrisAction::ChooseMode(mode));
    (button.then(SetPage(Some(Page::Players))).lit(is_chosen).first_focus(is_chosen), meaning)
}
