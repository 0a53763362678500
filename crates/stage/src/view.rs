//! All that a front end shows around the sprites.

use serde::Serialize;
use tilefall::internal::{buried_pieces, capsule_letters, ever_held, on_demand};
use tilefall::{Cell, Color, Ending, GoalKind, Mode, Move, Piece, Status};

use crate::sprite::{middle, point};
use crate::{Cue, PieceView, ShapeView, Stage};

const SHORT_PUZZLE_MOVES: u32 = 5;

/// The state around the sprites. Scores and counts change as their cues come due, not before.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct View {
    /// The level's name, or nothing.
    pub name: String,
    /// The level's line for the player.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub intro: Option<String>,
    /// The level's move to point at, until a move is made.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub teach: Option<MoveView>,
    /// `swap`, `slide`, `capsule` or `tap`.
    #[cfg_attr(feature = "typescript", tsify(type = "'swap' | 'slide' | 'capsule' | 'tap'"))]
    pub mode: &'static str,
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
    /// The pieces, in rows from the top.
    pub board: Vec<Vec<Piece>>,
    /// The layers of jelly, likewise.
    pub jelly: Vec<Vec<u8>>,
    /// The covers likewise, with `.` for none. There are no rows if the level has no covers.
    pub cover: Vec<Vec<Piece>>,
    /// Whether each cell is painted. There are no rows if the level has no paint.
    pub paint: Vec<Vec<bool>>,
    /// What has yet to be found.
    pub buried: Vec<BuriedView>,
    /// The obstacles that the level can hold, built in or its own.
    pub pieces: Vec<PieceView>,
    /// The gravity, sources, portals, fences and belts, if the level sets any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shape: Option<ShapeView>,
    /// What a screen reader adds to each cell, such as the size of its group. There are no rows if none has a note.
    pub notes: Vec<Vec<String>>,
    /// Whether the level holds or makes rockets, bombs or darts.
    pub has_power_ups: bool,
    /// Whether a finale is being played, which a tap would hurry.
    pub finale: bool,
    /// Where cargo leaves, if the level has any.
    pub exits: Vec<Cell>,
    /// Whether pieces are moving, but for one in the player's hand.
    pub busy: bool,
    /// Playing until the board has been seen to rest.
    pub status: Status,
    /// Why it is over, once it is seen to be.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ending: Option<Ending>,
    /// Whether it is a puzzle of so few moves that one hint would spoil it.
    pub is_short_puzzle: bool,
    /// The score.
    pub score: u64,
    /// The score, with the points carried from earlier games of a run.
    pub total: u64,
    /// The name of the tiles that the game is meant to be seen in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub theme: Option<String>,
    /// The moves played.
    pub moves_made: u32,
    /// The moves left. At a win they run down as they pay out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves_left: Option<u32>,
    /// The seconds left.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds_left: Option<u32>,
    /// The stars earned.
    pub stars: u8,
    /// The scores that earn them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub star_scores: Option<[u64; 3]>,
    /// The goals, in the level's order.
    pub goals: Vec<GoalView>,
    /// The keyboard's cell.
    pub cursor: Cell,
    /// The cell chosen by a tap or a key.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub selected: Option<Cell>,
    /// The move being pointed out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<MoveView>,
    /// Every legal move, while they are being shown.
    pub moves: Vec<MoveView>,
    /// The cells that letting go would match.
    pub preview: Vec<Cell>,
    /// In capsule mode, the capsules.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub capsule: Option<CapsuleView>,
    /// Whether there is a move to take back.
    pub can_undo: bool,
    /// Whether one has been.
    pub used_undo: bool,
    /// For a replay, how it stands.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub playback: Option<PlaybackView>,
    /// While the player picks a cell for the host, those that can be picked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub aim: Option<Vec<Cell>>,
}

/// One goal's counter.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct GoalView {
    /// Its key in the level file or, for a level's own piece, that piece's letter.
    #[serde(skip)]
    pub kind: &'static str,
    /// Its key in the level file.
    #[serde(rename = "kind")]
    pub name: String,
    /// How much is still to do.
    pub left: u64,
    /// Whether that is none.
    pub met: bool,
}

/// A piece under the jelly.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct BuriedView {
    /// Its top left cell.
    pub corner: Cell,
    /// What it is.
    pub piece: Piece,
}

/// A move to be pointed at.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct MoveView {
    /// Its first cell.
    pub from: Cell,
    /// Its second.
    pub to: Cell,
    /// For a capsule's hint, the cells that its bottom-left half passes. For a tap, the cells that it takes.
    pub path: Vec<Cell>,
}

/// The capsules of a bottle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct CapsuleView {
    /// The letters of the next one to enter, such as `rb`.
    pub next: String,
    /// Where the falling one has its first colour.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<Cell>,
    /// And its second.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<Cell>,
}

/// A replay being watched. The view's `moves_made` says how far it has got.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct PlaybackView {
    /// How many moves it has.
    pub moves: usize,
    /// Whether it is playing on.
    pub playing: bool,
}

impl Stage {
    /// The state around the sprites. It needs reading only when the [`revision`](Self::revision) changes.
    pub fn view(&self) -> View {
        let (game, level) = (self.show.game(), self.show.game().level());
        let unpaid = |cue: &Cue| {
            if let Cue::Points { points, .. } | Cue::Bonus { points, .. } = *cue { points } else { 0 }
        };
        let score = game.score().saturating_sub(self.show.scene.pending().map(unpaid).sum());
        let status = if self.show.summary.is_some() { Status::Playing } else { game.status() };
        let reached = level.stars().into_iter().flatten().filter(|&needed| score >= needed).count() as u8;
        let cargo = GoalKind::Cargo;
        let has_cargo = game.collected(cargo) > 0
            || level.goals().iter().any(|goal| goal.kind == cargo)
            || game.cells().any(|cell| cargo.amount_in(game.piece(cell)) > 0);
        View {
            name: level.name().unwrap_or_default().to_owned(),
            intro: level.intro().map(str::to_owned),
            teach: level
                .teach()
                .filter(|_| game.moves_made() == 0)
                .map(|teach| self.steered(teach).unwrap_or(self.unsteered(teach))),
            mode: level.mode().name(),
            width: level.width(),
            height: level.height(),
            board: self.rows(|cell| game.piece(cell)),
            jelly: self.rows(|cell| game.jelly(cell) + self.jelly_to_go(cell)),
            cover: game.cover_rows().map_or(Vec::new(), |_| {
                on_demand(|| self.rows(|cell| game.cover(cell).unwrap_or(Piece::EMPTY)))
            }),
            paint: game
                .paint_rows()
                .map_or(Vec::new(), |_| on_demand(|| self.rows(|cell| self.is_seen_painted(cell)))),
            buried: self.buried(),
            pieces: self.pieces(),
            shape: ShapeView::of(level.shape()),
            notes: self.notes(),
            has_power_ups: level.has_power_ups(),
            finale: self.show.is_in_finale(),
            exits: if has_cargo { on_demand(|| level.exits()) } else { Vec::new() },
            busy: self.show.is_busy(),
            status,
            ending: game.ending().filter(|_| status != Status::Playing),
            is_short_puzzle: level.is_puzzle()
                && level.moves().is_some_and(|moves| moves <= SHORT_PUZZLE_MOVES),
            score,
            total: self.show.session.with_carried(score),
            theme: self.show.session.theme().map(str::to_owned),
            moves_made: game.moves_made(),
            moves_left: self.moves_left(),
            seconds_left: self.show.session.seconds_left(),
            stars: if status == Status::Playing { reached } else { game.stars() },
            star_scores: level.stars(),
            goals: self.goals(score),
            cursor: self.hand.cursor,
            selected: self.hand.selected,
            hint: self.show.hint.and_then(|hint| self.steered(self.pointed(hint))),
            moves: if self.shows_moves {
                self.show
                    .session
                    .open_moves()
                    .into_iter()
                    .map(|open| self.unsteered(self.pointed(open)))
                    .collect()
            } else {
                Vec::new()
            },
            preview: self.hand.preview.clone(),
            capsule: game.capsules().map(|capsules| on_demand(|| self.capsule_view(capsules))),
            can_undo: self.show.playback.is_none() && game.moves_made() > 0,
            used_undo: self.show.session.used_undo(),
            playback: self.show.playback.as_ref().map(|playback| PlaybackView {
                moves: playback.moves(),
                playing: playback.is_playing(&self.show.session),
            }),
            aim: self.aim.as_ref().map(|aim| aim.cells.clone()),
        }
    }

    fn rows<T>(&self, value: impl Fn(Cell) -> T) -> Vec<Vec<T>> {
        let level = self.show.game().level();
        (0..level.height() as i8)
            .map(|y| (0..level.width() as i8).map(|x| value(Cell::new(x, y))).collect())
            .collect()
    }

    fn notes(&self) -> Vec<Vec<String>> {
        let notes = self.style.get().notes(&self.show);
        let mut rows = if notes.is_empty() { Vec::new() } else { self.rows(|_| String::new()) };
        notes.into_iter().for_each(|(cell, note)| rows[cell.y as usize][cell.x as usize] = note);
        rows
    }

    fn jelly_to_go(&self, cell: Cell) -> u8 {
        let is_here =
            |cue: &&Cue| matches!(**cue, Cue::Damage { x, y, material: "jelly" } if (x, y) == point(cell));
        self.show.scene.pending().filter(is_here).count() as u8
    }

    fn is_seen_painted(&self, cell: Cell) -> bool {
        let is_here = |cue: &Cue| matches!(*cue, Cue::Painted { x, y } if (x, y) == point(cell));
        self.show.game().is_painted(cell) && !self.show.scene.pending().any(is_here)
    }

    fn buried(&self) -> Vec<BuriedView> {
        let level = self.show.game().level();
        let unfound = buried_pieces(level).iter().filter(|block| {
            let place = level.piece_types().of(block.piece).map(|row| middle(block.corner, row.size));
            let is_here = |cue: &Cue| matches!(*cue, Cue::Found { x, y, .. } if Some((x, y)) == place);
            self.show.game().buried(block.corner).is_some() || self.show.scene.pending().any(is_here)
        });
        unfound.map(|block| BuriedView { corner: block.corner, piece: block.piece }).collect()
    }

    fn pieces(&self) -> Vec<PieceView> {
        let (level, types) = (self.show.game().level(), self.show.game().level().piece_types());
        let is_row = |piece, row| types.of(piece).is_some_and(|other| std::ptr::eq(other, row));
        // A host can place any of the level's own, so those are all listed.
        let held = types.all().filter(|&row| {
            row.example().own_token().is_some() || ever_held(level).any(|token| is_row(token.piece, row))
        });
        held.map(|row| on_demand(|| PieceView::of(row, types))).collect()
    }

    fn moves_left(&self) -> Option<u32> {
        let left = self.show.game().moves_left()?;
        if self.show.game().status() != Status::Won || self.show.game().level().mode() == Mode::Capsule {
            return Some(left);
        }
        Some(self.show.scene.unpaid_moves(left))
    }

    fn goals(&self, score: u64) -> Vec<GoalView> {
        let goals = self.show.game().level().goals().iter().enumerate().map(|(index, &goal)| {
            let in_flight = self
                .show
                .scene
                .pending()
                .filter(|cue| matches!(cue, Cue::Collected { goal, .. } if *goal == index));
            let left = match goal.amount {
                Some(amount) if goal.kind == GoalKind::Score => amount.saturating_sub(score),
                _ => self.show.game().left(goal) + in_flight.count() as u64,
            };
            let name = self.show.game().level().goal_name(goal.kind).to_owned();
            GoalView { kind: goal.kind.name(), name, left, met: left == 0 }
        });
        goals.collect()
    }

    fn pointed(&self, played: Move) -> Move {
        if played.is_tap() { played } else { self.style.get().pointed(&self.show, played) }
    }

    /// The cells that a tap would take: a group, or else the cell alone.
    pub fn tapped(&self, cell: Cell) -> Vec<Cell> {
        self.show.tapped(cell)
    }

    fn unsteered(&self, played: Move) -> MoveView {
        let path = if played.is_tap() { self.tapped(played.to) } else { Vec::new() };
        MoveView { from: played.from, to: played.to, path }
    }

    /// `None` if the falling capsule can no longer get there.
    fn steered(&self, played: Move) -> Option<MoveView> {
        let mut path = self.unsteered(played).path;
        if let Some((mut pose, _)) = self.show.session.capsule() {
            path.push(pose.corner());
            for steer in on_demand(|| self.show.game().steering(pose, played))? {
                pose = self.show.game().steer(pose, steer)?;
                path.push(pose.corner());
            }
            path.dedup();
        }
        Some(MoveView { from: played.from, to: played.to, path })
    }

    fn capsule_view(&self, capsules: [[Color; 2]; 2]) -> CapsuleView {
        let falling = self.show.session.capsule().map(|(pose, _)| pose.placement());
        let next = capsule_letters(capsules[usize::from(falling.is_some())]);
        CapsuleView { next, from: falling.map(|place| place.from), to: falling.map(|place| place.to) }
    }
}
