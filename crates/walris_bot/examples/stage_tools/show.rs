//! Games as text.

use walris_core::{Cell, Game, Script, Side, Stage};

use crate::play::{Play, replay};

/// Boards are printed side by side, up to this many characters.
const PAGE_WIDTH: usize = 130;
/// The least width of a board with its caption and margin.
const PANEL_WIDTH: usize = 21;

/// How a game stands, with every figure that a feat can ask about.
pub fn summary(game: &Game) -> String {
    let teamwork = game.teamwork();
    let misses = game.tally(Side::Left).misses + game.tally(Side::Right).misses;
    let ending = game.ending().map_or("Unfinished".to_owned(), |ending| format!("{ending:?}"));
    format!(
        "{ending}, stars {}, {:.1} s, score {}, walls {}, fish {}, shapes {}, misses {misses}, \
         at once {}, catches {}, pushes {}, shared {}",
        game.stars().count(),
        game.elapsed().as_secs_f32(),
        game.score(),
        game.walls(),
        game.fish_freed(),
        game.shapes_spent(),
        teamwork.most_walls_at_once,
        teamwork.catches,
        teamwork.pushes,
        teamwork.shared_walls,
    )
}

/// Prints the board just before each landing or miss, and at the end.
pub fn landings(stage: &Stage, script: &Script) {
    let mut panels = Vec::new();
    let mut before = Play::new(stage).game().clone();
    replay(stage, script, |_, tick, play| {
        if tick.spent.left.is_some() || tick.spent.right.is_some() {
            let mut caption = String::new();
            for (side, letter) in [(Side::Left, 'L'), (Side::Right, 'R')] {
                if tick.spent[side].is_some() {
                    caption += &format!("{letter}{} ", play.spent[side]);
                }
            }
            let seconds = play.game().elapsed().as_secs_f32();
            panels.push(panel(&before, format!("{caption}{seconds:.1}s {}", play.game().score())));
        }
        before.clone_from(play.game());
    });
    panels.push(panel(&before, "end".to_owned()));

    println!("# first tile, F fish, l r built by a side, L R in flight");
    let width = PANEL_WIDTH.max(before.area().width() as usize + 2);
    for shelf in panels.chunks((PAGE_WIDTH / width).max(1)) {
        for row in 0..shelf[0].len() {
            let line: String = shelf.iter().map(|panel| format!("{:width$}", panel[row])).collect();
            println!("{}", line.trim_end());
        }
    }
    println!("{}", summary(&before));
}

fn panel(game: &Game, caption: String) -> Vec<String> {
    let mut rows = vec![caption];
    for y in 0..game.area().height() {
        rows.push((0..game.area().width()).map(|x| symbol(game, Cell::new(x, y))).collect());
    }
    rows
}

fn symbol(game: &Game, cell: Cell) -> char {
    let area = game.area();
    let flies_here = |side| game.shape(side).is_some_and(|shape| shape.cells().any(|c| c == cell));
    match area.builder(cell) {
        Some(Side::Left) => 'l',
        Some(Side::Right) => 'r',
        None if area.has_fish(cell) => 'F',
        None if area.tile(cell).is_some() => '#',
        None if flies_here(Side::Left) => 'L',
        None if flies_here(Side::Right) => 'R',
        None => '.',
    }
}
