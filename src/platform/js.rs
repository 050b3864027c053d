//! Calls to what some browsers lack, where web-sys would throw.

use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

/// A property, or `undefined`.
pub fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

/// One of `navigator`'s services, or `undefined`.
pub fn navigator(service: &str) -> JsValue {
    property(&super::dom::window().navigator(), service)
}

/// Calls a method, and awaits what it returns.
pub async fn call(object: &JsValue, method: &str, argument: &JsValue) -> Result<JsValue, JsValue> {
    let method: Function = property(object, method).dyn_into()?;
    JsFuture::from(Promise::resolve(&method.call1(object, argument)?)).await
}
