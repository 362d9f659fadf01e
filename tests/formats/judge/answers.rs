//! The lines that report an outcome.

use grid_core::Direction::{Left, Up};
use grid_core::{Cell, Outcome, Solution};
use io_format::AnswerFormat;
use rules::roses::Garden;

/// Each kind of outcome in each format.
fn table(
    write: impl Fn(&mut Vec<u8>, AnswerFormat, u64, &Outcome) -> std::io::Result<()>,
) -> String {
    let solution = Solution { cost: 1, moves: vec![Up, Left, Up] };
    let outcomes = [
        Outcome::Optimal(solution.clone()),
        Outcome::Impossible,
        Outcome::Bounded { lower: 0, best: Some(solution) },
        Outcome::Bounded { lower: 7, best: None },
    ];
    let mut out = Vec::new();
    for format in [AnswerFormat::Judge, AnswerFormat::Moves, AnswerFormat::Json] {
        (1..)
            .zip(&outcomes)
            .for_each(|(case, outcome)| write(&mut out, format, case, outcome).unwrap());
    }
    String::from_utf8(out).unwrap()
}

#[test]
fn fleas_answers() {
    insta::assert_snapshot!(table(io_format::fleas::write_answer));
}

#[test]
fn roses_answers() {
    let garden = Garden::from_fn(3, |plot| plot == Cell::new(1, 2)).unwrap();
    insta::assert_snapshot!(table(|out, format, case, outcome| {
        io_format::roses::write_answer(out, format, case, &garden, outcome)
    }));
}

#[test]
fn an_optimum_is_written_in_plain_decimal() {
    for optimum in (0..1100).chain([u32::MAX]) {
        let mut out = Vec::new();
        io_format::fleas::write_optimum(&mut out, optimum).unwrap();
        io_format::roses::write_optimum(&mut out, optimum).unwrap();
        assert_eq!(out, format!("{optimum}\nAt most {optimum} rose(s) trampled.\n").as_bytes());
    }
}

#[test]
fn optima_written_together_are_those_written_one_by_one() {
    let optima = Vec::from_iter((0..=u8::MAX).flat_map(|moves| [moves, u8::MAX - moves]));
    let (mut together, mut apart) = (b"7\n".to_vec(), b"7\n".to_vec());
    io_format::fleas::write_optima(&mut together, &optima);
    for moves in optima {
        io_format::fleas::write_optimum(&mut apart, moves.into()).unwrap();
    }
    assert_eq!(together, apart);
}
