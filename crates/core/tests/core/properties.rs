//! What holds of a table whatever is asked of it, and whenever.

use hanpan_core::table::Action;
use hanpan_core::{Act, Ending, GameView, Key, Mark, Refusal, Seat};

use crate::support::*;

/// Random play under every rule set. `check` gets the desk before and after each step.
fn explore(mut check: impl FnMut(&Desk, &Desk, &mut Chance)) {
    for (seed, rules) in (0..64).zip(rule_sets().into_iter().cycle()) {
        let mut chance = Chance::new(seed);
        let mut desk = Desk::before_rules(rules, Key::from_seed(seed.into()));
        for _ in 0..120 {
            (desk.shown, desk.sent) = Default::default();
            let before = desk.clone();
            let seat = chance.among(&Seat::BOTH);
            if chance.percent(15) {
                let longest = chance.among(&[SECOND, 70 * SECOND]);
                desk.wait(chance.below(longest));
            } else {
                let _ = desk.act(seat, chance.act(&desk.scene(seat)));
            }
            check(&before, &desk, &mut chance);
        }
    }
}

#[test]
fn a_refusal_changes_nothing() {
    let mut refusals = Vec::new();
    let mut actions = vec![Action::Claim, Action::Quit, Action::Resign(Mark::default())];
    explore(|_, desk, chance| {
        let sent = desk.sent.guest.iter().chain(&desk.sent.host);
        actions.extend(sent.map(|request| request.action.clone()));
        let reach = chance.among(&[3, 8, actions.len()]).min(actions.len());
        let action = chance.among(if reach == 3 { &actions[..3] } else { &actions[actions.len() - reach..] });
        let seat = chance.among(&Seat::BOTH);
        let mut request = desk.request(action);
        for number in [&mut request.round, &mut request.turn] {
            *number = number.wrapping_add_signed(chance.among(&[0, 0, 0, 0, 0, 0, -1, 1]));
        }
        let mut table = desk.table.clone();
        if let Err(refusal) = table.request(seat, request) {
            assert_eq!(table.snapshot(), desk.table.snapshot());
            refusals.push(refusal);
        }
    });
    use Refusal::*;
    for refusal in [NotYourTurn, Stale, RoundOver, AlreadyChosen, SecretsFirst, Invalid] {
        assert!(refusals.contains(&refusal), "{refusal:?} was never provoked");
    }
}

#[test]
fn turn_ids_never_restart_and_every_change_is_numbered() {
    explore(|before, after, _| {
        let (before, after) = (before.snapshot(), after.snapshot());
        let new_rounds = after.current.round - before.current.round;
        assert!(new_rounds <= 1 && after.current.turn >= before.current.turn + new_rounds);
        let changed =
            (&after.current, after.reading, after.running) != (&before.current, before.reading, before.running);
        assert!(after.number >= before.number + u32::from(changed));
    });
}

#[test]
fn every_finished_round_is_scored_once_and_stays_as_it_ended() {
    explore(|before, after, _| {
        let (was, now) = (before.snapshot().current, after.snapshot());
        let is_over = now.current.view.status().outcome().is_some();
        let scored: u32 = after.score(Host).iter().sum();
        assert_eq!(scored, now.current.round - u32::from(!is_over));
        if was.view.status().outcome().is_some() {
            assert!(now.current == was || now.previous == Some(was));
        }
    });
}

#[test]
fn honest_play_is_always_verified() {
    explore(|_, desk, _| {
        for scene in Seat::BOTH.map(|seat| desk.scene(seat)) {
            assert_eq!(scene.is_verified(), scene.outcome.is_some(), "{scene:?}");
            assert_eq!(desk.refused, []);
        }
    });
}

#[test]
fn a_timed_round_ends_though_nobody_moves() {
    explore(|_, desk, chance| {
        if desk.snapshot().current.view.turn_seconds().is_some() && chance.percent(5) {
            let mut desk = desk.clone();
            let last_round = desk.snapshot().current.round - 1;
            Seat::BOTH.into_iter().for_each(|seat| desk.dismiss(seat, last_round));
            desk.wait(1_400 * SECOND);
            assert!(desk.outcome().is_some_and(|outcome| outcome.ending != Ending::Silent));
            assert_eq!(desk.act(Guest, Act::Resign), Err(Refusal::RoundOver));
        }
    });
}
