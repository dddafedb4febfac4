//! The keys and the news above the playing area.

use wrung::rules::{Game, Size};
use wrung::session::Session;

use crate::{Home, lose, press};

fn top_line(session: &Session) -> String {
    session.screen().to_string().lines().next().unwrap().trim().to_owned()
}

#[test]
fn the_top_line_has_as_many_keys_as_fit() {
    let keys =
        |columns| top_line(&Home::new().resume_game(Game::new(Size::nearest(columns, 24), 0)));
    assert_eq!(
        keys(80),
        "arrows move  b m dig  y i fill  j wait  . long wait  < > run  s save  ? help"
    );
    assert_eq!(keys(76), keys(80));
    assert_eq!(keys(60), "b m dig  y i fill  j wait  < > run  s save  ? help");
    assert_eq!(keys(40), "b m dig  y i fill  s save  ? help");
}

#[test]
fn a_new_feature_is_announced_for_twenty_turns_and_then_the_keys_return() {
    let mut session = Home::new().resume_game(Game::at_round(Size::DEFAULT, 6, 0));
    press(&mut session, &"j".repeat(19));
    assert_eq!(top_line(&session), "New: monsters change their strength");
    press(&mut session, "j");
    assert!(top_line(&session).starts_with("arrows move"));
}

#[test]
fn hidden_keys_stay_hidden_in_frames_and_later_sessions_but_news_shows() {
    let mut session = Home::new().start();
    session.hide_key_hints();
    press(&mut session, "Ann\nj");
    assert_eq!(top_line(&session), "");
    assert_eq!(session.next_frame().unwrap().screen, session.screen());
    lose(&mut session);
    assert_eq!(top_line(&session), "You have been eaten. Press Enter.");
    assert_eq!(top_line(&session.play_again()), "");
    let mut next = session.again();
    press(&mut next, "Bo\n");
    assert_eq!(top_line(&next), "");
}
