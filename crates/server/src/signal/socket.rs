//! The life of one WebSocket.

use std::error::Error as _;
use std::net::IpAddr;
use std::time::{Duration, Instant};

use axum::body::Bytes;
use axum::extract::ws::{Message, WebSocket};
use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{SinkExt, StreamExt};
use matchbox_protocol::PeerRequest;
use tokio::time::{MissedTickBehavior, interval_at, timeout};
use tracing::{debug, info};

use super::Hub;
use super::closing::Closing;
use super::outbox::Outbox;
use super::rate::RateLimit;
use super::rooms::{Membership, RoomCode};
use crate::options::Limits;

type Writer = SplitSink<WebSocket, Message>;
type Reader = SplitStream<WebSocket>;

/// How long a client gets to read the close frame.
const CLOSING_TIME: Duration = Duration::from_secs(2);

pub async fn attend(socket: WebSocket, hub: &Hub, room: RoomCode, address: IpAddr) {
    let (mut writer, mut reader) = socket.split();
    let closing = match hub.rooms.join(room, address) {
        Err(refusal) => Some(refusal),
        Ok(membership) => {
            debug!(%address, "socket joined");
            let outbox = membership.outbox();
            tokio::select! {
                biased;
                () = hub.shutdown.begun.cancelled() => Some(Closing::Shutdown),
                () = outbox.overflow() => Some(Closing::QueueFull),
                () = write(&mut writer, outbox, hub.limits.idle_time() / 3) => None,
                closing = read(&mut reader, &membership, &hub.limits) => closing,
            }
        }
    };
    match closing {
        None | Some(Closing::Shutdown) => debug!(%address, "socket left"),
        Some(reason) => info!(%address, ?reason, "socket closed"),
    }
    let _ = timeout(CLOSING_TIME, close(writer, reader, closing)).await;
}

/// Forwards the client's signals until it leaves (`None`) or breaks a limit.
async fn read(reader: &mut Reader, member: &Membership<'_>, limits: &Limits) -> Option<Closing> {
    let mut rate = RateLimit::new(limits.max_rate, limits.max_burst, Instant::now());
    loop {
        let message = match timeout(limits.idle_time(), reader.next()).await {
            Err(_) => return Some(Closing::Idle),
            Ok(None | Some(Ok(Message::Close(_)))) => return None,
            Ok(Some(Err(error))) => return is_too_big(&error).then_some(Closing::TooBig),
            Ok(Some(Ok(message))) => message,
        };
        if !rate.allows_one_more(Instant::now()) {
            return Some(Closing::TooFast);
        }
        // Like matchbox_server, ignore whatever else arrives.
        if let Message::Text(text) = message
            && let Ok(PeerRequest::Signal { receiver, data }) = serde_json::from_str(&text)
        {
            member.signal(receiver, data);
            // Let the receiver's queue drain between the messages of a burst.
            tokio::task::yield_now().await;
        }
    }
}

/// Empties the outbox until the connection fails. A browser answers pings even for a frozen tab.
async fn write(writer: &mut Writer, outbox: &Outbox, ping_period: Duration) {
    let mut pings = interval_at((Instant::now() + ping_period).into(), ping_period);
    pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        let message = tokio::select! {
            text = outbox.next() => Message::Text(text),
            _ = pings.tick() => Message::Ping(Bytes::new()),
        };
        if writer.send(message).await.is_err() {
            return;
        }
    }
}

/// Dropping a socket with unread input resets it, and the client may then never see the code.
async fn close(mut writer: Writer, mut reader: Reader, closing: Option<Closing>) {
    let Some(closing) = closing else {
        let _ = writer.close().await;
        return;
    };
    if writer.send(closing.frame()).await.is_err() {
        return;
    }
    if closing == Closing::TooBig {
        // The rest of the input can no longer be read, so all we can do is wait.
        std::future::pending::<()>().await;
    }
    while let Some(Ok(_)) = reader.next().await {}
}

fn is_too_big(error: &axum::Error) -> bool {
    let cause = error.source().and_then(|cause| cause.downcast_ref());
    matches!(cause, Some(tungstenite::Error::Capacity(_)))
}
