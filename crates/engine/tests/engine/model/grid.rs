//! The model's board, and what can be read from it: matches and legal moves.

use std::collections::{BTreeMap, BTreeSet};

use super::thing::Thing;

/// Column and row, from 0 at the top left.
pub type Spot = (i32, i32);
pub type Spots = BTreeSet<Spot>;

pub const SIDES: [Spot; 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];

pub fn beside((x, y): Spot) -> [Spot; 4] {
    SIDES.map(|(dx, dy)| (x + dx, y + dy))
}

/// Up each column, from the left.
pub fn in_board_order(spots: impl IntoIterator<Item = Spot>) -> Vec<Spot> {
    let mut spots: Vec<_> = spots.into_iter().collect();
    spots.sort_by_key(|&(x, y)| (x, -y));
    spots.dedup();
    spots
}

/// A match, with its runs unless it is a group.
pub struct Found {
    pub color: char,
    pub cells: Spots,
    pub runs: Vec<Vec<Spot>>,
    pub has_square: bool,
}

#[derive(Clone, Copy)]
pub struct Matching {
    pub run: usize,
    pub groups: bool,
    pub squares: bool,
}

/// Adds a run or a square, as one match with all that share a cell with it.
fn join(found: &mut Vec<Found>, mut joined: Found) {
    for other in std::mem::take(found) {
        if other.cells.is_disjoint(&joined.cells) {
            found.push(other);
        } else {
            joined.cells.extend(other.cells);
            joined.runs.extend(other.runs);
            joined.has_square |= other.has_square;
        }
    }
    found.push(joined);
}

#[derive(Clone, Debug, PartialEq)]
pub struct Grid(pub Vec<Vec<Thing>>);

impl Grid {
    pub fn read(rows: &[String]) -> Self {
        Self(rows.iter().map(|row| row.split_whitespace().map(Thing::read).collect()).collect())
    }

    pub fn rows(&self) -> Vec<String> {
        self.rows_of(|spot| Some(self.get(spot)))
    }

    /// A grid of the same size, with `.` where there is nothing.
    pub fn rows_of<T: ToString>(&self, word: impl Fn(Spot) -> Option<T>) -> Vec<String> {
        let (width, height) = self.size();
        let word = |spot| word(spot).map_or(".".to_owned(), |word| word.to_string());
        (0..height).map(|y| (0..width).map(|x| word((x, y))).collect::<Vec<_>>().join(" ")).collect()
    }

    pub fn size(&self) -> Spot {
        (self.0[0].len() as i32, self.0.len() as i32)
    }

    pub fn get(&self, (x, y): Spot) -> Thing {
        let thing = self.0.get(y as usize).and_then(|row| row.get(x as usize));
        thing.copied().unwrap_or(Thing::bare('_'))
    }

    pub fn set(&mut self, (x, y): Spot, thing: Thing) {
        self.0[y as usize][x as usize] = thing;
    }

    /// The cells in the order that "first" means: lowest, then leftmost.
    pub fn cells(&self) -> Vec<Spot> {
        let (width, height) = self.size();
        let all = (0..height).rev().flat_map(|y| (0..width).map(move |x| (x, y)));
        all.filter(|&spot| self.get(spot).base != '_').collect()
    }

    pub fn find(&self, test: impl Fn(Thing) -> bool) -> Vec<Spot> {
        self.cells().into_iter().filter(|&spot| test(self.get(spot))).collect()
    }

    /// From the top, without holes.
    fn column(&self, x: i32) -> Vec<Spot> {
        (0..self.size().1).map(|y| (x, y)).filter(|&spot| self.get(spot).base != '_').collect()
    }

    fn row(&self, y: i32) -> Vec<Spot> {
        (0..self.size().0).map(|x| (x, y)).filter(|&spot| self.get(spot).base != '_').collect()
    }

    pub fn matches(&self, Matching { run, groups, squares }: Matching) -> Vec<Found> {
        let mut found: Vec<Found> = Vec::new();
        for start in self.cells() {
            let Some(color) = self.get(start).color() else { continue };
            let same = |&spot: &Spot| self.get(spot).color() == Some(color);
            if groups {
                let (mut cells, mut waiting) = (Spots::new(), vec![start]);
                while let Some(spot) = waiting.pop() {
                    if cells.insert(spot) {
                        waiting.extend(beside(spot).into_iter().filter(same));
                    }
                }
                if cells.len() >= run && cells.first() == Some(&start) {
                    found.push(Found { color, cells, runs: Vec::new(), has_square: false });
                }
                continue;
            }
            let square = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(dx, dy)| (start.0 + dx, start.1 + dy));
            if squares && square.iter().all(same) {
                join(&mut found, Found { color, cells: square.into(), runs: Vec::new(), has_square: true });
            }
            for (dx, dy) in [(1, 0), (0, 1)] {
                let line = (0..).map(|n| (start.0 + n * dx, start.1 + n * dy)).take_while(same);
                if same(&(start.0 - dx, start.1 - dy)) || line.clone().count() < run {
                    continue;
                }
                let line: Vec<_> = line.collect();
                join(
                    &mut found,
                    Found {
                        color,
                        cells: line.iter().copied().collect(),
                        runs: vec![line],
                        has_square: false,
                    },
                );
            }
        }
        found
    }

    pub fn swapped(&self, from: Spot, to: Spot) -> Self {
        let mut after = self.clone();
        after.set(from, self.get(to));
        after.set(to, self.get(from));
        after
    }

    pub fn slid(&self, from: Spot, to: Spot) -> Self {
        let line = if from.1 == to.1 { self.row(from.1) } else { self.column(from.0) };
        let [from, to] = [from, to].map(|end| line.iter().position(|&spot| spot == end).unwrap());
        let mut after = self.clone();
        for (n, &spot) in line.iter().enumerate() {
            after.set(line[(n + line.len() + to - from) % line.len()], self.get(spot));
        }
        after
    }

    pub fn swaps(&self, matching: Matching) -> Vec<(Spot, Spot)> {
        let mut legal = Vec::new();
        for from in self.find(Thing::is_loose) {
            for to in [(from.0 + 1, from.1), (from.0, from.1 + 1)] {
                let (a, b) = (self.get(from), self.get(to));
                if !b.is_loose() {
                    continue;
                }
                let fires = is_pair(a, b) || a.is_power_up() || b.is_power_up();
                if fires || !self.swapped(from, to).matches(matching).is_empty() {
                    legal.push((from, to));
                }
                if is_pair(a, b) && ![a, b].contains(&Thing::bare('*')) {
                    legal.push((to, from));
                }
            }
        }
        legal
    }

    pub fn slides(&self, matching: Matching) -> Vec<(Spot, Spot)> {
        let holds_cargo = |line: &Vec<Spot>| line.iter().any(|&spot| self.get(spot).base == '$');
        let columns = (0..self.size().0).map(|x| self.column(x)).filter(|line| !holds_cargo(line));
        let lines = (0..self.size().1).map(|y| self.row(y)).chain(columns);
        lines
            .filter(|line| line.iter().all(|&spot| !self.get(spot).is_fixed()))
            .flat_map(|line| (1..line.len()).map(move |n| (line[0], line[n])))
            .filter(|&(from, to)| !self.slid(from, to).matches(matching).is_empty())
            .collect()
    }

    /// Searches every pose: the bottom-left cell, and clockwise turns.
    pub fn placements(&self, is_one_color: bool) -> Vec<(Spot, Spot)> {
        let halves = |((x, y), turns): (Spot, usize)| {
            [((x, y), (x + 1, y)), ((x, y - 1), (x, y)), ((x + 1, y), (x, y)), ((x, y), (x, y - 1))][turns]
        };
        let is_free = |spot: Spot| spot.1 < 0 || self.get(spot) == Thing::EMPTY;
        let fits = |&pose: &(Spot, usize)| is_free(halves(pose).0) && is_free(halves(pose).1);
        let (mut seen, mut resting) = (BTreeSet::new(), BTreeSet::new());
        let mut waiting = vec![((self.size().0 / 2 - 1, 0), 0)];
        while let Some(pose @ ((x, y), turns)) = waiting.pop() {
            if !fits(&pose) || !seen.insert(pose) {
                continue;
            }
            waiting.extend([((x - 1, y), turns), ((x + 1, y), turns), ((x, y + 1), turns)]);
            for turned in [(turns + 1) % 4, (turns + 3) % 4] {
                let kicks = turned % 2 == 0 && !is_free((x + 1, y));
                waiting.push(((x - i32::from(kicks), y), turned));
            }
            if !fits(&((x, y + 1), turns)) {
                let (first, second) = halves(pose);
                resting.insert(if is_one_color && second < first {
                    (second, first)
                } else {
                    (first, second)
                });
            }
        }
        resting.into_iter().collect()
    }

    pub fn census(&self, spots: &[Spot]) -> BTreeMap<Thing, usize> {
        let mut counts = BTreeMap::new();
        spots.iter().for_each(|&spot| *counts.entry(self.get(spot)).or_default() += 1);
        counts
    }
}

pub fn is_pair(a: Thing, b: Thing) -> bool {
    let is_sweet = |thing: Thing| thing.is_stripe() || thing.mark == '&';
    let takes = |prism, other: Thing| prism == Thing::bare('*') && other.is_tile();
    is_sweet(a) && is_sweet(b) || takes(a, b) || takes(b, a) || a.is_power_up() && b.is_power_up()
}
