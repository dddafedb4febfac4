//! A real window plays with a real bot.

use std::net::{SocketAddr, TcpListener};
use std::process::Stdio;
use std::thread;
use std::time::Duration;

use walris_core::Replay;
use walris_net::Link;
use walris_storage::DataDir;

use super::proxy::Proxy;
use super::{EASY, Process, start_bot, start_relay, watch_beyond};
use crate::desktop::{Desktop, Game};
use crate::window::CONTROL_Q;
use crate::{Home, eventually, run};

/// A window that gets ready in every lobby. A busy machine can hold a game up, which sends both players back there.
struct Player<'a> {
    game: Game<'a>,
    lines_read: usize,
    is_ready: bool,
}

impl<'a> Player<'a> {
    fn new(game: Game<'a>) -> Self {
        Self { game, lines_read: 0, is_ready: false }
    }

    /// Plays until `is_done`, and presses `key` whenever the game starts to run.
    #[track_caller]
    fn play_until(&mut self, key: Option<&str>, is_done: impl Fn(&Game) -> bool) {
        eventually("the game get that far", || {
            self.game.read_log();
            while let Some(line) = self.game.seen.get(self.lines_read) {
                self.lines_read += 1;
                if line.contains(" ready: ") {
                    self.is_ready = line.contains("ready: true");
                } else if line.contains("panel: lobby") && !self.is_ready {
                    self.game.send("key p");
                } else if let Some(key) = key
                    && line.contains("state: Running")
                {
                    self.game.send(&format!("key {key}"));
                }
            }
            is_done(&self.game)
        });
    }

    /// Presses a key in the running game, until the log has its effect.
    #[track_caller]
    fn press(&mut self, key: &str, effect: &str) {
        self.play_until(Some(key), |game| game.count(effect) > 0);
    }
}

/// The bot must have been told to end the game.
fn assert_same_game(home: &Home, mut player: Player, bot: Process) -> Replay {
    player.play_until(None, |game| game.count("GameOver") > 0 && game.count("panel: name") > 0);
    assert_eq!(bot.finish()["state"], "over");
    player.game.quit(CONTROL_Q);
    let dir = DataDir::on_disk(&home.path(""));
    let name = &dir.recent_replays::<Replay>()[0].name;
    let replay: Replay = dir.read_replay(name).unwrap();
    assert_eq!(dir.read_replay::<Replay>("bot.ron").unwrap(), replay);
    assert_eq!(run(&mut home.walris(&format!("replay {name} --verify"))).0, 0);
    replay
}

#[test]
#[ignore = "needs Xvfb"]
fn a_host_that_is_killed_with_its_relay_opens_the_same_room_and_the_game_goes_on() {
    let (desktop, home) = (Desktop::new(), Home::with(&EASY));
    let host = |address: &str| {
        let mut command = home.walris(&format!("host --listen {address}"));
        command.stdout(Stdio::piped());
        let mut game = desktop.launch(&home, command, "off,walris=debug");
        let link: Link = game.expect("focused: true").first_output().parse().unwrap();
        game.window = desktop.run("xdotool search --sync --onlyvisible --name ^Walris$");
        (Player::new(game), link)
    };
    let (mut player, link) = host("127.0.0.1:0");
    let address: SocketAddr = link.relay().strip_prefix("http://").unwrap().parse().unwrap();
    crate::eventually("the host's seat", || home.path("online.ron").exists());
    let proxy = Proxy::start(address, Duration::from_millis(30));
    let bots_link = format!("http://{}/r/{}", proxy.address, link.code());
    let bot = start_bot(&home, &bots_link, "bot.ron", u32::MAX);
    player.press("d", "side: Left, steer: Accelerate");
    let watcher = thread::spawn(move || watch_beyond(&bots_link, 200));
    player.play_until(None, |_| watcher.is_finished());
    let ticks = watcher.join().unwrap();

    drop(player);
    let (mut player, same_link) = host(&address.to_string());
    assert_eq!(same_link, link);
    player.press("p", "panel: online paused");
    player.game.let_keys_rest().click("end-game").expect("panel: end game").click("confirm-end");
    assert!(assert_same_game(&home, player, bot).outcome.ticks >= ticks);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_window_joins_by_link_and_plays_to_the_end() {
    let (desktop, home) = (Desktop::new(), Home::with(&EASY));
    let (_relay, address) = start_relay();
    let link = format!("http://{address}/r/JOINME12");
    let bot = start_bot(&home, &link, "bot.ron", 10);
    let mut player = Player::new(desktop.open(&home, &format!("join {link}"), "lobby"));
    player.press("1", "side: Right, signal: Here");
    assert!(assert_same_game(&home, player, bot).outcome.walls >= 10);
}

#[test]
fn a_host_that_cannot_listen_or_has_no_site_says_so_before_any_window_opens() {
    let home = Home::with(&[]);
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap();
    for (arguments, expected_status, reason) in [
        (format!("host --listen {address}"), 1, format!("Cannot listen on {address}: ")),
        ("host --listen 127.0.0.1:0 --web .".into(), 1, "a folder with an index.html".into()),
        ("host --listen nowhere".into(), 2, "invalid socket address".into()),
        ("join ABCDE23456".into(), 2, "expected http:// or https://".into()),
    ] {
        let (status, output, errors) = run(&mut home.walris(&arguments));
        assert_eq!((status, output.as_str()), (expected_status, ""), "{errors}");
        assert!(errors.contains(&reason), "{errors}");
    }
}
