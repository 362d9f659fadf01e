//! Tips for the mistakes on a command line whose cause clap cannot know.

use std::borrow::Cow;
use std::ffi::OsString;

use clap::error::{ContextKind, ContextValue, ErrorKind};

pub(crate) const SIZE_IS_FOR_FLEAS: &str = "--size is for fleas only; for roses, pass --max-side N";

/// `error`, with a tip in place of clap's own if `args` show a known mistake.
///
/// `args` start with the subcommand.
pub(crate) fn with_tip(mut error: clap::Error, args: &[OsString]) -> clap::Error {
    let words = Vec::from_iter(args.iter().map(|arg| arg.to_string_lossy()));
    if let Some(tip) = tip(&error, &words) {
        error.remove(ContextKind::SuggestedArg);
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
    error
}

fn tip(error: &clap::Error, words: &[Cow<str>]) -> Option<&'static str> {
    let refused = error.get(ContextKind::InvalidArg)?.to_string();
    let is_option = refused.starts_with('-');
    Some(match (words.first()?.as_ref(), error.kind()) {
        ("judge", ErrorKind::UnknownArgument | ErrorKind::ArgumentConflict)
            if !is_option && has_list_of_tests(words) =>
        {
            "--tests takes one path; repeat it for each input, or give their folder"
        }
        ("judge" | "stress", ErrorKind::UnknownArgument) if !is_option => {
            "a program with arguments goes after `--`, as in `-- python3 mine.py`"
        }
        ("stress", ErrorKind::UnknownArgument) if refused == "--time-limit" => {
            "to limit the program's time for one case, pass --timeout SECONDS"
        }
        ("validate", ErrorKind::ValueValidation)
            if refused.starts_with("--size") && words.contains(&"roses".into()) =>
        {
            SIZE_IS_FOR_FLEAS
        }
        _ => return None,
    })
}

/// Whether `--tests` has a second input after it, as when a shell expands `--tests *.in`.
fn has_list_of_tests(words: &[Cow<str>]) -> bool {
    words.windows(3).any(|it| it[0] == "--tests" && it[2].to_ascii_lowercase().ends_with(".in"))
}
