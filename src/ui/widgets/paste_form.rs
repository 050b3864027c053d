use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: &'static str,
    pub action: &'static str,
    pub on_paste: Callback<String>,
}

#[component]
pub fn PasteForm(props: &Props) -> Html {
    let field = use_node_ref();
    let read = field.clone();
    let onsubmit = props.on_paste.reform(move |event: SubmitEvent| {
        event.prevent_default();
        read.cast::<HtmlTextAreaElement>().map(|field| field.value()).unwrap_or_default()
    });
    html! {
        <form class="stack" {onsubmit}>
            <label class="field">
                { props.label }
                <textarea ref={field} required=true rows="2" spellcheck="false" data-testid="code-input" />
            </label>
            <button class="button">{ props.action }</button>
        </form>
    }
}
