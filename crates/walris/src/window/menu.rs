//! The main menu: a card over the game on screen, which waits until another is chosen.

use bevy::prelude::*;
use walris_core::{Entry, Key};
use walris_kit::add_once;
use walris_kit::input::{PadButton, Seats, StrokeSystems};
use walris_kit::panel::{
    Cell, Layer, OfferPanels, Panel, PanelPlugin, Picture, ProgramButtons, Shown, Tint,
};
use walris_session::Table;
use walris_storage::Folder;

use super::Home;
use crate::game::Game;

/// A game's place in the menu.
pub(super) struct Listing {
    pub game: Game,
    pub title: &'static str,
    pub pitch: &'static str,
    pub picture: &'static Picture,
    pub best: fn(&Folder) -> Option<i64>,
}

#[derive(Resource, Default)]
struct Menu {
    listings: Vec<Listing>,
    /// While it is open: each game's best score, as it was on disk.
    bests: Option<Vec<Option<i64>>>,
}

#[derive(Message, Clone, Copy)]
enum Step {
    Open,
    Choose(Game),
}

pub(super) fn plugin(app: &mut App) {
    add_once(app, PanelPlugin);
    app.init_resource::<Menu>()
        .add_message::<Step>()
        .add_systems(
            PreUpdate,
            (step, offer_button.run_if(resource_changed::<Seats>)).in_set(StrokeSystems::Act),
        )
        .add_systems(Update, forget_focus.run_if(state_changed::<Game>).before(OfferPanels))
        .add_systems(Update, offer.in_set(OfferPanels));
}

pub(super) fn list(app: &mut App, listing: Listing) {
    app.world_mut().resource_mut::<Menu>().listings.push(listing);
}

pub(super) fn best_of(folder: &Folder, table: Table) -> Option<i64> {
    folder.read_top_ten(table).0.entries().first().map(Entry::score)
}

fn offer_button(seats: Res<Seats>, mut buttons: ResMut<ProgramButtons>) {
    let button = Cell::button("Games", Step::Open).shortcut(Key::Character('g'), PadButton::X);
    buttons.set("games", Some(button.hint(if seats.has_pad() { "X" } else { "G" }).weight(1.1)));
}

fn step(
    mut steps: MessageReader<Step>,
    home: Res<Home>,
    mut menu: ResMut<Menu>,
    mut next: ResMut<NextState<Game>>,
) {
    for step in steps.read() {
        menu.bests = match *step {
            Step::Open => Some(menu.listings.iter().map(|listing| (listing.best)(&home)).collect()),
            Step::Choose(game) => {
                NextState::set_if_neq(&mut next, game);
                None
            }
        };
    }
}

fn forget_focus(mut shown: ResMut<Shown>) {
    shown.forget_focus();
}

fn offer(mut commands: Commands, menu: Res<Menu>, current: Res<State<Game>>) {
    let Some(bests) = &menu.bests else { return };
    let each = |cell: &dyn Fn(&Listing) -> Cell| Vec::from_iter(menu.listings.iter().map(cell));
    let picture = |listing: &Listing| {
        let picture =
            Cell::picture(listing.title, listing.picture).sends(Step::Choose(listing.game));
        picture.first_focus(listing.game == **current)
    };
    let best = |best: &Option<i64>| match best {
        Some(score) => Cell::strong(format!("Best: {score}")).tint(Tint::Accent).centred(),
        None => Cell::note("No score yet").centred(),
    };
    let back = Step::Choose(**current);
    let panel = Panel::card("menu", Layer::Page, 840.0)
        .modal()
        .on_back(back)
        .row([Cell::title("Games")])
        .row(each(&picture))
        .row(each(&|listing| Cell::title(listing.title).centred()))
        .row(each(&|listing| Cell::note(listing.pitch).centred()))
        .row(bests.iter().map(best))
        .row([Cell::gap()])
        .row([
            Cell::note("A game that you leave is saved, and can be continued.").weight(3.0),
            Cell::button("Back", back).hint("Esc"),
        ]);
    commands.write_message(panel);
}
