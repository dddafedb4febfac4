//! Duet: shared walls, multiples, the meter and the rescue.

use walris_core::Function::Pause;
use walris_core::{
    Area, Cell, Config, Ending, Function, Launch, Mode, PerSide, Queue, Session, Side, Speed,
    Steer, Teamwork, text,
};

use crate::builders::builders;
use crate::{press, setup, wait};

const SHARED: i64 = Teamwork::SHARED_FACTOR as i64;

/// A game of one pattern, whose shapes step in every tick, after its first tick.
fn start(mode: Mode, pattern: &str, rows: &[&str]) -> Session {
    let setup = setup(&format!("100 {} {} 20 10", rows[0].len(), rows.len()), pattern);
    let tiles = text::read_board(&rows.join("\n"), setup.config()).unwrap();
    let mut session = Session::new(setup.with_first_tiles(tiles).unwrap().with_mode(mode), 1);
    press(&mut session, &[Pause]);
    session
}

/// The game just after its first walls, with the left shape steered down by one row.
fn first_walls(mode: Mode, pattern: &str, rows: &[&str]) -> Session {
    let mut session = start(mode, pattern, rows);
    press(&mut session, &[Function::Steer(Side::Left, Steer::Down)]);
    while session.game().walls() == 0 && session.game().ending().is_none() {
        wait(&mut session, 1);
    }
    session
}

#[test]
fn a_wall_is_shared_if_each_side_made_at_least_a_quarter_of_it() {
    for (column, is_shared) in [
        ("LLLLLLRRRRRR", true),
        ("LLLLLLLLLRRR", true),
        ("LLLLLLLLLLRR", false),
        ("LLRRRRRRRRRR", false),
        ("LLL######RRR", true),
        ("LL#######RRR", false),
        ("LLLLLLLLLLLL", false),
        ("L##R", true),
        ("L###R", false),
        ("LL#RR", true),
    ] {
        let mut area = Area::new(Config::new(10, 4, column.len() as u16, 20, 1).unwrap());
        for (y, symbol) in (0..).zip(column.chars()) {
            match symbol {
                'L' => area.build(Cell::new(1, y), Speed::MIN, Side::Left),
                'R' => area.build(Cell::new(1, y), Speed::MIN, Side::Right),
                _ => area.place(Cell::new(1, y), Speed::MIN),
            }
        }
        assert_eq!(area.remove_wall().unwrap().is_shared, is_shared, "{column}");
    }
}

#[test]
#[rustfmt::skip]
fn a_shared_wall_scores_more_and_raises_the_meter_in_duet_alone() {
    for &mode in Mode::ALL {
        let session = first_walls(mode, "0 0", &[
            "....1....",
            "...1.....",
            ".....1...",
            "....1....",
        ]);
        let teamwork = session.game().teamwork();
        let (score, meter) = if mode == Mode::Duet { (22 * SHARED, 1) } else { (22, 0) };
        assert_eq!((session.game().score(), teamwork.meter), (score, meter), "{mode}");
        assert_eq!((teamwork.shared_walls, teamwork.catches), (1, 0));
        assert_eq!((teamwork.shared_bonus, teamwork.multiple_bonus), (score - 22, 0));
    }
}

#[test]
#[rustfmt::skip]
fn each_of_n_walls_in_one_tick_scores_n_times_in_duet_alone() {
    for &mode in Mode::ALL {
        let session = first_walls(mode, "0 0  1 0  2 0", &[
            ".....111........",
            ".....111........",
            "........1.......",
        ]);
        let teamwork = session.game().teamwork();
        let times = if mode == Mode::Duet { 3 } else { 1 };
        assert_eq!(session.game().score(), 3 * 12 * times, "{mode}");
        assert_eq!((teamwork.most_walls_at_once, teamwork.meter), (3, 0));
        assert_eq!((teamwork.shared_bonus, teamwork.multiple_bonus), (0, 3 * 12 * (times - 1)));
    }
}

#[test]
#[rustfmt::skip]
fn sharing_and_a_multiple_multiply_and_a_later_wall_counts_alone() {
    // The two shapes overlap in the middle column, and each finishes another beside it.
    let mut session = first_walls(Mode::Duet, "0 0  1 0", &[
        "....111....",
        "....1......",
        "......1....",
        "....111....",
    ]);
    let teamwork = session.game().teamwork();
    let alone = 13 + 22 * SHARED + 13;
    assert_eq!((session.game().walls(), session.game().score()), (3, 3 * alone));
    assert_eq!((teamwork.shared_bonus, teamwork.multiple_bonus), (22 * (SHARED - 1), 2 * alone));

    // Bars that meet are two walls each time, however many have gone before.
    session = start(Mode::Duet, "0 0  0 1", &["........"; 2]);
    wait(&mut session, 7);
    assert_eq!((session.game().walls(), session.game().score()), (4, 4 * 20 * 2));
}

#[test]
fn each_collision_of_the_two_shapes_adds_one_to_the_meter_until_it_is_full() {
    let mut session = start(Mode::Duet, "0 0  0 1", &["........"; 2]);
    for catches in 1..=Teamwork::FULL_METER + 2 {
        wait(&mut session, 4);
        let teamwork = session.game().teamwork();
        assert_eq!(teamwork.catches, u64::from(catches));
        assert_eq!(teamwork.meter, catches.min(Teamwork::FULL_METER));
    }
}

/// A Duet two rows high, in which bars have met so often and left nothing. `pattern` follows them.
fn after_catches(catches: u8, width: u16, pattern: &str) -> Session {
    let setup = setup(&format!("100 {width} 2 20 10"), &format!("0 0  0 1\n{pattern}"));
    let deal = [vec![0; catches.into()], vec![1; 100]].concat();
    let mut session = Session::new(setup.with_mode(Mode::Duet).with_deal(&deal).unwrap(), 1);
    press(&mut session, &[Pause]);
    while session.game().teamwork().catches < catches.into() {
        wait(&mut session, 1);
    }
    session
}

pub fn with_full_meter(width: u16, pattern: &str) -> Session {
    after_catches(Teamwork::FULL_METER, width, pattern)
}

/// Plays to the launch phase that first rescues, and gives its launches and the tiles before it.
fn play_to_a_rescue(session: &mut Session) -> (PerSide<Option<Launch>>, Vec<String>) {
    loop {
        assert_eq!(session.game().ending(), None);
        let before = builders(session.game().area());
        session.control(&mut Queue::default());
        let launches = session.launch();
        if session.game().teamwork().rescues > 0 {
            return (launches, before);
        }
        session.collision();
        while session.disintegrate().is_some() {}
        while session.collapse().is_some() {}
    }
}

#[test]
fn a_full_meter_clears_a_third_of_the_area_at_a_blocked_edge_and_play_goes_on() {
    let mut session = with_full_meter(11, "0 0");
    let score = session.game().score();
    let (launches, before) = play_to_a_rescue(&mut session);
    assert_eq!(launches.right, Some(Launch::Rescued));
    assert_eq!(before, ["...LLLRRRRR", "..........."]);
    let game = session.game();
    assert_eq!(builders(game.area()), ["...LLLRR...", "..........."]);
    assert_eq!((game.teamwork().meter, game.score(), game.ending()), (0, score, None));

    wait(&mut session, 1);
    assert!(session.game().shape(Side::Right).is_some());
    // The meter is empty when the left edge is blocked in its turn.
    wait(&mut session, 10);
    assert_eq!(session.game().ending(), Some(Ending::Blocked(Side::Left)));
}

#[test]
fn a_rescue_clears_as_many_columns_as_the_pattern_is_wide_but_at_only_one_edge() {
    let mut session = with_full_meter(10, "0 0  1 0  2 0  3 0");
    let (launches, before) = play_to_a_rescue(&mut session);
    assert_eq!(before, [".LLLLRRRR.", ".........."]);
    assert_eq!(builders(session.game().area()), ["....LRRRR.", ".........."]);
    assert_eq!((launches.left, launches.right), (Some(Launch::Rescued), Some(Launch::Blocked)));
}

#[test]
fn a_meter_that_is_one_short_rescues_nobody() {
    // The first two single tiles are a catch too.
    let mut session = after_catches(Teamwork::FULL_METER - 2, 11, "0 0");
    wait(&mut session, 100);
    let teamwork = session.game().teamwork();
    assert_eq!((teamwork.meter, teamwork.rescues), (Teamwork::FULL_METER - 1, 0));
    assert!(matches!(session.game().ending(), Some(Ending::Blocked(_))));
}
