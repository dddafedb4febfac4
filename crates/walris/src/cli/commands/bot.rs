//! `walris bot`.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use walris_core::{Function, PerSide, Queue, Session, State, text};
use walris_storage::DataDir;

use super::position::print_position;
use crate::cli::arguments::Bot;
use crate::cli::failure::Failure;
use crate::stderr::warn;

/// The bot stops after this much play with no wall, because some patterns can neither make one nor lose.
const LONGEST_WITHOUT_WALL: Duration = Duration::from_secs(6 * 3600);

pub fn bot(dir: &DataDir, options: &Bot) -> Result<(), Failure> {
    let (setup, errors) = dir.read_setup();
    Failure::if_any(errors)?;
    if let Some(path) = &options.record {
        walris_storage::disk::check_writable(path)?;
    }

    // It is drawn only if standard error is a terminal.
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} walls, {eta} left");
    let progress =
        ProgressBar::new(options.walls).with_style(style.expect("the template is valid"));
    let mut session = Session::new(setup, options.seed);
    let mut bot = walris_bot::Bot::new(PerSide { left: true, right: true }, options.pace.into());
    let mut queue = Queue::default();
    let mut ticks = 0;
    let mut last_wall = Duration::ZERO;
    queue.press(Function::Pause);
    while session.state() != State::Over && session.game().walls() < options.walls {
        if let Some((side, steer)) = bot.think(session.game()) {
            queue.offer(side, steer);
        }
        session.tick(&mut queue);
        ticks += 1;
        let game = session.game();
        if game.walls() != progress.position() {
            progress.set_position(game.walls());
            last_wall = game.elapsed();
        } else if game.elapsed() > last_wall + LONGEST_WITHOUT_WALL {
            progress.suspend(|| warn("Stopped: six hours of play made no wall."));
            break;
        }
    }
    progress.finish_and_clear();

    if let (Some(path), Some(script)) = (&options.record, session.recording()) {
        walris_storage::disk::write(path, &text::write_script(&script))?;
    }
    print_position(session.game(), ticks, options.format.json)
}
