//! Export and import: a wasm file of their own, since few visits use them.

use wasm_bindgen::prelude::*;
use web_sys::Blob;

#[wasm_bindgen]
pub fn download() -> String {
    hanpan::transfer::download()
}

/// `lang` is the language to report in.
#[wasm_bindgen]
pub async fn upload(file: Blob, lang: String) -> String {
    hanpan::transfer::upload(&file, &lang).await
}

fn main() {}
