//! Weighted means of the four counts.
//!
//! No mean exceeds the largest count, whatever its weights. And a mean adds up along a path, so
//! Dijkstra's algorithm minimises it. Every choice of weights therefore gives a lower bound. The
//! weights are whole numbers, so that the bound is exact even though floating point chooses them.

/// A weight for each facing. Together they make [`Weights::ROSE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Weights([u32; 4]);

impl Weights {
    /// The weighted cost of one rose under every facing.
    ///
    /// It is small, so that the distances that matter stay exact in an `f32`. It has many
    /// divisors, so that the halves, thirds and fifths that suit regular gardens are exact.
    pub(crate) const ROSE: u32 = 240;

    pub(crate) const EQUAL: Self = Self([Self::ROSE / 4; 4]);

    /// The weights that lie `fraction` of the way from these to `shares`, which add up to one.
    pub(crate) fn towards(self, shares: [f64; 4], fraction: f64) -> Self {
        Self::from_shares(std::array::from_fn(|facing| {
            Self::roses(self.0[facing]) * (1.0 - fraction) + shares[facing] * fraction
        }))
    }

    /// Every way to share the weight out in so many equal `parts`, which must divide [`Self::ROSE`].
    pub(crate) fn lattice(parts: u32) -> impl Iterator<Item = Self> {
        let shares = move |code: u32| {
            [0, 1, 2, 3].map(|facing| code / (parts + 1).pow(facing) % (parts + 1))
        };
        let whole =
            (0..(parts + 1).pow(4)).map(shares).filter(move |it| it.iter().sum::<u32>() == parts);
        whole.map(move |shares| Self(shares.map(|share| share * Self::ROSE / parts)))
    }

    /// The most by which any of these weights differs from its one of `shares`.
    pub(crate) fn distance_to(self, shares: [f64; 4]) -> f64 {
        let differences = self.0.into_iter().zip(shares).map(|(own, to)| Self::roses(own) - to);
        differences.map(f64::abs).fold(0.0, f64::max)
    }

    /// A weighted cost, in roses.
    pub(crate) fn roses(cost: u32) -> f64 {
        f64::from(cost) / f64::from(Self::ROSE)
    }

    /// The weights nearest to `shares`. They add up exactly, whatever `shares` holds.
    fn from_shares(shares: [f64; 4]) -> Self {
        let mut spare = Self::ROSE;
        let mut weights = shares.map(|share| {
            let weight = ((share * f64::from(Self::ROSE)).round() as u32).min(spare);
            spare -= weight;
            weight
        });
        *weights.iter_mut().max().expect("there are four") += spare;
        Self(weights)
    }

    pub(crate) fn get(self) -> [u32; 4] {
        self.0
    }

    pub(crate) fn cost(self, counts: [u32; 4]) -> u32 {
        self.0.iter().zip(counts).map(|(weight, count)| weight * count).sum()
    }
}
