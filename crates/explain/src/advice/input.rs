//! Guesses how a bad input came about, and says what to do about it.

use io_format::game::CubeError;
use io_format::{Cause, Diagnostic, Kind, Location, look_alike};

use super::{Advice, Remedy};

/// How the input that `diagnostic` refuses may have come about. `head` is the start of that input.
pub fn for_diagnostic(diagnostic: &Diagnostic, head: &[u8]) -> Option<Advice> {
    let found = diagnostic.location.found_without_mark();
    let about_the_text = match &diagnostic.cause {
        Cause::NotACount | Cause::NotASide | Cause::NotATile(_) | Cause::NotAPlot(_) => {
            for_escaped_line_break(&diagnostic.location).or_else(|| for_characters(found))
        }
        Cause::Cube(CubeError::NotAnId) => for_characters(found),
        Cause::Cube(error) => error.advice(),
        _ => None,
    };
    let advice = about_the_text.map(|text| Advice::new(text, None));
    advice.or_else(|| for_other_puzzle(&diagnostic.cause, head)).or_else(|| for_cause(diagnostic))
}

/// For an error of one puzzle's reader, in a text that is told to be of the other puzzle.
fn for_other_puzzle(cause: &Cause, head: &[u8]) -> Option<Advice> {
    match (cause, Kind::on_floor(head, Some(fleas::Floor::JUDGE)).ok()??) {
        (Cause::NotATile(_) | Cause::BoardWidth { .. }, Kind::Gardens(_)) => {
            Some(Advice::new("this may be a roses input", Remedy::ReadAsRoses))
        }
        (Cause::NotAPlot(_) | Cause::GardenWidth { .. } | Cause::EvenSide(_), Kind::Boards(_)) => {
            Some(Advice::new("this may be a fleas input", Remedy::ReadAsFleas))
        }
        _ => None,
    }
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
            _ => format!(
                "`{character}` only looks like `{}`; type that instead",
                look_alike(character)?
            ),
        })
    })
}

fn for_cause(diagnostic: &Diagnostic) -> Option<Advice> {
    let (found, after) = (diagnostic.location.found_without_mark(), &diagnostic.location.after);
    let is_first_case = diagnostic.case.is_none_or(|case| case == 1);
    let is_row = found.chars().all(|character| ".XDRPxdrp".contains(character));
    let plain = |text| Advice::new(text, None);
    let floor = |text, size| Advice::new(text, Remedy::Floor(size));
    Some(match diagnostic.cause {
        Cause::NotACount | Cause::NotASide if is_first_case => for_first_word(found, after, is_row),
        Cause::NotASide if is_row => {
            plain("the garden before this may have more rows than its size")
        }
        Cause::BoardWidth { found: 1, .. } | Cause::GardenWidth { found: 1, .. }
            if after.contains(|character: char| character.is_ascii_graphic()) =>
        {
            plain("a row whose cells are set apart needs a line of its own")
        }
        Cause::BoardWidth { expected, found } | Cause::GardenWidth { expected, found }
            if found < expected && after.starts_with([',', ';']) =>
        {
            plain("a comma or semicolon ends the row here; was it meant to be `.`?")
        }
        Cause::BoardWidth { .. } => floor("the floor may have another size", None),
        Cause::TooManyRows { found, .. } => floor("the floor may be taller", Some(found)),
        Cause::ExtraRow if diagnostic.case.is_some() => {
            plain("if it starts another garden, put that garden's size on a line before it")
        }
        // Boards with too many or too few rows are read out of step, and so look like these.
        Cause::NoDie
        | Cause::SecondDie
        | Cause::TooFewFleas(_)
        | Cause::SeventhFlea
        | Cause::OutOfStep
        | Cause::ExtraRow => floor("the boards may have another number of rows", None),
        // A garden's size is odd, so this is a board.
        Cause::MissingRows { expected: 4, .. } if is_first_case => {
            floor("the floor may have another size", None)
        }
        Cause::MissingRows { .. } if !is_first_case => {
            Advice::new("the row may be missing from an earlier case", Remedy::Validate)
        }
        Cause::BoardsLeft { .. } => {
            plain("correct the first line; if two inputs were joined, split them")
        }
        Cause::GardensLeft(_) => plain("if two inputs were joined, delete the 0 between them"),
        Cause::AfterLastBoard(_) | Cause::AfterClosingZero => {
            plain("the judge ignores the rest, as does the solver")
        }
        Cause::ByteOrderMark | Cause::Utf16 => {
            plain("save the file as UTF-8 without a byte-order mark")
        }
        _ => return None,
    })
}

/// For an input that starts with `found`, which is no number, and goes on with `after`.
fn for_first_word(found: &str, after: &str, is_row: bool) -> Advice {
    let line = format!("{found}{after}");
    if line.starts_with(['{', '[']) {
        Advice::new("this is a proof, not an input", Remedy::Verify)
    } else if line.starts_with("At most") {
        Advice::new("this is an output, not an input; give the gardens that it answers", None)
    } else if is_row {
        Advice::new("a number belongs on a line before these rows", Remedy::ReadAsFound)
    } else if Kind::of(line.as_bytes()) == Ok(Some(Kind::Games)) {
        Advice::new("this is a game of Cube", Remedy::ReadAsFound)
    } else {
        Advice::new("an input starts with a plain number", None)
    }
}
