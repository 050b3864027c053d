use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

use crate::browser::{absolute, call, delay, property, window};
use crate::json::Json;
use crate::store::Ice;

const PATIENCE_MS: i32 = 4_000;

/// The site's `config.json`: see docs/hosting.md.
pub struct Config {
    /// The WebSocket URL that a room's code is appended to.
    pub signal: Option<String>,
    pub ice: Ice,
    pub invite_base: Option<String>,
}

impl Config {
    /// Without a readable file the defaults apply: a server beside the page, and no third party.
    pub async fn fetch() -> Self {
        let json = Json(download().await.unwrap_or_default());
        let signal = json.text("signal").unwrap_or_else(|| "signal".to_owned());
        let ice = json.get("ice");
        let listed =
            ice.list("urls").map(|urls| urls.iter().filter_map(|url| url.0.as_string()).collect::<Vec<_>>().join(" "));
        Self {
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

async fn download() -> Result<JsValue, JsValue> {
    let race = js_sys::Array::of2(&window().fetch_with_str("config.json"), &delay(PATIENCE_MS));
    let response = JsFuture::from(Promise::race(&race)).await?;
    if property(&response, "ok").is_falsy() {
        return Err(response);
    }
    call(&response, "json", &JsValue::UNDEFINED).await
}
