//! The control phase: what the tick's function or request does to the session.

use super::{Demo, Live, Session};
use crate::dealer::fresh_seed;
use crate::queue::Request;
use crate::{Ending, Function, Queue, State};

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
    /// A replay came on screen.
    ReplayOpened,
    /// The replay jumped to another tick.
    Sought,
    /// The replay became the live game.
    TakenOver,
    /// A saved game became the live one.
    Resumed,
}

impl Session {
    /// Begins a tick: picks its function, and carries that out unless it steers.
    pub fn control(&mut self, queue: &mut Queue) -> Option<Control> {
        (self.playing, self.function) = (false, None);
        match queue.take() {
            None => self.act(None),
            Some(Request::Function(function)) => self.act(Some(function)),
            Some(Request::Offer(side, steer)) if !self.in_demo() && self.is_running() => {
                self.live.crew = self.live.crew.with_bot(side);
                self.act(Some(Function::Steer(side, steer)))
            }
            Some(Request::Interrupt) => self.act(self.is_running().then_some(Function::Pause)),
            // One that does not apply must not cost the game a tick.
            Some(request) => self.grant(request).or_else(|| self.act(None)),
        }
    }

    /// Whether the players, or the viewer of a demo, are letting time pass.
    fn is_running(&self) -> bool {
        self.demo.as_ref().map_or(self.live.game.state(), |demo| demo.viewer) == State::Running
    }

    fn act(&mut self, pressed: Option<Function>) -> Option<Control> {
        let is_running = self.is_running();
        match (pressed, &mut self.demo) {
            (Some(Function::Restart), demo) if demo.is_some() || !is_running => {
                self.replace_live(Live::new(&self.setup, fresh_seed(self.last_seed)));
                self.last_seed = self.live.game.seed();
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
                self.live.act(pressed);
                (self.playing, self.function) = (self.is_running(), pressed);
                None
            }
        }
    }

    /// Carries out a request that is not one of the fifteen functions.
    fn grant(&mut self, request: Request) -> Option<Control> {
        match request {
            Request::LeaveDemo => return self.demo.take().map(|_| Control::DemoLeft),
            Request::Seek(tick) => return self.seek(tick),
            Request::TakeOver => return self.play_on(true).map(|()| Control::TakenOver),
            Request::Watch(replay) => {
                self.live.pause();
                self.show(replay, 0);
                return Some(Control::ReplayOpened);
            }
            Request::Resume(saved) if saved.outcome.ending.is_none() => {
                let is_taken_over = saved.is_taken_over;
                self.show(saved, u64::MAX);
                return Some(
                    self.play_on(is_taken_over)
                        .map_or(Control::ReplayOpened, |()| Control::Resumed),
                );
            }
            Request::Step => self.demo.iter_mut().for_each(Demo::step),
            Request::EndGame if self.can_be_ended() => self.live.game.end(Ending::ByPlayers),
            Request::Mode(mode) => {
                self.setup = self.setup.clone().with_mode(mode);
                self.live.game.adopt_mode(mode);
            }
            _ => {}
        }
        None
    }

    fn can_be_ended(&self) -> bool {
        !self.in_demo() && self.state() == State::Paused && self.game().ticks() > 0
    }

    pub(super) fn replace_live(&mut self, new: Live) {
        let old = std::mem::replace(&mut self.live, new);
        if old.game.ticks() > 0 && old.is_classic() {
            self.previous = Some(old);
        }
        self.demo = None;
    }
}
