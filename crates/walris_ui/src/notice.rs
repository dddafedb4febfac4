//! A line of news that shows for a while and needs no answer.

use std::time::Duration;

use bevy::prelude::*;
use walris_input::{Seat, Seated};
use walris_render::Tint;
use walris_text::tr;

use crate::clip::clip;

/// The most notices that show at once. Older ones give way.
const MOST: usize = 3;
const USUAL_TIME: Duration = Duration::from_secs(3);
const BAD_NEWS_TIME: Duration = Duration::from_secs(10);

/// Something to tell the players.
#[derive(Message, Reflect, Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    /// One or two sentences.
    pub text: String,
    /// The colour of its rim. [`Tint::Danger`] also keeps it up for longer.
    pub tint: Tint,
}

/// The notices on screen, each with the time at which it goes.
#[derive(Resource, Reflect, Default)]
#[reflect(Resource)]
pub struct Notices(Vec<(Notice, Duration)>);

impl Notices {
    /// Oldest first.
    pub fn iter(&self) -> impl Iterator<Item = &Notice> {
        self.0.iter().map(|(notice, _)| notice)
    }

    fn add(&mut self, mut notice: Notice, now: Duration) {
        notice.text = clip(notice.text);
        let time = if notice.tint == Tint::Danger { BAD_NEWS_TIME } else { USUAL_TIME };
        self.0.retain(|(old, _)| *old != notice);
        self.0.push((notice, now + time));
        if self.0.len() > MOST {
            self.0.remove(0);
        }
    }
}

pub(crate) fn collect(
    mut news: MessageReader<Notice>,
    mut seated: MessageReader<Seated>,
    time: Res<Time<Real>>,
    mut notices: ResMut<Notices>,
) {
    notices.0.retain(|(_, until)| time.elapsed() < *until);
    for notice in news.read() {
        notices.add(notice.clone(), time.elapsed());
    }
    for &Seated { side, seat } in seated.read() {
        let text = match seat {
            Seat::Unplugged(_) => tr!("pad-unplugged", side = side.id()),
            _ => tr!("pad-seated", side = side.id()),
        };
        notices.add(Notice { text, tint: Tint::Side(side) }, time.elapsed());
    }
}
