//! `walris stages`, and `walris stage --verify`.

use std::path::Path;

use serde_json::{Value, json};
use walris_core::{Stage, text};
use walris_storage::{DataDir, FileError, disk};

use super::position;
use crate::cli::arguments::OpenStage;
use crate::cli::failure::Failure;
use crate::cli::output::print;

/// The most characters of a file's name that are printed.
const LONGEST_ID: usize = 255;

/// Lists every stage that can be read, and then fails if any file could not be.
pub fn stages(dir: &DataDir, json: bool) -> Result<(), Failure> {
    let (own, mut errors) = dir.read_own_stages();
    let progress = dir.read_progress().unwrap_or_else(|error| {
        errors.push(error);
        Default::default()
    });
    let mut objects = Vec::new();
    let mut lines = Vec::new();
    for stage in Stage::built_in().iter().chain(&own) {
        let stars = progress.stars(stage);
        objects.push(json!({"id": stage.id(), "name": stage.name(), "stars": stars.count()}));
        let marks =
            String::from_iter(stars.to_array().map(|is_earned| if is_earned { '*' } else { '.' }));
        lines.push(format!(
            "{marks}  {}  {}",
            text::printable(stage.id(), LONGEST_ID),
            stage.name()
        ));
    }
    print(&if json { Value::from(objects).to_string() } else { lines.join("\n") })?;
    Failure::if_any(errors)
}

/// The built-in stage with this id, or else the one in this file, or else one of the players' own.
pub fn find_stage(dir: &DataDir, id_or_file: &Path) -> Result<Stage, Failure> {
    if let Some(stage) = id_or_file.to_str().and_then(Stage::find) {
        return Ok(stage);
    }
    let among_own = dir.stages_location().join(id_or_file);
    let Some(path) = [id_or_file, &among_own].into_iter().find(|path| path.exists()) else {
        let reason = "there is no such stage or file; `walris stages` lists the ids";
        return Err(FileError::new(id_or_file, reason).into());
    };
    let id = path.file_name().unwrap_or_default().to_string_lossy();
    Ok(disk::read(path, |it| text::read_stage(&id, it))?)
}

pub fn verify_stage(stage: &Stage, options: &OpenStage) -> Result<(), Failure> {
    let script = match (&options.script, stage.solution()) {
        (Some(path), _) => disk::read(path, text::read_script)?,
        (None, Some(solution)) => solution.clone(),
        (None, None) => {
            let reason = "it has no solution; add one, or name a script with --script";
            return Err(FileError::new(&options.stage, reason).into());
        }
    };
    let (game, ticks) = position::play_demo(stage.setup(), script, None);
    let stars = game.stars();
    if options.json {
        let mut object = position::as_json(&game, ticks);
        object["won"] = stars.goal.into();
        object["stars"] = stars.count().into();
        print(&object.to_string())?;
    } else {
        let verdict = if stars.goal { "won" } else { "not won" };
        let position = position::as_text(&game, ticks);
        print(&format!("{position}\n{}: {verdict}, {} of 3 stars", stage.name(), stars.count()))?;
    }
    if stars.goal {
        Ok(())
    } else {
        Err(FileError::new(&options.stage, "the script does not win it").into())
    }
}
