//! The table against a Guest whose page is not ours.

use hanpan_core::baseball::Verdict;
use hanpan_core::table::Action;
use hanpan_core::{Act, Ending, Mark, Mismatch, Move, Refusal, baseball, mukjjippa};

use crate::support::*;

fn bat(desk: &mut Desk, mv: baseball::Move) -> Result<(), Refusal> {
    desk.submit_move(Guest, Move::Baseball(mv))
}

fn hand(desk: &mut Desk, mv: mukjjippa::Move) -> Result<(), Refusal> {
    desk.submit_move(Guest, Move::Mukjjippa(mv))
}

/// Guest's secret is 123, and it owes a verdict on Host's guess.
fn asked(guess: &str) -> Desk {
    let mut desk = Desk::new(INNINGS);
    desk.picks("123", "456");
    desk.guesses(&["456"]);
    desk.muted = Some(Guest);
    desk.guesses(&[guess]);
    desk
}

fn reveal(desk: &mut Desk, secret: &str) {
    let opening = desk.signer(Guest).whole_round().opening(code(secret));
    bat(desk, baseball::Move::Reveal(opening)).unwrap();
}

/// Host attacks, and has fixed Rock.
fn attacked() -> Desk {
    let mut desk = Desk::new(MUKJJIPPA);
    desk.throws(Scissors, Rock);
    desk.throw(Host, Rock).unwrap();
    desk.muted = Some(Guest);
    desk
}

#[track_caller]
fn assert_forfeit(desk: &Desk, ending: Ending) {
    assert_eq!(desk.scene(Host).outcome, won(Host, ending));
    assert_eq!(desk.score(Host), [0, 1, 0]);
    assert!(!desk.scene(Host).is_verified());
}

const BROKEN_SEAL: Ending = Ending::Cheated(Mismatch::Seal);

#[test]
fn a_false_verdict_forfeits() {
    let mut desk = asked("123");
    bat(&mut desk, baseball::Move::Answer(Verdict::OUT)).unwrap();
    reveal(&mut desk, "123");
    let (guess, given, actual) = (code("123"), Verdict::OUT, Verdict { strikes: 3, balls: 0 });
    assert_forfeit(&desk, Ending::Cheated(Mismatch::Verdict { guess, given, actual }));
}

#[test]
fn a_changed_secret_forfeits() {
    let mut desk = asked("123");
    bat(&mut desk, baseball::Move::Answer(Verdict::OUT)).unwrap();
    reveal(&mut desk, "789");
    assert_forfeit(&desk, BROKEN_SEAL);
}

#[test]
fn a_secret_outside_the_rules_forfeits() {
    let mut desk = Desk::new(INNINGS);
    desk.muted = Some(Guest);
    let seal = desk.signer(Guest).whole_round().seal(code("0123"));
    bat(&mut desk, baseball::Move::Seal(seal)).unwrap();
    desk.act(Host, Act::Resign).unwrap();
    reveal(&mut desk, "0123");
    assert_forfeit(&desk, BROKEN_SEAL);
}

#[test]
fn a_withheld_or_impossible_verdict_forfeits() {
    let mut desk = asked("123");
    let impossible = baseball::Move::Answer(Verdict { strikes: 255, balls: 255 });
    assert_eq!(bat(&mut desk, impossible), Err(Refusal::Invalid));
    desk.wait(15 * SECOND);
    assert_forfeit(&desk, Ending::Silent);
}

#[test]
fn a_withheld_secret_forfeits_however_often_guest_resigns() {
    let mut desk = asked("789");
    bat(&mut desk, baseball::Move::Answer(Verdict::OUT)).unwrap();
    for _ in 0..3 {
        desk.submit(Guest, Action::Resign(Mark::default())).unwrap();
        desk.wait(5 * SECOND);
    }
    assert_forfeit(&desk, Ending::Silent);
}

#[test]
fn a_player_who_never_seals_a_secret_forfeits() {
    let mut desk = Desk::new(INNINGS);
    desk.muted = Some(Guest);
    desk.wait(60 * SECOND);
    assert_forfeit(&desk, Ending::Silent);
}

#[test]
fn guest_cannot_judge_its_own_guess() {
    let mut desk = Desk::new(INNINGS);
    desk.picks("123", "456");
    desk.muted = Some(Host);
    desk.guess(Guest, "789").unwrap();
    let hit = baseball::Move::Answer(Verdict { strikes: 3, balls: 0 });
    assert_eq!(bat(&mut desk, hit), Err(Refusal::Invalid));
}

#[test]
fn a_changed_hand_forfeits() {
    let mut desk = attacked();
    let me = desk.signer(Guest);
    hand(&mut desk, mukjjippa::Move::Seal(me.seal(Rock))).unwrap();
    let second = mukjjippa::Move::Seal(me.seal(Paper));
    assert_eq!(hand(&mut desk, second), Err(Refusal::AlreadyChosen));
    hand(&mut desk, mukjjippa::Move::Open(me.opening(Paper))).unwrap();
    assert_forfeit(&desk, BROKEN_SEAL);
}

#[test]
fn a_copied_seal_forfeits_even_with_its_opening() {
    let mut desk = attacked();
    let host = desk.signer(Host);
    hand(&mut desk, mukjjippa::Move::Seal(host.seal(Rock))).unwrap();
    hand(&mut desk, mukjjippa::Move::Open(host.opening(Rock))).unwrap();
    assert_forfeit(&desk, BROKEN_SEAL);
}

#[test]
fn a_seal_from_another_turn_round_or_room_forfeits() {
    let mut elsewhere = [attacked().signer(Guest); 3];
    elsewhere[0].at.turn -= 1;
    elsewhere[1].at.round += 1;
    elsewhere[2].at.room = GUEST_KEY;
    for me in elsewhere {
        let mut desk = attacked();
        hand(&mut desk, mukjjippa::Move::Seal(me.seal(Paper))).unwrap();
        hand(&mut desk, mukjjippa::Move::Open(me.opening(Paper))).unwrap();
        assert_forfeit(&desk, BROKEN_SEAL);
    }
}

#[test]
fn not_opening_a_hand_forfeits() {
    let mut desk = attacked();
    let seal = desk.signer(Guest).seal(Rock);
    hand(&mut desk, mukjjippa::Move::Seal(seal)).unwrap();
    desk.wait(15 * SECOND);
    assert_forfeit(&desk, Ending::Silent);
}

#[test]
fn a_claim_needs_an_absence_that_the_table_saw() {
    let mut desk = Desk::new(CLASSIC);
    for _ in 0..2 {
        desk.table.set_absent(Some(Host));
        desk.wait(40 * SECOND);
        desk.table.set_absent(None);
        assert_eq!(desk.submit(Guest, Action::Claim), Err(Refusal::Stale));
    }
}

#[test]
fn only_the_seat_that_stayed_can_claim_and_only_while_the_other_is_away() {
    let mut desk = Desk::new(CLASSIC);
    desk.table.set_absent(Some(Host));
    desk.wait(60 * SECOND);
    assert_eq!(desk.submit(Host, Action::Claim), Err(Refusal::Stale));

    let mut dawdler = desk.clone();
    dawdler.table.set_absent(None);
    assert_eq!(dawdler.submit(Guest, Action::Claim), Err(Refusal::Stale));

    desk.submit(Guest, Action::Claim).unwrap();
    desk.submit(Guest, Action::Dismiss).unwrap();
    assert_eq!(desk.submit(Guest, Action::Claim), Err(Refusal::Stale));
}
