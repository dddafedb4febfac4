//! The plugins in an app with no window.

mod couch;
mod keyboard;
mod mirror;
mod pads;
mod panels;
mod schedule;
