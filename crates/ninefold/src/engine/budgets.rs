//! How long each way of searching goes on before another is tried. Budgets change speed, and never an answer.

/// Tests pass in tiny ones, so that small puzzles are handed over too.
pub(crate) struct Budgets {
    /// The nodes in a search's first turn, and in each later one of the one-puzzle engine. The hardest known 9x9
    /// puzzles need a few thousand, and a rescue costs as much as 10,000.
    pub nodes_in_a_turn: u64,
    /// The SAT solver's steps in its first rescue of a 9x9 puzzle. Each failure doubles them, so the start matters
    /// little.
    pub steps_in_a_rescue: u64,
    /// A 9x9 count with this many solutions behind it and ahead of it moves to the batch engine. That is four for each
    /// of the widest vector's lanes.
    pub solutions_before_lanes: u64,
    /// The rounds for which a lane of the batch engine keeps a puzzle. A lane cannot be rescued or timed, so it gives
    /// up at about the size of the hardest known puzzles' trees.
    pub rounds_in_a_lane: u32,
    /// The dead ends in a row at which the general engine has stalled. Easy and open grids meet only a few.
    pub dead_ends_in_a_stall: u32,
    /// The size from which the general engine follows beliefs before it calls the SAT solver, which is quick in smaller
    /// grids, and the rounds of messages that they get. Nineteen open 25x25 grids in twenty need fewer.
    pub digits_for_beliefs: usize,
    pub rounds_of_beliefs: u64,
    /// The variant engine's rounds before it narrows its diagrams to the root. That unrolls them all again, which a
    /// shorter search does not repay.
    pub rounds_before_narrowing: u64,
    /// The open nodes past which the variant engine moves to 512 lanes: those that fit in 256, whose sweeps are quicker.
    pub nodes_before_widening: usize,
    /// The sweeps of a variant's whole model that the lanes make before clause learning starts. Writing the clauses
    /// takes about as long.
    pub sweeps_before_learning: u64,
    /// The lanes' vector operations that take as long as a propagation of the SAT solver.
    pub work_per_propagation: u64,
    /// Where the rules do not suit clause learning, the lanes get so many times its share of the time.
    pub favour_for_lanes: u64,
    /// With this many solutions, the lanes go on alone.
    pub solutions_without_learning: usize,
    /// A 9x9 count's solutions, and a variant's vector operations, before threads are started. Either takes far longer
    /// than starting them does.
    pub solutions_before_threads: u64,
    pub work_before_threads: u64,
    /// The polls, each about a millisecond's work, in which an estimate first tries to count exactly.
    pub polls_for_an_exact_count: u64,
}

impl Budgets {
    pub const USUAL: Self = Self {
        nodes_in_a_turn: 4096,
        steps_in_a_rescue: 1024,
        solutions_before_lanes: 2048,
        rounds_in_a_lane: 2048,
        dead_ends_in_a_stall: 100,
        digits_for_beliefs: 17,
        rounds_of_beliefs: 2000,
        rounds_before_narrowing: 8,
        nodes_before_widening: 256,
        sweeps_before_learning: 200,
        work_per_propagation: 320,
        favour_for_lanes: 8,
        solutions_without_learning: 1024,
        solutions_before_threads: 4096,
        work_before_threads: 10_000_000,
        polls_for_an_exact_count: 200,
    };
}
