//! A player with one trick, to show that rounds can be won: go somewhere, dig in, and wait.
//!
//! It tries the trick at a number of places on copies of the game, and keeps the best outcome.

use std::cmp::Reverse;

use walris_arcade::Chance;
use wrung::rules::{Command, Floor, Game, Side, Size, Spot, State};

const SIDES: [Side; 2] = [Side::Left, Side::Right];
const TRIES: usize = 30;
const TRICKS_A_PLAN: usize = 12;
const PLANS: usize = 8;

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

fn go_to(game: &mut Game, goal: Spot, dice: &mut Chance) -> Option<()> {
    while game.player().line != goal.line {
        let here = game.player().platform()?;
        let is_up = goal.line < game.player().line;
        let is_open = |&side: &Side| depth(game, game.field().beside(game.player(), side)) > 0;
        if let Some(side) = SIDES.into_iter().filter(is_open).nth(dice.below(2)).filter(|_| !is_up)
        {
            return play(game, Command::Walk(side))
                .and_then(|()| walk_to(game, goal.column, false));
        }
        let (next, climb) = if is_up { (here - 1, Command::Up) } else { (here + 1, Command::Down) };
        let mut ladders = game.field().ladders().to_vec();
        ladders.retain(|ladder| ladder.touches(here) && ladder.touches(next));
        walk_to(game, ladders[dice.below(ladders.len())].column, dice.below(2) == 0)?;
        (0..Spot::STOREY).try_for_each(|_| play(game, climb))?;
    }
    walk_to(game, goal.column, dice.below(2) == 0)
}

/// A hole on each side, two wide if there are leapers.
fn dig_in(game: &mut Game, dice: &mut Chance) {
    let (home, mut sides) = (game.player().column, SIDES);
    dice.shuffle(&mut sides);
    for side in sides {
        if game.monsters().iter().any(|monster| monster.is_leaper) {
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
fn pick_place(game: &Game, holes: &[Spot], dice: &mut Chance) -> Spot {
    let size = game.field().size();
    let mut below = |count: u16| dice.below(count.into()) as u16;
    let (platform, column) = match holes.get(usize::from(below(holes.len() as u16))) {
        Some(hole) if below(6) > 0 => {
            (hole.line / Spot::STOREY + below(3), hole.column + 2 * below(2))
        }
        _ => (below(size.platforms()) + 1, below(size.columns()) + 1),
    };
    Spot::on(platform.clamp(1, size.platforms()) - 1, column.clamp(1, size.columns()) - 1)
}

fn try_trick(mut game: Game, holes: &[Spot], dice: &mut Chance) -> Game {
    let (place, delay) = (pick_place(&game, holes, dice), dice.below(2) * dice.below(80));
    repeat(&mut game, Command::Wait, delay);
    go_to(&mut game, place, dice);
    dig_in(&mut game, dice);
    repeat(&mut game, Command::Wait, 200);
    game
}

fn holes(game: &Game) -> Vec<Spot> {
    game.field().standing_room().filter(|&spot| depth(game, Some(spot)) > 0).collect()
}

/// Fewer monsters are better, then having moved on, and then deeper holes.
fn merit(game: &Game, start: Spot) -> impl Ord + use<> {
    let depths = holes(game).into_iter().map(|hole| depth(game, Some(hole)).pow(3) - 1);
    let near = SIDES.map(|side| depth(game, game.field().beside(game.player(), side)));
    (
        Reverse(game.monsters().len()),
        game.player() != start,
        depths.sum::<usize>(),
        near[0] + near[1],
    )
}

/// The game after the best of a number of tries. Having dug in, it can afford to find none.
fn improve(game: Game, dice: &mut Chance) -> Game {
    let (holes, mut survivals) = (holes(&game), Vec::new());
    for _ in 0..TRIES {
        let tried = try_trick(game.clone(), &holes, dice);
        match tried.state() {
            State::Cleared => return tried,
            State::Playing => survivals.push(tried),
            State::Lost => {}
        }
    }
    survivals.into_iter().max_by_key(|it| merit(it, game.player())).unwrap_or(game)
}

/// Plays the round, and says whether it found a way to clear it.
pub fn clear_round(game: &mut Game) -> bool {
    let mut dice = Chance::new(game.round().into());
    for _ in 0..PLANS {
        let mut plan = game.clone();
        for _ in 0..TRICKS_A_PLAN {
            plan = improve(plan, &mut dice);
            if plan.state() == State::Cleared {
                *game = plan;
                return true;
            }
        }
    }
    false
}

/// On how many seeds it clears all these rounds in a row.
fn wins(rounds: std::ops::RangeInclusive<u32>, seeds: u64) -> u64 {
    let wins = |&seed: &u64| {
        let mut game = Game::at_round(Size::DEFAULT, *rounds.start(), seed);
        rounds.clone().all(|_| {
            game.next_round();
            clear_round(&mut game)
        })
    };
    let count = (0..seeds).filter(wins).count() as u64;
    println!("rounds {rounds:?}: won on {count} of {seeds} seeds");
    count
}

#[test]
fn it_wins_the_first_five_rounds_on_most_seeds() {
    assert!(wins(1..=5, 50) >= 45);
}

#[test]
fn it_can_win_the_first_round_with_each_feature() {
    for round in [6, 11, 16, 21, 30, 40, 50, 62] {
        wins(round..=round, 10);
    }
}
