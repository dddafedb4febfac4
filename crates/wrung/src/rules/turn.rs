//! A turn: the player acts, the monsters move, and a fall runs its course.

use super::field::COMPLETE;
use super::{Command, Egg, Event, Floor, Game, Side, Spot, State};

const EGG: u16 = 1;
const RIPE_EGG: u16 = 50;
const ALL_EGGS: u16 = 100;
/// SeededRng alone could keep a player falling for ever, so the hole at the end of this lap closes.
const MOST_LAPS: u32 = 10;

impl Game {
    /// Plays a turn and returns what happened. A command that can do nothing here takes no turn,
    /// and gives `None`.
    pub fn play(&mut self, command: Command) -> Option<Vec<Event>> {
        let mut all = Vec::new();
        self.play_watched(command, |_, events| all.extend_from_slice(events)).then_some(all)
    }

    /// Plays a turn, if the command takes one. `watch` sees the game and the latest events after
    /// each move of the monsters: once, and then once more for each line that the player falls.
    pub fn play_watched(
        &mut self,
        command: Command,
        mut watch: impl FnMut(&Self, &[Event]),
    ) -> bool {
        let mut events = Vec::new();
        if self.state() != State::Playing || self.act(command, &mut events).is_none() {
            return false;
        }
        let mut laps = 0;
        loop {
            self.move_monsters(&mut events);
            let state = self.state();
            match state {
                State::Playing => {}
                State::Cleared => events.push(Event::Cleared),
                State::Lost => events.push(Event::Eaten),
            }
            watch(self, &events);
            if state != State::Playing || !self.is_player_falling() {
                return true;
            }
            events.clear();
            self.fall(&mut laps, &mut events);
        }
    }

    /// Changes nothing if it gives `None`.
    fn act(&mut self, command: Command, events: &mut Vec<Event>) -> Option<()> {
        match command {
            Command::Walk(side) => {
                let spot = self.field.beside(self.player, side)?;
                events.push(Event::Walked);
                self.enter(spot, events);
            }
            Command::Up | Command::Down => {
                let ladder = self.field.ladder_at(self.player)?;
                let end = if command == Command::Up { ladder.top } else { ladder.bottom };
                let spot = self.player.toward_line(end * Spot::STOREY);
                (spot != self.player).then(|| events.push(Event::Climbed))?;
                self.enter(spot, events);
            }
            Command::Dig(side) => {
                let (spot, digs) = self.work(side, |digs| (digs < COMPLETE).then_some(digs + 1))?;
                events.push(Event::Dug { digs });
                if digs == COMPLETE {
                    self.drop_monster_at(spot, events);
                }
            }
            Command::Fill(side) => {
                self.work(side, |digs| digs.checked_sub(1))?;
                events.push(Event::Filled);
            }
            Command::Wait => {}
        }
        Some(())
    }

    /// Digs or fills beside the player, and pays for it.
    fn work(&mut self, side: Side, change: impl Fn(u8) -> Option<u8>) -> Option<(Spot, u8)> {
        let spot = self.field.beside(self.player, side)?;
        let Floor::Earth(digs) = self.field.floor(spot)? else { return None };
        let digs = change(digs)?;
        self.field.set_digs(spot, digs);
        self.score = self.score.saturating_sub(1);
        Some((spot, digs))
    }

    pub(super) fn enter(&mut self, spot: Spot, events: &mut Vec<Event>) {
        self.player = spot;
        let Some(platform) = spot.platform().filter(|_| !self.has_monster_at(spot)) else { return };
        if let Some(egg) = self.field.eggs.remove(&spot) {
            self.earn(if egg == Egg::Plain { EGG } else { RIPE_EGG });
            events.push(Event::Smashed);
            if self.field.eggs.is_empty() && !self.has_hatched {
                self.earn(ALL_EGGS);
                events.push(Event::Bonus);
            }
        }
        if !self.gives_way(spot, events) {
            self.platform = platform;
        }
    }

    /// Nobody can dig where a ladder is, so no fall passes one.
    pub(super) fn is_player_falling(&self) -> bool {
        match self.player.platform() {
            Some(_) => self.field.digs(self.player) == COMPLETE,
            None => self.field.ladder_at(self.player).is_none(),
        }
    }

    fn fall(&mut self, laps: &mut u32, events: &mut Vec<Event>) {
        events.push(Event::Fell);
        let spot = self.next_in_fall(self.player, events);
        if spot.line == 0 {
            *laps += 1;
            if *laps == MOST_LAPS {
                self.field.set_digs(spot, 0);
            }
        }
        self.enter(spot, events);
        if !self.is_player_falling() {
            events.push(Event::Landed);
        }
    }

    /// The spot below, or under the bottom platform a free one on the top platform.
    pub(super) fn next_in_fall(&mut self, spot: Spot, events: &mut Vec<Event>) -> Spot {
        if spot.below().line < self.field.size.field_lines() {
            return spot.below();
        }
        events.push(Event::CameRound);
        let top = (0..self.field.size.columns).map(|column| Spot::on(0, column));
        let free: Vec<Spot> = top.filter(|&spot| self.is_free(spot)).collect();
        free[self.chance.below(free.len())]
    }

    pub(super) fn is_free(&self, spot: Spot) -> bool {
        spot != self.player && !self.has_monster_at(spot)
    }

    /// Whether someone who has just come to this spot falls through its floor.
    pub(super) fn gives_way(&mut self, spot: Spot, events: &mut Vec<Event>) -> bool {
        let digs = self.field.digs(spot);
        if (1..COMPLETE).contains(&digs) && self.chance.below(COMPLETE.into()) < digs.into() {
            self.field.set_digs(spot, COMPLETE);
            events.push(Event::GaveWay);
        }
        self.field.digs(spot) == COMPLETE
    }
}
