//! The file of the game that was under way when the program stopped.

use std::marker::PhantomData;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use walris_text::tr;

use crate::{DataDir, FileError, LoadError, Lock, Stored};

/// How many saves of one game there can be, and so how many copies of the program can save it.
const SLOTS: usize = 8;

/// Where one running copy of the program keeps its saved game of the kind `G`. Clones share it.
///
/// The slots are files: `saved.ron`, then `saved-2.ron` up to `saved-8.ron`. A copy claims the one
/// that it uses, and no other copy reads or changes a claimed slot. So two copies never destroy
/// each other's game, and never continue the same one.
///
/// A call waits while a clone is in the middle of another.
#[derive(Clone, Debug)]
pub struct SaveSlot<G> {
    dir: DataDir,
    held: Arc<Mutex<Option<Slot>>>,
    kind: PhantomData<G>,
}

/// The file that a [`SaveSlot`] last loaded or saved.
#[derive(Debug)]
struct Slot {
    name: String,
    /// `None` once it was released, or if the folder allowed no claim.
    claim: Option<Lock>,
}

impl<G: Stored> SaveSlot<G> {
    /// Claims nothing yet, and creates nothing.
    pub fn new(dir: DataDir) -> Self {
        Self { dir, held: Arc::default(), kind: PhantomData }
    }

    /// Reads this slot's save, or else claims and reads the first that no other copy has claimed.
    ///
    /// The game is not played, so it may prove false: see
    /// [`set_aside_unverified`](Self::set_aside_unverified). A damaged or finished one is an error, and is
    /// set aside. One that is unreadable or from a newer release is left alone, and is an error
    /// only if there is no other save.
    pub fn load(&self) -> Result<Option<G>, FileError> {
        let mut held = self.held();
        if let Some(Slot { name, claim: Some(_) }) = &*held
            && let Some(game) = self.dir.load_or_set_aside(name, parse_unfinished)?
        {
            return Ok(Some(game));
        }
        *held = None;

        let mut first_error = None;
        for name in slot_names::<G>() {
            if !self.dir.exists(&name) {
                continue;
            }
            let claim = match self.dir.try_claim(&name) {
                Ok(Some(claim)) => Some(claim),
                Ok(None) => continue,
                // A read-only folder allows no claim, and its game can be played all the same.
                Err(_) => None,
            };
            match self.dir.load_or_set_aside(&name, parse_unfinished) {
                Ok(Some(game)) => {
                    *held = Some(Slot { name, claim });
                    return Ok(Some(game));
                }
                Ok(None) => {}
                // The file has been set aside, and this is the only chance to say so.
                Err(error) if !self.dir.exists(&name) => return Err(error),
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        match first_error {
            Some(error) => Err(error),
            None => Ok(None),
        }
    }

    /// Saves a game that is under way, in an empty slot if this copy has none yet.
    ///
    /// If this copy's slot held another game, that game joins the recent replays. Where those
    /// cannot be written, it is kept beside the slot with `.old` added to its name.
    pub fn save(&self, game: &G) -> Result<(), FileError> {
        let mut held = self.held();
        let _lock = self.dir.lock(&G::save_file())?;
        let name = match self.own_file(&mut held, game) {
            Some(name) => name,
            None => held.insert(self.claim_empty_slot()?).name.clone(),
        };
        if let Some(saved) = self.dir.prepare_to_replace(&name, G::parse)?
            && !saved.is_continued_by(game)
            && self.dir.add_recent_replay(&saved).is_err()
        {
            self.dir.write_replay(&self.dir.unused_name(&name, "old"), &saved)?;
        }
        self.dir.write_replay(&name, game)
    }

    /// Puts away a game that cannot be played any further: it ended, or was thrown away.
    ///
    /// It joins the recent replays, unless it was thrown away with no score, and its save goes.
    pub fn retire(&self, game: &G) -> Result<(), FileError> {
        let summary = game.summary();
        let mut kept = Ok(());
        if summary.is_over || summary.score != 0 {
            kept = self.dir.keep_replay(game);
        }
        // The save goes even if the replay failed, or the game could be finished a second time.
        let removed = self.remove_save_of(game);
        kept.and(removed)
    }

    /// Sets a save aside as damaged, because playing it did not give the result that it records.
    ///
    /// Returns the error to show. If the slot holds another game by now, no file is changed.
    pub fn set_aside_unverified(&self, game: &G) -> FileError {
        let mut held = self.held();
        let reason = tr!("save-plays-differently");
        match self.own_file(&mut held, game) {
            Some(name) if self.dir.read_replay::<G>(&name).is_ok_and(|saved| saved == *game) => {
                *held = None;
                self.dir.set_aside(&name, reason)
            }
            name => {
                FileError::new(&self.dir.location_of(&name.unwrap_or_else(G::save_file)), reason)
            }
        }
    }

    /// Gives the claim up, so that another copy can continue the game. The save stays.
    pub fn release(&self) {
        if let Some(slot) = &mut *self.held() {
            slot.claim = None;
        }
    }

    fn held(&self) -> MutexGuard<'_, Option<Slot>> {
        self.held.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The name of the slot that this copy may change for the sake of `game`, if it has one.
    ///
    /// A slot that is no longer claimed is taken back only if it still holds this very game.
    fn own_file(&self, held: &mut Option<Slot>, game: &G) -> Option<String> {
        let slot = held.as_mut()?;
        if slot.claim.is_none() {
            let claim = match self.dir.try_claim(&slot.name) {
                Ok(Some(claim)) => Some(claim),
                Ok(None) => return None,
                // Going on without a claim is better than leaving a second save of one game.
                Err(_) => None,
            };
            if !self.holds_moment_of(&slot.name, game) {
                return None;
            }
            slot.claim = claim;
        }
        Some(slot.name.clone())
    }

    fn claim_empty_slot(&self) -> Result<Slot, FileError> {
        let mut first_error = None;
        for name in slot_names::<G>() {
            // Saves are written under the lock, which the caller holds, so none can appear now.
            if self.dir.exists(&name) {
                continue;
            }
            match self.dir.try_claim(&name) {
                Ok(Some(claim)) => return Ok(Slot { name, claim: Some(claim) }),
                Ok(None) => {}
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        let location = self.dir.location_of(&G::save_file());
        Err(first_error
            .unwrap_or_else(|| FileError::new(&location, tr!("save-no-free-slot", slots = SLOTS))))
    }

    /// Whether a slot holds `game`, at the same moment or an earlier one.
    fn holds_moment_of(&self, name: &str, game: &G) -> bool {
        self.dir.read_replay::<G>(name).is_ok_and(|saved| saved.is_continued_by(game))
    }

    fn remove_save_of(&self, game: &G) -> Result<(), FileError> {
        let mut held = self.held();
        if let Some(name) = self.own_file(&mut held, game)
            && self.holds_moment_of(&name, game)
        {
            // If locking fails, the game's score was not written either, so its save is kept.
            let _lock = self.dir.lock(&name)?;
            self.dir.remove(&name)?;
            *held = None;
        }
        Ok(())
    }
}

/// `saved.ron`, `saved-2.ron` and so on.
pub(crate) fn slot_names<G: Stored>() -> Vec<String> {
    numbered_names(&G::save_file())
}

/// A file for each copy of the program that may share a folder: `NAME.ron`, `NAME-2.ron` and so on.
pub fn numbered_names(first: &str) -> Vec<String> {
    let stem = first.strip_suffix(".ron").unwrap_or(first);
    let mut names = vec![first.to_owned()];
    for number in 2..=SLOTS {
        names.push(format!("{stem}-{number}.ron"));
    }
    names
}

fn parse_unfinished<G: Stored>(text: &str) -> Result<G, LoadError> {
    let game = G::parse(text)?;
    if game.summary().is_over {
        return Err(LoadError::Damaged(tr!("save-is-finished")));
    }
    Ok(game)
}
