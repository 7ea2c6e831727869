//! A non-negative float with a very wide exponent. The layouts of a 100x100 board number up to
//! 2^10000, and a count must neither overflow nor round to zero, since zero means "certain".

use std::ops::{Add, AddAssign, Mul};

const fn two_to(power: i64) -> f64 {
    f64::from_bits(((1023 + power) as u64) << 52)
}

const BASE: f64 = two_to(400);
const HIGH: f64 = two_to(200);
const LOW: f64 = two_to(-200);

/// `digits * BASE^scale`, with `digits` zero or in `LOW..HIGH`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wide {
    digits: f64,
    scale: i32,
}

impl Wide {
    /// Its scale is below every other, so that adding it needs no special case.
    pub const ZERO: Self = Self { digits: 0.0, scale: i32::MIN / 4 };
    pub const ONE: Self = Self { digits: 1.0, scale: 0 };

    #[inline]
    pub fn new(value: f64) -> Self {
        Self::normal(value, 0)
    }

    #[inline]
    fn normal(digits: f64, scale: i32) -> Self {
        if (LOW..HIGH).contains(&digits) {
            Self { digits, scale }
        } else if digits == 0.0 {
            Self::ZERO
        } else if digits < LOW {
            Self { digits: digits * BASE, scale: scale - 1 }
        } else {
            Self { digits: digits / BASE, scale: scale + 1 }
        }
    }

    pub fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    /// `self / whole`, where `whole` is not zero and, but for rounding, is at least `self`.
    pub fn share_of(self, whole: Self) -> f64 {
        let share = self.digits / whole.digits;
        match whole.scale - self.scale {
            ..0 => share * BASE,
            steps => (0..steps.min(4)).fold(share, |share, _| share / BASE),
        }
    }
}

impl Add for Wide {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        let (large, small) = if self.scale >= other.scale { (self, other) } else { (other, self) };
        match large.scale - small.scale {
            0 => Self::normal(large.digits + small.digits, large.scale),
            1 => Self::normal(large.digits + small.digits / BASE, large.scale),
            _ => large,
        }
    }
}

impl AddAssign for Wide {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul for Wide {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self::normal(self.digits * other.digits, self.scale + other.scale)
    }
}
