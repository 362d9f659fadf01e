//! A report as JSON. `docs/stress.md` describes the fields.

use std::path::Path;

use serde::Serialize;
use tester::{Ending, Fault, Problem, Usage, Verdict};

use super::finding::{Finding, SanitizerPass};
use super::text::abbreviation;

/// The whole object. A field that does not apply is left out.
#[derive(Default, Serialize)]
pub(crate) struct Json {
    verdict: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) seed: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    compile_error: Option<String>,
    cases_passed: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) start_up: Option<UsageJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) slowest_case: Option<UsageJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    peak_memory_bytes: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) tests: Option<Vec<JudgedTest>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    failure: Option<Failure>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sanitizers: Option<SanitizerPass>,
    #[serde(skip_serializing_if = "Option::is_none")]
    warning: Option<Warning>,
}

#[derive(Serialize)]
pub(crate) struct UsageJson {
    cpu_seconds: f64,
    wall_seconds: f64,
    memory_bytes: Option<u64>,
}

#[derive(Serialize)]
pub(crate) struct JudgedTest {
    name: String,
    verdict: &'static str,
    #[serde(flatten)]
    used: UsageJson,
}

#[derive(Serialize)]
struct Failure {
    test: Option<String>,
    case: Option<usize>,
    input: String,
    expected: String,
    actual: String,
    stderr: String,
    crash: Option<String>,
    whitespace_only: bool,
    #[serde(flatten)]
    used: UsageJson,
    repeats: bool,
    interrupted: bool,
    likely_cause: Option<String>,
    symptom: Option<String>,
    difference: Option<String>,
    saved: Option<String>,
}

#[derive(Serialize)]
struct Warning {
    input: String,
    report: String,
}

impl Json {
    /// `saved` is the file that holds the failing input.
    pub(crate) fn new<P: Problem>(finding: &Finding<P>, saved: Option<&Path>) -> Self {
        match finding {
            Finding::CompileError(messages) => {
                Self { verdict: "CE", compile_error: Some(messages.clone()), ..Self::default() }
            }
            Finding::Tested(report, pass) => Self {
                verdict: abbreviation(report.fault.as_ref().map(|fault| fault.verdict)),
                cases_passed: report.coverage.cases,
                peak_memory_bytes: report.measurements.peak_memory,
                failure: report.fault.as_ref().map(|fault| Failure::new(fault, saved)),
                sanitizers: *pass,
                warning: (report.warning.clone())
                    .map(|warning| Warning { input: warning.input, report: warning.report }),
                ..Self::default()
            },
        }
    }

    pub(crate) fn line(&self) -> String {
        serde_json::to_string(self).expect("it holds only numbers and strings") + "\n"
    }
}

impl From<Usage> for UsageJson {
    fn from(Usage { cpu, wall, memory, .. }: Usage) -> Self {
        let [cpu_seconds, wall_seconds] = [cpu, wall].map(|time| time.as_micros() as f64 / 1e6);
        Self { cpu_seconds, wall_seconds, memory_bytes: memory }
    }
}

impl JudgedTest {
    pub(crate) fn new(name: &str, verdict: Option<Verdict>, usage: Usage) -> Self {
        Self { name: name.to_owned(), verdict: abbreviation(verdict), used: usage.into() }
    }
}

impl Failure {
    fn new<P: Problem>(fault: &Fault<P>, saved: Option<&Path>) -> Self {
        let one_line = |text: String| text.replace('\n', " ");
        Self {
            test: Some(fault.test.name.clone()).filter(|name| !name.is_empty()),
            case: fault.case_number,
            input: fault.test.input(),
            expected: fault.test.expected(),
            actual: fault.run.text(),
            stderr: String::from_utf8_lossy(&fault.run.stderr).into_owned(),
            crash: if let Ending::Crash(how) = &fault.run.ending {
                Some(how.clone())
            } else {
                None
            },
            whitespace_only: fault.verdict == Verdict::Whitespace,
            used: fault.usage.into(),
            repeats: fault.repeats,
            interrupted: fault.interrupted,
            likely_cause: fault.cause.as_ref().map(|cause| one_line(cause.to_string())),
            symptom: fault.symptom().map(|symptom| one_line(symptom.to_string())),
            difference: fault.difference().map(|difference| difference.to_string()),
            saved: saved.map(|path| path.to_string_lossy().into_owned()),
        }
    }
}
