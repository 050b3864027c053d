//! The results at one puzzle that this browser has been sent.

use hanpan_core::baseball::Try;
use serde::{Deserialize, Serialize};

use crate::json::to_json;
use crate::link;
use crate::puzzle::{Challenge, Go, Puzzle};

const VERSION: u32 = 1;
/// Beyond this many, a new result pushes out the one that came first.
const MOST: usize = 50;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Standings {
    /// This browser picked the secret.
    pub is_setter: bool,
    /// Each has a go.
    pub challenges: Vec<Challenge>,
}

/// One row of a puzzle's standings.
#[derive(Clone, Debug, PartialEq)]
pub struct Entrant {
    /// Equal results share one.
    pub place: usize,
    pub name: String,
    pub role: Role,
    /// `None` if they did not find the secret.
    pub tries: Option<u32>,
    pub is_hinted: bool,
    /// In Host's column, to stand beside the player's own.
    pub rows: Vec<Try>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Me,
    /// Of the link that is open.
    Sender,
    Other,
}

/// Links are a lasting format already, so results are kept as those.
#[derive(Serialize, Deserialize)]
struct StandingsRecord {
    version: u32,
    is_setter: bool,
    links: Vec<String>,
}

impl Standings {
    /// The puzzle is named by its id.
    pub fn read(text: &str, puzzle: &str) -> Option<Self> {
        let record: StandingsRecord = serde_json::from_str(text).ok()?;
        let belongs = |challenge: &Challenge| challenge.go.is_some() && challenge.puzzle.id() == puzzle;
        let challenges = record.links.iter().map(|data| link::read_challenge(data).ok().filter(belongs));
        (record.version == VERSION && record.links.len() <= MOST).then_some(())?;
        Some(Self { is_setter: record.is_setter, challenges: challenges.collect::<Option<_>>()? })
    }

    pub fn write(&self) -> String {
        let links = self.challenges.iter().map(link::write_challenge).collect();
        to_json(&StandingsRecord { version: VERSION, is_setter: self.is_setter, links })
    }

    /// A go that is here already takes the name that it now comes with.
    pub fn merge(&mut self, other: Self) {
        self.is_setter |= other.is_setter;
        for new in other.challenges.into_iter().filter(|new| new.go.is_some()) {
            match self.challenges.iter_mut().find(|known| known.go == new.go) {
                Some(known) if !new.name.is_empty() => *known = new,
                Some(_) => {}
                None => self.challenges.push(new),
            }
        }
        self.challenges.drain(..self.challenges.len().saturating_sub(MOST));
    }
}

/// Best first. A hint loses a tie.
pub(crate) fn rank(puzzle: Puzzle, own: Option<&Challenge>, sent: Option<&Go>, standings: &Standings) -> Vec<Entrant> {
    let own_go = own.and_then(|own| own.go.as_ref());
    let others = standings.challenges.iter().filter(|other| other.go.as_ref() != own_go);
    let entrant = |challenge: &Challenge| {
        let go = challenge.go.as_ref()?;
        let role = match Some(go) {
            go if go == own_go => Role::Me,
            go if go == sent => Role::Sender,
            _ => Role::Other,
        };
        let (name, tries, rows) = (challenge.name.clone(), go.tries(puzzle), go.rows(puzzle));
        Some(Entrant { place: 0, name, role, tries, is_hinted: go.is_hinted, rows })
    };
    let mut entrants = Vec::from_iter(others.chain(own).filter_map(entrant));
    let score = |entrant: &Entrant| entrant.tries.map_or((u32::MAX, false), |tries| (tries, entrant.is_hinted));
    entrants.sort_by_key(score);
    let scores = Vec::from_iter(entrants.iter().map(score));
    for entrant in &mut entrants {
        entrant.place = 1 + scores.partition_point(|&other| other < score(entrant));
    }
    entrants
}
