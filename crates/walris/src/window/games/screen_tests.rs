//! Visits every screen of every game at three sizes, and checks where each text lies.

use bevy::prelude::*;
use bevy_walris::InputQueue;
use walris_core::Stage;
use walris_render::sprites::Layout;
use walris_shell::persistence::Storage;
use walris_storage::LooseFile;
use walris_test_utils::TestApp;

use super::tour::{Tour, WINDOWS, at_every_size};
use crate::window::transfer::Arrived;

/// The widest name that can be typed.
const WIDE_NAME: &str = "w w w w w w w w w w w w w w w w w w w w";

impl Tour {
    /// The pages that Walris, Cooperate and DreamKatz share, from the front door and back.
    fn shared_pages(&mut self) -> &mut Self {
        self.visit(Some("ready"), |test| test)
            .visit(Some("modes"), |test| test.choose("Modes"))
            .visit(Some("players"), |test| test.tap("Escape").choose("Play together"))
            .visit(Some("settings"), |test| test.tap("Escape").choose("Settings"))
            .visit(Some("options"), |test| test.choose("Options"))
            .visit(Some("access"), |test| test.choose("Access"))
            .visit(Some("language"), |test| test.tap("Escape").choose("Language"))
            .visit(Some("controls"), |test| test.tap("Escape Escape").choose("Controls"))
            .visit(Some("controls"), |test| test.choose("Pads"))
            .visit(Some("controls"), |test| test.choose("Handling"))
            .visit(Some("files"), |test| test.tap("Escape").choose("Files"))
            .visit(Some("help"), |test| test.tap("Escape Escape h").choose("Keys"))
            .visit(Some("help"), |test| test.choose("Signs"))
            .visit(Some("menu"), |test| test.tap("h g"))
            .visit(Some("ready"), |test| test.tap("Escape"))
    }

    /// From the front door, through a game and its ending, to its replay and back.
    fn a_game(&mut self) -> &mut Self {
        self.visit(None, |test| test.tap("p").frames(2).tap("w w w"))
            .visit(Some("paused"), |test| test.tap("p"))
            .visit(Some("end game"), |test| test.choose("End game"))
            .visit(Some("name"), |test| test.choose("End it"))
            .visit(Some("name"), |test| test.tap(WIDE_NAME).tap("Enter").tap(WIDE_NAME))
            .visit(Some("over"), |test| test.tap("Enter"))
            .visit(Some("top ten"), |test| test.choose("Top ten"))
            .visit(Some("replay"), |test| test.tap("Escape").choose("Watch"))
            .visit(Some("share"), |test| test.choose("Share"))
            .visit(Some("ready"), |test| test.tap("Escape Escape r"))
    }
}

#[test]
fn no_text_overlaps_or_is_clipped_in_walris() {
    at_every_size(|tour| {
        tour.shared_pages()
            .a_game()
            .visit(None, |test| test.tap("m"))
            .visit(Some("demo paused"), |test| test.tap("p"))
            .visit(Some("bot"), |test| test.tap("Escape").setting("Bot"))
            .visit(Some("players"), |test| test.tap("Escape Escape").choose("Play with the bot"))
            .visit(None, |test| test.tap("Escape").mode("Marathon").choose("Start"))
            .visit(None, |test| test.tap("p r").frames(60).mode("Three Minutes").choose("Start"))
            .visit(Some("name"), |test| {
                let pad = test.tap("p").frames(60).end_game().new_pad();
                test.push(pad, GamepadButton::DPadLeft)
                    .frames(60)
                    .choose_by_pad(pad, "wwwwwwwwwwwwwwwwwwww")
            })
            .visit(Some("name"), |test| {
                test.choose("Don't keep").tap("r").frames(60).choose("Save 0 points")
            });
    });
}

#[test]
fn no_text_overlaps_or_is_clipped_before_any_stage() {
    at_every_size(|tour| {
        tour.visit(Some("stages"), |test| test.frames(2).choose("Stages"))
            .visit(Some("own stages"), |test| test.choose("Your stages"));
        // Every size lays a panel out alike, so the others try one stage of each world.
        let step = if tour.size == WINDOWS[1] { 1 } else { Stage::PER_WORLD };
        for stage in Stage::built_in().iter().step_by(step) {
            let world = tour.test.app.world_mut();
            world.query::<&mut InputQueue>().single_mut(world).unwrap().open_stage(stage);
            tour.visit(Some("stage ready"), |test| test);
        }
    });
}

#[test]
fn no_text_overlaps_or_is_clipped_in_a_stage_in_duet_or_in_a_daily_game() {
    fn to_the_end(test: &mut TestApp) -> &mut TestApp {
        test.tap("= = = = = = = = =")
            .ticks_a_frame(25)
            .until(|test| test.panel().is_some())
            .ticks_a_frame(1)
    }
    at_every_size(|tour| {
        tour.test.app.init_resource::<walris_shell::OffersCopying>();
        tour.visit(None, |test| test.frames(2).choose("Stages").tap("Enter").frames(2).tap("p"))
            .visit(Some("paused"), |test| test.tap("p"))
            .visit(Some("stage lost"), |test| to_the_end(test.tap("p")))
            .visit(Some("paused"), |test| test.tap("Backspace"))
            .visit(Some("stage won"), |test| to_the_end(test.tap("r").frames(3).tap("s i")))
            .visit(Some("ready"), |test| test.tap("Escape Escape"))
            .visit(Some("daily"), |test| test.choose("Daily"))
            .visit(Some("daily ready"), |test| test.choose("Play"))
            .visit(None, |test| test.tap("p"))
            .visit(Some("daily over"), to_the_end)
            .visit(Some("daily"), |test| test.choose("Calendar"))
            .visit(Some("ready"), |test| test.tap("Escape"))
            .visit(None, |test| test.mode("Duet").choose("Start"))
            .visit(Some("name"), to_the_end);
    });
}

#[test]
fn no_text_overlaps_or_is_clipped_in_a_report_of_bad_files() {
    const BAD_KEYS: &str = "a b c\nup\n! ! !\nleft up w\nleft up\n= = =\nzzz zzz zzz zzz";
    at_every_size(|tour| {
        let file = LooseFile::new("keys.txt", BAD_KEYS.to_owned());
        tour.visit(Some("refused"), |test| test.frames(2).send(Arrived(Ok(file))));
        let storage = tour.test.app.world().resource::<Storage>();
        storage.write_text("keys.txt", BAD_KEYS).unwrap();
        storage.write_text("config.txt", "0 0 0 0 0").unwrap();
        tour.visit(Some("bad files"), |test| {
            test.tap("Escape g").choose("Cooperate").frames(2).tap("g").choose("Walris")
        });
    });
}

#[test]
fn no_text_overlaps_or_is_clipped_in_any_lesson() {
    at_every_size(|tour| {
        tour.test.frames(2).mode("Tutorial");
        for _ in 0..9 {
            tour.visit(Some("lesson ready"), |test| test)
                .visit(Some("lesson"), |test| test.choose("Go"));
            // At top speed a lesson is soon won or lost.
            tour.test.tap("= = = = = = = = = e o").ticks_a_frame(10);
            let verdict =
                tour.test.until(|test| test.panel() != Some("lesson")).ticks_a_frame(1).panel();
            let button = if verdict == Some("lesson passed") { "Next" } else { "Skip" };
            tour.visit(verdict, |test| test).test.choose(button);
        }
    });
}

#[test]
fn no_text_overlaps_or_is_clipped_in_cooperate() {
    at_every_size(|tour| {
        tour.test.frames(2).tap("g").choose("Cooperate").frames(2);
        tour.shared_pages().a_game().visit(None, |test| test.tap("p").tap(&["w"; 20].join(" ")));
    });
}

#[test]
fn no_text_overlaps_or_is_clipped_in_dreamkatz() {
    at_every_size(|tour| {
        tour.test.frames(2).tap("g").choose("DreamKatz").frames(2);
        tour.shared_pages()
            .a_game()
            .visit(None, |test| test.choose("Arcade"))
            .visit(None, |test| test.tap("Space"));
    });
}

#[test]
fn no_text_overlaps_or_is_clipped_in_wrung() {
    at_every_size(|tour| {
        tour.visit(Some("ready"), |test| test.frames(2).tap("g").choose("WRUNG"))
            .visit(Some("settings"), |test| test.choose("Settings"))
            .visit(None, |test| test.tap("Escape p a Enter"))
            .visit(Some("paused"), |test| test.tap("Escape"))
            .visit(Some("over"), |test| {
                test.tap("Escape").down("Space").until(|test| test.panel().is_some()).up("Space")
            });
    });
}

#[test]
fn continue_and_an_unnamed_score_move_no_button_of_the_front_door() {
    let mut tour = Tour::new(WINDOWS[1]);
    tour.test.app.world_mut().remove_resource::<walris_shell::Newcomer>();
    let buttons = |tour: &mut Tour| {
        tour.test.frames(60);
        Vec::from_iter(tour.draw_panel().1.into_iter().filter_map(|(id, rect)| Some((id?, rect))))
    };
    let at_first = buttons(&mut tour);

    tour.test
        .tap("p p")
        .frames(60)
        .end_game()
        .frames(60)
        .choose("Don't keep")
        .tap("r p p")
        .frames(60);
    tour.test.tap("g").choose("Cooperate").frames(2).tap("g").choose("Walris");
    let (new, old): (Vec<_>, Vec<_>) =
        buttons(&mut tour).into_iter().partition(|button| !at_first.contains(button));
    assert_eq!(old, at_first);
    assert!(new.iter().map(|(id, _)| id).eq(["continue", "claim-score"]), "{new:?}");
}

#[test]
fn the_pause_panel_leaves_no_scraps_of_the_figures_in_a_wide_window() {
    let mut tour = Tour::new(WINDOWS[2]);
    tour.visit(Some("paused"), |test| test.frames(2).tap("p").frames(2).tap("p"));
    let (_, widgets) = tour.draw_panel();
    let whole = widgets.iter().fold(Rect::EMPTY, |all, (_, rect)| all.union(*rect));
    let world = tour.test.app.world_mut();
    let area = world.query::<&Layout>().single(world).unwrap().area;
    assert!(whole.min.x < area.min.x && whole.max.x > area.max.x, "{whole:?} over {area:?}");
}
