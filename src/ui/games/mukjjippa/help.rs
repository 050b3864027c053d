use hanpan_core::mukjjippa::Hand::{Paper, Rock, Scissors};
use yew::prelude::*;

use super::hand::HandPicture;
use super::words::hand_name;
use crate::ui::games::help::HelpPage;
use crate::ui::widgets::use_lang;

#[component]
pub fn Art() -> Html {
    html! { for hand in [Rock, Scissors, Paper] { <HandPicture {hand} /> } }
}

#[component]
pub fn Help() -> Html {
    let lang = use_lang();
    let examples = [[Rock, Scissors], [Rock, Paper], [Scissors, Paper], [Rock, Rock]].map(|hands| {
        html! {
            <>
                <HandPicture hand={hands[0]} />
                <HandPicture hand={hands[1]} class="host" />
                <span class="sr">{ hands.map(|hand| hand_name(lang, hand, None)).join(" : ") }</span>
            </>
        }
    });
    html! {
        <HelpPage
            goal={lang.mukjjippa_goal()}
            heading={lang.mukjjippa_example()}
            examples={examples.to_vec()}
            notes={lang.mukjjippa_example_notes()}
            rules={lang.mukjjippa_rules()}
        />
    }
}
