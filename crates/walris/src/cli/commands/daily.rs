//! `walris daily --json`.

use serde_json::json;
use walris_bot::Par;
use walris_core::Daily;

use super::check::shapes_as_json;
use crate::cli::failure::Failure;
use crate::cli::output::print;

pub fn describe_daily(day: Daily) -> Result<(), Failure> {
    let object = json!({
        "date": day.to_string(),
        "seed": day.seed(),
        "shapes": shapes_as_json(&day.setup()),
        "par": Par::new(day).advance(u32::MAX),
    });
    print(&object.to_string())
}
