//! The system's language, and its fonts for Chinese, Japanese and Korean.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Mutex;
use std::task::Poll;

use fontdb::{Database, Family, Query, Source};
use walris_render::FallbackFont;
use walris_text::Language;

use crate::window::language::{Languages, Supplier};

/// Each language's usual fonts on Linux, Windows and macOS.
const FAMILIES: [(&str, &[&str]); 3] = [
    (
        "ja",
        &[
            "Noto Sans CJK JP",
            "Noto Sans JP",
            "Source Han Sans JP",
            "Yu Gothic",
            "Meiryo",
            "Hiragino Sans",
            "IPAGothic",
        ],
    ),
    (
        "ko",
        &[
            "Noto Sans CJK KR",
            "Noto Sans KR",
            "Source Han Sans KR",
            "Malgun Gothic",
            "Apple SD Gothic Neo",
            "NanumGothic",
        ],
    ),
    (
        "zh-CN",
        &[
            "Noto Sans CJK SC",
            "Noto Sans SC",
            "Source Han Sans CN",
            "Microsoft YaHei",
            "Hiragino Sans GB",
            "WenQuanYi Micro Hei",
        ],
    ),
];

const REMEDY: &str = if cfg!(target_os = "linux") {
    "Install fonts-noto-cjk (Debian, Ubuntu), google-noto-sans-cjk-fonts (Fedora) or noto-fonts-cjk (Arch)"
} else {
    "Add that language in the system's settings"
};

/// The desktop's languages, with the one that `--lang` names.
pub(crate) fn languages(flag: Option<Language>) -> Languages {
    let system = Language::best_for(&Vec::from_iter(sys_locale::get_locales()));
    Languages::new(flag, system.unwrap_or_default(), Box::new(SystemFonts::default()))
}

#[derive(Default)]
pub(crate) struct SystemFonts {
    /// Listing the fonts takes a while, and most players never need one.
    installed: Option<Database>,
}

/// The three languages often share one file of 20 MB. Each is kept for as long as the program runs.
static FILES: Mutex<BTreeMap<PathBuf, &'static [u8]>> = Mutex::new(BTreeMap::new());

impl Supplier for SystemFonts {
    fn font(&mut self, language: Language, character: char) -> Poll<Option<FallbackFont>> {
        let families = FAMILIES.iter().find(|(code, _)| *code == language.code());
        let mut fonts = families
            .into_iter()
            .flat_map(|(_, names)| *names)
            .filter_map(|name| self.read(name, language));
        Poll::Ready(fonts.find(|font| font.has(character)))
    }

    fn advice(&self, language: Language) -> String {
        let code = language.code();
        format!("No font was found for the language {code}. {REMEDY}, and start Walris again.")
    }

    fn advice_for_name(&self) -> Option<String> {
        Some(format!("No font was found for some letters. {REMEDY}, and start Walris again."))
    }
}

impl SystemFonts {
    fn read(&mut self, family: &str, language: Language) -> Option<FallbackFont> {
        let installed = self.installed.get_or_insert_with(|| {
            let mut installed = Database::new();
            installed.load_system_fonts();
            installed
        });
        let face =
            installed.query(&Query { families: &[Family::Name(family)], ..Query::default() })?;
        let (Source::File(path), index) = installed.face_source(face)? else { return None };
        let mut files = FILES.lock().ok()?;
        if !files.contains_key(&path) {
            files.insert(path.clone(), std::fs::read(&path).ok()?.leak());
        }
        Some(FallbackFont { bytes: files[&path], index, language })
    }
}
