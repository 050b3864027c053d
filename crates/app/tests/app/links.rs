//! The relay, the direct channel, `config.json` and swapped codes.

use hanpan_app::net::{DirectFailure, NetInput, Server};
use hanpan_app::ports::Ice;
use hanpan_app::screen::{LobbyState, Swap, SwapProblem};
use hanpan_app::session::{Command, Input};
use hanpan_app::store::Settings;
use hanpan_core::Key;
use hanpan_core::online::{BadCode, Link, Path, address_of};

use crate::support::*;

const ROOM: &str = "#/baseball/host?turn=600";

fn swap(tab: &Tab) -> Swap {
    let LobbyState::Swapping(swap) = tab.lobby() else { panic!("not swapping: {:?}", tab.lobby()) };
    swap
}

#[test]
fn play_starts_on_the_relay_before_webrtc_is_fetched_and_then_goes_direct() {
    let world = World::new();
    world.internet.has_webrtc.set(true);
    let host = world.open(ROOM);
    world.wait(10 * SECOND);
    assert_eq!(*world.internet.ice_used.borrow(), []);
    let guest = world.open(&host.invite());
    world.wait(2 * SECOND);
    world.internet.is_cut.set(true);
    guest.guess(&["11"]);
    assert_eq!((host.room().link, host.verdicts().len()), (Link::Up(Path::Direct), 1));
}

#[test]
fn a_relayed_game_waits_out_a_restart_of_the_server() {
    let (host, guest) = World::new().meet(ROOM);
    let internet = &host.world.internet;
    internet.refusal.set(Some(1006));
    internet.restart_server();
    host.world.wait(20 * SECOND);
    assert!(guest.room().link == Link::Lost && guest.room().server == Server::Absent);
    assert!(internet.dialled.borrow().len() < 40, "it must back off");
    internet.refusal.set(None);
    host.world.wait(5 * SECOND);
    guest.guess(&["11"]);
    assert_eq!(host.verdicts(), ["OUT"]);
}

#[test]
fn a_server_that_refuses_is_called_busy_and_is_tried_again() {
    for code in [4001, 4002, 4004] {
        let world = World::new();
        world.internet.refusal.set(Some(code));
        let host = world.open(ROOM);
        assert_eq!(host.lobby(), LobbyState::ServerBusy);
        world.internet.refusal.set(None);
        world.wait(2 * SECOND);
        assert!(host.invite().starts_with(SITE));
    }
}

#[test]
fn config_json_names_the_server_and_the_invites_start() {
    for (config, server, site) in [
        ("{}", "wss://example.org/play/signal/", SITE),
        ("<html>not found</html>", "wss://example.org/play/signal/", SITE),
        (r#"{"signal":"ws://other.example:3536/","invite_base":7}"#, "ws://other.example:3536/", SITE),
        (r#"{"invite_base":"https://a.example/"}"#, "wss://example.org/play/signal/", "https://a.example/"),
    ] {
        let world = World::new();
        world.internet.config.replace(Some(config.to_owned()));
        let invite = world.open(ROOM).invite();
        let code = invite.strip_prefix(&format!("{site}#/join/")).unwrap();
        let (code, dialled) = (Key::parse(&code[..32]).unwrap(), world.internet.dialled.borrow());
        assert_eq!(*dialled, [format!("{server}{}", address_of(code))]);
        assert!(!dialled[0].contains(&code.to_string()));
    }
}

#[test]
fn a_config_that_did_not_arrive_is_asked_for_again() {
    let world = World::new();
    world.internet.config.replace(None);
    world.internet.refusal.set(Some(1006));
    let _host = world.open(ROOM);
    world.internet.config.replace(Some(r#"{"signal":"wss://other.example"}"#.to_owned()));
    world.wait(6 * SECOND);
    assert!(world.internet.dialled.borrow().last().unwrap().starts_with("wss://other.example/"));
}

#[test]
fn the_sites_ice_servers_are_used_unless_the_player_has_set_their_own() {
    let own = Ice { urls: "stun:own.example".into(), ..Ice::default() };
    let sites = Ice { urls: "stun:a.example turn:b.example".into(), username: "u".into(), credential: "p".into() };
    for (setting, used) in [(None, sites), (Some(own.clone()), own)] {
        let tab = World::new().open("#/");
        let ice = r#"{"urls":["stun:a.example","turn:b.example"],"username":"u","credential":"p"}"#;
        tab.world.internet.config.replace(Some(format!(r#"{{"signal":"","ice":{ice}}}"#)));
        tab.app.store.save_settings(&Settings { ice: setting, ..Settings::default() });
        tab.go(ROOM);
        assert_eq!(*tab.world.internet.ice_used.borrow(), [used]);
        assert_eq!(swap(&tab).problem, Some(SwapProblem::Direct(DirectFailure::Unavailable)));
    }
}

#[test]
fn with_no_server_two_codes_start_a_game_and_each_bad_reply_is_named() {
    let world = World::new();
    world.internet.config.replace(Some(r#"{"signal":""}"#.to_owned()));
    world.internet.has_webrtc.set(true);
    let code = |tab: &Tab| swap(tab).code.unwrap().0;
    let host = world.open(ROOM);
    let stale_reply = code(&world.open(&code(&host)));
    host.command(Command::StartSwap).unwrap();
    let guest = world.open(&code(&host));
    for (pasted, problem) in [
        ("안녕".to_owned(), SwapProblem::Code(BadCode::Missing)),
        (code(&guest)[..30].to_owned(), SwapProblem::Code(BadCode::Damaged)),
        (code(&host), SwapProblem::WrongKind),
        (stale_reply, SwapProblem::WrongRoom),
    ] {
        host.command(Command::PasteCode(pasted)).unwrap();
        assert_eq!(swap(&host).problem, Some(problem));
    }
    host.command(Command::PasteCode(format!("> 민준: {}\n", code(&guest)))).unwrap();
    assert_eq!([host.room().link, guest.room().link], [Link::Up(Path::Direct); 2]);
}

#[test]
fn a_public_address_is_offered_only_with_stun_or_swapped_codes() {
    for (config, is_public) in
        [("{}", false), (r#"{"ice":{"urls":"stun:a.example"}}"#, true), (r#"{"signal":""}"#, true)]
    {
        let world = World::new();
        world.internet.config.replace(Some(config.to_owned()));
        world.internet.has_webrtc.set(true);
        let host = world.open(ROOM);
        if config.contains("signal") {
            let guest = world.open(&swap(&host).code.unwrap().0);
            host.command(Command::PasteCode(swap(&guest).code.unwrap().0)).unwrap();
        } else {
            world.open(&host.invite());
        }
        world.wait(2 * SECOND);
        let described = world.internet.described.borrow();
        let addresses = described.iter().map(|sdp| (sdp.contains(PRIVATE_ADDRESS), sdp.contains(PUBLIC_ADDRESS)));
        assert_eq!(Vec::from_iter(addresses), [(true, is_public); 2]);
    }
}

#[test]
fn a_flood_is_dropped_unread_and_the_game_goes_on() {
    let (host, guest) = World::new().meet(ROOM);
    let writes = host.browser.storage.writes.get();
    for _ in 0..1_000 {
        host.world.internet.inject("stranger", &[1, 200]);
    }
    host.world.settle();
    assert_eq!(host.browser.storage.writes.get(), writes);
    let flood = serde_json::json!({ "Signal": { "sender": "stranger", "data": "01c8" } }).to_string();
    assert!(!host.is_moved_by(Input::Net(NetInput::Text(flood))));
    guest.guess(&["11"]);
    assert_eq!(host.verdicts(), ["OUT"]);
}
