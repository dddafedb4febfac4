//! The Arcade preset, and the preview of the next block.

use dreamkatz::rules::{Action, Event, Game, Input, Options, Spell};
use walris_core::Side;
use walris_session::{Recording, Replay, Rules, Run, Table};
use walris_storage::Stored;

fn cast(game: &mut Game, spell: Spell) -> Vec<Event> {
    let mut events = Vec::new();
    game.tick(&[Input::new(Side::Left, Action::Cast(spell))], &mut events);
    events
}

#[test]
fn arcade_begins_with_the_dearest_spell_and_a_line_pays_25() {
    assert_eq!(Game::new(Options::default(), 1).mana(), 0);
    let mut game = Game::new(Options::ARCADE, 1);
    assert_eq!(Some(game.mana()), Spell::ALL.map(Spell::cost).into_iter().max());

    while game.pile().height() == 0 {
        game.tick(&[], &mut Vec::new());
    }
    cast(&mut game, Spell::CutLine);
    assert_eq!((game.lines(), game.mana()), (1, 40 - 30 + 25));
}

#[test]
fn the_preview_is_the_block_that_comes_next() {
    for seed in 0..20 {
        let mut game = Game::new(Options::ARCADE, seed);
        for _ in 0..4 {
            let preview = game.next_block();
            cast(&mut game, Spell::NewBlock);
            assert_eq!(game.block(Side::Left), Some(preview));
        }
    }
}

#[test]
fn arcade_has_its_own_top_ten_and_only_its_files_name_it() {
    let [classic, arcade] =
        [Options::default(), Options::ARCADE].map(|options| Run::<Game>::new(options, 1).replay());
    assert_eq!(
        [&classic, &arcade].map(|it| it.summary().table),
        ["dreamkatz", "dreamkatz-arcade"].map(Table::of)
    );
    assert!(!classic.to_text().unwrap().contains("arcade"));
    assert_eq!(Replay::<Game>::parse(&arcade.to_text().unwrap()).unwrap(), arcade);
}
