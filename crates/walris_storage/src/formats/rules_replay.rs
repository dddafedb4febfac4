//! The format of a replay of any game that has [`Rules`].

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use walris_session::{Outcome, Replay, Rules};
use walris_text::tr;

use super::crew_name::CrewName;
use super::drawing::{from_rows, to_rows};
use crate::stored::{check_length, parse_file};
use crate::{LoadError, Stored, Versioned, versioned};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ReplayFile<Options> {
    version: u32,
    game: String,
    rules: u32,
    options: Options,
    seed: u64,
    crew: CrewName,
    taken_over: bool,
    /// Since version 2.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    slowed: bool,
    given_up: bool,
    result: GameResult,
    /// The ticks since the last input, and this one's place in the game's list of inputs.
    inputs: Vec<(u32, u8)>,
}

impl<Options: Serialize + DeserializeOwned> Versioned for ReplayFile<Options> {
    const VERSION: u32 = 2;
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
    fn parse(text: &str) -> Result<Self, LoadError> {
        let file: ReplayFile<R::Options> = parse_file::<Self, _>(text, R::VERSION)?;
        let GameResult { over, ticks, score, lines, cells } = file.result;
        check_length(ticks)?;
        Ok(Self {
            options: file.options,
            seed: file.seed,
            inputs: read_inputs::<R>(&file.inputs)?,
            crew: file.crew.into(),
            is_taken_over: file.taken_over,
            is_slowed: file.slowed,
            is_given_up: file.given_up,
            outcome: Outcome { is_over: over, ticks, score, lines, cells: from_rows(&cells) },
        })
    }

    fn to_text(&self) -> Result<String, String> {
        let Outcome { is_over, ticks, score, lines, ref cells } = self.outcome;
        let file = ReplayFile {
            // Only a slowed game needs version 2. The rest stay version 1, which every release opens.
            version: if self.is_slowed { 2 } else { 1 },
            game: R::ID.to_owned(),
            rules: R::VERSION,
            options: self.options,
            seed: self.seed,
            crew: self.crew.into(),
            taken_over: self.is_taken_over,
            slowed: self.is_slowed,
            given_up: self.is_given_up,
            result: GameResult { over: is_over, ticks, score, lines, cells: to_rows(cells) },
            inputs: number_inputs::<R>(&self.inputs)
                .ok_or_else(|| tr!("replay-unnumbered-input"))?,
        };
        versioned::to_text(&file)
    }
}

/// From the file's pairs of a gap and a number, to each input with its tick.
fn read_inputs<R: Rules>(pairs: &[(u32, u8)]) -> Result<Vec<(u64, R::Input)>, LoadError> {
    let mut inputs = Vec::with_capacity(pairs.len());
    let mut tick = 0;
    for &(gap, number) in pairs {
        let Some(&input) = R::INPUTS.get(usize::from(number)) else {
            let last = R::INPUTS.len() - 1;
            return Err(LoadError::Damaged(tr!("replay-bad-input", found = number, last = last)));
        };
        tick += u64::from(gap);
        inputs.push((tick, input));
    }
    Ok(inputs)
}

/// The reverse of [`read_inputs`], or `None` if the inputs are out of order or not the game's.
fn number_inputs<R: Rules>(inputs: &[(u64, R::Input)]) -> Option<Vec<(u32, u8)>> {
    let mut pairs = Vec::with_capacity(inputs.len());
    let mut last_tick = 0;
    for &(tick, input) in inputs {
        let number = R::INPUTS.iter().position(|listed| *listed == input)?;
        let gap = tick.checked_sub(last_tick)?;
        pairs.push((gap.try_into().ok()?, number.try_into().ok()?));
        last_tick = tick;
    }
    Some(pairs)
}
