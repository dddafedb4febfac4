//! The real program in other languages, and read over AT-SPI on a bus of the test's own.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::mpsc::channel;
use std::thread;

use zbus::blocking::{Connection, MessageIterator, connection};
use zbus::zvariant::{DynamicType, OwnedObjectPath, OwnedValue, Value};

use crate::desktop::{Desktop, Process};
use crate::{Home, PATIENCE, eventually, run};

const ACCESSIBLE: &str = "org.a11y.atspi.Accessible";
const PROPERTIES: &str = "org.freedesktop.DBus.Properties";
/// AT-SPI's number for the role of a button, and its bit for the state of having the focus.
const BUTTON: u32 = 43;
const FOCUSED: u32 = 1 << 12;

/// A node of the accessibility tree: its program's name on the bus, and its path.
type Node = (String, OwnedObjectPath);

/// What a screen reader does, on the accessibility bus.
struct Reader(Connection);

impl Reader {
    /// `None` for a node that has gone meanwhile.
    fn call<Answer: zbus::zvariant::Type + serde::de::DeserializeOwned>(
        &self,
        (program, path): &Node,
        interface: &str,
        method: &str,
        arguments: impl serde::Serialize + DynamicType,
    ) -> Option<Answer> {
        let answer =
            self.0.call_method(Some(&**program), path, Some(interface), method, &arguments);
        answer.ok()?.body().deserialize().ok()
    }

    fn name(&self, node: &Node) -> Option<String> {
        self.call::<OwnedValue>(node, PROPERTIES, "Get", (ACCESSIBLE, "Name"))?.try_into().ok()
    }

    /// Every button of every program, in reading order, with its name.
    fn buttons(&self) -> Vec<(String, Node)> {
        let root = "/org/a11y/atspi/accessible/root".try_into().unwrap();
        let mut waiting = vec![("org.a11y.atspi.Registry".to_owned(), root)];
        let mut buttons = Vec::new();
        while let Some(node) = waiting.pop() {
            let children: Option<Vec<Node>> = self.call(&node, ACCESSIBLE, "GetChildren", ());
            waiting.extend(children.into_iter().flatten().rev());
            if self.call(&node, ACCESSIBLE, "GetRole", ()) == Some(BUTTON) {
                buttons.extend(self.name(&node).map(|name| (name, node)));
            }
        }
        buttons
    }

    fn button(&self, name: &str) -> Node {
        let mut found = None;
        eventually(name, || {
            found = self.buttons().into_iter().find(|(its_name, _)| its_name == name);
            found.is_some()
        });
        found.unwrap().1
    }

    fn wait_for_focus_on(&self, name: &str) {
        let button = self.button(name);
        eventually("the focus", || {
            let state: Vec<u32> = self.call(&button, ACCESSIBLE, "GetState", ()).unwrap();
            state[0] & FOCUSED != 0
        });
    }

    fn press(&self, name: &str) {
        assert_eq!(
            self.call(&self.button(name), "org.a11y.atspi.Action", "DoAction", 0),
            Some(true)
        );
    }
}

/// Starts a bus, and returns its address.
fn start_bus(home: &Home, kind: &str, name: &str) -> (Process, String) {
    let mut daemon = Command::new("dbus-daemon");
    daemon.args([kind, "--nofork", "--print-address"]).stderr(Stdio::null());
    daemon.arg(format!("--address=unix:path={}", home.path(name).display()));
    daemon.env("XDG_RUNTIME_DIR", home.path("")).env("HOME", home.path(""));
    daemon.env("GSETTINGS_BACKEND", "memory").env_remove("DISPLAY");
    let mut daemon = Process(daemon.stdout(Stdio::piped()).spawn().expect("run scripts/test"));
    let address = BufReader::new(daemon.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    (daemon, address)
}

#[test]
#[ignore = "needs Xvfb and AT-SPI: run scripts/test"]
fn a_screen_reader_reads_the_front_door_starts_a_game_and_hears_its_end() {
    let desktop = Desktop::new();
    let home = Home::with(&[("config.txt", "10 25 12 32 10"), ("settings.ron", "(colour: 1)")]);
    // This bus starts the accessibility bus when it is asked for, and that ends when this one does.
    let (_daemon, address) = start_bus(&home, "--session", "bus");
    let session = Reader(connection::Builder::address(&*address).unwrap().build().unwrap());
    let launcher = ("org.a11y.Bus".to_owned(), "/org/a11y/bus".try_into().unwrap());
    for switch in ["IsEnabled", "ScreenReaderEnabled"] {
        let on = ("org.a11y.Status", switch, Value::from(true));
        session.call::<()>(&launcher, PROPERTIES, "Set", on).unwrap();
    }
    let own_bus: String = session.call(&launcher, "org.a11y.Bus", "GetAddress", ()).unwrap();
    let reader = Reader(connection::Builder::address(&*own_bus).unwrap().build().unwrap());
    let rule = "type='signal',interface='org.a11y.atspi.Event.Object',member='Announcement'";
    let signals = MessageIterator::for_match_rule(rule, &reader.0, None).unwrap();
    let (sender, announcements) = channel();
    thread::spawn(move || {
        signals.map_while(Result::ok).try_for_each(|signal| {
            let body = signal.body();
            let fields: zbus::zvariant::Structure = body.deserialize().unwrap();
            sender.send(fields.fields()[3].to_string())
        })
    });

    let mut command = home.walris("");
    command.env("DBUS_SESSION_BUS_ADDRESS", &address).env_remove("AT_SPI_BUS_ADDRESS");
    let mut game = desktop.open_command(&home, command, "ready");
    reader.wait_for_focus_on("Play together");
    let first = announcements.recv_timeout(PATIENCE).unwrap();
    assert!(first.contains("no such setting"), "{first}");
    let names = Vec::from_iter(reader.buttons().into_iter().map(|(name, _)| name));
    assert_eq!(
        names[..6],
        ["Tutorial", "Play together", "Play with the bot", "Online", "Stages", "Daily"]
    );
    game.send("key Right");
    reader.wait_for_focus_on("Play with the bot");

    reader.press("Play together");
    reader.press("Start");
    game.expect("panel: none");
    while !announcements.recv_timeout(PATIENCE).unwrap().contains("Game over. Score: ") {}
    reader.press("Don't keep");
    game.expect("panel: over");
    game.quit("key ctrl+q");
}

#[test]
#[ignore = "needs Xvfb and a font for Japanese: run scripts/test"]
fn the_flag_outranks_the_settings_which_outrank_the_system() {
    let desktop = Desktop::new();
    for (settings, arguments, expected) in [
        ("()", "", "pl"),
        ("(language: \"ru\")", "", "ru"),
        ("(language: \"ru\")", "--lang ja", "ja"),
    ] {
        let home = Home::with(&[("settings.ron", settings)]);
        let mut command = home.walris(arguments);
        command.env("LC_ALL", "pl_PL.UTF-8");
        let mut game = desktop.open_command(&home, command, "ready");
        assert_eq!(game.count(&format!("language: {expected}")), 1);
        game.send("key ctrl+q");
        assert_eq!(game.finish(), (Some(0), Vec::new()));
        assert!(!home.read("settings.ron").contains("\"ja\""));
    }
}

#[test]
fn the_commands_stay_in_english() {
    let home = Home::with(&[("config.txt", "nonsense"), ("settings.ron", "(language: \"de\")")]);
    for command in ["check", "check --json", "stages", "stages --json", "wrung -", "--help"] {
        let mut in_german = home.walris(&format!("--lang de {command}"));
        assert_eq!(run(in_german.env("LC_ALL", "de_DE.UTF-8")), run(&mut home.walris(command)));
    }
    assert!(run(&mut home.walris("check")).2.contains("expected"));
    let (status, _, errors) = run(&mut home.walris("--lang tlh"));
    assert!(status == 2 && errors.contains("expected one of en, de, es"), "{errors}");
}
