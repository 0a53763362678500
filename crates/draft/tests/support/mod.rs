use serde_json::{Value, json};
use tilefall_draft::Draft;

pub fn edited(text: &str, edits: &[Value]) -> String {
    edits.iter().fold(text.to_owned(), |text, edit| {
        let mut draft = Draft::parse(&text).unwrap();
        draft.apply(&serde_json::from_value(edit.clone()).unwrap()).unwrap();
        draft.text()
    })
}

pub fn set(key: &str, value: &str) -> Value {
    json!({ "type": "set", "key": key, "value": value })
}

pub fn goal(kind: &str, amount: &str) -> Value {
    json!({ "type": "goal", "kind": kind, "amount": amount })
}
