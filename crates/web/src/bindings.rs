//! The functions as JavaScript sees them. Each one converts, calls, and converts back.
//!
//! A puzzle crosses as its [`link`], and a list of them as one link to a line. An `Err` is thrown.

#![allow(unreachable_pub)]

use std::collections::BTreeMap;

use explain::{Attempt, Puzzle};
use io_format::moves;
use js_sys::Function;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::checking::Judgement;
use crate::coaching::{Advice, Topic};
use crate::deal::{Family, Offer, Problem};
use crate::drill::Standing;
use crate::edit::Tool;
use crate::export::Export;
use crate::input::{ReadAs, Reading};
use crate::proofs::Verification;
use crate::scene::Scene;
use crate::score::Help;
use crate::search::{Effort, Finding, Unproven};
use crate::{answers, checking, coaching, drill, edit, input, link, proofs, score};

type Thrown<T> = Result<T, JsError>;

/// A link, taken apart.
#[derive(Serialize, Tsify)]
pub struct Opened {
    opening: String,
    moves: String,
}

#[derive(Serialize, Tsify)]
pub struct Menu(Vec<Offer>);

#[derive(Deserialize, Tsify)]
pub struct Known(Vec<Finding>);

/// What is known of some cases, by their places.
#[derive(Deserialize, Tsify)]
pub struct KnownCases(Vec<(usize, Finding)>);

#[derive(Serialize, Tsify)]
pub struct Edited {
    opening: String,
    remark: Option<&'static str>,
}

#[wasm_bindgen]
pub fn menu() -> Thrown<Ts<Menu>> {
    Ok(Menu(crate::deal::menu()).into_ts()?)
}

#[wasm_bindgen(js_name = maxBytes)]
pub fn max_bytes() -> usize {
    crate::MAX_BYTES
}

#[wasm_bindgen]
pub fn deal(family: Ts<Family>, size: &str, seed: u32) -> Thrown<String> {
    let puzzle = crate::deal::deal(family.to_rust()?, size, seed);
    Ok(link::write(&puzzle.map_err(|why| JsError::new(&why))?))
}

#[wasm_bindgen(js_name = openLink)]
pub fn open_link(link: &str) -> Thrown<Ts<Opened>> {
    let attempt = link::open(link)?;
    let (opening, moves) = (link::write(attempt.opening()), moves::to_string(attempt.moves()));
    Ok(Opened { opening, moves }.into_ts()?)
}

#[wasm_bindgen(js_name = withMoves)]
pub fn with_moves(opening: &str, moves: &str) -> String {
    link::with_moves(opening, moves)
}

#[wasm_bindgen]
pub fn scene(link: &str) -> Thrown<Ts<Scene>> {
    Ok(crate::scene::scene(&link::read(link)?).into_ts()?)
}

#[wasm_bindgen]
pub fn plots(link: &str) -> Thrown<Vec<u8>> {
    Ok(crate::scene::plots(link::read(link)?.opening()))
}

#[wasm_bindgen]
pub fn edited(link: &str, cell: usize, tool: Ts<Tool>) -> Thrown<Ts<Edited>> {
    let (puzzle, remark) = edit::edited(link::read(link)?.opening(), cell, tool.to_rust()?);
    Ok(Edited { opening: link::write(&puzzle), remark }.into_ts()?)
}

#[wasm_bindgen]
pub fn beside(link: &str, cell: usize, letters: &str) -> Thrown<usize> {
    let attempt = link::read(link)?;
    let step = |cell, direction| edit::beside(attempt.opening(), cell, direction);
    Ok(moves::parse(letters)?.into_iter().fold(cell, step))
}

#[wasm_bindgen(js_name = describeCell)]
pub fn describe_cell(link: &str, cell: usize) -> Thrown<String> {
    Ok(edit::describe(link::read(link)?.opening(), cell))
}

#[wasm_bindgen]
pub fn advise(
    link: &str,
    topic: Ts<Topic>,
    effort: Ts<Effort>,
    known: Ts<Known>,
    #[wasm_bindgen(unchecked_param_type = "(finding: Finding) => void")] tell: &Function,
) -> Thrown<Ts<Advice>> {
    let (attempt, topic, effort) = (link::read(link)?, topic.to_rust()?, effort.to_rust()?);
    let Known(known) = known.to_rust()?;
    Ok(coaching::advise(&attempt, topic, effort, known, &mut |it| call(tell, it)).into_ts()?)
}

#[wasm_bindgen]
pub fn fits(link: &str, finding: Ts<Finding>) -> Thrown<bool> {
    Ok(finding.to_rust()?.fits(&link::read(link)?))
}

#[wasm_bindgen(js_name = isSettled)]
pub fn is_settled(finding: Ts<Finding>) -> Thrown<bool> {
    Ok(finding.to_rust()?.is_settled())
}

#[wasm_bindgen(js_name = drillPrefix)]
pub fn drill_prefix() -> String {
    io_format::link::DRILL.to_owned()
}

#[wasm_bindgen(js_name = dealDrill)]
pub fn deal_drill(problem: Ts<Problem>, level: u32, seed: u32) -> Thrown<String> {
    Ok(drill::deal(problem.to_rust()?, level, seed))
}

#[wasm_bindgen]
pub fn standing(link: &str, given: usize) -> Thrown<Ts<Standing>> {
    Ok(drill::standing(&link::read(link)?, given).map_err(JsError::new)?.into_ts()?)
}

#[wasm_bindgen(js_name = nextLevel)]
pub fn next_level(level: u32, has_passed: bool) -> u32 {
    drill::next_level(level, has_passed)
}

#[wasm_bindgen]
pub fn daily(problem: Ts<Problem>, day: u32) -> Thrown<String> {
    Ok(drill::daily(problem.to_rust()?, day))
}

#[wasm_bindgen(js_name = dailyResult)]
pub fn daily_result(link: &str, help: Ts<Help>) -> Thrown<Option<String>> {
    Ok(score::daily_result(&link::read(link)?, help.to_rust()?))
}

#[wasm_bindgen(js_name = helpInWords)]
pub fn help_in_words(help: Ts<Help>) -> Thrown<Option<String>> {
    Ok(help.to_rust()?.in_words())
}

#[wasm_bindgen]
pub fn streak(days: &[u32], today: u32) -> usize {
    score::streak(days, today)
}

#[wasm_bindgen(js_name = isForOneGarden)]
pub fn is_for_one_garden(proof: &[u8]) -> bool {
    proofs::is_for_one_garden(proof)
}

#[wasm_bindgen(js_name = isProof)]
pub fn is_proof(head: &[u8]) -> bool {
    input::is_proof(head)
}

#[wasm_bindgen]
pub fn read(text: &[u8], read_as: Ts<ReadAs>) -> Thrown<Ts<Reading>> {
    Ok(input::read(text, read_as.to_rust()?).into_ts()?)
}

#[wasm_bindgen(js_name = answerAll)]
pub fn answer_all(
    links: &str,
    effort: Ts<Effort>,
    known: Ts<KnownCases>,
    #[wasm_bindgen(unchecked_param_type = "(batch: Batch) => void")] tell: &Function,
) -> Thrown<Option<Ts<Unproven>>> {
    let (links, mut known) =
        (Vec::from_iter(links.lines()), BTreeMap::from_iter(known.to_rust()?.0));
    let cases = links.iter().enumerate().map(|(place, link)| (attempt(link), known.remove(&place)));
    let unproven = answers::answer_all(cases, effort.to_rust()?, &mut |it| call(tell, it));
    Ok(unproven.map(|it| it.into_ts()).transpose()?)
}

#[wasm_bindgen]
pub fn prove(links: &str) -> Thrown<String> {
    proofs::prove(puzzles(links)).map_err(|why| JsError::new(&why))
}

#[wasm_bindgen]
pub fn verify(links: &str, is_whole: bool, proof: &[u8]) -> Thrown<Ts<Verification>> {
    Ok(proofs::verify(puzzles(links), is_whole, proof).into_ts()?)
}

#[wasm_bindgen]
pub fn obstacle(link: &str, kind: Ts<Export>) -> Thrown<Option<String>> {
    Ok(kind.to_rust()?.obstacle(link::read(link)?.opening()).map(str::to_owned))
}

#[wasm_bindgen(js_name = exported)]
pub fn export(link: &str, kind: Ts<Export>, played: usize) -> Thrown<String> {
    crate::export::export(&link::read(link)?, kind.to_rust()?, played)
        .ok_or_else(|| JsError::new("This puzzle has no such file."))
}

#[wasm_bindgen(js_name = testInput)]
pub fn test_input(problem: Ts<Problem>) -> Thrown<String> {
    Ok(checking::test_input(problem.to_rust()?))
}

#[wasm_bindgen]
pub fn check(problem: Ts<Problem>, output: &str) -> Thrown<Ts<Judgement>> {
    Ok(checking::check(problem.to_rust()?, output).into_ts()?)
}

fn attempt(link: &str) -> Attempt {
    link::read(link).expect("these links were written here")
}

fn puzzles(links: &str) -> impl Iterator<Item = Puzzle> {
    links.lines().map(|link| attempt(link).opening().clone())
}

fn call(listener: &Function, news: &(impl Tsify + Serialize)) {
    let news = Ts::from_rust(news).expect("it is plain data").js_value();
    listener.call1(&JsValue::NULL, &news).expect("the listener only posts a message");
}
