//! A drawing as the attributes of SVG elements. Shades are left as numbers, for the page to give them its colours.

use ninefold_draw::{Anchor, Drawing, Mark, svg_path};
use serde_json::Value;

pub fn drawing(Drawing { border, marks }: &Drawing) -> Value {
    fields! { border: *border, elements: marks.iter().map(element).collect::<Value>() }
}

fn element(mark: &Mark) -> Value {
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
            fields! { tag: "path", attributes: attributes, fill: fill, stroke: stroke.map(|stroke| stroke.shade) }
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
            fields! { tag: "text", attributes: attributes, fill: shade, stroke: (), text: &**text }
        }
    }
}
