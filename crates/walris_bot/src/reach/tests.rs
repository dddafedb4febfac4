//! Holds the bot's model of launch, flight, steering, collision and collapse to real games.

use std::sync::Arc;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use walris_core::{Area, Cell, Config, Ending, Function, Queue, Repertoire, Session, Setup, Speed};

use super::*;
use crate::observation::Observation;
use crate::route::Route;
use crate::{Pace, Weights};

/// Wide enough that the two shapes never meet.
const WIDTH: i32 = 80;

/// One side's first shape, just launched toward some scattered tiles.
#[derive(Clone, Debug)]
struct Trial {
    session: Session,
    side: Side,
}

impl Trial {
    fn shape(&self) -> &walris_core::Shape {
        self.session.game().shape(self.side).unwrap()
    }

    fn observation(&self) -> (Arc<Board>, Flyer) {
        let observation = Observation::new(self.session.game(), Pace::FlatOut);
        (observation.board, observation.flyers[self.side].clone().unwrap())
    }

    /// Plays a tick, and returns the shape if it landed.
    fn tick(&mut self, steer: Option<Steer>) -> Option<walris_core::Shape> {
        let mut queue = Queue::default();
        if let Some(steer) = steer {
            queue.offer(self.side, steer);
        }
        self.session.control(&mut queue);
        self.session.launch();
        self.session.steer();
        self.session.collision();
        let landed = self.session.disintegrate();
        while self.session.collapse().is_some() {}
        landed
    }
}

/// A pattern's cells, from a random walk.
fn cells() -> impl Strategy<Value = Vec<Cell>> {
    prop::collection::vec((-1..=1, -1..=1), 0..7).prop_map(|steps| {
        let mut cells = vec![Cell::default()];
        let mut at = Cell::default();
        for (dx, dy) in steps {
            at = Cell::new(at.x + dx, at.y + dy);
            if !cells.contains(&at) {
                cells.push(at);
            }
        }
        cells
    })
}

fn trial() -> impl Strategy<Value = Trial> {
    let tiles = prop::collection::vec((8..20, 0..64), 1..60);
    let area = (select(&[2, 3, 5, 8, 12, 64]), select(&[7, 10, 33, 50]), 4..=10u16);
    (area, cells(), tiles, select(&Side::BOTH)).prop_filter_map(
        "the pattern is too tall",
        |((height, tick_ms, speed), cells, tiles, side)| {
            let config = Config::new(tick_ms, WIDTH as u16, height, 20, speed).unwrap();
            let mut area = Area::new(config);
            for (depth, y) in tiles {
                let x = if side == Side::Left { depth } else { WIDTH - 1 - depth };
                if area.gaps(x) > 1 {
                    area.place(Cell::new(x, y % config.height()), Speed::MIN);
                }
            }
            let setup = Setup::new(config, Repertoire::new(vec![cells]).unwrap()).ok()?;
            let mut session = Session::new(setup.with_first_tiles(area).unwrap(), 0);
            let mut queue = Queue::default();
            queue.press(Function::Pause);
            session.tick(&mut queue);
            Some(Trial { session, side })
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_piece_is_launched_where_the_game_launches_it(trial in trial()) {
        let (board, flyer) = trial.observation();
        prop_assert_eq!(flyer.piece.launch(board.width(), board.height()), flyer.pose);
        prop_assert!(flyer.piece.cells(flyer.pose).eq(trial.shape().cells()));
    }

    #[test]
    fn the_next_shape_is_forecast_as_the_game_launches_it(mut trial in trial()) {
        let forecast = Observation::new(trial.session.game(), Pace::FlatOut).next(trial.side, 1).unwrap();
        let last_tick = forecast.timing.last_tick_at(24);
        prop_assume!((0..last_tick).any(|_| trial.tick(None).is_some()));
        trial.session.control(&mut Queue::default());
        trial.session.launch();

        // A wide shape that lands near its edge can block the next launch.
        let game = trial.session.game();
        if !Board::new(game.area().clone()).pile().is_clear_for(&forecast.piece, forecast.pose) {
            prop_assert_eq!(game.ending(), Some(Ending::Blocked(trial.side)));
            return Ok(());
        }
        let (_, launched) = trial.observation();
        prop_assert_eq!(forecast.pose, launched.pose);
        prop_assert_eq!(forecast.timing.speed, launched.timing.speed);
        prop_assert_eq!(forecast.timing.progress, launched.timing.progress);
    }

    #[test]
    fn a_launch_is_blocked_just_when_the_game_says_so(
        cells in cells(),
        tiles in prop::collection::vec((0..4, 0..8), 0..8),
    ) {
        let config = Config::new(10, WIDTH as u16, 8, 20, 1).unwrap();
        let mut area = Area::new(config);
        for (x, y) in tiles {
            area.place(Cell::new(x, y), Speed::MIN);
        }
        let setup = Setup::new(config, Repertoire::new(vec![cells]).unwrap()).unwrap();
        let piece = Piece::new(Side::Left, &setup.repertoire().patterns()[0]);
        let is_clear = Board::new(area.clone()).pile().is_clear_for(&piece, piece.launch(WIDTH, 8));

        let mut session = Session::new(setup.with_first_tiles(area).unwrap(), 0);
        let mut queue = Queue::default();
        queue.press(Function::Pause);
        session.tick(&mut queue);
        prop_assert_eq!(session.game().ending() == Some(Ending::Blocked(Side::Left)), !is_clear);
    }

    #[test]
    fn an_unsteered_shape_lands_or_misses_as_forecast_at_either_speed(
        mut trial in trial(),
        accelerates: bool,
    ) {
        let (board, mut flyer) = trial.observation();
        let mut press = None;
        if accelerates && flyer.timing.speed < Timing::TOP_SPEED {
            flyer.timing = flyer.timing.faster();
            press = Some(Steer::Accelerate);
        }
        flyer.timing = flyer.timing.unsteered();
        let mut landings = Vec::new();
        flyer.list_landings(&board, &mut landings);
        let mut forecast = Vec::new();
        for pose in landings {
            forecast.push((pose, flyer.timing.last_tick_at(flyer.steps_to(pose.x))));
        }

        let mut landed = Vec::new();
        for tick in 1..=flyer.timing.last_tick_at(24) {
            if let Some(shape) = trial.tick(press.take()) {
                landed.push((flyer.piece.pose_of(&shape).unwrap(), tick));
                break;
            }
        }
        prop_assert_eq!(landed, forecast);
    }

    #[test]
    fn a_route_lands_the_real_shape_in_the_listed_place_and_tick(
        mut trial in trial(),
        press_interval in 1..8u32,
        choice: Index,
    ) {
        let (board, mut flyer) = trial.observation();
        flyer.timing.press_interval = press_interval;
        let mut landings = Vec::new();
        flyer.list_landings(&board, &mut landings);
        prop_assume!(!landings.is_empty());
        let landing = *choice.get(&landings);
        let last_tick = flyer.timing.last_tick_at(flyer.steps_to(landing.x));

        let mut route = Route::find(&board, &flyer, landing).unwrap();
        for tick in 1..=last_tick {
            let steer = if flyer.timing.next_press == 1 { route.due(&flyer) } else { None };
            let landed = trial.tick(steer);
            prop_assert_eq!(landed.is_some(), tick == last_tick);
            if let Some(shape) = landed {
                prop_assert!(shape.cells().eq(flyer.piece.cells(landing)));
                let (after, gain) = board.after(&flyer.piece, landing);
                prop_assert!(after.has_same_tiles(trial.session.game().area()));
                prop_assert_eq!(u64::from(gain.walls), trial.session.game().walls());
            } else {
                flyer.pose = flyer.piece.pose_of(trial.shape()).unwrap();
                flyer.timing.progress = trial.shape().progress();
                if steer.is_some() {
                    flyer.timing.next_press = press_interval;
                } else if flyer.timing.next_press > 1 {
                    flyer.timing.next_press -= 1;
                }
                route = route.followed(&flyer).unwrap();
            }
        }
    }

    #[test]
    fn wherever_real_presses_land_a_shape_is_listed(
        mut trial in trial(),
        presses in prop::collection::vec(select(&MOVES), 1..200),
    ) {
        // Near its edge, a turn can push a shape forward.
        let (_, launched) = trial.observation();
        for _ in 0..launched.timing.last_tick_at(launched.piece.radius as u32) {
            prop_assume!(trial.tick(None).is_none());
        }
        let (board, flyer) = trial.observation();
        let mut landings = Vec::new();
        flyer.list_landings(&board, &mut landings);

        let mut presses = presses.into_iter().cycle().take(flyer.timing.last_tick_at(24) as usize);
        let landed = presses.find_map(|steer| trial.tick(Some(steer)));
        prop_assume!(landed.is_some());
        prop_assert!(landings.contains(&flyer.piece.pose_of(&landed.unwrap()).unwrap()));
    }

    #[test]
    fn a_landing_is_weighed_as_the_area_that_it_leaves(trial in trial()) {
        let (board, flyer) = trial.observation();
        let weights = Weights::default();
        let mut landings = Vec::new();
        flyer.list_landings(&board, &mut landings);
        for pose in landings.into_iter().take(40) {
            let (after, gain) = board.after(&flyer.piece, pose);
            let weighed = board.weigh(&flyer.piece, pose, &mut Vec::new(), |at, _| weights.cost(&at.pile));
            prop_assert_eq!(weighed, (weights.cost(&after.pile()), gain));
        }
    }
}
