//! A grouped bar chart, as SVG.

use std::fmt;

/// Mid-tones on no background, which read on both light and dark pages.
const INK: &str = "#767e89";
const COLOURS: [&str; 8] =
    ["#56a8e8", "#2b6fdb", "#9aa1ab", "#e08a1e", "#2aa876", "#c562b0", "#d9534f", "#8a6fdf"];

const LEFT: f64 = 44.0;
const PLOT_TOP: f64 = 96.0;
const PLOT_HEIGHT: f64 = 260.0;
const BASE: f64 = PLOT_TOP + PLOT_HEIGHT;
const BAR: f64 = 28.0;
const GAP: f64 = 26.0;

/// `Display` gives the SVG document.
pub struct Chart {
    pub title: String,
    pub subtitle: String,
    pub groups: Vec<String>,
    /// A name, and a ratio for each group.
    pub series: Vec<(String, Vec<f64>)>,
}

impl Chart {
    fn group_width(&self) -> f64 {
        (self.series.len() as f64 * BAR + GAP).max(110.0)
    }

    fn plot_right(&self) -> f64 {
        LEFT + self.groups.len() as f64 * self.group_width()
    }

    /// A round step between grid lines, and how many steps reach the tallest bar.
    fn scale(&self) -> (f64, u32) {
        let ratios = self.series.iter().flat_map(|(_, ratios)| ratios).filter(|ratio| ratio.is_finite());
        let tallest = ratios.copied().fold(1.0, f64::max);
        let power = 10f64.powf((tallest / 6.0).log10().floor().max(0.0));
        let step =
            [1.0, 2.0, 5.0].into_iter().find(|step| step * power * 6.0 >= tallest).unwrap_or(10.0) * power;
        (step, (tallest / step).ceil() as u32)
    }

    fn y(&self, ratio: f64) -> f64 {
        let (step, steps) = self.scale();
        BASE - PLOT_HEIGHT * (ratio / (step * f64::from(steps))).min(1.0)
    }

    /// Where each entry of the legend starts, and where the last ends. Text widths are a generous guess.
    fn legend_stops(&self) -> Vec<f64> {
        let mut stops = vec![LEFT];
        for (name, _) in &self.series {
            stops.push(stops[stops.len() - 1] + 36.0 + 7.0 * name.chars().count() as f64);
        }
        stops
    }

    fn legend(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, ((name, _), x)) in self.series.iter().zip(self.legend_stops()).enumerate() {
            rectangle(f, (x, 57.0), (12.0, 12.0), index)?;
            text(f, (x + 17.0, 68.0), 13, "start", name)?;
        }
        Ok(())
    }

    fn axis(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (step, steps) = self.scale();
        for ratio in (0..=steps).map(|line| f64::from(line) * step) {
            let (y, right) = (self.y(ratio), self.plot_right());
            writeln!(f, r#"<path d="M{LEFT} {y:.1}H{right}" stroke="{INK}" stroke-opacity="0.25"/>"#)?;
            text(f, (LEFT - 8.0, y + 4.0), 12, "end", &format!("{ratio}×"))?;
        }
        Ok(())
    }

    fn bars(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (group, name) in self.groups.iter().enumerate() {
            let middle = LEFT + (group as f64 + 0.5) * self.group_width();
            text(f, (middle, BASE + 20.0), 13, "middle", name)?;
            for (index, (_, ratios)) in self.series.iter().enumerate() {
                let (x, y) =
                    (middle + (index as f64 - self.series.len() as f64 / 2.0) * BAR, self.y(ratios[group]));
                rectangle(f, (x + 1.0, y), (BAR - 2.0, BASE - y), index)?;
                text(f, (x + BAR / 2.0, y - 5.0), 11, "middle", &format!("{:.1}", ratios[group]))?;
            }
        }
        Ok(())
    }
}

impl fmt::Display for Chart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.legend_stops().into_iter().fold(self.plot_right() + 12.0, f64::max).max(600.0);
        let height = BASE + 32.0;
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" "#)?;
        writeln!(f, r#"viewBox="0 0 {width} {height}" role="img" font-family="sans-serif" fill="{INK}">"#)?;
        writeln!(f, "<title>{}</title>", escape(&self.title))?;
        text(f, (LEFT, 22.0), 17, "start", &self.title)?;
        text(f, (LEFT, 42.0), 12, "start", &self.subtitle)?;
        self.legend(f)?;
        self.axis(f)?;
        self.bars(f)?;
        writeln!(f, "</svg>")
    }
}

fn rectangle(f: &mut fmt::Formatter<'_>, (x, y): (f64, f64), size: (f64, f64), series: usize) -> fmt::Result {
    let ((width, height), fill) = (size, COLOURS[series % COLOURS.len()]);
    writeln!(f, r#"<rect x="{x}" y="{y:.1}" width="{width}" height="{height:.1}" rx="2" fill="{fill}"/>"#)
}

fn text(f: &mut fmt::Formatter<'_>, (x, y): (f64, f64), size: u8, anchor: &str, words: &str) -> fmt::Result {
    writeln!(
        f,
        r#"<text x="{x}" y="{y:.1}" font-size="{size}" text-anchor="{anchor}">{}</text>"#,
        escape(words)
    )
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
