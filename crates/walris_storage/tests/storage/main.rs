//! The tests of `walris_storage`. Most of them run once on each kind of storage.

/// Makes one test of each listed function for each kind of storage.
///
/// A function that is left out of its file's list is reported as dead code.
macro_rules! test_on_each_storage {
    ($($test:ident),+ $(,)?) => {
        mod on_disk {
            $(#[test]
            fn $test() {
                super::$test(crate::fixture::Fixture::on_disk());
            })+
        }
        mod in_browser {
            $(#[test]
            fn $test() {
                super::$test(crate::fixture::Fixture::in_browser());
            })+
        }
        mod in_memory {
            $(#[test]
            fn $test() {
                super::$test(crate::fixture::Fixture::in_memory());
            })+
        }
    };
}

mod backup;
mod browser;
mod contract;
mod disk;
mod files;
mod fixture;
mod loose_files;
#[cfg(unix)]
mod permissions;
mod processes;
mod progress;
mod reading;
mod replays;
mod saves;
mod scores;
mod settings;
mod stages;
mod tiny_game;
