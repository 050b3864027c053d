//! A token bucket.

use std::time::Instant;

pub struct RateLimit {
    per_second: f64,
    burst: f64,
    tokens: f64,
    refilled: Instant,
}

impl RateLimit {
    pub fn new(per_second: f64, burst: f64, now: Instant) -> Self {
        Self { per_second, burst, tokens: burst, refilled: now }
    }

    pub fn allows(&self, amount: f64, now: Instant) -> bool {
        self.tokens_at(now) >= amount
    }

    /// This may leave a debt. A negative amount gives tokens back.
    pub fn spend(&mut self, amount: f64, now: Instant) {
        self.tokens = self.tokens_at(now) - amount;
        self.refilled = now;
    }

    pub fn try_spend(&mut self, amount: f64, now: Instant) -> bool {
        let allowed = self.allows(amount, now);
        if allowed {
            self.spend(amount, now);
        }
        allowed
    }

    /// The part of the burst that is spent.
    pub fn used(&self, now: Instant) -> f64 {
        1.0 - self.tokens_at(now) / self.burst
    }

    fn tokens_at(&self, now: Instant) -> f64 {
        let earned = now.duration_since(self.refilled).as_secs_f64() * self.per_second;
        (self.tokens + earned).min(self.burst)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::Duration;

    #[test]
    fn a_quiet_spell_earns_messages_at_the_rate_up_to_the_burst() {
        let start = Instant::now();
        let mut limit = RateLimit::new(10.0, 30.0, start);
        let mut allowed_at = |millis| {
            let now = start + Duration::from_millis(millis);
            (0..100).filter(|_| limit.try_spend(1.0, now)).count()
        };
        assert_eq!(allowed_at(0), 30);
        assert_eq!(allowed_at(500), 5);
        assert_eq!(allowed_at(550), 0);
        assert_eq!(allowed_at(60_000), 30);
    }
}
