//! The bot at a board: its seats, its hints and its top tens.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_walris::Pace;
use bevy_walris::messages::ScoreEntered;
use bevy_walris::prelude::*;
use bevy_walris::rules::Replay;
use bevy_walris::rules::{Area, Cell, Crew, Mode, Setup, Speed};
use walris_shell::{HighScores, SavedGame};

use crate::fixtures::{AtBoard, TestApp};

fn beside_the_bot() -> TestApp {
    let mut test = TestApp::new(Setup::default());
    test.setting("Bot").choose("Bot").choose("Flat out").tap("Escape Escape");
    test
}

fn bot(test: &TestApp) -> Bot {
    *test.app.world().get(test.board).unwrap()
}

#[test]
fn the_bot_on_both_sides_makes_walls() {
    let mut test = TestApp::new(Setup::default());
    test.app.world_mut().entity_mut(test.board).insert(Bot::playing(Side::BOTH));
    test.tap("p").ticks_a_frame(25).until(|test| test.session().game().walls() >= 3);
    assert_eq!(test.session().crew(), Crew::Bots);
}

#[test]
fn the_bot_never_delays_a_person_who_may_use_either_set_of_keys() {
    let mut test = beside_the_bot();
    assert_eq!((bot(&test).seats.left, bot(&test).pace), (true, Pace::FlatOut));
    test.tap("p").frames(1).steering();
    for key in ["a", "j"].repeat(40) {
        let tick = test.session().game().ticks();
        assert_eq!(test.tap(key).steering(), [(tick + 1, Side::Right, Steer::Flip)]);
    }
    assert!(test.frames(200).steers().iter().any(|(side, _)| *side == Side::Left));
}

#[test]
fn its_games_stay_out_of_peoples_top_ten_and_it_is_back_when_one_is_continued() {
    let mut test = beside_the_bot();
    test.listen::<ScoreEntered>().tap("p").until(|test| test.session().crew() != Crew::People);
    let saved = Arc::new(test.tap("p").session().replay());
    test.frames(60).end_game().choose("Top ten");
    assert!(test.heard::<ScoreEntered>().len() == 1 && test.panel_text().contains("With bot*"));
    let scores = test.app.world().resource::<HighScores<Replay>>();
    assert_eq!(scores.top_ten(Mode::Classic).entries(), []);

    let mut test = TestApp::new(Setup::default());
    test.app.insert_resource(SavedGame(Some(saved)));
    assert_eq!(bot(test.frames(1).choose("Continue")), Bot::playing([Side::Left]));
}

#[test]
fn hints_are_drawn_and_make_no_move() {
    let entities = [false, true].map(|has_hints| {
        // An empty area has no place to hint at.
        let mut area = Area::new(default());
        (4..8).for_each(|y| area.place(Cell::new(12, y), Speed::MIN));
        let mut test = TestApp::new(Setup::default().with_first_tiles(area).unwrap());
        if has_hints {
            test.setting("Bot").choose("Hints").tap("Escape");
        }
        assert_eq!(test.tap("p").frames(100).steers(), []);
        test.entities()
    });
    assert_eq!(entities[1] - entities[0], 8, "a mark for each cell of each shape");
}

#[test]
fn the_bot_is_the_tutorials_partner_and_gets_its_own_side_back() {
    let mut test = beside_the_bot();
    let seated = bot(&test);
    assert_eq!(bot(test.mode("Tutorial")), Bot::playing([Side::Right]));
    assert_eq!(bot(test.choose("Bot as partner")), default());
    assert_eq!(bot(test.tap("Escape")), seated);
}
