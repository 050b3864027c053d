//! Finding a secret alone, in the fewest guesses summed over every secret it could be.
//!
//! Branch and bound: the total of a set is its size plus the totals of the parts that the best
//! guess leaves, and a guess is dropped as soon as the floors of its parts show it cannot lead.

use std::cmp::Reverse;

use hanpan_core::baseball::Shape;

use super::memo::{Bound, Budget, INFINITE, Memo, Searched};
use super::sieve::{Sieve, Sizes, missed};
use super::symmetry::{Twins, key, mix};
use super::word::{HIT, Word, misses};

#[derive(Clone, Debug)]
pub struct Hunt {
    shape: Shape,
    /// How many different guesses are followed from each set, the most promising first.
    width: usize,
    /// Whether the width has ever left a guess out. Until it does, every total is the minimum.
    narrowed: bool,
    totals: Memo<Bound>,
    /// A typical total for a set of each size, in sixteenths of a guess.
    estimates: Vec<i32>,
}

/// A guess that may be worth following.
struct Lead {
    guess: Word,
    floor: i32,
    estimate: i32,
}

/// The secrets left by one verdict.
struct Part {
    secrets: Vec<Word>,
    key: u64,
}

impl Hunt {
    pub fn exact(shape: Shape) -> Self {
        Self::with_width(shape, usize::MAX)
    }

    pub fn with_width(shape: Shape, width: usize) -> Self {
        Self { shape, width, narrowed: false, totals: Memo::default(), estimates: vec![0, 16] }
    }

    pub fn is_exact(&self) -> bool {
        !self.narrowed
    }

    pub fn remembered(&self) -> usize {
        self.totals.len()
    }

    /// The least total, and a guess that reaches it.
    pub fn solve(&mut self, secrets: &[Word], budget: &mut Budget) -> Searched<(i32, Word)> {
        let (total, guesses) = self.search(secrets, INFINITE, false, budget)?;
        Ok((total, guesses[0]))
    }

    /// The least total, and one guess of each kind that reaches it.
    pub fn best_guesses(&mut self, secrets: &[Word], budget: &mut Budget) -> Searched<(i32, Vec<Word>)> {
        self.search(secrets, INFINITE, true, budget)
    }

    /// Whether starting with `guess` finds every secret within `total` guesses in all.
    pub fn reaches(&mut self, secrets: &[Word], guess: Word, total: i32, budget: &mut Budget) -> Searched<bool> {
        let parts = self.parts(&Sieve::new(secrets), guess, budget)?;
        Ok(self.total_after(secrets.len(), &parts, total + 1, budget)? <= total)
    }

    /// A cheap forecast of the total after a guess that leaves these sizes.
    pub fn estimate(&mut self, sizes: &Sizes) -> i32 {
        missed(sizes)
            .map(|size| {
                while self.estimates.len() <= size {
                    self.estimates.push((16.0 * typical_total(self.estimates.len())) as i32);
                }
                self.estimates[size]
            })
            .sum()
    }

    /// The least total and its guesses, if it is below `limit`; otherwise `limit` and none.
    fn search(
        &mut self,
        secrets: &[Word],
        limit: i32,
        keep_ties: bool,
        budget: &mut Budget,
    ) -> Searched<(i32, Vec<Word>)> {
        let sieve = Sieve::new(secrets);
        let mut leads = self.leads(secrets, &sieve, budget)?;
        leads.retain(|lead| lead.floor < limit);
        leads.sort_unstable_by_key(|lead| (lead.estimate, lead.guess));

        let (mut least, mut best) = (limit, Vec::new());
        let mut followed: Vec<(u64, i32)> = Vec::new();
        for lead in leads {
            let limit = least + i32::from(keep_ties);
            if lead.floor >= limit {
                continue;
            }
            let parts = self.parts(&sieve, lead.guess, budget)?;
            // Guesses that leave the same kinds of set are one guess, and use the width once.
            let outcome = parts.iter().fold(0, |sum: u64, part| sum.wrapping_add(mix(part.key)));
            let total = match followed.iter().rfind(|(known, _)| *known == outcome) {
                Some(&(_, total)) => total,
                None if followed.len() == self.width => {
                    self.narrowed = true;
                    break;
                }
                None => {
                    let total = self.total_after(secrets.len(), &parts, limit, budget)?;
                    followed.push((outcome, total));
                    total
                }
            };
            if total < least {
                least = total;
                best.clear();
            }
            if total < limit {
                best.push(lead.guess);
            }
        }
        Ok((least, best))
    }

    /// Every kind of guess that tells something, except that where a possible secret tells all
    /// the others apart, only such guesses: nothing can equal them.
    fn leads(&mut self, secrets: &[Word], sieve: &Sieve, budget: &mut Budget) -> Searched<Vec<Lead>> {
        let size = secrets.len();
        let floor = 2 * size as i32 - 1;
        let perfect = secrets.iter().filter(|guess| guess.tells_apart(secrets));
        let leads: Vec<Lead> = perfect.map(|&guess| Lead { guess, floor, estimate: 0 }).collect();
        if !leads.is_empty() {
            return Ok(leads);
        }

        let guesses = Twins::new(secrets, self.shape).representatives();
        budget.spend(guesses.len() * (sieve.cost() + 1))?;
        let splits: Vec<Sizes> = guesses.iter().map(|&guess| sieve.sizes(guess)).collect();
        // No guess splits a part into more pieces than it splits the whole.
        let pieces = splits.iter().map(|sizes| missed(sizes).filter(|&size| size > 0).count());
        let branches = pieces.max().unwrap_or(1);
        let floors: Vec<i32> = (0..=size).map(|size| fullest_tree(size, branches)).collect();
        Ok(guesses
            .into_iter()
            .zip(&splits)
            .filter(|(_, sizes)| sizes[HIT] > 0 || missed(sizes).all(|part| part < size))
            .map(|(guess, sizes)| Lead {
                guess,
                floor: size as i32 + missed(sizes).map(|part| floors[part]).sum::<i32>(),
                estimate: self.estimate(sizes),
            })
            .collect())
    }

    /// The parts that `guess` leaves, largest first.
    fn parts(&self, sieve: &Sieve, guess: Word, budget: &mut Budget) -> Searched<Vec<Part>> {
        let mut parts = sieve.parts(guess);
        parts.sort_by_key(|part| Reverse(part.len()));
        parts
            .into_iter()
            .map(|secrets| {
                budget.spend_on_set(secrets.len())?;
                // All sets of one secret are alike to a hunter, and so are all sets of two.
                let key = match secrets.len() {
                    size @ ..=2 => size as u64,
                    _ => key(&secrets, self.shape),
                };
                Ok(Part { secrets, key })
            })
            .collect()
    }

    /// The total of a guess that splits `size` secrets into `parts`; exact if below `limit`.
    fn total_after(&mut self, size: usize, parts: &[Part], limit: i32, budget: &mut Budget) -> Searched<i32> {
        let mut bounds: Vec<Bound> = parts.iter().map(|part| self.known(part)).collect();
        let mut total = size as i32 + bounds.iter().map(|bound| bound.floor).sum::<i32>();
        // A glance at every part refutes most guesses before any part is searched in depth.
        for in_depth in [false, true] {
            for (part, bound) in parts.iter().zip(&mut bounds) {
                if total >= limit {
                    return Ok(total);
                }
                let others = total - bound.floor;
                *bound = if in_depth { self.total(part, limit - others, budget)? } else { self.glance(part, budget)? };
                total = others + bound.floor;
            }
        }
        Ok(total)
    }

    fn known(&self, part: &Part) -> Bound {
        let size = part.secrets.len();
        self.totals
            .get(&part.key)
            .copied()
            .unwrap_or_else(|| Bound { floor: fullest_tree(size, misses(self.shape)), exact: size <= 2 })
    }

    /// Bounds a part by looking one guess ahead.
    fn glance(&mut self, part: &Part, budget: &mut Budget) -> Searched<Bound> {
        let secrets = &part.secrets;
        if secrets.len() <= 2 || self.totals.contains_key(&part.key) {
            return Ok(self.known(part));
        }
        let leads = self.leads(secrets, &Sieve::new(secrets), budget)?;
        let floor = leads.iter().map(|lead| lead.floor).min().unwrap_or(0);
        // A floor this low leaves parts of at most two secrets, whose floors are exact.
        let bound = Bound { floor, exact: floor <= 2 * secrets.len() as i32 };
        self.totals.insert(part.key, bound);
        Ok(bound)
    }

    fn total(&mut self, part: &Part, limit: i32, budget: &mut Budget) -> Searched<Bound> {
        let known = self.known(part);
        if known.settles(limit) {
            return Ok(known);
        }
        let (floor, _) = self.search(&part.secrets, limit, false, budget)?;
        let bound = Bound { floor, exact: floor < limit };
        self.totals.insert(part.key, bound);
        Ok(bound)
    }
}

/// Guesses for each secret grow with the logarithm of the set.
pub(super) fn typical_total(size: usize) -> f64 {
    size as f64 * (1.2 + 0.44 * (size as f64).ln())
}

/// The total for `size` secrets if every guess could be the secret and had `branches` misses.
fn fullest_tree(size: usize, branches: usize) -> i32 {
    let (mut total, mut left, mut found) = (0, size, 1);
    while left > 0 {
        total += left;
        left = left.saturating_sub(found);
        found *= branches;
    }
    total as i32
}
