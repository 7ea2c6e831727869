//! A non-negative float with a very wide exponent. The layouts of a 100x100 board number up to
//! 2^10000, and a count must neither overflow nor round to zero, since zero means "certain".

use std::ops::{Add, AddAssign, Mul};

const fn two_to(power: i64) -> f64 {
    f64::from_bits(((1023 + power) as u64) << 52)
}

const BASE: f64 = two_to(400);
const HIGH: f64 = two_to(200);
const LOW: f64 = two_to(-200);

/// `mantissa * BASE^exponent`, with `mantissa` zero or in `LOW..HIGH`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WideFloat {
    mantissa: f64,
    exponent: i32,
}

impl WideFloat {
    /// Its exponent is below every other, so that adding it needs no special case.
    pub const ZERO: Self = Self { mantissa: 0.0, exponent: i32::MIN / 4 };
    pub const ONE: Self = Self { mantissa: 1.0, exponent: 0 };

    #[inline]
    pub fn new(value: f64) -> Self {
        Self::normal(value, 0)
    }

    #[inline]
    fn normal(mantissa: f64, exponent: i32) -> Self {
        if (LOW..HIGH).contains(&mantissa) {
            Self { mantissa, exponent }
        } else if mantissa == 0.0 {
            Self::ZERO
        } else if mantissa < LOW {
            Self { mantissa: mantissa * BASE, exponent: exponent - 1 }
        } else {
            Self { mantissa: mantissa / BASE, exponent: exponent + 1 }
        }
    }

    pub fn is_zero(self) -> bool {
        self.mantissa == 0.0
    }

    /// `self / whole`, where `whole` is not zero and, but for rounding, is at least `self`.
    pub fn share_of(self, whole: Self) -> f64 {
        let share = self.mantissa / whole.mantissa;
        match whole.exponent - self.exponent {
            ..0 => share * BASE,
            steps => (0..steps.min(4)).fold(share, |share, _| share / BASE),
        }
    }
}

impl Add for WideFloat {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        let (large, small) = if self.exponent >= other.exponent { (self, other) } else { (other, self) };
        match large.exponent - small.exponent {
            0 => Self::normal(large.mantissa + small.mantissa, large.exponent),
            1 => Self::normal(large.mantissa + small.mantissa / BASE, large.exponent),
            _ => large,
        }
    }
}

impl AddAssign for WideFloat {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul for WideFloat {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self::normal(self.mantissa * other.mantissa, self.exponent + other.exponent)
    }
}
