//! The functions as JavaScript sees them. Each one converts, calls, and converts back.
//!
//! A puzzle crosses as its [`link`], and a list of them as one link to a line. An `Err` is thrown.

#![allow(unreachable_pub)]

use explain::{Attempt, Puzzle};
use io_format::moves;
use js_sys::Function;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::checking::{Judge, Judgement};
use crate::coaching::{Advice, Topic};
use crate::deal::{Family, Offer};
use crate::edit::Tool;
use crate::export::Export;
use crate::input::{ReadAs, Reading};
use crate::proofs::Verification;
use crate::scene::Scene;
use crate::search::{Effort, Finding};
use crate::{answers, checking, coaching, edit, input, link, proofs};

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
pub fn edited(link: &str, cell: usize, tool: Ts<Tool>) -> Thrown<String> {
    Ok(link::write(&edit::edited(link::read(link)?.opening(), cell, tool.to_rust()?)))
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
    #[wasm_bindgen(unchecked_param_type = "(batch: Batch) => void")] tell: &Function,
) -> Thrown<Option<String>> {
    Ok(answers::answer_all(attempts(links), effort.to_rust()?, &mut |it| call(tell, it)))
}

#[wasm_bindgen]
pub fn prove(links: &str, effort: Ts<Effort>) -> Thrown<String> {
    proofs::prove(puzzles(links), effort.to_rust()?).map_err(|why| JsError::new(&why))
}

#[wasm_bindgen]
pub fn verify(links: &str, proof: &[u8], effort: Ts<Effort>) -> Thrown<Ts<Verification>> {
    Ok(proofs::verify(puzzles(links), proof, effort.to_rust()?).into_ts()?)
}

#[wasm_bindgen(js_name = exported)]
pub fn export(link: &str, kind: Ts<Export>) -> Thrown<String> {
    crate::export::export(&link::read(link)?, kind.to_rust()?)
        .ok_or_else(|| JsError::new("This puzzle has no such file."))
}

#[wasm_bindgen(js_name = testInput)]
pub fn test_input(judge: Ts<Judge>) -> Thrown<String> {
    Ok(checking::test_input(judge.to_rust()?))
}

#[wasm_bindgen]
pub fn check(judge: Ts<Judge>, output: &str) -> Thrown<Ts<Judgement>> {
    Ok(checking::check(judge.to_rust()?, output).into_ts()?)
}

fn attempts(links: &str) -> impl Iterator<Item = Attempt> {
    links.lines().map(|link| link::read(link).expect("these links were read or written here"))
}

fn puzzles(links: &str) -> impl Iterator<Item = Puzzle> {
    attempts(links).map(|attempt| attempt.opening().clone())
}

fn call(listener: &Function, news: &(impl Tsify + Serialize)) {
    let news = Ts::from_rust(news).expect("it is plain data").js_value();
    listener.call1(&JsValue::NULL, &news).expect("the listener only posts a message");
}
