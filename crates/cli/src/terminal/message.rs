//! Errors and warnings, as they appear on standard error.

use std::fmt::Display;
use std::io::Write;

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Renderer, Snippet};
use explain::advice::{self, Advice};
use io_format::{Diagnostic, Location, escape};

use super::remedy::Reader;

/// A sentence for the user, perhaps with the offending line and a hint.
///
/// Any part may hold the user's own text: all of it is [escaped](escape) when it is shown.
#[derive(Debug)]
pub(crate) struct Message {
    text: String,
    location: Option<Location>,
    help: Option<String>,
}

impl Message {
    pub(crate) fn new(text: impl Display) -> Self {
        Self { text: text.to_string(), location: None, help: None }
    }

    /// What is wrong in the input called `name`, which starts with `head`.
    pub(crate) fn located(
        name: &str,
        head: &[u8],
        diagnostic: &Diagnostic,
        reader: Reader,
    ) -> Self {
        let Location { line, column, .. } = diagnostic.location;
        Self {
            text: format!("{name}:{line}:{column}: {}", diagnostic.message()),
            location: Some(diagnostic.location.clone()),
            help: advice::for_diagnostic(diagnostic, head)
                .map(|advice| reader.in_its_terms(advice)),
        }
    }

    /// The text of `advice`, with its remedy as the help.
    pub(crate) fn advising(advice: Advice) -> Self {
        let help = advice.remedy.and_then(|remedy| Reader::Named.how_to(remedy));
        Self { text: advice.text, location: None, help }
    }

    /// Adds what the user can do about it.
    pub(crate) fn with_help(self, help: impl Display) -> Self {
        Self { help: Some(help.to_string()), ..self }
    }

    /// Adds `remark` to the first line, in brackets.
    pub(crate) fn with_remark(self, remark: impl Display) -> Self {
        Self { text: format!("{} ({remark})", self.text), ..self }
    }

    /// Only the first line, for when there are many messages.
    pub(crate) fn brief(self) -> Self {
        Self { location: None, help: None, ..self }
    }

    pub(crate) fn print_error(&self) {
        self.print(Level::ERROR);
    }

    pub(crate) fn print_warning(&self) {
        self.print(Level::WARNING);
    }

    pub(crate) fn print_note(&self) {
        self.print(Level::NOTE);
    }

    fn print(&self, level: Level<'static>) {
        let group = Group::with_title(level.primary_title(escape(&self.text)))
            .elements(self.location.iter().map(snippet))
            .elements(self.help.iter().map(|help| Level::HELP.message(escape(help))));
        let styled = Renderer::styled().render(&[group]) + "\n";
        // If standard error is gone too, there is nowhere left to say so.
        let _ = anstream::stderr().write_all(styled.as_bytes());
    }
}

fn snippet(location: &Location) -> Snippet<'static, Annotation<'static>> {
    let [before, found, after] =
        [&location.before, &location.found, &location.after].map(|text| escape(text));
    Snippet::source(format!("{before}{found}{after}\n"))
        .line_start(location.line as usize)
        .annotation(AnnotationKind::Primary.span(before.len()..before.len() + found.len()))
}
