//! What Enter and the keys do.

use hanpan_app::session::Command;
use hanpan_app::typing::baseball::Explanation::*;
use hanpan_app::typing::keys::{Keys, Reaction, press_number};
use hanpan_app::typing::{self, Effect, Explanation, Field, Line, Reading, mukjjippa};
use hanpan_core::baseball::{Code, Foul, FoulCost, Shape};
use hanpan_core::mukjjippa::Hand::{self, Paper, Rock, Scissors};
use hanpan_core::{Act, Refusal, Seat};

use crate::support::*;

const HOT_SEAT: &str = "#/baseball/hotseat?seed=1&tries=12";

fn read(tab: &Tab, text: &str, is_from_keypad: bool) -> Reading {
    let line = Line { field: Field::Chat, text: text.to_owned(), author: tab.table().acting_seat(), is_from_keypad };
    typing::read_at_table(&tab.table(), &line)
}

fn enter(tab: &Tab, text: &str) {
    let Effect::Send(command) = read(tab, text, false).effect else { panic!("{text} is not sent") };
    tab.command(command).unwrap();
}

#[test]
fn spaces_separators_full_width_and_invisible_characters_make_the_same_guess() {
    let tab = World::new().open(HOT_SEAT);
    for line in ["/123", "  /123 ", "/ 123", "/1 2 3", "/1,2,3", "/1-2-3", "／１２３", "\u{FEFF}/1\u{200B}23\u{A0}"]
    {
        assert_eq!(read(&tab, line, false).explanation, Guesses(Code::parse("123", Shape::CLASSIC).unwrap()).into());
        enter(&tab, line);
    }
    assert_eq!(tab.verdicts(), ["1S0B"; 8]);
}

#[test]
fn each_kind_of_line_has_its_effect() {
    let tab = World::new().open(HOT_SEAT);
    for (line, effect) in [
        (" ", Effect::Nothing),
        ("/", Effect::Nothing),
        ("/HELP", Effect::ShowHelp),
        ("/도움말", Effect::ShowHelp),
        ("/기권", Effect::AskWhoResigns),
        ("123", Effect::Send(Command::Act(Seat::Guest, Act::Talk("123".into())))),
        (&"가".repeat(501), Effect::Refuse(Explanation::Refusal(Refusal::TalkTooLong))),
    ] {
        assert_eq!(read(&tab, line, false).effect, effect, "{line}");
    }
    assert_eq!(read(&tab, "1 2 3", false).explanation, LacksSlash("123".into()).into());
}

#[test]
fn with_nobody_to_talk_to_bare_digits_are_a_guess() {
    let tab = World::new().open("#/baseball/solo?seed=1");
    enter(&tab, "1 2 3");
    assert_eq!(tab.verdicts(), ["1S0B"]);
    assert_eq!(read(&tab, "123", true).explanation, Repeats(Code::parse("123", Shape::CLASSIC).unwrap()).into());
}

#[test]
fn the_keypad_makes_no_foul_and_a_typed_short_guess_is_called_one() {
    let tab = World::new().open(HOT_SEAT);
    assert_eq!(read(&tab, "/12", true).effect, Effect::Refuse(NeedsDigits(1).into()));
    assert_eq!(read(&tab, "/112", true).effect, Effect::Refuse(NotAGuess(Foul::Repeat, Shape::CLASSIC).into()));
    assert_eq!(read(&tab, "/12", false).explanation, FoulsIfShort(1, FoulCost::Out).into());
    enter(&tab, "/12");
    assert_eq!(tab.winner(), Some(Seat::Host));
}

#[test]
fn a_rooms_commands_are_the_owners_but_anybody_may_leave() {
    let (host, guest) = World::new().meet("#/baseball/host");
    let watcher = host.world.open(&host.invite());
    assert_eq!(read(&host, "/switch", false).effect, Effect::Send(Command::SwitchGame));
    assert_eq!(read(&host, "/시작", false).effect, Effect::Refuse(Explanation::AlreadyStarted));
    assert_eq!(read(&guest, "/switch", false).effect, Effect::Refuse(Explanation::OnlyOwner));
    assert_eq!(read(&watcher, "/123", false).effect, Effect::Refuse(Explanation::NotPlaying));
    assert_eq!(read(&watcher, "/나가기", false).effect, Effect::Send(Command::Leave));
}

/// Presses keys as the page does, 100 ms apart; a dot is a second's pause. Returns the line that is left.
fn press(tab: &Tab, letters: &str) -> Option<String> {
    let (mut keys, mut line, mut now) = (Keys::default(), None::<String>, 0);
    for letter in letters.chars() {
        now += if letter == '.' { SECOND } else { 100 };
        if letter == '\n' {
            enter(tab, &line.take().unwrap());
        }
        if !letter.is_alphabetic() {
            continue;
        }
        let mut is_typed = true;
        for reaction in keys.press_letter(&tab.table(), &tab.mukjjippa(), letter, line.as_deref(), now) {
            match reaction {
                Reaction::Swallow => is_typed = false,
                Reaction::SubmitLine => enter(tab, &line.take().unwrap()),
                Reaction::DropLine => line = None,
                Reaction::BeginLine(start) => line = Some(start),
                Reaction::Send(command) => tab.command(command).unwrap(),
            }
        }
        if let Some(line) = line.as_mut().filter(|_| is_typed) {
            line.push(letter);
        }
    }
    line
}

fn last_throw(tab: &Tab) -> [Hand; 2] {
    Seat::BOTH.map(|seat| tab.mukjjippa().hands.last_throw().unwrap().hands[seat])
}

#[test]
fn a_name_that_is_typed_at_one_keyboard_is_that_hand_and_fires_no_key_of_the_other_player() {
    let names = [("rock", Rock), ("paper", Paper), ("scissors", Scissors), ("muk", Rock), ("jji", Scissors)];
    let korean = [("qkdnl", Rock), ("rkdnl", Scissors), ("anr", Rock), ("Wl", Scissors), ("Qk", Paper)];
    for (name, hand) in names.into_iter().chain(korean) {
        let tab = World::new().open("#/mukjjippa/hotseat");
        assert_eq!(press(&tab, &format!("{name}\nl")), None);
        assert_eq!((tab.mukjjippa().throws, last_throw(&tab)), (1, [hand, Paper]), "{name}");
    }
}

#[test]
fn a_slip_is_ignored_and_a_doubled_key_is_one_throw() {
    for letters in ["wsl", "swl", "qsl", "rsl", "sq.l", "sll", "ssl"] {
        let tab = World::new().open("#/mukjjippa/hotseat");
        assert_eq!(press(&tab, letters), None, "{letters}");
        let game = tab.mukjjippa();
        assert_eq!(
            (game.throws, last_throw(&tab), game.has_chosen),
            (1, [Rock, Paper], Default::default()),
            "{letters}"
        );
    }
}

#[test]
fn a_name_whose_first_key_completes_a_throw_makes_no_second_one() {
    let tab = World::new().open("#/mukjjippa/hotseat");
    assert_eq!(press(&tab, "djji"), None);
    assert_eq!((last_throw(&tab), tab.mukjjippa().has_chosen), ([Paper, Scissors], Default::default()));
}

#[test]
fn on_the_beat_a_number_is_its_hand_without_enter() {
    let tab = World::new().open("#/mukjjippa/hotseat?pace=beat");
    let number = |line| press_number(&tab.table(), &tab.mukjjippa(), 2, line);
    assert_eq!(number(""), []);
    press(&tab, "sj");
    assert_eq!(number("").last(), Some(&Reaction::Send(mukjjippa::throw(&tab.table(), Seat::Guest, Scissors))));
    assert_eq!(number("talk "), []);
}
