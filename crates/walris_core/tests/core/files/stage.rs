//! A stage's file: what it may say, and what a bad one is told.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use walris_core::{Entry, Feat, Goal, Side, StageLimit, text};

use crate::builders::builders;
use crate::seeded;

const FILE: &str = r###"// A comment.
(
    version: 1,
    name: "Two Gaps",
    idea: "One each.",
    speed: 4,
    patterns: {
        'o': ["#"],
        'L': ["#.", "##"],
    },
    left: "o L",
    right: "Lo",
    tiles: [
        "...3.A...",
        "....3....",
        "...3.F...",
    ],
    goal: FreeFish,
    limit: Shapes(5),
    feats: (
        NoMiss,
        Seconds(10),
    ),
    solution: [
        (30, 2),
        (20, 9),
    ],
)"###;

#[track_caller]
fn with(old: &str, new: &str) -> String {
    assert_eq!(FILE.matches(old).count(), 1, "{old}");
    FILE.replace(old, new)
}

#[track_caller]
fn refusal(file: &str) -> String {
    text::read_stage("test", file).unwrap_err().to_string()
}

/// Checks that a file has one problem, which is on this line and whose message has these words.
#[track_caller]
fn assert_refused_on_line(file: &str, line: usize, words: &str) {
    let refusal = refusal(file);
    assert!(refusal.starts_with(&format!("line {line}: ")), "{words}: {refusal}");
    assert!(refusal.contains(words) && !refusal.contains('\n'), "{words}: {refusal}");
}

#[test]
fn every_field_is_read() {
    let stage = text::read_stage("mine", FILE).unwrap();
    assert_eq!((stage.id(), stage.name(), stage.idea()), ("mine", "Two Gaps", "One each."));
    assert_eq!((stage.goal(), stage.limit()), (Goal::FreeFish, Some(StageLimit::Shapes(5))));
    assert_eq!(stage.feats(), [Feat::NoMiss, Feat::Seconds(10)]);
    assert_eq!(stage.solution(), Some(&text::read_script("30 2  20 9").unwrap()));

    let session = walris_core::Session::new(stage.setup(), 0);
    let game = session.game();
    assert_eq!(game.area().to_string(), "...3.A...\n....3....\n...3.5...\n");
    assert_eq!(builders(game.area())[2], "...#.F...");
    assert_eq!(Side::BOTH.map(|side| game.next_pattern(side).to_string()), ["#\n", "#.\n##\n"]);
    assert_eq!(game.launch_speed().get(), 4);
    assert_eq!(text::read_stage("mine", stage.source()), Ok(stage));
}

#[test]
fn the_idea_the_limit_and_the_solution_may_be_left_out() {
    let (before_solution, _) = FILE.split_once("solution").unwrap();
    let file = before_solution.replace("idea:", "//").replace("limit:", "//") + ")";
    let stage = text::read_stage("test", &file).unwrap();
    assert_eq!((stage.idea(), stage.limit(), stage.solution()), ("", None, None));
}

#[test]
fn a_byte_order_mark_and_windows_line_ends_change_neither_a_stage_nor_a_problems_line() {
    let from_notepad = |file: &str| format!("\u{FEFF}{}", file.replace('\n', "\r\n"));
    let stage = text::read_stage("test", &from_notepad(FILE)).unwrap();
    assert_eq!(builders(&stage.setup().first_tiles())[2], "...#.F...");
    for bad in [with("speed: 4", "speed: 0"), with("speed: 4,", "speed: 4")] {
        assert_eq!(refusal(&from_notepad(&bad)), refusal(&bad));
    }
}

#[test]
fn a_bad_value_is_told_its_line_and_what_was_expected() {
    for (old, new, line, message) in [
        ("\"Two Gaps\"", "\" \"", 4, "found \" \"; expected plain text in quotes, of 1 to 24"),
        ("Two Gaps", "Two\\nGaps", 4, "expected plain text in quotes"),
        ("\"One each.\"", "7", 5, "found 7; expected plain text in quotes, of 0 to 120"),
        ("speed: 4", "speed: 11", 6, "found 11; expected a speed from 1 to 10"),
        ("speed: 4", "speed: \"fast\"", 6, "found \"fast\"; expected a speed from 1 to 10"),
        ("[\"#\"]", "\"#\"", 8, "found \"#\"; expected a list of rows in square brackets"),
        ("[\"#\"]", "[\"x\"]", 8, "found \"x\"; expected a dot or #"),
        ("[\"#\"]", "[\".\"]", 8, "the pattern has 0 tiles; expected 1 to 64"),
        ("[\"#\"]", "[\"#.#\"]", 8, "tile 2 0 is loose; expected tiles that touch"),
        ("[\"#\"]", "[\"#####\"]", 8, "the pattern is 5 wide; expected at most 4"),
        ("[\"#\"]", r##"["#", "#", "#", "#"]"##, 8, "the pattern is 4 tall; expected at most 3"),
        ("\"#.\"", "\"#\"", 9, "the row has 2 cells; expected 1"),
        ("'L'", "'o'", 9, "a pattern is called \"o\"; expected one of A to Z"),
        ("'L'", "'*'", 9, "a pattern is called \"*\"; expected one of A to Z"),
        ("'L'", "\"LL\"", 7, "expected letters and their rows, such as { 'I': [\"#\", \"#\"] }"),
        ("\"o L\"", "\"oX\"", 11, "no pattern is called \"X\"; expected one of \"oL\""),
        ("\"Lo\"", "\" \"", 12, "expected the letters of one or more patterns, in quotes"),
        ("....3....", "....é....", 15, "found \"é\"; expected a dot, 1 to 9, A, or F for a fish"),
        ("....3....", "....3", 15, "the row has 5 cells; expected 9"),
        ("\"....3....\"", "3", 15, "found 3; expected a row in quotes"),
        ("3.F", "3.3", 18, "no tile has a fish; expected an F among the tiles"),
        ("FreeFish", "Fish", 18, "found Fish; expected FreeFish, Walls(N) or Score(N)"),
        ("FreeFish", "Walls(0)", 18, "found Walls(0); expected FreeFish, Walls(N) or Score(N)"),
        ("Shapes(5)", "Shapes(-5)", 19, "expected None, Shapes(N) or Seconds(N)"),
        ("NoMiss,", "", 20, "expected two feats in round brackets"),
        ("Seconds(10)", "Minutes(1)", 22, "found Minutes(1); expected NoMiss, Shapes(N)"),
        ("(30, 2)", "(0, 2)", 25, "found (0, 2); expected (ticks, function)"),
        ("(20, 9)", "(20, 13)", 26, "found (20, 13); expected (ticks, function)"),
    ] {
        assert_refused_on_line(&with(old, new), line, message);
    }
}

#[test]
fn bad_syntax_is_told_its_line_and_what_was_expected() {
    for (file, line, message) in [
        (String::new(), 1, "does not begin as a stage; expected ( and then its fields"),
        ("hello".to_owned(), 1, "does not begin as a stage; expected ("),
        (with("speed: 4,", "speed: 4"), 7, "found patterns: {; expected a comma"),
        (with("speed: 4", "speed = 4"), 6, "found = 4,; expected a colon"),
        (with("speed: 4", "sped: 4"), 6, "is called \"sped\"; expected one of version, name"),
        (with("speed: 4,", ""), 28, "a field is missing; expected \"speed\""),
        (with("version: 1,", ""), 28, "a field is missing; expected \"version\""),
        (with("speed: 4,", "speed: 4, speed: 5,"), 6, "\"speed\" is given twice; expected"),
        (with("speed: 4,", "speed: 4,,"), 6, "found ,; expected the name of a field"),
        (with("\"Two Gaps\"", "Two Gaps"), 4, "found Gaps,; expected a comma"),
        (with("\"Two Gaps\"", "“Two Gaps”"), 4, "text in straight quotes"),
        (with("\"....3....\",", "....3....,"), 15, "text in straight quotes"),
        (with("'L'", "'LL'"), 9, "expected one letter in single quotes"),
        (FILE.trim_end_matches(')').to_owned(), 28, "ends too soon; expected a closing bracket"),
        (format!("{FILE}\n)"), 29, "found ); expected nothing after"),
        (with("speed: 4", &format!("speed: {}", "[".repeat(10_000))), 6, "too many brackets"),
    ] {
        assert_refused_on_line(&file, line, message);
    }
}

#[test]
fn several_problems_are_listed_in_the_order_of_their_lines() {
    let file = with("speed: 4", "speed: 0").replace("FreeFish", "Win").replace("\"Lo\"", "\"?\"");
    let problems = text::read_stage("test", &file).unwrap_err();
    let places = problems.as_slice().iter().map(|it| (it.line, &it.excerpt[it.span.clone()]));
    assert_eq!(Vec::from_iter(places), [(6, "0"), (12, "\"?\""), (18, "Win")]);
}

#[test]
fn a_later_version_is_told_so_and_nothing_else() {
    let file = with("version: 1,", "version: 2, wind: 3,").replace("FreeFish", "Dance");
    let expected = "line 3: found 2; expected version 1. A later version needs a later Walris";
    assert_eq!(refusal(&file), expected);
}

#[test]
fn each_limit_is_allowed_and_one_more_is_not() {
    let sized = |width: usize, height: usize| {
        let (before, rest) = FILE.split_once("tiles:").unwrap();
        let (_, after) = rest.split_once("goal: FreeFish").unwrap();
        format!("{before}tiles: {:?}, goal: Walls(1){after}", vec![".".repeat(width); height])
    };
    let padded = |bytes: usize| FILE.to_owned() + &" ".repeat(bytes - FILE.len());
    for (allowed, refused, message) in [
        (with("Two Gaps", &"é".repeat(24)), with("Two Gaps", &"é".repeat(25)), "1 to 24"),
        (with("One each.", &"a".repeat(120)), with("One each.", &"a".repeat(121)), "0 to 120"),
        (with("(5)", "(1000000)"), with("(5)", "(1000001)"), "1 to 1,000,000"),
        (with("(30, 2)", "(359980, 2)"), with("(30, 2)", "(359981, 2)"), "at most 360000 ticks"),
        (sized(4, 2), sized(3, 2), "the width is 3; expected 4 to 1024"),
        (sized(4, 2), sized(4, 1), "the height is 1; expected 2 to 64"),
        (sized(1024, 64), sized(1025, 64), "the width is 1025; expected 4 to 1024"),
        (sized(1024, 64), sized(1024, 65), "the height is 65; expected 2 to 64"),
        (padded(256 << 10), padded((256 << 10) + 1), "the file is over 256 KB"),
    ] {
        assert_eq!(text::read_stage("test", &allowed).err(), None, "{message}");
        assert!(refusal(&refused).contains(message), "{}", refusal(&refused));
    }
}

/// What a slip of the hand or a bad paste might put in.
const SLIPS: &[&str] = &[
    "",
    "(",
    ")",
    "[",
    "]",
    "{",
    "}",
    "\"",
    "'",
    ",",
    ":",
    "\\",
    "\n",
    "\r",
    "//",
    "/*",
    "r#\"",
    "#",
    ".",
    "F",
    "0",
    "9",
    "-",
    "é",
    "\u{1b}",
    "\u{200B}",
    "\u{2028}",
    "None",
    "Some(",
    "18446744073709551615",
    "#![enable(implicit_some)]",
];

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_damaged_file_is_played_or_refused_with_a_line_and_what_was_expected(
        edits in prop::collection::vec((any::<Index>(), 0..3usize, select(SLIPS)), 1..4),
    ) {
        let mut characters = Vec::from_iter(FILE.chars());
        for (at, removed, slip) in edits {
            let start = at.index(characters.len() - removed);
            characters.splice(start..start + removed, slip.chars());
        }
        let file = String::from_iter(characters);
        match text::read_stage("test", &file) {
            Ok(stage) => {
                prop_assert_eq!(text::read_stage("test", stage.source()), Ok(stage.clone()));
                if let Some(replay) = stage.solution_replay() {
                    prop_assert_eq!(replay.play(), replay.outcome);
                }
            }
            Err(problems) => {
                prop_assert!(!problems.as_slice().is_empty());
                for problem in problems.as_slice() {
                    prop_assert!((1..=file.split('\n').count()).contains(&problem.line));
                    prop_assert!(problem.message.contains("; expected "), "{}", problem);
                    prop_assert!(problem.excerpt.get(problem.span.clone()).is_some());
                    prop_assert!(problem.excerpt.chars().chain(problem.message.chars()).all(Entry::allows));
                }
            }
        }
    }
}
