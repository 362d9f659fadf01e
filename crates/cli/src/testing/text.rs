//! The parts of a report in words that `stress` and `judge` share.

use std::time::Duration;

use anstyle::{AnsiColor, Style};
use grid_core::{Direction, Limits, Solve};
use oracle::stress::{Ending, Fault, Hint, Options, Problem, Progress, Report, Usage, Verdict};

use super::{SanitizerPass, excerpt};
use crate::options::limits::MIB;
use explain::counted;

const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();
const WARNING: Style = AnsiColor::Yellow.on_default().bold();
const HEADING: Style = Style::new().bold();

/// The most lines shown of an input, which is enough for two of the largest gardens.
const INPUT_LINES: usize = 50;
const OUTPUT_LINES: usize = 12;
const COMPILER_LINES: usize = 40;

/// Draws moves on a puzzle, if the picture fits a width.
pub(crate) type Draw<P> = fn(&P, &[Direction], usize) -> Option<String>;

/// The verdict as judges abbreviate it. No verdict is `AC`.
pub(crate) fn abbreviation(verdict: impl Into<Option<Verdict>>) -> &'static str {
    match verdict.into() {
        None => "AC",
        Some(Verdict::Crash) => "RE",
        Some(Verdict::TimeLimit) => "TLE",
        Some(Verdict::MemoryLimit) => "MLE",
        Some(Verdict::OutputLimit) => "OLE",
        Some(_) => "WA",
    }
}

/// The abbreviation in its colour.
pub(crate) fn coloured(verdict: Option<Verdict>) -> String {
    let style = if verdict.is_none() { GOOD } else { BAD };
    format!("{style}{}{style:#}", abbreviation(verdict))
}

pub(super) fn progress(progress: Progress) -> String {
    match progress {
        Progress::Passed(cases) => format!("{} passed", counted(cases as u64, "case")),
        Progress::Shrinking(verdict) => format!("{}: shrinking the input", abbreviation(verdict)),
        _ => "confirming the failure".to_owned(),
    }
}

pub(crate) fn seconds(time: Duration) -> String {
    format!("{:.3} s", time.as_secs_f64())
}

/// Rounded up, so that a use over a limit also reads as over it.
pub(crate) fn mebibytes(bytes: u64) -> String {
    format!("{} MiB", bytes.div_ceil(MIB as u64))
}

/// The CPU time, and the wall-clock time too if the program was mostly blocked.
pub(crate) fn time_used(Usage { cpu, wall, .. }: Usage) -> String {
    match wall > 2 * cpu + Duration::from_millis(100) {
        true => format!("{} ({} with its waits)", seconds(cpu), seconds(wall)),
        false => seconds(cpu),
    }
}

pub(crate) fn compile_error(messages: &str) -> String {
    let messages = excerpt::start(messages, COMPILER_LINES);
    format!("{BAD}CE{BAD:#}: the source does not compile.\n\n{messages}")
}

/// The first lines of a report of `fault`. `place` ends the first sentence.
pub(crate) fn headline<P>(fault: &Fault<P>, options: &Options, place: &str) -> String {
    let limit = fault.limit.as_micros().max(1) as f64 / 1e6;
    let what = match (&fault.run.ending, fault.verdict) {
        (Ending::Crash(how), _) if fault.hint == Some(Hint::FailureAfterAnswers) => {
            format!("the program failed after its answers ({how})")
        }
        (Ending::Crash(how), _) => format!("the program crashed ({how})"),
        (_, Verdict::TimeLimit) => format!("the program did not finish in {limit} s"),
        (_, Verdict::MemoryLimit) => {
            let has_passed = fault.usage.memory > options.memory_limit;
            let how =
                if has_passed { "used more than" } else { "ran out of memory, with a limit of" };
            format!("the program {how} {}", mebibytes(options.memory_limit.unwrap_or(0)))
        }
        (_, Verdict::OutputLimit) => "the program printed far more than the answers".to_owned(),
        (_, Verdict::Whitespace) => "the output differs in whitespace alone".to_owned(),
        _ => "wrong answer".to_owned(),
    };
    let mut text = format!("{}: {what}{place}.\n", coloured(Some(fault.verdict)));
    if fault.verdict == Verdict::TimeLimit {
        text += &overrun(fault);
    }
    if !fault.repeats {
        text +=
            "The program is not deterministic: run again on this input, it did something else.\n";
    }
    text
}

fn overrun<P>(fault: &Fault<P>) -> String {
    let (cpu, wall) = (seconds(fault.usage.cpu), seconds(fault.usage.wall));
    match fault.run.ending {
        Ending::TimeLimit if fault.usage.cpu <= fault.limit => {
            format!("It sleeps or blocks: it was stopped after {wall}, with {cpu} of CPU time.\n")
        }
        Ending::TimeLimit => format!("It was stopped after {cpu} of CPU time.\n"),
        _ => format!("It was right after {cpu} of CPU time, so another run may be in time.\n"),
    }
}

/// The sections that show `fault` with all its cases.
pub(crate) fn all_cases<P: Problem>(fault: &Fault<P>, draw: Draw<P>) -> String {
    sections(fault, [&fault.input, &fault.expected, &fault.run.text()], draw)
}

/// The same with its culprit alone. What is printed after the last case counts as that case's.
pub(crate) fn culprit<P: Problem>(fault: &Fault<P>, draw: Draw<P>) -> String {
    let (index, output) = (fault.culprit_index, fault.run.text());
    let counts = |line: &&str| fault.verdict == Verdict::Whitespace || !line.trim().is_empty();
    let lines = output.split_inclusive('\n').filter(counts).skip(index);
    let actual: String =
        lines.take(if index + 1 == fault.cases { usize::MAX } else { 1 }).collect();
    let input = P::input(std::slice::from_ref(&fault.culprit));
    sections(fault, [&input, &P::output_line(fault.test.cases[index].answer), &actual], draw)
}

fn sections<P: Problem>(
    fault: &Fault<P>,
    [input, expected, actual]: [&str; 3],
    draw: Draw<P>,
) -> String {
    let shows_spaces = fault.verdict == Verdict::Whitespace;
    let output = if shows_spaces { excerpt::quoted_start } else { excerpt::start };
    let stderr = String::from_utf8_lossy(&fault.run.stderr);
    let sections = [
        ("Input", excerpt::start(input, INPUT_LINES)),
        ("Expected output", output(expected, OUTPUT_LINES)),
        ("Actual output", output(actual, OUTPUT_LINES)),
        ("Standard error", excerpt::both_ends(&stderr, OUTPUT_LINES / 2)),
        ("Likely cause", likely_cause(fault).map(|cause| cause + "\n").unwrap_or_default()),
        ("A right solution", right_solution(&fault.culprit, draw).unwrap_or_default()),
    ];
    let sections = sections.iter().filter(|(_, body)| !body.is_empty());
    sections.map(|(title, body)| section(title, body)).collect()
}

/// The moves, and their picture if it fits the terminal. A case past the judge's limits could take
/// too long to solve.
fn right_solution<P: Problem>(puzzle: &P, draw: Draw<P>) -> Option<String> {
    let solve = || P::Solver::with_limits(Limits::default()).solve(puzzle);
    let outcome = puzzle.is_legal().then(solve)?;
    let moves = &outcome.solution()?.moves;
    let picture = draw(puzzle, moves, crate::terminal::width()).map(|text| format!("\n{text}"));
    Some(format!("{}\n{}", io_format::moves::to_string(moves), picture.unwrap_or_default()))
}

/// What a sanitizer reported, or how far an accepted program was checked by one.
pub(crate) fn sanitizers<P>(report: &Report<P>, pass: Option<SanitizerPass>) -> String {
    let Some(warning) = &report.warning else {
        let text = match pass.filter(|_| report.fault.is_none()) {
            Some(SanitizerPass::Clean) => "A build with sanitizers reported nothing.\n",
            Some(SanitizerPass::BadExit) => {
                "A build with sanitizers reported nothing, but its exit status was not 0, which a\n\
                judge counts as RE. The status of a `void main` is not defined: write `int main`.\n"
            }
            Some(SanitizerPass::Unfinished) => {
                "A build with sanitizers did not finish the tests.\n"
            }
            Some(SanitizerPass::Unavailable) => "The compiler could not build with sanitizers.\n",
            _ => "",
        };
        return text.to_owned();
    };
    let title = "a sanitizer reports an error, so a judge may see other results.";
    format!("\n{WARNING}Warning{WARNING:#}: {title}\n")
        + &section("Input that causes it", &excerpt::start(&warning.input, INPUT_LINES))
        + &section("Report", &excerpt::start(&warning.report, OUTPUT_LINES))
}

fn section(title: &str, body: &str) -> String {
    format!("\n{HEADING}{title}:{HEADING:#}\n{body}")
}

/// The hint, or else the known mistake that the program seems to make.
pub(super) fn likely_cause<P>(fault: &Fault<P>) -> Option<String> {
    fault
        .hint
        .as_ref()
        .map(|hint| hint.to_string())
        .or_else(|| Some(fault.likely_cause.as_ref()?.to_string()))
}
