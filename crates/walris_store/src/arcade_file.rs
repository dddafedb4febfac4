//! The format of a replay of Cooperate or DreamKatz.

use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use walris_arcade::{Outcome, Replay, Rules};

use crate::crew_name::CrewName;
use crate::stored::{check, drawing, rows};
use crate::versioned::{Refusal, parse, write_ron};
use crate::{FileError, Stored, Versioned};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ArcadeFile<Options> {
    version: u32,
    game: String,
    rules: u32,
    options: Options,
    seed: u64,
    crew: CrewName,
    taken_over: bool,
    given_up: bool,
    result: GameResult,
    /// The ticks since the last input, and this one's place in the game's list of inputs.
    inputs: Vec<(u32, u8)>,
}

impl<Options: Serialize + DeserializeOwned> Versioned for ArcadeFile<Options> {
    const VERSION: u32 = 1;
    const LINE_DEPTH: usize = 1;
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct GameResult {
    over: bool,
    ticks: u64,
    score: i64,
    lines: u64,
    cells: Vec<String>,
}

impl<R: Rules> Stored for Replay<R> {
    fn parse(text: &str) -> Result<Self, Refusal> {
        let file: ArcadeFile<R::Options> = parse(text)?;
        let GameResult { over, ticks, score, lines, cells } = file.result;
        check::<Self>((&file.game, file.rules, ticks), R::VERSION)?;
        let mut tick = 0;
        let input = |&(gap, number): &(u32, u8)| {
            tick += u64::from(gap);
            R::INPUTS.get(usize::from(number)).map(|&input| (tick, input)).ok_or_else(|| {
                let last = R::INPUTS.len() - 1;
                Refusal::Damaged(format!("an input is {number}; expected 0 to {last}"))
            })
        };
        Ok(Self {
            options: file.options,
            seed: file.seed,
            inputs: file.inputs.iter().map(input).collect::<Result<_, _>>()?,
            crew: file.crew.into(),
            is_taken_over: file.taken_over,
            is_given_up: file.given_up,
            outcome: Outcome { is_over: over, ticks, score, lines, cells: drawing(&cells) },
        })
    }

    fn write(&self, path: &Path) -> Result<(), FileError> {
        let mut last = 0;
        let pair = |&(tick, input): &(u64, R::Input)| {
            let number = R::INPUTS.iter().position(|listed| *listed == input)?;
            let gap = tick.checked_sub(std::mem::replace(&mut last, tick))?;
            Some((gap.try_into().ok()?, number.try_into().ok()?))
        };
        let inputs = self.inputs.iter().map(pair).collect::<Option<_>>();
        let Outcome { is_over, ticks, score, lines, ref cells } = self.outcome;
        let file = ArcadeFile {
            version: ArcadeFile::<R::Options>::VERSION,
            game: R::NAME.to_owned(),
            rules: R::VERSION,
            options: self.options,
            seed: self.seed,
            crew: self.crew.into(),
            taken_over: self.is_taken_over,
            given_up: self.is_given_up,
            result: GameResult { over: is_over, ticks, score, lines, cells: rows(cells) },
            inputs: inputs.ok_or_else(|| FileError::new(path, "an input has no number"))?,
        };
        write_ron(path, &file)
    }
}
