use js_sys::Array;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::app::{Message, ShellProps};
use super::boards;
use super::names::mode_name;
use super::widgets::{bar, button, group, text};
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
    let (reporter, send) = (report.setter(), shell.send.clone());
    let run = Callback::from(move |(function, arguments)| {
        let (reporter, send) = (reporter.clone(), send.clone());
        spawn_local(async move {
            let answer = transfer(function, arguments).await;
            reporter
                .set(answer.map_or_else(|_| lang.not_loaded().to_owned(), |said| said.as_string().unwrap_or_default()));
            send.emit(Message::ReloadSettings);
        });
    });
    let export = button("button", lang.export(), run.reform(|_| ("download", Array::new())));
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            run.emit(("upload", Array::of2(&file, &lang.name().into())));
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
            super::widgets::when(shown > 0, || text("p", "muted", lang.histogram())),
            group("dl", "histogram", bars.collect::<Vec<_>>()),
        ],
    )
}

/// Calls the backup module, which answers with what to tell the player.
async fn transfer(function: &str, arguments: Array) -> Result<JsValue, JsValue> {
    apply(&load_module("backup.js").await?, function, &arguments).await
}
