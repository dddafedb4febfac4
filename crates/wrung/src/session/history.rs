//! The score over the turns of one sitting, for a graph. It is in no file.

/// The most points in a graph.
const MOST_POINTS: usize = 256;

/// The score at evenly spaced turns. The spacing doubles whenever there are too many.
#[derive(Clone, Debug)]
pub(super) struct ScoreHistory {
    /// The score after 0 turns, after `spacing` turns, after twice as many, and so on.
    samples: Vec<i64>,
    spacing: u64,
    turns: u64,
    latest_score: i64,
}

impl ScoreHistory {
    pub fn starting_at(score: i64) -> Self {
        Self { samples: vec![score], spacing: 1, turns: 0, latest_score: score }
    }

    pub fn record_turn(&mut self, score: i64) {
        self.turns += 1;
        self.latest_score = score;
        if self.turns.is_multiple_of(self.spacing) {
            self.samples.push(score);
        }
        if self.samples.len() == MOST_POINTS {
            self.samples = self.samples.iter().copied().step_by(2).collect();
            self.spacing *= 2;
        }
    }

    /// Pairs of a turn and the score after it, from turn 0 to the latest.
    pub fn points(&self) -> Vec<[f64; 2]> {
        let mut points = Vec::new();
        for (index, &score) in (0..).zip(&self.samples) {
            points.push([(index * self.spacing) as f64, score as f64]);
        }
        if !self.turns.is_multiple_of(self.spacing) {
            points.push([self.turns as f64, self.latest_score as f64]);
        }
        points
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_history_of_any_length_is_short_and_true_and_has_both_its_ends() {
        let mut history = ScoreHistory::starting_at(5);
        for turn in 1..3000 {
            history.record_turn(5 - turn);
            let points = history.points();
            assert!(points.len() <= MOST_POINTS);
            assert!(points.len() >= (MOST_POINTS / 2).min(turn as usize));
            assert!(points.iter().all(|[turn, score]| turn + score == 5.0));
            assert!(points.is_sorted_by(|earlier, later| earlier[0] < later[0]));
            assert_eq!([points[0][0], points[points.len() - 1][0]], [0.0, turn as f64]);
        }
    }
}
