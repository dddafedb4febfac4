//! The window's front end, with no window.

use bevy::prelude::*;
use walris_test_utils::Couch;
use wrung::plugin::{Console, Happened, WrungPlugin};
use wrung::rules::{Event, Size};
use wrung::session::{Session, Stage};

use crate::Home;

fn open(home: &Home) -> Couch {
    let session = Session::new(home.folder.clone(), Size::DEFAULT, 1);
    let mut couch = Couch::with(|app| {
        app.add_plugins(WrungPlugin).world_mut().spawn(Console::from(session)).id()
    });
    couch.listen::<Happened>();
    couch
}

fn console(couch: &Couch) -> &Console {
    couch.app.world().get(couch.board).unwrap()
}

fn events(couch: &Couch) -> Vec<Event> {
    couch.heard().iter().map(|Happened(event)| *event).collect()
}

fn players_line(couch: &Couch) -> usize {
    console(couch).screen().to_string().lines().position(|line| line.contains('@')).unwrap()
}

#[test]
fn the_entities_are_the_screens_characters() {
    let home = Home::new();
    let mut couch = open(&home);
    for keys in ["a Enter", "b k k", "?", "Escape"] {
        let world = couch.tap(keys).frames(2).app.world_mut();
        let mut glyphs = world.query::<(&Text2d, &TextFont, &Transform)>();
        let of_grid =
            glyphs.iter(world).filter(|(_, font, _)| font.font == TextFont::default().font);
        let mut drawn = Vec::from_iter(of_grid.map(|(text, _, at)| {
            (-at.translation.y as i32, at.translation.x as i32, text.0.clone())
        }));
        drawn.sort();
        let shown = console(&couch).screen().to_string().replace([' ', '\n'], "");
        assert_eq!(String::from_iter(drawn.into_iter().map(|(.., glyph)| glyph)), shown);
    }
}

#[test]
fn a_fall_is_shown_line_by_line_and_takes_no_keys() {
    let home = Home::new();
    let mut couch = open(&home);
    let top = players_line(couch.tap("a Enter").flurry("b b b").frames(1));
    let mut lines = vec![players_line(couch.tap("h"))];
    couch.tap("m");
    (0..40).for_each(|_| lines.push(players_line(couch.frames(1))));
    lines.dedup();
    assert!(lines.len() >= 5 && lines[..4] == [top, top + 1, top + 2, top + 3], "{lines:?}");
    assert_eq!(events(&couch).last(), Some(&Event::Landed));
}

#[test]
fn a_held_key_walks_on_but_does_not_dig_on() {
    let home = Home::new();
    let mut couch = open(&home);
    couch.tap("a Enter").down("b").frames(60).up("b").down("k").frames(40);
    let count =
        |couch: &Couch, is: fn(&Event) -> bool| events(couch).into_iter().filter(is).count();
    assert_eq!(count(&couch, |event| matches!(event, Event::Dug { .. })), 1);
    assert_eq!(count(&couch, |event| *event == Event::Walked), 3);
}

#[test]
fn a_pad_alone_names_plays_saves_and_resumes() {
    use GamepadButton::*;
    let home = Home::new();
    let mut couch = open(&home);
    let pad = couch.new_pad();
    let enter_name =
        |couch: &mut Couch| _ = couch.frames(2).choose_by_pad(pad, "B").push(pad, Start).frames(2);
    enter_name(couch.push(pad, South));
    for button in [LeftTrigger, LeftTrigger2, RightTrigger, RightTrigger2, DPadRight] {
        couch.push(pad, button);
    }
    let (dug, filled) = (Event::Dug { digs: 1 }, Event::Filled);
    assert_eq!(events(&couch)[..5], [dug, filled, dug, filled, Event::Walked]);

    let game = console(&couch).session().game().cloned();
    couch.push(pad, Start).frames(1).choose_by_pad(pad, "Save and stop").frames(2);
    assert_eq!(console(&couch).session().stage(), Stage::Log);
    assert_eq!(couch.push(pad, South).frames(1).panel(), Some("paused"));
    enter_name(couch.push(pad, Start));
    assert_eq!(console(couch.push(pad, South)).session().game().cloned(), game);
}

#[test]
fn a_key_held_from_the_instructions_does_not_walk() {
    let home = Home::new();
    let mut couch = open(&home);
    couch.tap("a Enter ?");
    while console(&couch).session().stage() != Stage::Play {
        couch.up("Right").down("Right").frames(1);
    }
    assert_eq!(events(couch.frames(60)), []);
}
