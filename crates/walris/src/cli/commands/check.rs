//! `walris check`.

use serde_json::{Value, json};
use walris_core::Setup;
use walris_storage::{DataDir, WalrisFiles};

use super::scores;
use crate::cli::failure::Failure;
use crate::cli::output::print;

pub fn check(dir: &DataDir, json: bool) -> Result<(), Failure> {
    let mut files = dir.read_walris_files();
    Failure::if_any(std::mem::take(&mut files.errors))?;
    print(&if json { as_json(&files).to_string() } else { as_text(dir, &files) })
}

fn as_json(WalrisFiles { setup, keys, script, top_tens, .. }: &WalrisFiles) -> Value {
    let config = setup.config();

    json!({
        "config": {
            "tick_ms": config.tick().as_millis(),
            "width": config.width(),
            "height": config.height(),
            "tile_px": config.tile_px(),
            "launch_speed": config.launch_speed().get(),
        },
        "keys": Value::from_iter(keys.iter().map(|(_, key)| key.to_string())),
        "shapes": shapes_as_json(setup),
        "demo": {
            "seed": script.seed,
            "events": Value::from_iter(script.events.iter().map(|event| json!([event.gap, event.function.number()]))),
        },
        "scores": scores::as_json(&top_tens[0].1),
    })
}

/// Each pattern, as a list of its cells.
pub(super) fn shapes_as_json(setup: &Setup) -> Value {
    let shapes = setup.repertoire().as_written().iter();
    shapes.map(|cells| Value::from_iter(cells.iter().map(|cell| [cell.x, cell.y]))).collect()
}

fn as_text(
    dir: &DataDir,
    WalrisFiles { setup, keys, script, top_tens, .. }: &WalrisFiles,
) -> String {
    let config = setup.config();
    let config = format!(
        "tick {} ms, area {} × {}, tiles {} px, launch speed {}",
        config.tick().as_millis(),
        config.width(),
        config.height(),
        config.tile_px(),
        config.launch_speed(),
    );
    let keys = keys.iter().map(|(function, key)| format!("{function:<18}{key}\n")).collect();
    let patterns = setup.repertoire().patterns().iter().enumerate();
    let shapes = patterns.map(|(number, pattern)| format!("pattern {number}\n{pattern}")).collect();
    let demo = format!("seed {}, {} events", script.seed, script.events.len());

    let sections = [
        ("config", config),
        ("keys", keys),
        ("shapes", shapes),
        ("demo", demo),
        ("scores", scores::as_text(&top_tens[0].1)),
    ];
    let sections = sections
        .map(|(name, body)| format!("\n{name}.txt\n  {}\n", body.trim_end().replace('\n', "\n  ")));
    let location = dir.location();
    let path = location.display();
    let verdict = if location.exists() {
        format!("No problems in {path}. A missing file means its default.")
    } else {
        format!("{path} does not exist yet. These are the defaults.")
    };
    format!("{verdict}\n{}", sections.concat())
}
