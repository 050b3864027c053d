//! One copy of each file, however many clients are slow to download it.

use std::sync::{Arc, Mutex, PoisonError, Weak};

use axum::body::Bytes;

#[derive(Default)]
pub struct SharedCopies(Mutex<Vec<Weak<[u8]>>>);

impl SharedCopies {
    /// The copy of these contents that is being sent already, or else a new one.
    pub fn share(&self, contents: &[u8]) -> Bytes {
        let mut copies = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        copies.retain(|copy| copy.strong_count() > 0);
        let known = copies.iter().filter_map(Weak::upgrade).find(|copy| **copy == *contents);
        Bytes::from_owner(known.unwrap_or_else(|| {
            let copy = Arc::from(contents);
            copies.push(Arc::downgrade(&copy));
            copy
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_contents_share_one_copy_until_the_last_download_ends() {
        let copies = SharedCopies::default();
        let (first, second, changed) = (copies.share(b"old"), copies.share(b"old"), copies.share(b"new"));
        assert_eq!(first.as_ptr(), second.as_ptr());
        assert_eq!(changed, "new");
        drop((first, second));
        copies.share(b"new");
        assert_eq!(copies.0.lock().unwrap().len(), 1);
    }
}
