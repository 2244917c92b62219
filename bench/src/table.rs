//! Markdown tables that also line up in a terminal.

use std::fmt::{self, Display};
use std::iter::once;

/// A column of labels, then columns of figures.
pub struct Table {
    /// The header comes first.
    rows: Vec<Vec<String>>,
}

impl Table {
    pub fn new(corner: &str, columns: impl IntoIterator<Item: Display>) -> Self {
        let mut table = Self { rows: Vec::new() };
        table.row(corner, columns);
        table
    }

    pub fn row(&mut self, label: &str, cells: impl IntoIterator<Item: Display>) {
        let cells = once(label.to_string()).chain(cells.into_iter().map(|cell| cell.to_string()));
        self.rows.push(cells.map(|cell| cell.replace('|', "\\|")).collect());
    }
}

impl Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells = |column| self.rows.iter().filter_map(move |row| row.get(column));
        let width = |column| cells(column).map(|cell: &String| cell.chars().count()).fold(1, usize::max);
        for (index, row) in self.rows.iter().enumerate() {
            write!(f, "| {:<1$} |", row[0], width(0))?;
            (1..row.len()).try_for_each(|column| write!(f, " {:>1$} |", row[column], width(column)))?;
            if index == 0 {
                write!(f, "\n|{}|", "-".repeat(width(0) + 2))?;
                (1..row.len()).try_for_each(|column| write!(f, "{}:|", "-".repeat(width(column) + 1)))?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}

/// A number to at least three significant digits, with commas between thousands.
pub fn figure(value: f64) -> String {
    if !value.is_normal() || value < 0.0 {
        return value.to_string();
    }
    let decimals = (2.0 - value.log10().floor()).max(0.0) as usize;
    let mut text = format!("{value:.decimals$}");
    let whole = text.find('.').unwrap_or(text.len());
    (1..whole).rev().skip(2).step_by(3).for_each(|place| text.insert(place, ','));
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_line_up() {
        let mut table = Table::new("ns", ["easy", "hard"]);
        table.row("a|b", [7, 12345]);
        assert_eq!(
            table.to_string(),
            "| ns   | easy |  hard |\n|------|-----:|------:|\n| a\\|b |    7 | 12345 |\n"
        );
    }

    #[test]
    fn figures_keep_three_digits() {
        let figures = [0.0, 0.012345, 1.0, 45.67, 123.4, 1234.0, 1234567.8].map(figure);
        assert_eq!(figures, ["0", "0.0123", "1.00", "45.7", "123", "1,234", "1,234,568"]);
    }
}
