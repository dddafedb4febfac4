//! A player's own presses, from when they are made until both sides have agreed on them.

use walris_core::{Side, Steer};

use super::failure::Failure;
use super::game::OnlineGame;
use super::press::Press;

/// The most moves that are held back while the game waits for the partner.
const MOST_HELD: usize = 64;

/// The presses that wait to be sent, and the moves that were sent since the players last agreed on the game.
///
/// A move that was sent just before a drop may be in neither player's game. It is sent again from here.
#[derive(Debug, Default)]
pub(crate) struct OwnPresses {
    /// The player's steers in the game that was last agreed on.
    agreed_steers: Vec<Steer>,
    /// How many moves of any kind the player has in that game.
    agreed_moves: u64,
    /// Every move since.
    moves: Vec<Press>,
    /// How many of those have been sent in this round.
    sent: usize,
    /// Pause, resume or end. Only the latest matters.
    command: Option<Press>,
}

impl OwnPresses {
    /// For a game in which the player has nothing more to send.
    pub fn new(game: &OnlineGame, side: Side) -> Self {
        Self {
            agreed_steers: game.steers_of(side),
            agreed_moves: game.merge.moves[side],
            ..Self::default()
        }
    }

    /// Queues a press, and returns `false` if too many moves are held back already.
    pub fn add(&mut self, press: Press) -> bool {
        if !press.is_move() {
            self.command = Some(press);
        } else if self.moves.len() - self.sent < MOST_HELD {
            self.moves.push(press);
        } else {
            return false;
        }
        true
    }

    pub fn is_all_sent(&self) -> bool {
        self.command.is_none() && self.sent == self.moves.len()
    }

    /// The press for the next frame. A move stays here unless `may_move`.
    pub fn next(&mut self, may_move: bool) -> Press {
        if let Some(command) = self.command.take() {
            return command;
        }
        match self.moves.get(self.sent) {
            Some(&press) if may_move => {
                self.sent += 1;
                press
            }
            _ => Press::Nothing,
        }
    }

    /// What is left to send, now that the players go on from `game`.
    ///
    /// `game` may come from the partner. It is refused if this side has a move in it that this player never made.
    pub fn after(&self, game: &OnlineGame, side: Side) -> Result<Self, Failure> {
        let mut unsent = Self::new(game, side);
        let mut made = self.agreed_steers.clone();
        made.extend(self.moves.iter().filter_map(|press| press.steer()));
        let played = unsent.agreed_moves.checked_sub(self.agreed_moves);
        let rest = played.and_then(|played| self.moves.get(usize::try_from(played).ok()?..));
        match rest {
            Some(rest) if made.starts_with(&unsent.agreed_steers) => unsent.moves = rest.to_vec(),
            _ => return Err(Failure::BadPlayer),
        }
        Ok(unsent)
    }
}
