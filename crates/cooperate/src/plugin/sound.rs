//! A sound for each event, from its player's side.

use bevy::prelude::*;
use walris_audio::Timbre::{Bell, Noise, Pad, Reed};
use walris_audio::jingles::{self, blip, chime, pan_of, run, scale};
use walris_audio::{Note, Sound};
use walris_core::Side;

use super::aliases::GameEvent;
use crate::rules::Event;

pub(super) fn play(mut events: MessageReader<GameEvent>, sound: Res<Sound>) {
    for event in events.read() {
        let (side, notes) = cue(&event.0);
        sound.play(notes.into_iter().map(|note| note.pan(side.map_or(0.0, pan_of))));
    }
}

fn cue(event: &Event) -> (Option<Side>, Vec<Note>) {
    match *event {
        Event::Moved(piece) => (Some(piece.side), vec![blip(scale(5))]),
        Event::Turned(piece) => (Some(piece.side), run([7, 9], 0.035, blip)),
        Event::HardDropped { to, .. } => {
            (Some(to.side), vec![Note::new(Noise, 105.0, 0.09, 0.25).slide(-30.0)])
        }
        Event::Held { side, .. } => (Some(side), run([8, 5, 8], 0.03, blip)),
        Event::Locked(piece) => (Some(piece.side), jingles::thud(0.55)),
        // Half of the phrase that a clear finishes.
        Event::HalfFilled { side, .. } => (Some(side), run([6, 7], 0.06, chime)),
        Event::Cleared(ref clear) => {
            let first = 7 + clear.combo.min(5) as u8;
            let steps = first..first + 2 + clear.rows.len() as u8;
            let mut notes = run(steps, 0.045, |pitch| Note::new(Bell, pitch, 0.7, 0.2));
            if clear.points.bonus > 0 {
                notes.extend([5, 6, 8].map(|step| Note::new(Pad, scale(step), 0.8, 0.12)));
            }
            (None, notes)
        }
        Event::LevelledUp(_) => (None, run([5, 8, 10, 13, 15], 0.09, chime)),
        Event::ToppedOut(side) => {
            (Some(side), vec![Note::new(Reed, scale(3), 0.6, 0.3).slide(-14.0)])
        }
        Event::Rescued(side) => {
            (Some(side), vec![Note::new(Reed, scale(0), 0.4, 0.25).slide(19.0)])
        }
        Event::Appeared(_) | Event::Fell(_) | Event::ComboEnded | Event::Over => (None, Vec::new()),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::mem::discriminant;

    use walris_session::Rules;
    use walris_test_utils::peak_of;

    use super::*;
    use crate::bot::Bot;
    use crate::rules::Game;

    #[test]
    fn every_sound_of_a_game_is_audible_and_none_clips() {
        let mut game = Game::new(default(), 1);
        let mut bots = Side::BOTH.map(Bot::new);
        let mut events = Vec::new();
        while game.level() < 2 {
            let inputs = Vec::from_iter(bots.iter_mut().filter_map(|bot| bot.think(&game)));
            game.tick(&inputs, &mut events);
        }
        let mut heard = HashSet::new();
        for event in
            events.iter().chain(&[Event::ToppedOut(Side::Left), Event::Rescued(Side::Left)])
        {
            let (_, notes) = cue(event);
            if !notes.is_empty() && heard.insert(discriminant(event)) {
                let peak = peak_of(|sound| sound.play(notes));
                assert!((0.04..0.9).contains(&peak), "{event:?}: {peak}");
            }
        }
        assert!(heard.len() >= 9);
    }

    #[test]
    fn the_music_is_audible_at_every_level() {
        for level in [1, 500] {
            let peak =
                peak_of(|sound| sound.set_music(Some(super::super::music::for_level(level))));
            assert!((0.05..0.9).contains(&peak), "{peak}");
        }
    }
}
