//! Panels of widgets, drawn with egui and worked alike by keyboard, pad and pointer.
//!
//! A [`Panel`] is plain data: rows of [`Widget`]s, in which a [`Button`] holds the message that it
//! sends. Every frame, each system with something to show offers a panel, and the one on the highest
//! [`Layer`] is shown. So nothing has to open or close a panel in step with the game, and none of a
//! panel's logic needs egui to be tested.
//!
//! ```
//! use bevy::prelude::*;
//! use walris_text::tr;
//! use walris_ui::{Button, Label, Layer, OfferPanels, Panel, Widget, widgets};
//!
//! fn offer_goodbye(mut commands: Commands) {
//!     let quit = Button::new("quit", tr!("button-quit"), AppExit::Success);
//!     let row = widgets![Label::title(tr!("paused-title")), Widget::Spacer, quit];
//!     commands.write_message(Panel::bar("goodbye", Layer::Page).row(row));
//! }
//! # App::new().add_systems(Update, offer_goodbye.in_set(OfferPanels));
//! ```
//!
//! No widget is given a width. Each is measured from its text, so any wording fits. The same data
//! gives a screen reader its [`Outline`].
//!
//! This crate may use `walris_core`, `walris_ecs`, `walris_input`, `walris_render`, `walris_text` and
//! egui. It knows of no game and no storage. It serves the Walris program alone and promises no
//! stable interface.

mod button;
mod clip;
mod columns;
mod draw;
mod label;
mod layout;
mod letter_keys;
mod navigate;
mod notice;
mod outline;
mod own_egui;
mod panel;
mod plugin;
mod shown;
mod widget;

pub use button::{Button, MapStop};
pub use draw::{DrawnPanel, PanelArea, Pointed, draw_panel, rects_over_panel, use_fallback_fonts};
pub use label::Label;
pub use letter_keys::letter_keys;
pub use notice::{Notice, Notices};
pub use outline::{AccessAction, AccessRequest, Item, Outline, Role};
pub use panel::{Layer, Panel, Spot};
pub use plugin::{OfferPanels, PanelPlugin, PanelSystems};
pub use shown::ShownPanel;
pub use widget::{Illustration, Picture, QrCode, Scene, ScorePlot, TextField, Timeline, Widget};
