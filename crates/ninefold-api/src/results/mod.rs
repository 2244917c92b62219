//! The library's results as plain data. Their fields and comments are also TypeScript's.

// A field that its name explains has no comment.
#![allow(missing_docs)]

/// Declares results, with each field's value beside it. The arguments are those of the result's `new`.
macro_rules! results {
    ($($(#[$about:meta])* struct $name:ident($($argument:ident: $given:ty),*) {
        $($(#[$attribute:meta])* $field:ident: $kind:ty = $value:expr,)*
    })*) => {$(
        $(#[$about])*
        #[derive(Debug, serde::Serialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(rename_all = "camelCase")]
        pub struct $name {
            $($(#[$attribute])* pub $field: $kind,)*
        }

        impl $name {
            pub fn new($($argument: $given),*) -> Self {
                Self { $($field: $value),* }
            }
        }
    )*};
}

mod grids;
mod search;
mod steps;

pub use grids::*;
pub use search::*;
pub use steps::*;

fn list<T, U>(items: &[T], each: fn(&T) -> U) -> Vec<U> {
    items.iter().map(each).collect()
}
