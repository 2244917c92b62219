//! The lines around a grid's boxes or regions.

use ninefold::{Cell, House, Shape};

pub struct Borders<'a> {
    /// The text at each place of the whole rectangle, padded to its column's width.
    pub cells: &'a [String],
    pub widths: &'a [usize],
    pub paint: &'a dyn Fn(&str) -> String,
}

impl Borders<'_> {
    /// A grid without boxes is drawn as one box, and so are overlapping grids whose boxes are out of line.
    pub fn around_boxes(&self, shape: Shape) -> Vec<String> {
        let is_in_line = shape.grids().iter().all(|at| at.row() % 3 == 0 && at.column() % 3 == 0);
        let (height, width) = match shape.has_boxes() && is_in_line {
            true => (shape.box_height(), shape.box_width()),
            false => (shape.rows(), shape.columns()),
        };
        let (bands, stacks) = (shape.rows() / height, shape.columns() / width);
        // Bands and stacks count from 1 here, so that the grid has an outside all around it.
        let exists = |band: usize, stack: usize| {
            let first = || Cell::new(((band - 1) * height) as u8, ((stack - 1) * width) as u8);
            (1..=bands).contains(&band)
                && (1..=stacks).contains(&stack)
                && (bands * stacks == 1 || shape.contains(first()))
        };
        let border = |band| {
            let is_wall = |stack| exists(band, stack) || exists(band + 1, stack);
            let corner = |stack| if is_wall(stack) || is_wall(stack + 1) { "+" } else { " " };
            let under = |(stack, widths): (usize, &[usize])| {
                (if is_wall(stack) { "-" } else { " " }).repeat(widths.iter().sum::<usize>() + width + 1)
                    + corner(stack)
            };
            let walls: String = (1..).zip(self.widths.chunks(width)).map(under).collect();
            (self.paint)(format!("{}{walls}", corner(0)).trim_end())
        };
        let bar = (self.paint)("|");

        let is_unusual = shape.has_boxes() && shape.is_latin() && Shape::of_size(shape.size()) != Ok(shape);
        let mut lines = Vec::from_iter(is_unusual.then(|| format!("{shape}:")));
        lines.push(border(0));
        for (band, cells) in (1..).zip(self.cells.chunks(height * shape.columns())) {
            let after = |stack| if exists(band, stack) || exists(band, stack + 1) { &bar } else { " " };
            for row in cells.chunks(shape.columns()) {
                let add = |line, (stack, part): (usize, &[String])| {
                    format!("{line} {} {}", part.join(" "), after(stack))
                };
                lines.push((1..).zip(row.chunks(width)).fold(after(0).to_string(), add).trim_end().into());
            }
            lines.push(border(band));
        }
        lines
    }

    /// A wall stands wherever two neighbours are in different regions.
    pub fn around_regions(&self, regions: &[House]) -> Vec<String> {
        let size = self.widths.len();
        // Rows and columns count from 1 here, so that the grid has an outside all around it.
        let inside = |row, column| (1..=regions.len() / size).contains(&row) && (1..=size).contains(&column);
        let region = |row, column| inside(row, column).then(|| regions[(row - 1) * size + column - 1]);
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
