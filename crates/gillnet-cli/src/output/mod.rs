//! Where records go: standard output, or a file that an interrupted run can go on with.

mod journal;
mod resumable;

use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;

pub use journal::Checkpoint;
use resumable::Resumable;

use crate::args::BatchArgs;
use crate::exit::Fatal;
use crate::input::Source;
use crate::style::Palette;

const BUFFER_BYTES: usize = 64 << 10;

pub enum Output {
    Stream(Stream),
    Resumable(Box<Resumable>),
}

impl Output {
    /// `settings` tells this run's options from any others that would give different records.
    pub fn open(args: &BatchArgs, sources: &[Source], settings: &str) -> Result<Self, Fatal> {
        let path = file_path(args.output.as_deref());
        // A device or a named pipe cannot be read back.
        match path.filter(|path| path.is_file() || !path.exists()) {
            Some(path) => {
                refuse_to_clobber(path, sources)?;
                refuse_to_clobber(&journal::path_beside(path), sources)?;
                let open = if args.resume { Resumable::resume } else { Resumable::create };
                Ok(Self::Resumable(Box::new(open(path, settings)?)))
            }
            None if args.resume => Err(Fatal::usage("--resume needs --output to name an ordinary file")),
            // Appending to an input would feed the command its own records for ever.
            None if path.is_none() && sources.iter().any(Source::is_standard_output) => {
                Err(Fatal::usage("standard output goes to a file that is also an input"))
            }
            None => Stream::open(path).map(Self::Stream),
        }
    }

    pub fn palette(&self) -> Palette {
        match self {
            Self::Stream(stream) => stream.palette,
            Self::Resumable(_) => Palette::PLAIN,
        }
    }

    /// Whether records and messages both go to the terminal.
    pub fn shares_terminal(&self) -> bool {
        matches!(self, Self::Stream(stream) if stream.shares_terminal)
    }

    /// What is done already, if this output keeps a journal.
    pub fn resumed(&self) -> Option<Checkpoint> {
        match self {
            Self::Stream(_) => None,
            Self::Resumable(file) => Some(file.checkpoint()),
        }
    }

    pub fn write(&mut self, text: &[u8]) -> Result<(), Fatal> {
        match self {
            Self::Stream(stream) => stream.write(text),
            Self::Resumable(file) => file.write(text),
        }
    }

    /// Notes that the text so far is the whole records of `done`.
    pub fn mark(&mut self, done: Checkpoint) {
        if let Self::Resumable(file) = self {
            file.mark(done);
        }
    }

    pub fn flush(&mut self) -> Result<(), Fatal> {
        match self {
            Self::Stream(stream) => stream.flush(),
            Self::Resumable(file) => file.flush(),
        }
    }

    /// Ends an interrupted run, and says whether it can be resumed.
    pub fn suspend(self) -> Result<bool, Fatal> {
        match self {
            Self::Stream(mut stream) => stream.flush().map(|()| false),
            Self::Resumable(file) => file.suspend().map(|()| true),
        }
    }

    pub fn finish(self) -> Result<(), Fatal> {
        match self {
            Self::Stream(mut stream) => stream.flush(),
            Self::Resumable(file) => file.finish(),
        }
    }
}

/// Output that is written once, from start to end.
pub struct Stream {
    writer: BufWriter<Box<dyn Write + Send>>,
    name: String,
    pub palette: Palette,
    pub shares_terminal: bool,
}

impl Stream {
    /// A file, or standard output for `None` and `-`.
    pub fn open(path: Option<&Path>) -> Result<Self, Fatal> {
        let Some(path) = file_path(path) else { return Ok(Self::stdout()) };
        let file = File::create(path).map_err(Fatal::writing(path.display()))?;
        let writer = BufWriter::with_capacity(BUFFER_BYTES, Box::new(file) as _);
        Ok(Self { writer, name: path.display().to_string(), palette: Palette::PLAIN, shares_terminal: false })
    }

    pub fn stdout() -> Self {
        let palette = Palette::for_stdout();
        // Plain text bypasses anstream, which would scan every byte for styles to strip.
        let stdout: Box<dyn Write + Send> =
            if palette == Palette::PLAIN { Box::new(io::stdout()) } else { Box::new(anstream::stdout()) };
        Self {
            writer: BufWriter::with_capacity(BUFFER_BYTES, stdout),
            name: "standard output".to_owned(),
            palette,
            shares_terminal: io::stdout().is_terminal() && io::stderr().is_terminal(),
        }
    }

    pub fn write(&mut self, text: &[u8]) -> Result<(), Fatal> {
        self.writer.write_all(text).map_err(Fatal::writing(&self.name))
    }

    pub fn flush(&mut self) -> Result<(), Fatal> {
        self.writer.flush().map_err(Fatal::writing(&self.name))
    }

    /// Writes one line.
    pub fn write_json(&mut self, value: &impl serde::Serialize) -> Result<(), Fatal> {
        self.write((serde_json::to_string(value).map_err(Fatal::failed)? + "\n").as_bytes())
    }

    /// Writes and flushes.
    pub fn print(&mut self, text: impl AsRef<[u8]>) -> Result<(), Fatal> {
        self.write(text.as_ref())?;
        self.flush()
    }
}

/// The path, unless it stands for standard output.
pub fn file_path(path: Option<&Path>) -> Option<&Path> {
    path.filter(|&path| path != Path::new("-"))
}

pub fn refuse_to_clobber(path: &Path, sources: &[Source]) -> Result<(), Fatal> {
    if sources.iter().any(|source| source.is_file_at(path)) {
        return Err(Fatal::usage(format!("{} is an input, so it cannot also be written to", path.display())));
    }
    Ok(())
}
