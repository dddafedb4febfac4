//! The slowing assist, the outline for screen readers, and announcements, in the whole program.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::window::WindowEvent;
use bevy_walris::Board;
use tempfile::TempDir;
use walris_core::Stars;
use walris_session::Session;
use walris_shell::runner::GameRunner;
use walris_shell::{GameSpeed, ShellGame};
use walris_test_utils::TestApp;
use walris_ui::{AccessAction, AccessRequest, Item, Role};

use super::tests::open;
use crate::window::announcements::Announcement;
use crate::window::systems::ProgramSystems;

fn board<G: ShellGame>(test: &mut TestApp) -> &G {
    let world = test.app.world_mut();
    world.query::<&G>().single(world).unwrap()
}

/// The ticks that the game plays in twenty frames of 40 ms.
fn pace<G: ShellGame>(test: &mut TestApp) -> u64 {
    test.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(40)));
    let before = board::<G>(test.frames(4)).session().summary().ticks;
    let after = board::<G>(test.frames(20)).session().summary().ticks;
    test.ticks_a_frame(1);
    after - before
}

/// Slows a game from its front door, leaves it for another, and continues it at full speed.
fn slow_down_and_return<G: ShellGame>(title: &str, full_pace: u64) {
    let home = TempDir::new().unwrap();
    let mut test = open(&home);
    test.frames(2).tap("g").choose(title).frames(3).setting("Options").choose("Access");
    test.ask("Game speed: less").ask("Game speed: less").ask("Game speed: less");
    assert!(test.ask("Game speed: less").panel_text().contains("|25%|"));
    assert_eq!(pace::<G>(test.tap("Escape Escape Escape p")), full_pace / 4);
    let world = test.app.world_mut();
    assert!(world.query::<&Text2d>().iter(world).any(|text| text.0 == "SLOWED"));

    test.tap("p").frames(60).tap("g").choose("WRUNG").frames(3).tap("g").choose(title).frames(3);
    test.app.insert_resource(GameSpeed::FULL);
    test.choose("Continue").until(|test| test.panel() == Some("paused"));
    assert_eq!(pace::<G>(test.tap("p")), full_pace);
    test.tap("p").frames(60).end_game().frames(60);
    assert_eq!(test.panel(), Some("over"));
    assert!(test.panel_text().contains("Slowed: no top ten"));
    assert!(!test.panel_text().contains("Keep score"));
}

#[test]
fn a_slowed_game_stays_marked_through_a_save_and_enters_no_top_ten() {
    slow_down_and_return::<Board>("Walris", 80);
    slow_down_and_return::<GameRunner<cooperate::rules::Game>>("Cooperate", 80);
    slow_down_and_return::<GameRunner<dreamkatz::rules::Game>>("DreamKatz", 80);
}

#[test]
fn a_slowed_try_earns_a_stages_first_star_and_no_other() {
    for (speed, feats) in [(100, [true; 2]), (75, [false; 2])] {
        let home = TempDir::new().unwrap();
        let mut test = open(&home);
        test.app.insert_resource(GameSpeed(speed));
        test.frames(2).choose("Stages").tap("Enter").frames(2);
        let solution =
            board::<Board>(&mut test).game().setup().stage().unwrap().solution_replay().unwrap();
        for event in &solution.script.events {
            test.frames(event.gap.get() as u32 - 1);
            let world = test.app.world_mut();
            let mut queue =
                world.query::<&mut bevy_walris::InputQueue>().single_mut(world).unwrap();
            queue.press(event.function);
            test.frames(1);
        }
        test.until(|test| test.panel() == Some("stage won"));
        let Stars { goal, feats: earned, .. } = board::<Board>(&mut test).stars();
        assert_eq!((goal, earned), (true, feats));
    }
}

trait Reader {
    fn item(&self, label: &str) -> Item;
    /// Chooses an item as a screen reader would.
    fn ask(&mut self, label: &str) -> &mut Self;
}

impl Reader for TestApp {
    fn item(&self, label: &str) -> Item {
        let items = self.shown().outline().items;
        items.iter().find(|item| item.label == label).unwrap_or_else(|| panic!("{items:?}")).clone()
    }

    fn ask(&mut self, label: &str) -> &mut Self {
        let key = self.item(label).key;
        self.send(AccessRequest { key, action: AccessAction::Choose }).frames(2)
    }
}

#[test]
fn the_outline_has_roles_values_and_the_focus_and_works_the_panels() {
    let home = TempDir::new().unwrap();
    let mut test = open(&home);
    assert!(test.frames(2).item("Play together").has_focus);
    let key = test.item("Stages").key;
    test.send(AccessRequest { key: key.clone(), action: AccessAction::Focus }).frames(1);
    assert_eq!(test.focused(), "Stages");

    test.ask("Stages");
    assert_eq!(test.item("1-1  Mind the Gap").description, "The Ruins, 0 stars");
    assert!(test.item("1-3  The Last Beam, locked").is_disabled);
    test.ask("1-3  The Last Beam, locked");
    // The front door's button is covered, and so out of reach too.
    test.send(AccessRequest { key, action: AccessAction::Choose }).frames(1);
    assert_eq!(test.shown().outline().title, "Stages");

    test.ask("Close").ask("Settings").ask("Options");
    assert_eq!(test.item("Mute").role, Role::Switch(false));
    assert_eq!(test.ask("Mute").item("Mute").role, Role::Switch(true));
    assert_eq!(test.ask("Sound: less").item("Sound: more").description, "70%");
    test.ask("Close").ask("Controls");
    assert_eq!(test.item("W").description, "Left, Up");
}

#[test]
fn a_game_announces_its_danger_and_its_end_and_little_else() {
    let home = TempDir::new().unwrap();
    let mut test = open(&home);
    test.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(100)));
    let hear = |mut said: MessageReader<Announcement>, mut heard: Local<Vec<String>>| {
        heard.extend(said.read().map(|it| it.0.clone()));
        heard.clone()
    };
    let mut heard = Vec::new();
    test.frames(2).tap("p = = = = = = = = =");
    while test.panel().is_none() {
        heard = test.frames(1).app.world_mut().run_system_cached(hear).unwrap();
    }
    assert_eq!(heard, ["Tiles near the launch!", "Game over. Score: 0."]);
}

#[test]
fn a_question_a_pad_and_a_won_stage_are_announced() {
    let home = TempDir::new().unwrap();
    let mut test = open(&home);
    let hear = |mut said: MessageReader<Announcement>, mut heard: ResMut<Heard>| {
        heard.0.extend(said.read().map(|it| it.0.clone()));
    };
    test.app.init_resource::<Heard>().add_systems(Last, hear.after(ProgramSystems::Announce));
    test.frames(2).ask("Settings").ask("Controls").ask("W").tap("Escape Escape Escape");
    test.ask("Stages").tap("Enter").frames(2).tap("p s i = = = = = = = = =");
    let pad = test.until(|test| test.panel() == Some("stage won")).frames(60).new_pad();
    test.push(pad, GamepadButton::DPadUp).frames(2);
    assert_eq!(test.item("Star earned").role, Role::Image);
    let heard = test.app.world().resource::<Heard>().0.join("|");
    for expected in ["Press the new key for left up.", "Mind the Gap is won! Score:", "A pad has"] {
        assert_eq!(heard.matches(expected).count(), 1, "{heard}");
    }
}

#[derive(Resource, Default)]
struct Heard(Vec<String>);

#[test]
fn text_that_is_being_composed_shows_in_its_field_until_it_is_committed() {
    let home = TempDir::new().unwrap();
    let mut test = open(&home);
    test.frames(2).tap("p = = = = = = = = =").ticks_a_frame(25).play_to_the_prompt().tap("x");
    let window = Entity::PLACEHOLDER;
    test.send(WindowEvent::Ime(Ime::Preedit { window, value: "さく".into(), cursor: None }));
    assert!(test.frames(1).panel_text().contains("|xさく|"));
    test.send(WindowEvent::Ime(Ime::Commit { window, value: "桜".into() }));
    assert!(test.frames(2).panel_text().contains("|x桜|"));
}

#[test]
fn text_that_is_being_composed_shows_in_the_field_that_has_the_focus() {
    let home = TempDir::new().unwrap();
    let mut test = open(&home);
    test.frames(2).tap("p = = = = = = = = =").ticks_a_frame(25).play_to_the_prompt().tap("x");
    test.send(AccessRequest { key: "name/right-name".into(), action: AccessAction::Focus })
        .frames(1);
    let window = Entity::PLACEHOLDER;
    test.send(WindowEvent::Ime(Ime::Preedit { window, value: "さく".into(), cursor: None }));
    assert!(test.frames(1).panel_text().contains("|x|さく|"), "{}", test.panel_text());
}
