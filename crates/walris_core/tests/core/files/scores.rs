//! `scores.txt`, as the game writes it and as people do.

use walris_core::{Entry, text};

#[test]
fn a_full_top_ten_takes_only_a_better_score() {
    let text: String = (1..=10).map(|score| format!("{score}\tN{score}\n")).collect();
    let (top_ten, _) = text::read_scores(&text);
    assert_eq!(
        [0, 1, 2, 10, 11].map(|score| top_ten.place_for(score)),
        [None, None, Some(9), Some(1), Some(0)]
    );
    assert_eq!(text::add_score(&text, Entry::new(5, "New")).lines().nth(6), Some("5\tNew"));
}

#[test]
fn an_unreadable_score_line_is_reported_and_kept() {
    let text = "7\tAnn #1\nwhat is this\n# ours\n1 120 Bo\n";
    let (top_ten, problems) = text::read_scores(text);
    assert_eq!(top_ten.entries(), [Entry::new(7, "Ann #1")]);
    assert_eq!(problems.as_slice().iter().map(|problem| problem.line).collect::<Vec<_>>(), [2, 4]);
    let added = text::add_score(text, Entry::new(9, "Cy"));
    assert_eq!(added, "# ours\n9\tCy\n7\tAnn #1\nwhat is this\n1 120 Bo\n");
}

#[test]
fn a_table_may_be_typed_in_many_ways() {
    let clean = [Entry::new(120, "Zoë Ann"), Entry::new(90, "R2D2"), Entry::new(-4, "李")];
    for text in [
        "120 Zoë Ann\n90 R2D2\n-4 李",
        "李 −4\r\nZoë Ann 120.0\r\nR2D2 90 # so close\r\n",
        "Zoë Ann\t120\n90\tR2D2\n李: -4",
        "Top 10\n======\n1. Zoë Ann - 120\n2) R2D2 90\n#3 -4 李",
        "Walris high scores 2024\n1 120 Zoë Ann\n2 90 R2D2\n3 -4 李",
        "Friday at home\n1 Zoë Ann 120\n2 R2D2 90\n3 李 -4",
        "Rank,Name,Score\n1,\"Zoë Ann\",120\n2,R2D2,90\n,,\n3,李,-4",
        "#ours\n1st\t120\tZoë Ann\n2nd;90;R2D2\n| 3. | 李 | -4 |",
    ] {
        let (top_ten, problems) = text::read_scores(text);
        assert_eq!((top_ten.entries(), problems.as_slice()), (&clean[..], &[][..]), "for {text:?}");
    }
}

#[test]
fn a_name_may_hold_a_number_where_the_score_is_clear() {
    for (text, score, name) in [
        ("Player 2\t120", 120, "Player 2"),
        ("Player 2, 120", 120, "Player 2"),
        ("Player 2 95", 95, "Player 2"),
        ("Agent 007 120", 120, "Agent 007"),
        ("120, Player 2", 120, "Player 2"),
        ("120 Player 2\n90 Bo", 120, "Player 2"),
        ("50 Cent 120\nBo 90", 120, "50 Cent"),
        ("1\t120 Ann", 1, "120 Ann"),
        ("1\tAnn\t120", 120, "Ann"),
        ("#team 120", 120, "#team"),
        ("120\tAnn\u{A0}Lee", 120, "Ann Lee"),
        ("Best player 120", 120, "Best player"),
    ] {
        assert_eq!(
            text::read_scores(text).0.entries().first(),
            Some(&Entry::new(score, name)),
            "for {text:?}"
        );
    }
}

#[test]
fn an_unclear_score_is_never_guessed() {
    for text in [
        "120 Player 2",
        "1 Ann 120",
        "1,200 Ann",
        "Ann 1,200",
        "Ann 1 200",
        "Ann 120,0",
        "1.200 Player 2",
        "Ann\t120\t5",
    ] {
        let (top_ten, problems) = text::read_scores(text);
        assert_eq!(top_ten.entries(), [], "for {text:?}");
        assert!(problems.to_string().starts_with("line 1: more than one number in"), "{problems}");
    }
    for text in ["Ann", "Ann Lee", "Ann 12O", "12O\tPlayer 2", "1. Ann", "#N/A\tAnn"] {
        let (top_ten, problems) = text::read_scores(&format!("{text}\n7\tBo"));
        assert_eq!((top_ten.entries().len(), problems.as_slice().len()), (1, 1), "for {text:?}");
    }
}

#[test]
fn a_title_and_a_header_are_kept() {
    let added = text::add_score("Top 10\nName Score\nAnn 7\nBo seven", Entry::new(9, "Cy"));
    assert_eq!(added, "Top 10\nName Score\n9\tCy\n7\tAnn\nBo seven\n");
}

#[test]
fn saving_does_not_change_how_a_kept_line_reads() {
    for (text, saved) in [
        ("1 120 Ann\n2 90 Bo\n75 Di", "120\tAnn\n90\tBo\n75\tDi\n9\tCy\n"),
        ("1 120 Ann\n2 90 Bo\n2=Di", "120\tAnn\n90\tBo\n9\tCy\n2.=Di\n"),
        ("1 120 Ann\n2 Di\n3 90 Bo", "120\tAnn\n90\tBo\n9\tCy\n2. Di\n"),
        ("1 120 Ann\n2 90 Bo\n50, Di 2", "50\tDi 2\n9\tCy\n1 120 Ann\n2 90 Bo\n"),
    ] {
        assert_eq!(text::add_score(text, Entry::new(9, "Cy")), saved);
        let problems = |text| text::read_scores(text).1.as_slice().len();
        assert_eq!(problems(saved), problems(text), "for {text:?}");
    }
}
