//! A client of the relay.

use std::net::SocketAddr;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use futures_util::{SinkExt, StreamExt};
use matchbox_protocol::{PeerEvent, PeerId, PeerRequest};
use serde_json::Value;
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Message, Utf8Bytes};

const PATIENCE: Duration = Duration::from_secs(30);

type Socket = WebSocketStream<TcpStream>;

pub struct Peer {
    pub id: PeerId,
    pub socket: Socket,
}

pub async fn upgrade(stream: TcpStream, room: &str) -> Result<Socket> {
    stream.set_nodelay(true)?;
    let url = format!("ws://{}/signal/{room:0>32}", stream.peer_addr()?);
    let small_buffer = WebSocketConfig::default().read_buffer_size(4096);
    Ok(client_async_with_config(url, stream, Some(small_buffer)).await?.0)
}

pub async fn open_room(server: SocketAddr, room: String) -> Result<[Peer; 2]> {
    let mut host = Peer::join(TcpStream::connect(server).await?, &room).await?;
    let guest = Peer::join(TcpStream::connect(server).await?, &room).await?;
    ensure!(next_event(&mut host.socket).await? == PeerEvent::NewPeer(guest.id));
    Ok([host, guest])
}

/// Sends a message from the first to the second, and checks what arrives.
pub async fn relay([from, to]: &mut [Peer; 2], size: usize) -> Result<()> {
    let data = from.signal(to.id, size).await?;
    let event = next_event(&mut to.socket).await?;
    ensure!(event == PeerEvent::Signal { sender: from.id, data }, "unexpected {event:?}");
    Ok(())
}

impl Peer {
    pub async fn join(stream: TcpStream, room: &str) -> Result<Self> {
        let mut socket = upgrade(stream, room).await?;
        match next_event(&mut socket).await? {
            PeerEvent::IdAssigned(id) => Ok(Self { id, socket }),
            event => bail!("unexpected {event:?}"),
        }
    }

    pub async fn send(&mut self, request: Value) -> Result<()> {
        Ok(self.socket.send(request.to_string().into()).await?)
    }

    /// Returns the data it sent.
    pub async fn signal(&mut self, receiver: PeerId, size: usize) -> Result<String> {
        let data = "a".repeat(size);
        let request = PeerRequest::Signal { receiver, data: &data };
        self.socket.send(serde_json::to_string(&request)?.into()).await?;
        Ok(data)
    }
}

pub async fn next_event(socket: &mut Socket) -> Result<PeerEvent<String>> {
    Ok(serde_json::from_str(&next_text(socket).await?)?)
}

pub async fn next_text(socket: &mut Socket) -> Result<Utf8Bytes> {
    loop {
        match timeout(PATIENCE, socket.next()).await.context("a message was lost")? {
            Some(Ok(Message::Text(text))) => return Ok(text),
            Some(Ok(Message::Ping(_))) => {}
            other => bail!("the server ended a socket: {other:?}"),
        }
    }
}
