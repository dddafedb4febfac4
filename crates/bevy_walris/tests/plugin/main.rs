//! The plugins in an app with no window.

mod bot;
mod dash;
mod duet;
mod endings;
mod fixtures;
mod front_door;
mod host;
mod host_api;
mod keyboard;
mod living_room;
mod mirror;
mod pads;
mod panels;
mod replays;
mod schedule;
mod stages;
mod tutorial;
mod view;
mod world;
