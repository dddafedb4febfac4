//! The tutorial, played with keys.

use bevy_walris::Tutorial;
use bevy_walris::rules::Setup;
use walris_kit::panel::Newcomer;

use crate::couch::{AtBoard, Couch};

fn verdict(couch: &mut Couch) -> &'static str {
    couch.until(|couch| couch.panel() != Some("lesson")).frames(60).panel().unwrap()
}

#[test]
fn the_whole_tutorial_is_passed_by_doing_what_it_says() {
    let mut couch = Couch::new(Setup::default());
    let before = couch.session().clone();
    couch.choose("Tutorial");
    for (title, keys, solution) in [
        ("1 of 5:  Steer", "W S on the left, I K on the right", "w w k k k"),
        ("2 of 5:  Collide", "W on the left, I on the right", "w w i i"),
        ("3 of 5:  Finish a wall", "Q on the left", "q"),
        ("4 of 5:  Speed pays", "D on the left", "d d d d d d d d d"),
        ("5 of 5:  Misses cost", "W S on the left", "w"),
    ] {
        let text = couch.frames(1).panel_text();
        assert!(text.contains(title) && text.contains(keys), "{text}");
        assert_eq!(verdict(couch.tap("Enter").tap(solution)), "lesson passed", "{title}");
        couch.tap("Enter");
    }
    assert_eq!(couch.frames(1).panel(), Some("ready"));
    assert_eq!(couch.session().game(), before.game());
    assert!(!couch.app.world().entity(couch.board).contains::<Tutorial>());
}

#[test]
fn no_lesson_passes_by_itself_and_each_can_be_tried_again_or_skipped() {
    let mut couch = Couch::new(Setup::default());
    couch.choose("Tutorial").ticks_a_frame(20);
    for _ in 0..5 {
        assert_eq!(
            verdict(couch.frames(1).choose("Go")),
            "lesson failed",
            "{}",
            couch.panel_text()
        );
        assert_eq!(couch.choose("Try again").session().game().ticks(), 0);
        verdict(couch.choose("Go"));
        couch.choose("Skip");
    }
    assert_eq!(couch.frames(1).panel(), Some("ready"));
}

#[test]
fn a_newcomer_is_offered_the_tutorial_and_can_still_just_play() {
    for key in ["p", "Enter"] {
        let mut couch = Couch::new(Setup::default());
        couch.app.insert_resource(Newcomer);
        assert!(couch.frames(1).panel_text().contains("New here?"));
        assert_eq!(couch.tap(key).panel(), None);
    }
}

#[test]
fn restart_and_demo_keep_to_the_lesson() {
    let mut couch = Couch::new(Setup::default());
    couch.choose("Tutorial");
    for keys in ["p p r", "m"] {
        assert_eq!(couch.tap(keys).frames(2).panel(), Some("lesson ready"));
        assert_eq!(
            (couch.session().game().ticks(), couch.session().game().area().tiles().count()),
            (0, 2)
        );
    }
}
