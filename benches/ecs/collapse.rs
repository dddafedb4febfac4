//! What a player waits for when walls go: the plugin's whole tick, and the frames after it.

use std::time::Duration;

use bevy::app::FixedMain;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy_walris::Tile;
use bevy_walris::prelude::*;
use walris_core::{Area, Cell, Config, Queue, Session, Setup, Speed, text};

use crate::timing::{median, time};

/// The frames in which the tiles slide and the wall sinks.
const FRAMES_AFTER: usize = 30;

/// A running game whose next tick removes so many walls, from beside the centre of a crowded area.
fn before_a_collapse(width: u16, height: u16, walls: i32) -> Session {
    let config = Config::new(10, width, height, 20, 1).unwrap();
    let is_wall = |x| (config.width() / 2 - walls..config.width() / 2).contains(&x);
    let mut area = Area::new(config);
    for x in 0..config.width() {
        // The shapes need the middle rows.
        for y in (0..config.height()).filter(|y| is_wall(x) || (y - config.height() / 2).abs() > 1)
        {
            area.place(Cell::new(x, y), Speed::MIN);
        }
    }
    let setup = Setup::new(config, text::read_shapes("0 0", config).unwrap()).unwrap();
    let mut session = Session::new(setup.with_first_tiles(area).unwrap(), 0);
    // It begins here, because leaving the front door would lay the whole board out anew.
    let mut queue = Queue::default();
    queue.press(Function::Pause);
    session.control(&mut queue);

    let mut trial = session.clone();
    trial.tick(&mut queue);
    assert_eq!(trial.game().walls(), walls as u64, "the first tick removes the walls");
    session
}

/// Stands for a tile's cell.
#[derive(Component)]
struct Place(IVec2);

/// Takes the plugin and a bare query in turns, so that a busy machine slows both alike.
fn compare(width: u16, height: u16, walls: i32, rounds: usize) {
    let start = before_a_collapse(width, height, walls);
    let mut app = crate::game();
    let board = app.world_mut().spawn(crate::WINDOW).id();

    let is_moved = |cell: &Cell| cell.x < i32::from(width) / 2 - walls;
    let moved = start.game().area().tiles().filter(|(cell, _)| is_moved(cell)).count();
    let mut bare_world = World::new();
    bare_world.spawn_batch((0..moved).map(|_| Place(IVec2::ZERO)));
    let mut places = bare_world.query::<&mut Place>();

    let [mut ticks, mut plain_ticks, mut queries, mut worst_frames, mut calm_frames] =
        default::<[Vec<Duration>; 5]>();
    for round in 0..2 * rounds {
        app.insert_resource(TimeUpdateStrategy::FixedTimesteps(0));
        app.world_mut().entity_mut(board).insert(Board::from(start.clone()));
        for _ in 0..3 {
            app.update();
        }
        app.insert_resource(TimeUpdateStrategy::FixedTimesteps(1));
        if round % 2 == 0 {
            ticks.push(time(|| app.world_mut().run_schedule(FixedMain)));
            plain_ticks.push(time(|| app.world_mut().run_schedule(FixedMain)));
            queries.push(time(|| {
                for mut place in places.iter_mut(&mut bare_world) {
                    place.0.x += 1;
                }
            }));
        } else {
            worst_frames.extend((0..FRAMES_AFTER).map(|_| time(|| app.update())).max());
            for _ in 0..FRAMES_AFTER {
                app.update();
            }
            calm_frames.push(time(|| app.update()));
        }
        let world = app.world_mut();
        assert!(world.query::<&Tile>().iter(world).all(|tile| tile.cell.x >= walls));
    }

    let [tick, plain_tick, query, worst_frame, calm_frame] =
        [ticks, plain_ticks, queries, worst_frames, calm_frames].map(median);
    println!("ecs_collapse/{width}x{height}/{walls}, which moves {moved} tiles:");
    println!(
        "  its tick {tick:.1?}, the next tick {plain_tick:.1?}, a bare query {query:.1?} ({:.1}×)",
        tick.div_duration_f64(query)
    );
    println!("  its worst frame {worst_frame:.1?}, a calm frame {calm_frame:.1?}");
}

pub fn run() {
    for (width, height, rounds) in [(25, 12, 101), (1024, 64, 11)] {
        for walls in [1, 4] {
            compare(width, height, walls, rounds);
        }
    }
}
