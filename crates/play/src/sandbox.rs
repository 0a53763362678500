//! A session for trying things out: pieces are put anywhere, and fall, match and chain.

use tilefall::internal::with_key;
use tilefall::{Cascade, Cell, Level, Piece, Refusal};

use crate::flow::{Flow, Sandbox};
use crate::session::Pace;
use crate::{Session, Step};

impl Session {
    /// Deals the level, and holds it before anything has fallen. A sandbox is never judged, has no clock and no
    /// capsule in play, and cannot be saved or replayed.
    pub fn sandbox(level: &Level, seed: u64) -> Self {
        // A finale is part of winning.
        let unjudged =
            level.has_finale().then(|| Level::parse(&with_key(level.text(), "finale", "false")).ok());
        let (game, opening) = Cascade::deal(&unjudged.flatten().unwrap_or_else(|| level.clone()), seed);
        let mut flow = Flow::resume(game, 0);
        flow.sandbox = Some(Sandbox { is_held: true, waiting: Some(opening) });
        Self::of(flow, seed, Pace::default())
    }

    /// In a sandbox, stands pieces on cells that are at rest. A capsule half must come with its partner.
    pub fn put(&mut self, pieces: &[(Cell, Piece)]) -> Result<(), Refusal> {
        let (busy, mut step) = (self.flow.busy(), Step::default());
        let is_free = pieces.iter().all(|(cell, _)| !busy.contains(cell));
        let sandbox = self.flow.sandbox.as_mut().filter(|_| is_free).ok_or(Refusal::Busy)?;
        sandbox.waiting.get_or_insert(Cascade::put(&mut self.flow.game, pieces, &mut step)?);
        self.flow.steps.push(step);
        if !sandbox.is_held {
            self.flow.release();
        }
        Ok(())
    }

    /// Holds a sandbox once the phase under way has ended, or lets it run.
    pub fn hold(&mut self, held: bool) {
        if let Some(sandbox) = &mut self.flow.sandbox {
            sandbox.is_held = held;
        }
        if !held {
            self.flow.release();
        }
    }

    /// Has a held sandbox let fall what is in the air or, if nothing is, go through one phase.
    pub fn step(&mut self) {
        self.flow.release();
    }
}

#[cfg(test)]
mod tests {
    use tilefall::{Level, Refusal, Status};

    use crate::Session;

    fn bottle(board: &str) -> Session {
        let text = format!("mode = 'capsule'\nseconds = 1\nboard = '''\n{board}'''");
        Session::sandbox(&Level::parse(&text).unwrap(), 0)
    }

    fn put(session: &mut Session, pieces: &[(&str, &str)]) -> Result<(), Refusal> {
        let read = |(cell, piece): &(&str, &str)| (cell.parse().unwrap(), piece.parse().unwrap());
        session.put(&pieces.iter().map(read).collect::<Vec<_>>())
    }

    fn at_rest(session: &mut Session) -> String {
        session.settle();
        session.game().board_rows().join(" / ")
    }

    const CHAIN: &str = ". .\n. .\nr= .\nr= b=\nr= b=\ny b=";

    #[test]
    fn a_held_chain_goes_a_phase_at_a_time() {
        let mut session = bottle(CHAIN);
        put(&mut session, &[("a1", "r>"), ("b1", "b<")]).unwrap();
        assert_eq!(at_rest(&mut session), "r> b< / . . / r= . / r= b= / r= b= / y b=");
        for expected in [
            ". . / r> b< / r= . / r= b= / r= b= / y b=",
            ". . / . . / . b / . b= / . b= / y b=",
            ". . / . . / . . / . . / . . / y .",
        ] {
            session.step();
            assert_eq!(at_rest(&mut session), expected);
        }
    }

    #[test]
    fn a_running_sandbox_chains_at_once_and_is_never_judged() {
        let mut session = bottle(CHAIN);
        session.hold(false);
        put(&mut session, &[("a1", "r>"), ("b1", "b<")]).unwrap();
        assert_eq!(put(&mut session, &[("a2", "y")]), Err(Refusal::Busy));
        assert_eq!(at_rest(&mut session), ". . / . . / . . / . . / . . / y .");
        (0..120).for_each(|_| session.tick());
        assert_eq!((session.game().status(), session.capsule()), (Status::Playing, None));
    }

    #[test]
    fn a_sandbox_whose_goals_are_met_has_no_finale() {
        let text = "refill = 'none'\nfinale = true\ngoals.red = 1\nboard = 'r r r *-'";
        let mut session = Session::sandbox(&Level::parse(text).unwrap(), 0);
        session.hold(false);
        assert_eq!((at_rest(&mut session).as_str(), session.game().status()), (". . . *-", Status::Playing));
    }

    #[test]
    fn no_half_is_left_without_its_partner() {
        let mut session = bottle(". .\nr> b<");
        assert!(put(&mut session, &[("a1", "r>")]).is_err());
        assert!(put(&mut session, &[("a1", "r>"), ("b1", "b<"), ("b1", "y")]).is_err());
        put(&mut session, &[("a1", "yv"), ("a2", "y^")]).unwrap();
        assert_eq!(at_rest(&mut session), "yv . / y^ b");
    }
}
