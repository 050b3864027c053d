//! Stateless pieces of markup. As plain functions they weigh far less than components.

use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::browser::{document, property};

#[derive(Clone, Copy)]
pub enum Icon {
    Back,
    Close,
    Help,
    Menu,
    Settings,
    Chart,
    Send,
    Erase,
    Pencil,
    Bulb,
}

pub fn icon(icon: Icon) -> Html {
    let path = match icon {
        Icon::Back => "M15 5l-7 7 7 7",
        Icon::Close => "M6 6l12 12M18 6L6 18",
        Icon::Help => "M8.5 8.5a3.5 3.5 0 1 1 5.2 3c-1.2.7-1.7 1.4-1.7 3M12 18.5v.1",
        Icon::Menu => "M4 7h16M4 12h16M4 17h16",
        Icon::Settings => "M4 8h8m6 0h2M4 16h2m6 0h8M12 8a3 3 0 1 0 0-.1M6 16a3 3 0 1 0 0-.1",
        Icon::Chart => "M6 19v-6M12 19V5M18 19v-9",
        Icon::Send => "M12 19V5M6 11l6-6 6 6",
        Icon::Erase => "M9 5h12v14H9l-6-7zM12 9.5l5 5m0-5l-5 5",
        Icon::Pencil => "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
        Icon::Bulb => "M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
    };
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg> }
}

pub type Click = Callback<MouseEvent>;

pub fn button(class: &'static str, label: &str, onclick: Click) -> Html {
    html! { <button type="button" {class} {onclick}>{ label }</button> }
}

pub fn icon_button(picture: Icon, label: &'static str, onclick: Click) -> Html {
    html! { <button type="button" class="tool" aria-label={label} title={label} {onclick}>{ icon(picture) }</button> }
}

pub fn link(class: &'static str, label: &str, href: String) -> Html {
    html! { <a {class} {href}>{ label }</a> }
}

/// An element that holds only text.
pub fn text(tag: &'static str, class: &'static str, content: &str) -> Html {
    group(tag, class, [content.into()])
}

/// An element with only a class.
pub fn group(tag: &'static str, class: &'static str, children: impl Into<Vec<Html>>) -> Html {
    fn build(tag: &'static str, class: &'static str, children: Vec<Html>) -> Html {
        html! { <@{tag} {class}>{ for children }</@> }
    }
    build(tag, class, children.into())
}

/// Unlike an `Option`, it keeps its place among its siblings, so Yew does not rebuild them.
pub fn when(condition: bool, shown: impl FnOnce() -> Html) -> Html {
    if condition { shown() } else { Html::default() }
}

pub fn flag(value: bool) -> &'static str {
    if value { "true" } else { "false" }
}

/// A row of buttons of which one is chosen.
pub fn choice(label: &'static str, options: &[&str], chosen: usize, on_choose: Callback<usize>) -> Html {
    let option = |(index, option): (usize, &&str)| {
        html! { <button type="button" aria-pressed={flag(index == chosen)} onclick={on_choose.reform(move |_| index)}>{ *option }</button> }
    };
    html! {
        <div class="choice" role="group" aria-label={label}>
            <span aria-hidden="true">{ label }</span>
            <div>{ for options.iter().enumerate().map(option) }</div>
        </div>
    }
}

/// One bar of a chart. An SVG attribute sizes it, since the site's policy forbids inline styles.
pub fn bar(class: &'static str, part: usize, whole: usize) -> Html {
    let width = (part * 100).div_ceil(whole.max(1)).to_string();
    html! { <svg {class} viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true"><rect {width} height="1" /></svg> }
}

pub fn value_of(event: &Event) -> String {
    event.target().and_then(|target| property(&target, "value").as_string()).unwrap_or_default()
}

/// Whether the event happened in an element that matches the selector.
pub fn is_within(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.and_then(|target| target.closest(selector).ok()?).is_some()
}

pub fn blur() {
    if let Some(focused) = document().active_element() {
        let _ = focused.unchecked_ref::<web_sys::HtmlElement>().blur();
    }
}

pub fn paste_form(label: &'static str, action: &'static str, on_paste: Callback<String>) -> Html {
    let onsubmit = on_paste.reform(|event: SubmitEvent| {
        event.prevent_default();
        let field = event.target().map(|form| property(&form, "code")).unwrap_or_default();
        property(&field, "value").as_string().unwrap_or_default()
    });
    html! {
        <form class="stack" {onsubmit}>
            <label class="field">{ label }<textarea name="code" required=true rows="2" spellcheck="false" data-testid="code-input" /></label>
            <button class="button">{ action }</button>
        </form>
    }
}
