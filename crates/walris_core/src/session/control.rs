//! The control phase: what the tick's function or request does to the session.

use super::{Live, Session};
use crate::dealer::fresh_seed;
use crate::queue::Request;
use crate::{Control, Ending, Function, Queue, ReplayCursor, State};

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
            Request::SeekTo(cursor) => return self.seek_to(*cursor),
            Request::TakeOver => return self.take_over(),
            Request::Watch(replay) => return Some(self.watch(replay)),
            Request::Resume(saved) => return self.resume(ReplayCursor::new(saved)),
            Request::ResumeFrom(cursor) => return self.resume(*cursor),
            Request::Step => {
                if let Some(demo) = &mut self.demo {
                    demo.step();
                }
            }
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
