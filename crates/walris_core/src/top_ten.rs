//! The best scores and who made them.

/// One line of the top ten.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[cfg_attr(feature = "reflect", reflect(opaque, Clone, Debug, PartialEq))]
pub struct Entry {
    score: i64,
    name: String,
}

impl Entry {
    /// The name is kept as plain text on one line: what [`allows`](Self::allows) refuses becomes
    /// a space, as does a no-break space, and spaces around it go.
    pub fn new(score: i64, name: &str) -> Self {
        let name = name.replace(|c| !Self::allows(c) || c == '\u{A0}', " ");
        Self { score, name: name.trim().to_owned() }
    }

    /// Whether a name may hold this character. Those that could add a line to a file, command a
    /// terminal or reverse the text around them are refused.
    pub fn allows(character: char) -> bool {
        !character.is_control()
            && !matches!(character, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FEFF}')
    }

    /// The final score.
    pub fn score(&self) -> i64 {
        self.score
    }

    /// The players' name, which may be empty.
    pub fn name(&self) -> &str {
        &self.name
    }
}

/// Up to ten entries, best first.
///
/// ```
/// use walris_core::{Entry, TopTen};
///
/// let mut top_ten = TopTen::default();
/// assert_eq!(top_ten.insert(Entry::new(-4, "Anything goes while there is room")), Some(0));
/// assert_eq!(top_ten.insert(Entry::new(120, "Older")), Some(0));
/// assert_eq!(top_ten.insert(Entry::new(120, "A tie ranks below")), Some(1));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[cfg_attr(feature = "reflect", reflect(opaque, Clone, Debug, PartialEq))]
pub struct TopTen(Vec<Entry>);

impl TopTen {
    /// How many entries it keeps.
    pub const PLACES: usize = 10;

    /// An empty table.
    pub const fn new() -> Self {
        Self(Vec::new())
    }

    /// The entries, best first.
    pub fn entries(&self) -> &[Entry] {
        &self.0
    }

    /// The place, from 0, that a new score would take, if it belongs.
    pub fn place_for(&self, score: i64) -> Option<usize> {
        let place = self.0.partition_point(|entry| entry.score >= score);
        if place < Self::PLACES { Some(place) } else { None }
    }

    /// Adds the entry if it belongs, and returns its place.
    pub fn insert(&mut self, entry: Entry) -> Option<usize> {
        let place = self.place_for(entry.score)?;
        self.0.insert(place, entry);
        self.0.truncate(Self::PLACES);
        Some(place)
    }
}
