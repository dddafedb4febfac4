//! `walris bot --join`.

use std::thread;
use std::time::{Duration, Instant};

use walris_bot::Bot;
use walris_core::{PerSide, Replay, Side};
use walris_net::{
    Client, Connection, Event, Link, Offer, Player, Press, Profile, Status, Ticket, TicketSlot,
    Transport,
};
use walris_storage::{DataDir, Stored};

use super::position::print_position;
use crate::cli::arguments;
use crate::cli::failure::Failure;
use crate::game::{random_bytes, random_seed};
use crate::stderr::warn;

/// How long the bot tries to get back to a relay that it has lost.
const RECONNECT_TIMEOUT: Duration = Duration::from_secs(300);
/// The most time that is made up for after the machine has held the bot up.
const MOST_LAG: Duration = Duration::from_millis(250);

/// Takes a free seat, plays one game to its end, and leaves.
pub fn bot_online(dir: &DataDir, link: &Link, options: &arguments::Bot) -> Result<(), Failure> {
    let (setup, errors) = dir.read_setup();
    Failure::if_any(errors)?;
    if let Some(path) = &options.record {
        walris_storage::disk::check_writable(path)?;
    }
    let (slot, ticket) = TicketSlot::claim(dir, link).unzip();
    let ticket = ticket.flatten().unwrap_or(Ticket::new(random_bytes().map_err(Failure::Machine)?));
    let offer = Offer { setup, seed: options.seed, host_side: Side::Left };
    let profile = Profile { name: "Bot".to_owned(), offer, entropy: random_seed() };

    let mut client = Client::new(profile, ticket);
    let mut connection = Connection::new(link.clone());
    let result = play(dir, options, &mut client, &mut connection, slot.as_ref());
    let has_left = !client.has_game_under_way();
    if has_left {
        client.leave();
    }
    connection.close(&mut client);
    if has_left && let Some(Err(error)) = slot.map(TicketSlot::discard) {
        warn(error);
    }

    // A game that was cut short is kept too.
    let session = client.player().map(|player| player.confirmed());
    if let (Some(path), Some(session)) = (&options.record, session) {
        walris_storage::disk::write(path, &session.replay().to_text().map_err(Failure::Machine)?)?;
    }
    result?;
    session.map_or(Ok(()), |it| print_position(it.game(), it.game().ticks(), options.format.json))
}

/// Ticks in real time until the game is over.
fn play(
    dir: &DataDir,
    options: &arguments::Bot,
    client: &mut Client,
    connection: &mut Connection,
    slot: Option<&TicketSlot>,
) -> Result<(), Failure> {
    let mut bot = Bot::new(PerSide::default(), options.pace.into());
    let mut kept_ticket = client.ticket().clone();
    let mut last_status = "";
    let mut last_in_room = Instant::now();
    let mut next_tick = Instant::now();
    loop {
        connection.exchange(client);
        if let Some(player) = client.player() {
            act(player, &mut bot, options.walls);
        }
        client.tick();
        connection.exchange(client);

        if let Some(failure) = client.failure() {
            return Err(Failure::Machine(failure.to_string()));
        }
        match client.room() {
            Some(room) if room.your_seat.is_none() => {
                return Err(Failure::Machine("The room has no free seat.".into()));
            }
            Some(_) => last_in_room = Instant::now(),
            None if last_in_room.elapsed() > RECONNECT_TIMEOUT => {
                return Err(Failure::Machine(
                    "The relay has not answered for five minutes.".into(),
                ));
            }
            None => {}
        }
        if *client.ticket() != kept_ticket {
            kept_ticket = client.ticket().clone();
            if let Some(Err(error)) = slot.map(|slot| slot.save(&kept_ticket)) {
                warn(error);
            }
        }
        for event in client.take_events() {
            match event {
                Event::Finished(_) => return Ok(()),
                Event::Desync(replay) => {
                    keep(dir, &replay, "The two games differed, and go on from where they agreed.")
                }
                Event::Abandoned(replay) => keep(dir, &replay, "Another game has begun."),
                Event::Signal(_) => {}
            }
        }
        if last_status != describe(client) {
            last_status = describe(client);
            warn(last_status);
        }

        next_tick += client.tick_length();
        let now = Instant::now();
        if now > next_tick + MOST_LAG {
            next_tick = now;
        }
        thread::sleep(next_tick.saturating_duration_since(now));
    }
}

fn act(player: &mut Player, bot: &mut Bot, walls: u64) {
    player.set_ready(true);
    let seats = PerSide::from_fn(|side| side == player.side());
    if bot.seats() != seats {
        *bot = Bot::new(seats, bot.pace());
    }
    if player.confirmed().game().walls() >= walls {
        player.press(Press::EndGame);
    } else if let Some((_, steer)) = bot.think(player.shown().game())
        && !player.has_press_pending()
    {
        player.press(Press::BotSteer(steer));
    }
}

fn keep(dir: &DataDir, replay: &Replay, reason: &str) {
    match dir.keep_replay(replay) {
        Ok(()) => warn(format!("{reason} The old one is among the recent replays.")),
        Err(error) => warn(format!("{reason}\n{error}")),
    }
}

fn describe(client: &mut Client) -> &'static str {
    if client.room().is_none() {
        return "Connecting.";
    }
    match client.player().map(|player| player.status()) {
        Some(Status::Playing) => "Playing.",
        Some(Status::Lobby | Status::Counting(_)) => "Getting ready.",
        Some(Status::Waiting) | None => "Waiting for the partner.",
    }
}
