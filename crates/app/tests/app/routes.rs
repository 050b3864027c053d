use hanpan_app::route::*;
use hanpan_core::baseball::{self, FoulCost};
use hanpan_core::online::{Handshake, SwapCode};
use hanpan_core::{Key, Rules, mukjjippa};

const ROOM: &str = "00112233445566778899aabbccddeeff";

fn rules(fragment: &str) -> Rules {
    match parse(fragment).0 {
        Route::Play(Start::Local(LocalStart { rules, .. }) | Start::Room(RoomStart::Host { rules, .. })) => rules,
        other => panic!("{fragment} gave {other:?}"),
    }
}

fn blamed_option(fragment: &str) -> String {
    match parse(fragment).0 {
        Route::Bad(BadLink::Unknown { option } | BadLink::Value { option, .. } | BadLink::NotHere { option }) => option,
        other => panic!("{fragment} gave {other:?}"),
    }
}

#[test]
fn a_setting_overrides_its_preset_in_either_order() {
    let expected = baseball::Rules { foul: FoulCost::Try, turn: None, ..baseball::Rules::BULLS };
    assert_eq!(rules("#/baseball/hotseat?foul=try&preset=bulls&turn=off"), Rules::Baseball(expected));
}

#[test]
fn every_preset_survives_being_written_as_options() {
    for &preset in PRESETS {
        let link = Game::Baseball.link(Mode::Online, &baseball_options(preset));
        assert_eq!(rules(&link), Rules::Baseball(preset));
    }
}

#[test]
fn the_mukjjippa_clock_is_off_in_one_tab_and_thirty_seconds_online() {
    for (fragment, turn) in
        [("hotseat", None), ("host", Some(30)), ("host?turn=off", None), ("computer?turn=5", Some(5))]
    {
        assert_eq!(rules(&format!("#/mukjjippa/{fragment}")), Rules::Mukjjippa(mukjjippa::Rules { turn }));
    }
}

#[test]
fn solo_takes_only_the_shape_from_a_preset() {
    let expected = baseball::Rules { shape: baseball::Shape::BULLS, ..baseball::Rules::SOLO };
    assert_eq!(rules("#/baseball/solo?preset=bulls&turn=off"), Rules::Baseball(expected));
}

#[test]
fn a_bad_option_is_named() {
    for (fragment, option) in [
        ("#/baseball/hotseat?tries=13", "tries"),
        ("#/baseball/hotseat?tries=0", "tries"),
        ("#/baseball/hotseat?turn=601", "turn"),
        ("#/baseball/hotseat?digits", "digits"),
        ("#/baseball/hotseat?seed=1.5", "seed"),
        ("#/baseball/hotseat?colour=red", "colour"),
        ("#/baseball/hotseat?level=best", "level"),
        ("#/baseball/host?seed=1", "seed"),
        ("#/baseball/daily?seed=1", "seed"),
        ("#/baseball/daily?digits=3", "digits"),
        ("#/baseball/solo?tries=3", "tries"),
        ("#/mukjjippa/computer?level=normal", "level"),
        ("#/mukjjippa/hotseat?foul=out", "foul"),
        ("#/baseball/hotseat?secrets=solo", "secrets"),
        ("#/?lang=fr", "lang"),
    ] {
        assert_eq!(blamed_option(fragment), option, "{fragment}");
    }
}

#[test]
fn a_mode_that_the_game_lacks_is_no_page() {
    assert_eq!(parse("#/mukjjippa/daily").0, Route::Bad(BadLink::Page("mukjjippa/daily".to_owned())));
}

#[test]
fn an_invite_survives_what_messengers_append() {
    let invite = Route::Play(Start::Room(RoomStart::Join { room: Key::parse(ROOM).unwrap(), seat: None, code: None }));
    for tail in ["", ".", ")", "/", "%EB%A1%9C", "?utm_source=chat&fbclid=1"] {
        assert_eq!(parse(&format!("#/join/{ROOM}{tail}")).0, invite, "{tail}");
    }
    assert_eq!(parse(&format!("#/join/{}", &ROOM[1..])).0, Route::Bad(BadLink::Room));
}

#[test]
fn a_pasted_invite_is_found_amid_text() {
    let room = Key::parse(ROOM).unwrap();
    let code = SwapCode { is_reply: false, room, handshake: Handshake { attempt: 7, description: vec![1, 2] } };
    assert_eq!(invite_in(&format!("한판 하자 https://example.org/#/join/{ROOM} 빨리")), Ok(join_link(ROOM, None)));
    assert_eq!(invite_in(&format!("#/join/{ROOM}?seat={ROOM}")), Ok(join_link(ROOM, Some(room))));
    assert_eq!(invite_in(&format!("코드:\n{}\n끝", code.write())), Ok(join_link(&code.write(), None)));
    assert_eq!(invite_in(&SwapCode { is_reply: true, ..code }.write()), Err(BadLink::Reply));
    assert_eq!(invite_in("안녕"), Err(BadLink::Room));
}

#[test]
fn every_link_on_the_home_screen_opens_with_what_was_picked() {
    let custom = baseball::Rules { tries: Some(5), ..baseball::Rules::BULLS };
    let picks = Picks { baseball: PickedRules { rules: custom, is_custom: true }, ..Picks::default() };
    for (mode, expected) in [
        (Mode::Online, baseball::Rules { turn: None, ..custom }),
        (Mode::Solo, baseball::Rules { shape: custom.shape, ..baseball::Rules::SOLO }),
        (Mode::Daily, baseball::Rules::DAILY),
    ] {
        assert_eq!(rules(&picks.link(Game::Baseball, mode, true)), Rules::Baseball(expected));
    }
    assert_eq!(picks.link(Game::Mukjjippa, Mode::Computer, false), "#/mukjjippa/computer?level=best");
}
