//! The plugin with no window: keys, pads, the bot, panels and entities.

use bevy::prelude::*;
use cooperate::CooperatePlugin;
use cooperate::rules::{Event, Game, Input, TopOut};
use walris_core::{Crew, PerSide, Side};
use walris_kit::cabinet::{Cabinet, Command, Controlled, Happened};
use walris_kit::input::{Bindings, BotSeats, InputSettings};
use walris_kit::panel::Notice;
use walris_kit::records::ScoreEntered;
use walris_session::{Phase, Players, Recording, Replay, Rules, Run, Session};
use walris_test_utils::Couch;

fn ready() -> Couch {
    Couch::at_cabinet(CooperatePlugin, Session::<Game>::new(default(), 1))
}

fn game(couch: &Couch) -> &Game {
    couch.cabinet::<Game>().game()
}

fn columns(couch: &Couch) -> [i32; 2] {
    Side::BOTH.map(|side| game(couch).piece(side).unwrap().pivot.x)
}

#[test]
fn two_held_keys_both_repeat_up_to_the_divider() {
    let mut couch = ready();
    assert_eq!(columns(couch.tap("p").frames(1)), [4, 14]);
    assert_eq!(columns(couch.down("d").down("j").frames(10)), [5, 13]);
    let cells = Side::BOTH
        .map(|side| game(couch.frames(40)).piece(side).unwrap().cells().map(|cell| cell.x));
    assert!(cells[0].contains(&9) && cells[1].contains(&10));
}

#[test]
fn each_pad_plays_its_own_half_and_unplugging_one_pauses() {
    let mut couch = ready();
    let pads = [couch.new_pad(), couch.new_pad()];
    couch.push(pads[0], GamepadButton::DPadLeft).push(pads[1], GamepadButton::DPadRight);
    couch.push(pads[1], GamepadButton::Start).frames(1);
    couch.push(pads[0], GamepadButton::DPadLeft).push(pads[1], GamepadButton::LeftTrigger);
    assert_eq!(columns(&couch), [3, 14]);
    assert_eq!(Side::BOTH.map(|side| game(&couch).held(side).is_some()), [false, true]);
    assert_eq!(couch.plug(pads[0], false).panel(), Some("paused"));
}

#[test]
fn every_preset_has_a_different_key_for_every_action() {
    let couch = ready();
    let bindings = couch.app.world().resource::<Bindings<Command<Input>>>();
    assert_eq!(bindings.presets.len(), Game::PRESETS.len());
    for preset in &bindings.presets {
        let keys =
            std::collections::HashSet::<_>::from_iter(preset.keys.iter().map(|(_, key)| key));
        assert_eq!(keys.len(), 2 * Game::verbs().len() + 3, "{}", preset.name);
    }
}

#[test]
fn a_rebound_key_goes_into_the_settings_and_comes_back_from_them() {
    let mut couch = ready();
    couch.choose("Controls").choose("A").tap("z");
    let settings = couch.frames(1).app.world().resource::<InputSettings>().clone();
    let opened = |settings: InputSettings| {
        Couch::with(|app| {
            app.add_plugins(CooperatePlugin).insert_resource(settings);
            app.world_mut().spawn(Cabinet::from(Session::<Game>::new(default(), 1))).id()
        })
    };
    assert_eq!(columns(opened(settings.clone()).tap("p").frames(1).tap("z a")), [3, 14]);

    for (word, reason) in [("d", "have the same key"), ("Nonsense", "no such key")] {
        let text = ron::to_string(&settings).unwrap().replace("\"z\"", &format!("{word:?}"));
        let mut couch = opened(ron::from_str(&text).unwrap());
        let notices = couch.app.world().resource::<walris_kit::panel::Notices>();
        assert!(notices.iter().any(|Notice { text, .. }| text.contains(reason)));
        assert_eq!(columns(couch.tap("p").frames(1).tap("a")), [3, 14], "the default is in force");
    }
}

#[test]
fn the_top_out_option_is_chosen_on_the_first_panel_and_outlasts_a_restart() {
    let mut couch = ready();
    couch.choose("One top-out ends the game for both").tap("p").frames(5).tap("p r");
    assert_eq!((couch.panel(), game(&couch).options().top_out), (Some("ready"), TopOut::Either));
}

#[test]
fn beside_the_bot_either_set_of_keys_is_the_persons_and_the_score_has_its_own_table() {
    let mut couch = ready();
    couch.listen::<ScoreEntered<Replay<Game>>>().choose("Bot").choose("Bot").tap("Escape");
    assert_eq!(columns(couch.tap("p").frames(1).tap("a j"))[1], 12);
    couch.frames(300).tap("p").frames(60).choose("End game").tap("b Enter");
    let replay = &couch.heard::<ScoreEntered<Replay<Game>>>()[0].replay;
    assert_eq!(
        (replay.crew, replay.standing().table.players),
        (Crew::WithBot(Side::Left), Players::WithBot)
    );
    assert!(replay.is_true() && couch.panel_text().contains("With bot*"));
}

#[test]
fn the_entities_mirror_the_game_through_clears_a_replay_and_seeks() {
    let mut couch = ready();
    let mut cabinet = couch.app.world_mut().get_mut::<Cabinet<Game>>(couch.board).unwrap();
    cabinet.seat_bots(BotSeats(PerSide { left: true, right: true }));
    couch.tap("p").ticks_a_frame(25);
    while game(&couch).lines() < 8 {
        couch.frames(1).assert_mirrors::<Game>();
    }
    let replay = couch.ticks_a_frame(1).tap("p").cabinet::<Game>().live().replay();
    couch.ask(walris_session::Request::Watch(replay.into())).frames(60);
    for button in ["+10 s", "+10 s", "Step", "–10 s", "Take over from here"] {
        couch.choose(button).assert_mirrors::<Game>();
    }
    assert!(couch.panel_text().contains("From a replay"));
}

#[test]
fn a_topped_out_player_is_told_what_would_rescue_them_or_offered_the_end() {
    for (floor, panel) in
        [("##########|.#########", "rescue"), ("#########.|.#########", "no rescue")]
    {
        let drawing = "...####...|.......... ".repeat(20) + floor;
        let mut couch =
            Couch::at_cabinet(CooperatePlugin, Run::prepared(default(), crate::game(&drawing)));
        couch.listen::<Happened<Game>>().tap("p").frames(3);
        assert!(
            couch
                .heard::<Happened<Game>>()
                .iter()
                .any(|event| event.0 == Event::ToppedOut(Side::Left))
        );
        assert_eq!(couch.panel(), Some(panel));
        assert_eq!(couch.panel_text().contains("End game"), panel == "no rescue");
        assert_eq!(couch.tap("j").cabinet::<Game>().phase(), Phase::Running);
        assert_eq!(game(&couch).piece(Side::Right).unwrap().pivot.x, 13, "the partner plays on");
    }
}
