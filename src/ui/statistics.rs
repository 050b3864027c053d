use js_sys::Array;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Blob, HtmlInputElement};
use yew::prelude::*;

use super::app::{Message, ShellProps};
use super::boards;
use super::names::mode_name;
use super::share::share_button;
use super::widgets::{bar, button, group, paste_form, text, when};
use crate::browser::{apply, load_module};
use crate::named::Named;
use crate::play::clock::today;
use crate::route::Game;

use crate::store::records::Record;
use crate::store::stats::{BARS, Stats};
use crate::text::Lang;

#[component]
pub fn Statistics(ShellProps { shell }: &ShellProps) -> Html {
    let lang = shell.lang;
    let report = use_state(String::new);
    let exported = use_state(String::new);
    let records = Record::all();
    let mut sections = Vec::new();
    for &game in Game::VALUES {
        for &mode in game.modes() {
            let stats = Stats::of(&records, game, mode, today());
            if stats.played() > 0 {
                sections.push(section(
                    lang,
                    &[boards::of(game).title(lang), mode_name(lang, mode)].join(" · "),
                    &stats,
                ));
            }
        }
    }
    let note = if sections.is_empty() { lang.no_statistics() } else { lang.statistics_note() };
    let (reporter, exporter, send) = (report.setter(), exported.setter(), shell.send.clone());
    // With no file it exports.
    let run = Callback::from(move |file: Option<JsValue>| {
        let (reporter, exporter, send) = (reporter.clone(), exporter.clone(), send.clone());
        spawn_local(async move {
            match transfer(lang, file.as_ref()).await {
                None => reporter.set(lang.not_loaded().to_owned()),
                Some(text) if file.is_none() => {
                    exporter.set(text);
                    reporter.set(lang.exported().to_owned());
                }
                Some(said) => {
                    reporter.set(said);
                    send.emit(Message::ReloadSettings);
                }
            }
        });
    });
    let export = button("button", lang.export(), run.reform(|_| None));
    let on_paste =
        run.reform(|text: String| Blob::new_with_str_sequence(&Array::of1(&text.into())).ok().map(Into::into));
    let paste = paste_form(lang.paste_backup(), lang.load(), on_paste);
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            run.emit(Some(file.into()));
            // Or choosing the same file again would do nothing.
            input.set_value("");
        }
    };
    let import = html! { <label class="button">{ lang.import() }<input class="sr" type="file" {onchange} /></label> };
    group(
        "div",
        "stack",
        [
            sections.into_iter().collect(),
            text("p", "muted", note),
            shell.storage_notice(crate::store::trouble()),
            text("h3", "", lang.backup_title()),
            group("div", "actions", [export, import]),
            html! { <p role="status" data-testid="import-report">{ report.as_str() }</p> },
            when(!exported.is_empty(), || share_button(lang, "button", lang.send_as_text(), (*exported).clone())),
            group("details", "", [text("summary", "", lang.no_files()), paste]),
        ],
    )
}

fn section(lang: Lang, title: &str, stats: &Stats) -> Html {
    let figures = [
        (lang.played(), stats.played()),
        (lang.won(), stats.wins),
        (lang.streak(), stats.streak),
        (lang.best_streak(), stats.best_streak),
    ]
    .map(|(label, figure)| group("div", "", [text("dt", "", label), text("dd", "", &figure.to_string())]));
    let most = stats.histogram.into_iter().max().unwrap_or(0) as usize;
    let shown = stats.histogram.iter().rposition(|&wins| wins > 0).map_or(0, |last| last + 1);
    let bars = stats.histogram[..shown].iter().zip(1..).map(|(&wins, tries)| {
        let label = format!("{tries}{}", if tries == BARS { "+" } else { "" });
        group(
            "div",
            "",
            [text("dt", "", &label), group("dd", "", [bar("meter", wins as usize, most), wins.to_string().into()])],
        )
    });
    group(
        "section",
        "stack stats",
        [
            text("h3", "", title),
            group("dl", "figures", figures),
            when(shown > 0, || text("p", "muted", lang.histogram())),
            group("dl", "histogram", bars.collect::<Vec<_>>()),
        ],
    )
}

/// Calls the backup module. It answers an export with the text, and an import with a report.
async fn transfer(lang: Lang, file: Option<&JsValue>) -> Option<String> {
    let (function, arguments) =
        file.map_or(("download", Array::new()), |file| ("upload", Array::of2(file, &lang.name().into())));
    apply(&load_module("backup.js").await.ok()?, function, &arguments).await.ok()?.as_string()
}
