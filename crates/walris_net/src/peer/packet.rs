//! The packets of `ggrs`, and the check that a partner's must pass.
//!
//! `ggrs` trusts its packets: a wrong one can make it panic or allocate without bound. Their fields
//! are private, so they are read here through types of the same shape.

use serde::{Deserialize, Serialize};

use crate::wire::{decode, encode};

/// The most frames that are predicted. Beyond that, the game waits for the partner.
pub(crate) const PREDICTION_WINDOW: i32 = 50;
/// How far a player's frames can run ahead of those that it has heard of.
const MOST_LEAD: i32 = PREDICTION_WINDOW + 2;
/// The most frames in a packet, which repeats all that the partner has not acknowledged.
const MOST_FRAMES: usize = 2 * MOST_LEAD as usize;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Packet {
    /// Chosen at random for each session.
    magic: u16,
    body: Body,
}

/// The first four variants of a `ggrs` message's body. The others are never sent, and fail to decode here.
#[derive(Clone, Debug, Serialize, Deserialize)]
enum Body {
    SyncRequest(u32),
    SyncReply(u32),
    Input(Input),
    InputAck(i32),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Input {
    /// For each player, whether it has been disconnected, and its last frame.
    players: Vec<(bool, i32)>,
    asks_to_disconnect: bool,
    first_frame: i32,
    acknowledged_frame: i32,
    /// In the run-length code of `bitfield-rle`.
    presses: Vec<u8>,
}

impl Packet {
    /// `None` for a kind that is not sent.
    pub fn from_ggrs(message: &ggrs::Message) -> Option<Self> {
        decode(&encode(message))
    }

    pub fn to_ggrs(&self) -> Option<ggrs::Message> {
        decode(&encode(self))
    }

    /// Whether `later` makes sending this packet needless, as any later packet of the same kind does.
    pub fn is_outdated_by(&self, later: &Self) -> bool {
        std::mem::discriminant(&self.body) == std::mem::discriminant(&later.body)
    }
}

/// Lets through only what an honest partner could have sent.
#[derive(Debug, Default)]
pub(crate) struct PacketFilter {
    magic: Option<u16>,
    /// How many of the partner's frames have come.
    pub received: i32,
    /// How far the partner was ahead of what it had heard, when it sent the last of them.
    pub partners_lead: i32,
}

impl PacketFilter {
    /// `sent` is how many frames this player has given `ggrs`.
    pub fn admits(&mut self, packet: &Packet, sent: i32) -> bool {
        if *self.magic.get_or_insert(packet.magic) != packet.magic {
            return false;
        }
        match &packet.body {
            Body::SyncRequest(_) | Body::SyncReply(_) => true,
            Body::InputAck(frame) => (-1..sent).contains(frame),
            Body::Input(input) => self.admits_input(input, sent),
        }
    }

    fn admits_input(&mut self, input: &Input, sent: i32) -> bool {
        let Some(frames) = count_frames(&input.presses) else { return false };
        let are_both_connected = matches!(input.players[..], [(false, _), (false, _)]);
        if !are_both_connected
            || input.asks_to_disconnect
            || !(0..=self.received).contains(&input.first_frame)
            || !(-1..sent).contains(&input.acknowledged_frame)
        {
            return false;
        }
        let end = input.first_frame + frames;
        // The queues of `ggrs` hold 128 frames, and this keeps both directions within them.
        if end - input.acknowledged_frame > MOST_LEAD {
            return false;
        }
        self.received = self.received.max(end);
        self.partners_lead = end - (input.acknowledged_frame + 1);
        true
    }
}

/// How many presses a packet holds, if they are all well formed.
///
/// `ggrs` writes each as three bytes: its length, which is 1, as a `u16`, and then the press.
fn count_frames(presses: &[u8]) -> Option<i32> {
    let bytes = expand(presses, 3 * MOST_FRAMES)?;
    let is_sound = !bytes.is_empty() && bytes.chunks(3).all(|press| matches!(press, [1, 0, _]));
    is_sound.then_some(bytes.len() as i32 / 3)
}

/// Undoes the run-length code, unless it is broken or stands for more than `most` bytes.
fn expand(mut code: &[u8], most: usize) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    while !code.is_empty() {
        let (header, rest) = postcard::take_from_bytes::<u16>(code).ok()?;
        let header = usize::from(header);
        code = rest;
        // The lowest bit tells a run of one byte from bytes that are given in full.
        if header & 1 == 1 {
            bytes.resize(bytes.len() + (header >> 2), if header & 2 == 0 { 0 } else { u8::MAX });
        } else {
            bytes.extend_from_slice(code.split_off(..header >> 1)?);
        }
        if bytes.len() > most {
            return None;
        }
    }
    Some(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Two frames with no press, from a partner who has heard of ten.
    fn honest() -> Input {
        Input {
            players: vec![(false, 9), (false, 1)],
            asks_to_disconnect: false,
            first_frame: 0,
            acknowledged_frame: 9,
            presses: vec![12, 1, 0, 0, 1, 0, 0],
        }
    }

    fn admits(input: Input) -> bool {
        PacketFilter::default().admits(&Packet { magic: 1, body: Body::Input(input) }, 10)
    }

    #[test]
    fn only_what_an_honest_partner_sends_reaches_ggrs() {
        assert!(admits(honest()));
        let far_ahead = [6, 1, 0, 0].repeat(MOST_LEAD as usize + 10);
        for input in [
            Input { players: vec![(false, 0)], ..honest() },
            Input { players: vec![(true, 0), (false, 0)], ..honest() },
            Input { asks_to_disconnect: true, ..honest() },
            Input { first_frame: 1, ..honest() },
            Input { first_frame: i32::MIN, ..honest() },
            Input { acknowledged_frame: 10, ..honest() },
            Input { acknowledged_frame: i32::MIN, ..honest() },
            Input { presses: Vec::new(), ..honest() },
            Input { presses: vec![0x80], ..honest() },
            Input { presses: vec![12, 1, 0], ..honest() },
            Input { presses: vec![6, 2, 0, 0], ..honest() },
            Input { presses: vec![0xFD, 0xFF, 0xFF, 0xFF, 0xFF, 0x7F], ..honest() },
            Input { presses: far_ahead, ..honest() },
        ] {
            assert!(!admits(input.clone()), "{input:?}");
        }
    }
}
