//! The stationary tiles, and the removal of walls.

use std::cmp::Ordering;
use std::fmt;
use std::ops::Range;

use crate::config::Limit;
use crate::pattern::rows;
use crate::{Cell, Config, PerSide, Side, Speed};

/// A full column that has been removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Wall {
    /// The column that it filled.
    pub x: i32,
    /// The sum of its tiles' recorded speeds.
    pub points: u32,
    /// The side whose tiles moved in by one column.
    pub slid: Side,
    /// Whether each side made at least a quarter of its tiles.
    pub is_shared: bool,
    /// The rows of its fish, a bit for each.
    fish: u64,
}

impl Wall {
    /// Whether so many tiles are enough for one side's part of a shared wall.
    #[doc(hidden)]
    pub fn is_share(tiles: u32, height: i32) -> bool {
        4 * tiles as i32 >= height
    }

    /// Where each fish that it freed was.
    pub fn fish(self) -> impl Iterator<Item = Cell> {
        rows(self.fish).map(move |y| Cell::new(self.x, y))
    }
}

/// The tiles of one column. They are never moved in memory: a slide only reorders `Area::slots`.
#[derive(Clone)]
struct Column {
    /// Bit `y` is the tile in row `y`, so a wall test is one comparison.
    word: u64,
    /// For each side, the bits of `word` that its shapes placed.
    built_by: PerSide<u64>,
    /// The bits of `word` that hold a fish.
    fish: u64,
    /// The sum of the recorded speeds of the column's tiles.
    sum: u32,
    /// Whether each side has placed its share of a wall. Counting bits would double a collapse's time.
    is_shared: bool,
    /// The recorded speed in each row. Only the rows that hold a tile mean anything.
    speeds: [Speed; Limit::HEIGHT.most as usize],
}

impl Column {
    #[inline]
    fn clear(&mut self) {
        self.word = 0;
        self.built_by = PerSide::default();
        self.fish = 0;
        self.sum = 0;
        self.is_shared = false;
    }
}

/// The stationary tiles of a game.
///
/// ```
/// use walris_core::{Config, Side, text};
///
/// let config = Config::new(10, 6, 2, 20, 1)?;
/// let mut area = text::read_board("12...5\n.3..4.", config)?;
/// let wall = area.remove_wall().unwrap();
/// assert_eq!((wall.x, wall.points, wall.slid), (1, 2 + 3, Side::Left));
/// assert_eq!(area.to_string(), ".1...5\n....4.\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Area {
    /// The index in `columns` of each column, from left to right. A collapse moves only these.
    slots: Vec<u16>,
    columns: Vec<Column>,
    /// The word of a full column.
    full: u64,
    /// The leftmost and the rightmost full column, so that most ticks look at no column at all.
    walls: Option<(usize, usize)>,
}

impl Area {
    /// An empty area of the configured size.
    pub fn new(config: Config) -> Self {
        let width = config.width() as usize;
        let empty = Column {
            word: 0,
            built_by: PerSide::default(),
            fish: 0,
            sum: 0,
            is_shared: false,
            speeds: [Speed::MIN; _],
        };
        Self {
            slots: (0..width as u16).collect(),
            columns: vec![empty; width],
            full: u64::MAX >> (u64::BITS as i32 - config.height()),
            walls: None,
        }
    }

    /// Its columns.
    pub fn width(&self) -> i32 {
        self.slots.len() as i32
    }

    /// Its rows.
    pub fn height(&self) -> i32 {
        self.full.trailing_ones() as i32
    }

    /// Whether the cell is inside the area.
    pub fn contains(&self, cell: Cell) -> bool {
        (0..self.width()).contains(&cell.x) && (0..self.height()).contains(&cell.y)
    }

    /// Column `x` as a word in which bit `y` is set where row `y` has a tile. 0 outside the area.
    // The bot searches on the words, but how an area is stored is no promise.
    #[doc(hidden)]
    pub fn column(&self, x: i32) -> u64 {
        self.slots.get(x as usize).map_or(0, |&slot| self.columns[usize::from(slot)].word)
    }

    /// How many more tiles would make column `x` a wall. Outside the area, its height.
    pub fn gaps(&self, x: i32) -> u32 {
        (self.full & !self.column(x)).count_ones()
    }

    /// The recorded speed of the tile in this cell, if there is one.
    pub fn tile(&self, cell: Cell) -> Option<Speed> {
        (self.contains(cell) && self.column(cell.x) >> cell.y & 1 == 1).then(|| self.speed_at(cell))
    }

    /// The side whose shape became the tile in this cell. A tile that a game began with has none.
    pub fn builder(&self, cell: Cell) -> Option<Side> {
        self.tile(cell)?;
        let column = &self.columns[usize::from(self.slots[cell.x as usize])];
        Side::BOTH.into_iter().find(|&side| column.built_by[side] >> cell.y & 1 == 1)
    }

    /// Whether the tile in this cell holds a frozen fish.
    pub fn has_fish(&self, cell: Cell) -> bool {
        self.contains(cell) && self.fish_in(cell.x) >> cell.y & 1 == 1
    }

    /// As [`column`](Self::column), for only the tiles that hold a fish.
    #[doc(hidden)]
    pub fn fish_in(&self, x: i32) -> u64 {
        self.slots.get(x as usize).map_or(0, |&slot| self.columns[usize::from(slot)].fish)
    }

    /// As [`column`](Self::column), for only the tiles that a side made.
    #[doc(hidden)]
    pub fn built_in(&self, x: i32, side: Side) -> u64 {
        self.slots.get(x as usize).map_or(0, |&slot| self.columns[usize::from(slot)].built_by[side])
    }

    pub(crate) fn fish_count(&self) -> i64 {
        self.columns.iter().map(|column| i64::from(column.fish.count_ones())).sum()
    }

    /// How many columns are full.
    pub(crate) fn wall_count(&self) -> u32 {
        let Some((leftmost, rightmost)) = self.walls else { return 0 };
        (leftmost..=rightmost).filter(|&x| self.column(x as i32) == self.full).count() as u32
    }

    /// Every tile with its recorded speed, sorted by `x` then `y`.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Speed)> {
        (0..self.width())
            .flat_map(|x| rows(self.column(x)).map(move |y| Cell::new(x, y)))
            .map(|cell| (cell, self.speed_at(cell)))
    }

    fn speed_at(&self, cell: Cell) -> Speed {
        self.columns[usize::from(self.slots[cell.x as usize])].speeds[cell.y as usize]
    }

    /// Puts a tile in an empty cell. Does nothing outside the area or on another tile.
    pub fn place(&mut self, cell: Cell, speed: Speed) {
        if !self.contains(cell) || self.tile(cell).is_some() {
            return;
        }
        let x = cell.x as usize;
        let column = &mut self.columns[usize::from(self.slots[x])];
        column.speeds[cell.y as usize] = speed;
        column.sum += u32::from(speed.get());
        column.word |= 1 << cell.y;
        if column.word == self.full {
            let (leftmost, rightmost) = self.walls.unwrap_or((x, x));
            self.walls = Some((leftmost.min(x), rightmost.max(x)));
        }
    }

    /// As [`place`](Self::place), for one of a side's tiles.
    #[doc(hidden)]
    pub fn build(&mut self, cell: Cell, speed: Speed, side: Side) {
        if !self.contains(cell) || self.tile(cell).is_some() {
            return;
        }
        self.place(cell, speed);
        let height = self.height();
        let column = &mut self.columns[usize::from(self.slots[cell.x as usize])];
        column.built_by[side] |= 1 << cell.y;
        column.is_shared = Wall::is_share(column.built_by.left.count_ones(), height)
            && Wall::is_share(column.built_by.right.count_ones(), height);
    }

    /// Puts a tile with a fish in an empty cell of the area.
    pub(crate) fn place_fish(&mut self, cell: Cell, speed: Speed) {
        self.place(cell, speed);
        self.columns[usize::from(self.slots[cell.x as usize])].fish |= 1 << cell.y;
    }

    /// Empties these columns, none of which may be full.
    pub(crate) fn clear(&mut self, columns: Range<i32>) {
        for x in columns {
            self.columns[usize::from(self.slots[x as usize])].clear();
        }
    }

    /// Makes every tile nobody's, and takes away the fish.
    pub(crate) fn keep_only_speeds(&mut self) {
        for column in &mut self.columns {
            column.fish = 0;
            column.built_by = PerSide::default();
            column.is_shared = false;
        }
    }

    /// Removes the wall that is farthest from the centre, the left one on a tie, and moves in the
    /// tiles outside it. `None` if no column is full.
    #[inline]
    pub fn remove_wall(&mut self) -> Option<Wall> {
        let x = self.take_farthest_wall()?;
        let last = self.slots.len() - 1;
        let slid = match (2 * x).cmp(&last) {
            Ordering::Less => Side::Left,
            Ordering::Greater => Side::Right,
            Ordering::Equal => self.side_nearer_its_edge(x),
        };
        let slot = self.slots[x];
        let column = &mut self.columns[usize::from(slot)];
        let Column { sum, is_shared, fish, .. } = *column;
        column.clear();
        // The emptied column goes round to the edge.
        match slid {
            Side::Left => {
                let outside = &mut self.slots[..=x];
                outside.copy_within(..x, 1);
                outside[0] = slot;
            }
            Side::Right => {
                let outside = &mut self.slots[x..];
                outside.copy_within(1.., 0);
                outside[last - x] = slot;
            }
        }
        Some(Wall { x: x as i32, points: sum, slid, is_shared, fish })
    }

    /// Takes the wall that is farthest from the centre out of `walls`, and returns its column. No
    /// other wall lies outside that one, so the others keep their columns when the tiles slide.
    #[inline]
    fn take_farthest_wall(&mut self) -> Option<usize> {
        let (leftmost, rightmost) = self.walls.take()?;
        if leftmost == rightmost {
            Some(leftmost)
        } else {
            Some(self.keep_all_but_farthest(leftmost, rightmost))
        }
    }

    /// Given the outermost of several walls, returns the one that is farther from the centre, and sets
    /// `walls` to the rest. It is apart so that the usual case, one wall, is short enough to inline.
    fn keep_all_but_farthest(&mut self, leftmost: usize, rightmost: usize) -> usize {
        let is_full = |x: &usize| self.column(*x as i32) == self.full;
        if leftmost <= self.slots.len() - 1 - rightmost {
            self.walls = (leftmost + 1..rightmost + 1).find(is_full).map(|x| (x, rightmost));
            leftmost
        } else {
            self.walls = (leftmost..rightmost).rfind(is_full).map(|x| (leftmost, x));
            rightmost
        }
    }

    /// For a wall at the very centre: the side whose outermost tile is nearer to its own edge.
    fn side_nearer_its_edge(&self, centre: usize) -> Side {
        for x in 0..centre as i32 {
            if self.column(x) != 0 {
                return Side::Left;
            }
            if self.column(self.width() - 1 - x) != 0 {
                return Side::Right;
            }
        }
        Side::Left
    }
}

/// Areas are equal when their tiles have the same cells and speeds, whoever built them.
impl PartialEq for Area {
    fn eq(&self, other: &Self) -> bool {
        self.full == other.full && self.width() == other.width() && self.tiles().eq(other.tiles())
    }
}

impl Eq for Area {}

/// One line a row: `.` is empty, `1` to `9` and `A` are recorded speeds.
impl fmt::Display for Area {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for y in 0..self.height() {
            let tiles = (0..self.width()).map(|x| self.tile(Cell::new(x, y)));
            let row: String = tiles.map(|tile| tile.map_or('.', Speed::symbol)).collect();
            writeln!(f, "{row}")?;
        }
        Ok(())
    }
}

impl fmt::Debug for Area {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}
