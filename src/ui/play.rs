//! A match's screen, the same for every game and mode.

use std::rc::Rc;

use hanpan_core::{Act, View};

use yew::prelude::*;

use super::app::{Message, Overlay, Shell};
use super::boards::{self, Entry, Stage};
use super::chat::Chat;
use super::names::{level_name, mode_name, refusal_text};
use super::reactions::use_reactions;
use super::sheet::sheet;
use super::status::status_line;
use super::widgets::{Icon, blur, button, group, icon_button, is_within, text, when};
use super::{lobby, log, match_menu, result, review, scoreboard};
use crate::browser::{document, window};
use crate::play::{Command, Commands, Screen, use_match};
use crate::route::{Game, Mode, Start};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    pub start: Start,
}

#[derive(Clone, Copy, PartialEq)]
enum Panel {
    Menu,
    WhoResigns,
    Review,
}

/// What the screen's callbacks share.
#[derive(Clone)]
pub struct Controls {
    pub shell: Shell,
    pub screen: Rc<Screen>,
    commands: Commands,
    pub send: Callback<Command>,
    open: Callback<Option<Panel>>,
}

impl Controls {
    pub fn stage(&self) -> Option<Stage<'_>> {
        Stage::new(&self.shell, &self.screen, &self.send)
    }

    pub fn game(&self) -> Option<Game> {
        self.screen.scene.as_ref().map(|scene| Game::of(&scene.view.rules()))
    }

    fn enter(&self, entry: Entry) -> Result<(), String> {
        let act = match entry {
            Entry::Nothing => return Ok(()),
            Entry::Refused(why) => return Err(why),
            Entry::Help => {
                self.shell.send.emit(Message::Show(self.game().map(Overlay::Help)));
                return Ok(());
            }
            Entry::Act(Act::Resign) if self.screen.mode == Mode::HotSeat && self.screen.is_my_turn() => {
                self.open.emit(Some(Panel::WhoResigns));
                return Ok(());
            }
            Entry::Act(act) => act,
        };
        self.commands
            .emit(Command::Act(self.screen.acting_seat(), act))
            .map_err(|refusal| refusal_text(self.shell.lang, refusal))
    }

    fn dismiss(&self) {
        if let Some(scene) = self.screen.scene.as_ref().filter(|scene| scene.outcome.is_some()) {
            self.send.emit(Command::Act(scene.seat, Act::Dismiss { round: scene.round }));
        }
    }

    fn callback<IN, OUT>(&self, run: fn(&Self, IN) -> OUT) -> Callback<IN, OUT>
    where
        IN: 'static,
        OUT: 'static,
    {
        let controls = self.clone();
        Callback::from(move |input| run(&controls, input))
    }
}

#[component]
pub fn Play(Props { shell, start }: &Props) -> Html {
    let (screen, commands) = use_match(start);
    let panel = use_state(|| None);
    let (sender, setter) = (commands.clone(), panel.setter());
    let controls = Controls {
        shell: shell.clone(),
        screen,
        commands,
        // A button that no longer applies simply does nothing.
        send: Callback::from(move |command| sender.emit(command).unwrap_or_default()),
        open: Callback::from(move |panel| setter.set(panel)),
    };
    use_reactions(controls.clone());
    let lobby = lobby::instead_of_table(shell, &controls.screen, &controls.send);
    let stage = controls.stage().filter(|_| lobby.is_none());
    let main = stage.as_ref().map(|stage| table(&controls, stage)).or(lobby.map(|card| group("main", "lobby", [card])));
    let panel = stage.as_ref().zip(*panel).and_then(|(stage, panel)| open_panel(&controls, stage, panel));
    html! {
        <div class="page match" onclick={controls.callback(on_click)} onmousedown={keep_focus_off_pads}>
            { header(&controls, stage.is_some()) }
            { main.unwrap_or_default() }
            { panel.unwrap_or_default() }
        </div>
    }
}

/// A click on an empty spot dismisses the result, unless it is the one that ended the round, doubled.
fn on_click(controls: &Controls, event: MouseEvent) {
    let is_selecting = window().get_selection().ok().flatten().is_some_and(|selection| !selection.is_collapsed());
    if event.detail() <= 1 && !is_selecting && !is_within(&event, "a, button, input, textarea, label, dialog") {
        controls.dismiss();
    }
}

/// So that a hardware Enter after a tap submits, instead of pressing some button again.
fn keep_focus_off_pads(event: MouseEvent) {
    if is_within(&event, ".pad") {
        event.prevent_default();
        if document().active_element().is_some_and(|focused| focused.tag_name() != "INPUT") {
            blur();
        }
    }
}

fn header(controls: &Controls, has_table: bool) -> Html {
    let (shell, screen, lang) = (&controls.shell, &controls.screen, controls.shell.lang);
    let rules = screen.scene.as_ref().map(|scene| scene.view.rules());
    let subtitle = match (&screen.room, screen.level, screen.daily) {
        (Some(room), ..) => lobby::link_state(lang, room),
        (_, Some(level), _) => [lang.computer(), level_name(lang, level, rules.as_ref())].join(" · ").into(),
        (.., Some(daily)) => [lang.play_daily(), &crate::play::clock::date_of(daily.day)].join(" ").into(),
        _ => mode_name(lang, screen.mode).into(),
    };
    let hinted = when(screen.hinted, || [" · ", lang.hinted()].concat().into());
    let title = controls.game().map_or(lang.site(), |game| boards::of(game).title(lang));
    group(
        "header",
        "bar",
        [
            shell.home_button(),
            group("div", "title", [text("h1", "", title), group("p", "", [subtitle, hinted])]),
            controls
                .game()
                .map(|game| icon_button(Icon::Help, lang.how_to_play(), shell.show(Overlay::Help(game))))
                .unwrap_or_default(),
            shell.language_button(),
            if has_table {
                icon_button(Icon::Menu, lang.menu(), controls.open.reform(|_| Some(Panel::Menu)))
            } else {
                icon_button(Icon::Settings, lang.settings(), shell.show(Overlay::Settings))
            },
        ],
    )
}

fn table(controls: &Controls, stage: &Stage) -> Html {
    let (lang, scene, screen, board) = (stage.lang, stage.scene, stage.screen, stage.board());
    let solver_notice = when(screen.solver_failed, || {
        group(
            "div",
            "banner",
            [
                super::links::alert(lang.solver_failed()),
                button("button", lang.retry(), stage.send.reform(|_| Command::RetrySolver)),
            ],
        )
    });
    let open_review = controls.callback(|controls, _| {
        controls.send.emit(Command::Review);
        controls.open.emit(Some(Panel::Review));
    });
    let chat = html! {
        <Chat
            {lang}
            prompt={board.prompt(stage)}
            round={scene.round}
            has_result={scene.outcome.is_some()}
            refusal={scene.refused.map(|(number, refusal)| (number, refusal_text(lang, refusal)))}
            explain={controls.callback(|controls, line: String| controls.stage().map(|stage| stage.board().read(&stage, &line).1).unwrap_or_default())}
            on_line={controls.callback(|controls, line: String| controls.stage().map_or(Ok(()), |stage| controls.enter(stage.board().read(&stage, &line).0)))}
            on_dismiss={controls.callback(|controls, ()| controls.dismiss())}
            on_note={controls.callback(|controls, digit| controls.send.emit(Command::Note(controls.screen.acting_seat(), digit)))}
            extra_button={board.extra_button(stage)}
        />
    };
    let field = group(
        "div",
        "field-side",
        [
            when(!stage.is_alone(), || scoreboard::scoreboard(stage)),
            status_line(stage, controls.shell.settings.muted),
            board.view(stage),
        ],
    );
    let console = group(
        "div",
        "console",
        [
            scene.outcome.map(|outcome| result::panel(stage, outcome, open_review)).unwrap_or_default(),
            log::log(stage),
            controls.shell.storage_notice(screen.storage),
            solver_notice,
            lobby::banner(stage, controls.open.reform(|_| Some(Panel::Menu))),
            chat,
            when(scene.outcome.is_none(), || board.buttons(stage)),
        ],
    );
    html! { <main class={classes!("table", crate::named::Named::name(stage.game()))} tabindex="-1">{ field }{ console }</main> }
}

fn open_panel(controls: &Controls, stage: &Stage, panel: Panel) -> Option<Html> {
    let (lang, close) = (stage.lang, controls.open.reform(|()| None));
    let (title, content) = match (panel, &stage.scene.view, stage.scene.outcome) {
        (Panel::Menu, ..) => {
            let resign = controls.callback(|controls, _| drop(controls.enter(Entry::Act(Act::Resign))));
            (lang.menu(), match_menu::menu(stage, &controls.shell, &close, resign))
        }
        (Panel::WhoResigns, View::Mukjjippa(_), None) => (lang.game_over(), match_menu::who_resigns(stage, &close)),
        (Panel::WhoResigns, _, None) => (lang.resign(), match_menu::who_resigns(stage, &close)),
        (Panel::Review, View::Baseball(view), Some(_)) => (lang.review(), review::review(stage, view)),
        _ => {
            // The round has moved on beneath it.
            close.emit(());
            return None;
        }
    };
    Some(sheet(lang, title, close, content))
}
