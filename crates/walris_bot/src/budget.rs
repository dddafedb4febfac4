//! The limit on how much the bot thinks in one tick.

/// What is left of a tick's thinking, counted in positions so that it is the same on any machine.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    left: u32,
    weighed: u32,
}

impl Budget {
    pub fn new(positions: u32) -> Self {
        Self { left: positions, weighed: 0 }
    }

    pub fn is_spent(&self) -> bool {
        self.left == 0
    }

    /// Pays for other work that takes about as long as weighing this many positions.
    pub fn spend(&mut self, positions: u32) {
        self.left = self.left.saturating_sub(positions);
    }

    /// Pays for weighing one position. A position with a wide pile has a price of more than 1.
    pub fn weigh(&mut self, price: u32) {
        self.spend(price);
        self.weighed += 1;
    }

    pub fn weighed(&self) -> u32 {
        self.weighed
    }
}
