//! The live game, its recording and demo mode, and the tick that drives them.

mod demo;
mod recorder;

use std::sync::Arc;
use std::time::Duration;

use demo::Demo;
use recorder::Recorder;

use crate::dealer::fresh_seed;
use crate::queue::Request;
use crate::{
    Collapse, Ending, Flight, Function, Game, Launch, Mode, PerSide, Queue, Script, Setup, Shape,
    State, Steered,
};

/// The control phase put another game on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Control {
    /// A restart made a new live game, with a fresh seed.
    Restarted,
    /// Demo mode began.
    DemoStarted,
    /// The script restarted its game, and went on.
    DemoRestarted,
    /// The script started itself over.
    DemoLooped,
    /// The game that the demo suspended is back.
    DemoLeft,
}

/// A game that people play, and what they did in it.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Live {
    game: Game,
    recorder: Recorder,
}

impl Live {
    fn new(setup: &Setup, seed: u64) -> Self {
        Self { game: Game::new(setup, seed), recorder: Recorder::default() }
    }

    /// A script can express no other mode.
    fn is_classic(&self) -> bool {
        self.game.setup().mode() == Mode::Classic
    }
}

/// One game after another: the live game, its recording, and the demo that may suspend it.
///
/// A tick is [`control`](Self::control), then [`launch`](Self::launch), [`steer`](Self::steer),
/// [`collision`](Self::collision), [`disintegrate`](Self::disintegrate) and
/// [`collapse`](Self::collapse). In a tick that is not played, the last five do nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    setup: Setup,
    script: Arc<Script>,
    live: Live,
    /// The last Classic game that was played before `live`.
    previous: Option<Live>,
    demo: Option<Demo>,
    /// Whether the current tick is played.
    playing: bool,
    /// The current tick's function, until it has steered.
    function: Option<Function>,
}

impl Session {
    /// A new, paused game, with the built-in demo. The seeds of later games follow from this one.
    pub fn new(setup: Setup, seed: u64) -> Self {
        Self {
            live: Live::new(&setup, seed),
            setup,
            script: Arc::new(Script::built_in()),
            previous: None,
            demo: None,
            playing: false,
            function: None,
        }
    }

    /// Sets what new games start from and what demo mode plays. A game that has not played a tick
    /// yet starts again from them.
    pub fn reconfigure(&mut self, setup: Setup, script: Script) {
        (self.setup, self.script) = (setup, Arc::new(script));
        if self.live.game.ticks() == 0 && *self.live.game.setup() != self.setup {
            self.live = Live::new(&self.setup, self.live.game.seed());
        }
        if self.in_demo() && self.game().ticks() == 0 {
            self.start_demo();
        }
    }

    /// Suspends the live game and starts the script. The next tick is the script's first.
    pub fn start_demo(&mut self) {
        self.demo = Some(Demo::new(&self.setup, Arc::clone(&self.script)));
        self.playing = false;
    }

    /// Makes ticks stand for `length`, within 1 to 100 ms, if the live game has not begun.
    ///
    /// An engine calls this before each tick, so that speeds are true at its own timestep. Demos
    /// keep the configured tick.
    pub fn adopt_tick_length(&mut self, length: Duration) {
        self.live.game.adopt_tick_length(length);
    }

    /// What new games start from.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The game on screen: the demo's, or else the live one.
    pub fn game(&self) -> &Game {
        self.demo.as_ref().map_or(&self.live.game, |demo| &demo.game)
    }

    /// The state of the game on screen, or paused or help while the viewer holds a demo.
    pub fn state(&self) -> State {
        self.demo.as_ref().map_or(self.live.game.state(), Demo::state)
    }

    /// Whether the help is showing, which it also can over a finished game.
    pub fn shows_help(&self) -> bool {
        self.state() == State::Help || self.game().shows_help()
    }

    /// Whether a script is driving the game on screen.
    pub fn in_demo(&self) -> bool {
        self.demo.is_some()
    }

    /// Whether the viewer, and not the script, has paused the demo or opened the help over it.
    pub fn demo_is_held(&self) -> bool {
        self.demo.as_ref().is_some_and(|demo| demo.viewer != State::Running)
    }

    /// Whether the demo on screen has nothing more to show.
    pub fn demo_has_ended(&self) -> bool {
        self.demo.as_ref().is_some_and(Demo::has_ended)
    }

    /// The latest live Classic game, as a script that replays it exactly under the same
    /// configuration and patterns. A new game takes the last one's place once it has played a tick.
    pub fn recording(&self) -> Option<Script> {
        let live = Some(&self.live).filter(|live| live.is_classic());
        let begun = live.filter(|live| live.game.ticks() > 0);
        begun.or(self.previous.as_ref()).or(live).map(|live| live.recorder.script(&live.game))
    }

    /// Runs one whole tick.
    pub fn tick(&mut self, queue: &mut Queue) -> Option<Control> {
        let control = self.control(queue);
        self.launch();
        self.steer();
        self.collision();
        while self.disintegrate().is_some() {}
        while self.collapse().is_some() {}
        control
    }

    /// Starts the demo and plays it with no input, and says how many ticks that took.
    ///
    /// With `Some(ticks)` it runs exactly so many, whatever the state. With `None` it stops where
    /// the demo ends, or where the script starts itself over and so never would.
    pub fn play_demo(&mut self, ticks: Option<u64>) -> u64 {
        self.start_demo();
        let limit = ticks.unwrap_or(u64::MAX);
        let (mut passed, mut queue) = (0, Queue::default());
        while let Some(demo) = self.demo.as_mut().filter(|_| passed < limit) {
            demo.plays_on_forever = ticks.is_some();
            if ticks.is_none() && demo.has_ended() {
                break;
            }
            passed += demo.skip_idle_ticks(limit - passed - 1) + 1;
            if self.tick(&mut queue) == Some(Control::DemoLooped) && ticks.is_none() {
                break;
            }
        }
        passed
    }

    /// Begins a tick: picks its function, and carries that out unless it steers.
    pub fn control(&mut self, queue: &mut Queue) -> Option<Control> {
        (self.playing, self.function) = (false, None);
        let is_running =
            self.demo.as_ref().map_or(self.live.game.state(), |demo| demo.viewer) == State::Running;
        let pressed = match queue.take() {
            Some(Request::LeaveDemo) if self.demo.take().is_some() => {
                return Some(Control::DemoLeft);
            }
            Some(Request::Function(function)) => Some(function),
            Some(Request::Interrupt) if is_running => Some(Function::Pause),
            Some(Request::EndGame) if self.can_be_ended() => {
                self.live.game.end(Ending::ByPlayers);
                None
            }
            Some(Request::Mode(mode)) => {
                self.setup = self.setup.clone().with_mode(mode);
                self.live.game.adopt_mode(mode);
                None
            }
            _ => None,
        };
        match (pressed, &mut self.demo) {
            (Some(Function::Restart), demo) if demo.is_some() || !is_running => {
                self.restart();
                Some(Control::Restarted)
            }
            (Some(Function::Demo), None) if !is_running => {
                self.start_demo();
                Some(Control::DemoStarted)
            }
            (_, Some(demo)) => {
                let cue = demo.control(pressed);
                (self.playing, self.function) = (cue.playing, cue.function);
                cue.control
            }
            (_, None) => {
                let Live { game, recorder } = &mut self.live;
                recorder.note(pressed, game.state());
                pressed.into_iter().for_each(|function| game.command(function));
                (self.playing, self.function) = (game.state() == State::Running, pressed);
                None
            }
        }
    }

    fn can_be_ended(&self) -> bool {
        !self.in_demo() && self.state() == State::Paused && self.game().ticks() > 0
    }

    fn restart(&mut self) {
        let new = Live::new(&self.setup, fresh_seed(self.live.game.seed()));
        let old = std::mem::replace(&mut self.live, new);
        if old.game.ticks() > 0 && old.is_classic() {
            self.previous = Some(old);
        }
        self.demo = None;
    }

    /// The game on screen, if this tick is played and nothing has ended it.
    fn playing(&mut self) -> Option<&mut Game> {
        let game = self.demo.as_mut().map_or(&mut self.live.game, |demo| &mut demo.game);
        (self.playing && game.state() == State::Running).then_some(game)
    }

    /// Each side with no shape tries to launch its next pattern. A blocked launch ends the game,
    /// and so does having no time left.
    pub fn launch(&mut self) -> PerSide<Option<Launch>> {
        self.playing().map(Game::launch).unwrap_or_default()
    }

    /// Carries out the tick's function, if it steers a side that has a shape.
    pub fn steer(&mut self) -> Option<Steered> {
        let Function::Steer(side, steer) = self.function.take()? else { return None };
        self.playing()?.steer(side, steer)
    }

    /// Each shape flies on, and may step, collide or leave by the far edge.
    pub fn collision(&mut self) -> PerSide<Flight> {
        self.playing().map(Game::collision).unwrap_or_default()
    }

    /// Turns one collided shape into tiles and returns it. Call this until it returns `None`.
    pub fn disintegrate(&mut self) -> Option<Shape> {
        self.playing()?.disintegrate()
    }

    /// Scores and removes one wall. Call this until it returns `None`.
    pub fn collapse(&mut self) -> Option<Collapse> {
        self.playing()?.collapse()
    }
}
