//! Rooms of WebSockets that speak the matchbox signalling protocol, which is also the relay.

mod closing;
mod outbox;
mod rate;
mod rooms;
mod socket;

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::extract::{ConnectInfo, Path, State, WebSocketUpgrade};
use axum::http::header::CACHE_CONTROL;
use axum::http::{HeaderMap, HeaderName, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use serde_json::json;

use crate::Shutdown;
use crate::options::{Limits, Options};
use rooms::{RoomCode, Rooms};

/// Most messages fit. The default, 128 KiB for each socket, would be most of the server's memory.
const READ_BUFFER_BYTES: usize = 4096;

struct Hub {
    rooms: Rooms,
    limits: Limits,
    client_address_header: Option<HeaderName>,
    shutdown: Shutdown,
}

pub fn routes(options: &Options, shutdown: &Shutdown) -> Router {
    let hub = Hub {
        rooms: Rooms::new(options.limits),
        limits: options.limits,
        client_address_header: options.client_address_header.clone(),
        shutdown: shutdown.clone(),
    };
    Router::new().route("/signal/{room}", get(upgrade)).route("/health", get(health)).with_state(Arc::new(hub))
}

async fn health(State(hub): State<Arc<Hub>>) -> impl IntoResponse {
    let (rooms, sockets) = hub.rooms.census();
    let report = json!({ "status": "ok", "rooms": rooms, "sockets": sockets });
    ([(CACHE_CONTROL, "no-store")], Json(report))
}

async fn upgrade(
    State(hub): State<Arc<Hub>>,
    Path(room): Path<String>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
    request: WebSocketUpgrade,
) -> Response {
    let Some(room) = RoomCode::parse(&room) else {
        let rule = "a room code is 1 to 64 letters, digits, hyphens or underscores\n";
        return (StatusCode::BAD_REQUEST, rule).into_response();
    };
    let address =
        (hub.client_address_header.as_ref()).and_then(|name| forwarded_address(&headers, name)).unwrap_or(peer.ip());
    let unfinished = hub.shutdown.tasks.token();
    request
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(0)
        .max_frame_size(hub.limits.max_message_bytes)
        .max_message_size(hub.limits.max_message_bytes)
        .on_upgrade(async move |socket| {
            socket::attend(socket, &hub, room, address).await;
            drop(unfinished);
        })
}

/// The last address listed is the one our own proxy added; a client can write the others.
fn forwarded_address(headers: &HeaderMap, name: &HeaderName) -> Option<IpAddr> {
    let list = headers.get_all(name).iter().next_back()?.to_str().ok()?;
    list.rsplit(',').next()?.trim().parse().ok()
}
