//! The window's front end, with no window.

use bevy::prelude::*;
use bevy::window::WindowEvent;
use walris_test_utils::TestApp;
use walris_ui::Role;
use wrung::plugin::{Console, GameEvent, WrungPlugin};
use wrung::rules::{Event, Size};
use wrung::screen::Ink;
use wrung::session::{Session, Stage};

use crate::Home;

fn open(home: &Home) -> TestApp {
    let session = Session::new(home.dir.clone(), Size::DEFAULT, 1);
    let mut test = TestApp::with(|app| {
        app.add_plugins(WrungPlugin).world_mut().spawn(Console::from(session)).id()
    });
    assert_eq!(test.panel(), Some("ready"));
    test.tap("p").listen::<GameEvent>();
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
        // A hole is a picture, and no character.
        let cells = console(&test).screen().rows().flatten();
        let shown = String::from_iter(
            cells.filter(|it| it.glyph != ' ' && it.ink != Ink::Hole).map(|it| it.glyph),
        );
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
fn the_pause_panels_buttons_work_during_a_fall() {
    for (button, stage) in [("Save and stop", Stage::Log), ("Instructions", Stage::Instructions)] {
        let home = Home::new();
        let mut test = open(&home);
        test.tap("a Enter").flurry("b b b").frames(1).tap("h Escape");
        test.until(|test| test.panel() == Some("paused"));
        assert!(console(&test).session().has_frames(), "the fall is over already");

        test.click(button).until(|test| test.panel() != Some("paused"));
        assert_eq!(console(&test).session().stage(), stage);
        test.until(|test| *console(test).screen() == console(test).session().screen());
    }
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
    assert_eq!(test.push(pad, South).frames(1).panel(), Some("ready"));
    enter_name(test.push(pad, Start));
    assert_eq!(console(test.push(pad, South)).session().game().cloned(), game);
}

#[test]
fn a_name_that_is_being_composed_shows_at_the_prompt_until_it_is_committed() {
    let home = Home::new();
    let mut test = open(&home);
    let window = Entity::PLACEHOLDER;
    let composing = Ime::Preedit { window, value: "さく".into(), cursor: None };
    test.tap("x").send(WindowEvent::Ime(composing)).frames(1);
    assert!(console(&test).screen().text_lines().concat().contains("Your name: xさく_"));
    assert_eq!(console(&test).session().typed_name(), "x");
    test.send(WindowEvent::Ime(Ime::Commit { window, value: "桜".into() })).frames(2);
    assert!(console(&test).screen().text_lines().concat().contains("Your name: x桜_"));
}

#[test]
fn the_letters_have_a_field_that_stays_while_a_phones_keyboard_types() {
    let home = Home::new();
    let mut test = open(&home);
    test.tap("Escape").frames(60).touch("Play").frames(60).touch("A").frames(2).tap("b").frames(2);
    let outline = test.shown().outline();
    assert_eq!(outline.title, "Your name");
    assert_eq!(outline.items[0].role, Role::TextField("Ab".into()));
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

#[test]
fn each_depth_of_a_hole_has_less_earth_in_it_than_the_last() {
    let home = Home::new();
    let mut test = open(&home);
    test.tap("a Enter");
    let earth = [(); 3].map(|()| {
        let world = test.tap("b").frames(1).app.world_mut();
        let theme = walris_render::Theme::default();
        let soil = theme.left.mix(&theme.area, 0.5);
        let mut sprites = world.query::<&Sprite>();
        let of_hole = sprites.iter(world).filter(|sprite| sprite.color == soil);
        of_hole.filter_map(|sprite| sprite.custom_size).map(|size| size.y).sum::<f32>()
    });
    assert!(earth[0] > 2.0 * earth[1] && earth[1] > 4.0 && earth[2] == 0.0, "{earth:?}");
}

#[test]
fn a_run_is_shown_step_by_step() {
    let home = Home::new();
    let mut test = open(&home);
    let steps =
        |test: &TestApp| events(test).iter().filter(|event| **event == Event::Walked).count();
    assert_eq!(steps(test.tap("a Enter ]")), 1);
    assert!(steps(test.frames(100)) > 1);
}

#[test]
fn the_ending_waits_for_the_keys_of_play_to_rest_and_again_keeps_the_name() {
    let home = Home::new();
    let mut test = open(&home);
    test.tap("a Enter").down("Space").until(|test| test.panel() == Some("over")).up("Space");
    for _ in 0..10 {
        assert_eq!(test.tap("Space").frames(20).panel(), Some("over"));
    }
    assert!(
        test.frames(60).panel_text().contains("|Eaten in round 1.|a|Again|"),
        "{}",
        test.panel_text()
    );
    assert_eq!(console(test.tap("Enter")).session().stage(), Stage::Play);
}

#[test]
fn again_does_not_drop_a_score_that_could_not_be_logged() {
    let home = Home::on_disk();
    let mut test = open(&home);
    test.tap("a Enter");
    let folder = home.dir.location();
    std::fs::remove_dir_all(&folder).unwrap();
    std::fs::write(&folder, "in the way").unwrap();

    test.down("Space").until(|test| test.panel() == Some("over")).up("Space").frames(60);
    assert!(test.panel_text().contains("could not be logged"), "{}", test.panel_text());
    assert!(
        console(test.choose("Again")).screen().to_string().contains("The score is not logged.")
    );
}
