//! The components of a runner's board, and how the shell sees them.

use bevy::prelude::*;
use walris_input::{Controls, InputTarget};
use walris_session::{BotSeats, Replay, RulesCommand, RulesSession, Session, SessionCommand};
use walris_ui::Button;

use super::game::{RunnerGame, RunnerInput, Switch};
use crate::{BotSeating, Choices, CommandChosen, Page, SetPage, Share, ShellGame, Sign, Term};

/// The board of a game with `Rules`. Read it through `Deref`, and change it through its [`RunnerQueue`].
#[derive(Component, Deref)]
#[require(Transform, RunnerQueue<R>, RunnerBot, InputTarget<RunnerInput<R::Input>>)]
pub struct GameRunner<R: RunnerGame>(pub(super) RulesSession<R>);

impl<R: RunnerGame> From<RulesSession<R>> for GameRunner<R> {
    fn from(session: RulesSession<R>) -> Self {
        Self(session)
    }
}

/// What the board's session will be asked at the start of the next tick, in order.
#[derive(Component)]
pub struct RunnerQueue<R: RunnerGame>(pub(super) Vec<RulesCommand<R>>);

impl<R: RunnerGame> Default for RunnerQueue<R> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<R: RunnerGame> RunnerQueue<R> {
    /// Adds a command.
    pub fn push(&mut self, command: impl Into<RulesCommand<R>>) {
        self.0.push(command.into());
    }
}

/// The sides of a runner's board that the bot plays.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Deref)]
pub struct RunnerBot(pub BotSeats);

impl BotSeating for RunnerBot {
    fn seats(&self) -> BotSeats {
        self.0
    }

    fn with_seats(&self, seats: BotSeats) -> Self {
        Self(seats)
    }
}

/// The players chose these options at the front door.
#[derive(Message, Clone)]
pub(super) struct ChooseOptions<R: RunnerGame>(pub R::Options);

impl<R: RunnerGame> ShellGame for GameRunner<R> {
    type Replay = Replay<R>;
    type Input = RunnerInput<R::Input>;
    type Queue = RunnerQueue<R>;
    type Bot = RunnerBot;

    const HAS_BOT: bool = R::HAS_BOT;
    const PAUSE: Self::Input = RunnerInput::Pause;
    const HELP: Self::Input = RunnerInput::Help;
    const RESTART: Self::Input = RunnerInput::Restart;

    fn session(&self) -> &impl Session<Replay = Replay<R>> {
        &self.0
    }

    fn send(&self, queue: &mut RunnerQueue<R>, command: SessionCommand<Replay<R>>) {
        queue.push(command);
    }

    fn title() -> String {
        R::title()
    }

    fn terms() -> Vec<Term> {
        R::terms()
    }

    fn result(&self) -> String {
        self.game().result()
    }

    fn signs() -> Vec<Sign> {
        R::signs()
    }

    fn mode_name(id: &str) -> Option<String> {
        R::mode_name(id)
    }

    fn shares(&self) -> Vec<Share> {
        let run = self.on_screen();
        let share = |&side| Share {
            side,
            weight: run.tally(side).pieces,
            figures: R::figures(run.tally(side)),
        };
        R::sides(run.options()).iter().map(share).collect()
    }

    fn choices(&self, controls: &Controls<Self::Input>) -> Choices {
        let options = self.live().options();
        let start = R::INPUTS.iter().find(|&&input| R::is_start(input));
        let start_cap = start.map(|&input| controls.cap(RunnerInput::Play(input)));
        let mut choices =
            Choices { summary: R::mode_name(R::mode(options)), start_cap, ..default() };
        for way in R::ways_to_play(options) {
            let button = Button::new(way.id, way.label, ChooseOptions::<R>(way.options));
            choices.play.push(if way.starts_at_once {
                button.then(CommandChosen::<Replay<R>>(SessionCommand::TogglePause))
            } else {
                button.then(SetPage(Some(Page::Players)))
            });
        }
        for (index, switch) in R::switches(options).into_iter().enumerate() {
            let Switch { label, meaning, is_on, toggled } = switch;
            let button = Button::switch(
                &format!("option-{index}"),
                label,
                is_on,
                ChooseOptions::<R>(toggled),
            );
            choices.modes.push((button, meaning));
        }
        choices
    }
}
