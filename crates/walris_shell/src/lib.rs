//! All that surrounds a game: front door, pause, ending, help, top tens, the replay viewer and autosave. Each is written
//! once, for any board that implements [`ShellGame`].
//!
//! The shell reads a game through its `Session`, and changes it only by sending a `SessionCommand`
//! to its queue. The game reports back with a [`LifecycleEvent`].
//!
//! ```text
//! panels ─► CommandChosen ─► the game ─► LifecycleEvent ─► Checkpoint ─┬► HighScores ─► ScoreEvent ─┐
//!                                                                      └──────► persistence ◄───────┘
//! ```
//!
//! | To | Add |
//! | --- | --- |
//! | give a board the panels | [`ShellPlugin`] |
//! | keep its scores, saved game and replays | [`persistence::PersistencePlugin`] |
//! | get all of a board from nothing but `Rules` | [`runner::RunnerPlugin`] |
//!
//! This crate may use `walris_core`, `walris_session`, `walris_storage`, `walris_text`, `walris_ecs`,
//! `walris_input`, `walris_ui`, and the options of `walris_audio` and `walris_render`. It names no
//! game, and [`persistence`] uses no panel. It serves the Walris program alone and promises no stable
//! interface.

mod best_score;
mod command;
mod copying;
mod front_door_motion;
mod game;
mod lifecycle;
mod loading;
mod name_prompt;
mod page;
mod panels;
pub mod persistence;
mod play_again;
mod plugin;
mod problem;
mod replay_links;
pub mod runner;
mod saved_game;
mod scores;
mod systems;

pub use command::{CommandChosen, command_button};
pub use copying::{CopyText, OffersCopying};
pub use game::{Active, BotSeating, Choices, Practice, SetBot, Share, ShellGame, Sign, Term};
pub use lifecycle::{Checkpoint, LifecycleEvent};
pub use name_prompt::TypedNames;
pub use page::{
    OpenPage, Page, SetPage, TO_OPTIONS, TO_SETTINGS, back_to_options_button,
    back_to_settings_button, close_button,
};
pub use panels::{
    AskToEndGame, CountUp, FrontDoor, FullScreen, GameSpeed, HelpNote, KeysRebound,
    MoreTouchButtons, MoreWaysToPlay, Newcomer, OffersVolumes, ProgramButtons, ReplaySpeed,
    Results, ViewerButton, help_button, pause_panel, rank_label, settings_panel,
};
pub use play_again::{PlayAgain, StartingAgain};
pub use plugin::{CommonPagesPlugin, ShellPlugin, register_types};
pub use problem::{Consequence, FileProblem, report_error};
pub use replay_links::{ReplayChosen, ReplayLinks};
pub use saved_game::SavedGame;
pub use scores::{HighScores, ScoreEvent};
pub use systems::ShellSystems;
