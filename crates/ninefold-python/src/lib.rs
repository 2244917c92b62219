//! `ninefold._native`: the library's calls in plain Python values. The package in `python/` gives them
//! their public shapes.

mod array;
mod batch;
mod call;
mod picture;
mod run;
mod share;
mod shuffle;

#[pyo3::pymodule(name = "_native")]
mod native {
    #[pymodule_export]
    use crate::array::solve_into;
    #[pymodule_export]
    use crate::batch::Batch;
    #[pymodule_export]
    use crate::call::{call, generate, own_rule};
    #[pymodule_export]
    use crate::picture::read_picture;
    #[pymodule_export]
    use crate::shuffle::shuffle_into;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pyo3::pyfunction]
    fn backend() -> &'static str {
        ninefold::backend()
    }
}
