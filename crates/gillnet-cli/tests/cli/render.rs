//! `render`, and `solve --html`.

use crate::harness::*;

#[test]
fn the_next_step_goes_to_standard_output_or_a_file() {
    let ran = gillnet(&["render", "--only", "x-wing", X_WING]).exits(0).prints("<title>X-Wing");
    let folder = Folder::new();
    gillnet(&["render", "--only", "x-wing", X_WING, "--output", &folder.path("step.svg")]).exits(0);
    assert!(ran.stdout.starts_with("<svg") && read(&folder.path("step.svg")) == ran.stdout);
    assert_ne!(gillnet(&["render", "--only", "x-wing", "--dark", X_WING]).exits(0).stdout, ran.stdout);
}

#[test]
fn steps_are_numbered_as_solve_numbers_them() {
    let path = gillnet(&["solve", "--json", EASY]).record();
    gillnet(&["render", "--step", "12", EASY]).exits(0).prints(of_steps(&path, "notation")[11]);
    gillnet(&["render", "--step", "0", EASY]).exits(0).prints("<title>Sudoku grid");
}

#[test]
fn nothing_is_written_without_a_step_to_draw() {
    let folder = Folder::new();
    let render = |args: &[&str]| gillnet(&[&["render", "--output", &folder.path("step.svg")], args].concat());
    render(&["--step", "59", EASY]).exits(1).warns("only 58 steps");
    render(&["--only", "singles", X_WING]).exits(1).warns("no allowed technique");
    render(&["--branch", "1", EASY]).exits(1).warns("no branch 1");
    render(&[&unsolvable()]).exits(1).warns("no solution");
    render(&[EASY, HARD]).exits(2).warns("one puzzle");
    assert!(folder.files().is_empty());
}

#[cfg(feature = "png")]
#[test]
fn a_png_shows_its_digits() {
    let folder = Folder::new();
    let image = |puzzle| {
        gillnet(&["render", "--step", "0", puzzle, "--output", &folder.path("grid.png")]).exits(0);
        std::fs::read(folder.path("grid.png")).unwrap()
    };
    let grid = image(EASY_SOLUTION);
    assert!(grid.starts_with(b"\x89PNG"));
    // Two full grids differ only in their text.
    let turned: String = EASY_SOLUTION.chars().rev().collect();
    assert_ne!(image(&turned), grid);
}

#[test]
fn a_page_holds_every_step_of_every_path() {
    let folder = Folder::new();
    let page = folder.path("path.html");
    gillnet(&["solve", "--html", &page, EASY, EASY_SOLUTION]).exits(0).prints("Solution: ");
    let html = read(&page);
    assert!(html.matches("<svg").count() > 58 && html.find(EASY) < html.rfind(EASY_SOLUTION));
    piped(many(26), &["solve", "--html", &page]).exits(1).warns("only the first 25");
    gillnet(&["solve", "--html", &page, "--output", &page, EASY]).exits(2);
}
