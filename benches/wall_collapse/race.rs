//! Times contenders in turns of a few microseconds, so that a busy machine slows them all alike.

use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::Criterion;

/// Makes ready off the clock, and returns the time that one turn took.
type Turn<'a> = Box<dyn FnMut() -> Duration + 'a>;

/// Contenders that all remove the same walls.
pub struct Race<'a> {
    walls: usize,
    /// The boards in one turn: many, to hide the clock's cost, but within 512 KB of cache.
    copies: u32,
    contenders: Vec<(&'static str, Turn<'a>)>,
}

impl<'a> Race<'a> {
    pub fn new(walls: usize, copies: u32) -> Self {
        Self { walls, copies, contenders: Vec::new() }
    }

    /// Enters a contender, which calls `remove` with each wall's number on copies of `board`.
    pub fn enter<B: Clone + 'a, T>(
        &mut self,
        name: &'static str,
        board: B,
        remove: impl Fn(&mut B, usize) -> T + 'a,
    ) {
        let walls = self.walls;
        // The copies are replaced one by one. Freeing them all at once, as `iter_batched` does,
        // gives their pages back to the system, and the timing would then start with cold caches.
        let mut copies = vec![board.clone(); self.copies as usize];
        let turn = move || {
            for copy in &mut copies {
                *copy = board.clone();
            }
            // The first reading warms the clock up, and the next two tell what a reading costs.
            let [_, before, start] = [(); 3].map(|()| Instant::now());
            for wall in 0..walls {
                for copy in black_box(&mut copies[..]) {
                    black_box(&remove(copy, wall));
                }
            }
            start.elapsed().saturating_sub(start - before)
        };
        self.contenders.push((name, Box::new(turn)));
    }

    /// Gives each contender a case, and prints how each compares with the first.
    ///
    /// All take their turns during every case, and criterion is told the time of the one that it asked for.
    pub fn run(mut self, criterion: &mut Criterion, case_of: impl Fn(&str) -> String) {
        let names = Vec::from_iter(self.contenders.iter().map(|(name, _)| *name));
        let mut turns = vec![Vec::new(); names.len()];
        for (own, name) in names.iter().enumerate() {
            criterion.bench_function(&case_of(name), |bencher| {
                bencher.iter_custom(|rounds| {
                    for _ in 0..rounds {
                        for ((_, turn), times) in self.contenders.iter_mut().zip(&mut turns) {
                            times.push(turn());
                        }
                    }
                    let total: Duration = turns[own].iter().rev().take(rounds as usize).sum();
                    // Criterion refuses a time of nothing.
                    (total / self.copies).max(Duration::from_nanos(1))
                });
            });
        }
        // A filter may have left every case out.
        if turns[0].is_empty() {
            return;
        }
        let times = Vec::from_iter(
            turns.iter_mut().map(|it| typical_nanoseconds(it) / f64::from(self.copies)),
        );
        let mut line = format!("ratios {}: {:.1} ns", case_of(names[0]), times[0]);
        for (name, time) in names.iter().zip(&times).skip(1) {
            line += &format!(", {name} {time:.1} ns ({:.2}×)", time / times[0]);
        }
        println!("{line}\n");
    }
}

/// The mean of the middle half. A median would be as coarse as the clock, which may tick every 10 ns.
fn typical_nanoseconds(times: &mut [Duration]) -> f64 {
    times.sort();
    let middle = &times[times.len() / 4..times.len() - times.len() / 4];
    middle.iter().sum::<Duration>().as_nanos() as f64 / middle.len() as f64
}
