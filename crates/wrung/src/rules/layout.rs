//! A round's random layout.

use walris_session::SeededRng;

use super::round::Round;
use super::{Egg, Feature, Field, Floor, Ladder, Monster, Size, Spot};

/// The screen is cut into strips this wide. A ladder fits in one with room to spare. One strip, the
/// shaft, has no ladder or rock from top to bottom, so every monster can be killed.
const STRIP: u16 = 5;
/// No monster starts nearer than this, which leaves time to dig a hole on each side.
const HEAD_START: u16 = 16;
const RIPE_EGGS: u16 = 3;

/// A new field, the player's spot and the monsters.
pub(super) fn lay_out(
    size: Size,
    round: Round,
    rng: &mut SeededRng,
) -> (Field, Spot, Vec<Monster>) {
    let margin = below(rng, size.columns % STRIP + 1);
    let mut strips: Vec<u16> = (0..size.columns / STRIP).map(|n| margin + n * STRIP).collect();
    rng.shuffle(&mut strips);
    let not_shaft = &strips[1..];

    let mut field = Field::bare(size, ladders(size, not_shaft, rng));
    if round.has(Feature::Rock) {
        add_rock(&mut field, not_shaft, rng);
    }
    let mut spots: Vec<Spot> = field.standing_room().collect();
    spots.retain(|&spot| field.floor(spot) != Some(Floor::Ladder));
    rng.shuffle(&mut spots);

    let start = spots.iter().position(|&spot| has_room_to_dig(&field, spot));
    let player = spots.swap_remove(start.expect("the shaft has room to dig"));
    let is_far = |spot: &mut Spot| spot.line != player.line && spot.distance(player) >= HEAD_START;
    let strengths = round.strengths(size);
    let far_spots: Vec<Spot> = spots.extract_if(.., is_far).take(strengths.len()).collect();
    let mut monsters = Vec::new();
    for (index, spot) in far_spots.into_iter().enumerate() {
        let is_leaper = round.has(Feature::Leapers) && index % 3 == 0;
        monsters.push(Monster::new(spot, strengths[index], is_leaper));
    }
    add_eggs(&mut field, round, &spots);
    (field, player, monsters)
}

/// A random number from 0 to `count - 1`.
fn below(rng: &mut SeededRng, count: u16) -> u16 {
    rng.below(count.into()) as u16
}

/// One ladder for each gap between platforms, and one more.
fn ladders(size: Size, strips: &[u16], rng: &mut SeededRng) -> Vec<Ladder> {
    let last = size.platforms() - 1;
    let extra_gap = below(rng, last);
    let mut ladders = Vec::new();
    // On a tall screen the strips are used again, but too far down for two ladders to meet.
    for (gap, &strip) in (0..last).zip(strips[1..].iter().cycle()) {
        ladders.push(ladder(gap, strip, last, rng));
    }
    ladders.push(ladder(extra_gap, strips[0], last, rng));
    ladders
}

/// A ladder in a strip, across the gap under platform `gap`. One time in four, each end goes on to
/// a further platform.
fn ladder(gap: u16, strip: u16, last_platform: u16, rng: &mut SeededRng) -> Ladder {
    let column = strip + 1 + below(rng, 2);
    let top = if rng.below(4) == 0 { gap.saturating_sub(1) } else { gap };
    let bottom = if rng.below(4) == 0 { gap + 2 } else { gap + 1 };
    Ladder { column, top, bottom: bottom.min(last_platform) }
}

/// Turns about two in five of these strips to rock, on each platform.
fn add_rock(field: &mut Field, strips: &[u16], rng: &mut SeededRng) {
    for platform in 0..field.size.platforms() {
        for &strip in strips {
            if rng.below(5) >= 2 {
                continue;
            }
            for column in strip..strip + STRIP {
                let spot = Spot::on(platform, column);
                if field.floor(spot) != Some(Floor::Ladder) {
                    field.rock.insert(spot);
                }
            }
        }
    }
}

/// Whether a strip's width of earth has this spot in its middle.
fn has_room_to_dig(field: &Field, spot: Spot) -> bool {
    let reach = STRIP / 2;
    (reach..field.size.columns - reach).contains(&spot.column)
        && (spot.column - reach..=spot.column + reach)
            .all(|column| field.floor(Spot { column, ..spot }) == Some(Floor::Earth(0)))
}

fn add_eggs(field: &mut Field, round: Round, spots: &[Spot]) {
    let ripe = if round.has(Feature::RipeEggs) { RIPE_EGGS } else { 0 };
    // Ripe eggs hatch one by one, about a walk across the screen and back apart.
    let wait = 2 * field.size.columns + field.size.lines;
    let count = round.eggs().min(spots.len() / 4);
    for (number, &spot) in (1..).zip(&spots[..count]) {
        let egg = if number <= ripe { Egg::Ripe(number * wait) } else { Egg::Plain };
        field.eggs.insert(spot, egg);
    }
}
