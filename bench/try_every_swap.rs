//! The classic workload by the usual method: try every swap and rescan the board. Run: try_every_swap MOVES

const SIDE: usize = 8;
const EMPTY: u8 = u8::MAX;

type Grid = [[u8; SIDE]; SIDE];

fn random(state: &mut u64, bound: usize) -> usize {
    *state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
    (*state >> 33) as usize % bound
}

/// The grid without its matches, if it has any.
fn without_matches(grid: &Grid) -> Option<Grid> {
    let mut left = None;
    for line in 0..SIDE {
        for n in 2..SIDE {
            for run in [[(line, n - 2), (line, n - 1), (line, n)], [(n - 2, line), (n - 1, line), (n, line)]] {
                let [a, b, c] = run.map(|(x, y)| grid[x][y]);
                if a == b && b == c {
                    run.iter().for_each(|&(x, y)| left.get_or_insert(*grid)[x][y] = EMPTY);
                }
            }
        }
    }
    left
}

fn cascade(grid: &mut Grid, state: &mut u64) {
    while let Some(left) = without_matches(grid) {
        for (column, left) in grid.iter_mut().zip(left) {
            let mut kept = left.into_iter().filter(|&tile| tile != EMPTY);
            column.fill_with(|| kept.next().unwrap_or_else(|| random(state, 7) as u8));
        }
    }
}

fn main() {
    let moves: u32 = std::env::args().nth(1).and_then(|moves| moves.parse().ok()).expect("give a number of moves");
    let (start, mut state, mut grid) = (std::time::Instant::now(), 1, [[0; SIDE]; SIDE]);
    let (mut played, mut outcomes) = (0, Vec::new());
    while played < moves {
        cascade(&mut grid, &mut state);
        outcomes.clear();
        for (x, y) in (0..SIDE * SIDE).map(|n| (n / SIDE, n % SIDE)) {
            for (to_x, to_y) in [(x + 1, y), (x, y + 1)].into_iter().filter(|&(x, y)| x < SIDE && y < SIDE) {
                let mut swapped = grid;
                (swapped[x][y], swapped[to_x][to_y]) = (grid[to_x][to_y], grid[x][y]);
                outcomes.extend(without_matches(&swapped).map(|_| swapped));
            }
        }
        played += u32::from(!outcomes.is_empty());
        // A board of one colour clears entirely, which deals a stuck one afresh.
        grid = if outcomes.is_empty() { [[0; SIDE]; SIDE] } else { outcomes[random(&mut state, outcomes.len())] };
    }
    println!(r#"{{"moves_per_second": {}}}"#, f64::from(moves) / start.elapsed().as_secs_f64());
}
