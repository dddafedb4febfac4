//! A sound for each event, and one of its own for each spell.

use bevy::prelude::*;
use walris_audio::Timbre::{Bell, Noise, Pad, Reed, Soft};
use walris_audio::jingles::{self, blip, chime, pan_of, run, scale};
use walris_audio::{Note, Sound};

use super::aliases::{GameEvent, GameRunner};
use crate::rules::{Change, Event, Spell};

pub(super) fn play(
    mut events: MessageReader<GameEvent>,
    runner: Single<&GameRunner>,
    sound: Res<Sound>,
) {
    for event in events.read() {
        let pan = match event.0 {
            _ if !runner.game().options().two_players => 0.0,
            Event::Block { side, .. } | Event::Cast { side, .. } | Event::Refused { side, .. } => {
                pan_of(side)
            }
            _ => 0.0,
        };
        sound.play(notes(&event.0).into_iter().map(|note| note.pan(pan)));
    }
}

fn notes(event: &Event) -> Vec<Note> {
    match event {
        Event::Block { change: Change::Moved, .. } => vec![blip(scale(6))],
        Event::Block { change: Change::Rotated, .. } => run([7, 9], 0.035, blip),
        Event::Block { change: Change::Landed, .. } => jingles::thud(0.6),
        Event::Cleared { rows, .. } => {
            run(7..9 + rows.len().min(6) as u8, 0.05, |pitch| Note::new(Bell, pitch, 0.7, 0.2))
        }
        Event::Cast { spell, .. } => of_spell(*spell),
        Event::Refused { .. } => vec![Note::new(Reed, 45.0, 0.09, 0.1)],
        Event::Thawed(_) => run([10, 12, 15], 0.04, blip),
        Event::RateRose => run([8, 10, 12], 0.08, chime),
        _ => Vec::new(),
    }
}

fn of_spell(spell: Spell) -> Vec<Note> {
    match spell {
        Spell::Freeze => run([17, 15, 13, 12], 0.05, |pitch| Note::new(Bell, pitch, 0.9, 0.14)),
        Spell::NewBlock => {
            vec![Note::new(Noise, 100.0, 0.14, 0.25).slide(-24.0), chime(scale(10)).after(0.1)]
        }
        Spell::MoveUp => vec![Note::new(Soft, scale(5), 0.14, 0.24).slide(12.0)],
        Spell::ShortenBlock => vec![
            Note::new(Noise, 115.0, 0.04, 0.25),
            Note::new(Soft, scale(10), 0.16, 0.2).slide(-7.0),
        ],
        Spell::LengthenBlock => vec![Note::new(Reed, scale(5), 0.3, 0.2).slide(7.0)],
        Spell::CutLine => vec![Note::new(Noise, 80.0, 0.3, 0.35).slide(40.0)],
        Spell::CutUpperHalf => vec![
            Note::new(Noise, 118.0, 0.6, 0.35).slide(-45.0),
            Note::new(Pad, scale(10), 0.6, 0.14),
        ],
        Spell::VerticalCompress => vec![
            Note::new(Reed, scale(5), 0.35, 0.22).slide(-24.0),
            Note::new(Soft, 45.0, 0.3, 0.45).after(0.3),
        ],
        Spell::HorizontalCompress => {
            run([4, 3, 2, 1, 0], 0.06, |pitch| Note::new(Reed, pitch, 0.12, 0.22))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_spell_has_an_audible_sound_of_its_own() {
        let sounds = Spell::ALL.map(of_spell);
        for (index, notes) in sounds.iter().enumerate() {
            assert!(!sounds[..index].contains(notes));
            let peak = walris_test_utils::peak_of(|sound| sound.play(notes.clone()));
            assert!((0.05..0.9).contains(&peak), "{:?}: {peak}", Spell::ALL[index]);
        }
    }

    #[test]
    fn the_music_is_audible_at_every_rate() {
        for rises in [0, 10] {
            let peak = walris_test_utils::peak_of(|sound| {
                sound.set_music(Some(super::super::music::for_rises(rises)))
            });
            assert!((0.05..0.9).contains(&peak), "{peak}");
        }
    }
}
