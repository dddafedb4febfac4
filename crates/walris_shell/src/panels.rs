//! The panels, one to a file. Each `offer` system describes its panel for as long as that applies.

mod access;
mod action_table;
mod bot;
mod controls;
mod controls_state;
mod end_game;
mod ending;
mod front_door;
mod help;
mod modes;
mod name_prompt;
mod options;
mod pause;
mod players;
mod problems;
mod program_buttons;
mod progress;
mod results;
mod settings;
mod top_ten;
mod touch_bar;
mod viewer;

use bevy::prelude::*;
pub use controls_state::KeysRebound;
pub use end_game::AskToEndGame;
pub use front_door::{FrontDoor, MoreWaysToPlay, Newcomer};
pub use help::HelpNote;
pub use options::{FullScreen, GameSpeed, OffersVolumes};
pub use pause::pause_panel;
pub(crate) use problems::show_problems;
pub use program_buttons::ProgramButtons;
pub use results::{CountUp, Results, rank_label};
pub use settings::{help_button, settings_panel};
pub use touch_bar::MoreTouchButtons;
pub use viewer::{ReplaySpeed, ViewerButton};
use walris_ecs::GameSystems;
use walris_input::InputTarget;
use walris_ui::{OfferPanels, PanelSystems};

use crate::{ShellGame, ShellSystems};
use controls_state::{ControlsAction, ControlsState};

/// The panels, and the state of panels, that all games share.
pub(crate) fn common_plugin(app: &mut App) {
    app.register_type::<(
        ControlsState,
        FullScreen,
        GameSpeed,
        HelpNote,
        help::HelpTab,
        MoreTouchButtons,
        MoreWaysToPlay,
        Newcomer,
        OffersVolumes,
        ProgramButtons,
        ReplaySpeed,
        ViewerButton,
    )>()
    .init_resource::<ControlsState>()
    .init_resource::<HelpNote>()
    .init_resource::<help::HelpTab>()
    .add_message::<help::HelpTab>()
    .init_resource::<ProgramButtons>()
    .init_resource::<ViewerButton>()
    .add_message::<ControlsAction>()
    .add_message::<KeysRebound>()
    .add_message::<AskToEndGame>()
    .add_message::<options::SetOption>()
    .add_message::<viewer::SetSpeed>()
    .add_systems(
        PreUpdate,
        (help::choose_tab, options::respond, viewer::set_speed).in_set(PanelSystems::Respond),
    )
    .add_systems(Update, (options::offer, access::offer).in_set(OfferPanels));
}

/// The panels of the game `G`.
pub(crate) fn game_plugin<G: ShellGame>(app: &mut App) {
    let game = GameSystems::of::<G::Input>();
    let has_board = any_with_component::<InputTarget<G::Input>>;
    let capture =
        (controls_state::capture::<G::Input>, name_prompt::take_typing::<G::Replay>).chain();
    let respond =
        (controls_state::respond::<G::Input>.after(crate::page::set_page), end_game::ask::<G>);
    let offers = (
        bot::offer::<G>,
        controls::offer::<G::Input>,
        end_game::offer::<G>,
        ending::offer::<G>,
        front_door::offer::<G>,
        help::offer::<G>,
        modes::offer::<G>,
        name_prompt::offer::<G>,
        pause::offer::<G>,
        players::offer::<G>,
        settings::offer::<G>,
        progress::offer::<G::Replay>,
        top_ten::offer::<G>,
        touch_bar::offer::<G>,
        viewer::offer::<G>,
    );
    let ask_for_replays = top_ten::ask_for_replays::<G::Replay>.run_if(has_board);
    app.add_systems(Update, ask_for_replays.before(ShellSystems::ListReplays).in_set(game))
        .add_systems(
            PreUpdate,
            capture.run_if(has_board).in_set(PanelSystems::Capture).in_set(game),
        )
        .add_systems(
            PreUpdate,
            respond.run_if(has_board).in_set(PanelSystems::Respond).in_set(game),
        )
        .add_systems(Update, offers.run_if(has_board).in_set(OfferPanels).in_set(game));
}
