//! A search that is stopped loses its worker, so all that it found must be in what it sent.

use web::answers::answer_all;
use web::coaching::{Advice, Topic, advise};
use web::link;
use web::search::{Effort, Finding};

const GAME: &str = "v1/cube/o3x3#1";
const AMPLE: Effort = Effort { seconds: 3600.0, mebibytes: 512 };
const NO_TIME: Effort = Effort { seconds: 0.0, ..AMPLE };

fn ask(link: &str, topic: Topic, effort: Effort, known: &[Finding]) -> (Advice, Vec<Finding>) {
    let (attempt, mut sent) = (link::read(link).unwrap(), Vec::new());
    let advice = advise(&attempt, topic, effort, known.to_vec(), &mut |it| sent.push(it.clone()));
    (advice, sent)
}

#[test]
fn a_stop_at_any_point_keeps_the_best_and_claims_no_more_than_is_proven() {
    let (_, sent) = ask(GAME, Topic::Best, AMPLE, &[]);
    let mut unproven_solutions = 0;
    for finding in sent {
        let (advice, _) = ask(GAME, Topic::Best, NO_TIME, std::slice::from_ref(&finding));
        let is_proven = finding.lower == finding.best.as_ref().map(|best| best.cost);
        assert_eq!(advice.sentences[0].starts_with("Optimal"), is_proven, "{advice:?}");
        assert_eq!(advice.unproven.is_none(), is_proven);
        unproven_solutions += usize::from(!is_proven && advice.moves.is_some());
        assert_eq!(advice.moves, finding.best.map(|best| best.moves));
    }
    assert!(unproven_solutions > 0);
}

#[test]
fn hints_along_the_best_line_take_no_further_search() {
    let (optimum, known) = ask(GAME, Topic::Best, AMPLE, &[]);
    let best = optimum.moves.unwrap();
    for (played, next) in best.char_indices() {
        let (hint, sent) =
            ask(&link::with_moves(GAME, &best[..played]), Topic::Hint, AMPLE, &known);
        assert_eq!((hint.next, hint.unproven, sent), (Some(next), None, Vec::new()));
    }
}

#[test]
fn a_hint_that_is_unproven_is_searched_for_afresh_at_the_next_position() {
    let (optimum, mut known) = ask(GAME, Topic::Best, AMPLE, &[]);
    let best = optimum.moves.unwrap();
    let unproven = Finding { lower: Some(1), ..known.pop().unwrap() };
    let (prospect, sent) =
        ask(&link::with_moves(GAME, &best[..1]), Topic::Prospect, AMPLE, &[unproven]);
    assert!(prospect.unproven.is_none() && !sent.is_empty());
}

#[test]
fn an_easy_case_does_not_wait_for_a_hard_one() {
    let cases = ["v1/cube/i5x5#1", "v1/cube/c4x4#1"].map(|it| (link::read(it).unwrap(), None));
    let mut places = Vec::new();
    let unproven =
        answer_all(cases.into_iter(), Effort { seconds: 0.3, mebibytes: 4 }, &mut |batch| {
            places.extend(batch.answers.iter().map(|&(place, ..)| place));
        });
    assert_eq!(
        (places.contains(&1), places.last(), unproven.unwrap().seconds),
        (true, Some(&0), 0.3)
    );
}
