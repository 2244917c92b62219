//! Draws grids, warps them and reads them back.

mod camera;
mod colour;
mod files;
mod page;
mod variants;

use fastrand::Rng;
use image::{GrayImage, Luma, imageops};
use ninefold::{Generator, Puzzle};
use ninefold_picture::{Doubt, PictureError, Reading, read_pixels};

use camera::Camera;
use page::Page;

fn puzzle(seed: u64) -> Puzzle {
    Generator::new(seed).puzzles().unwrap().next().unwrap()
}

fn page(seed: u64) -> Page {
    Page::new(puzzle(seed).digits().collect())
}

fn read(picture: &GrayImage) -> Result<Reading, PictureError> {
    read_pixels(picture.width() as usize, picture.height() as usize, picture)
}

#[test]
fn photos_are_read_at_any_quarter_turn() {
    for seed in 0..24 {
        let (page, camera) = (page(seed), Camera::in_hand(&mut Rng::with_seed(seed), seed % 4));
        let reading = read(&camera.take(&page)).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        assert_eq!(reading.puzzle, puzzle(seed), "seed {seed}");
        for (corner, truth) in
            reading.corners.into_iter().zip([[0.0, 0.0], [9.0, 0.0], [9.0, 9.0], [0.0, 9.0]])
        {
            let [x, y] = camera.sees(&page, corner);
            assert!((x - truth[0]).hypot(y - truth[1]) < 0.25, "seed {seed}: {x}, {y}");
        }
    }
}

#[test]
fn screenshots_are_read_without_a_doubt_in_any_look() {
    for look in 0..16 {
        let mut page = page(look);
        (page.is_dark, page.has_border, page.has_pencil_marks) = (look & 1 > 0, look & 2 > 0, look & 4 > 0);
        page.shaded = (0..81)
            .filter(|cell| look & 8 > 0 && [cell / 9, cell % 9].contains(&(look as usize % 9)))
            .collect();
        let reading = read(&Camera::screenshot(300 + 20 * look as u32).take(&page));
        assert_eq!(reading.map(|read| (read.puzzle, read.doubts)), Ok((puzzle(look), vec![])), "look {look}");
    }
}

#[test]
fn small_print_is_not_taken_for_pencil_marks() {
    for hundredths in (22..46).step_by(2) {
        let mut page = page(hundredths);
        page.digit_height = hundredths as f32 / 100.0;
        let reading = read(&Camera::screenshot(540).take(&page));
        assert_eq!(reading.map(|read| read.puzzle), Ok(puzzle(hundredths)), "height {hundredths}");
    }
}

#[test]
fn a_game_in_small_print_keeps_its_entries_and_its_mistake_but_no_pencil_marks() {
    for seed in 0..12 {
        let (mut page, mut random) = (page(seed), Rng::with_seed(seed));
        let answer: Vec<u8> = puzzle(seed).solve().unwrap().digits().collect();
        let entries = random.choose_multiple((0..81).filter(|&cell| page.digits[cell] == 0), 15);
        entries.iter().for_each(|&cell| page.digits[cell] = answer[cell]);
        if seed % 2 == 0 {
            page.digits[entries[0]] = answer[entries[0]] % 9 + 1;
        }
        (page.digit_height, page.has_pencil_marks) = (0.26 + 0.01 * seed as f32, true);
        let reading = read(&Camera::screenshot(540).take(&page));
        assert_eq!(reading.map(|read| read.puzzle.digits().collect()), Ok(page.digits), "seed {seed}");
    }
}

#[test]
fn more_doubts_than_a_person_would_check_are_refused() {
    // A row and a column are cut off.
    let whole = Camera::screenshot(400).take(&Page::new(puzzle(1).solve().unwrap().digits().collect()));
    let error = read(&imageops::crop_imm(&whole, 34, 34, 366, 366).to_image()).unwrap_err();
    assert!(matches!(error, PictureError::TooManyDoubts { doubts: 17, .. }), "{error}");
}

#[test]
fn a_grid_needs_no_lines_but_those_between_its_boxes() {
    for look in 0..4 {
        let mut page = page(look);
        (page.has_thin_lines, page.is_dark, page.has_border) = (false, look & 1 > 0, look & 2 > 0);
        let reading = read(&Camera::screenshot(400).take(&page));
        assert_eq!(reading.map(|read| read.puzzle), Ok(puzzle(look)), "look {look}");
    }
}

#[test]
fn bold_boxes_show_where_a_grid_is_on_squared_paper() {
    for seed in 0..4 {
        let mut page = page(seed);
        (page.is_squared, page.has_thin_lines) = (true, false);
        // A player's mistake, so that no solution can vouch for the grid.
        page.digits[..2].fill(7);
        let camera =
            if seed < 2 { Camera::screenshot(300) } else { Camera::in_hand(&mut Rng::with_seed(seed), seed) };
        let reading = read(&camera.stepped_back().take(&page));
        assert_eq!(reading.map(|read| read.puzzle.digits().collect()), Ok(page.digits), "seed {seed}");
    }
}

#[test]
fn the_largest_grid_is_read_and_not_the_answer_beside_it() {
    let answer = Page::new(puzzle(2).solve().unwrap().digits().collect());
    let mut both = GrayImage::from_pixel(640, 400, Luma([229]));
    imageops::replace(&mut both, &Camera::screenshot(240).take(&answer), 0, 100);
    imageops::replace(&mut both, &Camera::screenshot(400).take(&page(1)), 240, 0);
    assert_eq!(read(&both).unwrap().puzzle, puzzle(1));
}

#[test]
fn a_players_mistake_and_an_open_puzzle_come_back_as_they_are() {
    for seed in 0..6 {
        let mut mistaken = Page::new(puzzle(seed).solve().unwrap().digits().collect());
        let cell = 13 * seed as usize;
        mistaken.digits[cell] = mistaken.digits[cell] % 9 + 1;
        let mut open = page(seed);
        *open.digits.iter_mut().find(|digit| **digit != 0).unwrap() = 0;
        for page in [mistaken, open] {
            let reading = read(&Camera::screenshot(400).take(&page)).unwrap();
            assert_eq!(reading.puzzle.digits().collect::<Vec<_>>(), page.digits, "seed {seed}");
        }
    }
}

#[test]
fn cells_beyond_any_edge_are_doubts() {
    // The grid's cells are 40 pixels, within a margin of 20.
    let whole = Camera::screenshot(400).take(&Page::new(puzzle(1).solve().unwrap().digits().collect()));
    for lost in [0, 4, 20, 30, 40] {
        let (cut, kept) = (20 + lost, 380 - lost);
        let crops = [[0, cut, 400, kept], [0, 0, 400, kept], [cut, 0, kept, 400], [0, 0, kept, 400]];
        for (side, [x, y, width, height]) in crops.into_iter().enumerate() {
            let picture = imageops::rotate90(&*imageops::crop_imm(&whole, x, y, width, height));
            let doubts = match read(&picture) {
                Err(PictureError::NoGrid) if lost >= 20 => continue,
                reading => reading.unwrap().doubts,
            };
            let is_on_side = |doubt: &&Doubt| {
                usize::from([doubt.cell.row(), doubt.cell.column()][side / 2]) == side % 2 * 8
            };
            let expected = if lost < 20 { 0 } else { 9 };
            assert_eq!(doubts.iter().filter(is_on_side).count(), expected, "{lost} pixels off side {side}");
        }
    }
}

#[test]
fn what_is_no_classic_puzzle_is_refused() {
    for size in [3, 4, 6, 8, 10, 12, 16] {
        let page = Page::new((0..size * size).map(|cell| (cell % 3 * (cell % 5)) as u8).collect());
        assert_eq!(read(&Camera::screenshot(480).take(&page)), Err(PictureError::NoGrid), "{size}x{size}");
    }
    assert_eq!(read(&Camera::screenshot(300).take(&Page::new(vec![0; 81]))), Err(PictureError::EmptyGrid));
    let mut random = Rng::with_seed(1);
    for (width, height) in [(0, 0), (1, 1), (64, 64), (65, 3000), (3000, 127), (500, 500)] {
        let noise = GrayImage::from_fn(width, height, |_, _| Luma([random.u8(..)]));
        assert_eq!(read(&noise), Err(PictureError::NoGrid), "{width}x{height}");
    }
}
