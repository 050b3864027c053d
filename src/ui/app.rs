//! The root: the route, the settings, and the sheets that open over any screen.

use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::home::Home;
use super::play::Play;
use super::sheet::sheet;
use super::statistics::Statistics;
use super::widgets::{Click, Icon, icon, text};
use super::{boards, links, settings};
use crate::browser::{document, fragment, replace_fragment, window};
use crate::named::Named;
use crate::route::{self, Game, Route};
use crate::store::{Settings, Trouble};
use crate::text::Lang;

/// More than any toolbar, in CSS pixels.
const KEYBOARD_HEIGHT: i32 = 150;

#[derive(Clone, Copy, PartialEq)]
pub enum Overlay {
    Help(Game),
    Settings,
    Statistics,
}

#[derive(Clone)]
pub enum Message {
    /// Opens whatever the address now says, afresh.
    Navigate,
    Show(Option<Overlay>),
    Change(Settings),
    /// Another tab, or an import, has changed what is stored.
    ReloadSettings,
    SwitchLanguage,
}

#[derive(Clone)]
struct State {
    route: Route,
    visits: u32,
    asked_lang: Option<Lang>,
    settings: Rc<Settings>,
    overlay: Option<Overlay>,
}

impl State {
    fn new(visits: u32, settings: Rc<Settings>) -> Self {
        let (route, asked_lang) = route::parse(&fragment());
        Self { route, visits, asked_lang, settings, overlay: None }
    }

    fn lang(&self) -> Lang {
        let of_browser = || Lang::of_browser(&window().navigator().language().unwrap_or_default());
        self.asked_lang.or(self.settings.lang).unwrap_or_else(of_browser)
    }

    fn change(&mut self, settings: Settings) {
        settings.save();
        self.settings = Rc::new(settings);
    }
}

impl Reducible for State {
    type Action = Message;

    fn reduce(self: Rc<Self>, message: Message) -> Rc<Self> {
        let mut state = (*self).clone();
        match message {
            Message::Navigate => {
                state = Self::new(self.visits + 1, state.settings);
                state.asked_lang = state.asked_lang.or(self.asked_lang);
            }
            Message::Show(overlay) => state.overlay = overlay,
            Message::Change(settings) => state.change(settings),
            Message::ReloadSettings => state.settings = Rc::new(Settings::load()),
            Message::SwitchLanguage => {
                state.change(Settings { lang: Some(self.lang().other()), ..(*self.settings).clone() });
                if state.asked_lang.take().is_some() && !fragment().is_empty() {
                    replace_fragment(&route::with_option(&fragment(), "lang", None));
                }
            }
        }
        Rc::new(state)
    }
}

/// What every screen is given.
#[derive(Clone, PartialEq)]
pub struct Shell {
    pub lang: Lang,
    pub settings: Rc<Settings>,
    pub send: Callback<Message>,
}

impl Shell {
    pub fn on_click(&self, message: Message) -> Click {
        self.send.reform(move |_| message.clone())
    }

    pub fn show(&self, overlay: Overlay) -> Click {
        self.on_click(Message::Show(Some(overlay)))
    }

    pub fn language_button(&self) -> Html {
        let other = self.lang.other();
        html! {
            <button type="button" class="tool" lang={other.name()} onclick={self.on_click(Message::SwitchLanguage)} data-testid="language">
                <span aria-hidden="true">{ other.own_name_short() }</span>
                { text("span", "sr", other.own_name()) }
            </button>
        }
    }

    pub fn home_button(&self) -> Html {
        html! { <a class="tool" href="#/" aria-label={self.lang.home()}>{ icon(Icon::Back) }</a> }
    }

    pub fn storage_notice(&self, trouble: Option<Trouble>) -> Html {
        match trouble {
            None => Html::default(),
            Some(Trouble::NotSaving) => text("p", "notice", self.lang.not_saving()),
            Some(Trouble::Unreadable) => text("p", "notice", self.lang.unreadable()),
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct ShellProps {
    pub shell: Shell,
}

#[component]
pub fn App() -> Html {
    let state = use_reducer(|| State::new(0, Rc::new(Settings::load())));
    let dispatcher = state.dispatcher();
    let wiring = use_memo((), |()| {
        let send = Callback::from(move |message| dispatcher.dispatch(message));
        (listen(&send), send)
    });
    let (lang, theme) = (state.lang(), state.settings.theme);
    let shell = Shell { lang, settings: state.settings.clone(), send: wiring.1.clone() };
    let in_match = matches!(state.route, Route::Play(_));
    use_effect(move || {
        if let Some(root) = document().document_element() {
            let _ = root.set_attribute("lang", lang.name());
            let _ = root.set_attribute("data-theme", theme.name());
        }
        if !in_match {
            document().set_title(&[lang.site(), lang.baseball(), lang.mukjjippa()].join(" · "));
        }
    });

    let page = match &state.route {
        Route::Home => html! { <Home shell={shell.clone()} /> },
        Route::EnterCode => html! { <links::EnterCode shell={shell.clone()} /> },
        Route::Bad(bad) => links::bad_link(&shell, bad),
        Route::Play(start) => {
            html! { <Play key={state.visits} shell={shell.clone()} start={start.clone()} /> }
        }
    };
    let overlay = state.overlay.map(|overlay| {
        let (title, content) = match overlay {
            Overlay::Help(game) => (lang.how_to_play(), boards::of(game).help(lang)),
            Overlay::Settings => (lang.settings(), settings::form(&shell)),
            Overlay::Statistics => (lang.statistics(), html! { <Statistics shell={shell.clone()} /> }),
        };
        sheet(lang, title, shell.send.reform(|()| Message::Show(None)), content)
    });
    html! { <>{ page }{ overlay.unwrap_or_default() }</> }
}

fn listen(send: &Callback<Message>) -> Vec<EventListener> {
    let (navigate, reload) = (send.clone(), send.clone());
    let mut listeners = vec![
        EventListener::new(&window(), "hashchange", move |_| navigate.emit(Message::Navigate)),
        EventListener::new(&window(), "storage", move |event| {
            if crate::browser::property(event, "key").as_string().is_some_and(|key| key.contains("settings")) {
                reload.emit(Message::ReloadSettings);
            }
        }),
    ];
    listeners
        .extend(window().visual_viewport().map(|viewport| EventListener::new(&viewport, "resize", |_| fit_keyboard())));
    listeners
}

/// iOS lays its keyboard over the page instead of resizing it.
fn fit_keyboard() {
    let (Some(viewport), Some(root)) = (window().visual_viewport(), document().document_element()) else {
        return;
    };
    let height = (viewport.height() * viewport.scale()) as u32;
    let _ = root.unchecked_ref::<HtmlElement>().style().set_property("--height", &format!("{height}px"));
    let is_covered = root.client_height() - height as i32 > KEYBOARD_HEIGHT;
    let _ = root.toggle_attribute_with_force("data-keyboard", is_covered);
    if is_covered && !super::sheet::is_open() && document().query_selector(".table").is_ok_and(|table| table.is_some())
    {
        // Safari has scrolled to the input, which the shrunken page no longer needs.
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }
}
