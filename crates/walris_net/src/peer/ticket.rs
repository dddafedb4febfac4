//! What a player keeps, to take its seat back after its program has been killed or reloaded.

use serde::{Deserialize, Serialize};
use walris_storage::{DataDir, FileError, Lock, Versioned, numbered_names};

use crate::Link;
use crate::wire::{PerSeat, SeatKey, Secret};

const FILE: &str = "online.ron";

/// A client's claim to a seat in one room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket {
    pub(super) secret: Secret,
    /// The seats' keys as the client last knew them.
    pub(super) keys: PerSeat<Option<SeatKey>>,
}

impl Ticket {
    /// For a first visit. Nobody may be able to guess `random`.
    pub fn new(random: [u8; 16]) -> Self {
        Self { secret: Secret(random), keys: PerSeat::default() }
    }
}

#[derive(Serialize, Deserialize)]
struct TicketFile {
    version: u32,
    link: String,
    ticket: Ticket,
}

impl Versioned for TicketFile {
    const VERSION: u32 = 1;
    const LINE_DEPTH: usize = 2;
}

/// The file in which one running copy of the program keeps its ticket: `online.ron`, or `online-2.ron` and so on.
///
/// The copy claims the file, so two that share a folder can be each other's partners.
pub struct TicketSlot {
    dir: DataDir,
    name: String,
    link: String,
    _claim: Lock,
}

impl TicketSlot {
    /// Claims a file that has a ticket for this link, and returns that too. Failing that it claims
    /// an unused one, and failing that another room's. `None` if no file can be claimed.
    pub fn claim(dir: &DataDir, link: &Link) -> Option<(Self, Option<Ticket>)> {
        let link = link.to_string();
        let mut names = numbered_names(FILE);
        names.sort_by_cached_key(|name| match dir.read_ron::<TicketFile>(name) {
            Ok(Some(file)) if file.link == link => 0,
            Ok(None) => 1,
            Ok(Some(_)) => 2,
            Err(_) => 3,
        });
        for name in names {
            if let Ok(Some(claim)) = dir.try_claim(&name) {
                // Until it was claimed, another copy could still change the file.
                let file = dir.read_ron::<TicketFile>(&name).ok().flatten();
                let ticket = file.filter(|file| file.link == link).map(|file| file.ticket);
                return Some((Self { dir: dir.clone(), name, link, _claim: claim }, ticket));
            }
        }
        None
    }

    /// The rooms whose tickets no running copy is using.
    pub fn unused_links(dir: &DataDir) -> Vec<Link> {
        let mut links = Vec::new();
        for name in numbered_names(FILE) {
            if let Ok(Some(file)) = dir.read_ron::<TicketFile>(&name)
                && let Ok(Some(_claim)) = dir.try_claim(&name)
            {
                links.extend(file.link.parse::<Link>());
            }
        }
        links
    }

    /// Keeps the ticket.
    pub fn save(&self, ticket: &Ticket) -> Result<(), FileError> {
        let file = TicketFile {
            version: TicketFile::VERSION,
            link: self.link.clone(),
            ticket: ticket.clone(),
        };
        self.dir.save(&self.name, &file)
    }

    /// Removes the ticket of a seat that has been given up.
    pub fn discard(self) -> Result<(), FileError> {
        if self.dir.read_ron::<TicketFile>(&self.name)?.is_none_or(|file| file.link != self.link) {
            return Ok(());
        }
        let _lock = self.dir.lock(&self.name)?;
        self.dir.remove(&self.name)
    }
}
