//! A seat's running check on an authority that it cannot see.

use std::ops::RangeInclusive;

use crate::game::GameView;
use crate::outcome::ensure;
use crate::table::{RoundView, Snapshot};
use crate::{Ending, Mismatch, Outcome, Score, Seat, Signer, Stamp};

/// What a seat marks its resignation with.
pub(super) const RESIGN: &str = "resign";
const FORFEITS_KEPT: usize = 100;

/// The rounds in which the authority was caught. They count as won, whatever it says.
#[derive(Clone, Debug, Default)]
pub(super) struct Auditor {
    pub forfeits: Vec<Forfeit>,
    /// The round to which the table last went back.
    pub rewound_round: Option<u32>,
}

#[derive(Clone, Debug)]
pub(super) struct Forfeit {
    pub round: u32,
    pub mismatch: Mismatch,
    /// What the authority's score counts for the round.
    pub reported: Option<Outcome>,
}

impl Auditor {
    /// Inspects the first snapshot from a new authority. One that has only an old copy of the room
    /// goes back through no fault of its own, which costs the round no more than its Verified mark.
    pub fn inspect_first(&mut self, earlier: Option<&Snapshot>, next: &Snapshot, me: Signer) {
        let mut trial = Self::default();
        trial.inspect(earlier, next, me);
        if trial.forfeits.is_empty() {
            return self.inspect(earlier, next, me);
        }
        self.rewound_round = Some(next.current.round);
        self.inspect(None, next, me);
    }

    pub fn inspect(&mut self, earlier: Option<&Snapshot>, next: &Snapshot, me: Signer) {
        if !keeps_order(earlier, next) {
            self.catch(next.current.round, Mismatch::History);
        }
        let known = earlier.into_iter().flat_map(|earlier| earlier.previous.iter().chain([&earlier.current]));
        for shown in next.previous.iter().chain([&next.current]) {
            let before = known.clone().find(|before| before.round == shown.round);
            if before != Some(shown)
                && let Err(mismatch) = check_round(before, shown, me)
            {
                self.catch(shown.round, mismatch);
            }
            if let Some(forfeit) = self.forfeits.iter_mut().find(|forfeit| forfeit.round == shown.round) {
                forfeit.reported = shown.view.status().outcome();
            }
        }
    }

    fn catch(&mut self, round: u32, mismatch: Mismatch) {
        if self.finding(round).is_none() {
            if self.forfeits.len() == FORFEITS_KEPT {
                self.forfeits.remove(0);
            }
            self.forfeits.push(Forfeit { round, mismatch, reported: None });
        }
    }

    pub fn finding(&self, round: u32) -> Option<Mismatch> {
        self.forfeits.iter().find(|forfeit| forfeit.round == round).map(|forfeit| forfeit.mismatch)
    }

    /// `score` is of these rounds.
    pub fn corrected(&self, mut score: Score, rounds: RangeInclusive<u32>, me: Seat) -> Score {
        for forfeit in self.forfeits.iter().filter(|forfeit| rounds.contains(&forfeit.round)) {
            score.count(forfeit.reported, -1);
            score.count(Some(Outcome::won_by(me, Ending::Cheated(forfeit.mismatch))), 1);
        }
        score
    }
}

fn keeps_order(earlier: Option<&Snapshot>, next: &Snapshot) -> bool {
    let current = &next.current;
    // A second view of the current round would be taken for the one to check the next against.
    let adjoins = next.previous.as_ref().map_or(current.round == 1, |ended| {
        current.round.checked_sub(1) == Some(ended.round) && ended.view.status().outcome().is_some()
    });
    let to = |snapshot: &Snapshot| snapshot.series.map(|series| series.to);
    adjoins
        && earlier.is_none_or(|earlier| to(earlier) == to(next) && earlier.pace == next.pace)
        && earlier.is_none_or(|Snapshot { current: last, .. }| {
            current.round >= last.round && current.turn >= last.turn && current.view.rules() == last.view.rules()
        })
}

fn check_round(before: Option<&RoundView>, shown: &RoundView, me: Signer) -> Result<(), Mismatch> {
    let me = Signer { at: Stamp { round: shown.round, turn: shown.turn, ..me.at }, ..me };
    shown.view.audit(before.map(|before| (&before.view, before.turn)), me)?;
    let outcome = shown.view.status().outcome();
    let was = before.and_then(|before| before.view.status().outcome());
    ensure(was.is_none() || outcome == was, Mismatch::Outcome)?;
    let Some(outcome) = outcome else {
        return Ok(());
    };
    let won = outcome.winner == Some(me.seat);
    match outcome.ending {
        Ending::Resigned(mark) => ensure(won || mark == me.whole_round().mark(RESIGN), Mismatch::Move),
        Ending::Cheated(_) => ensure(won, Mismatch::Outcome),
        Ending::Quit => Err(Mismatch::Outcome),
        _ => Ok(()),
    }
}
