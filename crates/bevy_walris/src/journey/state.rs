//! What the panels of the stages and the daily game remember.

use std::sync::Arc;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use walris_core::{Daily, Replay, Stage, Stars};
use walris_shell::Page;
use walris_storage::{FileError, Progress};

pub(super) const MAP: Page = Page::Own("stages");
pub(super) const OWN_STAGES: Page = Page::Own("own stages");
pub(super) const CALENDAR: Page = Page::Own("daily");

/// A stage offers its solution after this many tries that did not win.
const LOSSES_FOR_SOLUTION: u32 = 3;

#[derive(Resource, Reflect, Clone, Default)]
#[reflect(opaque, Resource, Clone)]
pub(super) struct Journey {
    pub progress: Progress,
    /// The daily games that have ended and are not yet among the files.
    pub unwritten_replays: Vec<Arc<Replay>>,
    pub saving: Saving,
    /// The stages in the players' `stages/` folder, and its files that hold none.
    pub own_stages: Vec<Stage>,
    pub bad_files: Vec<FileError>,
    /// Which page of the players' own stages shows, from 0.
    pub own_page: usize,
    /// The day that is chosen on the calendar, and the first day of the month that it shows.
    pub calendar: Option<(Daily, Daily)>,
    /// How many tries of each stage were lost, by the stage's id. This is never saved.
    pub losses: HashMap<String, u32>,
}

/// Whether the progress has reached its file.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Saving {
    #[default]
    Done,
    Due,
    /// The write is tried again with the next star or daily result, and on quitting.
    Failed,
}

impl Journey {
    /// Whether a stage is on the map or in the players' folder. Only those keep their stars.
    pub fn lists(&self, stage: &Stage) -> bool {
        Stage::built_in().contains(stage) || self.own_stages.contains(stage)
    }

    /// The stars that a stage has kept.
    pub fn stars(&self, stage: &Stage) -> Stars {
        if self.lists(stage) { self.progress.stars(stage) } else { Stars::default() }
    }

    /// How many of the built-in stages' stars have been earned, and how many there are.
    pub fn star_count(&self) -> (usize, usize) {
        let stages = Stage::built_in();
        (stages.iter().map(|stage| self.progress.stars(stage).count()).sum(), 3 * stages.len())
    }

    pub fn offers_solution(&self, stage: &Stage) -> bool {
        stage.solution().is_some() && self.losses.get(stage.id()) >= Some(&LOSSES_FOR_SOLUTION)
    }
}
