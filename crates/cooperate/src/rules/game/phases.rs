//! The phases of a tick, in their order.

use walris_core::Side;
use walris_session::TICK;

use super::{Game, TopOut};
use crate::rules::score::TOGETHER_TICKS;
use crate::rules::{Clear, ClearedRow, Event, Falling, HEIGHT, Input, Move, Piece, Points};

/// How many times faster than gravity a soft drop is.
const SOFT_DROP_FACTOR: u32 = 20;

impl Game {
    pub(super) fn steer(&mut self, Input { side, action }: Input, events: &mut Vec<Event>) {
        let (player, board) = (&mut self.players[side], &self.board);
        let falling = player.falling.as_mut().filter(|falling| !falling.is_hard_dropped());
        match (action, falling) {
            (Move::SoftDrop(is_on), _) => player.is_soft_dropping = is_on,
            (_, None) => {}
            (Move::Left, Some(falling)) => {
                events.extend(falling.shift(-1, board).map(Event::Moved))
            }
            (Move::Right, Some(falling)) => {
                events.extend(falling.shift(1, board).map(Event::Moved))
            }
            (Move::Turn(turn), Some(falling)) => {
                events.extend(falling.turn(turn, board).map(Event::Turned));
            }
            (Move::HardDrop, Some(falling)) => {
                let from = falling.piece;
                events.push(Event::HardDropped { from, to: falling.hard_drop(board) });
            }
            (Move::Hold, Some(&mut Falling { piece, .. })) => self.hold(piece, events),
        }
    }

    /// A hold whose piece has no room is refused: it should not top a player out.
    fn hold(&mut self, Piece { side, tetromino, .. }: Piece, events: &mut Vec<Event>) {
        let Some(falling) = self.after_hold(side) else { return };
        let player = &mut self.players[side];
        if player.held.replace(tetromino).is_none() {
            player.queue.advance();
        }
        (player.falling, player.is_hold_spent) = (Some(falling), true);
        events.extend([Event::Held { side, tetromino }, Event::Appeared(falling.piece)]);
    }

    pub(super) fn fall(&mut self, events: &mut Vec<Event>) {
        let level = self.level();
        for side in Side::BOTH {
            let player = &mut self.players[side];
            let Some(falling) = &mut player.falling else { continue };
            let time = if player.is_soft_dropping { TICK * SOFT_DROP_FACTOR } else { TICK };
            events.extend(falling.fall(time, level, &self.board).map(Event::Fell));
        }
    }

    pub(super) fn lock(&mut self, events: &mut Vec<Event>) {
        let locked = Side::BOTH.map(|side| {
            let player = &mut self.players[side];
            let piece = player.falling.take_if(|falling| falling.rest(1, &self.board))?.piece;
            (player.is_hold_spent, player.has_missed) = (false, true);
            self.board.settle(piece, self.ticks);
            events.push(Event::Locked(piece));
            Some(piece)
        });
        // Only with both pieces down is it known which halves are left waiting.
        for piece in locked.into_iter().flatten() {
            let rows = self.board.waiting_rows().filter(|row| row.filled_by == piece.side);
            let filled = rows.filter(|row| piece.cells().iter().any(|cell| cell.y == row.y));
            events.extend(filled.map(|row| Event::HalfFilled { side: piece.side, y: row.y }));
        }
    }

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
        Side::BOTH.into_iter().for_each(|side| self.players[side].has_missed = false);

        events.push(Event::Cleared(Clear { rows: rows.clone(), combo: self.combo, points }));
        rows.iter().rev().for_each(|row| self.remove_row(row.y, events));
        if self.level() > level {
            events.push(Event::LevelledUp(self.level()));
        }
    }

    /// Rows go one at a time, so that no cell can pass through a piece. A piece that is landed on
    /// always fits one row down, since all that was around it has dropped too.
    fn remove_row(&mut self, y: i32, events: &mut Vec<Event>) {
        self.board.remove(y);
        for side in Side::BOTH {
            if let Some(falling) = &mut self.players[side].falling
                && !self.board.fits(falling.piece)
            {
                events.extend(falling.descend(1).map(Event::Fell));
            }
        }
    }

    pub(super) fn deal(&mut self, events: &mut Vec<Event>) {
        let level = self.level();
        for side in Side::BOTH {
            let player = &mut self.players[side];
            if player.falling.is_some() {
                continue;
            }
            let piece = Piece::new(side, player.queue.next()[0]);
            player.falling = Falling::appear(piece, level, &self.board);
            let has_room = player.falling.is_some();
            match (player.is_topped_out, has_room) {
                (false, false) => events.push(Event::ToppedOut(side)),
                (true, true) => events.push(Event::Rescued(side)),
                _ => {}
            }
            player.is_topped_out = !has_room;
            if has_room {
                player.queue.advance();
                events.push(Event::Appeared(piece));
            }
        }
    }

    pub(super) fn end_combo(&mut self, events: &mut Vec<Event>) {
        let mut players = self.players.iter();
        if self.combo > 0 && players.all(|(_, player)| player.has_missed || player.is_topped_out) {
            self.combo = 0;
            events.push(Event::ComboEnded);
        }
    }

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
