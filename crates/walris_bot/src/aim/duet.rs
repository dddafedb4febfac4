//! Values a position for Duet's bonus points. The costs are on the scale of the weights, and a
//! negative one is a reward.

use walris_core::{PerSide, Wall};

use super::{Gain, Position};

/// The reward for each wall's worth of bonus points scored on the way to the position.
const BONUS: i64 = -3500;
/// The reward for each pair of tiles, one from each side, in a column that can still become a
/// shared wall. Tiles beyond the share that a side needs do not count.
const MATCHED_TILE: i64 = -1000;
/// The penalty for each tile that a side needs for its share of a column, but has no open row for.
const TILE_OUT_OF_REACH: i64 = 200;
/// The reward for two columns side by side that one shape might finish together.
const DOUBLE_IN_SIGHT: i64 = -800;
/// Two columns earn [`DOUBLE_IN_SIGHT`] if their gaps lie in at most this many rows.
const DOUBLE_GAP_ROWS: u32 = 4;

pub(super) fn cost(position: Position, gain: Gain) -> i64 {
    let Position { pile, area, side } = position;
    let share = (1..).find(|&tiles| Wall::is_share(tiles, area.height())).unwrap_or(1);
    let mut cost = BONUS * i64::from(gain.duet_bonus);
    let mut previous_gaps = None;
    for ((x, &bits), shut) in (pile.start..).zip(pile.columns).zip(pile.shut_rows()) {
        let gaps = pile.full & !bits;
        let mut built = PerSide::from_fn(|builder| area.built_in(x, builder));
        built[side] |= bits & !area.column(x);
        let needs = PerSide::from_fn(|builder| share.saturating_sub(built[builder].count_ones()));

        if needs.left + needs.right <= gaps.count_ones() {
            cost += MATCHED_TILE * i64::from(share - needs.left.max(needs.right));
        }
        for (builder, need) in needs.iter() {
            let open = (gaps & !shut[builder]).count_ones();
            cost += TILE_OUT_OF_REACH * i64::from(need.saturating_sub(open));
        }
        if previous_gaps
            .is_some_and(|previous: u64| (previous | gaps).count_ones() <= DOUBLE_GAP_ROWS)
        {
            cost += DOUBLE_IN_SIGHT;
        }
        previous_gaps = Some(gaps);
    }
    cost
}
