//! The bot beside a person.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use walris_bot::{Bot, Pace};
use walris_core::{Area, Cell, Ending, Function, Setup, Shape, Side, Speed, Steer};

use crate::{Harness, only};

/// Where a shape would stop if it flew straight on, as its box's first column.
fn straight_landing(shape: &Shape, area: &Area) -> Option<i32> {
    let forward = shape.side().forward();
    let is_stopped = |dx| shape.cells().any(|c| area.tile(Cell::new(c.x + dx, c.y)).is_some());
    let dx = (0..area.width()).map(|steps| steps * forward).find(|dx| is_stopped(dx + forward))?;
    Some(shape.corner().x + dx)
}

#[test]
fn it_meets_a_persons_shape_on_an_empty_area_wherever_they_steer_it() {
    for seat in Side::BOTH {
        for (seed, steer) in (0..).zip(Steer::ALL) {
            let mut harness =
                Harness::new(Setup::default(), seed, Bot::new(only(seat), Pace::Steady));
            let mut landings = (0..1300).map(|tick| {
                if tick % 40 == 39 && tick < 240 {
                    harness.queue.press(Function::Steer(seat.other(), steer));
                }
                harness.tick()
            });
            let landed = landings.find(|landed| landed[seat].is_some());
            assert!(landed.unwrap()[seat.other()].is_some(), "{seat} against {steer:?}");
        }
    }
}

#[test]
fn beside_a_person_who_does_nothing_it_lands_every_shape_and_outlasts_them() {
    for (seed, seat) in (0..12).zip(Side::BOTH.into_iter().cycle()) {
        let mut harness = Harness::new(Setup::default(), seed, Bot::new(only(seat), Pace::FlatOut));
        harness.run(10_000);
        let (own, theirs) = (harness.game().tally(seat), harness.game().tally(seat.other()));
        assert_eq!(harness.game().ending(), Some(Ending::Blocked(seat.other())), "seed {seed}");
        assert!(own.misses == 0 && own.tiles > theirs.tiles, "seed {seed}");
    }
}

#[test]
fn it_lasts_in_either_seat_beside_a_slower_player() {
    let paces = [Pace::Relaxed, Pace::Steady, Pace::FlatOut];
    for (seed, (seat, pace)) in
        (0..).zip(Side::BOTH.into_iter().flat_map(|s| paces.map(|p| (s, p))))
    {
        // The person is a second bot, which shares nothing with the first.
        let mut person = Bot::new(only(seat.other()), Pace::Relaxed);
        let mut harness = Harness::new(Setup::default(), seed, Bot::new(only(seat), pace));
        harness.reach(15, |game, queue| {
            if let Some((side, steer)) = person.think(game) {
                queue.press(Function::Steer(side, steer));
            }
        });
    }
}

#[test]
fn it_does_not_land_in_the_way_of_a_persons_shape() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut landings = 0;
    for (seed, seat) in (0..200).zip(Side::BOTH.into_iter().cycle()) {
        // Among a few loose tiles, both shapes can reach the same places.
        let mut area = Setup::default().first_tiles();
        for _ in 0..6 {
            let [x, y] = [7, 12].map(|count| (rng.next_u32() % count) as i32);
            area.place(Cell::new(9 + x, y), Speed::MIN);
        }
        let setup = Setup::default().with_first_tiles(area.clone()).unwrap();
        let mut harness = Harness::new(setup, seed, Bot::new(only(seat), Pace::FlatOut));
        let has_landed = (0..300).any(|_| harness.tick()[seat].is_some());

        let theirs = harness.game().shape(seat.other()).unwrap();
        if has_landed && let Some(landing) = straight_landing(theirs, &area) {
            assert_eq!(
                straight_landing(theirs, harness.game().area()),
                Some(landing),
                "seed {seed}"
            );
            landings += 1;
        }
    }
    assert!(landings > 100, "{landings}");
}
