//! Why a program fails. Each sentence claims only what the runs have shown.

use std::fmt;

use crate::output::Reply;
use crate::problem::Problem;

/// A cause of a failure, which prints as the evidence and the remedy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The program gives the answers of a [known mistake](oracle::Mistake), which this describes.
    Mistake(&'static str),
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
            Self::Mistake(description) => description,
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
    /// The output has more numbers than cases, and it is unclear which is this answer.
    Unclear,
    /// The line for the case holds no possible answer.
    NoAnswer,
    /// The output ends before the case.
    TooFewLines,
    /// Every case has its answer, and more follows.
    TooManyLines,
}

impl Symptom {
    /// `reply` is a wrong one if there is any.
    pub(crate) fn of<P: Problem>(reply: &Reply<P>) -> Self {
        match reply.stated.number {
            _ if reply.stated.is_unclear && !reply.is_right() => Self::Unclear,
            Some(number) if number < reply.case.answer => Self::TooLow(P::WHY_TOO_LOW),
            Some(number) if number > reply.case.answer => Self::TooHigh,
            Some(_) => Self::TooManyLines,
            None if reply.stated.line.is_empty() => Self::TooFewLines,
            None => Self::NoAnswer,
        }
    }

    pub(crate) fn may_be_in_the_search(self) -> bool {
        !matches!(self, Self::Unclear | Self::TooManyLines)
    }
}

impl fmt::Display for Symptom {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::TooLow(why) => {
                let fact =
                    "The answer is below the optimum, which no legal way reaches. So the program";
                return write!(formatter, "{fact}\n{why}.");
            }
            Self::TooHigh => {
                "The answer is above the optimum. So the program pruned a better way, never tried\n\
                it, or counts too much along it."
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
        })
    }
}
