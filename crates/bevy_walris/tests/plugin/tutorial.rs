//! The tutorial, played with keys.

use bevy_walris::rules::{Setup, Side};
use bevy_walris::{Bot, Tutorial};
use walris_shell::Newcomer;

use crate::fixtures::{AtBoard, TestApp};

fn verdict(test: &mut TestApp) -> &'static str {
    test.until(|test| test.panel() != Some("lesson")).frames(60).panel().unwrap()
}

/// Each lesson's title and keys, the ticks to wait, and what the left and the right player press.
const LESSONS: [(&str, &str, u32, &str, &str); 8] = [
    ("1 of 9:  Steer", "W S", 0, "w w", "k k k"),
    ("2 of 9:  Collide", "W", 0, "w w", "i i"),
    ("3 of 9:  Finish a wall", "Q", 0, "q", "u"),
    ("4 of 9:  Flip", "A", 0, "a", "j"),
    ("5 of 9:  Slip in late", "S", 550, "s", "k"),
    ("6 of 9:  Speed pays", "D", 0, "d d d d d d d d d", "z"),
    ("7 of 9:  Misses cost", "W S", 0, "w", "z"),
    ("8 of 9:  How it ends", "", 0, "z", "z"),
];

#[test]
fn the_whole_tutorial_is_passed_by_doing_what_it_says_together_or_beside_the_bot() {
    for is_alone in [false, true] {
        let mut test = TestApp::new(Setup::default());
        let before = test.session().clone();
        test.mode("Tutorial");
        if is_alone {
            test.choose("Bot as partner");
        }
        for (title, keys, wait, left, right) in LESSONS {
            let text = test.frames(1).panel_text();
            let keys = if is_alone { format!(": {keys}.") } else { format!("{keys} on the left") };
            assert!(
                text.contains(title)
                    && (title.starts_with('8') || text.replace("hold ", "").contains(&keys)),
                "{text}"
            );
            test.choose("Go").frames(wait).tap(left).tap(if is_alone { "z" } else { right });
            assert_eq!(verdict(&mut test), "lesson passed", "{title}");
            test.tap("Enter");
        }

        // The last lesson is a real game, so the bot stands in for the people.
        test.app.world_mut().entity_mut(test.board).insert(Bot::playing(Side::BOTH));
        assert_eq!(verdict(test.choose("Go").ticks_a_frame(10)), "lesson passed");
        assert!(test.session().game().walls() >= 3 && test.panel_text().contains("You are ready"));
        assert_eq!(test.ticks_a_frame(1).choose("Finish").frames(1).panel(), Some("ready"));
        assert_eq!(test.session().game(), before.game());
        assert!(!test.app.world().entity(test.board).contains::<Tutorial>());
    }
}

#[test]
fn only_the_lesson_on_losing_passes_by_itself_and_each_can_be_tried_again_or_skipped() {
    let mut test = TestApp::new(Setup::default());
    test.mode("Tutorial").ticks_a_frame(20);
    for lesson in 1..=9 {
        let result = verdict(test.frames(1).choose("Go"));
        if lesson == 8 {
            assert!(result == "lesson passed" && test.session().game().blocked_launch().is_some());
            test.choose("Next");
            continue;
        }
        assert_eq!(result, "lesson failed", "{}", test.panel_text());
        assert_eq!(test.choose("Try again").session().game().ticks(), 0);
        verdict(test.choose("Go"));
        test.choose("Skip");
    }
    assert_eq!(test.frames(1).panel(), Some("ready"));
}

#[test]
fn a_newcomer_is_offered_the_tutorial_and_can_still_just_play() {
    for key in ["p", "Enter Enter"] {
        let mut test = TestApp::new(Setup::default());
        test.app.insert_resource(Newcomer);
        assert!(test.frames(1).panel_text().starts_with("Tutorial|"));
        assert_eq!(test.tap(key).panel(), None);
    }
}

#[test]
fn restart_and_demo_keep_to_the_lesson() {
    let mut test = TestApp::new(Setup::default());
    test.mode("Tutorial");
    for keys in ["p p r", "m"] {
        assert_eq!(test.tap(keys).frames(2).panel(), Some("lesson ready"));
        assert_eq!(
            (test.session().game().ticks(), test.session().game().area().tiles().count()),
            (0, 2)
        );
    }
}

#[test]
fn the_bot_makes_its_moves_again_after_a_restart() {
    let mut test = TestApp::new(Setup::default());
    test.mode("Tutorial").choose("Bot as partner").tap("p").frames(200).tap("p r p w w");
    assert_eq!(verdict(&mut test), "lesson passed");
}
