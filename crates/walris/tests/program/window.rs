//! Real key presses in a real window.

use crate::desktop::{Desktop, Game};
use crate::{Home, eventually, run};

/// The face of a left and of a right shape's tiles.
pub const AMBER: [u8; 3] = [0xF4, 0xA9, 0x3A];
pub const BLUE: [u8; 3] = [0x42, 0xAD, 0xF4];

pub const CONTROL_Q: &str = "key ctrl+q";
/// Wide enough that no shape lands during a test, and tall enough for long moves.
pub const ROOMY: (&str, &str) = ("config.txt", "10 200 64 4 1");

/// Nothing moves at the front door, so the window sleeps without waiting for a minute.
pub const STILL: (&str, &str) = ("settings.ron", "(options: (reduced_motion: true))");

pub fn start<'a>(desktop: &'a Desktop, home: &Home) -> Game<'a> {
    let mut game = desktop.open(home, "", "ready");
    // 33 is the position of P, whatever the layout.
    game.send("key 33").expect("panel: none");
    game
}

#[test]
#[ignore = "needs Xvfb"]
fn two_people_play_from_the_start_to_the_top_ten() {
    let (desktop, home) = (Desktop::new(), Home::with(&[]));
    let mut game = desktop.open(&home, "--seed 3 --record game.txt", "ready");
    assert!(home.read("config.txt").ends_with("10 25 12 20 1\n"));

    game.send("key w i equal").expect("Speed(2)");
    assert_eq!(game.count("Steered") + game.count("Running"), 0, "it starts paused");
    assert_eq!(game.count(" 500 240"), 1, "tiles have their configured size");
    game.send("key p").expect("state: Running");
    eventually("both shapes", || {
        desktop.pixels_in_area(AMBER) > 300 && desktop.pixels_in_area(BLUE) > 300
    });

    game.send("key w s q a d i k u j l");
    for side in ["Left", "Right"] {
        for steer in ["Up", "Down", "Rotate", "Flip", "Accelerate"] {
            game.expect(&format!("side: {side}, steer: {steer}, ignored: false"));
        }
    }
    game.send("key h").expect("panel: help");
    game.send("key p key --repeat 8 equal keydown d keydown l").expect("panel: name");

    // The name has the keys for restart, demo, help and pause in it, and two keys are still held.
    game.let_keys_rest()
        .send("keyup d keyup l type Ralph")
        .send("key Return type Mrm")
        .send("key BackSpace BackSpace Return")
        .expect("panel: over");
    assert_eq!(game.count("GameReplaced"), 0);
    let replayed = home.json("simulate --json --script game.txt");
    assert_eq!(replayed["state"], "over");
    assert_eq!(home.read("scores.txt"), format!("{}\tRalph & M\n", replayed["score"]));

    game.send("key m").expect("DemoStarted").expect("WallCollapsed");
    game.send("key r").expect("cause: Restarted").expect("panel: ready");
    game.quit(CONTROL_Q);
    assert_eq!(home.json("simulate --json --script game.txt"), replayed);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_bad_file_gets_a_panel_that_reloads_it_or_plays_with_the_default() {
    let (desktop, home) = (Desktop::new(), Home::with(&[("config.txt", "10 25 12 20 11")]));
    let mut game = desktop.open(&home, "", "bad files");
    assert_eq!(game.count("config.txt: line 1: the launch speed is 11; expected 1 to 10"), 1);
    home.write("config.txt", "10 25 12 20 6");
    game.send("key Return").expect("panel: ready").send("key equal").expect("Speed(7)");

    // Each new game reads the files again.
    home.write("config.txt", "nonsense");
    home.write("keys.txt", "w s q a d i k u j l x p h r m");
    game.send("key r").expect("panel: bad files");
    game.send("key Right Return").expect("panel: ready").send("key x").expect("Speed(2)");
    game.quit(CONTROL_Q);
    assert_eq!(home.read("config.txt"), "nonsense");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_game_can_be_started_and_played_again_with_the_mouse_and_quitting_keeps_the_score() {
    let desktop = Desktop::new();
    let home = Home::with(&[("config.txt", "10 4 2 20 10"), ("shapes.txt", "0 0")]);
    let mut game = desktop.open(&home, "", "ready");
    game.click("play-together").expect("panel: players").click("start").expect("panel: name");
    game.let_keys_rest().click("right-name").send("key A B").expect("name: AB");
    game.click("again").expect("Restarted").expect("panel: name");
    game.quit(CONTROL_Q);
    assert_eq!(home.read("scores.txt"), "0\tAB\n0\tAB\n");
}

#[test]
#[ignore = "needs Xvfb"]
fn no_graphics_adapter_is_one_sentence_and_status_1() {
    let (desktop, home) = (Desktop::new(), Home::with(&[]));
    let mut walris = desktop.walris(&home, "");
    let (status, _, errors) = run(walris
        .env("VK_ICD_FILENAMES", home.path("none.json"))
        .env("__EGL_VENDOR_LIBRARY_FILENAMES", home.path("none.json")));
    assert_eq!((status, errors.lines().count()), (1, 1), "{errors}");
    assert!(errors.starts_with("Walris needs a graphics adapter"));
}

#[test]
#[ignore = "needs Xvfb"]
fn two_held_keys_both_repeat() {
    let (desktop, home) = (Desktop::new(), Home::with(&[ROOMY]));
    let mut game = start(&desktop, &home);
    game.send("keydown w keydown k");
    for _ in 0..8 {
        game.expect("Left, steer: Up").expect("Right, steer: Down");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn caps_lock_and_shift_change_nothing_and_leave_no_key_stuck() {
    let (desktop, home) = (Desktop::new(), Home::with(&[ROOMY]));
    let mut game = start(&desktop, &home);
    game.send("key Caps_Lock 24 Caps_Lock").expect("Left, steer: Rotate");
    game.send("keydown Shift_L key 21 keyup Shift_L").expect("Speed(2)");
    game.send("keydown 25 keydown Shift_L keyup 25 keyup Shift_L key 30")
        .expect("Right, steer: Rotate");
    let ups = game.count("steer: Up");
    game.send("sleep 1 key p").expect("panel: paused");
    assert!(ups > 0 && game.count("steer: Up") == ups);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_french_layout_goes_by_character_and_a_russian_one_by_position() {
    // The positions that a US keyboard calls W and Q are 25 and 24. Z and A are 52 and 38.
    for (layout, up, rotate) in [("fr", 52, 38), ("ru", 25, 24), ("gr", 25, 24), ("bg", 25, 24)] {
        let (desktop, home) = (Desktop::new(), Home::with(&[ROOMY]));
        // X switches to the test keyboard at its first press, and would take that one's layout.
        desktop.run("xdotool key Shift_L");
        desktop.run(&format!("setxkbmap {layout}"));
        let mut game = start(&desktop, &home);
        game.send(&format!("key {up} {rotate}"))
            .expect("Left, steer: Up")
            .expect("Left, steer: Rotate");
        game.quit(&format!("keydown Control_L key {rotate} keyup Control_L"));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn losing_the_focus_pauses_and_releases_every_key() {
    let (desktop, home) = (Desktop::new(), Home::with(&[ROOMY]));
    let mut game = start(&desktop, &home);
    game.send("keydown w").expect("steer: Up");
    desktop.run(&format!("xdotool windowminimize --sync {}", game.window));
    game.expect("panel: paused").send("keyup w").activate();
    let ups = game.count("steer: Up");
    game.send("key p").expect("panel: none").send("sleep 1 key p").expect("panel: paused");
    assert_eq!(game.count("steer: Up"), ups);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_controls_panel_writes_the_keys_and_the_settings_for_the_next_start() {
    let (desktop, home) = (Desktop::new(), Home::with(&[ROOMY]));
    let mut game = desktop.open(&home, "", "ready");
    game.click("settings")
        .expect("panel: settings")
        .send("key Down Return")
        .expect("panel: controls");
    // Rebind left up, then turn to the last page and switch to focus mode.
    game.send("key Right Right Right Return e Left Return Down Down Down Return Escape Escape")
        .expect("panel: ready");
    game.quit(CONTROL_Q);
    assert_eq!(home.json("check --json")["keys"][0], "e");
    assert!(home.read("settings.ron").contains("version: 1"));

    start(&desktop, &home).send("key Tab e").expect("Right, steer: Up");
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_has_an_icon_and_remembers_its_size_and_full_screen() {
    let (desktop, home) = (Desktop::new(), Home::with(&[]));
    let reaches = |game: &Game, size: &str| {
        eventually(size, || {
            desktop.run(&format!("xdotool getwindowgeometry {}", game.window)).ends_with(size)
        })
    };
    let mut game = desktop.open(&home, "", "ready");
    reaches(&game, "880x560");
    assert!(
        desktop
            .run(&format!("xprop -id {} _NET_WM_ICON", game.window))
            .contains("Icon (128 x 128)")
    );
    let resize = format!("windowsize --sync {} 1000 600 sleep 1 key F11", game.window);
    reaches(game.send(&resize), "1280x800");
    game.quit(CONTROL_Q);

    let mut game = desktop.open(&home, "", "ready");
    reaches(&game, "1280x800");
    reaches(game.send("key F11"), "1000x600");
}

#[test]
#[ignore = "needs Xvfb"]
fn in_a_16_to_9_window_the_area_covers_three_fifths_and_software_drawing_is_plain() {
    let (desktop, home) = (Desktop::new(), Home::with(&[]));
    let mut game = desktop.open(&home, "", "ready");
    game.send(&format!("windowsize --sync {} 1120 630", game.window)).expect("font sizes");
    game.send("key p").expect("state: Running").expect("area: ");
    let (_, area) = game.seen.last().unwrap().split_once("area: ").unwrap();
    let size = area.split(' ').skip(2).map(|number| number.parse::<u32>().unwrap());
    assert!(size.product::<u32>() >= 1120 * 630 * 3 / 5, "{area}");
    assert_eq!(game.count("plain effects: on"), 1);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_first_frame_of_a_panel_has_all_of_its_letters() {
    let (desktop, home) = (Desktop::new(), Home::with(&[STILL]));
    let mut game = desktop.open(&home, "", "ready");
    game.expect("asleep");
    let mut frames = vec![desktop.picture()];
    game.send("key h");
    while !game.has_logged("asleep") {
        // A picture that is read while it is being written is no frame.
        let picture = desktop.picture();
        if picture != frames[frames.len() - 1] && picture == desktop.picture() {
            frames.push(picture);
        }
    }
    let mut white = Vec::from_iter(
        frames.iter().map(|frame| frame.chunks(4).filter(|pixel| pixel[2] > 0xE0).count()),
    );
    white.dedup();
    assert_eq!(white.len(), 2, "the front door and the help, and nothing between: {white:?}");
}

#[test]
#[ignore = "needs Xvfb"]
fn the_smallest_and_the_largest_area_both_open_and_play() {
    for config in ["10 4 2 256 1", "10 1024 64 256 1"] {
        let (desktop, home) =
            (Desktop::new(), Home::with(&[("config.txt", config), ("shapes.txt", "0 0  0 1")]));
        let mut game = start(&desktop, &home);
        game.send("key d").expect("Left, steer: Accelerate");
        game.quit(CONTROL_Q);
    }
}
