//! Reading and writing puzzles.

use std::io;
use std::sync::{Arc, Mutex};

use gillnet::formats;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::errors::{parsed, unreadable};
use crate::watch::lock;
use crate::{GameText, to_game, to_text};

#[pyfunction]
pub fn parse(text: &str) -> PyResult<GameText> {
    formats::parse(text).map(|game| to_text(&game)).map_err(|error| unreadable(&error))
}

#[pyfunction]
pub fn write(game: GameText, format: &str) -> PyResult<String> {
    Ok(formats::write(&to_game(&game)?, parsed(format)?))
}

/// The `read` method of a binary file.
struct File {
    read: Py<PyAny>,
    /// What it raised, to be raised again in place of the reader's own error.
    raised: Arc<Mutex<Option<PyErr>>>,
}

impl io::Read for File {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let bytes = Python::attach(|py| {
            py.check_signals()?;
            Ok(self.read.bind(py).call1((buffer.len(),))?.extract::<PyBackedBytes>()?)
        });
        match bytes {
            Ok(bytes) if bytes.len() <= buffer.len() => (&bytes[..]).read(buffer),
            Ok(_) => Err(io::Error::other("the file gave more bytes than were asked for")),
            Err(error) => {
                *lock(&self.raised) = Some(error);
                Err(io::Error::other("the file raised an exception"))
            }
        }
    }
}

/// Gives each game with its line and text. It can go on after raising a `ReadError`.
#[pyclass(module = "gillnet._native")]
pub struct Reader {
    entries: formats::Reader<File>,
    raised: Arc<Mutex<Option<PyErr>>>,
}

#[pymethods]
impl Reader {
    #[new]
    fn new(read: Py<PyAny>) -> Self {
        let raised = Arc::default();
        Self { entries: formats::Reader::new(File { read, raised: Arc::clone(&raised) }), raised }
    }

    fn __iter__(this: Bound<'_, Self>) -> Bound<'_, Self> {
        this
    }

    fn __next__(&mut self) -> PyResult<Option<(GameText, u64, Option<String>)>> {
        let entry = self.entries.next();
        if let Some(error) = lock(&self.raised).take() {
            return Err(error);
        }
        let entry = entry.transpose().map_err(|error| unreadable(&error))?;
        Ok(entry.map(|entry| (to_text(&entry.game), entry.line, entry.text)))
    }
}
