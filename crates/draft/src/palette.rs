//! The brushes that a mode offers.

use serde::Serialize;

/// One kind of thing to paint, which a number key chooses.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Tool {
    /// What it is called.
    pub name: &'static str,
    /// Its marks, directions or layers, each as the text of a [`Brush`](crate::Brush).
    pub variants: Vec<String>,
    /// How many colours it takes: none, one, or one for each half.
    pub colors: usize,
}

/// `C` stands for the chosen colour, and `D` for that of a capsule's other half.
const BOARD: [(&str, &[&str]); 10] = [
    ("Tile", &["C", "C="]),
    ("Special", &["C-", "C|", "C&", "C@", "C+", "C%", "*"]),
    ("Jelly", &["jelly 1", "jelly 2", "jelly 3"]),
    ("Crate", &["#1", "#2", "#3", "#4", "#5"]),
    ("Lock", &["lock"]),
    ("Stone", &["s"]),
    ("Moss", &["m"]),
    ("Cargo", &["$", "exit"]),
    ("Wall", &["#"]),
    ("Hole", &["_", "."]),
];
const BOTTLE: [(&str, &[&str]); 3] =
    [("Virus", &["C="]), ("Capsule", &["C> D<", "Cv D^", "C< D>", "C^ Dv"]), ("Tile", &["C"])];

/// The tools for a bottle or for any other board, in a colour such as `r` or `?`, and a second for capsules.
pub fn palette(is_bottle: bool, color: &str, second: &str) -> Vec<Tool> {
    let tool = |&(name, variants): &(&'static str, &[&str])| Tool {
        name,
        variants: variants.iter().map(|variant| variant.replace('C', color).replace('D', second)).collect(),
        colors: variants[0].matches(['C', 'D']).count(),
    };
    if is_bottle { BOTTLE.iter().map(tool).collect() } else { BOARD.iter().map(tool).collect() }
}
