//! The bot, alone and beside a partner.

use cooperate::bot::Bot;
use cooperate::rules::Tetromino::{I, O};
use walris_core::Side::{Left, Right};

use super::*;

fn bot_tick(game: &mut Game, bots: &mut [Bot]) -> Vec<Event> {
    let inputs: Vec<_> = bots.iter_mut().filter_map(|bot| bot.think(game)).collect();
    let mut events = Vec::new();
    game.tick(&inputs, &mut events);
    events
}

fn bots_play(seed: u64, lines: u64) -> Game {
    let (mut game, mut bots) = (Game::new(Options::default(), seed), Side::BOTH.map(Bot::new));
    while !game.is_over() && game.lines() < lines {
        bot_tick(&mut game, &mut bots);
    }
    game
}

/// Lets a bot play the left half until its piece locks, and counts the ticks.
fn place_one(game: &mut Game, bot: &mut Bot) -> usize {
    let is_lock = |event: &Event| matches!(event, Event::Locked(piece) if piece.side == Left);
    (1..5000).find(|_| bot_tick(game, std::slice::from_mut(bot)).iter().any(is_lock)).unwrap()
}

#[test]
fn two_bots_clear_200_rows_on_each_of_10_seeds() {
    for seed in 0..10 {
        let game = bots_play(seed, 200);
        assert!(game.lines() >= 200, "seed {seed} ended as\n{game}");
    }
}

#[test]
fn it_puts_first_the_rows_that_its_partner_has_filled() {
    // Completing the upper row covers a gap, which is worth it only if the row clears.
    let [alone, awaited] = ["#########.", "##########"].map(|partner| {
        let mut game = game(&format!(
            "
            ....oo....|..........
            ....oo....|..........
            ..........|..........
            ..........|..........
            ####..####|{partner}
            ####.#####|#########."
        ))
        .with_next(Left, &[I, O]);
        place_one(&mut game, &mut Bot::new(Left));
        game
    });
    assert!(!alone.board().is_filled(Left, 1), "{alone}");
    assert_eq!(awaited.lines(), 1, "{awaited}");
}

#[test]
fn it_lets_its_piece_fall_unhurried_while_it_is_ahead() {
    let mut bot = Bot::new(Left);
    let [ahead, level] = ["..........", "#########."]
        .map(|partner| place_one(&mut game(&format!("##########|{partner} ").repeat(3)), &mut bot));
    assert!(ahead > 1000 && level < 200, "{ahead} and {level} ticks");
}

#[test]
fn it_stays_low_beside_a_partner_who_never_drops_a_piece() {
    let (mut game, mut bots) = (game(""), Side::BOTH.map(Bot::new));
    while game.lines() < 20 {
        let mut inputs: Vec<_> = bots.iter_mut().filter_map(|bot| bot.think(&game)).collect();
        inputs.retain(|&input| input != Input::new(Right, Move::HardDrop));
        game.tick(&inputs, &mut Vec::new());
        assert!(game.board().blocks().all(|(cell, _)| cell.x >= 10 || cell.y < 12), "{game}");
        assert!(!game.is_over());
    }
}

#[test]
fn it_takes_over_another_game_and_stops_a_soft_drop_left_on() {
    let mut bot = Bot::new(Left);
    place_one(&mut game(""), &mut bot);
    let mut other = game("###....###|##########").with_next(Left, &[I]);
    play(&mut other, &[(Left, Move::SoftDrop(true))]);
    place_one(&mut other, &mut bot);
    assert!(other.lines() == 1 && !other.is_soft_dropping(Left));
}
