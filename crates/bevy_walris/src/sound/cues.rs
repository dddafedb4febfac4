//! The notes of each effect. All are in the music's key, so that play sounds like part of it.

use walris_core::{Game, Side, Speed, State, Steer};
use walris_kit::sound::Note;
use walris_kit::sound::Timbre::{Bell, Noise, Reed, Soft};

/// Not fully to one side: that tires the ear in headphones.
const SIDE_PAN: f32 = 0.75;

#[derive(Clone, Copy, Debug)]
pub(super) enum Cue {
    NewGame,
    Seek,
    GameOver,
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
}

/// The pitch of a step of the A minor pentatonic scale, from the A below middle C.
fn scale(step: u8) -> f32 {
    57.0 + 12.0 * f32::from(step / 5) + [0.0, 3.0, 5.0, 7.0, 10.0][usize::from(step % 5)]
}

/// Steps of the scale, one after another.
fn run(steps: impl IntoIterator<Item = u8>, apart: f32, note: impl Fn(f32) -> Note) -> Vec<Note> {
    (0u8..)
        .zip(steps)
        .map(|(index, step)| note(scale(step)).after(f32::from(index) * apart))
        .collect()
}

impl Cue {
    pub fn notes(self, game: &Game) -> Vec<Note> {
        let chime = |pitch| Note::new(Bell, pitch, 0.35, 0.22);
        let blip = |pitch| Note::new(Soft, pitch, 0.07, 0.17);
        let notes = match self {
            Self::NewGame => run([5, 8, 10], 0.05, chime),
            Self::State(State::Running) => run([5, 8], 0.07, chime),
            Self::State(State::Paused | State::Help) => run([8, 5], 0.07, chime),
            Self::State(State::Over) => Vec::new(),
            Self::GameOver => run([5, 3, 1, 0], 0.17, |pitch| Note::new(Reed, pitch, 0.7, 0.26)),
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
            // A key held against a limit asks for this 28 times a second, so it is the faintest.
            Self::Refused(_) => vec![Note::new(Soft, 45.0, 0.04, 0.05)],
            Self::Step(_) | Self::Seek => vec![Note::new(Soft, scale(3), 0.035, 0.04)],
            Self::Miss(_) => vec![Note::new(Reed, scale(3), 0.45, 0.3).slide(-14.0)],
            Self::Landing(_, speed) => {
                let force = 0.5 + 0.05 * f32::from(speed.get());
                vec![
                    Note::new(Soft, 55.0, 0.16, 0.5 * force).slide(-17.0),
                    Note::new(Noise, 90.0, 0.12, 0.3 * force).slide(-18.0),
                ]
            }
            Self::Wall(_, points) => {
                // A richer wall climbs higher.
                let mean_speed = (points / game.area().height() as u32) as u8;
                run(7..10 + mean_speed / 2, 0.045, |pitch| Note::new(Bell, pitch, 0.7, 0.2))
            }
        };
        let pan = self.pan(game);
        notes.into_iter().map(|note| note.pan(pan)).collect()
    }

    /// A side's sounds come from its player's end of the couch, and a wall's from where it stood.
    fn pan(self, game: &Game) -> f32 {
        match self {
            Self::NewGame | Self::Seek | Self::GameOver | Self::State(_) | Self::Faster(_) => 0.0,
            Self::Wall(x, _) => {
                SIDE_PAN * (2.0 * x as f32 / (game.area().width() - 1) as f32 - 1.0)
            }
            Self::Launch(side)
            | Self::Steer(side, _)
            | Self::Refused(side)
            | Self::Step(side)
            | Self::Miss(side)
            | Self::Landing(side, _) => -SIDE_PAN * side.forward() as f32,
        }
    }
}
