//! `walris bot`.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use walris_core::{Function, PerSide, Queue, Session, State, text};
use walris_storage::Folder;

use super::position::print_position;
use crate::cli::Bot;
use crate::failure::{Failure, warn};

/// Some patterns can neither make a wall nor lose. This much play with no wall is taken for that.
const PATIENCE: Duration = Duration::from_secs(6 * 3600);

pub fn bot(folder: &Folder, options: &Bot) -> Result<(), Failure> {
    let (setup, errors) = folder.read_setup();
    Failure::if_any(errors)?;
    options.record.as_deref().map(walris_storage::check_writable).transpose()?;

    // It is drawn only if standard error is a terminal.
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} walls, {eta} left");
    let progress =
        ProgressBar::new(options.walls).with_style(style.expect("the template is valid"));
    let mut session = Session::new(setup, options.seed);
    let mut bot = walris_bot::Bot::new(PerSide { left: true, right: true }, options.pace.into());
    let (mut queue, mut ticks, mut last_wall) = (Queue::default(), 0, Duration::ZERO);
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
        } else if game.elapsed() > last_wall + PATIENCE {
            progress.suspend(|| warn("Stopped: six hours of play made no wall."));
            break;
        }
    }
    progress.finish_and_clear();

    if let (Some(path), Some(script)) = (&options.record, session.recording()) {
        walris_storage::write(path, &text::write_script(&script))?;
    }
    print_position(session.game(), ticks, options.format.json)
}
