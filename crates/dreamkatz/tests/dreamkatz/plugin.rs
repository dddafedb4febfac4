//! The plugin with no window: its three screens, its keys and pads, and its entities.

use bevy::input::gamepad::GamepadRumbleRequest;
use bevy::prelude::*;
use dreamkatz::DreamKatzPlugin;
use dreamkatz::rules::{Action, Event, Game, Input, Options, Spell};
use walris_core::Side;
use walris_kit::Preferences;
use walris_kit::art::Fleeting;
use walris_kit::cabinet::{Field, Happened};
use walris_session::{Phase, Request, Rules, Run, SeededRng, Session};
use walris_test_utils::Couch;

/// Every spell is valid here.
const BOARD: &str = "........ ..LLL... ........ ........ ........ ........ 1....... 1....... 1....... 1....... 1....... 1....... 1....... 1....... 1..22... 1.3.....";

fn ready(options: Options) -> Couch {
    Couch::at_cabinet(DreamKatzPlugin, Session::<Game>::new(options, 1))
}

fn playing(mana: u32) -> Couch {
    let game = Game::from_board(default(), 1, mana, BOARD).unwrap();
    let mut couch = Couch::at_cabinet(DreamKatzPlugin, Run::prepared(default(), game));
    couch.listen::<Happened<Game>>().tap("p").frames(2);
    couch
}

fn game(couch: &Couch) -> &Game {
    couch.cabinet::<Game>().game()
}

fn casts(couch: &Couch) -> Vec<Spell> {
    let cast = |event: &Happened<Game>| {
        if let Event::Cast { spell, .. } = event.0 { Some(spell) } else { None }
    };
    couch.heard().iter().filter_map(cast).collect()
}

fn shows_field(couch: &Couch) -> bool {
    let field = couch.app.world().get::<Field>(couch.board).unwrap().entity();
    couch.app.world().get::<Visibility>(field) != Some(&Visibility::Hidden)
}

#[test]
fn start_leads_from_game_start_to_play_and_from_game_over_back() {
    let mut couch = ready(default());
    let pad = couch.new_pad();
    assert!(
        couch
            .push(pad, GamepadButton::South)
            .frames(2)
            .board_text()
            .contains("GAME START|press Start")
    );
    assert_eq!(couch.push(pad, GamepadButton::Start).cabinet::<Game>().phase(), Phase::Running);

    couch.frames(1).stick(pad, 0.0, -1.0).play_to_the_prompt().stick(pad, 0.0, 0.0);
    assert!(couch.board_text().contains("GAME OVER|0|"));
    couch.push(pad, GamepadButton::Start).frames(2).push(pad, GamepadButton::Start).frames(2);
    assert!(couch.board_text().contains("GAME START"));
    assert_eq!(couch.panel(), Some("ready"));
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
            let mut couch = playing(40);
            couch.app.insert_resource(Preferences { reduced_motion, ..default() });
            assert_eq!(casts(couch.tap(key)), [spell]);
            couch.assert_mirrors::<Game>();
            let world = couch.app.world_mut();
            // Its name on a badge is two, and is all that reduced motion leaves.
            let effects = world.query::<&Fleeting>().iter(world).count();
            assert!(
                if reduced_motion { [2, 4].contains(&effects) } else { effects > 2 },
                "{spell:?}: {effects}"
            );
        }
        let mut couch = playing(40);
        let pad = couch.listen::<GamepadRumbleRequest>().new_pad();
        couch.push(pad, South).push(pad, button).frames(1);
        assert_eq!(casts(&couch), [spell]);
        assert!(!couch.heard::<GamepadRumbleRequest>().is_empty());
    }
}

#[test]
fn the_spell_bar_shows_each_button_cost_and_whether_it_can_be_cast() {
    let mut couch = playing(17);
    for card in ["Freeze|5  ready|Space|", "Move|Up|2  ready|W|", "Cut|Line|30 mana|3|"] {
        assert!(couch.board_text().contains(card), "{card} in {}", couch.board_text());
    }
    assert!(couch.tap("w").board_text().contains("Move|Up|2  not now|"));
    let frozen = couch.tap("Space").board_text();
    assert!(frozen.contains("Freeze|thaw: free|") && frozen.contains("New|Block|10  frozen|"));
}

#[test]
fn a_pause_hides_the_area_and_a_freeze_does_not() {
    let mut couch = playing(5);
    assert!(!shows_field(couch.tap("p")) && shows_field(couch.tap("p")));
    assert!(!shows_field(couch.tap("h")) && shows_field(couch.tap("p")));
    assert!(shows_field(couch.tap("Space")) && game(&couch).is_frozen());
    assert!(!shows_field(couch.focus_window(true).focus_window(false)));
}

#[test]
fn fast_fall_lasts_while_its_key_is_held_even_across_a_pause() {
    let mut couch = playing(0);
    let is_fast = |couch: &Couch| game(couch).is_falling_fast(Side::Left);
    assert!(is_fast(couch.down("s").frames(9)));
    assert!(!is_fast(couch.up("s").frames(1)));
    assert!(!is_fast(couch.tap("s").frames(1)), "a tap within one frame");
    assert!(is_fast(couch.down("s").frames(2).tap("p").tap("p").frames(2)));
    assert!(!is_fast(couch.tap("p").up("s").frames(2).tap("p").frames(1)));
}

#[test]
fn one_player_has_both_sets_of_keys_and_two_have_one_each() {
    let left_edge = |couch: &Couch| game(couch).block(Side::Left).unwrap().cells()[0].x;
    for two_players in [false, true] {
        let mut couch = ready(default());
        if two_players {
            couch.choose("Two players");
        }
        let before = left_edge(couch.tap("p").frames(2));
        assert_eq!(game(&couch).options().two_players, two_players);
        assert_eq!(left_edge(couch.tap("Left")), before - i32::from(!two_players));
    }
}

#[test]
fn the_entities_mirror_the_game_whatever_is_played() {
    let options = Options { rising_rate: true, shapes: true, rotation: true, two_players: true };
    let game = Game::from_board(options, 3, 5_000, BOARD).unwrap();
    let (mut couch, mut chance) =
        (Couch::at_cabinet(DreamKatzPlugin, Run::prepared(options, game)), SeededRng::new(1));
    couch.listen::<Happened<Game>>().tap("p");
    couch.ask::<Game>(Request::Play(Input::new(
        Side::Left,
        Action::Cast(Spell::HorizontalCompress),
    )));
    for frame in 0..500 {
        let input: Input = Game::INPUTS[chance.below(Game::INPUTS.len())];
        if frame % 4 == 0 && input.action != Action::Cast(Spell::Freeze) {
            couch.ask::<Game>(Request::Play(input));
        }
        couch.ticks_a_frame([25, 0, 1, 25][frame % 4]).frames(1).assert_mirrors::<Game>();
    }
    assert!(
        couch.heard::<Happened<Game>>().iter().any(|event| matches!(event.0, Event::Shifted(_)))
    );
}
