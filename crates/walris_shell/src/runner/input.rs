//! Keys and pads into a runner's queue, and its events back into the pads.

use bevy::prelude::*;
use walris_input::{Controls, Interrupted, Pressed, Presses, Repeater, Rumble};
use walris_session::{Phase, RulesCommand, Session, SessionCommand};

use super::board::{ChooseOptions, GameRunner, RunnerQueue};
use super::game::{RunnerGame, RunnerInput};
use super::tick::GameEvent;

pub(super) fn queue_presses<R: RunnerGame>(
    board: Single<(&GameRunner<R>, &mut RunnerQueue<R>)>,
    mut presses: MessageReader<Pressed<RunnerInput<R::Input>>>,
    mut interruptions: MessageReader<Interrupted>,
    mut choices: MessageReader<ChooseOptions<R>>,
) {
    let (runner, mut queue) = board.into_inner();
    for &Pressed(input) in presses.read() {
        match (input, runner.phase()) {
            (RunnerInput::Play(input), Phase::Ready) if R::is_start(input) => {
                queue.push(SessionCommand::TogglePause)
            }
            (RunnerInput::Play(input), Phase::Over) if R::is_start(input) => {
                queue.push(SessionCommand::Restart)
            }
            (RunnerInput::Play(input), _) => queue.push(RulesCommand::Play(input)),
            (RunnerInput::Pause, _) => queue.push(SessionCommand::TogglePause),
            (RunnerInput::Help, _) => queue.push(SessionCommand::ToggleHelp),
            (RunnerInput::Restart, _) => queue.push(SessionCommand::Restart),
        }
    }
    if interruptions.read().count() > 0 {
        queue.push(SessionCommand::Interrupt);
    }
    for ChooseOptions(options) in choices.read() {
        queue.push(RulesCommand::Choose(*options));
    }
}

/// Repeats the inputs whose keys are held, and ends the lasting inputs whose keys are not.
pub(super) fn queue_repeats<R: RunnerGame>(
    board: Single<(&GameRunner<R>, &mut RunnerQueue<R>)>,
    time: Res<Time>,
    presses: Res<Presses>,
    mut repeater: ResMut<Repeater<RunnerInput<R::Input>>>,
    mut awaiting_release: Local<Vec<R::Input>>,
) {
    let (runner, mut queue) = board.into_inner();
    if runner.phase() != Phase::Running {
        // When play resumes, every lasting input whose key is up is ended. The key may have been
        // let go during the pause, or have been held when the game was saved.
        awaiting_release.clear();
        awaiting_release.extend(R::INPUTS.iter().filter(|&&input| R::release(input).is_some()));
        return;
    }

    let mut just_pressed = Vec::new();
    for command in &queue.0 {
        if let RulesCommand::Play(input) = *command
            && R::release(input).is_some()
        {
            just_pressed.push(input);
        }
    }
    repeater.advance(time.delta(), &presses, |repeated| {
        if let RunnerInput::Play(input) = repeated
            && R::release(input).is_none()
        {
            queue.push(RulesCommand::Play(input));
        }
    });
    // An input lasts at least the tick of its press, even if its key is up again already.
    let is_let_go = |input: &mut R::Input| {
        !repeater.holds(RunnerInput::Play(*input)) && !just_pressed.contains(input)
    };
    for input in awaiting_release.extract_if(.., is_let_go) {
        if let Some(release) = R::release(input) {
            queue.push(RulesCommand::Play(release));
        }
    }
    awaiting_release.extend(just_pressed);
}

pub(super) fn rumble<R: RunnerGame>(
    mut events: MessageReader<GameEvent<R>>,
    runner: Single<&GameRunner<R>>,
    controls: Controls<RunnerInput<R::Input>>,
    mut rumbles: MessageWriter<Rumble>,
) {
    for GameEvent(event) in events.read() {
        if runner.phase().is_live()
            && let Some((side, strength)) = R::rumble(event)
        {
            rumbles.write_batch(controls.rumbles(side, strength));
        }
    }
}
