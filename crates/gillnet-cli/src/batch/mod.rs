//! Runs a command over any number of inputs: one thread reads, a pool works, and this one writes.

mod feed;
mod progress;
mod queue;
mod record;

use std::fmt::Debug;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::{Duration, Instant};

use feed::Feed;
use progress::Extent;
pub use progress::Progress;
use queue::{Next, Part, Place, Queue};
use record::Layout;
pub use record::{ErrorRecord, Record, Shape, Versioned};

use crate::args::{BatchArgs, Jobs, Limits};
use crate::exit::{Fatal, Outcome, print_error, print_note};
use crate::input::{Input, Item, Source};
use crate::interrupt;
use crate::output::{Checkpoint, Output, file_path};
use crate::style::counted;

/// How often the writer looks for Ctrl-C and redraws the progress.
pub const TICK: Duration = Duration::from_millis(50);
/// A worker takes as many inputs at once as it can finish in about this time.
const RUN_TIME: Duration = Duration::from_millis(2);
const MAX_RUN_LENGTH: usize = 128;
const MAX_RUN_BYTES: usize = 256 << 10;

/// What a command does with each input.
///
/// Its `Debug` form must show every option that affects the records, since `--resume` compares it.
pub trait Job: Debug + Send + Sync + 'static {
    type Input: Input;

    fn shape(&self) -> Shape {
        Shape::Paragraph
    }

    fn limits(&self) -> Limits {
        Limits::default()
    }

    fn run(&self, input: &Self::Input, record: &mut Record<'_>);
}

pub fn run<J: Job>(job: J, args: &BatchArgs, jobs: Jobs) -> Result<Outcome, Fatal> {
    let sources = Source::list(&args.inputs);
    // A mistyped input must not cost the content of an earlier output.
    if let Some(path) = file_path(args.output.as_deref()).filter(|path| path.is_file())
        && let Some(fault) = sources.iter().find_map(Source::fault::<J::Input>)
    {
        return Err(Fatal::failed(format!("{fault}; {} is left as it was", path.display())));
    }
    let settings = format!("{job:?}, json: {}", args.json);
    let output = Output::open(args, &sources, &settings)?;
    let layout = Layout { is_json: args.json, palette: output.palette(), shape: job.shape() };
    let resumed = output.resumed();
    let queue = Arc::new(Queue::starting_at(resumed.unwrap_or_default().records));
    let extent = Arc::new(Extent::of_size(sources.iter().map(Source::size).sum()));
    let is_typed = sources.iter().any(Source::is_terminal);
    if is_typed {
        print_note("reading from the keyboard; paste the input, and end with Ctrl-D");
    }

    interrupt::catch();
    let pool = jobs.pool()?;
    let worker = Worker { job, layout, queue: Arc::clone(&queue) };
    pool.spawn_broadcast(move |_| worker.work());
    spawn_reader(sources, resumed, Arc::clone(&queue), Arc::clone(&extent))?;

    let done = resumed.unwrap_or_default();
    // On one terminal, a row and a message would say the same thing twice.
    let has_errors_in_sight = layout.shape == Shape::Row && !args.json && output.shares_terminal();
    let progress = Progress::starting_at(done.records);
    let writer = Writer { output, progress, done, is_mid_record: false, prints_errors: !has_errors_in_sight };
    writer.write_all(&queue, (!is_typed).then_some(&extent))
}

/// The thread is never joined, since it may be waiting for input when the command ends.
fn spawn_reader<T: Input>(
    sources: Vec<Source>,
    resumed: Option<Checkpoint>,
    queue: Arc<Queue<T>>,
    extent: Arc<Extent>,
) -> Result<(), Fatal> {
    let read = move || {
        let ended = catch_unwind(AssertUnwindSafe(|| Feed::new(&queue, &extent, resumed).read_all(&sources)));
        queue.close(ended.unwrap_or_else(|_| Err(Fatal::failed("internal error while reading"))).err());
    };
    std::thread::Builder::new().spawn(read).map(drop).map_err(Fatal::failed)
}

struct Worker<J: Job> {
    job: J,
    layout: Layout,
    queue: Arc<Queue<J::Input>>,
}

impl<J: Job> Worker<J> {
    fn work(&self) {
        let mut run_length = 1;
        while let Some(run) = self.queue.take(run_length) {
            let started = Instant::now();
            let mut part = Part::starting_at(Place { record: run.first, piece: 0 });
            let mut items = run.items.into_iter();
            let mut is_quick = true;
            while is_quick && let Some(item) = items.next() {
                self.answer(&item, &mut part);
                is_quick = started.elapsed() < RUN_TIME && part.text.len() < MAX_RUN_BYTES;
            }
            let answered = (part.end.record - run.first) as usize;
            run_length = if is_quick { MAX_RUN_LENGTH.min(2 * run_length) } else { answered.div_ceil(2) };
            self.queue.finish(part, items.collect());
        }
    }

    fn answer(&self, item: &Item<J::Input>, part: &mut Part) {
        let mut record = Record::new(part, &*self.queue, &item.origin, self.layout, self.job.limits());
        match &item.value {
            Ok(input) => {
                // A bug that one puzzle meets must not cost the rest of a long run.
                if catch_unwind(AssertUnwindSafe(|| self.job.run(input, &mut record))).is_err() {
                    record.error("internal error; please report it with this input", None);
                }
            }
            Err(cause) => record.error(cause, None),
        }
        record.close(item.digest);
    }
}

struct Writer {
    output: Output,
    progress: Progress,
    done: Checkpoint,
    is_mid_record: bool,
    prints_errors: bool,
}

impl Writer {
    fn write_all<T: Input>(mut self, queue: &Queue<T>, extent: Option<&Extent>) -> Result<Outcome, Fatal> {
        loop {
            let parts = match queue.next(TICK) {
                Next::Write(parts) => parts,
                Next::Finish if !interrupt::is_requested() => return self.finish(),
                Next::Finish => Vec::new(),
                Next::Abort(fatal) => return Err(fatal),
            };
            for part in &parts {
                if self.must_stop() {
                    break;
                }
                self.write(part)?;
            }
            self.output.flush()?;
            if self.must_stop() {
                return self.stop();
            }
            if self.is_mid_record && self.output.shares_terminal() {
                self.progress.hide();
            } else if let Some(extent) = extent {
                self.progress.show(self.done.records, extent.estimate());
            }
        }
    }

    /// After Ctrl-C a search may have been cut short, so only a record that is partly out is completed.
    fn must_stop(&self) -> bool {
        interrupt::is_requested() && !self.is_mid_record
    }

    fn write(&mut self, part: &Part) -> Result<(), Fatal> {
        let may_be_cut_short = interrupt::is_requested();
        if self.output.shares_terminal() {
            self.progress.suspend(|| self.output.write(&part.text).and_then(|()| self.output.flush()))?;
        } else {
            self.output.write(&part.text)?;
        }
        if self.prints_errors && !part.errors.is_empty() {
            self.output.flush()?;
            self.progress.suspend(|| part.errors.iter().for_each(print_error));
        }
        self.is_mid_record = part.end.piece > 0;
        self.done.failures += part.failures;
        if !self.is_mid_record && !may_be_cut_short {
            (self.done.records, self.done.input_digest) = (part.end.record, part.input_digest);
            self.output.mark(self.done);
        }
        Ok(())
    }

    fn stop(mut self) -> Result<Outcome, Fatal> {
        self.progress.hide();
        if self.output.suspend()? {
            let records = counted(self.done.records, "record");
            print_note(format!("interrupted after {records}; add --resume to the same command to go on"));
        }
        Ok(Outcome::Interrupted)
    }

    fn finish(mut self) -> Result<Outcome, Fatal> {
        self.progress.hide();
        self.output.finish()?;
        let Checkpoint { records, failures, .. } = self.done;
        if failures > 0 && records > 1 {
            print_note(format!("{failures} of {records} inputs did not succeed"));
        }
        Ok(Outcome::of_failures(failures))
    }
}
