//! The least game that has `Rules`, to try the format that all such games share.

use std::fmt;

use serde::{Deserialize, Serialize};
use walris_session::{Replay, Rules, Run};

#[derive(Clone, Debug, PartialEq)]
pub struct Tiny;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Options {
    pace: Pace,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
enum Pace {
    #[default]
    Slow,
}

impl fmt::Display for Tiny {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(".")
    }
}

impl Rules for Tiny {
    const ID: &'static str = "tiny";
    const VERSION: u32 = 1;
    const INPUTS: &'static [()] = &[()];

    type Options = Options;
    type Input = ();
    type Event = ();

    fn new(_: Options, _: u64) -> Self {
        Self
    }

    fn tick(&mut self, _: &[()], _: &mut Vec<()>) {}

    fn is_over(&self) -> bool {
        false
    }

    fn score(&self) -> i64 {
        0
    }

    fn lines(&self) -> u64 {
        0
    }
}

/// A game that has played one tick.
pub fn tiny_game() -> Replay<Tiny> {
    let mut run = Run::new(Options::default(), 1);
    run.tick(&[()], &mut Vec::new());
    run.replay()
}
