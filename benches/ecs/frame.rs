//! A frame of the main world while the demo plays, against the same app with no game.

use std::time::Duration;

use bevy::prelude::*;
use bevy_walris::DisplayOptions;
use bevy_walris::prelude::*;
use walris_core::{Session, Setup};

use crate::timing::{median, time};

/// The apps take turns of one second of play, so that a busy machine slows them all alike.
const FRAMES_IN_TURN: u32 = 60;
const DEMOS: usize = 3;

fn demo() -> Board {
    let mut session = Session::new(Setup::default(), 0);
    session.start_demo();
    session.into()
}

fn game(plain_effects: bool) -> (App, Entity) {
    let mut app = crate::game();
    app.world_mut().resource_mut::<DisplayOptions>().plain_effects = plain_effects;
    let board = app.world_mut().spawn((demo(), crate::WINDOW)).id();
    (app, board)
}

pub fn run() {
    let mut empty = crate::app(|_| {});
    walris_ecs::run_on_one_thread(&mut empty);
    let (mut plain, plain_board) = game(true);
    let (mut full, full_board) = game(false);

    // Each app's mean frame in each playing of the demo, with all its launches, landings and walls.
    let mut means = default::<[Vec<Duration>; 3]>();
    for _ in 0..DEMOS {
        plain.world_mut().entity_mut(plain_board).insert(demo());
        full.world_mut().entity_mut(full_board).insert(demo());
        let mut totals = [Duration::ZERO; 3];
        let mut frames = 0;
        while !full.world().get::<Board>(full_board).unwrap().demo_has_ended() {
            for (app, total) in [&mut empty, &mut plain, &mut full].into_iter().zip(&mut totals) {
                *total += time(|| (0..FRAMES_IN_TURN).for_each(|_| app.update()));
            }
            frames += FRAMES_IN_TURN;
        }
        for (means, total) in means.iter_mut().zip(totals) {
            means.push(total / frames);
        }
    }

    let [empty, plain, full] = means.map(median);
    println!("frame/empty: {empty:.1?}");
    println!("frame/plain_effects: {plain:.1?} ({:.2}×)", plain.div_duration_f64(empty));
    println!("frame/all_effects: {full:.1?} ({:.2}×)", full.div_duration_f64(empty));
}
