//! Reading someone's own tests: `NAME.in`, and beside it perhaps `NAME.out` or `NAME.ans`.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytesBuilder;
use grid_core::{Limits, Solve};
use oracle::stress::Problem;
use oracle::suite::{Case, Test, optimum};
use walkdir::WalkDir;

use crate::files::input::Input;
use crate::status::CommandError;
use crate::terminal::message::{Message, counted};

/// The tests in these files and folders. There is at least one, and each has a case.
pub(super) fn read<P: Problem>(paths: &[PathBuf]) -> Result<Vec<Test<P>>, CommandError> {
    let mut tests = Vec::new();
    for path in paths {
        for file in if path.is_dir() { inputs_below(path)? } else { vec![path.clone()] } {
            let test = read_test(&file)?;
            match test.cases.is_empty() {
                true => warn(format_args!("{} has no cases, and is left out", test.name)),
                false => tests.push(test),
            }
        }
    }
    if tests.is_empty() { Err(CommandError::new("the tests have no cases")) } else { Ok(tests) }
}

fn inputs_below(folder: &Path) -> Result<Vec<PathBuf>, CommandError> {
    let mut inputs = Vec::new();
    // Hidden files include the `._NAME.in` that macOS puts into archives.
    let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    let is_hidden = |name: &std::ffi::OsStr| name.as_encoded_bytes().starts_with(b".");
    for entry in entries.filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry.file_name())) {
        let path = entry.map_err(CommandError::new)?.into_path();
        if path.extension().is_some_and(|end| end.eq_ignore_ascii_case("in")) && !path.is_dir() {
            inputs.push(path);
        }
    }
    if inputs.is_empty() {
        let message = Message::new(format_args!("{} has no NAME.in file", folder.display()));
        return Err(message.with_help("give an input of another name with its own --tests").into());
    }
    Ok(inputs)
}

fn read_test<P: Problem>(path: &Path) -> Result<Test<P>, CommandError> {
    let input = Input::open(Some(path))?;
    let (puzzles, trailing) = P::read(&input).map_err(|error| input.error(error))?;
    if let Some(trailing) = trailing {
        input.message(&trailing).print_warning();
    }
    let outputs = ["out", "ans", "OUT", "ANS"].map(|end| path.with_extension(end));
    let outputs = outputs.iter().filter(|output| *output != path && output.exists());
    let answers =
        match outputs.map(|output| text_of(output)).find_map(Result::transpose).transpose()? {
            Some((name, text)) => stated_answers(&name, &text, &puzzles)?,
            None => worked_out_answers(input.name(), &puzzles)?,
        };
    let cases = puzzles.into_iter().zip(answers).map(|(puzzle, answer)| Case::new(puzzle, answer));
    Ok(Test::new(input.name(), cases.collect()))
}

/// The name and the text of an output file, unless it is not text: `a.out` is often a program.
fn text_of(path: &Path) -> Result<Option<(String, String)>, CommandError> {
    let (output, mut text) = (Input::open(Some(path))?, String::new());
    match DecodeReaderBytesBuilder::new().strip_bom(true).build(&output).read_to_string(&mut text) {
        Ok(_) => Ok(Some((output.name().to_owned(), text))),
        Err(error) if error.kind() == io::ErrorKind::InvalidData => {
            warn(format_args!("{} is not text, so it is not taken for the answers", output.name()));
            Ok(None)
        }
        Err(error) => Err(output.error(error)),
    }
}

fn worked_out_answers<P: Problem>(name: &str, puzzles: &[P]) -> Result<Vec<u32>, CommandError> {
    let mut solver = P::Solver::with_limits(Limits::default());
    let answer = |(number, puzzle): (u64, &P)| {
        optimum(&mut solver, puzzle).ok_or_else(|| {
            let message = Message::new(format_args!("cannot solve case {number} of {name}"));
            message.with_help("put the right output beside it, as NAME.out").into()
        })
    };
    (1..).zip(puzzles).map(answer).collect()
}

/// The file's answers are used, as at a judge. Those within the judge's limits are quick to check,
/// and the first wrong one gets a warning.
fn stated_answers<P: Problem>(
    name: &str,
    text: &str,
    puzzles: &[P],
) -> Result<Vec<u32>, CommandError> {
    let help = "without that file, the answers are worked out";
    let refusal = |text| CommandError::from(Message::new(text).with_help(help));
    let text = text.replace("\r\n", "\n");
    let lines = (1_u64..).zip(text.split(['\n', '\r']));
    let answers = lines.filter(|(_, line)| !line.trim().is_empty()).map(|(number, line)| {
        let example = || P::output_line(7).trim_end().to_owned();
        P::answer_in(&line.replace(char::is_whitespace, "")).ok_or_else(|| {
            refusal(format!("{name}:{number}: expected a line like `{}`", example()))
        })
    });
    let answers = answers.collect::<Result<Vec<_>, _>>()?;
    if answers.len() != puzzles.len() {
        let [answers, cases] = [(answers.len(), "answer"), (puzzles.len(), "case")]
            .map(|(count, noun)| counted(count as u64, noun));
        return Err(refusal(format!("{name} has {answers}, but its input has {cases}")));
    }

    let mut solver = P::Solver::with_limits(Limits::default());
    for ((number, puzzle), &stated) in (1_u64..).zip(puzzles).zip(&answers) {
        if puzzle.is_legal()
            && let Some(right) = optimum(&mut solver, puzzle).filter(|&right| right != stated)
        {
            warn(format_args!(
                "{name} is wrong: case {number} has the answer {right}, not {stated}"
            ));
            break;
        }
    }
    Ok(answers)
}

fn warn(text: impl std::fmt::Display) {
    Message::new(text).print_warning();
}
