//! The CPU's peak rates of vector logic and of vector stores, to set the kernels' rates against.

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
    let rate = |work: fn()| (TURNS * CHAINS) as f64 / best_pass(&[()], |_| work()).1.as_nanos() as f64;
    let logic = rate(|| dispatch!(Level::new(), simd => logic(simd)));
    let stores = rate(|| dispatch!(Level::new(), simd => stores(simd)));
    println!(
        "{}.\nAt most {} vector operations and {} vector stores a nanosecond.",
        machine(),
        figure(logic),
        figure(stores)
    );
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

#[inline(always)]
fn stores<S: Simd>(simd: S) {
    let value = black_box(S::u64s::splat(simd, 1));
    for _ in 0..TURNS {
        black_box([value; CHAINS]);
    }
}
