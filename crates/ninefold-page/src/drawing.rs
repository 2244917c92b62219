//! A drawing as the attributes of SVG elements. Shades are left as numbers, for the page to give them its colours.

use ninefold_draw::{Anchor, Drawing, Mark, Point, Segment, svg_path};
use serde_json::Value;

pub fn drawing(Drawing { border, marks, dots }: &Drawing) -> Value {
    let is_dot = |mark: &Mark| {
        let centre = centre(mark);
        dots.iter().any(|dot| (dot.x - centre.x).abs() + (dot.y - centre.y).abs() < 0.001)
    };
    let elements: Value = marks.iter().map(|mark| element(mark, is_dot(mark))).collect();
    fields! { border: *border, elements: elements }
}

/// That of a text or a circle. Any other mark's means nothing.
fn centre(mark: &Mark) -> Point {
    let end = |segment: &Segment| if let Segment::Curve(.., to) = *segment { Some(to) } else { None };
    match mark {
        Mark::Text { at, .. } => *at,
        Mark::Path { segments, .. } => {
            segments.iter().filter_map(end).fold(Point::default(), |sum, end| sum + end) * 0.25
        }
    }
}

fn element(mark: &Mark, is_dot: bool) -> Value {
    match *mark {
        Mark::Path { ref segments, fill, stroke } => {
            let mut attributes = fields! { d: svg_path(segments) };
            if let Some(stroke) = stroke {
                let (cap, join) = if stroke.is_round { ("round", "round") } else { ("square", "miter") };
                attributes["stroke-width"] = stroke.width.into();
                attributes["stroke-linecap"] = cap.into();
                attributes["stroke-linejoin"] = join.into();
                attributes["stroke-dasharray"] = stroke.dash.map_or("none".into(), Value::from);
            }
            let stroke =
                stroke.map(|it| if it.colour.is_some() { it.rgb().into() } else { Value::from(it.shade) });
            fields! { tag: "path", attributes: attributes, fill: fill, stroke: stroke, isDot: is_dot }
        }
        Mark::Text { at, ref text, size, shade, is_bold, anchor } => {
            let mut attributes = fields! { x: at.x, y: at.y };
            attributes["font-size"] = size.into();
            attributes["font-weight"] = if is_bold { "bold" } else { "normal" }.into();
            attributes["text-anchor"] = match anchor {
                Anchor::Start => "start",
                Anchor::Middle => "middle",
                Anchor::End => "end",
            }
            .into();
            fields! { tag: "text", attributes: attributes, fill: shade, stroke: (), isDot: is_dot, text: &**text }
        }
    }
}
