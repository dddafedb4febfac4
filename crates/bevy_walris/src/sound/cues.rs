//! The notes of each effect. All are in the music's key, so that play sounds like part of it.

use walris_audio::Note;
use walris_audio::Timbre::{Bell, Noise, Pad, Reed, Soft};
use walris_audio::jingles::{self, SIDE_PAN, blip, chime, pan_of, run, scale};
use walris_core::{Game, Side, Signal, Speed, State, Steer, Teamwork};

use crate::highlights::Highlight;

#[derive(Clone, Copy, Debug)]
pub(super) enum Cue {
    NewGame,
    Seek,
    GameOver,
    Won,
    State(State),
    Faster(Speed),
    Launch(Side),
    Steer(Side, Steer),
    Refused(Side),
    Step(Side),
    Miss(Side),
    Landing(Side, Speed),
    /// Its column and points.
    Wall(i32, u32),
    Highlight(Highlight),
}

impl Cue {
    pub fn notes(self, game: &Game) -> Vec<Note> {
        let notes = match self {
            Self::NewGame => jingles::new_game(),
            Self::State(State::Running) => jingles::start(),
            Self::State(State::Paused | State::Help) => jingles::stop(),
            Self::State(State::Over) => Vec::new(),
            Self::GameOver => jingles::game_over(),
            // It follows the notes of the wall that won.
            Self::Won => run([5, 8, 10, 13, 15], 0.09, |pitch| chime(pitch).after(0.35)),
            Self::Faster(speed) => run((0..3).map(|up| speed.get() + 2 + up), 0.05, chime),
            Self::Launch(_) => vec![Note::new(Noise, 70.0, 0.16, 0.25).slide(20.0)],
            Self::Steer(_, Steer::Up) => vec![blip(scale(8))],
            Self::Steer(_, Steer::Down) => vec![blip(scale(6))],
            Self::Steer(_, Steer::Rotate) => run([7, 9], 0.035, blip),
            Self::Steer(_, Steer::Flip) => run([9, 7], 0.035, blip),
            Self::Steer(side, Steer::Accelerate) => {
                let speed = game.shape(side).map_or(Speed::MAX, |shape| shape.speed());
                vec![blip(scale(2 + speed.get()))]
            }

            Self::Refused(_) => jingles::rejected_input(),
            Self::Step(_) | Self::Seek => jingles::tick(),
            Self::Miss(_) => vec![Note::new(Reed, scale(3), 0.45, 0.3).slide(-14.0)],
            Self::Landing(_, speed) => jingles::thud(0.5 + 0.05 * f32::from(speed.get())),
            Self::Wall(_, points) => {
                // A richer wall climbs higher.
                let mean_speed = (points / game.area().height() as u32) as u8;
                let mut notes =
                    run(7..10 + mean_speed / 2, 0.045, |pitch| Note::new(Bell, pitch, 0.7, 0.2));
                // The ice cracks, and then splashes.
                notes.push(Note::new(Noise, 104.0, 0.06, 0.1));
                notes.push(Note::new(Noise, 84.0, 0.4, 0.12).slide(-22.0).after(0.25));
                notes
            }
            Self::Highlight(highlight) => highlight_notes(highlight),
        };
        let pan = self.pan(game);
        notes.into_iter().map(|note| note.pan(pan)).collect()
    }

    /// A side's sounds come from that side of the stereo picture, and a wall's from where it stood.
    fn pan(self, game: &Game) -> f32 {
        match self {
            Self::NewGame
            | Self::Seek
            | Self::GameOver
            | Self::Won
            | Self::State(_)
            | Self::Faster(_)
            | Self::Highlight(_) => 0.0,
            Self::Wall(x, _) => {
                SIDE_PAN * (2.0 * x as f32 / (game.area().width() - 1) as f32 - 1.0)
            }
            Self::Launch(side)
            | Self::Steer(side, _)
            | Self::Refused(side)
            | Self::Step(side)
            | Self::Miss(side)
            | Self::Landing(side, _) => pan_of(side),
        }
    }
}

/// These sound over a wall's or a landing's own notes, so most of them begin a little later.
fn highlight_notes(highlight: Highlight) -> Vec<Note> {
    let delayed = |notes: Vec<Note>| notes.into_iter().map(|note| note.after(0.2)).collect();
    match highlight {
        // One wide chord that rings on.
        Highlight::PerfectWall { .. } => {
            delayed(run([0, 5, 8, 10, 13], 0.0, |pitch| Note::new(Pad, pitch, 0.9, 0.09)))
        }
        // A horn's call, with one note for each wall.
        Highlight::Double { walls } => {
            delayed(run([3, 5, 7, 8].into_iter().take(walls), 0.11, |pitch| {
                Note::new(Reed, pitch, 0.22, 0.2)
            }))
        }
        Highlight::HeadOn { .. } => {
            vec![Note::new(Bell, scale(0), 0.5, 0.2), Note::new(Bell, scale(0) + 6.0, 0.35, 0.14)]
        }
        // Two voices, a fifth apart, rise together.
        Highlight::Shared { .. } => {
            let voice = |pitch| Note::new(Soft, pitch, 0.3, 0.14);
            delayed([run([5, 7], 0.13, voice), run([8, 10], 0.13, voice)].concat())
        }
        Highlight::Meter { level: Teamwork::FULL_METER } => {
            run([10, 13, 15, 18], 0.06, |pitch| Note::new(Bell, pitch, 0.5, 0.14).after(0.45))
        }
        // Each step of the meter is one step of the scale higher.
        Highlight::Meter { level } => {
            vec![Note::new(Bell, scale(7 + level), 0.2, 0.14).after(0.45)]
        }
        // A wave breaks, and a chord swells out of it.
        Highlight::Rescue { .. } => {
            let mut notes = run([1, 4, 6, 9], 0.04, |pitch| Note::new(Pad, pitch, 1.0, 0.1));
            notes.push(Note::new(Noise, 62.0, 0.8, 0.35).slide(24.0));
            notes
        }
        // Bubbles. Their pitch goes by the row, so that fish which leave together make a chord.
        Highlight::Fish { cell } => {
            let first = 8 + cell.y as u8 % 4;
            delayed(run([first, first + 2], 0.08, |pitch| {
                Note::new(Soft, pitch, 0.1, 0.16).slide(7.0)
            }))
        }
        Highlight::NewBest => {
            delayed(run([5, 5, 8, 7, 8, 10], 0.1, |pitch| Note::new(Reed, pitch, 0.3, 0.16)))
        }
        // A knock twice on one note, a call that falls, and one that climbs.
        Highlight::Signal(signal) => {
            let steps = match signal {
                Signal::Here => [12, 12],
                Signal::Wait => [9, 5],
                Signal::Go => [10, 15],
            };
            run(steps, 0.11, |pitch| Note::new(Reed, pitch, 0.14, 0.22))
        }
        // The last three seconds are an octave higher.
        Highlight::Countdown { seconds } | Highlight::Count { seconds } => {
            vec![Note::new(Soft, scale(if seconds > 3 { 8 } else { 13 }), 0.14, 0.3)]
        }
    }
}
