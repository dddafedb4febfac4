//! Tracks the person in the other seat, so that the sharing pace can keep level with them.

use walris_core::{PerSide, Side, StageLimit};

use crate::observation::Observation;
use crate::reach::Flyer;
use crate::timing::Timing;

/// The most tiles that either side is counted as being ahead, so that old play is soon forgotten.
const MOST_LEAD: i64 = 16;
/// The bot speeds up beyond its steady pace when it is this many tiles behind.
const FAR_BEHIND: i64 = 8;
/// The bot may finish a wall itself once this many of the person's shapes have passed up the chance.
const MOST_CHANCES: u32 = 2;

/// The person beside a sharing bot. Everything here is counted from when the bot first saw the
/// game, so one that is continued, undone or taken over begins level.
#[derive(Clone, Debug)]
pub(crate) struct Partner {
    side: Side,
    /// Each side's tiles and the walls, as last observed.
    tiles: PerSide<u64>,
    walls: u64,
    /// How many more tiles the bot has placed than the person.
    lead: i64,
    /// Whether the person has steered their shape in flight.
    has_steered: bool,
    /// Whether the person has let a whole shape go by with no press, and made none since.
    is_away: bool,
    /// Whether the bot is leaving a wall for the person's shape in flight to finish.
    has_chance: bool,
    /// How many of the person's shapes have had such a chance since the last wall.
    chances_gone: u32,
}

impl Partner {
    pub fn new(side: Side, observation: &Observation) -> Self {
        Self {
            side,
            tiles: observation.tiles,
            walls: observation.walls,
            lead: 0,
            // In a game that is under way, assume that the person has steered their shape.
            has_steered: observation.tick > 1,
            is_away: false,
            has_chance: false,
            chances_gone: 0,
        }
    }

    pub fn update(&mut self, observation: &Observation) {
        let placed = |side| observation.tiles[side] as i64 - self.tiles[side] as i64;
        self.lead += placed(self.side.other()) - placed(self.side);
        self.lead = self.lead.clamp(-MOST_LEAD, MOST_LEAD);
        self.tiles = observation.tiles;

        if observation.was_steered[self.side] {
            self.has_steered = true;
            self.is_away = false;
        }
        if observation.is_new[self.side] && observation.flyers[self.side].is_none() {
            self.is_away = !self.has_steered;
            self.has_steered = false;
            self.chances_gone += u32::from(self.has_chance);
            self.has_chance = false;
        }
        if observation.walls != self.walls {
            self.walls = observation.walls;
            self.chances_gone = 0;
        }
    }

    /// Whether the bot's shape should stay slow until its last column, to let the person catch up.
    pub fn is_waited_for(&self, observation: &Observation) -> bool {
        let is_timed = matches!(observation.limit, Some(StageLimit::Seconds(_)));
        let has_shapes =
            observation.flyers[self.side].is_some() || observation.may_launch[self.side];
        self.lead > 0 && has_shapes && !is_timed && !self.is_away
    }

    /// Whether the person has placed so many more tiles that the bot should hurry.
    pub fn is_far_ahead(&self) -> bool {
        self.lead <= -FAR_BEHIND
    }

    /// The person's shape, if it can finish a wall and the bot should leave that to them.
    pub fn finisher(&mut self, observation: &Observation) -> Option<Flyer> {
        // A stage with a limit has no shapes or seconds to give away.
        if observation.limit.is_some() || self.is_away || self.chances_gone >= MOST_CHANCES {
            return None;
        }
        let flyer = observation.flyers[self.side].as_ref()?;
        let flyer = flyer.with_timing(Timing { next_press: 1, ..flyer.timing.of_a_person() });
        if !flyer.can_finish_wall(&observation.board) {
            return None;
        }
        self.has_chance = true;
        Some(flyer)
    }
}
