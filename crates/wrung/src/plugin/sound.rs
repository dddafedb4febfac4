//! A sound for each event. A game that waits for its player has no music.

use bevy::prelude::*;
use walris_audio::Timbre::{Bell, Noise, Reed, Soft};
use walris_audio::jingles::{self, blip, chime, run, scale};
use walris_audio::{Note, Sound};

use super::console::GameEvent;
use crate::rules::Event;

pub(super) fn play(mut events: MessageReader<GameEvent>, sound: Res<Sound>) {
    for event in events.read() {
        sound.play(notes(event.0));
    }
}

fn notes(event: Event) -> Vec<Note> {
    match event {
        Event::Walked => jingles::tick(),
        Event::Climbed => vec![Note::new(Soft, scale(6), 0.04, 0.08)],
        // Each dig is deeper than the last.
        Event::Dug { digs } => vec![Note::new(Noise, 104.0 - 8.0 * f32::from(digs), 0.12, 0.35)],
        Event::Filled => vec![Note::new(Noise, 76.0, 0.14, 0.35).slide(14.0)],
        Event::GaveWay => vec![Note::new(Noise, 100.0, 0.3, 0.35).slide(-36.0)],
        Event::Fell => vec![Note::new(Soft, scale(9), 0.06, 0.1).slide(-3.0)],
        Event::Landed => jingles::thud(0.7),
        Event::CameRound => vec![Note::new(Soft, scale(2), 0.25, 0.2).slide(24.0)],
        Event::Smashed => vec![Note::new(Noise, 116.0, 0.04, 0.15), blip(scale(12))],
        Event::Bonus => run(10..16, 0.05, chime),
        Event::MonsterDropped => vec![Note::new(Reed, scale(7), 0.3, 0.15).slide(-12.0)],
        Event::MonsterSurvived => vec![Note::new(Reed, 45.0, 0.2, 0.2).slide(4.0)],
        Event::MonsterDied { strength } => {
            [jingles::thud(1.0), run(8..9 + strength.min(6) as u8, 0.06, chime)].concat()
        }
        Event::Morphed => run([4, 2, 4], 0.04, |pitch| Note::new(Reed, pitch, 0.07, 0.1)),
        Event::Hatched => run([0, 1, 0, 1], 0.07, |pitch| Note::new(Reed, pitch, 0.12, 0.22)),
        Event::Leapt => vec![Note::new(Reed, scale(2), 0.14, 0.15).slide(9.0)],
        Event::Cleared => run([5, 8, 10, 13, 15], 0.11, |pitch| Note::new(Bell, pitch, 0.8, 0.2)),
        Event::Eaten => jingles::game_over(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_event_has_an_audible_sound_of_its_own() {
        use Event::*;
        #[rustfmt::skip]
        let events = [
            Walked, Climbed, Dug { digs: 1 }, Dug { digs: 3 }, Filled, GaveWay, Fell, Landed, CameRound,
            Smashed, Bonus, MonsterDropped, MonsterSurvived, MonsterDied { strength: 1 },
            MonsterDied { strength: 26 }, Morphed, Hatched, Leapt, Cleared, Eaten,
        ];
        for (index, event) in events.into_iter().enumerate() {
            assert!(events[..index].iter().all(|&other| notes(other) != notes(event)));
            let peak = walris_test_utils::peak_of(|sound| sound.play(notes(event)));
            assert!((0.015..0.9).contains(&peak), "{event:?}: {peak}");
        }
    }
}
