//! What the controls panel's three tabs show.

use bevy::prelude::*;
use walris_core::Side;
use walris_input::{Action, Controls, GameInput, PadButton, Presses, Seat, key_cap};
use walris_render::Tint;
use walris_text::tr;
use walris_ui::{Button, Label, Layer, Panel, Widget, widgets};

use super::action_table::action_table;
use super::controls_state::{ControlsAction, ControlsState, Rebinding, Slot, Tab};
use crate::page::{TO_SETTINGS, back_to_settings_button};
use crate::{OpenPage, Page};

pub(super) fn offer<I: GameInput>(
    mut commands: Commands,
    page: Res<OpenPage>,
    state: Res<ControlsState>,
    controls: Controls<I>,
    presses: Res<Presses>,
) {
    if !page.is(Page::Controls) {
        return;
    }
    let tab = |id, label, tab| {
        Button::new(id, label, ControlsAction::Open(tab))
            .lit(tab == state.tab)
            .first_focus(tab == state.tab)
    };
    let title_row = widgets![
        Label::title(tr!("controls-title")),
        Widget::Spacer,
        tab("keys", tr!("controls-keys"), Tab::Keys),
        tab("pads", tr!("controls-pads"), Tab::Pads),
        tab("handling", tr!("controls-handling"), Tab::Handling),
    ];
    let panel = Panel::card("controls", Layer::Page, Vec2::new(856.0, 436.0))
        .modal()
        .on_back(TO_SETTINGS)
        .row(title_row)
        .gap();
    let tabs = Tabs { state: &state, controls: &controls, presses: &presses };
    let panel = match state.tab {
        Tab::Keys => tabs.keys(panel),
        Tab::Pads => tabs.pads(panel),
        Tab::Handling => tabs.handling(panel),
    };
    commands.write_message(panel.gap().row(widgets![tabs.status(), back_to_settings_button()]));
}

struct Tabs<'a, 'w, I: GameInput> {
    state: &'a ControlsState,
    controls: &'a Controls<'w, I>,
    presses: &'a Presses,
}

impl<I: GameInput> Tabs<'_, '_, I> {
    fn status(&self) -> Label {
        let bindings = &self.controls.bindings;
        match &self.state.rebinding {
            Rebinding::Refused(reason) => Label::body(reason).tint(Tint::Danger).live(),
            Rebinding::Listening(slot) => {
                let action = &bindings.actions[slot.action];
                let side = action.owner_id(slot.side);
                let text = if self.state.tab == Tab::Keys {
                    tr!("press-new-key", side = side, action = action.label())
                } else {
                    tr!("press-new-button", side = side, action = action.label())
                };
                Label::body(text).tint(Tint::Accent).live()
            }
            Rebinding::Idle => Label::note(match self.state.tab {
                Tab::Keys => tr!("controls-keys-advice"),
                Tab::Pads => tr!("controls-pads-advice"),
                Tab::Handling if bindings.has_focus_mode => tr!("controls-focus-advice"),
                Tab::Handling => tr!("controls-handling-advice"),
            }),
        }
    }

    fn keys(&self, panel: Panel) -> Panel {
        let bindings = &self.controls.bindings;
        let mut held = Vec::new();
        for press in self.presses.held() {
            if let Some(&key) = press.keys.first() {
                held.push(key_cap(key));
            }
        }
        let mut presets = widgets![Label::body(tr!("controls-presets"))];
        for (index, preset) in bindings.presets.iter().enumerate() {
            let button = Button::new(
                &format!("preset-{index}"),
                (preset.label)(),
                ControlsAction::Preset(index),
            );
            presets.push(button.lit(bindings.has_keys(&preset.keys)).into());
        }
        let caption = if held.is_empty() { String::new() } else { tr!("controls-held-now") };
        let held = Label::strong(held.join("  ")).tint(Tint::Accent);
        panel
            .table(self.bindings_table())
            .row(widgets![Label::strong(caption).tint(Tint::Muted), held, Widget::Spacer])
            .row(presets)
    }

    fn pads(&self, panel: Panel) -> Panel {
        let seat = |side: Side| -> Widget {
            let label = match self.controls.seats.seat(side) {
                Seat::Keyboard => {
                    let text = tr!("seat-keyboard", side = side.id());
                    return Label::strong(text).tint(Tint::Side(side)).centred().into();
                }
                Seat::Pad(_) => tr!("seat-pad", side = side.id()),
                Seat::Unplugged(_) => tr!("seat-unplugged", side = side.id()),
            };
            Button::new(&format!("{}-leave", side.id()), label, ControlsAction::Vacate(side))
                .hint(tr!("seat-leave"))
                .tint(Tint::Side(side))
                .into()
        };
        panel.table(self.bindings_table()).gap().row(widgets![
            seat(Side::Left),
            Button::new("swap-sides", tr!("button-swap-sides"), ControlsAction::SwapSeats),
            seat(Side::Right),
            Button::new("reset-buttons", tr!("button-reset-buttons"), ControlsAction::ResetButtons),
        ])
    }

    fn bindings_table(&self) -> Vec<Vec<Widget>> {
        // Each pad has its own buttons even for a shared action.
        let has_one_cap = |action: &Action<I>| self.state.tab == Tab::Keys && !action.is_per_side();
        action_table(&self.controls.bindings.actions, has_one_cap, |action, side| {
            self.slot(Slot { action, side })
        })
    }

    fn slot(&self, slot: Slot) -> Button {
        let Controls { bindings, settings, .. } = self.controls;
        let action = &bindings.actions[slot.action];
        let shows_pads = self.state.tab == Tab::Pads;
        let cap = if self.state.rebinding == Rebinding::Listening(slot) {
            "…".to_owned()
        } else if shows_pads {
            bindings.button(action, slot.side, settings).map_or("–".to_owned(), PadButton::cap)
        } else {
            bindings.key(action.input(slot.side)).map_or("–".to_owned(), key_cap)
        };
        let is_held = self.presses.held().iter().any(|press| {
            let bound = self.controls.action_for(press);
            press.button().is_some() == shows_pads
                && bound.is_some_and(|(held, side)| held.id == action.id && side == slot.side)
        });
        let id = format!("{}-{}", slot.side.id(), action.id.replace(' ', "-"));
        Button::key_cap(cap).sends(&id, ControlsAction::Listen(slot)).lit(is_held)
    }

    fn handling(&self, panel: Panel) -> Panel {
        let settings = &self.controls.settings;
        let mut headings = widgets![Widget::Empty];
        let mut delays = widgets![Label::body(tr!("repeat-delay"))];
        let mut intervals = widgets![Label::body(tr!("repeat-interval"))];
        for side in Side::BOTH {
            let value =
                |ms: u16| Label::strong(tr!("milliseconds", ms = ms)).tint(Tint::Side(side));
            let whose = |setting| format!("{}, {setting}", tr!("side-heading", side = side.id()));
            let player = settings.player(side);
            headings.extend(widgets![Widget::Empty, Label::side(side), Widget::Empty]);
            delays.extend(Widget::stepper(
                &format!("{}-delay", side.id()),
                &whose(tr!("repeat-delay")),
                value(player.repeat_delay_ms.get()),
                ControlsAction::Delay(side, -10),
                ControlsAction::Delay(side, 10),
            ));
            intervals.extend(Widget::stepper(
                &format!("{}-interval", side.id()),
                &whose(tr!("repeat-interval")),
                value(player.repeat_interval_ms.get()),
                ControlsAction::Interval(side, -5),
                ControlsAction::Interval(side, 5),
            ));
        }

        let mut choices = Vec::new();
        if self.controls.bindings.has_focus_mode {
            let labels = [tr!("steering-own-keys"), tr!("steering-focus-mode")];
            choices.push(choice(
                "focus-mode",
                tr!("steering"),
                labels,
                settings.focus_mode,
                ControlsAction::FocusMode,
            ));
        }
        let labels = [tr!("choice-off"), tr!("choice-on")];
        choices.push(choice(
            "rumble",
            tr!("rumble"),
            labels,
            settings.rumble,
            ControlsAction::Rumble,
        ));
        panel.table(vec![headings, delays, intervals]).gap().table(choices)
    }
}

/// A setting's name, then a button for off and a button for on.
fn choice(
    id: &str,
    name: String,
    [off, on]: [String; 2],
    is_on: bool,
    set: fn(bool) -> ControlsAction,
) -> Vec<Widget> {
    widgets![
        Label::body(name),
        Button::new(&format!("{id}-off"), off, set(false)).lit(!is_on),
        Button::new(&format!("{id}-on"), on, set(true)).lit(is_on)
    ]
}
