//! The form for one piece, from the engine's table of properties.

use serde::Serialize;
use tilefall::internal::{LOOKS, MAX_SIZE, PROPERTIES, Property, Value};
use tilefall::{Color, Fault, On, PieceType, PieceTypes, Token};
use tilefall_stage::{PieceView, label_among};

use crate::edit::Remark;
use crate::field::{Choice, Control, Field, Spec};
use crate::palette::USUAL_COUNTDOWN;
use crate::{Draft, Result, fail};

/// What the form calls the words that a file has for `on` and `hit_by`.
const PLAIN_WORDS: [(&str, &str, &str); 7] = [
    ("on", "board", "a cell of its own"),
    ("on", "cover", "top of a piece"),
    ("on", "buried", "the floor, under jelly"),
    ("on", "tile", "a tile that carries it"),
    ("hit_by", "beside", "A match beside it"),
    ("hit_by", "blast", "A blast"),
    ("hit_by", "match", "A match under it"),
];
/// The built-in pieces that a form offers to bring onto the board. The text can name any other.
const BROUGHT: [&str; 18] =
    ["$", "s", "m", "#1", "#2", "#3", "?", "?-", "?|", "?&", "?@", "?+", "?%", "*", "*-", "*|", "*@", "*^"];

/// One of the level's own pieces.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PieceForm {
    /// Setting it renames the piece.
    pub name: Field,
    /// Where it lies, which decides its looks and its other properties.
    pub place: Field,
    /// Its choices are the shipped looks that suit it. It may also be set to an emoji.
    pub look: Field,
    /// Whether the look is an emoji, or a slip.
    pub has_own_look: bool,
    /// Its other properties, as far as they suit where it lies.
    pub fields: Vec<Field>,
    /// There is none while it has no letter.
    #[cfg_attr(feature = "typescript", tsify(type = "Legend | null"))]
    pub view: Option<PieceView>,
    pub faults: Vec<Fault>,
}

impl Draft {
    /// Where a piece lies, even one that has no letter yet.
    fn place(&self, name: &str) -> On {
        let mut places = PROPERTIES.iter().flat_map(|property| property.on).copied();
        places.find(|on| on.name().eq_ignore_ascii_case(&self.property(name, "on"))).unwrap_or(On::Board)
    }

    /// A choice of the pieces that can stand alone on a cell and that `suit`, or of none.
    pub(crate) fn piece_picker(&self, types: &PieceTypes, suit: impl Fn(Token) -> bool) -> Control {
        let own = types.own().iter().flat_map(|row| match row.on {
            On::Board if !row.is_big() => (1..=3).map(|layers| format!("{}{layers}", row.token)).collect(),
            On::Tile if row.countdown => {
                [5, USUAL_COUNTDOWN, 20].map(|moves| format!("?{}{moves}", row.token)).to_vec()
            }
            On::Tile => vec![format!("?{}", row.token)],
            _ => Vec::new(),
        });
        let colors = self.colors().into_iter().map(|color| color.letter().to_string());
        let tokens = own.chain(BROUGHT.map(str::to_owned)).chain(colors).flat_map(|word| word.parse());
        let choices =
            tokens.filter(|&token| suit(token)).map(|token| Choice::new(token, label_among(token, types)));
        Control::Name(std::iter::once(Choice::new("", "nothing")).chain(choices).collect(), "")
    }

    fn control(&self, name: &str, property: &Property, types: &PieceTypes) -> Control {
        let (on, none) = (self.place(name), std::iter::once(Choice::new("", property.usual)));
        let worded = |word: &&str| {
            let plain = PLAIN_WORDS.iter().find(|&&(key, known, _)| (key, known) == (property.name, *word));
            Choice::new(word, plain.map_or(*word, |plain| plain.2))
        };
        match (property.name, property.value) {
            ("token", _) => {
                let mut letters = self.free_tokens("");
                letters.extend(self.property(name, "token").to_lowercase().parse::<char>());
                letters.sort_unstable();
                Control::Name(letters.into_iter().map(Choice::plain).collect(), "")
            }
            ("look", _) => Control::Name(
                LOOKS.iter().filter(|look| look.1 == on).map(|look| Choice::plain(look.0)).collect(),
                "",
            ),
            ("color", _) => {
                Control::Name(none.chain(Color::ALL.map(|color| Choice::plain(color.name()))).collect(), "")
            }
            ("opened_by", _) => {
                let others = types.own().iter().filter(|row| row.name != name);
                Control::Name(none.chain(others.map(|row| Choice::new(&row.name, &row.name))).collect(), "")
            }
            ("size", _) => {
                let sizes = (1..=MAX_SIZE).flat_map(|x| (1..=MAX_SIZE).map(move |y| (x, y)));
                let sizes =
                    sizes.map(|(x, y)| Choice::new(format!("{x}x{y}"), format!("{x} wide, {y} tall")));
                Control::Name(sizes.collect(), property.usual)
            }
            ("leaves" | "makes", _) => self.piece_picker(types, |_| true),
            (_, Value::Words(words)) => Control::Words(
                words.iter().filter(|&&word| word != "match" || on == On::Cover).map(worded).collect(),
            ),
            (_, Value::Choice(["true", "false"])) => Control::Switch,
            (_, Value::Choice(words)) => Control::Choice(words.iter().map(worded).collect(), property.usual),
            (_, value) => Control::of(value, property.usual),
        }
    }

    pub(crate) fn piece_forms(&self, types: &PieceTypes, faults: &[Fault]) -> Vec<PieceForm> {
        self.piece_names()
            .iter()
            .enumerate()
            .map(|(piece, name)| self.piece_form(piece, name, types, faults))
            .collect()
    }

    fn piece_form(&self, piece: usize, name: &str, types: &PieceTypes, faults: &[Fault]) -> PieceForm {
        let row = types.own().iter().find(|row| row.name == name);
        let blames = |fault: &Fault, rest: &str| fault.message.starts_with(&format!("`pieces.{name}{rest}"));
        let is_written = |key| self.piece_table(name).is_some_and(|table| table.contains_key(key));
        let field = |property: &Property| {
            let written = match (property.name, row) {
                ("look", Some(row)) if !is_written("look") => row.look.to_string(),
                ("hit_by", _) if !is_written("hit_by") => property.usual.to_owned(),
                (key, _) => self.property(name, key),
            };
            let (key, control) =
                (format!("pieces.{piece}.{}", property.name), self.control(name, property, types));
            let is_faulty = faults.iter().any(|fault| blames(fault, &format!(".{}`", property.name)));
            Spec::new("piece", key, property.label, control).field(&written, is_faulty)
        };
        // One that does not suit is shown while the file has it, so that its fault can be mended here.
        let is_shown = |property: &&Property| {
            let suits =
                property.on.contains(&self.place(name)) && (property.name != "every" || is_written("makes"));
            suits || is_written(property.name)
        };
        let mut others: Vec<_> = PROPERTIES.iter().filter(is_shown).collect();
        let [place, mut look] = ["on", "look"].map(|key| {
            let at = others.iter().position(|property| property.name == key);
            field(others.remove(at.expect("every piece has it")))
        });
        look.choices.retain(|choice| LOOKS.iter().any(|&(shipped, _)| shipped == choice.value));
        PieceForm {
            name: Spec::new("piece", format!("pieces.{piece}.name"), "Name", Control::Text(""))
                .field(name, false),
            place,
            has_own_look: look.choices.iter().all(|choice| choice.value != look.value),
            look,
            fields: others.into_iter().map(field).collect(),
            view: row.map(|row| PieceView::of(row, types)),
            faults: faults.iter().filter(|fault| blames(fault, "`") || blames(fault, ".")).cloned().collect(),
        }
    }

    /// For a key such as `pieces.0.falls`.
    pub(crate) fn set_piece_field(&mut self, path: &str, text: &str) -> Result<Remark> {
        let [_, piece, key] = path.split('.').collect::<Vec<_>>()[..] else {
            return fail(format!("the form has no `{path}`"));
        };
        let name = self.piece_name(piece.parse().unwrap_or(usize::MAX))?;
        let row = self.types().own().iter().find(|row| row.name == name).cloned();
        match (key, row) {
            ("name", _) => self.rename_piece(&name, text)?,
            ("token", Some(row)) => self.set_token(&row, text)?,
            ("on" | "size" | "countdown", Some(row)) => {
                return self.redraw(&row, |draft| draft.set_as_typed(&name, key, text));
            }
            _ => self.set_as_typed(&name, key, text)?,
        }
        Ok(None)
    }

    fn set_token(&mut self, row: &PieceType, text: &str) -> Result<()> {
        match text.parse().ok() {
            Some(same) if same == row.token => Ok(()),
            Some(letter) if self.free_tokens("").contains(&letter) => self.change_token(row, letter),
            _ => fail(format!("`{text}` is not a free letter for a piece")),
        }
    }

    /// A default is not written, and a new place takes away the properties that do not suit it.
    pub(super) fn set_as_typed(&mut self, name: &str, key: &str, text: &str) -> Result<()> {
        let Some(property) = PROPERTIES.iter().find(|property| property.name == key) else {
            return fail(format!("a piece has no `{key}`"));
        };
        let control = self.control(name, property, &self.types());
        // For these the table has words for an empty field, and a piece could be called the same.
        let is_usual = text == property.usual && !matches!(control, Control::Name(_, ""));
        self.set_property(name, key, control.value(text).filter(|_| !is_usual))?;
        if key == "makes" && text.is_empty() {
            self.set_property(name, "every", None)?;
        }
        if key == "on" {
            let on = self.place(name);
            for unsuited in PROPERTIES.iter().filter(|property| !property.on.contains(&on)) {
                self.set_property(name, unsuited.name, None)?;
            }
            let hit_by = self.property(name, "hit_by").to_lowercase().replace(',', "");
            if on != On::Cover && hit_by.contains("match") {
                self.set_as_typed(name, "hit_by", hit_by.replace("match", "").trim())?;
            }
            if LOOKS.iter().any(|&(look, place)| place != on && look == self.property(name, "look")) {
                self.set_property(name, "look", None)?;
            }
        }
        Ok(())
    }
}
