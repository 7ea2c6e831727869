//! The arithmetic of a chart: values in; round marks for its axis, and its trend, out.

/// Values are whole numbers of a small unit, such as hundredths.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scale {
    /// From the lowest up. They are two to five, and take in every value.
    pub marks: Vec<u64>,
    /// Where the least-squares line begins and ends.
    pub trend: (i64, i64),
}

impl Scale {
    /// `None` for fewer than two values.
    pub fn of(values: &[u32]) -> Option<Self> {
        let (low, high) = (u64::from(*values.iter().min()?), u64::from(*values.iter().max()?));
        let mut steps = (0..10).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
        let step = steps.find(|step| high / step + 1 - low / step <= 4).filter(|_| values.len() > 1)?;
        let marks = (low / step..=high / step + 1).map(|mark| mark * step).collect();

        let middle = (values.len() - 1) as f64 / 2.0;
        let points = || (0..).zip(values).map(|(x, &y)| (f64::from(x) - middle, f64::from(y)));
        let mean = points().map(|(_, y)| y).sum::<f64>() / values.len() as f64;
        let slope = points().map(|(x, y)| x * y).sum::<f64>() / points().map(|(x, _)| x * x).sum::<f64>();
        Some(Self {
            marks,
            trend: ((mean - slope * middle).round() as i64, (mean + slope * middle).round() as i64),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_are_round_and_the_trend_is_the_line_of_least_squares() {
        let scale = Scale::of(&[4100, 2900, 3100, 1900]).unwrap();
        assert_eq!(scale, Scale { marks: vec![1000, 2000, 3000, 4000, 5000], trend: (3960, 2040) });
        assert_eq!(Scale::of(&[7, 7]), Some(Scale { marks: vec![7, 8], trend: (7, 7) }));
        assert_eq!((Scale::of(&[7]), Scale::of(&[0, u32::MAX]).unwrap().marks.len()), (None, 4));
    }
}
