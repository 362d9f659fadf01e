set positional-arguments

# A sanitizer needs nightly Rust and has no unsafe code to watch. The mutators have no use for traced comparisons.
fuzz_build := "--sanitizer none --no-trace-compares"

# List the recipes
@_default:
    just --list --unsorted

# Run the quick tests: all of them, or `-p CRATE`, or those whose names hold a word
@test *args:
    tests/run "$@"

# Run `test`, the slower checks and the examples in the documentation, as CI does
@test-all *args:
    tests/run --all "$@"

# Run the checks too long even for `test-all`: every flea state, every 5x5 garden and more
exhaustive:
    cargo test --workspace --no-fail-fast --tests -- --ignored exhaustive_

# Run the tests and step through the snapshots and the manual's examples that changed
review *args: (_need "cargo-insta")
    #!/bin/sh
    rm -f README.md.new docs/*.md.new
    REVIEW_EXAMPLES=1 cargo insta test --workspace --review "$@"
    status=$?
    for new in README.md.new docs/*.md.new; do
        [ -e "$new" ] || continue
        page=${new%.new}
        git --no-pager diff --no-index "$page" "$new"
        printf 'Update the examples in %s? [y/N] ' "$page"
        read -r reply
        case $reply in
            [yY]*) mv "$new" "$page" ;;
            *) rm "$new" ;;
        esac
    done
    exit $status

# Check formatting, lints and documentation
lint:
    cargo fmt --all --check
    cargo fmt --manifest-path fuzz/Cargo.toml --check
    cargo clippy --workspace --all-targets --all-features --locked -- -D warnings
    cargo clippy --manifest-path fuzz/Cargo.toml --all-targets --locked -- -D warnings
    RUSTDOCFLAGS="-D warnings" cargo doc --workspace --no-deps --document-private-items

# Fuzz: `TARGET|all SECONDS`, `replay FILE` or `unreached TARGET`; alone, list the targets
fuzz *args: (_need "cargo-fuzz")
    #!/bin/sh
    case ${1-list} in
        list | all | replay | unreached) set -- "_fuzz-${@:-list}" ;;
        *) set -- _fuzz-one "$@" ;;
    esac
    exec {{ quote(just_executable()) }} "$@"

@_fuzz-list:
    for target in $(cargo fuzz list); do printf '%-19s' "$target"; sed 's|^//!||; q' "fuzz/fuzz_targets/$target.rs"; done

# 64 KiB holds the largest garden. Slow inputs get fewer mutations than quick ones.
[no-exit-message]
@_fuzz-one target seconds *flags:
    target=$1 seconds=$2 && shift 2 && cargo fuzz run {{ fuzz_build }} "$target" -- -max_total_time="$seconds" \
        -max_len=65536 -entropic_scale_per_exec_time=1 -timeout=120 -print_funcs=0 -print_final_stats=1 "$@"

_fuzz-all seconds *flags:
    #!/bin/sh
    cargo fuzz build {{ fuzz_build }} || exit
    status=0 table=
    for target in $(cargo fuzz list); do
        echo "fuzzing $target"
        log=fuzz/target/$target.log result=passed
        {{ quote(just_executable()) }} _fuzz-one "$target" "$@" >"$log" 2>&1 || { cat "$log"; result=FAILED status=1; }
        runs=$(sed -n 's/^stat::number_of_executed_units: *//p' "$log")
        table="$table $target ${runs:-0} $result"
    done
    printf '%-20s %10s  %s\n' target runs result $table
    exit $status

[no-exit-message]
@_fuzz-replay file:
    cargo fuzz run {{ fuzz_build }} "$(echo "$1" | grep -Fom1 "$(cargo fuzz list)")" "$1"

# A target's file names the sources that it aims at. Only LLVM tools of rustc's version read its coverage.
_fuzz-unreached target: (_fuzz-one target "1")
    #!/bin/sh
    set -eu
    host=$(rustc --print host-tuple)
    llvm=${LLVM_BIN:-$(rustc --print sysroot)/lib/rustlib/$host/bin}
    cargo fuzz coverage --sanitizer none --llvm-path "$llvm" --target-dir fuzz/target/coverage "$1" >&2
    "$llvm/llvm-cov" show "fuzz/target/coverage/$host/release/$1" -instr-profile="fuzz/coverage/$1/coverage.profdata" \
        -show-instantiations=false $(sed -n 's|^//! Aims at:||p' "fuzz/fuzz_targets/$1.rs" | sed 's| | crates/|g') |
        grep -E '^/|^ *[0-9]+\| *0\|'

# Count the planted bugs that the tests catch in the solvers and parsers (takes hours)
mutants *args: (_need "cargo-mutants")
    cargo mutants "$@"

# Time whole processes; `just bench --help` lists the suites and how to add baselines
bench *args: (_need "hyperfine")
    cargo build --release -p gridsolve --target-dir target
    tests/bench target/release/gridsolve "$@"

# Time parsing and solving within one process
microbench *args:
    cargo bench -p fleas -p roses -p io-format --features microbench --bench '*' -- "$@"

# Redraw the pictures in the README and the manual
pictures:
    cargo run -p gridsolve -- explain fleas corpus/fleas/sample.in --svg docs/images/fleas.svg
    cargo run -p gridsolve -- explain roses corpus/roses/pictured-in-the-readme.in --svg docs/images/roses.svg
    cargo run -p gridsolve -- explain roses corpus/roses/two-paths-to-one-plot.in --svg docs/images/small-garden.svg
    cargo run -p gridsolve -- explain cube corpus/cube/pictured-in-the-manual.in --svg docs/images/octahedron.svg

# Build the web page as target/web/gridsolve.html
web:
    crates/web/scripts/build

# Lint and type-check the page's code, and test the page in Chromium, Firefox and WebKit
web-test *args: web
    cargo build -p gridsolve --target-dir target
    cd crates/web && npm run -s lint && npm test -s -- "$@"

# Time the page in Chromium, beside the native command
web-bench *args: web
    cargo build --release -p gridsolve --target-dir target
    cd crates/web && PROFILE=release npm run -s bench -- "$@"

# Write the release archive into target/dist
dist: web
    #!/bin/sh
    set -eu
    cargo build --release --locked -p gridsolve --target-dir target
    name=$(target/release/gridsolve --version | tr ' ' -)-$(rustc --print host-tuple)
    top=target/dist/$name
    rm -rf target/dist
    target/release/gridsolve manual target/dist/manual
    place() { mkdir -p "$top/$1" && destination=$top/$1 && shift && cp -R "$@" "$destination"; }
    place bin target/release/gridsolve
    place share/man/man1 target/dist/manual/man/*
    place share/bash-completion/completions target/dist/manual/completions/gridsolve.bash
    place share/fish/vendor_completions.d target/dist/manual/completions/gridsolve.fish
    place share/zsh/site-functions target/dist/manual/completions/_gridsolve
    place share/gridsolve/completions target/dist/manual/completions/*.elv target/dist/manual/completions/*.ps1
    place share/gridsolve target/web/gridsolve.html
    (cd crates/web && npm run -s notices) >target/dist/manual/THIRD-PARTY-NOTICES.txt
    place share/doc/gridsolve README.md CHANGELOG.md docs target/dist/manual/THIRD-PARTY-NOTICES.txt
    tar -czf "$top.tar.gz" -C target/dist "$name"
    rm -r "$top" target/dist/manual
    echo "$top.tar.gz"

@_need tool:
    command -v "$1" >/dev/null || { echo "this recipe needs $1: cargo install --locked $1" >&2; exit 2; }
