//! The front door, and the game that plays behind it.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::window::PrimaryWindow;
use bevy_walris::messages::{Launched, WallCollapsed};
use bevy_walris::prelude::*;
use bevy_walris::rules::{Setup, State};

use crate::fixtures::{AtBoard, TestApp};

fn in_a_window() -> TestApp {
    let mut test = TestApp::new(Setup::default());
    test.app.world_mut().spawn((Window::default(), PrimaryWindow));
    test.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(200)));
    test
}

/// Whether any sprite comes, goes or moves within the next two seconds.
fn moves(test: &mut TestApp) -> bool {
    let mut picture = |frames| {
        let world = test.frames(frames).app.world_mut();
        Vec::from_iter(
            world
                .query_filtered::<(Entity, &Transform), With<Sprite>>()
                .iter(world)
                .map(|(entity, at)| (entity, *at)),
        )
    };
    // A walrus may finish a cheer first.
    picture(6) != picture(10)
}

#[test]
fn the_play_behind_it_is_no_game_of_the_boards() {
    let mut test = in_a_window();
    let before = test.session().game().clone();
    assert!(moves(test.listen::<Launched>().listen::<WallCollapsed>().frames(100)));
    assert!(test.heard::<Launched>().is_empty() && test.heard::<WallCollapsed>().is_empty());
    assert!(*test.session().game() == before && !test.session().in_demo());
    let world = test.app.world_mut();
    assert_eq!(world.query::<&Board>().iter(world).count(), 1);
}

#[test]
fn it_comes_to_rest_after_a_minute_without_input_or_without_the_focus() {
    let mut test = in_a_window();
    assert!(moves(test.frames(275)));
    assert!(!moves(test.frames(15)));
    assert!(moves(test.tap("Down")));

    let world = test.app.world_mut();
    world.query::<&mut Window>().single_mut(world).unwrap().focused = false;
    assert!(!moves(&mut test));
}

#[test]
fn the_shared_keys_work_on_it_as_the_rules_say() {
    let mut test = TestApp::new(Setup::default());
    assert!(
        test.tap("w s q a d i k u j l = =").panel_text().contains("Press P for Classic, speed 3")
    );
    assert_eq!(test.steers(), []);
    assert_eq!(test.tap("h").panel(), Some("help"));
    assert!(test.tap("r").panel_text().contains("speed 1"));
    assert!(test.tap("m").session().in_demo());
    assert_eq!(test.tap("Escape p").session().state(), State::Running);
}

#[test]
fn choosing_players_shows_who_has_what_and_sets_the_speed_both_ways() {
    let mut test = TestApp::new(Setup::default());
    let text = test.choose("Play together").panel_text();
    assert!(text.contains("Keyboard|Press any pad button to join|Keyboard|W|up|I|"), "{text}");

    let pad = test.new_pad();
    let text = test.push(pad, GamepadButton::DPadLeft).frames(2).panel_text();
    assert!(text.contains("Pad|Press any pad button to join|Keyboard|Up|up|I|"), "{text}");
    let text = test.tap("Escape").choose("Play with the bot").panel_text();
    assert!(text.contains("|Bot|Up|up|Down|down|"), "{text}");

    test.choose("+").tap("Enter Enter").choose("–").choose("Start");
    assert_eq!(test.session().game().shape(Side::Left).unwrap().speed().get(), 3);
}

#[test]
fn no_screen_has_more_than_six_choices_beside_its_next_step() {
    let mut test = TestApp::new(Setup::default());
    test.app
        .insert_resource(walris_shell::Newcomer)
        .insert_resource(walris_shell::FullScreen(false));
    let mut program = test.app.world_mut().resource_mut::<walris_shell::ProgramButtons>();
    program.games = Some(walris_ui::Button::new("games", "Games", AppExit::Success));
    program.quit = Some(walris_ui::Button::new("quit", "Quit", AppExit::Success));
    let check = |test: &mut TestApp| {
        let choices = test
            .frames(60)
            .shown()
            .panel()
            .unwrap()
            .widgets()
            .filter_map(|(_, widget)| widget.id())
            // On the front door these are next steps too, in one row with Play together.
            .filter(|id| !["stages", "daily"].contains(id));
        assert!(choices.count() <= 7, "{}", test.panel_text());
    };
    check(&mut test);
    for page in ["Play together", "Modes", "Settings"] {
        check(test.choose(page));
        test.tap("Escape");
    }
    check(test.tap("p p"));
    check(test.end_game());
}
