/// A value with a fixed name in links and in storage. Declare one with [`names!`].
pub trait Named: Copy + PartialEq + 'static {
    const NAMES: &[&str];
    /// In the order of the names.
    const VALUES: &[Self];

    fn from_name(name: &str) -> Option<Self> {
        Self::VALUES.get(position(Self::NAMES, name)?).copied()
    }

    fn name(self) -> &'static str {
        Self::VALUES.iter().position(|&value| value == self).map_or("", |index| Self::NAMES[index])
    }
}

fn position(names: &[&str], name: &str) -> Option<usize> {
    names.iter().position(|&known| known == name)
}

macro_rules! names {
    ($($kind:ty { $($name:literal => $value:expr),+ })+) => {
        $(impl $crate::named::Named for $kind {
            const NAMES: &[&str] = &[$($name),+];
            const VALUES: &[Self] = &[$($value),+];
        })+
    };
}

pub(crate) use names;
