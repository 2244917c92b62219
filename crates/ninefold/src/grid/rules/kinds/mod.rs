//! The kinds of rule, which are those of Interactive Sudoku Solver. To add one, write its file and list it here.

mod prelude;

use super::kind::Kind;

macro_rules! kinds {
    ($($file:ident::$kind:ident,)*) => {
        $(pub mod $file; pub use $file::$kind;)*
        pub const ALL: &[&Kind] = &[$(&$kind),*];
    };
}

kinds! {
    no_boxes::NO_BOXES,
    region_size::REGION_SIZE,
    and::AND,
    replicate::REPLICATE,
    search_priority::SEARCH_PRIORITY,
    var::VAR,
    doppelganger::DOPPELGANGER,
    chaos_construction::CHAOS_CONSTRUCTION,
    chaos_arrow::CHAOS_ARROW,
    chaos_count::CHAOS_COUNT,
    region_same_values::REGION_SAME_VALUES,
    cage::CAGE,
    jigsaw::JIGSAW,
    all_different::ALL_DIFFERENT,
    diagonal::DIAGONAL,
    windoku::WINDOKU,
    disjoint_sets::DISJOINT_SETS,
    anti_knight::ANTI_KNIGHT,
    anti_king::ANTI_KING,
    anti_consecutive::ANTI_CONSECUTIVE,
    strict_kropki::STRICT_KROPKI,
    strict_xv::STRICT_XV,
    global_entropy::GLOBAL_ENTROPY,
    global_mod::GLOBAL_MOD,
    anti_taxicab::ANTI_TAXICAB,
    dutch_flatmates::DUTCH_FLATMATES,
    connected_values::CONNECTED_VALUES,
    given::GIVEN,
    contain_at_least::CONTAIN_AT_LEAST,
    contain_exact::CONTAIN_EXACT,
    quad::QUAD,
    same_values::SAME_VALUES,
    equal_sum::EQUAL_SUM,
    counting_circles::COUNTING_CIRCLES,
    count_distinct::COUNT_DISTINCT,
    rellik_cage::RELLIK_CAGE,
    equality_cage::EQUALITY_CAGE,
    look_and_say::LOOK_AND_SAY,
    indexing::INDEXING,
    thermo::THERMO,
    arrow::ARROW,
    pill_arrow::PILL_ARROW,
    number_arrow::NUMBER_ARROW,
    double_arrow::DOUBLE_ARROW,
    whisper::WHISPER,
    renban::RENBAN,
    palindrome::PALINDROME,
    between::BETWEEN,
    lockout::LOCKOUT,
    entropic::ENTROPIC,
    modular::MODULAR,
    zipper::ZIPPER,
    region_sum_line::REGION_SUM_LINE,
    sum_line::SUM_LINE,
    lunchbox::LUNCHBOX,
    value_indexing::VALUE_INDEXING,
    white_dot::WHITE_DOT,
    black_dot::BLACK_DOT,
    x::X,
    v::V,
    greater_than::GREATER_THAN,
    pair::PAIR,
    pair_x::PAIR_X,
    nfa::NFA,
    regex::REGEX,
    sandwich::SANDWICH,
    x_sum::X_SUM,
    skyscraper::SKYSCRAPER,
    hidden_skyscraper::HIDDEN_SKYSCRAPER,
    numbered_room::NUMBERED_ROOM,
    full_rank::FULL_RANK,
    full_rank_ties::FULL_RANK_TIES,
    little_killer::LITTLE_KILLER,
    sum::SUM,
    or::OR,
}

/// The kind whose items have this type, in any case.
pub fn named(name: &str) -> Option<&'static Kind> {
    ALL.iter().copied().find(|kind| kind.name.eq_ignore_ascii_case(name))
}
