//! The wording of the errors, for each choice that a message's selectors make.

use walris_core::{
    Area, Cell, Config, Function, Keys, Mode, PatternError, Setup, SetupError, text,
};

#[test]
fn a_message_can_name_every_function() {
    let keys: Vec<_> = Keys::default().iter().map(|(_, key)| key).collect();
    for (count, function) in Function::ALL.into_iter().enumerate() {
        let words: Vec<_> = keys[..count].iter().map(|key| key.to_string()).collect();
        assert_eq!(
            text::read_keys(&words.join(" ")).unwrap_err().to_string(),
            format!("line 1: there are {count} keys, with none for {function}; expected 15")
        );
    }
    for (index, [first, second]) in Function::ALL.array_windows().enumerate() {
        let mut twice = keys.clone();
        let key = keys[index];
        twice[index + 1] = key;
        assert_eq!(
            Keys::new(twice.try_into().unwrap()).unwrap_err().to_string(),
            format!(
                "\"{key}\" is bound to both {first} and {second}; expected fifteen different keys"
            )
        );
    }
}

#[test]
fn a_message_can_name_every_setting() {
    let problems = text::read_config("width 1\nheight 2\ntile 3\nspeed 4\ntick 5").unwrap_err();
    let names = ["tick in ms", "width", "height", "tile size in pixels", "launch speed"];
    assert_eq!(problems.as_slice().len(), names.len());
    for (index, problem) in problems.as_slice().iter().enumerate() {
        let found = index + 1;
        let label = names[found % names.len()];
        let place = names[index];
        assert_eq!(
            problem.message,
            format!(
                "\"{found}\" is labelled as the {label}, but order decides; expected the {place} here"
            )
        );
    }
}

#[test]
fn a_large_number_is_shown_exactly() {
    assert_eq!(
        text::read_config("10 9007199254740993 12 20 1").unwrap_err().to_string(),
        "line 1: the width is 9007199254740993; expected 4 to 1024"
    );
    assert_eq!(
        Setup::default().with_deal(&[usize::MAX]).unwrap_err().to_string(),
        format!("the deal names pattern {}; expected 0 to 3", usize::MAX)
    );
    assert_eq!(
        SetupError::from(PatternError::Repeated(Cell::new(i32::MIN, i32::MAX))).to_string(),
        "tile -2147483648 2147483647 is listed twice; expected distinct tiles"
    );
}

#[test]
fn parts_that_make_no_game_say_why() {
    assert_eq!(
        Setup::default().with_deal(&[]).unwrap_err().to_string(),
        "the deal is empty; expected at least one pattern number"
    );
    let small = Area::new(Config::new(10, 4, 2, 20, 1).unwrap());
    assert_eq!(
        Setup::default().with_first_tiles(small).unwrap_err().to_string(),
        "the first tiles are not the area's size; expected 25 × 12"
    );
    assert_eq!(
        "sprint".parse::<Mode>().unwrap_err().to_string(),
        "there is no such mode; expected classic, marathon, three-minutes, duet"
    );
}
