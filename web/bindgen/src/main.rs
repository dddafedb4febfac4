//! `walris_bindgen WASM FOLDER`: what the `wasm-bindgen` command does, without the web
//! server and the hundreds of unlocked crates that installing it takes. It then packs the result.

mod pack;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let mut arguments = std::env::args().skip(1);
    let usage = "Usage: walris_bindgen WASM FOLDER";
    let wasm = arguments.next().context(usage)?;
    let folder = arguments.next().context(usage)?;
    Bindgen::new().input_path(wasm).web(true)?.typescript(true).generate(&folder)?;
    let program = Path::new(&folder).join("walris_bg.wasm");
    fs::write(&program, pack::pack(&fs::read(&program)?)?)?;
    Ok(())
}
