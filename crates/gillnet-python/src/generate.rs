//! The stream of generated puzzles.

use std::sync::Mutex;

use gillnet::Selection;
use gillnet::generate::{self, RatingRange, Request};
use pyo3::prelude::*;

use crate::errors::{invalid, parsed};
use crate::to_json;
use crate::watch::{Limits, Watch, lock};

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct GenerateOptions {
    seed: u64,
    rating: Option<String>,
    needs: Vec<String>,
    practice: bool,
    layout: Option<String>,
    automorphism: Option<String>,
    scramble: bool,
}

/// Gives the JSON of one puzzle after another.
#[pyclass(frozen, module = "gillnet._native")]
pub struct Puzzles {
    puzzles: Mutex<generate::Puzzles>,
    watch: Watch,
}

#[pymethods]
impl Puzzles {
    #[new]
    fn new(options: GenerateOptions, limits: Limits) -> PyResult<Self> {
        let watch = Watch::start(limits)?;
        let mut request = Request::default().seed(options.seed).budget(watch.budget());
        request = request.practice(options.practice).scramble(options.scramble);
        for need in &options.needs {
            request = request.needs(parsed::<Selection>(need)?);
        }
        if let Some(range) = &options.rating {
            request = request.rating(parsed::<RatingRange>(range)?);
        }
        if let Some(layout) = &options.layout {
            request = request.layout(parsed(layout)?);
        }
        if let Some(class) = &options.automorphism {
            request = request.automorphism(parsed(class)?);
        }
        Ok(Self { puzzles: Mutex::new(request.build().map_err(invalid)?.puzzles()), watch })
    }

    fn __iter__(this: Bound<'_, Self>) -> Bound<'_, Self> {
        this
    }

    fn __next__(&self, py: Python<'_>) -> PyResult<Option<String>> {
        let (record, stop) = self.watch.run(py, || {
            let mut puzzles = lock(&self.puzzles);
            (puzzles.next().map(|generated| generated.record()), puzzles.stopped())
        })?;
        match (record, stop) {
            (None, Some(stop)) => Err(self.watch.error(stop)),
            (record, _) => record.as_ref().map(to_json).transpose(),
        }
    }
}
