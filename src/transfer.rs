//! The backup file on its way to and from the device. It runs in the module `bin/backup.rs`.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, HtmlElement, Url};

use crate::browser::document;
use crate::named::Named;
use crate::play::clock::{date_of, today};
use crate::store::backup::{self, BadFile, Imported, MAX_MEGABYTES};
use crate::text::Lang;

/// Imports a file, and says how it went.
pub async fn upload(file: &Blob, lang: &str) -> String {
    describe(Lang::from_name(lang).unwrap_or(Lang::English), &import(file).await)
}

/// Returns the file's text too, since a messenger's browser ignores downloads without a word.
pub fn download() -> String {
    let text = backup::export();
    save_file(&text);
    text
}

fn save_file(text: &str) -> Option<()> {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into())).ok()?;
    let anchor: HtmlElement = document().create_element("a").ok()?.unchecked_into();
    anchor.set_attribute("href", &Url::create_object_url_with_blob(&blob).ok()?).ok()?;
    anchor.set_attribute("download", &format!("hanpan-{}.json", date_of(today()))).ok()?;
    anchor.click();
    Some(())
}

async fn import(file: &Blob) -> Result<Imported, BadFile> {
    if file.size() > f64::from(MAX_MEGABYTES) * 1e6 {
        return Err(BadFile::TooLarge);
    }
    let buffer = JsFuture::from(file.array_buffer()).await.map_err(|_| BadFile::Empty)?;
    backup::import(&Uint8Array::new(&buffer).to_vec())
}

fn describe(lang: Lang, result: &Result<Imported, BadFile>) -> String {
    let cause = match result {
        Ok(Imported { added, known }) => return lang.imported(added, known),
        Err(BadFile::NoRoom) => return lang.file_no_room().to_owned(),
        Err(BadFile::TooLarge) => &lang.file_too_large(&MAX_MEGABYTES),
        Err(BadFile::Empty) => lang.file_empty(),
        Err(BadFile::NotJson) => lang.file_not_json(),
        Err(BadFile::NotHanpan) => lang.file_not_hanpan(),
        Err(BadFile::Newer) => lang.file_newer(),
        Err(BadFile::Damaged(path)) => &lang.file_damaged(path),
    };
    [cause, lang.nothing_changed()].join(" ")
}
