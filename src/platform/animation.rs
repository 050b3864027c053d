//! Tying CSS animations to the page's clock.

use hanpan_core::Millis;
use js_sys::{Array, Function, Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use super::clock::now;
use super::dom::window;
use super::js::property;

/// Sets `--bar` to this length, and has every animation inside the element whose name begins with `bar-` end
/// at this time. A CSS delay would count from whenever the next frame happens to be drawn.
pub fn align_bar(element: &HtmlElement, length: Millis, ends: Millis) -> Result<(), JsValue> {
    element.style().set_property("--bar", &format!("{length}ms"))?;
    let (options, get_animations) = (Object::new(), property(element, "getAnimations").dyn_into::<Function>()?);
    Reflect::set(&options, &"subtree".into(), &true.into())?;
    let animations = Array::from(&get_animations.call1(element, &options)?);
    let start = window().performance().ok_or(JsValue::NULL)?.now() + (ends - length) as f64 - now() as f64;
    for animation in animations {
        if property(&animation, "animationName").as_string().is_some_and(|name| name.starts_with("bar-")) {
            Reflect::set(&animation, &"startTime".into(), &start.into())?;
        }
    }
    Ok(())
}
