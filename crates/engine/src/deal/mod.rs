//! Deals and shuffles: colouring cells so that nothing matches and a move is legal.
//! Every draw and every bound in this module is a rule.

mod fill;
mod plant;
mod scarce;

use self::scarce::even_squares;
use crate::board::{ANY, Board, with_sets};
use crate::chance::{Purpose, Rng};
use crate::level::Rules;
use crate::{Color, Mode, Move, Piece, Shift, moves, on_demand};

const BLIND_TRIES: usize = 16;
const GAME_TRIES: usize = 24;
const VALIDATION_TRIES: usize = 200;
/// Tries before a move is planted. After them, every try but each fourth plants one.
const UNPLANTED_TRIES: usize = 4;
/// Tries are cheap on a small board and seldom succeed, so it gets this many cells' worth of them.
const EFFORT_CELLS: usize = 128;
const MAX_EFFORT: usize = 8;

/// Why a level has no deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoDeal {
    AlwaysMatched,
    NoMove,
}

/// What the cells are filled from.
#[derive(Clone, Copy)]
enum Stock<'a> {
    /// These colours, as evenly as can be. Each cell keeps its mark.
    Even(&'a [Color]),
    /// Exactly these pieces, each with its old place, sorted by colour.
    Pieces(&'a [(usize, Piece)]),
}

struct Dealer<'a> {
    rules: &'a Rules,
    /// Up each column, from the left.
    places: &'a [usize],
    stock: Stock<'a>,
    needs_move: bool,
    /// The unevenness at which to stop trying.
    even_enough: usize,
}

/// Colours the `?` tiles of a game's board, which holds the level's proven deal. `legal` is scratch room.
pub(crate) fn open(rules: &Rules, board: &mut Board, seed: u64, legal: &mut Vec<Move>) {
    let rng = &mut Rng::stream(seed, Purpose::Deal, 0);
    let dealer = Dealer { even_enough: rules.deal_unevenness, ..Dealer::of_level(rules) };
    let is_dealt = rules.dealt.is_empty()
        || dealer.scatter(board, rng, legal)
        || dealer.arrange(board, rng, GAME_TRIES, legal).is_ok_and(|found| found <= dealer.even_enough);
    if !is_dealt {
        board.clone_from(&rules.board);
    }
    legal.clear();
}

/// The deal that proves a level playable, and that a game falls back on, with its unevenness.
pub(crate) fn prove(rules: &Rules) -> Result<(Board, usize), NoDeal> {
    let (mut board, rng) = (rules.board.clone(), &mut Rng::stream(0, Purpose::Deal, 1));
    let unevenness = Dealer::of_level(rules).arrange(&mut board, rng, VALIDATION_TRIES, &mut Vec::new())?;
    Ok((board, unevenness))
}

/// The shuffled board and each piece's trip. There are no trips if the tiles had to be dealt afresh.
pub(crate) fn shuffle(rules: &Rules, board: &Board, mut rng: Rng) -> Option<(Board, Vec<Shift>)> {
    if rules.mode == Mode::Capsule {
        return None;
    }
    let attempt = |places: &[usize], stock, rng: &mut Rng| {
        let mut board = board.clone();
        Dealer { rules, places, stock, needs_move: true, even_enough: 0 }
            .arrange(&mut board, rng, GAME_TRIES, &mut Vec::new())
            .ok()?;
        rules.matcher.find::<ANY>(&board).is_empty().then_some(board)
    };
    let mut places: Vec<_> =
        rules.cells.iter().filter(|&at| board.is_movable(at) && board.get(at).is_tile()).collect();
    let mut pieces: Vec<_> = places.iter().map(|&at| (at, board.get(at))).collect();
    rng.shuffle(&mut pieces);
    let pieces: Vec<_> = by_color(&pieces, |&(_, piece)| piece.color_bit()).collect();
    if let Some(board) = attempt(&places, Stock::Pieces(&pieces), &mut rng) {
        let cell = |at| board.layout.cell(at);
        let trips = pieces.iter().zip(by_color(&places, |&at| board.colors[at]));
        let shifts =
            trips.map(|(&(from, piece), to)| Shift { piece, from: cell(from), to: cell(to) }).collect();
        return Some((board, shifts));
    }
    places.retain(|&at| board.is_plain(at) && rules.palette.contains(&board.get(at).hue()));
    rules
        .refill
        .then(|| attempt(&places, Stock::Even(&rules.palette), &mut rng))?
        .map(|board| (board, Vec::new()))
}

/// The items with no colour, then those of each colour in turn, otherwise in their order.
fn by_color<T: Copy>(items: &[T], bit_of: impl Fn(&T) -> u8 + Copy) -> impl Iterator<Item = T> {
    let bits = [0].into_iter().chain(Color::ALL.map(Color::bit));
    bits.flat_map(move |bit| items.iter().copied().filter(move |item| bit_of(item) == bit))
}

impl<'a> Dealer<'a> {
    fn of_level(rules: &'a Rules) -> Self {
        Self {
            rules,
            places: &rules.dealt,
            stock: Stock::Even(&rules.palette),
            needs_move: rules.deal_needs_move,
            even_enough: 0,
        }
    }

    /// Lays out the whole bag at random until that is a deal, where it soon should be. Unlike a fill,
    /// which leans towards pairs and so towards more moves, this favours no deal over another.
    fn scatter(&self, board: &mut Board, rng: &mut Rng, legal: &mut Vec<Move>) -> bool {
        if self.places.len() > 2 * self.rules.palette.len().pow(2) {
            return false;
        }
        let mut bag = self.bag(0, 0, rng);
        with_sets!(board.layout, N => {
            for _ in 0..BLIND_TRIES {
                rng.shuffle(&mut bag);
                self.places.iter().zip(&bag).for_each(|(&at, &bit)| board.colors[at] = bit);
                if self.rules.matcher.find::<N>(board).is_empty() {
                    self.dress(board);
                    if !self.lacks_move(board, legal) {
                        return true;
                    }
                }
            }
            false
        })
    }

    fn lacks_move(&self, board: &mut Board, legal: &mut Vec<Move>) -> bool {
        self.needs_move && {
            with_sets!(board.layout, N => moves::list::<N>(self.rules, board, legal));
            legal.is_empty()
        }
    }

    /// Takes the first arrangement that is even enough, or else the most even. Returns its unevenness.
    fn arrange(
        &self,
        board: &mut Board,
        rng: &mut Rng,
        tries: usize,
        legal: &mut Vec<Move>,
    ) -> Result<usize, NoDeal> {
        let (mut best, mut failure) = (None::<(usize, Board)>, NoDeal::AlwaysMatched);
        let effort = (EFFORT_CELLS / (board.layout.width * board.layout.height)).clamp(1, MAX_EFFORT);
        let mut plants_to_fail = if self.needs_move { effort } else { 0 };
        let mut even_enough = self.even_enough;
        if self.is_tiny() {
            if on_demand(|| self.skip_if_hopeless(board, rng, tries * effort, effort)) {
                return Err(NoDeal::NoMove);
            }
            even_enough = even_enough.max(on_demand(|| self.least_unevenness(board)));
        }
        for attempt in 0..tries * effort {
            self.places.iter().for_each(|&at| board.colors[at] = 0);
            let mut planted = Vec::new();
            if plants_to_fail > 0 && attempt >= UNPLANTED_TRIES && attempt % 4 != 3 {
                planted = self.plant(board, rng).unwrap_or_default();
                plants_to_fail -= usize::from(planted.is_empty());
            }
            let Some(is_from_bag) = self.fill(board, &planted, rng) else { continue };
            self.dress(board);
            failure = NoDeal::NoMove;
            if self.lacks_move(board, legal) {
                continue;
            }
            let excess = if is_from_bag && planted.is_empty() { 0 } else { self.unevenness(board) };
            if excess <= even_enough {
                return Ok(excess);
            }
            if best.as_ref().is_none_or(|&(least, _)| excess < least) {
                best = Some((excess, board.clone()));
            }
        }
        let (least, most_even) = best.ok_or(failure)?;
        *board = most_even;
        Ok(least)
    }

    /// The sum of the squares of the colours' counts, above that of an even deal.
    fn unevenness(&self, board: &Board) -> usize {
        let Stock::Even(palette) = self.stock else { return 0 };
        let count = |color: &Color| self.places.iter().filter(|&&at| board.get(at).hue() == *color).count();
        palette.iter().map(|color| count(color).pow(2)).sum::<usize>()
            - even_squares(self.places.len(), palette.len())
    }

    /// Makes the pieces agree with the colours that were chosen. Covers then hide those that they should.
    fn dress(&self, board: &mut Board) {
        match self.stock {
            Stock::Even(_) if !board.has_details() => self.places.iter().for_each(|&at| board.take_color(at)),
            Stock::Even(_) => on_demand(|| {
                for &at in self.places {
                    board.set(at, board.get(at).colored(Color::from_bit(board.colors[at])));
                }
            }),
            Stock::Pieces(pieces) => {
                let places: Vec<_> = by_color(self.places, |&at| board.colors[at]).collect();
                pieces.iter().zip(places).for_each(|(&(_, piece), at)| board.set(at, piece));
            }
        }
    }
}
