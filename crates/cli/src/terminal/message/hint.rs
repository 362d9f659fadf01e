//! Guesses how a bad input came about, and says what to do about it.

use io_format::game::CubeError;
use io_format::{Cause, Diagnostic, Location};

const USE_FLEAS: &str = "if this is a fleas input, use `gridsolve fleas`";
const USE_ROSES: &str = "if this is a roses input, use `gridsolve roses`";
const USE_SIZE: &str = "for a floor of another size, pass --size WxH";

/// What word processors, web pages and other keyboards put in place of the formats' characters.
const LOOK_ALIKES: [(&str, &str); 6] = [
    ("`.`", "·•․．。∙⋅"),
    ("`...`", "…⋯"),
    ("`X`", "×ХхΧχＸｘ✕✖"),
    ("`D`", "ＤｄĐ"),
    ("`R`", "Ｒｒ®"),
    ("`P`", "РрΡρＰｐ"),
];

pub(super) fn for_diagnostic(diagnostic: &Diagnostic) -> Option<String> {
    match diagnostic.cause {
        Cause::NotACount | Cause::NotASide | Cause::NotATile(_) | Cause::NotAPlot(_) => {
            for_escaped_line_break(&diagnostic.location)
                .or_else(|| for_characters(diagnostic.location.found_without_mark()))
        }
        Cause::Cube(CubeError::NotAnId) => for_characters(diagnostic.location.found_without_mark()),
        Cause::Cube(error) => error.advice().map(str::to_owned),
        _ => None,
    }
    .or_else(|| for_cause(diagnostic).map(str::to_owned))
}

/// `echo '1\n…'` in most shells, and text copied from a program's source, leave `\n` as it is.
fn for_escaped_line_break(Location { found, after, .. }: &Location) -> Option<String> {
    let hint = r"`\n` is a backslash and a letter here, not a line break; `printf` converts it";
    format!("{found}{after}").contains(r"\n").then(|| hint.to_owned())
}

fn for_characters(found: &str) -> Option<String> {
    found.chars().find_map(|character| {
        let code = u32::from(character);
        Some(match character {
            '\0' => {
                "this is not text, or is UTF-16 without a byte-order mark; save it as UTF-8".into()
            }
            char::REPLACEMENT_CHARACTER => "save the file as plain text in UTF-8".into(),
            '\u{feff}' => {
                "a byte-order mark belongs at the very start; were two files joined?".into()
            }
            '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => {
                format!("delete the invisible U+{code:04X}")
            }
            '０'..='９' => "type the number in ASCII digits".into(),
            '"' | '“' | '”' if !found.starts_with('{') => "remove the quotation marks".into(),
            _ if character.is_ascii() => return None,
            _ => {
                let (meant, _) = LOOK_ALIKES.iter().find(|(_, alike)| alike.contains(character))?;
                format!("`{character}` only looks like {meant}; type that instead")
            }
        })
    })
}

fn for_cause(diagnostic: &Diagnostic) -> Option<&'static str> {
    let (found, after) = (diagnostic.location.found_without_mark(), &diagnostic.location.after);
    let text = format!("{found}{after}");
    let is_first_case = diagnostic.case.is_none_or(|case| case == 1);
    let is_row = found.chars().all(|character| ".XDRPxdrp".contains(character));
    Some(match diagnostic.cause {
        Cause::NotACount | Cause::NotASide if text.starts_with(r#"{"version""#) => {
            "this is a proof, not an input; the order is `gridsolve verify INPUT PROOF`"
        }
        Cause::NotACount | Cause::NotASide if text.starts_with("At most") => {
            "this is an output, not an input; give the gardens that it answers"
        }
        Cause::NotACount if is_row => "put the number of boards on a line before the first",
        Cause::NotASide if is_row && is_first_case => "put each garden's size on a line before it",
        Cause::NotASide if is_row => "the garden before this may have more rows than its size",
        Cause::NotACount | Cause::NotASide if is_first_case => {
            "an input starts with a plain number; remove any title or comment"
        }
        Cause::NotATile('R' | 'P' | 'r' | 'p') => USE_ROSES,
        Cause::NotAPlot('X' | 'D' | 'x' | 'd') => USE_FLEAS,
        Cause::EvenSide(_) if is_first_case => USE_FLEAS,
        Cause::BoardWidth { found: 1, .. } | Cause::GardenWidth { found: 1, .. }
            if after.contains(|character: char| character.is_ascii_graphic()) =>
        {
            "a row whose cells are set apart needs a line of its own"
        }
        Cause::BoardWidth { expected, found } | Cause::GardenWidth { expected, found }
            if found < expected && after.starts_with([',', ';']) =>
        {
            "a comma or semicolon ends the row here; was it meant to be `.`?"
        }
        Cause::BoardWidth { .. } => USE_SIZE,
        Cause::GardenWidth { found: 4, .. } if is_row && is_first_case => USE_FLEAS,
        // Boards with too many or too few rows are read out of step, and so look like these.
        Cause::NoDie | Cause::SecondDie | Cause::TooFewFleas(_) | Cause::SeventhFlea => {
            "if the boards have another number of rows, pass --size WxH"
        }
        // A garden's size is odd, so this is a board.
        Cause::MissingRows { expected: 4, .. } if is_first_case => USE_SIZE,
        Cause::MissingRows { .. } if !is_first_case => {
            "the row may be missing from an earlier case; `gridsolve validate` finds which"
        }
        Cause::AfterLastBoard(_) if is_row => {
            "the rest is ignored; correct the first line or, for taller boards, pass --size WxH"
        }
        Cause::AfterLastBoard(_) => {
            "the judge ignores the rest, as does the solver; is the first line right?"
        }
        Cause::AfterClosingZero => "the judge ignores the rest, as does the solver",
        Cause::ByteOrderMark | Cause::Utf16 => "save the file as UTF-8 without a byte-order mark",
        _ => return None,
    })
}
