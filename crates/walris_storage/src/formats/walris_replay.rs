//! The format of a replay of Walris.

use std::error::Error;
use std::num::NonZeroU64;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use walris_core::{
    Cell, Config, Daily, Ending, Event, Function, Mode, Outcome, Repertoire, Replay, Script, Setup,
    Side, text,
};
use walris_session::{Recording, Table};
use walris_text::tr;

use super::crew_name::CrewName;
use super::drawing::{from_rows, to_rows};
use crate::stored::{check_length, parse_file, usual_scores_file};
use crate::{LoadError, Stored, Versioned, versioned};

/// The top ten of people's Classic games.
pub(crate) const CLASSIC_SCORES: &str = "scores.txt";

/// The core's types may change from release to release, so the file has its own.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ReplayFile {
    version: u32,
    game: String,
    rules: u32,
    mode: String,
    /// The date of a daily game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    daily: Option<String>,

    /// The five numbers of `config.txt`.
    config: (u16, u16, u16, u16, u16),
    tick_us: u32,
    shapes: Vec<Vec<(i32, i32)>>,
    seed: u64,
    deal: Option<Vec<usize>>,
    first_tiles: Option<Vec<String>>,
    crew: CrewName,
    taken_over: bool,
    /// Since version 2.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    slowed: bool,
    ending: Option<EndingName>,
    result: GameResult,
    /// The pairs of a script.
    functions: Vec<(NonZeroU64, u8)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    stage: Option<StageCopy>,
}

/// A replay holds all of its stage, and so plays the same after the stage's own file has changed.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StageCopy {
    id: String,
    text: String,
}

impl Versioned for ReplayFile {
    /// Version 2 adds Duet, stages, daily games and slowed games.
    const VERSION: u32 = 2;
    const LINE_DEPTH: usize = 1;
}

#[derive(Clone, Copy, Serialize, Deserialize)]
enum EndingName {
    LeftBlocked,
    RightBlocked,
    ByPlayers,
    OutOfTime,
    Won,
    OutOfShapes,
}

const ENDINGS: [(EndingName, Ending); 6] = [
    (EndingName::LeftBlocked, Ending::Blocked(Side::Left)),
    (EndingName::RightBlocked, Ending::Blocked(Side::Right)),
    (EndingName::ByPlayers, Ending::ByPlayers),
    (EndingName::OutOfTime, Ending::OutOfTime),
    (EndingName::Won, Ending::Won),
    (EndingName::OutOfShapes, Ending::OutOfShapes),
];

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct GameResult {
    ticks: u64,
    score: i64,
    walls: u64,
    tiles: Vec<String>,
}

impl ReplayFile {
    fn new(replay: &Replay) -> Self {
        let Replay { setup, tick_length, script, crew, is_taken_over, outcome, .. } = replay;
        let config = setup.config();
        let first_tiles = setup.first_tiles();
        let has_first_tiles = setup.stage().is_none() && first_tiles.tiles().next().is_some();
        // A game that version 1 can hold is written as version 1, so that every release can open it.
        let needs_version_2 =
            setup.stage().is_some() || setup.mode() == Mode::Duet || replay.is_slowed;
        let pairs = |cells: &Vec<Cell>| cells.iter().map(|cell| (cell.x, cell.y)).collect();
        Self {
            version: if needs_version_2 { 2 } else { 1 },
            game: Replay::GAME_ID.to_owned(),
            rules: Replay::RULES,
            mode: setup.mode().slug(),
            daily: setup.daily().map(|daily| daily.to_string()),
            config: (
                config.tick().as_millis() as u16,
                config.width() as u16,
                config.height() as u16,
                config.tile_px(),
                config.launch_speed().get().into(),
            ),
            tick_us: tick_length.as_micros() as u32,
            shapes: setup.repertoire().as_written().iter().map(pairs).collect(),
            seed: script.seed,
            deal: setup.deal().map(<[usize]>::to_vec),
            first_tiles: has_first_tiles.then(|| to_rows(&first_tiles.to_string())),
            crew: (*crew).into(),
            taken_over: *is_taken_over,
            slowed: replay.is_slowed,
            ending: ENDINGS
                .iter()
                .find(|(_, ending)| Some(*ending) == outcome.ending)
                .map(|(name, _)| *name),
            result: GameResult {
                ticks: outcome.ticks,
                score: outcome.score,
                walls: outcome.walls,
                tiles: to_rows(&outcome.tiles),
            },
            functions: script
                .events
                .iter()
                .map(|event| (event.gap, event.function.number()))
                .collect(),
            stage: setup.stage().map(|stage| StageCopy {
                id: stage.id().to_owned(),
                text: stage.source().to_owned(),
            }),
        }
    }

    fn setup(&self) -> Result<Setup, Box<dyn Error>> {
        let listed = self.listed_setup()?;
        let setup = match (&self.stage, &self.daily) {
            (Some(stage), _) => match text::read_stage(&stage.id, &stage.text) {
                Ok(stage) => stage.setup(),
                Err(problems) => {
                    return Err(tr!("replay-bad-stage", reason = problems.to_string()).into());
                }
            },
            (None, Some(date)) => date.parse::<Daily>()?.setup(),
            (None, None) => return Ok(listed),
        };
        let basics = |setup: &Setup| (setup.mode(), setup.config(), setup.repertoire().clone());
        if basics(&listed) != basics(&setup) {
            return Err(tr!("replay-other-setup").into());
        }
        Ok(setup)
    }

    /// The setup that the fields of version 1 describe.
    fn listed_setup(&self) -> Result<Setup, Box<dyn Error>> {
        let (tick, width, height, tile, speed) = self.config;
        let config = Config::new(tick, width, height, tile, speed)?;
        let cells = |pairs: &Vec<(i32, i32)>| pairs.iter().map(|&(x, y)| Cell::new(x, y)).collect();
        let repertoire = Repertoire::new(self.shapes.iter().map(cells).collect())?;
        let mut setup = Setup::new(config, repertoire)?.with_mode(self.mode.parse::<Mode>()?);
        if let Some(deal) = &self.deal {
            setup = setup.with_deal(deal)?;
        }
        if let Some(rows) = &self.first_tiles {
            setup = setup.with_first_tiles(text::read_board(&rows.join("\n"), config)?)?;
        }
        Ok(setup)
    }

    fn replay(self) -> Result<Replay, Box<dyn Error>> {
        let GameResult { ticks, score, walls, tiles } = &self.result;

        if !(1_000..=100_000).contains(&self.tick_us) {
            return Err(tr!("replay-bad-tick", found = self.tick_us).into());
        }
        let mut events = Vec::with_capacity(self.functions.len());
        for &(gap, number) in &self.functions {
            match Function::from_number(number) {
                // These two replace the game, so no recording of one game holds them.
                Some(Function::Restart | Function::Demo) | None => {
                    return Err(tr!("replay-bad-function", found = number).into());
                }
                Some(function) => events.push(Event::new(gap, function)),
            }
        }
        let mut outcome = Outcome::default();
        outcome.ending = self.ending.map(|name| ENDINGS[name as usize].1);
        outcome.ticks = *ticks;
        outcome.score = *score;
        outcome.walls = *walls;
        outcome.tiles = from_rows(tiles);

        let mut replay = Replay::new(self.setup()?, Script::new(self.seed, events), outcome);
        replay.tick_length = Duration::from_micros(self.tick_us.into());
        replay.crew = self.crew.into();
        replay.is_taken_over = self.taken_over;
        replay.is_slowed = self.slowed;
        Ok(replay)
    }
}

/// Walris's files are the main ones, so their names leave the game out.
impl Stored for Replay {
    fn save_file() -> String {
        "saved.ron".to_owned()
    }

    fn replay_folder() -> String {
        "replays".to_owned()
    }

    fn scores_file(table: Table) -> String {
        if table == Mode::Classic.into() {
            CLASSIC_SCORES.to_owned()
        } else {
            usual_scores_file(table)
        }
    }

    fn parse(text: &str) -> Result<Self, LoadError> {
        let file: ReplayFile = parse_file::<Self, _>(text, Self::RULES)?;
        check_length(file.result.ticks)?;
        file.replay().map_err(|error| LoadError::Damaged(error.to_string()))
    }

    fn to_text(&self) -> Result<String, String> {
        versioned::to_text(&ReplayFile::new(self))
    }
}
