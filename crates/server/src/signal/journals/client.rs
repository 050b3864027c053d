//! One socket's side of the journals.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::oneshot;
use tokio::time::timeout;

use super::Journals;
use super::action::{Action, Asker, Command};
use crate::memory::Claim;
use crate::signal::closing::Closing;
use crate::signal::rooms::Member;

/// What a waiting action costs, apart from its entry.
const ACTION_BYTES: usize = 1000;

/// Dropping it closes the socket's journals, after whatever it has asked for.
pub struct JournalClient<'a> {
    journals: &'a Journals,
    member: &'a Member,
    address: IpAddr,
    claim: Arc<Claim>,
    has_asked: bool,
}

impl<'a> JournalClient<'a> {
    pub fn new(journals: &'a Journals, member: &'a Member, address: IpAddr, claim: Arc<Claim>) -> Self {
        Self { journals, member, address, claim, has_asked: false }
    }

    /// Returns once the action is done and its answers are queued.
    pub async fn perform(&mut self, action: Action, patience: Duration) -> Result<(), Closing> {
        let bytes = match &action {
            Action::Append(append) => ACTION_BYTES + append.entry.len(),
            _ => ACTION_BYTES,
        };
        // The pool pays for the action until the keeper's queue has space for it.
        let charge = self.claim.charge(bytes);
        // The outbox has space for one whole journal, and a client may open several at once.
        if let Action::Open { opening, .. } = &action
            && !opening.leased
        {
            timeout(patience, self.member.outbox.nearly_empty()).await.or(Err(Closing::QueueFull))?;
        }
        let permits = u32::try_from(bytes).unwrap_or(u32::MAX).min(self.journals.queue_bytes);
        let queue_space = self.journals.queue_space.clone().acquire_many_owned(permits).await;
        let queue_space = queue_space.or(Err(Closing::Shutdown))?;
        drop(charge);

        let (done, outcome) = oneshot::channel();
        let asker = Asker { member: self.member.clone(), address: self.address, done, _queue_space: queue_space };
        self.has_asked = true;
        self.journals.commands.send(Command::Perform(action, asker)).or(Err(Closing::Shutdown))?;
        outcome.await.unwrap_or(Err(Closing::Shutdown))
    }
}

impl Drop for JournalClient<'_> {
    fn drop(&mut self) {
        if self.has_asked {
            // If the keeper has ended, there is nothing to close.
            let _ = self.journals.commands.send(Command::SocketClosed(self.member.id));
        }
    }
}
