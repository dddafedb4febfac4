//! One client's WebSocket, from its first message to its last.

use std::error::Error;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::body::Bytes;
use axum::extract::ws::{Message, WebSocket};
use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{SinkExt, StreamExt};
use tokio::time::timeout;
use walris_net::RoomCode;
use walris_net::wire::{FromRelay, Refusal, encode};

use crate::limits::Limits;
use crate::outbox::{Inbox, outbox};
use crate::rooms::{Rooms, Visit};

/// How long a client has to read why it was refused.
const PARTING_TIME: Duration = Duration::from_secs(2);

type Reader = SplitStream<WebSocket>;
type Writer = SplitSink<WebSocket, Message>;

/// Why a connection ends.
enum End {
    Closed,
    Refused(Refusal),
}

impl From<Refusal> for End {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

pub(crate) async fn serve(
    socket: WebSocket,
    code: RoomCode,
    rooms: &Mutex<Rooms>,
    limits: &Limits,
) {
    let (mut writer, mut reader) = socket.split();
    let (Ok(end) | Err(end)) = visit(&mut reader, &mut writer, code, rooms, limits).await;
    let parting = async {
        if let End::Refused(refusal) = end {
            writer.send(Message::binary(encode(&FromRelay::Refused(refusal)))).await?;
        }
        writer.close().await?;
        // Hanging up on unread bytes resets the connection, and the client could lose the refusal.
        while reader.next().await.is_some() {}
        if let End::Refused(Refusal::TooLong) = end {
            // The rest of an overlong message cannot be read, so wait out `PARTING_TIME` instead.
            std::future::pending::<()>().await;
        }
        Ok::<(), axum::Error>(())
    };
    _ = timeout(PARTING_TIME, parting).await;
}

async fn visit(
    reader: &mut Reader,
    writer: &mut Writer,
    code: RoomCode,
    rooms: &Mutex<Rooms>,
    limits: &Limits,
) -> Result<End, End> {
    let hello = next(reader, limits.greeting_time).await?.ok_or(Refusal::Malformed)?;
    let (outbox, inbox) = outbox(limits.queued_bytes);
    let mut visit = lock(rooms).enter(code, &hello, outbox, Instant::now())?;
    let refusal = inbox.refusal();
    let end = tokio::select! {
        biased;
        refusal = refusal.wait() => End::Refused(*refusal),
        () = write_all(writer, inbox) => End::Closed,
        end = read_all(reader, &mut visit, rooms, limits.idle_time) => end,
    };
    lock(rooms).exit(visit, Instant::now());
    Ok(end)
}

async fn read_all(
    reader: &mut Reader,
    visit: &mut Visit,
    rooms: &Mutex<Rooms>,
    idle_time: Duration,
) -> End {
    loop {
        let handled = match next(reader, idle_time).await {
            Ok(Some(bytes)) => lock(rooms).handle(visit, &bytes, Instant::now()),
            Ok(None) => visit.count(0, Instant::now()),
            Err(end) => return end,
        };
        if let Err(refusal) = handled {
            return End::Refused(refusal);
        }
    }
}

async fn write_all(writer: &mut Writer, mut inbox: Inbox) {
    while let Some(bytes) = inbox.next().await {
        if writer.send(Message::Binary(bytes)).await.is_err() {
            return;
        }
    }
}

/// The next message, or `None` for a WebSocket's own ping or pong.
async fn next(reader: &mut Reader, patience: Duration) -> Result<Option<Bytes>, End> {
    match timeout(patience, reader.next()).await.or(Err(Refusal::Idle))? {
        Some(Ok(Message::Binary(bytes))) => Ok(Some(bytes)),
        Some(Ok(Message::Ping(_) | Message::Pong(_))) => Ok(None),
        Some(Ok(Message::Text(_))) => Err(Refusal::Malformed.into()),
        Some(Err(error)) if is_too_long(&error) => Err(Refusal::TooLong.into()),
        Some(Ok(Message::Close(_)) | Err(_)) | None => Err(End::Closed),
    }
}

fn is_too_long(error: &axum::Error) -> bool {
    let cause = error.source().and_then(|cause| cause.downcast_ref());
    matches!(cause, Some(tungstenite::Error::Capacity(_)))
}

fn lock(rooms: &Mutex<Rooms>) -> MutexGuard<'_, Rooms> {
    rooms.lock().unwrap_or_else(PoisonError::into_inner)
}
