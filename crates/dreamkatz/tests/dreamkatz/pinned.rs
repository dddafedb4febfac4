//! Results that saves and replays rely on. If one must change, `Game::VERSION` rises with it.

use dreamkatz::rules::{Game, Options};
use walris_session::{Rules, Run, SeededRng};

use crate::greedy::Greedy;

#[test]
fn each_input_keeps_its_number() {
    let actions = "Left Right Rotate FastFall(true) FastFall(false) Cast(Freeze) Cast(NewBlock) \
        Cast(MoveUp) Cast(ShortenBlock) Cast(LengthenBlock) Cast(CutLine) Cast(CutUpperHalf) \
        Cast(VerticalCompress) Cast(HorizontalCompress)";
    let expected = actions.split(' ').flat_map(|a| [format!("left {a}"), format!("right {a}")]);
    let inputs = Game::INPUTS.iter().map(|input| format!("{} {:?}", input.side, input.action));
    assert_eq!(Vec::from_iter(inputs), Vec::from_iter(expected));
}

#[test]
fn a_whole_game_with_every_option_ends_as_it_always_has() {
    let options = Options {
        rising_rate: true,
        shapes: true,
        rotation: true,
        two_players: true,
        arcade: false,
    };
    let mut run = Run::<Game>::new(options, 3);
    let (mut greedy, mut rng) = (Greedy::default(), SeededRng::new(3));
    while !run.is_over() {
        // The greedy player earns the mana, and random presses spend it and lose the game.
        let inputs = match run.game().lines() {
            ..40 => greedy.inputs(run.game()),
            _ => Vec::from_iter(Game::INPUTS.get(rng.below(200)).copied()),
        };
        run.tick(&inputs, &mut Vec::new());
    }
    let game = run.game();
    assert_eq!((Game::ID, Game::VERSION), ("dreamkatz", 1));
    assert_eq!((run.ticks(), game.score(), game.mana()), (10_151, 4400, 0));
    let pile = "
        ..3333..
        ...4....
        .444....
        .3......
        .333....
        ..1.22..
        ..111...
        ...55...
        ...5....
        ...555..
        ...2....
        ...2....
        ...2....
        ...2....
        3333....
        3..3....";
    assert!(game.to_string().lines().eq(pile.split_whitespace()), "the pile is\n{game}");
}
