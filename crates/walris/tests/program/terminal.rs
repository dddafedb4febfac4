//! The real binary in a pseudo-terminal.

use std::io::{Read, Write};
use std::process::Command;
use std::sync::{Arc, Mutex};
use std::thread;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::version_1::copy_of_folder;
use crate::{Home, eventually, run};

struct Terminal {
    program: Box<dyn Child + Send + Sync>,
    pty: Box<dyn MasterPty>,
    keys: Box<dyn Write + Send>,
    /// The screen, and every byte that made it.
    shown: Arc<Mutex<(vt100::Parser, Vec<u8>)>>,
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

impl Terminal {
    fn open(home: &Home, arguments: &str, no_color: &str) -> Self {
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_walris"));
        command.args(["--dir", &home.path("").to_string_lossy()]);
        command.args(arguments.split(' '));
        command.env_clear();
        [("TERM", "xterm"), ("NO_COLOR", no_color)]
            .into_iter()
            .for_each(|(name, value)| command.env(name, value));
        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let program = pair.slave.spawn_command(command).unwrap();

        let shown = Arc::new(Mutex::new((vt100::Parser::new(24, 80, 0), Vec::new())));
        let (mut output, screen) = (pair.master.try_clone_reader().unwrap(), Arc::clone(&shown));
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = output.read(&mut bytes) {
                let mut screen = screen.lock().unwrap();
                screen.0.process(&bytes[..count]);
                screen.1.extend(&bytes[..count]);
            }
        });
        Self { program, keys: pair.master.take_writer().unwrap(), pty: pair.master, shown }
    }

    fn screen(&self) -> vt100::Screen {
        self.shown.lock().unwrap().0.screen().clone()
    }

    /// Without the spaces that end its lines, which depend on what was drawn before.
    fn text(&self) -> String {
        self.screen().rows(0, 80).map(|row| format!("{}\n", row.trim_end())).collect()
    }

    fn bytes(&self) -> String {
        String::from_utf8_lossy(&self.shown.lock().unwrap().1).into_owned()
    }

    fn send(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    #[track_caller]
    fn expect(&mut self, text: &str) -> &mut Self {
        eventually(text, || self.text().contains(text));
        self
    }

    fn resize(&mut self, columns: u16, lines: u16) -> &mut Self {
        self.shown.lock().unwrap().0.screen_mut().set_size(lines, columns);
        self.pty.resize(size(columns, lines)).unwrap();
        self
    }

    fn is_coloured(&self) -> bool {
        let screen = self.screen();
        let mut cells = (0..24).flat_map(|line| (0..80).map(move |column| (line, column)));
        cells.any(|(line, column)| {
            screen.cell(line, column).unwrap().fgcolor() != vt100::Color::Default
        })
    }

    /// Waits for status 0, and for a terminal that is as it was found.
    fn expect_end(&mut self, last_words: &str) {
        eventually("the terminal restored", || {
            !self.screen().alternate_screen() && !self.screen().hide_cursor()
        });
        self.expect(last_words);
        assert!(self.program.wait().unwrap().success());
        assert!(format!("{:?}", self.pty.get_termios().unwrap().local_flags).contains("ICANON"));
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        _ = self.program.kill();
    }
}

#[test]
fn wrung_is_played_from_the_name_through_a_save_to_a_loss_and_the_log() {
    let home = Home::with(&[]);
    let mut terminal = Terminal::open(&home, "wrung --terminal --seed 1", "");
    terminal.expect("Your name:").send("Ann\r").expect("Score 0  Round 1");
    assert!(terminal.is_coloured());

    let before = terminal.bytes().len();
    terminal.send("b").expect("Score -1");
    assert!(terminal.bytes().len() - before < 200, "only what changed is drawn");
    terminal
        .send("yk")
        .expect("Score -2")
        .send("?")
        .expect("Instructions 1/")
        .send("q")
        .expect("Score -2");
    let field = terminal.text();
    terminal.send("s").expect_end("The name Ann resumes it.");
    let saved = home.read("ANN.RNG");

    let mut terminal = Terminal::open(&home, "wrung aNN --terminal", "1");
    assert!(!terminal.expect(&field).is_coloured());
    terminal
        .send(&" ".repeat(600))
        .expect("You have been eaten")
        .send("\r")
        .expect_end("Ann was eaten");
    assert_eq!(home.read("ANN.RNG"), saved);
    let (status, log, _) = run(&mut home.walris("wrung -"));
    assert_eq!((status, log.matches("Ann").count()), (0, 1), "{log}");
}

#[test]
fn control_c_and_signals_save_the_game_and_restore_the_terminal() {
    for way in ["Control-C", "INT", "TERM", "HUP"] {
        let home = Home::with(&[]);
        let mut terminal = Terminal::open(&home, "wrung --terminal --seed 1", "");
        terminal.expect("Your name:").send("Bo\rb").expect("Score -1");
        if way == "Control-C" {
            terminal.send("\x03");
        } else {
            let kill = format!("kill -{way} {}", terminal.program.process_id().unwrap());
            assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        }
        terminal.expect_end("Saved in round 1 with a score of -1");
        assert!(home.path("BO.RNG").exists(), "after {way}");
    }
}

#[test]
fn a_terminal_that_is_too_small_is_told_the_size_and_loses_nothing() {
    let home = Home::with(&[]);
    let mut terminal = Terminal::open(&home, "wrung --terminal --seed 1", "");
    terminal.expect("Your name:").send("Cy\rb").expect("Score -1  Round 1  Level 1  Eggs");
    let field = terminal.expect("Monsters 1").text();
    let message = terminal.resize(50, 12).expect("80").text();
    assert!(message.contains("24"), "{message}");
    terminal.resize(80, 24).expect(&field);
}

#[test]
fn a_name_with_no_save_is_told_the_names_that_have_one() {
    let home =
        Home::with(&[("ANN.RNG", include_str!("../../../wrung/tests/wrung/version_1/ANN.RNG"))]);
    for arguments in ["wrung Bo", "wrung Bo --terminal"] {
        let (status, _, errors) = run(&mut home.walris(arguments));
        assert!(status == 1 && errors.to_uppercase().contains("THESE HAVE ONE: ANN"), "{errors}");
    }
}

#[test]
fn the_bot_shows_a_progress_bar_on_a_terminal() {
    let home = Home::with(&[]);
    let mut terminal = Terminal::open(&home, "bot --walls 200", "");
    terminal.expect("running after");
    assert!(terminal.bytes().contains("/200 walls"));
    assert!(!terminal.text().contains("/200 walls"), "it is cleared at the end");
}

#[test]
fn keys_typed_during_a_fall_are_not_played() {
    let home = Home::with(&[]);
    let mut terminal = Terminal::open(&home, "wrung --terminal --seed 1", "");
    terminal.expect("Your name:").send("Di\rbbb").expect("Score -3").send("h???");
    // Nothing shows when the fall is over, so ask until a key is heard again.
    eventually("a save", || {
        _ = terminal.keys.write_all(b"s");
        terminal.text().contains("Saved in round 1 with a score of -3")
    });
    assert!(!terminal.bytes().contains("Instructions"));
}

#[test]
fn r_and_control_r_draw_the_whole_screen_again() {
    let home = Home::with(&[]);
    let mut terminal = Terminal::open(&home, "wrung --terminal --seed 1", "");
    let field = terminal
        .expect("Your name:")
        .send("Ed\r")
        .expect("s save  ? help")
        .expect("Monsters 1")
        .text();
    for key in ["r", "\x12"] {
        terminal.shown.lock().unwrap().0.process(b"\x1b[2J");
        terminal.send(key).expect(&field);
    }
}

#[test]
fn a_save_that_nobody_asked_for_keeps_the_one_before() {
    let saved = include_str!("../../../wrung/tests/wrung/version_1/ANN.RNG");
    let home = Home::with(&[("ANN.RNG", saved)]);
    let mut terminal = Terminal::open(&home, "wrung Ann --terminal", "");
    terminal.expect("S-6 R21").send(" \x03").expect_end("Saved");
    assert!(home.read("ANN.RNG") != saved && home.read("ANN.RNG.bak") == saved);
}

#[test]
fn the_terminal_speaks_the_language_and_a_save_opens_in_another() {
    let home = Home::with(&[("settings.ron", "(language: \"ru\")")]);
    let mut terminal = Terminal::open(&home, "wrung --terminal --lang ja", "");
    terminal.expect("名前").send("さくら\r").expect("ラウンド 1").send("bs\r").expect_end("さくら");
    Terminal::open(&home, "wrung --terminal さくら", "").expect("-1  Раунд 1");
}

#[test]
fn the_saves_in_a_folder_of_the_first_release_resume() {
    let home = copy_of_folder();
    // The first release showed these lines: the player, the hole just dug, and the status.
    Terminal::open(&home, "wrung Ann --terminal", "")
        .expect(".            |_|   |_|        @                 |_|")
        .expect("=====-===|_|=====")
        .expect("Score -3  Round 1  Level 1  Eggs 10  Monsters 1")
        .send("s")
        .expect_end("Saved in round 1 with a score of -3");
    // This name has `%` codes in its file's name.
    Terminal::open(&home, "wrung Zoë --terminal", "").expect("Score 0  Round 1");
}
