//! Starts a server on loopback, fills it with rooms of two, and times relayed messages.
//!
//! `cargo bench -p hanpan-server --bench load -- --rooms 5000`

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::{Parser, value_parser};
use futures_util::{SinkExt, StreamExt, TryStreamExt, stream};
use matchbox_protocol::{PeerEvent, PeerId, PeerRequest};
use tokio::net::TcpStream;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};
use tungstenite::Message;
use tungstenite::protocol::WebSocketConfig;

const PATIENCE: Duration = Duration::from_secs(30);
const ROOMS_OPENED_AT_ONCE: usize = 32;

#[derive(Parser, Clone, Copy)]
struct Load {
    /// Rooms; each has two sockets and relays one message a second
    #[arg(long, default_value_t = 5000, value_parser = value_parser!(u32).range(1..))]
    rooms: u32,
    /// How long to send for
    #[arg(long, default_value_t = 30, value_parser = value_parser!(u32).range(1..))]
    seconds: u32,
    /// Characters of data in each message
    #[arg(long, default_value_t = 1500)]
    size: usize,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

// One thread, so that the server has a core to itself on a machine with two.
#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let load = Load::parse();
    let files = rlimit::increase_nofile_limit(u64::MAX)?;
    ensure!(files > 2 * u64::from(load.rooms) + 50, "only {files} sockets can be open: see ulimit -Hn");
    let server = Server::start(load)?;

    let pairs: Vec<_> = stream::iter(0..load.rooms)
        .map(|room| open_room(&server.address, room))
        .buffered(ROOMS_OPENED_AT_ONCE)
        .try_collect()
        .await?;
    let start = Instant::now() + Duration::from_secs(1);
    let mut rooms = JoinSet::new();
    for (room, pair) in (0..).zip(pairs) {
        let first = start + Duration::from_secs(1) * room / load.rooms;
        rooms.spawn(converse(pair, first, load));
    }
    let (mut delays, mut still_open) = (Vec::new(), Vec::new());
    while let Some(room) = rooms.join_next().await {
        let (room_delays, pair) = room??;
        delays.extend(room_delays);
        still_open.push(pair);
    }

    delays.sort();
    let percentile = |p: usize| delays[(delays.len() - 1) * p / 100].as_secs_f64() * 1000.0;
    println!("{} rooms, {} messages of {} characters, none lost", load.rooms, delays.len(), load.size);
    println!("delay: p50 {:.2} ms, p99 {:.2} ms, max {:.2} ms", percentile(50), percentile(99), percentile(100));
    println!("server: {:.1} MB resident", server.resident_megabytes()?);
    Ok(())
}

async fn open_room(address: &str, room: u32) -> Result<[Peer; 2]> {
    let mut host = Peer::join(address, room).await?;
    let guest = Peer::join(address, room).await?;
    ensure!(next_event(&mut host.socket).await? == PeerEvent::NewPeer(guest.id));
    Ok([host, guest])
}

/// The two take turns to send. A delay runs from when its message was due, not from when it left,
/// so a stall cannot hide the messages it held up.
async fn converse(mut pair: [Peer; 2], first: Instant, load: Load) -> Result<(Vec<Duration>, [Peer; 2])> {
    let mut delays = Vec::new();
    for second in 0..load.seconds {
        let due = first + Duration::from_secs(second.into());
        sleep_until(due).await;
        let [from, to] = &mut pair;
        let data = "a".repeat(load.size);
        let request = PeerRequest::Signal { receiver: to.id, data: &data };
        from.socket.send(serde_json::to_string(&request)?.into()).await?;
        let event = next_event(&mut to.socket).await?;
        delays.push(due.elapsed());
        ensure!(event == PeerEvent::Signal { sender: from.id, data }, "unexpected {event:?}");
        pair.reverse();
    }
    Ok((delays, pair))
}

struct Peer {
    id: PeerId,
    socket: WebSocketStream<TcpStream>,
}

impl Peer {
    async fn join(address: &str, room: u32) -> Result<Self> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        let url = format!("ws://{address}/signal/{room:032x}");
        let small_buffer = WebSocketConfig::default().read_buffer_size(4096);
        let (mut socket, _) = client_async_with_config(url, stream, Some(small_buffer)).await?;
        match next_event(&mut socket).await? {
            PeerEvent::IdAssigned(id) => Ok(Self { id, socket }),
            event => bail!("unexpected {event:?}"),
        }
    }
}

async fn next_event(socket: &mut WebSocketStream<TcpStream>) -> Result<PeerEvent<String>> {
    loop {
        match timeout(PATIENCE, socket.next()).await.context("a message was lost")? {
            Some(Ok(Message::Text(text))) => return Ok(serde_json::from_str(&text)?),
            Some(Ok(Message::Ping(_))) => {}
            other => bail!("the server ended a socket: {other:?}"),
        }
    }
}

struct Server {
    process: Child,
    address: String,
}

impl Server {
    fn start(load: Load) -> Result<Self> {
        let process = Command::new(env!("CARGO_BIN_EXE_hanpan-server"))
            .args(["--listen", "127.0.0.1:0", "--max-rooms", &load.rooms.to_string()])
            .args(["--max-per-address", &(2 * u64::from(load.rooms)).to_string()])
            .stderr(Stdio::piped())
            .spawn()?;
        let mut server = Self { process, address: String::new() };
        let log = BufReader::new(server.process.stderr.take().context("no log")?);
        server.address = (log.lines().map_while(Result::ok))
            .find_map(|line| Some(line.split_once("listening on http://")?.1.replace('/', "")))
            .context("the server did not start")?;
        Ok(server)
    }

    fn resident_megabytes(&self) -> Result<f64> {
        let id = self.process.id().to_string();
        let ps = Command::new("ps").args(["-o", "rss=", "-p", &id]).output().context("cannot run ps")?;
        let kibibytes: f64 = String::from_utf8(ps.stdout)?.trim().parse()?;
        Ok(kibibytes * 1024.0 / 1e6)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
