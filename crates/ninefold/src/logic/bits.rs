//! Sets of digits, places and cells, as the bits of a number.

/// `count_ones`, by table for the small sets of a 9x9 grid: a default x86 build has no instruction for it.
#[inline]
pub fn count(set: u64) -> usize {
    const SMALL: [u8; 512] = {
        let (mut table, mut set) = ([0; 512], 0);
        while set < 512 {
            table[set] = set.count_ones() as u8;
            set += 1;
        }
        table
    };
    if set < 512 { SMALL[set as usize].into() } else { set.count_ones() as usize }
}

/// The members of a set of cells.
#[inline]
pub fn cells_in(mut cells: u128) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (cells != 0).then(|| cells.trailing_zeros() as usize);
        cells &= cells.wrapping_sub(1);
        lowest
    })
}
