//! The buttons of the front door, which is a game that has not begun.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use walris_core::{Crew, Side};
use walris_input::{Controls, Seats};
use walris_render::Tint;
use walris_session::{BotSeats, Phase, Recording, Session};
use walris_text::tr;
use walris_ui::{Button, Label, Panel, Widget, widgets};

use super::options::FullScreen;
use super::program_buttons::ProgramButtons;
use crate::loading::Load;
use crate::name_prompt::ClaimScore;
use crate::play_again::StartingAgain;
use crate::problem::UnsavedScores;
use crate::{
    Active, BotSeating, HighScores, Page, Practice, SavedGame, SetBot, SetPage, ShellGame,
};

/// While this exists, the front door of a game with a tutorial points to it.
#[derive(Resource, Reflect, Clone, Copy, Debug, Default)]
#[reflect(Resource)]
pub struct Newcomer;

/// On a board: buttons that its front door shows after the usual ways to play.
#[derive(Component, Reflect, Default)]
#[reflect(Component)]
pub struct MoreWaysToPlay(#[reflect(ignore)] pub Vec<Button>);

/// Makes any game's front door.
#[derive(SystemParam)]
pub struct FrontDoor<'w> {
    program: Res<'w, ProgramButtons>,
    full_screen: Option<Res<'w, FullScreen>>,
    seats: Res<'w, Seats>,
}

impl FrontDoor<'_> {
    /// The panel's id.
    pub const ID: &'static str = "ready";

    /// `play` are the large buttons, and `more` leads to what else the game has.
    ///
    /// The `occasional` buttons have places of their own, on each side of `remark`, which names a key. So nothing moves
    /// when one comes or goes.
    pub fn panel(
        &self,
        occasional: [Option<Button>; 2],
        remark: String,
        play: Vec<Button>,
        more: Button,
    ) -> Panel {
        let [left, right] = occasional.map(|button| button.map_or(Widget::Vacancy, Widget::from));
        let remark = if self.seats.is_touch { String::new() } else { remark };
        let mut play_row = Vec::new();
        for button in play {
            play_row.push(button.large().first_focus(play_row.is_empty()).into());
        }
        let mut last_row = vec![more];
        last_row.extend(self.program.games.clone());
        last_row.push(Button::new(
            "settings",
            tr!("settings-title"),
            SetPage(Some(Page::Settings)),
        ));
        last_row.extend(self.full_screen.as_deref().map(|it| it.button()));

        Panel::front_door(Self::ID)
            .row(widgets![left, Label::note(remark).centred(), right])
            .row(play_row)
            .row(last_row.into_iter().map(Widget::from).collect())
    }
}

pub(super) fn offer<G: ShellGame>(
    mut commands: Commands,
    active: Single<
        (&G, &G::Bot, Option<&MoreWaysToPlay>),
        (Active<G>, Without<Practice>, Without<StartingAgain>),
    >,
    (front_door, controls): (FrontDoor, Controls<G::Input>),
    (scores, saved): (Res<HighScores<G::Replay>>, Res<SavedGame<G::Replay>>),
    (unsaved, newcomer): (Res<UnsavedScores>, Option<Res<Newcomer>>),
) {
    let (board, bot, more) = *active;
    if board.session().phase() != Phase::Ready || board.has_own_panels() {
        return;
    }
    let choices = board.choices(&controls);
    let go_on = match (&saved.0, newcomer) {
        (Some(saved), _) => {
            let button = Button::new("continue", tr!("button-continue"), Load::SavedGame);
            Some(button.hint(tr!("results-points", score = saved.summary().score)))
        }
        (None, Some(_)) => choices.tutorial.map(|button| button.hint(tr!("newcomer-hint"))),
        (None, None) => None,
    };
    let claim = scores.next_unclaimed().map(|game| {
        let label = tr!("button-claim-score", score = game.summary().score);
        Button::new("claim-score", label, ClaimScore(Arc::clone(game))).tint(Tint::Accent)
    });
    let occasional =
        [go_on.map(|button| button.tint(Tint::Accent)), unsaved.retry_button().or(claim)];

    let key = choices.start_cap.unwrap_or_else(|| controls.cap(G::PAUSE));
    let remark = match choices.summary {
        Some(game) => tr!("front-door-starts-this", key = key, game = game),
        None => tr!("front-door-starts", key = key),
    };
    let mut play =
        if choices.play.is_empty() { usual_play_buttons::<G>(bot) } else { choices.play };
    if let Some(MoreWaysToPlay(buttons)) = more {
        play.extend_from_slice(buttons);
    }
    let modes = Button::new("modes", tr!("modes-title"), SetPage(Some(Page::Modes)));
    commands.write_message(front_door.panel(occasional, remark, play, modes));
}

fn usual_play_buttons<G: ShellGame>(bot: &G::Bot) -> Vec<Button> {
    let button = |id, label, seats| {
        Button::new(id, label, SetBot(bot.with_seats(seats))).then(SetPage(Some(Page::Players)))
    };
    let mut buttons =
        vec![button("play-together", tr!("button-play-together"), BotSeats::default())];
    if G::HAS_BOT {
        // The bot keeps the side that it has, if it has just one.
        let side = bot.seats().lone_side().map_or(Side::Right, Side::other);
        buttons.push(button(
            "play-with-bot",
            tr!("button-play-with-bot"),
            Crew::WithBot(side).into(),
        ));
    }
    buttons
}
