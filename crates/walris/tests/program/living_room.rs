//! The real program on a machine that is not the usual one, or that fails under it.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::mpsc::{Sender, channel};

use walris_storage::disk::read_replay;
use zbus::blocking::{connection, fdo::DBusProxy};
use zbus::message::Header;
use zbus::names::OwnedUniqueName;

use crate::desktop::{Desktop, Process};
use crate::persistence::CRAMPED;
use crate::window::{AMBER, CONTROL_Q, ROOMY, start};
use crate::{Home, PATIENCE, eventually};

#[test]
#[ignore = "needs Xvfb"]
fn losing_the_x_server_is_one_sentence_status_1_and_a_saved_game() {
    let (desktop, home) = (Desktop::new(), Home::with(&[("config.txt", "10 200 64 4 10")]));
    let mut game = start(&desktop, &home);
    // The miss or landing comes a good while after the turn.
    game.send("key q").expect("steer: Rotate").expect("Disintegrated");
    desktop.kill_server();
    let (status, lines) = game.finish();
    // Xlib may have had its own say first.
    let (sentence, before) = lines.split_last().unwrap();
    assert!(sentence.starts_with("Walris lost its display"), "{lines:#?}");
    assert!(before.len() <= 2 && !before.concat().contains("panic"), "{lines:#?}");
    assert_eq!(status, Some(1));
    let saved = read_replay::<walris_core::Replay>(&home.path("saved.ron")).unwrap();
    assert!(saved.script.events.iter().any(|event| event.function.number() == 2));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_kill_at_the_name_prompt_leaves_the_score_in_its_table_and_skip_removes_it() {
    let (desktop, home) = (Desktop::new(), Home::with(&CRAMPED));
    desktop.open(&home, "", "ready").send("key p").expect("panel: name");
    let scores = home.read("scores.txt");
    assert!(scores.starts_with("0\t") && scores.lines().count() == 1, "{scores}");

    let mut game = desktop.open(&home, "", "ready");
    game.send("key p").expect("input method: on").expect("panel: name");
    assert_eq!(home.read("scores.txt").lines().count(), 2);
    game.let_keys_rest().click("skip").expect("input method: off");
    game.quit(CONTROL_Q);
    assert_eq!(home.read("scores.txt"), scores);
}

#[test]
#[ignore = "needs Xvfb"]
fn escape_and_control_follow_the_keymap() {
    // Caps Lock is at position 66, and Q at 24.
    for option in ["caps:swapescape", "ctrl:nocaps"] {
        let (desktop, home) = (Desktop::new(), Home::with(&[ROOMY]));
        // X switches to the test keyboard at its first press, and would take that one's layout.
        desktop.run("xdotool key Shift_L");
        desktop.run(&format!("setxkbmap us -option {option}"));
        let mut game = start(&desktop, &home);
        if option == "caps:swapescape" {
            game.send("key 9 24").expect("Left, steer: Rotate, ignored: false");
            game.send("key 66").expect("panel: paused");
        } else {
            game.quit("keydown 66 key 24 keyup 66");
        }
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_vulkan_the_game_is_drawn_by_opengl() {
    let (desktop, home) = (Desktop::new(), Home::with(&[]));
    let mut walris = home.walris("");
    walris.env("VK_ICD_FILENAMES", home.path("none.json"));
    let mut game = desktop.open_command(&home, walris, "ready");
    assert_eq!(game.count("drawing with OpenGL"), 1);

    game.send("key p");
    eventually("a shape", || desktop.pixels_in_area(AMBER) > 300);
    game.quit(CONTROL_Q);
}

/// ALSA's own stand-in for a device, which copies what it is given to a file.
fn plug_in_sound_device(home: &Home) {
    let file = home.path("sound.raw");
    home.write(".asoundrc", &format!("pcm.!default {{ type file slave.pcm null file {file:?} }}"));
}

fn expect_sound(home: &Home) {
    eventually("sound", || {
        fs::read(home.path("sound.raw")).is_ok_and(|samples| samples.iter().any(|&byte| byte != 0))
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn the_sound_device_gets_samples_once_play_starts() {
    let (desktop, home) = (Desktop::new(), Home::with(&[]));
    plug_in_sound_device(&home);
    let _game = start(&desktop, &home);
    expect_sound(&home);
}

#[test]
#[ignore = "needs Xvfb"]
fn sound_begins_when_a_device_appears_and_has_a_short_buffer() {
    let (desktop, home) = (Desktop::new(), Home::with(&[ROOMY]));
    home.write(".asoundrc", "pcm.!default { type hw card 31 }");
    let mut game = start(&desktop, &home);
    assert_eq!(game.count("sound: "), 0);

    plug_in_sound_device(&home);
    game.expect("buffer_size: Fixed(512)");
    expect_sound(&home);
}

#[test]
#[ignore = "needs Xvfb"]
fn resizing_the_window_leaves_no_font_sizes_behind() {
    let (desktop, home) = (Desktop::new(), Home::with(&[]));
    let mut game = desktop.open(&home, "", "ready");
    for step in 0..12 {
        let (width, height) = (560 + 50 * step, 360 + 32 * step);
        game.send(&format!("windowsize --sync {} {width} {height}", game.window));
        game.expect("font sizes: ");
    }
    let (_, count) = game.seen.last().unwrap().split_once("font sizes: ").unwrap();
    assert!((1..=6).contains(&count.parse::<u32>().unwrap()), "{count}");
}

/// A stand-in for the desktop's screen saver, which reports who asks it to hold off.
struct ScreenSaver(Sender<OwnedUniqueName>);

#[zbus::interface(name = "org.freedesktop.ScreenSaver")]
impl ScreenSaver {
    fn inhibit(&self, application: &str, _reason: &str, #[zbus(header)] header: Header) -> u32 {
        assert_eq!(application, "walris");
        self.0.send(header.sender().unwrap().to_owned().into()).unwrap();
        1
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_screen_saver_is_held_off_only_while_a_game_runs() {
    let (desktop, home) = (Desktop::new(), Home::with(&[ROOMY]));
    let address = format!("unix:path={}", home.path("bus").display());
    let mut daemon = Command::new("dbus-daemon");
    daemon.args(["--session", "--nofork", "--print-address", "--address", &address]);
    let mut daemon = Process(daemon.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    BufReader::new(daemon.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let (sender, askers) = channel();
    let bus = connection::Builder::address(address.as_str()).unwrap();
    let bus = bus.serve_at("/org/freedesktop/ScreenSaver", ScreenSaver(sender)).unwrap();
    let bus = bus.name("org.freedesktop.ScreenSaver").unwrap().build().unwrap();
    let names = DBusProxy::new(&bus).unwrap();

    let mut walris = home.walris("");
    walris.env("DBUS_SESSION_BUS_ADDRESS", &address);
    let mut game = desktop.open_command(&home, walris, "ready");
    assert!(askers.try_recv().is_err());
    game.send("key p");
    let asker = askers.recv_timeout(PATIENCE).unwrap();
    let is_held = || names.name_has_owner(asker.as_ref().into()).unwrap();
    assert!(is_held());
    game.send("key p").expect("panel: paused");
    eventually("the request end", || !is_held());

    // A bus that goes during play changes nothing.
    game.send("key p");
    askers.recv_timeout(PATIENCE).unwrap();
    drop(daemon);
    game.send("key p").expect("panel: paused");
    game.send(CONTROL_Q);
    assert_eq!(game.finish(), (Some(0), vec![]));
}
