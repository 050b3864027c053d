use gloo_events::{EventListener, EventListenerOptions};
use web_sys::EventTarget;
use yew::prelude::*;

use crate::platform::wake_lock::WakeLock;
use crate::text::Lang;

#[hook]
pub fn use_lang() -> Lang {
    use_context().unwrap_or_default()
}

/// Listens outside the component's own markup. The listener is added once, and always calls the
/// callback of the latest render.
#[hook]
pub fn use_listener(target: fn() -> EventTarget, event: &'static str, on_event: Callback<Event>) {
    let latest = use_mut_ref(Callback::noop);
    // Not in an effect, which can run a task later than the markup that the player answers.
    latest.replace(on_event);
    use_effect_with((), move |()| {
        let options = EventListenerOptions::enable_prevent_default();
        let listener = EventListener::new_with_options(&target(), event, options, move |event| {
            let on_event = latest.borrow().clone();
            on_event.emit(event.clone());
        });
        move || drop(listener)
    });
}

/// Keeps the screen on while it is wanted.
#[hook]
pub fn use_wake_lock(is_wanted: bool) {
    use_effect_with(is_wanted, |&is_wanted| {
        let lock = is_wanted.then(WakeLock::hold);
        move || drop(lock)
    });
}

/// An effect for when `value` has changed, which is given what it was before.
#[hook]
pub fn use_change<T, F>(value: T, on_change: F)
where
    T: Clone + PartialEq + 'static,
    F: FnOnce(T) + 'static,
{
    let last = use_mut_ref(|| None);
    use_effect_with(value, move |value| {
        if let Some(before) = last.replace(Some(value.clone())) {
            on_change(before);
        }
    });
}
