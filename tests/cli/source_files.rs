//! Testing a source file. Only GCC and Rust are taken to be installed.

use std::fs;

use rstest::rstest;

use crate::support::{Run, command, run};

/// Judges `source` on the smallest garden, and checks that no file is left behind.
fn judge(name: &str, source: &str, variables: &[(&str, &str)]) -> Run {
    let [folder, temporary] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    fs::write(folder.path().join(name), source).unwrap();
    fs::write(folder.path().join("a.in"), "1\nP\n0\n").unwrap();
    let mut command = command(&["judge", "roses", "--tests", "a.in", name]);
    command.current_dir(&folder).env("TMPDIR", temporary.path()).envs(variables.iter().copied());
    let run = run(&mut command, "");
    assert_eq!([folder, temporary].map(|it| fs::read_dir(it.path()).unwrap().count()), [2, 0]);
    run
}

/// A program in C and C++ that runs `statements` once it has read the side into `n`.
fn c_program(statements: &str) -> String {
    format!(
        r#"#include <stdio.h>
        int main() {{
            int n;
            if (scanf("%d", &n) != 1) return 1;
            {statements}
            printf("At most %d rose(s) trampled.\n", ONLINE_JUDGE - 1);
        }}"#
    )
}

#[test]
fn undefined_behaviour_is_a_warning_under_ac() {
    let source = c_program("volatile int sum = n + LARGEST;");
    let run = judge("my solution.cpp", &source, &[("CXXFLAGS", "-DLARGEST=2147483647")]);
    assert!(run.stderr.starts_with("g++ -O2 -DONLINE_JUDGE "), "{run}");
    assert!(run.status == 0 && run.stdout.contains("AC: right on 1 input"), "{run}");
    let outcomes = ["signed integer overflow", "could not build with sanitizers"];
    assert!(outcomes.iter().any(|it| run.stdout.contains(it)), "{run}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_crash_that_a_larger_stack_cures_is_called_that() {
    let source = c_program("volatile char table[1 << 27]; table[n] = 0;");
    let run = judge("a.c", &source, &[]);
    assert!(run.status == 1 && run.stdout.contains("overflows its stack"), "{run}");
}

#[test]
fn a_compile_error_is_a_verdict() {
    let run = judge("a.cpp", "int main() { return missing; }", &[]);
    assert!(run.status == 1 && run.stdout.starts_with("CE:"), "{run}");
    assert!(run.stdout.contains("a.cpp:1:"), "{run}");
}

#[rstest]
#[case("a.cc", "g++")]
#[case("a.go", "go")]
#[case("a.java", "javac")]
#[case("a.py", "python3")]
fn a_missing_compiler_is_no_verdict(#[case] name: &str, #[case] compiler: &str) {
    let run = judge(name, "", &[("PATH", "/nowhere")]);
    let error = format!("error: cannot run `{compiler}`");
    assert!(run.status == 2 && run.stderr.contains(&error), "{run}");
}

#[test]
fn rust_is_built() {
    let source = r#"#[cfg(ONLINE_JUDGE)] fn main() { println!("At most 0 rose(s) trampled.") }"#;
    let run = judge("two.dots.rs", source, &[]);
    assert_eq!(run.status, 0, "{run}");
}
