//! A short list that keeps only the cheapest items offered to it.

/// The cheapest items seen so far, cheapest first.
#[derive(Clone, Debug)]
pub(super) struct Beam<T> {
    items: Vec<(i64, T)>,
}

impl<T> Beam<T> {
    pub fn new() -> Self {
        Self { items: Vec::new() }
    }

    /// Keeps the item if it is among the `width` cheapest. Of two items that cost the same, the
    /// later one is dropped: it is nearly always the same area, reached in another order.
    pub fn offer(&mut self, cost: i64, item: T, width: usize) {
        if self.items.get(width - 1).is_some_and(|&(worst, _)| cost >= worst) {
            return;
        }
        if let Err(place) = self.items.binary_search_by_key(&cost, |&(cost, _)| cost) {
            self.items.insert(place, (cost, item));
            self.items.truncate(width);
        }
    }

    pub fn take(&mut self) -> impl Iterator<Item = T> + use<T> {
        std::mem::take(&mut self.items).into_iter().map(|(_, item)| item)
    }
}
