//! The server as docs/journals.md describes it, for one room.

use std::collections::BTreeMap;

use hanpan_core::online::{JournalEvent, JournalRequest, NetEvent, Path, Peer, ServerState};
use hanpan_core::room::JournalEntry;
use hanpan_core::{Key, Millis};

const LAPSE: Millis = 3_000;

/// Its number is its peer's id on the relay.
pub type Socket = u32;

#[derive(Debug)]
pub enum Upload {
    Connect,
    Signal(Vec<Peer>, Vec<u8>),
    /// With the number of times that the page has been told who holds the lease.
    Journal(JournalRequest, u32),
    Disconnect,
}

#[derive(Default)]
pub struct Server {
    pub is_down: bool,
    pub keeps_journals: bool,
    /// Every append is refused, and the journal with it.
    pub is_full: bool,
    pub sockets: Vec<Socket>,
    pub holder: Option<Socket>,
    renewed_at: Millis,
    pub entries: Vec<JournalEntry>,
    appended_at: Millis,
    mailbox: Vec<Key>,
    /// How often each socket has been told who holds the lease.
    notices: BTreeMap<Socket, u32>,
    /// What it has to send, in order.
    pub output: Vec<(Socket, NetEvent)>,
}

fn peer(socket: Socket) -> Peer {
    Peer { path: Path::Relay, id: socket }
}

pub fn names_holder(event: &JournalEvent) -> bool {
    matches!(event, JournalEvent::Holder(_) | JournalEvent::Granted { .. })
}

impl Server {
    pub fn hear(&mut self, from: Socket, upload: Upload, now: Millis) {
        match upload {
            Upload::Connect => self.connect(from),
            _ if !self.sockets.contains(&from) => {}
            Upload::Signal(to, bytes) => {
                for to in to.into_iter().filter(|to| self.sockets.contains(&to.id)) {
                    self.output.push((to.id, NetEvent::Message(peer(from), bytes.clone())));
                }
            }
            // It asks for a lease that has changed hands since, and what it sends next may be as stale.
            Upload::Journal(JournalRequest::Lease, notices)
                if self.holder != Some(from) && notices != self.notices[&from] => {}
            Upload::Journal(request, _) => self.hear_journal(from, request, now),
            Upload::Disconnect => {
                self.sockets.retain(|&socket| socket != from);
                if self.holder == Some(from) {
                    self.grant(None, now);
                }
                self.output.extend(self.sockets.iter().map(|&other| (other, NetEvent::Left(peer(from)))));
            }
        }
    }

    /// Returns the sockets that were open.
    pub fn stop(&mut self) -> Vec<Socket> {
        self.is_down = true;
        self.holder = None;
        std::mem::take(&mut self.sockets)
    }

    pub fn lose_database(&mut self) {
        self.entries.clear();
        self.mailbox.clear();
    }

    fn connect(&mut self, socket: Socket) {
        self.output.extend(self.sockets.iter().map(|&other| (other, NetEvent::Joined(peer(socket)))));
        self.sockets.push(socket);
        if self.keeps_journals {
            self.output.push((socket, NetEvent::Server(ServerState::WithJournals)));
            self.tell(socket, JournalEvent::Holder(self.holder.map(peer)));
        } else {
            self.output.push((socket, NetEvent::Server(ServerState::WithoutJournals)));
        }
    }

    fn hear_journal(&mut self, from: Socket, request: JournalRequest, now: Millis) {
        assert!(self.keeps_journals, "a server with no journals was asked for one");
        let is_holder = self.holder == Some(from);
        match request {
            JournalRequest::Lease if is_holder => {
                self.renewed_at = now;
                self.tell(from, JournalEvent::Renewed);
            }
            JournalRequest::Lease if self.holder.is_none() || now - self.renewed_at >= LAPSE => {
                self.grant(Some(from), now);
            }
            JournalRequest::Pass(to) if is_holder => {
                self.grant(to.map(|to| to.id).filter(|to| self.sockets.contains(to)), now);
            }
            JournalRequest::Append(entry) if is_holder => self.append(from, *entry, now),
            JournalRequest::Farewell(farewell) => {
                self.mailbox.push(farewell);
                if let Some(holder) = self.holder {
                    self.tell(holder, JournalEvent::Farewell(farewell));
                }
            }
            _ => {}
        }
    }

    fn append(&mut self, from: Socket, entry: JournalEntry, now: Millis) {
        self.renewed_at = now;
        if self.is_full {
            self.entries.clear();
            return self.tell(from, JournalEvent::Dropped);
        }
        if entry.is_summary() {
            self.entries.clear();
        } else if let Some(last) = self.entries.last() {
            assert_eq!(entry.number(), last.number() + 1, "the journal has a gap");
        } else {
            // It was sent before its writer heard that the journal had been dropped.
            return;
        }
        self.appended_at = now;
        self.tell(from, JournalEvent::Appended(entry.number()));
        self.entries.push(entry);
    }

    fn grant(&mut self, to: Option<Socket>, now: Millis) {
        self.holder = to;
        self.renewed_at = now;
        for socket in self.sockets.clone() {
            if Some(socket) != to {
                self.tell(socket, JournalEvent::Holder(to.map(peer)));
                continue;
            }
            let idle = if self.entries.is_empty() { 0 } else { now - self.appended_at };
            self.tell(socket, JournalEvent::Granted { entries: self.entries.clone(), idle });
            for farewell in self.mailbox.clone() {
                self.tell(socket, JournalEvent::Farewell(farewell));
            }
        }
    }

    fn tell(&mut self, socket: Socket, event: JournalEvent) {
        if names_holder(&event) {
            *self.notices.entry(socket).or_default() += 1;
        }
        self.output.push((socket, NetEvent::Journal(event)));
    }
}
