//! Walris online: a board that shows a `walris_net::Client`'s game, and the panels around it.
//!
//! ```text
//! keys ─► the board's queue ─► presses ─► Client ◄─► Transport
//!                                           ├─► show ─► the board's Remote ─► entities and messages
//!                                           ├─► results ─► saves, replays and the usual ending
//!                                           └─► Screen ─► panels
//! ```
//!
//! A [`Visit`] begins when Walris is entered with a [`Room`], and ends when Walris is left or entered
//! afresh. Its board is `Practice`, so the shell stores nothing that is only predicted. When a game is
//! over for certain, the board plays its own ticks again, and gets the same ending as a local game.

mod actions;
mod invitation;
mod known_rooms;
mod lobby;
mod network;
mod next_screen;
mod pages;
mod pauses;
mod presses;
mod results;
mod screen;
mod show;
mod signals;
#[cfg(test)]
pub(super) mod tests;
mod typing;
mod visit;

use bevy::prelude::*;
use bevy_walris::{BoundInput, RemoteSystems};
#[cfg(feature = "cli")]
pub(crate) use network::{Hosting, Nearby};
pub(crate) use network::{Network, Room};
#[cfg(any(feature = "cli", target_arch = "wasm32"))]
pub(crate) use network::{Platform, Reach, new_code};
pub(super) use typing::{Paste, Pasted};
use visit::Visit;
pub(super) use visit::{PlayerName, begin};
use walris_ecs::GameSystems;
use walris_shell::{ProgramButtons, ShellSystems};
use walris_ui::{OfferPanels, PanelSystems};

use crate::Game;

pub(super) fn plugin(app: &mut App) {
    let game = GameSystems::of::<BoundInput>();
    let is_online = resource_exists::<Visit>;
    let each_tick = (
        results::return_from_ending,
        presses::forward,
        visit::tick,
        results::handle_events,
        results::save,
        show::update_board,
        visit::log_readiness,
    );
    let panels = (invitation::offer, lobby::offer, pauses::offer);
    super::language::on_change(app, add_button);
    app.init_resource::<PlayerName>()
        .init_resource::<typing::Typing>()
        .init_resource::<known_rooms::KnownRooms>()
        .add_message::<actions::OnlineAction>()
        .add_message::<typing::Edit>()
        .add_message::<signals::SendSignal>()
        .add_message::<Paste>()
        .add_message::<Pasted>()
        .add_systems(OnExit(Game::Walris), (pages::close, visit::end.run_if(is_online)).chain())
        .add_systems(
            PreUpdate,
            (typing::capture, signals::capture.run_if(is_online))
                .chain()
                .in_set(ProgramCapture)
                .in_set(game),
        )
        .add_systems(
            PreUpdate,
            (typing::respond, actions::respond, signals::send.run_if(is_online))
                .chain()
                .in_set(ProgramRespond)
                .in_set(game),
        )
        .configure_sets(
            PreUpdate,
            ProgramCapture.after(PanelSystems::Capture).before(PanelSystems::Choose),
        )
        .configure_sets(
            PreUpdate,
            ProgramRespond.after(PanelSystems::Respond).before(walris_input::PressSystems::Act),
        )
        .add_systems(
            FixedUpdate,
            each_tick.chain().run_if(is_online).in_set(RemoteSystems).in_set(game),
        )
        .add_systems(
            Update,
            (
                (pages::search, signals::follow_seats)
                    .before(OfferPanels)
                    .before(bevy_walris::WalrisViewSystems),
                (pages::offer, panels.run_if(is_online)).in_set(OfferPanels),
            )
                .in_set(game),
        )
        .add_systems(
            Last,
            visit::end
                .run_if(is_online.and_then(on_message::<AppExit>))
                .after(ShellSystems::FinishNaming)
                .before(ShellSystems::Persist),
        );
}

/// Takes typing and signals, from the presses that the shell's own panels have left.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct ProgramCapture;

/// Carries out the online panels' buttons, after the shell's.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct ProgramRespond;

fn add_button(_: If<Res<Network>>, mut buttons: ResMut<ProgramButtons>) {
    buttons.online = Some(pages::button());
}
