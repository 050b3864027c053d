use hanpan_core::mukjjippa::{self, Call, Hand, Throw, View};
use hanpan_core::typed::Typed;
use hanpan_core::{Act, Ending, Event, GameView, Held, Intent, Outcome, Rules, Seat};
use hanpan_solver::Level;
use yew::prelude::*;

use super::hands::picture;
use super::{Board, Entry, Stage, plain, warning};
use crate::route::Mode;
use crate::text::Lang;
use crate::ui::chat::{Hint, Prompt};
use crate::ui::feedback::Cue;
use crate::ui::names::{clock_summary, seat_id};
use crate::ui::widgets::{flag, group, text, when};

pub struct Mukjjippa;

fn view<'a>(stage: &Stage<'a>) -> Option<&'a View> {
    let hanpan_core::View::Mukjjippa(view) = &stage.scene.view else {
        return None;
    };
    Some(view)
}

/// Hot-seat keys, by physical position so that a Korean layout works.
fn keys(seat: Seat) -> [&'static str; 3] {
    match seat {
        Seat::Guest => ["A", "S", "D"],
        Seat::Host => ["J", "K", "L"],
    }
}

fn hand_name(lang: Lang, hand: Hand, attacker: Option<Seat>) -> &'static str {
    match (hand, attacker) {
        (Hand::Rock, None) => lang.rock(),
        (Hand::Scissors, None) => lang.scissors(),
        (Hand::Paper, None) => lang.paper(),
        (Hand::Rock, Some(_)) => lang.muk(),
        (Hand::Scissors, Some(_)) => lang.jji(),
        (Hand::Paper, Some(_)) => lang.ppa(),
    }
}

fn throw_act(stage: &Stage, hand: Hand) -> Act {
    stage.play(Intent::Mukjjippa(mukjjippa::Intent::Throw(hand)))
}

fn describe_throw(stage: &Stage, throw: Throw) -> String {
    let lang = stage.lang;
    let hands =
        Seat::BOTH.map(|seat| [&stage.names[seat], " ", hand_name(lang, throw.hands[seat], throw.attacker)].concat());
    let fared = |seat: Seat| {
        [
            stage.names[seat].as_str(),
            " ",
            if throw.stronger() == Some(seat) { lang.won_opening() } else { lang.lost_opening() },
        ]
        .concat()
    };
    let upshot = match (throw.attacker, throw.stronger()) {
        (None, None) => lang.tied().to_owned(),
        (None, Some(winner)) if stage.screen.mode == Mode::HotSeat => [fared(winner), fared(winner.other())].join(" "),
        (None, Some(_)) => fared(stage.scene.seat),
        (Some(_), None) => lang.same_hands().to_owned(),
        (Some(_), Some(next)) => lang.attacks(&stage.names[next]),
    };
    [hands.join(" : "), upshot].join(" → ")
}

fn hand_buttons(stage: &Stage, view: &View, seat: Seat) -> Html {
    let is_hot_seat = stage.screen.mode == Mode::HotSeat;
    let is_off = !view.status().asks(seat) || !stage.screen.reaches_table();
    let button = |(index, hand): (usize, Hand)| {
        let key = if is_hot_seat { keys(seat)[index] } else { ["1", "2", "3"][index] };
        html! {
            <button type="button" aria-disabled={flag(is_off)} onclick={stage.act(seat, throw_act(stage, hand))}>
                { picture("", hand) }{ hand_name(stage.lang, hand, view.attacker) }<kbd aria-hidden="true">{ key }</kbd>
            </button>
        }
    };
    html! {
        <div class={classes!("pad", "throws", seat_id(seat))} role="group" aria-label={stage.lang.hands_of(&stage.names[seat])}>
            { when(is_hot_seat, || text("bdi", "", &stage.names[seat])) }
            { for Hand::numbered(view.attacker).into_iter().enumerate().map(button) }
        </div>
    }
}

impl Board for Mukjjippa {
    fn title(&self, lang: Lang) -> &'static str {
        lang.mukjjippa()
    }

    fn pitch(&self, lang: Lang) -> &'static str {
        lang.mukjjippa_pitch()
    }

    fn art(&self) -> Html {
        Hand::numbered(Some(Seat::Guest)).map(|hand| picture("", hand)).into_iter().collect()
    }

    fn help(&self, lang: Lang) -> Html {
        use Hand::{Paper, Rock, Scissors};
        let examples = [[Rock, Scissors], [Rock, Paper], [Scissors, Paper], [Rock, Rock]].map(|hands| {
            let spoken = hands.map(|hand| hand_name(lang, hand, None)).join(" : ");
            group("span", "row", [picture("", hands[0]), picture("host", hands[1]), text("span", "sr", &spoken)])
        });
        super::help(
            lang.mukjjippa_goal(),
            lang.mukjjippa_example(),
            examples.into(),
            lang.mukjjippa_example_notes(),
            lang.mukjjippa_rules(),
        )
    }

    fn levels(&self) -> &'static [Level] {
        &[Level::Easy, Level::Best]
    }

    fn summary(&self, lang: Lang, rules: &Rules) -> String {
        let Rules::Mukjjippa(rules) = rules else {
            return String::new();
        };
        [lang.mukjjippa(), &clock_summary(lang, rules.turn)].join(" · ")
    }

    fn view(&self, stage: &Stage) -> Html {
        let (lang, Some(view)) = (stage.lang, view(stage)) else {
            return Html::default();
        };
        let last = view.steps.iter().rev().find_map(|step| Some((step.turn, step.throw()?)));
        let corner = |seat: Seat| {
            let state = match (&stage.scene.held, view.seals[seat]) {
                _ if stage.scene.outcome.is_some() => String::new(),
                (Some(Held::Mukjjippa(hand)), _) if seat == stage.scene.seat && stage.screen.mode != Mode::HotSeat => {
                    lang.my_hand(&hand_name(lang, *hand, view.attacker))
                }
                (_, Some(_)) => lang.chosen().to_owned(),
                (_, None) => lang.choosing().to_owned(),
            };
            let shown = last.map(|(_, throw)| picture("shown", throw.hands[seat]));
            let class = classes!(
                "corner",
                seat_id(seat),
                (view.attacker == Some(seat)).then_some("attacking"),
                view.seals[seat].map(|_| "chosen")
            );
            html! {
                <div {class}>
                    // A new key replays the shake.
                    <div class="reveal" key={last.map_or(0, |(turn, _)| turn)}>{ picture("fist", Hand::Rock) }{ shown.unwrap_or_default() }</div>
                    <p key="state" data-testid={["hand-", seat_id(seat)].concat()}>{ text("span", "sr", &stage.names[seat]) }{ state }</p>
                </div>
            }
        };
        let [guest, host] = Seat::BOTH.map(corner);
        // Once a person has chosen anew, the old hands must not pass for the new ones.
        let has_chosen =
            view.seals.guest.is_some() || (view.seals.host.is_some() && stage.screen.mode != Mode::Computer);
        let class = match last {
            None => "board ring faded",
            Some(_) if has_chosen => "board ring thrown faded",
            Some(_) => "board ring thrown",
        };
        group("div", class, [when(last.is_some(), || text("small", "", lang.last_throw())), guest, host])
    }

    fn turn(&self, stage: &Stage) -> (Option<Seat>, String) {
        let lang = stage.lang;
        match view(stage).and_then(|view| view.attacker) {
            Some(seat) => (Some(seat), [&lang.attacks(&stage.names[seat]), " · ", lang.attack_prompt()].concat()),
            None => (None, lang.opening_prompt().to_owned()),
        }
    }

    fn standing(&self, stage: &Stage, seat: Seat) -> String {
        let attacker = view(stage).and_then(|view| view.attacker);
        attacker
            .map_or("", |attacker| if attacker == seat { stage.lang.attack() } else { stage.lang.defence() })
            .to_owned()
    }

    fn describe(&self, stage: &Stage, event: &Event) -> String {
        match *event {
            Event::Mukjjippa(mukjjippa::Event::Threw(throw)) => describe_throw(stage, throw),
            Event::Mukjjippa(mukjjippa::Event::Fumbled { seat, lost_attack }) => {
                let upshot = if lost_attack {
                    [" → ", &stage.lang.attacks(&stage.names[seat.other()])].concat()
                } else {
                    String::new()
                };
                [&stage.names[seat], ": ", stage.lang.invalid_input(), &upshot].concat()
            }
            _ => String::new(),
        }
    }

    fn cue(&self, stage: &Stage) -> Option<Cue> {
        match stage.scene.lines.last()?.entry {
            hanpan_core::table::Entry::Game(Event::Mukjjippa(mukjjippa::Event::Threw(_))) => Some(Cue::Throw),
            _ => None,
        }
    }

    fn prompt(&self, stage: &Stage) -> Prompt {
        let (lang, mode) = (stage.lang, stage.screen.mode);
        let placeholder = match stage.scene.outcome {
            _ if mode == Mode::Computer => lang.move_placeholder(),
            Some(_) => lang.chat_placeholder(),
            None => lang.hand_placeholder(),
        };
        Prompt {
            label: lang.hand_label().to_owned(),
            placeholder: placeholder.to_owned(),
            has_hotkeys: mode == Mode::HotSeat,
            ..Prompt::default()
        }
    }

    fn read(&self, stage: &Stage, line: &str) -> (Entry, Hint) {
        let (lang, mode, seat) = (stage.lang, stage.screen.mode, stage.screen.acting_seat());
        let attacker = view(stage).and_then(|view| view.attacker);
        let typed = mukjjippa::read(line, attacker, mode != Mode::Computer);
        if typed == Typed::Nothing && stage.scene.outcome.is_none() {
            let goal = match attacker {
                None => lang.opening_goal().to_owned(),
                Some(attacker) => lang.attack_goal(&stage.names[attacker]),
            };
            return (Entry::Nothing, plain(goal));
        }
        stage.read(typed, |call| {
            let fumble = || stage.play(Intent::Mukjjippa(mukjjippa::Intent::Fumble));
            let (act, hint) = match call {
                Call::Quit if mode == Mode::Computer => (Act::Quit, warning(lang.enter_quits())),
                Call::Quit => (Act::Resign, warning(lang.enter_resigns())),
                Call::Hand(hand) if mode == Mode::HotSeat => {
                    (throw_act(stage, hand), plain(lang.enter_throws_for(&stage.names[seat])))
                }
                Call::Hand(hand) => {
                    (throw_act(stage, hand), plain(lang.enter_throws(&hand_name(lang, hand, attacker))))
                }
                Call::Invalid if attacker == Some(seat) => (fumble(), warning(lang.enter_loses_attack())),
                Call::Invalid => (fumble(), warning(lang.enter_fumbles())),
            };
            let hint = match stage.scene.outcome {
                Some(_) => warning(lang.already_over()),
                None if call != Call::Quit && !stage.screen.is_my_turn() => warning(lang.already_chosen()),
                None => hint,
            };
            (Entry::Act(act), hint)
        })
    }

    fn buttons(&self, stage: &Stage) -> Html {
        let Some(view) = view(stage) else {
            return Html::default();
        };
        if stage.screen.mode == Mode::HotSeat {
            group("div", "both-hands", Seat::BOTH.map(|seat| hand_buttons(stage, view, seat)))
        } else {
            hand_buttons(stage, view, stage.scene.seat)
        }
    }

    fn hotkey(&self, stage: &Stage, code: &str) -> Option<(Seat, Act)> {
        let letter = code.strip_prefix("Key").filter(|_| stage.screen.mode == Mode::HotSeat)?;
        let (seat, index) =
            Seat::BOTH.into_iter().find_map(|seat| Some((seat, keys(seat).iter().position(|&key| key == letter)?)))?;
        Some((seat, throw_act(stage, Hand::numbered(view(stage)?.attacker)[index])))
    }

    fn epilogue(&self, stage: &Stage, outcome: Outcome) -> Option<String> {
        matches!(outcome.ending, Ending::Resigned(_)).then(|| stage.lang.game_over().to_owned())
    }
}
