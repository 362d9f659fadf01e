//! What the page draws must move as the rules do.

use explain::{Attempt, Solve, Solver};
use grid_core::Limits;
use io_format::moves;
use rstest::rstest;
use web::deal::{Family, deal, menu};
use web::scene::{Patch, Rolling, Stage, scene};

#[test]
fn every_size_on_the_menu_is_dealt() {
    for offer in menu() {
        for size in offer.sizes.into_iter().filter(|&size| size != "1001") {
            let dealt = Family::of(&deal(offer.family, size, 1).unwrap());
            assert_eq!(dealt, (offer.family, size.to_owned()));
        }
    }
}

fn rolling(attempt: &Attempt) -> Rolling {
    let Stage::Rolling(stage) = scene(attempt).stage else { panic!("it is a garden") };
    stage
}

/// Where the centre of `face` is after the solid tips over the edge half a `step` from its foot.
fn tipped(face: &Patch, stage: &Rolling, step: [f64; 2]) -> [f64; 3] {
    let ([x, y, up], foot) = (face.centre, stage.faces[0].centre);
    let length = step[0].hypot(step[1]);
    let ahead = step.map(|it| it / length);
    let forward = (x - foot[0]) * ahead[0] + (y - foot[1]) * ahead[1] - length / 2.0;
    let (sin, cos) = stage.tilt.sin_cos();
    let gain = forward * cos + up * sin - forward;
    [x + ahead[0] * gain, y + ahead[1] * gain, up * cos - forward * sin]
}

#[rstest]
#[ignore = "slow"]
fn a_roll_in_space_takes_each_face_where_the_rules_do(
    #[values(Family::Cube, Family::Tetrahedron, Family::Octahedron, Family::Icosahedron)]
    family: Family,
) {
    let puzzle = deal(family, "3x3", 1).unwrap();
    let outcome = Solver::with_limits(Limits::default().with_memory(4 << 20)).solve(&puzzle);
    let winning = &outcome.solution().unwrap().moves;
    for (turn, &direction) in winning.iter().enumerate() {
        let attempt = Attempt::new(&puzzle, &winning[..turn]);
        let mut exits = scene(&attempt).exits.into_iter();
        let exit = exits.find(|it| it.is_open && it.letter == moves::letter(direction)).unwrap();
        let (before, after) =
            (rolling(&attempt), rolling(&Attempt::new(&puzzle, &winning[..=turn])));
        for face in &before.faces {
            let centre = tipped(face, &before, exit.step);
            let is_there =
                |it: &Patch| (0..3).all(|axis| (it.centre[axis] - centre[axis]).abs() < 1e-6);
            let landed = after.faces.iter().position(is_there).expect("a face is there");
            let cell = &before.cells[*after.trail.last().unwrap()];
            let source = if landed == 0 { cell } else { face };
            assert_eq!(after.faces[landed].is_blue, source.is_blue, "move {turn}");
        }
    }
}
