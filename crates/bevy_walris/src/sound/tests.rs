//! The samples themselves: no clipping, no clicks, and silence only where it is meant.

use std::f32::consts::TAU;

use walris_audio::{Mixer, Note, SAMPLE_RATE, Sound, Timbre};
use walris_core::{Cell, Game, Session, Setup, Side, Speed, State, Steer};

use super::cues::Cue;
use super::music;
use crate::highlights::Highlight;

const HIGHLIGHTS: [Highlight; 11] = [
    Highlight::PerfectWall { x: 12 },
    Highlight::Double { walls: 2 },
    Highlight::HeadOn { left_cell: Cell::new(3, 4) },
    Highlight::Shared { x: 12 },
    Highlight::Meter { level: 3 },
    Highlight::Meter { level: 10 },
    Highlight::Rescue { side: Side::Left },
    Highlight::Fish { cell: Cell::new(3, 4) },
    Highlight::NewBest,
    Highlight::Countdown { seconds: 10 },
    Highlight::Countdown { seconds: 1 },
];

fn game() -> Game {
    Session::new(Setup::default(), 1).game().clone()
}

fn cues_of(side: Side) -> impl Iterator<Item = Cue> {
    let others = [
        Cue::Launch(side),
        Cue::Refused(side),
        Cue::Step(side),
        Cue::Miss(side),
        Cue::Landing(side, Speed::MIN),
        Cue::Landing(side, Speed::MAX),
    ];
    let wall = Cue::Wall(if side == Side::Left { 0 } else { 24 }, 120);
    Steer::ALL.map(|steer| Cue::Steer(side, steer)).into_iter().chain(others).chain([wall])
}

fn all_cues() -> impl Iterator<Item = Cue> {
    let states = [State::Running, State::Paused].map(Cue::State);
    let others = [
        Cue::NewGame,
        Cue::Seek,
        Cue::GameOver,
        Cue::Won,
        Cue::Faster(Speed::MAX),
        Cue::Wall(12, 12),
    ];
    Side::BOTH
        .into_iter()
        .flat_map(cues_of)
        .chain(states)
        .chain(others)
        .chain(HIGHLIGHTS.map(Cue::Highlight))
}

fn full_volume() -> (Sound, Mixer) {
    let sound = Sound::default();
    sound.set_gains(1.0, 1.0);
    (sound.clone(), sound.mixer())
}

/// The left and the right channel of the next `seconds`.
fn listen(mixer: &mut Mixer, seconds: f32) -> [Vec<f32>; 2] {
    let samples: Vec<_> = mixer.take(2 * (seconds * SAMPLE_RATE as f32) as usize).collect();
    [0, 1].map(|channel| samples.iter().skip(channel).step_by(2).copied().collect())
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// A click is a step. This is the largest between neighbours.
fn steepest(samples: &[f32]) -> f32 {
    samples.windows(2).fold(0.0, |most, pair| (pair[1] - pair[0]).abs().max(most))
}

#[test]
fn every_effect_is_heard_rises_from_silence_and_returns_to_it() {
    for cue in all_cues() {
        let (sound, mut mixer) = full_volume();
        sound.play(cue.notes(&game()));
        let channels = listen(&mut mixer, 1.3);
        assert!((0.015..0.6).contains(&peak(&channels.concat())), "{cue:?}");
        for samples in channels {
            let end = samples.iter().rposition(|sample| *sample != 0.0).unwrap();
            assert!(end < samples.len() - 1_000, "{cue:?} does not end");
            assert!(
                peak(&samples[..2]) < 0.003 && peak(&samples[end - 10..]) < 0.003,
                "{cue:?} clicks"
            );
            assert!(steepest(&samples) < 0.12, "{cue:?} steps by {}", steepest(&samples));
        }
    }
}

#[test]
fn a_sides_effects_come_from_that_side() {
    for (side, channel) in Side::BOTH.into_iter().zip([0, 1]) {
        for cue in cues_of(side) {
            let (sound, mut mixer) = full_volume();
            sound.play(cue.notes(&game()));
            let peaks = listen(&mut mixer, 0.2).map(|samples| peak(&samples));
            assert!(peaks[channel] > 3.0 * peaks[1 - channel], "{cue:?}");
        }
    }
}

#[test]
fn everything_at_once_does_not_clip() {
    let (sound, mut mixer) = full_volume();
    sound.set_music(Some(music::at(Speed::MAX, 99, None)));
    (0..100).for_each(|_| sound.play(Cue::Landing(Side::Left, Speed::MAX).notes(&game())));
    assert!((0.9..1.0).contains(&peak(&listen(&mut mixer, 0.3).concat())));
}

#[test]
fn the_music_has_no_gap_or_click_and_leaves_room_for_the_effects() {
    let mut cases = vec![
        (Speed::MIN, 0, None, 12.0),
        (Speed::MIN, 99, None, 12.0),
        (Speed::MAX, 99, None, 26.0),
    ];
    for world in 0..5 {
        cases.extend([(Speed::MIN, 0, Some(world), 6.0), (Speed::MAX, 99, Some(world), 6.0)]);
    }
    for (speed, walls, world, seconds) in cases {
        let (sound, mut mixer) = full_volume();
        sound.set_music(Some(music::at(speed, walls, world)));
        let [left, _] = listen(&mut mixer, seconds);
        assert!(left.chunks(SAMPLE_RATE as usize / 10).all(|tenth| peak(tenth) > 0.02));
        assert!(peak(&left) < 0.7 && steepest(&left) < 0.15, "{} {}", peak(&left), steepest(&left));

        sound.set_music(None);
        listen(&mut mixer, 4.0);
        assert_eq!(peak(&listen(&mut mixer, 0.1).concat()), 0.0);
    }
}

#[test]
fn each_world_has_music_of_its_own() {
    let first_bar = |world| {
        let music = music::at(Speed::MIN, 0, world);
        let mut notes = Vec::new();
        for sixteenth in 0..16 {
            (music.tune)(sixteenth, music.level, &mut notes);
        }
        format!("{notes:?}")
    };
    let bars = [None, Some(0), Some(1), Some(2), Some(3), Some(4)].map(first_bar);
    assert_eq!(std::collections::BTreeSet::from(bars).len(), 6);
}

#[test]
fn the_music_quickens_with_the_launch_speed() {
    let tempos: Vec<_> = (1..=10)
        .filter_map(Speed::new)
        .map(|speed| music::at(speed, 0, None).beats_a_minute)
        .collect();
    assert!(tempos.is_sorted_by(|slower, faster| slower < faster));
}

#[test]
fn walls_bring_in_parts_and_leave_the_tempo_alone() {
    let notes_in_a_bar = |walls| {
        let music = music::at(Speed::MIN, walls, None);
        assert_eq!(music.beats_a_minute, 84.0);
        let mut notes = Vec::new();
        for sixteenth in 0..16 {
            (music.tune)(sixteenth, music.level, &mut notes);
        }
        notes.len()
    };
    assert!([0, 5, 20, 35, 55].map(notes_in_a_bar).is_sorted_by(|fewer, more| fewer < more));
}

#[test]
fn each_highlight_has_a_sound_of_its_own() {
    let sounds =
        HIGHLIGHTS.map(|highlight| format!("{:?}", Cue::Highlight(highlight).notes(&game())));
    assert_eq!(std::collections::BTreeSet::from(sounds).len(), HIGHLIGHTS.len());
}

#[test]
fn each_volume_silences_only_its_own_sound() {
    for (gains, is_music) in [((0.0, 1.0), true), ((1.0, 0.0), false)] {
        for plays_music in [false, true] {
            let sound = Sound::default();
            sound.set_gains(gains.0, gains.1);
            match plays_music {
                true => sound.set_music(Some(music::at(Speed::MIN, 0, None))),
                false => sound.play(Cue::NewGame.notes(&game())),
            }
            assert_eq!(
                peak(&listen(&mut sound.mixer(), 0.1).concat()) > 0.0,
                plays_music == is_music
            );
        }
    }
}

#[test]
fn muting_in_the_middle_of_a_note_makes_no_click() {
    let (sound, mut mixer) = full_volume();
    sound.play([Note::new(Timbre::Pad, 45.0, 1.0, 0.5)]);
    let [mut samples, _] = listen(&mut mixer, 0.502);
    sound.set_gains(0.0, 0.0);
    samples.append(&mut listen(&mut mixer, 0.3)[0]);
    // No steeper than the note's own wave, of 110 Hz.
    assert!(steepest(&samples) < 0.5 * TAU * 110.0 / SAMPLE_RATE as f32);
    assert!(peak(&samples[samples.len() - 500..]) < 0.0001);
}
