//! The plugin with no window: its three screens, its keys and pads, and its entities.

use bevy::input::gamepad::GamepadRumbleRequest;
use bevy::prelude::*;
use dreamkatz::DreamKatzPlugin;
use dreamkatz::rules::{Action, Event, Game, Input, Options, Spell};
use walris_blocks::Field;
use walris_core::Side;
use walris_render::DisplayOptions;
use walris_render::sprites::Fleeting;
use walris_session::{Phase, Rules, RulesCommand, RulesSession, Run, SeededRng, Session};
use walris_shell::runner::GameEvent;
use walris_test_utils::TestApp;

/// Every spell is valid here.
const BOARD: &str = "........ ..LLL... ........ ........ ........ ........ 1....... 1....... 1....... 1....... 1....... 1....... 1....... 1....... 1..22... 1.3.....";

fn ready(options: Options) -> TestApp {
    TestApp::with_runner(DreamKatzPlugin, RulesSession::<Game>::new(options, 1))
}

fn playing(mana: u32) -> TestApp {
    let game = Game::from_board(default(), 1, mana, BOARD).unwrap();
    let mut test = TestApp::with_runner(DreamKatzPlugin, Run::prepared(default(), game));
    test.listen::<GameEvent<Game>>().tap("p").frames(2);
    test
}

fn game(test: &TestApp) -> &Game {
    test.runner::<Game>().game()
}

fn casts(test: &TestApp) -> Vec<Spell> {
    let cast = |event: &GameEvent<Game>| {
        if let Event::Cast { spell, .. } = event.0 { Some(spell) } else { None }
    };
    test.heard().iter().filter_map(cast).collect()
}

fn shows_field(test: &TestApp) -> bool {
    let field = test.app.world().get::<Field>(test.board).unwrap().entity();
    test.app.world().get::<Visibility>(field) != Some(&Visibility::Hidden)
}

#[test]
fn start_leads_from_game_start_to_play_and_from_game_over_back() {
    let mut test = ready(default());
    let pad = test.new_pad();
    assert!(
        test.push(pad, GamepadButton::South)
            .frames(2)
            .panel_text()
            .contains("Press Start for Classic")
    );
    assert_eq!(test.push(pad, GamepadButton::Start).runner::<Game>().phase(), Phase::Running);

    test.frames(1).stick(pad, 0.0, -1.0).play_to_the_prompt().stick(pad, 0.0, 0.0);
    assert!(test.panel_text().starts_with("Game over|0|"));
    test.push(pad, GamepadButton::Start).frames(2).push(pad, GamepadButton::Start).frames(2);
    assert!(test.panel_text().contains("Press Start for Classic"));
    assert_eq!(test.panel(), Some("ready"));
}

#[test]
fn each_spell_has_a_key_a_button_and_an_effect_and_shakes_the_pad() {
    use GamepadButton::*;
    let buttons =
        [Start, South, DPadUp, LeftTrigger, RightTrigger, West, North, LeftTrigger2, RightTrigger2];
    for ((spell, key), button) in
        Spell::ALL.into_iter().zip("Space e w 1 2 3 4 5 6".split(' ')).zip(buttons)
    {
        for reduced_motion in [false, true] {
            let mut test = playing(40);
            test.app.world_mut().resource_mut::<DisplayOptions>().reduced_motion = reduced_motion;
            assert_eq!(casts(test.tap(key)), [spell]);
            test.assert_mirrors::<Game>();
            let world = test.app.world_mut();
            // Its name on a badge is two, and is all that reduced motion leaves.
            let effects = world.query::<&Fleeting>().iter(world).count();
            assert!(
                if reduced_motion { [2, 4].contains(&effects) } else { effects > 2 },
                "{spell:?}: {effects}"
            );
        }
        let mut test = playing(40);
        let pad = test.listen::<GamepadRumbleRequest>().new_pad();
        test.push(pad, South).push(pad, button).frames(1);
        assert_eq!(casts(&test), [spell]);
        assert!(!test.heard::<GamepadRumbleRequest>().is_empty());
    }
}

#[test]
fn the_spell_bar_shows_each_button_cost_and_whether_it_can_be_cast() {
    let mut test = playing(17);
    for card in
        ["Space|Freeze|5 mana  ·  ready|", "W|Move Up|2 mana  ·  ready|", "3|Cut Line|30 mana|"]
    {
        assert!(test.board_text().contains(card), "{card} in {}", test.board_text());
    }
    assert!(test.tap("w").board_text().contains("Move Up|2 mana  ·  not now|"));
    let frozen = test.tap("Space").board_text();
    assert!(
        frozen.contains("Freeze|Press again to thaw|")
            && frozen.contains("New Block|10 mana  ·  frozen|")
    );
}

#[test]
fn a_pause_hides_the_area_and_a_freeze_does_not() {
    let mut test = playing(5);
    assert!(!shows_field(test.tap("p")) && shows_field(test.tap("p")));
    assert!(!shows_field(test.tap("h")) && shows_field(test.tap("p")));
    assert!(shows_field(test.tap("Space")) && game(&test).is_frozen());
    assert!(!shows_field(test.focus_window(true).focus_window(false)));
}

#[test]
fn fast_fall_lasts_while_its_key_is_held_even_across_a_pause() {
    let mut test = playing(0);
    let is_fast = |test: &TestApp| game(test).is_falling_fast(Side::Left);
    assert!(is_fast(test.down("s").frames(9)));
    assert!(!is_fast(test.up("s").frames(1)));
    assert!(!is_fast(test.tap("s").frames(1)), "a tap within one frame");
    assert!(is_fast(test.down("s").frames(2).tap("p").tap("p").frames(2)));
    assert!(!is_fast(test.tap("p").up("s").frames(2).tap("p").frames(1)));
}

#[test]
fn one_player_has_both_sets_of_keys_and_two_have_one_each() {
    let left_edge = |test: &TestApp| game(test).block(Side::Left).unwrap().cells()[0].x;
    for two_players in [false, true] {
        let mut test = ready(default());
        if two_players {
            test.choose("Play together");
        }
        let before = left_edge(test.tap("p").frames(2));
        assert_eq!(game(&test).options().two_players, two_players);
        assert_eq!(left_edge(test.tap("Left")), before - i32::from(!two_players));
    }
}

#[test]
fn the_entities_mirror_the_game_whatever_is_played() {
    let options = Options {
        rising_rate: true,
        shapes: true,
        rotation: true,
        two_players: true,
        arcade: false,
    };
    let game = Game::from_board(options, 3, 5_000, BOARD).unwrap();
    let (mut test, mut rng) =
        (TestApp::with_runner(DreamKatzPlugin, Run::prepared(options, game)), SeededRng::new(1));
    test.listen::<GameEvent<Game>>().tap("p");
    test.command::<Game>(RulesCommand::Play(Input::new(
        Side::Left,
        Action::Cast(Spell::HorizontalCompress),
    )));
    for frame in 0..500 {
        let input: Input = Game::INPUTS[rng.below(Game::INPUTS.len())];
        if frame % 4 == 0 && input.action != Action::Cast(Spell::Freeze) {
            test.command::<Game>(RulesCommand::Play(input));
        }
        test.ticks_a_frame([25, 0, 1, 25][frame % 4]).frames(1).assert_mirrors::<Game>();
    }
    assert!(
        test.heard::<GameEvent<Game>>().iter().any(|event| matches!(event.0, Event::Shifted(_)))
    );
}

#[test]
fn arcade_is_one_press_and_play_leaves_its_extras_behind() {
    let mut test = ready(default());
    assert_eq!(test.choose("Arcade").runner::<Game>().phase(), Phase::Running);
    assert_eq!(game(&test).options(), Options::ARCADE);
    assert_eq!(game(test.tap("p r").frames(60).choose("Play")).options(), Options::default());
}

#[test]
fn the_help_names_each_spell_as_its_card_does() {
    let mut test = playing(0);
    let cards = test.board_text();
    let help = test.tap("h").panel_text();
    for name in ["New Block", "Shorten Block", "Vertical Compress", "Horizontal Compress"] {
        assert!(cards.contains(name) && help.contains(name), "{name}");
    }
}
