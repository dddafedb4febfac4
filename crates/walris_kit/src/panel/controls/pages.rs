//! What the controls panel's three pages say.

use bevy::prelude::*;
use walris_core::Side;

use super::{ControlsPanel, Page, Slot, Step};
use crate::capitalised;
use crate::input::{Action, Controls, PadButton, Seat, Strokes, Verb, key_cap};
use crate::panel::verb_table::verb_table;
use crate::panel::{Cell, Layer, Panel, Tint};

type Rows = Vec<Vec<Cell>>;

pub(super) fn offer<A: Action>(
    mut commands: Commands,
    state: Res<ControlsPanel>,
    controls: Controls<A>,
    strokes: Res<Strokes>,
) {
    let Some(page) = state.page else { return };
    let pages = Pages { state: &state, controls: &controls, strokes: &strokes };
    let tab =
        |name, to| Cell::button(name, Step::Turn(Some(to))).lit(to == page).first_focus(to == page);
    let (rows, advice) = match page {
        Page::Keys => (
            pages.keys(),
            "Hold keys together to test them. One that stays dark is dropped by your keyboard.",
        ),
        Page::Pads => {
            (pages.pads(), "Press any button to take a side. The stick works like the d-pad.")
        }
        Page::Handling if !controls.bindings.has_focus_mode => {
            (pages.handling(), "These hold in every game.")
        }
        Page::Handling => (
            pages.handling(),
            "In focus mode one set of keys steers either shape. Tab or LB passes the focus.",
        ),
    };
    let status = match (&state.refusal, state.listening) {
        (Some(refusal), _) => Cell::strong(refusal).tint(Tint::Danger),
        (None, Some(Slot { verb, side })) => {
            let what = if page == Page::Keys { "key" } else { "button" };
            let verb = controls.bindings.verbs[verb].full_name(side);
            Cell::strong(format!("Press the new {what} for {verb}. Esc cancels."))
                .tint(Tint::Accent)
        }
        (None, None) => Cell::note(advice),
    };
    let panel = Panel::card("controls", Layer::Page, 800.0)
        .at_least(436.0)
        .modal()
        .on_back(Step::Turn(None))
        .row([
            Cell::title("Controls").weight(2.0),
            tab("Keys", Page::Keys),
            tab("Pads", Page::Pads),
            tab("Handling", Page::Handling),
        ])
        .row([Cell::gap()])
        .rows(rows)
        .row([Cell::gap()])
        .row([status.weight(5.0), Cell::button("Close", Step::Turn(None)).hint("Esc")]);
    commands.write_message(panel);
}

struct Pages<'a, 'w, A: Action> {
    state: &'a ControlsPanel,
    controls: &'a Controls<'w, A>,
    strokes: &'a Strokes,
}

impl<A: Action> Pages<'_, '_, A> {
    fn keys(&self) -> Rows {
        let bindings = &self.controls.bindings;
        let preset = |(index, preset): (usize, &crate::input::Preset<A>)| {
            Cell::button(preset.name, Step::Preset(index)).lit(preset.keys == bindings.keys)
        };
        let held = self
            .strokes
            .held()
            .iter()
            .filter_map(|stroke| stroke.keys.first().copied().map(key_cap));
        let mut rows = self.table(Page::Keys);
        rows.push(vec![
            Cell::text("Held now"),
            Cell::strong(held.collect::<Vec<_>>().join("  ")).tint(Tint::Accent).weight(5.0),
        ]);
        rows.push(
            [Cell::text("Presets").weight(0.8)]
                .into_iter()
                .chain(bindings.presets.iter().enumerate().map(preset))
                .collect(),
        );
        rows
    }

    fn pads(&self) -> Rows {
        let seat = |side| {
            let name = capitalised(&format!("{side}: "));
            let cell = match self.controls.seats.seat(side) {
                Seat::Keyboard => Cell::strong(name + "keyboard").centred(),
                Seat::Pad(_) => Cell::button(name + "pad", Step::Vacate(side)).hint("leave"),
                Seat::Unplugged(_) => {
                    Cell::button(name + "unplugged", Step::Vacate(side)).hint("leave")
                }
            };
            cell.tint(Tint::Side(side)).weight(1.3)
        };
        let mut rows = self.table(Page::Pads);
        rows.push(vec![Cell::gap()]);
        rows.push(vec![
            seat(Side::Left),
            Cell::button("Swap sides", Step::SwapSeats),
            seat(Side::Right),
            Cell::button("Reset buttons", Step::ResetButtons),
        ]);
        rows
    }

    fn table(&self, page: Page) -> Rows {
        // Each pad has its own buttons even for a shared verb.
        let is_single = |verb: &Verb<A>| page == Page::Keys && !verb.is_own();
        verb_table(&self.controls.bindings.verbs, is_single, |verb, side| {
            self.slot(page, Slot { verb, side })
        })
    }

    fn slot(&self, page: Page, slot: Slot) -> Cell {
        let Controls { bindings, settings, .. } = self.controls;
        let verb = &bindings.verbs[slot.verb];
        let cap = match page {
            _ if self.state.listening == Some(slot) => "…".to_owned(),
            Page::Keys => self.controls.key_cap(verb.action(slot.side)),
            _ => bindings.button(verb, slot.side, settings).map_or("–".to_owned(), PadButton::cap),
        };
        let on_page = self
            .strokes
            .held()
            .iter()
            .filter(|stroke| stroke.button().is_some() == (page == Page::Pads));
        let is_held = on_page
            .filter_map(|stroke| self.controls.verb(stroke))
            .any(|(held, side)| held.name == verb.name && side == slot.side);
        Cell::key(cap).sends(Step::Listen(slot)).tint(Tint::Side(slot.side)).lit(is_held)
    }

    fn handling(&self) -> Rows {
        let settings = &self.controls.settings;
        let stepper = |name, step: fn(Side, i16) -> Step, by: i16, ms: &dyn Fn(Side) -> u16| {
            let cells = Side::BOTH.map(|side| {
                let value = Cell::strong(format!("{} ms", ms(side))).tint(Tint::Side(side));
                Cell::stepper(value, step(side, -by), step(side, by))
            });
            [Cell::text(name).weight(2.0)].into_iter().chain(cells.into_iter().flatten()).collect()
        };
        let switch = |name, step: fn(bool) -> Step, labels: [&str; 2], is_on: bool| {
            let option =
                |on: bool| Cell::button(labels[usize::from(on)], step(on)).lit(on == is_on);
            vec![Cell::text(name), option(false), option(true)]
        };
        let mut rows = vec![
            vec![Cell::gap(), Cell::side(Side::Left), Cell::side(Side::Right)],
            stepper("A held key repeats after", Step::Delay, 10, &|side| {
                settings.player(side).repeat_delay_ms.get()
            }),
            stepper("and then every", Step::Interval, 5, &|side| {
                settings.player(side).repeat_interval_ms.get()
            }),
            vec![Cell::gap()],
        ];
        if self.controls.bindings.has_focus_mode {
            let labels = ["A set of keys each", "Focus mode"];
            rows.push(switch("Steering", Step::FocusMode, labels, settings.focus_mode));
        }
        rows.push(switch("Rumble", Step::Rumble, ["Off", "On"], settings.rumble));
        rows
    }
}
