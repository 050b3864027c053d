//! One matchbox socket for a room. Each attempt at a connection is a peer of its own to matchbox.

use std::cell::Cell;
use std::sync::{Arc, Mutex};

use futures::channel::mpsc::{UnboundedSender, unbounded};
use futures::{StreamExt, stream};
use hanpan_app::net::{Description, Report};
use hanpan_core::online::MAX_MESSAGE;
use js_sys::{Function, Uint8Array};
use matchbox_socket::{
    Packet, PeerEvent, PeerId, PeerRequest, PeerSignal, PeerState, RtcIceServerConfig, WebRtcSocket,
};
use uuid::Uuid;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{RtcConfiguration, RtcIceServer, RtcPeerConnection};

use super::signaller::{Carried, Once};

/// matchbox never closes a connection, and Chromium refuses a page its 501st.
const MAX_ATTEMPTS: u32 = 200;

thread_local! {
    static ATTEMPTS: Cell<u32> = const { Cell::new(0) };
}

#[wasm_bindgen]
pub struct Socket {
    events: UnboundedSender<PeerEvent>,
    packets: UnboundedSender<(PeerId, Packet)>,
    refusals: UnboundedSender<u32>,
    begun: Vec<u32>,
    unanswered: Vec<u32>,
}

/// Calls `report(attempt, bytes)` with each [`Report`]. Throws `true` for bad ICE servers, and
/// `false` if there is no WebRTC.
#[wasm_bindgen]
pub fn open(urls: &str, username: String, credential: String, report: Function) -> Result<Socket, JsValue> {
    let urls: Vec<String> = urls.split([' ', ',', '\n']).filter(|url| !url.is_empty()).map(str::to_owned).collect();
    RtcPeerConnection::new().map_err(|_| JsValue::FALSE)?.close();
    try_ice_servers(&urls, &username, &credential).map_err(|_| JsValue::TRUE)?;

    let (events, carried_events) = unbounded();
    let (carried_requests, requests) = unbounded();
    let (refusals, refused) = unbounded();
    let (mut socket, run) = WebRtcSocket::builder("")
        // Always ours: the default would contact Google.
        .ice_server(RtcIceServerConfig { urls, username: Some(username), credential: Some(credential) })
        .signaller_builder(Arc::new(Once(Mutex::new(Some(Carried {
            events: carried_events,
            requests: carried_requests,
        })))))
        .signaling_keep_alive_interval(None)
        .add_reliable_channel()
        .build();
    let (packets, messages) = socket.take_channel(0).map_err(|_| JsValue::FALSE)?.split();
    // The loop ends with its last sender, so it is given one to keep.
    let kept_open = packets.clone();
    spawn_local(async move {
        let _ = run.await;
        drop(kept_open);
    });

    let mut reports = stream::select_all([
        requests.map(described).boxed_local(),
        refused.map(|attempt| Some((attempt, Report::Refused))).boxed_local(),
        socket
            .map(|(peer, state)| {
                Some((attempt(peer), if state == PeerState::Connected { Report::Open } else { Report::Closed }))
            })
            .boxed_local(),
        messages
            .map(|(peer, packet)| {
                (packet.len() <= MAX_MESSAGE).then(|| (attempt(peer), Report::Message(packet.into())))
            })
            .boxed_local(),
    ]);
    spawn_local(async move {
        while let Some(next) = reports.next().await {
            if let Some((attempt, next)) = next
                && let Ok(bytes) = postcard::to_extend(&next, Vec::new())
            {
                let _ = report.call2(&JsValue::NULL, &attempt.into(), &Uint8Array::from(&bytes[..]));
            }
        }
    });
    Ok(Socket { events, packets, refusals, begun: Vec::new(), unanswered: Vec::new() })
}

/// matchbox would panic on what this throws.
fn try_ice_servers(urls: &[String], username: &str, credential: &str) -> Result<(), JsValue> {
    if urls.is_empty() {
        return Ok(());
    }
    let server = RtcIceServer::new();
    server.set_urls(&urls.iter().map(JsValue::from).collect::<js_sys::Array>());
    server.set_username(username);
    server.set_credential(credential);
    let configuration = RtcConfiguration::new();
    configuration.set_ice_servers(&js_sys::Array::of1(&server));
    RtcPeerConnection::new_with_configuration(&configuration).map(|connection| connection.close())
}

/// matchbox gathers before it describes, so its later candidates add nothing and are dropped.
fn described(request: PeerRequest) -> Option<(u32, Report)> {
    let PeerRequest::Signal { receiver, data: PeerSignal::Offer(sdp) | PeerSignal::Answer(sdp) } = request else {
        return None;
    };
    let description = Description::from_sdp(&sdp)?;
    Some((attempt(receiver), Report::Described(description.encode(), description.reach())))
}

fn peer(attempt: u32) -> PeerId {
    PeerId(Uuid::from_u128(attempt.into()))
}

fn attempt(peer: PeerId) -> u32 {
    peer.0.as_u128() as u32
}

#[wasm_bindgen]
impl Socket {
    pub fn offer(&mut self, attempt: u32) {
        if self.begin(attempt) {
            self.unanswered.push(attempt);
            let _ = self.events.unbounded_send(PeerEvent::NewPeer(peer(attempt)));
        }
    }

    pub fn answer(&mut self, attempt: u32, offer: &[u8]) {
        if let Some(offer) = self.screen(attempt, offer)
            && self.begin(attempt)
        {
            self.signal(attempt, PeerSignal::Offer(offer.to_sdp(true)));
        }
    }

    pub fn finish(&mut self, attempt: u32, answer: &[u8]) {
        if let Some(index) = self.unanswered.iter().position(|&open| open == attempt)
            && let Some(answer) = self.screen(attempt, answer)
        {
            self.unanswered.remove(index);
            self.signal(attempt, PeerSignal::Answer(answer.to_sdp(false)));
        }
    }

    pub fn send(&self, attempt: u32, message: Vec<u8>) {
        let _ = self.packets.unbounded_send((peer(attempt), message.into()));
    }
}

impl Socket {
    /// matchbox panics on a repeated peer.
    fn begin(&mut self, attempt: u32) -> bool {
        let allowed = !self.begun.contains(&attempt) && ATTEMPTS.get() < MAX_ATTEMPTS;
        if allowed {
            ATTEMPTS.set(ATTEMPTS.get() + 1);
            self.begun.push(attempt);
        }
        allowed
    }

    fn screen(&self, attempt: u32, bytes: &[u8]) -> Option<Description> {
        let description = Description::decode(bytes);
        if description.is_none() {
            let _ = self.refusals.unbounded_send(attempt);
        }
        description
    }

    fn signal(&self, attempt: u32, data: PeerSignal) {
        let _ = self.events.unbounded_send(PeerEvent::Signal { sender: peer(attempt), data });
    }
}
