//! The format of `settings.ron`. A field that a file lacks has its default.

use bevy::prelude::*;
use bevy_walris::{DisplayOptions, Volumes};
use serde::{Deserialize, Serialize};
use walris_input::{Bounded, InputSettings};
use walris_shell::FullScreen;
use walris_storage::{DataDir, FileError, FileKind, Versioned};
use walris_text::Language;

use crate::pace_name::PaceName;

const FILE: &str = "settings.ron";

/// As a resource, this is the file as it was last read or written.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct SettingsFile {
    pub version: u32,
    /// Nobody has opened the tutorial or made a wall yet.
    pub newcomer: bool,
    pub controls: InputSettings,
    pub options: Options,
    pub bot: BotSettings,
    pub window: ChosenSize,
    pub effects: Effects,
    /// The name that others see online.
    pub name: String,
    pub language: ChosenLanguage,
    /// In percent.
    pub game_speed: Bounded<25, 100>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Options {
    sound: Bounded<0, 100>,
    music: Bounded<0, 100>,
    muted: bool,
    full_screen: bool,
    colour_blind: bool,
    speed_digits: bool,
    reduced_motion: bool,
    high_contrast: bool,
    /// In percent.
    text_size: Bounded<100, 150>,
}

/// The language that the players chose. `None`, which the file has as `"automatic"`, follows the system.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct ChosenLanguage(pub Option<Language>);

impl ChosenLanguage {
    /// The stored choice. It is read before the other settings, so that their faults are in its words.
    pub fn stored(dir: &DataDir) -> Self {
        dir.peek_settings::<SettingsFile>(FILE).unwrap_or_default().language
    }
}

impl TryFrom<String> for ChosenLanguage {
    type Error = String;

    fn try_from(code: String) -> Result<Self, String> {
        if code == "automatic" { Ok(Self(None)) } else { Ok(Self(Some(code.parse()?))) }
    }
}

impl From<ChosenLanguage> for String {
    fn from(chosen: ChosenLanguage) -> Self {
        chosen.0.map_or("automatic", Language::code).to_owned()
    }
}

/// How rich the picture is.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Effects {
    /// Full, unless the machine proves slow. The players have not chosen.
    #[default]
    Automatic,
    Full,
    Plain,
}

/// Walris's bot. Its seats are not kept, so that it never plays unasked.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct BotSettings {
    pub pace: PaceName,
    pub hints: bool,
}

/// The size that the players gave the window. It holds until `config.txt` asks for another.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct ChosenSize {
    pub size: (u32, u32),
    /// The size that `config.txt` asked for then.
    pub in_place_of: (u32, u32),
}

impl Default for SettingsFile {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            newcomer: true,
            controls: default(),
            options: default(),
            bot: default(),
            window: default(),
            effects: default(),
            name: default(),
            language: default(),
            game_speed: Bounded::new(100),
        }
    }
}

impl Versioned for SettingsFile {
    const VERSION: u32 = 1;
}

impl SettingsFile {
    /// The stored settings, with the default in place of each bad value, and what is wrong.
    pub fn load(dir: &DataDir) -> (Self, Option<FileError>) {
        dir.load_settings(FILE)
    }

    pub fn save(&self, dir: &DataDir) -> Result<(), FileError> {
        dir.save_settings(FILE, self)
    }

    /// Its place in an export.
    pub fn kind() -> FileKind {
        FileKind::named(vec![FILE.to_owned()], DataDir::check_settings::<Self>, |import, name| {
            import.replace(name, "")
        })
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::new(default(), default(), default())
    }
}

impl Options {
    pub fn new(
        volumes: Volumes,
        display: DisplayOptions,
        FullScreen(full_screen): FullScreen,
    ) -> Self {
        let DisplayOptions { colour_blind, speed_digits, reduced_motion, high_contrast, .. } =
            display;
        let sound = Bounded::new(volumes.sound);
        let music = Bounded::new(volumes.music);
        Self {
            sound,
            music,
            muted: volumes.muted,
            full_screen,
            colour_blind,
            speed_digits,
            reduced_motion,
            high_contrast,
            text_size: Bounded::new(display.larger_text.saturating_add(100)),
        }
    }

    pub fn volumes(self) -> Volumes {
        let mut volumes = Volumes::default();
        volumes.sound = self.sound.get();
        volumes.music = self.music.get();
        volumes.muted = self.muted;
        volumes
    }

    pub fn display(self) -> DisplayOptions {
        let mut display = DisplayOptions::default();
        display.colour_blind = self.colour_blind;
        display.speed_digits = self.speed_digits;
        display.reduced_motion = self.reduced_motion;
        display.high_contrast = self.high_contrast;
        display.larger_text = self.text_size.get() - 100;
        display
    }

    pub fn full_screen(self) -> FullScreen {
        FullScreen(self.full_screen)
    }
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use walris_storage::MemoryStorage;

    use super::*;

    fn holding(text: &str) -> DataDir {
        let dir = DataDir::new(MemoryStorage::default(), || SystemTime::UNIX_EPOCH);
        dir.write_text(FILE, text).unwrap();
        dir
    }

    #[test]
    fn a_file_of_version_1_opens_whole_for_good() {
        let sample = include_str!("../../tests/version_1/settings.ron");
        let dir = holding(sample);
        let (mut settings, error) = SettingsFile::load(&dir);
        assert_eq!(error, None);
        let options = settings.options;
        settings.options =
            Options::new(options.volumes(), options.display(), options.full_screen());
        settings.save(&dir).unwrap();
        // A later release may write more fields, but every line of the sample, and in order.
        let written = dir.read_text(FILE).unwrap().unwrap();
        let mut written = written.lines();
        for line in sample.lines() {
            assert!(written.any(|it| it == line), "{line}");
        }
    }

    #[test]
    fn a_file_with_no_version_is_of_version_1() {
        let (settings, error) = SettingsFile::load(&holding("(options: (sound: 30))"));
        assert_eq!((settings.options.volumes().sound, error), (30, None));
    }

    #[test]
    fn one_bad_value_costs_only_itself_and_is_reported() {
        let dir = holding("(version: 1, options: (sound: 101, music: 20), bot: (hints: true))");
        let (settings, error) = SettingsFile::load(&dir);
        let volumes = settings.options.volumes();
        assert_eq!((volumes.sound, volumes.music, settings.bot.hints), (80, 20, true));
        let reason = error.unwrap().reasons().concat();
        assert!(
            reason.contains("options.sound") && reason.contains("expected 0 to 100"),
            "{reason}"
        );
        assert!(dir.exists(FILE));
    }
}
