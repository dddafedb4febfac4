//! The pages before a room is entered, Online and Join, and the card for the player's name.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use walris_input::{Presses, Seats};
use walris_net::TicketSlot;
use walris_render::Tint;
use walris_shell::persistence::Storage;
use walris_shell::{OpenPage, Page, SetPage, close_button};
use walris_text::tr;
use walris_ui::{Button, Label, Layer, Panel, Widget, widgets};

use super::actions::OnlineAction;
use super::known_rooms::KnownRooms;
use super::network::Nearby;
use super::typing::{Edit, Field, Typing};
use super::{Network, Paste};

const ONLINE: Page = Page::Own("online");
/// The games that Join has room for. Any other is reached by its code.
const MOST_LISTED: usize = 3;

impl KnownRooms {
    fn buttons(&self) -> Vec<Button> {
        let mut games = Vec::new();
        for Nearby { name, link } in &self.nearby {
            let label = if name.is_empty() {
                tr!("join-unnamed")
            } else {
                tr!("join-named", name = name.as_str())
            };
            games.push((label, link));
        }
        for link in &self.kept {
            if games.iter().all(|(_, listed)| *listed != link) {
                games.push((tr!("join-return"), link));
            }
        }
        let mut buttons = Vec::new();
        for (index, (label, link)) in games.into_iter().take(MOST_LISTED).enumerate() {
            let join =
                Button::new(&format!("game-{index}"), label, OnlineAction::Join(link.clone()));
            buttons.push(join.hint(link.code().spaced()).then(Edit::Close));
        }
        buttons
    }
}

pub(super) fn button() -> Button {
    Button::new("online", tr!("online-title"), SetPage(Some(ONLINE)))
}

/// Looks for games for as long as Join is open, and no longer.
pub(super) fn search(
    mut commands: Commands,
    (typing, storage): (Res<Typing>, Res<Storage>),
    mut network: If<ResMut<Network>>,
    mut rooms: ResMut<KnownRooms>,
) {
    if typing.field != Some(Field::Address) {
        if std::mem::take(&mut *rooms).is_searching {
            network.stop_searching();
        }
        return;
    }
    if !std::mem::replace(&mut rooms.is_searching, true) {
        rooms.kept = TicketSlot::unused_links(&storage);
        rooms.own_relay = network.own_relay().map(str::to_owned);
    }
    let nearby = network.search();
    if rooms.nearby != nearby {
        rooms.nearby = nearby;
        commands.write_message(RequestRedraw);
    }
}

/// Closes Join or the name's card when Walris is left, as for a dropped file. [`search`] does not
/// run in another game, so this ends the search too.
pub(super) fn close(
    mut typing: ResMut<Typing>,
    mut network: If<ResMut<Network>>,
    mut rooms: ResMut<KnownRooms>,
) {
    typing.close();
    if std::mem::take(&mut *rooms).is_searching {
        network.stop_searching();
    }
}

pub(super) fn offer(
    mut commands: Commands,
    (page, typing, rooms): (Res<OpenPage>, Res<Typing>, Res<KnownRooms>),
    (presses, seats): (Res<Presses>, Res<Seats>),
    network: If<Res<Network>>,
) {
    let letters = typing.letters(&presses, &seats);
    let panel = match typing.field {
        Some(Field::Name) => name_card(&typing, letters),
        Some(Field::Address) => join_page(&typing, &rooms, letters),
        None if page.is(ONLINE) => online_page(network.own_relay().is_some()),
        None => return,
    };
    commands.write_message(panel);
}

fn online_page(is_site: bool) -> Panel {
    let host = Button::new("host", tr!("button-host"), OnlineAction::Host);
    let join = Button::new("join", tr!("button-join"), Edit::Open(Field::Address));
    let (hosting, joining) = if is_site {
        (tr!("online-host-on-site"), tr!("online-join-on-site"))
    } else {
        (tr!("online-host-meaning"), tr!("online-join-meaning"))
    };
    Panel::card("online", Layer::Page, Vec2::new(680.0, 0.0))
        .on_back(SetPage(None))
        .row(widgets![Label::title(tr!("online-title"))])
        .table(vec![
            widgets![host.large(), Widget::Empty, Label::body(hosting)],
            widgets![join.large(), Widget::Empty, Label::body(joining)],
        ])
        .gap()
        .row(widgets![Label::note(tr!("online-remark")), close_button()])
}

fn join_page(typing: &Typing, rooms: &KnownRooms, letters: Option<Vec<Vec<Widget>>>) -> Panel {
    let is_site = rooms.own_relay.is_some();
    let placeholder = if is_site { tr!("join-code") } else { tr!("join-code-or-link") };
    let remark = match &typing.error {
        Some(sentence) => Label::note(sentence).tint(Tint::Danger).live(),
        None if is_site => Label::note(""),
        None if rooms.nearby.is_empty() => Label::note(tr!("join-searching")),
        None => Label::note(tr!("join-found")),
    };
    // The list keeps its height, so that no button moves when a game is found.
    let mut list: Vec<_> = rooms.buttons().into_iter().map(|it| widgets![it]).collect();
    if !is_site {
        list.resize(MOST_LISTED, vec![Widget::Vacancy]);
    }
    let mut buttons = widgets![Button::new("go", tr!("button-join"), Edit::Done)];
    if !is_site {
        buttons.push(Button::new("paste", tr!("button-paste"), Paste).into());
    }
    buttons.push(Button::new("back", tr!("button-back"), Edit::Close).hint_escape().into());
    Panel::card(Field::Address.id(), Layer::Prompt, Vec2::new(680.0, 0.0))
        .modal()
        .on_back(Edit::Close)
        .row(widgets![Label::title(tr!("button-join")), Widget::Empty, remark])
        .row(widgets![typing.widget(Field::Address, placeholder)])
        .table(letters.unwrap_or(list))
        .gap()
        .row(buttons)
}

fn name_card(typing: &Typing, letters: Option<Vec<Vec<Widget>>>) -> Panel {
    Panel::card(Field::Name.id(), Layer::Prompt, Vec2::new(480.0, 0.0))
        .modal()
        .on_back(Edit::Close)
        .row(widgets![typing.widget(Field::Name, tr!("your-name"))])
        .table(letters.unwrap_or_default())
        .row(widgets![
            Button::new("save", tr!("button-save"), Edit::Done),
            Button::new("cancel", tr!("button-cancel"), Edit::Close).hint_escape(),
        ])
}
