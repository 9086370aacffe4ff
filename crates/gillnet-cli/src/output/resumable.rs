//! An output file with a journal.
//!
//! A resumed run trusts the file up to the last checkpoint that its content still matches, and replaces
//! the rest. With no such checkpoint it works from the first input, and compares its text with the
//! file's until it passes the last whole line. Either way, a run that is refused has changed nothing.

use std::fs::{self, File, TryLockError};
use std::hash::Hasher;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use twox_hash::XxHash64;

use super::BUFFER_BYTES;
use super::journal::{self, Checkpoint, Journal};
use crate::exit::{Fatal, print_note};
use crate::style::counted;

const CHECKPOINT_INTERVAL: Duration = Duration::from_secs(1);

pub struct Resumable {
    file: BufWriter<File>,
    path: PathBuf,
    settings: String,
    /// Begun with the first change to the file.
    journal: Option<Journal>,
    /// A run that was resumed keeps its journal, so that repeating the command costs nothing.
    keeps_journal: bool,
    /// The checkpoints that the file matched when it was opened.
    inherited: Vec<Checkpoint>,
    /// How many more bytes must equal those that the file already has.
    to_compare: u64,
    bytes: u64,
    digest: XxHash64,
    marked: Checkpoint,
    saved: Option<(Checkpoint, Instant)>,
}

impl Resumable {
    pub fn create(path: &Path, settings: &str) -> Result<Self, Fatal> {
        let mut output = Self::open(path, settings)?;
        if !output.is_empty() && journal::is_unfinished(&journal::path_beside(path), settings) {
            let advice = "add --resume to go on, or delete it to start again";
            return Err(Fatal::usage(format!("{} holds an interrupted run; {advice}", path.display())));
        }
        output.begin().map_err(Fatal::writing(path.display()))?;
        Ok(output)
    }

    pub fn resume(path: &Path, settings: &str) -> Result<Self, Fatal> {
        let mut output = Self::open(path, settings)?;
        output.keeps_journal = true;
        if !output.is_empty() {
            let checkpoints = journal::read(&journal::path_beside(path), settings)?;
            output.inherit(&checkpoints).map_err(Fatal::writing(path.display()))?;
        }
        if output.to_compare > 0 {
            print_note(format!("no journal matches {}, so its records are worked out again", path.display()));
        }
        Ok(output)
    }

    fn open(path: &Path, settings: &str) -> Result<Self, Fatal> {
        let file = File::options().read(true).write(true).create(true).truncate(false).open(path);
        let file = file.map_err(Fatal::writing(path.display()))?;
        // A file system without locks is no reason to refuse.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(Fatal::usage(format!("another run is writing to {}", path.display())));
        }
        Ok(Self {
            file: BufWriter::with_capacity(BUFFER_BYTES, file),
            path: path.to_owned(),
            settings: settings.to_owned(),
            journal: None,
            keeps_journal: false,
            inherited: Vec::new(),
            to_compare: 0,
            bytes: 0,
            digest: XxHash64::default(),
            marked: Checkpoint::default(),
            saved: None,
        })
    }

    fn is_empty(&self) -> bool {
        self.file.get_ref().metadata().is_ok_and(|file| file.len() == 0)
    }

    fn inherit(&mut self, checkpoints: &[Checkpoint]) -> io::Result<()> {
        let mut file = self.file.get_ref();
        for &checkpoint in checkpoints {
            let mut digest = self.digest.clone();
            let length = checkpoint.bytes.saturating_sub(self.bytes);
            let read = scan(file.take(length), |_, block| digest.write(block))?;
            if self.bytes + read != checkpoint.bytes || digest.finish() != checkpoint.output_digest {
                break;
            }
            (self.bytes, self.digest, self.marked) = (checkpoint.bytes, digest, checkpoint);
            self.inherited.push(checkpoint);
        }
        if self.bytes == 0 {
            (self.marked, self.inherited) = Default::default();
            file.rewind()?;
            let mut whole_lines = None;
            let length = scan(file, |offset, block| {
                let end = block.iter().rposition(|&byte| byte == b'\n');
                whole_lines = end.map(|end| offset + end as u64 + 1).or(whole_lines);
            })?;
            self.to_compare = whole_lines.unwrap_or(length);
            file.rewind()?;
        }
        Ok(())
    }

    pub fn checkpoint(&self) -> Checkpoint {
        self.marked
    }

    /// Drops whatever follows the text that is known to be right.
    fn begin(&mut self) -> io::Result<()> {
        if self.journal.is_none() {
            let path = journal::path_beside(&self.path);
            self.journal = Some(Journal::create(&path, &self.settings, &self.inherited)?);
            self.file.seek(SeekFrom::Start(self.bytes))?;
            self.file.get_ref().set_len(self.bytes)?;
        }
        Ok(())
    }

    pub fn write(&mut self, text: &[u8]) -> Result<(), Fatal> {
        let (old, new) = text.split_at(self.to_compare.min(text.len() as u64) as usize);
        let mut existing = vec![0; old.len()];
        self.file.get_ref().read_exact(&mut existing).map_err(Fatal::writing(self.path.display()))?;
        if existing != old {
            return Err(self.mismatch());
        }
        self.to_compare -= old.len() as u64;
        self.bytes += old.len() as u64;
        if !new.is_empty() {
            let written = self.begin().and_then(|()| self.file.write_all(new));
            written.map_err(Fatal::writing(self.path.display()))?;
            self.bytes += new.len() as u64;
        }
        self.digest.write(text);
        Ok(())
    }

    fn mismatch(&self) -> Fatal {
        let (path, records) = (self.path.display(), counted(self.marked.records, "matching record"));
        Fatal::usage(format!(
            "cannot resume: after {records}, {path} differs from what this run gives, and no journal vouches \
             for it; the input or options differ, or the records depend on time (%e, --timeout)"
        ))
    }

    pub fn mark(&mut self, done: Checkpoint) {
        self.marked = Checkpoint { bytes: self.bytes, output_digest: self.digest.finish(), ..done };
    }

    pub fn flush(&mut self) -> Result<(), Fatal> {
        let is_due = self.saved.is_none_or(|(_, at)| at.elapsed() >= CHECKPOINT_INTERVAL);
        let flushed = if is_due { self.save() } else { self.file.flush() };
        flushed.map_err(Fatal::writing(self.path.display()))
    }

    /// The output goes first, so that no checkpoint speaks of text that was never written.
    fn save(&mut self) -> io::Result<()> {
        self.file.flush()?;
        let is_new = self.marked.bytes > 0 && self.saved.is_none_or(|(saved, _)| saved != self.marked);
        if let Some(journal) = self.journal.as_mut().filter(|_| is_new) {
            journal.append(&self.marked)?;
            self.saved = Some((self.marked, Instant::now()));
        }
        Ok(())
    }

    /// Leaves the whole records, and a checkpoint for the last of them.
    pub fn suspend(mut self) -> Result<(), Fatal> {
        self.save().map_err(Fatal::writing(self.path.display()))?;
        if self.journal.is_some() {
            self.file.get_ref().set_len(self.marked.bytes).map_err(Fatal::writing(self.path.display()))?;
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<(), Fatal> {
        if self.to_compare > 0 {
            return Err(self.mismatch());
        }
        self.begin().and_then(|()| self.save()).map_err(Fatal::writing(self.path.display()))?;
        if let Some(journal) = self.journal.as_mut().filter(|_| self.keeps_journal) {
            journal.append(&journal::FINISHED).map_err(Fatal::writing(self.path.display()))?;
        } else {
            self.journal = None;
            // A journal that stays does no harm.
            let _ = fs::remove_file(journal::path_beside(&self.path));
        }
        Ok(())
    }
}

/// Shows `visit` each block with its offset, and returns the length.
fn scan(source: impl Read, mut visit: impl FnMut(u64, &[u8])) -> io::Result<u64> {
    let mut reader = BufReader::with_capacity(BUFFER_BYTES, source);
    let mut offset = 0;
    loop {
        let block = reader.fill_buf()?;
        if block.is_empty() {
            return Ok(offset);
        }
        visit(offset, block);
        let length = block.len();
        offset += length as u64;
        reader.consume(length);
    }
}
