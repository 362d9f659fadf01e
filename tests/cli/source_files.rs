//! Testing a source file. Only GCC and Rust are taken to be installed.

use std::fs;

use rstest::rstest;

use crate::support::{Run, command, run, without_measurements};

const INPUT: &str = "1\nP\n0\n";
const OUTPUT: &str = "At most 0 rose(s) trampled.\n";

/// Judges `source` on the smallest garden, and checks that no file is changed or left behind.
fn judge(name: &str, source: &str, variables: &[(&str, &str)]) -> Run {
    let [folder, temporary] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let files = [(name, source), ("a.in", INPUT), ("a.out", OUTPUT)];
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let mut command = command(&["judge", "roses", "--tests", "a.in", name]);
    command.current_dir(&folder).env("TMPDIR", temporary.path()).envs(variables.iter().copied());
    let run = run(&mut command, "");
    for (name, text) in files {
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), text);
    }
    assert_eq!([folder, temporary].map(|it| fs::read_dir(it.path()).unwrap().count()), [3, 0]);
    run
}

/// The same, with shell scripts in place of tools that may not be installed.
#[cfg(unix)]
fn judge_with_tools(name: &str, source: &str, tools: &[(&str, &str)]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    for (tool, script) in tools {
        // A file that this process has open for writing may be held by another test's child, and
        // could then not be run.
        let write = r#"printf '#!/bin/sh\n%s\n' "$1" > "$0" && chmod +x "$0""#;
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", write, tool, script]).current_dir(&folder);
        assert!(shell.status().unwrap().success());
    }
    let path = format!("{}:{}", folder.path().display(), std::env::var("PATH").unwrap());
    judge(name, source, &[("PATH", &path)])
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
#[ignore = "slow"]
fn undefined_behaviour_is_a_warning_under_ac() {
    let source = c_program("volatile int sum = n + LARGEST;");
    let run = judge("my solution.cpp", &source, &[("CXXFLAGS", "-DLARGEST=2147483647")]);
    assert!(run.stderr.starts_with("g++ -O2 -DONLINE_JUDGE "), "{run}");
    assert!(run.status == 0 && run.stdout.contains("AC: right on 1 input"), "{run}");
    assert!(run.stdout.contains("signed integer overflow"), "{run}");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow"]
fn a_crash_that_a_larger_stack_cures_is_called_that() {
    let source = c_program("volatile char table[1 << 27]; table[n] = 0;");
    let run = judge("a.c", &source, &[("CFLAGS", "-w -DA")]);
    assert!(run.status == 1 && run.stdout.contains("stack"), "{run}");
    assert!(
        run.stdout.ends_with(" CFLAGS='-w -DA' gridsolve judge roses --tests a.in a.c\n"),
        "{run}"
    );
}

#[test]
#[ignore = "slow"]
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
#[ignore = "slow"]
fn rust_is_built() {
    let source = r#"#[cfg(ONLINE_JUDGE)] fn main() { println!("At most 0 rose(s) trampled.") }"#;
    let run = judge("two.dots.rs", source, &[]);
    assert_eq!(run.status, 0, "{run}");
}

#[test]
fn a_forgotten_freopen_touches_none_of_the_users_files() {
    let source = c_program(r#"if (!freopen("a.out", "w", stdout)) return 1; puts("debug");"#);
    insta::assert_snapshot!(without_measurements(&judge("a.c", &source, &[]).stdout));
}

#[test]
fn a_bad_exit_status_under_sanitizers_is_not_called_unfinished() {
    let source =
        c_program(r#"if (getenv("ASAN_OPTIONS")) return puts("At most 0 rose(s) trampled."), 7;"#);
    let run = judge("a.c", &format!("#include <stdlib.h>\n{source}"), &[]);
    assert_eq!(run.status, 0, "{run}");
    insta::assert_snapshot!(without_measurements(&run.stdout));
}

#[cfg(unix)]
#[rstest]
fn go_builds_a_command_from_a_plainly_named_copy(#[values("a_test.go", "_1.go")] name: &str) {
    let go = r#"[ "$2 $5" = '-buildmode=exe main.go' ] && cp main.go "$4" && chmod +x "$4""#;
    let source = format!("#!/bin/sh\n[ $GOMEMLIMIT -gt 0 ] && printf '{OUTPUT}'");
    let run = judge_with_tools(name, &source, &[("go", go)]);
    assert_eq!(run.status, 0, "{run}");
}

#[cfg(unix)]
#[test]
fn python_sees_none_of_the_users_files() {
    let python = r#"[ ! -e a.in ] || exit
        if [ $1 = -B ]; then [ ! -e "${2%/*}/a.in" ] && cat "$2"; else [ -e "$3" ]; fi"#;
    let run = judge_with_tools("a.py", OUTPUT, &[("python3", python)]);
    assert_eq!(run.status, 0, "{run}");
}

/// Like the real one, it insists that a public class is in a file of its name.
#[cfg(unix)]
const JAVAC: &str = r#"for file; do :; done
    class=$(sed -n 's/^public class //p' "$file")
    [ "${class:-Main}.java" = "$file" ] && exec touch "${class:-Main}.class"
    echo "$file:1: error: class $class is public, should be declared in a file named $class.java"; exit 1"#;

#[cfg(unix)]
const JAVAP: &str = r#"for file; do :; done
    printf '17.0.1\nclass %s {\n  public static void main(java.lang.String[]);\n}\n' "$(basename "$file" .class)""#;

#[cfg(unix)]
fn judge_java(source: &str, (tool, script): (&str, &str)) -> Run {
    judge_with_tools("10798.java", source, &[("javac", JAVAC), ("javap", JAVAP), (tool, script)])
}

#[cfg(unix)]
#[test]
fn a_public_class_names_its_file() {
    let java = format!(r#"case "$*" in *' Roses') printf '{OUTPUT}'; esac"#);
    let run = judge_java("public class Roses", ("java", &java));
    assert_eq!(run.status, 0, "{run}");
}

#[cfg(unix)]
#[test]
fn java_gets_the_memory_limit_as_its_heap() {
    let java = r#"case "$*" in -Xmx*k*ExitOnOutOfMemoryError*Main)
        echo 'Terminating due to java.lang.OutOfMemoryError: Java heap space' >&2; exit 3
    esac"#;
    let run = judge_java("", ("java", java));
    assert!(run.status == 1 && run.stdout.starts_with("a.in  MLE"), "{run}");
}

#[cfg(unix)]
#[rstest]
#[case("javac", "Error occurred during initialization of VM", "ulimit")]
#[case("javap", "Error occurred during initialization of VM", "ulimit")]
#[case("java", "Error occurred during initialization of VM", "ulimit")]
#[case("java", "java.lang.UnsupportedClassVersionError: Main", "newer than `java`")]
#[case("javac", "Unable to locate a Java Runtime.", "repair the tool")]
fn a_broken_java_is_no_verdict(#[case] tool: &str, #[case] says: &str, #[case] advice: &str) {
    let run = judge_java("", (tool, &format!("echo '{says}' >&2; exit 1")));
    assert_is_blamed(tool, &run);
    assert!(run.stderr.contains(says) && run.stderr.contains(advice), "{run}");
}

#[cfg(unix)]
#[rstest]
#[case("a.rs", "rustc", "echo 'rustup could not choose a version of rustc' >&2; exit 1")]
#[case("a.cpp", "g++", "echo 'xcode-select: No developer tools were found' >&2; exit 1")]
#[case("a.c", "gcc", "kill -9 $$")]
#[case("a.go", "go", "exit 2")]
#[case("a.py", "python3", "echo 'Python was not found; see the Microsoft Store'; exit 49")]
fn a_broken_compiler_is_no_verdict(#[case] name: &str, #[case] tool: &str, #[case] script: &str) {
    assert_is_blamed(tool, &judge_with_tools(name, "", &[(tool, script)]));
}

#[cfg(unix)]
#[test]
fn a_compiler_without_the_judges_header_is_no_verdict() {
    let clang = r#"for word; do case $word in *.cpp) ! grep stdc++ "$word"; exit; esac; done"#;
    let run = judge_with_tools("a.cpp", "#include <bits/stdc++.h>", &[("g++", clang)]);
    assert_is_blamed("g++", &run);
    assert!(run.stderr.contains("CXX="), "{run}");
}

#[cfg(unix)]
fn assert_is_blamed(tool: &str, run: &Run) {
    let error = format!("error: `{tool}` does not work");
    assert!(run.status == 2 && run.stdout.is_empty() && run.stderr.contains(&error), "{run}");
}

#[rstest]
#[case("a.c", "CC")]
#[case("a.cpp", "CXX")]
#[ignore = "slow"]
fn a_variable_chooses_the_compiler(#[case] name: &str, #[case] variable: &str) {
    let run = judge(name, "int main() { return missing; }", &[(variable, "env g++ -w")]);
    assert!(run.status == 1 && run.stderr.starts_with("env g++ -w -O2 "), "{run}");
}

#[rstest]
#[ignore = "slow"]
fn the_manuals_solutions_are_accepted_as_cpp11(#[values("fleas", "roses")] puzzle: &str) {
    let source =
        format!("{}/../../docs/examples/accepted/{puzzle}.cpp", env!("CARGO_MANIFEST_DIR"));
    let mut judge = command(&["judge", puzzle, &source]);
    let run = run(judge.env("CXXFLAGS", "-std=c++11 -pedantic -Wall -Wextra -Werror"), "");
    assert!(run.status == 0 && run.stdout.contains("sanitizers reported nothing."), "{run}");
}
