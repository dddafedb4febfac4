//! The terminal front end as a process of its own, in a pseudo-terminal.
//!
//! The process is this test program again, told to run only [`the_game`].

use std::io::{Read, Write};
use std::path::Path;
use std::process::{self, Command};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{env, thread};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use walris_storage::DataDir;

use crate::{Home, SEED};

const FOLDER: &str = "WRUNG_TEST_FOLDER";
const NAME: &str = "WRUNG_TEST_NAME";
const ARGUMENTS: [&str; 3] = ["--exact", "pty::the_game", "--nocapture"];
/// A shell command that starts the game. See [`Terminal::shell`].
pub const GAME: &str = "\"$GAME\" --exact pty::the_game --nocapture";

/// Does what `walris wrung --terminal` does, if a [`Terminal`] started this process.
#[test]
fn the_game() {
    let Some(folder) = env::var_os(FOLDER) else { return };
    println!("process {}.", process::id());
    let dir = DataDir::on_disk(Path::new(&folder));
    if let Err(error) = wrung::terminal::play(&dir, env::var(NAME).ok().as_deref(), SEED) {
        eprintln!("{error}");
        process::exit(1);
    }
    process::exit(0);
}

/// Waits until something holds. The limit only keeps a failure from hanging.
#[track_caller]
pub fn eventually(what: impl Fn() -> String, mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(60), "never came: {}", what());
        thread::sleep(Duration::from_millis(2));
    }
}

pub struct Terminal {
    program: Box<dyn Child + Send + Sync>,
    pty: Box<dyn MasterPty>,
    keys: Box<dyn Write + Send>,
    shown: Arc<Mutex<vt100::Parser>>,
}

impl Terminal {
    /// The game at its name prompt, or resumed under a name.
    pub fn open(home: &Home, name: Option<&str>) -> Self {
        let mut command = CommandBuilder::new(env::current_exe().unwrap());
        command.args(ARGUMENTS);
        if let Some(name) = name {
            command.env(NAME, name);
        }
        Self::spawn(home, command)
    }

    /// An interactive shell with job control, in which [`GAME`] starts the game.
    pub fn shell(home: &Home) -> Self {
        let mut command = CommandBuilder::new("sh");
        command.arg("-i");
        command.env("GAME", env::current_exe().unwrap());
        command.env("PS1", "shell>");
        command.env("HISTFILE", "");
        command.env_remove("ENV");
        let mut terminal = Self::spawn(home, command);
        terminal.expect("shell>");
        terminal
    }

    fn spawn(home: &Home, mut command: CommandBuilder) -> Self {
        command.env(FOLDER, home.path());
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let program = pair.slave.spawn_command(command).unwrap();
        let shown = Arc::new(Mutex::new(vt100::Parser::new(24, 80, 0)));
        let mut output = pair.master.try_clone_reader().unwrap();
        let parser = Arc::clone(&shown);
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = output.read(&mut bytes) {
                parser.lock().unwrap().process(&bytes[..count]);
            }
        });
        Self { program, keys: pair.master.take_writer().unwrap(), pty: pair.master, shown }
    }

    pub fn screen(&self) -> vt100::Screen {
        self.shown.lock().unwrap().screen().clone()
    }

    /// The screen's text, as [`wrung::screen::Screen`] prints it.
    pub fn text(&self) -> String {
        self.screen().rows(0, 80).map(|row| format!("{}\n", row.trim_end())).collect()
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        eventually(|| format!("{text}\nin\n{}", self.text()), || self.text().contains(text));
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.shown.lock().unwrap().screen_mut().set_size(rows, cols);
        self.pty.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    /// Whether the terminal is as a shell leaves it for a command.
    pub fn is_restored(&self) -> bool {
        let modes = format!("{:?}", self.pty.get_termios().unwrap().local_flags);
        modes.contains("ICANON")
            && !self.screen().alternate_screen()
            && !self.screen().hide_cursor()
    }

    /// Sends a signal to the process that this terminal started.
    pub fn signal(&mut self, name: &str) -> &mut Self {
        signal(name, self.program.process_id().unwrap());
        self
    }

    /// Waits for the process to end, and returns its status.
    pub fn wait(&mut self) -> u32 {
        eventually(|| "the end".to_owned(), || self.program.try_wait().unwrap().is_some());
        self.program.wait().unwrap().exit_code()
    }

    /// Ends the process at once, with SIGKILL.
    pub fn kill(mut self) {
        let id = self.program.process_id().unwrap();
        let id = rustix::process::Pid::from_raw(id as i32).unwrap();
        // It may have ended by itself.
        _ = rustix::process::kill_process(id, rustix::process::Signal::KILL);
        self.wait();
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if matches!(self.program.try_wait(), Ok(None)) {
            _ = self.program.kill();
        }
    }
}

pub fn signal(name: &str, process: u32) {
    let kill = format!("kill -{name} {process}");
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}
