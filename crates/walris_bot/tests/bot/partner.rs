//! The bot beside a person.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use walris_bot::{Bot, Pace};
use walris_core::{Area, Cell, Ending, Function, Setup, Shape, Side, Speed, Steer};

use crate::{Table, only};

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
            let mut table = Table::new(Setup::default(), seed, Bot::new(only(seat), Pace::Steady));
            let mut landings = (0..1300).map(|tick| {
                if tick % 40 == 39 && tick < 240 {
                    table.queue.press(Function::Steer(seat.other(), steer));
                }
                table.tick()
            });
            let landed = landings.find(|landed| landed[seat].is_some());
            assert!(landed.unwrap()[seat.other()].is_some(), "{seat} against {steer:?}");
        }
    }
}

#[test]
fn beside_a_person_who_does_nothing_it_lands_every_shape_and_outlasts_them() {
    for (seed, seat) in (0..12).zip(Side::BOTH.into_iter().cycle()) {
        let mut table = Table::new(Setup::default(), seed, Bot::new(only(seat), Pace::FlatOut));
        (0..10_000).for_each(|_| _ = table.tick());
        let (own, theirs) = (table.game().tally(seat), table.game().tally(seat.other()));
        assert_eq!(table.game().ending(), Some(Ending::Blocked(seat.other())), "seed {seed}");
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
        let mut table = Table::new(Setup::default(), seed, Bot::new(only(seat), pace));
        table.reach(15, |game, queue| {
            if let Some((side, steer)) = person.think(game) {
                queue.press(Function::Steer(side, steer));
            }
        });
    }
}

#[test]
fn it_does_not_land_in_the_way_of_a_persons_shape() {
    let (mut chance, mut landings) = (Xoshiro256PlusPlus::seed_from_u64(1), 0);
    for (seed, seat) in (0..200).zip(Side::BOTH.into_iter().cycle()) {
        // Among a few loose tiles, both shapes can reach the same places.
        let mut area = Setup::default().first_tiles();
        for _ in 0..6 {
            let [x, y] = [7, 12].map(|count| (chance.next_u32() % count) as i32);
            area.place(Cell::new(9 + x, y), Speed::MIN);
        }
        let setup = Setup::default().with_first_tiles(area.clone()).unwrap();
        let mut table = Table::new(setup, seed, Bot::new(only(seat), Pace::FlatOut));
        let has_landed = (0..300).any(|_| table.tick()[seat].is_some());

        let theirs = table.game().shape(seat.other()).unwrap();
        if let Some(claim) = straight_landing(theirs, &area).filter(|_| has_landed) {
            assert_eq!(straight_landing(theirs, table.game().area()), Some(claim), "seed {seed}");
            landings += 1;
        }
    }
    assert!(landings > 100, "{landings}");
}
