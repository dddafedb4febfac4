//! `walris simulate`.

use walris_core::text;
use walris_storage::DataDir;

use super::position::{play_demo, print_position};
use crate::cli::arguments::Simulate;
use crate::cli::failure::Failure;

pub fn simulate(dir: &DataDir, options: &Simulate) -> Result<(), Failure> {
    let (mut setup, errors) = dir.read_setup();
    Failure::if_any(errors)?;
    let mut script = match &options.script {
        Some(path) => walris_storage::disk::read(path, text::read_script)?,
        None => dir.read_script()?,
    };
    script.seed = options.seed.unwrap_or(script.seed);
    if let Some(path) = &options.board {
        let area =
            walris_storage::disk::read(path, |board| text::read_board(board, setup.config()))?;
        setup = setup
            .with_first_tiles(area)
            .map_err(|error| Failure::Usage(format!("--board: {error}")))?;
    }
    if !options.deal.is_empty() {
        setup = setup
            .with_deal(&options.deal)
            .map_err(|error| Failure::Usage(format!("--deal: {error}")))?;
    }

    let (game, ticks) = play_demo(setup, script, options.ticks);
    print_position(&game, ticks, options.format.json)
}
