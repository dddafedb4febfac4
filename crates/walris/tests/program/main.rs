//! The real binary: its commands, and its window under Xvfb.

#[cfg(target_os = "linux")]
mod access;
mod backup;
mod bot;
mod commands;
#[cfg(target_os = "linux")]
mod desktop;
#[cfg(target_os = "linux")]
mod examples;
#[cfg(target_os = "linux")]
mod games;
#[cfg(target_os = "linux")]
mod living_room;
#[cfg(target_os = "linux")]
mod online;
#[cfg(target_os = "linux")]
mod persistence;
mod stages;
#[cfg(unix)]
mod terminal;
mod version_1;
#[cfg(target_os = "linux")]
mod window;

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use tempfile::TempDir;

/// Far more than anything takes. Tests wait for what they expect, not for a set time.
const PATIENCE: Duration = Duration::from_secs(90);

/// A folder for the game's files, gone when the test ends.
struct Home(TempDir);

impl Home {
    fn with(files: &[(&str, &str)]) -> Self {
        let home = Self(TempDir::new().unwrap());
        files.iter().for_each(|(name, text)| home.write(name, text));
        home
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The program, run in this folder and on it, with no display.
    fn walris(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_walris"));
        command.current_dir(self.0.path()).args(["--dir", "."]).args(arguments.split_whitespace());
        command
            .env_remove("DBUS_SESSION_BUS_ADDRESS")
            .env("LC_ALL", "C.UTF-8")
            .env_remove("LANGUAGE")
            .env_remove("LC_MESSAGES")
            .env_remove("LANG")
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("WAYLAND_SOCKET")
            .env_remove("RUST_LOG");
        command
    }

    fn json(&self, arguments: &str) -> serde_json::Value {
        let (status, output, errors) = run(&mut self.walris(arguments));
        assert_eq!(status, 0, "{errors}");
        serde_json::from_str(&output).unwrap()
    }
}

/// The exit status, standard output and standard error.
fn run(command: &mut Command) -> (i32, String, String) {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[track_caller]
fn eventually(what: &str, mut is_true: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_true() {
        assert!(start.elapsed() < PATIENCE, "never saw {what}");
        thread::sleep(Duration::from_millis(50));
    }
}
