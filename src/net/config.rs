use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

use crate::browser::{absolute, call, delay, window};
use crate::json::Json;
use crate::store::Ice;

const PATIENCE_MS: i32 = 4_000;

/// The site's `config.json`: see docs/hosting.md.
pub struct Config {
    /// The WebSocket URL that a room's code is appended to.
    pub signal: Option<String>,
    pub ice: Ice,
    pub invite_base: Option<String>,
    /// The file did not arrive, so it is worth asking for again.
    pub is_guess: bool,
}

impl Config {
    /// Without a readable file the defaults apply: a server beside the page, and no third party.
    pub async fn fetch() -> Self {
        let answer = download().await;
        let is_guess = answer.is_none();
        let json = Json(answer.unwrap_or_default());
        let signal = json.text("signal").unwrap_or_else(|| "signal".to_owned());
        let ice = json.get("ice");
        let listed =
            ice.list("urls").map(|urls| urls.iter().filter_map(|url| url.0.as_string()).collect::<Vec<_>>().join(" "));
        Self {
            is_guess,
            signal: (!signal.is_empty()).then(|| {
                let url = absolute(&signal);
                let url = url.trim_end_matches('/');
                url.strip_prefix("http").map_or_else(|| url.to_owned(), |rest| ["ws", rest].concat())
            }),
            ice: Ice {
                urls: listed.or_else(|| ice.text("urls")).unwrap_or_default(),
                username: ice.text("username").unwrap_or_default(),
                credential: ice.text("credential").unwrap_or_default(),
            },
            invite_base: json.text("invite_base").filter(|base| base.starts_with("http")),
        }
    }
}

/// `None` if the site did not answer; `undefined` if it has no such file.
async fn download() -> Option<JsValue> {
    let race = js_sys::Array::of2(&window().fetch_with_str("config.json"), &delay(PATIENCE_MS));
    let response = JsFuture::from(Promise::race(&race)).await.ok().filter(JsValue::is_object)?;
    Some(call(&response, "json", &JsValue::UNDEFINED).await.unwrap_or_default())
}
