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
    chance: &mut SeededRng,
) -> (Field, Spot, Vec<Monster>) {
    let margin = below(chance, size.columns % STRIP + 1);
    let mut strips: Vec<u16> = (0..size.columns / STRIP).map(|n| margin + n * STRIP).collect();
    chance.shuffle(&mut strips);
    let not_shaft = &strips[1..];

    let mut field = Field::bare(size, ladders(size, not_shaft, chance));
    if round.has(Feature::Rock) {
        add_rock(&mut field, not_shaft, chance);
    }
    let mut spots: Vec<Spot> = field.standing_room().collect();
    spots.retain(|&spot| field.floor(spot) != Some(Floor::Ladder));
    chance.shuffle(&mut spots);

    let start = spots.iter().position(|&spot| has_room_to_dig(&field, spot));
    let player = spots.swap_remove(start.expect("the shaft has room to dig"));
    let is_far = |spot: &mut Spot| spot.line != player.line && spot.distance(player) >= HEAD_START;
    let monsters = (0..)
        .zip(round.strengths(size))
        .zip(spots.extract_if(.., is_far))
        .map(|((index, strength), spot)| {
            Monster::new(spot, strength, round.has(Feature::Leapers) && index % 3 == 0)
        })
        .collect();
    add_eggs(&mut field, round, &spots);
    (field, player, monsters)
}

fn below(chance: &mut SeededRng, count: u16) -> u16 {
    chance.below(count.into()) as u16
}

/// One ladder for each gap between platforms, and one more. Any may go on to a further platform.
fn ladders(size: Size, strips: &[u16], chance: &mut SeededRng) -> Vec<Ladder> {
    let last = size.platforms() - 1;
    let extra = (below(chance, last), &strips[0]);
    // On a tall screen the strips are used again, but too far down for two ladders to meet.
    let gaps = (0..last).zip(strips[1..].iter().cycle()).chain([extra]);
    gaps.map(|(gap, strip)| Ladder {
        column: strip + 1 + below(chance, 2),
        top: gap.saturating_sub((chance.below(4) == 0).into()),
        bottom: last.min(gap + 1 + u16::from(chance.below(4) == 0)),
    })
    .collect()
}

/// Turns about two in five of these strips to rock, on each platform.
fn add_rock(field: &mut Field, strips: &[u16], chance: &mut SeededRng) {
    for platform in 0..field.size.platforms() {
        for &strip in strips.iter().filter(|_| chance.below(5) < 2) {
            for spot in (strip..strip + STRIP).map(|column| Spot::on(platform, column)) {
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
    // They hatch one by one, about a walk across the screen and back apart.
    let wait = 2 * field.size.columns + field.size.lines;
    let eggs = (1..=ripe).map(|nth| Egg::Ripe(nth * wait)).chain(std::iter::repeat(Egg::Plain));
    field.eggs = spots.iter().copied().zip(eggs).take(round.eggs().min(spots.len() / 4)).collect();
}
