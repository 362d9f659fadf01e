//! The corpus's gardens. `tests/cli` holds the command to the same answers.

use std::fs::{self, File};

use io_format::roses::{Reader, write_optimum};
use roses::Solver;

#[test]
fn every_garden_has_the_answer_beside_it() {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../corpus/roses")).unwrap();
    let paths = folder.map(|entry| entry.unwrap().path());
    let (mut solver, mut gardens) = (Solver::new(), Vec::new());
    for path in paths.filter(|path| path.extension().is_some_and(|it| it == "in")) {
        let mut answers = Vec::new();
        for garden in Reader::new(File::open(&path).unwrap()).map(Result::unwrap) {
            write_optimum(&mut answers, solver.solve(&garden).optimum().unwrap()).unwrap();
            gardens.push(garden);
        }
        let expected = fs::read_to_string(path.with_extension("out")).unwrap();
        assert_eq!(String::from_utf8(answers).unwrap(), expected, "{}", path.display());
    }
    oracle::assert_exact(gardens, |garden| solver.solve(garden));
}
