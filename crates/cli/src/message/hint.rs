//! Guesses how a bad input came about, and says what to do about it.

use io_format::{Cause, Diagnostic};

const USE_FLEAS: &str = "if this is a fleas input, use `gridsolve fleas`";
const USE_ROSES: &str = "if this is a roses input, use `gridsolve roses`";
const USE_SIZE: &str = "for a floor of another size, pass --size WxH";

pub(super) fn for_diagnostic(diagnostic: &Diagnostic) -> Option<String> {
    let found = diagnostic.location.found.as_str();
    let is_first_case = diagnostic.case == Some(1);
    let hint = match diagnostic.cause {
        Cause::NotACount | Cause::NotASide | Cause::NotATile(_) | Cause::NotAPlot(_)
            if found.contains('\0') =>
        {
            "this is not text, or is UTF-16 without a byte-order mark; save it as UTF-8"
        }
        Cause::NotATile('R' | 'P' | 'r' | 'p') => USE_ROSES,
        Cause::NotAPlot('X' | 'D' | 'x' | 'd') => USE_FLEAS,
        Cause::EvenSide(_) if is_first_case => USE_FLEAS,
        Cause::NoDie | Cause::TooFewFleas(_) if is_first_case => USE_SIZE,
        _ => return None,
    };
    Some(hint.to_owned())
}
