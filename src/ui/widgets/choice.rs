use yew::prelude::*;

use super::Sentence;

#[derive(Properties, PartialEq)]
pub struct Props<T: PartialEq> {
    pub label: &'static str,
    pub options: Vec<T>,
    pub chosen: usize,
    pub on_choose: Callback<usize>,
}

/// A row of buttons of which one is chosen.
#[component]
pub fn Choice<T = &'static str>(Props { label, options, chosen, on_choose }: &Props<T>) -> Html
where
    T: Clone + PartialEq + Into<AttrValue>,
{
    html! {
        <div class="choice" role="group" aria-label={*label}>
            <span aria-hidden="true"><Sentence text={*label} /></span>
            <div>
                for (index, option) in options.iter().enumerate() {
                    <button
                        type="button"
                        aria-pressed={(index == *chosen).to_string()}
                        onclick={on_choose.reform(move |_| index)}
                    >
                        <Sentence text={Into::<AttrValue>::into(option.clone())} />
                    </button>
                }
            </div>
        </div>
    }
}
