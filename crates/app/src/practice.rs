//! A few beats of Muk-jji-ppa against a partner who says what they will throw.

use hanpan_core::mukjjippa::{Bar, Hand};
use hanpan_core::{BySeat, Millis};

/// Slower than any real bar, so that there is time to read.
const BAR: Millis = 3_000;

/// The learner is Guest, and attacks throughout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    /// To do nothing is to throw the same hand again.
    Keep,
    Change,
    Match,
    Done,
}

impl Lesson {
    /// The hands that are held out when it begins.
    pub fn hands(self) -> BySeat<Hand> {
        let (guest, host) = match self {
            Self::Keep | Self::Change => (Hand::Rock, Hand::Scissors),
            Self::Match => (Hand::Paper, Hand::Rock),
            Self::Done => (Hand::Rock, Hand::Rock),
        };
        BySeat { guest, host }
    }

    fn next(self) -> Self {
        match self {
            Self::Keep => Self::Change,
            Self::Change => Self::Match,
            Self::Match | Self::Done => Self::Done,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Practice {
    pub lesson: Lesson,
    pub choice: Option<Hand>,
    /// The last beat went wrong, so its lesson is being repeated.
    pub has_missed: bool,
    /// `None` once it is over.
    pub bar: Option<Bar>,
}

impl Practice {
    pub fn new(now: Millis) -> Self {
        Self::at(Lesson::Keep, false, now)
    }

    fn at(lesson: Lesson, has_missed: bool, now: Millis) -> Self {
        let bar = (lesson != Lesson::Done).then_some(Bar { length: BAR, ends: now + BAR });
        Self { lesson, choice: None, has_missed, bar }
    }

    /// The third beat has come.
    pub fn after_beat(self, now: Millis) -> Self {
        let (thrown, next) = (self.choice.unwrap_or(self.lesson.hands().guest), self.lesson.next());
        if thrown == next.hands().guest { Self::at(next, false, now) } else { Self::at(self.lesson, true, now) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_lesson_is_repeated_until_its_hand_is_thrown() {
        let mut practice = Practice::new(0);
        for (choice, lesson, has_missed) in [
            (None, Lesson::Change, false),
            (None, Lesson::Change, true),
            (Some(Hand::Paper), Lesson::Match, false),
            (Some(Hand::Scissors), Lesson::Match, true),
            (Some(Hand::Rock), Lesson::Done, false),
        ] {
            practice = Practice { choice, ..practice }.after_beat(0);
            assert_eq!((practice.lesson, practice.has_missed), (lesson, has_missed));
        }
        assert_eq!(practice.bar, None);
    }
}
