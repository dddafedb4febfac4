//! The system's errors, in the current language.

use std::io::{Error, ErrorKind};

use crate::tr;

/// Why the system refused something, as a part of a sentence. A rare error is in the system's own words.
///
/// ```
/// assert_eq!(walris_text::cause(&std::io::ErrorKind::StorageFull.into()), "no space left on device");
/// ```
pub fn cause(error: &Error) -> String {
    match error.kind() {
        // An error that the program made has words of its own.
        _ if error.get_ref().is_some() => error.to_string(),
        ErrorKind::PermissionDenied => tr!("cause-permission-denied"),
        ErrorKind::StorageFull => tr!("cause-storage-full"),
        ErrorKind::ReadOnlyFilesystem => tr!("cause-read-only"),
        ErrorKind::NotFound => tr!("cause-not-found"),
        ErrorKind::ConnectionRefused => tr!("cause-connection-refused"),
        ErrorKind::TimedOut => tr!("cause-timed-out"),
        ErrorKind::HostUnreachable | ErrorKind::NetworkUnreachable => tr!("cause-no-route"),
        ErrorKind::AddrInUse => tr!("cause-address-in-use"),
        // "(os error 20)" tells a player nothing.
        _ => error.to_string().split(" (os error").next().unwrap_or_default().to_lowercase(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Language;

    #[test]
    fn a_common_error_is_translated_and_any_other_is_quoted() {
        "de".parse::<Language>().unwrap().make_current();
        assert_eq!(cause(&ErrorKind::PermissionDenied.into()), "keine Berechtigung");
        assert_eq!(cause(&ErrorKind::NotADirectory.into()), "not a directory");
        assert_eq!(cause(&Error::new(ErrorKind::StorageFull, "Speicher voll")), "Speicher voll");
    }
}
