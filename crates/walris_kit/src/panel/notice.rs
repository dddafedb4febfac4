//! A line of news that shows for a while and needs no answer.

use std::time::Duration;

use bevy::prelude::*;

use super::Tint;
use crate::input::{Seat, Seated};

/// The most that show at once. Older ones give way.
const MOST: usize = 3;

/// Something to tell the players.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    /// One sentence.
    pub text: String,
    /// [`Tint::Danger`] also keeps it up for longer.
    pub tint: Tint,
}

/// The notices on screen, each with the time at which it goes.
#[derive(Resource, Default)]
pub struct Notices(Vec<(Notice, Duration)>);

impl Notices {
    /// Oldest first.
    pub fn iter(&self) -> impl Iterator<Item = &Notice> {
        self.0.iter().map(|(notice, _)| notice)
    }
}

pub(super) fn collect(
    mut news: MessageReader<Notice>,
    mut seated: MessageReader<Seated>,
    time: Res<Time<Real>>,
    mut notices: ResMut<Notices>,
) {
    let seats = seated.read().map(|&Seated { side, seat }| match seat {
        Seat::Unplugged(_) => {
            Notice { text: format!("The {side} pad is unplugged."), tint: Tint::Side(side) }
        }
        _ => Notice { text: format!("A pad has the {side} side."), tint: Tint::Side(side) },
    });
    for notice in news.read().cloned().chain(seats) {
        let stays = Duration::from_secs(if notice.tint == Tint::Danger { 10 } else { 3 });
        notices.0.retain(|(old, _)| *old != notice);
        notices.0.push((notice, time.elapsed() + stays));
    }
    notices.0.retain(|(_, until)| time.elapsed() < *until);
    let surplus = notices.0.len().saturating_sub(MOST);
    notices.0.drain(..surplus);
}
