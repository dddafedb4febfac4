//! What every stage must satisfy. The `stage_tools` example runs the same checks on files.

use std::num::NonZeroU64;
use std::time::Duration;

use walris_bot::{Bot, Pace};
use walris_core::{Event, Function, Game, PerSide, Queue, Script, Session, Side, Stage, Steer};

/// A try is given up after so many ticks: ten minutes.
pub const LONGEST_TRY: u64 = 60_000;
/// The least time between one side's presses, apart from accelerating.
const LEAST_GAP: Duration = Duration::from_millis(120);

/// The solution earns three stars.
pub fn solution(stage: &Stage) -> Result<(), String> {
    let game = stage.play(solution_of(stage)?);
    match game.stars().count() {
        3 => Ok(()),
        stars => Err(format!("its solution earns {stars} of the three stars")),
    }
}

/// A person could make the solution's presses.
pub fn pace(stage: &Stage) -> Result<(), String> {
    let tick_length = stage.setup().config().tick();
    let mut previous = PerSide::<Option<u64>>::default();
    for (tick, (side, steer)) in timed_presses(solution_of(stage)?) {
        if steer == Steer::Accelerate {
            continue;
        }
        if previous[side]
            .is_some_and(|previous| tick_length * ((tick - previous) as u32) < LEAST_GAP)
        {
            return Err(format!("the {side} side's press in tick {tick} comes too soon"));
        }
        previous[side] = Some(tick);
    }
    Ok(())
}

/// Pressing nothing does not win.
pub fn idle(stage: &Stage) -> Result<(), String> {
    if stage.play(&Script::new(0, Vec::new())).stars().goal {
        return Err("pressing nothing wins".to_owned());
    }
    Ok(())
}

/// After the first world, neither side wins alone: with its part of the solution, or as the bot.
pub fn teamwork(stage: &Stage) -> Result<(), String> {
    if stage.id().starts_with("1-") {
        return Ok(());
    }
    for side in Side::BOTH {
        if stage.play(&one_side_of(solution_of(stage)?, side)).stars().goal {
            return Err(format!("the {side} side's presses win alone"));
        }
        let bot = Bot::new(PerSide::from_fn(|seat| seat == side), Pace::Steady);
        if bot_game(stage, bot).stars().goal {
            return Err(format!("the bot wins alone on the {side}"));
        }
    }
    Ok(())
}

/// The game that a bot plays when nobody else presses anything.
pub fn bot_game(stage: &Stage, mut bot: Bot) -> Game {
    let mut session = Session::new(stage.setup(), 0);
    let mut queue = Queue::default();
    queue.press(Function::Pause);
    while session.game().ending().is_none() && session.game().ticks() < LONGEST_TRY {
        if let Some((side, steer)) = bot.think(session.game()) {
            queue.offer(side, steer);
        }
        session.tick(&mut queue);
    }
    session.game().clone()
}

/// A script's steering, with the tick of each press.
pub fn timed_presses(script: &Script) -> Vec<(u64, (Side, Steer))> {
    let mut presses = Vec::new();
    let mut tick = 0;
    for event in &script.events {
        tick += event.gap.get();
        if let Function::Steer(side, steer) = event.function {
            presses.push((tick, (side, steer)));
        }
    }
    presses
}

fn solution_of(stage: &Stage) -> Result<&Script, String> {
    stage.solution().ok_or("it has no solution".to_owned())
}

/// A script without the other side's presses. The rest keep their ticks.
fn one_side_of(script: &Script, side: Side) -> Script {
    let mut events = Vec::new();
    let mut skipped = 0;
    for event in &script.events {
        let gap: NonZeroU64 = event.gap.saturating_add(skipped);
        if matches!(event.function, Function::Steer(presser, _) if presser != side) {
            skipped = gap.get();
        } else {
            events.push(Event::new(gap, event.function));
            skipped = 0;
        }
    }
    Script::new(script.seed, events)
}
