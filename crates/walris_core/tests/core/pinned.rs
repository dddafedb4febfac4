//! Results that no later release may change: recorded games depend on them.

use walris_core::{Function, Launch, PerSide, Queue, Session, Side, text};

use crate::setup;

const SHAPES: &str =
    "0 0  1 0  2 0  2 1\n0 0  1 0  2 0  1 1\n0 0  1 0  0 1  1 1\n0 0  0 1  0 2  0 3";

/// The pattern numbers of each side's first launches, while `steering` is pressed again and again.
fn launches(seed: u64, steering: Function) -> PerSide<String> {
    let setup = setup("100 1024 12 20 5", SHAPES);
    let patterns = setup.repertoire().patterns().to_vec();
    let mut session = Session::new(setup, seed);
    let mut queue = Queue::default();
    let mut numbers = PerSide::<String>::default();
    queue.press(Function::Pause);
    while numbers.left.len().min(numbers.right.len()) < 24 {
        session.control(&mut queue);
        for (side, _) in session.launch().iter().filter(|(_, l)| **l == Some(Launch::Launched)) {
            let launched = session.game().shape(side).unwrap().pattern();
            numbers[side] += &patterns.iter().position(|p| p == launched).unwrap().to_string();
        }
        session.steer();
        session.collision();
        while session.disintegrate().is_some() {}
        queue.press(steering);
    }
    PerSide::from_fn(|side| numbers[side][..24].to_owned())
}

#[test]
fn a_seed_gives_the_same_patterns_for_good_whatever_the_other_player_does() {
    for accelerate in [4, 9].map(|number| Function::ALL[number]) {
        let numbers = launches(2026, accelerate);
        assert_eq!(numbers[Side::Left], "101102111013103021231323");
        assert_eq!(numbers[Side::Right], "110111121223310203200300");
    }
}

#[test]
fn a_long_game_ends_the_same_way_for_good() {
    let setup = setup("10 25 12 20 1", SHAPES);
    let mut session = Session::new(setup.clone(), 0);
    session.reconfigure(setup, text::read_script(include_str!("long_game.txt")).unwrap());
    session.play_demo(None);
    let game = session.game();
    assert_eq!((game.ticks(), game.score(), game.walls()), (21_183, 11_976, 100));
    assert_eq!(
        game.area().to_string().lines().collect::<Vec<_>>(),
        [
            "............AA...........",
            "............AA...........",
            "...........AAA...........",
            "...........AAA...........",
            "...........AAAA..........",
            "...........AAAA..........",
            "...........AAA...........",
            "...........AAA...........",
            "...........A.............",
            ".............A...........",
            "...........AAA...........",
            "...........AAA..........."
        ]
    );
}
