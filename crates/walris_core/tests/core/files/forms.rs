//! The forms in which people type the files. Each reads like the clean file, or names its fault.

use std::fmt::Debug;

use walris_core::Config;
use walris_core::text::{self, Problems};

#[track_caller]
fn assert_alike<T: Debug + PartialEq>(
    read: impl Fn(&str) -> Result<T, Problems>,
    clean: &str,
    forms: &[&str],
) {
    let clean = Ok(read(clean).unwrap());
    for form in forms {
        assert_eq!(read(form), clean, "for {form:?}");
    }
}

/// Each text must be refused with a message that holds the words beside it.
#[track_caller]
fn assert_named<T: Debug>(read: impl Fn(&str) -> Result<T, Problems>, table: &[(&str, &str)]) {
    for (text, cause) in table {
        let message = read(text).expect_err(text).to_string();
        assert!(message.contains(cause), "for {text:?}: {message}");
    }
}

fn read_shapes(text: &str) -> Result<walris_core::Repertoire, Problems> {
    text::read_shapes(text, Config::default())
}

#[test]
fn every_file_may_have_any_line_ends_blanks_comments_and_a_title() {
    fn check<T: Debug + PartialEq>(read: impl Fn(&str) -> Result<T, Problems>, clean: &str) {
        let ends = ["\r\n", "\r", "\r\r\n", "\u{2028}", " \t\n\n", "\n# a note\n", "\n// a note\n"];
        let titles = ["\u{FEFF}", "Walris\n", "My Walris file, 2024-01-05\n=====\n\n"];
        let forms: Vec<_> = (ends.iter().map(|end| clean.replace('\n', end)))
            .chain(["\t", "\u{A0}", "   ", ",", "; "].map(|gap| clean.replace(' ', gap)))
            .chain(titles.map(|title| format!("{title}{clean}")))
            .chain([clean.trim_end().to_owned(), format!("{clean}\u{1A}")])
            .collect();
        assert_alike(read, clean, &forms.iter().map(String::as_str).collect::<Vec<_>>());
    }
    check(text::read_config, "10 25 12\n20 1\n");
    check(text::read_keys, "w s q a d\ni k u j l\n= p h r m\n");
    check(read_shapes, "0 0 1 0\n0 0 -1 1\n");
    check(text::read_script, "1 4\n30 7 2 0\n");
    check(|text| Ok(text::read_scores(text).0), "120 Ann\n-4 Bo\n");
}

#[test]
fn a_config_may_have_labels_notes_and_two_tile_sizes() {
    assert_alike(
        text::read_config,
        "10 25 12 20 1",
        &[
            "[10,25,12,20,1]",
            "\"10\",\"25\",\"12\",\"20\",\"1\"",
            "10 25 12 20 20 1",
            "10ms 25x12 20 x 20 px 1",
            "10 ms, 25 wide, 12 high, 20 px, 1 speed",
            "10 tick in ms\n25 width in tiles\n12 height, at most 64\n20 tile size\n1 speed, 1 to 10",
            "10 - Takt\n25 - Breite\n12 - Höhe\n20 - Kachel\n1 - Tempo (1-10)",
            "tick: 10 ms\nwidth = 25\nheight 12\ntile size (pixels): 20\nspeed (1 to 10) 1",
            "tick=10 width=25 height=12 tile=20 launchSpeed=1",
            "tick 10 ms\nwidth 25 height 12\ntile 20 px speed 1",
            "tick: 10\nwidth: 25, was 30\nheight: 12\ntile width: 20\ntile height: 20\nspeed, 1 to 10: 1",
            "tick_ms,width,height,tile_px,launch_speed\n10,25,12,20,1",
            "Tick\n10\nWidth\n25\nHeight\n12\nTile size\n20\nSpeed\n1",
            "tick: 10 ms\n25 wide, 12 high\ntile size = 20x20\n1 launch speed (1 to 10)",
            "10 ms per tick\n25 tiles wide\n12 tiles high\n20 pixels per tile\n1 tile per second",
            "My settings 2\n10 25 12 20 1",
            "Speed run\n10 25 12 20 1",
            "10 # tick\n25 # about twice the height\n12\n20\n1",
        ],
    );
}

#[test]
fn a_config_that_contradicts_itself_is_refused() {
    let swapped = "\"12\" is labelled as the height, but order decides; expected the width here";
    assert_named(
        text::read_config,
        &[
            ("tick: 10\nheight: 12\nwidth: 25\ntile: 20\nspeed: 1", swapped),
            ("10 tick\n12 height\n25 width\n20 tile\n1 speed", swapped),
            ("10\n12 # height\n25 # width\n20\n1", swapped),
            ("tick,height,width,tile,speed\n10,12,25,20,1", swapped),
            ("10 (-25) 12 20 20 1", "the width is -25"),
            ("10 25 12 20 21 1", "there are 6 numbers"),
            ("10 tick\n25 width\n12 height\n20 tile, was 8", "there are 4 numbers"),
            ("10\n25\n12\n20\nspeed 1 to 10 3", "there are 7 numbers"),
            ("1O\n25 12 20 20 1", "found \"1O\""),
            ("10 1,024 12 4", "\"1,024\" could be one number or two"),
            ("10.5 3 12 20 1", "found \"10.5\"; expected a whole number\nline 1: the width is 3"),
        ],
    );
}

#[test]
fn keys_may_be_punctuation_in_every_layout() {
    assert_alike(
        text::read_keys,
        "w s Hash a Comma i Semicolon u Slash l = p h r m",
        &[
            "w s # a , i ; u / l = p h r m",
            "w s # a , i ; u / l = p h r m # my keys",
            "w s # a , i ; u / l = p h r m // my keys",
            "My keys\nW\nS\n#\nA\n,\nI\n;\nU\n/\nL\n=\nP\nH\nR\nM",
            "w # up\ns # down\n# # rotate\na\n, # faster\ni\n;\nu\n/ // flip\nl\n=\np\nh\nr\nm",
            "w,s,#,a,,,i,;,u,/,l,=,p,h,r,m",
            "w, s, #, a, ,, i, ;, u, /, l, =, p, h, r, m",
            "w;s;#;a;,;i;;;u;/;l;=;p;h;r;m",
            "w,s,#,a,\",\",i,;,u,/,l,=,p,h,r,m",
            "# my keys\nws#a,i;u/l=phrm",
            "ws#a, i;u/l =phrm",
        ],
    );
    let first = "Hash s q a d i k u j l = p h r m";
    assert_alike(text::read_keys, first, &["#sqadikujl=phrm", "# s q a d\ni k u j l\n= p h r m"]);
}

#[test]
fn a_slip_among_the_keys_does_not_become_a_key() {
    assert_named(
        text::read_keys,
        &[
            ("w s q a d i k u j l = p h F1", "found \"F1\""),
            ("w s q a d i k u j l = p h r,", "14 keys, with none for demo"),
            ("w,s,q,a,d,i,k,u,j,l,=,p,,r,m", "14 keys, with none for demo"),
            ("w s q a d # left\ni k u j l\n= p h", "13 keys, with none for restart"),
            ("wsqadikujl=phr", "14 keys, with none for demo"),
            ("Spcae\ns\nq\na\nd\ni\nk\nu\nj\nl\n=\np\nh\nr\nm", "line 1: found \"Spcae\""),
            (
                "w w q a d i k u j l = p h r r",
                "left down; expected fifteen different keys\nline 1: \"r\"",
            ),
        ],
    );
}

#[test]
fn pairs_may_be_bracketed_and_have_column_names() {
    assert_alike(
        read_shapes,
        "0 0 -1 0",
        &["[[0,0],[-1,0]]", "(0, 0); (−1, 0)", "{0 0} {–1.0 +0}", "x1,y1,x2,y2\n0,0,-1,0,,\n,,,"],
    );
    assert_alike(
        text::read_script,
        "# seed: 7\n1 4\n30 7",
        &[
            "// Seed = 7\n[[1,4],[30,7]]",
            "Demo\ngap;function\n1.0;4.0\n30;7 # seed 7",
            "#seed:7 # lucky\n1\n4\n30\n7",
            "# seed: 7\n1 4 30\n7",
        ],
    );
    assert_alike(text::read_script, "", &["[]"]);
}

#[test]
fn a_slip_in_the_pairs_is_not_a_title_and_shifts_nothing() {
    assert_named(
        read_shapes,
        &[
            ("O 0 1 0\n0 0", "line 1: found \"O\""),
            ("O O\n0 0", "line 1: found \"O\""),
            ("zero 0 1 0\n0 0", "line 1: found \"zero\""),
            ("(0 0 1) (0)", "the brackets hold half a pair"),
            ("[[[0,0],[1,0]],[[0,1],[1,1]]]", "expected one pattern a line"),
            (&format!("{}0 0", "(".repeat(17)), "expected at most 16 levels"),
        ],
    );
    assert_named(
        text::read_script,
        &[
            ("lO 4\n1 4", "line 1: the gap is \"lO\""),
            ("10 up\n1 4", "line 1: the function is \"up\""),
            ("wait 4\n1 4", "line 1: the gap is \"wait\""),
            ("not the demo", "line 1: the gap is \"not\""),
            ("1 4\n2\n3 4\n5", "line 2: the pair is only half there"),
            ("1,005 4 2,010 3", "\"1,005\" could be one number or two"),
            ("Demo with seed 7\n1 4", "line 1: the title names a seed"),
        ],
    );
}

#[test]
fn a_huge_bad_text_has_a_short_report() {
    for text in ["1 99\n".repeat(50_000), "1 99 ".repeat(50_000)] {
        let problems = text::read_script(&text).unwrap_err();
        assert_eq!(problems.as_slice().len(), 101);
        assert!(problems.as_slice()[100].message.starts_with("more problems follow"));
        assert!(problems.as_slice().iter().all(|problem| problem.excerpt.len() < 100));
        assert_named(text::read_keys, &[(&text, "expected at most 64 KB")]);
        assert_named(text::read_config, &[(&text, "expected at most 64 KB")]);
    }
}
