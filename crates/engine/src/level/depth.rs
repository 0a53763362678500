//! How deeply a level's tables are nested. Whatever reads, copies or frees them recurses, and a page's stack is small.

use toml_parser::Source;
use toml_parser::lexer::TokenKind;

/// The parser allows 80 brackets, and 80 dots in each key, which together can be thousands.
pub(super) const MAX_DEPTH: usize = 256;

/// Whether brackets and dotted keys go past the limit. The editor asks before it parses a draft.
pub fn is_too_deep(text: &str) -> bool {
    let (mut outer, mut depth) = (Vec::new(), 0);
    Source::new(text).lex().any(|token| {
        match token.kind() {
            TokenKind::Dot => depth += 1,
            TokenKind::LeftCurlyBracket | TokenKind::LeftSquareBracket => {
                depth += 1;
                outer.push(depth);
            }
            TokenKind::RightCurlyBracket | TokenKind::RightSquareBracket => _ = outer.pop(),
            TokenKind::Comma | TokenKind::Newline => depth = outer.last().copied().unwrap_or(0),
            _ => {}
        }
        depth > MAX_DEPTH
    })
}
