//! Connecting by codes, when there is no server.

use hanpan_core::Seat;
use yew::prelude::*;

use super::links::{alert, explain_code};
use super::share::{readonly_field, share_button};
use super::widgets::{button, group, paste_form, text, when};

use crate::net::{DirectFailure, Reach};
use crate::play::{Command, Room, SwapProblem};
use crate::text::Lang;

pub fn panel(lang: Lang, room: &Room, send: &Callback<Command>) -> Html {
    let (swap, is_host) = (&room.swap, room.seat == Seat::Host);
    let code = match &swap.code {
        Some((_, Reach::Nowhere)) => alert(lang.no_network()),
        Some((code, reach)) => {
            let (label, test_id) =
                if is_host { (lang.send_invite_code(), "invite-code") } else { (lang.send_reply_code(), "reply-code") };
            group(
                "div",
                "stack",
                [
                    readonly_field(label, test_id, code),
                    share_button(lang, "button primary", lang.share(), code.clone()),
                    when(*reach == Reach::SameNetwork, || text("p", "notice", lang.same_network_only())),
                ],
            )
        }
        None => when(swap.started && swap.problem.is_none(), || text("p", "muted", lang.making_code())),
    };
    let paste = |label| paste_form(label, lang.connect(), send.reform(Command::PasteCode));
    group(
        "div",
        "stack",
        [
            code,
            when(is_host && swap.code.is_some(), || paste(lang.paste_reply())),
            when(!is_host, || {
                // Once there is a reply to send, a second invite is seldom needed.
                let form = paste(lang.paste_invite());
                if swap.started { group("details", "", [text("summary", "", lang.more_options()), form]) } else { form }
            }),
            when(!is_host && swap.code.is_some(), || text("p", "muted", lang.reply_help())),
            when(swap.connecting, || text("p", "muted", lang.connecting())),
            swap.problem.map(|problem| alert(explain(lang, problem))).unwrap_or_default(),
            when(is_host, || button("button", lang.make_code(), send.reform(|_| Command::StartSwap))),
        ],
    )
}

pub fn explain(lang: Lang, problem: SwapProblem) -> &'static str {
    match problem {
        SwapProblem::Code(bad) => explain_code(lang, bad),
        SwapProblem::WrongKind => lang.code_wrong_kind(),
        SwapProblem::WrongRoom => lang.code_wrong_room(),
        SwapProblem::Direct(DirectFailure::Unavailable) => lang.no_webrtc(),
        SwapProblem::Direct(DirectFailure::BadIceServers) => lang.bad_ice(),
        SwapProblem::Direct(DirectFailure::BadDescription) => lang.code_damaged(),
        SwapProblem::NoConnection => lang.no_connection(),
    }
}
