//! The shipped `demo.txt`, which the bot recorded.

use walris_bot::{Bot, Pace};
use walris_core::{Function, Queue, Script, Session, Setup, Side};

use crate::{BOTH, Harness, nobody};

/// If the bot is meant to play otherwise, record the demo again as `docs/dev/bot.md` says.
#[test]
fn the_demo_is_the_bots_game_of_seed_0_at_a_steady_pace() {
    let mut harness = Harness::new(Setup::default(), 0, Bot::new(BOTH, Pace::Steady));
    harness.reach(23, nobody);
    assert!(harness.session.recording() == Some(Script::built_in()));
}

#[test]
fn the_demo_shows_every_steering_function_and_walls_on_both_sides_for_about_two_minutes() {
    let mut session = Session::new(Setup::default(), 1);
    session.start_demo();
    let (mut shown, mut slid) = (Vec::new(), Vec::new());
    while !session.demo_has_ended() {
        session.control(&mut Queue::default());
        session.launch();
        if let Some(steered) = session.steer()
            && !steered.ignored
        {
            shown.push(Function::Steer(steered.side, steered.steer));
        }
        session.collision();
        while session.disintegrate().is_some() {}
        while let Some(collapse) = session.collapse() {
            slid.push(collapse.wall.slid);
        }
    }
    assert!(Function::ALL[..10].iter().all(|function| shown.contains(function)));
    for side in Side::BOTH {
        assert!(slid.contains(&side) && session.game().tally(side).walls > 0);
    }
    assert!((110..=130).contains(&session.game().elapsed().as_secs()));
}
