//! The bot at a board: its seats, its hints and its top tens.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_walris::Pace;
use bevy_walris::prelude::*;
use bevy_walris::rules::{Area, Cell, Crew, Mode, Setup, Speed};
use walris_kit::records::{HighScores, SavedGame, ScoreEntered};

use crate::couch::{AtBoard, Couch};

fn beside_the_bot() -> Couch {
    let mut couch = Couch::new(Setup::default());
    couch.choose("Bot").choose("Bot").choose("Flat out").tap("Escape");
    couch
}

fn bot(couch: &Couch) -> Bot {
    *couch.app.world().get(couch.board).unwrap()
}

#[test]
fn the_bot_on_both_sides_makes_walls() {
    let mut couch = Couch::new(Setup::default());
    couch.app.world_mut().entity_mut(couch.board).insert(Bot::playing(Side::BOTH));
    couch.tap("p").ticks_a_frame(25).until(|couch| couch.session().game().walls() >= 3);
    assert_eq!(couch.session().crew(), Crew::Bots);
}

#[test]
fn the_bot_never_delays_a_person_who_may_use_either_set_of_keys() {
    let mut couch = beside_the_bot();
    assert_eq!((bot(&couch).seats.left, bot(&couch).pace), (true, Pace::FlatOut));
    couch.tap("p").frames(1).steering();
    for key in ["a", "j"].repeat(40) {
        let tick = couch.session().game().ticks();
        assert_eq!(couch.tap(key).steering(), [(tick + 1, Side::Right, Steer::Flip)]);
    }
    assert!(couch.frames(200).steers().iter().any(|(side, _)| *side == Side::Left));
}

#[test]
fn its_games_stay_out_of_peoples_top_ten_and_it_is_back_when_one_is_continued() {
    let mut couch = beside_the_bot();
    couch.listen::<ScoreEntered>().tap("p").until(|couch| couch.session().crew() != Crew::People);
    let saved = Arc::new(couch.tap("p").session().replay());
    couch.frames(60).choose("End game").tap("Enter");
    assert!(couch.heard::<ScoreEntered>().len() == 1 && couch.panel_text().contains("With bot*"));
    let scores = couch.app.world().get::<HighScores>(couch.board).unwrap();
    assert_eq!(scores.top_ten(Mode::Classic).entries(), []);

    let mut couch = Couch::new(Setup::default());
    couch.app.world_mut().entity_mut(couch.board).insert(SavedGame(saved));
    assert_eq!(bot(couch.frames(1).choose("Continue")), Bot::playing([Side::Left]));
}

#[test]
fn hints_are_drawn_and_make_no_move() {
    let entities = [false, true].map(|has_hints| {
        // An empty area has no place to hint at.
        let mut area = Area::new(default());
        (4..8).for_each(|y| area.place(Cell::new(12, y), Speed::MIN));
        let mut couch = Couch::new(Setup::default().with_first_tiles(area).unwrap());
        if has_hints {
            couch.choose("Bot").choose("Hints").tap("Escape");
        }
        assert_eq!(couch.tap("p").frames(100).steers(), []);
        couch.entities()
    });
    assert_eq!(entities[1] - entities[0], 8, "a mark for each cell of each shape");
}

#[test]
fn the_bot_sits_out_the_tutorial() {
    let mut couch = beside_the_bot();
    let seated = bot(&couch);
    assert_eq!(bot(couch.choose("Tutorial")), default());
    assert_eq!(bot(couch.tap("Escape")), seated);
}
