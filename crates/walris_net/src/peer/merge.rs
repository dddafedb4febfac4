//! Turns two players' presses into the one function that a tick may have.

use std::collections::VecDeque;
use std::time::Duration;

use walris_core::{Function, Game, PerSide, Queue, Side, State};

use super::press::Press;

/// The most moves of one side that can wait. An honest player holds back long before that.
pub(crate) const MOST_WAITING: usize = 64;

/// The frames of the count of three.
pub(crate) fn full_count(game: &Game) -> u32 {
    (Duration::from_secs(3).as_micros() / game.tick_length().as_micros()) as u32
}

/// Moves are played oldest first. When both sides move in one frame, they take turns to go first.
#[derive(Clone, Debug)]
pub(crate) struct Merge {
    /// Moves that have had no tick yet. They wait through a pause.
    pub waiting: VecDeque<(Side, Press)>,
    /// How many moves each side has made in this game, played or waiting.
    pub moves: PerSide<u64>,
    /// The frames until the game starts by itself, or 0.
    pub countdown: u32,
    /// Who has asked to resume during this count. Asking twice cuts it short.
    has_resumed: PerSide<bool>,
    first_in_a_tie: Side,
    is_ending: bool,
}

impl Merge {
    pub fn new(waiting: VecDeque<(Side, Press)>, moves: PerSide<u64>, countdown: u32) -> Self {
        Self {
            waiting,
            moves,
            countdown,
            has_resumed: PerSide::default(),
            first_in_a_tie: Side::Left,
            is_ending: false,
        }
    }

    pub fn waiting_of(&self, side: Side) -> usize {
        self.waiting.iter().filter(|(its, _)| *its == side).count()
    }

    /// Takes one frame's presses, and puts at most one input in the queue.
    pub fn feed(&mut self, presses: PerSide<Press>, game: &Game, queue: &mut Queue) {
        self.add_moves(presses);
        let either = |press| presses.left == press || presses.right == press;
        self.is_ending |= either(Press::EndGame);
        // The rules end only a game that has begun, and only in a pause.
        let must_end = self.is_ending && game.ticks() > 0;
        let is_second_resume = self.note_resumes(presses);

        match game.state() {
            State::Over => {}
            State::Running if must_end || either(Press::Pause) => queue.press(Function::Pause),
            State::Running => self.play_a_move(queue),
            _ if must_end => queue.end_game(),
            _ if either(Press::Pause) => self.countdown = 0,
            _ if either(Press::Resume) && self.countdown == 0 => self.countdown = full_count(game),
            _ if is_second_resume || self.countdown == 1 => {
                self.countdown = 0;
                queue.press(Function::Pause);
            }
            _ => self.countdown = self.countdown.saturating_sub(1),
        }
    }

    /// Says whether a side has asked to resume twice. One press from each side is not that: both
    /// players may press before either sees the other's count.
    fn note_resumes(&mut self, presses: PerSide<Press>) -> bool {
        if self.countdown == 0 {
            self.has_resumed = PerSide::default();
        }
        let mut is_second = false;
        for side in Side::BOTH {
            if presses[side] == Press::Resume {
                is_second |= self.has_resumed[side];
                self.has_resumed[side] = true;
            }
        }
        is_second
    }

    fn add_moves(&mut self, presses: PerSide<Press>) {
        for side in [self.first_in_a_tie, self.first_in_a_tie.other()] {
            if presses[side].is_move() && self.waiting_of(side) < MOST_WAITING {
                self.waiting.push_back((side, presses[side]));
                self.moves[side] = self.moves[side].saturating_add(1);
            }
        }
        if presses.left.is_move() && presses.right.is_move() {
            self.first_in_a_tie = self.first_in_a_tie.other();
        }
    }

    fn play_a_move(&mut self, queue: &mut Queue) {
        match self.waiting.pop_front() {
            Some((side, Press::Steer(steer))) => queue.press(Function::Steer(side, steer)),
            Some((side, Press::BotSteer(steer))) => queue.offer(side, steer),
            Some((_, Press::LaunchSpeed)) => queue.press(Function::LaunchSpeed),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use walris_core::{Ending, Session, Setup, Steer};

    use super::*;

    /// Plays frames that are drawn as two letters, the left's and the right's. Returns the recorded functions.
    fn play(countdown: u32, frames: &str) -> (Vec<String>, Session) {
        let press = |letter| match letter {
            b'u' => Press::Steer(Steer::Up),
            b'd' => Press::Steer(Steer::Down),
            b'p' => Press::Pause,
            b'r' => Press::Resume,
            b'e' => Press::EndGame,
            _ => Press::Nothing,
        };
        let mut session = Session::new(Setup::default(), 1);
        let mut merge = Merge::new(VecDeque::new(), PerSide::default(), countdown);
        let mut queue = Queue::default();
        for frame in frames.split(' ').map(str::as_bytes) {
            let presses = PerSide { left: press(frame[0]), right: press(frame[1]) };
            merge.feed(presses, session.game(), &mut queue);
            session.tick(&mut queue);
            assert!(queue.is_empty());
        }
        let script = session.replay().script;
        (script.events.iter().map(|event| event.function.to_string()).collect(), session)
    }

    #[test]
    fn the_sides_take_turns_to_go_first() {
        let (functions, _) = play(1, ".. uu dd .. ..");
        assert_eq!(functions[1..5], ["left up", "right up", "right down", "left down"]);
    }

    #[test]
    fn two_pauses_are_one_and_a_move_waits_through_it() {
        assert_eq!(play(1, ".. pp ..").1.state(), State::Paused);
        assert_eq!(play(1, ".. .p p. ..").1.state(), State::Paused);
        assert_eq!(play(1, ".. up .. rr r. ..").0[..4], ["pause", "pause", "pause", "left up"]);
    }

    #[test]
    fn the_count_starts_the_game_unless_somebody_pauses() {
        assert_eq!(play(3, ".. ..").1.state(), State::Paused);
        assert_eq!(play(3, ".. .. ..").1.state(), State::Running);
        assert_eq!(play(3, ".. .p .. ..").1.state(), State::Paused);
    }

    #[test]
    fn a_resume_gives_the_partner_a_count_of_three_which_a_second_one_cuts_short() {
        let after = |waited| play(0, &format!("r.{}", " ..".repeat(waited))).1.state();
        assert_eq!([after(299), after(300)], [State::Paused, State::Running]);
        assert_eq!(play(0, "r. .. r.").1.state(), State::Running);
    }

    #[test]
    fn two_players_who_resume_at_about_the_same_time_get_the_count() {
        assert_eq!(play(0, "r. .. .r ..").1.state(), State::Paused);
        assert_eq!(play(0, "rr .p r. .r ..").1.state(), State::Paused);
    }

    #[test]
    fn either_player_ends_the_game_even_before_it_has_begun() {
        for frames in [".. .. .e ..", "e. .. .. .."] {
            assert_eq!(play(2, frames).1.game().ending(), Some(Ending::ByPlayers));
        }
    }
}
