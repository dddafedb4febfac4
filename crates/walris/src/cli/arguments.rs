//! The arguments that the program takes.

use std::net::SocketAddr;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
use walris_core::{Daily, Mode};
use walris_net::Link;
use walris_session::{Players, Rules, Table};
use walris_storage::DataDir;
use walris_text::Language;

use crate::cli::failure::Failure;
use crate::game::Game;
use crate::pace_name::PaceName;

/// A couch co-op block game. With no command, it opens Walris, paused.
#[derive(Parser)]
#[command(name = "walris", version, after_help = where_the_files_are())]
pub struct Cli {
    /// The folder that holds all of the game's files
    #[arg(long, global = true)]
    dir: Option<PathBuf>,
    /// The language of the window and of WRUNG's terminal, such as de or pt-BR [default: as in Options]
    #[arg(long, global = true, value_name = "CODE")]
    pub lang: Option<Language>,
    #[command(flatten)]
    pub play: Play,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Args, Default, PartialEq)]
pub struct Play {
    /// The seed of the first game's patterns [default: random]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Start with the demo
    #[arg(long)]
    pub demo: bool,
    /// Keep the latest live game in FILE, as a demo script
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

#[derive(Subcommand)]
pub enum Command {
    /// List the stages, your own too, with their stars
    Stages(Format),
    /// Open a stage, or check its solution
    Stage(OpenStage),
    /// Open the daily game
    Daily {
        /// The day [default: today, in UTC]
        #[arg(long, value_name = "YYYY-MM-DD")]
        date: Option<Daily>,
        /// Only print its date, seed, shapes and par, as JSON
        #[arg(long)]
        json: bool,
    },
    /// Host an online game, and print its link
    Host(Host),
    /// Join an online game, or watch it if both seats are taken
    Join {
        /// The link that the host sent
        link: Link,
    },
    /// Open Cooperate: falling blocks for two on one board
    Cooperate(Start),
    /// Open DreamKatz: falling blocks, with mana and spells
    #[command(name = "dreamkatz")]
    DreamKatz(Start),
    /// Play WRUNG: platforms, ladders, holes and monsters, turn by turn
    Wrung(Wrung),
    /// Let the bot play Walris with no window, and show where it ends
    Bot(Bot),
    /// Play a script in demo mode with no window, and show where it ends
    Simulate(Simulate),
    /// Read Walris's five files and its other top tens, and show what they mean or every problem
    Check(Format),
    /// Show a top ten
    Scores(Scores),
    /// Write the scores, stars, saved games, replays, stages and settings to one file
    Export {
        /// The file to write
        file: PathBuf,
    },
    /// Merge in a file that was exported, here or in a browser
    Import {
        /// The file to read
        file: PathBuf,
    },
    /// Watch a replay
    Replay {
        /// A file from the replays dir. A script is for `simulate --script`
        file: PathBuf,
        /// Play it with no window, and fail if the result is not the recorded one
        #[arg(long)]
        verify: bool,
    },
}

#[derive(Args)]
pub struct Host {
    /// Where to listen. 127.0.0.1:8918 lets in only this machine [default: 0.0.0.0:8918, or any free port]
    #[arg(long, value_name = "ADDRESS")]
    pub listen: Option<SocketAddr>,
    /// Serve the site in this folder to browsers [default: the site installed with the program]
    #[arg(long, value_name = "DIR")]
    pub web: Option<PathBuf>,
}

#[derive(Args)]
pub struct OpenStage {
    /// An id that `walris stages` lists, or a stage's file
    #[arg(value_name = "ID|FILE")]
    pub stage: PathBuf,
    /// Play its solution with no window, and fail unless that wins
    #[arg(long)]
    pub verify: bool,
    /// Play this script in place of the solution
    #[arg(long, value_name = "FILE", requires = "verify")]
    pub script: Option<PathBuf>,
    /// Print JSON, for programs
    #[arg(long, requires = "verify")]
    pub json: bool,
}

#[derive(Args)]
pub struct Start {
    /// The seed of the first game [default: random]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

#[derive(Args)]
pub struct Wrung {
    /// Resume this player's saved game, or with - only print the log
    pub name: Option<String>,
    /// Play in this terminal, with no window
    #[arg(long)]
    pub terminal: bool,
    #[command(flatten)]
    pub start: Start,
}

#[derive(Args)]
pub struct Bot {
    /// Take one free seat of an online game, and play in real time
    #[arg(long, value_name = "LINK")]
    pub join: Option<Link>,
    /// The seed of the patterns
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// Stop at N walls, if it has not lost by then
    #[arg(long, value_name = "N", default_value_t = 1000)]
    pub walls: u64,
    /// How fast it presses
    #[arg(long, value_enum, default_value = "flat-out")]
    pub pace: PaceName,
    /// Keep the game in FILE, as a demo script, or with --join as a replay
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    #[command(flatten)]
    pub format: Format,
}

#[derive(Args)]
pub struct Simulate {
    /// The script to play [default: demo.txt]
    #[arg(long, value_name = "FILE")]
    pub script: Option<PathBuf>,
    /// Run exactly N ticks, whatever the state [default: to the demo's end]
    #[arg(long, value_name = "N")]
    pub ticks: Option<u64>,
    /// Use this seed in place of the script's
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Replace chance: each side takes these pattern numbers, from 0, in turn
    #[arg(long, value_name = "0,2,1", value_delimiter = ',', conflicts_with = "seed")]
    pub deal: Vec<usize>,
    /// Each new game's first tiles, one line a row: `.` is empty, 1 to 9 and A are speeds
    #[arg(long, value_name = "FILE")]
    pub board: Option<PathBuf>,
    #[command(flatten)]
    pub format: Format,
}

#[derive(Args)]
pub struct Scores {
    /// The game. WRUNG's top ten is printed by `walris wrung -`
    #[arg(long, value_enum, default_value = "walris")]
    pub game: Game,
    /// The mode of Walris: classic, marathon, three-minutes or duet [default: classic]
    #[arg(long)]
    mode: Option<Mode>,
    /// DreamKatz's Arcade games
    #[arg(long)]
    arcade: bool,
    /// Who played: people, with-bot or bots
    #[arg(long, default_value = "people")]
    players: Players,
    #[command(flatten)]
    pub format: Format,
}

impl Scores {
    pub fn table(&self) -> Result<Table, Failure> {
        if self.arcade && self.game != Game::DreamKatz {
            return Err(Failure::Usage("--arcade: only DreamKatz has an Arcade preset.".into()));
        }
        let table = match (self.game, self.mode) {
            (Game::DreamKatz, None) if self.arcade => {
                Table::of(dreamkatz::rules::Game::ARCADE_MODE)
            }
            (Game::Walris, mode) => mode.unwrap_or_default().into(),
            (Game::Cooperate, None) => Table::of(cooperate::rules::Game::ID),
            (Game::DreamKatz, None) => Table::of(dreamkatz::rules::Game::ID),
            _ => return Err(Failure::Usage("--mode: only Walris has modes.".into())),
        };
        Ok(table.for_players(self.players))
    }
}

#[derive(Args)]
pub struct Format {
    /// Print JSON, for programs
    #[arg(long)]
    pub json: bool,
}

impl Cli {
    pub fn data_dir(&self) -> Result<DataDir, Failure> {
        let dir = self.dir.as_deref().map(DataDir::on_disk).or_else(DataDir::usual);
        dir.ok_or_else(|| {
            Failure::Machine(
                "There is no home folder for the game's files; name one with --dir.".into(),
            )
        })
    }

    /// The subcommand. `--dir` and `--lang` may come before one, but the window's options may not.
    pub fn command(&self) -> Result<Option<&Command>, Failure> {
        if self.command.is_some() && self.play != Play::default() {
            return Err(Failure::Usage(
                "Before a command, only --dir and --lang are allowed; put other options after it."
                    .into(),
            ));
        }
        Ok(self.command.as_ref())
    }
}

fn where_the_files_are() -> String {
    let usual = DataDir::usual()
        .map(|dir| format!("Without --dir, the files are in {}", dir.location().display()));
    usual.unwrap_or_default()
}
