//! What the search has deduced, kept so that it can be written as a [proof](crate::proof).
//!
//! A deduction holds for the limit at the time, and so for every lower limit. The proof of the final
//! answer follows each branch only until a deduction reaches that answer.

use super::quota::bytes;
use super::region::Gate;
use crate::proof::Step;

/// A step, and what it showed about the paths of one branch.
#[derive(Debug)]
pub(super) struct Deduction {
    pub(super) step: Step,
    /// They trample at least this many roses.
    pub(super) lower: u32,
    /// Whether later deductions rest on the plots that it ruled out.
    pub(super) prunes: bool,
}

/// A branch's number in the transcript. The root's is zero.
pub(super) type BranchId = usize;

#[derive(Debug, Default)]
struct Entry {
    deductions: Vec<Deduction>,
    /// The first of the pair of gates, and its branch. The second's is the next.
    split: Option<(Gate, BranchId)>,
}

#[derive(Debug)]
pub(crate) struct Transcript {
    /// One for each branch.
    entries: Vec<Entry>,
    /// The memory that their deductions hold.
    deduction_bytes: usize,
}

impl Transcript {
    pub(super) fn new() -> Self {
        Self { entries: vec![Entry::default()], deduction_bytes: 0 }
    }

    pub(super) fn bytes(&self) -> usize {
        bytes(&self.entries) + self.deduction_bytes
    }

    pub(super) fn record(&mut self, branch: BranchId, deductions: &mut Vec<Deduction>) {
        for Deduction { step, .. } in deductions.iter() {
            if let Step::Flood { weights, .. } | Step::FloodInwards(weights) = step {
                self.deduction_bytes += bytes(weights);
            }
        }
        let recorded = &mut self.entries[branch].deductions;
        self.deduction_bytes -= bytes(recorded);
        recorded.append(deductions);
        self.deduction_bytes += bytes(recorded);
    }

    /// Records that `branch` was split, and gives the numbers of the halves.
    pub(super) fn split(&mut self, branch: BranchId, first: Gate) -> [BranchId; 2] {
        let half = self.entries.len();
        self.entries[branch].split = Some((first, half));
        self.entries.extend([Entry::default(), Entry::default()]);
        [half, half + 1]
    }

    /// The proof that every path tramples at least `answer` roses, which the search must have shown.
    pub(crate) fn proof(&self, answer: u32) -> Vec<Step> {
        if answer == 0 { Vec::new() } else { self.proof_of_branch(0, answer) }
    }

    fn proof_of_branch(&self, branch: BranchId, answer: u32) -> Vec<Step> {
        let (Entry { deductions, split }, mut steps) = (&self.entries[branch], Vec::new());
        let closing = deductions.iter().position(|deduction| deduction.lower >= answer);
        let needed =
            deductions[..closing.unwrap_or(deductions.len())].iter().filter(|it| it.prunes);
        steps.extend(needed.chain(closing.map(|last| &deductions[last])).map(|it| it.step.clone()));
        // The last weights are the best. Taken first as well, they leave a checker little to weigh.
        if let [_, .., best @ Step::Weigh(_)] | [_, .., best @ Step::Weigh(_), _] = &steps[..] {
            steps.insert(0, best.clone());
        }
        if closing.is_some() {
            return steps;
        }
        let (gate, half) = split.expect("a branch that no deduction closed was split");
        steps.push(
            gate.split([half, half + 1].map(|half| self.proof_of_branch(half, answer)).into()),
        );
        steps
    }
}
