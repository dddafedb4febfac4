//! The plugins in an app with no window.

mod bot;
mod couch;
mod endings;
mod host;
mod keyboard;
mod mirror;
mod pads;
mod panels;
mod replays;
mod schedule;
mod tutorial;
mod view;
