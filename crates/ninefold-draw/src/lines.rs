//! Thermometers, arrows and every other line through cells.

use ninefold::{Ends, Figure, Puzzle};

use crate::Palette;
use crate::canvas::{BLACK, Canvas, Layer, RIM, WHITE};
use crate::mark::{Point, Segment, Stroke};
use crate::paths::{chevron, circle, diamond, polyline, rectangle};
use crate::place::Placed;
use crate::routes::{Route, routes};

/// Lines are pale enough for a black digit to be read over them.
const GREY: u8 = 190;
const THIN: Stroke = Stroke::round(125, 0.04);
const RADIUS: f32 = 0.39;
const TAG: f32 = 0.22;

/// The kinds of tagged line in a puzzle take these in turn, so that the eye can follow one across another.
/// `true` makes a line hollow.
const STYLES: [(Stroke, bool); 6] = [
    (Stroke::round(GREY, 0.15), false),
    (Stroke::round(150, 0.17), true),
    (Stroke::round(165, 0.13).dashed(0.002, 0.19), false),
    (Stroke::round(165, 0.09).dashed(0.16, 0.18), false),
    (Stroke::round(203, 0.24), false),
    (Stroke::round(150, 0.075), false),
];

pub fn draw(items: &[Placed], puzzle: &Puzzle, canvas: &mut Canvas) {
    for route in routes(items) {
        let Figure::Line(ends, tag) = &route.item.figure else { continue };
        let mut points = route.points.clone();
        match *ends {
            Ends::Bulb => {
                canvas.fill(Layer::WideLines, circle(points[0], RADIUS), GREY);
                canvas.stroke(Layer::WideLines, polyline(points), Stroke::round(GREY, 0.27));
            }
            Ends::HollowBulb => {
                let (bulb, edge) = (circle(points[0], RADIUS), wall(canvas));
                canvas.fill(Layer::Hollows, circle(points[0], RADIUS - edge), WHITE);
                canvas.fill(Layer::Walls, bulb, THIN.shade);
                canvas.stroke(Layer::Walls, polyline(points.clone()), Stroke::round(THIN.shade, 0.29));
                canvas.stroke(Layer::Hollows, polyline(points), Stroke::round(WHITE, 0.29 - 2.0 * edge));
            }
            Ends::Arrow(length) => draw_arrow(&route, length, puzzle, canvas),
            Ends::Circles | Ends::CirclesAndHeads | Ends::Diamonds => {
                for _ in 0..2 {
                    draw_end(*ends, &mut points, canvas);
                    points.reverse();
                }
                let stroke = if *ends == Ends::CirclesAndHeads { THIN } else { Stroke::round(160, 0.08) };
                canvas.stroke(Layer::WideLines, polyline(points), stroke);
            }
            _ => {
                let (stroke, is_hollow) =
                    match route.item.item.colour.filter(|_| canvas.palette == Palette::Usual) {
                        Some(colour) => (STYLES[0].0.coloured(colour), false),
                        None => STYLES[route.item.style % STYLES.len()],
                    };
                if *ends == Ends::Directed {
                    let stroke = Stroke::round(stroke.shade, 0.08);
                    canvas.stroke(Layer::ThinLines, head(&points, 0.1, 0.26), stroke);
                }
                draw_wide(polyline(points), stroke, is_hollow, canvas);
            }
        }
        if !tag.is_empty() {
            let half = canvas.half_of(tag, TAG) + Point::new(0.04, 0.05);
            let centre = canvas.find_room(route.tag_places, half);
            canvas.fill_and_stroke(Layer::Signs, rectangle(centre, half), WHITE, RIM);
            canvas.text(centre, tag, TAG, BLACK, false);
            canvas.take(centre, half);
        }
    }
}

/// The thickness of a hollow shape's edge.
fn wall(canvas: &Canvas) -> f32 {
    canvas.limits.thinnest_line.max(0.035)
}

fn draw_wide(path: Vec<Segment>, stroke: Stroke, is_hollow: bool, canvas: &mut Canvas) {
    let inside = stroke.width - 0.07;
    let width = if is_hollow { inside + 2.0 * wall(canvas) } else { stroke.width };
    canvas.stroke(Layer::WideLines, path.clone(), Stroke { width, ..stroke });
    if is_hollow {
        canvas.stroke(Layer::WideLines, path, Stroke::round(WHITE, inside));
    }
}

/// An arrowhead on the end of a line, or so far beyond it.
fn head(points: &[Point], beyond: f32, length: f32) -> Vec<Segment> {
    let (before, last) = (points[points.len() - 2], points[points.len() - 1]);
    let heading = before.towards(last);
    chevron(last + heading * beyond, heading, length)
}

fn draw_arrow(route: &Route, length: usize, puzzle: &Puzzle, canvas: &mut Canvas) {
    let (mut points, cells) = (route.points.clone(), &route.item.cells);
    if length == 1 {
        canvas.stroke(Layer::ThinLines, circle(points[0], RADIUS), THIN);
    } else {
        let pill = polyline(cells[..length].iter().map(|&cell| Point::centre_of(cell)));
        let (width, edge) = (2.0 * RADIUS, wall(canvas).max(THIN.width));
        canvas.stroke(Layer::Walls, pill.clone(), Stroke::round(THIN.shade, width + edge));
        canvas.stroke(Layer::Hollows, pill, Stroke::round(WHITE, width - edge));
    }
    points[0] = points[0] + points[0].towards(points[1]) * RADIUS;
    // A clue would hide the head, so the arrow stops before it.
    if puzzle.get(cells[cells.len() - 1]).is_some() {
        let last = points.len() - 1;
        points[last] = points[last] + points[last].towards(points[last - 1]) * 0.25;
    }
    canvas.stroke(Layer::ThinLines, [head(&points, 0.0, 0.19), polyline(points)].concat(), THIN);
}

/// Draws the shape at a line's start, and moves the start to its rim. It is not filled, so that another line
/// can be seen to pass through.
fn draw_end(ends: Ends, points: &mut [Point], canvas: &mut Canvas) {
    let (centre, heading) = (points[0], points[0].towards(points[1]));
    let (outline, reach) = match ends {
        Ends::Diamonds => (diamond(centre, 0.45), 0.45 / (heading.x.abs() + heading.y.abs())),
        _ => (circle(centre, RADIUS), RADIUS),
    };
    canvas.stroke(Layer::ThinLines, outline, THIN);
    points[0] = centre + heading * (reach + 0.02);
    if ends == Ends::CirclesAndHeads {
        canvas.stroke(Layer::ThinLines, chevron(points[0], heading * -1.0, 0.22), THIN);
    }
}
