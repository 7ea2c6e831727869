//! ZiNi, and what each move achieved.

use proptest::prelude::*;

use crate::support::*;

#[test]
fn zini_chords_only_where_that_costs_no_more() {
    // One opening; then three lone cells, which a flag and a chord would clear for the same.
    assert_eq!(layout(&["...", "...", "..*"]).zini(), 1);
    assert_eq!(layout(&["*.", ".."]).zini(), 3);
    // An edge, the flag, and a chord there and on two more edges: five clicks for a 3BV of eight.
    assert_eq!(layout(&["...", ".*.", "..."]).zini(), 5);
}

#[test]
fn only_opening_something_and_the_first_flag_on_a_mine_are_effective() {
    let game = played(layout(&["....*.", "......", "....*."]), "oA1 oA1 fF1 fF1 fE1 fE1 fE1 cD3 cD1 oE3");
    let strides: Vec<_> =
        game.strides().iter().map(|stride| (stride.cleared, u8::from(stride.is_effective))).collect();
    assert_eq!(strides, [(1, 1), (1, 0), (1, 0), (1, 0), (1, 1), (1, 0), (1, 0), (1, 0), (2, 1), (2, 0)]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn zini_lies_between_one_click_and_the_3bv(layout in layouts(12, 5, 0.0)) {
        prop_assert!((1..=u32::from(layout.difficulty().bbbv)).contains(&layout.zini()));
    }
}
