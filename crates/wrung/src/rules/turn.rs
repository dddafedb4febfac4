//! A turn: the player acts, the monsters move, and a fall runs its course.

use super::field::COMPLETE;
use super::{Command, Egg, Event, Floor, Game, Side, Spot, State};

const EGG_POINTS: u16 = 1;
const RIPE_EGG_POINTS: u16 = 50;
const ALL_EGGS_POINTS: u16 = 100;
/// Bad luck could keep a player falling for ever, so the hole at the end of this lap closes.
const MOST_LAPS: u32 = 10;

impl Game {
    /// Plays a turn and returns what happened. A command that can do nothing here takes no turn,
    /// and gives `None`.
    pub fn play(&mut self, command: Command) -> Option<Vec<Event>> {
        let mut all = Vec::new();
        let took_a_turn = self.play_watched(command, |_, events| all.extend_from_slice(events));
        if took_a_turn { Some(all) } else { None }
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

    /// Does the player's part of a turn. If the command can do nothing here, this changes nothing
    /// and gives `None`.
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
                if spot == self.player {
                    return None;
                }
                events.push(Event::Climbed);
                self.enter(spot, events);
            }
            Command::Dig(side) => {
                let (spot, digs) = self.earth_beside_player(side)?;
                if digs == COMPLETE {
                    return None;
                }
                let digs = digs + 1;
                self.pay_to_set_digs(spot, digs);
                events.push(Event::Dug { digs });
                if digs == COMPLETE {
                    self.drop_monster_at(spot, events);
                }
            }
            Command::Fill(side) => {
                let (spot, digs) = self.earth_beside_player(side)?;
                if digs == 0 {
                    return None;
                }
                self.pay_to_set_digs(spot, digs - 1);
                events.push(Event::Filled);
            }
            Command::Wait => {}
        }
        Some(())
    }

    /// The spot beside the player and the digs in its floor, if that floor can be dug.
    fn earth_beside_player(&self, side: Side) -> Option<(Spot, u8)> {
        let spot = self.field.beside(self.player, side)?;
        let Floor::Earth(digs) = self.field.floor(spot)? else { return None };
        Some((spot, digs))
    }

    /// Digs or fills once, which costs a point.
    fn pay_to_set_digs(&mut self, spot: Spot, digs: u8) {
        self.field.set_digs(spot, digs);
        self.score = self.score.saturating_sub(1);
    }

    /// Moves the player to a spot, smashes any egg there, and tries the floor.
    pub(super) fn enter(&mut self, spot: Spot, events: &mut Vec<Event>) {
        self.player = spot;
        if self.has_monster_at(spot) {
            return;
        }
        let Some(platform) = spot.platform() else { return };
        if let Some(egg) = self.field.eggs.remove(&spot) {
            self.earn(if egg == Egg::Plain { EGG_POINTS } else { RIPE_EGG_POINTS });
            events.push(Event::Smashed);
            if self.field.eggs.is_empty() && !self.has_hatched {
                self.earn(ALL_EGGS_POINTS);
                events.push(Event::Bonus);
            }
        }
        if !self.gives_way(spot, events) {
            self.platform = platform;
        }
    }

    /// Whether the player is over a hole or in the air. Nobody can dig where a ladder is, so a
    /// player between platforms who is at a ladder is climbing.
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
        free[self.rng.below(free.len())]
    }

    pub(super) fn is_free(&self, spot: Spot) -> bool {
        spot != self.player && !self.has_monster_at(spot)
    }

    /// Whether someone who has just come to this spot falls through its floor.
    pub(super) fn gives_way(&mut self, spot: Spot, events: &mut Vec<Event>) -> bool {
        let digs = self.field.digs(spot);
        if (1..COMPLETE).contains(&digs) && self.rng.below(COMPLETE.into()) < digs.into() {
            self.field.set_digs(spot, COMPLETE);
            events.push(Event::GaveWay);
        }
        self.field.digs(spot) == COMPLETE
    }
}
