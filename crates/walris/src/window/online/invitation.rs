//! The card of a room with no partner in it: its link, its code and its QR code, and who can reach it.

use bevy::prelude::*;
use walris_net::wire::Seat;
use walris_render::Tint;
use walris_shell::CopyText;
use walris_text::tr;
use walris_ui::{Button, Label, Layer, Panel, Widget, widgets};

use super::actions::OnlineAction;
use super::network::Reach;
use super::screen::Screen;
use super::typing::{Edit, Field};
use super::{PlayerName, Visit};

pub(super) fn offer(mut commands: Commands, visit: Res<Visit>, name: Res<PlayerName>) {
    let Some(player) = visit.player().filter(|_| visit.screen == Screen::Inviting) else { return };
    let link = &visit.room.link;
    let mut buttons = widgets![copy_button(&visit), name_button(&name)];
    let title = if visit.client.is_taken(player.seat().other()) {
        let free =
            Button::new("free-seat", tr!("button-free-seat"), OnlineAction::FreePartnersSeat);
        buttons.push(free.into());
        match player.seat() {
            Seat::Host => tr!("invitation-seat-kept"),
            // A host on a phone is away while they send the link.
            Seat::Guest => tr!("away-partner", name = visit.name_of(Seat::Host)),
        }
    } else {
        tr!("invitation-title")
    };
    buttons.push(leave_button(&visit).into());

    let code = Label::figure(link.code().spaced()).tint(Tint::Accent).centred();
    let panel = Panel::card("invitation", Layer::Lesson, Vec2::new(760.0, 0.0))
        .row(widgets![Label::title(title).centred()])
        .row(widgets![visit.qr_code.clone().map_or(Widget::Empty, Widget::from), code])
        .row(widgets![Label::strong(link.to_string()).centred()])
        .row(widgets![Label::note(who_can_reach(&visit)).centred()])
        .gap()
        .row(buttons);
    commands.write_message(panel);
}

fn who_can_reach(visit: &Visit) -> String {
    let reach = match visit.room.reach {
        Reach::Unknown => return tr!("reach-unknown"),
        Reach::ThisComputer => tr!("reach-this-computer"),
        Reach::LocalNetwork { port } => tr!("reach-local-network", port = port.to_string()),
    };
    let has_site = visit.room.hosting.as_ref().is_some_and(|hosting| hosting.has_site());
    let joining = if has_site { tr!("reach-by-browser") } else { tr!("reach-by-program") };
    format!("{reach} {joining}")
}

pub(super) fn copy_button(visit: &Visit) -> Button {
    Button::new("copy-link", tr!("button-copy-link"), CopyText(visit.room.link.to_string()))
}

pub(super) fn name_button(name: &PlayerName) -> Button {
    let edit = Edit::Open(Field::Name);
    if name.0.is_empty() {
        Button::new("name", tr!("your-name"), edit)
    } else {
        Button::new("name", &name.0, edit).hint(tr!("seat-change"))
    }
}

pub(super) fn leave_button(visit: &Visit) -> Button {
    let label = if visit.client.has_game_under_way() {
        tr!("button-save-and-leave")
    } else {
        tr!("button-leave")
    };
    Button::new("leave", label, OnlineAction::Leave)
}
