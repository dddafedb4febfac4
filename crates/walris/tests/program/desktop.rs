//! A private X server with a window manager, and the game running on it.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Instant;

use tempfile::TempDir;

use crate::{Home, PATIENCE, eventually};

/// Software rendering takes every core, so windows open one at a time.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

const ROW_BYTES: usize = 1280 * 4;

/// A process that ends with the test.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub struct Desktop {
    display: String,
    _manager: Process,
    server: Process,
    screen: TempDir,
    _turn: MutexGuard<'static, ()>,
}

impl Desktop {
    pub fn new() -> Self {
        let turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        let screen = TempDir::new().unwrap();
        let mut server = Command::new("Xvfb");
        server
            .args([
                "-displayfd",
                "1",
                "-noreset",
                "-nocursor",
                "-screen",
                "0",
                "1280x800x24",
                "-fbdir",
            ])
            .arg(screen.path());
        let mut server = Process(
            server
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .expect("Xvfb is missing: run scripts/test"),
        );
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let display = format!(":{number}");
        let mut manager = Command::new("openbox");
        manager
            .env("DISPLAY", &display)
            .env("HOME", screen.path())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        let desktop = Self {
            display,
            _manager: Process(manager.spawn().unwrap()),
            server,
            screen,
            _turn: turn,
        };
        eventually("a window manager", || {
            desktop.command("xdotool").arg("get_num_desktops").output().unwrap().status.success()
        });
        desktop
    }

    /// Ends the X server, as a crash of the desktop would.
    pub fn kill_server(&self) {
        let id = self.server.0.id().to_string();
        assert!(Command::new("kill").arg(id).status().unwrap().success());
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display);
        command
    }

    /// Runs a program with these words as its arguments, and returns what it printed.
    pub fn run(&self, line: &str) -> String {
        let (program, arguments) = line.split_once(' ').unwrap();
        let (status, output, errors) = crate::run(self.command(program).args(arguments.split(' ')));
        assert_eq!(status, 0, "{line}: {errors}");
        output.trim().to_owned()
    }

    pub fn walris(&self, home: &Home, arguments: &str) -> Command {
        self.on_screen(home, home.walris(arguments))
    }

    fn on_screen(&self, home: &Home, mut command: Command) -> Command {
        command
            .env("DISPLAY", &self.display)
            .env("HOME", home.path(""))
            .env("XDG_RUNTIME_DIR", self.screen.path());
        command
    }

    /// Starts the game, and waits until its window has the focus and shows `first_panel`.
    pub fn open(&self, home: &Home, arguments: &str, first_panel: &str) -> Game<'_> {
        self.open_command(home, home.walris(arguments), first_panel)
    }

    /// As [`open`](Self::open), for a command with an environment of its own.
    pub fn open_command(&self, home: &Home, command: Command, first_panel: &str) -> Game<'_> {
        let mut game = self.launch(home, command, "off,walris=debug");
        game.expect(&format!("panel: {first_panel}"));
        game.window = self.run("xdotool search --sync --onlyvisible --name ^Walris$");
        game.activate();
        game
    }

    /// Starts any program, and reads its log at this level.
    pub fn launch(&self, home: &Home, command: Command, log_level: &str) -> Game<'_> {
        let mut command = self.on_screen(home, command);
        command.env("RUST_LOG", log_level).env("NO_COLOR", "1").stderr(Stdio::piped());
        let mut process = Process(command.spawn().unwrap());
        let errors = BufReader::new(process.0.stderr.take().unwrap());
        let (sender, log) = channel();
        thread::spawn(move || {
            errors.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });

        Game { desktop: self, process, log, seen: Vec::new(), window: String::new() }
    }

    /// The screen's pixels, row by row. Each is four bytes: blue, green, red and nothing.
    pub fn picture(&self) -> Vec<u8> {
        let mut dump = fs::read(self.screen.path().join("Xvfb_screen0")).unwrap();
        dump.split_off(dump.len() - ROW_BYTES * 800)
    }

    /// How many pixels on the screen are close to this colour.
    pub fn pixels_near(&self, color: [u8; 3]) -> usize {
        count_near(&self.picture(), color)
    }

    /// The same, in the middle rows of a default area in the middle of the screen. No walrus is there.
    pub fn pixels_in_area(&self, color: [u8; 3]) -> usize {
        let picture = self.picture();
        let rows = picture.chunks(ROW_BYTES).skip(350).take(160);
        rows.map(|row| count_near(&row[4 * 400..4 * 880], color)).sum()
    }
}

fn count_near(pixels: &[u8], [red, green, blue]: [u8; 3]) -> usize {
    let is_near =
        |pixel: &&[u8]| pixel.iter().zip([blue, green, red]).all(|(a, b)| a.abs_diff(b) < 12);
    pixels.chunks(4).filter(is_near).count()
}

pub struct Game<'a> {
    desktop: &'a Desktop,
    process: Process,
    log: Receiver<String>,
    /// Every line of the log that has been read.
    pub seen: Vec<String>,
    pub window: String,
}

impl Game<'_> {
    /// Gives the window the focus, and waits until the game knows: keys sent sooner go nowhere.
    pub fn activate(&mut self) {
        self.desktop.run(&format!("xdotool windowactivate --sync {}", self.window));
        let last_change = self.seen.iter().rfind(|line| line.contains("WindowFocused"));
        if !last_change.is_some_and(|line| line.contains("focused: true")) {
            self.expect("focused: true");
        }
    }

    /// Runs `xdotool` commands, such as `key w` or `keydown 25`. A number is a key's position.
    pub fn send(&mut self, commands: &str) -> &mut Self {
        self.desktop.run(&format!("xdotool {commands}"));
        self
    }

    /// Clicks a point of the window.
    pub fn click_at(&mut self, x: u32, y: u32) -> &mut Self {
        self.send(&format!("mousemove --window {} {x} {y} sleep 0.5 click 1", self.window))
    }

    /// Clicks the latest button with this id that the log has listed for the panel, or else the next.
    pub fn click(&mut self, id: &str) -> &mut Self {
        let prefix = format!("button: {id} ");
        let mut of_this_panel = self.seen.iter().rev().take_while(|line| !line.contains("panel: "));
        if !of_this_panel.any(|line| line.contains(&prefix)) {
            self.expect(&prefix);
        }
        let (_, place) = self.seen.iter().rev().find_map(|line| line.split_once(&prefix)).unwrap();
        let numbers: Vec<u32> = place.split(' ').map(|number| number.parse().unwrap()).collect();
        let (x, y) = (numbers[0] + numbers[2] / 2, numbers[1] + numbers[3] / 2);
        self.send(&format!("mousemove --window {} {x} {y} click 1", self.window))
    }

    /// Reads the log up to the next line that holds `text`.
    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while let Ok(line) =
            self.log.recv_timeout(deadline.saturating_duration_since(Instant::now()))
        {
            let is_found = line.contains(text);
            self.seen.push(line);
            if is_found {
                return self;
            }
        }
        panic!("never saw {text:?} in\n{}", self.seen.join("\n"));
    }

    /// Reads what the log has now, without waiting.
    pub fn read_log(&mut self) {
        self.seen.extend(self.log.try_iter());
    }

    /// As [`read_log`](Self::read_log), and says whether a new line holds `text`.
    pub fn has_logged(&mut self, text: &str) -> bool {
        let old = self.seen.len();
        self.read_log();
        self.seen[old..].iter().any(|line| line.contains(text))
    }

    /// The first line of its standard output, which must be piped.
    pub fn first_output(&mut self) -> String {
        BufReader::new(self.process.0.stdout.take().unwrap()).lines().next().unwrap().unwrap()
    }

    pub fn count(&self, text: &str) -> usize {
        self.seen.iter().filter(|line| line.contains(text)).count()
    }

    /// Waits until presses no longer count as steering that came too late.
    pub fn let_keys_rest(&mut self) -> &mut Self {
        let last_change = self.seen.iter().rfind(|line| line.contains("play keys: "));
        if last_change.is_some_and(|line| line.contains("in use")) {
            self.expect("play keys: rested");
        }
        self
    }

    /// Sends `commands`, which must end the program with status 0.
    pub fn quit(mut self, commands: &str) {
        self.send(commands);
        self.expect_success();
    }

    /// Asks the window to close, as its button does. That must end the program with status 0.
    pub fn close(self) {
        // Not by Alt+F4, which a busy desktop now and then misses.
        self.desktop.run(&format!("wmctrl -i -c {}", self.window));
        self.expect_success();
    }

    /// Sends a signal, such as `TERM`, which must end the program with status 0.
    pub fn signal(self, name: &str) {
        // Twice, as a terminal that closes may.
        let kill = format!("kill -{name} {}", self.process.0.id());
        let twice = format!("{kill} && sleep 0.01 && {kill}");
        assert!(Command::new("sh").args(["-c", &twice]).status().unwrap().success());
        self.expect_success();
    }

    /// Waits for the program to end. Returns its status, and the lines it printed that are not its log's.
    pub fn finish(mut self) -> (Option<i32>, Vec<String>) {
        eventually("the program end", || self.process.0.try_wait().unwrap().is_some());
        let lines = self.log.iter().filter(|line| !line.contains(" DEBUG ")).collect();
        (self.process.0.wait().unwrap().code(), lines)
    }

    fn expect_success(mut self) {
        eventually("the program end", || self.process.0.try_wait().unwrap().is_some());
        assert!(
            self.process.0.wait().unwrap().success(),
            "{:?}",
            self.log.iter().collect::<Vec<_>>()
        );
    }
}
