//! Errors and warnings, as they appear on standard error.

use std::fmt::Display;
use std::io::Write;

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Renderer, Snippet};
use explain::advice::{self, Advice, Remedy};
use grid_core::Size;
use io_format::{Diagnostic, Location};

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

    /// What is wrong in the input called `name`.
    pub(crate) fn located(name: &str, diagnostic: &Diagnostic) -> Self {
        let Location { line, column, .. } = diagnostic.location;
        Self {
            text: format!("{name}:{line}:{column}: {}", diagnostic.message()),
            location: Some(diagnostic.location.clone()),
            help: advice::for_diagnostic(diagnostic).map(in_command_terms),
        }
    }

    /// The text of `advice`, with its remedy as the help.
    pub(crate) fn advising(advice: Advice) -> Self {
        Self { text: advice.text, location: None, help: advice.remedy.map(how_to) }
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

fn in_command_terms(Advice { text, remedy }: Advice) -> String {
    remedy.into_iter().fold(text, |text, remedy| format!("{text}; {}", how_to(remedy)))
}

/// The command or the flag that applies `remedy`.
fn how_to(remedy: Remedy) -> String {
    match remedy {
        Remedy::ReadAsFleas => "if so, use `gridsolve fleas`".into(),
        Remedy::ReadAsRoses => "if so, use `gridsolve roses`".into(),
        Remedy::ReadAsFound => "`gridsolve solve` reads it as it is".into(),
        Remedy::Floor(None) => "if so, pass --size WxH".into(),
        Remedy::Floor(Some(Size { width, height })) => {
            format!("if so, pass --size {width}x{height}")
        }
        Remedy::Validate => "`gridsolve validate` finds which".into(),
        Remedy::Verify => "the order is `gridsolve verify INPUT PROOF`".into(),
        Remedy::Memory(mebibytes) => {
            format!("--memory-limit {mebibytes} lets it go on; it may need more later")
        }
        Remedy::FreeMemory => {
            "that is within --memory-limit; free some memory, or raise `ulimit -v`".into()
        }
        Remedy::Time => "with --time-limit SECONDS it goes on for that long".into(),
    }
}

fn snippet(location: &Location) -> Snippet<'static, Annotation<'static>> {
    let [before, found, after] =
        [&location.before, &location.found, &location.after].map(|text| escape(text));
    Snippet::source(format!("{before}{found}{after}\n"))
        .line_start(location.line as usize)
        .annotation(AnnotationKind::Primary.span(before.len()..before.len() + found.len()))
}

/// Spells out the characters that are invisible or would act on a terminal, such as `\u{1b}`.
pub(crate) fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\\' | '\'' | '"' => escaped.push(character),
            _ => escaped.extend(character.escape_debug()),
        }
    }
    escaped
}
