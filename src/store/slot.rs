use hanpan_core::Key;

use super::{Area, VERSION};

/// A room or a daily round that nobody has touched for this long is removed.
const KEPT_DAYS: u32 = 14;

/// The place of one match in progress, stored as `version:day:checksum:hex`.
pub struct Slot {
    area: Area,
    name: String,
}

impl Slot {
    pub fn open(area: Area, name: &str) -> (Self, Option<Vec<u8>>) {
        let (name, value) = area.open(name, &|value| unpack(value).is_some());
        (Self { area, name }, value.and_then(|value| unpack(&value)).map(|(_, bytes)| bytes))
    }

    pub fn read(&self) -> Option<Vec<u8>> {
        unpack(&self.area.get(&self.name)?).map(|(_, bytes)| bytes)
    }

    pub fn write(&self, bytes: &[u8], today: u32) {
        if !self.area.set(&self.name, &pack(bytes, today)) {
            // An older state would take back moves that the other player has seen.
            self.clear();
        }
    }

    pub fn clear(&self) {
        self.area.remove(&self.name);
    }

    /// Removes old matches, and with a room the note of which tab holds it.
    pub fn prune(today: u32) {
        for name in ["room.", "daily."].iter().flat_map(|start| Area::Browser.names(start)) {
            if Area::Browser
                .get(&name)
                .and_then(|value| unpack(&value))
                .is_some_and(|(day, _)| today.saturating_sub(day) > KEPT_DAYS)
            {
                Area::Browser.remove(&name);
                Area::Browser.remove(&Self::holder_of(&name));
            }
        }
    }

    /// The entry that names the tab which is playing this match.
    pub fn holder_of(name: &str) -> String {
        ["holder.", name].concat()
    }
}

fn checksum(digits: &str) -> String {
    Key::default().derive(digits).to_string()
}

fn pack(bytes: &[u8], day: u32) -> String {
    let digits = hex::encode(bytes);
    format!("{VERSION}:{day}:{}:{digits}", checksum(&digits))
}

pub(super) fn unpack(value: &str) -> Option<(u32, Vec<u8>)> {
    let [version, day, sum, digits] = value.split(':').collect::<Vec<_>>()[..] else {
        return None;
    };
    if version != VERSION.to_string() || sum != checksum(digits) {
        return None;
    }
    Some((day.parse().ok()?, hex::decode(digits).ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_intact_save_of_this_version_is_read() {
        let packed = pack(&[1, 2, 3], 20_000);
        assert_eq!(unpack(&packed), Some((20_000, vec![1, 2, 3])));
        assert_eq!(unpack(&packed.replace(":010203", ":010204")), None);
        assert_eq!(unpack(&packed[..packed.len() - 2]), None);
        assert_eq!(unpack(&packed.replacen('1', "2", 1)), None);
    }
}
