//! The log, in the browser's console and in the same lines as on a terminal.

use std::io::{self, Write};

use bevy::log::tracing_subscriber::filter::Targets;
use bevy::log::tracing_subscriber::prelude::*;
use bevy::log::tracing_subscriber::{fmt, registry};

use super::page;
use crate::window::LOG_FILTER;

pub(super) fn install(is_debug: bool) {
    let own_level = if is_debug { "debug" } else { "warn" };
    // At every touch, egui's text agent reports that the page has no text field. The panels need none.
    let filter = format!("warn,{LOG_FILTER},bevy_egui::text_agent=off,walris={own_level}");
    let filter = filter.parse::<Targets>();
    let lines = fmt::layer().without_time().with_ansi(false).with_writer(|| Console);
    _ = registry().with(lines).with(filter.unwrap_or_default()).try_init();
}

/// The log writes each line in one piece.
struct Console;

impl Write for Console {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        page::log(String::from_utf8_lossy(line).trim());
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
