//! A priority queue for Dijkstra's algorithm when steps have small whole costs.
//!
//! Every waiting key is within one step's cost of the least, so a ring of buckets holds them all
//! (Dial's algorithm). Here costs belong to nodes rather than edges, so the first offer that a node
//! gets is its best: it is queued once, and one link per node is all the storage the buckets need.

const END: u32 = u32::MAX;

pub(super) struct BucketQueue {
    /// The first node of each bucket. The length is a power of two.
    heads: Vec<u32>,
    /// One bit for each bucket that has a node, to skip the empty ones 64 at a time.
    occupied: Vec<u64>,
    /// The node after each node in its bucket.
    links: Vec<u32>,
    least_key: u32,
    waiting: usize,
}

impl BucketQueue {
    /// A queue for nodes below `nodes`, whose keys grow from zero by at most `max_step` at a time.
    pub(super) fn new(nodes: usize, max_step: u32) -> Self {
        let buckets = (max_step as usize + 1).next_power_of_two().max(64);
        Self {
            heads: vec![END; buckets],
            occupied: vec![0; buckets / 64],
            links: vec![0; nodes],
            least_key: 0,
            waiting: 0,
        }
    }

    #[inline]
    fn bucket(&self, key: u32) -> usize {
        key as usize & (self.heads.len() - 1)
    }

    #[inline]
    pub(super) fn push(&mut self, node: u32, key: u32) {
        let bucket = self.bucket(key);
        self.links[node as usize] = std::mem::replace(&mut self.heads[bucket], node);
        self.occupied[bucket / 64] |= 1 << (bucket % 64);
        self.waiting += 1;
    }

    /// A node with the least key, and that key.
    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<(u32, u32)> {
        self.waiting = self.waiting.checked_sub(1)?;
        self.skip_empty_buckets();
        let bucket = self.bucket(self.least_key);
        let node = self.heads[bucket];
        self.heads[bucket] = self.links[node as usize];
        self.occupied[bucket / 64] ^= u64::from(self.heads[bucket] == END) << (bucket % 64);
        Some((node, self.least_key))
    }

    #[inline]
    fn skip_empty_buckets(&mut self) {
        loop {
            let bucket = self.bucket(self.least_key);
            let ahead = self.occupied[bucket / 64] >> (bucket % 64);
            if ahead != 0 {
                self.least_key += ahead.trailing_zeros();
                return;
            }
            self.least_key = (self.least_key | 63) + 1;
        }
    }
}
