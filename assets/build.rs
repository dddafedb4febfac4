//! Lists the files in `text/`, so that adding a language is adding one file.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=text");
    let mut codes = Vec::new();
    for entry in fs::read_dir("text")? {
        let name = entry?.file_name();
        codes.extend(name.to_string_lossy().strip_suffix(".ftl").map(str::to_owned));
    }
    codes.sort_by_key(|code| (code != "en", code.clone()));

    let is_for_browser = env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32";
    let mut list = String::new();
    for code in codes {
        let file = format!("text/{code}.ftl");
        let text = fs::read_to_string(&file).map_err(|error| format!("assets/{file}: {error}"))?;
        let name = text.lines().find_map(|line| line.strip_prefix("language-name ="));
        let name = name.unwrap_or(&code).trim();
        let messages = if is_for_browser && code != "en" { None } else { Some(&text) };
        writeln!(
            list,
            "LanguageFile {{ code: {code:?}, name: {name:?}, messages: {messages:?} }},"
        )?;
    }
    fs::write(Path::new(&env::var("OUT_DIR")?).join("languages.rs"), format!("&[{list}]"))?;
    Ok(())
}
