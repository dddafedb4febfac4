//! The examples, which `cargo test --workspace` builds beside the program.

use std::path::Path;
use std::process::Command;

use crate::desktop::{Desktop, Game};
use crate::window::AMBER;
use crate::{Home, eventually, run};

/// The face of the button that has the focus.
const ACCENT: [u8; 3] = [0x7F, 0xE7, 0xC4];

const FISH: [u8; 3] = [0xFF, 0x9D, 0xB4];

/// The faces of tiles that landed at top speed.
const FAST_AMBER: [u8; 3] = [0xE5, 0xAE, 0x45];
const FAST_BLUE: [u8; 3] = [0x66, 0xC5, 0xE5];

fn example(home: &Home, name: &str) -> Command {
    let mut command =
        Command::new(Path::new(env!("CARGO_BIN_EXE_walris")).with_file_name("examples").join(name));
    command.current_dir(home.path(""));
    command
}

/// Runs an example in a window. It must then close cleanly, and have written nothing.
fn try_out(name: &str, play: impl FnOnce(&mut Game, &Desktop)) {
    let (desktop, home, elsewhere) = (Desktop::new(), Home::with(&[]), Home::with(&[]));
    let mut game = desktop.launch(&elsewhere, example(&home, name), "error");
    game.window = desktop.run(&format!("xdotool search --sync --onlyvisible --name ^{name}$"));
    game.send(&format!("windowactivate --sync {}", game.window));
    play(&mut game, &desktop);
    game.close();
    assert_eq!(std::fs::read_dir(home.path("")).unwrap().count(), 0);
    assert!(!elsewhere.path(".local/share/walris").exists());
}

#[test]
#[ignore = "needs Xvfb"]
fn the_smallest_app_shows_its_panel_and_plays() {
    try_out("smallest", |game, desktop| {
        eventually("the Play button", || desktop.pixels_near(ACCENT) > 2_000);

        game.send("key p");
        eventually("a shape", || {
            desktop.pixels_near(ACCENT) < 500 && desktop.pixels_in_area(AMBER) > 300
        });
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn the_mini_game_comes_and_goes_with_its_hosts_state() {
    try_out("mini_game", |game, desktop| {
        eventually("the host's own window", || {
            desktop.pixels_near([0x1B; 3]) > 2_000
                && desktop.pixels_near([0x2B, 0x2C, 0x2F]) > 100_000
        });
        assert_eq!(desktop.pixels_near(ACCENT), 0);
        game.click_at(50, 62);
        eventually("Walris's panel", || desktop.pixels_near(ACCENT) > 2_000);
        game.click_at(50, 84).send("sleep 1").send("key p").send("sleep 1");
        assert!(
            desktop.pixels_near(ACCENT) > 2_000,
            "a key for the host's text field started the game"
        );
        game.click_at(50, 62);
        eventually("the tavern", || desktop.pixels_near(ACCENT) + desktop.pixels_near(AMBER) == 0);
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn four_bots_land_tiles() {
    try_out("four_bots", |_, desktop| {
        eventually("fast tiles", || {
            desktop.pixels_near(FAST_AMBER) > 500 && desktop.pixels_near(FAST_BLUE) > 500
        });
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn a_host_draws_shapes_and_tiles_itself() {
    try_out("own_view", |game, desktop| {
        eventually("shapes", || desktop.pixels_near([0xFF, 0, 0xFF]) > 8_000);
        game.send("key --repeat 9 Right");
        eventually("tiles", || desktop.pixels_near([0, 0xFF, 0]) > 8_000);
        game.send("key Return");
        eventually("a new game", || desktop.pixels_near([0, 0xFF, 0]) == 0);
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn a_host_starts_a_stage_with_fish() {
    try_out("stage", |game, desktop| {
        // The marks of a stage's gaps have this colour too.
        eventually("the stage's panel", || desktop.pixels_near(ACCENT) > 6_000);
        game.send("key p");
        eventually("fish in play", || {
            desktop.pixels_near(ACCENT) < 6_000 && desktop.pixels_near(FISH) > 40
        });
    });
}

#[test]
#[ignore = "needs the examples built"]
fn the_core_alone_gives_what_simulate_does() {
    let home = Home::with(&[("script.txt", "1 11  1 4")]);
    for (arguments, options) in [(&[][..], ""), (&["script.txt"], "--script script.txt")] {
        let (status, output, _) = run(example(&home, "core_alone").args(arguments));
        let score = &home.json(&format!("simulate --json {options}"))["score"];
        assert!(status == 0 && output.ends_with(&format!("Score: {score}\n")), "{output}");
    }
}
