//! Judges an append against the limits, and writes it.

use std::net::IpAddr;
use std::time::Instant;

use anyhow::Result;

use super::action::Opening;
use super::event::Refusal;
use super::keeper::Keeper;
use crate::signal::request::Append;
use crate::storage::{Header, now_ms};

/// However short its entry, an append costs the server about as much as this many more bytes would.
const APPEND_COST_BYTES: u64 = 1000;
/// What an entry takes in the database, apart from its text.
const ENTRY_OVERHEAD_BYTES: u64 = 32;

/// The new entry's number, or why there is none.
pub type Verdict = Result<u64, Refusal>;

impl Keeper {
    /// Writes into the open transaction. An error is the database's, and a refusal is the client's.
    pub(super) fn write_append(&mut self, opening: Opening, address: IpAddr, append: &Append) -> Result<Verdict> {
        let before = self.storage.database.header(&opening.journal)?;
        let number = before.map_or(0, |header| header.last) + 1;
        if append.number.is_some_and(|given| given != number) {
            return Ok(Err(Refusal::Order));
        }
        let after = self.header_after(opening, before, append)?;
        let growth = stored_bytes(Some(after)) - stored_bytes(before);
        let new_journals = if before.is_none() { 1.0 } else { 0.0 };

        let refusal = if after.bytes > self.max_journal_bytes || entry_count(after) > self.max_journal_entries {
            Some(Refusal::Size)
        } else if !self.pay_rate(opening, address, append) {
            Some(Refusal::Rate)
        } else if !self.share_allows(address, new_journals, growth) {
            Some(Refusal::Address)
        } else if !self.make_space(before.is_none(), growth)? {
            Some(Refusal::Total)
        } else {
            None
        };

        if let Some(refusal) = refusal {
            // The holder has gone on without this entry, so what is stored would be stale.
            if opening.leased && before.is_some() {
                self.storage.database.delete(&opening.journal)?;
                self.charge_share(address, -1.0, -stored_bytes(before));
            }
            return Ok(Err(refusal));
        }
        self.storage.database.append(&opening.journal, &after, &append.entry)?;
        self.charge_share(address, new_journals, growth);
        Ok(Ok(number))
    }

    fn header_after(&self, opening: Opening, before: Option<Header>, append: &Append) -> Result<Header> {
        let (mut first, last, mut bytes) = before.map_or((1, 0, 0), |header| (header.first, header.last, header.bytes));
        let replaced = append.replaces.unwrap_or(0).min(last);
        if replaced >= first {
            first = replaced + 1;
            bytes = bytes.saturating_sub(self.storage.database.bytes_below(&opening.journal, first)?);
        }
        let appended_ms = now_ms();
        Ok(Header {
            leased: opening.leased,
            first,
            last: last + 1,
            bytes: bytes + append.entry.len() as u64,
            appended_ms,
            expires_ms: appended_ms + opening.keep_seconds.clamp(1, self.options.max_keep_seconds()) * 1000,
        })
    }

    /// Takes from both the journal's rate and the address's, or from neither.
    fn pay_rate(&mut self, opening: Opening, address: IpAddr, append: &Append) -> bool {
        let (cost, now) = ((APPEND_COST_BYTES + append.entry.len() as u64) as f64, Instant::now());
        let Some(journal) = self.followers.journals.get_mut(&opening.journal) else { return false };
        let address_rate = &mut self.shares.of(address, now).append_rate;
        address_rate.allows(cost, now) && journal.append_rate.try_spend(cost, now) && address_rate.try_spend(cost, now)
    }

    fn share_allows(&mut self, address: IpAddr, journals: f64, bytes: f64) -> bool {
        let now = Instant::now();
        let share = self.shares.of(address, now);
        share.new_journals.allows(journals, now) && share.new_bytes.allows(bytes, now)
    }

    /// A negative amount gives back what the address has freed.
    fn charge_share(&mut self, address: IpAddr, journals: f64, bytes: f64) {
        let now = Instant::now();
        let share = self.shares.of(address, now);
        share.new_journals.spend(journals, now);
        share.new_bytes.spend(bytes, now);
    }

    /// Deletes expired journals, and then idle ones that nobody has open, until the append fits. Browsers can
    /// refill those, whereas a refusal takes the journal from people who are playing now.
    fn make_space(&mut self, is_new_journal: bool, growth: f64) -> Result<bool> {
        if growth <= 0.0 {
            return Ok(true);
        }
        loop {
            let database = &self.storage.database;
            let has_too_many = is_new_journal && database.journal_count() >= self.options.max_journals;
            if !has_too_many && database.used_bytes()? + growth as u64 <= self.storage.max_bytes() {
                return Ok(true);
            }
            let is_closed = |journal: &_| !self.followers.journals.contains_key(journal);
            // An expired journal that is open is left to the sweep, which tells its followers.
            let victim = match database.first_expired(now_ms())? {
                Some(expired) if is_closed(&expired) => Some(expired),
                _ => database.longest_idle(is_closed)?,
            };
            let Some(victim) = victim else { return Ok(false) };
            self.storage.database.delete(&victim)?;
        }
    }
}

fn entry_count(header: Header) -> u64 {
    (header.last + 1).saturating_sub(header.first)
}

fn stored_bytes(header: Option<Header>) -> f64 {
    header.map_or(0.0, |header| header.bytes as f64 + entry_count(header) as f64 * ENTRY_OVERHEAD_BYTES as f64)
}
