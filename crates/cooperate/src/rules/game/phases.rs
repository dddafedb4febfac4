//! The phases of a tick, in their order.

use walris_core::Side;
use walris_session::TICK;

use super::{Game, TopOut};
use crate::rules::score::TOGETHER_TICKS;
use crate::rules::{
    Clear, ClearedRow, Event, Falling, HEIGHT, Input, Move, Piece, Points, WaitingRow,
};

/// How many times faster than gravity a soft drop is.
const SOFT_DROP_FACTOR: u32 = 20;

impl Game {
    /// Carries out one input. A piece that has been hard-dropped takes no more.
    pub(super) fn steer(&mut self, Input { side, action }: Input, events: &mut Vec<Event>) {
        let player = &mut self.players[side];
        let board = &self.board;
        let falling = player.falling.as_mut().filter(|falling| !falling.is_hard_dropped());
        let event = match (action, falling) {
            (Move::SoftDrop(is_on), _) => {
                player.is_soft_dropping = is_on;
                None
            }
            (_, None) => None,
            (Move::Left, Some(falling)) => falling.shift(-1, board).map(Event::Moved),
            (Move::Right, Some(falling)) => falling.shift(1, board).map(Event::Moved),
            (Move::Turn(turn), Some(falling)) => falling.turn(turn, board).map(Event::Turned),
            (Move::HardDrop, Some(falling)) => {
                let from = falling.piece;
                Some(Event::HardDropped { from, to: falling.hard_drop(board) })
            }
            (Move::Hold, Some(falling)) => {
                let piece = falling.piece;
                self.hold(piece, events);
                None
            }
        };
        if let Some(event) = event {
            events.push(event);
        }
    }

    /// Swaps a piece with the hold, unless the other piece has no room: a hold never tops out.
    fn hold(&mut self, Piece { side, tetromino, .. }: Piece, events: &mut Vec<Event>) {
        let Some(falling) = self.after_hold(side) else { return };
        let player = &mut self.players[side];
        if player.held.replace(tetromino).is_none() {
            player.queue.advance();
        }
        player.falling = Some(falling);
        player.is_hold_spent = true;
        events.extend([Event::Held { side, tetromino }, Event::Appeared(falling.piece)]);
    }

    /// Lets gravity act on both pieces for one tick.
    pub(super) fn fall(&mut self, events: &mut Vec<Event>) {
        let level = self.level();
        for side in Side::BOTH {
            let player = &mut self.players[side];
            let Some(falling) = &mut player.falling else { continue };
            let time = if player.is_soft_dropping { TICK * SOFT_DROP_FACTOR } else { TICK };
            if let Some(piece) = falling.fall(time, level, &self.board) {
                events.push(Event::Fell(piece));
            }
        }
    }

    /// Settles each piece that was hard-dropped or whose lock delay has run out.
    pub(super) fn lock(&mut self, events: &mut Vec<Event>) {
        let locked = Side::BOTH.map(|side| self.lock_piece(side, events));
        // Only with both pieces down is it known which halves are left waiting.
        for piece in locked.into_iter().flatten() {
            for WaitingRow { y, filled_by } in self.board.waiting_rows() {
                if filled_by == piece.side && piece.cells().iter().any(|cell| cell.y == y) {
                    events.push(Event::HalfFilled { side: piece.side, y });
                }
            }
        }
    }

    /// Counts one tick of a player's lock delay, and returns their piece if it locks.
    fn lock_piece(&mut self, side: Side, events: &mut Vec<Event>) -> Option<Piece> {
        let player = &mut self.players[side];
        let falling = player.falling.as_mut()?;
        if !falling.rest(1, &self.board) {
            return None;
        }
        let piece = falling.piece;
        player.falling = None;
        player.is_hold_spent = false;
        player.has_missed = true;
        self.board.settle(piece, self.ticks);
        events.push(Event::Locked(piece));
        Some(piece)
    }

    /// Scores and removes the rows in which both halves are full.
    pub(super) fn clear(&mut self, events: &mut Vec<Event>) {
        let cleared = |y| {
            let apart = self.board.ticks_between_halves(y);
            ClearedRow { y, is_together: apart.is_some_and(|ticks| ticks <= TOGETHER_TICKS) }
        };
        let rows: Vec<_> = (0..HEIGHT).filter(|&y| self.board.is_full(y)).map(cleared).collect();
        if rows.is_empty() {
            return;
        }
        let level = self.level();
        self.combo += 1;
        let points = Points::new(&rows, self.combo, level);
        self.score = self.score.saturating_add(points.total());
        self.rows += rows.len() as u64;
        for side in Side::BOTH {
            self.players[side].has_missed = false;
        }

        events.push(Event::Cleared(Clear { rows: rows.clone(), combo: self.combo, points }));
        for row in rows.iter().rev() {
            self.remove_row(row.y, events);
        }
        if self.level() > level {
            events.push(Event::LevelledUp(self.level()));
        }
    }

    /// Removes one row, and pushes down any falling piece that the cells above drop onto.
    ///
    /// Rows go one at a time, so that no cell can pass through a piece. A pushed piece always fits
    /// one row down, since all that was around it has dropped too.
    fn remove_row(&mut self, y: i32, events: &mut Vec<Event>) {
        self.board.remove(y);
        for side in Side::BOTH {
            if let Some(falling) = &mut self.players[side].falling
                && !self.board.fits(falling.piece)
                && let Some(piece) = falling.descend(1)
            {
                events.push(Event::Fell(piece));
            }
        }
    }

    /// Gives each player with no piece their next one, or tops them out if it has no room.
    pub(super) fn deal(&mut self, events: &mut Vec<Event>) {
        let level = self.level();
        for side in Side::BOTH {
            let player = &mut self.players[side];
            if player.falling.is_some() {
                continue;
            }
            let piece = Piece::new(side, player.queue.next()[0]);
            player.falling = Falling::appear(piece, level, &self.board);
            if player.falling.is_some() {
                if player.is_topped_out {
                    player.is_topped_out = false;
                    events.push(Event::Rescued(side));
                }
                player.queue.advance();
                events.push(Event::Appeared(piece));
            } else if !player.is_topped_out {
                player.is_topped_out = true;
                events.push(Event::ToppedOut(side));
            }
        }
    }

    /// Ends the combo once each player has topped out or locked a piece that cleared nothing.
    pub(super) fn end_combo(&mut self, events: &mut Vec<Event>) {
        let mut players = self.players.iter();
        if self.combo > 0 && players.all(|(_, player)| player.has_missed || player.is_topped_out) {
            self.combo = 0;
            events.push(Event::ComboEnded);
        }
    }

    /// Ends the game if the players that its options name have topped out.
    pub(super) fn end_game(&mut self, events: &mut Vec<Event>) {
        let [left, right] = Side::BOTH.map(|side| self.is_topped_out(side));
        self.is_over = match self.options.top_out {
            TopOut::Both => left && right,
            TopOut::Either => left || right,
        };
        if self.is_over {
            events.push(Event::Over);
        }
    }
}
