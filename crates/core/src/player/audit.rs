//! A seat's running check on an authority that it cannot see.

use serde::{Deserialize, Serialize};

use crate::game::GameView;
use crate::outcome::ensure;
use crate::table::{RoundView, Snapshot};
use crate::{Ending, Mismatch, Outcome, Score, Seat, Signer, Stamp};

/// What a seat marks its resignation with.
pub(super) const RESIGN: &str = "resign";
const FORFEITS_KEPT: usize = 100;

/// The rounds in which the authority was caught. They count as won, whatever it says.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Auditor {
    forfeits: Vec<Forfeit>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Forfeit {
    round: u32,
    mismatch: Mismatch,
    /// What the authority's score counts for the round.
    reported: Option<Outcome>,
}

impl Auditor {
    pub fn inspect(&mut self, earlier: Option<&Snapshot>, next: &Snapshot, me: Signer) {
        let known = earlier
            .into_iter()
            .flat_map(|earlier| earlier.previous.iter().chain([&earlier.current]));
        for shown in next.previous.iter().chain([&next.current]) {
            let before = known.clone().find(|before| before.round == shown.round);
            if before != Some(shown)
                && let Err(mismatch) = check_round(before, shown, me)
            {
                self.catch(shown.round, mismatch);
            }
            if let Some(forfeit) = self
                .forfeits
                .iter_mut()
                .find(|forfeit| forfeit.round == shown.round)
            {
                forfeit.reported = shown.view.status().outcome();
            }
        }
        if let Some(Snapshot { current: last, .. }) = earlier {
            let finished = |ended: &RoundView| {
                ended.round == last.round && ended.view.status().outcome().is_some()
            };
            let follows = match next.current.round.checked_sub(last.round) {
                None => false,
                Some(1) => next.previous.as_ref().is_some_and(finished),
                Some(_) => true,
            };
            if !follows
                || next.current.turn < last.turn
                || next.current.view.rules() != last.view.rules()
            {
                self.catch(next.current.round, Mismatch::History);
            }
        }
    }

    fn catch(&mut self, round: u32, mismatch: Mismatch) {
        if self.finding(round).is_none() {
            if self.forfeits.len() == FORFEITS_KEPT {
                self.forfeits.remove(0);
            }
            self.forfeits.push(Forfeit {
                round,
                mismatch,
                reported: None,
            });
        }
    }

    pub fn finding(&self, round: u32) -> Option<Mismatch> {
        self.forfeits
            .iter()
            .find(|forfeit| forfeit.round == round)
            .map(|forfeit| forfeit.mismatch)
    }

    pub fn corrected(&self, mut score: Score, me: Seat) -> Score {
        for forfeit in &self.forfeits {
            score.count(forfeit.reported, -1);
            score.count(
                Some(Outcome::won_by(me, Ending::Cheated(forfeit.mismatch))),
                1,
            );
        }
        score
    }
}

fn check_round(before: Option<&RoundView>, shown: &RoundView, me: Signer) -> Result<(), Mismatch> {
    let me = Signer {
        at: Stamp {
            round: shown.round,
            turn: shown.turn,
            ..me.at
        },
        ..me
    };
    shown
        .view
        .audit(before.map(|before| (&before.view, before.turn)), me)?;
    let Some(outcome) = shown.view.status().outcome() else {
        return Ok(());
    };
    let was = before.and_then(|before| before.view.status().outcome());
    ensure(
        was.is_none_or(|was| was == outcome) || outcome.is_abandoned(),
        Mismatch::Outcome,
    )?;
    let won = outcome.winner == Some(me.seat);
    match outcome.ending {
        Ending::Resigned(mark) => {
            ensure(won || mark == me.whole_round().mark(RESIGN), Mismatch::Move)
        }
        Ending::Cheated(_) => ensure(won, Mismatch::Outcome),
        Ending::Quit => Err(Mismatch::Outcome),
        _ => Ok(()),
    }
}
