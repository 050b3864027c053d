//! Picking a secret for friends to find.

use hanpan_app::game::{Game, Mode};
use hanpan_app::puzzle::Challenge;
use hanpan_app::route::challenge_link;
use hanpan_app::screen::Feat;
use hanpan_core::baseball::{Code, Foul, Rules, bare_digits};
use yew::prelude::*;

use super::frame::Page;
use super::names::Names;
use super::play::sender;
use super::shell::use_shell;
use crate::platform::dom::value_of;
use crate::ui::games::{self, ShapePicker};
use crate::ui::widgets::{Sentence, ShareButton, use_lang};

#[component]
pub fn NewChallenge() -> Html {
    let (lang, shell) = (use_lang(), use_shell());
    let rules =
        use_state(|| Rules { shape: shell.app.store.picks(Game::Baseball, Mode::Solo).baseball.shape, ..Rules::SOLO });
    let (typed, shape) = (use_state(String::new), rules.shape);
    let digits = bare_digits(&typed);
    let secret = Code::parse(&digits, shape);
    let unsent = use_mut_ref(|| None);
    let puzzle = use_memo((shape, secret), |_| {
        let puzzle = secret.ok().map(|secret| shell.app.pose(shape, secret));
        unsent.replace(puzzle).into_iter().for_each(|dropped| shell.app.withdraw(dropped));
        puzzle
    });

    let problem = match secret {
        Err(Foul::Length) if digits.len() < shape.length() => None,
        secret => secret.err().map(|foul| lang.bad_secret(&games::foul_cause(lang, foul, shape))),
    };
    let on_type = use_callback(typed.setter(), |text, typed| typed.set(text));
    let (app, pick) = (shell.app.clone(), rules.setter());
    let name = shell.settings.nickname.clone().unwrap_or_default();
    let title = [lang.site(), lang.baseball(), lang.challenge()].join(" · ");
    let dare = lang.dare(sender(lang, &name), Feat::Posed, false);
    let link = puzzle.map(|puzzle| shell.app.address_of(&challenge_link(&Challenge { puzzle, name, go: None })));
    html! {
        <Page title={lang.set_puzzle()}>
            <p><Sentence text={lang.set_puzzle_pitch()} /></p>
            <ShapePicker rules={*rules} on_pick={move |rules| pick.set(rules)} />
            <div class="posing">
                <label class="field">
                    { lang.secret_label(&shape.length()) }
                    <input
                        inputmode="numeric"
                        autocomplete="off"
                        value={(*typed).clone()}
                        oninput={on_type.reform(|event: InputEvent| value_of(&event))}
                        data-testid="posed-secret"
                    />
                </label>
                <button type="button" class="button" onclick={on_type.reform(move |_| app.random_secret(shape).to_string())}>
                    { lang.pick_random() }
                </button>
            </div>
            <p class="problem small" role="status">{ problem }</p>
            <Names with_friend=false />
            if let Some(link) = link {
                <div class="stack" onclick={move |_| *unsent.borrow_mut() = None}>
                    <ShareButton class="button primary" label={lang.send_it()} message={[title, dare, link.clone()].join("\n")} link={("challenge", link)} />
                </div>
            } else {
                <button type="button" class="button" disabled=true>{ lang.send_it() }</button>
            }
            <a class="button quiet" href={Game::Baseball.setup_link(Mode::Solo)}>{ lang.play_it_first() }</a>
        </Page>
    }
}
