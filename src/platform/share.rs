use js_sys::{Object, Reflect};

use super::dom::window;
use super::js::{call, navigator, property};

#[derive(Clone, Copy, PartialEq)]
pub enum Shared {
    /// The player sent it, or closed the share sheet.
    BySheet,
    Copied,
    Impossible,
}

/// Uses the share sheet, or else the clipboard.
pub async fn share(message: &str) -> Shared {
    let data = Object::new();
    let _ = Reflect::set(&data, &"text".into(), &message.into());
    match call(&window().navigator(), "share", &data).await {
        Ok(_) => Shared::BySheet,
        Err(error) if property(&error, "name") == "AbortError" => Shared::BySheet,
        Err(_) => match call(&navigator("clipboard"), "writeText", &message.into()).await {
            Ok(_) => Shared::Copied,
            Err(_) => Shared::Impossible,
        },
    }
}
