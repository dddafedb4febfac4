//! A real window plays with a real bot.

use std::net::{SocketAddr, TcpListener};
use std::process::Stdio;
use std::time::Duration;

use walris_core::Replay;
use walris_net::Link;
use walris_storage::DataDir;

use super::proxy::Proxy;
use super::{EASY, Process, start_bot, start_relay, watch_beyond};
use crate::desktop::{Desktop, Game};
use crate::window::CONTROL_Q;
use crate::{Home, run};

fn get_ready(game: &mut Game) {
    game.expect("panel: lobby").send("key p").expect("state: Running");
}

/// The bot must have been told to end the game.
fn assert_same_game(home: &Home, mut game: Game, bot: Process) -> Replay {
    game.expect("GameOver").expect("panel: name");
    assert_eq!(bot.finish()["state"], "over");
    game.quit(CONTROL_Q);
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
        (game, link)
    };
    let (mut game, link) = host("127.0.0.1:0");
    let address: SocketAddr = link.relay().strip_prefix("http://").unwrap().parse().unwrap();
    crate::eventually("the host's seat", || home.path("online.ron").exists());
    let proxy = Proxy::start(address, Duration::from_millis(30));
    let bots_link = format!("http://{}/r/{}", proxy.address, link.code());
    let bot = start_bot(&home, &bots_link, "bot.ron", u32::MAX);
    get_ready(&mut game);
    game.send("key d").expect("side: Left, steer: Accelerate");
    let ticks = watch_beyond(&bots_link, 200);

    drop(game);
    let (mut game, same_link) = host(&address.to_string());
    assert_eq!(same_link, link);
    get_ready(&mut game);
    game.send("key p").expect("panel: online paused").let_keys_rest();
    game.click("end-game").expect("panel: end game").click("confirm-end");
    assert!(assert_same_game(&home, game, bot).outcome.ticks >= ticks);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_window_joins_by_link_and_plays_to_the_end() {
    let (desktop, home) = (Desktop::new(), Home::with(&EASY));
    let (_relay, address) = start_relay();
    let link = format!("http://{address}/r/JOINME12");
    let bot = start_bot(&home, &link, "bot.ron", 10);
    let mut game = desktop.open(&home, &format!("join {link}"), "lobby");
    game.send("key p").expect("state: Running").send("key 1").expect("side: Right, signal: Here");
    assert!(assert_same_game(&home, game, bot).outcome.walls >= 10);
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
