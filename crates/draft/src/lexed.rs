//! What a level's text shows before it is parsed: its comments, and whether it is a level at all.

use tilefall::internal::Key;
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

/// Keys that other programs' files have too.
const COMMON_KEYS: [&str; 6] = ["format", "name", "mode", "seed", "run", "match"];

/// Whether the text is meant as a level, however faulty: it sets a key that only a level has, or one that is
/// nearly `board`.
pub fn is_level(text: &str) -> bool {
    let mut is_in_table = false;
    text.lines().any(|line| {
        let line = line.trim_start_matches([' ', '\t', '\u{feff}']);
        is_in_table |= line.starts_with('[');
        let Some((key, _)) = line.split_once('=').filter(|(key, _)| key.len() < 40) else { return false };
        let key = key.trim_matches([' ', '\t', '"', '\'']).to_lowercase();
        let is_ours = Key::named(&key).is_some() && !COMMON_KEYS.contains(&&*key);
        key == "size" || strsim::osa_distance(&key, "board") <= 1 || is_ours && !is_in_table
    })
}

pub(crate) fn comments(text: &str) -> impl Iterator<Item = &str> {
    let tokens = Source::new(text).lex().filter(|token| token.kind() == TokenKind::Comment);
    tokens.map(|token| text[token.span().start()..token.span().end()].trim_end())
}
