//! Reading someone's own tests: `NAME.in`, and beside it perhaps `NAME.out` or `NAME.ans`.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytesBuilder;
use tester::{Case, Problem, Test};

use super::answers::{self, OutputFile};
use crate::files::folder;
use crate::files::input::Input;
use crate::status::CommandError;
use crate::terminal::message::Message;
use crate::terminal::remedy::Reader;
use explain::counted;

/// The tests in these files and folders: at least one, each with a case.
///
/// `doubt` gets the warning about each answer that is taken on trust.
pub(super) fn read<P: Problem>(
    paths: &[PathBuf],
    mut doubt: impl FnMut(Message),
) -> Result<Vec<Test<P>>, CommandError> {
    let mut tests = Vec::new();
    for path in paths {
        for file in folder::inputs_at(path)? {
            let test = read_test(&file, &mut doubt)?;
            match test.cases.is_empty() {
                true => warn(format_args!("{} has no cases, and is left out", test.name)),
                false => tests.push(test),
            }
        }
    }
    if tests.is_empty() {
        return Err(CommandError::new("the tests have no cases"));
    }
    Ok(tests)
}

fn read_test<P: Problem>(path: &Path, doubt: impl FnMut(Message)) -> Result<Test<P>, CommandError> {
    let input = Input::open(path)?.read_by(Reader::Judge);
    let (puzzles, trailing) = P::read(&input).map_err(|error| input.error(error))?;
    if let Some(trailing) = trailing {
        input.message(&trailing).print_warning();
    }
    let outputs = ["out", "ans", "OUT", "ANS"].map(|end| path.with_extension(end));
    let outputs = outputs.iter().filter(|output| *output != path && output.exists());
    let mut files = Vec::new();
    for output in outputs {
        files.extend(read_output::<P>(output, puzzles.len())?);
    }
    let answers = answers::settle(input.name(), &puzzles, &files, answers::limits(), doubt)?;
    let cases = puzzles.into_iter().zip(answers).map(|(puzzle, answer)| Case { puzzle, answer });
    Ok(Test::new(input.name(), cases.collect()))
}

/// The answers to so many `cases` in an output file, unless it is not text: `a.out` is often a program.
fn read_output<P: Problem>(path: &Path, cases: usize) -> Result<Option<OutputFile>, CommandError> {
    let (output, mut text) = (Input::open(path)?, String::new());
    let name = output.name().to_owned();
    match DecodeReaderBytesBuilder::new().strip_bom(true).build(&output).read_to_string(&mut text) {
        Ok(_) => Ok(Some(OutputFile { answers: answers_in::<P>(&name, &text, cases)?, name })),
        Err(error) if error.kind() == io::ErrorKind::InvalidData => {
            warn(format_args!("{name} is not text, so it is not taken for the answers"));
            Ok(None)
        }
        Err(error) => Err(output.error(error)),
    }
}

const DOS_END_OF_FILE: char = '\u{1a}';

fn answers_in<P: Problem>(name: &str, text: &str, cases: usize) -> Result<Vec<u32>, CommandError> {
    let text = text.trim_end_matches(DOS_END_OF_FILE).replace("\r\n", "\n");
    let lines = (1_u64..).zip(text.split(['\n', '\r']));
    let answers = lines.filter(|(_, line)| !line.trim().is_empty()).map(|(number, line)| {
        let example = || P::output_line(7).trim_end().to_owned();
        P::answer_in(&line.replace(char::is_whitespace, "")).ok_or_else(|| {
            answers::bad_file(format!("{name}:{number}: expected a line like `{}`", example()))
        })
    });
    let answers = answers.collect::<Result<Vec<_>, _>>()?;
    if answers.len() != cases {
        let [answers, cases] = [(answers.len(), "answer"), (cases, "case")]
            .map(|(count, noun)| counted(count as u64, noun));
        return Err(answers::bad_file(format!("{name} has {answers}, but its input has {cases}")));
    }
    Ok(answers)
}

fn warn(text: impl std::fmt::Display) {
    Message::new(text).print_warning();
}
