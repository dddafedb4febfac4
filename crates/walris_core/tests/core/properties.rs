//! What holds for any size, patterns and input.

use std::collections::HashSet;

use proptest::collection::vec;
use proptest::prelude::*;
use walris_core::{
    Area, Cell, Config, Fate, Function, Game, Pattern, Queue, Repertoire, Session, Setup, Side,
    Speed, State,
};

use crate::{press, replay, seeded, wait};

/// Mostly cramped, where the rules meet each other, and sometimes as tall as the limit.
fn any_config() -> impl Strategy<Value = Config> {
    let height = prop_oneof![8 => 2..6u16, 1 => 6..16u16, 1 => 63..=64u16];
    (prop_oneof![Just(100), 20..100u16], 4..20u16, height, 1..=10u16).prop_map(
        |(tick, width, height, speed)| Config::new(tick, width, height, 20, speed).unwrap(),
    )
}

/// The cells of a king's walk, cut short where it would outgrow the area.
fn walk(steps: &[(i32, i32)], config: Config) -> Vec<Cell> {
    let mut cells = vec![Cell::new(0, 0)];
    let mut at = cells[0];
    for (dx, dy) in steps {
        at = Cell::new(at.x + dx, at.y + dy);
        let longer = [&cells[..], &[at]].concat();
        match Pattern::new(&longer) {
            Ok(p) if p.width() > config.width() / 2 || p.height() > config.height() => break,
            Ok(_) => cells = longer,
            Err(_) => {}
        }
    }
    cells
}

/// An area whose columns are full, ragged or empty.
fn any_area(config: Config, empty_weight: u32) -> impl Strategy<Value = Area> {
    let word = prop_oneof![1 => Just(u64::MAX), 2 => any::<u64>(), empty_weight => Just(0)];
    vec((word, 0..10), config.width() as usize).prop_map(move |columns| {
        let mut area = Area::new(config);
        for (x, (word, first)) in (0..).zip(columns) {
            for y in (0..config.height()).filter(|y| word >> y & 1 == 1) {
                area.place(Cell::new(x, y), Speed::new(1 + (first + y) as u8 % 10).unwrap());
            }
        }
        area
    })
}

pub fn any_session() -> impl Strategy<Value = Session> {
    let walks = vec(vec((-1..=1, -1..=1), 0..7), 1..5);
    let stage = any_config().prop_flat_map(|config| (Just(config), any_area(config, 20)));
    (stage, walks, any::<u64>()).prop_map(|((config, area), walks, seed)| {
        let repertoire = Repertoire::new(walks.iter().map(|steps| walk(steps, config)).collect());
        let setup = Setup::new(config, repertoire.unwrap()).unwrap();
        Session::new(setup.with_first_tiles(area).unwrap(), seed)
    })
}

/// One entry a tick, from the functions numbered below `count`, steering far more than the rest.
pub fn any_input(count: u8) -> impl Strategy<Value = Vec<Option<Function>>> {
    let number = prop_oneof![30 => Just(u8::MAX), 30 => 0..10u8, 1 => 10..count];
    vec(number.prop_map(Function::from_number), 0..400)
}

pub fn play(session: &mut Session, function: Option<Function>) {
    match function {
        Some(function) => press(session, &[function]),
        None => wait(session, 1),
    }
}

fn assert_everything_fits(game: &Game) {
    let area = game.area();
    let mut taken: HashSet<_> = area.tiles().map(|(cell, _)| cell).collect();
    for shape in Side::BOTH.into_iter().filter_map(|side| game.shape(side)) {
        for cell in shape.cells() {
            assert!(taken.insert(cell), "{cell:?} is taken twice in {game:?}");
            assert!((0..area.height()).contains(&cell.y));
            assert!(if shape.side() == Side::Left { cell.x >= 0 } else { cell.x < area.width() });
        }
    }
}

/// How many tiles there are, and the sum of their speeds.
fn stock(area: &Area) -> (i64, i64) {
    area.tiles().fold((0, 0), |(count, sum), (_, speed)| (count + 1, sum + i64::from(speed.get())))
}

fn fate_by_playing(mut session: Session, side: Side) -> Option<Fate> {
    while session.game().shape(side).is_some() && session.state() == State::Running {
        session.control(&mut Queue::default());
        session.launch();
        if let Some(cost) = session.collision()[side].missed {
            return Some(Fate::Misses(cost));
        }
        let mut landed = std::iter::from_fn(|| session.disintegrate());
        if let Some(shape) = landed.find(|shape| shape.side() == side) {
            return Some(Fate::Lands(shape));
        }
        while session.collapse().is_some() {}
    }
    None
}

type Grid = Vec<Vec<Option<Speed>>>;

fn grid(area: &Area) -> Grid {
    let row = |y| (0..area.width()).map(|x| area.tile(Cell::new(x, y))).collect();
    (0..area.height()).map(row).collect()
}

/// The rule for walls, word for word, on rows of cells.
fn remove_wall_plainly(grid: &mut Grid) -> Option<(i32, u32, Side)> {
    let last = grid[0].len() - 1;
    let walls = (0..=last).filter(|&x| grid.iter().all(|row| row[x].is_some()));
    let x = walls.min_by_key(|&x| x.min(last - x))?;
    let has_tile = |x: usize| grid.iter().any(|row| row[x].is_some());
    let from_left = (0..x).position(has_tile).unwrap_or(usize::MAX);
    let from_right = (x + 1..=last).rev().position(has_tile).unwrap_or(usize::MAX);
    let is_left = 2 * x < last || (2 * x == last && from_left <= from_right);
    let mut points = 0;
    for row in grid {
        points += u32::from(row.remove(x)?.get());
        row.insert(if is_left { 0 } else { last }, None);
    }
    Some((x as i32, points, if is_left { Side::Left } else { Side::Right }))
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn nothing_overlaps_and_no_full_column_survives_a_played_tick(
        mut session in any_session(),
        input in any_input(14),
    ) {
        press(&mut session, &[Function::Pause]);
        for function in input {
            play(&mut session, function);
            assert_everything_fits(session.game());
            if session.state() == State::Running {
                prop_assert_eq!(remove_wall_plainly(&mut grid(session.game().area())), None);
            }
        }
    }

    #[test]
    fn tiles_and_score_are_accounted_for(mut session in any_session(), input in any_input(11)) {
        let (mut count, mut worth) = stock(session.game().area());
        let first_count = count;
        let mut queue = Queue::default();
        for function in [Some(Function::Pause)].into_iter().chain(input) {
            function.into_iter().for_each(|function| queue.press(function));
            session.control(&mut queue);
            session.launch();
            session.steer();
            let before = session.game().clone();
            for (side, flight) in session.collision().iter().filter(|(_, f)| f.missed.is_some()) {
                let shape = before.shape(side).unwrap();
                let cost = shape.cells().count() as u32 * u32::from(shape.speed().get());
                prop_assert_eq!(flight.missed, Some(cost));
                worth -= i64::from(cost);
            }
            while let Some(shape) = session.disintegrate() {
                let inside = shape.cells().filter(|&cell| before.area().contains(cell)).count() as i64;
                count += inside;
                worth += inside * i64::from(shape.speed().get());
            }
            while session.collapse().is_some() {}

            let game = session.game();
            let in_walls = game.walls() as i64 * i64::from(game.area().height());
            prop_assert_eq!(stock(game.area()), (count - in_walls, worth - game.score()));
            let placed: u64 = Side::BOTH.iter().map(|&side| game.tally(side).tiles).sum();
            prop_assert_eq!(placed as i64, count - first_count);
        }
    }

    #[test]
    fn a_recording_replays_exactly(mut session in any_session(), input in any_input(13)) {
        press(&mut session, &[Function::Pause]);
        input.into_iter().for_each(|function| play(&mut session, function));
        let replayed = replay(&session);
        // A recording ends paused, with no help showing.
        if session.shows_help() {
            press(&mut session, &[Function::Help]);
        } else if session.state() == State::Running {
            press(&mut session, &[Function::Pause]);
        }
        prop_assert_eq!(replayed.game(), session.game());
    }

    #[test]
    fn with_no_more_input_a_shape_meets_its_forecast_fate_unless_the_game_ends_first(
        mut session in any_session(),
        input in any_input(11),
        played in 0..40usize,
    ) {
        press(&mut session, &[Function::Pause]);
        input.into_iter().take(played).for_each(|function| play(&mut session, function));
        let forecast = session.game().forecast();
        for side in Side::BOTH {
            prop_assert_eq!(forecast[side], fate_by_playing(session.clone(), side));
        }
    }

    #[test]
    fn collapse_agrees_with_a_plain_grid(mut area in any_config().prop_flat_map(|c| any_area(c, 3))) {
        let mut plain = grid(&area);
        loop {
            let wall = area.remove_wall().map(|wall| (wall.x, wall.points, wall.slid));
            prop_assert_eq!(wall, remove_wall_plainly(&mut plain));
            prop_assert_eq!(&grid(&area), &plain);
            if wall.is_none() {
                break;
            }
        }
    }
}
