//! A whole game in one file, which gets its pause, saves, top ten and viewer from the shell.
//!
//! Each player taps for points, and the game ends after two seconds.

use std::fmt;
use std::time::SystemTime;

use bevy::prelude::*;
use walris_input::{Action, PadButton};
use walris_session::{Phase, Replay, Rules, RulesSession, Session, Table};
use walris_shell::Term;
use walris_shell::persistence::{PersistencePlugin, Storage};
use walris_shell::runner::{GameRunner, KeyPreset, RunnerGame, RunnerInput, RunnerPlugin};
use walris_storage::{DataDir, MemoryStorage};
use walris_test_utils::TestApp;

#[derive(Clone, Debug, Default, PartialEq)]
struct Taps {
    ticks: u64,
    score: i64,
}

impl fmt::Display for Taps {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.score)
    }
}

impl Rules for Taps {
    const ID: &'static str = "taps";
    const VERSION: u32 = 1;
    /// The points that a tap is worth: one on the left, and two on the right.
    const INPUTS: &'static [i64] = &[1, 2];
    type Options = ();
    type Input = i64;
    type Event = ();

    fn new((): (), _seed: u64) -> Self {
        Self::default()
    }

    fn tick(&mut self, inputs: &[i64], _events: &mut Vec<()>) {
        self.ticks += 1;
        self.score += inputs.iter().sum::<i64>();
    }

    fn is_over(&self) -> bool {
        self.ticks == 200
    }

    fn score(&self) -> i64 {
        self.score
    }

    fn lines(&self) -> u64 {
        0
    }
}

impl RunnerGame for Taps {
    fn title() -> String {
        "Taps".into()
    }

    fn pitch() -> String {
        "Tap as fast as you can.".into()
    }

    fn terms() -> Vec<Term> {
        Vec::new()
    }

    fn result(&self) -> String {
        format!("{} points.", self.score)
    }

    fn actions() -> Vec<Action<RunnerInput<i64>>> {
        let input = |side| RunnerInput::Play(if side == walris_core::Side::Left { 1 } else { 2 });
        vec![Action::per_side("tap", || "tap".into(), PadButton::A, input)]
    }

    fn presets() -> Vec<KeyPreset> {
        vec![KeyPreset::new(|| "Default".into(), "a", "l")]
    }
}

fn empty_dir() -> DataDir {
    DataDir::new(MemoryStorage::default(), || SystemTime::UNIX_EPOCH)
}

fn open(dir: &DataDir) -> TestApp {
    TestApp::with(|app| {
        app.insert_resource(Storage(dir.clone())).add_plugins((
            RunnerPlugin::<Taps>::default(),
            PersistencePlugin::<GameRunner<Taps>>::default(),
        ));
        app.world_mut().spawn(GameRunner::from(RulesSession::<Taps>::new((), 1))).id()
    })
}

#[test]
fn it_pauses_and_has_a_help() {
    let mut test = open(&empty_dir());
    assert!(test.panel_text().starts_with("Press P to start|Play together|"));
    let ticks = test.tap("p a l p").runner::<Taps>().game().ticks;
    assert!(test.frames(20).panel_text().starts_with("Paused|3 points.|Resume|"));
    assert_eq!(test.runner::<Taps>().game().ticks, ticks);
    assert!(test.tap("h").panel_text().contains("Tap|A|L|"));
}

#[test]
fn it_is_saved_on_quitting_and_continued() {
    let dir = empty_dir();
    let mut test = open(&dir);
    let left_at =
        test.tap("p l l").send(AppExit::Success).frames(1).runner::<Taps>().game().clone();
    assert!(dir.exists("saved-taps.ron"));

    let mut test = open(&dir);
    assert_eq!(test.choose("Continue").panel(), Some("paused"));
    assert_eq!(*test.runner::<Taps>().game(), left_at);
}

#[test]
fn its_score_enters_a_top_ten_from_which_the_replay_is_watched() {
    let dir = empty_dir();
    let mut test = open(&dir);
    test.tap("p a l l").play_to_the_prompt().tap("b o Enter Enter").choose("Top ten");
    let (top_ten, _) = dir.read_top_ten::<Replay<Taps>>(Table::of("taps"));
    assert_eq!(top_ten.entries(), [walris_core::Entry::new(5, "bo")]);

    assert_eq!(test.frames(1).choose("Watch").frames(60).panel(), Some("replay"));
    assert_eq!(test.choose("Pause").choose("Start").runner::<Taps>().game().score, 0);
    assert_eq!(test.choose("+10 s").runner::<Taps>().game().score, 5);
    assert_eq!(test.tap("Escape").runner::<Taps>().phase(), Phase::Over);
}
