//! What holds for any text, and for anything written.

use std::num::NonZeroU64;

use proptest::prelude::*;
use walris_core::{Config, Entry, Event, Function, Key, Keys, Script, text};

use crate::seeded;

/// The stuff of all five files, in any order.
const JUMBLE: &str = "([-0-9 \t\n\r,;:#/.()\"x−é]|tick|tile|seed|Top 10|Up|ms|1\\. |.){0,60}";

fn any_keys() -> impl Strategy<Value = Keys> {
    let tricky =
        prop::sample::select(&["#", ",", ";", "/", "\"", "'", "Space", "Up", "Numpad8"][..]);
    let word = prop_oneof![tricky.prop_map(str::to_owned), any::<char>().prop_map(String::from)];
    prop::collection::vec(word, 40).prop_filter_map("fifteen different keys", |words| {
        let all: Vec<_> = words.iter().filter_map(|word| Key::from_word(word)).collect();
        let firsts = all.iter().enumerate().filter(|(index, key)| !all[..*index].contains(key));
        let keys: Vec<_> = firsts.map(|(_, &key)| key).take(15).collect();
        Keys::new(keys.try_into().ok()?).ok()
    })
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_name_stays_one_entry_of_plain_text(score: i64, name in "(?s)[\t\n\r 0-9#\u{1b}\u{2028}]{0,4}.{0,8}") {
        let entry = Entry::new(score, &name);
        let written = text::add_score("", entry.clone());
        let (top_ten, problems) = text::read_scores(&written);
        prop_assert_eq!((top_ten.entries(), problems.as_slice()), (&[entry][..], &[][..]));
        prop_assert_eq!(written.matches(char::is_control).count(), 2);
    }

    #[test]
    fn every_refusal_names_a_line_and_what_was_expected(text in "([-0-9 \n\r,#/.aé]|-?2147483647 |.){0,40}") {
        let refusals = [
            text::read_config(&text).err(),
            text::read_keys(&text).err(),
            text::read_shapes(&text, Config::default()).err(),
            text::read_script(&text).err(),
            text::read_board(&text, Config::default()).err(),
        ];
        for problems in refusals.iter().flatten() {
            prop_assert!(!problems.as_slice().is_empty());
            prop_assert!(problems.as_slice().iter().all(|p| p.line >= 1 && p.message.contains("; expected ")));
        }
    }

    #[test]
    fn every_excerpt_is_short_and_safe_to_print(
        jumble in JUMBLE,
        bytes in prop::collection::vec(any::<u8>(), 0..300),
    ) {
        for text in [&*jumble, &*String::from_utf8_lossy(&bytes)] {
            let refusals = [
                text::read_config(text).err(),
                text::read_keys(text).err(),
                text::read_shapes(text, Config::default()).err(),
                text::read_script(text).err(),
                text::read_board(text, Config::default()).err(),
                Some(text::read_scores(text).1),
            ];
            for problem in refusals.iter().flatten().flat_map(|problems| problems.as_slice()) {
                prop_assert!(problem.excerpt.get(problem.span.clone()).is_some());
                prop_assert!(problem.excerpt.chars().count() < 140);
                prop_assert!(problem.excerpt.chars().chain(problem.message.chars()).all(Entry::allows));
            }
        }
    }

    #[test]
    fn adding_a_score_changes_no_other(text in JUMBLE, score: i64, name in JUMBLE) {
        let entry = Entry::new(score, &name);
        let (mut top_ten, problems) = text::read_scores(&text);
        top_ten.insert(entry.clone());
        let (read_back, kept) = text::read_scores(&text::add_score(&text, entry));
        prop_assert_eq!((read_back, kept.as_slice().len()), (top_ten, problems.as_slice().len()));
    }

    #[test]
    fn written_keys_read_back(keys in any_keys()) {
        prop_assert_eq!(text::read_keys(&text::write_keys(&keys)), Ok(keys));
    }

    #[test]
    fn typed_keys_read_back_with_their_punctuation(
        keys in any_keys(),
        separator in prop::sample::select(&[" ", "\n", "\t", ",", ", ", ";"][..]),
    ) {
        let words: Vec<_> = keys.iter().map(|(_, key)| key.to_string()).collect();
        // Some lists are unclear, such as one with a quote or a final `# Up`. None may give other keys.
        if let Ok(read) = text::read_keys(&words.join(separator)) {
            prop_assert_eq!(read, keys);
        } else {
            let has_quote = !separator.trim().is_empty() && words.contains(&"\"".to_owned());
            prop_assert!(has_quote || words[13..] == ["#", "Up"]);
        }
    }

    #[test]
    fn a_written_script_reads_back(seed: u64, pairs in prop::collection::vec((1_u64.., 0..15_usize), 0..20)) {
        let event = |(gap, number): (u64, usize)| {
            Event::new(NonZeroU64::new(gap).unwrap(), Function::ALL[number])
        };
        let script = Script::new(seed, pairs.into_iter().map(event).collect());
        prop_assert_eq!(text::read_script(&text::write_script(&script)), Ok(script));
    }
}
