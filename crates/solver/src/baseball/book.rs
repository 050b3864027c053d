//! Whole strategies for four digits, which are too slow to search for during play.
//!
//! A book is a decision tree, written as its guesses in preorder with the verdicts in the order of
//! [`VERDICTS`]. The verdicts need no writing down, since replaying the guesses gives them. Sets
//! in which a possible secret tells all the others apart are left out.

use hanpan_core::baseball::{Code, Digits, Shape};

use super::hunt::Hunt;
use super::memo::unlimited;
use super::symmetry::{Relabelling, Twins};
use super::word::{HIT, PLACES, VERDICTS, Word};

#[derive(Clone, Debug)]
pub struct Book {
    shape: Shape,
    root: Node,
}

#[derive(Clone, Debug)]
struct Node {
    guess: Word,
    /// The guesses that the book takes from here, summed over the secrets.
    total: i32,
    replies: Vec<(usize, Node)>,
}

impl Book {
    pub fn open(shape: Shape) -> Option<Self> {
        let text = match (shape.digits, shape.zero) {
            (Digits::Three, _) => return None,
            (Digits::Four, false) => include_str!("../../books/4-of-9.txt"),
            (Digits::Four, true) => include_str!("../../books/4-of-10.txt"),
        };
        let mut guesses = text.split_ascii_whitespace();
        let root = Node::grow(&Word::all(shape), &mut |_| {
            let code = guesses.next().and_then(|text| Code::parse(text, shape).ok());
            Word::new(code.expect("a book has a guess for every set in its tree"))
        });
        Some(Self { shape, root })
    }

    /// Searches for a strategy, following `width` guesses from each set.
    pub fn search(shape: Shape, width: usize) -> Self {
        let mut hunt = Hunt::with_width(shape, width);
        let root = Node::grow(&Word::all(shape), &mut |secrets| unlimited(|budget| hunt.solve(secrets, budget)).1);
        Self { shape, root }
    }

    pub fn total(&self) -> i32 {
        self.root.total
    }

    /// The guesses in the order in which a book's file lists them.
    pub fn guesses(&self) -> Vec<Code> {
        let (mut guesses, mut pending) = (Vec::new(), vec![&self.root]);
        while let Some(node) = pending.pop() {
            guesses.push(node.guess.code(self.shape));
            pending.extend(node.replies.iter().rev().map(|(_, reply)| reply));
        }
        guesses
    }

    /// The book's total and next guesses, if `played` follows it under some relabelling.
    /// `secret` is any code that fits the clues, and stands for their verdicts.
    pub fn follow(&self, played: &[Word], secret: Word) -> Option<(i32, Vec<Word>)> {
        let mut node = &self.root;
        let mut secrets = Word::all(self.shape);
        let mut views = place_orders();
        for &guess in played {
            let verdict = secret.verdict(guess);
            let left = guess.narrow(&secrets, verdict);
            if left.len() == secrets.len() {
                continue;
            }
            let twins = Twins::new(&secrets, self.shape);
            views.retain_mut(|view| align(view, node.guess, guess, &twins));
            node = &node.replies.iter().find(|(to, _)| *to == verdict)?.1;
            secrets = left;
        }
        let guesses: Vec<Word> = views.iter().map(|view| view.apply(node.guess)).collect();
        (!guesses.is_empty()).then_some((node.total, guesses))
    }
}

impl Node {
    fn grow(secrets: &[Word], choose: &mut impl FnMut(&[Word]) -> Word) -> Self {
        let guess = choose(secrets);
        let mut node = Self { guess, total: secrets.len() as i32, replies: Vec::new() };
        for verdict in HIT + 1..VERDICTS.len() {
            let part = guess.narrow(secrets, verdict);
            if part.iter().any(|guess| guess.tells_apart(&part)) {
                node.total += 2 * part.len() as i32 - 1;
            } else if !part.is_empty() {
                let reply = Self::grow(&part, choose);
                node.total += reply.total;
                node.replies.push((verdict, reply));
            }
        }
        node
    }
}

/// Renames twins in `view` until it shows `written` as `played`; false if that cannot be done.
fn align(view: &mut Relabelling, written: Word, played: Word, twins: &Twins) -> bool {
    (0..PLACES).all(|place| {
        let (shown, wanted) = (view.apply(written).0[place], played.0[place]);
        view.swap(shown, wanted);
        twins.are_twins(shown, wanted)
    })
}

/// All 24 orders of the four places.
fn place_orders() -> Vec<Relabelling> {
    (0..1 << (2 * PLACES))
        .map(|bits: usize| [0, 2, 4, 6].map(|shift| bits >> shift & 3))
        .filter(|places| (0..PLACES).all(|place| places.contains(&place)))
        .map(|places| Relabelling { places, ..Relabelling::NONE })
        .collect()
}
