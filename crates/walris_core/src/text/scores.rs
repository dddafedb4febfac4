//! `scores.txt`.

mod entry;
mod heading;
mod layout;

use self::layout::Layout;
use super::Problems;
use crate::{Entry, TopTen};

/// Reads one entry a line: the score and the name, either first. The best ten count, in any order.
///
/// A line that cannot be read is a problem, and the others still count.
pub fn read_scores(text: &str) -> (TopTen, Problems) {
    let mut top_ten = TopTen::default();
    let mut problems = Problems::default();
    let layout = Layout::of(text);
    for line in heading::entry_lines(text) {
        match layout.read(line.text) {
            Ok(entry) => {
                top_ten.insert(entry);
            }
            Err(fault) => problems.add(line, || fault.message(line.text)),
        }
    }
    (top_ten, problems)
}

/// The text of `scores.txt` with one more entry, best first.
///
/// Titles and comments stay at the top. Lines that cannot be read stay at the bottom, for their
/// owner to mend.
///
/// ```
/// use walris_core::{Entry, text};
///
/// let file = text::add_score("# Our best\n90 Left\n", Entry::new(120, "Right"));
/// assert_eq!(file, "# Our best\n120\tRight\n90\tLeft\n");
///
/// let (top_ten, problems) = text::read_scores(&file);
/// assert_eq!((top_ten.entries().len(), problems.as_slice().len()), (2, 0));
/// ```
pub fn add_score(text: &str, entry: Entry) -> String {
    replace_score(text, entry, |_| false)
}

/// As [`add_score`], but first removes the entries that are `outdated`.
// Hidden because only the program needs it: to rename an entry, or to keep one line for a game of WRUNG.
#[doc(hidden)]
pub fn replace_score(text: &str, entry: Entry, outdated: impl Fn(&Entry) -> bool) -> String {
    let layout = Layout::of(text);
    let mut top_ten = TopTen::default();
    let mut headings = String::new();
    let mut unread = String::new();
    for (line, is_heading) in heading::classify(text) {
        let line = line.text;
        if is_heading {
            headings.extend([line, "\n"]);
        } else if let Ok(entry) = layout.read(line) {
            if !outdated(&entry) {
                top_ten.insert(entry);
            }
        } else {
            unread.extend([&layout.with_marked_rank(line), "\n"]);
        }
    }
    top_ten.insert(entry);
    let entries =
        top_ten.entries().iter().map(|entry| format!("{}\t{}\n", entry.score(), entry.name()));
    headings + &entries.collect::<String>() + &unread
}
