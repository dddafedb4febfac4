//! Text that is invisible, or far too long to show.

use std::fmt::Debug;

use walris_core::text::{self, Problems};
use walris_core::{Config, Function, Key};

const ZERO_WIDTH: [char; 8] =
    ['\u{AD}', '\u{200B}', '\u{200C}', '\u{200D}', '\u{200E}', '\u{2060}', '\u{FE0F}', '\u{FEFF}'];

#[test]
fn a_zero_width_character_is_ignored_wherever_it_is() {
    fn check<T: Debug + PartialEq>(read: impl Fn(&str) -> Result<T, Problems>, clean: &str) {
        let expected = Ok(read(clean).unwrap());
        for character in ZERO_WIDTH {
            for at in 0..=clean.len() {
                let mut pasted = clean.to_owned();
                pasted.insert(at, character);
                assert_eq!(read(&pasted), expected, "for {pasted:?}");
            }
        }
    }
    let small = Config::new(10, 4, 2, 20, 1).unwrap();
    check(text::read_config, "tick: 10\n25 12\n\n20 1\n");
    check(text::read_keys, "Up s q a d\nikujl\n\n= p h r m\n");
    check(|text| text::read_shapes(text, small), "0 0  1 0\n\n0 0  -1 1\n");
    check(text::read_script, "# seed: 17\n1 4\n\n30 7\n");
    check(|text| text::read_board(text, small), "1..A\n\n....\n");
}

#[test]
fn only_the_visible_faults_are_reported() {
    assert_eq!(
        text::read_config("10\u{200B} 25 12 20\n\u{200B}11").unwrap_err().to_string(),
        "line 2: the launch speed is 11; expected 1 to 10"
    );
}

#[test]
fn a_key_may_type_a_zero_width_character() {
    let keys = text::read_keys("w s q a d i k u j l = p h r \u{200C}").unwrap();
    assert_eq!(keys.key(Function::Demo), Key::Character('\u{200C}'));
    assert_eq!(text::read_keys(&text::write_keys(&keys)), Ok(keys));
}

#[test]
fn a_zero_width_character_is_kept_in_a_name_and_shown_in_a_score() {
    let astronaut = "👩\u{200D}🚀";
    let (top_ten, problems) = text::read_scores(&format!("120 {astronaut}\n90\u{200B} Bo"));
    assert_eq!(top_ten.entries()[0].name(), astronaut);
    assert_eq!(
        problems.to_string(),
        "line 2: found \"90\u{FFFD} Bo\"; expected a score, a tab and a name"
    );
    assert_eq!(problems.as_slice()[0].excerpt, "90\u{FFFD} Bo");
}

#[test]
fn a_message_quotes_only_the_start_of_a_long_word() {
    // The longest word that fits in `config.txt` and `keys.txt`.
    let long = "Ab".repeat(30_000);
    let huge = "Ab".repeat(500_000);
    let refusals = [
        text::read_config(&format!("10 25 12 20 1{long}")).unwrap_err(),
        text::read_keys(&format!("w s q a d i k u j l = p h r {long}")).unwrap_err(),
        text::read_shapes(&format!("0 {huge}"), Config::default()).unwrap_err(),
        text::read_script(&format!("1 4\n{huge} {huge}")).unwrap_err(),
        text::read_script(&format!("# seed: {huge}")).unwrap_err(),
        text::read_scores(&format!("120 Ann\n{huge}")).1,
    ];
    for problems in refusals {
        assert!(!problems.as_slice().is_empty());
        for problem in problems.as_slice() {
            assert!(problem.message.contains("…\"") && problem.message.len() < 140);
            assert!(problem.excerpt.chars().count() < 140);
        }
    }
}

#[test]
fn a_huge_name_is_clipped_for_layout_and_kept_in_its_file() {
    let file = format!("120\t{}\n", "é".repeat(1_000_000));
    let (top_ten, _) = text::read_scores(&file);
    let entry = &top_ten.entries()[0];
    assert_eq!(text::printable(entry.name(), 4), "éééé…");
    assert!(text::add_score("", entry.clone()) == file);
}

#[test]
fn printable_text_is_one_line_that_commands_nothing() {
    assert_eq!(text::printable("a\tb\n\u{1B}\u{202E}", 6), "a b\u{FFFD}\u{FFFD}\u{FFFD}");
    assert_eq!(text::printable("👩\u{200D}🚀", 3), "👩\u{200D}🚀");
    assert_eq!(text::printable("a", 0), "…");
}
