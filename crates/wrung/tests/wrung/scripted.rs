//! A player with one trick, to show that rounds can be won: go somewhere, dig in, and wait.
//!
//! It tries the trick on copies of the game, and goes on from those that it survives. So a win
//! proves that some keys clear the round, not that they are easy to find.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use walris_session::SeededRng;
use wrung::rules::{Command, Floor, Game, Side, Size, Spot, State};

const SIDES: [Side; 2] = [Side::Left, Side::Right];
const TRIES: usize = 2000;

/// Plays a command if the round is still on, and gives `None` if it takes no turn.
fn play(game: &mut Game, command: Command) -> Option<()> {
    game.play_watched(command, |_, _| {}).then_some(())
}

/// Plays a command while it takes turns, and says whether it took any.
fn repeat(game: &mut Game, command: Command, most: usize) -> bool {
    (0..most).map_while(|_| play(game, command)).count() > 0
}

/// Walks along a platform. It fills the holes on the way, and may dig them again behind it.
fn walk_to(game: &mut Game, column: u16, digs_again: bool) -> Option<()> {
    let [ahead, behind] = if column < game.player().column { SIDES } else { [SIDES[1], SIDES[0]] };
    while game.player().column != column {
        let has_filled = repeat(game, Command::Fill(ahead), 3);
        play(game, Command::Walk(ahead))?;
        if has_filled && digs_again && game.player().column != column {
            repeat(game, Command::Fill(ahead), 3);
            play(game, Command::Walk(ahead))?;
            repeat(game, Command::Dig(behind), 3);
        }
    }
    Some(())
}

/// Goes by ladder, or on the way down sometimes through a hole beside it.
fn go_to(game: &mut Game, goal: Spot, rng: &mut SeededRng) -> Option<()> {
    while game.player().line != goal.line {
        let here = game.player().platform()?;
        let is_up = goal.line < game.player().line;
        let is_open = |&side: &Side| depth(game, game.field().beside(game.player(), side)) > 0;
        if let Some(side) = SIDES.into_iter().filter(is_open).nth(rng.below(2)).filter(|_| !is_up) {
            return play(game, Command::Walk(side))
                .and_then(|()| walk_to(game, goal.column, false));
        }
        let (next, climb) = if is_up { (here - 1, Command::Up) } else { (here + 1, Command::Down) };
        let mut ladders = game.field().ladders().to_vec();
        ladders.retain(|ladder| ladder.touches(here) && ladder.touches(next));
        walk_to(game, ladders[rng.below(ladders.len())].column, rng.below(2) == 0)?;
        (0..Spot::STOREY).try_for_each(|_| play(game, climb))?;
    }
    walk_to(game, goal.column, rng.below(2) == 0)
}

/// How wide a hole must be.
fn reach(game: &Game) -> u16 {
    1 + u16::from(game.monsters().iter().any(|monster| monster.is_leaper))
}

/// A hole on each side, two wide if there are leapers.
fn dig_in(game: &mut Game, rng: &mut SeededRng) {
    let (home, mut sides) = (game.player().column, SIDES);
    rng.shuffle(&mut sides);
    for side in sides {
        if reach(game) == 2 && rng.below(4) > 0 {
            repeat(game, Command::Fill(side), 3);
            play(game, Command::Walk(side));
            repeat(game, Command::Dig(side), 3);
            walk_to(game, home, false);
        }
        repeat(game, Command::Dig(side), 3);
    }
}

/// How many aligned holes lie under a spot.
fn depth(game: &Game, spot: Option<Spot>) -> usize {
    let Some(spot) = spot else { return 0 };
    let under = spot.line / Spot::STOREY..game.field().size().platforms() - 1;
    let is_open =
        |&it: &u16| game.field().floor(Spot::on(it, spot.column)) == Some(Floor::Earth(3));
    under.take_while(is_open).count()
}

/// Where to dig in next: mostly so that a new hole lines up with one of these.
fn pick_place(game: &Game, holes: &[Spot], rng: &mut SeededRng) -> Spot {
    let size = game.field().size();
    let mut below = |count: u16| rng.below(count.into()) as u16;
    let (platform, column) = match holes.get(usize::from(below(holes.len() as u16))) {
        Some(hole) if below(6) > 0 => {
            let gap = 1 + below(reach(game));
            let column =
                if below(2) == 0 { hole.column.saturating_sub(gap) } else { hole.column + gap };
            ((hole.line / Spot::STOREY + below(3)).saturating_sub(1), column)
        }
        _ => (below(size.platforms()), below(size.columns())),
    };
    Spot::on(platform.min(size.platforms() - 1), column.min(size.columns() - 1))
}

fn try_trick(mut game: Game, holes: &[Spot], rng: &mut SeededRng) -> Game {
    let (place, delay) = (pick_place(&game, holes, rng), rng.below(2) * rng.below(80));
    repeat(&mut game, Command::Wait, delay);
    go_to(&mut game, place, rng);
    dig_in(&mut game, rng);
    repeat(&mut game, Command::Wait, 200);
    game
}

fn holes(game: &Game) -> Vec<Spot> {
    game.field().standing_room().filter(|&spot| depth(game, Some(spot)) > 0).collect()
}

/// What tells one situation from another: the monsters left, the deepest shaft, and where the
/// player is. The better ones sort first.
fn situation(game: &Game, holes: &[Spot]) -> impl Ord + use<> {
    let player = game.player();
    let deepest = |within: u16| {
        let is_near =
            |it: &&Spot| it.line == player.line && it.column.abs_diff(player.column) <= within;
        Reverse(holes.iter().filter(is_near).map(|&hole| depth(game, Some(hole))).max())
    };
    let anywhere = Reverse(holes.iter().map(|&hole| depth(game, Some(hole))).max());
    (game.monsters().len(), anywhere, deepest(reach(game)), player.line)
}

/// Plays the round, and says whether it found a way to clear it.
pub fn clear_round(game: &mut Game) -> bool {
    let mut rng = SeededRng::new(game.round().into());
    let mut reached = BTreeMap::from([(situation(game, &[]), (game.clone(), Vec::new()))]);
    for _ in 0..TRIES {
        // The least of two throws favours the better situations.
        let pick = rng.below(reached.len()).min(rng.below(reached.len()));
        let (from, known) = reached.values().nth(pick).unwrap();
        let tried = try_trick(from.clone(), known, &mut rng);
        match tried.state() {
            State::Cleared => {
                *game = tried;
                return true;
            }
            State::Playing => {
                let holes = holes(&tried);
                reached.insert(situation(&tried, &holes), (tried, holes));
            }
            State::Lost => {}
        }
    }
    false
}

#[test]
fn it_wins_the_first_five_rounds_on_most_seeds() {
    let wins = |&seed: &u64| {
        let mut game = Game::new(Size::DEFAULT, seed);
        (1..=5).all(|round| {
            game.next_round();
            game.round() == round && clear_round(&mut game)
        })
    };
    let count = (0..50).filter(wins).count();
    println!("won on {count} of 50 seeds");
    assert!(count >= 45);
}

#[test]
fn it_can_win_the_first_round_of_each_level_that_adds_a_feature() {
    for round in [6, 11, 16, 21] {
        let wins = |seed| clear_round(&mut Game::at_round(Size::DEFAULT, round, seed));
        assert!((0..10).any(wins), "round {round}");
    }
}
