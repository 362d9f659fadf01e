//! A program's output is accepted exactly if it is the judge's.
//!
//! Aims at: tester/src/check.rs tester/src/output.rs

#![no_main]

use gridsolve_fuzz::inputs::formats::{OUTPUTS, TESTS};
use gridsolve_fuzz::{OnTexts, target};
use tester::{Checked, Problem, Test, check_output};

target!(OnTexts(&OUTPUTS, only_the_judges_output_is_accepted));

fn only_the_judges_output_is_accepted(output: &[u8]) {
    let output = String::from_utf8_lossy(output);
    assert_fair_verdict(&TESTS.0, &output);
    assert_fair_verdict(&TESTS.1, &output);
}

fn assert_fair_verdict<P: Problem>(test: &Test<P>, output: &str) {
    let checked = check_output(test, output);
    let is_right = output.replace("\r\n", "\n") == test.expected();
    assert_eq!(matches!(checked, Checked::Accepted), is_right, "against {:?}", test.expected());
    if let Checked::Format(difference) = checked {
        assert_ne!(difference.expected, difference.found, "{difference}");
    }
}
