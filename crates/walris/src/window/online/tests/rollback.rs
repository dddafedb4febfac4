//! A rollback in every tick, with all the plugins running.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::prelude::*;
use bevy_walris::messages::{GameReplaced, Steered};
use bevy_walris::{InputQueue, Shape, Tile};
use tempfile::TempDir;
use walris_audio::Sound;
use walris_bot::{Bot, Pace};
use walris_core::{Cell, Function, PerSide, Side, State};
use walris_net::{Offer, Player, Press};
use walris_test_utils::TestApp;

use super::{Online, Visit, open};

const DELAY: u32 = 12;

fn tiles(test: &mut TestApp) -> BTreeMap<Cell, (Entity, Tile)> {
    let world = test.app.world_mut();
    let mut tiles = BTreeMap::new();
    for (entity, tile) in world.query::<(Entity, &Tile)>().iter(world) {
        assert_eq!(tiles.insert(tile.cell, (entity, *tile)), None);
    }
    tiles
}

fn assert_entities_match(test: &mut TestApp) {
    let game = test.session().game().clone();
    assert!(tiles(test).values().map(|(_, tile)| (tile.cell, tile.speed)).eq(game.area().tiles()));
    let world = test.app.world_mut();
    let mut shapes = PerSide::<Vec<Cell>>::default();
    for shape in world.query::<&Shape>().iter(world) {
        shapes[shape.side()].extend(shape.cells());
    }
    let cells = |side| game.shape(side).iter().flat_map(|shape| shape.cells()).collect::<Vec<_>>();
    assert_eq!(shapes, PerSide::from_fn(cells));
}

fn take_notes(test: &TestApp) -> Vec<String> {
    let notes = test.app.world().resource::<Sound>().take_effects();
    notes.iter().map(|note| format!("{note:?}")).collect()
}

/// A game at launch speed 6, in which the partner presses something in every tick, so every guess is wrong.
fn start(
    home: &TempDir,
    mut press: impl FnMut(&Player) -> Press + Send + Sync + 'static,
) -> TestApp {
    std::fs::write(home.path().join("config.txt"), "10 25 12 20 6").unwrap();
    let mut test = open(home);
    test.wire().relay().delay = DELAY;
    // A host's own seed is random, and with some the bots lose before they make a wall.
    let setup = test.host().session().game().setup().clone();
    let mut visit = test.app.world_mut().resource_mut::<Visit>();
    visit.client.player().unwrap().offer(Offer { setup, seed: 1, host_side: Side::Left });
    test.frames(100).start().partner().act = Box::new(move |player| {
        if player.shown().state() == State::Running && !player.has_press_pending() {
            player.press(press(player));
        }
    });
    test
}

#[test]
fn the_entities_match_the_rules_and_those_that_are_right_are_left_alone() {
    let home = TempDir::new().unwrap();
    let mut partner = Bot::new(PerSide { left: false, right: true }, Pace::FlatOut);
    let mut test = start(&home, move |player| match partner.think(player.shown().game()) {
        Some((_, steer)) => Press::Steer(steer),
        None => Press::Resume,
    });
    test.listen::<Steered>().listen::<GameReplaced>();
    let mut own = Bot::new(PerSide { left: true, right: false }, Pace::FlatOut);

    let mut before = (tiles(&mut test), 0);
    for _ in 0..3000 {
        if let Some((side, steer)) = own.think(test.session().game()) {
            let world = test.app.world_mut();
            world
                .query::<&mut InputQueue>()
                .single_mut(world)
                .unwrap()
                .press(Function::Steer(side, steer));
        }
        assert_entities_match(test.frames(1));
        let now = (tiles(&mut test), test.session().game().walls());
        // A wall that goes, or that a rollback brings back, moves other tiles into the same cells.
        for (cell, (entity, tile)) in now.0.iter().filter(|_| now.1 == before.1) {
            assert!(before.0.get(cell).is_none_or(|old| old.1 != *tile || old.0 == *entity));
        }
        before = now;
    }
    assert!(before.1 > 0, "no wall was made");
    assert!(test.heard::<GameReplaced>().is_empty());

    test.partner().act = Box::new(|player| _ = player.press(Press::EndGame));
    let replay = test.partners_replay();
    test.frames(3 * DELAY);
    for side in Side::BOTH {
        let played = replay.script.events.iter().filter_map(|event| match event.function {
            Function::Steer(its, steer) if its == side => Some(steer),
            _ => None,
        });
        let heard = test.heard::<Steered>().iter().filter(|it| it.side == side).map(|it| it.steer);
        assert_eq!(heard.collect::<Vec<_>>(), played.collect::<Vec<_>>());
    }
}

#[test]
fn each_sound_plays_once_as_it_does_with_no_rollback() {
    let home = TempDir::new().unwrap();
    // A resume does nothing to a running game.
    let mut test = start(&home, |_| Press::Resume);
    let listen = |test: &mut TestApp| {
        test.until(|test| test.session().game().ticks() >= 10);
        take_notes(test);
        let mut notes = Vec::new();
        while test.session().game().ticks() < 300 {
            assert_eq!(test.session().state(), State::Running);
            notes.append(&mut take_notes(test.frames(1)));
        }
        notes.sort();
        notes
    };
    let online = listen(&mut test);
    assert!(online.len() > 20, "{}", online.len());

    // The partner's game is behind, and must get as far.
    test.frames(50).partner().act = Box::new(|player| _ = player.press(Press::EndGame));
    let replay = test.partners_replay();
    let mut couch = open(&home);
    let world = couch.app.world_mut();
    world.query::<&mut InputQueue>().single_mut(world).unwrap().watch(Arc::new(replay));
    assert_eq!(listen(&mut couch), online);
}
