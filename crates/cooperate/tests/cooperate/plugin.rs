//! The plugin with no window: keys, pads, the bot, panels and entities.

use bevy::prelude::*;
use cooperate::CooperatePlugin;
use cooperate::rules::{Event, Game, Input, TopOut};
use walris_core::{Crew, PerSide, Side};
use walris_input::{Bindings, InputSettings};
use walris_session::{
    BotSeats, Phase, Players, Recording, Replay, Rules, RulesSession, Run, Session, SessionCommand,
};
use walris_shell::ScoreEvent;
use walris_shell::runner::{GameEvent, GameRunner, RunnerBot, RunnerGame, RunnerInput};
use walris_test_utils::TestApp;
use walris_ui::Notice;

fn ready() -> TestApp {
    TestApp::with_runner(CooperatePlugin, RulesSession::<Game>::new(default(), 1))
}

fn game(test: &TestApp) -> &Game {
    test.runner::<Game>().game()
}

fn columns(test: &TestApp) -> [i32; 2] {
    Side::BOTH.map(|side| game(test).piece(side).unwrap().pivot.x)
}

#[test]
fn two_held_keys_both_repeat_up_to_the_divider() {
    let mut test = ready();
    assert_eq!(columns(test.tap("p").frames(1)), [4, 14]);
    assert_eq!(columns(test.down("d").down("j").frames(10)), [5, 13]);
    let cells = Side::BOTH
        .map(|side| game(test.frames(40)).piece(side).unwrap().cells().map(|cell| cell.x));
    assert!(cells[0].contains(&9) && cells[1].contains(&10));
}

#[test]
fn each_pad_plays_its_own_half_and_unplugging_one_pauses() {
    let mut test = ready();
    let pads = [test.new_pad(), test.new_pad()];
    test.push(pads[0], GamepadButton::DPadLeft).push(pads[1], GamepadButton::DPadRight);
    test.push(pads[1], GamepadButton::Start).frames(1);
    test.push(pads[0], GamepadButton::DPadLeft).push(pads[1], GamepadButton::LeftTrigger);
    assert_eq!(columns(&test), [3, 14]);
    assert_eq!(Side::BOTH.map(|side| game(&test).held(side).is_some()), [false, true]);
    assert_eq!(test.plug(pads[0], false).panel(), Some("paused"));
}

#[test]
fn every_preset_has_a_different_key_for_every_action() {
    let test = ready();
    let bindings = test.app.world().resource::<Bindings<RunnerInput<Input>>>();
    assert_eq!(bindings.presets.len(), Game::presets().len());
    for preset in &bindings.presets {
        let keys =
            std::collections::HashSet::<_>::from_iter(preset.keys.iter().map(|(_, key)| key));
        assert_eq!(keys.len(), 2 * Game::actions().len() + 3, "{}", (preset.label)());
    }
}

#[test]
fn a_rebound_key_goes_into_the_settings_and_comes_back_from_them() {
    let mut test = ready();
    test.setting("Controls").choose("A").tap("z");
    let settings = test.frames(1).app.world().resource::<InputSettings>().clone();
    let opened = |settings: InputSettings| {
        TestApp::with(|app| {
            app.add_plugins(CooperatePlugin).insert_resource(settings);
            app.world_mut().spawn(GameRunner::from(RulesSession::<Game>::new(default(), 1))).id()
        })
    };
    assert_eq!(columns(opened(settings.clone()).tap("p").frames(1).tap("z a")), [3, 14]);

    for (word, reason) in [("d", "have the same key"), ("Nonsense", "no such key")] {
        let text = ron::to_string(&settings).unwrap().replace("\"z\"", &format!("{word:?}"));
        let mut test = opened(ron::from_str(&text).unwrap());
        let notices = test.app.world().resource::<walris_ui::Notices>();
        assert!(notices.iter().any(|Notice { text, .. }| text.contains(reason)));
        assert_eq!(columns(test.tap("p").frames(1).tap("a")), [3, 14], "the default is in force");
    }
}

#[test]
fn the_top_out_option_is_chosen_on_the_first_panel_and_outlasts_a_restart() {
    let mut test = ready();
    test.mode("Sudden death").tap("p").frames(5).tap("p r");
    assert_eq!((test.panel(), game(&test).options().top_out), (Some("ready"), TopOut::Either));
}

#[test]
fn beside_the_bot_either_set_of_keys_is_the_persons_and_the_score_has_its_own_table() {
    let mut test = ready();
    test.listen::<ScoreEvent<Replay<Game>>>().setting("Bot").choose("Bot").tap("Escape");
    assert_eq!(columns(test.tap("p").frames(1).tap("a j"))[1], 12);
    test.frames(300).tap("p").frames(60).end_game().tap("b Enter").choose("Top ten");
    let Some(ScoreEvent::Named { game: replay, .. }) =
        test.heard::<ScoreEvent<Replay<Game>>>().last()
    else {
        panic!("no score was named")
    };
    assert_eq!(
        (replay.crew, replay.summary().table.players),
        (Crew::WithBot(Side::Left), Players::WithBot)
    );
    assert!(replay.verify() && test.panel_text().contains("With bot*"));
}

#[test]
fn the_entities_mirror_the_game_through_clears_a_replay_and_seeks() {
    let mut test = ready();
    test.app
        .world_mut()
        .entity_mut(test.board)
        .insert(RunnerBot(BotSeats(PerSide { left: true, right: true })));
    test.tap("p").ticks_a_frame(25);
    while game(&test).lines() < 8 {
        test.frames(1).assert_mirrors::<Game>();
    }
    let replay = test.ticks_a_frame(1).tap("p").runner::<Game>().live().replay();
    test.command::<Game>(SessionCommand::Watch(replay.into())).frames(60);
    for button in ["+10 s", "+10 s", "Step", "–10 s", "Take over from here"] {
        test.choose(button).assert_mirrors::<Game>();
    }
    assert!(test.panel_text().contains("From a replay"));
}

/// A game in which the left player tops out at once, above this bottom row.
fn topping_out(floor: &str) -> TestApp {
    let drawing = "...####...|.......... ".repeat(20) + floor;
    TestApp::with_runner(CooperatePlugin, Run::prepared(default(), crate::game(&drawing)))
}

const RESCUABLE: &str = "##########|.#########";
const HOPELESS: &str = "#########.|.#########";

#[test]
fn a_topped_out_player_is_told_what_would_rescue_them_or_how_to_end() {
    for (floor, advice) in [
        (RESCUABLE, "Clear 1 marked row."),
        (HOPELESS, "No rescue is possible.|Play on, or P to stop."),
    ] {
        let mut test = topping_out(floor);
        test.listen::<GameEvent<Game>>().tap("p").frames(3);
        assert!(
            test.heard::<GameEvent<Game>>()
                .iter()
                .any(|event| event.0 == Event::ToppedOut(Side::Left))
        );
        assert!(test.board_text().contains(advice), "{}", test.board_text());
        assert_eq!(test.tap("j").runner::<Game>().phase(), Phase::Running);
        assert_eq!(game(&test).piece(Side::Right).unwrap().pivot.x, 13, "the partner plays on");
        assert_eq!(test.tap("p").frames(60).end_game().runner::<Game>().phase(), Phase::Over);
    }
}

#[test]
fn the_end_is_offered_once_when_only_the_bot_is_left_and_can_rescue_nobody() {
    for (floor, panel) in [(RESCUABLE, None), (HOPELESS, Some("end game"))] {
        let mut test = topping_out(floor);
        let bot = RunnerBot(BotSeats(PerSide { left: false, right: true }));
        test.app.world_mut().entity_mut(test.board).insert(bot);
        assert_eq!(test.tap("p").frames(4).panel(), panel);
        if panel.is_some() {
            assert_eq!(test.frames(60).choose("Not yet").choose("Resume").frames(20).panel(), None);
        }
    }
}

#[test]
fn each_tetromino_has_an_emblem_of_its_own() {
    let mut test = ready();
    test.tap("p");
    for _ in 0..7 {
        test.frames(1).tap("w");
    }
    let world = test.frames(1).app.world_mut();
    let mut tiles = world.query_filtered::<&Sprite, With<walris_blocks::Tile>>();
    let images =
        std::collections::BTreeSet::from_iter(tiles.iter(world).map(|sprite| sprite.image.id()));
    assert_eq!(images.len(), 7);
}
