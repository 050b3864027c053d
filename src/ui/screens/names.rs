//! The fields for nicknames.

use hanpan_app::store::Settings;
use hanpan_core::table::MAX_NAME;
use hanpan_core::typed::tidy;
use yew::prelude::*;

use super::shell::use_shell;
use crate::platform::dom::value_of;
use crate::ui::widgets::use_lang;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Also asks for the second player's, on one screen.
    pub with_friend: bool,
}

#[component]
pub fn Names(props: &Props) -> Html {
    let (lang, shell) = (use_lang(), use_shell());
    html! {
        <div class="names">
            <NameField
                label={lang.own_nickname()}
                name={shell.settings.nickname.clone()}
                on_change={shell.on_edit(|settings, name| settings.nickname = Some(name))}
            />
            if props.with_friend {
                <NameField
                    label={lang.friends_nickname()}
                    name={shell.settings.friend.clone()}
                    on_change={shell.on_edit(|settings, name| settings.friend = Some(name))}
                />
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct FieldProps {
    label: &'static str,
    name: Option<String>,
    on_change: Callback<String>,
}

/// Neither `maxlength` nor writing the value back: both would break a Korean syllable in progress.
#[component]
fn NameField(FieldProps { label, name, on_change }: &FieldProps) -> Html {
    let (lang, cut_to) = (use_lang(), use_state_eq(|| None));
    let report = cut_to.setter();
    let oninput = on_change.reform(move |event: InputEvent| {
        let (typed, kept) = (tidy(&value_of(&event)), Settings::tidy_name(&value_of(&event)));
        report.set((kept != typed).then(|| kept.clone()));
        kept
    });
    let initial = use_memo((), |()| name.clone().unwrap_or_default());
    html! {
        <div>
            <label class="field">
                { *label }
                <input
                    ~defaultValue={(*initial).clone()}
                    placeholder={lang.optional()}
                    {oninput}
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                />
            </label>
            <p class="problem small" role="status">{ cut_to.as_ref().map(|kept| lang.name_cut(&MAX_NAME, kept)) }</p>
        </div>
    }
}
