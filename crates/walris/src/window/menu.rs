//! The main menu: a card over the game on screen, which waits until another is chosen.

use bevy::prelude::*;
use walris_core::{Entry, Key};
use walris_ecs::add_once;
use walris_input::{PadButton, PressSystems, Seats};
use walris_render::Tint;
use walris_session::Players;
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
    pub best: fn(&DataDir) -> Bests,
}

/// A game's best scores, in any of its modes.
#[derive(Clone, Copy, Default)]
pub(super) struct Bests {
    pub people: Option<i64>,
    pub with_bot: Option<i64>,
}

#[derive(Resource, Default)]
struct Menu {
    listings: Vec<Listing>,
    /// While it is open: each game's best scores, as they were stored then.
    bests: Option<Vec<Bests>>,
}

#[derive(Message, Clone, Copy)]
enum MenuAction {
    Open,
    Choose(Game),
}

pub(super) fn plugin(app: &mut App) {
    add_once(app, CommonPagesPlugin);
    super::language::on_change(app, follow_seats);
    let forget_focus = forget_focus.run_if(state_changed::<Game>);
    app.init_resource::<Menu>()
        .add_message::<MenuAction>()
        .add_systems(PreUpdate, respond.in_set(PanelSystems::Respond))
        .add_systems(
            PreUpdate,
            follow_seats.run_if(resource_changed::<Seats>).after(PressSystems::Act),
        )
        .add_systems(Update, (forget_focus.before(OfferPanels), offer.in_set(OfferPanels)));
}

pub(super) fn list(app: &mut App, listing: Listing) {
    app.world_mut().resource_mut::<Menu>().listings.push(listing);
}

/// The best scores of the game whose replays are `R`.
pub(super) fn best_score<R: Stored>(dir: &DataDir) -> Bests {
    let mut bests = Bests::default();
    for table in R::tables() {
        let best = match table.players {
            Players::People => &mut bests.people,
            Players::WithBot => &mut bests.with_bot,
            Players::Bots => continue,
        };
        let (top_ten, _) = dir.read_top_ten::<R>(table);
        *best = (*best).max(top_ten.entries().first().map(Entry::score));
    }
    bests
}

fn games_button(has_pad: bool) -> Button {
    let key = Key::Character('g');
    let pad_button = PadButton::X;
    let cap = if has_pad { pad_button.cap() } else { walris_input::key_cap(key) };
    Button::new("games", tr!("menu-title"), MenuAction::Open)
        .shortcut(key, pad_button)
        .key_hint(cap)
}

fn follow_seats(seats: Res<Seats>, mut buttons: ResMut<ProgramButtons>) {
    buttons.games = Some(games_button(seats.has_pad()));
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
    // Each game is a column: its picture, its title, its pitch and its two best scores.
    let mut rows = vec![Vec::new(); 5];
    for (listing, best) in menu.listings.iter().zip(bests) {
        let picture = Picture::new(
            listing.game.id(),
            (listing.title)(),
            listing.scene,
            MenuAction::Choose(listing.game),
        );
        let mut scores = Vec::new();
        scores.extend(best.people.map(|score| tr!("menu-best", score = score)));
        scores.extend(best.with_bot.map(|score| tr!("menu-best-with-bot", score = score)));
        let score = |line: usize| match scores.get(line) {
            Some(text) => Label::strong(text).tint(Tint::Accent).centred(),
            None if line == 0 => Label::note(tr!("menu-no-score")).centred(),
            None => Label::note(""),
        };
        let column = widgets![
            picture.first_focus(listing.game == **current),
            Label::title((listing.title)()).centred(),
            Label::note((listing.pitch)()).centred(),
            score(0),
            score(1),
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
