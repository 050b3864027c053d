//! Guest's audit against a Host whose table is not ours.

use hanpan_core::baseball::{self, Foul, Phase, Swing, Verdict};
use hanpan_core::mukjjippa::{self, StepKind};
use hanpan_core::table::{Action, Snapshot};
use hanpan_core::{Act, BySeat, Ending, Mark, Mismatch, Outcome, Player, Seat, View};

use crate::support::*;

fn board(snapshot: &mut Snapshot) -> &mut baseball::View {
    let View::Baseball(board) = &mut snapshot.current.view else { panic!("not baseball") };
    board
}

fn hands(snapshot: &mut Snapshot) -> &mut mukjjippa::View {
    let View::Mukjjippa(hands) = &mut snapshot.current.view else { panic!("not muk-jji-ppa") };
    hands
}

fn set_outcome(snapshot: &mut Snapshot, forged: Outcome) {
    match &mut snapshot.current.view {
        View::Mukjjippa(hands) => hands.outcome = Some(forged),
        View::Baseball(baseball::View { phase: Phase::Over { outcome, .. }, .. }) => *outcome = forged,
        View::Baseball(board) => {
            board.phase = Phase::Revealing { outcome: forged, opened: BySeat::default() };
        }
    }
}

/// Plays on, and shows Guest only a forgery of where that leads. The truth must pass.
#[track_caller]
fn forged(desk: &Desk, play: impl FnOnce(&mut Desk), forge: impl FnOnce(&mut Snapshot)) -> Player {
    let mut later = desk.clone();
    play(&mut later);
    let mut snapshot = later.snapshot();
    let [mut told_truth, mut told_lie] = [(); 2].map(|()| desk.players.guest.clone());
    told_truth.receive(snapshot.clone(), &[], later.now);
    assert_eq!(finding(&told_truth), None);
    forge(&mut snapshot);
    told_lie.receive(snapshot, &[], later.now);
    told_lie
}

fn finding(guest: &Player) -> Option<Mismatch> {
    match guest.scene(&[], &[])?.outcome? {
        Outcome { winner: Some(Guest), ending: Ending::Cheated(mismatch) } => Some(mismatch),
        _ => None,
    }
}

fn after(rules: hanpan_core::Rules, play: impl FnOnce(&mut Desk)) -> Desk {
    let mut desk = Desk::new(rules);
    play(&mut desk);
    desk
}

fn resign(desk: &mut Desk) {
    desk.act(Host, Act::Resign).unwrap();
}

fn swing(guess: &str, strikes: u8) -> Swing {
    Swing::Guess { code: code(guess), verdict: Verdict { strikes, balls: 0 } }
}

/// Guest attacks and has opened Rock. Host has sealed Rock, and would lose by opening it.
fn about_to_lose() -> Desk {
    after(MUKJJIPPA, |desk| {
        desk.throws(Paper, Rock);
        desk.throw(Host, Rock).unwrap();
        desk.muted = Some(Host);
        desk.throw(Guest, Rock).unwrap();
        desk.muted = None;
    })
}

fn swap_in_paper(desk: &Desk) -> impl FnOnce(&mut Snapshot) + use<> {
    let paper = desk.signer(Host).opening(Paper);
    move |snapshot| {
        let hands = hands(snapshot);
        if let StepKind::Threw(opened) = &mut hands.steps[1].kind {
            opened.host = paper;
        }
        (hands.attacker, hands.outcome) = (Some(Host), None);
    }
}

#[test]
fn a_changed_secret_is_caught_with_or_without_a_new_seal() {
    let desk = Desk::new(CLASSIC);
    let host = desk.signer(Host).whole_round();
    for reseals in [false, true] {
        let guest = forged(&desk, resign, |snapshot| {
            let board = board(snapshot);
            if let Phase::Over { secrets, .. } = &mut board.phase {
                secrets.host = Some(host.opening(code("945")));
            }
            if reseals {
                board.seals.host = Some(host.seal(code("945")));
            }
        });
        assert_eq!(finding(&guest), Some(Mismatch::Seal));
    }
}

#[test]
fn a_secret_that_is_never_sealed_or_never_opened_is_caught() {
    let unopened = forged(&Desk::new(CLASSIC), resign, |snapshot| {
        if let Phase::Over { secrets, .. } = &mut board(snapshot).phase {
            secrets.host = None;
        }
    });
    assert_eq!(finding(&unopened), Some(Mismatch::Seal));

    let mut newcomer = Desk::new(CLASSIC);
    newcomer.players.guest = Player::new(Guest, GUEST_KEY, Some(ROOM));
    let unsealed = forged(&newcomer, |_| {}, |snapshot| board(snapshot).seals.host = None);
    assert_eq!(finding(&unsealed), Some(Mismatch::Seal));
}

#[test]
fn a_false_verdict_is_caught_and_the_score_corrected() {
    let play = |desk: &mut Desk| desk.guesses(&["396", "386"]);
    let guest = forged(&Desk::new(CLASSIC), play, |snapshot| {
        board(snapshot).rows[0].attempt.swing = swing("396", 0);
    });
    let (guess, given, actual) = (code("396"), Verdict::OUT, Verdict { strikes: 2, balls: 0 });
    assert_eq!(finding(&guest), Some(Mismatch::Verdict { guess, given, actual }));
    assert_eq!(guest.scene(&[], &[]).unwrap().score.wins, BySeat { guest: 1, host: 0 });
}

#[test]
fn a_changed_verdict_on_guests_secret_is_caught_at_once() {
    let desk = after(INNINGS, |desk| desk.picks("123", "456"));
    let guest = forged(
        &desk,
        |desk| desk.guesses(&["789", "789"]),
        |snapshot| {
            board(snapshot).rows[1].attempt.swing = swing("789", 1);
        },
    );
    assert!(matches!(finding(&guest), Some(Mismatch::Verdict { .. })));
}

#[test]
fn a_changed_guess_or_an_invented_foul_is_caught() {
    for forgery in [swing("129", 0), Swing::Foul { typed: "11".into(), cause: Foul::Length }] {
        let guest = forged(
            &Desk::new(CLASSIC),
            |desk| desk.guesses(&["127"]),
            |snapshot| {
                board(snapshot).rows[0].attempt.swing = forgery;
            },
        );
        assert_eq!(finding(&guest), Some(Mismatch::Move));
    }
}

#[test]
fn rewritten_history_is_caught() {
    let desk = after(CLASSIC, |desk| desk.guesses(&["127", "127"]));
    let forgeries: [fn(&mut Snapshot); 6] = [
        |snapshot| board(snapshot).rows[1].attempt.swing = swing("129", 0),
        |snapshot| board(snapshot).rows.clear(),
        |snapshot| board(snapshot).rules.tries = Some(4),
        |snapshot| snapshot.current.turn = 1,
        |snapshot| snapshot.current.round = 0,
        |snapshot| {
            let rows = &mut board(snapshot).rows;
            rows.push(baseball::Row { turn: 3, ..rows[1].clone() });
        },
    ];
    for forge in forgeries {
        assert_eq!(finding(&forged(&desk, |_| {}, forge)), Some(Mismatch::History));
    }
}

#[test]
fn a_guess_taken_back_after_its_verdict_is_caught() {
    let desk = after(INNINGS, |desk| {
        desk.picks("123", "456");
        desk.guesses(&["789"]);
        desk.muted = Some(Guest);
        desk.guesses(&["124"]);
    });
    let guest = forged(&desk, |_| {}, |snapshot| board(snapshot).phase = Phase::Guessing(Host));
    assert_eq!(finding(&guest), Some(Mismatch::History));
}

#[test]
fn a_withheld_verdict_or_opening_loses() {
    let mut own = after(INNINGS, |desk| desk.picks("123", "456"));
    own.muted = Some(Host);
    own.guesses(&["456"]);
    for mut desk in [own, about_to_lose()] {
        desk.muted = Some(Host);
        desk.wait(15 * SECOND);
        assert_eq!(desk.scene(Guest).outcome, won(Guest, Ending::Silent));
    }
}

#[test]
fn a_changed_hand_is_caught() {
    let desk = about_to_lose();
    let guest = forged(&desk, Desk::settle, swap_in_paper(&desk));
    assert_eq!(finding(&guest), Some(Mismatch::Seal));
}

#[test]
fn a_decoy_view_of_the_same_round_does_not_hide_a_changed_hand() {
    let mut desk = after(MUKJJIPPA, |desk| desk.throws(Paper, Rock));
    desk.throw(Guest, Rock).unwrap();
    let (decoy, swap) = (desk.snapshot().current, swap_in_paper(&desk));
    let both_sealed = |desk: &mut Desk| {
        desk.muted = Some(Guest);
        desk.throw(Host, Rock).unwrap();
    };
    let mut guest = forged(&desk, both_sealed, |shown| shown.previous = Some(decoy));
    desk.throw(Host, Rock).unwrap();
    let mut snapshot = desk.snapshot();
    swap(&mut snapshot);
    guest.receive(snapshot, &[], desk.now);
    assert_eq!(finding(&guest), Some(Mismatch::History));
}

#[test]
fn a_seal_replaced_after_guest_opened_is_caught() {
    let desk = about_to_lose();
    for seal in [None, Some(desk.signer(Host).seal(Paper))] {
        let guest = forged(&desk, |_| {}, |snapshot| hands(snapshot).seals.host = seal);
        assert_eq!(finding(&guest), Some(Mismatch::Seal));
    }
}

#[test]
fn a_copied_or_replayed_seal_is_caught() {
    let desk = after(MUKJJIPPA, |desk| desk.throws(Rock, Paper));
    for source in [desk.signer(Guest), desk.signer(Host).at_turn(1)] {
        let mut desk = desk.clone();
        desk.throw(Guest, Rock).unwrap();
        desk.players.guest = forged(
            &desk,
            |_| {},
            |snapshot| {
                hands(snapshot).seals.host = Some(source.seal(Rock));
            },
        );
        let mut guest = desk.players.guest.clone();
        desk.players.guest = Player::new(Guest, GUEST_KEY, Some(ROOM));
        desk.throw(Host, Rock).unwrap();
        let mut snapshot = desk.snapshot();
        if let StepKind::Threw(opened) = &mut hands(&mut snapshot).steps[1].kind {
            opened.host = source.opening(Rock);
        }
        guest.receive(snapshot, &[], desk.now);
        assert_eq!(finding(&guest), Some(Mismatch::Seal));
    }
}

#[test]
fn a_hand_or_a_fumble_put_down_to_guest_is_caught() {
    let desk = after(MUKJJIPPA, |desk| desk.throws(Paper, Rock));
    let [guests, hosts] = Seat::BOTH.map(|seat| desk.signer(seat));
    let mut forged_hand = guests.opening(Scissors);
    forged_hand.value = Rock;
    let thrown = StepKind::Threw(BySeat { guest: forged_hand, host: hosts.opening(Paper) });
    for kind in [thrown, StepKind::Fumbled(Mark::default())] {
        let guest = forged(
            &desk,
            |desk| desk.fumble(Guest).unwrap(),
            |snapshot| {
                hands(snapshot).steps[1].kind = kind;
            },
        );
        assert_eq!(finding(&guest), Some(Mismatch::Move));
    }
}

#[test]
fn a_forged_resignation_or_outcome_is_caught() {
    for rules in [CLASSIC, INNINGS, MUKJJIPPA] {
        for (ending, mismatch) in [
            (Ending::Resigned(Mark::default()), Mismatch::Move),
            (Ending::Played, Mismatch::Outcome),
            (Ending::Foul, Mismatch::Outcome),
            (Ending::Quit, Mismatch::Outcome),
            (Ending::Cheated(Mismatch::Seal), Mismatch::Outcome),
        ] {
            let forge = |snapshot: &mut _| set_outcome(snapshot, Outcome::won_by(Host, ending));
            let guest = forged(&Desk::new(rules.clone()), resign, forge);
            assert_eq!(finding(&guest), Some(mismatch), "{rules:?} {ending:?}");
        }
    }
}

#[test]
fn a_finished_round_cannot_be_claimed_voided_or_reopened() {
    let desk = after(CLASSIC, |desk| desk.guesses(&["386"]));
    let claimed = Outcome::won_by(Host, Ending::Claimed);
    for outcome in [claimed, Outcome::nobody(Ending::Void)] {
        let guest = forged(&desk, |_| {}, |snapshot| set_outcome(snapshot, outcome));
        assert_eq!(finding(&guest), Some(Mismatch::Outcome));
    }
    let guest = forged(
        &desk,
        |_| {},
        |snapshot| {
            board(snapshot).phase = Phase::Revealing { outcome: claimed, opened: BySeat::default() };
        },
    );
    assert_eq!(finding(&guest), Some(Mismatch::Outcome));
}

#[test]
fn a_round_dropped_without_an_ending_is_caught() {
    let next_round = |desk: &mut Desk| {
        resign(desk);
        desk.dismiss(Guest, 1);
    };
    let desk = Desk::new(CLASSIC);
    for previous in [None, Some(desk.snapshot().current)] {
        let guest = forged(&desk, next_round, |snapshot| snapshot.previous = previous);
        assert_eq!(finding(&guest), Some(Mismatch::History));
    }
}

#[test]
fn a_cheat_is_opened_nothing_and_resigned_to_once() {
    let desk = after(INNINGS, |desk| desk.picks("123", "456"));
    let mut snapshot = desk.snapshot();
    set_outcome(&mut snapshot, Outcome::won_by(Host, Ending::Played));
    let mut guest = desk.players.guest;
    let request = guest.receive(snapshot.clone(), &[], desk.now).unwrap();
    assert!(matches!(request.action, Action::Resign(_)));
    assert_eq!(guest.receive(snapshot, &[], desk.now), None);
}
