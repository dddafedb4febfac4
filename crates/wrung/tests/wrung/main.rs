//! WRUNG from outside. The rules' own tests, drawn as screens, are beside the rules.

mod log;
mod painter;
#[cfg(feature = "plugin")]
mod plugin;
mod properties;
mod saves;
mod scripted;
mod session;

use std::fs;

use tempfile::TempDir;
use walris_storage::Folder;
use wrung::rules::Size;
use wrung::session::{Key, Session};

/// A folder that lasts as long as the test.
struct Home {
    place: TempDir,
    folder: Folder,
}

impl Home {
    fn new() -> Self {
        let place = tempfile::tempdir().unwrap();
        Self { folder: Folder::new(&place.path().join("walris")), place }
    }

    /// A new game at the usual size.
    fn play(&self, name: &str) -> Session {
        let mut session = Session::new(self.folder.clone(), Size::DEFAULT, 7);
        session.enter_name(name).unwrap();
        session
    }

    fn resume(&self, name: &str) -> Session {
        Session::resume(self.folder.clone(), name, 8).unwrap()
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.folder.path().join(name)).unwrap()
    }

    fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        fs::create_dir_all(self.folder.path()).unwrap();
        fs::write(self.folder.path().join(name), text).unwrap();
    }

    fn has(&self, name: &str) -> bool {
        self.folder.path().join(name).exists()
    }
}

/// Presses a key for each character. A new line is Enter, and `~` is Escape.
fn press(session: &mut Session, keys: &str) {
    for key in keys.chars() {
        session.press(match key {
            '\n' => Key::Enter,
            '~' => Key::Escape,
            key => Key::Char(key),
        });
    }
}

/// Waits to be eaten.
fn lose(session: &mut Session) {
    press(session, &"j".repeat(500));
    assert_eq!(session.stage(), wrung::session::Stage::Lost);
}

/// The screen's words, with single spaces between them.
fn words(session: &Session) -> String {
    session.screen().to_string().split_whitespace().collect::<Vec<_>>().join(" ")
}
