//! The CPU's peak rate of vector logic, to set the kernels' rates against.

use std::hint::black_box;

use anyhow::Result;
use fearless_simd::{Level, dispatch, prelude::*};

use crate::protocol::best_pass;
use crate::subject::machine;
use crate::table::figure;

const TURNS: usize = 1 << 16;
/// Independent chains: enough to fill every port, few enough to stay in registers.
const CHAINS: usize = 16;

pub fn run() -> Result<()> {
    let (_, time) = best_pass(&[()], |_| dispatch!(Level::new(), simd => logic(simd)));
    let rate = (TURNS * CHAINS) as f64 / time.as_nanos() as f64;
    println!("{}.\nAt most {} vector operations a nanosecond.", machine(), figure(rate));
    Ok(())
}

#[inline(always)]
fn logic<S: Simd>(simd: S) {
    let mut chains = black_box([S::u64s::splat(simd, 1); CHAINS]);
    for _ in 0..TURNS {
        // Every other step is a sum, lest the compiler fold the chain. Sums use the same ports.
        for i in (0..CHAINS).step_by(2) {
            chains[i] += chains[i + 1];
            chains[i + 1] ^= chains[i];
        }
    }
    black_box(chains);
}
