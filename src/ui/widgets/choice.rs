use yew::prelude::*;

use super::Sentence;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: &'static str,
    pub options: Vec<&'static str>,
    pub chosen: usize,
    pub on_choose: Callback<usize>,
}

/// A row of buttons of which one is chosen.
#[component]
pub fn Choice(Props { label, options, chosen, on_choose }: &Props) -> Html {
    html! {
        <div class="choice" role="group" aria-label={*label}>
            <span aria-hidden="true"><Sentence text={*label} /></span>
            <div>
                for (index, &option) in options.iter().enumerate() {
                    <button
                        type="button"
                        aria-pressed={(index == *chosen).to_string()}
                        onclick={on_choose.reform(move |_| index)}
                    >
                        <Sentence text={option} />
                    </button>
                }
            </div>
        </div>
    }
}
