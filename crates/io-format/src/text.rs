//! Text on its way to a reader, and from one.

use std::io;

/// What word processors, web pages and other keyboards put in place of the formats' characters.
const LOOK_ALIKES: [(&str, &str); 6] = [
    (".", "·•․．。∙⋅"),
    ("...", "…⋯"),
    ("X", "×ХхΧχＸｘ✕✖"),
    ("D", "ＤｄĐ"),
    ("R", "Ｒｒ®"),
    ("P", "РрΡρＰｐ"),
];

/// The cells that `character` only looks like, if any.
pub fn look_alike(character: char) -> Option<&'static str> {
    LOOK_ALIKES.iter().find(|(_, alike)| alike.contains(character)).map(|&(meant, _)| meant)
}

/// Spells out the characters that are invisible or would act on a terminal, such as `\u{1b}`.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\\' | '\'' | '"' => escaped.push(character),
            _ => escaped.extend(character.escape_debug()),
        }
    }
    escaped
}

/// The text that `write`, one of this crate's writers, produces.
pub fn written(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes).expect("writing to memory succeeds");
    String::from_utf8(bytes).expect("the formats are ASCII")
}
