//! `walris host`.

use walris_net::TicketSlot;
use walris_relay::Site;
use walris_storage::{DataDir, FileError};
use walris_text::Language;

use crate::Opening;
use crate::cli::failure::Failure;
use crate::cli::network::Desktop;
use crate::cli::output::print;
use crate::cli::{arguments, desktop};
use crate::window::online::Platform;

/// Starts the relay, prints the room's link, and opens the window in that room.
pub fn host(
    dir: DataDir,
    lang: Option<Language>,
    options: &arguments::Host,
) -> Result<(), Failure> {
    let mut site = None;
    if let Some(folder) = &options.web {
        let refuse = |error| {
            FileError::new(folder, format!("{error}; expected a folder with an index.html"))
        };
        site = Some(Site::open(folder).map_err(refuse)?);
    }
    let mut network = Desktop::new(options.listen, site);
    let room = network.host(&TicketSlot::unused_links(&dir)).map_err(Failure::Machine)?;
    print(&room.link.to_string())?;
    desktop::run_with(dir, lang, Opening::from(room), None, network)
}
