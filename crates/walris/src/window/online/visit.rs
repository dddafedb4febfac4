//! A stay in one room, from connecting to leaving.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_walris::{Board, Remote};
use walris_core::{Setup, Side, State};
use walris_net::wire::{Refusal, Seat};
use walris_net::{Client, Failure, Offer, Player, Profile, Ticket, TicketSlot, Transport};
use walris_render::Tint;
use walris_shell::persistence::Storage;
use walris_shell::{Checkpoint, Consequence, Practice, report_error};
use walris_text::tr;
use walris_ui::{Notice, QrCode};

use super::screen::Screen;
use super::{Network, Room};
use crate::Opening;
use crate::game::{random_bytes, random_seed};

/// The name that others see online. It may be empty.
#[derive(Resource, Clone, Debug, Default)]
pub(in crate::window) struct PlayerName(pub String);

#[derive(Resource)]
pub(super) struct Visit {
    pub room: Room,
    pub qr_code: Option<QrCode>,
    pub client: Client,
    transport: Box<dyn Transport>,
    /// `None` if no ticket's file could be claimed. The seat is then lost if the program is killed.
    slot: Option<TicketSlot>,
    /// The ticket as it was last saved, to tell when the client's has changed.
    kept_ticket: Ticket,
    pub screen: Screen,
    /// How long the player has waited for a partner who is in the room.
    pub waited: Duration,
    /// The game and the side for which the player pressed Ready. If the host changes either, they are no longer ready.
    pub ready_for: Option<(Setup, Side)>,
    /// What the host offers next, because the last game is over.
    pub next_setup: Option<Setup>,
    pub shows_help: bool,
    /// How far the game had got when it was last saved.
    pub saved_at: Duration,
    /// The player has chosen to go, and is not coming back.
    pub gives_seat_up: bool,
}

/// Enters the room that Walris was opened with, if any.
pub(in crate::window) fn begin(
    mut commands: Commands,
    mut opening: ResMut<Opening>,
    board: Single<(Entity, &Board)>,
    network: Option<ResMut<Network>>,
    (storage, name): (Res<Storage>, Res<PlayerName>),
) {
    let (Some(mut room), Some(mut network)) = (opening.room.take(), network) else { return };
    let (entity, board) = *board;
    let (slot, ticket) = TicketSlot::claim(&storage, &room.link).unzip();
    let ticket = match ticket.flatten().map_or_else(|| random_bytes().map(Ticket::new), Ok) {
        Ok(ticket) => ticket,
        Err(text) => {
            commands.write_message(Notice { text, tint: Tint::Danger });
            return;
        }
    };
    if let Some(hosting) = &mut room.hosting {
        hosting.announce(&name.0);
    }
    let offer =
        Offer { setup: board.setup().clone(), seed: board.game().seed(), host_side: Side::Left };
    let profile = Profile { name: name.0.clone(), offer, entropy: random_seed() };
    commands.entity(entity).insert((Remote::default(), Practice));
    commands.insert_resource(Visit {
        qr_code: QrCode::new(&room.link.to_string()),
        client: Client::new(profile, ticket.clone()),
        transport: network.connect(&room.link),
        room,
        slot,
        kept_ticket: ticket,
        screen: Screen::Connecting,
        waited: Duration::ZERO,
        ready_for: None,
        next_setup: None,
        shows_help: false,
        saved_at: Duration::ZERO,
        gives_seat_up: false,
    });
}

pub(super) fn tick(mut commands: Commands, mut visit: ResMut<Visit>) {
    let is_ready = visit.is_ready();
    let Visit { client, transport, slot, kept_ticket, .. } = &mut *visit;
    transport.exchange(client);
    if let Some(player) = client.player() {
        player.set_ready(is_ready);
    }
    client.tick();
    transport.exchange(client);

    if client.ticket() != kept_ticket {
        kept_ticket.clone_from(client.ticket());
        if let Some(Err(error)) = slot.as_ref().map(|slot| slot.save(kept_ticket)) {
            report_error(&mut commands, Consequence::NotSaved, error);
        }
    }
    // Keep the window awake: asleep, it would run no ticks, and so answer neither relay nor partner.
    if client.failure().is_none() {
        commands.write_message(RequestRedraw);
    }
}

pub(super) fn log_readiness(visit: Res<Visit>, mut was_ready: Local<bool>) {
    if *was_ready != visit.is_ready() {
        *was_ready = visit.is_ready();
        debug!("ready: {}", *was_ready);
    }
}

/// Saves a game that is under way, and keeps the seat for it unless the player has given that up.
pub(super) fn end(mut commands: Commands, visit: ResMut<Visit>) {
    let visit = visit.into_inner();
    commands.remove_resource::<Visit>();
    let is_under_way = visit.client.has_game_under_way();
    if let Some(player) = visit.client.as_player()
        && is_under_way
    {
        commands.write_message(Checkpoint::Paused(Arc::new(player.confirmed().replay())));
    }
    // A player who is still waiting to get a game back keeps the seat too.
    let awaits_partner =
        |player: &Player| player.is_returning() && visit.client.is_taken(player.seat().other());
    let is_waiting =
        visit.screen == Screen::Connecting || visit.player().is_some_and(awaits_partner);
    let may_return = is_under_way || (is_waiting && !visit.client.has_host_left());
    // The window that took the seat over may share the ticket's file.
    let is_replaced = visit.client.failure() == Some(&Failure::Refused(Refusal::Replaced));
    if (visit.gives_seat_up || !may_return) && !is_replaced {
        visit.client.leave();
        if let Some(Err(error)) = visit.slot.take().map(TicketSlot::discard) {
            warn!("{error}");
        }
    }
    visit.transport.close(&mut visit.client);
}

impl Visit {
    pub fn player(&self) -> Option<&Player> {
        self.client.as_player()
    }

    /// Whether the partner is connected.
    pub fn has_partner(&self) -> bool {
        match (self.client.room(), self.player()) {
            (Some(room), Some(player)) => room.is_present[player.seat().other()],
            _ => false,
        }
    }

    /// Whether the player may choose the game: they host, and none is under way.
    pub fn may_choose(&self) -> bool {
        self.player().is_some_and(|it| it.seat() == Seat::Host && !it.has_game_under_way())
    }

    /// The name of a side's player, or else of their seat.
    pub fn name_at(&self, side: Side) -> String {
        self.name_of(self.client.seat_at(side))
    }

    /// The name of a seat's player, or else of the seat.
    pub fn name_of(&self, seat: Seat) -> String {
        match (self.client.name_of(seat).trim(), seat) {
            ("", Seat::Host) => tr!("online-host-name"),
            ("", Seat::Guest) => tr!("online-guest-name"),
            (name, _) => name.to_owned(),
        }
    }

    pub fn is_ready(&self) -> bool {
        match (&self.ready_for, self.player()) {
            (Some((setup, side)), Some(player)) => {
                setup == player.confirmed().game().setup() && *side == player.side()
            }
            _ => false,
        }
    }

    pub fn toggle_ready(&mut self) {
        self.ready_for = match self.player() {
            Some(player) if !self.is_ready() => {
                Some((player.confirmed().game().setup().clone(), player.side()))
            }
            _ => None,
        };
    }

    /// Puts a new game in the place of the last, if the player [may](Self::may_choose).
    pub fn offer(&mut self, setup: Setup, host_side: Side) {
        if self.may_choose()
            && let Some(player) = self.client.player()
        {
            player.offer(Offer { setup, seed: random_seed(), host_side });
        }
    }

    /// As [`offer`](Self::offer), with each player on the side that they have now.
    pub fn offer_on_same_sides(&mut self, setup: Setup) {
        if let Some(side) = self.player().map(Player::side) {
            self.offer(setup, side);
        }
    }

    /// Whether the shown game stands still, and has not ended.
    pub fn is_paused(&self) -> bool {
        self.client.shown().is_some_and(|session| session.state() == State::Paused)
    }
}
