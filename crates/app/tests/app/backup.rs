use futures::executor::block_on;
use hanpan_app::backup::{BadBackup, Imported, MAX_BYTES};
use hanpan_app::game::{Game, Mode};
use hanpan_app::result::Finish;
use hanpan_app::screen::Screen;
use hanpan_app::session::Input;
use hanpan_app::store::{Setting, Settings, Theme};
use hanpan_core::{Act, Key, Seat};
use rand::Rng;
use serde_json::{Value, json};

use crate::support::*;

const EXPORT: &str = include_str!("../../../../tests/stored/version-1/export.json");

const DAILY_LINK: &str = "#/baseball/daily";

fn import(tab: &Tab, text: &str) -> Result<Imported, BadBackup> {
    block_on(tab.app.import(text))
}

fn export(tab: &Tab) -> String {
    block_on(tab.app.export()).json
}

/// What a new browser holds after importing this.
fn imported(text: &str) -> Result<String, BadBackup> {
    let tab = World::new().open("#/");
    import(&tab, text).map(|_| export(&tab))
}

fn edited(change: impl FnOnce(&mut Value)) -> String {
    let mut file = serde_json::from_str(EXPORT).unwrap();
    change(&mut file);
    file.to_string()
}

fn code_of(file: &str) -> String {
    let tab = World::new().open("#/");
    import(&tab, file).unwrap();
    block_on(tab.app.export()).code()
}

fn wrapped(text: &str, joint: &str) -> String {
    let letters = Vec::from_iter(text.chars());
    Vec::from_iter(letters.chunks(37).map(String::from_iter)).join(joint)
}

#[test]
fn a_file_moves_results_settings_and_todays_puzzle_and_counts_nothing_twice() {
    let phone = World::new().open(COUNTED);
    phone.win_in(2);
    phone.go(DAILY_LINK);
    phone.guess(&["6208"]);
    phone.app.store.save_settings(&Settings { theme: Some(Theme::Dark), ..Settings::default() });
    let laptop = phone.world.open(COUNTED);
    laptop.win_in(1);
    assert_eq!(import(&laptop, &export(&phone)), Ok(Imported { added: 1, known: 0, settings: vec![Setting::Theme] }));
    assert_eq!(import(&laptop, &export(&phone)), Ok(Imported { added: 0, known: 1, settings: vec![] }));
    laptop.go(DAILY_LINK);
    assert_eq!((laptop.verdicts(), laptop.figures(Game::Baseball, Mode::HotSeat)), (vec!["2S2B".into()], [2, 2, 2, 2]));
}

#[test]
fn a_code_or_an_old_file_is_found_inside_whatever_a_messenger_adds() {
    let expected = imported(EXPORT);
    let one_line = edited(|_| {});
    for sent in [code_of(EXPORT), one_line, EXPORT.to_owned()] {
        for forwarded in [
            format!("[민준 {{집}}] [오후 3:12] {sent}"),
            format!("{sent}\n\n-- \n내 iPhone에서 보냄"),
            format!("2026년 3월 2일, 민준:\r\n> {}", sent.replace('\n', "\r\n> ")),
            format!("“{}”", sent.replace('"', "”")),
            format!("\u{200E}{}\u{FEFF}", wrapped(&sent, "\u{200B}")),
            wrapped(&sent.replace(['\n', ' '], ""), "\n"),
            wrapped(&sent.replace(['\n', ' '], ""), "\n>> "),
        ] {
            assert_eq!(imported(&forwarded), expected, "{forwarded}");
        }
    }
    assert_eq!(imported(&code_of(EXPORT).to_uppercase()), expected);
}

#[test]
fn a_cut_or_altered_code_says_so_and_never_imports_something_else() {
    let (code, expected, mut rng) = (code_of(EXPORT), imported(EXPORT), Key::default().rng(1));
    let mut refused = 0;
    for _ in 0..300 {
        let mut damaged = code.clone();
        let place = "hanpan-backup-".len() + rng.next_u32() as usize % (code.len() - 20);
        match rng.next_u32() % 3 {
            0 => damaged.truncate(place),
            1 => drop(damaged.remove(place)),
            _ => damaged.replace_range(place..=place, &char::from(b'a' + (rng.next_u32() % 26) as u8).to_string()),
        }
        let result = imported(&damaged);
        assert!(result == Err(BadBackup::BadCode) || result == expected, "{result:?}");
        refused += usize::from(result.is_err());
    }
    assert!(refused > 270);
}

#[test]
fn a_code_of_1000_results_holds_them_all() {
    let code = code_of(&edited(|file| file["results"] = (0..1_000).map(stored_result).collect()));
    // docs/storage.md quotes this.
    println!("{} characters", code.len());
    assert_eq!(import(&World::new().open("#/"), &code).unwrap().added, 1_000);
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_changes_nothing() {
    let damaged = |path: &str| BadBackup::Damaged(path.to_owned());
    let in_other_unit = BadBackup::NotMilliseconds("results[3].at".to_owned());
    let tab = World::new().open(COUNTED);
    tab.win_in(1);
    let before = export(&tab);
    for (file, cause) in [
        (" \u{FEFF}\n".to_owned(), BadBackup::Empty),
        ("hello".to_owned(), BadBackup::NotJson),
        (EXPORT[..EXPORT.len() / 2].to_owned(), BadBackup::NotJson),
        ("null".to_owned(), BadBackup::NotHanpan),
        (json!({ "name": "package" }).to_string(), BadBackup::NotHanpan),
        ("[".repeat(100_000), BadBackup::NotJson),
        (edited(|file| *file = json!({ "format": "hanpan", "version": 3, "results": {} })), BadBackup::Newer),
        (edited(|file| file["results"][3]["finish"] = "triumph".into()), damaged("results[3].finish")),
        (edited(|file| file["results"][3]["id"] = Value::Null), damaged("results[3].id")),
        (edited(|file| file["results"][3]["at"] = 1_772_420_400.into()), in_other_unit.clone()),
        (edited(|file| file["results"][3]["at"] = 1_772_420_400_000_000_u64.into()), in_other_unit),
        (edited(|file| file["settings"]["theme"] = "pink".into()), damaged("settings.theme")),
        (edited(|file| file["daily_rounds"][1]["save"] = "1:2:3:4".into()), damaged("daily_rounds[1].save")),
        (" ".repeat(MAX_BYTES + 1), BadBackup::TooLarge),
    ] {
        assert_eq!(import(&tab, &file), Err(cause));
    }
    assert_eq!(export(&tab), before);
}

#[test]
fn bytes_that_could_not_be_read_are_refused_but_a_nickname_may_hold_their_mark() {
    let tab = World::new().open("#/");
    let text = EXPORT.replace("민준", "\u{FFFD}\u{FFFD}\u{FFFD}\u{FFFD}");
    // In CP949 those four marks were four bytes.
    assert_eq!(block_on(tab.app.import_file(&text, text.len() - 8)), Err(BadBackup::NotText));
    assert_eq!(block_on(tab.app.import_file(&text, text.len())).unwrap().added, 4);
}

#[test]
fn a_missing_setting_refuses_nothing() {
    let tab = World::new().open("#/");
    let file = edited(|file| drop(file["settings"].as_object_mut().unwrap().remove("nickname")));
    assert_eq!(import(&tab, &file).unwrap().settings, [Setting::Theme, Setting::Sound, Setting::Friend]);
}

#[test]
fn a_setting_that_was_chosen_here_stays_even_if_it_is_the_default() {
    let tab = World::new().open("#/");
    let chosen =
        Settings { theme: Some(Theme::System), muted: Some(false), nickname: Some("".into()), ..Settings::default() };
    tab.app.store.save_settings(&chosen);
    assert_eq!(import(&tab, EXPORT).unwrap().settings, [Setting::Friend]);
    assert_eq!(tab.app.store.settings(), Settings { friend: Some("Zoë".into()), ..chosen });
}

#[test]
fn an_imported_win_closes_a_puzzle_that_is_half_played_here() {
    let phone = World::new().open(DAILY_LINK);
    phone.guess(&[DAILY[0]]);
    let laptop = phone.world.open(DAILY_LINK);
    laptop.guess(&["1345"]);
    import(&laptop, &export(&phone)).unwrap();
    laptop.tell(Input::Stored);
    assert!(laptop.act(Act::Resign).is_err());
    assert_eq!((laptop.winner(), laptop.figures(Game::Baseball, Mode::Daily)), (Some(Seat::Guest), [1, 1, 1, 1]));
}

#[test]
fn an_imported_result_closes_the_puzzle_even_without_its_round() {
    let tab = World::new().open(DAILY_LINK);
    tab.guess(&["1345"]);
    import(&tab, &edited(|file| file["daily_rounds"] = json!([]))).unwrap();
    tab.tell(Input::Stored);
    assert!(matches!(tab.screen(), Screen::Played(_, result) if result.finish == Finish::Win));
}

#[test]
fn a_puzzle_that_was_finished_here_keeps_its_result_and_its_round() {
    let tab = World::new().open(DAILY_LINK);
    tab.act(Act::Resign).unwrap();
    import(&tab, EXPORT).unwrap();
    tab.tell(Input::Stored);
    assert_eq!((tab.winner(), tab.figures(Game::Baseball, Mode::Daily)), (Some(Seat::Host), [1, 0, 0, 0]));
}

#[test]
fn an_import_with_nowhere_to_go_says_so() {
    let tab = World::new().open("#/");
    tab.browser.database.is_broken.set(true);
    assert_eq!(import(&tab, EXPORT), Err(BadBackup::NoRoom));
}

#[test]
fn a_puzzle_that_is_further_along_elsewhere_replaces_the_one_here() {
    let phone = World::new().open(DAILY_LINK);
    let laptop = phone.world.open(DAILY_LINK);
    phone.guess(&["1345"]);
    laptop.guess(&["1345", "6208"]);
    let files = [export(&phone), export(&laptop)];
    for (tab, file) in [(&phone, &files[1]), (&laptop, &files[0])] {
        import(tab, file).unwrap();
        tab.tell(Input::Stored);
        assert_eq!(tab.verdicts(), ["OUT", "2S2B"]);
    }
}

#[test]
fn a_puzzle_that_an_import_closed_gives_way_to_the_next_days() {
    let mut tab = World::new().open(DAILY_LINK);
    tab.guess(&["1345"]);
    import(&tab, &edited(|file| file["daily_rounds"] = json!([]))).unwrap();
    tab.world.skip(DAY);
    tab.reload();
    tab.guess(&[DAILY[1]]);
    assert_eq!(tab.verdicts(), ["4S0B"]);
}

#[test]
fn a_time_in_seconds_that_version_1_took_in_does_not_spoil_an_export() {
    let tab = World::new().open("#/");
    let mut result = stored_result(0);
    result["at"] = 1_772_420_400.into();
    tab.browser.database.entries.borrow_mut().insert("a".into(), result.to_string());
    assert!(imported(&export(&tab)).unwrap().contains("1772420400000"));
}
