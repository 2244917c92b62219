//! Text that a spreadsheet would run.

/// Whether a CSV cell needs an apostrophe before it to stay text. Numbers and grids may start with a sign, and
/// are left for other programs to read: neither can call a function or name another file.
pub fn is_formula(cell: &str) -> bool {
    // Spreadsheets may trim a cell first, and East Asian ones take the full-width signs too.
    match cell.trim_start().chars().next() {
        Some('=' | '@' | '＝' | '＠' | '＋' | '－') => true,
        Some('+' | '-') => !(is_dashes(cell) || is_numbers(cell) || is_grid(cell)),
        _ => false,
    }
}

/// What people put for a missing value.
fn is_dashes(cell: &str) -> bool {
    cell.trim().bytes().all(|byte| byte == b'-')
}

/// `-1.5`, `-1,5`, `+2%` or `-1 -1 3`.
fn is_numbers(cell: &str) -> bool {
    let mut parts = cell
        .split(|symbol: char| symbol.is_whitespace() || ",;".contains(symbol))
        .filter(|part| !part.is_empty());
    parts.all(|part| part.trim_end_matches('%').parse::<f64>().is_ok())
}

/// Cells and frames. Only grids from 9x9 up have letters, and those are unlike the words of a sentence.
fn is_grid(cell: &str) -> bool {
    let is_packed = !cell.contains(' ');
    let is_letter = |symbol: char| symbol.is_ascii_uppercase() || (is_packed && symbol.is_ascii_lowercase());
    cell.len() >= 16
        && cell.chars().all(|symbol| {
            symbol.is_ascii_digit()
                || symbol.is_ascii_whitespace()
                || ".-+|,;_*?x·".contains(symbol)
                || (cell.len() >= 81 && is_letter(symbol))
        })
}
