//! The thread that owns the journals.
//!
//! Appends that arrive together share one transaction, and nobody hears of them until it is committed. Whatever
//! reads a journal or changes its holder or followers commits first, and so sees every append accepted before it.

use std::mem;
use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::Result;
use matchbox_protocol::PeerId;
use tokio::runtime::Handle;
use tracing::{debug, error};

use super::action::{Action, Asker, Command, Opening};
use super::appending::Verdict;
use super::event::{Event, Refusal};
use super::followers::{Follower, Followers, Lease};
use super::shares::{self, Shares};
use crate::memory::Pool;
use crate::options::{JournalOptions, Options};
use crate::signal::closing::Closing;
use crate::signal::request::{Append, Slot};
use crate::signal::rooms::Rooms;
use crate::storage::{JournalHash, Storage, now_ms};

const MAX_JOURNAL_BYTES: u64 = 512 * 1024;
const MAX_JOURNAL_ENTRIES: u64 = 4096;
/// The most that an `Entry` message adds to its text.
const ENTRY_MESSAGE_BYTES: u64 = 64;
const MAX_COMMANDS_PER_COMMIT: usize = 256;
const SWEEP_PERIOD: Duration = Duration::from_secs(1);
/// A sweep stops after this long, because appends wait for it.
const SWEEP_TIME: Duration = Duration::from_millis(5);

pub struct Keeper {
    pub(super) options: JournalOptions,
    pub(super) max_journal_bytes: u64,
    pub(super) max_journal_entries: u64,
    pub(super) storage: Storage,
    pub(super) followers: Followers,
    pub(super) shares: Shares,
    uncommitted: Vec<UncommittedAppend>,
    is_on_disk: Arc<AtomicBool>,
    rooms: Arc<Rooms>,
    pool: Arc<Pool>,
    runtime: Handle,
}

struct UncommittedAppend {
    asker: Asker,
    journal: JournalHash,
    append: Append,
    verdict: Verdict,
}

impl Keeper {
    pub fn new(
        options: &Options,
        storage: Storage,
        is_on_disk: Arc<AtomicBool>,
        rooms: Arc<Rooms>,
        pool: Arc<Pool>,
    ) -> Self {
        let mut shares = Shares::new(&options.journals, options.limits.budget().address_table_bytes);
        if !storage.is_on_disk() {
            shares.fit_into(storage.max_bytes());
        }
        // A whole journal then takes at most three quarters of its reader's queue.
        let queue_bytes = options.limits.max_queue_bytes as u64;
        Self {
            options: options.journals.clone(),
            max_journal_bytes: MAX_JOURNAL_BYTES.min(queue_bytes / 2),
            max_journal_entries: MAX_JOURNAL_ENTRIES.min(queue_bytes / 4 / ENTRY_MESSAGE_BYTES),
            storage,
            followers: Followers::default(),
            shares,
            uncommitted: Vec::new(),
            is_on_disk,
            rooms,
            pool,
            runtime: Handle::current(),
        }
    }

    /// Runs until nobody can send a command any more.
    pub fn run(mut self, queue: &Receiver<Command>) {
        let mut next_sweep = Instant::now();
        loop {
            if Instant::now() >= next_sweep {
                if let Err(error) = self.sweep() {
                    self.start_over(&error);
                }
                next_sweep = Instant::now() + SWEEP_PERIOD;
            }
            match queue.recv_timeout(next_sweep.saturating_duration_since(Instant::now())) {
                Ok(command) => self.handle(command),
                Err(RecvTimeoutError::Timeout) => continue,
                Err(RecvTimeoutError::Disconnected) => break,
            }
            for command in queue.try_iter().take(MAX_COMMANDS_PER_COMMIT - 1) {
                self.handle(command);
            }
            self.commit();
        }
        if let Err(error) = self.storage.close() {
            error!("cannot close the journals: {error}");
        }
    }

    fn handle(&mut self, command: Command) {
        let (action, asker) = match command {
            Command::Perform(action, asker) => (action, asker),
            Command::SocketClosed(peer) => {
                for slot in Slot::all() {
                    self.close_slot(peer, slot);
                }
                return;
            }
        };
        let follower = |slot| Follower { member: asker.member.clone(), slot };
        let outcome = match action {
            Action::Open { slot, opening, after } => self.open(&follower(slot), asker.address, opening, after),
            Action::Lease { slot, change } => self.lease(&follower(slot), asker.address, change),
            Action::Pass { slot, to } => self.pass(&follower(slot), asker.address, to),
            Action::Append(append) => return self.append(&follower(append.slot), asker, append),
        };
        asker.finish(outcome);
    }

    fn open(&mut self, follower: &Follower, address: IpAddr, opening: Opening, after: u64) -> Result<(), Closing> {
        self.close_slot(follower.member.id, follower.slot);
        if !opening.leased {
            self.check_reading_rate(address)?;
            self.send_entries(&opening.journal, after, follower, address);
        }
        let append_rate = shares::per_second(self.options.max_journal_rate, Instant::now());
        let journal = self.followers.add(follower, opening, append_rate);
        if opening.leased {
            follower.tell(journal.holder_event());
        }
        Ok(())
    }

    fn close_slot(&mut self, peer: PeerId, slot: Slot) {
        self.commit();
        if let Some(journal) = self.followers.remove(peer, slot) {
            self.rooms.between_signals(|| journal.tell_all(journal.holder_event()));
        }
    }

    fn lease(&mut self, follower: &Follower, address: IpAddr, change: Option<u64>) -> Result<(), Closing> {
        let Some((opening, journal)) = self.followers.opened_by(follower) else { return Ok(()) };
        if let Some(lease) = journal.lease_held_by(follower) {
            lease.renewed = Instant::now();
            follower.tell(Event::Renewed);
            return Ok(());
        }
        let is_taken = journal.lease.as_ref().is_some_and(|lease| lease.renewed.elapsed() < self.options.lease_time());
        // A former holder that wakes means to renew, and what it sends next rests on a state that is out of date.
        let is_behind = change.is_some_and(|change| change != journal.holder_changes);
        if !opening.leased || is_taken || is_behind {
            return Ok(());
        }
        self.grant(&opening.journal, follower, address)
    }

    fn pass(&mut self, follower: &Follower, address: IpAddr, to: Option<PeerId>) -> Result<(), Closing> {
        self.commit();
        let Some((opening, journal)) = self.followers.opened_by(follower) else { return Ok(()) };
        if journal.lease_held_by(follower).is_none() {
            return Ok(());
        }
        match journal.followers.iter().find(|other| Some(other.member.id) == to).cloned() {
            Some(successor) => self.grant(&opening.journal, &successor, address),
            None => {
                self.change_holder(&opening.journal, None);
                Ok(())
            }
        }
    }

    /// `payer` is the address that asked for the change.
    fn grant(&mut self, journal: &JournalHash, holder: &Follower, payer: IpAddr) -> Result<(), Closing> {
        self.check_reading_rate(payer)?;
        self.commit();
        self.change_holder(journal, Some(holder));
        self.send_entries(journal, 0, holder, payer);
        // The reading has told the holder of any loss up to now.
        if let Some((_, journal)) = self.followers.opened_by(holder)
            && let Some(lease) = &mut journal.lease
        {
            lease.is_journal_lost = false;
        }
        Ok(())
    }

    fn change_holder(&mut self, journal: &JournalHash, holder: Option<&Follower>) {
        let Some(journal) = self.followers.journals.get_mut(journal) else { return };
        journal.lease =
            holder.map(|holder| Lease { holder: holder.clone(), renewed: Instant::now(), is_journal_lost: false });
        journal.holder_changes += 1;
        self.rooms.between_signals(|| journal.tell_all(journal.holder_event()));
    }

    /// The protocol cannot refuse a reading, so a socket that asks for one too many is closed.
    fn check_reading_rate(&mut self, address: IpAddr) -> Result<(), Closing> {
        let now = Instant::now();
        if self.shares.of(address, now).reading_rate.allows(0.0, now) { Ok(()) } else { Err(Closing::TooFast) }
    }

    fn send_entries(&mut self, journal: &JournalHash, after: u64, reader: &Follower, payer: IpAddr) {
        // The reader's outbox draws on the pool, so readings must not outrun the shedding either.
        self.runtime.block_on(self.pool.room());
        match self.try_send_entries(journal, after, reader) {
            Ok(bytes) => {
                let now = Instant::now();
                self.shares.of(payer, now).reading_rate.spend(bytes as f64, now);
            }
            Err(error) => {
                self.start_over(&error);
                reader.tell(Event::Current { last: 0, idle_ms: 0 });
            }
        }
    }

    /// Sends everything or nothing, and returns about how many bytes that was.
    fn try_send_entries(&mut self, journal: &JournalHash, after: u64, reader: &Follower) -> Result<u64> {
        self.delete_if_expired(journal)?;
        let Some(header) = self.storage.database.header(journal)? else {
            reader.tell(Event::Current { last: 0, idle_ms: 0 });
            return Ok(0);
        };
        let mut bytes = 0;
        for (number, text) in self.storage.database.entries(journal, &header, after)? {
            reader.tell(Event::Entry { number, text: &text });
            bytes += text.len() as u64 + ENTRY_MESSAGE_BYTES;
        }
        reader.tell(Event::Current { last: header.last, idle_ms: now_ms().saturating_sub(header.appended_ms) });
        Ok(bytes)
    }

    fn append(&mut self, follower: &Follower, asker: Asker, append: Append) {
        let Some((opening, _)) = self.followers.opened_by(follower) else { return asker.finish(Ok(())) };
        let written =
            self.delete_if_expired(&opening.journal).and_then(|()| match self.check_lease(follower, &append) {
                Ok(()) => self.write_append(opening, asker.address, &append),
                Err(refusal) => Ok(Err(refusal)),
            });
        let verdict = *written.as_ref().unwrap_or(&Err(Refusal::Storage));
        self.uncommitted.push(UncommittedAppend { asker, journal: opening.journal, append, verdict });
        if let Err(error) = written {
            self.start_over(&error);
        }
    }

    /// Renews the lease too. A journal without leases passes.
    fn check_lease(&mut self, follower: &Follower, append: &Append) -> Result<(), Refusal> {
        let Some((Opening { leased: true, .. }, journal)) = self.followers.opened_by(follower) else { return Ok(()) };
        let Some(lease) = journal.lease_held_by(follower) else { return Err(Refusal::Lease) };
        lease.renewed = Instant::now();
        if mem::take(&mut lease.is_journal_lost) && append.number != Some(1) {
            return Err(Refusal::Storage);
        }
        Ok(())
    }

    fn commit(&mut self) {
        match self.storage.database.commit() {
            Ok(()) => self.answer_appends(),
            Err(error) => self.start_over(&error),
        }
    }

    fn answer_appends(&mut self) {
        for UncommittedAppend { asker, journal, append, verdict } in self.uncommitted.drain(..) {
            let appender = Follower { member: asker.member.clone(), slot: append.slot };
            match verdict {
                Ok(number) => {
                    if let Some(journal) = self.followers.journals.get(&journal)
                        && !journal.leased
                    {
                        journal.tell_all(Event::Entry { number, text: &append.entry });
                    }
                    appender.tell(Event::Appended { number });
                }
                Err(refusal) => {
                    debug!(address = %asker.address, ?refusal, "append refused");
                    appender.tell(Event::Refused(refusal));
                }
            }
            asker.finish(Ok(()));
        }
    }

    /// Goes on with an empty database in memory.
    fn start_over(&mut self, error: &anyhow::Error) {
        self.storage.start_over(error);
        self.is_on_disk.store(false, Ordering::Relaxed);
        self.shares.fit_into(self.storage.max_bytes());
        for journal in self.followers.journals.values_mut() {
            journal.report_loss();
        }
        for uncommitted in &mut self.uncommitted {
            if uncommitted.verdict.is_ok() {
                uncommitted.verdict = Err(Refusal::Storage);
            }
        }
        self.answer_appends();
    }

    fn sweep(&mut self) -> Result<()> {
        let start = Instant::now();
        while start.elapsed() < SWEEP_TIME
            && let Some(journal) = self.storage.database.first_expired(now_ms())?
        {
            self.delete_if_expired(&journal)?;
        }
        Ok(())
    }

    fn delete_if_expired(&mut self, journal: &JournalHash) -> Result<()> {
        if self.storage.database.header(journal)?.is_none_or(|header| header.expires_ms > now_ms()) {
            return Ok(());
        }
        self.storage.database.delete(journal)?;
        self.storage.database.commit()?;
        self.answer_appends();
        if let Some(journal) = self.followers.journals.get_mut(journal) {
            journal.report_loss();
        }
        Ok(())
    }
}
