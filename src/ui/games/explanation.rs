//! The words under the chat input.

use hanpan_app::typing::Explanation;
use hanpan_core::BySeat;

use super::{baseball, mukjjippa};
use crate::text::Lang;
use crate::ui::widgets::chat::Hint;

pub(super) fn hint(lang: Lang, names: &BySeat<String>, explanation: &Explanation) -> Hint {
    match explanation {
        Explanation::None => Hint::default(),
        Explanation::Helps => Hint::plain(lang.enter_helps()),
        Explanation::Resigns => Hint::warning(lang.enter_resigns()),
        Explanation::Talks => Hint::plain(lang.enter_talks()),
        Explanation::Leaves => Hint::warning(lang.enter_leaves()),
        Explanation::Starts => Hint::plain(lang.enter_starts()),
        Explanation::Switches => Hint::plain(lang.enter_switches()),
        Explanation::Refusal(refusal) => Hint::warning(lang.refusal(*refusal)),
        Explanation::OnlyOwner => Hint::warning(lang.only_owner()),
        Explanation::AlreadyStarted => Hint::warning(lang.already_started()),
        Explanation::NeedsTwo => Hint::warning(lang.needs_two()),
        Explanation::BetweenRounds => Hint::warning(lang.between_rounds()),
        Explanation::NotPlaying => Hint::warning(lang.not_playing()),
        Explanation::Baseball(explanation) => baseball::words::hint(lang, explanation),
        Explanation::Mukjjippa(explanation) => mukjjippa::words::hint(lang, names, explanation),
    }
}
