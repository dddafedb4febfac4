//! Settings files, which players edit, and in which one bad value costs only itself.
//!
//! Every field of the settings has a default, so a file that holds one value alone, such as
//! `(options: (sound: 30))`, is valid exactly if that value is. A file that cannot be read whole
//! is therefore taken apart, each value is tried alone, and the valid ones are put together again.

use std::collections::BTreeSet;
use std::fmt;

use ron::value::RawValue;
use serde::Deserialize;
use serde::de::{Deserializer, IgnoredAny, MapAccess, Visitor};
use walris_text::tr;

use crate::versioned::{check_version, from_ron, syntax_reason};
use crate::{DataDir, FileError, LoadError, Versioned};

/// The longest faulty file that is taken apart.
const LONGEST_TO_TAKE_APART: usize = 64 << 10;
/// How many bad values are named. Any further ones are only counted.
const MOST_REASONS: usize = 20;

impl DataDir {
    /// Reads a settings file, with the default in place of each value that is missing or bad.
    ///
    /// `T` and each struct within it must have `#[serde(default, deny_unknown_fields)]`. The error
    /// has one reason for each bad or unknown value. Only a file that is not RON at all is set
    /// aside. That one, like one from a newer release, gives the defaults. A file with no
    /// `version` is of the first format.
    pub fn load_settings<T: Versioned + Default>(&self, name: &str) -> (T, Option<FileError>) {
        match self.load_or_set_aside(name, parse::<T>) {
            Ok(None) => (T::default(), None),
            Ok(Some((settings, reasons))) if reasons.is_empty() => (settings, None),
            Ok(Some((settings, reasons))) => {
                (settings, Some(FileError::from_parser(&self.location_of(name), &reasons)))
            }
            Err(error) => (T::default(), Some(error)),
        }
    }

    /// Finds out whether a settings file can be read at all, and leaves it as it is.
    pub fn check_settings<T: Versioned + Default>(&self, name: &str) -> Result<(), FileError> {
        self.peek_settings::<T>(name).map(drop)
    }

    /// Reads a settings file, and leaves it as it is whatever it holds.
    pub fn peek_settings<T: Versioned + Default>(&self, name: &str) -> Result<T, FileError> {
        let text = self.read_text(name)?.unwrap_or_default();
        let (settings, _) = parse(&text).map_err(|error| error.in_file(&self.location_of(name)))?;
        Ok(settings)
    }

    /// Writes a settings file, unless the one there is from a newer release.
    ///
    /// An old file that had bad values is kept as a `.bak` file.
    pub fn save_settings<T: Versioned + Default>(
        &self,
        name: &str,
        settings: &T,
    ) -> Result<(), FileError> {
        let _lock = self.lock(name)?;
        if let Some((_, reasons)) = self.prepare_to_replace(name, parse::<T>)?
            && !reasons.is_empty()
            && let Some(old) = self.read_text(name)?
        {
            self.write_text(&self.backup_name(name), &old)?;
        }
        self.write_ron(name, settings)
    }
}

/// The settings that a text holds, and the reason for each value that was left out.
fn parse<T: Versioned + Default>(text: &str) -> Result<(T, Vec<String>), LoadError> {
    if let Err(error) = from_ron::<IgnoredAny>(text) {
        return Err(LoadError::Damaged(syntax_reason(&error)));
    }
    if let Err(newer @ LoadError::Newer(_)) = check_version::<T>(text) {
        return Err(newer);
    }
    let error = match from_ron(text) {
        Ok(settings) => return Ok((settings, Vec::new())),
        Err(error) => error,
    };
    if text.len() <= LONGEST_TO_TAKE_APART {
        let mut faults = Vec::new();
        let kept = keep_valid_values::<T>(text, Container::Struct, &Place::default(), &mut faults);
        if !faults.is_empty()
            && let Ok(settings) = from_ron(&kept)
        {
            return Ok((settings, reasons(text, &faults)));
        }
    }
    Ok((T::default(), vec![syntax_reason(&error)]))
}

/// The two things in RON that hold values by name.
#[derive(Clone, Copy)]
enum Container {
    Struct,
    Map,
}

impl Container {
    fn brackets(self) -> (char, char) {
        match self {
            Self::Struct => ('(', ')'),
            Self::Map => ('{', '}'),
        }
    }

    /// The text that comes before a value of this name.
    fn label(self, name: &str) -> String {
        match self {
            // A raw identifier may hold any name that RON allows, such as `full-screen`.
            Self::Struct => format!("r#{name}:"),
            Self::Map => format!("{}:", ron::to_string(name).unwrap_or_default()),
        }
    }

    fn around(self, contents: &str) -> String {
        let (open, close) = self.brackets();
        format!("{open}{contents}{close}")
    }
}

/// Where a value is within the settings. The default is the whole file.
#[derive(Default)]
struct Place {
    /// Such as `options.sound`.
    name: String,
    /// The text before and after the value, in a file that holds nothing else.
    before: String,
    after: String,
}

impl Place {
    /// The place of a value within the container that is at this place.
    fn inside(&self, container: Container, name: &str) -> Self {
        let (open, close) = container.brackets();
        Self {
            name: if self.name.is_empty() { name.into() } else { format!("{}.{name}", self.name) },
            before: format!("{}{open}{}", self.before, container.label(name)),
            after: format!("{close}{}", self.after),
        }
    }

    /// Finds out whether a `T` can hold this value here.
    fn check<T: Versioned>(&self, value: &str) -> Result<(), ron::Error> {
        // The line end closes any comment that follows the value.
        let file = format!("{}{value}\n{}", self.before, self.after);
        from_ron::<T>(&file).map(drop).map_err(|error| error.code)
    }

    /// The container that a `T` has here, if it has one that may be empty.
    fn container<T: Versioned>(&self) -> Option<Container> {
        let containers = [Container::Struct, Container::Map];
        containers.into_iter().find(|container| self.check::<T>(&container.around("")).is_ok())
    }
}

/// A value that was left out.
struct Fault<'a> {
    name: String,
    /// A slice of the file's text. Its offset gives the line number.
    value: &'a str,
    kind: FaultKind,
}

enum FaultKind {
    Unknown,
    Repeated,
    Bad(ron::Error),
}

/// The text of a container with only its valid values. Adds the others to `faults`.
fn keep_valid_values<'a, T: Versioned>(
    text: &'a str,
    container: Container,
    container_place: &Place,
    faults: &mut Vec<Fault<'a>>,
) -> String {
    let mut kept = String::new();
    let mut kept_names = BTreeSet::new();
    for (name, value) in from_ron::<NamedValues>(text).unwrap_or_default().0 {
        let place = container_place.inside(container, &name);
        if kept_names.contains(&name) {
            faults.push(Fault { name: place.name, value, kind: FaultKind::Repeated });
        } else if let Some(valid) = valid_part::<T>(value, &place, faults) {
            kept += &format!("{}{valid}\n,", container.label(&name));
            kept_names.insert(name);
        }
    }
    container.around(&kept)
}

/// The value if it is valid, or the valid part of a container. Adds what is left out to `faults`.
fn valid_part<'a, T: Versioned>(
    value: &'a str,
    place: &Place,
    faults: &mut Vec<Fault<'a>>,
) -> Option<String> {
    let Err(error) = place.check::<T>(value) else { return Some(value.to_owned()) };
    if let Some(container) = place.container::<T>() {
        let faults_before = faults.len();
        let kept = keep_valid_values::<T>(value, container, place, faults);
        if faults.len() > faults_before {
            return Some(kept);
        }
    }
    let kind = match error {
        ron::Error::NoSuchStructField { .. } => FaultKind::Unknown,
        error => FaultKind::Bad(error),
    };
    faults.push(Fault { name: place.name.clone(), value, kind });
    None
}

fn reasons(text: &str, faults: &[Fault]) -> Vec<String> {
    let mut reasons = Vec::new();
    for Fault { name, value, kind } in faults.iter().take(MOST_REASONS) {
        let offset = value.trim_start().as_ptr().addr().saturating_sub(text.as_ptr().addr());
        let line = 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        reasons.push(match kind {
            FaultKind::Unknown => tr!("setting-unknown", line = line, name = name),
            FaultKind::Repeated => tr!("setting-repeated", line = line, name = name),
            FaultKind::Bad(error) => {
                tr!("setting-bad", line = line, name = name, detail = error.to_string())
            }
        });
    }
    if faults.len() > MOST_REASONS {
        reasons.push(tr!("settings-more-ignored", count = faults.len() - MOST_REASONS));
    }
    reasons
}

/// The name and the text of each value of a struct or a map, in the file's order.
#[derive(Default)]
struct NamedValues<'a>(Vec<(String, &'a str)>);

impl<'a> Deserialize<'a> for NamedValues<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self::default())
    }
}

impl<'a> Visitor<'a> for NamedValues<'a> {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("named values")
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((name, value)) = map.next_entry::<String, &RawValue>()? {
            self.0.push((name, value.get_ron()));
        }
        Ok(self)
    }
}
