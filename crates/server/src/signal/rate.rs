//! A token bucket.

use std::time::Instant;

pub struct RateLimit {
    per_second: f64,
    burst: f64,
    tokens: f64,
    refilled: Instant,
}

impl RateLimit {
    pub fn new(per_second: usize, burst: usize, now: Instant) -> Self {
        Self { per_second: per_second as f64, burst: burst as f64, tokens: burst as f64, refilled: now }
    }

    pub fn allows_one_more(&mut self, now: Instant) -> bool {
        let earned = now.duration_since(self.refilled).as_secs_f64() * self.per_second;
        self.refilled = now;
        self.tokens = (self.tokens + earned).min(self.burst);
        let allowed = self.tokens >= 1.0;
        if allowed {
            self.tokens -= 1.0;
        }
        allowed
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::Duration;

    #[test]
    fn a_quiet_spell_earns_messages_at_the_rate_up_to_the_burst() {
        let start = Instant::now();
        let mut limit = RateLimit::new(10, 30, start);
        let mut allowed_at = |millis| {
            let now = start + Duration::from_millis(millis);
            (0..100).filter(|_| limit.allows_one_more(now)).count()
        };
        assert_eq!(allowed_at(0), 30);
        assert_eq!(allowed_at(500), 5);
        assert_eq!(allowed_at(550), 0);
        assert_eq!(allowed_at(60_000), 30);
    }
}
