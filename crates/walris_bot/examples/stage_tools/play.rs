//! One try at a stage, played a tick at a time and written down.

use std::num::NonZeroU64;

use walris_core::{
    Event, Function, Game, PerSide, Queue, Script, Session, Shape, Side, Stage, Steer,
};

use crate::checks::LONGEST_TRY;

/// The length of every stage's tick.
pub const TICK_MS: u64 = 10;
/// The ticks from a press to an acceleration, which people make by holding the key.
pub const HELD_KEY_GAP: u64 = 8;

/// How quickly a solution is played.
#[derive(Clone, Copy)]
pub struct Tempo {
    /// The ticks between one side's presses, apart from accelerating.
    pub gap: u64,
    /// The speed to which shapes are accelerated, unless a plan says otherwise.
    pub speed: u8,
}

/// A steering function for one side.
pub type Press = (Side, Steer);

/// What happened in one tick.
#[derive(Default)]
pub struct Tick {
    pub launched: PerSide<bool>,
    /// The tick's press changed a shape.
    pub steered: bool,
    /// The shapes that landed or flew out.
    pub spent: PerSide<Option<Shape>>,
}

#[derive(Clone)]
pub struct Play {
    session: Session,
    /// Each press that changed something, with its tick.
    presses: Vec<(u64, Press)>,
    /// How many of each side's shapes have landed or flown out.
    pub spent: PerSide<usize>,
}

impl Play {
    /// A running game before its first tick, which can carry no press.
    pub fn new(stage: &Stage) -> Self {
        let session = Session::new(stage.setup(), 0);
        Self { session, presses: Vec::new(), spent: PerSide::default() }
    }

    pub fn game(&self) -> &Game {
        self.session.game()
    }

    /// The number of the next tick, counted from 1.
    pub fn now(&self) -> u64 {
        self.game().ticks() + 1
    }

    pub fn is_over(&self) -> bool {
        self.game().ending().is_some() || self.game().ticks() >= LONGEST_TRY
    }

    pub fn tick(&mut self, press: Option<Press>) -> Tick {
        let now = self.now();
        let mut queue = Queue::default();
        if now == 1 {
            queue.press(Function::Pause);
        } else if let Some((side, steer)) = press {
            queue.press(Function::Steer(side, steer));
        }
        let mut tick = Tick::default();
        let was_empty = PerSide::from_fn(|side| self.game().shape(side).is_none());
        self.session.control(&mut queue);
        self.session.launch();
        if let Some(steered) = self.session.steer()
            && !steered.ignored
        {
            self.presses.push((now, (steered.side, steered.steer)));
            tick.steered = true;
        }
        let flying = PerSide::from_fn(|side| self.game().shape(side).copied());
        self.session.collision();
        while self.session.disintegrate().is_some() {}
        while self.session.collapse().is_some() {}
        for side in Side::BOTH {
            tick.launched[side] = was_empty[side] && flying[side].is_some();
            if flying[side].is_some() && self.game().shape(side).is_none() {
                tick.spent[side] = flying[side];
                self.spent[side] += 1;
            }
        }
        tick
    }

    /// The presses so far.
    pub fn script(&self) -> Script {
        let mut events = Vec::new();
        let mut previous = 0;
        for &(tick, (side, steer)) in &self.presses {
            let gap = NonZeroU64::new(tick - previous).expect("a tick carries one press at most");
            events.push(Event::new(gap, Function::Steer(side, steer)));
            previous = tick;
        }
        Script::new(0, events)
    }
}

/// Plays a script's steering. `watch` gets each tick's press, its events and the play after it.
pub fn replay(stage: &Stage, script: &Script, mut watch: impl FnMut(Option<Press>, &Tick, &Play)) {
    let mut presses = crate::checks::timed_presses(script).into_iter().peekable();
    let mut play = Play::new(stage);
    while !play.is_over() {
        let press = presses.next_if(|&(tick, _)| tick <= play.now()).map(|(_, press)| press);
        let tick = play.tick(press);
        watch(press, &tick, &play);
    }
}
