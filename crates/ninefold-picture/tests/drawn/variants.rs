//! Variants, drawn as publishers and apps draw them.

use fastrand::Rng;
use ninefold_picture::PictureError;

use crate::camera::Camera;
use crate::page::{Line, Page};
use crate::{page, read};

const SOLID: f32 = f32::MAX;

fn path(points: &[[f32; 2]], width: f32, shade: f32, dash: f32) -> Vec<Line> {
    points.windows(2).map(|ends| Line { ends: [ends[0], ends[1]], width, shade, dash }).collect()
}

fn dot(at: [f32; 2], width: f32, shade: f32) -> Vec<Line> {
    path(&[at, at], width, shade, SOLID)
}

/// The marks are refused by name on a screen, light or dark, and in a photo, even where the clues need no other rule.
#[track_caller]
fn assert_refused(marks: &str, draw: impl Fn(&mut Page)) {
    for seed in 0..4 {
        let mut page = page(seed);
        page.is_dark = seed == 1;
        if seed >= 2 {
            page.digits[36..54].fill(0);
        }
        draw(&mut page);
        let camera = if seed < 3 {
            Camera::screenshot(450)
        } else {
            Camera::in_hand(&mut Rng::with_seed(seed), 1).in_focus()
        };
        let result = read(&camera.take(&page));
        assert!(
            result.as_ref().is_err_and(|error| error.to_string().contains(marks)),
            "seed {seed}: {result:?}"
        );
    }
}

#[test]
fn diagonals_are_refused() {
    let (falling, rising) = ([[0.0, 0.0], [9.0, 9.0]], [[9.0, 0.0], [0.0, 9.0]]);
    assert_refused("diagonal", |page| page.lines = path(&rising, 0.03, 0.6, SOLID));
    assert_refused("diagonal", |page| {
        page.lines = [falling, rising].map(|ends| path(&ends, 0.04, 0.3, 0.12)).concat()
    });
}

#[test]
fn cages_are_refused() {
    let cage = |[x, y, width, height]: [f32; 4]| {
        let [left, top, right, bottom] = [x + 0.12, y + 0.12, x + width - 0.12, y + height - 0.12];
        path(&[[left, top], [right, top], [right, bottom], [left, bottom], [left, top]], 0.025, 0.0, 0.07)
    };
    let cages = [[0.0, 1.0, 3.0, 1.0], [4.0, 2.0, 1.0, 3.0], [6.0, 6.0, 2.0, 2.0], [1.0, 7.0, 4.0, 1.0]];
    assert_refused("cages", |page| page.lines = cages.map(cage).concat());
}

#[test]
fn irregular_regions_are_refused() {
    let border = |at: f32| {
        [
            [at, 0.0],
            [at, 1.0],
            [at + 1.0, 1.0],
            [at + 1.0, 4.0],
            [at - 1.0, 4.0],
            [at - 1.0, 7.0],
            [at, 7.0],
            [at, 9.0],
        ]
    };
    let borders = [3.0, 6.0].map(|at| [border(at), border(at).map(|[x, y]| [y, x])]).concat();
    assert_refused("irregular regions", |page| {
        page.has_boxes = false;
        page.lines = borders.iter().flat_map(|border| path(border, 0.08, 0.0, SOLID)).collect();
    });
}

#[test]
fn thermometers_and_arrows_are_refused() {
    let routes = [
        [[0.5, 0.5], [3.5, 0.5], [3.5, 2.5]],
        [[7.5, 2.5], [7.5, 5.5], [5.5, 7.5]],
        [[1.5, 7.5], [1.5, 4.5], [3.5, 4.5]],
    ];
    let thermometer =
        |route: [[f32; 2]; 3]| [path(&route, 0.28, 0.75, SOLID), dot(route[0], 0.75, 0.75)].concat();
    let arrow = |route: [[f32; 2]; 3]| {
        [path(&route, 0.05, 0.4, SOLID), dot(route[0], 0.8, 0.4), dot(route[0], 0.7, 1.0)].concat()
    };
    assert_refused("lines through", |page| page.lines = routes.map(thermometer).concat());
    assert_refused("lines through", |page| page.lines = routes.map(arrow).concat());
}

#[test]
fn dots_are_refused() {
    let places = (0..8).flat_map(|step| {
        [[1.0 + step as f32, (step * 4 % 9) as f32 + 0.5], [step as f32 + 0.5, 8.0 - step as f32]]
    });
    let black = |at| dot(at, 0.24, 0.0);
    assert_refused("dots", |page| page.lines = places.clone().flat_map(black).collect());
    assert_refused("dots", |page| {
        page.lines = places.clone().flat_map(|at| [black(at), dot(at, 0.17, 1.0)].concat()).collect()
    });
}

#[test]
fn shaded_windows_and_diagonals_are_refused() {
    let shapes: [fn(&usize) -> bool; 2] =
        [|cell| cell / 9 % 4 != 0 && cell % 9 % 4 != 0, |cell| cell % 10 == 0 || cell / 9 + cell % 9 == 8];
    for shape in shapes {
        assert_refused("shaded regions", |page| page.shaded = (0..81).filter(shape).collect());
    }
}

#[test]
fn clues_that_need_an_unseen_rule_are_refused() {
    let mut page = page(1);
    page.digits[..36].fill(0);
    assert_eq!(read(&Camera::screenshot(400).take(&page)), Err(PictureError::TooManySolutions));
}

#[test]
fn a_classic_puzzles_decoration_is_no_variant() {
    let frame = |cell: usize| {
        let corners = [[0.1, 0.1], [0.9, 0.1], [0.9, 0.9], [0.1, 0.9], [0.1, 0.1]];
        path(&corners.map(|[x, y]| [x + (cell % 9) as f32, y + (cell / 9) as f32]), 0.04, 0.3, SOLID)
    };
    let digits = page(1).digits;
    let shadings: [&dyn Fn(&usize) -> bool; 3] =
        [&|cell| (cell / 27 + cell % 9 / 3) % 2 == 0, &|cell| cell % 2 == 0, &|&cell| digits[cell] != 0];
    for (look, shading) in shadings.into_iter().enumerate() {
        let mut page = page(1);
        (page.shaded, page.lines) = ((0..81).filter(shading).collect(), [30, 31, 32, 41].map(frame).concat());
        let reading = read(&Camera::screenshot(450).take(&page));
        assert_eq!(reading.map(|read| read.puzzle.digits().collect()), Ok(page.digits), "look {look}");
    }
}
