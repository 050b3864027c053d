use yew::prelude::*;

use super::{Sheet, Shield, use_lang};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub title: AttrValue,
    pub consequence: &'static str,
    pub yes: &'static str,
    pub on_yes: Callback<()>,
    pub on_close: Callback<()>,
}

/// Asks before something that cannot be undone.
#[component]
pub fn Question(Props { title, consequence, yes, on_yes, on_close }: &Props) -> Html {
    let (lang, close) = (use_lang(), on_close.clone());
    html! {
        <Sheet {title} {on_close}>
            <p>{ *consequence }</p>
            <div class="actions">
                <button type="button" class="button" onclick={on_close.reform(drop)}>{ lang.cancel() }</button>
                <button type="button" class="button danger" onclick={on_yes.reform(move |_| close.emit(()))} data-testid="confirm">
                    { *yes }
                </button>
            </div>
            <Shield />
        </Sheet>
    }
}
