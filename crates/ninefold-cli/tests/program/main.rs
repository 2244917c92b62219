//! The program, run as a user runs it. One test binary with a module for each topic keeps linking short.

mod check;
mod common;
mod corpus;
mod count;
mod draw;
mod files;
mod formats;
mod generate;
mod in_place;
mod input;
mod leaks;
mod links;
mod logic;
#[cfg(unix)]
mod manual;
mod odd_grids;
mod output;
mod pictures;
mod pipeline;
mod print;
mod records;
mod setter;
mod shuffle_and_score;
mod solve;
mod spreadsheets;
mod variant_corpus;
mod variants;
