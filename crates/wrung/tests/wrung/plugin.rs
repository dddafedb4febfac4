//! The window's front end, with no window.

use bevy::prelude::*;
use walris_test_utils::TestApp;
use wrung::plugin::{Console, GameEvent, WrungPlugin};
use wrung::rules::{Event, Size};
use wrung::session::{Session, Stage};

use crate::Home;

fn open(home: &Home) -> TestApp {
    let session = Session::new(home.dir.clone(), Size::DEFAULT, 1);
    let mut test = TestApp::with(|app| {
        app.add_plugins(WrungPlugin).world_mut().spawn(Console::from(session)).id()
    });
    test.listen::<GameEvent>();
    test
}

fn console(test: &TestApp) -> &Console {
    test.app.world().get(test.board).unwrap()
}

fn events(test: &TestApp) -> Vec<Event> {
    test.heard().iter().map(|GameEvent(event)| *event).collect()
}

fn players_line(test: &TestApp) -> usize {
    console(test).screen().to_string().lines().position(|line| line.contains('@')).unwrap()
}

#[test]
fn the_entities_are_the_screens_characters() {
    let home = Home::new();
    let mut test = open(&home);
    for keys in ["a Enter", "b k k", "?", "Escape"] {
        let world = test.tap(keys).frames(2).app.world_mut();
        let mut glyphs = world.query::<(&Text2d, &TextFont, &Transform)>();
        let of_grid =
            glyphs.iter(world).filter(|(_, font, _)| font.font == TextFont::default().font);
        let mut drawn = Vec::from_iter(of_grid.map(|(text, _, at)| {
            (-at.translation.y as i32, at.translation.x as i32, text.0.clone())
        }));
        drawn.sort();
        let shown = console(&test).screen().to_string().replace([' ', '\n'], "");
        assert_eq!(String::from_iter(drawn.into_iter().map(|(.., glyph)| glyph)), shown);
    }
}

#[test]
fn a_fall_is_shown_line_by_line_and_takes_no_keys() {
    let home = Home::new();
    let mut test = open(&home);
    let top = players_line(test.tap("a Enter").flurry("b b b").frames(1));
    let mut lines = vec![players_line(test.tap("h"))];
    test.tap("m");
    (0..40).for_each(|_| lines.push(players_line(test.frames(1))));
    lines.dedup();
    assert!(lines.len() >= 5 && lines[..4] == [top, top + 1, top + 2, top + 3], "{lines:?}");
    assert_eq!(events(&test).last(), Some(&Event::Landed));
}

#[test]
fn a_held_key_walks_on_but_does_not_dig_on() {
    let home = Home::new();
    let mut test = open(&home);
    test.tap("a Enter").down("b").frames(60).up("b").down("k").frames(40);
    let count =
        |test: &TestApp, is: fn(&Event) -> bool| events(test).into_iter().filter(is).count();
    assert_eq!(count(&test, |event| matches!(event, Event::Dug { .. })), 1);
    assert_eq!(count(&test, |event| *event == Event::Walked), 3);
}

#[test]
fn a_pad_alone_names_plays_saves_and_resumes() {
    use GamepadButton::*;
    let home = Home::new();
    let mut test = open(&home);
    let pad = test.new_pad();
    let enter_name =
        |test: &mut TestApp| _ = test.frames(2).choose_by_pad(pad, "B").push(pad, Start).frames(2);
    enter_name(test.push(pad, South));
    for button in [LeftTrigger, LeftTrigger2, RightTrigger, RightTrigger2, DPadRight] {
        test.push(pad, button);
    }
    let (dug, filled) = (Event::Dug { digs: 1 }, Event::Filled);
    assert_eq!(events(&test)[..5], [dug, filled, dug, filled, Event::Walked]);

    let game = console(&test).session().game().cloned();
    test.push(pad, Start).frames(1).choose_by_pad(pad, "Save and stop").frames(2);
    assert_eq!(console(&test).session().stage(), Stage::Log);
    assert_eq!(test.push(pad, South).frames(1).panel(), Some("paused"));
    enter_name(test.push(pad, Start));
    assert_eq!(console(test.push(pad, South)).session().game().cloned(), game);
}

#[test]
fn a_key_held_from_the_instructions_does_not_walk() {
    let home = Home::new();
    let mut test = open(&home);
    test.tap("a Enter ?");
    while console(&test).session().stage() != Stage::Play {
        test.up("Right").down("Right").frames(1);
    }
    assert_eq!(events(test.frames(60)), []);
}
