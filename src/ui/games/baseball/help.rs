use hanpan_core::baseball::{Code, Shape, Verdict};
use yew::prelude::*;

use super::lamps::Lamps;
use crate::ui::games::help::HelpPage;
use crate::ui::widgets::use_lang;

const SECRET: &str = "386";

/// The examples' verdicts come from the rules themselves.
fn verdict_on(guess: &str) -> Verdict {
    let code = |digits| Code::parse(digits, Shape::CLASSIC).ok();
    code(SECRET).zip(code(guess)).map_or(Verdict::OUT, |(secret, guess)| secret.score(guess))
}

#[component]
pub fn Art() -> Html {
    html! { <span class="sample"><b class="code">{ "368" }</b><Lamps verdict={verdict_on("368")} /></span> }
}

#[component]
pub fn Help() -> Html {
    let lang = use_lang();
    let examples = ["127", "167", "367", "396", SECRET].map(|guess| {
        let verdict = verdict_on(guess);
        html! {
            <>
                <b class="code">{ guess }</b>
                <Lamps {verdict} />
                <span class="verdict">{ verdict.to_string() }</span>
            </>
        }
    });
    html! {
        <HelpPage
            goal={lang.baseball_goal()}
            heading={lang.baseball_example()}
            examples={examples.to_vec()}
            notes={lang.baseball_example_notes()}
            rules={lang.baseball_rules()}
        />
    }
}
