//! The file of each top ten.

use std::sync::Arc;

use walris_core::{Entry, TopTen, text};
use walris_session::Table;

use crate::{DataDir, FileError, Stored};

/// A score that is in its top ten already, and that the players may still name or withdraw.
///
/// Dropping it leaves the entry as it is, just as a crash would.
#[derive(Clone, Debug)]
pub struct PendingScore<G> {
    game: Arc<G>,
    entry: Entry,
    /// The top ten as it was before this entry.
    before: TopTen,
    /// The name of the entry's replay, or why it has none.
    replay: Result<String, FileError>,
}

impl<G: Stored> PendingScore<G> {
    /// The game that made the score.
    pub fn game(&self) -> &Arc<G> {
        &self.game
    }

    /// The entry, under the name that it was entered with.
    pub fn entry(&self) -> &Entry {
        &self.entry
    }

    /// The place, from 0, that the entry took when it was entered.
    pub fn place(&self) -> usize {
        self.before.entries().partition_point(|above| above.score() >= self.entry.score())
    }

    /// Why the entry's replay could not be written, if it could not. The score stands without it.
    pub fn replay_error(&self) -> Option<&FileError> {
        self.replay.as_ref().err()
    }

    fn table(&self) -> Table {
        self.game.summary().table
    }

    /// The tenth entry that had to make room, if the table was full.
    fn pushed_out(&self) -> Option<&Entry> {
        self.before.entries().get(TopTen::PLACES - 1)
    }
}

impl DataDir {
    /// The entries of a top ten that can be read, and an error if some cannot.
    pub fn read_top_ten<G: Stored>(&self, table: Table) -> (TopTen, Option<FileError>) {
        let name = G::scores_file(table);
        let text = match self.read_text(&name) {
            Ok(text) => text.unwrap_or_default(),
            Err(error) => return (TopTen::default(), Some(error)),
        };
        let (top_ten, problems) = text::read_scores(&text);
        if problems.as_slice().is_empty() {
            (top_ten, None)
        } else {
            (top_ten, Some(FileError::in_text(&self.location_of(&name), &problems)))
        }
    }

    /// Adds an entry to a top ten as it is stored now, and returns the new top ten.
    ///
    /// The old file is kept as a `.bak` file. After an error it is as it was. The entry gets no
    /// replay: a game's score goes through [`enter_score`](Self::enter_score).
    pub fn add_score<G: Stored>(&self, table: Table, entry: Entry) -> Result<TopTen, FileError> {
        let file = G::scores_file(table);
        let _lock = self.lock(&file)?;
        let old = self.read_text(&file)?.unwrap_or_default();
        let new = self.back_up_and_add(&file, &old, entry)?;
        Ok(text::read_scores(&new).0)
    }

    /// Puts a game's score in its top ten under a provisional name, and keeps the game's replay.
    ///
    /// Returns the top ten, and the new entry unless the score is too low or the game was taken
    /// over or slowed. The old file is kept as a `.bak` file. An error means that the score is not in the
    /// table; a replay that fails is reported by [`PendingScore::replay_error`] instead.
    pub fn enter_score<G: Stored>(
        &self,
        game: &Arc<G>,
        name: &str,
    ) -> Result<(TopTen, Option<PendingScore<G>>), FileError> {
        let summary = game.summary();
        let file = G::scores_file(summary.table);
        let _lock = self.lock(&file)?;
        let old = self.read_text(&file)?.unwrap_or_default();
        let (before, problems) = text::read_scores(&old);
        if summary.is_assisted() || before.place_for(summary.score).is_none() {
            return Ok((before, None));
        }
        let entry = Entry::new(summary.score, name);
        let new = self.back_up_and_add(&file, &old, entry.clone())?;

        // The replay of a line that was deleted by hand must not pass for the new entry's. With a
        // line that cannot be read, there is no telling which replays have lost their entry.
        if problems.as_slice().is_empty() {
            let ties = places_where(&before, |other| other.score() == summary.score).len();
            self.limit_tied_replays::<G>(summary.table, summary.score, ties);
        }
        let replay = self.add_top_ten_replay(&**game);
        let pending = PendingScore { game: Arc::clone(game), entry, before, replay };
        Ok((text::read_scores(&new).0, Some(pending)))
    }

    /// Gives an entry its final name in place, and removes the replays of entries that fell out.
    ///
    /// Returns the top ten. If the entry has left it meanwhile, the table stays as it is.
    pub fn name_score<G: Stored>(
        &self,
        pending: &PendingScore<G>,
        name: &str,
    ) -> Result<TopTen, FileError> {
        let file = G::scores_file(pending.table());
        let _lock = self.lock(&file)?;
        let old = self.read_text(&file)?.unwrap_or_default();
        let (mut top_ten, problems) = text::read_scores(&old);
        if let Some(place) = self.find_entry(pending, &top_ten) {
            let mut entries = top_ten.entries().to_vec();
            entries[place] = Entry::new(pending.entry.score(), name);
            top_ten = self.write_entries(&file, &old, entries)?;
        }
        // With a line that cannot be read, there is no telling which replays have lost their entry.
        if problems.as_slice().is_empty() {
            self.discard_fallen_replays::<G>(pending.table(), &top_ten);
        }
        Ok(top_ten)
    }

    /// Removes an entry and its replay, and brings back the entry that it pushed out.
    ///
    /// Returns the top ten. If the entry has left it meanwhile, the table stays as it is.
    pub fn withdraw_score<G: Stored>(
        &self,
        pending: &PendingScore<G>,
    ) -> Result<TopTen, FileError> {
        let file = G::scores_file(pending.table());
        let _lock = self.lock(&file)?;
        let old = self.read_text(&file)?.unwrap_or_default();
        let (mut top_ten, _) = text::read_scores(&old);
        if let Some(place) = self.find_entry(pending, &top_ten) {
            let mut entries = top_ten.entries().to_vec();
            entries.remove(place);
            entries.extend(pending.pushed_out().cloned());
            top_ten = self.write_entries(&file, &old, entries)?;
        }
        if let Ok(replay) = &pending.replay {
            self.discard_replay::<G>(replay);
        }
        Ok(top_ten)
    }

    /// The place that a pending entry has now, which another copy of the program may have changed.
    fn find_entry<G: Stored>(&self, pending: &PendingScore<G>, top_ten: &TopTen) -> Option<usize> {
        let is_alike = |entry: &Entry| *entry == pending.entry;
        let is_tied = |entry: &Entry| entry.score() == pending.entry.score();
        let alike = places_where(top_ten, is_alike);

        // Entries with one score and one name differ in nothing but their replays.
        if let Ok(own_replay) = &pending.replay {
            let replays = self.top_ten_replays::<G>(pending.table(), top_ten);
            for &place in &alike {
                if replays[place].as_ref().is_some_and(|replay| replay.name == *own_replay) {
                    return Some(place);
                }
            }
        }
        // Without a replay, go by order: a later tie always ranks below an earlier one.
        let ties_above = places_where(&pending.before, is_tied).len();
        if let Some(&place) = places_where(top_ten, is_tied).get(ties_above)
            && alike.contains(&place)
        {
            return Some(place);
        }
        // A tie above it may have been withdrawn.
        alike.get(places_where(&pending.before, is_alike).len()).copied()
    }

    /// Writes a table's `old` text as its backup, and then with one more entry. Returns the new text.
    fn back_up_and_add(&self, file: &str, old: &str, entry: Entry) -> Result<String, FileError> {
        // An emptied table must not wipe out the backup that could restore it.
        if !old.trim().is_empty() {
            self.write_text(&self.backup_name(file), old)?;
        }
        let new = text::add_score(old, entry);
        self.write_text(file, &new)?;
        Ok(new)
    }

    /// Writes a table's `old` text with other entries, and keeps its comments and unreadable lines.
    fn write_entries(
        &self,
        file: &str,
        old: &str,
        entries: Vec<Entry>,
    ) -> Result<TopTen, FileError> {
        let mut entry_lines = String::new();
        for entry in entries {
            entry_lines = text::add_score(&entry_lines, entry);
        }
        // `replace_score` writes just one entry. So write a marker, and then swap in the real lines.
        let marker = Entry::new(0, "marker");
        let marker_line = text::add_score("", marker.clone());
        let mut new = String::new();
        for line in text::replace_score(old, marker, |_| true).split_inclusive('\n') {
            new += if line == marker_line { &entry_lines } else { line };
        }
        self.write_text(file, &new)?;
        Ok(text::read_scores(&new).0)
    }
}

/// The places, from 0, of the entries that pass a test.
fn places_where(top_ten: &TopTen, test: impl Fn(&Entry) -> bool) -> Vec<usize> {
    let mut places = Vec::new();
    for (place, entry) in top_ten.entries().iter().enumerate() {
        if test(entry) {
            places.push(place);
        }
    }
    places
}
