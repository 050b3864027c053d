//! What people type.

use hanpan_core::mukjjippa::{self, Call};
use hanpan_core::typed::{MAX_TALK, Typed, tidy};
use hanpan_core::{Act, Refusal, baseball};

use crate::support::*;

#[test]
fn keyboards_and_pastes_do_not_spoil_a_guess() {
    for line in [
        "/123",
        "  /123 ",
        "/ 123",
        "/1 2 3",
        "/1,2,3",
        "/1-2-3",
        "／１２３",
        "/１，２－３",
        "/1–2—3",
        "/1、2、3",
        "\u{FEFF}/123\r\n",
        "\u{3000}/1\u{A0}2\t3",
        "\u{200E}/1\u{200B}23\u{200F}",
        "/12\u{AD}3\u{3164}",
        "\u{202A}/123\u{202C}",
        "/1\u{FE0F}23\u{1D173}",
    ] {
        assert_eq!(baseball::read(line), Typed::Move("123".into()), "{line:?}");
    }
}

#[test]
fn an_empty_line_or_a_lone_slash_does_nothing() {
    for line in ["", "  ", "/", " / ", "／", "\u{200B}"] {
        assert_eq!(baseball::read(line), Typed::Nothing, "{line:?}");
        assert_eq!(mukjjippa::read(line, Some(Host), false), Typed::Nothing, "{line:?}");
    }
}

#[test]
fn commands_ignore_case_and_work_in_both_games() {
    for line in ["/help", "/HeLP ", "／ＨＥＬＰ", "/도움말"] {
        assert_eq!(baseball::read(line), Typed::Help, "{line}");
        assert_eq!(mukjjippa::read(line, None, true), Typed::Help, "{line}");
    }
    for line in ["/resign", "/RESIGN", "/기권", "/\u{1100}\u{1175}\u{1100}\u{116F}\u{11AB}"] {
        assert_eq!(baseball::read(line), Typed::Resign, "{line}");
        assert_eq!(mukjjippa::read(line, None, false), Typed::Resign, "{line}");
    }
}

#[test]
fn a_line_without_a_slash_is_talk_as_typed() {
    for line in ["123", "help", "기권", "안녕하세요", "Try /123", "<b>hi</b>", "👨‍👩‍👧", "❤️"] {
        assert_eq!(baseball::read(&format!(" {line} ")), Typed::Talk(line.into()));
    }
}

#[test]
fn talk_is_one_line_that_cannot_reorder_its_neighbours() {
    assert_eq!(tidy("a\nb\u{2028}c\u{202E}d\u{2066}e"), "a b cde");
}

#[test]
fn talk_is_at_most_500_characters() {
    let mut game = Hotseat::new(CLASSIC);
    let longest = "가".repeat(MAX_TALK);
    assert_eq!(game.act(Host, Act::Talk(format!("{longest}가"))), Err(Refusal::TalkTooLong));
    game.act(Host, talk(&longest)).unwrap();
    assert_eq!(Vec::from_iter(game.local.talk().iter().map(|line| &line.entry.text)), [&longest]);
}

#[test]
fn the_table_reads_a_foul_exactly_as_its_player_marked_it() {
    let letters = ['1', '-', '，', ' ', 'Ａ', '\u{1100}', '\u{1161}', '\u{11A8}', '가'];
    let mut chance = Chance::new(1);
    for _ in 0..5_000 {
        let line: String = (0..chance.below(20)).map(|_| chance.among(&letters)).collect();
        let marked = baseball::bare_digits(&line);
        assert_eq!(baseball::bare_digits(&marked), marked, "{line:?}");
    }
}

#[test]
fn one_and_two_swap_meaning_between_the_phases() {
    for (line, opening, attack) in [("1", Scissors, Rock), ("/2", Rock, Scissors), ("３", Paper, Paper)] {
        assert_eq!(mukjjippa::read(line, None, true), Typed::Move(Call::Hand(opening)));
        assert_eq!(mukjjippa::read(line, Some(Host), true), Typed::Move(Call::Hand(attack)));
    }
}

#[test]
fn hands_and_zero_read_the_same_in_either_phase() {
    for (words, call) in [
        ("바위 묵 rock ROCK", Call::Hand(Rock)),
        ("가위 찌 scissors", Call::Hand(Scissors)),
        ("보 빠 Paper", Call::Hand(Paper)),
        ("0", Call::Quit),
        ("4 9", Call::Invalid),
    ] {
        for line in words.split(' ').flat_map(|word| [word.into(), format!(" /{word}")]) {
            for attacker in [None, Some(Guest)] {
                assert_eq!(mukjjippa::read(&line, attacker, true), Typed::Move(call), "{line}");
            }
        }
    }
}

#[test]
fn other_words_are_talk_between_people_and_a_move_against_the_computer() {
    assert_eq!(mukjjippa::read("rock on", None, true), Typed::Talk("rock on".into()));
    assert_eq!(mukjjippa::read("rock on", None, false), Typed::Move(Call::Invalid));
    assert_eq!(mukjjippa::read("/rock on", None, true), Typed::Move(Call::Invalid));
}

#[test]
fn a_longer_number_is_talk_unless_it_is_slashed_or_nobody_listens() {
    for line in ["100", "12", "-1", "1.5", "00"] {
        assert_eq!(mukjjippa::read(line, Some(Guest), true), Typed::Talk(line.into()));
        assert_eq!(mukjjippa::read(line, Some(Guest), false), Typed::Move(Call::Invalid));
        assert_eq!(mukjjippa::read(&format!("/{line}"), Some(Guest), true), Typed::Move(Call::Invalid));
    }
}

#[test]
fn a_nickname_is_whole_and_visible_characters() {
    let (family, decomposed) = ("👨\u{200D}👩\u{200D}👧\u{200D}👦", "\u{1100}\u{1175}\u{11B7}");
    for (typed, kept) in [
        (decomposed.repeat(13), "김".repeat(12)),
        ("가".repeat(11) + family + "나", "가".repeat(11) + family),
        (family.repeat(12), family.repeat(4)),
        ("\u{FE0F}".to_owned(), String::new()),
        ("\u{3164}\u{2800} \u{E0041}".to_owned(), String::new()),
        ("민\u{200B}수".to_owned(), "민수".to_owned()),
        (" 민 \u{200B}  수\n".to_owned(), "민 수".to_owned()),
        ("❤\u{FE0F}".to_owned(), "❤\u{FE0F}".to_owned()),
        ("a".to_owned() + &"\u{301}".repeat(1_000), String::new()),
    ] {
        assert_eq!(hanpan_core::typed::nickname(&typed), kept);
        assert_eq!(hanpan_core::typed::nickname(&kept), kept);
    }
}
