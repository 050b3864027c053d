use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, File, HtmlElement, HtmlInputElement, Url};
use yew::prelude::*;

use super::app::{Message, ShellProps};
use super::boards;
use super::names::mode_name;
use super::widgets::{bar, button, group, text};
use crate::browser::document;
use crate::named::Named;
use crate::play::clock::{date_of, today};
use crate::route::Game;
use crate::store::backup::{self, BadFile, Imported, MAX_MEGABYTES};
use crate::store::records::Record;
use crate::store::stats::{BARS, Stats};
use crate::text::Lang;

#[component]
pub fn Statistics(ShellProps { shell }: &ShellProps) -> Html {
    let lang = shell.lang;
    let last_import = use_state(|| None);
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
    let note = if sections.is_empty() {
        lang.no_statistics()
    } else {
        lang.statistics_note()
    };
    let report = last_import.as_ref().map(|result| describe(lang, result));
    let send = shell.send.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let Some(file) = input.files().and_then(|files| files.get(0)) else {
            return;
        };
        let (last_import, send) = (last_import.clone(), send.clone());
        spawn_local(async move {
            last_import.set(Some(import(&file).await));
            send.emit(Message::ReloadSettings);
            // Or choosing the same file again would do nothing.
            input.set_value("");
        });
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
            group(
                "div",
                "actions",
                [
                    button(
                        "button",
                        lang.export(),
                        Callback::from(|_| export().unwrap_or_default()),
                    ),
                    import,
                ],
            ),
            html! { <p role="status" data-testid="import-report">{ report }</p> },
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
    .map(|(label, figure)| {
        group(
            "div",
            "",
            [text("dt", "", label), text("dd", "", &figure.to_string())],
        )
    });
    let most = stats.histogram.into_iter().max().unwrap_or(0) as usize;
    let shown = stats
        .histogram
        .iter()
        .rposition(|&wins| wins > 0)
        .map_or(0, |last| last + 1);
    let bars = stats.histogram[..shown]
        .iter()
        .zip(1..)
        .map(|(&wins, tries)| {
            let label = format!("{tries}{}", if tries == BARS { "+" } else { "" });
            group(
                "div",
                "",
                [
                    text("dt", "", &label),
                    group(
                        "dd",
                        "",
                        [bar("meter", wins as usize, most), wins.to_string().into()],
                    ),
                ],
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

fn export() -> Option<()> {
    let blob = Blob::new_with_str_sequence(&Array::of1(&backup::export().into())).ok()?;
    let anchor: HtmlElement = document().create_element("a").ok()?.unchecked_into();
    anchor
        .set_attribute("href", &Url::create_object_url_with_blob(&blob).ok()?)
        .ok()?;
    anchor
        .set_attribute("download", &format!("hanpan-{}.json", date_of(today())))
        .ok()?;
    anchor.click();
    Some(())
}

async fn import(file: &File) -> Result<Imported, BadFile> {
    if file.size() > f64::from(MAX_MEGABYTES) * 1e6 {
        return Err(BadFile::TooLarge);
    }
    let buffer = JsFuture::from(file.array_buffer())
        .await
        .map_err(|_| BadFile::Empty)?;
    backup::import(&Uint8Array::new(&buffer).to_vec())
}

fn describe(lang: Lang, result: &Result<Imported, BadFile>) -> String {
    let cause = match result {
        Ok(Imported { added, known }) => return lang.imported(added, known),
        Err(BadFile::NoRoom) => return lang.file_no_room().to_owned(),
        Err(BadFile::TooLarge) => &lang.file_too_large(&MAX_MEGABYTES),
        Err(BadFile::Empty) => lang.file_empty(),
        Err(BadFile::NotJson) => lang.file_not_json(),
        Err(BadFile::NotHanpan) => lang.file_not_hanpan(),
        Err(BadFile::Newer) => lang.file_newer(),
        Err(BadFile::Damaged(path)) => &lang.file_damaged(path),
    };
    [cause, lang.nothing_changed()].join(" ")
}
