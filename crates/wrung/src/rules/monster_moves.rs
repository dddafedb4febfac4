//! The monsters' move: walking, falling, dying, changing and hatching.

use super::{Egg, Event, Feature, Game, Monster, Spot, State};

/// A metamorph changes in one move of this many, on average.
const MORPH_ODDS: usize = 25;
const HATCHLING_STRENGTH: u16 = 3;

impl Game {
    /// Moves each monster once, unless one reaches the player first.
    pub(super) fn move_monsters(&mut self, events: &mut Vec<Event>) {
        let mut index = 0;
        while index < self.monsters.len() && self.state() == State::Playing {
            if let Some(monster) = self.moved(self.monsters[index], events) {
                self.monsters[index] = monster;
                index += 1;
            } else {
                let strength = self.monsters.remove(index).strength;
                self.earn(strength);
                events.push(Event::MonsterDied { strength });
            }
        }
        if self.round.has(Feature::RipeEggs) && self.state() == State::Playing {
            self.ripen_eggs(events);
        }
    }

    /// The monster after its move, or `None` if that kills it.
    fn moved(&mut self, mut monster: Monster, events: &mut Vec<Event>) -> Option<Monster> {
        let spot = if monster.drop.is_some() {
            self.next_in_fall(monster.spot, events)
        } else {
            self.morph(&mut monster, events);
            self.chase(monster)
        };
        if self.has_monster_at(spot) {
            return Some(monster);
        }
        if monster.drop.is_some() && spot.line == 0 {
            monster.drop = Some(0);
        } else if monster.spot.distance(spot) > 1 {
            events.push(Event::Leapt);
        }
        self.arrived(Monster { spot, ..monster }, events)
    }

    /// The monster once the floor at its new spot has held or given way.
    fn arrived(&mut self, mut monster: Monster, events: &mut Vec<Event>) -> Option<Monster> {
        if self.gives_way(monster.spot, events) {
            if monster.drop.is_none() {
                events.push(Event::MonsterDropped);
            }
            monster.drop = Some(monster.drop.unwrap_or(0) + 1);
        } else if monster.spot.platform().is_some()
            && let Some(drop) = monster.drop.take()
        {
            if drop >= monster.strength {
                return None;
            }
            events.push(Event::MonsterSurvived);
        }
        Some(monster)
    }

    /// Starts the fall of whoever stands on a hole that has just been completed.
    pub(super) fn drop_monster_at(&mut self, spot: Spot, events: &mut Vec<Event>) {
        for monster in &mut self.monsters {
            if monster.spot == spot && monster.drop.is_none() {
                monster.drop = Some(1);
                events.push(Event::MonsterDropped);
            }
        }
    }

    fn morph(&mut self, monster: &mut Monster, events: &mut Vec<Event>) {
        if !self.round.has(Feature::Metamorphs) || self.rng.below(MORPH_ODDS) != 0 {
            return;
        }
        let weakest = (monster.first_strength - 1).max(1);
        let strongest = (monster.first_strength + 1).min(self.field.size.most_strength());
        let others: Vec<u16> =
            (weakest..=strongest).filter(|&other| other != monster.strength).collect();
        if let Some(&strength) = others.get(self.rng.below(others.len())) {
            monster.strength = strength;
            events.push(Event::Morphed);
        }
    }

    /// The monster that a ripe egg at this spot becomes.
    pub(super) fn hatchling(&self, spot: Spot) -> Monster {
        Monster::new(spot, HATCHLING_STRENGTH.min(self.field.size.most_strength()), false)
    }

    fn ripen_eggs(&mut self, events: &mut Vec<Event>) {
        let mut due = Vec::new();
        for (&spot, egg) in &mut self.field.eggs {
            match egg {
                Egg::Plain => {}
                Egg::Ripe(..=1) => due.push(spot),
                Egg::Ripe(moves) => *moves -= 1,
            }
        }
        // An egg does not hatch while someone stands on it.
        due.retain(|&spot| self.is_free(spot));
        for spot in due {
            self.field.eggs.remove(&spot);
            self.has_hatched = true;
            events.push(Event::Hatched);
            if let Some(hatchling) = self.arrived(self.hatchling(spot), events) {
                self.monsters.push(hatchling);
            }
        }
    }
}
