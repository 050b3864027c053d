use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// One of the two places at a table. Against the computer the person is Guest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Seat {
    Host,
    Guest,
}

impl Seat {
    /// Guest comes first, as in play.
    pub const BOTH: [Self; 2] = [Self::Guest, Self::Host];

    pub fn other(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }
}

/// One value for each seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BySeat<T> {
    pub host: T,
    pub guest: T,
}

impl<T> BySeat<T> {
    pub fn from_fn(mut value: impl FnMut(Seat) -> T) -> Self {
        Self { host: value(Seat::Host), guest: value(Seat::Guest) }
    }

    pub fn map<U>(self, mut change: impl FnMut(T) -> U) -> BySeat<U> {
        BySeat { host: change(self.host), guest: change(self.guest) }
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        match seat {
            Seat::Host => &self.host,
            Seat::Guest => &self.guest,
        }
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        match seat {
            Seat::Host => &mut self.host,
            Seat::Guest => &mut self.guest,
        }
    }
}
