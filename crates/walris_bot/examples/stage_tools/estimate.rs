//! A rough guess at how far a game is from its goal, by which the search ranks its lines.

use walris_core::{Game, Goal, Shape};

/// What each gap costs in a column that must become a wall.
const GAP: i64 = 4;
/// A gap's extra cost for each tile in front of it, counted from the side that has fewer.
const COVER: i64 = 6;

/// The tiles as one word of rows for each column. Full columns stay, and cost nothing.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Sketch(Vec<u64>);

impl Sketch {
    pub fn of(game: &Game) -> Self {
        Self((0..game.area().width()).map(|x| game.area().column(x)).collect())
    }

    /// The same tiles, wherever in the area they stand.
    pub fn trimmed(self) -> Self {
        Self(self.0.into_iter().filter(|&word| word != 0).collect())
    }

    pub fn has_room_for(&self, shape: &Shape) -> bool {
        let word = |x: i32| self.0.get(x as usize).copied().unwrap_or(0);
        shape.cells().all(|cell| word(cell.x) >> cell.y & 1 == 0)
    }

    /// Where a shape that flies straight on stops, unless it flies out.
    pub fn landing(&self, shape: &Shape) -> Option<Shape> {
        let mut shape = *shape;
        for _ in 0..self.0.len() {
            let mut corner = shape.corner();
            corner.x += shape.side().forward();
            let ahead = shape.placed(*shape.pattern(), corner);
            if !self.has_room_for(&ahead) {
                return Some(shape);
            }
            shape = ahead;
        }
        None
    }

    pub fn add(&mut self, shape: &Shape) {
        for cell in shape.cells() {
            if let Some(word) = self.0.get_mut(cell.x as usize) {
                *word |= 1 << cell.y;
            }
        }
    }

    /// The work that is left for the goal of `game`, if these were its tiles.
    pub fn cost(&self, game: &Game, goal: Goal) -> i64 {
        let height = game.area().height();
        let mut costs = self.column_costs(height);
        let (reached, needed) = goal.progress(game);
        let walls = match goal {
            Goal::FreeFish => {
                let has_fish = |&x: &usize| game.area().fish_in(x as i32) != 0;
                let work: i64 = (0..costs.len()).filter(has_fish).map(|x| costs[x] + GAP).sum();
                return work + self.roughness(height);
            }
            // Tiles score 8 or so when most shapes are accelerated.
            Goal::Score(_) => (needed - reached - 1) / (8 * i64::from(height)) + 1,
            _ => needed - reached,
        };
        costs.sort_unstable();
        costs.resize(walls.clamp(0, 10_000) as usize, GAP * i64::from(height));
        costs.iter().sum::<i64>() + self.roughness(height)
    }

    fn column_costs(&self, height: i32) -> Vec<i64> {
        let full = u64::MAX >> (64 - height);
        let mut costs = vec![0; self.0.len()];
        for y in 0..height {
            // A full column is about to go, and so covers nothing.
            let is_cover = |word: u64| word != full && word >> y & 1 == 1;
            let in_row = self.0.iter().filter(|&&word| is_cover(word)).count() as i64;
            let mut to_the_left = 0;
            for (cost, &word) in costs.iter_mut().zip(&self.0) {
                if is_cover(word) {
                    to_the_left += 1;
                } else if word != full {
                    *cost += GAP + COVER * to_the_left.min(in_row - to_the_left);
                }
            }
        }
        costs
    }

    /// The changes between filled and empty, along the rows and the columns that will stay.
    fn roughness(&self, height: i32) -> i64 {
        let full = u64::MAX >> (64 - height);
        let mut changes = 0;
        let mut previous = 0;
        for &word in self.0.iter().filter(|&&word| word != full) {
            changes +=
                (word ^ previous).count_ones() + ((word ^ word >> 1) & full >> 1).count_ones();
            previous = word;
        }
        changes.into()
    }
}
