//! The model against real games.

use std::sync::Arc;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use walris_core::{Area, Cell, Config, Function, Queue, Repertoire, Session, Setup, Speed};

use super::*;
use crate::route::Route;
use crate::sight::Sight;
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

    fn sight(&self) -> (Arc<Board>, Flyer) {
        let sight = Sight::new(self.session.game(), Pace::FlatOut);
        (sight.board, sight.flyers[self.side].clone().unwrap())
    }

    /// Plays a tick, and returns the shape if it landed.
    fn tick(&mut self, steer: Option<Steer>) -> Option<walris_core::Shape> {
        let mut queue = Queue::default();
        steer.into_iter().for_each(|steer| queue.offer(self.side, steer));
        self.session.control(&mut queue);
        self.session.launch();
        self.session.steer();
        self.session.collision();
        let landed = self.session.disintegrate();
        while self.session.collapse().is_some() {}
        landed
    }
}

/// Cells that touch, from a walk.
fn cells() -> impl Strategy<Value = Vec<Cell>> {
    prop::collection::vec((-1..=1, -1..=1), 0..7).prop_map(|steps| {
        let mut cells = vec![Cell::default()];
        let mut at = Cell::default();
        for (dx, dy) in steps {
            at = Cell::new(at.x + dx, at.y + dy);
            cells.extend((!cells.contains(&at)).then_some(at));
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
        let (board, flyer) = trial.sight();
        prop_assert_eq!(flyer.piece.launch(board.width(), board.height()), flyer.pose);
        prop_assert!(flyer.piece.cells(flyer.pose).eq(trial.shape().cells()));
    }

    #[test]
    fn a_route_lands_the_real_shape_in_the_listed_place_and_tick(
        mut trial in trial(),
        gap in 1..8u32,
        choice: Index,
    ) {
        let (board, mut flyer) = trial.sight();
        flyer.clock.gap = gap;
        let mut landings = Vec::new();
        flyer.list_landings(&board, &mut landings);
        prop_assume!(!landings.is_empty());
        let landing = *choice.get(&landings);
        let last_tick = flyer.clock.leaves(flyer.steps_to(landing.x));

        let mut route = Route::find(&board, &flyer, landing).unwrap();
        for tick in 1..=last_tick {
            let steer = route.due(&flyer).filter(|_| flyer.clock.ready == 1);
            let landed = trial.tick(steer);
            prop_assert_eq!(landed.is_some(), tick == last_tick);
            if let Some(shape) = landed {
                prop_assert!(shape.cells().eq(flyer.piece.cells(landing)));
            } else {
                flyer.pose = flyer.piece.pose_of(trial.shape()).unwrap();
                flyer.clock.progress = trial.shape().progress();
                flyer.clock.ready = if steer.is_some() { gap } else { flyer.clock.ready.max(2) - 1 };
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
        let (_, launched) = trial.sight();
        for _ in 0..launched.clock.leaves(launched.piece.radius as u32) {
            prop_assume!(trial.tick(None).is_none());
        }
        let (board, flyer) = trial.sight();
        let mut landings = Vec::new();
        flyer.list_landings(&board, &mut landings);

        let mut presses = presses.into_iter().cycle().take(flyer.clock.leaves(24) as usize);
        let landed = presses.find_map(|steer| trial.tick(Some(steer)));
        prop_assume!(landed.is_some());
        prop_assert!(landings.contains(&flyer.piece.pose_of(&landed.unwrap()).unwrap()));
    }

    #[test]
    fn a_landing_is_weighed_as_the_area_that_it_leaves(trial in trial()) {
        let (board, flyer) = trial.sight();
        let (weights, mut landings) = (Weights::default(), Vec::new());
        flyer.list_landings(&board, &mut landings);
        for pose in landings.into_iter().take(40) {
            let (after, walls) = board.after(&flyer.piece, pose);
            let weighed = board.weigh(&flyer.piece, pose, &weights, &mut Vec::new());
            prop_assert_eq!(weighed, (weights.cost(&after.pile()), walls));
        }
    }
}
