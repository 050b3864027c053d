//! The pieces that several screens have around their content.

use hanpan_app::store::Trouble;
use hanpan_core::record::Named;
use yew::prelude::*;

use super::shell::use_shell;
use crate::ui::widgets::{Icon, Picture, use_lang};

#[component]
pub fn HomeButton() -> Html {
    let lang = use_lang();
    html! { <a class="tool" href="#/" aria-label={lang.home()}><Icon picture={Picture::Back} /></a> }
}

#[component]
pub fn LanguageButton() -> Html {
    let (other, shell) = (use_lang().other(), use_shell());
    html! {
        <button
            type="button"
            class="tool"
            lang={other.0.name()}
            onclick={shell.switch_language.reform(drop)}
            data-testid="language"
        >
            <span aria-hidden="true">{ other.own_name_short() }</span>
            <span class="sr">{ other.own_name() }</span>
        </button>
    }
}

#[derive(Properties, PartialEq)]
pub struct CardProps {
    pub title: &'static str,
    #[prop_or_default]
    pub children: Html,
}

/// Whatever went wrong, there is a way on.
#[component]
pub fn Card(props: &CardProps) -> Html {
    let lang = use_lang();
    html! {
        <section class="card stack">
            <h2 aria-live="polite">{ props.title }</h2>
            <div class="stack">{ props.children.clone() }</div>
            <a class="button quiet" href="#/">{ lang.home() }</a>
        </section>
    }
}

#[derive(Properties, PartialEq)]
pub struct NoticeProps {
    pub trouble: Option<Trouble>,
}

#[component]
pub fn StorageNotice(props: &NoticeProps) -> Html {
    let lang = use_lang();
    let text = props.trouble.map(|trouble| match trouble {
        Trouble::NotSaving => lang.not_saving(),
        Trouble::Unreadable => lang.unreadable(),
    });
    html! { if let Some(text) = text { <p class="notice">{ text }</p> } }
}
