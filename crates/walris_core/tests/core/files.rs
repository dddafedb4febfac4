//! The text of the five files.

mod forms;
mod pasted;
mod properties;
mod scores;
mod stage;

use walris_core::text::{self, Problems};
use walris_core::{Config, Function, Key, Keys, NamedKey, Repertoire};

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(
    read: impl Fn(&str) -> Result<T, Problems>,
    table: &[(&str, &str)],
) {
    for (text, message) in table {
        assert_eq!(read(text).unwrap_err().to_string(), *message, "for {text:?}");
    }
}

#[test]
fn the_defaults_are_those_of_the_rules() {
    assert_eq!(Ok(Config::default()), Config::new(10, 25, 12, 20, 1));
    assert_eq!(
        Keys::default().iter().map(|(_, key)| key.to_string()).collect::<String>(),
        "wsqadikujl=phrm"
    );
    let drawn: Vec<_> = Repertoire::default().patterns().iter().map(|p| p.to_string()).collect();
    assert_eq!(drawn, ["###\n..#\n", "###\n.#.\n", "##\n##\n", "#\n#\n#\n#\n"]);
    assert_eq!(text::write_keys(&Keys::default()), walris_assets::KEYS);
}

#[test]
fn a_config_may_be_laid_out_in_many_ways() {
    for text in [
        "10\r\n25\r\n12\r\n20\r\n1",
        "10\r25\r12\r20\r1\r",
        "\u{FEFF}10,25,12;20\t1\n\n",
        "10.0\u{A0}25 # size\n12 20 1 // speed",
    ] {
        assert_eq!(text::read_config(text), Ok(Config::default()), "for {text:?}");
    }
}

#[test]
fn a_bad_config_is_refused_with_its_line_and_the_limit() {
    let five = "expected five: tick in ms, width, height, tile size in pixels, launch speed";
    assert_refused(
        text::read_config,
        &[
            ("", &format!("line 1: there are 0 numbers; {five}")),
            ("10 25\n12 20", &format!("line 2: there are 4 numbers; {five}")),
            ("10 25 12 20 1\n7", &format!("line 2: there are 6 numbers; {five}")),
            ("10 wide 12 20 1", "line 1: found \"wide\"; expected a whole number"),
            ("10 1.000 12 20 1", "line 1: found \"1.000\"; expected a whole number"),
            (
                "10 \u{1b}[2J 12 20 1",
                "line 1: found \"\u{FFFD}\"; expected a whole number\nline 1: found \"2J\"; expected a whole number",
            ),
            ("101 25 12 20 1", "line 1: the tick in ms is 101; expected 1 to 100"),
            (
                "10\n3\n65\n20\n1",
                "line 2: the width is 3; expected 4 to 1024\nline 3: the height is 65; expected 2 to 64",
            ),
            ("10 25 12 257 1", "line 1: the tile size in pixels is 257; expected 4 to 256"),
            ("10 25 12 20 65537", "line 1: the launch speed is 65537; expected 1 to 10"),
        ],
    );
}

#[test]
fn a_bad_pattern_is_refused_with_its_line() {
    let config = Config::new(10, 5, 2, 20, 1).unwrap();
    assert_refused(
        |text| text::read_shapes(text, config),
        &[
            ("# none", "line 1: there are 0 patterns; expected 1 to 4096"),
            (&"0 0\n".repeat(4097), "line 4097: there are 4097 patterns; expected 1 to 4096"),
            ("0 0\n0 0 1", "line 2: there are 3 numbers; expected x and y for each tile"),
            (&"0 0 ".repeat(65), "line 1: the pattern has 65 tiles; expected 1 to 64"),
            ("0 0  1 0  0 0", "line 1: tile 0 0 is listed twice; expected distinct tiles"),
            ("0 0  2 0", "line 1: tile 2 0 is loose; expected tiles that touch by edge or corner"),
            (
                "0 0  0 1  0 2",
                "line 1: the pattern is 3 tall; expected at most 2, the area's height",
            ),
            (
                "0 0  1 1  2 0",
                "line 1: the pattern is 3 wide; expected at most 2, half the area's width",
            ),
        ],
    );
}

#[test]
fn coordinates_are_relative() {
    let read = |text| text::read_shapes(text, Config::default()).unwrap().patterns()[0];
    assert_eq!(read("(−3, 2147483647) (-2, 2147483646)"), read("0 1  1 0"));
}

#[test]
fn a_bad_script_is_refused_with_its_line() {
    assert_refused(
        text::read_script,
        &[
            ("1 4\n0 4", "line 2: the gap is \"0\"; expected 1 or more ticks"),
            ("1 4 2 15", "line 1: the function is \"15\"; expected 0 to 14"),
            ("1 4\n2", "line 2: the last pair is only half there; expected a gap, then a function"),
            ("# seed: x", "line 1: the seed is \"x\"; expected 0 to 18446744073709551615"),
            ("# seed: 1\n# Seed = 2", "line 2: \"2\" is a second seed; expected only one"),
        ],
    );
}

#[test]
fn a_random_seed_is_the_seed_unless_there_is_a_plain_one() {
    for (comments, seed) in [
        ("# random seed: 7", 7),
        ("// Random  Seed = 7 # lucky", 7),
        ("#randomseed 7", 7),
        ("# random seed: 7\n# seed: 3", 3),
        ("# seed: 0\n# random seed: 7", 0),
        ("# random seed: none", 0),
        ("# random seeds: 7", 0),
        ("# random: 7", 0),
    ] {
        let script = text::read_script(&format!("{comments}\n1 4")).unwrap();
        assert_eq!(script.seed, seed, "for {comments:?}");
    }
}

#[test]
fn a_bad_board_is_refused_with_its_line() {
    assert_refused(
        |text| text::read_board(text, Config::new(10, 4, 2, 20, 1).unwrap()),
        &[
            ("....\n..0.", "line 2: found \"0\"; expected a dot, 1 to 9 or A"),
            ("....\n...", "line 2: the row has 3 cells; expected 4"),
            ("....", "line 1: the number of rows is 1; expected 2"),
        ],
    );
}

#[test]
fn keys_may_be_spaced_listed_or_run_together() {
    for text in ["WSQADIKUJL=PHRM", "w,s,q,a,d, i,k,u,j,l, =,p,h,r,m", "wsqad ikujl =phrm # all"] {
        assert_eq!(text::read_keys(text), Ok(Keys::default()), "for {text:?}");
    }
}

#[test]
fn punctuation_and_names_can_be_keys() {
    let keys = text::read_keys("# my keys\n# , ; / space\nUp k u j l = p h r NUMPAD8").unwrap();
    let punctuation = keys.iter().take(4).map(|(_, key)| key.to_string()).collect::<String>();
    assert_eq!(punctuation, "#,;/");
    assert_eq!(keys.key(Function::Demo), Key::Named(NamedKey::Numpad8));
    assert_eq!(text::read_keys(&text::write_keys(&keys)), Ok(keys));
}

#[test]
fn arrows_are_the_arrow_keys() {
    let named = text::read_keys("w s q a d  Up Down Right Left l  = p h r m").unwrap();
    for text in [
        "w s q a d  ↑ ↓ → ← l  = p h r m",
        "w,s,q,a,d,↑,↓,→,←,l,=,p,h,r,m",
        "wsqad ↑↓→←l =phrm",
        "w s q a d  ↑\u{FE0E} Down → Left l  = p h r m",
    ] {
        assert_eq!(text::read_keys(text), Ok(named), "for {text:?}");
    }
    assert_eq!(Key::from_word("←"), Some(Key::Named(NamedKey::Left)));
    assert_eq!(
        text::read_keys("↑ ↑ q a d i k u j l = p h r m").unwrap_err().to_string(),
        "line 1: \"Up\" is bound to both left up and left down; expected fifteen different keys"
    );
}

#[test]
fn an_arrow_is_a_character_if_its_key_is_there_by_name() {
    let keys = text::read_keys("up s q a d i k u j l = p h r ↑").unwrap();
    assert_eq!(keys.key(Function::ALL[0]), Key::Named(NamedKey::Up));
    assert_eq!(keys.key(Function::Demo), Key::Character('↑'));
    assert_eq!(text::read_keys(&text::write_keys(&keys)), Ok(keys));
}

#[test]
fn bad_keys_are_refused_by_the_functions_names() {
    assert_refused(
        text::read_keys,
        &[
            (
                "w s q a d\ni k u j l",
                "line 2: there are 10 keys, with none for launch speed; expected 15",
            ),
            (
                "w s q a d i k u j l = p h r m\nx",
                "line 2: there are 16 keys, with more after the one for demo; expected 15",
            ),
            (
                "w s q a d\ni k u j l\n= W h r m",
                "line 3: \"w\" is bound to both left up and pause; expected fifteen different keys",
            ),
            (
                "w s q a d i k u j l = Escape h r m",
                "line 1: found \"Escape\"; expected one character, or a name such as Space or Up",
            ),
        ],
    );
}
