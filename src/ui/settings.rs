use yew::prelude::*;

use super::app::{Message, Shell};
use super::widgets::{choice, group, text, value_of};
use crate::named::Named;
use crate::store::{Settings, Theme};

pub fn form(shell: &Shell) -> Html {
    let (lang, settings) = (shell.lang, &shell.settings);
    let pick = |label, options: &[&str], chosen, set: fn(&mut Settings, usize)| {
        let current = settings.clone();
        choice(
            label,
            options,
            chosen,
            shell.send.reform(move |index| {
                let mut next = (*current).clone();
                set(&mut next, index);
                Message::Change(next)
            }),
        )
    };
    let field = |label: &'static str, value: &String, set: fn(&mut Settings, String)| {
        let current = settings.clone();
        // On change, not on input: writing the value back would break a Korean syllable in progress.
        let onchange = shell.send.reform(move |event: Event| {
            let mut next = (*current).clone();
            set(&mut next, value_of(&event));
            Message::Change(next)
        });
        html! {
            <label class="field">
                { label }
                <input ~defaultValue={value.clone()} {onchange} autocomplete="off" autocapitalize="off" spellcheck="false" />
            </label>
        }
    };
    let themes = [lang.theme_system(), lang.theme_light(), lang.theme_dark(), lang.theme_contrast()];
    let switch = [lang.on(), lang.off()];
    let ice = group(
        "div",
        "stack",
        [
            text("p", "muted", lang.ice_help()),
            field(lang.ice_urls(), &settings.ice.urls, |settings, urls| settings.ice.urls = urls),
            field(lang.ice_username(), &settings.ice.username, |settings, name| settings.ice.username = name),
            field(lang.ice_credential(), &settings.ice.credential, |settings, secret| settings.ice.credential = secret),
        ],
    );
    group(
        "div",
        "stack form",
        [
            pick(lang.theme(), &themes, settings.theme as usize, |settings, index| {
                settings.theme = Theme::VALUES[index]
            }),
            pick(lang.sound(), &switch, settings.muted.into(), |settings, index| settings.muted = index == 1),
            pick(lang.clock_setting(), &switch, settings.no_clock.into(), |settings, index| {
                settings.no_clock = index == 1
            }),
            field(lang.nickname(), &settings.nickname, |settings, name| settings.nickname = Settings::tidy_name(&name)),
            field(lang.friend_nickname(), &settings.friend, |settings, name| {
                settings.friend = Settings::tidy_name(&name)
            }),
            group("details", "", [text("summary", "", lang.ice_title()), ice]),
        ],
    )
}
