//! The main menu: a card over the game on screen, which waits until another is chosen.

use bevy::prelude::*;
use walris_core::{Entry, Key};
use walris_ecs::add_once;
use walris_input::{PadButton, Seats};
use walris_render::Tint;
use walris_shell::persistence::Storage;
use walris_shell::{CommonPagesPlugin, ProgramButtons};
use walris_storage::{DataDir, Stored};
use walris_text::tr;
use walris_ui::{
    Button, Label, Layer, OfferPanels, Panel, PanelSystems, Picture, Scene, ShownPanel, widgets,
};

use crate::Game;

/// A game's place in the menu.
pub(super) struct Listing {
    pub game: Game,
    pub title: fn() -> String,
    pub pitch: fn() -> String,
    pub scene: &'static Scene,
    pub best: fn(&DataDir) -> Option<i64>,
}

#[derive(Resource, Default)]
struct Menu {
    listings: Vec<Listing>,
    /// While it is open: each game's best score, as it was stored then.
    bests: Option<Vec<Option<i64>>>,
}

#[derive(Message, Clone, Copy)]
enum MenuAction {
    Open,
    Choose(Game),
}

pub(super) fn plugin(app: &mut App) {
    add_once(app, CommonPagesPlugin);
    // The first button that is set is the first in the row.
    app.world_mut().resource_mut::<ProgramButtons>().set(games_button(false));
    let prepare = (
        follow_seats.run_if(resource_changed::<Seats>),
        forget_focus.run_if(state_changed::<Game>),
    );
    app.init_resource::<Menu>()
        .add_message::<MenuAction>()
        .add_systems(PreUpdate, respond.in_set(PanelSystems::Respond))
        .add_systems(Update, (prepare.before(OfferPanels), offer.in_set(OfferPanels)));
}

pub(super) fn list(app: &mut App, listing: Listing) {
    app.world_mut().resource_mut::<Menu>().listings.push(listing);
}

/// The best score in the main top ten of the game whose replays are `R`.
pub(super) fn best_score<R: Stored>(dir: &DataDir) -> Option<i64> {
    let (top_ten, _) = dir.read_top_ten::<R>(R::tables()[0]);
    top_ten.entries().first().map(Entry::score)
}

fn games_button(has_pad: bool) -> Button {
    let key = Key::Character('g');
    let pad_button = PadButton::X;
    let cap = if has_pad { pad_button.cap() } else { walris_input::key_cap(key) };
    Button::new("games", tr!("menu-title"), MenuAction::Open).shortcut(key, pad_button).hint(cap)
}

fn follow_seats(seats: Res<Seats>, mut buttons: ResMut<ProgramButtons>) {
    buttons.set(games_button(seats.has_pad()));
}

fn respond(
    mut actions: MessageReader<MenuAction>,
    storage: Res<Storage>,
    mut menu: ResMut<Menu>,
    mut next: ResMut<NextState<Game>>,
) {
    for &action in actions.read() {
        match action {
            MenuAction::Open => {
                menu.bests =
                    Some(menu.listings.iter().map(|listing| (listing.best)(&storage)).collect());
            }
            MenuAction::Choose(game) => {
                NextState::set_if_neq(&mut next, game);
                menu.bests = None;
            }
        }
    }
}

fn forget_focus(mut shown: ResMut<ShownPanel>) {
    shown.forget_focus();
}

fn offer(mut commands: Commands, menu: Res<Menu>, current: Res<State<Game>>) {
    let Some(bests) = &menu.bests else { return };
    // Each game is a column: its picture, its title, its pitch and its best score.
    let mut rows = vec![Vec::new(); 4];
    for (listing, best) in menu.listings.iter().zip(bests) {
        let picture = Picture::new(
            listing.game.id(),
            (listing.title)(),
            listing.scene,
            MenuAction::Choose(listing.game),
        );
        let best = match *best {
            Some(score) => Label::strong(tr!("menu-best", score = score)).tint(Tint::Accent),
            None => Label::note(tr!("menu-no-score")),
        };
        let column = widgets![
            picture.first_focus(listing.game == **current),
            Label::title((listing.title)()).centred(),
            Label::note((listing.pitch)()).centred(),
            best.centred(),
        ];
        for (row, widget) in rows.iter_mut().zip(column) {
            row.push(widget);
        }
    }
    let back = MenuAction::Choose(**current);
    let panel = Panel::card("menu", Layer::Page, Vec2::new(856.0, 0.0))
        .modal()
        .on_back(back)
        .row(widgets![Label::title(tr!("menu-title"))])
        .table(rows)
        .gap()
        .row(widgets![
            Label::note(tr!("menu-remark")),
            Button::new("back", tr!("button-back"), back).hint_escape(),
        ]);
    commands.write_message(panel);
}
