//! Reading what people type, whatever their keyboard or clipboard adds to it.

use unicode_segmentation::UnicodeSegmentation;

/// The longest line of talk, in characters.
pub const MAX_TALK: usize = 500;
/// The longest nickname, in what a person sees as characters.
pub const MAX_NAME: usize = 12;
/// One such character can be any length, so a name is also bounded by this many bytes for each that it may have.
const BYTES_A_CHARACTER: usize = 10;

/// What Enter does with a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Typed<Move> {
    Nothing,
    Help,
    Resign,
    Talk(String),
    Move(Move),
}

/// Handles what both games share. `game` gets the line without its slash and spaces, in lower
/// case, and whether it had a slash; `None` makes the line talk.
pub(crate) fn read<Move>(line: &str, game: impl FnOnce(&str, bool) -> Option<Move>) -> Typed<Move> {
    let plain = plain(line);
    let slashed = plain.strip_prefix('/');
    match slashed.unwrap_or(&plain) {
        "" => Typed::Nothing,
        "help" | "도움말" if slashed.is_some() => Typed::Help,
        "resign" | "기권" if slashed.is_some() => Typed::Resign,
        word => game(word, slashed.is_some()).map_or_else(|| Typed::Talk(tidy(line)), Typed::Move),
    }
}

/// The line without spaces or invisible characters, with full-width forms and capitals folded.
pub fn plain(line: &str) -> String {
    let fold = |letter: char| match letter {
        '！'..='～' => char::from((u32::from(letter) - 0xFEE0) as u8),
        '\u{2044}' | '\u{2215}' => '/',
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '、' => ',',
        other => other,
    };
    composed(line.chars().filter(|&letter| !is_blank(letter)).map(fold)).to_ascii_lowercase()
}

/// Talk or a name as it is shown: one line, with nothing that could reorder the text around it.
pub fn tidy(line: &str) -> String {
    let shown = |letter: &char| !matches!(letter, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let breaks = |letter: char| letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}');
    let spaced = |letter: char| if breaks(letter) { ' ' } else { letter };
    line.trim_matches(is_blank_edge).chars().filter(shown).map(spaced).collect()
}

/// [`tidy`], cut to `most` characters.
pub fn clip(line: &str, most: usize) -> String {
    tidy(line).chars().take(most).collect()
}

/// A nickname or a stake: at most `most` whole characters, each of which can be seen.
pub fn label(line: &str, most: usize) -> String {
    let line = composed(tidy(line).chars());
    let words = line
        .split_whitespace()
        .map(|word| word.graphemes(true).filter(|character| !character.chars().all(is_blank)).collect::<String>());
    let visible = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
    let mut label = String::new();
    for character in visible.graphemes(true).take(most) {
        if label.len() + character.len() > most.saturating_mul(BYTES_A_CHARACTER) {
            break;
        }
        label += character;
    }
    label.trim_end().to_owned()
}

pub fn nickname(line: &str) -> String {
    label(line, MAX_NAME)
}

/// Emoji end in selectors and tags, which must survive trimming.
fn is_blank_edge(letter: char) -> bool {
    is_blank(letter) && !matches!(letter, '\u{FE0F}' | '\u{E0000}'..)
}

/// White space, controls, and Unicode's default-ignorable code points.
pub fn is_blank(letter: char) -> bool {
    letter.is_whitespace()
        || letter.is_control()
        || matches!(letter,
            '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{115F}' | '\u{1160}' | '\u{17B4}' | '\u{17B5}'
            | '\u{180B}'..='\u{180F}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}'
            | '\u{2060}'..='\u{206F}' | '\u{2800}' | '\u{3164}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}'
            | '\u{FFA0}' | '\u{FFF0}'..='\u{FFFC}' | '\u{1BCA0}'..='\u{1BCA3}'
            | '\u{1D173}'..='\u{1D17A}' | '\u{E0000}'..='\u{E0FFF}')
}

/// Joins Hangul that was pasted as separate jamo. A normalisation crate would add its tables to
/// the page for this one piece of arithmetic.
fn composed(letters: impl Iterator<Item = char>) -> String {
    let mut text = String::new();
    for letter in letters {
        let syllable = text.chars().next_back().and_then(|last| compose(last, letter));
        if syllable.is_some() {
            text.pop();
        }
        text.push(syllable.unwrap_or(letter));
    }
    text
}

fn compose(last: char, next: char) -> Option<char> {
    let (last, next) = (u32::from(last), u32::from(next));
    char::from_u32(match (last, next) {
        (0x1100..=0x1112, 0x1161..=0x1175) => 0xAC00 + ((last - 0x1100) * 21 + next - 0x1161) * 28,
        (0xAC00..=0xD7A3, 0x11A8..=0x11C2) if (last - 0xAC00) % 28 == 0 => last + next - 0x11A7,
        _ => return None,
    })
}
