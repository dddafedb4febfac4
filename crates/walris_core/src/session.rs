//! The live game, its recording and demo mode, and the tick that drives them.

mod control;
mod live_game;
mod recorder;
mod replays;
mod rollback;
mod stages;

use std::sync::Arc;
use std::time::Duration;

use live_game::LiveGame;
pub use live_game::Snapshot;

use crate::demo::Demo;
use crate::{
    Collapse, Control, Flight, Function, Game, Launch, PerSide, Queue, Script, Setup, Shape, State,
    Steered,
};

/// One game after another: the live game, its recording, and the demo that may suspend it.
///
/// A tick is [`control`](Self::control), then [`launch`](Self::launch), [`steer`](Self::steer),
/// [`collision`](Self::collision), [`disintegrate`](Self::disintegrate) and
/// [`collapse`](Self::collapse). In a tick that is not played, the last five do nothing.
///
/// Call [`tick`](Self::tick), or else every phase in that order. Any other order gives a game
/// that its own replay does not match.
///
/// ```
/// use walris_core::{Config, Function, Queue, Session, Setup, text};
///
/// let config = Config::new(100, 8, 2, 20, 5)?;
/// let setup = Setup::new(config, text::read_shapes("0 0  0 1", config)?)?;
/// let (mut session, mut queue) = (Session::new(setup, 7), Queue::default());
/// queue.press(Function::Pause);
///
/// let mut points = Vec::new();
/// for _ in 0..8 {
///     session.control(&mut queue);
///     session.launch();
///     session.steer();
///     session.collision();
///     while session.disintegrate().is_some() {}
///     while let Some(collapse) = session.collapse() {
///         points.push(collapse.wall.points);
///     }
/// }
/// assert_eq!(points, [10, 10]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[cfg_attr(feature = "reflect", reflect(opaque, Clone, Debug, PartialEq))]
pub struct Session {
    setup: Setup,
    /// The stage or daily game that a restart plays in place of `setup`, until it is left.
    opened: Option<Setup>,
    /// What demo mode plays.
    script: Arc<Script>,
    live: LiveGame,
    /// The last Classic game that was played before `live`.
    previous: Option<LiveGame>,
    demo: Option<Demo>,
    /// The seed of the last new game, from which the next one's follows. The live game's own seed
    /// would not do: a continued game has an old one, which would lead to old games again.
    last_seed: u64,
    /// Whether the current tick is played.
    is_tick_played: bool,
    /// The current tick's function, until it has steered.
    function: Option<Function>,
}

impl Session {
    /// A new, paused game, with the built-in demo. The seeds of later games follow from this one.
    pub fn new(setup: Setup, seed: u64) -> Self {
        Self {
            live: LiveGame::new(&setup, seed),
            setup,
            script: Arc::new(Script::built_in()),
            opened: None,
            previous: None,
            demo: None,
            last_seed: seed,
            is_tick_played: false,
            function: None,
        }
    }

    /// Sets what new games start from and what demo mode plays. A game that has not played a tick
    /// yet starts again from them.
    pub fn reconfigure(&mut self, setup: Setup, script: Script) {
        self.setup = setup;
        self.script = Arc::new(script);
        if self.opened.is_none()
            && self.live.game.ticks() == 0
            && *self.live.game.setup() != self.setup
        {
            self.live = LiveGame::new(&self.setup, self.live.game.seed());
        }
        if self.in_demo() && self.watched().is_none() && self.game().ticks() == 0 {
            self.start_demo();
        }
    }

    /// Suspends the live game and starts the script. The next tick is the script's first.
    pub fn start_demo(&mut self) {
        self.demo = Some(Demo::new(&self.setup, Arc::clone(&self.script)));
        self.is_tick_played = false;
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
        self.demo.as_ref().is_some_and(|demo| demo.viewer_state != State::Running)
    }

    /// Whether the demo on screen has nothing more to show.
    pub fn demo_has_ended(&self) -> bool {
        self.demo.as_ref().is_some_and(Demo::has_ended)
    }

    /// The latest live Classic game, as a script that replays it exactly under the same
    /// configuration and patterns. A new game takes the last one's place once it has played a tick.
    pub fn recording(&self) -> Option<Script> {
        let is_classic = self.live.is_classic();
        let latest = match &self.previous {
            _ if is_classic && self.live.game.ticks() > 0 => &self.live,
            Some(previous) => previous,
            None if is_classic => &self.live,
            None => return None,
        };
        Some(latest.recorder.script(&latest.game))
    }

    /// Runs one whole tick, and says if it put another game on screen.
    pub fn tick(&mut self, queue: &mut Queue) -> Option<Control> {
        let control = self.control(queue);
        let function = self.function.take();
        if let Some(game) = self.running_game() {
            game.play_tick(function);
        }
        control
    }

    /// Starts the demo and plays it with no input, and says how many ticks that took.
    ///
    /// With `Some(ticks)` it runs exactly so many, whatever the state. With `None` it stops where
    /// the demo ends, or where the script starts itself over and so never would.
    pub fn play_demo(&mut self, ticks: Option<u64>) -> u64 {
        self.start_demo();
        let limit = ticks.unwrap_or(u64::MAX);
        let mut passed = 0;
        let mut queue = Queue::default();
        while passed < limit
            && let Some(demo) = &mut self.demo
        {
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

    /// The game on screen, if this tick is played and nothing has ended it.
    fn running_game(&mut self) -> Option<&mut Game> {
        let game = match &mut self.demo {
            Some(demo) => &mut demo.game,
            None => &mut self.live.game,
        };
        if self.is_tick_played && game.state() == State::Running { Some(game) } else { None }
    }

    /// Each side with no shape tries to launch its next pattern. A blocked launch ends the game,
    /// and so does having no time left.
    pub fn launch(&mut self) -> PerSide<Option<Launch>> {
        self.running_game().map(Game::launch).unwrap_or_default()
    }

    /// Carries out the tick's function, if it steers a side that has a shape.
    pub fn steer(&mut self) -> Option<Steered> {
        let Function::Steer(side, steer) = self.function.take()? else { return None };
        self.running_game()?.steer(side, steer)
    }

    /// Each shape flies on, and may step, collide or leave by the far edge.
    pub fn collision(&mut self) -> PerSide<Flight> {
        self.running_game().map(Game::collision).unwrap_or_default()
    }

    /// Turns one collided shape into tiles and returns it. Call this until it returns `None`.
    pub fn disintegrate(&mut self) -> Option<Shape> {
        self.running_game()?.disintegrate()
    }

    /// Scores and removes one wall. Call this until it returns `None`, which may also end a stage.
    pub fn collapse(&mut self) -> Option<Collapse> {
        self.running_game()?.collapse()
    }
}
