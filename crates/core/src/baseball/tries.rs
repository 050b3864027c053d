use serde::{Deserialize, Serialize};

use super::{Code, Foul, Verdict};
use crate::Seat;

/// One row of the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Try {
    pub seat: Seat,
    pub swing: Swing,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Swing {
    Guess { code: Code, verdict: Verdict },
    Foul { typed: String, cause: Foul },
    Timeout,
}

impl Swing {
    /// Fouls and timeouts read `OUT`, though they tell nothing about the secret.
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Guess { verdict, .. } => *verdict,
            Self::Foul { .. } | Self::Timeout => Verdict::OUT,
        }
    }
}
