//! The screens for a link that fails, and for pasting one.

use hanpan_core::online::BadCode;
use yew::prelude::*;

use super::app::{Shell, ShellProps};

use super::widgets::{group, link, paste_form, text};
use crate::browser::go_to;
use crate::route::{BadLink, invite_in};
use crate::text::Lang;

/// A screen of one card.
fn page(shell: &Shell, title: &str, content: Html) -> Html {
    let bar = group("header", "bar", [shell.home_button(), text("h1", "", shell.lang.site()), shell.language_button()]);
    group("div", "page", [bar, group("main", "", [card(shell.lang, title, content)])])
}

/// Whatever went wrong, there is a way on.
pub fn card(lang: Lang, title: &str, content: Html) -> Html {
    let title = html! { <h2 aria-live="polite">{ title }</h2> };
    group("section", "card stack", [title, content, link("button quiet", lang.home(), "#/".to_owned())])
}

pub fn bad_link(shell: &Shell, bad: &BadLink) -> Html {
    page(shell, shell.lang.bad_link(), alert(&explain(shell.lang, bad)))
}

pub fn alert(message: &str) -> Html {
    html! { <p class="problem" role="alert">{ message }</p> }
}

fn explain(lang: Lang, bad: &BadLink) -> String {
    match bad {
        BadLink::Page(path) => lang.no_page(&decoded(path)),
        BadLink::Room => lang.bad_room().to_owned(),
        BadLink::Code(code) => explain_code(lang, *code).to_owned(),
        BadLink::Reply => lang.code_is_reply().to_owned(),
        BadLink::Unknown { option } => lang.unknown_option(&decoded(option)),
        BadLink::Value { option, value, allowed } => lang.bad_value(option, &decoded(value), allowed),
        BadLink::NotHere { option } => lang.option_not_here(option),
    }
}

/// Part of a link as it was typed.
fn decoded(part: &str) -> String {
    js_sys::decode_uri_component(part).map_or_else(|_| part.to_owned(), String::from)
}

pub fn explain_code(lang: Lang, bad: BadCode) -> &'static str {
    match bad {
        BadCode::Missing => lang.code_missing(),
        BadCode::Damaged => lang.code_damaged(),
        BadCode::OtherVersion => lang.code_other_version(),
    }
}

#[component]
pub fn EnterCode(ShellProps { shell }: &ShellProps) -> Html {
    let lang = shell.lang;
    let problem = use_state(|| None);
    let message = problem.as_ref().map(|bad| alert(&explain(lang, bad)));
    let on_paste = Callback::from(move |pasted: String| match invite_in(&pasted) {
        Ok(link) => go_to(&link),
        Err(bad) => problem.set(Some(bad)),
    });
    page(
        shell,
        lang.have_code(),
        group("div", "stack", [paste_form(lang.paste_invite(), lang.connect(), on_paste), message.unwrap_or_default()]),
    )
}
