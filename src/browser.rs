//! Small doors to the browser, for what may be missing or may throw.

use std::cell::Cell;

use js_sys::{Array, Function, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Document, Url, Window};

/// Leaves the network to the page and the first move before the offline copy is fetched.
const OFFLINE_DELAY_MS: i32 = 500;
const UPDATE_POLLS: u32 = 100;
const UPDATE_POLL_MS: i32 = 100;

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

/// A property, or `undefined`.
pub fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

/// Calls a method that this browser may lack, and awaits what it returns.
pub async fn call(object: &JsValue, method: &str, argument: &JsValue) -> Result<JsValue, JsValue> {
    apply(object, method, &Array::of1(argument)).await
}

pub async fn apply(object: &JsValue, method: &str, arguments: &Array) -> Result<JsValue, JsValue> {
    let method: Function = property(object, method).dyn_into()?;
    JsFuture::from(Promise::resolve(&Reflect::apply(&method, object, arguments)?)).await
}

pub fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn go_to(fragment: &str) {
    let _ = window().location().set_hash(fragment);
}

/// Changes the address without navigating.
pub fn replace_fragment(fragment: &str) {
    if let Ok(history) = window().history() {
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(fragment));
    }
}

/// `path` as an absolute URL, relative to the page.
pub fn absolute(path: &str) -> String {
    let page = window().location().href().unwrap_or_default();
    Url::new_with_base(path, &page).map(|url| url.href()).unwrap_or_default()
}

/// The page's own address, without its query or fragment.
pub fn page_url() -> String {
    absolute("").split(['?', '#']).next().unwrap_or_default().to_owned()
}

fn meta(selector: &str) -> Option<String> {
    document().query_selector(selector).ok()??.get_attribute("content")
}

/// A file of the same release as this page.
pub fn asset_url(file: &str) -> String {
    absolute(&(meta("meta[name=hanpan-assets]").unwrap_or_default() + file))
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = import)]
    fn import_module(url: &str) -> Promise;
}

thread_local! {
    static FAILED_IMPORTS: Cell<u32> = const { Cell::new(0) };
}

/// Fetches and starts one of the site's other wasm modules.
pub async fn load_module(file: &str) -> Result<JsValue, JsValue> {
    // Browsers remember a failed import, so a retry needs an address of its own.
    let retry = if FAILED_IMPORTS.get() > 0 { format!("?{}", FAILED_IMPORTS.get()) } else { String::new() };
    let module = JsFuture::from(import_module(&(asset_url(file) + &retry))).await;
    let module = module.inspect_err(|_| FAILED_IMPORTS.set(FAILED_IMPORTS.get() + 1))?;
    call(&module, "default", &JsValue::UNDEFINED).await?;
    Ok(module)
}

/// Registers the service worker, which only a release build has.
pub fn enable_offline() {
    let Some(script) = meta("meta[name=hanpan-offline]") else {
        return;
    };
    let register = async move {
        // Without it, as on plain http, the page merely needs the network.
        let _ = call(&property(&window().navigator(), "serviceWorker"), "register", &script.into()).await;
    };
    after(OFFLINE_DELAY_MS, || spawn_local(register));
}

/// Reloads once the offline copy is up to date; a plain reload would open the same release again.
pub fn reload_newest() {
    let update = async {
        let workers = property(&window().navigator(), "serviceWorker");
        let registration = call(&workers, "getRegistration", &JsValue::UNDEFINED).await?;
        call(&registration, "update", &JsValue::UNDEFINED).await?;
        for _ in 0..UPDATE_POLLS {
            if ["installing", "waiting"].iter().all(|state| property(&registration, state).is_falsy()) {
                break;
            }
            JsFuture::from(delay(UPDATE_POLL_MS)).await?;
        }
        Ok::<(), JsValue>(())
    };
    spawn_local(async {
        let _ = update.await;
        let _ = window().location().reload();
    });
}

/// Runs something later, with no way to cancel it. A forgotten `Timeout` would leak its closure.
pub fn after(milliseconds: i32, run: impl FnOnce() + 'static) {
    let callback = Closure::once_into_js(run);
    let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(callback.unchecked_ref(), milliseconds);
}

pub fn delay(milliseconds: i32) -> Promise {
    Promise::new(&mut |resolve, _| {
        let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(&resolve, milliseconds);
    })
}
