//! What the online panels' buttons do.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_walris::{InputQueue, Remote};
use walris_core::Mode;
use walris_net::{Link, TicketSlot};
use walris_render::Tint;
use walris_shell::persistence::Storage;
use walris_ui::Notice;

use super::{Network, Room, Visit};
use crate::{Game, Opening};

#[derive(Message, Clone)]
pub(super) enum OnlineAction {
    Host,
    Join(Link),
    ChooseMode(Mode),
    SwapSides,
    FreePartnersSeat,
    /// Leaves, and goes on with the bot in the partner's place.
    SeatBot,
    /// Gives the seat up. A game that is under way is saved first.
    Leave,
}

pub(super) fn respond(
    mut commands: Commands,
    mut actions: MessageReader<OnlineAction>,
    (mut network, storage): (Option<ResMut<Network>>, Res<Storage>),
    mut visit: Option<ResMut<Visit>>,
    mut queues: Query<&mut InputQueue, With<Remote>>,
) {
    for action in actions.read() {
        match (action, visit.as_deref_mut(), network.as_deref_mut()) {
            (OnlineAction::Host, _, Some(network)) => {
                match network.host(&TicketSlot::unused_links(&storage)) {
                    Ok(room) => commands.queue(Opening::from(room)),
                    Err(text) => _ = commands.write_message(Notice { text, tint: Tint::Danger }),
                }
            }
            (OnlineAction::Join(link), ..) => {
                commands.queue(Opening::from(Room::from(link.clone())))
            }
            (OnlineAction::ChooseMode(mode), ..) => {
                for mut queue in &mut queues {
                    queue.choose_mode(*mode);
                }
            }
            (OnlineAction::SwapSides, Some(visit), _) => {
                if let Some(player) = visit.player() {
                    visit.offer(player.confirmed().game().setup().clone(), player.side().other());
                }
            }
            (OnlineAction::FreePartnersSeat, Some(visit), _) => visit.client.free_partners_seat(),
            (OnlineAction::SeatBot, Some(visit), _) => {
                visit.gives_seat_up = true;
                if let Some(player) = visit.player() {
                    let game = Arc::new(player.confirmed().replay());
                    commands.queue(Opening::beside_bot(game, player.side().other()));
                }
            }
            (OnlineAction::Leave, Some(visit), _) => {
                visit.gives_seat_up = true;
                commands.queue(Opening::new(Game::Walris, None));
            }
            _ => {}
        }
    }
}
