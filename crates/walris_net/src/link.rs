//! The address of a room.

use std::fmt;
use std::str::FromStr;

/// The most characters in a link.
const LONGEST_LINK: usize = 300;

/// A room's name: 8 to 16 letters and digits, of any case.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RoomCode(String);

/// The address of a relay, then `/r/` and a room's code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// Such as `https://example.org/walris`.
    relay: String,
    code: RoomCode,
}

/// Text that is no link, or no code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadLink;

impl FromStr for RoomCode {
    type Err = BadLink;

    fn from_str(text: &str) -> Result<Self, BadLink> {
        if !(8..=16).contains(&text.len()) || !text.chars().all(|c| c.is_ascii_alphanumeric()) {
            return Err(BadLink);
        }
        Ok(Self(text.to_ascii_uppercase()))
    }
}

impl RoomCode {
    /// A code of ten characters, from random bytes. It has no I, O, 0 or 1, which are easily misread.
    pub fn from_random(random: [u8; 10]) -> Self {
        const ALPHABET: &[u8; 32] = b"ABCDEFGHJKLMNPQRSTUVWXYZ23456789";
        Self(random.iter().map(|byte| char::from(ALPHABET[usize::from(byte % 32)])).collect())
    }

    /// In two halves, for reading aloud.
    pub fn spaced(&self) -> String {
        let (first, second) = self.0.split_at(self.0.len() / 2);
        format!("{first} {second}")
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Link {
    /// A room of the relay at this address, such as `http://127.0.0.1:8918`.
    pub fn new(relay: &str, code: &RoomCode) -> Result<Self, BadLink> {
        format!("{}/r/{code}", relay.trim_end_matches('/')).parse()
    }

    /// The relay's address.
    pub fn relay(&self) -> &str {
        &self.relay
    }

    /// The room's code.
    pub fn code(&self) -> &RoomCode {
        &self.code
    }

    /// The address of the room's WebSocket. The code is in capitals, so that a proxy hashes it alike for everyone.
    pub fn socket_address(&self) -> String {
        self.to_string().replacen("http", "ws", 1)
    }
}

impl FromStr for Link {
    type Err = BadLink;

    fn from_str(text: &str) -> Result<Self, BadLink> {
        // Chat programs add queries of their own.
        let text = text.trim().split(['?', '#']).next().unwrap_or_default();
        let (relay, code) = text.trim_end_matches('/').rsplit_once("/r/").ok_or(BadLink)?;
        let place =
            relay.strip_prefix("http://").or(relay.strip_prefix("https://")).ok_or(BadLink)?;
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "-._~:/[]%".contains(c);
        let has_host = !place.is_empty() && !place.starts_with(['/', ':']);
        if text.len() > LONGEST_LINK || !has_host || !place.chars().all(is_plain) {
            return Err(BadLink);
        }
        Ok(Self { relay: relay.to_owned(), code: code.parse()? })
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/r/{}", self.relay, self.code)
    }
}

impl fmt::Display for BadLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            "expected http:// or https://, a relay's address, /r/ and 8 to 16 letters and digits",
        )
    }
}

impl std::error::Error for BadLink {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_leads_to_one_socket_however_it_was_passed_on() {
        for (link, socket) in [
            ("http://127.0.0.1:8918/r/ABCD1234", "ws://127.0.0.1:8918/r/ABCD1234"),
            (" https://a.test/http/r/abcd1234/?from=chat#x\n", "wss://a.test/http/r/ABCD1234"),
            ("http://[::1]/r/0123456789abcdef", "ws://[::1]/r/0123456789ABCDEF"),
        ] {
            assert_eq!(link.parse::<Link>().unwrap().socket_address(), socket);
        }
    }

    #[test]
    fn every_random_byte_gives_a_code_and_no_character_is_likelier_than_another() {
        let mut counts = std::collections::BTreeMap::new();
        for byte in 0..=u8::MAX {
            let code = RoomCode::from_random([byte; 10]);
            assert_eq!(code.to_string().parse(), Ok(code.clone()));
            *counts.entry(code.to_string()).or_insert(0) += 1;
        }
        assert_eq!(counts.into_values().collect::<Vec<_>>(), [8; 32]);
    }

    #[test]
    fn anything_else_is_refused() {
        let long = format!("http://{}/r/ABCD1234", "a".repeat(LONGEST_LINK));
        for text in [
            "",
            "ABCD1234",
            "http://a.test/r/ABCD123",
            "http://a.test/r/0123456789abcdefg",
            "http://a.test/r/ABCD-234",
            "http://a.test/r/ABCDÉ234",
            "http:///r/ABCD1234",
            "ftp://a.test/r/ABCD1234",
            "http://me@a.test/r/ABCD1234",
            "http://a.test\u{1b}[2J/r/ABCD1234",
            &long,
        ] {
            assert_eq!(text.parse::<Link>(), Err(BadLink), "{text}");
        }
    }
}
