//! The entities and the messages against the rules.

use bevy::prelude::*;

use bevy_walris::messages::*;
use bevy_walris::prelude::*;
use bevy_walris::rules::{Cell, Queue, Session, Setup, State, text};
use bevy_walris::{Field, Shape, ShapeCell, Tile, Wall};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::fixtures::{AtBoard, TestApp, cramped, setup};

pub fn assert_entities_match(test: &mut TestApp) {
    let (game, board) = (test.session().game().clone(), test.board);
    let world = test.app.world_mut();
    let (field, parent) =
        world.query_filtered::<(Entity, &ChildOf), With<Field>>().single(world).unwrap();
    assert_eq!(parent.parent(), board);

    let mut tiles = world.query::<(&Tile, &ChildOf)>();
    assert!(tiles.iter(world).all(|(_, parent)| parent.parent() == field));
    assert!(tiles.iter(world).all(|(tile, _)| tile.has_fish == game.area().has_fish(tile.cell)));
    let mut tiles: Vec<_> = tiles.iter(world).map(|(tile, _)| (tile.cell, tile.speed)).collect();
    tiles.sort();
    assert_eq!(tiles, game.area().tiles().collect::<Vec<_>>());

    let mut shapes: Vec<_> = (world.query::<(&Shape, &Children)>().iter(world))
        .map(|(shape, children)| {
            let offsets = children.iter().filter_map(|child| world.get::<ShapeCell>(child));
            let cells: Vec<_> = offsets
                .map(|cell| Cell::new(shape.corner().x + cell.x, shape.corner().y + cell.y))
                .collect();
            (shape.side(), shape.speed(), cells)
        })
        .collect();
    shapes.sort_by_key(|(side, ..)| *side == Side::Right);
    let flying = Side::BOTH.into_iter().filter_map(|side| game.shape(side));
    assert_eq!(
        shapes,
        flying
            .map(|shape| (shape.side(), shape.speed(), shape.cells().collect()))
            .collect::<Vec<_>>()
    );
}

fn count<C: Component>(test: &mut TestApp) -> usize {
    let world = test.app.world_mut();
    world.query::<&C>().iter(world).count()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..default() })]

    #[test]
    fn after_every_tick_the_entities_and_the_messages_match_the_rules(
        width in 7..12,
        numbers in vec(prop_oneof![30 => 0..10u8, 60 => Just(u8::MAX), 1 => 10..15u8], 600),
    ) {
        let setup = setup(&format!("10 {width} 3 20 10"), "0 0\n0 0  0 1\n0 0  1 0  1 1");
        let mut plain = Session::new(setup.clone(), 1);
        let mut test = TestApp::new(setup);
        test.listen::<WallCollapsed>().listen::<Missed>();
        let mut score = 0;
        for number in numbers {
            let function = match plain.state() {
                State::Running => Function::from_number(number),
                State::Over => Some(Function::Restart),
                _ => Some(if number == 0 { Function::Demo } else { Function::Pause }),
            };
            let mut queue = Queue::default();
            if let Some(function) = function {
                queue.press(function);
                test.queue(function);
            }
            let (walls, misses) = (test.heard::<WallCollapsed>().len(), test.heard::<Missed>().len());
            if plain.tick(&mut queue).is_some() {
                score = 0;
            }
            test.frames(1);

            prop_assert_eq!(test.session().game(), plain.game());
            assert_entities_match(&mut test);
            score += test.heard::<WallCollapsed>()[walls..].iter().map(|m| i64::from(m.wall.points)).sum::<i64>();
            score -= test.heard::<Missed>()[misses..].iter().map(|m| i64::from(m.cost)).sum::<i64>();
            prop_assert_eq!(score, plain.game().score());
        }
    }
}

#[test]
fn sliding_tiles_push_a_shapes_entity_and_the_wall_lingers_only_briefly() {
    let setup = setup("10 12 3 20 1", "0 0  1 1");
    let first_tiles = text::read_board("...9........\n5..9........\n...9........", setup.config());
    let mut test = TestApp::running(setup.with_first_tiles(first_tiles.unwrap()).unwrap());
    assert_eq!(test.session().game().shape(Side::Left).unwrap().corner().x, 1);
    assert_entities_match(&mut test);
    assert_eq!(count::<Wall>(&mut test), 1);
    test.frames(40);
    assert_eq!(count::<Wall>(&mut test), 0);
}

#[test]
fn each_thing_that_happens_sends_one_message() {
    let mut test = TestApp::new(cramped());
    test.listen::<Launched>().listen::<Stepped>().listen::<Collided>().listen::<Disintegrated>();
    test.listen::<StateChanged>().listen::<GameOver>().tap("p").frames(100);
    // Two tiles step and meet. The next two are stopped at once, and block the third launch.
    let counts = [
        test.heard::<Launched>().len(),
        test.heard::<Stepped>().len(),
        test.heard::<Collided>().len(),
        test.heard::<Disintegrated>().len(),
    ];
    assert_eq!(counts, [4, 2, 4, 4]);
    assert!(
        test.heard::<StateChanged>()
            .iter()
            .map(|change| change.state)
            .eq([State::Running, State::Over])
    );
    assert!(
        matches!(test.heard(), [GameOver { board, score: 0, in_demo: false, .. }] if *board == test.board)
    );
}

#[test]
fn a_demo_says_once_that_it_has_ended() {
    for script in ["1 0  5 11", ""] {
        let mut session = Session::new(cramped(), 1);
        session.reconfigure(cramped(), text::read_script(script).unwrap());
        let mut test = TestApp::new(cramped());
        test.app.world_mut().entity_mut(test.board).insert(Board::from(session));
        test.listen::<DemoEnded>().tap("m").frames(100);
        assert_eq!((test.heard::<DemoEnded>().len(), test.panel()), (1, Some("demo over")));
    }
}

#[test]
fn replacing_a_board_rebuilds_its_entities_silently() {
    let mut watched = Session::new(Setup::default(), 1);
    watched.play_demo(Some(2_000));
    let mut test = TestApp::running(cramped());
    test.listen::<GameReplaced>();
    test.app.world_mut().entity_mut(test.board).insert(Board::from(watched));
    test.frames(1);
    assert_entities_match(&mut test);
    assert!(count::<Tile>(&mut test) > 10 && test.heard::<GameReplaced>().is_empty());
}

#[test]
fn restarts_leak_no_entities_and_despawning_the_board_removes_them_all() {
    let mut test = TestApp::new(Setup::default());
    test.ticks_a_frame(25);
    let all =
        |test: &mut TestApp| test.app.world_mut().query::<Entity>().iter(test.app.world()).count();
    let at_first = all(&mut test);
    for _ in 0..20 {
        test.queue(Function::Demo).frames(16);
        assert!(count::<Tile>(&mut test) > 0);
        test.queue(Function::Restart).frames(2);
        assert_eq!(all(&mut test), at_first);
    }
    test.queue(Function::Demo).frames(16);
    test.app.world_mut().despawn(test.board);
    assert_eq!(count::<Transform>(test.frames(2)), 0);
}
