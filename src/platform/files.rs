//! Files on their way to and from the device.

use js_sys::Array;
use wasm_bindgen::JsCast;
use web_sys::{Blob, HtmlElement, Url};

use super::dom::document;

pub fn download(name: &str, text: &str) -> Option<()> {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into())).ok()?;
    let anchor: HtmlElement = document().create_element("a").ok()?.unchecked_into();
    anchor.set_attribute("href", &Url::create_object_url_with_blob(&blob).ok()?).ok()?;
    anchor.set_attribute("download", name).ok()?;
    anchor.click();
    Some(())
}

/// UTF-8, or what a byte-order mark says. Bytes that are neither become U+FFFD.
pub async fn read_text(file: Blob) -> Option<String> {
    gloo_file::futures::read_as_text(&file.into()).await.ok()
}
