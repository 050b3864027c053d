//! JSON by way of the browser's own parser, which costs the page no bytes.

use js_sys::{Array, JSON, Object, Reflect};
use wasm_bindgen::{JsCast, JsValue};

use crate::browser::property;

/// The largest integer that JSON carries exactly.
const MAX_INTEGER: f64 = 9_007_199_254_740_991.0;

#[derive(Clone, Default)]
pub struct Json(pub JsValue);

impl Json {
    pub fn parse(text: &str) -> Option<Self> {
        JSON::parse(text).ok().map(Self)
    }

    /// Fields that are `undefined` are left out when it is written.
    pub fn object(fields: &[(&str, JsValue)]) -> Self {
        let object = Object::new();
        for (name, value) in fields {
            let _ = Reflect::set(&object, &(*name).into(), value);
        }
        Self(object.into())
    }

    pub fn write(&self, indent: u8) -> String {
        let text = JSON::stringify_with_replacer_and_space(&self.0, &JsValue::NULL, &indent.into());
        text.ok().and_then(|text| text.as_string()).unwrap_or_default()
    }

    pub fn get(&self, name: &str) -> Self {
        Self(if self.0.is_object() { property(&self.0, name) } else { JsValue::UNDEFINED })
    }

    pub fn is_absent(&self) -> bool {
        self.0.is_undefined() || self.0.is_null()
    }

    pub fn text(&self, name: &str) -> Option<String> {
        self.get(name).0.as_string()
    }

    pub fn flag(&self, name: &str) -> Option<bool> {
        self.get(name).0.as_bool()
    }

    pub fn whole(&self, name: &str) -> Option<u64> {
        let number = self.get(name).0.as_f64()?;
        (number.fract() == 0.0 && (0.0..=MAX_INTEGER).contains(&number)).then_some(number as u64)
    }

    pub fn list(&self, name: &str) -> Option<Vec<Self>> {
        Some(self.get(name).0.dyn_ref::<Array>()?.iter().map(Self).collect())
    }
}
