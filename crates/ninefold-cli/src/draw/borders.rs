//! The lines around a grid's boxes or regions.

use ninefold::{House, Shape};

pub struct Borders<'a> {
    /// Each cell's text, padded to its column's width.
    pub cells: &'a [String],
    pub widths: &'a [usize],
    pub paint: &'a dyn Fn(&str) -> String,
}

impl Borders<'_> {
    /// A grid without boxes is drawn as one box.
    pub fn around_boxes(&self, shape: Shape) -> Vec<String> {
        let size = shape.size();
        let (height, width) =
            if shape.has_boxes() { (shape.box_height(), shape.box_width()) } else { (size, size) };
        let dashes = self.widths.chunks(width).map(|part| "-".repeat(part.iter().sum::<usize>() + width + 1));
        let border = (self.paint)(&format!("+{}+", dashes.collect::<Vec<_>>().join("+")));
        let bar = (self.paint)("|");

        let is_unusual = shape.has_boxes() && Shape::of_size(size) != Ok(shape);
        let mut lines = Vec::from_iter(is_unusual.then(|| format!("{shape}:")));
        lines.push(border.clone());
        for band in self.cells.chunks(height * size) {
            for row in band.chunks(size) {
                lines.push(
                    row.chunks(width)
                        .fold(bar.clone(), |line, part| format!("{line} {} {bar}", part.join(" "))),
                );
            }
            lines.push(border.clone());
        }
        lines
    }

    /// A wall stands wherever two neighbours are in different regions.
    pub fn around_regions(&self, regions: &[House]) -> Vec<String> {
        let size = self.widths.len();
        // Rows and columns count from 1 here, so that the grid has an outside all around it.
        let inside = |index| (1..=size).contains(&index);
        let region =
            |row, column| (inside(row) && inside(column)).then(|| regions[(row - 1) * size + column - 1]);
        let wall_below = |row, column| region(row, column) != region(row + 1, column);
        let wall_after = |row, column| region(row, column) != region(row, column + 1);
        let corner = |row, column| {
            let is_level = wall_below(row, column) || wall_below(row, column + 1);
            match (is_level, wall_after(row, column) || wall_after(row + 1, column)) {
                (true, true) => "+",
                (true, false) => "-",
                (false, true) => "|",
                (false, false) => " ",
            }
        };
        let border = |row| {
            let under = |column: usize| {
                let edge = if wall_below(row, column) { "-" } else { " " };
                edge.repeat(self.widths[column - 1] + 2) + corner(row, column)
            };
            (self.paint)(&format!("{}{}", corner(row, 0), (1..=size).map(under).collect::<String>()))
        };
        let bar = (self.paint)("|");
        let mut lines = vec![border(0)];
        for (row, cells) in (1..).zip(self.cells.chunks(size)) {
            let add = |line, (column, cell)| {
                format!("{line} {cell} {}", if wall_after(row, column) { &bar } else { " " })
            };
            lines.extend([(1..).zip(cells).fold(bar.clone(), add), border(row)]);
        }
        lines
    }
}
