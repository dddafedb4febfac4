//! The bot in real games, through the crate's public interface.

mod alone;
mod anywhere;
mod demo;
mod duet;
mod goals;
mod hints;
mod partner;
mod sharing;

use walris_bot::{Bot, Pace};
use walris_core::{
    Function, Game, PerSide, Queue, Repertoire, Session, Setup, Shape, Side, Stage, State, Steer,
    text,
};

const BOTH: PerSide<bool> = PerSide { left: true, right: true };
const NEITHER: PerSide<bool> = PerSide { left: false, right: false };

fn only(side: Side) -> PerSide<bool> {
    PerSide::from_fn(|seat| seat == side)
}

/// The default patterns under a `config.txt`.
fn setup(config: &str) -> Setup {
    Setup::new(text::read_config(config).unwrap(), Repertoire::default()).unwrap()
}

/// A stage with these first tiles and each side's deal, from the patterns that are drawn here.
fn stage(rows: &str, [left, right]: [&str; 2], goal: &str, limit: &str) -> Stage {
    let rows: Vec<_> = rows.split_whitespace().collect();
    let text = format!(
        r###"(
            version: 1,
            name: "Test",
            speed: 1,
            patterns: {{
                'o': ["#"],
                'i': ["#", "#"],
                'I': ["#", "#", "#"],
                'r': ["##", "#."],
                'O': ["##", "##"],
                'd': ["#.", ".#"],
            }},
            left: "{left}",
            right: "{right}",
            tiles: {rows:?},
            goal: {goal},
            limit: {limit},
            feats: (NoMiss, Seconds(60)),
        )"###
    );
    text::read_stage("test", &text).unwrap()
}

/// A running game and the bot that plays it.
#[derive(Clone)]
struct Harness {
    session: Session,
    queue: Queue,
    bot: Bot,
}

impl Harness {
    fn new(setup: Setup, seed: u64, bot: Bot) -> Self {
        let mut queue = Queue::default();
        queue.press(Function::Pause);
        Self { session: Session::new(setup, seed), queue, bot }
    }

    /// The bot flat out in both seats.
    fn flat_out(setup: Setup, seed: u64) -> Self {
        Self::new(setup, seed, Bot::new(BOTH, Pace::FlatOut))
    }

    fn game(&self) -> &Game {
        self.session.game()
    }

    fn think(&mut self) -> Option<(Side, Steer)> {
        let press = self.bot.think(self.session.game());
        assert!(self.bot.positions() <= Bot::BUDGET);
        assert!(press.is_none_or(|(side, _)| self.bot.seats()[side]));
        if let Some((side, steer)) = press {
            self.queue.offer(side, steer);
        }
        press
    }

    /// Plays a tick with whatever is queued, and returns the shapes that landed.
    fn play(&mut self) -> PerSide<Option<Shape>> {
        self.session.control(&mut self.queue);
        self.session.launch();
        self.session.steer();
        self.session.collision();
        let mut landed = PerSide::default();
        while let Some(shape) = self.session.disintegrate() {
            landed[shape.side()] = Some(shape);
        }
        while self.session.collapse().is_some() {}
        landed
    }

    fn tick(&mut self) -> PerSide<Option<Shape>> {
        self.think();
        self.play()
    }

    fn run(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.tick();
        }
    }

    /// Plays until there are so many walls, with `person` acting before each tick.
    fn reach(&mut self, walls: u64, mut person: impl FnMut(&Game, &mut Queue)) {
        while self.game().walls() < walls {
            person(self.session.game(), &mut self.queue);
            self.tick();
            let game = self.game();
            let is_stuck = game.ticks() > 3000 * (game.walls() + 2);
            let is_lost = game.state() == State::Over && game.walls() < walls;
            assert!(!is_lost && !is_stuck, "{}{:?}", game.seed(), game.area());
        }
    }
}

/// A person who presses nothing.
fn nobody(_: &Game, _: &mut Queue) {}
