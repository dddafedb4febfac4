//! The notation for what to do with each shape, and the simulated player who turns it into presses.

use std::cmp::Ordering;

use walris_core::{Shape, Side, Steer};

use crate::play::{HELD_KEY_GAP, Play, TICK_MS};

/// The ticks that a person takes to look at a new shape, as a multiple of the gap between presses.
const GAPS_TO_LOOK: u64 = 2;

/// A word for each of a side's shapes. `None` leaves that shape to the search.
pub type Plan = Vec<Option<String>>;

#[derive(Clone, Copy)]
enum Step {
    Press(Steer),
    ToRow(i32),
    ToSpeed(u8),
    UntilColumn(i32),
    /// Until the partner has spent so many shapes. With no number, one more than at the launch.
    UntilPartner(Option<usize>),
    Rest {
        ticks: u64,
    },
}

pub fn parse(text: &str) -> Result<Plan, String> {
    let mut plan = Plan::new();
    for word in text.split_whitespace() {
        if word == "?" {
            plan.push(None);
        } else {
            parse_word(word).ok_or(format!("\"{word}\" is not a list of steps."))?;
            plan.push(Some(word.to_owned()));
        }
    }
    Ok(plan)
}

fn parse_word(word: &str) -> Option<Vec<Step>> {
    let mut steps = Vec::new();
    let mut rest = word;
    while let Some(letter) = rest.chars().next() {
        let after_letter = &rest[letter.len_utf8()..];
        rest = after_letter.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
        let number: Option<u16> = after_letter[..after_letter.len() - rest.len()].parse().ok();
        steps.push(match (letter, number) {
            ('u', None) => Step::Press(Steer::Up),
            ('d', None) => Step::Press(Steer::Down),
            ('r', None) => Step::Press(Steer::Rotate),
            ('f', None) => Step::Press(Steer::Flip),
            ('a', None) => Step::Press(Steer::Accelerate),
            ('y', Some(row)) => Step::ToRow(row.into()),
            ('s', Some(speed @ 1..=10)) => Step::ToSpeed(speed as u8),
            ('+', None) => Step::ToSpeed(10),
            ('x', Some(column)) => Step::UntilColumn(column.into()),
            ('w', count) => Step::UntilPartner(count.map(usize::from)),
            ('t', Some(millis)) => Step::Rest { ticks: u64::from(millis) / TICK_MS },
            ('-', None) => Step::Rest { ticks: 0 },
            _ => return None,
        });
    }
    Some(steps)
}

/// The press that moves a shape's top cell toward a row, unless it is there.
pub fn toward_row(shape: &Shape, row: i32) -> Option<Steer> {
    match shape.corner().y.cmp(&row) {
        Ordering::Less => Some(Steer::Down),
        Ordering::Greater => Some(Steer::Up),
        Ordering::Equal => None,
    }
}

/// Whether a shape's leftmost cell is in this column or has passed it.
pub fn has_reached(shape: &Shape, column: i32) -> bool {
    (shape.corner().x - column) * shape.side().forward() >= 0
}

/// Plays one word on one shape. A press that does not fit is tried again until it does.
#[derive(Clone, Default)]
pub struct Hand {
    /// The steps to come, last first.
    steps: Vec<Step>,
    /// The ticks between two presses.
    gap: u64,
    /// The tick from which the next gap counts.
    rests_from: u64,
    partner_spent_at_launch: usize,
}

impl Hand {
    /// Takes the shape that `side` has just launched. `word` must be one that [`parse`] accepts.
    pub fn new(word: &str, side: Side, play: &Play, gap: u64) -> Self {
        let mut steps = parse_word(word).expect("the plan was checked");
        steps.reverse();
        let rests_from = play.now() + (GAPS_TO_LOOK - 1) * gap;
        Self { steps, gap, rests_from, partner_spent_at_launch: play.spent[side.other()] }
    }

    /// What to press in the next tick. Call [`pressed`](Self::pressed) if that has its effect.
    pub fn wish(&mut self, side: Side, play: &Play) -> Option<Steer> {
        let shape = play.game().shape(side)?;
        let steer = loop {
            match *self.steps.last()? {
                Step::Press(Steer::Accelerate) if shape.speed().get() == 10 => {}
                Step::Press(steer) => break steer,
                Step::ToRow(row) if shape.corner().y != row => break toward_row(shape, row)?,
                Step::ToSpeed(speed) if shape.speed().get() < speed => break Steer::Accelerate,
                Step::UntilColumn(column) if !has_reached(shape, column) => return self.wait(play),
                Step::UntilPartner(count) => {
                    let count = count.unwrap_or(self.partner_spent_at_launch + 1);
                    if play.spent[side.other()] < count && is_in_play(side.other(), play) {
                        return self.wait(play);
                    }
                }
                Step::Rest { ticks } => self.rests_from += ticks,
                _ => {}
            }
            self.steps.pop();
        };
        let gap = if steer == Steer::Accelerate { HELD_KEY_GAP } else { self.gap };
        if play.now() >= self.rests_from + gap { Some(steer) } else { None }
    }

    pub fn pressed(&mut self, play: &Play) {
        self.rests_from = play.game().ticks();
        if let Some(Step::Press(_)) = self.steps.last() {
            self.steps.pop();
        }
    }

    /// Presses nothing. A person sees a cue coming, so the press after it takes only half a gap.
    fn wait(&mut self, play: &Play) -> Option<Steer> {
        self.rests_from = self.rests_from.max(play.now().saturating_sub(self.gap / 2));
        None
    }
}

/// Whether a side has a shape, or will have one.
fn is_in_play(side: Side, play: &Play) -> bool {
    play.game().shape(side).is_some() || play.game().may_launch(side)
}
