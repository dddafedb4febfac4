//! The rules of stages: fish, deals, goals and limits.

use std::time::Duration;

use walris_core::Function::{Pause, Restart};
use walris_core::{
    Cell, Ending, Mode, PerSide, Queue, Session, Setup, Side, Stage, Stars, State, text,
};

use crate::builders::builders;
use crate::{press, request, wait};

/// A stage's fields. At speed 10 a shape steps in every tenth tick.
#[derive(Clone, Copy)]
pub struct Draft<'a> {
    pub tiles: &'a [&'a str],
    pub speed: u8,
    pub left: &'a str,
    pub right: &'a str,
    pub goal: &'a str,
    pub limit: &'a str,
    pub feats: &'a str,
    pub solution: &'a str,
}

impl<'a> Draft<'a> {
    /// Single tiles from both sides, and a goal that is out of reach.
    pub fn of(tiles: &'a [&'a str]) -> Self {
        Self {
            tiles,
            speed: 10,
            left: "o",
            right: "o",
            goal: "Walls(99)",
            limit: "None",
            feats: "NoMiss, Seconds(60)",
            solution: "",
        }
    }

    pub fn read(self) -> Stage {
        let Self { tiles, speed, left, right, goal, limit, feats, solution } = self;
        let file = format!(
            r###"(
                version: 1, name: "Test", speed: {speed}, left: {left:?}, right: {right:?},
                patterns: {{ 'o': ["#"], 'I': ["#", "#"], '7': ["##", ".#"] }},
                tiles: {tiles:?}, goal: {goal}, limit: {limit}, feats: ({feats}),
                solution: [{solution}],
            )"###
        );
        text::read_stage("test", &file).unwrap()
    }

    /// A session of usual games that has opened the stage and played its first tick.
    pub fn start(self) -> Session {
        let mut session = Session::new(Setup::default(), 1);
        open(&mut session, &self.read());
        press(&mut session, &[Pause]);
        session
    }

    /// Its ending and its last tick, if nobody presses anything.
    fn idle_ending(self) -> (Option<Ending>, u64) {
        let mut session = self.start();
        wait(&mut session, 1_000);
        (session.game().ending(), session.game().ticks())
    }
}

pub fn open(session: &mut Session, stage: &Stage) {
    drain(session, |queue| queue.open_stage(stage));
}

/// Plays as many ticks as it takes to carry out whatever `ask` queues.
pub fn drain(session: &mut Session, ask: impl Fn(&mut Queue)) {
    let mut queue = Queue::default();
    ask(&mut queue);
    while !queue.is_empty() {
        session.tick(&mut queue);
    }
}

/// Lets a running game play until just after `tick`.
pub fn play_to(session: &mut Session, tick: u64) {
    wait(session, tick - session.game().ticks());
}

/// At their fourth step both sides' first shapes fill a gap, for walls of 16 and 18 points.
#[rustfmt::skip]
pub const TWO_GAPS: &[&str] = &[
    "...3.3...",
    "....3....",
    "...3.F...",
];

/// The left side's shapes pile up at once, while the right one's have a long way to go.
#[rustfmt::skip]
pub const NEAR_THE_LEFT: &[&str] = &[
    ".........",
    "..3......",
    ".........",
];

#[test]
#[rustfmt::skip]
fn a_fish_moves_with_its_tile_and_is_freed_when_that_goes_in_a_wall() {
    let mut session = Draft { goal: "FreeFish", ..Draft::of(&[
        ".F.3...F.",
        "....3....",
        "...F.....",
    ]) }.start();
    play_to(&mut session, 39);
    let mut area = session.game().area().clone();
    area.place(Cell::new(3, 1), session.game().launch_speed());
    assert_eq!(Vec::from_iter(area.remove_wall().unwrap().fish()), [Cell::new(3, 2)]);
    assert_eq!(session.game().fish_freed(), 0);

    play_to(&mut session, 40);
    let game = session.game();
    assert_eq!(builders(game.area()), [
        "..F....F.",
        "....#R...",
        ".........",
    ]);
    assert_eq!((game.fish_freed(), game.score(), game.ending()), (1, 3 + 10 + 5, None));
    assert_eq!(game.setup().stage().unwrap().goal().progress(game), (1, 3));
}

#[test]
fn each_side_goes_round_its_own_deal_whatever_the_seed() {
    let tiles = [".........3..........", ".........3..........", "...................."];
    let stage = Draft { left: "oI 7", right: "Io", ..Draft::of(&tiles) }.read();
    for seed in [0, 99] {
        let mut session = Session::new(stage.setup(), seed);
        let mut sizes = PerSide::<Vec<usize>>::default();
        for _ in 0..400 {
            let before = session.game().clone();
            if session.state() == State::Paused {
                press(&mut session, &[Pause]);
            }
            wait(&mut session, 1);
            for side in Side::BOTH {
                if let Some(shape) = session.game().shape(side)
                    && before.shape(side).is_none()
                {
                    sizes[side].push(shape.cells().count());
                }
            }
        }
        assert_eq!(sizes.left[..4], [1, 2, 3, 1]);
        assert_eq!(sizes.right[..4], [2, 1, 2, 1]);
    }
}

#[test]
fn each_goal_wins_when_it_is_reached_and_not_one_short() {
    let two_fish = &["F..3.3...", "....3....", "...3.F..."];
    for (tiles, goal, ending) in [
        (TWO_GAPS, "FreeFish", Ending::Won),
        (two_fish, "FreeFish", Ending::OutOfShapes),
        (TWO_GAPS, "Walls(2)", Ending::Won),
        (TWO_GAPS, "Walls(3)", Ending::OutOfShapes),
        (TWO_GAPS, "Score(34)", Ending::Won),
        (TWO_GAPS, "Score(35)", Ending::OutOfShapes),
    ] {
        let draft = Draft { goal, limit: "Shapes(1)", ..Draft::of(tiles) };
        assert_eq!(draft.idle_ending(), (Some(ending), 40), "{goal}");
    }
}

#[test]
fn a_win_waits_for_all_of_the_ticks_walls_and_is_the_same_phase_by_phase() {
    let mut session = Draft { goal: "Walls(1)", ..Draft::of(TWO_GAPS) }.start();
    play_to(&mut session, 39);
    let mut whole = session.clone();
    wait(&mut whole, 1);

    session.control(&mut Queue::default());
    session.launch();
    session.collision();
    while session.disintegrate().is_some() {}
    for points in [16, 18] {
        let collapse = session.collapse().unwrap();
        assert_eq!((collapse.score, collapse.at_once), (points, 2));
        assert_eq!(session.state(), State::Running);
    }
    assert_eq!(session.collapse(), None);
    assert_eq!((session.game().ending(), session.game().score()), (Some(Ending::Won), 34));
    assert_eq!(session.game(), whole.game());
}

#[test]
#[rustfmt::skip]
fn a_win_ends_the_game_at_once_with_a_shape_still_in_flight() {
    let mut session = Draft { goal: "Walls(1)", ..Draft::of(&[
        ".3.......",
        "..3......",
        ".3.......",
    ]) }.start();
    wait(&mut session, 100);
    let game = session.game();
    assert_eq!((game.ending(), game.ticks(), game.shapes_spent()), (Some(Ending::Won), 20, 1));
    assert_eq!(game.shape(Side::Right).unwrap().corner(), Cell::new(6, 1));
}

#[test]
#[rustfmt::skip]
fn a_side_with_no_shapes_left_launches_no_more_and_so_cannot_be_blocked() {
    let mut session = Draft { limit: "Shapes(2)", ..Draft::of(NEAR_THE_LEFT) }.start();
    play_to(&mut session, 40);
    let game = session.game();
    assert_eq!(Side::BOTH.map(|side| game.shapes_left(side)), [Some(0), Some(1)]);
    assert_eq!((game.shape(Side::Left), game.is_waiting(Side::Left)), (None, false));

    // The last shape still gets to land.
    play_to(&mut session, 109);
    assert_eq!(session.game().shapes_left(Side::Right), Some(0));
    assert_eq!(session.game().ending(), None);
    play_to(&mut session, 110);
    assert_eq!(session.game().ending(), Some(Ending::OutOfShapes));
    assert_eq!(builders(session.game().area()), [
        ".........",
        "LL#RR....",
        ".........",
    ]);
    assert_eq!(session.stars(), Stars::default());
}

#[test]
fn a_blocked_launch_loses_a_stage_whatever_its_limit() {
    for limit in ["None", "Shapes(3)", "Seconds(1)"] {
        let draft = Draft { limit, ..Draft::of(NEAR_THE_LEFT) };
        assert_eq!(draft.idle_ending(), (Some(Ending::Blocked(Side::Left)), 31), "{limit}");
    }
}

#[test]
fn when_time_is_up_nothing_launches_but_the_shapes_in_flight_land() {
    // At speed 2 the left shape lands in tick 100, and the right one in tick 300.
    let draft = Draft { speed: 2, limit: "Seconds(1)", ..Draft::of(NEAR_THE_LEFT) };
    let mut session = draft.start();
    play_to(&mut session, 99);
    assert_eq!(session.game().time_left(), Some(Duration::from_millis(10)));
    play_to(&mut session, 101);
    assert_eq!(session.game().time_left(), Some(Duration::ZERO));
    assert_eq!((session.game().shape(Side::Left), session.game().ending()), (None, None));
    assert_eq!(draft.idle_ending(), (Some(Ending::OutOfTime), 300));

    let late = Draft { speed: 1, goal: "FreeFish", limit: "Seconds(1)", ..Draft::of(TWO_GAPS) };
    assert_eq!(late.idle_ending(), (Some(Ending::Won), 400));
}

#[test]
fn an_open_stage_outlasts_restarts_modes_and_new_files_until_it_is_left() {
    let mut session = Draft::of(TWO_GAPS).start();
    let setup = session.game().setup().clone();
    press(&mut session, &[Pause, Restart]);
    request(&mut session, |queue| queue.choose_mode(Mode::Duet));
    session.reconfigure(session.setup().clone(), walris_core::Script::built_in());
    assert_eq!((session.game().setup(), session.game().ticks()), (&setup, 0));
    assert_eq!(session.recording(), None);

    drain(&mut session, Queue::leave_stage);
    assert_eq!(session.game().setup(), &Setup::default().with_mode(Mode::Duet));
}

#[test]
fn a_stages_setup_that_is_changed_has_no_goal_and_no_fish() {
    let setup = Draft::of(TWO_GAPS).read().setup().with_deal(&[0]).unwrap();
    assert_eq!(setup.stage(), None);
    assert_eq!(builders(&setup.first_tiles())[2], "...#.#...");
}
