//! The default game files, the stages, the theme, the art and the texts, compiled in so that the program runs from anywhere.
//!
//! This crate uses nothing. It serves the Walris program alone and promises no stable interface.

/// The default `config.txt`.
pub const CONFIG: &str = include_str!("../config.txt");
/// The default `keys.txt`.
pub const KEYS: &str = include_str!("../keys.txt");
/// The default `shapes.txt`.
pub const SHAPES: &str = include_str!("../shapes.txt");
/// The default `demo.txt`.
pub const DEMO: &str = include_str!("../demo.txt");
/// Pairs each id with the text of its file in `stages/`.
macro_rules! stages {
    ($($id:literal)*) => {
        [$(($id, include_str!(concat!("../stages/", $id, ".ron")))),*]
    };
}

/// The id and the text of each built-in stage: five worlds of eight.
pub const STAGES: [(&str, &str); 40] = stages!(
    "1-1" "1-2" "1-3" "1-4" "1-5" "1-6" "1-7" "1-8"
    "2-1" "2-2" "2-3" "2-4" "2-5" "2-6" "2-7" "2-8"
    "3-1" "3-2" "3-3" "3-4" "3-5" "3-6" "3-7" "3-8"
    "4-1" "4-2" "4-3" "4-4" "4-5" "4-6" "4-7" "4-8"
    "5-1" "5-2" "5-3" "5-4" "5-5" "5-6" "5-7" "5-8"
);
/// The colours of every board and panel, as RON.
pub const THEME: &str = include_str!("../theme.ron");
/// The art, as SVG. `walris_render::Drawing` says how their classes are used.
pub mod art {
    /// A walrus in each mood.
    pub const WALRUS: &str = include_str!("../art/walrus.svg");
    /// The cat of DreamKatz in each mood.
    pub const CAT: &str = include_str!("../art/cat.svg");
    /// Each game's name.
    pub const LOGOS: &str = include_str!("../art/logos.svg");
    /// Mountains and ice.
    pub const SHORE: &str = include_str!("../art/shore.svg");
    /// The horizon of each world of stages.
    pub const HORIZONS: &str = include_str!("../art/horizons.svg");
    /// Stars, a fish, the map's floes and the worlds' emblems.
    pub const JOURNEY: &str = include_str!("../art/journey.svg");
    /// The signals of online play.
    pub const SIGNALS: &str = include_str!("../art/signals.svg");
    /// The signs that the help explains.
    pub const SIGNS: &str = include_str!("../art/signs.svg");
    /// The icons of DreamKatz's spells.
    pub const SPELLS: &str = include_str!("../art/spells.svg");
}
/// The program's icon, as a PNG with 8-bit red, green, blue and alpha.
pub const ICON: &[u8] = include_bytes!("../icon.png");
/// A file of `text/`.
pub struct LanguageFile {
    /// The file's name without its ending, such as `pt-BR`.
    pub code: &'static str,
    /// The language's name for itself.
    pub name: &'static str,
    /// Every text that a player reads, as Fluent messages. A browser's program has only the English,
    /// and fetches another when it is wanted.
    pub messages: Option<&'static str>,
}

/// English, and then the other languages by their codes.
pub static LANGUAGES: &[LanguageFile] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));
