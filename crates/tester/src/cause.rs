//! Why a program fails. Each sentence claims only what the runs have shown.

use std::fmt;

use crate::case::Case;
use crate::output::statements;
use crate::problem::Problem;
use crate::shift::Shift;

/// A cause of a failure, which prints as the evidence and the remedy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The program gives the answers of each [known mistake](oracle::Mistake) that is described here.
    Mistake(Vec<&'static str>),
    /// The program is right on the failing case if that comes alone.
    EarlierCases,
    /// The program does the same on any input without reading it, and either ends well or says
    /// that a file is missing.
    InputUnread,
    /// The program crashes before it reads.
    CrashBeforeReading,
    /// The program meets a limit before it reads.
    LimitBeforeReading,
    /// The program prints nothing, and writes the file of this name.
    OutputInFile(String),
    /// The program prints the right output, but on standard error.
    OutputOnStandardError,
    /// The program does not crash if it has a larger stack.
    StackTooSmall,
    /// The program answers the `0` that ends the input, as if it were a case.
    ClosingZeroAnswered,
    /// The program prints the right output, and then fails.
    FailureAfterAnswers,
    /// The program answers every case, and then goes on running.
    NoExitAfterAnswers,
    /// The program does not finish an input of no cases.
    NoExitWithoutCases,
}

impl fmt::Display for Cause {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Mistake(guesses) => {
                return formatter.write_str(&guesses.join("\nAnother mistake fits the same answers.\n"));
            }
            Self::EarlierCases => {
                "The program is right on this case alone, and wrong after the cases before it. Look\n\
                for a table that is not cleared between cases, or for an array that is too short."
            }
            Self::InputUnread => {
                "The program never read its standard input, and does the same on another input.\n\
                If it opens a file, as with freopen, take that out: a judge gives it none."
            }
            Self::CrashBeforeReading => {
                "The program crashes before it reads its standard input, and does the same on\n\
                another input. Look at what it does first."
            }
            Self::LimitBeforeReading => {
                "The program had read none of its standard input when it was stopped. Look at what\n\
                it does first, and at where it reads from."
            }
            Self::OutputInFile(name) => {
                return write!(
                    formatter,
                    "The program printed nothing, but wrote the file {name:?}.\n\
                    If its answers go there, take that out: a judge reads standard output."
                );
            }
            Self::OutputOnStandardError => {
                "The answers are right, but they go to standard error. A judge reads standard output."
            }
            Self::StackTooSmall => {
                "The program overflows its stack: with a larger one it does not crash. Make large\n\
                arrays global or static, or raise the limit with `ulimit -s` if your judge does."
            }
            Self::ClosingZeroAnswered => {
                "The program prints an answer for the closing 0, which ends the input and is no case."
            }
            Self::FailureAfterAnswers => {
                "The output is right and complete, but a judge also wants exit status 0. Look at how\n\
                the program finds the end of the input, and at what `main` returns."
            }
            Self::NoExitAfterAnswers => {
                "The program answered every case, but did not exit. Look at how it finds the end of\n\
                the input, and for a thread or a pause that keeps it alive."
            }
            Self::NoExitWithoutCases => {
                "The program does not finish even an input of no cases. Look at what it does first,\n\
                and at how it finds the end of the input."
            }
        })
    }
}

/// What a wrong answer shows by itself, where no [`Cause`] is known. It prints as that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symptom {
    /// The answer is below the optimum, which in this puzzle has the reasons given.
    TooLow(&'static str),
    /// The answer is above the optimum.
    TooHigh,
    /// The line has several numbers, and it is unclear which is the answer.
    Unclear,
    /// The line for the case holds no possible answer.
    NoAnswer,
    /// The output ends before the case.
    TooFewLines,
    /// Every case has its answer, and more follows.
    TooManyLines,
    /// The answers are right, but some are on the lines of other cases.
    Shifted(Shift),
    /// The output has this many lines for this many cases, and it is unclear which goes with which.
    Unmatched(usize, usize),
}

impl Symptom {
    /// What `output` shows at case `index`, which is a wrong one if there is any.
    ///
    /// A number says nothing about a search unless it is known to be meant for that case.
    pub(crate) fn of<P: Problem>(cases: &[Case<P>], output: &str, index: usize) -> Self {
        let stated = statements(output, cases);
        let pairs = stated.iter().zip(cases);
        let right = pairs.take_while(|(stated, case)| stated.number == Some(case.answer)).count();
        if right == cases.len() {
            return Self::TooManyLines;
        } else if right == stated.len() {
            return Self::TooFewLines;
        } else if let Some(shift) = Shift::find(&stated, cases, right) {
            return Self::Shifted(shift);
        } else if stated.len() != cases.len() {
            return Self::Unmatched(stated.len(), cases.len());
        }
        match stated[index].number {
            _ if stated[index].is_unclear => Self::Unclear,
            Some(number) if number < cases[index].answer => Self::TooLow(P::WHY_TOO_LOW),
            Some(_) => Self::TooHigh,
            None => Self::NoAnswer,
        }
    }

    /// Whether it is about one case, and not about how the lines go with the cases.
    pub fn is_about_the_case(self) -> bool {
        !matches!(self, Self::TooManyLines | Self::Shifted(_) | Self::Unmatched(..))
    }
}

impl fmt::Display for Symptom {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::TooLow(why) => {
                let fact =
                    "The answer is below the optimum, which no legal way reaches. Perhaps the program";
                return write!(formatter, "{fact}\n{why}.");
            }
            Self::TooHigh => {
                "The answer is above the optimum. The program may miss a better way, count too\n\
                much along it, or have one of the rules wrong."
            }
            Self::Unclear => {
                "The output has more numbers than cases, so it is unclear which is this answer."
            }
            Self::NoAnswer => {
                "The line for this case holds no answer, though the case has one. If the search\n\
                found nothing, it pruned a way or never tried it."
            }
            Self::TooFewLines => "The output ends before it has a line for this case.",
            Self::TooManyLines => "Every case has its right answer, but the output goes on.",
            Self::Shifted(shift) => return shift.fmt(formatter),
            Self::Unmatched(lines, cases) => {
                let plural = |count: usize| if count == 1 { "" } else { "s" };
                return write!(
                    formatter,
                    "The output has {lines} line{} for {cases} case{}, so it is unclear which line\n\
                    answers which case.",
                    plural(*lines),
                    plural(*cases)
                );
            }
        })
    }
}
