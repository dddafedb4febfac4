//! The controls panel: rebinding by pressing, presets, seats and key repeat.

mod pages;

use std::marker::PhantomData;

use bevy::prelude::*;
use walris_core::Side;

use super::{OfferPanels, PanelPlugin, name_prompt, options};
use crate::add_once;
use crate::input::{
    Action, Bindings, InputSettings, Listener, Nav, Seats, Stroke, StrokeSystems, Strokes,
};

/// Opens the controls panel.
#[derive(Message, Clone, Copy, Debug)]
pub struct OpenControls;

/// The players changed the keys in the panel. The program stores them.
#[derive(Message, Clone, Copy, Debug)]
pub struct KeysRebound;

/// The controls panel of the game whose actions are `A`.
pub struct ControlsPanelPlugin<A>(PhantomData<A>);

impl<A> Default for ControlsPanelPlugin<A> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl<A: Action> Plugin for ControlsPanelPlugin<A> {
    fn build(&self, app: &mut App) {
        add_once(app, PanelPlugin);
        app.init_resource::<ControlsPanel>()
            .add_message::<OpenControls>()
            .add_message::<KeysRebound>()
            .add_message::<Step>()
            .add_observer(close_with_last_board::<A>)
            .add_systems(
                PreUpdate,
                (capture::<A>.before(name_prompt::take_typing), step::<A>.after(name_prompt::edit))
                    .run_if(any_with_component::<Listener<A>>)
                    .in_set(StrokeSystems::Navigate),
            )
            .add_systems(
                Update,
                pages::offer::<A>.run_if(any_with_component::<Listener<A>>).in_set(OfferPanels),
            );
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Keys,
    Pads,
    Handling,
}

/// One binding on the open page: a verb's place in the list, and a side.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Slot {
    verb: usize,
    side: Side,
}

#[derive(Resource, Default)]
struct ControlsPanel {
    page: Option<Page>,
    /// The binding that the next press replaces.
    listening: Option<Slot>,
    refusal: Option<String>,
}

#[derive(Message, Clone, Copy)]
enum Step {
    Turn(Option<Page>),
    Listen(Slot),
    Preset(usize),
    ResetButtons,
    SwapSeats,
    Vacate(Side),
    Delay(Side, i16),
    Interval(Side, i16),
    FocusMode(bool),
    Rumble(bool),
}

/// No page that a board's pause panel opened outlasts the game.
fn close_with_last_board<A: Action>(
    _: On<Remove, Listener<A>>,
    boards: Query<(), With<Listener<A>>>,
    mut panel: ResMut<ControlsPanel>,
    mut options: ResMut<options::IsOpen>,
) {
    if boards.count() == 1 {
        (*panel, *options) = default();
    }
}

fn step<A: Action>(
    mut opens: MessageReader<OpenControls>,
    mut steps: MessageReader<Step>,
    mut panel: ResMut<ControlsPanel>,
    mut bindings: ResMut<Bindings<A>>,
    mut settings: ResMut<InputSettings>,
    mut seats: ResMut<Seats>,
    mut rebound: MessageWriter<KeysRebound>,
) {
    let first_page = if seats.has_pad() { Page::Pads } else { Page::Keys };
    for step in opens.read().map(|_| Step::Turn(Some(first_page))).chain(steps.read().copied()) {
        let was_listening = panel.listening.take();
        panel.refusal = None;
        match step {
            Step::Turn(page) => panel.page = page,
            // A second click takes it back.
            Step::Listen(slot) => {
                panel.listening = Some(slot).filter(|_| was_listening != Some(slot))
            }
            Step::Preset(index) => {
                bindings.keys = bindings.presets[index].keys.clone();
                rebound.write(KeysRebound);
            }
            Step::ResetButtons => bindings.reset_buttons(&mut settings),
            Step::SwapSeats => seats.swap(),
            Step::Vacate(side) => seats.vacate(side),
            Step::Delay(side, ms) => settings.player_mut(side).repeat_delay_ms.nudge(ms),
            Step::Interval(side, ms) => settings.player_mut(side).repeat_interval_ms.nudge(ms),
            Step::FocusMode(on) => settings.focus_mode = on,
            Step::Rumble(on) => settings.rumble = on,
        }
    }
}

/// While the panel listens, the next press is the new binding and nothing else.
fn capture<A: Action>(
    mut strokes: ResMut<Strokes>,
    mut panel: ResMut<ControlsPanel>,
    mut bindings: ResMut<Bindings<A>>,
    mut settings: ResMut<InputSettings>,
    mut rebound: MessageWriter<KeysRebound>,
) {
    strokes.take(|stroke: &Stroke| {
        let Some(Slot { verb, side }) = panel.listening else { return false };
        let verb = bindings.verbs[verb];
        let outcome = match (panel.page, stroke.button(), stroke.keys.first()) {
            (Some(Page::Pads), Some((_, button)), _) => {
                bindings.rebind_button(&verb, side, button, &mut settings)
            }
            _ if stroke.nav() == Some(Nav::Back) => Ok(()),
            (Some(Page::Keys), None, Some(&key)) => {
                bindings.rebind_key(verb.action(side), key).map(|()| _ = rebound.write(KeysRebound))
            }
            (Some(Page::Keys), None, None) => Err("That key cannot be bound.".to_owned()),
            _ => return true,
        };
        panel.refusal = outcome.err();
        panel.listening = None;
        true
    });
}
