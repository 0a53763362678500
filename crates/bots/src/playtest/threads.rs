//! A playtest on several cores.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::{Playtest, Tally};

const WATCH_EVERY: Duration = Duration::from_millis(50);
const MAX_THREADS: usize = 1024;

/// Every move reads the flag, so it must not share a cache line with what every game writes.
#[derive(Default)]
#[repr(align(128))]
struct Apart<T>(T);

impl Playtest {
    /// As [`run`](Self::run), on that many threads, or on every core for 0.
    ///
    /// The calling thread only waits, and tells `watch` how many games are done, 20 times a second. If
    /// that answers `false`, play stops within a move and there is no tally.
    pub fn run_on_threads(
        &self,
        games: Range<u64>,
        threads: usize,
        mut watch: impl FnMut(u64) -> bool,
    ) -> Option<Tally> {
        let count = games.end.saturating_sub(games.start);
        let threads =
            if threads == 0 { thread::available_parallelism().map_or(1, usize::from) } else { threads };
        let threads = count.min(threads.min(MAX_THREADS) as u64);
        let (Apart(taken), Apart(stop)) = &(Apart(AtomicU64::new(0)), Apart(AtomicBool::new(false)));
        let (sender, receiver) = mpsc::channel();
        thread::scope(|scope| {
            for _ in 0..threads {
                let sender = sender.clone();
                scope.spawn(move || {
                    let (mut bot, mut tally) = (self.bot.clone(), Tally::default());
                    while let nth = taken.fetch_add(1, Relaxed)
                        && nth < count
                        && !stop.load(Relaxed)
                    {
                        self.count_game(games.start + nth, &mut bot, &mut tally, stop);
                    }
                    sender.send(tally).ok();
                });
            }
            drop(sender);
            let mut total = Tally::default();
            loop {
                match receiver.recv_timeout(WATCH_EVERY) {
                    Ok(tally) => total.merge(&tally),
                    Err(RecvTimeoutError::Disconnected) => return Some(total),
                    Err(RecvTimeoutError::Timeout) if watch(taken.load(Relaxed).saturating_sub(threads)) => {}
                    Err(RecvTimeoutError::Timeout) => {
                        stop.store(true, Relaxed);
                        return None;
                    }
                }
            }
        })
    }
}
