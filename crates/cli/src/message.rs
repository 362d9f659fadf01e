//! Errors and warnings, as they appear on standard error.

mod hint;

use std::fmt::Display;
use std::io::Write;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use io_format::{Diagnostic, Location};

/// A sentence for the user, perhaps with the offending line and a hint.
///
/// Any part may hold the user's own text: all of it is [escaped](escape) when it is shown.
#[derive(Debug)]
pub(crate) struct Message {
    text: String,
    place: Option<(String, Location)>,
    help: Option<String>,
}

impl Message {
    pub(crate) fn new(text: impl Display) -> Self {
        Self { text: text.to_string(), place: None, help: None }
    }

    /// What is wrong in the input called `name`.
    pub(crate) fn located(name: &str, diagnostic: &Diagnostic) -> Self {
        Self {
            text: diagnostic.message(),
            place: Some((name.to_owned(), diagnostic.location.clone())),
            help: hint::for_diagnostic(diagnostic),
        }
    }

    /// Adds what the user can do about it.
    pub(crate) fn with_help(self, help: impl Display) -> Self {
        Self { help: Some(help.to_string()), ..self }
    }

    pub(crate) fn print_error(&self) {
        print(&self.render(Level::ERROR, &Renderer::styled()));
    }

    /// Prints the place and the sentence on one line, for when there are many.
    pub(crate) fn print_brief_error(&self) {
        let place = self.place.as_ref().map_or_else(String::new, |(name, location)| {
            format!("{name}:{}:{}: ", location.line, location.column)
        });
        print(&escape(&format!("{place}error: {}", self.text)));
    }

    pub(crate) fn print_warning(&self) {
        print(&self.render(Level::WARNING, &Renderer::styled()));
    }

    /// The message as an error, in colour: write it through `anstream`.
    pub(crate) fn to_styled_error(&self) -> String {
        self.render(Level::ERROR, &Renderer::styled())
    }

    fn render(&self, level: Level<'_>, renderer: &Renderer) -> String {
        let mut group = Group::with_title(level.primary_title(escape(&self.text)));
        if let Some((name, location)) = &self.place {
            let (line, column) = (location.line as usize, location.column as usize);
            let [before, found, after] =
                [&location.before, &location.found, &location.after].map(|text| escape(text));
            let span = before.len()..before.len() + found.len();
            // The excerpt is cut and escaped, so the true column is given apart from it.
            group = group.element(Origin::path(escape(name)).line(line).char_column(column));
            group = group.element(
                Snippet::source(before + &found + &after + "\n")
                    .line_start(line)
                    .annotation(AnnotationKind::Primary.span(span)),
            );
        }
        let help = self.help.iter().map(|help| Level::HELP.message(escape(help)));
        renderer.render(&[group.elements(help)])
    }
}

fn print(styled: &str) {
    // If standard error is gone too, there is nowhere left to say so.
    let _ = anstream::stderr().write_all(format!("{styled}\n").as_bytes());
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
