//! All that the element shows or says, and what the page adds around a game.

/// Each is its own key, so a released one stays, even if the English that is said changes.
#[rustfmt::skip]
pub const PHRASES: &[&str] = &[
    // The counters and the ending.
    "Moves", "Time", "Score", "next", "You won!", "Game over", "A countdown ran out", "Play again",
    // The same, on the whole page.
    "Goal", "Goals", "Left", "Best", "Out of moves", "Time’s up!", "Level clear!", "Well played!", "Perfect!",
    "Journey’s end!", "New best!", "Try again", "Next level", "See the map", "Swap tiles", "Slide rows and columns",
    "Tap groups", "Steer capsules",
    // Across the board.
    "Nice", "Great", "Superb", "Dazzling", "Radiant", "Legendary", "Match {n}!", "Shuffle!", "Finale!",
    "Crossfire!", "Barrage!", "Kaboom!", "Squadron!", "Air mail!", "Air drop!", "Fireworks!", "Thunder!", "Swarm!",
    // Pieces.
    "red", "yellow", "blue", "green", "purple", "orange", "white", "cyan", "{color} {piece}", "{color} with {piece}",
    "row stripe", "column stripe", "wrapped", "flame", "star", "nova", "about to go off", "prism",
    "row rocket", "column rocket", "bomb", "dart", "virus", "half", "joined right", "joined left", "joined above",
    "joined below", "crate", "stone", "moss", "wall", "cargo", "empty", "locked", "{n} layer", "{n} layers",
    "{n} wide and {m} tall",
    // Goals.
    "{goal} left", "{n} to go", "tiles", "score", "jelly", "paint", "lock", "special", "stripe", "rocket",
    "cells to paint", "stripes to set off", "wrapped tiles to set off", "flames to set off", "stars to set off",
    "novas to set off", "prisms to set off", "rockets to set off", "bombs to set off", "darts to set off",
    // Cells.
    "Board", "{name} board", "Row {n}", "Column {key}", "Empty", "under {piece}", "on jelly", "on {n} layers of jelly",
    "painted", "{piece} buried here", "cargo exit", "tiles enter here", "portal {n} from {cell}", "portal {n} to {cell}",
    "falls up", "falls left", "falls right", "fence above", "fence below", "fence on the left", "fence on the right",
    "belt to {cell}", "group of {n}", "makes a {piece}", "hint", "{cell} to {other}", "tap {cell}",
    // After a turn.
    "Cleared {n} piece", "Cleared {n} pieces", "{cleared} in a chain of {n}", "Made a {piece}", "Cargo delivered",
    "Moss grew on {cell}", "{cell} became {piece}", "Found {piece}", "A dart hit {cell}", "The board was shuffled",
    "Everything on a belt moved on", "The {piece} on {cell} is at {n}", "{n} move left", "{n} moves left", "Capsule",
    "You lost",
    // Refusals.
    "Not that move", "it makes no match", "pieces are still moving there", "the game is over",
    "the board has no cell {cell}", "{cell} holds nothing that can move", "the piece on {cell} holds its line still",
    "a fence stands between {cell} and {other}", "{cell} holds nothing that a tap would take",
    "the two cells are not beside each other", "the two cells are not different cells of one row or column",
    // How to play.
    "Arrows move the cursor", "Enter picks a tile up, then an arrow swaps it",
    "Enter picks a tile up, arrows slide its line, and Enter lets go", "Enter takes a group, or sets off a power-up",
    "Enter twice sets off a power-up", "Arrows steer", "{key} and {other} turn", "Space drops",
    "{key} reads the row", "{key} reads the column", "Pick a cell", "Enter picks it, and Escape gives up",
];

/// These only join other phrases, and are no keys.
pub(crate) const JOINTS: [&str; 2] = ["{phrase} {n}", "{phrase} ×{n}"];

/// What the page or a screen reader says in other words than the element shows, and the key that stands for both.
pub(crate) const SAME: [(&str, &str); 3] =
    [("You win!", "You won!"), ("You won", "You won!"), ("Next", "next")];
