//! Playing a turn or a series of turns, and making their frames.

use std::collections::VecDeque;

use super::{Frame, Progress, Session, Stage, view};
use crate::rules::{Command, Series, State};

impl Session {
    /// Plays a turn, and says whether the command took one. Frames not yet taken are dropped.
    pub fn command(&mut self, command: Command) -> bool {
        let Some(frames) = self.play_turn(command) else { return false };
        self.frames = frames;
        true
    }

    /// Plays a long wait or a run, with a frame for each turn, and says whether it took any.
    ///
    /// Until the next turn, the top line says why the series stopped or could not start.
    pub fn play_series(&mut self, series: Series) -> bool {
        if self.stage() != Stage::Play {
            return false;
        }
        let Some(game) = self.game() else { return false };
        let plan = series.plan(game);
        let mut frames = VecDeque::new();
        for _ in 0..plan.turns {
            frames.extend(self.play_turn(series.command()).unwrap_or_default());
        }
        self.top_line.stop = Some(plan.stop);
        let Some(last) = frames.back_mut() else { return false };
        last.screen = self.screen();
        self.frames = frames;
        true
    }

    /// The frames of a turn, or `None` if the command takes no turn.
    fn play_turn(&mut self, command: Command) -> Option<VecDeque<Frame>> {
        if self.overlay.is_some() {
            return None;
        }
        let Progress::Playing(playing) = &mut self.progress else { return None };
        let name = playing.current().name.clone();
        let has_autosave_failed = playing.has_autosave_failed();
        let top_line = self.top_line.after_turn();
        let mut frames = VecDeque::new();
        let took_a_turn = playing.play(command, |game, events| {
            let screen = view::play(game, &name, top_line, has_autosave_failed);
            frames.push_back(Frame { screen, events: events.to_vec() });
        });
        if !took_a_turn {
            return None;
        }
        self.top_line = top_line;
        let game = &playing.current().game;
        self.history.record_turn(game.score());
        let state = game.state();
        if state != State::Playing {
            self.input_grace.restart();
        }
        if state == State::Lost {
            self.progress = Progress::Ended(Box::new(playing.record_loss()));
        }
        Some(frames)
    }
}
